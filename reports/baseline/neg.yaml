# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  neg:
    paddle:
      cpu:
        faults:
          neg-F986eaf:
            severity: edge
            title: complex64 neg gives NaN+NaNj for -1+NaNj when the input holds a NaN
            findings: [value in complex-special-values/complex-special]
          neg-Fbbd479:
            severity: edge
            title: float32 neg gives 0 for -0 at x=0
            findings: [special-value in signed-zeros/zeros]
        findings:
          value in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 143, complex64: 139}}
          special-value in signed-zeros/zeros:
            seen: {dynamic static to_static: {float32 float64: 65}}
