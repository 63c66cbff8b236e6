# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Rprop:
    paddle:
      cpu:
        faults:
          Rprop-F1b540d:
            severity: edge
            title: float32 Rprop gives -0.4 for 0.1 on inputs below 8.4e-27
            findings: [accuracy in vanishing/vanishing]
          Rprop-F9562bf:
            severity: wrong
            title: 'Rprop raises IndexError: (OutOfRange) The starting index 0 of slice is out of bounds
              in tensor 0-th axis, it sho...'
            findings: [raises in structure/small]
        findings:
          raises in structure/small:
            seen: {dynamic: {float32: 2, float64: 3}}
          accuracy in vanishing/vanishing:
            seen: {dynamic: {float32: 70 up to 1.5e+08, float64: 77 up to 2.2e+16}}
