# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  max_unpool3d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: "64065131321e", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/more-options: {float32: 0 0 accumulated @f9e4, float64: 0 0 accumulated @d184}
            gradient/options: {float32: 0 0 accumulated @7403, float64: 0 0 accumulated @9b06}
            gradient/typical: {float32: 0 0 accumulated @756a, float64: 0 0 accumulated @a45a}
            special-values/special: {float32: 0 0 accumulated @990e, float64: 0 0 accumulated @727e}
            values/long: {float32: 0 0 accumulated @ffaf, float64: 0 0 accumulated @64a3}
            values/more-options: {float32: 0 0 accumulated @4d6a, float64: 0 0 accumulated @6c5f}
            values/options: {float32: 0 0 accumulated @ad75, float64: 0 0 accumulated @5937}
            values/spread: {float32: 0 0 accumulated @97fc, float64: 0 0 accumulated @1ac4}
            values/typical: {float32: 0 0 accumulated @ba79, float64: 0 0 accumulated @1c54}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @756a, float64: 0 0 accumulated @a45a}
            special-values/special: {float32: 0 0 accumulated @990e, float64: 0 0 accumulated @727e}
            values/spread: {float32: 0 0 accumulated @97fc, float64: 0 0 accumulated @1ac4}
            values/typical: {float32: 0 0 accumulated @ba79, float64: 0 0 accumulated @1c54}
        cases:
          dynamic:
            float32: 0272b 0470f 05921 077b7 07831 0b316 0e20c 1e915 399f2 42210 44899 485d5 4ac8f 5488d 63572 6ce4e 6f28b 742a0 86125 8de2a 8e888 9254b ba560 ba7be be211 ca846 ef556 efe0f fb980
            float64: 0893c 24923 2b46a 43eec 47150 5c2f3 5c3ff 673bf 8191f 87f2a 9dbad b43f0 b755e bd60c c2b81 c2d8e c7c00 c82bd dff30 e2385 e9d65 fcfe5
          static to_static:
            float32: 05921 07831 44899 4ac8f 75219 8de2a ba560 cdc28 d200e efe0f fefda
            float64: 23b22 5c3ff b43f0 b4d88 b6dc6 b755e c19ba c2d8e c7c00 c82bd e68da e9d65
        failing:
          illegal-calls/any: {dynamic: {float32: '@f7e5b20c q1YyMlKyio5WKs0rLklNTKlUitWpro3VUTIyxi5sgl3YFLuwGRbhWgA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "64065131321e", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @f109, float64: 0 0 accumulated @9b11}
            gradient/more-options: {float32: 0 0 accumulated @f9e4, float64: 0 0 accumulated @d184}
            gradient/options: {float32: 0 0 accumulated @7403, float64: 0 0 accumulated @9b06}
            gradient/typical: {float32: 0 0 accumulated @756a, float64: 0 0 accumulated @a45a}
            special-values/special: {float32: 0 0 accumulated @990e, float64: 0 0 accumulated @727e}
            values/long: {float32: 0 0 accumulated @ffaf, float64: 0 0 accumulated @64a3}
            values/more-options: {float32: 0 0 accumulated @4d6a, float64: 0 0 accumulated @6c5f}
            values/options: {float32: 0 0 accumulated @ad75, float64: 0 0 accumulated @5937}
            values/spread: {float32: 0 0 accumulated @97fc, float64: 0 0 accumulated @1ac4}
            values/typical: {float32: 0 0 accumulated @ba79, float64: 0 0 accumulated @1c54}
        cases:
          eager:
            float32: 0272b 0470f 05921 077b7 07831 0b316 0e20c 1e915 399f2 42210 44899 485d5 4ac8f 5488d 63572 6ce4e 6f28b 742a0 86125 8de2a 8e888 ba560 be211 ca846 ef556 efe0f fb980
            float64: 0893c 24923 2b46a 43eec 47150 5c2f3 5c3ff 673bf 8191f 87f2a 9dbad b43f0 b755e bd60c c2b81 c2d8e c82bd dff30 e2385 e9d65 fcfe5
