# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ctc_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0ad938cf46f0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.071 0.013 accumulated @8acf, float64: 0.071 0.014 accumulated @a2b5}
            values/long: {float32: 0 0 accumulated @647a, float64: 0.0029 0.0029 accumulated @831c}
            values/spread: {float32: 0.031 0.023 accumulated @be18, float64: 0.047 0.038 accumulated @0f54}
            values/typical: {float32: 0.047 0.039 accumulated @3053, float64: 0.032 0.028 accumulated @ec16}
          static to_static:
            gradient/typical: {float32: 0.071 0.014 accumulated @9cd9, float64: 0.071 0.014 accumulated @752f}
            values/spread: {float32: 0.031 0.023 accumulated @be18, float64: 0.047 0.038 accumulated @0f54}
            values/typical: {float32: 0.047 0.039 accumulated @ba34, float64: 0.032 0.028 accumulated @762d}
        cases:
          dynamic:
            float32: 05e57 115a2 2536c 29965 2d435 2f160 5f22a 5f3d2 65eb0 6a2e6 711c1 826d2 a04e9 abd29 afeb5 b2d87 b3cbc c7efc d0a54 d2d78 dbfb3 dd301 eaf40
            float64: 05efd 228ea 37a42 3891b 6e9c3 76375 7f5fe 96bc8 a5832 b6e61 bd583 c1952 c579f d271e d3150 eba5d
          static to_static:
            float32: 0a37c 139e7 1c7f4 29965 2f160 4fb5f 9ec98 c7efc ce2f7 d2d78 e18cb
            float64: 228ea 2672d 6a8ba 96bc8 9af2c 9eb44 a3b90 bab3b c1952 d271e e214c
        failing:
          illegal-calls/any: {dynamic: {float32: '@613cf06c q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxV1NAAuzB2MwxNsAtbYncHdrONcLgau5VG2N1tBHFJWmJJYg5ErBYA'}}
          meaningless-calls/any: {dynamic: {float32: '@87decd44 q1YyVLKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsIjZ4xTrhYA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0ad938cf46f0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: gradient range-ends strided structure structure-gradient values ways ways-gradient
            float64: gradient strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            gradient/typical: {float32: 0.06 0.023 accumulated @8acf, float64: 0.058 0.021 accumulated @a2b5}
            values/long: {float32: 0 0 accumulated @647a, float64: 0 0 accumulated @831c}
            values/spread: {float32: 0.031 0.025 accumulated @be18, float64: 0.047 0.029 accumulated @0f54}
            values/typical: {float32: 0.039 0.021 accumulated @3053, float64: 0.025 0.021 accumulated @ec16}
        cases:
          eager:
            float32: 05e57 115a2 2536c 29965 2d435 2f160 5f22a 5f3d2 65eb0 6a2e6 711c1 826d2 a04e9 abd29 afeb5 b2d87 c7efc d2d78 dbfb3 dd301 eaf40
            float64: 05efd 228ea 37a42 3891b 6e9c3 76375 7f5fe 96bc8 a5832 b6e61 bd583 c1952 c579f d3150 eba5d
