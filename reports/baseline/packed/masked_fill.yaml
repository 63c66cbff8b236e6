# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  masked_fill:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5ed40f947e4f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes gradient inplace inplace-method inplace-strided inputs-unchanged method output python-numbers signature strided structure structure-gradient values ways-gradient
            complex128 complex64: dtypes every-gradient gradient inplace inplace-method inplace-strided inputs-unchanged method output python-numbers signature strided values
            float32: dtypes forward-mode gradient illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method number output python-numbers range-ends signature strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inplace inplace-method inplace-strided inputs-unchanged method number output python-numbers signature strided structure structure-gradient values ways-gradient
            int32: dtypes inplace inplace-method inplace-strided inputs-unchanged method output python-numbers signature strided structure values
            int64: dtypes inplace inplace-method inplace-strided inputs-unchanged method number output python-numbers signature strided structure values
          static:
            bfloat16: dtypes gradient graph inputs-unchanged method output signature structure structure-gradient unknown-dims values
            complex128 complex64: dtypes gradient graph inputs-unchanged method output signature unknown-dims values
            float16: dtypes gradient graph inputs-unchanged method output signature structure unknown-dims values
            float32: dtypes gradient graph inputs-unchanged method number output signature structure unknown-dims values
            float64: dtypes gradient graph inputs-unchanged method number output signature structure structure-gradient unknown-dims values
            int32: dtypes graph inputs-unchanged method output signature structure unknown-dims values
            int64: dtypes graph inputs-unchanged method number output signature structure unknown-dims values
          to_static:
            bfloat16 float16: dtypes gradient graph inputs-unchanged method output signature structure structure-gradient unknown-dims values
            complex128 complex64: dtypes gradient graph inputs-unchanged method output signature unknown-dims values
            float32 float64: dtypes gradient graph inputs-unchanged method number output signature structure structure-gradient unknown-dims values
            int32: dtypes graph inputs-unchanged method output signature structure unknown-dims values
            int64: dtypes graph inputs-unchanged method number output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /extreme /fewer-axes /larger-mask /long-number /number /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method number output python-numbers range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @cc38, complex64: 0 0 scaled @495c}
            forward-mode/typical: {float32: 0 0 scaled @2cba, float64: 0 0 scaled @3889}
        cases:
          dynamic:
            bfloat16: 079fc 23756 29cee 2afc5 2bb0d 2ec0b 3083e 30f11 35733 3d441 4ad4e 4c744 5aa11 6f661 808a4 8c804 8e5b4 91151 95ff7 96ec7 9b3d5 9fb8a b61ef e890e ea57e f4bd1 f6225 fb1ee
            complex128: 1e9cd 22206 234b3 2526c 34692 348ea 37ca6 3e214 59368 6ded8 7b31b 7e5b6 84eed 85dbd c2a24 cd635 e14c5 e72af faf46
            complex64: 12898 201f8 2cd98 30f48 46405 5026a 6b06c 753d6 963e5 98308 b1646 c5854 c7834 c909f d270f d8b97 ed9e4 ef9b9 fffb4
            float16: 0ee2f 18501 1d269 2bbe3 2cdf9 36957 38e41 41ac0 41e29 7365c 75a6a 77aeb 7f8b7 8e651 94192 9868f 9bf62 9dc30 a7c87 ae8e2 b3c16 c4637 c6552 cb552 d0920 d527f e1ada eb98b
            float32: 04900 0a3fe 0c91d 16d73 1821a 1fb18 202ca 23034 233ae 298f4 32537 37ca1 3a21f 3c2a4 4026d 47b20 4ee4e 555ef 57f54 5d771 5ef6c 81439 94fce 9602a 9b9fc a09e8 a7cbd b16cf b3532 bd7c7 bee12 c5e97 c9f98 ca581 ce135 ed9b3 edaef fe553
            float64: 16427 1eaf3 23cce 364d3 40476 40542 5fc73 608f2 63a5b 63cde 714c8 7ecd6 858b6 90d38 9691a a2498 a48f2 af583 b3130 b5810 b6179 b801d bb4c0 c12c0 c9427 d37a7 d4031 db4c2 e37a6 f52c7 f7bf1 fc54c
            int32: 1bb5b 375fe 46c38 4d67a 5f76a 743df 76c75 865df 899be 8b3dd a087e a7514 ac2a7 c3d65 d5d54 d74da d85d5 d9a93 f3ef2
            int64: 1483b 22af5 2c391 2ef6d 301b3 4191d 48738 5cafc 634d3 6a4b0 6d880 73daf 7be20 985fb 9a0b7 a6e87 acda6 be816 c891b e98ad
          static to_static:
            bfloat16: 1ee9d 2bb0d 34c3f 3d441 3e5f5 5aa11 9ef1f 9fb8a b61ef d0ef5 e890e ea57e eaa48 fb1ee
            complex128: 22206 234b3 2526c 59368 6ded8 6f154 84eed 85dbd 967aa e3d88 e72af
            complex64: 201f8 30f48 3ef9b 5026a 57ea6 753d6 ad73c b1646 c7834 c909f fffb4
            float16: 41ac0 47a55 4bb85 75a6a 77aeb 94192 9868f a7c87 b3c16 d0920 d5108 d7691 e9425 e9ed8
            float32: 0636b 10f27 2e125 47b20 57f54 5d771 616c8 7367f 9602a a09e8 bd7c7 c9f98 ca581 f98aa
            float64: 191ee 23cce 364d3 40476 40542 47c5d 63a5b 65d83 7f4b3 9691a a268c af583 bab7e d7fec db4c2
            int32: 375fe 4d67a 6c7fb 865df 899be 8b3dd 8ec80 a087e d85d5 f824a
            int64: 1483b 2795d 4191d 5cafc 69c75 73daf 7fc96 985fb 9a0b7 acda6 c5189 c891b
        failing:
          gradient/drawn-grad-out: {dynamic: {bfloat16: '@9815f9aa q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDAnIG+GVrwUA', complex128: '@5e4fea61 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptjZWR8mQCDVGBNXUAgA=', complex64: '@45dfb417 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptjZWR8mQCDVGBNXUAgA=', float16: '@53802790 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDAnIG+GVrwUA', float32: '@2ce8aeb3 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDAnIG+GVrwUA', float64: '@778f18da q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDAnIG+GVrwUA'}, static: {bfloat16: '@d18a3de9 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', complex128: '@53d9294c q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', complex64: '@8599d5e3 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@21e30f45 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@8f10318e q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          gradient/fewer-axes: {dynamic: {bfloat16: '@7c52461c q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDPHK1wIA', complex128: '@18a482f8 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptjZWR8mQoJpaAA==', complex64: '@4c52d382 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@18971cb0 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDPHK1wIA', float32: '@0d413517 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float64: '@33015f92 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          gradient/larger-mask: {dynamic: {bfloat16: '@00da606b q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', complex128: '@029e30ae q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', complex64: '@49a98582 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptjZWR8mQoJpaAA==', float16: '@54c6ef5b q1YyVLKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@ac091d0c q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float64: '@fae4a240 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          gradient/typical: {dynamic: {bfloat16: '@562b07fd q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', complex128: '@bff2623f q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', complex64: '@0247f02d q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@5f56ac02 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@d8ee13f4 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float64: '@8492b602 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}, static: {bfloat16: '@562b07fd q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', complex128: '@bff2623f q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', complex64: '@0247f02d q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@5f56ac02 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@d8ee13f4 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          illegal-calls/any: {dynamic: {float32: '@66e1f446 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoZFtBYA'}}
          number/long-number: {static to_static: {int64: '@f53d786f q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAxAGAZgbJg4shwywCePbgayGLpepdja2FoA'}}
          structure-gradient/large: {dynamic: {bfloat16: '@7692241d q1YyVLKKjlYqL8rPS1eK1amujdVRMsYUMgEJAdlKZYk5palAjqGOoY5SWpqFgVIsSN4UU4s5ppAFAVMsMbUYGmARMyRgjqERuqZaAA==', float16: '@836758fe q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDEHySuVF+XnpSkBlICEjAlqMMbWYENBiiqnFDFPInIApFphaLNGFagE=', float32: '@abc7c288 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUjEDySuVF+XnpSkBlICFjTCETTCFTTCEzAnaZ45WvBQA=', float64: '@7ca5d1a8 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsIUMgYJAdlKZYk5palAjqGOoY5SWpqFgVIsSN6EgLwpAXkzTCvNCWixRNdSCwA='}}
          structure-gradient/small: {dynamic: {bfloat16: '@7fe1de03 q1YyULKKjlYqL8rPS1eK1amujdVRMgQJAdlKZYk5palAjqGOoY5SWpqFgVIsSN6IgLwxppEmmEKmmEJmeA2uBQA=', float16: '@ff718a97 q1YyULKKjlYqL8rPS1eK1amujdVRMgQJAdlKZYk5palAjqGOoY5SWpqFgVIsSN4IU4sxAS0mmFpMMYXMMIXMMYUsCNhlicVHGL6sBQA=', float32: '@3e22585b q1YyULKKjlYqL8rPS1eK1amujdVRMgIJAdlKZYk5palAjqGOoY5SWpqFgVIsSN4YU4sJppAZppA5ppAFppAlulAtAA==', float64: '@1f34ca79 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDEHySuVF+XnpSkBlICEjAlqMMbWYENBiiqnFDFPIHFPIAlPIElPI0ABdrBYA'}, static: {bfloat16: '@7a349280 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float16: '@c5293ff1 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDPHK1wIA', float32: '@a6240487 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDPHK1wIA'}}
          structure-gradient/zero-dim: {dynamic: {float16: '@8059f0d9 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@984629ea q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          ways-gradient/frozen: {dynamic: {bfloat16: '@b1b7f194 q1YyVrKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5ed40f947e4f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient python-numbers values ways-gradient
            complex128 complex64: every-gradient gradient python-numbers values
            float32: forward-mode gradient python-numbers range-ends unpromised-ways values ways-gradient
            float64: forward-mode gradient python-numbers values ways-gradient
            int32 int64: python-numbers values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int32 int64: /extreme /fewer-axes /larger-mask /long-number /number /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method number output python-numbers range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @cc38, complex64: 0 0 scaled @495c}
            forward-mode/typical: {float32: 0 0 scaled @f451, float64: 0 0 scaled @b8b2}
        cases:
          eager:
            bfloat16: 079fc 2bb0d 3083e 30f11 4ad4e 6f661 808a4 91151 9fb8a b61ef e890e ea57e f4bd1
            complex128: 22206 234b3 34692 348ea 37ca6 6ded8 7b31b 7e5b6 84eed 85dbd c2a24 cd635
            complex64: 2cd98 30f48 5026a 753d6 963e5 b1646 c5854 d270f d8b97 ed9e4 ef9b9 fffb4
            float16: 0ee2f 1d269 38e41 75a6a 94192 9868f ae8e2 b3c16 c4637 c6552 cb552 d0920 e1ada
            float32: 04900 0c91d 16d73 1821a 1fb18 233ae 298f4 2e125 37ca1 4026d 47b20 4ee4e 57f54 5d771 81439 94fce 9602a a09e8 a7cbd b16cf bd7c7 bee12 c5e97 c9f98 ca581 ce135 ed9b3 edaef f98aa fe553
            float64: 1eaf3 23cce 364d3 40476 5fc73 608f2 63a5b a2498 a48f2 af583 b5810 b801d bb4c0 c12c0 d4031 e37a6
            int32: 5f76a 899be 8b3dd a087e a7514 c3d65 d85d5 d9a93
            int64: 1483b 2ef6d 48738 6a4b0 7be20 9a0b7 acda6 c891b
