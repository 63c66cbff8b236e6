# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  diff:
    paddle:
      cpu:
        faults:
          diff-F4a6926:
            severity: api
            title: diff does not refuse an illegal call with x of shape [3, 4], n=1, axis=-3, prepend
              of shape [5, 4], append of shape [7, 4]
            findings: [error-handling in meaningless-calls/any]
        findings:
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
