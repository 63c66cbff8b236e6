# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  mx_matmul:
    jax:
      cpu:
        faults:
          mx_matmul-Fb78bc9:
            severity: imprecise
            title: float8_e4m3fn mx_matmul is wrong by 0.29% with dtype=float16 (768 elements)
            findings: [accuracy in values/half-result]
        findings:
          accuracy in values/half-result:
            seen: {eager: {float4_e2m1fn: 29 up to 350, float8_e4m3fn: 10 up to 4.1, float8_e5m2: 13 up
                  to 6.2}}
