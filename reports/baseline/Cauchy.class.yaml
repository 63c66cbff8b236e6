# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Cauchy:
    paddle:
      cpu:
        faults:
          Cauchy-Fae3842:
            severity: imprecise
            title: float32 Cauchy.cdf gives 0 for 3.183e-18 at loc=-4e-12, scale=1e-11, value=-1e6
            findings: [accuracy in cdf.extremes/tails]
          Cauchy-Fe9561b:
            severity: wrong
            title: float64 Cauchy.cdf keeps only 6 correct digits of 16 in a graph
            findings: [accuracy in cdf.ends/ends, accuracy in cdf.extremes/subnormal, accuracy in cdf.values/typical]
        findings:
          accuracy in cdf.ends/ends:
            seen: {static to_static: {float64: 26 up to 1e+300}}
          accuracy in cdf.extremes/subnormal:
            seen: {static to_static: {float64: 12 up to 1.2e+07}}
          accuracy in cdf.extremes/tails:
            seen: {dynamic: {float32: 68 up to 2.1e+06, float64: 83 up to 1.1e+15}}
          accuracy in cdf.values/typical:
            seen: {static to_static: {float64: 35 up to 1.2e+08}}
    torch:
      cpu:
        faults:
          Cauchy-Fd586a7:
            severity: imprecise
            title: float32 Cauchy.cdf gives 2.98e-8 for 6.366e-9 at loc=6e-5, scale=2e-4, value=-1e4
            findings: [accuracy in cdf.extremes/tails]
        findings:
          accuracy in cdf.extremes/tails:
            seen: {eager: {float32: 68 up to 8e+06, float64: 83 up to 1.1e+15}}
