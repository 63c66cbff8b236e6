# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  index_put:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cc1cf1f5dd5d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 accumulated @eccb, complex64: 0 0 accumulated @fe3b}
            forward-mode/typical: {complex128: 0 0 accumulated @a286, complex64: 0 0 accumulated @39d0, float32: 0 0 accumulated @a76a, float64: 0 0 accumulated @da6f}
            gradient/options: {complex128: 0 0 accumulated @9ecd, complex64: 0 0 accumulated @8dfc, float32: 0 0 accumulated @8aba, float64: 0 0 accumulated @c8cb}
            gradient/typical: {complex128: 0 0 accumulated @d5ad, complex64: 0 0 accumulated @5b25, float32: 0 0 accumulated @730e, float64: 0 0 accumulated @17ce}
            special-values/special: {float32: 0.017 0 accumulated @3876, float64: 0.016 0 accumulated @6bca}
            values/options: {complex128: 0 0 accumulated @7009, complex64: 0 0 accumulated @71a1, float32: 0 0 accumulated @1ed4, float64: 0 0 accumulated @510e}
            values/spread: {complex128: 0.055 0 accumulated @eab7, complex64: 0.044 0 accumulated @0130, float32: 0 0 accumulated @149e, float64: 0.018 0 accumulated @fe24}
            values/typical: {complex128: 0.038 0 accumulated @8f24, complex64: 0.057 0 accumulated @1fa3, float32: 0.02 0 accumulated @9a71, float64: 0.014 0 accumulated @0dbc}
          static to_static:
            gradient/typical: {complex128: 0 0 accumulated @d5ad, complex64: 0 0 accumulated @5b25, float32: 0 0 accumulated @730e, float64: 0 0 accumulated @17ce}
            special-values/special: {float32: 0.017 0 accumulated @3876, float64: 0.016 0 accumulated @6bca}
            values/spread: {complex128: 0.055 0 accumulated @eab7, complex64: 0.044 0 accumulated @0130, float32: 0 0 accumulated @149e, float64: 0.018 0 accumulated @fe24}
            values/typical: {complex128: 0.038 0 accumulated @8f24, complex64: 0.057 0 accumulated @1fa3, float32: 0.02 0 accumulated @9a71, float64: 0.014 0 accumulated @0dbc}
        cases:
          dynamic:
            complex128: 173fe 2451c 2f6b4 30c14 316f0 3dc45 42bd7 4f508 5b535 5d2ec 69ee8 6df43 76bfa 7a138 8b58e a3575 af0ab b3cc0 d02e3 dea77 e5508
            complex64: 0cb0b 22db6 2fd9c 35b17 3b9a8 4e275 527e0 5b997 695c9 8691a 91102 95d8e a9206 a9bca b4957 bcd8e c7d5c dedc6 e6f48 f0d7f fbff4
            float32: 0b795 16a33 322b1 33bdd 36729 371c8 3d97c 3f441 419c7 43c1b 494a7 4d8b0 5d54d 5f4a6 6ced7 7d3f0 9dcee a01be a730c a8802 ae67e b6f20 e897d f2f93 f6a31 fe2e7
            float64: 0b4bb 15b20 16d63 4623b 4bb98 4c6c6 58926 58bcd 60289 780b3 8bfad 95293 95912 a4ff2 b4fa6 b5339 b8baa dc7c6 e5dff e7a0b f3a29 fd25a
          static to_static:
            complex128: 1398e 173fe 23dc6 316f0 580c6 64032 76bfa 7a138 a3575 a4bdb d77ae dea77
            complex64: 0cb0b 22db6 4ee78 527e0 5badc 91102 936ca bcd8e bdd33 c7d5c cf08d e41b5
            float32: 1603f 16a33 33bdd 43c1b 494a7 4d8b0 521e2 660e3 a01be bc4fb e755e f2f93
            float64: 16d63 1a368 2f04f 4c6c6 780b3 8bfad b4fa6 b6aa9 b8baa e5ce6 f3a29
        failing:
          illegal-calls/any: {dynamic: {float32: '@fcb70b2d dZE7DoAwDMXukrkDzYffVSoGJFhZgAFVvTsXcFcvz3GqmKylyHvdz7kfn2ypti2JIx2RTkhnpAvSnBkrY1bO7Kysp+ynLGgDY/Y29jYWtGDMsY3P8c4bedJ50nnSO5Nc0LlgcKrgVMHnBJ3Tfg=='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: cc1cf1f5dd5d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode gradient strided structure structure-gradient values ways-gradient
            float32: forward-mode gradient special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient special-values strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            complex128 complex64 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 accumulated @eccb, complex64: 0 0 accumulated @fe3b}
            forward-mode/typical: {complex128: 0 0 accumulated @a286, complex64: 0 0 accumulated @39d0, float32: 0 0 accumulated @a76a, float64: 0 0 accumulated @da6f}
            gradient/options: {complex128: 0 0 accumulated @9ecd, complex64: 0 0 accumulated @8dfc, float32: 0 0 accumulated @8aba, float64: 0 0 accumulated @c8cb}
            gradient/typical: {complex128: 0 0 accumulated @d5ad, complex64: 0 0 accumulated @5b25, float32: 0 0 accumulated @730e, float64: 0 0 accumulated @17ce}
            special-values/special: {float32: 0.017 0 accumulated @3876, float64: 0.016 0 accumulated @6bca}
            values/options: {complex128: 0 0 accumulated @7009, complex64: 0 0 accumulated @71a1, float32: 0 0 accumulated @1ed4, float64: 0 0 accumulated @510e}
            values/spread: {complex128: 0.055 0 accumulated @eab7, complex64: 0.044 0 accumulated @0130, float32: 0 0 accumulated @149e, float64: 0.018 0 accumulated @fe24}
            values/typical: {complex128: 0.038 0 accumulated @8f24, complex64: 0.057 0 accumulated @1fa3, float32: 0.02 0 accumulated @9a71, float64: 0.014 0 accumulated @0dbc}
        cases:
          eager:
            complex128: 173fe 2451c 2f6b4 30c14 316f0 3dc45 42bd7 4f508 5b535 5d2ec 69ee8 6df43 76bfa 8b58e a3575 af0ab b3cc0 d02e3 dea77 e5508
            complex64: 22db6 2fd9c 35b17 3b9a8 4e275 527e0 5b997 695c9 8691a 91102 95d8e a9206 a9bca b4957 bcd8e c7d5c dedc6 e6f48 f0d7f fbff4
            float32: 16a33 322b1 33bdd 36729 371c8 3d97c 3f441 419c7 43c1b 494a7 4d8b0 5d54d 5f4a6 6ced7 9dcee a01be a730c a8802 ae67e b6f20 e897d f2f93 f6a31 fe2e7
            float64: 0b4bb 15b20 16d63 4623b 4bb98 4c6c6 58926 58bcd 60289 8bfad 95293 95912 a4ff2 b4fa6 b5339 b8baa dc7c6 e5dff e7a0b f3a29 fd25a
