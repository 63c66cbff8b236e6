# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Chi2:
    paddle:
      cpu:
        faults:
          Chi2-F39c2c6:
            severity: wrong
            title: float32 Chi2.prob gives NaN for 0.5 at df=2, value=-0 (also in log_prob)
            findings: [special-value in log_prob.ends/ends, special-value in prob.ends/ends]
          Chi2-F62f515:
            severity: edge
            title: int32 Chi2.entropy gives inf for 2.423
            findings: [special-value in entropy.unpromised-ways/integers]
          Chi2-Fd8c092:
            severity: imprecise
            title: float32 Chi2.prob gives 2.938e-39 for 0 once an argument passes 2 from 8 elements on
            findings: [accuracy in prob.ends/ends, accuracy in prob.structure/large]
        findings:
          special-value in entropy.unpromised-ways/integers:
            seen: {dynamic: {float32: 2}}
          special-value in log_prob.ends/ends:
            seen: {dynamic static to_static: {float32: 5, float64: 6}}
          accuracy in prob.ends/ends:
            seen: {dynamic static to_static: {float32: 6 up to 4.2e+06, float64: 5 up to 2.2e+15}}
          special-value in prob.ends/ends:
            seen: {dynamic static to_static: {float32: 5, float64: 6}}
          accuracy in prob.structure/large:
            seen: {dynamic: {float32: 1008 up to 4.2e+06, float64: 1212 up to 2.2e+15}, static to_static: {
                float32: 504 up to 4.2e+06}}
    torch:
      cpu:
        faults:
          Chi2-Fac1567:
            severity: imprecise
            title: the second derivative of float64 Chi2.log_prob along df keeps only 9 correct digits
              of 16 at df=2, value=6
            findings: [gradient in log_prob.forward-twice/typical, gradient in log_prob.second-derivative/typical]
        findings:
          gradient in log_prob.forward-twice/typical:
            seen: {eager: {float64: 35 up to 670000}}
          gradient in log_prob.second-derivative/typical:
            seen: {eager: {float64: 35 up to 670000}}
