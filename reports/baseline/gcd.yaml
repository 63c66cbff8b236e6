# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  gcd:
    jax:
      cpu:
        faults:
          gcd-F3701d8:
            severity: edge
            title: gcd hangs on an input of size 9.2e18
            findings: [hang in least/call-1, hang in special-values/special]
        findings:
          hang in least/call-1:
            seen: {eager: {int32: 1}}
          hang in special-values/special:
            seen: {eager jit: {int64: 1}}
    paddle:
      cpu:
        faults:
          gcd-F49fe88:
            severity: edge
            title: gcd hangs on an input of size 9.2e18
            findings: [hang in least/call-1, hang in special-values/special]
        findings:
          hang in least/call-1:
            seen: {dynamic: {int32: 1}}
          hang in special-values/special:
            seen: {dynamic static to_static: {int64: 1}}
