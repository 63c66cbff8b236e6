# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  frac:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 1fe5d0f3ab5e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes structure structure-gradient values
            int32 int64: sizes structure values
          jit:
            float32 float64: gradient structure structure-gradient values
            int32 int64: structure values
        promised:
          eager jit:
            float32 float64 int32 int64: /moderate /near-whole /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @507b, float64: 0 0 scaled @008d}
            forward-twice/typical: {float32: 0 0 scaled @6145, float64: 0 0 scaled @f0fe}
            second-derivative/typical: {float32: 0 0 scaled @ad15, float64: 0 0 scaled @4df6}
        cases:
          eager:
            float32: 1329b 16200 25c49 37889 40251 40421 40a22 4488f 4dac5 52d40 6ac92 731f0 78efc 7e57d 87991 8a656 a3a7a a8930 ac32e adcf8 b5237 ba794 bbd60 c1879 d90a1 f18b4 f4ab7 fa324 fbe2b
            float64: 0360b 20711 56ac6 59735 5ed4d 60280 66692 76124 84f6b 92ab3 9473a a60dc ad67d ae2ec b5b08 b8e0e be59a df204
            int32: 0b7d7 206e9 86b83 91e6a a6ef5 cb6f8 cccfd e438d e8254 efc14
            int64: 245a1 2942e 3de17 5e754 7674c 8df38 b421f c8ff5 d9068 f697e
          jit:
            float32: 16200 40251 40a22 4488f 48326 4dac5 78efc adcf8 afb4b b5237 f18b4 fa324
            float64: 20711 59735 5ed4d 60280 66692 92ab3 a5c93 a60dc ad67d b8e0e be59a cc5c8 df204
            int32: 0b7d7 206e9 86b83 91e6a cb6f8 cccfd e438d e8254 ef983
            int64: 245a1 2942e 3de17 5e754 8df38 941a4 b421f d9068 f697e
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1fe5d0f3ab5e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged method output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged method output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            int32 int64: dtypes empty inputs-unchanged method output signature sizes special-values strided structure unpromised-ways values zero-dim
          static to_static:
            float32: dtypes empty gradient graph illegal-x inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
            float64: dtypes empty gradient graph inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
            int32 int64: dtypes empty graph inputs-unchanged method output signature special-values structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /moderate /near-whole /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          dynamic:
            float32: 1329b 16200 16f12 1a54f 20b72 25c49 37889 40251 40421 40a22 4dac5 52d40 6ac92 731f0 7e57d 83be1 87991 8a656 a3a7a a8930 ac32e adcf8 b3b51 b5237 ba794 bbd60 c0073 c1879 ca3e0 d90a1 f18b4 f26c5 f4ab7 fa324 fbe2b
            float64: 0360b 108d1 10a12 20711 56ac6 59735 60280 66692 76124 7bce9 82bf1 84f6b 8575e 91e34 92ab3 9473a a56b0 a60dc ad67d ae2ec afd9e b5b08 b8e0e d09ef d674f dbc6c e05cb f27fc fcc21 fd1ee
            int32: 0b7d7 2bb90 3944c 50323 51ed5 7095d 7a85d 86b83 9ac68 a6ef5 c3861 c443a cb6f8 cccfd e438d e8254 efc14 f48ef fdbbe
            int64: 0f65d 22aa2 245a1 26529 3de17 413e1 5e754 617d7 70536 7674c 81b8b 9406a 9cab4 a83e3 b421f c65e9 c8ff5 d9068 f697e
          static to_static:
            float32: 1329b 16200 37889 40251 40421 40a22 4488f 48326 4dac5 6ac92 731f0 78efc a3a7a a7cb1 a8930 adcf8 afb4b b5237 f18b4 fa324 fbe2b
            float64: 108d1 1420a 20711 59735 5ed4d 60280 66692 91e34 92ab3 a56b0 a5c93 a60dc ad67d b8e0e be59a cc5c8 d09ef df204 f27fc fcc21
            int32: 0b7d7 206e9 4f387 50323 7a85d 86b83 91e6a c3861 c443a cb6f8 cccfd e438d e8254 ef983 f48ef fdbbe
            int64: 22aa2 245a1 2942e 3de17 57a12 5e754 617d7 8df38 9406a 941a4 9cab4 a83e3 b421f c65e9 d9068 f697e
        failing:
          special-values/special: {dynamic static to_static: {int64: '@dfa3c875 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyQAYiPLKYUWxtbCwA='}}
          structure/large: {dynamic: {int64: '@9529f54b q1YyVLKKjlYqL8rPS1eK1amujdVRMgYJAdlK+aUlQKahkYWRqY6hjpIBEKSlWYAxjI0Ohpu8UiwoRExQQ8QYJAsKEWwm4DIZHyBV/UAAmBshIWKOnmxqAQ=='}}
          structure/small: {dynamic: {int64: '@de816e2f q1YyVbKKjlYqL8rPS1eK1amujdVRMgcJAdlK+aUlQKalmYGOoY6SARSkpVmAMTJA5g8neaXY2thaAA=='}, static to_static: {int64: '@0b38ba95 q1YyUrKKjo7VqVbKLy0BMo0NdAx1lAygIC3NwoAaQCm2NlZHyYRYq2BsEA3SWgsA'}}
          values/whole-range: {dynamic static to_static: {int64: '@c9148242 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMoCAtzQKFRhcnFRCjj1yzYXpJ0U+JXfQApIQ7Ib9QopdYNZQCUtMbNnFi/UlueOEyg9LwJUcPrvAixhx0caXY2thaAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 1fe5d0f3ab5e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements sizes structure unpromised-ways values
            float64: equal-elements sizes structure values
            int32 int64: sizes structure values
        promised:
          eager:
            float32 float64 int32 int64: /moderate /near-whole /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float32: 1329b 16200 16f12 1a54f 20b72 25c49 37889 40251 40421 40a22 4dac5 52d40 6ac92 731f0 7e57d 83be1 87991 8a656 a3a7a a8930 ac32e adcf8 b3b51 b5237 ba794 bbd60 c0073 c1879 ca3e0 d90a1 f18b4 f26c5 f4ab7 fa324 fbe2b
            float64: 0360b 10a12 20711 56ac6 59735 60280 66692 76124 7bce9 82bf1 84f6b 8575e 92ab3 9473a a60dc ad67d ae2ec afd9e b5b08 b8e0e d674f e05cb fd1ee
            int32: 0b7d7 2bb90 3944c 51ed5 86b83 9ac68 a6ef5 cb6f8 cccfd e438d e8254 efc14
            int64: 245a1 26529 3de17 413e1 5e754 70536 7674c 81b8b b421f c8ff5 d9068 f697e
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1fe5d0f3ab5e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode gradient sizes structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /moderate /near-whole /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @507b, float64: 0 0 scaled @008d}
        cases:
          eager:
            float32: 1329b 16200 16f12 1a54f 20b72 25c49 37889 40251 40421 40a22 4dac5 52d40 6ac92 731f0 7e57d 83be1 87991 8a656 a3a7a a8930 ac32e adcf8 b3b51 b5237 ba794 bbd60 c0073 c1879 ca3e0 d90a1 f18b4 f26c5 f4ab7 fa324 fbe2b
            float64: 0360b 10a12 20711 56ac6 59735 60280 66692 76124 7bce9 82bf1 84f6b 8575e 92ab3 9473a a60dc ad67d ae2ec afd9e b5b08 b8e0e d674f e05cb fd1ee
