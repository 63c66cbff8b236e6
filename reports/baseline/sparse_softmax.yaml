# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_softmax:
    paddle:
      cpu:
        faults:
          sparse_softmax-F153d25:
            severity: wrong
            title: sparse_softmax.csr crashes
            findings: [crash in csr.nothing-stored/nothing-stored]
          sparse_softmax-F60c59c:
            severity: wrong
            title: float32 sparse_softmax is wrong by 62%
            findings: [accuracy in repeated-entries/repeated]
          sparse_softmax-Fab9aaa:
            severity: wrong
            title: sparse_softmax crashes on an illegal call with x of shape [3, 2], layout=coo, axis=2
              (also in layer)
            findings: [crash in illegal-calls/any, crash in layer.illegal-calls/any, crash in layer.meaningless-calls/any,
              error-handling in layer.meaningless-calls/any, crash in meaningless-calls/any, error-handling
                in meaningless-calls/any]
          sparse_softmax-Ff83983:
            severity: edge
            title: sparse_softmax.csr crashes on empty input
            findings: [crash in csr.structure/empty, crash in csr.structure-gradient/empty]
        findings:
          crash in csr.nothing-stored/nothing-stored:
            seen: {dynamic: {float32 float64: 1}}
          crash in csr.structure/empty:
            seen: {dynamic: {float32 float64: 1}}
          crash in csr.structure-gradient/empty:
            seen: {dynamic: {float32 float64: 1}}
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          crash in layer.illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          crash in layer.meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          error-handling in layer.meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          crash in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          accuracy in repeated-entries/repeated:
            seen: {dynamic: {float32: 47 up to 4.5e+06}}
    torch:
      cpu:
        faults:
          sparse_softmax-Fd5ba16:
            severity: wrong
            title: the gradient of float32 sparse_softmax by x gives 0.04518 for -5.527e-18
            findings: [gradient in gradient/patterns, gradient in gradient/stored-zeros, gradient in gradient/typical,
              gradient in gradient/whole-range]
        findings:
          gradient in gradient/patterns:
            seen: {eager: {float32: 11 up to 180000, float64: 14 up to 8.6e+13}}
          gradient in gradient/stored-zeros:
            seen: {eager: {float32: 93 up to 150000, float64: 94 up to 8.8e+13}}
          gradient in gradient/typical:
            seen: {eager: {float32: 44 up to 170000, float64: 47 up to 9.4e+13}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 16 up to 160000, float64: 36 up to 9e+13}}
