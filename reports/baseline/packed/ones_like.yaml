# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ones_like:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 3c78aa8a6db1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: special-values structure values
            complex128 complex64 int64: structure values
            float32: range-ends special-values structure unpromised-ways values
          jit:
            bfloat16 float32 float64: special-values structure values
            complex128 complex64 int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager jit:
            special-values/special: {bfloat16: 0 0 accumulated @064f, float32: 0 0 accumulated @90a1, float64: 0 0 accumulated @825f}
            values/spread: {bfloat16: 0 0 accumulated @4d64, complex128: 0 0 accumulated @d2e9, complex64: 0 0 accumulated @9df6, float32: 0 0 accumulated @fecb, float64: 0 0 accumulated @c9b3}
            values/typical: {bfloat16: 0 0 accumulated @78c5, complex128: 0 0 accumulated @5db7, complex64: 0 0 accumulated @942a, float32: 0 0 accumulated @7b43, float64: 0 0 accumulated @0a05}
        cases:
          eager:
            bfloat16: 00be4 26d45 782a6 78b92 98053 ef6c9 f11f1
            complex128: 04abc 55a7b 64000 76d91 e5de8 e6267 f1240
            complex64: 138d5 2b999 42057 5a841 6978d 9245c c85fb
            float32: 26a55 32c50 46836 6adcc 795d3 ae585 d6b25 e1663 e3ca3 e7cef fe79b ff874
            float64: 32ecf 36ac2 871b3 9f9c7 b7a3d b92cc ed37b f88d9
            int64: 07ee8 29ab4 4e924 7da18 7fd96 e0207 e34ca
          jit:
            bfloat16: 00be4 26d45 69e5c 782a6 78b92 98053 f11f1
            complex128: 55a7b 64000 76d91 82bcd e5de8 e6267 f1240
            complex64: 138d5 2b999 42057 5a841 9245c c85fb ff4e8
            float32: 093bc 26a55 32c50 46836 6adcc ae585 e3ca3 fe79b
            float64: 36ac2 871b3 9f9c7 b7a3d b92cc ed37b ed7b2 f88d9
            int64: 07ee8 3c8dc 4e924 7da18 7fd96 e0207 e34ca
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3c78aa8a6db1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float64: dtypes inputs-unchanged output special-values strided structure values
            complex128 complex64 int64: dtypes inputs-unchanged output strided structure values
            float32: dtypes inputs-unchanged output range-ends special-values strided structure unpromised-ways values
          static to_static:
            bfloat16 float32 float64: dtypes graph inputs-unchanged output special-values structure values
            complex128 complex64 int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          dynamic static to_static:
            special-values/special: {bfloat16: 0 0 accumulated @064f, float32: 0 0 accumulated @90a1, float64: 0 0 accumulated @825f}
            values/spread: {bfloat16: 0 0 accumulated @4d64, complex128: 0 0 accumulated @d2e9, complex64: 0 0 accumulated @9df6, float32: 0 0 accumulated @fecb, float64: 0 0 accumulated @c9b3}
            values/typical: {bfloat16: 0 0 accumulated @78c5, complex128: 0 0 accumulated @5db7, complex64: 0 0 accumulated @942a, float32: 0 0 accumulated @7b43, float64: 0 0 accumulated @0a05}
        cases:
          dynamic:
            bfloat16: 02501 09fae 26d45 782a6 78b92 98053 ab0f3 b59d6 ef6c9 f11f1 f1ab1
            complex128: 04abc 1249a 1d931 55a7b 64000 68772 881e4 8c758 e5de8 f1240
            complex64: 138d5 2b999 42057 6978d 82c27 9a0c6 a7aa0 c85fb d2bf8 fa7ae
            float32: 185c0 26a55 2b7fb 32c50 46836 795d3 9da5a ae585 bb1f2 d6b25 e1663 e7cef fe79b ff874
            float64: 32ecf 49400 871b3 924da 9f9c7 b7a3d b92cc c5133 d2156 ed37b f88d9
            int64: 27c29 29ab4 4e924 7da18 9eecb a06f9 b9304 bb680 e0207 e34ca
          static to_static:
            bfloat16: 00be4 26d45 69e5c 782a6 78b92 98053 b59d6 f11f1
            complex128: 55a7b 64000 68772 76d91 82bcd e5de8 e6267 f1240
            complex64: 138d5 2b999 42057 5a841 9245c 9a0c6 c85fb ff4e8
            float32: 093bc 26a55 32c50 46836 6adcc 795d3 ae585 e3ca3 fe79b
            float64: 36ac2 49400 871b3 9f9c7 b7a3d b92cc ed37b ed7b2 f88d9
            int64: 07ee8 3c8dc 4e924 7da18 7fd96 b9304 e0207 e34ca
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 3c78aa8a6db1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: special-values structure values
            complex128 complex64 int64: structure values
            float32: range-ends special-values structure unpromised-ways values
          tf.function:
            bfloat16 float32 float64: special-values structure values
            complex128 complex64 int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager tf.function:
            special-values/special: {bfloat16: 0 0 accumulated @064f, float32: 0 0 accumulated @90a1, float64: 0 0 accumulated @825f}
            values/spread: {bfloat16: 0 0 accumulated @4d64, complex128: 0 0 accumulated @d2e9, complex64: 0 0 accumulated @9df6, float32: 0 0 accumulated @fecb, float64: 0 0 accumulated @c9b3}
            values/typical: {bfloat16: 0 0 accumulated @78c5, complex128: 0 0 accumulated @5db7, complex64: 0 0 accumulated @942a, float32: 0 0 accumulated @7b43, float64: 0 0 accumulated @0a05}
        cases:
          eager:
            bfloat16: 02501 09fae 26d45 782a6 78b92 98053 ab0f3 ef6c9 f11f1 f1ab1
            complex128: 04abc 1249a 1d931 55a7b 64000 881e4 8c758 e5de8 f1240
            complex64: 138d5 2b999 42057 6978d 82c27 a7aa0 c85fb d2bf8 fa7ae
            float32: 185c0 26a55 2b7fb 32c50 46836 795d3 9da5a ae585 bb1f2 d6b25 e1663 e7cef fe79b ff874
            float64: 32ecf 871b3 924da 9f9c7 b7a3d b92cc c5133 d2156 ed37b f88d9
            int64: 27c29 29ab4 4e924 7da18 9eecb a06f9 bb680 e0207 e34ca
          tf.function:
            bfloat16: 00be4 26d45 69e5c 782a6 78b92 98053 f11f1
            complex128: 55a7b 64000 76d91 82bcd e5de8 e6267 f1240
            complex64: 138d5 2b999 42057 5a841 9245c c85fb ff4e8
            float32: 093bc 26a55 32c50 46836 6adcc ae585 e3ca3 fe79b
            float64: 36ac2 871b3 9f9c7 b7a3d b92cc ed37b ed7b2 f88d9
            int64: 07ee8 3c8dc 4e924 7da18 7fd96 e0207 e34ca
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3c78aa8a6db1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float64: special-values strided structure values
            complex128 complex64 int64: strided structure values
            float32: range-ends special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /special /spread /typical dtypes graph illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            special-values/special: {bfloat16: 0 0 accumulated @064f, float32: 0 0 accumulated @90a1, float64: 0 0 accumulated @825f}
            values/spread: {bfloat16: 0 0 accumulated @4d64, complex128: 0 0 accumulated @d2e9, complex64: 0 0 accumulated @9df6, float32: 0 0 accumulated @fecb, float64: 0 0 accumulated @c9b3}
            values/typical: {bfloat16: 0 0 accumulated @78c5, complex128: 0 0 accumulated @5db7, complex64: 0 0 accumulated @942a, float32: 0 0 accumulated @7b43, float64: 0 0 accumulated @0a05}
        cases:
          eager:
            bfloat16: 02501 09fae 26d45 782a6 78b92 98053 ab0f3 ef6c9 f11f1 f1ab1
            complex128: 04abc 1249a 1d931 55a7b 64000 881e4 8c758 e5de8 f1240
            complex64: 138d5 2b999 42057 6978d 82c27 a7aa0 c85fb d2bf8 fa7ae
            float32: 185c0 26a55 2b7fb 32c50 46836 795d3 9da5a ae585 bb1f2 d6b25 e1663 e7cef fe79b ff874
            float64: 32ecf 871b3 924da 9f9c7 b7a3d b92cc c5133 d2156 ed37b f88d9
            int64: 27c29 29ab4 4e924 7da18 9eecb a06f9 bb680 e0207 e34ca
