# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  divide:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: bde847d9e294, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-range equal-elements every-gradient forward-mode forward-twice gradient no-overflow promotion python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
          jit:
            bfloat16 float16: correctly-rounded signed-zeros special-values structure values
            complex128 complex64: complex-range gradient no-overflow structure structure-gradient values
            float32 float64: correctly-rounded gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /close /complex-extremes /complex-range /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers rounding_mode.dtypes rounding_mode.graph rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex128: 0.93 0.41 @d5cf, complex64: 1.2 0.43 @9141}
            correctly-rounded/moderate: {bfloat16: 0.5 0.45 @50cf, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {bfloat16: 0.49 0.46 @3da0, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            every-gradient/typical: {complex128: 2.4 1.6 scaled @8338, complex64: 1.9 1.3 scaled @0818}
            forward-mode/typical: {complex128: 2.4 1.6 scaled @8f97, complex64: 1.9 1.4 scaled @0003, float32: 1.8 1.2 scaled @5cca, float64: 1.5 0.81 scaled @56d3}
            forward-twice/typical: {complex128: 2.4 1.6 scaled @5298, complex64: 2.5 1.7 scaled @e0db, float32: 2 0.85 scaled @05fd, float64: 2.6 1.8 scaled @1d49}
            gradient/close: {complex128: 2.4 1.5 scaled @788b, complex64: 2 1.3 scaled @6e38, float32: 1.7 1 scaled @633f, float64: 2.5 1.1 scaled @8151}
            gradient/moderate: {complex128: 2.6 1.7 scaled @a32a, complex64: 2.2 1.3 scaled @7e0e, float32: 1.7 0.97 scaled @5f22, float64: 2.3 1.4 scaled @f9a9}
            gradient/typical: {complex128: 2.4 1.6 scaled @81ad, complex64: 1.9 1.3 scaled @a215, float32: 1.8 1.2 scaled @8489, float64: 1.5 0.81 scaled @834c}
            gradient/whole-range: {float32: 8.9e+06 0.73 scaled @9c6b, float64: 5.8e+15 0.65 scaled @dbc9}
            half-gradient/close: {bfloat16: 1.3 0.76 @1318, float16: 1.6 0.66 @ac2b}
            half-gradient/moderate: {bfloat16: 1.5 0.67 @200b, float16: 1.6 0.78 @838f}
            half-gradient/typical: {bfloat16: 0.86 0.67 @7caa, float16: 0.92 0.68 @31a9}
            half-gradient/whole-range: {bfloat16: 1 0.49 @10cd, float16: 1.3 0.59 @fd4e}
            no-overflow/complex-extremes: {complex128: 0.5 0.42 @5fcf, complex64: 0.84 0.4 @42e9}
            promotion/narrower: {complex128: 0.99 0.81 @ecca, complex64: 0.49 0.36 @0c5b, float32: 0.5 0.45 @6667, float64: 0.5 0.45 @326a}
            scalar-path/moderate: {bfloat16: 0.47 0.43 @8ae7, complex128: 1.1 0.64 @6d00, complex64: 1 0.69 @d542, float16: 0.49 0.46 @4149, float32: 0.48 0.42 @882c, float64: 0.48 0.44 @c50f}
            scalar-path/special: {float16: 0.13 0.13 @e848, float32: 0 0 @c2b9, float64: 0 0 @ad0a}
            scalar-path/whole-range: {bfloat16: 0.5 0.47 @7d52, float16: 0.48 0.44 @a672, float32: 0.47 0.46 @f530, float64: 0.5 0.47 @1cfd}
            second-derivative/typical: {complex128: 2.3 1.5 scaled @6c37, complex64: 2.5 1.4 scaled @9760, float32: 2 1 scaled @a327, float64: 2.6 1.4 scaled @ac18}
            signed-zeros/zeros: {bfloat16: 0 0 @0365, float16: 0 0 @f3b1, float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {bfloat16: 0 0 @bb89, float16: 0.13 0.13 @ddba, float32: 0 0 @3cd3, float64: 0 0 @344e}
            values/close: {bfloat16: 0.5 0.42 @8240, complex128: 1.4 0.55 @757d, complex64: 1.2 0.47 @6bfe, float16: 0.5 0.44 @5bb7, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {bfloat16: 0.5 0.46 @e2ca, float16: 0.5 0.46 @5e49, float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {bfloat16: 0.5 0.45 @50cf, complex128: 1.4 0.72 @1dff, complex64: 1.4 0.77 @f9b1, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {bfloat16: 0.47 0.47 @888d, float16: 0.5 0.41 @c320, float32: 0.15 0.15 @1505, float64: 0.35 0.35 @a81e}
            values/typical: {bfloat16: 0.49 0.46 @3da0, complex128: 0.99 0.73 @6b58, complex64: 1.2 0.84 @82a5, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {bfloat16: 0.5 0.45 @c687, float16: 0.5 0.46 @81ac, float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
          jit:
            complex-range/complex-range: {complex128: 0.93 0.41 @d5cf, complex64: 1.2 0.43 @9141}
            correctly-rounded/moderate: {bfloat16: 0.5 0.45 @50cf, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {bfloat16: 0.49 0.46 @3da0, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            gradient/typical: {complex128: 2.4 1.6 scaled @81ad, complex64: 1.9 1.3 scaled @a215, float32: 1.8 1.2 scaled @8489, float64: 1.5 0.81 scaled @834c}
            no-overflow/complex-extremes: {complex128: 0.5 0.42 @5fcf, complex64: 0.84 0.4 @42e9}
            signed-zeros/zeros: {bfloat16: 0 0 @0365, float16: 0 0 @f3b1, float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {bfloat16: 0 0 @bb89, float16: 0.13 0.13 @ddba, float32: 0 0 @3cd3, float64: 0 0 @344e}
            values/close: {bfloat16: 0.5 0.42 @8240, complex128: 1.4 0.55 @757d, complex64: 1.2 0.47 @6bfe, float16: 0.5 0.44 @5bb7, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {bfloat16: 0.5 0.46 @e2ca, float16: 0.5 0.46 @5e49, float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {bfloat16: 0.5 0.45 @50cf, complex128: 1.4 0.72 @1dff, complex64: 1.4 0.77 @f9b1, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {bfloat16: 0.47 0.47 @888d, float16: 0.5 0.41 @c320, float32: 0.15 0.15 @1505, float64: 0.35 0.35 @a81e}
            values/typical: {bfloat16: 0.49 0.46 @3da0, complex128: 0.99 0.73 @6b58, complex64: 1.2 0.84 @82a5, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {bfloat16: 0.5 0.45 @c687, float16: 0.5 0.46 @81ac, float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
        cases:
          eager:
            bfloat16: 024c5 07701 0cba0 102c3 13e7d 1ff39 2f024 30629 3dfda 50145 5251d 6bdea 6f1c2 7a03b 7d390 80b7e 8501a 8f769 aae15 ca72a cd4de d7324 e70ef e73a1 fa369
            complex128: 00328 05dee 0d3c5 0dc77 0e654 1cbc7 3a830 4cda3 53aa9 5746f 664a4 7048a 8d9c8 8f2f6 a1a52 b3df7 bb54b d021e d5cbb ea7c2 ee1e2 f1a7a f6702 ff690
            complex64: 09216 0df06 23f1e 2e3da 61c25 69ef9 73b80 85295 89883 8d610 8f18f 9eb74 a5e7e b20e2 b23ef ce2fc d10eb d712e dc6a8 e053e e5e9e f050d f61c8 f64df ff8b9
            float16: 01ce7 04050 06ec4 0b275 11d51 14068 18e57 25bdf 4b704 54acb 566f4 5d45a 6d05a 74229 8c282 a4cb4 ac498 b2b1b b6c6f c7efa ce441 d7105 e4aa3 ecc0d f19cb fe837
            float32: 02464 0c6cc 271dd 2acad 2cc81 2ed84 2f060 3410a 34676 3e937 3fe00 496a7 552e0 55cdc 5baf8 5fc2a 74f03 7696f 823b9 82729 84c6b 85671 88522 939eb 97870 9f8ba a6c85 a775b b1dd3 bb56d c5e7e d6b71 d6f31 e36bc e4acb f4203 fd656
            float64: 0a50b 2189c 2e534 31227 3270c 44cdf 4ecac 54ba0 5e95e 6b346 6f027 747fe 77273 82ec8 885dd 8fda9 90ed5 9255e 942fd 9e8c1 a46d4 a4cf9 a547c b18a7 b4251 c40e5 d33a3 d719d dd08f e85a5 f079d f0e2d f8a83 f99ca
          jit:
            bfloat16: 07701 1ff39 2f024 416cd 50145 5251d 6bdea 6f1c2 7a03b 8501a 8f769 aae15 cd4de fa369
            complex128: 0d3c5 0dc77 0e654 1cbc7 3eea7 4cda3 664a4 7048a 8907c a1a52 ea7c2 f6702
            complex64: 09216 23f1e 2e3da 566d3 69ef9 73b80 8f18f b20e2 b23ef ca69e d712e dc6a8 f61c8
            float16: 06ec4 4b704 54acb 566f4 5d45a 74229 75378 8c282 a4cb4 b2b1b b6c6f c7efa d7105 e4aa3 fe837
            float32: 1203a 2acad 2cc81 2ed84 2f060 3e937 5baf8 74f03 7696f 82729 85671 88522 a6c85 bb56d bd5d6 e36bc fd656
            float64: 0a50b 2e534 31227 3270c 4ecac 51222 82ec8 9255e 942fd 9e8c1 a46d4 cda83 d33a3 dd08f e85a5 f079d f0e2d f8a83
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: bde847d9e294, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex64: complex-range equal-elements every-gradient forward-mode forward-twice gradient no-overflow promotion python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /close /complex-extremes /complex-range /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers rounding_mode.dtypes rounding_mode.graph rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex64: 0.5 0.39 @9141}
            correctly-rounded/moderate: {bfloat16: 0.5 0.45 @50cf, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {bfloat16: 0.49 0.46 @3da0, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            every-gradient/typical: {complex64: 1.6 0.98 scaled @0818}
            forward-mode/typical: {complex64: 1.6 0.98 scaled @0003, float32: 1.3 0.85 scaled @5cca, float64: 1.6 1.4 scaled @56d3}
            forward-twice/typical: {complex64: 3.9 2 scaled @e0db, float32: 2.4 1.6 scaled @05fd, float64: 2.7 1.8 scaled @1d49}
            gradient/close: {complex64: 1.7 0.92 scaled @6e38, float32: 1.5 0.87 scaled @633f, float64: 2 0.81 scaled @8151}
            gradient/moderate: {complex64: 2.1 0.93 scaled @7e0e, float32: 1.4 0.79 scaled @5f22, float64: 1.6 0.8 scaled @f9a9}
            gradient/typical: {complex64: 1.6 0.98 scaled @a215, float32: 1.3 0.85 scaled @8489, float64: 1.6 1.4 scaled @834c}
            gradient/whole-range: {float32: 1e+07 0.75 scaled @9c6b, float64: 5.8e+15 0.61 scaled @dbc9}
            half-gradient/close: {bfloat16: 1.3 0.49 @1318, float16: 1.1 0.55 @ac2b}
            half-gradient/moderate: {bfloat16: 0.96 0.52 @200b, float16: 1.2 0.56 @838f}
            half-gradient/typical: {bfloat16: 0.77 0.51 @7caa, float16: 0.92 0.6 @31a9}
            half-gradient/whole-range: {bfloat16: 31 0.49 @10cd, float16: 860 0.59 @fd4e}
            no-overflow/complex-extremes: {complex64: 0.5 0.39 @42e9}
            promotion/narrower: {complex64: 0.49 0.36 @0c5b, float32: 0.5 0.45 @6667, float64: 0.5 0.45 @326a}
            scalar-path/moderate: {bfloat16: 0.47 0.43 @8ae7, complex64: 0.48 0.4 @d542, float16: 0.49 0.46 @4149, float32: 0.48 0.42 @882c, float64: 0.48 0.44 @c50f}
            scalar-path/special: {float16: 0.13 0.13 @e848, float32: 0 0 @c2b9, float64: 0.12 0 @ad0a}
            scalar-path/whole-range: {bfloat16: 0.5 0.47 @7d52, float16: 0.48 0.44 @a672, float32: 0.47 0.46 @f530, float64: 0.5 0.47 @1cfd}
            second-derivative/typical: {complex64: 3.9 1.4 scaled @9760, float32: 2.5 1.3 scaled @a327, float64: 2.6 1.3 scaled @ac18}
            signed-zeros/zeros: {bfloat16: 0 0 @0365, float16: 0 0 @f3b1, float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {bfloat16: 0.13 0.13 @bb89, float16: 0.13 0.13 @ddba, float32: 0.12 0.12 @3cd3, float64: 0.12 0.12 @344e}
            values/close: {bfloat16: 0.5 0.42 @8240, complex64: 0.5 0.4 @6bfe, float16: 0.5 0.44 @5bb7, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {bfloat16: 0.5 0.46 @e2ca, float16: 0.5 0.46 @5e49, float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {bfloat16: 0.5 0.45 @50cf, complex64: 0.5 0.4 @f9b1, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {bfloat16: 0.48 0.43 @888d, float16: 0.5 0.41 @c320, float32: 0.5 0.42 @1505, float64: 0.49 0.43 @a81e}
            values/typical: {bfloat16: 0.49 0.46 @3da0, complex64: 0.47 0.43 @82a5, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {bfloat16: 0.5 0.45 @c687, float16: 0.5 0.46 @81ac, float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
        cases:
          eager:
            bfloat16: 024c5 08a92 0cba0 102c3 13e7d 1ff39 2f024 30629 3dfda 40caa 50145 5251d 6bdea 6f1c2 7a03b 7d390 80b7e 8501a 8f769 aae15 ad343 ca72a cc0de cd4de d7324 e70ef e73a1 fa369
            complex64: 09216 0df06 1c914 23f1e 2991e 3c56d 437e9 49f50 61c25 69ef9 73b80 85295 89883 8d610 8f18f 9eb74 a5e7e ad987 b20e2 c1d89 ce2fc d10eb d712e e053e e5e9e f050d f61c8 f64df fb242 ff8b9
            float16: 01ce7 04050 06ec4 0b275 11d51 14068 18e57 25bdf 265d5 4b704 54acb 566f4 65a89 6d05a 74229 8c282 a4cb4 ac498 b0a30 b2b1b b6c6f c7efa ce441 e4aa3 ecc0d f19cb fbc33 fe837
            float32: 02464 0c6cc 18295 271dd 2acad 2cc81 2ed84 3410a 34676 3e937 3fe00 496a7 552e0 55cdc 5baf8 5fc2a 74f03 7696f 823b9 82729 84c6b 85671 88522 8cdcf 939eb 97870 9f8ba a6c85 a775b a951b b1dd3 bb56d c5e7e c62cf d2f49 d6b71 d6f31 e2bc1 e4acb e6f9f f4203 f87bc fd656
            float64: 0dfc9 2189c 2e534 31227 3270c 3d296 44cdf 47144 4d4bc 4ecac 54ba0 5647b 5e95e 675e2 6b346 6f027 747fe 77273 82ec8 885dd 8fda9 90ed5 9255e 942fd 9984a a46d4 a4cf9 a547c b18a7 b4251 c40e5 c855f d719d dd08f e85a5 f079d f0e2d f8a83 f99ca
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: bde847d9e294, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-range dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged no-overflow output promotion scalar-path strided structure structure-gradient unpromised-ways values ways-gradient
            float32: broadcast-gradient correctly-rounded dtypes equal-elements forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers rounding_mode.dtypes rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded dtypes equal-elements forward-mode gradient inputs-unchanged output promotion python-numbers rounding_mode.dtypes rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int64: rounding_mode.dtypes rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values
          static to_static:
            complex128 complex64: complex-range dtypes gradient graph inputs-unchanged no-overflow output structure structure-gradient values
            float32 float64: correctly-rounded dtypes gradient graph inputs-unchanged output rounding_mode.dtypes rounding_mode.graph rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.values signed-zeros special-values structure structure-gradient values
            int64: rounding_mode.dtypes rounding_mode.graph rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /close /complex-extremes /complex-range /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers rounding_mode.dtypes rounding_mode.graph rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            complex-range/complex-range: {complex128: 1.3 0.59 @d5cf, complex64: 1.6 0.6 @9141}
            correctly-rounded/moderate: {float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            every-gradient/typical: {complex128: 3.5 2 scaled @8338, complex64: 3.6 1.8 scaled @0818}
            gradient/close: {complex128: 3.9 2.2 scaled @788b, complex64: 4.5 1.7 scaled @6e38, float32: 1.7 0.83 scaled @633f, float64: 1.9 0.85 scaled @8151}
            gradient/moderate: {complex128: 4.4 2.1 scaled @a32a, complex64: 3.7 1.9 scaled @7e0e, float32: 1.3 0.85 scaled @5f22, float64: 2.1 0.87 scaled @f9a9}
            gradient/typical: {complex128: 3.5 2 scaled @81ad, complex64: 3.6 1.8 scaled @a215, float32: 1.4 0.78 scaled @8489, float64: 1.5 0.76 scaled @834c}
            gradient/whole-range: {float32: 1.3 0.75 scaled @9c6b, float64: 2.2 0.79 scaled @dbc9}
            no-overflow/complex-extremes: {complex128: 1.2 0.53 @5fcf, complex64: 1.4 0.59 @42e9}
            promotion/narrower: {complex128: 1.5 1 @ecca, complex64: 0.81 0.49 @0c5b, float32: 0.5 0.45 @6667, float64: 0.5 0.45 @326a}
            rounding_mode.values/multiples: {float32: 0 0 @9f61, float64: 0 0 @4bdb}
            rounding_mode.values/typical: {float32: 0 0 @aac4, float64: 0 0 @9f66}
            rounding_mode.values/whole-range: {float32: 0 0 @704b, float64: 0 0 @de2e}
            scalar-path/moderate: {complex128: 1.2 0.79 @6d00, complex64: 1.6 0.96 @d542, float32: 0.48 0.42 @882c, float64: 0.48 0.44 @c50f}
            scalar-path/special: {float32: 0 0 @c2b9, float64: 0.12 0 @ad0a}
            scalar-path/whole-range: {float32: 0.47 0.46 @f530, float64: 0.5 0.47 @1cfd}
            signed-zeros/zeros: {float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {float32: 0.12 0.12 @3cd3, float64: 0.12 0.12 @344e}
            values/close: {complex128: 1.5 0.72 @757d, complex64: 1.8 0.66 @6bfe, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {complex128: 1.9 0.87 @1dff, complex64: 1.6 0.92 @f9b1, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {float32: 0.5 0.42 @1505, float64: 0.49 0.43 @a81e}
            values/typical: {complex128: 1.2 0.71 @6b58, complex64: 2.1 0.84 @82a5, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
          static to_static:
            complex-range/complex-range: {complex128: 1.3 0.59 @d5cf, complex64: 1.6 0.6 @9141}
            correctly-rounded/moderate: {float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            gradient/typical: {complex128: 3.5 2 scaled @81ad, complex64: 3.6 1.8 scaled @a215, float32: 1.4 0.78 scaled @8489, float64: 1.5 0.76 scaled @834c}
            no-overflow/complex-extremes: {complex128: 1.2 0.53 @5fcf, complex64: 1.4 0.59 @42e9}
            rounding_mode.values/typical: {float32: 0 0 @b53f, float64: 0 0 @64c0}
            signed-zeros/zeros: {float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {float32: 0.12 0.12 @3cd3, float64: 0.12 0.12 @344e}
            values/close: {complex128: 1.5 0.72 @757d, complex64: 1.8 0.66 @6bfe, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {complex128: 1.9 0.87 @1dff, complex64: 1.6 0.92 @f9b1, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {float32: 0.5 0.42 @1505, float64: 0.49 0.43 @a81e}
            values/typical: {complex128: 1.2 0.71 @6b58, complex64: 2.1 0.84 @82a5, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
        cases:
          dynamic:
            complex128: 00328 05dee 0d3c5 0dc77 1cbc7 2cd1c 3a830 3b1d6 3cf67 4cda3 53aa9 5746f 664a4 7048a 75415 7bcd3 83247 8d9c8 8f2f6 a1a52 a2d62 a3ca1 b3df7 bb54b d021e d5cbb ea7c2 eca1b ee1e2 f1a7a ff690
            complex64: 09216 0df06 1c914 23f1e 2991e 3c56d 437e9 49f50 61c25 69ef9 73b80 85295 89883 8d610 8f18f 9eb74 a5e7e ad987 b20e2 bd9c0 c1d89 ce2fc d10eb d712e e053e e5e9e f050d f61c8 f64df fb242 ff8b9
            float32: 02464 06ef5 0c6cc 1535a 18295 271dd 2acad 2cc81 2ed84 30574 3410a 34676 3b849 3e937 3fe00 496a7 53a8e 552e0 55cdc 5baf8 5fc2a 74f03 7696f 823b9 82729 84b37 84c6b 85671 88522 8cdcf 939eb 97870 9f8ba a4f45 a6c85 a775b a93dc a951b b1dd3 bb56d c5e7e c62cf d17c3 d2f49 d6b71 d6f31 e2bc1 e4acb e6f9f f4203 f87bc fd656
            float64: 0dfc9 2189c 2e534 31227 3270c 3d296 44cdf 47144 4d4bc 4ecac 52419 54ba0 5647b 5e95e 675e2 6b346 6f027 704c0 72bde 747fe 77273 7a59d 82ec8 885dd 898d6 8fda9 90ed5 9255e 942fd 9984a a346a a46d4 a4cf9 a547c b18a7 b4251 c40e5 c855f d719d dd08f e85a5 ec30c f06fa f079d f0e2d f8a83 f99ca
            int64: 0f89a 780c3 928ab a0d78 b3873 c1b38 c7974
          static to_static:
            complex128: 0d3c5 0dc77 0e654 1cbc7 3eea7 4cda3 664a4 7048a 75415 8907c a1a52 ea7c2 f6702
            complex64: 09216 23f1e 2e3da 566d3 69ef9 73b80 8f18f b20e2 b23ef bd9c0 ca69e d712e dc6a8 f61c8
            float32: 1203a 1535a 2acad 2cc81 2ed84 2f060 3b849 3e937 55cdc 5baf8 74f03 7696f 82729 85671 88522 a6c85 af603 bb56d bd5d6 bea1a d17c3 e36bc fd656
            float64: 0a50b 2e534 31227 3270c 4ecac 51222 52419 590e0 82ec8 898d6 9255e 942fd 9e8c1 a077e a346a a46d4 cda83 d33a3 dd08f e85a5 ec30c f079d f0e2d f8a83
            int64: 6a042 928ab 99f39 a0d78 c7974
        failing:
          forward-mode/typical: {dynamic: {complex128: '@8f97e2cb q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB', complex64: '@0003a7e3 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMgaLpiWWJOZAhGoB', float32: '@5ccaad0e q1YyVLKKjlZKSyxJzFGK1amuja0FAA==', float64: '@56d3f2e6 q1YyVLKKjlZKSyxJzFGK1amuja0FAA=='}}
          unpromised-ways/shared-memory: {dynamic: {float32: '@50e8a8d7 q1YyVrKKjlYqL8rPS1eK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: bde847d9e294, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-range equal-elements no-overflow promotion python-numbers scalar-path strided structure unpromised-ways values
            float16: correctly-rounded equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: correctly-rounded equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /close /complex-extremes /complex-range /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers rounding_mode.dtypes rounding_mode.graph rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex128: 1.3 0.59 @d5cf, complex64: 1.6 0.6 @9141}
            correctly-rounded/moderate: {float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            no-overflow/complex-extremes: {complex128: 1.2 0.53 @5fcf, complex64: 1.4 0.59 @42e9}
            promotion/narrower: {complex128: 1.5 1 @ecca, complex64: 0.81 0.49 @0c5b, float32: 0.5 0.45 @6667, float64: 0.5 0.45 @326a}
            scalar-path/moderate: {complex128: 1.2 0.82 @6d00, complex64: 1.6 0.96 @d542, float16: 0.49 0.46 @4149, float32: 0.48 0.42 @882c, float64: 0.48 0.44 @c50f}
            scalar-path/special: {float16: 0.13 0.13 @e848, float32: 0 0 @c2b9, float64: 0.12 0 @ad0a}
            scalar-path/whole-range: {float16: 0.48 0.44 @a672, float32: 0.47 0.46 @f530, float64: 0.5 0.47 @1cfd}
            signed-zeros/zeros: {float16: 0 0 @f3b1, float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {float16: 0.13 0.13 @ddba, float32: 0.12 0.12 @3cd3, float64: 0.12 0.12 @344e}
            values/close: {complex128: 1.5 0.7 @757d, complex64: 1.9 0.66 @6bfe, float16: 0.5 0.44 @5bb7, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {float16: 0.5 0.46 @5e49, float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {complex128: 1.9 0.89 @1dff, complex64: 1.6 0.92 @f9b1, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {float16: 0.5 0.41 @c320, float32: 0.5 0.42 @1505, float64: 0.49 0.43 @a81e}
            values/typical: {complex128: 1.6 0.71 @6b58, complex64: 2.1 0.87 @82a5, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {float16: 0.5 0.46 @81ac, float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
        cases:
          eager:
            complex128: 00328 05dee 0d3c5 0dc77 1cbc7 2cd1c 3a830 3b1d6 3cf67 4cda3 53aa9 5746f 664a4 7048a 7bcd3 83247 8d9c8 8f2f6 a1a52 a2d62 a3ca1 b3df7 bb54b d021e d5cbb ea7c2 eca1b ee1e2 f1a7a ff690
            complex64: 09216 0df06 1c914 23f1e 2991e 3c56d 437e9 49f50 61c25 69ef9 73b80 85295 89883 8d610 8f18f 9eb74 a5e7e ad987 b20e2 c1d89 ce2fc d10eb d712e e053e e5e9e f050d f61c8 f64df fb242 ff8b9
            float16: 01ce7 04050 06ec4 0b275 11d51 14068 18e57 25bdf 265d5 4b704 54acb 566f4 65a89 6d05a 74229 8c282 a4cb4 ac498 b0a30 b2b1b b6c6f c7efa ce441 e4aa3 ecc0d f19cb fbc33 fe837
            float32: 02464 0c6cc 18295 271dd 2acad 2cc81 2ed84 3410a 34676 3e937 3fe00 496a7 552e0 55cdc 5baf8 5fc2a 74f03 7696f 823b9 82729 84c6b 85671 88522 8cdcf 939eb 97870 9f8ba a6c85 a775b a951b b1dd3 bb56d c5e7e c62cf d2f49 d6b71 d6f31 e2bc1 e4acb e6f9f f4203 f87bc fd656
            float64: 0dfc9 2189c 2e534 31227 3270c 3d296 44cdf 47144 4d4bc 4ecac 54ba0 5647b 5e95e 675e2 6b346 6f027 747fe 77273 82ec8 885dd 8fda9 90ed5 9255e 942fd 9984a a46d4 a4cf9 a547c b18a7 b4251 c40e5 c855f d719d dd08f e85a5 f079d f0e2d f8a83 f99ca
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: bde847d9e294, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: complex-range equal-elements every-gradient forward-mode forward-twice gradient no-overflow python-numbers scalar-path second-derivative structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
          tf.function:
            bfloat16 float16: correctly-rounded signed-zeros special-values structure values
            complex128 complex64: complex-range gradient no-overflow structure structure-gradient values
            float32 float64: correctly-rounded gradient signed-zeros special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /close /complex-extremes /complex-range /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers rounding_mode.dtypes rounding_mode.graph rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex128: 0.93 0.41 @d5cf, complex64: 1.2 0.44 @9141}
            correctly-rounded/moderate: {bfloat16: 0.5 0.45 @50cf, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {bfloat16: 0.49 0.46 @3da0, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            every-gradient/typical: {complex128: 3.7 1.9 scaled @8338, complex64: 2.8 1.4 scaled @0818}
            forward-mode/typical: {complex128: 3.7 1.9 scaled @8f97, complex64: 2.8 1.4 scaled @0003, float32: 1.4 0.78 scaled @5cca, float64: 1.5 0.76 scaled @56d3}
            forward-twice/typical: {complex128: 4.1 2.4 scaled @5298, complex64: 4.1 2.3 scaled @e0db, float32: 1.3 0.65 scaled @05fd, float64: 2.1 1.3 scaled @1d49}
            gradient/close: {complex128: 4.3 1.9 scaled @788b, complex64: 2.8 1.4 scaled @6e38, float32: 1.7 0.83 scaled @633f, float64: 1.9 0.85 scaled @8151}
            gradient/moderate: {complex128: 3.5 1.9 scaled @a32a, complex64: 3 1.6 scaled @7e0e, float32: 1.3 0.85 scaled @5f22, float64: 2.1 0.87 scaled @f9a9}
            gradient/typical: {complex128: 3.7 1.9 scaled @81ad, complex64: 2.8 1.4 scaled @a215, float32: 1.4 0.78 scaled @8489, float64: 1.5 0.76 scaled @834c}
            gradient/whole-range: {float32: 1.3 0.73 scaled @9c6b, float64: 2.2 0.77 scaled @dbc9}
            half-gradient/close: {bfloat16: 0.97 0.49 @1318, float16: 0.98 0.56 @ac2b}
            half-gradient/moderate: {bfloat16: 1 0.55 @200b, float16: 1.1 0.55 @838f}
            half-gradient/typical: {bfloat16: 0.86 0.51 @7caa, float16: 0.84 0.6 @31a9}
            half-gradient/whole-range: {bfloat16: 1.2 0.47 @10cd, float16: 1.3 0.5 @fd4e}
            no-overflow/complex-extremes: {complex128: 0.5 0.42 @5fcf, complex64: 0.84 0.39 @42e9}
            scalar-path/moderate: {bfloat16: 0.47 0.43 @8ae7, complex128: 1.1 0.78 @6d00, complex64: 1 0.66 @d542, float16: 0.49 0.46 @4149, float32: 0.48 0.42 @882c, float64: 0.48 0.44 @c50f}
            scalar-path/special: {float16: 0.13 0.13 @e848, float32: 0 0 @c2b9, float64: 0 0 @ad0a}
            scalar-path/whole-range: {bfloat16: 0.5 0.47 @7d52, float16: 0.48 0.44 @a672, float32: 0.47 0.46 @f530, float64: 0.5 0.47 @1cfd}
            second-derivative/typical: {complex128: 3.7 2.2 scaled @6c37, complex64: 3.7 2.1 scaled @9760, float32: 1.3 1 scaled @a327, float64: 2.1 1.2 scaled @ac18}
            signed-zeros/zeros: {bfloat16: 0 0 @0365, float16: 0 0 @f3b1, float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {bfloat16: 0 0 @bb89, float16: 0.13 0.13 @ddba, float32: 0 0 @3cd3, float64: 0 0 @344e}
            values/close: {bfloat16: 0.5 0.42 @8240, complex128: 1.5 0.68 @757d, complex64: 1.9 0.53 @6bfe, float16: 0.5 0.44 @5bb7, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {bfloat16: 0.5 0.46 @e2ca, float16: 0.5 0.46 @5e49, float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {bfloat16: 0.5 0.45 @50cf, complex128: 1.4 0.78 @1dff, complex64: 1.5 0.8 @f9b1, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {bfloat16: 0.47 0.47 @888d, float16: 0.5 0.41 @c320, float32: 0.15 0.15 @1505, float64: 0.35 0.35 @a81e}
            values/typical: {bfloat16: 0.49 0.46 @3da0, complex128: 1.6 0.73 @6b58, complex64: 1.4 0.99 @82a5, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {bfloat16: 0.5 0.45 @c687, float16: 0.5 0.46 @81ac, float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
          tf.function:
            complex-range/complex-range: {complex128: 0.93 0.41 @d5cf, complex64: 1.2 0.44 @9141}
            correctly-rounded/moderate: {bfloat16: 0.5 0.45 @50cf, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {bfloat16: 0.49 0.46 @3da0, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            gradient/typical: {complex128: 3.7 1.9 scaled @81ad, complex64: 2.8 1.4 scaled @a215, float32: 1.4 0.78 scaled @8489, float64: 1.5 0.76 scaled @834c}
            no-overflow/complex-extremes: {complex128: 0.5 0.42 @5fcf, complex64: 0.84 0.39 @42e9}
            signed-zeros/zeros: {bfloat16: 0 0 @0365, float16: 0 0 @f3b1, float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {bfloat16: 0 0 @bb89, float16: 0.13 0.13 @ddba, float32: 0 0 @3cd3, float64: 0 0 @344e}
            values/close: {bfloat16: 0.5 0.42 @8240, complex128: 1.5 0.68 @757d, complex64: 1.9 0.53 @6bfe, float16: 0.5 0.44 @5bb7, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {bfloat16: 0.5 0.46 @e2ca, float16: 0.5 0.46 @5e49, float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {bfloat16: 0.5 0.45 @50cf, complex128: 1.4 0.78 @1dff, complex64: 1.5 0.8 @f9b1, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {bfloat16: 0.47 0.47 @888d, float16: 0.5 0.41 @c320, float32: 0.15 0.15 @1505, float64: 0.35 0.35 @a81e}
            values/typical: {bfloat16: 0.49 0.46 @3da0, complex128: 1.6 0.73 @6b58, complex64: 1.4 0.99 @82a5, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {bfloat16: 0.5 0.45 @c687, float16: 0.5 0.46 @81ac, float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
        cases:
          eager:
            bfloat16: 024c5 08a92 0cba0 102c3 13e7d 1ff39 2f024 30629 3dfda 40caa 50145 5251d 6bdea 6f1c2 7a03b 7d390 80b7e 8501a 8f769 aae15 ad343 ca72a cc0de cd4de d7324 e70ef e73a1 fa369
            complex128: 00328 05dee 0d3c5 0dc77 1cbc7 2cd1c 3a830 3b1d6 3cf67 4cda3 53aa9 5746f 664a4 7048a 7bcd3 83247 8d9c8 8f2f6 a1a52 a2d62 a3ca1 b3df7 bb54b d021e d5cbb ea7c2 eca1b ee1e2 f1a7a ff690
            complex64: 09216 0df06 1c914 23f1e 2991e 3c56d 437e9 49f50 61c25 69ef9 73b80 85295 89883 8d610 8f18f 9eb74 a5e7e ad987 b20e2 c1d89 ce2fc d10eb d712e e053e e5e9e f050d f61c8 f64df fb242 ff8b9
            float16: 01ce7 04050 06ec4 0b275 11d51 14068 18e57 25bdf 265d5 4b704 54acb 566f4 65a89 6d05a 74229 8c282 a4cb4 ac498 b0a30 b2b1b b6c6f c7efa ce441 e4aa3 ecc0d f19cb fbc33 fe837
            float32: 02464 0c6cc 18295 271dd 2acad 2cc81 2ed84 3410a 34676 3e937 3fe00 496a7 552e0 55cdc 5baf8 5fc2a 74f03 7696f 823b9 82729 84c6b 85671 88522 8cdcf 939eb 97870 9f8ba a6c85 a775b a951b b1dd3 bb56d c5e7e c62cf d2f49 d6b71 d6f31 e2bc1 e4acb e6f9f f4203 f87bc fd656
            float64: 0dfc9 2189c 2e534 31227 3270c 3d296 44cdf 47144 4d4bc 4ecac 54ba0 5647b 5e95e 675e2 6b346 6f027 747fe 77273 82ec8 885dd 8fda9 90ed5 9255e 942fd 9984a a46d4 a4cf9 a547c b18a7 b4251 c40e5 c855f d719d dd08f e85a5 f079d f0e2d f8a83 f99ca
          tf.function:
            bfloat16: 07701 1ff39 2f024 416cd 50145 5251d 6bdea 6f1c2 7a03b 8501a 8f769 aae15 cd4de fa369
            complex128: 0d3c5 0dc77 0e654 1cbc7 3eea7 4cda3 664a4 7048a 8907c a1a52 ea7c2 f6702
            complex64: 09216 23f1e 2e3da 566d3 69ef9 73b80 8f18f b20e2 b23ef ca69e d712e dc6a8 f61c8
            float16: 06ec4 4b704 54acb 566f4 5d45a 74229 75378 8c282 a4cb4 b2b1b b6c6f c7efa d7105 e4aa3 fe837
            float32: 1203a 2acad 2cc81 2ed84 2f060 3e937 5baf8 74f03 7696f 82729 85671 88522 a6c85 bb56d bd5d6 e36bc fd656
            float64: 0a50b 2e534 31227 3270c 4ecac 51222 82ec8 9255e 942fd 9e8c1 a46d4 cda83 d33a3 dd08f e85a5 f079d f0e2d f8a83
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: bde847d9e294, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128 complex64: complex-range equal-elements every-gradient forward-mode forward-twice gradient no-overflow promotion python-numbers scalar-path second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32 float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers rounding_mode.strided rounding_mode.values scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int64: rounding_mode.strided rounding_mode.values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int64: /close /complex-extremes /complex-range /huge /moderate /multiples /narrower /special /subnormal /typical /whole-range /zeros broadcast-gradient complex-range correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls no-overflow output promotion python-numbers rounding_mode.dtypes rounding_mode.graph rounding_mode.inputs-unchanged rounding_mode.output rounding_mode.strided rounding_mode.values scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            complex-range/complex-range: {complex128: 1.3 0.59 @d5cf, complex64: 1.6 0.64 @9141}
            correctly-rounded/moderate: {bfloat16: 0.5 0.45 @50cf, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            correctly-rounded/typical: {bfloat16: 0.49 0.46 @3da0, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            every-gradient/typical: {complex128: 3.8 2 scaled @8338, complex64: 3.5 1.8 scaled @0818}
            forward-mode/typical: {complex128: 3.8 2 scaled @8f97, complex64: 3.5 1.8 scaled @0003, float32: 1.4 0.78 scaled @5cca, float64: 1.5 0.76 scaled @56d3}
            forward-twice/typical: {complex128: 3.6 2.2 scaled @5298, complex64: 5.2 2.7 scaled @e0db, float32: 1.3 0.65 scaled @05fd, float64: 2.1 1.3 scaled @1d49}
            gradient/close: {complex128: 3.9 2 scaled @788b, complex64: 4.5 1.6 scaled @6e38, float32: 1.7 0.83 scaled @633f, float64: 1.9 0.85 scaled @8151}
            gradient/moderate: {complex128: 4.4 2.1 scaled @a32a, complex64: 3.7 1.9 scaled @7e0e, float32: 1.3 0.85 scaled @5f22, float64: 2.1 0.87 scaled @f9a9}
            gradient/typical: {complex128: 3.8 2 scaled @81ad, complex64: 3.5 1.8 scaled @a215, float32: 1.4 0.78 scaled @8489, float64: 1.5 0.76 scaled @834c}
            gradient/whole-range: {float32: 1.3 0.75 scaled @9c6b, float64: 2.2 0.79 scaled @dbc9}
            half-gradient/close: {bfloat16: 0.97 0.49 @1318, float16: 0.98 0.56 @ac2b}
            half-gradient/moderate: {bfloat16: 1 0.55 @200b, float16: 1.1 0.55 @838f}
            half-gradient/typical: {bfloat16: 0.86 0.51 @7caa, float16: 0.84 0.6 @31a9}
            half-gradient/whole-range: {bfloat16: 1.2 0.49 @10cd, float16: 1.3 0.5 @fd4e}
            no-overflow/complex-extremes: {complex128: 1.2 0.53 @5fcf, complex64: 1.2 0.59 @42e9}
            promotion/narrower: {complex128: 1.5 0.99 @ecca, complex64: 0.81 0.49 @0c5b, float32: 0.5 0.45 @6667, float64: 0.5 0.45 @326a}
            rounding_mode.values/multiples: {float32: 0 0 @9f61, float64: 0 0 @4bdb}
            rounding_mode.values/typical: {float32: 0 0 @aac4, float64: 0 0 @9f66}
            rounding_mode.values/whole-range: {float32: 0 0 @704b, float64: 0 0 @de2e}
            scalar-path/moderate: {bfloat16: 0.47 0.43 @8ae7, complex128: 1.2 0.78 @6d00, complex64: 1.6 0.96 @d542, float16: 0.49 0.46 @4149, float32: 0.48 0.42 @882c, float64: 0.48 0.44 @c50f}
            scalar-path/special: {float16: 0.13 0.13 @e848, float32: 0 0 @c2b9, float64: 0.12 0 @ad0a}
            scalar-path/whole-range: {bfloat16: 0.5 0.47 @7d52, float16: 0.48 0.44 @a672, float32: 0.47 0.46 @f530, float64: 0.5 0.47 @1cfd}
            second-derivative/typical: {complex128: 4.1 2.1 scaled @6c37, complex64: 4.9 2.3 scaled @9760, float32: 1.3 1 scaled @a327, float64: 2.1 1.2 scaled @ac18}
            signed-zeros/zeros: {bfloat16: 0 0 @0365, float16: 0 0 @f3b1, float32: 0 0 @73e5, float64: 0 0 @5456}
            special-values/special: {bfloat16: 0.13 0.13 @bb89, float16: 0.13 0.13 @ddba, float32: 0.12 0.12 @3cd3, float64: 0.12 0.12 @344e}
            values/close: {bfloat16: 0.5 0.42 @8240, complex128: 1.4 0.7 @757d, complex64: 1.3 0.64 @6bfe, float16: 0.5 0.44 @5bb7, float32: 0.5 0.45 @568a, float64: 0.5 0.43 @1a80}
            values/huge: {bfloat16: 0.5 0.46 @e2ca, float16: 0.5 0.46 @5e49, float32: 0.5 0.44 @8248, float64: 0.49 0.43 @f97b}
            values/moderate: {bfloat16: 0.5 0.45 @50cf, complex128: 1.9 0.85 @1dff, complex64: 1.6 0.93 @f9b1, float16: 0.5 0.45 @6e9e, float32: 0.5 0.46 @cbaf, float64: 0.5 0.46 @01ed}
            values/subnormal: {bfloat16: 0.48 0.43 @888d, float16: 0.5 0.41 @c320, float32: 0.5 0.42 @1505, float64: 0.49 0.43 @a81e}
            values/typical: {bfloat16: 0.49 0.46 @3da0, complex128: 0.99 0.71 @6b58, complex64: 2.1 0.84 @82a5, float16: 0.49 0.44 @3631, float32: 0.5 0.43 @bbce, float64: 0.5 0.43 @9e37}
            values/whole-range: {bfloat16: 0.5 0.45 @c687, float16: 0.5 0.46 @81ac, float32: 0.5 0.44 @de76, float64: 0.5 0.45 @2bf2}
        cases:
          eager:
            bfloat16: 024c5 08a92 0cba0 102c3 13e7d 1ff39 2f024 30629 3dfda 40caa 50145 5251d 6bdea 6f1c2 7a03b 7d390 80b7e 8501a 8f769 aae15 ad343 ca72a cc0de cd4de d7324 e70ef e73a1 fa369
            complex128: 00328 05dee 0d3c5 0dc77 1cbc7 2cd1c 3a830 3b1d6 3cf67 4cda3 53aa9 5746f 664a4 7048a 7bcd3 83247 8d9c8 8f2f6 a1a52 a2d62 a3ca1 b3df7 bb54b d021e d5cbb ea7c2 eca1b ee1e2 f1a7a ff690
            complex64: 09216 0df06 1c914 23f1e 2991e 3c56d 437e9 49f50 61c25 69ef9 73b80 85295 89883 8d610 8f18f 9eb74 a5e7e ad987 b20e2 c1d89 ce2fc d10eb d712e e053e e5e9e f050d f61c8 f64df fb242 ff8b9
            float16: 01ce7 04050 06ec4 0b275 11d51 14068 18e57 25bdf 265d5 4b704 54acb 566f4 65a89 6d05a 74229 8c282 a4cb4 ac498 b0a30 b2b1b b6c6f c7efa ce441 e4aa3 ecc0d f19cb fbc33 fe837
            float32: 02464 06ef5 0c6cc 1535a 18295 271dd 2acad 2cc81 2ed84 3410a 34676 3b849 3e937 3fe00 496a7 53a8e 552e0 55cdc 5baf8 5fc2a 74f03 7696f 823b9 82729 84b37 84c6b 85671 88522 8cdcf 939eb 97870 9f8ba a6c85 a775b a93dc a951b b1dd3 bb56d c5e7e c62cf d17c3 d2f49 d6b71 d6f31 e2bc1 e4acb e6f9f f4203 f87bc fd656
            float64: 0dfc9 2189c 2e534 31227 3270c 3d296 44cdf 47144 4d4bc 4ecac 54ba0 5647b 5e95e 675e2 6b346 6f027 704c0 72bde 747fe 77273 7a59d 82ec8 885dd 8fda9 90ed5 9255e 942fd 9984a a346a a46d4 a4cf9 a547c b18a7 b4251 c40e5 c855f d719d dd08f e85a5 ec30c f06fa f079d f0e2d f8a83 f99ca
            int64: 0f89a 780c3 928ab a0d78 b3873 c1b38
