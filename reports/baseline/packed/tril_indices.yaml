# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  tril_indices:
    jax:
      cpu:
        recorded:
          eager jit:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 33bc91b32fd3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager jit:
            int32 int64: values
        promised:
          eager jit:
            int32 int64: /corners /defaults /empty /far /plain /typical defaults dtypes graph illegal illegal-calls meaningless-calls output range-ends signature structure unpromised-ways values ways
        cases:
          eager:
            int32: 48585 95fcb a163d af0b9 ce6ab cfb03
            int64: 0dbee 14b95 25b8b 29b8c 8a61c 8d8a8 92125 9849a 9ddc4 aec19 d79e1 d7bf7 f1730 f556e
          jit:
            int32: 48585 5de27 66894 70f06 95fcb bba4d fb55e
            int64: 03c6b 1acfd 32422 8d8a8 9ddc4 a55a9 ef1b3
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 33bc91b32fd3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            int32 int64: defaults dtypes illegal output signature structure values
          static to_static:
            int32 int64: defaults dtypes graph output signature structure values
        promised:
          dynamic static to_static:
            int32 int64: /corners /defaults /empty /far /plain /typical defaults dtypes graph illegal illegal-calls meaningless-calls output range-ends signature structure unpromised-ways values ways
        cases:
          dynamic:
            int32: 1f060 383c1 48585 5e7c3 7a93a 95fcb a163d af0b9 b1ca3 ce6ab cfb03 deb7a f53ae
            int64: 14b95 15308 25b8b 2aa6e 8a61c 8d8a8 92125 96e1b 9849a 9ddc4 aec19 d7bf7 f1730 f556e
          static to_static:
            int32: 0ce8f 48585 5de27 66894 70f06 81639 95fcb bba4d f53ae fb55e
            int64: 03c6b 0dbee 1acfd 29b8c 32422 8d8a8 9849a 9ddc4 a55a9 d79e1 ef1b3
        failing:
          structure/small: {dynamic: {int64: '@063d468a q1YyV7KKjlYqzkgsSFWK1amujdVRMsQiZmSALlYLAA=='}}
          values/far: {dynamic: {int32: '@70f9c9f0 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@da582133 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {int32: '@dd583d5e q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@f4dd8de7 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 33bc91b32fd3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32 int64: values
        promised:
          eager:
            int32 int64: /corners /defaults /empty /far /plain /typical defaults dtypes graph illegal illegal-calls meaningless-calls output range-ends signature structure unpromised-ways values ways
        cases:
          eager:
            int32: 48585 95fcb a163d af0b9 ce6ab cfb03
            int64: 14b95 25b8b 29b8c 2aa6e 8a61c 8d8a8 92125 96e1b 9849a 9ddc4 aec19 d7bf7 f1730 f556e
    torch:
      cpu:
        recorded:
          eager:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 33bc91b32fd3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32 int64: values
        promised:
          eager:
            int32 int64: /corners /defaults /empty /far /plain /typical defaults dtypes graph illegal illegal-calls meaningless-calls output range-ends signature structure unpromised-ways values ways
        cases:
          eager:
            int32: 48585 95fcb a163d af0b9 ce6ab cfb03
            int64: 14b95 25b8b 29b8c 2aa6e 8a61c 8d8a8 92125 96e1b 9849a 9ddc4 aec19 d7bf7 f1730 f556e
