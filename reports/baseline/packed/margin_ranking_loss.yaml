# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  margin_ranking_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f45c6a687058, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.052 0 accumulated @00e3, float64: 0.13 0 accumulated @550d}
            gradient/typical: {float32: 0 0 accumulated @1256, float64: 0 0 accumulated @582e}
            second-derivative/typical: {float32: 0 0 accumulated @ac5e, float64: 0 0 accumulated @2c1d}
            special-values/special: {float32: 0 0 accumulated @3e13, float64: 0 0 accumulated @064b}
            values/long: {float32: 0.0037 0.0037 accumulated @7ffd, float64: 0.0091 0.0091 accumulated @aef3}
            values/spread: {float32: 0 0 accumulated @b53b, float64: 0 0 accumulated @b8f8}
            values/typical: {float32: 0 0 accumulated @f541, float64: 0 0 accumulated @2484}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @24f6, float64: 0 0 accumulated @960d}
            special-values/special: {float32: 0 0 accumulated @3e13, float64: 0 0 accumulated @064b}
            values/spread: {float32: 0 0 accumulated @b53b, float64: 0 0 accumulated @b8f8}
            values/typical: {float32: 0 0 accumulated @a272, float64: 0 0 accumulated @d61e}
        cases:
          dynamic:
            float32: 029e9 061d0 0c191 0da64 1ed0c 2b43b 3422a 3aaf1 3b0ae 3b5b4 3e2a4 3fcf3 42c91 5244c 53e6a 5b602 6e350 7fc4e 848ed 8fcd6 90deb 9c65f a6ced a7a18 ac22f b2aa9 bb742 c531b cd89d d43e9 d6048
            float64: 1673b 233e4 31ed6 34f2f 3c91a 40b22 55316 55e64 5ce9d 65fa9 6a3cc 6d2be 6fbda 79c1a 7b82b 7bfe1 9fa33 a058b a7128 ce723 f5702 f65f1 f88cf
          static to_static:
            float32: 0b2bb 1a0ab 22b32 2ab23 3921d 3aaf1 3b5b4 53e6a 8fcd6 9caec cf0a3 d28fd d43e9
            float64: 01160 1673b 3c91a 40b22 443e7 55316 5f1ed 601e0 764ed 89fd9 ca0ee f88cf f8a2d
        failing:
          illegal-calls/any: {dynamic: {float32: '@8ee3f8b8 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1BKrqKEBdmFD7MJG2IWNsQubYBc2xSJcCwA='}}
          special-values/special: {dynamic static to_static: {float32: '@3e13853d q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzoDNLSDEyUYmtjawE=', float64: '@064bca7a q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzoBNLSDExwiSvF1sbWAgA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f45c6a687058, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode forward-twice gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient special-values strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.052 0 accumulated @00e3, float64: 0.13 0 accumulated @550d}
            forward-mode/typical: {float32: 0.0082 0 accumulated @38b3, float64: 0.0011 0 accumulated @c3a2}
            forward-twice/typical: {float32: 0 0 accumulated @d1fa, float64: 0 0 accumulated @64c3}
            gradient/typical: {float32: 0 0 accumulated @1256, float64: 0 0 accumulated @582e}
            special-values/special: {float32: 0 0 accumulated @3e13, float64: 0 0 accumulated @064b}
            values/long: {float32: 0 0 accumulated @7ffd, float64: 0.0012 0.0012 accumulated @aef3}
            values/spread: {float32: 0 0 accumulated @b53b, float64: 0 0 accumulated @b8f8}
            values/typical: {float32: 0 0 accumulated @f541, float64: 0.026 0 accumulated @2484}
        cases:
          eager:
            float32: 029e9 061d0 0c191 0da64 1ed0c 2b43b 3422a 3aaf1 3b0ae 3b5b4 3e2a4 42c91 5244c 53e6a 5b602 6e350 7fc4e 848ed 8fcd6 90deb 9c65f a6ced ac22f b2aa9 bb742 c531b cd89d d43e9 d6048
            float64: 1673b 233e4 31ed6 34f2f 3c91a 40b22 55316 55e64 5ce9d 65fa9 6a3cc 6d2be 6fbda 79c1a 7b82b 7bfe1 9fa33 a058b a7128 ce723 f5702 f65f1
