# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  mask_as:
    paddle:
      cpu:
        faults:
          mask_as-F497a93:
            severity: api
            title: mask_as.csr does not refuse an illegal call with x of shape [2, 6], mask of shape [2,
              5], layout=csr
            findings: [error-handling in csr.meaningless-calls/any]
          mask_as-F819357:
            severity: edge
            title: mask_as.csr crashes on an illegal call with x of dtype float32 and shape [0, 5], mask
              of shape [2, 5], layout=csr
            findings: [crash in csr.illegal-calls/any]
        findings:
          crash in csr.illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          error-handling in csr.meaningless-calls/any:
            seen: {dynamic: {float32: 4}}
