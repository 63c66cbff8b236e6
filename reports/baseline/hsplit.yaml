# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hsplit:
    paddle:
      cpu:
        faults:
          hsplit-F21b647:
            severity: wrong
            title: 'hsplit raises AssertionError in a graph: len(num_or_sections) must not be more than
              input.shape[dim].'
            findings: [raises in odd-cuts/many-pieces, raises in structure/small]
        findings:
          raises in odd-cuts/many-pieces:
            seen: {static to_static: {bfloat16 float16 float32 float64 int32 int64 uint8: 1}}
          raises in structure/small:
            seen: {static to_static: {float64 int64: 2}}
