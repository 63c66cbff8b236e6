# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  conv3d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a4b4c2d4d88e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends second-derivative special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @3709, float64: 0 0 accumulated @06b2}
            gradient/options: {float32: 0.042 0.012 accumulated @11a8, float64: 0.045 0.014 accumulated @bfe1}
            gradient/typical: {float32: 0.04 0.013 accumulated @01f5, float64: 0.047 0.015 accumulated @6c73}
            second-derivative/typical: {float32: 0 0 accumulated @fb70, float64: 0 0 accumulated @c548}
            special-values/special: {float32: 0.094 0.028 accumulated @ef24, float64: 0.072 0.026 accumulated @4cb0}
            values/options: {float32: 0.096 0.027 accumulated @06fd, float64: 0.11 0.028 accumulated @4ff1}
            values/spread: {float32: 0.14 0.037 accumulated @cd40, float64: 0.057 0.0086 accumulated @c17d}
            values/typical: {float32: 0.12 0.024 accumulated @8722, float64: 0.1 0.026 accumulated @8ddc}
          static to_static:
            gradient/typical: {float32: 0.04 0.013 accumulated @01f5, float64: 0.047 0.015 accumulated @6c73}
            special-values/special: {float32: 0.094 0.028 accumulated @ef24, float64: 0.072 0.026 accumulated @4cb0}
            values/spread: {float32: 0.14 0.037 accumulated @cd40, float64: 0.057 0.0086 accumulated @c17d}
            values/typical: {float32: 0.12 0.024 accumulated @8722, float64: 0.1 0.026 accumulated @8ddc}
        cases:
          dynamic:
            float32: 0187e 02015 08b87 08fd6 1780b 1a24d 2fdcd 31641 34bc1 41fa8 4a3c2 633b5 6c162 7d853 83653 8a059 957e8 98949 9e191 ab17a b277b b73cb b9a66 bb14e d1830 e10e6 e3a9d eee09 f23cb fa0aa
            float64: 0233b 05a00 0710f 07771 0a08a 1ad13 1f87b 20681 45b6a 4864b 648e6 710f2 9086a 9abeb a6722 aa119 b1e84 be1dc c1742 ce8e6 e073b f409e f9cab fa9a1 ffd79
          static to_static:
            float32: 08b87 0bba6 1780b 1a24d 24fd8 391b5 41fa8 4938a 8a059 957e8 ac9f5 e3a9d e5f86
            float64: 0233b 2d95a 4864b 9abeb a6722 aa119 be1dc c0264 cc7b4 f247c f9cab fd6f9
        failing:
          illegal-calls/any: {dynamic: {float32: '@9b2c6d7d q1YyNFKyio5WKs0rLklNTKlUitWpro3VUTI0xS5sjl3YAquwkQFWYWMz7MKWWIVNsDvQxASLcC0A'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a4b4c2d4d88e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.087 0.015 accumulated @3f1b, float64: 0.11 0.017 accumulated @4bc4}
            forward-twice/typical: {float32: 0 0 accumulated @38c7, float64: 0 0 accumulated @9a8f}
            gradient/options: {bfloat16: 0 0 accumulated @05d8, float16: 0.82 0.2 accumulated @36be, float32: 0.064 0.017 accumulated @11a8, float64: 0.045 0.014 accumulated @bfe1}
            gradient/typical: {bfloat16: 0 0 accumulated @bd11, float16: 0.55 0.15 accumulated @6830, float32: 0.033 0.017 accumulated @01f5, float64: 0.047 0.015 accumulated @6c73}
            second-derivative/typical: {float32: 0 0 accumulated @fb70, float64: 0 0 accumulated @c548}
            special-values/special: {bfloat16: 0 0 accumulated @a335, float16: 0 0 accumulated @44a9, float32: 0.11 0.025 accumulated @ef24, float64: 0.064 0.026 accumulated @4cb0}
            values/options: {bfloat16: 0 0 accumulated @79e1, float16: 0 0 accumulated @c61d, float32: 0.11 0.024 accumulated @06fd, float64: 0.084 0.025 accumulated @4ff1}
            values/spread: {bfloat16: 0 0 accumulated @e7f6, float16: 0.00067 0 accumulated @85a0, float32: 0.23 0.035 accumulated @cd40, float64: 0.057 0.0085 accumulated @c17d}
            values/typical: {bfloat16: 0 0 accumulated @8030, float16: 0 0 accumulated @a1af, float32: 0.089 0.024 accumulated @8722, float64: 0.12 0.026 accumulated @8ddc}
        cases:
          eager:
            bfloat16: 1306d 18268 194c6 293b9 33266 388c3 3d49c 5b2d9 5c46b 6ca57 6f1e2 6f337 ae0a2 ba013 caba6 cbec2 de9ff e9a57 ea207
            float16: 0c308 122b5 17a4b 1e216 25c25 3af13 3e60e 43a6e 4adbe 7cd1d 84196 93335 a0e80 a37ab c1580 dfcb8 f2ab1 f4a49 fce15
            float32: 0187e 02015 08b87 08fd6 1780b 1a24d 2fdcd 31641 34bc1 41fa8 4a3c2 633b5 6c162 7d853 83653 8a059 957e8 98949 9e191 ab17a b277b b73cb b9a66 bb14e d1830 e10e6 e3a9d eee09 f23cb
            float64: 0233b 05a00 0710f 07771 0a08a 1ad13 1f87b 20681 45b6a 4864b 648e6 710f2 9086a 9abeb aa119 b1e84 be1dc c1742 ce8e6 e073b f409e f9cab fa9a1 ffd79
