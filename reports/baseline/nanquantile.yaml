# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  nanquantile:
    paddle:
      cpu:
        faults:
          nanquantile-F15f48e:
            severity: api
            title: 'nanquantile departs from the RFC''s signature: its parameters are (x, q, axis, keepdim,
              interpolation), not (x, q, axis, keepdim, name)'
            findings: [signature in signature/any]
          nanquantile-F3f373a:
            severity: edge
            title: float32 nanquantile overflows to inf once an argument passes 2e38
            findings: [special-value in no-overflow/huge]
          nanquantile-F560a0d:
            severity: edge
            title: float32 nanquantile gives NaN for inf when the input holds an infinity
            findings: [special-value in infinities/infinite]
          nanquantile-F6320e5:
            severity: wrong
            title: float64 nanquantile keeps only 7 correct digits of 16 in a graph
            findings: [accuracy in structure/small, accuracy in values/typical]
          nanquantile-Fb5d4d4:
            severity: wrong
            title: float32 nanquantile returns shape (1, 1) where (1, 1, 1) was promised
            findings: [shape in structure/large]
        findings:
          special-value in infinities/infinite:
            seen: {dynamic static to_static: {float32 float64: 8}}
          special-value in no-overflow/huge:
            seen: {dynamic static to_static: {float32 float64: 1}}
          signature in signature/any:
            says: its parameters are (x, q, axis, keepdim, interpolation), not (x, q, axis, keepdim, name)
          shape in structure/large:
            seen: {dynamic: {float32: 1}}
          accuracy in structure/small:
            seen: {static to_static: {float64: 444 up to 1.2e+08}}
          accuracy in values/typical:
            seen: {static to_static: {float64: 16 up to 2.1e+08}}
    scipy:
      cpu:
        faults:
          nanquantile-Faa3785:
            severity: edge
            title: float32 nanquantile overflows to inf on an input of size 3e38
            findings: [special-value in no-overflow/huge]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32 float64: 2}}
    torch:
      cpu:
        faults:
          nanquantile-F47203f:
            severity: edge
            title: float32 nanquantile overflows to inf once an argument passes 2e38
            findings: [special-value in no-overflow/huge]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32 float64: 1}}
