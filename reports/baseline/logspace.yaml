# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  logspace:
    paddle:
      cpu:
        faults:
          logspace-F342461:
            severity: edge
            title: int32 logspace gives a wrong answer on 0-d input
            findings: [value in integers/numbers]
          logspace-F84f84d:
            severity: api
            title: logspace does not refuse an illegal call with num=2.5
            findings: [error-handling in illegal-arguments/call-2]
        findings:
          error-handling in illegal-arguments/call-2:
            seen: {dynamic: {float32 float64 int32 int64: 1}}
          value in integers/numbers:
            seen: {dynamic: {int32 int64: 39}, static to_static: {int32 int64: 6}}
    tensorflow:
      cpu:
        faults:
          logspace-F1429f3:
            severity: imprecise
            title: float64 logspace keeps only 7 correct digits of 16 with a Python number for a tensor
            findings: [accuracy in values/moderate, accuracy in values/numbers]
        findings:
          accuracy in values/moderate:
            seen: {eager tf.function: {float64: 33 up to 4.2e+08}}
          accuracy in values/numbers:
            seen: {eager: {float64: 66 up to 8e+07}}
