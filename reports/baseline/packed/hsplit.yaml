# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hsplit:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: c549dc6b67b9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative values
            int32 int64 uint8: values
          jit:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int32 int64 uint8: values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @0c14, complex64: 0 0 scaled @ee00}
            forward-mode/typical: {float32: 0 0 scaled @e615, float64: 0 0 scaled @a0f0}
            forward-twice/typical: {float32: 0 0 scaled @44f2, float64: 0 0 scaled @2402}
            second-derivative/typical: {float32: 0 0 scaled @01ce, float64: 0 0 scaled @0de7}
        cases:
          eager:
            bfloat16: 12e77 1f732 20cba 7f751 86299 b8975
            complex128: 0155c 246a6 45f05 669e7 97975 a1de0 df902
            complex64: 0a448 1dd62 658b8 85cfa c4dbb d9ce0 e6fa1
            float16: 0efa7 24ec0 33ef9 4ec00 6cc66 a18ec
            float32: 04a98 0ded7 0eabf 13188 28499 43f1a 47872 47f07 62238 69466 6ece1 74d0e 97e0e b5eb9 ba7ec bd234 c50a7 cf872 d0b8a d4559 d8f72 e0415 e967b eafa0 f8427
            float64: 1c4b3 1f232 460b4 760cf 861cb 874c3 d0100 e7e0e e8298
            int32: 5a4d3 6f648 c32d8 e6bb4
            int64: 485c1 599dd b74a3 e2d2c
            uint8: 6e605 a9861 bdb05 dbda8
          jit:
            bfloat16: 119be 12e77 6983a 6ae29 70c16 b8975 edcc8
            complex128: 0155c 5df0e 60804 a1de0 baef9 c79b2 fbd54
            complex64: 2bca2 3ccd7 842d3 c4dbb cac48 e6fa1 f9f88
            float16: 1fbe8 20bf4 3258c 33ef9 4ec00 91d16 dfe49
            float32: 0ece2 62238 6e98e 8c630 b2896 eafa0 eee03
            float64: 31217 5bdd2 6377e 861cb 91ca7 be731 e7e0e
            int32: 5fbd9 6f648 bdcf0 c32d8 cdab8
            int64: 223b1 24a90 599dd 6f962 b74a3
            uint8: 89cb3 a9861 bdb05 d2c0b eaf34
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c549dc6b67b9, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c549dc6b67b9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 int32 int64 uint8: dtypes illegal inputs-unchanged method odd-cuts output signature strided structure values
            complex128 complex64: dtypes every-gradient gradient illegal inputs-unchanged method output signature strided values
            float16 float64: dtypes gradient illegal inputs-unchanged method odd-cuts output signature strided structure structure-gradient values
            float32: dtypes gradient illegal illegal-calls inputs-unchanged method odd-cuts output signature strided structure structure-gradient unpromised-ways values
          static to_static:
            bfloat16 float16 float32 float64: dtypes gradient graph inputs-unchanged method odd-cuts output signature structure structure-gradient unknown-dims values
            int32 int64 uint8: dtypes graph inputs-unchanged method odd-cuts output signature structure unknown-dims values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
          static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @0c14, complex64: 0 0 scaled @ee00}
        cases:
          dynamic:
            bfloat16: 12e77 177bd 1f732 20cba 480be 5fca9 6a94b 7f751 82d90 86299 8952a 955de 9824b 98f4f 9b742 aea14 b2c6e b3dde b8975 d2dff e03b3 e9907 f5125
            complex128: 0155c 03171 246a6 2dadf 45f05 51000 669e7 838c1 97975 a1de0 bcb33 cdc34 df902 e6954 e9d21
            complex64: 0a448 1dd62 44296 4a1b3 50a7d 658b8 77151 85cfa c4dbb cc4a9 d89ef d9ce0 e1e36 e3094 e6fa1
            float16: 00ae0 0c387 0efa7 14b2d 24ec0 28327 2a932 33ef9 4ec00 53a7c 55434 6cc4f 6cc66 749ec a18ec a9840 bdf74 d7c29 e21fd e380a f0e9b f8001 ff785
            float32: 0eabf 10cc2 13188 28499 43f1a 47872 47f07 62238 74d0e 962d5 97e0e 9924b a409e b085d b5eb9 ba7ec bd234 ca0cf cc11b cf872 d0b8a d4559 d5c37 d906b d93f8 e967b ea72e eafa0
            float64: 01327 0c6de 1c4b3 1f232 21fdc 32b71 444e2 460b4 595c3 59c01 68a17 6ed3c 760cf 861cb 874c3 8fe0b 95a17 befbf cc386 d0100 dbde1 df8d9 e1cb8 e7e0e e8298 e9192
            int32: 0b408 10b0a 34a7e 35f84 4ddb9 53f89 563ef 5a4d3 6b06a 6f648 76b9b 9bafb a344a a37ed b6e12 c32d8 e6bb4 f7090
            int64: 10d42 1a57e 32fc8 37fed 485c1 4f41c 599dd 65a3d 6e999 88a85 939bb a670e b1fde b74a3 c1d9c dc01d e2d2c f8162
            uint8: 202d4 3f234 6529d 6e605 8576b 92883 a9861 b623f bdb05 c450f c48f4 c7ab0 c98d7 cd569 dbda8 f331e f43a3 f7cbf
          static to_static:
            bfloat16: 10717 119be 12e77 177bd 5d2fb 65fef 6983a 6ae29 70c16 8fcfb 955de aa212 b8975 bba27 c1f9a edcc8 fb1a2
            float16: 14b2d 16e0e 1fbe8 20bf4 21309 3258c 33ef9 3450b 4ec00 749ec 83213 91d16 945e0 b11f9 bf8a5 dfe49 e6c13
            float32: 04a98 0ded7 0ece2 62238 69466 6e98e 6ece1 8c630 b2896 bd234 c50a7 d8f72 da926 e0415 e967b eafa0 eee03 f8427
            float64: 31217 5bdd2 5e82f 6377e 6b18a 708f8 79d87 861cb 8ec68 91ca7 be731 c251a ce102 e1cb8 e7e0e e9192 f1b77
            int32: 03472 3030c 4ddb9 5fbd9 6730d 6f648 95f8a 9bafb bad18 bdcf0 c32d8 cdab8 d9ce3 f1989
            int64: 185a8 223b1 24a90 47592 55cc0 599dd 6f962 939bb b74a3 b8da7 e9f81 f8162 fc9dc
            uint8: 03cfd 18e4d 6529d 89cb3 a4aec a9861 b2ff5 b75e4 bdb05 c48f4 d2c0b eaf34 fe8ba
        failing:
          odd-cuts/many-pieces: {static to_static: {bfloat16: '@64640195 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float16: '@b6a25fee q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float32: '@d22de826 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float64: '@c866302a q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', int32: '@cc19eac8 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', int64: '@00235e99 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', uint8: '@49b93d5e q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA='}}
          structure/small: {static to_static: {float64: '@e2676739 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA==', int64: '@6a2a92eb q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: c549dc6b67b9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float16 float64 int32 int64 uint8: values
            float32: unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        cases:
          eager:
            bfloat16: 12e77 1f732 20cba 7f751 86299 b8975
            complex128: 0155c 246a6 45f05 669e7 97975 a1de0 df902
            complex64: 0a448 1dd62 658b8 85cfa c4dbb d9ce0 e6fa1
            float16: 0efa7 24ec0 33ef9 4ec00 6cc66 a18ec
            float32: 04a98 0ded7 0eabf 13188 28499 43f1a 47872 47f07 62238 74d0e 97e0e b085d b5eb9 ba7ec bd234 c50a7 cc11b cf872 d0b8a d4559 d5c37 d906b e967b eafa0 f8427
            float64: 1c4b3 1f232 460b4 760cf 861cb 874c3 d0100 e7e0e e8298
            int32: 5a4d3 6f648 c32d8 e6bb4
            int64: 485c1 599dd b74a3 e2d2c
            uint8: 6e605 a9861 bdb05 dbda8
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: c549dc6b67b9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode forward-twice gradient unpromised-ways values
            float64: forward-mode forward-twice gradient values
            int32 int64 uint8: values
          tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: gradient values
            int32 int64 uint8: values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @0c14, complex64: 0 0 scaled @ee00}
            forward-mode/typical: {float32: 0 0 scaled @e615, float64: 0 0 scaled @a0f0}
            forward-twice/typical: {float32: 0 0 scaled @44f2, float64: 0 0 scaled @2402}
        cases:
          eager:
            bfloat16: 12e77 1f732 20cba 7f751 86299 b8975
            complex128: 0155c 246a6 45f05 669e7 97975 a1de0 df902
            complex64: 0a448 1dd62 658b8 85cfa c4dbb d9ce0 e6fa1
            float16: 0efa7 24ec0 33ef9 4ec00 6cc66 a18ec
            float32: 04a98 0ded7 0eabf 13188 28499 43f1a 47872 47f07 62238 74d0e 97e0e b085d b5eb9 ba7ec bd234 c50a7 cc11b cf872 d0b8a d4559 d5c37 d906b e967b eafa0 f8427
            float64: 1c4b3 1f232 460b4 760cf 861cb 874c3 d0100 e7e0e e8298
            int32: 5a4d3 6f648 c32d8 e6bb4
            int64: 485c1 599dd b74a3 e2d2c
            uint8: 6e605 a9861 bdb05 dbda8
          tf.function:
            bfloat16: 119be 12e77 6983a 6ae29 70c16 b8975 edcc8
            complex128: 0155c 5df0e 60804 a1de0 baef9 c79b2 fbd54
            complex64: 2bca2 3ccd7 842d3 c4dbb cac48 e6fa1 f9f88
            float16: 1fbe8 20bf4 3258c 33ef9 4ec00 91d16 dfe49
            float32: 0ece2 62238 6e98e 8c630 b2896 eafa0 eee03
            float64: 31217 5bdd2 6377e 861cb 91ca7 be731 e7e0e
            int32: 5fbd9 6f648 bdcf0 c32d8 cdab8
            int64: 223b1 24a90 599dd 6f962 b74a3
            uint8: 89cb3 a9861 bdb05 d2c0b eaf34
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c549dc6b67b9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            complex128 complex64: every-gradient gradient values
            float32: forward-mode gradient unpromised-ways values
            float64: forward-mode gradient values
            int32 int64 uint8: values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint8: /extreme /from-the-end /many-pieces /past-the-end /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged meaningless-calls method odd-cuts output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @0c14, complex64: 0 0 scaled @ee00}
            forward-mode/typical: {float32: 0 0 scaled @e615, float64: 0 0 scaled @a0f0}
        cases:
          eager:
            bfloat16: 12e77 1f732 20cba 7f751 86299 b8975
            complex128: 0155c 246a6 45f05 669e7 97975 a1de0 df902
            complex64: 0a448 1dd62 658b8 85cfa c4dbb d9ce0 e6fa1
            float16: 0efa7 24ec0 33ef9 4ec00 6cc66 a18ec
            float32: 04a98 0ded7 0eabf 13188 28499 43f1a 47872 47f07 62238 74d0e 97e0e b085d b5eb9 ba7ec bd234 c50a7 cc11b cf872 d0b8a d4559 d5c37 d906b e967b eafa0 f8427
            float64: 1c4b3 1f232 460b4 760cf 861cb 874c3 d0100 e7e0e e8298
            int32: 5a4d3 6f648 c32d8 e6bb4
            int64: 485c1 599dd b74a3 e2d2c
            uint8: 6e605 a9861 bdb05 dbda8
