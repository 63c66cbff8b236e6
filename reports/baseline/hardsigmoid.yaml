# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hardsigmoid:
    paddle:
      cpu:
        faults:
          hardsigmoid-F060e17:
            severity: wrong
            title: float64 hardsigmoid keeps only 7 correct digits of 16
            findings: [accuracy in structure/large, accuracy in structure/small, accuracy in structure/zero-dim,
              gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          accuracy in structure/large:
            seen: {dynamic: {float64: 110251 up to 1.8e+08}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 80 up to 1.8e+08}}
          accuracy in structure/zero-dim:
            seen: {dynamic: {float64: 1 up to 1.1e+08}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 13886 up to 2.7e+07}, static to_static: {float64: 1902 up to 2.7e+07}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 389 up to 2.7e+07}}
