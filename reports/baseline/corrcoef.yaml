# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  corrcoef:
    jax:
      cpu:
        faults:
          corrcoef-F8904a6:
            severity: edge
            title: float64 corrcoef is wrong by 0.74% on an input of size 1e-43
            findings: [special-value in no-overflow/extreme]
          corrcoef-Fcaa44e:
            severity: edge
            title: float32 corrcoef gives NaN on inputs below 1.4e-11
            findings: [special-value in no-overflow/extreme, special-value in range-ends/scaled]
        findings:
          special-value in no-overflow/extreme:
            seen: {eager jit: {float32 float64: 32}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 2}}
    paddle:
      cpu:
        faults:
          corrcoef-F11914e:
            severity: edge
            title: float32 corrcoef gives NaN on inputs below 3.3e-17
            findings: [special-value in no-overflow/extreme, special-value in range-ends/scaled]
          corrcoef-F1d8079:
            severity: edge
            title: float64 corrcoef is wrong by 0.64% on an input of size 7e-51
            findings: [special-value in no-overflow/extreme]
          corrcoef-F5679f6:
            severity: api
            title: corrcoef does not run in complex64 or complex128
            findings: [dtype in dtypes/typical]
          corrcoef-Fb8b90a:
            severity: wrong
            title: float32 corrcoef is wrong by 0.54%
            findings: [accuracy in values/offset, value in values/offset]
          corrcoef-Fba0a99:
            severity: api
            title: 'corrcoef departs from the RFC''s signature: its parameters are (x, rowvar, name),
              not (x, rowvar, ddof, name)'
            findings: [signature in signature/any]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {complex128 complex64: 1}}
          special-value in no-overflow/extreme:
            seen: {dynamic static to_static: {float32: 31, float64: 32}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 2}}
          signature in signature/any:
            says: its parameters are (x, rowvar, name), not (x, rowvar, ddof, name)
          accuracy in values/offset:
            seen: {dynamic static to_static: {float32: 6 up to 78, float64: 24 up to 3.4e+06}}
          value in values/offset:
            seen: {dynamic static to_static: {float32: 2}}
    scipy:
      cpu:
        faults:
          corrcoef-Fa89f74:
            severity: edge
            title: float64 corrcoef gives NaN for 1 on an input of size 1e-89
            findings: [special-value in no-overflow/extreme]
        findings:
          special-value in no-overflow/extreme:
            seen: {eager: {float64: 32}}
    torch:
      cpu:
        faults:
          corrcoef-Fab7b50:
            severity: edge
            title: float32 corrcoef gives NaN on inputs below 4.2e-17
            findings: [special-value in no-overflow/extreme, special-value in range-ends/scaled]
          corrcoef-Fab800f:
            severity: edge
            title: float64 corrcoef gives NaN for 1 on an input of size 1e-89
            findings: [special-value in no-overflow/extreme]
        findings:
          special-value in no-overflow/extreme:
            seen: {eager: {float32: 31, float64: 32}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 2}}
