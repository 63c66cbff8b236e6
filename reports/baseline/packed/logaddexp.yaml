# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  logaddexp:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a045c5f4d9e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values special-values-tails structure structure-gradient unpromised-ways values values-tails ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values special-values-tails structure structure-gradient values values-tails ways-gradient
          jit:
            bfloat16 float16: special-values structure values
            float32 float64: gradient special-values special-values-tails structure structure-gradient values values-tails
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 9.9 5.6 scaled @9383, float64: 7.8 4.2 scaled @5f28}
            forward-twice/typical: {float32: 470000 11000 scaled @0dfb, float64: 400000 2000 scaled @8ad7}
            gradient/moderate: {float32: 47 0.58 scaled @7ba6, float64: 53 2.9 scaled @482d}
            gradient/typical: {float32: 9.9 5.6 scaled @9e94, float64: 7.8 4.2 scaled @2116}
            half-gradient/moderate: {bfloat16: 34 0.45 @0eeb, float16: 46 0.49 @e3ff}
            half-gradient/typical: {bfloat16: 6.4 3.5 @1d0c, float16: 7.8 3.2 @35b6}
            promotion/narrower: {float32: 0.013 4.9e-32 @75f6, float64: 0.43 2.6e-23 @0db8}
            scalar-path/moderate: {bfloat16: 0.45 9.2e-10 @e421, float16: 0.42 4.7e-09 @2a69, float32: 0.42 0.38 @6784, float64: 0.41 0.24 @5bf6}
            scalar-path/special: {bfloat16: 0 0 @a96e, float16: 0.43 0.43 @5823, float32: 0.032 0.032 @a678, float64: 0.21 0.21 @d827}
            scalar-path/whole-range: {bfloat16: 0.54 0.45 @d449, float16: 4.7 0.52 @cb56, float32: 0.64 0.032 @54aa, float64: 0.21 0.21 @d28d}
            second-derivative/typical: {float32: 470000 1200 scaled @069e, float64: 450000 27 scaled @3ce3}
            special-values-tails/special: {float32: 0.76 0.76 scaled @e91b, float64: 0.72 0.72 scaled @bfd0}
            special-values/special: {bfloat16: 0.89 0.45 @4c13, float16: 0.87 0.43 @e643, float32: 0.5 0.33 @e91b, float64: 0.45 0.45 @bfd0}
            values-tails/close: {float32: 4.2 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.82 0.68 scaled @a681, float64: 0.88 0.7 scaled @f577}
            values-tails/whole-range: {float32: 1.5 0.046 scaled @c958, float64: 0.66 0.3 scaled @7fd2}
            values/close: {bfloat16: 0.69 0.45 @6242, float16: 2.7 0.61 @fcb8, float32: 2.1 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {bfloat16: 7.5e-37 7.5e-37 @50eb, float16: 7e-09 6e-36 @bfdc, float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {bfloat16: 0.5 4.1e-05 @2593, float16: 0.46 0.00013 @26e5, float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {bfloat16: 0.45 0.45 @b080, float16: 0.67 0.5 @cdfd, float64: 0.21 0.21 @c78d}
            values/typical: {bfloat16: 0.44 0.39 @8db9, float16: 0.47 0.45 @5dbe, float32: 0.68 0.44 @a681, float64: 0.49 0.47 @f577}
            values/whole-range: {bfloat16: 0.69 0.45 @91e0, float16: 4.7 0.52 @dc11, float32: 1.3 0.032 @4504, float64: 0.76 0.21 @6b2a}
          jit:
            gradient/typical: {float32: 9.9 5.6 scaled @9e94, float64: 7.8 4.2 scaled @2116}
            special-values-tails/special: {float32: 0.76 0.76 scaled @e91b, float64: 0.72 0.72 scaled @bfd0}
            special-values/special: {bfloat16: 0.89 0.45 @4c13, float16: 0.87 0.43 @e643, float32: 0.5 0.33 @e91b, float64: 0.45 0.45 @bfd0}
            values-tails/close: {float32: 4.2 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.82 0.68 scaled @a681, float64: 0.88 0.7 scaled @f577}
            values-tails/whole-range: {float32: 1.5 0.046 scaled @c958, float64: 0.66 0.3 scaled @7fd2}
            values/close: {bfloat16: 0.69 0.45 @6242, float16: 2.7 0.61 @fcb8, float32: 2.1 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {bfloat16: 7.5e-37 7.5e-37 @50eb, float16: 7e-09 6e-36 @bfdc, float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {bfloat16: 0.5 4.1e-05 @2593, float16: 0.46 0.00013 @26e5, float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {bfloat16: 0.45 0.45 @b080, float16: 0.67 0.5 @cdfd, float64: 0.21 0.21 @c78d}
            values/typical: {bfloat16: 0.44 0.39 @8db9, float16: 0.47 0.45 @5dbe, float32: 0.68 0.44 @a681, float64: 0.49 0.47 @f577}
            values/whole-range: {bfloat16: 0.69 0.45 @91e0, float16: 4.7 0.52 @dc11, float32: 1.3 0.032 @4504, float64: 0.76 0.21 @6b2a}
        cases:
          eager:
            bfloat16: 0caaa 289a3 2af2f 40609 5c40e 5efb7 6a8c2 7b099 80b7e 939a9 941b8 a8eb8 ad5eb b30e1 b697b c257f d8b37 e3cf5 f0ad6 f25f1
            float16: 0da9b 0f995 11d51 3eca2 43b07 4b1bd 5b974 6d684 735e6 75d39 79623 7b092 864d8 883b6 8ae61 9b663 ca4ed e3f2a ea297 f1cf1 fa9f9
            float32: 0b28a 0f7d6 1eece 21b08 27c72 2e58f 30286 31863 31a04 31a3c 32bf8 36b8c 3db1d 519e0 51f7b 622ab 6f4c6 70129 71699 78206 783af 7d614 7eb9e 84c6b 8848f 8c53c 8c597 965bc a2c79 a5d86 b7859 c18b5 c9fd6 d56b4 d9aaa e47c9 eb7f6 ecfec f15da f53b1 fae71
            float64: 0772f 07a54 264f7 28ea7 2a11b 32ecc 3beff 3f497 48e2d 4a2a5 4d7a6 5bb35 5dfd6 5e95e 5f8d3 61f6d 671f4 68fe5 7c248 7c787 7d837 91104 9c4d9 9f569 a8b3e c7dd8 d18ee d22e6 d753f d8c6c dba73 dbbf4 dde9f eac41 f5110 f87bb ffbf8
          jit:
            bfloat16: 289a3 40609 5efb7 7b099 939a9 941b8 b697b b8699 e3cf5 f0ad6 f25f1
            float16: 0da9b 3eca2 4b1bd 5b974 6d684 75d39 7b092 8ae61 9b663 b9535 ea297 fa9f9
            float32: 0b28a 1eece 30286 31863 31a04 31a3c 3db1d 519e0 5593a 622ab 6f4c6 70129 702e2 783af 7d614 7eb9e 8c597 965bc b7859 d56b4 d9aaa ecfec f53b1
            float64: 0772f 07a54 264f7 2a11b 3beff 3f497 48e2d 5bb35 5f8d3 671f4 7c248 7c787 91104 9c4d9 b1a23 d3d8f d8c6c dba73 dbbf4 dde9f eac41 f5110 ffbf8
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: a045c5f4d9e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values special-values-tails structure structure-gradient unpromised-ways values values-tails ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values special-values-tails structure structure-gradient values values-tails ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 14000 28 scaled @9383, float64: 21000 370 scaled @5f28}
            forward-twice/typical: {float32: 14000 3800 scaled @0dfb, float64: 21000 770 scaled @8ad7}
            gradient/moderate: {float32: 1e+06 210 scaled @7ba6, float64: 2.6e+14 9.4e+13 scaled @482d}
            gradient/typical: {float32: 14000 28 scaled @9e94, float64: 21000 370 scaled @2116}
            half-gradient/moderate: {bfloat16: 17 0.36 @0eeb, float16: 8.9 0.077 @e3ff}
            half-gradient/typical: {bfloat16: 53 2.2 @1d0c, float16: 210 2.4 @35b6}
            promotion/narrower: {float32: 0.013 4.9e-32 @75f6, float64: 0.43 2.6e-23 @0db8}
            scalar-path/moderate: {bfloat16: 0.45 9.2e-10 @e421, float16: 0.42 4.7e-09 @2a69, float32: 0.42 0.38 @6784, float64: 0.41 0.24 @5bf6}
            scalar-path/special: {bfloat16: 0 0 @a96e, float16: 0.43 0.43 @5823, float32: 0.032 0.032 @a678, float64: 0.21 0.21 @d827}
            scalar-path/whole-range: {bfloat16: 0.54 0.45 @d449, float16: 4.7 0.52 @cb56, float32: 0.64 0.032 @54aa, float64: 0.21 0.21 @d28d}
            second-derivative/typical: {float32: 14000 3800 scaled @069e, float64: 21000 770 scaled @3ce3}
            special-values-tails/special: {float32: 0.76 0.76 scaled @e91b, float64: 1.3 1.3 scaled @bfd0}
            special-values/special: {bfloat16: 0.89 0.45 @4c13, float16: 0.87 0.43 @e643, float32: 0.5 0.33 @e91b, float64: 0.55 0.55 @bfd0}
            values-tails/close: {float32: 4.2 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float32: 0.046 0.046 scaled @5a18, float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.84 0.52 scaled @a681, float64: 1.3 0.7 scaled @f577}
            values-tails/whole-range: {float32: 1.5 0.046 scaled @c958, float64: 0.44 0.3 scaled @7fd2}
            values/close: {bfloat16: 0.69 0.45 @6242, float16: 2.7 0.61 @fcb8, float32: 2.1 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {bfloat16: 7.5e-37 7.5e-37 @50eb, float16: 7e-09 6e-36 @bfdc, float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {bfloat16: 0.5 4.1e-05 @2593, float16: 0.46 0.00013 @26e5, float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {bfloat16: 0.45 0.45 @b080, float16: 0.67 0.5 @cdfd, float32: 0.032 0.032 @5a18, float64: 0.21 0.21 @c78d}
            values/typical: {bfloat16: 0.44 0.39 @8db9, float16: 0.47 0.45 @5dbe, float32: 0.51 0.44 @a681, float64: 0.6 0.48 @f577}
            values/whole-range: {bfloat16: 0.69 0.45 @91e0, float16: 4.7 0.52 @dc11, float32: 3.2 0.032 @4504, float64: 0.49 0.21 @6b2a}
        cases:
          eager:
            bfloat16: 0caaa 289a3 2af2f 40609 5c40e 6a8c2 7b099 80b7e 939a9 941b8 a8eb8 ad5eb b30e1 b697b c247d c257f ced88 d8b37 da0aa e3cf5 ee12d f0ad6 f25f1
            float16: 0f995 11d51 3eca2 43b07 4b1bd 5b974 6d684 735e6 75d39 79623 7b092 864d8 883b6 8ae61 9b663 ae829 c3e50 ca4ed de80c e3f2a f1cf1 fa9f9 fceee
            float32: 0b28a 0c124 0f7d6 13ae0 21b08 27c72 2e58f 31863 31a04 31a3c 32bf8 36b8c 3db1d 519e0 51f7b 63622 6f4c6 70129 71699 77436 78206 783af 7d614 84c6b 8848f 8c53c 8c597 965bc a2c79 a5d86 a9756 b7859 c18b5 c9fd6 cd4d1 d56b4 d9aaa d9ff6 e47c9 eb7f6 ebfc3 ecfec f15da f53b1 fae71
            float64: 0772f 07adb 264f7 28ea7 2a11b 32ecc 3beff 48e2d 4a2a5 4d7a6 5bb35 5dfd6 5e95e 5f8d3 61f6d 671ca 671f4 68fe5 7067a 7c787 7d837 91104 9ec58 9f569 a8b3e bb986 c7dd8 d18ee d22e6 d753f d8c6c dba73 dbbf4 dde9f df97c ea2c9 eac41 f4683 f5110 f87bb ffbf8
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a045c5f4d9e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: broadcast-gradient dtypes equal-elements gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways-gradient
            float64: broadcast-gradient dtypes equal-elements gradient inputs-unchanged output promotion python-numbers scalar-path special-values special-values-tails strided structure structure-gradient values values-tails ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values special-values-tails structure structure-gradient values values-tails
        promised:
          dynamic static to_static:
            float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          dynamic:
            gradient/moderate: {float32: 1.3 0.4 scaled @7ba6, float64: 1.6 0.67 scaled @482d}
            gradient/typical: {float32: 9.2 4.3 scaled @9e94, float64: 9.9 3.5 scaled @2116}
            promotion/narrower: {float32: 0.013 4.9e-32 @75f6, float64: 0.43 2.6e-23 @0db8}
            scalar-path/moderate: {float32: 0.42 0.38 @6784, float64: 0.41 0.24 @5bf6}
            scalar-path/special: {float32: 0.032 0.032 @a678, float64: 0.21 0.21 @d827}
            scalar-path/whole-range: {float32: 0.64 0.032 @54aa, float64: 0.21 0.21 @d28d}
            special-values-tails/special: {float32: 4.2e+06 4.2e+06 scaled @e91b, float64: 2.2e+15 2.2e+15 scaled @bfd0}
            special-values/special: {float32: 0.5 0.5 @e91b, float64: 0.45 0.45 @bfd0}
            values-tails/close: {float32: 4.2 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float32: 0.046 0.046 scaled @5a18, float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.84 0.52 scaled @a681, float64: 1.3 0.7 scaled @f577}
            values-tails/whole-range: {float32: 840000 0.21 scaled @c958, float64: 9.8e+12 0.3 scaled @7fd2}
            values/close: {float32: 2.1 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {float32: 0.032 0.032 @5a18, float64: 0.21 0.21 @c78d}
            values/typical: {float32: 0.51 0.44 @a681, float64: 0.6 0.48 @f577}
            values/whole-range: {float32: 2 0.067 @4504, float64: 0.49 0.21 @6b2a}
          static to_static:
            gradient/typical: {float32: 9.2 4.3 scaled @9e94, float64: 9.9 3.5 scaled @2116}
            special-values-tails/special: {float32: 4.2e+06 4.2e+06 scaled @e91b, float64: 2.2e+15 2.2e+15 scaled @bfd0}
            special-values/special: {float32: 0.5 0.5 @e91b, float64: 0.45 0.45 @bfd0}
            values-tails/close: {float32: 4.2 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float32: 0.046 0.046 scaled @5a18, float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.84 0.52 scaled @a681, float64: 1.3 0.7 scaled @f577}
            values-tails/whole-range: {float32: 840000 0.21 scaled @c958, float64: 9.8e+12 0.3 scaled @7fd2}
            values/close: {float32: 2.1 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {float32: 0.032 0.032 @5a18, float64: 0.21 0.21 @c78d}
            values/typical: {float32: 0.51 0.44 @a681, float64: 0.6 0.48 @f577}
            values/whole-range: {float32: 2 0.067 @4504, float64: 0.49 0.21 @6b2a}
        cases:
          dynamic:
            float32: 0b28a 0c124 0f7d6 13ae0 1993b 21b08 27c72 2e58f 31863 31a04 31a3c 32bf8 36b8c 3db1d 519e0 51f7b 63622 6f4c6 70129 71699 77436 78206 783af 7d614 7e58d 84c6b 8848f 8c53c 8c597 965bc a2c79 a5d86 a9756 b7859 c18b5 c9fd6 cd4d1 d56b4 d9aaa d9ff6 e47c9 eb7f6 ebfc3 ecfec f15da f53b1 fae71
            float64: 0772f 07adb 264f7 28ea7 2a11b 32ecc 3beff 48e2d 4a2a5 4d7a6 5bb35 5dfd6 5e95e 5f8d3 61f6d 671ca 671f4 68fe5 7067a 7c787 7d837 91104 911b7 9ec58 9f569 a8b3e bb986 c7dd8 d18ee d22e6 d753f d8c6c dba73 dbbf4 dde9f df97c ea2c9 eac41 f4683 f5110 f87bb ffbf8
          static to_static:
            float32: 0b28a 1eece 30286 31863 31a04 31a3c 3db1d 519e0 5593a 622ab 6f4c6 70129 702e2 783af 7d614 7eb9e 8c597 965bc b7859 c18b5 d56b4 d9aaa ecfec f53b1
            float64: 0772f 07a54 264f7 2a11b 3beff 3f497 48e2d 5bb35 5f8d3 671f4 7c248 7c787 91104 911b7 9c4d9 b1a23 d3d8f d8c6c dba73 dbbf4 dde9f eac41 f5110 ffbf8
        failing:
          scalar-path/special: {dynamic: {float32: '@a6785b41 q1YyU7KKjo7VqVbKLy0BMg11DHWU0tIMDJVia2N1lIxM8EjXAgA='}}
          special-values/special: {dynamic static to_static: {float32: '@e91bd530 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMSABpaQaGpKinBxiMbhpJQCm2NrYWAA==', float64: '@bfd0a0f3 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMBgCkpRkYDoS99ALD3X/IQCm2NrYWAA=='}}
          special-values-tails/special: {dynamic static to_static: {float32: '@e91bd530 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMYMDcwoAQSEszMCSoCBuAmU2EHaQCuJuobTbIPFLcjayekDpS1FMT4LOPVPdDgVJsbWwtAA==', float64: '@bfd0a0f3 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMqASMTCyIVpuWZmBIrl5q2E+ufmLtgPkPpB6GiTEbpo5Ye0hVj64PF59YORBQiq2NrQUA'}}
          structure/large: {dynamic: {float32: '@f733e4ba 7d2xbhRnFIbhe5l6C1uEWOFWLLfQYQmBKBD3HpNmmkRkfo1m9v3neaplq8/nO2dcrFj/WB6XD8/Py/cvr58/LS+3Hz9fbstfv956e728fvv69vLd+6enh9vjbXkg7+PHh8ezM/xOISPj9HtNhd4LGZlDYdcKGRlX6LeQkf3pfW76hVXhHgoZa8wU4H4UnsmFjIzT7zUVei9khKO4B5hP4a4LGRmn323Ma26FfgsZ2Z/e51bot5CRORR2rZCRcf/Vr97nVui3kJE5FHatkJFxhX4LGdmf3mHlHuamX+6V3eRsdhC4Cp+TcK/sIEcp7FohI7BN4a4LGRmn323Ma276vaZC74WMzM0OcpTCrhUyAsCowu+5QkbmZgf3V5hpISPj9LuNeXE2O7i/wkwLGZmbHYSVe5ib/09yTYV+CxnhKO5hboV+CxlrCjMtZGScfrcxr7kV+i1kBLYp3HUhIxzFPczN5yTXpF+A+1F4Jhcy1hRmWsgIR3EPc9PvNRV6L2RknH6hxc3Ozeck16RfWBXuoZCRudnB/ZkpZ7OD25jX3Ar9FjLWmCn8njvhKIVdK2RknH65V3aTo9g1zlbYwULGmsJMCxnhKO6Bs9nB/Zkp/J474Sh2DThD4dlTyMgc7BpnK+xgIWNNYaaFjIzTL6wK91DIWGOmnK2wg4WMcBT3MDffu3VN+oUWNzu3Qr+FjDWFmRYyMk6/25gXZ7OD+yvMtJCRcYV+CxnhKO7hmvQ+t0K/hYzMobBrhYzMzQ7CfNz1NuY1t0K/hYw1hZkWMgLsofC8K2Rkf3qfW6HfQkbmYNeAMxSePYWMjNPvNuY1t0K/hYw1ZsrZCjtYyMgcCrtWyAhsU7jrQkbmUNi1QkbGFfotZAS2cdewKtxDIWONmXI2OwhwP/x9EuDqCs+7QkbG6Zd7ZTfnpt9tzGtuhX4LGdmf3uemX1gV7qGQkXE+J7km/cKqcA+FjIzT7zUVei9kZJx+YeUerqnQeyEj4/QLK/fAvbKbcyv0W8gIcBWeyfsrzLSQkXH63ca85lbot5Cxxkw5W2EHCxmZg13jXtnNuRX6LWRkDnaNsxV2sJCR/ekdVu5hboV+CxlrCjMtZGRcod9CRuZg1zib7926pkK/hYzMobBrhYyM0+81FXovZGScfrcxr7kV+i1kZH96n5t+YVW4h0JGxukXuLrCc7CQkXGFfgsZawozLWSEo7gHmE/hrgsZGadfWBXuoZCR/el9boV+CxmZQ2HXChkZV+i3kLGmMNNCRjiKe5hbod9CRvand85mBzmKXeNsvneLe2UHgasoPO8KGdmf3uem323MC+ZTuOtCRsYV+i1kZA52jbP5nGSb5eXny215fFg+PD8v37+8fv60vNx+/PPeu395749f7739Y3n99vXt5Z/v3797uj3elrN/jP9rzzX4NbqffwM=', float64: '@4b3f2290 q1YyVrKKjlYqL8rPS1eK1amujdVRskAXqgUA'}, static to_static: {float32: '@405c6a75 q1YyUrKKjo7VqVbKLy0BMo1MDAx0DHWUDMgEaWkGhuSqUYqtja0FAA=='}}
          structure/small: {static to_static: {float64: '@75489c79 q1YyUrKKjo7VqVbKLy0BMg0NLXUMdZQMRgHdQVqagaFSbG1sLQA='}}
          structure-gradient/large: {dynamic: {float32: '@592d9450 7ZvNisMgFIXfxbWL2GaymFcp2XZ2U5hNO4S++zQMAQmJ1fzozT3ng0KoyrmfsRIw7czZfF4ure3M43Xh6to6ayqP67Vy/We4HrfN9Rv3nWPoG5MxNXYq792Y2PrmaluTFzOHU31j52VJ3hZtprXm97WETpVrxmtoLbFrCRVp88N6wrAeQohmpO0prCcM6wnDesojzZn1hGE9x2Kv+ZE276wnDOsJw3oIIZqRtqewnjCsJwzrWYZpn601dX9KbO4/t+8v09qu/6rxD46b00d/6Bd7KBpD6PBxq4wtQHcOtUlz2KseROdSoNw3n6M68/d2fGcNDjFou28xDC9tnd3/81uu3He+S+cjdlyJ+UZ0TsnX6I/onJKv0R/ROUe+ZH9E55T8vdd8Ceic3r71uBwgOvuU9pe4n2t0TsnXuOYRnX0Q/RGdffby3yq/RCad8+eXyNTonJKv8RkG0TklX6M/onNKvkZ/ROccIPrTeX2/I3AUZ8S9DdE5R75kf0TnHPmS/RGdU/I17nN0Tm9fO47O8kD0L+Xc/2np+Qc='}}
          structure-gradient/small: {dynamic: {float32: '@a6eb2c80 q1YyU7KKjlYqL8rPS1eK1amuja0FAA==', float64: '@e7632cf0 q1YyVbKKjlYqL8rPS1eK1amujdVRMjQCiQE5ShVAhpGpiY6hjpIBDUBamoEhtfRSYhYuAAwQpUraBgE2QAuvkAuUYmtjawE='}}
          values-tails/whole-range: {dynamic static to_static: {float32: '@c9587f87 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRgH1gakFcepMLAyUYmtjawE=', float64: '@7fd221f5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRgEcGKZYGCjF1sbWAgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a045c5f4d9e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements python-numbers scalar-path special-values strided structure unpromised-ways values
            float32 float64: equal-elements promotion python-numbers scalar-path special-values special-values-tails strided structure unpromised-ways values values-tails
        promised:
          eager:
            float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            promotion/narrower: {float32: 0.013 4.9e-32 @75f6, float64: 0.43 2.6e-23 @0db8}
            scalar-path/moderate: {float16: 0.42 4.7e-09 @2a69, float32: 0.42 0.38 @6784, float64: 0.41 0.24 @5bf6}
            scalar-path/special: {float16: 0.43 0.43 @5823, float32: 0.032 0.032 @a678, float64: 0.21 0.21 @d827}
            scalar-path/whole-range: {float16: 0.48 0.27 @cb56, float32: 0.64 0.032 @54aa, float64: 0.21 0.21 @d28d}
            special-values-tails/special: {float32: 0.76 0.76 scaled @e91b, float64: 1.3 1.3 scaled @bfd0}
            special-values/special: {float16: 0.5 0.43 @e643, float32: 0.5 0.33 @e91b, float64: 0.55 0.55 @bfd0}
            values-tails/close: {float32: 4.2 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float32: 0.046 0.046 scaled @5a18, float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.84 0.52 scaled @a681, float64: 1.3 0.7 scaled @f577}
            values-tails/whole-range: {float32: 1.5 0.046 scaled @c958, float64: 0.44 0.3 scaled @7fd2}
            values/close: {float16: 0.47 0.4 @fcb8, float32: 2.1 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {float16: 7e-09 6e-36 @bfdc, float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {float16: 0.46 0.00013 @26e5, float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {float16: 0.5 0.47 @cdfd, float32: 0.032 0.032 @5a18, float64: 0.21 0.21 @c78d}
            values/typical: {float16: 0.47 0.45 @5dbe, float32: 0.51 0.44 @a681, float64: 0.6 0.48 @f577}
            values/whole-range: {float16: 0.5 0.34 @dc11, float32: 1.2 0.032 @4504, float64: 0.49 0.21 @6b2a}
        cases:
          eager:
            float16: 0f995 11d51 3eca2 43b07 4b1bd 5b974 6d684 735e6 75d39 79623 7b092 864d8 883b6 8ae61 9b663 ae829 c3e50 ca4ed de80c e3f2a f1cf1 fa9f9 fceee
            float32: 0b28a 0c124 0f7d6 13ae0 21b08 27c72 2e58f 31863 31a04 31a3c 32bf8 36b8c 3db1d 519e0 51f7b 63622 6f4c6 70129 71699 77436 78206 783af 7d614 84c6b 8848f 8c53c 8c597 965bc a2c79 a5d86 a9756 b7859 c18b5 c9fd6 cd4d1 d56b4 d9aaa d9ff6 e47c9 eb7f6 ebfc3 ecfec f15da f53b1 fae71
            float64: 0772f 07adb 264f7 28ea7 2a11b 32ecc 3beff 48e2d 4a2a5 4d7a6 5bb35 5dfd6 5e95e 5f8d3 61f6d 671ca 671f4 68fe5 7067a 7c787 7d837 91104 9ec58 9f569 a8b3e bb986 c7dd8 d18ee d22e6 d753f d8c6c dba73 dbbf4 dde9f df97c ea2c9 eac41 f4683 f5110 f87bb ffbf8
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a045c5f4d9e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient python-numbers scalar-path special-values structure values
            float32: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values special-values-tails structure structure-gradient unpromised-ways values values-tails ways-gradient
            float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values special-values-tails structure structure-gradient values values-tails ways-gradient
          tf.function:
            bfloat16 float16: special-values structure values
            float32 float64: gradient special-values special-values-tails structure structure-gradient values values-tails
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 10 4.3 scaled @9383, float64: 9.9 3.5 scaled @5f28}
            forward-twice/typical: {float32: 11 8 scaled @0dfb, float64: 9.5 7.6 scaled @8ad7}
            gradient/moderate: {float32: 0.97 0.23 scaled @7ba6, float64: 1.6 0.67 scaled @482d}
            gradient/typical: {float32: 10 4.3 scaled @9e94, float64: 9.9 3.5 scaled @2116}
            half-gradient/moderate: {bfloat16: 0.48 0.36 @0eeb, float16: 0.98 0.22 @e3ff}
            half-gradient/typical: {bfloat16: 0.47 0.44 @1d0c, float16: 4 1.3 @35b6}
            promotion/narrower: {float32: 0.013 4.9e-32 @75f6, float64: 0.43 2.6e-23 @0db8}
            scalar-path/moderate: {bfloat16: 0.45 9.2e-10 @e421, float16: 0.42 4.7e-09 @2a69, float32: 0.42 0.38 @6784, float64: 0.41 0.24 @5bf6}
            scalar-path/special: {bfloat16: 0 0 @a96e, float16: 0.43 0.43 @5823, float32: 0.032 0.032 @a678, float64: 0.21 0.21 @d827}
            scalar-path/whole-range: {bfloat16: 0.46 0.45 @d449, float16: 4.7 0.52 @cb56, float32: 0.64 0.032 @54aa, float64: 0.21 0.21 @d28d}
            second-derivative/typical: {float32: 11 6.8 scaled @069e, float64: 9.5 7.6 scaled @3ce3}
            special-values-tails/special: {float32: 0.76 0.76 scaled @e91b, float64: 0.72 0.72 scaled @bfd0}
            special-values/special: {bfloat16: 0.45 0.45 @4c13, float16: 0.87 0.43 @e643, float32: 0.5 0.33 @e91b, float64: 0.45 0.45 @bfd0}
            values-tails/close: {float32: 3.7 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.84 0.52 scaled @a681, float64: 0.88 0.7 scaled @f577}
            values-tails/whole-range: {float32: 1.2 0.046 scaled @c958, float64: 0.44 0.3 scaled @7fd2}
            values/close: {bfloat16: 0.45 0.45 @6242, float16: 2.7 0.61 @fcb8, float32: 1.9 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {bfloat16: 7.5e-37 7.5e-37 @50eb, float16: 7e-09 6e-36 @bfdc, float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {bfloat16: 0.5 4.1e-05 @2593, float16: 0.46 0.00013 @26e5, float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {bfloat16: 0.45 0.45 @b080, float16: 0.67 0.5 @cdfd, float64: 0.21 0.21 @c78d}
            values/typical: {bfloat16: 0.44 0.39 @8db9, float16: 0.47 0.45 @5dbe, float32: 0.51 0.44 @a681, float64: 0.49 0.47 @f577}
            values/whole-range: {bfloat16: 0.48 0.45 @91e0, float16: 4.7 0.52 @dc11, float32: 1.8 0.032 @4504, float64: 0.94 0.21 @6b2a}
          tf.function:
            gradient/typical: {float32: 10 4.3 scaled @9e94, float64: 9.9 3.5 scaled @2116}
            special-values-tails/special: {float32: 0.76 0.76 scaled @e91b, float64: 0.72 0.72 scaled @bfd0}
            special-values/special: {bfloat16: 0.45 0.45 @4c13, float16: 0.87 0.43 @e643, float32: 0.5 0.33 @e91b, float64: 0.45 0.45 @bfd0}
            values-tails/close: {float32: 3.7 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.84 0.52 scaled @a681, float64: 0.88 0.7 scaled @f577}
            values-tails/whole-range: {float32: 1.2 0.046 scaled @c958, float64: 0.44 0.3 scaled @7fd2}
            values/close: {bfloat16: 0.45 0.45 @6242, float16: 2.7 0.61 @fcb8, float32: 1.9 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {bfloat16: 7.5e-37 7.5e-37 @50eb, float16: 7e-09 6e-36 @bfdc, float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {bfloat16: 0.5 4.1e-05 @2593, float16: 0.46 0.00013 @26e5, float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {bfloat16: 0.45 0.45 @b080, float16: 0.67 0.5 @cdfd, float64: 0.21 0.21 @c78d}
            values/typical: {bfloat16: 0.44 0.39 @8db9, float16: 0.47 0.45 @5dbe, float32: 0.51 0.44 @a681, float64: 0.49 0.47 @f577}
            values/whole-range: {bfloat16: 0.48 0.45 @91e0, float16: 4.7 0.52 @dc11, float32: 1.8 0.032 @4504, float64: 0.94 0.21 @6b2a}
        cases:
          eager:
            bfloat16: 0caaa 289a3 2af2f 40609 5c40e 6a8c2 7b099 80b7e 939a9 941b8 a8eb8 ad5eb b30e1 b697b c247d c257f ced88 d8b37 da0aa e3cf5 ee12d f0ad6 f25f1
            float16: 0f995 11d51 3eca2 43b07 4b1bd 5b974 6d684 735e6 75d39 79623 7b092 864d8 883b6 8ae61 9b663 ae829 c3e50 ca4ed de80c e3f2a f1cf1 fa9f9 fceee
            float32: 0b28a 0c124 0f7d6 13ae0 21b08 27c72 2e58f 31863 31a04 31a3c 32bf8 36b8c 3db1d 519e0 51f7b 63622 6f4c6 70129 71699 77436 78206 783af 7d614 84c6b 8848f 8c53c 8c597 965bc a2c79 a5d86 a9756 b7859 c18b5 c9fd6 cd4d1 d56b4 d9aaa d9ff6 e47c9 eb7f6 ebfc3 ecfec f15da f53b1 fae71
            float64: 0772f 07adb 264f7 28ea7 2a11b 32ecc 3beff 48e2d 4a2a5 4d7a6 5bb35 5dfd6 5e95e 5f8d3 61f6d 671ca 671f4 68fe5 7067a 7c787 7d837 91104 9ec58 9f569 a8b3e bb986 c7dd8 d18ee d22e6 d753f d8c6c dba73 dbbf4 dde9f df97c ea2c9 eac41 f4683 f5110 f87bb ffbf8
          tf.function:
            bfloat16: 289a3 40609 5efb7 7b099 939a9 941b8 b697b b8699 e3cf5 f0ad6 f25f1
            float16: 0da9b 3eca2 4b1bd 5b974 6d684 75d39 7b092 8ae61 9b663 b9535 ea297 fa9f9
            float32: 0b28a 1eece 30286 31863 31a04 31a3c 3db1d 519e0 5593a 622ab 6f4c6 70129 702e2 783af 7d614 7eb9e 8c597 965bc b7859 d56b4 d9aaa ecfec f53b1
            float64: 0772f 07a54 264f7 2a11b 3beff 3f497 48e2d 5bb35 5f8d3 671f4 7c248 7c787 91104 9c4d9 b1a23 d3d8f d8c6c dba73 dbbf4 dde9f eac41 f5110 ffbf8
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a045c5f4d9e4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient scalar-path special-values strided structure unpromised-ways values
            float32 float64: broadcast-gradient equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways-gradient
        promised:
          eager:
            bfloat16 float16 float32 float64: /close /huge /moderate /narrower /special /subnormal /typical /whole-range broadcast-gradient dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 8.8 4.6 scaled @9383, float64: 8.1 2.6 scaled @5f28}
            forward-twice/typical: {float32: 9.3 8.2 scaled @0dfb, float64: 9.5 7.5 scaled @8ad7}
            gradient/moderate: {float32: 1.3 0.42 scaled @7ba6, float64: 2 0.89 scaled @482d}
            gradient/typical: {float32: 8.8 4.6 scaled @9e94, float64: 8.1 2.6 scaled @2116}
            half-gradient/moderate: {bfloat16: 1.7 0.53 @0eeb, float16: 0.98 0.17 @e3ff}
            half-gradient/typical: {bfloat16: 3.8 2.4 @1d0c, float16: 4.3 2.2 @35b6}
            promotion/narrower: {float32: 0.013 4.9e-32 @75f6, float64: 0.43 2.6e-23 @0db8}
            scalar-path/moderate: {bfloat16: 0.45 9.2e-10 @e421, float16: 0.42 4.7e-09 @2a69, float32: 0.42 0.38 @6784, float64: 0.41 0.24 @5bf6}
            scalar-path/special: {bfloat16: 0 0 @a96e, float16: 0.43 0.43 @5823, float32: 0.032 0.032 @a678, float64: 0.21 0.21 @d827}
            scalar-path/whole-range: {bfloat16: 0.46 0.45 @d449, float16: 0.48 0.27 @cb56, float32: 0.64 0.032 @54aa, float64: 0.21 0.21 @d28d}
            second-derivative/typical: {float32: 9.6 8.5 scaled @069e, float64: 9.6 7.6 scaled @3ce3}
            special-values-tails/special: {float32: 0.76 0.76 scaled @e91b, float64: 1.3 1.3 scaled @bfd0}
            special-values/special: {bfloat16: 0.45 0.45 @4c13, float16: 0.5 0.43 @e643, float32: 0.5 0.33 @e91b, float64: 0.55 0.55 @bfd0}
            values-tails/close: {float32: 3.7 0.56 scaled @0235, float64: 0.91 0.58 scaled @20af}
            values-tails/huge: {float32: 9.7e-32 7.4e-32 scaled @ae23, float64: 5.2e-23 4e-23 scaled @a965}
            values-tails/moderate: {float32: 0.73 0.39 scaled @7aea, float64: 0.83 0.39 scaled @7479}
            values-tails/subnormal: {float32: 0.046 0.046 scaled @5a18, float64: 0.3 0.3 scaled @c78d}
            values-tails/typical: {float32: 0.82 0.52 scaled @a681, float64: 0.88 0.7 scaled @f577}
            values-tails/whole-range: {float32: 1.2 0.046 scaled @c958, float64: 0.44 0.3 scaled @7fd2}
            values/close: {bfloat16: 0.45 0.45 @6242, float16: 0.47 0.4 @fcb8, float32: 1.9 0.37 @0235, float64: 0.48 0.37 @20af}
            values/huge: {bfloat16: 7.5e-37 7.5e-37 @50eb, float16: 7e-09 6e-36 @bfdc, float32: 4.9e-32 4.9e-32 @ae23, float64: 2.6e-23 2.6e-23 @a965}
            values/moderate: {bfloat16: 0.5 4.1e-05 @2593, float16: 0.46 0.00013 @26e5, float32: 0.49 0.038 @0356, float64: 0.48 0.32 @4f5f}
            values/subnormal: {bfloat16: 0.45 0.45 @b080, float16: 0.5 0.47 @cdfd, float32: 0.032 0.032 @5a18, float64: 0.21 0.21 @c78d}
            values/typical: {bfloat16: 0.44 0.39 @8db9, float16: 0.47 0.45 @5dbe, float32: 0.49 0.44 @a681, float64: 0.49 0.47 @f577}
            values/whole-range: {bfloat16: 0.48 0.45 @91e0, float16: 0.5 0.34 @dc11, float32: 0.82 0.032 @4504, float64: 0.49 0.21 @6b2a}
        cases:
          eager:
            bfloat16: 0caaa 289a3 2af2f 40609 5c40e 6a8c2 7b099 80b7e 939a9 941b8 a8eb8 ad5eb b30e1 b697b c247d c257f ced88 d8b37 da0aa e3cf5 ee12d f0ad6 f25f1
            float16: 0f995 11d51 3eca2 43b07 4b1bd 5b974 6d684 735e6 75d39 79623 7b092 864d8 883b6 8ae61 9b663 ae829 c3e50 ca4ed de80c e3f2a f1cf1 fa9f9 fceee
            float32: 0b28a 0c124 0f7d6 13ae0 21b08 27c72 2e58f 31863 31a04 31a3c 32bf8 36b8c 3db1d 519e0 51f7b 63622 6f4c6 70129 71699 77436 78206 783af 7d614 84c6b 8848f 8c53c 8c597 965bc a2c79 a5d86 a9756 b7859 c18b5 c9fd6 cd4d1 d56b4 d9aaa d9ff6 e47c9 eb7f6 ebfc3 ecfec f15da f53b1 fae71
            float64: 0772f 07adb 264f7 28ea7 2a11b 32ecc 3beff 48e2d 4a2a5 4d7a6 5bb35 5dfd6 5e95e 5f8d3 61f6d 671ca 671f4 68fe5 7067a 7c787 7d837 91104 9ec58 9f569 a8b3e bb986 c7dd8 d18ee d22e6 d753f d8c6c dba73 dbbf4 dde9f df97c ea2c9 eac41 f4683 f5110 f87bb ffbf8
