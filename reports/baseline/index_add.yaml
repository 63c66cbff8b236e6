# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  index_add:
    paddle:
      cpu:
        faults:
          index_add-F2c03ce:
            severity: api
            title: index_add does not refuse an illegal call with x of shape [4, 5], index of dtype int32
              and shape [3], axis=0, value of shape [4, 5], alpha=1
            findings: [error-handling in meaningless-calls/any]
        findings:
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
