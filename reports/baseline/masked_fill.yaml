# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  masked_fill:
    paddle:
      cpu:
        faults:
          masked_fill-F3f850b:
            severity: wrong
            title: the gradient of float32 masked_fill by value gives 0 for 1 at x=20, mask=True, value=40
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient/fewer-axes, gradient
                in gradient/larger-mask, gradient in gradient/typical]
          masked_fill-Fb4059d:
            severity: edge
            title: int64 masked_fill gives a wrong answer in a graph with a Python number for a tensor
            findings: [value in number/long-number]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {dynamic: {float16: 1}}
          gradient in gradient/fewer-axes:
            seen: {dynamic: {bfloat16 complex128 float16: 2, complex64 float32 float64: 1}}
          gradient in gradient/larger-mask:
            seen: {dynamic: {bfloat16 complex128 float16 float32 float64: 1, complex64: 2}}
          gradient in gradient/typical:
            seen: {dynamic: {bfloat16 complex128 complex64 float16 float32 float64: 1}, static: {bfloat16 complex128 complex64 float16 float32: 1}}
          value in number/long-number:
            seen: {static to_static: {int64: 18}}
