# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  quantile:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 906dfe7298a3, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0.16 0.16 scaled @1889, float64: 0.35 0.35 scaled @dedc}
            forward-twice/typical: {float32: 0 0 scaled @d8e5, float64: 0 0 scaled @1362}
            gradient/typical: {float32: 0.29 0.29 scaled @2644, float64: 0.65 0.65 scaled @7d14}
            interpolation.values/typical: {float32: 0 0 @bb1a, float64: 0 0 @02ca}
            interpolation.values/with-nan: {float32: 0 0 @17e3, float64: 0 0 @4d60}
            nan/with-nan: {float32: 0.81 0.81 scaled @ede5, float64: 0 0 scaled @f5cd}
            no-overflow/huge: {float32: 0.77 0.62 scaled @1493, float64: 0.77 0.68 scaled @f060}
            second-derivative/typical: {float32: 0 0 scaled @277d, float64: 0 0 scaled @d941}
            values/long: {float32: 0.2 0.2 scaled @9b68, float64: 0.27 0.27 scaled @1a21}
            values/ranks: {float32: 1.1 0.6 scaled @b101, float64: 1.4 0.81 scaled @cedf}
            values/spread: {float32: 0.51 0.37 scaled @3992, float64: 0.45 0.33 scaled @08d7}
            values/typical: {float32: 0.71 0.66 scaled @c8ad, float64: 1.3 0.49 scaled @354d}
          jit:
            interpolation.values/typical: {float32: 0 0 @3884, float64: 0 0 @db01}
            interpolation.values/with-nan: {float32: 0 0 @17e3, float64: 0 0 @4d60}
            nan/with-nan: {float32: 0.81 0.81 scaled @ede5, float64: 0 0 scaled @f5cd}
            no-overflow/huge: {float32: 0.77 0.77 scaled @9198, float64: 0.77 0.77 scaled @5055}
            values/ranks: {float32: 1.1 0.6 scaled @b101, float64: 1.4 0.81 scaled @cedf}
            values/spread: {float32: 0.51 0.37 scaled @3992, float64: 0.45 0.33 scaled @08d7}
            values/typical: {float32: 0.71 0.66 scaled @c8ad, float64: 1.3 0.49 scaled @354d}
        cases:
          eager:
            float32: 05fc6 0b3bf 18c28 19be9 20ce9 214c4 22ab1 23717 25a46 2785a 281c3 2f413 30fbd 39d94 3e526 41582 428a5 4984c 5599d 57c7b 6744a 69f24 732cb 79031 7cb95 898a0 8abd3 8fdd3 98e2c 9ae0c c3d54 cc985 d073e d71a4 dc6f0 ded6c deedd dfb57 e6348 e66e3 f4cca fc38f fd6c1
            float64: 1a5fc 1b69e 43d83 45575 497d6 57991 59e78 5a94b 61315 8167e 825ee 88408 95ebc b530c cf573 ea228 eecb7 f7001 f981c
          jit:
            float32: 0b3bf 15939 20ce9 25a46 2785a 281c3 2f413 36e8e 8fdd3 985e6 98e2c f4cca f720b
            float64: 1a5fc 57991 59e78 5a94b 61315 7133e 825ee 95ebc abd79 e14c5 f2e69 f7001 f981c
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 906dfe7298a3, seed: 0, strict: false, effort: quick, dims: ''}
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
            axes/axes: {float32: 0.84 0.77 scaled @52ab, float64: 1.1 0.67 scaled @789e}
            flatten/flattened: {float32: 0.16 0.16 scaled @a7da, float64: 0.64 0.64 scaled @6b0c}
            gradient/typical: {float32: 1.6 1.6 scaled @2644, float64: 0.65 0.65 scaled @7d14}
            infinities/infinite: {float32: 0.47 0.47 scaled @3599, float64: 0.89 0.89 scaled @68b5}
            interpolation.values/typical: {float32: 0 0 @bb1a, float64: 0 0 @02ca}
            interpolation.values/with-nan: {float32: 0 0 @17e3, float64: 0 0 @4d60}
            nan/with-nan: {float32: 0.81 0.81 scaled @ede5, float64: 0 0 scaled @f5cd}
            no-overflow/huge: {float32: 0.77 0.62 scaled @1493, float64: 0.77 0.68 scaled @f060}
            several-axes/several-axes: {float32: 0.69 0.69 scaled @fece, float64: 0.67 0.67 scaled @c651}
            several-q/several-q: {float32: 0.99 0.52 scaled @62e1, float64: 1.4 0.79 scaled @03c3}
            values/long: {float32: 0.46 0.46 scaled @9b68, float64: 0.27 0.27 scaled @1a21}
            values/ranks: {float32: 0.83 0.54 scaled @b101, float64: 0.96 0.81 scaled @cedf}
            values/spread: {float32: 0.51 0.37 scaled @3992, float64: 0.45 0.33 scaled @08d7}
            values/typical: {float32: 0.82 0.71 scaled @c8ad, float64: 0.62 0.49 scaled @354d}
            zero-dim/zero-dim: {float32: 0 0 scaled @a912, float64: 0 0 scaled @7a89}
          static to_static:
            axes/axes: {float32: 0.74 0.74 scaled @9d5c, float64: 1.1 1.1 scaled @14af}
            flatten/flattened: {float32: 0.16 0.16 scaled @b0df, float64: 0.29 0.29 scaled @d6ba}
            infinities/infinite: {float32: 0.47 0.47 scaled @3599, float64: 0.89 0.89 scaled @68b5}
            interpolation.values/typical: {float32: 0 0 @3884, float64: 0 0 @db01}
            interpolation.values/with-nan: {float32: 0 0 @17e3, float64: 0 0 @4d60}
            nan/with-nan: {float32: 0.81 0.81 scaled @ede5, float64: 0 0 scaled @f5cd}
            no-overflow/huge: {float32: 0.77 0.77 scaled @9198, float64: 0.77 0.77 scaled @5055}
            several-axes/several-axes: {float32: 0.69 0.69 scaled @8762, float64: 0.67 0.67 scaled @7f2c}
            several-q/several-q: {float32: 0.6 0.49 scaled @2efa, float64: 1.4 0.79 scaled @64af}
            values/ranks: {float32: 0.83 0.54 scaled @b101, float64: 0.96 0.81 scaled @cedf}
            values/spread: {float32: 0.51 0.37 scaled @3992, float64: 0.45 0.33 scaled @08d7}
            values/typical: {float32: 0.82 0.71 scaled @c8ad, float64: 2.2e+08 1.9e+08 scaled @354d}
            zero-dim/zero-dim: {float32: 0 0 scaled @a912, float64: 0 0 scaled @7a89}
        cases:
          dynamic:
            float32: 01ce1 05fc6 0773e 0b3bf 10e28 18c28 19be9 20ce9 214c4 23717 25a46 26a7d 2785a 281c3 2f413 39d94 3c41b 3e526 41582 428a5 4984c 57c7b 5e4a7 5fab8 649b5 6744a 69f24 79031 7cb95 898a0 8abd3 8fdd3 98e2c 9ae0c c3d54 cc985 d073e d71a4 ded6c deedd e2b59 e6348 e66e3 f4cca f5646 f63cd fc38f
            float64: 010eb 1a5fc 1b69e 1f7ff 2b895 2bb26 3d882 43d83 45575 497d6 4b413 56374 57991 57bd6 59738 59e78 5a94b 61315 688fc 6c538 6e0c0 73864 74f03 8167e 825ee 8569e 88408 923df 95ebc b530c cf573 e206d e96a5 ea228 eecb7 f5200 f7001 f981c fac7a fb10d fcf9f
          static to_static:
            float32: 0b3bf 15939 18c28 20ce9 22ab1 230a4 25a46 2785a 281c3 2f413 30fbd 36e8e 4984c 5599d 57c7b 732cb 8fdd3 985e6 98e2c 9ae0c d71a4 dc6f0 dfb57 f4cca f720b fc38f fd6c1
            float64: 1a5fc 27ed2 57991 57bd6 59738 59e78 5a94b 60ef8 61315 61b44 688fc 6c300 7133e 825ee 8569e 95ebc 9e618 abd79 c757a cdb28 e14c5 e206d f2e69 f7001 f981c fac7a fc4fe
        failing:
          illegal-calls/any: {dynamic: {float32: '@e1735e22 q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMjTEIlwLAA=='}}
          infinities/infinite: {dynamic static to_static: {float32: '@35995d91 q1YyULKKjo7VqVbKLy0BMi11DHWUDHCAtDQDQxBWiq2N1VEyxKMTphIdg3TWAgA=', float64: '@68b58a6e q1YyULKKjo7VqVbKLy0BMi11DHWUDHCAtDQDQxBWiq2N1VEyxKMTphIdg3TWAgA='}}
          method/typical: {static to_static: {float64: '@63c74212 q1YyULKKjo7VqVbKLy0BMi11DHWUDC0tDMA4EYjNobQFlAZipdja2FoA'}}
          no-overflow/huge: {dynamic: {float32: '@149300ca q1YyULKKjo7VqVbKLy0BMi11DHWUDKAgLc3AyAANKMXWxtYCAA==', float64: '@f06098e7 q1YyULKKjo7VqVbKLy0BMi11DHWUDKAgLc3AyAANKMXWxtYCAA=='}, static to_static: {float32: '@919813c2 q1YyULKKjo7VqVbKLy0BMi11DHWUDKAgLc3AyAANKMXWxtYCAA==', float64: '@50559563 q1YyULKKjo7VqVbKLy0BMi11DHWUDKAgLc3AyAANKMXWxtYCAA=='}}
          structure/large: {dynamic: {float64: '@d8ea4c6c q1YyVLKKjlYqzkgsSFWK1amuja0FAA=='}, static to_static: {float64: '@99a57a97 1VFLDoUwCLwL6y5sUgt4FdMzvI2ujHe3VKs8/K0lmYQhM3zCBA10fZ/cBL9xyGkg5x14okYg4TnnbUZceanRVmNTI8X5mldP4QI0Pdh42HjisUv1a40EpDk5CP+ncdxPq22Q9rULUCFsJ6LS3XnoBfygQ5Prme155tdDXjMv'}}
          structure/small: {dynamic: {float64: '@be1ddc51 q1YyVbKKjlYqzkgsSFWK1amuja0FAA=='}}
          unknown-dims/typical: {static to_static: {float64: '@354d8bf9 q1YyULKKjo7VqVbKLy0BMi11DHWUDC0tDMA4EYjNobQFlAZipdjaWKAqVJ3mYJ2JCFVwbA4xDaSrFgA='}}
          values/typical: {static to_static: {float64: '@354d8bf9 q1YyULKKjo7VqVbKLy0BMi11DHWUDC0tDMA4EYjNobQFlAZipdjaWKAqVJ3mYJ2JCFVwbA4xDaSrFgA='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 906dfe7298a3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: interpolation.strided interpolation.values nan no-overflow range-ends strided unpromised-ways values
            float64: interpolation.strided interpolation.values nan no-overflow strided values
        promised:
          eager:
            float32 float64: /axes /empty /flattened /huge /infinite /long /ranks /several-axes /several-q /spread /typical /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls illegal-q illegal-x infinities inputs-unchanged interpolation.dtypes interpolation.graph interpolation.inputs-unchanged interpolation.output interpolation.strided interpolation.values meaningless-calls method nan no-overflow output range-ends second-derivative several-axes several-q signature strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            interpolation.values/typical: {float32: 0 0 @bb1a, float64: 0 0 @02ca}
            interpolation.values/with-nan: {float32: 0 0 @17e3, float64: 0 0 @4d60}
            nan/with-nan: {float32: 0.81 0.81 scaled @ede5, float64: 0 0 scaled @f5cd}
            no-overflow/huge: {float32: 0.77 0.62 scaled @1493, float64: 0.77 0.68 scaled @f060}
            values/long: {float32: 0.2 0.2 scaled @9b68, float64: 0.27 0.27 scaled @1a21}
            values/ranks: {float32: 0.83 0.5 scaled @b101, float64: 0.96 0.81 scaled @cedf}
            values/spread: {float32: 0.51 0.37 scaled @3992, float64: 0.45 0.33 scaled @08d7}
            values/typical: {float32: 0.71 0.66 scaled @c8ad, float64: 0.62 0.49 scaled @354d}
        cases:
          eager:
            float32: 01ce1 05fc6 0773e 0b3bf 10e28 18c28 19be9 20ce9 214c4 22ab1 23717 25a46 26a7d 2785a 281c3 2f413 39d94 3e526 41582 428a5 4984c 57c7b 5fab8 6744a 69f24 79031 7cb95 898a0 8abd3 8fdd3 98e2c 9ae0c c3d54 cc985 d073e d71a4 dc6f0 ded6c deedd e6348 e66e3 f4cca fc38f
            float64: 1a5fc 1b69e 43d83 45575 497d6 57991 59e78 5a94b 61315 8167e 825ee 88408 95ebc b530c cf573 ea228 eecb7 f7001 f981c
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 906dfe7298a3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient interpolation.strided interpolation.values nan no-overflow range-ends strided values
            float64: forward-mode forward-twice gradient interpolation.strided interpolation.values nan no-overflow strided values
        promised:
          eager:
            float32 float64: /axes /empty /flattened /huge /infinite /long /ranks /several-axes /several-q /spread /typical /with-nan /zero-dim axes dtypes empty every-gradient flatten forward-mode forward-twice gradient graph illegal-axis illegal-calls illegal-q illegal-x infinities inputs-unchanged interpolation.dtypes interpolation.graph interpolation.inputs-unchanged interpolation.output interpolation.strided interpolation.values meaningless-calls method nan no-overflow output range-ends second-derivative several-axes several-q signature strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0.49 0.49 scaled @1889, float64: 0.35 0.35 scaled @dedc}
            forward-twice/typical: {float32: 0 0 scaled @d8e5, float64: 0 0 scaled @1362}
            gradient/typical: {float32: 1.6 1.6 scaled @2644, float64: 0.65 0.65 scaled @7d14}
            interpolation.values/typical: {float32: 0 0 @bb1a, float64: 0 0 @02ca}
            interpolation.values/with-nan: {float32: 0 0 @17e3, float64: 0 0 @4d60}
            nan/with-nan: {float32: 0.81 0.81 scaled @ede5, float64: 0 0 scaled @f5cd}
            no-overflow/huge: {float32: 0.77 0.62 scaled @1493, float64: 0.77 0.68 scaled @f060}
            values/long: {float32: 0.46 0.46 scaled @9b68, float64: 0.27 0.27 scaled @1a21}
            values/ranks: {float32: 0.9 0.45 scaled @b101, float64: 0.96 0.81 scaled @cedf}
            values/spread: {float32: 0.51 0.37 scaled @3992, float64: 0.45 0.33 scaled @08d7}
            values/typical: {float32: 0.82 0.71 scaled @c8ad, float64: 0.62 0.49 scaled @354d}
        cases:
          eager:
            float32: 01ce1 05fc6 0773e 0b3bf 10e28 18c28 19be9 20ce9 214c4 22ab1 23717 25a46 26a7d 2785a 281c3 2f413 39d94 3e526 41582 428a5 4984c 57c7b 5fab8 6744a 69f24 79031 7cb95 898a0 8abd3 8fdd3 98e2c 9ae0c c3d54 cc985 d073e d71a4 dc6f0 ded6c deedd e6348 e66e3 f4cca fc38f
            float64: 1a5fc 1b69e 43d83 45575 497d6 57991 59e78 5a94b 61315 8167e 825ee 88408 95ebc b530c cf573 ea228 eecb7 f7001 f981c
