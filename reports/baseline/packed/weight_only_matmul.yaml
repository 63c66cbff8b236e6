# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  weight_only_matmul:
    mlx:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 8533f5365f0a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values structure unpromised-ways values ways
        promised:
          eager:
            float32: /long /positive /special /typical /wide dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {float32: 0.044 0.014 accumulated @5c59}
            values/long: {float32: 0.25 0.14 accumulated @c6f6}
            values/positive: {float32: 0.29 0.11 accumulated @5fac}
            values/typical: {float32: 0.054 0.022 accumulated @a179}
            values/wide: {float32: 0.12 0.027 accumulated @d975}
        cases:
          eager:
            float32: 01682 0b23b 368b3 48bc4 5ca17 7233e 744c0 79496 82bca 9a8f7 9d2d7 9f306 ad218 ae42b b84b1 e1eb0 eb37d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8533f5365f0a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: special-values strided structure values ways
            float32: range-ends special-values strided structure unpromised-ways values ways
        promised:
          eager:
            bfloat16 float16 float32: /long /positive /special /typical /wide dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {bfloat16: 0 0 accumulated @c06c, float16: 0 0 accumulated @e076, float32: 0.076 0.016 accumulated @5c59}
            values/long: {bfloat16: 0.00016 0 accumulated @bc53, float16: 0.0015 0 accumulated @daf5, float32: 0.25 0.14 accumulated @c6f6}
            values/positive: {bfloat16: 0 0 accumulated @fb34, float16: 0 0 accumulated @8f40, float32: 0.33 0.13 accumulated @5fac}
            values/typical: {bfloat16: 0 0 accumulated @2b8f, float16: 0 0 accumulated @6a35, float32: 0.057 0.019 accumulated @a179}
            values/wide: {bfloat16: 0 0 accumulated @2f9f, float32: 0.12 0.022 accumulated @d975}
        cases:
          eager:
            bfloat16: 0aa5a 0fe91 2b2c8 2d235 3350e 335c7 583be 7b16a 96dd2 a8521 becd3 ebebf
            float16: 02081 0a245 1fbee 29e9b 36fcf 63713 6a56c 8cb20 a150f a9526 c571a
            float32: 01682 0b23b 368b3 48bc4 5ca17 7233e 744c0 79496 82bca 9a8f7 9d2d7 9f306 ad218 ae42b b84b1 e1eb0 eb37d
