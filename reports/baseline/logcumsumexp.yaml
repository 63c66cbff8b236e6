# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  logcumsumexp:
    mlx:
      cpu:
        faults:
          logcumsumexp-F7efc28:
            severity: wrong
            title: float32 logcumsumexp is wrong by 2% (2,900,000 elements)
            findings: [accuracy in millions/millions]
        findings:
          accuracy in millions/millions:
            seen: {eager: {float32: 1033184 up to 5.1}}
    paddle:
      cpu:
        faults:
          logcumsumexp-Fc79410:
            severity: wrong
            title: float32 logcumsumexp is wrong by 2% (2,900,000 elements)
            findings: [accuracy in millions/millions]
          logcumsumexp-Fe5f557:
            severity: api
            title: 'logcumsumexp departs from the RFC''s signature: its parameters are (x, axis, dtype,
              name), not (x, axis, exclusive, reverse, dtype, name)'
            findings: [signature in signature/any]
          logcumsumexp-Fe687d1:
            severity: wrong
            title: float32 logcumsumexp gives inf in place of NaN when an infinity meets a NaN
            findings: [special-value in infinities/infinite, special-value in nan/with-nan]
        findings:
          special-value in infinities/infinite:
            seen: {dynamic static to_static: {float32: 36, float64: 39}}
          accuracy in millions/millions:
            seen: {dynamic: {float32: 1033183 up to 5.1}}
          special-value in nan/with-nan:
            seen: {dynamic static to_static: {float32: 65, float64: 66}}
          signature in signature/any:
            says: its parameters are (x, axis, dtype, name), not (x, axis, exclusive, reverse, dtype,
              name)
    scipy:
      cpu:
        faults:
          logcumsumexp-F867619:
            severity: wrong
            title: float32 logcumsumexp is wrong by 2% (2,900,000 elements)
            findings: [accuracy in millions/millions]
        findings:
          accuracy in millions/millions:
            seen: {eager: {float32: 1033183 up to 5.1}}
    tensorflow:
      cpu:
        faults:
          logcumsumexp-F82e448:
            severity: wrong
            title: float32 logcumsumexp gives -inf in place of NaN when the input holds a NaN
            findings: [special-value in nan/with-nan]
          logcumsumexp-Fadc266:
            severity: wrong
            title: float32 logcumsumexp is wrong by 2% (2,900,000 elements)
            findings: [accuracy in millions/millions]
        findings:
          accuracy in millions/millions:
            seen: {eager: {float32: 1033183 up to 5.1}}
          special-value in nan/with-nan:
            seen: {eager tf.function: {float32 float64: 82}}
    torch:
      cpu:
        faults:
          logcumsumexp-F3fa76f:
            severity: wrong
            title: the second forward-mode derivative of float64 logcumsumexp along x gives -2.981e-10
              for 0
            findings: [gradient in forward-mode/typical, gradient in forward-twice/typical]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float64: 126 up to 21000}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 43 up to 690}}
