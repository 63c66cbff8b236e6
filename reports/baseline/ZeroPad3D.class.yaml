# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ZeroPad3D:
    paddle:
      cpu:
        faults:
          ZeroPad3D-F0d96f6:
            severity: edge
            title: ZeroPad3D crashes on an illegal call with x=0.47954428, padding=1
            findings: [crash in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
