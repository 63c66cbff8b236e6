# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Bernoulli:
    paddle:
      cpu:
        faults:
          Bernoulli-F1a5a88:
            severity: imprecise
            title: float32 Bernoulli.mean is stuck at 1.192e-7 on inputs below 1.2e-7 (also in variance)
            findings: [accuracy in mean.extremes/subnormal, accuracy in mean.extremes/wide, accuracy in
                variance.extremes/subnormal, accuracy in variance.extremes/wide]
          Bernoulli-F1e47ce:
            severity: imprecise
            title: float32 Bernoulli.log_prob is wrong by 4.3% at probs=8e-7, value=0 (also in kl_divergence,
              entropy)
            findings: [accuracy in entropy.extremes-tails/small, value in entropy.extremes-tails/small,
              accuracy in kl_divergence.extremes/small, accuracy in kl_divergence.extremes-tails/small,
              accuracy in log_prob.extremes/small]
          Bernoulli-F3ed064:
            severity: wrong
            title: Bernoulli.log_prob's backward pass crashes
            findings: [crash in log_prob.gradient/typical]
          Bernoulli-F75fd54:
            severity: api
            title: Bernoulli.mean does not refuse an illegal call with probs=[0.0]
            findings: [error-handling in mean.certain/call-1]
          Bernoulli-F7df599:
            severity: api
            title: Bernoulli.mean does not refuse an illegal call with probs=[-0.1]
            findings: [error-handling in mean.no-chance/call-1, error-handling in mean.no-chance/call-2,
              error-handling in mean.no-chance/call-3]
        findings:
          accuracy in entropy.extremes-tails/small:
            seen: {dynamic: {float64: 153 up to 1.6e+13}}
          value in entropy.extremes-tails/small:
            seen: {dynamic: {float32: 2}}
          accuracy in kl_divergence.extremes/small:
            seen: {dynamic: {float64: 11 up to 140000}}
          accuracy in kl_divergence.extremes-tails/small:
            seen: {dynamic: {float32: 6 up to 2.5e+08, float64: 96 up to 6.5e+12}}
          accuracy in log_prob.extremes/small:
            seen: {dynamic: {float32: 100 up to 1.1e+06, float64: 113 up to 4.7e+14}}
          crash in log_prob.gradient/typical:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in mean.certain/call-1:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in mean.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 35 up to 1.7e+38, float64: 35 up to 1e+300}}
          accuracy in mean.extremes/wide:
            seen: {dynamic: {float32: 256 up to 7.4e+37, float64: 256 up to 1e+300}}
          error-handling in mean.no-chance/call-1:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in mean.no-chance/call-2:
            seen: {dynamic: {float32 float64: 1}}
          error-handling in mean.no-chance/call-3:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in variance.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 35 up to 1.7e+38, float64: 35 up to 1e+300}}
          accuracy in variance.extremes/wide:
            seen: {dynamic: {float32: 256 up to 2.9e+37, float64: 256 up to 1e+300}}
    scipy:
      cpu:
        faults:
          Bernoulli-F828177:
            severity: imprecise
            title: float64 Bernoulli.entropy is wrong by 0.3% on inputs of size 1e-16 to 2e-8 (also in
              prob)
            findings: [accuracy in entropy.extremes-tails/small, accuracy in prob.extremes/small]
        findings:
          accuracy in entropy.extremes-tails/small:
            seen: {eager: {float64: 147 up to 9.8e+12}}
          accuracy in prob.extremes/small:
            seen: {eager: {float64: 3 up to 57}}
    torch:
      cpu:
        faults:
          Bernoulli-Fcbaa5f:
            severity: imprecise
            title: float32 Bernoulli.log_prob is wrong by 0.13% at probs=1e-4, value=0 (also in entropy,
              kl_divergence)
            findings: [accuracy in entropy.extremes/small, accuracy in entropy.extremes-tails/small, value
                in entropy.extremes-tails/small, accuracy in kl_divergence.extremes/small, accuracy in
                kl_divergence.extremes-tails/small, accuracy in log_prob.extremes/small]
        findings:
          accuracy in entropy.extremes/small:
            seen: {eager: {float64: 8 up to 7.8e+14}}
          accuracy in entropy.extremes-tails/small:
            seen: {eager: {float64: 173 up to 7.8e+14}}
          value in entropy.extremes-tails/small:
            seen: {eager: {float32: 43}}
          accuracy in kl_divergence.extremes/small:
            seen: {eager: {float64: 11 up to 140000}}
          accuracy in kl_divergence.extremes-tails/small:
            seen: {eager: {float64: 5 up to 140000}}
          accuracy in log_prob.extremes/small:
            seen: {eager: {float32: 113 up to 3.4e+06, float64: 123 up to 1.8e+15}}
