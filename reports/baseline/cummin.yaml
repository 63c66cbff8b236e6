# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cummin:
    paddle:
      cpu:
        faults:
          cummin-Fc918a3:
            severity: edge
            title: 'cummin''s backward pass raises IndexError on 0-d input: (OutOfRange) Variable value
              (index) of scatter cpu kernel, expected >= 0 and < 0, but g...'
            findings: [raises in gradient-to-index/zero-dim-backward]
        findings:
          raises in gradient-to-index/zero-dim-backward:
            seen: {dynamic: {float32 float64: 1}}
