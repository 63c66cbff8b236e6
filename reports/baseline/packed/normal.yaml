# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  normal:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: beff87b9f306, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged one_std.seeded one_std.values output randn.dtypes randn.inputs-unchanged randn.output randn.seeded randn.signature randn.structure randn.values seeded signature structure values
            complex64: dtypes illegal-calls inputs-unchanged meaningless-calls one_std.seeded one_std.values output randn.dtypes randn.illegal-calls randn.inputs-unchanged randn.output randn.seeded randn.signature randn.structure randn.values seeded signature structure values
        promised:
          dynamic:
            complex128 complex64: /many /typical /varied /wide dtypes graph illegal-calls inputs-unchanged meaningless-calls one_std.seeded one_std.values output randn.dtypes randn.graph randn.illegal-calls randn.inputs-unchanged randn.meaningless-calls randn.output randn.seeded randn.signature randn.structure randn.unpromised-ways randn.values randn.ways seeded signature structure unpromised-ways values ways
        cases:
          dynamic:
            complex128: 0a90b 22a29 391bd 3c93f 52455 54c75 58003 5b2d9 60937 76938 7f2c0 8002b 85f43 878f4 8ec55 9d7d8 a78a8 a7a31 b919c bd49d df0b5 f38cd f7cfb f904e
            complex64: 01e37 0b4a7 0c64d 2663d 276d8 28d92 2b181 360a9 3e92e 4f913 51589 57f05 653ed 6a2bc 6bfba 75ef6 7fbbb 88b6a 9999e 9e855 acdce b81eb be96b c0c42 c898d dfbe9 e3e9d
        failing:
          illegal-calls/any: {dynamic: {complex64: '@b9f52506 q1YyNFCyio5WKs0rLklNTKlUitWpro2tBQA='}}
          randn.illegal-calls/any: {dynamic: {complex64: '@0f567445 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/zero-dim: {dynamic: {complex128: '@c846c465 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro2tBQA=', complex64: '@3032ba3d q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTLEK18LAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: beff87b9f306, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: randn.values
        promised:
          eager:
            complex128 complex64: /many /typical /varied /wide dtypes graph illegal-calls inputs-unchanged meaningless-calls one_std.seeded one_std.values output randn.dtypes randn.graph randn.illegal-calls randn.inputs-unchanged randn.meaningless-calls randn.output randn.seeded randn.signature randn.structure randn.unpromised-ways randn.values randn.ways seeded signature structure unpromised-ways values ways
        cases:
          eager:
            complex128: 0a90b 22a29 df0b5 f38cd f904e
            complex64: 28d92 2c436 360a9 4f913 57f05 9999e b81eb be96b c898d
