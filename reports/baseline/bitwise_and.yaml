# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bitwise_and:
    paddle:
      cpu:
        faults:
          bitwise_and-F60824e:
            severity: wrong
            title: bitwise_and ignores out=
            findings: [aliasing in unpromised-ways/out]
        findings:
          aliasing in unpromised-ways/out:
            seen: {dynamic: {bool int8: 1, int16 int32 int64 uint8: 2}}
