# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  resize_:
    paddle:
      cpu:
        recorded:
          dynamic:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 13a92fdb55c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 bool complex128 complex64 float16 float64 int16 int32 int64 int8 uint8: dtypes inplace inputs-unchanged output signature structure values zeroed
            float32: dtypes illegal inplace inputs-unchanged output range-ends signature structure values ways zeroed
        promised:
          dynamic:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /grown /typical /zeroed dtypes graph illegal illegal-calls inplace inputs-unchanged meaningless-calls output range-ends signature structure unpromised-ways values ways zeroed
        cases:
          dynamic:
            bfloat16: 2624c 29476 3bd39 40685 54e1c 5590d 5da2f 768d3 87ba9 92ead b0e2f f6d5a ff179
            bool: 0364f 0cbe7 0fbb8 17746 366e4 3bb2e 49c21 58b37 9ba9d 9e26f a726f c62e3 f8b86
            complex128: 27b64 3e430 4e6d6 59f4c 5bf4b 5f020 8209c 96ba0 9f307 b6a4c cdb44 dffd1 fc64d
            complex64: 0dcef 16e89 3367f 59fa7 7f152 81a00 8eeae 8f72d 9fb73 afc6f d35bc e278f f37ca
            float16: 3e7b4 50e1a 553a0 5c237 71cb4 722ec 77829 78939 8404f 87772 d0134 d0148 d24f3
            float32: 113a7 15a63 1d85e 2910a 41a6b 5c387 6a4a2 9086b 91a7a 9f246 b6ced b7895 b9e56 d623e d6843 d9c81 dded3
            float64: 1d210 21eb1 2c10d 30ebb 66a1b 67595 b5fb7 c8fe4 cbf61 d0a95 d2916 e2bae ef839
            int16: 03f33 0fdfe 11487 2a92f 4b175 9bbe1 abd45 ad3d1 b0d9a bfd0b c7bad d00b4 d683f
            int32: 01039 1809c 268eb 2c100 2d06c 5ed68 81706 86414 88a2d b0f1d b763e cab06 f3ac5
            int64: 1a190 1a69c 1f61b 224d3 32e47 3c634 5b408 5ed07 c33e0 c4a26 c5375 e32e2 e9c14
            int8: 07d98 09e35 1e9da 2e361 46011 6c22c afcd8 b0d77 b1447 b16c5 b256c cdf2a dc1e0
            uint8: 28bac 438b2 4eeb8 519bc 5879b 6c287 71e07 75019 9a729 a588c c63d0 e8885 faaea
        failing:
          structure/empty: {dynamic: {bfloat16: '@0cc990bf q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIEqyrOSCxIhQjVAgA=', bool: '@fc9a7f29 q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIEqyrOSCxIhQjVAgA=', complex128: '@0b7b9f36 q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIEqyrOSCxIhQkZoQvVAgA=', complex64: '@b7d6fc39 q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', float16: '@2d181225 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMgILFSVmFqcWK0SlFuW7ZJZlFmfm57kWFeUXQVTVAgA=', float32: '@8b96a305 q1YyULKKjlYqzkgsSFWK1amujdVRMgQLFSVmFqcWK0SlFuW7ZJZlFmfm57kWFeUXwVQZEaGqFgA=', float64: '@e42703ec q1YyULKKjlYqzkgsSFWK1amujdVRMkIXqgUA', int16: '@82a7ca99 q1YyULKKjlYqzkgsSFWK1amujdVRMgQLFSVmFqcWK0SlFuW7ZJZlFmfm57kWFeUXwVQZEaGqFgA=', int64: '@0896c532 q1YyULKKjlYqSswsTi1WiEotynfJLMsszszPcy0qyi9SitWpro3VUTIEqyrOSCxIhQkZYQoZowvVAgA=', int8: '@4316a9f5 q1YyVLKKjlYqzkgsSFWK1amujdVRMgILFSVmFqcWK0SlFuW7ZJZlFmfm57kWFeUXQVTVAgA=', uint8: '@691a654d q1YyULKKjlYqzkgsSFWK1amujdVRMsIUMgYLFSVmFqcWK0SlFuW7ZJZlFmfm57kWFeUXQVTVAgA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 13a92fdb55c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 bool complex128 complex64 float16 float64 int16 int32 int64 int8 uint8: values
            float32: range-ends values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /grown /typical /zeroed dtypes graph illegal illegal-calls inplace inputs-unchanged meaningless-calls output range-ends signature structure unpromised-ways values ways zeroed
        cases:
          eager:
            bfloat16: 29476 3bd39 40685 b0e2f ff179
            bool: 0fbb8 17746 9ba9d a726f c62e3
            complex128: 4e6d6 5bf4b 8209c cdb44 fc64d
            complex64: 0dcef 8f72d 9fb73 d35bc f37ca
            float16: 3e7b4 77829 78939 8404f 87772
            float32: 113a7 15a63 2910a 41a6b 5c387 6a4a2 9086b 91a7a 9f246 cc3c0 d623e d6843 d9c81 dded3
            float64: 21eb1 66a1b b5fb7 cbf61 ef839
            int16: 03f33 4b175 abd45 b0d9a c7bad
            int32: 01039 1809c 268eb b763e cab06
            int64: 1a190 1a69c 32e47 c33e0 c4a26
            int8: 07d98 6c22c b16c5 cdf2a dc1e0
            uint8: 4eeb8 5879b 75019 a588c c63d0
