# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  outer:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: d2bc26e94309, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values ways-gradient
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.0091 0.0091 accumulated @c93c, complex64: 0.016 0.016 accumulated @1dca}
            forward-mode/typical: {complex128: 0 0 accumulated @9507, complex64: 0 0 accumulated @33b0, float32: 0 0 accumulated @7840, float64: 0 0 accumulated @dafb}
            forward-twice/typical: {complex128: 0 0 accumulated @ba09, complex64: 0 0 accumulated @b766, float32: 0 0 accumulated @29e6, float64: 0 0 accumulated @b280}
            gradient/typical: {complex128: 0.0091 0.0091 accumulated @c813, complex64: 0.016 0.016 accumulated @7ffd, float32: 0.029 0.029 accumulated @4495, float64: 0 0 accumulated @3295}
            second-derivative/typical: {complex128: 0 0 accumulated @7bfe, complex64: 0 0 accumulated @ccd6, float32: 0 0 accumulated @e79c, float64: 0 0 accumulated @66b8}
            special-values/special: {float32: 0 0 accumulated @a691, float64: 0 0 accumulated @52d0}
            values/spread: {complex128: 0.14 0 accumulated @6893, complex64: 0.29 0.074 accumulated @45a6, float32: 0 0 accumulated @1ffd, float64: 0 0 accumulated @c2f9}
            values/typical: {complex128: 0.31 0.19 accumulated @8c0b, complex64: 0.35 0.17 accumulated @a672, float32: 0 0 accumulated @2f8a, float64: 0 0 accumulated @3dd4}
          jit:
            gradient/typical: {complex128: 0.0091 0.0091 accumulated @c813, complex64: 0.016 0.016 accumulated @7ffd, float32: 0.029 0.029 accumulated @4495, float64: 0 0 accumulated @3295}
            special-values/special: {float32: 0 0 accumulated @a691, float64: 0 0 accumulated @52d0}
            values/spread: {complex128: 0.14 0 accumulated @6893, complex64: 0.29 0.074 accumulated @45a6, float32: 0 0 accumulated @1ffd, float64: 0 0 accumulated @c2f9}
            values/typical: {complex128: 0.31 0.19 accumulated @8c0b, complex64: 0.35 0.17 accumulated @a672, float32: 0 0 accumulated @2f8a, float64: 0 0 accumulated @3dd4}
        cases:
          eager:
            complex128: 02a9a 14884 2ad76 32aba 53176 722ae 79b62 87225 8cb22 8fd8e 9e3ac b20bd bfeea fb725
            complex64: 0690e 0e6e6 11947 2823b 47841 47c82 6726a 9277d 97c67 a4564 b6208 d000a d9470 ee413
            float32: 0527b 0d691 0ed81 2ec2e 303d7 37f31 43c71 5c932 63359 69bb2 7c0f3 85f87 8ed16 9d83b a3646 a6693 b15f3 ce466 da4d1 ef338
            float64: 1074a 10a1f 11e7d 2df12 32259 3f667 51c83 75856 88aa0 943cc ae52c bd229 f3737 f66d8
          jit:
            complex128: 02a9a 32aba 53176 79b62 80918 8fd8e b20bd bfeea fb725
            complex64: 0690e 11947 2823b 6257b 6726a 9277d b6208 d9470 ee413
            float32: 2ec2e 37f31 43c71 5c932 69bb2 7c0f3 9d83b a3646 adc1a b15f3 ce466
            float64: 1074a 11e7d 3f667 51c83 75856 8633e 88aa0 bd229 f3737 f66d8
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d2bc26e94309, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output second-derivative strided structure structure-gradient values ways-gradient
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0.0091 0.0091 accumulated @c93c, complex64: 0.016 0.016 accumulated @1dca}
            forward-mode/typical: {complex128: 0 0 accumulated @9507, complex64: 0 0 accumulated @33b0, float32: 0 0 accumulated @7840, float64: 0 0 accumulated @dafb}
            gradient/typical: {complex128: 0.0091 0.0091 accumulated @c813, complex64: 0.016 0.016 accumulated @7ffd, float32: 0.029 0.029 accumulated @4495, float64: 0 0 accumulated @3295}
            second-derivative/typical: {complex128: 7.4e+14 9.2e+13 accumulated @7bfe, complex64: 1.4e+06 170000 accumulated @ccd6, float32: 0 0 accumulated @e79c, float64: 0 0 accumulated @66b8}
            special-values/special: {float32: 0 0 accumulated @a691, float64: 0 0 accumulated @52d0}
            values/spread: {complex128: 0.17 0 accumulated @6893, complex64: 0.39 0.083 accumulated @45a6, float32: 0 0 accumulated @1ffd, float64: 0 0 accumulated @c2f9}
            values/typical: {complex128: 0.4 0.24 accumulated @8c0b, complex64: 0.48 0.21 accumulated @a672, float32: 0 0 accumulated @2f8a, float64: 0 0 accumulated @3dd4}
          static to_static:
            gradient/typical: {complex128: 0.0091 0.0091 accumulated @c813, complex64: 0.016 0.016 accumulated @7ffd, float32: 0.029 0.029 accumulated @4495, float64: 0 0 accumulated @3295}
            special-values/special: {float32: 0 0 accumulated @a691, float64: 0 0 accumulated @52d0}
            values/spread: {complex128: 0.17 0 accumulated @6893, complex64: 0.39 0.083 accumulated @45a6, float32: 0 0 accumulated @1ffd, float64: 0 0 accumulated @c2f9}
            values/typical: {complex128: 0.4 0.24 accumulated @8c0b, complex64: 0.48 0.21 accumulated @a672, float32: 0 0 accumulated @2f8a, float64: 0 0 accumulated @3dd4}
        cases:
          dynamic:
            complex128: 14884 26413 2ad76 303aa 53176 722ae 79b62 83e3c 87225 8cb22 8fd8e 9e3ac a65e9 b20bd b9af5 bd8c7 bfeea c2f70 fb725
            complex64: 0690e 0e6e6 11947 1bd2d 2b75f 47841 47c82 52593 58a24 6726a 9277d 97c67 a4564 b03fe bf215 d000a d9470 e06a8 ee413
            float32: 0527b 0d691 0ed81 2ec2e 303d7 3755f 37f31 43c71 5c932 63359 69bb2 84152 85f87 8ed16 91e68 a1571 a3646 a6693 b15f3 b2a6a bec0a da4d1 ea61e ef338
            float64: 1074a 10a1f 22e6e 2df12 32259 3f667 51c83 61706 62bb7 65b35 75856 943cc ae52c bd229 be329 c3193 cc789 f3737 f66d8
          static to_static:
            complex128: 02a9a 32aba 53176 79b62 80918 83e3c 8fd8e b20bd bfeea fb725
            complex64: 0690e 11947 1bd2d 2823b 6257b 6726a 9277d b6208 d9470 ee413
            float32: 0d691 2ec2e 37f31 43c71 5c932 69bb2 7c0f3 9d83b a3646 adc1a b15f3 ce466
            float64: 1074a 11e7d 3f667 51c83 62bb7 75856 8633e 88aa0 bd229 f3737 f66d8
        failing:
          illegal-calls/any: {dynamic: {float32: '@1a417273 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BiLaC0A'}}
          second-derivative/typical: {dynamic: {complex128: '@b63bba17 q1YyVLKKjo7VqVaqBDIMTXQMdZQMgMDY2MJAKbY2VkfJGKagAqTAAK7AAKKgFgA=', complex64: '@74e19987 q1YyVLKKjo7VqVaqBDIMTXQMdZQMgMDQzMJAKbY2VkfJGKagAqTAAK7AGKKgFgA='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d2bc26e94309, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.017 0.017 accumulated @c93c, complex64: 0.025 0.025 accumulated @1dca}
            forward-mode/typical: {complex128: 0 0 accumulated @9507, complex64: 0 0 accumulated @33b0, float32: 0 0 accumulated @7840, float64: 0 0 accumulated @dafb}
            forward-twice/typical: {complex128: 0 0 accumulated @ba09, complex64: 0 0 accumulated @b766, float32: 0 0 accumulated @29e6, float64: 0 0 accumulated @b280}
            gradient/typical: {complex128: 0.017 0.017 accumulated @c813, complex64: 0.025 0.025 accumulated @7ffd, float32: 0.015 0.015 accumulated @4495, float64: 0.024 0.024 accumulated @3295}
            second-derivative/typical: {complex128: 0 0 accumulated @7bfe, complex64: 0 0 accumulated @ccd6, float32: 0 0 accumulated @e79c, float64: 0 0 accumulated @66b8}
            special-values/special: {float32: 0 0 accumulated @a691, float64: 0 0 accumulated @52d0}
            values/spread: {complex128: 0.17 0 accumulated @6893, complex64: 0.39 0.073 accumulated @45a6, float32: 0 0 accumulated @1ffd, float64: 0 0 accumulated @c2f9}
            values/typical: {complex128: 0.4 0.11 accumulated @8c0b, complex64: 0.25 0.1 accumulated @a672, float32: 0 0 accumulated @2f8a, float64: 0 0 accumulated @3dd4}
        cases:
          eager:
            complex128: 14884 26413 2ad76 303aa 53176 722ae 79b62 87225 8cb22 8fd8e 9e3ac a65e9 b20bd b9af5 bd8c7 bfeea c2f70 fb725
            complex64: 0690e 0e6e6 11947 2b75f 47841 47c82 52593 58a24 6726a 9277d 97c67 a4564 b03fe bf215 d000a d9470 e06a8 ee413
            float32: 0527b 0d691 0ed81 2ec2e 303d7 37f31 43c71 5c932 63359 69bb2 84152 85f87 8ed16 91e68 a1571 a3646 a6693 b15f3 b2a6a bec0a da4d1 ea61e ef338
            float64: 1074a 10a1f 22e6e 2df12 32259 3f667 51c83 61706 65b35 75856 943cc ae52c bd229 be329 c3193 cc789 f3737 f66d8
