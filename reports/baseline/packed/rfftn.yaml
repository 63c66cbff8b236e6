# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rfftn:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 46dbac91fb7f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode forward-twice gradient primes range-ends second-derivative structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient primes second-derivative structure structure-gradient values
          jit:
            float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.027 0.0064 accumulated @7859, float64: 0.046 0.012 accumulated @47ce}
            forward-mode/typical: {float32: 0.025 0.0058 accumulated @7007, float64: 0.018 0.0063 accumulated @5020}
            forward-twice/typical: {float32: 0 0 accumulated @40d7, float64: 0 0 accumulated @abb8}
            gradient/options: {float32: 0.015 0.012 accumulated @1734, float64: 0.027 0.014 accumulated @7d07}
            gradient/typical: {float32: 0.013 0.0066 accumulated @52f6, float64: 0.028 0.0095 accumulated @a79b}
            primes/primes: {float32: 0.18 0.013 accumulated @26f2, float64: 0.19 0.012 accumulated @8b58}
            second-derivative/typical: {float32: 0 0 accumulated @4fcb, float64: 0 0 accumulated @9b75}
            values/long: {float32: 0.064 0.0091 accumulated @86f5, float64: 0.065 0.01 accumulated @adfc}
            values/options: {float32: 0.042 0.016 accumulated @dda7, float64: 0.034 0.015 accumulated @a162}
            values/spread: {float32: 0.026 0.0081 accumulated @85da, float64: 0.025 0.011 accumulated @4fc2}
            values/typical: {float32: 0.041 0.012 accumulated @be83, float64: 0.047 0.012 accumulated @6d93}
          jit:
            gradient/typical: {float32: 0.013 0.0062 accumulated @bbec, float64: 0.012 0.0049 accumulated @e50d}
            values/spread: {float32: 0.012 0.0041 accumulated @ec6b, float64: 0.025 0.011 accumulated @65cf}
            values/typical: {float32: 0.02 0.011 accumulated @70c0, float64: 0.028 0.0095 accumulated @92b2}
        cases:
          eager:
            float32: 0fb72 19848 3c987 3dc3d 40d14 49066 5ded9 5ea3b 68ee5 78c2b 8ff59 991fa a5baf a99ec ae6a7 b441d b483f b4e8d b602f c7e6b ebe1d f0802 f6a47 f94f9
            float64: 0b03b 0c877 3976e 3bfe1 4e771 500f2 518ff 545e6 5b99a 5c6ca 5de37 9bf4c b9e9a c5b81 ebddd f2c56 fa4cd
          jit:
            float32: 0876c 0ea06 19848 69e7d 78c2b 991fa ac020 acad2 ae6a7 ebe1d
            float64: 3bfe1 545e6 5c6ca 5d7b8 5de37 6b91d 9d455 a1bf2 dbd5b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 46dbac91fb7f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes every-gradient gradient illegal-calls inputs-unchanged output primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes every-gradient gradient inputs-unchanged output primes strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.027 0.0049 accumulated @7859, float64: 0.026 0.0095 accumulated @47ce}
            gradient/options: {float32: 0.022 0.011 accumulated @1734, float64: 0.02 0.011 accumulated @7d07}
            gradient/typical: {float32: 0.013 0.0071 accumulated @52f6, float64: 0.015 0.009 accumulated @a79b}
            primes/primes: {float32: 0.18 0.013 accumulated @26f2, float64: 0.19 0.012 accumulated @8b58}
            values/long: {float32: 0.064 0.0091 accumulated @86f5, float64: 0.065 0.01 accumulated @adfc}
            values/options: {float32: 0.042 0.02 accumulated @dda7, float64: 0.033 0.015 accumulated @a162}
            values/spread: {float32: 0.026 0.0081 accumulated @85da, float64: 0.025 0.011 accumulated @4fc2}
            values/typical: {float32: 0.041 0.012 accumulated @be83, float64: 0.047 0.012 accumulated @6d93}
          static to_static:
            gradient/typical: {float32: 0.013 0.0059 accumulated @bbec, float64: 0.013 0.0049 accumulated @e50d}
            values/spread: {float32: 0.012 0.0041 accumulated @ec6b, float64: 0.025 0.011 accumulated @65cf}
            values/typical: {float32: 0.02 0.011 accumulated @70c0, float64: 0.028 0.0095 accumulated @92b2}
        cases:
          dynamic:
            float32: 0fb72 3c987 3dc3d 40d14 49066 5ded9 5ea3b 60048 68ee5 7b0a4 8c200 8ff59 991fa a5baf a99ec ae6a7 b441d b483f b4e8d b5c75 b602f c7e6b f0802 f6a47 f94f9 f9cc6
            float64: 0b03b 0c877 16695 3976e 3bfe1 4e771 500f2 518ff 5b99a 5c6ca 9bf4c b9e9a c5b81 c6301 cb649 d28f1 ebddd efd51 f2c56 fa4cd
          static to_static:
            float32: 0876c 0ea06 19848 69e7d 78c2b 991fa ac020 acad2 ae6a7 ebe1d f0802
            float64: 16695 3bfe1 545e6 5c6ca 5d7b8 5de37 6b91d 9d455 a1bf2 dbd5b
        failing:
          illegal-calls/any: {dynamic: {float32: '@26492d11 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoZV1ByrqAVWUUND7MLYXWGI3RmGJtiFTbEI1wIA'}}
          range-ends/scaled: {dynamic: {float32: '@76457223 q1YyULKKjo7VqVbKLy0BMg2NDHQMdZQMiARpaQaGIDzY1QGxESF1hMyipfuorU4ptja2FgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 46dbac91fb7f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: primes range-ends strided structure unpromised-ways values ways
            float64: primes strided structure values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            primes/primes: {float32: 0.18 0.013 accumulated @26f2, float64: 0.19 0.012 accumulated @8b58}
            values/long: {float32: 0.064 0.0091 accumulated @86f5, float64: 0.065 0.01 accumulated @adfc}
            values/options: {float32: 0.042 0.02 accumulated @dda7, float64: 0.033 0.015 accumulated @a162}
            values/spread: {float32: 0.026 0.0081 accumulated @85da, float64: 0.025 0.011 accumulated @4fc2}
            values/typical: {float32: 0.041 0.012 accumulated @be83, float64: 0.047 0.012 accumulated @6d93}
        cases:
          eager:
            float32: 0fb72 3c987 3dc3d 40d14 49066 5ded9 5ea3b 60048 68ee5 7b0a4 8c200 8ff59 991fa a5baf a99ec ae6a7 b441d b483f b4e8d b5c75 b602f c7e6b f0802 f6a47 f94f9
            float64: 0b03b 0c877 3976e 3bfe1 4e771 500f2 518ff 5b99a 5c6ca 9bf4c b9e9a c5b81 c6301 cb649 d28f1 ebddd efd51 f2c56 fa4cd
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 46dbac91fb7f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode gradient primes range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode gradient primes strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /options /primes /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output primes range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.014 0.0044 accumulated @7859, float64: 0.02 0.0055 accumulated @47ce}
            forward-mode/typical: {float32: 0.027 0.0044 accumulated @7007, float64: 0.054 0.0071 accumulated @5020}
            gradient/options: {float32: 0.022 0.0074 accumulated @1734, float64: 0.027 0.011 accumulated @7d07}
            gradient/typical: {float32: 0.013 0.0077 accumulated @52f6, float64: 0.015 0.008 accumulated @a79b}
            primes/primes: {float32: 0.11 0.025 accumulated @26f2, float64: 0.091 0.028 accumulated @8b58}
            values/long: {float32: 0.064 0.0097 accumulated @86f5, float64: 0.056 0.012 accumulated @adfc}
            values/options: {float32: 0.042 0.016 accumulated @dda7, float64: 0.041 0.019 accumulated @a162}
            values/spread: {float32: 0.046 0.011 accumulated @85da, float64: 0.022 0.011 accumulated @4fc2}
            values/typical: {float32: 0.025 0.011 accumulated @be83, float64: 0.027 0.013 accumulated @6d93}
        cases:
          eager:
            float32: 0fb72 3c987 3dc3d 40d14 49066 5ded9 5ea3b 60048 68ee5 7b0a4 8c200 8ff59 991fa a5baf a99ec ae6a7 b441d b483f b4e8d b5c75 b602f c7e6b f0802 f6a47 f94f9
            float64: 0b03b 0c877 3976e 3bfe1 4e771 500f2 518ff 5b99a 5c6ca 9bf4c b9e9a c5b81 c6301 cb649 d28f1 ebddd efd51 f2c56 fa4cd
