# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  grid_sample:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1480d84e5de2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float32: 0.16 0.037 accumulated @ef99, float64: 0.084 0.0034 accumulated @026b}
            gradient/typical: {float32: 0.22 0.08 accumulated @fa64, float64: 0.17 0.059 accumulated @adfc}
            values/options: {float32: 0.11 0.037 accumulated @784e, float64: 0.1 0.0039 accumulated @6167}
            values/spread: {float32: 0.18 0.094 accumulated @99e1, float64: 0.17 0.094 accumulated @e179}
            values/typical: {float32: 0.2 0.083 accumulated @76f3, float64: 0.19 0.079 accumulated @1870}
          static to_static:
            gradient/typical: {float32: 0.13 0.078 accumulated @214c, float64: 0.15 0.058 accumulated @6f03}
            values/spread: {float32: 0.11 0.079 accumulated @c129, float64: 0.16 0.095 accumulated @3491}
            values/typical: {float32: 0.14 0.083 accumulated @c969, float64: 0.17 0.079 accumulated @da2a}
        cases:
          dynamic:
            float32: 01f70 08309 1356d 1649c 187c5 21cfc 244bd 28b78 31d26 3d9f9 42022 4cb2f 7046f 74774 77fdc 81a76 91c2b a2c9c aca39 d1f18 da6f4 de25c e5049 ed1ab eebea f094e fd9a4
            float64: 01504 0e1a4 1c09b 1cb23 31cf9 4d137 6811c 6bcdc 779be 782d2 9bfa2 b5806 b77dc b9c35 bedfd c14e2 c9fd6 e5c29 eaaf3 f36d3
          static to_static:
            float32: 25f9e 28b78 53fd3 7046f 98d0c a2832 e23f8 eb973 ecc80 eebea f4ff7
            float64: 19edd 26e36 3e743 6811c 6a925 7d121 a799d c14e2 f222f f36d3
        failing:
          forward-mode/typical: {dynamic: {float32: '@95f4ae84 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB', float64: '@b19bdd3a q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB'}}
          illegal-calls/any: {dynamic: {float32: '@4ead5c72 q1YyNFKyio5WKs0rLklNTKlUitWpro3VUTI0xi5sglXY2BC7MHazjbGbbYzN7FoA'}}
          ways-gradient/frozen: {dynamic: {float32: '@13219a29 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB', float64: '@79e494cc q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1480d84e5de2, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: gradient range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: gradient second-derivative strided structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /options /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            gradient/options: {float32: 0.1 0.039 accumulated @ef99, float64: 0.084 0.0034 accumulated @026b}
            gradient/typical: {float32: 0.22 0.08 accumulated @fa64, float64: 0.17 0.058 accumulated @adfc}
            second-derivative/typical: {float32: 0.17 0.023 accumulated @8aa7, float64: 0.12 0.025 accumulated @eda0}
            values/options: {float32: 0.093 0.034 accumulated @784e, float64: 0.1 0.0032 accumulated @6167}
            values/spread: {float32: 0.16 0.093 accumulated @99e1, float64: 0.17 0.09 accumulated @e179}
            values/typical: {float32: 0.2 0.083 accumulated @76f3, float64: 0.19 0.076 accumulated @1870}
        cases:
          eager:
            float32: 01f70 1356d 1649c 187c5 21cfc 244bd 28b78 31d26 3d9f9 42022 4cb2f 7046f 74774 81a76 91c2b a2c9c aca39 d1f18 da6f4 de25c e5049 ed1ab eebea f094e fd9a4
            float64: 01504 0e1a4 1c09b 1cb23 31cf9 4d137 6bcdc 779be 782d2 9bfa2 b5806 b77dc b9c35 bedfd c14e2 c9fd6 e5c29 eaaf3 f36d3
