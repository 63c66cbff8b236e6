# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  tril_indices:
    paddle:
      cpu:
        faults:
          tril_indices-F54532c:
            severity: wrong
            title: 'tril_indices raises RuntimeError with offset=2147483647: (PreconditionNotMet) The
              meta data must be valid when call the mutable data function'
            findings: [raises in values/far]
          tril_indices-Fa490de:
            severity: wrong
            title: int64 tril_indices returns shape (2, 1) where (2, 0) was promised with offset=1
            findings: [shape in structure/small]
        findings:
          shape in structure/small:
            seen: {dynamic: {int64: 3}}
          raises in values/far:
            seen: {dynamic static to_static: {int32 int64: 1}}
