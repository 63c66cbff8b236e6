# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  max_unpool1d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7d6e46899baa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float32: 0 0 accumulated @e14f, float64: 0 0 accumulated @b941}
            gradient/typical: {float32: 0 0 accumulated @1b15, float64: 0 0 accumulated @a790}
            special-values/special: {float32: 0 0 accumulated @4db3, float64: 0 0 accumulated @0f78}
            values/options: {float32: 0 0 accumulated @88ee, float64: 0 0 accumulated @dcd4}
            values/spread: {float32: 0 0 accumulated @90f3, float64: 0 0 accumulated @3fd0}
            values/typical: {float32: 0 0 accumulated @6c24, float64: 0 0 accumulated @3615}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @1b15, float64: 0 0 accumulated @a790}
            special-values/special: {float32: 0 0 accumulated @4db3, float64: 0 0 accumulated @0f78}
            values/spread: {float32: 0 0 accumulated @90f3, float64: 0 0 accumulated @3fd0}
            values/typical: {float32: 0 0 accumulated @6c24, float64: 0 0 accumulated @3615}
        cases:
          dynamic:
            float32: 04871 095ce 13e1f 14aca 1f49f 2457a 26d80 28bbe 38367 4071b 4c62f 4ee8d 58ae2 5f312 6c2ef 6cfbf 7bdb5 85245 86efb 92e1e ae8db b8390 c14e0 c90ef cc6b9 d4e01 d9e8f deeae e7f72 ec386
            float64: 0471e 076e2 1256f 171ee 3475f 39a3a 3f5b2 3ff2e 462a4 4a0c6 66d8a 72a57 7719d 87778 92425 94d93 974da a1b79 a476f b53b3 c2136 c41b4 ce57f
          static to_static:
            float32: 031be 2457a 4c62f 58ae2 63079 6c2ef 7d6d4 98fa0 b8390 d4e01 dbb33 e002d ec386
            float64: 0471e 076e2 171ee 1f1b2 381e3 3f5b2 3ff2e 64691 88dc7 b53b3 ce57f d8217 f2ef4
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@cec1e0e1 q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@ba82a596 q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          gradient/more-options: {dynamic: {float32: '@e43774b8 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@77a27458 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@d0f85ae5 q1YyNFGyio5WKs0rLklNTKlUitWpro3VUTI0xS5shkW4FgA='}}
          values/long: {dynamic: {float32: '@c10ff548 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@8a7a4b9e q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          values/more-options: {dynamic: {float32: '@b3eb1bec q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@326a7dc4 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7d6e46899baa, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /long /more-options /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @484f, float64: 0 0 accumulated @cced}
            gradient/more-options: {float32: 0 0 accumulated @e437, float64: 0 0 accumulated @77a2}
            gradient/options: {float32: 0 0 accumulated @e14f, float64: 0 0 accumulated @b941}
            gradient/typical: {float32: 0 0 accumulated @1b15, float64: 0 0 accumulated @a790}
            special-values/special: {float32: 0 0 accumulated @4db3, float64: 0 0 accumulated @0f78}
            values/long: {float32: 0 0 accumulated @c10f, float64: 0 0 accumulated @8a7a}
            values/more-options: {float32: 0 0 accumulated @b3eb, float64: 0 0 accumulated @326a}
            values/options: {float32: 0 0 accumulated @88ee, float64: 0 0 accumulated @dcd4}
            values/spread: {float32: 0 0 accumulated @90f3, float64: 0 0 accumulated @3fd0}
            values/typical: {float32: 0 0 accumulated @6c24, float64: 0 0 accumulated @3615}
        cases:
          eager:
            float32: 04871 095ce 14aca 1f49f 2457a 26d80 28bbe 38367 4071b 4c62f 4ee8d 58ae2 5f312 6c2ef 6cfbf 7bdb5 85245 86efb 92e1e ae8db b8390 c14e0 c90ef cc6b9 d4e01 deeae e7f72 ec386
            float64: 0471e 076e2 1256f 3475f 39a3a 3f5b2 3ff2e 462a4 4a0c6 66d8a 72a57 7719d 87778 92425 94d93 974da a1b79 a476f b53b3 c2136 c41b4 ce57f
