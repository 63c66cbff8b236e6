# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  instance_norm:
    paddle:
      cpu:
        faults:
          instance_norm-F00c0f2:
            severity: edge
            title: float32 instance_norm gives NaN once an argument passes 1.9e19
            findings: [special-value in range-ends/scaled]
          instance_norm-F37e8ad:
            severity: wrong
            title: float64 instance_norm keeps only 10 correct digits of 16
            findings: [gradient in gradient/options, gradient in gradient/typical, gradient in second-derivative/typical,
              accuracy in special-values/special, accuracy in values/options, accuracy in values/typical]
          instance_norm-F466a7b:
            severity: wrong
            title: instance_norm's backward pass gives no gradient for 'weight'
            findings: [shape in ways-gradient/left-out]
          instance_norm-F590bd9:
            severity: wrong
            title: instance_norm's backward pass gives no gradient for 'bias' when only x and bias need
              a gradient
            findings: [shape in ways-gradient/frozen]
          instance_norm-Fb4d5e5:
            severity: wrong
            title: 'instance_norm''s backward pass raises ValueError when only weight needs a gradient:
              (InvalidArgument) The X@GRAD in InstanceNormGradInferMeta can''t be nullptr'
            findings: [raises in ways-gradient/frozen]
        findings:
          gradient in gradient/options:
            seen: {dynamic static to_static: {float64: 213 up to 750000}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 94 up to 2.5}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          gradient in second-derivative/typical:
            seen: {dynamic: {float64: 96 up to 2.5}}
          accuracy in special-values/special:
            seen: {dynamic static to_static: {float64: 104 up to 38}}
          accuracy in values/options:
            seen: {dynamic static to_static: {float64: 257 up to 2.2e+06}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {float64: 192 up to 7.4}}
          raises in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 6}}
          shape in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 4}}
          shape in ways-gradient/left-out:
            seen: {dynamic: {float32 float64: 4}}
    torch:
      cpu:
        faults:
          instance_norm-F14490f:
            severity: edge
            title: float32 instance_norm gives 6e-18 for -1e-18 once an argument passes 1.5e20
            findings: [accuracy in range-ends/scaled]
          instance_norm-Fc9aa92:
            severity: wrong
            title: the second forward-mode derivative of float32 instance_norm along x gives 2759 for
              70.43
            findings: [gradient in forward-twice/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float32: 210 up to 36000, float64: 210 up to 1.5e+13}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 300000}}
