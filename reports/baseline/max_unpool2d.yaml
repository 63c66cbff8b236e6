# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  max_unpool2d:
    paddle:
      cpu:
        faults:
          max_unpool2d-Ffce8bf:
            severity: wrong
            title: max_unpool2d writes before the start of a block of memory on an illegal call with x
              of shape [2, 5, 7, 4], indices of shape [2, 5, 7, 4], kernel_size=2, stride=null
            findings: [memory in illegal-calls/any]
        findings:
          memory in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
