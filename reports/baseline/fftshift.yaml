# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fftshift:
    paddle:
      cpu:
        faults:
          fftshift-F3c2b13:
            severity: wrong
            title: 'fftshift raises SystemError: <built-in function roll> returned a result with an exception
              set'
            findings: [raises in structure/empty, raises in structure/large, raises in structure/small,
              raises in structure-gradient/empty, raises in structure-gradient/large, raises in structure-gradient/small]
        findings:
          raises in structure/empty:
            seen: {dynamic: {float32 float64: 1}}
          raises in structure/large:
            seen: {dynamic: {float32: 12, float64: 9}}
          raises in structure/small:
            seen: {dynamic: {float32 float64: 4}, static to_static: {float64: 1}}
          raises in structure-gradient/empty:
            seen: {dynamic: {float32: 2, float64: 1}, static to_static: {float32: 1}}
          raises in structure-gradient/large:
            seen: {dynamic: {float32: 7, float64: 10}}
          raises in structure-gradient/small:
            seen: {dynamic: {float32: 9, float64: 6}}
