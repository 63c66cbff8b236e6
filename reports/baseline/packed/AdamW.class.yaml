# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  AdamW:
    paddle:
      cpu:
        recorded:
          dynamic:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: "5428e393ee17", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
            float64: dtypes illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure usual-settings values
        promised:
          dynamic:
            float32 float64: /erratic /long /options /restored /scaled /special /typical /usual dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
        precision:
          dynamic:
            long-runs/long: {float32: 0.15 0.011 accumulated @6203, float64: 0.098 0.016 accumulated @89d7}
            restored/restored: {float32: 0.097 0.034 accumulated @22da, float64: 0.12 0.031 accumulated @c656}
            usual-settings/usual: {float32: 0.11 0.012 accumulated @44cb, float64: 540 190 accumulated @b928}
            values/erratic: {float32: 0.09 0.038 accumulated @e4ff, float64: 0.097 0.031 accumulated @16ee}
            values/options: {float32: 0.026 0.00086 accumulated @abb5, float64: 0.053 0.0045 accumulated @3f5c}
            values/scaled: {float32: 0.12 0.047 accumulated @abac, float64: 0.085 0.048 accumulated @56e6}
            values/special: {float32: 0.12 0.034 accumulated @7717, float64: 0.13 0.058 accumulated @3c74}
            values/typical: {float32: 0.13 0.029 accumulated @0cc7, float64: 0.13 0.04 accumulated @6a3c}
        cases:
          dynamic:
            float32: 01710 02139 02d67 0abc7 3476b 39891 3d97c 461fd 5e6ac 5ea39 67219 73ea7 77631 7e91c 8a712 901a0 a96a5 a9f39 aa994 b6d38 bfeab c00a0 c242c c4f64 e95a0 ee17a f57ba
            float64: 075d1 0d574 1c558 24291 325c4 3797a 40aee 4e28c 67ecc 7c35d 89db5 8a262 8be56 a3f72 a581c beb08 bfc58 c82e3 cea14 d32a1 ed827 f0921 f4b66 fb164
        failing:
          structure/large: {dynamic: {float64: '@bb380d2e rVnBbp1ADPwXzhxIlISlvxK9A1x6a6SqVQ9P+fcWKUjuZMYeqz0gWHbxju0Z7wL36WH68vp6m+/T288ffy4fl6dlfpin5RjLsn8cRzgfZjveH6LvgD5mYwQcV/8WzmpehkPhzrDHeRDHHrCoufA6tldy3/FjC5jG4H7hnApzNb+KWxYTnCuLQ8wv4kIsW9L3L3zF65fCVpUbxIMxUDFm184zmS1Xp9mYKi8Z9zN+oXZiexBbTGuOL5fWMl04eWV5cnmi9Mli4ubcya2jFaeGYayU3azWV8f57EvDh1g7HH6iz526izxwdco4l+VWaS3jGMNS5UzVbGab5cT1NZsjtrG2d2tvzA/G8zm0B/Q5+lU+sPVo/5jvgHFYw1zOINczbjiacdbZjLddzSgbFadcTcc8dO2pms7mdGt7zD/ex72s0kTmD3KLxZhhXcn1DnMyHbi5dnVe5VBxjemu4nkXc+Ql1mOVt6z2Zj6odrUWZ/Uja4/x+V2rq2PEktmqahcbrzBV8WPPdngb3ycZpk7b4SJ7RtVDFY+4niF+J4bxvXEFuzi2qlkMl/NurjTt+IA4tvG3/9vg3w4UXlarKzwVd1UsmT9M9yuxizbdtU/Nm/FX5b/DTxUnpWkcj7Uj2mHfIDKfVC6irUo3yDH0peJAdV3prop355sY+pX54eYcc8PGKc5e+Wa6dfiC/aymuO+n1VqQ8YTFQvW5vjhaUfcrjqoj1p9s36H2LN38V3FF28hZ3BeyPW0WUycfTp3p5sSdn+FV3yPiuaoJ2bOdPGV1Afef+IzSJrMb9y6Ml/j9FjnqaDDbE1a5dWPsxjLm+Zn0d/Wn4o+6YmMrrlTrk8P7TPNdLiruME5kNq9ayP5XdLVS+eOuCxcmfJ937bjciH34ftxZD6p5VX2NWlQ1fR9c9zjPhV/VGvy3iFiyus/wVznONOTYyWKMOl4NG4qjFQa37rFx7DtctmeqavD/9iHLHXKywnGOjTy9jjM37H9GxTGGu8Ay3d5v8/R4/viffn1/+/Z1us3389bT51sr3nr/DQ=='}}
          structure/small: {dynamic: {float64: '@6906c270 bVSxrsMgDPwX5gxAFSX0V6oMDYRurVT16Q1V/71AbHOQDsjGnO9sQ/JWRp0vF/X/fNxvahnen2VQ9hg6HUNjDiVfPf5eyXV6MIPScdbGzFpvyepk897ufrGGYppW3ocdX3JMPWMuiZm6tG+xxbc1jxfrcT2/8qVG0JEau3qFB88scGfMCmfcX+g4sJfQ1tZwhTpPnIda8hVM7RWYaSx3sJJmbHlkpd71VDEyf9/WW3B+76dYwhzyNsDAueji3VraB+DxwIe6V7KO4g5qGIEHda+giX4ATKj3I7w9bqXFvVjoaeu0uH7ia7Aw26ITa67MmrEzfDf9bLF+RxrYO/eLs/CQ78gyjrkj+DyHSLXgm9lgbr2u72L9t4kz43f86x0Efteu/9t8vg=='}}
          usual-settings/usual: {dynamic: {float64: '@b9283622 fZhJbtxIEEXvUmstqOIU9FUMLagL9KZ7ZfjurYL5ocfHoAtIJCuZGRnxY+avx/D48fPnx9uvxz///fv1uA3D2/vbY1hqGN6HYVjre9TX2L/GfIzC+mssx/sN70e8D50N5xadX46zq84s2kvaq86QxvNrTMd61kbQzP+lzvwsx9mxob2C3oY5fAWj0Ci834+R5+2YKWPuWPU+z8vxvIFu1ubjTtIbxR/1wXnXPut+q6t+s05MiNFU9zoK7k/JsYh2gVawDh+b/keOVXuqrlhln3HIO+Lw8oU65gl05zrjFJm4Nh1rU33bVPCIvOQzd26Yt/q2684XrAfKstQZf/O2HXxZP1NdbWHWHJ5mra3Nc/DjOn2fOgpGtvMN9KJf8kAbIvZep/1RZt8XO4gNLHXmJf+Jt+3WcuU5NkV926fJ84g7F5ynPqY6y8jziQur9szaR310PmFdxS/p67Zl2qDxyd08TzuObiP7U3TnOtvA2NzjOMb4SrydD2ad2eqM7Ya95CuzYxD/rzhrW/EZ5gzupc86/2y6a9f99hnHvNIe6jXPxH/VfRwz7nd+J+/EI/gQY/uXZaQP0K75f8IabWzCnVNzrsuHzlXMKa/frrOkxzOv/591tcu5rpgQF/sKcwXj3q5xZ4tdnfE33fB+Y9LlxMQKxqvsob/ZZ3knc/2mu0nbfuW6ijVKeKFfMWYRi/mGtu0pNsUcUqJrviib+fRYRTOyGBfGM9MMj4zvjku06U177TPGlDg61nW62HCOszFkDea61LHHdshcx/rIcYW+R/04h3QyOVZYNsdZzsnrkdHns/clzxPy3PmOa63QGYar/TinHxg9Pn5/vD3e+16R/YZ1FdxzX9cfrNXzTL90HGR+XLVG+nuzFrt3bnY+sc1ZHtO8i3+MCcyHzguL6NJW0zd0GPgs9ziXEd/xGBNoMy5Thrmu9sL9XPNwvUC9sadzXGI8tA5dc7EGJKZ5x/fhaxdN23B4zj3Gv8s1wfodWKVup02y1mLsdj6e6ywf/fuzzjGCvkT8mG+M8VJnH7Bf7TjDOtDff9jX5Zm5gTpxDU1ZXXevde5b2M/ZN10bdzK5znPsZx/SjRn35Cxtg/YV38r6E+v8ruQcmbUJ51fRZU/EvMBvdo5rrC2CYdZ4j/HrzjO20W6dX/kc/rrY19m540f4XeocD2gTd7bsfvDuW5dzOek864wHY0xXX0WWEXJzD/2/s4PYQBdLXcsYZ/ZZjC+On459d7mL9Emn64fpS8S7m42360b7eqcnjs7uaC/U4S6a9HvWAawVaaO8w/0C6SZ+mS5zq/MPdWNdT3XFge8ZV6wf89jRdE1iO2J8ia1Fn+xpImd6IMpO22GP5PhE+vH91JGUj/zRXpLnia379rWuNuZYPuEseQ19fnOpOsdmxsyOpvNd50f2Redh8kceu/xmvIiT4wLjlGNq/Il32oYzUjtSX8aHPAaT+A9t6k4e1irum9HLnPxlrDMetgt/q7fO6E/xc34PdTxnvdj1L/z/yhnkl/pJTel+2bGFPDC2+nvtftD0N8Kuz3I+pu6nP73i7/8B'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "5428e393ee17", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: long-runs unpromised-ways usual-settings values ways
            float64: long-runs usual-settings values
        promised:
          eager:
            float32 float64: /erratic /long /options /restored /scaled /special /typical /usual dtypes graph illegal-calls illegal-settings inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
        precision:
          eager:
            long-runs/long: {float32: 0.065 0.011 accumulated @6203, float64: 0.06 0.011 accumulated @89d7}
            usual-settings/usual: {float32: 0.13 0.0094 accumulated @44cb, float64: 0.17 0.014 accumulated @b928}
            values/erratic: {float32: 0.051 0.015 accumulated @e4ff, float64: 0.052 0.018 accumulated @16ee}
            values/options: {float32: 0.056 0.0077 accumulated @abb5, float64: 0.047 0.0051 accumulated @3f5c}
            values/scaled: {float32: 0.085 0.018 accumulated @abac, float64: 0.077 0.027 accumulated @56e6}
            values/special: {float32: 0.14 0.033 accumulated @7717, float64: 0.13 0.053 accumulated @3c74}
            values/typical: {float32: 0.13 0.047 accumulated @0cc7, float64: 0.095 0.043 accumulated @6a3c}
        cases:
          eager:
            float32: 02139 02d67 0abc7 356c1 39891 461fd 5e6ac 5ea39 62bc5 67219 73ea7 77631 7e91c 8a712 901a0 a96a5 a9f39 aa994 b6d38 bfeab c00a0 c242c c4f64 e95a0 ee17a f57ba
            float64: 075d1 40aee 4e28c c82e3 cea14 ed827 f0921 f4b66 fb164
