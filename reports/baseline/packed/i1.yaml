# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  i1:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7932031fe250, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 7.3 4.3 scaled @a05f, float64: 7.8 5.3 scaled @e936}
            forward-twice/typical: {float32: 170 53 scaled @a196, float64: 130 69 scaled @32c2}
            gradient/large: {float32: 3 1.7 @dd0b, float64: 3.7 1.9 @5963}
            gradient/overflow-edge: {float32: 4.2 1.4 @4586, float64: 3.3 1.7 @3fc8}
            gradient/small: {float32: 5 2.3 @5cfc, float64: 4.5 2.2 @304f}
            gradient/special: {float32: 0 0 @4646, float64: 0 0 @5342}
            gradient/typical: {float32: 3.7 2.6 @53b7, float64: 4.4 2.8 @4927}
            gradient/whole-range: {float32: 3.5 1.5 @5636, float64: 2.8 4e-23 @aa5e}
            second-derivative/typical: {float32: 210 50 scaled @7a71, float64: 160 69 scaled @97e6}
            values/landmarks: {float32: 13 1.3 @c805, float64: 4.6 2 @6b1d}
            values/large: {float32: 3 1.3 @872a, float64: 2.3 1.3 @9b17}
            values/overflow-edge: {float32: 2.3 1.5 @37c5, float64: 1.9 1.3 @1fba}
            values/small: {float32: 13 6.2 @2a5a, float64: 8.1 3.4 @8275}
            values/subnormal: {float32: 1.5e-31 1.5e-31 @9171, float64: 2 2 @b5ea}
            values/typical: {float32: 3.2 2.5 @aaf9, float64: 3.3 2.2 @6dbf}
            values/whole-range: {float32: 7.5 1 @b29f, float64: 2.2 2 @be55}
          jit:
            gradient/large: {float32: 3 1.6 @dd0b, float64: 3.7 1.9 @5963}
            gradient/overflow-edge: {float32: 3.2 1.4 @4586, float64: 3.3 1.7 @3fc8}
            gradient/small: {float32: 5 2 @5cfc, float64: 4.5 2 @304f}
            gradient/special: {float32: 0 0 @4646, float64: 0 0 @5342}
            gradient/typical: {float32: 3.7 2.6 @53b7, float64: 4.4 2.6 @4927}
            gradient/whole-range: {float32: 3 1.5 @5636, float64: 2.8 4e-23 @aa5e}
            values/landmarks: {float32: 13 1.3 @c805, float64: 4.6 2 @6b1d}
            values/large: {float32: 3 1.3 @872a, float64: 2.3 1.3 @9b17}
            values/overflow-edge: {float32: 2.3 1.5 @37c5, float64: 1.9 1.3 @1fba}
            values/small: {float32: 13 6.2 @2a5a, float64: 8.1 3.4 @8275}
            values/subnormal: {float32: 1.5e-31 1.5e-31 @9171, float64: 2 2 @b5ea}
            values/typical: {float32: 3.2 2.5 @aaf9, float64: 3.3 2.2 @6dbf}
            values/whole-range: {float32: 7.5 1 @b29f, float64: 2.2 2 @be55}
        cases:
          eager:
            float32: 03fb5 0e56d 26bd1 373e5 3ef5d 42519 4cc6e 50a84 525c6 5e00f 650a4 6cb70 7a2b0 7a346 86a32 8dd6f 9181a 95bc3 9c009 9e1d5 9edf7 9fd99 aa4e7 ab0bb ba041 bff6e c1138 c264d c50ae cb789 d271e d5ce3 ddd72 dfeb7 e0282 e408f e8b9d fcf22
            float64: 12c71 1493c 17409 26fe7 2c7d8 2dfa0 307c1 3287e 40001 4be1c 4cbfc 5f652 62c39 654c0 761eb 7c7b1 85005 b831e bd1b5 bf046 c46fe d58f6 e5c7c ef6c0 f646f f7efb fd376
          jit:
            float32: 03fb5 0e56d 19bbd 26bd1 3ef5d 42519 5e00f 6cb70 7a2b0 86a32 9181a 95bc3 9e1d5 a5210 ab0bb ba041 bff6e c1138 dfeb7 e0282 e408f e8b9d
            float64: 12c71 1493c 17409 1ca87 26fe7 2dfa0 307c1 40001 4be1c 4cbfc 5f1cc 5f652 62c39 654c0 85005 bd1b5 bf046 c46fe d58f6 e5c7c f646f f7efb
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7932031fe250, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/large: {float32: 2.9 1.4 @dd0b, float64: 2.7 1.4 @5963}
            gradient/overflow-edge: {float32: 2.5 1.4 @4586, float64: 2.9 1.5 @3fc8}
            gradient/small: {float32: 6 2.3 @5cfc, float64: 4.9 2.4 @304f}
            gradient/special: {float32: 0 0 @4646, float64: 0 0 @5342}
            gradient/typical: {float32: 4.9 3.5 @53b7, float64: 4.9 2.6 @4927}
            gradient/whole-range: {float32: 3 1.5 @5636, float64: 4 4e-23 @aa5e}
            values/landmarks: {float32: 13 1.3 @c805, float64: 8.2 2 @6b1d}
            values/large: {float32: 2.5 1.2 @872a, float64: 2.3 1.3 @9b17}
            values/overflow-edge: {float32: 2.1 1.3 @37c5, float64: 1.7 1.2 @1fba}
            values/small: {float32: 12 6 @2a5a, float64: 12 3.8 @8275}
            values/subnormal: {float32: 0.5 0.5 @9171, float64: 2 0.5 @b5ea}
            values/typical: {float32: 4.5 2.6 @aaf9, float64: 2.8 2.6 @6dbf}
            values/whole-range: {float32: 4.8 1 @b29f, float64: 3.1 2 @be55}
        cases:
          dynamic:
            float32: 0e56d 26bd1 373e5 3ef5d 42519 4cc6e 50a84 525c6 5349c 5e00f 619a7 61b1b 650a4 67166 6cb70 6e431 7a346 86a32 8dd6f 9181a 95bc3 9c009 9e1d5 9edf7 9fd99 aa4e7 ba041 bc941 bff6e c1138 c264d c50ae c6b6d cb789 d271e d5ce3 ddd72 dfeb7 e408f e8b9d ea029 fcf22
            float64: 0d9fc 1493c 17409 1b93a 2230c 26fe7 2c7d8 2dfa0 307c1 3287e 40001 4b1f8 4cbfc 545cf 5f652 62c39 6d236 761eb 7868f 7c7b1 819f0 85005 976ea b831e bd1b5 bf046 c1f76 c46fe c8d3b caf35 d58f6 e3dcf e5c7c ef6c0 f7efb fd376 fedfe
          static to_static:
            float32: 03fb5 0e56d 19bbd 26bd1 373e5 3ef5d 42519 4cc6e 5e00f 6cb70 7a2b0 86a32 9181a 95bc3 9e1d5 9fd99 a5210 ab0bb ba041 bff6e c1138 c264d d5ce3 ddd72 dfeb7 e0282 e408f e8b9d ea0a2 fcf22
            float64: 0d9fc 12c71 1493c 17409 1b93a 1ca87 26fe7 2dfa0 307c1 40001 4be1c 4cbfc 5f1cc 5f652 62c39 654c0 6d236 85005 87178 bd1b5 bf046 c1f76 c46fe d58f6 e3dcf e5c7c f646f f7efb
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@1810ec10 pZQ9DsMgDIXvwswA/Rt6lYg1UpcqQztFuXtTqVTI8nu2WyQExMY8fzis6Ziu09Tymm735fnYF4fzJdecyt7mudTyaX0+jr1L33GPZme+sks/b3wWB9llbnLuZaLZVU6DKsZR0yxtmr+HGdPM4lkMUXzr+3dRdb3WGOHIckHaGD9Ws4gB0qadwTRb5zMO477UtpbTCbwK1g1ohBBB1hFddBMsLqPO7FaFRs6O5Mv0Wnw9/BhLrXo89/Vrboy55w/x5BzNCXFh9xnV5qkPxONf5tGYfe/7Zdhe', float64: '@e2d7c9a8 7VS7CsMwDPwXzx6s9EHprwSvgS6hQzuF/HsbiiFVpNN1bgQGy5Kl00n2lCRd+77mKd3G+/PxVrrTOUtOpYmUXRjpLt/6ztvfS6pzzengvLBhKLKs5t309VpHs8603fJDdzaxZXvu5dB2tPdq0nYvD8Ts2LQPwuDVamFnakEceHV5PHm5EQZUE8sLwhL1jLEhftl8v84WqtXUJeaM4VTH//wMx+BnYCuO/BDz3lSgWFGXEF6m44jBaMqY18LgQXYUG00UmxP10OLJm4HIj+WXwYtiM3x5nEVcMDMWza2Fl+ldZGPu6tzLzzC/AA=='}}
          gradient/overflow-edge: {dynamic static to_static: {float32: '@45860e59 q1YyULKKjo7VqVbKzCsoLQFyjEzNdAx1lNLSDAwNgAAXDWPjEkeWx4fR1eGyE5u92MzC5jZ092FzOzZ5XGx8dpPiX3zuJRS+xIQfvrBEt4vY+CLXb/jCHJ/fSUkzpPoJV7jgi09S3UZM+sAVHpSGOalmwvQqxdbG1gIA', float64: '@3fc84b85 q1YyULKKjo7VqVbKzCsoLQFyjEzNdAx1lNLSDAyRsQEUoIvD5Aipw6UXWQ6bObjMQtZDSA0hjM0sdL3o4tjkcekhJSyIlcdnNrbwIdVOfHGILZxwpQFC6ogNX2Lci89sYsILV5gRCgti0hihdIvNvcTEHSE5YvSi260UWxtbCwA='}}
          gradient/whole-range: {dynamic static to_static: {float32: '@5636e775 q1YyULKKjo7VqVbKzCsoLQFyjEzNdAx1lAyAIC3NwNAACmBsZBqG0dUi68Emj08tOkZXR6z5+MzBJY/uN3Q2sWGCTR5fOGEzi1D4YNNLSAyX3/D5CZd5hMIQl/mExAm5lxBNSjji8wsut+ELP3xpFlcY4HIbNjvwuZmQ/fjCAVmfUmxtbC0A', float64: '@aa5e683f q1YyULKKjo7VqVbKzCsoLQFyjEzNdAx1lNLSDAxB2AAKYHxkbIAEsImhy2NTh08PIbOxuQEbTYiNy0/o8rjsIcXN6PrR2YT04HI3Meagq8PlR0LhgE0vPjfh8ge++CPkH3xuIRRnxMjhC19i7SM1beHzK6EwxBcPhMIU3Xyl2NrYWgA='}}
          special-values/special: {dynamic static to_static: {float32: '@81712416 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDAwNkACIrxRbG1sLAA==', float64: '@7d0e2e22 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqagSEIK8XWxtYCAA=='}}
          structure/large: {dynamic: {float32: '@a270b77f q1YyUrKKjo7VqVbKLy0BMo0NzSx0DHWUDKAgLc3AEJkezmJKsbWxOkrGoABRKi/Kz0tXAoYLSMgEU8gCU8gSU8jQAF2sFgA=', float64: '@dc952a6f q1YyUrKKjo7VqVbKLy0BMs0NzU11DHWUDNBAWpqBITqb2mLYACF12Mwj1c0woBRbG6ujZA4KEKXyovy8dCVguICELFHDyMzU1NgCHkg4nY4HGKLpI8cMEDCyIF8vLoDPPENIINUCAA=='}, static to_static: {float64: '@095eca0c q1YyVbKKjo7VqVbKLy0BMg1NDQx0DHWU0tIMjEDYgAiATR2yGMwsdHWE+LjMxGY2KfrQ9cPYSrG1sTpK5jgDxBCfJVDDDNHV4RIjRi8+teTaS6xbQDQoQGoB'}}
          structure/small: {dynamic: {float32: '@30e671ef q1YyULKKjlYqL8rPS1eK1amujdVRMkcXqgUA', float64: '@7966f315 q1YyUrKKjlYqL8rPS1eK1amujdVRMgEJAdlK+aUlQKalmY6hjpIBEKSlGRjBsAEUoPPR1eGTQxYzwAFwqYOxsZmPy0x89mAzXym2NrYWAA=='}, static to_static: {float32: '@ba18669b q1YyVLKKjo7VqVbKLy0BMi0MdQx1lAxgwNCAOgDdHBjfyIJ2ZuPi4wBKsbWxOkqmeIODRJCWZmAEw9jkiNGPbhYxaol1Fz79kOAwxxYcQKUYYQoSQxcnVgwmTq55hMzCZy82gE0dKDhqAQ==', float64: '@93ace527 q1YyVbKKjo7VqVbKLy0BMi3NdAx1lAyAIC3NwAiGDaAAnY+uDp8cspgBDoBLHYyNzXxcZuKzB5v5SrG1sTpK5niCwxBJueFwFwMFRy0A'}}
          structure-gradient/large: {dynamic: {float32: '@81add4f9 q1YyULKKjlYqL8rPS1eK1amujdVRMkcXqgUA', float64: '@71bd38d0 q1YyUrKKjlYqL8rPS1eK1amujdVRMscUsgAJAdlKmXkFpSVAjompgYGBjqGOkgEUpKUZGCLTMDayODqfGH24+AZIAJu56ADZflzuwmUGupxSbG1sLQA='}}
          structure-gradient/small: {dynamic: {float32: '@60d8ed60 q1YyVLKKjlYqL8rPS1eK1amujdVRMgIJAdlKmXkFpSVAjqGZjqGOkgEWkJZmYIjMhvFBtFIsyDAzTPMt0M23sLAEWYBsGLqhyAZjswybGLp5+NRhM4sYT2JTg00tLntBgVQLAA==', float64: '@573e1ff1 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMgYJAdlKmXkFpSVAjpmxjqGOkgESSEszMARhdD4yhokT0oNNPy4xZDPR1aHbh42PSw4bWym2NrYWAA=='}, static to_static: {float32: '@bd8a5f08 q1YyULKKjo7VqVbKzCsoLQFyLHQMdZTS0gwMkbEBECCzlWJrY2sB'}}
          structure-gradient/zero-dim: {dynamic: {float64: '@2f226ac0 q1YyULKKjo7VqVbKzCsoLQFyDHUMdZTS0gwMlWJrY2sB'}}
          values/landmarks: {dynamic static to_static: {float32: '@c80516c3 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMaAEMaWLqKKAUGFlA8CigD8AV1mTmD6XY2lgdJUP65eOhAkgJT/Q4wRZHo+XX4ANElFug/FELAA==', float64: '@6b1dcea5 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRsHAAyOLgXYBbQABfynF1sbWAgA='}}
          values/overflow-edge: {dynamic static to_static: {float32: '@37c5f799 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM0EBamoERuhgx8sjiuNiEzATRxJhPivuI1YfPTcSoweZ2bHpxqcNmHy515KjF5X5CZmCjcfmDHEAo7km1g9T0iSyGL17Q3YpPHyG7CcU/qWmYULghm60UWxtbCwA=', float64: '@1fba0eea q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gyMYNgADeASQxfHxkdWh80cXICQWlzm4rMPnx58biDV3bjMRjePUHhjMwufXnL9i24mufGEz1xi1KO7gZjwJyYe8ckRcjMxbsTmZnxuJBT/+OzAZQ4uf+PzA4ytFFsbWwsA'}}
          values/small: {dynamic static to_static: {float32: '@2a5a80f3 rVRJDoMwDPyLzznESK0qvoLyhl7aE+Lv5dBIYeoJdspIiAivjCdeJcu8LCWt8ny/9uN0uydNkhFqnKfHr82CwruFleMsH/NjcVE/JT61V28/UftV8NRhs9N8/P/qZ/mjbaSfNhb5b3tgM/HO1otevFejyAfGtVy2/xXRffS+oI/V4/5I2UoStXcC45/NJoKz2VrnaG3MgRqPwMP/KCdMP3gHI/mt3ebV+igsfiP3Bv3/3e+shrdOD1droBfv/cZsPb3X/fTdBdsH', float64: '@8275a520 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMyAWGUDzcAal+pHaYYDOPWDFy1BhZ4FeHLjcS0gA2QGt/g+KBFGCIoJVia2N1lAypl98He5wbotGUmkOOGDXtIMd8bOWxIQlsYtIbue6iBqBW+UaKOnL0wcKRWnmG2HIAR7oClQW1AA=='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 7932031fe250, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged output signature sizes special-values strided structure structure-gradient values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged output signature sizes special-values strided structure structure-gradient values zero-dim
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/large: {float32: 0.5 0.44 @dd0b, float64: 0.5 0.44 @5963}
            gradient/overflow-edge: {float32: 0.5 0.46 @4586, float64: 0.5 0.44 @3fc8}
            gradient/small: {float32: 0.5 0.46 @5cfc, float64: 0.5 0.45 @304f}
            gradient/special: {float32: 0 0 @4646, float64: 0 0 @5342}
            gradient/typical: {float32: 0.49 0.47 @53b7, float64: 0.47 0.42 @4927}
            gradient/whole-range: {float32: 0.5 0.11 @5636, float64: 0.45 4e-23 @aa5e}
            values/landmarks: {float32: 0.5 0.41 @c805, float64: 0.5 0.44 @6b1d}
            values/large: {float32: 0.5 0.46 @872a, float64: 0.5 0.45 @9b17}
            values/overflow-edge: {float32: 0.5 0.45 @37c5, float64: 0.49 0.43 @1fba}
            values/small: {float32: 0.5 0.45 @2a5a, float64: 0.5 0.46 @8275}
            values/subnormal: {float32: 0.5 0.5 @9171, float64: 0.5 0.5 @b5ea}
            values/typical: {float32: 0.5 0.48 @aaf9, float64: 0.48 0.42 @6dbf}
            values/whole-range: {float32: 0.5 0.17 @b29f, float64: 0.5 5.3e-23 @be55}
        cases:
          eager:
            float32: 0e56d 26bd1 373e5 3ef5d 42519 4cc6e 50a84 525c6 5349c 5e00f 619a7 61b1b 67166 6cb70 6e431 7a346 86a32 8dd6f 9181a 95bc3 9e1d5 9fd99 aa4e7 ba041 bc941 bff6e c1138 c264d c50ae c6b6d cb789 d5ce3 ddd72 dfeb7 e408f e8b9d ea029 fcf22
            float64: 0d9fc 1493c 17409 1b93a 2230c 26fe7 2c7d8 2dfa0 307c1 3287e 40001 4b1f8 4cbfc 545cf 5f652 62c39 6d236 761eb 7868f 7c7b1 819f0 85005 976ea bd1b5 bf046 c1f76 c46fe c8d3b caf35 d58f6 e3dcf e5c7c ef6c0 f7efb fd376 fedfe
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 7932031fe250, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            values/landmarks: {float32: 0.5 0.41 @c805, float64: 8.2 2 @6b1d}
            values/large: {float32: 0.5 0.46 @872a, float64: 2.3 1.3 @9b17}
            values/overflow-edge: {float32: 0.5 0.45 @37c5, float64: 1.7 1.2 @1fba}
            values/small: {float32: 0.5 0.45 @2a5a, float64: 12 3.6 @8275}
            values/subnormal: {float32: 0.5 0.5 @9171, float64: 2 0.5 @b5ea}
            values/typical: {float32: 0.5 0.48 @aaf9, float64: 3.8 2.7 @6dbf}
            values/whole-range: {float32: 0.5 0.17 @b29f, float64: 2.2 2 @be55}
        cases:
          eager:
            float32: 0e56d 26bd1 373e5 3ef5d 42519 4cc6e 50a84 525c6 5349c 5e00f 619a7 61b1b 650a4 67166 6cb70 6e431 7a346 86a32 8dd6f 9181a 95bc3 9c009 9e1d5 9edf7 9fd99 aa4e7 ba041 bc941 bff6e c1138 c264d c50ae c6b6d cb789 d271e d5ce3 ddd72 dfeb7 e408f e8b9d ea029 fcf22
            float64: 1493c 17409 2230c 26fe7 2c7d8 2dfa0 307c1 3287e 40001 4b1f8 4cbfc 545cf 5f652 62c39 761eb 7868f 7c7b1 819f0 85005 976ea b831e bd1b5 bf046 c46fe c8d3b caf35 d58f6 e5c7c ef6c0 f7efb fd376
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 7932031fe250, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 10 7.5 scaled @a05f, float64: 12 7.3 scaled @e936}
            forward-twice/typical: {float32: 160 89 scaled @a196, float64: 190 130 scaled @32c2}
            gradient/large: {float32: 4.4 1.9 @dd0b, float64: 2.9 1.7 @5963}
            gradient/overflow-edge: {float32: 2.5 1.3 @4586, float64: 3.3 1.7 @3fc8}
            gradient/small: {float32: 6.3 2.8 @5cfc, float64: 6 3.2 @304f}
            gradient/special: {float32: 0 0 @4646, float64: 0 0 @5342}
            gradient/typical: {float32: 5.5 4.3 @53b7, float64: 6 3.9 @4927}
            gradient/whole-range: {float32: 8.4e+06 1.8 @5636, float64: 4.5e+15 4e-23 @aa5e}
            second-derivative/typical: {float32: 160 81 scaled @7a71, float64: 170 120 scaled @97e6}
            values/landmarks: {float32: 8.1 2 @c805, float64: 5.2 2 @6b1d}
            values/large: {float32: 3.3 1.6 @872a, float64: 3.2 1.5 @9b17}
            values/overflow-edge: {float32: 2.1 1.6 @37c5, float64: 2.1 1.4 @1fba}
            values/small: {float32: 17 5.9 @2a5a, float64: 11 4.2 @8275}
            values/subnormal: {float32: 2 2 @9171, float64: 0 0 @b5ea}
            values/typical: {float32: 4.7 3.2 @aaf9, float64: 4.7 4.4 @6dbf}
            values/whole-range: {float32: 4 2 @b29f, float64: 4.2 5.3e-23 @be55}
          tf.function:
            gradient/large: {float32: 4.4 1.9 @dd0b, float64: 2.9 1.7 @5963}
            gradient/overflow-edge: {float32: 2.5 1.3 @4586, float64: 3.3 1.7 @3fc8}
            gradient/small: {float32: 6.3 2.8 @5cfc, float64: 6 3.2 @304f}
            gradient/special: {float32: 0 0 @4646, float64: 0 0 @5342}
            gradient/typical: {float32: 5.5 4.3 @53b7, float64: 6 3.9 @4927}
            gradient/whole-range: {float32: 8.4e+06 1.8 @5636, float64: 4.5e+15 4e-23 @aa5e}
            values/landmarks: {float32: 8.1 2 @c805, float64: 5.2 2 @6b1d}
            values/large: {float32: 3.3 1.6 @872a, float64: 3.2 1.5 @9b17}
            values/overflow-edge: {float32: 2.1 1.6 @37c5, float64: 2.1 1.4 @1fba}
            values/small: {float32: 17 5.9 @2a5a, float64: 11 4.2 @8275}
            values/subnormal: {float32: 2 2 @9171, float64: 0 0 @b5ea}
            values/typical: {float32: 4.7 3.2 @aaf9, float64: 4.7 4.4 @6dbf}
            values/whole-range: {float32: 4 2 @b29f, float64: 4.2 5.3e-23 @be55}
        cases:
          eager:
            float32: 0e56d 26bd1 373e5 3ef5d 42519 4cc6e 50a84 525c6 5349c 5e00f 619a7 61b1b 650a4 67166 6cb70 6e431 7a346 86a32 8dd6f 9181a 95bc3 9c009 9e1d5 9edf7 9fd99 aa4e7 ba041 bc941 bff6e c1138 c264d c50ae c6b6d cb789 d271e d5ce3 ddd72 dfeb7 e408f e8b9d ea029 fcf22
            float64: 1493c 17409 2230c 26fe7 2c7d8 2dfa0 307c1 3287e 40001 4b1f8 4cbfc 545cf 5f652 62c39 761eb 7868f 7c7b1 819f0 85005 976ea b831e bd1b5 bf046 c46fe c8d3b caf35 d58f6 e5c7c ef6c0 f7efb fd376
          tf.function:
            float32: 03fb5 0e56d 19bbd 26bd1 3ef5d 42519 5e00f 6cb70 7a2b0 86a32 9181a 95bc3 9e1d5 a5210 ab0bb ba041 bff6e c1138 dfeb7 e0282 e408f e8b9d
            float64: 12c71 1493c 17409 1ca87 26fe7 2dfa0 307c1 40001 4be1c 4cbfc 5f1cc 5f652 62c39 654c0 85005 bd1b5 bf046 c46fe d58f6 e5c7c f646f f7efb
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7932031fe250, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 7.7 5.2 scaled @a05f, float64: 6.2 5.3 scaled @e936}
            forward-twice/typical: {float32: 90 67 scaled @a196, float64: 120 77 scaled @32c2}
            gradient/large: {float32: 2.9 1.4 @dd0b, float64: 2.7 1.5 @5963}
            gradient/overflow-edge: {float32: 2.5 1.4 @4586, float64: 1.7 1.4 @3fc8}
            gradient/small: {float32: 6 2.3 @5cfc, float64: 5.5 1.9 @304f}
            gradient/special: {float32: 0 0 @4646, float64: 0 0 @5342}
            gradient/typical: {float32: 4.6 3 @53b7, float64: 3.4 2.8 @4927}
            gradient/whole-range: {float32: 4 0.92 @5636, float64: 2.8 4e-23 @aa5e}
            second-derivative/typical: {float32: 98 75 scaled @7a71, float64: 94 71 scaled @97e6}
            values/landmarks: {float32: 13 1.3 @c805, float64: 4.6 1.9 @6b1d}
            values/large: {float32: 2.5 1.2 @872a, float64: 2.3 1.3 @9b17}
            values/overflow-edge: {float32: 2.1 1.3 @37c5, float64: 1.7 1.2 @1fba}
            values/small: {float32: 13 6 @2a5a, float64: 10 3.6 @8275}
            values/subnormal: {float32: 0.5 0.5 @9171, float64: 2 0.5 @b5ea}
            values/typical: {float32: 3.2 2.5 @aaf9, float64: 2.3 2.2 @6dbf}
            values/whole-range: {float32: 7.5 1 @b29f, float64: 3.1 2 @be55}
        cases:
          eager:
            float32: 0e56d 26bd1 373e5 3ef5d 42519 4cc6e 50a84 525c6 5349c 5e00f 619a7 61b1b 650a4 67166 6cb70 6e431 7a346 86a32 8dd6f 9181a 95bc3 9c009 9e1d5 9edf7 9fd99 aa4e7 ba041 bc941 bff6e c1138 c264d c50ae c6b6d cb789 d271e d5ce3 ddd72 dfeb7 e408f e8b9d ea029 fcf22
            float64: 1493c 17409 2230c 26fe7 2c7d8 2dfa0 307c1 3287e 40001 4b1f8 4cbfc 545cf 5f652 62c39 761eb 7868f 7c7b1 819f0 85005 976ea b831e bd1b5 bf046 c46fe c8d3b caf35 d58f6 e5c7c ef6c0 f7efb fd376
