# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  gcd:
    jax:
      cpu:
        recorded:
          eager jit:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 0451e7f329c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32: least promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            int32 int64: special-values structure values
        promised:
          eager jit:
            int32 int64: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged least meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int32: 10683 1a915 1f2e3 26fec 3ee3b 4c7b2 5a5f2 819d2 84bd8 8d5c8 aee73 b2a5d be7ce c6432 cf5cb d4362 eb82b f3114
            int64: 0adac 139be 30af0 427c0 45e42 5c04b 7d54d af7e6 b3edb b743a ba962 d0843 ea95e
          jit:
            int32: 3ee3b 4c7b2 5a5f2 5d2a7 b2a5d be7ce c6432 cf5cb d4362 f3114
            int64: 30af0 45e42 5c04b 7d54d af7e6 b3edb ba962 d0843 ddd3c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 0451e7f329c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            int32: dtypes illegal-calls inputs-unchanged least meaningless-calls output python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: dtypes inputs-unchanged output python-numbers scalar-path special-values strided structure values
          static to_static:
            int32 int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            int32 int64: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged least meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            int32: 10683 1a915 1f2e3 209fd 26fec 2a521 3ee3b 4c7b2 6e636 819d2 84bd8 8d5c8 8eb45 aee73 be7ce c6432 cf5cb d4362 eb82b f2d1f f3114 f5352
            int64: 0adac 0beef 12e1a 139be 13e39 30af0 427c0 45e42 5c04b 7d54d 99923 b3edb b743a ba962 d0843 ea95e f7868
          static to_static:
            int32: 3ee3b 4c7b2 5a5f2 5d2a7 84bd8 b2a5d be7ce c6432 cf5cb d4362 f3114
            int64: 0beef 30af0 45e42 5c04b 7d54d af7e6 b3edb ba962 d0843 ddd3c
        failing:
          least/call-1: {dynamic: {int32: '@320ef8f8 q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          special-values/special: {dynamic static to_static: {int64: '@745cc28e q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 0451e7f329c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32: least promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            int32 int64: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged least meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int32: 10683 1a915 1f2e3 209fd 26fec 2a521 3ee3b 4c7b2 6e636 819d2 84bd8 8d5c8 aee73 be7ce c6432 cf5cb d4362 eb82b f2d1f f3114
            int64: 0adac 12e1a 139be 13e39 30af0 427c0 45e42 5c04b 7d54d 99923 b3edb b743a ba962 d0843 ea95e f7868
    torch:
      cpu:
        recorded:
          eager:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 0451e7f329c3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32: least promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            int32 int64: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged least meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int32: 10683 1a915 1f2e3 209fd 26fec 2a521 3ee3b 4c7b2 6e636 819d2 84bd8 8d5c8 aee73 be7ce c6432 cf5cb d4362 eb82b f2d1f f3114
            int64: 0adac 12e1a 139be 13e39 30af0 427c0 45e42 5c04b 7d54d 99923 b3edb b743a ba962 d0843 ea95e f7868
