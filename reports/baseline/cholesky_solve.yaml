# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cholesky_solve:
    paddle:
      cpu:
        faults:
          cholesky_solve-F21fc70:
            severity: wrong
            title: cholesky_solve's backward pass crashes
            findings: [crash in forward-mode/typical, crash in ways-gradient/frozen]
          cholesky_solve-F58772f:
            severity: wrong
            title: the gradient of float32 cholesky_solve by x gives another result from one call to the
              next (257 elements)
            findings: [gradient in structure-gradient/small]
        findings:
          crash in forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 2, float64: 1}}
          crash in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 1}}
