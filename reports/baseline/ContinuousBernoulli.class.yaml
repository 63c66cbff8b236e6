# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ContinuousBernoulli:
    paddle:
      cpu:
        faults:
          ContinuousBernoulli-F41d706:
            severity: imprecise
            title: float64 ContinuousBernoulli.kl_divergence is wrong by 3.1% on an input of size 2.8e-9
            findings: [value in kl_divergence.extremes-tails/small]
          ContinuousBernoulli-F560572:
            severity: wrong
            title: float32 ContinuousBernoulli.variance gives -1.105 for 0 at probs=0.501112
            findings: [accuracy in variance.extremes/wide, accuracy in variance.middle/middle, accuracy
                in variance.values/moderate]
          ContinuousBernoulli-F644caa:
            severity: wrong
            title: float32 ContinuousBernoulli.cdf is wrong by 0.11% at probs=0.5008, value=0.3022
            findings: [accuracy in cdf.extremes/large, accuracy in cdf.extremes/tails, accuracy in cdf.extremes/wide,
              accuracy in cdf.middle/middle, accuracy in cdf.values/moderate]
          ContinuousBernoulli-F940018:
            severity: wrong
            title: float32 ContinuousBernoulli.prob is wrong by 6.1% at probs=1e-7, value=0.4 (also in
              log_prob, kl_divergence, mean, entropy)
            findings: [accuracy in entropy.extremes/small, accuracy in entropy.extremes/wide, accuracy
                in entropy.extremes-tails/small, accuracy in entropy.extremes-tails/wide, value in entropy.extremes-tails/wide,
              accuracy in kl_divergence.extremes/small, accuracy in kl_divergence.extremes/wide, accuracy
                in kl_divergence.extremes-tails/small, accuracy in kl_divergence.extremes-tails/wide,
              value in kl_divergence.extremes-tails/wide, accuracy in log_prob.extremes/small, accuracy
                in log_prob.extremes/wide, accuracy in mean.extremes/small, accuracy in mean.extremes/wide,
              accuracy in prob.extremes/small, accuracy in prob.extremes/wide]
          ContinuousBernoulli-Fe19262:
            severity: edge
            title: float32 ContinuousBernoulli.icdf gives 0.101 for 0.03026 at probs=8e-24, share=0.8
            findings: [accuracy in icdf.ends/ends, accuracy in icdf.extremes/large, accuracy in icdf.extremes/small,
              accuracy in icdf.extremes/tails, accuracy in icdf.extremes/wide, accuracy in icdf.middle/middle,
              accuracy in icdf.values/moderate]
          ContinuousBernoulli-Ff1204f:
            severity: imprecise
            title: float64 ContinuousBernoulli.variance keeps only 7 correct digits of 16 in a graph
            findings: [accuracy in variance.ends/ends]
        findings:
          accuracy in cdf.extremes/large:
            seen: {dynamic: {float32: 27 up to 2100, float64: 111 up to 3.6e+09}}
          accuracy in cdf.extremes/tails:
            seen: {dynamic: {float32: 117 up to 2.9e+06, float64: 115 up to 1.2e+15}}
          accuracy in cdf.extremes/wide:
            seen: {dynamic: {float32: 50 up to 210000, float64: 63 up to 2.1e+12}}
          accuracy in cdf.middle/middle:
            seen: {dynamic: {float32: 69 up to 2500, float64: 128 up to 1.7e+12}}
          accuracy in cdf.values/moderate:
            seen: {dynamic: {float32: 1 up to 1700, float64: 1 up to 1.7e+11}}
          accuracy in entropy.extremes/small:
            seen: {dynamic: {float32: 128 up to 13000, float64: 210 up to 2.3e+12}}
          accuracy in entropy.extremes/wide:
            seen: {dynamic: {float32: 64 up to 1e+06, float64: 64 up to 2.4e+14}}
          accuracy in entropy.extremes-tails/small:
            seen: {dynamic: {float64: 142 up to 2.3e+12}}
          accuracy in entropy.extremes-tails/wide:
            seen: {dynamic: {float64: 64 up to 2.4e+14}}
          value in entropy.extremes-tails/wide:
            seen: {dynamic: {float32: 63}}
          accuracy in icdf.ends/ends:
            seen: {dynamic static to_static: {float32: 7 up to 700000, float64: 5 up to 1e+15}}
          accuracy in icdf.extremes/large:
            seen: {dynamic: {float32: 39 up to 830000, float64: 76 up to 5.4e+14}}
          accuracy in icdf.extremes/small:
            seen: {dynamic: {float32: 13 up to 230000, float64: 68 up to 1.3e+15}}
          accuracy in icdf.extremes/tails:
            seen: {dynamic: {float32: 48 up to 1.4e+06, float64: 79 up to 1.2e+15}}
          accuracy in icdf.extremes/wide:
            seen: {dynamic: {float32: 58 up to 4.8e+07, float64: 57 up to 3.4e+15}}
          accuracy in icdf.middle/middle:
            seen: {dynamic: {float32: 81 up to 270000, float64: 132 up to 2e+14}}
          accuracy in icdf.values/moderate:
            seen: {dynamic: {float32: 1 up to 1900, float64: 1 up to 1.9e+11}}
          accuracy in kl_divergence.extremes/small:
            seen: {dynamic: {float32: 161 up to 2.4e+09, float64: 245 up to 6.1e+11}}
          accuracy in kl_divergence.extremes/wide:
            seen: {dynamic: {float32: 63 up to 1.7e+07, float64: 64 up to 3.5e+13}}
          accuracy in kl_divergence.extremes-tails/small:
            seen: {dynamic: {float32: 32 up to 2.4e+09, float64: 185 up to 6.1e+11}}
          value in kl_divergence.extremes-tails/small:
            seen: {dynamic: {float64: 1}}
          accuracy in kl_divergence.extremes-tails/wide:
            seen: {dynamic: {float32: 15 up to 1.7e+07, float64: 64 up to 3.5e+13}}
          value in kl_divergence.extremes-tails/wide:
            seen: {dynamic: {float32: 17}}
          accuracy in log_prob.extremes/small:
            seen: {dynamic: {float32: 97 up to 3600, float64: 193 up to 5.2e+11}}
          accuracy in log_prob.extremes/wide:
            seen: {dynamic: {float32: 64 up to 2.5e+06, float64: 64 up to 8.2e+14}}
          accuracy in mean.extremes/small:
            seen: {dynamic: {float32: 148 up to 29000, float64: 221 up to 6.1e+12}}
          accuracy in mean.extremes/wide:
            seen: {dynamic: {float32: 64 up to 1.4e+07, float64: 64 up to 2e+15}}
          accuracy in prob.extremes/small:
            seen: {dynamic: {float32: 95 up to 3500, float64: 192 up to 5.1e+11}}
          accuracy in prob.extremes/wide:
            seen: {dynamic: {float32: 64 up to 1.8e+24, float64: 64 up to 7.6e+24}}
          accuracy in variance.ends/ends:
            seen: {static to_static: {float64: 12 up to 2.7e+08}}
          accuracy in variance.extremes/wide:
            seen: {dynamic: {float32: 64 up to 5.8e+07, float64: 64 up to 4.8e+15}}
          accuracy in variance.middle/middle:
            seen: {dynamic: {float32: 7 up to 2.3e+44, float64: 28 up to 26000}}
          accuracy in variance.values/moderate:
            seen: {dynamic: {float32: 1 up to 1.6e+45}}
    torch:
      cpu:
        faults:
          ContinuousBernoulli-F1011ff:
            severity: edge
            title: float32 ContinuousBernoulli.icdf gives 0.04348 for 0.01228 at probs=3e-25, share=0.5
            findings: [accuracy in icdf.ends/ends, accuracy in icdf.extremes/large, accuracy in icdf.extremes/small,
              accuracy in icdf.extremes/tails, accuracy in icdf.extremes/wide, accuracy in icdf.middle/middle,
              accuracy in icdf.values/moderate]
          ContinuousBernoulli-F14848e:
            severity: wrong
            title: float32 ContinuousBernoulli.variance gives -1.105 for 0 at probs=0.501112
            findings: [accuracy in variance.extremes/wide, accuracy in variance.middle/middle, accuracy
                in variance.values/moderate]
          ContinuousBernoulli-F1b7ee9:
            severity: wrong
            title: float32 ContinuousBernoulli.kl_divergence is wrong by 69% at probs=7e-9, other_probs=2e-6
              (also in mean, entropy, log_prob)
            findings: [accuracy in entropy.extremes/wide, accuracy in entropy.extremes-tails/wide, value
                in entropy.extremes-tails/wide, accuracy in kl_divergence.extremes/wide, accuracy in kl_divergence.extremes-tails/wide,
              value in kl_divergence.extremes-tails/wide, accuracy in log_prob.extremes/wide, accuracy
                in mean.extremes/wide]
          ContinuousBernoulli-Fc053ce:
            severity: wrong
            title: float32 ContinuousBernoulli.cdf is wrong by 0.11% at probs=0.5008, value=0.3022
            findings: [accuracy in cdf.extremes/large, accuracy in cdf.extremes/tails, accuracy in cdf.extremes/wide,
              accuracy in cdf.middle/middle, accuracy in cdf.values/moderate]
        findings:
          accuracy in cdf.extremes/large:
            seen: {eager: {float32: 27 up to 2100, float64: 111 up to 3.6e+09}}
          accuracy in cdf.extremes/tails:
            seen: {eager: {float32: 117 up to 2.9e+06, float64: 115 up to 1.2e+15}}
          accuracy in cdf.extremes/wide:
            seen: {eager: {float32: 50 up to 210000, float64: 63 up to 2.1e+12}}
          accuracy in cdf.middle/middle:
            seen: {eager: {float32: 69 up to 2500, float64: 128 up to 1.7e+12}}
          accuracy in cdf.values/moderate:
            seen: {eager: {float32: 1 up to 1700, float64: 1 up to 1.7e+11}}
          accuracy in entropy.extremes/wide:
            seen: {eager: {float32: 64 up to 1e+06, float64: 64 up to 2.4e+14}}
          accuracy in entropy.extremes-tails/wide:
            seen: {eager: {float64: 64 up to 2.4e+14}}
          value in entropy.extremes-tails/wide:
            seen: {eager: {float32: 63}}
          accuracy in icdf.ends/ends:
            seen: {eager: {float32: 7 up to 700000, float64: 5 up to 1e+15}}
          accuracy in icdf.extremes/large:
            seen: {eager: {float32: 39 up to 830000, float64: 76 up to 5.4e+14}}
          accuracy in icdf.extremes/small:
            seen: {eager: {float32: 13 up to 230000, float64: 68 up to 1.3e+15}}
          accuracy in icdf.extremes/tails:
            seen: {eager: {float32: 49 up to 1.4e+06, float64: 79 up to 1.2e+15}}
          accuracy in icdf.extremes/wide:
            seen: {eager: {float32: 58 up to 4.8e+07, float64: 57 up to 3.4e+15}}
          accuracy in icdf.middle/middle:
            seen: {eager: {float32: 80 up to 270000, float64: 132 up to 2e+14}}
          accuracy in icdf.values/moderate:
            seen: {eager: {float32: 1 up to 1900, float64: 1 up to 1.9e+11}}
          accuracy in kl_divergence.extremes/wide:
            seen: {eager: {float32: 63 up to 1.7e+07, float64: 64 up to 3.5e+13}}
          accuracy in kl_divergence.extremes-tails/wide:
            seen: {eager: {float32: 15 up to 1.7e+07, float64: 64 up to 3.5e+13}}
          value in kl_divergence.extremes-tails/wide:
            seen: {eager: {float32: 17}}
          accuracy in log_prob.extremes/wide:
            seen: {eager: {float32: 64 up to 2.5e+06, float64: 64 up to 8.2e+14}}
          accuracy in mean.extremes/wide:
            seen: {eager: {float32: 64 up to 1.4e+07, float64: 64 up to 2e+15}}
          accuracy in variance.extremes/wide:
            seen: {eager: {float32: 64 up to 5.8e+07, float64: 64 up to 4.8e+15}}
          accuracy in variance.middle/middle:
            seen: {eager: {float32: 5 up to 8.6e+43, float64: 28 up to 26000}}
          accuracy in variance.values/moderate:
            seen: {eager: {float32: 1 up to 1.6e+45}}
