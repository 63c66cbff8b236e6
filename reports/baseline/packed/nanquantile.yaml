# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  nanquantile:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 8f1197b1a792, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient interpolation.values nan no-overflow range-ends second-derivative unpromised-ways values
            float64: forward-mode forward-twice gradient interpolation.values nan no-overflow second-derivative values
          jit:
            float32 float64: interpolation.values nan no-overflow values
        promised:
          eager jit:
            float32 float64: /axes /empty /flattened /huge /infinite /long /ranks /several-axes /several-q /spread /typical /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls illegal-q illegal-x infinities inputs-unchanged interpolation.dtypes interpolation.graph interpolation.inputs-unchanged interpolation.output interpolation.strided interpolation.values meaningless-calls method nan no-overflow output range-ends second-derivative several-axes several-q signature strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0.21 0.21 scaled @1326, float64: 0.23 0.23 scaled @386d}
            forward-twice/typical: {float32: 0 0 scaled @f4a5, float64: 0 0 scaled @05b1}
            gradient/typical: {float32: 0.3 0.3 scaled @a53e, float64: 0.56 0.56 scaled @49e1}
            interpolation.values/typical: {float32: 0 0 @68bf, float64: 0 0 @af0a}
            interpolation.values/with-nan: {float32: 0 0 @2973, float64: 0 0 @7b31}
            nan/with-nan: {float32: 0.84 0.81 scaled @5604, float64: 1.2 0.64 scaled @88fc}
            no-overflow/huge: {float32: 0.89 0.64 scaled @f36a, float64: 0.62 0 scaled @8448}
            second-derivative/typical: {float32: 0 0 scaled @210f, float64: 0 0 scaled @796d}
            values/long: {float32: 0.19 0.19 scaled @d751, float64: 0.71 0.71 scaled @4760}
            values/ranks: {float32: 0.71 0.63 scaled @a753, float64: 1 0.75 scaled @f697}
            values/spread: {float32: 0.49 0.27 scaled @c196, float64: 0.78 0.57 scaled @c22b}
            values/typical: {float32: 0.58 0.49 scaled @7a53, float64: 0.52 0.4 scaled @4784}
          jit:
            interpolation.values/typical: {float32: 0 0 @11c9, float64: 0 0 @ca4c}
            interpolation.values/with-nan: {float32: 0 0 @2973, float64: 0 0 @7b31}
            nan/with-nan: {float32: 0.84 0.81 scaled @5604, float64: 1.2 0.64 scaled @88fc}
            no-overflow/huge: {float32: 0.89 0.89 scaled @9949, float64: 0.62 0.62 scaled @7c5b}
            values/ranks: {float32: 0.71 0.63 scaled @a753, float64: 1 0.75 scaled @f697}
            values/spread: {float32: 0.49 0.27 scaled @c196, float64: 0.78 0.57 scaled @c22b}
            values/typical: {float32: 0.58 0.49 scaled @7a53, float64: 0.52 0.4 scaled @4784}
        cases:
          eager:
            float32: 03b9e 139c0 15eb2 1bb79 1caf8 2d7ef 2dba1 2dfb1 37843 37b0b 3cf5b 436e5 51e6b 5b7b7 63aa3 67544 6a25c 6cc25 806dc 8603b 935ac 98666 98f43 9c3f6 a0132 a3b3c a83e9 afe71 b36cf bb703 c59eb c7f0a cb28a d146f d2871 dd854 deedd e8a09 ed91a f8be8 f8f56 fc38f
            float64: 095fe 2dfdf 2f406 49d7d 4b2f1 6b1aa 7716d 78cf2 7c9c7 82fc5 83069 86600 88445 ac65d c43e7 c9125 ecac3 f9b08 f9e76
          jit:
            float32: 139c0 174b0 1caf8 2dfb1 806dc 816ee 9c3f6 a3bf6 c7f0a d2871 d8a5e ed91a f8be8
            float64: 2dfdf 2f406 36873 49d7d 4b2f1 632c0 6e41c 7c9c7 86600 ae10c c43e7 c9125 f9b08
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8f1197b1a792, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: axes dtypes empty flatten gradient illegal-axis illegal-calls illegal-q illegal-x infinities inputs-unchanged interpolation.dtypes interpolation.inputs-unchanged interpolation.output interpolation.strided interpolation.values meaningless-calls method nan no-overflow output range-ends several-axes several-q signature strided structure values zero-dim
            float64: axes dtypes empty flatten gradient illegal-axis illegal-q illegal-x infinities inputs-unchanged interpolation.dtypes interpolation.inputs-unchanged interpolation.output interpolation.strided interpolation.values method nan no-overflow output several-axes several-q signature strided structure values zero-dim
          static to_static:
            float32: axes dtypes empty flatten graph infinities inputs-unchanged interpolation.dtypes interpolation.graph interpolation.inputs-unchanged interpolation.output interpolation.values method nan no-overflow output several-axes several-q signature structure unknown-dims values zero-dim
            float64: axes dtypes empty flatten graph infinities inputs-unchanged interpolation.dtypes interpolation.graph interpolation.inputs-unchanged interpolation.output interpolation.values nan no-overflow output several-axes several-q signature structure values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /axes /empty /flattened /huge /infinite /long /ranks /several-axes /several-q /spread /typical /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls illegal-q illegal-x infinities inputs-unchanged interpolation.dtypes interpolation.graph interpolation.inputs-unchanged interpolation.output interpolation.strided interpolation.values meaningless-calls method nan no-overflow output range-ends second-derivative several-axes several-q signature strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          dynamic:
            axes/axes: {float32: 0.71 0.49 scaled @37bb, float64: 0.7 0.55 scaled @4822}
            flatten/flattened: {float32: 0.11 0.11 scaled @28b6, float64: 0.55 0.55 scaled @2a71}
            gradient/typical: {float32: 1.6 1.6 scaled @a53e, float64: 0.56 0.56 scaled @49e1}
            infinities/infinite: {float32: 0.4 0.4 scaled @e66a, float64: 0.76 0.76 scaled @b0cd}
            interpolation.values/typical: {float32: 0 0 @68bf, float64: 0 0 @af0a}
            interpolation.values/with-nan: {float32: 0 0 @2973, float64: 0 0 @7b31}
            nan/with-nan: {float32: 0.84 0.81 scaled @5604, float64: 0.64 0.42 scaled @88fc}
            no-overflow/huge: {float32: 0.89 0.64 scaled @f36a, float64: 0.62 0 scaled @8448}
            several-axes/several-axes: {float32: 0.4 0.4 scaled @bb2d, float64: 0.67 0.67 scaled @b32a}
            several-q/several-q: {float32: 0.69 0.61 scaled @e948, float64: 1.3 0.46 scaled @e88d}
            values/long: {float32: 0.19 0.19 scaled @d751, float64: 0.072 0.072 scaled @4760}
            values/ranks: {float32: 0.78 0.57 scaled @a753, float64: 1.2 0.79 scaled @f697}
            values/spread: {float32: 0.49 0.27 scaled @c196, float64: 0.78 0.57 scaled @c22b}
            values/typical: {float32: 0.65 0.58 scaled @7a53, float64: 0.52 0.4 scaled @4784}
            zero-dim/zero-dim: {float32: 0 0 scaled @6433, float64: 0 0 scaled @29a7}
          static to_static:
            axes/axes: {float32: 0.45 0.45 scaled @eb43, float64: 0.55 0.55 scaled @5aea}
            flatten/flattened: {float32: 0 0 scaled @c6b9, float64: 0.55 0.55 scaled @8260}
            infinities/infinite: {float32: 0.4 0.4 scaled @e66a, float64: 0.76 0.76 scaled @b0cd}
            interpolation.values/typical: {float32: 0 0 @11c9, float64: 0 0 @ca4c}
            interpolation.values/with-nan: {float32: 0 0 @2973, float64: 0 0 @7b31}
            nan/with-nan: {float32: 0.84 0.81 scaled @5604, float64: 0.64 0.42 scaled @88fc}
            no-overflow/huge: {float32: 0.89 0.89 scaled @9949, float64: 0.62 0.62 scaled @7c5b}
            several-axes/several-axes: {float32: 0.28 0.28 scaled @63fe, float64: 0.67 0.67 scaled @2882}
            several-q/several-q: {float32: 0.68 0.6 scaled @28ba, float64: 0.87 0.36 scaled @1ba6}
            values/ranks: {float32: 0.78 0.57 scaled @a753, float64: 1.2 0.79 scaled @f697}
            values/spread: {float32: 0.49 0.27 scaled @c196, float64: 0.78 0.57 scaled @c22b}
            values/typical: {float32: 0.65 0.58 scaled @7a53, float64: 2.1e+08 2e+08 scaled @4784}
            zero-dim/zero-dim: {float32: 0 0 scaled @6433, float64: 0 0 scaled @29a7}
        cases:
          dynamic:
            float32: 139c0 15eb2 1bb79 1caf8 24ec7 26471 2d7ef 2dba1 2dfb1 37843 37b0b 3cf5b 3d455 436e5 46963 49d67 5428f 5b7b7 5e7b9 63aa3 67544 6a25c 6cc25 806dc 80e30 98666 9c3f6 a3b3c a83e9 afe71 b36cf bb703 c322b c59eb c7f0a cb28a ce6ec d146f d2871 dd854 deedd e32d2 e8a09 ed91a f8be8 f8f56 fc38f
            float64: 010eb 095f6 095fe 1f794 28a54 2d009 2dfdf 2f406 3296c 47bd2 49d7d 4b2f1 52606 59738 6b1aa 7716d 78cf2 7c9c7 82fc5 83069 840b5 86600 88445 8906b 9557e 9c759 ac65d afd6f baca9 c0c32 c0e04 c43e7 c9125 df994 e38c1 e6b54 e6bd8 ecac3 f78bb f9b08 f9e76
          static to_static:
            float32: 03b9e 139c0 174b0 1caf8 2dba1 2dfb1 37b0b 51e6b 806dc 816ee 85338 8603b 935ac 98f43 9c3f6 a0132 a3bf6 afe71 bb703 c59eb c7f0a d2871 d8a5e ed91a f8be8 fc38f
            float64: 095f6 2572e 2d009 2dfdf 2f406 36873 389b6 49d7d 4b2f1 59738 59d32 60192 632c0 6e41c 737f8 7c9c7 86600 9557e ae10c afee1 c43e7 c9125 d441b e3350 e38c1 f78bb f9b08
        failing:
          illegal-calls/any: {dynamic: {float32: '@3707d5a4 q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMjTEIlwLAA=='}}
          infinities/infinite: {dynamic static to_static: {float32: '@e66a3b6a q1YyULKKjo7VqVbKLy0BMi11DHWUDHCAtDQDQxBWiq2N1VEyxKMTphIdg3TWAgA=', float64: '@b0cd0b4a q1YyULKKjo7VqVbKLy0BMi11DHWUDHCAtDQDQxBWiq2N1VEyxKMTphIdg3TWAgA='}}
          method/typical: {static to_static: {float64: '@f803efdf q1YyULKKjo7VqVbKLy0BMi11DHWUDC0sDMA4EYotkGgQtrQwUIqtja0FAA=='}}
          no-overflow/huge: {dynamic: {float32: '@f36aa2e0 q1YyULKKjo7VqVbKLy0BMi11DHWUDKAgLc3AyAANKMXWxtYCAA==', float64: '@8448fd41 q1YyULKKjo7VqVbKLy0BMi11DHWUDKAgLc3AyAANKMXWxtYCAA=='}, static to_static: {float32: '@9949b463 q1YyULKKjo7VqVbKLy0BMi11DHWUDKAgLc3AyAANKMXWxtYCAA==', float64: '@7c5b2321 q1YyULKKjo7VqVbKLy0BMi11DHWUDKAgLc3AyAANKMXWxtYCAA=='}}
          structure/large: {dynamic: {float32: '@95cd8d83 q1YyV7KKjlYqzkgsSFWK1amuja0FAA=='}, static to_static: {float64: '@0a7b09aa q1YyULKKjo7VqVbKLy0BMo0MdAx1lAzNLAwMzaEYxrYAYlMoH0SbWBgoxdbG1gIA'}}
          structure/small: {static to_static: {float64: '@dee8bb77 7ZY9DoAgDIXv0pkBVLB6FcLgCVx0It5dwII/wZ2hJC+PQvu9jeBBwmytEx7WfQvbTmuhBKgFZREGTSjjinVyQ454a6lIY+pVI9WBA+5wAoZ3rlYy5U5Xz1MpJ/tYya3MlMy/e2Yzm9ltsfHTZz4ZPXl8U7KeWdl70kBnhtnMZnar7PgfOE4='}}
          unknown-dims/typical: {static to_static: {float64: '@47843967 q1YyULKKjo7VqVbKLy0BMi11DHWUDC0sDMA4EYotkGgQtrQwUIqtjQWqRNVtDtadCFEBUw1SWQsA'}}
          values/typical: {static to_static: {float64: '@47843967 q1YyULKKjo7VqVbKLy0BMi11DHWUDC0sDMA4EYotkGgQtrQwUIqtjQWqRNVtDtadCFEBUw1SWQsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8f1197b1a792, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: interpolation.strided interpolation.values nan no-overflow range-ends strided unpromised-ways values
            float64: interpolation.strided interpolation.values nan no-overflow strided values
        promised:
          eager:
            float32 float64: /axes /empty /flattened /huge /infinite /long /ranks /several-axes /several-q /spread /typical /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls illegal-q illegal-x infinities inputs-unchanged interpolation.dtypes interpolation.graph interpolation.inputs-unchanged interpolation.output interpolation.strided interpolation.values meaningless-calls method nan no-overflow output range-ends second-derivative several-axes several-q signature strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            interpolation.values/typical: {float32: 0 0 @68bf, float64: 0 0 @af0a}
            interpolation.values/with-nan: {float32: 0 0 @2973, float64: 0 0 @7b31}
            nan/with-nan: {float32: 0.84 0.81 scaled @5604, float64: 0.64 0.42 scaled @88fc}
            no-overflow/huge: {float32: 0.89 0.64 scaled @f36a, float64: 0.62 0 scaled @8448}
            values/long: {float32: 0.19 0.19 scaled @d751, float64: 0.072 0.072 scaled @4760}
            values/ranks: {float32: 0.75 0.63 scaled @a753, float64: 1 0.79 scaled @f697}
            values/spread: {float32: 0.49 0.28 scaled @c196, float64: 0.78 0.57 scaled @c22b}
            values/typical: {float32: 0.58 0.49 scaled @7a53, float64: 0.52 0.4 scaled @4784}
        cases:
          eager:
            float32: 139c0 15eb2 1bb79 1caf8 26471 2d7ef 2dba1 2dfb1 37843 37b0b 3cf5b 436e5 49d67 5b7b7 63aa3 67544 6a25c 6cc25 806dc 80e30 98666 9c3f6 a0132 a3b3c a83e9 afe71 b36cf bb703 c322b c59eb c7f0a cb28a ce6ec d146f d2871 dd854 deedd e8a09 ed91a f8be8 f8f56 fc38f
            float64: 095fe 2dfdf 2f406 49d7d 4b2f1 6b1aa 7716d 78cf2 7c9c7 82fc5 83069 86600 88445 ac65d c43e7 c9125 ecac3 f9b08 f9e76
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8f1197b1a792, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient interpolation.strided interpolation.values nan no-overflow range-ends strided values
            float64: forward-mode forward-twice gradient interpolation.strided interpolation.values nan no-overflow strided values
        promised:
          eager:
            float32 float64: /axes /empty /flattened /huge /infinite /long /ranks /several-axes /several-q /spread /typical /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls illegal-q illegal-x infinities inputs-unchanged interpolation.dtypes interpolation.graph interpolation.inputs-unchanged interpolation.output interpolation.strided interpolation.values meaningless-calls method nan no-overflow output range-ends second-derivative several-axes several-q signature strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0.72 0.72 scaled @1326, float64: 0.23 0.23 scaled @386d}
            forward-twice/typical: {float32: 0 0 scaled @f4a5, float64: 0 0 scaled @05b1}
            gradient/typical: {float32: 1.6 1.6 scaled @a53e, float64: 0.56 0.56 scaled @49e1}
            interpolation.values/typical: {float32: 0 0 @68bf, float64: 0 0 @af0a}
            interpolation.values/with-nan: {float32: 0 0 @2973, float64: 0 0 @7b31}
            nan/with-nan: {float32: 0.84 0.81 scaled @5604, float64: 0.64 0.42 scaled @88fc}
            no-overflow/huge: {float32: 0.89 0.64 scaled @f36a, float64: 0.62 0 scaled @8448}
            values/long: {float32: 0.19 0.19 scaled @d751, float64: 0.072 0.072 scaled @4760}
            values/ranks: {float32: 0.7 0.59 scaled @a753, float64: 1 0.79 scaled @f697}
            values/spread: {float32: 0.49 0.28 scaled @c196, float64: 0.78 0.57 scaled @c22b}
            values/typical: {float32: 0.65 0.58 scaled @7a53, float64: 0.52 0.4 scaled @4784}
        cases:
          eager:
            float32: 139c0 15eb2 1bb79 1caf8 26471 2d7ef 2dba1 2dfb1 37843 37b0b 3cf5b 436e5 49d67 5b7b7 63aa3 67544 6a25c 6cc25 806dc 80e30 98666 9c3f6 a0132 a3b3c a83e9 afe71 b36cf bb703 c322b c59eb c7f0a cb28a ce6ec d146f d2871 dd854 deedd e8a09 ed91a f8be8 f8f56 fc38f
            float64: 095fe 2dfdf 2f406 49d7d 4b2f1 6b1aa 7716d 78cf2 7c9c7 82fc5 83069 86600 88445 ac65d c43e7 c9125 ecac3 f9b08 f9e76
