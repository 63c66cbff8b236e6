# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  label_smooth:
    paddle:
      cpu:
        faults:
          label_smooth-F0472f9:
            severity: wrong
            title: float64 label_smooth keeps only 7 correct digits of 16
            findings: [gradient in gradient/typical, accuracy in special-values/special, accuracy in values/spread,
              accuracy in values/typical]
          label_smooth-F2be197:
            severity: edge
            title: label_smooth crashes on an illegal call with label of shape [3, 2, 2], prior_dist of
              dtype float32 and shape [0, 2], epsilon=0.1
            findings: [crash in illegal-calls/any]
          label_smooth-F5cda93:
            severity: api
            title: label_smooth does not refuse an illegal call with label of shape [3, 2, 2], prior_dist
              of shape [1, 3], epsilon=0.1
            findings: [error-handling in meaningless-calls/any]
        findings:
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 35 up to 7.7e+07}}
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 2}}
          accuracy in special-values/special:
            seen: {dynamic static to_static: {float64: 31 up to 8.1e+07}}
          accuracy in values/spread:
            seen: {dynamic static to_static: {float64: 35 up to 8.7e+07}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {float64: 35 up to 7.5e+07}}
