# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  scatter_add:
    paddle:
      cpu:
        faults:
          scatter_add-F715feb:
            severity: api
            title: scatter_add does not refuse an illegal call with x of shape [2, 6], dim=0, index of
              shape [9, 5], src of shape [9, 5]
            findings: [error-handling in meaningless-calls/any]
        findings:
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 3}}
