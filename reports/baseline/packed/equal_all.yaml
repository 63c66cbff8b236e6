# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  equal_all:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a68b4fa7c1bd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values
            float64: dtypes inputs-unchanged output special-values strided structure values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes graph inputs-unchanged output special-values structure values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /special /spread /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 0016d 0c75a 36928 4cdeb 56fdb 58b8d 7be6f 7d301 82cbd 8d79a 8e0ab 9559b 96a05 a35bd dc5fe ed1ff f1b65
            float64: 06b34 144e7 50a8d 5b511 65c42 810e8 8e40e 99988 b3a33 dc866 de0de fae7b
            int64: 04a3c 0bb69 19d98 7e6a4 860b6 8d98b a27f2 aa9a9 d9be4 e59c5
          static to_static:
            float32: 0c75a 2896b 447c6 58b8d 7d301 8d79a 9559b d7d2f f1b65
            float64: 06b34 144e7 44eb2 50a8d 65c42 810e8 99988 b60d9 de0de f8a36
            int64: 0bb69 16f0e 297f2 7e6a4 8d98b a27f2 d66dc e59c5
        failing:
          illegal-calls/any: {dynamic: {float32: '@9d1d13c3 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gscnsPmu1oA'}}
          meaningless-calls/any: {dynamic: {float32: '@57fc3bf8 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BiLaC0A'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a68b4fa7c1bd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
            int64: strided structure values
        promised:
          eager:
            float32 float64 int64: /special /spread /ties /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float32: 0016d 0c75a 4cdeb 56fdb 58b8d 7be6f 7d301 82cbd 8d79a 8e0ab 9559b 96a05 a35bd dc5fe f1b65
            float64: 06b34 144e7 50a8d 5b511 810e8 8e40e 99988 b3a33 dc866 de0de fae7b
            int64: 04a3c 0bb69 19d98 7e6a4 860b6 8d98b a27f2 aa9a9 d9be4
