# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  getitem:
    paddle:
      cpu:
        faults:
          getitem-F201485:
            severity: edge
            title: getitem returns shape (0, 3, 5) where (0, 1, 5) was promised on empty input
            findings: [shape in structure/empty]
          getitem-F2b5a5a:
            severity: edge
            title: getitem crashes on an illegal call with x of dtype float32 and shape [0, 7, 3], index
              of shape [5, 2], key=index
            findings: [crash in illegal-calls/any]
          getitem-F3a2d86:
            severity: wrong
            title: getitem's backward pass writes before the start of a block of memory
            findings: [memory in structure-gradient/small]
          getitem-F3eaedf:
            severity: wrong
            title: getitem returns shape (3, 1, 1, 3) where (4, 1, 1, 3) was promised on a strided view
            findings: [shape in structure/small, gradient in structure-gradient/large, gradient in structure-gradient/small]
          getitem-F736233:
            severity: wrong
            title: getitem returns shape (1, 1, 3, 3) where (1, 1, 1, 3) was promised
            findings: [shape in structure/large, shape in structure/small]
          getitem-F853526:
            severity: wrong
            title: float64 getitem gives another result from one call to the next
            findings: [accuracy in structure/small, value in structure/small]
          getitem-F960d5d:
            severity: wrong
            title: getitem crashes
            findings: [crash in structure/small]
          getitem-Fc3b35b:
            severity: wrong
            title: 'getitem raises ValueError on a strided view: (InvalidArgument) Input(index[-1)] has
              wrong value, it is [2]'
            findings: [raises in structure/large, raises in structure-gradient/small]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          shape in structure/empty:
            seen: {dynamic: {float64: 1}}
          raises in structure/large:
            seen: {dynamic: {float32: 1}}
          shape in structure/large:
            seen: {dynamic: {float64: 1}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 64 up to 1e+300}}
          crash in structure/small:
            seen: {dynamic: {float64: 1}}
          shape in structure/small:
            seen: {dynamic: {float32: 2, int64: 1}}
          value in structure/small:
            seen: {dynamic: {int64: 42}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 4375 up to 1e+300}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 199 up to 1e+300}}
          memory in structure-gradient/small:
            seen: {dynamic: {float64: 1}}
          raises in structure-gradient/small:
            seen: {dynamic: {float32: 1}}
