# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sqrt:
    jax:
      cpu:
        faults:
          sqrt-F24f95a:
            severity: edge
            title: complex64 sqrt gives 0+infj for 0-infj when the input holds an infinity
            findings: [special-value in complex-special-values/complex-special]
          sqrt-Fc3c1e8:
            severity: wrong
            title: complex64 sqrt gives 0+948.7j for 0-948.7j at x=-9e5-0j
            findings: [accuracy in branch-cuts/cuts, accuracy in complex-special-values/complex-special]
        findings:
          accuracy in branch-cuts/cuts:
            seen: {eager jit: {complex128: 11 up to 1.8e+16, complex64: 18 up to 3.3e+07}}
          accuracy in complex-special-values/complex-special:
            seen: {eager: {complex128: 5 up to 1.8e+16, complex64: 6 up to 3.4e+07}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 24, complex64: 20}}
    paddle:
      cpu:
        faults:
          sqrt-F5770ea:
            severity: edge
            title: float32 sqrt gives 0 for -0 from 8 elements on
            findings: [special-value in signed-zeros/zeros, special-value in values/subnormal]
          sqrt-F6d039d:
            severity: edge
            title: float32 sqrt gives NaN for inf when the input holds an infinity from 8 elements on
            findings: [special-value in special-values/special]
          sqrt-Fa8e3a4:
            severity: edge
            title: in float32 sqrt, equal elements give 0.0 at place 0, and -0.0 at place 8
            findings: [value in equal-elements/zeros]
        findings:
          value in equal-elements/zeros:
            seen: {dynamic: {float32: 1}}
          special-value in signed-zeros/zeros:
            seen: {dynamic static to_static: {float32: 64}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32: 11}}
          special-value in values/subnormal:
            seen: {dynamic static to_static: {float32: 126}}
    tensorflow:
      cpu:
        faults:
          sqrt-F3aea17:
            severity: edge
            title: complex64 sqrt gives 0+infj for 0-infj when the input holds an infinity from 4 elements
              on
            findings: [special-value in complex-special-values/complex-special]
          sqrt-F6266d5:
            severity: wrong
            title: complex64 sqrt gives 0+4.472j for 0-4.472j at x=-20-0j
            findings: [accuracy in branch-cuts/cuts]
          sqrt-Fd036ab:
            severity: edge
            title: complex64 sqrt overflows to inf on inputs above 1.7e38 in size
            findings: [special-value in complex-special-values/complex-special, special-value in values/overflow-edge,
              special-value in values/whole-range]
        findings:
          accuracy in branch-cuts/cuts:
            seen: {eager tf.function: {complex64: 1 up to 1.8e+07}}
          special-value in complex-special-values/complex-special:
            seen: {eager: {complex128: 58, complex64: 57}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {complex128: 33, complex64: 28}}
          special-value in values/whole-range:
            seen: {eager tf.function: {complex64: 1}}
