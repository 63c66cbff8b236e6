# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  crop:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4f59f6ac832b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @3142, float64: 0 0 accumulated @3a7e}
            values/spread: {float32: 0 0 accumulated @f239, float64: 0 0 accumulated @98f3}
            values/typical: {float32: 0 0 accumulated @02e6, float64: 0 0 accumulated @cbe3}
        cases:
          dynamic:
            float32: 0ae97 195c5 2f6b1 46a8b 80038 82848 83bc2 88a23 aa2bd ae7c3 af634 b9589 c4d5c cbb90 cf238 d7f4d d9efe e30a5 e5276 f3452
            float64: 0a09f 2bce9 2e5cf 502f9 507cc 59009 6288a e5024 e5db9 e6732 f0824 fa85c fb478 fda29
            int64: 0e653 3de36 46332 4eb61 65669 9eaa8 e0cce eba42
          static to_static:
            float32: 1facd 46a8b 99059 af634 cbb90 d7f4d d9efe e30a5 e5276 ebe14
            float64: 0a09f 2bfe7 2e5cf 31d48 4280b 507cc ae398 e5024 e6732 fa85c fb478
            int64: 0d922 0e653 22d69 4eb61 65669 9eaa8 eba42
        failing:
          illegal-calls/any: {dynamic: {float32: '@714a2d67 q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsEqaolV1NAAu7AhFuFaAA=='}}
