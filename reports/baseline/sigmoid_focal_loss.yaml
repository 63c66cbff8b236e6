# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sigmoid_focal_loss:
    paddle:
      cpu:
        faults:
          sigmoid_focal_loss-F609e51:
            severity: wrong
            title: the forward-mode derivative of sigmoid_focal_loss along normalizer crashes
            findings: [crash in forward-mode/typical]
          sigmoid_focal_loss-F675955:
            severity: wrong
            title: the gradient of float64 sigmoid_focal_loss by logit keeps only 7 correct digits of
              16 in a graph
            findings: [gradient in structure-gradient/small]
          sigmoid_focal_loss-Ff670d7:
            severity: wrong
            title: the gradient of float32 sigmoid_focal_loss by label is wrong by 54% at logit=-1, label=0,
              normalizer=2
            findings: [gradient in every-gradient/typical]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {float32: 70 up to 69000, float64: 70 up to 3.7e+13}}
          crash in forward-mode/typical:
            seen: {dynamic: {float32 float64: 1}}
          gradient in structure-gradient/small:
            seen: {static to_static: {float64: 65 up to 8e+06}}
