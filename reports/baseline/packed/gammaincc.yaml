# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  gammaincc:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 145126fd6dc5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements every-gradient forward-mode forward-twice gradient limits nan second-derivative sizes structure structure-gradient tails unpromised-ways values
            float64: equal-elements every-gradient forward-mode forward-twice gradient limits nan second-derivative sizes structure structure-gradient tails values
          jit:
            float32 float64: gradient limits nan structure structure-gradient tails values
        promised:
          eager jit:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            every-gradient/typical: {float32: 15 8.8 scaled @544e, float64: 21 11 scaled @eaba}
            forward-mode/typical: {float32: 15 7.4 scaled @e617, float64: 21 10 scaled @4e98}
            forward-twice/typical: {float32: 13 9 scaled @33ca, float64: 33 14 scaled @64e5}
            gradient/moderate: {float32: 31 7.8 scaled @caac, float64: 84 7.8 scaled @bada}
            gradient/transition: {float32: 930 86 scaled @c76c, float64: 1100 95 scaled @acd4}
            gradient/typical: {float32: 28 15 scaled @eb3a, float64: 26 13 scaled @162f}
            limits/ends: {float32: 0 0 scaled @f1ce, float64: 0 0 scaled @469a}
            limits/infinite-a: {float32: 0 0 scaled @16a0, float64: 0 0 scaled @cb71}
            second-derivative/typical: {float32: 27 18 scaled @9868, float64: 25 14 scaled @51aa}
            tails/tails: {float32: 6.5 2.2 scaled @bf1d, float64: 9.3 2.7 scaled @9fc4}
            values/large-a: {float32: 150000 1500 scaled @379e, float64: 8100 3300 scaled @3d75}
            values/moderate: {float32: 56 12 scaled @69aa, float64: 71 14 scaled @aec5}
            values/small-a: {float32: 2.2e+12 6.7e+10 scaled @cbbb, float64: 9e+12 1.2e+11 scaled @b552}
            values/transition: {float32: 290 49 scaled @f0e1, float64: 150 58 scaled @9f60}
            values/typical: {float32: 9.5 5 scaled @ac5d, float64: 9 6.3 scaled @c8b7}
            values/whole-a: {float32: 54 16 scaled @1dcd, float64: 62 25 scaled @946b}
            values/whole-range: {float32: 2.9e+32 4.9e+22 scaled @f337, float64: 1e+300 1.5e+168 scaled @f829}
          jit:
            gradient/moderate: {float32: 31 7.6 scaled @caac, float64: 49 7.8 scaled @bada}
            gradient/transition: {float32: 650 98 scaled @c76c, float64: 1100 99 scaled @acd4}
            gradient/typical: {float32: 28 15 scaled @eb3a, float64: 26 13 scaled @162f}
            limits/ends: {float32: 0 0 scaled @f1ce, float64: 0 0 scaled @469a}
            limits/infinite-a: {float32: 0 0 scaled @16a0, float64: 0 0 scaled @cb71}
            tails/tails: {float32: 6.5 2.2 scaled @bf1d, float64: 9.3 2.7 scaled @9fc4}
            values/large-a: {float32: 150000 1500 scaled @379e, float64: 8100 3300 scaled @3d75}
            values/moderate: {float32: 56 12 scaled @69aa, float64: 71 14 scaled @aec5}
            values/small-a: {float32: 2.2e+12 6.7e+10 scaled @cbbb, float64: 9e+12 1.2e+11 scaled @b552}
            values/transition: {float32: 290 49 scaled @f0e1, float64: 150 58 scaled @9f60}
            values/typical: {float32: 9.5 5 scaled @ac5d, float64: 9 6.3 scaled @c8b7}
            values/whole-a: {float32: 54 16 scaled @1dcd, float64: 62 25 scaled @946b}
            values/whole-range: {float32: 2.9e+32 4.9e+22 scaled @f337, float64: 1e+300 1.5e+168 scaled @f829}
        cases:
          eager:
            float32: 0b1d9 0fa70 0fbe0 1a742 22a05 3436e 34e0f 3e100 44096 486c8 5faf4 665d5 66d94 6a043 70129 70818 71208 7a466 7ec68 7f4ab 81b01 87d66 8f00f 8f792 90303 94afb 94ec9 95e0c 97e7d 9f77b a1ad5 b09e5 b1c70 b2fde b6fc3 b9e66 bc89a c0c41 ca1cb d4f01 d8b23 db01d e02eb eede7 f152a f1534 f20db fa0b1 fb0cb fe396
            float64: 07e40 16da1 1f9c9 27030 354b4 38c98 43839 468be 5112e 58dd4 5edb7 6112e 62f26 78b75 7cc45 87f43 8c688 9495d b6198 b82bb ba6f1 c62d7 d4c19 e99bf ec5a0 f4012 f5346 f81be
          jit:
            float32: 0b1d9 22a05 3762a 3e100 44096 486c8 56387 70129 70818 7ec68 7f4ab 81b01 87d66 90303 b6fc3 c0c41 ca1cb db01d eede7 f152a f1534 fe396
            float64: 07e40 16da1 1f9c9 27030 354b4 38c98 43839 468be 5112e 58dd4 5edb7 6112e 78b75 7b644 7cc45 87f43 9ff92 b6198 b82bb ba6f1 ec5a0 f5346
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 145126fd6dc5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: broadcast broadcast-gradient domain dtypes empty equal-elements gradient illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output signature sizes strided structure structure-gradient tails unpromised-ways values zero-dim
            float64: broadcast broadcast-gradient domain dtypes empty equal-elements gradient inplace inplace-method inplace-strided inputs-unchanged limits method mismatched-shapes nan output signature sizes strided structure structure-gradient tails values zero-dim
          static to_static:
            float32: broadcast dtypes empty gradient graph illegal-x inputs-unchanged limits method mismatched-shapes nan output signature structure structure-gradient tails unknown-dims values zero-dim
            float64: broadcast dtypes empty gradient graph inputs-unchanged limits method mismatched-shapes nan output signature structure structure-gradient tails unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic static to_static:
            gradient/moderate: {float32: 4.1 1.1 scaled @caac, float64: 2.3 1.2 scaled @bada}
            gradient/transition: {float32: 1.6 0.16 scaled @c76c, float64: 1.3 0.23 scaled @acd4}
            gradient/typical: {float32: 3.2 1.9 scaled @eb3a, float64: 2.8 1.7 scaled @162f}
            limits/ends: {float32: 0 0 scaled @f1ce, float64: 0 0 scaled @469a}
            limits/infinite-a: {float32: 0 0 scaled @16a0, float64: 0 0 scaled @cb71}
            tails/tails: {float32: 5 1.3 scaled @bf1d, float64: 18 1.9 scaled @9fc4}
            values/large-a: {float32: 18000 5300 scaled @379e, float64: 8100 5600 scaled @3d75}
            values/moderate: {float32: 16 4 scaled @69aa, float64: 27 6.1 scaled @aec5}
            values/small-a: {float32: 2.4e+12 6.7e+10 scaled @cbbb, float64: 4.2e+12 1.2e+11 scaled @b552}
            values/transition: {float32: 140 30 scaled @f0e1, float64: 150 35 scaled @9f60}
            values/typical: {float32: 4.2 1.5 scaled @ac5d, float64: 9 6.4 scaled @c8b7}
            values/whole-a: {float32: 26 8.2 scaled @1dcd, float64: 47 12 scaled @946b}
            values/whole-range: {float32: 2.9e+37 4.9e+22 scaled @f337, float64: 1e+300 1.5e+168 scaled @f829}
        cases:
          dynamic:
            float32: 0fa70 0fbe0 1967d 1a742 22a05 3436e 34e0f 3e100 44096 486c8 57bbb 5faf4 665d5 66d94 6a043 6a5e3 70129 70818 71208 7a466 7ec68 7f4ab 81b01 8d005 8f00f 8f792 93739 94afb 94ec9 95e0c 97e7d 9d2a7 9f77b a1ad5 b09e5 b1c70 b2fde b48e4 b6fc3 b9e66 bc89a c0c41 ca1cb d4f01 d727a d8b23 db01d df371 e02eb eede7 f152a f1534 f20db fa0b1 fb0cb fdb93 fe396
            float64: 043af 0cbbd 16da1 171d9 1bba5 1f9c9 27030 2cf78 34dbb 37ee2 38c98 3efa8 42ff0 43839 4c745 506d3 5112e 58dd4 5db62 5edb7 5edf5 6112e 62f26 730bd 78b75 7a33f 7cc45 7d645 8181d 87f43 8c688 9495d 95db6 a561a abc7c b6198 b82bb ba6f1 c46d5 c62d7 d4c19 d92df df28f e99bf ec5a0 f4012 f5346 f72d2 f81be
          static to_static:
            float32: 0b1d9 0fbe0 22a05 3436e 3762a 3e100 44096 486c8 56387 5faf4 70129 70818 7ec68 7f4ab 81b01 87d66 90303 94afb 95e0c a1ad5 b09e5 b2fde b6fc3 c0c41 ca1cb db01d e02eb e40a0 eede7 f152a f1534 fe396
            float64: 043af 07e40 16da1 171d9 1f9c9 27030 354b4 38c98 43839 468be 4c745 5112e 58dd4 5edb7 5edf5 6112e 6f21f 78b75 7b644 7cc45 87f43 9ff92 a561a b6198 b82bb ba6f1 d92df ec5a0 f5346 f72d2
        failing:
          broadcast/broadcast: {dynamic static to_static: {float32: '@305237f2 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@30927a9a q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          broadcast-gradient/drawn-grad-out: {dynamic: {float32: '@07c44e59 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlKFUCGqY4hUMTUwsDQGIhNodjEwkApFqTWCFmtOVwtVA2cNoKorwUA', float64: '@60b57dff q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlKFUCGqY6hjpKxoYWBsZGFgVEqkDa1MFCKBakzQlZnDlYHUpMIVGMIVWsEYYPU1wIA'}}
          broadcast-gradient/typical: {dynamic: {float32: '@14cd5b0e q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlKFUCGqY4hUMTAwsDQGIgNgdgIiE0sDJRiQWqNkNWag9WaAuVh2AQVg/TUAgA=', float64: '@4ce0cf9f q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlKFUCGqY6hjpJRmoWBsYGFgVEihAZhpViQWiNkteYgtcZGQHkQNoRiJDZITy0A'}}
          gradient/drawn-grad-out: {dynamic: {float32: '@d684e169 q1YyVLKKjo7VqVaqADKMTM10DHWUDMgEaWkGRuTqpYb+UUA+GCphP1TcORiAUmxtrI6SEZYcDgxFQ3wYZgIWOSMc4hjqcLCx2kWEebjUGRFwLy534XUTKe4ipJ5Uc4gMU3TzjZDtIiE8iHI/srlUDDNi0gVKfFExLIlKA7jCAd0MZHFy3EgrPbBSoBYA', float64: '@664c9437 jZJBCsAgDAT/krMHDbSHfkW8+oaC+Pe2oCDpJjEgWNNuZrc2YrpyLqHR/W74OEMKFEfVGtO35j6Cmu/I/vo8+ow0kf6qieZOLY1B6ksdeS56jHpWDsjTjh/rOy2jybebg8eDvHmMli/A+MtauS+86qL53j/SyroXSBdxWH4lE5qr5MGI3cvKYtH4PTYqvfQH'}}
          gradient/moderate: {dynamic static to_static: {float32: '@caac4b84 q1YyULKKjo7VqVaqADKMTM10DHWUDMgEaWkGRuTqpYb+UUA+GCphP1TcORiAUmxtbC0A'}}
          gradient/transition: {dynamic static to_static: {float32: '@c76ce279 q1YyULKKjo7VqVaqADKMTM10DHWU0tIMDPFhAyjAImeEQxxDHQ42VruIMA+XOiMC7sXlLrxuIsVdhNSTag6RYYpuvhGyXSSEB1HuRzaXimFGTLpAiS8qhiVRaQBXOKCbgSxOjhtppQekRim2NrYWAA==', float64: '@acd44f6f jZJBCsAgDAT/krMHDbSHfkW8+oaC+Pe2oCDpJjEgWNNuZrc2inTlXEKj+93wcYYUKI6qNaZvzX0ENd+R/fV59BlpIv1VE82dWhqD1Jc68lz0GPWsHJCnHT/Wd1pGk283B48HefMYLV+A8Ze1cl941UXzvX+klXUvkC7isPxKJjRXyYMRu5eVxaLxe2xUeukP'}}
          inplace/moderate: {dynamic: {float64: '@aec51bcf q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMsAFDrKKDCwxmN+Jym5EF9c2mRTgguxOb+YM57AcaYItjYuKdmDAlNtyh9inF1sbqKBkSn+9JsYPagBx7yXUrsfmQGvmVHECqvaSEAyGzicnvhMoHSgC90h8l9pAThnQAoPxeCwA='}}
          limits/ends: {dynamic static to_static: {float32: '@f1ce6d8f q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDAwNgEAptja2FgA=', float64: '@469a7ace q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDAwNgEAptja2FgA='}}
          limits/infinite-a: {dynamic static to_static: {float32: '@16a0b3b1 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwBCEDdAAshi6PD49yBifmchAKbY2thYA', float64: '@cb7128d1 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDAwNoADEhvFx0egAmzp0tfjMVYqtja0FAA=='}}
          nan/nan-a: {dynamic: {float32: '@15a70edf q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@05406e96 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}, static to_static: {float32: '@15a70edf q1YyULKKjo7VqVbKLy0BMo1NdQx1lAygIC3NwALGVoqtja0FAA==', float64: '@05406e96 q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSDCwM0IBSbG1sLQA='}}
          nan/nan-x: {dynamic: {float32: '@0b89219f q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@b58e17fd q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          structure/large: {dynamic: {float32: '@55e726f4 lZDBCoMwDIbfJecemmo17lWkBzfdbgqbMob47mtnN1PIEAOlyZefpP1n0HCqa5j6x9g17QucmhenAEVqAvU5DNPoU0RrtEIFmkdL621oYxfSqGONTHuOrKGfTl/9sbQxinVFyXxENp/vlSLszIW+xDrPSsaJ/SfwYq3BBUdy0Scr0kKk5Yc+70N/+yIShVVqfmFtRon53Nh/YXZMOqI/Gnvvk/qZvD+Yv7wB', float64: '@b9fb2243 7VrZThsxFP2Xec6DlwGG/grKQ6UubyC1oKpC/HuZIXbOPT7XBpFUlailiPFyl3NXJ8zjFKZPNzf73eN093D//JjCfL2LuymsIy3h1WOGs0wXaf+9I5Gs9bPyjwdZPf2YFsa0f9rvpsgGuUjVIGpE+nuO8Rbe59TjXPxfw5PPnBvnvzBOjTE6z+ceH8FX/8dxnNrfb2lEH2GgPd5ja9Wo/+Y4pbxRjJzATjkuIc/wHA7PsI/zMup+XuRe3ec94L/JO/xlOuS9nVs/+UXX5hzqnVt+RtdIaxHO5wHmsh8czIVudmyFOIT8Ok+HM/l4lmUaeZkwZrBHsDastJkwe/4CmzS4iOebMLP/ZsAZj3gbzNnBLPA1sRW1f9H+bJPyjHsuHcni2JKYy7kSq3yO9G7smggz24Gxgs2k7hSPlc8Ic7YYtrVwjEPk08R4sjIbDIhZ5I7J+bj4fh7kJeNiPnWPYtD4IRCWss++7uUz2jAJzCq2nXqtfNnFPPBz+gZxRjrVsyV3ETP4HO1oeIje4GJGWorpUV6yPYZ02WKpaxjbUWBNDmYvtoPVpcZJbvVv6vcgL3nPje1kdfPqyTbHe8NMtgiEjWof8jOYsTaIfaZn3WtNoXjDvBz2KqfmFntKzFz7uHdxbFMMcP1G27JfjO4BaLj+U38wdHRG3SGas+p+Rnno+ln04kZvrmE9P4sag7yRHumM3j3dRc4ZewWwH9X7KoP7M8SzioMhZvywnz262Z4p9Vtixh7GdxWux1H4OQibRoGZ67Z3J0F6uMey7uqOVvUsOqEdVGwLPzb1WdkKYrDIbvo83U+MjuIeZmyG9pzbWtjgwFqSB5idu6ab79yPA+jFeqPtIK6k7qgz16K5tZ3EXHzd8SeebTAnxyaiN9U50Kr7CetodKe7b1MriI/EAXVQYvZ6mOpVHbqm5lP9Zt2YT53Pi4mFkjuso/IPPpvY9vohfh+JS9snxP1b2cZgBvkuRjFveFMeNZixXszW3mW/kYG50+uNhKvSx6W9z1L9Zlu5c8KFvL1e5dZQqDFGRsEZnU8aYCZfbGtQq5ucYb86PjCYO/f2Kk/kWrcfhqNufEd264C4gxieVL+ZDvVtMFNsqfsU1xa+Qxv7qPwh2zB+lI90xYbud3Kq/Z58MydfqvrUYOZay34W+cQ11ujs9Squk2x3YW9PvtLH8A7Cz9xjBr/1GhncV/Jifus1sR0czJzPGDdsD6evGn1E38H59iy+A1bZIi+NDIxjvA/Qb5+evyoN/8ZGOdPD/PKCQFpfEJgebn/ef/385fe03z2uq1muznL1Qq5eytWrbfXXj7vb72VpkQev5Wqk9ztyuroK9X0Gwtgd7/n/yWtpT/H/oA6Pwwse9IbH5ZwugnzFo5gnHp5LeGD4j1ROHROvPEcuQPrsyF3PxIEsh+9qkqc/'}, static to_static: {float32: '@16674d5e q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVMsorUA', float64: '@1941a6d3 rVTBDoIwDP2XnndYB+rwVwwHVDzqQTgYwr+7ZUDqKGWKLyEpb31d9+joQMPxdCpVB4+2caHReaFQgfZAPYex8nvqGodMyOd6kUDz4z6Q4Ryg7EsFKBiyFbgQ/ys/VU8P7+OF2sEQs2JISpMorKOg+xVSTXrgOI+LCRcMyZYNQT04S0Z54kac7Xyz8YtUJHfNFKeZavuauXtqor8kXk07xDehZ9+Xr7f71AVDcmFCvvkH5NFYUmC0vhXxFTCDgdLkjPvHWoJgyN4bAu392dTV9QXOGs8eWNaybMGyqHkaGbp/Aw=='}}
          structure/small: {dynamic: {float32: '@45a337b6 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxV1ASrqClWUTOsouYgUSBbKb+0BMg0MjHWMdRRMkAHRhb4+dQGhrQ1HhtQiq2NrQUA', float64: '@55b876e3 jVXbbsIwDP2XPPfBcVrI9iuIBzbavYG0gaZp4t9nJylzHadQzXLry/HJqct+HbjX3c5dT1+X8XD8cfvu97bvnDejaEaDGe1T9PvzfPqYQwOH6N6drxe63fSd7xzw9RaTg578MYIPEbAvMXFxzA85jkh+Q88j+SH38OW5/4WMc1wTCWvIHjz9vZMnS3VUA9SPUGZNMXMosxk7YWxLnnsKnvfkQ84zJh4KlymfgWckjJh7EmbBcnuWY1MrtF0q1CPMEiFBBh45ZR8gG8c5hmO2FBf5VDMVPxYMgTXnLJtnLfqLVPdegSPx7rkyc7bE86jOofha55TnkFzY87XoYcNs9zrJD0UdLPklCwLDyqPo1TXhf3bVC2q2xkSVD0/UyOdePcv6ILhZ2CK32AlLkxZ/eS/7W5w1FzS85i2xQdVDrPmEWGuypiWszF47s/WegsC0eMu9gFhr8ghf76DWo7UnlibyvM/syRq2/KZbmpRYtWvWu7R20NrtNd6yXr+D1nfZwtbftvV7Iuf1sdbL2kGLh84/4m1pYu2JtYOt/VZ8+d/X7Q8='}, static to_static: {float32: '@06299773 q1YyUrKKjo7VqVbKLy0BMo1MzXQMdZQMYMDQYGAAsfYaoqk1RKOJMR/ENrIwUIqtjdVRMsYdHhYWeIyzQJiVCGQbI6lNRGKnAtnJQJxkAVGbBOXDAIxtjGZXEm67wWphdpijqbME8k2gYkA/YvjByALhLhhIgbAh4WGCP30QArjiwdAA04/o7jJGClNKAboZhNKJEWY4gcKjFgA='}}
          structure-gradient/large: {dynamic: {float32: '@d1c8877d q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSLlhfl56XDhIxAQkC2UgWQYWKhY6ijZJBiYQDGqVA6GYiToGxknIyFRmanoulDlkcXx2Y2NnFs8ki0UizIU8ZYfW+C6XtTZN+bmZqaGIADYIiDtDQDI1L1gAKuFgA=', float64: '@9650c9db q1YyULKKjlYqL8rPS1eK1amujdVRMgQLleYVl6QmplTCRI1AokC2UgWQYahjCBSxtDBQigXJGaMbUgsA'}}
          structure-gradient/small: {dynamic: {float32: '@1a113a2c q1YyUbKKjo7VqVaqADLMdQx1lAzQgKGJhYFSbG2sjpIpSK1SeVF+XroSUAtIyBxTyAIsVJpXXJKamFIJE7VEtsfQAmSRobGFgaEREjZEoqHYIA3KNoBiZDUGEDbEcYYGyDaYgi3AYihUsSFWRxoaYRc2RvdlLQA=', float64: '@3516a5e6 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgaLlhfl56XDhEywKjTFKmqGqd0cU8gCJARkK1UAGcY6hjpKRkkWBkaJFgZKsSB5Syxm1wIA'}, static to_static: {float32: '@ead94b6e jVBJCsAgDPxLzh60lGL7leLBVn1DQfx7N5VpUOghTBLjZCaRFC3rakSk40rUoIUSJJ2W0l9hM94RIFyjB6FkY7bFEd7+M1/qPdf+zSufZxgYesg17NzAx80/gT7UVfajZ+T847m874y7h3Cbqsl2ePluzjUzz6jdsn/T+L25/c6TSSad', float64: '@6fb3d2dd q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          tails/tails: {dynamic static to_static: {float64: '@9fc4735b q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRgFxwHCgHWAwONwwEoCRhYFSbG1sLQA='}}
          values/large-a: {dynamic static to_static: {float32: '@379e77a8 RU05DoAwDPtL5g4pTWjFV6oOwANYYKr6d2KRCkuWEztHJ6at1hY6Xc9tZdIQA7EU5mQsxgnU8LMwq+lp3NGXP1fn4d5iGpGJq2er3wLEd4DpYz5//6mNNl4=', float64: '@3d757718 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzMLQwMLIDYGIgTgdgUiM2AGAZA4jA1yHIWULYpVB7ENoSqN4KaZWSBUAfDiVD9llC+OZQPFFeKrY2tBQA='}}
          values/moderate: {dynamic static to_static: {float64: '@aec51bcf q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMsAFDrKKDCwxmN+Jym5EF9c2mRTgguxOb+YM57AcaYItjYuKdmDAlNtyh9inF1sbqKBkSn+9JsYPagBx7yXUrsfmQGvmVHECqvaSEAyGzicnvhMoHSgC90h8l9pAThnQAoPxeCwA='}}
          values/small-a: {dynamic static to_static: {float32: '@cbbb9745 XVI5bsQwDPyLaxcibclyvrJwsT7Upkmqxf49PEaWsgIIHaSGwyFfQxi+Ho9tfA3fvz9y5JhGGodQcgiX2CQmi+cciHE/c+Ag+yq2y/uKsyyaEc+I1/sBn+z0FNvdR4u/12X3iLz6J0sMcpHmTXKegKnx8s4JnIrjKjdbwkfz1Vj1c8eHeu6KdXU8O16V841fmia1TtuDczX8BTzP5rOVvAatT/3U4di/y3UkAg/lRp0+Wn+EbpObYnPFEb2sTwf4Xq4hE86Kof8L+oU6rR8ao77kvPTPXefusaZFwdtn7wha1t5Mrof1+8IsHNA+dnOlczAjX49Xmt9qKeAXXYOeA3GrlxfUe370qZ7Xbs/eD6v/mdvMno5hOBP0TK7trXtCfSv6SW1G+n7T8b8unW/F4doH1SNjrjK0qVwCLLXZtD5EaLrgX8QsE2YVOUybw/E0F9f5qXWtjZv5Q7sP23t7/wE=', float64: '@b5520d9d XVMxksMwCPyL6xQCx7JyX8mkkJ2kveauyuTvx8IyVo6JxkhCy7KQ11Smr+v1dnpN378/5upST3Ka5NGK3Fspiy34trSYD8P5xVaLGF3tu9t3tjM1/8K3jXuJ94J7sR/P4Jcz75/Ehm3ha7WvYZce+8QV46FLYDvemdjgcSbuZcDD+/nYy0K8Ety9HvBrESc9cjh/WAt+jl0inyYG+MAHB+TXwHJeT3KyM5XQTzXiNfmwhsJaoaNj5DnOKnMpdVfqg7z7wQt1SmpHLbyWPvBdg6fzqYxX8r+HFp7vPmjW2QfYqCO4bMNcDObzsFJP1A+Oz4gv1MznoMSdshfogWuffOdDV/jQz7XrjO2cnS1qwd572SMfcH1uOMN+znnwXmT/KnWaP2fR61De1aFnW7zJWZWcsXZohXw5bz4/ddBxJS5rAVf5/y5zwPYhd1rORg8s17VFbyXn/8H/V8a00Ns1YZ2o2VchP1vT7X17/wE='}}
          values/transition: {dynamic static to_static: {float32: '@f0e1d702 lVNBDsMgDPsLZw5JoFO0r1R9wy7bqerfB9KQQmroagkBJnFMaPdA4bmuW9zD6/MuS1kekWOgpES5DCmjgqmfEZKeOTEcu3zR/hzF2viqj2pceUGevY5MdPOvru2B1/T5YrwmxfoMfCB/o54nnZ9X5D/71WDfpPlGd2Wz9j6z45LTWPRcywK9DdP9u1iMcpn6b9zuEZLxPotBfbnS9L4QJ3r+F9nFeKCcxg8QtmM7vg==', float64: '@9f607ddc hVNBDsMwCPsL5xwgSaepX6nyhl22U9W/L5WK5FnQIVUFYoJNkl1U1m0bZZfX5z3dujyKFVG3+lRt8zPNzS4c1py5BrlO6+hHeMcgFo3zzMEI2whfQZNzQDvxPcjVZBbIP9JhwAn3jWbr9XczQ591c461O6YHs/cYOTFf5spnhbNDPrin6W+f7H5l68zb15kf4zHO7haeCWNQSw80+T+6nxz/0+5cFnqD3DPSxpzvjOtnPxnHOL4='}}
          values/whole-a: {dynamic static to_static: {float32: '@1dcd0919 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM0IEhEtvIArccPjFyAaVmUdMt2MykhfnIAD280e2lpf3IdhByByE5armTWHOQ3U6p3cSkeUoBqWZSku/Q1CnF1sbWAgA=', float64: '@946bdaf6 nVK7DoAgDPyXzgwUozH+CuEbXHQi/Ls4kGDTw+otPHo9jraZPG0xJpdpP4+6DfPi2JHXENbnmcXax9nrXC1PcqdO59aUccsbE/AqfSKwoqHlIW8WaDWxeEMcTc+KUZ2RpsXrV2gzMfqvdTZ6Ppobaw8aT84H4rXa/umJ1ELnNw/ovq6USioX'}}
          values/whole-range: {dynamic static to_static: {float32: '@f3375636 rVNLEsIwCL1L1l0QCCT1Kk4X/rp1oyvHu0sq1RjTcZwpmxYIPMJ7uTlwm+126G7ufL3oL7J0vnOgRpIg7BNgSDD54/ObTfAz5uGdm+KHT/8V999x5PZZSM+4nBbyakHaOd4t10Razv1jvsDOe2pipXWwast4vld++t/9ZVxnBjp+9yG7NxU7ZcULhZ91lDWEDe6n8zEB255QuQ7Gt9c+VPE77zxWmsk1UTkXmxENP9b6KHRJhWax4glN31zd2Td2KQWGmO64wTsbHsF6mqACp6k1m5dDcdcGj0Fr57fkhvtwfwA=', float64: '@f829c86b q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMoCAtzQKFhrFxiSMDs0QLDDFkADbH0gLDjBRjiJhlCqpe01TsZqHbkWiM2050YGxOvFps9uHzHyE9INo4GcJOMiDOTGrJofMNLTH1YtOTakh6eOEDuNxFKFyR0yA2MXz+hanDZgamOwwMifAGMHESDj9s8sZGuN1MjDn40qJRMqq5hsmEwzYFmA6UYmtjawE='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 145126fd6dc5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: broadcast broadcast-gradient domain dtypes empty equal-elements gradient illegal-calls illegal-x inputs-unchanged limits meaningless-calls mismatched-shapes nan output signature sizes strided structure structure-gradient tails unpromised-ways values zero-dim
            float64: broadcast broadcast-gradient domain dtypes empty equal-elements gradient inputs-unchanged limits mismatched-shapes nan output signature sizes strided structure structure-gradient tails values zero-dim
        promised:
          eager:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/moderate: {float32: 0.82 0.36 scaled @caac, float64: 1.7 0.68 scaled @bada}
            gradient/transition: {float32: 0.53 0.031 scaled @c76c, float64: 0.84 0.07 scaled @acd4}
            gradient/typical: {float32: 0.55 0.41 scaled @eb3a, float64: 1.7 0.78 scaled @162f}
            limits/ends: {float32: 0 0 scaled @f1ce, float64: 0 0 scaled @469a}
            limits/infinite-a: {float32: 0 0 scaled @16a0, float64: 0 0 scaled @cb71}
            tails/tails: {float32: 0.18 0.047 scaled @bf1d, float64: 0.36 0.056 scaled @9fc4}
            values/large-a: {float32: 0.47 0.4 scaled @379e, float64: 0.44 0.28 scaled @3d75}
            values/moderate: {float32: 0.81 0.42 scaled @69aa, float64: 1.5 0.46 scaled @aec5}
            values/small-a: {float32: 0.81 0.56 scaled @cbbb, float64: 0.88 0.55 scaled @b552}
            values/transition: {float32: 0.5 0.19 scaled @f0e1, float64: 0.5 0.21 scaled @9f60}
            values/typical: {float32: 0.38 0.27 scaled @ac5d, float64: 0.96 0.62 scaled @c8b7}
            values/whole-a: {float32: 0.4 0.12 scaled @1dcd, float64: 0.78 0.23 scaled @946b}
            values/whole-range: {float32: 0.86 0.4 scaled @f337, float64: 0.9 0.4 scaled @f829}
        cases:
          eager:
            float32: 0fa70 0fbe0 1967d 1a742 22a05 3436e 3e100 44096 486c8 57bbb 5faf4 665d5 6a043 6a5e3 70129 70818 71208 7a466 7ec68 7f4ab 81b01 8d005 8f00f 93739 94afb 94ec9 95e0c 97e7d 9d2a7 9f77b a1ad5 b09e5 b1c70 b2fde b48e4 b6fc3 b9e66 bc89a c0c41 ca1cb d4f01 d727a d8b23 db01d df371 e02eb eede7 f152a f1534 f20db fb0cb fdb93 fe396
            float64: 043af 0cbbd 16da1 171d9 1bba5 1f9c9 27030 2cf78 34dbb 37ee2 38c98 3efa8 42ff0 43839 4c745 506d3 5112e 58dd4 5db62 5edb7 5edf5 6112e 62f26 730bd 78b75 7a33f 7cc45 7d645 8181d 87f43 8c688 9495d 95db6 a561a abc7c b6198 b82bb ba6f1 c46d5 c62d7 d4c19 d92df df28f e99bf ec5a0 f5346 f72d2 f81be
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 145126fd6dc5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements limits nan sizes structure tails unpromised-ways values
            float64: equal-elements limits nan sizes structure tails values
        promised:
          eager:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            limits/ends: {float32: 0 0 scaled @f1ce, float64: 0 0 scaled @469a}
            limits/infinite-a: {float32: 0 0 scaled @16a0, float64: 0 0 scaled @cb71}
            tails/tails: {float32: 0.18 0.047 scaled @bf1d, float64: 18 3 scaled @9fc4}
            values/large-a: {float32: 0.53 0.4 scaled @379e, float64: 3.9e+08 0.44 scaled @3d75}
            values/moderate: {float32: 0.81 0.42 scaled @69aa, float64: 100 3.2 scaled @aec5}
            values/small-a: {float32: 0.81 0.56 scaled @cbbb, float64: 54 3 scaled @b552}
            values/transition: {float32: 0.5 0.19 scaled @f0e1, float64: 10 1.9 scaled @9f60}
            values/typical: {float32: 0.38 0.27 scaled @ac5d, float64: 8.2 6.4 scaled @c8b7}
            values/whole-a: {float32: 0.4 0.12 scaled @1dcd, float64: 46 1.3 scaled @946b}
            values/whole-range: {float32: 0.86 0.4 scaled @f337, float64: 2 0.56 scaled @f829}
        cases:
          eager:
            float32: 0fa70 0fbe0 1967d 1a742 22a05 3436e 34e0f 3e100 44096 486c8 57bbb 5faf4 665d5 66d94 6a043 6a5e3 70129 70818 71208 7a466 7ec68 7f4ab 81b01 8d005 8f00f 8f792 93739 94afb 94ec9 95e0c 97e7d 9f77b a1ad5 b09e5 b1c70 b2fde b48e4 b6fc3 b9e66 bc89a c0c41 ca1cb d4f01 d727a d8b23 db01d e02eb eede7 f152a f1534 f20db fa0b1 fb0cb fdb93 fe396
            float64: 0cbbd 16da1 1bba5 1f9c9 27030 38c98 43839 506d3 5112e 58dd4 5db62 5edb7 6112e 62f26 78b75 7cc45 8181d 87f43 8c688 9495d 95db6 abc7c b6198 b82bb ba6f1 c46d5 c62d7 d4c19 e99bf ec5a0 f4012 f5346 f81be
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 145126fd6dc5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements every-gradient forward-mode gradient limits nan second-derivative sizes structure structure-gradient tails unpromised-ways values
            float64: equal-elements every-gradient forward-mode gradient limits nan second-derivative sizes structure structure-gradient tails values
          tf.function:
            float32 float64: gradient limits nan structure structure-gradient tails values
        promised:
          eager tf.function:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            every-gradient/typical: {float32: 4.3 3.4 scaled @544e, float64: 17 12 scaled @eaba}
            forward-mode/typical: {float32: 4.3 3.2 scaled @e617, float64: 17 7.8 scaled @4e98}
            gradient/moderate: {float32: 21 2.2 scaled @caac, float64: 49 2.4 scaled @bada}
            gradient/transition: {float32: 1200 64 scaled @c76c, float64: 1100 78 scaled @acd4}
            gradient/typical: {float32: 3 1.6 scaled @eb3a, float64: 2.2 1.6 scaled @162f}
            limits/ends: {float32: 0 0 scaled @f1ce, float64: 0 0 scaled @469a}
            limits/infinite-a: {float32: 0 0 scaled @16a0, float64: 0 0 scaled @cb71}
            second-derivative/typical: {float32: 16 3.6 scaled @9868, float64: 17 3.8 scaled @51aa}
            tails/tails: {float32: 5 1.9 scaled @bf1d, float64: 18 1.9 scaled @9fc4}
            values/large-a: {float32: 140000 15000 scaled @379e, float64: 2.5e+10 3.9e+08 scaled @3d75}
            values/moderate: {float32: 16 4 scaled @69aa, float64: 31 6.3 scaled @aec5}
            values/small-a: {float32: 2.2e+12 5.8e+09 scaled @cbbb, float64: 4.1e+12 1.2e+11 scaled @b552}
            values/transition: {float32: 170 47 scaled @f0e1, float64: 150 35 scaled @9f60}
            values/typical: {float32: 3.9 1.5 scaled @ac5d, float64: 9 6.4 scaled @c8b7}
            values/whole-a: {float32: 41 13 scaled @1dcd, float64: 47 12 scaled @946b}
            values/whole-range: {float32: 2.5e+32 5.2e+11 scaled @f337, float64: 1e+300 5.5e+18 scaled @f829}
          tf.function:
            gradient/moderate: {float32: 21 2.2 scaled @caac, float64: 49 2.4 scaled @bada}
            gradient/transition: {float32: 1200 64 scaled @c76c, float64: 1100 78 scaled @acd4}
            gradient/typical: {float32: 3 1.6 scaled @eb3a, float64: 2.2 1.6 scaled @162f}
            limits/ends: {float32: 0 0 scaled @f1ce, float64: 0 0 scaled @469a}
            limits/infinite-a: {float32: 0 0 scaled @16a0, float64: 0 0 scaled @cb71}
            tails/tails: {float32: 5 1.9 scaled @bf1d, float64: 18 1.9 scaled @9fc4}
            values/large-a: {float32: 140000 15000 scaled @379e, float64: 2.5e+10 3.9e+08 scaled @3d75}
            values/moderate: {float32: 16 4 scaled @69aa, float64: 31 6.3 scaled @aec5}
            values/small-a: {float32: 2.2e+12 5.8e+09 scaled @cbbb, float64: 4.1e+12 1.2e+11 scaled @b552}
            values/transition: {float32: 170 47 scaled @f0e1, float64: 150 35 scaled @9f60}
            values/typical: {float32: 3.9 1.5 scaled @ac5d, float64: 9 6.4 scaled @c8b7}
            values/whole-a: {float32: 41 13 scaled @1dcd, float64: 47 12 scaled @946b}
            values/whole-range: {float32: 2.5e+32 5.2e+11 scaled @f337, float64: 1e+300 5.5e+18 scaled @f829}
        cases:
          eager:
            float32: 0fa70 0fbe0 1967d 1a742 22a05 3436e 34e0f 3e100 44096 486c8 57bbb 5faf4 665d5 66d94 6a043 6a5e3 70129 70818 71208 7a466 7ec68 7f4ab 81b01 8d005 8f00f 8f792 93739 94afb 94ec9 95e0c 97e7d 9f77b a1ad5 b09e5 b1c70 b2fde b48e4 b6fc3 b9e66 bc89a c0c41 ca1cb d4f01 d727a d8b23 db01d e02eb eede7 f152a f1534 f20db fa0b1 fb0cb fdb93 fe396
            float64: 0cbbd 16da1 1bba5 1f9c9 27030 38c98 43839 506d3 5112e 58dd4 5db62 5edb7 6112e 62f26 78b75 7cc45 8181d 87f43 8c688 9495d 95db6 abc7c b6198 b82bb ba6f1 c46d5 c62d7 d4c19 e99bf ec5a0 f4012 f5346 f81be
          tf.function:
            float32: 0b1d9 22a05 3762a 3e100 44096 486c8 56387 70129 70818 7ec68 7f4ab 81b01 87d66 90303 b6fc3 c0c41 ca1cb db01d eede7 f152a f1534 fe396
            float64: 07e40 16da1 1f9c9 27030 354b4 38c98 43839 468be 5112e 58dd4 5edb7 6112e 78b75 7b644 7cc45 87f43 9ff92 b6198 b82bb ba6f1 ec5a0 f5346
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 145126fd6dc5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements gradient limits nan second-derivative sizes structure structure-gradient tails unpromised-ways values
            float64: equal-elements gradient limits nan second-derivative sizes structure structure-gradient tails values
        promised:
          eager:
            float32 float64: /broadcast /ends /infinite-a /large-a /moderate /nan-a /nan-x /small-a /tails /transition /typical /whole-a /whole-range broadcast broadcast-gradient domain dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-calls illegal-x inplace inplace-method inplace-strided inputs-unchanged limits meaningless-calls method mismatched-shapes nan output second-derivative signature sizes strided structure structure-gradient tails unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/moderate: {float32: 22 1.8 scaled @caac, float64: 49 1.9 scaled @bada}
            gradient/transition: {float32: 1200 70 scaled @c76c, float64: 1000 60 scaled @acd4}
            gradient/typical: {float32: 3 1.5 scaled @eb3a, float64: 2.5 1.6 scaled @162f}
            limits/ends: {float32: 0 0 scaled @f1ce, float64: 0 0 scaled @469a}
            limits/infinite-a: {float32: 0 0 scaled @16a0, float64: 0 0 scaled @cb71}
            second-derivative/typical: {float32: 3.6 2 scaled @9868, float64: 17 3.8 scaled @51aa}
            tails/tails: {float32: 5.1 1.5 scaled @bf1d, float64: 4.6 1.6 scaled @9fc4}
            values/large-a: {float32: 0.75 0.46 scaled @379e, float64: 3.9e+08 5800 scaled @3d75}
            values/moderate: {float32: 10 1.8 scaled @69aa, float64: 1e+06 2.6 scaled @aec5}
            values/small-a: {float32: 1.7e+07 2.7e+06 scaled @cbbb, float64: 8e+10 2.4e+09 scaled @b552}
            values/transition: {float32: 7.2 1.4 scaled @f0e1, float64: 1e+06 290000 scaled @9f60}
            values/typical: {float32: 4.4 1.9 scaled @ac5d, float64: 5.8 2.8 scaled @c8b7}
            values/whole-a: {float32: 5.9 1.4 scaled @1dcd, float64: 1e+06 630000 scaled @946b}
            values/whole-range: {float32: 8.6e+06 270000 scaled @f337, float64: 4e+14 1.7e+13 scaled @f829}
        cases:
          eager:
            float32: 0fa70 0fbe0 1967d 1a742 22a05 3436e 34e0f 3e100 44096 486c8 57bbb 5faf4 665d5 66d94 6a043 6a5e3 70129 70818 71208 7a466 7ec68 7f4ab 81b01 8d005 8f00f 8f792 93739 94afb 94ec9 95e0c 97e7d 9f77b a1ad5 b09e5 b1c70 b2fde b48e4 b6fc3 b9e66 bc89a c0c41 ca1cb d4f01 d727a d8b23 db01d e02eb eede7 f152a f1534 f20db fa0b1 fb0cb fdb93 fe396
            float64: 0cbbd 16da1 1bba5 1f9c9 27030 38c98 43839 506d3 5112e 58dd4 5db62 5edb7 6112e 62f26 78b75 7cc45 8181d 87f43 8c688 9495d 95db6 abc7c b6198 b82bb ba6f1 c46d5 c62d7 d4c19 e99bf ec5a0 f4012 f5346 f81be
