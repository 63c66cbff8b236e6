# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  binary_cross_entropy_with_logits:
    paddle:
      cpu:
        faults:
          binary_cross_entropy_with_logits-F5cdefb:
            severity: edge
            title: float32 binary_cross_entropy_with_logits overflows to inf once an argument passes 9.2e37
            findings: [special-value in range-ends/scaled]
          binary_cross_entropy_with_logits-Fb3f0c2:
            severity: wrong
            title: the gradient of float32 binary_cross_entropy_with_logits by logit gives -0.5 for 0.5
              at logit=0, label=0
            findings: [gradient in gradient/extreme, gradient in structure-gradient/large, gradient in
                structure-gradient/small]
        findings:
          gradient in gradient/extreme:
            seen: {dynamic: {float32: 2400 up to 570000, float64: 2400 up to 3e+14}, static to_static: {
                float32: 1200 up to 490000, float64: 1200 up to 2.6e+14}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 20739 up to 570000, float64: 35317 up to 3e+14}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 315 up to 570000, float64: 6 up to 2.6e+14}, static to_static: {
                float64: 212 up to 3e+14}}
    tensorflow:
      cpu:
        faults:
          binary_cross_entropy_with_logits-F2eee6c:
            severity: wrong
            title: float16 binary_cross_entropy_with_logits gives NaN for 1.062 (65,536 elements)
            findings: [special-value in long/long, accuracy in structure/small, accuracy in values/extreme,
              accuracy in values/spread]
          binary_cross_entropy_with_logits-F7652f4:
            severity: edge
            title: float32 binary_cross_entropy_with_logits overflows to inf once an argument passes 9.2e37
            findings: [gradient in gradient/extreme, special-value in range-ends/scaled]
          binary_cross_entropy_with_logits-Fcf8829:
            severity: imprecise
            title: the gradient of bfloat16 binary_cross_entropy_with_logits by logit is wrong by 0.58%
            findings: [gradient in gradient/soft, gradient in gradient/spread, gradient in gradient/typical]
        findings:
          gradient in gradient/extreme:
            seen: {eager: {bfloat16: 1 up to 4.1}, tf.function: {bfloat16: 6 up to 15}}
          gradient in gradient/soft:
            seen: {eager: {bfloat16: 221 up to 29}, tf.function: {bfloat16: 272 up to 27}}
          gradient in gradient/spread:
            seen: {eager: {bfloat16: 136 up to 2200}, tf.function: {bfloat16: 174 up to 2200}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 83 up to 14}, tf.function: {bfloat16: 243 up to 18}}
          special-value in long/long:
            seen: {eager: {float16: 1}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in structure/small:
            seen: {eager: {bfloat16: 1 up to 240, float16: 3 up to 12}}
          accuracy in values/extreme:
            seen: {eager tf.function: {float16: 1 up to 14}}
          accuracy in values/spread:
            seen: {eager tf.function: {float16: 1 up to 51}}
    torch:
      cpu:
        faults:
          binary_cross_entropy_with_logits-F6b6219:
            severity: imprecise
            title: float16 binary_cross_entropy_with_logits is wrong by 58% at logit=-6, label=0
            findings: [gradient in gradient/soft, gradient in gradient/weighted, accuracy in nan/with-nan,
              accuracy in values/extreme, accuracy in values/soft, accuracy in values/spread, accuracy
                in values/typical, accuracy in weights/weighted]
          binary_cross_entropy_with_logits-F9067d5:
            severity: imprecise
            title: the gradient of float16 binary_cross_entropy_with_logits by logit is wrong by 2.2%
              at logit=4.64, label=1
            findings: [gradient in gradient/extreme, gradient in gradient/soft, gradient in gradient/spread,
              gradient in gradient/typical, gradient in gradient/weighted]
          binary_cross_entropy_with_logits-Fcb04be:
            severity: imprecise
            title: the second derivative of float32 binary_cross_entropy_with_logits along logit keeps
              only 4 correct digits of 7 at logit=6, label=1
            findings: [gradient in second-derivative/typical]
          binary_cross_entropy_with_logits-Feb7577:
            severity: edge
            title: float32 binary_cross_entropy_with_logits overflows to inf once an argument passes 9.2e37
            findings: [special-value in range-ends/scaled]
        findings:
          gradient in gradient/extreme:
            seen: {eager: {bfloat16: 6 up to 31, float16: 22 up to 6.7}}
          gradient in gradient/soft:
            seen: {eager: {bfloat16: 183 up to 31, float16: 37 up to 5.1}}
          gradient in gradient/spread:
            seen: {eager: {bfloat16: 142 up to 1700, float16: 35 up to 6.2}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 227 up to 12, float16: 54 up to 3.7}}
          gradient in gradient/weighted:
            seen: {eager: {bfloat16: 579 up to 60, float16: 274 up to 20}}
          accuracy in nan/with-nan:
            seen: {eager: {bfloat16: 427 up to 6100, float16: 299 up to 14}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          gradient in second-derivative/typical:
            seen: {eager: {float32: 58 up to 21, float64: 52 up to 16}}
          accuracy in values/extreme:
            seen: {eager: {bfloat16: 20 up to 1800, float16: 135 up to 29}}
          accuracy in values/soft:
            seen: {eager: {bfloat16: 949 up to 21000, float16: 686 up to 56}}
          accuracy in values/spread:
            seen: {eager: {bfloat16: 555 up to 29000, float16: 367 up to 460}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 497 up to 11000, float16: 434 up to 30}}
          accuracy in weights/weighted:
            seen: {eager: {bfloat16: 1122 up to 13000, float16: 987 up to 260}}
