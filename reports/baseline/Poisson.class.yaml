# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Poisson:
    paddle:
      cpu:
        faults:
          Poisson-F37ac7b:
            severity: imprecise
            title: float64 Poisson.entropy gives 0 for 2.861e-14 on inputs of size 9.4e-17 to 1e-15
            findings: [accuracy in entropy.extremes/wide, accuracy in entropy.extremes-tails/subnormal,
              value in entropy.extremes-tails/subnormal, accuracy in entropy.extremes-tails/wide, value
                in entropy.extremes-tails/wide]
          Poisson-F936dff:
            severity: wrong
            title: float32 Poisson.prob gives 1 for 0 at rate=2, value=-2
            findings: [accuracy in prob.outside/outside]
          Poisson-Ff6fdbd:
            severity: edge
            title: 'Poisson.entropy raises ValueError on empty input: (InvalidArgument) Cannot perform
              reduction along an axis (0) that has a size of 0. (also in kl_divergence)'
            findings: [raises in entropy.structure/empty, raises in kl_divergence.structure/empty]
        findings:
          accuracy in entropy.extremes/wide:
            seen: {dynamic: {float64: 5 up to 1.9e+14}}
          accuracy in entropy.extremes-tails/subnormal:
            seen: {dynamic static to_static: {float64: 35 up to 1.2e+13}}
          value in entropy.extremes-tails/subnormal:
            seen: {dynamic static to_static: {float32: 35}}
          accuracy in entropy.extremes-tails/wide:
            seen: {dynamic: {float64: 13 up to 1.9e+14}}
          value in entropy.extremes-tails/wide:
            seen: {dynamic: {float32: 12}}
          raises in entropy.structure/empty:
            seen: {dynamic: {float32 float64: 2}, static to_static: {float32: 1}}
          raises in kl_divergence.structure/empty:
            seen: {dynamic: {float32: 1, float64: 3}, static to_static: {float32: 1}}
          accuracy in prob.outside/outside:
            seen: {dynamic static to_static: {float32: 35 up to 1.4e+45, float64: 35 up to 1e+300}}
    scipy:
      cpu:
        faults:
          Poisson-F6c8749:
            severity: imprecise
            title: float64 Poisson.entropy is wrong by 2.6% on inputs below 6.2e-9
            findings: [accuracy in entropy.extremes-tails/subnormal, accuracy in entropy.extremes-tails/wide]
        findings:
          accuracy in entropy.extremes-tails/subnormal:
            seen: {eager: {float64: 35 up to 1.8e+10}}
          accuracy in entropy.extremes-tails/wide:
            seen: {eager: {float64: 42 up to 4.6e+12}}
    torch:
      cpu:
        faults:
          Poisson-F931ec6:
            severity: edge
            title: uint8 Poisson.kl_divergence gives -255.4 for -0.1055
            findings: [value in kl_divergence.unpromised-ways/integers]
        findings:
          value in kl_divergence.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
