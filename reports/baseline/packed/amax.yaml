# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  amax:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6e1a5f1edd6f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/ties: {float32: 0 0 accumulated @a8ee, float64: 0 0 accumulated @26b8}
            gradient/typical: {float32: 0 0 accumulated @e52c, float64: 0 0 accumulated @4a00}
            values/spread: {float32: 0 0 accumulated @29c4, float64: 0 0 accumulated @814c}
            values/ties: {float32: 0 0 accumulated @dace, float64: 0 0 accumulated @211f}
            values/typical: {float32: 0 0 accumulated @bfb7, float64: 0 0 accumulated @e990}
          static to_static:
            gradient/ties: {float32: 0 0 accumulated @5431, float64: 0 0 accumulated @b84c}
            gradient/typical: {float32: 0 0 accumulated @4e95, float64: 0 0 accumulated @6209}
            values/spread: {float32: 0 0 accumulated @d2b6, float64: 0 0 accumulated @bfbc}
            values/ties: {float32: 0 0 accumulated @88f6, float64: 0 0 accumulated @4555}
            values/typical: {float32: 0 0 accumulated @ab70, float64: 0 0 accumulated @8cdf}
        cases:
          dynamic:
            float32: 052fa 15e46 1b76b 1d0d7 21f3b 30339 37354 3e949 3f25d 4386d 50c44 53fc9 5b354 6089c 612e1 9f542 a49b6 a4ffa a9ed0 bbb3e bd116 c1081 c7e0f ce79b d358f f524e fd249
            float64: 01106 0361f 11334 1bcff 1e925 2119d 234a8 3304e 448ed 4a06e 4db11 503f1 668ee 7c364 9349c 96a86 bf3b1 c4dfe da963 db4b7 e5782 eb9a3
          static to_static:
            float32: 12fa2 17568 21f3b 27691 33553 56a99 672dd 90d14 a49b6 a4ffa b7b52 c702c cadde d9c95 eb0fd
            float64: 234a8 26faf 270c4 3304e 3e626 59d11 6fd24 76e17 7ff06 82c55 aeef8 d44bd e258a e5782 f2970
        failing:
          illegal-calls/any: {dynamic: {float32: '@319c48db q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float32: '@30148eac q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
