# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bitwise_xor:
    paddle:
      cpu:
        faults:
          bitwise_xor-F1efde3:
            severity: wrong
            title: bitwise_xor ignores out=
            findings: [aliasing in unpromised-ways/out]
        findings:
          aliasing in unpromised-ways/out:
            seen: {dynamic: {bool int16 int32 int64 int8 uint8: 2}}
