# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cond:
    paddle:
      cpu:
        faults:
          cond-F08408f:
            severity: api
            title: cond returns dtype complex64 where float32 was promised
            findings: [dtype in structure/empty, dtype in structure/small]
          cond-F0e1f5a:
            severity: wrong
            title: complex64 cond is wrong by 49% with p=fro
            findings: [accuracy in structure/small]
          cond-Fb6be5f:
            severity: api
            title: cond does not refuse an illegal call with x of shape [3, 4, 6, 5], p=null
            findings: [error-handling in meaningless-calls/any]
        findings:
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 2}}
          dtype in structure/empty:
            seen: {dynamic: {complex128: 1, complex64: 3}}
          accuracy in structure/small:
            seen: {dynamic: {complex128: 10 up to 5.4e+15, complex64: 31 up to 1.1e+07}}
          dtype in structure/small:
            seen: {dynamic: {complex128: 1, complex64: 2}}
