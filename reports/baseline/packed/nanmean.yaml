# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  nanmean:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9fd4d1c793ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode gradient long values
            float32: forward-mode forward-twice gradient long no-overflow range-ends second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient long no-overflow second-derivative values
          jit:
            complex128 complex64: gradient values
            float32 float64: gradient no-overflow values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /axes /cancelling /empty /flattened /huge /infinite /long /several-axes /typical /wide /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @8586, complex64: 0 0 accumulated @640c}
            forward-mode/typical: {complex128: 0 0 accumulated @8c65, complex64: 0 0 accumulated @4ddd, float32: 0 0 accumulated @b6c0, float64: 0 0 accumulated @be2b}
            forward-twice/typical: {float32: 0 0 accumulated @6971, float64: 0 0 accumulated @cb73}
            gradient/typical: {complex128: 0 0 accumulated @f60b, complex64: 0 0 accumulated @092d, float32: 0 0 accumulated @7f24, float64: 0 0 accumulated @3395}
            long/long: {complex128: 0 0 accumulated @14a3, complex64: 0.0072 0.0072 accumulated @fc0d, float32: 0.011 0.011 accumulated @543f, float64: 0.0044 0.0044 accumulated @536d}
            no-overflow/huge: {float32: 0 0 accumulated @6a97, float64: 0 0 accumulated @9457}
            second-derivative/typical: {float32: 0 0 accumulated @af43, float64: 0 0 accumulated @2e55}
            values/cancelling: {complex128: 0.017 0.014 accumulated @a08f, complex64: 0.031 0.013 accumulated @607d, float32: 0.02 0.02 accumulated @aabb, float64: 0.034 0.022 accumulated @5542}
            values/infinite: {float32: 0.091 0.091 accumulated @71b6, float64: 0.038 0.038 accumulated @d8db}
            values/typical: {complex128: 0.038 0.02 accumulated @2cdf, complex64: 0.074 0.038 accumulated @0ad8, float32: 0.033 0.032 accumulated @e3be, float64: 0.067 0.036 accumulated @562c}
            values/wide: {complex128: 0.024 0 accumulated @ea6d, complex64: 0.037 0.015 accumulated @e408, float32: 0.09 0.024 accumulated @48f9, float64: 0.025 0.016 accumulated @41f2}
            values/with-nan: {complex128: 0.11 0.013 accumulated @412e, complex64: 0.13 0.03 accumulated @917c, float32: 0.068 0.043 accumulated @363b, float64: 0.075 0.024 accumulated @53a3}
          jit:
            gradient/typical: {complex128: 0 0 accumulated @a1f2, complex64: 0 0 accumulated @4e51, float32: 0 0 accumulated @8386, float64: 0 0 accumulated @1437}
            no-overflow/huge: {float32: 0 0 accumulated @6a97, float64: 0 0 accumulated @9457}
            values/cancelling: {complex128: 0.017 0.014 accumulated @a08f, complex64: 0.031 0.013 accumulated @607d, float32: 0.02 0.02 accumulated @aabb, float64: 0.034 0.022 accumulated @5542}
            values/infinite: {float32: 0.091 0.091 accumulated @71b6, float64: 0.038 0.038 accumulated @d8db}
            values/typical: {complex128: 0.038 0.029 accumulated @3657, complex64: 0.074 0.04 accumulated @ad9c, float32: 0.033 0.033 accumulated @a1a6, float64: 0.032 0.032 accumulated @0f61}
            values/wide: {complex128: 0.024 0 accumulated @ea6d, complex64: 0.037 0.015 accumulated @e408, float32: 0.09 0.024 accumulated @48f9, float64: 0.025 0.016 accumulated @41f2}
            values/with-nan: {complex128: 0.11 0.013 accumulated @412e, complex64: 0.13 0.03 accumulated @917c, float32: 0.068 0.043 accumulated @363b, float64: 0.075 0.024 accumulated @53a3}
        cases:
          eager:
            complex128: 022c2 0a8e7 10c53 10cc5 18502 4999e 53a0d 6652c 6b56a 8cf1c f46e8 fb712
            complex64: 049dc 2a090 65965 6f548 74a52 950af 9e479 b2e41 b4c3c bbaf9 eab4e ffbbe
            float32: 0a9d1 0e103 0f10e 10ec2 214f5 23412 2d3cb 33ef0 377cc 3d0eb 4d9f4 5be7d 69a59 70eb4 7291f 7315d 7448a 78986 793d7 7f690 80346 8401a a1da6 a6c0f a9a73 adebc c1dd7 c2104 c5981 cca29 d8a3c da82c e121e e1361 e3764 f5e8a
            float64: 21400 38fa2 46ae8 4a3a3 4a425 5f6c2 7037a 7bdd1 a8b54 a8ffe b1032 bc957 c3d71 ca8f4 f39a2
          jit:
            complex128: 0a8e7 20bc9 24a0e 53a0d 6652c f1e52 f46e8 fb712 fc853
            complex64: 4695d 5d8ae 65965 66215 8a0a3 9e479 b2e41 bbaf9 ffbbe
            float32: 0a9d1 33ef0 54ada 67628 7315d 7448a 80346 d8a3c e3764 f28b3 fc772
            float64: 21400 4a3a3 4a425 51467 7037a 9ea75 a8b54 a8ffe c3d71 d7849 f65df
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9fd4d1c793ca, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9fd4d1c793ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient flatten gradient gradient-with-nan illegal-axis illegal-x inputs-unchanged long method output several-axes signature strided values
            float32: axes dtypes empty flatten gradient gradient-with-nan illegal-axis illegal-calls illegal-x inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unpromised-ways values zero-dim
            float64: axes dtypes empty flatten gradient gradient-with-nan illegal-axis illegal-x inputs-unchanged long method no-overflow output second-derivative several-axes signature strided structure structure-gradient values zero-dim
          static to_static:
            float32 float64: axes dtypes empty flatten gradient gradient-with-nan graph inputs-unchanged method no-overflow output several-axes signature structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic:
            complex128 complex64 float32 float64: /axes /cancelling /empty /flattened /huge /infinite /long /several-axes /typical /wide /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
          static to_static:
            float32 float64: /axes /cancelling /empty /flattened /huge /infinite /long /several-axes /typical /wide /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            axes/axes: {float32: 0.019 0.012 accumulated @4318, float64: 0.054 0.021 accumulated @a42d}
            every-gradient/typical: {complex128: 0 0 accumulated @8586, complex64: 0 0 accumulated @640c}
            flatten/flattened: {complex128: 0.022 0.022 accumulated @bee4, complex64: 0.00081 0.00081 accumulated @5979, float32: 0.032 0.032 accumulated @722a, float64: 0.028 0.028 accumulated @dd26}
            gradient-with-nan/several-axes: {complex128: 0 0 accumulated @c6a5, complex64: 0 0 accumulated @6445, float32: 0 0 accumulated @e07e, float64: 0 0 accumulated @4f3a}
            gradient-with-nan/with-nan: {complex128: 0 0 accumulated @9e9e, complex64: 0 0 accumulated @9498, float32: 0 0 accumulated @11ba, float64: 0 0 accumulated @379c}
            gradient/typical: {complex128: 0 0 accumulated @f60b, complex64: 0 0 accumulated @092d, float32: 0 0 accumulated @7f24, float64: 0 0 accumulated @3395}
            long/long: {complex128: 0.12 0.12 accumulated @14a3, complex64: 0.11 0.11 accumulated @fc0d, float32: 0.071 0.071 accumulated @543f, float64: 0.066 0.066 accumulated @536d}
            no-overflow/huge: {float32: 0 0 accumulated @6a97, float64: 0 0 accumulated @9457}
            second-derivative/typical: {float32: 0 0 accumulated @af43, float64: 0 0 accumulated @2e55}
            several-axes/several-axes: {complex128: 0.016 0.016 accumulated @a78b, complex64: 0.023 0.023 accumulated @3808, float32: 0.048 0.048 accumulated @bd3d, float64: 0.033 0.033 accumulated @62eb}
            values/cancelling: {complex128: 0.047 0.015 accumulated @a08f, complex64: 0.025 0.021 accumulated @607d, float32: 0.02 0.02 accumulated @aabb, float64: 0.034 0.022 accumulated @5542}
            values/infinite: {float32: 0.091 0.091 accumulated @71b6, float64: 0.038 0.038 accumulated @d8db}
            values/typical: {complex128: 0.059 0.034 accumulated @2cdf, complex64: 0.063 0.035 accumulated @0ad8, float32: 0.033 0.032 accumulated @e3be, float64: 0.067 0.036 accumulated @562c}
            values/wide: {complex128: 0.057 0.022 accumulated @ea6d, complex64: 0.075 0.032 accumulated @e408, float32: 0.09 0.037 accumulated @48f9, float64: 0.025 0.016 accumulated @41f2}
            values/with-nan: {complex128: 0.11 0.032 accumulated @412e, complex64: 0.13 0.049 accumulated @917c, float32: 0.068 0.043 accumulated @363b, float64: 0.075 0.024 accumulated @53a3}
            zero-dim/zero-dim: {float32: 0 0 accumulated @9a09, float64: 0 0 accumulated @688b}
          static to_static:
            axes/axes: {float32: 0.019 0.019 accumulated @de6e, float64: 0.054 0.054 accumulated @e45c}
            flatten/flattened: {float32: 0 0 accumulated @1aed, float64: 0 0 accumulated @f956}
            gradient-with-nan/with-nan: {float32: 0 0 accumulated @11ba, float64: 0 0 accumulated @379c}
            gradient/typical: {float32: 0 0 accumulated @8386, float64: 0 0 accumulated @1437}
            no-overflow/huge: {float32: 0 0 accumulated @6a97, float64: 0 0 accumulated @9457}
            several-axes/several-axes: {float32: 0.048 0.048 accumulated @973b, float64: 0.033 0.033 accumulated @6cd6}
            values/cancelling: {float32: 0.02 0.02 accumulated @aabb, float64: 0.034 0.022 accumulated @5542}
            values/infinite: {float32: 0.091 0.091 accumulated @71b6, float64: 0.038 0.038 accumulated @d8db}
            values/typical: {float32: 0.033 0.033 accumulated @a1a6, float64: 0.032 0.032 accumulated @0f61}
            values/wide: {float32: 0.09 0.037 accumulated @48f9, float64: 0.025 0.016 accumulated @41f2}
            values/with-nan: {float32: 0.068 0.043 accumulated @363b, float64: 0.075 0.024 accumulated @53a3}
            zero-dim/zero-dim: {float32: 0 0 accumulated @9a09, float64: 0 0 accumulated @688b}
        cases:
          dynamic:
            complex128: 022c2 04fed 0a8e7 0b4b4 10c53 10cc5 18195 18502 4999e 4ab61 53a0d 58b86 6652c 6b56a 78ba5 8cf1c 90b1d a66a1 a92a8 badbb dc358 dd9ac f46e8 fb712
            complex64: 049dc 0bcd1 0de2e 19e90 25236 26898 2a090 65965 6f548 74a52 8d9fb 950af 9e479 9e835 b2e41 b4c3c b76bb bbaf9 d92b7 eab4e f1f12 f36db f8dc0 ffbbe
            float32: 0a9d1 0fb8d 14a8e 214f5 2a5f2 2d3cb 33ef0 377cc 3d0eb 43ab0 58143 60d60 69426 70eb4 71e45 7291f 7315d 7448a 760df 78986 793d7 7f690 80346 a1da6 a6c0f a9a73 adebc c1dd7 c5981 c8ef0 ce068 d1c11 d23a6 d8a3c da82c df193 e121e e1361 e3764 f376a f5e8a f833c fdbe8
            float64: 01bf2 1139a 17568 21400 2806f 30d60 38fa2 3dfc5 46ae8 47b76 4a3a3 4a425 541b1 5eaaf 5f6c2 6ed77 7037a 75241 7bdd1 8ecb7 8f6a9 9922e a17b5 a4108 a8b54 a8ffe b011f b1032 bc957 c0035 c3d71 c6479 ca8f4 cd53a df47c e13d8 e9516 f39a2
          static to_static:
            float32: 0a9d1 0e103 0f10e 10ec2 23412 33ef0 377cc 4d9f4 54ada 5be7d 67628 69a59 7315d 7448a 80346 8401a a9a73 adebc c2104 cca29 d8a3c e1361 e3764 e773a f28b3 fc772
            float64: 01bf2 03958 17568 21400 3dfc5 4a3a3 4a425 51467 5fce5 6c33b 7037a 779f7 790ec 97775 9ea75 a8b54 a8ffe bbc09 c0035 c0493 c3d71 cb2c1 d7849 e5394 e945a f65df
        failing:
          no-overflow/huge: {dynamic static to_static: {float32: '@6a976566 q1YyULKKjo7VqVbKLy0BMi11DHWU0tIMjJCxARAoxdbG1gIA', float64: '@9457786a q1YyULKKjo7VqVbKLy0BMi11DHWU0tIMjAyAAETDsFJsbWwtAA=='}}
          range-ends/scaled: {dynamic: {float32: '@2eeeaf6c q1YyULKKjo7VqVbKLy0BMi11DHWU0tIMjLBhAyhQiq2NrQUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9fd4d1c793ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: long strided values
            float32: long no-overflow range-ends strided unpromised-ways values
            float64: long no-overflow strided values
        promised:
          eager:
            complex128 complex64 float32 float64: /axes /cancelling /empty /flattened /huge /infinite /long /several-axes /typical /wide /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            long/long: {complex128: 0.0033 0.0033 accumulated @14a3, complex64: 0.0072 0.0072 accumulated @fc0d, float32: 0.0092 0.0092 accumulated @543f, float64: 0.00035 0.00035 accumulated @536d}
            no-overflow/huge: {float32: 0 0 accumulated @6a97, float64: 0 0 accumulated @9457}
            values/cancelling: {complex128: 0.047 0.016 accumulated @a08f, complex64: 0.028 0.013 accumulated @607d, float32: 0.02 0.02 accumulated @aabb, float64: 0.034 0.022 accumulated @5542}
            values/infinite: {float32: 0.091 0.091 accumulated @71b6, float64: 0.038 0.038 accumulated @d8db}
            values/typical: {complex128: 0.059 0.034 accumulated @2cdf, complex64: 0.074 0.037 accumulated @0ad8, float32: 0.033 0.032 accumulated @e3be, float64: 0.067 0.036 accumulated @562c}
            values/wide: {complex128: 0.057 0.022 accumulated @ea6d, complex64: 0.037 0 accumulated @e408, float32: 0.09 0.037 accumulated @48f9, float64: 0.025 0.016 accumulated @41f2}
            values/with-nan: {complex128: 0.11 0.032 accumulated @412e, complex64: 0.058 0.03 accumulated @917c, float32: 0.068 0.043 accumulated @363b, float64: 0.075 0.024 accumulated @53a3}
        cases:
          eager:
            complex128: 022c2 0a8e7 10c53 10cc5 18502 4999e 53a0d 6652c 6b56a 8cf1c f46e8 fb712
            complex64: 049dc 2a090 65965 6f548 74a52 950af 9e479 b2e41 b4c3c bbaf9 eab4e ffbbe
            float32: 0a9d1 0e103 0f10e 214f5 2d3cb 33ef0 377cc 3d0eb 4d9f4 58143 5be7d 70eb4 71e45 7291f 7315d 7448a 78986 793d7 7f690 80346 a1da6 a6c0f a9a73 adebc c1dd7 c5981 ce068 d23a6 d8a3c da82c df193 e121e e1361 e3764 f376a f5e8a f833c
            float64: 21400 38fa2 46ae8 4a3a3 4a425 5f6c2 7037a 7bdd1 a8b54 a8ffe b1032 bc957 c3d71 ca8f4 f39a2
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 9fd4d1c793ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient long no-overflow range-ends unpromised-ways values
            float64: forward-mode forward-twice gradient long no-overflow values
          tf.function:
            float32 float64: gradient no-overflow values
        promised:
          eager tf.function:
            float32 float64: /axes /cancelling /empty /flattened /huge /infinite /long /several-axes /typical /wide /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @b6c0, float64: 0 0 accumulated @be2b}
            forward-twice/typical: {float32: 0 0 accumulated @6971, float64: 0 0 accumulated @cb73}
            gradient/typical: {float32: 0 0 accumulated @7f24, float64: 0 0 accumulated @3395}
            long/long: {float32: 0.015 0.015 accumulated @543f, float64: 0.02 0.02 accumulated @536d}
            no-overflow/huge: {float32: 0 0 accumulated @6a97, float64: 0 0 accumulated @9457}
            values/cancelling: {float32: 0.02 0.02 accumulated @aabb, float64: 0.02 0.019 accumulated @5542}
            values/infinite: {float32: 0.091 0.091 accumulated @71b6, float64: 0.018 0.018 accumulated @d8db}
            values/typical: {float32: 0.033 0.032 accumulated @e3be, float64: 0.067 0.036 accumulated @562c}
            values/wide: {float32: 0.09 0.024 accumulated @48f9, float64: 0.049 0.025 accumulated @41f2}
            values/with-nan: {float32: 0.068 0.043 accumulated @363b, float64: 0.037 0.025 accumulated @53a3}
          tf.function:
            gradient/typical: {float32: 0 0 accumulated @8386, float64: 0 0 accumulated @1437}
            no-overflow/huge: {float32: 0 0 accumulated @6a97, float64: 0 0 accumulated @9457}
            values/cancelling: {float32: 0.02 0.02 accumulated @aabb, float64: 0.02 0.019 accumulated @5542}
            values/infinite: {float32: 0.091 0.091 accumulated @71b6, float64: 0.018 0.018 accumulated @d8db}
            values/typical: {float32: 0.033 0.033 accumulated @a1a6, float64: 0.027 0.027 accumulated @0f61}
            values/wide: {float32: 0.09 0.024 accumulated @48f9, float64: 0.049 0.025 accumulated @41f2}
            values/with-nan: {float32: 0.068 0.043 accumulated @363b, float64: 0.037 0.025 accumulated @53a3}
        cases:
          eager:
            float32: 0a9d1 0e103 0f10e 214f5 2d3cb 33ef0 377cc 3d0eb 4d9f4 58143 5be7d 70eb4 71e45 7291f 7315d 7448a 78986 793d7 7f690 80346 a1da6 a6c0f a9a73 adebc c1dd7 c5981 ce068 d23a6 d8a3c da82c df193 e121e e1361 e3764 f376a f5e8a f833c
            float64: 21400 38fa2 46ae8 4a3a3 4a425 5f6c2 7037a 7bdd1 a8b54 a8ffe b1032 bc957 c3d71 ca8f4 f39a2
          tf.function:
            float32: 0a9d1 33ef0 54ada 67628 7315d 7448a 80346 d8a3c e3764 f28b3 fc772
            float64: 21400 4a3a3 4a425 51467 7037a 9ea75 a8b54 a8ffe c3d71 d7849 f65df
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9fd4d1c793ca, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient long no-overflow range-ends strided unpromised-ways values
            float64: forward-mode forward-twice gradient long no-overflow strided values
        promised:
          eager:
            float32 float64: /axes /cancelling /empty /flattened /huge /infinite /long /several-axes /typical /wide /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @b6c0, float64: 0 0 accumulated @be2b}
            forward-twice/typical: {float32: 0 0 accumulated @6971, float64: 0 0 accumulated @cb73}
            gradient/typical: {float32: 0 0 accumulated @7f24, float64: 0 0 accumulated @3395}
            long/long: {float32: 0.0092 0.0092 accumulated @543f, float64: 0.00035 0.00035 accumulated @536d}
            no-overflow/huge: {float32: 0 0 accumulated @6a97, float64: 0 0 accumulated @9457}
            values/cancelling: {float32: 0.025 0.019 accumulated @aabb, float64: 0.025 0.019 accumulated @5542}
            values/infinite: {float32: 0.035 0.035 accumulated @71b6, float64: 0 0 accumulated @d8db}
            values/typical: {float32: 0.033 0.032 accumulated @e3be, float64: 0.067 0.054 accumulated @562c}
            values/wide: {float32: 0.049 0.032 accumulated @48f9, float64: 0.061 0.025 accumulated @41f2}
            values/with-nan: {float32: 0.07 0.063 accumulated @363b, float64: 0.037 0.022 accumulated @53a3}
        cases:
          eager:
            float32: 0a9d1 0e103 0f10e 214f5 2d3cb 33ef0 377cc 3d0eb 4d9f4 58143 5be7d 70eb4 71e45 7291f 7315d 7448a 78986 793d7 7f690 80346 a1da6 a6c0f a9a73 adebc c1dd7 c5981 ce068 d23a6 d8a3c da82c df193 e121e e1361 e3764 f376a f5e8a f833c
            float64: 21400 38fa2 46ae8 4a3a3 4a425 5f6c2 7037a 7bdd1 a8b54 a8ffe b1032 bc957 c3d71 ca8f4 f39a2
