# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  i1e:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 01fc48ed1e2b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values
          jit:
            float32: gradient special-values structure values
            float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 20 9.5 scaled @7248, float64: 32 12 scaled @2b68}
            forward-twice/typical: {float32: 25 16 scaled @5c41, float64: 51 23 scaled @ea42}
            gradient/large: {float32: 2.4e+06 420000 @63b2, float64: 3.2e+06 270000 @3d85}
            gradient/overflow-edge: {float32: 620 440 @8a1a, float64: 2900 1900 @db38}
            gradient/small: {float32: 690 93 @9600, float64: 330 60 @fed3}
            gradient/special: {float32: 0 0 @d595, float64: 0 0 @c0cc}
            gradient/typical: {float32: 18 8.7 @f105, float64: 41 9.4 @1e06}
            gradient/whole-range: {float32: 1.9e+25 3.8e+22 @c72f, float64: 1.6e+13 0.011 @1728}
            second-derivative/typical: {float32: 24 16 scaled @7ef5, float64: 51 23 scaled @1b93}
            values/landmarks: {float32: 7.1 1.3 @e061, float64: 4 2 @b323}
            values/large: {float32: 2.1 1.1 @3c26, float64: 2 1 @8e7f}
            values/overflow-edge: {float32: 1.6 0.95 @e21d, float64: 2.5 1.4 @b28d}
            values/small: {float32: 9.1 5 @6cd8, float64: 5.6 3.2 @e988}
            values/subnormal: {float32: 7.9e-31 7.9e-31 @d26f, float64: 2 2 @2e06}
            values/typical: {float32: 2.7 2 @a72b, float64: 2.8 2.3 @e1bb}
            values/whole-range: {float32: 3.9 0.93 @1595, float64: 2.6 2 @1385}
          jit:
            gradient/large: {float32: 2.7e+06 460000 @63b2, float64: 2.2e+06 370000 @3d85}
            gradient/overflow-edge: {float32: 620 410 @8a1a, float64: 2800 1900 @db38}
            gradient/small: {float32: 460 96 @9600, float64: 290 60 @fed3}
            gradient/special: {float32: 0 0 @d595, float64: 0 0 @c0cc}
            gradient/typical: {float32: 17 9.7 @f105, float64: 38 10 @1e06}
            gradient/whole-range: {float32: 1.9e+25 3.8e+22 @c72f, float64: 1.5e+13 0.011 @1728}
            values/landmarks: {float32: 7.1 1.3 @e061, float64: 4 2 @b323}
            values/large: {float32: 2.1 1.1 @3c26, float64: 2 1 @8e7f}
            values/overflow-edge: {float32: 1.6 0.95 @e21d, float64: 2.5 1.4 @b28d}
            values/small: {float32: 9.1 5 @6cd8, float64: 5.6 3.2 @e988}
            values/subnormal: {float32: 7.9e-31 7.9e-31 @d26f, float64: 2 2 @2e06}
            values/typical: {float32: 2.7 2 @a72b, float64: 2.8 2.3 @e1bb}
            values/whole-range: {float32: 3.9 0.93 @1595, float64: 2.6 2 @1385}
        cases:
          eager:
            float32: 00244 02221 0f4e1 1431e 167b7 174f0 219e6 2eae2 373e5 441f6 45721 45824 5b7df 60dba 732db 744d5 7a346 7bb43 85dde 8a5aa 8bbc0 937c6 9e245 9fd99 baf68 cdec3 d3fec d4f8c d5a1e dfe7d e4831 ed243 f1fcd f85c9 fb61f fcf22 ff0ec
            float64: 053d3 0cdff 16cf4 1a102 212c8 332e7 3cf7b 4b8d3 712bc 72e1d 7bffa 7c7b1 7e0b5 87d47 97cab b9feb c2879 c96a5 c9d05 cad2f d69d4 e3607 e84fa ec995 ed631 ed880 f603f
          jit:
            float32: 00244 02221 0f4e1 1431e 174f0 441f6 45721 45824 5b7df 8bbc0 8de4e 937c6 9e245 baf68 cdeb2 d3fec d5a1e dfe7d f1fcd f85c9 fb61f
            float64: 053d3 0cdff 1a102 212c8 3ecae 4b8d3 712bc 72e1d 7bffa 7e0b5 87d47 b9feb c2879 c96a5 c9d05 cad2f d69d4 d7aac e84fa ec995 ed631 ed880
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 01fc48ed1e2b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged method output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged method output signature sizes special-values strided structure structure-gradient values zero-dim
          static to_static:
            float32: dtypes empty gradient graph illegal-x inputs-unchanged method output signature special-values structure unknown-dims values zero-dim
            float64: dtypes empty gradient graph inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic static to_static:
            gradient/large: {float32: 2.8e+06 340000 @63b2, float64: 3.2e+06 270000 @3d85}
            gradient/overflow-edge: {float32: 640 430 @8a1a, float64: 2900 1800 @db38}
            gradient/small: {float32: 1700 80 @9600, float64: 420 59 @fed3}
            gradient/special: {float32: 0 0 @d595, float64: 0 0 @c0cc}
            gradient/typical: {float32: 17 14 @f105, float64: 41 15 @1e06}
            gradient/whole-range: {float32: 1.9e+25 3.8e+22 @c72f, float64: 1.6e+13 0.011 @1728}
            values/landmarks: {float32: 7.1 1.8 @e061, float64: 5.7 2.2 @b323}
            values/large: {float32: 1.8 0.96 @3c26, float64: 2 1 @8e7f}
            values/overflow-edge: {float32: 1.6 1.1 @e21d, float64: 2 1.2 @b28d}
            values/small: {float32: 9.7 4.7 @6cd8, float64: 9.2 3.2 @e988}
            values/subnormal: {float32: 0.5 0.5 @d26f, float64: 2 0.5 @2e06}
            values/typical: {float32: 3.6 2.1 @a72b, float64: 3.5 2.5 @e1bb}
            values/whole-range: {float32: 3.6 0.9 @1595, float64: 3.4 2 @1385}
        cases:
          dynamic:
            float32: 00244 02221 0e42a 0f4e1 1431e 167b7 219e6 25b3b 2eae2 30de2 373e5 441f6 45721 4d290 5b7df 5f7e6 60dba 732db 744d5 7a346 7bb43 85dde 8a5aa 8bbc0 937c6 9fd99 aa586 baf68 bb141 cdec3 d3fec d4f8c d5a1e dfe7d e4831 ed243 f1fcd f85c9 fb61f fcf22 fdc32 ff0ec
            float64: 053d3 0cdff 16cf4 1a102 1f492 1fb12 20670 212c8 21880 332e7 3cf7b 49995 4b8d3 5094d 57412 6d236 712bc 72e1d 7bffa 7c7b1 87d47 97cab aa322 b9feb c111a c2879 c96a5 cad2f d91bb e3607 e6166 ec995 ed631 ed83a ed880 f4e90 f603f
          static to_static:
            float32: 00244 02221 0f4e1 1431e 167b7 174f0 373e5 441f6 45721 45824 5b7df 687a1 732db 744d5 8bbc0 8de4e 937c6 9e245 9fd99 baf68 cdeb2 d3fec d4f8c d5a1e dfe7d f1fcd f85c9 fb61f fcf22
            float64: 053d3 0cdff 1a102 20670 212c8 21880 3ecae 4b8d3 6d236 712bc 72e1d 7bffa 7e0b5 87d47 89314 aa322 b9feb c2879 c96a5 c9d05 cad2f d69d4 d7aac e6166 e84fa ec995 ed631 ed880
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@3facb7a5 fVdJjtswEPyLzz5QXCQ6XxnMwVoM5BLkkJwG8/eQVJVYbsshQIhLs7p6YUv6urjLj4+Pz+vX5eev33//lElI1+F6cYNzrdfm894d1gLGbFaudl2z7R223Svt8vn9eb0MlqRPY2OZhNVYxrH0hE6WARqCsOI4Yn0U+YT54LolSSy7QzbmF7YHTswdm/pVlngxn3sqCI43+ryc9cI9iU3anei0fL3wo36r2wsucZSn9eMoXJLBUCwv/NRPSdY0fuSnWMHoca7nAG0gtuWrvk352ReUVZ8mwQoGlzlI/swh6tE8ZScXxUmGl942tc9ypq3cp2/VB3bNCY+Un/PF5s+Yn+NjY5tEVn1g/cuzNiaWj+LyrOYZZPfq4P9XHeptfWQ3DOW5lCdvTBm7qfQb9jK0ZLDB/uDKc4PsgnFlsgFLI3YDHq27Y7/odyv0gE/j8MA50XXIROAskK1yM54rxnPHbn3B2g08OU6Yb7lXtrXrbWubyK6waRYb5l1uYAWsbREOGTbQD/Sx23U1P87A3XaMZiu5b5hH8eHS49HOe5EbhVvC/m2XaWPGMQFH/chsvuMM9+94RomtNzkS+7xxXHO/3XgzNP01QTmmP6lzxdmb5E6JyaHz1uVaz/AZ+Bw5zArzwL4Hrhefzcgr6l4kV0Zg34XL3eTWA7w5n9Axbn6ZILPm57cR5WDbkTtz740jc5D3a8lHjrZ92hmgL0iMeI9mzKcep706hDfVoXokbHukIiLWylc5GQtKXfMFKWTZq56srOZ9LQ19r+FUhlLLIjI7rLnXVbTHo6iYMK/6UIGGR5epWL6cjdQTdl6RHqqQkA+3Zy7UEafX9eqhcLI+lKjFTfwiXGKxOaL2xhNd2jyzspEo58adc7MZdoQlH7Xcp3O8Ab4Pxebq66HoTV78CR8M2+t5cn3htuxxjfl1P4xmjfYy3k5iUdepd36jC+/slkMnNg6skFl8o7YwxmtfC49+JqIS+/szdjRf3aHwC8YfNcYtl5g/sKHxkPNRscVO5j55+6nnZI1RjDs/5krlHfyeCzWvlWPEvWDlPHxx0qodCXegYS4dp97PGkPi1VhX/TW/2l0Q3+7VIb77dmBtYR1LMud7YZT1yciNRn6SOWt+lrOscaPp0ehRffzOGOU5Gb3UXSMz5f5VN4ms1uwo69ZuniGGvk+Z3aPBUV6qk/qyYCkf/co9s1/lvZxRu9VO8tcvctVHHF078zkx1D/Wpxx7mfPvQWOqzwBZ5879rPbqn5ZiauzbNTyxUeOjcbUxHoUDsfSPRv0yuOdz+gfIP3PL8SzmapfKaZ7bnHx3TxTf6oz5Nabmr61Wh+9/', float64: '@90ab1598 lVbLkpwwDPwXznPAD4zIr2ztAQaoyiWVQ3La2n8PGPXQaMwwocqFLclqqSUbvqq6+vHx8Xn7qn7++v33z7IIzc3dqto+bhlB9rkr6CFb7bzarm/ss/Z2X8nvsr/6/P68Vc4G6puUI10RGnlGcooedbAuyq5raA5dUDlnBN0qa+WYaWticPXuG+9Aw1MsgWKM6suTDWJAjK5+9sF5AdsX8DBnbpgjVIDjjcYeOJFsEFOkdZKjjN/Ir5XnbmkM7jpPhhPMYdfIMUeuP/PAMdSaJ+8BN1wbxuBcuQ6wY1zuHa4v9jAPviCLZo2HOUBcqFk0cXAONiebK/qmxBNqDuwoxz1RjjI+izhL3EfezLHms9dQnA2NSH6XZ7sd/NntMMjieLGUZczLmLauy7JGO3D1eF/GYlv3ajfoELWdad+4jE67ctT9o2LgJhCNftpsnVMffvf5kE2KNap/Pj3rfKSOuMt+QyyxuqDYk/pKKps3/xmjIexe1xrXg+VW/STqqknns+xd0xI/s+YpO5fOa4zwlTRfGyeqLGQfNaZx0+XYg2JFtR3UBnHcyR84C2QzUL0m4q/TWEeVIYdZOeqIH/RI2uqR40KnMke4zYYt31xLxQJGxgRG3GPKPhFfUP1AHKBO6J2a6gseiCenpzfb1LJ/WZDvqOske88CW2829FHW6/lxGgPyfsSHnlh7ElhB9YgrKRfYD25G4iTt/KHnHz086uhVpz3+6LF6348zud0O4eR2mOc64norzVmG9Zmdlb+7thhnsrPnf/YD92yPzSev8a9zge3oG3XGWwm/FE+JnzO7V/la3Tu8XtWlxNM7sVxhZ739+33xeP0WnnHyNmZBdsVzSe/0u3zVY/b9Tu38IE/7r87iK/ztVohn/wy4o1p66x1z+MZDzt8LHtgPvdA7GbuW7LuCX8gDYff0RnwN+eyMHb5j7BN6/F1hjlwT4QmNjjAZQwiXvllZZnnAvKf98NuSXgiLZcwx1wT24AV7mJv1pDHPtiaB/HaFeWnNuXEujGN5ZC6sr07KfIBvWwPO0/aUrTv3N8dssSzv3LOcT2989MY+yXN+zNEq8xdcsI/SeeN6cx/YGLnXsJbtX+H7Hw=='}, static to_static: {float32: '@8b45c7e7 q1YyULKKjo7VqVbKzCsoLQFyjE11DHWUDAwNDMAYBIwsINgAKmYMZcMAujoQRhZDB7jMRpcDAqXY2thaAA==', float64: '@301f2a4f q1YyULKKjo7VqVbKzCsoLQFyjE11DHWUDNCBIRAbWyDYhljkYWIgdUZQtSAapg9dPbo+bOYC9SvF1sbWAgA='}}
          gradient/large: {dynamic static to_static: {float32: '@63b277b9 XZPLbsQwCEX/Jess/Irj9FdGs4jzkLqpumhXo/n3OvjgWI2ECBiuuYBfgxk+Ho/n+Bo+v75/f4rhpjjacTBTMmYtciZjbdG5aFf0XGRHJ86KNg595W313JqijyKx5su/q1qwLn8oYo0xSxIRv+fuCYyde6hH8k6w8n1Xi7nyPHVE8DPxG5LBOOCT8Sd8udYjfPaOh8OGo8jRxW5wykikpgi3lXqoQfglODhwIjjXtxOTwT8qhvZFbO1noIfKfak+idW+W/C1Xu3xUmPaPEPHR/uoM9P5LJzt2Bt4jlxPPZY+TbdtA3kTPNeu1vJdHBrHAFZmF7r9kJqueL0zcaZzXfgP8FMOunu6Aw5c1/mZT7tPufazX1OrXXTu5nN2u3DeOTrz1hef7jfl4TGTA7e2O/kWwZm7fTnQ/2ftq4gNv9YH5anvl9kPz/fz/Qc=', float64: '@3d85a108 XZO7csQgDEX/xbULbMCP/MrOFgtrZtJkUiTVzv57QBwZ4kKDDNK9Vw+/BjN83G738TV8fn3//uSP2S/jNA4mbGaaNmO2fJp8PjvfV9+4bDFbjjUP3gJW3hO2dhh7tgVf8zfM827J29FwcAe/3CXuQ8US/MkIl8QWv3DM4IaqQ76LVouGA6ysaXLVL/jC4cG15PumS3wLZqQmz5moLcGncQmcdKm59GdutZxYGzpjp3NuOXKvfdzxPVi21nnOKhCjOiKnhc92OAvxOpsn/spM5u5Oa0jwXeoSTF/nIT11XW8s/dW4UOuVuw0tcBTOc790P2K3C7GrWXfX/p+T7I5p8xU83V/XeIp/8jn0HV2/V3q0gh+JKztn2x7JO/+B4GrvHfrmbid0J9nRs1YHl/b2aHM4917nGuG2rQbRd2CP1nPJW8hNlzoy7nB/399/'}}
          gradient/overflow-edge: {dynamic static to_static: {float32: '@8a1a4a94 dVNJDoMwDPxLzhyc3epXEA/opeqhPSH+XpBsMQwpUoTjbcZL1iDhMc/LtIbn6/397JdU2xSnIElFmp2+n2r/ZnIG2X3Qznc1udg9ma4DThnkLIA/smWKVfIvpoty6gvkaKCrgId2rqlCfuzT8TWwd+Dnsd6HDH1hPl5b0XvdVa9z8VzIy/MVvXJukJfrwzz9D5YfjEdMxFKaDfPCPlXAFjn7lPW+X4yPuZDP8TkPniPy5bmO5hDluqOV5ASzxZ4dcb53yJH3lfvPu5kBg2fmvvweR+8Sa8a6FXTmF5Zt2X4=', float64: '@db38fe73 bVMxDoMwDPxLZoZQiDH9CmLIyFJ1aCfE34sqn3QcGawQx7k7O8eecnouy9rtaXu9v59z8yjW9V3Ks+d/TBF+hsXqkSuxWtS2Anexd8FF3oRrbuAiPxA36irtS4OrEv5IZ+inxr1C3zgz4nMK1q144C2hF9qqaJuJn3s2wdL56xn4WA/mYlRXqLbP9/mZX+eMt9beXM44x3q0J/C0+mCcSXJGOfYOzwX47lc/gW9saGUtPAPm4pmwVq7hN8Qd9qT6WecHjsHvPlG/6VuoLvWJeqn1b9YrVlqP9fgB'}}
          gradient/small: {dynamic static to_static: {float32: '@9600304f XZM7DgMhDETvQr0Ff5FcZbUHSBOlSKrV3j0QMcrDSJbBmJnBmNN5d9/3Yzvd4/n6vPsilrqFzfnS/G+EbrXPCyzNveEDvGLywyrydT7O/OD/62G3mVuwr1Gwl2e+eCP4hVcQI450ESPjrnGuAzgrcsWvM+LUWY0IDtYmm/gwYRWc192UyzcIhlOenMJM4CptxdaedAtHNSKP93/tvIfthQyNyeixdWA+tSTg2ndRfm7rOwS/6hc/ey8jTh+hhZptf/AuCV79Rj7h2n5Jbf1Dta1vzD/BHmQNlCcs1pcabG9Lq+L8Z9TU1+64jusL', float64: '@fed3dfec bZNLDoMwDETvkjULkw9EvQriAN1UXbQrxN1Lqoz6MLUUEcfjiT0OW7BwW5Z12ML98Xy/DieWaRiHYKmalWONZt+9rPnx8HNfqWOayVcsdg7GSj838Ao7dz/CV4zY7O5P9Zcjiw4397hq1Te5O8ghyz0v4x5ipQG1ESbXqz6KEc9aEmrlWbOpns/UX4EWcz1rlhDP4C313Id6I6eflXDiYA3qI7sc6m4uT/2IT1/qTG1H1ODfQUTN8Q8HZ8K+FdNemGYF8zQ768G3wprZq96Nf68+z+vFeYmH/yI5dWd0NTBHenHmpetf6mVmYd3X/QM='}}
          gradient/typical: {dynamic static to_static: {float32: '@f1058c4d q1YyULKKjo7VqVbKzCsoLQFyjE11DHWUDAwNDMAYBIwsIBgmBmIjA2R1xhaoaozR1CKrh7GRzUOyVym2NrYWAA==', float64: '@1e0678c7 q1YyULKKjo7VqVbKzCsoLQFyjE11DHWUDNCBIRAbWyDYhljkYWIgdTC2EZBtYoFhHFgcXZ8hVNwQVZ1SbG1sLQA='}}
          gradient/whole-range: {dynamic static to_static: {float32: '@c72fba5d dVPLbsQgDPyXnHMAY7Kkv7LKoXlJe6l6aE+r/fd6AAfCppZQEgOeGXvy7Ez3cb9P/bN7fH3//sgH+aG3fWc5GLcFg3B7eiJI8jzIMsFQkDO3ak9ydpU1p5y3ZQ/BJHucc1a+F3kXDLfknCvn910gtLY8WbAM7m/lDGqR4LEt98E11rUZM3N34cxFMaDlFLgHXW0eW15qr6UvvFU4nyHqi+8XWHUQdGpPwdcnzlGz6oCG3A/y1/VsxiGp4dH7McSeH/3M3DCTVqNyfeM2p7leaXAtjzxLaEeAA1czZ8Wd/8Gy1WwuNKqPMI+jN9X8j94vJaezwZ3IS87Q+O7Dky7Bca7Jrcnjh3+yxsijuq/aW53qfeVNQ/GKl/sseDympbwdJS/A16c+6j+zn2teBWrEOSzJp67iZPfka61HS8KHv+K/UPW2m17T6w8=', float64: '@17286387 q1YyULKKjo7VqVbKzCsoLQFyjEzNdAx1lNLSDEwMoAAbG1kMxselDl2cWD66HbjEMIAhbrW49MPsxaUH3T9gvrkFTicgm2NoZIFVHN08QmGDzS341OHzL7ocMeFKKF6whRNefXjiCcNeI9xhjQ6MTIFqjS2whjU2Nk47sYgRCmds8oYmFij68aVLfHGKTb1RogWGfkJ5EZ/9SrG1sbUA'}}
          structure/large: {dynamic: {float32: '@b4d0adb8 q1YyUrKKjo7VqVbKLy0BMg0tTQ0MdAx1lAyMLAzgwBCNJhdQqh+beYTMJMFOpdja2FoA'}}
          structure/small: {dynamic: {float32: '@1e37b40a q1YyU7KKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float32: '@6843459a q1YyVLKKjo7VqVbKLy0BMo1MjHUMdZQM0IGRBYYQGBgSUGeIQx0hgE89yA5izUNXh0efUmxtbC0A'}}
          structure-gradient/large: {dynamic: {float32: '@9a4f6213 fVLBbsMwCP0Xn3PAgJ1kv1Ll0GpNtUs3TZt2qPrvwzVWCO6GhMAPnsFPvgUIL4dD+Pl8v17CMtzuyxBigSQPb9eP7y85IAMMcQiQJng4i5PGhmX15CK7/mzw/AePTURTI80jbDXSWLDGR7dbm1+8GLkZ2d1vuGEpkqCXhHGukvhrQVcrhibik572tAj7/tY3GwnY1Nid7Z3kZvGTHdjlZX6EPbdJamfrnlUS6j8O91DqodFrmVOi8SGmWIIJ2ArR3lxwcrj08XnDovJQMF4nQOGsq1CPgo+CJfW4ceh1y/lU++m4n0Nrv0+cKhZPfe0/Q3kDlR10bhVz9jLdfwE=', float64: '@f3ad56d6 lVLNDoMgDH6Xnjm0RUzdqxjOyy5uWTQ7GN99soBiwZh9CaF8/aF8dAaEW9/D5/0c7uDNvHgDVFIcqNWGx/CaxvUg1LEhA8iCG6zsO8dF0ddmcYnjLK6Jfid7DOEReR7Fe6wc+RypdsoNtlMxNbDqQfUBPkhiS5UarRK1VtxPJg39tH9xla+lOPPX6hCe+656SN+CSSYpZeoqI1eM4fIF'}, static to_static: {float32: '@f651a4bc q1YyULKKjo7VqVbKzCsoLQFyjEwMDHQMdZQMTC0MwNgEiI2hNEzMDIpN0WgTNPVmSOJmOPSZINFGSHLGULahAULOGEqDxGD6jdDcBrMfhEHAGM0OMzTzkfQqxdbG1gIA'}}
          structure-gradient/small: {dynamic: {float32: '@ab57e280 bVA7CoAwDL1L5g5pjbF6FeksLiqiOIh3t4EKNW0gvOTl98gNFoZxhGtflwmCuZ9gwJUUlVQrVIxhXrbziEnPxhpAi4jkETm6WJuQM6QUf/XPSaGepcqsmEu90tdU9jX+f4uVvtpeVvdzTUozBHkIlz/qNPW8', float64: '@4377b3b5 dVFND4IwDP0vPe/QzgHTv0I4iIjxgsZoPBD+Ox20MAe+5KXrWz/GoweEU1nC9/XoblCZfqgMuK2UBYnPcO+enzcnZJ0hAyhoW3RIuOLgVz1CyOky3/3UR3nck/bv9tntrr29qqXxn5b2KaAKjuRbk4rUpMLiYlLDj2yFhfDMvAods5YY9EyoqKUuIPdIxGfv54/nmWQlVzipUcMav+gTeAehn2ZNPyvujWsDj8KwQ+806putzIpMGkY='}, static to_static: {float32: '@d41a99bb q1YyULKKjo7VqVbKzCsoLQFyDA10DHWUDJCBqQWENrJAETYwNDBQiq2NrQUA', float64: '@8680fd4d q1YyULKKjo7VqVbKzCsoLQFyDI1MdAx1lAygIC3NwMTA0AABjC0Q4kgAxDdMhsihqEfiI+tB149VnxGmXdjshYmh07jE0PXBgFJsbWwtAA=='}}
          values/small: {dynamic static to_static: {float32: '@6cd8c621 xVVBCsMgEPzLnj24gZaQrwTfkEt7Ev/eBJLLxnUd2bYDgonszKyMminSsq4pZNrer306PZ6BA0WOd/A5ELCYy3pNp+dfSw/12cOp8Xpptbg5Yvv/TZ8j2l68o9xInXd2WnzT3NaX9bVvWYN4U0CppEBcvxssPc2TzDLgxwTK96uzUNNFczzax7UmM/av3i1tba2WG+83QjtTlqdeLY3PelsQWH054LgXygc=', float64: '@e988917e q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMQMDQgHrAEI0mBhhZUNEBwwSQGyfY9BEyi5rxP5B2jAKSgFJsbWwtAA=='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 01fc48ed1e2b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged output signature sizes special-values strided structure structure-gradient values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged output signature sizes special-values strided structure structure-gradient values zero-dim
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/large: {float32: 0.49 0.44 @63b2, float64: 0.5 0.46 @3d85}
            gradient/overflow-edge: {float32: 0.5 0.45 @8a1a, float64: 0.5 0.45 @db38}
            gradient/small: {float32: 0.5 0.44 @9600, float64: 0.49 0.46 @fed3}
            gradient/special: {float32: 0 0 @d595, float64: 0 0 @c0cc}
            gradient/typical: {float32: 0.48 0.43 @f105, float64: 0.48 0.45 @1e06}
            gradient/whole-range: {float32: 0.49 0.41 @c72f, float64: 0.57 0.4 @1728}
            values/landmarks: {float32: 0.5 0.42 @e061, float64: 0.5 0.43 @b323}
            values/large: {float32: 0.5 0.45 @3c26, float64: 0.5 0.46 @8e7f}
            values/overflow-edge: {float32: 0.5 0.46 @e21d, float64: 0.5 0.46 @b28d}
            values/small: {float32: 0.5 0.45 @6cd8, float64: 0.5 0.45 @e988}
            values/subnormal: {float32: 0.5 0.5 @d26f, float64: 0.5 0.5 @2e06}
            values/typical: {float32: 0.49 0.4 @a72b, float64: 0.49 0.45 @e1bb}
            values/whole-range: {float32: 0.5 0.43 @1595, float64: 0.5 0.4 @1385}
        cases:
          eager:
            float32: 00244 02221 0e42a 0f4e1 1431e 167b7 25b3b 2eae2 30de2 373e5 441f6 45721 4d290 5b7df 5f7e6 60dba 732db 744d5 7a346 7bb43 85dde 8bbc0 937c6 9fd99 aa586 baf68 bb141 cdec3 d3fec d4f8c d5a1e dfe7d f1fcd f85c9 fb61f fcf22 fdc32 ff0ec
            float64: 053d3 0cdff 16cf4 1a102 1f492 1fb12 20670 212c8 21880 332e7 3cf7b 49995 4b8d3 5094d 57412 6d236 712bc 72e1d 7bffa 7c7b1 87d47 aa322 b9feb c111a c2879 c96a5 cad2f d91bb e3607 e6166 ec995 ed631 ed83a ed880 f4e90 f603f
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 01fc48ed1e2b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            values/landmarks: {float32: 0.5 0.42 @e061, float64: 5.7 2.2 @b323}
            values/large: {float32: 0.5 0.45 @3c26, float64: 2 1 @8e7f}
            values/overflow-edge: {float32: 0.5 0.46 @e21d, float64: 2 1.2 @b28d}
            values/small: {float32: 0.5 0.45 @6cd8, float64: 9.2 3.2 @e988}
            values/subnormal: {float32: 0.5 0.5 @d26f, float64: 2 0.5 @2e06}
            values/typical: {float32: 0.49 0.4 @a72b, float64: 3.5 2.5 @e1bb}
            values/whole-range: {float32: 0.5 0.43 @1595, float64: 3.4 2 @1385}
        cases:
          eager:
            float32: 00244 02221 0e42a 0f4e1 1431e 167b7 219e6 25b3b 2eae2 30de2 373e5 441f6 45721 4d290 5b7df 5f7e6 60dba 732db 744d5 7a346 7bb43 85dde 8a5aa 8bbc0 937c6 9fd99 aa586 baf68 bb141 cdec3 d3fec d4f8c d5a1e dfe7d e4831 ed243 f1fcd f85c9 fb61f fcf22 fdc32 ff0ec
            float64: 053d3 0cdff 16cf4 1a102 1fb12 212c8 332e7 3cf7b 49995 4b8d3 5094d 57412 712bc 72e1d 7bffa 7c7b1 87d47 97cab b9feb c111a c2879 c96a5 cad2f d91bb e3607 ec995 ed631 ed83a ed880 f4e90 f603f
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 01fc48ed1e2b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values
          tf.function:
            float32: gradient special-values structure values
            float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 23 17 scaled @7248, float64: 29 16 scaled @2b68}
            forward-twice/typical: {float32: 38 35 scaled @5c41, float64: 46 30 scaled @ea42}
            gradient/large: {float32: 2.4e+06 400000 @63b2, float64: 2.7e+06 330000 @3d85}
            gradient/overflow-edge: {float32: 870 510 @8a1a, float64: 4100 2300 @db38}
            gradient/small: {float32: 720 94 @9600, float64: 860 80 @fed3}
            gradient/special: {float32: 0 0 @d595, float64: 0 0 @c0cc}
            gradient/typical: {float32: 27 16 @f105, float64: 25 12 @1e06}
            gradient/whole-range: {float32: 8.4e+06 1300 @c72f, float64: 1.6e+13 0.011 @1728}
            second-derivative/typical: {float32: 38 34 scaled @7ef5, float64: 46 30 scaled @1b93}
            values/landmarks: {float32: 5.1 2 @e061, float64: 4.4 3 @b323}
            values/large: {float32: 2.6 1.2 @3c26, float64: 2.5 1.4 @8e7f}
            values/overflow-edge: {float32: 2.1 1.2 @e21d, float64: 2.5 1.6 @b28d}
            values/small: {float32: 10 5 @6cd8, float64: 7.2 3.5 @e988}
            values/subnormal: {float32: 2 2 @d26f, float64: 0 0 @2e06}
            values/typical: {float32: 4.1 3.3 @a72b, float64: 4.3 2 @e1bb}
            values/whole-range: {float32: 3.6 2 @1595, float64: 4.6 0.97 @1385}
          tf.function:
            gradient/large: {float32: 2.4e+06 400000 @63b2, float64: 2.7e+06 330000 @3d85}
            gradient/overflow-edge: {float32: 870 510 @8a1a, float64: 4100 2300 @db38}
            gradient/small: {float32: 720 94 @9600, float64: 860 80 @fed3}
            gradient/special: {float32: 0 0 @d595, float64: 0 0 @c0cc}
            gradient/typical: {float32: 27 16 @f105, float64: 25 12 @1e06}
            gradient/whole-range: {float32: 8.4e+06 1300 @c72f, float64: 1.6e+13 0.011 @1728}
            values/landmarks: {float32: 5.1 2 @e061, float64: 4.4 3 @b323}
            values/large: {float32: 2.6 1.2 @3c26, float64: 2.5 1.4 @8e7f}
            values/overflow-edge: {float32: 2.1 1.2 @e21d, float64: 2.5 1.6 @b28d}
            values/small: {float32: 10 5 @6cd8, float64: 7.2 3.5 @e988}
            values/subnormal: {float32: 2 2 @d26f, float64: 0 0 @2e06}
            values/typical: {float32: 4.1 3.3 @a72b, float64: 4.3 2 @e1bb}
            values/whole-range: {float32: 3.6 2 @1595, float64: 4.6 0.97 @1385}
        cases:
          eager:
            float32: 00244 02221 0e42a 0f4e1 1431e 167b7 219e6 25b3b 2eae2 30de2 373e5 441f6 45721 4d290 5b7df 5f7e6 60dba 732db 744d5 7a346 7bb43 85dde 8a5aa 8bbc0 937c6 9fd99 aa586 baf68 bb141 cdec3 d3fec d4f8c d5a1e dfe7d e4831 ed243 f1fcd f85c9 fb61f fcf22 fdc32 ff0ec
            float64: 053d3 0cdff 16cf4 1a102 1fb12 212c8 332e7 3cf7b 49995 4b8d3 5094d 57412 712bc 72e1d 7bffa 7c7b1 87d47 97cab b9feb c111a c2879 c96a5 cad2f d91bb e3607 ec995 ed631 ed83a ed880 f4e90 f603f
          tf.function:
            float32: 00244 02221 0f4e1 1431e 174f0 441f6 45721 45824 5b7df 8bbc0 8de4e 937c6 9e245 baf68 cdeb2 d3fec d5a1e dfe7d f1fcd f85c9 fb61f
            float64: 053d3 0cdff 1a102 212c8 3ecae 4b8d3 712bc 72e1d 7bffa 7e0b5 87d47 b9feb c2879 c96a5 c9d05 cad2f d69d4 d7aac e84fa ec995 ed631 ed880
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 01fc48ed1e2b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 20 9.5 scaled @7248, float64: 32 12 scaled @2b68}
            forward-twice/typical: {float32: 24 19 scaled @5c41, float64: 53 25 scaled @ea42}
            gradient/large: {float32: 2.8e+06 340000 @63b2, float64: 3.2e+06 260000 @3d85}
            gradient/overflow-edge: {float32: 640 430 @8a1a, float64: 2900 1800 @db38}
            gradient/small: {float32: 690 98 @9600, float64: 330 60 @fed3}
            gradient/special: {float32: 0 0 @d595, float64: 0 0 @c0cc}
            gradient/typical: {float32: 18 8.7 @f105, float64: 41 9.4 @1e06}
            gradient/whole-range: {float32: 1.9e+25 3.8e+22 @c72f, float64: 1.6e+13 0.011 @1728}
            second-derivative/typical: {float32: 24 19 scaled @7ef5, float64: 53 25 scaled @1b93}
            values/landmarks: {float32: 7.1 1.4 @e061, float64: 4 2 @b323}
            values/large: {float32: 1.8 0.96 @3c26, float64: 2 1 @8e7f}
            values/overflow-edge: {float32: 1.6 1 @e21d, float64: 2 1.2 @b28d}
            values/small: {float32: 9.1 5 @6cd8, float64: 5.6 3.2 @e988}
            values/subnormal: {float32: 0.5 0.5 @d26f, float64: 2 0.5 @2e06}
            values/typical: {float32: 2.7 2 @a72b, float64: 2.8 2.3 @e1bb}
            values/whole-range: {float32: 3.9 0.91 @1595, float64: 2.6 2 @1385}
        cases:
          eager:
            float32: 00244 02221 0e42a 0f4e1 1431e 167b7 219e6 25b3b 2eae2 30de2 373e5 441f6 45721 4d290 5b7df 5f7e6 60dba 732db 744d5 7a346 7bb43 85dde 8a5aa 8bbc0 937c6 9fd99 aa586 baf68 bb141 cdec3 d3fec d4f8c d5a1e dfe7d e4831 ed243 f1fcd f85c9 fb61f fcf22 fdc32 ff0ec
            float64: 053d3 0cdff 16cf4 1a102 1fb12 212c8 332e7 3cf7b 49995 4b8d3 5094d 57412 712bc 72e1d 7bffa 7c7b1 87d47 97cab b9feb c111a c2879 c96a5 cad2f d91bb e3607 ec995 ed631 ed83a ed880 f4e90 f603f
