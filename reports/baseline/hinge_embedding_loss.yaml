# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hinge_embedding_loss:
    paddle:
      cpu:
        faults:
          hinge_embedding_loss-Fa28f4d:
            severity: wrong
            title: float32 hinge_embedding_loss gives 0 in place of NaN when the input holds a NaN
            findings: [special-value in special-values/special]
          hinge_embedding_loss-Fb5280b:
            severity: wrong
            title: float64 hinge_embedding_loss gives 1.192e-8 for 0 in a graph
            findings: [accuracy in structure/small]
        findings:
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 1}}
          accuracy in structure/small:
            seen: {static to_static: {float64: 3 up to 3.3e+08}}
