# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cosine_similarity:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7f8f0a7f6a60, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes eps gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes eps gradient inputs-unchanged output second-derivative strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /large-eps /long /parallel /scaled /small-eps /typical /with-nan /zero dtypes eps every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            eps/large-eps: {float32: 0.047 0.026 accumulated @c3a9, float64: 0.037 0.015 accumulated @db76}
            eps/small-eps: {float32: 0.022 0.021 accumulated @ce19, float64: 0.024 0.022 accumulated @2b46}
            gradient/parallel: {float32: 0.045 0.036 accumulated @e6ae, float64: 0.039 0.025 accumulated @93f4}
            gradient/scaled: {float32: 3e+12 3.5e+09 accumulated @5f4c, float64: 1.8e+70 2.5e+69 accumulated @90cc}
            gradient/typical: {float32: 0.089 0.037 accumulated @b5c0, float64: 0.082 0.036 accumulated @647f}
            second-derivative/typical: {float32: 0.065 0.021 accumulated @5259, float64: 0.063 0.024 accumulated @61d9}
            values/long: {float32: 0.00098 0.00098 accumulated @ebc3, float64: 0.0019 0.0019 accumulated @6fa3}
            values/parallel: {float32: 0.06 0.04 accumulated @4f6e, float64: 0.068 0.045 accumulated @87e9}
            values/scaled: {float32: 3.6e+11 5.6e+08 accumulated @4f93, float64: 2.5e+69 9.6e+68 accumulated @b95b}
            values/typical: {float32: 0.013 0.013 accumulated @29e4, float64: 0.049 0.02 accumulated @7c23}
            values/with-nan: {float32: 0.033 0.033 accumulated @b7e5, float64: 0.012 0.012 accumulated @4c2e}
            values/zero: {float32: 0.045 0.035 accumulated @e079, float64: 0.031 0.016 accumulated @2d0b}
          static to_static:
            gradient/parallel: {float32: 0.045 0.036 accumulated @e6ae, float64: 0.039 0.025 accumulated @93f4}
            gradient/scaled: {float32: 3e+12 3.5e+09 accumulated @5f4c, float64: 1.6e+14 1.1e+14 accumulated @90cc}
            gradient/typical: {float32: 0.089 0.037 accumulated @b5c0, float64: 0.082 0.036 accumulated @647f}
            values/parallel: {float32: 0.06 0.04 accumulated @4f6e, float64: 0.068 0.045 accumulated @87e9}
            values/scaled: {float32: 3.6e+11 5.6e+08 accumulated @4f93, float64: 4.4e+13 2.2e+13 accumulated @b95b}
            values/typical: {float32: 0.013 0.013 accumulated @29e4, float64: 0.049 0.02 accumulated @7c23}
            values/with-nan: {float32: 0.033 0.033 accumulated @b7e5, float64: 0.012 0.012 accumulated @4c2e}
            values/zero: {float32: 0.045 0.035 accumulated @e079, float64: 0.031 0.016 accumulated @2d0b}
        cases:
          dynamic:
            float32: 01c89 049d1 0699c 1763e 19a1b 28064 29a25 458c7 4a56d 4f885 53005 7499a 8aaea 8e674 92f0c 9ddfd a184e aabde aed77 b9539 c2959 c3b28 cbefa d1262 d3eb7 d92d9 e39b1 e79e6 e8e87 f2bdf
            float64: 03950 07603 1a400 26ee6 307e0 39f4e 3c352 482b3 4e294 50a1e 5b734 7a08b 7cd7d 88e61 a1846 b1466 bd312 c1248 cc3bf d052e e50b7 ea2bc f2779 f30b6 f72c8
          static to_static:
            float32: 049d1 0699c 1763e 19a1b 4a56d 7499a 8c75f 9ddfd a184e a6e63 a8d4b b25b5 d1262 e8e87 f2bdf
            float64: 1a400 28086 307e0 39f4e 3c352 482b3 4e294 50a1e a1846 a6b80 d6518 f2779 f30b6 f72c8 fe736
        failing:
          gradient/scaled: {dynamic: {float32: '@39c669de 7ZlNbsIwEIXvkjWLOCTxuFepWBDRnqFSxd1LqA2Tl3k27OdJVhyP5zcLqq+/Xd99fH6eDr/dT7jtwhSHQzh0vcuVFZL8r3Ne6z6q97OyCzlnZ9pPKj7lPJE7ls9CzsdG7cnIZcWRPAfWY6tGHX8httnI+c5c9b7UymaIOYzlcrlcLhfTcPstG26/FZsnLrSze5KXZdMrGjF07HPlvZzNOVexpUrtLJ4YtiXHxpoS+Jf3BLGsvBHy6Foxbq1n/RTj/gK5JjJnXYd6D8f8d8esnhM8I9yJ2Rbz32rl3gz72Yg9g7+OGSEX2qyzV2Os+QbSD9are8QZsNijYdN+oVErW9YcR8hhzWkiNh2nzCSfu1wul8vFFL7lvoYAqzfOlC18KT+828MZvmufntvv8XOu9UznKzZaY3j6Pd6/jb1Rx8avF7PHzdwadbAZVs9gHy72N2C9sribbw01dKdD9zM4lHYZ2oBJhNFsMUBq3bFiInx9FfxqW1SxNDxeZF8Di8Nqxlg1wCsv5JvI+VLxefcbsL7FyEHgt8vlcrlcTCYI1bBSZA9F2bKAbIkHANTMhQAVwWuJwyBruSPSrhFhb1I5GYBH/2TcXRdCbStPIjmS7HtL8BSxe2f9zcYM4v5bPSBnC4wWiDyp/bHh14Kwo7rDICuDrqPsge0ENlbDrHJjDzXQy+pDUI9g24Lzg2yhN/aBsfrGzK1/IkTIZwFu1ZvL5XK5XExNMApQdgewEdrWYHQLZmvg/A7MXeu6PP0QPt+BLavvXYAMPVkAewPPv/Z5Hj6kJgaOHyCe5N/MFsE1fst+n687XU/XPw==', float64: '@ea0b662f 7VjLbgIxDPyXPXMoj028/RXEYVflH5AQ/15o42qYHUernm3JSuK3DUh47sPH8Hk+X3b34bZ/3vZjPez2u+EjKSkpKSkpKSkpaSNdF/vlqZ0zsFmsZ1vWsf7lPwodx/Z7be9K8ii+NZ4orolcM8VC3STslB/rsY4ts+I4au7szzmr8HXbauue1ecE5/TiBXiGcyY56iZhw7bK38iX40b5/CztHsVBnhovQb0W9Ot+xdZz8bs15n5niK3mGfWMNbustrfBnftTs1f9eK81nvPf7+nUvkv+Lu1EWcS12VfBhWK4bGzvMcjtdkXE4Ny9utr5dRV12IbYOAflz/Ni/xr4b5mp8kFZ7zM6ge0BZu1+3NeTh8tuuB0ScEhKSkpKSkpKSvoH/fyp9AUZl3NcSHkBjhZlpV+Ip/anlvOgfbEYEIhyqzwKmFBAhQIC0E6BMQowWIKcXC8CISofgwRsG/USATJs5zJ7j/+2mPeAAgVCqEWZF3u15PJijCfWohZ3vkeLds++p2dbrIVBCNY7IyjCYIeaZW/mEaMvzxzfFviUdQ2rpRYXZ19QFYCAgMDWBfokZLy095ZyByo8/xHkhfRe+1HkrCI/9tQDNbAPBgWKreep/BlIOXbqwjwHEdNPnEuvhxFk47vNcHlcHt8='}, static to_static: {float32: '@39c669de 7ZlNbsIwEIXvkjWLOCTxuFepWBDRnqFSxd1LqA2Tl3k27OdJVhyP5zcLqq+/Xd99fH6eDr/dT7jtwhSHQzh0vcuVFZL8r3Ne6z6q97OyCzlnZ9pPKj7lPJE7ls9CzsdG7cnIZcWRPAfWY6tGHX8httnI+c5c9b7UymaIOYzlcrlcLhfTcPstG26/FZsnLrSze5KXZdMrGjF07HPlvZzNOVexpUrtLJ4YtiXHxpoS+Jf3BLGsvBHy6Foxbq1n/RTj/gK5JjJnXYd6D8f8d8esnhM8I9yJ2Rbz32rl3gz72Yg9g7+OGSEX2qyzV2Os+QbSD9are8QZsNijYdN+oVErW9YcR8hhzWkiNh2nzCSfu1wul8vFFL7lvoYAqzfOlC18KT+828MZvmufntvv8XOu9UznKzZaY3j6Pd6/jb1Rx8avF7PHzdwadbAZVs9gHy72N2C9sribbw01dKdD9zM4lHYZ2oBJhNFsMUBq3bFiInx9FfxqW1SxNDxeZF8Di8Nqxlg1wCsv5JvI+VLxefcbsL7FyEHgt8vlcrlcTCYI1bBSZA9F2bKAbIkHANTMhQAVwWuJwyBruSPSrhFhb1I5GYBH/2TcXRdCbStPIjmS7HtL8BSxe2f9zcYM4v5bPSBnC4wWiDyp/bHh14Kwo7rDICuDrqPsge0ENlbDrHJjDzXQy+pDUI9g24Lzg2yhN/aBsfrGzK1/IkTIZwFu1ZvL5XK5XExNMApQdgewEdrWYHQLZmvg/A7MXeu6PP0QPt+BLavvXYAMPVkAewPPv/Z5Hj6kJgaOHyCe5N/MFsE1fst+n687XU/XPw==', float64: '@ea0b662f 7VjLjsIwDPyXnHuoi1Z091dQD0sf34CE+PeFQoM9sZ2yZ48UUVLHdiaTKvE1tenndBqaa7rQ/Ym+jl1DTWoDgUAgEAgEAoGdOFDfHtq+7eY+P29t7Wuf/d3y6lukjdnQ1yL94TvxTG/bx+86thJ3s9nsi5g4JyVPHgfjVf3wHPZwRDKO4GCGPjJyOjt8zDIvd40I+kjx58yJc2761fiebL+bDorcuM0o/bg5LiWvgvPRH7e+N3ha4yt62OzE3tI4MfaEyO+b6eusaEGZe+YQcnnkKzRi5aTlMfVif3ptHfviBvWIesm20zsO6iqv2+Rrx9UdrIeWW56npwfGIe5TYf/r8+k2UvLCb4OmnUmxwfxxPxDjlHNz/5+GJl26KDgEAoFAIBAIBP4BfuAuDtnGRdfqc9+TvFhYB+n8rFzQRCHB8F/4UMa7h3OSh+7aXLXLU42LavGF5BgsLOSYXqw9eSjrXhQP2LzMy5JxWVaLMjOMq112URfaHB0fmv5qhRB3LOdptN+jDj8u2GFOpDSDM+t/LpoAb7jvReGMZF/hc7Nl+2gtiBgFnNoai9yU2KoPFk9cpFlhgv8KHX44P0vLllaRT62Akm3GZ4Ei5+oUyKx9hrbFtxYLUNr3Buaahttw+wM='}}
          illegal-calls/any: {dynamic: {float32: '@f43ac434 q1YyNFKyio5WKs0rLklNTKlUitWpro2tBQA='}}
          range-ends/scaled: {dynamic: {float32: '@b766a62d q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSDIyUYmtjawE='}}
          values/scaled: {dynamic: {float32: '@4f939249 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAwNDCwgAZGAH5hiaoYoZpFgZKsbWxtQA=', float64: '@b95b9b47 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAywgFQLCwNLcwuDVCBWiq2NrQUA'}, static to_static: {float32: '@4f939249 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAwNDCwgAZGAH5hiaoYoZpFgZKsbWxtQA=', float64: '@b95b9b47 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAywAKNUCwOjFCBOszBQiq2NrQUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7f8f0a7f6a60, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: eps gradient structure structure-gradient values
            float16: eps gradient strided structure structure-gradient values ways-gradient
            float32: eps forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float64: eps forward-mode forward-twice gradient second-derivative strided structure structure-gradient values ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /large-eps /long /parallel /scaled /small-eps /typical /with-nan /zero dtypes eps every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            eps/large-eps: {bfloat16: 0 0 accumulated @2397, float16: 0 0 accumulated @f903, float32: 0.029 0.02 accumulated @c3a9, float64: 0.033 0.012 accumulated @db76}
            eps/small-eps: {float32: 0.013 0.011 accumulated @ce19, float64: 0.012 0.007 accumulated @2b46}
            forward-mode/typical: {float32: 0.01 0.0044 accumulated @04c5, float64: 0.0083 0.0053 accumulated @e94f}
            forward-twice/typical: {float32: 0.0043 0.0042 accumulated @d581, float64: 0.0082 0.0044 accumulated @aab9}
            gradient/parallel: {bfloat16: 0.96 0.42 accumulated @3a1d, float16: 0.37 0.14 accumulated @e5e4, float32: 0.023 0.013 accumulated @e6ae, float64: 0.024 0.012 accumulated @93f4}
            gradient/scaled: {bfloat16: 3.2 0.99 accumulated @98ae, float16: 1.7 0.22 accumulated @2927, float32: 0.061 0.019 accumulated @5f4c, float64: 0.04 0.014 accumulated @90cc}
            gradient/typical: {bfloat16: 1.9 0.63 accumulated @8a8c, float16: 0.26 0.046 accumulated @35ed, float32: 0.04 0.014 accumulated @b5c0, float64: 0.039 0.012 accumulated @647f}
            second-derivative/typical: {float32: 0.033 0.0072 accumulated @5259, float64: 0.042 0.0077 accumulated @61d9}
            values/long: {bfloat16: 0 0 accumulated @f958, float16: 0 0 accumulated @49cd, float32: 6.4e-05 6.4e-05 accumulated @ebc3, float64: 0.00014 0.00014 accumulated @6fa3}
            values/parallel: {bfloat16: 1200 390 accumulated @b1bf, float16: 7.4 0 accumulated @35f6, float32: 0.026 0.015 accumulated @4f6e, float64: 0.038 0.019 accumulated @87e9}
            values/scaled: {bfloat16: 310 290 accumulated @542d, float16: 0.81 0.59 accumulated @7783, float32: 0.019 0.0087 accumulated @4f93, float64: 0.0067 0.0064 accumulated @b95b}
            values/typical: {bfloat16: 200 190 accumulated @0d56, float16: 0.39 0.32 accumulated @7df7, float32: 0.0073 0.0071 accumulated @29e4, float64: 0.011 0.0069 accumulated @7c23}
            values/with-nan: {bfloat16: 210 210 accumulated @e1c9, float16: 0.91 0.91 accumulated @82a2, float32: 0.013 0.013 accumulated @b7e5, float64: 0.0071 0.0071 accumulated @4c2e}
            values/zero: {bfloat16: 260 120 accumulated @2ea2, float16: 0.94 0.94 accumulated @0cb5, float32: 0.0092 0.0063 accumulated @e079, float64: 0.0066 0.0028 accumulated @2d0b}
        cases:
          eager:
            bfloat16: 02485 0c04b 0e71b 16b28 57493 79bcf 7e8cf 8ff2a b77b5 b9f6e d6a1d db9a1 ddc91 e0d53 e3511 edb8f ef365 efa52 fc393 fe45c
            float16: 1d7d1 286dd 33d8a 41603 5fdda 75d60 7bb54 7e6f4 848d4 975c3 99880 9bc8e 9c738 a32a2 aac91 c1d74 c20f0 c6f34 d41f1 fc4c5
            float32: 01c89 049d1 0699c 1763e 19a1b 28064 29a25 458c7 4a56d 4f885 53005 7499a 8aaea 8e674 9ddfd a184e aabde aed77 b9539 c2959 c3b28 cbefa d1262 d3eb7 d92d9 e39b1 e8e87 f2bdf
            float64: 03950 07603 1a400 26ee6 307e0 39f4e 482b3 4e294 50a1e 5b734 7a08b 7cd7d 88e61 a1846 b1466 bd312 c1248 cc3bf d052e e50b7 ea2bc f2779 f30b6 f72c8
