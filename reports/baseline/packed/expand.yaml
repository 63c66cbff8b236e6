# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  expand:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6c5dd0b6205b, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @29c0}
            forward-mode/typical: {complex64: 0 0 accumulated @c10e, float32: 0 0 accumulated @0bd7, float64: 0 0 accumulated @8895}
            gradient/typical: {complex64: 0 0 accumulated @20f3, float32: 0 0 accumulated @9814, float64: 0 0 accumulated @c205}
            values/spread: {bfloat16: 0 0 accumulated @9574, complex128: 0 0 accumulated @ceae, complex64: 0 0 accumulated @051e, float32: 0 0 accumulated @a9bb, float64: 0 0 accumulated @47d1}
            values/typical: {bfloat16: 0 0 accumulated @3efa, complex128: 0 0 accumulated @217b, complex64: 0 0 accumulated @8c35, float32: 0 0 accumulated @557a, float64: 0 0 accumulated @73d8}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @20f3, float32: 0 0 accumulated @9814, float64: 0 0 accumulated @c205}
            values/spread: {bfloat16: 0 0 accumulated @9574, complex128: 0 0 accumulated @ceae, complex64: 0 0 accumulated @051e, float32: 0 0 accumulated @a9bb, float64: 0 0 accumulated @47d1}
            values/typical: {bfloat16: 0 0 accumulated @3efa, complex128: 0 0 accumulated @217b, complex64: 0 0 accumulated @8c35, float32: 0 0 accumulated @557a, float64: 0 0 accumulated @73d8}
        cases:
          dynamic:
            bfloat16: 4739f 6e69e 721c4 d4eaa e2315 fc746
            complex128: 2b1ba 54072 5ead5 60b9b 62624 76a6e
            complex64: 1ae36 2f59d 3a52b 6aea6 8919a 958b8 9b19a d22a6 dd791 df3aa
            float32: 0b640 0d5f9 144e6 1e5ed 24441 2783c 3e9de 4056b 6e4b4 738e9 811c0 9b388 ae3c3 be457 c24a0 c4fc1 c7dc4 d53b2 d669a d7020 d9b00 df6f1 fe4e7
            float64: 012fd 0cffc 4aab3 4f437 56540 60cc3 78d02 83961 8c087 953b9 957ae 96bba 9afd8 c770b d4ccf dd014 f4258
            int64: 03ffb 25cb8 2ea01 35610 361e4 526cd 988e9 ca7c6 d6373 f1d25
          static to_static:
            bfloat16: 2877f 6e69e 721c4 d4eaa e2315 fc746
            complex128: 54072 5ead5 60b9b 62624 73e37 76a6e
            complex64: 1ae36 2f59d 3a52b 6aea6 8919a 958b8 aff07 d22a6
            float32: 163d6 1a302 2783c 38d2f 4056b 6e4b4 738e9 7cbe6 9d5fe c7dc4 d669a df6f1
            float64: 0b09d 0cffc 229c1 4aab3 4f437 78d02 8c087 8de38 9a902 b7fb6 dd014 f4258
            int64: 03ffb 25cb8 2ea01 334b2 361e4 68431 96891 d6373
        failing:
          illegal-calls/any: {dynamic: {float32: '@a6f901b3 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMjTBLmyGRbgWAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6c5dd0b6205b, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @29c0}
            forward-mode/typical: {complex64: 0 0 accumulated @c10e, float32: 0 0 accumulated @0bd7, float64: 0 0 accumulated @8895}
            gradient/typical: {complex64: 0 0 accumulated @20f3, float32: 0 0 accumulated @9814, float64: 0 0 accumulated @c205}
            values/spread: {bfloat16: 0 0 accumulated @9574, complex128: 0 0 accumulated @ceae, complex64: 0 0 accumulated @051e, float32: 0 0 accumulated @a9bb, float64: 0 0 accumulated @47d1}
            values/typical: {bfloat16: 0 0 accumulated @3efa, complex128: 0 0 accumulated @217b, complex64: 0 0 accumulated @8c35, float32: 0 0 accumulated @557a, float64: 0 0 accumulated @73d8}
        cases:
          eager:
            bfloat16: 4739f 6e69e 721c4 d4eaa e2315
            complex128: 2b1ba 54072 5ead5 60b9b 62624
            complex64: 1ae36 3a52b 6aea6 8919a 958b8 9b19a d22a6 dd791 df3aa
            float32: 0b640 0d5f9 144e6 1e5ed 24441 2783c 3e9de 4056b 6e4b4 738e9 811c0 9b388 ae3c3 c24a0 c4fc1 c7dc4 d53b2 d669a d7020 d9b00 df6f1 fe4e7
            float64: 012fd 0cffc 4aab3 4f437 56540 60cc3 78d02 83961 953b9 957ae 96bba 9afd8 c770b d4ccf dd014 f4258
            int64: 03ffb 25cb8 2ea01 35610 526cd 988e9 ca7c6 d6373 f1d25
