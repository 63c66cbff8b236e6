# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hfftn:
    paddle:
      cpu:
        faults:
          hfftn-F14deac:
            severity: edge
            title: complex64 hfftn gives NaN for 5.922e36 on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          hfftn-F0cddfc:
            severity: edge
            title: complex64 hfftn gives NaN for 5.922e36 on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          hfftn-F00d927:
            severity: edge
            title: complex64 hfftn gives NaN for 5.922e36 on an input of size 1e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
