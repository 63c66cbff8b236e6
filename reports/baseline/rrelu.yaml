# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  rrelu:
    paddle:
      cpu:
        faults:
          rrelu-F06188b:
            severity: wrong
            title: float64 rrelu.evaluation keeps only 7 correct digits of 16 for negative input (also
              in layer_in_evaluation)
            findings: [gradient in evaluation.gradient/typical, gradient in evaluation.gradient/varied,
              accuracy in evaluation.values/typical, accuracy in evaluation.values/varied, accuracy in
                layer_in_evaluation.values/typical, accuracy in layer_in_evaluation.values/varied]
        findings:
          gradient in evaluation.gradient/typical:
            seen: {dynamic static to_static: {float64: 17 up to 1.8e+08}}
          gradient in evaluation.gradient/varied:
            seen: {dynamic static to_static: {float64: 245 up to 4.3e+08}}
          accuracy in evaluation.values/typical:
            seen: {dynamic static to_static: {float64: 17 up to 1.9e+08}}
          accuracy in evaluation.values/varied:
            seen: {dynamic static to_static: {float64: 204 up to 6e+08}}
          accuracy in layer_in_evaluation.values/typical:
            seen: {dynamic static to_static: {float64: 17 up to 1.9e+08}}
          accuracy in layer_in_evaluation.values/varied:
            seen: {dynamic static to_static: {float64: 204 up to 6e+08}}
