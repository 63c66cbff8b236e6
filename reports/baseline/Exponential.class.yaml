# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Exponential:
    paddle:
      cpu:
        faults:
          Exponential-F265468:
            severity: edge
            title: float32 Exponential.cdf gives 0 for 5.381e-36 at rate=8e7, value=9e-44
            findings: [accuracy in cdf.extremes/subnormal]
          Exponential-F33b8e8:
            severity: wrong
            title: int32 Exponential.variance hangs
            findings: [hang in variance.unpromised-ways/integers]
          Exponential-Fe38c3d:
            severity: imprecise
            title: float32 Exponential.cdf gives 0 for 2e-8 at rate=1, value=2e-8
            findings: [accuracy in cdf.extremes/tails]
        findings:
          accuracy in cdf.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 29 up to 1.7e+07, float64: 30 up to 1.6e+15}}
          accuracy in cdf.extremes/tails:
            seen: {dynamic: {float32: 79 up to 4.2e+06, float64: 80 up to 2.3e+15}}
          hang in variance.unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
    torch:
      cpu:
        faults:
          Exponential-F0a93fd:
            severity: edge
            title: float32 Exponential.cdf gives 0 for 5.381e-36 at rate=8e7, value=9e-44
            findings: [accuracy in cdf.extremes/subnormal]
          Exponential-Fa8f786:
            severity: imprecise
            title: float32 Exponential.cdf gives 0 for 2e-8 at rate=1, value=2e-8
            findings: [accuracy in cdf.extremes/tails]
          Exponential-Fbb0139:
            severity: edge
            title: uint8 Exponential.cdf gives -inf for 0.8647 (also in icdf)
            findings: [special-value in cdf.unpromised-ways/integers, special-value in icdf.unpromised-ways/integers]
        findings:
          accuracy in cdf.extremes/subnormal:
            seen: {eager: {float32: 29 up to 1.7e+07, float64: 30 up to 1.6e+15}}
          accuracy in cdf.extremes/tails:
            seen: {eager: {float32: 79 up to 4.2e+06, float64: 80 up to 2.3e+15}}
          special-value in cdf.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          special-value in icdf.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
