# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cdist:
    paddle:
      cpu:
        faults:
          cdist-F2fbf8c:
            severity: wrong
            title: float64 cdist keeps only 7 correct digits of 16 with p=3.0
            findings: [accuracy in any-order/inexact-order, gradient in every-gradient/typical, gradient
                in gradient/batches, gradient in gradient/orders, gradient in gradient/typical, gradient
                in gradient-at-zero/coinciding, gradient in structure-gradient/large, accuracy in values/orders]
          cdist-F31d5ac:
            severity: wrong
            title: float32 cdist gives 0 for 8.011e-5
            findings: [accuracy in close-by-product/close-by-product, special-value in close-by-product/close-by-product]
          cdist-F5c3b6c:
            severity: edge
            title: float32 cdist overflows to inf with p=32.0 once an argument passes 16
            findings: [accuracy in no-overflow/extreme, special-value in no-overflow/extreme, special-value
                in no-overflow/high-order, accuracy in range-ends/scaled]
          cdist-Fab36d6:
            severity: edge
            title: cdist returns shape (5, 0) where (2, 5, 0) was promised on empty input
            findings: [shape in empty/empty]
          cdist-Ffefd66:
            severity: wrong
            title: the gradient of float32 cdist by x gives NaN for 0 with p=0.5 at x=2, y=2
            findings: [gradient in gradient-below-one/ties]
        findings:
          accuracy in any-order/inexact-order:
            seen: {dynamic: {float64: 40 up to 4.4e+08}}
          accuracy in close-by-product/close-by-product:
            seen: {dynamic static to_static: {float32: 3 up to 2.6e+09, float64: 2 up to 2.3e+11}}
          special-value in close-by-product/close-by-product:
            seen: {dynamic static to_static: {float32: 1, float64: 2}}
          shape in empty/empty:
            seen: {dynamic: {float32 float64: 1}}
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 48 up to 700}}
          gradient in gradient/batches:
            seen: {dynamic: {float64: 8 up to 4900}}
          gradient in gradient/orders:
            seen: {dynamic: {float64: 4 up to 7.4e+08}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 2 up to 700}}
          gradient in gradient-at-zero/coinciding:
            seen: {dynamic: {float64: 4 up to 5800}}
          gradient in gradient-below-one/ties:
            seen: {dynamic: {float32 float64: 4}, static to_static: {float32 float64: 2}}
          accuracy in no-overflow/extreme:
            seen: {dynamic static to_static: {float32: 1 up to 33}}
          special-value in no-overflow/extreme:
            seen: {dynamic static to_static: {float32: 23, float64: 20}}
          special-value in no-overflow/high-order:
            seen: {dynamic: {float32: 35, float64: 14}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 1.6e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 1428 up to 4800}, static to_static: {float64: 1090 up to 4500}}
          accuracy in values/orders:
            seen: {dynamic: {complex128: 20 up to 7.3e+08, float64: 20 up to 7.4e+08}, static to_static: {
                float64: 20 up to 7.4e+08}}
    reference:
      cpu:
        faults:
          cdist-Faad900:
            severity: api
            title: cdist does not run in complex64 or complex128
            findings: [dtype in dtypes/typical]
    scipy:
      cpu:
        faults:
          cdist-F9a06b9:
            severity: wrong
            title: float32 cdist gives inf for 19.97 with p=256.0 at x=0.03, y=20
            findings: [special-value in no-overflow/high-order]
          cdist-Fabca8d:
            severity: edge
            title: float64 cdist overflows to inf once an argument passes 1.1e155
            findings: [special-value in no-overflow/extreme]
        findings:
          special-value in no-overflow/extreme:
            seen: {eager: {float64: 20}}
          special-value in no-overflow/high-order:
            seen: {eager: {float32 float64: 14}}
    torch:
      cpu:
        faults:
          cdist-F2a0461:
            severity: wrong
            title: float32 cdist gives 0 for 8.011e-5
            findings: [accuracy in close-by-product/close-by-product, special-value in close-by-product/close-by-product]
          cdist-F90d140:
            severity: edge
            title: float32 cdist overflows to inf with p=32.0 once an argument passes 16
            findings: [accuracy in no-overflow/extreme, special-value in no-overflow/extreme, special-value
                in no-overflow/high-order]
        findings:
          accuracy in close-by-product/close-by-product:
            seen: {eager: {float32: 3 up to 2.1e+09, float64: 2 up to 1.2e+11}}
          special-value in close-by-product/close-by-product:
            seen: {eager: {float32: 1, float64: 2}}
          accuracy in no-overflow/extreme:
            seen: {eager: {float32: 1 up to 33}}
          special-value in no-overflow/extreme:
            seen: {eager: {float32: 23, float64: 20}}
          special-value in no-overflow/high-order:
            seen: {eager: {float32: 35, float64: 14}}
