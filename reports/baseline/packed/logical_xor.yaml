# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logical_xor:
    jax:
      cpu:
        recorded:
          eager jit:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e19acc6bf284, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
            complex128 complex64: python-numbers special-values values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            int16 int8: special-values values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          jit:
            bool int32 int64: special-values structure values
            complex128 complex64 int16 int8: special-values values
            float32 float64: signed-zeros special-values structure values
        promised:
          eager jit:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 028ea 0ad87 20319 21f38 24231 2890a 2f894 406bb 419c8 5e6ca 66de6 8d972 c5a33 cc68a d3717 d9931 ef9e4
            complex128: 0ce42 0eb8c 2f9a0 2f9ee 82002 890ac b4e7e bb785 f09f1 fcde7
            complex64: 08904 09411 12208 3252f 35513 600c8 6c73a 7406f 89c0f a8bb6
            float32: 0205f 26361 270ac 2b05e 61f83 627b2 63b79 654df 68ba9 74150 84c6b 90756 be57f c37b1 c7b14 ddc0c e16c3 f6cff
            float64: 1822c 3aa0a 455c9 5941e 5e95e 69281 818be 893c0 9c9bf 9ee79 bb959 bd358 cb5f0 cface d1102 db8e4 f593c f7b29
            int16: 09f70 461e9 63389 6bfa1 a1ccd a7ca4 c1c8f d398a
            int32: 15306 15727 19fcd 39d96 3cccd 4e03d 623f4 66f7f 7cf84 8dc8a 91464 9beb8 ae520 c1aa3 e7ca5
            int64: 0c987 16728 1be06 27cf8 39b49 5f9e5 86066 9694a 98cc7 b1dc0 b5292 c315a c4320 d5b78
            int8: 45c30 6ad82 71719 7c7eb 96226 a089e f2976 f85d0
          jit:
            bool: 028ea 20319 2890a 2f894 39f81 66de6 cc68a d3717 d9931 ef9e4
            complex128: 0eb8c 2f9ee 6f2a6 82002 890ac b4e7e bb785 f09f1 fcde7
            complex64: 08904 09411 12208 35513 4102d 6c73a 7406f 89c0f a8bb6
            float32: 270ac 2b05e 61f83 627b2 63b79 654df 74150 90756 be57f c37b1 c7b14 f657d f6cff
            float64: 13761 1822c 5941e 69281 818be 9c9bf 9ee79 bd358 cb5f0 cface d1102 db8e4 f593c
            int16: 09f70 4a2da 63389 6bfa1 a1ccd a7ca4 c1c8f d398a
            int32: 39d96 3cccd 4e03d 66f7f 7cf84 8dc8a ae520 c1aa3 e3649 e7ca5
            int64: 0c987 1be06 5f9e5 86066 9694a 98cc7 b5292 c315a d2b87 d5b78
            int8: 45c30 6ad82 71719 7c7eb 96226 a089e d930f f2976
    mlx:
      cpu:
        recorded:
          eager:
            bool complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: e19acc6bf284, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
            complex64: python-numbers special-values values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            int16 int8: special-values values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
        promised:
          eager:
            bool complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 028ea 0ad87 21f38 24231 2890a 2f894 406bb 419c8 4ddb8 5221f 5e6ca 66de6 8d972 c5a33 c8e62 cc68a d3717 d9931
            complex64: 08904 09411 12208 3252f 35513 600c8 6c73a 7406f 89c0f a8bb6
            float32: 0205f 11a16 26361 270ac 2b05e 338b0 429f1 5fd82 61f83 627b2 63b79 654df 68ba9 74150 84c6b 90756 c37b1 c7b14 ddc0c e16c3
            float64: 0ac4a 3aa0a 455c9 5941e 5e95e 69281 7b299 818be 893c0 8bf84 9c9bf 9ee79 bb959 bd358 bf2c0 cb5f0 cface d1102 db8e4 f7b29
            int16: 09f70 461e9 63389 6bfa1 a1ccd a7ca4 c1c8f d398a
            int32: 15306 15727 19fcd 39d96 3cccd 58cf7 623f4 66f7f 72ac1 7cf84 8dc8a 91464 9beb8 a8c80 a9fc3 ae520 e7ca5
            int64: 0c987 16728 16857 1be06 27cf8 39b49 4f9fc 86066 9694a 98cc7 b1dc0 b5292 bf284 c4320 d5b78 de548
            int8: 45c30 6ad82 71719 7c7eb 96226 a089e f2976 f85d0
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e19acc6bf284, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool: dtypes illegal-calls inputs-unchanged meaningless-calls output scalar-path special-values strided structure unpromised-ways values
            complex128 complex64 int16 int8: dtypes inputs-unchanged output special-values strided values
            float32 float64: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bool int32 int64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64 int16 int8: dtypes graph inputs-unchanged output special-values values
            float32 float64: dtypes graph inputs-unchanged output signed-zeros special-values structure values
        promised:
          dynamic static to_static:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bool: 01c11 028ea 0ad87 21f38 24231 2890a 2f894 3772f 406bb 419c8 4ddb8 5221f 5e6ca 66de6 8d972 9a2eb c5a33 c8e62 cc68a d3717 d9931
            complex128: 0ce42 0eb8c 19123 2f9a0 2f9ee 82002 890ac b4e7e bb785 f09f1 fcde7
            complex64: 08904 09411 12208 3252f 35513 600c8 6c73a 7406f 89c0f a8bb6 b02f0
            float32: 0205f 11a16 26361 270ac 2b05e 338b0 429f1 5fd82 61f83 627b2 63b79 654df 68ba9 74150 84c6b 90756 c37b1 c7b14 d8bf7 ddc0c e16c3
            float64: 0ac4a 3aa0a 455c9 5941e 5e95e 69281 7b299 818be 893c0 8bf84 9c9bf 9e55b 9ee79 bb959 bd358 bf2c0 cb5f0 cface d1102 db8e4 f7b29
            int16: 09f70 43564 461e9 63389 6bfa1 a1ccd a7ca4 c1c8f d398a
            int32: 15306 15727 19fcd 39d96 3cccd 58cf7 623f4 66f7f 7048e 72ac1 7cf84 8dc8a 91464 9beb8 a8c80 a9fc3 ae520 e7ca5
            int64: 0c987 16728 16857 1be06 27cf8 39b49 44bd2 4f9fc 86066 9694a 98cc7 b1dc0 b5292 bf284 c4320 d5b78 de548
            int8: 45c30 500c5 6ad82 71719 7c7eb 96226 a089e f2976 f85d0
          static to_static:
            bool: 028ea 20319 24231 2890a 2f894 39f81 66de6 cc68a d3717 d9931 ef9e4
            complex128: 0eb8c 19123 2f9ee 6f2a6 82002 890ac b4e7e bb785 f09f1 fcde7
            complex64: 08904 09411 12208 35513 4102d 6c73a 7406f 89c0f a8bb6 b02f0
            float32: 270ac 2b05e 61f83 627b2 63b79 654df 74150 90756 be57f c37b1 c7b14 d8bf7 f657d f6cff
            float64: 13761 1822c 5941e 69281 818be 9c9bf 9e55b 9ee79 bd358 cb5f0 cface d1102 db8e4 f593c
            int16: 09f70 43564 4a2da 63389 6bfa1 a1ccd a7ca4 c1c8f d398a
            int32: 39d96 3cccd 4e03d 66f7f 7048e 7cf84 8dc8a ae520 c1aa3 e3649 e7ca5
            int64: 0c987 1be06 44bd2 5f9e5 86066 9694a 98cc7 b5292 c315a d2b87 d5b78
            int8: 45c30 500c5 6ad82 71719 7c7eb 96226 a089e d930f f2976
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e19acc6bf284, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: python-numbers special-values strided values
            float32 float64: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            int16 int8: special-values strided values
            int32: python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 028ea 0ad87 21f38 24231 2890a 2f894 406bb 419c8 4ddb8 5221f 5e6ca 66de6 8d972 c5a33 c8e62 cc68a d3717 d9931
            complex128: 0ce42 0eb8c 2f9a0 2f9ee 82002 890ac b4e7e bb785 f09f1 fcde7
            complex64: 08904 09411 12208 3252f 35513 600c8 6c73a 7406f 89c0f a8bb6
            float32: 0205f 11a16 26361 270ac 2b05e 338b0 429f1 5fd82 61f83 627b2 63b79 654df 68ba9 74150 84c6b 90756 c37b1 c7b14 ddc0c e16c3
            float64: 0ac4a 3aa0a 455c9 5941e 5e95e 69281 7b299 818be 893c0 8bf84 9c9bf 9ee79 bb959 bd358 bf2c0 cb5f0 cface d1102 db8e4 f7b29
            int16: 09f70 461e9 63389 6bfa1 a1ccd a7ca4 c1c8f d398a
            int32: 15306 15727 19fcd 39d96 3cccd 58cf7 623f4 66f7f 72ac1 7cf84 8dc8a 91464 9beb8 a8c80 a9fc3 ae520 e7ca5
            int64: 0c987 16728 16857 1be06 27cf8 39b49 4f9fc 86066 9694a 98cc7 b1dc0 b5292 bf284 c4320 d5b78 de548
            int8: 45c30 6ad82 71719 7c7eb 96226 a089e f2976 f85d0
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bool: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: e19acc6bf284, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values structure unpromised-ways values
          tf.function:
            bool: special-values structure values
        promised:
          eager tf.function:
            bool: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 028ea 0ad87 21f38 24231 2890a 2f894 406bb 419c8 4ddb8 5221f 5e6ca 66de6 8d972 c5a33 c8e62 cc68a d3717 d9931
          tf.function:
            bool: 028ea 20319 2890a 2f894 39f81 66de6 cc68a d3717 d9931 ef9e4
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e19acc6bf284, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64 int16 int8: special-values strided values
            float32 float64: equal-elements scalar-path signed-zeros special-values strided structure values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float32 float64 int16 int32 int64 int8: /close /huge /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 028ea 0ad87 21f38 24231 2890a 2f894 406bb 419c8 4ddb8 5221f 5e6ca 66de6 8d972 c5a33 c8e62 cc68a d3717 d9931
            complex128: 0ce42 0eb8c 2f9a0 2f9ee 82002 890ac b4e7e bb785 f09f1 fcde7
            complex64: 08904 09411 12208 3252f 35513 600c8 6c73a 7406f 89c0f a8bb6
            float32: 0205f 11a16 26361 270ac 2b05e 338b0 429f1 5fd82 61f83 627b2 63b79 654df 68ba9 74150 84c6b 90756 c37b1 c7b14 ddc0c e16c3
            float64: 0ac4a 3aa0a 455c9 5941e 5e95e 69281 7b299 818be 893c0 8bf84 9c9bf 9ee79 bb959 bd358 bf2c0 cb5f0 cface d1102 db8e4 f7b29
            int16: 09f70 461e9 63389 6bfa1 a1ccd a7ca4 c1c8f d398a
            int32: 15306 15727 19fcd 39d96 3cccd 58cf7 623f4 66f7f 72ac1 7cf84 8dc8a 91464 9beb8 a8c80 a9fc3 ae520 e7ca5
            int64: 0c987 16728 16857 1be06 27cf8 39b49 4f9fc 86066 9694a 98cc7 b1dc0 b5292 bf284 c4320 d5b78 de548
            int8: 45c30 6ad82 71719 7c7eb 96226 a089e f2976 f85d0
