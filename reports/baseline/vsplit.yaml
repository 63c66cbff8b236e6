# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  vsplit:
    paddle:
      cpu:
        faults:
          vsplit-F009e05:
            severity: wrong
            title: 'vsplit raises AssertionError in a graph: len(num_or_sections) must not be more than
              input.shape[dim].'
            findings: [raises in odd-cuts/many-pieces, raises in structure/large, raises in structure/small]
          vsplit-F728a54:
            severity: wrong
            title: the output 'shapes' of float32 vsplit gives a wrong answer when a graph's first axis
              is unknown
            findings: [shape in unknown-dims/typical, value in unknown-dims/typical]
        findings:
          raises in odd-cuts/many-pieces:
            seen: {static to_static: {bfloat16 float16 float32 float64 int32 int64 uint8: 1}}
          raises in structure/large:
            seen: {static to_static: {int64: 2}}
          raises in structure/small:
            seen: {static to_static: {bfloat16 float64: 2}}
          shape in unknown-dims/typical:
            seen: {static to_static: {bfloat16 float16 float32 float64 int32 int64 uint8: 1}}
          value in unknown-dims/typical:
            seen: {static to_static: {bfloat16 float16 float32 float64 int32 int64 uint8: 2}}
