# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cdist:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ab66e24d638b, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ab66e24d638b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: batches compute-mode dtypes every-gradient illegal-arguments inputs-unchanged method output signature strided values
            float32: any-order batches close-by-product compute-mode dtypes empty gradient gradient-at-zero gradient-below-one illegal-arguments illegal-calls inputs-unchanged meaningless-calls method no-overflow order-zero output range-ends signature special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: any-order batches close-by-product compute-mode dtypes empty gradient gradient-at-zero gradient-below-one illegal-arguments inputs-unchanged method no-overflow order-zero output signature special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: batches close-by-product compute-mode dtypes empty gradient gradient-below-one graph inputs-unchanged method no-overflow output signature structure structure-gradient unknown-dims values
        promised:
          dynamic:
            complex128 complex64 float32 float64: /batches /close /close-by-product /close-up-to-25 /close-without-product /coinciding /empty /extreme /high-order /inexact-order /many-apart /modes /order-zero /orders /special /ties /typical any-order batches close-by-product compute-mode dtypes empty every-gradient forward-mode forward-twice gradient gradient-at-zero gradient-below-one graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method no-overflow order-zero output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64: /batches /close /close-by-product /close-up-to-25 /close-without-product /coinciding /empty /extreme /high-order /inexact-order /many-apart /modes /order-zero /orders /special /ties /typical any-order batches close-by-product compute-mode dtypes empty every-gradient forward-mode forward-twice gradient gradient-at-zero gradient-below-one graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method no-overflow order-zero output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            any-order/inexact-order: {float32: 1.9 1.3 @4b61, float64: 4.4e+08 4.1e+08 @9d04}
            batches/batches: {complex128: 1.3 0.82 @90fb, complex64: 1.4 0.79 @dc08, float32: 1.4 0.75 @7e4c, float64: 1.1 0.75 @97e1}
            close-by-product/close-by-product: {float32: 2.6e+09 1.4 @1d80, float64: 2.3e+11 1 @04e1}
            compute-mode/close-up-to-25: {complex128: 1.5 0.76 @9b89, complex64: 1.3 0.76 @69ba, float32: 1.5 0.75 @60a3, float64: 1.3 0.69 @8bad}
            compute-mode/close-without-product: {complex128: 1.5 0.59 @1439, complex64: 1.4 0.94 @0b45, float32: 1.2 0.75 @9949, float64: 1.3 0.7 @36a4}
            compute-mode/many-apart: {float32: 1.9 1 @6f8b, float64: 1 0.6 @1686}
            compute-mode/modes: {complex128: 0.78 0.61 @40e8, complex64: 0.88 0.84 @0bc9, float32: 1.2 0.83 @292a, float64: 0.84 0.62 @c4b4}
            every-gradient/typical: {complex128: 700 530 scaled @474e, complex64: 12 5.9 scaled @d7f3}
            gradient-at-zero/coinciding: {float32: 0.7 0.7 scaled @dfa7, float64: 5800 5800 scaled @7f1b}
            gradient/batches: {float32: 0.69 0.69 scaled @c699, float64: 4900 4900 scaled @8521}
            gradient/many-apart: {float32: 0.65 0.65 scaled @b418, float64: 0.74 0.74 scaled @15cf}
            gradient/orders: {float32: 1.7 1.7 scaled @b3a9, float64: 7.4e+08 7.4e+08 scaled @48b2}
            gradient/typical: {float32: 0.56 0.56 scaled @4fa5, float64: 700 700 scaled @a274}
            no-overflow/extreme: {float32: 33 0.86 @5bee, float64: 0.98 0.71 @21ed}
            no-overflow/high-order: {float32: 0.44 0.44 @0bb6, float64: 0.5 0.43 @b0b3}
            order-zero/order-zero: {float32: 0 0 @bfc1, float64: 0 0 @d53a}
            special-values/special: {float32: 0.95 0.77 @bb94, float64: 0.59 0.59 @f15e}
            values/close: {complex128: 1.1 0.76 @2df1, complex64: 0.85 0.71 @c6cd, float32: 0.72 0.52 @e67b, float64: 1 0.75 @dcd5}
            values/orders: {complex128: 7.3e+08 7e+08 @a0df, complex64: 1.9 1.5 @12eb, float32: 2 1.5 @f5c4, float64: 7.4e+08 5.6e+08 @4e90}
            values/typical: {complex128: 1.1 0.76 @7dea, complex64: 1 0.75 @50d1, float32: 1.3 0.87 @86d7, float64: 1.2 0.78 @b4d8}
          static to_static:
            batches/batches: {float32: 1.3 0.75 @3ba0, float64: 1 0.71 @3003}
            close-by-product/close-by-product: {float32: 2.6e+09 1.4 @1d80, float64: 2.3e+11 1 @04e1}
            compute-mode/many-apart: {float32: 1.7 0.89 @d691, float64: 1 0.56 @fb3f}
            gradient/typical: {float32: 0.56 0.56 scaled @4fa5, float64: 700 700 scaled @a274}
            no-overflow/extreme: {float32: 33 0.86 @5bee, float64: 0.98 0.71 @21ed}
            values/orders: {float32: 2 1.5 @f5c4, float64: 7.4e+08 5.6e+08 @4e90}
            values/typical: {float32: 1.3 0.87 @86d7, float64: 1.2 0.78 @b4d8}
        cases:
          dynamic:
            complex128: 0745d 08d94 12d48 155bf 35c90 51fa7 6e645 75621 7dc7a 9a1a0 a46d0 ac3d1 b0c60 b713d c63b4 d166e d77e2 e4fd8 f11d0 f54e2 fc55b
            complex64: 00833 0621b 0a2c0 0fa6f 15114 27098 3ce18 578aa 60a26 6510d 7edcc 80f33 9aebd 9ea55 a065b aed94 b8c89 bfb03 c0338 c3af8 e3f8c
            float32: 04c1a 0f366 12d8f 223c6 31b71 391e7 3fec2 417a2 42dad 53bf3 58407 5c074 5f4bc 60b9c 6dc17 7b475 7c5a6 7dc9d 8c7eb 8f885 92037 97160 97423 98baa 9b850 9cd33 9efdd 9fdab ae1d2 b047a b30a4 b6b26 b8008 bf5e6 c5702 c66d6 c7cc9 c81db ca030 ce5f0 e08d1 e5f69 e70cb eab11 ecd09 ef05f efa5d f7571 fbcf4 fdbfe fe4a3 fe6f5 ff991
            float64: 05bdf 05c4c 171eb 1980d 1b628 22128 2d085 2e818 30b69 323fa 3cd7b 437a6 43b6a 44037 54774 56a65 591a7 59d65 61be1 64e15 65f59 6995d 7e6a4 869ad 887a8 889e9 90336 98c2e 9fd20 a4984 a56bf af415 b3c54 b5454 b774f bb5aa bbbb5 c2147 cb7a7 d211c d4a66 d572d d7105 e22a7 e2ea4 f150e
          static to_static:
            float32: 0a234 12d8f 296d8 417a2 42dad 69491 7a9b0 8e508 92037 9351d 960ff 9cd33 9fdab a0091 b8a90 bf5e6 ce5f0 e70cb eab11 efa5d
            float64: 03190 1f294 3762c 3cd7b 437a6 5a712 5ff4e 61be1 73d45 7e6a4 887a8 90336 9ef07 a56bf ad3a7 b3c54 bb5aa c2147 cd590 d38c7 d7105
        failing:
          any-order/inexact-order: {dynamic: {float64: '@9d044c30 q1YyULKKjo7VqVbKLy0BMo0MdAx1lAwTLQzA2BJKw9iWaGK4MFSNUmxtLNA0glZY4rACn3WWqBhkVS0A'}}
          close-by-product/close-by-product: {dynamic static to_static: {float32: '@1d80575a q1YyULKKjo7VqVbKLy0BMg0NTHQMdZQMUywM0EFamoEJhqAFpjqDNCxio4CqQCm2NrYWAA==', float64: '@04e1a1a6 q1YyULKKjo7VqVbKLy0BMg0NTHQMdZSMjC0M0EFamoEJMWIGlph6RwF1gVJsbWwtAA=='}}
          empty/empty: {dynamic: {float32: '@4a9449cb q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', float64: '@d763ca3f q1YyVLKKjlYqzkgsSFWK1amuja0FAA=='}}
          every-gradient/typical: {dynamic: {complex128: '@474ef26b q1YyULKKjo7VqVaqADKMDXQMdZQMQMDEAoKNoRjGN0SSQ8amUAySN0bSi67GCIdZQLVKsbWxOkqGMAdVAhlGJmAHIRsGo42QaJjl6JbCLDCGyhsjOdIUYWktAA=='}}
          gradient/batches: {dynamic: {float64: '@4e968fc7 q1YyULKKjo7VqVaqADKMdAx1lAxMLAyUYnWUKuECpiCBWqCQIaZic3TFFhDFtQA='}}
          gradient/drawn-grad-out: {dynamic: {float64: '@111d24c9 q1YyULKKjo7VqVaqADIMdQx1lAxMLQyUYnWUKlEFaoFChhiKDS3RFBtawBQbISs2AhtkYmGAbDpcEKShFgA='}, static to_static: {float64: '@9ccf4510 q1YyULKKjo7VqVaqADIMdQx1lAxMLQyUYnWUKlEFamNrAQ=='}}
          gradient/orders: {dynamic: {float64: '@2bdf2bda q1YyULKKjo7VqVaqADIMdQx1lAwtLQyUYnWUKlEFaoFChhiKDSzQFBuYQxTXAgA='}}
          gradient/typical: {dynamic static to_static: {float64: '@6f4407bd q1YyULKKjo7VqVaqADIMdQx1lAxMLQyUYnWUKlEFamNrAQ=='}}
          gradient-at-zero/coinciding: {dynamic: {float64: '@53b7d538 q1YyULKKjo7VqVaqADIMdQx1lAxMLAyUYnWUKlEFaoFChpiKLdAVW0AU1wIA'}}
          gradient-at-zero/drawn-grad-out: {dynamic: {float64: '@f58f0160 q1YyULKKjo7VqVaqADIMdQx1lAxMLQyUYnWUKlEFamNrAQ=='}}
          gradient-below-one/drawn-grad-out: {dynamic static to_static: {float32: '@b84aefb4 q1YyULKKjo7VqVaqADIMdQx1lNLSDAyVYnWUKlEFamNrAQ==', float64: '@cb902a56 q1YyULKKjo7VqVaqADIMdQx1lNLSDAyVYnWUKlEFamNrAQ=='}}
          gradient-below-one/ties: {dynamic: {float32: '@a5506fdd q1YyULKKjo7VqVaqADIMdQx1lNLSDAyVYnWUKlEFaoFChsQrrgUA', float64: '@fd21694c q1YyULKKjo7VqVaqADIMdQx1lNLSDAyVYnWUKlEFaoFChsQrrgUA'}, static to_static: {float32: '@2b3d6d3f q1YyULKKjo7VqVaqADIMdQx1lNLSDAyVYnWUKlEFamNrAQ==', float64: '@53f6d3fb q1YyULKKjo7VqVaqADIMdQx1lNLSDAyVYnWUKlEFamNrAQ=='}}
          illegal-calls/any: {dynamic: {float32: '@3805bb93 q1ayULKKjlYqzSsuSU1MqVSK1amujdVRssQqamiAXdgYu7AJdmFTLMK1AA=='}}
          no-overflow/extreme: {dynamic static to_static: {float32: '@5bee4d5f q1YyULKKjo7VqVbKLy0BMo0MdAx1lAyQQFqagRGYYWyBykeSR8dKsbWxOkqG2IwGSpsga8NnDDaMrh5kVS0A', float64: '@21edd45d q1YyULKKjo7VqVbKLy0BMo0MdAx1lNLSDIzQsQESgPGBtAkyH10eBpRia2N1lAyxWQVTjoZNcBmFzAcZWwsA'}}
          no-overflow/high-order: {dynamic: {float32: '@0bb6006f q1YyULKKjo7VqVbKLy0BMo0MdAx1lAyAIC3NwAgZkyumFFsbq6NkiM0aoLQJunYcYkRhkFW1AA==', float64: '@b0b3e28e q1YyVLKKjo7VqVbKLy0BMo0MdAx1lAyAIC3NwAgZ4xJDF4fxlWJrY2sB'}}
          range-ends/scaled: {dynamic: {float32: '@10c6c6d2 q1YyULKKjo7VqVbKLy0BMg0NTHQMdZQMTS0MlGJrY2sB'}}
          structure/empty: {dynamic: {float32: '@07d3c8ca q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          structure-gradient/empty: {dynamic: {float32: '@1061fbf4 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@4361173f q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          structure-gradient/large: {dynamic: {float64: '@ca730c5e q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMgIJAdlKFUCGoZGpkY6hjpKBsYUBGIBoIyA2NIBgGNsYSQwmDsLo6pGxAUQd0GKlSrrZBfKiMaavTdGFagE='}, static to_static: {float64: '@02df9b36 q1YyULKKjo7VqVaqADIMjUyNdAx1lAyMLQzAAEQbAbGhAQTD2MZIYjBxEEZXj4wNIOqUYnWUKulmV21sLQA='}}
          structure-gradient/small: {dynamic: {float64: '@f5879dcf lVIxDsMgDPyLZwYMNHH7lShztlbq0lYofy+QgBwHomSwgMNnn0/2oOExDKPy8A0XVKgAiTSMCn4F6CMwB6iLyfB5v55TyPAR6vcQ7aE772IoVbWk0bGwJ8KsYdmZ46BGHmft7BqdHTudeEu8EYtPaPi8LjXN0nErafm8FablzM4UvXKqmmtXnKzVk46e4Ry5L327qClbtLqQDcwm8reljbkpkOE8Dysc/s93TfJjrm7okDtZ49cc5nUqeuNezH8='}}
          values/orders: {dynamic: {complex128: '@a0dfc9f7 q1YyULKKjo7VqVbKLy0BMo0MdAx1lAwTLQwMk6AYHzsRSQydDaSVYmtjawE=', float64: '@4e90216f q1YyULKKjo7VqVbKLy0BMo0MdAx1lAwTLQwIYksgTkLiJyHxk6DyILaFhYFSbG1sLQA='}, static to_static: {float64: '@4e90216f q1YyULKKjo7VqVbKLy0BMo0MdAx1lAwTLQwIYksgTkLiJyHxk6DyILaFhYFSbG1sLQA='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: ab66e24d638b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: any-order batches close-by-product compute-mode dtypes empty illegal-arguments illegal-calls inputs-unchanged meaningless-calls no-overflow order-zero output range-ends signature special-values strided structure unpromised-ways values
            float64: any-order batches close-by-product compute-mode dtypes empty illegal-arguments inputs-unchanged no-overflow order-zero output signature special-values strided structure values
        promised:
          eager:
            float32 float64: /batches /close /close-by-product /close-up-to-25 /close-without-product /coinciding /empty /extreme /high-order /inexact-order /many-apart /modes /order-zero /orders /special /ties /typical any-order batches close-by-product compute-mode dtypes empty every-gradient forward-mode forward-twice gradient gradient-at-zero gradient-below-one graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method no-overflow order-zero output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            any-order/inexact-order: {float32: 0.49 0.46 @4b61, float64: 0.9 0.75 @9d04}
            batches/batches: {float32: 0.5 0.45 @7e4c, float64: 1.2 0.99 @97e1}
            close-by-product/close-by-product: {float32: 0.5 0.45 @1d80, float64: 1.3 0.96 @04e1}
            compute-mode/close-up-to-25: {float32: 0.5 0.45 @60a3, float64: 1.6 0.89 @8bad}
            compute-mode/close-without-product: {float32: 0.49 0.45 @9949, float64: 1.7 0.83 @36a4}
            compute-mode/many-apart: {float32: 0.5 0.44 @6f8b, float64: 1.5 0.82 @1686}
            compute-mode/modes: {float32: 0.49 0.45 @292a, float64: 1 0.88 @c4b4}
            no-overflow/extreme: {float32: 0.49 0.46 @5bee, float64: 0.98 0.64 @21ed}
            no-overflow/high-order: {float32: 0.47 0.45 @0bb6, float64: 0.93 0.68 @b0b3}
            order-zero/order-zero: {float32: 0 0 @bfc1, float64: 0 0 @d53a}
            special-values/special: {float32: 0.46 0.44 @bb94, float64: 0.72 0.72 @f15e}
            values/close: {float32: 0.49 0.48 @e67b, float64: 1 0.78 @dcd5}
            values/orders: {float32: 0.5 0.47 @f5c4, float64: 1.1 0.94 @4e90}
            values/typical: {float32: 0.43 0.42 @86d7, float64: 0.96 0.94 @b4d8}
        cases:
          eager:
            float32: 04c1a 0f366 12d8f 223c6 31b71 391e7 3fec2 417a2 42dad 53bf3 58407 5c074 5f4bc 60b9c 6dc17 7b475 7c5a6 7dc9d 8f885 92037 97160 97423 98baa 9cd33 9efdd 9fdab ae1d2 b047a b6b26 b8008 bf5e6 c5702 c66d6 c7cc9 c81db ce5f0 e08d1 e5f69 e70cb eab11 ecd09 ef05f efa5d f7571 fbcf4 fdbfe fe4a3 fe6f5 ff991
            float64: 05bdf 05c4c 171eb 1980d 1b628 22128 2d085 2e818 30b69 323fa 3cd7b 437a6 43b6a 44037 54774 56a65 591a7 59d65 61be1 64e15 65f59 6995d 7e6a4 869ad 887a8 889e9 90336 9fd20 a4984 a56bf af415 b3c54 b5454 b774f bb5aa bbbb5 c2147 cb7a7 d211c d4a66 d572d d7105 e22a7 e2ea4 f150e
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ab66e24d638b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: any-order close-by-product no-overflow special-values values
        promised:
          eager:
            float32 float64: /batches /close /close-by-product /close-up-to-25 /close-without-product /coinciding /empty /extreme /high-order /inexact-order /many-apart /modes /order-zero /orders /special /ties /typical any-order batches close-by-product compute-mode dtypes empty every-gradient forward-mode forward-twice gradient gradient-at-zero gradient-below-one graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method no-overflow order-zero output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            any-order/inexact-order: {float32: 0.49 0.46 @4b61, float64: 2.7 2.1 @9d04}
            close-by-product/close-by-product: {float32: 0.5 0.45 @1d80, float64: 1.2 0.7 @04e1}
            no-overflow/extreme: {float32: 0.49 0.46 @5bee, float64: 0.71 0.63 @21ed}
            no-overflow/high-order: {float32: 0.47 0.46 @0bb6, float64: 0.93 0.5 @b0b3}
            special-values/special: {float32: 0.46 0.44 @bb94, float64: 0.59 0.59 @f15e}
            values/close: {float32: 0.49 0.48 @e67b, float64: 1 0.82 @dcd5}
            values/orders: {float32: 0.5 0.47 @f5c4, float64: 1.9 1.2 @4e90}
            values/typical: {float32: 0.43 0.42 @86d7, float64: 1.2 0.51 @b4d8}
        cases:
          eager:
            float32: 04c1a 0f366 12d8f 223c6 296d8 391e7 3fec2 417a2 42dad 53bf3 5c074 5f4bc 60b9c 7c5a6 7dc9d 8c7eb 8f885 92037 960ff 97160 98baa 9b850 9cd33 9efdd 9fdab ae1d2 b047a b30a4 b6b26 bf5e6 c66d6 c7cc9 c81db ca030 ce5f0 e08d1 e5f69 e70cb eab11 ecd09 ef05f efa5d f7571 fbcf4 fdbfe fe6f5 ff991
            float64: 05c4c 1980d 1b628 2d085 3cd7b 437a6 43b6a 56a65 591a7 64e15 65f59 7e6a4 869ad 90336 98c2e 9fd20 b3c54 c2147 cb7a7 d7105
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ab66e24d638b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: any-order close-by-product gradient no-overflow special-values values ways-gradient
        promised:
          eager:
            float32 float64: /batches /close /close-by-product /close-up-to-25 /close-without-product /coinciding /empty /extreme /high-order /inexact-order /many-apart /modes /order-zero /orders /special /ties /typical any-order batches close-by-product compute-mode dtypes empty every-gradient forward-mode forward-twice gradient gradient-at-zero gradient-below-one graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method no-overflow order-zero output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            any-order/inexact-order: {float32: 1.9 1.3 @4b61, float64: 2.7 2.1 @9d04}
            close-by-product/close-by-product: {float32: 2.1e+09 0.82 @1d80, float64: 1.2e+11 1 @04e1}
            gradient/batches: {float32: 0.64 0.64 scaled @c699, float64: 0.74 0.74 scaled @8521}
            gradient/many-apart: {float32: 0.63 0.63 scaled @b418, float64: 0.72 0.72 scaled @15cf}
            gradient/orders: {float32: 0.92 0.92 scaled @b3a9, float64: 2.1 2.1 scaled @48b2}
            gradient/typical: {float32: 0.6 0.6 scaled @4fa5, float64: 0.95 0.95 scaled @a274}
            no-overflow/extreme: {float32: 33 0.86 @5bee, float64: 0.63 0.63 @21ed}
            no-overflow/high-order: {float32: 0.44 0.44 @0bb6, float64: 0.93 0.5 @b0b3}
            special-values/special: {float32: 0.95 0.87 @bb94, float64: 0.59 0.59 @f15e}
            values/close: {float32: 0.61 0.52 @e67b, float64: 1 0.75 @dcd5}
            values/orders: {float32: 0.97 0.77 @f5c4, float64: 1.9 1.2 @4e90}
            values/typical: {float32: 1.2 1 @86d7, float64: 1.2 0.51 @b4d8}
        cases:
          eager:
            float32: 04c1a 0f366 12d8f 223c6 296d8 391e7 3fec2 417a2 42dad 53bf3 5c074 5f4bc 60b9c 7c5a6 7dc9d 8c7eb 8f885 92037 960ff 97160 98baa 9b850 9cd33 9efdd 9fdab ae1d2 b047a b30a4 b6b26 bf5e6 c66d6 c7cc9 c81db ca030 ce5f0 e08d1 e5f69 e70cb eab11 ecd09 ef05f efa5d f7571 fbcf4 fdbfe fe6f5 ff991
            float64: 05c4c 1980d 1b628 2d085 3cd7b 437a6 43b6a 56a65 591a7 64e15 65f59 7e6a4 869ad 90336 98c2e 9fd20 b3c54 c2147 cb7a7 d7105
