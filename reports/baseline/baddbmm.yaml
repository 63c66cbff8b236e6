# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  baddbmm:
    paddle:
      cpu:
        faults:
          baddbmm-F2eb4f2:
            severity: api
            title: baddbmm does not refuse an illegal call with y of shape [3, 4, 5]
            findings: [error-handling in illegal-shapes/call-4]
          baddbmm-F885c36:
            severity: api
            title: 'baddbmm departs from the RFC''s signature: its parameters are (input, x, y, beta,
              alpha, name), not (input, x, y, alpha, beta, name)'
            findings: [signature in signature/any]
          baddbmm-F9a7b5b:
            severity: api
            title: baddbmm does not run in float16 or bfloat16
            findings: [dtype in dtypes/typical]
          baddbmm-Fb7e2fd:
            severity: edge
            title: float32 baddbmm gives 2883 for 96.08 when two arguments share memory in place
            findings: [accuracy in unpromised-ways/twice]
          baddbmm-Fdc55d0:
            severity: wrong
            title: float64 baddbmm keeps only 7 correct digits of 16
            findings: [accuracy in scalars/scalars]
          baddbmm-Fddc655:
            severity: api
            title: baddbmm does not refuse an illegal call with input of shape [9, 7, 3], x of shape [9,
              7, 5], y of dtype float32 and shape [10, 5, 3], alpha=2.0, beta=0.5
            findings: [error-handling in meaningless-calls/any]
          baddbmm-Fec8143:
            severity: edge
            title: 'baddbmm raises RuntimeError on empty input: (PreconditionNotMet) The Input variable
              ''input'' has not been initialized'
            findings: [raises in empty/empty]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {bfloat16 float16: 1}}
          raises in empty/empty:
            seen: {dynamic: {float32 float64: 2}, static to_static: {float32 float64: 1}}
          error-handling in illegal-shapes/call-4:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          accuracy in scalars/scalars:
            seen: {dynamic: {float64: 60 up to 1e+07}, static to_static: {float64: 30 up to 7.7e+06}}
          signature in signature/any:
            says: its parameters are (input, x, y, beta, alpha, name), not (input, x, y, alpha, beta,
              name)
          accuracy in unpromised-ways/twice:
            seen: {dynamic: {float32: 3 up to 1.5e+29}}
    torch:
      cpu:
        faults:
          baddbmm-Fb78f44:
            severity: wrong
            title: float32 baddbmm is wrong by 42% on a strided view in place
            findings: [accuracy in unpromised-ways/shared-memory]
          baddbmm-Ffa6170:
            severity: edge
            title: float32 baddbmm gives 6.639e4 for 152.2 when two arguments share memory in place
            findings: [accuracy in unpromised-ways/twice]
        findings:
          accuracy in unpromised-ways/shared-memory:
            seen: {eager: {float32: 3 up to 4.2e+07}}
          accuracy in unpromised-ways/twice:
            seen: {eager: {float32: 3 up to 3.7e+07}}
