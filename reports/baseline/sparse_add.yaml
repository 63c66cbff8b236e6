# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_add:
    paddle:
      cpu:
        faults:
          sparse_add-F9a9075:
            severity: wrong
            title: the gradient of float32 sparse_add.csr by x gives another result from one call to the
              next
            findings: [gradient in csr.gradient/nothing-in-y, gradient in csr.gradient/patterns, gradient
                in csr.gradient/same-places, gradient in csr.gradient/typical, gradient in csr.gradient-at-zeros/cancelling,
              gradient in csr.gradient-at-zeros/stored-zeros]
          sparse_add-Fa6e292:
            severity: wrong
            title: sparse_add writes past the end of a block of memory
            findings: [memory in repeated-entries/repeated, memory in unsorted-entries/unsorted]
          sparse_add-Ff4340e:
            severity: wrong
            title: sparse_add.csr gave row pointers that do not rise from 0 to its entries
            findings: [shape in csr.gradient/nothing-stored, shape in csr.nothing-stored/nothing-stored,
              shape in csr.structure/empty, raises in structure-gradient/empty]
        findings:
          gradient in csr.gradient/nothing-in-y:
            seen: {dynamic: {complex128 complex64: 38, float32: 19, float64: 17}}
          shape in csr.gradient/nothing-stored:
            seen: {dynamic: {complex128 complex64 float32 float64: 2}}
          gradient in csr.gradient/patterns:
            seen: {dynamic: {complex128: 70, complex64: 56, float32: 24 up to 8.4e+06, float64: 36 up
                  to 1.4e+16}}
          gradient in csr.gradient/same-places:
            seen: {dynamic: {complex128 complex64: 76, float32: 34, float64: 36}}
          gradient in csr.gradient/typical:
            seen: {dynamic: {complex128: 92 up to 1.4e+16, complex64: 91 up to 2.5e+07, float32: 49 up
                  to 1.3e+07, float64: 51 up to 1.4e+16}}
          gradient in csr.gradient-at-zeros/cancelling:
            seen: {dynamic: {complex128: 68, complex64: 76, float32 float64: 36}}
          gradient in csr.gradient-at-zeros/stored-zeros:
            seen: {dynamic: {complex128 complex64: 160, float32 float64: 80}}
          shape in csr.nothing-stored/nothing-stored:
            seen: {dynamic: {complex128 complex64 float32 float64 int32 int64: 2}}
          shape in csr.structure/empty:
            seen: {dynamic: {complex128 int64: 3, complex64 int32: 4, float32 float64: 2}}
          memory in repeated-entries/repeated:
            seen: {dynamic: {float32: 2}}
          raises in structure-gradient/empty:
            seen: {dynamic: {complex128 complex64 float32 float64: 3}}
          memory in unsorted-entries/unsorted:
            seen: {dynamic: {float32: 1}}
