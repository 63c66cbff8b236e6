# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  isin:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: af73a662a9ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: special-values values
            float32: assume-unique range-ends special-values unpromised-ways values
            float64 int32 int64: assume-unique special-values values
          jit:
            complex128 complex64: special-values values
            float32 float64 int32 int64: assume-unique special-values values
        promised:
          eager jit:
            complex128 complex64 float32 float64 int32 int64: /empty /large /large-hard /large-unique /many-axes /neighbours /repeats /special /subnormal /typical /unique /unique-neighbours /unique-special /whole-range /zero-dim assume-unique dtypes empty graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method output range-ends shapes signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            complex128: 2a4b9 469fc 5e619 82c78
            complex64: 46f1c 56725 8be87 d373e
            float32: 02bd9 065f8 19ce3 26279 29aec 2a40a 460ca 47e2a 4e3f8 549eb 55470 55d8c 5d565 7e276 7e623 8ccd1 8f656 9c9d6 a0a9d a42a0 a4f51 aa81d aed07 c9492 ca5c8 d16d2 d9781 e2c09
            float64: 0142a 112f1 1e8ca 31c27 38f6d 42bd2 a012c ae09e babe3 c1cc0 e4704
            int32: 1ef60 33b19 64748 87656 cb04f d9e3f db82d ed279 fa226
            int64: 0bd96 1288b 1d5d1 2049b 2a431 36465 37626 7b93a a5b74 d28ac d460f df37a
          jit:
            complex128: 2a4b9 469fc 4d7ee 5e619 82c78
            complex64: 2d8ab 46f1c 56725 8be87 d373e
            float32: 460ca 55470 5d565 7e623 8ccd1 9c9d6 a0a9d aa81d ca5c8 d9781 f975f
            float64: 0142a 112f1 1e8ca 31c27 38f6d 42bd2 ae09e babe3 c1cc0 d0342 e4704
            int32: 015bf 1ef60 33b19 64748 87656 cb04f d9e3f ed279 fa226
            int64: 0bd96 1288b 1d5d1 2049b 2a431 95881 a5b74 d28ac d460f
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: af73a662a9ca, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: af73a662a9ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes illegal-arguments inputs-unchanged method output shapes signature special-values strided values
            float32: assume-unique dtypes empty illegal-arguments inputs-unchanged method output range-ends shapes signature special-values strided structure unpromised-ways values zero-dim
            float64 int32 int64: assume-unique dtypes empty illegal-arguments inputs-unchanged method output shapes signature special-values strided structure values zero-dim
          static to_static:
            float32 float64 int32 int64: assume-unique dtypes empty graph illegal-arguments inputs-unchanged method output shapes signature special-values structure unknown-dims values zero-dim
        promised:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: /empty /large /large-hard /large-unique /many-axes /neighbours /repeats /special /subnormal /typical /unique /unique-neighbours /unique-special /whole-range /zero-dim assume-unique dtypes empty graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method output range-ends shapes signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
          static to_static:
            float32 float64 int32 int64: /empty /large /large-hard /large-unique /many-axes /neighbours /repeats /special /subnormal /typical /unique /unique-neighbours /unique-special /whole-range /zero-dim assume-unique dtypes empty graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method output range-ends shapes signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          dynamic:
            complex128: 01fd3 0474a 2a4b9 33474 43c0b 469fc 5e619 6f47c 7f7b4 82c78 cb4c1
            complex64: 09551 40976 41040 46f1c 476ba 56725 5c60c 8be87 90a85 d373e e8957
            float32: 02bd9 059fe 26279 29aec 2a40a 357a1 460ca 47e2a 4e3f8 549eb 55470 55d8c 5d565 7e276 7e623 8ccd1 9c9d6 a0a9d a42a0 a4f51 aa81d aed07 b4783 c9492 ca5c8 d6dad d9781 e2c09 f74fd
            float64: 0142a 112f1 1e8ca 31369 31c27 38f6d 42bd2 4ac3b 5fffa 65dbe 6f970 76ed8 a012c ae09e af648 babe3 c1cc0 cfbe0 d76b3 e4704 ec6be f4bf1 f881b
            int32: 1a1da 1ef60 2d042 2e277 33b19 64748 65a80 85393 87656 8a67c 8e81c 98f98 9bbb6 b1484 cb04f ceb60 d9e3f db82d eb8e5 ed279 fa226
            int64: 0b431 0bd96 1288b 1d5d1 2049b 2a431 2d28a 345ef 36465 37626 3841d 55da3 7b93a 80859 90b6a a5b74 ba134 c62af d28ac d393c d460f df37a e8ff9 eb08e
          static to_static:
            float32: 065f8 19ce3 26279 29aec 460ca 47e2a 549eb 55470 59c2d 5d565 7e276 7e623 8ccd1 8f656 9c9d6 a0a9d aa81d aed07 ca5c8 d16d2 d9781 f975f
            float64: 0142a 0637c 112f1 1e8ca 31c27 38f6d 42bd2 5fffa 65dbe 6f970 74945 76ed8 ae09e babe3 c1cc0 c79cb d0342 e4704 ea23d ec6be f881b
            int32: 015bf 1a1da 1ef60 1f252 2d042 33b19 3e46b 64748 65a80 85393 87656 9bbb6 c10f8 cb04f ceb60 d15c6 d3f69 d9e3f ed279 fa226
            int64: 0b431 0bd96 1288b 1d5d1 2049b 2a431 3c4af 6ad6d 90b6a 95881 a5b74 ba134 d16c1 d28ac d393c d460f da525 e8ff9 eb08e
        failing:
          assume-unique/unique-neighbours: {dynamic static to_static: {float32: '@67ee6f83 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxwgLQ0C1xSGHLY1MLElGJrY3WUDLFZDVMCotHZyEZiY6PrIdZp2PSAnFgLAA==', float64: '@185fd3c0 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAxwAXxyhNQQoxcdKMXWxuooGeJyJrKRyHwYG5mPyynY1KGbg0svyHm1AA=='}}
          special-values/special: {dynamic: {complex128: '@2a1d5991 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxwgLQ0C1xSJKnBBpRia2NrAQ==', float32: '@b55c5752 q1YyVLKKjo7VqVbKLy0BMo1NdQx1lAzwgLQ0Qwwxpdja2FoA', float64: '@74307c75 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxwgLQ0C6LE8AGQeqXY2lgdJUNSrCbeeEOS1YOcUwsA'}, static to_static: {float32: '@b55c5752 q1YyVLKKjo7VqVbKLy0BMo1NdQx1lAzwgLQ0Qwwxpdja2FoA', float64: '@74307c75 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxwgLQ0C6LE8AGQeqXY2lgdJUNSrCbeeEOS1YOcUwsA'}}
          structure/large: {dynamic: {float32: '@5eef6ec8 q1YyUrKKjlYqzkgsSFWK1amujdVRMsYUMsEUMsUUMscUsgALlRfl56XDhCwxhQwxXFELAA==', float64: '@41c0571d q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsEUMgULFWckFqRChGoB', int32: '@287001e2 q1YyUbKKjlYqzkgsSFWK1amujdVRssAUskQXqgUA'}}
          structure/small: {dynamic: {float32: '@ccf5bb40 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMgYLlRfl56XDhEwwhSzQNdYCAA==', float64: '@ee8472bd q1YyUrKKjlYqzkgsSFWK1amujdVRMgcLlRfl56XDhCzRVdUCAA=='}, static to_static: {float64: '@e593935f q1YyUrKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzQKMBzPA5j6YGD45fPpJkUdWR05YYdNHSIxUP5DiTlL9QEwYk2sHMeqQwwRZPaXpFlccUAoocSMl9hOKd6XY2lgdJWOcZQFxdhiS6CZDuNsGg/nkAlLdT894x28ufeJrsITPYEs/9EoPkLxtjpq3jQ0NkPM2ev2Cr+wjtWzEV/bgksNXThKqL4mpO0FhUgsA'}}
          unknown-dims/typical: {static to_static: {float32: '@de24000a q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float64: '@991e0a90 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', int32: '@6db9eff2 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', int64: '@92a34c9f q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          values/large-hard: {dynamic: {float32: '@1b81ab0f xVwxTgNBDPzL1SkCAkT4CkpLSwMV4u8QiUjLaW3PjGdhJcQl67Xn1vaMq3xsx+3p+fl8+Nhe39++H++Op9Ph5rAdf9bLy+PRtfa+UN+s3WjPnL3+dXFEZ9jzI57Z2f1edb+ZDxQPsj/+r+60E6eyVetttHfXqOK/gwG5y6zGZr72+UUxoFhQ+wiDutReje4gw1bdXYfLVPsMB2uXvff4zPYvYu/UrGoheULqAY0zfq7eN8PBxFTtnX2J1lOEh+EWR57UnLjmj0h7HRyzqs9mOVql70zfZmdQ30hcdYZwr+hOqpqu5o+q1pFeYPtD6Rmnz7290z+rjx3/jO7O+BZdKEfvbVFcmV+kJ5F6ZjiW5dtu/Wc4WF5D71PlN6d91NuK3q7QPcS3ip/td6YHGXtH3aCaivpnZgiGzyL+c2haFTc6i+qvikXVo85y+Wfypdh3sa1Yai2qNblq7kBso31Gizs86ozB8hzqH+XbyB8aj51/UIyOPmH1jvWpznto3pz6y2Bm8Eb76L126yeK0+U3Zt/5nmhPMDyBLiRnrKYysTN/DjwMPvcsUM1vIyZkbnXzCYNhhv8v5kMGz/4ZOc/yebbPLkf9O/C71qyOVO7M/Gf7aCylZtRZsJPnFbWhzpWKvTpnZfur6pjlt/+cC5A1w9/pTXbeRHUlW+x9Or5Tsaj8gNqo8wlbb9dnpR9d859r9uryf4ZtFZ+j/aTMY0w9zbR8Bb9VturcpdbleAbJtVoHDD+uwBHhYrCsnClZ/VDvEtVEx8zj0ATFdrSv+FbNKTIvMXEqPqrOsfWp6AAyX6F4EP6NfKP+ss+Vj1X9ruqpGoeJr+g1areq/llsUX1m94VwM3Kfnfmq4m91boj8d2eIKo6yqhyp/lnezN6zoyez89Fnpx5Wdp28MvGQ/lL5pzrL9iZ7n7PvO/rI4kCWU5O684jKW2q8FbYKr1R+UY1T9R2Nic4RyMyoYsj8K/WH4Ebxz/TUkRPlfEcTlb5Eahm9nyguM7+heNEczWJX8dGeyM479CKL6ehHBkMWe58PVWez/f+6nw4XODUajVHxP1P/UT078qvU/P58ZO/oLzY2yjHsYutMnUsYXmPzH53Zzp/nw3bz+4cCbu8fLr8TgOQ3em8kRxXmanXyy/CyO6YDj6N+ovxGXMNofoVZvfdV51Admj1fPzNzCuu/smf3Ef8Xbvj8Ag=='}}
          values/neighbours: {dynamic static to_static: {float32: '@e434f127 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqaBUlsXHqVYmtjdZQMCVlHjHHo8rjEcQFs6kFskBNrAQ==', float64: '@0466b54d q1YyULKKjo7VqVbKLy0BMo1NdQx1lAygIC3NAoVGFkcXI0Y9Pj3oYkqxtbE6SoaEnIesHZmPLk6MlYTEkPkg59UCAA=='}}
          values/subnormal: {dynamic static to_static: {float32: '@06cf4834 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAzQMQig0zA2NrW45HHpR1cLAkqxtbE6SobYnIjuHGzWExJHB/i8i00OhkHOrAUA', float64: '@487aa8ee q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NAo6xAZg4Mo2PjY7xyYGwUmxtrI6SIT7n4bMel1PRvYTLKcSKgZxZCwA='}}
          values/whole-range: {dynamic static to_static: {float32: '@2803ade4 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NAoyRAUwMXZxYgEsfLnGl2NpYHSVDXE7EZQQp1hDjFZgakHNqAQ==', float64: '@2f78081b q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzQQFqaBRjjEscmh6wGF1CKrY3VUTLE5gSYNmTt+IwiRQ02PYScWQsA'}}
          zero-dim/zero-dim: {dynamic static to_static: {float32: '@61b1817f q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', float64: '@674e7de6 q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', int32: '@0d292d82 q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', int64: '@50f52542 q1YyVLKKjlYqzkgsSFWK1amuja0FAA=='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: af73a662a9ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: assume-unique dtypes empty inputs-unchanged output range-ends shapes signature special-values strided structure values zero-dim
            float64 int32 int64: assume-unique dtypes empty inputs-unchanged output shapes signature special-values strided structure values zero-dim
        promised:
          eager:
            float32 float64 int32 int64: /empty /large /large-hard /large-unique /many-axes /neighbours /repeats /special /subnormal /typical /unique /unique-neighbours /unique-special /whole-range /zero-dim assume-unique dtypes empty graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method output range-ends shapes signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float32: 059fe 26279 29aec 2a40a 357a1 460ca 47e2a 4e3f8 549eb 55470 55d8c 5d565 7e276 7e623 8ccd1 9c9d6 a0a9d a42a0 a4f51 aa81d aed07 b4783 c9492 ca5c8 d6dad d9781 f74fd
            float64: 0142a 112f1 1e8ca 31369 31c27 38f6d 42bd2 4ac3b 5fffa 65dbe 6f970 76ed8 a012c ae09e af648 babe3 c1cc0 cfbe0 d76b3 e4704 ec6be f4bf1 f881b
            int32: 1a1da 1ef60 2d042 2e277 33b19 64748 65a80 85393 87656 8a67c 8e81c 98f98 9bbb6 b1484 cb04f ceb60 d9e3f db82d eb8e5 ed279 fa226
            int64: 0b431 0bd96 1288b 1d5d1 2049b 2a431 2d28a 345ef 36465 37626 3841d 55da3 7b93a 80859 90b6a a5b74 ba134 c62af d28ac d393c d460f df37a e8ff9 eb08e
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: af73a662a9ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: special-values values
            float32: assume-unique range-ends special-values unpromised-ways values
            float64 int32 int64: assume-unique special-values values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /empty /large /large-hard /large-unique /many-axes /neighbours /repeats /special /subnormal /typical /unique /unique-neighbours /unique-special /whole-range /zero-dim assume-unique dtypes empty graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method output range-ends shapes signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            complex128: 2a4b9 469fc 5e619 82c78
            complex64: 46f1c 56725 8be87 d373e
            float32: 02bd9 26279 29aec 2a40a 357a1 460ca 47e2a 4e3f8 549eb 55470 55d8c 5d565 7e276 7e623 8ccd1 8f656 9c9d6 a0a9d a42a0 a4f51 aa81d aed07 b4783 c9492 ca5c8 d16d2 d9781 e2c09
            float64: 0142a 112f1 1e8ca 31c27 38f6d 42bd2 a012c ae09e babe3 c1cc0 e4704
            int32: 1ef60 33b19 64748 87656 cb04f d9e3f db82d ed279 fa226
            int64: 0bd96 1288b 1d5d1 2049b 2a431 36465 37626 7b93a a5b74 d28ac d460f df37a
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: af73a662a9ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: assume-unique range-ends special-values unpromised-ways values
            float64 int32 int64: assume-unique special-values values
        promised:
          eager:
            float32 float64 int32 int64: /empty /large /large-hard /large-unique /many-axes /neighbours /repeats /special /subnormal /typical /unique /unique-neighbours /unique-special /whole-range /zero-dim assume-unique dtypes empty graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method output range-ends shapes signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            float32: 02bd9 26279 29aec 2a40a 357a1 460ca 47e2a 4e3f8 549eb 55470 55d8c 5d565 7e276 7e623 8ccd1 8f656 9c9d6 a0a9d a42a0 a4f51 aa81d aed07 b4783 c9492 ca5c8 d16d2 d9781 e2c09
            float64: 0142a 112f1 1e8ca 31c27 38f6d 42bd2 a012c ae09e babe3 c1cc0 e4704
            int32: 1ef60 33b19 64748 87656 cb04f d9e3f db82d ed279 fa226
            int64: 0bd96 1288b 1d5d1 2049b 2a431 36465 37626 7b93a a5b74 d28ac d460f df37a
