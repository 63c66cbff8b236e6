# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  rms_norm:
    mlx:
      cpu:
        faults:
          rms_norm-F1f176a:
            severity: wrong
            title: float64 rms_norm keeps only 7 correct digits of 16
            findings: [gradient in forward-mode/typical, gradient in forward-twice/typical, gradient in
                gradient/epsilon, gradient in gradient/heavy, gradient in gradient/long, gradient in gradient/many-rows,
              gradient in gradient/offset, gradient in gradient/plain, gradient in gradient/typical, accuracy
                in long/long, accuracy in nan/with-nan, gradient in second-derivative/typical, accuracy
                in values/constant, accuracy in values/epsilon, accuracy in values/heavy, accuracy in
                values/offset, accuracy in values/plain, accuracy in values/typical]
          rms_norm-F3c3b1d:
            severity: imprecise
            title: float64 rms_norm gives -0 for -3e-21 at input=-1e20, weight=3e-21
            findings: [accuracy in values/wide, special-value in values/wide]
          rms_norm-Fa3277d:
            severity: imprecise
            title: float32 rms_norm gives 0 for 6e-17 at input=3e19, weight=6e-17
            findings: [accuracy in range-ends/scaled]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float64: 4800 up to 1.2e+08}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 2400 up to 2.2e+07}}
          gradient in gradient/epsilon:
            seen: {eager: {float64: 5200 up to 6.6e+07}}
          gradient in gradient/heavy:
            seen: {eager: {float64: 5200 up to 7.2e+07}}
          gradient in gradient/long:
            seen: {eager: {float64: 135168 up to 6.7e+07}}
          gradient in gradient/many-rows:
            seen: {eager: {float64: 65600 up to 4.5e+07}}
          gradient in gradient/offset:
            seen: {eager: {float64: 2600 up to 3e+07}}
          gradient in gradient/plain:
            seen: {eager: {float64: 2400 up to 4e+07}}
          gradient in gradient/typical:
            seen: {eager: {float64: 2600 up to 7.7e+07}}
          accuracy in long/long:
            seen: {eager: {float64: 98304 up to 7.7e+07}}
          accuracy in nan/with-nan:
            seen: {eager: {float64: 2000 up to 9.7e+07}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 570000}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 5000 up to 7e+07}}
          accuracy in values/constant:
            seen: {eager: {float64: 4800 up to 1.1e+08}}
          accuracy in values/epsilon:
            seen: {eager: {float64: 4800 up to 1.2e+08}}
          accuracy in values/heavy:
            seen: {eager: {float64: 4800 up to 1e+08}}
          accuracy in values/offset:
            seen: {eager: {float64: 2400 up to 8.1e+07}}
          accuracy in values/plain:
            seen: {eager: {float64: 2400 up to 8.1e+07}}
          accuracy in values/typical:
            seen: {eager: {float64: 2400 up to 1.2e+08}}
          accuracy in values/wide:
            seen: {eager: {float64: 1801 up to 9e+14}}
          special-value in values/wide:
            seen: {eager: {float64: 599}}
    reference:
      cpu:
        faults:
          rms_norm-F7ac418:
            severity: edge
            title: float32 rms_norm gives 0 for 6e-17 once an argument passes 1.8e19
            findings: [accuracy in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 570000}}
    torch:
      cpu:
        faults:
          rms_norm-F08bb07:
            severity: edge
            title: float32 rms_norm gives 0 for 6e-17 once an argument passes 1.8e19
            findings: [accuracy in range-ends/scaled]
        findings:
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 570000}}
