# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sliding_windows:
    paddle:
      cpu:
        faults:
          sliding_windows-Fcdef18:
            severity: wrong
            title: the gradient of float32 sliding_windows by x is wrong by 50%
            findings: [gradient in every-gradient/typical, gradient in gradient/typical]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex64: 33 up to 1.1e+06}}
          gradient in gradient/typical:
            seen: {dynamic: {complex64 float32: 33 up to 1.1e+06, float64: 33 up to 5.9e+14}}
