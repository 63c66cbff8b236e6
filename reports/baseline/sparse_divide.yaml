# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_divide:
    paddle:
      cpu:
        faults:
          sparse_divide-F13bfb9:
            severity: wrong
            title: the gradient of float32 sparse_divide.csr by x gives another result from one call to
              the next
            findings: [gradient in csr.gradient/full-divisor, gradient in csr.gradient/patterns, gradient
                in csr.gradient/same-places, gradient in csr.gradient/typical, gradient in csr.gradient-at-zeros/cancelling,
              gradient in csr.gradient-at-zeros/stored-zeros, gradient in csr.structure-gradient/large]
          sparse_divide-Fc54709:
            severity: edge
            title: sparse_divide.csr gave row pointers that do not rise from 0 to its entries on empty
              input
            findings: [shape in csr.structure/empty, shape in csr.structure-gradient/empty, raises in
                structure-gradient/empty]
          sparse_divide-Fdfe4dc:
            severity: wrong
            title: sparse_divide writes past the end of a block of memory
            findings: [memory in repeated-entries/repeated, memory in unsorted-entries/unsorted]
        findings:
          gradient in csr.gradient/full-divisor:
            seen: {dynamic: {complex128: 134 up to 2.7e+16, complex64: 130 up to 3.8e+07, float32: 63,
                float64: 70 up to 1.4e+16}}
          gradient in csr.gradient/patterns:
            seen: {dynamic: {complex64: 20, float32: 4, float64: 25 up to 2.9e+16}}
          gradient in csr.gradient/same-places:
            seen: {dynamic: {complex128: 96 up to 1.1e+16, complex64: 104 up to 3.3e+07, float32: 52 up
                  to 2.5e+07, float64: 52 up to 2.8e+16}}
          gradient in csr.gradient/typical:
            seen: {dynamic: {complex128: 64 up to 1.8e+16, complex64: 80, float32: 43 up to 1.2e+41, float64: 35
                  up to 1e+300}}
          gradient in csr.gradient-at-zeros/cancelling:
            seen: {dynamic: {complex128: 108, complex64: 112 up to 5.1e+07, float32: 52 up to 5.9e+07,
                float64: 44}}
          gradient in csr.gradient-at-zeros/stored-zeros:
            seen: {dynamic: {complex128: 84, complex64: 88, float32: 44, float64: 40}}
          shape in csr.structure/empty:
            seen: {dynamic: {complex128: 3, complex64: 2, float32 float64: 4}}
          shape in csr.structure-gradient/empty:
            seen: {dynamic: {complex128: 1}}
          gradient in csr.structure-gradient/large:
            seen: {dynamic: {complex128: 224}}
          memory in repeated-entries/repeated:
            seen: {dynamic: {float32: 2}}
          raises in structure-gradient/empty:
            seen: {dynamic: {complex128: 2, complex64 float32: 4, float64: 5}}
          memory in unsorted-entries/unsorted:
            seen: {dynamic: {float32: 2}}
