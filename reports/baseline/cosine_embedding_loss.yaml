# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cosine_embedding_loss:
    paddle:
      cpu:
        faults:
          cosine_embedding_loss-F11710d:
            severity: api
            title: cosine_embedding_loss does not refuse an illegal call with margin=1.5
            findings: [error-handling in refusals/call-1, error-handling in refusals/call-2]
          cosine_embedding_loss-F6bae5f:
            severity: edge
            title: float32 cosine_embedding_loss gives 1 for 0 at input1=2e33, input2=5e-6, label=1
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled]
          cosine_embedding_loss-Fecb838:
            severity: api
            title: cosine_embedding_loss does not refuse an illegal call with reduction=average
            findings: [error-handling in unknown-reduction/call-1]
        findings:
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 450000}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          error-handling in refusals/call-1:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in refusals/call-2:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in unknown-reduction/call-1:
            seen: {dynamic: {float32 float64: 1}}
    torch:
      cpu:
        faults:
          cosine_embedding_loss-F3320e2:
            severity: edge
            title: float32 cosine_embedding_loss gives 1 for 0 at input1=2e33, input2=5e-6, label=1
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 450000}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
