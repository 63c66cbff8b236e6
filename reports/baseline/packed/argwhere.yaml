# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  argwhere:
    paddle:
      cpu:
        recorded:
          dynamic:
            bool complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f82fef71c85c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool complex128 complex64 int64: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged output range-ends special-values strided structure unpromised-ways values
            float64: dtypes inputs-unchanged output special-values strided structure values
        promised:
          dynamic:
            bool complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 70a65 72a21 7e7ad 92873 be8ce bff27 c735b f575c f809f
            complex128: 0a852 111eb 28061 2b325 42d06 cd106 dcdd1 ddf96 f1636
            complex64: 3bee6 3e8a8 74b8c ac99c b000e b9b48 e88f3 e8a7c ef1e3
            float32: 04a00 0abf4 0d33c 28cd5 39a83 3d12c 477eb 6be89 7efae 8e7e7 90cd9 cd421 e62b6 ebf50
            float64: 1165f 1aaa1 45ba6 48ca1 5627c 5b2e2 9741a ab139 bb144 c8517
            int64: 5e513 7d125 81055 8436d 8c3d1 93558 af103 e3733 fc097
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f82fef71c85c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool complex128 complex64 int64: strided structure values
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 70a65 72a21 7e7ad 92873 be8ce bff27 c735b f809f
            complex128: 0a852 111eb 28061 42d06 cd106 dcdd1 ddf96 f1636
            complex64: 3e8a8 74b8c ac99c b000e b9b48 e88f3 e8a7c ef1e3
            float32: 04a00 0abf4 0d33c 28cd5 39a83 3d12c 477eb 6be89 7efae 8e7e7 90cd9 e62b6 ebf50
            float64: 1165f 1aaa1 45ba6 48ca1 5627c 5b2e2 9741a ab139 c8517
            int64: 5e513 81055 8436d 8c3d1 93558 af103 e3733 fc097
