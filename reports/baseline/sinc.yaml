# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sinc:
    jax:
      cpu:
        faults:
          sinc-F12b14d:
            severity: edge
            title: float64 sinc gives NaN for 0 when the input holds an infinity
            findings: [special-value in infinity/infinite]
          sinc-F58c93a:
            severity: edge
            title: float16 sinc gives NaN on inputs above 2.6 in size
            findings: [accuracy in large-x/huge, special-value in large-x/huge, accuracy in large-x/large,
              accuracy in large-x-tails/huge, special-value in large-x-tails/huge, accuracy in large-x-tails/large,
              accuracy in values/moderate, accuracy in values/roots]
          sinc-F64ce9a:
            severity: wrong
            title: the gradient of float32 sinc by x gives 1.363e-3 for 3.29e-4 on inputs below 0.067
              in size
            findings: [gradient in gradient/moderate, gradient in gradient/small, gradient in gradient/special]
        findings:
          gradient in gradient/moderate:
            seen: {eager jit: {float32: 7 up to 1200, float64: 6 up to 1500}}
          gradient in gradient/small:
            seen: {eager jit: {float32: 232 up to 6.9e+12, float64: 246 up to 8e+30}}
          gradient in gradient/special:
            seen: {eager jit: {float32 float64: 7}}
          special-value in infinity/infinite:
            seen: {eager jit: {float16 float32 float64: 35}}
          accuracy in large-x/huge:
            seen: {eager jit: {float16: 123 up to 4500}}
          special-value in large-x/huge:
            seen: {eager jit: {float16: 131, float32: 105, float64: 99}}
          accuracy in large-x/large:
            seen: {eager jit: {float16: 337 up to 2100}}
          accuracy in large-x-tails/huge:
            seen: {eager jit: {float32: 108 up to 8.4e+29, float64: 125 up to 1e+300}}
          special-value in large-x-tails/huge:
            seen: {eager jit: {float32: 105, float64: 99}}
          accuracy in large-x-tails/large:
            seen: {eager jit: {float32: 12 up to 4.5e+30, float64: 4 up to 1e+300}}
          accuracy in values/moderate:
            seen: {eager jit: {float16: 110 up to 14}}
          accuracy in values/roots:
            seen: {eager jit: {float16: 22 up to 3.8}}
    paddle:
      cpu:
        faults:
          sinc-F10b7e0:
            severity: wrong
            title: float32 sinc gives 1 in place of NaN when the input holds a NaN
            findings: [special-value in special-values/special]
          sinc-F1182c2:
            severity: imprecise
            title: float32 sinc gives 3.815e-8 for 0 on inputs of size 7.8e4 to 5.4e6
            findings: [accuracy in large-x-tails/large, value in large-x-tails/large]
          sinc-F4b1345:
            severity: wrong
            title: the gradient of float32 sinc by x gives 0 for 3.29e-4 on inputs below 0.083 in size
            findings: [gradient in gradient/moderate, gradient in gradient/small, gradient in gradient/special]
          sinc-F537bbf:
            severity: api
            title: sinc does not run in float16
            findings: [dtype in dtypes/typical]
          sinc-F643e66:
            severity: edge
            title: float64 sinc gives 1 for 0 when the input holds an infinity
            findings: [accuracy in infinity/infinite]
          sinc-F77cf4f:
            severity: wrong
            title: float64 sinc gives -2.783e-8 for 0 in a graph
            findings: [gradient in gradient/moderate, gradient in gradient/special, gradient in gradient/typical,
              accuracy in large-x/large, value in special-values/special, accuracy in values/moderate,
              accuracy in values/roots, accuracy in values/small, accuracy in values/typical]
          sinc-Fc2c365:
            severity: edge
            title: float32 sinc gives 1 for 0 on inputs above 1.1e38
            findings: [accuracy in large-x/huge, accuracy in large-x-tails/huge]
          sinc-Ffe513b:
            severity: wrong
            title: the second derivative of complex64 sinc along x gives -1.464-2.243j for 0.5071+2.356j
              at x=0.7-0.3j
            findings: [gradient in second-derivative/typical]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {float16: 1}}
          gradient in gradient/moderate:
            seen: {dynamic: {float32: 7 up to 1700, float64: 6 up to 480}, static to_static: {float32: 7
                  up to 1700, float64: 256 up to 2.5e+09}}
          gradient in gradient/small:
            seen: {dynamic: {float32: 238 up to 4.3e+11, float64: 246 up to 2.2e+16}, static to_static: {
                float32: 238 up to 4.3e+11, float64: 256 up to 2e+16}}
          gradient in gradient/special:
            seen: {dynamic: {float32 float64: 7}, static to_static: {float32: 7, float64: 14 up to 1.3e+08}}
          gradient in gradient/typical:
            seen: {static to_static: {float64: 35 up to 2.4e+08}}
          accuracy in infinity/infinite:
            seen: {dynamic static to_static: {float32: 35 up to 7.1e+44, float64: 35 up to 1e+300}}
          accuracy in large-x/huge:
            seen: {dynamic static to_static: {float32: 105 up to 7.1e+44, float64: 99 up to 1e+300}}
          accuracy in large-x/large:
            seen: {static to_static: {float64: 482 up to 1.2e+16}}
          accuracy in large-x-tails/huge:
            seen: {dynamic static to_static: {float32: 256 up to 1.4e+45, float64: 256 up to 1e+300}}
          accuracy in large-x-tails/large:
            seen: {dynamic: {float32: 12 up to 7.6e+37, float64: 4 up to 1e+300}, static to_static: {
                float32: 12 up to 7.6e+37, float64: 142 up to 1e+300}}
          value in large-x-tails/large:
            seen: {static to_static: {float64: 30}}
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 70 up to 5.4e+15, complex64: 70 up to 9.3e+06}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 7}}
          value in special-values/special:
            seen: {static to_static: {float64: 7}}
          accuracy in values/moderate:
            seen: {static to_static: {float64: 512 up to 2.9e+09}}
          accuracy in values/roots:
            seen: {static to_static: {float64: 246 up to 5.5e+20}}
          accuracy in values/small:
            seen: {static to_static: {float64: 57 up to 4.3e+07}}
          accuracy in values/typical:
            seen: {static to_static: {float64: 35 up to 4.8e+08}}
    reference:
      cpu:
        faults:
          sinc-F9c5c48:
            severity: api
            title: sinc does not run in complex64 or complex128
            findings: [dtype in dtypes/typical]
    scipy:
      cpu:
        faults:
          sinc-Fc985c0:
            severity: edge
            title: float64 sinc gives NaN for 0 when the input holds an infinity
            findings: [special-value in infinity/infinite]
          sinc-Fef4993:
            severity: edge
            title: float16 sinc gives NaN on inputs above 2.6 in size
            findings: [accuracy in large-x/huge, special-value in large-x/huge, accuracy in large-x/large,
              accuracy in large-x-tails/huge, special-value in large-x-tails/huge, accuracy in large-x-tails/large,
              accuracy in values/moderate, accuracy in values/roots]
        findings:
          special-value in infinity/infinite:
            seen: {eager: {float16 float32 float64: 35}}
          accuracy in large-x/huge:
            seen: {eager: {float16: 123 up to 4500}}
          special-value in large-x/huge:
            seen: {eager: {float16: 131, float32: 105, float64: 99}}
          accuracy in large-x/large:
            seen: {eager: {float16: 337 up to 2100}}
          accuracy in large-x-tails/huge:
            seen: {eager: {float32: 151 up to 1.4e+37, float64: 157 up to 1e+300}}
          special-value in large-x-tails/huge:
            seen: {eager: {float32: 105, float64: 99}}
          accuracy in large-x-tails/large:
            seen: {eager: {float32: 12 up to 7.6e+37, float64: 4 up to 1e+300}}
          accuracy in values/moderate:
            seen: {eager: {float16: 110 up to 14}}
          accuracy in values/roots:
            seen: {eager: {float16: 22 up to 3.8}}
    tensorflow:
      cpu:
        faults:
          sinc-F4c13de:
            severity: wrong
            title: the gradient of float32 sinc by x gives 7.67e-4 for 3.29e-4 on inputs below 0.081 in
              size
            findings: [gradient in gradient/moderate, gradient in gradient/small, gradient in gradient/special,
              gradient in structure-gradient/large, gradient in structure-gradient/small]
          sinc-Fcecb97:
            severity: edge
            title: float64 sinc gives NaN for 0 when the input holds an infinity
            findings: [special-value in infinity/infinite]
          sinc-Ff3e335:
            severity: edge
            title: float16 sinc gives NaN on inputs above 2.6 in size
            findings: [accuracy in large-x/huge, special-value in large-x/huge, accuracy in large-x/large,
              accuracy in large-x-tails/huge, special-value in large-x-tails/huge, accuracy in large-x-tails/large,
              accuracy in values/moderate, accuracy in values/roots]
        findings:
          gradient in gradient/moderate:
            seen: {eager tf.function: {float32: 8 up to 1700, float64: 6 up to 480}}
          gradient in gradient/small:
            seen: {eager tf.function: {float32: 236 up to 1.7e+07, float64: 245 up to 2e+16}}
          gradient in gradient/special:
            seen: {eager tf.function: {float32 float64: 21}}
          special-value in infinity/infinite:
            seen: {eager tf.function: {float16 float32 float64: 35}}
          accuracy in large-x/huge:
            seen: {eager tf.function: {float16: 123 up to 4500}}
          special-value in large-x/huge:
            seen: {eager tf.function: {float16: 131, float32: 105, float64: 99}}
          accuracy in large-x/large:
            seen: {eager tf.function: {float16: 337 up to 2100}}
          accuracy in large-x-tails/huge:
            seen: {eager tf.function: {float32: 108 up to 8.4e+29, float64: 125 up to 1e+300}}
          special-value in large-x-tails/huge:
            seen: {eager tf.function: {float32: 105, float64: 99}}
          accuracy in large-x-tails/large:
            seen: {eager tf.function: {float32: 12 up to 4.5e+30, float64: 4 up to 1e+300}}
          gradient in structure-gradient/large:
            seen: {eager: {float32: 42329 up to 52, float64: 9418}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 18, float64: 87 up to 75}, tf.function: {float64: 1}}
          accuracy in values/moderate:
            seen: {eager tf.function: {float16: 110 up to 14}}
          accuracy in values/roots:
            seen: {eager tf.function: {float16: 22 up to 3.8}}
    torch:
      cpu:
        faults:
          sinc-F190db6:
            severity: wrong
            title: the gradient of float32 sinc by x gives 9.264e-4 for 3.29e-4 on inputs below 0.12 in
              size
            findings: [gradient in gradient/moderate, gradient in gradient/small, gradient in gradient/special]
          sinc-Faf0ba7:
            severity: edge
            title: float32 sinc gives NaN on inputs above 1.1e38
            findings: [special-value in large-x/huge, special-value in large-x-tails/huge]
          sinc-Fd4501f:
            severity: edge
            title: float64 sinc gives NaN for 0 when the input holds an infinity
            findings: [special-value in infinity/infinite]
          sinc-Fda5022:
            severity: imprecise
            title: float32 sinc gives 3.815e-8 for 0 on inputs of size 7.8e4 to 5.4e6
            findings: [accuracy in large-x-tails/huge, accuracy in large-x-tails/large]
        findings:
          gradient in gradient/moderate:
            seen: {eager: {float32: 7 up to 370, float64: 7 up to 220}}
          gradient in gradient/small:
            seen: {eager: {float32: 237 up to 3.4e+07, float64: 246 up to 1.1e+16}}
          gradient in gradient/special:
            seen: {eager: {float32 float64: 7}}
          special-value in infinity/infinite:
            seen: {eager: {float16 float32 float64: 35}}
          special-value in large-x/huge:
            seen: {eager: {float32: 105, float64: 99}}
          accuracy in large-x-tails/huge:
            seen: {eager: {float32: 151 up to 1.4e+37, float64: 157 up to 1e+300}}
          special-value in large-x-tails/huge:
            seen: {eager: {float32: 105, float64: 99}}
          accuracy in large-x-tails/large:
            seen: {eager: {float32: 12 up to 7.6e+37, float64: 4 up to 1e+300}}
