# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  full_like:
    paddle:
      cpu:
        faults:
          full_like-Fd5869c:
            severity: edge
            title: int64 full_like gives 9007199254740992 for 9007199254740993 at x=0, fill_value=9007199254740993
            findings: [value in values/more-options]
        findings:
          value in values/more-options:
            seen: {dynamic: {int64: 35}}
