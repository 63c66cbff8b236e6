# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fftfreq:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 43b4f5b1ce13, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: strided structure values
          jit:
            float32 float64: structure values
        promised:
          eager jit:
            float32 float64: /defaults /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/typical: {float32: 0.034 0 accumulated @3418, float64: 0.072 0.059 accumulated @2232}
          jit:
            values/typical: {float32: 0 0 accumulated @e2b5, float64: 0 0 accumulated @acc6}
        cases:
          eager:
            float32: 19470 1e620 20556 394c3 7eb7c a4e9a d521a
            float64: 1cabf 30dfb c1769 cfad3 d22f1
          jit:
            float32: 19470 1e620 4d52e 7eb7c 81c12
            float64: 30dfb 88368 cda62 cfad3 d22f1
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 43b4f5b1ce13, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: defaults dtypes inputs-unchanged output strided structure values
            float64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32: defaults dtypes graph inputs-unchanged output structure values
            float64: dtypes graph inputs-unchanged output values
        promised:
          dynamic static to_static:
            float32 float64: /defaults /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            defaults/defaults: {float32: 0.068 0.035 accumulated @7a98}
            values/typical: {float32: 0.034 0 accumulated @3418, float64: 0.072 0.059 accumulated @2232}
          static to_static:
            defaults/defaults: {float32: 0 0 accumulated @c409}
            values/typical: {float32: 0 0 accumulated @e2b5, float64: 3.6e+07 3.6e+07 accumulated @acc6}
        cases:
          dynamic:
            float32: 18e20 19470 20556 394c3 7eb7c c5db8 d521a
            float64: 03495 1cabf 903ce c1769 cfad3 d22f1
          static to_static:
            float32: 19470 1e620 20556 4d52e 7eb7c 81c12 a4e9a
            float64: 30dfb 88368 903ce cda62 cfad3 d22f1
        failing:
          structure/small: {static to_static: {float64: '@a63c0d5b q1YyULKKjo7VqVbKLy0BMs1MTY3NdUx0lAxNLAyUYmtjgSx0FTqGOkoGQGCYZDGiMSh4agE='}}
          values/typical: {static to_static: {float64: '@acc651c2 q1YyULKKjo7VqVbKLy0BMi10DHWUDIDAMMkCJ1aKrY2tBQA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 43b4f5b1ce13, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: strided structure values
        promised:
          eager:
            float32 float64: /defaults /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/typical: {float32: 0.034 0 accumulated @3418, float64: 0.072 0.059 accumulated @2232}
        cases:
          eager:
            float32: 18e20 19470 20556 394c3 7eb7c c5db8 d521a
            float64: 03495 1cabf c1769 cfad3 d22f1
