# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  softshrink:
    paddle:
      cpu:
        faults:
          softshrink-Feceaa9:
            severity: imprecise
            title: float64 softshrink keeps only 8 correct digits of 16 with threshold=0.1 at x=-0.3
            findings: [accuracy in structure/large, accuracy in structure/small]
          softshrink-Fef8a73:
            severity: edge
            title: float64 softshrink gives NaN for -inf when the input holds an infinity
            findings: [special-value in special-values/special]
        findings:
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 11, float64: 6}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 68234 up to 1.3e+08}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 987 up to 1.3e+08}, static to_static: {float64: 356 up to 1.3e+08}}
