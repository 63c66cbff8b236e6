# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  matrix_norm:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d81382bd7662, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.072 0.029 accumulated @e9fd, float64: 4500 4500 accumulated @1ae9}
            special-values/special: {float32: 0.018 0.018 accumulated @8b3c, float64: 0 0 accumulated @e9f0}
            values/spread: {float32: 0.096 0.013 accumulated @7d59, float64: 0 0 accumulated @5fae}
            values/typical: {float32: 0.087 0.052 accumulated @2c48, float64: 0.033 0.016 accumulated @0782}
          static to_static:
            gradient/typical: {float32: 0.072 0.042 accumulated @0a25, float64: 52 49 accumulated @3745}
            special-values/special: {float32: 0.018 0.018 accumulated @100b, float64: 0 0 accumulated @d6d8}
            values/spread: {float32: 0.096 0.041 accumulated @d9c8, float64: 0 0 accumulated @32db}
            values/typical: {float32: 0.087 0.081 accumulated @ab44, float64: 0.033 0.025 accumulated @0585}
        cases:
          dynamic:
            float32: 017e4 0ac42 11e37 1d786 23c99 28f13 41c86 49379 4b029 557d6 57797 63a3d 6d020 85703 86f4c 8765c 96567 b1e3e b8d13 bfa59 c1029 c3c0c d057c e137c
            float64: 25a81 2735e 2f0d6 387ec 40df4 49302 665c9 6ada9 6f183 8097a 8b8d7 ab8b1 ace41 b24c5 c3f57 cbe28 da8ab e59f9
          static to_static:
            float32: 17583 27404 28f13 2d7f4 49379 5154c 63d1f 6da53 86f4c 95e6d b094c b170c
            float64: 1bb7d 1f6b8 387ec 64a48 9d9f3 a9761 ab8b1 b24c5 c6bb2 cbd23 e04c1 e43d6 fa14d
        failing:
          gradient/drawn-grad-out: {dynamic: {float64: '@1fb821c2 q1YyULKKjo7VqVaqADKMLQx0DHWUDMwtDEbxKB4wbEZlPND+GeqY2vFBbTDY/UtlrBRbG6ujZIit5IaBVCyhTI4YtczBBahhPrXdSCs/U9PcweQ/WrttqJg5mMNwKIQftcwcTOFEQAxUktcCAA=='}, static to_static: {float64: '@b41917c0 q1YyULKKjo7VqVaqADKMLQx0DHWUDMwtDEbxKB4wbEZlPND+GeqY2vFBbTDY/UtlrBRbG1sLAA=='}}
          gradient/typical: {dynamic: {float64: '@1ae9c1f7 q1YyULKKjo7VqVaqADKMLQx0DHWUDMwtDEbxKB4wbEZlPND+Gep4pMUHtf1LZawUWxuro2SIreSGgVQLAwxAjhi1zMEFqGE+td1IKz9T09zB5D9au22omDmYw3AohB+1zBxM4URADFSS1wIA'}, static to_static: {float64: '@3745bc1d q1YyULKKjo7VqVaqADKMLQx0DHWUDMwtDEbxKB4wbEZlPND+Gep4pMUHtf1LZawUWxtbCwA='}}
          illegal-calls/any: {dynamic: {float32: '@d98a645a q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          range-ends/scaled: {dynamic: {float32: '@5d3719fe q1YyULKKjo7VqVbKLy0BMg0tdQx1lNLSDAwpxEYwrBRbG6ujZIjNGkMzCwMwNoXS6BiXOBIGGV8LAA=='}}
          special-values/special: {dynamic: {float32: '@8b3c3141 q1YyULKKjo7VqVbKLy0BMg0tdQx1lNLSDAxB2AAIkGkYG5mPTdwACSjF1sbWAgA='}, static to_static: {float32: '@100b775e q1YyULKKjo7VqVbKLy0BMg0tdQx1lNLSDAxB2AAIkGkYG5mPTdwACSjF1sbWAgA='}}
          structure-gradient/large: {dynamic: {float64: '@f829f409 7V3NbtswDH4Xn3NI0zbx9ipDj8NuG7DLBgx79zVbB7iOfiiKpEjl+wCiqUzxT5REy3H7azkuHz99Wn58//b1y/Jy+PX75bCcbpser02vn5efrx/Ol9PxcDosxys+r8d32P++bd9ey/Vr4Svp5cjL2b7nl/ajxJfTW7PRyj4tf6nXRumttUeKc6q/tn0tekfY5yXOuX5S6+S2XTMuKX0aeqmwti9nq5W/PeDmtBUfFbPovbc43xsfFbDPho+KWfSCj8aXqyFytZeUPGm+nK3aerk1WEleTc6+jWMf14/adev4pfil41KzS0Jvrt8IvSV5VD6v8zzVz9IPatvo+OUQJc4Um0bopa4rNVkcPopdGnpH8VEROc5UG0bppfJ5yBePfnD0UmV4j3MJHtZJKh/i3GeTRVxS12v7vCQftU1ab41vy98qLydnL8PajxJGxY/K12NfTl+qD1fvlp+aB5J693209bbGj9rmIV88rlctekuIGOcSNOyr6dvLo/K1+JaS35sfFHmldq59VL1UOyT19tgyc5yl9UrHryfOM/vbw5dCxDjnMCp+VNui5T0Vo+IsvU5S0bu/3TsfFbDPho+KWfSCD3wtgB9NWF6uryU93b6p9Lx9U2k9HY+Hx7c3lQAAAAAAAAAAAAAAAAAAAAAAAABd/H8CJP0EKgp6vg0DADls5tW/p6Tn26ekl+1T0g+n59Pfp6SX156Xt97Xn+v6/meOVgKPFK2Jz+vGZkq/luv7dq6fVvGxjr2k7FQeSejM5YxlvFp86LFNOl4eqTWGrf5Q5UuMk3Y+cHyWnueaa6v3XJWMV6+8XLzPFZ3Ua5ZjwdUrtSZa+FqrabTjOir2tbWVcq1FFzXuEuMhXX/k7EcdYKN/a8M5Y9e6u07Nh/0YjqwDvI9FBLJcW1NrFWXtkVxbeyg1V6j2eq9ZrWLolVrur7jnAS3raut4cOsAar2NXOHFlcrTex6Q28e5Z4yt13Ae0JcLo2m0jbXzAKqNI2rWXF2gVbf23Edq++yFNO8ZNOsADp9WvK4/e59hlXi4Y7S1afS6JZVPPfJrc7GWq5eKjFHnAa3rqtS6KTWumvq1SLtupcqmnE+1+jGiZs3Fy7Jm1cwFKZI4x5bYq1p4c+vdtq1k08g6gFK/acSr1h5hjeSQ5XkAZS+n/p66Rj2/ohJl7tf2Aas6wPI8YOQ9lnbdSpVd0iFRs2r7QfGzd+/TPg/wvib3np228u7zjrqv1e5nLO9fWvzWrANy9/Lec25P1DlsWQfkrlPOA7g6JM8DOPtfy9lQlDpgJO1tLD3D1/Cfsjau/98qWG/fKviwfavg4Xh6wh9fowAvAQFRgFwFogC5CkQA8hSIAuQqMAOQx0AUIFeBKECuAhGAPAWiALkaGxg/IAqQq0AUIFeBCECeAlGAXAUc4N9XDB+O779QeHn7O8XX76rmqPT9Rm4/LpUw+rum9+SDp5yIQqW4aMSshNnHiDvHPMXFOiesbfEUa092Wq8TUWTOvm9ax5rbz9MaEiWXPPnuiaxzybqflcwzQeY956CncZ9BX5R4esqzGXwvQSMnPOUnV6Z1rTEDRVkHoU/WFk92asxbT/5h3H2QdVxml2m933L1ceHJd0/zVqPm85Qvnojrg6d88USIS5pmmCue9jGNWsN677eOi6eciEIzxFND5gzr2Qw0wzhY+6CxP3iSydUXJZdm2HNm8METeZpHUWRG8WH2XOISd72O4p9Gnnna47jjgDl9nzTDOFjPW+uYeZq31j6Mzi1Q39hq6DPeb99eDny4/QcED6dE22Oi7SnR9vzuZcPz4/p8eDos1zdirwp//wE='}}
          structure-gradient/small: {dynamic: {float64: '@09efc5ed q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMgIJAdlKFUCGkYWOoY6SAQhYWBCPkQE+NUBaKRZkqTGmO0wwhUyRnWZsYQh2mwnMDDN0DbUA'}, static to_static: {float64: '@5475c2b6 q1YyULKKjo7VqVaqADKMTHUMdZQMsIFUCwQmESjF1sbWAgA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d81382bd7662, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.019 0.0075 accumulated @9959, float64: 0.011 0.0075 accumulated @332d}
            forward-twice/typical: {float32: 0.026 0.00085 accumulated @8ddd, float64: 0.013 0.0076 accumulated @99b4}
            gradient/typical: {float32: 0.056 0.011 accumulated @e9fd, float64: 0.044 0.014 accumulated @1ae9}
            second-derivative/typical: {float32: 0.056 0.01 accumulated @e4e7, float64: 0.042 0.012 accumulated @8c44}
            special-values/special: {float32: 0.031 0.031 accumulated @8b3c, float64: 0 0 accumulated @e9f0}
            values/spread: {float32: 0.032 0.0025 accumulated @7d59, float64: 0 0 accumulated @5fae}
            values/typical: {float32: 0.061 0.018 accumulated @2c48, float64: 0.048 0.025 accumulated @0782}
        cases:
          eager:
            float32: 017e4 0ac42 11e37 1d786 23c99 28f13 41c86 49379 4b029 557d6 57797 63a3d 6d020 85703 86f4c 96567 b1e3e b8d13 bfa59 c1029 c3c0c d057c e137c
            float64: 25a81 2735e 2f0d6 387ec 40df4 49302 665c9 6ada9 6f183 8097a 8b8d7 ace41 b24c5 c3f57 cbe28 da8ab e59f9
