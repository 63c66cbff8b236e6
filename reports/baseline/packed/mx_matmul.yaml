# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mx_matmul:
    jax:
      cpu:
        recorded:
          eager:
            float4_e2m1fn float8_e4m3fn float8_e5m2: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ed8fe229182c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float4_e2m1fn: long structure values
            float8_e4m3fn: long range-ends special-values structure unpromised-ways values
            float8_e5m2: long special-values structure values
        promised:
          eager:
            float4_e2m1fn float8_e4m3fn float8_e5m2: /every-value /exact /half-result /infinite /long /positive /special /typical dtypes graph illegal-calls inputs-unchanged long meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            long/long: {float4_e2m1fn: 0 0 accumulated @8898, float8_e4m3fn: 5.7e-05 5.7e-05 accumulated @0f58, float8_e5m2: 6.9e-05 6.9e-05 accumulated @d6f2}
            special-values/infinite: {float8_e5m2: 0.0022 0.0013 accumulated @7098}
            special-values/special: {float8_e4m3fn: 4.7e-06 0 accumulated @7e74, float8_e5m2: 2.3e-05 0 accumulated @62db}
            values/every-value: {float4_e2m1fn: 0 0 accumulated @7eb8, float8_e4m3fn: 0.00037 5.6e-05 accumulated @2cfa, float8_e5m2: 0.00049 0.00018 accumulated @b826}
            values/exact: {float4_e2m1fn: 0 0 accumulated @8eb2, float8_e4m3fn: 0 0 accumulated @7054, float8_e5m2: 0 0 accumulated @4c48}
            values/half-result: {float4_e2m1fn: 350 120 accumulated @baee, float8_e4m3fn: 4.1 1.3 accumulated @8820, float8_e5m2: 6.2 1.8 accumulated @4975}
            values/positive: {float4_e2m1fn: 0 0 accumulated @b8c3, float8_e4m3fn: 0.00019 2.4e-05 accumulated @169f, float8_e5m2: 0.00013 1.4e-05 accumulated @fccc}
            values/typical: {float4_e2m1fn: 0 0 accumulated @02b2, float8_e4m3fn: 0.00017 2.1e-05 accumulated @3f6f, float8_e5m2: 0.00013 1e-05 accumulated @f9fd}
        cases:
          eager:
            float4_e2m1fn: 05f6b 2d5e1 41628 908cb 99dc4 a4b37 af163 b4b4c bc0b7 dc8b4 fc9b6
            float8_e4m3fn: 0dcdf 34cc7 470fd 4852d 4f125 6b007 a07aa bd0d6 bef10 ce95b d02fd d5a57 de791 df3bc f0d73
            float8_e5m2: 03897 055b9 3384a 3a014 48350 4df63 5789c 5dff7 93e82 b4e47 cc243 db54b dde43
    reference:
      cpu:
        recorded:
          eager:
            float4_e2m1fn float8_e4m3fn float8_e5m2: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: ed8fe229182c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float4_e2m1fn: dtypes inputs-unchanged long output strided structure values
            float8_e4m3fn: dtypes illegal-calls inputs-unchanged long meaningless-calls output range-ends special-values strided structure unpromised-ways values
            float8_e5m2: dtypes inputs-unchanged long output special-values strided structure values
        promised:
          eager:
            float4_e2m1fn float8_e4m3fn float8_e5m2: /every-value /exact /half-result /infinite /long /positive /special /typical dtypes graph illegal-calls inputs-unchanged long meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            long/long: {float4_e2m1fn: 0 0 accumulated @8898, float8_e4m3fn: 0 0 accumulated @0f58, float8_e5m2: 0 0 accumulated @d6f2}
            special-values/infinite: {float8_e5m2: 0 0 accumulated @7098}
            special-values/special: {float8_e4m3fn: 0 0 accumulated @7e74, float8_e5m2: 0 0 accumulated @62db}
            values/every-value: {float4_e2m1fn: 0 0 accumulated @7eb8, float8_e4m3fn: 0 0 accumulated @2cfa, float8_e5m2: 0 0 accumulated @b826}
            values/exact: {float4_e2m1fn: 0 0 accumulated @8eb2, float8_e4m3fn: 0 0 accumulated @7054, float8_e5m2: 0 0 accumulated @4c48}
            values/half-result: {float4_e2m1fn: 0 0 accumulated @baee, float8_e4m3fn: 0 0 accumulated @8820, float8_e5m2: 0 0 accumulated @4975}
            values/positive: {float4_e2m1fn: 0 0 accumulated @b8c3, float8_e4m3fn: 0 0 accumulated @169f, float8_e5m2: 0 0 accumulated @fccc}
            values/typical: {float4_e2m1fn: 0 0 accumulated @02b2, float8_e4m3fn: 0 0 accumulated @3f6f, float8_e5m2: 0 0 accumulated @f9fd}
        cases:
          eager:
            float4_e2m1fn: 01cb6 2d5e1 41628 5796d 71c8a 908cb a4b37 af163 b4b4c bc0b7 d72e7 dc8b4 fc9b6
            float8_e4m3fn: 0dcdf 34cc7 40b42 470fd 6b007 963be a07aa bc226 bd0d6 bd1f4 bef10 ce95b d02fd d5a57 dc523 de791 df3bc f0d73
            float8_e5m2: 03897 06402 3384a 3a014 48350 5789c 5dff7 60cf6 8c81d 93e82 b4e47 cc243 db54b dde43 e6391
