# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logcumsumexp:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 044721f4ed23, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient infinities long millions nan near-zero range-ends second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient infinities long nan near-zero second-derivative values
          jit:
            float32 float64: gradient infinities nan near-zero values
        promised:
          eager jit:
            float32 float64: /axes /cast /climbing /empty /exclusive /extremes /flattened /infinite /long /millions /near-zero /overflowing /reversed /typical /underflowing /with-nan /zero-dim axes cast dtypes empty every-gradient exclusive flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls infinities inputs-unchanged long meaningless-calls method millions nan near-zero output range-ends reverse second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0.31 0.22 accumulated @377e, float64: 0.38 0.23 accumulated @9966}
            forward-twice/typical: {float32: 0.077 0.048 accumulated @da6f, float64: 0.087 0.047 accumulated @f201}
            gradient/climbing: {float32: 0.024 0.0072 accumulated @46d7, float64: 0.018 0.0054 accumulated @1ddc}
            gradient/overflowing: {float32: 0.017 0.0054 accumulated @6c26, float64: 0.038 0.0083 accumulated @5c7c}
            gradient/typical: {float32: 0.043 0.02 accumulated @bca8, float64: 0.035 0.017 accumulated @acc9}
            gradient/underflowing: {float32: 0.02 0.011 accumulated @c84c, float64: 0.037 0.017 accumulated @5c51}
            infinities/infinite: {float32: 0.041 0.011 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            long/long: {float32: 0.039 0.011 accumulated @7cbf, float64: 0.029 0.0061 accumulated @e4fc}
            millions/millions: {float32: 0.077 0.00036 accumulated @1330}
            nan/with-nan: {float32: 0.015 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0.071 0.024 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            second-derivative/typical: {float32: 0.2 0.071 accumulated @7c7a, float64: 0.13 0.067 accumulated @066b}
            values/climbing: {float32: 0.024 0 accumulated @53ff, float64: 0.021 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0.041 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0.059 0.02 accumulated @1715, float64: 0.021 0.011 accumulated @ce85}
            values/underflowing: {float32: 0.035 0.0074 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
          jit:
            gradient/climbing: {float32: 0.024 0.0072 accumulated @46d7, float64: 0.018 0.0054 accumulated @1ddc}
            gradient/overflowing: {float32: 0.017 0.0054 accumulated @6c26, float64: 0.038 0.0083 accumulated @5c7c}
            gradient/typical: {float32: 0.031 0.014 accumulated @3fc2, float64: 0.03 0.015 accumulated @8e91}
            gradient/underflowing: {float32: 0.02 0.011 accumulated @c84c, float64: 0.037 0.017 accumulated @5c51}
            infinities/infinite: {float32: 0.041 0.011 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            nan/with-nan: {float32: 0.015 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0.071 0.024 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            values/climbing: {float32: 0.024 0 accumulated @53ff, float64: 0.021 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0.041 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0.033 0.0032 accumulated @cbe3, float64: 0.021 0.0096 accumulated @cf2a}
            values/underflowing: {float32: 0.035 0.0074 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
        cases:
          eager:
            float32: 04ab8 07fa1 08508 0a1c5 0e69e 10ec2 19d3c 1f5ee 2b30a 2b5e7 2b6fa 2c37a 56088 5cc67 63739 6705c 68bce 6e271 72cfe 7381f 8783e 8926a 8b344 91519 9454e 94742 9b9ca 9dbc0 a1a87 a235f ad176 ad17f adcfd b10d3 b6b39 bb1f3 c871b cc0a0 d225c fa102 fb619
            float64: 05ac6 0e084 18b6e 273a0 2be7c 2e3a3 426e4 5a3c1 5c4b6 5f6e5 6d616 8033f 8a1cb 93585 a77c1 b82f9 c8e7e f1fca f5c61
          jit:
            float32: 04ab8 2b30a 2c37a 3c53c 508a5 6705c 68bce 6df54 7381f 8783e 8b344 9ce50 ad176 b10d3 bb1f3 fb619
            float64: 057ae 05ac6 0e084 273a0 2be7c 2e3a3 426e4 5a3c1 5c4b6 5f6e5 7d66d 8a1cb 8f26d 94bac b82f9 c8e7e
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 044721f4ed23, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient infinities long millions nan near-zero range-ends second-derivative unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient infinities long nan near-zero second-derivative values
        promised:
          eager:
            float32 float64: /axes /cast /climbing /empty /exclusive /extremes /flattened /infinite /long /millions /near-zero /overflowing /reversed /typical /underflowing /with-nan /zero-dim axes cast dtypes empty every-gradient exclusive flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls infinities inputs-unchanged long meaningless-calls method millions nan near-zero output range-ends reverse second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0.59 0.42 accumulated @377e, float64: 0.6 0.25 accumulated @9966}
            forward-twice/typical: {float32: 0.27 0.13 accumulated @da6f, float64: 0.28 0.13 accumulated @f201}
            gradient/climbing: {float32: 0.029 0.011 accumulated @46d7, float64: 0.03 0.0094 accumulated @1ddc}
            gradient/overflowing: {float32: 0.024 0.0093 accumulated @6c26, float64: 0.038 0.011 accumulated @5c7c}
            gradient/typical: {float32: 0.056 0.029 accumulated @bca8, float64: 0.028 0.016 accumulated @acc9}
            gradient/underflowing: {float32: 0.053 0.019 accumulated @c84c, float64: 0.061 0.02 accumulated @5c51}
            infinities/infinite: {float32: 0.041 0.011 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            long/long: {float32: 0.091 0.038 accumulated @7cbf, float64: 0.09 0.036 accumulated @e4fc}
            millions/millions: {float32: 5.1 3.3 accumulated @1330}
            nan/with-nan: {float32: 0.015 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0.075 0.036 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            second-derivative/typical: {float32: 0.29 0.15 accumulated @7c7a, float64: 0.2 0.11 accumulated @066b}
            values/climbing: {float32: 0 0 accumulated @53ff, float64: 0 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0.041 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0.059 0.014 accumulated @1715, float64: 0.021 0.0096 accumulated @ce85}
            values/underflowing: {float32: 0.035 0.0078 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
        cases:
          eager:
            float32: 04ab8 07fa1 08508 0e69e 19d3c 1f5ee 2b30a 2b5e7 2b6fa 2c37a 3c99c 3e1a3 5cc67 63739 6705c 68bce 6e271 72cfe 7381f 8783e 8926a 8b344 9454e 94742 99e6c 9b9ca 9dbc0 a235f ad176 ad17f adcfd b10d3 b6b39 bb1f3 c871b cc0a0 d225c dbed8 f376a fa102 fb619
            float64: 05ac6 0e084 18b6e 273a0 2be7c 2e3a3 426e4 5a3c1 5c4b6 5f6e5 6d616 8033f 8a1cb 93585 a77c1 b82f9 c8e7e f1fca f5c61
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 044721f4ed23, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: axes cast dtypes empty flatten gradient illegal-axis illegal-calls infinities inputs-unchanged long meaningless-calls method millions nan near-zero output range-ends signature strided structure structure-gradient unpromised-ways values zero-dim
            float64: axes cast dtypes empty flatten gradient illegal-axis infinities inputs-unchanged long method nan near-zero output signature strided structure structure-gradient values zero-dim
          static to_static:
            float32 float64: axes cast dtypes empty flatten gradient graph infinities inputs-unchanged method nan near-zero output signature structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /axes /cast /climbing /empty /exclusive /extremes /flattened /infinite /long /millions /near-zero /overflowing /reversed /typical /underflowing /with-nan /zero-dim axes cast dtypes empty every-gradient exclusive flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls infinities inputs-unchanged long meaningless-calls method millions nan near-zero output range-ends reverse second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            axes/axes: {float32: 0 0 accumulated @2a97, float64: 0.023 0 accumulated @f729}
            cast/cast: {float32: 0.048 0.0041 accumulated @fae7, float64: 0.051 0.012 accumulated @310a}
            flatten/flattened: {float32: 0 0 accumulated @dd8a, float64: 0.0062 0.0062 accumulated @450e}
            gradient/climbing: {float32: 0.029 0.011 accumulated @46d7, float64: 0.03 0.0094 accumulated @1ddc}
            gradient/overflowing: {float32: 0.083 0.0093 accumulated @6c26, float64: 0.038 0.011 accumulated @5c7c}
            gradient/typical: {float32: 0.05 0.026 accumulated @bca8, float64: 0.028 0.016 accumulated @acc9}
            gradient/underflowing: {float32: 0.053 0.02 accumulated @c84c, float64: 0.061 0.02 accumulated @5c51}
            infinities/infinite: {float32: 0.041 0.011 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            long/long: {float32: 0.091 0.038 accumulated @7cbf, float64: 0.09 0.036 accumulated @e4fc}
            millions/millions: {float32: 5.1 3.3 accumulated @1330}
            nan/with-nan: {float32: 0.015 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0.057 0.02 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            values/climbing: {float32: 0 0 accumulated @53ff, float64: 0 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0.041 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0.059 0.014 accumulated @1715, float64: 0.021 0.0096 accumulated @ce85}
            values/underflowing: {float32: 0.035 0.012 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
            zero-dim/zero-dim: {float32: 0 0 accumulated @bf39, float64: 0 0 accumulated @72bb}
          static to_static:
            axes/axes: {float32: 0 0 accumulated @e25b, float64: 0.023 0 accumulated @544c}
            cast/cast: {float32: 0.015 0.0029 accumulated @09f3, float64: 0.051 0.01 accumulated @3b4d}
            flatten/flattened: {float32: 0 0 accumulated @dd8a, float64: 0.0062 0.0062 accumulated @450e}
            gradient/climbing: {float32: 0.029 0.011 accumulated @46d7, float64: 0.03 0.0094 accumulated @1ddc}
            gradient/overflowing: {float32: 0.083 0.0093 accumulated @6c26, float64: 0.038 0.011 accumulated @5c7c}
            gradient/typical: {float32: 0.026 0.018 accumulated @3fc2, float64: 0.024 0.016 accumulated @8e91}
            gradient/underflowing: {float32: 0.053 0.02 accumulated @c84c, float64: 0.061 0.02 accumulated @5c51}
            infinities/infinite: {float32: 0.041 0.011 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            nan/with-nan: {float32: 0.015 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0.057 0.02 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            values/climbing: {float32: 0 0 accumulated @53ff, float64: 0 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0.041 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0.033 0.0032 accumulated @cbe3, float64: 0.021 0.0086 accumulated @cf2a}
            values/underflowing: {float32: 0.035 0.012 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
            zero-dim/zero-dim: {float32: 0 0 accumulated @3923, float64: 0 0 accumulated @f421}
        cases:
          dynamic:
            float32: 04ab8 07fa1 08508 09861 0e69e 19d3c 1f5ee 2b30a 2b5e7 2c37a 3be35 3c99c 3e1a3 5cc67 65e41 6705c 68bce 6e271 72a84 72b21 72cfe 7381f 7910c 8783e 8926a 8b344 9454e 94742 98d32 99e6c 9b9ca 9dbc0 a235f ad176 ad17f adcfd b10d3 b6b39 bb1f3 c871b ca507 cc0a0 d225c dbed8 e00ae e1b2e f376a fb619
            float64: 0270c 05ac6 09a44 0e084 18b6e 1b18b 273a0 2be7c 2e3a3 302ca 40a5d 422c9 426e4 5a3c1 5c4b6 5c8c0 5f6e5 632e8 6d616 75241 8033f 8726c 889a4 8a1cb 8ceba 93585 9d7ef a46d0 a77c1 ac74b b82f9 bd1d4 c8e7e cbfa1 d778d dcbd6 e7c3f e7f2c f1fca f5c61
          static to_static:
            float32: 04ab8 0a1c5 10ec2 2b30a 2b6fa 2c37a 3c53c 3db73 508a5 56088 63739 6705c 68bce 6df54 7381f 8783e 8926a 8b344 91519 9b9ca 9ce50 a1a87 a235f ad176 b10d3 bb1f3 fa102 fb619
            float64: 057ae 05ac6 0e084 10bcc 17bb5 273a0 2be7c 2cfb6 2e3a3 426e4 43098 4fe7b 5a3c1 5c4b6 5f6e5 5fce5 7d66d 8726c 8a1cb 8f26d 94bac 9d1ca b6bd8 b7f7f b82f9 b9955 c8e7e cbfa1 dcbd6
        failing:
          infinities/infinite: {dynamic static to_static: {float32: '@96a3b4e2 q1YyULKKjo7VqVbKLy0BMs2MdQx1lAyoDNLSDAyR2egYXS26HDY9xJiJS59SbG2sjpIhPbxOKwD0hgUI45PDhkFerwUA', float64: '@5248d99b q1YyULKKjo7VqVbKLy0BMs2MdQx1lAyoCNLSDAxBmJAcjI2OsaknVh8uOaXY2lgdJUNaex3J2Rb45HDJU6IPFwZ5vRYA'}}
          millions/millions: {dynamic: {float32: '@13301750 7d0xDoJAEEDRu0y9xYLEqFchewYbrQh3F3sTKhwC7ycv2TvMTmaKGo9xbGWK5/u1PPt7/VauQ4kqSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZIkSZL+XwcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwCpJkiRJkiRJkiRJkiRJkiRJkiRJkrYqe4cOAAAAAOAM+hsAAAAAAAAAAABHcQEAAAAAAAAA0mX/HwAAAAAAAABgv7LvlAAAAHAekiRJkiRJkiRJkqTjlz2bBgAAANZl7zcDAAAAAAAAAGwp+544AAAAAAAAAAAAAAAAAAAAAADALwMAAAAAAAAAAAAAAHsQbW7zBw=='}}
          nan/with-nan: {dynamic static to_static: {float32: '@912c351c q1YyULKKjo7VqVbKLy0BMs2MdQx1lNLSDCxwYQMgwCeHS94ACeCTQ5dHl0OWxyYHk1eKrY3VUTLE4z0jGMZlDD7jkTDMHJzOQdNrSIo96Hph+nG4Ae4XkPdrAQ==', float64: '@98fb937c q1YyULKKjo7VqVbKLy0BMs2MdQx1lNLSDCxwYQMgwCeHS94ACeCTQ5dHl0OWxyYHk1eKrY3VUTLE4z0jGMZlDDZjsTifVDMMsZlJrF6YfmxugLkD5v1aAA=='}}
          structure/large: {dynamic: {float32: '@6932407b q1YyV7KKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {float32: '@b9f53380 q1YyVbKKjo7VqVbKLy0BMo3NDHQMdZTS0gwsYNgACJDZML5SbG2sjpI5qn5zMwuYfpi6UXqUHqVH6VF6ZNGjeBSP4lE8ikcWBvULagE=', float64: '@3c84976f q1YyUbKKjlYqL8rPS1eK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 044721f4ed23, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: infinities long millions nan near-zero range-ends unpromised-ways values
            float64: infinities long nan near-zero values
        promised:
          eager:
            float32 float64: /axes /cast /climbing /empty /exclusive /extremes /flattened /infinite /long /millions /near-zero /overflowing /reversed /typical /underflowing /with-nan /zero-dim axes cast dtypes empty every-gradient exclusive flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls infinities inputs-unchanged long meaningless-calls method millions nan near-zero output range-ends reverse second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            infinities/infinite: {float32: 0.041 0.011 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            long/long: {float32: 0.091 0.038 accumulated @7cbf, float64: 0.09 0.036 accumulated @e4fc}
            millions/millions: {float32: 5.1 3.3 accumulated @1330}
            nan/with-nan: {float32: 0.015 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0.057 0.02 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            values/climbing: {float32: 0 0 accumulated @53ff, float64: 0 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0.041 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0.059 0.014 accumulated @1715, float64: 0.021 0.0096 accumulated @ce85}
            values/underflowing: {float32: 0.035 0.012 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
        cases:
          eager:
            float32: 04ab8 07fa1 08508 0e69e 19d3c 1f5ee 2b30a 2b5e7 2b6fa 2c37a 3c99c 3e1a3 5cc67 63739 6705c 68bce 6e271 72cfe 7381f 8783e 8926a 8b344 9454e 94742 99e6c 9b9ca 9dbc0 a235f ad176 ad17f adcfd b10d3 b6b39 bb1f3 c871b cc0a0 d225c dbed8 f376a fa102 fb619
            float64: 05ac6 0e084 18b6e 273a0 2be7c 2e3a3 426e4 5a3c1 5c4b6 5f6e5 6d616 8033f 8a1cb 93585 a77c1 b82f9 c8e7e f1fca f5c61
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 044721f4ed23, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient infinities long millions nan near-zero range-ends second-derivative unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient infinities long nan near-zero second-derivative values
          tf.function:
            float32 float64: gradient infinities nan near-zero values
        promised:
          eager tf.function:
            float32 float64: /axes /cast /climbing /empty /exclusive /extremes /flattened /infinite /long /millions /near-zero /overflowing /reversed /typical /underflowing /with-nan /zero-dim axes cast dtypes empty every-gradient exclusive flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls infinities inputs-unchanged long meaningless-calls method millions nan near-zero output range-ends reverse second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0.59 0.39 accumulated @377e, float64: 0.6 0.27 accumulated @9966}
            forward-twice/typical: {float32: 0.25 0.13 accumulated @da6f, float64: 0.29 0.13 accumulated @f201}
            gradient/climbing: {float32: 0.029 0.011 accumulated @46d7, float64: 0.03 0.0094 accumulated @1ddc}
            gradient/overflowing: {float32: 0.022 0.0093 accumulated @6c26, float64: 0.038 0.011 accumulated @5c7c}
            gradient/typical: {float32: 0.05 0.026 accumulated @bca8, float64: 0.028 0.016 accumulated @acc9}
            gradient/underflowing: {float32: 0.053 0.02 accumulated @c84c, float64: 0.061 0.02 accumulated @5c51}
            infinities/infinite: {float32: 0.041 0.011 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            long/long: {float32: 0.091 0.038 accumulated @7cbf, float64: 0.09 0.036 accumulated @e4fc}
            millions/millions: {float32: 5.1 3.3 accumulated @1330}
            nan/with-nan: {float32: 0.015 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0.057 0.02 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            second-derivative/typical: {float32: 0.29 0.17 accumulated @7c7a, float64: 0.2 0.11 accumulated @066b}
            values/climbing: {float32: 0 0 accumulated @53ff, float64: 0 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0.041 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0.059 0.014 accumulated @1715, float64: 0.021 0.0096 accumulated @ce85}
            values/underflowing: {float32: 0.035 0.012 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
          tf.function:
            gradient/climbing: {float32: 0.029 0.011 accumulated @46d7, float64: 0.03 0.0094 accumulated @1ddc}
            gradient/overflowing: {float32: 0.022 0.0093 accumulated @6c26, float64: 0.038 0.011 accumulated @5c7c}
            gradient/typical: {float32: 0.026 0.018 accumulated @3fc2, float64: 0.024 0.016 accumulated @8e91}
            gradient/underflowing: {float32: 0.053 0.02 accumulated @c84c, float64: 0.061 0.02 accumulated @5c51}
            infinities/infinite: {float32: 0.041 0.011 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            nan/with-nan: {float32: 0.015 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0.057 0.02 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            values/climbing: {float32: 0 0 accumulated @53ff, float64: 0 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0.041 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0.033 0.0032 accumulated @cbe3, float64: 0.021 0.0086 accumulated @cf2a}
            values/underflowing: {float32: 0.035 0.012 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
        cases:
          eager:
            float32: 04ab8 07fa1 08508 0e69e 19d3c 1f5ee 2b30a 2b5e7 2b6fa 2c37a 3c99c 3e1a3 5cc67 63739 6705c 68bce 6e271 72cfe 7381f 8783e 8926a 8b344 9454e 94742 99e6c 9b9ca 9dbc0 a235f ad176 ad17f adcfd b10d3 b6b39 bb1f3 c871b cc0a0 d225c dbed8 f376a fa102 fb619
            float64: 05ac6 0e084 18b6e 273a0 2be7c 2e3a3 426e4 5a3c1 5c4b6 5f6e5 6d616 8033f 8a1cb 93585 a77c1 b82f9 c8e7e f1fca f5c61
          tf.function:
            float32: 04ab8 2b30a 2c37a 3c53c 508a5 6705c 68bce 6df54 7381f 8783e 8b344 9ce50 ad176 b10d3 bb1f3 fb619
            float64: 057ae 05ac6 0e084 273a0 2be7c 2e3a3 426e4 5a3c1 5c4b6 5f6e5 7d66d 8a1cb 8f26d 94bac b82f9 c8e7e
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 044721f4ed23, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient infinities long millions nan near-zero range-ends second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient infinities long nan near-zero second-derivative values
        promised:
          eager:
            float32 float64: /axes /cast /climbing /empty /exclusive /extremes /flattened /infinite /long /millions /near-zero /overflowing /reversed /typical /underflowing /with-nan /zero-dim axes cast dtypes empty every-gradient exclusive flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls infinities inputs-unchanged long meaningless-calls method millions nan near-zero output range-ends reverse second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0.029 0.011 accumulated @377e, float64: 21000 260 accumulated @9966}
            forward-twice/typical: {float32: 0.014 0.003 accumulated @da6f, float64: 690 15 accumulated @f201}
            gradient/climbing: {float32: 0.029 0.011 accumulated @46d7, float64: 0.03 0.0094 accumulated @1ddc}
            gradient/overflowing: {float32: 0.018 0.0085 accumulated @6c26, float64: 0.038 0.011 accumulated @5c7c}
            gradient/typical: {float32: 0.026 0.013 accumulated @bca8, float64: 0.028 0.016 accumulated @acc9}
            gradient/underflowing: {float32: 0.029 0.015 accumulated @c84c, float64: 0.061 0.02 accumulated @5c51}
            infinities/infinite: {float32: 0 0 accumulated @96a3, float64: 0.029 0 accumulated @5248}
            long/long: {float32: 0 0 accumulated @7cbf, float64: 0.09 0.036 accumulated @e4fc}
            millions/millions: {float32: 0 0 accumulated @1330}
            nan/with-nan: {float32: 0 0 accumulated @912c, float64: 0.0048 0 accumulated @98fb}
            near-zero/near-zero: {float32: 0 0 accumulated @66c4, float64: 0.044 0.022 accumulated @f220}
            second-derivative/typical: {float32: 0.19 0.06 accumulated @7c7a, float64: 0.2 0.11 accumulated @066b}
            values/climbing: {float32: 0 0 accumulated @53ff, float64: 0 0 accumulated @6410}
            values/extremes: {float32: 0 0 accumulated @efdc, float64: 0 0 accumulated @0a38}
            values/overflowing: {float32: 0 0 accumulated @95f3, float64: 0.036 0.0041 accumulated @7bb6}
            values/typical: {float32: 0 0 accumulated @1715, float64: 0.021 0.0096 accumulated @ce85}
            values/underflowing: {float32: 0 0 accumulated @efb9, float64: 0.054 0.011 accumulated @d62a}
        cases:
          eager:
            float32: 04ab8 07fa1 08508 0e69e 19d3c 1f5ee 2b30a 2b5e7 2b6fa 2c37a 3c99c 3e1a3 5cc67 63739 6705c 68bce 6e271 72cfe 7381f 8783e 8926a 8b344 9454e 94742 99e6c 9b9ca 9dbc0 a235f ad176 ad17f adcfd b10d3 b6b39 bb1f3 c871b cc0a0 d225c dbed8 f376a fa102 fb619
            float64: 05ac6 0e084 18b6e 273a0 2be7c 2e3a3 426e4 5a3c1 5c4b6 5f6e5 6d616 8033f 8a1cb 93585 a77c1 b82f9 c8e7e f1fca f5c61
