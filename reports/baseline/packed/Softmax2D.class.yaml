# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Softmax2D:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 12bb9478924f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative values ways
          jit:
            float32 float64: gradient values
        promised:
          eager jit:
            float32 float64: /long /masked /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output ranks second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.024 0.012 accumulated @f32d, float64: 0.021 0.013 accumulated @2045}
            forward-twice/typical: {float32: 0.016 0.0084 accumulated @0a0c, float64: 0.016 0.0089 accumulated @4d96}
            gradient/spread: {float32: 0.24 0.13 accumulated @1466, float64: 0.25 0.14 accumulated @7980}
            gradient/typical: {float32: 0.049 0.016 accumulated @d23a, float64: 0.06 0.019 accumulated @c94d}
            second-derivative/typical: {float32: 0.012 0.0065 accumulated @1b10, float64: 0.011 0.0062 accumulated @8cf5}
            values/long: {float32: 0.058 0.024 accumulated @689b, float64: 0.063 0.026 accumulated @19c3}
            values/masked: {float32: 0.097 0.041 accumulated @fc9a, float64: 0.11 0.036 accumulated @3256}
            values/special: {float32: 0.15 0.042 accumulated @36ec, float64: 0.1 0.047 accumulated @8e78}
            values/spread: {float32: 0.4 0.23 accumulated @b0af, float64: 0.4 0.29 accumulated @99d7}
            values/typical: {float32: 0.11 0.043 accumulated @a878, float64: 0.11 0.05 accumulated @8b52}
          jit:
            gradient/spread: {float32: 0.24 0.13 accumulated @1466, float64: 0.25 0.14 accumulated @7980}
            gradient/typical: {float32: 0.049 0.016 accumulated @d23a, float64: 0.06 0.018 accumulated @c94d}
            values/masked: {float32: 0.097 0.041 accumulated @fc9a, float64: 0.11 0.036 accumulated @3256}
            values/special: {float32: 0.15 0.042 accumulated @36ec, float64: 0.1 0.047 accumulated @8e78}
            values/spread: {float32: 0.4 0.23 accumulated @b0af, float64: 0.4 0.29 accumulated @99d7}
            values/typical: {float32: 0.11 0.043 accumulated @a878, float64: 0.11 0.05 accumulated @8b52}
        cases:
          eager:
            float32: 0497c 20f31 24204 30bba 4c8cc 50922 52667 55159 60ee5 856b8 9ae63 a91e0 b527e b69e0 ba348 be72a c1cf2 d6b68 de18b e66bd e76ef e7b92 eaf25 eede4 ff811
            float64: 2ebb9 38a19 43f37 4fc69 507e1 54920 75bdd 90574 924c2 ab63e b7903 bde64 c3d3d eb624
          jit:
            float32: 0497c 20f31 4c8cc 58166 60ee5 856b8 9a4aa c1cf2 d6b68 e76ef
            float64: 004ca 2ebb9 43f37 4fc69 54920 75bdd 76f0e 90574 924c2 bde64
    mlx:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 12bb9478924f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative values ways
        promised:
          eager:
            float32 float64: /long /masked /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output ranks second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.016 0.011 accumulated @f32d, float64: 0.017 0.012 accumulated @2045}
            forward-twice/typical: {float32: 0.013 0.0081 accumulated @0a0c, float64: 0.014 0.0088 accumulated @4d96}
            gradient/spread: {float32: 0.4 0.18 accumulated @1466, float64: 0.25 0.14 accumulated @7980}
            gradient/typical: {float32: 0.06 0.019 accumulated @d23a, float64: 0.059 0.018 accumulated @c94d}
            second-derivative/typical: {float32: 0.0079 0.0054 accumulated @1b10, float64: 0.0097 0.0055 accumulated @8cf5}
            values/long: {float32: 0.75 0.68 accumulated @689b, float64: 0.28 0.22 accumulated @19c3}
            values/masked: {float32: 0.15 0.04 accumulated @fc9a, float64: 0.11 0.033 accumulated @3256}
            values/special: {float32: 0.17 0.053 accumulated @36ec, float64: 0.097 0.046 accumulated @8e78}
            values/spread: {float32: 0.68 0.36 accumulated @b0af, float64: 0.4 0.29 accumulated @99d7}
            values/typical: {float32: 0.18 0.05 accumulated @a878, float64: 0.11 0.05 accumulated @8b52}
        cases:
          eager:
            float32: 0497c 20f31 24204 30bba 4c8cc 50922 52667 55159 60ee5 856b8 9ae63 a91e0 b527e b69e0 ba348 be72a c1cf2 d6b68 de18b e66bd e76ef e7b92 eaf25 eede4 ff811
            float64: 2ebb9 38a19 43f37 4fc69 507e1 54920 75bdd 90574 924c2 ab63e b7903 bde64 c3d3d eb624
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 12bb9478924f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output ranks signature strided structure structure-gradient values ways
            float64: dtypes gradient inputs-unchanged output ranks signature strided structure structure-gradient values ways
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output ranks signature structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /long /masked /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output ranks second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/spread: {float32: 6.1e+09 4.5e+09 accumulated @1466, float64: 3.9e+46 9.3e+19 accumulated @7980}
            gradient/typical: {float32: 0.045 0.018 accumulated @d23a, float64: 0.06 0.019 accumulated @c94d}
            values/long: {float32: 0.73 0.68 accumulated @689b, float64: 0.28 0.22 accumulated @19c3}
            values/masked: {float32: 4.5e+09 3.6e+09 accumulated @fc9a, float64: 2.3e+279 2e+279 accumulated @3256}
            values/special: {float32: 0.15 0.046 accumulated @36ec, float64: 0.1 0.047 accumulated @8e78}
            values/spread: {float32: 4.5e+09 4.5e+09 accumulated @b0af, float64: 6.1e+46 8e+21 accumulated @99d7}
            values/typical: {float32: 0.11 0.048 accumulated @a878, float64: 0.11 0.05 accumulated @8b52}
          static to_static:
            gradient/spread: {float32: 6.1e+09 4.5e+09 accumulated @1466, float64: 3.9e+46 9.3e+19 accumulated @7980}
            gradient/typical: {float32: 0.045 0.018 accumulated @d23a, float64: 0.06 0.019 accumulated @c94d}
            values/masked: {float32: 4.5e+09 3.6e+09 accumulated @fc9a, float64: 2.3e+279 2e+279 accumulated @3256}
            values/special: {float32: 0.15 0.046 accumulated @36ec, float64: 0.1 0.047 accumulated @8e78}
            values/spread: {float32: 4.5e+09 4.5e+09 accumulated @b0af, float64: 6.1e+46 8e+21 accumulated @99d7}
            values/typical: {float32: 0.11 0.048 accumulated @a878, float64: 0.11 0.05 accumulated @8b52}
        cases:
          dynamic:
            float32: 0497c 20f31 246a5 30bba 4c8cc 50922 52667 55159 56cc3 60ee5 856b8 9ae63 a91e0 ac16e aeb95 b527e b69e0 bb648 be72a c1114 c1cf2 d6b68 de18b e76ef e7b92 eaf25 eede4 fb02f
            float64: 108ee 2ebb9 38a19 43f37 46135 4fc69 507e1 54920 6a131 75bdd 82e00 8581d 90574 924c2 94b9f ab63e b7903 b9d04 bde64 c3d3d caee4 d24a5 d715c eb624 f2b9d
          static to_static:
            float32: 0497c 20f31 24204 3a9b2 4c8cc 50922 52667 55159 58166 60ee5 856b8 9a4aa 9ae63 ba348 c1cf2 d6b68 e66bd e76ef ff811
            float64: 004ca 108ee 2ebb9 43f37 4fc69 54920 6a57b 75bdd 76f0e 7ccba 82e00 90574 924c2 934bc 94b9f bde64 c0d6d caee4 edeb5
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@7de37fd5 rVNJDsMgDPwLZw6M2yioX4k4dEneUCnK3wutHCAxkFb1yXgZj208K1KXYXB6Vk+vkDUaWpmCkPcTbNlHsq8mmGIOHone51g4WYPuY2MOsMfqBSycc34SX4zf8z8qv8zmn/VKewsSZtPCSXdTq0VmHyfZcBVsXXtG2x2KMZVeS7mtnDQedytj+Df7VpvZx7S4pDUy2xT/bHo3K47vgeuJe0DMZZ3xOPfdg/fzLZRuPvyZsEPcIqftTSm3uOUF', float64: '@415e1ed8 lVNBEoMgDPwLZw8ISYz9iuNBO+0bOuP490JHKsYg7Z4gBHazCYtx5jYMY7OYV1g4tk3bGCvgmS2Gs0PMi33HthOxK+B8zIWwh2mPQc/W0/m9zuocMVe+qen8xHqhHc45EHho0jVEENZrhXbPif5IIO8xCjrdU9H6A8+Xr+J/7CNkHJStWfHuH/i70qtNT/Qy8cLjmkfzIIFKvd+01+q/AmYzUep5DlD6kt8jxY/D/UItGuIM4MbnxT9Mf0b6jxX+NPPaXFb1OJ2zBDOu4/oG'}}
          gradient/spread: {dynamic static to_static: {float32: '@1466e119 tVTLEoIwDPyXnnvIFh/VX2G48PAbnGH4dwFFiCaB4rgnhmyz6TZJ68hd87zwrbv3HyGSh3ekIPTxgKjHghyzsDyDWj+PLBKOkZ3BZbseTrw+6S576t+Kf+beomfqZ3rs7fVtnTN+C/0haae8HUPF33CtHg2fHCh9LfHRvDypvz1GZfsu1Sb6Uwk8smdsOYOWjsQba2+e/wed6Y7aXA/zSGXPK+c4zpzriq7wDssNg4O4YfZMh+SQBi0/jM5PxZRLdJ4SNlUCl2koL/XrVtZysgk2toNVm4ahc7oH', float64: '@798032f4 lVRBcsMwCPyLzj5IBiHcr2RySOL2DZ3J5O+VUrlBGFUOuViIwLKsuDvvPk6n83R33/ljZj+FyXllwOxj4NZH6pzYJ2x9/1m8tbF4ZY/Chwt7WPb5UrBrlPrxur8DMHyssBu4MdehlXd9bkZp3CsIPGDEx8vLRx3uIB7nFAeYSt+wippfx3OPDG7GrCr3iC/9oBHX5Jn79+Q7HNWe0Jj1UYtCa72ZS0NjXkHgo3XQ5xvcFw3EqgPND1YN6Xz6fe1yVvyWLod4ap/WzC1z58d5ckFumoDNplm2LjoTHCk71okVhZOxNRr0mamZ+zGFUapqBWOK1uQ3S5mZd1T4h1tMj8or/fw9h3z/3GxKkaSY19tZmtx227fVl/lfwWXsvL5nXMYPavvKuouhFM6/OfuDgSVdVL/5XFT0+AE='}}
          illegal-calls/any: {dynamic: {float32: '@45aeb64d q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRssAiWgsA'}}
          values/masked: {dynamic static to_static: {float32: '@fc9a8115 nZQ9DsMgDIXv4pkBrA5RrxJxhi7tFOXubSORuuYZm1iKhAL+/Advo0z3da1po8fr+VnyklNJxGXJ7Wsm1xFD5zVPn2HGMazYnb/kc783qsHLV3M8XojFP4bkefVadUseyhfFgXOYnPXIrrKt/lr30uud3ov2Wp8dzcmcy8Rb8Prj5TBiR7gzOaCcIr2hutdE5V97yu3QHs/XinP+NzQkUhf0AToi41lsb++KjsC3y32ciJZZ+UV54XyBJkX8Oo7QuGbfe7S/AQ==', float64: '@3256831d nVS7DoMwDPwXzxmSqgPqr6CsrCx0Qvl3CoKqtXL2GS95+LDv7OBVsrzGsaZV5vfy2T6GnEqSfNo0Dd/12mtD99rH4tjvEMbCW3k8TigOOkc16VqjHKgXv36WZ8SQJramiLPWpvFsn+/0MuLv1ZeN5WmIvmWPXyQHOiOdrD6Nk9pqkvI/b8rzmDfWO7WMxXq98mrD3LE8o3y9f9+Ky8yiXj69MtzvckT5e/j9DbUN'}}
          values/spread: {dynamic static to_static: {float32: '@b0af4ded tVTNDsIgDH4XzhxanIq+yrKD8efqRU/L3t3BQgTWFkb0S0j4ab/S31GBOvf9oEf1fL/mrbGgUStgYOZ3t7a+SYh18B7trykXdhbwYBMdvNTZw+OiG9vy/8VUv+X/tcht/Ru5L5JvLrYlHgNlGb8n/KRsU7kL+ZWQ57Akw/JszH1Spw+7ugvnvG5r8kDG50bIwbeGOZ7SOycX7kJfhF7k+hr3i69uUbwOapgGrTCdMdiRM6al96gYceD4nR+/Au6E2Av9s+JpnBVcrmpim8+AUp/5Wj/J9VbzNw6udqYP', float64: '@99d775cf nVSxdoMwDPwXzww2ko3or+QxkJCsXdopL/9eK88uwgjs9iYwxjrrTvc01nxcLlP3NJ/fX/GxJ9u5ztgCMJL18dtmbSjeieyA27Uz+GW7F69k8bau4UzvuiWGXq/BfPx1/w0UTjBTdQ/GOuFOu3tmBKrfFQVX7RzJN0QOYBWuvr2nWOHEGnknaj7WZ1J69xfATdEq9RVxrYuPCscDfRnBHWi/rHX+Cy88AaFBW0UXqXFYzs9AResjMB+fOAHs50Y7r5yv3ZmJPzT4ePdv4gCVGhlmek2dcduscbjJmjHdQ5tFRs3bPvWeMyPM9d6XWeFF1nD2hORDr3juzGdD3I/Q3tNf3mIuQuSS3zkT3nNbeLL0V5nPElLjnKlwb+MIok9aLzK4pzIDeD5kfo+KVyie18d/UMv5QsMQebCPXj8='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 12bb9478924f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: unpromised-ways values ways
            float64: values ways
        promised:
          eager:
            float32 float64: /long /masked /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output ranks second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/long: {float32: 0.73 0.67 accumulated @689b, float64: 0.28 0.22 accumulated @19c3}
            values/masked: {float32: 0.097 0.037 accumulated @fc9a, float64: 0.11 0.032 accumulated @3256}
            values/special: {float32: 0.12 0.052 accumulated @36ec, float64: 0.097 0.044 accumulated @8e78}
            values/spread: {float32: 0.4 0.24 accumulated @b0af, float64: 0.4 0.29 accumulated @99d7}
            values/typical: {float32: 0.15 0.049 accumulated @a878, float64: 0.16 0.05 accumulated @8b52}
        cases:
          eager:
            float32: 0497c 20f31 24204 30bba 4c8cc 50922 52667 55159 60ee5 856b8 9ae63 a91e0 b527e b69e0 ba348 be72a c1cf2 d6b68 de18b e66bd e76ef e7b92 eaf25 eede4 ff811
            float64: 2ebb9 38a19 43f37 4fc69 507e1 54920 75bdd 90574 924c2 ab63e b7903 bde64 c3d3d eb624
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 12bb9478924f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative values ways
          tf.function:
            float32 float64: gradient values
        promised:
          eager tf.function:
            float32 float64: /long /masked /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output ranks second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.021 0.015 accumulated @f32d, float64: 0 0 accumulated @2045}
            forward-twice/typical: {float32: 0.0051 0.0044 accumulated @0a0c, float64: 0 0 accumulated @4d96}
            gradient/spread: {float32: 0.23 0.12 accumulated @1466, float64: 0.25 0.14 accumulated @7980}
            gradient/typical: {float32: 0.059 0.021 accumulated @d23a, float64: 0.043 0.018 accumulated @c94d}
            second-derivative/typical: {float32: 0.012 0.0054 accumulated @1b10, float64: 2.4e-06 1.1e-06 accumulated @8cf5}
            values/long: {float32: 0.066 0.025 accumulated @689b, float64: 0.058 0.026 accumulated @19c3}
            values/masked: {float32: 0.13 0.047 accumulated @fc9a, float64: 0.11 0.036 accumulated @3256}
            values/special: {float32: 0.14 0.054 accumulated @36ec, float64: 0.098 0.044 accumulated @8e78}
            values/spread: {float32: 0.42 0.23 accumulated @b0af, float64: 0.4 0.29 accumulated @99d7}
            values/typical: {float32: 0.12 0.055 accumulated @a878, float64: 0.11 0.047 accumulated @8b52}
          tf.function:
            gradient/spread: {float32: 0.23 0.12 accumulated @1466, float64: 0.25 0.14 accumulated @7980}
            gradient/typical: {float32: 0.059 0.021 accumulated @d23a, float64: 0.043 0.018 accumulated @c94d}
            values/masked: {float32: 0.13 0.047 accumulated @fc9a, float64: 0.11 0.036 accumulated @3256}
            values/special: {float32: 0.14 0.054 accumulated @36ec, float64: 0.098 0.044 accumulated @8e78}
            values/spread: {float32: 0.42 0.23 accumulated @b0af, float64: 0.4 0.29 accumulated @99d7}
            values/typical: {float32: 0.12 0.055 accumulated @a878, float64: 0.11 0.047 accumulated @8b52}
        cases:
          eager:
            float32: 0497c 20f31 24204 30bba 4c8cc 50922 52667 55159 60ee5 856b8 9ae63 a91e0 b527e b69e0 ba348 be72a c1cf2 d6b68 de18b e66bd e76ef e7b92 eaf25 eede4 ff811
            float64: 2ebb9 38a19 43f37 4fc69 507e1 54920 75bdd 90574 924c2 ab63e b7903 bde64 c3d3d eb624
          tf.function:
            float32: 0497c 20f31 4c8cc 58166 60ee5 856b8 9a4aa c1cf2 d6b68 e76ef
            float64: 004ca 2ebb9 43f37 4fc69 54920 75bdd 76f0e 90574 924c2 bde64
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 12bb9478924f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient second-derivative unpromised-ways values ways
            float64: forward-mode forward-twice gradient second-derivative values ways
        promised:
          eager:
            float32 float64: /long /masked /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output ranks second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @f32d, float64: 0 0 accumulated @2045}
            forward-twice/typical: {float32: 0 0 accumulated @0a0c, float64: 0 0 accumulated @4d96}
            gradient/spread: {float32: 0.24 0.12 accumulated @1466, float64: 0.25 0.14 accumulated @7980}
            gradient/typical: {float32: 0.045 0.017 accumulated @d23a, float64: 0.059 0.017 accumulated @c94d}
            second-derivative/typical: {float32: 0.013 0.0057 accumulated @1b10, float64: 0.012 0.0065 accumulated @8cf5}
            values/long: {float32: 0.73 0.68 accumulated @689b, float64: 0.28 0.22 accumulated @19c3}
            values/masked: {float32: 0.094 0.036 accumulated @fc9a, float64: 0.11 0.033 accumulated @3256}
            values/special: {float32: 0.15 0.046 accumulated @36ec, float64: 0.097 0.041 accumulated @8e78}
            values/spread: {float32: 0.4 0.23 accumulated @b0af, float64: 0.4 0.29 accumulated @99d7}
            values/typical: {float32: 0.15 0.04 accumulated @a878, float64: 0.11 0.05 accumulated @8b52}
        cases:
          eager:
            float32: 0497c 20f31 24204 30bba 4c8cc 50922 52667 55159 60ee5 856b8 9ae63 a91e0 b527e b69e0 ba348 be72a c1cf2 d6b68 de18b e66bd e76ef e7b92 eaf25 eede4 ff811
            float64: 2ebb9 38a19 43f37 4fc69 507e1 54920 75bdd 90574 924c2 ab63e b7903 bde64 c3d3d eb624
