# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mx_quantize:
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 753989fbda21, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: least-scale structure values
            float32: least-scale range-ends structure values
        promised:
          eager:
            bfloat16 float32: /edges /least /outliers /special /ties /typical /uneven /wide /zeros dtypes graph illegal-calls inputs-unchanged least-scale meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 01710 38e36 56b48 774f0 9979b a91a1 b6b1b b71a4 d4703 dc373 f191c f6409 fbadb fd692
            float32: 0dd5d 14ecb 2af7b 2c8ba 2d2a5 48404 59ff1 64672 7233c 8c815 a7ddb ad02f ae2d0 bf139 cb1bf dafd1 de025 dec07 e64c1 e82c4
    reference:
      cpu:
        recorded:
          eager:
            bfloat16 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 753989fbda21, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: dtypes inputs-unchanged least-scale output special-values strided structure values
            float32: dtypes illegal-calls inputs-unchanged least-scale output range-ends special-values strided structure values ways
        promised:
          eager:
            bfloat16 float32: /edges /least /outliers /special /ties /typical /uneven /wide /zeros dtypes graph illegal-calls inputs-unchanged least-scale meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 01710 0a47a 38e36 3ba70 56b48 774f0 9979b a91a1 b6b1b b71a4 d4703 dc373 f191c f6409 fbadb fd692
            float32: 14ecb 2af7b 2c8ba 2d2a5 48404 59ff1 64672 7233c 8c815 a7ddb ad02f ae2d0 bf139 cb1bf de025 dec07 e64c1 e82c4 f5b22
