# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  trunc:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 4595c8c5cdfa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @a9cd, float64: 0 0 scaled @df52}
            forward-twice/typical: {float32: 0 0 scaled @5dc0, float64: 0 0 scaled @f886}
            gradient/typical: {float32: 0 0 scaled @9c00, float64: 0 0 scaled @7508}
            second-derivative/typical: {float32: 0 0 scaled @2224, float64: 0 0 scaled @7032}
          jit:
            gradient/typical: {float32: 0 0 scaled @9c00, float64: 0 0 scaled @7508}
        cases:
          eager:
            bfloat16: 1b434 22191 26d35 43709 52516 6778d 761e6 8eb80 94848 9da30 a4435 a8fe0 a91bd b7bbe dfceb e0eea e9073
            float16: 05f30 2f8d5 3aa71 3f871 54c52 55b71 564d2 6d92a 798d4 7c12c 7f0d4 9c84c ca4b5 cd36f cdec2 cf873 d2359 fe692
            float32: 03a4d 04843 0d1cf 1742e 1a960 23ed8 2f563 31310 33768 43a6a 43e41 44555 476ac 477e7 52cc3 5559f 6dde1 7e57d 859e2 930f3 a034e a0ca3 a6b10 c72af d0620 d198d
            float64: 014c8 02cb6 048a7 0ac5d 16200 1c49c 37576 507be 53ebd 650a2 6a53d 84c4c 896f9 8e28e 9f2a5 a832e b5b08 d8e55 e9faa eaecf edb42 f706b f7e6e
            int16: 04581 2d0ae 32762 4a494 505dd 62776 72a06 8675a 87e18 97dc6 c8e25 d3412 ef76d
            int32: 17c2d 217bc 23190 3bc5b 3c2fd 81f2f 874d4 88e21 c6619 d5c3d da5dc e6301 e9f7b fe459
            int64: 04614 1097b 14ae1 1cfd7 2343c 41c1c 47127 4f4fd 5fb6e 6e1b1 6f12e 8a0a8 97476 b6bd0
            int8: 1eff9 2710d 360fb 37ee0 4cbfe 4ef17 82ba8 8d474 94742 a6557 afeef b921e c141b c45a2
            uint8: 08539 09abf 0cd95 1972e 1c6a0 3d269 4f7fd 72902 76662 9ea68 9f731 b1ca1 ecef1
          jit:
            bfloat16: 1b434 22191 52516 6778d 842d6 8eb80 94848 a8fe0 a91bd b7bbe dfceb e0eea
            float16: 2f8d5 3aa71 54c52 55b71 564d2 671f3 6d92a 7c12c 9c84c ca4b5 cdec2 d2359 fe692
            float32: 008ab 03a4d 04843 1742e 1a960 33768 43e41 476ac 477e7 6dde1 930f3 a034e a6b10 d0620 d198d
            float64: 014c8 02cb6 048a7 16200 2d086 507be 53ebd 6a53d 84c4c 8e28e 9f2a5 a832e d8e55 eaecf edb42
            int16: 04581 1ad84 32762 62776 72a06 8675a 97dc6 d3412 ef76d
            int32: 23190 3bc5b 3c2fd 71961 81f2f 874d4 d5c3d da5dc e6301 e9f7b
            int64: 1097b 14ae1 1cfd7 2343c 41c1c 47127 5fb6e 6702a 6f12e 97476
            int8: 1eff9 360fb 4cbfe 4ef17 8d474 a6557 aae69 b921e c141b c45a2
            uint8: 08539 09abf 4f7fd 72902 9ea68 9f731 b1ca1 cc906 ecef1
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 4595c8c5cdfa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: scalar-path special-values structure values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @a9cd, float64: 0 0 scaled @df52}
            forward-twice/typical: {float32: 0 0 scaled @5dc0, float64: 0 0 scaled @f886}
            gradient/typical: {float32: 0 0 scaled @9c00, float64: 0 0 scaled @7508}
            second-derivative/typical: {float32: 0 0 scaled @2224, float64: 0 0 scaled @7032}
        cases:
          eager:
            bfloat16: 1b434 22191 26d35 29c1a 43709 52516 62245 6778d 761e6 8eb80 94848 9da30 a4435 a91bd b7bbe b8d77 dfceb e0eea e8cbb e9073
            float16: 05f30 1bef3 27541 3aa71 3f871 54c52 55b71 564d2 798d4 7c12c 7f0d4 9a015 9c84c ca4b5 cd36f cdec2 cf873 d2359 fd430 fe692
            float32: 03a4d 04843 0d1cf 0f9c0 1a960 23ed8 2f563 31310 33768 43a6a 43e41 44555 476ac 477e7 4e2e1 52cc3 5559f 6dde1 7e57d 859e2 930f3 969ee a034e a0ca3 a6b10 beb40 c72af d0620
            float64: 014c8 02cb6 048a7 0ac5d 147f6 16200 1c49c 37576 412a7 507be 53ebd 650a2 84c4c 896f9 8e28e a832e b5b08 d100d d8e55 e9faa eaecf edb42 f706b f7e6e fcc3b
            int16: 04581 08763 2d0ae 4a494 505dd 62776 72a06 8675a 87e18 91565 97dc6 c0416 c8e25 d3412 e6574 ef76d
            int32: 01476 17c2d 217bc 23190 3bc5b 3c2fd 874d4 88e21 94608 a5906 c4459 c6619 d5c3d da5dc e9f7b fe459
            int64: 04614 1cfd7 2343c 41c1c 47127 4f4fd 5fb6e 6a493 6e1b1 6f12e 8a0a8 97476 b6bd0 dfdc7 e6fd3 f27f4
            int8: 1eff9 2710d 318a2 37ee0 4cbfe 4ef17 82ba8 8d474 94742 a33dc a6557 adc63 afeef b921e c45a2 cf9ea
            uint8: 08539 09abf 0a1f1 0cd95 1972e 1c6a0 2bfb6 3d269 4f7fd 579fe 72902 76662 9ea68 9f731 b1ca1 ff915
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4595c8c5cdfa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32 float64: dtypes equal-elements gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            int32 int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure values
            int32 int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 scaled @9c00, float64: 0 0 scaled @7508}
        cases:
          dynamic:
            float32: 03a4d 04843 0d1cf 0f9c0 1a960 23ed8 2f563 31310 33768 43a6a 43e41 44555 476ac 477e7 4e2e1 52cc3 5559f 6dde1 7e57d 859e2 930f3 969ee a034e a0ca3 a6b10 beb40 c72af d0620
            float64: 014c8 02cb6 048a7 0ac5d 147f6 16200 1c49c 37576 3ee5c 412a7 507be 53ebd 650a2 84c4c 896f9 8e28e a832e b5b08 d100d d8e55 e9faa eaecf edb42 f706b f7e6e fcc3b
            int32: 01476 17c2d 217bc 23190 3bc5b 3c2fd 747c7 874d4 88e21 94608 a5906 c4459 c6619 d5c3d da5dc e9f7b fe459
            int64: 04614 1cfd7 2343c 41c1c 47127 4f4fd 5fb6e 6a493 6e1b1 6f12e 7930b 8a0a8 97476 b6bd0 dfdc7 e6fd3 f27f4
          static to_static:
            float32: 008ab 03a4d 04843 1742e 1a960 31310 33768 43e41 476ac 477e7 6dde1 930f3 a034e a6b10 d0620 d198d
            float64: 014c8 02cb6 048a7 16200 2d086 3ee5c 507be 53ebd 6a53d 84c4c 8e28e 9f2a5 a832e d8e55 eaecf edb42
            int32: 23190 3bc5b 3c2fd 71961 747c7 81f2f 874d4 d5c3d da5dc e6301 e9f7b
            int64: 1097b 14ae1 1cfd7 2343c 41c1c 47127 5fb6e 6702a 6f12e 7930b 97476
        failing:
          scalar-path/special: {dynamic: {int64: '@8125ad52 fc6rEcAgEAbhXn59gjvyIGmFwWIxiWLoPalg3c58Zqdcd63Npsb7/Onmpt5LUlvNlFF31BP1QvVg3pgP5oIciZnXgteC14LXMq2tDw=='}}
          scalar-path/whole-range: {dynamic: {int64: '@315cb68b q1ayVLKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lAyN8EjXAgA='}}
          special-values/special: {dynamic static to_static: {int64: '@44a2cfe9 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzQKMYWxkoBRbG1sLAA=='}}
          structure/large: {dynamic: {int64: '@6d60d631 3ZO5DoQgEIbfZWqKGU/cVzG02Gli1lgY330hHkEZFLd0KpiTfPwzAcKnrpWYoBu+5kiJREECkDGt5eX9Lj/WYuq4HO59oV6b342DmpUAskBg7Lu2AcPFulLflR+xZViVLjZutHt/U3zBJn1G1ZFRikWxa8ttEPrLN8VXbaFPiRjBUcL4GBXSSYalmUah9Q3Zv2v6tP7JKsas97nWIp5/'}, static to_static: {int64: '@7bdbbc48 q1YyVLKKjo7VqVbKLy0BMg3NLS11DHWUDKgM0tIsqGYGNrPQxfCpxQWUYmtjdZSM8AcINouQxYaTPChAagE='}}
          structure/small: {dynamic: {int64: '@ee0a1c2e q1YyVLKKjlYqL8rPS1eK1amujdVRMgUJAdlK+aUlQKapobGOoY6SARaQlmaBTZjqAN0eZD4uN1DDbUqxtbG1AA=='}}
          structure/zero-dim: {static to_static: {int64: '@96f5a8eb q1YyVLKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2NrAQ=='}}
          values/landmarks: {dynamic static to_static: {int64: '@b26a7ba2 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMhhBIS7MgSp6QusEOSHE/LrUgcaXY2lgdJcMhH+8DCQYqLcHirxYA'}}
          values/whole-range: {dynamic static to_static: {int64: '@00387667 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMqAjS0iwoVgeSwyZPSM9AAEL2wuSR1RGrB5cYOhtXeCGrUYqtjdVRMsQa/4T0E3IbNdXTwixK3ECpnfRyM7p6cu0FpZNaAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 4595c8c5cdfa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            float16: 05f30 1bef3 27541 3aa71 3f871 54c52 55b71 564d2 798d4 7c12c 7f0d4 9a015 9c84c ca4b5 cd36f cdec2 cf873 d2359 fd430 fe692
            float32: 03a4d 04843 0d1cf 0f9c0 1a960 23ed8 2f563 31310 33768 43a6a 43e41 44555 476ac 477e7 4e2e1 52cc3 5559f 6dde1 7e57d 859e2 930f3 969ee a034e a0ca3 a6b10 beb40 c72af d0620
            float64: 014c8 02cb6 048a7 0ac5d 147f6 16200 1c49c 37576 412a7 507be 53ebd 650a2 84c4c 896f9 8e28e a832e b5b08 d100d d8e55 e9faa eaecf edb42 f706b f7e6e fcc3b
            int16: 04581 08763 2d0ae 4a494 505dd 62776 72a06 8675a 87e18 91565 97dc6 c0416 c8e25 d3412 e6574 ef76d
            int32: 01476 17c2d 217bc 23190 3bc5b 3c2fd 874d4 88e21 94608 a5906 c4459 c6619 d5c3d da5dc e9f7b fe459
            int64: 04614 1cfd7 2343c 41c1c 47127 4f4fd 5fb6e 6a493 6e1b1 6f12e 8a0a8 97476 b6bd0 dfdc7 e6fd3 f27f4
            int8: 1eff9 2710d 318a2 37ee0 4cbfe 4ef17 82ba8 8d474 94742 a33dc a6557 adc63 afeef b921e c45a2 cf9ea
            uint8: 08539 09abf 0a1f1 0cd95 1972e 1c6a0 2bfb6 3d269 4f7fd 579fe 72902 76662 9ea68 9f731 b1ca1 ff915
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4595c8c5cdfa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int32 int64 int8 uint8: scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /halves /landmarks /moderate /special /subnormal /typical /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure unpromised-ways values ways
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @a9cd, float64: 0 0 scaled @df52}
            gradient/typical: {float32: 0 0 scaled @9c00, float64: 0 0 scaled @7508}
        cases:
          eager:
            bfloat16: 1b434 22191 26d35 29c1a 43709 52516 62245 6778d 761e6 8eb80 94848 9da30 a4435 a91bd b7bbe b8d77 dfceb e0eea e8cbb e9073
            float16: 05f30 1bef3 27541 3aa71 3f871 54c52 55b71 564d2 798d4 7c12c 7f0d4 9a015 9c84c ca4b5 cd36f cdec2 cf873 d2359 fd430 fe692
            float32: 03a4d 04843 0d1cf 0f9c0 1a960 23ed8 2f563 31310 33768 43a6a 43e41 44555 476ac 477e7 4e2e1 52cc3 5559f 6dde1 7e57d 859e2 930f3 969ee a034e a0ca3 a6b10 beb40 c72af d0620
            float64: 014c8 02cb6 048a7 0ac5d 147f6 16200 1c49c 37576 412a7 507be 53ebd 650a2 84c4c 896f9 8e28e a832e b5b08 d100d d8e55 e9faa eaecf edb42 f706b f7e6e fcc3b
            int16: 04581 08763 2d0ae 4a494 505dd 62776 72a06 8675a 87e18 91565 97dc6 c0416 c8e25 d3412 e6574 ef76d
            int32: 01476 17c2d 217bc 23190 3bc5b 3c2fd 874d4 88e21 94608 a5906 c4459 c6619 d5c3d da5dc e9f7b fe459
            int64: 04614 1cfd7 2343c 41c1c 47127 4f4fd 5fb6e 6a493 6e1b1 6f12e 8a0a8 97476 b6bd0 dfdc7 e6fd3 f27f4
            int8: 1eff9 2710d 318a2 37ee0 4cbfe 4ef17 82ba8 8d474 94742 a33dc a6557 adc63 afeef b921e c45a2 cf9ea
            uint8: 08539 09abf 0a1f1 0cd95 1972e 1c6a0 2bfb6 3d269 4f7fd 579fe 72902 76662 9ea68 9f731 b1ca1 ff915
