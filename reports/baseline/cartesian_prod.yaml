# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cartesian_prod:
    paddle:
      cpu:
        faults:
          cartesian_prod-F525eab:
            severity: api
            title: cartesian_prod does not run in float16 or bfloat16
            findings: [dtype in dtypes/typical]
          cartesian_prod-Faf0d4a:
            severity: wrong
            title: the forward-mode derivative of cartesian_prod along a crashes
            findings: [crash in every-gradient/typical, crash in forward-mode/typical]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {bfloat16 float16: 1}}
          crash in every-gradient/typical:
            seen: {dynamic: {complex128 complex64: 1}}
          crash in forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
