# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sigmoid_focal_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 025b91bfe583, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes every-gradient forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 69000 63000 accumulated @e618, float64: 3.7e+13 3.3e+13 accumulated @5b38}
            gradient/typical: {float32: 0.13 0.021 accumulated @0bc5, float64: 0.074 0.023 accumulated @5cd6}
            special-values/special: {float32: 0.095 0.06 accumulated @8fe2, float64: 0.096 0.071 accumulated @6fe9}
            values/long: {float32: 0.061 0.061 accumulated @553f, float64: 0.022 0.022 accumulated @6882}
            values/spread: {float32: 0.05 0.027 accumulated @1f07, float64: 0.094 0.041 accumulated @4eb2}
            values/typical: {float32: 0.15 0.078 accumulated @5ec6, float64: 0.1 0.058 accumulated @41fb}
          static to_static:
            gradient/typical: {float32: 0.13 0.033 accumulated @adaf, float64: 0.053 0.023 accumulated @4181}
            special-values/special: {float32: 0.095 0.06 accumulated @8fe2, float64: 0.096 0.071 accumulated @6fe9}
            values/spread: {float32: 0.05 0.027 accumulated @1f07, float64: 0.094 0.041 accumulated @4eb2}
            values/typical: {float32: 0.15 0.078 accumulated @b2c0, float64: 0.1 0.058 accumulated @c6b2}
        cases:
          dynamic:
            float32: 0277c 0f0d2 13d22 1bde2 1c597 1ffc9 22b43 240e2 24b7a 4b163 4e236 5330e 688bf 73bce 7d6c0 86230 897b8 940c1 9765b 9aa3d 9bf92 9f2db a3338 a73e7 b1a5d b6f30 e43e4 e9d7d f267f fc2b3
            float64: 05023 05ec8 0e776 116cc 1310b 2b8da 407e2 41945 4e123 50b75 5b6d8 5e0eb 61888 6b2cb 8216b 89a4b 8c61d 9d339 adf29 f3f9b f9710 fb9d2
          static to_static:
            float32: 02078 1f413 22b43 3310d 3f8e1 4b163 712ea 73bce 79d80 8c436 9bf92 cf0b7 e9d7d
            float64: 10339 156dc 407e2 44242 5b6d8 5e0eb 61888 62da4 8675f 888fc adf29 e7ad8
        failing:
          every-gradient/typical: {dynamic: {float32: '@e6186fd1 q1YyULKKjo7VqVbKSUxKzQFyjE11DHWUDA0tDAxSLAwMDYB0GpA2gmKQeCqEBsnBaLCYARZ5qB5iMdhOmF4gVoqtjdVRMsLuSLhFhkgOsYAalAy1HGqQQSKao5EswXCIASYGBwKSh2B8MG0IcWgtAA==', float64: '@5b387604 q1YyULKKjo7VqVbKSUxKzQFyjE11DHWUjFItDIxSgBidTkHiw8TMoexEJLk0KEbXnwalk5HEYOxkJHkkvlJsbSzQRTgcCnNQEhTDLE/C4gFkjM0B2NQloTkIOSCgakAOrAUA'}}
          forward-mode/typical: {dynamic: {float32: '@160cc372 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@82065d61 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@5c2baad6 q1YyNFCyio5WKs0rLklNTKlUitWpro3VUTI0wiJcCwA='}}
          structure-gradient/small: {static to_static: {float64: '@3fb32ab0 q1YyVLKKjo7VqVbKyU/PLAFyzEx1DHWUDE0tDAzNgdgCiE2gtDkCG6RAxaDYIA0qZwoVM0PSb47EN0cTN8Wixgwqbo5kB7o+dPPM0dTD9Bui8U1w0GZIes0g+pRia2NrAQ=='}}
