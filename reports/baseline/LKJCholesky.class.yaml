# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  LKJCholesky:
    paddle:
      cpu:
        faults:
          LKJCholesky-F4eea14:
            severity: wrong
            title: float64 LKJCholesky.log_prob keeps only 7 correct digits of 16 in a graph
            findings: [accuracy in log_prob.values/typical]
          LKJCholesky-F59d80a:
            severity: wrong
            title: 'LKJCholesky.sample draws wrongly: 69.78% of 50,000 draws at or below 0.8125, where
              53.64% are due'
            findings: [value in sample.extremes/large, value in sample.extremes/small, value in sample.numbers/numbers,
              value in sample.values/many, value in sample.values/moderate]
          LKJCholesky-F9129a8:
            severity: wrong
            title: float32 LKJCholesky.log_prob overflows to inf
            findings: [accuracy in log_prob.extremes/small, special-value in log_prob.extremes/small]
          LKJCholesky-F91b76e:
            severity: api
            title: LKJCholesky.log_prob does not refuse an illegal call with dim=4, concentration=2.3101392,
              value of dtype float32 and shape [2, 3, 7, 5, 4]
            findings: [error-handling in log_prob.meaningless-calls/any]
          LKJCholesky-F9e45fa:
            severity: wrong
            title: 'LKJCholesky.sample raises ValueError: (InvalidArgument) The ''shape'' in ReshapeOp
              is invalid'
            findings: [raises in sample.structure/large, raises in sample.structure/small, raises in sample.ways/option-pairs]
          LKJCholesky-Fc081ef:
            severity: edge
            title: 'LKJCholesky.log_prob raises ValueError on empty input: `concentration` parameter must
              be at least one dimensional (also in sample)'
            findings: [raises in log_prob.structure/empty, raises in sample.structure/empty]
        findings:
          accuracy in log_prob.extremes/small:
            seen: {dynamic: {float32: 6 up to 48000, float64: 9 up to 1.7e+06}}
          special-value in log_prob.extremes/small:
            seen: {dynamic: {float32: 3}}
          error-handling in log_prob.meaningless-calls/any:
            seen: {dynamic: {float32: 4}}
          raises in log_prob.structure/empty:
            seen: {dynamic: {float32 float64: 1}, static to_static: {float64: 1}}
          accuracy in log_prob.values/typical:
            seen: {static to_static: {float64: 2 up to 3.2e+06}}
          value in sample.extremes/large:
            seen: {dynamic: {float32 float64: 1}}
          value in sample.extremes/small:
            seen: {dynamic: {float32 float64: 2}}
          value in sample.numbers/numbers:
            seen: {dynamic: {float32: 2}}
          raises in sample.structure/empty:
            seen: {dynamic: {float32: 4, float64: 2}}
          raises in sample.structure/large:
            seen: {dynamic: {float32: 2}}
          raises in sample.structure/small:
            seen: {dynamic: {float64: 1}}
          value in sample.values/many:
            seen: {dynamic: {float32 float64: 1}}
          value in sample.values/moderate:
            seen: {dynamic: {float32 float64: 2}}
          raises in sample.ways/option-pairs:
            seen: {dynamic: {float32: 1}}
    torch:
      cpu:
        faults:
          LKJCholesky-F12757c:
            severity: wrong
            title: 'LKJCholesky.sample draws wrongly: 71.5% of 50,000 draws at or below 0.8203, where
              46.53% are due'
            findings: [value in sample.extremes/large, value in sample.extremes/small, value in sample.values/many,
              value in sample.values/moderate]
          LKJCholesky-F875753:
            severity: wrong
            title: the second derivative of float64 LKJCholesky.log_prob along concentration keeps only
              9 correct digits of 16
            findings: [accuracy in log_prob.extremes/small, gradient in log_prob.forward-twice/typical,
              gradient in log_prob.second-derivative/typical]
          LKJCholesky-Fcfe5c5:
            severity: wrong
            title: float32 LKJCholesky.log_prob gives -inf for -18.89
            findings: [accuracy in log_prob.extremes/small, special-value in log_prob.extremes/small]
        findings:
          accuracy in log_prob.extremes/small:
            seen: {eager: {float32: 6 up to 48000, float64: 9 up to 1.7e+06}}
          special-value in log_prob.extremes/small:
            seen: {eager: {float32: 3}}
          gradient in log_prob.forward-twice/typical:
            seen: {eager: {float64: 1 up to 160000}}
          gradient in log_prob.second-derivative/typical:
            seen: {eager: {float64: 1 up to 160000}}
          value in sample.extremes/large:
            seen: {eager: {float32 float64: 1}}
          value in sample.extremes/small:
            seen: {eager: {float32 float64: 1}}
          value in sample.values/many:
            seen: {eager: {float32 float64: 1}}
          value in sample.values/moderate:
            seen: {eager: {float32 float64: 2}}
