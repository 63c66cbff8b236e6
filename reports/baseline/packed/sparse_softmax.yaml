# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_softmax:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c8afc6176fc8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: csr.dtypes csr.gradient csr.inputs-unchanged csr.int32-indices csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values dense-axes dense-axes-gradient dtypes gradient illegal-calls inputs-unchanged int32-indices layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.structure layer.structure-gradient layer.values meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unsorted-entries values
            float64: csr.dtypes csr.gradient csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values dense-axes dense-axes-gradient dtypes gradient inputs-unchanged layer.dtypes layer.gradient layer.inputs-unchanged layer.output layer.signature layer.structure layer.structure-gradient layer.values nothing-stored output signature stored-zeros structure structure-gradient values
        promised:
          dynamic:
            float32 float64: /hybrid /int32 /long /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient illegal-calls inputs-unchanged int32-indices layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          dynamic:
            csr.gradient/patterns: {float32: 0.0045 0 accumulated @222e, float64: 0.061 0.0076 accumulated @4bb5}
            csr.gradient/stored-zeros: {float32: 0.053 0.021 accumulated @8941, float64: 0.074 0.018 accumulated @30d6}
            csr.gradient/typical: {float32: 0.034 0.0086 accumulated @3bdc, float64: 0.026 0.014 accumulated @5381}
            csr.gradient/whole-range: {float32: 0.033 1.3e-07 accumulated @ef57, float64: 0.24 0.093 accumulated @36bd}
            csr.int32-indices/int32: {float32: 0.089 0.025 accumulated @e290}
            csr.stored-zeros/stored-zeros: {float32: 0.13 0.036 accumulated @a3b3, float64: 0.18 0.035 accumulated @92a5}
            csr.values/long: {float32: 0.092 0.062 accumulated @80c6, float64: 0.15 0.12 accumulated @7544}
            csr.values/patterns: {float32: 0.088 0 accumulated @11cb, float64: 0.11 0.013 accumulated @220a}
            csr.values/special: {float32: 0.069 0.022 accumulated @9ba0, float64: 0.067 0.026 accumulated @2a96}
            csr.values/typical: {float32: 0.083 0.02 accumulated @decd, float64: 0.086 0.026 accumulated @5aee}
            csr.values/whole-range: {float32: 0.045 0 accumulated @66b2, float64: 0.38 0.25 accumulated @806b}
            dense-axes-gradient/hybrid: {float32: 0.15 0.067 accumulated @f916, float64: 0.11 0.043 accumulated @7688}
            dense-axes/hybrid: {float32: 0.28 0.16 accumulated @7528, float64: 0.24 0.12 accumulated @334e}
            gradient/patterns: {float32: 0.017 0 accumulated @b287, float64: 0.028 0.0016 accumulated @ec42}
            gradient/stored-zeros: {float32: 0.048 0.012 accumulated @ec09, float64: 0.074 0.021 accumulated @b907}
            gradient/typical: {float32: 0.037 0.017 accumulated @f48c, float64: 0.068 0.012 accumulated @1e97}
            gradient/whole-range: {float32: 0.19 0.0013 accumulated @3234, float64: 0.23 0.11 accumulated @50e7}
            int32-indices/int32: {float32: 0.12 0.03 accumulated @27a8}
            layer.gradient/patterns: {float32: 0.017 0 accumulated @b287, float64: 0.028 0.0016 accumulated @ec42}
            layer.gradient/typical: {float32: 0.037 0.017 accumulated @f48c, float64: 0.068 0.012 accumulated @1e97}
            layer.gradient/whole-range: {float32: 0.19 0.0013 accumulated @3234, float64: 0.23 0.11 accumulated @50e7}
            layer.values/patterns: {float32: 0.077 0 accumulated @6a6e, float64: 0.076 0 accumulated @1308}
            layer.values/special: {float32: 0.062 0.024 accumulated @e03b, float64: 0.085 0.034 accumulated @7727}
            layer.values/typical: {float32: 0.099 0.03 accumulated @9894, float64: 0.11 0.029 accumulated @dece}
            layer.values/whole-range: {float32: 0.34 0 accumulated @126e, float64: 0.41 0.23 accumulated @87a0}
            nothing-stored/nothing-stored: {float32: 0 0 accumulated @6ade, float64: 0 0 accumulated @820a}
            repeated-entries/repeated: {float32: 4.5e+06 810000 accumulated @766e}
            stored-zeros/stored-zeros: {float32: 0.1 0.039 accumulated @2cf3, float64: 0.18 0.063 accumulated @bc74}
            unsorted-entries/unsorted: {float32: 0.089 0.031 accumulated @4101}
            values/long: {float32: 0.4 0.4 accumulated @e981, float64: 0.15 0.12 accumulated @f2fa}
            values/patterns: {float32: 0.077 0 accumulated @6a6e, float64: 0.076 0 accumulated @1308}
            values/special: {float32: 0.062 0.024 accumulated @e03b, float64: 0.085 0.034 accumulated @7727}
            values/typical: {float32: 0.099 0.03 accumulated @9894, float64: 0.11 0.029 accumulated @dece}
            values/whole-range: {float32: 0.34 0 accumulated @126e, float64: 0.41 0.23 accumulated @87a0}
        cases:
          dynamic:
            float32: 0160f 06c31 06f51 08025 0868b 0dd1e 0f01e 10e6c 15c40 19655 1c39a 20d1d 27c47 28242 28b55 28ed6 2c55d 33124 3635e 365b1 39fcc 3e020 3fa7e 4203a 430ae 43b63 43e25 44660 46190 475cf 4d863 4fdbc 5273e 581a0 5b151 5b160 665ce 6c06c 723cb 75a58 7b2c9 82703 8616a 861f1 91028 932dd 94e02 97134 99830 9ca30 9cf93 9ede4 a02f2 a4059 a40b1 a910f b01dd b1009 b1e54 b3c69 b541f b9295 babf5 c076f c32c7 c3dcc caeed cdaa7 d2f92 d3c48 db715 dbdb6 dd30c dfd4f e0e2c e554a ee667 f6031 fccc9
            float64: 061cd 0c3f3 0d34e 1031b 13ae7 15688 17607 1eae3 1f6d0 2065d 21421 22f6c 28db3 2b475 31fe5 32fd9 361ad 3c9fd 3fa92 3fbce 4b6de 4ca6f 4cc36 4dcdb 5911e 5a9ac 5affa 5e51c 62b52 6670b 679dc 68973 69aff 6a72d 702bf 72dff 73e2c 75a5a 783ef 79185 7ad00 7ba2e 82639 86dd3 8709e 87db3 95f31 983ca 9c2e0 9d67d a00d9 a4c39 a7d3e b25ec c81f6 c9b04 c9ce4 d28d9 d3b68 df60c e1ef3 eec52 f0204 ff861
        failing:
          csr.nothing-stored/nothing-stored: {dynamic: {float32: '@43606a86 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLpiWWJOZAhGoB', float64: '@bae64402 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLpiWWJOZAhGoB'}}
          csr.structure/empty: {dynamic: {float32: '@85e03612 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@a7fab543 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.structure-gradient/empty: {dynamic: {float32: '@a3dc3791 q1YyUrKKjlZKSyxJzFGK1amuja0FAA==', float64: '@6debe115 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@4e8f3bf4 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          layer.illegal-calls/any: {dynamic: {float32: '@4e8f3bf4 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          layer.meaningless-calls/any: {dynamic: {float32: '@1952aebd q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLphYV5RfpZiTmpeRk5qVD5GoB'}}
          meaningless-calls/any: {dynamic: {float32: '@1952aebd q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLphYV5RfpZiTmpeRk5qVD5GoB'}}
          repeated-entries/repeated: {dynamic: {float32: '@766e3d71 dVBBEsMgCPwLZw+QqHH6lYzHeO2lPWXy9yKKJUnLDAPosizsgPBY1+x2eL5fnM7BkQNkoyUh+YSSzz1yTYGdWi1vkespCUbw5dtnbXCExqF8EqffeMhHdkBniRFV4oD6Pt7SbF2qjljuI3S09FePBh+M3Ms6uqr2iJWmQWIy56k8m6n95e+PDd7eU09xfAA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c8afc6176fc8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: gradient nothing-stored stored-zeros values
        promised:
          eager:
            float32 float64: /hybrid /int32 /long /nothing-stored /patterns /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient illegal-calls inputs-unchanged int32-indices layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            gradient/patterns: {float32: 180000 20000 accumulated @b287, float64: 8.6e+13 4.4e+13 accumulated @ec42}
            gradient/stored-zeros: {float32: 150000 110000 accumulated @ec09, float64: 8.8e+13 7.9e+13 accumulated @b907}
            gradient/typical: {float32: 170000 130000 accumulated @f48c, float64: 9.4e+13 7e+13 accumulated @1e97}
            gradient/whole-range: {float32: 160000 69000 accumulated @3234, float64: 9e+13 3.1e+13 accumulated @50e7}
            nothing-stored/nothing-stored: {float32: 0 0 accumulated @6ade, float64: 0 0 accumulated @820a}
            stored-zeros/stored-zeros: {float32: 0.017 0.0079 accumulated @2cf3, float64: 0.18 0.063 accumulated @bc74}
            values/long: {float32: 0.0023 0.00063 accumulated @e981, float64: 0.15 0.12 accumulated @f2fa}
            values/patterns: {float32: 0.011 0 accumulated @6a6e, float64: 0.076 0 accumulated @1308}
            values/special: {float32: 0.02 0.0021 accumulated @e03b, float64: 0.085 0.034 accumulated @7727}
            values/typical: {float32: 0.023 0 accumulated @9894, float64: 0.11 0.029 accumulated @dece}
            values/whole-range: {float32: 0 0 accumulated @126e, float64: 0.41 0.23 accumulated @87a0}
        cases:
          eager:
            float32: 06c31 1c39a 214d8 28242 33124 3635e 365b1 39fcc 3e020 3fa7e 430ae 44660 4d863 5273e 5b160 7b2c9 96bbd 9cf93 9ede4 a02f2 ba97c babf5 c3dcc caeed cdaa7 db715 e554a
            float64: 0d34e 1031b 13ae7 3c9fd 4b6de 4ca6f 69aff 702bf 73e2c 783ef a4c39 c9b04 df60c eec52
