# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  index_select:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a69cc0cbac38, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @539f}
            forward-mode/typical: {complex64: 0 0 accumulated @5dcd, float32: 0 0 accumulated @4e66, float64: 0 0 accumulated @0fd4}
            forward-twice/typical: {float32: 0 0 accumulated @39ce}
            gradient/typical: {complex64: 0 0 accumulated @4eb5, float32: 0 0 accumulated @3da4, float64: 0 0 accumulated @979d}
            second-derivative/typical: {float32: 0 0 accumulated @e660}
            values/spread: {bfloat16: 0 0 accumulated @0d92, complex128: 0 0 accumulated @fbbf, complex64: 0 0 accumulated @9deb, float32: 0 0 accumulated @be4a, float64: 0 0 accumulated @da15}
            values/typical: {bfloat16: 0 0 accumulated @b970, complex128: 0 0 accumulated @6186, complex64: 0 0 accumulated @2275, float32: 0 0 accumulated @4c3e, float64: 0 0 accumulated @87bd}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @6721, float32: 0 0 accumulated @68fb, float64: 0 0 accumulated @e947}
            values/spread: {bfloat16: 0 0 accumulated @3a61, complex128: 0 0 accumulated @be9e, complex64: 0 0 accumulated @dfce, float32: 0 0 accumulated @9b05, float64: 0 0 accumulated @6282}
            values/typical: {bfloat16: 0 0 accumulated @484c, complex128: 0 0 accumulated @2ee6, complex64: 0 0 accumulated @97fc, float32: 0 0 accumulated @7756, float64: 0 0 accumulated @4a42}
        cases:
          eager:
            bfloat16: 13803 2959c 64c10 b5bab be0a3
            complex128: 595a1 d0dfe e0eb3 f2453 f3442
            complex64: 269da 492cf 7e73a 80c1d 9b792 a5fdb d02e7 de45b e2f64
            float32: 0a4e8 0bd9d 0cf65 2a8a6 368bb 37ea5 3deaf 445b6 4fd18 606e6 70eab 8a396 8b7df 96e39 aa718 c82cf cfdd0 d44a5 d6bad f1caf
            float64: 0efc3 12909 1c730 2f711 4c7d3 7a47b 90cad a3183 aea43 b1abf f6713
            int64: 0807b 268a3 46972 6ad61 93193 c1cfb
          jit:
            bfloat16: 13803 71f8b 77f8d b5bab f759f
            complex128: 11c7d 14eda b5b52 f2453 f3442
            complex64: 1668f 492cf 6600c 71dc8 9035f bea08 d02e7
            float32: 0cf65 4fd18 606e6 8a740 8b7df a5075 c15ae c22f9 d44a5 df8af
            float64: 0efc3 12ec1 1c730 39c7d 4c7d3 70697 76d1b 7a47b aea43 d2d0b
            int64: 1f4e5 2159d 268a3 3908d 46972 6ad61
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a69cc0cbac38, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @539f}
            forward-mode/typical: {complex64: 0 0 accumulated @5dcd, float32: 0 0 accumulated @4e66, float64: 0 0 accumulated @0fd4}
            gradient/typical: {complex64: 0 0 accumulated @4eb5, float32: 0 0 accumulated @3da4, float64: 0 0 accumulated @979d}
            values/spread: {bfloat16: 0 0 accumulated @0d92, complex128: 0 0 accumulated @fbbf, complex64: 0 0 accumulated @9deb, float32: 0 0 accumulated @be4a, float64: 0 0 accumulated @da15}
            values/typical: {bfloat16: 0 0 accumulated @b970, complex128: 0 0 accumulated @6186, complex64: 0 0 accumulated @2275, float32: 0 0 accumulated @4c3e, float64: 0 0 accumulated @87bd}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @6721, float32: 0 0 accumulated @68fb, float64: 0 0 accumulated @e947}
            values/spread: {bfloat16: 0 0 accumulated @3a61, complex128: 0 0 accumulated @be9e, complex64: 0 0 accumulated @dfce, float32: 0 0 accumulated @9b05, float64: 0 0 accumulated @6282}
            values/typical: {bfloat16: 0 0 accumulated @484c, complex128: 0 0 accumulated @2ee6, complex64: 0 0 accumulated @97fc, float32: 0 0 accumulated @7756, float64: 0 0 accumulated @4a42}
        cases:
          dynamic:
            bfloat16: 13803 2959c 64c10 b5bab be0a3 f6ede
            complex128: 3bdaa 595a1 d0dfe e0eb3 f2453 f3442
            complex64: 269da 44ee0 492cf 7e73a 80c1d 9b792 a5fdb d02e7 de45b e2f64
            float32: 0a4e8 0bd9d 0cf65 2a8a6 34c5d 368bb 37ea5 3deaf 445b6 606e6 609dd 616bb 64d5a 70eab 8a396 94687 96e39 a1e47 aa718 b8f6a c82cf cfdd0 d466b d6bad f1caf
            float64: 12909 1346d 2f711 4c7d3 509b9 5b69f 90cad 988a3 a0652 a3183 ae03f aea43 b1abf e2abf f6713
            int64: 0807b 46972 6a6dd 6ad61 93193 9eff3 a4855 b1ca2 c1cfb
          static to_static:
            bfloat16: 13803 71f8b 77f8d b5bab f6ede f759f
            complex128: 11c7d 14eda 3bdaa b5b52 f2453 f3442
            complex64: 1668f 44ee0 492cf 6600c 71dc8 9035f bea08 d02e7
            float32: 0cf65 4fd18 606e6 8a396 8a740 8b7df a5075 c15ae c22f9 d44a5 df8af
            float64: 0efc3 12ec1 1c730 39c7d 4c7d3 5b69f 70697 76d1b 7a47b aea43 d2d0b
            int64: 1f4e5 2159d 268a3 3908d 46972 6ad61 b1ca2
        failing:
          illegal-calls/any: {dynamic: {float32: '@da9d738b q1ayULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a69cc0cbac38, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls out-of-range output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @539f}
            forward-mode/typical: {complex64: 0 0 accumulated @5dcd, float32: 0 0 accumulated @4e66, float64: 0 0 accumulated @0fd4}
            gradient/typical: {complex64: 0 0 accumulated @4eb5, float32: 0 0 accumulated @3da4, float64: 0 0 accumulated @979d}
            values/spread: {bfloat16: 0 0 accumulated @0d92, complex128: 0 0 accumulated @fbbf, complex64: 0 0 accumulated @9deb, float32: 0 0 accumulated @be4a, float64: 0 0 accumulated @da15}
            values/typical: {bfloat16: 0 0 accumulated @b970, complex128: 0 0 accumulated @6186, complex64: 0 0 accumulated @2275, float32: 0 0 accumulated @4c3e, float64: 0 0 accumulated @87bd}
        cases:
          eager:
            bfloat16: 13803 2959c 64c10 b5bab be0a3
            complex128: 595a1 d0dfe e0eb3 f2453 f3442
            complex64: 269da 492cf 7e73a 80c1d 9b792 a5fdb d02e7 de45b e2f64
            float32: 0a4e8 0bd9d 0cf65 2a8a6 34c5d 368bb 37ea5 3deaf 445b6 606e6 609dd 616bb 64d5a 70eab 8a396 96e39 aa718 b8f6a c82cf cfdd0 d466b d6bad f1caf
            float64: 12909 1346d 2f711 4c7d3 509b9 90cad 988a3 a0652 a3183 ae03f aea43 b1abf e2abf f6713
            int64: 0807b 46972 6a6dd 6ad61 93193 9eff3 a4855 c1cfb
