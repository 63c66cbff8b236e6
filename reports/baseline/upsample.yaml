# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  upsample:
    paddle:
      cpu:
        faults:
          upsample-F47fcb6:
            severity: wrong
            title: the gradient of float32 upsample by x gives 1 for 0
            findings: [gradient in gradient/lines]
          upsample-F523dbb:
            severity: wrong
            title: float64 upsample keeps only 8 correct digits of 16
            findings: [accuracy in factors/aligned-factors, gradient in gradient/options, gradient in
                gradient/typical, accuracy in values/large, accuracy in values/last-lines, accuracy in
                values/last-volumes, accuracy in values/lines, accuracy in values/long-lines, accuracy
                in values/options, accuracy in values/spread, accuracy in values/typical]
          upsample-F808501:
            severity: wrong
            title: upsample crashes on an illegal call with x of shape [8, 4, 7, 2], size=-1, mode=area
            findings: [crash in illegal-calls/any]
          upsample-F89e0e1:
            severity: wrong
            title: float32 upsample is wrong by 67% with mode=bilinear
            findings: [gradient in gradient/typical, accuracy in values/spread, accuracy in values/typical]
          upsample-Fb56324:
            severity: imprecise
            title: float64 upsample gives -1.167e-53 for 0 with mode=bilinear
            findings: [accuracy in values/spread]
        findings:
          accuracy in factors/aligned-factors:
            seen: {dynamic static to_static: {float64: 3604 up to 8.1e+07}}
          gradient in gradient/lines:
            seen: {dynamic: {float32: 12 up to 1.7e+38, float64: 54 up to 1e+300}}
          gradient in gradient/options:
            seen: {dynamic: {float64: 252 up to 2.6e+07}}
          gradient in gradient/typical:
            seen: {dynamic: {float32: 12 up to 1.7e+38, float64: 216 up to 1e+300}, static to_static: {
                float64: 204 up to 5.4e+07}}
          crash in illegal-calls/any:
            seen: {dynamic: {float32: 1}}
          accuracy in values/large:
            seen: {dynamic: {float64: 5508 up to 7.7e+07}}
          accuracy in values/last-lines:
            seen: {dynamic: {float64: 72 up to 4.6e+07}}
          accuracy in values/last-volumes:
            seen: {dynamic: {float64: 144 up to 5.6e+07}}
          accuracy in values/lines:
            seen: {dynamic: {float64: 54 up to 2.5e+07}}
          accuracy in values/long-lines:
            seen: {dynamic: {float64: 675 up to 1.5e+08}}
          accuracy in values/options:
            seen: {dynamic: {float64: 216 up to 3.3e+07}}
          accuracy in values/spread:
            seen: {dynamic: {float32: 4 up to 380000, float64: 143 up to 1.3e+22}, static to_static: {
                float64: 140 up to 6.1e+07}}
          accuracy in values/typical:
            seen: {dynamic: {float32: 6 up to 700000, float64: 150 up to 1.9e+14}, static to_static: {
                float64: 144 up to 5.6e+07}}
