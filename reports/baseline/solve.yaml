# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  solve:
    paddle:
      cpu:
        faults:
          solve-F8fd3b3:
            severity: wrong
            title: solve's backward pass crashes
            findings: [crash in forward-mode/typical, crash in ways-gradient/frozen]
        findings:
          crash in forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          crash in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 1}}
    tensorflow:
      cpu:
        faults:
          solve-F674bae:
            severity: wrong
            title: 'solve raises InvalidArgumentError: {{function_node __wrapped__MatrixSolve_device_/job:localhost/replica:0/task:0/device:CP...'
            findings: [raises in gradient/options, raises in values/options]
        findings:
          raises in gradient/options:
            seen: {eager: {float32 float64: 1}}
          raises in values/options:
            seen: {eager: {float32 float64: 1}}
    torch:
      cpu:
        faults:
          solve-F4ae774:
            severity: wrong
            title: the second forward-mode derivative of float32 solve along x is wrong by 50% at x=0.6,
              y=7e-3
            findings: [gradient in forward-twice/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {complex128: 4 up to 6.6e+14, complex64: 4 up to 1.3e+06, float32: 2 up to 1.4e+06,
                float64: 2 up to 8.1e+14}}
