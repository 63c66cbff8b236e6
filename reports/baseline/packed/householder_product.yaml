# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  householder_product:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 49072fc370d0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: values
            float32: range-ends values
          jit:
            complex128 complex64 float32 float64: values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /any-tau /batches /empty /few /long-vectors /near-identity /sizes /typical batches dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-shapes illegal-sizes inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            values/any-tau: {complex128: 0.22 0.22 scaled @ee94, complex64: 0.26 0.26 scaled @a11d, float32: 0.44 0.44 scaled @eb8f, float64: 0.42 0.42 scaled @1ce6}
            values/long-vectors: {complex128: 0.61 0.61 scaled @d286, complex64: 0.98 0.98 scaled @2c8a, float32: 0.52 0.52 scaled @b358, float64: 1.3 1.3 scaled @098f}
            values/near-identity: {complex128: 0.31 0.31 scaled @3ad3, complex64: 0.13 0.13 scaled @b391, float32: 0.2 0.2 scaled @34e1, float64: 3.4e-23 3.4e-23 scaled @e6c5}
            values/sizes: {float32: 1.2 1.2 scaled @34d5, float64: 1.3 1.3 scaled @b669}
            values/typical: {complex128: 1.1 1.1 scaled @4219, complex64: 1.3 1.3 scaled @6a08, float32: 0.75 0.75 scaled @43f0, float64: 1.1 1.1 scaled @9ac8}
          jit:
            values/any-tau: {complex128: 0.22 0.22 scaled @ee94, complex64: 0.26 0.26 scaled @a11d, float32: 0.44 0.44 scaled @eb8f, float64: 0.42 0.42 scaled @1ce6}
            values/long-vectors: {complex128: 0.61 0.61 scaled @d286, complex64: 0.98 0.98 scaled @2c8a, float32: 0.52 0.52 scaled @b358, float64: 1.3 1.3 scaled @098f}
            values/near-identity: {complex128: 0.31 0.31 scaled @3ad3, complex64: 0.13 0.13 scaled @b391, float32: 0.2 0.2 scaled @34e1, float64: 3.4e-23 3.4e-23 scaled @e6c5}
            values/typical: {complex128: 1.1 1.1 scaled @4219, complex64: 1.3 1.3 scaled @6a08, float32: 0.75 0.75 scaled @43f0, float64: 1.1 1.1 scaled @9ac8}
        cases:
          eager:
            complex128: 3c6e8 3c7c7 41e05 720a0 7ba6a 8eba3 9af98 b6921 c2755 cae1f dd8f0 f36ae fbcf5
            complex64: 0c633 147a5 23a9d 454b0 49118 5cdc7 6f203 80ff1 926b1 a8da0 b317e cf5a4 f775a
            float32: 0258a 040ef 1304a 1e8c1 20ebb 3269e 36c14 5d1a5 65683 6bc63 7b1aa 88d6c 9eb8b ac14f ac7c5 af876 bb726 bdfff c0d39 c75b5 d1496 d86ab e04d1 e1b9a e1c1e e4bc2 e6cef eda58 f129f f3624
            float64: 1c701 1c743 21587 400d0 4ac9c 7982b 81345 9ebae a32d3 a77e6 b8f56 dc0be ed63a
          jit:
            complex128: 3c7c7 41e05 7ba6a 81b2b c2755 dd8f0 f36ae
            complex64: 147a5 2d80f 49118 926b1 a8da0 cf5a4 f775a
            float32: 1e8c1 2f54d 36c14 65683 9eb8b eda58 f3624
            float64: 1eb12 4ac9c 81345 9ebae a32d3 a77e6 ed63a
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 49072fc370d0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes illegal-shapes illegal-sizes inputs-unchanged method output signature strided structure values
            float32: batches dtypes empty illegal-calls illegal-shapes illegal-sizes inputs-unchanged meaningless-calls method output range-ends signature strided structure unpromised-ways values
            float64: batches dtypes empty illegal-shapes illegal-sizes inputs-unchanged method output signature strided structure values
          static to_static:
            complex128 complex64: dtypes graph inputs-unchanged output signature structure values
            float32 float64: batches dtypes empty graph inputs-unchanged method output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /any-tau /batches /empty /few /long-vectors /near-identity /sizes /typical batches dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-shapes illegal-sizes inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            batches/batches: {float32: 0.97 0.97 scaled @ce02, float64: 0.55 0.55 scaled @87ae}
            empty/empty: {float32: 0 0 scaled @a24d, float64: 0 0 scaled @dce3}
            values/any-tau: {complex128: 0.2 0.2 scaled @ee94, complex64: 0.16 0.16 scaled @a11d, float32: 0.29 0.29 scaled @eb8f, float64: 0.43 0.43 scaled @1ce6}
            values/long-vectors: {complex128: 0.71 0.71 scaled @d286, complex64: 0.71 0.71 scaled @2c8a, float32: 2.7 2.7 scaled @b358, float64: 1.3 1.3 scaled @098f}
            values/near-identity: {complex128: 0.87 0.87 scaled @3ad3, complex64: 0.31 0.31 scaled @b391, float32: 0.2 0.2 scaled @34e1, float64: 3.4e-23 3.4e-23 scaled @e6c5}
            values/sizes: {float32: 1.3 1.3 scaled @34d5, float64: 1.8 1.8 scaled @b669}
            values/typical: {complex128: 1.7 1.7 scaled @4219, complex64: 1.7 1.7 scaled @6a08, float32: 1.5 1.5 scaled @43f0, float64: 1.3 1.3 scaled @9ac8}
          static to_static:
            batches/batches: {float32: 0.97 0.97 scaled @0ae2, float64: 0.55 0.55 scaled @a4ab}
            values/any-tau: {complex128: 2.5e+15 2.5e+15 scaled @ee94, complex64: 4.2e+06 4.2e+06 scaled @a11d, float32: 0.29 0.29 scaled @eb8f, float64: 0.43 0.43 scaled @1ce6}
            values/long-vectors: {complex128: 0.71 0.71 scaled @d286, complex64: 0.71 0.71 scaled @2c8a, float32: 2.7 2.7 scaled @b358, float64: 1.3 1.3 scaled @098f}
            values/near-identity: {complex128: 0.87 0.87 scaled @3ad3, complex64: 0.31 0.31 scaled @b391, float32: 0.2 0.2 scaled @34e1, float64: 3.4e-23 3.4e-23 scaled @e6c5}
            values/typical: {complex128: 8.2e+15 8.2e+15 scaled @4219, complex64: 3.6e+07 3.6e+07 scaled @6a08, float32: 1.5 1.5 scaled @43f0, float64: 1.3 1.3 scaled @9ac8}
        cases:
          dynamic:
            complex128: 3a480 3c6e8 3c7c7 416bf 41e05 4455d 59d58 5b882 720a0 74b16 7ba6a 8eba3 9af98 9cda1 a9d51 add55 b3db9 b6921 c2755 cae1f cee16 dd8f0 f36ae f65a4 fbcf5
            complex64: 07c45 0c633 147a5 23a9d 25509 2d1eb 454b0 49118 491e4 5be99 5cdc7 6f203 80ff1 858e3 926b1 97731 9a008 a8da0 b1d33 b317e b8759 cf5a4 f51f8 f695b f775a
            float32: 0258a 040ef 1304a 17ea3 1e8c1 20ebb 292cb 3269e 36c14 3db95 4100c 5d1a5 65683 6bc63 7b1aa 8455c 88d6c 9eb8b a1c49 ac14f ac7c5 af876 c0d39 c75b5 d1496 d86ab e1afe e1c1e e6cef eb2bd eda58 f129f f3624
            float64: 05729 18380 1c701 1c743 21587 3804a 400d0 4ac9c 4ad8c 5e3ce 78c0a 7982b 7c3cf 81345 9ebae 9f10b a32d3 a77e6 b54b7 b8f56 c75e3 cc24e d4b12 d553b daab5 dc0be ed63a
          static to_static:
            complex128: 2f7b8 3c7c7 41e05 74b16 7ba6a 81b2b 8387a 8912b b3db9 c2755 dd8f0 f36ae
            complex64: 147a5 2d80f 49118 8b32e 926b1 a8da0 b1d33 cf5a4 d8b06 f02dd f51f8 f775a
            float32: 1e8c1 2f54d 36c14 65683 6bc63 9eb8b bb726 bdfff e04d1 e1b9a e4bc2 e6cef eda58 f3624 f825c
            float64: 05729 1eb12 4ac9c 58dea 5e3ce 81345 844a4 8c8fe 9ebae a32d3 a77e6 c4ad8 ed63a f9fcf
        failing:
          method/typical: {static to_static: {complex128: '@2282a82b q1YyULKKjo7VqVbKLy0BMg11DHWUjA0sDJRia2NrAQ==', complex64: '@1361201a q1YyULKKjo7VqVbKLy0BMg11DHWUDE0sDJRia2NrAQ=='}}
          strided/typical: {dynamic: {complex128: '@2b1366d2 q1YyUrKKjlYqL8rPS1eK1amujdVRMkMXqgUA', complex64: '@4bf03c6e q1YyUrKKjlYqL8rPS1eK1amujdVRMkMXqgUA', float32: '@5312972a q1YyUrKKjlYqL8rPS1eK1amujdVRMkMXqgUA', float64: '@31598903 q1YyUrKKjlYqL8rPS1eK1amujdVRMkMXqgUA'}}
          structure/large: {static to_static: {complex128: '@9de40d2f q1YyULKKjo7VqVbKLy0BMo0NdAx1lIySLQyMkoA4EUqDcDISTkJjo6tBVw/CKVDzsIgrxdbG1gIA', complex64: '@f1ee4bb2 q1YyULKKjo7VqVbKLy0BMk10DHWUDFIsDJRia2N1lAyxyRqbGBiYALERhAaprAUA'}}
          structure/small: {static to_static: {complex64: '@6074d5d4 q1YyULKKjo7VqVbKLy0BMg11DHWUDA0tDJRia2NrAQ=='}}
          unknown-dims/batches: {static to_static: {float32: '@0ae244d0 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@a4ab72f7 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          unpromised-ways/integers: {dynamic: {float32: '@46c94eb4 q1YyUbKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwoAYoBRbG1sLAA=='}}
          values/any-tau: {static to_static: {complex128: '@ee94a2ee q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2NrAQ==', complex64: '@a11d3d58 q1YyULKKjo7VqVbKLy0BMg11DHWUDA0tDJRia2NrAQ=='}}
          values/typical: {static to_static: {complex128: '@42190371 q1YyULKKjo7VqVbKLy0BMg11DHWUjA0sDJRia2N1lAzxyNYCAA==', complex64: '@6a08de00 q1YyULKKjo7VqVbKLy0BMg11DHWUDE0sDJRia2OBLGyyphDZWgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 49072fc370d0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: values
            float32: range-ends unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /any-tau /batches /empty /few /long-vectors /near-identity /sizes /typical batches dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-shapes illegal-sizes inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            values/any-tau: {complex128: 0.22 0.22 scaled @ee94, complex64: 0.26 0.26 scaled @a11d, float32: 0.44 0.44 scaled @eb8f, float64: 0.42 0.42 scaled @1ce6}
            values/long-vectors: {complex128: 0.61 0.61 scaled @d286, complex64: 0.98 0.98 scaled @2c8a, float32: 0.52 0.52 scaled @b358, float64: 1.3 1.3 scaled @098f}
            values/near-identity: {complex128: 0.31 0.31 scaled @3ad3, complex64: 0.13 0.13 scaled @b391, float32: 0.2 0.2 scaled @34e1, float64: 3.4e-23 3.4e-23 scaled @e6c5}
            values/sizes: {float32: 1.2 1.2 scaled @34d5, float64: 1.3 1.3 scaled @b669}
            values/typical: {complex128: 1.1 1.1 scaled @4219, complex64: 1.3 1.3 scaled @6a08, float32: 0.75 0.75 scaled @43f0, float64: 1.1 1.1 scaled @9ac8}
        cases:
          eager:
            complex128: 3c6e8 3c7c7 41e05 720a0 7ba6a 8eba3 9af98 b6921 c2755 cae1f dd8f0 f36ae fbcf5
            complex64: 0c633 147a5 23a9d 454b0 49118 5cdc7 6f203 80ff1 926b1 a8da0 b317e cf5a4 f775a
            float32: 0258a 040ef 1304a 1e8c1 20ebb 292cb 3269e 36c14 3db95 5d1a5 65683 6bc63 7b1aa 8455c 88d6c 9eb8b ac14f ac7c5 af876 c0d39 c75b5 d1496 d86ab e04d1 e1b9a e1c1e e6cef eda58 f129f f3624
            float64: 1c701 1c743 21587 400d0 4ac9c 7982b 81345 9ebae a32d3 a77e6 b8f56 dc0be ed63a
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 49072fc370d0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative unpromised-ways values
            float32: forward-mode forward-twice gradient range-ends second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /any-tau /batches /empty /few /long-vectors /near-identity /sizes /typical batches dtypes empty every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-shapes illegal-sizes inputs-unchanged meaningless-calls method output range-ends second-derivative signature strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/few: {complex128: 5.4 5.4 scaled @4685, complex64: 5.1 5.1 scaled @09e3}
            forward-mode/few: {complex128: 6.2 6.2 scaled @0029, complex64: 3.6 3.6 scaled @bd05, float32: 5.1 5.1 scaled @007b, float64: 4.1 4.1 scaled @acfe}
            forward-twice/few: {complex128: 1.7e+16 1.7e+16 scaled @4642, complex64: 2.6e+07 2.6e+07 scaled @7069, float32: 5.2e+07 5.2e+07 scaled @ebda, float64: 2.6e+17 2.6e+17 scaled @0b88}
            gradient/few: {complex128: 4.9 4.9 scaled @065a, complex64: 3.4 3.4 scaled @8868, float32: 4.4 4.4 scaled @75cf, float64: 4.1 4.1 scaled @0e31}
            second-derivative/few: {complex128: 17 17 scaled @e1f9, complex64: 14 14 scaled @cf77, float32: 8.6 8.6 scaled @c8bd, float64: 15 15 scaled @192b}
            values/any-tau: {complex128: 0.2 0.2 scaled @ee94, complex64: 0.17 0.17 scaled @a11d, float32: 0.44 0.44 scaled @eb8f, float64: 0.42 0.42 scaled @1ce6}
            values/long-vectors: {complex128: 0.61 0.61 scaled @d286, complex64: 0.98 0.98 scaled @2c8a, float32: 0.52 0.52 scaled @b358, float64: 1.3 1.3 scaled @098f}
            values/near-identity: {complex128: 0.31 0.31 scaled @3ad3, complex64: 0.13 0.13 scaled @b391, float32: 0.2 0.2 scaled @34e1, float64: 3.4e-23 3.4e-23 scaled @e6c5}
            values/sizes: {float32: 1.2 1.2 scaled @34d5, float64: 1.1 1.1 scaled @b669}
            values/typical: {complex128: 1.8 1.8 scaled @4219, complex64: 1.6 1.6 scaled @6a08, float32: 0.75 0.75 scaled @43f0, float64: 1.1 1.1 scaled @9ac8}
        cases:
          eager:
            complex128: 3c6e8 3c7c7 41e05 720a0 7ba6a 8eba3 9af98 b6921 c2755 cae1f dd8f0 f36ae fbcf5
            complex64: 0c633 147a5 23a9d 454b0 49118 5cdc7 6f203 80ff1 926b1 a8da0 b317e cf5a4 f775a
            float32: 0258a 040ef 1304a 1e8c1 20ebb 292cb 3269e 36c14 3db95 5d1a5 65683 6bc63 7b1aa 8455c 88d6c 9eb8b ac14f ac7c5 af876 c0d39 c75b5 d1496 d86ab e04d1 e1b9a e1c1e e6cef eda58 f129f f3624
            float64: 1c701 1c743 21587 400d0 4ac9c 7982b 81345 9ebae a32d3 a77e6 b8f56 dc0be ed63a
