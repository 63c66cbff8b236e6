# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  copysign:
    paddle:
      cpu:
        faults:
          copysign-F158e67:
            severity: wrong
            title: int32 copysign gives 52 for -52 with a Python number for a tensor at x=-52, y=-0
            findings: [value in number/small-number]
          copysign-F581f7f:
            severity: edge
            title: int64 copysign gives 686547957210296576 for 686547957210296619 at x=-686547957210296619,
              y=82256534972
            findings: [value in integers/special, value in integers/whole-range]
          copysign-Fc3670b:
            severity: wrong
            title: float32 copysign gives 90 for -90 in a graph with a Python number for a tensor
            findings: [value in number/small-number]
        findings:
          value in integers/special:
            seen: {dynamic static to_static: {int64: 96}}
          value in integers/whole-range:
            seen: {dynamic static to_static: {int64: 65}}
          value in number/small-number:
            seen: {dynamic: {int32: 70}, static to_static: {float32 float64 int32: 35}}
    torch:
      cpu:
        faults:
          copysign-Fa2979e:
            severity: edge
            title: float32 copysign is wrong by 200% when two arguments share memory in place
            findings: [value in unpromised-ways/shared-memory]
        findings:
          value in unpromised-ways/shared-memory:
            seen: {eager: {float32: 1}}
