# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  log:
    jax:
      cpu:
        faults:
          log-F31aa39:
            severity: edge
            title: complex64 log gives NaN+NaNj for inf+NaNj when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          log-F71f2a3:
            severity: imprecise
            title: complex128 log keeps only 14 correct digits of 16 on inputs of size 0.69 to 0.71
            findings: [accuracy in values/typical]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 13, complex64: 15}}
          accuracy in values/typical:
            seen: {eager jit: {complex128: 3 up to 110}}
    paddle:
      cpu:
        faults:
          log-F605282:
            severity: wrong
            title: the forward-mode derivative of complex64 log along x gives 0.2941-1.176j for 0.2941+1.176j
              at x=0.2-0.8j
            findings: [gradient in forward-mode/moderate, gradient in forward-mode/small, gradient in
                forward-mode/tails, gradient in forward-mode/typical, gradient in forward-mode/whole-range]
          log-Fb60ea4:
            severity: wrong
            title: the second derivative of complex64 log along x gives 2-0j for -2+0j at x=0.5+0.5j
            findings: [gradient in second-derivative/moderate, gradient in second-derivative/small, gradient
                in second-derivative/tails, gradient in second-derivative/typical]
        findings:
          gradient in forward-mode/moderate:
            seen: {dynamic: {complex128: 262 up to 1.8e+16, complex64: 262 up to 3.4e+07}}
          gradient in forward-mode/small:
            seen: {dynamic: {complex128: 262 up to 1.8e+16, complex64: 260 up to 3.4e+07}}
          gradient in forward-mode/tails:
            seen: {dynamic: {complex128: 48 up to 1.4e+15, complex64: 158 up to 1.1e+07}}
          gradient in forward-mode/typical:
            seen: {dynamic: {complex128: 70 up to 1.7e+16, complex64: 70 up to 3.2e+07}}
          gradient in forward-mode/whole-range:
            seen: {dynamic: {complex128: 135 up to 1.8e+16, complex64: 134 up to 3.4e+07}}
          gradient in second-derivative/moderate:
            seen: {dynamic: {complex128: 131 up to 1.8e+16, complex64: 131 up to 3.3e+07}}
          gradient in second-derivative/small:
            seen: {dynamic: {complex128: 131 up to 1.8e+16, complex64: 131 up to 3.3e+07}}
          gradient in second-derivative/tails:
            seen: {dynamic: {complex128: 131 up to 1.8e+16, complex64: 131 up to 3.4e+07}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 35 up to 1.7e+16, complex64: 35 up to 3.1e+07}}
    tensorflow:
      cpu:
        faults:
          log-F91c1bd:
            severity: edge
            title: complex64 log gives NaN on inputs above 1.9e19 from 4 elements on
            findings: [special-value in complex-special-values/complex-special, special-value in values/landmarks,
              special-value in values/overflow-edge, special-value in values/whole-range]
          log-Fc3026f:
            severity: imprecise
            title: complex64 log gives 0+6.325e-4j for 2.122e-8+6.325e-4j on inputs of size 0.97 to 1
            findings: [accuracy in values/near-one, special-value in values/near-one]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 71, complex64: 66}}
          special-value in values/landmarks:
            seen: {eager tf.function: {complex64: 3}}
          accuracy in values/near-one:
            seen: {eager tf.function: {complex128: 40 up to 1.6e+07, complex64: 27 up to 830}}
          special-value in values/near-one:
            seen: {eager tf.function: {complex64: 1}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {complex128: 66, complex64: 63}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex128 complex64: 126}}
