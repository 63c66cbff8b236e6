# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cosine_similarity:
    paddle:
      cpu:
        faults:
          cosine_similarity-F6b554e:
            severity: edge
            title: float32 cosine_similarity overflows to inf once an argument passes 3.6e29
            findings: [special-value in range-ends/scaled]
          cosine_similarity-Ffd7d10:
            severity: edge
            title: float32 cosine_similarity is wrong by 80% on an input of size 3e12
            findings: [gradient in gradient/scaled, accuracy in values/scaled]
        findings:
          gradient in gradient/scaled:
            seen: {dynamic: {float32: 1048 up to 3e+12, float64: 786 up to 1.8e+70}, static to_static: {
                float32: 1048 up to 3e+12, float64: 786 up to 1.6e+14}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in values/scaled:
            seen: {dynamic: {float32: 4 up to 3.6e+11, float64: 3 up to 2.5e+69}, static to_static: {
                float32: 4 up to 3.6e+11, float64: 3 up to 4.4e+13}}
    torch:
      cpu:
        faults:
          cosine_similarity-F1fe5d9:
            severity: edge
            title: float32 cosine_similarity gives 0 for 0.9806 once an argument passes 4.5e29
            findings: [accuracy in range-ends/scaled]
          cosine_similarity-Fc663e7:
            severity: wrong
            title: the gradient of float16 cosine_similarity by x2 gives NaN for 0 (5,004 elements)
            findings: [gradient in structure-gradient/large]
          cosine_similarity-Fc99142:
            severity: wrong
            title: float16 cosine_similarity gives NaN for 0 at x1=0, x2=1
            findings: [gradient in gradient/scaled, gradient in gradient/typical, accuracy in structure/large,
              special-value in structure/large, accuracy in structure/small, gradient in structure-gradient/large,
              accuracy in values/parallel, accuracy in values/scaled, accuracy in values/typical, accuracy
                in values/with-nan, accuracy in values/zero, special-value in values/zero]
        findings:
          gradient in gradient/scaled:
            seen: {eager: {bfloat16: 307 up to 3.2, float16: 10 up to 1.7}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 98 up to 1.9}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 220000}}
          accuracy in structure/large:
            seen: {eager: {float16: 13158 up to 23}}
          special-value in structure/large:
            seen: {eager: {float16: 2696}}
          accuracy in structure/small:
            seen: {eager: {float16: 100 up to 9.2}}
          gradient in structure-gradient/large:
            seen: {eager: {float16: 556 up to 3}}
          accuracy in values/parallel:
            seen: {eager: {bfloat16: 6 up to 1200, float16: 1 up to 7.4}}
          accuracy in values/scaled:
            seen: {eager: {bfloat16: 8 up to 310}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 8 up to 200}}
          accuracy in values/with-nan:
            seen: {eager: {bfloat16: 5 up to 210}}
          accuracy in values/zero:
            seen: {eager: {bfloat16: 6 up to 260}}
          special-value in values/zero:
            seen: {eager: {float16: 4}}
