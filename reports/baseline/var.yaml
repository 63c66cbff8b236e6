# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  var:
    mlx:
      cpu:
        faults:
          var-F93120e:
            severity: wrong
            title: float16 var overflows to inf on inputs above 22
            findings: [gradient in gradient/heavy, gradient in gradient/offset, accuracy in long/columns,
              accuracy in long/long, special-value in long/millions, accuracy in offset/constant, special-value
                in offset/constant, accuracy in offset/offset, special-value in offset/offset, accuracy
                in special-values/special, accuracy in special-values/with-nan, accuracy in structure/large,
              accuracy in structure/small, accuracy in values/biased, accuracy in values/heavy, accuracy
                in values/wide]
          var-Fd71783:
            severity: imprecise
            title: the gradient of bfloat16 var by x is wrong by 1%
            findings: [gradient in gradient/typical]
        findings:
          gradient in gradient/heavy:
            seen: {eager: {bfloat16: 2 up to 1.1}}
          gradient in gradient/offset:
            seen: {eager: {bfloat16: 1 up to 1.1, float16: 1000}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 1 up to 1}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 12 up to 710}}
          accuracy in long/long:
            seen: {eager: {float16: 1 up to 1}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in offset/constant:
            seen: {eager: {bfloat16: 8 up to 140000, float16: 3 up to 870}}
          special-value in offset/constant:
            seen: {eager: {float16: 3}}
          accuracy in offset/offset:
            seen: {eager: {bfloat16: 39 up to 2300, float16: 31 up to 110}}
          special-value in offset/offset:
            seen: {eager: {float16: 5}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 4 up to 160, float16: 4 up to 4.6}}
          accuracy in special-values/with-nan:
            seen: {eager: {bfloat16: 2 up to 200}}
          accuracy in structure/large:
            seen: {eager: {bfloat16: 91 up to 400}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 297 up to 2900, float16: 58 up to 28}}
          accuracy in values/biased:
            seen: {eager: {bfloat16: 5 up to 420, float16: 2 up to 5.8}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 10 up to 970, float16: 8 up to 170}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 3 up to 190, float16: 3 up to 46}}
    paddle:
      cpu:
        faults:
          var-Fea2e58:
            severity: edge
            title: int64 var gives 2 for 0 on an input of size 1.7e7
            findings: [value in unpromised-ways/integers]
        findings:
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
    scipy:
      cpu:
        faults:
          var-F53c1e8:
            severity: wrong
            title: float16 var overflows to inf on inputs above 26
            findings: [accuracy in long/columns, accuracy in long/long, special-value in long/millions,
              accuracy in offset/constant, special-value in offset/constant, accuracy in offset/offset,
              special-value in offset/offset, accuracy in special-values/special, accuracy in strided/typical,
              accuracy in structure/small, accuracy in values/biased, accuracy in values/heavy, accuracy
                in values/wide]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 9 up to 74}}
          accuracy in long/long:
            seen: {eager: {float16: 1 up to 1}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in offset/constant:
            seen: {eager: {float16: 1 up to 1}}
          special-value in offset/constant:
            seen: {eager: {float16: 3}}
          accuracy in offset/offset:
            seen: {eager: {float16: 30 up to 110}}
          special-value in offset/offset:
            seen: {eager: {float16: 5}}
          accuracy in special-values/special:
            seen: {eager: {float16: 4 up to 4.6}}
          accuracy in strided/typical:
            seen: {eager: {float16: 1 up to 60}}
          accuracy in structure/small:
            seen: {eager: {float16: 63 up to 21}}
          accuracy in values/biased:
            seen: {eager: {float16: 2 up to 3.3}}
          accuracy in values/heavy:
            seen: {eager: {float16: 8 up to 170}}
          accuracy in values/wide:
            seen: {eager: {float16: 3 up to 46}}
    tensorflow:
      cpu:
        faults:
          var-F185ec2:
            severity: edge
            title: int8 var gives -2 for 2.562
            findings: [value in unpromised-ways/integers]
          var-Fed9acd:
            severity: wrong
            title: float16 var overflows to inf on inputs above 18
            findings: [gradient in gradient/heavy, gradient in gradient/offset, accuracy in long/columns,
              accuracy in long/long, special-value in long/millions, accuracy in offset/constant, special-value
                in offset/constant, accuracy in offset/offset, special-value in offset/offset, accuracy
                in special-values/special, accuracy in special-values/with-nan, accuracy in structure/large,
              accuracy in structure/small, accuracy in values/biased, accuracy in values/heavy, accuracy
                in values/typical, accuracy in values/wide]
        findings:
          gradient in gradient/heavy:
            seen: {eager tf.function: {bfloat16: 2 up to 1.1}}
          gradient in gradient/offset:
            seen: {eager: {bfloat16: 1 up to 1.1, float16: 1000}, tf.function: {float16: 1000}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 12 up to 730, float16: 9 up to 65}}
          accuracy in long/long:
            seen: {eager: {float16: 3 up to 7.3}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in offset/constant:
            seen: {eager tf.function: {bfloat16: 5 up to 3.9, float16: 3 up to 29}}
          special-value in offset/constant:
            seen: {eager tf.function: {float16: 3}}
          accuracy in offset/offset:
            seen: {eager: {bfloat16: 40 up to 1400, float16: 32 up to 240}, tf.function: {bfloat16: 8
                  up to 51, float16: 1 up to 1.8}}
          special-value in offset/offset:
            seen: {eager tf.function: {float16: 5}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 4 up to 160, float16: 4 up to 5.1}, tf.function: {bfloat16: 7 up
                  to 610, float16: 6 up to 3.1}}
          accuracy in special-values/with-nan:
            seen: {eager: {bfloat16: 2 up to 200}, tf.function: {float16: 2 up to 3.3}}
          accuracy in structure/large:
            seen: {eager: {bfloat16: 37 up to 250}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 282 up to 2900, float16: 65 up to 21}, tf.function: {bfloat16: 1
                  up to 44}}
          value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
          accuracy in values/biased:
            seen: {eager: {bfloat16: 1 up to 5.9, float16: 3 up to 6}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 10 up to 970, float16: 11 up to 240}, tf.function: {bfloat16: 13
                  up to 2000, float16: 11 up to 240}}
          accuracy in values/typical:
            seen: {eager: {float16: 1 up to 4.8}, tf.function: {bfloat16: 9 up to 520, float16: 4 up to
                  4.2}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 4 up to 320, float16: 3 up to 41}, tf.function: {bfloat16: 4 up to
                  490, float16: 3 up to 15}}
    torch:
      cpu:
        faults:
          var-Fcbae7a:
            severity: wrong
            title: the gradient of float16 var by x is wrong by 11%
            findings: [gradient in gradient/columns, gradient in gradient/heavy, gradient in gradient/offset,
              gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 3 up to 1.5, float16: 2 up to 1.1}}
          gradient in gradient/heavy:
            seen: {eager: {bfloat16: 2 up to 1.1}}
          gradient in gradient/offset:
            seen: {eager: {bfloat16: 2594 up to 110, float16: 2676 up to 130}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 43 up to 3.3, float16: 75 up to 4.6}}
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 32 up to 41, float16: 24 up to 9.4}}
