# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Gumbel:
    paddle:
      cpu:
        faults:
          Gumbel-F1e123f:
            severity: wrong
            title: the forward-mode derivative of Gumbel.log_prob along scale crashes
            findings: [crash in log_prob.forward-mode/typical]
          Gumbel-F254183:
            severity: wrong
            title: float32 Gumbel.log_prob gives -88.72 for -inf from 8 elements on
            findings: [special-value in log_prob.extremes/tails]
          Gumbel-F4ed99c:
            severity: edge
            title: int32 Gumbel.variance is wrong by 8.8% (also in stddev)
            findings: [accuracy in stddev.unpromised-ways/integers, accuracy in variance.unpromised-ways/integers]
          Gumbel-F61a7cf:
            severity: wrong
            title: float64 Gumbel.mean keeps only 7 correct digits of 16 in a graph (also in variance,
              stddev, entropy)
            findings: [accuracy in entropy.ends/ends, accuracy in entropy.ends-tails/ends, accuracy in
                entropy.extremes/subnormal, accuracy in entropy.values/typical, accuracy in entropy.values-tails/typical,
              accuracy in mean.ends/ends, accuracy in mean.extremes/subnormal, accuracy in mean.values/typical,
              accuracy in stddev.ends/ends, accuracy in stddev.values/typical, accuracy in variance.ends/ends,
              accuracy in variance.values/typical]
          Gumbel-F6cadc3:
            severity: wrong
            title: float32 Gumbel.log_prob overflows to inf at loc=5, scale=1, value=0
            findings: [accuracy in log_prob.ends/ends]
          Gumbel-F6cbcc8:
            severity: imprecise
            title: float32 Gumbel.cdf gives 2.938e-39 for 0 when the input holds an infinity from 8 elements
              on
            findings: [accuracy in cdf.ends/ends]
          Gumbel-Fdb8a71:
            severity: wrong
            title: float64 Gumbel.log_prob gives -inf for -1e17 at loc=-1e-11, scale=1e-11, value=1e6
            findings: [accuracy in log_prob.extremes/tails]
        findings:
          accuracy in cdf.ends/ends:
            seen: {dynamic static to_static: {float32: 6 up to 4.2e+06, float64: 6 up to 2.2e+15}}
          accuracy in entropy.ends/ends:
            seen: {static to_static: {float64: 35 up to 1.4e+07}}
          accuracy in entropy.ends-tails/ends:
            seen: {static to_static: {float64: 35 up to 1.4e+07}}
          accuracy in entropy.extremes/subnormal:
            seen: {static to_static: {float64: 35 up to 29000}}
          accuracy in entropy.values/typical:
            seen: {static to_static: {float64: 35 up to 1.4e+07}}
          accuracy in entropy.values-tails/typical:
            seen: {static to_static: {float64: 35 up to 1.4e+07}}
          accuracy in log_prob.ends/ends:
            seen: {dynamic static to_static: {float32: 3 up to 270000}}
          accuracy in log_prob.extremes/tails:
            seen: {dynamic: {float32: 127 up to 2.8e+06, float64: 123 up to 1.5e+15}}
          special-value in log_prob.extremes/tails:
            seen: {dynamic: {float32: 77, float64: 64}}
          crash in log_prob.forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in mean.ends/ends:
            seen: {static to_static: {float64: 35 up to 2.6e+07}}
          accuracy in mean.extremes/subnormal:
            seen: {static to_static: {float64: 35 up to 2.6e+07}}
          accuracy in mean.values/typical:
            seen: {static to_static: {float64: 35 up to 2.6e+07}}
          accuracy in stddev.ends/ends:
            seen: {static to_static: {float64: 35 up to 2.7e+07}}
          accuracy in stddev.unpromised-ways/integers:
            seen: {dynamic: {float32: 2 up to 150000}}
          accuracy in stddev.values/typical:
            seen: {static to_static: {float64: 35 up to 2.7e+07}}
          accuracy in variance.ends/ends:
            seen: {static to_static: {float64: 35 up to 3.4e+07}}
          accuracy in variance.unpromised-ways/integers:
            seen: {dynamic: {float32: 2 up to 180000}}
          accuracy in variance.values/typical:
            seen: {static to_static: {float64: 35 up to 3.4e+07}}
    torch:
      cpu:
        faults:
          Gumbel-Fa5892a:
            severity: wrong
            title: 'Gumbel.cdf raises ValueError: Expected value argument (Tensor of shape (1,)) to be
              within the support (Interval(lower...'
            findings: [raises in cdf.extremes/tails]
          Gumbel-Facfe9e:
            severity: imprecise
            title: float32 Gumbel.cdf gives 0 for 1.275e-16 at loc=-80, scale=200, value=-800
            findings: [accuracy in cdf.ends/ends, accuracy in cdf.extremes/large, accuracy in cdf.extremes/small,
              accuracy in cdf.extremes/tails, accuracy in cdf.structure/large, accuracy in cdf.values/moderate]
        findings:
          accuracy in cdf.ends/ends:
            seen: {eager: {float32: 3 up to 16000, float64: 3 up to 310}}
          accuracy in cdf.extremes/large:
            seen: {eager: {float32: 17 up to 65000, float64: 16 up to 160000}}
          accuracy in cdf.extremes/small:
            seen: {eager: {float32: 19 up to 66000, float64: 15 up to 98000}}
          accuracy in cdf.extremes/tails:
            seen: {eager: {float32: 227 up to 1.7e+07, float64: 10 up to 1.4e+13}}
          raises in cdf.extremes/tails:
            seen: {eager: {float32 float64: 1}}
          accuracy in cdf.structure/large:
            seen: {eager: {float32: 9 up to 150, float64: 14 up to 2500}}
          accuracy in cdf.values/moderate:
            seen: {eager: {float32: 17 up to 68000, float64: 17 up to 180000}}
