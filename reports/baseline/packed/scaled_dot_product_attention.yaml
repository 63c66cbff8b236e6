# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  scaled_dot_product_attention:
    jax:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: b987a099be97, seed: 0, strict: false, effort: quick, dims: ''}
          jit:
            bfloat16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: b987a099be97, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: causal gradient grouped-heads long nan structure structure-gradient values ways ways-gradient
            float16: causal gradient grouped-heads long nan structure values ways ways-gradient
            float32: causal forward-mode forward-twice gradient grouped-heads long nan range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: causal forward-mode forward-twice gradient grouped-heads long nan second-derivative structure structure-gradient values
          jit:
            bfloat16 float32 float64: gradient nan structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /biased /causal /evaluation /fully-masked /grouped /long /long-causal /masked /offset /scaled /spread /typical /ungrouped /uniform /with-nan causal dtypes evaluation every-gradient forward-mode forward-twice fully-masked gradient graph grouped-heads illegal-calls inputs-unchanged long masks meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
          jit:
            bfloat16 float32 float64: /biased /causal /evaluation /fully-masked /grouped /long /long-causal /masked /offset /scaled /spread /typical /ungrouped /uniform /with-nan causal dtypes evaluation every-gradient forward-mode forward-twice fully-masked gradient graph grouped-heads illegal-calls inputs-unchanged long masks meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            causal/causal: {bfloat16: 0.47 0.16 accumulated @d26b, float16: 0.45 0.13 accumulated @7089, float32: 0.041 0.011 accumulated @9346, float64: 1.1e+07 4.7e+06 accumulated @fe8b}
            causal/long-causal: {bfloat16: 0.45 0.065 accumulated @ec98, float16: 0.51 0.056 accumulated @6f1f, float32: 0.013 0.0034 accumulated @755f, float64: 4e+06 970000 accumulated @dc42}
            forward-mode/typical: {float32: 0.039 0.008 accumulated @e8e8, float64: 9.2e+06 4e+06 accumulated @287f}
            forward-twice/typical: {float32: 0.011 0.0026 accumulated @4f9c, float64: 4.2e+06 1.1e+06 accumulated @3179}
            gradient/causal: {bfloat16: 0.11 0.015 accumulated @a7e4, float16: 0.13 0.018 accumulated @dfb1, float32: 0.019 0.0049 accumulated @30a3, float64: 9.9e+06 2.4e+06 accumulated @b82c}
            gradient/grouped: {bfloat16: 0.13 0.022 accumulated @77ac, float16: 0.1 0.017 accumulated @74eb, float32: 0.022 0.0065 accumulated @dff2, float64: 7.3e+06 2.5e+06 accumulated @27d1}
            gradient/long-causal: {bfloat16: 0.1 0.0082 accumulated @ce61, float16: 0.068 0.0095 accumulated @eea2, float32: 0.023 0.0047 accumulated @5411, float64: 4.7e+06 1.1e+06 accumulated @13b6}
            gradient/scaled: {bfloat16: 0.071 0.011 accumulated @3cd9, float16: 0.057 0.016 accumulated @aa16, float32: 0.018 0.0072 accumulated @eb44, float64: 8.1e+06 2.9e+06 accumulated @c9c8}
            gradient/spread: {bfloat16: 0.18 0.0097 accumulated @bbd1, float16: 0.13 0.013 accumulated @e85a, float32: 0.035 0.0061 accumulated @eeda, float64: 9.1e+06 1.9e+06 accumulated @454e}
            gradient/typical: {bfloat16: 0.095 0.014 accumulated @445a, float16: 0.12 0.015 accumulated @9f73, float32: 0.016 0.0057 accumulated @8843, float64: 7.2e+06 2.3e+06 accumulated @1bbe}
            grouped-heads/grouped: {bfloat16: 0.2 0.069 accumulated @fa39, float16: 0.23 0.07 accumulated @4973, float32: 0.019 0.0068 accumulated @14c8, float64: 4.9e+06 2.3e+06 accumulated @046f}
            long/long: {bfloat16: 0.0033 0 accumulated @c366, float16: 0 0 accumulated @3d25, float32: 0.027 0.019 accumulated @699e, float64: 1.4e+06 1.4e+06 accumulated @3caf}
            nan/with-nan: {bfloat16: 0.4 0.12 accumulated @91a1, float16: 0.31 0.11 accumulated @5f06, float32: 0.036 0.012 accumulated @3b22, float64: 1.3e+07 4.3e+06 accumulated @ff59}
            second-derivative/typical: {float32: 0.011 0.0025 accumulated @3bc4, float64: 4.2e+06 1.1e+06 accumulated @08a0}
            values/offset: {bfloat16: 0.49 0.074 accumulated @7119, float16: 0.34 0.051 accumulated @c226, float32: 0.045 0.016 accumulated @2ec2, float64: 1.7e+07 2e+06 accumulated @25cd}
            values/scaled: {bfloat16: 0.29 0.12 accumulated @0f4f, float16: 0.3 0.098 accumulated @3dc7, float32: 0.045 0.015 accumulated @635f, float64: 1.4e+07 7e+06 accumulated @b219}
            values/spread: {bfloat16: 0.26 0.029 accumulated @9a06, float16: 0.3 0.03 accumulated @d387, float32: 0.03 0.0085 accumulated @f148, float64: 1.3e+07 6.3e+06 accumulated @95e1}
            values/typical: {bfloat16: 0.36 0.13 accumulated @9bbb, float16: 0.35 0.13 accumulated @4a36, float32: 0.028 0.012 accumulated @4f7b, float64: 8.9e+06 4.2e+06 accumulated @0686}
            values/uniform: {bfloat16: 0.12 0.061 accumulated @b39c, float16: 0.22 0.091 accumulated @d11a, float32: 0.056 0.029 accumulated @7dea, float64: 2.3e+06 2.3e+06 accumulated @5552}
          jit:
            gradient/spread: {bfloat16: 0.18 0.0097 accumulated @bbd1, float32: 0.035 0.0061 accumulated @eeda, float64: 9.1e+06 1.9e+06 accumulated @454e}
            gradient/typical: {bfloat16: 0.095 0.014 accumulated @445a, float32: 0.016 0.0057 accumulated @8843, float64: 7.2e+06 2.3e+06 accumulated @1bbe}
            nan/with-nan: {bfloat16: 0.4 0.12 accumulated @91a1, float32: 0.036 0.012 accumulated @3b22, float64: 1.3e+07 4.3e+06 accumulated @ff59}
            values/offset: {bfloat16: 0.49 0.074 accumulated @7119, float32: 0.045 0.016 accumulated @2ec2, float64: 1.7e+07 2e+06 accumulated @25cd}
            values/spread: {bfloat16: 0.26 0.029 accumulated @9a06, float32: 0.03 0.0085 accumulated @f148, float64: 1.3e+07 6.3e+06 accumulated @95e1}
            values/typical: {bfloat16: 0.36 0.13 accumulated @9bbb, float32: 0.028 0.012 accumulated @4f7b, float64: 8.9e+06 4.2e+06 accumulated @0686}
            values/uniform: {bfloat16: 0.12 0.061 accumulated @b39c, float32: 0.056 0.029 accumulated @7dea, float64: 2.3e+06 2.3e+06 accumulated @5552}
        cases:
          eager:
            bfloat16: 03f44 061a2 0d5c1 0f5b5 1083e 11aa3 27240 2b93d 464bf 4c0cf 55eb1 5a645 64e3a 65f89 686bb 6bd6f 74b80 77d89 7b61e 806c7 93177 a0eb8 b2496 b9a75 c599e c5cc2 d19a2 d50aa ea7f9 f0afe f6470 fafd2
            float16: 0327b 07bf2 08472 12d7b 156d8 1c263 20b15 2400b 26115 26e96 2b1e8 2e720 33cd8 3450c 3b4da 464a8 4724a 4dc16 4efd9 4fd45 5fa0d 6d913 77d2c 7c9e2 7d6f7 8d165 90464 9cda2 c2b0b c666d d2f03 d8e4d da9e0 efed4
            float32: 02a88 08a84 099e0 0bfb7 0dc96 1034d 16a1e 17829 2368e 28e34 35fdc 3af50 3b91d 3ceb2 470e6 49e98 4f735 57779 61274 6cd62 79103 7d6e6 820ce 856c6 87cfa 93ed6 99e44 99f1e 9ba50 9be18 a9f85 ad9ba b41fa b6434 c5846 da425 dfc41 e32af e4278 e7c4e e8629 f1419 f3639 fc02d fd445
            float64: 0260c 08f46 095c6 1849f 266bc 28c31 2bb0c 44b76 47446 51d69 54eb1 56ede 5a45a 63d90 64e83 657d5 708e2 72f2c 763a5 794b7 7c7e6 84477 90c2d 93041 9dfe5 ac754 bcca1 c3169 cc241 d09b3 d34e5 d4c38 dc3d7 e27e7 e2890 e2a68 f48ee fc2bc ff814
          jit:
            bfloat16: 2b93d 34e3d 464bf 686bb 6bd6f 77d89 7b61e 806c7 b9a75 c599e c5cc2 f6470
            float32: 02a88 08a84 1034d 28e34 35fdc 3af50 4624b 61274 9ba50 ad9ba b41fa f1419
            float64: 0260c 08f46 095c6 28c31 51d69 56ede 72f2c 93041 9dfe5 bcca1 dc3d7 e27e7 f48ee f4cb0
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b987a099be97, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: causal dtypes evaluation forward-mode fully-masked gradient grouped-heads illegal-calls inputs-unchanged long masks meaningless-calls nan output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: causal dtypes evaluation forward-mode fully-masked gradient grouped-heads inputs-unchanged long masks nan output strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged nan output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /biased /causal /evaluation /fully-masked /grouped /long /long-causal /masked /offset /scaled /spread /typical /ungrouped /uniform /with-nan causal dtypes evaluation every-gradient forward-mode forward-twice fully-masked gradient graph grouped-heads illegal-calls inputs-unchanged long masks meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            causal/causal: {float32: 0.048 0.012 accumulated @9346, float64: 0.029 0.011 accumulated @fe8b}
            causal/long-causal: {float32: 0.031 0.0062 accumulated @755f, float64: 0.031 0.0074 accumulated @dc42}
            evaluation/evaluation: {float32: 0.032 0.012 accumulated @8693, float64: 0.027 0.012 accumulated @46d0}
            forward-mode/typical: {float32: 0.029 0.013 accumulated @3056, float64: 0.026 0.015 accumulated @7c24}
            fully-masked/fully-masked: {float32: 0.048 0.014 accumulated @9232, float64: 0.05 0.014 accumulated @295e}
            gradient/biased: {float32: 0.027 0.0059 accumulated @9dcb, float64: 0.025 0.0057 accumulated @cb33}
            gradient/causal: {float32: 0.021 0.0058 accumulated @30a3, float64: 0.024 0.0056 accumulated @b82c}
            gradient/fully-masked: {float32: 0.015 0.003 accumulated @06cb, float64: 0.017 0.0035 accumulated @d62c}
            gradient/grouped: {float32: 0.017 0.0053 accumulated @dff2, float64: 0.023 0.0077 accumulated @27d1}
            gradient/long-causal: {float32: 0.027 0.0066 accumulated @5411, float64: 0.057 0.009 accumulated @13b6}
            gradient/masked: {float32: 0.02 0.0052 accumulated @a34a, float64: 0.022 0.0049 accumulated @4b2a}
            gradient/scaled: {float32: 0.018 0.0066 accumulated @eb44, float64: 0.019 0.0067 accumulated @c9c8}
            gradient/spread: {float32: 0.055 0.0055 accumulated @eeda, float64: 0.028 0.0049 accumulated @454e}
            gradient/typical: {float32: 0.022 0.0058 accumulated @8843, float64: 0.023 0.006 accumulated @1bbe}
            grouped-heads/grouped: {float32: 0.039 0.0088 accumulated @14c8, float64: 0.032 0.011 accumulated @046f}
            grouped-heads/ungrouped: {float32: 0.042 0.012 accumulated @55c2, float64: 0.035 0.013 accumulated @6d05}
            long/long: {float32: 0.17 0.096 accumulated @699e, float64: 0.21 0.12 accumulated @3caf}
            masks/biased: {float32: 0.047 0.016 accumulated @4ad3, float64: 0.046 0.015 accumulated @8e3d}
            masks/masked: {float32: 0.045 0.012 accumulated @43bf, float64: 0.035 0.011 accumulated @749d}
            nan/with-nan: {float32: 0.029 0.013 accumulated @3b22, float64: 0.03 0.013 accumulated @ff59}
            values/offset: {float32: 0.046 0.015 accumulated @2ec2, float64: 0.047 0.0077 accumulated @25cd}
            values/scaled: {float32: 0.045 0.015 accumulated @635f, float64: 0.036 0.014 accumulated @b219}
            values/spread: {float32: 0.032 0.0082 accumulated @f148, float64: 0.033 0.0073 accumulated @95e1}
            values/typical: {float32: 0.035 0.013 accumulated @4f7b, float64: 0.029 0.013 accumulated @0686}
            values/uniform: {float32: 0.056 0.028 accumulated @7dea, float64: 0.046 0.031 accumulated @5552}
          static to_static:
            gradient/spread: {float32: 0.055 0.0055 accumulated @eeda, float64: 0.028 0.0049 accumulated @454e}
            gradient/typical: {float32: 0.022 0.0058 accumulated @8843, float64: 0.023 0.006 accumulated @1bbe}
            nan/with-nan: {float32: 0.029 0.013 accumulated @3b22, float64: 0.03 0.013 accumulated @ff59}
            values/offset: {float32: 0.046 0.015 accumulated @2ec2, float64: 0.047 0.0077 accumulated @25cd}
            values/spread: {float32: 0.032 0.0082 accumulated @f148, float64: 0.033 0.0073 accumulated @95e1}
            values/typical: {float32: 0.035 0.013 accumulated @4f7b, float64: 0.029 0.013 accumulated @0686}
            values/uniform: {float32: 0.056 0.028 accumulated @7dea, float64: 0.046 0.031 accumulated @5552}
        cases:
          dynamic:
            float32: 08a84 099e0 0bfb7 0dc96 16a1e 17829 2368e 244a3 28e34 2b455 33071 35fdc 3af50 3b91d 3ceb2 401a6 433b7 470e6 49e98 4f735 57779 61274 6cd62 79103 7d6e6 820ce 856c6 87cfa 8d549 93ed6 99e44 99f1e 9ba50 9be18 9f2bc a9f85 ad9ba b41fa b6434 c5846 da425 dfc41 e32af e4278 e7c4e e8629 f1419 f3639 f75c1 fc02d fd445
            float64: 0260c 095c6 1849f 266bc 2bb0c 44b76 47446 4d8ed 54eb1 56ede 5a45a 63d90 64e83 657d5 708e2 72f2c 763a5 794b7 7c7e6 84477 90c2d 91896 93041 94210 9dfe5 a2546 a6dd6 ac754 c3169 cc241 d09b3 d34e5 d4c38 dc3d7 e27e7 e2890 e2a68 e6b7f ed78a f48ee f6e75 fc2bc ff814
          static to_static:
            float32: 02a88 08a84 1034d 28e34 35fdc 3af50 4624b 61274 856c6 9ba50 ad9ba b41fa f1419
            float64: 0260c 08f46 095c6 28c31 51d69 56ede 72f2c 93041 9dfe5 a6dd6 bcca1 dc3d7 e27e7 f48ee f4cb0
        failing:
          fully-masked/fully-masked: {dynamic: {float32: '@92329724 7dYhDsAwDEPRuxgHJEXTrlKFlpa0qOrdtzts2si3FMksD3rJddaattTnuGuUwy1M/nNa83hy+PHjx48fP378+L/9r9xpCsYlfvz48ePHjx8//nfG5b4A', float64: '@295e3d26 7dYhDsAwDEPRuxgHJEXTrlKFlpa0qOrdtzts2si3FMksD3rJddaattTnuGuUwy1M/nNa83hy+PHjx48fP378+L/9r9xpCsYlfvz48ePHjx8//nfG5b4A'}}
          gradient/fully-masked: {dynamic: {float32: '@dc2f4059 7dYxCoAwDIXhu2TO0DiJVykdHOqii0IFKb27XQTBSRRd/kCGJEO+8WVx0nkfNMuc4rLVwZrWqam4n2sYnD1p/Pjx48ePHz9+/N/+l6AyxnOiPLZrP6V42Zd6McIofvz48ePHjx8//jf+3w+jZQc=', float64: '@a682e76d 7dYxCoAwDIXhu2TO0DiJVykdHOqii0IFKb27XQTBSRRd/kCGJEO+8WVx0nkfNMuc4rLVwZrWqam4n2sYnD1p/Pjx48ePHz9+/N/+l6AyxnOiPLZrP6V42Zd6McIofvz48ePHjx8//jf+3w+jZQc='}}
          illegal-calls/any: {dynamic: {float32: '@c3f2a01b q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsIhbIZd2By7sAV2YUuswsYG2IUNsQtjt9IUhzB2l5hid4kZdpeYYXeJmREW4VoA'}}
          meaningless-calls/any: {dynamic: {float32: '@836015e9 q1YyVbKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsQtWQsA'}}
          structure/large: {static to_static: {float64: '@66c94c62 7ZzLcttIDEX/xessmk1KYuZXUllknHg7m5lVKv8+FkNQpw/Rsh3bM1lIVSxSZD/QwMUF0JT9/a7c/fHp0+cP3+/++ufvx8vx47F8mD7cDYe5LMcR5/HxqI/HtB4HHZPOx/Vg+wHXZR1zWs+jvvMcR8ixjlW+QsZpHf/xefkGWY/rtdos81eMd8Cc/B5jYA3L+JPGo5wV7bmWAtmq+nid1B/HD/kmzcH7Y2ecuKZMw7zXbXy3bav6xPVZ5w9oU3Ed7YgljhljcT3EhtcJuZo5rZdR/YzR7F60rZdzuZetiX3rs+A5bVfmVq5B8w7zhsfzmhaMAOc7Gae1zSAbWZdeo3ETuoYPLjqN9VScj3jONaNd43fW/3Gdi7g64tmgecM/bRvqluvBejdccA30a+PRR9wvHZ1lPmdc0DbmpQF9KUvVHPE8/KHCPuSW4KQYg+NN6Ee/JSbPbU9zyxE9Ts/8MosD1ueoPuaY4Gn43nZtLrU9hznn0wG6HqAHc3uGLcYNYGiJOb21U1bHvmNnXmIAPLvI6bWGXoIvOB71xjGpp+gT2K6XY8GPceNrYpE8GfotCV8SM0f0od7IW9GWeDzJvtGf/ERcx1rpT5PGMF4oD/XAvCT6kasGtTUOHGsrxgg7khcz2cwPMRc5ihxKfRtrmW/adzM/8np4L2yU+cIq68ZbsXa2IU5jHLexXNfi+Ti3/MtnoUP6m78PyfMyt7h1fkYep+6DjyvGDmxO6JfZ33kNMeDYSlm85iPiA3MW4kPYXexVIAfk3/ITck6W7yfjdvN86zLL6Wz3w7zXP8evyVzmyyEZ2zofddDGxPApmceHuS+zHXOQYW51YJ+w73JMYi+ToVcfkF8c80Nnzp/WuRfckN+oX/pkki8ssTXL8egXjHGB7Ye5tfUw7/VoHTru8rp22mfYOM17Pl7j0JZzhU/dYwzX0o/nu88/Pj9W352iPAJsJP5ICptAVZPzcOnXJIJcVAhPQzvIx1wECQM7gxoX/rAungFwvBhuka2obyQT0fargMNEx+BgUsJim04fYzKhynTJMQpAynZuH2sY2vlsk41oM/uxvxO7sW3TFBa1HT+dm2MWtKWeGKBYkGm9i20juBuXxEGZd+vf7B7tbNtDO1eDS+LxfJw0N5+HLpMiYbOnD/oKg142bpDft0vfXSFc5sY+29qztclPiL8Gp5muV/uVL4m9lfQ3BaH17PnYxtzR45+ebzkRIL4GXbOd9ZodlC24ioGbnJEFeGFo88/aXm+y9GTC2I2P0x9ChvX6jInyEWOSK2ira4mUExwGX/r4QWOEHPSRTL/2+YT/tuSxF5u4LsvAZNv4Mv5Hcd+QjMs2THaYZFif1FPwxD1sSZkgd5nBGfaxmsxBm5lTKFPRWOUSu87nbc4C3Q+akz6puTfeynDlgt+xIcMek76Q4aBnSgYXvnIhDV/eNt0x97ZJQj1lMQ/6a2I+7USselPfm2WT2pirHbcx7jL/iuMtIXQSnvGodW2+Nq4Ol2c7TBBPGYcBfwsnPWg+9Qv8MTdqkl/7bo9bsrXFmfkgdawNvl2MQZwMPSxyuj0P2pb4J3652W8+zXK37Joy0i+zeDvM+3wowwdw5g35ZpO45+8ZP9OfufFoGc1r9I+h5cYmZ8z4hXznTQD7a+jHm2o9HrT+rOeStL2Wn5Fj3Bf+0PiR+Kd58QP/ariZNun5im3hZ8bbem+34Zz5aba2xG+2GnXE97pyCV+A2oedi0HuLtdP6Bt+fi+ZglfJbzo2uYTpn0V5zYvycvvcPr/Zp9nZ4q5cllwxcfCucW/Hi21Borc35XNTcN7elF/GuH1un9/ts/lMYJy4v70p33FW6tu3N+XtwRg0JveeeFN++9w+v9un2RSbhH3nTS4I49ntTfntTfmbvykfO2/Ks0Q1K3ayI0voq55hp6ELXJ5jF8pyeAdpHXdZPH9uBAfadnIZJG04zsPvsUYmKpmhaNgVlM1PfrI3qdYPwW49Zc7HgE05DE6CkIkGi54673UQyRt3fv1WmG8NsqSGyQf72AG4m8Vn0Z8YIlFQL+zPOVwU85kJ2Dqv8173PYdPkpvmp6+0jXTZ7CRyTr5ViLFIuhnhVRSpDiq0kfFoTJm84N/lT+klbJURowNSrCHWT71RXut5wj2/lQmcZPwyQh89O9IumV2zIJkFHHMiixnySsxNzuLbCnKpE37ZM92QYGCkPU7JuimzOc0BjWf6F32UGKI+exs05vYyt7v+PfvHOplsOVAbVxzDdo9gi7XtfoLb6089ujA0vmnXVZ/Nm3JyALlknvcYdfFL2exLg96o1Mt9+3689do2AkMm6jiLiQmHNhuOxttR54xHjc2soOd4E8Zbj0V33FTIeIkxinwW8zCHSGzYcDbfpFkvfruSvSk3xrhOxy+sedtAPa6YurZOYoBx2zrKdE3/db7o2EscMsGv6HvQ/Ekc3uJftoEb+jZ2spie+e257wn3mazHOAddw6+W+8Ef5NgshjFuZJw1zq1s5hDGZmPPfpT5lsdlLHPcsf1DZm/w0PeMT8qW+XO2wea+tp/lUzzaeLQXA9zHXJPhnzaLYixw7HGMQcc9PmO8oH/b3yyT46/rmQzfYeshGdfxw5jNcJT5GHXC+XtYsI56euTaUC80f6bBNa1rbHLhqmvmYZ7LWIg1nNSf6w8MazO4efEFX/pZlE+/WJRnTk3B6VzPLcqz6zi/oCjffr7+VFHOpMKE+VZFOYig+bnItaKciVOWHBiQ14pyFzRZUW5wkgjY7lpRzp9ZcTzaJ547wF0ryh2AXlOUT2rLuRxsOgnluxTlMe61opyyRqB5TVFugs2SH/rGa4py3rd8b1GUU9b3KsqvBPyG9P3cnEjOovzUmX2QtvnVopxB5rVFuX3BSR8TMrZ7qijv6elaUW7/fo+iHOvf/UlBrz/X9JyinL42vmFRbqzSl96zKDfO4StPFuVMbjIeNTbBiTvfeG5Rbux7s8cFQnyn33MsjvmcohzrabjfPsu1ZfGLnHp4RlFOjBIDWVHewy7nZUHA9RmD5s2sKDeuxD0vKsptF6/HfsuinDp9SVGerelaUW7+Ct2wQMk45L8uyqnDwJ/jJ2XqFeW85+LIcdr29/X/UZTT/1iUZznMpO/mGsrjXO4divLm145ZUW4bZvHKsc0+Tu7ymnpFOefpFeX23dA944v9GZhO//cVuS/ks52NhdcU5fzzVGDiXJT/+Bc='}}
          structure-gradient/large: {dynamic: {float32: '@1cac86b9 7ZzLasMwEEX/xWsvbPeB018pWciyu2m3LZTSf28TIufqVvIqpIWeA8YeSxrNQzMQEvLRDM3D4+O+/Wiel/fvx3HXt33bdADwbxmG8bdNAIA/zNBfrkf0T/QbAKhDj7gMw83YNfvPfdvc5J/9hu5uOHz46+exG7rxGPDsWk7XdB4/3qPMX/I1x/fL+b7OmU1nWjPbeJR3Mv+oT3Rk+0+my/dTn2LBvtuCvW5nuiZ77/MWiU8Q25JN6k88zXFdJfuTHCwesZKDWdbt5DnkczN7ns46PR6rXMpleleLv9oXzS+dm+JbOoP+HOWu+oPEoJTHWNAvectiqHG3/df8um6PR83v5Otk+fTzpXVx2O/e8qG1IrWk+VvPWvLR69nPuJ6hILrn8Ueckm0/+kGtftJa8TM7a6pb1mdnumb3Inrnyv6lWvG1hfhn8zS3QfyfKnqDyd6/tsY1HukMuF+uT31PPiU9Ycx9rD1rvyjUwJoP7TMl+ycb26pvr7fSedD61rq1OtDxrBd4PSw2pxTPQnw3x9Vu9cd7uvdZ1+e93+PivdP9kX1Xn7diW/LP+2s0/ZV6Lb476QYAAAAAAAAAAAAAgOvT7NvmLby8LvobgY3v0JCRkZGRkZGRLyEDAAAAAAAAAAAAAMD1OfyhwOcX'}, static to_static: {float64: '@c9cb2f56 jZnNjttGEITfRWcdZoYSQORVjD0YlvaSXBLAAQLD757d9Q5V/XX1yAdCXnKmf6qra5r0j1M7/fHly8v5x+nv7/d//nv74zJaO1/Op77trY+3q+2tvf767f3zavjtn2vn1R9Xu2Et11V2G5714l4vYphxVz56XJti1xhMzAcmTWxM2xswG4/76qPdEb9gHnyOvDfY1XgMBh/PtvzsiONVftsihiGYEkPWuH3mJ5iE/Ytcjpxutb9gpz3if/eZcHVxNqzTfFtcE2qtmLo8yK8e91nuuX5y+LvYHW+HscU4FDPHHfht38QnucgYJl+ZF7HivZHtWe0ZxqZiafAK6yp/jlvEFpwrNW3sOTb2nltn4uFzakvgJ+1oPbY957Toj6BHtF35cjWnv23BB54Blb41s/934nb1UFwFp4PvrJfTXsZAnrh4nb5X6x2/qeebxMN6VHV2dlwPbbBDW04DeqHf1S/r6vB252CXnBcaVs0tipc9K12/s77DxOKwcvVwHBZ9dhqjuAZ/TucmpwstDHqiur3S4QLbj55hfzkesA9Zb8ZAfTb3kg83PxJn12Our5Ubsr+qD+erMGuQPzOODb/EBf2a5hzkd2Ai/o6/W1z/MacTC54b9FPo0Ep/3Nmazq9qXoG2pjNh+uBsJPhZjjh81Y7z8Zrv2TPWcZMznOuvDfmtOG1it/XB7Fdql9OnQt8PnMT24WPDXnfeVHrJfjRaF/it+lblb7iVdHmD7+osYW9WOZJn1NjiPEs4u/PAPLdcqWY3YkT+unob+/r+mDTJ9KBicHo5n/68v395GL218ziftLLhbY5TnVHzIwI+M6dE6gRMbVyX3iyJUNUxQOw4IVfq2GKsbiqwU6c7QSc2t9/AjCeDsfex/hb3l8wjtvTJupoudxgTl1RT8kOwt6c683UYus5BV823ZOVv4lZHHOYU1K8Oic9UL4MDMeMbf8JE3+7Ho770feCsebmTp+BzOPmaseNOu6I2Rx9JbydbKx5qXO5rBXNZTVucLrRXbyZPcghKGTjEr0biL/ST0wTXSw3+qF2OS9QjFz95Sd47/XXcJY7zZALXS/xN/ZLPRQ9XfZL6QU818kv8cuJNtWI9mAe10/WMq4HWYfqllhido/00zcN2mPoML2yu0hvspTQNcgpUveWbQzfP2MuVBpBLs2/ZS44v+rzSHeoYarqMV3E2Z9hSuxxXXI/c479DLu6MumXb4dyrNKaIV7/2H5xZcdXZcnUw+Yc89I0YupRmptXl7Ff6SC4MkzP5rW89Oh/cHvaDDd3D/0mB7dDzOAPKt/OBeldaqvncsIaa52pXaKvD2fXxU41kfMrJr8CKvvX3jrkJONv3DZzLlpdOV6o+1lzu0W6Kw824RQ3DvKbPDebhXcKtnfF8MxqidhgnZzzm/KTvZw84foW4nPYI59P5s9Lb/qijfiVJMehb8jO+dsTptLGKDXuThpj3ifc6OS1bnb2Jc+7dk/MQ35UUc/pQLRQ9tDoE/Oae9y8P/3796/tdvz1c9l+z5vXtmv/WryL6e5HrKs947yK2BuwP+FGbQ9ZdYHsT+25vF1/6fBgf257zHHvM0/3Sp967wla1lvcVO/rT2MeeazT2mNOlsM/nWtfrnuMYe6xTle9lzzFX+bi1V7NX6+bqzdpV/qf9eTEnrnX3NT7ixL5xfquYNY5V/3CN6y3U+EN/dE2HvY64muwfZg9jvpp7zHHub+LTYVf1FDmkOVZcdvVkTR13XP1oj/g7vqjOrWLReBXLhph4v9KZCrd5FjBnjUHX6t/U4GfaRf2Y9db1z2J55oM67njr1rn4HDfIgRlvZe+6e/67eqy45TQGnD162vFde2sUdrQntb7N7GGvqj9qVZUr67HS22d1qPqY63gWSqxBE6nL7O225/zIAdV31+/PYnVrnaapb9pjj1X7Xc9pfm5WqeLue47f8c5xyNmu+qGaLYbYd7iQc65v3X3VW81BbatOrjCjtmlO7qxxOejalWZU/ogX67DS8ao2VY9Wcx4vnc8rnroedbEzJuZVYT053LG30idyQevfxV6FW1UjcrU6vzQmN6srV0axX/e4OaziGDHT+Dueu77gmlWNf4dbThMc99y/Xf8846rD6LqwUdlnXtN2dZaS84qxzuc6/63mU86JFW7v99oetcX12OTada91CP19evn58vN/'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b987a099be97, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: causal fully-masked gradient grouped-heads long masks nan strided structure structure-gradient values ways ways-gradient
            float32: causal fully-masked gradient grouped-heads long masks nan range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /biased /causal /evaluation /fully-masked /grouped /long /long-causal /masked /offset /scaled /spread /typical /ungrouped /uniform /with-nan causal dtypes evaluation every-gradient forward-mode forward-twice fully-masked gradient graph grouped-heads illegal-calls inputs-unchanged long masks meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            causal/causal: {bfloat16: 0.32 0.08 accumulated @d26b, float16: 0.31 0.073 accumulated @7089, float32: 0.04 0.012 accumulated @9346, float64: 0.029 0.011 accumulated @fe8b}
            causal/long-causal: {bfloat16: 0.42 0.05 accumulated @ec98, float16: 0.32 0.048 accumulated @6f1f, float32: 0.031 0.0063 accumulated @755f, float64: 0.027 0.0067 accumulated @dc42}
            fully-masked/fully-masked: {bfloat16: 0.35 0.059 accumulated @f0e8, float16: 0.31 0.06 accumulated @f3fc, float32: 0.044 0.011 accumulated @9232, float64: 0.052 0.011 accumulated @295e}
            gradient/biased: {bfloat16: 0.12 0.021 accumulated @4ecb, float16: 0.13 0.023 accumulated @b54b, float32: 0.033 0.0082 accumulated @9dcb, float64: 0.03 0.0083 accumulated @cb33}
            gradient/causal: {bfloat16: 0.13 0.017 accumulated @a7e4, float16: 0.13 0.022 accumulated @dfb1, float32: 0.027 0.007 accumulated @30a3, float64: 0.028 0.0079 accumulated @b82c}
            gradient/fully-masked: {bfloat16: 0.15 0.018 accumulated @9048, float16: 0.14 0.021 accumulated @c2fe, float32: 0.033 0.0075 accumulated @06cb, float64: 0.036 0.0079 accumulated @d62c}
            gradient/grouped: {bfloat16: 0.22 0.037 accumulated @77ac, float16: 0.13 0.028 accumulated @74eb, float32: 0.035 0.0092 accumulated @dff2, float64: 0.036 0.012 accumulated @27d1}
            gradient/long-causal: {bfloat16: 0.11 0.013 accumulated @ce61, float16: 0.14 0.015 accumulated @eea2, float32: 0.043 0.0081 accumulated @5411, float64: 0.043 0.0098 accumulated @13b6}
            gradient/masked: {bfloat16: 0.12 0.02 accumulated @1316, float16: 0.13 0.021 accumulated @720c, float32: 0.029 0.0064 accumulated @a34a, float64: 0.032 0.0065 accumulated @4b2a}
            gradient/scaled: {bfloat16: 0.071 0.013 accumulated @3cd9, float16: 0.057 0.016 accumulated @aa16, float32: 0.025 0.0099 accumulated @eb44, float64: 0.031 0.0092 accumulated @c9c8}
            gradient/spread: {bfloat16: 0.18 0.018 accumulated @bbd1, float16: 0.19 0.025 accumulated @e85a, float32: 0.036 0.0085 accumulated @eeda, float64: 0.036 0.007 accumulated @454e}
            gradient/typical: {bfloat16: 0.095 0.015 accumulated @445a, float16: 0.12 0.017 accumulated @9f73, float32: 0.023 0.0069 accumulated @8843, float64: 0.021 0.0069 accumulated @1bbe}
            grouped-heads/grouped: {bfloat16: 0.2 0.062 accumulated @fa39, float16: 0.22 0.063 accumulated @4973, float32: 0.024 0.0096 accumulated @14c8, float64: 0.024 0.0096 accumulated @046f}
            grouped-heads/ungrouped: {bfloat16: 0.28 0.085 accumulated @40f0, float16: 0.34 0.086 accumulated @61ba, float32: 0.048 0.013 accumulated @55c2, float64: 0.032 0.012 accumulated @6d05}
            long/long: {bfloat16: 0.00047 0 accumulated @c366, float16: 0 0 accumulated @3d25, float32: 0.013 0.0057 accumulated @699e, float64: 0.15 0.068 accumulated @3caf}
            masks/biased: {bfloat16: 0.49 0.08 accumulated @bc36, float16: 0.34 0.076 accumulated @a0a2, float32: 0.043 0.015 accumulated @4ad3, float64: 0.044 0.015 accumulated @8e3d}
            masks/masked: {bfloat16: 0.43 0.09 accumulated @92ab, float16: 0.46 0.079 accumulated @e9a8, float32: 0.052 0.012 accumulated @43bf, float64: 0.043 0.011 accumulated @749d}
            nan/with-nan: {bfloat16: 0.26 0.084 accumulated @91a1, float16: 0.31 0.093 accumulated @5f06, float32: 0.029 0.013 accumulated @3b22, float64: 0.029 0.012 accumulated @ff59}
            values/offset: {bfloat16: 0.47 0.006 accumulated @7119, float16: 0.24 0.00093 accumulated @c226, float32: 0.045 0.016 accumulated @2ec2, float64: 0.048 0.0078 accumulated @25cd}
            values/scaled: {bfloat16: 0.29 0.092 accumulated @0f4f, float16: 0.29 0.1 accumulated @3dc7, float32: 0.04 0.016 accumulated @635f, float64: 0.064 0.015 accumulated @b219}
            values/spread: {bfloat16: 0.14 0 accumulated @9a06, float16: 0.13 0 accumulated @d387, float32: 0.027 0.0081 accumulated @f148, float64: 0.032 0.0072 accumulated @95e1}
            values/typical: {bfloat16: 0.36 0.097 accumulated @9bbb, float16: 0.27 0.097 accumulated @4a36, float32: 0.044 0.013 accumulated @4f7b, float64: 0.04 0.012 accumulated @0686}
            values/uniform: {bfloat16: 0 0 accumulated @b39c, float16: 0.087 0 accumulated @d11a, float32: 0.068 0.033 accumulated @7dea, float64: 0.058 0.03 accumulated @5552}
        cases:
          eager:
            bfloat16: 03f44 061a2 0d5c1 0e945 0f5b5 1083e 11aa3 1525f 27240 384ca 464bf 48622 4c0cf 55eb1 5a645 64e3a 65f89 686bb 7285c 74b80 77d89 7b61e 806c7 907be 93177 a0eb8 b2496 b9a75 c599e c5cc2 d19a2 d50aa ea7f9 f0afe f6470 fafd2
            float16: 0327b 07bf2 08472 08e68 12d7b 156d8 1c263 20b15 23ad7 26e96 2c76f 2e720 33cd8 3450c 394ff 3b4da 464a8 4724a 4dc16 4efd9 4fd45 5c642 5fa0d 6d913 77d2c 7c9e2 7d6f7 8d165 9cda2 c2b0b c666d d2f03 d8e4d da9e0 e3e3e efed4
            float32: 08a84 099e0 0bfb7 0dc96 16a1e 17829 2368e 244a3 28e34 2b455 33071 35fdc 3af50 3b91d 3ceb2 401a6 433b7 470e6 49e98 4f735 57779 61274 6cd62 79103 7d6e6 820ce 856c6 87cfa 93ed6 99e44 99f1e 9ba50 9be18 a9f85 ad9ba b41fa b6434 c5846 da425 dfc41 e32af e4278 e7c4e e8629 f1419 f3639 f75c1 fc02d fd445
            float64: 0260c 095c6 1849f 266bc 2bb0c 44b76 47446 54eb1 56ede 5a45a 63d90 64e83 657d5 708e2 72f2c 763a5 794b7 7c7e6 84477 90c2d 91896 93041 94210 9dfe5 a2546 ac754 c3169 cc241 d09b3 d34e5 d4c38 dc3d7 e27e7 e2890 e2a68 e6b7f ed78a f48ee f6e75 fc2bc ff814
