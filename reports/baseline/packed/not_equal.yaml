# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  not_equal:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 4abe059b6abb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool: scalar-path special-values structure values
            complex128 complex64: equal-elements promotion python-numbers scalar-path special-values structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure values
            int16 int8 uint8: scalar-path special-values structure unpromised-ways values
            int32: promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            bool complex128 complex64 int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 1a55c 22ccf 33b31 365bb 3f71c 44051 5e78a 68cd4 68f20 77d83 80b7e 9b727 b921a bf7ef cb2f2 cbd73 dbce7 fd8a5
            bool: 0a62f 2bf82 33725 396ee 44e8c 6b6b6 7af39 ae484 da4af e9ab6 ecbb9 fa1c7 ff97b
            complex128: 0ace7 13dca 202b0 384e6 3a830 548c9 639f4 75514 76c60 8d3b3 988a1 acfcb ccb09 ce752 dd84a e6a54 ec119
            complex64: 0799b 18ea5 2fd3b 69352 73485 8347b 89768 8d610 8eacc 915c1 a37b8 ae3a5 c2de3 c7711 e4a48 ec2a6 f91d7
            float16: 03b9f 0ace7 11d51 18ad6 25b85 27faf 4cb9d 4dda5 5145d 6b0a1 70e73 71751 9e0df b84cd d6461 df9c5 f8510 fae35
            float32: 0525b 0b604 1a16c 3b1dd 3d2e0 4c6a7 4c7b5 62621 6a6f5 77218 7a01d 84c6b 868cb 87944 9abd9 b15de bed7c c228b d8ff2 ddec2 e5e27
            float64: 0f8f4 10975 1b11f 3723d 5e95e 6662b 7a770 8b97b 9b3f5 a1bb7 a6b88 ab63d aceaf ae2d9 ce261 d78ae e1d10 f9c12
            int16: 05039 0ed29 22c7a 40e68 412aa 53982 621b1 63fc6 68650 6cc2f 85891 87309 b0c70 bb70f
            int32: 20acc 2fb7e 446ed 4565b 461f4 7ad2a 8a0eb 922b2 c8321 cacf7 cece1 d14db d55ef e498e fcc6f fdb8a
            int64: 0cc5e 0db99 3abb8 448c7 4f495 7a2a6 981d3 9b380 9ec3f a9c8c af3d9 b66c1 c8867 de6ca
            int8: 028f8 08a24 15397 18230 23e43 3e0a2 7e39c 7f0d8 87e77 9bcd8 e6899 eb143 f1dec f78cc
            uint8: 0832b 31cf3 3bd7a 81d4e a4b72 a9682 abb39 b6a72 b8299 c22ab cb340 da2b1 e853c fe1e9
          jit:
            bfloat16: 33b31 365bb 3f71c 44051 44305 5e78a 68cd4 68f20 77d83 9b727 bf7ef cb2f2 cbd73
            bool: 33725 44e8c 6b6b6 7af39 940e7 e9ab6 ecbb9 fa1c7 ff97b
            complex128: 0ace7 13dca 384e6 548c9 639f4 75514 76c60 7e5d3 988a1 acfcb dd84a
            complex64: 0799b 18ea5 69352 8347b 89768 915c1 ae3a5 e4a48 ec2a6 f7488 f91d7
            float16: 0ace7 25b85 27faf 4cb9d 5145d 6b0a1 71751 b84cd d6461 df9c5 f8510 f88b3 fae35
            float32: 1a16c 3d2e0 3e13b 62621 77218 868cb 87944 9abd9 b15de bed7c d8ff2 ddec2 e5e27
            float64: 10975 1b11f 3723d 6c9b0 8b97b 9b3f5 a6b88 ab63d aceaf ce261 d78ae f9c12
            int16: 05039 1c728 40e68 53982 621b1 63fc6 68650 6cc2f 85891 bb70f
            int32: 085aa 20acc 4565b 461f4 8a0eb cece1 d14db d55ef e498e fcc6f
            int64: 03571 0cc5e 0db99 448c7 4f495 7a2a6 af3d9 b66c1 de6ca
            int8: 028f8 08a24 0abef 3e0a2 7e39c 7f0d8 87e77 9bcd8 f1dec f78cc
            uint8: 0832b 3bd7a 81d4e a4974 a9682 abb39 b6a72 c22ab cb340 fe1e9
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 4abe059b6abb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool int16 int8 uint8: scalar-path special-values structure values
            complex64: equal-elements promotion python-numbers scalar-path special-values structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bfloat16 bool complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 02c2e 1a55c 22ccf 365bb 3acb2 3f71c 44051 58c0a 5e78a 68cd4 68f20 80b7e 9b727 b921a bf7ef cb2f2 cbd73 dbce7 effa7 fd8a5
            bool: 0a62f 29a9a 2bf82 3110a 31c72 33725 396ee 44e8c 6b6b6 ae484 da4af e9ab6 ecbb9 f3c68 fa1c7 ff97b
            complex64: 0799b 0f440 18ea5 1ade2 2fd3b 4162b 69352 73485 8347b 89768 8d610 8eacc 915c1 a37b8 c2de3 c7711 e4a48 eea7c f91d7
            float16: 03b9f 0ace7 11d51 18ad6 27faf 4cb9d 4dda5 5145d 6b0a1 70e73 71751 78423 9e0df b84cd cdeb7 d6461 df9c5 e39f0 f3a62 f8510
            float32: 0525b 05385 0b604 1a16c 3b1dd 3d2e0 4c6a7 4c7b5 57eaa 62621 6a6f5 77218 7a01d 84c6b 868cb 87944 aa294 b15de bed7c c228b cf8ab ddec2 e5e27
            float64: 0f8f4 10975 1b11f 3723d 5e95e 6662b 7a770 8b97b 9b340 9b3f5 a1bb7 a34c0 a6b88 ab63d aceaf ae2d9 af8f0 bfdde ce261 d78ae e1d10
            int16: 00d5d 0ed29 13143 22c7a 23ef2 40e68 412aa 4b41e 53982 621b1 63fc6 68650 6cc2f 87309 b0c70 bb70f
            int32: 17637 1b66c 20acc 2b761 2fb7e 446ed 57644 7ad2a 8a0eb 922b2 c8321 cacf7 cece1 d14db d55ef e498e fcc6f fdb8a
            int64: 0db99 11f88 1f00e 3abb8 3b859 448c7 4f495 72ba5 7a2a6 981d3 9b380 9ec3f a9c8c af3d9 b66c1 c8867 de6ca
            int8: 15397 18230 23e43 3a598 3e0a2 6d1a4 7e39c 7f0d8 87e77 9bcd8 c0fa6 d2382 e6899 eb143 f1dec f78cc
            uint8: 0832b 0b108 31cf3 3bd7a 99466 a4b72 a9682 abb39 adb85 b625c b6a72 b8299 c22ab cb340 da2b1 e853c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4abe059b6abb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            bool: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: dtypes equal-elements inputs-unchanged output promotion scalar-path special-values strided structure values
            float32: dtypes equal-elements illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: dtypes equal-elements inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int16 int32 int64 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16 float32 float64: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            bool complex128 complex64 int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 02c2e 1a55c 22ccf 365bb 3acb2 3f71c 44051 58c0a 5e78a 68cd4 68f20 80b7e 9b727 b921a bf7ef cb2f2 cbd73 dbce7 ede95 effa7 fd8a5
            bool: 0a62f 17939 29a9a 2bf82 3110a 31c72 33725 396ee 44e8c 6b6b6 ae484 da4af e9ab6 ecbb9 f3c68 fa1c7 ff97b
            complex128: 0ace7 13dca 202b0 384e6 3a830 4bc6c 515c9 548c9 639f4 70181 76c60 8d3b3 9fd53 acfcb c7d6a ccb09 ce752 dd84a e6a54 ec119
            complex64: 0799b 0f440 18ea5 1ade2 2fd3b 4162b 69352 6d638 73485 8347b 89768 8d610 8eacc 915c1 a37b8 c2de3 c7711 e4a48 eea7c f91d7
            float16: 03b9f 0ace7 11d51 18ad6 27faf 4cb9d 4dda5 5145d 6b0a1 70e73 71751 78423 9e0df b84cd c67ed cdeb7 d6461 df9c5 e39f0 f3a62 f8510
            float32: 0525b 05385 0b604 1a16c 3b1dd 3cb95 3d2e0 4c6a7 4c7b5 57eaa 62621 6a6f5 77218 7a01d 84c6b 868cb 87944 aa294 b15de bed7c c228b cf8ab ddec2 e5e27 ec6b6
            float64: 0f8f4 10975 1b11f 3723d 5e95e 6662b 7a770 8b97b 9b340 9b3f5 a1bb7 a34c0 a6b88 ab63d aceaf ae2d9 af8f0 bfdde cb8e9 ce261 d78ae e1d10
            int16: 00d5d 0ed29 13143 22c7a 23ef2 40e68 412aa 4b41e 53982 621b1 63fc6 68650 6cc2f 80518 87309 b0c70 bb70f
            int32: 17637 1b66c 20acc 2b761 2fb7e 3658a 446ed 57644 7ad2a 8a0eb 922b2 c8321 cacf7 cece1 d14db d55ef e498e fcc6f fdb8a
            int64: 0db99 11f88 1f00e 3abb8 3b859 448c7 4f495 72ba5 7a2a6 981d3 9b380 9ec3f a5d1a a9c8c af3d9 b66c1 c8867 de6ca
            int8: 15397 18230 23e43 2a9c6 3a598 3e0a2 6d1a4 7e39c 7f0d8 87e77 9bcd8 c0fa6 d2382 e6899 eb143 f1dec f78cc
            uint8: 0832b 0b108 31cf3 3bd7a 99466 a4b72 a9682 abb39 adb85 b625c b6a72 b8299 c22ab cb340 da2b1 e853c f61d6
          static to_static:
            bfloat16: 33b31 365bb 3f71c 44051 44305 5e78a 68cd4 68f20 77d83 9b727 bf7ef cb2f2 cbd73 ede95
            bool: 17939 33725 44e8c 6b6b6 7af39 940e7 e9ab6 ecbb9 fa1c7 ff97b
            complex128: 0ace7 13dca 384e6 548c9 639f4 75514 76c60 7e5d3 988a1 9fd53 acfcb dd84a
            complex64: 0799b 18ea5 69352 6d638 8347b 89768 915c1 ae3a5 e4a48 ec2a6 f7488 f91d7
            float16: 0ace7 25b85 27faf 4cb9d 5145d 6b0a1 71751 b84cd c67ed d6461 df9c5 f8510 f88b3 fae35
            float32: 1a16c 3d2e0 3e13b 62621 77218 868cb 87944 9abd9 b15de bed7c c228b d8ff2 ddec2 e5e27
            float64: 10975 1b11f 3723d 6c9b0 8b97b 9b3f5 a6b88 ab63d aceaf cb8e9 ce261 d78ae f9c12
            int16: 05039 1c728 40e68 53982 621b1 63fc6 68650 6cc2f 80518 85891 bb70f
            int32: 085aa 20acc 3658a 4565b 461f4 8a0eb cece1 d14db d55ef e498e fcc6f
            int64: 03571 0cc5e 0db99 448c7 4f495 7a2a6 a5d1a af3d9 b66c1 de6ca
            int8: 028f8 08a24 0abef 2a9c6 3e0a2 7e39c 7f0d8 87e77 9bcd8 f1dec f78cc
            uint8: 0832b 3bd7a 81d4e a4974 a9682 abb39 b6a72 c22ab cb340 f61d6 fe1e9
        failing:
          promotion/narrower: {dynamic: {complex128: '@0f8ce39b q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqaBZxGxshy6ABZDbEApkcptja2FgA=', float64: '@06fcbb07 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzQQFqaBQYfJgZjo2N0vehm4DIXna8UWxtbCwA='}}
          scalar-path/special: {dynamic: {bfloat16: '@ea291eb4 q1YyULKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lAyN8Eub4Ze2wCttjM/uWgA=', complex128: '@66db72c1 q1YytFSyio6O1alWyi8tATINdQx1lNLSLAyUYmtjawE=', complex64: '@084ff834 q1YyV7KKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lIxM8UjXAgA=', float32: '@6bb5d920 q1ayULKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lAyN8Eub4pU2MsMrbWyAR7oWAA==', float64: '@d74efc6d q1YyU7KKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lIxM8EjXAgA='}}
          scalar-path/whole-range: {dynamic: {bfloat16: '@7af18cfb q1YyU7KKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lIxM8Uvj010LAA==', complex128: '@45d7fe22 q1YyUbKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lIws8EjXAgA=', float64: '@4ecc6eef q1YyVLKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lMzxylrilTU0wC9til8av9WGFniljfAZXgsA'}}
          special-values/special: {dynamic static to_static: {bfloat16: '@419fd801 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0iwMSAXk6BkIQC13kmoOLvUgcXQ5aplNLqDUPKXY2thaAA==', complex128: '@21eff77d q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMBilIS7MYEXYOdzCSwhTdr0qxtbG1AA==', complex64: '@7ce43784 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMhjBIS7OgiprhCED+Hql+BwFq+Z0Yc5Ria2NrAQ==', float32: '@4f9ff9dc q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM6AzS0izobSVWAHMHsntIdRs1/ILNHdS0E596arhfKbY2thYA', float64: '@da2a5833 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM6AjS0iyorh6XGmqJUwuAzKeF/ylRTw2gFFsbWwsA'}}
          structure/large: {dynamic: {bfloat16: '@1a0a8a10 7d3Bbts4FAXQf9Hai6TJtJn+SpBtupsARYtZBP33adGNx01sUnyPpKVzVgNX4qVkUSSfB8jrcrN8fnx8OrwuL9+//fzPuw+fbu4Pt4flBgDYnefnh7OfvfXvLW3LlClTpkyZMufLBAAAAAAAtmEvv23IlClTpkyZe80EAAAAAAC2YS+/bciUKVOmTJkyAQAAAACArdrLbxsyZcqUKVOmTAAAAAAAAADgWmzt/02QKVOmTJkyZQIAAAAAAHu1l982ZMqUKVOmzL1mAgAAAAAA27CX3zZkypQpU6ZMmQAAAAAAwFbt5bcNmTJlypQpUyYAAACwNVurUciUKVOmTJkyAQAAAACAvdrLbxsyZcqUKVPmXjMBAAAAAIBt2MtvGzJlypQpU6ZMAAAAAABgq/by24ZMmTJlypQpEwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA5rI8/Xg6LLfL58fHp8Pr8vL928///Pjw8Nfh9rC0NPz8/BB+7KXjajIjRPX7rWPPndP7Omsy3zsuos8Z93ttWxnXWfLd99Ajv9c1Ro+jknOOj+n1Hpz5nRB1Xuu5a9tofX9H9znzu+6VEyVrDK9tu1ZmX2rbjnhXnX4+yz2MfledjpPMd8qa47P6kPlMXWqr9PO1xx0fe21rzV5z8SxzWfZ7Zc1ec8Ra8/i4kvF5+nxHX2eJHvucjIzM7/C980bNE7Ov/aJrQZlriJY2RtS8Ip7zzDpQVFs9x/Po80eP55HrqgiZ+52Zajc9xm2kS/e/dz0jc0+SdXx2xgx1zdnuSem5s4y7Ht9Dr7VM1Pd6bk5rvc7Z6n1r+5TR5ky1mcw2euyPz33eY59eK2rsrL3OmdYQmW23jMvWvWDm/rM1p7S9Gb7Da8qPngdav4vMazzXt971gZKa8dq2M806vq6xJhWtV39G1FKPx0vNHNNzbzhiL7mmHjBDzTii37WZkW2XZM70foiuG51eZ/YeuEZmzbi1Dz0yMmsvEcfX7IFrZdZ3a9osvZbZ6qOl47PHfc7cS85Wo8rOGD0X9RqXkc9t6fEj3pUjrJm7Z1oXlPZjdB9KjVhrZtbuSo6Z7fvJfL5H1IfeWyPPsmbLaHvG+Xttv0etNVue7zVz9sh5PnsvFXVuqxHX26O9NTlRz2Dr+Iy4FzPNn++JeFfNXteMyqw9pvXe9pivI2pYNW2/d/yINVitiGewx3W29vNa331bqmue++yt6yx5D/VYZ7TUF0asNdeeE/mc9KhNt7Z9DWuZCCP2EKP3kr1EjYOad0xEvTN6fZs5b7S8l0as4zPNUuvei17rhNqMS5+v2eeNWCfUnpe5t3/rmFneazXtZnmr3yXr+FnMtIbIHEMj3j+9+1GbM0ONPruGkdHvzLpJ5P3uWR9aUwuM0nKdM63tazJ71b1Gz8e95oTS90jkWvNSG2v70pJZe50RmZeOiXgGeq3Bju/fiLHTep0zjM8edcnMeT5jLzPjGrMmb8b+R4+nGeqaNWMncw3RYz0YMee2ZvaQWW8p+fdR47F2Hui534lUOz5nX2tG3ceWdjJrlaXZvfIz3w+l17JmTphhfGaMndbrXHvOjBkRMsdTr/3ONfS7x3owou3W9WyP+bLm/Ixay4zf5bHff7Drw68/2LX8+/Xlny/L0+H110d3//8bXrf3d3cfe/4Rr4z2zi3YzrX1+ybd/3mTHv786O/Tj378Bw==', complex128: '@718521d4 7dq7TgJRFEDRf7n1FCQCPn6FTIudJEZCQebfgW5arba6VmWsd87Jmct17Mfb4TAun6eP9zFP12WexuvjX/e/x+n8df9zv9s9PU/baWxWjseXDQAAwF/n9qHq0aY+qdImNesm9UnJep9rkxpNUmSnU2WfU6RHqtxBlGmSGjcQVfY5Vd7QqTI3KdIlVdqkTJsU+X5EkX1OmSYpss+pstMp8hZElZlJlTYp0yY17nOq7HOq3OhUmZsU6ZIqbVKlTaq0SZEuKdMmRd6DKDM3qdEiVe4gqryhU2ZuUuM+p8zMBPgZc5MKLVLl2xFl2qTI9yOKvFNSpkmK7HPK7HSA7zMzAQCA/8DtQ5XfHlGlS4q8U1Llt0eUaZIa+5wy+5wiPVLlDqJKjxS5g6iyz6nyhk6RmUmVNqnSJmXapMa3I6rsc8o0SZGdTpF9TpW3IKrMTaq0SZUuKXKfU2WfU+VGp8jMpEqbVP2mNse8zMsN', complex64: '@b6c3eb65 5ZzNbhNbEITfZdZe5AIJEa+CsoUdka7uFQvEu5MsIpmmq+rrMxPLwEjI9pk+XT9dx+NFxLftZvvw8eP29d/HL5+3h9O37w+n7d3z0tP77fH//57evrl5//budHfabp6uT5/ub85f03Ve1+1xaw7rea32ppxcL9cj8UkYXV3yZ8rDcZr6082B9OhmM8VU+47Ky5RXwpzWUJ2JM50HqT3Cn5qVo/Ki+rxWXrr1186Lq6Pn6XfOy6THnry4vX9bXlxPunfCdQ+vDuuSv0O6OpKzSV72/IZxWKnuqO+JyTymeZn0VxwvmRc695e1KebevNAZKGz3edKLXL9DXi71XKF7O0578+J4Ej7d+5VeitvKXvd5ypF6vJKXum/luTLJi8Mg16Xz8lJ3zXmpWEflxa295nPl0nlxddf4O+TovKxiH/kbZs9z5U/IywRzpf8Krw7rWvMy4UR6TfYSbJIX0mcFc9Kb9qL115KXbv2Sfpzvo8+HDufa8zKdt9p31HfbteVlxReyN31Xdu/3cr2G58r5K9U2zUvdN8nLaz9XVvcemZeXumleJv1r/Yo/NStH5MWtTfftzcvqc+XI3zB/Sl5esLeH579euP31Dxruf/6Dhrvb27f3p3/uTls3CbdW79d/XY/uW0/1UvhuXfWpmA5P1Sq99X6333l5/tq9T347bdQT8k1AdCiOk2y4no5j+oaY+Kr0khmueuO0EmzKMfk9yUPnv1onXJ0X7sxN60juJ/Wdh8S3dBbUWuLpsDoNimdXn3JLuBL+jq/LYb0/9ZPwrTiE/+rMJx53HpF8dF6mLK/wTJ4QDQqDZov0UfgE23lA/Owu19/Vkmy7TCWeSTPNbtqfPCb4DqdycTOh+eh4K8zpWSFY3X3ik8vMRGuH5dYUX5eHqf6UDZpf4mfKcfJj6g/xgvrb4TsfExfCSXlbP6dax5Fg79G64i/Rrmqm2UpzVv2c7ySzSZfzY8Jlr69Og8oQ9V1xI/NIviZOkxnX15Q74s35Z9XH4ZDcKb5pJrWH4qm0TudJeLh+iofTu+LF6tlyM+/qu/1OH7mn9DnO9ZrOh+aiw+q4pdrE0emhGtTeykHp6OpUHtV+xT3pXzlXSWPirrBcj/RZ7VF1KX+dR+5cpCw6fzuvpjirvtQeHT7Jk+Kp7hFeKb+0p6rrPEx1Tqfi0tWTPBIvU02Hm+4dcaaURyTjyVuSfeerm4PaP8F3vqXM0bNQL+Kzw+04OE+onglnxzXNssN3mvbkwHHtOLs8UY1ujWhS/nTYbp3UqprUM9UqLwiHSX7T3M9r6/vklfu8Mj/itePeedTp67Cc12QGjj/Z59Y6HgqPzKT64eYyzdrUNzdzxz/VJI6Eh+JOvaEZ7N4rPPrPYSY/aq3LHJlP8kvVEzzFk/BP+Uh56fxNuEqbw1LaUu30HBAvnVdpH/FC7UkeqOyn/h0Hd5/0JWcsaSQ6Vfacl8QHgkn7k7NCsk00uvlXjZNsEG5KR/JG8ax7Jh7SmaRspryRuslMlGaiQ3FyPlL+jvcUQ+kk5yadg67W7Ul8nG6nT50NwqvbR3yazqZe6p7jlTimmbqc0TkpT10mFB7xlHiS+nS41CPH09V22ApD9Ur9J/kl/B1252enkfZx3qe5JF8T35WzUdfrfcVR1aUZKF4uYwnTaZ9oVfo6PWlGhKfygPrW8VJclVbHy9UpPg530lP5nfarHhTTedDpI1wnOFPcCV7tS3WqWpLH1Vk4vcQXx0V5pLg4n11txU4eOR3pPKn+Di/5rvYmb1b8TB45XZNcrPhLckN8djw7XLemuEzy1HFV/iq+iaPjSTTXHq6P4kc9cl6oOoeddKU50PudV+RspUyqbCdu5GyRz+7sUS1Ke72nvEpaOw7ESzJn563DJrlMuXD+OJ7KS6XB8XZ+dt6mTFVPUmZdL5LFxC1lIPk+4UXPUvLS8UvnLGlRHBQ/8tlpWcm+8uP5fw34/gM=', float32: '@c4e792f3 7drNbtzGEgbQd+F6FpLt/MCvIsw22UVAYCMLwe8eTYSLG8kTa8juGVb3dw5gQJZN1xSrWV1q82m5Wz4/PBwPT8vj1y/PX368++XD3eH+sNwBU/ntt1//+fXv348Yo5K0fEelLlRyrm/oJSSwrmmhT/bnno5BXajEHKt3plJnWjiP7S8tX6CdOVbvTKXOUIteDPSQ1kvS8uWFOtNC3+jPPR2DulCJ81i9M5U6Qy168RjUhUrMsXpnKnWmhfdj+0vLd1TqQiX6hnuQSp2pLq03peU7KnWhEn3DPUilzgDr6Z1U4r0Cc2wqdaa6tN6Ulu+o1IVKzLGksq5p4f3Y/tLyHZW6UF1aL0nLF2hnju0vLd9RqQvVpfWStHx5oc5Ul9ab0vIF2nmvQO9Mpc600Df6c0/HoC5UYo4llXVNC+8VkMo6pBJzrL0ilTrTwhzbX1q+o1IXKtE3SGWt08Ic219avkA7fcM9AGpK601p+Y5KXajEewWksq5p4Ty2v7R8gXbmWFJZ17Qwx/aXlu+o1IXq9BISWNe0MMf2l5YvcB1pvSQtX16oMy3MsQD7816BvSKVOtPCHAuwP3MsqaxrWphj+0vLd1TqQiXmWL0TWE/f6M89HYO6UIk5Vu8E1nMe219avkA7fcM9SKXOtDDH9peW76jUhUqcx+qdqdSZFubY/tLyHZW6UIk5llTWNdWl9eK0fEelLlRijtU7U6kzLZzH9peW76jUBWrROzOpMy30DYD9OY+1H6VSZ1o4jyWVdUgl+qR7kEqdaWGO7S8t31GpC5U4j9U7gfXMsf2l5TsqdYFa9E6gorTelJbvqNSFSvQN9yCVOtPCeWx/afmOSl2gFr0zkzrTwhzbX1q+o1IXKvF+rN6ZSp1poW/0556OQV2oLq2XpOXLC3Wmhb7Rn3s6BnUB2J9eTAvvFfSXlu+o1IXq0npJWr68UGdamGNJZR1Sifdj7RWp1Jnq0npTWr5AO3Os3plKnakurTel5TsqdaG6tF6Sli/QznsF/aXlOyp1oRJ9wz1Ipc60MMfOYzl+Ox6W++Xzw8Px8LQ8fv3y/OXHu18+HO4Py7kLehXif//OJf/eHgvhv+Ksjb8mz1v70Wda83m31vJW9qhlpXpv+SyXXlMpz5OtNV37d3v3wWvGb7kne+S59Zq91+LW+Le+rsXbwexWMfey95q6lWv2k63MmvVmTXvDNvaG68Xcy95r6lbsDd/H3DvPinvDVs4hnEO0XlMpzxPnEG0xWuL0/Axbrtl7LY40M77H3mBvaL2mUp4n9oa2GC1xen6GLdfsvRadQ1wv5l72XlO34hzi+5h75+kc4r//btUZrFct97quhb1hTnvvDS8v0n04vUi3/PXn4x+/L8fD0+lbH7//1k+vX7e7//jp093pfbu3n+u935+z9meiijGBXOf6w5rZ7L3569z3K8TktRn2sqo/A4zg7c+5a37ufVufS38m2zsmnFTuQ3of0Nssc/zWmOlS9rLK/wdSzahz/NaYvFbp+bxFTICT2ebbNTGTzbKX9YiZZvb5dm1MslTtQ3ofcE0zzvFrY3Le6HuZmr9v5jm+JWaays+nngBc26zz7dqYaWbfyy6NSc58q/acVOxDeh9wSzPO8ZfE5LUZ9jLnYNuNOse3xEw2+vPZMybAySzz7XsxOW/0vUzNL5Mw366NSbaU3uc5AP5t1Dm+R8xks+xlzsHWm3WO3xoz1SjPZ++YQK6U+VYf/LEZ9jJn49ulzLfqz1uV+5DeB1zbyHN8z5hpZt/LnINdbtQ5fmtMXqv8fF4jJsBJynyr9702y17WI2aa2efbtTHJUrUP6X3AXkad49fG5LzR9zI1v8ysc3xLzDSVn089Abi2WefbtTHTzL6XXRqTnPlWD+CcCn1I7wNuacY5/tKY/N8Me5lzsO1Gn+O3xOTHKj+fPWMCnMw0366JyYvR97K1MZl3vl0bk2x6H5Boljl+S8xks+xlzsHWm3WO3xoz1SjPZ++YQK6U+XZtzDQz7GU9Y6ZJmW+dhfNW5T6k9wHXNuscvzZmmtn3Mudglxt5jm+JyYvKz+ctYpJnOX47Hpafl88PD8fD0/L49cvzl59+ev6Tw/1hee/qLSto71X3XvyXO/Lr6Y4sf/35+Mfvy/ON+Xb89jc=', float64: '@675c7890 q1ayULKKjlYqL8rPS1eK1amujdVRskQXqgUA'}, static to_static: {bfloat16: '@fa786479 7do9bsJAEIDRu2ztgj8JxFWQW7c0UCHuHtIhtNiOiTDMvFchYP1RTnZyKcuyPxza5lKO59Pt5Xq1XWyaZVMWAEA6Xbfrfa/2+SvP1tTU1NTU1Py8JgAAAAAAEEOW3YampqampmbWJgAAAAAAEEOW3YampqampqYmAAAAAAAQVZbdhqampqampiYAAAAAAAAA8C2i/W+CpqampqamJgAAAAAAkFWW3YampqampmbWJgAAAAAAEEOW3YampqampqYmAAAAAAAQVZbdhqampqampiYAAAAQTbQ7Ck1NTU1NTU0AAAAAACCrLLsNTU1NTU3NrE0AAAAAACCGLLsNTU1NTU1NTQAAAAAAIKosuw1NTU1NTU1NAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAD4LKW9tk1Zlf3h0DaXcjyfbi/Xq+1i0yybMvevAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAv+q63cvnHp8x9ExNTU1NTU3N9zR/z9TO9T3r2ff7fvvj9zQ1NTU1NTXnaQIAAACx9d01DN0VTL1L0NTU1NTU1JynmWW3oampqampqTl95gAAAABi6rtrGLpHmHrPoKmpqampqfm/zbGdiLsNTU1NTU3NzE0AAAAgnqF7gKn3BH13DZqampqamprzN7PsNjQ1NTU1NTUBgCxqM8OzOeL+8zHv1T5/NqdoampqampqvqcJADB1Rrg/V5tLNDU1NTU1NT+jCQDkkWW3oampqampqdnfBADiup8BajPC2LOampqampqa8ZoAQExZdhuampqampoZmwAAz9zPEbW5ZOxZTU1NTU1NzfmaAEAuWXYbmpqampqamv7+B4CMxs4Yrzy3NpdoampqampqfkYTAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAL5Naa/t9Qc=', complex128: '@8404c33a 7dixCoMwEADQf7k5QyMtFH9Fsrp2sZP479WtdJFW0BTfmzLckuPI5W6MHG3XlTTG4znMxyZfbymnuKzo+/tayKZ4AAAAvmNOAwA4XpSppGh+W7z/M59LOaA+S02evS7Pfn+AT97F/XMg5wC8M6fpjdRJXdZvWbxPLw==', float32: '@471a84bc 7V3LihxXDP2XXs/CcQIJ+RUzW2+ziVfG/55MoHDPRY8jHan7KnMPNBRVJenodbjuNsz32y+3P798eX35fvvr29//Xv766ffPn15+e7l9+oD4+vWP/z7ofcZnBx4Vh8FVjwlcV+zGuauOj+rPbvWUwM7rs2d9txpP19gJmDyzH6WPZ2bfY+q8XvF3Qkc9zjn2PY7G7o9zjv2JyfN6xd8J08+xu9VTAluPo7EYJszshHpOntcr/kEdJtRz8rlgQn0vTKjxhHpO/v3gDbvxPufYx2BKPXeHVYsJNZ7Sxwm1tOJPwOQa74Zzjq3D+X8F/Tjn2Fp0nGMfiSkcj8bW4Jxj+zFl9zXsxn36dwUTMP03hCmYMLMT+njOsbU4GtuPyTO7G+dzjn0Mps7rG3bjfTT2MZhaz9362KWxBz8x+butK/5OmP597AScc2wdzjm2H9M1djd01OORNZ7QyzOzdZiusRMw/feD3fo4/buC3eopYbLG7lbf6Rq7Wz0lTP531xum8J4wr1es3XE0tg5HY/fHs/V5txo/ux4fAUdj6zD9N6/d+b3hfFdQi/NdQT8ma+xuOOfY/XHmFcOEeb1i7Y7J54Ld6ns0dn88W2N3q/E5x/Zj8jl2t/p21eJo7HtMndcr/k7oqMfR2P8PdqvvOcc+BhNqacXfCR3n2EdiCsepMzuhvhem1ng3TJ7XK/4ETKnxqefHwjnH9mPy7wdX/J3wjHPs7fXH68vts/LXga+oFjPpWnuGZsLGXT+RZxGeVZw9v95Hi4s877S1+GaBcFqvNV7Sfe89LXaWNzJ3988tzpK/LF/GnpnZ6risbYVmZfUKtZX8sNiRM6NXnl9mXrO8Wc4r9/WZZYvMa7S3kr0UE7Wt1FgrrjXPiK3GtzNfbTaROjOcK3a/Y/+zdl7vpXzWHLR8UV6SLVvnDs4VGnt/jdQXjdulsdYHsZeuKzhrvWR2H4HF2Yrrcc5qAsI369PTBul6vZfJ41kai+ik9dyz1erIziSS03rdzZmZD2SXJHTvkcWX1WdLY6t0ktEra3YkLhYnD9l8Ud3wNC2rWRlbtPfrdUdcKY4WM7trbI29/mp1s/qc1RsppjdzaD4VnBFelj3iE9EyNCZSK+25x9nbMy/fLGfLFrWP8EWhxY1yvr/H7BESO1trRDeyvLNxWY3N1grRq2ytLL1i0dVfRmO9HLs0FrXPxI3okWQb+aB8GY21Ylr7xcLLN1JLyc7KV/OL8s7Ya/l275G3+yhnz1fFTKy+rHzv30H5MrGjM6k9r+bMzEY0X3QWquOikDhJvDXfDGfPLqtXDNB91eIitYr2iomb3UG2ztH+ZmdW8pWNm51lxK/kO5q3BKS/DGdPz9Y4Ed6WrTfPll5lY3q22b4hdbTyyPJGOGu9ZDWW7S/K2Zv3ih2LxF2vJS5Ve7SrxjK8kd57M5vpOaKFmu9Ozl0a6+WTzTe790hcC9aOofl0cUZrGc2b0VjPztoDjzO7h5pPpA9ZzaucO8bW0opIXNbW06v7Z1V17uac2X00H42zFRftf2aPLL7srGu2XXVGbDs0NqqT2vuI7XrfsmVhaWyEM+IHievF7tTYLJBa3ceP2Hsay+qkF7eac6fGWrwRrevQrGqN1WpYzdmy8/SqS2Mtn9H+Rjhn+7f679JYLa717iM1dr2v8WJmGcnX6j/qJxKXyVfi6fnOzKcEVuusz8o9w4vd/SpblrN0vfLS+HralN0lT6+YWnmcGVTmW7X7WkwtLgp2r7L1R7TOmxvJD6OTFbbonmV6JQHhbPGS+EVqsV5XcPZsOzlbGhjRq9XO0ytGxzyf63WGc3RerdieXqG2nq/MXGl2VZy1z/17GrdMXM+v1X/LD1Kvas5er5kdssDqFbNHnm+NE6KF3t501JnhvNpLuWgxumu1Xmu2Ec4MKjl78yDZZ3KxOHu8La4eB3aePc7ozHp1j/BGa5XhbHHy0MEZ6Xv1fmlxpXek552cszWW7Fe+ll51zQbL2bO1+Hi19HqnxUX1Csk3OhsVnDO2Gl/Gdr2P9B+tM9J777kUy8uZ1QB2/xGfUT9MXGYHvf3q4uzZoRpr1RvJ14rL2FqcLR9WLdZrj7NnG60nGhPJh9FJi3N2JhHO9/E0XlIObL5eXM2+whbxE+GM6BX6LLqfWTyTc3Y+kD1A9UringWzCytnq9bSO9Z9tA/ROmj7z+5RJq7ke71mbRneFRor8Wc5IzppaZ23+0juEb4eZ8vemlePF7K/li26296zCA9Gc6K29/eQ/mR1krH1OK/PovPawdmbV2YuLUT3Q7OVfDF8s3qF2Fr5svuf4cxqLKuTGq+obXR+MngW52yNEdvVXuJr2XbwjuqVdF/zX62TKCxtrah1NO79s/Ua5Wzx9fbE42zZWvrD7AK625K9NxsIZ40DMxseZ4mDlg+yX1Fe0ZlEbDs4M3OF2nv6UDnTUc7395B6du6hBkavGHg9itpm9knyK12v9xCtiuqGFdfjHNUky166L/FHaqXFragVyqMK3Zw75qNSY7V3quN6dZZ43b8r1Vq7V6mxli3CTYvpAY2b2UHt48VlgPZeiov0P8OZ2X3JXrov+emcDc/O+0j8s77XZ5rv7LxGNGW9RvKx7LxcmXwjcbX3tVyteV2fefcqOHv2Xt8ZRONG/DJ7ld1DdgclnULjZ+cD2V90ZrU51uJmZ/LtrwP/+Ac='}}
          structure/small: {dynamic: {bfloat16: '@c0cf1276 q1YyULKKjlYqL8rPS1eK1amujdVRMgMJAdlK+aUlQKaJkY6hjpIBGkhLs0AXIgiw6UEXI2QuTF4pFuRUc0zXW6AL1QIA', complex128: '@8d7985d1 q1YyULKKjo7VqVbKLy0BMo11DHWUDIAgLc3CQCm2NlZHyQhVhQWyCmwAossQzWBDcwNCGgkBcvVRA1BiNyhAagE=', complex64: '@0d6e8e69 q1YyVrKKjlYqL8rPS1eK1amujdVRMgMJAdlK+aUlQKapoZGOoY6SAQkgLc2CFOWjYBSMglEwCkbBKKAjUIqtja0FAA==', float32: '@8bfdfef5 q1YyVbKKjo7VqVbKLy0BMk3NdAx1lAxIAGlpFqQoJ8osYs1EVqcUWxuro2QO8o5SeVF+XroS0FcgIUMDLGKG6GK1AA==', float64: '@f42729c0 q1YyUbKKjo7VqVbKLy0BMs2NdAx1lAyIAGlpFig0LnlKATZzQGKkmo+snpBeXHbCaKXY2lgdJTPUoDMzMCA27KgJKAkHetlJDUCOnQPhTlLtxZfWqKGeHoAY+8l142BKa7RMg5SmGVLNoIY76GUHLfw7GP1JDb2DPUyoZTe93UqLMg6XelD7ohYA'}, static to_static: {complex128: '@63afdc9b q1YyVLKKjo7VqVbKLy0BMi10DHWUDJBAWpoFmFaKrY3VUTLCoRqmCh2AdNUCAA==', complex64: '@25c4d416 q1YyVLKKjo7VqVbKLy0BMs1MdAx1lAyoANLSLKhhDE6gFFsbq6NkRMj5hJxBa2fSC4CCoxYA', float64: '@d2728f24 q1YyUrKKjo7VqVbKLy0BMg3NdAx1lAygIC3NwgAdgMTQxZVia2N1lExQjTIzMEA2ixKAbic2dw1GMFTcOVwArcObXvE5VNLNUHEnvcFgCBdy3DAY3D2SwGh4Ewcg7QtTmrUvSAGkxhk14ngg0slQKj9IsRdXm5Za6ukBiLGfXDcOprRGyzRIaZoh1QxquINedtDCv4PRn9TQO9jDhFp209uttCjjcKkHtS9qAQ=='}}
          values/close: {dynamic static to_static: {bfloat16: '@3beba3da q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoCAtzcIAHWATI0YtLn3EyqOrI1b9QAF09+EKi8HmD6XY2thaAA==', complex128: '@1a4cc85d q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMaADS0ixoYeyQAOh+xxYWhMKH2uFHjH1KsbWxtQA=', complex64: '@0087dd9b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcKA3oBSO6nh5oHwNy5AjFuUYmtjawE=', float32: '@edde1126 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzQKMkQE6n1iATR8+s3Cpx+YmagJcZhNrJ0wdtdxIijnUthsElGJrY2sB', float64: '@9a6f2e91 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMcAF8coQATC8hmlj9xJhNjvtwmYNuJohPjFtw6cGln1S34hPDJ04IKMXWxtYCAA=='}}
          values/subnormal: {dynamic static to_static: {bfloat16: '@5757a4c7 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMhioGgYF2AzpWiq2NrQUA', complex128: '@965205ac q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMlGJrY2sB', complex64: '@05be333e q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMlGJrY2sB', float32: '@7210b366 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMlGJrY2sB', float64: '@dfdf7702 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMlGJrY2sB'}}
          values/whole-range: {dynamic static to_static: {bfloat16: '@b6c7f514 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkEBamoUBLoBPDh8gRh8hNeTaPRQALr+BxJHlYGxqh4VSbG2sjpIhwbSBy43UcBM2f1LDrKEEqBkG6OaipyVS3QBig9JJLQA=', complex128: '@edd1a9e2 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMyABpaRZY2bjU4FNHa0ArewfKP7jsRhdTiq2N1VEypFqcE7J/FCAAofAhNvywxWktAA==', complex64: '@685f6d9b q1YyVLKKjo7VqVbKLy0BMg2NDXUMdZQMRgHdQFqahYFSbG1sLQA=', float32: '@e0beb912 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsIC0NAtswkQDSvXTyw5izCDWHnLcQ64fyNGnFFsbq6NkSFQagJlPaviA2PSI+8EI0P2NHi7E6KHUTnIAKF3UAgA=', float64: '@aa42fedd q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM0EBamgVWNrUAPvNBfGxi+Pi4zMenDpccLr3YxIkNG1LCEN18QuFBatigq1OKrY3VUTLEmi6w2U2KP8gJf3LsQTePlDAhJp4JmUWpGwipQTYf3S5i7cHlNmLTFiid1AIA'}}
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 4abe059b6abb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: equal-elements promotion python-numbers scalar-path special-values strided structure values
            float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 0a62f 29a9a 2bf82 3110a 31c72 33725 396ee 44e8c 6b6b6 ae484 da4af e9ab6 ecbb9 f3c68 fa1c7 ff97b
            complex128: 0ace7 13dca 202b0 384e6 3a830 4bc6c 515c9 548c9 639f4 70181 76c60 8d3b3 acfcb c7d6a ccb09 ce752 dd84a e6a54 ec119
            complex64: 0799b 0f440 18ea5 1ade2 2fd3b 4162b 69352 73485 8347b 89768 8d610 8eacc 915c1 a37b8 c2de3 c7711 e4a48 eea7c f91d7
            float16: 03b9f 0ace7 11d51 18ad6 27faf 4cb9d 4dda5 5145d 6b0a1 70e73 71751 78423 9e0df b84cd cdeb7 d6461 df9c5 e39f0 f3a62 f8510
            float32: 0525b 05385 0b604 1a16c 3b1dd 3d2e0 4c6a7 4c7b5 57eaa 62621 6a6f5 77218 7a01d 84c6b 868cb 87944 aa294 b15de bed7c c228b cf8ab ddec2 e5e27
            float64: 0f8f4 10975 1b11f 3723d 5e95e 6662b 7a770 8b97b 9b340 9b3f5 a1bb7 a34c0 a6b88 ab63d aceaf ae2d9 af8f0 bfdde ce261 d78ae e1d10
            int16: 00d5d 0ed29 13143 22c7a 23ef2 40e68 412aa 4b41e 53982 621b1 63fc6 68650 6cc2f 87309 b0c70 bb70f
            int32: 17637 1b66c 20acc 2b761 2fb7e 446ed 57644 7ad2a 8a0eb 922b2 c8321 cacf7 cece1 d14db d55ef e498e fcc6f fdb8a
            int64: 0db99 11f88 1f00e 3abb8 3b859 448c7 4f495 72ba5 7a2a6 981d3 9b380 9ec3f a9c8c af3d9 b66c1 c8867 de6ca
            int8: 15397 18230 23e43 3a598 3e0a2 6d1a4 7e39c 7f0d8 87e77 9bcd8 c0fa6 d2382 e6899 eb143 f1dec f78cc
            uint8: 0832b 0b108 31cf3 3bd7a 99466 a4b72 a9682 abb39 adb85 b625c b6a72 b8299 c22ab cb340 da2b1 e853c
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 4abe059b6abb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool: scalar-path special-values structure values
            complex128 complex64: equal-elements python-numbers scalar-path special-values structure values
            float32: equal-elements python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values structure unpromised-ways values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            bool complex128 complex64 int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 02c2e 1a55c 22ccf 365bb 3acb2 3f71c 44051 58c0a 5e78a 68cd4 68f20 80b7e 9b727 b921a bf7ef cb2f2 cbd73 dbce7 effa7 fd8a5
            bool: 0a62f 29a9a 2bf82 3110a 31c72 33725 396ee 44e8c 6b6b6 ae484 da4af e9ab6 ecbb9 f3c68 fa1c7 ff97b
            complex128: 0ace7 13dca 202b0 384e6 3a830 4bc6c 515c9 548c9 639f4 70181 76c60 8d3b3 acfcb c7d6a ccb09 ce752 dd84a e6a54 ec119
            complex64: 0799b 0f440 18ea5 1ade2 2fd3b 4162b 69352 73485 8347b 89768 8d610 8eacc 915c1 a37b8 c2de3 c7711 e4a48 eea7c f91d7
            float16: 03b9f 0ace7 11d51 18ad6 27faf 4cb9d 4dda5 5145d 6b0a1 70e73 71751 78423 9e0df b84cd cdeb7 d6461 df9c5 e39f0 f3a62 f8510
            float32: 0525b 05385 0b604 1a16c 3b1dd 3d2e0 4c6a7 4c7b5 57eaa 62621 6a6f5 77218 7a01d 84c6b 868cb 87944 aa294 b15de bed7c c228b cf8ab ddec2 e5e27
            float64: 0f8f4 10975 1b11f 3723d 5e95e 6662b 7a770 8b97b 9b340 9b3f5 a1bb7 a34c0 a6b88 ab63d aceaf ae2d9 af8f0 bfdde ce261 d78ae e1d10
            int16: 00d5d 0ed29 13143 22c7a 23ef2 40e68 412aa 4b41e 53982 621b1 63fc6 68650 6cc2f 87309 b0c70 bb70f
            int32: 17637 1b66c 20acc 2b761 2fb7e 446ed 57644 7ad2a 8a0eb 922b2 c8321 cacf7 cece1 d14db d55ef e498e fcc6f fdb8a
            int64: 0db99 11f88 1f00e 3abb8 3b859 448c7 4f495 72ba5 7a2a6 981d3 9b380 9ec3f a9c8c af3d9 b66c1 c8867 de6ca
            int8: 15397 18230 23e43 3a598 3e0a2 6d1a4 7e39c 7f0d8 87e77 9bcd8 c0fa6 d2382 e6899 eb143 f1dec f78cc
            uint8: 0832b 0b108 31cf3 3bd7a 99466 a4b72 a9682 abb39 adb85 b625c b6a72 b8299 c22ab cb340 da2b1 e853c
          tf.function:
            bfloat16: 33b31 365bb 3f71c 44051 44305 5e78a 68cd4 68f20 77d83 9b727 bf7ef cb2f2 cbd73
            bool: 33725 44e8c 6b6b6 7af39 940e7 e9ab6 ecbb9 fa1c7 ff97b
            complex128: 0ace7 13dca 384e6 548c9 639f4 75514 76c60 7e5d3 988a1 acfcb dd84a
            complex64: 0799b 18ea5 69352 8347b 89768 915c1 ae3a5 e4a48 ec2a6 f7488 f91d7
            float16: 0ace7 25b85 27faf 4cb9d 5145d 6b0a1 71751 b84cd d6461 df9c5 f8510 f88b3 fae35
            float32: 1a16c 3d2e0 3e13b 62621 77218 868cb 87944 9abd9 b15de bed7c d8ff2 ddec2 e5e27
            float64: 10975 1b11f 3723d 6c9b0 8b97b 9b3f5 a6b88 ab63d aceaf ce261 d78ae f9c12
            int16: 05039 1c728 40e68 53982 621b1 63fc6 68650 6cc2f 85891 bb70f
            int32: 085aa 20acc 4565b 461f4 8a0eb cece1 d14db d55ef e498e fcc6f
            int64: 03571 0cc5e 0db99 448c7 4f495 7a2a6 af3d9 b66c1 de6ca
            int8: 028f8 08a24 0abef 3e0a2 7e39c 7f0d8 87e77 9bcd8 f1dec f78cc
            uint8: 0832b 3bd7a 81d4e a4974 a9682 abb39 b6a72 c22ab cb340 fe1e9
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4abe059b6abb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: equal-elements promotion python-numbers scalar-path special-values strided structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 02c2e 1a55c 22ccf 365bb 3acb2 3f71c 44051 58c0a 5e78a 68cd4 68f20 80b7e 9b727 b921a bf7ef cb2f2 cbd73 dbce7 effa7 fd8a5
            bool: 0a62f 29a9a 2bf82 3110a 31c72 33725 396ee 44e8c 6b6b6 ae484 da4af e9ab6 ecbb9 f3c68 fa1c7 ff97b
            complex128: 0ace7 13dca 202b0 384e6 3a830 4bc6c 515c9 548c9 639f4 70181 76c60 8d3b3 acfcb c7d6a ccb09 ce752 dd84a e6a54 ec119
            complex64: 0799b 0f440 18ea5 1ade2 2fd3b 4162b 69352 73485 8347b 89768 8d610 8eacc 915c1 a37b8 c2de3 c7711 e4a48 eea7c f91d7
            float16: 03b9f 0ace7 11d51 18ad6 27faf 4cb9d 4dda5 5145d 6b0a1 70e73 71751 78423 9e0df b84cd cdeb7 d6461 df9c5 e39f0 f3a62 f8510
            float32: 0525b 05385 0b604 1a16c 3b1dd 3d2e0 4c6a7 4c7b5 57eaa 62621 6a6f5 77218 7a01d 84c6b 868cb 87944 aa294 b15de bed7c c228b cf8ab ddec2 e5e27
            float64: 0f8f4 10975 1b11f 3723d 5e95e 6662b 7a770 8b97b 9b340 9b3f5 a1bb7 a34c0 a6b88 ab63d aceaf ae2d9 af8f0 bfdde ce261 d78ae e1d10
            int16: 00d5d 0ed29 13143 22c7a 23ef2 40e68 412aa 4b41e 53982 621b1 63fc6 68650 6cc2f 87309 b0c70 bb70f
            int32: 17637 1b66c 20acc 2b761 2fb7e 446ed 57644 7ad2a 8a0eb 922b2 c8321 cacf7 cece1 d14db d55ef e498e fcc6f fdb8a
            int64: 0db99 11f88 1f00e 3abb8 3b859 448c7 4f495 72ba5 7a2a6 981d3 9b380 9ec3f a9c8c af3d9 b66c1 c8867 de6ca
            int8: 15397 18230 23e43 3a598 3e0a2 6d1a4 7e39c 7f0d8 87e77 9bcd8 c0fa6 d2382 e6899 eb143 f1dec f78cc
            uint8: 0832b 0b108 31cf3 3bd7a 99466 a4b72 a9682 abb39 adb85 b625c b6a72 b8299 c22ab cb340 da2b1 e853c
