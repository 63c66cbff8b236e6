# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bitwise_left_shift:
    paddle:
      cpu:
        faults:
          bitwise_left_shift-F037f61:
            severity: wrong
            title: bitwise_left_shift ignores out=
            findings: [aliasing in unpromised-ways/out]
        findings:
          aliasing in unpromised-ways/out:
            seen: {dynamic: {int16 int32 int64 int8 uint8: 2}}
    tensorflow:
      cpu:
        faults:
          bitwise_left_shift-Fafee78:
            severity: wrong
            title: uint8 bitwise_left_shift gives 128 for 0 at x=3, y=8
            findings: [value in special-values/special, value in values/whole-range]
        findings:
          value in special-values/special:
            seen: {eager tf.function: {uint8: 9}}
          value in values/whole-range:
            seen: {eager tf.function: {uint8: 13}}
