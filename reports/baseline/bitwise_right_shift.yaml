# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bitwise_right_shift:
    paddle:
      cpu:
        faults:
          bitwise_right_shift-F406e6d:
            severity: wrong
            title: bitwise_right_shift ignores out=
            findings: [aliasing in unpromised-ways/out]
        findings:
          aliasing in unpromised-ways/out:
            seen: {dynamic: {int16 int32 int64 int8 uint8: 2}}
    tensorflow:
      cpu:
        faults:
          bitwise_right_shift-Fccd292:
            severity: wrong
            title: uint8 bitwise_right_shift gives 1 for 0 at x=194, y=8
            findings: [value in special-values/special, value in values/whole-range]
        findings:
          value in special-values/special:
            seen: {eager tf.function: {uint8: 10}}
          value in values/whole-range:
            seen: {eager tf.function: {uint8: 3}}
