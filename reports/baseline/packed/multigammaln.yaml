# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  multigammaln:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ecce37ef2bd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /domain-edge /high-dimension /large /moderate /overflow-edge /special /typical domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-p inplace inplace-method inplace-strided inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 2.9 2.2 scaled @8ec5, float64: 2.2 1.5 scaled @7337}
            forward-twice/typical: {float32: 1.9 1.2 scaled @368f, float64: 2.5 1.9 scaled @47cd}
            gradient/large: {float32: 1.8 1 @55df, float64: 1.6 1.1 @5873}
            gradient/moderate: {float32: 7.9 3.5 @3a8c, float64: 7.8 3.1 @0c52}
            gradient/typical: {float32: 2.1 1.8 @668f, float64: 1.5 1 @c042}
            second-derivative/typical: {float32: 1.9 1.2 scaled @5825, float64: 2.5 1.9 scaled @f419}
            special-values/special: {float32: 6.4 6.4 @03c9, float64: 1.5 1.5 @afb8}
            values/domain-edge: {float32: 7.9 2 @e66b, float64: 5.8 1.5 @30fe}
            values/high-dimension: {float32: 1.4 0.92 @c8b5, float64: 2.3 1.5 @82a4}
            values/large: {float32: 3.2 1.4 @5d4a, float64: 2.8 1.5 @91bc}
            values/moderate: {float32: 56 6.4 @67b5, float64: 54 6 @ada0}
            values/overflow-edge: {float32: 1.9 1.2 @a145, float64: 2.2 1.1 @b492}
            values/typical: {float32: 4.1 2.4 @ebb6, float64: 2.2 1.6 @ec29}
          jit:
            gradient/large: {float32: 1.8 1 @55df, float64: 1.6 1.1 @5873}
            gradient/moderate: {float32: 7.9 3.5 @3a8c, float64: 7.8 3.1 @0c52}
            special-values/special: {float32: 7.4 7.4 @03c9, float64: 1.5 1.5 @afb8}
            values/domain-edge: {float32: 5.5 2.2 @318b, float64: 4.4 1.8 @fb9c}
            values/high-dimension: {float32: 2.4 1.4 @c8b5, float64: 2.3 1.5 @82a4}
            values/large: {float32: 2.3 1.3 @aed5, float64: 2.3 1.3 @1e48}
            values/moderate: {float32: 25 5.7 @5a2c, float64: 26 5.6 @c869}
            values/overflow-edge: {float32: 1.9 1.2 @a145, float64: 2.2 1.1 @b492}
            values/typical: {float32: 4.1 2.4 @ebb6, float64: 2.2 1.6 @ec29}
        cases:
          eager:
            float32: 0362f 0b152 12918 1fbe4 2864e 2931e 2f8f1 3bdc3 3c57c 442ab 454aa 4898e 4a119 4c614 5e021 66d28 708b0 792d3 7bc2d 7fff0 82ed4 8aab3 8d82f 8e1ac 94ddc 9bc1d a3ebe bc265 bcc18 bd671 c6489 c730c c8004 c95d0 c9ad6 ca1bd d959b e02ff edfcd
            float64: 03aa2 0ed09 136a7 1cd0d 2425c 2fdf6 3316a 3af50 4bba7 68103 6add5 7159d 72938 72c72 795b7 94d61 9c345 a1cf4 a7c89 b3e66 eeba2
          jit:
            float32: 0b152 1fbe4 2931e 3bdc3 66d28 792d3 8aab3 94ddc be044 c8004 c95d0 ca1bd d959b e5a8c ecfab f29db f4c27
            float64: 03aa2 0c058 2425c 3316a 3af50 4bba7 68103 7159d 8de77 94d61 9c345 a7c89 af753 cbaec e718d eeba2
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ecce37ef2bd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: domain dtypes empty gradient illegal-calls illegal-p inplace inplace-method inplace-strided inputs-unchanged method output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: domain dtypes empty gradient illegal-p inplace inplace-method inplace-strided inputs-unchanged method output signature sizes special-values strided structure structure-gradient values zero-dim
          static to_static:
            float32: dtypes empty gradient graph illegal-p inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
            float64: dtypes empty gradient graph illegal-p inputs-unchanged output signature special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /domain-edge /high-dimension /large /moderate /overflow-edge /special /typical domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-p inplace inplace-method inplace-strided inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            gradient/large: {float32: 1.4 0.75 @55df, float64: 1.2 0.77 @5873}
            gradient/moderate: {float32: 5 1.8 @3a8c, float64: 7.2 1.7 @0c52}
            gradient/typical: {float32: 1.2 1.1 @668f, float64: 1.8 0.99 @c042}
            special-values/special: {float32: 0.57 0.57 @03c9, float64: 0.51 0.51 @afb8}
            values/domain-edge: {float32: 2 0.81 @e66b, float64: 2.2 0.91 @30fe}
            values/high-dimension: {float32: 2.3 1.7 @c8b5, float64: 2 1.3 @82a4}
            values/large: {float32: 2.4 1.2 @5d4a, float64: 2.7 1.2 @91bc}
            values/moderate: {float32: 2.1 0.9 @67b5, float64: 1.6 0.94 @ada0}
            values/overflow-edge: {float32: 1.7 0.9 @a145, float64: 1.8 0.88 @b492}
            values/typical: {float32: 1.5 0.94 @ebb6, float64: 1.4 1.1 @ec29}
          static to_static:
            gradient/large: {float32: 1.4 0.75 @55df, float64: 1.2 0.77 @5873}
            gradient/moderate: {float32: 5 1.8 @3a8c, float64: 7.2 1.7 @0c52}
            special-values/special: {float32: 0.57 0.57 @03c9, float64: 2.2e+08 2.2e+08 @afb8}
            values/domain-edge: {float32: 2 1 @318b, float64: 1.1e+08 5.6e+07 @fb9c}
            values/high-dimension: {float32: 2.3 1.7 @c8b5, float64: 9.4e+07 9.4e+07 @82a4}
            values/large: {float32: 2 0.96 @aed5, float64: 1.8e+06 0.95 @1e48}
            values/moderate: {float32: 1.3 0.8 @5a2c, float64: 2.2e+08 1.1e+08 @c869}
            values/overflow-edge: {float32: 1.7 0.9 @a145, float64: 1.8 0.88 @b492}
            values/typical: {float32: 1.5 0.94 @ebb6, float64: 1.4e+07 7e+06 @ec29}
        cases:
          dynamic:
            float32: 0362f 0b152 12918 2864e 2931e 2f8f1 3bdc3 3c57c 442ab 454aa 4898e 4a119 4c614 570bc 5e021 66d28 69b74 6c44c 708b0 74ac2 792d3 7bc2d 7db1b 7fff0 82ed4 8d82f 8e1ac 94ddc 9bc1d a3ebe a429f bc265 bcc18 bd671 c6489 c730c c8004 c9ad6 d959b d9c5d e02ff e41b6 e980b edfcd
            float64: 00337 03aa2 074c4 0ed09 13274 136a7 1cd0d 2425c 2fdf6 3af50 4bba7 609d2 68103 68e48 6add5 7159d 72938 72c72 795b7 82ad7 86a52 8ba82 94bd7 94d61 9c345 a11c3 a1cf4 a419a b3e66 cefd9 d4b3e db16c dc246 e0225 e476b ecb29 ede99 ef8da f4b85 f7a56
          static to_static:
            float32: 0b152 1fbe4 2864e 2931e 3bdc3 454aa 4898e 54580 66d28 792d3 82ed4 8aab3 8d82f 94ddc 9bc1d bcc18 be044 c8004 c95d0 ca1bd d959b e5a8c ecfab f29db f4c27
            float64: 03aa2 0c058 13274 2425c 3316a 34888 3af50 4bba7 68103 7159d 8ba82 8de77 94d61 9c345 a11c3 a419a a7c89 af753 cbaec e476b e718d ede99 eeba2 f4b85
        failing:
          domain/call-1: {dynamic: {float32: '@cb6ff3c1 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@e362223d q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@84b91892 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-p/call-2: {dynamic static to_static: {float32: '@7bf63f2d q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@7ea5262a q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          method/typical: {static to_static: {float64: '@ec2973f8 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQwMjYEYRJtAaWS+GRIbHRsj0aZ49Bij0TA1Jgh1SrG1sbUA'}}
          special-values/special: {static to_static: {float64: '@afb8ce40 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQgGGihYFSbG1sLQA='}}
          structure/small: {static to_static: {float64: '@db91a7a5 3VW7bsMwDPwXzx4ky5Ko/kqQIUCTtUs7Bfn32hZpny8y0qVDa0AgZfEhnnn0vXPd2+l07u/dx9fnpI7S+77zo7jmCiATvY+qs2TfdGBvemjIRDbjs093fpynmzfLSRoiq0zqhuuiMoNMsL+Ar72bddGzy8HZrBeKXeAOmCeTnb6vpQ2HpWFZtheVhdIIQSF0jjYITwtCLI9Lzw17ukMtK7TKcr/4eCeLrOnjIapWmaE5TG632nPuqmejSgdIF+3ZApXPut++iHuH2GYvenZTed3vl3NPeQrkV//5nrW0dITs3Kv2VNO8N53SrGPAGsAobDQ2KjMVcRwEeR4JSN9A/jwaOHaknIF0zoNc51zsp6viUdp4cFPb57O96Zhb5JmcaIOzws6QpLHhn8g3gg8TnFc8yNkg6IaHd01Afsw5kdc2f+RRQIZ2hwxAyqGSeCGyl21YZNmTNwLJHXWS2Ywaw8tGdI23+hbwFcoRNB4MqnUIsW2BuPbzzbINKbe3U0DCyw7BsfOf9zMgj28='}}
          unknown-dims/typical: {static to_static: {float64: '@ec2973f8 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQwMjYEYRJtAaWS+GRIbHRsj0aZ49Bij0TA1Jgh1SrG1sbUA'}}
          values/domain-edge: {static to_static: {float64: '@fb9c98ce jZJBDsIwDAT/knMPLVIch69UfQMXOFX9OwVhaVhc1IPlxLF37XXWMpbrPC/DWm6P+368VBumoUzNx7cZ/MtcYk3MP77C4m5So9jMa6h18Jqc414lHrhVuPnWkdP8twdDXpYb+dqPITfzHeeYjZx+gEFu6tuTfeismW6GenKpPk1wo1/Ozp0rp/v339Desr+gOzijt+Jrj9SZu2Ad60NX1VR1Ylzx9R8dzZdh9YQ722W2+396a5z729/Ksi3bEw=='}}
          values/high-dimension: {static to_static: {float64: '@82a44472 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwNLAwMLXFjg1QgbQrlGwKxEZK8OVA+DYlvDOVbIImZQPWB1KZA+SBxMyhtAcVAO5Ria2NrAQ=='}}
          values/large: {static to_static: {float64: '@1e487b71 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMKAEWFsSpSyZSHRWAoTH97BoFowArMKFvGlSKrY2tBQA='}}
          values/moderate: {static to_static: {float64: '@c8691000 hZOxDsMgDET/hTlDUwlj+itRBr6gSztF+fdSKZZeLlQdLCC2z9wd2dItPZZlnbb0fL/69p5tmqc0F7/N3uO7Wo/cox7nfETsG84VddHbUOvHuR65gl5iG+YTK2Mmvzn2gVuBTbyGPHuq3M1klt6VdYa51C34m185mI+5j3DJi5yKn71hPqO/DmaHPg2+UFf1W2c0v3pCvbiG/sopesjRxXtqS72a9PEuqrG+Wb6bMqj59Y16M0c9Vecmte7nd2EDrMirb8qDXtqf+cpB/xFgpnVf9w8='}}
          values/typical: {static to_static: {float64: '@ec2973f8 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQwMjYEYRJtAaWS+GRIbHRsj0aZ49Bij0TA1Jgh1SrG1sbUA'}}
          zero-dim/typical: {static to_static: {float64: '@71ca1bcc q1YyULKKjo7VqVbKLy0BMg11DHWUDE0tDJRia2NrAQ=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: ecce37ef2bd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: sizes special-values structure unpromised-ways values
            float64: sizes special-values structure values
        promised:
          eager:
            float32 float64: /domain-edge /high-dimension /large /moderate /overflow-edge /special /typical domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-p inplace inplace-method inplace-strided inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            special-values/special: {float32: 0.43 0.43 @03c9, float64: 0.51 0.51 @afb8}
            values/domain-edge: {float32: 1.3 0.58 @e66b, float64: 1.6 0.82 @30fe}
            values/high-dimension: {float32: 3.6 1.7 @c8b5, float64: 2.5 1.7 @82a4}
            values/large: {float32: 2.4 1.1 @5d4a, float64: 3 1.3 @91bc}
            values/moderate: {float32: 1.7 0.68 @67b5, float64: 3.5 0.94 @ada0}
            values/overflow-edge: {float32: 1.2 0.84 @a145, float64: 1.7 1 @b492}
            values/typical: {float32: 0.92 0.79 @ebb6, float64: 1.4 1.1 @ec29}
        cases:
          eager:
            float32: 0362f 0b152 12918 2864e 2931e 2f8f1 3bdc3 3c57c 442ab 454aa 4898e 4a119 4c614 570bc 5e021 66d28 69b74 708b0 74ac2 792d3 7bc2d 7db1b 7fff0 82ed4 8d82f 8e1ac 94ddc 9bc1d a3ebe a429f bc265 bcc18 bd671 c6489 c730c c8004 c9ad6 d959b d9c5d e02ff e41b6 e980b edfcd
            float64: 00337 03aa2 0ed09 136a7 1cd0d 2425c 2fdf6 3af50 4bba7 609d2 68103 6add5 7159d 72938 72c72 795b7 94bd7 94d61 9c345 a1cf4 b3e66 cefd9 d4b3e db16c dc246 f7a56
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ecce37ef2bd5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /domain-edge /high-dimension /large /moderate /overflow-edge /special /typical domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-p inplace inplace-method inplace-strided inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 1.4 1.3 scaled @8ec5, float64: 2 1.6 scaled @7337}
            forward-twice/typical: {float32: 1.9 1.3 scaled @368f, float64: 120000 71000 scaled @47cd}
            gradient/large: {float32: 1.4 0.75 @55df, float64: 1.2 0.77 @5873}
            gradient/moderate: {float32: 5.4 1.6 @3a8c, float64: 6.5 1.6 @0c52}
            gradient/typical: {float32: 1.2 1.1 @668f, float64: 1.8 0.99 @c042}
            second-derivative/typical: {float32: 1.9 1.3 scaled @5825, float64: 120000 71000 scaled @f419}
            special-values/special: {float32: 0.57 0.57 @03c9, float64: 0.51 0.51 @afb8}
            values/domain-edge: {float32: 1.6 0.73 @e66b, float64: 1.5 0.76 @30fe}
            values/high-dimension: {float32: 1.1 0.86 @c8b5, float64: 1.6 0.87 @82a4}
            values/large: {float32: 2.4 1.1 @5d4a, float64: 1.2 0.62 @91bc}
            values/moderate: {float32: 1.4 0.77 @67b5, float64: 1.3 0.8 @ada0}
            values/overflow-edge: {float32: 1.2 0.84 @a145, float64: 0.99 0.77 @b492}
            values/typical: {float32: 0.92 0.72 @ebb6, float64: 1.4 1.1 @ec29}
        cases:
          eager:
            float32: 0362f 0b152 12918 2864e 2931e 2f8f1 3bdc3 3c57c 442ab 454aa 4898e 4a119 4c614 570bc 5e021 66d28 69b74 708b0 74ac2 792d3 7bc2d 7db1b 7fff0 82ed4 8d82f 8e1ac 94ddc 9bc1d a3ebe a429f bc265 bcc18 bd671 c6489 c730c c8004 c9ad6 d959b d9c5d e02ff e41b6 e980b edfcd
            float64: 00337 03aa2 0ed09 136a7 1cd0d 2425c 2fdf6 3af50 4bba7 609d2 68103 6add5 7159d 72938 72c72 795b7 94bd7 94d61 9c345 a1cf4 b3e66 cefd9 d4b3e db16c dc246 f7a56
