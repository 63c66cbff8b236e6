# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  isin:
    paddle:
      cpu:
        faults:
          isin-F10cc58:
            severity: edge
            title: float32 isin gives True for False at elements=-1.5797302e-24, test_elements=-1.57973025e-24
            findings: [value in assume-unique/unique-neighbours, value in special-values/special, value
                in values/large-hard, value in values/neighbours, value in values/subnormal, value in
                values/whole-range]
          isin-F37eec7:
            severity: wrong
            title: isin returns shape () where (1, 1) was promised
            findings: [shape in structure/large, shape in structure/small, shape in zero-dim/zero-dim]
          isin-Fa0c66d:
            severity: edge
            title: float32 isin gives False for True when the input holds an infinity
            findings: [value in special-values/special]
          isin-Fd9d3b7:
            severity: wrong
            title: 'isin raises ValueError when a graph''s first axis is unknown: math domain error'
            findings: [raises in unknown-dims/typical]
        findings:
          value in assume-unique/unique-neighbours:
            seen: {dynamic static to_static: {float32: 21, float64: 22}}
          value in special-values/special:
            seen: {dynamic: {complex128: 2, float32: 3, float64: 6}, static to_static: {float32: 3, float64: 6}}
          shape in structure/large:
            seen: {dynamic: {float32 int32: 3, float64: 1}}
          shape in structure/small:
            seen: {dynamic: {float32: 2, float64: 1}}
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64 int32 int64: 2}}
          value in values/large-hard:
            seen: {dynamic: {float32: 860}}
          value in values/neighbours:
            seen: {dynamic static to_static: {float32: 17, float64: 21}}
          value in values/subnormal:
            seen: {dynamic static to_static: {float32 float64: 45}}
          value in values/whole-range:
            seen: {dynamic static to_static: {float32: 13, float64: 14}}
          shape in zero-dim/zero-dim:
            seen: {dynamic static to_static: {float32 float64 int32 int64: 1}}
    reference:
      cpu:
        faults:
          isin-Fd0bf0f:
            severity: api
            title: isin does not run in complex64 or complex128
            findings: [dtype in dtypes/typical]
