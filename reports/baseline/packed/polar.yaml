# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  polar:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 3febba8d9425, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: any-length broadcast broadcast-gradient dtypes empty equal-elements every-gradient gradient illegal-arguments illegal-calls inputs-unchanged meaningless-calls mismatched-shapes output signature sizes strided structure structure-gradient unpromised-ways values ways-gradient zero-dim
            float64: any-length broadcast broadcast-gradient dtypes empty equal-elements every-gradient gradient illegal-arguments inputs-unchanged output signature sizes strided structure structure-gradient values ways-gradient zero-dim
          static to_static:
            float32: any-length broadcast dtypes empty gradient graph illegal-arguments inputs-unchanged mismatched-shapes output signature structure structure-gradient unknown-dims values zero-dim
            float64: any-length broadcast dtypes empty gradient graph illegal-arguments inputs-unchanged output signature structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /many-turns /near-axes /negative /one-turn /special /typical /whole-range any-length broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls mismatched-shapes output second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            any-length/negative: {float32: 1.7 0.87 @30ba, float64: 1.1 0.7 @44f4}
            any-length/special: {float32: 0.95 0.64 @8382, float64: 0.62 0.41 @0994}
            every-gradient/typical: {float32: 1.9 0.96 scaled @eeaa, float64: 1.7 0.74 scaled @41c7}
            gradient/one-turn: {float32: 1.5 0.74 @8b4a, float64: 1.2 0.51 @5d6e}
            gradient/typical: {float32: 1.2 0.82 @8798, float64: 0.71 0.59 @e02d}
            values/many-turns: {float32: 1.5 0.83 @f62f, float64: 1.2 0.62 @016e}
            values/near-axes: {float32: 1.5 0.75 @f721, float64: 1.1 0.58 @8a7f}
            values/one-turn: {float32: 1.6 0.81 @ef45, float64: 1.2 0.67 @50fa}
            values/typical: {float32: 1.2 0.77 @57ef, float64: 0.73 0.67 @d0c6}
            values/whole-range: {float32: 1.5 0.69 @942e, float64: 1.3 0.56 @092d}
          static to_static:
            any-length/negative: {float32: 1.7 0.87 @30ba, float64: 1.1 0.7 @44f4}
            any-length/special: {float32: 0.95 0.64 @8382, float64: 0.62 0.41 @0994}
            gradient/one-turn: {float32: 1.5 0.74 @8b4a, float64: 1.2 0.51 @5d6e}
            gradient/typical: {float32: 1.2 0.82 @8798, float64: 0.71 0.59 @e02d}
            values/many-turns: {float32: 1.5 0.83 @f62f, float64: 1.2 0.62 @016e}
            values/near-axes: {float32: 1.5 0.75 @f721, float64: 1.1 0.58 @8a7f}
            values/one-turn: {float32: 1.6 0.81 @ef45, float64: 1.2 0.67 @50fa}
            values/typical: {float32: 1.2 0.77 @57ef, float64: 0.73 0.67 @d0c6}
            values/whole-range: {float32: 1.5 0.69 @942e, float64: 1.3 0.56 @092d}
        cases:
          dynamic:
            float32: 03501 03c71 09120 11c63 14ebc 17ef8 313cd 32a01 351bc 46990 4a391 62147 62d9a 6560e 6571a 67703 6a1af 7eb7c 82107 82c8a 84c96 8a698 8f8ea 93429 9c439 9e627 af0ec bcfc2 c17ad c79a4 cd14f cd866 d0eb6 d2abf d9175 e3b40 ea6db ed04d f02f5 f5656 ff444 ff49d ffb5f
            float64: 0014d 00e3a 0d7bc 13b37 1515e 1a457 1f8b4 211f9 2741f 2b4ae 2dedb 2ed54 2f8e5 426ca 4b4a2 540d9 54a34 63a75 6d3a7 792dc 79c9b 8061d 84dac 88aac 88f16 95b0b 981dd a0e16 a4cb9 af6f1 b6cce d32d9 e2ef7 e352e e707f eb99b f3829
          static to_static:
            float32: 0198c 03c71 14ebc 22064 2d17f 32a01 351bc 46990 62d9a 6560e 6571a 66302 67703 82c8a 8a698 8f8ea 9c439 af0ec cd14f d2abf d9175 dd06c f5656 fa433 ffb5f
            float64: 0014d 0d7bc 1515e 1f8b4 2ed54 2ed5d 2f8e5 346c4 3d644 63a75 6d3a7 70a91 76a2e 8061d 88f16 95b0b 981dd a0e16 af6f1 b08fb d32d9 e2ef7 e707f eb99b f7acf
        failing:
          illegal-arguments/call-2: {dynamic: {float32: '@90baedc9 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@38458ece q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 3febba8d9425, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements every-gradient forward-mode forward-twice gradient second-derivative sizes structure structure-gradient unpromised-ways values ways-gradient
            float64: equal-elements every-gradient forward-mode forward-twice gradient second-derivative sizes structure structure-gradient values ways-gradient
        promised:
          eager:
            float32 float64: /many-turns /near-axes /negative /one-turn /special /typical /whole-range any-length broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls mismatched-shapes output second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            every-gradient/typical: {float32: 2.3 1.3 scaled @eeaa, float64: 1.7 0.78 scaled @41c7}
            forward-mode/typical: {float32: 1.1 0.87 scaled @2368, float64: 1.5 0.62 scaled @d51e}
            forward-twice/typical: {float32: 1.1 0.87 scaled @63c1, float64: 1.5 0.62 scaled @997a}
            gradient/one-turn: {float32: 1.5 0.68 @8b4a, float64: 1.4 0.69 @5d6e}
            gradient/typical: {float32: 1.5 0.79 @8798, float64: 1.3 0.71 @e02d}
            second-derivative/typical: {float32: 3.5 1.6 scaled @0f2f, float64: 1e+300 1e+300 scaled @0bb3}
            values/many-turns: {float32: 1.3 0.66 @f62f, float64: 1.2 0.63 @016e}
            values/near-axes: {float32: 1 0.63 @f721, float64: 1.1 0.58 @8a7f}
            values/one-turn: {float32: 1.3 0.67 @ef45, float64: 1.2 0.67 @50fa}
            values/typical: {float32: 0.97 0.69 @57ef, float64: 0.73 0.65 @d0c6}
            values/whole-range: {float32: 1.2 0.55 @942e, float64: 1.3 0.57 @092d}
        cases:
          eager:
            float32: 03501 03c71 09120 11c63 14ebc 17ef8 313cd 32a01 351bc 46990 4a391 62147 62d9a 6560e 6571a 67703 6a1af 7eb7c 82107 82c8a 8a698 8f8ea 93429 9c439 9e627 af0ec bcfc2 c17ad cd14f cd866 d0eb6 d2abf d9175 e3b40 ea6db ed04d f02f5 f5656 ff444 ff49d ffb5f
            float64: 0014d 13b37 1a457 1f8b4 211f9 2741f 2b4ae 2dedb 2f8e5 4b4a2 540d9 54a34 63a75 792dc 79c9b 8061d 84dac 88aac a0e16 a4cb9 af6f1 e2ef7 e352e e707f f3829
