# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  gather:
    paddle:
      cpu:
        faults:
          gather-Fb22dd9:
            severity: api
            title: gather does not refuse an illegal call with x of shape [4, 5], index=[3, 2, 0], axis=-3
            findings: [error-handling in meaningless-calls/any]
        findings:
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
