# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Gamma:
    paddle:
      cpu:
        faults:
          Gamma-F41f555:
            severity: wrong
            title: 'Gamma.sample raises ValueError: (InvalidArgument) The value (2) of the non-singleton
              dimension does not match the corre... (also in rsample)'
            findings: [raises in rsample.structure/large, raises in rsample.structure/small, raises in
                sample.structure/large, raises in sample.structure/small]
          Gamma-Fe6053c:
            severity: imprecise
            title: float32 Gamma.prob gives 2.938e-39 for 0 once an argument passes 1 from 8 elements
              on
            findings: [accuracy in prob.ends/ends]
          Gamma-Ffef81d:
            severity: wrong
            title: float32 Gamma.prob gives NaN for 0.5 at concentration=1, rate=0.5, value=-0 (also in
              log_prob)
            findings: [special-value in log_prob.ends/ends, special-value in prob.ends/ends]
        findings:
          special-value in log_prob.ends/ends:
            seen: {dynamic static to_static: {float32 float64: 6}}
          accuracy in prob.ends/ends:
            seen: {dynamic static to_static: {float32: 5 up to 4.2e+06, float64: 5 up to 2.2e+15}}
          special-value in prob.ends/ends:
            seen: {dynamic static to_static: {float32 float64: 6}}
          raises in rsample.structure/large:
            seen: {dynamic: {float32: 4, float64: 5}}
          raises in rsample.structure/small:
            seen: {dynamic: {float32: 6, float64: 2}}
          raises in sample.structure/large:
            seen: {dynamic: {float32: 4, float64: 5}}
          raises in sample.structure/small:
            seen: {dynamic: {float32: 6, float64: 2}}
    torch:
      cpu:
        faults:
          Gamma-F7c3007:
            severity: imprecise
            title: the second derivative of float64 Gamma.log_prob along concentration keeps only 9 correct
              digits of 16 at concentration=0.9, rate=0.7, value=3
            findings: [gradient in log_prob.forward-twice/typical, gradient in log_prob.second-derivative/typical]
          Gamma-Fd3b276:
            severity: edge
            title: uint8 Gamma.kl_divergence gives -147.2 for 0.2423
            findings: [value in kl_divergence.unpromised-ways/integers]
        findings:
          value in kl_divergence.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          gradient in log_prob.forward-twice/typical:
            seen: {eager: {float64: 35 up to 650000}}
          gradient in log_prob.second-derivative/typical:
            seen: {eager: {float64: 35 up to 650000}}
