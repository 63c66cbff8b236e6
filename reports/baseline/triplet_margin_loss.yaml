# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  triplet_margin_loss:
    paddle:
      cpu:
        faults:
          triplet_margin_loss-F5620f6:
            severity: edge
            title: float32 triplet_margin_loss gives 3.403e38 for inf when the input holds an infinity
              (also in layer)
            findings: [special-value in layer.special-values/infinite, special-value in special-values/infinite]
          triplet_margin_loss-F63df4f:
            severity: wrong
            title: the gradient of float32 triplet_margin_loss by input gives 1 for 0 with p=inf (also
              in layer)
            findings: [gradient in layer.structure-gradient/large, gradient in structure-gradient/large]
          triplet_margin_loss-F6ff4a0:
            severity: edge
            title: float32 triplet_margin_loss gives NaN once an argument passes 1.9e19
            findings: [special-value in range-ends/scaled]
          triplet_margin_loss-F87332d:
            severity: imprecise
            title: the gradient of float64 triplet_margin_loss by positive keeps only 14 correct digits
              of 16 in a graph (also in layer)
            findings: [gradient in gradient/typical, gradient in layer.gradient/typical]
          triplet_margin_loss-Fccf97d:
            severity: wrong
            title: float64 triplet_margin_loss keeps only 7 correct digits of 16 with margin=5 and p=3
              (also in layer)
            findings: [accuracy in layer.structure/large, accuracy in layer.structure/small, gradient
                in layer.structure-gradient/large, gradient in layer.structure-gradient/small, accuracy
                in structure/large, accuracy in structure/small, gradient in structure-gradient/large,
              gradient in structure-gradient/small]
        findings:
          gradient in gradient/typical:
            seen: {static to_static: {float64: 35 up to 16}}
          gradient in layer.gradient/typical:
            seen: {static to_static: {float64: 35 up to 16}}
          special-value in layer.special-values/infinite:
            seen: {dynamic: {float32: 1, float64: 4}, static to_static: {float32: 1}}
          accuracy in layer.structure/large:
            seen: {dynamic: {float64: 200 up to 1.5e+07}}
          accuracy in layer.structure/small:
            seen: {dynamic: {float64: 10 up to 1.6e+07}, static to_static: {float64: 122 up to 6.7e+06}}
          gradient in layer.structure-gradient/large:
            seen: {dynamic: {float32: 28 up to 3e+33, float64: 112976 up to 1.8e+07}}
          gradient in layer.structure-gradient/small:
            seen: {dynamic: {float64: 1380 up to 1e+08}, static to_static: {float64: 132 up to 1e+08}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          special-value in special-values/infinite:
            seen: {dynamic: {float32: 1, float64: 4}, static to_static: {float32: 1}}
          accuracy in structure/large:
            seen: {dynamic: {float64: 200 up to 1.5e+07}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 10 up to 1.6e+07}, static to_static: {float64: 122 up to 6.7e+06}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 28 up to 3e+33, float64: 112976 up to 1.8e+07}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 1380 up to 1e+08}, static to_static: {float64: 132 up to 1e+08}}
    torch:
      cpu:
        faults:
          triplet_margin_loss-F3fdee6:
            severity: edge
            title: uint8 triplet_margin_loss gives 256 for 2 (also in layer)
            findings: [accuracy in layer.unpromised-ways/integers, accuracy in unpromised-ways/integers]
          triplet_margin_loss-F739d11:
            severity: edge
            title: float32 triplet_margin_loss gives NaN once an argument passes 1.8e19
            findings: [special-value in range-ends/scaled]
        findings:
          accuracy in layer.unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 6.7e+06}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 6.7e+06}}
