# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  transpose:
    paddle:
      cpu:
        faults:
          transpose-Faf4858:
            severity: wrong
            title: transpose writes past the end of a block of memory on an illegal call with x of dtype
              float32 and shape [2, 9, 4, 7], perm=[0, -1, 1]
            findings: [memory in illegal-calls/any]
        findings:
          memory in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
