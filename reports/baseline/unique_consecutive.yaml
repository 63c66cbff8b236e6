# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  unique_consecutive:
    paddle:
      cpu:
        faults:
          unique_consecutive-F444304:
            severity: wrong
            title: unique_consecutive writes before the start of a block of memory on an illegal call
              with x of shape [5, 2], axis=-3
            findings: [memory in illegal-calls/any, memory in meaningless-calls/any]
          unique_consecutive-F8a6b58:
            severity: wrong
            title: float32 unique_consecutive writes past the end of a block of memory
            findings: [memory in special-values/special]
          unique_consecutive-F8eb3b2:
            severity: edge
            title: the output 'inverse' of float32 unique_consecutive returns shape (0,) where (1,) was
              promised on empty input
            findings: [shape in structure/empty]
        findings:
          memory in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          memory in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          memory in special-values/special:
            seen: {dynamic: {float32: 1}}
          shape in structure/empty:
            seen: {dynamic: {float32: 2}}
