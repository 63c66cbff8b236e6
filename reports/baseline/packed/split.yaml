# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  split:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: aa378c1f50c9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: dtypes inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16: dtypes graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0 0 accumulated @34ca, float64: 0 0 accumulated @0c18}
            values/spread: {bfloat16: 0 0 accumulated @4e30, float32: 0 0 accumulated @b285, float64: 0 0 accumulated @4e62}
            values/typical: {bfloat16: 0 0 accumulated @fe1c, float32: 0 0 accumulated @8ae4, float64: 0 0 accumulated @598e}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @d2e0, float64: 0 0 accumulated @c4e2}
            values/spread: {bfloat16: 0 0 accumulated @9c3d, float32: 0 0 accumulated @1d31, float64: 0 0 accumulated @117e}
            values/typical: {bfloat16: 0 0 accumulated @7530, float32: 0 0 accumulated @bd72, float64: 0 0 accumulated @dd1d}
        cases:
          dynamic:
            bfloat16: 06e68 66652 87121 baf64 bd7ed f595d
            float32: 27f66 34fc1 44acb 48f75 4d1ea 5babf 5d5bc 6d216 6e3e2 82bc0 8aeff 8e5d1 91a1a 9fba7 a9f67 bd54b c6510 d15e3 dcfbf efb50 fa341
            float64: 192b0 1bf3d 1c753 29e0c 304b7 934c8 a51f9 af955 b4d7c d7d79 d8a3f dd601 df650 f18a0 fbb0d
            int64: 26b2c 47a6d 835df afc53 c07e7 c16fb d5b44 eb8dd edb89
          static to_static:
            bfloat16: 06e68 4b17e 87121 94461 baf64 f2914
            float32: 09134 179ce 20407 43e08 4599e 4d1ea 6081f 8e5d1 9fba7 ab97f b8288 bc9e2
            float64: 0f1b7 37110 44a20 6afcc 86f2d 9346d b4d7c bc887 cb186 d7d79 df650 e5fd9
            int64: 04d86 3bcf1 47a6d 835df a07f2 afc53 c16fb d2d02
        failing:
          illegal-calls/any: {dynamic: {float32: '@89b28360 q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsEqaopFtBYA'}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: aa378c1f50c9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @bf0d}
            forward-mode/typical: {complex64: 0 0 accumulated @e136, float32: 0 0 accumulated @48a6, float64: 0 0 accumulated @9279}
            forward-twice/typical: {float32: 0 0 accumulated @0144}
            gradient/typical: {complex64: 0 0 accumulated @5047, float32: 0 0 accumulated @34ca, float64: 0 0 accumulated @0c18}
            values/spread: {bfloat16: 0 0 accumulated @4e30, complex128: 0 0 accumulated @6437, complex64: 0 0 accumulated @97dd, float32: 0 0 accumulated @b285, float64: 0 0 accumulated @4e62}
            values/typical: {bfloat16: 0 0 accumulated @fe1c, complex128: 0 0 accumulated @9f14, complex64: 0 0 accumulated @dd03, float32: 0 0 accumulated @8ae4, float64: 0 0 accumulated @598e}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @dc27, float32: 0 0 accumulated @d2e0, float64: 0 0 accumulated @c4e2}
            values/spread: {bfloat16: 0 0 accumulated @9c3d, complex128: 0 0 accumulated @eaab, complex64: 0 0 accumulated @2bc6, float32: 0 0 accumulated @1d31, float64: 0 0 accumulated @117e}
            values/typical: {bfloat16: 0 0 accumulated @7530, complex128: 0 0 accumulated @249a, complex64: 0 0 accumulated @71bd, float32: 0 0 accumulated @bd72, float64: 0 0 accumulated @dd1d}
        cases:
          eager:
            bfloat16: 06e68 66652 87121 bd7ed f595d
            complex128: 59abf b3e49 c9212 f8b37 fe34d
            complex64: 1ae83 28f04 6489e 6d687 86ed1 87b4d a00fe f5fa4 ffe98
            float32: 27f66 34fc1 44acb 4d1ea 5babf 6d216 6e3e2 82bc0 8aeff 8e5d1 91a1a 9fba7 a9f67 bd54b c6510 d15e3 dcfbf efb50 fa341
            float64: 192b0 1bf3d 1c753 29e0c 304b7 934c8 a51f9 af955 b4d7c d7d79 d8a3f dd601 f18a0 fbb0d
            int64: 26b2c 47a6d 835df afc53 c07e7 d5b44 eb8dd edb89
          tf.function:
            bfloat16: 06e68 4b17e 87121 94461 f2914
            complex128: 3a6a0 430b4 b3e49 dad8b fe34d
            complex64: 18503 1cd68 6d687 73f04 8d4b1 97ec6 a00fe
            float32: 09134 179ce 20407 43e08 4599e 4d1ea 6081f 9fba7 ab97f b8288 bc9e2
            float64: 0f1b7 37110 44a20 6afcc 86f2d 9346d b4d7c bc887 cb186 d7d79 e5fd9
            int64: 04d86 3bcf1 47a6d 835df a07f2 afc53 d2d02
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: aa378c1f50c9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @bf0d}
            forward-mode/typical: {complex64: 0 0 accumulated @e136, float32: 0 0 accumulated @48a6, float64: 0 0 accumulated @9279}
            gradient/typical: {complex64: 0 0 accumulated @5047, float32: 0 0 accumulated @34ca, float64: 0 0 accumulated @0c18}
            values/spread: {bfloat16: 0 0 accumulated @4e30, complex128: 0 0 accumulated @6437, complex64: 0 0 accumulated @97dd, float32: 0 0 accumulated @b285, float64: 0 0 accumulated @4e62}
            values/typical: {bfloat16: 0 0 accumulated @fe1c, complex128: 0 0 accumulated @9f14, complex64: 0 0 accumulated @dd03, float32: 0 0 accumulated @8ae4, float64: 0 0 accumulated @598e}
        cases:
          eager:
            bfloat16: 06e68 66652 87121 bd7ed f595d
            complex128: 59abf b3e49 c9212 f8b37 fe34d
            complex64: 1ae83 28f04 6489e 6d687 86ed1 87b4d a00fe f5fa4 ffe98
            float32: 27f66 34fc1 44acb 4d1ea 5babf 6d216 6e3e2 82bc0 8aeff 8e5d1 91a1a 9fba7 a9f67 bd54b c6510 d15e3 dcfbf efb50 fa341
            float64: 192b0 1bf3d 1c753 29e0c 304b7 934c8 a51f9 af955 b4d7c d7d79 d8a3f dd601 f18a0 fbb0d
            int64: 26b2c 47a6d 835df afc53 c07e7 d5b44 eb8dd edb89
