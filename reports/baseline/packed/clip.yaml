# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  clip:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: c0a39c0c47f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values structure values
            float32: by_tensors.gradient by_tensors.values equal-elements forward-mode forward-twice gradient scalar-path second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: by_tensors.gradient by_tensors.values equal-elements forward-mode forward-twice gradient scalar-path second-derivative special-values structure structure-gradient values
            int32: scalar-path special-values structure values
            int64: by_tensors.values scalar-path special-values structure values
          jit:
            bfloat16 float16 int32: special-values structure values
            float32 float64: by_tensors.values gradient special-values structure structure-gradient values
            int64: by_tensors.values special-values structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int32 int64: /landmarks /moderate /special /subnormal /typical /whole-range by_tensors.dtypes by_tensors.gradient by_tensors.graph by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            by_tensors.gradient/typical: {float32: 0 0 scaled @9a20, float64: 0 0 scaled @3ea5}
            forward-mode/typical: {float32: 0 0 scaled @8cab, float64: 0 0 scaled @abe1}
            forward-twice/typical: {float32: 0 0 scaled @b8e2, float64: 0 0 scaled @c117}
            gradient/landmarks: {float32: 0 0 scaled @baed, float64: 0 0 scaled @2bd3}
            gradient/moderate: {float32: 0 0 scaled @2f08, float64: 0 0 scaled @d6c3}
            gradient/typical: {float32: 0 0 scaled @1e37, float64: 0 0 scaled @be00}
            gradient/whole-range: {float32: 0 0 scaled @9a1f, float64: 0 0 scaled @290d}
            half-gradient/landmarks: {bfloat16: 0 0 @e4b9, float16: 0 0 @677f}
            half-gradient/moderate: {bfloat16: 0 0 @a1f9, float16: 0 0 @a49d}
            half-gradient/typical: {bfloat16: 0 0 @29ac, float16: 0 0 @f049}
            half-gradient/whole-range: {bfloat16: 0 0 @1d1d, float16: 0 0 @9d83}
            second-derivative/typical: {float32: 0 0 scaled @f5c0, float64: 0 0 scaled @6e37}
          jit:
            gradient/typical: {float32: 0 0 scaled @1e37, float64: 0 0 scaled @be00}
            gradient/whole-range: {float32: 0 0 scaled @9a1f, float64: 0 0 scaled @290d}
        cases:
          eager:
            bfloat16: 0d523 1737f 20b42 2ab19 2bb6e 2e3bf 308f7 44263 5669d 691ca 6c59a 811dc 8492a 8a60b c6859 cb63b da85b e1790 e1ccb f3e5f fbe62
            float16: 0e9a8 124fb 25e7f 26bd4 29373 34cdd 6ee32 918ee 95e62 9eabe a3abf a4b24 bbd4b bd8f3 c2c5e c9242 e6f67 f3b1b fd3f8 fd760
            float32: 039a1 086f7 0e3da 12102 15179 18782 1b7c0 27407 29853 2ffb1 3dfae 46008 5ac0f 75f79 7ba05 8ca4c 8f4f4 93cf7 97dba 9837a 9e8bd 9e8d8 a33fd a35e1 a65e5 b199d b5874 c00c5 c3f08 ca62b cacce cb784 d2961 d94cd ddc1b eb986 fc759 fd3df
            float64: 01e78 11a48 28dcb 2e335 2eea8 2eec8 30885 42e5a 557c9 5de9a 699b8 7907b 7cee4 7f3d2 874e8 8af64 93a2a 9b6f3 a2656 a40fe a6105 aafd5 abd64 ad480 b14ba b81cc c7153 d57a0 df60c e022b e1144 ed2a0 f1a49
            int32: 2281b 234fb 27757 4db5c 6254c 95d54 9e37f a0abf aa95d bf5ca d7661 e4e47 fd40d ff3de
            int64: 13af4 17ced 2fe6d 3cc3e 51a72 57c33 60a8a 6b44a 8be94 96d3e 98636 a5f3c bc902 c69d9 d8712 dcf25 e280d e7647 f43f3
          jit:
            bfloat16: 0d523 20b42 2ab19 44263 442dd 6c59a 8492a c6859 e1790 f3e5f fbe62
            float16: 124fb 34cdd 5261f 918ee 9eabe a3abf bbd4b c2c5e c9242 e6f67
            float32: 0e3da 12102 15179 18782 1b7c0 29853 2b8ce 7ba05 97dba 9e44b 9e8bd 9e8d8 a65e5 c00c5 ca62b d2961 d484c d94cd eb986 fc759
            float64: 11a48 22dc4 2eec8 30885 42e5a 4fffb 685b2 7907b 7cee4 8af64 9b6f3 a6105 abd64 b14ba b81cc c7153 d57a0 df60c e022b ed2a0 f1a49
            int32: 234fb 27757 6254c 95d54 a0abf aa95d d0417 d7661 fd40d ff3de
            int64: 07b69 13af4 2fe6d 51a72 57c33 60a8a 8be94 96d3e a5f3c bc902 c69d9 d8712 dfc92 e7647 f43f3
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: c0a39c0c47f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values structure values
            float32: by_tensors.gradient by_tensors.values equal-elements forward-mode forward-twice gradient scalar-path second-derivative special-values unpromised-ways values ways ways-gradient
            float64: by_tensors.gradient by_tensors.values equal-elements forward-mode forward-twice gradient scalar-path second-derivative special-values values
            int32: scalar-path special-values structure values
            int64: by_tensors.values scalar-path special-values structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64: /landmarks /moderate /special /subnormal /typical /whole-range by_tensors.dtypes by_tensors.gradient by_tensors.graph by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            by_tensors.gradient/typical: {float32: 0 0 scaled @9a20, float64: 0 0 scaled @3ea5}
            forward-mode/typical: {float32: 0 0 scaled @8cab, float64: 0 0 scaled @abe1}
            forward-twice/typical: {float32: 0 0 scaled @b8e2, float64: 0 0 scaled @c117}
            gradient/landmarks: {float32: 0 0 scaled @baed, float64: 0 0 scaled @2bd3}
            gradient/moderate: {float32: 0 0 scaled @2f08, float64: 0 0 scaled @d6c3}
            gradient/typical: {float32: 0 0 scaled @1e37, float64: 0 0 scaled @be00}
            gradient/whole-range: {float32: 0 0 scaled @9a1f, float64: 0 0 scaled @290d}
            half-gradient/landmarks: {bfloat16: 0 0 @e4b9, float16: 0 0 @677f}
            half-gradient/moderate: {bfloat16: 0 0 @a1f9, float16: 0 0 @a49d}
            half-gradient/typical: {bfloat16: 0 0 @29ac, float16: 0 0 @f049}
            half-gradient/whole-range: {bfloat16: 0 0 @1d1d, float16: 0 0 @9d83}
            second-derivative/typical: {float32: 0 0 scaled @f5c0, float64: 0 0 scaled @6e37}
        cases:
          eager:
            bfloat16: 0d523 1737f 20b42 2ab19 2bb6e 2e3bf 308f7 3c196 44263 5669d 691ca 6c59a 754b5 7e604 811dc 8492a 8a60b 9a2fc c6859 cb63b da85b e1ccb fbe62
            float16: 0e9a8 124fb 25101 25e7f 26bd4 29373 6ee32 918ee 95e62 9eabe a3abf a4b24 bbd4b bd8f3 bdc3b bf43e c2c5e c9242 ded5c e6f67 f3b1b fd3f8 fd760
            float32: 039a1 086f7 0e3da 12102 15179 18782 27407 29853 2ffb1 360a6 3dfae 46008 58721 5ac0f 6625f 75f79 7ba05 86926 8ca4c 8f4f4 93cf7 97dba 9837a 9e8bd 9e8d8 9edea a33fd a35e1 ae6c6 b199d b5874 c00c5 c3f08 ca62b cacce cb784 d2961 d4374 d94cd ddc1b eb986 fc759 fd3df
            float64: 01e78 11a48 28dcb 2e335 2eea8 2eec8 50bbe 557c9 5de9a 699b8 7907b 7a045 7cee4 7f3d2 874e8 8af64 93a2a 9b6f3 a2656 a40fe a6105 aafd5 abd64 ad480 bf0a0 c7153 d2842 d57a0 df60c e022b e1144 ea117 ed2a0 efd9f f1a49 f67ec f89f4
            int32: 2281b 234fb 27757 39696 4db5c 5feb4 88be7 95d54 9e37f a0abf b5a14 bf5ca d7661 e4e47 fd40d ff3de
            int64: 03dbf 13af4 17ced 2fe6d 3cc3e 57c33 60a8a 6b087 6b44a 7fd19 8be94 98636 a5f3c bc902 c69d9 d385f d8712 dcf25 e280d e7647 f43f3
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c0a39c0c47f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: by_tensors.dtypes by_tensors.gradient by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes equal-elements gradient inputs-unchanged output scalar-path special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: by_tensors.dtypes by_tensors.gradient by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes equal-elements gradient inputs-unchanged output scalar-path special-values strided structure structure-gradient unpromised-ways values
            int32: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            int64: by_tensors.dtypes by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            float32 float64: by_tensors.dtypes by_tensors.graph by_tensors.inputs-unchanged by_tensors.output by_tensors.values dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            int32: dtypes graph inputs-unchanged output special-values structure values
            int64: by_tensors.dtypes by_tensors.graph by_tensors.inputs-unchanged by_tensors.output by_tensors.values dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /landmarks /moderate /special /subnormal /typical /whole-range by_tensors.dtypes by_tensors.gradient by_tensors.graph by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            by_tensors.gradient/typical: {float32: 0 0 scaled @9a20, float64: 0 0 scaled @3ea5}
            gradient/landmarks: {float32: 0 0 scaled @baed, float64: 0 0 scaled @2bd3}
            gradient/moderate: {float32: 0 0 scaled @2f08, float64: 0 0 scaled @d6c3}
            gradient/typical: {float32: 0 0 scaled @1e37, float64: 0 0 scaled @be00}
            gradient/whole-range: {float32: 0 0 scaled @9a1f, float64: 0 0 scaled @290d}
          static to_static:
            gradient/typical: {float32: 0 0 scaled @1e37, float64: 0 0 scaled @be00}
            gradient/whole-range: {float32: 0 0 scaled @9a1f, float64: 0 0 scaled @290d}
        cases:
          dynamic:
            float32: 039a1 086f7 0e3da 12102 15179 18782 27407 29853 2ffb1 360a6 3dfae 46008 58721 5ac0f 6625f 75f79 7ba05 86926 8ca4c 8f4f4 93cf7 97dba 9837a 9e8bd 9e8d8 9edea a33fd a35e1 ae6c6 b199d b5874 c00c5 c3f08 ca62b cacce cb784 d2961 d4374 d94cd ddc1b eb986 fc759 fd3df
            float64: 01e78 11a48 28dcb 2e335 2eea8 2eec8 50bbe 557c9 5de9a 699b8 7907b 7a045 7cee4 7f3d2 874e8 8af64 93a2a 9b6f3 9fae9 a2656 a40fe a6105 aafd5 abd64 ad480 b78a8 bf0a0 c7153 d2842 d57a0 df60c e022b e1144 ea117 ed2a0 efd9f f1a49 f67ec f89f4
            int32: 2281b 234fb 27757 39696 4db5c 5feb4 85ece 88be7 95d54 9e37f a0abf b5a14 bf5ca d7661 e4e47 fd40d ff3de
            int64: 03dbf 13af4 17ced 2fe6d 3cc3e 45bc1 57c33 60a8a 6b087 6b44a 7fd19 8be94 98636 a5f3c bc902 c69d9 d0603 d385f d8712 dcf25 e280d e7647 f43f3
          static to_static:
            float32: 0e3da 12102 15179 18782 1b7c0 29853 2b8ce 5ac0f 7ba05 97dba 9837a 9e44b 9e8bd 9e8d8 a65e5 c00c5 ca62b d2961 d484c d94cd eb986 fc759
            float64: 11a48 22dc4 2eec8 30885 42e5a 4fffb 685b2 7907b 7cee4 8af64 9b6f3 9fae9 a6105 abd64 b14ba b78a8 b81cc c7153 d57a0 df60c e022b ed2a0 f1a49
            int32: 234fb 27757 6254c 85ece 95d54 a0abf aa95d d0417 d7661 fd40d ff3de
            int64: 07b69 13af4 2fe6d 45bc1 51a72 57c33 60a8a 8be94 96d3e a5f3c bc902 c69d9 d0603 d8712 dfc92 e7647 f43f3
        failing:
          scalar-path/special: {dynamic: {float32: '@10b56b37 q1YyUrKKjo7VqVbKLy0BMg11DHWU0tIMDZRia2N1lEzxylrgka0FAA==', float64: '@afa25447 q1YyVLKKjo7VqVbKLy0BMg11DHWU0tIMDZRia2N1lEzwyprjlQXSuKVrAQ==', int32: '@efd76f5f q1YyULKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lIzwyprglTXDK2uBV9aQgLPwu8sIv8OM8LvMCL/TjPE5rRYA', int64: '@c887fac1 q1YyULKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lIzwyprglTXDK2uBV9YQv7MMDfFLG+OXNsUvbY5f2hJ/iOFzWi0A'}}
          special-values/special: {dynamic: {float32: '@e9e15081 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMCIC0NEMUvlJsbWwtAA==', float64: '@bbfe3c68 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM0EBamiG6EApQiq2NrQUA', int32: '@0a7f9bd0 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMQABGowOl2NrYWgA=', int64: '@eec61ac6 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwM0AGymFJsbWwtAA=='}, static to_static: {float32: '@e9e15081 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMCIC0NEMUvlJsbWwtAA==', int32: '@0a7f9bd0 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMQABGowOl2NrYWgA=', int64: '@eec61ac6 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwM0AGymFJsbWwtAA=='}}
          structure/large: {dynamic: {float32: '@2b3b49b0 q1YyVLKKjlYqL8rPS1eK1amujdVRMgcJAdlK+aUlQKaJgYGRiY6hjpIBEkhLMzQgBQw29cQCpdja2FoA', float64: '@406b9a65 q1ayULKKjlYqL8rPS1eK1amujdVRsgQJAdlK+aUlQKaZqbmlkY6hjpIBEKSlGRqgA2xi+OSGknqlWFCIGBqgh1ItAA==', int32: '@3971fbdd q1YyV7KKjo7VqVbKLy0BMk0sDU1NdQx1lNLSLAyQwUjgK8XWxuooGRqAgkSpvCg/L10JGDK1sbUA', int64: '@ec77fbfe q1YyULKKjlYqL8rPS1eK1amujdVRMsEUskAXqgUA'}, static to_static: {int64: '@b9eeec2c q1YyUrKKjo7VqVbKLy0BMg0NjMx0DHWU0tIsDHABkNxwlB+MbqK1/GB0E63lB6ObaC0/GN1Ea/nB6CZayw9GN9FafjC6idby9LBTKbY2thYA'}}
          structure/small: {dynamic: {float32: '@d6a79c40 q1YyUbKKjo7VqVbKLy0BMi0MdQx1lAwIgLQ0Q0JKhpx6pdja2FoA', int32: '@574928d3 q1YyVrKKjlYqL8rPS1eK1amuja0FAA==', int64: '@7e737b69 q1YyVbKKjo7VqVbKLy0BMg0NjEx0DHWUDIAgLc3CAB0giw03eaXY2thaAA=='}, static to_static: {float32: '@15d675c1 q1YyVbKKjo7VqVbKLy0BMk0MDHQMdZQMgCAtzdAAF8Amh089sWaQq54aZinF1sbWAgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: c0a39c0c47f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements scalar-path special-values strided structure unpromised-ways values
            float32: by_tensors.strided by_tensors.values equal-elements scalar-path special-values strided structure unpromised-ways values ways
            float64: by_tensors.strided by_tensors.values equal-elements scalar-path special-values strided structure unpromised-ways values
            int32: scalar-path special-values strided structure unpromised-ways values
            int64: by_tensors.strided by_tensors.values scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int32 int64: /landmarks /moderate /special /subnormal /typical /whole-range by_tensors.dtypes by_tensors.gradient by_tensors.graph by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            float16: 0e9a8 124fb 25101 25e7f 26bd4 29373 6ee32 918ee 95e62 9eabe a3abf a4b24 bbd4b bd8f3 bdc3b bf43e c2c5e c9242 ded5c e6f67 f3b1b fd3f8 fd760
            float32: 039a1 086f7 0e3da 12102 15179 18782 27407 29853 2ffb1 360a6 3dfae 46008 58721 5ac0f 6625f 75f79 7ba05 86926 8ca4c 8f4f4 93cf7 97dba 9837a 9e8bd 9e8d8 9edea a33fd a35e1 ae6c6 b199d b5874 c00c5 c3f08 ca62b cacce cb784 d2961 d4374 d94cd ddc1b eb986 fc759 fd3df
            float64: 01e78 11a48 28dcb 2e335 2eea8 2eec8 50bbe 557c9 5de9a 699b8 7907b 7a045 7cee4 7f3d2 874e8 8af64 93a2a 9b6f3 a2656 a40fe a6105 aafd5 abd64 ad480 bf0a0 c7153 d2842 d57a0 df60c e022b e1144 ea117 ed2a0 efd9f f1a49 f67ec f89f4
            int32: 2281b 234fb 27757 39696 4db5c 5feb4 88be7 95d54 9e37f a0abf b5a14 bf5ca d7661 e4e47 fd40d ff3de
            int64: 03dbf 13af4 17ced 2fe6d 3cc3e 57c33 60a8a 6b087 6b44a 7fd19 8be94 98636 a5f3c bc902 c69d9 d385f d8712 dcf25 e280d e7647 f43f3
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: c0a39c0c47f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values structure values
            float32: by_tensors.gradient by_tensors.values equal-elements forward-mode forward-twice gradient scalar-path special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: by_tensors.gradient by_tensors.values equal-elements forward-mode forward-twice gradient scalar-path special-values structure structure-gradient values
            int32: scalar-path special-values structure values
            int64: by_tensors.values scalar-path special-values structure values
          tf.function:
            bfloat16 float16 int32: special-values structure values
            float32 float64: by_tensors.values gradient special-values structure structure-gradient values
            int64: by_tensors.values special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int32 int64: /landmarks /moderate /special /subnormal /typical /whole-range by_tensors.dtypes by_tensors.gradient by_tensors.graph by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            by_tensors.gradient/typical: {float32: 0 0 scaled @9a20, float64: 0 0 scaled @3ea5}
            forward-mode/typical: {float32: 0 0 scaled @8cab, float64: 0 0 scaled @abe1}
            forward-twice/typical: {float32: 0 0 scaled @b8e2, float64: 0 0 scaled @c117}
            gradient/landmarks: {float32: 0 0 scaled @baed, float64: 0 0 scaled @2bd3}
            gradient/moderate: {float32: 0 0 scaled @2f08, float64: 0 0 scaled @d6c3}
            gradient/typical: {float32: 0 0 scaled @1e37, float64: 0 0 scaled @be00}
            gradient/whole-range: {float32: 0 0 scaled @9a1f, float64: 0 0 scaled @290d}
            half-gradient/landmarks: {bfloat16: 0 0 @e4b9, float16: 0 0 @677f}
            half-gradient/moderate: {bfloat16: 0 0 @a1f9, float16: 0 0 @a49d}
            half-gradient/typical: {bfloat16: 0 0 @29ac, float16: 0 0 @f049}
            half-gradient/whole-range: {bfloat16: 0 0 @1d1d, float16: 0 0 @9d83}
          tf.function:
            gradient/typical: {float32: 0 0 scaled @1e37, float64: 0 0 scaled @be00}
            gradient/whole-range: {float32: 0 0 scaled @9a1f, float64: 0 0 scaled @290d}
        cases:
          eager:
            bfloat16: 0d523 1737f 20b42 2ab19 2bb6e 2e3bf 308f7 3c196 44263 5669d 691ca 6c59a 754b5 7e604 811dc 8492a 8a60b 9a2fc c6859 cb63b da85b e1ccb fbe62
            float16: 0e9a8 124fb 25101 25e7f 26bd4 29373 6ee32 918ee 95e62 9eabe a3abf a4b24 bbd4b bd8f3 bdc3b bf43e c2c5e c9242 ded5c e6f67 f3b1b fd3f8 fd760
            float32: 039a1 086f7 0e3da 12102 15179 18782 27407 29853 2ffb1 360a6 3dfae 46008 58721 5ac0f 6625f 75f79 7ba05 86926 8ca4c 8f4f4 93cf7 97dba 9837a 9e8bd 9e8d8 9edea a33fd a35e1 ae6c6 b199d b5874 c00c5 c3f08 ca62b cacce cb784 d2961 d4374 d94cd ddc1b eb986 fc759 fd3df
            float64: 01e78 11a48 28dcb 2e335 2eea8 2eec8 50bbe 557c9 5de9a 699b8 7907b 7a045 7cee4 7f3d2 874e8 8af64 93a2a 9b6f3 a2656 a40fe a6105 aafd5 abd64 ad480 bf0a0 c7153 d2842 d57a0 df60c e022b e1144 ea117 ed2a0 efd9f f1a49 f67ec f89f4
            int32: 2281b 234fb 27757 39696 4db5c 5feb4 88be7 95d54 9e37f a0abf b5a14 bf5ca d7661 e4e47 fd40d ff3de
            int64: 03dbf 13af4 17ced 2fe6d 3cc3e 57c33 60a8a 6b087 6b44a 7fd19 8be94 98636 a5f3c bc902 c69d9 d385f d8712 dcf25 e280d e7647 f43f3
          tf.function:
            bfloat16: 0d523 20b42 2ab19 44263 442dd 6c59a 8492a c6859 e1790 f3e5f fbe62
            float16: 124fb 34cdd 5261f 918ee 9eabe a3abf bbd4b c2c5e c9242 e6f67
            float32: 0e3da 12102 15179 18782 1b7c0 29853 2b8ce 7ba05 97dba 9e44b 9e8bd 9e8d8 a65e5 c00c5 ca62b d2961 d484c d94cd eb986 fc759
            float64: 11a48 22dc4 2eec8 30885 42e5a 4fffb 685b2 7907b 7cee4 8af64 9b6f3 a6105 abd64 b14ba b81cc c7153 d57a0 df60c e022b ed2a0 f1a49
            int32: 234fb 27757 6254c 95d54 a0abf aa95d d0417 d7661 fd40d ff3de
            int64: 07b69 13af4 2fe6d 51a72 57c33 60a8a 8be94 96d3e a5f3c bc902 c69d9 d8712 dfc92 e7647 f43f3
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c0a39c0c47f8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values strided structure unpromised-ways values
            float32: by_tensors.gradient by_tensors.strided by_tensors.values equal-elements forward-mode gradient scalar-path special-values strided unpromised-ways values ways ways-gradient
            float64: by_tensors.gradient by_tensors.strided by_tensors.values equal-elements forward-mode gradient scalar-path special-values strided unpromised-ways values
            int32: scalar-path special-values strided structure unpromised-ways values
            int64: by_tensors.strided by_tensors.values scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int32 int64: /landmarks /moderate /special /subnormal /typical /whole-range by_tensors.dtypes by_tensors.gradient by_tensors.graph by_tensors.inputs-unchanged by_tensors.output by_tensors.strided by_tensors.values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            by_tensors.gradient/typical: {float32: 0 0 scaled @9a20, float64: 0 0 scaled @3ea5}
            forward-mode/typical: {float32: 0 0 scaled @8cab, float64: 0 0 scaled @abe1}
            gradient/landmarks: {float32: 0 0 scaled @baed, float64: 0 0 scaled @2bd3}
            gradient/moderate: {float32: 0 0 scaled @2f08, float64: 0 0 scaled @d6c3}
            gradient/typical: {float32: 0 0 scaled @1e37, float64: 0 0 scaled @be00}
            gradient/whole-range: {float32: 0 0 scaled @9a1f, float64: 0 0 scaled @290d}
            half-gradient/landmarks: {bfloat16: 0 0 @e4b9, float16: 0 0 @677f}
            half-gradient/moderate: {bfloat16: 0 0 @a1f9, float16: 0 0 @a49d}
            half-gradient/typical: {bfloat16: 0 0 @29ac, float16: 0 0 @f049}
            half-gradient/whole-range: {bfloat16: 0 0 @1d1d, float16: 0 0 @9d83}
        cases:
          eager:
            bfloat16: 0d523 1737f 20b42 2ab19 2bb6e 2e3bf 308f7 3c196 44263 5669d 691ca 6c59a 754b5 7e604 811dc 8492a 8a60b 9a2fc c6859 cb63b da85b e1ccb fbe62
            float16: 0e9a8 124fb 25101 25e7f 26bd4 29373 6ee32 918ee 95e62 9eabe a3abf a4b24 bbd4b bd8f3 bdc3b bf43e c2c5e c9242 ded5c e6f67 f3b1b fd3f8 fd760
            float32: 039a1 086f7 0e3da 12102 15179 18782 27407 29853 2ffb1 360a6 3dfae 46008 58721 5ac0f 6625f 75f79 7ba05 86926 8ca4c 8f4f4 93cf7 97dba 9837a 9e8bd 9e8d8 9edea a33fd a35e1 ae6c6 b199d b5874 c00c5 c3f08 ca62b cacce cb784 d2961 d4374 d94cd ddc1b eb986 fc759 fd3df
            float64: 01e78 11a48 28dcb 2e335 2eea8 2eec8 50bbe 557c9 5de9a 699b8 7907b 7a045 7cee4 7f3d2 874e8 8af64 93a2a 9b6f3 a2656 a40fe a6105 aafd5 abd64 ad480 bf0a0 c7153 d2842 d57a0 df60c e022b e1144 ea117 ed2a0 efd9f f1a49 f67ec f89f4
            int32: 2281b 234fb 27757 39696 4db5c 5feb4 88be7 95d54 9e37f a0abf b5a14 bf5ca d7661 e4e47 fd40d ff3de
            int64: 03dbf 13af4 17ced 2fe6d 3cc3e 57c33 60a8a 6b087 6b44a 7fd19 8be94 98636 a5f3c bc902 c69d9 d385f d8712 dcf25 e280d e7647 f43f3
