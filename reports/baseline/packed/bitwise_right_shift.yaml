# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bitwise_right_shift:
    jax:
      cpu:
        recorded:
          eager jit:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 97513b9a595a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8: scalar-path special-values structure values
            int32 int64: promotion scalar-path special-values structure values
            uint8: scalar-path special-values values
          jit:
            int16 int32 int64 int8: special-values structure values
            uint8: special-values values
        promised:
          eager jit:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 0aa48 0e18d 2d2e7 31ae6 38234 437e1 774d1 b4ba4 bd95d c85f3 d03f2 ddbbd df64f f60e4
            int32: 003b8 0d0f3 0f6f4 1b060 2927c 30861 31ec5 4ab11 558b6 56eb2 58f0d 68810 6eb3e 73ef3 774dc 8a142 91e65 957eb 98f0f a57b4 a7152 abd11 be5cd dbcbc e2a64 e5f2f f01a0
            int64: 0530e 0af6f 13337 29e32 38c05 5710d 735fc 7b703 7eb7e a4d56 bd1b8 bd1df c3f8c cfcb3 e2df5 fe675
            int8: 02eea 20665 3ced7 4aaee 51356 6c137 737cf 93d56 997e6 af5c8 afb11 afe4d cba78 e9332
            uint8: 06e2d 287a6 2ff50 4f052 5db87 5f133 629d8 779fc 77d46 83122 ac28f ccce6 e313f e35da
          jit:
            int16: 0aa48 2d2e7 31ae6 38234 5cce4 bd95d d03f2 ddbbd df64f f60e4
            int32: 0d0f3 0f6f4 239fa 30861 31ec5 68810 6eb3e 73ef3 91e65 a57b4
            int64: 29e32 38c05 3902e 5710d 735fc 7eb7e a4d56 bd1b8 c3f8c fe675
            int8: 02eea 4aaee 51356 6c137 737cf 93d56 a92be af5c8 cba78 e9332
            uint8: 06e2d 0e8c7 2ff50 5db87 5f133 629d8 77d46 ac28f ccce6 e35da
    mlx:
      cpu:
        recorded:
          eager:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 97513b9a595a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion scalar-path special-values structure values
        promised:
          eager:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 0aa48 0e18d 2d2e7 2e389 31ae6 38234 437e1 49aeb 774d1 85001 b4ba4 bd95d c85f3 d32f4 df64f f60e4
            int32: 003b8 0d0f3 0f6f4 1b060 2927c 30861 31ec5 4ab11 558b6 55ad3 56eb2 58f0d 68810 774dc 8a142 91e65 957eb 98f0f a57b4 a7152 abd11 b1fcf be5cd c2768 dbcbc e2a64 e5f2f ed21a f01a0
            int64: 0530e 0af6f 13337 38c05 49091 5710d 735fc 7b703 7eb7e 919de a74d6 bd1b8 bd1df c3f8c cfcb3 d1097 e2df5 fe675
            int8: 02eea 20665 3ced7 4aaee 4aedc 51356 72bea 93d56 997e6 af5c8 afb11 afe4d b7e57 c8702 cba78 e9332
            uint8: 06e2d 287a6 2ff50 3295b 33d20 4f052 50667 5db87 5f133 779fc 83122 ac28f c8423 ccce6 e313f e35da
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 97513b9a595a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            int16 int8 uint8: dtypes inplace inplace-method inplace-strided inputs-unchanged logical output overflowing scalar-path signature special-values strided structure unpromised-ways values
            int32: dtypes illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing python-numbers scalar-path signature special-values strided structure unpromised-ways values
            int64: dtypes inplace inplace-method inplace-strided inputs-unchanged logical output overflowing python-numbers scalar-path signature special-values strided structure unpromised-ways values
          static to_static:
            int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged logical output overflowing signature special-values structure values
        promised:
          dynamic static to_static:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            int16: 0aa48 0e18d 20a60 2d2e7 2e389 31ae6 38234 437e1 49aeb 774d1 7b1cc 85001 8eb52 937ba b4ba4 baa09 bd95d c58e7 c85f3 d32f4 d78fd df64f f60e4 f6c14 fca8f
            int32: 003b8 0d0f3 0f6f4 1b060 2927c 30861 31ec5 4ab11 558b6 55ad3 56eb2 58f0d 68810 774dc 7f686 8a142 91e65 957eb 98f0f a57b4 a7152 abd11 b1fcf b6499 be5cd c2768 dbcbc e2a64 e5f2f ed21a f01a0
            int64: 0530e 0af6f 13337 38c05 40733 40a88 415bb 44d5b 49091 4ebea 5710d 70cb6 735fc 7747a 7b703 7eb7e 919de a74d6 b9f55 bd1b8 bd1df c3f8c cfcb3 d1097 dea44 e2df5 fe675
            int8: 02eea 20665 3ced7 4aaee 4aedc 51356 671f7 729c4 72bea 8f633 92c67 93d56 98261 997e6 af5c8 afb11 afe4d b7e57 b97b5 c8702 cba78 ceb7f e2b52 e7fbb e9332
            uint8: 06e2d 1b1c9 287a6 2ff50 30f55 3295b 33d20 46864 4f052 50667 5db87 5dfb3 5f133 6ce07 779fc 83122 a1df0 ac28f b1e36 c8423 ccce6 e313f e35da e3b17 ffe0c
          static to_static:
            int16: 0aa48 2d2e7 31ae6 38234 5cce4 7b1cc 8eb52 937ba bd95d d03f2 ddbbd df64f f60e4 fca8f
            int32: 0d0f3 0f6f4 239fa 30861 31ec5 4ab11 558b6 68810 6eb3e 73ef3 774dc 91e65 a57b4 f01a0
            int64: 29e32 38c05 3902e 415bb 44d5b 5710d 70cb6 735fc 7eb7e a4d56 bd1b8 c3f8c dea44 fe675
            int8: 02eea 4aaee 51356 6c137 737cf 8f633 93d56 a92be af5c8 b97b5 cba78 ceb7f e2b52 e9332
            uint8: 06e2d 0e8c7 2ff50 5db87 5dfb3 5f133 629d8 6ce07 77d46 ac28f ccce6 e35da e3b17 ffe0c
        failing:
          illegal-calls/any: {dynamic: {int32: '@4e3247b6 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          unpromised-ways/out: {dynamic: {int16: '@72a13fab q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int32: '@717854fa q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int64: '@8051df2a q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', int8: '@3c7afddd q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA', uint8: '@b295e36f q1YyULKKjlZKzMlMLM7MS1eK1amujdVRMsQiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 97513b9a595a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 0aa48 0e18d 2d2e7 2e389 31ae6 38234 437e1 49aeb 774d1 85001 b4ba4 bd95d c85f3 d32f4 df64f f60e4
            int32: 003b8 0d0f3 0f6f4 1b060 2927c 30861 31ec5 4ab11 558b6 55ad3 56eb2 58f0d 68810 774dc 8a142 91e65 957eb 98f0f a57b4 a7152 abd11 b1fcf be5cd c2768 dbcbc e2a64 e5f2f ed21a f01a0
            int64: 0530e 0af6f 13337 38c05 49091 5710d 735fc 7b703 7eb7e 919de a74d6 bd1b8 bd1df c3f8c cfcb3 d1097 e2df5 fe675
            int8: 02eea 20665 3ced7 4aaee 4aedc 51356 72bea 93d56 997e6 af5c8 afb11 afe4d b7e57 c8702 cba78 e9332
            uint8: 06e2d 287a6 2ff50 3295b 33d20 4f052 50667 5db87 5f133 779fc 83122 ac28f c8423 ccce6 e313f e35da
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 97513b9a595a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          tf.function:
            int16 int32 int64 int8: special-values structure values
            uint8: special-values values
        promised:
          eager tf.function:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 0aa48 0e18d 2d2e7 2e389 31ae6 38234 437e1 49aeb 774d1 85001 b4ba4 bd95d c85f3 d32f4 df64f f60e4
            int32: 003b8 0d0f3 0f6f4 1b060 2927c 30861 31ec5 4ab11 558b6 55ad3 56eb2 58f0d 68810 774dc 8a142 91e65 957eb 98f0f a57b4 a7152 abd11 b1fcf be5cd c2768 dbcbc e2a64 e5f2f ed21a f01a0
            int64: 0530e 0af6f 13337 38c05 49091 5710d 735fc 7b703 7eb7e 919de a74d6 bd1b8 bd1df c3f8c cfcb3 d1097 e2df5 fe675
            int8: 02eea 20665 3ced7 4aaee 4aedc 51356 72bea 93d56 997e6 af5c8 afb11 afe4d b7e57 c8702 cba78 e9332
            uint8: 06e2d 287a6 2ff50 3295b 33d20 4f052 50667 5db87 5f133 779fc 83122 ac28f c8423 ccce6 e313f e35da
          tf.function:
            int16: 0aa48 2d2e7 31ae6 38234 5cce4 bd95d d03f2 ddbbd df64f f60e4
            int32: 0d0f3 0f6f4 239fa 30861 31ec5 68810 6eb3e 73ef3 91e65 a57b4
            int64: 29e32 38c05 3902e 5710d 735fc 7eb7e a4d56 bd1b8 c3f8c fe675
            int8: 02eea 4aaee 51356 6c137 737cf 93d56 a92be af5c8 cba78 e9332
            uint8: 06e2d 0e8c7 2ff50 5db87 5f133 629d8 77d46 ac28f ccce6 e35da
    torch:
      cpu:
        recorded:
          eager:
            int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 97513b9a595a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            int16 int32 int64 int8 uint8: /close /logical /moderate /narrower /overflowing /special /typical /whole-range dtypes equal-elements graph illegal-calls illegal-types inplace inplace-method inplace-strided inputs-unchanged logical meaningless-calls output overflowing promotion python-numbers scalar-path signature special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int16: 0aa48 0e18d 2d2e7 2e389 31ae6 38234 437e1 49aeb 774d1 85001 b4ba4 bd95d c85f3 d32f4 df64f f60e4
            int32: 003b8 0d0f3 0f6f4 1b060 2927c 30861 31ec5 4ab11 558b6 55ad3 56eb2 58f0d 68810 774dc 8a142 91e65 957eb 98f0f a57b4 a7152 abd11 b1fcf be5cd c2768 dbcbc e2a64 e5f2f ed21a f01a0
            int64: 0530e 0af6f 13337 38c05 49091 5710d 735fc 7b703 7eb7e 919de a74d6 bd1b8 bd1df c3f8c cfcb3 d1097 e2df5 fe675
            int8: 02eea 20665 3ced7 4aaee 4aedc 51356 72bea 93d56 997e6 af5c8 afb11 afe4d b7e57 c8702 cba78 e9332
            uint8: 06e2d 287a6 2ff50 3295b 33d20 4f052 50667 5db87 5f133 779fc 83122 ac28f c8423 ccce6 e313f e35da
