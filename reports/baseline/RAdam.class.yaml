# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  RAdam:
    paddle:
      cpu:
        faults:
          RAdam-F4c7ef9:
            severity: wrong
            title: float64 RAdam keeps only 8 correct digits of 16
            findings: [accuracy in structure/large, accuracy in structure/small, accuracy in usual-settings/usual]
          RAdam-F75d490:
            severity: api
            title: 'RAdam departs from the RFC''s signature: its parameters are (learning_rate, beta1,
              beta2, epsilon, parameters, weight_decay, grad_clip, name), not (learning_rate, beta1, beta2,
              epsilon, weight_decay, parameters, grad_clip, name)'
            findings: [signature in signature/any]
        findings:
          signature in signature/any:
            says: its parameters are (learning_rate, beta1, beta2, epsilon, parameters, weight_decay,
              grad_clip, name), not (learning_rate, beta1, beta2, epsilon, weight_decay, parameters, grad_clip,
              name)
          accuracy in structure/large:
            seen: {dynamic: {float64: 21096 up to 2.2e+07}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 444 up to 6.2e+06}}
          accuracy in usual-settings/usual:
            seen: {dynamic: {float64: 897 up to 1.8e+07}}
