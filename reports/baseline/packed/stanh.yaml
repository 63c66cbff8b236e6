# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  stanh:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c389353487c5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient inputs-unchanged output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values structure structure-gradient values
          static to_static:
            float32: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            float64: dtypes gradient graph inputs-unchanged output special-values values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0.17 0.089 accumulated @ef1d, float64: 1.1e+07 1.1e+07 accumulated @e4a9}
            special-values/special: {float32: 0.16 0.073 accumulated @6212, float64: 1.6e+07 1e+07 accumulated @d443}
            values/spread: {float32: 0.18 0.072 accumulated @5e8e, float64: 1.6e+07 1.6e+07 accumulated @60d2}
            values/typical: {float32: 0.19 0.089 accumulated @e1fd, float64: 1.6e+07 1.5e+07 accumulated @e1d9}
        cases:
          dynamic:
            float32: 03f2a 06ac1 10eb2 1d6a9 2c29f 3f2e6 3fbec 4517c 4a64b 4f5b1 59cba 59de3 68c84 75139 7a83a 978f8 9e155 9f6df a4523 a9eeb b4c84 b87c5 c7bf5 cc036 eaa39
            float64: 0a670 1e33c 2e369 3bf06 3f8f2 488f3 4d77f 649f6 656fe 78af2 7ddaa 8c73c 91a4d 9d2d0 a5ecc b51b3 cca0c d6754 df2c1 e49b1
          static to_static:
            float32: 10eb2 2c29f 3fbec 4a64b 4f153 88ac7 8e6bb 978f8 9e155 cc036 d9a88 e9037 eaa39
            float64: 0a670 14351 1e33c 2e369 2fc8f 3f8f2 78af2 8c73c a5ecc bf0c7 ce4f5 df2c1 fa59c
        failing:
          gradient/drawn-grad-out: {dynamic static to_static: {float64: '@9dda5bbd dVBRDoUwCLsL3/sQ9TnwKmb3eInx7m4TJuJc0tCkUMp2GGDdthR2+GeCEwYMgAsNyILMy6ucBFaXnqYR3b2m7+Fh5zz/8GjzBTFjlsod2CzR1KL96J2DTZ9q47Wjm1vzFq/JzWoun210eYSrf6329tjZSc6b7nvqvGpLZ5bp9R9tJzsf81+QjnSc'}}
          gradient/typical: {dynamic static to_static: {float64: '@e4a9cdbc dZFBCsUgDETvkrWLpq2a9CrFe3wovfu3EGE62EUwMm8mES9Z5DjPli759UY3TZpEiy3qUU9v0VsU6sgYscw56E56oRmcgb7aa4+T8zHDgjFg8yTPgRvaGjP2D75E1kbesRfvttI+Rj5+O2sOngr3bO83VPqzmR9zBpcnXO+l3e3+Aw=='}}
          special-values/special: {dynamic static to_static: {float64: '@d44379aa dVExDsAgCPwLs0NJB6BfMb6hSzsZ/17b0BZRTS4gHhxghgW2GFPIsJ9HdXHFgAGQeEGuELWK+zw+KcRYG1c0fHZx4R9G4+P6eux02MRo0ofNGWn5uYS7Xhuu1aIJ1/chbe5wh1ZXuJ/T72Q0h63j/2d0n+nq29snpJLKBQ=='}}
          strided/typical: {dynamic: {float64: '@bb05a4aa q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure/large: {dynamic: {float64: '@b2e332d7 7ZzNattAFIXfRWstJKfyKH2V4HV3DZSELkzevU6Ly+TonKsGQijJt/hAvjOeO/d3JIN8Hqbh693daTwP948Pl8t5OizjPA5zW6ffrBduDWsxdh1v8jldu3VWMzfpv+pye75et511mtGp+29r3pvO1THV38tUd2+P6lK71c9uTd2f2lH50MVH56lvmtHZjzn/rWEt1e3sd3ZWMeptdWu7/OnlvX17eZPyQWOka6qfk/96WcoLrRP9jqsxN67XVS1rDHWPyb9VDCqfp/6T8sf1jsofznanS+vIxbiq83/tUake0xpOp8Yk9bCUY1UtVXXo5FoTSV7VlaPqy1Xu9Dqdr9x8rR31S1UH/XfS/nUd/ay9wvkz1fle7rj49DrceaN72MtHlzeuX6VcqPzk+q/zX1Xruhetv3RWuBhU13vxqO6rnC/VrjXoSWNqr5uX+qrOV5+5+LgYVD3G+ST11eSbqtZcvbj8SWeKW8vZUvWWynd7/tB4pFxIeZlyMtlT9XrXi9yZVOnYy9/q/kDPlbSfZJPrB2mNVMfaR6pzourpKQdT73X9ydWay4uUW+qDquZ0vsuJKj+S7elexq1VxSb1oirOe/Va3Qdp76z2oGv0/tC6aUFu1hxOT6fL0/7zjwDDzx/3378Np/H8LDpsRTdb0ZetaNmKjltR24rWreh2K5onI5tf/oixtOM0jfNyGalCBQAA8N7s3UYAfDTeK+epLXgt5AwAAAAAALw1PGcAAAB8Ljj7AQDgs8IZCAAAAAAA8Dre4jnqozyLrX9fYzu8fA/suCw3bZyPvAcGAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8F/Q/vxHwNMv'}}
          structure/small: {dynamic: {float64: '@14a845e4 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsIUMsYUMsEUMsUUMgMJAdlK+aUlQKaJiaGOIdBSSwsDEADRyBibGC5MSC1Mnlh1hNTgU4dLDllcKRYUHuao4WFqCA8PkHwtAA=='}, static to_static: {float64: '@ff193c2d q1YyULKKjo7VqVbKLy0BMk1MDHUMdZQMLS0MQABEI2NsYrgwIbUweWLVEVKDTx0uOWRxpdja2FoA'}}
          structure/zero-dim: {dynamic: {float64: '@b4b2c9ba q1YyULKKjo7VqVbKLy0BMg11DHWUDC0sDJRia2NrAQ=='}, static to_static: {float64: '@6f780bb5 q1YyULKKjo7VqVbKLy0BMg11DHWUDC0tDJRia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float64: '@af5c1781 7VlNT8MwDP0vPe+wD5o6/JVph0xC3EDiAtK0/04rzch7fXbKARhTDlZDlvjj+dlJy6lbd4/7fff+9vry3B1Wp/Nh1W3mU9v51G6aGsfdxzh4GPrtqh+3ZlmHMlR+b+KL3IAPLf4mtyw/wZFIZ+Pk3+TkHqTh8v/lt/tNkybflcan+5CWxx+T7jC90vbzt9w0nxrsi+8m7aRfbdL46nscVX1XSuVvK1P6E6zTZ3b25Msapld/y46OROzgfusb86uA/SheHKsMC7H04lhil8Wn5aYYCezJZozxM3yPRAeuP8r1JxLmO4sz4g3zJ8orw8lb5/mgeOH+KJdevDXxcFQMvVxHvPTqKeJLFp+DyA/EJ8Jb4DmJ1ibWfxGOO/PXzg1GR09iHMg+ZjuqJZxPZN0SLjLMRa59wTpDfwvZE/W4QnTX4mS9D+uP1RBiPZh1QnRG2Ee8Zv4x3rPex3TpMzn2a75FvQFxsf7YvNjcePZs7VjJoLMQW17ecd7rsaiL7fP4GGHJ9DI7ynt7LyjC8WTc8XjLMI94sgRTkXlvQT56OGfyu+cz4zvi6p25qA/vWwwDZp/1GR3jORbdIaK81WL16rnGK8wXiyniI9MT7YvO5ghjlYfAf6+fsrNiCfaF6I54iDozWYsc0H1qQ+sjmbF3ZkzPwbFt57z7TK2WMG6R6z5tebNEX5F5njAf3p2UjZf2TdyvNvB9rMaFqJ7YHYnx3jvT2dlRq2PGuyW8jrCJ1mE/ruli+Yz8rOHq3W/Y2PLNziW5rrWL7vWTfkYQ5wPB13eGTP7nPvs//PkT'}, static to_static: {float64: '@c62398bb q1YyULKKjo7VqVaqADIMDYxMdQx1lAwtLQwGMwaBgXYDOe4l5G5keVxsaoUPJeYPdkyOf7CFBy3ChVpmkht/lNqvFFsbWwsA'}}
          structure-gradient/small: {dynamic: {float64: '@b4412c9b hZhNjtswDIXvkvUsktiS6V5lMAt7010LdNMCg7l7Y0NUPj4x7QBGbJm/j4+UPJ+X6+Xb+/vH2+flz+Nmeru9XW6zXW/1cd3sevn4+nisHDKX379+/vh+eYgeS/egZvOpaA8lv+6Pa3lca3te8dx+jz/+nnLlKX+uqy7ttfuuT38LYllxby25Nb7vNtYWg/pcR53+XMXnoT9hXW1UG2PTvJr/M65Dfm7vZ8Tm8nPig9hUyGW+RK7jnuGX1cBzInYv4hkwzTDgfUVt5igbeLNEnSFerdfSamSin8VXbYxX88zwYb2Un4rd3OIR3gduJ/zo9xNyAvdP/RJjClzXfKtFf4qPx7Qk+GeYL82m250SLKv8rs+43Zfi+s8cFoszRjnGPlBskzkTbCS9E/Jk7RdczgW3f098++8NslndiVEW/yt+SU8HDP0qImeoQREsOCerbxbzuFmUcamOSwu3lNv1fj/3lL3FvyHmY20HxrvFmHbr8fZ+cDv+a/a0syAXrsFvx2OCnearx+TrG2y6XAV+bn+BP5eZEaP73yA3P/W6rQ1+K2xXvHPeeYyO3QY73AvYt4v87uJ/x/7hOXst6tN/qJ3LbIiBPlaR471zbm/1cD+eL+tNzngNGQNwCP3qsRSRZzyl6XnNXG+S/Exyn8QGdXfBgjVfbcCt83ODrmKgHCI/V4vynHfMGXUM3H3Fa/CkY6z5FYs9oH42iz3FmUguz1JnYqV9Q356TGYxXo1ltoHLnYf+vOc2Qo+6nvYz50gV/8XibJrwnvgJlp0HnA/sDz9vKP60XYS323/q7PFWzJA7ziA6W/Ec7DLOTeYr66A1pn3w+cwT9gacyAntHd9PHZM16of3mDl9NrDnOIvR330fJoc4H3Tm6t6h5wzODvgKtdS9jrOlwme1MVbvRYOOwRax4DcM9zf/yHRcFpElRxbIi+2Oz2Qxl2ojbgW67JdN/HH+aJ2Jq84oXy821sX9Yq/otWQ+mU+Pfxbc9YwiXBnmaREeKI+yXIiLxKb7eecGZyPP/u2e/dzzYozZbOCc89qt8i6b38yJ30asu2LQeve0PSV2lOf+jjkb1sk15YTixVnO7/IZ9pSrO7DQPuNc4DzJMCav+B2V9YSJnwL/iofO1U10dCZqfKvwxq+b4K9nZz2zFLFpFvcXzjOdM9newjOnnHE6ztQ1eeY+x71tezHnGZvXiN/IPN96/TYbcBzmHmrTbRF/1g4x9ph1X9ulL4kx+qvvp4fOHXq0oTMsm+vKT/0u48z0fsu4rbODWEs/Bd7yLJr1pu5JOvN9pmV1Js/ImfJir1R54qRyJrHwjOIzKOOi2vEzbHam4Mx3m/4/BnKz6Rz/Q/j6Cw=='}, static to_static: {float64: '@1b9acd9b q1YyULKKjo7VqVaqADKMTXUMdZQMLS0M4NgCiM2htAVCHARQ1MGwOZI6c0xzMPRZYDEDyQ6l2NrYWgA='}}
          structure-gradient/zero-dim: {dynamic: {float64: '@96332b0b q1YyULKKjo7VqVaqADIMdQx1lAwtLQyUYmtjgSxMOQuIXC0A'}}
          values/spread: {dynamic static to_static: {float64: '@60d2ba06 bVExDsAgCPwLs4Okg9KvGN/QpZ2a/r2NDQqnJgaE4zzgpkh7KTXcdFzn5/LGgQOx5Mj5uylHe/TdcvLn1Wq8WRm2YQ2X5XZWa9OCV0be6kB816b14vU6jagZ/u++4bGxrsto1V4sH+KmHnE24vU5fIL5Zj/D1Txwf8gx9Q67ofrU5wU='}}
          values/typical: {dynamic static to_static: {float64: '@e1d94c05 hVExCsAwCPyLs0OkQ7RfCXlDl3YK+Xs6pCCHSQfhhPPO00aJzlIqN7qe+4VyCAuTmCbRWR/ODtvss+sN+Aa87DT/tDXQsMDPNrpRob6Cf+SNc9EOmAOz73byPMzrdVe3juZxdneXxS+o9toH'}}
