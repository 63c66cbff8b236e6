# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  pairwise_distance:
    paddle:
      cpu:
        faults:
          pairwise_distance-F4fe0cf:
            severity: wrong
            title: float64 pairwise_distance keeps only 9 correct digits of 16 in a graph (also in layer)
            findings: [gradient in gradient/typical, gradient in layer.gradient/typical, accuracy in layer.structure/small,
              accuracy in structure/small]
          pairwise_distance-F97548a:
            severity: edge
            title: float32 pairwise_distance overflows to inf once an argument passes 1.9e19
            findings: [special-value in range-ends/scaled]
          pairwise_distance-Feb103e:
            severity: wrong
            title: float64 pairwise_distance keeps only 8 correct digits of 16 with p=1.1 (also in layer)
            findings: [gradient in gradient/powers, gradient in gradient/scaled, gradient in layer.gradient/powers,
              gradient in layer.gradient/scaled, accuracy in layer.structure/small, gradient in layer.structure-gradient/large,
              gradient in layer.structure-gradient/small, accuracy in layer.values/powers, accuracy in
                layer.values/scaled, accuracy in structure/small, gradient in structure-gradient/large,
              gradient in structure-gradient/small, accuracy in values/powers, accuracy in values/scaled]
        findings:
          gradient in gradient/powers:
            seen: {dynamic: {float64: 168 up to 5.4e+07}}
          gradient in gradient/scaled:
            seen: {dynamic: {float64: 168 up to 1.5e+08}}
          gradient in gradient/typical:
            seen: {static to_static: {float64: 64 up to 44}}
          gradient in layer.gradient/powers:
            seen: {dynamic: {float64: 168 up to 5.4e+07}}
          gradient in layer.gradient/scaled:
            seen: {dynamic: {float64: 168 up to 1.5e+08}}
          gradient in layer.gradient/typical:
            seen: {static to_static: {float64: 64 up to 44}}
          accuracy in layer.structure/small:
            seen: {dynamic: {float64: 5 up to 5.1e+07}, static to_static: {float64: 3 up to 77000}}
          gradient in layer.structure-gradient/large:
            seen: {dynamic: {float64: 5689 up to 2.6e+07}}
          gradient in layer.structure-gradient/small:
            seen: {dynamic: {float64: 105 up to 2.3e+07}}
          accuracy in layer.values/powers:
            seen: {dynamic static to_static: {float64: 12 up to 2.5e+07}}
          accuracy in layer.values/scaled:
            seen: {dynamic: {float64: 12 up to 1.7e+08}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in structure/small:
            seen: {dynamic: {float64: 5 up to 5.1e+07}, static to_static: {float64: 3 up to 77000}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 5689 up to 2.6e+07}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 105 up to 2.3e+07}}
          accuracy in values/powers:
            seen: {dynamic static to_static: {float64: 12 up to 2.5e+07}}
          accuracy in values/scaled:
            seen: {dynamic: {float64: 12 up to 1.7e+08}}
    torch:
      cpu:
        faults:
          pairwise_distance-F67761e:
            severity: edge
            title: float32 pairwise_distance gives inf for 2.193e19 on an input of size 4e-20
            findings: [special-value in range-ends/scaled]
          pairwise_distance-Ff83ac6:
            severity: edge
            title: uint8 pairwise_distance gives 255 for 1 (also in layer)
            findings: [accuracy in layer.unpromised-ways/integers, accuracy in unpromised-ways/integers]
        findings:
          accuracy in layer.unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 8.1e+06}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 8.1e+06}}
