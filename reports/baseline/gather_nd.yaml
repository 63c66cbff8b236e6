# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  gather_nd:
    tensorflow:
      cpu:
        faults:
          gather_nd-Fb86a06:
            severity: wrong
            title: 'gather_nd''s backward pass raises InvalidArgumentError: {{function_node __wrapped__ScatterNd_device_/job:localhost/replica:0/task:0/device:CPU:...'
            findings: [raises in gradient/options]
        findings:
          raises in gradient/options:
            seen: {eager: {float32 float64: 1}}
