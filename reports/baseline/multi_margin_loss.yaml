# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  multi_margin_loss:
    paddle:
      cpu:
        faults:
          multi_margin_loss-F67be5f:
            severity: api
            title: multi_margin_loss does not refuse an illegal call with p=3 (also in layer)
            findings: [error-handling in layer.powers/call-1, error-handling in layer.powers/call-2, error-handling
                in powers/call-1, error-handling in powers/call-2]
          multi_margin_loss-Fe0e96b:
            severity: edge
            title: float32 multi_margin_loss gives 8.507e37 for inf when the input holds an infinity (also
              in layer)
            findings: [special-value in layer.special-values/special, special-value in special-values/special]
          multi_margin_loss-Fe7bf59:
            severity: wrong
            title: float64 multi_margin_loss gives -1.49e-9 for 0 (also in layer)
            findings: [accuracy in layer.special-values/special, accuracy in layer.structure/large, accuracy
                in layer.structure/small, accuracy in layer.values/options, accuracy in layer.values/scaled,
              accuracy in layer.values/weighted, accuracy in special-values/special, accuracy in structure/large,
              accuracy in structure/small, accuracy in values/options, accuracy in values/scaled, accuracy
                in values/weighted]
        findings:
          error-handling in layer.powers/call-1:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in layer.powers/call-2:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in layer.special-values/special:
            seen: {dynamic: {float64: 20 up to 1.2e+07}}
          special-value in layer.special-values/special:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in layer.structure/large:
            seen: {dynamic: {float64: 67 up to 2.5e+07}}
          accuracy in layer.structure/small:
            seen: {dynamic: {float64: 2 up to 220000}, static to_static: {float64: 2 up to 1.6e+06}}
          accuracy in layer.values/options:
            seen: {dynamic: {float64: 24 up to 2.9e+07}}
          accuracy in layer.values/scaled:
            seen: {dynamic: {float64: 22 up to 1.8e+06}}
          accuracy in layer.values/weighted:
            seen: {dynamic: {float64: 13 up to 1.4e+07}}
          error-handling in powers/call-1:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in powers/call-2:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in special-values/special:
            seen: {dynamic: {float64: 20 up to 1.2e+07}}
          special-value in special-values/special:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 67 up to 2.5e+07}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 2 up to 220000}, static to_static: {float64: 2 up to 1.6e+06}}
          accuracy in values/options:
            seen: {dynamic: {float64: 24 up to 2.9e+07}}
          accuracy in values/scaled:
            seen: {dynamic: {float64: 22 up to 1.8e+06}}
          accuracy in values/weighted:
            seen: {dynamic: {float64: 13 up to 1.4e+07}}
