# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  dice_loss:
    paddle:
      cpu:
        faults:
          dice_loss-F367c86:
            severity: imprecise
            title: float64 dice_loss keeps only 14 correct digits of 16 in a graph
            findings: [gradient in gradient/typical, accuracy in values/typical]
          dice_loss-Fc27eee:
            severity: edge
            title: float32 dice_loss gives 1 for 0.5 once an argument passes 1.7e38
            findings: [accuracy in range-ends/scaled]
        findings:
          gradient in gradient/typical:
            seen: {static to_static: {float64: 35 up to 19}}
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 180000}}
          accuracy in values/typical:
            seen: {static to_static: {float64: 1 up to 4.1}}
