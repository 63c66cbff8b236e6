# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ifftshift:
    paddle:
      cpu:
        faults:
          ifftshift-F967f13:
            severity: wrong
            title: 'ifftshift raises SystemError: <built-in function roll> returned a result with an exception
              set'
            findings: [raises in structure/empty, raises in structure/large, raises in structure/small,
              raises in structure-gradient/empty, raises in structure-gradient/large, raises in structure-gradient/small]
          ifftshift-Fa0e31a:
            severity: wrong
            title: 'float64 ifftshift raises ValueError: (InvalidArgument) When dims.size() != 0, dims.size()
              should be equal to shifts.size(). ...'
            findings: [raises in structure/large, raises in structure-gradient/large]
        findings:
          raises in structure/empty:
            seen: {dynamic: {float32: 2, float64: 1}}
          raises in structure/large:
            seen: {dynamic: {float32: 8, float64: 10}}
          raises in structure/small:
            seen: {dynamic: {float32: 8, float64: 7}}
          raises in structure-gradient/empty:
            seen: {dynamic: {float64: 2}}
          raises in structure-gradient/large:
            seen: {dynamic: {float32: 12, float64: 9}}
          raises in structure-gradient/small:
            seen: {dynamic: {float32: 7, float64: 9}}
