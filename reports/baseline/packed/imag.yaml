# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  imag:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 190d0568b446, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
          jit:
            complex128 complex64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0 0 scaled @5e18, complex64: 0 0 scaled @f37f}
            forward-twice/typical: {complex128: 0 0 scaled @5645, complex64: 0 0 scaled @a33a}
            gradient/landmarks: {complex128: 0 0 scaled @410f, complex64: 0 0 scaled @f904}
            gradient/moderate: {complex128: 0 0 scaled @7fe3, complex64: 0 0 scaled @5bc1}
            gradient/typical: {complex128: 0 0 scaled @fa95, complex64: 0 0 scaled @fe3d}
            gradient/whole-range: {complex128: 0 0 scaled @ebcc, complex64: 0 0 scaled @0770}
            second-derivative/typical: {complex128: 0 0 scaled @2298, complex64: 0 0 scaled @1c67}
          jit:
            gradient/landmarks: {complex128: 0 0 scaled @410f, complex64: 0 0 scaled @f904}
            gradient/moderate: {complex128: 0 0 scaled @7fe3, complex64: 0 0 scaled @5bc1}
            gradient/typical: {complex128: 0 0 scaled @fa95, complex64: 0 0 scaled @fe3d}
            gradient/whole-range: {complex128: 0 0 scaled @ebcc, complex64: 0 0 scaled @0770}
        cases:
          eager:
            complex128: 0f677 11a3a 2e0e5 320f4 385db 45f86 5b782 60cee 7a324 849cb a1b1f a8d71 b37e7 b8a9c b99fd c0762 c144b d157d d490d d8b3e e0d32 ee17f f48cd
            complex64: 077d2 0c6ae 1635b 32e2a 3ba3e 4318d 456f3 46e69 54796 5dc07 707d3 75e82 7aec6 7f507 90e3d 9b6a5 a8a9c ac1f1 cff87 d5a76 e5b4f f0945 f383b fc84b
          jit:
            complex128: 2e0e5 320f4 60cee 7a324 849cb a1b1f b37e7 b8a9c b99fd c0762 c144b d2cac d8b3e eb410 ee17f f48cd
            complex64: 0c6ae 38964 3ded5 4318d 456f3 707d3 75e82 7aec6 90e3d 9b6a5 a8a9c ac1f1 cff87 e5b4f f383b fc84b
    mlx:
      cpu:
        recorded:
          eager:
            complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 190d0568b446, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex64: complex-special-values equal-elements forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
        promised:
          eager:
            complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex64: 0 0 scaled @f37f}
            forward-twice/typical: {complex64: 0 0 scaled @a33a}
            gradient/landmarks: {complex64: 0 0 scaled @f904}
            gradient/moderate: {complex64: 0 0 scaled @5bc1}
            gradient/typical: {complex64: 0 0 scaled @fe3d}
            gradient/whole-range: {complex64: 0 0 scaled @0770}
            second-derivative/typical: {complex64: 0 0 scaled @1c67}
        cases:
          eager:
            complex64: 077d2 0c6ae 0e002 1635b 2c114 32e2a 3ba3e 4318d 456f3 46e69 538a5 54796 5dc07 5f8ac 707d3 75e82 7f507 9abca 9b6a5 a8a9c ac1f1 b2af1 c01b2 cff87 d5a76 e2c5d e5b4f f0945 f383b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 190d0568b446, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements gradient inputs-unchanged output scalar-path strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/landmarks: {complex128: 0 0 scaled @410f, complex64: 0 0 scaled @f904}
            gradient/moderate: {complex128: 0 0 scaled @7fe3, complex64: 0 0 scaled @5bc1}
            gradient/typical: {complex128: 0 0 scaled @fa95, complex64: 0 0 scaled @fe3d}
            gradient/whole-range: {complex128: 0 0 scaled @ebcc, complex64: 0 0 scaled @0770}
        cases:
          dynamic:
            complex128: 0f677 11a3a 2cdf4 2e0e5 320f4 385db 3a85b 3a86e 45f86 46440 5b782 60cee 7a324 98b69 a1b1f a8d71 b37e7 b8a9c b99fd d157d d490d d8b3e e0d32 e4a26 e8068 ee17f f48cd fd9f3 fdbce
            complex64: 077d2 0c6ae 0e002 1635b 2c114 32e2a 3ba3e 4318d 456f3 46e69 538a5 54796 5dc07 5f8ac 707d3 75e82 7f507 9abca 9b6a5 a8a9c ac1f1 b2af1 c01b2 cff87 d5a76 e2c5d e5b4f f0945 f383b
          static to_static:
            complex128: 2e0e5 320f4 60cee 7a324 849cb a1b1f b37e7 b8a9c b99fd c0762 c144b d2cac d8b3e e4a26 eb410 ee17f f48cd
            complex64: 0c6ae 38964 3ba3e 3ded5 4318d 456f3 707d3 75e82 7aec6 90e3d 9b6a5 a8a9c ac1f1 cff87 e5b4f f383b fc84b
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 190d0568b446, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
        promised:
          eager:
            complex128 complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            complex128: 0f677 11a3a 2cdf4 2e0e5 320f4 385db 3a85b 3a86e 45f86 46440 5b782 60cee 7a324 98b69 a1b1f a8d71 b37e7 b8a9c b99fd d157d d490d d8b3e e0d32 e8068 ee17f f48cd fd9f3 fdbce
            complex64: 077d2 0c6ae 0e002 1635b 2c114 32e2a 3ba3e 4318d 456f3 46e69 538a5 54796 5dc07 5f8ac 707d3 75e82 7f507 9abca 9b6a5 a8a9c ac1f1 b2af1 c01b2 cff87 d5a76 e2c5d e5b4f f0945 f383b
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 190d0568b446, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements forward-mode forward-twice gradient scalar-path structure structure-gradient values
          tf.function:
            complex128 complex64: gradient structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0 0 scaled @5e18, complex64: 0 0 scaled @f37f}
            forward-twice/typical: {complex128: 0 0 scaled @5645, complex64: 0 0 scaled @a33a}
            gradient/landmarks: {complex128: 0 0 scaled @410f, complex64: 0 0 scaled @f904}
            gradient/moderate: {complex128: 0 0 scaled @7fe3, complex64: 0 0 scaled @5bc1}
            gradient/typical: {complex128: 0 0 scaled @fa95, complex64: 0 0 scaled @fe3d}
            gradient/whole-range: {complex128: 0 0 scaled @ebcc, complex64: 0 0 scaled @0770}
          tf.function:
            gradient/landmarks: {complex128: 0 0 scaled @410f, complex64: 0 0 scaled @f904}
            gradient/moderate: {complex128: 0 0 scaled @7fe3, complex64: 0 0 scaled @5bc1}
            gradient/typical: {complex128: 0 0 scaled @fa95, complex64: 0 0 scaled @fe3d}
            gradient/whole-range: {complex128: 0 0 scaled @ebcc, complex64: 0 0 scaled @0770}
        cases:
          eager:
            complex128: 0f677 11a3a 2cdf4 2e0e5 320f4 385db 3a85b 3a86e 45f86 46440 5b782 60cee 7a324 98b69 a1b1f a8d71 b37e7 b8a9c b99fd d157d d490d d8b3e e0d32 e8068 ee17f f48cd fd9f3 fdbce
            complex64: 077d2 0c6ae 0e002 1635b 2c114 32e2a 3ba3e 4318d 456f3 46e69 538a5 54796 5dc07 5f8ac 707d3 75e82 7f507 9abca 9b6a5 a8a9c ac1f1 b2af1 c01b2 cff87 d5a76 e2c5d e5b4f f0945 f383b
          tf.function:
            complex128: 2e0e5 320f4 60cee 7a324 849cb a1b1f b37e7 b8a9c b99fd c0762 c144b d2cac d8b3e eb410 ee17f f48cd
            complex64: 0c6ae 38964 3ded5 4318d 456f3 707d3 75e82 7aec6 90e3d 9b6a5 a8a9c ac1f1 cff87 e5b4f f383b fc84b
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 190d0568b446, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements forward-mode gradient scalar-path strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0 0 scaled @5e18, complex64: 0 0 scaled @f37f}
            gradient/landmarks: {complex128: 0 0 scaled @410f, complex64: 0 0 scaled @f904}
            gradient/moderate: {complex128: 0 0 scaled @7fe3, complex64: 0 0 scaled @5bc1}
            gradient/typical: {complex128: 0 0 scaled @fa95, complex64: 0 0 scaled @fe3d}
            gradient/whole-range: {complex128: 0 0 scaled @ebcc, complex64: 0 0 scaled @0770}
        cases:
          eager:
            complex128: 0f677 11a3a 2cdf4 2e0e5 320f4 385db 3a85b 3a86e 45f86 46440 5b782 60cee 7a324 98b69 a1b1f a8d71 b37e7 b8a9c b99fd d157d d490d d8b3e e0d32 e8068 ee17f f48cd fd9f3 fdbce
            complex64: 077d2 0c6ae 0e002 1635b 2c114 32e2a 3ba3e 4318d 456f3 46e69 538a5 54796 5dc07 5f8ac 707d3 75e82 7f507 9abca 9b6a5 a8a9c ac1f1 b2af1 c01b2 cff87 d5a76 e2c5d e5b4f f0945 f383b
