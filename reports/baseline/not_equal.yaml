# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  not_equal:
    paddle:
      cpu:
        faults:
          not_equal-F74d170:
            severity: wrong
            title: float64 not_equal gives False for True at x=2.756516554145378, y=2.7565165541453784
            findings: [value in promotion/narrower, value in special-values/special, value in values/close,
              value in values/subnormal, value in values/whole-range]
        findings:
          value in promotion/narrower:
            seen: {dynamic: {complex128: 11, float64: 14}}
          value in special-values/special:
            seen: {dynamic static to_static: {bfloat16 float64: 19, complex128: 5, complex64: 6, float32: 18}}
          value in values/close:
            seen: {dynamic static to_static: {bfloat16: 13, complex128: 7, complex64: 6, float32: 16,
                float64: 28}}
          value in values/subnormal:
            seen: {dynamic static to_static: {bfloat16: 130, complex128 complex64 float32 float64: 131}}
          value in values/whole-range:
            seen: {dynamic static to_static: {bfloat16: 23, complex128: 13, complex64: 1, float32: 19,
                float64: 54}}
