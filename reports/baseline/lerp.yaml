# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  lerp:
    paddle:
      cpu:
        faults:
          lerp-F55f52d:
            severity: wrong
            title: lerp's backward pass gives no gradient for 'weight'
            findings: [gradient in gradient/typical, shape in gradient/typical]
        findings:
          gradient in gradient/typical:
            seen: {to_static: {float32: 35 up to 5.6e+06, float64: 35 up to 3e+15}}
          shape in gradient/typical:
            seen: {dynamic static: {float32 float64: 1}}
