# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  fractional_max_pool2d:
    paddle:
      cpu:
        faults:
          fractional_max_pool2d-F118bdb:
            severity: wrong
            title: float32 fractional_max_pool2d gives 1.247 in place of NaN when the input holds a NaN
              (also in mask, layer)
            findings: [special-value in layer.nan/with-nan, special-value in mask.nan/with-nan, special-value
                in nan/with-nan]
          fractional_max_pool2d-F1252cf:
            severity: edge
            title: float64 fractional_max_pool2d is wrong by 47% on inputs above 6.2e122 (also in mask,
              layer)
            findings: [accuracy in layer.values/wide, value in layer.values/wide, accuracy in mask.values/wide,
              value in mask.values/wide, accuracy in values/wide]
          fractional_max_pool2d-F6ee313:
            severity: wrong
            title: fractional_max_pool2d crashes on an illegal call with x of shape [7, 4, 7, 5], output_size=-1,
              kernel_size=2, random_u=0.318, return_mask=false (also in mask, layer)
            findings: [crash in illegal-calls/any, crash in layer.illegal-calls/any, crash in mask.illegal-calls/any]
          fractional_max_pool2d-F9845f8:
            severity: api
            title: fractional_max_pool2d does not run in int32 or int64 (also in mask, layer)
            findings: [dtype in dtypes/typical, dtype in layer.dtypes/typical, dtype in mask.dtypes/typical]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {int32 int64: 1}}
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          dtype in layer.dtypes/typical:
            seen: {dynamic static to_static: {int32 int64: 1}}
          crash in layer.illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          special-value in layer.nan/with-nan:
            seen: {dynamic: {float32: 82, float64: 74}, static to_static: {float32: 70, float64: 62}}
          accuracy in layer.values/wide:
            seen: {dynamic: {float64: 55 up to 1e+300}, static to_static: {float64: 1 up to 1e+300}}
          value in layer.values/wide:
            seen: {dynamic: {float64: 55}, static to_static: {float64: 1}}
          dtype in mask.dtypes/typical:
            seen: {dynamic static to_static: {int32 int64: 1}}
          crash in mask.illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          special-value in mask.nan/with-nan:
            seen: {dynamic: {float32: 82, float64: 74}, static to_static: {float32: 70, float64: 62}}
          accuracy in mask.values/wide:
            seen: {dynamic: {float64: 55 up to 1e+300}, static to_static: {float64: 1 up to 1e+300}}
          value in mask.values/wide:
            seen: {dynamic: {float64: 55}, static to_static: {float64: 1}}
          special-value in nan/with-nan:
            seen: {dynamic: {float32: 82, float64: 74}, static to_static: {float32: 70, float64: 62}}
          accuracy in values/wide:
            seen: {dynamic: {float64: 55 up to 1e+300}, static to_static: {float64: 1 up to 1e+300}}
