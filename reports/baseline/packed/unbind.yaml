# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  unbind:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3e13a4bec85c, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3e13a4bec85c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16: dtypes graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            bfloat16 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @5635}
            gradient/typical: {complex64: 0 0 accumulated @7155, float32: 0 0 accumulated @75cd, float64: 0 0 accumulated @65b4}
            values/spread: {bfloat16: 0 0 accumulated @218f, complex128: 0 0 accumulated @277c, complex64: 0 0 accumulated @250d, float32: 0 0 accumulated @07cc, float64: 0 0 accumulated @6b1b}
            values/typical: {bfloat16: 0 0 accumulated @9794, complex128: 0 0 accumulated @70ea, complex64: 0 0 accumulated @5b0e, float32: 0 0 accumulated @ec01, float64: 0 0 accumulated @5b77}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @2fc3, float64: 0 0 accumulated @2387}
            values/spread: {bfloat16: 0 0 accumulated @5765, float32: 0 0 accumulated @e290, float64: 0 0 accumulated @3047}
            values/typical: {bfloat16: 0 0 accumulated @b1e7, float32: 0 0 accumulated @0112, float64: 0 0 accumulated @b400}
        cases:
          dynamic:
            bfloat16: 00d19 22ea9 2886c 4fd0d 58204 a5771
            complex128: 03b58 287f7 340fc ad346 ee9e5 f6038
            complex64: 1161a 1297c 2238e 896db aa273 d45e9 e87cd f4071 f65c5 f92ac
            float32: 076e3 105a0 1d2fe 30e05 63d8a 6a645 6fa41 82bfb 99bc2 9cd14 9e9d5 a5a37 b224f c133e cc4b0 dcdf6 dfd90 e6c2f eceff f6d4e f86ce
            float64: 2c354 31435 523bb 58883 6f863 72188 7bb28 80e79 9209e a3d3f b9342 bd0c0 cc34b dccf5 f3117
            int64: 09c1b 40d94 47530 67fba 799b8 9cca1 bf0e3 c95e7 f05c4
          static to_static:
            bfloat16: 26237 2886c 58204 7c092 97333 a5771
            float32: 076e3 17611 1aa16 30e05 310e5 45f68 602e0 8d9fc ae4a8 eceff f60cf
            float64: 58f9f 5a58e 9209e 99514 ab138 b54a2 b9342 bd0c0 c4df4 d042d dde94
            int64: 0c935 1870a 25346 31696 67fba 799b8 bf0e3
        failing:
          illegal-calls/any: {dynamic: {float32: '@e6ee41eb q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3e13a4bec85c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @5635}
            forward-mode/typical: {complex64: 0 0 accumulated @c8e7, float32: 0 0 accumulated @d96f, float64: 0 0 accumulated @5685}
            gradient/typical: {complex64: 0 0 accumulated @7155, float32: 0 0 accumulated @75cd, float64: 0 0 accumulated @65b4}
            values/spread: {bfloat16: 0 0 accumulated @218f, complex128: 0 0 accumulated @277c, complex64: 0 0 accumulated @250d, float32: 0 0 accumulated @07cc, float64: 0 0 accumulated @6b1b}
            values/typical: {bfloat16: 0 0 accumulated @9794, complex128: 0 0 accumulated @70ea, complex64: 0 0 accumulated @5b0e, float32: 0 0 accumulated @ec01, float64: 0 0 accumulated @5b77}
        cases:
          eager:
            bfloat16: 00d19 22ea9 2886c 4fd0d a5771
            complex128: 03b58 287f7 340fc ee9e5 f6038
            complex64: 1161a 1297c 2238e 896db d45e9 e87cd f4071 f65c5 f92ac
            float32: 076e3 105a0 30e05 63d8a 6a645 6fa41 82bfb 99bc2 9cd14 9e9d5 a5a37 b224f c133e cc4b0 dcdf6 dfd90 e6c2f eceff f6d4e
            float64: 2c354 31435 523bb 58883 6f863 72188 7bb28 80e79 a3d3f b9342 bd0c0 cc34b dccf5 f3117
            int64: 09c1b 40d94 47530 67fba 799b8 9cca1 c95e7 f05c4
