# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  as_real:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: adce7d3f5415, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {complex64: 0 0 accumulated @3498}
            gradient/typical: {complex64: 0 0 accumulated @6047}
            values/spread: {complex128: 0 0 accumulated @f297, complex64: 0 0 accumulated @6ee0}
            values/typical: {complex128: 0 0 accumulated @c708, complex64: 0 0 accumulated @1104}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @6047}
            values/spread: {complex128: 0 0 accumulated @f297, complex64: 0 0 accumulated @6ee0}
            values/typical: {complex128: 0 0 accumulated @c708, complex64: 0 0 accumulated @1104}
        cases:
          dynamic:
            complex128: 30493 41d17 8c29e 9b866 a02f8 a714e a9d29 b347f
            complex64: 01534 08f3c 0f026 1d9a5 21325 2e6df 30999 6d90f 854a2 8850f 89b53 8b926 a436e cd0ee cf362 e03aa ea040 eb0a4 f4a97 f762a
          static to_static:
            complex128: 0c869 30493 8c29e 9b866 a714e b347f
            complex64: 2e6df 3ac09 6d90f 8850f 89b53 8b926 94156 cd0ee ea040 eec49
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: adce7d3f5415, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: strided values
            complex64: forward-mode gradient strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex64: 0 0 accumulated @3498}
            gradient/typical: {complex64: 0 0 accumulated @6047}
            values/spread: {complex128: 0 0 accumulated @f297, complex64: 0 0 accumulated @6ee0}
            values/typical: {complex128: 0 0 accumulated @c708, complex64: 0 0 accumulated @1104}
        cases:
          eager:
            complex128: 30493 41d17 8c29e a02f8 a714e a9d29 b347f
            complex64: 01534 08f3c 0f026 1d9a5 21325 2e6df 30999 6d90f 854a2 8850f 89b53 8b926 a436e cd0ee cf362 e03aa ea040 eb0a4 f4a97 f762a
