# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cholesky_solve:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ca15f48fe660, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative values ways-gradient
          jit:
            float32 float64: gradient values
        promised:
          eager jit:
            float32 float64: /bad-member /broadcast /full /graded /scaled /sizes /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method one-triangle output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.25 0.25 scaled @d8d3, float64: 0.4 0.4 scaled @678a}
            forward-twice/typical: {float32: 0.38 0.38 scaled @a263, float64: 0.42 0.42 scaled @ce16}
            gradient/broadcast: {float32: 0.55 0.55 scaled @1966, float64: 0.31 0.31 scaled @27ac}
            gradient/sizes: {float32: 0.66 0.66 scaled @f40a, float64: 0.34 0.34 scaled @e269}
            gradient/typical: {float32: 0.23 0.23 scaled @bd85, float64: 0.45 0.45 scaled @ce76}
            second-derivative/typical: {float32: 0.32 0.32 scaled @9272, float64: 0.37 0.37 scaled @a8e0}
            values/bad-member: {float32: 0.69 0.69 scaled @4623, float64: 0.42 0.42 scaled @620d}
            values/broadcast: {float32: 0.56 0.56 scaled @a72e, float64: 0.56 0.56 scaled @f055}
            values/graded: {float32: 0.53 0.44 scaled @9830, float64: 0.56 0.34 scaled @199c}
            values/scaled: {float32: 0.64 0.38 scaled @f5ab, float64: 0.77 0.5 scaled @4194}
            values/sizes: {float32: 0.3 0.3 scaled @e854, float64: 0.19 0.19 scaled @ec89}
            values/typical: {float32: 0.37 0.37 scaled @e43a, float64: 0.46 0.46 scaled @c1d2}
          jit:
            gradient/typical: {float32: 0.23 0.23 scaled @5cef, float64: 0.38 0.38 scaled @3082}
            values/broadcast: {float32: 0.56 0.56 scaled @b0d1, float64: 0.56 0.56 scaled @5be1}
            values/typical: {float32: 0.28 0.28 scaled @af3f, float64: 0.46 0.46 scaled @3e4f}
        cases:
          eager:
            float32: 027ed 089c3 111f0 14869 1616f 2af96 31af5 346ab 34f35 39755 43e4a 4c331 5b8d9 61c90 673bc 67807 686bd 6d64e 72cfe 765aa 7f8c5 8a6d8 a6674 a7578 b8b61 c042c c2717 c9868 cd149 d06ad d42b1 dca4f e2cda eefc7
            float64: 01be2 2074d 2540c 26819 3039b 4b3f4 50ec7 657a2 8e607 8f617 936aa a002b af5e9 bbeb5 d0823 d47cd e7c34
          jit:
            float32: 21697 346ab 907ae b8d11 bca19 d06ad d3c40
            float64: 07acf 70b57 741dc bbeb5 d0823 ddea8 f896f
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ca15f48fe660, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-arguments illegal-calls inputs-unchanged meaningless-calls method one-triangle output range-ends signature strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient illegal-arguments inputs-unchanged method one-triangle output signature strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged method one-triangle output signature structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /bad-member /broadcast /full /graded /scaled /sizes /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method one-triangle output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/broadcast: {float32: 0.15 0.15 scaled @1966, float64: 0.31 0.31 scaled @27ac}
            gradient/sizes: {float32: 0.39 0.39 scaled @f40a, float64: 0.34 0.34 scaled @e269}
            gradient/typical: {float32: 0.24 0.24 scaled @bd85, float64: 0.35 0.35 scaled @ce76}
            one-triangle/full: {float32: 0.37 0.37 scaled @112a, float64: 0.56 0.56 scaled @452e}
            values/bad-member: {float32: 0.27 0.27 scaled @4623, float64: 0.65 0.65 scaled @620d}
            values/broadcast: {float32: 0.54 0.54 scaled @a72e, float64: 0.55 0.55 scaled @f055}
            values/graded: {float32: 0.44 0.4 scaled @9830, float64: 0.6 0.33 scaled @199c}
            values/scaled: {float32: 0.47 0.33 scaled @f5ab, float64: 0.46 0.38 scaled @4194}
            values/sizes: {float32: 0.28 0.28 scaled @e854, float64: 0.37 0.37 scaled @ec89}
            values/typical: {float32: 0.3 0.3 scaled @e43a, float64: 0.49 0.49 scaled @c1d2}
          static to_static:
            gradient/typical: {float32: 0.23 0.23 scaled @5cef, float64: 0.35 0.35 scaled @3082}
            one-triangle/full: {float32: 0.37 0.37 scaled @a1af, float64: 0.56 0.56 scaled @4ee4}
            values/broadcast: {float32: 0.37 0.37 scaled @b0d1, float64: 0.55 0.55 scaled @5be1}
            values/typical: {float32: 0.3 0.3 scaled @af3f, float64: 0.49 0.49 scaled @3e4f}
        cases:
          dynamic:
            float32: 027ed 14869 1616f 2af96 31af5 346ab 34f35 39755 43e4a 4c331 5a998 5b8d9 61c90 65410 673bc 67807 686bd 72cfe 75000 765aa 782d5 7f8c5 8a6d8 a6674 a7578 bf025 c042c c2717 c3c09 cd149 d06ad d42b1 dca4f e2cda e4761 e5704 eefc7 eff76 fdac1
            float64: 00619 01be2 2074d 2540c 26819 3039b 46f01 4b3f4 4e4cf 50ec7 657a2 71766 76b3f 7c455 7ee52 8540a 8e607 8f617 936aa a002b a2eba aa20b af5e9 bbeb5 c3fcc c7779 d0823 d2797 d47cd e7c34 e8a49 f6b19
          static to_static:
            float32: 089c3 111f0 21697 346ab 67807 6d64e 907ae b8b61 b8d11 bca19 c3f79 c9868 d06ad d3c40 d42b1
            float64: 07154 07acf 70b57 741dc a2eba a6524 addb8 bbeb5 bd158 c86b8 d0823 d2797 dd4cb ddea8 f896f
        failing:
          forward-mode/typical: {dynamic: {float32: '@d8d3c470 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA==', float64: '@678a5f6c q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA=='}}
          illegal-calls/any: {dynamic: {float32: '@4c9a628a q1ayVLKKjlYqzSsuSU1MqVSK1amujdVRMjTALmyMXdgEi3AtAA=='}}
          structure-gradient/small: {dynamic: {float32: '@8d99d6ab q1ayVLKKjlYqzSsuSU1MqVSK1amujdVRMjTFIlwLAA==', float64: '@500d8985 q1YyV7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          ways-gradient/frozen: {dynamic: {float32: '@bf6e6251 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA==', float64: '@870ce85a q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BgsmpZYkpgDEaoFAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ca15f48fe660, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends unpromised-ways
            float64: ''
        promised:
          eager:
            float32 float64: /bad-member /broadcast /full /graded /scaled /sizes /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method one-triangle output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        cases:
          eager:
            float32: 027ed 089c3 14869 1616f 2af96 31af5 346ab 34f35 39755 43e4a 4c331 5b8d9 61c90 673bc 67807 686bd 6d64e 72cfe 765aa 782d5 7f8c5 8a6d8 a6674 a7578 c042c c2717 c9868 cd149 d06ad d42b1 dca4f e2cda eefc7 eff76
            float64: 01be2 2074d 2540c 26819 3039b 4b3f4 50ec7 657a2 8e607 8f617 936aa a002b af5e9 bbeb5 d0823 d47cd e7c34
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ca15f48fe660, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative unpromised-ways values ways-gradient
            float64: forward-mode forward-twice gradient second-derivative unpromised-ways values ways-gradient
        promised:
          eager:
            float32 float64: /bad-member /broadcast /full /graded /scaled /sizes /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method one-triangle output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.93 0.93 scaled @d8d3, float64: 0.41 0.41 scaled @678a}
            forward-twice/typical: {float32: 2.7 2.7 scaled @a263, float64: 1.1 1.1 scaled @ce16}
            gradient/broadcast: {float32: 0.44 0.44 scaled @1966, float64: 0.31 0.31 scaled @27ac}
            gradient/sizes: {float32: 0.18 0.18 scaled @f40a, float64: 0.34 0.34 scaled @e269}
            gradient/typical: {float32: 0.22 0.22 scaled @bd85, float64: 0.45 0.45 scaled @ce76}
            second-derivative/typical: {float32: 1 1 scaled @9272, float64: 2 2 scaled @a8e0}
            values/bad-member: {float32: 0.69 0.69 scaled @4623, float64: 0.53 0.53 scaled @620d}
            values/broadcast: {float32: 0.59 0.59 scaled @a72e, float64: 0.56 0.56 scaled @f055}
            values/graded: {float32: 0.44 0.35 scaled @9830, float64: 0.55 0.34 scaled @199c}
            values/scaled: {float32: 0.64 0.38 scaled @f5ab, float64: 0.77 0.5 scaled @4194}
            values/sizes: {float32: 0.21 0.21 scaled @e854, float64: 0.24 0.24 scaled @ec89}
            values/typical: {float32: 0.28 0.28 scaled @e43a, float64: 0.44 0.44 scaled @c1d2}
        cases:
          eager:
            float32: 027ed 089c3 14869 1616f 2af96 31af5 346ab 34f35 39755 43e4a 4c331 5b8d9 61c90 673bc 67807 686bd 6d64e 72cfe 765aa 782d5 7f8c5 8a6d8 a6674 a7578 c042c c2717 c9868 cd149 d06ad d42b1 dca4f e2cda eefc7 eff76
            float64: 01be2 2074d 2540c 26819 3039b 4b3f4 50ec7 657a2 8e607 8f617 936aa a002b af5e9 bbeb5 d0823 d47cd e7c34
