# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  isclose:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 96107cdb1af5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values structure unpromised-ways values ways
            float64: special-values structure values
          jit:
            float32 float64: structure values
        promised:
          eager jit:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 080d5 33385 51f74 56449 5f71e 6f437 7711c 85f58 9c04a 9d281 ab32c b46e8 b627d d5f70
            float64: 12043 1b0fb 4a9d0 58d34 7b6d3 c9e6c ffec2
          jit:
            float32: 33385 85f58 9c04a 9d281 ab32c b46e8 fee82
            float64: 12043 1b0fb 4a9d0 58d34 f17cc ffec2
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 96107cdb1af5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
            float64: dtypes inputs-unchanged output special-values strided structure values
          static to_static:
            float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 080d5 25378 51f74 56449 5f71e 6f437 7422b 7711c 7d028 85f58 9c04a 9d281 a3fe5 b46e8 b627d bdd1a d5f70 fcd31
            float64: 12043 17f6a 4a9d0 58d34 7b6d3 9166d c7433 c9e6c d76da e2d5f ffec2
          static to_static:
            float32: 33385 5f71e 85f58 9c04a 9d281 ab32c b46e8 fee82
            float64: 12043 1b0fb 4a9d0 58d34 9166d f17cc ffec2
        failing:
          special-values/special: {dynamic: {float32: '@ef50f278 q1YyULKKjo7VqVbKLy0BMo2NTXUMdZQM8IC0NEMgtgBjTDkLFDZILb0AMe4hVg82cXoActxDjFvp6R+QXUqxtbE6SoYE0xYp/oWJ0TJN4QondHFi0j8hM6kJiHU3qWopsZtSgN3thuC0VQsA', float64: '@d0ca8a15 q1YyULKKjo7VqVbKLy0BMo2NTXUMdZQMoCAtzcKAXICuF5mflmaIVy2l5hNSS4q56HKUhAktzadGGJKjFj0uQUAptjZWR8kQb9oi3z7i4x1ZDTZ3UtN8wvZTbs5AmU8t/YTMwgx77GmrFgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 96107cdb1af5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values ways
            float64: special-values strided structure values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 080d5 25378 51f74 56449 5f71e 6f437 7422b 7711c 85f58 9c04a 9d281 a3fe5 b46e8 b627d bdd1a d5f70
            float64: 12043 17f6a 4a9d0 58d34 7b6d3 c7433 c9e6c d76da e2d5f ffec2
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 96107cdb1af5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values ways
            float64: special-values strided structure values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 080d5 25378 51f74 56449 5f71e 6f437 7422b 7711c 85f58 9c04a 9d281 a3fe5 b46e8 b627d bdd1a d5f70
            float64: 12043 17f6a 4a9d0 58d34 7b6d3 c7433 c9e6c d76da e2d5f ffec2
