# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  cast:
    jax:
      cpu:
        faults:
          cast-F57f830:
            severity: wrong
            title: float4_e2m1fn cast gives -128 for -6 with dtype=int8 on inputs above 5 in size
            findings: [value in small-values/every-value, value in values/special]
          cast-Faf614f:
            severity: edge
            title: int32 cast is wrong by 0.43% with dtype=bfloat16 at x=-61472769
            findings: [value in one-rounding/far-ties]
        findings:
          value in one-rounding/far-ties:
            seen: {eager: {float64: 75, int32: 2, int64: 9}}
          value in small-values/every-value:
            seen: {eager: {float4_e2m1fn: 64}}
          value in values/special:
            seen: {eager: {float4_e2m1fn: 22}}
    mlx:
      cpu:
        faults:
          cast-F5c829d:
            severity: edge
            title: int32 cast is wrong by 0.43% with dtype=bfloat16 at x=-61472769
            findings: [value in one-rounding/far-ties]
        findings:
          value in one-rounding/far-ties:
            seen: {eager: {float64: 76, int32: 1, int64: 4}}
    paddle:
      cpu:
        faults:
          cast-F71d670:
            severity: wrong
            title: float32 cast gives 448 in place of NaN with dtype=float8_e4m3fn when the input holds
              a NaN
            findings: [value in small-values/every-value, value in small-values/narrow-special]
          cast-F8b2528:
            severity: wrong
            title: float64 cast is wrong by 0.4% with dtype=bfloat16 at x=-8080.00002
            findings: [value in one-rounding/far-ties]
          cast-Fae3d03:
            severity: wrong
            title: int32 cast gives a wrong answer with dtype=float8_e4m3fn
            findings: [value in small-values/narrowing]
        findings:
          value in one-rounding/far-ties:
            seen: {dynamic: {float64: 154, int32: 1, int64: 4}}
          value in small-values/every-value:
            seen: {dynamic: {float8_e5m2: 7}}
          value in small-values/narrow-special:
            seen: {dynamic: {bfloat16 float16 float32 float64: 11}}
          value in small-values/narrowing:
            seen: {dynamic: {bfloat16 float32: 3, complex128 int32: 2, complex64: 5, float64: 1}}
    tensorflow:
      cpu:
        faults:
          cast-F79bcde:
            severity: edge
            title: int32 cast is wrong by 0.43% with dtype=bfloat16 at x=-61472769
            findings: [value in one-rounding/far-ties]
        findings:
          value in one-rounding/far-ties:
            seen: {eager: {float64: 75, int32: 1, int64: 4}}
    torch:
      cpu:
        faults:
          cast-Fe1256a:
            severity: edge
            title: int32 cast is wrong by 0.43% with dtype=bfloat16 at x=-61472769
            findings: [value in one-rounding/far-ties]
        findings:
          value in one-rounding/far-ties:
            seen: {eager: {float64: 271, int32: 2, int64: 9}}
