# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  linear_cross_entropy:
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a941f6055913, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient ignored long nan strided structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient ignored long nan range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient ignored long nan second-derivative strided structure structure-gradient values ways ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /all-ignored /biased /flat /ignored-class /long /padded /shifted /spread /typical /with-nan dtypes every-gradient forward-mode forward-twice gradient graph ignored illegal-calls inputs-unchanged long meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.02 0.0072 accumulated @90c0, float64: 0.0081 0.0066 accumulated @9adc}
            forward-twice/typical: {float32: 0.01 0.0047 accumulated @3cd6, float64: 0.0053 0.005 accumulated @6a4f}
            gradient/all-ignored: {bfloat16: 0 0 accumulated @2220, float16: 0 0 accumulated @d4cb, float32: 0 0 accumulated @4c4b, float64: 0 0 accumulated @0282}
            gradient/biased: {bfloat16: 0.36 0.11 accumulated @1414, float16: 0.25 0.063 accumulated @c081, float32: 0.099 0.011 accumulated @239f, float64: 0.12 0.016 accumulated @b17c}
            gradient/ignored-class: {bfloat16: 0.31 0.12 accumulated @e168, float16: 0.28 0.077 accumulated @e8b2, float32: 0.097 0.011 accumulated @1f82, float64: 0.06 0.013 accumulated @ea5e}
            gradient/long: {bfloat16: 1.4 0.73 accumulated @47a7, float16: 0.57 0.013 accumulated @1b77, float32: 0.1 0.022 accumulated @7f8e, float64: 0.082 0.024 accumulated @ba24}
            gradient/padded: {bfloat16: 0.45 0.19 accumulated @6c3e, float16: 0.41 0.13 accumulated @9934, float32: 0.068 0.013 accumulated @0d30, float64: 0.066 0.014 accumulated @8dcd}
            gradient/spread: {bfloat16: 0.42 0.13 accumulated @c1c3, float16: 0.41 0.14 accumulated @f10a, float32: 0.075 0.028 accumulated @bf56, float64: 0.08 0.02 accumulated @f334}
            gradient/typical: {bfloat16: 0.45 0.17 accumulated @31d9, float16: 0.35 0.11 accumulated @c4ad, float32: 0.083 0.012 accumulated @86e2, float64: 0.068 0.011 accumulated @176b}
            ignored/all-ignored: {bfloat16: 0 0 accumulated @7503, float16: 0 0 accumulated @46be, float32: 0 0 accumulated @a51b, float64: 0 0 accumulated @16e6}
            ignored/ignored-class: {bfloat16: 0.24 0 accumulated @cc09, float16: 0.074 0 accumulated @a205, float32: 0.016 0.0039 accumulated @4848, float64: 0.03 0.017 accumulated @0e6f}
            ignored/padded: {bfloat16: 0.12 0.086 accumulated @faf3, float16: 0.2 0 accumulated @8289, float32: 0.04 0.019 accumulated @2235, float64: 0.015 0.005 accumulated @cd32}
            long/long: {bfloat16: 8.4 0.71 accumulated @69b1, float16: 5.8 0.5 accumulated @ef1c, float32: 0.073 0.021 accumulated @a978, float64: 0.08 0.019 accumulated @dbff}
            nan/with-nan: {bfloat16: 1.4 1.4 accumulated @bb9a, float16: 0.48 0.48 accumulated @3fb9, float32: 0.019 0.019 accumulated @a76c, float64: 0.013 0.013 accumulated @99f8}
            second-derivative/typical: {float32: 0.033 0.0059 accumulated @dffc, float64: 0.064 0.0049 accumulated @f3cd}
            values/biased: {bfloat16: 0.094 0.032 accumulated @714f, float16: 0.059 0.022 accumulated @5437, float32: 0.016 0.011 accumulated @d9f2, float64: 0.03 0.02 accumulated @239b}
            values/flat: {bfloat16: 0 0 accumulated @875e, float16: 8.8 3.2 accumulated @f247, float32: 0 0 accumulated @809c, float64: 0 0 accumulated @fb86}
            values/shifted: {bfloat16: 0.22 0.19 accumulated @ed61, float16: 0.32 0.26 accumulated @7beb, float32: 0.013 0.012 accumulated @ae64, float64: 0.12 0.079 accumulated @ca35}
            values/spread: {bfloat16: 0.53 0.42 accumulated @ffc6, float16: 0.25 0.12 accumulated @659d, float32: 0.044 0.027 accumulated @b957, float64: 0.041 0.026 accumulated @e5f5}
            values/typical: {bfloat16: 1 0.57 accumulated @faa7, float16: 0.9 0.88 accumulated @30dc, float32: 0.017 0.013 accumulated @6d79, float64: 0.009 0.0088 accumulated @8b2e}
        cases:
          eager:
            bfloat16: 05838 08141 1cf14 300c5 35035 369d2 37039 3fdb9 4df2d 546a0 5e8e5 6046d 621b6 68f45 78181 784ed 94569 ae451 aed3c b975f bd9e1 db805 dc710 dd10c ebf81 eee83 feae1
            float16: 02fbc 048a1 16be0 1e867 200f6 26386 32fcd 36646 38f58 39612 41706 435e4 55e6b 5f44a 63738 6a56c 71489 9f842 acdd8 b07ca c0852 c7685 c9eac cbc42 e72ad e8c03 fad9e
            float32: 0506b 050a9 0f922 1e3d2 3337f 351d1 3b795 3ebf5 4064a 41045 5bcde 65be8 6d84e 6db32 72ecf 841a3 882ad 8aa2c 91abb 92d46 99780 a0476 a1f50 ab942 bdb92 bf48a c4882 dc771 dc7fe df2dc ef344 efff5 f5386 f97a6 fa7c7 fc1e3
            float64: 01856 108f3 1ed28 1fe89 289a7 2a010 2a07a 2d690 33e18 3ee3a 51a75 52303 575f4 5ff56 605c3 64a07 66da4 68478 6e2f5 73d7c 7b397 a3bff a825e ac2ed c55e5 d64fd dbf79 dc71e de112 e26c1 e8d98 f79bc
