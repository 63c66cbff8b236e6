# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bitwise_invert:
    paddle:
      cpu:
        faults:
          bitwise_invert-F6d758c:
            severity: wrong
            title: bitwise_invert ignores out=
            findings: [aliasing in unpromised-ways/out]
        findings:
          aliasing in unpromised-ways/out:
            seen: {dynamic: {bool int16 int32 int64 int8 uint8: 2}}
