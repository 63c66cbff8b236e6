# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cross_entropy:
    paddle:
      cpu:
        faults:
          cross_entropy-F30af9e:
            severity: wrong
            title: float32 cross_entropy is stuck at 64 once an argument passes 120
            findings: [gradient in gradient/masked, gradient in gradient/spread, accuracy in range-ends/scaled,
              special-value in structure/small, accuracy in values/extreme, accuracy in values/spread]
          cross_entropy-F352fae:
            severity: imprecise
            title: the gradient of float32 cross_entropy by input gives 1.407e-28 for 0
            findings: [gradient in gradient/spread]
          cross_entropy-F477450:
            severity: wrong
            title: float64 cross_entropy.soft keeps only 8 correct digits of 16 with label_smoothing=0.1
            findings: [gradient in gradient/smoothed, accuracy in smoothing/smoothed, gradient in soft.gradient/smoothed,
              accuracy in soft.values/smoothed]
          cross_entropy-F876264:
            severity: wrong
            title: float32 cross_entropy.soft is wrong by 73%
            findings: [gradient in gradient/ignored, accuracy in padding/padded, accuracy in soft.values/spread,
              accuracy in structure/small, accuracy in weights/ignored]
          cross_entropy-Fa11a01:
            severity: wrong
            title: cross_entropy returns shape (1, 1) where (1,) was promised with reduction=none and
              label_smoothing=0.1
            findings: [shape in smoothing/smoothed, shape in structure/small]
          cross_entropy-Fcfa4e3:
            severity: wrong
            title: float32 cross_entropy gives 4.941 in place of NaN when the input holds a NaN
            findings: [special-value in nan/with-nan]
        findings:
          gradient in gradient/ignored:
            seen: {dynamic: {float32: 1600 up to 180000, float64: 1600 up to 9.7e+13}}
          gradient in gradient/masked:
            seen: {dynamic: {float32: 2354 up to 3e+09, float64: 2360 up to 2.7e+279}, static to_static: {
                float32: 1204 up to 2.4e+08, float64: 1174 up to 6.4e+277}}
          gradient in gradient/smoothed:
            seen: {dynamic: {float64: 4800 up to 1.5e+07}}
          gradient in gradient/spread:
            seen: {dynamic static to_static: {float32: 842 up to 5.2e+08, float64: 994 up to 6.5e+167}}
          special-value in nan/with-nan:
            seen: {dynamic: {float32: 4}}
          accuracy in padding/padded:
            seen: {dynamic static to_static: {float32: 1 up to 130000, float64: 1 up to 7e+13}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 460000}}
          accuracy in smoothing/smoothed:
            seen: {dynamic: {float64: 1 up to 720000}}
          shape in smoothing/smoothed:
            seen: {dynamic: {float32 float64: 1}}
          gradient in soft.gradient/smoothed:
            seen: {dynamic: {float64: 384 up to 1.3e+07}}
          accuracy in soft.values/smoothed:
            seen: {dynamic: {float64: 2 up to 4.7e+06}}
          accuracy in soft.values/spread:
            seen: {dynamic static to_static: {float32: 1 up to 160000, float64: 1 up to 9.8e+13}}
          accuracy in structure/small:
            seen: {static to_static: {float32: 1 up to 200000, float64: 4 up to 9.7e+13}}
          shape in structure/small:
            seen: {static to_static: {float32: 1}}
          special-value in structure/small:
            seen: {static to_static: {float64: 1}}
          accuracy in values/extreme:
            seen: {dynamic static to_static: {float32: 1 up to 470000, float64: 1 up to 2.5e+14}}
          accuracy in values/spread:
            seen: {dynamic static to_static: {float32: 1 up to 200000, float64: 1 up to 1.1e+14}}
          accuracy in weights/ignored:
            seen: {dynamic: {float32: 1 up to 130000, float64: 1 up to 6.8e+13}}
    reference:
      cpu:
        faults:
          cross_entropy-F900d13:
            severity: edge
            title: float32 cross_entropy overflows to inf once an argument passes 1.2e38 (800 elements)
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    tensorflow:
      cpu:
        faults:
          cross_entropy-F1e6338:
            severity: edge
            title: float32 cross_entropy overflows to inf once an argument passes 1.2e38 (800 elements)
            findings: [special-value in range-ends/scaled]
          cross_entropy-F59b484:
            severity: imprecise
            title: the gradient of bfloat16 cross_entropy by input is wrong by 29% (600 elements)
            findings: [gradient in gradient/spread]
        findings:
          gradient in gradient/spread:
            seen: {eager tf.function: {bfloat16: 5 up to 1.1}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          cross_entropy-F1a80e2:
            severity: imprecise
            title: bfloat16 cross_entropy is wrong by 1.8%
            findings: [gradient in gradient/masked, accuracy in masked/masked, accuracy in nan/with-nan,
              accuracy in smoothing/smoothed, accuracy in structure/large, accuracy in structure/small,
              gradient in structure-gradient/small, accuracy in values/typical, accuracy in weights/weighted]
          cross_entropy-F1b7c75:
            severity: edge
            title: float32 cross_entropy overflows to inf once an argument passes 1.2e38 (800 elements)
            findings: [special-value in range-ends/scaled]
          cross_entropy-Fd2826c:
            severity: imprecise
            title: the gradient of bfloat16 cross_entropy by input is wrong by 29% (600 elements)
            findings: [gradient in gradient/ignored, gradient in gradient/long, gradient in gradient/spread,
              gradient in gradient/typical, gradient in gradient/weighted]
        findings:
          gradient in gradient/ignored:
            seen: {eager: {bfloat16: 13 up to 1.3}}
          gradient in gradient/long:
            seen: {eager: {bfloat16: 393 up to 1.2}}
          gradient in gradient/masked:
            seen: {eager: {bfloat16: 10 up to 1.1}}
          gradient in gradient/spread:
            seen: {eager: {bfloat16: 2 up to 1.1}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 16 up to 1.3}}
          gradient in gradient/weighted:
            seen: {eager: {bfloat16: 6 up to 1.1}}
          accuracy in masked/masked:
            seen: {eager: {bfloat16: 1 up to 200}}
          accuracy in nan/with-nan:
            seen: {eager: {float16: 1 up to 4.9}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in smoothing/smoothed:
            seen: {eager: {float16: 1 up to 1.1}}
          accuracy in structure/large:
            seen: {eager: {float16: 1 up to 1.2}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 7 up to 3.1}}
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 6 up to 1.2}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 2 up to 1200, float16: 2 up to 9.1}}
          accuracy in weights/weighted:
            seen: {eager: {bfloat16: 1 up to 2.4, float16: 1 up to 1.2}}
