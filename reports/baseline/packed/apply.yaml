# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  apply:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: de6efe109a9a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes empty inplace inplace-shapes inplace-strided inputs-unchanged output signature strided values zero-dim
            float32: bad-function bad-result dtypes empty inplace inplace-shapes inplace-strided inputs-unchanged needs-gradient output range-ends signature strided structure unpromised-ways values whole-tensor zero-dim
            float64: dtypes empty inplace inplace-shapes inplace-strided inputs-unchanged needs-gradient output signature strided structure values whole-tensor zero-dim
            int64: dtypes empty inplace inplace-shapes inplace-strided inputs-unchanged output signature strided structure values whole-tensor zero-dim
          static to_static:
            complex128 complex64: dtypes empty graph inputs-unchanged output signature unknown-dims values zero-dim
            float32: bad-function bad-result dtypes empty graph inputs-unchanged needs-gradient output signature structure unknown-dims values whole-tensor zero-dim
            float64: dtypes empty graph inputs-unchanged needs-gradient output signature structure unknown-dims values whole-tensor zero-dim
            int64: dtypes empty graph inputs-unchanged output signature structure unknown-dims values whole-tensor zero-dim
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /sizes /special /typical /whole-range /whole-tensor bad-function bad-result dtypes empty graph illegal-calls inplace inplace-shapes inplace-strided inputs-unchanged meaningless-calls needs-gradient output range-ends signature strided structure unknown-dims unpromised-ways values ways whole-tensor zero-dim
        cases:
          dynamic:
            complex128: 16996 1fc06 2d041 364ba 6873c 6d343 753e2 75908 88807 93946 b9eb1 c8000 e0aa3
            complex64: 1b2ee 35e43 37bae 398ba 3e4ca 5ea60 8bdda 9220e 93289 9db6e a8167 ca7fa f410e
            float32: 061ca 1d16f 2166f 25e53 2ec1f 37f9e 3d306 4e5bb 505fd 5d588 66e15 6aa1b 6b185 6cb00 812f3 901dc 98660 a7279 ab949 af190 afddb b199c bf642 c0a43 c3207 c640f d93e4 e180f e7257 f0242 fc271 ffae2
            float64: 07da6 1a615 1b0b7 315dd 3640b 386c5 47e01 4a535 4e90e 4efd3 5ca0c 64020 6512d 82046 86b01 87d08 89c9e 9b657 c0871 d1882 d209c e2704 e461d fb795
            int64: 20022 28a58 2df58 37757 4158b 549db 65d57 70e4e a2607 af87a cb264 e0569 e3f99 e609f e920c eb2b8 ef2c4 f3724 f3a21 f939c fbacb
          static to_static:
            complex128: 2d041 30079 364ba 6873c 753e2 75908 88807 b9eb1 e0aa3 e649b
            complex64: 1b2ee 35e43 37bae 3e4ca 88d2f 9220e a8167 b4617 ca7fa f410e
            float32: 061ca 2fcd4 310ed 37f9e 505fd 5d588 66e15 6aa1b 6b185 812f3 98660 a0a37 af190 afddb c0a43 c640f d93e4 e180f fbf27 fc271
            float64: 07da6 1a615 3640b 386c5 3f172 571e6 64020 82046 87d08 89c9e 9b657 d1882 d209c d24d6 fb795
            int64: 20022 2df58 4158b 549db 5b1ef af87a bebbf c239c e0569 e609f eb2b8 ef2c4 f3724
        failing:
          bad-result/call-1: {dynamic: {float32: '@9656b830 q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
    reference:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: de6efe109a9a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: dtypes empty inplace inplace-shapes inplace-strided inputs-unchanged output signature strided values zero-dim
            float32: bad-function bad-result dtypes empty inplace inplace-shapes inplace-strided inputs-unchanged output range-ends signature strided structure values whole-tensor zero-dim
            float64 int64: dtypes empty inplace inplace-shapes inplace-strided inputs-unchanged output signature strided structure values whole-tensor zero-dim
        promised:
          eager:
            complex128 complex64 float32 float64 int64: /sizes /special /typical /whole-range /whole-tensor bad-function bad-result dtypes empty graph illegal-calls inplace inplace-shapes inplace-strided inputs-unchanged meaningless-calls needs-gradient output range-ends signature strided structure unknown-dims unpromised-ways values ways whole-tensor zero-dim
        cases:
          eager:
            complex128: 16996 1fc06 2d041 364ba 6873c 6d343 753e2 75908 88807 93946 b9eb1 c8000 e0aa3
            complex64: 1b2ee 35e43 37bae 398ba 3e4ca 5ea60 8bdda 9220e 93289 9db6e a8167 ca7fa f410e
            float32: 061ca 2166f 2ec1f 37f9e 3d306 4e5bb 505fd 5d588 66e15 6aa1b 6b185 812f3 901dc 98660 ab949 af190 afddb b199c bf642 c0a43 c3207 c640f d93e4 e180f e7257 f0242 fc271 ffae2
            float64: 07da6 1a615 1b0b7 315dd 3640b 386c5 47e01 4a535 4e90e 4efd3 5ca0c 64020 82046 86b01 87d08 89c9e 9b657 c0871 d1882 d209c e2704 e461d fb795
            int64: 20022 28a58 2df58 37757 4158b 549db 65d57 70e4e a2607 af87a cb264 e0569 e3f99 e609f e920c eb2b8 ef2c4 f3724 f3a21 fbacb
