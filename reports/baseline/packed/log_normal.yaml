# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log_normal:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 62a52419bfd7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls of_numbers.dtypes of_numbers.illegal-calls of_numbers.inputs-unchanged of_numbers.output of_numbers.seeded of_numbers.structure of_numbers.values of_numbers.ways output seeded signature structure unpromised-ways values
            float64: dtypes inputs-unchanged output seeded signature structure values
        promised:
          dynamic:
            float32 float64: /many /typical /varied /wide dtypes graph illegal-calls inputs-unchanged meaningless-calls of_numbers.dtypes of_numbers.graph of_numbers.illegal-calls of_numbers.inputs-unchanged of_numbers.meaningless-calls of_numbers.output of_numbers.seeded of_numbers.structure of_numbers.unpromised-ways of_numbers.values of_numbers.ways output seeded signature structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 108cd 2176b 23500 2a96d 4df85 50253 572cf 642ee 6b7fc 6c0a1 734ce 7478d 7a54f 7dff7 8545d 910fe 98f41 9b805 a1d13 b4135 b9aa8 ba0f4 bfe58 c0934 c4d4f cc4c4 f237d
            float64: 0c61f 2a9b6 361d6 4de14 50e28 669a5 6d02d a284e b620a c7085 ca132 d2646 fa05b
        failing:
          illegal-calls/any: {dynamic: {float32: '@ae9d9f5d q1YyNFCyio5WKs0rLklNTKlUitWpro2tBQA='}}
          of_numbers.illegal-calls/any: {dynamic: {float32: '@9b5c40ec q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/zero-dim: {dynamic: {float32: '@d72375d6 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro2tBQA=', float64: '@be3b8222 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTLEK18LAA=='}}
