# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  max_unpool1d:
    paddle:
      cpu:
        faults:
          max_unpool1d-F088809:
            severity: wrong
            title: max_unpool1d writes before the start of a block of memory on an illegal call with x
              of shape [5, 4, 3], indices of shape [5, 4, 3], kernel_size=2, stride=null
            findings: [memory in illegal-calls/any]
          max_unpool1d-Fda029e:
            severity: wrong
            title: 'max_unpool1d raises ValueError with output_size=[39]: invalid output_size "[39, 1]"
              (dim 0 must be between 0 and 2)'
            findings: [raises in gradient/more-options, raises in values/long, raises in values/more-options]
        findings:
          raises in gradient/more-options:
            seen: {dynamic: {float32 float64: 1}}
          memory in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          raises in values/long:
            seen: {dynamic: {float32 float64: 1}}
          raises in values/more-options:
            seen: {dynamic: {float32 float64: 1}}
