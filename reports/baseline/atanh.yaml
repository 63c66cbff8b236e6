# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  atanh:
    jax:
      cpu:
        faults:
          atanh-F187700:
            severity: wrong
            title: complex64 atanh gives -inf+0.7854j for -44+0.7854j at x=-1+1.2e-38j
            findings: [accuracy in complex-special-values/complex-special, special-value in complex-special-values/complex-special]
          atanh-F547244:
            severity: edge
            title: complex64 atanh gives NaN-1.571j for -0+NaNj when the input holds a NaN
            findings: [accuracy in complex-special-values/complex-special, special-value in complex-special-values/complex-special]
          atanh-Fb75a37:
            severity: imprecise
            title: the second derivative of float32 atanh along x is wrong by 4.6% on inputs of size 7.5e-37
              to 2.4e-3
            findings: [gradient in forward-twice/small, gradient in second-derivative/small]
          atanh-Fc166ef:
            severity: imprecise
            title: float64 atanh keeps only 14 correct digits of 16 on inputs of size 0.38 to 0.41
            findings: [accuracy in values/moderate, accuracy in values/typical, accuracy in values/unit]
        findings:
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 7 up to 1.4e+16, complex64: 7 up to 2.6e+07}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 86, complex64: 84}}
          gradient in forward-twice/small:
            seen: {eager: {complex128: 193 up to 8.4e+13, complex64: 137 up to 5.4e+06, float32: 92 up
                  to 1.7e+07, float64: 115 up to 9e+15}}
          gradient in second-derivative/small:
            seen: {eager: {complex128: 194 up to 8.4e+13, complex64: 134 up to 5.4e+06, float32: 96 up
                  to 1.7e+07, float64: 113 up to 9e+15}}
          accuracy in values/moderate:
            seen: {eager jit: {float64: 1 up to 56}}
          accuracy in values/typical:
            seen: {eager jit: {float64: 2 up to 110}}
          accuracy in values/unit:
            seen: {eager jit: {float64: 6 up to 120}}
    mlx:
      cpu:
        faults:
          atanh-F4f9fdb:
            severity: imprecise
            title: the gradient of float16 atanh by x is wrong by 0.29% at x=0.981
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 4.8, float16: 2 up to 13}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 10 up to 12}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 3 up to 5.4}}
    paddle:
      cpu:
        faults:
          atanh-F78101f:
            severity: edge
            title: the gradient of complex64 atanh by x gives NaN on inputs above 4.1e37 in size
            findings: [gradient in gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {complex128 complex64: 16}}
    tensorflow:
      cpu:
        faults:
          atanh-F96abc6:
            severity: imprecise
            title: the gradient of float16 atanh by x is wrong by 0.29% at x=0.981
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
          atanh-Fc0a3ba:
            severity: edge
            title: the gradient of complex64 atanh by x gives NaN on inputs above 3.7e23 from 4 elements
              on
            findings: [gradient in forward-mode/whole-range, gradient in gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 12, complex64: 14}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {complex128: 6, complex64: 7}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 4.8, float16: 2 up to 14}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 10 up to 12}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 3 up to 5.4}}
    torch:
      cpu:
        faults:
          atanh-F5b45e4:
            severity: imprecise
            title: the gradient of float16 atanh by x is wrong by 0.29% at x=0.981
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/near-one, gradient
                in half-gradient/unit]
          atanh-Fb01c19:
            severity: edge
            title: the gradient of complex64 atanh by x gives NaN on inputs above 1.9e19 in size
            findings: [gradient in forward-mode/whole-range, gradient in gradient/landmarks, gradient
                in gradient/whole-range]
        findings:
          gradient in forward-mode/whole-range:
            seen: {eager: {complex128: 119, complex64: 118}}
          gradient in gradient/landmarks:
            seen: {eager: {complex64: 2}}
          gradient in gradient/whole-range:
            seen: {eager: {complex128: 60, complex64: 59}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 4.8, float16: 2 up to 13}}
          gradient in half-gradient/near-one:
            seen: {eager: {float16: 10 up to 12}}
          gradient in half-gradient/unit:
            seen: {eager: {float16: 3 up to 5.4}}
