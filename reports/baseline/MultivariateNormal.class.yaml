# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  MultivariateNormal:
    paddle:
      cpu:
        faults:
          MultivariateNormal-F47c322:
            severity: api
            title: MultivariateNormal.mean does not refuse an illegal call with loc of shape [7, 2, 2,
              5], covariance_matrix of shape [1, 4, 4] (also in entropy)
            findings: [error-handling in entropy.meaningless-calls/any, error-handling in mean.meaningless-calls/any]
          MultivariateNormal-Fad5e0b:
            severity: edge
            title: 'MultivariateNormal.log_prob_by_precision raises ZeroDivisionError on empty input:
              integer division or modulo by zero (also in log_prob_by_scale_tril, kl_divergence, prob,
              log_prob)'
            findings: [raises in kl_divergence.structure/empty, raises in log_prob.structure/empty, raises
                in log_prob_by_precision.structure/empty, raises in log_prob_by_scale_tril.structure/empty,
              raises in prob.structure/empty]
          MultivariateNormal-Fb4b597:
            severity: wrong
            title: 'MultivariateNormal.kl_divergence raises ValueError: (InvalidArgument) The input tensor''s
              dimension should be equal to or greater than the a...'
            findings: [raises in kl_divergence.batches/batches]
          MultivariateNormal-Fc08c4b:
            severity: wrong
            title: float64 MultivariateNormal.prob keeps only 7 correct digits of 16 in a graph (also
              in log_prob, entropy, log_prob_by_precision, log_prob_by_scale_tril)
            findings: [accuracy in entropy.extremes/large, accuracy in entropy.extremes/small, accuracy
                in entropy.extremes-tails/large, accuracy in entropy.extremes-tails/small, accuracy in
                entropy.values/typical, accuracy in entropy.values-tails/typical, accuracy in log_prob.extremes/large,
              accuracy in log_prob.extremes/small, accuracy in log_prob.values/typical, accuracy in log_prob_by_precision.extremes/small,
              accuracy in log_prob_by_precision.values/typical, accuracy in log_prob_by_scale_tril.extremes/small,
              accuracy in log_prob_by_scale_tril.values/typical, accuracy in prob.extremes/large, accuracy
                in prob.extremes/small, accuracy in prob.values/typical]
        findings:
          accuracy in entropy.extremes/large:
            seen: {static to_static: {float64: 2 up to 5.7e+06}}
          accuracy in entropy.extremes/small:
            seen: {static to_static: {float64: 2 up to 6.1e+06}}
          accuracy in entropy.extremes-tails/large:
            seen: {static to_static: {float64: 2 up to 5.7e+06}}
          accuracy in entropy.extremes-tails/small:
            seen: {static to_static: {float64: 2 up to 6.1e+06}}
          error-handling in entropy.meaningless-calls/any:
            seen: {dynamic: {float32: 3}}
          accuracy in entropy.values/typical:
            seen: {static to_static: {float64: 2 up to 9.7e+07}}
          accuracy in entropy.values-tails/typical:
            seen: {static to_static: {float64: 2 up to 9.7e+07}}
          raises in kl_divergence.batches/batches:
            seen: {dynamic: {float32 float64: 1}}
          raises in kl_divergence.structure/empty:
            seen: {dynamic: {float32: 2, float64: 1}}
          accuracy in log_prob.extremes/large:
            seen: {static to_static: {float64: 2 up to 2e+06}}
          accuracy in log_prob.extremes/small:
            seen: {static to_static: {float64: 2 up to 2.1e+06}}
          raises in log_prob.structure/empty:
            seen: {dynamic: {float64: 1}}
          accuracy in log_prob.values/typical:
            seen: {static to_static: {float64: 2 up to 1.7e+07}}
          accuracy in log_prob_by_precision.extremes/small:
            seen: {static to_static: {float64: 2 up to 3.4e+07}}
          raises in log_prob_by_precision.structure/empty:
            seen: {dynamic: {float32: 2, float64: 3}}
          accuracy in log_prob_by_precision.values/typical:
            seen: {static to_static: {float64: 2 up to 6.4e+06}}
          accuracy in log_prob_by_scale_tril.extremes/small:
            seen: {static to_static: {float64: 2 up to 2.9e+07}}
          raises in log_prob_by_scale_tril.structure/empty:
            seen: {dynamic: {float32: 2, float64: 3}}
          accuracy in log_prob_by_scale_tril.values/typical:
            seen: {static to_static: {float64: 2 up to 1.2e+07}}
          error-handling in mean.meaningless-calls/any:
            seen: {dynamic: {float32: 3}}
          accuracy in prob.extremes/large:
            seen: {static to_static: {float64: 2 up to 1.9e+06}}
          accuracy in prob.extremes/small:
            seen: {static to_static: {float64: 2 up to 2.1e+06}}
          raises in prob.structure/empty:
            seen: {dynamic: {float64: 1}}
          accuracy in prob.values/typical:
            seen: {static to_static: {float64: 2 up to 1.6e+07}}
