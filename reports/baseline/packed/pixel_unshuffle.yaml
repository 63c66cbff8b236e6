# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  pixel_unshuffle:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6e2db5b42a94, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/channels-last: {float32: 0 0 accumulated @4f48, float64: 0 0 accumulated @06b4}
            gradient/typical: {float32: 0 0 accumulated @01e1, float64: 0 0 accumulated @b517}
            layer.gradient/channels-last: {float32: 0 0 accumulated @4f48, float64: 0 0 accumulated @06b4}
            layer.gradient/typical: {float32: 0 0 accumulated @01e1, float64: 0 0 accumulated @b517}
            layer.values/channels-last: {float32: 0 0 accumulated @bc50, float64: 0 0 accumulated @847e}
            layer.values/special: {float32: 0 0 accumulated @9091, float64: 0 0 accumulated @65a2}
            layer.values/typical: {float32: 0 0 accumulated @663b, float64: 0 0 accumulated @461b}
            values/channels-last: {float32: 0 0 accumulated @bc50, float64: 0 0 accumulated @847e}
            values/special: {float32: 0 0 accumulated @9091, float64: 0 0 accumulated @65a2}
            values/typical: {float32: 0 0 accumulated @663b, float64: 0 0 accumulated @461b}
          static to_static:
            gradient/channels-last: {float32: 0 0 accumulated @59fb, float64: 0 0 accumulated @c4d4}
            gradient/typical: {float32: 0 0 accumulated @6d7c, float64: 0 0 accumulated @0669}
            layer.gradient/channels-last: {float32: 0 0 accumulated @59fb, float64: 0 0 accumulated @c4d4}
            layer.gradient/typical: {float32: 0 0 accumulated @6d7c, float64: 0 0 accumulated @0669}
            layer.values/channels-last: {float32: 0 0 accumulated @bc50, float64: 0 0 accumulated @847e}
            layer.values/special: {float32: 0 0 accumulated @9091, float64: 0 0 accumulated @65a2}
            layer.values/typical: {float32: 0 0 accumulated @663b, float64: 0 0 accumulated @461b}
            values/channels-last: {float32: 0 0 accumulated @bc50, float64: 0 0 accumulated @847e}
            values/special: {float32: 0 0 accumulated @9091, float64: 0 0 accumulated @65a2}
            values/typical: {float32: 0 0 accumulated @663b, float64: 0 0 accumulated @461b}
        cases:
          dynamic:
            float32: 0276b 06714 0c9f9 138fe 23a4d 2410a 27587 29554 2cece 2d7a3 2e987 30840 330d2 337cf 35b04 370ab 3afe5 4314b 5014a 50358 50dc9 5baaa 63a49 64518 68d71 6b821 7002c 7c08e 7c83a 7d1b4 7e153 86213 8c871 93541 9a90e 9cac9 ab580 ad2ed b3f76 b493d b6347 ba853 bb546 be21b c4525 c8b4b cd58a ce0e0 d011b d37c4 d68b9 d934d dd9f5 f0291 f903c f9aea fb120
            float64: 04dc0 0bc4d 116d0 154ca 18846 18b98 24703 290f4 2c8bf 2e97c 383a4 3d0a1 3fd48 40469 48db9 4b2d8 5367b 555f3 5a600 61aec 66c26 6b289 6ddcc 6e2ca 72f1b 78429 87939 87e03 88434 94063 96d81 99f9a 9b3ca 9c8eb a0550 a2ffe a5b8d a63b8 ade43 b16e9 b4c2c bc2bb c5d45 c6de8 d25ea d7b57 d8c7e d9423 e7179 e81bd f6bf2 f8dd1
          static to_static:
            float32: 0276b 06714 0a8cf 0c9f9 1294c 138fe 19e2d 29554 2d7a3 2e987 330d2 337cf 35b04 4314b 50358 51954 5baaa 64518 6864f 6b821 6eff0 7002c 7d1b4 86213 8a58f 8c871 8fb92 902c0 9c0c0 ab580 b3f76 be21b c4968 c8b4b d37c4 d934d e70cc e8c27 ea847 f38e9 f903c f9aea fb120 fdd1f fe947
            float64: 04dc0 0bc4d 116d0 154ca 163b9 18846 290f4 2c8bf 48db9 4f4c3 555f3 5ea07 60b4f 6ddcc 6e2ca 737c5 81a59 87939 88434 94063 96d81 971b6 99f9a a0550 a5b8d a63b8 a687d a7518 bc2bb c12de c1687 c5d45 c6de8 d0126 d1598 d1da4 d7b57 d8c7e e37a3 e7179 e81bd f6bf2 f8dd1
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6e2db5b42a94, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 accumulated @c333, float64: 0 0 accumulated @b338}
            gradient/typical: {bfloat16: 0 0 accumulated @1f6e, float16: 0 0 accumulated @2cf9, float32: 0 0 accumulated @01e1, float64: 0 0 accumulated @b517}
            layer.gradient/typical: {bfloat16: 0 0 accumulated @1f6e, float16: 0 0 accumulated @2cf9, float32: 0 0 accumulated @01e1, float64: 0 0 accumulated @b517}
            layer.values/special: {bfloat16: 0 0 accumulated @d084, float16: 0 0 accumulated @3f88, float32: 0 0 accumulated @9091, float64: 0 0 accumulated @65a2}
            layer.values/typical: {bfloat16: 0 0 accumulated @433d, float16: 0 0 accumulated @1831, float32: 0 0 accumulated @663b, float64: 0 0 accumulated @461b}
            values/special: {bfloat16: 0 0 accumulated @d084, float16: 0 0 accumulated @3f88, float32: 0 0 accumulated @9091, float64: 0 0 accumulated @65a2}
            values/typical: {bfloat16: 0 0 accumulated @433d, float16: 0 0 accumulated @1831, float32: 0 0 accumulated @663b, float64: 0 0 accumulated @461b}
        cases:
          eager:
            bfloat16: 096a1 27e58 413fe 49029 4918e 4d102 6330f 67f30 99d65 9f502 b4386 b595d c238b d117c e385c faabc
            float16: 1a8a3 2e507 3cf3e 3fdf2 4092b 54c25 684c0 6af1b 6b401 6d83b 82170 a9c31 b13c2 cc0a0 cca24 e6a43
            float32: 0276b 06714 0c9f9 1294c 138fe 27587 29554 2d7a3 2e987 330d2 337cf 35b04 4314b 50358 50dc9 5baaa 63a49 64518 6864f 68d71 6b821 7002c 7c08e 7c83a 7d1b4 7e153 86213 8a58f 8c871 93541 9c0c0 ab580 ad2ed b3f76 b493d b6347 ba853 be21b c8b4b ce0e0 d011b d37c4 d68b9 d934d e8c27 ea847 f38e9 f903c f9aea fb120 fdd1f
            float64: 18846 383a4 3fd48 4b2d8 555f3 5a600 66c26 6b289 6e2ca 72f1b 78429 88434 94063 99f9a 9c8eb a0550 b16e9 c5d45 d7b57 d8c7e d9423
