# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hardshrink:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9a104ffa0a89, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes edge gradient inputs-unchanged output range-ends special-values strided structure structure-gradient values
            float64: dtypes edge gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes edge gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /edge /special /spread /typical dtypes edge every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            edge/edge: {float32: 4.3e+37 4.3e+37 accumulated @548f, float64: 1e+300 1e+300 accumulated @3aed}
            gradient/typical: {float32: 0 0 accumulated @c920, float64: 0 0 accumulated @da85}
            special-values/special: {float32: 0 0 accumulated @4de1, float64: 0 0 accumulated @1a64}
            values/spread: {float32: 0 0 accumulated @c6a0, float64: 0 0 accumulated @2682}
            values/typical: {float32: 0 0 accumulated @b116, float64: 0 0 accumulated @426e}
        cases:
          dynamic:
            float32: 0383e 08886 15e4a 3ffa9 43bd0 4c296 4e8a8 51a80 553bd 5d695 730b7 73a1b 7539c 78ed2 8f001 90062 9493c c52bd c5f46 d2f14 d56db d8ee7 da4b1 ef3e1
            float64: 13df5 19626 317c9 31842 42195 660b4 765aa 92bcb 9a83f a06db a2005 bcf34 c38cd c7587 cb776 cc726 cfd3f d664f e7f48 eb765 f1513
          static to_static:
            float32: 15e4a 20dd5 23db7 3648b 51a80 73a1b 7539c 8f001 9493c bc0a8 c5f46 d2f14 d56db ed859
            float64: 10f8d 13df5 1c263 3094d 3e12e 765aa 92bcb 99091 a06db cc726 d664f e7f48 eb765 f1513
        failing:
          edge/edge: {dynamic static to_static: {float32: '@548f442b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTMUy0MQABGEwNw6cFlBkgcXQ+yGDH245PHZSa6Pnz2EQoHYtxKrD9xieEyG5uZxLoR3R3Y7IcBpdja2FoA', float64: '@3aedaca6 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzQKM0QGyGEwNLrW49BESRzYPXZ6QPejqsLkXl3no8tjYhMQIuRNZDzaMTT02N+OzG5tafHGEK0yUYmtjawE='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9a104ffa0a89, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /edge /special /spread /typical dtypes edge every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @f4db, float64: 0 0 accumulated @d3d8}
            gradient/typical: {float32: 0 0 accumulated @c920, float64: 0 0 accumulated @da85}
            second-derivative/typical: {float32: 0 0 accumulated @5e47, float64: 0 0 accumulated @be7a}
            special-values/special: {float32: 0 0 accumulated @4de1, float64: 0 0 accumulated @1a64}
            values/spread: {float32: 0 0 accumulated @c6a0, float64: 0 0 accumulated @2682}
            values/typical: {float32: 0 0 accumulated @b116, float64: 0 0 accumulated @426e}
        cases:
          eager:
            float32: 0383e 08886 15e4a 3ffa9 43bd0 4c296 4e8a8 51a80 553bd 5d695 730b7 73a1b 7539c 78ed2 8f001 90062 9493c c52bd c5f46 d2f14 d56db d8ee7 da4b1 ef3e1
            float64: 13df5 19626 317c9 31842 42195 660b4 765aa 92bcb 9a83f a06db a2005 bcf34 c38cd c7587 cb776 cfd3f e7f48 eb765 f1513
