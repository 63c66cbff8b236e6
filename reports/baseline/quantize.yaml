# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  quantize:
    paddle:
      cpu:
        faults:
          quantize-F3d1da7:
            severity: edge
            title: quantize crashes on an illegal call with x of dtype float32 and shape [0, 15], scale
              of dtype float32 and shape [0, 5]
            findings: [crash in illegal-calls/any]
        findings:
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
    tensorflow:
      cpu:
        faults:
          quantize-F3f3254:
            severity: edge
            title: float32 quantize gives -128 for 127 at x=1e36, scale=1
            findings: [value in range-ends/scaled, value in saturation/far]
        findings:
          value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          value in saturation/far:
            seen: {eager: {float32: 168}}
