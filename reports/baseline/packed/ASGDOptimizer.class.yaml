# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ASGDOptimizer:
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1ce0a26daf55, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: long-runs unpromised-ways usual-settings values ways
            float64: long-runs usual-settings values
        promised:
          eager:
            float32 float64: /erratic /long /restored /scaled /special /typical /usual average.dtypes average.graph average.illegal-calls average.inputs-unchanged average.long-runs average.meaningless-calls average.output average.restored average.structure average.unpromised-ways average.usual-settings average.values average.ways dtypes graph illegal-calls inputs-unchanged long-runs meaningless-calls output restored signature structure unpromised-ways usual-settings values ways
        precision:
          eager:
            long-runs/long: {float32: 0 0 accumulated @be1b, float64: 0 0 accumulated @83ce}
            usual-settings/usual: {float32: 0.43 0 accumulated @b916, float64: 0.091 0 accumulated @9518}
            values/erratic: {float32: 0 0 accumulated @1b91, float64: 0 0 accumulated @e339}
            values/scaled: {float32: 0 0 accumulated @ca58, float64: 0 0 accumulated @dda4}
            values/special: {float32: 0 0 accumulated @b736, float64: 0 0 accumulated @4c54}
            values/typical: {float32: 0 0 accumulated @9a62, float64: 0 0 accumulated @4d02}
        cases:
          eager:
            float32: 0bff3 247b9 29a41 3698d 3b545 614a0 6fe48 752b5 81de5 840be 97d2b 9dbc8 a004e b0ceb bccbd bf61e eddce f795b fc71d
            float64: 2fc5e 83868 95e75 b039f b3fbb bbbcc eb5f2 f5db9
