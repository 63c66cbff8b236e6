# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mode:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 2db952b74aa8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @29ff, float64: 0 0 accumulated @8eb9}
            values/spread: {float32: 0 0 accumulated @c75a, float64: 0 0 accumulated @e5d3}
            values/typical: {float32: 0 0 accumulated @5749, float64: 0 0 accumulated @d6e6}
        cases:
          dynamic:
            float32: 02f73 15346 18598 1bb55 31ea1 55114 5cc47 5cce1 76497 7a440 892da 93404 97f37 9a3f9 b70e8 b90e4 be726 c1af2 cb37c d3b1f ed1ce
            float64: 143a5 17654 1deb6 4d8fe 591a2 63c84 649cb 76209 78ea2 83dec b21a6 c7aab cd2e8 d59db eabd3 f0d81
            int64: 108b0 35a60 3f396 67a25 71439 8063e 9bc86 de6a0 e3eb3
          static to_static:
            float32: 02f73 15346 18598 2e15a 76497 85d65 95e64 9a3f9 cb37c ed1ce f34c8
            float64: 03ee8 0a417 143a5 1deb6 3318e 63c84 76209 83dec b21a6 d59db
            int64: 35a60 3f396 67a25 8063e 9bc86 ca102 e6606 f212d
        failing:
          illegal-calls/any: {dynamic: {float32: '@b4fb396e q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 2db952b74aa8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @aba7, float64: 0 0 accumulated @c859}
            gradient/typical: {float32: 0 0 accumulated @29ff, float64: 0 0 accumulated @8eb9}
            values/spread: {float32: 0 0 accumulated @c75a, float64: 0 0 accumulated @e5d3}
            values/typical: {float32: 0 0 accumulated @5749, float64: 0 0 accumulated @d6e6}
        cases:
          eager:
            float32: 02f73 15346 18598 1bb55 31ea1 55114 5cc47 5cce1 76497 892da 93404 97f37 9a3f9 b90e4 be726 c1af2 cb37c d3b1f ed1ce
            float64: 143a5 17654 4d8fe 591a2 63c84 649cb 76209 78ea2 83dec b21a6 c7aab cd2e8 d59db eabd3 f0d81
            int64: 108b0 35a60 3f396 67a25 71439 8063e de6a0 e3eb3
