# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ndtr:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e634ac42bcf3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values special-values-tails structure structure-gradient values values-tails
          jit:
            float32 float64: gradient signed-zeros special-values special-values-tails structure structure-gradient values values-tails
        promised:
          eager jit:
            float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2.5 1.3 scaled @9382, float64: 2.7 1.8 scaled @868b}
            forward-mode/small: {float32: 1.9 0.96 scaled @f7f7, float64: 2.3 1.7 scaled @f1ae}
            forward-mode/tails: {float32: 1.3 0.16 scaled @9a18, float64: 2 1 scaled @2922}
            forward-mode/typical: {float32: 2.7 1.6 scaled @cba3, float64: 2.8 2 scaled @8f1b}
            forward-mode/whole-range: {float32: 1.3 0.48 scaled @3e66, float64: 2.6 0.56 scaled @ff27}
            forward-twice/moderate: {float32: 3.1 1.2 scaled @e778, float64: 3.3 2.1 scaled @26a1}
            forward-twice/small: {float32: 2.9 1.7 scaled @f228, float64: 4.4 3.1 scaled @5331}
            forward-twice/tails: {float32: 2.1 0.26 scaled @7164, float64: 2 0.97 scaled @8a56}
            forward-twice/typical: {float32: 3.2 2.2 scaled @2911, float64: 4.3 2.6 scaled @b684}
            gradient/landmarks: {float32: 2 0.66 scaled @6e98, float64: 2 1.2 scaled @010f}
            gradient/moderate: {float32: 3 1.3 scaled @4b53, float64: 2.7 1.8 scaled @a571}
            gradient/near-one: {float32: 3.1 1.8 scaled @f7c7, float64: 2.5 1.9 scaled @82ed}
            gradient/small: {float32: 1.9 1 scaled @410d, float64: 2.6 1.9 scaled @29e9}
            gradient/tails: {float32: 1.3 0.19 scaled @5e01, float64: 2 1 scaled @58af}
            gradient/typical: {float32: 2.1 1.3 scaled @9abc, float64: 2.6 2 scaled @40ef}
            gradient/unit: {float32: 2.7 1.5 scaled @62de, float64: 3.4 1.9 scaled @b058}
            gradient/whole-range: {float32: 2 0.48 scaled @d687, float64: 0.62 0.56 scaled @cf83}
            scalar-path/moderate: {float32: 6.7 4.3 scaled @aaeb, float64: 7.2 2.7 scaled @5b5e}
            scalar-path/special: {float32: 1.8 1.8 scaled @a05b, float64: 0.24 0.24 scaled @8283}
            scalar-path/tails: {float32: 0.85 9e-23 scaled @6bbf, float64: 1.7 4.6e-14 scaled @5203}
            scalar-path/whole-range: {float32: 2.2 0.26 scaled @2d02, float64: 0.77 2.6e-23 scaled @2d2e}
            second-derivative/moderate: {float32: 2.5 1.3 scaled @6d0e, float64: 3.7 2.1 scaled @1092}
            second-derivative/small: {float32: 2.2 1.4 scaled @198b, float64: 4.5 3.3 scaled @f455}
            second-derivative/tails: {float32: 2.1 0.24 scaled @1058, float64: 2 1 scaled @d9b3}
            second-derivative/typical: {float32: 2.2 1.5 scaled @e177, float64: 4 2.5 scaled @b9c3}
            signed-zeros/zeros: {float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values-tails/special: {float32: 1.8 1.8 scaled @5137, float64: 1.7 1.7 scaled @697f}
            special-values/special: {float32: 1.8 1.8 scaled @5137, float64: 1.7 1.7 scaled @697f}
            values-tails/landmarks: {float32: 74 0.52 scaled @e890, float64: 1200 7.6 scaled @5890}
            values-tails/moderate: {float32: 81 31 scaled @a3fb, float64: 150 52 scaled @f6da}
            values-tails/near-one: {float32: 8 4 scaled @5d90, float64: 5.4 2.4 scaled @6e72}
            values-tails/overflow-edge: {float32: 0 0 scaled @f1eb, float64: 0 0 scaled @21be}
            values-tails/small: {float32: 0.99 0.84 scaled @5eec, float64: 0.98 0.84 scaled @cb92}
            values-tails/tails: {float32: 110 8.9e-06 scaled @574d, float64: 1700 180 scaled @ab7a}
            values-tails/typical: {float32: 1.1 0.79 scaled @7949, float64: 1.8 1.4 scaled @8f9c}
            values-tails/unit: {float32: 4.6 1.4 scaled @1501, float64: 3 1.7 scaled @0aa3}
            values-tails/whole-range: {float32: 2.2 0.13 scaled @efda, float64: 0.9 2.6e-23 scaled @5530}
            values/landmarks: {float32: 2 0.4 scaled @b218, float64: 2 0.79 scaled @8b54}
            values/moderate: {float32: 3.6 1 scaled @a3fb, float64: 2.7 1.6 scaled @f6da}
            values/near-one: {float32: 8 4 scaled @5d90, float64: 5.4 2.4 scaled @6e72}
            values/overflow-edge: {float32: 0 0 scaled @f1eb, float64: 0 0 scaled @21be}
            values/small: {float32: 0.99 0.84 scaled @5eec, float64: 0.98 0.84 scaled @cb92}
            values/tails: {float32: 1.3 8.6e-08 scaled @574d, float64: 2 0.71 scaled @ab7a}
            values/typical: {float32: 1.1 0.79 scaled @7949, float64: 1.8 1.4 scaled @8f9c}
            values/unit: {float32: 4.6 1.4 scaled @1501, float64: 3 1.7 scaled @0aa3}
            values/whole-range: {float32: 4.8 0.15 scaled @66f6, float64: 0.9 2.6e-23 scaled @5ace}
          jit:
            gradient/landmarks: {float32: 2 0.66 scaled @6e98, float64: 2 1.2 scaled @010f}
            gradient/moderate: {float32: 3 1.3 scaled @4b53, float64: 2.7 1.8 scaled @a571}
            gradient/near-one: {float32: 3.1 1.8 scaled @f7c7, float64: 2.5 1.9 scaled @82ed}
            gradient/small: {float32: 1.9 1 scaled @410d, float64: 2.6 1.9 scaled @29e9}
            gradient/tails: {float32: 1.3 0.19 scaled @5e01, float64: 2 1 scaled @58af}
            gradient/typical: {float32: 2.1 1.3 scaled @9abc, float64: 2.6 2 scaled @40ef}
            gradient/unit: {float32: 2.7 1.5 scaled @62de, float64: 3.4 1.9 scaled @b058}
            gradient/whole-range: {float32: 2 0.48 scaled @d687, float64: 0.62 0.56 scaled @cf83}
            signed-zeros/zeros: {float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values-tails/special: {float32: 1.8 1.8 scaled @5137, float64: 1.7 1.7 scaled @697f}
            special-values/special: {float32: 1.8 1.8 scaled @5137, float64: 1.7 1.7 scaled @697f}
            values-tails/landmarks: {float32: 74 0.52 scaled @e890, float64: 1200 7.6 scaled @5890}
            values-tails/moderate: {float32: 81 31 scaled @a3fb, float64: 150 52 scaled @f6da}
            values-tails/near-one: {float32: 8 4 scaled @5d90, float64: 5.4 2.4 scaled @6e72}
            values-tails/overflow-edge: {float32: 0 0 scaled @f1eb, float64: 0 0 scaled @21be}
            values-tails/small: {float32: 0.99 0.84 scaled @5eec, float64: 0.98 0.84 scaled @cb92}
            values-tails/tails: {float32: 110 8.9e-06 scaled @574d, float64: 1700 180 scaled @ab7a}
            values-tails/typical: {float32: 1.1 0.79 scaled @7949, float64: 1.8 1.4 scaled @8f9c}
            values-tails/unit: {float32: 4.6 1.4 scaled @1501, float64: 3 1.7 scaled @0aa3}
            values-tails/whole-range: {float32: 2.2 0.13 scaled @efda, float64: 0.9 2.6e-23 scaled @5530}
            values/landmarks: {float32: 2 0.4 scaled @b218, float64: 2 0.79 scaled @8b54}
            values/moderate: {float32: 3.6 1 scaled @a3fb, float64: 2.7 1.6 scaled @f6da}
            values/near-one: {float32: 8 4 scaled @5d90, float64: 5.4 2.4 scaled @6e72}
            values/overflow-edge: {float32: 0 0 scaled @f1eb, float64: 0 0 scaled @21be}
            values/small: {float32: 0.99 0.84 scaled @5eec, float64: 0.98 0.84 scaled @cb92}
            values/tails: {float32: 1.3 8.6e-08 scaled @574d, float64: 2 0.71 scaled @ab7a}
            values/typical: {float32: 1.1 0.79 scaled @7949, float64: 1.8 1.4 scaled @8f9c}
            values/unit: {float32: 4.6 1.4 scaled @1501, float64: 3 1.7 scaled @0aa3}
            values/whole-range: {float32: 4.8 0.15 scaled @66f6, float64: 0.9 2.6e-23 scaled @5ace}
        cases:
          eager:
            float32: 01070 02a85 04651 05389 0652b 0c1d7 0c8ae 113ed 140e3 1433c 15fad 1711f 1d9b6 1dc2d 245bd 28f83 2a1bf 4758f 47d11 509e7 5109a 5130a 519a3 54df2 59012 5b44a 5e24c 6049e 68961 6f7c8 725c6 7abe7 7bdf0 7e57d 8b616 8feb4 9078b 98249 a2b99 a35b8 a9b4c b37a2 b4d0b ba3b9 bd7a2 be96a bf1f8 bf6ce c4772 d0bbd d6296 dfe6f e8f97 eb35c ef16b f16a3 f2ade f5282 f6750 fcb65 fcd3b ff423
            float64: 02555 0de7b 0f87a 0faf8 1144a 14991 1eac8 23faf 33bc9 38dd0 39b98 48ee6 4cc4c 4d2bc 4dcda 561ff 5781c 5b499 64a45 64b3c 6ead8 71ad6 78dc5 79789 7d3d6 85961 86e5c 8d746 8dff8 97dec 998ee 9f5e1 a17ea a87b4 aa098 aa68c ae1da ae33c b5b08 b85fa bb225 c2148 c2b01 cc545 cd1ac cda29 cf951 d35c2 d3b84 d9f69 dfdf9 e33c6 e4cf2 e63fe f26fc f397b f52aa f6c62
          jit:
            float32: 01070 02a85 0c1d7 13215 140e3 1433c 1dc2d 245bd 28f83 2a1bf 47d11 59012 5e24c 6049e 6f7c8 725c6 7abe7 7bdf0 8feb4 9078b 98249 a2b99 a35b8 a7921 b4d0b be96a bf1f8 bf6ce c4772 d0bbd d6296 dfe6f e8f97 eb35c ef16b f16a3 f5282 fcb65 ff423
            float64: 02555 0de7b 0f87a 0faf8 1144a 1eac8 23faf 33bc9 4dcda 561ff 64b3c 6ead8 71ad6 78dc5 79789 7d3d6 8d746 998ee 9f5e1 a17ea aa68c ae1da ae33c afce4 bb225 c2148 c2b01 cc545 cda29 cf951 d35c2 d3b84 d6c4b d9f69 e63fe f26fc f397b f52aa f6c62
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e634ac42bcf3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements scalar-path signed-zeros special-values special-values-tails strided structure unpromised-ways values values-tails
        promised:
          eager:
            float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            scalar-path/moderate: {float32: 0.85 0.69 scaled @aaeb, float64: 5.7 2.7 scaled @5b5e}
            scalar-path/special: {float32: 0.22 0.22 scaled @a05b, float64: 0.24 0.24 scaled @8283}
            scalar-path/tails: {float32: 0.3 1.5e-15 scaled @6bbf, float64: 1.7 1.9e-22 scaled @5203}
            scalar-path/whole-range: {float32: 0.45 0.26 scaled @2d02, float64: 0.77 2.6e-23 scaled @2d2e}
            signed-zeros/zeros: {float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values-tails/special: {float32: 0.55 0.55 scaled @5137, float64: 1.7 1.7 scaled @697f}
            special-values/special: {float32: 0.55 0.55 scaled @5137, float64: 1.7 1.7 scaled @697f}
            values-tails/landmarks: {float32: 0.93 0.38 scaled @e890, float64: 1.2e+08 0.69 scaled @5890}
            values-tails/moderate: {float32: 0.87 0.6 scaled @a3fb, float64: 150 52 scaled @f6da}
            values-tails/near-one: {float32: 0.77 0.59 scaled @5d90, float64: 5.4 2.5 scaled @6e72}
            values-tails/overflow-edge: {float32: 0 0 scaled @f1eb, float64: 0 0 scaled @21be}
            values-tails/small: {float32: 0.99 0.84 scaled @5eec, float64: 0.98 0.84 scaled @cb92}
            values-tails/subnormal: {float32: 1.5e-31 4.9e-32 scaled @3f5e, float64: 2.6e-23 2.6e-23 scaled @8c04}
            values-tails/tails: {float32: 0.89 0.15 scaled @574d, float64: 1700 180 scaled @ab7a}
            values-tails/typical: {float32: 0.75 0.63 scaled @7949, float64: 1.8 1.4 scaled @8f9c}
            values-tails/unit: {float32: 0.87 0.63 scaled @1501, float64: 2.6 1.7 scaled @0aa3}
            values-tails/whole-range: {float32: 0.85 0.13 scaled @efda, float64: 0.9 2.6e-23 scaled @5530}
            values/landmarks: {float32: 0.97 0.4 scaled @b218, float64: 2 0.81 scaled @8b54}
            values/moderate: {float32: 0.87 0.6 scaled @a3fb, float64: 3.8 1.6 scaled @f6da}
            values/near-one: {float32: 0.77 0.59 scaled @5d90, float64: 5.4 2.5 scaled @6e72}
            values/overflow-edge: {float32: 0 0 scaled @f1eb, float64: 0 0 scaled @21be}
            values/small: {float32: 0.99 0.84 scaled @5eec, float64: 0.98 0.84 scaled @cb92}
            values/subnormal: {float32: 1.5e-31 4.9e-32 scaled @3f5e, float64: 2.6e-23 2.6e-23 scaled @8c04}
            values/tails: {float32: 0.89 0.15 scaled @574d, float64: 2 0.78 scaled @ab7a}
            values/typical: {float32: 0.75 0.63 scaled @7949, float64: 1.8 1.4 scaled @8f9c}
            values/unit: {float32: 0.87 0.63 scaled @1501, float64: 2.6 1.7 scaled @0aa3}
            values/whole-range: {float32: 0.85 0.15 scaled @66f6, float64: 0.9 2.6e-23 scaled @5ace}
        cases:
          eager:
            float32: 01070 02a85 04522 04651 05389 0652b 0c1d7 0c8ae 113ed 12363 1433c 15fad 1638c 1711f 1d9b6 1dc2d 245bd 28f83 28fca 2a1bf 31a71 4758f 47d11 509e7 5109a 5130a 519a3 54df2 59012 5b44a 5d2ce 5e24c 6049e 68961 6f7c8 725c6 7abe7 7bdf0 7e57d 8b616 8feb4 9078b 98249 a2b99 a35b8 a9b4c b37a2 b4d0b ba3b9 ba93b bab9b bd7a2 be96a bf1f8 d0bbd d6296 dfe6f e8f97 eb35c ef16b f16a3 f2ade f5282 f6750 fcd3b ff423
            float64: 02555 08eaa 0de7b 0f87a 0faf8 1144a 14991 1eac8 1ec19 33bc9 38202 38dd0 39b98 48ee6 4cc4c 4d2bc 4dcda 561ff 5781c 5b499 64a45 64b3c 6ead8 71ad6 79789 7aa78 7d3d6 85961 86e5c 8cf90 8d746 8dff8 93547 97dec 98fad 998ee 9f5e1 a17ea a87b4 aa098 aa68c ae1da ae33c b5b08 b85fa c2148 c2b01 cc545 cd1ac cda29 cf951 d35c2 d3b84 d9f69 dfdf9 e33c6 e4cf2 e63fe ea789 f397b f52aa f6c62
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e634ac42bcf3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient scalar-path second-derivative signed-zeros special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails
        promised:
          eager:
            float32 float64: /landmarks /moderate /near-one /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range /zeros dtypes equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged output scalar-path second-derivative signed-zeros special-values special-values-tails strided structure structure-gradient unpromised-ways values values-tails ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 2.6 1.3 scaled @9382, float64: 2.7 1.8 scaled @868b}
            forward-mode/small: {float32: 1.9 1 scaled @f7f7, float64: 2.6 1.9 scaled @f1ae}
            forward-mode/tails: {float32: 2.3 0.31 scaled @9a18, float64: 2 1 scaled @2922}
            forward-mode/typical: {float32: 2.1 1.4 scaled @cba3, float64: 2.6 2 scaled @8f1b}
            forward-mode/whole-range: {float32: 2 0.48 scaled @3e66, float64: 0.62 0.56 scaled @ff27}
            forward-twice/moderate: {float32: 2.5 1.5 scaled @e778, float64: 3.7 2.1 scaled @26a1}
            forward-twice/small: {float32: 2.9 1.7 scaled @f228, float64: 4 3.4 scaled @5331}
            forward-twice/tails: {float32: 2.3 0.33 scaled @7164, float64: 9.5 1 scaled @8a56}
            forward-twice/typical: {float32: 2.7 2.2 scaled @2911, float64: 3.8 2.6 scaled @b684}
            gradient/landmarks: {float32: 2 0.75 scaled @6e98, float64: 2.1 1.2 scaled @010f}
            gradient/moderate: {float32: 2.6 1.3 scaled @4b53, float64: 2.7 1.8 scaled @a571}
            gradient/near-one: {float32: 3.1 1.9 scaled @f7c7, float64: 2.5 1.9 scaled @82ed}
            gradient/small: {float32: 1.9 1 scaled @410d, float64: 2.6 1.9 scaled @29e9}
            gradient/tails: {float32: 2.3 0.31 scaled @5e01, float64: 2 1 scaled @58af}
            gradient/typical: {float32: 2.1 1.4 scaled @9abc, float64: 2.6 2 scaled @40ef}
            gradient/unit: {float32: 3.1 1.5 scaled @62de, float64: 2.5 1.9 scaled @b058}
            gradient/whole-range: {float32: 2 0.48 scaled @d687, float64: 0.62 0.56 scaled @cf83}
            scalar-path/moderate: {float32: 700000 550000 scaled @aaeb, float64: 1e+14 4.1e+10 scaled @5b5e}
            scalar-path/special: {float32: 0.22 0.22 scaled @a05b, float64: 1.8 1.8 scaled @8283}
            scalar-path/tails: {float32: 200000 1.5e-15 scaled @6bbf, float64: 3.2e+13 1.9e-22 scaled @5203}
            scalar-path/whole-range: {float32: 1.7 0.26 scaled @2d02, float64: 0.77 2.6e-23 scaled @2d2e}
            second-derivative/moderate: {float32: 2.5 1.4 scaled @6d0e, float64: 3.7 2.1 scaled @1092}
            second-derivative/small: {float32: 2.2 1.4 scaled @198b, float64: 4.5 3.3 scaled @f455}
            second-derivative/tails: {float32: 2.3 0.46 scaled @1058, float64: 25 1 scaled @d9b3}
            second-derivative/typical: {float32: 1.8 1.4 scaled @e177, float64: 4 2.5 scaled @b9c3}
            signed-zeros/zeros: {float32: 0 0 @a8f0, float64: 0 0 @098c}
            special-values-tails/special: {float32: 0.64 0.64 scaled @5137, float64: 2.3 2.3 scaled @697f}
            special-values/special: {float32: 0.64 0.64 scaled @5137, float64: 2.3 2.3 scaled @697f}
            values-tails/landmarks: {float32: 0.93 0.2 scaled @e890, float64: 1.3e+14 46000 scaled @5890}
            values-tails/moderate: {float32: 2.3 0.64 scaled @a3fb, float64: 1.3e+14 1e+14 scaled @f6da}
            values-tails/near-one: {float32: 2.7 1.4 scaled @5d90, float64: 2.9 2.1 scaled @6e72}
            values-tails/overflow-edge: {float32: 0 0 scaled @f1eb, float64: 0 0 scaled @21be}
            values-tails/small: {float32: 0.99 0.84 scaled @5eec, float64: 1.2 0.88 scaled @cb92}
            values-tails/subnormal: {float32: 1.5e-31 4.9e-32 scaled @3f5e, float64: 2.6e-23 2.6e-23 scaled @8c04}
            values-tails/tails: {float32: 1.2e-08 4.1e-24 scaled @574d, float64: 1.3e+14 3.4e+13 scaled @ab7a}
            values-tails/typical: {float32: 0.96 0.83 scaled @7949, float64: 1.8 1.4 scaled @8f9c}
            values-tails/unit: {float32: 2.5 0.95 scaled @1501, float64: 2.6 1.6 scaled @0aa3}
            values-tails/whole-range: {float32: 3.9 0.19 scaled @efda, float64: 0.9 2.6e-23 scaled @5530}
            values/landmarks: {float32: 590000 0.54 scaled @b218, float64: 1.3e+14 8.5e+12 scaled @8b54}
            values/moderate: {float32: 720000 400000 scaled @a3fb, float64: 1.3e+14 1e+14 scaled @f6da}
            values/near-one: {float32: 2.7 1.4 scaled @5d90, float64: 2.9 2.1 scaled @6e72}
            values/overflow-edge: {float32: 0 0 scaled @f1eb, float64: 0 0 scaled @21be}
            values/small: {float32: 0.99 0.84 scaled @5eec, float64: 1.2 0.88 scaled @cb92}
            values/subnormal: {float32: 1.5e-31 4.9e-32 scaled @3f5e, float64: 2.6e-23 2.6e-23 scaled @8c04}
            values/tails: {float32: 230000 600 scaled @574d, float64: 1.3e+14 7.1e+13 scaled @ab7a}
            values/typical: {float32: 0.96 0.83 scaled @7949, float64: 1.8 1.4 scaled @8f9c}
            values/unit: {float32: 2.5 0.95 scaled @1501, float64: 2.6 1.6 scaled @0aa3}
            values/whole-range: {float32: 4.2 0.18 scaled @66f6, float64: 0.9 2.6e-23 scaled @5ace}
        cases:
          eager:
            float32: 01070 02a85 04522 04651 05389 0652b 0c1d7 0c8ae 113ed 12363 1433c 15fad 1638c 1711f 1d9b6 1dc2d 245bd 28f83 28fca 2a1bf 31a71 4758f 47d11 509e7 5109a 5130a 519a3 54df2 59012 5b44a 5d2ce 5e24c 6049e 68961 6f7c8 725c6 7abe7 7bdf0 7e57d 8b616 8feb4 9078b 98249 a2b99 a35b8 a9b4c b37a2 b4d0b ba3b9 ba93b bab9b bd7a2 be96a bf1f8 d0bbd d6296 dfe6f e8f97 eb35c ef16b f16a3 f2ade f5282 f6750 fcd3b ff423
            float64: 02555 08eaa 0de7b 0f87a 0faf8 1144a 14991 1eac8 1ec19 33bc9 38202 38dd0 39b98 48ee6 4cc4c 4d2bc 4dcda 561ff 5781c 5b499 64a45 64b3c 6ead8 71ad6 79789 7aa78 7d3d6 85961 86e5c 8cf90 8d746 8dff8 93547 97dec 98fad 998ee 9f5e1 a17ea a87b4 aa098 aa68c ae1da ae33c b5b08 b85fa c2148 c2b01 cc545 cd1ac cda29 cf951 d35c2 d3b84 d9f69 dfdf9 e33c6 e4cf2 e63fe ea789 f397b f52aa f6c62
