# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  trace:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 8a2888471425, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @fb4a, complex64: 0 0 accumulated @dd72}
            forward-mode/typical: {complex128: 0 0 accumulated @9b15, complex64: 0 0 accumulated @9129, float32: 0 0 accumulated @58da, float64: 0 0 accumulated @d7b6}
            forward-twice/typical: {complex128: 0 0 accumulated @1a69, complex64: 0 0 accumulated @f85c, float32: 0 0 accumulated @6a32, float64: 0 0 accumulated @f201}
            gradient/typical: {complex128: 0 0 accumulated @8f67, complex64: 0 0 accumulated @202f, float32: 0 0 accumulated @bd04, float64: 0 0 accumulated @b654}
            second-derivative/typical: {complex128: 0 0 accumulated @22f1, complex64: 0 0 accumulated @3462, float32: 0 0 accumulated @c5dc, float64: 0 0 accumulated @481e}
            special-values/special: {float32: 0.054 0.026 accumulated @b3cb, float64: 0.065 0.052 accumulated @0fac}
            values/spread: {complex128: 0.043 0.014 accumulated @69d9, complex64: 0.052 0.018 accumulated @668b, float32: 0.041 0 accumulated @8e85, float64: 0 0 accumulated @e1b0}
            values/typical: {complex128: 0.065 0.028 accumulated @8e23, complex64: 0.082 0.028 accumulated @53bb, float32: 0.04 0.024 accumulated @6356, float64: 0.037 0.016 accumulated @0cdc}
          jit:
            gradient/typical: {complex128: 0 0 accumulated @68c5, complex64: 0 0 accumulated @7047, float32: 0 0 accumulated @7c31, float64: 0 0 accumulated @81ef}
            special-values/special: {float32: 0.03 0.026 accumulated @3a59, float64: 0.065 0.056 accumulated @1d43}
            values/spread: {complex128: 0.029 0.0061 accumulated @db12, complex64: 0.052 0.021 accumulated @9f43, float32: 0.041 0 accumulated @3110, float64: 0 0 accumulated @1a26}
            values/typical: {complex128: 0.065 0.037 accumulated @4aee, complex64: 0.05 0.024 accumulated @bbc4, float32: 0.04 0.024 accumulated @c142, float64: 0.037 0.018 accumulated @6e21}
        cases:
          eager:
            complex128: 0cb8e 0d0c8 0fb39 2b7fb 61d55 852df b1c61 b4497 b5522 dbff9 e06a1 e3613 ee2c9 f2c82
            complex64: 0c1d6 24a7c 27c4e 4b1a9 76454 76f36 79bec 7b33f 8295c af8e6 b0a43 b2309 ce632 edce5
            float32: 13b86 20287 37a3b 395b4 67731 7622d 772f9 7781c 7b18b 7f016 860ad 96a48 a7e19 bfb11 c09a4 c0fc7 c9287 df840 f1a59
            float64: 4b306 58a44 680cb 6df35 78507 80f3d a2379 ab73d af0a8 bed3f d1cd9 d4f13 df54b e401f
          jit:
            complex128: 09d46 409e8 680d7 852df 91e50 aeda6 b4497 dbff9 e3613 ee2c9
            complex64: 0519d 112ec 24a7c 27c4e 64f52 66fba 6a6c6 76f36 b0a43 edce5
            float32: 1d757 20287 6d82d 7b18b 7f016 8deee 96a48 9f951 a7e19 c4faf ef3e4 f1a59
            float64: 24256 427a4 680cb 6df35 6ef89 80f3d 82fdc 8680d a2379 bed3f cfe03
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8a2888471425, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 accumulated @fb4a, complex64: 0 0 accumulated @dd72}
            gradient/typical: {complex128: 0 0 accumulated @8f67, complex64: 0 0 accumulated @202f, float32: 0 0 accumulated @bd04, float64: 0 0 accumulated @b654}
            special-values/special: {float32: 0.054 0.026 accumulated @b3cb, float64: 0.065 0.052 accumulated @0fac}
            values/spread: {complex128: 0.043 0.014 accumulated @69d9, complex64: 0.052 0.018 accumulated @668b, float32: 0.041 0 accumulated @8e85, float64: 0 0 accumulated @e1b0}
            values/typical: {complex128: 0.065 0.028 accumulated @8e23, complex64: 0.082 0.028 accumulated @53bb, float32: 0.04 0.024 accumulated @6356, float64: 0.037 0.016 accumulated @0cdc}
          static to_static:
            gradient/typical: {complex128: 0 0 accumulated @68c5, complex64: 0 0 accumulated @7047, float32: 0 0 accumulated @7c31, float64: 0 0 accumulated @81ef}
            special-values/special: {float32: 0.03 0.026 accumulated @3a59, float64: 0.065 0.056 accumulated @1d43}
            values/spread: {complex128: 0.029 0.0061 accumulated @db12, complex64: 0.052 0.021 accumulated @9f43, float32: 0.041 0 accumulated @3110, float64: 0 0 accumulated @1a26}
            values/typical: {complex128: 0.065 0.037 accumulated @4aee, complex64: 0.05 0.024 accumulated @bbc4, float32: 0.04 0.024 accumulated @c142, float64: 0.037 0.018 accumulated @6e21}
        cases:
          dynamic:
            complex128: 0cb8e 0d0c8 0f824 0fb39 28662 2b7fb 61d55 7a6c7 7adbd 7cf35 7d8e4 852df b1c61 b5522 bd043 e06a1 ee2c9 f2c82
            complex64: 0c1d6 24a7c 3bb79 3fe30 42edc 4b1a9 76454 79bec 7b33f 7d0bb 8295c 841f9 af8e6 b0a43 b2309 cd864 ce632 e2396
            float32: 0ec38 13b86 1c113 37a3b 395b4 67731 7622d 772f9 7781c 7b18b 860ad aadd3 b0d03 bfb11 c09a4 c0fc7 c5893 c9287 ce8b5 df840 e207e f1a59
            float64: 17b9a 48176 49cac 4b306 4ce20 58a44 6df35 78507 9814d ab73d af0a8 bed3f d1cd9 d28d3 d4f13 df54b e401f fc2e6
          static to_static:
            complex128: 09d46 409e8 680d7 7a6c7 852df 91e50 aeda6 b4497 dbff9 e3613 ee2c9
            complex64: 0519d 112ec 24a7c 27c4e 42edc 64f52 66fba 6a6c6 76f36 b0a43 edce5
            float32: 1d757 20287 37a3b 6d82d 7b18b 7f016 8deee 96a48 9f951 a7e19 c4faf ef3e4 f1a59
            float64: 24256 427a4 4ce20 680cb 6df35 6ef89 80f3d 82fdc 8680d a2379 bed3f cfe03
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8a2888471425, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            special-values/special: {float32: 0.054 0.026 accumulated @b3cb, float64: 0.065 0.052 accumulated @0fac}
            values/spread: {complex128: 0.043 0.014 accumulated @69d9, complex64: 0.052 0.018 accumulated @668b, float32: 0.041 0 accumulated @8e85, float64: 0 0 accumulated @e1b0}
            values/typical: {complex128: 0.065 0.028 accumulated @8e23, complex64: 0.082 0.028 accumulated @53bb, float32: 0.04 0.024 accumulated @6356, float64: 0.037 0.016 accumulated @0cdc}
        cases:
          eager:
            complex128: 0cb8e 0d0c8 0f824 0fb39 28662 2b7fb 61d55 7adbd 7cf35 7d8e4 852df b1c61 b5522 bd043 e06a1 ee2c9 f2c82
            complex64: 0c1d6 24a7c 3bb79 3fe30 4b1a9 76454 79bec 7b33f 7d0bb 8295c 841f9 af8e6 b0a43 b2309 cd864 ce632 e2396
            float32: 0ec38 13b86 1c113 37a3b 395b4 67731 7622d 772f9 7781c 7b18b 860ad b0d03 bfb11 c09a4 c0fc7 c5893 c9287 ce8b5 df840 e207e f1a59
            float64: 17b9a 48176 49cac 4b306 58a44 6df35 78507 9814d ab73d af0a8 bed3f d1cd9 d28d3 d4f13 df54b e401f fc2e6
