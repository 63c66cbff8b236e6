# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  i1:
    jax:
      cpu:
        faults:
          i1-F039156:
            severity: imprecise
            title: float32 i1 keeps only 6 correct digits of 7 at input=-7.516
            findings: [accuracy in values/landmarks, accuracy in values/small]
          i1-F17025e:
            severity: edge
            title: float32 i1 gives NaN for -inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i1-F4225f4:
            severity: imprecise
            title: the second derivative of float32 i1 along input keeps only 4 correct digits of 7 at
              input=0.2587
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
          i1-Fa3ba3c:
            severity: edge
            title: float32 i1 overflows to inf on inputs of size 89 to 91
            findings: [gradient in gradient/overflow-edge, gradient in gradient/whole-range, special-value
                in values/overflow-edge]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float32: 1 up to 170, float64: 1 up to 130}}
          gradient in gradient/overflow-edge:
            seen: {eager jit: {float32: 180, float64: 175}}
          gradient in gradient/whole-range:
            seen: {eager jit: {float32: 122, float64: 127}}
          gradient in second-derivative/typical:
            seen: {eager: {float32: 1 up to 210, float64: 1 up to 160}}
          special-value in special-values/special:
            seen: {eager jit: {float32 float64: 14}}
          accuracy in values/landmarks:
            seen: {eager jit: {float32: 6 up to 13}}
          special-value in values/overflow-edge:
            seen: {eager jit: {float32: 67, float64: 90}}
          accuracy in values/small:
            seen: {eager jit: {float32: 20 up to 13, float64: 2 up to 8.1}}
    paddle:
      cpu:
        faults:
          i1-F6aa726:
            severity: imprecise
            title: float32 i1 keeps only 6 correct digits of 7 at input=6.724
            findings: [accuracy in values/landmarks, accuracy in values/small]
          i1-F8ac9d8:
            severity: edge
            title: float32 i1 gives NaN for -inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i1-Ff82b29:
            severity: edge
            title: float32 i1 overflows to inf on inputs of size 89 to 91
            findings: [gradient in gradient/overflow-edge, gradient in gradient/whole-range, special-value
                in values/overflow-edge]
        findings:
          gradient in gradient/overflow-edge:
            seen: {dynamic static to_static: {float32: 170, float64: 171}}
          gradient in gradient/whole-range:
            seen: {dynamic static to_static: {float32: 122, float64: 127}}
          special-value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 14}}
          accuracy in values/landmarks:
            seen: {dynamic static to_static: {float32: 6 up to 13, float64: 2 up to 8.2}}
          special-value in values/overflow-edge:
            seen: {dynamic static to_static: {float32: 67, float64: 90}}
          accuracy in values/small:
            seen: {dynamic static to_static: {float32: 21 up to 12, float64: 5 up to 12}}
    scipy:
      cpu:
        faults:
          i1-F2289a9:
            severity: edge
            title: float64 i1 overflows to inf on inputs of size 710
            findings: [special-value in values/overflow-edge]
          i1-F2ebc23:
            severity: imprecise
            title: float64 i1 keeps only 14 correct digits of 16 at input=7.395
            findings: [accuracy in values/landmarks, accuracy in values/small]
          i1-F3af05b:
            severity: edge
            title: float32 i1 gives NaN for -inf when the input holds an infinity
            findings: [special-value in special-values/special]
        findings:
          special-value in special-values/special:
            seen: {eager: {float32 float64: 14}}
          accuracy in values/landmarks:
            seen: {eager: {float64: 2 up to 8.2}}
          special-value in values/overflow-edge:
            seen: {eager: {float64: 90}}
          accuracy in values/small:
            seen: {eager: {float64: 5 up to 12}}
    tensorflow:
      cpu:
        faults:
          i1-F1b45c4:
            severity: edge
            title: float32 i1 overflows to inf on inputs of size 89 to 91
            findings: [gradient in gradient/overflow-edge, gradient in gradient/whole-range, special-value
                in values/overflow-edge]
          i1-F1da7b5:
            severity: edge
            title: float32 i1 gives NaN for -inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i1-F6dbc60:
            severity: imprecise
            title: float32 i1 keeps only 5 correct digits of 7 at input=7.478
            findings: [accuracy in values/landmarks, accuracy in values/small]
          i1-F80af12:
            severity: imprecise
            title: the second derivative of float32 i1 along input keeps only 4 correct digits of 7 at
              input=0.3
            findings: [gradient in forward-twice/typical, gradient in second-derivative/typical]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float32: 2 up to 160, float64: 3 up to 190}}
          gradient in gradient/overflow-edge:
            seen: {eager tf.function: {float32: 170, float64: 171}}
          gradient in gradient/whole-range:
            seen: {eager tf.function: {float32: 123 up to 8.4e+06, float64: 128 up to 4.5e+15}}
          gradient in second-derivative/typical:
            seen: {eager: {float32: 2 up to 160, float64: 3 up to 170}}
          special-value in special-values/special:
            seen: {eager tf.function: {float32 float64: 14}}
          accuracy in values/landmarks:
            seen: {eager tf.function: {float32: 2 up to 8.1}}
          special-value in values/overflow-edge:
            seen: {eager tf.function: {float32: 67, float64: 90}}
          accuracy in values/small:
            seen: {eager tf.function: {float32: 22 up to 17, float64: 5 up to 11}}
    torch:
      cpu:
        faults:
          i1-F2f4fc9:
            severity: edge
            title: float32 i1 overflows to inf on inputs of size 89 to 91
            findings: [gradient in gradient/overflow-edge, gradient in gradient/whole-range, special-value
                in values/overflow-edge]
          i1-F9c5b9d:
            severity: edge
            title: float32 i1 gives NaN for -inf when the input holds an infinity
            findings: [special-value in special-values/special]
          i1-Ff17a2c:
            severity: imprecise
            title: float32 i1 keeps only 6 correct digits of 7 at input=-7.516
            findings: [accuracy in values/landmarks, accuracy in values/small]
        findings:
          gradient in gradient/overflow-edge:
            seen: {eager: {float32: 170, float64: 171}}
          gradient in gradient/whole-range:
            seen: {eager: {float32: 122, float64: 127}}
          special-value in special-values/special:
            seen: {eager: {float32 float64: 14}}
          accuracy in values/landmarks:
            seen: {eager: {float32: 7 up to 13}}
          special-value in values/overflow-edge:
            seen: {eager: {float32: 67, float64: 90}}
          accuracy in values/small:
            seen: {eager: {float32: 17 up to 13, float64: 1 up to 10}}
