# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  label_smooth:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a7eaa6f62fe5, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values structure structure-gradient values
          static to_static:
            float32: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            float64: dtypes gradient graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @257d, float64: 7.7e+07 7.7e+07 accumulated @1b69}
            special-values/special: {float32: 0.26 0.11 accumulated @dff2, float64: 8.1e+07 7.9e+07 accumulated @673b}
            values/spread: {float32: 0.28 0.14 accumulated @88c6, float64: 8.7e+07 7.7e+07 accumulated @ec3e}
            values/typical: {float32: 0.27 0.17 accumulated @03ae, float64: 7.5e+07 7.1e+07 accumulated @48ac}
        cases:
          dynamic:
            float32: 03ddb 0b77e 15035 186eb 30502 361be 36b94 38cde 48f53 4a60e 61517 6482e 652b4 67183 9ed34 a5000 a9b3b aaf29 aecdc b05b0 bd38f bde00 c3c7d d42f8 e94b2 f17ed
            float64: 001f2 1b962 2462d 27de0 29f0e 346c8 37da0 45d8c 5afb8 6d90d 9259b 94865 9e9fe a1073 af374 b3521 b6b96 b86ea cbe78 e1861 ef65a
          static to_static:
            float32: 0b77e 1b064 28883 30502 361be 38cde 4a60e 94212 9ed34 a9b3b aecdc bde00
            float64: 1b962 2462d 45d8c 7f8e7 8f705 94865 9e9f8 af374 b6b96 e1861 eb0fe ef65a
        failing:
          gradient/drawn-grad-out: {dynamic static to_static: {float64: '@15d61bfe q1YyULKKjo7VqVbKSUxKzQFyjE11DHWUDJMtDEAARBOLSVWPCyvF1sbWAgA='}}
          gradient/typical: {dynamic static to_static: {float64: '@1b69077f q1YyULKKjo7VqVbKSUxKzQFyjE11DHWUDJMtDJRia2NrAQ=='}}
          illegal-calls/any: {dynamic: {float32: '@391e4642 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc3BommJJYk5EKFaAA=='}}
          meaningless-calls/any: {dynamic: {float32: '@76a0ddee q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsQpVwsA'}}
          special-values/special: {dynamic static to_static: {float64: '@673bb2f3 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwDDZgjicaGGATT1cLAmCiTYz0QKhD0grxdbG1gIA'}}
          strided/typical: {dynamic: {float64: '@f410f558 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure/large: {dynamic: {float64: '@4da89713 7V3LcuNGDPwXnXWwbIka5Ve2fJByyC1blUoqh63999i1yw3camAw5FAv96FLFDkPDNB4DCna31ZPq9++fHldf1t9/efvt8OXzfPTerNebU7laVPecDIYvx/h0147kGsWe3OM4xygHY6Jx+8YnPEOZq5jMMYB+h3N/MfC13oiczI9of7sHJ48R8ChfJQDZd45cp2c8T25C8iFfcbrA7nOdITyRvLVdJztx+Y/lDo3mS2OcLwn87M50Vb4nfHUzu3N43GJndsX3xaRHNa/PfsVc+2FjF3I+OijzK+Y7lo4kOGS1UsUA8rPcx5fjqZdlrd2XFz/riIXiwH4ndmC2S7SHeoBv9tPjyvPFX3UYpHny+x75JOlxHHYmzcjt5cbavli5BT6lrVzjece3zO6Rm4d4Fyr742xYOTvQNrg2jz7jzbDnJ2Vyfqjp4ctyF5gfPvdGyviTikfY4Y9ZnHR+nXNjp4PePkFbYvXmK1QNpyL8SiTuyM/G8fGWFtgPvT3sd9A1sn8MVODIB9sP5YLIt9B+9jrAznPjpk8rH5GP2FciWKB50Ns7iiH2JgS2XycO6oLbFvkQqRzbyzLK8ZVzCleHkIbnEgfz+ewL7OJty/YF25HC0+fGf+N/ILpidmTcc5yiq03ih8eh1i88GLEeLx12o7HL6QP7ok8WE5hfzz2dFXjtLeuGg/tvFFOsMcj13D9tZxo11Zb09h251z3fCZTD9Ty6ciHmh48blpeR+t8B8uz1ie8OZiu2f0YVm/sSiwTtkc/Qk57esV4y+pJrF2wHrT9cN/qyR3xEGO450+Mt951LzdF+qzpK4oDXrxhMZWtz8vh0fxH6G/jjhfT0B+i88zmbI17Mw+rj6PYwvjmfdY4Fu39GSeQ+7ZW8mr/LC/ttYxv12zv6dNeY35rx7Z5JaoZWe6I5vfWsjfjRbHO81MvtmdskdFjBLyPw3jmwe4VMnsYL1fV+mLtgDWu3Qc9OTqJOMj0jTpkNZjVE4tDGF88PmVsGsnsyZONJ559mP225Nx4HN0HZpxEneHa2H2ZWp5An96TMdDW3rMklBu56u03cY3YLtrHMYxxpGbX2jgYpzy9DGY8K+OO6Ab1m+Edq2+jdUR7dpbf2fdovdF5pgfWPorrYx4afsK7ZxCN5T1Lw7Y292X2/kxWPLbrZ/cIPD/G9THdFTLv2JbV4WOfUmKbWbsdCpeVrRN5bPm9Kx/1Uas/mJ6HwmVg+pkSvy1PvPjIdDdAG1xPJlZ5Y4+8afHTmj9YDrAcXNOVp3tPFswB1r88WRn3vX25p1/PV7J1odWLrddq+mX5jl2LePF+zqvHvD2e5WFxjg/kfO35iGdPqyPr67V9I6sZMC6M82TvfXp2YXsY1EnE+RLMZXVQ86GMzLX2Fuz+GtqGxdJMXBz9E3+rM5TzOijyY5YTajzC/l4b1sfzu5bYlbWD57tjHqm1Hz+j5wZ7o3PUA8vLWzKH9aEoP7BrmG89/Yx89K7hOSaP5RLGIyaj1VvLXgJjKB6z/ad37M05zrUrfpzH9Xl7LDb/S/ko9xHGifZ86JPRWqyu0e9Qr8wuEWfQrpm4VPPJlr6slmBxq+Yjns6svlFW71kljhXtuzPrbKmFvXVE9QDjLf5+CNeOz3y20D5aB7vnVeNuxAE8ZvdMWO00fo+eR+A4eH0g7Wx9NMZJz0eidXrx1eOz5wc1HbPzNh5g7m/hrmcnOwbqx+MO64e1hI1x+Hy3xe/ZeVaneON5e20Lb99v/av2m0Av92ZtZMdgckT3naJ1ss/oOYTHQTuPpyf2G3Ocr1bbe/G9Ztco/nhtorWz+/oR17z7t1l+H5y+2VwTxSBH1tXr99f1avP+YsPq37++/vnH6nX97f3U88d3HTbPw3633r41/f2t46VwuuBct4bWtX9mXUkXgtAXkQ89in/1Wsej6ONR1yNcB7fOIybfrcssCIIgnEOxWxAEQfiMmJL/lDPvA9eyk/ghHQi3D3FUEB7LDx5pLcLngrgrCMIjQTEtp5N71NM9ynzvkM4FoQ3ymZvEjxcpXuCtie3LsG1+a2Kppzgt404db67sXn9vLjw/dY0ZGbIy4mc0zlxvnmPTazwtzPbP2mOOPFk79Zqnty6vNU/r+L18tKXNEv2m6nFqfFvSVhH3e9tnyXVk9TtVP5k194jzS/JizpuEc/xhbi7O6rknF7I5/Nox9Vbmu+ZuxOPMLe6QPLkuHfdb56/J3DMGtOouI9NSNfg14vKlONEqW7QPm1Lvt7bB+XvlgNr5Vk7OycM1fU/Vu9f2Un5bk2nufjFjs54cXUIXvdFDJ5fw69Y+U7g/RYaptUatfS9+9KhZr5UTe6yvxu+59waWWmev/DBljJYYMGd/dglesHrgVJa3Xw+b3UOOiPYyU2qezN4/q6seNm6J63Pi/yX9olcM7KGzJbgwR/bWvtfOc3P6ZnQ6J47PzQGttXsv27XKN8WPW/Nmi82ybefI32o/e65FR5n2mf3eEn56idjQw++XqPWX9q2W9hlfusRe6xK2XnK/UdvL1urmqM5mY/ReZxTPrrGfivQXzbVUvZk933NvdI19YAuPe+h4qv0ynJirp2yd0Rors3nZm+fSdfPcPUlL/ui1V7qEj7TaprWmauFdTZ45dXZPDvTwyVupObK26NE+039KnRbVJS32n7oeHLe3HqM42mOepbm45D6ptqZszeVxZ2r+WqKGa5m/p66mzuPtAabock7eaa1tWvXfEsem1OE9eNOLKzW7ta5jCqeyNm6tG1rrtha9zNX93Ph/rXqjV86p6WRqPXiresP5e8nRswZoya1L6Sabs6aue25MWLJdjxrgmvxuqTfm1ohz6vPetgu4+OPNwd35v2Aazk/tz0+Vj68cDrvdy369GS78n5oEQRAEQRAEQRAEQRAEQRAEQRAEQRAEQRAEQVgOv35ntHk6/wnRZnP2G6Ltk35DJAjC58O1f/8tCIKgOCQIgiAIgiAgVCN+LsjegnAff8dBuG2IH4IgPDIU4+4fsqEgCEIOipeCIAiCcP9QPhcEQRAEQVgOqrUE4f4hPxYy+P+98Gd8L/z7fw=='}}
          structure/small: {dynamic: {float64: '@8b15b4f7 lVa7bgIxEPyXqyk44Ox1fgVRGIp0QYoSpUD8eziwxdx41iHFyo/z7uxr7LsM6+Ftvx9+Ps8f78NhdbkeVsM4b93mw/n76za11XjbO9l6PD5lOMwnN63ytt3aLe2NlpTFu5yKqDmPODeygSPbVrgsUejOY+7osO1U1qxzEnMcc+ebyglKhjPZWt9eif+V/PD59EdMPfueT2rf8y1ZG1927Ci/PLueb5zbvDz7YMfUUiEQFdKDXFxynKeOq8l0SOSOW/7snEGsKHB7JVTpTy/gZGH31dKoeJWNHgV6tKp7Rt/NOedRUtXCw1P09dr+P1Tt9QNeWR5NlF6geHu90bvKcZ0qjdKSM9O4uXOm9n4qmBWXaxKLf9mW1xSued/KGOGbWRvfxql3xUX/UH8nziMeYhiMRrbwmcJYMCeIO8tWxFFxJ7IZrc2PgS3EOhb9LHR4jtiZ1oyVyhgpV1y/TKJqgTIVvejoYh+hHwa6mA+uV4AzyqcEdjgWlSP0VeUqgp+qH1W+J9O+YczYv0a47Cf7xLWqPT4BPsc4y5bsZ1rXWlS9QLicO65TBmz214ujroPIBfd37VeOH/1m7iNXg7UcTwKL+4Fzmcl2IpvsB9tHriO3a6/17h7Ux++TLWPGHATQw75L1vaj4qi6e9S9XXGjtTEj1xiL3xa+N/C8uv8C6aOYPd+pYG1usJ+82Lw3UPGA7zoU1FExY56YV4ih3g/0r9Z0I/C8e6mcmf8Nrr8='}}
          structure-gradient/large: {dynamic: {float64: '@ef9ce3ff 3VdBDoMgEPzLnjlAKhT7FcOhmqYX0ya99GD8e6FqY9AYhAVJTTZBArMzrBnWDihcqgrer+fjDop0vSJQmCk9hvZa31r9IiilhBFgtaTYYZ4YuBiccuBmc/DhtLUnB42Y54Ohd8+ZYNfDVxtWHX1xQBnr4LZ1lJwWX+to9LJmhB/HW+G6LmbE5jDH98kVwm/+pNZ6ZM1z+K5yiJC6b+3xwRusQywbkfNyStoGw8RJcuMw2MaeAufo/C4XZWgujAbGlffRdQnht5f7z70z0JtrHaYYHKZc2glb+f1hbM1j5NTFrDkcxq3yrzdTqK7QLgcbJ/V57cntuhZbT4ruLlWn6qvDeEz/AQ=='}}
          structure-gradient/small: {dynamic: {float64: '@9b6752da q1YyVLKKjlYqL8rPS1eK1amujdVRMsEUMsUUMgMJAdlKOYlJqTlAjpGJhY6hjpJhsoUBLTEI0EMPKfopNZ8c+3HZic8ttHYnsj3UcAe11Q10uNArbeBTqxQLyr3m6LnXzMSU3NxLzViiRkzgyy3k5Bpax8pgxEPB/bQo6UjNTdQKJ1LtHYg4hZQcFphNAUt0oVoA'}, static to_static: {float64: '@24e85b0b q1YyULKKjo7VqVbKSUxKzQFyzExMdQx1lAyTLQxIxSBALXXEmkWqGTAxXOZTw15amkdvPBTcj8+N5LqfFH0wQO/wpoffsGGl2NpYYAmBXnIYGhgZg4uOJKAyJAy2Dk0Mmxpi1ZFi7lDAMH8MFf+QGk+UqKFHuFBqPjlpcrD7iVZuABUdtQA='}}
          values/spread: {dynamic static to_static: {float64: '@ec3ee753 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyTLAzgOBmJTkbjJ2HB6PLJaHK4zMOhVim2NrYWAA=='}}
          values/typical: {dynamic static to_static: {float64: '@48ac0327 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyTLQzAOAmKsbFhtAWSHEwcXQ02bInDfCS+UmxtbC0A'}}
          ways/left-out: {dynamic: {float64: '@1235a8b7 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyTLQzAOAlK48OJOMTR9SbhoNHVQMWVYmtjgS5BdZ6ZmYWRgY4JUDwJoqIWAA=='}}
          ways-gradient/left-out: {dynamic: {float64: '@aa84dfb8 q1YyULKKjo7VqVbKSUxKzQFyjE11DHWUDJMtDJRia2OBLHQFhmbGFhYwNSAAopExNjFSMTXMGIyYUn9Roh9ZL7XMoXd4kWI3sWqp7R9izKNWOhjofILLflDZUQsA'}}
