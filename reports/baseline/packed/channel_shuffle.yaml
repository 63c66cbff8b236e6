# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  channel_shuffle:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 95288832377c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.output layer.refusals layer.signature layer.structure layer.structure-gradient layer.values layer.ways output range-ends refusals signature strided structure structure-gradient values ways
            float64: dtypes gradient inputs-unchanged layer.dtypes layer.gradient layer.inputs-unchanged layer.output layer.refusals layer.signature layer.structure layer.structure-gradient layer.values layer.ways output refusals signature strided structure structure-gradient values ways
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.refusals layer.signature layer.structure layer.structure-gradient layer.values output refusals signature structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /channels-last /special /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.refusals layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends refusals second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/channels-last: {float32: 0 0 accumulated @efbc, float64: 0 0 accumulated @23d0}
            gradient/typical: {float32: 0 0 accumulated @1220, float64: 0 0 accumulated @b5af}
            layer.gradient/channels-last: {float32: 0 0 accumulated @efbc, float64: 0 0 accumulated @23d0}
            layer.gradient/typical: {float32: 0 0 accumulated @1220, float64: 0 0 accumulated @b5af}
            layer.values/channels-last: {float32: 0 0 accumulated @1ad4, float64: 0 0 accumulated @f635}
            layer.values/special: {float32: 0 0 accumulated @e861, float64: 0 0 accumulated @68a7}
            layer.values/typical: {float32: 0 0 accumulated @da6e, float64: 0 0 accumulated @30f1}
            values/channels-last: {float32: 0 0 accumulated @1ad4, float64: 0 0 accumulated @f635}
            values/special: {float32: 0 0 accumulated @e861, float64: 0 0 accumulated @68a7}
            values/typical: {float32: 0 0 accumulated @da6e, float64: 0 0 accumulated @30f1}
          static to_static:
            gradient/channels-last: {float32: 0 0 accumulated @2d7e, float64: 0 0 accumulated @a297}
            gradient/typical: {float32: 0 0 accumulated @9f08, float64: 0 0 accumulated @d43e}
            layer.gradient/channels-last: {float32: 0 0 accumulated @2d7e, float64: 0 0 accumulated @a297}
            layer.gradient/typical: {float32: 0 0 accumulated @9f08, float64: 0 0 accumulated @d43e}
            layer.values/channels-last: {float32: 0 0 accumulated @1ad4, float64: 0 0 accumulated @f635}
            layer.values/special: {float32: 0 0 accumulated @e861, float64: 0 0 accumulated @68a7}
            layer.values/typical: {float32: 0 0 accumulated @da6e, float64: 0 0 accumulated @30f1}
            values/channels-last: {float32: 0 0 accumulated @1ad4, float64: 0 0 accumulated @f635}
            values/special: {float32: 0 0 accumulated @e861, float64: 0 0 accumulated @68a7}
            values/typical: {float32: 0 0 accumulated @da6e, float64: 0 0 accumulated @30f1}
        cases:
          dynamic:
            float32: 04a88 06275 07df2 0e29f 16a45 19dda 1fe1b 22f74 25c86 35e09 3d97b 3e4d7 436be 4409c 47584 505a9 5802c 5b0c1 64f8c 67ad4 6c6cf 75b4b 7d638 7f590 821aa 86240 879ec 88bd6 8ee51 9f99a a6b78 ac67f af9dd aff24 b7278 bc175 c2b86 c2f72 c2fc0 c6845 cb918 d2565 d45e3 d475d e02fd e0e9d ee328 ef23e efb1c f0d17 f1b81 f3294 f5d9f fa06e fb0a8
            float64: 0063a 01f90 0fd7e 129b4 15cc9 17def 1b83c 1e038 22457 28fca 292c9 29d65 30554 38c78 3ceb9 3dc91 3fc26 4796a 55b45 5a11b 64155 679a6 67de7 72bfa 7576f 7c5e4 7ece4 8046a 917f6 973c2 9e2ee a7345 b5694 b57d0 b86ff bc9c9 bcafb bf378 bfc9d c0b31 c90da cb350 cdfbf d1f2f d56b1 dc774 e4ad1 e8320 f467d f926f
          static to_static:
            float32: 04a88 07df2 09300 0f7bf 19dda 1fe1b 22f74 23650 25c86 343bb 436d5 4409c 47584 505a9 5802c 67ad4 75b4b 77e1a 88bd6 90de0 96fd1 a5ce7 ac67f ad5c9 add4c ae8ce af225 bc175 bda11 c2b86 c2f72 c2fc0 c5cb2 c6845 c9dc6 cb918 cdbc7 d2565 d45e3 d475d e02fd ef23e fb0a8
            float64: 0295d 0fd7e 129b4 17def 1b83c 1e914 22818 29d65 2bb74 2d345 39444 3ceb9 3cf24 3dc91 4796a 55b45 5a11b 64155 67de7 7c5e4 7ece4 8046a 917f6 a538c a7345 b492a bcafb bf378 c0b31 c4f55 c90da c9fcd cdfbf d00e0 d1f2f d7917 dc774 e8320 f4494 f467d ff510
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 95288832377c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient layer.gradient layer.values values
            float32: forward-mode gradient layer.gradient layer.unpromised-ways layer.values layer.ways range-ends unpromised-ways values ways
            float64: forward-mode gradient layer.gradient layer.values layer.ways values ways
        promised:
          eager:
            bfloat16 float16 float32 float64: /channels-last /special /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.refusals layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends refusals second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @b456, float64: 0 0 accumulated @edee}
            gradient/typical: {bfloat16: 0 0 accumulated @be06, float16: 0 0 accumulated @8512, float32: 0 0 accumulated @1220, float64: 0 0 accumulated @b5af}
            layer.gradient/typical: {bfloat16: 0 0 accumulated @be06, float16: 0 0 accumulated @8512, float32: 0 0 accumulated @1220, float64: 0 0 accumulated @b5af}
            layer.values/special: {bfloat16: 0 0 accumulated @af39, float16: 0 0 accumulated @e255, float32: 0 0 accumulated @e861, float64: 0 0 accumulated @68a7}
            layer.values/typical: {bfloat16: 0 0 accumulated @3efb, float16: 0 0 accumulated @0037, float32: 0 0 accumulated @da6e, float64: 0 0 accumulated @30f1}
            values/special: {bfloat16: 0 0 accumulated @af39, float16: 0 0 accumulated @e255, float32: 0 0 accumulated @e861, float64: 0 0 accumulated @68a7}
            values/typical: {bfloat16: 0 0 accumulated @3efb, float16: 0 0 accumulated @0037, float32: 0 0 accumulated @da6e, float64: 0 0 accumulated @30f1}
        cases:
          eager:
            bfloat16: 0aca1 44a5f 545c5 71727 778b5 8986d 90ec0 96816 aded7 ae1de b07e2 c35c7 d5179 e5e89 f5106 f6a16
            float16: 00fc4 074b0 1fd65 29f39 30478 321da 3eae1 40f0d 44de0 56efb 6689f 6ea77 990fa b0125 d7b0a e732d
            float32: 04a88 06275 07df2 0e29f 0f7bf 16a45 19dda 1fe1b 22f74 23650 25c86 343bb 35e09 436be 4409c 47584 505a9 5802c 67ad4 75b4b 77e1a 7d638 7f590 88bd6 a6b78 ac67f add4c ae8ce aff24 bc175 c2b86 c2f72 c2fc0 c6845 c9dc6 cb918 cdbc7 d2565 d45e3 d475d e02fd e0e9d ee328 ef23e f0d17 f1b81 f5d9f fa06e fb0a8
            float64: 01f90 129b4 1b83c 22457 28fca 3ceb9 4796a 55b45 7576f 917f6 9e2ee b5694 b57d0 b86ff bc9c9 bfc9d cdfbf d1f2f d56b1 dc774 f467d
