# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_multiply:
    paddle:
      cpu:
        faults:
          sparse_multiply-F277ce4:
            severity: wrong
            title: float32 sparse_multiply gives 0 for 600
            findings: [special-value in unsorted-entries/unsorted]
          sparse_multiply-F43dc26:
            severity: wrong
            title: sparse_multiply writes past the end of a block of memory
            findings: [memory in repeated-entries/repeated, memory in unsorted-entries/unsorted]
          sparse_multiply-F8e1c51:
            severity: wrong
            title: the gradient of float32 sparse_multiply.csr by x gives another result from one call
              to the next
            findings: [gradient in csr.gradient/nothing-in-y, gradient in csr.gradient/patterns, gradient
                in csr.gradient/same-places, gradient in csr.gradient/typical, gradient in csr.gradient-at-zeros/cancelling,
              gradient in csr.gradient-at-zeros/stored-zeros]
          sparse_multiply-Fc30e3d:
            severity: wrong
            title: sparse_multiply.csr gave row pointers that do not rise from 0 to its entries
            findings: [shape in csr.gradient/nothing-stored, shape in csr.nothing-stored/nothing-stored,
              shape in csr.structure/empty, raises in structure-gradient/empty]
        findings:
          gradient in csr.gradient/nothing-in-y:
            seen: {dynamic: {complex128: 36, complex64: 38, float32 float64: 19}}
          shape in csr.gradient/nothing-stored:
            seen: {dynamic: {complex128 complex64 float32 float64: 2}}
          gradient in csr.gradient/patterns:
            seen: {dynamic: {complex128: 40, complex64: 20, float32: 14 up to 1.6e+46, float64: 7}}
          gradient in csr.gradient/same-places:
            seen: {dynamic: {complex128 complex64: 76, float32 float64: 38}}
          gradient in csr.gradient/typical:
            seen: {dynamic: {complex128: 92 up to 1e+300, complex64: 86, float32: 44 up to 9.6e+06, float64: 48
                  up to 1e+300}}
          gradient in csr.gradient-at-zeros/cancelling:
            seen: {dynamic: {complex128: 72, complex64: 68, float32: 36, float64: 38}}
          gradient in csr.gradient-at-zeros/stored-zeros:
            seen: {dynamic: {complex128 complex64: 160, float32 float64: 80}}
          shape in csr.nothing-stored/nothing-stored:
            seen: {dynamic: {complex128 complex64 float32 float64 int32 int64: 2}}
          shape in csr.structure/empty:
            seen: {dynamic: {complex128: 4, complex64 float32: 3, float64 int32 int64: 2}}
          memory in repeated-entries/repeated:
            seen: {dynamic: {float32: 2}}
          raises in structure-gradient/empty:
            seen: {dynamic: {complex128 complex64: 3, float32 float64: 4}}
          memory in unsorted-entries/unsorted:
            seen: {dynamic: {float32: 1}}
          special-value in unsorted-entries/unsorted:
            seen: {dynamic: {float32: 17}}
