# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  lu_solve:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: acb0a10c1bb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient independence second-derivative values
            float32: forward-mode forward-twice gradient independence range-ends second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient independence second-derivative values
          jit:
            complex128 complex64 float32 float64: independence values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /adjoint /bad-member /empty /few /ill-conditioned /lapack-adjoint /scaled /sizes /transposed /typical adjoint dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-types illegal-values independence inputs-unchanged lapack-adjoint meaningless-calls method output range-ends second-derivative signature strided structure transposed unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/few: {complex128: 0.3 0.3 scaled @4f36, complex64: 0.52 0.52 scaled @6039}
            forward-mode/few: {complex128: 0.4 0.4 scaled @b3bf, complex64: 0.28 0.28 scaled @a312, float32: 0.1 0.1 scaled @d702, float64: 0.4 0.4 scaled @2ad8}
            forward-twice/few: {complex128: 0.47 0.47 scaled @e5ca, complex64: 0.25 0.25 scaled @a4fa, float32: 0.2 0.2 scaled @029a, float64: 0.46 0.46 scaled @7438}
            gradient/few: {complex128: 0.3 0.3 scaled @7b54, complex64: 0.52 0.52 scaled @b918, float32: 0.18 0.18 scaled @fc9f, float64: 0.22 0.22 scaled @1c0e}
            independence/bad-member: {complex128: 0.46 0.46 scaled @53bf, complex64: 0.25 0.25 scaled @e212, float32: 0.24 0.24 scaled @62d2, float64: 0.41 0.41 scaled @d6e2}
            second-derivative/few: {complex128: 0.57 0.57 scaled @c83a, complex64: 0.86 0.86 scaled @0bb4, float32: 0.26 0.26 scaled @8afb, float64: 0.53 0.53 scaled @acb8}
            values/ill-conditioned: {complex128: 0.45 0.45 scaled @8165, complex64: 0.32 0.32 scaled @deb9, float32: 0.25 0.25 scaled @8e82, float64: 0.31 0.31 scaled @f32f}
            values/scaled: {complex128: 0.55 0.55 scaled @9311, complex64: 0.43 0.43 scaled @54a2, float32: 0.28 0.28 scaled @3570, float64: 0.35 0.35 scaled @1b54}
            values/sizes: {float32: 0.27 0.27 scaled @a83d, float64: 0.2 0.2 scaled @f198}
            values/typical: {complex128: 0.35 0.35 scaled @9538, complex64: 0.24 0.24 scaled @cd72, float32: 0.2 0.2 scaled @db3f, float64: 0.24 0.24 scaled @fb13}
          jit:
            independence/bad-member: {complex128: 0.46 0.46 scaled @53bf, complex64: 0.25 0.25 scaled @e212, float32: 0.24 0.24 scaled @62d2, float64: 0.41 0.41 scaled @d6e2}
            values/ill-conditioned: {complex128: 0.45 0.45 scaled @8165, complex64: 0.32 0.32 scaled @deb9, float32: 0.25 0.25 scaled @8e82, float64: 0.31 0.31 scaled @f32f}
            values/scaled: {complex128: 0.55 0.55 scaled @9311, complex64: 0.43 0.43 scaled @54a2, float32: 0.28 0.28 scaled @3570, float64: 0.35 0.35 scaled @1b54}
            values/typical: {complex128: 0.35 0.35 scaled @9538, complex64: 0.24 0.24 scaled @cd72, float32: 0.2 0.2 scaled @db3f, float64: 0.24 0.24 scaled @fb13}
        cases:
          eager:
            complex128: 1f9d1 23c45 254cc 37e1f 3cea2 532df 64acf 76867 8a978 a0bf6 a5d8a c361a ddcaf
            complex64: 03807 1346c 450cc 4f253 59090 5b846 70403 777ed 8f2d4 9e100 cf7cb d7be2 ff8e8
            float32: 0e254 16ed4 20437 20d6c 21bbe 2dad8 3868c 3eb7a 3fe1c 40203 42746 4cca1 56da4 574ea 5a8e8 63c8f 6d977 6de5b 7ae68 82535 8e491 90415 90f91 966a0 98ee7 9caca b1529 b49ba b6c9c bd14f d2dba d629a e3353 fab26 fc444
            float64: 14f9f 1d79d 33403 55608 68568 6f74b 83f97 a385f b30ea c129d e0a9b e4bf5 ea8c5
          jit:
            complex128: 1f9d1 3cea2 64acf 7709a 8a978 a5d8a c361a
            complex64: 450cc 4f253 6501d 777ed 8f2d4 cf7cb d7be2
            float32: 16ed4 3868c 4cca1 574ea 8eeb8 b1529 d629a
            float64: 14f9f 55608 68568 7b9ab e0a9b e4bf5 ea8c5
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: acb0a10c1bb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: adjoint dtypes every-gradient gradient illegal-types illegal-values independence inputs-unchanged lapack-adjoint method output signature strided structure transposed values
            float32: adjoint dtypes empty gradient illegal-calls illegal-types illegal-values independence inputs-unchanged lapack-adjoint meaningless-calls method output range-ends signature strided structure transposed unpromised-ways values
            float64: adjoint dtypes empty gradient illegal-types illegal-values independence inputs-unchanged lapack-adjoint method output signature strided structure transposed values
          static to_static:
            complex128 complex64: dtypes graph independence inputs-unchanged method output signature structure unknown-dims values
            float32 float64: dtypes empty graph independence inputs-unchanged method output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /adjoint /bad-member /empty /few /ill-conditioned /lapack-adjoint /scaled /sizes /transposed /typical adjoint dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-types illegal-values independence inputs-unchanged lapack-adjoint meaningless-calls method output range-ends second-derivative signature strided structure transposed unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            adjoint/adjoint: {complex128: 2.6e+15 2.6e+15 scaled @1993, complex64: 3.7e+06 3.7e+06 scaled @7b12, float32: 0.29 0.29 scaled @0510, float64: 0.37 0.37 scaled @4461}
            every-gradient/few: {complex128: 1.8e+15 1.8e+15 scaled @4f36, complex64: 3.8e+06 3.8e+06 scaled @6039}
            gradient/few: {complex128: 1.8e+15 1.8e+15 scaled @7b54, complex64: 3.8e+06 3.8e+06 scaled @b918, float32: 0.32 0.32 scaled @fc9f, float64: 0.38 0.38 scaled @1c0e}
            independence/bad-member: {complex128: 0.24 0.24 scaled @53bf, complex64: 0.29 0.29 scaled @e212, float32: 0.26 0.26 scaled @62d2, float64: 0.42 0.42 scaled @d6e2}
            lapack-adjoint/lapack-adjoint: {complex128: 2.5e+15 2.5e+15 scaled @01d9, complex64: 5e+06 5e+06 scaled @a1bf, float32: 0.2 0.2 scaled @0e81, float64: 0.34 0.34 scaled @56dd}
            transposed/transposed: {complex128: 0.29 0.29 scaled @8570, complex64: 0.28 0.28 scaled @16aa, float32: 0.3 0.3 scaled @cdaf, float64: 0.33 0.33 scaled @e37b}
            values/ill-conditioned: {complex128: 0.3 0.3 scaled @8165, complex64: 0.4 0.4 scaled @deb9, float32: 0.23 0.23 scaled @8e82, float64: 0.32 0.32 scaled @f32f}
            values/scaled: {complex128: 0.32 0.32 scaled @9311, complex64: 0.48 0.48 scaled @54a2, float32: 0.21 0.21 scaled @3570, float64: 0.31 0.31 scaled @1b54}
            values/sizes: {float32: 0.33 0.33 scaled @a83d, float64: 0.3 0.3 scaled @f198}
            values/typical: {complex128: 0.3 0.3 scaled @9538, complex64: 0.25 0.25 scaled @cd72, float32: 0.21 0.21 scaled @db3f, float64: 0.17 0.17 scaled @fb13}
          static to_static:
            independence/bad-member: {complex128: 0.24 0.24 scaled @53bf, complex64: 0.29 0.29 scaled @e212, float32: 0.26 0.26 scaled @62d2, float64: 0.42 0.42 scaled @d6e2}
            values/ill-conditioned: {complex128: 0.3 0.3 scaled @8165, complex64: 0.4 0.4 scaled @deb9, float32: 0.23 0.23 scaled @8e82, float64: 0.32 0.32 scaled @f32f}
            values/scaled: {complex128: 0.32 0.32 scaled @9311, complex64: 0.48 0.48 scaled @54a2, float32: 0.21 0.21 scaled @3570, float64: 0.31 0.31 scaled @1b54}
            values/typical: {complex128: 0.3 0.3 scaled @9538, complex64: 0.25 0.25 scaled @cd72, float32: 0.21 0.21 scaled @db3f, float64: 0.17 0.17 scaled @fb13}
        cases:
          dynamic:
            complex128: 1bceb 1f9d1 1faec 23c45 254cc 37e1f 3cea2 3de3f 40e91 532df 61cec 64acf 69bcb 69f55 76867 7bd7e 8448d 8a978 a0bf6 a5d8a b2321 b6f45 c1b23 c361a d3a9d d70d3 dd5e4 ddcaf de89b f8707 fe08a
            complex64: 03807 1346c 21509 23876 2d807 32cf1 343c3 450cc 4f253 59090 5b846 65e28 70403 72313 777ed 830d2 8f2d4 8ffc9 91e71 9b3b8 9d23e 9e100 b444a bbd71 c2012 cf7cb d7be2 ec173 fb6e0 fdb00 ff8e8
            float32: 0ba9d 0e254 16ed4 20437 20d6c 21bbe 2dad8 3868c 3eb7a 3fe1c 40203 42746 4cca1 56da4 574ea 5a8e8 63c8f 6d977 6de5b 775fd 82535 8b459 8e491 8e90d 8f34b 90415 90f91 966a0 98ee7 9caca b1529 b49ba b6c9c bd14f d2dba d5664 d629a e3353 fab26
            float64: 008ee 00ed4 01274 0d119 124e9 14f9f 1d79d 23cfa 329c9 33403 54e98 55608 57218 5b35b 68568 6f74b 7d6f7 83f97 8669b 9620a a385f aef03 b30ea c129d c9d7e e0a9b e4bf5 e5ab7 ea8c5 f5e6f fa44b fd7f3
          static to_static:
            complex128: 1f9d1 1faec 23275 3cea2 61cec 64acf 7709a 8a978 a5d8a c361a f92a0 fb412 fe08a
            complex64: 21509 450cc 4f253 503c8 6501d 777ed 8f2d4 91e71 cf7cb d7be2 eb902 ec173
            float32: 16ed4 3868c 3eb7a 4cca1 574ea 7ae68 82535 8ddc5 8eeb8 b1529 d629a fab26 fc444
            float64: 14f9f 23cfa 329c9 55608 68568 7aebc 7b9ab c422b e0a9b e4bf5 ea8c5 ec470 f5e6f fb13a
        failing:
          adjoint/adjoint: {dynamic: {complex128: '@1993536d q1YyULKKjo7VqVbKLy0BMk11DHWUjFItDMA4DYGVYmtjawE=', complex64: '@7b1280ea q1YyULKKjo7VqVbKLy0BMk11DHWUDA0tDMDYyMJAKbY2thYA'}}
          empty/empty: {dynamic: {float32: '@ecd2c0ef q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float64: '@919ec4f5 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}, static to_static: {float32: '@88e29461 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@25610377 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          every-gradient/few: {dynamic: {complex128: '@4f36ab1f q1YyULKKjo7VqVZyAjIMdQx1lIzSLAyUYmtjawE=', complex64: '@6039ba42 q1YyULKKjo7VqVZyAjIMdQx1lAyNLAyUYmtjawE='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@8f31bfcc q1YyULKKjo7VqVZyAjIMdQx1lIzSLAyUYmtjawE=', complex64: '@18446f79 q1YyULKKjo7VqVZyAjIMdQx1lAyNLAyUYmtjawE='}}
          gradient/few: {dynamic: {complex128: '@117086a4 q1YyULKKjo7VqVZyAjIMdQx1lIzSLAyUYmtjawE=', complex64: '@179d99b8 q1YyULKKjo7VqVZyAjIMdQx1lAyNLAyUYmtjawE='}}
          illegal-calls/any: {dynamic: {float32: '@c0a2b966 q1YyNFKyio5WKs0rLklNTKlUitWpro3VUTI0xi5sgl3YHLuwBXZhS6zCRobYhbE70Ai7A42wO9DIFItwLQA='}}
          illegal-types/call-1: {dynamic: {complex128: '@510d5be3 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', complex64: '@e3292d08 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float32: '@34e7a8a7 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@bf0dd50c q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-types/call-2: {dynamic: {complex128: '@e44c65bf q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', complex64: '@e051d5fa q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float32: '@2bb8a34a q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@3381794e q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-types/call-3: {dynamic: {complex128: '@c6ff04cb q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', complex64: '@6a14e2ca q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float32: '@3c526142 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@03aba487 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-types/call-4: {dynamic: {complex128: '@80e90b21 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', complex64: '@156058d8 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float32: '@6ee6d808 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@9b0e72f2 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-values/call-1: {dynamic: {complex128: '@eeaa409a q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', complex64: '@f03d5824 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float32: '@fe56cc01 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@61a74cd3 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          lapack-adjoint/lapack-adjoint: {dynamic: {complex128: '@01d9c346 q1YyULKKjo7VqVbKLy0BMk11DHWUjNIsDOA41cJAKbY2thYA', complex64: '@a1bfefe6 q1YyULKKjo7VqVbKLy0BMk11DHWUDA0tDAyNgBhGA7FSbG1sLQA='}}
          method/typical: {dynamic static to_static: {complex128: '@9538c7d4 q1YyULKKjlYqSswsTi1WcCwpKcpMKi1JdS0qyi9SitWpro2tBQA=', complex64: '@cd727511 q1YyULKKjlYqSswsTi1WcCwpKcpMKi1JdS0qyi9SitWpro2tBQA=', float32: '@db3f6eda q1YyULKKjlYqSswsTi1WcCwpKcpMKi1JdS0qyi9SitWpro2tBQA=', float64: '@fb13e3b7 q1YyULKKjlYqSswsTi1WcCwpKcpMKi1JdS0qyi9SitWpro2tBQA='}}
          structure/empty: {dynamic: {complex128: '@90d13b80 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', complex64: '@ecd53037 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float32: '@1381726c q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRPuhYA', float64: '@19faf73f q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRPuhYA'}, static to_static: {complex128: '@1a6dc889 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure/large: {dynamic: {complex128: '@caf4f833 q1YyNFayio5WKi/Kz0tXitWpro2tBQA=', complex64: '@5998c75c q1YyVbKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {complex128: '@a4649ab4 q1YyULKKjlYqL8rPS1eK1amujdVRMsYUMgEJAdlK+aUlQKaRoY6hjpJRqoUBBk7DIoYDK8XWxtYCAA==', complex64: '@ddf4213f q1YyUrKKjlYqL8rPS1eK1amujdVRMgYJAdlK+aUlQKaxkY6hjpKhkYWBoTEUG6HRyOLoYvjE0eXxqFGKrY2tBQA='}, static to_static: {complex64: '@1aaccb0a q1YyULKKjo7VqVbKLy0BMi10DHWUDE0sDJRia2NrAQ=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: acb0a10c1bb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: independence values
            float32: independence range-ends unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /adjoint /bad-member /empty /few /ill-conditioned /lapack-adjoint /scaled /sizes /transposed /typical adjoint dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-types illegal-values independence inputs-unchanged lapack-adjoint meaningless-calls method output range-ends second-derivative signature strided structure transposed unknown-dims unpromised-ways values ways
        precision:
          eager:
            independence/bad-member: {complex128: 0.46 0.46 scaled @53bf, complex64: 0.25 0.25 scaled @e212, float32: 0.24 0.24 scaled @62d2, float64: 0.41 0.41 scaled @d6e2}
            values/ill-conditioned: {complex128: 0.45 0.45 scaled @8165, complex64: 0.32 0.32 scaled @deb9, float32: 0.25 0.25 scaled @8e82, float64: 0.31 0.31 scaled @f32f}
            values/scaled: {complex128: 0.55 0.55 scaled @9311, complex64: 0.43 0.43 scaled @54a2, float32: 0.28 0.28 scaled @3570, float64: 0.35 0.35 scaled @1b54}
            values/sizes: {float32: 0.33 0.33 scaled @a83d, float64: 0.39 0.39 scaled @f198}
            values/typical: {complex128: 0.35 0.35 scaled @9538, complex64: 0.24 0.24 scaled @cd72, float32: 0.2 0.2 scaled @db3f, float64: 0.24 0.24 scaled @fb13}
        cases:
          eager:
            complex128: 1f9d1 23c45 254cc 37e1f 3cea2 532df 64acf 76867 8a978 a0bf6 a5d8a c361a ddcaf
            complex64: 03807 1346c 450cc 4f253 59090 5b846 70403 777ed 8f2d4 9e100 cf7cb d7be2 ff8e8
            float32: 0e254 16ed4 20437 20d6c 21bbe 2dad8 3868c 3eb7a 3fe1c 40203 42746 4cca1 56da4 574ea 5a8e8 63c8f 6d977 6de5b 775fd 7ae68 82535 8e491 90415 90f91 966a0 98ee7 9caca b1529 b49ba b6c9c bd14f d2dba d629a e3353 fab26
            float64: 14f9f 1d79d 33403 55608 68568 6f74b 83f97 a385f b30ea c129d e0a9b e4bf5 ea8c5
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: acb0a10c1bb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient independence second-derivative values
            float32: forward-mode forward-twice gradient independence range-ends second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient independence second-derivative values
        promised:
          eager:
            complex128 complex64 float32 float64: /adjoint /bad-member /empty /few /ill-conditioned /lapack-adjoint /scaled /sizes /transposed /typical adjoint dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-types illegal-values independence inputs-unchanged lapack-adjoint meaningless-calls method output range-ends second-derivative signature strided structure transposed unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/few: {complex128: 0.44 0.44 scaled @4f36, complex64: 0.73 0.73 scaled @6039}
            forward-mode/few: {complex128: 0.59 0.59 scaled @b3bf, complex64: 0.95 0.95 scaled @a312, float32: 0.3 0.3 scaled @d702, float64: 0.91 0.91 scaled @2ad8}
            forward-twice/few: {complex128: 0.43 0.43 scaled @e5ca, complex64: 1.3 1.3 scaled @a4fa, float32: 0.2 0.2 scaled @029a, float64: 0.66 0.66 scaled @7438}
            gradient/few: {complex128: 0.44 0.44 scaled @7b54, complex64: 0.73 0.73 scaled @b918, float32: 0.33 0.33 scaled @fc9f, float64: 0.52 0.52 scaled @1c0e}
            independence/bad-member: {complex128: 0.28 0.28 scaled @53bf, complex64: 0.26 0.26 scaled @e212, float32: 0.25 0.25 scaled @62d2, float64: 0.29 0.29 scaled @d6e2}
            second-derivative/few: {complex128: 0.59 0.59 scaled @c83a, complex64: 1.2 1.2 scaled @0bb4, float32: 0.43 0.43 scaled @8afb, float64: 0.86 0.86 scaled @acb8}
            values/ill-conditioned: {complex128: 0.41 0.41 scaled @8165, complex64: 0.41 0.41 scaled @deb9, float32: 0.22 0.22 scaled @8e82, float64: 0.3 0.3 scaled @f32f}
            values/scaled: {complex128: 0.34 0.34 scaled @9311, complex64: 0.36 0.36 scaled @54a2, float32: 0.28 0.28 scaled @3570, float64: 0.35 0.35 scaled @1b54}
            values/sizes: {float32: 0.33 0.33 scaled @a83d, float64: 0.3 0.3 scaled @f198}
            values/typical: {complex128: 0.31 0.31 scaled @9538, complex64: 0.22 0.22 scaled @cd72, float32: 0.25 0.25 scaled @db3f, float64: 0.23 0.23 scaled @fb13}
        cases:
          eager:
            complex128: 1f9d1 23c45 254cc 37e1f 3cea2 532df 64acf 76867 8a978 a0bf6 a5d8a c361a ddcaf
            complex64: 03807 1346c 450cc 4f253 59090 5b846 70403 777ed 8f2d4 9e100 cf7cb d7be2 ff8e8
            float32: 0e254 16ed4 20437 20d6c 21bbe 2dad8 3868c 3eb7a 3fe1c 40203 42746 4cca1 56da4 574ea 5a8e8 63c8f 6d977 6de5b 775fd 7ae68 82535 8e491 90415 90f91 966a0 98ee7 9caca b1529 b49ba b6c9c bd14f d2dba d629a e3353 fab26
            float64: 14f9f 1d79d 33403 55608 68568 6f74b 83f97 a385f b30ea c129d e0a9b e4bf5 ea8c5
