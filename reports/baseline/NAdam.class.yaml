# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  NAdam:
    paddle:
      cpu:
        faults:
          NAdam-F5ac1c2:
            severity: api
            title: 'NAdam departs from the RFC''s signature: its parameters are (learning_rate, beta1,
              beta2, epsilon, momentum_decay, parameters, weight_decay, grad_clip, name), not (learning_rate,
              beta1, beta2, epsilon, momentum_decay, weight_decay, parameters, grad_clip, name); ''learning_rate''
              defaults to 0.002, not 0.001'
            findings: [signature in signature/any]
          NAdam-Fb3fd5f:
            severity: wrong
            title: float64 NAdam keeps only 8 correct digits of 16
            findings: [accuracy in structure/large, accuracy in structure/small, accuracy in usual-settings/usual]
          NAdam-Ff35d97:
            severity: wrong
            title: float32 NAdam gives 0.04666 for 4.887e-3 (4,100 elements)
            findings: [accuracy in long-runs/long]
        findings:
          accuracy in long-runs/long:
            seen: {dynamic: {float32: 9916 up to 42000}}
          signature in signature/any:
            says: its parameters are (learning_rate, beta1, beta2, epsilon, momentum_decay, parameters,
              weight_decay, grad_clip, name), not (learning_rate, beta1, beta2, epsilon, momentum_decay,
              weight_decay, parameters, grad_clip, name); 'learning_rate' defaults to 0.002, not 0.001
          accuracy in structure/large:
            seen: {dynamic: {float64: 157781 up to 3e+07}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 890 up to 2.6e+07}}
          accuracy in usual-settings/usual:
            seen: {dynamic: {float64: 900 up to 1.1e+07}}
