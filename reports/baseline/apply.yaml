# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  apply:
    paddle:
      cpu:
        faults:
          apply-F16bd3d:
            severity: wrong
            title: apply crashes on an illegal call with x of shape [2, 2] and func=@number
            findings: [crash in bad-result/call-1]
        findings:
          crash in bad-result/call-1:
            seen: {dynamic: {float32: 1}}
