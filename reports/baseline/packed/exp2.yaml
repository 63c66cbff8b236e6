# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  exp2:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 3bd7745af026, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values structure values
            float32: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values structure structure-gradient values
          jit:
            bfloat16 float16: signed-zeros special-values structure values
            float32 float64: gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 5.3 3.6 scaled @46c5, float64: 11 5 scaled @edf7}
            forward-mode/small: {float32: 1.4 0.93 scaled @efca, float64: 1.7 0.75 scaled @8256}
            forward-mode/tails: {float32: 1.4 1.1 scaled @d4de, float64: 2 1.1 scaled @15b2}
            forward-mode/typical: {float32: 1.8 1.4 scaled @f3cd, float64: 2.1 1.7 scaled @8553}
            forward-mode/whole-range: {float32: 6.2 0.5 scaled @c1a3, float64: 1.8 0.3 scaled @095c}
            forward-twice/moderate: {float32: 4.9 3.6 scaled @8a48, float64: 11 4.5 scaled @22b5}
            forward-twice/small: {float32: 2.1 1 scaled @f5cc, float64: 2.3 1.5 scaled @07ca}
            forward-twice/tails: {float32: 61 17 scaled @acb3, float64: 2 1.1 scaled @0ed8}
            forward-twice/typical: {float32: 2 1.5 scaled @c79a, float64: 2.4 1.8 scaled @2454}
            gradient/landmarks: {float32: 1.7 0.89 scaled @f212, float64: 1.8 1.1 scaled @ac38}
            gradient/moderate: {float32: 5.3 3.6 scaled @a1ed, float64: 11 5 scaled @add5}
            gradient/near-one: {float32: 1.6 1.1 scaled @f177, float64: 2.4 1 scaled @6feb}
            gradient/small: {float32: 1.4 0.93 scaled @0594, float64: 1.7 0.75 scaled @f3ad}
            gradient/tails: {float32: 1.4 1.1 scaled @1349, float64: 2 1.1 scaled @61e3}
            gradient/typical: {float32: 1.8 1.4 scaled @99c2, float64: 2.1 1.7 scaled @7e53}
            gradient/unit: {float32: 1.8 1.1 scaled @a7da, float64: 2.2 1.5 scaled @703c}
            gradient/whole-range: {float32: 6.2 0.5 scaled @1716, float64: 1.8 0.3 scaled @6119}
            half-gradient/landmarks: {bfloat16: 47 21 @f595, float16: 14 2.7 @007f}
            half-gradient/moderate: {bfloat16: 7.6 4.7 @9fe7, float16: 8.9 4.6 @85b5}
            half-gradient/near-one: {bfloat16: 1.6 1.4 @2073, float16: 2.1 1.4 @415e}
            half-gradient/small: {bfloat16: 1.6 1.1 @ab18, float16: 1.6 0.93 @08f2}
            half-gradient/tails: {bfloat16: 75 37 @4e4f, float16: 11 6.9 @f2f2}
            half-gradient/typical: {bfloat16: 1.6 1.4 @3956, float16: 1.7 1 @6cec}
            half-gradient/unit: {bfloat16: 1.7 1.1 @7e2e, float16: 1.5 1.1 @208e}
            half-gradient/whole-range: {bfloat16: 22 0.45 @37d1, float16: 6.9 1.5 @3a30}
            scalar-path/moderate: {bfloat16: 5.7 3.7 @6456, float16: 6.6 3.7 @d633, float32: 2.6 2.3 @4175, float64: 4.6 3.6 @cef7}
            scalar-path/special: {bfloat16: 7.5e-37 7.5e-37 @93b9, float16: 0.087 0.087 @7404, float32: 7.4e-32 7.4e-32 @5f6d, float64: 1.3e-23 1.3e-23 @ea2d}
            scalar-path/tails: {bfloat16: 42 29 @50d6, float16: 11 5.8 @736c, float32: 52 17 @17f8, float64: 290 160 @d240}
            scalar-path/whole-range: {bfloat16: 15 0.41 @b469, float16: 5.2 1.9 @1742, float32: 0.91 0.44 @0056, float64: 0.45 4e-18 @e955}
            second-derivative/moderate: {float32: 5.9 3.4 scaled @8614, float64: 11 4.7 scaled @6519}
            second-derivative/small: {float32: 1.4 0.89 scaled @5ede, float64: 2.1 1.4 scaled @65d5}
            second-derivative/tails: {float32: 61 17 scaled @9133, float64: 1.9 1.1 scaled @0036}
            second-derivative/typical: {float32: 1.5 1.4 scaled @5115, float64: 2.4 1.8 scaled @8f3e}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @65bc, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 1.1e-36 1.1e-36 @7172, float16: 0.087 0.087 @248c, float32: 7.4e-32 7.4e-32 @603c, float64: 1.3e-23 1.3e-23 @0303}
            values/landmarks: {bfloat16: 47 15 @3257, float16: 9.9 1.8 @852f, float32: 30 9.2 @4ff7, float64: 76 14 @0e3e}
            values/moderate: {bfloat16: 6.1 4.2 @63df, float16: 11 4.5 @77a7, float32: 4.5 2.4 @97f8, float64: 7.6 2.8 @ad6e}
            values/near-one: {bfloat16: 1.2 0.69 @c688, float16: 1.4 0.73 @4af8, float32: 0.94 0.59 @463c, float64: 0.97 0.63 @ae89}
            values/overflow-edge: {bfloat16: 36 36 @8dc5, float16: 9.3 6.8 @fc3e, float32: 32 20 @12be, float64: 310 270 @892e}
            values/small: {bfloat16: 0.52 0.47 @b18a, float16: 0.55 0.46 @484d, float32: 0.5 0.44 @207c, float64: 0.67 0.45 @dac6}
            values/subnormal: {float16: 0.079 0.034 @5f49}
            values/tails: {bfloat16: 55 27 @ae3f, float16: 11 6.1 @a59f, float32: 52 15 @cf84, float64: 500 83 @21ea}
            values/typical: {bfloat16: 0.75 0.49 @54cc, float16: 0.74 0.62 @09d9, float32: 0.84 0.62 @a8c9, float64: 0.91 0.71 @449e}
            values/unit: {bfloat16: 0.85 0.57 @fd47, float16: 1.2 0.59 @25b5, float32: 0.9 0.53 @0d81, float64: 0.87 0.63 @1ba2}
            values/whole-range: {bfloat16: 46 0.18 @028d, float16: 5.3 1 @709e, float32: 20 0.35 @6557, float64: 32 3.3e-13 @ebc5}
          jit:
            gradient/landmarks: {float32: 1.7 0.89 scaled @f212, float64: 1.8 1.1 scaled @ac38}
            gradient/moderate: {float32: 5.3 3.6 scaled @a1ed, float64: 11 5 scaled @add5}
            gradient/near-one: {float32: 1.6 1.1 scaled @f177, float64: 2.4 1 scaled @6feb}
            gradient/small: {float32: 1.4 0.93 scaled @0594, float64: 1.7 0.75 scaled @f3ad}
            gradient/tails: {float32: 1.4 1.1 scaled @1349, float64: 2 1.1 scaled @61e3}
            gradient/typical: {float32: 1.8 1.4 scaled @99c2, float64: 2.1 1.7 scaled @7e53}
            gradient/unit: {float32: 1.8 1.1 scaled @a7da, float64: 2.2 1.5 scaled @703c}
            gradient/whole-range: {float32: 6.2 0.5 scaled @1716, float64: 1.8 0.3 scaled @6119}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @65bc, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 1.1e-36 1.1e-36 @7172, float16: 0.087 0.087 @248c, float32: 7.4e-32 7.4e-32 @603c, float64: 1.3e-23 1.3e-23 @0303}
            values/landmarks: {bfloat16: 47 15 @3257, float16: 9.9 1.8 @852f, float32: 30 9.2 @4ff7, float64: 76 14 @0e3e}
            values/moderate: {bfloat16: 6.1 4.2 @63df, float16: 11 4.5 @77a7, float32: 4.5 2.4 @97f8, float64: 7.6 2.8 @ad6e}
            values/near-one: {bfloat16: 1.2 0.69 @c688, float16: 1.4 0.73 @4af8, float32: 0.94 0.59 @463c, float64: 0.97 0.63 @ae89}
            values/overflow-edge: {bfloat16: 36 36 @8dc5, float16: 9.3 6.8 @fc3e, float32: 32 20 @12be, float64: 310 270 @892e}
            values/small: {bfloat16: 0.52 0.47 @b18a, float16: 0.55 0.46 @484d, float32: 0.5 0.44 @207c, float64: 0.67 0.45 @dac6}
            values/subnormal: {float16: 0.079 0.034 @5f49}
            values/tails: {bfloat16: 55 27 @ae3f, float16: 11 6.1 @a59f, float32: 52 15 @cf84, float64: 500 83 @21ea}
            values/typical: {bfloat16: 0.75 0.49 @54cc, float16: 0.74 0.62 @09d9, float32: 0.84 0.62 @a8c9, float64: 0.91 0.71 @449e}
            values/unit: {bfloat16: 0.85 0.57 @fd47, float16: 1.2 0.59 @25b5, float32: 0.9 0.53 @0d81, float64: 0.87 0.63 @1ba2}
            values/whole-range: {bfloat16: 46 0.18 @028d, float16: 5.3 1 @709e, float32: 20 0.35 @6557, float64: 32 3.3e-13 @ebc5}
        cases:
          eager:
            bfloat16: 0c8c1 179d5 26d35 29a7b 353d7 3b53b 66626 6778d 6b3ac 6cbce 6ec4f 762a8 7a5e7 83e75 8c4cd 92bb9 98408 99f93 ad7f5 ae8ce ca0b9 d1ddb d2265 d4b9b dc9d1 e0b6d ee248 ef848 f5b6d f8bbd fcb27
            float16: 004c3 06e29 09011 0a1a5 13560 13cea 2a0b4 35cd1 39053 4a386 51634 5a245 6bf55 6c41b 73201 74251 7ba98 82a27 87b42 8dbe9 938eb 9c3d0 9e0b9 a2af7 abd12 ad97b b113d c5f22 c9252 cd36f d84b6 f306c
            float32: 04519 073e8 0ca0e 0d2f7 14f7a 15e91 161a7 1d480 20bda 22aac 2e663 3393a 352e5 3d72f 412cd 436f9 48596 4b31a 4fd96 5cbe1 5d647 5ed3c 632e2 68a79 74a4a 7e57d 89d7a 905c5 9110a 9590a 95eec 98070 98e47 9f5c6 abd55 ae2aa ba3b9 bbc5c bf1f8 c1267 c9770 cf04d d1867 d1bc1 d7512 dcd15 e65f7 e757d f350f
            float64: 07234 0969d 10ec8 1d378 1e560 35631 3b048 3da7b 41448 4284e 4d787 53557 5506d 55839 586e7 59d38 5aa88 5db7c 66388 669de 6b6cd 7246e 847d0 8d8e9 913d7 9351b 98477 a4994 a67e4 aa825 b1382 b3b6c b40bd b5b08 b8ad7 c40ea cbcc6 cd8a3 d8e55 dc984 e2f5b ea14e f4287 f5df4 fcffd
          jit:
            bfloat16: 179d5 17ad7 29a7b 353d7 6778d 762a8 83e75 8c4cd 99f93 ad7f5 d2265 d4b9b ee248 ef848 f5b6d fcb27
            float16: 004c3 09011 0ddcb 13560 2a0b4 51634 6bf55 82a27 87b42 8dbe9 938eb 9c3d0 abd12 ad97b c9252 d84b6 f306c
            float32: 0d2f7 14f7a 15e91 1d480 2528c 352e5 3d72f 436f9 5d647 632e2 74a4a 905c5 9110a 9590a 95eec 98070 abd55 ae2aa bbc5c bf1f8 c1267 c9770 cf04d d1bc1 d7512 f350f fca98
            float64: 07234 0969d 1d378 2b585 3aa6b 3da7b 4284e 5506d 55839 586e7 5aa88 5db7c 669de 6b6cd 847d0 913d7 9351b 98477 b3b6c b8ad7 c40ea cd8a3 d8e55 dc984 f4287 f5df4
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 3bd7745af026, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float32 float64: equal-elements scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            scalar-path/moderate: {float16: 0.49 0.4 @d633, float32: 0.85 0.67 @4175, float64: 0.51 0.46 @cef7}
            scalar-path/special: {float16: 0.087 0.087 @7404, float32: 7.4e-32 7.4e-32 @5f6d, float64: 1.3e-23 1.3e-23 @ea2d}
            scalar-path/tails: {float16: 0.49 0.41 @736c, float32: 0.84 0.66 @17f8, float64: 0.53 0.51 @d240}
            scalar-path/whole-range: {float16: 0.48 0.43 @1742, float32: 0.56 0.086 @0056, float64: 0.55 4e-18 @e955}
            signed-zeros/zeros: {float16: 0 0 @65bc, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {float16: 0.087 0.087 @248c, float32: 7.4e-32 7.4e-32 @603c, float64: 1.3e-23 1.3e-23 @0303}
            values/landmarks: {float16: 0.46 0.39 @852f, float32: 0.64 0.39 @4ff7, float64: 0.65 0.44 @0e3e}
            values/moderate: {float16: 0.49 0.44 @77a7, float32: 0.91 0.69 @97f8, float64: 0.56 0.44 @ad6e}
            values/near-one: {float16: 0.5 0.46 @4af8, float32: 0.88 0.5 @463c, float64: 0.61 0.45 @ae89}
            values/overflow-edge: {float16: 0.49 0.43 @fc3e, float32: 0.93 0.74 @12be, float64: 0.55 0.48 @892e}
            values/small: {float16: 0.49 0.46 @484d, float32: 0.73 0.47 @207c, float64: 0.65 0.47 @dac6}
            values/subnormal: {float16: 0.079 0.034 @5f49, float32: 7.4e-32 0 @9cd7, float64: 0 0 @e51c}
            values/tails: {float16: 0.49 0.43 @a59f, float32: 0.87 0.65 @cf84, float64: 0.56 0.47 @21ea}
            values/typical: {float16: 0.49 0.46 @09d9, float32: 0.66 0.52 @a8c9, float64: 0.57 0.49 @449e}
            values/unit: {float16: 0.5 0.43 @25b5, float32: 0.88 0.61 @0d81, float64: 0.53 0.44 @1ba2}
            values/whole-range: {float16: 0.49 0.43 @709e, float32: 0.83 0.3 @6557, float64: 0.55 3.3e-13 @ebc5}
        cases:
          eager:
            float16: 004c3 06e29 09011 0a1a5 13560 13cea 1b047 20e6c 2a0b4 35cd1 39053 4a386 5a245 6bf55 6c41b 73201 74251 7ba98 82a27 8dbe9 938eb 9c3d0 9e0b9 a2af7 abd12 ad97b b113d c5f22 c6926 c9252 ca802 cd36f d84b6 f306c
            float32: 02655 04519 073e8 0ca0e 0d2f7 14f7a 15e91 161a7 20bda 22aac 2e663 3393a 352e5 3d72f 412cd 45eb0 48596 4b31a 4fd96 51d1d 5cbe1 5d647 5ed3c 615c8 632e2 68a79 74a4a 7e57d 87fc9 89d7a 9110a 9590a 95eec 98070 98e47 9f5c6 abd55 ae2aa b9469 ba3b9 bbc5c bc411 bf1f8 c1267 c9770 cf04d d1867 d1bc1 d7512 dcb7e dcd15 e65f7 e757d f350f
            float64: 07234 0969d 10ec8 1d378 1e560 2871f 35631 3b048 3da7b 41448 4284e 4d787 53557 55839 586e7 59d38 5aa88 5db7c 66388 669de 6b6cd 6eb42 7246e 7535b 847d0 8d8e9 913d7 9351b 9434a 9e3b7 a4994 a67e4 aa825 b1382 b3b6c b40bd b5b08 b8ad7 be025 c40ea cbcc6 cd8a3 d654f d8e55 dc984 e2f5b ea14e f4287 f5df4 fbb0c fcffd
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3bd7745af026, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values
        promised:
          eager:
            bfloat16 float16 float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 1.5 1 scaled @46c5, float64: 1.9 1.2 scaled @edf7}
            forward-mode/small: {float32: 1.4 0.93 scaled @efca, float64: 1.7 0.75 scaled @8256}
            forward-mode/tails: {float32: 1.4 1 scaled @d4de, float64: 1.8 1.4 scaled @15b2}
            forward-mode/typical: {float32: 1.6 1.2 scaled @f3cd, float64: 1.6 1.3 scaled @8553}
            forward-mode/whole-range: {float32: 1.1 0.49 scaled @c1a3, float64: 1.3 0.3 scaled @095c}
            forward-twice/moderate: {float32: 2 1.2 scaled @8a48, float64: 2.7 1.9 scaled @22b5}
            forward-twice/small: {float32: 2.1 1 scaled @f5cc, float64: 2.3 1.5 scaled @07ca}
            forward-twice/tails: {float32: 2.4 1.3 scaled @acb3, float64: 2.5 1.5 scaled @0ed8}
            forward-twice/typical: {float32: 2 1.5 scaled @c79a, float64: 1.9 1.7 scaled @2454}
            gradient/landmarks: {float32: 1.1 0.83 scaled @f212, float64: 1.8 1.2 scaled @ac38}
            gradient/moderate: {float32: 1.5 1 scaled @a1ed, float64: 1.9 1.2 scaled @add5}
            gradient/near-one: {float32: 1.5 1.1 scaled @f177, float64: 1.7 0.72 scaled @6feb}
            gradient/small: {float32: 1.4 0.93 scaled @0594, float64: 1.7 0.75 scaled @f3ad}
            gradient/tails: {float32: 1.4 1 scaled @1349, float64: 1.8 1.4 scaled @61e3}
            gradient/typical: {float32: 1.6 1.2 scaled @99c2, float64: 1.6 1.3 scaled @7e53}
            gradient/unit: {float32: 1.5 0.98 scaled @a7da, float64: 1.8 1.2 scaled @703c}
            gradient/whole-range: {float32: 1.1 0.49 scaled @1716, float64: 1.3 0.3 scaled @6119}
            half-gradient/landmarks: {bfloat16: 0.59 0.45 @f595, float16: 0.73 0.57 @007f}
            half-gradient/moderate: {bfloat16: 0.84 0.64 @9fe7, float16: 1.1 0.81 @85b5}
            half-gradient/near-one: {bfloat16: 1.1 0.61 @2073, float16: 1 0.64 @415e}
            half-gradient/small: {bfloat16: 1.1 0.82 @ab18, float16: 0.91 0.69 @08f2}
            half-gradient/tails: {bfloat16: 0.7 0.45 @4e4f, float16: 1.1 0.77 @f2f2}
            half-gradient/typical: {bfloat16: 0.95 0.73 @3956, float16: 1 0.72 @6cec}
            half-gradient/unit: {bfloat16: 1.1 0.72 @7e2e, float16: 1.1 0.68 @208e}
            half-gradient/whole-range: {bfloat16: 0.96 0.45 @37d1, float16: 0.98 0.73 @3a30}
            scalar-path/moderate: {bfloat16: 0.41 0.41 @6456, float16: 0.49 0.4 @d633, float32: 0.49 0.37 @4175, float64: 0.49 0.46 @cef7}
            scalar-path/special: {bfloat16: 7.5e-37 7.5e-37 @93b9, float16: 0.087 0.087 @7404, float32: 7.4e-32 7.4e-32 @5f6d, float64: 1.3e-23 1.3e-23 @ea2d}
            scalar-path/tails: {bfloat16: 0.41 0.4 @50d6, float16: 0.49 0.41 @736c, float32: 0.49 0.46 @17f8, float64: 0.5 0.48 @d240}
            scalar-path/whole-range: {bfloat16: 0.41 0.22 @b469, float16: 0.48 0.43 @1742, float32: 0.44 0.086 @0056, float64: 0.45 4e-18 @e955}
            second-derivative/moderate: {float32: 2 1.2 scaled @8614, float64: 2.7 1.9 scaled @6519}
            second-derivative/small: {float32: 2.1 1 scaled @5ede, float64: 2.3 1.5 scaled @65d5}
            second-derivative/tails: {float32: 2.4 1.3 scaled @9133, float64: 2.5 1.5 scaled @0036}
            second-derivative/typical: {float32: 2 1.5 scaled @5115, float64: 1.9 1.7 scaled @8f3e}
            signed-zeros/zeros: {bfloat16: 0 0 @cdfa, float16: 0 0 @65bc, float32: 0 0 @a8f0, float64: 0 0 @11d6}
            special-values/special: {bfloat16: 1.1e-36 1.1e-36 @7172, float16: 0.087 0.087 @248c, float32: 7.4e-32 7.4e-32 @603c, float64: 1.3e-23 1.3e-23 @0303}
            values/landmarks: {bfloat16: 0.49 0.34 @3257, float16: 0.46 0.39 @852f, float32: 0.57 0.39 @4ff7, float64: 0.64 0.56 @0e3e}
            values/moderate: {bfloat16: 0.49 0.41 @63df, float16: 0.49 0.44 @77a7, float32: 0.54 0.44 @97f8, float64: 0.62 0.47 @ad6e}
            values/near-one: {bfloat16: 0.49 0.44 @c688, float16: 0.5 0.46 @4af8, float32: 0.53 0.45 @463c, float64: 0.55 0.43 @ae89}
            values/overflow-edge: {bfloat16: 0.019 0.019 @8dc5, float16: 0.49 0.43 @fc3e, float32: 0.67 0.49 @12be, float64: 0.66 0.5 @892e}
            values/small: {bfloat16: 0.5 0.47 @b18a, float16: 0.49 0.46 @484d, float32: 0.5 0.44 @207c, float64: 0.52 0.44 @dac6}
            values/subnormal: {bfloat16: 1.1e-36 7.5e-37 @50b3, float16: 0.079 0.034 @5f49, float32: 7.4e-32 0 @9cd7, float64: 0 0 @e51c}
            values/tails: {bfloat16: 0.41 0.4 @ae3f, float16: 0.49 0.43 @a59f, float32: 0.57 0.49 @cf84, float64: 0.67 0.49 @21ea}
            values/typical: {bfloat16: 0.49 0.47 @54cc, float16: 0.49 0.46 @09d9, float32: 0.66 0.51 @a8c9, float64: 0.58 0.49 @449e}
            values/unit: {bfloat16: 0.49 0.45 @fd47, float16: 0.5 0.43 @25b5, float32: 0.61 0.47 @0d81, float64: 0.66 0.44 @1ba2}
            values/whole-range: {bfloat16: 0.49 0.16 @028d, float16: 0.49 0.43 @709e, float32: 0.62 0.29 @6557, float64: 0.45 3.3e-13 @ebc5}
        cases:
          eager:
            bfloat16: 0c8c1 179d5 26d35 29a7b 353d7 35965 3b53b 62dbd 66626 6778d 6b3ac 6cbce 6ec4f 762a8 7a5e7 83e75 8c4cd 8ccdd 92bb9 98408 99f93 ad7f5 ae8ce ca0b9 d1ddb d2265 d4b9b dc9d1 e0b6d eb3af ef848 f5b6d f8bbd fcb27
            float16: 004c3 06e29 09011 0a1a5 13560 13cea 1b047 20e6c 2a0b4 35cd1 39053 4a386 5a245 6bf55 6c41b 73201 74251 7ba98 82a27 8dbe9 938eb 9c3d0 9e0b9 a2af7 abd12 ad97b b113d c5f22 c6926 c9252 ca802 cd36f d84b6 f306c
            float32: 02655 04519 073e8 0ca0e 0d2f7 14f7a 15e91 161a7 20bda 22aac 2e663 3393a 352e5 3d72f 412cd 45eb0 48596 4b31a 4fd96 51d1d 5cbe1 5d647 5ed3c 615c8 632e2 68a79 74a4a 7e57d 87fc9 89d7a 9110a 9590a 95eec 98070 98e47 9f5c6 abd55 ae2aa b9469 ba3b9 bbc5c bc411 bf1f8 c1267 c9770 cf04d d1867 d1bc1 d7512 dcb7e dcd15 e65f7 e757d f350f
            float64: 07234 0969d 10ec8 1d378 1e560 2871f 35631 3b048 3da7b 41448 4284e 4d787 53557 55839 586e7 59d38 5aa88 5db7c 66388 669de 6b6cd 6eb42 7246e 7535b 847d0 8d8e9 913d7 9351b 9434a 9e3b7 a4994 a67e4 aa825 b1382 b3b6c b40bd b5b08 b8ad7 be025 c40ea cbcc6 cd8a3 d654f d8e55 dc984 e2f5b ea14e f4287 f5df4 fbb0c fcffd
