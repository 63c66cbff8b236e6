# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  negative:
    paddle:
      cpu:
        faults:
          negative-F8931a0:
            severity: edge
            title: complex64 negative gives NaN+NaNj for inf+NaNj when an infinity meets a NaN
            findings: [value in complex-special-values/complex-special]
          negative-Ff2d4e8:
            severity: edge
            title: float32 negative gives 0 for -0 at x=0
            findings: [special-value in signed-zeros/zeros]
        findings:
          value in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 146, complex64: 147}}
          special-value in signed-zeros/zeros:
            seen: {dynamic static to_static: {bfloat16: 65, float16 float32 float64: 66}}
    torch:
      cpu:
        faults:
          negative-F45e0e5:
            severity: edge
            title: in complex128 negative, equal elements give 0j at place 0, and (-0-0j) at place 4
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {eager: {complex128 complex64: 3}}
