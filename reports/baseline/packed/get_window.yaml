# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  get_window:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 54cf0d151a7f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-arguments inputs-unchanged output signature steep structure values
            float64: dtypes illegal-arguments inputs-unchanged output signature steep structure values ways
          static to_static:
            float32 float64: graph signature
        promised:
          dynamic static to_static:
            float32 float64: /betas /defaults /long /short /steep /typical dtypes graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls output range-ends signature steep structure unpromised-ways values ways
        precision:
          dynamic:
            steep/steep: {float32: 100000 100000 scaled @9007, float64: 0.46 0.28 scaled @8caf}
            values/betas: {float32: 0.78 0.65 scaled @2814, float64: 0.39 0.22 scaled @4c7c}
            values/defaults: {float64: 0.23 0.23 scaled @5b8f}
            values/long: {float32: 1.5 0.73 scaled @c95c, float64: 2 0.84 scaled @732e}
            values/short: {float32: 4.9e-32 4.9e-32 scaled @9019, float64: 2.6e-23 2.6e-23 scaled @34bb}
            values/typical: {float32: 0.36 0.33 scaled @fb31, float64: 0.3 0.22 scaled @ecb0}
        cases:
          dynamic:
            float32: 3341e 4481e 44b81 52a1e 55769 70b7e 86fbb 8eb27 a1b19 ab472 d107d d88ab e0841
            float64: 09737 0b344 0bcee 20891 2ec77 42cb3 50931 5c247 67dd3 6e75f 6ee62 9a12b b23a6 c3a92 eb44e
          static to_static:
            float32: 0baab 3b472 44b81 55769 8eb27 a1b19 d88ab
            float64: 0bcee 3d283 50931 6e75f 6ee62 c3a92 ec503
        failing:
          graph/typical: {static to_static: {float32: '@4b5c4b84 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', float64: '@baa0b9a9 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          steep/steep: {dynamic: {float32: '@900713d2 q1YyULKKjo7VqVbKLy0BMi11DHWUDEAgzQKM09IMDJExTFwptjZWR8kQVbehGbp2XMZgMxLZ6FoA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 54cf0d151a7f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: steep values
            float64: steep values ways
        promised:
          eager:
            float32 float64: /betas /defaults /long /short /steep /typical dtypes graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls output range-ends signature steep structure unpromised-ways values ways
        precision:
          eager:
            steep/steep: {float32: 0.0041 0.0037 scaled @9007, float64: 0.46 0.28 scaled @8caf}
            values/betas: {float32: 0.081 0.066 scaled @2814, float64: 0.39 0.22 scaled @4c7c}
            values/defaults: {float64: 0.23 0.23 scaled @5b8f}
            values/long: {float32: 0.5 0.3 scaled @c95c, float64: 2.4 0.87 scaled @732e}
            values/short: {float32: 4.9e-32 4.9e-32 scaled @9019, float64: 2.6e-23 2.6e-23 scaled @34bb}
            values/typical: {float32: 0.17 0.14 scaled @fb31, float64: 1.5 0.3 scaled @ecb0}
        cases:
          eager:
            float32: 3341e 4481e 55769 70b7e 8eb27 d107d d88ab
            float64: 09737 0b344 0bcee 20891 2ec77 3d283 42cb3 50931 5c247 67dd3 6e75f 6ee62 b23a6 c3a92 eb44e
