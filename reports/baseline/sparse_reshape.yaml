# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_reshape:
    paddle:
      cpu:
        faults:
          sparse_reshape-Fc25600:
            severity: wrong
            title: sparse_reshape.csr gave row pointers that do not rise from 0 to its entries
            findings: [shape in csr.gradient/nothing-stored, shape in csr.nothing-stored/nothing-stored,
              shape in csr.structure/small, shape in csr.structure-gradient/small]
          sparse_reshape-Fc8f6f5:
            severity: wrong
            title: sparse_reshape.csr writes past the end of a block of memory
            findings: [memory in csr.structure/large, memory in csr.structure/small, memory in csr.structure-gradient/small]
          sparse_reshape-Fd095dd:
            severity: edge
            title: sparse_reshape.csr crashes on an illegal call with x of dtype float32 and shape [4,
              0], layout=csr, shape=[-1, 0]
            findings: [crash in csr.illegal-calls/any]
        findings:
          shape in csr.gradient/nothing-stored:
            seen: {dynamic: {float32 float64: 2}}
          crash in csr.illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          shape in csr.nothing-stored/nothing-stored:
            seen: {dynamic: {bool float32 float64 int32 int64: 2}}
          memory in csr.structure/large:
            seen: {dynamic: {int64: 1}}
          memory in csr.structure/small:
            seen: {dynamic: {float32: 1}}
          shape in csr.structure/small:
            seen: {dynamic: {bool: 1}}
          memory in csr.structure-gradient/small:
            seen: {dynamic: {float64: 1}}
          shape in csr.structure-gradient/small:
            seen: {dynamic: {float32: 1}}
