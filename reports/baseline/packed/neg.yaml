# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  neg:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c72be1aa9711, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-special-values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output scalar-path strided structure structure-gradient values
            float32: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements forward-mode gradient inputs-unchanged output scalar-path signed-zeros special-values strided structure structure-gradient values
            int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /complex-special /landmarks /moderate /special /subnormal /typical /whole-range /zeros complex-special-values dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @dcf1, complex64: 0 0 scaled @0a82}
            forward-mode/typical: {complex128: 0 0 scaled @cc7f, complex64: 0 0 scaled @3bb4, float32: 0 0 scaled @8fa8, float64: 0 0 scaled @c743}
            gradient/landmarks: {complex128: 0 0 scaled @30ac, complex64: 0 0 scaled @4c36, float32: 0 0 scaled @f4d4, float64: 0 0 scaled @eb3f}
            gradient/moderate: {complex128: 0 0 scaled @94b9, complex64: 0 0 scaled @5644, float32: 0 0 scaled @9bb7, float64: 0 0 scaled @aa72}
            gradient/typical: {complex128: 0 0 scaled @67f2, complex64: 0 0 scaled @20a7, float32: 0 0 scaled @0f39, float64: 0 0 scaled @d121}
            gradient/whole-range: {complex128: 0 0 scaled @09c4, complex64: 0 0 scaled @51f4, float32: 0 0 scaled @58dc, float64: 0 0 scaled @b240}
          static to_static:
            gradient/landmarks: {complex128: 0 0 scaled @30ac, complex64: 0 0 scaled @4c36, float32: 0 0 scaled @f4d4, float64: 0 0 scaled @eb3f}
            gradient/moderate: {complex128: 0 0 scaled @94b9, complex64: 0 0 scaled @5644, float32: 0 0 scaled @9bb7, float64: 0 0 scaled @aa72}
            gradient/typical: {complex128: 0 0 scaled @67f2, complex64: 0 0 scaled @20a7, float32: 0 0 scaled @0f39, float64: 0 0 scaled @d121}
            gradient/whole-range: {complex128: 0 0 scaled @09c4, complex64: 0 0 scaled @51f4, float32: 0 0 scaled @58dc, float64: 0 0 scaled @b240}
        cases:
          dynamic:
            complex128: 11bf8 1f623 2028a 236e4 29f0c 385db 43767 45fc4 4bad4 56e2d 630f3 69475 69824 6cbd3 6d609 79358 8cac4 8cad0 8e36a 9071d 9300d 9ebf3 9fd89 a5475 b5300 b677c dce49 e5e4b ed647 f7a38 fda5b
            complex64: 1635b 18616 1c2ec 1e057 27337 30258 33b7d 3b04a 4993c 4dfbc 50e3b 57d23 59f13 5b21f 5d5dd 6417d 649c7 7731e 77a36 7f6d8 810ef 86573 97b31 b017e c2774 c513f c73a1 ccc82 dbf17 e8700 eb3e6
            float32: 00451 0a447 18e92 1c26b 1d3f6 20b1f 238ed 41212 5b5a2 5cf50 5fedc 6188a 79398 79ed1 7cd6b 7e57d 83df5 840a6 8c5c7 8e643 9bb8b 9c734 a5582 a6d5b a8b31 b6018 b6291 bf1f8 c7ee8 d1e3a d38ba e31cc ed738 ed886 f3bfb
            float64: 03bae 08a5a 0bf7b 26cc7 32c3e 336dc 3e861 42868 445b7 58fef 658e5 6a06e 78c64 8c85e 92188 9d08c b5b08 be935 c004e c3a6f c9451 cfc5d d23fa d8e55 e48e0 e9188 eb4c3 ef6ef f2d80 f5dee f8917 fbaa2
            int64: 0c1f2 0ebce 155ee 17813 2da29 3a6de 3ef8a 6d8e4 85f2f a1b07 b584f c432e de39f e344a e7e01 ea601 ebc82
          static to_static:
            complex128: 1f623 45fc4 56e2d 5ddce 60642 6cbd3 6d609 84477 8e36a 9300d 9a7c4 9fd89 b677c cbb65 e5e4b ed647 f7a38
            complex64: 1c2ec 1e057 33b7d 4cbad 57d23 59f13 5ac8c 5d5dd 77a36 7f6d8 9389d c2774 c513f dbf17 e47cc e8700 ec6dc
            float32: 0a447 0bc78 102b7 20b1f 2228b 41212 5cf50 79398 7cd6b 840a6 8c5c7 8e643 9c734 a8b31 bf1f8 c9732 d1e3a ed738
            float64: 03bae 08a5a 0bf7b 1b8a6 32c3e 3e861 45c24 52366 58fef 8eb55 92188 be6fe be935 c3a6f d8e55 e9188 eb4c3 ef6ef fbaa2
            int64: 0c1f2 17813 36531 6d8e4 85f2f a0b83 a1b07 c432e de39f ea601 f1bd6
        failing:
          complex-special-values/complex-special: {dynamic: {complex128: '@00dae565 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZTS0iwMYACZjS6GTw6bODHqsalDF8PnPlz6iXUjtdRhCyNSwgubGdjMQhcjZB+xduOzhxg5QmoI+QVZDlmeGDfjcgO57sKmHltYkxP25IYDITuITbu43EAqICV/wmhcYakUWxtbCwA=', complex64: '@146859e2 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMoCAtzcIAHaCLIfOxqccnjixHirmE+NjMJeQGYvxKrLnY5PDZj89dpJhLKpuQPcSqQQ4/QnqJsQtdjtg4ROcTG6f43IXPb7jCgBQ3kuI+Ys3H5WZS0gGx8YTuLmzuhIkRcguMVoqtja0FAA=='}}
          signed-zeros/zeros: {dynamic static to_static: {float32: '@a8f0d082 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBEKbY2thYA', float64: '@11d65c27 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcBEKbY2thYA'}}
