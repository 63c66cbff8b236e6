# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  istft:
    paddle:
      cpu:
        faults:
          istft-F86db57:
            severity: edge
            title: complex64 istft gives inf for 2.184e37 on an input of size 4.9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
