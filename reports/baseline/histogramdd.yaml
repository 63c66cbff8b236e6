# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  histogramdd:
    paddle:
      cpu:
        faults:
          histogramdd-F3d4bd4:
            severity: edge
            title: 'histogramdd raises ValueError on empty input: (InvalidArgument) Cannot perform reduction
              along an axis (0) that has a size of 0. (also in given_edges)'
            findings: [raises in given_edges.structure/empty, raises in structure/empty]
          histogramdd-F6e95ad:
            severity: wrong
            title: the output 'hist' of float32 histogramdd gives NaN for 0 at x=-1, bins=7
            findings: [accuracy in degenerate/flat, accuracy in structure/small, special-value in structure/small,
              accuracy in values/on-edges]
          histogramdd-Fb3a3cc:
            severity: api
            title: histogramdd does not refuse an illegal call with x of shape [2, 2] and ranges=[1, 0,
              1, 0]
            findings: [error-handling in illegal-arguments/call-4]
          histogramdd-Fc66d44:
            severity: wrong
            title: 'histogramdd.given_edges raises AssertionError when a graph''s first axis is unknown:
              The index of 0 in `shape` must be less than the input tensor X''s dimensions'
            findings: [raises in given_edges.unknown-dims/typical]
          histogramdd-Fe30c00:
            severity: wrong
            title: the output 'edges' of float64 histogramdd keeps only 7 correct digits of 16 in a graph
              (450 elements)
            findings: [accuracy in values/ranged]
        findings:
          accuracy in degenerate/flat:
            seen: {dynamic: {float32: 28 up to 1.7e+40, float64: 28 up to 1e+300}}
          raises in given_edges.structure/empty:
            seen: {dynamic static to_static: {float32: 2}}
          raises in given_edges.unknown-dims/typical:
            seen: {static to_static: {float32 float64: 1}}
          error-handling in illegal-arguments/call-4:
            seen: {dynamic: {float32 float64: 1}}
          raises in structure/empty:
            seen: {dynamic: {float32 float64: 2}}
          accuracy in structure/small:
            seen: {dynamic: {float32: 32 up to 2e+07}}
          special-value in structure/small:
            seen: {dynamic: {float32: 2401}}
          accuracy in values/on-edges:
            seen: {dynamic: {float64: 12 up to 1e+300}}
          accuracy in values/ranged:
            seen: {static to_static: {float64: 7 up to 1.1e+08}}
