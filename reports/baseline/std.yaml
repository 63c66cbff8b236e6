# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  std:
    jax:
      cpu:
        faults:
          std-F8e9ca7:
            severity: wrong
            title: float16 std overflows to inf on inputs above 2.1 (1,296 elements)
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in offset/offset, accuracy
                in range-ends/scaled, special-value in range-ends/scaled, accuracy in special-values/special,
              accuracy in special-values/with-nan, accuracy in structure/large, special-value in structure/large,
              accuracy in structure/small, gradient in structure-gradient/large, accuracy in values/biased,
              accuracy in values/heavy, accuracy in values/typical, accuracy in values/wide]
        findings:
          accuracy in long/columns:
            seen: {eager: {bfloat16: 5 up to 650}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 3 up to 35, float16: 1 up to 1.5}}
          accuracy in offset/offset:
            seen: {eager: {bfloat16: 6 up to 32}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 150000}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in special-values/special:
            seen: {eager jit: {bfloat16: 7 up to 640, float16: 1 up to 2.5}}
          accuracy in special-values/with-nan:
            seen: {eager jit: {bfloat16: 1 up to 160, float16: 1 up to 1.3}}
          accuracy in structure/large:
            seen: {eager jit: {float16: 6 up to 21}}
          special-value in structure/large:
            seen: {eager jit: {float16: 27}}
          accuracy in structure/small:
            seen: {eager jit: {bfloat16: 2 up to 640, float16: 1 up to 1.5}}
          gradient in structure-gradient/large:
            seen: {eager jit: {float16: 1106 up to 970}}
          accuracy in values/biased:
            seen: {eager: {bfloat16: 1 up to 270}}
          accuracy in values/heavy:
            seen: {eager jit: {bfloat16: 3 up to 540, float16: 4 up to 24}}
          accuracy in values/typical:
            seen: {eager jit: {bfloat16: 4 up to 340, float16: 1 up to 1.4}}
          accuracy in values/wide:
            seen: {eager jit: {bfloat16: 3 up to 470}}
    mlx:
      cpu:
        faults:
          std-F41fa5b:
            severity: wrong
            title: bfloat16 std is wrong by 41%
            findings: [gradient in gradient/heavy, gradient in gradient/offset, gradient in gradient/typical,
              accuracy in long/columns, accuracy in long/long, accuracy in offset/constant, accuracy in
                offset/offset, accuracy in special-values/special, accuracy in special-values/with-nan,
              accuracy in values/biased, accuracy in values/heavy, accuracy in values/typical, accuracy
                in values/wide]
          std-F9e9d9f:
            severity: imprecise
            title: the gradient of bfloat16 std by x is wrong by 1.2%
            findings: [gradient in gradient/biased]
          std-Fb53a9b:
            severity: wrong
            title: float16 std overflows to inf on inputs above 2300
            findings: [gradient in gradient/offset, special-value in long/millions, special-value in offset/constant,
              special-value in offset/offset, accuracy in range-ends/scaled, special-value in range-ends/scaled]
        findings:
          gradient in gradient/biased:
            seen: {eager: {bfloat16: 14 up to 1.3}}
          gradient in gradient/heavy:
            seen: {eager: {bfloat16: 3 up to 1}}
          gradient in gradient/offset:
            seen: {eager: {bfloat16: 1236 up to 24, float16: 1207 up to 16}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 2 up to 1.2}}
          accuracy in long/columns:
            seen: {eager: {bfloat16: 5 up to 650}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 3 up to 35, float16: 2 up to 1.5}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in offset/constant:
            seen: {eager: {bfloat16: 5 up to 290, float16: 3 up to 65}}
          special-value in offset/constant:
            seen: {eager: {float16: 3}}
          accuracy in offset/offset:
            seen: {eager: {bfloat16: 35 up to 800, float16: 22 up to 63}}
          special-value in offset/offset:
            seen: {eager: {float16: 5}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 190000}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in special-values/special:
            seen: {eager: {bfloat16: 4 up to 710, float16: 1 up to 2.5}}
          accuracy in special-values/with-nan:
            seen: {eager: {bfloat16: 1 up to 76, float16: 1 up to 1.3}}
          accuracy in values/biased:
            seen: {eager: {bfloat16: 1 up to 270, float16: 2 up to 3.9}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 6 up to 1000, float16: 3 up to 24}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 6 up to 500}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 3 up to 470}}
    paddle:
      cpu:
        faults:
          std-F244dce:
            severity: edge
            title: float32 std overflows to inf on an input of size 4e19
            findings: [accuracy in range-ends/scaled, special-value in range-ends/scaled]
          std-F7aac49:
            severity: edge
            title: int32 std is wrong by 41%
            findings: [accuracy in unpromised-ways/integers]
        findings:
          accuracy in range-ends/scaled:
            seen: {dynamic: {float32: 1 up to 190000}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in unpromised-ways/integers:
            seen: {dynamic: {float32: 2 up to 84000}}
    scipy:
      cpu:
        faults:
          std-F435918:
            severity: wrong
            title: float16 std is wrong by 41%
            findings: [accuracy in long/columns, accuracy in long/long, accuracy in offset/constant, accuracy
                in offset/offset, accuracy in special-values/special, accuracy in special-values/with-nan,
              accuracy in strided/typical, accuracy in values/biased, accuracy in values/heavy]
          std-Fd85cd9:
            severity: wrong
            title: float16 std overflows to inf on inputs above 2300
            findings: [special-value in long/millions, special-value in offset/constant, special-value
                in offset/offset, accuracy in range-ends/scaled, special-value in range-ends/scaled]
        findings:
          accuracy in long/columns:
            seen: {eager: {float16: 12 up to 140}}
          accuracy in long/long:
            seen: {eager: {float16: 1 up to 1.5}}
          special-value in long/millions:
            seen: {eager: {float16: 1}}
          accuracy in offset/constant:
            seen: {eager: {float16: 1 up to 19}}
          special-value in offset/constant:
            seen: {eager: {float16: 3}}
          accuracy in offset/offset:
            seen: {eager: {float16: 20 up to 63}}
          special-value in offset/offset:
            seen: {eager: {float16: 5}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 190000}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          accuracy in special-values/special:
            seen: {eager: {float16: 1 up to 2.5}}
          accuracy in special-values/with-nan:
            seen: {eager: {float16: 1 up to 1.3}}
          accuracy in strided/typical:
            seen: {eager: {float16: 1 up to 65}}
          accuracy in values/biased:
            seen: {eager: {float16: 1 up to 3.9}}
          accuracy in values/heavy:
            seen: {eager: {float16: 3 up to 24}}
    torch:
      cpu:
        faults:
          std-Fa1ddc2:
            severity: wrong
            title: the gradient of float16 std by x is wrong by 3.5%
            findings: [gradient in gradient/columns, gradient in gradient/heavy, gradient in gradient/offset,
              gradient in structure-gradient/large, gradient in structure-gradient/small]
        findings:
          gradient in gradient/columns:
            seen: {eager: {bfloat16: 12 up to 1.7}}
          gradient in gradient/heavy:
            seen: {eager: {bfloat16: 1 up to 1}}
          gradient in gradient/offset:
            seen: {eager: {bfloat16: 2617 up to 70, float16: 1963 up to 69}}
          gradient in structure-gradient/large:
            seen: {eager: {bfloat16: 883 up to 79, float16: 692 up to 35}}
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 13 up to 12}}
