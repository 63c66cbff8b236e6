# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  kl_div:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 77325cdc21ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /logarithms /long /typical /with-nan /zeros dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/logarithms: {float32: 0.061 0.003 accumulated @8bec, float64: 0.13 0.023 accumulated @4f46}
            gradient/typical: {float32: 0.014 0 accumulated @834b, float64: 0.17 0.098 accumulated @54cf}
            gradient/zeros: {float32: 0 0 accumulated @d9d1, float64: 0 0 accumulated @bcd3}
            values/logarithms: {float32: 0.005 0.005 accumulated @254c, float64: 0.023 0.023 accumulated @ce71}
            values/long: {float32: 0.016 0.016 accumulated @cf92, float64: 0.041 0.041 accumulated @21d8}
            values/typical: {float32: 0.021 0.021 accumulated @849d, float64: 0.022 0.022 accumulated @2bff}
            values/with-nan: {float32: 0.33 0.091 accumulated @df11, float64: 0.32 0.084 accumulated @2922}
            values/zeros: {float32: 0.22 0.046 accumulated @ffb4, float64: 0.23 0.04 accumulated @0278}
          static to_static:
            gradient/typical: {float32: 0.014 0 accumulated @834b, float64: 0.17 0.098 accumulated @54cf}
            gradient/zeros: {float32: 0 0 accumulated @d9c2, float64: 0 0 accumulated @4915}
            values/typical: {float32: 0.021 0.021 accumulated @849d, float64: 0.022 0.022 accumulated @2bff}
            values/zeros: {float32: 0 0 accumulated @39b3, float64: 0.015 0.015 accumulated @5a70}
        cases:
          dynamic:
            float32: 05618 15f0a 175ca 1d362 3bfec 3d3b2 45046 4b2b4 52d40 63c1c 66788 6cc06 6e3b7 74e6a 77ca8 7f424 874ec 905f4 9070d 912bb 95866 a0313 b4ccb c5bdd d8680 db12d e7d16 ed7d1 fa9a6
            float64: 34789 463a2 46d0e 4b1b8 54204 60989 6ea28 73e7d 7a002 90b57 abb65 ac011 b6e0e b8a46 c0bd2 c849a cf1c3 d848d dceda e0c48 ecd5a fb074
          static to_static:
            float32: 1c175 27522 3bfec 49d6a 4bfcf 7f424 874ec 905f4 a02fd aa939 e4830 fa9a6
            float64: 0eff3 60989 63c9c 6ea28 7a002 8293d 8c04b 95664 a261d b8a46 ecd5a
        failing:
          range-ends/scaled: {dynamic: {float32: '@18839725 q1YyULKKjo7VqVbKLy0BMg11DHWU0tIMjJRia2NrAQ=='}}
          structure/small: {static to_static: {float64: '@e7076eec q1YyULKKjo7VqVbKLy0BMg11DHWUDC0tDJRia2OBLDyytQA='}}
          structure-gradient/small: {static to_static: {float64: '@d5590e93 q1YyULKKjo7VqVbKzCsoLQFyLAx0DHWUDBMtDEAYBGBsZAwTR5eH8ZVia2NrAQ=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 77325cdc21ee, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient strided structure structure-gradient values
            float32: every-gradient forward-mode forward-twice gradient range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /logarithms /long /typical /with-nan /zeros dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.064 0.01 accumulated @adc2, float64: 0.11 0.021 accumulated @6906}
            forward-mode/typical: {float32: 0.012 0.012 accumulated @ca84, float64: 0.0038 0.0038 accumulated @3873}
            forward-twice/typical: {float32: 0 0 accumulated @5b97, float64: 0 0 accumulated @ef19}
            gradient/logarithms: {bfloat16: 1.3 0.17 accumulated @0ecd, float16: 0.0017 0.0003 accumulated @c4a2, float32: 0.061 0.0027 accumulated @8bec, float64: 0.13 0.023 accumulated @4f46}
            gradient/typical: {bfloat16: 5700 1100 accumulated @7276, float16: 0.00047 0 accumulated @b337, float32: 0.014 0 accumulated @834b, float64: 0.17 0.098 accumulated @54cf}
            gradient/zeros: {bfloat16: 0 0 accumulated @8433, float16: 0 0 accumulated @e71e, float32: 0 0 accumulated @d9d1, float64: 0 0 accumulated @bcd3}
            values/logarithms: {bfloat16: 16 16 accumulated @2efe, float16: 0 0 accumulated @5b5f, float32: 0.005 0.005 accumulated @254c, float64: 0 0 accumulated @ce71}
            values/long: {bfloat16: 0 0 accumulated @ccda, float16: 0 0 accumulated @d1d5, float32: 0 0 accumulated @cf92, float64: 0 0 accumulated @21d8}
            values/typical: {bfloat16: 0 0 accumulated @a665, float16: 0 0 accumulated @ac06, float32: 0 0 accumulated @849d, float64: 0.011 0.011 accumulated @2bff}
            values/with-nan: {bfloat16: 25000 9100 accumulated @5011, float16: 27 4 accumulated @3e92, float32: 0.36 0.14 accumulated @df11, float64: 0.41 0.14 accumulated @2922}
            values/zeros: {bfloat16: 18000 3000 accumulated @7e39, float16: 28 0.22 accumulated @f844, float32: 0.33 0.048 accumulated @ffb4, float64: 0.25 0.031 accumulated @0278}
        cases:
          eager:
            bfloat16: 02714 2cbf2 3c9d9 3fdd7 55d50 5788d 58064 5b840 8233b 8b664 966d8 99d10 ae5ba c3d1d c3e73 c67f5 f68ba
            float16: 2bcfb 4b3eb 4d85d 582f6 880eb 90110 95b22 a020f ac90c d272f da7c0 dd04d df55f e7987 f1755 f6061 fb03b
            float32: 05618 15f0a 175ca 1d362 3bfec 3d3b2 45046 52d40 63c1c 66788 6cc06 6e3b7 74e6a 77ca8 7f424 874ec 905f4 9070d 912bb 95866 a0313 b4ccb c5bdd d8680 e7d16 ed7d1 fa9a6
            float64: 34789 463a2 46d0e 4b1b8 54204 6ea28 73e7d 7a002 90b57 abb65 ac011 b6e0e b8a46 c0bd2 c849a cf1c3 d848d dceda e0c48 ecd5a fb074
