# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  log1p:
    jax:
      cpu:
        faults:
          log1p-F0b3c57:
            severity: edge
            title: complex64 log1p gives NaN+NaNj for inf+NaNj when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          log1p-Fd40a0f:
            severity: wrong
            title: complex64 log1p gives -inf-1.571j for -87.32-1.571j at x=-1-1.2e-38j
            findings: [accuracy in branch-cuts/cuts, special-value in complex-special-values/complex-special,
              accuracy in values/unit]
        findings:
          accuracy in branch-cuts/cuts:
            seen: {eager jit: {complex128: 2 up to 69}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 19, complex64: 16}}
          accuracy in values/unit:
            seen: {eager jit: {complex128: 1 up to 14, float64: 2 up to 44}}
    mlx:
      cpu:
        faults:
          log1p-F7604c8:
            severity: edge
            title: complex64 log1p overflows to inf on inputs above 2.4e38 in size
            findings: [special-value in complex-special-values/complex-special]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex64: 8}}
    paddle:
      cpu:
        faults:
          log1p-F41168c:
            severity: wrong
            title: complex64 log1p gives 2.079+3.142j for 2.079-3.142j on inputs above 1 in size
            findings: [accuracy in branch-cuts/cuts, accuracy in complex-special-values/complex-special]
          log1p-Fc2f614:
            severity: imprecise
            title: complex128 log1p gives 0-1e-311j for -5e-321-1e-311j on an input of size 1e-311
            findings: [special-value in values/subnormal]
          log1p-Fd8d2a5:
            severity: edge
            title: complex64 log1p gives 8.345e-7-5e-7j for 8e-7-5e-7j at x=8e-7-5e-7j
            findings: [special-value in complex-special-values/complex-special, accuracy in values/landmarks,
              special-value in values/landmarks, accuracy in values/small, special-value in values/subnormal,
              accuracy in values/unit, accuracy in values/whole-range, special-value in values/whole-range]
        findings:
          accuracy in branch-cuts/cuts:
            seen: {dynamic static to_static: {complex128: 8 up to 1.4e+16, complex64: 10 up to 2.6e+07}}
          accuracy in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 4 up to 1.4e+16, complex64: 3 up to 2.6e+07}}
          special-value in complex-special-values/complex-special:
            seen: {dynamic: {complex128: 13, complex64: 15}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {complex128: 26 up to 4.5e+15, complex64: 26 up to 1.7e+07}}
          special-value in values/landmarks:
            seen: {dynamic static to_static: {complex128: 1}}
          accuracy in values/small:
            seen: {dynamic static to_static: {complex128: 113 up to 5.5e+14, complex64: 99 up to 6.8e+06}}
          special-value in values/subnormal:
            seen: {dynamic static to_static: {complex128: 124, complex64: 113}}
          accuracy in values/unit:
            seen: {dynamic static to_static: {complex64: 1 up to 29}}
          accuracy in values/whole-range:
            seen: {dynamic static to_static: {complex128: 13 up to 7.2e+15, complex64: 23 up to 1.3e+07}}
          special-value in values/whole-range:
            seen: {dynamic static to_static: {complex128: 19, complex64: 22}}
    scipy:
      cpu:
        faults:
          log1p-F56b418:
            severity: edge
            title: complex64 log1p loses up to all its digits on inputs below 0.025 in size
            findings: [special-value in complex-special-values/complex-special, accuracy in values/landmarks,
              special-value in values/landmarks, accuracy in values/small, special-value in values/small,
              special-value in values/subnormal, accuracy in values/unit, accuracy in values/whole-range,
              special-value in values/whole-range]
          log1p-Fd5d730:
            severity: imprecise
            title: complex128 log1p gives 0+1e-8j for 4.8e-17+1e-8j on an input of size 1e-8
            findings: [special-value in values/landmarks, special-value in values/subnormal, accuracy
                in values/unit, special-value in values/whole-range]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 21, complex64: 23}}
          accuracy in values/landmarks:
            seen: {eager: {complex128: 34 up to 4.1e+12, complex64: 5 up to 120000}}
          special-value in values/landmarks:
            seen: {eager: {complex128: 8, complex64: 30}}
          accuracy in values/small:
            seen: {eager: {complex128: 115 up to 5.5e+14, complex64: 95 up to 2e+06}}
          special-value in values/small:
            seen: {eager: {complex64: 4}}
          special-value in values/subnormal:
            seen: {eager: {complex128: 124, complex64: 113}}
          accuracy in values/unit:
            seen: {eager: {complex128: 1 up to 13, complex64: 1 up to 33}}
          accuracy in values/whole-range:
            seen: {eager: {complex128: 7 up to 3.6e+14, complex64: 11 up to 5.2e+06}}
          special-value in values/whole-range:
            seen: {eager: {complex128: 29, complex64: 38}}
    tensorflow:
      cpu:
        faults:
          log1p-F6f1d46:
            severity: edge
            title: complex64 log1p underflows to 0 at x=-3e38-0.01j
            findings: [accuracy in complex-special-values/complex-special, special-value in complex-special-values/complex-special,
              accuracy in values/landmarks, accuracy in values/overflow-edge, special-value in values/overflow-edge,
              accuracy in values/small, accuracy in values/whole-range, special-value in values/whole-range]
          log1p-F7da258:
            severity: wrong
            title: complex128 log1p keeps only 10 correct digits of 16 for negative input
            findings: [accuracy in values/landmarks, accuracy in values/small, accuracy in values/unit,
              accuracy in values/whole-range]
          log1p-Ff63804:
            severity: edge
            title: complex64 log1p gives NaN+NaNj for inf-1.571j when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
        findings:
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 9 up to 2.8e+13, complex64: 12 up to 410000}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 178, complex64: 174}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {complex128: 31 up to 3.4e+07, complex64: 6 up to 690}}
          accuracy in values/overflow-edge:
            seen: {eager tf.function: {complex128: 6 up to 2.8e+13, complex64: 7 up to 410000}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {complex64: 1}}
          accuracy in values/small:
            seen: {eager tf.function: {complex128: 85 up to 3.2e+07, complex64: 59 up to 1800}}
          accuracy in values/unit:
            seen: {eager tf.function: {complex128: 1 up to 12}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {complex128: 4 up to 34000, complex64: 9 up to 410000}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex64: 1}}
    torch:
      cpu:
        faults:
          log1p-F258a2f:
            severity: edge
            title: complex64 log1p gives NaN+NaNj for inf+NaNj when an infinity meets a NaN
            findings: [special-value in complex-special-values/complex-special]
          log1p-Fa6c7f4:
            severity: edge
            title: complex64 log1p gives NaN on inputs below 2.9e-39
            findings: [special-value in values/subnormal]
        findings:
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 31, complex64: 29}}
          special-value in values/subnormal:
            seen: {eager: {complex128: 252, complex64: 238}}
