# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  l1_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 14c91e35e1ab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @1efe, float64: 0 0 accumulated @4b3d}
            gradient/typical: {float32: 0 0 accumulated @178a, float64: 0 0 accumulated @cef3}
            special-values/special: {float32: 0 0 accumulated @e7d2, float64: 0 0 accumulated @57ae}
            values/long: {float32: 0.0053 0.0053 accumulated @0b22, float64: 0.038 0.038 accumulated @a9d2}
            values/spread: {float32: 0 0 accumulated @5b5c, float64: 0 0 accumulated @27e0}
            values/typical: {float32: 0 0 accumulated @7efb, float64: 0 0 accumulated @9b55}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @74f3, float64: 0 0 accumulated @f9b1}
            special-values/special: {float32: 0 0 accumulated @e7d2, float64: 0 0 accumulated @57ae}
            values/spread: {float32: 0 0 accumulated @5b5c, float64: 0 0 accumulated @27e0}
            values/typical: {float32: 0 0 accumulated @3b39, float64: 0 0 accumulated @bf70}
        cases:
          dynamic:
            float32: 0612f 07f50 0f3b0 13dc1 19dac 30dfe 3953f 49625 66a06 67764 68be0 7604e 7b3af 7b71c 869a2 982a0 98528 9afd9 a9721 b065a b43e7 c92b0 c9c18 cf1fb d95fb de3b7 ea7e0 ecce9
            float64: 0bca0 0bdfc 0c508 29582 3013f 36202 41276 53bfe 5f67e 6e299 7bd1a 7ce77 815d7 87ae9 9a2d0 a3790 b31d5 bc6ad c4d2b ed8ea ef8d1 efbf3
          static to_static:
            float32: 0ab66 112c3 1b1a5 30dfe 4ac47 67764 7b68e 869a2 87353 c92b0 caa26 d95fb e26c8
            float64: 03ba8 3e772 41276 498b6 5e91c 5f67e 7b8db 7bd1a 85a0e 87ae9 b31d5 c9d61
        failing:
          illegal-calls/any: {dynamic: {float32: '@c0e3a0f8 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoZV1ByrqAVWUUssorUA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 14c91e35e1ab, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @8f65, float64: 0 0 accumulated @c84d}
            forward-twice/typical: {float32: 0 0 accumulated @1b9f, float64: 0 0 accumulated @13e9}
            gradient/typical: {float32: 0 0 accumulated @178a, float64: 0 0 accumulated @cef3}
            second-derivative/typical: {float32: 0 0 accumulated @ad56, float64: 0 0 accumulated @f01e}
            special-values/special: {float32: 0 0 accumulated @e7d2, float64: 0 0 accumulated @57ae}
            values/long: {float32: 0 0 accumulated @0b22, float64: 0.00034 0.00034 accumulated @a9d2}
            values/spread: {float32: 0 0 accumulated @5b5c, float64: 0 0 accumulated @27e0}
            values/typical: {float32: 0 0 accumulated @7efb, float64: 0 0 accumulated @9b55}
        cases:
          eager:
            float32: 07f50 0f3b0 13dc1 19dac 30dfe 3953f 49625 66a06 67764 68be0 7604e 7b3af 7b71c 869a2 982a0 98528 9afd9 a9721 b065a b43e7 c92b0 c9c18 d95fb de3b7 ea7e0 ecce9
            float64: 0bca0 0bdfc 0c508 29582 3013f 36202 53bfe 5f67e 6e299 7bd1a 7ce77 815d7 87ae9 9a2d0 a3790 b31d5 bc6ad c4d2b ed8ea ef8d1 efbf3
