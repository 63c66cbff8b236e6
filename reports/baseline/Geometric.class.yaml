# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Geometric:
    paddle:
      cpu:
        faults:
          Geometric-F00c00b:
            severity: api
            title: 'Geometric.mode raises AttributeError: ''Geometric'' object has no attribute ''mode'''
            findings: [raises in mode.output/typical]
          Geometric-F08c075:
            severity: wrong
            title: float32 Geometric.kl_divergence gives NaN for 0 at probs=1, other_probs=1
            findings: [special-value in kl_divergence.ends/ends, special-value in kl_divergence.ends-tails/ends,
              accuracy in kl_divergence.extremes/large, accuracy in kl_divergence.extremes/small, accuracy
                in kl_divergence.extremes/subnormal, accuracy in kl_divergence.extremes/tails, accuracy
                in kl_divergence.extremes/wide, accuracy in kl_divergence.extremes-tails/large, accuracy
                in kl_divergence.extremes-tails/small, value in kl_divergence.extremes-tails/small, accuracy
                in kl_divergence.extremes-tails/subnormal, value in kl_divergence.extremes-tails/subnormal,
              accuracy in kl_divergence.extremes-tails/tails, value in kl_divergence.extremes-tails/tails,
              accuracy in kl_divergence.extremes-tails/wide, value in kl_divergence.extremes-tails/wide,
              accuracy in kl_divergence.numbers/numbers, accuracy in kl_divergence.values/moderate, accuracy
                in kl_divergence.values/typical, accuracy in kl_divergence.values-tails/moderate, value
                in kl_divergence.values-tails/moderate, accuracy in kl_divergence.values-tails/typical,
              value in kl_divergence.values-tails/typical]
          Geometric-F3ea56f:
            severity: wrong
            title: float32 Geometric.log_pmf overflows to inf at probs=0.2, value=2000
            findings: [special-value in log_pmf.extremes/tails]
          Geometric-F4a6d15:
            severity: wrong
            title: float32 Geometric.entropy gives NaN for 0 at probs=1 (also in log_pmf, cdf, pmf)
            findings: [accuracy in cdf.extremes/small, accuracy in cdf.extremes/subnormal, accuracy in
                cdf.extremes/wide, special-value in entropy.ends/ends, special-value in entropy.ends-tails/ends,
              accuracy in entropy.extremes/small, accuracy in entropy.extremes/subnormal, accuracy in
                entropy.extremes/wide, accuracy in entropy.extremes-tails/small, value in entropy.extremes-tails/small,
              accuracy in entropy.extremes-tails/subnormal, accuracy in entropy.extremes-tails/wide, value
                in entropy.extremes-tails/wide, accuracy in log_pmf.extremes/small, accuracy in log_pmf.extremes/wide,
              accuracy in pmf.extremes/small, accuracy in pmf.extremes/wide]
        findings:
          accuracy in cdf.extremes/small:
            seen: {dynamic: {float32: 231 up to 1.2e+07, float64: 227 up to 4.9e+10}}
          accuracy in cdf.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 27 up to 2.2e+06, float64: 23 up to 8.3e+14}}
          accuracy in cdf.extremes/wide:
            seen: {dynamic: {float32: 256 up to 5e+06, float64: 256 up to 2.7e+15}}
          special-value in entropy.ends/ends:
            seen: {dynamic static to_static: {float32 float64: 35}}
          special-value in entropy.ends-tails/ends:
            seen: {dynamic static to_static: {float32 float64: 35}}
          accuracy in entropy.extremes/small:
            seen: {dynamic: {float32: 204 up to 150000, float64: 202 up to 1.5e+09}}
          accuracy in entropy.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 18 up to 88000, float64: 25 up to 1.2e+12}}
          accuracy in entropy.extremes/wide:
            seen: {dynamic: {float32: 256 up to 96000, float64: 256 up to 3.8e+13}}
          accuracy in entropy.extremes-tails/small:
            seen: {dynamic: {float64: 112 up to 1.5e+09}}
          value in entropy.extremes-tails/small:
            seen: {dynamic: {float32: 118}}
          accuracy in entropy.extremes-tails/subnormal:
            seen: {dynamic static to_static: {float32: 1 up to 88000, float64: 17 up to 1.2e+12}}
          accuracy in entropy.extremes-tails/wide:
            seen: {dynamic: {float64: 256 up to 3.8e+13}}
          value in entropy.extremes-tails/wide:
            seen: {dynamic: {float32: 57}}
          special-value in kl_divergence.ends/ends:
            seen: {dynamic static to_static: {float32 float64: 35}}
          special-value in kl_divergence.ends-tails/ends:
            seen: {dynamic static to_static: {float32 float64: 35}}
          accuracy in kl_divergence.extremes/large:
            seen: {dynamic: {float32: 5 up to 36000, float64: 65 up to 8.1e+09}}
          accuracy in kl_divergence.extremes/small:
            seen: {dynamic: {float32: 256 up to 1.7e+07, float64: 256 up to 1.1e+15}}
          accuracy in kl_divergence.extremes/subnormal:
            seen: {dynamic static to_static: {float32: 21 up to 1.7e+07, float64: 28 up to 9e+15}}
          accuracy in kl_divergence.extremes/tails:
            seen: {dynamic: {float32: 253 up to 1.5e+07, float64: 256 up to 6e+14}}
          accuracy in kl_divergence.extremes/wide:
            seen: {dynamic: {float32: 256 up to 1.7e+07, float64: 256 up to 1.2e+15}}
          accuracy in kl_divergence.extremes-tails/large:
            seen: {dynamic: {float64: 30 up to 8.1e+09}}
          accuracy in kl_divergence.extremes-tails/small:
            seen: {dynamic: {float32: 12 up to 1.7e+07, float64: 256 up to 1.1e+15}}
          value in kl_divergence.extremes-tails/small:
            seen: {dynamic: {float32: 222}}
          accuracy in kl_divergence.extremes-tails/subnormal:
            seen: {dynamic static to_static: {float32: 17 up to 1.7e+07, float64: 20 up to 9e+15}}
          value in kl_divergence.extremes-tails/subnormal:
            seen: {dynamic static to_static: {float64: 5}}
          accuracy in kl_divergence.extremes-tails/tails:
            seen: {dynamic: {float32: 8 up to 1.5e+07, float64: 256 up to 6e+14}}
          value in kl_divergence.extremes-tails/tails:
            seen: {dynamic: {float32: 205}}
          accuracy in kl_divergence.extremes-tails/wide:
            seen: {dynamic: {float32: 7 up to 1.7e+07, float64: 256 up to 1.2e+15}}
          value in kl_divergence.extremes-tails/wide:
            seen: {dynamic: {float32: 235}}
          accuracy in kl_divergence.numbers/numbers:
            seen: {dynamic: {float32: 1 up to 230000}}
          accuracy in kl_divergence.values/moderate:
            seen: {dynamic: {float32: 256 up to 1.7e+07, float64: 256 up to 9.5e+14}}
          accuracy in kl_divergence.values/typical:
            seen: {dynamic static to_static: {float32: 35 up to 7.1e+06, float64: 35 up to 4.9e+14}}
          accuracy in kl_divergence.values-tails/moderate:
            seen: {dynamic: {float32: 12 up to 1.7e+07, float64: 256 up to 9.5e+14}}
          value in kl_divergence.values-tails/moderate:
            seen: {dynamic: {float32: 194}}
          accuracy in kl_divergence.values-tails/typical:
            seen: {dynamic static to_static: {float32: 1 up to 7.1e+06, float64: 35 up to 4.9e+14}}
          value in kl_divergence.values-tails/typical:
            seen: {dynamic static to_static: {float32: 22}}
          accuracy in log_pmf.extremes/small:
            seen: {dynamic: {float32: 191 up to 870000, float64: 189 up to 6.6e+09}}
          special-value in log_pmf.extremes/tails:
            seen: {dynamic: {float32: 247, float64: 238}}
          accuracy in log_pmf.extremes/wide:
            seen: {dynamic: {float32: 256 up to 170000, float64: 256 up to 6.4e+13}}
          raises in mode.output/typical:
            seen: {dynamic static to_static: {float32 float64: 1}}
          accuracy in pmf.extremes/small:
            seen: {dynamic: {float32: 191 up to 7.8e+06, float64: 188 up to 6.5e+09}}
          accuracy in pmf.extremes/wide:
            seen: {dynamic: {float32: 243 up to 2e+07, float64: 255 up to 3.8e+14}}
    scipy:
      cpu:
        faults:
          Geometric-F005ea2:
            severity: edge
            title: uint8 Geometric.cdf gives 0 for 1 (also in log_pmf)
            findings: [value in cdf.unpromised-ways/integers, special-value in log_pmf.unpromised-ways/integers]
          Geometric-F290d5c:
            severity: imprecise
            title: float32 Geometric.pmf gives 2.8e-8 for 9.726e-10 at probs=2.8e-8, value=1.2e8
            findings: [accuracy in pmf.extremes/small]
          Geometric-F86e3df:
            severity: wrong
            title: float32 Geometric.entropy gives NaN for 0 at probs=1
            findings: [special-value in entropy.ends/ends, special-value in entropy.ends-tails/ends]
          Geometric-Fe71fd6:
            severity: edge
            title: float32 Geometric.pmf is wrong by 63% at probs=1e-37, value=7e36
            findings: [accuracy in pmf.extremes/wide]
        findings:
          value in cdf.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          special-value in entropy.ends/ends:
            seen: {eager: {float32 float64: 35}}
          special-value in entropy.ends-tails/ends:
            seen: {eager: {float32 float64: 35}}
          special-value in log_pmf.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          accuracy in pmf.extremes/small:
            seen: {eager: {float32: 191 up to 7.8e+06, float64: 188 up to 6.5e+09}}
          accuracy in pmf.extremes/wide:
            seen: {eager: {float32: 243 up to 2e+07, float64: 255 up to 3.8e+14}}
    torch:
      cpu:
        faults:
          Geometric-F574e45:
            severity: wrong
            title: float32 Geometric.kl_divergence gives inf for 0 at probs=1, other_probs=1 (also in
              entropy)
            findings: [accuracy in entropy.extremes/small, accuracy in entropy.extremes/subnormal, accuracy
                in entropy.extremes/wide, accuracy in entropy.extremes-tails/small, value in entropy.extremes-tails/small,
              accuracy in entropy.extremes-tails/subnormal, value in entropy.extremes-tails/subnormal,
              accuracy in entropy.extremes-tails/wide, value in entropy.extremes-tails/wide, special-value
                in kl_divergence.ends/ends, special-value in kl_divergence.ends-tails/ends, accuracy in
                kl_divergence.extremes/small, accuracy in kl_divergence.extremes/subnormal, accuracy in
                kl_divergence.extremes/wide, accuracy in kl_divergence.extremes-tails/small, value in
                kl_divergence.extremes-tails/small, accuracy in kl_divergence.extremes-tails/subnormal,
              value in kl_divergence.extremes-tails/subnormal, accuracy in kl_divergence.extremes-tails/wide,
              value in kl_divergence.extremes-tails/wide]
          Geometric-Fde42f0:
            severity: edge
            title: uint8 Geometric.log_pmf gives 49.91 for -inf
            findings: [special-value in log_pmf.unpromised-ways/integers]
        findings:
          accuracy in entropy.extremes/small:
            seen: {eager: {float32: 235 up to 2.8e+06, float64: 238 up to 1.1e+11}}
          accuracy in entropy.extremes/subnormal:
            seen: {eager: {float32: 27 up to 1.7e+07, float64: 32 up to 9e+15}}
          accuracy in entropy.extremes/wide:
            seen: {eager: {float32: 256 up to 2.8e+06, float64: 256 up to 1.5e+15}}
          accuracy in entropy.extremes-tails/small:
            seen: {eager: {float64: 152 up to 1.1e+11}}
          value in entropy.extremes-tails/small:
            seen: {eager: {float32: 151}}
          accuracy in entropy.extremes-tails/subnormal:
            seen: {eager: {float32: 12 up to 1.7e+07, float64: 25 up to 9e+15}}
          value in entropy.extremes-tails/subnormal:
            seen: {eager: {float32: 10, float64: 4}}
          accuracy in entropy.extremes-tails/wide:
            seen: {eager: {float64: 256 up to 1.5e+15}}
          value in entropy.extremes-tails/wide:
            seen: {eager: {float32: 256}}
          special-value in kl_divergence.ends/ends:
            seen: {eager: {float32 float64: 18}}
          special-value in kl_divergence.ends-tails/ends:
            seen: {eager: {float32 float64: 18}}
          accuracy in kl_divergence.extremes/small:
            seen: {eager: {float32: 229 up to 1.8e+11, float64: 222 up to 5.3e+10}}
          accuracy in kl_divergence.extremes/subnormal:
            seen: {eager: {float32: 20 up to 1.1e+09, float64: 26 up to 1.8e+17}}
          accuracy in kl_divergence.extremes/wide:
            seen: {eager: {float32: 183 up to 1.8e+11, float64: 139 up to 1.2e+15}}
          accuracy in kl_divergence.extremes-tails/small:
            seen: {eager: {float32: 10 up to 1.8e+11, float64: 102 up to 5.3e+10}}
          value in kl_divergence.extremes-tails/small:
            seen: {eager: {float32: 118}}
          accuracy in kl_divergence.extremes-tails/subnormal:
            seen: {eager: {float32: 16 up to 1.1e+09, float64: 19 up to 1.8e+17}}
          value in kl_divergence.extremes-tails/subnormal:
            seen: {eager: {float64: 3}}
          accuracy in kl_divergence.extremes-tails/wide:
            seen: {eager: {float32: 7 up to 1.8e+11, float64: 137 up to 1.2e+15}}
          value in kl_divergence.extremes-tails/wide:
            seen: {eager: {float32: 133}}
          special-value in log_pmf.unpromised-ways/integers:
            seen: {eager: {float32: 1}}
