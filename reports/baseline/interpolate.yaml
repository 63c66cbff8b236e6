# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  interpolate:
    paddle:
      cpu:
        faults:
          interpolate-F1225a0:
            severity: wrong
            title: float64 interpolate keeps only 6 correct digits of 16
            findings: [accuracy in antialias/filtered, accuracy in antialias/filtered-aligned, accuracy
                in antialias/filtered-factors, accuracy in factors/aligned-factors, accuracy in factors/recomputed,
              gradient in gradient/options, gradient in gradient/typical, gradient in gradient-with-options/filtered,
              gradient in gradient-with-options/recomputed, accuracy in values/large, accuracy in values/last-lines,
              accuracy in values/last-volumes, accuracy in values/lines, accuracy in values/long-lines,
              accuracy in values/options, accuracy in values/spread, accuracy in values/typical]
          interpolate-F242857:
            severity: wrong
            title: interpolate crashes on an illegal call with x of shape [8, 7, 3, 4], size=-1, mode=area
            findings: [crash in illegal-calls/any]
          interpolate-F4c7629:
            severity: wrong
            title: float32 interpolate gives 3 for 1.505 with mode=bilinear
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient/typical, accuracy in
                values/spread, accuracy in values/typical]
          interpolate-F65b38e:
            severity: wrong
            title: the gradient of float32 interpolate by x gives 1 for 0
            findings: [gradient in gradient/lines]
          interpolate-Fa516f7:
            severity: imprecise
            title: float64 interpolate keeps only 5 correct digits of 16
            findings: [accuracy in values/long-lines]
          interpolate-Fe11997:
            severity: wrong
            title: interpolate returns shape (1, 2, 1, 1) where (1, 1, 2, 1) was promised with data_format=NHWC
              and recompute_scale_factor=true
            findings: [shape in factors/recomputed-options]
        findings:
          accuracy in antialias/filtered:
            seen: {dynamic static to_static: {float64: 36 up to 8.7e+06}}
          accuracy in antialias/filtered-aligned:
            seen: {dynamic static to_static: {float64: 168 up to 7.2e+06}}
          accuracy in antialias/filtered-factors:
            seen: {dynamic static to_static: {float64: 600 up to 1.6e+07}}
          accuracy in factors/aligned-factors:
            seen: {dynamic static to_static: {float64: 3604 up to 7.8e+07}}
          accuracy in factors/recomputed:
            seen: {dynamic static to_static: {float64: 1734 up to 9.9e+07}}
          shape in factors/recomputed-options:
            seen: {dynamic static to_static: {float32 float64: 2}}
          gradient in gradient/drawn-grad-out:
            seen: {dynamic: {float32: 1 up to 2.3e+40}}
          gradient in gradient/lines:
            seen: {dynamic: {float32: 12 up to 1.7e+38, float64: 54 up to 1e+300}}
          gradient in gradient/options:
            seen: {dynamic: {float64: 252 up to 2.6e+07}}
          gradient in gradient/typical:
            seen: {dynamic: {float32: 12 up to 1.7e+38, float64: 216 up to 1e+300}, static to_static: {
                float64: 204 up to 5.4e+07}}
          gradient in gradient-with-options/filtered:
            seen: {dynamic: {float64: 191 up to 1.2e+07}}
          gradient in gradient-with-options/recomputed:
            seen: {dynamic: {float64: 1127 up to 6.8e+07}}
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          accuracy in values/large:
            seen: {dynamic: {float64: 5508 up to 7.8e+07}}
          accuracy in values/last-lines:
            seen: {dynamic: {float64: 72 up to 4.4e+07}}
          accuracy in values/last-volumes:
            seen: {dynamic: {float64: 144 up to 5.4e+07}}
          accuracy in values/lines:
            seen: {dynamic: {float64: 54 up to 2.9e+07}}
          accuracy in values/long-lines:
            seen: {dynamic: {float64: 675 up to 1.6e+08}}
          accuracy in values/options:
            seen: {dynamic: {float64: 216 up to 3.5e+07}}
          accuracy in values/spread:
            seen: {dynamic: {float32: 3 up to 6.6e+06, float64: 142 up to 1.6e+14}, static to_static: {
                float64: 141 up to 6.1e+07}}
          accuracy in values/typical:
            seen: {dynamic: {float32: 6 up to 360000, float64: 150 up to 2.6e+14}, static to_static: {
                float64: 144 up to 5.9e+07}}
