# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  mx_quantize:
    mlx:
      cpu:
        faults:
          mx_quantize-F94a19d:
            severity: edge
            title: the output 'scales' of float32 mx_quantize gives a wrong answer with dtype=float8_e4m3fn
              on an input of size 2e-35
            findings: [value in least-scale/least]
        findings:
          value in least-scale/least:
            seen: {eager: {bfloat16: 132, float32: 133}}
