# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  diagonal:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: beade398dba9, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @a6e7}
            forward-mode/typical: {complex64: 0 0 accumulated @d52b, float32: 0 0 accumulated @bee4, float64: 0 0 accumulated @4d61}
            forward-twice/typical: {float32: 0 0 accumulated @2793}
            gradient/typical: {complex64: 0 0 accumulated @83b2, float32: 0 0 accumulated @75bd, float64: 0 0 accumulated @ddd5}
            second-derivative/typical: {float32: 0 0 accumulated @47d6}
            values/spread: {bfloat16: 0 0 accumulated @7950, complex128: 0 0 accumulated @da03, complex64: 0 0 accumulated @1e1a, float32: 0 0 accumulated @dabc, float64: 0 0 accumulated @6179}
            values/typical: {bfloat16: 0 0 accumulated @52ff, complex128: 0 0 accumulated @1354, complex64: 0 0 accumulated @1a8e, float32: 0 0 accumulated @a07b, float64: 0 0 accumulated @8d17}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @1ad4, float32: 0 0 accumulated @abf9, float64: 0 0 accumulated @578c}
            values/spread: {bfloat16: 0 0 accumulated @2292, complex128: 0 0 accumulated @0e7a, complex64: 0 0 accumulated @c1b7, float32: 0 0 accumulated @f21e, float64: 0 0 accumulated @fb4d}
            values/typical: {bfloat16: 0 0 accumulated @fc53, complex128: 0 0 accumulated @ea83, complex64: 0 0 accumulated @b510, float32: 0 0 accumulated @733a, float64: 0 0 accumulated @9369}
        cases:
          eager:
            bfloat16: 03a28 065ad 4bab9 8e627 ed3f2
            complex128: 19046 34f0a 58b50 7c1b8 979be
            complex64: 0964e 0b23f 14f5c 7a418 7e1fd 8096d 9c3fd bc667 eb484
            float32: 0a62d 0a65c 0afe8 13c09 16bc4 2d9d5 33540 36cf1 5f289 98805 9def9 a5fae aaf38 b7b31 c5b18 d0c2d d7444
            float64: 050ed 35615 3a2fc 46240 5415c 688cf 6b76f 6c1f5 71e15 98f7b c86ef
            int64: 5c4f8 61bdb 929c0 943d8 96547 b89d2 e5e18
          jit:
            bfloat16: 065ad 0e541 4bab9 f7d5a fc571
            complex128: 19046 34f0a 5ec98 880c1 c4e82
            complex64: 0100f 03b50 0b23f 78e7b 7a418 d4fd5 eefb4
            float32: 0a62d 0a65c 16bc4 23c95 2d9d5 43c2e 815c2 8ced9 b6eb6 d0c2d
            float64: 5415c 688cf 71e15 8d860 987a6 98f7b 9c566 bf9ce c86ef e2050
            int64: 08f08 365f7 4191e 5c4f8 61bdb 943d8 96547
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: beade398dba9, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: beade398dba9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @a6e7}
            gradient/typical: {complex64: 0 0 accumulated @83b2, float32: 0 0 accumulated @75bd, float64: 0 0 accumulated @ddd5}
            values/spread: {bfloat16: 0 0 accumulated @7950, complex128: 0 0 accumulated @da03, complex64: 0 0 accumulated @1e1a, float32: 0 0 accumulated @dabc, float64: 0 0 accumulated @6179}
            values/typical: {bfloat16: 0 0 accumulated @52ff, complex128: 0 0 accumulated @1354, complex64: 0 0 accumulated @1a8e, float32: 0 0 accumulated @a07b, float64: 0 0 accumulated @8d17}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @1ad4, float32: 0 0 accumulated @abf9, float64: 0 0 accumulated @578c}
            values/spread: {complex128: 0 0 accumulated @0e7a, complex64: 0 0 accumulated @c1b7, float32: 0 0 accumulated @f21e, float64: 0 0 accumulated @fb4d}
            values/typical: {complex128: 0 0 accumulated @ea83, complex64: 0 0 accumulated @b510, float32: 0 0 accumulated @733a, float64: 0 0 accumulated @9369}
        cases:
          dynamic:
            bfloat16: 03a28 065ad 4a726 4bab9 8e627 ed3f2
            complex128: 00442 19046 34f0a 58b50 7c1b8 979be
            complex64: 0964e 0b23f 14f5c 7a418 7e1fd 8096d 908d5 9c3fd bc667 eb484
            float32: 0a62d 0afe8 0b66e 13c09 16bc4 22e40 33540 36cf1 45675 5f289 7749c 98805 9def9 a0855 a5fae a85f6 aaf38 ae78b b7b31 c5b18 d7444
            float64: 050ed 081f2 35615 3908d 3a2fc 3bd93 46240 5415c 688cf 6b76f 6c1f5 6ff96 96d45 beba3 ec90f
            int64: 2ba94 4e0ec 61bdb 69c32 929c0 943d8 b89d2 e5e18 ee885
          static to_static:
            complex128: 00442 19046 34f0a 5ec98 880c1 c4e82
            complex64: 0100f 03b50 0b23f 78e7b 7a418 908d5 d4fd5 eefb4
            float32: 0a62d 0a65c 16bc4 23c95 2d9d5 33540 43c2e 815c2 8ced9 b6eb6 d0c2d
            float64: 081f2 5415c 688cf 71e15 8d860 987a6 98f7b 9c566 bf9ce c86ef e2050
            int64: 08f08 365f7 4191e 4e0ec 5c4f8 61bdb 943d8 96547
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: beade398dba9, seed: 0, strict: false, effort: quick, dims: ''}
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
            every-gradient/typical: {complex64: 0 0 accumulated @a6e7}
            forward-mode/typical: {complex64: 0 0 accumulated @d52b, float32: 0 0 accumulated @bee4, float64: 0 0 accumulated @4d61}
            gradient/typical: {complex64: 0 0 accumulated @83b2, float32: 0 0 accumulated @75bd, float64: 0 0 accumulated @ddd5}
            values/spread: {bfloat16: 0 0 accumulated @7950, complex128: 0 0 accumulated @da03, complex64: 0 0 accumulated @1e1a, float32: 0 0 accumulated @dabc, float64: 0 0 accumulated @6179}
            values/typical: {bfloat16: 0 0 accumulated @52ff, complex128: 0 0 accumulated @1354, complex64: 0 0 accumulated @1a8e, float32: 0 0 accumulated @a07b, float64: 0 0 accumulated @8d17}
        cases:
          eager:
            bfloat16: 03a28 065ad 4bab9 8e627 ed3f2
            complex128: 19046 34f0a 58b50 7c1b8 979be
            complex64: 0964e 0b23f 14f5c 7a418 7e1fd 8096d 9c3fd bc667 eb484
            float32: 0a62d 0afe8 0b66e 13c09 16bc4 22e40 33540 36cf1 45675 5f289 7749c 98805 9def9 a0855 a5fae aaf38 ae78b b7b31 c5b18 d7444
            float64: 050ed 35615 3908d 3a2fc 3bd93 46240 5415c 688cf 6b76f 6c1f5 6ff96 96d45 beba3 ec90f
            int64: 2ba94 61bdb 69c32 929c0 943d8 b89d2 e5e18 ee885
