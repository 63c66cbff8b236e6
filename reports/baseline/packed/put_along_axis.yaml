# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  put_along_axis:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 06e0a5b3b011, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: assign assign-gradient dtypes extremes forward-mode gradient illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method negative negative-gradient number out-of-range output python-numbers signature special strided structure structure-gradient ties unbroadcast unbroadcast-gradient unpromised-ways values ways-gradient
            float64: assign assign-gradient dtypes extremes forward-mode gradient illegal inplace inplace-method inplace-strided inputs-unchanged method negative negative-gradient number out-of-range output python-numbers signature special strided structure structure-gradient ties unbroadcast unbroadcast-gradient values ways-gradient
            int32 int64: assign dtypes extremes illegal inplace inplace-method inplace-strided inputs-unchanged method negative out-of-range output python-numbers signature strided structure unbroadcast values
          static to_static:
            float32 float64: assign dtypes extremes gradient graph inputs-unchanged method output signature structure structure-gradient unknown-dims values
            int32 int64: assign dtypes extremes graph inputs-unchanged method output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /any-value /assigned /contested /corner /crowded /extremes /large-terms /means /negative /negative-assigned /negative-extremes /negative-means /negative-products /number /products /spare-values /special /ties /typical /whole-number /whole-range /zero-factors assign assign-gradient dtypes every-gradient extremes forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method negative negative-gradient number out-of-range output python-numbers second-derivative signature special strided structure structure-gradient ties unbroadcast unbroadcast-gradient unknown-dims unpromised-ways values ways ways-gradient whole-number
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 scaled @e4c2, float64: 0 0 scaled @2563}
            gradient/crowded: {float32: 0 0 scaled @0f0a, float64: 0 0 scaled @44be}
            gradient/extremes: {float32: 0 0 scaled @b321, float64: 0 0 scaled @8065}
            gradient/means: {float32: 0.5 0.5 scaled @68a3, float64: 0.5 0.5 scaled @b9df}
            gradient/products: {float32: 0.92 0.41 scaled @bdf1, float64: 0.98 0.77 scaled @9421}
            gradient/typical: {float32: 0 0 scaled @ca76, float64: 0 0 scaled @28e3}
            gradient/zero-factors: {float32: 0 0 scaled @a556, float64: 0 0 scaled @91f9}
            negative-gradient/negative-extremes: {float32: 2.9e+45 1.7e+07 scaled @c510, float64: 1e+300 9e+15 scaled @baee}
            negative-gradient/negative-means: {float32: 4.2e+07 3.4e+07 scaled @2cd2}
            negative-gradient/negative-products: {float64: 3.3e+16 1.3e+16 scaled @e418}
            negative/negative: {float32: 0.93 0.38 scaled @0c7b, float64: 2 0.49 scaled @3667}
            negative/negative-assigned: {float32: 0 0 scaled @8c63, float64: 0 0 scaled @410b}
            negative/negative-extremes: {float32: 0 0 scaled @761a, float64: 0 0 scaled @4b45}
            negative/negative-means: {float32: 1.4 0.78 scaled @b5a9, float64: 1.5 0.58 scaled @f8aa}
            negative/negative-products: {float32: 0.85 0.47 scaled @09e0, float64: 1.1 0.49 scaled @80f1}
            number/number: {float32: 0 0 scaled @fd63}
            special/special: {float32: 0.69 0.55 scaled @7125, float64: 0.49 0.36 scaled @fb81}
            ties/ties: {float32: 0 0 scaled @0dae, float64: 0.5 0 scaled @db61}
            unbroadcast-gradient/corner: {float32: 0 0 scaled @5f5b, float64: 0 0 scaled @f0c4}
            unbroadcast-gradient/spare-values: {float32: 0 0 scaled @0948, float64: 0 0 scaled @5590}
            unbroadcast/corner: {float32: 0.96 0.26 scaled @6000, float64: 2 0.32 scaled @a079}
            unbroadcast/spare-values: {float32: 0.77 0.45 scaled @2f84, float64: 0.94 0.6 scaled @a54f}
            values/crowded: {float32: 0.88 0.55 scaled @5a24, float64: 0.83 0.34 scaled @16e9}
            values/large-terms: {float32: 1.1 0.54 scaled @e381, float64: 1.6 0.6 scaled @8a02}
            values/means: {float32: 0.71 0.44 scaled @527a, float64: 1.4 0.54 scaled @6562}
            values/products: {float32: 0.48 0.4 scaled @572d, float64: 0.49 0.26 scaled @0777}
            values/typical: {float32: 0.88 0.57 scaled @0fac, float64: 0.96 0 scaled @fafe}
            values/zero-factors: {float32: 0 0 scaled @9b1a, float64: 0 0 scaled @5d78}
          static to_static:
            gradient/typical: {float32: 0 0 scaled @98af, float64: 0 0 scaled @d23a}
            values/large-terms: {float32: 1.1 0.5 scaled @4930, float64: 1.6 0.63 scaled @c6f4}
            values/means: {float32: 0.71 0.44 scaled @c572, float64: 1.4 0.53 scaled @950e}
            values/typical: {float32: 0.88 0.57 scaled @a3b4, float64: 0.75 0 scaled @a318}
        cases:
          dynamic:
            float32: 08ab8 0d32b 11d2a 17c94 180f0 2364e 25936 2812d 28453 289ee 2a299 30404 33643 462dd 46bed 4bde8 4d60e 4ee5a 4f1ed 53ff3 542d5 54ef2 565ab 61c7d 6b600 6d804 7116c 719bc 729c2 72bc6 73db9 75c06 77d51 780cf 7897d 789e0 7a701 7cb30 83932 880ba 90ec8 92063 950ce 99155 992c7 9ae1d ab8c1 af8da b2546 b67fc b6ccf bdf6b bf983 c38b8 c3b9e ca962 cb234 cb8a1 d407f d6aec d6b18 d8643 d9ae7 dba1d e0ca7 e2a8f e6290 e7b8d f087e f278d f4bbf fabff
            float64: 01845 10d58 15e9d 1a504 209a2 28cbc 2b06f 2c524 2d7ec 359d5 37307 3b45a 3def2 42caa 45155 4f6de 51d0d 53ef1 5b99c 5d205 612ce 6387e 6482c 65514 6a73c 6caec 6e5ab 6f785 7510c 75aa4 7a58a 7c992 7f1d6 82858 83eb9 85961 86a1e 874c6 88759 8989c 89cfb 8b12d 8d464 a2e8d a7d43 ab19e b03f1 b1d42 b27ce be1fd be7b4 c8d71 c9285 caad9 d2794 d32c5 d3b50 dbfc5 ddc09 de9b6 e3ca7 e44d0 e6a19 eb6e0 f0062 f8932 fd44d
            int32: 04188 0bf74 0fb11 0ff84 13da8 17bfe 2c73b 2e887 33327 39eb6 46112 4726a 50a05 528a6 57042 5e560 63304 81981 86297 86342 936f6 9c15e b3821 b4014 b6203 bd928 c568b c5eee cbe6e cd34a d117a d5d22 d988d e078c e7139 f6666 fa21d
            int64: 0c465 0c67c 0f8c1 13eb4 1487a 14e07 16320 16f2c 17b1a 183b2 2265f 2294a 28255 29275 341d4 496d8 49ca7 4ebaa 50004 5222c 713f8 7a9ad 7e277 8aa9e 907ca 96aeb b15be cec5d d2e43 d3824 d9c18 ec99f ed4b7 ee12d f1ace f5022 f649e
          static to_static:
            float32: 180f0 1a920 38dfc 4feb2 62a22 62ab5 6e612 7f985 93c0a 9706d a62f6 af8da b4309 bdf6b c5546 cb8a1 dbb89 eb480
            float64: 21588 270e0 5b99c 63ed2 64221 6482c 6ecde 7510c 7c0ae 99305 b5bfa b66d9 bca82 d64f2 e1076 e6a19 ef2e7 f8268
            int32: 02aef 0a6f6 45c84 4709e 50a05 51795 5e560 7e60f 86297 92275 a5569 c5f41 cd34a cd6f4 cdb00
            int64: 2a341 3f948 5222c 58460 6d07f 713f8 b151e d116a d3824 d9c3a e35c4 edc5f eea69 f29d5 f5022 fec52
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@2c580ddc q1YyUbKKjo7VqVZKLCoCMo3MdQx1lAzQQFqagSE2Pro4MQCkB4SVYnWUyhJzSlOLgdaamGKzlhij8DkJlzwpzkbXh8xXiq2NrQUA', float64: '@92925d09 q1YyUbKKjo7VqVZKLCoCMo3MdQx1lAyAIC3NwNAACRDiEwLo6pVidZTKEnNKU4uB1pqYwqwlRiuyGD45UpyLLA9io/PR1YKwUmxtbC0A'}}
          gradient/zero-factors: {dynamic: {float32: '@59ae4c88 q1YyULKKjo7VqVZKLCoCMo3MdQx1lAzQQFqagSE2Pro4MQCkB4SVYnWUyhJzSlOLgdaamGKzlhij8DkJlzwpzkbXh8xXiq0FesIQVwgSsgZbqBIbsjhCEJc2dNcTYx2ukKQEwEKtFgA=', float64: '@ebc0f185 q1YyULKKjo7VqVZKLCoCMo3MdQx1lAyAIC3NwNAACRDiEwLo6pVidZTKEnNKU4uB1pqYwqwlRiuyGD45UpyLLA9io/PR1YKwUmwt0BOGuEKQEEC3Bp+zsDkPRwhiM5aQb/BZjcu5xOrD5yVQCNYCAA=='}}
          illegal-calls/any: {dynamic: {float32: '@2104d341 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMjTGLmyCXdgci3AtAA=='}}
          meaningless-calls/any: {dynamic: {float32: '@7f171cd6 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          negative-gradient/drawn-grad-out: {dynamic: {float32: '@f0c49302 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BiLaC0A', float64: '@278db8d8 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlIFMhWSiwqAjINjXQMdZQMsIC0NAs4DdSsVJaYU5pajKHF2NjCAJmNzAcBpdja2FoA'}}
          negative-gradient/negative: {dynamic: {float32: '@74e6bcae q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@3c98c911 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          negative-gradient/negative-assigned: {dynamic: {float32: '@41c8fe6f q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@8313999d q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          negative-gradient/negative-extremes: {dynamic: {float32: '@b0c6b838 q1YyVLKKjo7VqVZKLCoCMg0NjHQMdZQM0ICliQW6EMUAn5nUtM/SFNMskPnYxEkxA2YOMo1NjhLzlWJ1lMoSc0pTi3HHDQgYmpEeXrj04DMLmxwldiPrRTeHGHOxmQPj45IjRi8hNyjF1sbWAgA=', float64: '@d575587b q1YyULKKjo7VqVZKLCoCMg2NdAx1lAywgLQ0CzitFKujVJaYU5pajKHF2NjCAJmNzAcBpdhaoGZDNFsNcFpLCMCchYuPTT0xamgpT6waSgC55mNGLyJu0OMSG0BXA+Ojpwtc+gjZQY4bqCFHjDpcfidVDbI4tnAD5aFaAA=='}}
          negative-gradient/negative-means: {dynamic: {float32: '@f7ec925d dVLNDoMgDH6Xnj3IgrbZqxgOJvO27KBzyWJ894GDQiuSkNavn/36wwYt3IcB1tfynsbHF1yz7a4BE1DvwzjP3jXtrTEe7ahNJ/imp7+NePg+LGYs4YJXifE3Zk6JXx2tzbiVdWl9nb/sR+vrmNDRuoFn6//ytRELF895azXoWDh+W/AZn+u05B1priHKlqJegTEXSfLL/pHyXrC+Y+495mTbyR75jaQ5WPkmuE49N7qYVV/wsbh9pT+MmljoIokak3/ErMx5mm0xw+qu4jsAt7v9Bw==', float64: '@65dd33a7 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          negative-gradient/negative-products: {dynamic: {float32: '@565877e3 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@9bda5fff pVHBCsMgDP2XnD2o6UD2K8WDsO40dmjXwSj++5xtbLRSWhYIiSZ5eY9MIOHatjA+h1fnbh+wYvJWgPr9hhxc34dUSS2UAHnCsDF/11HlPZv3DkbZW6ul2OTxiJ3pPcrrFA5xlkaGq8HbPcZu2L8V6mUGTYbDteCF5bi9QYZDHMI7ujQJLzqu+2JNzbG6BwseTF/ExiUyvsSjnMnmwx5yrpH/cY36vmojXTXju2imxilhqdnBeuu/'}}
          number/number: {dynamic: {float64: '@b5154f09 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          special/special: {dynamic: {float32: '@7125b510 q1YyULKKjo7VqVbKLy0BMo0MdQx1lNLSDCwMgABIGxmgAZgcNoBNvVJsbWwtAA==', float64: '@fb81849e q1YyULKKjo7VqVbKLy0BMo0MdQx1lAywgLQ0AwtCYsh8EFsptja2FgA='}}
          structure/large: {dynamic: {float32: '@2f526268 q1ayULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@ca903f3b q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsYnXQsA', int32: '@0ea827e3 q1YyUbKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMjTEJ18LAA==', int64: '@45c215a1 q1YyVrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMscvbWiKT74WAA=='}}
          structure/small: {dynamic: {float64: '@d00f030d q1ayULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', int32: '@0cd5ffe0 q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsMnXQsA', int64: '@8836db9b q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float32: '@6f3f2736 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@2b77f5be q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsEvbYpPuhYA'}}
          structure-gradient/small: {dynamic: {float32: '@7c0396ab q1YyVrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsEnXQsA', float64: '@f956eedf q1YyVbKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMgdJA9lKiUVFQKahpYWOoY5SWpqBocEAA2q6gRb+oVcY4bIHXZyW7hkM6QEXIMdtSrG1sbUA'}, static to_static: {float32: '@96a5ca22 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          unbroadcast-gradient/drawn-grad-out: {dynamic: {float32: '@69927023 q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', float64: '@53c5c321 q1YyVLKKjlYqzkgsSFWK1amuja0FAA=='}}
          unbroadcast-gradient/spare-values: {dynamic: {float32: '@094841c3 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@5590227a q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 06e0a5b3b011, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: extremes forward-mode gradient python-numbers unpromised-ways values ways-gradient
            float64: extremes forward-mode gradient python-numbers values ways-gradient
            int32 int64: extremes python-numbers values
        promised:
          eager:
            float32 float64 int32 int64: /any-value /assigned /contested /corner /crowded /extremes /large-terms /means /negative /negative-assigned /negative-extremes /negative-means /negative-products /number /products /spare-values /special /ties /typical /whole-number /whole-range /zero-factors assign assign-gradient dtypes every-gradient extremes forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method negative negative-gradient number out-of-range output python-numbers second-derivative signature special strided structure structure-gradient ties unbroadcast unbroadcast-gradient unknown-dims unpromised-ways values ways ways-gradient whole-number
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @e4c2, float64: 0 0 scaled @2563}
            gradient/crowded: {float32: 0 0 scaled @0f0a, float64: 0 0 scaled @44be}
            gradient/extremes: {float32: 0 0 scaled @b321, float64: 0 0 scaled @8065}
            gradient/means: {float32: 0.5 0.5 scaled @68a3, float64: 0.5 0.5 scaled @b9df}
            gradient/products: {float32: 0.92 0.41 scaled @bdf1, float64: 0.98 0.77 scaled @9421}
            gradient/typical: {float32: 0 0 scaled @ca76, float64: 0 0 scaled @28e3}
            gradient/zero-factors: {float32: 0 0 scaled @a556, float64: 0 0 scaled @91f9}
            values/crowded: {float32: 0.88 0.55 scaled @5a24, float64: 0.83 0.34 scaled @16e9}
            values/large-terms: {float32: 1.1 0.54 scaled @e381, float64: 1.6 0.6 scaled @8a02}
            values/means: {float32: 0.71 0.44 scaled @527a, float64: 1.4 0.54 scaled @6562}
            values/products: {float32: 0.48 0.4 scaled @572d, float64: 0.49 0.26 scaled @0777}
            values/typical: {float32: 0.88 0.57 scaled @0fac, float64: 0.96 0 scaled @fafe}
            values/zero-factors: {float32: 0 0 scaled @9b1a, float64: 0 0 scaled @5d78}
        cases:
          eager:
            float32: 08ab8 0d32b 11d2a 17c94 180f0 2364e 25936 2812d 289ee 2a299 30404 462dd 46bed 4bde8 4d60e 4ee5a 4f1ed 53ff3 542d5 54ef2 565ab 61c7d 6b600 6d804 7116c 719bc 73db9 75c06 77d51 780cf 7897d 7a701 7cb30 7f985 83932 90ec8 92063 93c0a 950ce 99155 992c7 9ae1d ab8c1 af8da b2546 b67fc b6ccf bdf6b bf983 c38b8 c3b9e ca962 cb234 cb8a1 d407f d6aec d6b18 d8643 d9ae7 dba1d e0ca7 e2a8f e6290 f087e f278d f4bbf fabff
            float64: 2b06f 2d7ec 3def2 4f6de 51d0d 5d205 6387e 6482c 6caec 6f785 7510c 7a58a 83eb9 85961 8989c 8d464 a2e8d ab19e b1d42 c8d71 d32c5 de9b6 fd44d
            int32: 13da8 17bfe 2e887 50a05 528a6 5e560 63304 936f6 b3821 d988d e7139 fa21d
            int64: 0f8c1 13eb4 14e07 17b1a 2294a 341d4 496d8 713f8 b15be d3824 ec99f ee12d
