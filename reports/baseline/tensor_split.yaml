# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  tensor_split:
    paddle:
      cpu:
        faults:
          tensor_split-F2168c9:
            severity: wrong
            title: 'tensor_split raises AssertionError in a graph: len(num_or_sections) must not be more
              than input.shape[dim].'
            findings: [raises in odd-cuts/many-pieces]
          tensor_split-F33c115:
            severity: wrong
            title: the output 'shapes' of float32 tensor_split gives a wrong answer when a graph's first
              axis is unknown
            findings: [shape in unknown-dims/typical, value in unknown-dims/typical]
        findings:
          raises in odd-cuts/many-pieces:
            seen: {static to_static: {bfloat16 float16 float32 float64 int32 int64 uint8: 1}}
          shape in unknown-dims/typical:
            seen: {static to_static: {bfloat16 float16 float32 float64 int32 int64 uint8: 1}}
          value in unknown-dims/typical:
            seen: {static to_static: {bfloat16 float16 float32 float64 int32 int64 uint8: 2}}
