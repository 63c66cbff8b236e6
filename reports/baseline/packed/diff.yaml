# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  diff:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 333bc75bb7be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values ways ways-gradient
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @9c56, complex64: 0 0 accumulated @5355}
            forward-mode/typical: {complex128: 0 0 accumulated @3f29, complex64: 0 0 accumulated @72c5, float32: 0 0 accumulated @01d2, float64: 0 0 accumulated @384a}
            forward-twice/typical: {complex128: 0 0 accumulated @7980, complex64: 0 0 accumulated @c37b, float32: 0 0 accumulated @9fba, float64: 0 0 accumulated @2ddc}
            gradient/typical: {complex128: 0 0 accumulated @192d, complex64: 0 0 accumulated @80b7, float32: 0 0 accumulated @306d, float64: 0 0 accumulated @fbee}
            second-derivative/typical: {complex128: 0 0 accumulated @df51, complex64: 0 0 accumulated @89a6, float32: 0 0 accumulated @c94f, float64: 0 0 accumulated @614e}
            special-values/special: {float32: 0.25 0 accumulated @f7b6, float64: 0.25 0.13 accumulated @ae1f}
            values/spread: {complex128: 0.32 0.096 accumulated @29a3, complex64: 0.44 0.078 accumulated @c6f2, float32: 0.15 0.054 accumulated @8dc9, float64: 0.37 0 accumulated @f8a7}
            values/typical: {complex128: 0.37 0.12 accumulated @e2ab, complex64: 0.31 0.069 accumulated @e6f9, float32: 0.37 0.067 accumulated @d538, float64: 0.26 0.094 accumulated @b9b0}
          jit:
            gradient/typical: {complex128: 0 0 accumulated @f74e, complex64: 0 0 accumulated @e8d6, float32: 0 0 accumulated @2f31, float64: 0 0 accumulated @0ab7}
            special-values/special: {float32: 0 0 accumulated @de0d, float64: 0 0 accumulated @f712}
            values/spread: {complex128: 0 0 accumulated @9c9c, complex64: 0 0 accumulated @6246, float32: 0 0 accumulated @48e2, float64: 0 0 accumulated @43bf}
            values/typical: {complex128: 0 0 accumulated @7fd8, complex64: 0 0 accumulated @df68, float32: 0 0 accumulated @ad23, float64: 0 0 accumulated @6842}
        cases:
          eager:
            complex128: 09d6d 1dd91 37250 45290 467a3 51b51 54ec4 6e489 a25e6 a3a8d a772c ab02d adcb8 b8b7f b949e bb4b2 c8ba5 f150b
            complex64: 33412 39b02 545df 69680 6bbc7 6e3dc 7b543 8b0c8 979e2 a4464 b2875 b7722 cbaf6 d634e df102 e0ec9 fe3b7
            float32: 05e1e 14aa7 1e939 378e8 37b03 48cbf 51f9e 597a2 5c8bd 6c7b6 71398 7b63b 8333c a4232 a8d5a acb61 bebe0 c3d21 c7a7a d1d1c da7ae ed6b3
            float64: 02caf 0eede 2555a 2e0b0 3ddd4 48eaf 6810a 7293c 759dd 81db3 a4388 d2480 d6570 f4766 f7d6b ffbba fffbb
          jit:
            complex128: 09d6d 1446c 418ec 45a7b 467a3 51b51 775bd a25e6 b8b7f b9011 c8ba5
            complex64: 139b5 33412 69680 6bbc7 869fc 8978a 979e2 b7722 c526e d104f
            float32: 03948 16da1 24452 44ec4 51f9e 6f134 8333c 9f390 a8d5a bebe0 c7a7a
            float64: 09ce8 0dae2 3ddd4 6810a 6b500 7293c 81db3 865cd d2f6c f6a7c f7d6b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 333bc75bb7be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values ways ways-gradient
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 accumulated @9c56, complex64: 0 0 accumulated @5355}
            gradient/typical: {complex128: 0 0 accumulated @192d, complex64: 0 0 accumulated @80b7, float32: 0 0 accumulated @306d, float64: 0 0 accumulated @fbee}
            special-values/special: {float32: 0.25 0 accumulated @f7b6, float64: 0.25 0.13 accumulated @ae1f}
            values/spread: {complex128: 0.32 0.096 accumulated @29a3, complex64: 0.44 0.078 accumulated @c6f2, float32: 0.15 0.054 accumulated @8dc9, float64: 0.37 0 accumulated @f8a7}
            values/typical: {complex128: 0.37 0.12 accumulated @e2ab, complex64: 0.31 0.069 accumulated @e6f9, float32: 0.37 0.067 accumulated @d538, float64: 0.26 0.094 accumulated @b9b0}
          static to_static:
            gradient/typical: {complex128: 0 0 accumulated @f74e, complex64: 0 0 accumulated @e8d6, float32: 0 0 accumulated @2f31, float64: 0 0 accumulated @0ab7}
            special-values/special: {float32: 0 0 accumulated @de0d, float64: 0 0 accumulated @f712}
            values/spread: {complex128: 0 0 accumulated @9c9c, complex64: 0 0 accumulated @6246, float32: 0 0 accumulated @48e2, float64: 0 0 accumulated @43bf}
            values/typical: {complex128: 0 0 accumulated @7fd8, complex64: 0 0 accumulated @df68, float32: 0 0 accumulated @ad23, float64: 0 0 accumulated @6842}
        cases:
          dynamic:
            complex128: 03b0b 09d6d 1dd91 201fd 22b18 37250 45290 467a3 4def5 54ec4 6e489 801c1 a3a8d a5716 a772c ab02d adcb8 b949e bb4b2 ed821 f150b
            complex64: 1992b 39b02 41832 545df 69680 6e3dc 7b543 8b0c8 95483 a4464 b2875 b7722 bc543 bd583 cbaf6 d634e dead3 df102 e0ec9 f437f fe3b7
            float32: 05e1e 14aa7 1e4b3 1e939 36e51 378e8 37b03 43307 48cbf 4ab13 55941 597a2 5c8bd 6c7b6 71398 7b63b a4232 a8d5a acb61 b6dc5 bebe0 c3d21 d1d1c da7ae ed6b3 f2006 f6b58
            float64: 02caf 0d54b 0eede 1edff 2555a 28bf8 2e0b0 3ddd4 48eaf 7293c 759dd a4388 ae4cb aed2d b6844 d2480 d6570 ef23b f4766 ffbba fffbb
          static to_static:
            complex128: 09d6d 1446c 418ec 45a7b 467a3 4def5 51b51 775bd a25e6 b8b7f b9011 c8ba5
            complex64: 139b5 33412 69680 6bbc7 869fc 8978a 979e2 b7722 bd583 c526e d104f
            float32: 03948 16da1 24452 37b03 44ec4 51f9e 6f134 8333c 9f390 a8d5a bebe0 c7a7a
            float64: 09ce8 0dae2 3ddd4 6810a 6b500 7293c 81db3 865cd ae4cb d2f6c f6a7c f7d6b
        failing:
          illegal-calls/any: {dynamic: {float32: '@d48e8271 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsQhbIpd2AyLcC0A'}}
          meaningless-calls/any: {dynamic: {float32: '@2ab7e66d q1YyUbKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 333bc75bb7be, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode gradient strided structure structure-gradient values ways ways-gradient
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @9c56, complex64: 0 0 accumulated @5355}
            forward-mode/typical: {complex128: 0 0 accumulated @3f29, complex64: 0 0 accumulated @72c5, float32: 0 0 accumulated @01d2, float64: 0 0 accumulated @384a}
            gradient/typical: {complex128: 0 0 accumulated @192d, complex64: 0 0 accumulated @80b7, float32: 0 0 accumulated @306d, float64: 0 0 accumulated @fbee}
            special-values/special: {float32: 0.25 0 accumulated @f7b6, float64: 0.25 0.13 accumulated @ae1f}
            values/spread: {complex128: 0.32 0.096 accumulated @29a3, complex64: 0.44 0.078 accumulated @c6f2, float32: 0.15 0.054 accumulated @8dc9, float64: 0.37 0 accumulated @f8a7}
            values/typical: {complex128: 0.37 0.12 accumulated @e2ab, complex64: 0.31 0.069 accumulated @e6f9, float32: 0.37 0.067 accumulated @d538, float64: 0.26 0.094 accumulated @b9b0}
        cases:
          eager:
            complex128: 03b0b 09d6d 1dd91 201fd 22b18 37250 45290 467a3 54ec4 6e489 801c1 a3a8d a5716 a772c ab02d adcb8 b949e bb4b2 ed821 f150b
            complex64: 1992b 39b02 41832 545df 69680 6e3dc 7b543 8b0c8 95483 a4464 b2875 b7722 bc543 cbaf6 d634e dead3 df102 e0ec9 f437f fe3b7
            float32: 05e1e 14aa7 1e939 378e8 37b03 43307 48cbf 4ab13 55941 597a2 5c8bd 6c7b6 71398 7b63b a4232 a8d5a acb61 b6dc5 bebe0 c3d21 d1d1c da7ae ed6b3 f2006 f6b58
            float64: 02caf 0d54b 0eede 1edff 2555a 28bf8 2e0b0 3ddd4 48eaf 7293c 759dd a4388 aed2d b6844 d2480 d6570 ef23b f4766 ffbba fffbb
