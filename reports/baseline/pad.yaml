# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  pad:
    paddle:
      cpu:
        faults:
          pad-Faa8cb2:
            severity: edge
            title: pad crashes on an illegal call with x=-59.66013, pad=[1, 2], mode=constant, value=0.0
            findings: [crash in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
