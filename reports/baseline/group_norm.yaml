# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  group_norm:
    paddle:
      cpu:
        faults:
          group_norm-F17588a:
            severity: edge
            title: float32 group_norm gives NaN once an argument passes 1.6e19
            findings: [special-value in range-ends/scaled]
          group_norm-F304810:
            severity: wrong
            title: float32 group_norm is wrong by 36%
            findings: [gradient in gradient/offset, accuracy in offset/offset]
          group_norm-F514049:
            severity: imprecise
            title: the gradient of float64 group_norm by x keeps only 13 correct digits of 16 (514 elements)
            findings: [gradient in gradient/offset, gradient in structure-gradient/large]
          group_norm-F872c0d:
            severity: wrong
            title: the gradient of float32 group_norm by x gives 2.222 for 0 when it is given only x and
              bias
            findings: [gradient in ways-gradient/left-out]
          group_norm-Ffa9ce4:
            severity: wrong
            title: the gradient of float32 group_norm by x gives 0.5 for 0
            findings: [gradient in gradient/plain, gradient in structure-gradient/large]
        findings:
          gradient in gradient/offset:
            seen: {dynamic: {float32: 1475 up to 120, float64: 1758 up to 77}, static to_static: {float32: 1398
                  up to 36, float64: 1666 up to 50}}
          gradient in gradient/plain:
            seen: {dynamic: {float32: 3024 up to 12000, float64: 3024 up to 6.7e+12}}
          accuracy in offset/offset:
            seen: {dynamic: {float32: 1956 up to 250, float64: 1959 up to 130}, static to_static: {float32: 1834
                  up to 61, float64: 1842 up to 75}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float64: 15 up to 2.5}, static to_static: {float32: 1920 up to 9900}}
          gradient in ways-gradient/left-out:
            seen: {dynamic: {float32: 1 up to 13000, float64: 1 up to 7.2e+12}}
    torch:
      cpu:
        faults:
          group_norm-F301f20:
            severity: imprecise
            title: float32 group_norm is wrong by 72% on an input of size 3.5e19
            findings: [accuracy in range-ends/scaled]
          group_norm-F9083ab:
            severity: wrong
            title: the gradient of float16 group_norm by x gives -0.3223 for 0
            findings: [gradient in gradient/offset, gradient in structure-gradient/large]
        findings:
          gradient in gradient/offset:
            seen: {eager: {bfloat16: 94 up to 30, float16: 211 up to 24}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 190000}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 51 up to 11}}
