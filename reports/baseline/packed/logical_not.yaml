# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logical_not:
    jax:
      cpu:
        recorded:
          eager jit:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 19213310809d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int32 int64: scalar-path special-values structure values
            complex128 complex64: complex-special-values values
            float32 float64: equal-elements scalar-path special-values structure values
            int16 int8: special-values values
          jit:
            bool float32 float64 int32 int64: special-values structure values
            complex128 complex64: values
            int16 int8: special-values values
        promised:
          eager jit:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 2dfc8 41ede 5608b 61190 6a3a7 76d19 a017f a3466 a8e77 b2204 b250d db6f5 e14f3 f6204 f9cef
            complex128: 63d6c 6e95b 88803 91e09 958a8 98e8c cf29a daefe fd5f8
            complex64: 02ef9 221ac 5f3e0 6ecbc 761ff 9afcc 9f32a d5e27 dc7e0
            float32: 131e9 45c6c 4d12d 4fdc7 53d3c 6f62e 7e57d 877f2 95849 97b91 99d9d cf9eb f697a fafe0 fc383
            float64: 0d7af 1826d 238fb 30abe 5a35c 6de14 72e37 9fd3a a0349 b5b08 b8d67 ce49d dbaa9 e13de f3213
            int16: 15974 2b9de 2c8dc 46e5a 632d5 700cd 7c778 85314
            int32: 19bc6 38789 47869 51c13 535d7 5f336 8afb0 929dc b549e bb590 d66eb dd024 e6d00
            int64: 1b3b0 2e3d9 46590 4a47a 8aa3d 8baeb 96f2e a275c ca6e7 cc677 cfbe9 f89de
            int8: 4facc 56523 629e9 75274 7c3a5 ab5a5 b2393 c701d
          jit:
            bool: 2dfc8 61190 6a3a7 76d19 89e4f a017f b250d db6f5 f6204
            complex128: 2c412 63d6c 6e95b 88803 91e09 98e8c cf29a daefe
            complex64: 02ef9 221ac 6ecbc 761ff 9f32a bfd7d d5e27 dc7e0
            float32: 131e9 45c6c 4d12d 4fdc7 53d3c 5eb31 877f2 95849 97b91 99d9d cf9eb
            float64: 0d7af 1826d 30abe 57fba 5a35c 6de14 72e37 a0349 ce49d e13de f3213
            int16: 15974 2b9de 2c8dc 632d5 700cd 7c778 85314 9b07f
            int32: 19bc6 38789 51c13 535d7 5f336 62fdc 8afb0 929dc d66eb dd024
            int64: 1b3b0 2e3d9 4a47a 4e130 8aa3d 8baeb a275c ca6e7 cc677
            int8: 4facc 54bf2 56523 629e9 75274 7c3a5 ab5a5 c701d
    mlx:
      cpu:
        recorded:
          eager:
            bool complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 19213310809d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int32 int64: scalar-path special-values structure values
            complex64: complex-special-values values
            float32 float64: equal-elements scalar-path special-values structure values
            int16 int8: special-values values
        promised:
          eager:
            bool complex64 float32 float64 int16 int32 int64 int8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 04941 297f8 2dfc8 41ede 5608b 57404 61190 6a3a7 a017f a3466 a8e77 b0c28 b2204 db6f5 e14f3 f6204 f9cef
            complex64: 02ef9 221ac 5f3e0 6ecbc 761ff 9afcc 9f32a d5e27 dc7e0
            float32: 131e9 427f4 45c6c 472ba 4d84a 4fdc7 53d3c 6f62e 7e57d 877f2 95849 97b91 cf9eb e43af f697a fafe0 fc383
            float64: 07d07 0d7af 1826d 238fb 30cee 564ef 5a35c 6de14 72e37 9fd3a a0349 b5b08 b8d67 ce49d dbaa9 dcbf9 f3213
            int16: 15974 2b9de 2c8dc 46e5a 632d5 700cd 7c778 85314
            int32: 19bc6 38789 47869 5f191 5f336 88e37 8afb0 929dc b2bac b549e bb590 cacd5 d66eb dd024 e6d00
            int64: 00f95 1b3b0 2e3d9 3401b 46590 47182 4a47a 8aa3d 8baeb 8c55a 96f2e a275c cc677 cfbe9 f89de
            int8: 4facc 56523 629e9 75274 7c3a5 ab5a5 b2393 c701d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 19213310809d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values dtypes inputs-unchanged output strided values
            float32 float64: dtypes equal-elements inputs-unchanged output scalar-path special-values strided structure values
            int16 int8: dtypes inputs-unchanged output special-values strided values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bool float32 float64 int32 int64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64: dtypes graph inputs-unchanged output values
            int16 int8: dtypes graph inputs-unchanged output special-values values
        promised:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 04941 297f8 2dfc8 41ede 5608b 57404 61190 6a3a7 a017f a3466 a8e77 b0c28 b2204 db6f5 e14f3 f6204 f9cef
            complex128: 01ff3 63d6c 6e95b 88803 91e09 958a8 98e8c cf29a daefe fd5f8
            complex64: 02ef9 221ac 5f3e0 6ecbc 761ff 79e7d 9afcc 9f32a d5e27 dc7e0
            float32: 131e9 427f4 45c6c 472ba 4d84a 4fdc7 53d3c 6f62e 7e57d 877f2 95849 97b91 b9637 cf9eb e43af f697a fafe0 fc383
            float64: 07d07 0d7af 1826d 238fb 30cee 564ef 5a35c 6de14 72e37 77fa9 9fd3a a0349 b5b08 b8d67 ce49d dbaa9 dcbf9 f3213
            int16: 15974 2b9de 2c8dc 46e5a 632d5 700cd 7c778 85314 853de
            int32: 19bc6 38789 47869 5f191 5f336 88e37 8afb0 929dc b2bac b549e bb590 cacd5 d66eb dd024 e6d00 eb858
            int64: 00f95 1b3b0 2e3d9 3401b 46590 47182 4a47a 8aa3d 8baeb 8c55a 96f2e a275c cc677 cfbe9 f89de fc538
            int8: 44bd2 4facc 56523 629e9 75274 7c3a5 ab5a5 b2393 c701d
          static to_static:
            bool: 2dfc8 61190 6a3a7 76d19 89e4f a017f b250d db6f5 f6204 f9cef
            complex128: 01ff3 2c412 63d6c 6e95b 88803 91e09 98e8c cf29a daefe
            complex64: 02ef9 221ac 6ecbc 761ff 79e7d 9f32a bfd7d d5e27 dc7e0
            float32: 131e9 45c6c 4d12d 4fdc7 53d3c 5eb31 877f2 95849 97b91 99d9d b9637 cf9eb
            float64: 0d7af 1826d 30abe 57fba 5a35c 6de14 72e37 77fa9 a0349 ce49d e13de f3213
            int16: 15974 2b9de 2c8dc 632d5 700cd 7c778 85314 853de 9b07f
            int32: 19bc6 38789 51c13 535d7 5f336 62fdc 8afb0 929dc d66eb dd024 eb858
            int64: 1b3b0 2e3d9 4a47a 4e130 8aa3d 8baeb a275c ca6e7 cc677 fc538
            int8: 44bd2 4facc 54bf2 56523 629e9 75274 7c3a5 ab5a5 c701d
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 19213310809d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values strided values
            float32 float64: equal-elements scalar-path special-values strided structure values
            int16 int8: special-values strided values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 04941 297f8 2dfc8 41ede 5608b 57404 61190 6a3a7 a017f a3466 a8e77 b0c28 b2204 db6f5 e14f3 f6204 f9cef
            complex128: 63d6c 6e95b 88803 91e09 958a8 98e8c cf29a daefe fd5f8
            complex64: 02ef9 221ac 5f3e0 6ecbc 761ff 9afcc 9f32a d5e27 dc7e0
            float32: 131e9 427f4 45c6c 472ba 4d84a 4fdc7 53d3c 6f62e 7e57d 877f2 95849 97b91 cf9eb e43af f697a fafe0 fc383
            float64: 07d07 0d7af 1826d 238fb 30cee 564ef 5a35c 6de14 72e37 9fd3a a0349 b5b08 b8d67 ce49d dbaa9 dcbf9 f3213
            int16: 15974 2b9de 2c8dc 46e5a 632d5 700cd 7c778 85314
            int32: 19bc6 38789 47869 5f191 5f336 88e37 8afb0 929dc b2bac b549e bb590 cacd5 d66eb dd024 e6d00
            int64: 00f95 1b3b0 2e3d9 3401b 46590 47182 4a47a 8aa3d 8baeb 8c55a 96f2e a275c cc677 cfbe9 f89de
            int8: 4facc 56523 629e9 75274 7c3a5 ab5a5 b2393 c701d
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bool: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 19213310809d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure values
          tf.function:
            bool: special-values structure values
        promised:
          eager tf.function:
            bool: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 04941 297f8 2dfc8 41ede 5608b 57404 61190 6a3a7 a017f a3466 a8e77 b0c28 b2204 db6f5 e14f3 f6204 f9cef
          tf.function:
            bool: 2dfc8 61190 6a3a7 76d19 89e4f a017f b250d db6f5 f6204
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 19213310809d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: complex-special-values strided values
            float32 float64: equal-elements scalar-path special-values strided structure values
            int16 int8: special-values strided values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 04941 297f8 2dfc8 41ede 5608b 57404 61190 6a3a7 a017f a3466 a8e77 b0c28 b2204 db6f5 e14f3 f6204 f9cef
            complex128: 63d6c 6e95b 88803 91e09 958a8 98e8c cf29a daefe fd5f8
            complex64: 02ef9 221ac 5f3e0 6ecbc 761ff 9afcc 9f32a d5e27 dc7e0
            float32: 131e9 427f4 45c6c 472ba 4d84a 4fdc7 53d3c 6f62e 7e57d 877f2 95849 97b91 cf9eb e43af f697a fafe0 fc383
            float64: 07d07 0d7af 1826d 238fb 30cee 564ef 5a35c 6de14 72e37 9fd3a a0349 b5b08 b8d67 ce49d dbaa9 dcbf9 f3213
            int16: 15974 2b9de 2c8dc 46e5a 632d5 700cd 7c778 85314
            int32: 19bc6 38789 47869 5f191 5f336 88e37 8afb0 929dc b2bac b549e bb590 cacd5 d66eb dd024 e6d00
            int64: 00f95 1b3b0 2e3d9 3401b 46590 47182 4a47a 8aa3d 8baeb 8c55a 96f2e a275c cc677 cfbe9 f89de
            int8: 4facc 56523 629e9 75274 7c3a5 ab5a5 b2393 c701d
