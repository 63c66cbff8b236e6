# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  pdist:
    paddle:
      cpu:
        faults:
          pdist-F20edd1:
            severity: wrong
            title: float64 pdist keeps only 7 correct digits of 16 with p=3.0
            findings: [accuracy in any-order/inexact-order, gradient in every-gradient/typical, gradient
                in gradient/typical, accuracy in values/orders]
          pdist-F3e7975:
            severity: edge
            title: float32 pdist overflows to inf with p=32.0 on inputs above 14
            findings: [accuracy in no-overflow/extreme, special-value in no-overflow/extreme, special-value
                in no-overflow/high-order, special-value in range-ends/scaled]
          pdist-Fa1b7fb:
            severity: api
            title: 'pdist raises AttributeError as a Tensor method: ''Tensor'' object has no attribute
              ''pdist'''
            findings: [raises in method/typical]
          pdist-Fefbf31:
            severity: wrong
            title: 'pdist raises ValueError when a graph''s first axis is unknown: All elements in ``shape``
              must be positive when it''s a list or tuple'
            findings: [raises in unknown-dims/typical]
        findings:
          accuracy in any-order/inexact-order:
            seen: {dynamic: {float64: 20 up to 4.4e+08}}
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 27 up to 1000}}
          gradient in gradient/typical:
            seen: {dynamic: {float64: 15 up to 1200}}
          raises in method/typical:
            seen: {dynamic static to_static: {float32 float64: 1}}
          accuracy in no-overflow/extreme:
            seen: {dynamic static to_static: {float32: 4 up to 78}}
          special-value in no-overflow/extreme:
            seen: {dynamic static to_static: {float32: 16, float64: 20}}
          special-value in no-overflow/high-order:
            seen: {dynamic: {float32: 20}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 2}}
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64: 1}}
          accuracy in values/orders:
            seen: {dynamic static to_static: {complex128: 10 up to 7.3e+08, float64: 10 up to 5.3e+08}}
    reference:
      cpu:
        faults:
          pdist-Fbf0bf3:
            severity: api
            title: pdist does not run in complex64 or complex128
            findings: [dtype in dtypes/typical]
    scipy:
      cpu:
        faults:
          pdist-F0f8a77:
            severity: edge
            title: float64 pdist overflows to inf on inputs above 1.3e154
            findings: [special-value in no-overflow/extreme]
        findings:
          special-value in no-overflow/extreme:
            seen: {eager: {float64: 20}}
    torch:
      cpu:
        faults:
          pdist-F39d510:
            severity: edge
            title: float32 pdist overflows to inf with p=32.0 on inputs above 14
            findings: [accuracy in no-overflow/extreme, special-value in no-overflow/extreme, special-value
                in no-overflow/high-order, special-value in range-ends/scaled]
        findings:
          accuracy in no-overflow/extreme:
            seen: {eager: {float32: 4 up to 78}}
          special-value in no-overflow/extreme:
            seen: {eager: {float32: 16, float64: 20}}
          special-value in no-overflow/high-order:
            seen: {eager: {float32: 20}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 2}}
