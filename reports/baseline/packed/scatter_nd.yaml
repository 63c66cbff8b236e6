# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  scatter_nd:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e9827eb062ec, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/more-options: {float32: 0 0 accumulated @744a, float64: 0 0 accumulated @624b}
            gradient/options: {float32: 0 0 accumulated @8ab5, float64: 0 0 accumulated @58ca}
            gradient/typical: {float32: 0 0 accumulated @1ca5, float64: 0 0 accumulated @cee6}
            special-values/special: {float32: 0 0 accumulated @b7f2, float64: 0 0 accumulated @853a}
            values/more-options: {float32: 0 0 accumulated @31f2, float64: 0 0 accumulated @26e9}
            values/options: {float32: 0 0 accumulated @67df, float64: 0 0 accumulated @8037}
            values/spread: {float32: 0 0 accumulated @77c2, float64: 0 0 accumulated @10cc}
            values/typical: {float32: 0 0 accumulated @03a7, float64: 0 0 accumulated @0a56}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @1ca5, float64: 0 0 accumulated @cee6}
            special-values/special: {float32: 0 0 accumulated @b7f2, float64: 0 0 accumulated @853a}
            values/spread: {float32: 0 0 accumulated @77c2, float64: 0 0 accumulated @10cc}
            values/typical: {float32: 0 0 accumulated @03a7, float64: 0 0 accumulated @0a56}
        cases:
          dynamic:
            float32: 0606e 064b6 065f4 0c72d 15797 18415 2c38a 3b290 3e2f2 480c1 4be98 5208b 5413e 70696 79840 919ac 96c59 aad05 ab991 bdc14 c1a97 cc1c0 d78dd dab22 e567b ec892
            float64: 00f61 10201 14b1b 3b52a 3d0ff 3f636 424a4 4aecd 668dc 6b4be 6b977 9b6be 9da18 a26fd ad087 bb1ac ca89f d4fd9 db4c7 e4d8b f4024 f9676
          static to_static:
            float32: 064b6 090d3 0e4b2 1329a 19672 2c38a 5208b 70696 919ac 9eed2 aad05 c1a97 c8426
            float64: 1051c 14b1b 2b039 3d0ff 424a4 52b1e 5ede1 668dc 9da18 aa605 d4fd9 e4d8b
        failing:
          illegal-calls/any: {dynamic: {float32: '@183f159b q1YyNFSyio5WKs0rLklNTKlUitWpro3VUTIywyJcCwA='}}
          structure/empty: {dynamic: {float32: '@2348c6e7 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hi/tAk+6VoA', float64: '@45fb31de q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          structure-gradient/empty: {dynamic: {float32: '@0bd5d6c8 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@52612ba1 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: e9827eb062ec, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient special-values unpromised-ways values
            float64: forward-mode forward-twice gradient special-values values
          tf.function:
            float32: gradient special-values structure-gradient values
            float64: gradient special-values structure values
        promised:
          eager tf.function:
            float32 float64: /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @8168, float64: 0 0 accumulated @a053}
            forward-twice/typical: {float32: 0 0 accumulated @11c7, float64: 0 0 accumulated @44b1}
            gradient/options: {float32: 0 0 accumulated @8ab5, float64: 0 0 accumulated @58ca}
            gradient/typical: {float32: 0 0 accumulated @1ca5, float64: 0 0 accumulated @cee6}
            special-values/special: {float32: 0 0 accumulated @b7f2, float64: 0 0 accumulated @853a}
            values/options: {float32: 0 0 accumulated @67df, float64: 0 0 accumulated @8037}
            values/spread: {float32: 0 0 accumulated @77c2, float64: 0 0 accumulated @10cc}
            values/typical: {float32: 0 0 accumulated @03a7, float64: 0 0 accumulated @0a56}
          tf.function:
            gradient/typical: {float32: 0 0 accumulated @1ca5, float64: 0 0 accumulated @cee6}
            special-values/special: {float32: 0 0 accumulated @b7f2, float64: 0 0 accumulated @853a}
            values/spread: {float32: 0 0 accumulated @77c2, float64: 0 0 accumulated @10cc}
            values/typical: {float32: 0 0 accumulated @03a7, float64: 0 0 accumulated @0a56}
        cases:
          eager:
            float32: 0606e 064b6 065f4 0c72d 15797 2c38a 3b290 3e2f2 4be98 5208b 5413e 70696 79840 919ac 96c59 aad05 ab991 bdc14 c1a97 cc1c0 d78dd dab22 e567b ec892
            float64: 00f61 10201 3b52a 3d0ff 3f636 424a4 4aecd 668dc 6b4be 6b977 9b6be 9da18 a26fd ad087 bb1ac ca89f d4fd9 db4c7 e4d8b f4024 f9676
          tf.function:
            float32: 064b6 090d3 0e4b2 1329a 19672 2c38a 5208b 919ac 9eed2 aad05 c1a97 c8426
            float64: 1051c 2b039 3d0ff 424a4 52b1e 5ede1 668dc 9da18 aa605 d4fd9 e4d8b
