# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  max_pool2d:
    paddle:
      cpu:
        faults:
          max_pool2d-F036005:
            severity: wrong
            title: the output 'out' of max_pool2d.mask returns shape (1, 1, 0, 0) where (1, 1, 1, 1) was
              promised with stride=2
            findings: [shape in last-window/past-the-edge, shape in mask.named-padding/named]
          max_pool2d-Fa97f31:
            severity: wrong
            title: float32 max_pool2d gives -0.3 in place of NaN when the input holds a NaN
            findings: [special-value in nan/with-nan]
          max_pool2d-Fe1f904:
            severity: edge
            title: float64 max_pool2d is stuck at -3.403e38 on inputs above 1e98 (also in mask)
            findings: [value in mask.values/infinite, accuracy in values/infinite, accuracy in values/wide]
          max_pool2d-Ff404a8:
            severity: imprecise
            title: the gradient of float16 max_pool2d by x is wrong by 0.1%
            findings: [gradient in gradient/drawn-grad-out, gradient in structure-gradient/large]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {dynamic: {float16: 5 up to 68}, static to_static: {float16: 1 up to 8.8}}
          shape in last-window/past-the-edge:
            seen: {dynamic: {float16 float32 float64: 1}}
          shape in mask.named-padding/named:
            seen: {dynamic: {float32: 4}, static to_static: {float32: 2}}
          value in mask.values/infinite:
            seen: {dynamic static to_static: {float32: 24}}
          special-value in nan/with-nan:
            seen: {dynamic: {float16: 60, float32: 52, float64: 58}, static to_static: {float16: 41, float32: 35,
                float64: 40}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float16: 1576 up to 220}, static to_static: {float16: 22 up to 140}}
          accuracy in values/infinite:
            seen: {dynamic static to_static: {float64: 120 up to 1e+300}}
          accuracy in values/wide:
            seen: {dynamic: {float64: 4 up to 1e+300}}
    tensorflow:
      cpu:
        faults:
          max_pool2d-Ff709ea:
            severity: imprecise
            title: the gradient of float16 max_pool2d by x is wrong by 0.59%
            findings: [gradient in gradient/drawn-grad-out, gradient in structure-gradient/large]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 1300, float16: 3 up to 45}, tf.function: {float16: 1 up to
                  8.8}}
          gradient in structure-gradient/large:
            seen: {eager: {float16: 159 up to 15}}
    torch:
      cpu:
        faults:
          max_pool2d-F4f04b1:
            severity: imprecise
            title: the gradient of float16 max_pool2d by x keeps only 2 correct digits of 3
            findings: [gradient in gradient/drawn-grad-out, gradient in structure-gradient/large]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 4000, float16: 4 up to 68}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 930 up to 4500, float16: 1425 up to 220}}
