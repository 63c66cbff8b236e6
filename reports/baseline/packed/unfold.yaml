# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  unfold:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b259bd0660f6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0 0 accumulated @2a42, float64: 0 0 accumulated @478a}
            special-values/special: {float32: 0 0 accumulated @87ce, float64: 0 0 accumulated @76ea}
            values/spread: {float32: 0 0 accumulated @f701, float64: 0 0 accumulated @453c}
            values/typical: {float32: 0 0 accumulated @e4b0, float64: 0 0 accumulated @6f84}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @068c, float64: 0 0 accumulated @a197}
            special-values/special: {float32: 0 0 accumulated @86c8, float64: 0 0 accumulated @40ff}
            values/spread: {float32: 0 0 accumulated @9143, float64: 0 0 accumulated @3f07}
            values/typical: {float32: 0 0 accumulated @0005, float64: 0 0 accumulated @5f72}
        cases:
          dynamic:
            float32: 03ab0 06d52 0bda9 0e2c0 12f4e 31cf6 3d96e 54c3c 621a5 63f25 68534 6d49d 6d838 87c3f 9813e a112a aa2cb aa3fc aebed d5fd4 dbd2c de852 e9331 eb8e5
            float64: 159d8 1cb74 2b1d1 36b12 3abd8 479d1 6c152 6d5ec 6ec7b 73662 88a6a 974d6 975d9 c72eb e04d7 eec46 f46b8 f92c9
          static to_static:
            float32: 0bda9 12f4e 2d7eb 32c9e 43bad 56b96 6d838 7926c ab0b6 b2ba3 b5367 c3759 f1c22
            float64: 0cc3a 36b12 3cab8 4114a 62674 6ec7b 7a46f 816f4 974d6 a9d98 aa436 b4f7e
        failing:
          illegal-calls/any: {dynamic: {float32: '@36a1a2a6 q1YyVbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b259bd0660f6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @9251, float64: 0 0 accumulated @ebc1}
            gradient/typical: {float32: 0 0 accumulated @2a42, float64: 0 0 accumulated @478a}
            special-values/special: {float32: 0 0 accumulated @87ce, float64: 0 0 accumulated @76ea}
            values/spread: {float32: 0 0 accumulated @f701, float64: 0 0 accumulated @453c}
            values/typical: {float32: 0 0 accumulated @e4b0, float64: 0 0 accumulated @6f84}
        cases:
          eager:
            float32: 03ab0 06d52 0bda9 0e2c0 12f4e 31cf6 3d96e 54c3c 621a5 63f25 68534 6d838 87c3f 9813e a112a aa2cb aa3fc aebed d5fd4 dbd2c de852 e9331 eb8e5
            float64: 159d8 1cb74 2b1d1 36b12 3abd8 479d1 6c152 6d5ec 73662 88a6a 974d6 975d9 c72eb e04d7 eec46 f46b8 f92c9
