# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  conv2d:
    paddle:
      cpu:
        faults:
          conv2d-F7a1263:
            severity: wrong
            title: float32 conv2d gives -0.24 for 0 with dilation=2
            findings: [accuracy in named-padding/same-dilated]
          conv2d-Fee599d:
            severity: wrong
            title: conv2d crashes on an illegal call with x of shape [7, 2, 3, 20], weight of shape [28,
              5, 2, 3], stride=1, padding=0, dilation=2, groups=4, data_format=NHWC
            findings: [crash in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          accuracy in named-padding/same-dilated:
            seen: {dynamic: {float32: 288 up to 1.5e+06, float64: 288 up to 8.2e+14}}
    tensorflow:
      cpu:
        faults:
          conv2d-F547a93:
            severity: imprecise
            title: the gradient of bfloat16 conv2d by x is wrong by 8.1%
            findings: [gradient in gradient/named, gradient in gradient/strided, gradient in gradient/typical,
              gradient in ways-gradient/left-out]
          conv2d-F93740c:
            severity: edge
            title: bfloat16 conv2d returns shape (0, 1, 3, 1) where (0, 7, 2, 1) was promised on empty
              input
            findings: [shape in structure/empty]
          conv2d-Ffd4a3d:
            severity: wrong
            title: 'conv2d''s backward pass raises InvalidArgumentError with dilation=2: {{function_node
              __wrapped__Conv2DBackpropInput_device_/job:localhost/replica:0/task:0/d...'
            findings: [raises in gradient/strided]
        findings:
          gradient in gradient/named:
            seen: {eager: {float16: 604 up to 170}}
          gradient in gradient/strided:
            seen: {eager: {bfloat16: 1804 up to 3700, float16: 1776 up to 310}}
          raises in gradient/strided:
            seen: {eager: {float32 float64: 1}}
          gradient in gradient/typical:
            seen: {eager tf.function: {bfloat16: 2340 up to 2300, float16: 2150 up to 200}}
          shape in structure/empty:
            seen: {eager: {bfloat16: 1}}
          gradient in ways-gradient/left-out:
            seen: {eager: {bfloat16: 2 up to 2300, float16: 4 up to 250}}
    torch:
      cpu:
        faults:
          conv2d-F165359:
            severity: imprecise
            title: the gradient of float16 conv2d by x is wrong by 0.4%
            findings: [gradient in gradient/grouped, gradient in gradient/named, gradient in gradient/strided,
              gradient in gradient/typical, gradient in structure-gradient/large, gradient in structure-gradient/small,
              gradient in ways-gradient/left-out]
        findings:
          gradient in gradient/grouped:
            seen: {eager: {float16: 2044 up to 77}}
          gradient in gradient/named:
            seen: {eager: {float16: 499 up to 87}}
          gradient in gradient/strided:
            seen: {eager: {float16: 1255 up to 150}}
          gradient in gradient/typical:
            seen: {eager: {float16: 1430 up to 86}}
          gradient in structure-gradient/large:
            seen: {eager: {float16: 16 up to 2.2}}
          gradient in structure-gradient/small:
            seen: {eager: {float16: 1 up to 18}}
          gradient in ways-gradient/left-out:
            seen: {eager: {float16: 3 up to 140}}
