# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  poisson_nll_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 28cfed11ab82, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes epsilon every-gradient forward-mode gradient illegal-calls inputs-unchanged layer.dtypes layer.epsilon layer.gradient layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-reduction unpromised-ways values ways ways-gradient
            float64: dtypes epsilon every-gradient forward-mode gradient inputs-unchanged layer.dtypes layer.epsilon layer.gradient layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.values output second-derivative signature special-values strided structure structure-gradient unknown-reduction values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.values output signature special-values structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /by-row /long /options /scaled /special /typical by-row dtypes epsilon every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.by-row layer.dtypes layer.epsilon layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {float32: 0.0054 0 accumulated @af06, float64: 0.027 0 accumulated @37b4}
            forward-mode/typical: {float32: 0.028 0.006 accumulated @b073, float64: 0.046 0.009 accumulated @780e}
            gradient/options: {float32: 0.03 0.0011 accumulated @fb69, float64: 0.021 0.0038 accumulated @436c}
            gradient/scaled: {float32: 0.083 0.0028 accumulated @f9cb, float64: 0.083 0 accumulated @d954}
            gradient/typical: {float32: 0.047 0.021 accumulated @7e52, float64: 0.051 0.019 accumulated @b51a}
            layer.gradient/options: {float32: 0.03 0.0011 accumulated @fb69, float64: 0.021 0.0038 accumulated @436c}
            layer.gradient/scaled: {float32: 0.083 0.0028 accumulated @f9cb, float64: 0.083 0 accumulated @d954}
            layer.gradient/typical: {float32: 0.047 0.021 accumulated @7e52, float64: 0.051 0.019 accumulated @b51a}
            layer.special-values/special: {float32: 0.33 0.13 accumulated @f2e7, float64: 0.24 0.11 accumulated @67b0}
            layer.values/options: {float32: 0.14 0 accumulated @27ff, float64: 0.17 0.075 accumulated @406c}
            layer.values/scaled: {float32: 0.12 0.003 accumulated @0e16, float64: 0.2 0.0004 accumulated @cccb}
            layer.values/typical: {float32: 0.18 0.11 accumulated @841d, float64: 0.17 0.12 accumulated @bdf1}
            second-derivative/typical: {float32: 0.092 0.023 accumulated @b1e7, float64: 0.087 0.026 accumulated @adc2}
            special-values/special: {float32: 0.33 0.13 accumulated @f2e7, float64: 0.24 0.11 accumulated @67b0}
            values/long: {float32: 0.00079 0.00079 accumulated @3a82, float64: 0.0011 0.0011 accumulated @540d}
            values/options: {float32: 0.14 0 accumulated @27ff, float64: 0.17 0.075 accumulated @406c}
            values/scaled: {float32: 0.12 0.003 accumulated @0e16, float64: 0.2 0.0004 accumulated @cccb}
            values/typical: {float32: 0.18 0.11 accumulated @841d, float64: 0.17 0.12 accumulated @bdf1}
          static to_static:
            gradient/typical: {float32: 0.021 0.013 accumulated @12e2, float64: 0.046 0.016 accumulated @1a54}
            layer.gradient/typical: {float32: 0.021 0.013 accumulated @12e2, float64: 0.046 0.016 accumulated @1a54}
            layer.special-values/special: {float32: 0.33 0.13 accumulated @f2e7, float64: 0.24 0.11 accumulated @67b0}
            layer.values/typical: {float32: 0.18 0.11 accumulated @841d, float64: 0.17 0.12 accumulated @bdf1}
            special-values/special: {float32: 0.33 0.13 accumulated @f2e7, float64: 0.24 0.11 accumulated @67b0}
            values/typical: {float32: 0.18 0.11 accumulated @841d, float64: 0.17 0.12 accumulated @bdf1}
        cases:
          dynamic:
            float32: 031b1 045f6 05f41 0dec5 1384a 13e4c 1462f 1737b 189e6 1bcc4 21f03 2f92c 356f8 3eb83 453b5 485f6 4b867 5364e 55046 571a0 5836d 59f49 62e1f 63da4 650f0 67fae 6aa4d 6bc4d 6c5db 7158a 7430e 7481d 7748f 78772 7c2ce 7c57d 7f6be 849f7 8a578 8daab 8ec7f 95fcc 989ea 9ba29 a38a1 a92f8 a9e29 ab9c3 b0e40 b1d0b b1dc4 b39b0 b5eee b7610 b8840 bbf5e bc1f8 c7256 c901c cc7fb d2f67 d5137 d9e15 d9f37 df4e2 df70c e109d f210d f9aaf
            float64: 0d49d 0d66b 0ee46 0f368 109eb 15e2d 1d77f 25b98 2b2d3 33c3e 3905e 3f7fa 463df 4761d 47669 4bf0c 4e67d 576cb 5c286 694a8 695e0 6a90e 6af52 6ed75 70593 71093 71a35 778da 783c1 7c2cf 7ef7f 8494a 8504d 8943e 8b3f5 8b6cd 96135 96fe1 99a7d a4204 a69ce b889e bb390 bb8ae bb8ff bdaf6 c507f dce10 df8dd e0b84 e516e ed6e6 f67ed fae60
          static to_static:
            float32: 1737b 1773d 1dc97 226f5 2915a 3dafd 5364e 67fae 68b1a 70d3d 8a578 9b92c 9c246 a9e29 b1cb7 b39b0 bbf5e bc1f8 be32a c901c cbf34 cf8bc d2f67 d53a0 d9e15 df4e2 ffe2b
            float64: 06fcc 0ee46 13b35 1d77f 1fada 262db 47669 51263 5c286 687de 7ef7f 89242 8b6cd 8e83b 915fc a2bfd a69ce bb390 bb8ae bdaf6 bf5e1 cd3bb dce10 e56df eff62 f67ed fc6d3
        failing:
          illegal-calls/any: {dynamic: {float32: '@0d469854 q1YyNFCyio5WKs0rLklNTKlUitWpro2tBQA='}}
          layer.illegal-calls/any: {dynamic: {float32: '@0d469854 q1YyNFCyio5WKs0rLklNTKlUitWpro2tBQA='}}
          range-ends/scaled: {dynamic: {float32: '@07fd2a0c q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwBCZhgEQH1kMXR6XGD4zcMmDsFJsbWwtAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 28cfed11ab82, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: every-gradient forward-mode forward-twice gradient layer.gradient layer.special-values layer.unpromised-ways layer.values layer.ways layer.ways-gradient range-ends second-derivative special-values unpromised-ways values ways ways-gradient
            float64: every-gradient forward-mode forward-twice gradient layer.gradient layer.special-values layer.values second-derivative special-values values
        promised:
          eager:
            float32 float64: /by-row /long /options /scaled /special /typical by-row dtypes epsilon every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.by-row layer.dtypes layer.epsilon layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {float32: 0.0054 0 accumulated @af06, float64: 0.027 0 accumulated @37b4}
            forward-mode/typical: {float32: 0.028 0.0065 accumulated @b073, float64: 0.023 0.0039 accumulated @780e}
            forward-twice/typical: {float32: 0.0043 0 accumulated @905d, float64: 0.00086 0 accumulated @a66b}
            gradient/options: {float32: 0.03 0.0026 accumulated @fb69, float64: 0.021 0 accumulated @436c}
            gradient/scaled: {float32: 0.028 0 accumulated @f9cb, float64: 0.015 0 accumulated @d954}
            gradient/typical: {float32: 0.047 0.019 accumulated @7e52, float64: 0.051 0.018 accumulated @b51a}
            layer.gradient/options: {float32: 0.03 0.0026 accumulated @fb69, float64: 0.021 0 accumulated @436c}
            layer.gradient/scaled: {float32: 0.028 0 accumulated @f9cb, float64: 0.015 0 accumulated @d954}
            layer.gradient/typical: {float32: 0.047 0.019 accumulated @7e52, float64: 0.051 0.018 accumulated @b51a}
            layer.special-values/special: {float32: 0.13 0.057 accumulated @f2e7, float64: 0.24 0.11 accumulated @67b0}
            layer.values/options: {float32: 0.14 0 accumulated @27ff, float64: 0.17 0.075 accumulated @406c}
            layer.values/scaled: {float32: 0.017 0 accumulated @0e16, float64: 0.2 0 accumulated @cccb}
            layer.values/typical: {float32: 0.16 0.1 accumulated @841d, float64: 0.14 0.1 accumulated @bdf1}
            second-derivative/typical: {float32: 0.04 0.012 accumulated @b1e7, float64: 0.073 0.011 accumulated @adc2}
            special-values/special: {float32: 0.13 0.057 accumulated @f2e7, float64: 0.24 0.11 accumulated @67b0}
            values/long: {float32: 0 0 accumulated @3a82, float64: 1.2e-05 1.2e-05 accumulated @540d}
            values/options: {float32: 0.14 0 accumulated @27ff, float64: 0.17 0.075 accumulated @406c}
            values/scaled: {float32: 0.017 0 accumulated @0e16, float64: 0.2 0 accumulated @cccb}
            values/typical: {float32: 0.16 0.1 accumulated @841d, float64: 0.14 0.1 accumulated @bdf1}
        cases:
          eager:
            float32: 031b1 05f41 1384a 13e4c 1462f 1737b 1773d 1dc97 2915a 356f8 3dafd 3eb83 453b5 485f6 5364e 55046 571a0 5836d 59f49 62e1f 63da4 650f0 67fae 68b1a 6aa4d 6bc4d 7158a 7430e 7481d 7748f 7c2ce 7c57d 7f6be 849f7 8a578 989ea 9ba29 a38a1 a9e29 b0e40 b1dc4 b39b0 b7610 b8840 bbf5e bc1f8 be32a c7256 c901c cc7fb cf8bc d2f67 d53a0 d9e15 d9f37 df4e2 df70c
            float64: 0d49d 0ee46 109eb 1d77f 2b2d3 3f7fa 47669 576cb 6af52 783c1 7ef7f 8504d 8943e a4204 a69ce b889e bb8ff bdaf6 c507f dce10 df8dd e516e ed6e6 f67ed fae60
