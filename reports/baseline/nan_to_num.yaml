# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  nan_to_num:
    paddle:
      cpu:
        faults:
          nan_to_num-F103bcb:
            severity: edge
            title: float32 nan_to_num gives -1 for -inf with posinf=-inf when the input holds an infinity
            findings: [value in replaced-once/by-non-finite]
          nan_to_num-F240761:
            severity: edge
            title: float32 nan_to_num gives -1 for inf with nan=inf when the input holds a NaN
            findings: [value in replaced-once/by-non-finite]
          nan_to_num-F6bd26d:
            severity: edge
            title: float64 nan_to_num gives 0 for 1e-300 in a graph when the input holds a NaN
            findings: [value in replacements/by-extremes]
          nan_to_num-F825358:
            severity: api
            title: nan_to_num does not run in float16
            findings: [dtype in dtypes/typical]
          nan_to_num-Fa7e98a:
            severity: edge
            title: float64 nan_to_num gives -inf for -1.798e308 in a graph when the input holds an infinity
            findings: [value in replacements/by-extremes, value in structure/small, value in values/special]
          nan_to_num-Fda0aeb:
            severity: imprecise
            title: float64 nan_to_num gives a wrong answer in a graph when the input holds an infinity
            findings: [value in replacements/replaced]
        findings:
          dtype in dtypes/typical:
            seen: {dynamic static to_static: {float16: 1}}
          value in replaced-once/by-non-finite:
            seen: {dynamic: {float32: 11, float64: 12}, static to_static: {float32: 8, float64: 9}}
          value in replacements/by-extremes:
            seen: {static to_static: {float64: 11}}
          value in replacements/replaced:
            seen: {static to_static: {float64: 11}}
          value in structure/small:
            seen: {static to_static: {float64: 54}}
          value in values/special:
            seen: {static to_static: {float64: 6}}
