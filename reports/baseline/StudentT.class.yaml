# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  StudentT:
    paddle:
      cpu:
        faults:
          StudentT-Fcdd86c:
            severity: wrong
            title: 'StudentT.mean raises TypeError in a graph: bool(Tensor) is not supported in static
              graph mode (also in variance, prob, log_prob, entropy)'
            findings: [raises in entropy.graph/typical, raises in log_prob.graph/typical, raises in mean.graph/typical,
              raises in prob.graph/typical, raises in variance.graph/typical]
          StudentT-Fd5801e:
            severity: api
            title: 'StudentT departs from the RFC''s signature: ''loc'' has no default, not 0.0; ''scale''
              has no default, not 1.0'
            findings: [signature in mean.signature/any]
        findings:
          raises in entropy.graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          raises in log_prob.graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          raises in mean.graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          signature in mean.signature/any:
            says: '''loc'' has no default, not 0.0; ''scale'' has no default, not 1.0'
          raises in prob.graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          raises in variance.graph/typical:
            seen: {static to_static: {float32 float64: 1}}
    torch:
      cpu:
        faults:
          StudentT-Fe1a557:
            severity: imprecise
            title: the second derivative of float64 StudentT.log_prob along df keeps only 8 correct digits
              of 16 at df=3, loc=0.4, scale=1, value=-2
            findings: [gradient in log_prob.forward-twice/typical, gradient in log_prob.second-derivative/typical]
        findings:
          gradient in log_prob.forward-twice/typical:
            seen: {eager: {float64: 33 up to 5.8e+06}}
          gradient in log_prob.second-derivative/typical:
            seen: {eager: {float64: 34 up to 3e+06}}
