# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  gaussian_nll_loss:
    paddle:
      cpu:
        faults:
          gaussian_nll_loss-F10ebe6:
            severity: wrong
            title: float64 gaussian_nll_loss keeps only 7 correct digits of 16 in a graph (also in layer)
            findings: [accuracy in layer.structure/small, accuracy in structure/small]
          gaussian_nll_loss-F5ad6ac:
            severity: wrong
            title: gaussian_nll_loss's backward pass gives no gradient for 'variance' (also in layer)
            findings: [shape in gradient/scaled, gradient in gradient/typical, shape in gradient/typical,
              shape in layer.gradient/scaled, gradient in layer.gradient/typical, shape in layer.gradient/typical,
              gradient in second-derivative/typical]
        findings:
          shape in gradient/scaled:
            seen: {dynamic: {float32 float64: 2}}
          gradient in gradient/typical:
            seen: {to_static: {float32: 35 up to 790000, float64: 35 up to 4.3e+14}}
          shape in gradient/typical:
            seen: {dynamic: {float32 float64: 2}, static: {float32 float64: 1}}
          shape in layer.gradient/scaled:
            seen: {dynamic: {float32 float64: 2}}
          gradient in layer.gradient/typical:
            seen: {to_static: {float32: 35 up to 790000, float64: 35 up to 4.3e+14}}
          shape in layer.gradient/typical:
            seen: {dynamic: {float32 float64: 2}, static: {float32 float64: 1}}
          accuracy in layer.structure/small:
            seen: {static to_static: {float64: 1 up to 2.3e+06}}
          gradient in second-derivative/typical:
            seen: {dynamic: {float32: 140 up to 580000, float64: 140 up to 3.1e+14}}
          accuracy in structure/small:
            seen: {static to_static: {float64: 1 up to 2.3e+06}}
    torch:
      cpu:
        faults:
          gaussian_nll_loss-Fb653d6:
            severity: wrong
            title: the gradient of float32 gaussian_nll_loss by variance gives -9.013 for 0 with epsilon=0.75
              at input=-0.3, label=3, variance=0.5 (also in layer)
            findings: [gradient in layer.ways-gradient/option-pairs, gradient in ways-gradient/option-pairs]
        findings:
          gradient in layer.ways-gradient/option-pairs:
            seen: {eager: {float32: 171 up to 9.3e+39}}
          gradient in ways-gradient/option-pairs:
            seen: {eager: {float32: 1207 up to 2.8e+32}}
