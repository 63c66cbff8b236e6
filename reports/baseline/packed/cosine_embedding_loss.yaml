# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cosine_embedding_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ba9512031600, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged labels layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.output layer.refusals layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient layer.zero meaningless-calls output range-ends refusals second-derivative signature special-values strided structure structure-gradient unknown-reduction unpromised-ways values ways ways-gradient zero
            float64: dtypes gradient inputs-unchanged labels layer.dtypes layer.gradient layer.inputs-unchanged layer.labels layer.output layer.refusals layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.values layer.ways-gradient layer.zero output refusals second-derivative signature special-values strided structure structure-gradient unknown-reduction values ways-gradient zero
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.values output signature special-values structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /labels /long /options /scaled /special /typical /zero dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged labels layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.output layer.refusals layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient layer.zero meaningless-calls output range-ends refusals second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient zero
        precision:
          dynamic:
            gradient/options: {float32: 0.031 0.019 accumulated @45be, float64: 0.65 0.2 accumulated @178f}
            gradient/scaled: {float32: 0.037 0.02 accumulated @0845, float64: 1 0.31 accumulated @7ef1}
            gradient/typical: {float32: 0.04 0.012 accumulated @4c0e, float64: 0.98 0.83 accumulated @370a}
            labels/labels: {float32: 0.029 0.015 accumulated @92c6, float64: 1 1 accumulated @7621}
            layer.gradient/options: {float32: 0.031 0.019 accumulated @45be, float64: 0.65 0.2 accumulated @178f}
            layer.gradient/scaled: {float32: 0.037 0.02 accumulated @0845, float64: 1 0.31 accumulated @7ef1}
            layer.gradient/typical: {float32: 0.04 0.012 accumulated @4c0e, float64: 0.98 0.83 accumulated @370a}
            layer.labels/labels: {float32: 0.029 0.015 accumulated @92c6, float64: 1 1 accumulated @7621}
            layer.special-values/special: {float32: 0.059 0.017 accumulated @5333, float64: 1 1 accumulated @84c6}
            layer.values/options: {float32: 0.054 0.038 accumulated @86fb, float64: 1 1 accumulated @529d}
            layer.values/scaled: {float32: 0.056 0 accumulated @cdd3, float64: 1 0.99 accumulated @de4f}
            layer.values/typical: {float32: 0.059 0.02 accumulated @0af6, float64: 1 1 accumulated @f378}
            layer.zero/zero: {float32: 0.017 0.0096 accumulated @661e, float64: 1 1 accumulated @133d}
            second-derivative/typical: {float32: 0.027 0.0077 accumulated @f100, float64: 0.8 0.44 accumulated @8f3b}
            special-values/special: {float32: 0.059 0.017 accumulated @5333, float64: 1 1 accumulated @84c6}
            values/long: {float32: 0.0036 0.0036 accumulated @7e1f, float64: 0.32 0.32 accumulated @78fa}
            values/options: {float32: 0.054 0.038 accumulated @86fb, float64: 1 1 accumulated @529d}
            values/scaled: {float32: 0.056 0 accumulated @cdd3, float64: 1 0.99 accumulated @de4f}
            values/typical: {float32: 0.059 0.02 accumulated @0af6, float64: 1 1 accumulated @f378}
            zero/zero: {float32: 0.017 0.0096 accumulated @661e, float64: 1 1 accumulated @133d}
          static to_static:
            gradient/typical: {float32: 0.035 0.013 accumulated @618a, float64: 0.98 0.86 accumulated @5919}
            layer.gradient/typical: {float32: 0.035 0.013 accumulated @618a, float64: 0.98 0.86 accumulated @5919}
            layer.special-values/special: {float32: 0.059 0.017 accumulated @5333, float64: 1 1 accumulated @84c6}
            layer.values/typical: {float32: 0.059 0.02 accumulated @0af6, float64: 1 1 accumulated @f378}
            special-values/special: {float32: 0.059 0.017 accumulated @5333, float64: 1 1 accumulated @84c6}
            values/typical: {float32: 0.059 0.02 accumulated @0af6, float64: 1 1 accumulated @f378}
        cases:
          dynamic:
            float32: 00fbf 077db 0aeee 0b850 1365a 1a496 1b327 1ce7e 21de5 2264d 2356e 30f49 326bb 37623 3bf08 3d302 3e80f 3f2bd 4086b 40f25 415cc 44c14 45e20 4b521 4cde2 5111c 53326 54604 564d1 5efd2 65ac4 74064 78dba 7ea7e 801bd 8803a 8c457 91ef0 9a811 9d719 a92a2 b4e6c b756e be6af c2b56 c3489 c394b c6218 cd0e7 dad8b db927 dc525 dcb92 dd3a7 defe0 e1ebf e7882 eb645 ec80d ed630 ed70b f09a5 f34d3 f6613 fa01c fb7dc fbcb9 fca4d fde07 ff81c
            float64: 0945c 0acc2 1149c 150f4 17c9e 1808e 1a113 213a2 29b82 2fd00 34880 3c6f0 4b46b 4bf85 4cd16 4e4e7 53856 5f79c 60779 64090 6ad89 6f666 708d8 7dd5b 7f50d 82fb6 8a1d6 8eb90 95e12 9bbb1 a6c75 ab257 ac869 b56d8 b7c78 b9297 bac8c bc2a8 c1dd7 c6a9e c8236 c9b71 d0467 d19ca d3df0 dc263 e27a3 e7d88 e85a5 eb4d8 f1201 f32c8 f4c9a f65d4 f7ca5
          static to_static:
            float32: 00fbf 0242b 14355 1c33a 20da7 2264d 24c57 395e7 3b6ea 4086b 40f48 5111c 51242 54c03 78dba d4a4a dad8b dd3a7 defe0 e2533 ec80d ed630 ee492 fca4d fde07
            float64: 0892f 08adb 09259 0acc2 13884 31bb0 3db77 4cd16 53856 56ebe 5c041 60779 64090 6ad89 7850b 7afd8 82fb6 8e875 95e12 a6c75 b512b c8236 d19ca d2a89 e7d88 f2a24 fac27
        failing:
          illegal-calls/any: {dynamic: {float32: '@66b265b2 q1YyNFayio5WKs0rLklNTKlUitWpro2tBQA='}}
          layer.illegal-calls/any: {dynamic: {float32: '@66b265b2 q1YyNFayio5WKs0rLklNTKlUitWpro2tBQA='}}
          range-ends/scaled: {dynamic: {float32: '@3e3436e8 q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSDAyJwYYmFgYgrBRbG1sLAA=='}}
          refusals/call-1: {dynamic: {float32: '@b00e18d5 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@4726c8a5 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          refusals/call-2: {dynamic: {float32: '@f4c7bf91 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@f4f909af q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          unknown-reduction/call-1: {dynamic: {float32: '@1103fdfe q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@04381ed3 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ba9512031600, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient layer.gradient layer.special-values layer.unpromised-ways layer.values layer.ways layer.ways-gradient range-ends second-derivative special-values unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient layer.gradient layer.special-values layer.values layer.ways-gradient second-derivative special-values values ways-gradient
        promised:
          eager:
            float32 float64: /labels /long /options /scaled /special /typical /zero dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged labels layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.labels layer.meaningless-calls layer.output layer.refusals layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient layer.zero meaningless-calls output range-ends refusals second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient zero
        precision:
          eager:
            forward-mode/typical: {float32: 0.028 0.013 accumulated @6bdf, float64: 0.098 0.09 accumulated @5c09}
            forward-twice/typical: {float32: 0.02 0.0092 accumulated @6178, float64: 0.056 0.042 accumulated @561e}
            gradient/options: {float32: 0.032 0.017 accumulated @45be, float64: 0.064 0.02 accumulated @178f}
            gradient/scaled: {float32: 0.042 0.012 accumulated @0845, float64: 0.1 0.031 accumulated @7ef1}
            gradient/typical: {float32: 0.053 0.016 accumulated @4c0e, float64: 0.098 0.083 accumulated @370a}
            layer.gradient/options: {float32: 0.032 0.017 accumulated @45be, float64: 0.064 0.02 accumulated @178f}
            layer.gradient/scaled: {float32: 0.042 0.012 accumulated @0845, float64: 0.1 0.031 accumulated @7ef1}
            layer.gradient/typical: {float32: 0.053 0.016 accumulated @4c0e, float64: 0.098 0.083 accumulated @370a}
            layer.special-values/special: {float32: 0.034 0.017 accumulated @5333, float64: 0.1 0.1 accumulated @84c6}
            layer.values/options: {float32: 0.074 0.035 accumulated @86fb, float64: 0.1 0.1 accumulated @529d}
            layer.values/scaled: {float32: 0.013 0.0039 accumulated @cdd3, float64: 0.1 0.099 accumulated @de4f}
            layer.values/typical: {float32: 0.04 0.02 accumulated @0af6, float64: 0.1 0.099 accumulated @f378}
            second-derivative/typical: {float32: 0.041 0.0097 accumulated @f100, float64: 0.08 0.044 accumulated @8f3b}
            special-values/special: {float32: 0.034 0.017 accumulated @5333, float64: 0.1 0.1 accumulated @84c6}
            values/long: {float32: 0 0 accumulated @7e1f, float64: 0.032 0.032 accumulated @78fa}
            values/options: {float32: 0.074 0.035 accumulated @86fb, float64: 0.1 0.1 accumulated @529d}
            values/scaled: {float32: 0.013 0.0039 accumulated @cdd3, float64: 0.1 0.099 accumulated @de4f}
            values/typical: {float32: 0.04 0.02 accumulated @0af6, float64: 0.1 0.099 accumulated @f378}
        cases:
          eager:
            float32: 00fbf 0242b 077db 0b850 1365a 1c33a 1ce7e 20da7 21de5 2264d 2356e 326bb 37623 395e7 3bf08 3d302 3e80f 3f2bd 4086b 40f25 415cc 44c14 45e20 4b521 4cde2 5111c 53326 54604 5efd2 65ac4 74064 78dba 8803a 8c457 91ef0 a92a2 c2b56 c3489 c394b c6218 cd0e7 d4a4a dad8b db927 dc525 dcb92 dd3a7 defe0 e7882 ec80d ed630 ed70b ee492 f09a5 f6613 fa01c fb7dc fca4d fde07 ff81c
            float64: 1149c 1808e 213a2 29b82 4bf85 4cd16 53856 60779 64090 6ad89 6f666 7f50d 82fb6 8eb90 95e12 a6c75 b7c78 bac8c bc2a8 c1dd7 c6a9e dc263 e27a3 e85a5 f32c8 f4c9a
