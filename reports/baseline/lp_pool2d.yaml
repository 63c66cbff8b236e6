# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  lp_pool2d:
    paddle:
      cpu:
        faults:
          lp_pool2d-F1d1bbe:
            severity: api
            title: 'lp_pool2d departs from the RFC''s signature: its parameters are (x, norm_type, kernel_size,
              stride, padding, ceil_mode, data_format, name), not (x, norm_type, kernel_size, stride,
              ceil_mode, data_format, name)'
            findings: [signature in signature/any]
          lp_pool2d-F2a3b5d:
            severity: api
            title: 'LPPool2D departs from the RFC''s signature: its parameters are (norm_type, kernel_size,
              stride, padding, ceil_mode, data_format, name), not (norm_type, kernel_size, stride, ceil_mode,
              data_format, name)'
            findings: [signature in layer.signature/any]
          lp_pool2d-Fb63c8e:
            severity: wrong
            title: float64 lp_pool2d keeps only 7 correct digits of 16 (also in layer)
            findings: [accuracy in ceil-mode/ceiled, gradient in edge-gradient/ceiled, gradient in edge-gradient/rectified,
              gradient in gradient/powers, gradient in gradient/scaled, gradient in gradient/signed, gradient
                in gradient/typical, accuracy in last-window/past-the-edge, accuracy in layer.ceil-mode/ceiled,
              gradient in layer.edge-gradient/ceiled, gradient in layer.edge-gradient/rectified, gradient
                in layer.gradient/powers, gradient in layer.gradient/scaled, gradient in layer.gradient/signed,
              gradient in layer.gradient/typical, accuracy in layer.last-window/past-the-edge, accuracy
                in layer.padding/named, accuracy in layer.padding/padded, accuracy in layer.structure/large,
              accuracy in layer.structure/small, gradient in layer.structure-gradient/large, accuracy
                in layer.values/powers, accuracy in layer.values/rectified, accuracy in layer.values/scaled,
              accuracy in layer.values/signed, accuracy in layer.values/special, accuracy in layer.values/typical,
              accuracy in padding/named, accuracy in padding/padded, accuracy in structure/large, accuracy
                in structure/small, gradient in structure-gradient/large, accuracy in values/long, accuracy
                in values/powers, accuracy in values/rectified, accuracy in values/scaled, accuracy in
                values/signed, accuracy in values/special, accuracy in values/typical]
          lp_pool2d-Fb6e033:
            severity: wrong
            title: lp_pool2d returns shape (1, 1, 1, 4) where (1, 1, 1, 3) was promised with stride=2
              and ceil_mode=true (also in layer)
            findings: [shape in last-window/past-the-edge, shape in layer.last-window/past-the-edge]
          lp_pool2d-Fe5ecb6:
            severity: wrong
            title: the gradient of float32 lp_pool2d by x gives NaN for 0 (also in layer)
            findings: [gradient in edge-gradient/rectified, gradient in layer.edge-gradient/rectified,
              gradient in layer.structure-gradient/large, gradient in structure-gradient/large]
        findings:
          accuracy in ceil-mode/ceiled:
            seen: {dynamic: {float64: 264 up to 6.8e+07}}
          gradient in edge-gradient/ceiled:
            seen: {dynamic: {float64: 1296 up to 3.1e+07}}
          gradient in edge-gradient/rectified:
            seen: {dynamic: {float32: 100, float64: 708 up to 1.1e+08}}
          gradient in gradient/powers:
            seen: {dynamic: {float64: 594 up to 4.9e+07}}
          gradient in gradient/scaled:
            seen: {dynamic: {float64: 1152 up to 1.8e+08}}
          gradient in gradient/signed:
            seen: {dynamic: {float64: 648 up to 2.6e+07}}
          gradient in gradient/typical:
            seen: {dynamic: {float64: 1224 up to 4.8e+07}, static to_static: {float64: 648 up to 3.9e+07}}
          accuracy in last-window/past-the-edge:
            seen: {dynamic: {float64: 180 up to 8.7e+07}}
          shape in last-window/past-the-edge:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in layer.ceil-mode/ceiled:
            seen: {dynamic: {float64: 264 up to 6.8e+07}}
          gradient in layer.edge-gradient/ceiled:
            seen: {dynamic: {float64: 1296 up to 3.1e+07}}
          gradient in layer.edge-gradient/rectified:
            seen: {dynamic: {float32: 100, float64: 708 up to 1.1e+08}}
          gradient in layer.gradient/powers:
            seen: {dynamic: {float64: 594 up to 4.9e+07}}
          gradient in layer.gradient/scaled:
            seen: {dynamic: {float64: 1152 up to 1.8e+08}}
          gradient in layer.gradient/signed:
            seen: {dynamic: {float64: 648 up to 2.6e+07}}
          gradient in layer.gradient/typical:
            seen: {dynamic: {float64: 1224 up to 4.8e+07}, static to_static: {float64: 648 up to 3.9e+07}}
          accuracy in layer.last-window/past-the-edge:
            seen: {dynamic: {float64: 180 up to 8.7e+07}}
          shape in layer.last-window/past-the-edge:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in layer.padding/named:
            seen: {dynamic: {float64: 180 up to 5.3e+07}}
          accuracy in layer.padding/padded:
            seen: {dynamic: {float64: 180 up to 6.5e+07}}
          signature in layer.signature/any:
            says: its parameters are (norm_type, kernel_size, stride, padding, ceil_mode, data_format,
              name), not (norm_type, kernel_size, stride, ceil_mode, data_format, name)
          accuracy in layer.structure/large:
            seen: {static to_static: {float64: 4281 up to 5.5e+07}}
          accuracy in layer.structure/small:
            seen: {static to_static: {float64: 8 up to 8.9e+07}}
          gradient in layer.structure-gradient/large:
            seen: {dynamic: {float32: 132, float64: 7208 up to 5.5e+07}, static to_static: {float64: 1240
                  up to 1.3e+08}}
          accuracy in layer.values/powers:
            seen: {dynamic: {float64: 240 up to 5.9e+07}}
          accuracy in layer.values/rectified:
            seen: {dynamic: {float64: 256 up to 1.1e+08}, static to_static: {float64: 129 up to 7.6e+07}}
          accuracy in layer.values/scaled:
            seen: {dynamic: {float64: 288 up to 1.8e+08}, static to_static: {float64: 144 up to 7e+07}}
          accuracy in layer.values/signed:
            seen: {dynamic: {float64: 840 up to 6.4e+07}}
          accuracy in layer.values/special:
            seen: {dynamic static to_static: {float64: 117 up to 9.5e+07}}
          accuracy in layer.values/typical:
            seen: {dynamic static to_static: {float64: 216 up to 8.7e+07}}
          accuracy in padding/named:
            seen: {dynamic: {float64: 180 up to 5.3e+07}}
          accuracy in padding/padded:
            seen: {dynamic: {float64: 180 up to 6.5e+07}}
          signature in signature/any:
            says: its parameters are (x, norm_type, kernel_size, stride, padding, ceil_mode, data_format,
              name), not (x, norm_type, kernel_size, stride, ceil_mode, data_format, name)
          accuracy in structure/large:
            seen: {static to_static: {float64: 4281 up to 5.5e+07}}
          accuracy in structure/small:
            seen: {static to_static: {float64: 8 up to 8.9e+07}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 132, float64: 7208 up to 5.5e+07}, static to_static: {float64: 1240
                  up to 1.3e+08}}
          accuracy in values/long:
            seen: {dynamic: {float64: 8 up to 5.3e+06}}
          accuracy in values/powers:
            seen: {dynamic: {float64: 240 up to 5.9e+07}}
          accuracy in values/rectified:
            seen: {dynamic: {float64: 256 up to 1.1e+08}, static to_static: {float64: 129 up to 7.6e+07}}
          accuracy in values/scaled:
            seen: {dynamic: {float64: 288 up to 1.8e+08}, static to_static: {float64: 144 up to 7e+07}}
          accuracy in values/signed:
            seen: {dynamic: {float64: 840 up to 6.4e+07}}
          accuracy in values/special:
            seen: {dynamic static to_static: {float64: 117 up to 9.5e+07}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {float64: 216 up to 8.7e+07}}
    torch:
      cpu:
        faults:
          lp_pool2d-F2c0577:
            severity: edge
            title: int64 lp_pool2d is wrong by 9.5%
            findings: [accuracy in unpromised-ways/integers]
        findings:
          accuracy in unpromised-ways/integers:
            seen: {eager: {float32: 1 up to 330000}}
