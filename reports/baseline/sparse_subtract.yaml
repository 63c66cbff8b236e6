# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_subtract:
    paddle:
      cpu:
        faults:
          sparse_subtract-F04d317:
            severity: wrong
            title: sparse_subtract writes past the end of a block of memory (also in csr)
            findings: [memory in csr.gradient/patterns, memory in csr.gradient/typical, memory in dense-axes-gradient/hybrid,
              memory in gradient/patterns, memory in gradient/typical, memory in repeated-entries/repeated]
          sparse_subtract-F089fd3:
            severity: wrong
            title: the gradient of float32 sparse_subtract.csr by x gives another result from one call
              to the next
            findings: [gradient in csr.gradient/nothing-in-y, gradient in csr.gradient/same-places, gradient
                in csr.gradient-at-zeros/cancelling, gradient in csr.gradient-at-zeros/stored-zeros]
          sparse_subtract-Ffc21ec:
            severity: wrong
            title: sparse_subtract.csr gave row pointers that do not rise from 0 to its entries
            findings: [shape in csr.gradient/nothing-stored, shape in csr.nothing-stored/nothing-stored,
              shape in csr.structure/empty]
        findings:
          gradient in csr.gradient/nothing-in-y:
            seen: {dynamic: {complex128 complex64: 36, float32: 20, float64: 18}}
          shape in csr.gradient/nothing-stored:
            seen: {dynamic: {complex128 complex64 float32 float64: 2}}
          memory in csr.gradient/patterns:
            seen: {dynamic: {complex128 float64: 1, complex64 float32: 2}}
          gradient in csr.gradient/same-places:
            seen: {dynamic: {complex128: 40, complex64: 34, float32: 17, float64: 18}}
          memory in csr.gradient/typical:
            seen: {dynamic: {complex128 complex64 float32 float64: 2}}
          gradient in csr.gradient-at-zeros/cancelling:
            seen: {dynamic: {complex128 complex64: 38, float32 float64: 19}}
          gradient in csr.gradient-at-zeros/stored-zeros:
            seen: {dynamic: {complex128 complex64: 80, float32 float64: 40}}
          shape in csr.nothing-stored/nothing-stored:
            seen: {dynamic: {complex128 complex64 float32 float64 int32 int64: 2}}
          shape in csr.structure/empty:
            seen: {dynamic: {complex128 int32: 2, complex64 float32: 4, float64 int64: 3}}
          memory in dense-axes-gradient/hybrid:
            seen: {dynamic: {complex128 float32 float64: 2, complex64: 1}}
          memory in gradient/patterns:
            seen: {dynamic: {complex128 float64: 1, complex64 float32: 2}}
          memory in gradient/typical:
            seen: {dynamic: {complex128 complex64 float32 float64: 2}}
          memory in repeated-entries/repeated:
            seen: {dynamic: {float32: 2}}
