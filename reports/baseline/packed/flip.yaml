# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  flip:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 43fbb974e4b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @8e58}
            forward-mode/typical: {complex64: 0 0 accumulated @7731, float32: 0 0 accumulated @9609, float64: 0 0 accumulated @ca07}
            forward-twice/typical: {float32: 0 0 accumulated @a135}
            gradient/typical: {complex64: 0 0 accumulated @258c, float32: 0 0 accumulated @7e8c, float64: 0 0 accumulated @f87b}
            second-derivative/typical: {float32: 0 0 accumulated @cba1}
            values/spread: {bfloat16: 0 0 accumulated @f877, complex128: 0 0 accumulated @5c10, complex64: 0 0 accumulated @cb7a, float32: 0 0 accumulated @9b64, float64: 0 0 accumulated @e8a5}
            values/typical: {bfloat16: 0 0 accumulated @087d, complex128: 0 0 accumulated @d306, complex64: 0 0 accumulated @7d4c, float32: 0 0 accumulated @f34e, float64: 0 0 accumulated @262b}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @6d77, float32: 0 0 accumulated @3ea5, float64: 0 0 accumulated @a49d}
            values/spread: {bfloat16: 0 0 accumulated @5433, complex128: 0 0 accumulated @9f2f, complex64: 0 0 accumulated @0c1e, float32: 0 0 accumulated @a5bf, float64: 0 0 accumulated @8d74}
            values/typical: {bfloat16: 0 0 accumulated @3865, complex128: 0 0 accumulated @d450, complex64: 0 0 accumulated @2bce, float32: 0 0 accumulated @ba27, float64: 0 0 accumulated @9756}
        cases:
          eager:
            bfloat16: 21800 3505d 4aa17 a1d60 fe1f9
            complex128: 13844 177e3 2b2a8 79a1a f9085
            complex64: 06aa1 23fb3 5e276 71a96 7aa39 9e439 d4617 ec9c4 f331e
            float32: 25777 2e944 3ccec 453a7 46c2f 576ea 695bc 73f4c 74158 7fde2 8055c 93d19 abcc6 bb3c8 cb33f d6c8c e235b e2c26
            float64: 15a51 41e1e 45b08 4ef7c 680cd 9a134 ae98c c904a cd554 e3aa9 e5453
            int64: 15689 1e43d 2be8b 5770c 7ca6b a2f08 c8f47
          jit:
            bfloat16: 3505d 4aa17 6bf07 8c7ad c06bb
            complex128: 177e3 2b2a8 7ed27 b7d47 f4ce3
            complex64: 1e681 23fb3 88bb3 a4d41 d3a81 de350 f331e
            float32: 130a5 25777 2e944 3ccfd 576ea 7fde2 93d19 9ce26 b8ca7 e2ae9 e2c26
            float64: 45b08 680cd 6a4cf 9a134 ae98c bdb60 dc9ae e5453 f0320 f7303
            int64: 15689 3e27c 4d379 5770c 7ca6b c8f47 f9b45
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 43fbb974e4b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @8e58}
            forward-mode/typical: {complex64: 0 0 accumulated @7731, float32: 0 0 accumulated @9609, float64: 0 0 accumulated @ca07}
            gradient/typical: {complex64: 0 0 accumulated @258c, float32: 0 0 accumulated @7e8c, float64: 0 0 accumulated @f87b}
            values/spread: {complex128: 0 0 accumulated @5c10, complex64: 0 0 accumulated @cb7a, float32: 0 0 accumulated @9b64, float64: 0 0 accumulated @e8a5}
            values/typical: {complex128: 0 0 accumulated @d306, complex64: 0 0 accumulated @7d4c, float32: 0 0 accumulated @f34e, float64: 0 0 accumulated @262b}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @6d77, float32: 0 0 accumulated @3ea5, float64: 0 0 accumulated @a49d}
            values/spread: {complex128: 0 0 accumulated @9f2f, complex64: 0 0 accumulated @0c1e, float32: 0 0 accumulated @a5bf, float64: 0 0 accumulated @8d74}
            values/typical: {complex128: 0 0 accumulated @d450, complex64: 0 0 accumulated @2bce, float32: 0 0 accumulated @ba27, float64: 0 0 accumulated @9756}
        cases:
          dynamic:
            complex128: 13844 177e3 2b2a8 65579 79a1a f9085
            complex64: 06aa1 23fb3 42924 5e276 71a96 7aa39 9e439 d4617 ec9c4 f331e
            float32: 12598 1efc4 25777 353aa 3ccec 453a7 46c2f 576ea 62499 695bc 73f4c 74158 8055c 86c7d 92d3d abcc6 bb3c8 cb33f d6c8c db9da e235b e574d
            float64: 094d3 15a51 16b1a 4028d 41e1e 4ef7c 680cd 706b0 ac92f c904a cd554 e3aa9 e5453 f07c8 f7b45
            int64: 1e43d 2be8b 442e1 5770c 7ca6b a2f08 b695f e587e e59e5
          static to_static:
            complex128: 177e3 2b2a8 65579 7ed27 b7d47 f4ce3
            complex64: 1e681 23fb3 42924 88bb3 a4d41 d3a81 de350 f331e
            float32: 130a5 25777 2e944 3ccfd 576ea 695bc 7fde2 93d19 9ce26 b8ca7 e2ae9 e2c26
            float64: 45b08 680cd 6a4cf 9a134 ac92f ae98c bdb60 dc9ae e5453 f0320 f7303
            int64: 15689 3e27c 4d379 5770c 7ca6b b695f c8f47 f9b45
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 43fbb974e4b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @8e58}
            forward-mode/typical: {complex64: 0 0 accumulated @7731, float32: 0 0 accumulated @9609, float64: 0 0 accumulated @ca07}
            forward-twice/typical: {float32: 0 0 accumulated @a135}
            gradient/typical: {complex64: 0 0 accumulated @258c, float32: 0 0 accumulated @7e8c, float64: 0 0 accumulated @f87b}
            values/spread: {bfloat16: 0 0 accumulated @f877, complex128: 0 0 accumulated @5c10, complex64: 0 0 accumulated @cb7a, float32: 0 0 accumulated @9b64, float64: 0 0 accumulated @e8a5}
            values/typical: {bfloat16: 0 0 accumulated @087d, complex128: 0 0 accumulated @d306, complex64: 0 0 accumulated @7d4c, float32: 0 0 accumulated @f34e, float64: 0 0 accumulated @262b}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @6d77, float32: 0 0 accumulated @3ea5, float64: 0 0 accumulated @a49d}
            values/spread: {bfloat16: 0 0 accumulated @5433, complex128: 0 0 accumulated @9f2f, complex64: 0 0 accumulated @0c1e, float32: 0 0 accumulated @a5bf, float64: 0 0 accumulated @8d74}
            values/typical: {bfloat16: 0 0 accumulated @3865, complex128: 0 0 accumulated @d450, complex64: 0 0 accumulated @2bce, float32: 0 0 accumulated @ba27, float64: 0 0 accumulated @9756}
        cases:
          eager:
            bfloat16: 21800 3505d 4aa17 a1d60 fe1f9
            complex128: 13844 177e3 2b2a8 79a1a f9085
            complex64: 06aa1 23fb3 5e276 71a96 7aa39 9e439 d4617 ec9c4 f331e
            float32: 12598 1efc4 25777 3ccec 453a7 46c2f 576ea 62499 695bc 73f4c 74158 8055c 92d3d abcc6 bb3c8 cb33f d6c8c db9da e235b e574d
            float64: 094d3 15a51 16b1a 4028d 41e1e 4ef7c 680cd 706b0 c904a cd554 e3aa9 e5453 f07c8 f7b45
            int64: 1e43d 2be8b 442e1 5770c 7ca6b a2f08 e587e e59e5
          tf.function:
            bfloat16: 3505d 4aa17 6bf07 8c7ad c06bb
            complex128: 177e3 2b2a8 7ed27 b7d47 f4ce3
            complex64: 1e681 23fb3 88bb3 a4d41 d3a81 de350 f331e
            float32: 130a5 25777 2e944 3ccfd 576ea 7fde2 93d19 9ce26 b8ca7 e2ae9 e2c26
            float64: 45b08 680cd 6a4cf 9a134 ae98c bdb60 dc9ae e5453 f0320 f7303
            int64: 15689 3e27c 4d379 5770c 7ca6b c8f47 f9b45
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 43fbb974e4b7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @8e58}
            forward-mode/typical: {complex64: 0 0 accumulated @7731, float32: 0 0 accumulated @9609, float64: 0 0 accumulated @ca07}
            gradient/typical: {complex64: 0 0 accumulated @258c, float32: 0 0 accumulated @7e8c, float64: 0 0 accumulated @f87b}
            values/spread: {bfloat16: 0 0 accumulated @f877, complex128: 0 0 accumulated @5c10, complex64: 0 0 accumulated @cb7a, float32: 0 0 accumulated @9b64, float64: 0 0 accumulated @e8a5}
            values/typical: {bfloat16: 0 0 accumulated @087d, complex128: 0 0 accumulated @d306, complex64: 0 0 accumulated @7d4c, float32: 0 0 accumulated @f34e, float64: 0 0 accumulated @262b}
        cases:
          eager:
            bfloat16: 21800 3505d 4aa17 a1d60 fe1f9
            complex128: 13844 177e3 2b2a8 79a1a f9085
            complex64: 06aa1 23fb3 5e276 71a96 7aa39 9e439 d4617 ec9c4 f331e
            float32: 12598 1efc4 25777 3ccec 453a7 46c2f 576ea 62499 695bc 73f4c 74158 8055c 92d3d abcc6 bb3c8 cb33f d6c8c db9da e235b e574d
            float64: 094d3 15a51 16b1a 4028d 41e1e 4ef7c 680cd 706b0 c904a cd554 e3aa9 e5453 f07c8 f7b45
            int64: 1e43d 2be8b 442e1 5770c 7ca6b a2f08 e587e e59e5
