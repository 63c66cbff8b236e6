# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  set_:
    paddle:
      cpu:
        faults:
          set_-F7fc52d:
            severity: wrong
            title: set_ crashes on an illegal call with shape=[4] and stride=[1000000000]
            findings: [crash in past-the-end/call-2, crash in past-the-end/call-3]
        findings:
          crash in past-the-end/call-2:
            seen: {dynamic: {float32: 1}}
          crash in past-the-end/call-3:
            seen: {dynamic: {float32: 1}}
