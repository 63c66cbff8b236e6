# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hardshrink:
    paddle:
      cpu:
        faults:
          hardshrink-F5ecc98:
            severity: wrong
            title: float32 hardshrink gives -0.5 for 0 at x=-0.5
            findings: [accuracy in edge/edge]
        findings:
          accuracy in edge/edge:
            seen: {dynamic static to_static: {float32: 44 up to 4.3e+37, float64: 44 up to 1e+300}}
