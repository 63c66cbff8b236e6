# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ifftshift:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 229901a616e7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode gradient structure structure-gradient values
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @c536}
            forward-mode/typical: {complex64: 0 0 accumulated @f47a, float32: 0 0 accumulated @ef92, float64: 0 0 accumulated @f10b}
            forward-twice/typical: {float32: 0 0 accumulated @aa90}
            gradient/typical: {complex64: 0 0 accumulated @2940, float32: 0 0 accumulated @9bbe, float64: 0 0 accumulated @3033}
            second-derivative/typical: {float32: 0 0 accumulated @b557}
            values/spread: {bfloat16: 0 0 accumulated @f284, complex128: 0 0 accumulated @ffb7, complex64: 0 0 accumulated @40e9, float32: 0 0 accumulated @1d9c, float64: 0 0 accumulated @e49a}
            values/typical: {bfloat16: 0 0 accumulated @4eb7, complex128: 0 0 accumulated @b4fc, complex64: 0 0 accumulated @a2b4, float32: 0 0 accumulated @e63b, float64: 0 0 accumulated @1e9a}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @1f6a, float32: 0 0 accumulated @459f, float64: 0 0 accumulated @2232}
            values/spread: {bfloat16: 0 0 accumulated @a31f, complex128: 0 0 accumulated @feee, complex64: 0 0 accumulated @6b35, float32: 0 0 accumulated @94de, float64: 0 0 accumulated @aa69}
            values/typical: {bfloat16: 0 0 accumulated @7ae8, complex128: 0 0 accumulated @9e6a, complex64: 0 0 accumulated @6378, float32: 0 0 accumulated @5030, float64: 0 0 accumulated @9417}
        cases:
          eager:
            bfloat16: 0dc2e 9a6d1 9bd19 bfc88 c7a5b
            complex128: 136e5 b27fb bf51d c3e94 cf7a7
            complex64: 32b87 45dce 55451 949f2 c364d df5c4 e709b ec1ff f3af4
            float32: 05b29 2ec31 609d3 6adce 725ba 8a8c0 92fdb 95f1c a47d9 a9012 aaccc c7ffe ca95f cc315 cc680 fafdf fecd6 fffb5
            float64: 08b79 155a5 264fc 33fed 7ea32 849bf 8d291 aaba9 b4c4e d2892 e9d93 fee0d
            int64: 018ea 73606 78f78 7f4d9 b067e c273a ff926
          jit:
            bfloat16: 6808e 9bd19 bfc88 d7891 f4ada
            complex128: 06785 73085 bf51d cf7a7 d8c67
            complex64: 1e3cd 45dce 558df a1de3 afbe3 e709b fbe9a
            float32: 1a0f4 54e07 6e3c8 725ba 82c71 94b5f a47d9 a9012 aaccc c7ffe fecd6
            float64: 33fed 3d3f5 4f706 7388d 7ea32 8d291 9276a c115b d2892 e9d93 fee0d
            int64: 10032 3ae96 6f8d2 73606 7f4d9 b067e ff926
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 229901a616e7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends strided structure structure-gradient unpromised-ways values
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128 int64: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @c536}
            gradient/typical: {complex64: 0 0 accumulated @2940, float32: 0 0 accumulated @9bbe, float64: 0 0 accumulated @3033}
            values/spread: {complex128: 0 0 accumulated @ffb7, complex64: 0 0 accumulated @40e9, float32: 0 0 accumulated @1d9c, float64: 0 0 accumulated @e49a}
            values/typical: {complex128: 0 0 accumulated @b4fc, complex64: 0 0 accumulated @a2b4, float32: 0 0 accumulated @e63b, float64: 0 0 accumulated @1e9a}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @1f6a, float32: 0 0 accumulated @459f, float64: 0 0 accumulated @2232}
            values/spread: {complex128: 0 0 accumulated @feee, complex64: 0 0 accumulated @6b35, float32: 0 0 accumulated @94de, float64: 0 0 accumulated @aa69}
            values/typical: {complex128: 0 0 accumulated @9e6a, complex64: 0 0 accumulated @6378, float32: 0 0 accumulated @5030, float64: 0 0 accumulated @9417}
        cases:
          dynamic:
            complex128: 136e5 25eae b27fb bf51d c3e94 cf7a7
            complex64: 32b87 45dce 55451 91f82 949f2 c364d df5c4 e709b ec1ff f3af4
            float32: 05b29 0aaf4 2ec31 341b1 44066 609d3 6adce 8a8c0 92fdb 95f1c 96fb8 9b912 a47d9 aaccc afd4b b6983 c7731 ca95f cc315 cc680 fafdf fffb5
            float64: 08b79 155a5 20c30 264fc 6df36 849bf 8d291 961b2 aaba9 b4c4e b8a01 c8701 d2892 d5de0 f488a
            int64: 018ea 05b8f 531ea 73606 78f78 7f4d9 9f80d c273a ff926
          static to_static:
            complex128: 06785 25eae 73085 bf51d cf7a7 d8c67
            complex64: 1e3cd 45dce 558df 91f82 a1de3 afbe3 e709b fbe9a
            float32: 1a0f4 54e07 6e3c8 725ba 82c71 94b5f a47d9 a9012 aaccc c7ffe ca95f fecd6
            float64: 33fed 3d3f5 4f706 7388d 7ea32 8d291 9276a b8a01 c115b d2892 e9d93 fee0d
            int64: 10032 3ae96 531ea 6f8d2 73606 7f4d9 b067e ff926
        failing:
          illegal-calls/any: {dynamic: {float32: '@1551acfe q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          structure/empty: {dynamic: {float32: '@3a1b1319 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTLEK18LAA==', float64: '@6f8c3eb6 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro2tBQA='}}
          structure/large: {dynamic: {float32: '@2d769a48 q1YyVLKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIiIG9KQN6MgLw5AXkLAvKGhDxgiN8HtQA=', float64: '@c9145602 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIkIG9MQN6EgLwZAXkLAvKWhNxP0IOEfGhohKwgLDGnNBVJvhYA'}}
          structure/small: {dynamic: {float32: '@ec5c3405 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIkIG9MQN6EgLwpAXkzAvLmBOQt8MrXAgA=', float64: '@7af1356a q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIkIG9MQN6EgLwpAXkzAvLmeOVrAQ=='}}
          structure-gradient/empty: {dynamic: {float64: '@337cbfea q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTLEK18LAA=='}}
          structure-gradient/large: {dynamic: {float32: '@2839dd20 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIkIG9EQN6YgLwZAXkLAvKWhNxP0IOEfGhIyIuGhPxoaIJXQS0A', float64: '@080f8407 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIkIG9EQN6UgLw5AXkLZPmwxJzSVBRpS0LOJ+g/Q3wW1AIA'}}
          structure-gradient/small: {dynamic: {float32: '@1f5259d3 q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIkIG9EQN6YgLwJAXlTAvJmeOVrAQ==', float64: '@a28ed4ca q1YyULKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTIkIG9EQN6YgLwJsnxYYk5pKoq0KQHtZgTkzQnIW+CVrwUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 229901a616e7, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient strided structure structure-gradient values
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @c536}
            forward-mode/typical: {complex64: 0 0 accumulated @f47a, float32: 0 0 accumulated @ef92, float64: 0 0 accumulated @f10b}
            gradient/typical: {complex64: 0 0 accumulated @2940, float32: 0 0 accumulated @9bbe, float64: 0 0 accumulated @3033}
            values/spread: {bfloat16: 0 0 accumulated @f284, complex128: 0 0 accumulated @ffb7, complex64: 0 0 accumulated @40e9, float32: 0 0 accumulated @1d9c, float64: 0 0 accumulated @e49a}
            values/typical: {bfloat16: 0 0 accumulated @4eb7, complex128: 0 0 accumulated @b4fc, complex64: 0 0 accumulated @a2b4, float32: 0 0 accumulated @e63b, float64: 0 0 accumulated @1e9a}
        cases:
          eager:
            bfloat16: 0dc2e 9a6d1 9bd19 bfc88 c7a5b
            complex128: 136e5 b27fb bf51d c3e94 cf7a7
            complex64: 32b87 45dce 55451 949f2 c364d df5c4 e709b ec1ff f3af4
            float32: 05b29 0aaf4 2ec31 341b1 44066 609d3 6adce 8a8c0 92fdb 95f1c 9b912 a47d9 aaccc afd4b c7731 ca95f cc315 cc680 fafdf fffb5
            float64: 08b79 155a5 20c30 264fc 6df36 849bf 8d291 961b2 aaba9 b4c4e c8701 d2892 d5de0 f488a
            int64: 018ea 05b8f 73606 78f78 7f4d9 9f80d c273a ff926
