# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ormqr:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: "133712618536", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode inputs-unchanged method output rectangular signature strided structure values
            float32: dtypes forward-mode illegal-calls inputs-unchanged meaningless-calls method output range-ends rectangular signature strided structure unpromised-ways values
            float64: dtypes forward-mode inputs-unchanged method output rectangular signature strided structure values
          static to_static:
            complex128 complex64: dtypes graph inputs-unchanged output signature unknown-dims values
            float32 float64: dtypes graph inputs-unchanged method output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /any-tau /bad-member /bad-reflector /few /options /scaled /tall /typical /wide dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls method output range-ends rectangular second-derivative signature strided structure unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/few: {complex128: 0.32 0.32 scaled @8ce0, complex64: 0.41 0.41 scaled @4ea0}
            forward-mode/few: {complex128: 1.5 1.5 scaled @7961, complex64: 0.92 0.92 scaled @6542, float32: 0.57 0.57 scaled @b0c1, float64: 0.31 0.31 scaled @83a1}
            values/any-tau: {complex128: 0.34 0.34 scaled @0ffd, complex64: 0.38 0.38 scaled @9821, float32: 0.28 0.28 scaled @436f, float64: 0.38 0.38 scaled @38cd}
            values/bad-member: {complex128: 2.9 2.9 scaled @7600, complex64: 3.1 3.1 scaled @90fe, float32: 1.4 1.4 scaled @4eea, float64: 2.6 2.6 scaled @34f3}
            values/bad-reflector: {complex128: 0.8 0.8 scaled @b3c0, complex64: 0.81 0.81 scaled @1f11, float32: 0.78 0.78 scaled @bd63, float64: 0.95 0.95 scaled @3cb7}
            values/options: {complex128: 2.1 2.1 scaled @43bf, complex64: 1.9 1.9 scaled @ec8f, float32: 1.7 1.7 scaled @b5f2, float64: 1.5 1.5 scaled @7020}
            values/scaled: {complex128: 3.2 3.2 scaled @b2e4, complex64: 0.3 0.3 scaled @ba58, float32: 2.3 2.3 scaled @1067, float64: 0.34 0.34 scaled @009c}
            values/typical: {complex128: 1.9 1.9 scaled @72bb, complex64: 1.7 1.7 scaled @22bc, float32: 2 2 scaled @c32a, float64: 1.1 1.1 scaled @fa5a}
          static to_static:
            values/any-tau: {complex128: 0.34 0.34 scaled @0ffd, complex64: 0.38 0.38 scaled @9821, float32: 0.28 0.28 scaled @436f, float64: 0.38 0.38 scaled @38cd}
            values/bad-member: {complex128: 6.4e+15 6.4e+15 scaled @7600, complex64: 1.7e+07 1.7e+07 scaled @90fe, float32: 1.4 1.4 scaled @4eea, float64: 2.6 2.6 scaled @34f3}
            values/bad-reflector: {complex128: 0.8 0.8 scaled @b3c0, complex64: 0.81 0.81 scaled @1f11, float32: 0.78 0.78 scaled @bd63, float64: 0.95 0.95 scaled @3cb7}
            values/options: {complex128: 7.7e+15 7.7e+15 scaled @c665, complex64: 2.2e+07 2.2e+07 scaled @c006, float32: 1.7 1.7 scaled @2234, float64: 1.5 1.5 scaled @4552}
            values/scaled: {complex128: 3.2 3.2 scaled @b2e4, complex64: 0.3 0.3 scaled @ba58, float32: 2.3 2.3 scaled @1067, float64: 0.34 0.34 scaled @009c}
            values/typical: {complex128: 1.2e+16 1.2e+16 scaled @72bb, complex64: 4.5e+07 4.5e+07 scaled @22bc, float32: 2 2 scaled @c32a, float64: 1.1 1.1 scaled @fa5a}
        cases:
          dynamic:
            complex128: 02dc9 1c651 1e2fa 28889 34f88 3d29b 576bb 594c3 5aa0b 6b471 70cb2 74bae 7c180 885ec 94172 9d3c1 a5a0e b17d1 b1d74 bc4c8 c5238 d03cd dd802 e0a37
            complex64: 03d6d 0f856 2374c 26c16 2bccc 2e7d8 38cb1 3d70e 4434c 5913e 5df22 5f960 75e62 76ae7 8bd8e b2558 b7670 bb8b0 bd85e c6f80 f218e f9cc1 fd009 fdc86
            float32: 087bb 15f74 17296 22117 34e76 39054 52363 5f19c 61803 69e27 6bc7b 6fe31 715d1 72030 72f30 77102 78a78 86d8b 8b184 8b56c 97924 a1bbd ad991 c0a36 d1ecd d7994 e033f e9df2 eedeb fbf9d
            float64: 13945 32532 398a5 421cd 454a3 4654a 4a4d6 52cf6 560bd 60386 6248d 74dec 755c5 7af75 94616 9d14d b1aa2 ba733 c65ae cb853 e6a64 f3c29 f5883
          static to_static:
            complex128: 02dc9 0ce9c 199d4 28889 31ba7 3985f 576bb 70cb2 94172 9d3c1 a5a0e b17d1 b1d74 bc040 c5238
            complex64: 03d6d 0f856 2bccc 38cb1 3d70e 5df22 75e62 76ae7 86d67 a250b bd85e c8873 ee273 f9cc1
            float32: 087bb 2ee5a 34e76 61803 69e27 6bc7b 77102 83141 86d8b 8b56c 96833 96e39 97924 a6cb2 d1ecd
            float64: 13945 421cd 52cf6 560bd 60386 8c144 94616 aed21 b1aa2 c65ae d7520 e6a64 f37fa f5883 f84a3
        failing:
          illegal-calls/any: {dynamic: {float32: '@6fda9ac3 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMsIubGqMRbgWAA=='}}
          meaningless-calls/any: {dynamic: {float32: '@0cc56913 q1YyU7KKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          method/typical: {static to_static: {complex128: '@72bb5f70 q1YyULKKjo7VqVbKLy0BMo10DHWUjA0tDJRia2NrAQ==', complex64: '@22bcb989 q1YyULKKjo7VqVbKLy0BMo10DHWUDI0sDAxNLQyUYmtjawE='}}
          rectangular/tall: {dynamic: {complex128: '@a14dcda8 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA==', complex64: '@75f780ff q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA==', float32: '@01e92631 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA==', float64: '@847b0fc6 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA=='}}
          rectangular/wide: {dynamic: {complex128: '@9d01a281 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA==', complex64: '@7d20c853 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA==', float32: '@3b57ee12 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA==', float64: '@7cf03196 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIkpKQWAA=='}}
          structure/empty: {dynamic: {float32: '@ecc05630 q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsYnXQsA'}}
          structure/large: {dynamic: {complex128: '@1c39df10 q1YyVLKKjlYqL8rPS1eK1amujdVRMgEJAdlK+aUlQKahjqGOkrGBhYFSLEjWFKyhKDGzOLVYwbG4OLWoJDM/z7WoKL8IYkAtAA==', complex64: '@b8624b8f q1YyVLKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsYnXQsA', float32: '@d4baaf14 q1YyVrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}, static to_static: {complex128: '@aff1caeb q1YyULKKjo7VqVbKLy0BMg11DHWUjA0tDJRia2NrAQ=='}}
          structure/small: {dynamic: {complex128: '@480692cd q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIGKynOSCxIhQmZIusKS8wpTUXRYUbYUHPCSizwW2JoCJYvL8rPS4eI1QIA', complex64: '@bd49ee61 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTJEVhKWmFOaiiJtBJYuzkgsSIUJGRM21AS/oaaYhppjClkQ4XgD/BYZmhBhhikBMyBOKy/Kz0uHi1ng01MLAA==', float32: '@e6416840 q1YyVLKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIBKynOSCxIhQmZIesKS8wpTUXRYWhAyNRaAA==', float64: '@15e6c2ae q1YyULKKjlYqzkgsSFWK1amujdVRMsEUMgMLlRfl56XDhCzAQkWJmcWpxQqOxcWpRSWZ+XmuRUX5RTAlhoZEqDEiQo0xspqwxJzSVFR5UyLMMCNCjTm6z2sB'}, static to_static: {complex128: '@f8e3303f q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', complex64: '@2a883dec q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro3VUTIEKQGylfJLS4BMQwMdQ6CgiYUBCBgaWRgYmgIxkG9oDKVhfAMLA6XY2thaAA==', float32: '@858af680 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          unknown-dims/typical: {static to_static: {complex128: '@72bb5f70 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', complex64: '@22bcb989 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float32: '@c32a17ca q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@fa5a0ba4 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          unpromised-ways/twice: {dynamic: {float32: '@cdfae327 q1YyULKKjlYqL8rPS1eK1amujdVRMkIXqgUA'}}
          values/bad-member: {static to_static: {complex128: '@7600ec82 q1YyULKKjo7VqVbKLy0BMo10DHWUDIDA2MDCQCm2NlZHyZCAiloA', complex64: '@90fe903d q1YyULKKjo7VqVbKLy0BMo10DHWUDIDA0NjCQCm2NlZHyZCAiloA'}}
          values/options: {static to_static: {complex128: '@c665baa1 q1YyULKKjo7VqVbKLy0BMg11DHWUjA0sDJRia2NrAQ==', complex64: '@c0060c0f q1YyULKKjo7VqVbKLy0BMg11DHWUDE0sDJRia2NrAQ=='}}
          values/typical: {static to_static: {complex128: '@72bb5f70 q1YyULKKjo7VqVbKLy0BMo10DHWUjA0tDJRia2NrAQ==', complex64: '@22bcb989 q1YyULKKjo7VqVbKLy0BMo10DHWUDI0sDAxNLQyUYmtjawE='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "133712618536", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient gradient rectangular second-derivative unpromised-ways values
            float32: gradient range-ends rectangular second-derivative unpromised-ways values
            float64: gradient rectangular second-derivative unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /any-tau /bad-member /bad-reflector /few /options /scaled /tall /typical /wide dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls method output range-ends rectangular second-derivative signature strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/few: {complex128: 5.8 5.8 scaled @61a1, complex64: 4.5 4.5 scaled @8de1}
            gradient/few: {complex128: 5.8 5.8 scaled @b10f, complex64: 4.5 4.5 scaled @0932, float32: 1.1 1.1 scaled @5d3d, float64: 1.2 1.2 scaled @652a}
            rectangular/tall: {complex128: 2.1 2.1 scaled @a14d, complex64: 2.2 2.2 scaled @75f7, float32: 1.5 1.5 scaled @01e9, float64: 1.7 1.7 scaled @847b}
            rectangular/wide: {complex128: 1.6 1.6 scaled @9d01, complex64: 2.6 2.6 scaled @7d20, float32: 1.3 1.3 scaled @3b57, float64: 1.1 1.1 scaled @7cf0}
            second-derivative/few: {complex128: 240 190 scaled @6dc9, complex64: 9.9 9.2 scaled @9675, float32: 19 19 scaled @b9a9, float64: 3.2 3.2 scaled @8455}
            values/any-tau: {complex128: 0.29 0.29 scaled @0ffd, complex64: 0.4 0.4 scaled @9821, float32: 0.3 0.3 scaled @436f, float64: 0.19 0.19 scaled @38cd}
            values/bad-member: {complex128: 2.4 2.4 scaled @7600, complex64: 2 2 scaled @90fe, float32: 1.1 1.1 scaled @4eea, float64: 1.9 1.9 scaled @34f3}
            values/bad-reflector: {complex128: 0.93 0.93 scaled @b3c0, complex64: 0.94 0.94 scaled @1f11, float32: 0.88 0.88 scaled @bd63, float64: 0.84 0.84 scaled @3cb7}
            values/options: {complex128: 2 2 scaled @43bf, complex64: 2.4 2.4 scaled @ec8f, float32: 1.5 1.5 scaled @b5f2, float64: 1.6 1.6 scaled @7020}
            values/scaled: {complex128: 1.9 1.9 scaled @b2e4, complex64: 0.31 0.31 scaled @ba58, float32: 1.2 1.2 scaled @1067, float64: 0.34 0.34 scaled @009c}
            values/typical: {complex128: 1.5 1.5 scaled @72bb, complex64: 2.7 2.7 scaled @22bc, float32: 0.8 0.8 scaled @c32a, float64: 1.6 1.6 scaled @fa5a}
        cases:
          eager:
            complex128: 02dc9 1c651 1e2fa 28889 3d29b 576bb 594c3 6b471 74bae 7c180 94172 9d3c1 b17d1 bc4c8 c5238 dd802 e0a37
            complex64: 03d6d 0f856 26c16 2bccc 2e7d8 38cb1 3d70e 4434c 5913e 5f960 76ae7 b2558 bb8b0 c6f80 f9cc1 fd009 fdc86
            float32: 087bb 17296 22117 34e76 5f19c 61803 69e27 6bc7b 715d1 72030 72f30 77102 78a78 86d8b 8b56c 96833 97924 a1bbd a6cb2 ad991 c0a36 d1ecd d7994 e033f e9df2 eedeb fbf9d
            float64: 13945 32532 398a5 421cd 454a3 4654a 4a4d6 560bd 60386 6248d 7af75 b1aa2 ba733 c65ae f3c29 f5883
