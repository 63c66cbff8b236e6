# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  scatter_add:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 997cbeadef43, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @503f, float64: 0 0 accumulated @e0a4}
            gradient/typical: {float32: 0 0 accumulated @7a09, float64: 0 0 accumulated @c503}
            special-values/special: {float32: 0.0019 0 accumulated @2da1, float64: 0.026 0 accumulated @bcae}
            values/spread: {float32: 0.027 0 accumulated @835f, float64: 0.066 0 accumulated @3493}
            values/typical: {float32: 0 0 accumulated @d192, float64: 0 0 accumulated @0605}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @7a09, float64: 0 0 accumulated @c503}
            special-values/special: {float32: 0.0019 0 accumulated @2da1, float64: 0.026 0 accumulated @bcae}
            values/spread: {float32: 0.027 0 accumulated @835f, float64: 0.066 0 accumulated @3493}
            values/typical: {float32: 0 0 accumulated @d192, float64: 0 0 accumulated @0605}
        cases:
          dynamic:
            float32: 02520 03e9e 19f95 1a696 281ec 29247 5d7e1 5dafe 66178 690d5 6d6cd 709d7 79ccb 7b1a1 92e59 a790e b55cf b8d55 b8f01 c3737 cf2ac d5961 dafd4 de980 e14ac
            float64: 21655 32f2f 33cc7 39022 3d20d 494c7 598f3 69146 9320d a64e6 c1662 c52eb ca3e1 ccfab db07c eff10 f148b f1a65 f7694
          static to_static:
            float32: 03e9e 13ea1 281ec 29247 73ce2 79ccb 92e59 a5e64 a790e b8d55 c3737 fcd22
            float64: 035c0 21655 2a91c 32f2f 39022 494c7 598f3 97698 a64e6 bdf86 ccfab eff10 f1a65
        failing:
          illegal-calls/any: {dynamic: {float32: '@fb77bef0 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoJV1NAcu7AFFuFaAA=='}}
          meaningless-calls/any: {dynamic: {float32: '@6991036b q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsIjZ4JTrhYA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 997cbeadef43, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: forward-mode gradient special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @503f, float64: 0 0 accumulated @e0a4}
            gradient/typical: {float32: 0 0 accumulated @7a09, float64: 0 0 accumulated @c503}
            special-values/special: {float32: 0.0019 0 accumulated @2da1, float64: 0.026 0 accumulated @bcae}
            values/spread: {float32: 0.027 0 accumulated @835f, float64: 0.066 0 accumulated @3493}
            values/typical: {float32: 0 0 accumulated @d192, float64: 0 0 accumulated @0605}
        cases:
          eager:
            float32: 02520 03e9e 19f95 1a696 281ec 29247 5dafe 66178 690d5 6d6cd 709d7 79ccb 92e59 a790e b55cf b8d55 b8f01 c3737 cf2ac d5961 dafd4 de980 e14ac
            float64: 21655 32f2f 33cc7 39022 3d20d 494c7 598f3 69146 9320d a64e6 c1662 c52eb ca3e1 ccfab db07c f148b f1a65 f7694
