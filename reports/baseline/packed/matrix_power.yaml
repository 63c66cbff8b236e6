# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  matrix_power:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: f85e61929c02, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
          jit:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.24 0.24 scaled @9f4b, complex64: 0.26 0.26 scaled @28de}
            forward-mode/typical: {complex128: 0.32 0.32 scaled @ee31, complex64: 0.23 0.23 scaled @167e, float32: 0.083 0.083 scaled @4796, float64: 0.064 0.064 scaled @eea7}
            forward-twice/typical: {complex128: 0.4 0.4 scaled @c1b2, complex64: 0.25 0.25 scaled @bb5a, float32: 0.12 0.12 scaled @a366, float64: 0.081 0.081 scaled @9b54}
            gradient/graded: {complex128: 0.38 0.26 scaled @4af5, complex64: 0.3 0.25 scaled @242e, float32: 0.2 0.2 scaled @a398, float64: 0.29 0.25 scaled @459d}
            gradient/options: {complex128: 0.51 0.28 scaled @1794, complex64: 0.44 0.3 scaled @3b79, float32: 0.31 0.31 scaled @0c00, float64: 0.66 0.26 scaled @2d01}
            gradient/scaled: {complex128: 0.29 0.28 scaled @8e28, complex64: 0.38 0.23 scaled @edae, float32: 0.58 0.24 scaled @c48a, float64: 0.38 0.35 scaled @c211}
            gradient/typical: {complex128: 0.24 0.24 scaled @2e3c, complex64: 0.24 0.24 scaled @3539, float32: 0.26 0.26 scaled @8926, float64: 0.19 0.19 scaled @0ba8}
            second-derivative/typical: {complex128: 0.18 0.18 scaled @eae1, complex64: 0.12 0.12 scaled @6e84, float32: 0.3 0.3 scaled @4ff3, float64: 0.15 0.15 scaled @ff65}
            values/graded: {complex128: 0.29 0.27 scaled @dbe3, complex64: 0.25 0.24 scaled @98d4, float32: 0.23 0.17 scaled @cef9, float64: 0.15 0.15 scaled @de92}
            values/large: {complex128: 0.11 0.11 scaled @e86a, complex64: 0.082 0.082 scaled @d7fe, float32: 0.064 0.064 scaled @1596, float64: 0.095 0.095 scaled @c099}
            values/many: {complex128: 0.55 0.26 scaled @6d94, complex64: 0.47 0.25 scaled @d2da, float32: 0.3 0.17 scaled @cc00, float64: 0.43 0.18 scaled @e6e2}
            values/options: {complex128: 0.14 0.07 scaled @ff96, complex64: 0.17 0.084 scaled @bd94, float32: 0.13 0.12 scaled @edc6, float64: 0.095 0.08 scaled @46bc}
            values/pivoting: {complex128: 0.37 0.37 scaled @3af5, complex64: 0.6 0.6 scaled @feb3, float32: 0.39 0.39 scaled @c1fd, float64: 0.36 0.36 scaled @69f0}
            values/scaled: {complex128: 0.29 0.21 scaled @4d66, complex64: 0.35 0.27 scaled @c07b, float32: 0.28 0.18 scaled @febc, float64: 0.3 0.2 scaled @0d98}
            values/typical: {complex128: 0.27 0.27 scaled @723b, complex64: 0.2 0.2 scaled @423b, float32: 0.092 0.092 scaled @575b, float64: 0.12 0.12 scaled @3146}
          jit:
            gradient/typical: {complex128: 0.24 0.24 scaled @00dd, complex64: 0.24 0.24 scaled @1e15, float32: 0.26 0.26 scaled @722c, float64: 0.19 0.19 scaled @1dad}
            values/scaled: {complex128: 0.21 0.21 scaled @7c7d, complex64: 0.13 0.13 scaled @b7ef, float32: 0.11 0.11 scaled @677d, float64: 0.17 0.17 scaled @fe8e}
            values/typical: {complex128: 0.08 0.08 scaled @d07d, complex64: 0.2 0.2 scaled @99d9, float32: 0.092 0.092 scaled @11f9, float64: 0.055 0.055 scaled @3888}
        cases:
          eager:
            complex128: 0039b 071e9 1f144 28f1b 2c2a3 32cca 3f11c 4443d 4a708 67067 67bdc 7a9a2 9098d ae9bc b91ef cdea0 d80eb e57c1 fad35 fc4da fd0ac
            complex64: 07275 0921a 0af93 0c626 0e5c1 17125 1ce8f 2524e 264dc 336f2 39dc4 461d4 52d4a 5fd67 62a33 92841 b5436 ca20b d6494 d9540 f4599 f8f80
            float32: 05687 0cc8d 148b8 1d243 217b2 3fc0e 50c78 51016 5d46f 68f7b 6bb0c 79a61 7c9e4 801ea 8268b 91cf5 9bf30 9d96d aa4c6 c4ab0 d4a87 df2ec e198f ed035
            float64: 298d0 33559 403fe 4d01b 4dfe3 65ac1 6bc93 6ca0a 735fd 75052 811cf a7465 b710b c4fab d3edd e5b5f e743a f6092 f7cf8 fb0e1 fbd42
          jit:
            complex128: 0d355 11a3d 32cca 67067 7a9a2 86c23 ae9bc bd568 ea4e8
            complex64: 2524e 336f2 79685 92841 9745a 9f2aa a6b4d d9540 ed04e f4599
            float32: 12ce3 1d243 217b2 6ce4a 70552 91cf5 9bf30 e79c3 fce86
            float64: 39991 6d5f9 735fd 75052 a7465 c4fab f2ad0 fa3e9 fa798 fb0e1
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f85e61929c02, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 6.4e+14 6.4e+14 scaled @9f4b, complex64: 2e+06 2e+06 scaled @28de}
            gradient/graded: {complex128: 4.4e+15 3.6e+15 scaled @4af5, complex64: 7.7e+06 7.4e+06 scaled @242e, float32: 0.2 0.2 scaled @a398, float64: 0.29 0.25 scaled @459d}
            gradient/options: {complex128: 1.6e+15 1.4e+15 scaled @1794, complex64: 5.7e+06 5.2e+06 scaled @3b79, float32: 0.35 0.24 scaled @0c00, float64: 0.46 0.25 scaled @2d01}
            gradient/scaled: {complex128: 3.6e+15 2.5e+15 scaled @8e28, complex64: 4.6e+06 4.2e+06 scaled @edae, float32: 0.31 0.26 scaled @c48a, float64: 0.56 0.4 scaled @c211}
            gradient/typical: {complex128: 4.1e+15 4.1e+15 scaled @2e3c, complex64: 7.8e+06 7.8e+06 scaled @3539, float32: 0.29 0.29 scaled @8926, float64: 0.16 0.16 scaled @0ba8}
            values/graded: {complex128: 0.25 0.22 scaled @dbe3, complex64: 0.24 0.16 scaled @98d4, float32: 0.2 0.14 scaled @cef9, float64: 0.31 0.21 scaled @de92}
            values/large: {complex128: 0.13 0.13 scaled @e86a, complex64: 0.13 0.13 scaled @d7fe, float32: 0.11 0.11 scaled @1596, float64: 0.095 0.095 scaled @c099}
            values/many: {complex128: 0.43 0.23 scaled @6d94, complex64: 0.56 0.2 scaled @d2da, float32: 0.48 0.18 scaled @cc00, float64: 0.34 0.18 scaled @e6e2}
            values/options: {complex128: 0.17 0.094 scaled @ff96, complex64: 0.2 0.1 scaled @bd94, float32: 0.11 0.095 scaled @edc6, float64: 0.15 0.13 scaled @46bc}
            values/pivoting: {complex128: 0.45 0.45 scaled @3af5, complex64: 0.33 0.33 scaled @feb3, float32: 0.28 0.28 scaled @c1fd, float64: 0.36 0.36 scaled @69f0}
            values/scaled: {complex128: 0.24 0.23 scaled @4d66, complex64: 0.38 0.25 scaled @c07b, float32: 0.19 0.16 scaled @febc, float64: 0.29 0.23 scaled @0d98}
            values/typical: {complex128: 0.2 0.2 scaled @723b, complex64: 0.19 0.19 scaled @423b, float32: 0.26 0.26 scaled @575b, float64: 0.22 0.22 scaled @3146}
          static to_static:
            gradient/typical: {complex128: 4.1e+15 4.1e+15 scaled @00dd, complex64: 7.8e+06 7.8e+06 scaled @1e15, float32: 0.29 0.29 scaled @722c, float64: 0.11 0.11 scaled @1dad}
            values/scaled: {complex128: 0.14 0.14 scaled @7c7d, complex64: 0.19 0.19 scaled @b7ef, float32: 0.12 0.12 scaled @677d, float64: 0.23 0.23 scaled @fe8e}
            values/typical: {complex128: 0.1 0.1 scaled @d07d, complex64: 0.19 0.19 scaled @99d9, float32: 0.26 0.26 scaled @11f9, float64: 0.1 0.1 scaled @3888}
        cases:
          dynamic:
            complex128: 0039b 071e9 1f144 28f1b 2c2a3 33e36 3f11c 4443d 4a708 51eba 67bdc 7a9a2 9098d a1490 ae9bc b91ef bc98a cbb7b cdea0 d80eb e57c1 e5f6c fad35 fc4da fd0ac
            complex64: 07275 0921a 0af93 0c626 0e5c1 17125 1b929 1ce8f 2524e 264dc 39dc4 461d4 52d4a 5f7c5 5fd67 62a33 7b998 7e27c a2c4b b5436 be5a2 ca20b d6494 d9540 f8f80
            float32: 05687 0cc8d 148b8 1d243 3fc0e 50c78 51016 5939b 5d46f 68f7b 6bb0c 7272a 79a61 7c9e4 801ea 8268b 91d34 9bf30 9d96d aa4c6 ae702 bbf7a bd871 c4ab0 d4a87 df2ec e198f ed035 f2c89
            float64: 298d0 33559 403fe 4d01b 4dfe3 65ac1 67fab 6bc93 6ca0a 74f80 811cf 9c54d b59ba b710b c4fab c5296 c6cc5 d3edd e5b5f e743a f6092 f7cf8 fb0e1 fbd42
          static to_static:
            complex128: 0d355 11a3d 32cca 67067 7a9a2 86c23 a1490 ae9bc bd568 ea4e8
            complex64: 1b929 2524e 336f2 79685 92841 9745a 9f2aa a6b4d d9540 ed04e f4599
            float32: 12ce3 1d243 217b2 6ce4a 70552 91cf5 9bf30 aa4c6 e79c3 fce86
            float64: 39991 6d5f9 735fd 75052 9c54d a7465 c4fab f2ad0 fa3e9 fa798 fb0e1
        failing:
          every-gradient/typical: {dynamic: {complex128: '@9f4b433f q1YyULKKjo7VqVaqADIMdQx1lIxSLQyUYmtjdZQMMeVSIHK1AA==', complex64: '@28deacc6 q1YyULKKjo7VqVaqADIMdQx1lAwNLQyUYmtjgSyccrUA'}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@3e84873b q1YyULKKjo7VqVaqADKMdAx1lIzSLAyMDSwMlGJrY3WUDLHKQ+SMkOUsQHIgfcaGuDFEnzGmPkOInSAMsx/ZHbUA', complex64: '@6d762aa5 q1YyULKKjo7VqVaqADKMdAx1lAxNLQwMjS0MlGJrY4E8THkjmJwRspwFWM4EqNcEoh/ONoGpN8ZUbwxVi4yR9IP01QIA'}, static to_static: {complex128: '@80b68e94 q1YyULKKjo7VqVaqADKMdAx1lIzSLAyMDSwMlGJrY2sB', complex64: '@939af3b1 q1YyULKKjo7VqVaqADKMdAx1lAxNLQwMjS0MlGJrY2sB'}}
          gradient/graded: {dynamic: {complex128: '@4af54fb6 q1YyULKKjo7VqVaqADIsdAx1lIwNLQzA2ABKQ7FSbG2sjpIhhnrDRAsDo2QgtgRiCyAG6jMytjAwNAXiJIi+WgA=', complex64: '@242e3b29 q1YyULKKjo7VqVaqADIsdAx1lAxNLAzA2AhKI2NjCwOl2NpYoCpMfYZAeQMLA4NUIA1kGyRD2AZpQJwC0VcLAA=='}}
          gradient/options: {dynamic: {complex128: '@17943307 q1YyVLKKjo7VqVaqADIsdAx1lIwNLAyMUiAYzE4D4lQIrRRbG1sLAA==', complex64: '@3b79a2b3 q1YyVLKKjo7VqVaqADIsdAx1lAyNLAwMDYHYGIhNkLAxRFwptja2FgA='}}
          gradient/scaled: {dynamic: {complex128: '@8e285eff q1YyULKKjo7VqVaqADIsdAx1lIwNLAywYkMIVoqtjdVRMsTQZ5RqYWCUAsSpSDgNgUH6agE=', complex64: '@edaeaa5e q1YyULKKjo7VqVaqADIsdAx1lAyNLQzA2AhKg7CJhYFSbG0sUBa7egOoemRsCMEgfbUA'}}
          gradient/typical: {dynamic: {complex128: '@2e3ccf87 q1YyULKKjo7VqVaqADKMdAx1lIwNLAyMDS0MlGJrY3WUDDHkjdIsDIxSIPK1AA==', complex64: '@3539bbfa q1YyULKKjo7VqVaqADKMdAx1lAxNLAwMjS0MlGJrY4E8THlDoLwRRL4WAA=='}, static to_static: {complex128: '@00ddb786 q1YyULKKjo7VqVaqADKMdAx1lIwNLAyMDS0MlGJrY2sB', complex64: '@1e15fbd0 q1YyULKKjo7VqVaqADKMdAx1lAxNLAwMjS0MlGJrY2sB'}}
          structure-gradient/small: {dynamic: {complex128: '@91229fd7 q1YyNFSyio5WKi/Kz0tXitWpro3VUTI0AokBOUoVQIaljqGOklGKhYFREhQnAnEylIaKK8WCNRpjMcwE2TBDsGEIDeaYkslwSQssplliihkZYBEzRDbYCGYwwmYjI0wFUMlaAA==', complex64: '@6a2eb67a q1ayVLKKjlYqL8rPS1eK1amujdVRMjTEImYCEgNylCqADBMdQx0lgxQLA4MkIE4G4lQLA6VYsEJTLJrNkTUbIWuGarLAoskSUxPIJkuYJiMDTE1GRuhitQA='}, static to_static: {complex128: '@da234346 q1YyVLKKjo7VqVaqADKMdAx1lIwSLQyMLCwMlGJrY2sB', complex64: '@e0313a69 q1YyVLKKjo7VqVaqADKMdAx1lAxSLAwMkiwMlGJrY2sB'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: f85e61929c02, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: strided structure values
            float32: range-ends strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/graded: {complex128: 0.29 0.26 scaled @dbe3, complex64: 0.17 0.12 scaled @98d4, float32: 0.17 0.14 scaled @cef9, float64: 0.15 0.15 scaled @de92}
            values/large: {complex128: 0.13 0.13 scaled @e86a, complex64: 0.13 0.13 scaled @d7fe, float32: 0.11 0.11 scaled @1596, float64: 0.094 0.094 scaled @c099}
            values/many: {complex128: 0.58 0.25 scaled @6d94, complex64: 0.19 0.12 scaled @d2da, float32: 0.19 0.1 scaled @cc00, float64: 0.43 0.18 scaled @e6e2}
            values/options: {complex128: 0.16 0.092 scaled @ff96, complex64: 0.16 0.092 scaled @bd94, float32: 0.13 0.12 scaled @edc6, float64: 0.095 0.08 scaled @46bc}
            values/pivoting: {complex128: 0.37 0.37 scaled @3af5, complex64: 0.11 0.11 scaled @feb3, float32: 0.12 0.12 scaled @c1fd, float64: 0.36 0.36 scaled @69f0}
            values/scaled: {complex128: 0.29 0.22 scaled @4d66, complex64: 0.15 0.12 scaled @c07b, float32: 0.12 0.11 scaled @febc, float64: 0.3 0.2 scaled @0d98}
            values/typical: {complex128: 0.27 0.27 scaled @723b, complex64: 0.16 0.16 scaled @423b, float32: 0.092 0.092 scaled @575b, float64: 0.12 0.12 scaled @3146}
        cases:
          eager:
            complex128: 0039b 071e9 1f144 28f1b 2c2a3 33e36 3f11c 4443d 4a708 51eba 67bdc 7a9a2 9098d ae9bc b91ef bc98a cbb7b cdea0 d80eb e57c1 e5f6c fad35 fc4da fd0ac
            complex64: 07275 0921a 0af93 0c626 0e5c1 17125 1ce8f 2524e 264dc 39dc4 461d4 52d4a 5f7c5 5fd67 62a33 7b998 7e27c a2c4b b5436 be5a2 ca20b d6494 d9540 f8f80
            float32: 05687 0cc8d 148b8 1d243 3fc0e 50c78 51016 5939b 5d46f 68f7b 6bb0c 7272a 79a61 7c9e4 801ea 8268b 9bf30 9d96d aa4c6 bbf7a bd871 c4ab0 d4a87 df2ec e198f ed035 f2c89
            float64: 298d0 33559 403fe 4d01b 4dfe3 65ac1 67fab 6bc93 6ca0a 74f80 811cf b59ba b710b c4fab c5296 c6cc5 d3edd e5b5f e743a f6092 f7cf8 fb0e1 fbd42
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f85e61929c02, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64 float32 float64: /graded /large /many /options /pivoting /scaled /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.27 0.27 scaled @9f4b, complex64: 0.27 0.27 scaled @28de}
            forward-mode/typical: {complex128: 0.27 0.27 scaled @ee31, complex64: 0.26 0.26 scaled @167e, float32: 0.11 0.11 scaled @4796, float64: 0.066 0.066 scaled @eea7}
            forward-twice/typical: {complex128: 0.37 0.37 scaled @c1b2, complex64: 0.36 0.36 scaled @bb5a, float32: 0.12 0.12 scaled @a366, float64: 0.092 0.092 scaled @9b54}
            gradient/graded: {complex128: 0.38 0.26 scaled @4af5, complex64: 0.3 0.25 scaled @242e, float32: 0.2 0.2 scaled @a398, float64: 0.29 0.25 scaled @459d}
            gradient/options: {complex128: 0.43 0.29 scaled @1794, complex64: 0.47 0.39 scaled @3b79, float32: 0.29 0.23 scaled @0c00, float64: 0.39 0.38 scaled @2d01}
            gradient/scaled: {complex128: 0.27 0.25 scaled @8e28, complex64: 0.37 0.35 scaled @edae, float32: 0.3 0.21 scaled @c48a, float64: 0.41 0.4 scaled @c211}
            gradient/typical: {complex128: 0.23 0.23 scaled @2e3c, complex64: 0.26 0.26 scaled @3539, float32: 0.28 0.28 scaled @8926, float64: 0.19 0.19 scaled @0ba8}
            second-derivative/typical: {complex128: 0.2 0.2 scaled @eae1, complex64: 0.15 0.15 scaled @6e84, float32: 0.27 0.27 scaled @4ff3, float64: 0.17 0.17 scaled @ff65}
            values/graded: {complex128: 0.25 0.25 scaled @dbe3, complex64: 0.24 0.18 scaled @98d4, float32: 0.2 0.14 scaled @cef9, float64: 0.31 0.18 scaled @de92}
            values/large: {complex128: 0.11 0.11 scaled @e86a, complex64: 0.081 0.081 scaled @d7fe, float32: 0.11 0.11 scaled @1596, float64: 0.095 0.095 scaled @c099}
            values/many: {complex128: 0.48 0.24 scaled @6d94, complex64: 0.47 0.22 scaled @d2da, float32: 0.48 0.18 scaled @cc00, float64: 0.34 0.18 scaled @e6e2}
            values/options: {complex128: 0.17 0.094 scaled @ff96, complex64: 0.2 0.1 scaled @bd94, float32: 0.11 0.095 scaled @edc6, float64: 0.15 0.13 scaled @46bc}
            values/pivoting: {complex128: 0.38 0.38 scaled @3af5, complex64: 0.43 0.43 scaled @feb3, float32: 0.39 0.39 scaled @c1fd, float64: 0.36 0.36 scaled @69f0}
            values/scaled: {complex128: 0.32 0.22 scaled @4d66, complex64: 0.4 0.23 scaled @c07b, float32: 0.19 0.16 scaled @febc, float64: 0.23 0.2 scaled @0d98}
            values/typical: {complex128: 0.21 0.21 scaled @723b, complex64: 0.2 0.2 scaled @423b, float32: 0.26 0.26 scaled @575b, float64: 0.22 0.22 scaled @3146}
        cases:
          eager:
            complex128: 0039b 071e9 1f144 28f1b 2c2a3 33e36 3f11c 4443d 4a708 51eba 67bdc 7a9a2 9098d ae9bc b91ef bc98a cbb7b cdea0 d80eb e57c1 e5f6c fad35 fc4da fd0ac
            complex64: 07275 0921a 0af93 0c626 0e5c1 17125 1ce8f 2524e 264dc 39dc4 461d4 52d4a 5f7c5 5fd67 62a33 7b998 7e27c a2c4b b5436 be5a2 ca20b d6494 d9540 f8f80
            float32: 05687 0cc8d 148b8 1d243 3fc0e 50c78 51016 5939b 5d46f 68f7b 6bb0c 7272a 79a61 7c9e4 801ea 8268b 9bf30 9d96d aa4c6 bbf7a bd871 c4ab0 d4a87 df2ec e198f ed035 f2c89
            float64: 298d0 33559 403fe 4d01b 4dfe3 65ac1 67fab 6bc93 6ca0a 74f80 811cf b59ba b710b c4fab c5296 c6cc5 d3edd e5b5f e743a f6092 f7cf8 fb0e1 fbd42
