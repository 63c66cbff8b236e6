# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  dsplit:
    paddle:
      cpu:
        faults:
          dsplit-F439b02:
            severity: wrong
            title: 'dsplit raises AssertionError in a graph: len(num_or_sections) must not be more than
              input.shape[dim].'
            findings: [raises in odd-cuts/many-pieces, raises in structure/small]
        findings:
          raises in odd-cuts/many-pieces:
            seen: {static to_static: {bfloat16 float16 float32 float64 int32 int64 uint8: 1}}
          raises in structure/small:
            seen: {static to_static: {int32: 2, uint8: 4}}
