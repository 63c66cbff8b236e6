# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  histogram_bin_edges:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 191a606da3cf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged output range-ends strided structure unpromised-ways values
          static to_static:
            float32: graph
        promised:
          dynamic static to_static:
            float32: /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/spread: {float32: 0.065 0.027 accumulated @72cd}
            values/typical: {float32: 0.084 0.053 accumulated @feb1}
        cases:
          dynamic:
            float32: 04fbb 1ef74 26991 304c7 7e5e7 9af4b 9e71c aff28 d48bd daa03 e2048 e612f f137f
          static to_static:
            float32: 4871d 61cf0 7ae27 7e5e7 8a187 d48bd e2048
        failing:
          graph/typical: {static to_static: {float32: '@cb050fe4 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          illegal-calls/any: {dynamic: {float32: '@4b057c62 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxV1ASrqClWUTOsouZYRGsB'}}
          range-ends/scaled: {dynamic: {float32: '@352a3e64 q1YyVLKKjo7VqVbKLy0BMi10DHWUzFMsDMA4GYgToTgJygdipdja2FoA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 191a606da3cf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            float32: /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/spread: {float32: 0.065 0.039 accumulated @72cd}
            values/typical: {float32: 0.13 0.083 accumulated @feb1}
        cases:
          eager:
            float32: 04fbb 1ef74 26991 304c7 7e5e7 9af4b aff28 d48bd daa03 e2048 e612f f137f
