# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  corrcoef:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 33bd76e6c6ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative special-values values
            float32: forward-mode forward-twice gradient no-overflow range-ends second-derivative special-values unpromised-ways values ways
            float64: forward-mode forward-twice gradient long no-overflow second-derivative special-values values
          jit:
            complex128 complex64: special-values values
            float32 float64: no-overflow special-values values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /bad-variable /collinear /columns /extreme /few /long /offset /one-variable /typical /units /with-ddof columns ddof degenerate dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inputs-unchanged long meaningless-calls no-overflow one-variable output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/few: {complex128: 0.69 0.69 scaled @d6a1, complex64: 0.55 0.55 scaled @c056}
            forward-mode/few: {complex128: 0.71 0.71 scaled @ebdb, complex64: 0.43 0.43 scaled @ebed, float32: 0.036 0.036 scaled @5fea, float64: 0.23 0.23 scaled @4041}
            forward-twice/few: {complex128: 0.78 0.78 scaled @9b4b, complex64: 0.36 0.36 scaled @7915, float32: 0.17 0.17 scaled @d9b1, float64: 0.51 0.51 scaled @6a7e}
            gradient/few: {complex128: 0.44 0.44 scaled @883f, complex64: 0.34 0.34 scaled @0d30, float32: 0.045 0.045 scaled @17d3, float64: 0.3 0.3 scaled @fcca}
            long/long: {float64: 0.5 0.5 scaled @bcc2}
            second-derivative/few: {complex128: 0.54 0.54 scaled @94b4, complex64: 0.46 0.46 scaled @ab14, float32: 0.028 0.028 scaled @760b, float64: 0.71 0.71 scaled @6ec7}
            special-values/bad-variable: {complex128: 0.94 0.53 scaled @11a8, complex64: 0.5 0.44 scaled @ad34, float32: 1 0.99 scaled @4e71, float64: 0.91 0.84 scaled @8862}
            values/collinear: {complex128: 1.1 1 scaled @cb4f, complex64: 1.2 1.1 scaled @22ff, float32: 1.4 1 scaled @8667, float64: 1.5 1 scaled @3b30}
            values/offset: {complex128: 0.00021 5.1e-07 scaled @6696, complex64: 0.036 0.0069 scaled @8537, float32: 0.074 0.016 scaled @756d, float64: 0.14 1.4e-06 scaled @09d4}
            values/typical: {complex128: 0.75 0.51 scaled @3a34, complex64: 0.99 0.28 scaled @cc4a, float32: 1.5 0.9 scaled @8332, float64: 0.96 0.86 scaled @b533}
            values/units: {complex128: 0.43 0.37 scaled @301a, complex64: 0.85 0.69 scaled @d39b, float32: 0.86 0.55 scaled @b3f6, float64: 0.98 0.5 scaled @28e1}
          jit:
            special-values/bad-variable: {complex128: 0.94 0.53 scaled @11a8, complex64: 0.5 0.44 scaled @ad34, float32: 1 0.99 scaled @4e71, float64: 0.91 0.84 scaled @8862}
            values/collinear: {complex128: 1.1 1 scaled @cb4f, complex64: 1.2 1.1 scaled @22ff, float32: 1.4 1 scaled @8667, float64: 1.5 1 scaled @3b30}
            values/offset: {complex128: 0.00021 5.1e-07 scaled @6696, complex64: 0.036 0.0069 scaled @8537, float32: 0.074 0.016 scaled @756d, float64: 0.14 1.4e-06 scaled @09d4}
            values/typical: {complex128: 0.75 0.51 scaled @3a34, complex64: 0.99 0.28 scaled @cc4a, float32: 1.5 0.9 scaled @8332, float64: 0.96 0.86 scaled @b533}
            values/units: {complex128: 0.43 0.37 scaled @301a, complex64: 0.85 0.69 scaled @d39b, float32: 0.86 0.55 scaled @b3f6, float64: 0.98 0.5 scaled @28e1}
        cases:
          eager:
            complex128: 0b6ab 1cdd6 2614c 2ed2a 39cd2 51dd3 566cd 5d2c8 80d20 9be96 c15a6 c5064 ed45b
            complex64: 1e054 1e95a 35216 36d57 3a5bf 63d0a 82cab 85bdc 902fb 97d4c c7ca6 d6fb2 efd29
            float32: 0072b 060dd 0f885 14c93 2444f 2991f 2f5c8 3f05e 58a43 5b24c 5b8ed 5c705 63f10 64b04 7289f 89279 8d18d 963c4 9d0bc b7ae4 c5f80 ca871 d4c54 e384a e7618 fbccf fc9fe ff201
            float64: 02a63 30c37 38684 46d14 597f5 59ed4 5e213 612a6 6e71d 71d50 857a1 ab2d2 cfb2c e6cd0
          jit:
            complex128: 0b6ab 2614c 2ed2a 51a9c 566cd 5d2c8 9be96 c5064
            complex64: 1e95a 35216 36d57 3a5bf 82cab 902fb c7ca6 ee5e2
            float32: 2444f 3f05e 58a43 5b8ed 5c705 63f10 7f56e 963c4 fbccf
            float64: 02a63 30c37 38684 46d14 597f5 612a6 64c0f ab2d2 e6cd0
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 33bd76e6c6ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes signature
            float32: columns degenerate dtypes gradient illegal-calls illegal-x inputs-unchanged no-overflow one-variable output range-ends signature special-values strided structure values ways
            float64: columns degenerate dtypes gradient illegal-x inputs-unchanged long no-overflow one-variable output signature special-values strided structure values
          static to_static:
            complex128 complex64: dtypes signature
            float32 float64: columns dtypes graph inputs-unchanged no-overflow output signature special-values structure unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /bad-variable /collinear /columns /extreme /few /long /offset /one-variable /typical /units /with-ddof columns ddof degenerate dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inputs-unchanged long meaningless-calls no-overflow one-variable output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            columns/columns: {float32: 1.6 0.9 scaled @245d, float64: 0.97 0.76 scaled @cdc7}
            gradient/few: {float32: 0.063 0.063 scaled @17d3, float64: 0.18 0.18 scaled @fcca}
            long/long: {float64: 0.35 0.22 scaled @bcc2}
            no-overflow/extreme: {float32: 0 0 scaled @aad4}
            one-variable/one-variable: {float32: 0 0 scaled @322f, float64: 0 0 scaled @bc26}
            special-values/bad-variable: {float32: 0.5 0.43 scaled @4e71, float64: 0.99 0.26 scaled @8862}
            values/collinear: {float32: 2.4 1.1 scaled @8667, float64: 1.2 0.91 scaled @3b30}
            values/offset: {float32: 78 35 scaled @756d, float64: 3.4e+06 2.7e+06 scaled @09d4}
            values/typical: {float32: 1 0.97 scaled @8332, float64: 0.99 0.37 scaled @b533}
            values/units: {float32: 0.97 0.42 scaled @b3f6, float64: 0.68 0.57 scaled @28e1}
          static to_static:
            columns/columns: {float32: 1.6 0.9 scaled @245d, float64: 0.97 0.76 scaled @cdc7}
            no-overflow/extreme: {float32: 0 0 scaled @aad4}
            special-values/bad-variable: {float32: 0.5 0.43 scaled @4e71, float64: 0.99 0.26 scaled @8862}
            values/collinear: {float32: 2.4 1.1 scaled @8667, float64: 1.2 0.91 scaled @3b30}
            values/offset: {float32: 78 35 scaled @756d, float64: 3.4e+06 2.7e+06 scaled @09d4}
            values/typical: {float32: 1 0.97 scaled @8332, float64: 0.99 0.37 scaled @b533}
            values/units: {float32: 0.97 0.42 scaled @b3f6, float64: 0.68 0.57 scaled @28e1}
        cases:
          dynamic:
            complex128: 0b6ab 1cdd6 24401 2614c 2ed2a 39cd2 42b08 44525 51dd3 52893 566cd 5d205 5d2c8 60eb4 6e2e0 80d20 863cc 9be96 c15a6 c5064 c661f cc596 ea6a1 eced6 ed45b
            complex64: 14db8 16ba5 1cef2 1e054 1e95a 294fd 35216 36d57 3a5bf 436d0 5fb89 63d0a 828de 82cab 85bdc 902fb 97d4c b06ab c7ca6 cca3e d1dad d574a d6fb2 e8475 efd29
            float32: 0072b 060dd 08ba2 0f885 2444f 2991f 2f5c8 3f05e 58a43 5b24c 5b8ed 5c705 63f10 64b04 6ac90 7289f 89279 8d18d 963c4 9d0bc b7ae4 c5f80 ca871 ccd79 d4c54 e384a e7618 fbccf fc9fe ff201
            float64: 02a63 30c37 38684 46d14 597f5 59ed4 5e213 612a6 6e71d 6f859 71d50 7b159 857a1 a1cc1 ab2d2 c63dd ce109 cfb2c d82af e4162 e6cd0 ecdae edd81 f782a f9570 fbbc0
          static to_static:
            complex128: 0b6ab 2614c 2ed2a 43f8b 51a9c 566cd 5d205 5d2c8 6e2e0 96c27 9be96 c5064 eced6
            complex64: 06324 1e95a 35216 36d57 3a5bf 72f1c 82cab 902fb c7ca6 cca3e d1dad d574a ee5e2
            float32: 060dd 14c93 2444f 2f5c8 3f05e 58a43 5b8ed 5c705 63f10 7f56e 89279 963c4 d17c0 fbccf
            float64: 02a63 30c37 38684 46d14 597f5 612a6 64c0f 6fca2 7b159 a4615 ab2d2 d82af e6cd0 fbbc0
        failing:
          dtypes/typical: {dynamic: {complex128: '@84d761f0 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', complex64: '@f1da538e q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {complex128: '@84d761f0 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', complex64: '@f1da538e q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          illegal-calls/any: {dynamic: {float32: '@24c4affe q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaopFtBYA'}}
          no-overflow/extreme: {dynamic static to_static: {float32: '@aad4834f q1YyULKKjo7VqVbKLy0BMg3NdAx1lAyAIC3NwJBcrBRbG6ujZIjNaJh0LQA=', float64: '@6ba0bd0d q1YyULKKjo7VqVbKLy0BMg3NdAx1lNLSDAyVYmtjdZQM8UnXAgA='}}
          range-ends/scaled: {dynamic: {float32: '@df012898 q1YyULKKjo7VqVbKLy0BMg3NdAx1lNLSDAyVYmtjdZQM8UnXAgA='}}
          structure/small: {dynamic: {float32: '@416bda56 tVvLrts6DPyXrM8itoUi7a8UZ+XF3bXAxS26KM6/3zqAnPF0SI6clIARPyiKokgOJTu/LtPny5evXy8///3+7Z/L+9uvj/e3yzxt935fXL7/+O/36fTp8/X61t4u143mdt1pO+eDCe9N15x3o6U9fjtPyn878mUyJ7iu2vDzxeSrbJDJUNdV/52H+Sbiqdpn1yxj+11Ix370ZzP8qgP5WAbytEAWEvpVpr+y60gbtIHiq+aZ285kg6hvxdNtg7bej/X4u9tt1fZtxLus2uaN+kEd2f7RmJq4z76kbDC32PbMz7o5FPlBFQvMs+UjvK/aqxh1x4ZzF9F9fm5/6ubIV7pENol0wL7P2iCLiSWwwchYmb/CJaXjmT4zWZxXmTK7K/2383tuJJ/ciPEBc+jSHtfTVc//dH3Mg+I56Jv4osrlOD43LiY4HyX2O5Wj8LnSS2EL2iXzrTM1A/Pteq2Qp9cjTuzn6+P6gBUr8YnznU/wdtmV/u543bnvvw5/plsUVyMyo/l25KjYzHyxU1SXcb+VPpwTIp0jPlWjqHpE1SpcF+LzvQZcHz7GOMBHhud/sz5Q+cHth+2K7UdwQcnBugR5K92cNZOqBZlP5cSsf7cOi9pm/K4OyuZVjqn8jms4Plc8KAPXQ7xWxnmI4oHHUtZyA3m8igUeoxp/ds41jsq1it+ds4gwrtj2TvyP9O3gYFUnqnYZLvCaRVETNoh8nWUtwia9TuD7VSzyeiHLmf13pDbAtigb69JeT2d+kOpD9fBhTEmtPLpmUrrNZDPWgXGi0qHbIFonKL2wveIfaYM6Re2iZ903JrrG5/0Z/qpYUrpFayx+NoJt16D/ltigqkkiu2S6ZXnLxYWojbJR1f9GDlZFtYEzB1l9vLRjjox0eyUucH9unmO8VH2cWU9zrnXrqlfvIzm1XW+raqxn/LI/H8UFvFZzUsUj68V4rYjXjYc8aNQESlZv11o8r1ldkPldNZd8ndUHC2A4y1Z1JmKF69cot8Izhd18RHsyvC+P7wUaHPh8bsd9m0bX0drH8cNoTBWWuLjg9r8R43WFReVaYOB9oyI3H0Q6c050+3dqJPTzLCeO2gDrk6xO5Fh06xVFjI1lPoA+I7wZ9UWuybrsrPbNcEPhz+he1kidxvJnsGE/79f7/fWh43a0RrgC7Wdqc7fPjX6T3Hs2B2V7qoxJWZyN6BH1c2be1P0sHtV6wbEj17fqGeN1JUvVqqM2yDDYpapWVn6Az8J37+LgvIrYjHxd9py043479XiL/EGtYyNsnK7HHMM5lO14sGnx3pn1yfZQovvPxEwVC44snCuuq7jW4nlrBZ/iV+1xvanG545L8WY1EvsV+3lUk7Jfq/iZxb2qDub5zOo9hZtn9mGcWtGtt/A8m7MqzyNGRqRiv+MvxmPnUfL4uwDmz8aoKJu/kRy/48pN6+Pmo5F+R2IsI6xVI79m3So85vnM/Ev5EspXsYIyM312eSYuYP+RrzM2swweK2Kpmx8VBnP+i44I/xvpsBR68nX1i7kR7VGtgdmur4qFqG21f8Y6VbGQ5WO0wW7nwW/jHGxEcmvliNQ8ZLVqpI+zl+bmbBfr1D2M/35dYSjbIMpB+CzDDeyP7VLZlvkZW5z3UpE+GTEu9Nge2T9w861DjAtRLGDuzsjZR8rirepDza9qP4Ljbi5VeihZIzUKnrtjd2PZiR3Fr547/MjjfH/AOXSkvn7Gx3YdB3Oioi4D12+M9er83lZ8O9dABsuK1mVubGb64/gdXMp8nL994LnCvYjDmgXe37BvRPIxH2Q5PcsHETa736FUvuZgI/Ojn7ixUOXE6Dq6N+IHym8yLFHE9x2/5udoM4wf3GNRNba7N4FtOT55D0iNz62ROs+IDUb9QFGvT/BdsVPzYCyoeky1iejl+wcivjM5qrY/Ux9E32Q5c/Kq9UK/Vv2MfIvT/T0iVa+zb6gY4lhUzzDeeP3e5Udto1jkWMnwJrJLlnuUXVTe4XFG+kf4P7c/7cj/r4yw5FU1g7JPlOcim2X6IE+3yUYja6azsRPRiA0quQ4usHwH3536/5m9ddem6Ke4H8rYGdW1CoczjFaxkr1fcGm0PuGcWJFTJ/K8Z3Wi4/tncwDrUMmPbKVwAq/Ve0v1XWznVbh7WGMIP342Jz5rg/5sP78d18Qqz6nvUO7nN+0HGOfkL5f3j/eP/wE='}}
          values/offset: {dynamic static to_static: {float32: '@756ddcc7 q1YyULKKjo7VqVbKLy0BMg3NdAx1lAwIAWMTBNsQiI2gfGMLA6XY2lgdJUOcxhpClIFpQwO4NricCZRtZIGwwghibC0A', float64: '@09d4d40f q1YyULKKjo7VqVbKLy0BMg3NdAx1lAxAIMnCwCAFiJMtIGwgMDSyAGOQOJgGAVOIGjAfyFaKrY3VUTLEaawJUKkhEBtDlMONNYRiqLEgeTCGqgUZWwsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 33bd76e6c6ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: special-values values
            float32: no-overflow range-ends special-values unpromised-ways values ways
            float64: long no-overflow special-values values
        promised:
          eager:
            complex128 complex64 float32 float64: /bad-variable /collinear /columns /extreme /few /long /offset /one-variable /typical /units /with-ddof columns ddof degenerate dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inputs-unchanged long meaningless-calls no-overflow one-variable output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            long/long: {float64: 1 0.17 scaled @bcc2}
            no-overflow/extreme: {float32: 0.22 0.19 scaled @aad4}
            special-values/bad-variable: {complex128: 0.8 0.64 scaled @11a8, complex64: 0.2 0.2 scaled @ad34, float32: 0.12 0.12 scaled @4e71, float64: 0.84 0.51 scaled @8862}
            values/collinear: {complex128: 1.9 1.4 scaled @cb4f, complex64: 0.19 0.17 scaled @22ff, float32: 0.24 0.2 scaled @8667, float64: 1.2 1 scaled @3b30}
            values/offset: {complex128: 0.0015 1.2e-06 scaled @6696, complex64: 0.012 0.0066 scaled @8537, float32: 0.0049 0.0013 scaled @756d, float64: 0.14 5.7e-07 scaled @09d4}
            values/typical: {complex128: 1.1 0.97 scaled @3a34, complex64: 0.1 0.1 scaled @cc4a, float32: 0.2 0.13 scaled @8332, float64: 0.99 0.86 scaled @b533}
            values/units: {complex128: 0.72 0.45 scaled @301a, complex64: 0.11 0.065 scaled @d39b, float32: 0.15 0.095 scaled @b3f6, float64: 1.4 0.5 scaled @28e1}
        cases:
          eager:
            complex128: 0b6ab 1cdd6 2614c 2ed2a 39cd2 51dd3 566cd 5d2c8 80d20 9be96 c15a6 c5064 ed45b
            complex64: 1e054 1e95a 35216 36d57 3a5bf 63d0a 82cab 85bdc 902fb 97d4c c7ca6 d6fb2 efd29
            float32: 0072b 060dd 0f885 14c93 2444f 2991f 2f5c8 3f05e 58a43 5b24c 5b8ed 5c705 63f10 64b04 7289f 89279 8d18d 963c4 9d0bc b7ae4 c5f80 ca871 d4c54 e384a e7618 fbccf fc9fe ff201
            float64: 02a63 30c37 38684 46d14 597f5 59ed4 5e213 612a6 6e71d 71d50 857a1 ab2d2 cfb2c e6cd0
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 33bd76e6c6ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative special-values values
            float32: forward-mode forward-twice gradient no-overflow range-ends second-derivative special-values unpromised-ways values
            float64: forward-mode forward-twice gradient long no-overflow second-derivative special-values values
        promised:
          eager:
            complex128 complex64 float32 float64: /bad-variable /collinear /columns /extreme /few /long /offset /one-variable /typical /units /with-ddof columns ddof degenerate dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inputs-unchanged long meaningless-calls no-overflow one-variable output range-ends second-derivative signature special-values strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/few: {complex128: 0.62 0.62 scaled @d6a1, complex64: 0.42 0.42 scaled @c056}
            forward-mode/few: {complex128: 0.5 0.5 scaled @ebdb, complex64: 0.57 0.57 scaled @ebed, float32: 0.086 0.086 scaled @5fea, float64: 0.15 0.15 scaled @4041}
            forward-twice/few: {complex128: 0.56 0.56 scaled @9b4b, complex64: 0.47 0.47 scaled @7915, float32: 0.15 0.15 scaled @d9b1, float64: 0.42 0.42 scaled @6a7e}
            gradient/few: {complex128: 0.33 0.33 scaled @883f, complex64: 0.53 0.53 scaled @0d30, float32: 0.054 0.054 scaled @17d3, float64: 0.34 0.34 scaled @fcca}
            long/long: {float64: 0.06 0.06 scaled @bcc2}
            no-overflow/extreme: {float32: 0 0 scaled @aad4}
            second-derivative/few: {complex128: 0.43 0.43 scaled @94b4, complex64: 1.1 1.1 scaled @ab14, float32: 0.072 0.072 scaled @760b, float64: 0.43 0.43 scaled @6ec7}
            special-values/bad-variable: {complex128: 0.8 0.64 scaled @11a8, complex64: 1 0.49 scaled @ad34, float32: 0.5 0.5 scaled @4e71, float64: 0.99 0.84 scaled @8862}
            values/collinear: {complex128: 1.9 1.4 scaled @cb4f, complex64: 1.2 0.69 scaled @22ff, float32: 1.4 0.89 scaled @8667, float64: 1.1 1 scaled @3b30}
            values/offset: {complex128: 0.00034 1.4e-06 scaled @6696, complex64: 0.6 0.022 scaled @8537, float32: 0.2 0.0086 scaled @756d, float64: 6.3e-05 2.2e-07 scaled @09d4}
            values/typical: {complex128: 0.54 0.45 scaled @3a34, complex64: 0.98 0.56 scaled @cc4a, float32: 0.98 0.69 scaled @8332, float64: 0.99 0.39 scaled @b533}
            values/units: {complex128: 1 0.43 scaled @301a, complex64: 0.53 0.39 scaled @d39b, float32: 0.57 0.43 scaled @b3f6, float64: 0.92 0.57 scaled @28e1}
        cases:
          eager:
            complex128: 0b6ab 1cdd6 2614c 2ed2a 39cd2 51dd3 566cd 5d2c8 80d20 9be96 c15a6 c5064 ed45b
            complex64: 1e054 1e95a 35216 36d57 3a5bf 63d0a 82cab 85bdc 902fb 97d4c c7ca6 d6fb2 efd29
            float32: 0072b 060dd 0f885 14c93 2444f 2991f 2f5c8 3f05e 58a43 5b24c 5b8ed 5c705 63f10 64b04 7289f 89279 8d18d 963c4 9d0bc b7ae4 c5f80 ca871 d4c54 e384a e7618 fbccf fc9fe ff201
            float64: 02a63 30c37 38684 46d14 597f5 59ed4 5e213 612a6 6e71d 71d50 857a1 ab2d2 cfb2c e6cd0
