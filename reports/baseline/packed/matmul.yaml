# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  matmul:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 9bc9945fa8db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: broadcast gradient long special-values structure-gradient values ways-gradient
            complex128: broadcast every-gradient forward-mode forward-twice gradient second-derivative values
            complex64: broadcast every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float16: broadcast gradient long special-values structure structure-gradient values ways-gradient
            float32: broadcast forward-mode forward-twice gradient long range-ends second-derivative special-values structure-gradient unpromised-ways values ways ways-gradient
            float64: broadcast forward-mode forward-twice gradient long second-derivative special-values structure-gradient values ways ways-gradient
          jit:
            bfloat16 float32 float64: gradient special-values structure-gradient values
            complex128: gradient values
            complex64: gradient structure structure-gradient values
            float16: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /broadcast /constant /heavy /large /long /offset /positive /short /special /typical /wide broadcast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            broadcast/broadcast: {bfloat16: 0 0 accumulated @d097, complex128: 0.053 0.023 accumulated @ac6b, complex64: 0.055 0.019 accumulated @38a3, float16: 0 0 accumulated @44ad, float32: 0.059 0.024 accumulated @8a46, float64: 0.059 0.025 accumulated @1979}
            every-gradient/typical: {complex128: 0.11 0.022 accumulated @76a0, complex64: 0.1 0.022 accumulated @3293}
            forward-mode/typical: {complex128: 0.029 0.018 accumulated @6fb2, complex64: 0.026 0.018 accumulated @0166, float32: 0.011 0.0075 accumulated @41b9, float64: 0.016 0.015 accumulated @fb43}
            forward-twice/typical: {complex128: 0 0 accumulated @a5b6, complex64: 0 0 accumulated @8eae, float32: 0 0 accumulated @0a7b, float64: 0 0 accumulated @2050}
            gradient/broadcast: {bfloat16: 0 0 accumulated @11d0, complex128: 0.066 0.016 accumulated @18d2, complex64: 0.057 0.016 accumulated @e293, float16: 0 0 accumulated @6372, float32: 0.075 0.016 accumulated @f352, float64: 0.071 0.016 accumulated @15e6}
            gradient/large: {bfloat16: 0 0 accumulated @be5c, float16: 0.0011 0 accumulated @dc44, float32: 0.065 0.014 accumulated @8daf, float64: 0.069 0.014 accumulated @7f57}
            gradient/positive: {bfloat16: 0 0 accumulated @3a4a, complex128: 0.07 0.017 accumulated @ac4c, complex64: 0.059 0.017 accumulated @3083, float16: 0 0 accumulated @ba58, float32: 0.079 0.021 accumulated @6df0, float64: 0.081 0.02 accumulated @6003}
            gradient/short: {bfloat16: 0 0 accumulated @169e, complex128: 0.063 0.026 accumulated @00ef, complex64: 0.067 0.021 accumulated @5bc9, float16: 0 0 accumulated @8b12, float32: 0.053 0.017 accumulated @9298, float64: 0.078 0.027 accumulated @ae02}
            gradient/typical: {bfloat16: 0 0 accumulated @08a3, complex128: 0.11 0.022 accumulated @011f, complex64: 0.1 0.022 accumulated @9f45, float16: 0 0 accumulated @03db, float32: 0.091 0.024 accumulated @c474, float64: 0.11 0.028 accumulated @7432}
            long/large: {bfloat16: 0.0032 0 accumulated @3e5f, float16: 0.02 0 accumulated @1be8, float32: 0.033 0.007 accumulated @0ab2, float64: 0.035 0.007 accumulated @b8c2}
            long/long: {bfloat16: 0 0 accumulated @663a, float16: 0 0 accumulated @2fbb, float32: 0.0097 0.0089 accumulated @87db, float64: 0.036 0.028 accumulated @81f3}
            second-derivative/typical: {complex128: 0 0 accumulated @b722, complex64: 0 0 accumulated @45e9, float32: 0 0 accumulated @d9c3, float64: 0 0 accumulated @7d04}
            special-values/special: {bfloat16: 0 0 accumulated @fc27, float16: 0 0 accumulated @37cf, float32: 0.016 0.0081 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {bfloat16: 0 0 accumulated @24c4, complex128: 0.22 0.14 accumulated @afee, complex64: 0.22 0.13 accumulated @46d8, float16: 0 0 accumulated @b7c0, float32: 0.32 0.24 accumulated @46de, float64: 0.23 0.18 accumulated @6750}
            values/heavy: {bfloat16: 0 0 accumulated @95ed, complex128: 0.17 0.044 accumulated @9b83, complex64: 0.16 0.038 accumulated @51d1, float16: 0 0 accumulated @1ffe, float32: 0.079 0.018 accumulated @0870, float64: 0.14 0.048 accumulated @7095}
            values/offset: {bfloat16: 0 0 accumulated @18c8, complex128: 0.04 0.013 accumulated @3c1d, complex64: 0.054 0.016 accumulated @8cad, float16: 0.0021 0 accumulated @3625, float32: 0.011 0.0073 accumulated @ad6f, float64: 0.037 0.014 accumulated @2890}
            values/positive: {bfloat16: 0 0 accumulated @cf4f, complex128: 0.19 0.1 accumulated @f4b1, complex64: 0.18 0.1 accumulated @1299, float16: 0 0 accumulated @0938, float32: 0.057 0.027 accumulated @e9de, float64: 0.27 0.13 accumulated @95ce}
            values/short: {bfloat16: 0 0 accumulated @5ba7, complex128: 0.093 0.033 accumulated @0d35, complex64: 0.18 0.03 accumulated @0dbb, float16: 0 0 accumulated @9005, float32: 0.1 0.022 accumulated @3011, float64: 0.099 0.031 accumulated @541f}
            values/typical: {bfloat16: 0 0 accumulated @ac35, complex128: 0.047 0.012 accumulated @0599, complex64: 0.041 0.011 accumulated @2baa, float16: 0 0 accumulated @8756, float32: 0.029 0.01 accumulated @795c, float64: 0.055 0.021 accumulated @314f}
            values/wide: {bfloat16: 0 0 accumulated @311b, complex128: 0.099 0.029 accumulated @1b09, complex64: 0.1 0.027 accumulated @1036, float16: 0 0 accumulated @6ba3, float32: 0.061 0.017 accumulated @e8fd, float64: 0.11 0.053 accumulated @b1e6}
          jit:
            gradient/positive: {bfloat16: 0 0 accumulated @3a4a, complex128: 0.07 0.017 accumulated @ac4c, complex64: 0.059 0.017 accumulated @3083, float16: 0 0 accumulated @ba58, float32: 0.079 0.021 accumulated @6df0, float64: 0.081 0.019 accumulated @6003}
            gradient/typical: {bfloat16: 0 0 accumulated @08a3, complex128: 0.11 0.022 accumulated @011f, complex64: 0.1 0.022 accumulated @9f45, float16: 0 0 accumulated @03db, float32: 0.091 0.024 accumulated @c474, float64: 0.11 0.028 accumulated @7432}
            special-values/special: {bfloat16: 0 0 accumulated @fc27, float16: 0 0 accumulated @37cf, float32: 0.016 0.0081 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {bfloat16: 0 0 accumulated @24c4, complex128: 0.22 0.14 accumulated @afee, complex64: 0.22 0.13 accumulated @46d8, float16: 0 0 accumulated @b7c0, float32: 0.32 0.24 accumulated @46de, float64: 0.23 0.18 accumulated @6750}
            values/heavy: {bfloat16: 0 0 accumulated @95ed, complex128: 0.17 0.044 accumulated @9b83, complex64: 0.16 0.038 accumulated @51d1, float16: 0 0 accumulated @1ffe, float32: 0.079 0.018 accumulated @0870, float64: 0.14 0.048 accumulated @7095}
            values/offset: {bfloat16: 0 0 accumulated @18c8, complex128: 0.04 0.013 accumulated @3c1d, complex64: 0.054 0.016 accumulated @8cad, float16: 0.0021 0 accumulated @3625, float32: 0.011 0.0073 accumulated @ad6f, float64: 0.037 0.014 accumulated @2890}
            values/positive: {bfloat16: 0 0 accumulated @cf4f, complex128: 0.19 0.1 accumulated @f4b1, complex64: 0.18 0.1 accumulated @1299, float16: 0 0 accumulated @0938, float32: 0.057 0.027 accumulated @e9de, float64: 0.27 0.13 accumulated @95ce}
            values/typical: {bfloat16: 0 0 accumulated @ac35, complex128: 0.047 0.012 accumulated @0599, complex64: 0.041 0.011 accumulated @2baa, float16: 0 0 accumulated @8756, float32: 0.029 0.01 accumulated @795c, float64: 0.055 0.021 accumulated @314f}
            values/wide: {bfloat16: 0 0 accumulated @311b, complex128: 0.099 0.029 accumulated @1b09, complex64: 0.1 0.027 accumulated @1036, float16: 0 0 accumulated @6ba3, float32: 0.061 0.017 accumulated @e8fd, float64: 0.11 0.053 accumulated @b1e6}
        cases:
          eager:
            bfloat16: 0e2b3 28e11 2d69a 3d0c2 4ac44 524a9 66696 69285 69d16 7e7bd 80979 89107 9e068 a6a31 ac22a aea15 bb26f bdab2 c7e1a c97f6 d0b7c dc49f e246a eaca9 efa2b f517f
            complex128: 12077 40541 446ef 4bbe9 5a630 6ade8 7c2c3 89164 92dfa 9e986 a1ec8 b5f93 bbf66 c1263 c759f c7e8b cfe29 ed618 f2e2b f52eb
            complex64: 05538 0d0ff 18dcc 1a90a 1ab63 25684 36109 4ec91 71959 78fc8 8b3e2 9e5b9 a193c b1447 b6d92 b87b3 c40d8 d1346 d6a52 d74a3 d9c71 e59aa e6a3e ea77e f5fb2 f85af
            float16: 0af12 12717 1ace8 22880 2d95d 2f094 3ba14 47869 49825 5c05a 6233f 67c81 70f8a 7d095 8024b 81138 9c53c 9ff3e a9a28 ac6a5 b44c7 c10bf ca04d f6883 f714b
            float32: 0b8cc 1ac46 2de2e 31b61 36d79 3b13c 47e14 48cf2 52adc 56596 653b2 6a8a4 6bd78 6dfde 6ecd9 748ae 7707d 7d2b6 85019 86060 883ba 8e639 96b32 a143a a99ad be35f be536 d776d d86cf d9e8b e7bb3 f0ae4 f827e f9901 fd46f
            float64: 1173c 1758c 2e8a4 385d1 47058 48fd1 57dd1 5ac9e 6d7fa 7ed24 7f89a 87814 9309c 9770b a0549 a6cd8 ac3d1 af9bc b190e b70b5 b7a8e b8379 bb14d bb373 c47fc c71f3 d2d59 deb2a ecc69 f544d f75b3
          jit:
            bfloat16: 0e2b3 28e11 3d0c2 4ac44 58a9d 66696 7e7bd 89107 9e068 a6a31 c97f6 dc49f e246a eaca9 efa2b f517f
            complex128: 40541 446ef 4bbe9 5a630 89164 92dfa b5f93 c1263 ed618 f52eb fd61e
            complex64: 05538 18dcc 1a90a 25684 4ec91 71959 9e5b9 a6977 b1447 b6d92 b87b3 c40d8 d9c71 e6a3e ea77e
            float16: 0af12 12717 2d95d 2f094 5c05a 6233f 70f8a 7d095 8024b 9c53c a9a28 b44c7 c10bf ca04d e25bd
            float32: 0b8cc 1ac46 36d79 3b13c 47e14 653b2 6dfde 7707d 7d2b6 86060 a143a c49ad d86cf f0ae4 f827e
            float64: 1173c 385d1 57dd1 7ed24 a15bb a6cd8 ac3d1 af9bc b70b5 b7a8e b8379 bb373 c71f3 d2d59 deb2a f544d
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 9bc9945fa8db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: broadcast gradient long special-values structure structure-gradient values ways-gradient
            complex64: broadcast every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: broadcast forward-mode forward-twice gradient long range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: broadcast forward-mode forward-twice gradient long second-derivative special-values structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /broadcast /constant /heavy /large /long /offset /positive /short /special /typical /wide broadcast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            broadcast/broadcast: {bfloat16: 0 0 accumulated @d097, complex64: 0.05 0.022 accumulated @38a3, float16: 0 0 accumulated @44ad, float32: 0.058 0.026 accumulated @8a46, float64: 0.087 0.025 accumulated @1979}
            every-gradient/typical: {complex64: 0.1 0.022 accumulated @3293}
            forward-mode/typical: {complex64: 0.032 0.015 accumulated @0166, float32: 0.025 0.023 accumulated @41b9, float64: 0.016 0.015 accumulated @fb43}
            forward-twice/typical: {complex64: 0 0 accumulated @8eae, float32: 0 0 accumulated @0a7b, float64: 0 0 accumulated @2050}
            gradient/broadcast: {bfloat16: 0.62 0.22 accumulated @11d0, complex64: 0.038 0.013 accumulated @e293, float16: 0.72 0.24 accumulated @6372, float32: 0.075 0.016 accumulated @f352, float64: 0.071 0.015 accumulated @15e6}
            gradient/large: {bfloat16: 0 0 accumulated @be5c, float16: 0.0011 0 accumulated @dc44, float32: 0.065 0.014 accumulated @8daf, float64: 0.069 0.014 accumulated @7f57}
            gradient/positive: {bfloat16: 0 0 accumulated @3a4a, complex64: 0.059 0.017 accumulated @3083, float16: 0 0 accumulated @ba58, float32: 0.087 0.02 accumulated @6df0, float64: 0.081 0.02 accumulated @6003}
            gradient/short: {bfloat16: 0 0 accumulated @169e, complex64: 0.067 0.021 accumulated @5bc9, float16: 0 0 accumulated @8b12, float32: 0.053 0.028 accumulated @9298, float64: 0.078 0.027 accumulated @ae02}
            gradient/typical: {bfloat16: 0 0 accumulated @08a3, complex64: 0.1 0.022 accumulated @9f45, float16: 0 0 accumulated @03db, float32: 0.14 0.028 accumulated @c474, float64: 0.11 0.028 accumulated @7432}
            long/large: {bfloat16: 0.0014 0 accumulated @3e5f, float16: 0.015 0 accumulated @1be8, float32: 0.061 0.0098 accumulated @0ab2, float64: 0.052 0.0098 accumulated @b8c2}
            long/long: {bfloat16: 0 0 accumulated @663a, float16: 0 0 accumulated @2fbb, float32: 0.17 0.13 accumulated @87db, float64: 0.18 0.08 accumulated @81f3}
            second-derivative/typical: {complex64: 0 0 accumulated @45e9, float32: 0 0 accumulated @d9c3, float64: 0 0 accumulated @7d04}
            special-values/special: {bfloat16: 0 0 accumulated @fc27, float16: 0 0 accumulated @37cf, float32: 0.033 0.015 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {bfloat16: 0 0 accumulated @24c4, complex64: 0.22 0.14 accumulated @46d8, float16: 0 0 accumulated @b7c0, float32: 0.23 0.18 accumulated @46de, float64: 0.24 0.18 accumulated @6750}
            values/heavy: {bfloat16: 0 0 accumulated @95ed, complex64: 0.16 0.046 accumulated @51d1, float16: 0 0 accumulated @1ffe, float32: 0.13 0.038 accumulated @0870, float64: 0.12 0.044 accumulated @7095}
            values/offset: {bfloat16: 0 0 accumulated @18c8, complex64: 0.054 0.017 accumulated @8cad, float16: 0.0064 0 accumulated @3625, float32: 0.043 0.016 accumulated @ad6f, float64: 0.032 0.015 accumulated @2890}
            values/positive: {bfloat16: 0 0 accumulated @cf4f, complex64: 0.19 0.1 accumulated @1299, float16: 0 0 accumulated @0938, float32: 0.22 0.14 accumulated @e9de, float64: 0.27 0.15 accumulated @95ce}
            values/short: {bfloat16: 0 0 accumulated @5ba7, complex64: 0.14 0.031 accumulated @0dbb, float16: 0 0 accumulated @9005, float32: 0.1 0.034 accumulated @3011, float64: 0.11 0.035 accumulated @541f}
            values/typical: {bfloat16: 0 0 accumulated @ac35, complex64: 0.051 0.012 accumulated @2baa, float16: 0 0 accumulated @8756, float32: 0.03 0.017 accumulated @795c, float64: 0.069 0.021 accumulated @314f}
            values/wide: {bfloat16: 0 0 accumulated @311b, complex64: 0.1 0.029 accumulated @1036, float16: 0 0 accumulated @6ba3, float32: 0.1 0.05 accumulated @e8fd, float64: 0.11 0.046 accumulated @b1e6}
        cases:
          eager:
            bfloat16: 0e2b3 28e11 2d69a 3d0c2 524a9 5d33a 6339b 66696 69285 69d16 7e7bd 80979 9841d a6a31 ac22a aea15 b09f5 ba6f9 bb26f bdab2 c7e1a c97f6 d0b7c dc49f dd385 eaca9 efa2b f517f
            complex64: 05538 0d0ff 0d3a4 10640 18dcc 1a90a 1ab63 25684 32e7f 36109 74ac8 78fc8 7af80 8b3e2 94540 9e5b9 a193c b6d92 b87b3 c40d8 d1346 d6a52 d74a3 e59aa e6a3e ea77e f5fb2 f85af
            float16: 0af12 1ace8 22880 2f094 3ba14 47869 49825 5c05a 6233f 67c81 70f8a 7d095 7dd4b 81138 8a3fc 962d7 9c53c 9ff3e a2786 a9a28 ac6a5 b44c7 c10bf c3607 ca04d da61a f6883 f714b
            float32: 0b8cc 1c355 2de2e 31b61 36d79 3b13c 44019 47e14 48cf2 52adc 56596 6a8a4 6bd78 6dfde 6ecd9 748ae 7707d 7d2b6 85019 883ba 8e639 96705 96b32 a143a a99ad be35f be536 d776d d86cf d9e8b e00df e2b8a e7bb3 f0ae4 f827e f9901 fb6e8 fd46f
            float64: 02725 1758c 2e8a4 385d1 4074a 47058 48fd1 57dd1 5ac9e 6d7fa 6fd7d 7ed24 7f89a 87814 9309c 9770b a0549 ac3d1 af9bc b190e b70b5 b7a8e b8379 bb14d bb373 c47fc c71f3 ca935 d2d59 ecc69 f73de f75b3 fdbeb
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 9bc9945fa8db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: broadcast dtypes every-gradient forward-mode gradient inputs-unchanged output second-derivative strided values
            complex64: broadcast dtypes every-gradient forward-mode gradient inputs-unchanged output second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32: broadcast dtypes forward-mode gradient illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: broadcast dtypes forward-mode gradient inputs-unchanged long output second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            complex128: dtypes gradient graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /broadcast /constant /heavy /large /long /offset /positive /short /special /typical /wide broadcast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            broadcast/broadcast: {complex128: 0.04 0.018 accumulated @ac6b, complex64: 0.05 0.022 accumulated @38a3, float32: 0.058 0.026 accumulated @8a46, float64: 0.087 0.025 accumulated @1979}
            every-gradient/typical: {complex128: 0.11 0.022 accumulated @76a0, complex64: 0.1 0.022 accumulated @3293}
            forward-mode/typical: {complex128: 0.014 0.0084 accumulated @6fb2, complex64: 0.032 0.0095 accumulated @0166, float32: 0.016 0.01 accumulated @41b9, float64: 0.016 0.015 accumulated @fb43}
            gradient/broadcast: {complex128: 0.04 0.014 accumulated @3af3, complex64: 0.043 0.014 accumulated @c78a, float32: 0.044 0.02 accumulated @4919, float64: 0.059 0.016 accumulated @045f}
            gradient/large: {float32: 0.044 0.0092 accumulated @8daf, float64: 0.069 0.014 accumulated @7f57}
            gradient/positive: {complex128: 0.07 0.017 accumulated @ac4c, complex64: 0.059 0.017 accumulated @3083, float32: 0.087 0.02 accumulated @6df0, float64: 0.081 0.02 accumulated @6003}
            gradient/short: {complex128: 0.063 0.026 accumulated @00ef, complex64: 0.067 0.021 accumulated @5bc9, float32: 0.053 0.028 accumulated @9298, float64: 0.078 0.022 accumulated @ae02}
            gradient/typical: {complex128: 0.11 0.022 accumulated @011f, complex64: 0.1 0.022 accumulated @9f45, float32: 0.14 0.028 accumulated @c474, float64: 0.11 0.028 accumulated @7432}
            long/large: {float32: 0.011 0.0034 accumulated @0ab2, float64: 0.052 0.0098 accumulated @b8c2}
            long/long: {float32: 0.17 0.13 accumulated @87db, float64: 0.18 0.08 accumulated @81f3}
            second-derivative/typical: {complex128: 4.3e+14 6.8e+13 accumulated @b722, complex64: 800000 130000 accumulated @45e9, float32: 0 0 accumulated @d9c3, float64: 0 0 accumulated @7d04}
            special-values/special: {float32: 0.057 0.014 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {complex128: 0.37 0.25 accumulated @afee, complex64: 0.22 0.059 accumulated @46d8, float32: 0.2 0.12 accumulated @46de, float64: 0.24 0.18 accumulated @6750}
            values/heavy: {complex128: 0.087 0.022 accumulated @9b83, complex64: 0.11 0.025 accumulated @51d1, float32: 0.076 0.024 accumulated @0870, float64: 0.12 0.044 accumulated @7095}
            values/offset: {complex128: 0.017 0.009 accumulated @3c1d, complex64: 0.027 0.0097 accumulated @8cad, float32: 0.028 0.017 accumulated @ad6f, float64: 0.032 0.015 accumulated @2890}
            values/positive: {complex128: 0.1 0.038 accumulated @f4b1, complex64: 0.13 0.044 accumulated @1299, float32: 0.17 0.076 accumulated @e9de, float64: 0.27 0.15 accumulated @95ce}
            values/short: {complex128: 0.12 0.037 accumulated @0d35, complex64: 0.14 0.039 accumulated @0dbb, float32: 0.1 0.034 accumulated @3011, float64: 0.11 0.03 accumulated @541f}
            values/typical: {complex128: 0.02 0.011 accumulated @0599, complex64: 0.046 0.012 accumulated @2baa, float32: 0.044 0.015 accumulated @795c, float64: 0.069 0.021 accumulated @314f}
            values/wide: {complex128: 0.056 0.016 accumulated @1b09, complex64: 0.058 0.024 accumulated @1036, float32: 0.072 0.029 accumulated @e8fd, float64: 0.11 0.046 accumulated @b1e6}
          static to_static:
            gradient/positive: {complex128: 0.07 0.017 accumulated @ac4c, complex64: 0.059 0.017 accumulated @3083, float32: 0.087 0.02 accumulated @6df0, float64: 0.081 0.02 accumulated @6003}
            gradient/typical: {complex128: 0.11 0.022 accumulated @011f, complex64: 0.1 0.022 accumulated @9f45, float32: 0.14 0.028 accumulated @c474, float64: 0.11 0.028 accumulated @7432}
            special-values/special: {float32: 0.057 0.014 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {complex128: 0.37 0.25 accumulated @afee, complex64: 0.22 0.059 accumulated @46d8, float32: 0.2 0.12 accumulated @46de, float64: 0.24 0.18 accumulated @6750}
            values/heavy: {complex128: 0.087 0.022 accumulated @9b83, complex64: 0.11 0.025 accumulated @51d1, float32: 0.076 0.024 accumulated @0870, float64: 0.12 0.044 accumulated @7095}
            values/offset: {complex128: 0.017 0.009 accumulated @3c1d, complex64: 0.027 0.0097 accumulated @8cad, float32: 0.028 0.017 accumulated @ad6f, float64: 0.032 0.015 accumulated @2890}
            values/positive: {complex128: 0.1 0.038 accumulated @f4b1, complex64: 0.13 0.044 accumulated @1299, float32: 0.17 0.076 accumulated @e9de, float64: 0.27 0.15 accumulated @95ce}
            values/typical: {complex128: 0.02 0.011 accumulated @0599, complex64: 0.046 0.012 accumulated @2baa, float32: 0.044 0.015 accumulated @795c, float64: 0.069 0.021 accumulated @314f}
            values/wide: {complex128: 0.056 0.016 accumulated @1b09, complex64: 0.058 0.024 accumulated @1036, float32: 0.072 0.029 accumulated @e8fd, float64: 0.11 0.046 accumulated @b1e6}
        cases:
          dynamic:
            complex128: 12077 40541 446ef 4bbe9 5a630 6ade8 7c2c3 89164 92dfa 9e986 a1ec8 ace28 b5f93 bbf66 c1263 c759f c7e8b cfe29 ed618 f2e2b f52eb
            complex64: 05538 0d0ff 0d3a4 10640 18dcc 1a90a 1ab63 25684 32e7f 36109 74ac8 78fc8 7af80 8b3e2 94540 9e5b9 a193c b6d92 b87b3 c40d8 d1346 d6a52 d74a3 e59aa e6a3e ea77e f5fb2 f85af fde30
            float32: 0b8cc 1c355 2de2e 31b61 36d79 3b13c 44019 47e14 48cf2 52adc 56596 6a8a4 6bd78 6dfde 6ecd9 748ae 7707d 7d2b6 85019 883ba 8e639 96705 96b32 a143a a99ad be35f be536 d776d d797d d86cf d9e8b e00df e2b8a e7bb3 f0ae4 f19f7 f827e f9901 fb6e8 fd46f
            float64: 02725 1758c 2e8a4 385d1 4074a 47058 48fd1 57dd1 5ac9e 6d7fa 6fd7d 7ca5b 7ed24 7f89a 87814 9309c 9770b a0549 ac3d1 af9bc b190e b70b5 b7a8e b8379 bb14d bb373 c47fc c71f3 ca935 d2d59 ecc69 f73de f75b3 fdbeb
          static to_static:
            complex128: 40541 446ef 4bbe9 5a630 89164 92dfa ace28 b5f93 c1263 ed618 f52eb fd61e
            complex64: 05538 18dcc 1a90a 25684 4ec91 71959 9e5b9 a6977 b1447 b6d92 b87b3 c40d8 d9c71 e6a3e ea77e fde30
            float32: 0b8cc 1ac46 36d79 3b13c 47e14 653b2 6dfde 7707d 7d2b6 86060 a143a c49ad d776d d86cf f0ae4 f827e
            float64: 1173c 385d1 57dd1 7ca5b 7ed24 a15bb a6cd8 ac3d1 af9bc b70b5 b7a8e b8379 bb373 c71f3 d2d59 deb2a f544d
        failing:
          gradient/broadcast: {dynamic: {float32: '@26d01eba q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@7753b4ce q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          gradient/drawn-grad-out: {dynamic: {float32: '@6a933026 q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@7196bca1 q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@9d6246a4 dZI5DoAwDAT/4pqCy9mYryAKJGhpgAJF+TsfmLSjaOXZTTHZsq72Xvdz7sdnW1fq1llGGkiHkfHEeGbsiCfO9p7xwLgRwgd6YsxFOTflXFXiuxOHJA4Rh4jlxZbiGcQziDsRdyLWyY2v1njN8sGWwRMHywfLB8sHydcf'}}
          second-derivative/typical: {dynamic: {complex128: '@8ebdf6ba 7do5CsMwEAXQu6hWoSWFyFWMyuQMCcZ3t10ETHAKQyALT80bBmZ+PaAx5HAehh7HcF+KU0op5hgWUi0tbV/NbddyfervzIU+9RjqI+q2RrVN1IvVJEmSJPl2C0mSxy0XkiSP+/H7hyT5m37JHUSSJEnyv12/9k4z', complex64: '@90934ca0 7doxCsMwDAXQu2j2YLcJmFwl+B4tIXdvMhRCSJdQCKXPy5MG6c8CT1FiGMeWpnguRZdzTiXFQi59zdtXunrsbdcfzEWbW4r7O+qxRtVN1KfVJEmSJPlte5IkT1hIkjzh1fcPSfI3vfr+IUmSJPkXrl975xc='}}
          unpromised-ways/integers: {dynamic: {float32: '@23d38448 q1YyUbKKjo7VqVbKLy0BMg2NDHQMdZTS0iwM8GEQANFKsbWxtQA='}}
          unpromised-ways/out: {dynamic: {complex64: '@ea2ecba2 jZY7csMwDETvwloFIEoeTq7iUZVPmyapPL57bFnkhI9ZI25gkAQIYIEVL8nSy/m8TZf0+f11+5vnyadkx89PxXwp1vQVukGfy77WnV+f2Oeb7r/05WGftus2Je9DW/Ls5R7dfsvp4XmXh27vpUXc6fmQ3u+3dYM+Q8/9ffYBPzxP/7Af9h2ScdCO+gJ71GU4R7kGfiM/BvuoDlyP8onqEtVH4aNwVn2i8qt+DDLCOapPVBeFo8KL8TNO5sF4ov7hOvJucxPhrupCWeNkvpUPXoP8mXeVqr6si8KN99Gu1oP8BD9tX+Gm+IQ666Pij86xLuRDnlNzp+JVkrym8oz6iDhH80Z+UZJzpOJynFf7it/IH2LOKx4NF/t7f/Av+mDoQ8WfineQz/D9zLhH+eE9ah4jvmQfRHymvj+q38gjtFf9JXhswPftOR6tvrRX/RrM59Av//1ui75S+Ks42nmFg3oXqD5WeETvEt7H96fK69Dvr9rrDw==', float32: '@3de3ec24 3VzLcuM4DPwXn32IH5KY/ZWpOSRbu9e97J6m5t83k4gOgnQ3IJvGVCVVLMsSiWcDBEk5P3aH3R/fvn3f/9j989+/L5eHw7E9zvv5vN8dHtsDbG1ti7l+NJ+P7p69/+Sun1y/RngiGTydJ0ffN/bM6+PlYc/QtaeJ9EdyKN0RLSan6rMkeEU2V/yiPh4zES3kb6R3Rs4nYh9mt4xOGd8pPll8bx3rdc005JeM/D5+le7+ux2bsUPmfjZ2Mg35l/WL8loGD1vi0vd7dnJ42zL5WQ5icZbNXUz/iKfK0Yz/NTGH5h3Ud2lYbh9nXhfvB4ajJ0I7wjiim8U0872SU2HH3ntuXM7IP7c2S/sWnDBfXyO/zwcqLrNxiuihWM34K5NvGIYYlq61E8N/VkZlPx9vKPYiPltk9+3PRJ8oV2R5ZXjYz6w+KpdEWI3ygLe/r0eYTbL62jzOah0kexYPEX622HkLrv09NT8re/r+fm5TPmM28GOvyQHMF5lcx/yZyUdqLXhNPGZzGPKjt2kkj72O5olrdFN8EEaQ7Z/BeNv/GfBieSFr36i2RHhVuFdx+QSeKV5bsbLVlxmsRPpnYknZLsIRir+F0PL2RXT8WJYbmY/VHMR0zjYULwqrSlfF38aSwo2SH8UzopPZQ9jCW+ke7SN5O6p6h41V+M7iOGPXjI0ysYLky65bFnId6Z7JTyo2t8TSNfxZ3Ec5Ies/Tyfyp7eL3zdSNDJ+RNjP9keYjOzBcpHSsTekZ7S/FMVuRlYk44jmeWyRNYN1tdbf4jcm+zV2VDHNfLjFnrf45xb7MxuouM7gNJLT+Xv3/ef3/e748Yzu/PCwP+x3Dzf+vfprfmnHt8+b6U0vdM4v7fDSTgPoHVd6v9o0gN68YvQ0SN/z6qflrQ2R7/zebqbX/TsNkm/Vs9vxZnrzSmuUP6x8o/DcVnptIP7mgXg+rf4dQW8yeB4Rv/Ng/LU1No4D8dz1HWG/c/vg45vpHVZ9TwPjrefopc8tp/vNLctAW9i1/Eh67Q1PN9PrWB+VG03eGZprz4Niu8s3Kne3d1wOnftGzlVrHTIMfyPlO9zBH30+GDH3WXoj9H1c/dEG166/aP01SL6RtYjVd4Q/em4eNZd2fVf53uaW88e55YXX4/54++QSCtPasIlH8jm/G/HefxfjDihUJB+zEL3330WnO9vvAvYBE0vI61TDqxf998b4B1731skUjff+u2BvQDEU8hk0CaR4DVq8hXwGFS4hr56PKuKpyk+9eL53Lh+4+A55TeMW0pJPK8TeV4ynzuve8dQXTBU6zYU6DdoMDHkV1Sylc67Z8L0rn6lmznjl1RdkAxaNks9SqFMV9ipr2IEb75LPadwiPeRVhInSvFeVI37HWqOiNirY93jlVVkbVelUtJ9TutaoyhHtC+a9pXD91GP33jliah9i93Kg2lt/AeG0fj+5++z50dCzzw4v+vzdN4Sn37Qh3Cf/eyerudVNKkXF0+VU+87AfOVVOfkPOlkNefVTw4pJZdCbICGvok3NSzKp1KliU65gs+KVV6vJR/bk795/ZToNfJMnxasCe5XF9FyUIyqxV1QQXg4Rvxr2qubcqvmpst6r0mn6DXNuRS4vqCsvvCrq8lPxJkJVPFWuNapqo6+YI6rmp6qXuarnp4rNnqLD3ldePe9VbGAN+kVQyGspyuVFL1i98qraC6vMEVV7YUVx+8qrap1rfmHXN2wvG74nt6l7Avfsxq8fh76vn28bwrP776PzfD7sDw/73UWk/omurejNXJ/dNepvtjUhjzO5P5NnTE77fAb3J9fMO1ufnnkd/Dj3A0Kos7eLH+P5IDoLoYdsPjWsj/JL7x/5JSMXan6Mh7r9Prn7nrcfw+xmthcpxnxr7bMdVQxYfRhd9iyKF9/X80E2YFhgMeD5If19DPlm5ToB+gjfHmuRnWY3hvVDvkE6KAz4fKOw0D8b4B/lBGZXZXuUP6OG+LgfV33iaf2JbOuvUQxE+PO2mclY30dhHdkbYS3yq8f0ZK4ZbxafCkezo6vyGYoX5ItoPPNT5OMs3iwdpU/fTkHxz+TrNkN5hunnMcA+kZ5Kjqm9Y6P70cYn09nfY/iM4iaSOZKdjbf1UMYe1oeN8LC2UnIje6EcxHKAsg3Kgwgr9v4M6Fu6toaZ3Bjkb1+7eLtsiTeft1UeYDpHuWMhtFSOUfMaqpetb5g/lE0URv13X68yTNk+C6Gl+Kh1gcIpi12G9Ub4W3wyfKNlJstRUe5AOUTZisnGfMBsF8U0qp98rRZhu+NGPUe4ZVj31yfHR/k/ygM2r6gYR/ZlOMzEPBrHamKFiexcaBuKAeUra2eEG2ZvnwtVvDIbMt/63MHyCruO9iEQlpQNonhX2PR23kJPyZXBz3mDLVDtqWRFsim8eXmUTv55I/cz/kR6sz0Tv/6IbKueMwypcczmmfW0H+/zIIsvFdNRzDAMMHtZ2bJ4UbSRjCgPeHx7zJ/APdTQs/U33FQ2tHeX2evwdmC+ya6R/fdo7znyp33OasIINyo2kEyo7ojik+U/prOiz+ySjQHm537tc5HyTyamLR0lA8O5yjdI7ki/6Hs23zDfM8yvv6n5UNsfQXPP346IFnlEFIWid6uCKlJjS3keuVU9Z2VzNtRUGPsQjmh6Wiz1RZDLyGSvUak1uvkjBTYVIvtGqco2Vp4zzPrtxwgzyGYq7O39DKYtDq0+W3DNlqnRMRnDEsMeiwHWJzNdsucRlj3WkExoSRXFoJITbQsq3EX6ZnCUeR7lGyaPPZJVvvdyRjrba5ZrlI3YcVcUnxbzlgc7KrU01NGzj0+bS7w+aKv32qZiLZuDlN3sqwwZvPWcprCiaERyemxutRXCDVoeIn22xODSsN2Uv6NcqPyJdFM4YLmU+YwdKTD/siNbZcNo/kS5I3oFgS1TLR11dN77IKyZt8vhWIYrlhe9LFH+t2OiOEbfEX2GHctH5RtLL5PXmX6Mh+/XazUmF5LN2hnxZePY6zyRPlvyccZvzJ7saIWNY0eyKlejV+6UvNHxer9GW48RnhHWmP/QPbQuUH6IZGM4yOY1e9/POUgH/9n9GeHAfjL/sJjoYxQ+I2xk4pwddynfNPdMzUG2D9uyVJhWsjPsoRZtWTJabJza6s9gQOHfNmQDhVf1qhWKPyXP1n4RLtVrt0p/FidKlqhe8bL5WkVdM/tncKXmtgx/ZS9lFxZDvxrah4nywdQ+54EeLxmeTG70qV7pYvfZfg/LI8g3EUZVTEe6RrKh2GH2ifCcxZL3Z8Snx2eEYx+PUb2qcJ7NQ+f2eV5isll+6jiS3Y9eOVTYZvGB+mTrKGRzhc8sPebj6KcRCqdb+EevAiK6mWMlRo9hBMnGXoGJxmw8HupHRD//Bw==', float64: '@19b82b6d xVrLcuNGDPwXnXUgaa+jza9s+WCb1DWX5LS1/561JFJATzeAoZzKgSWRHOLRaDSGsn8ehsOfP368Hn8e/vrn799fx5fjeDw8PZ2G9ZjO9++XY/Lnn/enxdz7fRxef70eD6M3PT0P4/Hpavy6YPILnofh0/mnsYvB4fY53oK4Gd/Oh+v3y6c51nuXz/G2frmfT+/35y7Bn8HGaNbOxob57vyutmbv8/LMR+vLxrHZnG62pnvOzs58/5ze7mvd55rn4p+zWFn/W1zLPf4Gx9H4GMn1ofW5YWIxmHyc7vkzWWvuXWxP4I/V7MPj0eR5vuVo76/P3q67Gll+Tfd1m//J1HLR/mwN1nU2B8exs8/V8WDieW/xWy4ukNvofWx2prvt7TvwzHHY+NlqPpw8Fh9mjekjl9vo7ze9bOKiPIT+ajBd2vWsPk0/G31pOIA6gPeGU4O949Ri/A4kVqIpWP9G4xbzjOX+2jNKKy2GS3vP1XwhaxlGI+QmMHI9MxteWZ5/tHFSjDG+8zpbnuhsafQN+YU5M42dIZfJx7f1OGitXSv1C/rU1ctocKNJ2M8wE5s+t7PU6KvkIhzbPHqHa/iM7WNSU5uj03roc1cD6CFXgxXLk7G3+nojtWDYi5yRe477Qpttj1ieOe2Bmmyx2Ppg/6AWIu5E+1ae0PkJvWT57/zZGnwHHn3z3NhwtXi8k1k5gW3MC3Sn6Teyp0HNdHtKmLGWtzi77J7hkq/lj63vRJ6Dfna9v+7zmHZ86BmDWr7lPZ3cvtblxXhsewz3ntb+W7tGxYLYODzU/mT1a2cC9OLGSbu/s5xgvkdv12nG3PpvOGbwsH6vs+UZXmxOw/fPFxs5lK1oYVGzYwVFgM1sy80QE3bwtRUMcqAbIhA6Kuzmu4txFv5VXOgLRVRgowSY1qRSF0ZyK8qIlfER1oGdM/vRNWxKlivDjeDhBqx6uYE8I+zoiwvGbJqd2Wx8ja3d7JxyVtWBcI6eE9wUn2U8yh8OwnP7qWrgBiPWP8JX8SLgbfNSA/1vY7GDGPNR/SD1THFR1RoHE8Ez6nOKWaTpgqeIG+UQ4yNovPKnfDDOuu+k9yRv0I/SN+QPuRfWL6ih/K58rvUIYs161car+J7ONsGZZnafW3uMMypepQFhPRnm5FxquqhfFVuK50A4ourGXpgE7uFcs74XHk+Yp+J5tD8k8SMuOMe387m9JmdaxKUEoyxnlp+zgfbhZQfXRnsHhhPtHdRzVic199jMGLzNTLtozJZ3bI8P8VH+q5lDrrHeZ73RxJHNExWfwIHVQF6zPY28Xn2yPaPgRtO/iXZKbM0ckfrMeKV6S3CAxqx6edb31livL7Df4hdYC7gENioygCg3EGKdBA2SkXGJZqODOSInE59CzpRcvUNTiABrOotf74ZAkjuKCQU/w0jEE9aD2VY4J7EjJlT8Ip8Bj5ww2WsWbyFQFA8RAxvsKOh0gGR9Qfwr36xGUvSNQDa/3BM+UL2BGJSWZOIoNwR4D/9CJ/5iR3ln8Zhbf03fkU/GdbmRi85xk2HjszlZHOClw8WFf21THGB8Gk/uV2M1mOngI3xSWkA5KzBguJZ03tpjdgWvlE/WAw0O2Us12SiwWYrcZ/MiwrWZixEPbC7BLGI9Hp2rOoYbO4Yfw1/V1a6Fv2K4GOCvauXvjAeqD7M1mE/Un+wZzJfMtobvgIHkCPorrGk2tGx9MC9k30b52+fhmeaHS/SFWI3Ez3jyfGGcFj8QKOwzbQyfK/hR/3Elewl6w66Te0CL09L6Z1zvwqTIdcohFhubrVaHRJxMK+g69eOu4qzim+otu+8hL45Kg+hsBe0N62TXKx0O8ru+wL7gf62+PI/H8eX6Dz5KbiVVOo9oG4rXG1giOhb8Vq+rWOj2oOiTtW6EgxxXEdWq8ST1i2xldcjwYbll+f8fh6pPVteoLipPlm/El54c9thQz2U4RD0c+Vd87+VnRSMiX1FsjewXerKXOxH3e3KOuFjhWZZPVTMZD/bwb0/OFR5UuVKJvcqD7jlWeAXMNDPTMTbjVL0r/RvF2INdhlmlt6r1i2zs4WWm77329vivxLeXK9V4q3qzV8eimn+l9lSvP4Lff8WFDMvKs5X8lX5UcovsP4pdJc4q5j09todzmWZUfffoX6/m7dEyhuMjvd+jXRnXKlpR0bYsT/YzZIX3ezHqxSbzpWLa8tz+Rv5H9BNDD4SPHntkMKOIOzpfpZXd6rjqxeyRMZGNWGaD5ZAde+LuiT97PqN7RYqjlsvqHsVble6v4MUj0tDzXE/M1T6symU2drKxuacnvoKv2cjbe/ToX+U8+qz0WS8Xojx6bFWwznxXOVnRy96aZZhk9cI6PIJjVdMq9erp62oNM/x7Y6jOtcx21mMq/j26X51pPXyr8Kta8wjrHkwjv5n+RxyJbO7R5J6e6MmzmjvmxnisOLEn9ipnqjyrrK1gX7mP2DDsvhKPLP89cezV5Yj7e7BldqNrPTVSPr6iThUNeCT+Kh+yHNQzlfqyfB7hcIRVJYfL2vn6E8OvfwE='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 9bc9945fa8db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: broadcast strided values
            complex64: broadcast strided structure unpromised-ways values
            float16: broadcast long special-values strided structure values
            float32: broadcast long range-ends special-values strided structure unpromised-ways values ways
            float64: broadcast long special-values strided structure unpromised-ways values ways
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /broadcast /constant /heavy /large /long /offset /positive /short /special /typical /wide broadcast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            broadcast/broadcast: {complex128: 0.068 0.022 accumulated @ac6b, complex64: 0.054 0.024 accumulated @38a3, float16: 0 0 accumulated @44ad, float32: 0.059 0.024 accumulated @8a46, float64: 0.059 0.02 accumulated @1979}
            long/large: {float16: 0.015 0 accumulated @1be8, float32: 0.021 0.0049 accumulated @0ab2, float64: 0.021 0.005 accumulated @b8c2}
            long/long: {float16: 0 0 accumulated @2fbb, float32: 0.0098 0.0066 accumulated @87db, float64: 0.0075 0.0032 accumulated @81f3}
            special-values/special: {float16: 0 0 accumulated @37cf, float32: 0.033 0.015 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {complex128: 0.63 0.42 accumulated @afee, complex64: 0.22 0.14 accumulated @46d8, float16: 0 0 accumulated @b7c0, float32: 0.23 0.18 accumulated @46de, float64: 0.23 0.18 accumulated @6750}
            values/heavy: {complex128: 0.18 0.035 accumulated @9b83, complex64: 0.16 0.046 accumulated @51d1, float16: 0 0 accumulated @1ffe, float32: 0.13 0.04 accumulated @0870, float64: 0.14 0.048 accumulated @7095}
            values/offset: {complex128: 0.026 0.01 accumulated @3c1d, complex64: 0.047 0.017 accumulated @8cad, float16: 0.0064 0 accumulated @3625, float32: 0.043 0.014 accumulated @ad6f, float64: 0.037 0.014 accumulated @2890}
            values/positive: {complex128: 0.22 0.07 accumulated @f4b1, complex64: 0.37 0.13 accumulated @1299, float16: 0 0 accumulated @0938, float32: 0.22 0.13 accumulated @e9de, float64: 0.27 0.13 accumulated @95ce}
            values/short: {complex128: 0.13 0.035 accumulated @0d35, complex64: 0.14 0.03 accumulated @0dbb, float16: 0 0 accumulated @9005, float32: 0.1 0.023 accumulated @3011, float64: 0.099 0.031 accumulated @541f}
            values/typical: {complex128: 0.041 0.013 accumulated @0599, complex64: 0.087 0.024 accumulated @2baa, float16: 0 0 accumulated @8756, float32: 0.041 0.017 accumulated @795c, float64: 0.055 0.021 accumulated @314f}
            values/wide: {complex128: 0.091 0.026 accumulated @1b09, complex64: 0.073 0.027 accumulated @1036, float16: 0 0 accumulated @6ba3, float32: 0.11 0.04 accumulated @e8fd, float64: 0.11 0.053 accumulated @b1e6}
        cases:
          eager:
            complex128: 12077 40541 446ef 4bbe9 5a630 6ade8 7c2c3 89164 92dfa 9e986 a1ec8 b5f93 bbf66 c1263 c759f c7e8b cfe29 ed618 f2e2b f52eb
            complex64: 05538 0d0ff 0d3a4 10640 18dcc 1a90a 1ab63 25684 32e7f 36109 74ac8 78fc8 7af80 8b3e2 94540 9e5b9 a193c b6d92 b87b3 c40d8 d1346 d6a52 d74a3 e59aa e6a3e ea77e f5fb2 f85af
            float16: 0af12 1ace8 22880 2f094 3ba14 47869 49825 5c05a 6233f 67c81 70f8a 7d095 7dd4b 81138 8a3fc 962d7 9c53c 9ff3e a2786 a9a28 ac6a5 b44c7 c10bf c3607 ca04d da61a f6883 f714b
            float32: 0b8cc 1c355 2de2e 31b61 36d79 3b13c 44019 47e14 48cf2 52adc 56596 6a8a4 6bd78 6dfde 6ecd9 748ae 7707d 7d2b6 85019 883ba 8e639 96705 96b32 a143a a99ad be35f be536 d776d d86cf d9e8b e00df e2b8a e7bb3 f0ae4 f827e f9901 fb6e8 fd46f
            float64: 02725 1758c 2e8a4 385d1 4074a 47058 48fd1 57dd1 5ac9e 6d7fa 6fd7d 7ed24 7f89a 87814 9309c 9770b a0549 ac3d1 af9bc b190e b70b5 b7a8e b8379 bb14d bb373 c47fc c71f3 ca935 d2d59 ecc69 f73de f75b3 fdbeb
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 9bc9945fa8db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: broadcast gradient long special-values structure structure-gradient values ways-gradient
            complex128: broadcast every-gradient forward-mode forward-twice gradient second-derivative values
            complex64: broadcast every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values ways-gradient
            float32: broadcast forward-mode forward-twice gradient long range-ends second-derivative special-values unpromised-ways values ways ways-gradient
            float64: broadcast forward-mode forward-twice gradient long second-derivative special-values values ways ways-gradient
          tf.function:
            bfloat16 float16 float64: gradient special-values structure structure-gradient values
            complex128: gradient values
            complex64: gradient structure structure-gradient values
            float32: gradient special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /broadcast /constant /heavy /large /long /offset /positive /short /special /typical /wide broadcast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            broadcast/broadcast: {bfloat16: 0 0 accumulated @d097, complex128: 0.053 0.023 accumulated @ac6b, complex64: 0.055 0.019 accumulated @38a3, float16: 0 0 accumulated @44ad, float32: 0.059 0.024 accumulated @8a46, float64: 0.087 0.025 accumulated @1979}
            every-gradient/typical: {complex128: 0.11 0.022 accumulated @76a0, complex64: 0.1 0.022 accumulated @3293}
            forward-mode/typical: {complex128: 0.029 0.018 accumulated @6fb2, complex64: 0.026 0.018 accumulated @0166, float32: 0.025 0.023 accumulated @41b9, float64: 0.023 0.016 accumulated @fb43}
            forward-twice/typical: {complex128: 0 0 accumulated @a5b6, complex64: 0 0 accumulated @8eae, float32: 0 0 accumulated @0a7b, float64: 0 0 accumulated @2050}
            gradient/broadcast: {bfloat16: 0.62 0.22 accumulated @11d0, complex128: 0.04 0.013 accumulated @18d2, complex64: 0.038 0.013 accumulated @e293, float16: 0.95 0.3 accumulated @6372, float32: 0.075 0.016 accumulated @f352, float64: 0.071 0.015 accumulated @15e6}
            gradient/large: {bfloat16: 0 0 accumulated @be5c, float16: 0.0011 0 accumulated @dc44, float32: 0.065 0.014 accumulated @8daf, float64: 0.069 0.014 accumulated @7f57}
            gradient/positive: {bfloat16: 0 0 accumulated @3a4a, complex128: 0.07 0.017 accumulated @ac4c, complex64: 0.059 0.017 accumulated @3083, float16: 0 0 accumulated @ba58, float32: 0.079 0.02 accumulated @6df0, float64: 0.081 0.019 accumulated @6003}
            gradient/short: {bfloat16: 0 0 accumulated @169e, complex128: 0.063 0.026 accumulated @00ef, complex64: 0.067 0.021 accumulated @5bc9, float16: 0 0 accumulated @8b12, float32: 0.053 0.028 accumulated @9298, float64: 0.078 0.026 accumulated @ae02}
            gradient/typical: {bfloat16: 0 0 accumulated @08a3, complex128: 0.11 0.022 accumulated @011f, complex64: 0.1 0.022 accumulated @9f45, float16: 0 0 accumulated @03db, float32: 0.091 0.024 accumulated @c474, float64: 0.11 0.028 accumulated @7432}
            long/large: {bfloat16: 0.0045 0 accumulated @3e5f, float16: 0.0088 0 accumulated @1be8, float32: 0.022 0.0057 accumulated @0ab2, float64: 0.024 0.0054 accumulated @b8c2}
            long/long: {bfloat16: 0 0 accumulated @663a, float16: 0 0 accumulated @2fbb, float32: 0.0066 0.0046 accumulated @87db, float64: 0.005 0.0033 accumulated @81f3}
            second-derivative/typical: {complex128: 0 0 accumulated @b722, complex64: 0 0 accumulated @45e9, float32: 0 0 accumulated @d9c3, float64: 0 0 accumulated @7d04}
            special-values/special: {bfloat16: 0 0 accumulated @fc27, float16: 0 0 accumulated @37cf, float32: 0.033 0.015 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {bfloat16: 0 0 accumulated @24c4, complex128: 0.22 0.14 accumulated @afee, complex64: 0.22 0.13 accumulated @46d8, float16: 0 0 accumulated @b7c0, float32: 0.23 0.18 accumulated @46de, float64: 0.23 0.17 accumulated @6750}
            values/heavy: {bfloat16: 0 0 accumulated @95ed, complex128: 0.17 0.044 accumulated @9b83, complex64: 0.16 0.038 accumulated @51d1, float16: 0 0 accumulated @1ffe, float32: 0.13 0.04 accumulated @0870, float64: 0.12 0.04 accumulated @7095}
            values/offset: {bfloat16: 0 0 accumulated @18c8, complex128: 0.04 0.013 accumulated @3c1d, complex64: 0.054 0.016 accumulated @8cad, float16: 0.0064 0 accumulated @3625, float32: 0.043 0.014 accumulated @ad6f, float64: 0.032 0.015 accumulated @2890}
            values/positive: {bfloat16: 0 0 accumulated @cf4f, complex128: 0.19 0.1 accumulated @f4b1, complex64: 0.18 0.1 accumulated @1299, float16: 0 0 accumulated @0938, float32: 0.22 0.13 accumulated @e9de, float64: 0.19 0.13 accumulated @95ce}
            values/short: {bfloat16: 0 0 accumulated @5ba7, complex128: 0.093 0.033 accumulated @0d35, complex64: 0.18 0.03 accumulated @0dbb, float16: 0 0 accumulated @9005, float32: 0.1 0.022 accumulated @3011, float64: 0.099 0.035 accumulated @541f}
            values/typical: {bfloat16: 0 0 accumulated @ac35, complex128: 0.047 0.012 accumulated @0599, complex64: 0.041 0.011 accumulated @2baa, float16: 0 0 accumulated @8756, float32: 0.041 0.017 accumulated @795c, float64: 0.069 0.021 accumulated @314f}
            values/wide: {bfloat16: 0 0 accumulated @311b, complex128: 0.099 0.029 accumulated @1b09, complex64: 0.1 0.027 accumulated @1036, float16: 0 0 accumulated @6ba3, float32: 0.11 0.04 accumulated @e8fd, float64: 0.11 0.045 accumulated @b1e6}
          tf.function:
            gradient/positive: {bfloat16: 0 0 accumulated @3a4a, complex128: 0.07 0.017 accumulated @ac4c, complex64: 0.059 0.017 accumulated @3083, float16: 0 0 accumulated @ba58, float32: 0.079 0.02 accumulated @6df0, float64: 0.081 0.019 accumulated @6003}
            gradient/typical: {bfloat16: 0 0 accumulated @08a3, complex128: 0.11 0.022 accumulated @011f, complex64: 0.1 0.022 accumulated @9f45, float16: 0 0 accumulated @03db, float32: 0.091 0.024 accumulated @c474, float64: 0.11 0.028 accumulated @7432}
            special-values/special: {bfloat16: 0 0 accumulated @fc27, float16: 0 0 accumulated @37cf, float32: 0.033 0.015 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {bfloat16: 0 0 accumulated @24c4, complex128: 0.22 0.14 accumulated @afee, complex64: 0.22 0.13 accumulated @46d8, float16: 0 0 accumulated @b7c0, float32: 0.23 0.18 accumulated @46de, float64: 0.23 0.17 accumulated @6750}
            values/heavy: {bfloat16: 0 0 accumulated @95ed, complex128: 0.17 0.044 accumulated @9b83, complex64: 0.16 0.038 accumulated @51d1, float16: 0 0 accumulated @1ffe, float32: 0.13 0.04 accumulated @0870, float64: 0.12 0.04 accumulated @7095}
            values/offset: {bfloat16: 0 0 accumulated @18c8, complex128: 0.04 0.013 accumulated @3c1d, complex64: 0.054 0.016 accumulated @8cad, float16: 0.0064 0 accumulated @3625, float32: 0.043 0.014 accumulated @ad6f, float64: 0.032 0.015 accumulated @2890}
            values/positive: {bfloat16: 0 0 accumulated @cf4f, complex128: 0.19 0.1 accumulated @f4b1, complex64: 0.18 0.1 accumulated @1299, float16: 0 0 accumulated @0938, float32: 0.22 0.13 accumulated @e9de, float64: 0.19 0.13 accumulated @95ce}
            values/typical: {bfloat16: 0 0 accumulated @ac35, complex128: 0.047 0.012 accumulated @0599, complex64: 0.041 0.011 accumulated @2baa, float16: 0 0 accumulated @8756, float32: 0.041 0.017 accumulated @795c, float64: 0.069 0.021 accumulated @314f}
            values/wide: {bfloat16: 0 0 accumulated @311b, complex128: 0.099 0.029 accumulated @1b09, complex64: 0.1 0.027 accumulated @1036, float16: 0 0 accumulated @6ba3, float32: 0.11 0.04 accumulated @e8fd, float64: 0.11 0.045 accumulated @b1e6}
        cases:
          eager:
            bfloat16: 0e2b3 28e11 2d69a 3d0c2 524a9 5d33a 6339b 66696 69285 69d16 7e7bd 80979 9841d a6a31 ac22a aea15 b09f5 ba6f9 bb26f bdab2 c7e1a c97f6 d0b7c dc49f dd385 eaca9 efa2b f517f
            complex128: 12077 40541 446ef 4bbe9 5a630 6ade8 7c2c3 89164 92dfa 9e986 a1ec8 b5f93 bbf66 c1263 c759f c7e8b cfe29 ed618 f2e2b f52eb
            complex64: 05538 0d0ff 0d3a4 10640 18dcc 1a90a 1ab63 25684 32e7f 36109 74ac8 78fc8 7af80 8b3e2 94540 9e5b9 a193c b6d92 b87b3 c40d8 d1346 d6a52 d74a3 e59aa e6a3e ea77e f5fb2 f85af
            float16: 0af12 1ace8 22880 2f094 3ba14 47869 49825 5c05a 6233f 67c81 70f8a 7d095 7dd4b 81138 8a3fc 962d7 9c53c 9ff3e a2786 a9a28 ac6a5 b44c7 c10bf c3607 ca04d da61a f6883 f714b
            float32: 0b8cc 1c355 2de2e 31b61 36d79 3b13c 44019 47e14 48cf2 52adc 56596 6a8a4 6bd78 6dfde 6ecd9 748ae 7707d 7d2b6 85019 883ba 8e639 96705 96b32 a143a a99ad be35f be536 d776d d86cf d9e8b e00df e2b8a e7bb3 f0ae4 f827e f9901 fb6e8 fd46f
            float64: 02725 1758c 2e8a4 385d1 4074a 47058 48fd1 57dd1 5ac9e 6d7fa 6fd7d 7ed24 7f89a 87814 9309c 9770b a0549 ac3d1 af9bc b190e b70b5 b7a8e b8379 bb14d bb373 c47fc c71f3 ca935 d2d59 ecc69 f73de f75b3 fdbeb
          tf.function:
            bfloat16: 0e2b3 28e11 3d0c2 4ac44 58a9d 66696 7e7bd 89107 9e068 a6a31 c97f6 dc49f e246a eaca9 efa2b f517f
            complex128: 40541 446ef 4bbe9 5a630 89164 92dfa b5f93 c1263 ed618 f52eb fd61e
            complex64: 05538 18dcc 1a90a 25684 4ec91 71959 9e5b9 a6977 b1447 b6d92 b87b3 c40d8 d9c71 e6a3e ea77e
            float16: 0af12 12717 2d95d 2f094 5c05a 6233f 70f8a 7d095 8024b 9c53c a9a28 b44c7 c10bf ca04d e25bd
            float32: 0b8cc 1ac46 36d79 3b13c 47e14 653b2 6dfde 7707d 7d2b6 86060 a143a c49ad d86cf f0ae4 f827e
            float64: 1173c 385d1 57dd1 7ed24 a15bb a6cd8 ac3d1 af9bc b70b5 b7a8e b8379 bb373 c71f3 d2d59 deb2a f544d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 9bc9945fa8db, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: broadcast gradient long special-values strided structure structure-gradient values ways-gradient
            complex128: broadcast every-gradient forward-mode forward-twice gradient second-derivative strided values
            complex64: broadcast every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32: broadcast forward-mode forward-twice gradient long range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: broadcast forward-mode forward-twice gradient long second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /broadcast /constant /heavy /large /long /offset /positive /short /special /typical /wide broadcast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            broadcast/broadcast: {bfloat16: 0 0 accumulated @d097, complex128: 0.04 0.018 accumulated @ac6b, complex64: 0.054 0.024 accumulated @38a3, float16: 0 0 accumulated @44ad, float32: 0.058 0.026 accumulated @8a46, float64: 0.087 0.025 accumulated @1979}
            every-gradient/typical: {complex128: 0.078 0.022 accumulated @76a0, complex64: 0.1 0.022 accumulated @3293}
            forward-mode/typical: {complex128: 0.029 0.016 accumulated @6fb2, complex64: 0.012 0.009 accumulated @0166, float32: 0.025 0.023 accumulated @41b9, float64: 0.016 0.015 accumulated @fb43}
            forward-twice/typical: {complex128: 0 0 accumulated @a5b6, complex64: 0 0 accumulated @8eae, float32: 0 0 accumulated @0a7b, float64: 0 0 accumulated @2050}
            gradient/broadcast: {bfloat16: 0.62 0.22 accumulated @11d0, complex128: 0.04 0.013 accumulated @18d2, complex64: 0.038 0.013 accumulated @e293, float16: 0.72 0.24 accumulated @6372, float32: 0.044 0.016 accumulated @f352, float64: 0.059 0.015 accumulated @15e6}
            gradient/large: {bfloat16: 0 0 accumulated @be5c, float16: 0.0011 0 accumulated @dc44, float32: 0.051 0.01 accumulated @8daf, float64: 0.069 0.014 accumulated @7f57}
            gradient/positive: {bfloat16: 0 0 accumulated @3a4a, complex128: 0.062 0.018 accumulated @ac4c, complex64: 0.059 0.017 accumulated @3083, float16: 0 0 accumulated @ba58, float32: 0.087 0.02 accumulated @6df0, float64: 0.081 0.02 accumulated @6003}
            gradient/short: {bfloat16: 0 0 accumulated @169e, complex128: 0.063 0.026 accumulated @00ef, complex64: 0.067 0.021 accumulated @5bc9, float16: 0 0 accumulated @8b12, float32: 0.053 0.017 accumulated @9298, float64: 0.078 0.022 accumulated @ae02}
            gradient/typical: {bfloat16: 0 0 accumulated @08a3, complex128: 0.078 0.022 accumulated @011f, complex64: 0.1 0.022 accumulated @9f45, float16: 0 0 accumulated @03db, float32: 0.14 0.028 accumulated @c474, float64: 0.11 0.028 accumulated @7432}
            long/large: {bfloat16: 0.0045 0 accumulated @3e5f, float16: 0.0074 0 accumulated @1be8, float32: 0.017 0.0042 accumulated @0ab2, float64: 0.052 0.0098 accumulated @b8c2}
            long/long: {bfloat16: 0 0 accumulated @663a, float16: 0 0 accumulated @2fbb, float32: 0.17 0.13 accumulated @87db, float64: 0.18 0.08 accumulated @81f3}
            second-derivative/typical: {complex128: 0 0 accumulated @b722, complex64: 0 0 accumulated @45e9, float32: 0 0 accumulated @d9c3, float64: 0 0 accumulated @7d04}
            special-values/special: {bfloat16: 0 0 accumulated @fc27, float16: 0 0 accumulated @37cf, float32: 0.033 0.015 accumulated @ac7e, float64: 0.054 0.019 accumulated @0993}
            values/constant: {bfloat16: 0 0 accumulated @24c4, complex128: 0.57 0.4 accumulated @afee, complex64: 0.55 0.43 accumulated @46d8, float16: 0 0 accumulated @b7c0, float32: 0.23 0.18 accumulated @46de, float64: 0.24 0.18 accumulated @6750}
            values/heavy: {bfloat16: 0 0 accumulated @95ed, complex128: 0.24 0.034 accumulated @9b83, complex64: 0.11 0.031 accumulated @51d1, float16: 0 0 accumulated @1ffe, float32: 0.13 0.038 accumulated @0870, float64: 0.12 0.044 accumulated @7095}
            values/offset: {bfloat16: 0 0 accumulated @18c8, complex128: 0.033 0.011 accumulated @3c1d, complex64: 0.026 0.01 accumulated @8cad, float16: 0.0021 0 accumulated @3625, float32: 0.043 0.016 accumulated @ad6f, float64: 0.032 0.015 accumulated @2890}
            values/positive: {bfloat16: 0 0 accumulated @cf4f, complex128: 0.23 0.089 accumulated @f4b1, complex64: 0.09 0.053 accumulated @1299, float16: 0 0 accumulated @0938, float32: 0.22 0.14 accumulated @e9de, float64: 0.27 0.15 accumulated @95ce}
            values/short: {bfloat16: 0 0 accumulated @5ba7, complex128: 0.07 0.027 accumulated @0d35, complex64: 0.18 0.026 accumulated @0dbb, float16: 0 0 accumulated @9005, float32: 0.1 0.022 accumulated @3011, float64: 0.11 0.03 accumulated @541f}
            values/typical: {bfloat16: 0 0 accumulated @ac35, complex128: 0.021 0.0098 accumulated @0599, complex64: 0.036 0.0095 accumulated @2baa, float16: 0 0 accumulated @8756, float32: 0.03 0.016 accumulated @795c, float64: 0.069 0.021 accumulated @314f}
            values/wide: {bfloat16: 0 0 accumulated @311b, complex128: 0.088 0.031 accumulated @1b09, complex64: 0.067 0.022 accumulated @1036, float16: 0 0 accumulated @6ba3, float32: 0.1 0.05 accumulated @e8fd, float64: 0.11 0.046 accumulated @b1e6}
        cases:
          eager:
            bfloat16: 0e2b3 28e11 2d69a 3d0c2 524a9 5d33a 6339b 66696 69285 69d16 7e7bd 80979 9841d a6a31 ac22a aea15 b09f5 ba6f9 bb26f bdab2 c7e1a c97f6 d0b7c dc49f dd385 eaca9 efa2b f517f
            complex128: 12077 40541 446ef 4bbe9 5a630 6ade8 7c2c3 89164 92dfa 9e986 a1ec8 b5f93 bbf66 c1263 c759f c7e8b cfe29 ed618 f2e2b f52eb
            complex64: 05538 0d0ff 0d3a4 10640 18dcc 1a90a 1ab63 25684 32e7f 36109 74ac8 78fc8 7af80 8b3e2 94540 9e5b9 a193c b6d92 b87b3 c40d8 d1346 d6a52 d74a3 e59aa e6a3e ea77e f5fb2 f85af
            float16: 0af12 1ace8 22880 2f094 3ba14 47869 49825 5c05a 6233f 67c81 70f8a 7d095 7dd4b 81138 8a3fc 962d7 9c53c 9ff3e a2786 a9a28 ac6a5 b44c7 c10bf c3607 ca04d da61a f6883 f714b
            float32: 0b8cc 1c355 2de2e 31b61 36d79 3b13c 44019 47e14 48cf2 52adc 56596 6a8a4 6bd78 6dfde 6ecd9 748ae 7707d 7d2b6 85019 883ba 8e639 96705 96b32 a143a a99ad be35f be536 d776d d86cf d9e8b e00df e2b8a e7bb3 f0ae4 f827e f9901 fb6e8 fd46f
            float64: 02725 1758c 2e8a4 385d1 4074a 47058 48fd1 57dd1 5ac9e 6d7fa 6fd7d 7ed24 7f89a 87814 9309c 9770b a0549 ac3d1 af9bc b190e b70b5 b7a8e b8379 bb14d bb373 c47fc c71f3 ca935 d2d59 ecc69 f73de f75b3 fdbeb
