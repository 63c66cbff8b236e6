# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  topk:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0b103d1cac36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
            int32: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            int32: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int32: /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/ties: {float32: 0 0 accumulated @29f8, float64: 0 0 accumulated @c2ca}
            gradient/typical: {float32: 0 0 accumulated @dd05, float64: 0 0 accumulated @f3bf}
            special-values/special: {float32: 0 0 accumulated @6416, float64: 0 0 accumulated @6bee}
            values/spread: {float32: 0 0 accumulated @c14d, float64: 0 0 accumulated @edc1}
            values/ties: {float32: 0 0 accumulated @999b, float64: 0 0 accumulated @dd2e}
            values/typical: {float32: 0 0 accumulated @9247, float64: 0 0 accumulated @e8cb}
          static to_static:
            gradient/ties: {float32: 0 0 accumulated @0483, float64: 0 0 accumulated @f1be}
            gradient/typical: {float32: 0 0 accumulated @a7ec, float64: 0 0 accumulated @7bca}
            values/spread: {float32: 0 0 accumulated @7a3b, float64: 0 0 accumulated @fb1f}
            values/ties: {float32: 0 0 accumulated @846b, float64: 0 0 accumulated @cd39}
            values/typical: {float32: 0 0 accumulated @2e7f, float64: 0 0 accumulated @822b}
        cases:
          dynamic:
            float32: 0057f 0616a 087ba 0f9fa 1d0e5 34eae 3bb71 58b2a 6347f 6358d 6673c 66d6a 66e6c 76389 7dbb9 8023d 96e4e a1e00 aa328 b3e3f b8ab6 badc0 bc4ac d2c71 e32d9 f8263 ffed9
            float64: 0beca 1930f 1b38d 1f63f 3c3c3 52288 64189 683f8 68f35 7df8e 8d66d bbc49 bcbdf c5562 c72f9 de6b3 e349b eef6c f0002 f452d
            int32: 13abd 18dc8 645fb 97b6d 9f0de a3c23 c4e3b f1770 fbb98 fdbb4
          static to_static:
            float32: 16cb1 1d0e5 1fa07 32a1a 33643 37eab 876ab 9056e 953a1 b45e7 d2c71 dab87 e3a96 f8263
            float64: 1b38d 1cc25 20f04 56384 68f35 73dd2 85867 af73e b6884 c5562 c8fcb d1d44 f2651
            int32: 15798 321ec 4525b 645fb 97b6d 9b44a c4e3b d0919
        failing:
          illegal-calls/any: {dynamic: {float32: '@ad1db756 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          structure-gradient/empty: {static to_static: {float32: '@f57c3aff q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float32 float64 int32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0b103d1cac36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: gradient strided structure structure-gradient values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values
            int32: strided structure values
        promised:
          eager:
            bfloat16 float32 float64 int32: /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @140e, float64: 0 0 accumulated @26ff}
            gradient/ties: {bfloat16: 0 0 accumulated @6373, float32: 0 0 accumulated @29f8, float64: 0 0 accumulated @c2ca}
            gradient/typical: {bfloat16: 0 0 accumulated @7b00, float32: 0 0 accumulated @dd05, float64: 0 0 accumulated @f3bf}
            values/spread: {bfloat16: 0 0 accumulated @31a1, float32: 0 0 accumulated @c14d, float64: 0 0 accumulated @edc1}
            values/ties: {bfloat16: 0 0 accumulated @df53, float32: 0 0 accumulated @999b, float64: 0 0 accumulated @dd2e}
            values/typical: {bfloat16: 0 0 accumulated @7d6f, float32: 0 0 accumulated @9247, float64: 0 0 accumulated @e8cb}
        cases:
          eager:
            bfloat16: 01089 08fb4 0c433 0da3e 11436 21c33 24193 6a889 6ddff 711a8 bc820 bd34b c67c4 d4343 fc26f
            float32: 0057f 0616a 087ba 0f9fa 1d0e5 34eae 3bb71 58b2a 6347f 6673c 66d6a 66e6c 76389 7dbb9 96e4e a1e00 aa328 b3e3f b8ab6 badc0 bc4ac d2c71 e32d9 f8263 ffed9
            float64: 0beca 1b38d 1f63f 3c3c3 52288 64189 683f8 68f35 7df8e 8d66d bbc49 bcbdf c72f9 de6b3 e349b eef6c f0002 f452d
            int32: 13abd 18dc8 645fb 9f0de a3c23 c4e3b f1770 fbb98 fdbb4
