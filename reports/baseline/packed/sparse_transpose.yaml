# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_transpose:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0a66d9862742, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.no-permutation csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways dense-axes dtypes from-the-end gradient illegal-calls inputs-unchanged no-permutation nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways
            float64: csr.dtypes csr.gradient csr.inputs-unchanged csr.no-permutation csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values csr.ways dense-axes dtypes from-the-end gradient inputs-unchanged no-permutation nothing-stored output signature stored-zeros structure structure-gradient values ways
        promised:
          dynamic:
            float32 float64: /arguments /from-the-end /hybrid /int32 /nothing-stored /patterns /ranks /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.from-the-end csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.no-permutation csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes from-the-end gradient illegal-calls inputs-unchanged int32-indices meaningless-calls no-permutation nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        cases:
          dynamic:
            float32: 00376 0432e 0678b 06bbb 094da 09896 11687 1bafd 1ec0a 251bb 25274 2797e 2a25b 3028b 39386 3f237 4066c 44f56 49dcc 4c9ff 54398 5677a 5837a 5a1e1 5be1d 5becb 5d2b3 69997 6b7a3 72571 74030 76cf7 8347a 86007 88a34 934a8 93d93 9a21d 9c0e3 9ddce a566e a8562 adbf1 ae099 ae27d b1d57 ba659 c24a2 c4084 c6e2a cd939 cd9fd d3686 dbcbc dd751 e18f8 e4dcf e5552 e9bcf ef6d0 eff90 f4e5b f4ecc f9945 fcda2 fd12f fd744 ff4b3
            float64: 00a9d 14c19 1633c 1ad41 2082e 2ccdd 2d675 2e63a 38dd5 39592 3ccdc 3cebc 477c4 480dd 49566 4ef4f 504dc 5095b 5dc68 5edd1 60468 651ee 66eb5 676f8 69027 6b855 6f0df 76fa9 79ae3 7b2c7 7b2ea 8ceaf 8ed36 91e47 9406f 9c2e9 9f208 a11ae ae004 b2f8b b6be8 ba477 bd37e c101f c1f06 cd319 d42d0 d5095 dabfe e7369 e7b8f e8527 e8c93 f5055 f6678 f7e21 fa7a0 fd4f5
        failing:
          csr.illegal-calls/any: {dynamic: {float32: '@ea635e71 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          csr.no-permutation/call-1: {dynamic: {float32: '@60e93349 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@3657eaca q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          csr.structure-gradient/empty: {dynamic: {float32: '@e71717fb q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@86308fba q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          dense-axes/hybrid: {dynamic: {float32: '@0aca455b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@78bc3b81 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          from-the-end/from-the-end: {dynamic: {float32: '@6b8f9276 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@a057ff06 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          illegal-calls/any: {dynamic: {float32: '@52e3a524 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsEqaoFV1NAIu7A5VmEjYyzCtQA='}}
          no-permutation/call-1: {dynamic: {float32: '@be68729e q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@e70a2c72 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0a66d9862742, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: nothing-stored stored-zeros unpromised-ways values ways
            float64: nothing-stored stored-zeros values ways
        promised:
          eager:
            float32 float64: /arguments /from-the-end /hybrid /int32 /nothing-stored /patterns /ranks /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.from-the-end csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.no-permutation csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes from-the-end gradient illegal-calls inputs-unchanged int32-indices meaningless-calls no-permutation nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        cases:
          eager:
            float32: 0432e 06bbb 09896 0f521 1ec0a 2797e 3f237 4066c 44f56 49dcc 4c9ff 5276b 5837a 5a1e1 6b7a3 76cf7 88a34 934a8 934c0 93d93 9a21d 9c0e3 adbf1 ae099 ae27d b1d57 c24a2 cd939 cd9fd e5552 f4e5b f9945 fd12f
            float64: 00a9d 2ccdd 39592 477c4 49566 60468 6b855 7b2ea 91e47 9c2e9 ba477 bd37e c101f cd319 d5095 dabfe f5055
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0a66d9862742, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: gradient nothing-stored stored-zeros unpromised-ways values ways
            float64: gradient nothing-stored stored-zeros values ways
        promised:
          eager:
            float32 float64: /arguments /from-the-end /hybrid /int32 /nothing-stored /patterns /ranks /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.from-the-end csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.no-permutation csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes from-the-end gradient illegal-calls inputs-unchanged int32-indices meaningless-calls no-permutation nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        cases:
          eager:
            float32: 0432e 06bbb 09896 0f521 1ec0a 2797e 3f237 4066c 44f56 49dcc 4c9ff 5276b 5837a 5a1e1 6b7a3 76cf7 88a34 934a8 934c0 93d93 9a21d 9c0e3 adbf1 ae099 ae27d b1d57 c24a2 cd939 cd9fd e5552 f4e5b f9945 fd12f
            float64: 00a9d 2ccdd 39592 477c4 49566 60468 6b855 7b2ea 91e47 9c2e9 ba477 bd37e c101f cd319 d5095 dabfe f5055
