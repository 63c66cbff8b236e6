# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  max_unpool3d:
    paddle:
      cpu:
        faults:
          max_unpool3d-F862d6d:
            severity: wrong
            title: max_unpool3d writes before the start of a block of memory on an illegal call with x
              of shape [8, 7, 5, 3, 4], indices of shape [8, 7, 5, 3, 4], kernel_size=2, stride=null
            findings: [memory in illegal-calls/any]
        findings:
          memory in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
