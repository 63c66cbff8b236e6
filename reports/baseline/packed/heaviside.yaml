# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  heaviside:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 8d18fbb32fae, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: any-float equal-elements forward-mode forward-twice second-derivative sizes structure unpromised-ways values
            float64: any-float equal-elements forward-mode forward-twice second-derivative sizes structure values
            int32 int64: structure values
          jit:
            float32 float64: any-float structure values
            int32 int64: structure values
        promised:
          eager jit:
            float32 float64 int32 int64: /inner-axes /special /subnormal /typical /whole-range any-float broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inner-axes inputs-unchanged integers meaningless-calls method mismatched-shapes output second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @7868, float64: 0 0 scaled @2572}
            forward-twice/typical: {float32: 0 0 scaled @15ee, float64: 0 0 scaled @7ffa}
            second-derivative/typical: {float32: 0 0 scaled @4e6c, float64: 0 0 scaled @aab6}
        cases:
          eager:
            float32: 0c423 10ccf 15c43 17a98 21006 23287 29f52 321ac 46e74 4886f 49c6f 4a050 4acf4 58863 649e4 6bc40 7abdc 7af7a 84c6b 8b51d 8d7c6 9aa20 a0ee0 add32 b259d b500e baafd caa59 d0f6b d58b3 e0c18 e7cfa ea74b efb60 f3f25 f499f f9c38
            float64: 32689 39112 4c901 5e95e 75674 852d8 8729c 8a1aa b85e5 bc330 cf874 d49c1 d76af ece92 f3e49 fc08a
            int32: 097fb 22902 4a01c 53f11 78248 81e79 cae23 ff5ef
            int64: 17519 3b87d 67912 cb998 e07bf
          jit:
            float32: 23287 29f52 321ac 4886f 76937 7af7a 8d7c6 a0ee0 b500e d58b3
            float64: 32689 4c901 75674 8729c 8a1aa b85e5 bd8d2 ece92 f3e49 fc08a
            int32: 097fb 22902 4a01c 53f11 9c012 ff5ef
            int64: 17519 3b87d b3655 cb998 e07bf
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8d18fbb32fae, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: any-float broadcast broadcast-gradient dtypes empty equal-elements gradient illegal-arguments illegal-calls inner-axes inputs-unchanged meaningless-calls method mismatched-shapes output signature sizes strided structure structure-gradient unpromised-ways values ways-gradient zero-dim
            float64: any-float broadcast broadcast-gradient dtypes empty equal-elements gradient inner-axes inputs-unchanged method output signature sizes strided structure structure-gradient values ways-gradient zero-dim
            int32 int64: broadcast dtypes empty inner-axes inputs-unchanged integers method output signature strided structure values zero-dim
          static to_static:
            float32: any-float broadcast dtypes empty gradient graph illegal-arguments inner-axes inputs-unchanged method mismatched-shapes output signature structure structure-gradient unknown-dims values zero-dim
            float64: any-float broadcast dtypes empty gradient graph inner-axes inputs-unchanged method output signature structure structure-gradient unknown-dims values zero-dim
            int32 int64: broadcast dtypes empty graph inner-axes inputs-unchanged integers method output signature structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /inner-axes /special /subnormal /typical /whole-range any-float broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inner-axes inputs-unchanged integers meaningless-calls method mismatched-shapes output second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          dynamic:
            float32: 00bd2 09722 0d187 10ccf 15c43 17a98 21006 29f52 46e74 49c6f 4a050 4acf4 4caec 58863 649e4 6bc40 70671 75aef 7abdc 7af7a 83fb4 84c6b 8b51d 8d7c6 8de52 9331c 96e44 9aa20 a0ee0 a34c3 add32 b259d b500e baafd bdb55 d0f6b d58b3 e0c18 e7cfa ea74b efb60 f3f25 f499f f54aa f9c38 fe343
            float64: 171f4 1f25e 20572 23a6f 32689 36f58 39112 3dfef 4562c 4c901 4f38e 55467 578dc 5d1b9 5e95e 64595 67dcc 822b6 852d8 8a1aa a2f5c b5046 bb60f bc330 c8258 c98f7 cf874 d49c1 d76af ea6a2 ece92 f2698 f3e49 f5bcd fc08a
            int32: 22902 2ba07 41cf6 4a01c 78248 78aea 81e79 872ad 89cf4 89f00 a49f7 b380e cabe4 cae23 e6063 eb46d eedca ff5ef
            int64: 0218b 05d7e 0df82 0f8ca 11f10 17519 2f75d 3a4dc 3b87d 4c9cf 6483a 67912 924ea dc49e e024c e07bf eb5a8 ed3a3
          static to_static:
            float32: 0c423 15c43 17a98 23287 29f52 321ac 4886f 4a050 4acf4 58863 649e4 76937 7abdc 7af7a 8d7c6 a0ee0 add32 b500e caa59 d0f6b d58b3 e0c18 ea74b ecc2e f9c38
            float64: 1f25e 23a6f 32689 3a422 4c827 4c901 4f38e 578dc 75674 8729c 8a1aa a2ece a2f5c b5046 b85e5 bb60f bd8d2 ece92 f3e49 fc08a
            int32: 097fb 22902 41cf6 4a01c 53f11 78aea 81e79 872ad 89f00 9c012 a49f7 cae23 eedca f3377 f6f41 ff5ef
            int64: 0f8ca 11f10 17519 2f75d 36210 3a4dc 3b87d 4c9cf 6483a b3655 c6750 cb998 e024c e07bf ed3a3
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8d18fbb32fae, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: any-float equal-elements sizes structure unpromised-ways values
            int32 int64: structure values
        promised:
          eager:
            float32 float64 int32 int64: /inner-axes /special /subnormal /typical /whole-range any-float broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inner-axes inputs-unchanged integers meaningless-calls method mismatched-shapes output second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float32: 00bd2 09722 10ccf 15c43 17a98 21006 29f52 46e74 49c6f 4a050 4acf4 4caec 58863 649e4 6bc40 70671 75aef 7abdc 7af7a 83fb4 84c6b 8b51d 8d7c6 8de52 9331c 9aa20 a0ee0 a34c3 add32 b259d b500e baafd bdb55 d0f6b d58b3 e0c18 e7cfa ea74b efb60 f3f25 f499f f54aa f9c38 fe343
            float64: 171f4 32689 39112 3dfef 4562c 4c901 55467 5d1b9 5e95e 64595 67dcc 852d8 8a1aa bc330 cf874 d49c1 d76af ece92 f3e49 f5bcd fc08a
            int32: 22902 2ba07 4a01c 78248 81e79 cabe4 cae23 e6063 eb46d ff5ef
            int64: 0df82 17519 3b87d 67912 924ea dc49e e07bf eb5a8
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 8d18fbb32fae, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: any-float equal-elements forward-mode forward-twice sizes structure unpromised-ways values
            float64: any-float equal-elements forward-mode forward-twice sizes structure values
            int32 int64: structure values
          tf.function:
            float32 float64: any-float structure values
            int32 int64: structure values
        promised:
          eager tf.function:
            float32 float64 int32 int64: /inner-axes /special /subnormal /typical /whole-range any-float broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inner-axes inputs-unchanged integers meaningless-calls method mismatched-shapes output second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @e4f4, float64: 0 0 scaled @343e}
            forward-twice/typical: {float32: 0 0 scaled @ac2c, float64: 0 0 scaled @4879}
        cases:
          eager:
            float32: 00bd2 09722 10ccf 15c43 17a98 21006 29f52 46e74 49c6f 4a050 4acf4 4caec 58863 649e4 6bc40 70671 75aef 7abdc 7af7a 83fb4 84c6b 8b51d 8d7c6 8de52 9331c 9aa20 a0ee0 a34c3 add32 b259d b500e baafd bdb55 d0f6b d58b3 e0c18 e7cfa ea74b efb60 f3f25 f499f f54aa f9c38 fe343
            float64: 171f4 32689 39112 3dfef 4562c 4c901 55467 5d1b9 5e95e 64595 67dcc 852d8 8a1aa bc330 cf874 d49c1 d76af ece92 f3e49 f5bcd fc08a
            int32: 22902 2ba07 4a01c 78248 81e79 cabe4 cae23 e6063 eb46d ff5ef
            int64: 0df82 17519 3b87d 67912 924ea dc49e e07bf eb5a8
          tf.function:
            float32: 23287 29f52 321ac 4886f 76937 7af7a 8d7c6 a0ee0 b500e d58b3
            float64: 32689 4c901 75674 8729c 8a1aa b85e5 bd8d2 ece92 f3e49 fc08a
            int32: 097fb 22902 4a01c 53f11 9c012 ff5ef
            int64: 17519 3b87d b3655 cb998 e07bf
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8d18fbb32fae, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: any-float equal-elements sizes structure unpromised-ways values
            int32 int64: structure unpromised-ways values
        promised:
          eager:
            float32 float64 int32 int64: /inner-axes /special /subnormal /typical /whole-range any-float broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inner-axes inputs-unchanged integers meaningless-calls method mismatched-shapes output second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float32: 00bd2 09722 10ccf 15c43 17a98 21006 29f52 46e74 49c6f 4a050 4acf4 4caec 58863 649e4 6bc40 70671 75aef 7abdc 7af7a 83fb4 84c6b 8b51d 8d7c6 8de52 9331c 9aa20 a0ee0 a34c3 add32 b259d b500e baafd bdb55 d0f6b d58b3 e0c18 e7cfa ea74b efb60 f3f25 f499f f54aa f9c38 fe343
            float64: 171f4 32689 39112 3dfef 4562c 4c901 55467 5d1b9 5e95e 64595 67dcc 852d8 8a1aa bc330 cf874 d49c1 d76af ece92 f3e49 f5bcd fc08a
            int32: 22902 2ba07 4a01c 78248 81e79 cabe4 cae23 e6063 eb46d ff5ef
            int64: 0df82 17519 3b87d 67912 924ea dc49e e07bf eb5a8
