# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  lcm:
    jax:
      cpu:
        recorded:
          eager jit:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e3e4a1bc8cd7, seed: 0, strict: false, effort: quick, dims: ''}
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
            int32: 10683 3b4e8 3dc89 40603 48226 4a3e3 50707 5b365 65894 73aef 77a34 9c22c 9dc9c ab5af b695f be5b4 f72ea
            int64: 17cb8 19ed0 40413 4f20f 5b8ad 874da 91414 9a989 aa0c8 d636e da088 ddaaf e02f8
          jit:
            int32: 50707 5b365 73aef 77a34 80762 ab5af b695f be5b4 f72ea
            int64: 17cb8 19ed0 2ea1a 4f20f 5b8ad 874da aa0c8 d636e e02f8
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e3e4a1bc8cd7, seed: 0, strict: false, effort: quick, dims: ''}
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
            int32: 10683 3b4e8 3dc89 40603 48226 4a3e3 50707 53c56 5b365 65894 73aef 77a34 9c22c 9dc9c ab5af b695f be5b4 bea97 cb1f3 d7b56 ef977 f328e
            int64: 17cb8 19ed0 40413 5b8ad 74bcf 7ba7d 874da 8b45a 91414 9a989 9e016 aa0c8 d636e da088 ddaaf e02f8 f9daa
          static to_static:
            int32: 50707 5b365 73aef 77a34 80762 9dc9c ab5af b695f be5b4 f72ea
            int64: 17cb8 19ed0 2ea1a 4f20f 5b8ad 74bcf 874da aa0c8 d636e e02f8
        failing:
          least/call-1: {dynamic: {int32: '@320ef8f8 q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          special-values/special: {dynamic static to_static: {int32: '@901ae49e q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMkEBamoUBOsAmRq56YoBSbG1sLQA=', int64: '@ca7f386b q1YyULKKjlZKSyxJzFGK1amuja0FAA=='}}
          structure/large: {dynamic: {int32: '@27997216 7dyxDoIwFIXhd+ncARQi+iqEFTdJjMaB8O6CmwJGaQXp+b9JG+jtpb0NdrA2G3PIc3M7V6ejKWzdFNak/aas3xTHXVv7xVTXS/sxifY7G1tTllnk4t39pnhE3g6MJnkZTZpGQ6NxHd0nQoj5zf2+8ps7pkKOPvsJxRLPQyWmOuYZa6eyhpeqG6VclTCvQHhU6pq9BFiWWt0r5auU65gQzsZdYs/Rz9wxFXL0GRPP2Bc1qMwzaws+Ka1hpVzxW6wlIDzUNaBHre5V8uW3hvu1U4VwHq9wbqyQo89+MN2/74vwg3nG2qmsYd6R4RPzCsAH9hJAj1rdK+WrlOuYEM7Gx3T/pNPcAQ==', int64: '@20341c19 7dvRCoMgFIDhdznXXugYMfYq4W27WzA2dhG9+1wgHMRgGDPc/g8CMzmVBw4ZOEkn576X5228XsSbafZGnH33hRMZH/fQPDp3MM6IDYbhtByRbmtr/Vt8IybqIX8AUB+1F4BGTUBrWH8C0KgJKEX+AGjUBACoj9oLQKMmoDX8k0Ip8vebqAkoRf4AAAD2xfcYWrPn+vMfMG9oifhlt69Ld/t2Vu/2jT6pHnGMHpuLkbue68/dcy127rnSWLn3SGdkfgE='}, static to_static: {int32: '@6ea4ac59 q1YyVLKKjo7VqVbKLy0BMg1NDQx0DHWU0tIsDAgBkBoYRhZDl0eXQ9aHbgY2NrpbkOUJuQ2bfbjcoBRbG6ujZIQ9QHB5ajiLQwLEBDVAjMwRAUJMKiEHQCw2xW0xqT4hVhxkcS0A', int64: '@2d87138e 7dqxCoMwEMbxd7k5Q7SFlr6KZHXt0k7iu9cMhVIUIqH1Lvf/TQ5qznynBMwkndyGIYVJ7s/HcniKlz50QcbxGrXTVKOmWlDmF5m970k/QDsLPWqhRuiUe4f+gWcW+l9TjZpq8a4kC/JqF9m2gyztITMAOJb17zDreN9qs6U39mG+kP3zXyQ955uH/DU9o6ZaUIb9JvCMHkXLWthvYr1+1KnNX9Kcgpy/NpX3MeZN5VsDlQ5a84JtXbe2gNozxtq5n3XmCZlf'}}
          structure/small: {dynamic: {int32: '@b9dd80a4 7ZzBbsIwEET/xeccAqUC9VdQrvRWpKpVD4h/L1bFoYagOGt7Z8K8CyjCuxt7LNajKKfQh7f9fuhO4fj9dfm67VZdOBx2fUq8Fobz0IV1HBF+Po8f7+EyMF56+R9ks+vXMc5NkDsxa5LGr51vDjk1WeuP473moETtc39X8p6vsdJPJJ5FU1ZaaSo3D+t8XildvyXe2Fj2OWZgzhy3Wi9pipOSmioNyvoj7ZUS40vkRdYNeg2IeP1PMO4FhnOwEFOQdkVplqqplj5QbnzEOa/l6Yz5Rwh9ce5vcuqWF/s8mprCo9rkxdYByQuQb+aHvFhRGmRPbanrz+g/pXmRdYNeAyJee5pxLzCcg61YevkaeWrktuZrVTvDWsyJj9j3tcx976y/tN5K/lEeOpfVhbVvtSBN4YHQt6LE8oD12RMP5twD431aYfBaPZF/JIQf0q4ozVI1hXRfDP5fjflK/bFH/QODF8v4LN/SvNgxTbF6sVZNyYsdB+nchrg/rbCeAS1IU3jIi/WF9dkTD+TFToOhd/NEXmwef+/N2ty+N+s1vXT+BQ==', int64: '@bd9e8717 q1YyULKKjlYqL8rPS1eK1amujdVRMsYUsgAJAdlK+aUlQKahgZGJjqGOkgEQpKVZGCDTyAAkhoxxqSekDt1sQmqx8UlxHz59SrG1sbUA'}}
          values/close: {dynamic static to_static: {int32: '@74761f1c q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMBgikpVkQlIepwaaWkH5izMVmHi45Uu1DV4/PfFx6CImT4w586pRia2NrAQ==', int64: '@2e4fe82f q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMYADGRqeRAT45dDX41OHTj80MfG4h1h50Nfj0EHIfITOI1UdsOOITJ9cNIKAUWxtbCwA='}}
          values/whole-range: {dynamic static to_static: {int32: '@71300d3b q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMBhCkpVlQzQxqmEVLoBRbG6ujZEjzOKA0HAZbOFLbPbTwHyhuawE=', int64: '@cd462254 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRgFVQFqahYFSbG2sjpLhoA1nkBsHgxmDCcDirRYA'}}
    scipy:
      cpu:
        recorded:
          eager:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e3e4a1bc8cd7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32: least promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            int32 int64: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged least meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int32: 10683 3b4e8 3dc89 40603 48226 4a3e3 50707 53c56 5b365 65894 73aef 77a34 9c22c 9dc9c ab5af b695f be5b4 cb1f3 ef977 f328e
            int64: 17cb8 19ed0 40413 5b8ad 7ba7d 874da 8b45a 91414 9a989 9e016 aa0c8 d636e da088 ddaaf e02f8 f9daa
    torch:
      cpu:
        recorded:
          eager:
            int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e3e4a1bc8cd7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            int32: least promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            int32 int64: /close /moderate /narrower /special /typical /whole-range dtypes equal-elements graph illegal-calls inputs-unchanged least meaningless-calls output promotion python-numbers scalar-path special-values strided structure unpromised-ways values ways
        cases:
          eager:
            int32: 10683 3b4e8 3dc89 40603 48226 4a3e3 50707 53c56 5b365 65894 73aef 77a34 9c22c 9dc9c ab5af b695f be5b4 cb1f3 ef977 f328e
            int64: 17cb8 19ed0 40413 5b8ad 7ba7d 874da 8b45a 91414 9a989 9e016 aa0c8 d636e da088 ddaaf e02f8 f9daa
