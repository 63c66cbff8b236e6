# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  zeropad2d:
    paddle:
      cpu:
        faults:
          zeropad2d-Fcdb54c:
            severity: edge
            title: zeropad2d crashes on an illegal call with x=-76.10205, padding=[1, 2, 0, 3]
            findings: [crash in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
