# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sliding_windows:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 60b43dc9e960, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
        promised:
          dynamic:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 1.1e+06 880000 accumulated @4d29}
            gradient/typical: {complex64: 1.1e+06 880000 accumulated @5e86, float32: 1.1e+06 1e+06 accumulated @54d4, float64: 5.9e+14 5.5e+14 accumulated @4509}
            values/spread: {bfloat16: 0 0 accumulated @8c1e, complex128: 0 0 accumulated @a79f, complex64: 0 0 accumulated @6a8b, float32: 0 0 accumulated @7471, float64: 0 0 accumulated @37c1}
            values/typical: {bfloat16: 0 0 accumulated @1194, complex128: 0 0 accumulated @b04e, complex64: 0 0 accumulated @6b22, float32: 0 0 accumulated @e8f5, float64: 0 0 accumulated @89db}
        cases:
          dynamic:
            bfloat16: 0e325 0f5ce 592b0 bd8ad c72e1 f8e32
            complex128: 1011d 47103 72f2b 989c9 c161c fc009
            complex64: 147b3 3656c 47072 4d6b4 7eb3c a29d6 a4d0f b995a d5b6a ff2ea
            float32: 0a6f4 16c40 20d4d 3d486 4c1f2 5479c 568e7 59747 602bb 7d783 8550d 85c6b 87e15 8fec7 93abb 9e0fc aa10c b9655 bfa3f c0b8c c7180 ce9a0 d7e7d f1672
            float64: 24877 296eb 43899 447f0 52b07 57f32 65c4b 67058 780c6 7f549 a73eb ac02d b6f3c c8a94 dd84f
            int64: 04ff1 0f235 155bc 15afc 1bcc0 3e048 8756b 89167 f3007
        failing:
          every-gradient/typical: {dynamic: {complex64: '@4d29a010 q1YyULKKjo7VqVaqADLMDXQMdZQMkIChqQWENrFA5aPR6ABDHzqNS58JqrihGXb9OO3D4S6C+nC4D0QrxdbG6igZ4g8odANx8XEBDI/jcDDV7CMigEAerwUA'}}
          gradient/drawn-grad-out: {dynamic: {complex64: '@99e61044 q1YyULKKjo7VqVaqADLMDXQMdZQMYCDRAkwZmuGn0QFc3hBKmxKnzyAFVZ9BEpp6IwL2meKwzxCHfTDzjbHbZwi1Tym2NlZHyRBPQMEcYopmUTIOi9EBmj6cAUTIvjQi7Usj0z50dWmIAKoFAA==', float32: '@69f3d7f9 q1YyULKKjo7VqVaqADKMTXUMdZQMgMDQzMLAINUCTBsaAdmWFgYoIA0hB1YLBWAxED8FSichyZlYIOSBZhsYGmDoQ8ZKsbWxOkqG2B0I1mQENRzdcTAPINEoIBkqZoJFLhG3PriZphDH1QIA', float64: '@05c6efc2 dY5LCoAwDETvknUW+ShUr1K6055BKL27kSLWGgcGwrwJTAGCNcaEBQ47dEZGIJMsgVQDSTbvZgrU62IqrcM5vPPe/MMsV3IYPR1INSGwP3Ac88mkZTI5zOmP7P73mGxtXD0B'}}
          gradient/typical: {dynamic: {complex64: '@5e86676c q1YyULKKjo7VqVaqADLMDXQMdZQMoMDQ1AJCm1ig8tFodIChD53Gpc8EVdzQDLt+nPbhcBdBfTjcB6OVYmtjdZQMcQcUuoG4+LgAhsdxOJhq9hEZQCCP1wIA', float32: '@54d4dab4 q1YyULKKjo7VqVaqADKMTXUMdZQMgMDQ1MLA0MQCQkMxDMDlTBBq4HImELahGUIeRR+SWRhyJqh2KsXWxuooGWJ3IEwTMo0M4A4xwSKHTx8Wx4EcUgsA', float64: '@450977c2 q1YyULKKjo7VqVaqADKMTXUMdZQMgMDYyMLA2NACQkMxDMDlDBFq4HKGELaxMUIeRR+SWRhyhqh2KsXWxuooGWJ3IEwTMo0M4A4xxCKHTx8Wx4EcUgsA'}}
          structure-gradient/large: {dynamic: {float32: '@a121f2f8 q1YyULKKjlYqL8rPS1eK1amujdVRMsYUMjRCF6sFAA==', float64: '@7984a471 1ZzNbtwwDITfxec92NokdfIqiz0kbdJbC/TSAkHfvU0bCSJF/QU7iyEvjn8kkbOy/MFj5HW5WR5Op/Phdfn194/95nY9bIdlfY/jcf+3DZ//b4/rLo7XtuF+X/NIx9/bh0+qXbD7j9dtz+/7z5X2R3u8ov/Y71P7fB7hUeYWbuU1MaeqFncq502dV+2T1rqmMFazbl/d6v5Wma/Z951qG6Se6fzRrlX3l9p/kfMmzRNdS0WDQvNe7SqfrfIb5lHUNrit/h6bvQ261sp1w3lsqr9evi/9eVDcTy+qhqfKeTXng64lzod7df2jXVPQ64X+HYNsn2qr/Sa6rr0+D9KcHdRVr429Oak10/MhXXdr5x5jOK+bXfZn3AO6z2Id7Y0RtXu2x9jUvEg5aS06cz2ETn5q3m2x/8pvGefPiAbpvF7nd3seFPfGY6W/zjqe7indn57r+hm+2ls99635oJ8ZxRxWY+t12StXiGOTbKHXJK9cYV0zyha1WrxxRUuDGDW2iDl454qWBj22KO57p1yRxyxbxPveO1e0zvXYolifnXKFpcEoWxTHnXKF6PuDbOGdK0SuV3pnwcYVrdr08Uu9s2DjipYGPbboreNeuGJGg2KsD76zYOOKPK71zoKVK/Lc0O8s2LjCrBH8zoKNK/K49jsLFq4QY5J7ISiusHJk9UJQXGHVxOqFoLhCaEDuhaC4QmgwyRbX9kJQXGFpEIPNC0FzxVuweyEorsjDixdyaa4YqZXFC0FzRZ7TKFt4+caixxVCA3IvBMUVZk2DbOHlG4seVwgNyL0QFFcIDSbZojanvHHFyJgsXgiaK6wx2LwQNFdYY7N5ISiuEG3IvRAUV4g+yL0QFFeYuQ2yRTcXJ1yRB7sXguKKPGbZYng+kHOF1Tbtk3khKK6wNGD1QlBcYcUsW3jnipYGPbaoPrOccYXIidwLQXGF0GCSLbx8Y9Hjijxm2UJzgFeuEBqQeyForpjKzdk3Fj2uaGpA5oWguMLsg9QLQXGF2YbcC7k0V1g1pH0yLwTFFXmweyEorsiD3QtBcUUe7F4IiivyYPdCUFwxVQuJF3JprmhqQOqFXJorWlqweSEorhDXkHshKK6wctP7LF4IiivMmgfZwss3Fj2usDRg9UJQXJEHuxeC4gqRM7kXguIKoQG5F4LiCvMaUi8ExRWiT3IvBMUVolZyLwTFFWbuo+u1k28selwhNCD3QlBckYcXL+TSXCHGJvdCUFzR0iAGixeC/P9YSQNyLwTFFWYupF4Iiiusa1m9EBRXWDnEYPNCUFxhaTDKFtXnrzOuaGpA5oWguMK6htULQXGFGJvcC0FxhRiD3AtBcYXImdwLQXGFVaPeZ/FCUFxh9jXIFrX54o0rRjSosUU3ZydcYWnA6oWguEJoQO6FoLhC5EjuhaC4Ig92LwTFFdY5Vi8ExRWtPti8EBRXCA3IvRAUVwhdyL0QFFcIDci9EBRXWMHqhaC4QtRE7oWguEL0MckWXr6x6HFFq2Y2LwTFFc0xO2xRWwu9cUUe7F4IiivM2gbZwss3Fj2uyIPdC0FxRR6zbFGsy065ojU2mxeC4gpLA1YvBPn/sQoNBtmid+8U/ZJyhdmW1AtBcYWoidwLQXGFlSOrF4LiijzYvRAUVwgNyL0QFFdYweqFoLgiD3YvBM0VZk5kXgiaK8zcyLwQFFc0Neho4uUbi5ln4yxb1LjAG1cIDci9EBRX5MHuhaC4Io9Ztqg9R7xxxVss59/nw7IvD6fT8vPH929fl/Ph9e3QthrHNn3s9x8='}}
          structure-gradient/small: {dynamic: {float32: '@9c93df39 q1YyUrKKjo7VqVaqADKMLHQMdZQMCAFLCwODFAsDQzMIxgBmCDkQVoqtjdVRMgVZpFRelJ+XrgS0DyRkhilkARYqzSsuSU1MqYSJWmIRrQUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 60b43dc9e960, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @4d29}
            forward-mode/typical: {complex64: 0 0 accumulated @c1f0, float32: 0 0 accumulated @247a, float64: 0 0 accumulated @1e40}
            gradient/typical: {complex64: 0 0 accumulated @5e86, float32: 0 0 accumulated @54d4, float64: 0 0 accumulated @4509}
            values/spread: {bfloat16: 0 0 accumulated @8c1e, complex128: 0 0 accumulated @a79f, complex64: 0 0 accumulated @6a8b, float32: 0 0 accumulated @7471, float64: 0 0 accumulated @37c1}
            values/typical: {bfloat16: 0 0 accumulated @1194, complex128: 0 0 accumulated @b04e, complex64: 0 0 accumulated @6b22, float32: 0 0 accumulated @e8f5, float64: 0 0 accumulated @89db}
        cases:
          eager:
            bfloat16: 0e325 0f5ce 592b0 bd8ad f8e32
            complex128: 1011d 47103 989c9 c161c fc009
            complex64: 3656c 47072 4d6b4 7eb3c a29d6 a4d0f b995a d5b6a ff2ea
            float32: 0a6f4 16c40 20d4d 3d486 4c1f2 5479c 568e7 59747 602bb 7d783 85c6b 87e15 8fec7 93abb 9e0fc b9655 bfa3f c0b8c c7180 ce9a0 d7e7d f1672
            float64: 24877 296eb 43899 447f0 57f32 65c4b 67058 780c6 7f549 a73eb ac02d b6f3c c8a94 dd84f
            int64: 04ff1 155bc 15afc 1bcc0 3e048 8756b 89167 f3007
