# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  lcm:
    jax:
      cpu:
        faults:
          lcm-F0ae693:
            severity: edge
            title: lcm hangs on an input of size 9.2e18
            findings: [hang in least/call-1, hang in special-values/special]
        findings:
          hang in least/call-1:
            seen: {eager: {int32: 1}}
          hang in special-values/special:
            seen: {eager jit: {int64: 1}}
    paddle:
      cpu:
        faults:
          lcm-F9e3dd8:
            severity: wrong
            title: int32 lcm gives 5703735 for 102345756 at x=-113844, y=142941
            findings: [value in special-values/special, value in values/close, value in values/whole-range]
          lcm-Fbe5a3b:
            severity: edge
            title: lcm hangs on an input of size 9.2e18
            findings: [hang in least/call-1, hang in special-values/special]
        findings:
          hang in least/call-1:
            seen: {dynamic: {int32: 1}}
          hang in special-values/special:
            seen: {dynamic static to_static: {int64: 1}}
          value in special-values/special:
            seen: {dynamic static to_static: {int32: 29}}
          value in values/close:
            seen: {dynamic static to_static: {int32: 18, int64: 26}}
          value in values/whole-range:
            seen: {dynamic static to_static: {int32: 8, int64: 4}}
