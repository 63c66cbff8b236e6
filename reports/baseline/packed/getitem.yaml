# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  getitem:
    jax:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 1a18ae7de48f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient structure structure-gradient values ways
            int64: structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @fc12}
            forward-mode/typical: {complex64: 0 0 accumulated @32f0, float32: 0 0 accumulated @176c, float64: 0 0 accumulated @a1e6}
            forward-twice/typical: {float32: 0 0 accumulated @125a}
            gradient/typical: {complex64: 0 0 accumulated @e917, float32: 0 0 accumulated @2ba2, float64: 0 0 accumulated @ac56}
            second-derivative/typical: {float32: 0 0 accumulated @843a}
            values/spread: {bfloat16: 0 0 accumulated @41ba, complex128: 0 0 accumulated @74d4, complex64: 0 0 accumulated @7750, float32: 0 0 accumulated @f763, float64: 0 0 accumulated @3411}
            values/typical: {bfloat16: 0 0 accumulated @175a, complex128: 0 0 accumulated @fdde, complex64: 0 0 accumulated @faa5, float32: 0 0 accumulated @87bd, float64: 0 0 accumulated @e7c6}
        cases:
          eager:
            bfloat16: 26422 3df55 6e406 c58de e08e2
            complex128: 13566 46b27 65c50 8a5aa 8c8eb
            complex64: 027ac 199df 4aff2 544ff 6fcae 92d36 9c1b9 dae7a ee912
            float32: 039b5 03ab0 1176c 1e092 2013b 4724b 5b6e4 5bca4 66c0b 66e02 68c7e 73836 9054b 91ce6 b18c9 bfb3b f9617 fae17
            float64: 0cb66 23799 2c974 66385 7ee4e 8c459 9a02f cac64 cc442 e1b48 e1c88 e660f
            int64: 35b7d 38888 3d848 7535c 994fa d4d9c
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1a18ae7de48f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16: dtypes inputs-unchanged output values
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways
            int64: dtypes inputs-unchanged output strided structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @fc12}
            forward-mode/typical: {complex64: 0 0 accumulated @75b3, float32: 0 0 accumulated @d5c7, float64: 0 0 accumulated @6145}
            gradient/typical: {complex64: 0 0 accumulated @e917, float32: 0 0 accumulated @2ba2, float64: 0 0 accumulated @ac56}
            values/spread: {bfloat16: 0 0 accumulated @41ba, complex128: 0 0 accumulated @74d4, complex64: 0 0 accumulated @7750, float32: 0 0 accumulated @f763, float64: 0 0 accumulated @3411}
            values/typical: {bfloat16: 0 0 accumulated @175a, complex128: 0 0 accumulated @fdde, complex64: 0 0 accumulated @faa5, float32: 0 0 accumulated @87bd, float64: 0 0 accumulated @e7c6}
        cases:
          dynamic:
            bfloat16: 26422 3df55 6e406 b2052 c58de e08e2
            complex128: 13566 46b27 65c50 71ff1 8a5aa 8c8eb
            complex64: 027ac 199df 3be82 4aff2 544ff 6fcae 92d36 9c1b9 dae7a ee912
            float32: 02c8a 039b5 03ab0 1176c 26013 46116 46a09 4724b 5b6e4 5bca4 66c0b 66e02 68c7e 73836 7e8ae 9054b 91ce6 b18c9 b618d bfb3b d729c f9617
            float64: 0cb66 23799 2c974 3e5d9 43f6f 63249 66385 68eb2 7ee4e 89502 8c459 8dfc8 9a02f cb7d6 e1c88 e660f
            int64: 35b7d 38888 3bb85 3d848 6c085 994fa d4d9c e4d50 ef35c
        failing:
          illegal-calls/any: {dynamic: {float32: '@8b36c9f2 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxV1ASrqClWUTOsouZYRGsB'}}
          structure/empty: {dynamic: {float64: '@31223c8c q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure/large: {dynamic: {float32: '@193931c3 q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@d7ca7566 q1YyUbKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure/small: {dynamic: {float32: '@ac0c1df4 q1YyVbKKjlYqzkgsSFWK1amujdVRMsQQqwUA', float64: '@b7006bb0 q1YyUbKKjo7VqVbKLy0BMk0NjXQMdZQMRjhIS7MY0XgUjIJRMApGKlCKrY3VUTIF1Y1KpXnFJamJKZVKwFoSJGqOVdTQELuwEXZhY+zCJtiFIQ5JSyxJzIGI1QIA', int64: '@7b8018fa q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMgeLFmckFqRChGoB'}}
          structure-gradient/large: {dynamic: {float64: '@0c02aacf q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure-gradient/small: {dynamic: {float32: '@00716b1d q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@939097c5 q1YyVLKKjlYqL8rPS1eK1amujdVRMsUUsgQLleYVl6QmplTCRA0xNNcCAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1a18ae7de48f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient strided structure structure-gradient values ways
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @fc12}
            forward-mode/typical: {complex64: 0 0 accumulated @32f0, float32: 0 0 accumulated @176c, float64: 0 0 accumulated @a1e6}
            gradient/typical: {complex64: 0 0 accumulated @e917, float32: 0 0 accumulated @2ba2, float64: 0 0 accumulated @ac56}
            values/spread: {bfloat16: 0 0 accumulated @41ba, complex128: 0 0 accumulated @74d4, complex64: 0 0 accumulated @7750, float32: 0 0 accumulated @f763, float64: 0 0 accumulated @3411}
            values/typical: {bfloat16: 0 0 accumulated @175a, complex128: 0 0 accumulated @fdde, complex64: 0 0 accumulated @faa5, float32: 0 0 accumulated @87bd, float64: 0 0 accumulated @e7c6}
        cases:
          eager:
            bfloat16: 26422 3df55 6e406 c58de e08e2
            complex128: 13566 46b27 65c50 8a5aa 8c8eb
            complex64: 027ac 199df 4aff2 544ff 6fcae 92d36 9c1b9 dae7a ee912
            float32: 02c8a 039b5 03ab0 1176c 26013 46116 46a09 4724b 5b6e4 5bca4 66c0b 66e02 68c7e 73836 7e8ae 9054b 91ce6 b18c9 bfb3b d729c f9617
            float64: 0cb66 23799 2c974 3e5d9 43f6f 63249 66385 68eb2 7ee4e 8c459 8dfc8 9a02f cb7d6 e1c88 e660f
            int64: 35b7d 38888 3bb85 3d848 994fa d4d9c e4d50 ef35c
