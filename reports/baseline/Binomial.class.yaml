# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Binomial:
    paddle:
      cpu:
        faults:
          Binomial-F19bde0:
            severity: wrong
            title: float32 Binomial.entropy gives 9.139e-6 for 0 at total_count=5, probs=1
            findings: [accuracy in entropy.ends/ends, accuracy in entropy.ends-tails/ends, accuracy in
                entropy.extremes/small, accuracy in entropy.extremes/tails, accuracy in entropy.extremes-tails/small,
              accuracy in entropy.extremes-tails/subnormal, accuracy in entropy.extremes-tails/tails,
              value in entropy.extremes-tails/tails, accuracy in entropy.structure/large, accuracy in
                entropy.structure/small, accuracy in entropy.values/moderate]
          Binomial-F1f65d2:
            severity: wrong
            title: float32 Binomial.kl_of_other_counts gives 1.857 for inf at total_count=16, probs=0.095,
              other_total_count=15, other_probs=0.013
            findings: [accuracy in kl_of_other_counts.ends/ends, special-value in kl_of_other_counts.ends/ends,
              accuracy in kl_of_other_counts.extremes/large, special-value in kl_of_other_counts.extremes/large,
              accuracy in kl_of_other_counts.extremes/small, special-value in kl_of_other_counts.extremes/small,
              accuracy in kl_of_other_counts.extremes/tails, special-value in kl_of_other_counts.extremes/tails,
              accuracy in kl_of_other_counts.values/moderate, special-value in kl_of_other_counts.values/moderate,
              accuracy in kl_of_other_counts.values/typical]
          Binomial-F67a3c1:
            severity: edge
            title: 'Binomial.entropy raises ValueError on empty input: (InvalidArgument) Cannot perform
              reduction along an axis (0) that has a size of 0. (also in kl_divergence)'
            findings: [raises in entropy.structure/empty, raises in kl_divergence.structure/empty]
          Binomial-F7818c5:
            severity: edge
            title: float32 Binomial.prob gives 1.112e-37 for 1.175e-38 at total_count=20, probs=2e-18,
              value=6 (also in log_prob)
            findings: [accuracy in log_prob.extremes/subnormal, accuracy in log_prob.extremes/tails, accuracy
                in prob.extremes/subnormal, accuracy in prob.extremes/tails]
          Binomial-Fa7966c:
            severity: wrong
            title: float32 Binomial.prob gives 1.192e-7 for 0 at total_count=1, probs=0, value=1
            findings: [accuracy in prob.ends/ends, accuracy in prob.outside/outside, accuracy in prob.structure/large]
          Binomial-Fcf80d9:
            severity: wrong
            title: float32 Binomial.kl_divergence gives 79.71 for inf at total_count=5, probs=1, other_probs=-0
            findings: [special-value in kl_divergence.ends/ends, special-value in kl_divergence.ends-tails/ends,
              accuracy in kl_divergence.extremes/tails, accuracy in kl_divergence.extremes-tails/tails,
              value in kl_divergence.extremes-tails/tails, accuracy in kl_divergence.structure/large,
              special-value in kl_divergence.structure/large, accuracy in kl_divergence.structure/small,
              special-value in kl_divergence.structure/small]
          Binomial-Fe02802:
            severity: wrong
            title: float32 Binomial.log_prob gives -79.71 for -inf at total_count=5, probs=1, value=-0
            findings: [accuracy in log_prob.ends/ends, special-value in log_prob.ends/ends, special-value
                in log_prob.structure/large]
        findings:
          accuracy in entropy.ends/ends:
            seen: {dynamic: {float32: 115 up to 1.3e+40, float64: 218 up to 1e+300}}
          accuracy in entropy.ends-tails/ends:
            seen: {dynamic: {float32: 218 up to 1.3e+40, float64: 218 up to 1e+300}}
          accuracy in entropy.extremes/small:
            seen: {dynamic: {float32: 11 up to 120000, float64: 12 up to 270}}
          accuracy in entropy.extremes/tails:
            seen: {dynamic: {float32: 46 up to 6.7e+16, float64: 48 up to 6.6e+16}}
          accuracy in entropy.extremes-tails/small:
            seen: {dynamic: {float32: 1 up to 120000}}
          accuracy in entropy.extremes-tails/subnormal:
            seen: {dynamic static to_static: {float64: 5 up to 3e+14}}
          accuracy in entropy.extremes-tails/tails:
            seen: {dynamic: {float32: 16 up to 1.6e+08, float64: 19 up to 6.6e+16}}
          value in entropy.extremes-tails/tails:
            seen: {dynamic: {float32: 19}}
          raises in entropy.structure/empty:
            seen: {dynamic: {float32: 1, float64: 3}}
          accuracy in entropy.structure/large:
            seen: {dynamic: {float32: 602 up to 2.7e+40, float64: 1544 up to 1e+300}}
          accuracy in entropy.structure/small:
            seen: {dynamic: {float32: 12 up to 3e+40, float64: 338 up to 1e+300}, static to_static: {
                float64: 90 up to 1e+300}}
          accuracy in entropy.values/moderate:
            seen: {dynamic: {float32: 51 up to 450, float64: 49 up to 500}}
          special-value in kl_divergence.ends/ends:
            seen: {dynamic: {float32: 77, float64: 76}}
          special-value in kl_divergence.ends-tails/ends:
            seen: {dynamic: {float32: 77, float64: 76}}
          accuracy in kl_divergence.extremes/tails:
            seen: {dynamic: {float32: 49 up to 1.5e+07, float64: 15 up to 7.5e+13}}
          accuracy in kl_divergence.extremes-tails/tails:
            seen: {dynamic: {float32: 6 up to 1.5e+07, float64: 19 up to 2.5e+14}}
          value in kl_divergence.extremes-tails/tails:
            seen: {dynamic: {float32: 38}}
          raises in kl_divergence.structure/empty:
            seen: {dynamic: {float32: 1, float64: 2}}
          accuracy in kl_divergence.structure/large:
            seen: {dynamic: {float32: 43 up to 36, float64: 375 up to 90}}
          special-value in kl_divergence.structure/large:
            seen: {dynamic: {float32: 4247, float64: 1331}, static to_static: {float32: 2419}}
          accuracy in kl_divergence.structure/small:
            seen: {dynamic: {float64: 39 up to 89}}
          special-value in kl_divergence.structure/small:
            seen: {dynamic: {float32: 49, float64: 252}}
          accuracy in kl_of_other_counts.ends/ends:
            seen: {dynamic: {float32: 77 up to 3.6e+07, float64: 77 up to 1.6e+16}}
          special-value in kl_of_other_counts.ends/ends:
            seen: {dynamic: {float32 float64: 102}}
          accuracy in kl_of_other_counts.extremes/large:
            seen: {dynamic: {float32: 12 up to 7.8e+09, float64: 12 up to 1.5e+14}}
          special-value in kl_of_other_counts.extremes/large:
            seen: {dynamic: {float32: 2, float64: 1}}
          accuracy in kl_of_other_counts.extremes/small:
            seen: {dynamic: {float32: 52 up to 3.6e+13, float64: 52 up to 1.2e+17}}
          special-value in kl_of_other_counts.extremes/small:
            seen: {dynamic: {float32 float64: 6}}
          accuracy in kl_of_other_counts.extremes/tails:
            seen: {dynamic: {float32: 200 up to 2.2e+14, float64: 201 up to 1.2e+32}}
          special-value in kl_of_other_counts.extremes/tails:
            seen: {dynamic: {float32 float64: 23}}
          accuracy in kl_of_other_counts.values/moderate:
            seen: {dynamic: {float32: 209 up to 2e+12, float64: 209 up to 4.8e+16}}
          special-value in kl_of_other_counts.values/moderate:
            seen: {dynamic: {float32 float64: 23}}
          accuracy in kl_of_other_counts.values/typical:
            seen: {dynamic static to_static: {float32: 30 up to 1.4e+10, float64: 30 up to 4.7e+15}}
          accuracy in log_prob.ends/ends:
            seen: {dynamic: {float32: 18 up to 1.7e+38, float64: 17 up to 1e+300}}
          special-value in log_prob.ends/ends:
            seen: {dynamic: {float32: 51, float64: 50}}
          accuracy in log_prob.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 30 up to 2.3e+06, float64: 30 up to 1.7e+15}}
          accuracy in log_prob.extremes/tails:
            seen: {dynamic: {float32: 86 up to 5.2e+16, float64: 19 up to 3.3e+16}}
          special-value in log_prob.structure/large:
            seen: {dynamic: {float64: 474}}
          accuracy in prob.ends/ends:
            seen: {dynamic: {float32: 51 up to 1.7e+38, float64: 50 up to 1e+300}}
          accuracy in prob.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 25 up to 1.7e+39, float64: 30 up to 1e+300}}
          accuracy in prob.extremes/tails:
            seen: {dynamic: {float32: 32 up to 1.4e+26, float64: 10 up to 2.4e+29}}
          accuracy in prob.outside/outside:
            seen: {dynamic static to_static: {float32: 35 up to 1.4e+45, float64: 35 up to 1e+300}}
          accuracy in prob.structure/large:
            seen: {dynamic: {float64: 474 up to 1e+300}}
    scipy:
      cpu:
        faults:
          Binomial-F7f2e96:
            severity: edge
            title: uint8 Binomial.log_prob gives 32.56 for -inf
            findings: [special-value in log_prob.unpromised-ways/integers]
          Binomial-F8c5f87:
            severity: edge
            title: 'float64 Binomial.prob raises OverflowError on an input of size 9e-309: Error in function
              ibeta_derivative<d>(%1%,%1%,%1%): Overflow Error (also in entropy)'
            findings: [raises in entropy.extremes/subnormal, raises in prob.extremes/subnormal]
          Binomial-Fc7fbb1:
            severity: imprecise
            title: float32 Binomial.entropy gives 2.23e-15 for 1.24e-16 at total_count=1, probs=3e-18
            findings: [accuracy in entropy.extremes-tails/tails, value in entropy.extremes-tails/tails]
        findings:
          raises in entropy.extremes/subnormal:
            seen: {eager: {float64: 1}}
          accuracy in entropy.extremes-tails/tails:
            seen: {eager: {float64: 12 up to 1.2e+15}}
          value in entropy.extremes-tails/tails:
            seen: {eager: {float32: 3}}
          special-value in log_prob.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          raises in prob.extremes/subnormal:
            seen: {eager: {float64: 1}}
    torch:
      cpu:
        faults:
          Binomial-F2f46b3:
            severity: wrong
            title: float32 Binomial.kl_divergence gives NaN for 0 at total_count=-0, probs=1, other_probs=-0
            findings: [special-value in kl_divergence.ends/ends, special-value in kl_divergence.ends-tails/ends,
              accuracy in kl_divergence.extremes/tails, accuracy in kl_divergence.extremes-tails/tails,
              value in kl_divergence.extremes-tails/tails]
          Binomial-Fbb1cb8:
            severity: wrong
            title: float32 Binomial.log_prob gives -79.71 for -inf at total_count=5, probs=1, value=-0
            findings: [accuracy in log_prob.ends/ends, special-value in log_prob.ends/ends, accuracy in
                log_prob.extremes/subnormal, accuracy in log_prob.extremes/tails, special-value in log_prob.structure/large]
          Binomial-Fbd7793:
            severity: wrong
            title: float32 Binomial.kl_divergence gives 126.2 for inf at total_count=9, probs=0.9, other_probs=0
            findings: [special-value in kl_divergence.structure/large, special-value in kl_divergence.structure/small]
        findings:
          special-value in kl_divergence.ends/ends:
            seen: {eager: {float32 float64: 90}}
          special-value in kl_divergence.ends-tails/ends:
            seen: {eager: {float32 float64: 90}}
          accuracy in kl_divergence.extremes/tails:
            seen: {eager: {float32: 49 up to 1.5e+07, float64: 15 up to 7.5e+13}}
          accuracy in kl_divergence.extremes-tails/tails:
            seen: {eager: {float32: 6 up to 1.5e+07, float64: 16 up to 7.5e+13}}
          value in kl_divergence.extremes-tails/tails:
            seen: {eager: {float32: 36}}
          special-value in kl_divergence.structure/large:
            seen: {eager: {float32: 4247, float64: 1331}}
          special-value in kl_divergence.structure/small:
            seen: {eager: {float32: 49, float64: 252}}
          accuracy in log_prob.ends/ends:
            seen: {eager: {float32: 18 up to 1.7e+38, float64: 17 up to 1e+300}}
          special-value in log_prob.ends/ends:
            seen: {eager: {float32: 51, float64: 50}}
          accuracy in log_prob.extremes/subnormal:
            seen: {eager: {float32: 30 up to 2.3e+06, float64: 30 up to 1.7e+15}}
          accuracy in log_prob.extremes/tails:
            seen: {eager: {float32: 83 up to 5.2e+16, float64: 14 up to 3.3e+16}}
          special-value in log_prob.structure/large:
            seen: {eager: {float64: 474}}
