# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  diag_embed:
    paddle:
      cpu:
        faults:
          diag_embed-F995d89:
            severity: wrong
            title: diag_embed's backward pass gives no gradient for 'x'
            findings: [shape in gradient/options, gradient in gradient/typical, shape in gradient/typical]
        findings:
          shape in gradient/options:
            seen: {dynamic: {float32 float64: 2}}
          gradient in gradient/typical:
            seen: {to_static: {float32: 10 up to 1.7e+06, float64: 10 up to 9e+14}}
          shape in gradient/typical:
            seen: {dynamic: {float32 float64: 2}, static: {float32 float64: 1}}
