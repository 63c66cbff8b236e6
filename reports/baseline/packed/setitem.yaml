# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  setitem:
    jax:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: fb0662ecb31e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient structure structure-gradient values ways ways-gradient
            int64: structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @4555}
            forward-mode/typical: {complex64: 0 0 accumulated @825d, float32: 0 0 accumulated @da74, float64: 0 0 accumulated @e326}
            forward-twice/typical: {float32: 0 0 accumulated @608a}
            gradient/options: {complex64: 0 0 accumulated @5c58, float32: 0 0 accumulated @59fa, float64: 0 0 accumulated @245d}
            gradient/typical: {complex64: 0 0 accumulated @b68a, float32: 0 0 accumulated @826c, float64: 0 0 accumulated @806b}
            second-derivative/typical: {float32: 0 0 accumulated @7579}
            values/options: {bfloat16: 0 0 accumulated @d766, complex128: 0 0 accumulated @d190, complex64: 0 0 accumulated @d461, float32: 0 0 accumulated @f4f4, float64: 0 0 accumulated @4deb}
            values/spread: {bfloat16: 0 0 accumulated @2f08, complex128: 0 0 accumulated @a433, complex64: 0 0 accumulated @a4d3, float32: 0 0 accumulated @b12c, float64: 0 0 accumulated @29a8}
            values/typical: {bfloat16: 0 0 accumulated @9c6b, complex128: 0 0 accumulated @33b1, complex64: 0 0 accumulated @a6b4, float32: 0 0 accumulated @2534, float64: 0 0 accumulated @1ca4}
        cases:
          eager:
            bfloat16: 10534 4499f 46e43 5f190 8f2be fe330
            complex128: 35c84 44469 46417 718a9 dbb4f f307a
            complex64: 8a447 9352c 9c0d6 a5ac0 ad295 c1f9c db91d de77d df36a f6884 f969f
            float32: 18e5b 23811 30ea3 37af7 38ad8 3f6e0 52e0c 568dc 6aa54 7d35e 82ecd 9d76d b6462 c079a c1c7e c82bc cfd05 d18be de0f0 f28fb fe1b9
            float64: 116ca 38a13 3ce09 54607 65737 6cb8c 6fe37 84b9d 941c6 99d78 abf96 bd66c eeadc fa667
            int64: 06d64 1652c 2a1ff 44d8a 99beb a822b e9e8e
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: fb0662ecb31e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways ways-gradient
            int64: dtypes inputs-unchanged output strided structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @71fa}
            forward-mode/typical: {complex64: 0 0 accumulated @2318, float32: 0 0 accumulated @be7c, float64: 0 0 accumulated @2f6b}
            gradient/options: {complex64: 0 0 accumulated @724e, float32: 0 0 accumulated @59fa, float64: 0 0 accumulated @30b1}
            gradient/typical: {complex64: 0 0 accumulated @434c, float32: 0 0 accumulated @826c, float64: 0 0 accumulated @9d66}
            values/options: {bfloat16: 0 0 accumulated @d766, complex128: 0 0 accumulated @d190, complex64: 0 0 accumulated @d461, float32: 0 0 accumulated @f4f4, float64: 0 0 accumulated @4deb}
            values/spread: {bfloat16: 0 0 accumulated @2f08, complex128: 0 0 accumulated @a433, complex64: 0 0 accumulated @a4d3, float32: 0 0 accumulated @b12c, float64: 0 0 accumulated @29a8}
            values/typical: {bfloat16: 0 0 accumulated @9c6b, complex128: 0 0 accumulated @33b1, complex64: 0 0 accumulated @a6b4, float32: 0 0 accumulated @2534, float64: 0 0 accumulated @1ca4}
        cases:
          dynamic:
            bfloat16: 10534 4499f 46e43 5f190 8f2be c3744 fe330
            complex128: 35c84 44469 46417 718a9 dbb4f e8344 f307a
            complex64: 8a447 9352c 9c0d6 a5ac0 ad295 c1f9c cd69f db91d de77d df36a f6884 f969f
            float32: 091ba 0c4b6 23811 30ea3 38ad8 3f6e0 52e0c 568dc 6aa54 7d35e 932e8 98901 9d76d b6462 c079a c1c7e c82bc cfd05 d18be de0f0 f28fb fc1b7 fe1b9
            float64: 040df 116ca 1acbe 3ce09 54607 65737 6cb8c 6ef58 7c626 84b9d 941c6 99d78 abf96 bd66c eeadc fa667 fdd26
            int64: 06d64 1652c 20d12 44d8a 99beb a822b d8e9f e9e8e f765b
        failing:
          every-gradient/typical: {dynamic: {complex64: '@45555773 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          gradient/drawn-grad-out: {dynamic: {complex64: '@d9f007d1 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA', float64: '@78747208 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIiWgsA'}}
          gradient/options: {dynamic: {complex64: '@542c433f q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@6e65f15f q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          gradient/typical: {dynamic: {complex64: '@f0a35e83 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@26a48852 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@304932d4 ddArDoAwFAXRvTxdwX382UpT0YTaGkCQpntnA4M9ajLNZEeM9tTrLvl8LYXWUzBHHVEn1Bl1Rd1Qd1QNzNwmjhPXaWHmanGgc6D/jObTTt39Aw=='}}
          structure-gradient/large: {dynamic: {float64: '@195d5d86 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMjTALoxDtRF2YWMswrUA'}}
          structure-gradient/small: {dynamic: {float64: '@b9a2e40b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1ASrqBlWUQssorUA'}}
          ways-gradient/frozen: {dynamic: {float64: '@c58ed1a9 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: fb0662ecb31e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values ways ways-gradient
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @4555}
            forward-mode/typical: {complex64: 0 0 accumulated @825d, float32: 0 0 accumulated @da74, float64: 0 0 accumulated @e326}
            gradient/options: {complex64: 0 0 accumulated @5c58, float32: 0 0 accumulated @59fa, float64: 0 0 accumulated @245d}
            gradient/typical: {complex64: 0 0 accumulated @b68a, float32: 0 0 accumulated @826c, float64: 0 0 accumulated @806b}
            values/options: {bfloat16: 0 0 accumulated @d766, complex128: 0 0 accumulated @d190, complex64: 0 0 accumulated @d461, float32: 0 0 accumulated @f4f4, float64: 0 0 accumulated @4deb}
            values/spread: {bfloat16: 0 0 accumulated @2f08, complex128: 0 0 accumulated @a433, complex64: 0 0 accumulated @a4d3, float32: 0 0 accumulated @b12c, float64: 0 0 accumulated @29a8}
            values/typical: {bfloat16: 0 0 accumulated @9c6b, complex128: 0 0 accumulated @33b1, complex64: 0 0 accumulated @a6b4, float32: 0 0 accumulated @2534, float64: 0 0 accumulated @1ca4}
        cases:
          eager:
            bfloat16: 10534 4499f 46e43 5f190 8f2be fe330
            complex128: 35c84 44469 46417 718a9 dbb4f f307a
            complex64: 8a447 9352c 9c0d6 a5ac0 ad295 c1f9c db91d de77d df36a f6884 f969f
            float32: 091ba 0c4b6 23811 30ea3 38ad8 3f6e0 52e0c 568dc 6aa54 7d35e 932e8 9d76d b6462 c079a c1c7e c82bc cfd05 d18be de0f0 f28fb fc1b7 fe1b9
            float64: 040df 116ca 1acbe 3ce09 54607 65737 6cb8c 6ef58 7c626 84b9d 941c6 99d78 abf96 bd66c eeadc fa667
            int64: 06d64 1652c 44d8a 99beb a822b d8e9f e9e8e f765b
