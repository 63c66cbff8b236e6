# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bitwise_or:
    paddle:
      cpu:
        faults:
          bitwise_or-F9a3775:
            severity: wrong
            title: bitwise_or ignores out=
            findings: [aliasing in unpromised-ways/out]
        findings:
          aliasing in unpromised-ways/out:
            seen: {dynamic: {bool int32 int8 uint8: 2, int16 int64: 1}}
