# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  relu6:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: d440022fc855, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @97ef, float64: 0 0 accumulated @6e81}
            forward-twice/typical: {float32: 0 0 accumulated @8fd3, float64: 0 0 accumulated @6db2}
            gradient/typical: {bfloat16: 0 0 accumulated @959e, float16: 0 0 accumulated @fabe, float32: 0 0 accumulated @03ab, float64: 0 0 accumulated @b244}
            second-derivative/typical: {float32: 0 0 accumulated @f656, float64: 0 0 accumulated @0b64}
            special-values/special: {bfloat16: 0 0 accumulated @33ac, float16: 0 0 accumulated @faf7, float32: 0 0 accumulated @ccbf, float64: 0 0 accumulated @1d16}
            values/spread: {bfloat16: 0 0 accumulated @0ecb, float16: 0 0 accumulated @5eb2, float32: 0 0 accumulated @96ec, float64: 0 0 accumulated @99d7}
            values/typical: {bfloat16: 0 0 accumulated @3133, float16: 0 0 accumulated @2873, float32: 0 0 accumulated @8bd4, float64: 0 0 accumulated @9a9d}
          jit:
            gradient/typical: {bfloat16: 0 0 accumulated @959e, float16: 0 0 accumulated @fabe, float32: 0 0 accumulated @03ab, float64: 0 0 accumulated @b244}
            special-values/special: {bfloat16: 0 0 accumulated @33ac, float16: 0 0 accumulated @faf7, float32: 0 0 accumulated @ccbf, float64: 0 0 accumulated @1d16}
            values/spread: {bfloat16: 0 0 accumulated @0ecb, float16: 0 0 accumulated @5eb2, float32: 0 0 accumulated @96ec, float64: 0 0 accumulated @99d7}
            values/typical: {bfloat16: 0 0 accumulated @3133, float16: 0 0 accumulated @2873, float32: 0 0 accumulated @8bd4, float64: 0 0 accumulated @9a9d}
        cases:
          eager:
            bfloat16: 03c6e 1674d 1bacf 48407 81232 8d39c b508e b8cdf c94f4 d6f5d fafc0
            float16: 2cc22 588f2 5cb06 5f57d 9fee7 a6af5 d3076 d40bb ead1a f0880
            float32: 05a0a 266d8 33aef 3d64b 42b65 61327 67586 79d4f 7a1e0 7c1fb 924ea 9fa28 ba3e8 c80b1 d5e1e e0fb7 ec809
            float64: 1e904 4fa5b 524db 62afd 66c49 85404 86b98 99667 b7dc5 bb63d d883d ddaec e8ad6 f2400 f975a
          jit:
            bfloat16: 03c6e 1674d 313d4 48407 81232 8d39c b508e b8cdf c94f4 d6f5d fafc0
            float16: 2cc22 5cb06 5f57d 9fee7 a6af5 d3076 d40bb ead1a f0880 fb985
            float32: 05a0a 61327 67586 7a1e0 7c1fb 9fa28 ba3e8 c80b1 d5e1e e0fb7 ea82a
            float64: 4fa5b 524db 62afd 85404 86b98 a2d40 bb63d d883d ddaec e8ad6 f2400 f975a
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d440022fc855, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient inputs-unchanged output range-ends special-values strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @03ab, float64: 0 0 accumulated @b244}
            special-values/special: {float32: 0 0 accumulated @ccbf, float64: 0 0 accumulated @1d16}
            values/spread: {float32: 0 0 accumulated @96ec, float64: 0 0 accumulated @99d7}
            values/typical: {float32: 0 0 accumulated @8bd4, float64: 0 0 accumulated @9a9d}
        cases:
          dynamic:
            float32: 259c3 266d8 33aef 3d64b 3df67 42b65 61327 67586 79d4f 7a1e0 7c1fb 8d1cc 924ea 95243 9fa28 bcfd6 c80b1 d3fe7 d5e1e e47cb ec809 f147e
            float64: 1e904 277b6 2be21 31d18 3fec4 4fa5b 524db 62afd 64a88 66c49 85404 86593 99667 b7dc5 c8ad1 d883d e1c17 e8ad6 f2400 f91a3
          static to_static:
            float32: 05a0a 42b65 61327 67586 7a1e0 7c1fb 9fa28 ba3e8 c80b1 d5e1e e0fb7 ea82a
            float64: 277b6 4fa5b 524db 62afd 85404 86b98 a2d40 bb63d d883d ddaec e8ad6 f2400 f975a
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: d440022fc855, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16 float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @97ef, float64: 0 0 accumulated @6e81}
            forward-twice/typical: {float32: 0 0 accumulated @8fd3, float64: 0 0 accumulated @6db2}
            gradient/typical: {bfloat16: 0 0 accumulated @959e, float16: 0 0 accumulated @fabe, float32: 0 0 accumulated @03ab, float64: 0 0 accumulated @b244}
            second-derivative/typical: {float32: 0 0 accumulated @f656, float64: 0 0 accumulated @0b64}
            special-values/special: {bfloat16: 0 0 accumulated @33ac, float16: 0 0 accumulated @faf7, float32: 0 0 accumulated @ccbf, float64: 0 0 accumulated @1d16}
            values/spread: {bfloat16: 0 0 accumulated @0ecb, float16: 0 0 accumulated @5eb2, float32: 0 0 accumulated @96ec, float64: 0 0 accumulated @99d7}
            values/typical: {bfloat16: 0 0 accumulated @3133, float16: 0 0 accumulated @2873, float32: 0 0 accumulated @8bd4, float64: 0 0 accumulated @9a9d}
          tf.function:
            gradient/typical: {bfloat16: 0 0 accumulated @959e, float16: 0 0 accumulated @fabe, float32: 0 0 accumulated @03ab, float64: 0 0 accumulated @b244}
            special-values/special: {bfloat16: 0 0 accumulated @33ac, float16: 0 0 accumulated @faf7, float32: 0 0 accumulated @ccbf, float64: 0 0 accumulated @1d16}
            values/spread: {bfloat16: 0 0 accumulated @0ecb, float16: 0 0 accumulated @5eb2, float32: 0 0 accumulated @96ec, float64: 0 0 accumulated @99d7}
            values/typical: {bfloat16: 0 0 accumulated @3133, float16: 0 0 accumulated @2873, float32: 0 0 accumulated @8bd4, float64: 0 0 accumulated @9a9d}
        cases:
          eager:
            bfloat16: 03c6e 03d0e 1674d 1bacf 48407 7f899 8d39c b4255 b8cdf b95f3 bd062 c94f4 d6f5d ecbe3 f8c48 fafc0
            float16: 18c71 38a4a 3e52f 465eb 4a9d2 4ec7d 588f2 5cb06 5f57d 7692c 9fee7 a6af5 d3076 da42e ead1a f0880
            float32: 259c3 266d8 33aef 3d64b 3df67 42b65 61327 67586 79d4f 7a1e0 7c1fb 8d1cc 924ea 95243 9fa28 bcfd6 c80b1 d3fe7 d5e1e e47cb ec809 f147e
            float64: 1e904 2be21 31d18 3fec4 4fa5b 524db 62afd 64a88 66c49 85404 86593 99667 b7dc5 c8ad1 d883d e1c17 e8ad6 f2400 f91a3
          tf.function:
            bfloat16: 03c6e 1674d 313d4 48407 81232 8d39c b508e b8cdf c94f4 d6f5d fafc0
            float16: 2cc22 5cb06 5f57d 9fee7 a6af5 d3076 d40bb ead1a f0880 fb985
            float32: 05a0a 61327 67586 7a1e0 7c1fb 9fa28 ba3e8 c80b1 d5e1e e0fb7 ea82a
            float64: 4fa5b 524db 62afd 85404 86b98 a2d40 bb63d d883d ddaec e8ad6 f2400 f975a
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d440022fc855, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @97ef, float64: 0 0 accumulated @6e81}
            gradient/typical: {bfloat16: 0 0 accumulated @959e, float16: 0 0 accumulated @fabe, float32: 0 0 accumulated @03ab, float64: 0 0 accumulated @b244}
            second-derivative/typical: {float32: 0 0 accumulated @f656, float64: 0 0 accumulated @0b64}
            special-values/special: {bfloat16: 0 0 accumulated @33ac, float16: 0 0 accumulated @faf7, float32: 0 0 accumulated @ccbf, float64: 0 0 accumulated @1d16}
            values/spread: {bfloat16: 0 0 accumulated @0ecb, float16: 0 0 accumulated @5eb2, float32: 0 0 accumulated @96ec, float64: 0 0 accumulated @99d7}
            values/typical: {bfloat16: 0 0 accumulated @3133, float16: 0 0 accumulated @2873, float32: 0 0 accumulated @8bd4, float64: 0 0 accumulated @9a9d}
        cases:
          eager:
            bfloat16: 03c6e 03d0e 1674d 1bacf 48407 7f899 8d39c b4255 b8cdf b95f3 bd062 c94f4 d6f5d ecbe3 f8c48 fafc0
            float16: 18c71 38a4a 3e52f 465eb 4a9d2 4ec7d 588f2 5cb06 5f57d 7692c 9fee7 a6af5 d3076 da42e ead1a f0880
            float32: 259c3 266d8 33aef 3d64b 3df67 42b65 61327 67586 79d4f 7a1e0 7c1fb 8d1cc 924ea 95243 9fa28 bcfd6 c80b1 d3fe7 d5e1e e47cb ec809 f147e
            float64: 1e904 2be21 31d18 3fec4 4fa5b 524db 62afd 64a88 66c49 85404 86593 99667 b7dc5 c8ad1 d883d e1c17 e8ad6 f2400 f91a3
