# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  kthvalue:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 58e100a4c66e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/ties: {float32: 0 0 accumulated @4090, float64: 0 0 accumulated @9b0f}
            gradient/typical: {float32: 0 0 accumulated @c6d1, float64: 0 0 accumulated @b32e}
            special-values/special: {float32: 0 0 accumulated @8d7f, float64: 0 0 accumulated @0116}
            values/spread: {float32: 0 0 accumulated @d88c, float64: 0 0 accumulated @f7cb}
            values/ties: {float32: 0 0 accumulated @7516, float64: 0 0 accumulated @a16d}
            values/typical: {float32: 0 0 accumulated @ce64, float64: 0 0 accumulated @94a9}
          static to_static:
            gradient/ties: {float32: 0 0 accumulated @1d37, float64: 0 0 accumulated @6b34}
            gradient/typical: {float32: 0 0 accumulated @1358, float64: 0 0 accumulated @8243}
            special-values/special: {float32: 0 0 accumulated @88a9, float64: 0 0 accumulated @96db}
            values/spread: {float32: 0 0 accumulated @6553, float64: 0 0 accumulated @37fc}
            values/ties: {float32: 0 0 accumulated @87f3, float64: 0 0 accumulated @984f}
            values/typical: {float32: 0 0 accumulated @4b31, float64: 0 0 accumulated @928f}
        cases:
          dynamic:
            float32: 0658c 21a25 24f9e 26775 267de 2f207 2f414 4013d 50e92 65a08 68fef 6f5ee 7423e 7dc7e 81569 8831e 95a49 a10dc bb5cb bcc03 c32b5 cde31 d4750 e7dfb effe0 f710e fd00b
            float64: 16e16 16fa7 25187 25286 4a6b3 53ba4 55fa0 58022 624ab 7b6a7 888af 8aaf8 923ea 949c5 9b203 b27d6 b5488 b6719 bf92f fe914
          static to_static:
            float32: 16007 1746b 1fb26 2489d 24f9e 28846 3140d 39988 51d22 67447 68fef 7dc7e 80d49 a4dc5 b9a3c
            float64: 243b0 3a6b4 55fa0 59032 84cc1 86174 888af 90e63 92a01 b5488 c1c45 c3e96 cfda5 d44f6 e94af
        failing:
          illegal-calls/any: {dynamic: {float32: '@bcf2dae2 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 58e100a4c66e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @1786, float64: 0 0 accumulated @fa85}
            gradient/ties: {float32: 0 0 accumulated @4090, float64: 0 0 accumulated @9b0f}
            gradient/typical: {float32: 0 0 accumulated @c6d1, float64: 0 0 accumulated @b32e}
            values/spread: {float32: 0 0 accumulated @d88c, float64: 0 0 accumulated @f7cb}
            values/ties: {float32: 0 0 accumulated @7516, float64: 0 0 accumulated @a16d}
            values/typical: {float32: 0 0 accumulated @ce64, float64: 0 0 accumulated @94a9}
        cases:
          eager:
            float32: 0658c 21a25 24f9e 26775 267de 2f207 2f414 4013d 50e92 65a08 68fef 6f5ee 7423e 7dc7e 81569 8831e 95a49 a10dc bb5cb bcc03 cde31 e7dfb effe0 f710e fd00b
            float64: 16e16 16fa7 25187 25286 53ba4 58022 624ab 7b6a7 888af 8aaf8 923ea 949c5 9b203 b27d6 b5488 b6719 bf92f fe914
