# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hypot:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 570978cc1594, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values ways-gradient
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /huge /moderate /overflow-edge /special /subnormal /tiny /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method mismatched-shapes output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 3.3 1.9 scaled @d718, float64: 3.3 2.2 scaled @bc7f}
            forward-twice/typical: {float32: 13 6.6 scaled @34c6, float64: 10 4.6 scaled @b0f8}
            gradient/huge: {float32: 1.2e+07 7.6e+06 @cba4, float64: 6.3e+15 4.1e+15 @38e4}
            gradient/moderate: {float32: 2.4 1.3 @3bdc, float64: 2.4 1.3 @50c2}
            gradient/tiny: {float32: 2 1.5 @0029, float64: 1.8 1.8 @5653}
            gradient/typical: {float32: 2.3 1.4 @2b95, float64: 2.9 1.2 @a1ab}
            second-derivative/typical: {float32: 11 4.6 scaled @c6bc, float64: 10 3.9 scaled @98ea}
            special-values/special: {float32: 0 0 @cfa0, float64: 0 0 @8e20}
            values/huge: {float32: 1.4 0.85 @6b37, float64: 1.3 0.81 @c773}
            values/moderate: {float32: 1.8 0.86 @edfb, float64: 1.6 0.94 @f55e}
            values/overflow-edge: {float32: 1.4 0.84 @f3e3, float64: 1.4 0.95 @768e}
            values/tiny: {float32: 1.4 0.78 @4e9b, float64: 1.4 0.83 @8f35}
            values/typical: {float32: 1.5 1 @4868, float64: 1.7 0.8 @963f}
            values/whole-range: {float32: 1.5 0.013 @84c4, float64: 0.77 0 @0625}
          jit:
            gradient/huge: {float32: 1.2e+07 7.6e+06 @cba4, float64: 6.3e+15 4.1e+15 @38e4}
            gradient/moderate: {float32: 2.4 1.3 @3bdc, float64: 2.4 1.3 @50c2}
            gradient/tiny: {float32: 2 1.5 @0029, float64: 1.8 1.8 @5653}
            gradient/typical: {float32: 2.3 1.4 @2b95, float64: 2.9 1.2 @a1ab}
            special-values/special: {float32: 0 0 @cfa0, float64: 0 0 @8e20}
            values/huge: {float32: 1.4 0.85 @6b37, float64: 1.3 0.81 @c773}
            values/moderate: {float32: 1.8 0.86 @edfb, float64: 1.6 0.94 @f55e}
            values/overflow-edge: {float32: 1.4 0.84 @f3e3, float64: 1.4 0.95 @768e}
            values/tiny: {float32: 1.4 0.78 @4e9b, float64: 1.4 0.83 @8f35}
            values/typical: {float32: 1.5 1 @4868, float64: 1.7 0.8 @963f}
            values/whole-range: {float32: 1.5 0.013 @84c4, float64: 0.77 0 @0625}
        cases:
          eager:
            float32: 00d2e 038bb 0bc12 110fe 11c7f 17a98 1871c 22c20 235bd 34299 3605c 44f8d 46495 4acf4 54d3d 55146 56520 575b2 5801b 58c09 5944f 6459f 6a81b 6ae0c 6be1c 79574 83bb2 84c6b 8facd 933f8 ac1cb ba25c c1cf6 c2437 c2f90 caccb ce452 cef92 d9938 dd3a5 e1638 f0279 f0775 f468b f50a4
            float64: 049c1 14cbb 24806 43b4c 466d3 544f1 5c923 5e95e 73023 8e307 a2d07 aa08e ab871 afb67 afb86 ba5ae cb56f cfc92 db527 db97f dc40d eae39 f1513 f6d3a f737f
          jit:
            float32: 0bc12 150f7 1871c 22c20 235bd 24e87 44f8d 46495 54d3d 56520 575b2 58c09 5944f 6459f 6be1c 79574 ce452 d9938 f50a4
            float64: 049c1 14cbb 24806 544f1 5c923 73023 8dfc9 93dab a2d07 aa08e afb67 afb86 ba5ae cfc92 db97f dc40d f1513 f6d3a f737f
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 570978cc1594, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: broadcast broadcast-gradient dtypes empty equal-elements gradient illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method mismatched-shapes output second-derivative signature sizes special-values strided structure structure-gradient unpromised-ways values ways-gradient zero-dim
            float64: broadcast broadcast-gradient dtypes empty equal-elements gradient inplace inplace-method inplace-strided inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient values ways-gradient zero-dim
          static to_static:
            float32: broadcast dtypes empty gradient graph illegal-x inputs-unchanged method mismatched-shapes output signature special-values structure structure-gradient unknown-dims values zero-dim
            float64: broadcast dtypes empty gradient graph inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /huge /moderate /overflow-edge /special /subnormal /tiny /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method mismatched-shapes output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            gradient/huge: {float32: 2.6 2.3 @cba4, float64: 0.48 0.48 @38e4}
            gradient/moderate: {float32: 2.7 1.4 @3bdc, float64: 2 1.1 @50c2}
            gradient/tiny: {float32: 2 1.9 @0029, float64: 1.7e+15 1.3e+14 @5653}
            gradient/typical: {float32: 2.5 1.3 @2b95, float64: 1.3 1 @a1ab}
            second-derivative/typical: {float32: 100 4.3 scaled @c6bc, float64: 51 4.1 scaled @98ea}
            special-values/special: {float32: 0 0 @cfa0, float64: 0 0 @8e20}
            values/huge: {float32: 1.9 1.9 @6b37, float64: 0.45 0.45 @c773}
            values/moderate: {float32: 1.9 1 @edfb, float64: 0.94 0.59 @f55e}
            values/subnormal: {float32: 7.3 7.3 @8802, float64: 3.6 3.6 @dd49}
            values/tiny: {float32: 1.7 0.9 @4e9b, float64: 1e+15 1.2e+14 @8f35}
            values/typical: {float32: 1.3 0.89 @4868, float64: 0.79 0.55 @963f}
            values/whole-range: {float32: 2 1 @84c4, float64: 3.5e+07 0 @0625}
          static to_static:
            gradient/huge: {float32: 2.6 2.3 @cba4, float64: 0.48 0.48 @38e4}
            gradient/moderate: {float32: 2.7 1.4 @3bdc, float64: 2 1.1 @50c2}
            gradient/tiny: {float32: 2 1.9 @0029, float64: 1.7e+15 1.3e+14 @5653}
            gradient/typical: {float32: 2.5 1.3 @2b95, float64: 1.3 1 @a1ab}
            special-values/special: {float32: 0 0 @cfa0, float64: 0 0 @8e20}
            values/huge: {float32: 1.9 1.9 @6b37, float64: 0.45 0.45 @c773}
            values/moderate: {float32: 1.9 1 @edfb, float64: 0.94 0.59 @f55e}
            values/subnormal: {float32: 7.3 7.3 @8802, float64: 3.6 3.6 @dd49}
            values/tiny: {float32: 1.7 0.9 @4e9b, float64: 1e+15 1.2e+14 @8f35}
            values/typical: {float32: 1.3 0.89 @4868, float64: 0.79 0.55 @963f}
            values/whole-range: {float32: 2 1 @84c4, float64: 3.5e+07 0 @0625}
        cases:
          dynamic:
            float32: 00d2e 0148f 038bb 0525b 0bc12 110fe 11c7f 17a98 1871c 22c20 235bd 2f34c 34299 3605c 44058 44f8d 46495 4acf4 4c25c 54d3d 55146 56520 5801b 58c09 5910c 5944f 6459f 6a81b 6ae0c 79574 83bb2 84c6b 8facd 933f8 99dd6 ac1cb b61de ba25c bef5f c1cf6 c2437 c2f90 caccb ce452 cef92 d9938 dd3a5 e1638 f0279 f0775 f0c22 f468b
            float64: 049c1 0a73b 0e11f 13987 1e385 24806 2e3e9 36e22 43b4c 466d3 4c596 544f1 5bd7b 5e95e 5fa5e 629d6 73023 7b504 8abc7 8e307 91989 a2d07 a2f5c ab871 afb67 afb86 ba5ae c7c7a c9a47 ca3cb cb56f ccfb5 cfc92 d53a8 db527 db97f dc40d e7409 eae39 f1513 f6d3a f737f f73d5
          static to_static:
            float32: 0bc12 110fe 150f7 17a98 1871c 22c20 235bd 24e87 3605c 44f8d 46495 4acf4 54d3d 56520 575b2 58c09 5944f 6459f 6be1c 74354 79574 83bb2 ba25c c2437 ce452 cef92 d9938 f0775 f50a4
            float64: 049c1 14cbb 1e385 24806 544f1 5c923 73023 8abc7 8dfc9 93dab a2d07 a2f5c aa08e afb67 afb86 b0f95 ba5ae c7c7a c9a47 cfc92 db97f dc40d f1513 f6d3a f737f f73d5
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@ee7d2c7a q1YyUrKKjo7VqVaqADKMTM10DHWU0tIMDLFhAyDAJUdvTKxbqO3mwRQGwwEPlvAcLO6gJ1aK1VGqHM32o8lj8MbjSHEHPbFSbC0w4xtjr/iNBguGxgxBMWqZPRDuoLZbaaGfXLPpGUaDDePyOzZxzEp4wJ2Pz7mjWZD++sk1ezQLEicOqhBrAQ==', float64: '@958c2a25 q1YyUrKKjo7VqVaqADKMTM10DHWU0tIMTEbx0MYGQDAQ9irF6ihVjial4YQHLinVAhOTMfYCyohYbJRqYYAuZmiOKYahBos+EDZII6x3sGADs6HjVmpgQ5OB8a+BMXn2QnMWddyQbGFgAE2z2Mw1skC40ciAPPcaG9ImfI2A5mJWHMRrTxnBWdx06LiVGnjEZ/E0PFnccrBn8drYWgA='}}
          gradient/huge: {dynamic static to_static: {float32: '@9338c80f q1YyULKKjo7VqVaqADKMTM10DHWU0tIMDLFhAyDAJUdvTKxbqO3mwRQGwwEPlvAcLO6gJ1aK1VGqHM32o8lj8MbjSHEHPbFSbG1sLQA=', float64: '@d18f1160 q1YyULKKjo7VqVaqADKMTM10DHWU0tIMTEbx0MYGQDAQ9irF6ihVjial4YQHLinVxtYCAA=='}}
          gradient/tiny: {dynamic static to_static: {float32: '@b77a4984 q1YyULKKjo7VqVaqADKMTM10DHWU0tIMjAYLNgACYsSoZfZAuIPabqWFfnLNpmcYDTaMy+/YxJVidZQqR7PgQLmD2m6lhX5yzR7NgsSJK8XWxtYCAA==', float64: '@a3959e8d q1YyULKKjo7VqVaqADKMTM10DHWU0tIMjIjFRikWBuhihuaYYhhqUrGrMUgjrHewYAPToeNWamBDk4HxrwGZ9hoAAdXckGxhAEub2Mw1skS40ciQPPcak6mPEAa5RylWR6mSzlkciz5w8I1m8UGLDQfIvwbGgyCLJw31LF4bWwsA'}}
          special-values/special: {dynamic static to_static: {float32: '@cfa07c62 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcAQhGFsdBoZG0ABPnXoZmKTV4qtja0FAA==', float64: '@8e200775 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMgCAtzcDQAAmg88kByGZgM08ptja2FgA='}}
          structure/large: {dynamic: {float32: '@5a7bf1d3 7d07CsJAFAXQvUw9RSa/QbcSpo2dAVEsQvauQZskrY1wigOPy13ChTeHKpyHocQ5TI/7+6y7vosphnGsEgAAAAAAAAAAAPB36r1QlhJD2g4Gmy7n72Cw/RSabaFPbbYoBAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAn9l9EmjXRwHheZuul1DivEbdMcrH6LSPlhc=', float64: '@04e62c05 7VnRqsIwDP2XPvch3Tqd/ors1ft2BVF8GP67Did0bdIKtkuEFg7M5Kyx5yQodFSg9ofDoEd1ul6ej6brrTZaHY/QcAPm5T5jMSyP8f19U3z/vQoZ/YD4Yp24fX/24o2b82PI/guupJrcPmBeUPND5TE+tneCL8VPMV7k0jYWqzXpmty9IAwi5vMbPz/hx2JrnpPSluOcqZolzsmh7S/WXGn2o3C/N/ZMrZx9y61BRQBxs7J2TQEekP/t/Ry2qH1ifGIPdj+5fcC8yKFtLI/xa82QU8E/n9/66fNjMSIv6nel1DkxPlZzrXNyaPsrNQvP/MeAxCrdt2q4D1qZ6XJD3c6n/z816HEKtcv7jtb03XzfYSkY20MsnwOuxxOaTfmaL43sUpDe7NqUIMXFMMumjwmVX5BN2DRb75IMOoD3LdncaRC+ZYL2uz8A'}}
          structure/small: {dynamic: {float32: '@543fbd12 q1YyUrKKjlYqL8rPS1eK1amujdVRMsEUMgMJAdlK+aUlQKaRhY6hjlJamoEhtbABEGARN0LGSrEgp1iiu64WAA==', float64: '@2a0f5ce8 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsIUMkcXqgUA'}, static to_static: {float32: '@7e687974 rVA5DsAgDPtLZgYMoUO/UrGydmknxN97gTgE7VKkSESOYzueFM3LYoWndd/OrxEQ5JxUZIMVpPsoPyh3UFm8vMcMVMq6GM/09KoKWcOQEcdb1X6AwQ6OczyqyFcfHri4AZq9yYP+IQePctyaqLOkPl8apscvfLe6SLkufjgA', float64: '@e1fa720e zVhBbsMgEPyLzz4AIa3br0Q5VfK1l/YU5e91atySzc6yYIiNhOya9czsLBDcS+e699Pp3F+6z++v6dYOb73tu3E0rjtfz313QON+bTfHwSz3bvi/F9+ZWg3ukj774Vk/gi63XEP30bNYv4vvTWj0fYL1FxdjgDFPYykX9zdtHHeMNftxhPMHcXO5oY7iFd6wsVpeiQPFzn68FK2XpW41O8I09jlraPbjFa6XnDbh2ZznXIwmdq0eiXf2w5p7Q9xglgVTOjH33vek91laWvFIuGisdc57qm9LH1v5UsoXNhSLNpSsXwrz8XgCC8Ka/UJYz3Nah0+DdhzMGl2IE8ZPWm6ckne1OZc8c3zRcKb0c5w5OefUc8HgvM2przbPuJ5r+Erq+esBk2eOlhsnHUvVR5q3pVqik4xLnmSio1C803k6hq5cLMUi73guVuKPG+WkV8rJ4YLcvEI7+3mGfCnJU9LOadD6kqpRlL+oKZWnhE+wJExao4c5JM1FsiCgDqQF1I39ZEcaqPYYjz7nmqQF8Qt+PniPtDB6kddsjcLGc1B9QjEmJ49fQpIwNoWZoyVVCBQHJkH1I2etvHLf4+LRBK6hNzUPNNrWel6ioVZd6TMJP9ebFLYmBw2ulhf1sNn4Kp9XOfFb9z3pTWmppbUGDoch4S5jNKa1/xpNe5sfazXX5CjlCxvKkd1QzIo2Jv4bzY2n3knFaTi1HNpWkmfr1iLPLZomh638fSbmVvVEnLdN4/oD'}}
          structure-gradient/large: {dynamic: {float32: '@d4a2244c 7dHBasMwDADQf9HZB3tLWppfMb52tw12WUvIv8+BDsZI18sYHXsGgRBSrOfMMcRUa7y9vjw/RUvz0lLs1lLP49STchhzTiVF7ud4zOVzfNTy5WzVv85cq1/71nfzW3femru121YvMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMz84+bhzXWPFqKc0y1HMacU0lxx0v/xx/FzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMzMz8183DGmsebWkp9jHV2tIcp57sxvFxn0qK3vNwD3HZ+Vf6o7/G2SMsbXkH', float64: '@67ab6107 q1ayULKKjo7VqVaqADIMzcwNTHUMdZTS0gxMQNgACLDRMDYyH1kMXRwdI5uHzw5SzSBGPS4xpVgdpUp8gYCNj8tQXIGDy2G4AoGcgMTnScKBUAsMBktQolAqL8rPSweGSjVIyNAAXawWAA=='}}
          structure-gradient/small: {dynamic: {float64: '@f40c8701 q1YyVLKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure-gradient/zero-dim: {dynamic: {float64: '@9d7229b5 q1YyULKKjo7VqVaqADIMdQx1lNLSDEyUYnWUKlEFamNrAQ=='}}
          unpromised-ways/shared-memory: {dynamic: {float32: '@22d3106e q1YyVLKKjlYqL8rPS1eK1amuja0FAA=='}}
          unpromised-ways/twice: {dynamic: {float32: '@79f46225 q1YyVLKKjlYqL8rPS1eK1amuja0FAA=='}}
          values/huge: {dynamic static to_static: {float32: '@6b37376a q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gwMsWEDIMAlR29MrFuo7ebBFAbDAQ+W8Bws7qAnVoqtjdVRMiSpDBgseCTG1yimDh7MaYdUt4HUg/JxLQA=', float64: '@c773ac52 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gyMRvHQxgZAMBD2KsXWxuooGQ54uhoo/4/iUTyUMCi/1gIA'}}
          values/overflow-edge: {dynamic static to_static: {float32: '@f3e3392b q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gwMlWJrY2sB', float64: '@768e9c41 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gyMQNgACmBsZHFsbFL0kYOJ1Y/NblLsQHY/PnNwqUMXJ9cf5PgP3Q3Y3EKsfwi5HZ//CbkVVxqhJHyIcT+59qG7FZv7cYU1vvAmNX5J8Rex5sL4SrG1sbUA'}}
          values/subnormal: {dynamic static to_static: {float32: '@8802faf5 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gxM6I0NDA0MBsLeUTyKBwIbGBCX3pVia2NrAQ==', float64: '@dd49841c q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gxMRjF9sQEQDLQbBiNWiq2NrQUA'}}
          values/tiny: {dynamic static to_static: {float32: '@4e9bc9e1 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gxMBgs2AAJixKhl9kC4g9pupYV+cs2mZxgNNozL79jElWJrY3WUDAd9fhwKcTzY3EOqm4ei+/G5ndr+obUd5JgF0gPKw7UA', float64: '@8f35c0f3 1VXBCoMwDP2XnHtI4pS6X5EeNjevXraT+O/LEDZQWyWL6AoPSmheXnlN2gHCuaqC66B9PmTLeeHIQdPgaS345nEcIz+NTc7M5L2B9+XcowCL/9FqAcr3uS9murooy0xD7YVs0DHHy+VXI6NOb6bMWwKTRwh9cEA/97sFSHrc0ptkrRWzKPVumPWe0EZ+7gXLeYdlnEvj2YeX0u+KrpF/p97OK5a5wZG6ybzL0Lf9Cw=='}}
          values/whole-range: {dynamic static to_static: {float32: '@84c4c8a6 lVW7DsMgEPsXZgaoaIf+SpSVtUs7Rfn3tlIigbHvCFIkFLg72/dgCyk8l2WNW3h93r/t7f6IOYZaUz6/dKxzf/wveN7eQ/vjfmHnLJa1FC7ECDYFfRC8Hb4GdwbuWdlgHKLb4MfRbZpbi4HcGTDM6OfhUblTfpr9oCvDgz5nasTjKvhSDS17hzetN5Vjoodrj1qxurQ0sniEdV9jyOZsUFqrmYA6KzwK32QvqD7tNAZfrO+nY13AQXOi+kHpofRRWJV21roaj/AutZlDVh6MnhjekBmccN7VW4XZeKFu6XuhcqvisLpTnJQG3gzwdPF6ybr7nwv7Fw==', float64: '@0625024c lVRBDsMgDPsLZw4UsQntK1WP63WX7VT17+smMdFgG4ZUlYbE2GmSzQV3m+fFb+7xeh7beLn6ybtwrHUNMVTLfhdbsZt9qt82nvjGKeffmX3Y3QL3ZCexyXIhdrhHnJSPPe9pZbwRBsuPsTX/Q2hM9TnCtH6qZnq6EPev/Z5bTTGftABNQzp7i+Gx+gVntD5JXhosG6dqhdWPqhWkxy374t0EZwPiBu5q8mW1qpwr3uzuP3ovMUzU+zbG8Eyqf9S/QPlQOWV+vd5nc2CET/G1ORrNOYpDOkZ41LxZfSFs1W/MdyRGaQB4zSy196k81dqRZoTT41pjohnA7J/ZsL8B'}}
          ways-gradient/frozen: {dynamic: {float32: '@8f491893 q1YyUrKKjo7VqVaqADLMTE2NzXUMdZTS0gyMBgM2AAJ6qVeKrY3VUTKGhUflaHjUxtYCAA==', float64: '@62b98053 q1YyUrKKjo7VqVaqADLMTE1NDHQMdZTS0gyMCGEDMwsDOBsIjCwRfHpiIwvq2KsUWxuro2QMC4/K0fCoja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 570978cc1594, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /huge /moderate /overflow-edge /special /subnormal /tiny /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method mismatched-shapes output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            special-values/special: {float32: 0 0 @cfa0, float64: 0 0 @8e20}
            values/huge: {float32: 0.5 0.44 @6b37, float64: 0.52 0.44 @c773}
            values/moderate: {float32: 0.5 0.44 @edfb, float64: 0.5 0.45 @f55e}
            values/overflow-edge: {float32: 0.5 0.47 @f3e3, float64: 0.51 0.44 @768e}
            values/subnormal: {float32: 0.5 0.43 @8802, float64: 0.54 0.42 @dd49}
            values/tiny: {float32: 0.5 0.44 @4e9b, float64: 0.5 0.44 @8f35}
            values/typical: {float32: 0.49 0.46 @4868, float64: 0.48 0.45 @963f}
            values/whole-range: {float32: 0.5 0.013 @84c4, float64: 0.33 0 @0625}
        cases:
          eager:
            float32: 00d2e 0148f 038bb 0525b 0bc12 110fe 11c7f 17a98 1871c 22c20 235bd 2f34c 34299 3605c 44f8d 46495 4acf4 4c25c 54d3d 55146 56520 5801b 58c09 5910c 5944f 6459f 6a81b 6ae0c 79574 83bb2 84c6b 8facd 933f8 99dd6 ac1cb b61de ba25c c1cf6 c2437 c2f90 caccb ce452 cef92 d9938 dd3a5 e1638 f0279 f0775 f0c22 f468b
            float64: 049c1 0e11f 24806 2e3e9 36e22 43b4c 466d3 544f1 5bd7b 5e95e 5fa5e 73023 7b504 8e307 91989 a2d07 ab871 afb67 afb86 ba5ae cb56f cfc92 db527 db97f dc40d e7409 eae39 f1513 f6d3a f737f
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 570978cc1594, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values ways-gradient
          tf.function:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /huge /moderate /overflow-edge /special /subnormal /tiny /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method mismatched-shapes output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 3.3 1.9 scaled @d718, float64: 2.8 2.1 scaled @bc7f}
            forward-twice/typical: {float32: 13 6.5 scaled @34c6, float64: 8.7 6.3 scaled @b0f8}
            gradient/huge: {float32: 3.4e+06 1.4 @cba4, float64: 2.2e+15 1.2 @38e4}
            gradient/moderate: {float32: 2.4 1.3 @3bdc, float64: 2.4 1.3 @50c2}
            gradient/tiny: {float32: 2.3 1.3 @0029, float64: 2.7 1.3 @5653}
            gradient/typical: {float32: 2.3 1.4 @2b95, float64: 2.3 1.2 @a1ab}
            second-derivative/typical: {float32: 7.3 3.7 scaled @c6bc, float64: 7.4 4.1 scaled @98ea}
            special-values/special: {float32: 0 0 @cfa0, float64: 0 0 @8e20}
            values/huge: {float32: 1.4 0.86 @6b37, float64: 1.3 0.82 @c773}
            values/moderate: {float32: 1.8 0.86 @edfb, float64: 1.6 0.93 @f55e}
            values/overflow-edge: {float32: 1.5 0.84 @f3e3, float64: 1.4 0.96 @768e}
            values/tiny: {float32: 1.6 0.81 @4e9b, float64: 1.4 0.87 @8f35}
            values/typical: {float32: 1.5 1 @4868, float64: 1.7 0.79 @963f}
            values/whole-range: {float32: 1.5 0.013 @84c4, float64: 0.77 0 @0625}
          tf.function:
            gradient/huge: {float32: 3.4e+06 1.4 @cba4, float64: 2.2e+15 1.2 @38e4}
            gradient/moderate: {float32: 2.4 1.3 @3bdc, float64: 2.4 1.3 @50c2}
            gradient/tiny: {float32: 2.3 1.3 @0029, float64: 2.7 1.3 @5653}
            gradient/typical: {float32: 2.3 1.4 @2b95, float64: 2.3 1.2 @a1ab}
            special-values/special: {float32: 0 0 @cfa0, float64: 0 0 @8e20}
            values/huge: {float32: 1.4 0.86 @6b37, float64: 1.3 0.82 @c773}
            values/moderate: {float32: 1.8 0.86 @edfb, float64: 1.6 0.93 @f55e}
            values/overflow-edge: {float32: 1.5 0.84 @f3e3, float64: 1.4 0.96 @768e}
            values/tiny: {float32: 1.6 0.81 @4e9b, float64: 1.4 0.87 @8f35}
            values/typical: {float32: 1.5 1 @4868, float64: 1.7 0.79 @963f}
            values/whole-range: {float32: 1.5 0.013 @84c4, float64: 0.77 0 @0625}
        cases:
          eager:
            float32: 00d2e 0148f 038bb 0525b 0bc12 110fe 11c7f 17a98 1871c 22c20 235bd 2f34c 34299 3605c 44f8d 46495 4acf4 4c25c 54d3d 55146 56520 5801b 58c09 5910c 5944f 6459f 6a81b 6ae0c 79574 83bb2 84c6b 8facd 933f8 99dd6 ac1cb b61de ba25c c1cf6 c2437 c2f90 caccb ce452 cef92 d9938 dd3a5 e1638 f0279 f0775 f0c22 f468b
            float64: 049c1 0e11f 24806 2e3e9 36e22 43b4c 466d3 544f1 5bd7b 5e95e 5fa5e 73023 7b504 8e307 91989 a2d07 ab871 afb67 afb86 ba5ae cb56f cfc92 db527 db97f dc40d e7409 eae39 f1513 f6d3a f737f
          tf.function:
            float32: 0bc12 150f7 1871c 22c20 235bd 24e87 44f8d 46495 54d3d 56520 575b2 58c09 5944f 6459f 6be1c 79574 ce452 d9938 f50a4
            float64: 049c1 14cbb 24806 544f1 5c923 73023 8dfc9 93dab a2d07 aa08e afb67 afb86 ba5ae cfc92 db97f dc40d f1513 f6d3a f737f
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 570978cc1594, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values ways-gradient
        promised:
          eager:
            float32 float64: /huge /moderate /overflow-edge /special /subnormal /tiny /typical /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method mismatched-shapes output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 1.5 1.1 scaled @d718, float64: 2 1.6 scaled @bc7f}
            forward-twice/typical: {float32: 57 8.5 scaled @34c6, float64: 44 8.3 scaled @b0f8}
            gradient/huge: {float32: 1.3 0.76 @cba4, float64: 1.3 0.77 @38e4}
            gradient/moderate: {float32: 1.4 0.7 @3bdc, float64: 1.3 0.76 @50c2}
            gradient/tiny: {float32: 1.2 0.74 @0029, float64: 1.3 0.75 @5653}
            gradient/typical: {float32: 1.2 0.81 @2b95, float64: 0.96 0.86 @a1ab}
            second-derivative/typical: {float32: 76 3.4 scaled @c6bc, float64: 51 3.6 scaled @98ea}
            special-values/special: {float32: 0 0 @cfa0, float64: 0 0 @8e20}
            values/huge: {float32: 0.5 0.44 @6b37, float64: 0.5 0.44 @c773}
            values/moderate: {float32: 0.5 0.44 @edfb, float64: 0.5 0.45 @f55e}
            values/overflow-edge: {float32: 0.5 0.47 @f3e3, float64: 0.5 0.44 @768e}
            values/subnormal: {float32: 0.6 0.44 @8802, float64: 0.7 0.42 @dd49}
            values/tiny: {float32: 0.58 0.44 @4e9b, float64: 0.58 0.44 @8f35}
            values/typical: {float32: 0.49 0.46 @4868, float64: 0.48 0.45 @963f}
            values/whole-range: {float32: 0.5 0.013 @84c4, float64: 0.33 0 @0625}
        cases:
          eager:
            float32: 00d2e 0148f 038bb 0525b 0bc12 110fe 11c7f 17a98 1871c 22c20 235bd 2f34c 34299 3605c 44f8d 46495 4acf4 4c25c 54d3d 55146 56520 5801b 58c09 5910c 5944f 6459f 6a81b 6ae0c 79574 83bb2 84c6b 8facd 933f8 99dd6 ac1cb b61de ba25c c1cf6 c2437 c2f90 caccb ce452 cef92 d9938 dd3a5 e1638 f0279 f0775 f0c22 f468b
            float64: 049c1 0e11f 24806 2e3e9 36e22 43b4c 466d3 544f1 5bd7b 5e95e 5fa5e 73023 7b504 8e307 91989 a2d07 ab871 afb67 afb86 ba5ae cb56f cfc92 db527 db97f dc40d e7409 eae39 f1513 f6d3a f737f
