# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  linspace:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 726c25612aea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: special-values strided structure values
          jit:
            float32 float64: special-values structure values
        promised:
          eager jit:
            float32 float64: /defaults /options /special /spread /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            values/options: {float32: 0 0 accumulated @63f5, float64: 0 0 accumulated @463c}
            values/spread: {float32: 0 0 accumulated @6b34, float64: 1.6e-05 0 accumulated @cae0}
            values/typical: {float32: 0 0 accumulated @d669, float64: 0 0 accumulated @26a9}
          jit:
            values/spread: {float32: 0 0 accumulated @1d05, float64: 0 0 accumulated @dd11}
            values/typical: {float32: 0 0 accumulated @a518, float64: 0 0 accumulated @1af9}
        cases:
          eager:
            float32: 05cdb 28e7a 44bb5 70c30 83eff a2808 b298a bf9b1 c120c fe692
            float64: 11e32 45ec6 4cb8f 76674 867ab b270b c61f6 eb0c4
          jit:
            float32: 4ccd6 70c30 a0769 a6d32 b298a c120c c8a29
            float64: 4cb8f 65776 76674 867ab e4485 e5bc5 f8f7b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 726c25612aea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: defaults dtypes illegal-calls inputs-unchanged output special-values strided structure values
            float64: dtypes inputs-unchanged output special-values strided structure values
          static to_static:
            float32: defaults dtypes graph inputs-unchanged output special-values structure values
            float64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            float32 float64: /defaults /options /special /spread /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          dynamic:
            defaults/defaults: {float32: 0 0 accumulated @75a3}
            values/options: {float32: 0 0 accumulated @63f5, float64: 0 0 accumulated @463c}
            values/spread: {float32: 0 0 accumulated @6b34, float64: 0.018 1.6e-05 accumulated @cae0}
            values/typical: {float32: 0.016 0.015 accumulated @d669, float64: 0 0 accumulated @26a9}
          static to_static:
            defaults/defaults: {float32: 0 0 accumulated @75a3}
            values/spread: {float32: 0 0 accumulated @1d05, float64: 0.018 0.018 accumulated @dd11}
            values/typical: {float32: 0.016 0.016 accumulated @a518, float64: 0 0 accumulated @1af9}
        cases:
          dynamic:
            float32: 05cdb 28e7a 44bb5 62e2d 83eff a2808 b298a bf9b1 c120c dac57 fe692
            float64: 11e32 17b6f 45ec6 4cb8f 867ab b270b c61f6 cd08c eb0c4
          static to_static:
            float32: 4ccd6 70c30 83eff a0769 a6d32 b298a c120c c8a29 fe692
            float64: 17b6f 4cb8f 65776 76674 867ab e4485 e5bc5 f8f7b
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 726c25612aea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: special-values strided structure values
        promised:
          eager:
            float32 float64: /defaults /options /special /spread /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            values/options: {float32: 0 0 accumulated @63f5, float64: 0 0 accumulated @463c}
            values/spread: {float32: 0 0 accumulated @6b34, float64: 1.6e-05 0 accumulated @cae0}
            values/typical: {float32: 0.016 0 accumulated @d669, float64: 0 0 accumulated @26a9}
        cases:
          eager:
            float32: 05cdb 28e7a 44bb5 83eff a2808 b298a bf9b1 c120c dac57 fe692
            float64: 11e32 45ec6 4cb8f 867ab b270b c61f6 cd08c eb0c4
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 726c25612aea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: special-values strided structure values
        promised:
          eager:
            float32 float64: /defaults /options /special /spread /typical defaults dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            values/options: {float32: 0 0 accumulated @63f5, float64: 0 0 accumulated @463c}
            values/spread: {float32: 0 0 accumulated @6b34, float64: 1.6e-05 0 accumulated @cae0}
            values/typical: {float32: 0.016 0.015 accumulated @d669, float64: 0 0 accumulated @26a9}
        cases:
          eager:
            float32: 05cdb 28e7a 44bb5 83eff a2808 b298a bf9b1 c120c dac57 fe692
            float64: 11e32 45ec6 4cb8f 867ab b270b c61f6 cd08c eb0c4
