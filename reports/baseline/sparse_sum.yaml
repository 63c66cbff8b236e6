# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_sum:
    paddle:
      cpu:
        faults:
          sparse_sum-F013797:
            severity: imprecise
            title: float32 sparse_sum keeps only 7 correct digits of 16 with dtype=float64 (also in csr)
            findings: [accuracy in cast-first/cast-first, accuracy in csr.cast-first/cast-first]
          sparse_sum-F1bae19:
            severity: wrong
            title: the gradient of float32 sparse_sum.csr by x gives -2 for 1 with axis=-1
            findings: [gradient in csr.gradient/drawn-grad-out, gradient in csr.gradient/patterns, gradient
                in csr.gradient/to-floats, gradient in csr.gradient/typical, gradient in csr.structure-gradient/large]
          sparse_sum-F219a53:
            severity: wrong
            title: sparse_sum returns shape (1, 1) where (1,) was promised
            findings: [shape in listed-axes/listed]
          sparse_sum-F7b82cc:
            severity: wrong
            title: sparse_sum.csr crashes (9,360 elements)
            findings: [crash in csr.structure/large]
          sparse_sum-Fcbb479:
            severity: edge
            title: sparse_sum.csr gave 7 row pointers for the shape [7, 0] with axis=-1 on empty input
            findings: [shape in csr.structure/empty]
          sparse_sum-Fee7f29:
            severity: wrong
            title: sparse_sum.csr gave 3 row pointers for the shape [1, 2] with axis=-1
            findings: [shape in csr.structure/large, shape in csr.structure/small]
          sparse_sum-Ffdf878:
            severity: wrong
            title: sparse_sum.csr gave row pointers that do not rise from 0 to its entries with axis=-1
              (12,510 elements)
            findings: [shape in csr.ways/option-pairs]
        findings:
          accuracy in cast-first/cast-first:
            seen: {dynamic: {float32: 10 up to 3.4e+07}}
          accuracy in csr.cast-first/cast-first:
            seen: {dynamic: {float32: 7 up to 2.5e+07}}
          gradient in csr.gradient/drawn-grad-out:
            seen: {dynamic: {float32: 1 up to 2.7e+41}}
          gradient in csr.gradient/patterns:
            seen: {dynamic: {float32: 7 up to 2.6e+38}}
          gradient in csr.gradient/to-floats:
            seen: {dynamic: {float32: 436 up to 5e+07}}
          gradient in csr.gradient/typical:
            seen: {dynamic: {float32: 12 up to 2.6e+38, float64: 10 up to 1e+300}}
          shape in csr.structure/empty:
            seen: {dynamic: {float32 int64: 1}}
          crash in csr.structure/large:
            seen: {dynamic: {float64: 1}}
          shape in csr.structure/large:
            seen: {dynamic: {float32: 2, int64: 1}}
          shape in csr.structure/small:
            seen: {dynamic: {float32 int64: 1}}
          gradient in csr.structure-gradient/large:
            seen: {dynamic: {float64: 4800 up to 1e+300}}
          shape in csr.ways/option-pairs:
            seen: {dynamic: {float32: 1}}
          shape in listed-axes/listed:
            seen: {dynamic: {float32 float64 int64: 1}}
