# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  avg_pool2d:
    paddle:
      cpu:
        faults:
          avg_pool2d-F3baa4f:
            severity: wrong
            title: float32 avg_pool2d gives 2.009 for 0.9642 with divisor_override=3 (771 elements)
            findings: [accuracy in structure/large, accuracy in structure/small, gradient in structure-gradient/large,
              gradient in structure-gradient/small, accuracy in ways/option-pairs]
          avg_pool2d-F3e8afa:
            severity: wrong
            title: float32 avg_pool2d is wrong by 50% with exclusive=false
            findings: [accuracy in named-padding/same-counted]
          avg_pool2d-F5ca530:
            severity: imprecise
            title: float16 avg_pool2d keeps only 2 correct digits of 3
            findings: [accuracy in structure/large]
          avg_pool2d-Fa7b205:
            severity: wrong
            title: avg_pool2d returns shape (1, 1, 1, 4) where (1, 1, 1, 3) was promised with stride=2
              and ceil_mode=true
            findings: [shape in last-window/past-the-edge]
          avg_pool2d-Fc65011:
            severity: imprecise
            title: the gradient of float16 avg_pool2d by x keeps only 2 correct digits of 3
            findings: [gradient in gradient/ceiled, gradient in gradient/drawn-grad-out, gradient in gradient/padded,
              gradient in structure-gradient/small]
          avg_pool2d-Fce9274:
            severity: wrong
            title: the gradient of float64 avg_pool2d by x keeps only 7 correct digits of 16
            findings: [gradient in gradient/ceiled, gradient in gradient/named, gradient in gradient/padded,
              gradient in gradient/typical]
          avg_pool2d-Ff19edc:
            severity: edge
            title: float32 avg_pool2d overflows to inf on inputs above 7.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          gradient in gradient/ceiled:
            seen: {dynamic: {float16: 4 up to 1.5, float64: 800 up to 2.1e+07}}
          gradient in gradient/drawn-grad-out:
            seen: {dynamic: {float16: 2 up to 23}, static to_static: {float16: 1 up to 23}}
          gradient in gradient/named:
            seen: {dynamic: {float64: 918 up to 2.1e+07}}
          gradient in gradient/padded:
            seen: {dynamic: {float16: 148 up to 8.3, float64: 1253 up to 2.1e+07}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 545 up to 5.2e+06}}
          shape in last-window/past-the-edge:
            seen: {dynamic: {float16 float32 float64: 1}}
          accuracy in named-padding/same-counted:
            seen: {dynamic: {float32: 30 up to 490000, float64: 30 up to 2.6e+14}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in structure/large:
            seen: {dynamic: {float16: 214520 up to 71000, float32: 41934 up to 9.2e+06, float64: 66184
                  up to 1.8e+15}, static to_static: {float16: 173 up to 2.6}}
          accuracy in structure/small:
            seen: {dynamic: {float16: 91 up to 42000}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float16: 31020 up to 460000, float32: 8200 up to 3.1e+06, float64: 36729
                  up to 7.2e+16}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float16: 405 up to 130000, float32: 588 up to 1.5e+06}, static to_static: {
                float16: 24 up to 38, float32: 588 up to 1.5e+06}}
          accuracy in ways/option-pairs:
            seen: {dynamic: {float32: 1350 up to 510000}}
    tensorflow:
      cpu:
        faults:
          avg_pool2d-F311c34:
            severity: imprecise
            title: the gradient of bfloat16 avg_pool2d by x gives -4.349e-4 for 0
            findings: [gradient in gradient/typical]
          avg_pool2d-F422d8a:
            severity: wrong
            title: float16 avg_pool2d overflows to inf on inputs above 0.011 (1,024 elements)
            findings: [gradient in gradient/drawn-grad-out, accuracy in long/long, special-value in long/long,
              special-value in range-ends/scaled, accuracy in special-values/special, accuracy in values/typical,
              accuracy in values/wide]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager tf.function: {float16: 1 up to 23}}
          gradient in gradient/typical:
            seen: {eager tf.function: {bfloat16: 96 up to 1200}}
          accuracy in long/long:
            seen: {eager: {float16: 15 up to 44}}
          special-value in long/long:
            seen: {eager: {float16: 16}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in special-values/special:
            seen: {eager: {float16: 46 up to 13}, tf.function: {float16: 29 up to 13}}
          accuracy in values/typical:
            seen: {eager: {float16: 56 up to 6.5}, tf.function: {float16: 36 up to 6.5}}
          accuracy in values/wide:
            seen: {eager: {float16: 71 up to 310}, tf.function: {float16: 54 up to 310}}
    torch:
      cpu:
        faults:
          avg_pool2d-Fb808c3:
            severity: edge
            title: float32 avg_pool2d overflows to inf on inputs above 7.5e37
            findings: [special-value in range-ends/scaled]
          avg_pool2d-Fe2d476:
            severity: imprecise
            title: the gradient of bfloat16 avg_pool2d by x is wrong by 0.47%
            findings: [gradient in gradient/ceiled, gradient in gradient/drawn-grad-out, gradient in gradient/padded,
              gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in gradient/ceiled:
            seen: {eager: {bfloat16: 110 up to 2400, float16: 4 up to 1.5}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 2900, float16: 1 up to 22}}
          gradient in gradient/padded:
            seen: {eager: {bfloat16: 220 up to 3100, float16: 148 up to 8.3}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 21753 up to 7000, float16: 7423 up to 120}}
          gradient in structure-gradient/small:
            seen: {eager: {float16: 194 up to 35}}
