# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  rsqrt:
    jax:
      cpu:
        faults:
          rsqrt-F8b8338:
            severity: wrong
            title: the gradient of float16 rsqrt by x overflows to inf on inputs of size 3.9e-4 to 6.1e-4
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/small, gradient
                in half-gradient/whole-range]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/small:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 1}}
    mlx:
      cpu:
        faults:
          rsqrt-F26ea97:
            severity: wrong
            title: the gradient of float16 rsqrt by x overflows to inf on inputs of size 3.9e-4 to 6.1e-4
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/small, gradient
                in half-gradient/whole-range]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/small:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 1}}
    paddle:
      cpu:
        faults:
          rsqrt-F7e9ffa:
            severity: edge
            title: float32 rsqrt overflows to inf on inputs below 1.2e-38 from 8 elements on
            findings: [special-value in values/subnormal]
        findings:
          special-value in values/subnormal:
            seen: {dynamic static to_static: {float32: 128}}
    torch:
      cpu:
        faults:
          rsqrt-Fbc26fe:
            severity: wrong
            title: the gradient of float16 rsqrt by x overflows to inf on inputs of size 3.9e-4 to 6.1e-4
            findings: [gradient in half-gradient/drawn-grad-out, gradient in half-gradient/small, gradient
                in half-gradient/whole-range]
        findings:
          gradient in half-gradient/drawn-grad-out:
            seen: {eager: {float16: 2}}
          gradient in half-gradient/small:
            seen: {eager: {float16: 3}}
          gradient in half-gradient/whole-range:
            seen: {eager: {float16: 1}}
