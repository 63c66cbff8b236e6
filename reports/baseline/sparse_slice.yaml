# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_slice:
    paddle:
      cpu:
        faults:
          sparse_slice-F36fc77:
            severity: api
            title: sparse_slice does not refuse an illegal call with x of shape [2, 2] and axes=[0, -3]
              (also in csr)
            findings: [error-handling in bad-bounds/call-5, error-handling in csr.bad-bounds/call-5]
          sparse_slice-F7feb5d:
            severity: wrong
            title: 'sparse_slice.by_tensors raises SystemError: <built-in function sparse_slice> returned
              a result with an exception set'
            findings: [raises in by_tensors.values/one-axis]
          sparse_slice-Fb03889:
            severity: wrong
            title: float32 sparse_slice gives 0 for 1
            findings: [value in dense-axes/hybrid]
          sparse_slice-Ff2ab75:
            severity: wrong
            title: sparse_slice gave 1 values for 1 entries of [1, 1, 2]
            findings: [shape in dense-axes/hybrid]
        findings:
          error-handling in bad-bounds/call-5:
            seen: {dynamic: {float32 float64 int32 int64: 1}}
          raises in by_tensors.values/one-axis:
            seen: {dynamic: {float32: 2}}
          error-handling in csr.bad-bounds/call-5:
            seen: {dynamic: {float32 float64 int32 int64: 1}}
          shape in dense-axes/hybrid:
            seen: {dynamic: {float32 float64 int32 int64: 1}}
          value in dense-axes/hybrid:
            seen: {dynamic: {float32 float64 int32 int64: 3}}
