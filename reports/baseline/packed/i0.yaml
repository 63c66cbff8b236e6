# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  i0:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 974762fb0698, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 17 7.4 scaled @a564, float64: 14 10 scaled @09c8}
            forward-twice/typical: {float32: 7.6 7.3 scaled @cb72, float64: 8.5 5.7 scaled @38b4}
            gradient/large: {float32: 2.9 1.6 @870a, float64: 2.8 1.4 @5721}
            gradient/overflow-edge: {float32: 2.8 1.5 @aee2, float64: 2.8 1.4 @6807}
            gradient/small: {float32: 220 6.7 @5563, float64: 21 4.1 @bf99}
            gradient/special: {float32: 1.4e+45 1.4e+45 @febe, float64: 1e+300 1e+300 @124d}
            gradient/typical: {float32: 15 5.8 @8d30, float64: 9.4 7 @9a77}
            gradient/whole-range: {float32: 4.4e+06 930000 @9d10, float64: 6.4e+13 6.4e+13 @1ac1}
            second-derivative/typical: {float32: 8.8 5.8 scaled @b380, float64: 7 5.1 scaled @c1a4}
            special-values/special: {float32: 1 1 @b3f7, float64: 0 0 @5ce5}
            values/landmarks: {float32: 3.4 1.4 @eae4, float64: 2.9 1.3 @cec8}
            values/large: {float32: 2.4 1.5 @c402, float64: 3 1.4 @1c21}
            values/overflow-edge: {float32: 3.2 1.3 @6e20, float64: 2.1 1.3 @9218}
            values/small: {float32: 3.7 2 @1bf5, float64: 3 1.5 @278d}
            values/subnormal: {float32: 1 1 @5060, float64: 0 0 @44b4}
            values/typical: {float32: 2.3 1.7 @4520, float64: 2.2 1.8 @da32}
            values/whole-range: {float32: 2.1 1 @7f50, float64: 1.5 4e-23 @0435}
          jit:
            gradient/large: {float32: 2.9 1.6 @870a, float64: 2.8 1.4 @5721}
            gradient/overflow-edge: {float32: 2.8 1.5 @aee2, float64: 2.8 1.4 @6807}
            gradient/small: {float32: 180 6.7 @5563, float64: 21 4.1 @bf99}
            gradient/special: {float32: 1.4e+45 1.4e+45 @febe, float64: 1e+300 1e+300 @124d}
            gradient/typical: {float32: 12 6.3 @8d30, float64: 9.4 5.9 @9a77}
            gradient/whole-range: {float32: 1.1e+07 3.2e+06 @9d10, float64: 6.4e+13 6.4e+13 @1ac1}
            special-values/special: {float32: 1 1 @b3f7, float64: 0 0 @5ce5}
            values/landmarks: {float32: 3.4 1.4 @eae4, float64: 2.9 1.3 @cec8}
            values/large: {float32: 2.4 1.5 @c402, float64: 3 1.4 @1c21}
            values/overflow-edge: {float32: 3.2 1.3 @6e20, float64: 2.1 1.3 @9218}
            values/small: {float32: 3.7 2 @1bf5, float64: 3 1.5 @278d}
            values/subnormal: {float32: 1 1 @5060, float64: 0 0 @44b4}
            values/typical: {float32: 2.3 1.7 @4520, float64: 2.2 1.8 @da32}
            values/whole-range: {float32: 2.1 1 @7f50, float64: 1.5 4e-23 @0435}
        cases:
          eager:
            float32: 0710d 0b4a9 12f4a 1329b 1c96b 214f8 21eb1 31948 338b0 3fa3d 4ab81 4b2b9 5084f 54898 6ac92 716a2 7e57d 82ce6 86116 8c0c8 8d461 8f773 99d67 a7054 a8930 ae54e b2aab c0545 c8557 ca7ac cbe8f cc3f1 e2146 e5f5d eef6a ef0fd f98ad fab0d
            float64: 0103e 06417 2a32d 2d6f6 38439 564d7 5f712 626aa 6efed 898e9 938f9 98e57 9a502 a2208 a27ea aa653 b5b08 bd910 d4496 e145b e6432 eb807 ed294 ef356 fa151
          jit:
            float32: 0710d 0b4a9 12f4a 1c96b 338b0 3fa3d 716a2 771aa 82ce6 8d461 8f773 99d67 b2aab c8557 ca7ac cbe8f cc3f1 dd967 e5f5d eef6a ef0fd f98ad
            float64: 0103e 06417 2d6f6 38439 564d7 5f712 626aa 898e9 92f63 938f9 98e57 9a502 aa653 bd910 d4496 dfb3c e145b e6432 ed294 ef356
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 974762fb0698, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged method output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged method output signature sizes special-values strided structure structure-gradient values zero-dim
          static to_static:
            float32: dtypes empty gradient graph illegal-x inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
            float64: dtypes empty gradient graph inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic static to_static:
            gradient/large: {float32: 2.2 1.2 @870a, float64: 1.9 1.2 @5721}
            gradient/overflow-edge: {float32: 2.7 1.2 @aee2, float64: 2.4 1.3 @6807}
            gradient/small: {float32: 13 5.5 @5563, float64: 8.7 3.9 @bf99}
            gradient/typical: {float32: 3.1 2 @8d30, float64: 2.4 2.1 @9a77}
            gradient/whole-range: {float32: 4 1 @9d10, float64: 2.9 2 @1ac1}
            special-values/special: {float32: 0.5 0.5 @b3f7, float64: 0 0 @5ce5}
            values/landmarks: {float32: 3.1 1.2 @eae4, float64: 3 1.5 @cec8}
            values/large: {float32: 2.9 1.4 @c402, float64: 3 1.4 @1c21}
            values/overflow-edge: {float32: 2.8 1.2 @6e20, float64: 1.9 1.4 @9218}
            values/small: {float32: 3.8 2 @1bf5, float64: 3.6 1.6 @278d}
            values/subnormal: {float32: 0.5 0.5 @5060, float64: 0 0 @44b4}
            values/typical: {float32: 2.3 1.6 @4520, float64: 2.6 2 @da32}
            values/whole-range: {float32: 3 0.92 @7f50, float64: 3 4e-23 @0435}
        cases:
          dynamic:
            float32: 05a75 0b4a9 12f4a 1329b 1c96b 1f9c0 214f8 21eb1 31948 338b0 3fa3d 4317e 4ab81 4b2b9 5084f 54898 59003 5a9fd 6ac92 70b53 716a2 7e57d 86116 8c0c8 8d461 8f773 99d67 a7054 a8930 ae54e c0545 c2fe7 c8557 ca7ac cc3f1 e2146 e5f5d eef6a ef0fd f7c95 f98ad fab0d
            float64: 082cd 0abaf 1bf38 286e2 2a32d 2d6f6 38439 564d7 5cd7b 5f712 626aa 63519 6efed 898e9 8bac0 91e34 938f9 96cf5 98e57 9a502 9db53 9edb6 a2208 a27ea aa653 b5b08 bd910 c84a6 cb71a d4496 e145b e6432 e741e eb807 ed294 ef356 fa151
          static to_static:
            float32: 0710d 0b4a9 12f4a 1329b 1c96b 338b0 3fa3d 4b2b9 6ac92 716a2 771aa 82ce6 8c0c8 8d461 8f773 999af 99d67 a7054 a8930 ae54e b2aab c8557 ca7ac cbe8f cc3f1 dd967 e5f5d eef6a ef0fd f98ad
            float64: 0103e 06417 1bf38 2d6f6 38439 564d7 5f712 626aa 86aed 898e9 91e34 92f63 938f9 98e57 9a502 9db53 9edb6 aa653 bd910 cb71a d4496 dfb3c e145b e6432 ed294 ef356
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@59e06796 rZTBCsMwCIbfxXMOMWxj7FVKrn2GQem7LzkUnGjUpD8UrDHfb2rJAQifbavpgG8LyvOVMEHuwvwvZDm+buVH4uwoS+rVwylvp4HCsnq+YuqDQp3GW32Pis7hDpblIdV7/GfmpvUSyVu6+sIsn9PL7RztO1GW1b/Hj9a2B+pZEzy0W6Fp33PhMc15RfdqHO4l+cxwtLVo7yPGDJfutZiRWOPxGm/vK2db4c/OSprXzH8c/f6j/VFvi8Vnrc2Vr0vqt8D5Aw==', float64: '@20d99cdd xZRfCoAgDIfvsmcfmlREVwlfO0MQ3b18CEL2V4uE0Nn2/bYp7oAwL0sKO2zXIg5jwACdd6A74h/mnwOLWduvYXO2lRGn7/uOxbpVr+RJ/z3M3AtNr0WjhlerI9w9SEcK0CuvwLp2kbLzfH+cL+XvLUDTp3J52lw8pWPJ7614S15lTRzH01tPPzxaWv4US9rj+BRPOnuNbbnDWk61PpZzk+qjNLz34MnLL8JxAg=='}}
          gradient/overflow-edge: {dynamic static to_static: {float32: '@aee242ff q1YyULKKjo7VqVaqADKMTM10DHWU0tIMjAyAAEYjs5HFiAX4zMPGB7Gx2YNsDjnuocTt+MzA5V5izcfnV1LZ+NxCTDzgcwc5AJ9+9HgkxV2EzEM3BxdNjLuJYePTj8stxAJ8fsLnNmRMih1KsbWxtQA=', float64: '@68077e83 q1YyULKKjo7VqVaqADKMTM10DHWUDJBAWpqBES4+iI3OR1cLE0NXSyzAZT82s7Hx8bkfl1tJcQ+5+olxF7qfcJlDStgSik98bFxuIcb9uMwiZC4hNYTinpDZhNIwPkBJeiFFP760jm4OMWGJrg6GlWJrY2sB'}}
          gradient/small: {dynamic static to_static: {float32: '@5563e144 q1YyULKKjo7VqVaqADKMTM10DHWUDEDA0AAVGKKJocsTEscH0M1GN4uQmYTcigsYWRChCI9d2PTj8wcymxj3oavF5k9CdpMKDA0Ixwch/fjUEhKHhSk+u0jxJznmkBuOyG4HsclJX8j2E3I7ue7HFbdArBRbG1sLAA==', float64: '@bf99dd64 q1YyULKKjo7VqVaqADKMTM10DHWUDEgFhgT45ABqmEENQC13GKLR1LSHmm6EYVoBdLONLKhnHjXdTWw80TOdkmsXrngF8pVia2NrAQ=='}}
          special-values/special: {dynamic static to_static: {float32: '@b3f75401 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwBCZVoqtja0FAA==', float64: '@5ce58b6a q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwNAACkBspdja2FoA'}}
          structure/large: {dynamic: {float32: '@339976a5 q1YyUrKKjlYqL8rPS1eK1amujdVRMgEJAdlK+aUlQKahmaWBgY6hjpIBESAtzcAIGSOLYVOLj48uRsg8bO7AZS4x/gDRSrGgELFADRFTU2NTcIgAVRli0WmIziZWHTZ5QuYRK0YteyEhYmiAnm5qAQ==', float64: '@ba3dfa17 q1YyVbKKjo7VqVbKLy0BMo0tDQwMdAx1lAzQQFqagREyjQuA5LGpxcbGpw6ZRjYTlxvQ1aO7h5B+EFCKrY3VUTIHhYhSeVF+XroSMGBAQoYG6GK1AA=='}, static to_static: {float32: '@55c97465 q1YyVbKKjo7VqVbKLy0BMo0MTCx1DHWU0tIMjEDYAAmg8/HJYdOPrpYUO/CZh898UtyvFFsbq6NkjjNADNE0GA53MVCA1AIA'}}
          structure/small: {dynamic: {float32: '@fa2136e3 q1YyULKKjo7VqVbKLy0BMg3NdAx1lAygIC3NwBAbG5uYUmxtrI6SGcg4pfKi/Lx0JaCptbG1AA==', float64: '@ce8af098 q1YyVLKKjo7VqVbKLy0BMo10DHWU0tIMDA2AQCm2NlZHyRhVhQmmChOQCqXyovy8dCWgQpCQOaaQBaaQJbpQLQA='}, static to_static: {float32: '@9cf272b2 q1YyVbKKjo7VqVbKLy0BMg0NjEx0DHWUDIAgLc3ACIRBbKXY2lgdJXPsioGKDGGKagE=', float64: '@a4cfcc41 q1YyVbKKjo7VqVbKLy0BMo0NdAx1lAyAIC3NwMgACpDZ6ABdDsTHph6XOAwoxdbG6iiZ43IOHusN0fnYxEjRC3GKoTGqW0yMwI6B+QGdJsb/2NShq8emn1DY4ZLDZy6xevDRhNw36mdYujY0xZWYsKbW4S422NwzVPwMSky1AA=='}}
          structure-gradient/large: {dynamic: {float32: '@69ef8343 q1YyVrKKjo7VqVaqADKMTS0NdQx1lAygIC3NwMgADSCLYZPHBXCphYnjomkBsJmtFFsbq6NkaAQKD6Xyovy8dCVgsNTG1gIA', float64: '@06201b46 q1YyV7KKjlYqL8rPS1eK1amujdVRMjREF6sFAA=='}}
          structure-gradient/small: {dynamic: {float32: '@58dd5927 q1YyVLKKjlYqL8rPS1eK1amuja0FAA==', float64: '@fecc6d80 q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float32: '@a4e67030 q1YyULKKjo7VqVaqADIMTXUMdZQMoCAtzcAIGxsZwMSVYmtjawE='}}
          values/overflow-edge: {dynamic static to_static: {float32: '@6e2008d8 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gyMDIAARiOzkcWIBch6cZmDbhc2e8gxB5ccqW7H5zZc7iXWfHx+JZWNzy344hWf+4jzCen60eORFHcRYx6yGDZxYt1NDBuffnQxUv2GKx3j8hu6HDH2IatRiq2NrQUA', float64: '@9218bb8c q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcAImYYBZHEYRpdD5qOrNyARELIfm1uQ+bj0Y7OHGPdRoh/djYTMJcYfuOSJdT+2+MMVr/jswuVGfO7GJ4bL3bjswBX3hMwmlIbxAWL0EfITsWmG2HyHz7/ExKlSbG1sLQA='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 974762fb0698, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged output signature sizes special-values strided structure structure-gradient values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged output signature sizes special-values strided structure structure-gradient values zero-dim
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/large: {float32: 0.5 0.44 @870a, float64: 0.5 0.45 @5721}
            gradient/overflow-edge: {float32: 0.5 0.46 @aee2, float64: 0.5 0.46 @6807}
            gradient/small: {float32: 0.49 0.43 @5563, float64: 0.5 0.45 @bf99}
            gradient/typical: {float32: 0.49 0.43 @8d30, float64: 0.49 0.47 @9a77}
            gradient/whole-range: {float32: 0.46 0.12 @9d10, float64: 0.47 5.3e-23 @1ac1}
            special-values/special: {float32: 0 0 @b3f7, float64: 0 0 @5ce5}
            values/landmarks: {float32: 0.5 0.39 @eae4, float64: 0.5 0.44 @cec8}
            values/large: {float32: 0.5 0.45 @c402, float64: 0.5 0.45 @1c21}
            values/overflow-edge: {float32: 0.5 0.44 @6e20, float64: 0.5 0.46 @9218}
            values/small: {float32: 0.5 0.45 @1bf5, float64: 0.5 0.46 @278d}
            values/subnormal: {float32: 7.4e-32 4.9e-32 @5060, float64: 0 0 @44b4}
            values/typical: {float32: 0.5 0.46 @4520, float64: 0.47 0.44 @da32}
            values/whole-range: {float32: 0.47 0.14 @7f50, float64: 0.48 4e-23 @0435}
        cases:
          eager:
            float32: 05a75 0b4a9 12f4a 1329b 1c96b 1f9c0 31948 338b0 3fa3d 4317e 4ab81 4b2b9 54898 59003 5a9fd 6ac92 70b53 716a2 7e57d 86116 8c0c8 8d461 8f773 99d67 a7054 a8930 ae54e c0545 c2fe7 c8557 ca7ac cc3f1 e2146 e5f5d eef6a ef0fd f7c95 f98ad
            float64: 082cd 0abaf 1bf38 286e2 2d6f6 38439 564d7 5cd7b 5f712 626aa 63519 6efed 898e9 8bac0 91e34 938f9 96cf5 98e57 9a502 9db53 9edb6 a2208 a27ea aa653 b5b08 bd910 c84a6 cb71a d4496 e145b e6432 e741e eb807 ed294 ef356 fa151
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 974762fb0698, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            special-values/special: {float32: 0 0 @b3f7, float64: 0 0 @5ce5}
            values/landmarks: {float32: 0.5 0.39 @eae4, float64: 3 1.5 @cec8}
            values/large: {float32: 0.5 0.45 @c402, float64: 3 1.4 @1c21}
            values/overflow-edge: {float32: 0.5 0.44 @6e20, float64: 1.9 1.4 @9218}
            values/small: {float32: 0.5 0.45 @1bf5, float64: 3.6 1.6 @278d}
            values/subnormal: {float32: 7.4e-32 4.9e-32 @5060, float64: 0 0 @44b4}
            values/typical: {float32: 0.5 0.46 @4520, float64: 2.6 2 @da32}
            values/whole-range: {float32: 0.47 0.14 @7f50, float64: 3 4e-23 @0435}
        cases:
          eager:
            float32: 05a75 0b4a9 12f4a 1329b 1c96b 1f9c0 214f8 21eb1 31948 338b0 3fa3d 4317e 4ab81 4b2b9 5084f 54898 59003 5a9fd 6ac92 70b53 716a2 7e57d 86116 8c0c8 8d461 8f773 99d67 a7054 a8930 ae54e c0545 c2fe7 c8557 ca7ac cc3f1 e2146 e5f5d eef6a ef0fd f7c95 f98ad fab0d
            float64: 082cd 286e2 2a32d 2d6f6 38439 564d7 5cd7b 5f712 626aa 63519 6efed 898e9 8bac0 938f9 96cf5 98e57 9a502 a2208 a27ea aa653 b5b08 bd910 c84a6 d4496 e145b e6432 e741e eb807 ed294 ef356 fa151
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 974762fb0698, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values
          tf.function:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 5 3.5 scaled @a564, float64: 5.4 4.5 scaled @09c8}
            forward-twice/typical: {float32: 9.4 6.9 scaled @cb72, float64: 7.7 6.7 scaled @38b4}
            gradient/large: {float32: 2.8 1.7 @870a, float64: 3 1.8 @5721}
            gradient/overflow-edge: {float32: 2.2 1.3 @aee2, float64: 2.2 1.3 @6807}
            gradient/small: {float32: 12 6 @5563, float64: 8.2 3.8 @bf99}
            gradient/typical: {float32: 3.3 2.7 @8d30, float64: 4.4 2.6 @9a77}
            gradient/whole-range: {float32: 5.9 2 @9d10, float64: 3.9 5.3e-23 @1ac1}
            second-derivative/typical: {float32: 9.4 6.9 scaled @b380, float64: 7.7 6.7 scaled @c1a4}
            special-values/special: {float32: 0 0 @b3f7, float64: 0 0 @5ce5}
            values/landmarks: {float32: 3.4 1.8 @eae4, float64: 3.3 1.5 @cec8}
            values/large: {float32: 3.9 1.9 @c402, float64: 3.2 1.6 @1c21}
            values/overflow-edge: {float32: 2.2 1.2 @6e20, float64: 2.7 1.8 @9218}
            values/small: {float32: 4.2 2.3 @1bf5, float64: 3.7 2 @278d}
            values/subnormal: {float32: 7.4e-32 7.4e-32 @5060, float64: 0 0 @44b4}
            values/typical: {float32: 2.6 2.3 @4520, float64: 2.7 2.2 @da32}
            values/whole-range: {float32: 2.1 0.99 @7f50, float64: 3 4e-23 @0435}
          tf.function:
            gradient/large: {float32: 2.8 1.7 @870a, float64: 3 1.8 @5721}
            gradient/overflow-edge: {float32: 2.2 1.3 @aee2, float64: 2.2 1.3 @6807}
            gradient/small: {float32: 12 6 @5563, float64: 8.2 3.8 @bf99}
            gradient/typical: {float32: 3.3 2.7 @8d30, float64: 4.4 2.6 @9a77}
            gradient/whole-range: {float32: 5.9 2 @9d10, float64: 3.9 5.3e-23 @1ac1}
            special-values/special: {float32: 0 0 @b3f7, float64: 0 0 @5ce5}
            values/landmarks: {float32: 3.4 1.8 @eae4, float64: 3.3 1.5 @cec8}
            values/large: {float32: 3.9 1.9 @c402, float64: 3.2 1.6 @1c21}
            values/overflow-edge: {float32: 2.2 1.2 @6e20, float64: 2.7 1.8 @9218}
            values/small: {float32: 4.2 2.3 @1bf5, float64: 3.7 2 @278d}
            values/subnormal: {float32: 7.4e-32 7.4e-32 @5060, float64: 0 0 @44b4}
            values/typical: {float32: 2.6 2.3 @4520, float64: 2.7 2.2 @da32}
            values/whole-range: {float32: 2.1 0.99 @7f50, float64: 3 4e-23 @0435}
        cases:
          eager:
            float32: 05a75 0b4a9 12f4a 1329b 1c96b 1f9c0 214f8 21eb1 31948 338b0 3fa3d 4317e 4ab81 4b2b9 5084f 54898 59003 5a9fd 6ac92 70b53 716a2 7e57d 86116 8c0c8 8d461 8f773 99d67 a7054 a8930 ae54e c0545 c2fe7 c8557 ca7ac cc3f1 e2146 e5f5d eef6a ef0fd f7c95 f98ad fab0d
            float64: 082cd 286e2 2a32d 2d6f6 38439 564d7 5cd7b 5f712 626aa 63519 6efed 898e9 8bac0 938f9 96cf5 98e57 9a502 a2208 a27ea aa653 b5b08 bd910 c84a6 d4496 e145b e6432 e741e eb807 ed294 ef356 fa151
          tf.function:
            float32: 0710d 0b4a9 12f4a 1c96b 338b0 3fa3d 716a2 771aa 82ce6 8d461 8f773 99d67 b2aab c8557 ca7ac cbe8f cc3f1 dd967 e5f5d eef6a ef0fd f98ad
            float64: 0103e 06417 2d6f6 38439 564d7 5f712 626aa 898e9 92f63 938f9 98e57 9a502 aa653 bd910 d4496 dfb3c e145b e6432 ed294 ef356
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 974762fb0698, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 5.4 2.9 scaled @a564, float64: 4.3 3.5 scaled @09c8}
            forward-twice/typical: {float32: 6.9 4.6 scaled @cb72, float64: 6.7 5.1 scaled @38b4}
            gradient/large: {float32: 2.2 1.2 @870a, float64: 1.9 1.2 @5721}
            gradient/overflow-edge: {float32: 2.7 1.2 @aee2, float64: 2.4 1.3 @6807}
            gradient/small: {float32: 13 6.2 @5563, float64: 7.2 3.6 @bf99}
            gradient/typical: {float32: 3.1 2.2 @8d30, float64: 3.6 2.4 @9a77}
            gradient/whole-range: {float32: 3.9 0.78 @9d10, float64: 4 2 @1ac1}
            second-derivative/typical: {float32: 6.9 4.6 scaled @b380, float64: 6.7 5.1 scaled @c1a4}
            special-values/special: {float32: 0.5 0.5 @b3f7, float64: 0 0 @5ce5}
            values/landmarks: {float32: 3.1 1.2 @eae4, float64: 2.9 1.3 @cec8}
            values/large: {float32: 2.9 1.4 @c402, float64: 3 1.4 @1c21}
            values/overflow-edge: {float32: 2.8 1.2 @6e20, float64: 1.9 1.4 @9218}
            values/small: {float32: 3.1 2 @1bf5, float64: 2.7 1.4 @278d}
            values/subnormal: {float32: 0.5 0.5 @5060, float64: 0 0 @44b4}
            values/typical: {float32: 2.3 1.7 @4520, float64: 2.2 1.3 @da32}
            values/whole-range: {float32: 2 0.87 @7f50, float64: 1.5 4e-23 @0435}
        cases:
          eager:
            float32: 05a75 0b4a9 12f4a 1329b 1c96b 1f9c0 214f8 21eb1 31948 338b0 3fa3d 4317e 4ab81 4b2b9 5084f 54898 59003 5a9fd 6ac92 70b53 716a2 7e57d 86116 8c0c8 8d461 8f773 99d67 a7054 a8930 ae54e c0545 c2fe7 c8557 ca7ac cc3f1 e2146 e5f5d eef6a ef0fd f7c95 f98ad fab0d
            float64: 082cd 286e2 2a32d 2d6f6 38439 564d7 5cd7b 5f712 626aa 63519 6efed 898e9 8bac0 938f9 96cf5 98e57 9a502 a2208 a27ea aa653 b5b08 bd910 c84a6 d4496 e145b e6432 e741e eb807 ed294 ef356 fa151
