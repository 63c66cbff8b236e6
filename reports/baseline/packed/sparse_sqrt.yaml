# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_sqrt:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 75cf9a1574f5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: csr.dtypes csr.gradient csr.inputs-unchanged csr.int32-indices csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values dense-axes dtypes gradient inputs-unchanged int32-indices nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values
            float64: csr.dtypes csr.gradient csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values dense-axes dtypes gradient inputs-unchanged nothing-stored output signature stored-zeros structure structure-gradient values
        promised:
          dynamic:
            float32 float64: /hybrid /int32 /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          dynamic:
            csr.gradient/patterns: {float32: 1.6 1.4 @86f9, float64: 1.1 0.72 @306d}
            csr.gradient/typical: {float32: 1.3 1.1 @972e, float64: 1 0.7 @0007}
            csr.gradient/whole-range: {float32: 1.2 0.92 @019c, float64: 1.2 0.74 @a537}
            csr.int32-indices/int32: {float32: 1.2 0.91 @4759}
            csr.stored-zeros/stored-zeros: {float32: 1.9 0.93 @9215, float64: 0.49 0.48 @d1ca}
            csr.values/patterns: {float32: 1.7 1.2 @3e0e, float64: 0.48 0.45 @ab0c}
            csr.values/special: {float32: 0.5 0.5 @b7be, float64: 0.5 0.5 @a820}
            csr.values/typical: {float32: 1.1 0.91 @7264, float64: 0.43 0.41 @5420}
            csr.values/whole-range: {float32: 1.6 0.93 @33b8, float64: 0.49 0.46 @a262}
            dense-axes/hybrid: {float32: 1.3 0.79 @2f5c, float64: 0.49 0.43 @ce3a}
            gradient/patterns: {float32: 1.6 1.4 @6d77, float64: 1.1 0.72 @ee2f}
            gradient/typical: {float32: 1.3 1.1 @96a6, float64: 1 0.7 @9436}
            gradient/whole-range: {float32: 1.2 0.92 @5210, float64: 1.2 0.74 @de39}
            int32-indices/int32: {float32: 1.2 0.91 @e7f7}
            repeated-entries/repeated: {float32: 6.9e+06 6.1e+06 @69a7}
            stored-zeros/stored-zeros: {float32: 1.9 0.93 @f4a7, float64: 0.49 0.48 @0113}
            unsorted-entries/unsorted: {float32: 1.2 0.69 @8525}
            values/patterns: {float32: 1.7 1.2 @24a4, float64: 0.48 0.45 @a91e}
            values/special: {float32: 0.5 0.5 @cd11, float64: 0.5 0.5 @bf5d}
            values/typical: {float32: 1.1 0.91 @78b2, float64: 0.43 0.41 @5998}
            values/whole-range: {float32: 1.6 0.93 @fc60, float64: 0.49 0.46 @df38}
        cases:
          dynamic:
            float32: 01d52 02a65 076bc 0cdf1 1065d 10ee2 16aeb 1abaf 2b7d1 35336 37002 3debe 4624f 4ddf1 4ec66 503c5 573cd 5b154 5bf33 6e442 6e5c7 6f903 7ba03 7c0b4 8494d 88bda 8a16e 8bd91 8d86b 8de5b 93ce1 96668 988a2 99497 9dd24 a1a7e a6c93 ac20e ae959 af805 b11d0 b2a0c c22b0 cdb7b d1321 d4b4c ddb75 eafec f26cb fc34f
            float64: 03483 03bc0 0ecc8 0f6d4 201c3 233ac 26831 289b7 2b2bc 2c077 31f36 33416 3a00f 3e5fa 5447b 59233 5d070 5fc06 618a7 638e5 66d24 6eff2 7868d 81c75 858a7 9cc18 aa2dd b6ec8 b92bf bb7ce cd7ea ce99b dbef5 dee79 e76c9 edd35 ee38e eece0 f9ee0 fbca3
        failing:
          csr.values/special: {dynamic: {float32: '@b7bef31e q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyIBGlpBobEqkVXrxRbG6ujZIhqvZkBNuspsYYW6ikFIK/XAgA='}}
          repeated-entries/repeated: {dynamic: {float32: '@69a79075 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwNDUwgAZGJqg8tEBhnocfGRxkJlKsbWxOkqGqM4wMwA5A9lKFDbMKCKdhNVqAs7FMIuA/bj0Y3MjLrWgoKgFAA=='}}
          values/special: {dynamic: {float32: '@cd11ddb7 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyIBGlpBobEqkVXrxRbG6ujZIhqvZkBNuspsYYW6ikFIK/XAgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 75cf9a1574f5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values nothing-stored stored-zeros unpromised-ways values
            float64: csr.nothing-stored csr.stored-zeros csr.values nothing-stored stored-zeros values
        promised:
          eager:
            float32 float64: /hybrid /int32 /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            csr.stored-zeros/stored-zeros: {float32: 0.49 0.48 @c86b, float64: 0.48 0.47 @7f26}
            csr.values/patterns: {float32: 0.22 0.22 @aa63, float64: 0.36 0.36 @8626}
            csr.values/special: {float32: 0.5 0.5 @7583, float64: 0.5 0.5 @49f3}
            csr.values/typical: {float32: 0.46 0.4 @5af7, float64: 0.43 0.34 @2388}
            csr.values/whole-range: {float32: 0.48 0.48 @eab1, float64: 0.47 0.47 @411e}
            stored-zeros/stored-zeros: {float32: 0.49 0.46 @f4a7, float64: 0.49 0.48 @0113}
            values/patterns: {float32: 0.46 0.45 @24a4, float64: 0.48 0.45 @a91e}
            values/special: {float32: 0.5 0.5 @cd11, float64: 0.5 0.5 @bf5d}
            values/typical: {float32: 0.47 0.39 @78b2, float64: 0.43 0.41 @5998}
            values/whole-range: {float32: 0.49 0.48 @fc60, float64: 0.49 0.46 @df38}
        cases:
          eager:
            float32: 01d52 02a65 05405 076bc 0cdf1 1065d 10ee2 1abaf 20c4e 29d80 2cfde 3debe 44d53 4624f 4ddf1 4ec66 573cd 5b154 5bf33 6e442 6f903 70264 7c0b4 88bda 8a16e 8bd91 8de5b 93ce1 988a2 99497 a6c93 ac20e ac39f ae959 b11d0 b2a0c c22b0 cdb7b d4b4c db72d ddb75 eafec f26cb fc34f
            float64: 0ecc8 0f6d4 201c3 2b2bc 33416 3a00f 5447b 59233 618a7 638e5 66d24 6eff2 7868d 81c75 858a7 9cc18 b6ec8 bb7ce ce99b dbef5 e76c9 eece0 f9ee0 fbca3
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 75cf9a1574f5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values nothing-stored stored-zeros unpromised-ways values
            float64: csr.nothing-stored csr.stored-zeros csr.values nothing-stored stored-zeros values
        promised:
          eager:
            float32 float64: /hybrid /int32 /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            csr.stored-zeros/stored-zeros: {float32: 0.57 0.52 @c86b, float64: 0.48 0.47 @7f26}
            csr.values/patterns: {float32: 0.22 0.22 @aa63, float64: 0.36 0.36 @8626}
            csr.values/special: {float32: 0.5 0.5 @7583, float64: 0.5 0.5 @49f3}
            csr.values/typical: {float32: 0.69 0.63 @5af7, float64: 0.43 0.34 @2388}
            csr.values/whole-range: {float32: 0.66 0.66 @eab1, float64: 0.47 0.47 @411e}
            stored-zeros/stored-zeros: {float32: 0.66 0.59 @f4a7, float64: 0.51 0.48 @0113}
            values/patterns: {float32: 0.55 0.46 @24a4, float64: 0.48 0.45 @a91e}
            values/special: {float32: 0.5 0.5 @cd11, float64: 0.5 0.5 @bf5d}
            values/typical: {float32: 0.74 0.63 @78b2, float64: 0.43 0.41 @5998}
            values/whole-range: {float32: 0.66 0.57 @fc60, float64: 0.51 0.46 @df38}
        cases:
          eager:
            float32: 01d52 02a65 05405 076bc 0cdf1 1065d 10ee2 1abaf 20c4e 29d80 2cfde 3debe 44d53 4624f 4ddf1 4ec66 573cd 5b154 5bf33 6e442 6f903 70264 7c0b4 88bda 8a16e 8bd91 8de5b 93ce1 988a2 99497 a6c93 ac20e ac39f ae959 b11d0 b2a0c c22b0 cdb7b d4b4c db72d ddb75 eafec f26cb fc34f
            float64: 0ecc8 0f6d4 201c3 2b2bc 33416 3a00f 5447b 59233 618a7 638e5 66d24 6eff2 7868d 81c75 858a7 9cc18 b6ec8 bb7ce ce99b dbef5 e76c9 eece0 f9ee0 fbca3
