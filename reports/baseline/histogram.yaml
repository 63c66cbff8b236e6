# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  histogram:
    paddle:
      cpu:
        faults:
          histogram-F43df53:
            severity: edge
            title: 'float64 histogram raises IndexError on an input of size 4e41: (OutOfRange) range of
              min, max is not finite'
            findings: [raises in values/spread]
          histogram-F5be518:
            severity: edge
            title: float32 histogram gives a wrong answer on an input of size 1e38
            findings: [value in range-ends/scaled]
          histogram-Fee9d98:
            severity: api
            title: histogram returns dtype float32 where int64 was promised on empty input
            findings: [dtype in structure/empty]
        findings:
          value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          dtype in structure/empty:
            seen: {dynamic: {float32: 3, float64: 2}, static to_static: {float64: 1}}
          raises in values/spread:
            seen: {dynamic: {float64: 2}, static to_static: {float64: 1}}
    torch:
      cpu:
        faults:
          histogram-F1da7db:
            severity: edge
            title: float32 histogram gives a wrong answer on an input of size 1e38
            findings: [value in range-ends/scaled]
        findings:
          value in range-ends/scaled:
            seen: {eager: {float32: 1}}
