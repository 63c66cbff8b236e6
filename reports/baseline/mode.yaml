# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  mode:
    paddle:
      cpu:
        faults:
          mode-F2f09f2:
            severity: edge
            title: mode crashes on an illegal call with x of dtype float32 and shape [0, 3], axis=0, keepdim=false
            findings: [crash in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
