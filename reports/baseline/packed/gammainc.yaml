# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  gammainc:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7b5a1ffd4549, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements every-gradient forward-mode forward-twice gradient limits nan second-derivative sizes structure tails unpromised-ways values
            float64: equal-elements every-gradient forward-mode forward-twice gradient limits nan second-derivative sizes structure tails values
          jit:
            float32 float64: gradient limits nan structure tails values
        promised:
          eager jit:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            every-gradient/typical: {float32: 25 18 scaled @cc63, float64: 130 22 scaled @9ca5}
            forward-mode/typical: {float32: 25 11 scaled @15c5, float64: 130 13 scaled @978e}
            forward-twice/typical: {float32: 14 9.9 scaled @5499, float64: 11 5.7 scaled @2275}
            gradient/moderate: {float32: 38 9.4 scaled @da64, float64: 38 7.1 scaled @4b38}
            gradient/transition: {float32: 2200 91 scaled @2d4b, float64: 16000 120 scaled @24a7}
            gradient/typical: {float32: 23 12 scaled @6597, float64: 16 10 scaled @7935}
            limits/ends: {float32: 0 0 scaled @6ace, float64: 0 0 scaled @8f1d}
            limits/infinite-a: {float32: 0 0 scaled @0f7a, float64: 0 0 scaled @97bc}
            second-derivative/typical: {float32: 22 12 scaled @d6c4, float64: 16 11 scaled @e1bd}
            tails/tails: {float32: 11 3.7 scaled @cf24, float64: 13 3.9 scaled @daf3}
            values/large-a: {float32: 2900 1900 scaled @5b28, float64: 12000 4500 scaled @4f8a}
            values/moderate: {float32: 22 6.5 scaled @3acb, float64: 20 6.5 scaled @0d64}
            values/small-a: {float32: 28 17 scaled @39e7, float64: 54 25 scaled @924d}
            values/transition: {float32: 140 39 scaled @1544, float64: 250 57 scaled @9636}
            values/typical: {float32: 9.7 6.7 scaled @b854, float64: 11 5.3 scaled @0c92}
            values/whole-a: {float32: 48 15 scaled @b5ea, float64: 66 26 scaled @b070}
            values/whole-range: {float32: 79 18 scaled @8075, float64: 610 160 scaled @2c31}
          jit:
            gradient/moderate: {float32: 38 9 scaled @da64, float64: 38 7 scaled @4b38}
            gradient/transition: {float32: 2200 91 scaled @2d4b, float64: 16000 110 scaled @24a7}
            gradient/typical: {float32: 23 12 scaled @6597, float64: 16 10 scaled @7935}
            limits/ends: {float32: 0 0 scaled @6ace, float64: 0 0 scaled @8f1d}
            limits/infinite-a: {float32: 0 0 scaled @0f7a, float64: 0 0 scaled @97bc}
            tails/tails: {float32: 11 3.7 scaled @cf24, float64: 13 3.9 scaled @daf3}
            values/large-a: {float32: 2900 1900 scaled @5b28, float64: 12000 4500 scaled @4f8a}
            values/moderate: {float32: 22 6.5 scaled @3acb, float64: 20 6.5 scaled @0d64}
            values/small-a: {float32: 28 17 scaled @39e7, float64: 54 25 scaled @924d}
            values/transition: {float32: 140 39 scaled @1544, float64: 250 57 scaled @9636}
            values/typical: {float32: 9.7 6.7 scaled @b854, float64: 11 5.3 scaled @0c92}
            values/whole-a: {float32: 48 15 scaled @b5ea, float64: 66 26 scaled @b070}
            values/whole-range: {float32: 79 18 scaled @8075, float64: 610 160 scaled @2c31}
        cases:
          eager:
            float32: 01e37 0676c 071ae 0791e 0a391 0c165 0fbe0 17225 2bc06 2e5fc 3549b 3c8ec 4898f 59eb2 5e416 60ab3 6172c 649f6 6a043 6adf5 6e16a 71b86 7b8a9 7e3f0 8349b 87375 8f230 95e0c 98dda 9ce04 a8faa af9e4 ba656 bcd06 be5a1 c43e6 c9704 cf82c d0496 d062c dd111 e1186 e3f20 e6cf0 eb005 f3619 f5d5d f76af f7a43 f9870 ff2c5
            float64: 002d9 02ab3 08d21 0948c 17abb 1a423 3d683 4bac7 4d770 59746 5c0d1 673f6 8f09d a590c b2507 b7db0 c3e8f c62d7 c840a cb359 cc490 d1f6a de9c4 ee6fa fb33a fbcf0 fd107
          jit:
            float32: 0a391 2bc06 3549b 5e416 6172c 649f6 6e16a 7b8a9 7e3f0 8349b 8f230 98dda 9ce04 be5a1 c43e6 c9704 d062c de3e9 e1186 eb005 ecfe5 f3619 f7a43
            float64: 02ab3 08d21 0948c 17abb 3ac09 4bac7 4d770 59746 5c0d1 673f6 8f09d b2507 b8d3a c3e8f c840a cc490 d1f6a de9c4 fb33a fbcf0 fd107
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7b5a1ffd4549, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: broadcast broadcast-gradient domain dtypes empty equal-elements gradient illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output signature sizes strided structure structure-gradient tails unpromised-ways values zero-dim
            float64: broadcast broadcast-gradient domain dtypes empty equal-elements gradient inplace inplace-method inplace-strided inputs-unchanged limits method mismatched-shapes nan output signature sizes strided structure structure-gradient tails values zero-dim
          static to_static:
            float32: broadcast dtypes empty gradient graph illegal-x inputs-unchanged limits method mismatched-shapes nan output signature structure tails unknown-dims values zero-dim
            float64: broadcast dtypes empty gradient graph inputs-unchanged limits method mismatched-shapes nan output signature structure structure-gradient tails unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic static to_static:
            gradient/moderate: {float32: 3 0.91 scaled @da64, float64: 3 1.1 scaled @4b38}
            gradient/transition: {float32: 2.5 0.36 scaled @2d4b, float64: 2.5 0.26 scaled @24a7}
            gradient/typical: {float32: 2.3 1.3 scaled @6597, float64: 1.9 1.7 scaled @7935}
            limits/ends: {float32: 0 0 scaled @6ace, float64: 0 0 scaled @8f1d}
            limits/infinite-a: {float32: 0 0 scaled @0f7a, float64: 0 0 scaled @97bc}
            tails/tails: {float32: 790000 290000 scaled @cf24, float64: 1.9e+14 8.8e+13 scaled @daf3}
            values/large-a: {float32: 25000 4300 scaled @5b28, float64: 490000 5600 scaled @4f8a}
            values/moderate: {float32: 300000 3.2 scaled @3acb, float64: 13000 4.1 scaled @0d64}
            values/small-a: {float32: 30 16 scaled @39e7, float64: 37 17 scaled @924d}
            values/transition: {float32: 370000 35 scaled @1544, float64: 8400 55 scaled @9636}
            values/typical: {float32: 2.2 1.6 scaled @b854, float64: 14 7.7 scaled @0c92}
            values/whole-a: {float32: 330000 2300 scaled @b5ea, float64: 1e+14 26 scaled @b070}
            values/whole-range: {float32: 130000 18 scaled @8075, float64: 510 100 scaled @2c31}
        cases:
          dynamic:
            float32: 01e37 038f6 0676c 071ae 0791e 0a391 0c165 0fbe0 17225 2bc06 2e5fc 3549b 383e3 3c8ec 442cd 4898f 4cd0d 59eb2 5e416 60ab3 6172c 649f6 6a043 6adf5 6e16a 6e396 71b86 7b8a9 7c04b 7e3f0 87375 8e0f8 8f230 95e0c 9ce04 a8faa af9e4 ba656 bcd06 c9704 cf82c d0496 d062c da7a1 dd111 e1186 e1671 e3f20 e6cf0 eb005 f3619 f5d5d f76af f7a43 f948c f9870 ff2c5
            float64: 002d9 02ab3 07b84 08d21 0948c 09842 12dde 171d9 17abb 1a423 1c0f5 26372 31c10 3d683 4672e 4bac7 4d770 59746 5c0d1 5edf5 610d7 673f6 77be0 7ea10 8f09d 922d6 986f0 99f30 a3f59 a590c a73dc b2507 b2778 b743d b7db0 bd955 c3e8f c62d7 c840a cb359 cc490 cd278 de9c4 ee6fa f34f4 f3880 f45ae fb33a fd107
          static to_static:
            float32: 0676c 071ae 0a391 0fbe0 2b387 2bc06 3549b 3c8ec 5e416 60ab3 6172c 649f6 6e16a 7b8a9 7e3f0 8349b 8f230 95e0c 98dda 9ce04 a8faa be5a1 c43e6 c9704 d0496 d062c de3e9 e1186 e6cf0 eb005 ecfe5 f3619 f7a43
            float64: 02ab3 07b84 08d21 0948c 12dde 171d9 17abb 1c0f5 383bd 3ac09 4bac7 4d770 59746 5c0d1 5edf5 673f6 8f09d b2507 b2778 b8d3a c3e8f c840a cc490 d1f6a de9c4 f34f4 fb33a fbcf0 fd107
        failing:
          broadcast/broadcast: {dynamic static to_static: {float32: '@25693804 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@7e34f864 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          broadcast-gradient/drawn-grad-out: {dynamic: {float32: '@2daf0266 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlKFUCGqY4hUMTEwkApFiRnhCxnDpMDY1MLA4NkCA3jg/TUAgA=', float64: '@b403eb13 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlKFUCGqY6hjpKxgYWBsTEQGwGxKRAbWhgoxYLUGiGrNQerNYKqM4KoMzKG0DA9tQA='}}
          broadcast-gradient/typical: {dynamic: {float32: '@179bce70 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlKFUCGqY4hUMTIwsDQGIgNgdgEwlaKBak1QlZrDlZrClUDw1A+SH0tAA==', float64: '@967cb7e6 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlKFUCGqY6hjpJRmoWBsaGFgVEykDaAYKVYkFojZLXmILUgdcZGUGwAoUFqawE='}}
          gradient/drawn-grad-out: {dynamic: {float32: '@b35decfb q1YyVLKKjo7VqVaqADKMTM10DHWUDAYBSEszMBpoN+ADA+k+attNjnmDPX4GIyAmzJRia2N1lIyw5EqgbkNCGGoLsXJGuOSwmYPkC3Q1RtjMJNWd+MSw2Yumnhh7iXIbLrX4wpYYeUrijkrYCFdY4pInN6wI+ImUeMBrLoluxch9RIY/xe4lI55BdhqBSoNaAA==', float64: '@2e250764 jZNBCsAgDAT/krMHDbSHfkW8+oaC9O+VghDsbjQgGKNmstEmKlfOJTS5+0SPM6QgsVutMaERjQ1/jhFf7ZkdQ3kJlzJOm9fyMpY5F1pDTJ5mg8+709OU8S7q+Gni9cip09WP3bPSFsUWvVYWQ1rs7EW8aL7Ra9pfpKFdQ3p5791jRn+OvUlSy7dfylOeFw=='}}
          gradient/moderate: {dynamic static to_static: {float32: '@da6400d7 q1YyULKKjo7VqVaqADKMTM10DHWUDAYBSEszMBpoN+ADA+k+attNjnmDPX4GIyAmzJRia2NrAQ=='}}
          gradient/transition: {dynamic static to_static: {float32: '@2d4bd54c q1YyULKKjo7VqVaqADKMTM10DHWU0tIMDAlhAyAgQc4Ilxw2cwygAIsaI2xmkupOfGLY7EVTT4y9RLkNl1p8YUuMPCVxRyVshCssccmTG1YE/ERKPOA1l0S3GhmgASLDn2L3khHPIDuNlGJrY2sB', float64: '@24a7e948 jZNBCsAgDAT/krMHDbSHfkW8+oaC9O+VghDsbjQgGKNmstEmUa6cS2hy94keZ0hBYrdaY0IjGhv+HCO+2jM7hvISLmWcNq/lZSxzLrSGmDzNBp93p6cp413U8dPE65FTp6sfu2elLYoteq0shrTY2Yt40Xyj17S/SEO7hvTy3rvHjP4ce5Oklm+/lKc8Lw=='}}
          inplace/moderate: {dynamic: {float32: '@3acb76f4 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMyAXGFmRrBQMLCvWTCQwNaGyvIQF5IxLtJ2QeMcB8YMIaL0BOPyaD0H30BKSmCVIArnxqZmGgFFsbq6NkSL1ygdh4NBsE8U3LMKc1INbtlkjqBqi8pRogVA4moflvoOOXlmmcUFwS8rslJO/XAgA=', float64: '@0d6403a5 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMyAHGFtjFDckwywiHWbiAKYnqhyMgJpxJDVdcAFdc0wpQy92UAvQwJidt0wrgcItSbG2sjpIhdfI5If+aUBhPSRTop0dcUNMOeuehwQqwhak5CWEDKxsIlRGDKa/SEhhC8nwtAA=='}}
          limits/ends: {dynamic static to_static: {float32: '@6ace5233 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwFAptja2FgA=', float64: '@8f1d49ae q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwFAptja2FgA='}}
          limits/infinite-a: {dynamic static to_static: {float32: '@0f7a2619 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDAxB2AANwMTQaXQ1yBhdDJc52MwCAaXY2thaAA==', float64: '@97bcedbe q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDAwN0ABIDFkcxkamselDVkMIKMXWxtYCAA=='}}
          nan/nan-a: {dynamic: {float32: '@e4702b47 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@ee0d64b9 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}, static to_static: {float32: '@e4702b47 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDEwM0IBSbG1sLQA=', float64: '@ee0d64b9 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzQQFqagYlSbG1sLQA='}}
          nan/nan-x: {dynamic: {float32: '@8386e93c q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@45fe53d4 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure/large: {dynamic: {float32: '@90dd0df7 q1YyULKKjlYqL8rPS1eK1amujdVRMgQLleYVl6QmplTCRI2wihpjFTXBKmqKaZUZVoXmWEUtsIpaYhU1NMAujN1rhkboLqsFAA==', float64: '@849f7fb5 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsouZYRS2wilpiEa0FAA=='}}
          structure/small: {dynamic: {float32: '@4a87b59b zVexkhshDP2XrV0IWNYkv3Ljwndel0mRuyJzc/+eZUHskxCxJ1WYYYwFkh5PErI/J5q+v7xMHz9+va/X2+/pcvr8upwmZ0q9KQ1Zuq2nnx/v29J5OrnTRHr4dKzX1G2T60VPjUd6d/Dl1Oe/DAt7HdMl8zGbLEVTupjSs2Q0hWAyat0yfzp16zwq+25OZcZ0rN+2SXWGROdr2vXdUnVikedJEXRZx9X9TZbZcd8SLZuMbon8Zpuqv91mLOcp1TWVfXot+iFjOW96ofj2d8Dr6yfM3Wb2cS2+s55L5Wze87eK0YMdbcsVfZbldZgL/qwbGCfjnw9ud13kyFV797peit15qbhc9ZHHa/URgMsIuhFs8X3BhjX5bLMxK3tRrTl+GjfnBvW2m572D5j3ScAb1dxwA3ss98f3/Xw8YtnhjWDTK322ydzOkhvB6ZpMDtvZFXzPau16nZZvUZ334Jt5MXLaxD2Drn+g7we4OSZR2umwAo8inzie66Ev4qJxhF5X+GROuI4Yk85vr3BgHpCMp4gDTsQNPIi6ezNszNJGyzUnfe5co03FQbvT33C7w5/ISTLuNcLN+FTtCgxB5mKLD9q2cCB+rBV8v+BuIs7Ih4qvyGl4S4c15RRmnyQn8B4M6xzfONBtnGQcBtZRbTQ/Grf+7gFvOGLROLdw6/fbygPOb6x5lb9mbTjwS6nLa+Rz+N7oNwb7CNRLF0fkRNeO7ocqzsM65zgHVZdY8xYXeg/fdXy70M+TvVjESPt9phdrLBb3Vlxjb4uuqjdYfOherHoNcV6pHHvYi7FmaoxETzXeG7MXcz7h7wwrBv/Db4hRL9Y1o2NAPZ6uLr2qeY0dc2PUi3lCLNubzvIg7Xe9NsgcE7zxfpCYHvVixNxiuZ3P/7C+/gA=', float64: '@73f94756 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgaLlhfl56XDhExAQkC2Un5pCZBpZKpjqKNkgAUYG1kYGBtaQGgYhvEN8Mgh8w0QfKVYkPWmWN1phulOc6wKLVBdb2pggtX5htg8hCZPSA08HCyIUwcyD+hNos2lBADtgASnJdZQMjRAD89aAA=='}, static to_static: {float32: '@c931e466 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVMsorUA', float64: '@a393dcbf q1YyUbKKjo7VqVbKLy0BMk10DHWUDIwsDODA0MBAKbY2VkfJDKRSqTSvuCQ1MaVSCagHJGqOVdQCq6glVlFDA+zChliEawE='}}
          structure-gradient/empty: {dynamic: {float32: '@45e713cb q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}, static to_static: {float32: '@f46628ad q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float32: '@a28b0103 q1YyULKKjo7VqVaqADIMDYxMdQx1lAxoANLSDIxoYS61gFJsbayOkiEoOJRK84pLUhNTKpWAAQMSNcIqaowcdMYGFiYGhMIOWxgAxQxp5yv6hDsk7EzBoVRelJ+XDgmiWgA=', float64: '@88dc9d1c q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1ASLaC0A'}}
          structure-gradient/small: {dynamic: {float32: '@9238efad lVC7DsMgDPwXzwy2QxTaX4kypCp0S6U+1FZR/r0GYom0LEE6+QR35uwZEI59D8/p/vDj+QODmZfBAMVb4fAWQoYM4OgQhvjGVYctHW10EDukk8BmZHdb6til1jtOCEh7dLHmj7u/kYg0lEsjvW7X6aLzHOp72SyGO22DQeBlTuGEAi54rE3BtaqGft7UjwVWfY5LvEmRduhziFXQ1NPbyvXyBQ==', float64: '@73c89218 q1YyULKKjlYqL8rPS1eK1amujdVRMgQLleYVl6QmplTCRI2wihpjajfDqtAcq6gFSBTIVqoAMgzNdAyBJhpYGBilAXGihQGIDeanAnEKRBwmhoJNLQyUYsFux+YfQ2RbLECWGCUDDYPhRCidBDfECN2QWgA='}, static to_static: {float32: '@bede99a3 q1YyULKKjo7VqVaqADKMLHQMdZQMSABpaQaGpKgD0UqxtbG1AA==', float64: '@6126bea1 q1YyULKKjo7VqVaqADIsdAx1lIySLQzgOBFKJ1kYKMXWxtYCAA=='}}
          tails/tails: {dynamic static to_static: {float32: '@cf246281 hVK7FoMwCP2XzA7gq9hf8bjUNmuXdvL47000VEKwZSHi5XJ5LA7cdRynanHP9ys8666vsHIQDIEAPMFmlDzHLWtDfCYG7fYgQCzxGYcXdVqFTXUlvtDF70vwtcrnby/ypR5S8ZvRGx48sfaGw5wTOlIpCcf93NV/VHONXE0+q0ynL/vI5qZN46Dcm7UXqf/rsYxv1oi3NbeS1NYnd673p/O0zXToiJx9rnfjHgRnvEc4123eNt8gz0vyaz7WcbYXWYP+1P7Vt8RzLdlLzG2NvVu6Lik27PfnpnVaPw==', float64: '@daf3f5f2 dVPBcsQgCP0XzzmIiYnpr+zkEE177aU97ey/FwkIZlNmmBjxwfOBT+fdx+OxDU/3/fuDyxDnAQYHIfmQ0Qv6jr6iH+e6Gv3v7IX3zFqMzn9yPKeGa+eznifsctbx5cwFE3PIfV4xiLgfT1zLYWsJ7it1GIoV5UM1BYcO48mb8Bzzk2oiGtgv5d4v95F7gNYArkt5R+XXaXEwhxk9qV6Er9hg9AjMKfb6i26WH913vNfSC1b0TloHgtGn9LNwZ7DqebLVaF4UC5eZIY1mU2s3GNNb4poMrt7do0+pzVXX/6uhBpA4Pmpu8Nwn4S9cQ2r6tJyz6iAYmq2jfzt1bt4s3vQlc53aT7jMg52rfOGxaI3bN5j/7xW9c4zR3C76pt322l5/'}}
          values/large-a: {dynamic static to_static: {float32: '@5b28b56d RYtLCsAwCETv4tqFaT5Ne5XgIuQA3bSrkLtXYSAPHjOKThK6W1Oe9Hyv1Zg5MIkzqkg0C6xmNjtyIH3vRMxOwe+JTOgd6R7QCDntG+fav6RL1w8=', float64: '@4f8a13ae q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwsLQzAINECgs2B2AJKg7CJBUIOJm8K1QOizaBiIGAB5RtD1BgaQNUaQ80xQeLD1IOAGcRspdja2FoA'}}
          values/moderate: {dynamic static to_static: {float32: '@3acb76f4 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMyAXGFmRrBQMLCvWTCQwNaGyvIQF5IxLtJ2QeMcB8YMIaL0BOPyaD0H30BKSmCVIArnxqZmGgFFsbq6NkSL1ygdh4NBsE8U3LMKc1INbtlkjqBqi8pRogVA4moflvoOOXlmmcUFwS8rslJO/XAgA=', float64: '@0d6403a5 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMyAHGFtjFDckwywiHWbiAKYnqhyMgJpxJDVdcAFdc0wpQy92UAvQwJidt0wrgcItSbG2sjpIhdfI5If+aUBhPSRTop0dcUNMOeuehwQqwhak5CWEDKxsIlRGDKa/SEhhC8nwtAA=='}}
          values/small-a: {dynamic static to_static: {float32: '@39e73f78 lVPBCsAgCP0Xzx002Bj7legbdtlOo3/fYgRONEuI1PQ9U7wBYU8phxuO63zVuKyBAqAmcftOFcL/jcwmYcu4hiGxpWjYMtbLq+8WjlWfjG8+zW/hWrWN5vdq1ji82jw+L67xWLMb+SvHGeHWeiB5vLlpeTO97WFa+uwseG+tvfKE82rzIObX9ohhQC65PA==', float64: '@924dd302 lVJBDsMwCPsL5xxCqk3RvlLlDbtsp6p/3yo1iuURWLmQGHAMYZMsj3VtaZPn+/U9lts9aZKsedhxLnXclzpwzMtnHmPMw3EFr8CPMcuYC+uiXAUcffQm5zDPFQ4r16pDLNLp6erzPbBCf2jNzusB30Euros4/unByp3tp8dpae7W98Pbe2+3LV0456X+xi293DtrwPts52Y+0npi0va2fwA='}}
          values/transition: {dynamic static to_static: {float32: '@1544dc6f lVNJDoMwDPyLzzk4Dq2ifgXl0g/0Qk+IvxckXLnW4KQjIYHX8disxPSY55ZWer2X/VVu95QT8YGpMkvlL/L+FGfj05b5GlMNnBiZgxwBHJQfilWf8kC5h626WRWl/sZ5v5i6xdW2NtUvgoBeVznZxEX69/ohPWx9NKva7W4Rz+fAnvRb76iAHmjGf7REHHqaRf5eb7ubkfr+TsRoof8cuoeROXx8xOmMp7a17QM=', float64: '@96368fd8 jVPBDsMgCP0Xzx5UtCH7lcbLfmCX7dT036dLSV8ptiNpAHk+EOjignvMc/WLe33ezUxl8tG70CXzT4XUdAQt0n3i3cfY6CyxAQKsxYF3Ch/9jife9V0OMmKCj+BnyDNtftzsxOe3Fz7zp0E9Ot9VjxDbv2zULzXpmJwR1H8nxHZ+q07Bk8Ft1YN8OC+UqDC6d5rT4tD8YiNW39Nv6HmffJzhaL8Fk0HjXgaFycY8dJ8xNvov9M7/2xuJCa+eRfNdXev6BQ=='}}
          values/whole-a: {dynamic static to_static: {float32: '@b5ea6a1a nVPLDoMgEPyXPXPgERvaXzEcNJFrL+3J+O8Vg3VLh5U4iQGys+PuDsyk6dH3Qc30fL/Wre1uyijS0esNLq9nsJln1u/u/2NR0LEgFo8co3N8BDyUy2rech2rrQZeH+chfcTbMTXOC2nV/lXOTupDwvCr851r0k+ajvlkmf+lnwi89p0/FVrpjO5JrW9p9hIM3/rjfOZ/LOoWdKto8R/1JWlf9bsV4G1SWMLyAQ==', float64: '@b07050e1 nVJBEsIwCPwL5xwCnSr6lU4u7QO86KnTv6uprUBIzchMZ5rsLiyQGSJchyGFGW6P++uX+lPAAHELjG0heDRyqSXW/DOvd/jFd50NqfXqeDqpodJP1uLnTnAx+h4y3/Yg++OKd6Olycnjilj7tPVaomOVaw8x859eWmqKHLk/qzEzLs6ex4Zaf89F7h0tdODjwuu3aToxv9r+j971G+79t632bzFtuIoTmv1bzlj2D2lJyxM='}}
          values/whole-range: {dynamic static to_static: {float32: '@80758374 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMQMDIwgArAInjkoMBQxxsagJjItxhDJVPxaKOGu4yRLIDBpDdRMh9+NwD46Obj89ckDhMPTIbl1qYHdjsMkRSh8uNyACbXmoBQukJJGZCQlgjm4MtLIn1My49xKq1hMYBjI/Lb7jMoEHeUoqtja0FAA==', float64: '@2c31fd6d lZLPCsMwCMbfxXMO5o8h7FVKrr3usp1K330tJcOJuvQHQiTk84u6AcJjWXrY4Pl+HcdENcQAeJIbfkntipOIcxTx3qK23zMPTcvSs2pkpzY5dxbSy8iHllePU2/4LUovpA8NEt6SyGfx5ifv5b8sn54HcvQ4eaIXvJ/E9ir+eafpFKE1M2vtn57venOPBnwG1jyK4ln0YV0xQt/7/gE='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 7b5a1ffd4549, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: broadcast broadcast-gradient domain dtypes empty equal-elements gradient illegal-calls illegal-x inputs-unchanged limits meaningless-calls mismatched-shapes nan output signature sizes strided structure structure-gradient tails unpromised-ways values zero-dim
            float64: broadcast broadcast-gradient domain dtypes empty equal-elements gradient inputs-unchanged limits mismatched-shapes nan output signature sizes strided structure structure-gradient tails values zero-dim
        promised:
          eager:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/moderate: {float32: 0.98 0.34 scaled @da64, float64: 2 0.59 scaled @4b38}
            gradient/transition: {float32: 0.3 0.04 scaled @2d4b, float64: 1.8 0.063 scaled @24a7}
            gradient/typical: {float32: 0.63 0.58 scaled @6597, float64: 1.9 1.2 scaled @7935}
            limits/ends: {float32: 0 0 scaled @6ace, float64: 0 0 scaled @8f1d}
            limits/infinite-a: {float32: 0 0 scaled @0f7a, float64: 0 0 scaled @97bc}
            tails/tails: {float32: 0.57 0.17 scaled @cf24, float64: 0.71 0.2 scaled @daf3}
            values/large-a: {float32: 0.48 0.21 scaled @5b28, float64: 0.43 0.36 scaled @4f8a}
            values/moderate: {float32: 0.75 0.5 scaled @3acb, float64: 1.5 0.49 scaled @0d64}
            values/small-a: {float32: 0.54 0.45 scaled @39e7, float64: 0.83 0.47 scaled @924d}
            values/transition: {float32: 0.49 0.38 scaled @1544, float64: 0.49 0.4 scaled @9636}
            values/typical: {float32: 0.62 0.48 scaled @b854, float64: 0.53 0.47 scaled @0c92}
            values/whole-a: {float32: 0.57 0.19 scaled @b5ea, float64: 0.54 0.29 scaled @b070}
            values/whole-range: {float32: 0.48 3.3e-08 scaled @8075, float64: 0.45 1.2e-20 scaled @2c31}
        cases:
          eager:
            float32: 01e37 038f6 0676c 071ae 0791e 0a391 0fbe0 17225 2bc06 3549b 383e3 3c8ec 442cd 4898f 4cd0d 59eb2 5e416 60ab3 6172c 649f6 6a043 6adf5 6e16a 6e396 71b86 7b8a9 7c04b 7e3f0 87375 8e0f8 8f230 95e0c 9ce04 a8faa af9e4 ba656 bcd06 c9704 cf82c d0496 d062c da7a1 dd111 e1186 e1671 e6cf0 eb005 f3619 f76af f7a43 f948c f9870 ff2c5
            float64: 002d9 02ab3 07b84 08d21 0948c 09842 12dde 171d9 17abb 1a423 1c0f5 26372 31c10 3d683 4672e 4bac7 4d770 59746 5c0d1 5edf5 610d7 673f6 77be0 7ea10 8f09d 922d6 986f0 99f30 a3f59 a590c a73dc b2507 b2778 b743d b7db0 bd955 c3e8f c62d7 c840a cc490 cd278 de9c4 ee6fa f34f4 f3880 f45ae fb33a fd107
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 7b5a1ffd4549, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements limits nan sizes structure tails unpromised-ways values
            float64: equal-elements limits nan sizes structure tails values
        promised:
          eager:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            limits/ends: {float32: 0 0 scaled @6ace, float64: 0 0 scaled @8f1d}
            limits/infinite-a: {float32: 0 0 scaled @0f7a, float64: 0 0 scaled @97bc}
            tails/tails: {float32: 0.57 0.17 scaled @cf24, float64: 6 1.5 scaled @daf3}
            values/large-a: {float32: 0.48 0.21 scaled @5b28, float64: 620 0.41 scaled @4f8a}
            values/moderate: {float32: 0.75 0.5 scaled @3acb, float64: 10 2.9 scaled @0d64}
            values/small-a: {float32: 0.54 0.45 scaled @39e7, float64: 37 16 scaled @924d}
            values/transition: {float32: 0.49 0.38 scaled @1544, float64: 3 0.68 scaled @9636}
            values/typical: {float32: 0.62 0.48 scaled @b854, float64: 13 7.7 scaled @0c92}
            values/whole-a: {float32: 0.57 0.19 scaled @b5ea, float64: 6.7 1.3 scaled @b070}
            values/whole-range: {float32: 0.48 3.3e-08 scaled @8075, float64: 510 100 scaled @2c31}
        cases:
          eager:
            float32: 01e37 038f6 0676c 071ae 0791e 0a391 0c165 0fbe0 17225 2bc06 2e5fc 3549b 383e3 3c8ec 4898f 4cd0d 59eb2 5e416 60ab3 6172c 649f6 6a043 6adf5 6e16a 6e396 71b86 7b8a9 7c04b 7e3f0 87375 8e0f8 8f230 95e0c 9ce04 a8faa af9e4 ba656 bcd06 c9704 cf82c d0496 d062c da7a1 dd111 e1186 e1671 e3f20 e6cf0 eb005 f3619 f5d5d f76af f7a43 f9870 ff2c5
            float64: 002d9 02ab3 08d21 0948c 17abb 1a423 31c10 3d683 4bac7 4d770 59746 5c0d1 673f6 8f09d 922d6 99f30 a3f59 a590c b2507 b743d b7db0 bd955 c3e8f c62d7 c840a cb359 cc490 cd278 de9c4 ee6fa f45ae fb33a fd107
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 7b5a1ffd4549, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements every-gradient forward-mode gradient limits nan second-derivative sizes structure structure-gradient tails unpromised-ways values
            float64: equal-elements every-gradient forward-mode gradient limits nan second-derivative sizes structure structure-gradient tails values
          tf.function:
            float32 float64: gradient limits nan structure tails values
        promised:
          eager tf.function:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            every-gradient/typical: {float32: 15 9.2 scaled @cc63, float64: 84 39 scaled @9ca5}
            forward-mode/typical: {float32: 15 8.4 scaled @15c5, float64: 84 30 scaled @978e}
            gradient/moderate: {float32: 26 2.5 scaled @da64, float64: 27 3.1 scaled @4b38}
            gradient/transition: {float32: 2600 81 scaled @2d4b, float64: 910 96 scaled @24a7}
            gradient/typical: {float32: 1.7 1.2 scaled @6597, float64: 2.8 1.7 scaled @7935}
            limits/ends: {float32: 0 0 scaled @6ace, float64: 0 0 scaled @8f1d}
            limits/infinite-a: {float32: 0 0 scaled @0f7a, float64: 0 0 scaled @97bc}
            second-derivative/typical: {float32: 2.2 1.4 scaled @d6c4, float64: 6 3.9 scaled @e1bd}
            tails/tails: {float32: 9.6 1.2 scaled @cf24, float64: 4.2 1.5 scaled @daf3}
            values/large-a: {float32: 7800 3400 scaled @5b28, float64: 5.4e+11 2.4e+10 scaled @4f8a}
            values/moderate: {float32: 15 2.8 scaled @3acb, float64: 15 3.7 scaled @0d64}
            values/small-a: {float32: 30 11 scaled @39e7, float64: 38 18 scaled @924d}
            values/transition: {float32: 170 44 scaled @1544, float64: 140 48 scaled @9636}
            values/typical: {float32: 2.2 1.6 scaled @b854, float64: 14 7.7 scaled @0c92}
            values/whole-a: {float32: 57 13 scaled @b5ea, float64: 40 15 scaled @b070}
            values/whole-range: {float32: 78 9 scaled @8075, float64: 510 56 scaled @2c31}
          tf.function:
            gradient/moderate: {float32: 26 2.5 scaled @da64, float64: 27 3.1 scaled @4b38}
            gradient/transition: {float32: 2600 81 scaled @2d4b, float64: 910 96 scaled @24a7}
            gradient/typical: {float32: 1.7 1.2 scaled @6597, float64: 2.8 1.7 scaled @7935}
            limits/ends: {float32: 0 0 scaled @6ace, float64: 0 0 scaled @8f1d}
            limits/infinite-a: {float32: 0 0 scaled @0f7a, float64: 0 0 scaled @97bc}
            tails/tails: {float32: 9.6 1.2 scaled @cf24, float64: 4.2 1.5 scaled @daf3}
            values/large-a: {float32: 7800 3400 scaled @5b28, float64: 5.4e+11 2.4e+10 scaled @4f8a}
            values/moderate: {float32: 15 2.8 scaled @3acb, float64: 15 3.7 scaled @0d64}
            values/small-a: {float32: 30 11 scaled @39e7, float64: 38 18 scaled @924d}
            values/transition: {float32: 170 44 scaled @1544, float64: 140 48 scaled @9636}
            values/typical: {float32: 2.2 1.6 scaled @b854, float64: 14 7.7 scaled @0c92}
            values/whole-a: {float32: 57 13 scaled @b5ea, float64: 40 15 scaled @b070}
            values/whole-range: {float32: 78 9 scaled @8075, float64: 510 56 scaled @2c31}
        cases:
          eager:
            float32: 01e37 038f6 0676c 071ae 0791e 0a391 0c165 0fbe0 17225 2bc06 2e5fc 3549b 383e3 3c8ec 4898f 4cd0d 59eb2 5e416 60ab3 6172c 649f6 6a043 6adf5 6e16a 6e396 71b86 7b8a9 7c04b 7e3f0 87375 8e0f8 8f230 95e0c 9ce04 a8faa af9e4 ba656 bcd06 c9704 cf82c d0496 d062c da7a1 dd111 e1186 e1671 e3f20 e6cf0 eb005 f3619 f5d5d f76af f7a43 f9870 ff2c5
            float64: 002d9 02ab3 08d21 0948c 17abb 1a423 31c10 3d683 4bac7 4d770 59746 5c0d1 673f6 8f09d 922d6 99f30 a3f59 a590c b2507 b743d b7db0 bd955 c3e8f c62d7 c840a cb359 cc490 cd278 de9c4 ee6fa f45ae fb33a fd107
          tf.function:
            float32: 0a391 2bc06 3549b 5e416 6172c 649f6 6e16a 7b8a9 7e3f0 8349b 8f230 98dda 9ce04 be5a1 c43e6 c9704 d062c de3e9 e1186 eb005 ecfe5 f3619 f7a43
            float64: 02ab3 08d21 0948c 17abb 3ac09 4bac7 4d770 59746 5c0d1 673f6 8f09d b2507 b8d3a c3e8f c840a cc490 d1f6a de9c4 fb33a fbcf0 fd107
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7b5a1ffd4549, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements gradient limits nan second-derivative sizes structure structure-gradient tails unpromised-ways values
            float64: equal-elements gradient limits nan second-derivative sizes structure structure-gradient tails values
        promised:
          eager:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/moderate: {float32: 11 1.9 scaled @da64, float64: 38 2.5 scaled @4b38}
            gradient/transition: {float32: 1300 64 scaled @2d4b, float64: 2100 68 scaled @24a7}
            gradient/typical: {float32: 1.7 1.2 scaled @6597, float64: 2.8 1.4 scaled @7935}
            limits/ends: {float32: 0 0 scaled @6ace, float64: 0 0 scaled @8f1d}
            limits/infinite-a: {float32: 0 0 scaled @0f7a, float64: 0 0 scaled @97bc}
            second-derivative/typical: {float32: 2.2 1.7 scaled @d6c4, float64: 6 3.9 scaled @e1bd}
            tails/tails: {float32: 1200 1.4 scaled @cf24, float64: 4.2 1.5 scaled @daf3}
            values/large-a: {float32: 0.48 0.38 scaled @5b28, float64: 9500 980 scaled @4f8a}
            values/moderate: {float32: 5.7 2.3 scaled @3acb, float64: 1e+06 3.5 scaled @0d64}
            values/small-a: {float32: 30 16 scaled @39e7, float64: 37 17 scaled @924d}
            values/transition: {float32: 5.9 0.57 scaled @1544, float64: 940000 300000 scaled @9636}
            values/typical: {float32: 3.1 2.2 scaled @b854, float64: 13 7.7 scaled @0c92}
            values/whole-a: {float32: 4.6 1.4 scaled @b5ea, float64: 990000 640000 scaled @b070}
            values/whole-range: {float32: 79 18 scaled @8075, float64: 510 100 scaled @2c31}
        cases:
          eager:
            float32: 01e37 038f6 0676c 071ae 0791e 0a391 0c165 0fbe0 17225 2bc06 2e5fc 3549b 383e3 3c8ec 4898f 4cd0d 59eb2 5e416 60ab3 6172c 649f6 6a043 6adf5 6e16a 6e396 71b86 7b8a9 7c04b 7e3f0 87375 8e0f8 8f230 95e0c 9ce04 a8faa af9e4 ba656 bcd06 c9704 cf82c d0496 d062c da7a1 dd111 e1186 e1671 e3f20 e6cf0 eb005 f3619 f5d5d f76af f7a43 f9870 ff2c5
            float64: 002d9 02ab3 08d21 0948c 17abb 1a423 31c10 3d683 4bac7 4d770 59746 5c0d1 673f6 8f09d 922d6 99f30 a3f59 a590c b2507 b743d b7db0 bd955 c3e8f c62d7 c840a cb359 cc490 cd278 de9c4 ee6fa f45ae fb33a fd107
