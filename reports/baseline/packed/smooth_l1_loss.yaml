# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  smooth_l1_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1be88f92577a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.0036 0 accumulated @d048, float64: 0.0084 0 accumulated @dc15}
            special-values/special: {float32: 0.23 0.15 accumulated @d408, float64: 0.21 0.15 accumulated @1a43}
            values/long: {float32: 0 0 accumulated @50ba, float64: 0.034 0.034 accumulated @5229}
            values/spread: {float32: 0.19 0.024 accumulated @3018, float64: 0.05 0 accumulated @1ad4}
            values/typical: {float32: 0.19 0.12 accumulated @37a3, float64: 0.18 0.14 accumulated @9c4d}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @26f4, float64: 0 0 accumulated @9976}
            special-values/special: {float32: 0.23 0.15 accumulated @d408, float64: 0.21 0.15 accumulated @1a43}
            values/spread: {float32: 0.19 0.024 accumulated @3018, float64: 0.05 0 accumulated @1ad4}
            values/typical: {float32: 0.19 0.12 accumulated @8160, float64: 0.18 0.14 accumulated @3c15}
        cases:
          dynamic:
            float32: 00741 02c83 0363f 16934 1833e 1ea94 269c1 27fa4 28e2f 34bf5 387f3 3b6fc 4994e 559c9 60f8d 67c08 7228b 82be0 83e39 90285 931b3 a54dc b46a1 c2ca6 ce0ed cf2fd d84c7 e584e e7e03 f5efd
            float64: 0363f 0737e 1b4ae 2d16e 2e4c4 347de 36d5d 3aad1 6e7f0 72415 77747 78b3a 7ee92 a8f37 a9ef3 b6236 b62da c0941 cff82 e88ce eb2ae ed03e
          static to_static:
            float32: 02c83 10742 2c692 34bf5 559c9 8dafb a54dc b3c00 c1875 d84c7 ef647 f5aa5
            float64: 066bf 0b143 2d16e 36d5d 6e7f0 78b3a 7ee92 b2450 c8cd2 d1834 e3a0a
        failing:
          structure/large: {dynamic: {float64: '@5861293a q1YyV7KKjlYqL8rPS1eK1amujdVRsgQJAdlK+aUlQKahjqGOkqGphYFSLEjW0ABdRy0A'}}
          structure/small: {dynamic: {float64: '@c6ba41e9 q1YyUbKKjo7VqVbKLy0BMs2MdQx1lAyTLQwMEy0MQADMTkZiJwGxJRI/EU0OhpH56Gos0cxExlD1eOVh5ieiimN1L7I+ZH6iBYbZSrG1sbUA'}}
          structure/zero-dim: {dynamic: {float64: '@35bab7d4 q1YyULKKjo7VqVbKLy0BMg11DHWUDJMtDJRia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float64: '@987df14f 7dw7CoNQEAXQvUz9Cs0PcSvyCgNBAqJBEizEvceQ0gUkxRk4MPcu4i5RRN00MU/j0EVOy5pTHPbVeV9Vn2r74z48Xs8tlJdjdU6nFGVbFQAAAAAAAAAAAAAAAAAAAMBvfS5yir693nrDAAAAAAAAAAAAAAAAAAAAAPBfvsMAa05RFlE3TczTOHSR07Lm9Q0='}}
          structure-gradient/small: {dynamic: {float64: '@40f7e267 q1YyULKKjo7VqVbKzCsoLQFyjHQMdZQMEy0MlGJ1lHISk1JzUAVrgcLGIE1K5UX5eelAVdUgIVN0oVoA'}, static to_static: {float64: '@73e1b737 q1YyVLKKjo7VqVbKzCsoLQFyjIxMdAx1lAwtLAyUYnWUchKTUnPQhWtjawE='}}
          structure-gradient/zero-dim: {dynamic: {float64: '@af1eb850 q1YyULKKjo7VqVbKzCsoLQFyDHUMdZQMEy0MlGJ1lHISk1JzUAVrY2sB'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1be88f92577a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @ce12, float64: 0.0014 0 accumulated @db9f}
            gradient/typical: {float32: 0.0036 0 accumulated @d048, float64: 0.0084 0 accumulated @dc15}
            second-derivative/typical: {float32: 0 0 accumulated @4d1b, float64: 0 0 accumulated @4918}
            special-values/special: {float32: 0.23 0.15 accumulated @d408, float64: 0.21 0.15 accumulated @1a43}
            values/long: {float32: 0 0 accumulated @50ba, float64: 0 0 accumulated @5229}
            values/spread: {float32: 0.19 0.024 accumulated @3018, float64: 0.05 0 accumulated @1ad4}
            values/typical: {float32: 0.19 0.12 accumulated @37a3, float64: 0.18 0.14 accumulated @9c4d}
        cases:
          eager:
            float32: 00741 02c83 0363f 16934 1833e 269c1 27fa4 28e2f 34bf5 387f3 3b6fc 4994e 559c9 60f8d 67c08 7228b 82be0 83e39 90285 931b3 a54dc b46a1 c2ca6 ce0ed d84c7 e584e e7e03 f5efd
            float64: 0363f 0737e 1b4ae 2d16e 2e4c4 347de 36d5d 3aad1 6e7f0 72415 77747 78b3a a8f37 a9ef3 b6236 b62da c0941 cff82 e88ce eb2ae ed03e
