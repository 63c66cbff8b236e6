# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  nll_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1def9f1103f9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float32: 0 0 accumulated @47ac, float64: 0 0 accumulated @33cc}
            gradient/typical: {float32: 0.017 0 accumulated @4957, float64: 0.027 0 accumulated @b70e}
            special-values/special: {float32: 0 0 accumulated @1ce8, float64: 0 0 accumulated @eac8}
            values/long: {float32: 0.12 0.12 accumulated @214c, float64: 0.028 0.028 accumulated @b472}
            values/options: {float32: 0 0 accumulated @462f, float64: 0 0 accumulated @4ef6}
            values/spread: {float32: 0 0 accumulated @9233, float64: 0 0 accumulated @35c9}
            values/typical: {float32: 0.021 0 accumulated @2fe8, float64: 0.01 0 accumulated @7636}
          static to_static:
            gradient/options: {float32: 0 0 accumulated @47ac, float64: 0 0 accumulated @33cc}
            gradient/typical: {float32: 0 0 accumulated @b403, float64: 0 0 accumulated @5ade}
            special-values/special: {float32: 0 0 accumulated @1ce8, float64: 0 0 accumulated @eac8}
            values/options: {float32: 0 0 accumulated @462f, float64: 0 0 accumulated @4ef6}
            values/spread: {float32: 0 0 accumulated @9233, float64: 0 0 accumulated @35c9}
            values/typical: {float32: 0 0 accumulated @0dd1, float64: 0 0 accumulated @c9ac}
        cases:
          dynamic:
            float32: 0609e 0696c 08240 0c9b6 11d97 277b9 43424 458e4 4e3b0 4f678 50336 6439c 7fed3 8a54f 8f9ea 91dcb 93d55 98bd4 993c9 ab28b ac0dc b452d b45bd c6be6 cc9aa d618c d749e d75f9 d8f43 ecc19 f03bf f3a82 f7a0b fd580
            float64: 112d2 27d28 2ca6c 33b32 36422 40b24 48e3f 56541 5815d 5fce4 6b2e1 6c564 743d2 7fc4c 846da 8889f ad367 b2e65 bcbff c88e4 cab4d cc7ac d3f82 d9956 e65ac
          static to_static:
            float32: 091ff 11d97 35445 3a6a5 458e4 6439c 750d3 93d55 98bd4 99f7f 9cde4 c0ad5 e4721 ec079 f25a7
            float64: 09e2f 0bd20 1848f 488e6 53b90 5815d 5fce4 712ad 846da b2e65 bd7d5 d9956 e4abb
        failing:
          gradient/options: {dynamic: {float32: '@6e4ce784 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@0277e425 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@36ebc419 q1YyNFayio5WKs0rLklNTKlUitWpro3VUTK2wCpsaolFuBYA'}}
          structure/large: {dynamic: {float32: '@98d96761 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA', float64: '@3abe29be q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/small: {dynamic: {float32: '@73eadf3c q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@136bf0e0 q1YyVbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}, static to_static: {float32: '@ead4e211 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float32: '@acc791ab q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoFV1NAAuzA2M2oB', float64: '@b7fafc27 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1By7CdgMrgUA'}}
          structure-gradient/small: {dynamic: {float32: '@fde6d179 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          values/options: {dynamic: {float32: '@7cb238c0 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@59c2d4f6 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          ways-gradient/option-pairs: {dynamic: {float32: '@72816261 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1def9f1103f9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends second-derivative special-values strided structure unpromised-ways values ways ways-gradient
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            float32 float64: /long /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.0039 0 accumulated @581c, float64: 0 0 accumulated @4490}
            gradient/options: {float32: 0.026 0 accumulated @6e4c, float64: 0.0032 0 accumulated @0277}
            gradient/typical: {float32: 0.0098 0 accumulated @4957, float64: 0.097 0 accumulated @b70e}
            second-derivative/typical: {float32: 0 0 accumulated @a78f, float64: 0 0 accumulated @18eb}
            special-values/special: {float32: 0 0 accumulated @1ce8, float64: 0 0 accumulated @eac8}
            values/long: {float32: 4.1e-05 4.1e-05 accumulated @214c, float64: 5.7e-06 5.7e-06 accumulated @b472}
            values/options: {float32: 0 0 accumulated @7cb2, float64: 0 0 accumulated @59c2}
            values/spread: {float32: 0 0 accumulated @9233, float64: 0 0 accumulated @35c9}
            values/typical: {float32: 0.021 0 accumulated @2fe8, float64: 0.016 0 accumulated @7636}
        cases:
          eager:
            float32: 0609e 0696c 08240 11d97 277b9 43424 458e4 4e3b0 4f678 6439c 7fed3 8a54f 8f9ea 91dcb 93d55 98bd4 993c9 ab28b ac0dc b452d b45bd c6be6 cc9aa d618c d749e d75f9 d8f43 ecc19 f03bf f3a82 f7a0b fd580
            float64: 112d2 27d28 2ca6c 33b32 36422 40b24 48e3f 56541 5815d 5fce4 6b2e1 6c564 743d2 7fc4c 846da 8889f ad367 bcbff c88e4 cab4d cc7ac d3f82 d9956 e65ac
