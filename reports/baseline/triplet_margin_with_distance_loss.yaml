# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  triplet_margin_with_distance_loss:
    paddle:
      cpu:
        faults:
          triplet_margin_with_distance_loss-F48eee8:
            severity: wrong
            title: float32 triplet_margin_with_distance_loss.layer is wrong by 68% with distance_function=@lopsided
              at input=-0, positive=-0.8, negative=0.3, margin=0.3
            findings: [accuracy in layer.structure/large, accuracy in layer.structure/small, gradient
                in layer.structure-gradient/large, gradient in layer.structure-gradient/small, accuracy
                in layer.ways/option-pairs, gradient in layer.ways-gradient/option-pairs]
          triplet_margin_with_distance_loss-F4bd000:
            severity: edge
            title: float32 triplet_margin_with_distance_loss gives 3.403e38 for inf when the input holds
              an infinity (also in layer)
            findings: [special-value in layer.special-values/infinite, special-value in special-values/infinite]
          triplet_margin_with_distance_loss-F8bd2fb:
            severity: imprecise
            title: the gradient of float64 triplet_margin_with_distance_loss by positive keeps only 13
              correct digits of 16 in a graph (also in layer)
            findings: [gradient in gradient/typical, gradient in layer.gradient/typical]
          triplet_margin_with_distance_loss-Fd54d49:
            severity: edge
            title: float32 triplet_margin_with_distance_loss gives NaN for 1 at input=3e19, positive=1e-20,
              negative=3e-18
            findings: [special-value in range-ends/scaled]
        findings:
          gradient in gradient/typical:
            seen: {static to_static: {float64: 38 up to 67}}
          gradient in layer.gradient/typical:
            seen: {static to_static: {float64: 38 up to 67}}
          special-value in layer.special-values/infinite:
            seen: {static to_static: {float32: 2}}
          accuracy in layer.structure/large:
            seen: {dynamic: {float32: 171 up to 3.4e+38, float64: 21795 up to 1e+300}}
          accuracy in layer.structure/small:
            seen: {dynamic: {float32: 2 up to 140000, float64: 2 up to 7.5e+13}, static to_static: {float32: 1
                  up to 85000}}
          gradient in layer.structure-gradient/large:
            seen: {dynamic: {float32: 77712 up to 1.4e+41, float64: 130339 up to 1e+300}}
          gradient in layer.structure-gradient/small:
            seen: {dynamic: {float32: 909 up to 1.6e+38, float64: 1211 up to 1e+300}, static to_static: {
                float32: 684 up to 1.6e+38, float64: 27 up to 1e+300}}
          accuracy in layer.ways/option-pairs:
            seen: {dynamic: {float32: 1275 up to 1e+38}}
          gradient in layer.ways-gradient/option-pairs:
            seen: {dynamic: {float32: 82258 up to 5.8e+36}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          special-value in special-values/infinite:
            seen: {static to_static: {float32: 2}}
    torch:
      cpu:
        faults:
          triplet_margin_with_distance_loss-F041260:
            severity: edge
            title: uint8 triplet_margin_with_distance_loss gives 256 for 2 (also in layer)
            findings: [accuracy in layer.unpromised-ways/integers, accuracy in unpromised-ways/integers]
          triplet_margin_with_distance_loss-Feb51c8:
            severity: edge
            title: float32 triplet_margin_with_distance_loss gives NaN once an argument passes 1.7e19
            findings: [special-value in range-ends/scaled]
        findings:
          accuracy in layer.unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 2.9e+06}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 2.9e+06}}
