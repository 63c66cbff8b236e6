# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  matrix_transpose:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 4a507696b67e, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @c1d4}
            forward-mode/typical: {complex64: 0 0 accumulated @8818, float32: 0 0 accumulated @8778, float64: 0 0 accumulated @cd16}
            forward-twice/typical: {float32: 0 0 accumulated @3e59}
            gradient/typical: {complex64: 0 0 accumulated @4357, float32: 0 0 accumulated @ddca, float64: 0 0 accumulated @bc0c}
            second-derivative/typical: {float32: 0 0 accumulated @59d8}
            values/spread: {bfloat16: 0 0 accumulated @9b69, complex128: 0 0 accumulated @d5ae, complex64: 0 0 accumulated @cf85, float32: 0 0 accumulated @770a, float64: 0 0 accumulated @c8bf}
            values/typical: {bfloat16: 0 0 accumulated @169a, complex128: 0 0 accumulated @b54a, complex64: 0 0 accumulated @f656, float32: 0 0 accumulated @9449, float64: 0 0 accumulated @08d6}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @4357, float32: 0 0 accumulated @ddca, float64: 0 0 accumulated @bc0c}
            values/spread: {bfloat16: 0 0 accumulated @9b69, complex128: 0 0 accumulated @d5ae, complex64: 0 0 accumulated @cf85, float32: 0 0 accumulated @770a, float64: 0 0 accumulated @c8bf}
            values/typical: {bfloat16: 0 0 accumulated @169a, complex128: 0 0 accumulated @b54a, complex64: 0 0 accumulated @f656, float32: 0 0 accumulated @9449, float64: 0 0 accumulated @08d6}
        cases:
          eager:
            bfloat16: 05699 30011 7636c 9a50a feb10
            complex128: 07e62 4f311 4f671 8e940 f1f1b
            complex64: 0386f 1e498 4bbcc 92044 94f4e a2717 c0044 d0760 dd250
            float32: 04310 171b9 32144 38210 3dda0 4a8e0 5e60d 5ef04 6dd18 81d3d 8aa72 a1c4f a8433 db7bd e13b0 ed4ce f2c4b
            float64: 2e660 885d8 88d15 90fbb 9c4f8 a7207 bd3fe dbd5d de1e3 e2cc0 eab6d f8c6e
            int64: 387e7 3a41b 98ae4 adca3 c2f01 f292b
          jit:
            bfloat16: 05699 30011 78000 9a50a feb10
            complex128: 4f311 4f671 6e59a 8e940 f1f1b
            complex64: 1e498 37e5c 4bbcc 92044 94f4e d0760 dd250
            float32: 04310 1f9ab 38210 4a8e0 5e60d 5ef04 6dd18 a1c4f db7bd f2c4b
            float64: 293f0 2e660 885d8 88d15 90fbb 9c4f8 a7207 bd3fe dbd5d de1e3 e2cc0
            int64: 387e7 3a41b a23da adca3 c2f01 f292b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4a507696b67e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @c1d4}
            forward-mode/typical: {complex64: 0 0 accumulated @8818, float32: 0 0 accumulated @8778, float64: 0 0 accumulated @cd16}
            gradient/typical: {complex64: 0 0 accumulated @4357, float32: 0 0 accumulated @ddca, float64: 0 0 accumulated @bc0c}
            values/spread: {bfloat16: 0 0 accumulated @9b69, complex128: 0 0 accumulated @d5ae, complex64: 0 0 accumulated @cf85, float32: 0 0 accumulated @770a, float64: 0 0 accumulated @c8bf}
            values/typical: {bfloat16: 0 0 accumulated @169a, complex128: 0 0 accumulated @b54a, complex64: 0 0 accumulated @f656, float32: 0 0 accumulated @9449, float64: 0 0 accumulated @08d6}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @4357, float32: 0 0 accumulated @ddca, float64: 0 0 accumulated @bc0c}
            values/spread: {bfloat16: 0 0 accumulated @9b69, complex128: 0 0 accumulated @d5ae, complex64: 0 0 accumulated @cf85, float32: 0 0 accumulated @770a, float64: 0 0 accumulated @c8bf}
            values/typical: {bfloat16: 0 0 accumulated @169a, complex128: 0 0 accumulated @b54a, complex64: 0 0 accumulated @f656, float32: 0 0 accumulated @9449, float64: 0 0 accumulated @08d6}
        cases:
          dynamic:
            bfloat16: 05699 30011 60bb9 7636c 9a50a feb10
            complex128: 07e62 4f311 4f671 8e940 f1f1b fa067
            complex64: 0386f 1e498 4bbcc 59054 92044 94f4e a2717 c0044 d0760 dd250
            float32: 04310 171b9 32144 38210 3dda0 4a8e0 5e60d 694a5 6dd18 7665a 7ea19 81d3d 8aa72 a1c4f a8433 a98fc d3347 d3414 e13b0 e8179 ed4ce
            float64: 04d57 1047e 108f0 5869a 77d85 885d8 88d15 90fbb 92fe5 a7207 dbd5d e2cc0 eab6d ef51a f8c6e
            int64: 387e7 3a41b 4a9f1 98ae4 ab808 c2f01 d6336 eb55c f292b
          static to_static:
            bfloat16: 05699 30011 60bb9 78000 9a50a feb10
            complex128: 4f311 4f671 6e59a 8e940 f1f1b fa067
            complex64: 1e498 37e5c 4bbcc 59054 92044 94f4e d0760 dd250
            float32: 04310 171b9 1f9ab 38210 4a8e0 5e60d 5ef04 6dd18 a1c4f db7bd f2c4b
            float64: 108f0 293f0 2e660 885d8 88d15 90fbb 9c4f8 a7207 bd3fe dbd5d de1e3 e2cc0
            int64: 387e7 3a41b a23da adca3 c2f01 eb55c f292b
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 4a507696b67e, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @c1d4}
            forward-mode/typical: {complex64: 0 0 accumulated @8818, float32: 0 0 accumulated @8778, float64: 0 0 accumulated @cd16}
            forward-twice/typical: {float32: 0 0 accumulated @3e59}
            gradient/typical: {complex64: 0 0 accumulated @4357, float32: 0 0 accumulated @ddca, float64: 0 0 accumulated @bc0c}
            values/spread: {bfloat16: 0 0 accumulated @9b69, complex128: 0 0 accumulated @d5ae, complex64: 0 0 accumulated @cf85, float32: 0 0 accumulated @770a, float64: 0 0 accumulated @c8bf}
            values/typical: {bfloat16: 0 0 accumulated @169a, complex128: 0 0 accumulated @b54a, complex64: 0 0 accumulated @f656, float32: 0 0 accumulated @9449, float64: 0 0 accumulated @08d6}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @4357, float32: 0 0 accumulated @ddca, float64: 0 0 accumulated @bc0c}
            values/spread: {bfloat16: 0 0 accumulated @9b69, complex128: 0 0 accumulated @d5ae, complex64: 0 0 accumulated @cf85, float32: 0 0 accumulated @770a, float64: 0 0 accumulated @c8bf}
            values/typical: {bfloat16: 0 0 accumulated @169a, complex128: 0 0 accumulated @b54a, complex64: 0 0 accumulated @f656, float32: 0 0 accumulated @9449, float64: 0 0 accumulated @08d6}
        cases:
          eager:
            bfloat16: 05699 30011 7636c 9a50a feb10
            complex128: 07e62 4f311 4f671 8e940 f1f1b
            complex64: 0386f 1e498 4bbcc 92044 94f4e a2717 c0044 d0760 dd250
            float32: 04310 171b9 32144 38210 3dda0 4a8e0 5e60d 694a5 6dd18 7665a 7ea19 81d3d 8aa72 a1c4f a8433 a98fc d3347 e13b0 e8179 ed4ce
            float64: 04d57 1047e 5869a 77d85 885d8 88d15 90fbb 92fe5 a7207 dbd5d e2cc0 eab6d ef51a f8c6e
            int64: 387e7 3a41b 4a9f1 98ae4 ab808 c2f01 d6336 f292b
          tf.function:
            bfloat16: 05699 30011 78000 9a50a feb10
            complex128: 4f311 4f671 6e59a 8e940 f1f1b
            complex64: 1e498 37e5c 4bbcc 92044 94f4e d0760 dd250
            float32: 04310 1f9ab 38210 4a8e0 5e60d 5ef04 6dd18 a1c4f db7bd f2c4b
            float64: 293f0 2e660 885d8 88d15 90fbb 9c4f8 a7207 bd3fe dbd5d de1e3 e2cc0
            int64: 387e7 3a41b a23da adca3 c2f01 f292b
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4a507696b67e, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @c1d4}
            forward-mode/typical: {complex64: 0 0 accumulated @8818, float32: 0 0 accumulated @8778, float64: 0 0 accumulated @cd16}
            gradient/typical: {complex64: 0 0 accumulated @4357, float32: 0 0 accumulated @ddca, float64: 0 0 accumulated @bc0c}
            values/spread: {bfloat16: 0 0 accumulated @9b69, complex128: 0 0 accumulated @d5ae, complex64: 0 0 accumulated @cf85, float32: 0 0 accumulated @770a, float64: 0 0 accumulated @c8bf}
            values/typical: {bfloat16: 0 0 accumulated @169a, complex128: 0 0 accumulated @b54a, complex64: 0 0 accumulated @f656, float32: 0 0 accumulated @9449, float64: 0 0 accumulated @08d6}
        cases:
          eager:
            bfloat16: 05699 30011 7636c 9a50a feb10
            complex128: 07e62 4f311 4f671 8e940 f1f1b
            complex64: 0386f 1e498 4bbcc 92044 94f4e a2717 c0044 d0760 dd250
            float32: 04310 171b9 32144 38210 3dda0 4a8e0 5e60d 694a5 6dd18 7665a 7ea19 81d3d 8aa72 a1c4f a8433 a98fc d3347 e13b0 e8179 ed4ce
            float64: 04d57 1047e 5869a 77d85 885d8 88d15 90fbb 92fe5 a7207 dbd5d e2cc0 eab6d ef51a f8c6e
            int64: 387e7 3a41b 4a9f1 98ae4 ab808 c2f01 d6336 f292b
