# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  lstsq:
    paddle:
      cpu:
        faults:
          lstsq-F2ecb0a:
            severity: wrong
            title: lstsq returns shape (1, 1) where (1, 1, 1, 1) was promised
            findings: [shape in structure/small, shape in values/large]
          lstsq-F94ba69:
            severity: wrong
            title: float32 lstsq gives another result from one call to the next
            findings: [accuracy in structure/small]
        findings:
          accuracy in structure/small:
            seen: {dynamic: {float32: 3 up to 1.7e+07}}
          shape in structure/small:
            seen: {dynamic: {float32: 7, float64: 3}}
          shape in values/large:
            seen: {dynamic: {float32 float64: 1}}
    torch:
      cpu:
        faults:
          lstsq-F0e7c05:
            severity: edge
            title: float64 lstsq crashes on empty input
            findings: [crash in structure/empty]
          lstsq-F8280bb:
            severity: wrong
            title: float32 lstsq is wrong by 100%
            findings: [accuracy in structure/small]
        findings:
          crash in structure/empty:
            seen: {eager: {float64: 1}}
          accuracy in structure/small:
            seen: {eager: {complex64: 1 up to 1.7e+07, float32: 3 up to 1.7e+07}}
