# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  eigvalsh:
    paddle:
      cpu:
        faults:
          eigvalsh-F672364:
            severity: api
            title: eigvalsh returns dtype complex64 where float32 was promised on empty input
            findings: [dtype in structure/empty]
        findings:
          dtype in structure/empty:
            seen: {dynamic: {complex128 complex64: 1}}
