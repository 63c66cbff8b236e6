# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Laplace:
    paddle:
      cpu:
        faults:
          Laplace-F39edcc:
            severity: wrong
            title: float32 Laplace.icdf is wrong by 0.81% at loc=-2e-3, scale=1e-4, share=4e-8
            findings: [accuracy in icdf.ends/ends, special-value in icdf.ends/ends, accuracy in icdf.extremes/large,
              special-value in icdf.extremes/large, accuracy in icdf.extremes/small, special-value in
                icdf.extremes/small, accuracy in icdf.extremes/subnormal, special-value in icdf.extremes/subnormal,
              accuracy in icdf.extremes/tails, special-value in icdf.extremes/tails]
          Laplace-F578173:
            severity: imprecise
            title: float32 Laplace.cdf gives 0 for 2.04e-38 at loc=0.668, scale=1.93, value=-165
            findings: [accuracy in cdf.extremes/tails]
          Laplace-F73d97f:
            severity: wrong
            title: the forward-mode derivative of Laplace.log_prob along loc crashes
            findings: [crash in log_prob.forward-mode/typical]
          Laplace-F7fdedc:
            severity: wrong
            title: float64 Laplace.variance keeps only 7 correct digits of 16 in a graph (also in stddev)
            findings: [accuracy in stddev.ends/ends, accuracy in stddev.extremes/subnormal, accuracy in
                stddev.values/typical, accuracy in variance.ends/ends, accuracy in variance.values/typical]
        findings:
          accuracy in cdf.extremes/tails:
            seen: {dynamic: {float32: 27 up to 1.7e+07, float64: 58 up to 5.8e+13}}
          accuracy in icdf.ends/ends:
            seen: {dynamic static to_static: {float32: 5 up to 27000, float64: 2 up to 3.2e+13}}
          special-value in icdf.ends/ends:
            seen: {dynamic static to_static: {float32: 2, float64: 7}}
          accuracy in icdf.extremes/large:
            seen: {dynamic: {float32: 38 up to 67000, float64: 20 up to 2.4e+13}}
          special-value in icdf.extremes/large:
            seen: {dynamic: {float32: 6, float64: 52}}
          accuracy in icdf.extremes/small:
            seen: {dynamic: {float32: 40 up to 64000, float64: 13 up to 3.2e+12}}
          special-value in icdf.extremes/small:
            seen: {dynamic: {float32: 3, float64: 62}}
          accuracy in icdf.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 5 up to 18000, float64: 1 up to 22000}}
          special-value in icdf.extremes/subnormal:
            seen: {dynamic static to_static: {float64: 9}}
          accuracy in icdf.extremes/tails:
            seen: {dynamic: {float32: 39 up to 71000, float64: 17 up to 2.1e+12}}
          special-value in icdf.extremes/tails:
            seen: {dynamic: {float32: 2, float64: 52}}
          crash in log_prob.forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in stddev.ends/ends:
            seen: {static to_static: {float64: 35 up to 5.1e+07}}
          accuracy in stddev.extremes/subnormal:
            seen: {static to_static: {float64: 35 up to 5.1e+07}}
          accuracy in stddev.values/typical:
            seen: {static to_static: {float64: 35 up to 5.1e+07}}
          accuracy in variance.ends/ends:
            seen: {static to_static: {float64: 35 up to 7.7e+07}}
          accuracy in variance.values/typical:
            seen: {static to_static: {float64: 35 up to 7.7e+07}}
    scipy:
      cpu:
        faults:
          Laplace-F080cc2:
            severity: edge
            title: float32 Laplace.stddev is wrong by 0.11% at loc=1.611e-33, scale=3.758e-22
            findings: [accuracy in stddev.extremes/subnormal]
          Laplace-Fdbdd94:
            severity: wrong
            title: float32 Laplace.log_prob gives -inf for -5e5 at loc=-0.8, scale=1, value=-5e5
            findings: [special-value in log_prob.extremes/tails]
        findings:
          special-value in log_prob.extremes/tails:
            seen: {eager: {float32: 130, float64: 128}}
          accuracy in stddev.extremes/subnormal:
            seen: {eager: {float32: 35 up to 5.6e+06, float64: 35 up to 3e+15}}
    torch:
      cpu:
        faults:
          Laplace-F4951bb:
            severity: edge
            title: uint8 Laplace.cdf gives -inf for 0.6968
            findings: [special-value in cdf.unpromised-ways/integers]
          Laplace-F81a9b4:
            severity: imprecise
            title: float32 Laplace.cdf gives 0 for 2.04e-38 at loc=0.668, scale=1.93, value=-165
            findings: [accuracy in cdf.extremes/tails]
          Laplace-Fbf8753:
            severity: wrong
            title: float32 Laplace.icdf is wrong by 0.81% at loc=-2e-3, scale=1e-4, share=4e-8
            findings: [accuracy in icdf.ends/ends, special-value in icdf.ends/ends, accuracy in icdf.extremes/large,
              special-value in icdf.extremes/large, accuracy in icdf.extremes/small, special-value in
                icdf.extremes/small, accuracy in icdf.extremes/subnormal, special-value in icdf.extremes/subnormal,
              accuracy in icdf.extremes/tails, special-value in icdf.extremes/tails]
        findings:
          accuracy in cdf.extremes/tails:
            seen: {eager: {float32: 27 up to 1.7e+07, float64: 58 up to 5.8e+13}}
          special-value in cdf.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          accuracy in icdf.ends/ends:
            seen: {eager: {float32: 5 up to 27000, float64: 2 up to 3.2e+13}}
          special-value in icdf.ends/ends:
            seen: {eager: {float32: 2, float64: 7}}
          accuracy in icdf.extremes/large:
            seen: {eager: {float32: 38 up to 67000, float64: 20 up to 2.4e+13}}
          special-value in icdf.extremes/large:
            seen: {eager: {float32: 6, float64: 52}}
          accuracy in icdf.extremes/small:
            seen: {eager: {float32: 40 up to 64000, float64: 13 up to 3.2e+12}}
          special-value in icdf.extremes/small:
            seen: {eager: {float32: 3, float64: 62}}
          accuracy in icdf.extremes/subnormal:
            seen: {eager: {float32: 5 up to 18000, float64: 1 up to 22000}}
          special-value in icdf.extremes/subnormal:
            seen: {eager: {float64: 9}}
          accuracy in icdf.extremes/tails:
            seen: {eager: {float32: 39 up to 71000, float64: 17 up to 2.1e+12}}
          special-value in icdf.extremes/tails:
            seen: {eager: {float32: 2, float64: 52}}
