# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  softshrink:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3a03cc714b96, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient inputs-unchanged output range-ends special-values strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @2b4a, float64: 0 0 accumulated @53a8}
            special-values/special: {float32: 0 0 accumulated @bbd2, float64: 0 0 accumulated @73fa}
            values/spread: {float32: 0 0 accumulated @2a47, float64: 0 0 accumulated @66d3}
            values/typical: {float32: 0 0 accumulated @f15d, float64: 0 0 accumulated @d0e4}
        cases:
          dynamic:
            float32: 05eb5 196aa 2f0af 3eade 49f72 5052c 50ea1 659dd 6a823 74057 750f0 7856d 9065a 9b1ed 9c027 bc4a2 c29ee c665c e54a2 f4d49 f5267 fb100 fe9f9
            float64: 14585 29880 33287 3611f 38b84 48cf8 52566 7583d 7f1ed 87da5 91164 917df 99ca2 9f6d4 adce1 b57f1 ba578 d8807 e15fe ed95f
          static to_static:
            float32: 05eb5 196aa 3eade 49f72 50ea1 54216 9065a a54f3 c29ee d0203 d361d f4d49
            float64: 1c795 33287 52566 52a21 7dc86 7f1ed 87da5 905db 917df 9f6d4 adce1 ba578 bc976
        failing:
          special-values/special: {dynamic static to_static: {float32: '@bbd24ff2 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMoCAtzcAQG5sSQKo5Q91eeriDGmrQ5ZVia2NrAQ==', float64: '@73fa8aed q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkEBamoGhAQFAjBpiATXNogegd/hQAoh1h1JsbWwtAA=='}}
          structure/large: {dynamic: {float64: '@6c423838 q1YyULKKjlYqL8rPS1eK1amujdVRMjREF6sFAA=='}}
          structure/small: {dynamic: {float64: '@f2483ee1 fZbBjtswDET/xeccEqBVqP7KIgfZh711gaJFD4v99yZOKD2O6AYIolgSyRkOSX8u35Yfb2/L318fP9+X2+nz63ZayuPRfb18/Pl9X34/n0+X03K52vnx9c/+32ys23N//1ZZt+fZfgb39t8W9/rd8rzPs/Tdz9qwP53RuE3O1Pl/949Y9/2CNeOtiMFxltf+Os4EzNtrf4ONYik/PTblp83YyEcad5G9NdqaODHr9wNGG77JcceBGPgb8kb+1qEFfjqXid+Ml/682mRDMQVscrfjSTS2c+Z8VVn7vTLw9LtV9sqMOWivxPWUZ9VnwkvApHVpYrNaPOvYHANjW/FrgudqEXd56Rw+Jw1SF66hkvDS/qPtRPchP8IJOQs9CnV4mI9r1M3UN+S85ucojyFnZbaRntG8ez8Cr2F/Q56gze6vQuNuC30h1Ibvl3hOtc78THNiO+jtjLvFdcCss8eE5wLMHmcFBvfJOt5GrJ7fCYPHfzDXQj7cxzp8pTooB3nO+p5rFfNHud7XW9xfbo85f5U5f7nsc15zlNV+HRiCfmxg6D5ZS/XAlsyfjo/rOjgLsRULOgpxkXP1rTnUGejrAnuuiwzTFnWQYvdYK2zz3cG1wbgQd8jtakHLvXYLbOva4L/ZjF1jy96xmLeCu6wf8tuSM2rb/cr72qEuGCd7lMyszlWJcYU6bnLXc0nM+g6n3F1xh71/jX4Dl9B04Jsagb6mPtHEF3pz1zt1RG1dhQPNFfXEvt/ELnPGGaA9oYh91gWxMa8mvrKZnPWTNd7vnDA+zirVta5Z20V8k2ftZ6tNugvn8O1zSfPOHqGckGe+PyW6CDonDu9lWgta/2ZzPhjHET7WKHnXnpDlgTljrShe1VOVZ81y3hgb5tjUY7QfNnmmWnJNtMQnNXvEm/Z/3aceEkyhrrNef3Tn/vt4L/j6Bw=='}, static to_static: {float64: '@b2991c53 fVW7koMwDPwXagpSnJDvVzIUxh+Q5lJl8u+5M0hePbjMMIhIlrSrtf2alun7ft/m1/R4/vyaX8sy3+bptvLy98ivfzMPux7+/hRn1yNWY2Bdf1fr07V0rMdYrK2xPPKHGN83u5gSv7U+9Nr9BDb2W6AHwUmnfx8xBnM7/Q1yEKf8aG+enxqxIR9p3+R8u80VOGHW9QYjj9rIseKAHvBt5ob87UML+FMuk7oZL/p/4ZDDYzLY3FrFk2iscyZ8FWfLOhp4dG1xPoqYjfbI2mHOXp8JLwaT35fscha2sYJNMGBvO7zZ4VnZ4qZT51AzaBB1IRqihJf6j7YT3Zv5OE6QM3NGwT68nMdqdRPODRfv53M1RzMzijnSGD93OY+AV+NvMCfQptYroHHJBeeC2RviJxvntY7zCfdEuzjbse9qbYPZ3z3seCbALH0WwCA1cR+30avMN2CQ/i/uNTMPqbGPWqkO6GLO2bknWoX7x3Pd7Wb90/be3h8='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3a03cc714b96, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @bc25, float64: 0 0 accumulated @e300}
            gradient/typical: {float32: 0 0 accumulated @2b4a, float64: 0 0 accumulated @53a8}
            second-derivative/typical: {float32: 0 0 accumulated @6e90, float64: 0 0 accumulated @c936}
            special-values/special: {float32: 0 0 accumulated @bbd2, float64: 0 0 accumulated @73fa}
            values/spread: {float32: 0 0 accumulated @2a47, float64: 0 0 accumulated @66d3}
            values/typical: {float32: 0 0 accumulated @f15d, float64: 0 0 accumulated @d0e4}
        cases:
          eager:
            float32: 05eb5 196aa 2f0af 3eade 49f72 5052c 50ea1 659dd 6a823 74057 750f0 7856d 9065a 9b1ed 9c027 bc4a2 c29ee c665c e54a2 f4d49 f5267 fb100 fe9f9
            float64: 14585 29880 33287 3611f 38b84 48cf8 52566 7583d 7f1ed 87da5 91164 99ca2 9f6d4 adce1 b57f1 ba578 d8807 e15fe ed95f
