# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  eig:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: cb6e23be6b36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: structure values
            float32: range-ends structure unpromised-ways values
          jit:
            complex128 complex64 float32 float64: structure values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 6.3 6.3 scaled @025d, complex64: 4.8 4.8 scaled @c14b, float32: 4.9 4.9 scaled @c1d0, float64: 6.7 6.7 scaled @7f39}
            values/large: {complex128: 0.5 0.5 scaled @a445, complex64: 0.12 0.12 scaled @f339, float32: 0.37 0.37 scaled @d470, float64: 0.35 0.35 scaled @0822}
            values/many: {complex128: 19 3.3 scaled @a29a, complex64: 4.1 2.4 scaled @83e1, float32: 4 2.2 scaled @c395, float64: 22 3.3 scaled @5d65}
            values/scaled: {complex128: 1.1e+72 1.1e+31 scaled @972a, complex64: 1.5e+23 5.8e+15 scaled @8293, float32: 3.5e+17 4.3e+09 scaled @69fb, float64: 3.6e+70 1.6e+32 scaled @3044}
            values/typical: {complex128: 7.5 3.2 scaled @a403, complex64: 3.3 3 scaled @25b1, float32: 2.6 2 scaled @17ae, float64: 4.3 3.3 scaled @0328}
          jit:
            values/scaled: {complex128: 1.1e+72 1.1e+31 scaled @972a, complex64: 1.5e+23 5.8e+15 scaled @8293, float32: 3.5e+17 4.3e+09 scaled @69fb, float64: 3.6e+70 1.6e+32 scaled @3044}
            values/typical: {complex128: 7.5 3.2 scaled @a403, complex64: 3.3 3 scaled @25b1, float32: 2.6 2 scaled @17ae, float64: 4.3 3.3 scaled @0328}
        cases:
          eager:
            complex128: 16b5b 1bab9 55f45 7a59a 8d79a 962ba a3d4f c844e cfe41 e7f01
            complex64: 0bd3e 16006 2ffa4 43350 4de92 6fb44 7867b 7d993 89681 9dbd6
            float32: 01ebb 07641 13b53 1c32e 5c68b 613c0 72f84 8c0f2 9a409 a1384 ab1e2 b7302 c6840 d4d3e
            float64: 18474 4f8de 518b1 61384 63d4b a385b af31b c591b d722f fd6fd
          jit:
            complex128: 1bab9 55368 55f45 8d79a a3d4f c844e cfe41
            complex64: 0bd3e 4de92 6fb44 7867b 7d993 965c7 9dbd6
            float32: 07641 8c0f2 9a409 a1384 b7302 b9357 d4d3e
            float64: 18474 1c9c2 61384 a385b af31b c591b fd6fd
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cb6e23be6b36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: dtypes inputs-unchanged output strided structure values
            float32: dtypes illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure values
          static to_static:
            complex128 complex64 float32 float64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          dynamic:
            values/graded: {complex128: 5.4 5.4 scaled @025d, complex64: 3.8 3.8 scaled @c14b, float32: 3.4 3.4 scaled @c1d0, float64: 6.9 6.9 scaled @7f39}
            values/large: {complex128: 0.51 0.51 scaled @a445, complex64: 0.17 0.17 scaled @f339, float32: 0.38 0.38 scaled @d470, float64: 0.32 0.32 scaled @0822}
            values/many: {complex128: 20 3.2 scaled @a29a, complex64: 4.2 2.3 scaled @83e1, float32: 4 2.1 scaled @c395, float64: 21 3.4 scaled @5d65}
            values/scaled: {complex128: 3.3 2.4 scaled @972a, complex64: 2.7 2.5 scaled @8293, float32: 3.2e+06 2.8e+06 scaled @69fb, float64: 2e+15 1.5e+15 scaled @3044}
            values/typical: {complex128: 8 3.5 scaled @a403, complex64: 3.4 2.9 scaled @25b1, float32: 3.3 2.3 scaled @17ae, float64: 4.8 3.2 scaled @0328}
          static to_static:
            values/scaled: {complex128: 3.3 2.4 scaled @972a, complex64: 2.7 2.5 scaled @8293, float32: 3.2e+06 2.8e+06 scaled @69fb, float64: 2e+15 1.5e+15 scaled @3044}
            values/typical: {complex128: 8 3.5 scaled @a403, complex64: 3.4 2.9 scaled @25b1, float32: 3.3 2.3 scaled @17ae, float64: 4.8 3.2 scaled @0328}
        cases:
          dynamic:
            complex128: 0715f 16b5b 1bab9 55f45 7a59a 83ef0 8d79a 962ba c394a cfe41 e2924 e7f01
            complex64: 15cae 16006 2ffa4 43350 4de92 5ac47 6fb44 7867b 7d993 89681 e8856 e90d1
            float32: 01ebb 13b53 1c32e 1dc23 1ed73 20603 28722 5a27c 5c68b 613c0 72f84 8c0f2 9a409 ab1e2 b7302 c6840 d4d3e
            float64: 4f8de 518b1 5dcb8 63d4b 7477f a385b af31b b74a7 c2dec c591b d722f fd6fd
          static to_static:
            complex128: 1bab9 55368 55f45 8d79a a3d4f c844e cfe41 e2924
            complex64: 0bd3e 4de92 6fb44 7867b 7d993 965c7 9dbd6 e8856
            float32: 07641 613c0 8c0f2 9a409 a1384 b7302 b9357 d4d3e
            float64: 18474 1c9c2 61384 7477f a385b af31b c591b fd6fd
        failing:
          range-ends/scaled: {dynamic: {float32: '@77bbf0bd q1YyVLKKjo7VqVYqKMpPKU0uAXItdAx1lAyAwNDYwgAGDA0t4HxDIwsDpVgdpZzUvPSSjGIULUZIWoBsiNLa2FoA'}}
          values/scaled: {dynamic static to_static: {float32: '@854c4d2e q1YyULKKjo7VqVYqKMpPKU0uAXItdAx1lAzwAEMjCwOlWB2lnNS89JKMYuK11MbWAgA=', float64: '@e88f1c27 q1YyULKKjo7VqVYqKMpPKU0uAXItdAx1lAygwCjNAoVWitVRyknNSy/JKCastDa2FgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: cb6e23be6b36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 6.3 6.3 scaled @025d, complex64: 0.32 0.32 scaled @c14b, float32: 0.44 0.44 scaled @c1d0, float64: 6.7 6.7 scaled @7f39}
            values/large: {complex128: 0.51 0.51 scaled @a445, complex64: 0.0078 0.0078 scaled @f339, float32: 0.016 0.016 scaled @d470, float64: 0.35 0.35 scaled @0822}
            values/many: {complex128: 19 3.3 scaled @a29a, complex64: 0.44 0.26 scaled @83e1, float32: 0.48 0.27 scaled @c395, float64: 22 3.3 scaled @5d65}
            values/scaled: {complex128: 2.9 2.7 scaled @972a, complex64: 0.34 0.23 scaled @8293, float32: 0.41 0.35 scaled @69fb, float64: 4.6 2.7 scaled @3044}
            values/typical: {complex128: 7.5 3.2 scaled @a403, complex64: 0.34 0.24 scaled @25b1, float32: 0.44 0.33 scaled @17ae, float64: 4.3 3.3 scaled @0328}
        cases:
          eager:
            complex128: 0715f 16b5b 1bab9 55f45 7a59a 83ef0 8d79a 962ba c394a cfe41 e7f01
            complex64: 15cae 16006 2ffa4 43350 4de92 5ac47 6fb44 7867b 7d993 89681 e90d1
            float32: 01ebb 13b53 1c32e 20603 28722 5a27c 5c68b 613c0 72f84 8c0f2 9a409 ab1e2 b7302 c6840 d4d3e
            float64: 4f8de 518b1 5dcb8 63d4b a385b af31b b74a7 c2dec c591b d722f fd6fd
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: cb6e23be6b36, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: strided structure values
            float32: range-ends strided structure values
            float64: strided values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /scaled /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure unpromised-ways values ways
        precision:
          eager:
            values/graded: {complex128: 7.9 7.9 scaled @025d, complex64: 5.7 5.7 scaled @c14b, float32: 4.2 4.2 scaled @c1d0, float64: 5.7 5.7 scaled @7f39}
            values/large: {complex128: 0.51 0.51 scaled @a445, complex64: 0.12 0.12 scaled @f339, float32: 0.41 0.41 scaled @d470, float64: 0.33 0.33 scaled @0822}
            values/many: {complex128: 19 3.2 scaled @a29a, complex64: 4.2 2.4 scaled @83e1, float32: 4.1 2.2 scaled @c395, float64: 22 3.1 scaled @5d65}
            values/scaled: {complex128: 3 2.6 scaled @972a, complex64: 2.6 2.5 scaled @8293, float32: 3.3 2.1 scaled @69fb, float64: 3.5 2.4 scaled @3044}
            values/typical: {complex128: 7.4 2.8 scaled @a403, complex64: 4.6 2.3 scaled @25b1, float32: 3.3 2.5 scaled @17ae, float64: 5 2.7 scaled @0328}
        cases:
          eager:
            complex128: 0715f 16b5b 1bab9 55f45 7a59a 83ef0 8d79a 962ba c394a cfe41 e7f01
            complex64: 15cae 16006 2ffa4 43350 4de92 5ac47 6fb44 7867b 7d993 89681 e90d1
            float32: 01ebb 13b53 1c32e 20603 28722 5a27c 5c68b 613c0 72f84 8c0f2 9a409 ab1e2 b7302 c6840 d4d3e
            float64: 4f8de 518b1 5dcb8 63d4b a385b af31b b74a7 c2dec c591b d722f fd6fd
