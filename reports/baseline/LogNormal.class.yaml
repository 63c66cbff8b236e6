# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  LogNormal:
    paddle:
      cpu:
        faults:
          LogNormal-F116b39:
            severity: edge
            title: float64 LogNormal.prob keeps only 7 correct digits of 16 in a graph on inputs below
              4.4e-310 in size
            findings: [accuracy in prob.extremes/subnormal]
          LogNormal-F2ebb3b:
            severity: wrong
            title: float64 LogNormal.log_prob keeps only 7 correct digits of 16 in a graph (also in entropy)
            findings: [accuracy in entropy.ends/ends, accuracy in entropy.ends-tails/ends, accuracy in
                entropy.extremes/subnormal, accuracy in entropy.extremes-tails/subnormal, accuracy in
                entropy.values/typical, accuracy in entropy.values-tails/typical, accuracy in log_prob.ends/ends,
              accuracy in log_prob.extremes/subnormal, accuracy in log_prob.values/typical]
          LogNormal-F31b945:
            severity: wrong
            title: the forward-mode derivative of LogNormal.log_prob along scale crashes
            findings: [crash in log_prob.forward-mode/typical]
          LogNormal-F57f9f1:
            severity: edge
            title: float32 LogNormal.kl_divergence overflows to inf at loc=0.04, scale=4e-17, other_loc=30,
              other_scale=3e7
            findings: [accuracy in kl_divergence.extremes/wide, special-value in kl_divergence.extremes/wide,
              special-value in kl_divergence.extremes-tails/wide]
          LogNormal-F75637f:
            severity: edge
            title: int32 LogNormal.prob gives 0.121 for 0.04757 (also in log_prob)
            findings: [accuracy in log_prob.unpromised-ways/integers, accuracy in prob.unpromised-ways/integers]
          LogNormal-F982d8b:
            severity: wrong
            title: 'LogNormal.rsample draws wrongly: 52.73% of 256 draws with two elements both below
              their medians, where 25.12% are due'
            findings: [value in rsample.structure/small]
          LogNormal-Feea434:
            severity: imprecise
            title: float64 LogNormal.prob keeps only 7 correct digits of 16 in a graph on inputs of size
              0.071 to 5.2e149
            findings: [accuracy in prob.ends/ends, accuracy in prob.values/typical]
        findings:
          accuracy in entropy.ends/ends:
            seen: {static to_static: {float64: 35 up to 3.7e+07}}
          accuracy in entropy.ends-tails/ends:
            seen: {static to_static: {float64: 35 up to 3.7e+07}}
          accuracy in entropy.extremes/subnormal:
            seen: {static to_static: {float64: 35 up to 66000}}
          accuracy in entropy.extremes-tails/subnormal:
            seen: {static to_static: {float64: 35 up to 66000}}
          accuracy in entropy.values/typical:
            seen: {static to_static: {float64: 35 up to 3.5e+07}}
          accuracy in entropy.values-tails/typical:
            seen: {static to_static: {float64: 35 up to 3.5e+07}}
          accuracy in kl_divergence.extremes/wide:
            seen: {dynamic: {float32: 2 up to 3900}}
          special-value in kl_divergence.extremes/wide:
            seen: {dynamic: {float32: 5}}
          special-value in kl_divergence.extremes-tails/wide:
            seen: {dynamic: {float32: 5}}
          accuracy in log_prob.ends/ends:
            seen: {static to_static: {float64: 35 up to 3.7e+07}}
          accuracy in log_prob.extremes/subnormal:
            seen: {static to_static: {float64: 35 up to 62000}}
          crash in log_prob.forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in log_prob.unpromised-ways/integers:
            seen: {dynamic: {float32: 2 up to 1e+06}}
          accuracy in log_prob.values/typical:
            seen: {static to_static: {float64: 35 up to 2.4e+07}}
          accuracy in prob.ends/ends:
            seen: {static to_static: {float64: 35 up to 2.9e+07}}
          accuracy in prob.extremes/subnormal:
            seen: {static to_static: {float64: 6 up to 15000}}
          accuracy in prob.unpromised-ways/integers:
            seen: {dynamic: {float32: 2 up to 950000}}
          accuracy in prob.values/typical:
            seen: {static to_static: {float64: 35 up to 2.1e+07}}
          value in rsample.structure/small:
            seen: {dynamic: {float32 float64: 1}}
    torch:
      cpu:
        faults:
          LogNormal-Fb701e9:
            severity: edge
            title: float32 LogNormal.kl_divergence overflows to inf at loc=0.04, scale=4e-17, other_loc=30,
              other_scale=3e7
            findings: [accuracy in kl_divergence.extremes/wide, special-value in kl_divergence.extremes/wide,
              special-value in kl_divergence.extremes-tails/wide]
        findings:
          accuracy in kl_divergence.extremes/wide:
            seen: {eager: {float32: 2 up to 3900}}
          special-value in kl_divergence.extremes/wide:
            seen: {eager: {float32: 5}}
          special-value in kl_divergence.extremes-tails/wide:
            seen: {eager: {float32: 5}}
