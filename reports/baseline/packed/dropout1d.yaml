# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dropout1d:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0f344ad22334, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes ends illegal-calls inputs-unchanged output seeded structure values ways
            float64: dtypes ends inputs-unchanged output seeded structure values
        promised:
          dynamic:
            float32 float64: /ends /many /typical /varied /wide dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          dynamic:
            float32: 08ed2 0c1fd 0e4c7 165b9 1a2ff 218ea 6912e 94374 9ed16 bc7d7 d0e4f ea22d eea23 ef844
            float64: 060eb 4329f 665ba 91939 943b9 996ef bc01d da7b1 db3e4 decb7 f1ae1 f4918
        failing:
          illegal-calls/any: {dynamic: {float32: '@014688e3 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          seeded/typical: {dynamic: {float32: '@08979d28 q1YyULKKjlYqS8wpTVXIL8lILdItTk1NUYrVqa6NrQUA'}}
          structure/large: {dynamic: {float64: '@43629b1a q1YyVLKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA'}}
          structure/small: {dynamic: {float32: '@086641bb q1YyVrKKjlYqS8wpTVVISS1IzUtJzStRSClKLC9WitWpro3VUTJBUpKoUJCfX6SQllkCkzXFK2uJV9bQEL+0EX5p/A4zxOeyWgA=', float64: '@602336fb q1YyVrKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyQZJNSS1IzUtJzStRSClKLC+GKTHFa4A5XlkLvLKWeGUNDQm7zRCf42oB'}}
          values/many: {dynamic: {float32: '@2156a13a q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA', float64: '@f7cf5685 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA'}}
          values/typical: {dynamic: {float32: '@08979d28 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA', float64: '@45e902c6 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA'}}
          values/varied: {dynamic: {float32: '@fc754737 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA=', float64: '@5ac0e7e0 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6N1VEyxCNbCwA='}}
          values/wide: {dynamic: {float32: '@134c8cc5 q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA', float64: '@f974109a q1YyULKKjlYqS8wpTVVIVCjIzy9SSMssUYrVqa6NrQUA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0f344ad22334, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: ends values ways
            float64: ends values
        promised:
          eager:
            float32 float64: /ends /many /typical /varied /wide dtypes ends illegal-calls inputs-unchanged meaningless-calls output seeded structure unpromised-ways values ways
        cases:
          eager:
            float32: 02421 08ed2 0c1fd 0e4c7 165b9 6912e 9ed16 d0e4f ea22d eea23 ef844
            float64: 665ba 91939 943b9 bc01d da7b1 db3e4 decb7
