# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  scaled_matmul:
    reference:
      cpu:
        recorded:
          eager:
            float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 15399e8d91d8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float8_e4m3fn: dtypes fast-accum illegal-calls inputs-unchanged long meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
            float8_e4m3fnuz float8_e5m2fnuz int8: dtypes fast-accum inputs-unchanged long output strided structure values
            float8_e5m2: dtypes fast-accum inputs-unchanged long output special-values strided structure values
        promised:
          eager:
            float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz int8: /by-tensor /every-value /exact /fast /fast-half /half-result /infinite /long /positive /special /typical dtypes fast-accum graph illegal-calls inputs-unchanged long meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            fast-accum/fast: {float8_e4m3fn: 0 0 accumulated @cf82, float8_e4m3fnuz: 0 0 accumulated @2b8c, float8_e5m2: 0 0 accumulated @b48d, float8_e5m2fnuz: 0 0 accumulated @5e30, int8: 0 0 accumulated @3aae}
            fast-accum/fast-half: {float8_e4m3fn: 0 0 accumulated @d940, float8_e4m3fnuz: 0 0 accumulated @6e1d, float8_e5m2: 0 0 accumulated @f786, float8_e5m2fnuz: 0 0 accumulated @fb59, int8: 0 0 accumulated @73c3}
            long/long: {float8_e4m3fn: 0 0 accumulated @7341, float8_e4m3fnuz: 0 0 accumulated @1bca, float8_e5m2: 0 0 accumulated @0b52, float8_e5m2fnuz: 0 0 accumulated @92ae, int8: 0 0 accumulated @f8f9}
            special-values/infinite: {float8_e5m2: 0 0 accumulated @3645}
            special-values/special: {float8_e4m3fn: 0 0 accumulated @1d6f, float8_e5m2: 0 0 accumulated @80c4}
            values/by-tensor: {float8_e4m3fn: 0 0 accumulated @8b5a, float8_e4m3fnuz: 0 0 accumulated @9c75, float8_e5m2: 0 0 accumulated @1964, float8_e5m2fnuz: 0 0 accumulated @05d3, int8: 0 0 accumulated @5096}
            values/every-value: {float8_e4m3fn: 0 0 accumulated @63ed, float8_e4m3fnuz: 0 0 accumulated @ea2b, float8_e5m2: 0 0 accumulated @6d07, float8_e5m2fnuz: 0 0 accumulated @b505, int8: 0 0 accumulated @cb85}
            values/exact: {float8_e4m3fn: 0 0 accumulated @d874, float8_e4m3fnuz: 0 0 accumulated @5558, float8_e5m2: 0 0 accumulated @85f9, float8_e5m2fnuz: 0 0 accumulated @77c3, int8: 0 0 accumulated @e1ae}
            values/half-result: {float8_e4m3fn: 0 0 accumulated @29c5, float8_e4m3fnuz: 0 0 accumulated @3f32, float8_e5m2: 0 0 accumulated @8807, float8_e5m2fnuz: 0 0 accumulated @0d9f, int8: 0 0 accumulated @f827}
            values/positive: {float8_e4m3fn: 0 0 accumulated @8fe2, float8_e4m3fnuz: 0 0 accumulated @c5d7, float8_e5m2: 0 0 accumulated @f823, float8_e5m2fnuz: 0 0 accumulated @3b77, int8: 0 0 accumulated @962b}
            values/typical: {float8_e4m3fn: 0 0 accumulated @8c8f, float8_e4m3fnuz: 0 0 accumulated @ea12, float8_e5m2: 0 0 accumulated @aa08, float8_e5m2fnuz: 0 0 accumulated @15d0, int8: 0 0 accumulated @2cc7}
        cases:
          eager:
            float8_e4m3fn: 06273 08112 154da 2411f 2c056 2ca0d 5e3fa 6ed49 74c7b 8f39e 97f1d a397f b692e bdd14 beca3 bffa0 c0c8b cbdef d388d de4a0 e4aad fa3a1
            float8_e4m3fnuz: 03aca 2a8aa 376b5 3e0c7 4970a 55022 55b33 73417 744de 7b8ce c0854 d65ac d892b dcb73 e09e5 edff6
            float8_e5m2: 1d0d1 39647 3d86c 438d3 48f98 4a3e0 4ba14 6ee20 875a2 92dd3 9df25 a4ce8 a76a4 a882a b809a d73fa dc598 efe06
            float8_e5m2fnuz: 0c461 2c140 3fc62 49293 7066e 76eb5 7a792 85e57 9a84e ada7f d4df9 deda4 e4da5 eea9a f2e59 f38d9
            int8: 122c2 1402f 27b24 3556a 42874 48fbe 509cd 5e74b 6a96c 7143c 781d8 9e48a b4feb b934e d27f0 ee797
        failing:
          illegal-calls/any: {eager: {float8_e4m3fn: '@5dab0427 q1YyNFKyio5WKs0rLklNTKlUitWpro3VUTI0xS5sgVXY2BiLcC0A'}}
    torch:
      cpu:
        recorded:
          eager:
            float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz int8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 15399e8d91d8, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float8_e4m3fn: fast-accum long range-ends special-values strided structure unpromised-ways values ways
            float8_e4m3fnuz float8_e5m2fnuz int8: fast-accum long strided structure values
            float8_e5m2: fast-accum long special-values strided structure values
        promised:
          eager:
            float8_e4m3fn float8_e4m3fnuz float8_e5m2 float8_e5m2fnuz int8: /by-tensor /every-value /exact /fast /fast-half /half-result /infinite /long /positive /special /typical dtypes fast-accum graph illegal-calls inputs-unchanged long meaningless-calls output range-ends special-values strided structure unpromised-ways values ways
        precision:
          eager:
            fast-accum/fast: {float8_e4m3fn: 0.00014 0.0001 accumulated @ddf5, float8_e4m3fnuz: 0.00017 0.0001 accumulated @daf7, float8_e5m2: 0.0054 0.00017 accumulated @4b0f, float8_e5m2fnuz: 0.0002 0.00016 accumulated @4134, int8: 0.012 0.004 accumulated @ac0d}
            fast-accum/fast-half: {float8_e4m3fn: 0 0 accumulated @0b57, float8_e4m3fnuz: 0 0 accumulated @7136, float8_e5m2: 0 0 accumulated @fc13, float8_e5m2fnuz: 0 0 accumulated @b112, int8: 0 0 accumulated @d79f}
            long/long: {float8_e4m3fn: 0.0028 0.0028 accumulated @7341, float8_e4m3fnuz: 0.0039 0.0039 accumulated @1bca, float8_e5m2: 0.0054 0.0054 accumulated @0b52, float8_e5m2fnuz: 0.018 0.018 accumulated @92ae, int8: 0.00093 0.00093 accumulated @f8f9}
            special-values/infinite: {float8_e5m2: 9.4e-05 6.5e-05 accumulated @2741}
            special-values/special: {float8_e4m3fn: 0.0002 0.00018 accumulated @5b16, float8_e5m2: 0.00019 0.00012 accumulated @16ca}
            values/by-tensor: {float8_e4m3fn: 0.00026 0.00019 accumulated @8b5a, float8_e4m3fnuz: 0.00016 0.00013 accumulated @9c75, float8_e5m2: 0.0002 0.00011 accumulated @1964, float8_e5m2fnuz: 0.00027 0.00014 accumulated @05d3, int8: 0.0022 0.00099 accumulated @5096}
            values/every-value: {float8_e4m3fn: 7.8e-05 4.7e-05 accumulated @f296, float8_e4m3fnuz: 8.5e-05 6.5e-05 accumulated @1a13, float8_e5m2: 0.00012 7.6e-05 accumulated @ea23, float8_e5m2fnuz: 0.00026 0.00014 accumulated @b0cf, int8: 0.0013 0.00051 accumulated @2673}
            values/exact: {float8_e4m3fn: 0.028 0.017 accumulated @db5c, float8_e4m3fnuz: 0.019 0.016 accumulated @30e6, float8_e5m2: 0.025 0.012 accumulated @fb63, float8_e5m2fnuz: 0.022 0.016 accumulated @d69d, int8: 0.00083 8.1e-05 accumulated @0440}
            values/half-result: {float8_e4m3fn: 0 0 accumulated @f8d0, float8_e4m3fnuz: 0 0 accumulated @f94e, float8_e5m2: 0 0 accumulated @5010, float8_e5m2fnuz: 0 0 accumulated @2643, int8: 0 0 accumulated @7b06}
            values/positive: {float8_e4m3fn: 0.00024 9.5e-05 accumulated @9e44, float8_e4m3fnuz: 0.00011 7.5e-05 accumulated @7a3f, float8_e5m2: 0.0004 0.00022 accumulated @8fe6, float8_e5m2fnuz: 0.00044 0.00026 accumulated @0997, int8: 0.016 0.0094 accumulated @b15f}
            values/typical: {float8_e4m3fn: 0.00011 8.8e-05 accumulated @bbea, float8_e4m3fnuz: 0.00016 9.2e-05 accumulated @3df0, float8_e5m2: 0.00021 0.00015 accumulated @77fd, float8_e5m2fnuz: 0.00019 0.00011 accumulated @79a5, int8: 0.00025 0 accumulated @7b39}
        cases:
          eager:
            float8_e4m3fn: 06273 08112 154da 2411f 2c056 2ca0d 5e3fa 6ed49 74c7b 8f39e 97f1d a397f bdd14 beca3 c0c8b cbdef d388d de4a0 e4aad fa3a1
            float8_e4m3fnuz: 03aca 2a8aa 376b5 3e0c7 4970a 55022 55b33 73417 744de 7b8ce d65ac d892b dcb73 e09e5 edff6
            float8_e5m2: 1d0d1 39647 3d86c 438d3 48f98 4a3e0 4ba14 6ee20 875a2 92dd3 9df25 a4ce8 a76a4 a882a b809a d73fa dc598
            float8_e5m2fnuz: 0c461 2c140 3fc62 49293 7066e 76eb5 7a792 85e57 9a84e ada7f d4df9 deda4 e4da5 eea9a f2e59
            int8: 122c2 1402f 27b24 3556a 42874 48fbe 509cd 5e74b 6a96c 7143c 781d8 9e48a b4feb d27f0 ee797
