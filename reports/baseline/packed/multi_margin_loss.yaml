# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  multi_margin_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 22d787db7ebc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged labels layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.output layer.powers layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.values layer.ways layer.ways-gradient meaningless-calls output powers range-ends signature special-values strided structure structure-gradient unknown-reduction values ways ways-gradient
            float64: dtypes gradient inputs-unchanged labels layer.dtypes layer.gradient layer.inputs-unchanged layer.labels layer.output layer.powers layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.values layer.ways layer.ways-gradient output powers signature special-values strided structure structure-gradient unknown-reduction values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.structure layer.structure-gradient layer.values output signature structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /labels /long /options /scaled /special /typical /weighted dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged labels layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.output layer.powers layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output powers range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float32: 0.19 0.016 accumulated @075f, float64: 0.36 0.00051 accumulated @eed8}
            gradient/scaled: {float32: 0.018 0 accumulated @2e73, float64: 0.017 0 accumulated @6714}
            gradient/typical: {float32: 0 0 accumulated @e9c8, float64: 0.0044 0 accumulated @e08b}
            gradient/weighted: {float32: 0.018 0.005 accumulated @e65d, float64: 0.019 0 accumulated @7af4}
            labels/labels: {float32: 0.036 0.032 accumulated @73f6, float64: 0.077 0.069 accumulated @2071}
            layer.gradient/options: {float32: 0.19 0.016 accumulated @075f, float64: 0.36 0.00051 accumulated @eed8}
            layer.gradient/scaled: {float32: 0.018 0 accumulated @2e73, float64: 0.017 0 accumulated @6714}
            layer.gradient/typical: {float32: 0 0 accumulated @e9c8, float64: 0.0044 0 accumulated @e08b}
            layer.gradient/weighted: {float32: 0.018 0.005 accumulated @e65d, float64: 0.019 0 accumulated @7af4}
            layer.labels/labels: {float32: 0.036 0.032 accumulated @73f6, float64: 0.077 0.069 accumulated @2071}
            layer.special-values/special: {float32: 0.16 0.069 accumulated @6332, float64: 1.2e+07 1.2e+07 accumulated @0b44}
            layer.values/options: {float32: 0.27 0.11 accumulated @3199, float64: 2.9e+07 2.1e+07 accumulated @6426}
            layer.values/scaled: {float32: 0.67 0.58 accumulated @1aae, float64: 1.8e+06 1.8e+06 accumulated @d546}
            layer.values/typical: {float32: 0.083 0.061 accumulated @ffe0, float64: 0.038 0.025 accumulated @fd88}
            layer.values/weighted: {float32: 0.25 0.13 accumulated @1c87, float64: 1.4e+07 1.2e+07 accumulated @f418}
            special-values/special: {float32: 0.16 0.069 accumulated @6332, float64: 1.2e+07 1.2e+07 accumulated @0b44}
            values/long: {float32: 0.086 0.086 accumulated @7bba, float64: 0.017 0.017 accumulated @fe4c}
            values/options: {float32: 0.27 0.11 accumulated @3199, float64: 2.9e+07 2.1e+07 accumulated @6426}
            values/scaled: {float32: 0.67 0.58 accumulated @1aae, float64: 1.8e+06 1.8e+06 accumulated @d546}
            values/typical: {float32: 0.083 0.061 accumulated @ffe0, float64: 0.038 0.025 accumulated @fd88}
            values/weighted: {float32: 0.25 0.13 accumulated @1c87, float64: 1.4e+07 1.2e+07 accumulated @f418}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @6a89, float64: 0 0 accumulated @376b}
            layer.gradient/typical: {float32: 0 0 accumulated @6a89, float64: 0 0 accumulated @376b}
            layer.values/typical: {float32: 0.083 0.061 accumulated @ffe0, float64: 0.038 0.025 accumulated @fd88}
            values/typical: {float32: 0.083 0.061 accumulated @ffe0, float64: 0.038 0.025 accumulated @fd88}
        cases:
          dynamic:
            float32: 0267d 06e20 0d8a1 19678 26c9c 293e8 2ae7b 2b898 2dc6d 2e722 3c768 3ec78 41de4 4284c 43cef 4bcab 4eb56 510e9 51a2c 523c1 559c8 5bec1 5cdbd 604c5 60557 6bdb5 6f6bf 6fdf0 70745 72aa9 72f60 7dd8d 7e476 7fe0c 86223 875f8 8e4de 9b9a5 9e884 9feff a4adf a84fe a90f7 a93b0 af17c afecf b0168 b1329 b1431 b5393 b5732 ba1db bb5c0 bf91d c03bd c17e2 c2b7d c3b66 ce3db cfd50 d0aa9 d9fa9 db859 dbed4 e0bf6 e0c15 e38a8 e546b e8190 eb752
            float64: 08acb 0ae67 113e5 1a6dd 1ace2 2921a 29490 31e45 3744a 4699c 493ef 49678 4b608 4b710 591c9 5dc8c 6174f 64411 64e15 66cde 69878 6ea90 740a1 76c54 8450a 84598 869c9 87868 89121 8c056 8d7de 9441f 955a3 95c4c 95cae 9624e 9cafd a4dd7 a5b3e ac35b b15a6 b29f0 b2f0d b7d07 bb30e bcc55 c38f3 caf60 cf3f7 d1b66 d26a2 d6169 da14f db9f0 df5d1 e661e ed624
          static to_static:
            float32: 075c7 26c9c 2bf55 2e953 41de4 43cef 51a2c 523c1 58742 634cf 6f6bf 76043 81dc6 87bc8 89ae8 8ceac b1329 bf91d c55c0 c9c4b cfd50 dad98 e8190 f2a8b f5448
            float64: 008a3 048a5 113e5 1a6dd 2921a 3503c 4c47c 61478 64e15 6d4d5 6ea90 8450a 87868 8b5e9 8ba62 91436 9bfaa a5b3e b036f b6134 b61dc b91c3 d26a2 da14f de14e
        failing:
          layer.powers/call-1: {dynamic: {float32: '@e19341f5 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@0c2b6028 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          layer.powers/call-2: {dynamic: {float32: '@75bf5e51 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@974b6ea3 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          layer.special-values/special: {dynamic: {float32: '@63323ee4 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyIBGlpBhZKsbWxtQA=', float64: '@0b44f8c6 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAwtLQwMTYHYDIhNLAzS0gwsQLShOVTMEkoDsVJsbSxQB1ZjTCHaDS2A2NjCAATAfBMo2xhiBIwNMqoWAA=='}}
          layer.structure/large: {dynamic: {float64: '@9dedf178 bVDNCoMwDH6XnHtIdGrZq0gPw+puE2RjB/HdbdIUUvHw0ZDvp0l2QHiOY3A7rL9vKsmRAyKPEI7goLljX4V9MAv/bf28IYm41deGvmMHzh4JPeKSMGfwH1JH5bQvmmhq4yk99lKjusUg1hlFI6/RUWt012zWTiZ70lljPbfodC8BGY/dUTPyxYbrxY4T'}}
          layer.structure/small: {dynamic: {float64: '@ee9ab372 q1YyUrKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2N1lMxAskrlRfl56UpARSAhc0whC3ShWgA='}, static to_static: {float64: '@12a66b95 q1YyULKKjo7VqVbKLy0BMg11DHWUDM0sDJRia2OBLDyytQA='}}
          layer.values/options: {dynamic: {float64: '@64267a3c q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzNLAzA2AJKW6JhcyA2hcoBaaXY2ligLqxGgZQmArExlAYZaQQ1xhQqbgKVS4QYVQsA'}}
          layer.values/scaled: {dynamic: {float64: '@d5463846 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzNLAwMDS0MQMDQFMg2hvJNgLQZKgYBpdjaWKAurEaZQLUbQTGIDRQzSIEamQYRM0gF0gYWYKNqAQ=='}}
          layer.values/weighted: {dynamic: {float64: '@f41864e8 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzNLQzA2BKKjaF8CyA2BWIzKLaA0EqxtbFAXWhGgU2CytYCAA=='}}
          layer.ways/left-out: {dynamic: {float64: '@074e7bab q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzNLQzA2BKKjaF8CyA2BWIzKAbylWJrY2sB'}}
          powers/call-1: {dynamic: {float32: '@e19341f5 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@0c2b6028 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          powers/call-2: {dynamic: {float32: '@75bf5e51 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@974b6ea3 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          special-values/special: {dynamic: {float32: '@63323ee4 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyIBGlpBhZKsbWxtQA=', float64: '@0b44f8c6 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAwtLQwMTYHYDIhNLAzS0gwsQLShOVTMEkoDsVJsbSxQB1ZjTCHaDS2A2NjCAATAfBMo2xhiBIwNMqoWAA=='}}
          structure/large: {dynamic: {float64: '@9dedf178 bVDNCoMwDH6XnHtIdGrZq0gPw+puE2RjB/HdbdIUUvHw0ZDvp0l2QHiOY3A7rL9vKsmRAyKPEI7goLljX4V9MAv/bf28IYm41deGvmMHzh4JPeKSMGfwH1JH5bQvmmhq4yk99lKjusUg1hlFI6/RUWt012zWTiZ70lljPbfodC8BGY/dUTPyxYbrxY4T'}}
          structure/small: {dynamic: {float64: '@ee9ab372 q1YyUrKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2N1lMxAskrlRfl56UpARSAhc0whC3ShWgA='}, static to_static: {float64: '@12a66b95 q1YyULKKjo7VqVbKLy0BMg11DHWUDM0sDJRia2OBLDyytQA='}}
          values/options: {dynamic: {float64: '@64267a3c q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzNLAzA2AJKW6JhcyA2hcoBaaXY2ligLqxGgZQmArExlAYZaQQ1xhQqbgKVS4QYVQsA'}}
          values/scaled: {dynamic: {float64: '@d5463846 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzNLAwMDS0MQMDQFMg2hvJNgLQZKgYBpdjaWKAurEaZQLUbQTGIDRQzSIEamQYRM0gF0gYWYKNqAQ=='}}
          values/weighted: {dynamic: {float64: '@f41864e8 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzNLQzA2BKKjaF8CyA2BWIzKLaA0EqxtbFAXWhGgU2CytYCAA=='}}
          ways/left-out: {dynamic: {float64: '@074e7bab q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzNLQzA2BKKjaF8CyA2BWIzKAbylWJrY2sB'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 22d787db7ebc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: gradient layer.gradient layer.values layer.ways layer.ways-gradient range-ends values ways ways-gradient
            float64: gradient layer.gradient layer.values layer.ways layer.ways-gradient values ways ways-gradient
        promised:
          eager:
            float32 float64: /labels /long /options /scaled /special /typical /weighted dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged labels layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.output layer.powers layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output powers range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          eager:
            gradient/options: {float32: 0.19 0.015 accumulated @075f, float64: 0.36 0.00051 accumulated @eed8}
            gradient/scaled: {float32: 0.0098 0 accumulated @2e73, float64: 0.017 0 accumulated @6714}
            gradient/typical: {float32: 0.0028 0 accumulated @e9c8, float64: 0.0044 0 accumulated @e08b}
            gradient/weighted: {float32: 0.015 0.005 accumulated @e65d, float64: 0.01 0 accumulated @7af4}
            layer.gradient/options: {float32: 0.19 0.015 accumulated @075f, float64: 0.36 0.00051 accumulated @eed8}
            layer.gradient/scaled: {float32: 0.0098 0 accumulated @2e73, float64: 0.017 0 accumulated @6714}
            layer.gradient/typical: {float32: 0.0028 0 accumulated @e9c8, float64: 0.0044 0 accumulated @e08b}
            layer.gradient/weighted: {float32: 0.015 0.005 accumulated @e65d, float64: 0.01 0 accumulated @7af4}
            layer.values/options: {float32: 0.08 0.042 accumulated @3199, float64: 0.11 0.037 accumulated @6426}
            layer.values/scaled: {float32: 0.56 0.32 accumulated @1aae, float64: 0.48 0.43 accumulated @d546}
            layer.values/typical: {float32: 0.083 0.057 accumulated @ffe0, float64: 0.038 0.025 accumulated @fd88}
            layer.values/weighted: {float32: 0.11 0.026 accumulated @1c87, float64: 0.027 0.023 accumulated @f418}
            values/long: {float32: 0.082 0.082 accumulated @7bba, float64: 0.16 0.16 accumulated @fe4c}
            values/options: {float32: 0.08 0.042 accumulated @3199, float64: 0.11 0.037 accumulated @6426}
            values/scaled: {float32: 0.56 0.32 accumulated @1aae, float64: 0.48 0.43 accumulated @d546}
            values/typical: {float32: 0.083 0.057 accumulated @ffe0, float64: 0.038 0.025 accumulated @fd88}
            values/weighted: {float32: 0.11 0.026 accumulated @1c87, float64: 0.027 0.023 accumulated @f418}
        cases:
          eager:
            float32: 0267d 06e20 075c7 0d8a1 19678 26c9c 293e8 2ae7b 2b898 2bf55 2dc6d 2e722 3c768 3ec78 41de4 4284c 43cef 4bcab 4eb56 51a2c 523c1 559c8 58742 5cdbd 60557 634cf 6f6bf 70745 72aa9 72f60 76043 7dd8d 7fe0c 86223 87bc8 8e4de 9b9a5 9e884 a4adf a84fe a90f7 a93b0 af17c b0168 b1329 b5393 b5732 ba1db bb5c0 bf91d c2b7d c3b66 c9c4b cfd50 db859 e0bf6 e0c15 e38a8 e546b e8190 eb752 f2a8b
            float64: 113e5 1a6dd 1ace2 2921a 29490 31e45 49678 591c9 6174f 64411 69878 740a1 84598 869c9 87868 89121 8c056 95cae 9624e 9cafd a5b3e b15a6 b29f0 b2f0d bb30e bcc55 caf60 d1b66 d26a2 d6169 db9f0 df5d1
