# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  argsort:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 115e240da2ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64 int32 int64 uint8: structure values
            float32: range-ends structure unpromised-ways values ways
          jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0c470 16bb8 32cc2 8500f 86e87 9d8d5 c1498 d1700 e307b ebcbc
            float16: 08665 1b804 30aba 5ab57 63d2d 7ae2c b63fb ca03d ca9a7 f066c fa2f5
            float32: 0984b 0bb5c 11add 1b8e1 5b4af 66d7f 708e2 811a7 84aca 9e827 af290 be633 e4b71 f2c4e f5edf fd487
            float64: 0e3e3 432d6 59bd2 6a36f 6e397 72f81 7de49 7f3f3 ca48e f275d
            int32: 25680 53dc1 71193 7f16e 89864 9e8e8 9f396 a468d c5cda d4f9b f4215
            int64: 06d54 0ccc7 3dd70 48974 4a9e6 84b46 87591 90a27 b2a28 de521
            uint8: 10514 2a366 40f4b 71385 8c107 8f99b 9034b bcd06 cb9b5 e516f
          jit:
            bfloat16: 8500f 93d13 c1498 e307b ebcbc f2faa
            float16: 30aba 5ab57 96414 a010f ca03d ca9a7 fa2f5
            float32: 0984b 0bb5c 11add 708e2 8999f d9a5f f2c4e fd487
            float64: 0e3e3 21239 432d6 59bd2 72f81 7de49 a48c5
            int32: 0e89a 53dc1 70039 9e8e8 9f396 a468d d4f9b
            int64: 0ccc7 292f4 87591 90a27 b2a28 e1326
            uint8: 2a366 5c8fd 5e1e5 8c107 8f99b bcd06
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 115e240da2ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64 int32 int64 uint8: structure values
            float32: range-ends structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0c470 16bb8 32cc2 40f86 8500f 86e87 9d8d5 ad93e d1700 d470c e307b ebcbc
            float16: 08665 1b804 30aba 63d2d 6cdf2 7ae2c a4573 b63fb ca03d ca639 f066c fa2f5
            float32: 0984b 0bb5c 1b8e1 45e14 569e6 58948 5b4af 66d7f 811a7 84aca 9e827 af290 be633 e4b71 f2c4e f5edf fd487
            float64: 0e3e3 2412a 432d6 6a36f 6e397 72f81 7de49 7f3f3 93049 c3812 ca48e f275d
            int32: 25680 53dc1 71193 742b0 7f16e 89864 9e8e8 a0d27 c5cda d4f9b f4215 ff136
            int64: 06d54 0ccc7 3dd70 48974 4a9e6 4e405 84b46 86e8a 87591 90a27 de521 f0a69
            uint8: 10514 2a366 3fb07 40f4b 4c592 71385 8f99b 9034b 97b71 bcd06 cb9b5 e516f
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 115e240da2ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16 int32 int64 uint8: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
            float64: dtypes inputs-unchanged nan output strided structure values
          static to_static:
            bfloat16 float16 int32 int64 uint8: dtypes graph inputs-unchanged output structure values
            float32 float64: dtypes graph inputs-unchanged nan output structure values
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 0c470 16bb8 32cc2 40f86 70d3f 8500f 86e87 9d8d5 ad93e d1700 d470c e307b ebcbc
            float16: 08665 1b804 30aba 63d2d 6cdf2 7ae2c a4573 a6d3b b63fb ca03d ca639 f066c fa2f5
            float32: 0984b 0bb5c 1b8e1 45e14 569e6 58948 5b4af 66d7f 811a7 84aca 9e827 a7dd0 af290 be633 d7d75 e4b71 f2c4e f5edf fd487
            float64: 0e3e3 2412a 432d6 6a36f 6d052 6e397 72f81 7de49 7f3f3 90d86 93049 c3812 ca48e f275d
            int32: 25680 53dc1 71193 742b0 7f16e 89864 96fbf 9e8e8 a0d27 c5cda d4f9b f4215 ff136
            int64: 06d54 0ccc7 3dd70 48974 4a9e6 4e405 84b46 86e8a 87591 90a27 dcfdb de521 f0a69
            uint8: 10514 2a366 3fb07 40f4b 4c592 71385 8f99b 9034b 97b71 bcd06 cb9b5 dd8fc e516f
          static to_static:
            bfloat16: 70d3f 8500f 93d13 c1498 e307b ebcbc f2faa
            float16: 30aba 5ab57 96414 a010f a6d3b ca03d ca9a7 fa2f5
            float32: 0984b 0bb5c 11add 708e2 8999f af290 d9a5f f2c4e f5edf fd487
            float64: 0e3e3 21239 432d6 59bd2 6d052 72f81 7de49 90d86 a48c5
            int32: 0e89a 53dc1 70039 96fbf 9e8e8 9f396 a468d d4f9b
            int64: 0ccc7 292f4 87591 90a27 b2a28 dcfdb e1326
            uint8: 2a366 5c8fd 5e1e5 8c107 8f99b bcd06 dd8fc
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 115e240da2ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64 int32 int64 uint8: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            float16: 08665 1b804 30aba 63d2d 6cdf2 7ae2c a4573 b63fb ca03d ca639 f066c fa2f5
            float32: 0984b 0bb5c 1b8e1 45e14 569e6 58948 5b4af 66d7f 811a7 84aca 9e827 af290 be633 e4b71 f2c4e f5edf fd487
            float64: 0e3e3 2412a 432d6 6a36f 6e397 72f81 7de49 7f3f3 93049 c3812 ca48e f275d
            int32: 25680 53dc1 71193 742b0 7f16e 89864 9e8e8 a0d27 c5cda d4f9b f4215 ff136
            int64: 06d54 0ccc7 3dd70 48974 4a9e6 4e405 84b46 86e8a 87591 90a27 de521 f0a69
            uint8: 10514 2a366 3fb07 40f4b 4c592 71385 8f99b 9034b 97b71 bcd06 cb9b5 e516f
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 115e240da2ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64 int32 int64 uint8: structure values
            float32: range-ends structure unpromised-ways values
          tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0c470 16bb8 32cc2 40f86 8500f 86e87 9d8d5 ad93e d1700 d470c e307b ebcbc
            float16: 08665 1b804 30aba 63d2d 6cdf2 7ae2c a4573 b63fb ca03d ca639 f066c fa2f5
            float32: 0984b 0bb5c 1b8e1 45e14 569e6 58948 5b4af 66d7f 811a7 84aca 9e827 af290 be633 e4b71 f2c4e f5edf fd487
            float64: 0e3e3 2412a 432d6 6a36f 6e397 72f81 7de49 7f3f3 93049 c3812 ca48e f275d
            int32: 25680 53dc1 71193 742b0 7f16e 89864 9e8e8 a0d27 c5cda d4f9b f4215 ff136
            int64: 06d54 0ccc7 3dd70 48974 4a9e6 4e405 84b46 86e8a 87591 90a27 de521 f0a69
            uint8: 10514 2a366 3fb07 40f4b 4c592 71385 8f99b 9034b 97b71 bcd06 cb9b5 e516f
          tf.function:
            bfloat16: 8500f 93d13 c1498 e307b ebcbc f2faa
            float16: 30aba 5ab57 96414 a010f ca03d ca9a7 fa2f5
            float32: 0984b 0bb5c 11add 708e2 8999f d9a5f f2c4e fd487
            float64: 0e3e3 21239 432d6 59bd2 72f81 7de49 a48c5
            int32: 0e89a 53dc1 70039 9e8e8 9f396 a468d d4f9b
            int64: 0ccc7 292f4 87591 90a27 b2a28 e1326
            uint8: 2a366 5c8fd 5e1e5 8c107 8f99b bcd06
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 115e240da2ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64 int32 int64 uint8: strided structure values
            float32: range-ends strided structure unpromised-ways values ways
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0c470 16bb8 32cc2 40f86 8500f 86e87 9d8d5 ad93e d1700 d470c e307b ebcbc
            float16: 08665 1b804 30aba 63d2d 6cdf2 7ae2c a4573 b63fb ca03d ca639 f066c fa2f5
            float32: 0984b 0bb5c 1b8e1 45e14 569e6 58948 5b4af 66d7f 811a7 84aca 9e827 af290 be633 e4b71 f2c4e f5edf fd487
            float64: 0e3e3 2412a 432d6 6a36f 6e397 72f81 7de49 7f3f3 93049 c3812 ca48e f275d
            int32: 25680 53dc1 71193 742b0 7f16e 89864 9e8e8 a0d27 c5cda d4f9b f4215 ff136
            int64: 06d54 0ccc7 3dd70 48974 4a9e6 4e405 84b46 86e8a 87591 90a27 de521 f0a69
            uint8: 10514 2a366 3fb07 40f4b 4c592 71385 8f99b 9034b 97b71 bcd06 cb9b5 e516f
