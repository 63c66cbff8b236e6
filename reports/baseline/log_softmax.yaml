# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  log_softmax:
    jax:
      cpu:
        faults:
          log_softmax-F1b0c95:
            severity: edge
            title: uint8 log_softmax gives -inf for -5.207 (1,200 elements)
            findings: [special-value in unpromised-ways/integers]
          log_softmax-F51c250:
            severity: imprecise
            title: float16 log_softmax keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in masked/masked, accuracy
                in nan/with-nan, accuracy in structure/small, accuracy in values/constant, accuracy in
                values/extreme, accuracy in values/heavy, accuracy in values/shifted, accuracy in values/spread,
              accuracy in values/typical]
        findings:
          accuracy in long/columns:
            seen: {eager: {bfloat16: 7211 up to 10000, float16: 7916 up to 100}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 20166 up to 3100, float16: 28082 up to 100}}
          accuracy in masked/masked:
            seen: {eager jit: {bfloat16: 525 up to 6500, float16: 535 up to 37}}
          accuracy in nan/with-nan:
            seen: {eager jit: {bfloat16: 403 up to 3400, float16: 388 up to 43}}
          accuracy in structure/small:
            seen: {eager jit: {bfloat16: 614 up to 7000, float16: 425 up to 76}}
          special-value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          accuracy in values/constant:
            seen: {eager jit: {bfloat16: 260 up to 110, float16: 130 up to 7.2}}
          accuracy in values/extreme:
            seen: {eager jit: {float16: 158 up to 9.9}}
          accuracy in values/heavy:
            seen: {eager jit: {bfloat16: 702 up to 9200, float16: 709 up to 130}}
          accuracy in values/shifted:
            seen: {eager jit: {bfloat16: 960 up to 810, float16: 378 up to 14}}
          accuracy in values/spread:
            seen: {eager jit: {bfloat16: 824 up to 42000, float16: 1045 up to 630}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 498 up to 5700, float16: 556 up to 40}}
    mlx:
      cpu:
        faults:
          log_softmax-F5b3f13:
            severity: imprecise
            title: float16 log_softmax gives -1.099 for -1.1
            findings: [gradient in gradient/long, accuracy in long/columns, accuracy in long/long, accuracy
                in masked/masked, accuracy in nan/with-nan, accuracy in values/constant, accuracy in values/extreme,
              accuracy in values/heavy, accuracy in values/shifted, accuracy in values/spread, accuracy
                in values/typical]
          log_softmax-Fd9b241:
            severity: wrong
            title: log_softmax crashes
            findings: [crash in structure/large, crash in structure/small]
          log_softmax-Ff6a29e:
            severity: edge
            title: uint8 log_softmax gives -255 for -0.3132
            findings: [accuracy in unpromised-ways/integers]
        findings:
          gradient in gradient/long:
            seen: {eager: {float16: 1707 up to 2.5}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 7210 up to 10000, float16: 7916 up to 100}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 20505 up to 3100, float16: 25963 up to 100}}
          accuracy in masked/masked:
            seen: {eager: {bfloat16: 494 up to 5300, float16: 531 up to 41}}
          accuracy in nan/with-nan:
            seen: {eager: {bfloat16: 403 up to 3400, float16: 388 up to 43}}
          crash in structure/large:
            seen: {eager: {float16 float32 float64: 1}}
          crash in structure/small:
            seen: {eager: {float32: 1}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 2 up to 4e+06}}
          accuracy in values/constant:
            seen: {eager: {bfloat16: 60 up to 110, float16: 130 up to 7.2}}
          accuracy in values/extreme:
            seen: {eager: {float16: 158 up to 9.9}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 685 up to 8400, float16: 665 up to 130}}
          accuracy in values/shifted:
            seen: {eager: {bfloat16: 942 up to 810, float16: 563 up to 14}}
          accuracy in values/spread:
            seen: {eager: {bfloat16: 812 up to 42000, float16: 1032 up to 630}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 466 up to 5300, float16: 556 up to 40}}
    paddle:
      cpu:
        faults:
          log_softmax-F64965a:
            severity: wrong
            title: float32 log_softmax is stuck at -64 on inputs above 64
            findings: [accuracy in masked/masked, special-value in masked/masked, accuracy in range-ends/scaled,
              accuracy in structure/large, accuracy in structure/small, accuracy in values/extreme, accuracy
                in values/heavy, accuracy in values/spread]
        findings:
          accuracy in masked/masked:
            seen: {dynamic static to_static: {float32: 1172 up to 1.7e+07}}
          special-value in masked/masked:
            seen: {dynamic static to_static: {float32: 1203, float64: 1217}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 8.4e+06}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 99307 up to 8.2e+15}}
          accuracy in structure/small:
            seen: {dynamic: {float32: 188 up to 1.5e+07}, static to_static: {float32: 12 up to 1.5e+07}}
          accuracy in values/extreme:
            seen: {dynamic static to_static: {float32: 2388 up to 1.2e+07, float64: 2388 up to 6.4e+15}}
          accuracy in values/heavy:
            seen: {dynamic static to_static: {float32: 812 up to 8.7e+06, float64: 606 up to 4.5e+15}}
          accuracy in values/spread:
            seen: {dynamic static to_static: {float32: 2464 up to 9.5e+06, float64: 2526 up to 5e+15}}
    scipy:
      cpu:
        faults:
          log_softmax-F413217:
            severity: imprecise
            title: float16 log_softmax keeps only 2 correct digits of 3
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in masked/masked, accuracy
                in nan/with-nan, accuracy in structure/small, accuracy in values/constant, accuracy in
                values/extreme, accuracy in values/heavy, accuracy in values/shifted, accuracy in values/spread,
              accuracy in values/typical]
          log_softmax-Fc91c48:
            severity: edge
            title: uint8 log_softmax gives -inf for -0.3132
            findings: [special-value in unpromised-ways/integers]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 36927 up to 760}}
          accuracy in long/long:
            seen: {eager: {float16: 28082 up to 100}}
          accuracy in masked/masked:
            seen: {eager: {float16: 535 up to 37}}
          accuracy in nan/with-nan:
            seen: {eager: {float16: 388 up to 43}}
          accuracy in structure/small:
            seen: {eager: {float16: 18 up to 12}}
          special-value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          accuracy in values/constant:
            seen: {eager: {float16: 130 up to 7.2}}
          accuracy in values/extreme:
            seen: {eager: {float16: 158 up to 9.9}}
          accuracy in values/heavy:
            seen: {eager: {float16: 709 up to 130}}
          accuracy in values/shifted:
            seen: {eager: {float16: 378 up to 14}}
          accuracy in values/spread:
            seen: {eager: {float16: 1045 up to 630}}
          accuracy in values/typical:
            seen: {eager: {float16: 556 up to 40}}
    tensorflow:
      cpu:
        faults:
          log_softmax-Fd0638e:
            severity: edge
            title: the gradient of bfloat16 log_softmax by x is wrong by 14% on an input of size 3.4e38
              (2,400 elements)
            findings: [gradient in gradient/long, gradient in gradient/masked, gradient in gradient/shifted,
              gradient in gradient/spread, gradient in gradient/typical, accuracy in long/columns, accuracy
                in long/long, accuracy in masked/masked, accuracy in nan/with-nan, accuracy in structure/small,
              accuracy in values/constant, accuracy in values/extreme, accuracy in values/heavy, accuracy
                in values/shifted, accuracy in values/spread, accuracy in values/typical]
        findings:
          gradient in gradient/long:
            seen: {eager: {bfloat16: 123 up to 1.6, float16: 1758 up to 2.5}}
          gradient in gradient/masked:
            seen: {eager tf.function: {bfloat16: 58 up to 1.8, float16: 38 up to 1.6}}
          gradient in gradient/shifted:
            seen: {eager tf.function: {bfloat16: 60 up to 1.2, float16: 16 up to 1.4}}
          gradient in gradient/spread:
            seen: {eager tf.function: {float16: 2 up to 1.4}}
          gradient in gradient/typical:
            seen: {eager tf.function: {bfloat16: 26 up to 1.5, float16: 10 up to 1.3}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 7713 up to 10000, float16: 7941 up to 100}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 19377 up to 3100, float16: 26746 up to 100}}
          accuracy in masked/masked:
            seen: {eager tf.function: {bfloat16: 505 up to 5300, float16: 522 up to 37}}
          accuracy in nan/with-nan:
            seen: {eager tf.function: {bfloat16: 403 up to 3400, float16: 410 up to 45}}
          accuracy in structure/small:
            seen: {eager: {float16: 18 up to 12}, tf.function: {float16: 11 up to 1.8}}
          accuracy in values/constant:
            seen: {eager tf.function: {bfloat16: 60 up to 110, float16: 130 up to 7.2}}
          accuracy in values/extreme:
            seen: {eager tf.function: {float16: 158 up to 9.9}}
          accuracy in values/heavy:
            seen: {eager tf.function: {bfloat16: 691 up to 9200, float16: 737 up to 130}}
          accuracy in values/shifted:
            seen: {eager tf.function: {bfloat16: 1100 up to 810, float16: 386 up to 14}}
          accuracy in values/spread:
            seen: {eager tf.function: {bfloat16: 826 up to 42000, float16: 1041 up to 630}}
          accuracy in values/typical:
            seen: {eager tf.function: {bfloat16: 466 up to 5300, float16: 556 up to 40}}
    torch:
      cpu:
        faults:
          log_softmax-F53fa7e:
            severity: imprecise
            title: the gradient of bfloat16 log_softmax by x gives -0.02563 for -2.747e-3 (2,400 elements)
            findings: [gradient in gradient/typical]
          log_softmax-Ff6c348:
            severity: imprecise
            title: float16 log_softmax keeps only 2 correct digits of 3
            findings: [gradient in gradient/long, gradient in gradient/masked, gradient in gradient/shifted,
              gradient in gradient/typical, accuracy in long/long, accuracy in masked/masked, accuracy
                in nan/with-nan, accuracy in values/constant, accuracy in values/extreme, accuracy in
                values/heavy, accuracy in values/shifted, accuracy in values/spread, accuracy in values/typical]
        findings:
          gradient in gradient/long:
            seen: {eager: {bfloat16: 20 up to 1.1}}
          gradient in gradient/masked:
            seen: {eager: {bfloat16: 10 up to 1.3, float16: 11 up to 1.4}}
          gradient in gradient/shifted:
            seen: {eager: {bfloat16: 33 up to 1.2, float16: 19 up to 1.3}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 9 up to 1.4, float16: 5 up to 1.2}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 7577 up to 470, float16: 4750 up to 8.3}}
          accuracy in masked/masked:
            seen: {eager: {bfloat16: 309 up to 2700, float16: 301 up to 20}}
          accuracy in nan/with-nan:
            seen: {eager: {bfloat16: 198 up to 1400, float16: 316 up to 18}}
          accuracy in values/constant:
            seen: {eager: {bfloat16: 260 up to 110, float16: 130 up to 7.2}}
          accuracy in values/extreme:
            seen: {eager: {float16: 157 up to 9.9}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 279 up to 2200, float16: 218 up to 11}}
          accuracy in values/shifted:
            seen: {eager: {bfloat16: 960 up to 810, float16: 378 up to 14}}
          accuracy in values/spread:
            seen: {eager: {bfloat16: 88 up to 1600, float16: 38 up to 6.3}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 302 up to 2100, float16: 214 up to 13}}
