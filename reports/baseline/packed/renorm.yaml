# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  renorm:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: abd291ec8853, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.051 0.013 accumulated @d615, float64: 4.3e-08 5.9e-09 accumulated @c5b6}
            values/spread: {float32: 0.052 0.0052 accumulated @b92c, float64: 0.063 0.018 accumulated @8741}
            values/typical: {float32: 0.11 0.02 accumulated @a672, float64: 4.2e-08 3.1e-09 accumulated @6612}
          static to_static:
            gradient/typical: {float32: 0.018 0.014 accumulated @e402, float64: 1.2e-08 1.3e-09 accumulated @1797}
            values/spread: {float32: 0.041 0 accumulated @9816, float64: 0.063 0.02 accumulated @5062}
            values/typical: {float32: 0.024 0 accumulated @ab1f, float64: 3.2e-09 8.9e-10 accumulated @88c1}
        cases:
          dynamic:
            float32: 0a6ab 0bde4 19291 23e60 2a043 35385 37564 4170f 449e4 4c9da 4d61c 524fa 5bda1 7b0db 95e63 9683a ae6d9 c69e4 ca96f caf71 d4fa5 db63b f6dcd f811e
            float64: 01615 265fa 4593c 674d7 89547 8ac3f 926ff 93980 a73af baf5a bf1b5 cd5b4 d2b28 d59fb e19c2 f0049 fd5c1
          static to_static:
            float32: 1a1c4 23e60 29468 35385 38319 7ca95 8c82a a9d70 ca96f e49ca
            float64: 265fa 27fa9 3bddc 4a3a7 6c2f1 93980 ae684 b8fea d59fb fed70
        failing:
          illegal-calls/any: {dynamic: {float32: '@2e3ad35b q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          range-ends/scaled: {dynamic: {float32: '@b0b74554 q1YyULKKjo7VqVbKLy0BMs2MdQx1lAzNLAyUYmtjawE='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: abd291ec8853, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.04 0.015 accumulated @973f, float64: 1 1 accumulated @ef4b}
            forward-twice/typical: {float32: 0.022 0.0087 accumulated @42b7, float64: 1 1 accumulated @eab0}
            gradient/typical: {float32: 0.017 0.00086 accumulated @d615, float64: 1 1 accumulated @c5b6}
            second-derivative/typical: {float32: 0.0067 0.0011 accumulated @2040, float64: 1 0.99 accumulated @ff5d}
            values/spread: {float32: 0.052 0.0052 accumulated @b92c, float64: 1 0.031 accumulated @8741}
            values/typical: {float32: 0.11 0.02 accumulated @a672, float64: 1 1 accumulated @6612}
        cases:
          eager:
            float32: 0a6ab 0bde4 19291 23e60 2a043 35385 37564 4170f 449e4 4c9da 4d61c 524fa 5bda1 95e63 9683a c69e4 ca96f caf71 d4fa5 db63b f6dcd f811e
            float64: 01615 265fa 4593c 674d7 89547 8ac3f 926ff 93980 a73af baf5a bf1b5 cd5b4 d2b28 e19c2 f0049 fd5c1
