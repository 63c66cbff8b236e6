# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  CosineAnnealingWarmRestarts:
    paddle:
      cpu:
        recorded:
          dynamic:
            float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 48896bd43cce, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float64: dtypes illegal-calls illegal-settings inputs-unchanged jumping long-runs output restored resumed signature structure values ways
        promised:
          dynamic:
            float64: /jumping /long /options /restored /resumed /short /typical dtypes graph illegal-calls illegal-settings inputs-unchanged jumping long-runs meaningless-calls output restored resumed signature structure unpromised-ways values ways
        precision:
          dynamic:
            jumping/jumping: {float64: 1.2 1.2 scaled @78ce}
            long-runs/long: {float64: 2.3 0.88 scaled @de21}
            restored/restored: {float64: 7.8e+15 7e+15 scaled @1d1d}
            resumed/resumed: {float64: 1.9 0.88 scaled @8ad5}
            values/options: {float64: 0 0 scaled @b2cb}
            values/short: {float64: 0.43 0.43 scaled @4ce4}
            values/typical: {float64: 1.9 0.88 scaled @b378}
        cases:
          dynamic:
            float64: 0edf5 32493 554ba 65eed 65fe0 6d741 7b0fe 85288 8706b 976fe 9c67e 9dd01 a2527 a4643 bd1ce cef95 dba92 e1fa2 f6705
        failing:
          illegal-calls/any: {dynamic: {float64: '@66ac1328 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          restored/restored: {dynamic: {float64: '@1d1d75c1 q1YyULKKjo7VqVbKLy0BMs0MdAx1lAygwNjQwsDYGIoNIBgsDmKD5IyQ5NHUgbBRGkQ9iIbrgekzwqEfj3nI5oJxKtT8VAuEHcj2YLMPi91KsbWxOkqGpATFcBUDBUUtAA=='}}
          structure/small: {dynamic: {float64: '@5afca790 7VdNb4MwDP0vOXPgQ7TJ/krFgUDOu2ynqv993WpTY4wHm9qi1khPIMtOXmzzkhxd5d4OhyY7uvfPj/NnGUJWZC6fecqdv2JP4AWEX9AuRPwHuhuh3zCS4aaoL7D/Q8Ed+901pyZzRbFOyISBzM/8zM/8HuUHQsZPZHWtCpmktom8EVSdI9j4DhBJbM+++/GYxsW4GJf7cAFhqO2qtvGj6Go8+irz7LCr2qb+DxCy/VjIip2mY1Xp8yo/oyAop4Cx/XjsKs9VkUwsCajm8dI0Q+KxodCvg4Ly2ECKRX07L+8yuFu0whzRy01N50WbB3/KpRV8kTf11fhFP10ncua7XAfr19ZBfROzz61NsoVp7od6afXA+vIxI1u/lquZnEzyJ8UrOR3ikxDP88n7BeOTEM9tUj2W1kizLanbX+qr1PxHsHnNJVsQbJjbjtmE3hBtnGOEuXkPcd5aX4ENxCysO/Ft+AhrXIyLcXk9Lt9CdvoC'}}
    torch:
      cpu:
        recorded:
          eager:
            float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 48896bd43cce, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float64: values
        promised:
          eager:
            float64: /jumping /long /options /restored /resumed /short /typical dtypes graph illegal-calls illegal-settings inputs-unchanged jumping long-runs meaningless-calls output restored resumed signature structure unpromised-ways values ways
        precision:
          eager:
            values/options: {float64: 0 0 scaled @b2cb}
            values/short: {float64: 0.43 0.43 scaled @4ce4}
            values/typical: {float64: 1.9 0.88 scaled @b378}
        cases:
          eager:
            float64: 0edf5 32493 554ba 5b233 65eed 65fe0 6d741 7b0fe 85288 8706b 9c67e a2527 a4643 bd1ce cef95 dba92 e1fa2 f6705
