# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  softmax:
    jax:
      cpu:
        faults:
          softmax-Fbd2db8:
            severity: edge
            title: bfloat16 softmax is wrong by 22%
            findings: [gradient in gradient/long, gradient in gradient/spread, accuracy in long/columns,
              accuracy in long/long, accuracy in masked/masked, accuracy in nan/with-nan, accuracy in
                structure/small, accuracy in values/constant, accuracy in values/heavy, accuracy in values/shifted,
              accuracy in values/spread, accuracy in values/typical]
          softmax-Fc2a317:
            severity: edge
            title: uint8 softmax gives NaN for 5.833e-3 (1,200 elements)
            findings: [accuracy in unpromised-ways/integers, special-value in unpromised-ways/integers]
        findings:
          gradient in gradient/long:
            seen: {eager: {bfloat16: 1 up to 1}}
          gradient in gradient/spread:
            seen: {eager: {bfloat16: 1 up to 1.1}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 24623 up to 17}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 82239 up to 5000, float16: 1 up to 1.3}}
          accuracy in masked/masked:
            seen: {eager jit: {bfloat16: 1427 up to 5600}}
          accuracy in nan/with-nan:
            seen: {eager jit: {bfloat16: 965 up to 5100}}
          accuracy in structure/small:
            seen: {eager jit: {bfloat16: 30 up to 71}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 490}}
          special-value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          accuracy in values/constant:
            seen: {eager: {bfloat16: 731 up to 200}, jit: {bfloat16: 877 up to 200}}
          accuracy in values/heavy:
            seen: {eager jit: {bfloat16: 3266 up to 17000, float16: 2 up to 5.1}}
          accuracy in values/shifted:
            seen: {eager: {bfloat16: 1484 up to 1000}, jit: {bfloat16: 1390 up to 1000}}
          accuracy in values/spread:
            seen: {eager: {bfloat16: 2169 up to 25000, float16: 7 up to 3.4}, jit: {bfloat16: 2177 up
                  to 25000, float16: 7 up to 3.4}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 1481 up to 5300}}
    mlx:
      cpu:
        faults:
          softmax-F189cb5:
            severity: wrong
            title: float16 softmax is wrong by 1.4%
            findings: [gradient in gradient/long, gradient in gradient/masked, gradient in gradient/shifted,
              gradient in gradient/spread, gradient in gradient/typical, accuracy in long/columns, accuracy
                in long/long, accuracy in masked/masked, accuracy in nan/with-nan, accuracy in structure/large,
              accuracy in values/constant, accuracy in values/heavy, accuracy in values/shifted, accuracy
                in values/spread, accuracy in values/typical]
          softmax-F8d0bba:
            severity: wrong
            title: the gradient of float16 softmax by x gives -1.953e-3 for 0
            findings: [gradient in gradient/long]
        findings:
          gradient in gradient/long:
            seen: {eager: {bfloat16: 86073 up to 48, float16: 1556 up to 73}}
          gradient in gradient/masked:
            seen: {eager: {bfloat16: 489 up to 7.3, float16: 7 up to 1.8}}
          gradient in gradient/shifted:
            seen: {eager: {bfloat16: 1610 up to 5, float16: 68 up to 2.1}}
          gradient in gradient/spread:
            seen: {eager: {bfloat16: 3 up to 1.5, float16: 6 up to 3.9}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 705 up to 4.6, float16: 6 up to 1.5}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 24623 up to 17}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 98304 up to 20000, float16: 1247 up to 380}}
          accuracy in masked/masked:
            seen: {eager: {bfloat16: 2176 up to 23000, float16: 22 up to 5.1}}
          accuracy in nan/with-nan:
            seen: {eager: {bfloat16: 1556 up to 13000, float16: 5 up to 1.3}}
          accuracy in structure/large:
            seen: {eager: {float16: 4400 up to 25}}
          accuracy in values/constant:
            seen: {eager: {bfloat16: 2129 up to 6500, float16: 200 up to 1.2}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 3855 up to 18000, float16: 29 up to 280}}
          accuracy in values/shifted:
            seen: {eager: {bfloat16: 3688 up to 8600, float16: 98 up to 2.1}}
          accuracy in values/spread:
            seen: {eager: {bfloat16: 2216 up to 25000, float16: 28 up to 14}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 2314 up to 17000, float16: 15 up to 2.6}}
    paddle:
      cpu:
        faults:
          softmax-F041ccb:
            severity: wrong
            title: float32 softmax gives 0.04094 in place of NaN when the input holds a NaN
            findings: [special-value in nan/with-nan]
          softmax-F5fff7c:
            severity: imprecise
            title: float32 softmax is stuck at 1.604e-28
            findings: [gradient in gradient/masked, gradient in gradient/spread, accuracy in masked/masked,
              accuracy in range-ends/scaled, accuracy in structure/large, accuracy in structure/small,
              gradient in structure-gradient/large, gradient in structure-gradient/small, accuracy in
                values/extreme, accuracy in values/heavy, accuracy in values/spread]
        findings:
          gradient in gradient/masked:
            seen: {dynamic static to_static: {float32: 2375 up to 5.3e+09, float64: 2380 up to 3.1e+279}}
          gradient in gradient/spread:
            seen: {dynamic static to_static: {float32: 2495 up to 6.1e+09, float64: 2512 up to 4.5e+169}}
          accuracy in masked/masked:
            seen: {dynamic: {float32: 2375 up to 6.8e+09, float64: 2380 up to 3.4e+279}, static to_static: {
                float32: 2375 up to 5e+09, float64: 2380 up to 3.4e+279}}
          special-value in nan/with-nan:
            seen: {dynamic static to_static: {float32: 600}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 6.8e+09}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 18140 up to 2.4e+279}, static to_static: {float64: 600 up to 6.8e+278}}
          accuracy in structure/small:
            seen: {dynamic static to_static: {float32: 92 up to 6.8e+09}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 4343 up to 2.9e+08, float64: 4020 up to 3.2e+279}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 24 up to 5.8e+09, float64: 195 up to 2.6e+279}, static to_static: {
                float64: 68 up to 2.6e+279}}
          accuracy in values/extreme:
            seen: {dynamic static to_static: {float32: 2388 up to 6.8e+09, float64: 2388 up to 3.6e+279}}
          accuracy in values/heavy:
            seen: {dynamic static to_static: {float32: 1197 up to 6.8e+09, float64: 793 up to 8.1e+109}}
          accuracy in values/spread:
            seen: {dynamic static to_static: {float32: 2594 up to 6.8e+09, float64: 2512 up to 7.7e+169}}
    scipy:
      cpu:
        faults:
          softmax-F5c7c57:
            severity: edge
            title: uint8 softmax gives NaN for 0.269
            findings: [accuracy in unpromised-ways/integers, special-value in unpromised-ways/integers]
          softmax-Fde81f5:
            severity: imprecise
            title: float16 softmax keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in strided/typical, accuracy
                in structure/large, accuracy in structure/small, accuracy in values/heavy, accuracy in
                values/spread]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 673 up to 67}}
          accuracy in long/long:
            seen: {eager: {float16: 1 up to 1.3}}
          accuracy in strided/typical:
            seen: {eager: {float16: 1 up to 2.6}}
          accuracy in structure/large:
            seen: {eager: {float16: 9498 up to 6}}
          accuracy in structure/small:
            seen: {eager: {float16: 12 up to 2.3}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 980}}
          special-value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          accuracy in values/heavy:
            seen: {eager: {float16: 3 up to 5.1}}
          accuracy in values/spread:
            seen: {eager: {float16: 4 up to 3.4}}
    tensorflow:
      cpu:
        faults:
          softmax-F354f8e:
            severity: imprecise
            title: float16 softmax keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in masked/masked, accuracy
                in structure/large, accuracy in structure/small, gradient in structure-gradient/large,
              accuracy in values/heavy, accuracy in values/spread]
          softmax-Fa43e70:
            severity: wrong
            title: float32 softmax gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in nan/with-nan]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 4 up to 1.4}}
          accuracy in long/long:
            seen: {eager: {float16: 1 up to 1.3}}
          accuracy in masked/masked:
            seen: {eager tf.function: {float16: 3 up to 2.3}}
          special-value in nan/with-nan:
            seen: {eager tf.function: {bfloat16: 785, float32: 594}}
          accuracy in structure/large:
            seen: {eager: {float16: 1059 up to 2.1}, tf.function: {float16: 28 up to 1.6}}
          accuracy in structure/small:
            seen: {eager: {float16: 4 up to 1.2}}
          gradient in structure-gradient/large:
            seen: {eager: {float16: 36 up to 1.4}, tf.function: {float16: 3 up to 1.1}}
          accuracy in values/heavy:
            seen: {eager tf.function: {float16: 4 up to 5.1}}
          accuracy in values/spread:
            seen: {eager tf.function: {float16: 11 up to 6.7}}
