# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  smooth_l1_loss:
    paddle:
      cpu:
        faults:
          smooth_l1_loss-Fc51965:
            severity: imprecise
            title: float64 smooth_l1_loss keeps only 7 correct digits of 16 with delta=0.3 at input=0.5,
              label=-0.2
            findings: [accuracy in structure/large, accuracy in structure/small, accuracy in structure/zero-dim,
              gradient in structure-gradient/large, gradient in structure-gradient/small, gradient in
                structure-gradient/zero-dim]
        findings:
          accuracy in structure/large:
            seen: {dynamic: {float64: 3 up to 840000}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 54 up to 8.6e+07}}
          accuracy in structure/zero-dim:
            seen: {dynamic: {float64: 1 up to 7.4e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 91140 up to 2.6e+07}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 546 up to 2.1e+07}, static to_static: {float64: 448 up to 6.9e+06}}
          gradient in structure-gradient/zero-dim:
            seen: {dynamic: {float64: 2 up to 2.6e+07}}
