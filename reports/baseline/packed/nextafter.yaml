# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  nextafter:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0c9a20f1b625, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements sizes special-values structure unpromised-ways values
            float64: equal-elements sizes special-values structure values
          jit:
            float32 float64: special-values structure values
        promised:
          eager jit:
            float32 float64: /neighbours /powers-of-two /special /subnormal /typical /whole-range broadcast dtypes empty equal-elements graph illegal-calls illegal-x inputs-unchanged meaningless-calls method mismatched-shapes output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float32: 0b3a0 0e36d 17a98 18f6e 25daa 2bb3c 3745c 40ff1 4acf4 55764 58e41 59634 63b7e 6b5fc 75634 7ab56 84c6b 9295a 96e8f a14ed a488a c5141 d4afd d5580 ddf70 ee441 f53ce faccc
            float64: 20ee2 38cda 5e95e 684c0 92f3c 92f8e 99bf9 c7ef9 d05dc e170e f5078 fcf43
          jit:
            float32: 0b3a0 0e36d 2bb3c 40ff1 55764 59634 63b7e 8da02 9295a 96e8f d4afd
            float64: 20ee2 38cda 684c0 92f3c 99bf9 d05dc e170e e1a42 f5078 fcf43
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0c9a20f1b625, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: broadcast dtypes empty equal-elements illegal-calls illegal-x inputs-unchanged meaningless-calls method mismatched-shapes output signature sizes special-values strided structure unpromised-ways values zero-dim
            float64: broadcast dtypes empty equal-elements inputs-unchanged method output signature sizes special-values strided structure values zero-dim
          static to_static:
            float32: broadcast dtypes empty graph illegal-x inputs-unchanged method mismatched-shapes output signature special-values structure unknown-dims values zero-dim
            float64: broadcast dtypes empty graph inputs-unchanged method output signature special-values structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /neighbours /powers-of-two /special /subnormal /typical /whole-range broadcast dtypes empty equal-elements graph illegal-calls illegal-x inputs-unchanged meaningless-calls method mismatched-shapes output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          dynamic:
            float32: 00b9d 0584c 0b3a0 0e36d 17a98 18f6e 25daa 2bb3c 3745c 40ff1 4acf4 58e41 59634 6b5fc 75634 7ab56 84c6b 8a191 9295a 96e8f a14ed a488a aa5a2 c5141 c70a0 d4afd d5580 ddf70 ee441 f0dfc f53ce faccc
            float64: 20ee2 318a9 5e95e 60f2d 684c0 91220 92f3c 92f8e 99bf9 a2f5c a92ed c7ef9 d05dc d0cd6 e170e e958e eeb21 f1fc4 f4b4a f5078 fbf38 fcf43
          static to_static:
            float32: 0b3a0 0e36d 17a98 18f6e 25daa 2bb3c 33b55 40ff1 4acf4 55764 58e41 59634 63b7e 7ab56 8da02 9295a 96e8f a14ed d4afd d5580 ee441 f53ce
            float64: 03c21 20ee2 38cda 684c0 91220 92f3c 99bf9 a2f5c a92ed d05dc d0cd6 e170e e1a42 eeb21 f4b4a f5078 fcf43
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0c9a20f1b625, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /neighbours /powers-of-two /special /subnormal /typical /whole-range broadcast dtypes empty equal-elements graph illegal-calls illegal-x inputs-unchanged meaningless-calls method mismatched-shapes output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float32: 00b9d 0584c 0b3a0 0e36d 17a98 18f6e 25daa 2bb3c 3745c 40ff1 4acf4 58e41 59634 6b5fc 75634 7ab56 84c6b 9295a 96e8f a14ed a488a c5141 c70a0 d4afd d5580 ddf70 ee441 f0dfc f53ce faccc
            float64: 20ee2 318a9 5e95e 60f2d 684c0 92f3c 92f8e 99bf9 c7ef9 d05dc e170e e958e f5078 fbf38 fcf43
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 0c9a20f1b625, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements sizes special-values structure unpromised-ways values
            float64: equal-elements sizes special-values structure values
          tf.function:
            float32 float64: special-values structure values
        promised:
          eager tf.function:
            float32 float64: /neighbours /powers-of-two /special /subnormal /typical /whole-range broadcast dtypes empty equal-elements graph illegal-calls illegal-x inputs-unchanged meaningless-calls method mismatched-shapes output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float32: 00b9d 0584c 0b3a0 0e36d 17a98 18f6e 25daa 2bb3c 3745c 40ff1 4acf4 58e41 59634 6b5fc 75634 7ab56 84c6b 9295a 96e8f a14ed a488a c5141 c70a0 d4afd d5580 ddf70 ee441 f0dfc f53ce faccc
            float64: 20ee2 318a9 5e95e 60f2d 684c0 92f3c 92f8e 99bf9 c7ef9 d05dc e170e e958e f5078 fbf38 fcf43
          tf.function:
            float32: 0b3a0 0e36d 2bb3c 40ff1 55764 59634 63b7e 8da02 9295a 96e8f d4afd
            float64: 20ee2 38cda 684c0 92f3c 99bf9 d05dc e170e e1a42 f5078 fcf43
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0c9a20f1b625, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /neighbours /powers-of-two /special /subnormal /typical /whole-range broadcast dtypes empty equal-elements graph illegal-calls illegal-x inputs-unchanged meaningless-calls method mismatched-shapes output signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float32: 00b9d 0584c 0b3a0 0e36d 17a98 18f6e 25daa 2bb3c 3745c 40ff1 4acf4 58e41 59634 6b5fc 75634 7ab56 84c6b 9295a 96e8f a14ed a488a c5141 c70a0 d4afd d5580 ddf70 ee441 f0dfc f53ce faccc
            float64: 20ee2 318a9 5e95e 60f2d 684c0 92f3c 92f8e 99bf9 c7ef9 d05dc e170e e958e f5078 fbf38 fcf43
