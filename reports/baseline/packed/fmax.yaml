# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fmax:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 67f229488e8c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: equal-elements half-gradient python-numbers scalar-path special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient values ways-gradient
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 int64: special-values structure values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float32 float64 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @8d6a, float64: 0 0 scaled @5586}
            forward-twice/typical: {float32: 0 0 scaled @1914, float64: 0 0 scaled @c901}
            gradient/close: {float32: 0 0 scaled @bb44, float64: 0 0 scaled @e4d9}
            gradient/moderate: {float32: 0 0 scaled @5e9e, float64: 0 0 scaled @a280}
            gradient/typical: {float32: 0 0 scaled @5791, float64: 0 0 scaled @b640}
            gradient/whole-range: {float32: 0 0 scaled @22f1, float64: 0 0 scaled @03ad}
            half-gradient/close: {bfloat16: 0 0 @7be8}
            half-gradient/moderate: {bfloat16: 0 0 @2693}
            half-gradient/typical: {bfloat16: 0 0 @3bed}
            half-gradient/whole-range: {bfloat16: 0 0 @767b}
            second-derivative/typical: {float32: 0 0 scaled @5c29, float64: 0 0 scaled @a68f}
          jit:
            gradient/typical: {float32: 0 0 scaled @5791, float64: 0 0 scaled @b640}
        cases:
          eager:
            bfloat16: 0f03e 1c605 2d0f3 3548f 483c6 4bd1a 6bbd1 7e6f2 80b7e 80fd2 82666 8ce75 9ee98 9fdd1 a78f2 b94cf c2f18 cb28c d87ac d88b9 f73de f9464
            float32: 00f37 15610 225de 31213 335ab 3b5f4 43cf0 47b29 4af7d 51895 53f73 5c6a6 6e3bc 6fa5b 81f70 84c6b 84d13 89ffd 8b6d9 8d1ca 8e61b 94bc9 97a88 9ba89 9fa9f a594a af75c b12c3 b7d53 c1ee3 d4e54 d99f7 db6c7 dcd9c e1118 ea499 f2a13
            float64: 01523 03ebd 1c62b 1eb9b 2ca9a 32e37 33144 380a0 4adeb 5746f 5d102 5dbd1 5e95e 61479 6a52f 72345 743b3 773a7 83049 8c6b8 92c3f 95741 9f371 a75e7 cc940 d4d19 e015b e1253 e5ab9 efe6d f50e5
            int64: 026af 07b6d 092f6 1ac88 1b4a7 29221 38bcb 45e0e 76b6b 9c289 a6ef5 b309a b5d9f b85ca e48ed f026b
          jit:
            bfloat16: 0f03e 1cfd6 3548f 4bd1a 8ce75 9ee98 9fdd1 b94cf c2f18 d87ac d88b9
            float32: 126c6 225de 31213 3b5f4 43cf0 48aad 4af7d 51895 6e3bc 81f70 8b6d9 8d1ca af75c b12c3 d4e54 e1118
            float64: 01c87 1c62b 1eb9b 2ca9a 380a0 5d102 61479 8c6b8 92c3f 93abe 95741 a75e7 d4d19 e5ab9 efe6d
            int64: 026af 07b6d 1ac88 1b4a7 29221 45e0e 92a53 a6ef5 b5d9f e48ed
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 67f229488e8c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: broadcast-gradient dtypes equal-elements gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient dtypes equal-elements gradient inputs-unchanged output promotion python-numbers scalar-path special-values strided structure structure-gradient values ways-gradient
            int64: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            int64: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/close: {float32: 0 0 scaled @bb44, float64: 0 0 scaled @e4d9}
            gradient/moderate: {float32: 0 0 scaled @5e9e, float64: 0 0 scaled @a280}
            gradient/typical: {float32: 0 0 scaled @5791, float64: 0 0 scaled @b640}
            gradient/whole-range: {float32: 0 0 scaled @22f1, float64: 0 0 scaled @03ad}
          static to_static:
            gradient/typical: {float32: 0 0 scaled @5791, float64: 0 0 scaled @b640}
        cases:
          dynamic:
            float32: 00f37 15610 2d413 31213 335ab 3b5f4 40950 43cf0 47b29 4af7d 53f73 5c6a6 5db6f 6fa5b 7490d 7de69 84c6b 84d13 89ffd 8b6d9 8ce2f 8d1ca 8e61b 94bc9 97a88 9ba89 9fa9f a2437 a594a af75c b12c3 b7d53 bcafd c1ee3 d4e54 d99f7 db6c7 dcd9c e1118 ea499 f2a13 f8bca fa3ad
            float64: 01523 03ebd 1c62b 1eb9b 2a3d1 2ca9a 32e37 33144 4310a 4adeb 5746f 5d102 5dbd1 5e95e 61479 6821c 6a52f 70a6a 72345 743b3 773a7 83049 8c6b8 93f5a 96584 9bda8 9f371 a75e7 cc940 d4d19 e015b e1253 e5ab9 eb736 efe6d f50e5 f7c7c
            int64: 026af 092f6 1ac88 29221 38bcb 3e9ed 45e0e 76b6b 9c289 a6ef5 a7d4e b309a b5d9f b85ca ca2b3 e48ed ee1e8 f026b f9a6d
          static to_static:
            float32: 126c6 225de 31213 335ab 3b5f4 43cf0 48aad 4af7d 51895 6e3bc 81f70 8b6d9 8d1ca af75c b12c3 d4e54 e1118
            float64: 01c87 1c62b 1eb9b 2ca9a 380a0 5d102 61479 70a6a 8c6b8 92c3f 93abe 95741 a75e7 d4d19 e5ab9 efe6d
            int64: 026af 07b6d 1ac88 1b4a7 29221 45e0e 92a53 a6ef5 b5d9f ca2b3 e48ed
        failing:
          scalar-path/special: {dynamic: {int64: '@c04c2391 fc2rDcAwDAbhXX5sEDt9rxKZhpa0KMru7QTHTvrADVVdraUN3e/zp5ubej+KcqZpRd1Q3Zn57AvziRz8jmDemfldC/D8AA=='}}
          scalar-path/whole-range: {dynamic: {int64: '@664a21f1 q1ayVLKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2NrAQ=='}}
          special-values/special: {dynamic static to_static: {int64: '@5c7c304b q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMoCAtzcIAGxuXPLoaXPphbEr0U4IJma8UWxtbCwA='}}
          structure/large: {dynamic: {int64: '@2d90100d 7VRBbhxJDPtLn+cw4yTe2XzF8DW5xUCQIAfDf18PFgs4ZZVENalOAStf5JouUWRJ4vN23j4/PGy/vj99+7o9np5fHk/bh/c/fbz99Pr/9vTzx+u/l7u76/V0OW3n178vX67nt3+389vfrO+zu9Z369sYESwUO4M1w1NgWzHCZmr/982qZfHI6lK9yYx3NhfVqeRt1fVmiO21p6nivb05Qfea4TV+z3hRdEbnG9mVvdjI3T21I16MJzC8jvYTxa4gHovyqMC2IpLPaI50VvSSzUXOaO+ynqCcORZ7Vmumc4X39nhnsK2IYKHYGSzPE1hsK0bYTO1ohlhdq/kJqlPJ26rrzZBiLxW7MuJk5tXKqfBBRGfV7kQ8VNjI3dm5vaq9qr2qvSriocJG7u6pHfFiPIHhdbSfKHYF8ViURwW2FZF8RnOks6KXbC5yRnuX9QTlzLHYs1oznSu8t8c7g21FBAvFzmB5nsBiWzHCZmpHM8TqWs1PUJ1K3lZdb4YUe6nYlREnM69WToUPIjqrdifiocJG7u6pHfFiPIHhld2lDK/2qvaqWW57VXtV1Ztkc2dnxa5E+7HXm1TYVkTyGc2RzopesrnIGe1d1hOUM8diz2rNdK7w3h7vDLYVESwUO4PleQKLbcUIm6kdzRCrazU/QXUqeVt1vRlS7KViV0aczLxaORU+iOis2p2IhwobubundsSL8QSG19F+otgVxGNRHrOzFRleyP32KhwbyR2/t1dhtSNe7VV/1quU2FZE8hnNkc6KXrK5yBntXdYTlDPHYs9qzXSu8N4e7wy2FREsFDuD5XkCi23FCJupHc0Qq2s1P0F1Knlbdb0ZUuylYldGnMy8WjkVPojorNqdiIcKG7m7p3bEi/EEhtfRfqLYFcRjUR4V2FZE8hnNkc72qvYqtHbEq72qveoIr8piR2f1rljcxm8KT1DOHIs9qzXTucJ7e7wz2FZEsFDsDJbnCSy2FSNspnY0Q6yu1fwE1ankbdX1Zkixl4pdGXEy82rlVPggorNqdyIeKmzk7p7aES/GExheR/uJYlcQj0V5VGBbEclnNEc6K3rJ5iJntHdR9HL38mqvaq9iardX2Tr/b16l5p3tvWIvZzpXeG+PdwbbiggWip3B8jyBxbZihM3UjmaI1bWan6A6lbytut4MKfZSsSsjTmZerZwKH0R0Vu1OxEOFjdzdUzvixXgCw+toP1HsCuKxKI8KbCsi+YzmSGdFL9lc5Iz2LusJypljsWe1Zjrbq/bxztZur2qvaq/SeVUWG6k9flN5gnJXUOwMlucJLLYVI2ymdjRDrK7V/ATVqeRt1fVmSLGXil0ZcTLzauVU+CCis2p3Ih4qbOTuntoRL8YTGF5H+4liVxCPRXlUYFsRyWc0RzoresnmIme0d1lPUM4ciz2rNdO5wnt7vDPYVpzVba9qr2qvwni0V/05r9rDO4vleQKLbcUIm6kdzRCrazU/QXUqeVt1vRlS7KViV0aczLxaORU+iOis2p2IhwobubundsSL8QSG19F+otgVxGNRHhXYVkTyGc2RzopesrnIGe1d1hOUM8diz2rNdK7w3h7vDLYVESwUO4PleQKLbcUIG+HVXtVeZfFor2qvYnju9ao9taMZYnWt5ieoTiVvq643Q4q9VOzKiJOZVyunwgcRnVW7E/FQYSN399SOeDGewPA62k8Uu4J4LMqjAtuKSD6jOdJZ0Us2Fzmjvct6gnLmWOxZrZnOFd7b453BtiKChWJnsDxPYLGtGGEztaMZYnVV+El7VXtVe1V7VcQjq2s1P0F1Knlbdb0ZUuylYldGnMy8WjkVPojorNqdiIcKG7m7p3bEi/EEhtfRfqLYFcRjUR4V2FZE8hnNkc6KXrK5yBntXdYTlDPHYs9qzXSu8N4e7wy2FREsFDuD5XkCi23FCJupHc0Qq2s1P0F1KnlbdaPzjJd3bq+a1x6/tVe1V2V4t1fx2DPeil0ZcTLzauVU+CCis2p3Ih4qbOTuntoRL8YTGF5H+4liVxCPRXlUYFsRyWc0RzoresnmIme0d1lPUM4ciz2rNdO5wnt7vDPYVkSwUOwMlucJLLYVI2ymdjRDrK7V/ATVqeRt1fVmSLGXil0ZcTLzauW0V7VXMbXbq9qrkLPKq7LYSO74PeNF0Rmdb2RX9mIjd/fUjngxnsDwOtpPFLuCeCzKowLbikg+oznSWdFLNhc5o73LeoJy5ljsWa2ZzhXe2+OdwbYigoViZ7A8T2CxrRhhM7WjGWJ1reYnqE4lb6uuN0OKvVTsyoiTmVcrp8IHEZ1VuzPjsT2+PJ62++3zw8Pj6Xl7+vnj9d+788f78+ly2iKkij81dhbv3xe53l5k+/X96dvX7fVhbj/9/f6ny/n3h7v/9OnDX7eHe2tVlm0xBH3il4tB8+49zevYX/ZvlHGj8/IP'}}
          structure/small: {dynamic: {int64: '@2403b475 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMgYJAdlK+aUlQKaZsY6hjpIBFKSlWRggA2rwlWJB1ppgusQUU8gMU8gcXagWAA=='}, static to_static: {int64: '@28ea0b6a q1YyUrKKjo7VqVbKLy0BMo10DHWU0tIsDJRia2NrAQ=='}}
          values/close: {dynamic static to_static: {int64: '@8ee0e51d q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMSABpaRakKMerhxyzqKEfWR81zKAnUIqtja0FAA=='}}
          values/whole-range: {dynamic static to_static: {int64: '@ab646c4c q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMSABpaRakKCcLYLODXHuJ0YdLDUgcn35qhQUhOyjxA0xOKbY2VkfJkGD8I5uDjY1O47MbXZyS8CJHLza34jOLHml7IOzFZT4oTdQCAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 67f229488e8c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            float32 float64 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        cases:
          eager:
            float32: 00f37 15610 2d413 31213 335ab 3b5f4 40950 43cf0 47b29 4af7d 53f73 5c6a6 5db6f 6fa5b 7490d 84c6b 84d13 89ffd 8b6d9 8ce2f 8d1ca 8e61b 94bc9 97a88 9ba89 9fa9f a2437 a594a af75c b12c3 b7d53 c1ee3 d4e54 d99f7 db6c7 dcd9c e1118 ea499 f2a13 f8bca fa3ad
            float64: 01523 03ebd 1c62b 1eb9b 2a3d1 2ca9a 32e37 33144 4310a 4adeb 5746f 5d102 5dbd1 5e95e 61479 6821c 6a52f 72345 743b3 773a7 83049 8c6b8 93f5a 96584 9bda8 9f371 a75e7 cc940 d4d19 e015b e1253 e5ab9 eb736 efe6d f50e5 f7c7c
            int64: 026af 092f6 1ac88 29221 38bcb 3e9ed 45e0e 76b6b 9c289 a6ef5 a7d4e b309a b5d9f b85ca e48ed ee1e8 f026b f9a6d
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 67f229488e8c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: equal-elements half-gradient scalar-path special-values strided structure unpromised-ways values
            float32 float64: broadcast-gradient equal-elements forward-mode gradient promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int64: promotion scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 float32 float64 int64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @8d6a, float64: 0 0 scaled @5586}
            gradient/close: {float32: 0 0 scaled @bb44, float64: 0 0 scaled @e4d9}
            gradient/moderate: {float32: 0 0 scaled @5e9e, float64: 0 0 scaled @a280}
            gradient/typical: {float32: 0 0 scaled @5791, float64: 0 0 scaled @b640}
            gradient/whole-range: {float32: 0 0 scaled @22f1, float64: 0 0 scaled @03ad}
            half-gradient/close: {bfloat16: 0 0 @7be8}
            half-gradient/moderate: {bfloat16: 0 0 @2693}
            half-gradient/typical: {bfloat16: 0 0 @3bed}
            half-gradient/whole-range: {bfloat16: 0 0 @767b}
        cases:
          eager:
            bfloat16: 0f03e 1c605 2d0f3 483c6 4bd1a 6bbd1 7e6f2 80b7e 80fd2 82666 8c4e9 8ce75 8e57b 9ee98 9fdd1 a78f2 b94cf c2f18 cb28c d87ac d88b9 e2a3a f6e3a f73de f9464
            float32: 00f37 15610 2d413 31213 335ab 3b5f4 40950 43cf0 47b29 4af7d 53f73 5c6a6 5db6f 6fa5b 7490d 84c6b 84d13 89ffd 8b6d9 8ce2f 8d1ca 8e61b 94bc9 97a88 9ba89 9fa9f a2437 a594a af75c b12c3 b7d53 c1ee3 d4e54 d99f7 db6c7 dcd9c e1118 ea499 f2a13 f8bca fa3ad
            float64: 01523 03ebd 1c62b 1eb9b 2a3d1 2ca9a 32e37 33144 4310a 4adeb 5746f 5d102 5dbd1 5e95e 61479 6821c 6a52f 72345 743b3 773a7 83049 8c6b8 93f5a 96584 9bda8 9f371 a75e7 cc940 d4d19 e015b e1253 e5ab9 eb736 efe6d f50e5 f7c7c
            int64: 026af 092f6 1ac88 29221 38bcb 3e9ed 45e0e 76b6b 9c289 a6ef5 a7d4e b309a b5d9f b85ca e48ed ee1e8 f026b f9a6d
