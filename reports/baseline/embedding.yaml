# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  embedding:
    paddle:
      cpu:
        faults:
          embedding-Ffaeee2:
            severity: api
            title: embedding does not refuse an illegal call with x=[-1]
            findings: [error-handling in out-of-range/call-2, error-handling in out-of-range/call-3, error-handling
                in out-of-range/call-4]
        findings:
          error-handling in out-of-range/call-2:
            seen: {dynamic: {float32: 1}}
          error-handling in out-of-range/call-3:
            seen: {dynamic: {float32: 1}}
          error-handling in out-of-range/call-4:
            seen: {dynamic: {float32: 1}}
