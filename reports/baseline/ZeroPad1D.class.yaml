# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ZeroPad1D:
    paddle:
      cpu:
        faults:
          ZeroPad1D-F614358:
            severity: edge
            title: ZeroPad1D crashes on an illegal call with x=0.36104384, padding=1
            findings: [crash in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
