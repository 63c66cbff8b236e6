# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_transpose:
    paddle:
      cpu:
        faults:
          sparse_transpose-F2ff4fd:
            severity: wrong
            title: sparse_transpose gave indices of shape (3, 0) for the shape [-253, 1, 1]
            findings: [shape in from-the-end/from-the-end]
          sparse_transpose-F37fac5:
            severity: api
            title: sparse_transpose does not refuse an illegal call with x of shape [2, 2, 2] and perm=[1,
              0] (also in csr)
            findings: [error-handling in csr.no-permutation/call-1, error-handling in no-permutation/call-1]
          sparse_transpose-F7fa38a:
            severity: edge
            title: sparse_transpose.csr's backward pass gave row pointers that do not rise from 0 to its
              entries on empty input
            findings: [shape in csr.structure-gradient/empty]
          sparse_transpose-Fbbc3c4:
            severity: wrong
            title: sparse_transpose writes past the end of a block of memory
            findings: [memory in dense-axes/hybrid]
        findings:
          error-handling in csr.no-permutation/call-1:
            seen: {dynamic: {float32 float64: 1}}
          shape in csr.structure-gradient/empty:
            seen: {dynamic: {float32 float64: 1}}
          memory in dense-axes/hybrid:
            seen: {dynamic: {float32 float64: 2}}
          shape in from-the-end/from-the-end:
            seen: {dynamic: {float32 float64: 2}}
          error-handling in no-permutation/call-1:
            seen: {dynamic: {float32 float64: 1}}
