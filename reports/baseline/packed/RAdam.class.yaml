# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  RAdam:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d13f44b052a5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
            float64: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure usual-settings values
        promised:
          dynamic:
            float32 float64: /erratic /long /options /restored /scaled /special /typical /usual dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
        precision:
          dynamic:
            long-runs/long: {float32: 0.16 0.0059 accumulated @b9ed, float64: 0.06 0.0053 accumulated @2638}
            restored/restored: {float32: 0.084 0.012 accumulated @b287, float64: 0.043 0.0072 accumulated @ed50}
            usual-settings/usual: {float32: 0.056 0.018 accumulated @368c, float64: 1.8e+07 1.2e+07 accumulated @4d23}
            values/erratic: {float32: 0.14 0.058 accumulated @db6f, float64: 0.074 0.016 accumulated @c30d}
            values/options: {float32: 0.1 0.018 accumulated @64cc, float64: 0.067 0.016 accumulated @160e}
            values/scaled: {float32: 0.14 0.088 accumulated @08ea, float64: 0.072 0.012 accumulated @796e}
            values/special: {float32: 0.052 0.011 accumulated @a3f4, float64: 0.046 0.011 accumulated @9238}
            values/typical: {float32: 0.089 0.022 accumulated @d6db, float64: 0.096 0.011 accumulated @1757}
        cases:
          dynamic:
            float32: 02e62 1f75d 25379 28d50 35dba 37326 38e39 458b3 4611a 4a2c9 5ea90 6b19f 70ed5 74d7b 75476 873a3 9816f 9f92b a3bbb a3f7c be937 cad10 d7d71 dabc9 dc275 e9af9 f86d3
            float64: 06df8 0a382 0d5c5 23463 3434d 3ac06 3ff5f 45c6b 5baf3 62abd 67b3f 6a262 8a900 9430b 9b01d 9fe69 b402c b7bef ce5d8 cf442 e4869 e8a5c fd0d3 fdca5
        failing:
          structure/large: {dynamic: {float64: '@f608c04c 7daxCsIwFAXQf3lzhqaFUv2VktnNgigOpf9ucbTdRIxyMiX3QLhDAm+OJo7jGPfLdD5FSfNSUnTbqN9Gh22Un5eth5hu13Wb+9wOKadodtZKTe6GPWKMMcYYY4wxxhhjjP2LtRV1YYwxxhh718w2jP2e+beMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4zVZ7miLoy9mvfJGGOMMcYYY4wxxhhjjLG2oi6MMcYY+66ZCxhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY4wxxhhjjDHGGGOMMcYYY5+0XFEXxhhjjDHGGGOMMcYYY4wxxhhjrAKLspTlAQ=='}}
          structure/small: {dynamic: {float64: '@0bdcf1cd q1YyVLKKjo7VqVbKLy0BMg3NdAx1lAyAwNDcwgCFtsDBB9JKsbWxOkrGIKOUyovy89KVgCaChMzRhWoB'}}
          usual-settings/usual: {dynamic: {float64: '@4d2393e7 3ZZLDoMgEIbvwtoFVpGxVzEuPEE37cp492JrGzPycGTApiZfJIDz4PE7o5Di2nV9MYrb426arZRFWQhpnlKBLGt4v7XhYqgW6hXKQhNAE4GFatU+iibMbVH71xgS2LTlypm/ZognZXzYpi1eDn8xNhpLn4Lt2f1XUI5fvTLIYVkfDr0KadKecds7BTnuBLZN9bHOP+au+PzH5k3xxbWOR8ep3+F+zeCLM25uv744TtTIl17NWjRrTA30+ipUY1HqKpc24dqLUkvt0TnXnuyZRzkLEOjjsJ37LH3+/9Ra6sw7wK1lPlTm/cDx4rPrqiHBMZZ7bwKIfuqnJw=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d13f44b052a5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: long-runs unpromised-ways usual-settings values ways
            float64: long-runs usual-settings values
        promised:
          eager:
            float32 float64: /erratic /long /options /restored /scaled /special /typical /usual dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
        precision:
          eager:
            long-runs/long: {float32: 0.068 0.0034 accumulated @b9ed, float64: 0.061 0.0043 accumulated @2638}
            usual-settings/usual: {float32: 0.0036 7.6e-05 accumulated @368c, float64: 0.067 0.0063 accumulated @4d23}
            values/erratic: {float32: 0.088 0.007 accumulated @db6f, float64: 0.063 0.025 accumulated @c30d}
            values/options: {float32: 0.1 0.023 accumulated @64cc, float64: 0.15 0.034 accumulated @160e}
            values/scaled: {float32: 0.093 0.0078 accumulated @08ea, float64: 0.068 0.034 accumulated @796e}
            values/special: {float32: 0.061 0.012 accumulated @a3f4, float64: 0.1 0.017 accumulated @9238}
            values/typical: {float32: 0.089 0.012 accumulated @d6db, float64: 0.042 0.012 accumulated @1757}
        cases:
          eager:
            float32: 1f75d 25379 28d50 34ec8 35dba 37326 44fd2 458b3 4611a 4a2c9 5ea90 6b19f 70ed5 74d7b 873a3 9816f 9f92b a3bbb a3f7c be937 cad10 d7d71 dabc9 dc275 e9af9 f86d3
            float64: 3434d 3ac06 9b01d b402c b7bef ce5d8 e4869 e8a5c fdca5
