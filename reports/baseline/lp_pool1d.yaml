# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  lp_pool1d:
    paddle:
      cpu:
        faults:
          lp_pool1d-F3f66b5:
            severity: wrong
            title: float64 lp_pool1d keeps only 7 correct digits of 16 (also in layer)
            findings: [accuracy in ceil-mode/ceiled, gradient in edge-gradient/ceiled, gradient in edge-gradient/rectified,
              gradient in gradient/powers, gradient in gradient/scaled, gradient in gradient/signed, gradient
                in gradient/typical, accuracy in last-window/past-the-edge, accuracy in layer.ceil-mode/ceiled,
              gradient in layer.edge-gradient/ceiled, gradient in layer.edge-gradient/rectified, gradient
                in layer.gradient/powers, gradient in layer.gradient/scaled, gradient in layer.gradient/signed,
              gradient in layer.gradient/typical, accuracy in layer.last-window/past-the-edge, accuracy
                in layer.padding/listed, accuracy in layer.padding/named, accuracy in layer.padding/padded,
              accuracy in layer.structure/large, accuracy in layer.structure/small, gradient in layer.structure-gradient/large,
              accuracy in layer.values/powers, accuracy in layer.values/rectified, accuracy in layer.values/scaled,
              accuracy in layer.values/signed, accuracy in layer.values/special, accuracy in layer.values/typical,
              accuracy in padding/listed, accuracy in padding/named, accuracy in padding/padded, accuracy
                in structure/large, accuracy in structure/small, gradient in structure-gradient/large,
              accuracy in values/long, accuracy in values/powers, accuracy in values/rectified, accuracy
                in values/scaled, accuracy in values/signed, accuracy in values/special, accuracy in values/typical]
          lp_pool1d-F912d9d:
            severity: wrong
            title: lp_pool1d returns shape (1, 1, 4) where (1, 1, 3) was promised (also in layer)
            findings: [shape in last-window/past-the-edge, shape in layer.last-window/past-the-edge]
          lp_pool1d-F9787df:
            severity: wrong
            title: the gradient of float32 lp_pool1d by x gives NaN for 0 (also in layer)
            findings: [gradient in edge-gradient/rectified, gradient in layer.edge-gradient/rectified,
              gradient in layer.structure-gradient/large, gradient in layer.structure-gradient/small,
              gradient in structure-gradient/large, gradient in structure-gradient/small]
          lp_pool1d-Fc7eaeb:
            severity: api
            title: 'lp_pool1d departs from the RFC''s signature: its parameters are (x, norm_type, kernel_size,
              stride, padding, ceil_mode, data_format, name), not (x, norm_type, kernel_size, stride,
              ceil_mode, name)'
            findings: [signature in signature/any]
          lp_pool1d-Fda2ab6:
            severity: api
            title: 'LPPool1D departs from the RFC''s signature: its parameters are (norm_type, kernel_size,
              stride, padding, ceil_mode, data_format, name), not (norm_type, kernel_size, stride, ceil_mode,
              name)'
            findings: [signature in layer.signature/any]
        findings:
          accuracy in ceil-mode/ceiled:
            seen: {dynamic: {float64: 138 up to 8.2e+07}}
          gradient in edge-gradient/ceiled:
            seen: {dynamic: {float64: 288 up to 2.7e+07}}
          gradient in edge-gradient/rectified:
            seen: {dynamic: {float32: 118, float64: 266 up to 1e+08}}
          gradient in gradient/powers:
            seen: {dynamic: {float64: 138 up to 3.1e+07}}
          gradient in gradient/scaled:
            seen: {dynamic: {float64: 288 up to 2e+08}}
          gradient in gradient/signed:
            seen: {dynamic: {float64: 144 up to 2.1e+07}}
          gradient in gradient/typical:
            seen: {dynamic: {float64: 288 up to 3.7e+07}, static to_static: {float64: 144 up to 3.7e+07}}
          accuracy in last-window/past-the-edge:
            seen: {dynamic: {float64: 72 up to 6.7e+07}}
          shape in last-window/past-the-edge:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in layer.ceil-mode/ceiled:
            seen: {dynamic: {float64: 138 up to 8.2e+07}}
          gradient in layer.edge-gradient/ceiled:
            seen: {dynamic: {float64: 288 up to 2.7e+07}}
          gradient in layer.edge-gradient/rectified:
            seen: {dynamic: {float32: 118, float64: 266 up to 1e+08}}
          gradient in layer.gradient/powers:
            seen: {dynamic: {float64: 138 up to 3.1e+07}}
          gradient in layer.gradient/scaled:
            seen: {dynamic: {float64: 288 up to 2e+08}}
          gradient in layer.gradient/signed:
            seen: {dynamic: {float64: 144 up to 2.1e+07}}
          gradient in layer.gradient/typical:
            seen: {dynamic: {float64: 288 up to 3.7e+07}, static to_static: {float64: 144 up to 3.7e+07}}
          accuracy in layer.last-window/past-the-edge:
            seen: {dynamic: {float64: 72 up to 6.7e+07}}
          shape in layer.last-window/past-the-edge:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in layer.padding/listed:
            seen: {dynamic: {float64: 72 up to 7.7e+07}}
          accuracy in layer.padding/named:
            seen: {dynamic: {float64: 72 up to 7.7e+07}}
          accuracy in layer.padding/padded:
            seen: {dynamic: {float64: 72 up to 6.8e+07}}
          signature in layer.signature/any:
            says: its parameters are (norm_type, kernel_size, stride, padding, ceil_mode, data_format,
              name), not (norm_type, kernel_size, stride, ceil_mode, name)
          accuracy in layer.structure/large:
            seen: {static to_static: {float64: 1542 up to 1.2e+08}}
          accuracy in layer.structure/small:
            seen: {static to_static: {float64: 280 up to 5.1e+07}}
          gradient in layer.structure-gradient/large:
            seen: {dynamic: {float32: 2797, float64: 8324 up to 2.2e+08}}
          gradient in layer.structure-gradient/small:
            seen: {dynamic: {float32: 61}, static to_static: {float32: 2}}
          accuracy in layer.values/powers:
            seen: {dynamic: {float64: 132 up to 6.9e+07}}
          accuracy in layer.values/rectified:
            seen: {dynamic: {float64: 80 up to 8.6e+07}, static to_static: {float64: 39 up to 8.3e+07}}
          accuracy in layer.values/scaled:
            seen: {dynamic: {float64: 144 up to 2e+08}, static to_static: {float64: 72 up to 8.7e+07}}
          accuracy in layer.values/signed:
            seen: {dynamic: {float64: 264 up to 8.1e+07}}
          accuracy in layer.values/special:
            seen: {dynamic static to_static: {float64: 64 up to 7.2e+07}}
          accuracy in layer.values/typical:
            seen: {dynamic static to_static: {float64: 120 up to 6.9e+07}}
          accuracy in padding/listed:
            seen: {dynamic: {float64: 72 up to 7.7e+07}}
          accuracy in padding/named:
            seen: {dynamic: {float64: 72 up to 7.7e+07}}
          accuracy in padding/padded:
            seen: {dynamic: {float64: 72 up to 6.8e+07}}
          signature in signature/any:
            says: its parameters are (x, norm_type, kernel_size, stride, padding, ceil_mode, data_format,
              name), not (x, norm_type, kernel_size, stride, ceil_mode, name)
          accuracy in structure/large:
            seen: {static to_static: {float64: 1542 up to 1.2e+08}}
          accuracy in structure/small:
            seen: {static to_static: {float64: 280 up to 5.1e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 2797, float64: 8324 up to 2.2e+08}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float32: 61}, static to_static: {float32: 2}}
          accuracy in values/long:
            seen: {dynamic: {float64: 6 up to 3.4e+06}}
          accuracy in values/powers:
            seen: {dynamic: {float64: 132 up to 6.9e+07}}
          accuracy in values/rectified:
            seen: {dynamic: {float64: 80 up to 8.6e+07}, static to_static: {float64: 39 up to 8.3e+07}}
          accuracy in values/scaled:
            seen: {dynamic: {float64: 144 up to 2e+08}, static to_static: {float64: 72 up to 8.7e+07}}
          accuracy in values/signed:
            seen: {dynamic: {float64: 264 up to 8.1e+07}}
          accuracy in values/special:
            seen: {dynamic static to_static: {float64: 64 up to 7.2e+07}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {float64: 120 up to 6.9e+07}}
    torch:
      cpu:
        faults:
          lp_pool1d-F16c8bf:
            severity: edge
            title: int64 lp_pool1d is wrong by 2.3%
            findings: [accuracy in unpromised-ways/integers]
        findings:
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 160000}}
