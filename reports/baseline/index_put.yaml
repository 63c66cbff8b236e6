# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  index_put:
    paddle:
      cpu:
        faults:
          index_put-F8c11ff:
            severity: wrong
            title: index_put crashes on an illegal call with x=2.019639, rows=[5, 0, 1, -6, -4], columns=[-2,
              -2, 1, 0, 0], value of shape [5], accumulate=true
            findings: [crash in illegal-calls/any, memory in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          memory in illegal-calls/any:
            seen: {dynamic: {float32: 3}}
