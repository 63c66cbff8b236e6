# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sort:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a059a91ceb41, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
            int32 int64 uint8: structure values
          jit:
            bfloat16 float16 float32 float64: gradient structure structure-gradient values
            int32 int64 uint8: structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @50f3, float64: 0 0 scaled @26b4}
            forward-twice/typical: {float32: 0 0 scaled @8f40, float64: 0 0 scaled @8470}
            second-derivative/typical: {float32: 0 0 scaled @ff02, float64: 0 0 scaled @e3b3}
        cases:
          eager:
            bfloat16: 03add 0b6ed 244b9 31f56 5e9bf 5f97d 63ae8 656d4 8811d b49e2 c9e65 d8b73 ebffe f0407 f57ba
            float16: 0e238 172b8 2899e 495dd 49a19 6a3ab 71959 72947 7b53f 8170f bd78d cf15a df49c e7982 f2795 f783f
            float32: 00075 027bc 05954 0f42e 24e97 38a8d 3c117 42a93 600d5 67adc 69230 70633 72c80 76e9c 95943 a035b a2614 b0af3 b425e c7ab3 c9f1e d1ce2 d4cd8
            float64: 00e0c 1c174 27e34 3153c 3b3a8 44dc4 4c89b 4de81 52a2f 5fd0c 64823 86a4e 8bec3 9323c c4e05 d337f e0f63 ef974
            int32: 1e7d4 2e039 68501 761cc 88c67 8a4db 92c64 92e05 d1f7f e58a0 f7a3c
            int64: 034a3 11c68 143d3 26cc5 42892 60c47 809aa dbcda e75b6 ef1e4 f6f52
            uint8: 08244 2a83e 30575 3c7c7 713c4 beac7 e7c69 eac5a f8009 f8549
          jit:
            bfloat16: 014cc 03add 5e9bf 63ae8 63f3d 7b2ad 8811d c260d c9e65 ebffe f57ba
            float16: 02ced 0e238 21066 2899e 2c6f9 4168e 49a19 72947 8170f cf15a f2795 f783f
            float32: 220a4 67adc 69230 76e9c a2614 b0af3 c7ab3 d4cd8 e8d2b f6d3a fabff
            float64: 00e0c 1b998 30860 3153c 3b3a8 5fd0c 6d270 86a4e 8bec3 c4e05 d337f ecfd5
            int32: 128d0 2e039 4895a 8a4db 92e05 d1f7f e58a0
            int64: 26cc5 3df1a 809aa dadfe dbcda e75b6 ef1e4
            uint8: 3c7c7 402f7 449d3 beac7 e7c69 f8549
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: a059a91ceb41, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
            int32 int64 uint8: structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @50f3, float64: 0 0 scaled @26b4}
            forward-twice/typical: {float32: 0 0 scaled @8f40, float64: 0 0 scaled @8470}
            second-derivative/typical: {float32: 0 0 scaled @ff02, float64: 0 0 scaled @e3b3}
        cases:
          eager:
            bfloat16: 0b6ed 244b9 31f56 42df0 5e9bf 5f97d 62966 63ae8 656d4 81be5 9be77 b49e2 c9e65 cb7d4 d5db2 d8b73 ebffe f0407
            float16: 0e238 172b8 2899e 32e70 495dd 60236 6a3ab 6e405 71959 72947 7b53f ac4eb bd78d cf15a df49c e7982 e84f1 f9c3d
            float32: 00075 027bc 05954 0f42e 11523 24e97 308c9 38a8d 3c117 42a93 600d5 69230 70633 72c80 76ab0 95943 9af4c a035b a2614 b0af3 b425e bd26d c7ab3 c9f1e d1ce2 d4cd8 ded45
            float64: 00e0c 197c8 1c174 27e34 3153c 3d458 44dc4 4c89b 4de81 52a2f 5fd0c 64823 86a4e 91f5b 9323c 9b4d6 b92f3 c4e05 e0f63 e97b8 ef974
            int32: 1e7d4 2e039 47b39 68501 761cc 88c67 92c64 a0e8f d1f7f df6e0 e58a0 f7a3c
            int64: 034a3 11c68 143d3 26cc5 4233e 42892 60c47 809aa 9ed95 c385b e75b6 f6f52
            uint8: 08244 20760 2a83e 30575 38a19 3c7c7 713c4 beac7 c133e eac5a f8009 f8549
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a059a91ceb41, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls nan output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged nan output strided structure structure-gradient values
            int32 int64 uint8: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 float16: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged nan output structure structure-gradient values
            int32 int64 uint8: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          dynamic:
            bfloat16: 0b6ed 244b9 304ab 31f56 42df0 5e9bf 5f97d 62966 63ae8 656d4 81be5 9be77 b49e2 c9e65 cb7d4 d5db2 d8b73 ebffe f0407
            float16: 0e238 172b8 2899e 32e70 495dd 60236 6a3ab 6e405 71959 72947 7b53f ac4eb bd78d cf15a df49c e55bb e7982 e84f1 f9c3d
            float32: 00075 027bc 05954 0f42e 11523 24e97 308c9 38a8d 3c117 42a93 600d5 69230 70633 72c80 76ab0 95943 9af4c a035b a2614 adef4 b0af3 b425e bd26d c7ab3 c9f1e ced70 d1ce2 d4cd8 ded45
            float64: 00e0c 197c8 1c174 1c541 27e34 3153c 3ce3f 3d458 44dc4 4c89b 4de81 52a2f 5fd0c 64823 86a4e 91f5b 9323c 9b4d6 b92f3 c4e05 e0f63 e97b8 ef974
            int32: 1e7d4 2e039 47b39 613f7 68501 761cc 88c67 92c64 a0e8f d1f7f df6e0 e58a0 f7a3c
            int64: 034a3 11c68 143d3 26cc5 4233e 42892 60c47 809aa 9ed95 c1910 c385b e75b6 f6f52
            uint8: 08244 20760 2a83e 30575 38a19 3c7c7 713c4 a733f beac7 c133e eac5a f8009 f8549
          static to_static:
            bfloat16: 014cc 03add 304ab 5e9bf 63ae8 63f3d 7b2ad 8811d c260d c9e65 ebffe f57ba
            float16: 02ced 0e238 21066 2899e 2c6f9 4168e 49a19 72947 8170f cf15a e55bb f2795 f783f
            float32: 0f42e 220a4 38a8d 67adc 69230 76e9c a2614 b0af3 c7ab3 d4cd8 e8d2b f6d3a fabff
            float64: 00e0c 1b998 1c541 30860 3153c 3b3a8 3ce3f 5fd0c 6d270 86a4e 8bec3 c4e05 d337f ecfd5
            int32: 128d0 2e039 4895a 613f7 8a4db 92e05 d1f7f e58a0
            int64: 26cc5 3df1a 809aa c1910 dadfe dbcda e75b6 ef1e4
            uint8: 3c7c7 402f7 449d3 a733f beac7 e7c69 f8549
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a059a91ceb41, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64 int32 int64 uint8: strided structure values
            float32: range-ends strided structure unpromised-ways values ways
        promised:
          eager:
            float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            float16: 0e238 172b8 2899e 32e70 495dd 60236 6a3ab 6e405 71959 72947 7b53f ac4eb bd78d cf15a df49c e7982 e84f1 f9c3d
            float32: 00075 027bc 05954 0f42e 11523 24e97 308c9 38a8d 3c117 42a93 600d5 69230 70633 72c80 76ab0 95943 9af4c a035b a2614 b0af3 b425e bd26d c7ab3 c9f1e d1ce2 d4cd8 ded45
            float64: 00e0c 197c8 1c174 27e34 3153c 3d458 44dc4 4c89b 4de81 52a2f 5fd0c 64823 86a4e 91f5b 9323c 9b4d6 b92f3 c4e05 e0f63 e97b8 ef974
            int32: 1e7d4 2e039 47b39 68501 761cc 88c67 92c64 a0e8f d1f7f df6e0 e58a0 f7a3c
            int64: 034a3 11c68 143d3 26cc5 4233e 42892 60c47 809aa 9ed95 c385b e75b6 f6f52
            uint8: 08244 20760 2a83e 30575 38a19 3c7c7 713c4 beac7 c133e eac5a f8009 f8549
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a059a91ceb41, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends structure unpromised-ways values
            float64: forward-mode forward-twice gradient structure structure-gradient values
            int32 int64 uint8: structure values
          tf.function:
            bfloat16 float16 float32: gradient structure structure-gradient values
            float64: gradient structure values
            int32: values
            int64 uint8: structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @50f3, float64: 0 0 scaled @26b4}
            forward-twice/typical: {float32: 0 0 scaled @8f40, float64: 0 0 scaled @8470}
        cases:
          eager:
            bfloat16: 0b6ed 244b9 31f56 42df0 5e9bf 5f97d 62966 63ae8 656d4 81be5 9be77 b49e2 c9e65 cb7d4 d5db2 d8b73 ebffe f0407
            float16: 0e238 172b8 2899e 32e70 495dd 60236 6a3ab 6e405 71959 72947 7b53f ac4eb bd78d cf15a df49c e7982 e84f1 f9c3d
            float32: 00075 027bc 05954 0f42e 11523 24e97 308c9 38a8d 3c117 42a93 600d5 69230 70633 72c80 76ab0 95943 9af4c a035b a2614 b0af3 b425e bd26d c7ab3 c9f1e d1ce2 d4cd8 ded45
            float64: 00e0c 197c8 1c174 27e34 3153c 3d458 44dc4 4c89b 4de81 52a2f 5fd0c 64823 86a4e 91f5b 9323c 9b4d6 b92f3 c4e05 e0f63 e97b8 ef974
            int32: 1e7d4 2e039 47b39 68501 761cc 88c67 92c64 a0e8f d1f7f df6e0 e58a0 f7a3c
            int64: 034a3 11c68 143d3 26cc5 4233e 42892 60c47 809aa 9ed95 c385b e75b6 f6f52
            uint8: 08244 20760 2a83e 30575 38a19 3c7c7 713c4 beac7 c133e eac5a f8009 f8549
          tf.function:
            bfloat16: 014cc 03add 5e9bf 63ae8 63f3d 7b2ad 8811d c260d c9e65 ebffe f57ba
            float16: 02ced 0e238 21066 2899e 2c6f9 4168e 49a19 72947 8170f cf15a f2795 f783f
            float32: 220a4 67adc 69230 76e9c a2614 b0af3 c7ab3 d4cd8 e8d2b f6d3a fabff
            float64: 00e0c 1b998 30860 3153c 3b3a8 5fd0c 6d270 86a4e 8bec3 c4e05 d337f ecfd5
            int32: 128d0 2e039 4895a 8a4db 92e05 d1f7f e58a0
            int64: 26cc5 3df1a 809aa dadfe dbcda e75b6 ef1e4
            uint8: 3c7c7 402f7 449d3 beac7 e7c69 f8549
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a059a91ceb41, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient strided structure structure-gradient values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient strided structure structure-gradient values
            int32 int64 uint8: strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64 uint8: /close /ends /long /ties /typical /whole-range /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @50f3, float64: 0 0 scaled @26b4}
        cases:
          eager:
            bfloat16: 0b6ed 244b9 31f56 42df0 5e9bf 5f97d 62966 63ae8 656d4 81be5 9be77 b49e2 c9e65 cb7d4 d5db2 d8b73 ebffe f0407
            float16: 0e238 172b8 2899e 32e70 495dd 60236 6a3ab 6e405 71959 72947 7b53f ac4eb bd78d cf15a df49c e7982 e84f1 f9c3d
            float32: 00075 027bc 05954 0f42e 11523 24e97 308c9 38a8d 3c117 42a93 600d5 69230 70633 72c80 76ab0 95943 9af4c a035b a2614 b0af3 b425e bd26d c7ab3 c9f1e d1ce2 d4cd8 ded45
            float64: 00e0c 197c8 1c174 27e34 3153c 3d458 44dc4 4c89b 4de81 52a2f 5fd0c 64823 86a4e 91f5b 9323c 9b4d6 b92f3 c4e05 e0f63 e97b8 ef974
            int32: 1e7d4 2e039 47b39 68501 761cc 88c67 92c64 a0e8f d1f7f df6e0 e58a0 f7a3c
            int64: 034a3 11c68 143d3 26cc5 4233e 42892 60c47 809aa 9ed95 c385b e75b6 f6f52
            uint8: 08244 20760 2a83e 30575 38a19 3c7c7 713c4 beac7 c133e eac5a f8009 f8549
