# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  tan:
    jax:
      cpu:
        faults:
          tan-F1a5ac5:
            severity: wrong
            title: complex64 tan is wrong by 11% at x=7.854+3.116e-7j
            findings: [accuracy in values/landmarks, accuracy in values/roots]
        findings:
          accuracy in values/landmarks:
            seen: {eager jit: {complex128: 1 up to 11}}
          accuracy in values/roots:
            seen: {eager jit: {complex128: 98 up to 1e+14, complex64: 75 up to 1.2e+06}}
    paddle:
      cpu:
        faults:
          tan-Ff4115f:
            severity: edge
            title: the gradient of complex64 tan by x gives NaN on inputs of size 50 to 8.6e9
            findings: [gradient in gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {complex128: 37, complex64: 9}}
