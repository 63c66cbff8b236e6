# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  pow:
    jax:
      cpu:
        faults:
          pow-F05e61f:
            severity: edge
            title: the gradient of float64 pow by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in gradient/whole-range]
          pow-F522ac0:
            severity: wrong
            title: the gradient of float32 pow by x gives NaN for 0 at x=0, y=0
            findings: [gradient in half-gradient/whole-powers, gradient in structure-gradient/large, gradient
                in structure-gradient/small]
          pow-F8da4c6:
            severity: wrong
            title: float16 pow underflows to 0 with a Python number for a tensor on inputs of size 4.9
              to 10
            findings: [accuracy in python-numbers/any, special-value in python-numbers/any]
          pow-Fb5e6e7:
            severity: imprecise
            title: the gradient of float16 pow by x is wrong by 6.2% at x=3.25, y=-11.3
            findings: [gradient in half-gradient/moderate, gradient in half-gradient/whole-range]
          pow-Fdb57d4:
            severity: imprecise
            title: complex64 pow keeps only 6 correct digits of 7 at x=1-0.0267j, y=9+0j
            findings: [accuracy in structure/small, accuracy in values/whole-powers]
          pow-Ffb2198:
            severity: edge
            title: the gradient of bfloat16 pow by x gives inf for -inf once an argument passes 3.9e23
            findings: [gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient
                in half-gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {eager: {float32: 1, float64: 4}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 2 up to 45}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 5 up to 15, float16: 4 up to 9.6}}
          gradient in half-gradient/whole-powers:
            seen: {eager: {float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 5 up to 75, float16: 3 up to 7.2}}
          accuracy in python-numbers/any:
            seen: {eager: {float16: 5 up to 2.2}}
          special-value in python-numbers/any:
            seen: {eager: {float16: 8}}
          accuracy in structure/small:
            seen: {eager jit: {complex128: 1 up to 16}}
          gradient in structure-gradient/large:
            seen: {eager jit: {float64: 67}}
          gradient in structure-gradient/small:
            seen: {eager jit: {float32: 1}}
          accuracy in values/whole-powers:
            seen: {eager jit: {complex64: 1 up to 9.9}}
    mlx:
      cpu:
        faults:
          pow-F0732ae:
            severity: wrong
            title: the gradient of float32 pow by x gives NaN for 0 at x=0, y=0
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/whole-powers,
              gradient in structure-gradient/large, gradient in structure-gradient/small]
          pow-Fc5b43d:
            severity: edge
            title: the gradient of float64 pow by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in structure-gradient/large]
          pow-Fdbac15:
            severity: imprecise
            title: the gradient of float16 pow by x is wrong by 6.2% at x=3.25, y=-11.3
            findings: [gradient in half-gradient/moderate, gradient in half-gradient/whole-range]
          pow-Ff84381:
            severity: wrong
            title: the gradient of float16 pow by x is wrong by 6.1% at x=3.25, y=-11.3
            findings: [gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient
                in half-gradient/whole-range]
        findings:
          gradient in gradient/whole-range:
            seen: {eager: {float32: 1}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 2 up to 45, float16: 3 up to 7.3}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 5 up to 15, float16: 4 up to 9.6}}
          gradient in half-gradient/whole-powers:
            seen: {eager: {float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 5 up to 75, float16: 3 up to 7.2}}
          gradient in structure-gradient/large:
            seen: {eager: {float32: 6564, float64: 14214}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 186, float64: 47}}
    paddle:
      cpu:
        faults:
          pow-F01334a:
            severity: wrong
            title: the gradient of complex128 pow by x gives NaN+NaNj for 1+1.147e-136j at x=0+0j, y=1+0j
            findings: [gradient in structure-gradient/large]
          pow-F538ef8:
            severity: edge
            title: the gradient of float32 pow by x gives -inf for -2.722e38 at x=1.5e-26, y=-0.5
            findings: [gradient in gradient/whole-range]
          pow-F6d36d3:
            severity: edge
            title: int64 pow gives 150094635296999136 for 150094635296999121 at x=9, y=18
            findings: [value in values/whole-powers]
          pow-Fab718a:
            severity: wrong
            title: the gradient of complex64 pow by x gives 0.8371-3.958j for -0.8371+3.958j at x=2+0.06j,
              y=2-0.2j
            findings: [gradient in every-gradient/typical]
          pow-Fc4ddc8:
            severity: wrong
            title: pow hangs
            findings: [hang in python-numbers/any]
          pow-Ffbcfeb:
            severity: edge
            title: the gradient of float32 pow by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in gradient/whole-range, gradient in structure-gradient/large, gradient
                in structure-gradient/small]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 70 up to 1.1e+16, complex64: 70 up to 2.1e+07}}
          gradient in gradient/whole-range:
            seen: {dynamic: {float32: 1, float64: 4}}
          hang in python-numbers/any:
            seen: {dynamic: {int32 int64: 1}}
          gradient in structure-gradient/large:
            seen: {dynamic: {complex128: 74, float32: 2150, float64: 1547}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 21, float64: 22}}
          value in values/whole-powers:
            seen: {dynamic static to_static: {int64: 1}}
    tensorflow:
      cpu:
        faults:
          pow-F449959:
            severity: imprecise
            title: float64 pow keeps only 14 correct digits of 16 on an input of size 1.3e11 from 4 elements
              on
            findings: [accuracy in values/near-one]
          pow-F75e873:
            severity: edge
            title: the gradient of float64 pow by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in structure-gradient/large]
          pow-F9de986:
            severity: edge
            title: the gradient of bfloat16 pow by x gives inf for -inf once an argument passes 3.9e23
            findings: [gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient
                in half-gradient/whole-range]
          pow-Fd753a7:
            severity: wrong
            title: the gradient of float32 pow by x gives NaN for 0 at x=0, y=0
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/moderate, gradient
                in half-gradient/whole-powers, gradient in half-gradient/whole-range, gradient in structure-gradient/large,
              gradient in structure-gradient/small]
        findings:
          gradient in gradient/whole-range:
            seen: {eager: {float32: 1}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 2 up to 46, float16: 4 up to 7}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 5 up to 15, float16: 2 up to 8.6}}
          gradient in half-gradient/whole-powers:
            seen: {eager: {float16: 1}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 5 up to 75, float16: 3 up to 7.2}}
          gradient in structure-gradient/large:
            seen: {eager: {complex128: 74, float32: 6564, float64: 14214}, tf.function: {float64: 67}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 188, float64: 47}, tf.function: {float32: 1}}
          accuracy in values/near-one:
            seen: {eager tf.function: {float64: 6 up to 250}}
    torch:
      cpu:
        faults:
          pow-F4300b1:
            severity: wrong
            title: the gradient of float16 pow by x is wrong by 6.1% at x=3.25, y=-11.3
            findings: [gradient in gradient/whole-range, gradient in half-gradient/drawn-grad-out, gradient
                in half-gradient/whole-range]
          pow-F53cd90:
            severity: imprecise
            title: the gradient of float16 pow by x is wrong by 6.2% at x=3.25, y=-11.3
            findings: [gradient in half-gradient/moderate, gradient in half-gradient/whole-range]
          pow-Fe09937:
            severity: wrong
            title: the gradient of complex128 pow by x gives NaN+NaNj for 1+1.147e-136j at x=0+0j, y=1+0j
            findings: [gradient in structure-gradient/large]
          pow-Fe88a90:
            severity: edge
            title: the gradient of float32 pow by x gives NaN for 0 when the input holds an infinity
            findings: [gradient in gradient/whole-range, gradient in structure-gradient/large, gradient
                in structure-gradient/small]
        findings:
          gradient in gradient/whole-range:
            seen: {eager: {float32: 1, float64: 4}}
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 2 up to 45, float16: 2 up to 7.3}}
          gradient in half-gradient/moderate:
            seen: {eager: {bfloat16: 5 up to 15, float16: 4 up to 9.6}}
          gradient in half-gradient/whole-range:
            seen: {eager: {bfloat16: 5 up to 75, float16: 3 up to 7.2}}
          gradient in structure-gradient/large:
            seen: {eager: {complex128: 74, float32: 2150, float64: 1547}}
          gradient in structure-gradient/small:
            seen: {eager: {float32: 21, float64: 22}}
