# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  max_pool1d:
    paddle:
      cpu:
        recorded:
          dynamic:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5018a426e720, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5018a426e720, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16 float64: dtypes gradient infinities inputs-unchanged output special-values strided structure structure-gradient values
            float32: dtypes gradient illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values output range-ends special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32: dtypes gradient graph infinities inputs-unchanged mask.dtypes mask.graph mask.infinities mask.inputs-unchanged mask.output mask.structure mask.structure-gradient mask.values output special-values structure structure-gradient values
            float64: dtypes gradient graph infinities inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic:
            float16 float32 float64: /infinite /lowest /options /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.graph mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64: /infinite /lowest /options /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.graph mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float16: 0 0 accumulated @c2fb, float32: 0 0 accumulated @859d, float64: 0 0 accumulated @06d8}
            gradient/ties: {float16: 0 0 accumulated @3585, float32: 0 0 accumulated @4cb4, float64: 0 0 accumulated @3f72}
            gradient/typical: {float16: 0 0 accumulated @0cce, float32: 0 0 accumulated @8905, float64: 0 0 accumulated @9e0d}
            infinities/infinite: {float16: 0 0 accumulated @b7fc, float32: 0 0 accumulated @7ea2, float64: 0 0 accumulated @71b1}
            infinities/lowest: {float16: 0 0 accumulated @9176, float32: 0 0 accumulated @abe3, float64: 1e+300 1e+300 accumulated @6025}
            mask.gradient/typical: {float32: 0 0 accumulated @8905}
            mask.infinities/infinite: {float32: 0 0 accumulated @ec5e}
            mask.infinities/lowest: {float32: 0 0 accumulated @d15f}
            mask.values/ties: {float32: 0 0 accumulated @bbc5}
            mask.values/typical: {float32: 0 0 accumulated @e994}
            special-values/special: {float16: 0 0 accumulated @0787, float32: 0 0 accumulated @e2d2, float64: 0 0 accumulated @5b2d}
            values/options: {float16: 0 0 accumulated @b34b, float32: 0 0 accumulated @7818, float64: 0 0 accumulated @c108}
            values/spread: {float16: 0 0 accumulated @f48a, float32: 0 0 accumulated @7dae, float64: 0 0 accumulated @1e50}
            values/ties: {float16: 0 0 accumulated @bf26, float32: 0 0 accumulated @85df, float64: 0 0 accumulated @0615}
            values/typical: {float16: 0 0 accumulated @8c1f, float32: 0 0 accumulated @9f56, float64: 0 0 accumulated @8749}
          static to_static:
            gradient/ties: {float32: 0 0 accumulated @40d8, float64: 0 0 accumulated @0fda}
            gradient/typical: {float32: 0 0 accumulated @011f, float64: 0 0 accumulated @5415}
            infinities/infinite: {float32: 0 0 accumulated @b800, float64: 0 0 accumulated @e839}
            infinities/lowest: {float32: 0 0 accumulated @629d, float64: 1e+300 1e+300 accumulated @4b0f}
            mask.infinities/infinite: {float32: 0 0 accumulated @1f68}
            mask.infinities/lowest: {float32: 0 0 accumulated @5840}
            mask.values/ties: {float32: 0 0 accumulated @6849}
            mask.values/typical: {float32: 0 0 accumulated @e8f6}
            special-values/special: {float32: 0 0 accumulated @7e19, float64: 0 0 accumulated @2faf}
            values/spread: {float32: 0 0 accumulated @6bb2, float64: 0 0 accumulated @67b0}
            values/ties: {float32: 0 0 accumulated @7d61, float64: 0 0 accumulated @7111}
            values/typical: {float32: 0 0 accumulated @b89f, float64: 0 0 accumulated @f12f}
        cases:
          dynamic:
            float16: 0d480 126bc 1449d 2381c 2e217 2f85a 38d1e 3e956 48258 4e909 5cb64 8c474 999ed 9d6f5 9deec a7cbd bb60d c91bb d4d66 e0181 ea3c2
            float32: 0487c 05d53 1175f 169d7 1789b 18e23 248af 2ba8d 37c89 3a408 3b713 4efac 51306 5b98b 661bc 6854d 72c7f 7304b 73392 73c6e 788eb 885eb 8dcf3 8f9cf 92c8f 97390 990a2 9f320 aad86 b6a35 b7837 c084d c271c d56ce d57a9 d677d d95d0 da802 e069f e2950 e32f1 edbd7 ede64 f461b f829d fc077
            float64: 0e95e 138ec 197e4 220b2 2e23c 31b48 3eb0c 400e7 512a8 7076e 72345 84d4c 8c605 8dd88 ad3b0 b1112 b3438 b62da c312b dec32 efd56 f4b04 f4de9 ff5a9
          static to_static:
            float32: 005a0 0417b 1bd7e 30b7b 38c62 412cd 4332b 44cb9 5dc5a 6d807 70caa 7eb57 80853 968eb b6a35 b7837 c7612 c792c c9dbf d9052 da802 dd8c1 e50f0 ede64 ee053 f461b f829d
            float64: 03fcc 26aac 3c3de 3dd10 49878 4c071 57c2d 62cb4 6ddbd 772e6 77a09 85a06 b1112 f4b04 f4de9 f5804 fa8d5
        failing:
          illegal-calls/any: {dynamic: {float32: '@1f69abb7 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoZFtBYA'}}
          infinities/lowest: {dynamic: {float32: '@abe37a45 q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDCxA2AAIYGxiMKnqqYGVYmtjdZQMsXmDXs5BtgfknFoA', float64: '@6025b538 q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDCwIYwsD4tTRG4Pchc1tFgZKsbWxOkqG5HuZ0mDA7ixi9IKcXgsA'}, static to_static: {float32: '@629ddbce q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDCxA2AAIYGxiMKnqqYGVYmtjawE=', float64: '@4b0f4bbb q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDCwIYwsD4tTRG4Pchc1tFgZKsbWxtQA='}}
          mask.infinities/lowest: {dynamic: {float32: '@abe37a45 q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDCxA2AAIYGxiMKnqqYGVYnWUchOLs+GON4CCtDQLA1IAqeqpAZRia4HON8QWBxAn0T78kO3BCEt6hQmyPaAwqQUA'}, static to_static: {float32: '@629ddbce q1YyULKKjo7VqVbKLy0BMk1NdAx1lNLSDCxA2AAIYGxiMKnqqYGVYnWUchOLs+GON4CCtDQLA1IAqeqpAZRia2NrAQ=='}}
          mask.values/options: {dynamic: {float32: '@781827f1 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          special-values/special: {dynamic: {float16: '@0787d6ed q1YyULKKjo7VqVbKLy0BMk1NdAx1lAyoDNLSDCyIVUesWnx2gNhKsbWxOkqG9PAeNQDQyUY4xMFeqQUA', float32: '@e2d294b3 q1YyULKKjo7VqVbKLy0BMk1NdAx1lAyAIC3NwMKATECJXlxAKbY2VkfJEJdzBzMABQfI+bUA', float64: '@5b2db70d q1YyULKKjo7VqVbKLy0BMk1NdAx1lAwGIUhLM7AgVw1IXCm2NlZHyZBa3iXGOdQEIOfXAgA='}, static to_static: {float32: '@7e190faa q1YyULKKjo7VqVbKLy0BMk1NdAx1lAyAIC3NwMKATECJXlxAKbY2thYA', float64: '@2fafc669 q1YyULKKjo7VqVbKLy0BMk1NdAx1lAwGIUhLM7AgVw1IXCm2NrYWAA=='}}
          structure-gradient/large: {dynamic: {float16: '@1754c6bc q1YyVbKKjlYqL8rPS1eK1amujdVRMkcXqgUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5018a426e720, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient infinities strided structure values
            float32: forward-mode gradient infinities mask.gradient mask.infinities mask.strided mask.values range-ends second-derivative strided structure values ways ways-gradient
            float64: forward-mode gradient infinities second-derivative strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /lowest /options /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.graph mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @796d, float64: 0 0 accumulated @aea6}
            gradient/ties: {bfloat16: 0 0 accumulated @7731, float16: 0 0 accumulated @3585, float32: 0 0 accumulated @4cb4, float64: 0 0 accumulated @3f72}
            gradient/typical: {bfloat16: 0 0 accumulated @c812, float16: 0 0 accumulated @0cce, float32: 0 0 accumulated @8905, float64: 0 0 accumulated @9e0d}
            infinities/infinite: {bfloat16: 0 0 accumulated @a9b6, float16: 0 0 accumulated @b7fc, float32: 0 0 accumulated @7ea2, float64: 0 0 accumulated @71b1}
            infinities/lowest: {bfloat16: 0 0 accumulated @3611, float16: 0 0 accumulated @9176, float32: 0 0 accumulated @abe3, float64: 0 0 accumulated @6025}
            mask.gradient/typical: {float32: 0 0 accumulated @8905}
            mask.infinities/infinite: {float32: 0 0 accumulated @ec5e}
            mask.infinities/lowest: {float32: 0 0 accumulated @d15f}
            mask.values/ties: {float32: 0 0 accumulated @bbc5}
            mask.values/typical: {float32: 0 0 accumulated @e994}
            second-derivative/typical: {float32: 0 0 accumulated @4718, float64: 0 0 accumulated @752c}
            values/spread: {bfloat16: 0 0 accumulated @b76d, float16: 0 0 accumulated @f48a, float32: 0 0 accumulated @7dae, float64: 0 0 accumulated @1e50}
            values/ties: {bfloat16: 0 0 accumulated @dc8a, float16: 0 0 accumulated @bf26, float32: 0 0 accumulated @85df, float64: 0 0 accumulated @0615}
            values/typical: {bfloat16: 0 0 accumulated @069d, float16: 0 0 accumulated @8c1f, float32: 0 0 accumulated @9f56, float64: 0 0 accumulated @8749}
        cases:
          eager:
            bfloat16: 09d2f 0a892 0d865 1ab66 1f77b 53e93 5baa8 6a4be 835a6 9be4b a07d0 a8e75 c4c19 c7faf ec01f ed20e
            float16: 0d480 1449d 2381c 38d1e 48258 4e909 5cb64 8c474 999ed 9d6f5 9deec a7cbd bb60d c91bb e0181 ea3c2
            float32: 0417b 05d53 1175f 169d7 1789b 248af 3a408 412cd 4efac 51306 5b98b 661bc 6854d 72c7f 7304b 73392 73c6e 788eb 7eb57 885eb 8dcf3 8f9cf 92c8f 97390 9f320 b6a35 b7837 c084d d56ce d57a9 d677d d95d0 da802 dd8c1 e069f e2950 edbd7 ede64 f461b f829d
            float64: 0e95e 138ec 197e4 220b2 2e23c 31b48 400e7 512a8 7076e 84d4c 8c605 ad3b0 b1112 b3438 b62da c312b dec32 efd56 f4de9
