# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  scatter_nd:
    paddle:
      cpu:
        faults:
          scatter_nd-F67e399:
            severity: edge
            title: 'scatter_nd raises ValueError on empty input: (InvalidArgument) Broadcast dimension
              mismatch'
            findings: [raises in structure/empty, raises in structure-gradient/empty]
        findings:
          raises in structure/empty:
            seen: {dynamic: {float32: 5, float64: 2}}
          raises in structure-gradient/empty:
            seen: {dynamic: {float32: 1, float64: 2}}
    tensorflow:
      cpu:
        faults:
          scatter_nd-Fd0c311:
            severity: wrong
            title: 'scatter_nd raises InvalidArgumentError: {{function_node __wrapped__ScatterNd_device_/job:localhost/replica:0/task:0/device:CPU:...'
            findings: [raises in gradient/more-options, raises in values/more-options]
        findings:
          raises in gradient/more-options:
            seen: {eager: {float32 float64: 1}}
          raises in values/more-options:
            seen: {eager: {float32 float64: 1}}
