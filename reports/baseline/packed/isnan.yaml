# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  isnan:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f6f5c4b3d26c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values structure values
            complex128 complex64: complex-special-values equal-elements scalar-path structure values
            float32: equal-elements scalar-path special-values structure unpromised-ways values
            int32 int64: scalar-path special-values structure values
          jit:
            bfloat16 float16 float32 float64 int32 int64: special-values structure values
            complex128 complex64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0dcac 14bae 26d35 3943f 4b11d 7ac7f 7c87c 854dd 946cb b487f bff08 d5ec1 e3e3c fc958
            complex128: 00608 0acd7 0f14f 385db 5ece6 636bc 74939 934df 9d247 a7bd3 c3659 d28b5 d63cf ebc9b
            complex64: 12d15 1635b 1fd4f 2ea1a 379fe 38970 3d200 489e9 5c355 81d25 a389d afe0a b649c bf2f7
            float16: 0c420 269ec 30874 6e90c 8583a 8cd74 9dd40 a83cc c0133 cd36f ce554 ee22a fa964 fe73e
            float32: 0c90d 2306c 38ddd 514ee 5a8d5 5c5da 7e57d 891b2 8d1f7 9ad28 ac2b0 add6a b41f5 ba23b bc7fc cd150 eaac5
            float64: 0f481 24022 31e3b 62b39 6ee9e 72f32 8039e ab49f b133f b5b08 bd322 c4fde cd0b3 da248 ef113
            int32: 16ebf 180c3 4f574 6653b 8067a 8d3c1 a2e18 acc4e c6763 e31dd f08c9 f0dc9 f7e8e
            int64: 00641 0a82b 1057a 13460 29d0e 64440 843e3 93ecb 989d7 b9b38 c02c5 d00bf f0200
          jit:
            bfloat16: 4b11d 7c87c 854dd 946cb aa1ae b487f bff08 d5ec1 e3e3c fc958
            complex128: 00608 5ece6 636bc 74939 799cf 934df 9d247 c3659 d28b5 ebc9b
            complex64: 12d15 1fd4f 2591c 2ea1a 38970 489e9 5c355 81d25 a389d afe0a
            float16: 0c420 269ec 30874 5da79 6e90c 8583a 9dd40 a83cc ce554 ee22a
            float32: 2306c 38ddd 514ee 5a8d5 891b2 8d1f7 9ad28 b41f5 ba23b eaac5 fdc47
            float64: 0f481 24022 30e79 62b39 6ee9e 8039e ab49f b133f c4fde cd0b3 da248
            int32: 180c3 4f574 6653b 8067a 8d3c1 c6763 e31dd f08c9 f0dc9 f287c
            int64: 00641 1057a 29d0e 5945d 843e3 93ecb 989d7 b9b38 c02c5 f0200
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: f6f5c4b3d26c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values structure values
            complex64: complex-special-values equal-elements scalar-path structure values
            float32: equal-elements scalar-path special-values structure unpromised-ways values
            int32 int64: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0dcac 14bae 26d35 3943f 7ac7f 7c87c 854dd 858ab 946cb b487f bff08 d5ec1 e3e3c e8615 ea379 f3a0d fc958
            complex64: 12d15 1635b 2ea1a 379fe 38970 3d200 5c355 5da84 7d8c1 80212 81d25 a389d afe0a b649c bf2f7 d8087
            float16: 0c420 30874 3b8a8 6e90c 8583a 8cd74 9698f 9dd40 a83cc b3bed c0133 cd36f ce554 e4b78 ee22a fa964 fe73e
            float32: 0c90d 38ddd 514ee 56a5c 5a8d5 5c5da 61d58 7e57d 891b2 8d1f7 9ad28 ac2b0 add6a b41f5 bc7fc c517c cd150 d7305 eaac5
            float64: 061bf 0f481 24022 27d38 31e3b 62b39 6ee9e 72f32 8039e ab49f b5b08 ba0e6 bae8c bd322 c4fde da248 ef113
            int32: 16ebf 180c3 1fe6c 2807b 6653b 7e313 8d3c1 a2e18 acc4e c6763 e31dd f08c9 f0dc9 f7e8e fbb58
            int64: 00641 0a82b 1057a 13460 29d0e 41ff6 473a9 64440 843e3 989d7 c02c5 d00bf f0200 f0720 feeee
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f6f5c4b3d26c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16 float32 float64: dtypes equal-elements inputs-unchanged output scalar-path special-values strided structure values
            complex128 complex64: complex-special-values dtypes equal-elements inputs-unchanged output scalar-path strided structure values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16 float32 float64 int32 int64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 0dcac 14bae 26d35 3943f 7ac7f 7c87c 854dd 858ab 946cb af9af b487f bff08 d5ec1 e3e3c e8615 ea379 f3a0d fc958
            complex128: 00608 0acd7 0f14f 2b5d9 385db 3d61d 5c778 5ece6 675ad 74939 7a2be 9d247 a7bd3 c3659 d28b5 d63cf ebc9b
            complex64: 12d15 1635b 2ea1a 379fe 38970 3d200 5c355 5da84 743ce 7d8c1 80212 81d25 a389d afe0a b649c bf2f7 d8087
            float16: 00516 0c420 30874 3b8a8 6e90c 8583a 8cd74 9698f 9dd40 a83cc b3bed c0133 cd36f ce554 e4b78 ee22a fa964 fe73e
            float32: 0c90d 38ddd 514ee 56a5c 5a8d5 5c5da 61d58 7e57d 891b2 8d1f7 9ad28 ac2b0 add6a b41f5 bc7fc c517c cd150 d7305 eaac5
            float64: 061bf 0f481 24022 27d38 31e3b 54903 62b39 6ee9e 72f32 8039e ab49f b5b08 ba0e6 bae8c bd322 c4fde da248 ef113
            int32: 16ebf 180c3 1fe6c 2807b 6653b 7e313 8d3c1 a2e18 acc4e c6763 ce662 e31dd f08c9 f0dc9 f7e8e fbb58
            int64: 00641 0a82b 1057a 13460 29d0e 41ff6 473a9 64440 843e3 989d7 c02c5 cdd0d d00bf f0200 f0720 feeee
          static to_static:
            bfloat16: 4b11d 7c87c 854dd 946cb aa1ae af9af b487f bff08 d5ec1 e3e3c fc958
            complex128: 00608 2b5d9 5ece6 636bc 74939 799cf 934df 9d247 c3659 d28b5 ebc9b
            complex64: 12d15 1fd4f 2591c 2ea1a 38970 489e9 5c355 743ce 81d25 a389d afe0a
            float16: 00516 0c420 269ec 30874 5da79 6e90c 8583a 9dd40 a83cc ce554 ee22a
            float32: 2306c 38ddd 514ee 5a8d5 891b2 8d1f7 9ad28 b41f5 ba23b bc7fc eaac5 fdc47
            float64: 0f481 24022 30e79 54903 62b39 6ee9e 8039e ab49f b133f c4fde cd0b3 da248
            int32: 180c3 4f574 6653b 8067a 8d3c1 c6763 ce662 e31dd f08c9 f0dc9 f287c
            int64: 00641 1057a 29d0e 5945d 843e3 93ecb 989d7 b9b38 c02c5 cdd0d f0200
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: f6f5c4b3d26c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
            float16 float64: equal-elements scalar-path special-values strided structure values
            float32: equal-elements scalar-path special-values strided structure unpromised-ways values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            complex128: 00608 0acd7 0f14f 385db 3d61d 5c778 5ece6 675ad 74939 7a2be 9d247 a7bd3 c3659 d28b5 d63cf ebc9b
            complex64: 12d15 1635b 2ea1a 379fe 38970 3d200 5c355 5da84 7d8c1 80212 81d25 a389d afe0a b649c bf2f7 d8087
            float16: 0c420 30874 3b8a8 6e90c 8583a 8cd74 9698f 9dd40 a83cc b3bed c0133 cd36f ce554 e4b78 ee22a fa964 fe73e
            float32: 0c90d 38ddd 514ee 56a5c 5a8d5 5c5da 61d58 7e57d 891b2 8d1f7 9ad28 ac2b0 add6a b41f5 bc7fc c517c cd150 d7305 eaac5
            float64: 061bf 0f481 24022 27d38 31e3b 62b39 6ee9e 72f32 8039e ab49f b5b08 ba0e6 bae8c bd322 c4fde da248 ef113
            int32: 16ebf 180c3 1fe6c 2807b 6653b 7e313 8d3c1 a2e18 acc4e c6763 e31dd f08c9 f0dc9 f7e8e fbb58
            int64: 00641 0a82b 1057a 13460 29d0e 41ff6 473a9 64440 843e3 989d7 c02c5 d00bf f0200 f0720 feeee
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: f6f5c4b3d26c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float32 float64: equal-elements scalar-path special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0dcac 14bae 26d35 3943f 7ac7f 7c87c 854dd 858ab 946cb b487f bff08 d5ec1 e3e3c e8615 ea379 f3a0d fc958
            float16: 0c420 30874 3b8a8 6e90c 8583a 8cd74 9698f 9dd40 a83cc b3bed c0133 cd36f ce554 e4b78 ee22a fa964 fe73e
            float32: 0c90d 38ddd 514ee 56a5c 5a8d5 5c5da 61d58 7e57d 891b2 8d1f7 9ad28 ac2b0 add6a b41f5 bc7fc c517c cd150 d7305 eaac5
            float64: 061bf 0f481 24022 27d38 31e3b 62b39 6ee9e 72f32 8039e ab49f b5b08 ba0e6 bae8c bd322 c4fde da248 ef113
          tf.function:
            bfloat16: 4b11d 7c87c 854dd 946cb aa1ae b487f bff08 d5ec1 e3e3c fc958
            float16: 0c420 269ec 30874 5da79 6e90c 8583a 9dd40 a83cc ce554 ee22a
            float32: 2306c 38ddd 514ee 5a8d5 891b2 8d1f7 9ad28 b41f5 ba23b eaac5 fdc47
            float64: 0f481 24022 30e79 62b39 6ee9e 8039e ab49f b133f c4fde cd0b3 da248
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f6f5c4b3d26c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements scalar-path special-values strided structure values
            complex128 complex64: complex-special-values equal-elements scalar-path strided structure values
            float32: equal-elements scalar-path special-values strided structure unpromised-ways values
            int32 int64: scalar-path special-values strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range complex-special-values dtypes equal-elements graph inputs-unchanged output scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0dcac 14bae 26d35 3943f 7ac7f 7c87c 854dd 858ab 946cb b487f bff08 d5ec1 e3e3c e8615 ea379 f3a0d fc958
            complex128: 00608 0acd7 0f14f 385db 3d61d 5c778 5ece6 675ad 74939 7a2be 9d247 a7bd3 c3659 d28b5 d63cf ebc9b
            complex64: 12d15 1635b 2ea1a 379fe 38970 3d200 5c355 5da84 7d8c1 80212 81d25 a389d afe0a b649c bf2f7 d8087
            float16: 0c420 30874 3b8a8 6e90c 8583a 8cd74 9698f 9dd40 a83cc b3bed c0133 cd36f ce554 e4b78 ee22a fa964 fe73e
            float32: 0c90d 38ddd 514ee 56a5c 5a8d5 5c5da 61d58 7e57d 891b2 8d1f7 9ad28 ac2b0 add6a b41f5 bc7fc c517c cd150 d7305 eaac5
            float64: 061bf 0f481 24022 27d38 31e3b 62b39 6ee9e 72f32 8039e ab49f b5b08 ba0e6 bae8c bd322 c4fde da248 ef113
            int32: 16ebf 180c3 1fe6c 2807b 6653b 7e313 8d3c1 a2e18 acc4e c6763 e31dd f08c9 f0dc9 f7e8e fbb58
            int64: 00641 0a82b 1057a 13460 29d0e 41ff6 473a9 64440 843e3 989d7 c02c5 d00bf f0200 f0720 feeee
