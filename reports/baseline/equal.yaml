# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  equal:
    paddle:
      cpu:
        faults:
          equal-Fd84ad6:
            severity: wrong
            title: float64 equal gives True for False at x=6.971157765647945, y=6.971157765647944
            findings: [value in promotion/narrower, value in special-values/special, value in values/close,
              value in values/subnormal, value in values/whole-range]
        findings:
          value in promotion/narrower:
            seen: {dynamic: {complex128: 11, float64: 18}}
          value in special-values/special:
            seen: {dynamic static to_static: {bfloat16 float32: 18, complex128: 7, complex64: 5, float64: 16}}
          value in values/close:
            seen: {dynamic static to_static: {bfloat16: 15, complex128: 19, complex64: 5, float32: 27,
                float64: 22}}
          value in values/subnormal:
            seen: {dynamic static to_static: {bfloat16: 128, complex128 complex64 float64: 131, float32: 130}}
          value in values/whole-range:
            seen: {dynamic static to_static: {bfloat16: 23, complex128: 18, float32: 21, float64: 51}}
