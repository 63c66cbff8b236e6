# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fractional_max_pool3d:
    paddle:
      cpu:
        faults:
          fractional_max_pool3d-F0e6d6f:
            severity: api
            title: fractional_max_pool3d does not run in int32 or int64 (also in mask, layer)
            findings: [dtype in dtypes/typical, dtype in layer.dtypes/typical, dtype in mask.dtypes/typical]
          fractional_max_pool3d-F4d2d20:
            severity: edge
            title: float64 fractional_max_pool3d is stuck at -3.403e38 on inputs above 8.1e38 (also in
              layer)
            findings: [accuracy in layer.values/wide, value in layer.values/wide, accuracy in values/wide]
          fractional_max_pool3d-F7c6af4:
            severity: wrong
            title: float32 fractional_max_pool3d gives 0.9939 in place of NaN when the input holds a NaN
              (880 elements) (also in mask, layer)
            findings: [special-value in layer.nan/with-nan, special-value in mask.nan/with-nan, special-value
                in nan/with-nan]
          fractional_max_pool3d-F8dc6a0:
            severity: edge
            title: the output 'mask' of float64 fractional_max_pool3d.mask gives a wrong answer on an
              input of size 1.3e39
            findings: [accuracy in mask.values/wide, value in mask.values/wide]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {int32 int64: 1}}
          dtype in layer.dtypes/typical:
            seen: {dynamic static to_static: {int32 int64: 1}}
          special-value in layer.nan/with-nan:
            seen: {dynamic: {float32: 328, float64: 330}, static to_static: {float32 float64: 289}}
          accuracy in layer.values/wide:
            seen: {dynamic: {float64: 108 up to 1e+300}}
          value in layer.values/wide:
            seen: {dynamic: {float64: 108}}
          dtype in mask.dtypes/typical:
            seen: {dynamic static to_static: {int32 int64: 1}}
          special-value in mask.nan/with-nan:
            seen: {dynamic: {float32: 328, float64: 330}, static to_static: {float32 float64: 289}}
          accuracy in mask.values/wide:
            seen: {dynamic: {float64: 108 up to 1e+300}}
          value in mask.values/wide:
            seen: {dynamic: {float64: 108}}
          special-value in nan/with-nan:
            seen: {dynamic: {float32: 328, float64: 330}, static to_static: {float32 float64: 289}}
          accuracy in values/wide:
            seen: {dynamic: {float64: 108 up to 1e+300}}
