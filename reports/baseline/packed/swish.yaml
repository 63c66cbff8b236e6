# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  swish:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cf9333d02017, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/landmarks: {float32: 1.7e+07 1.7e+07 scaled @7c0c, float64: 9e+15 4.9 scaled @4b5d}
            gradient/moderate: {float32: 15 5.7 scaled @d21d, float64: 24 6.5 scaled @8aa7}
            gradient/small: {float32: 3 1.5 scaled @dc67, float64: 2.4 1.8 scaled @4dec}
            gradient/tails: {float32: 20 5.1 scaled @d067, float64: 21 4.4 scaled @1680}
            gradient/typical: {float32: 3 1.6 scaled @e719, float64: 3.4 2 scaled @7777}
            gradient/unit: {float32: 5.3 1.9 scaled @e225, float64: 4.7 2.1 scaled @71ef}
            gradient/whole-range: {float32: 1.7e+07 1.7e+07 scaled @5452, float64: 9e+15 9e+15 scaled @c477}
            scalar-path/moderate: {float32: 0.97 0.7 @d15a, float64: 1 0.81 @58cc}
            scalar-path/special: {float32: 0.36 0.36 @22ed, float64: 0.3 0.3 @1059}
            scalar-path/tails: {float32: 0.69 0.46 @20ee, float64: 0.89 0.66 @842b}
            scalar-path/whole-range: {float32: 0.64 0.07 @42c9, float64: 0.29 0 @a6ca}
            special-values/special: {float32: 0.36 0.36 @d3a9, float64: 0.3 0.3 @af0f}
            values/landmarks: {float32: 1.4 0.64 @fa7d, float64: 1.7 0.76 @7236}
            values/moderate: {float32: 1.2 0.77 @c673, float64: 1.4 0.81 @8569}
            values/overflow-edge: {float32: 9.9e-32 0 @b7ab, float64: 0 0 @fefe}
            values/small: {float32: 1.5 0.77 @b0a8, float64: 1.3 0.77 @0178}
            values/subnormal: {float32: 0.5 0.5 @4506, float64: 0.5 0.5 @1dce}
            values/tails: {float32: 1.6 0.71 @068f, float64: 1.1 0.71 @3b3d}
            values/typical: {float32: 1.4 0.72 @f6b8, float64: 1.4 0.79 @5d69}
            values/unit: {float32: 1.4 0.77 @1f95, float64: 1.1 0.79 @ef2b}
            values/whole-range: {float32: 1.1 0.34 @f8ee, float64: 0.79 0 @5b9b}
          static to_static:
            gradient/landmarks: {float32: 1.7e+07 1.7e+07 scaled @7c0c, float64: 9e+15 4.9 scaled @4b5d}
            gradient/moderate: {float32: 15 5.7 scaled @d21d, float64: 24 6.5 scaled @8aa7}
            gradient/small: {float32: 3 1.5 scaled @dc67, float64: 2.4 1.8 scaled @4dec}
            gradient/tails: {float32: 20 5.1 scaled @d067, float64: 21 4.4 scaled @1680}
            gradient/typical: {float32: 3 1.6 scaled @e719, float64: 3.4 2 scaled @7777}
            gradient/unit: {float32: 5.3 1.9 scaled @e225, float64: 4.7 2.1 scaled @71ef}
            gradient/whole-range: {float32: 1.7e+07 1.7e+07 scaled @5452, float64: 9e+15 9e+15 scaled @c477}
            special-values/special: {float32: 0.36 0.36 @d3a9, float64: 0.3 0.3 @af0f}
            values/landmarks: {float32: 1.4 0.64 @fa7d, float64: 1.7 0.76 @7236}
            values/moderate: {float32: 1.2 0.77 @c673, float64: 1.4 0.81 @8569}
            values/overflow-edge: {float32: 9.9e-32 0 @b7ab, float64: 0 0 @fefe}
            values/small: {float32: 1.5 0.77 @b0a8, float64: 1.3 0.77 @0178}
            values/subnormal: {float32: 0.5 0.5 @4506, float64: 0.5 0.5 @1dce}
            values/tails: {float32: 1.6 0.71 @068f, float64: 1.1 0.71 @3b3d}
            values/typical: {float32: 1.4 0.72 @f6b8, float64: 1.4 0.79 @5d69}
            values/unit: {float32: 1.4 0.77 @1f95, float64: 1.1 0.79 @ef2b}
            values/whole-range: {float32: 1.1 0.34 @f8ee, float64: 0.79 0 @5b9b}
        cases:
          dynamic:
            float32: 05226 11727 13118 1483d 169f6 1914d 196b1 23818 27601 2af85 2d05a 2e3ef 33724 3e314 50aa8 5306b 574fb 59cef 59d4b 5e423 5e989 6268f 6759a 6b0ce 6f514 76ae8 779ba 79b06 7e57d 883b7 89a05 8b3a1 8dec4 8f1d7 99d38 9f9c2 a5959 b0323 b68c3 bd5c9 cca4d cdaf1 d02d5 d4de6 d9155 da9d0 dc523 dd03d e1eed e3b01 f1cfe f8664
            float64: 16c4f 17ce4 17e7d 21c15 310e6 37554 3abbb 3d330 4a926 4ca7d 57694 579c8 5834a 64fa8 6689f 6f11e 71afd 75027 76834 81dfd 84429 88f3a 8c1e1 8f2be 8fee0 936a3 9438e 94b37 9f4b5 a84ad a8be0 b1e3a b5933 b5b08 d67c2 d6a2a dac05 dcbea dfdb5 e05e8 e3795 e4043 ebee1 ef0f4 efadc f7a61 fa25f fba25 fd5d9 ff21a
          static to_static:
            float32: 05226 11727 1483d 169f6 196b1 23818 26d60 27601 2bff5 2e6a7 4b181 5306b 574fb 5e423 6268f 6759a 6b0ce 6e0fe 76ae8 779ba 8dec4 a6afd b0323 bd5c9 d02d5 dd03d f8664
            float64: 17ce4 17e7d 37554 57694 579c8 5834a 5b54e 62627 71afd 7509e 76834 7b8c0 84937 8f2be 8fee0 a84ad b1e3a d67c2 d6a2a dac05 e4043 ef0f4 efadc f7a61 fd5d9 ff21a
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@a1c6fbb3 q1YyVbKKjo7VqVaqADIMjQ11DHWUDKDA0MTCgBwA00eMflxqSdFLiruw6UEWQ1dDih2k+JscvbjcT456bHIwvlJsbayOkhmelEHIRKy2GqLags9lxMjTA1DbLnJSLCly1HYvKCXUAgA=', float64: '@333e96a4 q1YyVbKKjo7VqVaqADIMjQ11DHWUDIDA2NACjEkFyPqQ9eMyC10cm724xOgBcPkBn/3EqiPFblLkibUTPZ7Q404ptjZWR8kMRwohCRiS50JyAL1SBtnAELswtlyDTZ7WABTrtQA='}}
          gradient/landmarks: {dynamic static to_static: {float32: '@7c0cb2f1 q1YyULKKjo7VqVaqADIMjQ11DHWUDPAAQxMLMIaxMRUYoMhhVUOCPD0Ate0i1Tx86rHJUdu9SrG1sbUA', float64: '@4b5d9db4 q1YyULKKjo7VqVaqADIMjQ11DHWUDEgFhqhcY0MLko0gFtDSbKoAQ+zCMHfjcj+9/KUUWxtbCwA='}}
          gradient/whole-range: {dynamic static to_static: {float32: '@5452e5d3 q1YyULKKjo7VqVaqADIMjQ11DHWUDKDA0MTCgBwA00eMflxqSdFLiruw6UEWQ1dDih2k+JscvbjcT456bHIwvlJsbWwtAA==', float64: '@c4773449 q1YyULKKjo7VqVaqADIMjQ11DHWUDIDA2NACjEkFyPqQ9eMyC10cm724xOgBcPkBn/3EqiPFblLkibUTPZ7Q404ptja2FgA='}}
          limits/infinite: {dynamic static to_static: {float32: '@b85f8214 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBQKbY2thYA', float64: '@7675d34a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0gwMDYBAKbY2thYA'}}
          structure-gradient/large: {dynamic: {float32: '@94abd811 q1YyVLKKjlYqL8rPS1eK1amujdVRMgYJAdlKFUCGuaGJgY6hjpIBEBiaWBigA2xixAB8+sg1k1RzYPIgGhnDgFIsKDhMMUPIDFPIHFPIAjkcTQ2MjExhAYlsKa08juw5YtSTYjYhvehioICsBQA=', float64: '@8d20b9ec q1YyUbKKjlYqL8rPS1eK1amujdVRMsUUMsMUMscUssAUskQXqgUA'}}
          structure-gradient/small: {dynamic: {float32: '@6584ebd2 q1YyU7KKjlYqL8rPS1eK1amujdVRMgcJAdlKFUCGuYGBjqGOkgERwNDEgqAYMWqQxXHJEasGl30wcXx6lWJBoWGBHkC1AA==', float64: '@a585b3ed q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMgMJAdlKFUCGkYmxjqGOkrGhhQE5AKYPWT+6WfjkcJmByy58ZuMyFxdQiq2NrQUA'}, static to_static: {float32: '@25e2f2f1 q1YyULKKjo7VqVaqADIszEx0DHWUDE0sDMgFlOgl1RxkNejqSXXHqJ9JA6N+Jh+M+hm/GqXY2thaAA=='}}
