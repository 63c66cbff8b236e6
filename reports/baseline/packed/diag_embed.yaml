# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  diag_embed:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b802674a198d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends strided structure unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            float32 float64 int64: /long /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            values/long: {float32: 0 0 accumulated @88a4}
            values/options: {float32: 0 0 accumulated @faca, float64: 0 0 accumulated @5e4f}
            values/spread: {float32: 0 0 accumulated @6616, float64: 0 0 accumulated @7888}
            values/typical: {float32: 0 0 accumulated @b35f, float64: 0 0 accumulated @76d6}
          static:
            values/spread: {float32: 0 0 accumulated @7993, float64: 0 0 accumulated @03b4}
            values/typical: {float32: 0 0 accumulated @9e79, float64: 0 0 accumulated @e396}
          to_static:
            gradient/typical: {float32: 1.7e+06 1.7e+06 accumulated @8314, float64: 9e+14 9e+14 accumulated @9452}
            values/spread: {float32: 0 0 accumulated @7993, float64: 0 0 accumulated @03b4}
            values/typical: {float32: 0 0 accumulated @9e79, float64: 0 0 accumulated @e396}
        cases:
          dynamic:
            float32: 01a61 252ce 2c85c 3f145 4b96c 59cd1 64ee0 6910d 7f349 8576e 85b1b 954ac 9e42a a69eb b0094 b0da9 b5f60 cbe8a dc8a6 dfac1 f9c3b fbbe0 fe5a7
            float64: 077f9 08071 0b106 1111c 2a83f 853e8 8c533 8c766 98d7e b226b c5ab9 cad13 e2410 f671f fa796 fdaa6
            int64: 126b2 3f859 494e5 714e6 7696c 8fe78 98868 a73e9 e9ef9 f1968
          static to_static:
            float32: 09ce1 21245 2b0b0 65b4f 954ac b0da9 cbe8a d5f0a e0441 e9631
            float64: 2a83f 3bb1c 483ae 690dc 79143 79619 940b0 adfa7 b226b dd3f9 f671f
            int64: 427db 7696c 7d997 8fe78 a73e9 e1d16 ea9ad
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@eef33661 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float64: '@53707470 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}, static: {float32: '@96cf2265 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@cc48fe68 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@96cf2265 q1YyULKKjo7VqVaqADIMDXQMdZQMzSwMlGJrY2sB', float64: '@cc48fe68 q1YyULKKjo7VqVaqADIMDXQMdZQMoMDY2AIDK8XWxtYCAA=='}}
          gradient/options: {dynamic: {float32: '@5dc05676 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@d8def861 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          gradient/typical: {dynamic: {float32: '@22a4d3dd q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@1cb7272c q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}, static: {float32: '@8314b11c q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@94527c9d q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@8314b11c q1YyULKKjo7VqVaqADIMDXQMdZQMzSwMlGJrY2sB', float64: '@94527c9d q1YyULKKjo7VqVaqADIMDXQMdZSMjS0MlGJrY2sB'}}
          structure-gradient/empty: {dynamic: {float32: '@0e01473e q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@f62ea44e q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA'}}
          structure-gradient/small: {dynamic: {float32: '@b002ba8a bc8rDoAwFAXRvTxdwS1/ttJUVJAgSZBN984C7thRc3pMcZUS39PeO2rqo6aQp+xp9rR4Wj1tnnZPh6cTVmkf/gUAgUBAEBgECIFCwBA4MjiyOcYP', float64: '@187c104e bc8rDoAwFAXRvTxdwS3fspWmAkGCJEE23TsLuGOPmukxxVlrfM/13tFSHy2FnLLT7LQ4rU6b0+50OBVIpXzoFwwIDgQLggfBhOBCsCH7GD8='}, static: {float32: '@d1896d0b q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@f4afb796 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}, to_static: {float32: '@d1896d0b q1YyULKKjo7VqVaqADIMjQ10DHWUDM0sDJRia2OBLGRZI0MzmCw6hgFkPjZ1hPTRCtPDDlz20dtueoXLQPqLFnaTYiY2taS6CZTDagE=', float64: '@f4afb796 q1YyULKKjo7VqVaqADKMTM11DHWU0tIsDAYTBgFkGpc8PjFcegejf6hpBzXsIUY/KXEzGPBAuote8U5InVJsbayOkiFKCWBmACoBjI0hKkA0Poyshhj11MT47KPELTC9I93/pKod9f/w8z+ohKgFAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b802674a198d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /long /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @333e}
            forward-mode/typical: {complex64: 0 0 accumulated @53d8, float32: 0 0 accumulated @41f2, float64: 0 0 accumulated @af87}
            gradient/options: {complex64: 0 0 accumulated @ad9e, float32: 0 0 accumulated @5dc0, float64: 0 0 accumulated @d8de}
            gradient/typical: {complex64: 0 0 accumulated @7bb1, float32: 0 0 accumulated @22a4, float64: 0 0 accumulated @1cb7}
            values/long: {float32: 0 0 accumulated @88a4}
            values/options: {bfloat16: 0 0 accumulated @b71a, complex128: 0 0 accumulated @77ac, complex64: 0 0 accumulated @7710, float32: 0 0 accumulated @faca, float64: 0 0 accumulated @5e4f}
            values/spread: {bfloat16: 0 0 accumulated @7202, complex128: 0 0 accumulated @1e5e, complex64: 0 0 accumulated @9948, float32: 0 0 accumulated @6616, float64: 0 0 accumulated @7888}
            values/typical: {bfloat16: 0 0 accumulated @ade4, complex128: 0 0 accumulated @a94c, complex64: 0 0 accumulated @dfc4, float32: 0 0 accumulated @b35f, float64: 0 0 accumulated @76d6}
        cases:
          eager:
            bfloat16: 2157f 5e118 61ec4 652d6 6d9f2 ccbc1
            complex128: 5483e ae180 c4140 c99b2 e9dfb facec
            complex64: 0f0f1 178a1 1cbf1 23c38 4d215 77211 7b5db 80f09 a283b c2d2c fbb25
            float32: 252ce 2c85c 3f145 4b96c 59cd1 64ee0 6910d 7f349 8576e 85b1b 954ac 9e42a a69eb b0094 b0da9 b5f60 cbe8a dc8a6 dfac1 f9c3b fbbe0 fe5a7
            float64: 077f9 08071 0b106 1111c 853e8 8c533 8c766 98d7e b226b c5ab9 cad13 e2410 f671f fa796 fdaa6
            int64: 126b2 3f859 494e5 714e6 7696c 98868 a73e9 e9ef9 f1968
