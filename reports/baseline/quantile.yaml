# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  quantile:
    paddle:
      cpu:
        faults:
          quantile-F61c17b:
            severity: edge
            title: float32 quantile gives NaN for inf when the input holds an infinity
            findings: [special-value in infinities/infinite]
          quantile-F755c55:
            severity: edge
            title: float32 quantile overflows to inf once an argument passes 1.7e38
            findings: [special-value in no-overflow/huge]
          quantile-F79c9ad:
            severity: wrong
            title: float64 quantile returns shape () where (1,) was promised
            findings: [shape in structure/large, shape in structure/small]
          quantile-F9050d5:
            severity: wrong
            title: float64 quantile keeps only 6 correct digits of 16 in a graph (792 elements)
            findings: [accuracy in structure/large, accuracy in values/typical]
        findings:
          special-value in infinities/infinite:
            seen: {dynamic static to_static: {float32 float64: 8}}
          special-value in no-overflow/huge:
            seen: {dynamic static to_static: {float32 float64: 1}}
          accuracy in structure/large:
            seen: {static to_static: {float64: 48 up to 2.2e+08}}
          shape in structure/large:
            seen: {dynamic: {float64: 1}}
          shape in structure/small:
            seen: {dynamic: {float64: 1}}
          accuracy in values/typical:
            seen: {static to_static: {float64: 16 up to 2.2e+08}}
    scipy:
      cpu:
        faults:
          quantile-F1b9dc8:
            severity: edge
            title: float32 quantile overflows to inf on an input of size 2e38
            findings: [special-value in no-overflow/huge]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32 float64: 2}}
    torch:
      cpu:
        faults:
          quantile-Fb8fabc:
            severity: edge
            title: float32 quantile overflows to inf once an argument passes 1.7e38
            findings: [special-value in no-overflow/huge]
        findings:
          special-value in no-overflow/huge:
            seen: {eager: {float32 float64: 1}}
