# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  real:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9d672ffd4ebc, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {complex128: 0 0 scaled @abb5, complex64: 0 0 scaled @db88}
            forward-twice/typical: {complex128: 0 0 scaled @e222, complex64: 0 0 scaled @9799}
            gradient/landmarks: {complex128: 0 0 scaled @76b2, complex64: 0 0 scaled @914d}
            gradient/moderate: {complex128: 0 0 scaled @503d, complex64: 0 0 scaled @fb11}
            gradient/typical: {complex128: 0 0 scaled @e91c, complex64: 0 0 scaled @ee38}
            gradient/whole-range: {complex128: 0 0 scaled @dfb7, complex64: 0 0 scaled @bc9c}
            second-derivative/typical: {complex128: 0 0 scaled @c4b5, complex64: 0 0 scaled @fc4a}
          jit:
            gradient/landmarks: {complex128: 0 0 scaled @76b2, complex64: 0 0 scaled @914d}
            gradient/moderate: {complex128: 0 0 scaled @503d, complex64: 0 0 scaled @fb11}
            gradient/typical: {complex128: 0 0 scaled @e91c, complex64: 0 0 scaled @ee38}
            gradient/whole-range: {complex128: 0 0 scaled @dfb7, complex64: 0 0 scaled @bc9c}
        cases:
          eager:
            complex128: 16dc5 18986 2d692 33b04 385db 3978a 47257 66171 71adf 71efe 7bdbb 816e7 9ac23 9d45c a5c7d aadce b643d c6ede c7180 e7202 eca6f f0367
            complex64: 090da 126a6 1635b 1c621 20b85 2209b 35ef0 3e49c 41e35 56dc5 60b4f 67d7f 760ea 8ad56 9b8e8 9d1c7 af669 b8e03 c0f94 d430d d93c6 eacd7 ecf83 ee9e6
          jit:
            complex128: 18986 2d692 3978a 4b35c 66171 71adf 71efe 7c370 816e7 9ac23 9d45c aadce c6ede c7180 f0367
            complex64: 090da 126a6 15cd1 1c621 20b85 35ef0 3e49c 56dc5 5c43a 67d7f 8ad56 af669 c0f94 d430d d93c6 ee9e6
    mlx:
      cpu:
        recorded:
          eager:
            complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 9d672ffd4ebc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex64: complex-special-values equal-elements forward-mode forward-twice gradient scalar-path second-derivative structure structure-gradient values
        promised:
          eager:
            complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex64: 0 0 scaled @db88}
            forward-twice/typical: {complex64: 0 0 scaled @9799}
            gradient/landmarks: {complex64: 0 0 scaled @914d}
            gradient/moderate: {complex64: 0 0 scaled @fb11}
            gradient/typical: {complex64: 0 0 scaled @ee38}
            gradient/whole-range: {complex64: 0 0 scaled @bc9c}
            second-derivative/typical: {complex64: 0 0 scaled @fc4a}
        cases:
          eager:
            complex64: 055c1 06e9d 1635b 1c621 20b85 2209b 2e777 35ef0 3e49c 41e35 56dc5 5ee9b 60b4f 630a6 67d7f 760ea 76419 8ad56 9b8e8 9c63e 9d1c7 af669 b8e03 c6150 d430d d93c6 eacd7 ecf83 ee9e6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9d672ffd4ebc, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/landmarks: {complex128: 0 0 scaled @76b2, complex64: 0 0 scaled @914d}
            gradient/moderate: {complex128: 0 0 scaled @503d, complex64: 0 0 scaled @fb11}
            gradient/typical: {complex128: 0 0 scaled @e91c, complex64: 0 0 scaled @ee38}
            gradient/whole-range: {complex128: 0 0 scaled @dfb7, complex64: 0 0 scaled @bc9c}
        cases:
          dynamic:
            complex128: 150f6 16dc5 2979c 2d692 33b04 385db 3978a 47257 57f99 65d6f 66171 71adf 71efe 7331a 78054 79a37 7bdbb 7ec36 816e7 968ef 9ac23 9d45c a5c7d aadce b643d c6ede c7180 e7202 eca6f
            complex64: 055c1 06e9d 1635b 1c621 20b85 2209b 2e777 35ef0 3e49c 41e35 56dc5 5ee9b 60b4f 630a6 67d7f 760ea 76419 8ad56 9b8e8 9c63e 9d1c7 af669 b8e03 c6150 d430d d93c6 eacd7 ecf83 ee9e6
          static to_static:
            complex128: 18986 2d692 3978a 4b35c 66171 71adf 71efe 78054 7c370 816e7 9ac23 9d45c aadce c6ede c7180 f0367
            complex64: 090da 126a6 15cd1 1c621 20b85 35ef0 3e49c 56dc5 5c43a 67d7f 8ad56 9b8e8 af669 c0f94 d430d d93c6 ee9e6
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9d672ffd4ebc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
        promised:
          eager:
            complex128 complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            complex128: 150f6 16dc5 2979c 2d692 33b04 385db 3978a 47257 57f99 65d6f 66171 71adf 71efe 7331a 79a37 7bdbb 7ec36 816e7 968ef 9ac23 9d45c a5c7d aadce b643d c6ede c7180 e7202 eca6f
            complex64: 055c1 06e9d 1635b 1c621 20b85 2209b 2e777 35ef0 3e49c 41e35 56dc5 5ee9b 60b4f 630a6 67d7f 760ea 76419 8ad56 9b8e8 9c63e 9d1c7 af669 b8e03 c6150 d430d d93c6 eacd7 ecf83 ee9e6
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 9d672ffd4ebc, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {complex128: 0 0 scaled @abb5, complex64: 0 0 scaled @db88}
            forward-twice/typical: {complex128: 0 0 scaled @e222, complex64: 0 0 scaled @9799}
            gradient/landmarks: {complex128: 0 0 scaled @76b2, complex64: 0 0 scaled @914d}
            gradient/moderate: {complex128: 0 0 scaled @503d, complex64: 0 0 scaled @fb11}
            gradient/typical: {complex128: 0 0 scaled @e91c, complex64: 0 0 scaled @ee38}
            gradient/whole-range: {complex128: 0 0 scaled @dfb7, complex64: 0 0 scaled @bc9c}
          tf.function:
            gradient/landmarks: {complex128: 0 0 scaled @76b2, complex64: 0 0 scaled @914d}
            gradient/moderate: {complex128: 0 0 scaled @503d, complex64: 0 0 scaled @fb11}
            gradient/typical: {complex128: 0 0 scaled @e91c, complex64: 0 0 scaled @ee38}
            gradient/whole-range: {complex128: 0 0 scaled @dfb7, complex64: 0 0 scaled @bc9c}
        cases:
          eager:
            complex128: 150f6 16dc5 2979c 2d692 33b04 385db 3978a 47257 57f99 65d6f 66171 71adf 71efe 7331a 79a37 7bdbb 7ec36 816e7 968ef 9ac23 9d45c a5c7d aadce b643d c6ede c7180 e7202 eca6f
            complex64: 055c1 06e9d 1635b 1c621 20b85 2209b 2e777 35ef0 3e49c 41e35 56dc5 5ee9b 60b4f 630a6 67d7f 760ea 76419 8ad56 9b8e8 9c63e 9d1c7 af669 b8e03 c6150 d430d d93c6 eacd7 ecf83 ee9e6
          tf.function:
            complex128: 18986 2d692 3978a 4b35c 66171 71adf 71efe 7c370 816e7 9ac23 9d45c aadce c6ede c7180 f0367
            complex64: 090da 126a6 15cd1 1c621 20b85 35ef0 3e49c 56dc5 5c43a 67d7f 8ad56 af669 c0f94 d430d d93c6 ee9e6
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9d672ffd4ebc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements forward-mode gradient scalar-path strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64: /complex-special /landmarks /moderate /subnormal /typical /whole-range complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0 0 scaled @abb5, complex64: 0 0 scaled @db88}
            gradient/landmarks: {complex128: 0 0 scaled @76b2, complex64: 0 0 scaled @914d}
            gradient/moderate: {complex128: 0 0 scaled @503d, complex64: 0 0 scaled @fb11}
            gradient/typical: {complex128: 0 0 scaled @e91c, complex64: 0 0 scaled @ee38}
            gradient/whole-range: {complex128: 0 0 scaled @dfb7, complex64: 0 0 scaled @bc9c}
        cases:
          eager:
            complex128: 150f6 16dc5 2979c 2d692 33b04 385db 3978a 47257 57f99 65d6f 66171 71adf 71efe 7331a 79a37 7bdbb 7ec36 816e7 968ef 9ac23 9d45c a5c7d aadce b643d c6ede c7180 e7202 eca6f
            complex64: 055c1 06e9d 1635b 1c621 20b85 2209b 2e777 35ef0 3e49c 41e35 56dc5 5ee9b 60b4f 630a6 67d7f 760ea 76419 8ad56 9b8e8 9c63e 9d1c7 af669 b8e03 c6150 d430d d93c6 eacd7 ecf83 ee9e6
