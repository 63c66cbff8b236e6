# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  repeat_interleave:
    paddle:
      cpu:
        faults:
          repeat_interleave-Fc0306c:
            severity: edge
            title: 'float32 repeat_interleave raises ValueError on empty input: (InvalidArgument) The
              length of Input(RepeatsTensor) can''t be 0.'
            findings: [raises in structure/empty, raises in structure-gradient/empty]
        findings:
          raises in structure/empty:
            seen: {dynamic: {float32: 2}}
          raises in structure-gradient/empty:
            seen: {dynamic: {float32: 1}}
