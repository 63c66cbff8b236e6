# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  reshape:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ac4e187121a9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient structure structure-gradient values ways
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @fb2c}
            forward-mode/typical: {complex64: 0 0 accumulated @a163, float32: 0 0 accumulated @9d85, float64: 0 0 accumulated @8fcc}
            forward-twice/typical: {float32: 0 0 accumulated @429a}
            gradient/options: {complex64: 0 0 accumulated @7dee, float32: 0 0 accumulated @169c, float64: 0 0 accumulated @8d5b}
            gradient/typical: {complex64: 0 0 accumulated @a293, float32: 0 0 accumulated @40d0, float64: 0 0 accumulated @629a}
            second-derivative/typical: {float32: 0 0 accumulated @d847}
            values/options: {bfloat16: 0 0 accumulated @5b01, complex128: 0 0 accumulated @7bdd, complex64: 0 0 accumulated @c2bb, float32: 0 0 accumulated @c26b, float64: 0 0 accumulated @07ce}
            values/spread: {bfloat16: 0 0 accumulated @da41, complex128: 0 0 accumulated @0321, complex64: 0 0 accumulated @024f, float32: 0 0 accumulated @f5fa, float64: 0 0 accumulated @ae19}
            values/typical: {bfloat16: 0 0 accumulated @2730, complex128: 0 0 accumulated @999f, complex64: 0 0 accumulated @4719, float32: 0 0 accumulated @ebfc, float64: 0 0 accumulated @e892}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @a293, float32: 0 0 accumulated @40d0, float64: 0 0 accumulated @629a}
            values/spread: {bfloat16: 0 0 accumulated @da41, complex128: 0 0 accumulated @0321, complex64: 0 0 accumulated @024f, float32: 0 0 accumulated @f5fa, float64: 0 0 accumulated @ae19}
            values/typical: {bfloat16: 0 0 accumulated @2730, complex128: 0 0 accumulated @999f, complex64: 0 0 accumulated @4719, float32: 0 0 accumulated @ebfc, float64: 0 0 accumulated @e892}
        cases:
          eager:
            bfloat16: 4f5d5 5e467 acab8 d92e5 f24de fc80a
            complex128: 1381b 162f2 42fe6 a0713 b5ea4 c67c2
            complex64: 2537d 4bf4f 614a0 648eb 7294f 7a8ce 7da0b 81d28 d8307 e018d eb008
            float32: 0d126 1f866 201c2 2c2f3 2e698 36851 39e69 53561 5af5c 7991a 80935 88229 8bc13 9b30c a954b acf95 adbf7 ca7a3 ec6d4 f3740
            float64: 07087 0e72a 34f6f 3ed04 40a40 44130 5b2b4 65ba8 73930 7a0af 9c2dc a4860 bf816 fcd5e
            int64: 09c01 0cb44 6f88f 85891 8c36c b0838 c7e70 e966e
          jit:
            bfloat16: 5e467 ab906 acab8 d92e5 fc80a
            complex128: 1381b 162f2 42fe6 470cb a0713
            complex64: 1cbd1 2537d 648eb 7294f d8307 dcf1b eb008
            float32: 0f8e9 201c2 2c2f3 53561 5af5c 7991a 80935 838fe adbf7 ca7a3
            float64: 0e72a 34f6f 5b2b4 7a0af 9b82d 9c2dc a4860 bf816 f484d fcd5e
            int64: 09c01 3e8bb 6f88f 8c36c b0838 c7e70 e966e
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ac4e187121a9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @fb2c}
            forward-mode/typical: {complex64: 0 0 accumulated @a163, float32: 0 0 accumulated @9d85, float64: 0 0 accumulated @8fcc}
            gradient/options: {complex64: 0 0 accumulated @7dee, float32: 0 0 accumulated @169c, float64: 0 0 accumulated @8d5b}
            gradient/typical: {complex64: 0 0 accumulated @a293, float32: 0 0 accumulated @40d0, float64: 0 0 accumulated @629a}
            values/options: {bfloat16: 0 0 accumulated @5b01, complex128: 0 0 accumulated @7bdd, complex64: 0 0 accumulated @c2bb, float32: 0 0 accumulated @c26b, float64: 0 0 accumulated @07ce}
            values/spread: {bfloat16: 0 0 accumulated @da41, complex128: 0 0 accumulated @0321, complex64: 0 0 accumulated @024f, float32: 0 0 accumulated @f5fa, float64: 0 0 accumulated @ae19}
            values/typical: {bfloat16: 0 0 accumulated @2730, complex128: 0 0 accumulated @999f, complex64: 0 0 accumulated @4719, float32: 0 0 accumulated @ebfc, float64: 0 0 accumulated @e892}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @a293, float32: 0 0 accumulated @40d0, float64: 0 0 accumulated @629a}
            values/spread: {bfloat16: 0 0 accumulated @da41, complex128: 0 0 accumulated @0321, complex64: 0 0 accumulated @024f, float32: 0 0 accumulated @f5fa, float64: 0 0 accumulated @ae19}
            values/typical: {bfloat16: 0 0 accumulated @2730, complex128: 0 0 accumulated @999f, complex64: 0 0 accumulated @4719, float32: 0 0 accumulated @ebfc, float64: 0 0 accumulated @e892}
        cases:
          dynamic:
            bfloat16: 4f5d5 5e467 92423 acab8 d92e5 f24de fc80a
            complex128: 1381b 162f2 42fe6 6af09 a0713 b5ea4 c67c2
            complex64: 2537d 4bf4f 614a0 648eb 7294f 79e57 7a8ce 7da0b 81d28 d8307 e018d eb008
            float32: 0d126 1f866 2c2f3 2e698 36851 39e69 4663e 53561 56bf8 64319 7991a 83001 88229 8bc13 9b30c a954b acf95 adbf7 ca7a3 ccaa8 ec6d4 f13ad f3740 fe218
            float64: 07087 0e72a 179f1 31403 34f6f 3ed04 40a40 44130 46681 53c33 65ba8 73930 7a0af 80f5f 935ea bf816 c0151 fcbe4 fcd5e
            int64: 09c01 0cb44 6f88f 7ebaf 83b68 85891 8c36c a8643 b88eb c7e70
          static to_static:
            bfloat16: 5e467 92423 ab906 acab8 d92e5 fc80a
            complex128: 1381b 162f2 42fe6 470cb 6af09 a0713
            complex64: 1cbd1 2537d 648eb 7294f 79e57 d8307 dcf1b eb008
            float32: 0f8e9 201c2 2c2f3 53561 5af5c 7991a 80935 838fe 88229 adbf7 ca7a3
            float64: 0e72a 34f6f 46681 5b2b4 7a0af 9b82d 9c2dc a4860 bf816 f484d fcd5e
            int64: 09c01 3e8bb 6f88f 83b68 8c36c b0838 c7e70 e966e
        failing:
          illegal-calls/any: {dynamic: {float32: '@065dfcbb q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxV1AyrqDlWUQusopZYRQ1NsAubYhfG5oxaAA=='}}
          structure/empty: {dynamic: {float32: '@7d0720e9 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@fd4aadf6 q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', int64: '@894641d3 q1YyVLKKjlYqzkgsSFWK1amuja0FAA=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: ac4e187121a9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient structure structure-gradient values ways
            int64: structure values
          tf.function:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @fb2c}
            forward-mode/typical: {complex64: 0 0 accumulated @a163, float32: 0 0 accumulated @9d85, float64: 0 0 accumulated @8fcc}
            forward-twice/typical: {float32: 0 0 accumulated @429a}
            gradient/options: {complex64: 0 0 accumulated @7dee, float32: 0 0 accumulated @169c, float64: 0 0 accumulated @8d5b}
            gradient/typical: {complex64: 0 0 accumulated @a293, float32: 0 0 accumulated @40d0, float64: 0 0 accumulated @629a}
            values/options: {bfloat16: 0 0 accumulated @5b01, complex128: 0 0 accumulated @7bdd, complex64: 0 0 accumulated @c2bb, float32: 0 0 accumulated @c26b, float64: 0 0 accumulated @07ce}
            values/spread: {bfloat16: 0 0 accumulated @da41, complex128: 0 0 accumulated @0321, complex64: 0 0 accumulated @024f, float32: 0 0 accumulated @f5fa, float64: 0 0 accumulated @ae19}
            values/typical: {bfloat16: 0 0 accumulated @2730, complex128: 0 0 accumulated @999f, complex64: 0 0 accumulated @4719, float32: 0 0 accumulated @ebfc, float64: 0 0 accumulated @e892}
          tf.function:
            gradient/typical: {complex64: 0 0 accumulated @a293, float32: 0 0 accumulated @40d0, float64: 0 0 accumulated @629a}
            values/spread: {bfloat16: 0 0 accumulated @da41, complex128: 0 0 accumulated @0321, complex64: 0 0 accumulated @024f, float32: 0 0 accumulated @f5fa, float64: 0 0 accumulated @ae19}
            values/typical: {bfloat16: 0 0 accumulated @2730, complex128: 0 0 accumulated @999f, complex64: 0 0 accumulated @4719, float32: 0 0 accumulated @ebfc, float64: 0 0 accumulated @e892}
        cases:
          eager:
            bfloat16: 4f5d5 5e467 acab8 d92e5 f24de fc80a
            complex128: 1381b 162f2 42fe6 a0713 b5ea4 c67c2
            complex64: 2537d 4bf4f 614a0 648eb 7294f 7a8ce 7da0b 81d28 d8307 e018d eb008
            float32: 0d126 1f866 2c2f3 2e698 36851 39e69 4663e 53561 64319 7991a 83001 88229 8bc13 9b30c a954b acf95 adbf7 ca7a3 ccaa8 ec6d4 f13ad f3740 fe218
            float64: 07087 0e72a 179f1 31403 34f6f 3ed04 40a40 44130 53c33 65ba8 73930 7a0af 80f5f 935ea bf816 c0151 fcbe4 fcd5e
            int64: 09c01 0cb44 6f88f 7ebaf 85891 8c36c a8643 b88eb c7e70
          tf.function:
            bfloat16: 5e467 ab906 acab8 d92e5 fc80a
            complex128: 1381b 162f2 42fe6 470cb a0713
            complex64: 1cbd1 2537d 648eb 7294f d8307 dcf1b eb008
            float32: 0f8e9 201c2 2c2f3 53561 5af5c 7991a 80935 838fe adbf7 ca7a3
            float64: 0e72a 34f6f 5b2b4 7a0af 9b82d 9c2dc a4860 bf816 f484d fcd5e
            int64: 09c01 3e8bb 6f88f 8c36c b0838 c7e70 e966e
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ac4e187121a9, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient strided structure structure-gradient values ways
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @fb2c}
            forward-mode/typical: {complex64: 0 0 accumulated @a163, float32: 0 0 accumulated @9d85, float64: 0 0 accumulated @8fcc}
            gradient/options: {complex64: 0 0 accumulated @7dee, float32: 0 0 accumulated @169c, float64: 0 0 accumulated @8d5b}
            gradient/typical: {complex64: 0 0 accumulated @a293, float32: 0 0 accumulated @40d0, float64: 0 0 accumulated @629a}
            values/options: {bfloat16: 0 0 accumulated @5b01, complex128: 0 0 accumulated @7bdd, complex64: 0 0 accumulated @c2bb, float32: 0 0 accumulated @c26b, float64: 0 0 accumulated @07ce}
            values/spread: {bfloat16: 0 0 accumulated @da41, complex128: 0 0 accumulated @0321, complex64: 0 0 accumulated @024f, float32: 0 0 accumulated @f5fa, float64: 0 0 accumulated @ae19}
            values/typical: {bfloat16: 0 0 accumulated @2730, complex128: 0 0 accumulated @999f, complex64: 0 0 accumulated @4719, float32: 0 0 accumulated @ebfc, float64: 0 0 accumulated @e892}
        cases:
          eager:
            bfloat16: 4f5d5 5e467 acab8 d92e5 f24de fc80a
            complex128: 1381b 162f2 42fe6 a0713 b5ea4 c67c2
            complex64: 2537d 4bf4f 614a0 648eb 7294f 7a8ce 7da0b 81d28 d8307 e018d eb008
            float32: 0d126 1f866 2c2f3 2e698 36851 39e69 4663e 53561 64319 7991a 83001 88229 8bc13 9b30c a954b acf95 adbf7 ca7a3 ccaa8 ec6d4 f13ad f3740 fe218
            float64: 07087 0e72a 179f1 31403 34f6f 3ed04 40a40 44130 53c33 65ba8 73930 7a0af 80f5f 935ea bf816 c0151 fcbe4 fcd5e
            int64: 09c01 0cb44 6f88f 7ebaf 85891 8c36c a8643 b88eb c7e70
