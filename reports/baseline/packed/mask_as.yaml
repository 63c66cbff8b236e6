# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  mask_as:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8bfa4b214bc0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: csr.dtypes csr.gradient csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.strided csr.structure csr.structure-gradient csr.values dense-axes dtypes gradient inputs-unchanged nothing-stored output signature stored-zeros strided structure structure-gradient values
            float32: csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.strided csr.structure csr.structure-gradient csr.unpromised-ways csr.values dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output signature stored-zeros strided structure structure-gradient unpromised-ways unsorted-entries values
            int16 int32 int64 int8 uint8: csr.dtypes csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.strided csr.structure csr.values dense-axes dtypes inputs-unchanged nothing-stored output signature stored-zeros strided structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int16 int32 int64 int8 uint8: /hybrid /int32 /nothing-stored /patterns /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.strided csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output signature stored-zeros strided structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        cases:
          dynamic:
            complex128: 02da9 0f0ac 0fb05 135b5 20e48 29894 2cf95 3fa29 4730a 47961 4de4a 59a2b 66570 68998 6c184 74cba 7790d 78f6b 7efb1 80e42 825c2 87f21 8acd6 900ba 91ae2 98179 9b0a0 9dc0f 9e11b ab822 ac992 c09c0 cf074 e6fac eb362 ece33 f45cc fa788 faccc ff5e7
            complex64: 02939 2388d 2761c 39170 3b8f5 3de36 4b583 550ac 5fc49 63bbe 66302 70c2a 786d9 7f68e 806ca 80a69 82637 83255 83b76 85bc5 90d94 993f2 a0343 ab43c adee0 b1381 b51c9 b8806 bb58c ce675 d23e1 d58a2 d66e2 da084 de02a e2fa2 e98ce e9d87 eb0dc efd9b
            float32: 168bc 1c019 2126f 24bfb 2579a 2c41e 2f41a 30b67 32076 3296f 3ea94 43e5e 4b5e2 55d2d 577cc 5bde3 65511 6974d 71763 7ba3a 8090b 8a865 8b952 8c420 8c6b6 8f7f8 912fe 94f9b 957b3 9675e 9a9ad 9b456 a6e98 aac8a b0a6a b7b4d bcc6f bebfc c031c c4fc8 c7505 d0acf d254f d8747 d9026 d9112 e301e e894e e8f17 e8f41 efb24 f1d53 f5266 f8509 fe287
            float64: 09983 0e4e0 148cf 1bfc3 1f57e 26d4c 2850a 2cacc 339d0 36026 383d1 4b32b 65173 6ab70 78321 806c9 94c91 a1c14 a2590 a391d a533d a64be a71d9 a8681 a8f18 a905a adf83 af0dd bd371 bf8d9 c48ea ce483 d08f5 d4605 d83e3 e1040 e4d7e e7a71 eb70d ec2ef f0ccd f4331
            int16: 02473 04d87 0cbce 14e05 2260d 40ea2 475da 5146c 5e54a 69eb1 750eb 771e2 7f94e 88ba6 8ac25 9d2f0 a8784 acbf6 be876 c2318 d2f8d e10a8 e636c e63bd e8695 f3b79
            int32: 024bf 02ed7 05ef5 114d5 23570 2b2d9 2c269 38871 57140 702e4 79520 7b75f 80a4a a2817 bfd11 c3a15 cb4ec cbc06 cdecf d4ffe deeb3 ef053 ef492 f43cb f4f47 fc20f
            int64: 090cd 2f126 44a82 45596 562bb 60165 61d1c 73ff2 7403b 758ab 78dec 8287d 8c9ae 8fd49 956b1 9ba66 9db55 a34d5 bcd6f c2089 de86f df250 f98d1 fac84 fcf03 ff40b
            int8: 080a1 08a5d 0af99 2206a 32da8 37f76 410e4 44fdc 485fc 56288 62388 63b8c 67f99 90d4d 929fc 95e82 9a8d6 a058f a239a a8035 afceb c06a3 d869c ebdac f56c5 fc065
            uint8: 0a08e 1c35e 2388a 3ff6a 4c245 5013e 5dee8 722a6 74de6 7a219 a8ba1 b9434 b9f5a bb492 bc294 c9fe8 ca996 cd6c6 e555d eb868 eb9ac ebc7a f1387 f6eec f7d62 f8bf0
        failing:
          csr.illegal-calls/any: {dynamic: {float32: '@c4f7f628 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRS2xuwyHg7G5uBYA'}}
          csr.meaningless-calls/any: {dynamic: {float32: '@7ad06083 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsQjZ4RHzhinXC0A'}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8bfa4b214bc0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: csr.nothing-stored csr.stored-zeros csr.values gradient nothing-stored stored-zeros values
            float32: csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values gradient nothing-stored stored-zeros unpromised-ways values
            int16 int32 int64 int8 uint8: csr.nothing-stored csr.stored-zeros csr.values nothing-stored stored-zeros values
        promised:
          eager:
            complex128 complex64 float32 float64 int16 int32 int64 int8 uint8: /hybrid /int32 /nothing-stored /patterns /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.strided csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output signature stored-zeros strided structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        cases:
          eager:
            complex128: 0f0ac 135b5 2cf95 4730a 59a2b 66570 6c184 74cba 7790d 78f6b 80e42 825c2 87f21 900ba 91ae2 9b0a0 cf074 e6fac eb362 ece33 f45cc ff5e7
            complex64: 2761c 39170 3de36 4b583 70c2a 786d9 7f68e 806ca 80a69 82637 83255 83b76 85bc5 90d94 993f2 ab43c b1381 bb58c da084 de02a e2fa2 e9d87
            float32: 168bc 1c019 24bfb 2579a 2c41e 2ebb8 2f41a 32076 3ea94 43e5e 47087 55d2d 577cc 57bf1 5bde3 645fb 65511 6974d 71763 7ba3a 8090b 87e08 8a865 8c6b6 8f7f8 912fe 94f9b 9675e 9a9ad a4189 a6e98 aac8a b0a6a bcc6f bebfc c4fc8 c7505 d254f d8747 d9112 e301e e55e4 e8f41 efb24 f1d53 f8509
            float64: 09983 1bfc3 26d4c 2cacc 339d0 65173 6ab70 94c91 a1c14 a2590 a71d9 a8f18 adf83 bd371 bf8d9 c48ea ce483 d08f5 d4605 e1040 e4d7e eb70d f0ccd f4331
            int16: 02473 04d87 0cbce 14e05 2260d 475da 8ac25 9d2f0 a8784 be876 d2f8d e10a8 e63bd e8695
            int32: 05ef5 38871 57140 702e4 79520 80a4a bfd11 c3a15 cb4ec cbc06 cdecf ef053 ef492 f4f47
            int64: 090cd 2f126 45596 60165 61d1c 8287d 8c9ae 956b1 bcd6f c2089 de86f f98d1 fcf03 ff40b
            int8: 0af99 410e4 44fdc 485fc 56288 62388 67f99 9a8d6 a058f a239a c06a3 d869c ebdac fc065
            uint8: 0a08e 2388a 5013e 74de6 7a219 a8ba1 b9434 b9f5a ca996 cd6c6 eb9ac ebc7a f1387 f7d62
