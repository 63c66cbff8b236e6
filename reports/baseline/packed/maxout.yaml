# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  maxout:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 02cd70e7d9b9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls infinities inputs-unchanged output range-ends special-values strided structure structure-gradient values
            float64: dtypes gradient infinities inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph infinities inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /lowest /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls infinities inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @da69, float64: 0 0 accumulated @f5df}
            infinities/infinite: {float32: 0 0 accumulated @0d42, float64: 0 0 accumulated @d384}
            infinities/lowest: {float32: 0 0 accumulated @1bd0, float64: 1e+300 1e+300 accumulated @c895}
            special-values/special: {float32: 0 0 accumulated @ecec, float64: 0 0 accumulated @9d08}
            values/spread: {float32: 0 0 accumulated @a790, float64: 0 0 accumulated @b466}
            values/typical: {float32: 0 0 accumulated @7e70, float64: 0 0 accumulated @eb7e}
        cases:
          dynamic:
            float32: 1d3a7 221f8 34b5d 3ad3b 44edf 4a6c3 4f2ae 53826 5a744 601e0 84c7e 87177 8859f 88e77 99a56 b2c26 c222e c7ad5 c9d0e ca8c4 d5b2f d6851 d8d06 fa740
            float64: 132c9 17b56 1f978 46c6b 4e72f 5194d 5248c 61214 62cf5 9ff1b bdef2 c470e cf96b d76e1 d81cc db2a1 e30b0 f294f f3747 f48fe
          static to_static:
            float32: 00547 221f8 31646 3ad3b 44edf 5a744 601e0 87177 99a56 c9d0e ca8c4 cf030 d6851 e1600 ea12a
            float64: 132c9 17b56 28ee5 46c6b 4e72f 5248c b046d bdef2 c470e cc8bf d76e1 db2a1 f294f f32e3 f48fe
        failing:
          infinities/infinite: {dynamic static to_static: {float64: '@d38491e3 q1YyULKKjo7VqVbKLy0BMs2NdAx1lAyQQFqagYXBKDBQiq2NrQUA'}}
          infinities/lowest: {dynamic static to_static: {float32: '@1bd05140 q1YyULKKjo7VqVbKLy0BMs2NdAx1lNLSDCxIxQZAQIk8rbFSbG1sLQA=', float64: '@c8955092 q1YyULKKjo7VqVbKLy0BMs2NdAx1lNLSDCzwYwsDVHo4YQsDpdja2FoA'}}
          special-values/special: {dynamic static to_static: {float32: '@ececc93b q1YyULKKjo7VqVbKLy0BMs2NdAx1lAyoANLSDCyoYQ49AS43I4uD2EqxtbG1AA==', float64: '@9d08346b q1YyULKKjo7VqVbKLy0BMs2NdAx1lAyoBNLSDCyoZRa13QASV4qtja0FAA=='}}
