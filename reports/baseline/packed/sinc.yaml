# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sinc:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 84ce2441b7ea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-gradient every-gradient forward-mode forward-twice second-derivative values
            float16: equal-elements infinity large-x sizes special-values structure values
            float32: equal-elements forward-mode forward-twice gradient infinity large-x large-x-tails second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient infinity large-x large-x-tails second-derivative sizes special-values structure structure-gradient values
          jit:
            complex128 complex64: values
            float16: infinity large-x special-values structure values
            float32 float64: gradient infinity large-x large-x-tails special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float16 float32 float64: /huge /infinite /large /moderate /roots /small /special /typical complex-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            complex-gradient/typical: {complex128: 0.55 0.44 @e039, complex64: 0.7 0.42 @f809}
            every-gradient/typical: {complex128: 1.8 1.4 scaled @3975, complex64: 1.8 1.5 scaled @ebed}
            forward-mode/typical: {complex128: 1.9 1.2 scaled @2189, complex64: 1.4 1.3 scaled @456f, float32: 3.9 1.7 scaled @184d, float64: 2.6 2.1 scaled @ebd7}
            forward-twice/typical: {complex128: 9.6 4.5 scaled @e4db, complex64: 8.9 6.2 scaled @26b9, float32: 11 2.8 scaled @f95f, float64: 120 29 scaled @b768}
            gradient/moderate: {float32: 1200 5.7 @af88, float64: 1500 4.7 @ad02}
            gradient/small: {float32: 6.9e+12 5.4e+10 @9b7b, float64: 8e+30 1.9e+24 @de85}
            gradient/special: {float32: 0 0 @867d, float64: 0 0 @66a7}
            gradient/typical: {float32: 1.3 1.1 @aab6, float64: 2 1.4 @9a48}
            large-x-tails/huge: {float32: 8.4e+29 2.3e+26 scaled @57d5, float64: 1e+300 1e+300 scaled @4226}
            large-x-tails/large: {float32: 4.5e+30 4.4e+30 scaled @5ed6, float64: 1e+300 1.7 scaled @a504}
            large-x/huge: {float16: 5000 2400 @614b}
            large-x/large: {float16: 9500 950 @3664, float32: 7.4 3.3 @89ea, float64: 7.2 1.4 @3c92}
            second-derivative/typical: {complex128: 2.4 2.2 scaled @5de6, complex64: 3.3 2.2 scaled @54c0, float32: 130 25 scaled @837c, float64: 9.5 6.1 scaled @7eb0}
            special-values/special: {float16: 1.3e-05 1.3e-05 @0938, float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {complex128: 1 0.47 @5b71, complex64: 1.1 0.52 @52af, float16: 140 5.9 @f9e5, float32: 7.9 4.5 @a972, float64: 7.8 4.8 @3cbc}
            values/roots: {float16: 630 140 @1b88, float32: 5.3 3.8 @ae9a, float64: 7.4 4.7 @59ec}
            values/small: {float16: 1 0.47 @74cf, float32: 1.1 0.51 @d531, float64: 1.2 0.49 @e1a2}
            values/typical: {complex128: 1.7 0.54 @446e, complex64: 1.1 0.66 @2326, float16: 1.4 0.94 @252a, float32: 1.8 1 @6b25, float64: 1.8 0.94 @f9bd}
          jit:
            gradient/moderate: {float32: 1200 5.7 @af88, float64: 1500 4.7 @ad02}
            gradient/small: {float32: 6.9e+12 5.4e+10 @9b7b, float64: 8e+30 1.9e+24 @de85}
            gradient/special: {float32: 0 0 @867d, float64: 0 0 @66a7}
            gradient/typical: {float32: 1.3 1.1 @aab6, float64: 2 1.4 @9a48}
            large-x-tails/huge: {float32: 8.4e+29 2.3e+26 scaled @57d5, float64: 1e+300 1e+300 scaled @4226}
            large-x-tails/large: {float32: 4.5e+30 4.4e+30 scaled @5ed6, float64: 1e+300 1.7 scaled @a504}
            large-x/huge: {float16: 5000 2400 @614b}
            large-x/large: {float16: 9500 950 @3664, float32: 7.4 3.3 @89ea, float64: 7.2 1.4 @3c92}
            special-values/special: {float16: 1.3e-05 1.3e-05 @0938, float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {complex128: 1 0.47 @5b71, complex64: 1.1 0.52 @52af, float16: 140 5.9 @f9e5, float32: 7.9 4.5 @a972, float64: 7.8 4.8 @3cbc}
            values/roots: {float16: 630 140 @1b88, float32: 5.3 3.8 @ae9a, float64: 7.4 4.7 @59ec}
            values/small: {float16: 1 0.47 @74cf, float32: 1.1 0.51 @d531, float64: 1.2 0.49 @e1a2}
            values/typical: {complex128: 1.7 0.54 @446e, complex64: 1.1 0.66 @2326, float16: 1.4 0.94 @252a, float32: 1.8 1 @6b25, float64: 1.8 0.94 @f9bd}
        cases:
          eager:
            complex128: 0dc58 3f88c 4ce4b 5f80a 6c621 8069a 829cb aab82 d2596 dc696
            complex64: 0b9ea 1be30 5b743 5ce70 ab1e7 da843 dad96 e0776 ee8e9 f3972
            float16: 1b51f 3084e 3181e 32194 3c61e 62e86 6cd44 72a7e 82e4f 9030e b5cbb b943b cd36f d8bad df05a
            float32: 01cef 056c0 05858 0d9e2 11062 2270d 25b05 2f177 352ac 3a3fd 44560 46520 4a2ab 4c98d 4d97f 58399 5eeaf 66163 6a5f0 6aa3a 6ac92 75bab 79bb3 7e57d 90738 9da91 a795a a8930 ab43d acf7a bbf1e c09eb c5c4b c5fcd c8112 c83cd c9915 db205 e0a5f e10d9 f76b3 fdb5d
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 2d925 3325d 33c8f 3b86e 4dba7 5560e 5f4b4 740d1 74580 7ef21 81f58 b5b08 b5fa9 beed8 c7216 cda42 d3b53 dce98 e1fac ef692 f5f51
          jit:
            complex128: 0dc58 30d45 3f88c 829cb d2596
            complex64: 0b9ea 5ce70 ab1e7 e0776 f7f08
            float16: 1b51f 3084e 3181e 3c61e 62e86 6cd44 72a7e 82e4f 9030e b5cbb b943b bbac1 d8bad
            float32: 01cef 044e1 05858 07f84 11062 2270d 25b05 2f177 44560 46520 4a2ab 66163 6a5f0 79bb3 90738 bbf1e c8112 c83cd db205 e10d9 f76b3
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 2d925 3325d 33c8f 4dba7 5560e 740d1 74580 7ef21 81f58 867ec 9950f b5fa9 beed8 c7216 d3b53 ef692
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 84ce2441b7ea, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 84ce2441b7ea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: complex-gradient dtypes empty every-gradient inplace inplace-method inplace-strided inputs-unchanged method output second-derivative signature strided values zero-dim
            float16: dtypes signature
            float32: dtypes empty equal-elements gradient illegal-x infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: dtypes empty equal-elements gradient infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient values zero-dim
          static to_static:
            float16: dtypes signature
            float32: dtypes empty gradient graph illegal-x infinity inputs-unchanged large-x large-x-tails method output signature special-values structure structure-gradient unknown-dims values zero-dim
            float64: dtypes empty gradient graph infinity inputs-unchanged large-x large-x-tails output signature special-values values
        promised:
          dynamic:
            complex128 complex64 float16 float32 float64: /huge /infinite /large /moderate /roots /small /special /typical complex-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
          static to_static:
            float16 float32 float64: /huge /infinite /large /moderate /roots /small /special /typical complex-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            complex-gradient/typical: {complex128: 0.63 0.55 @e039, complex64: 0.59 0.44 @f809}
            every-gradient/typical: {complex128: 2.3 1.4 scaled @3975, complex64: 1.7 1.1 scaled @ebed}
            gradient/moderate: {float32: 1700 5.7 @af88, float64: 510 4.7 @ad02}
            gradient/small: {float32: 4.3e+11 1.1e+07 @9b7b, float64: 2.2e+16 4.6e+14 @de85}
            gradient/special: {float32: 0 0 @867d, float64: 0 0 @66a7}
            gradient/typical: {float32: 1.6 1.1 @aab6, float64: 1.4 1.1 @9a48}
            infinity/infinite: {float32: 7.1e+44 7.1e+44 @9e2f, float64: 1e+300 1e+300 @5551}
            large-x-tails/huge: {float32: 1.4e+45 1.4e+45 scaled @57d5, float64: 1e+300 1e+300 scaled @4226}
            large-x-tails/large: {float32: 7.6e+37 7.4e+37 scaled @5ed6, float64: 1e+300 1.7 scaled @a504}
            large-x/huge: {float32: 7.1e+44 7.1e+44 @57d5, float64: 1e+300 1e+300 @4226}
            large-x/large: {float32: 7.4 3.4 @89ea, float64: 7.2 1.5 @3c92}
            second-derivative/typical: {complex128: 5.4e+15 4.2e+15 scaled @5de6, complex64: 9.3e+06 7.5e+06 scaled @54c0, float32: 9.9 4.8 scaled @837c, float64: 78 18 scaled @7eb0}
            special-values/special: {float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {complex128: 1 0.47 @5b71, complex64: 1.1 0.52 @52af, float32: 7.9 4.6 @a972, float64: 7.8 4.8 @3cbc}
            values/roots: {float32: 5.3 4.8 @ae9a, float64: 7.4 4.7 @59ec}
            values/small: {float32: 1.1 0.48 @d531, float64: 1.2 0.48 @e1a2}
            values/typical: {complex128: 1.7 0.59 @446e, complex64: 1 0.57 @2326, float32: 2.8 1.2 @6b25, float64: 1.8 0.94 @f9bd}
          static to_static:
            gradient/moderate: {float32: 1700 5.7 @af88, float64: 4e+11 6.1e+09 @ad02}
            gradient/small: {float32: 4.3e+11 1.1e+07 @9b7b, float64: 2e+16 2.9e+14 @de85}
            gradient/special: {float32: 0 0 @867d, float64: 1.3e+08 1.3e+08 @66a7}
            gradient/typical: {float32: 1.6 1.1 @aab6, float64: 2.4e+08 2.4e+08 @9a48}
            infinity/infinite: {float32: 7.1e+44 7.1e+44 @9e2f, float64: 1e+300 1e+300 @5551}
            large-x-tails/huge: {float32: 1.4e+45 1.4e+45 scaled @57d5, float64: 1e+300 1e+300 scaled @4226}
            large-x-tails/large: {float32: 7.6e+37 7.4e+37 scaled @5ed6, float64: 1e+300 5.8e+08 scaled @a504}
            large-x/huge: {float32: 7.1e+44 7.1e+44 @57d5, float64: 1e+300 1e+300 @4226}
            large-x/large: {float32: 7.4 3.4 @89ea, float64: 1e+300 1.4e+16 @3c92}
            special-values/special: {float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {float32: 7.9 4.6 @a972, float64: 5.1e+11 7.8e+09 @3cbc}
            values/roots: {float32: 5.3 4.8 @ae9a, float64: 5.6e+23 7.1e+22 @59ec}
            values/small: {float32: 1.1 0.48 @d531, float64: 4.3e+07 43 @e1a2}
            values/typical: {float32: 2.8 1.2 @6b25, float64: 4.8e+08 4.6e+08 @f9bd}
        cases:
          dynamic:
            complex128: 08a47 0dc58 2d057 34f75 3918a 3c573 3f88c 4ce4b 5f80a 6c621 6cde2 8069a 829cb 99acc aab82 acca8 d2596 d2b04 dc696 f42e3
            complex64: 0b9ea 0c1c5 1be30 2a300 2c600 362d4 401f3 5b743 5ce70 ab1e7 b3156 d99df d9e8d da843 daca8 dad96 e0776 ee8e9 f3972 fd62b
            float16: 1adec 1eed5 3084e 32194 37136 3bf60 3c61e 4f3b4 62e86 6cd44 72a7e 76526 78ebe 7a963 7b95b 82e4f 9030e 91e30 9a7c6 b5cbb b943b c49ec cd36f ce94f d351e d8bad df05a f2c43
            float32: 01cef 056c0 05858 0d9e2 11062 2270d 25b05 26bd6 2f177 352ac 373d3 39c34 3a3fd 44560 46520 4c98d 4d97f 58399 5eeaf 66163 6a5f0 6aa3a 6ac92 75bab 7e57d 90738 9da91 a795a a8930 ab43d acf7a c09eb c5c4b c5fcd c8112 c83cd c9915 d144f d7562 db205 e0a5f e10d9 e68b3 eadad f2d70 f76b3 fdb5d
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 27ed1 2d925 3325d 33c8f 3b86e 3ec71 47fbe 4dba7 5d0d4 5f4b4 66b5c 7ef21 81f58 91e34 9a47e 9f44b a3a83 ade27 b5b08 b5fa9 ba4bb beed8 c7216 cd140 cda42 d3b53 d5488 d6d9a d7042 dce98 e1fac e3ab4 e4771 e8c4b ef692 f5f51 fa995
          static to_static:
            float16: 1adec 1b51f 3084e 3181e 3bf60 3c61e 62e86 6cd44 72a7e 78ebe 82e4f 9030e af426 b5cbb b943b bbac1 c49ec d8bad f2c43
            float32: 01cef 044e1 05858 07f84 11062 2270d 25b05 2f177 44560 445a2 46520 4a2ab 4c98d 66163 6a5f0 6aa3a 6ac92 79bb3 90738 9da91 a8930 ab43d acf7a bbf1e c8112 c83cd db205 e10d9 f76b3
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 2d925 3325d 33c8f 3ec71 4dba7 5560e 740d1 74580 7ef21 81f58 867ec 91e34 9950f b5fa9 ba4bb beed8 c7216 cd140 d3b53 d6d9a daced ef692
        failing:
          dtypes/typical: {dynamic: {float16: '@252aab8a q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {float16: '@252aab8a q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          gradient/drawn-grad-out: {dynamic: {float32: '@982f5db2 3VbbbsMgDP0XnvMQQxLS/UqVh3RrvmFS1X8fvhFD0ps2adOQEMU2xuf4EPXiwL0dj1NzcZ/ph++HBhrXPhp+3Nq6HdutAS/m/o9j/AbOvbM1p/c4xhHGxzG/OZ7VyKsYbsWr/af1F0y+P6JtN12nxvmdl78sbUchy7hOrBpf95mr1xhaD8k2sC+fxTi0n9imk3z9arO/s+1ja8u+jn2Q7gNzFsDkjMbec12AHQhSn9Z5qGqbJbfcQS9sqGKUDxxj5avq1lrzvcjRe6qlTWvkNXMysy/vY4kv8zzz3YRL+Ze6qS6DnXrQc14cXu5TrhQb9pZWidN6LVd5b/qJPOGLsX7iGTGeRROCZcNxFJ/uF8YLYcVV5I0rxkJ76TziAeVY9rv9DaUurF1rVHxZI7V+A7+FjN9LT4LoXTSv3ILaTb98OodTc1vtqn7xPJ1NmkKdkWaWUhMFnmj000k92l/DncZQvqq3OPmrEOxXIfT270AWqHxCrl8=', float64: '@8e2fe657 7VTRbsIwDPyXPPfBvtBS9iuIBwrtN0xC/Pvsxm7SFDRtGtvLIlWExDmffZfcAoe34/HU3MK7TNB2DTeBfnOwfH3/Wnwfuxfm+YnRfpPf/g/q4s9D/seTEb+uVzjdT03Ag9vKY0/TRDuc02/96T4u6z2atrG49hSFGfbrPRz6xDimddbbesgxjq0slzWL4U4w2xxLkDWST51ecWL5z7uK59VysuwJJhs35YIi1jnzlDq7nL9YTbStN7KdMX40pPxkuGWPGEUN0md065odq45duJo25DxlLRonPzvf4m7Lk5WXcaHR+idxjqUcMGZN+Fr11XKrjtpHKvSAvYgxFvyHzHGOkXzw+ZDyr+ozXAxFj4asD1XY4LVGM27RM7ifx6y37msPa8/oGqxelHpR8jwZFj25G+7nUhvlrf2G+wKpNvWF+4isVpgPgef4qHw06yX66dzvrtal+O4d5aR1zWvn7FP1Chc9UOz0MsTyZYitPgxujvoZuX8A'}, static to_static: {float64: '@54daebae q1YyULKKjo7VqVaqADKMTXUMdZQMgMAw0cLAMAkJJyLhJDQ2EIP1IKtF14MFo9iDbjaUVoqtja0FAA=='}}
          gradient/moderate: {dynamic: {float32: '@af8873e7 q1YyULKKjo7VqVaqADKMTM10DHWUDAgBIwvixMgB1DKH2sCQSmpgwIICfxKjl5BbjC1Ic+9gAoY42KTqJUacUmA8+NKzUmxtbC0A', float64: '@ad02d1fd q1YyULKKjo7VqVaqADKMTM10DHWUDCgFhiSqN7cgXq0RCWrpCYyp4C5TCswgNcyHKxis6QMZmFkg4ovMeFOKrY2tBQA='}, static to_static: {float32: '@af8873e7 q1YyULKKjo7VqVaqADKMTM10DHWUDAgBIwvixMgB1DKH2sCQSmpgwIICfxKjl5BbjC1Ic+9gAoY42KTqJUacUmA8+NKzUmxtbC0A', float64: '@ad02d1fd fVNJDoQwDPtLzxxgJCCdryAOXfgDEuLv00MtGbfDIWoakjiO6eVG9922fbjcWZzPvAzT4KZg43QUi8WsnoEs1dNLHHm52EzxXL8t9YydXsBBrqe89IIVJS9RLMpd6zz5Wod5MT9m0F2wmfDyNJMXTOUP89bOfljLU/tk4cXcWEcvhn1nmj/aUwPgmuAhvhIe68f7Rj12Ev5gcTxV7mZPvrPkqc9ce/+KdfQE3iq5iGeanXvz3gLVQw/WKlm7p4MwkrWc0ksffUusJ/J6b2npaEC+2+/9/gE='}}
          gradient/small: {dynamic: {float32: '@9b7b4bad dVNRksMgCL2L3/lAja3Zq3Ty0bTmDJ3p9O4rCIh21xkmCfCQ9yBvB+7ndtuXt3vVl5Aui1/cecIKeEoGeOb2DNVitUemkOTQ8159KYP3uX0nxj2aoU+MwKn7II9x8pVvn8bWHvO2zmnepxys52PWe7G3v+6WGpirvC5jDnJEIz1m/MyVsapTzYeD8TUGV45zLcGLRpYf+beaI1onM4eDcWevKf0A88cTgPmZOQ398WwH/WDq4TCxtfegvsAcC3OMo4aimc98152/S+NE+KkmxbmG9KM9l6anaIUclN829f7f7oTeo86Ad9Dype/Y+yP+jKWzGb35LsrZeL6MC9WHptzj997QjGPTEvGoi+VpNaAa114PpC/Z42z2w+yo/AfW3P7ZP78=', float64: '@de85d6f0 dVNBjoMwDPwLZw6209LQr1QcaJe8YaWqf68ncYgJKhIC7PHEnjHvgYb747GM7+FfX+Q6jTwOvEVKiS7yLM/+5lekPsdyxsocKVwVezvmZI1EF731yrWap9gwqMOTmA4xYIAFZ42Dg0njk+bXrqe14H2MbDYOmptbHjzieGvPnFqfGadzB9S+zvMGjvs8GQt+zDnZ99ZqcP7OqTih1ofnyti5mwG91jOMmxVfa4JxQ6+aP+mytZ5Qi9jeJ/jNo+r3od5wAj/Ud/K6haKX94jNl7oj0FRC27F+d+AjPPU7ljUyTgpHbtH+fSzHndbBtJVU5szvUvipmw17JhYT75fpS8l6+PFveH3qTovqmGeuHuPsVPTlP4vVvrhoI/yb/7AbprdMRbPdV+XFOVw9vBX9srax/QPg8lqhr2H5LJ8v'}, static to_static: {float32: '@9b7b4bad dVNRksMgCL2L3/lAja3Zq3Ty0bTmDJ3p9O4rCIh21xkmCfCQ9yBvB+7ndtuXt3vVl5Aui1/cecIKeEoGeOb2DNVitUemkOTQ8159KYP3uX0nxj2aoU+MwKn7II9x8pVvn8bWHvO2zmnepxys52PWe7G3v+6WGpirvC5jDnJEIz1m/MyVsapTzYeD8TUGV45zLcGLRpYf+beaI1onM4eDcWevKf0A88cTgPmZOQ398WwH/WDq4TCxtfegvsAcC3OMo4aimc98152/S+NE+KkmxbmG9KM9l6anaIUclN829f7f7oTeo86Ad9Dype/Y+yP+jKWzGb35LsrZeL6MC9WHptzj997QjGPTEvGoi+VpNaAa114PpC/Z42z2w+yo/AfW3P7ZP78=', float64: '@de85d6f0 fVNBEoMgDPwLZw8kVKv9SseDVXhDZxz/3qSKJSH2wIBhsxs2cXXePZ7PsVndmw7Ydg00DmLvU/I3nPddL6A4LvIOphrLmNAStpN3SFg4Vs4t8/H1i5+xQeaUujD9v7Pq1Dm8Y1voHTVDkhx8DoGwWL83gKzb0rD8+mp7iQloY0/8vdbK+sHbvp75PcWjqnFQXizF92x7iH3tO3v4raXwkrlFreQpHrViuu5bfqPuj/Bu3rkqjljUFGst7h/Pmc5jrjz3GJV+sntZ+asweNv9LnucuWBRWNan+WKPrvhzn4VXnf1P6fnWmsyV+5M9cuM2bh8='}}
          gradient/special: {dynamic: {float32: '@867d9fa5 q1YyULKKjo7VqVaqADKMTXUMdZQMoCAtzcAExlaKrY2tBQA=', float64: '@66a76407 q1YyULKKjo7VqVaqADKMTXUMdZTS0gxMDNCAUmxtbC0A'}, static to_static: {float32: '@867d9fa5 q1YyULKKjo7VqVaqADKMTXUMdZQMoCAtzcAExlaKrY2tBQA=', float64: '@66a76407 q1YyULKKjo7VqVaqADKMTXUMdZTS0gxMDKDA0NICTCvF1sbWAgA='}}
          gradient/typical: {static to_static: {float64: '@9a488d44 q1YyULKKjo7VqVaqADKMTXUMdZQMEy0MlGJrY2sB'}}
          infinity/infinite: {dynamic static to_static: {float32: '@9e2fc3b5 q1YyULKKjo7VqVbKLy0BMo1NdQx1lCyNLQyUYmtjawE=', float64: '@55512d0d q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAyUYmtjawE='}}
          large-x/huge: {dynamic static to_static: {float32: '@57d585c4 pVG7CsAgDPyXzA5aaJH+ivgNXdqp+O91ESTcxUBvMe+7mFeinKXU8Mr13N3c9iOkILEj5RzHO9sDKK/BanSc+bpe2yugeXOM8a128eQZN8ohn+3rqbF6GQ/q9cy1/nilz6MX8aE802vdHmn19vzV7tnFM1PrtGawG8221FbbBw==', float64: '@4226ff9a q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMcABjUwsUjE0clz5sbGxmE2ITo54Yu7GpQzcD3V+4aHz+xWc+IfXobsCnnxgzKXUztnjHpYeQn3DRuNyHzT2EAK70iss9uOzC5Tdi3ULI3aSkF2LSIql5AD2clGJrY2sB'}}
          large-x/large: {static to_static: {float64: '@3c92a4f3 bVW7bsMwDPwXzxlI2XLk/kqRwXKStUs7Ff33StSdxBgxIOhFkUfySP9OMn18ft4uv9PXz3dZhrhe9DJpTqKxjK2MJYkcZd7LKLNwv5a5yqQmU+9sRMwBb2e8zTij3rKXe9On6nRfIR/bLI92b1+9m3G2475+d8xVl8A+7wPsAZ/tM/ZuNpzFF1khV3UmyOS2rjJ2tjobB/QXvbLhLAFzxXl1NsrX45RHTHhu/td1lX3izd6G6WQOnB6hrq1hrzYrdrtX+PR0eh+I1ewwUNfDYdPU5bvN2eWZg7EFPiEXkEeLI2UE+c2QZ9yPYUPAFXE56/FOiEVoeiwnm+MT87+csJMH+YSdvPTnXG+I2wbfddyJz2V2PJjf2MivfnWbB3wn38g9dW+Zu3TCJieZCL4F+HqACxUja+hcpz7v9XsO+9Pt71a6wPveMLfcGscC8rw47ucWB8PBnGCYv4qxYiTIL66u2VdW6Hf113vBHXoj8CyQj6idHVyDftPL+grg0AEdfLfAJ9izNfsN84JaV+JZXznX9YU2C3Jr7wR6JI1eGFuclLFJ467zjrxYXnEK4tPlGGtFr2LPvDabxmX29gxsiI3VhyCvxAPeieubvS6j8519aIctcoLxJucU9bs1zpptSb2PG/YrMAYXkwg5AaYIzuMf1Gt0w5s49lYH5BJm83EecSGHzDb/TwoZ5kxT540in8Kcou5fvgxb4Jv4XrgD04w8kTPIIfNqerdh23jNXsBYKnCD66x9u2c8XJ2YfvZfxpE+Lan3eME/wOqu+oB4197w9w8='}}
          large-x-tails/huge: {dynamic: {float32: '@57d585c4 bVM7lsMwCLyLaxcChKLdq+S5SByn3Wa3ysvdFwyK8KfwE0Z4GGbwa0jD9/U6ja/h5+9XQuQywjjAvaZ6qSnf7IxxkgerxYz9vkiuSE3Wk6Su1XyFGsHFZDHMPb++0/adH4ZPnsdFahbnInkU3DxbH2Y7hUQi4cDyUN3hP+0+5jb3is82XxaOBPYN3sMsrgsVq1PORWoz9PlWrrs+Kzfu8f5uM3er49BXeJD2eXgfr9G+2HqCeYBkdQW7X6oX7Tm1uWfzC27mjWoQ+aunWkvSh7JguQecjx6q1ynsjPIGf1e/Vh1m2yVsGgpegT4raH7p/D4asM3RcuAxwZFD0Tx2DNUGl6PnKfCnp++u76vqwCf7UtwDutiuldlmW/1g863pV9pe6F76dzlbL8zOtwae9YRjNY2yY5L/P8T2byhejvOfYQQ9QfFSv4u6rDsv8wzTe3r/Aw==', float64: '@4226ff9a tVLLDoMgEPwXzhxk5dlfMRxE9NpLezL+e7HFqLgYNOlhsmT2wWxmR1KRR9NYOpLn+xWeICRllHCuq2HYw7VHbgY3Rw7ED/NbiQ0vY2S66iFEvq8tBSD6UA1w3l8jc6C+qOVEu5Tlc/yF2lItvos84HmB7FriRVqjM360DuHSPzN7Lx4tN2L8mjOIRhXyLvBdH/sy9/pvpPcDyH4i6HTRG8XwvW/Br958dfiN9xyfjXHETnb6AA=='}, static to_static: {float32: '@57d585c4 bVM7lsMwCLyLaxcChKLdq+S5SByn3Wa3ysvdFwyK8KfwE0Z4GGbwa0jD9/U6ja/h5+9XQuQywjjAvaZ6qSnf7IxxkgerxYz9vkiuSE3Wk6Su1XyFGsHFZDHMPb++0/adH4ZPnsdFahbnInkU3DxbH2Y7hUQi4cDyUN3hP+0+5jb3is82XxaOBPYN3sMsrgsVq1PORWoz9PlWrrs+Kzfu8f5uM3er49BXeJD2eXgfr9G+2HqCeYBkdQW7X6oX7Tm1uWfzC27mjWoQ+aunWkvSh7JguQecjx6q1ynsjPIGf1e/Vh1m2yVsGgpegT4raH7p/D4asM3RcuAxwZFD0Tx2DNUGl6PnKfCnp++u76vqwCf7UtwDutiuldlmW/1g863pV9pe6F76dzlbL8zOtwae9YRjNY2yY5L/P8T2byhejvOfYQQ9QfFSv4u6rDsv8wzTe3r/Aw==', float64: '@4226ff9a tVK7DsMgDPwXZgZCePZXIoYAydqlnaL8e0lLlACmpZU6nBzO9tk6Z0EEXYbB4AVd77fwSbnAHUaMKzLPKexYchuYLjnKAqKGVCc+clQoMtHXewekXcOm31JTq+ti7IF8i3ZS/2Z3Idp1fP/d3JZdvM18z/IcmNlyi7xGVXpGB3C5v5Xe/Q77HbU/clqW9TLMskHLTbFPwbr/BqWf/yce9rTRG/GD/1W41Ldn7I4IaUMcMqtZHw=='}}
          large-x-tails/large: {dynamic: {float32: '@5ed68db7 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM6AjMUiyob2YaZWaaJaPqx2WeWSr13Y5hBw3CB2wuHdyOYSeF8TLY7aM3INd/yHFvZmZhoBRbG1sLAA==', float64: '@a5041513 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMqAjS0iyoadygsWsUUB8M1/ijh7+UYmtjawE='}, static to_static: {float32: '@5ed68db7 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM6AjMUiyob2YaZWaaJaPqx2WeWSr13Y5hBw3CB2wuHdyOYSeF8TLY7aM3INd/yHFvZmZhoBRbG1sLAA==', float64: '@a5041513 dVJBEoIwDPxLzxwCFKx+xeGglF696Mnx7zZMItvY7gxTSNPd7Ja3I3e5Xpfu7R6vZ34dprnrO0dbIJo90V1WBtf4UZylfgvUU65H2ed+Xse8Tp5Syvu97OVv7v/jUn7Bzqc8FqfGPBmsRQH411D2bpVvrJ+Bu+WbEfzBr75H6GePgy97Y0PbwznMwvqPDQ/6rl5VN8pMq+FF1DL43aOZmaEzJZOxrph3MPMnyYWhZ2Kpud8f6qHGfl68aWaKNZRaky/9tPzKs/9vqbKHGP1/HXsj3Fks+dBXPxh+zikZLeQd4P9QXuy5h8NzDarD2Z98PQMDt3yWzxc='}}
          method/typical: {static to_static: {float64: '@f9bdc2b8 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwtLQyUYmtjawE='}}
          second-derivative/typical: {dynamic: {complex128: '@5de6e760 q1YyULKKjo7VqVaqADKMTXUMdZSMUiwMjJKAOBWKQfxkKE5DEktEU5OEpC4FST1InRlUDFl9KhpOhpoBs8PcwkAptjZWR8kQiyPxGZSExk/BoQ6fenQ1UDNADqoFAA==', complex64: '@54c0c59e q1YyULKKjo7VqVaqADKMTXUMdZQMDS0MDFItDEC0oQGUbQBlp0FxCoQGqzFCUmeIiUFqwfqNkMSgemF6wOYB2QZJCDml2NpYoGuwONAA1RC82ACHOgMcYgYE1CBhkANrAQ=='}}
          special-values/special: {dynamic: {float32: '@90a89a0e q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqagQWIVoqtja0FAA==', float64: '@ecdb56c7 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzQQFqagYVSbG1sLQA='}, static to_static: {float32: '@90a89a0e q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqagQWIVoqtja0FAA==', float64: '@ecdb56c7 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQgKGlhUFamoGFUmxtbC0A'}}
          structure/large: {dynamic: {float32: '@14127a45 q1YyVbKKjo7VqVbKLy0BMk0MLM10DHWUDJBAWpqBhQEaoLYYsYCWblGKrY3VUTIDBYhSeVF+XroSMFxAQhaoYWRoZmyBEkhAQwyxsdEsMsSmFl0cm35cenABbGrw6SHWTBANCqRaAA==', float64: '@1dd02e0c q1YyVbKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/small: {dynamic: {float32: '@10085ab0 q1YyUrKKjlYqL8rPS1eK1amuja0FAA==', float64: '@8ca03e4d q1YyUrKKjo7VqVbKLy0BMo2NdQx1lAyAIC3NwMIACSjF1sbqKJmAlCuVF+XnpSsBddXG1gIA'}, static to_static: {float32: '@9e7e6767 q1YyVbKKjo7VqVbKLy0BMi11DHWUDC0sDNABsphSbG2sjpIZFp0g2bQ0AxTtENWGRqjKTUwsYBqwAZh12GhszkPXi08dsfqJAchqke3FZzc0QIxJChD0UCVFHbX1UiKGDYACpBYA', float64: '@327ee60c 3VTNcoQgDH4Xzx5ARLCvsuMBtF57aU87++4lmOzGbOh4LjNOIOSPzy+5d6b7uN2W/t59/XyXbext39k5Glhcwtctj6Xcah6JWa74bYeEdXgOiqeRayoeA+VyWq5c4mbMR3nx/Mo1armwGjuiNbxvlVX6K1WW5TxVOf2B4b6bKD1Bd3iGs+fkyPW4jq1reHf9EIu6J9xJx+0isw8ouW5lPpnpRhYXWVD3Segiyk1Iqm1mUuZJaL+xehM7B4Jj1uAwXuC7veFtTBa6QjDrFDsgR9D1b3ZA1PJsw+I8iUXraiziSDrbW6v7YyMalR5JgTexlpnZ79Cokhv3bF/jyPiSjhjjZDs3cvAYGr1lPTxHfg4mq/KDKExjA891GHyWPfAnoG5HSVhFbBdG96qneFx61hL5GGJ1mAEGQGXLsPCIDeYFLvJY1d5j+0EMjF2lebVkjRfiqfXhXYjHoOJhjtFF0rH+cbKXGkv6X/GTNloNV3WteNIHcXCtMUqLhvR/1wEej18='}}
          structure/zero-dim: {dynamic: {float64: '@199f63f8 q1YyUrKKjo7VqVbKLy0BMg11DHWU0tIMDJVia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float32: '@e733a3b6 q1YyVLKKjo7VqVaqADKMTU3NdAx1lAyGMjC1IEubUmxtrI6SMSg4lMqL8vPSlYChAhIyRQkhAwNDC1AQpaUZmMCwgaGBATKfEDZKtiBJ/WDBkCAyQw+iWgA=', float64: '@acc6f35a vZPBCoQgEIbfZc4eZkrN9lXCa91a2EtB9O4pFQyaWIu7PwzKr/yOH7oAwqvrrFhgdhOqtRIkoO9R8kKn0AvXzz3heOXl8lJnpHJTveSyeIFdrQDyOGD6vMcBHBVvVbElOTTZaPTQMCPe3FOvdF4pb4emYkKaE2oNEidU+tb/0LfEdkJNTKjlhGqj1K1H9FNJUz6T8luOn4cho3UD'}, static to_static: {float64: '@7496e851 dU7LCcAgDN0lZw8xCsauIl5K6wwFcfca/NRCewh535AMCFsIUWW4KrDondIKUkJLO6P2jHQwCpfRXLXOxZv6ihefXLsxhkzzSDj3XKr4/LklndS6wg1958avg0/dvLWRkW3w6ciGWGK5AQ=='}}
          structure-gradient/small: {dynamic: {float32: '@7c4adf52 rVC7DsIwDPwXzxnOSUkNv1J1QEhhA4kFpKr/jp2EhpSVSJbPr7tTFmI6TRM9H/fblWa3rLMjby3F9FLg2bEj/PN5AQYBzSYWf/XHTj8iGzgKUsLwHUZimTVjLDgLROkFpc586+daOW32qdk3vGmc682l5kPvY+NSfQQBQyM0HqSCjXvvP8/Dzms+LLv2Qesb', float64: '@d71552b7 q1YyVLKKjlYqL8rPS1eK1amujdVRMsEUMgcJAdlKFUCGkamFjqGOksFwBcYWOKWUYmtjawE='}, static to_static: {float32: '@3a1562ca XU5JDoAgDPxLzxyGRUS/YjgYE95gQvi7ZVGEJk2nnXY6kUD7cXgR6WagLIQUhM0hBJh/wtSZ5Iq1YuSwDkO4xqk+Lz1rZu7tper4+3G2m6vVZfTxafF/aAcJTt11ECrO2rP/wuvJazmsu+STTw8=', float64: '@3b96da4a q1YyULKKjo7VqVaqADKMTHQMdZQMLS0MDBOBGEjDAFgMHScSEAOxLSC0UmxtbC0A'}}
          structure-gradient/zero-dim: {dynamic: {float64: '@92a4b91c q1YyULKKjo7VqVaqADIMdQx1lNLSDEyUYmtjawE='}}
          unknown-dims/typical: {static to_static: {float64: '@f9bdc2b8 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwtLQyUYmtjawE='}}
          values/moderate: {static to_static: {float64: '@3cbcafc4 fZW9bsMwDITfxbMH27Aduq8SZNBPu3ZppyDvXhsggc9npYMgJqKOxyNFP7uh+7jfH/2z+/792c1pWfux78Zsw1j3dezbvorbyfewY93c7xM+ye/FfZMz4g7AKh67wGbcxe9W37PYya5ci/9ewEXzyMAoONdlvja5N4sWSfCDM3+r3+R7xX/BNfRgToExglvEz2IzbhY7cIOP1kDrwHv2D9Zm11qzzptdeW1SH8ZNdtbsJrGO/lvF3+DbyiN6h/yiX5Jd+0/rSZzWGXMNfSbEq9bWJupJvalT9lz1jVIP9n5FrRLwV5w7Tvd4PfYp0J4NSTC1n4Mza5U8TugQ2qzgWYWb1oL+1In1rXbW4N3cIod4z7Od5whrpj1TGnjZrnXUVZwn/9MZVQTHRDfy0BlT5Yw79cyeb8yxDTGK+Ef+M2IwDnf9bvBtsJ9D5wU1jVnVmhmt2aJvUfs//Pm+QuPZ7dXOM0Rz0Rmkunpew5ed52BgR94DuFBX1Vw5sBZZ7jJ34rW+Z9RF57u+p/iGpWvcYy68/gA='}}
          values/roots: {static to_static: {float64: '@59ecf0c0 lVM7DoMwDL2L5wykUquEq6AM9gW60Alx90IbIvNiUxXJkuPIfp+YhQYap6mEhZ6veUtv90eIgSKnIeYtpAbXOGr5e96/T13VWq7PrGbpOzbmc/Jn6v4MM9nolR+4knoell7EEOjPkFu9an7zDXVYGhAPsdFf5HW8E3pwwa/z29sDrRexjR1qPK74I2fw/qTF81uUz55e3DnkZO2HAL73btZueP7/4yngnv4/1GZ5DD53/XU2lbWsbw=='}}
          values/small: {static to_static: {float64: '@e1a2c8a4 nVNLEoMgDL0LaxZEBbFXcVz43XbTrhzvXjoFDBHT2rdKMkl4eQmrUOLWtp1cxf35cGahjQQp1D8w9lI6VFaBRjXzsR5qElucDyTn/W7t432GQ0FijffLNA7lOf+Ex3BhzuHDC8DXWFRbIXvcbbDf+2PdQNljvwCnF9D5KRqvH+oFJvVZuNw4X+BE9xagT+L0duadUwTWKDMrtz8W4491YS/hxiamLtzoks+J+mLOXD8O+B9hfXu/e7p//M/c+6Lbuu0F'}}
          values/typical: {static to_static: {float64: '@f9bdc2b8 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwtLQyUYmtjawE='}}
          zero-dim/typical: {static to_static: {float64: '@ddb7a505 q1YyULKKjo7VqVbKLy0BMg11DHWUDC0tDJRia2NrAQ=='}}
    reference:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 84ce2441b7ea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: dtypes empty equal-elements infinity inputs-unchanged large-x output signature sizes special-values strided structure values zero-dim
            float32: dtypes empty equal-elements gradient illegal-x infinity inputs-unchanged large-x large-x-tails output signature sizes special-values strided structure structure-gradient values zero-dim
            float64: dtypes empty equal-elements gradient infinity inputs-unchanged large-x large-x-tails output signature sizes special-values strided structure structure-gradient values zero-dim
        promised:
          eager:
            float16 float32 float64: /huge /infinite /large /moderate /roots /small /special /typical complex-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/moderate: {float32: 0.5 0.45 @af88, float64: 0.5 0.44 @ad02}
            gradient/small: {float32: 0.5 0.45 @9b7b, float64: 0.5 0.46 @de85}
            gradient/special: {float32: 0.073 0.073 @867d, float64: 0.14 0.14 @66a7}
            gradient/typical: {float32: 0.5 0.4 @aab6, float64: 0.49 0.47 @9a48}
            large-x-tails/huge: {float32: 0 0 scaled @57d5, float64: 0 0 scaled @4226}
            large-x-tails/large: {float32: 0.93 0.69 scaled @5ed6, float64: 0.96 0.7 scaled @a504}
            large-x/large: {float16: 0.5 0.43 @3664, float32: 0.5 0.45 @89ea, float64: 0.5 0.45 @3c92}
            special-values/special: {float16: 1.3e-05 1.3e-05 @0938, float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {float16: 0.5 0.45 @f9e5, float32: 0.5 0.45 @a972, float64: 0.5 0.44 @3cbc}
            values/roots: {float16: 0.5 0.4 @1b88, float32: 0.5 0.44 @ae9a, float64: 0.5 0.47 @59ec}
            values/small: {float16: 0.5 0.35 @74cf, float32: 0.5 0.31 @d531, float64: 0.5 0.3 @e1a2}
            values/typical: {float16: 0.5 0.46 @252a, float32: 0.5 0.47 @6b25, float64: 0.49 0.44 @f9bd}
        cases:
          eager:
            float16: 1adec 1eed5 3084e 32194 37136 3bf60 3c61e 4f3b4 62e86 6cd44 72a7e 76526 78ebe 7a963 7b95b 82e4f 9030e 91e30 9a7c6 b5cbb b943b c49ec cd36f ce94f d351e d8bad f2c43
            float32: 01cef 056c0 05858 0d9e2 11062 2270d 25b05 26bd6 2f177 373d3 39c34 3a3fd 44560 46520 4c98d 4d97f 58399 5eeaf 66163 6a5f0 6aa3a 6ac92 75bab 7e57d 90738 9da91 a795a a8930 ab43d acf7a c8112 c83cd c9915 d144f d7562 db205 e0a5f e10d9 e68b3 eadad f2d70 f76b3 fdb5d
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 27ed1 2d925 3325d 33c8f 3ec71 47fbe 4dba7 5d0d4 5f4b4 66b5c 7ef21 81f58 91e34 9a47e 9f44b a3a83 ade27 b5b08 b5fa9 ba4bb beed8 c7216 cd140 cda42 d3b53 d5488 d6d9a d7042 dce98 e1fac e3ab4 e4771 e8c4b ef692 f5f51 fa995
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 84ce2441b7ea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: values
            float16: equal-elements infinity large-x sizes special-values structure values
            float32: equal-elements infinity large-x large-x-tails sizes special-values structure unpromised-ways values
            float64: equal-elements infinity large-x large-x-tails sizes special-values structure values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /huge /infinite /large /moderate /roots /small /special /typical complex-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            large-x-tails/huge: {float32: 1.4e+37 3.9e+33 scaled @57d5, float64: 1e+300 1e+300 scaled @4226}
            large-x-tails/large: {float32: 7.6e+37 7.4e+37 scaled @5ed6, float64: 1e+300 1.7 scaled @a504}
            large-x/huge: {float16: 5000 2400 @614b}
            large-x/large: {float16: 9500 950 @3664, float32: 7.4 3.3 @89ea, float64: 7.2 1.4 @3c92}
            special-values/special: {float16: 1.3e-05 1.3e-05 @0938, float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {complex128: 1 0.47 @5b71, complex64: 1.4 0.52 @52af, float16: 140 5.9 @f9e5, float32: 7.9 4.5 @a972, float64: 7.8 4.8 @3cbc}
            values/roots: {float16: 630 140 @1b88, float32: 5.3 4.8 @ae9a, float64: 7.4 4.7 @59ec}
            values/small: {float16: 1 0.47 @74cf, float32: 1.1 0.48 @d531, float64: 1.2 0.48 @e1a2}
            values/typical: {complex128: 1.7 0.59 @446e, complex64: 1 0.57 @2326, float16: 1.4 0.94 @252a, float32: 1.8 1.2 @6b25, float64: 1.8 0.94 @f9bd}
        cases:
          eager:
            complex128: 0dc58 3f88c 4ce4b 5f80a 6c621 8069a 829cb aab82 d2596 dc696
            complex64: 0b9ea 1be30 5b743 5ce70 ab1e7 da843 dad96 e0776 ee8e9 f3972
            float16: 1eed5 3084e 32194 37136 3c61e 62e86 6cd44 72a7e 7a963 82e4f 9030e b5cbb b943b cd36f d351e d8bad df05a
            float32: 01cef 056c0 05858 0d9e2 11062 2270d 25b05 26bd6 2f177 352ac 373d3 39c34 3a3fd 44560 46520 4c98d 4d97f 58399 5eeaf 66163 6a5f0 6aa3a 6ac92 75bab 7e57d 90738 9da91 a795a a8930 ab43d acf7a c09eb c5c4b c5fcd c8112 c83cd c9915 d144f d7562 db205 e0a5f e10d9 e68b3 eadad f2d70 f76b3 fdb5d
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 27ed1 2d925 3325d 33c8f 3b86e 47fbe 4dba7 5f4b4 7ef21 81f58 9a47e 9f44b a3a83 ade27 b5b08 b5fa9 beed8 c7216 cda42 d3b53 d7042 dce98 e1fac e3ab4 ef692 f5f51
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 84ce2441b7ea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-gradient every-gradient forward-mode forward-twice second-derivative values
            float16: equal-elements infinity large-x sizes special-values structure values
            float32: equal-elements forward-mode forward-twice gradient infinity large-x large-x-tails second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient infinity large-x large-x-tails second-derivative sizes special-values structure structure-gradient values
          tf.function:
            complex128 complex64: values
            float16: infinity large-x special-values structure values
            float32 float64: gradient infinity large-x large-x-tails special-values structure structure-gradient values
        promised:
          eager tf.function:
            complex128 complex64 float16 float32 float64: /huge /infinite /large /moderate /roots /small /special /typical complex-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            complex-gradient/typical: {complex128: 0.59 0.55 @e039, complex64: 0.59 0.44 @f809}
            every-gradient/typical: {complex128: 2.6 1.4 scaled @3975, complex64: 2.1 1.4 scaled @ebed}
            forward-mode/typical: {complex128: 2.3 1.4 scaled @2189, complex64: 2.3 1.4 scaled @456f, float32: 2.7 2.4 scaled @184d, float64: 2.1 1.7 scaled @ebd7}
            forward-twice/typical: {complex128: 8.6 4 scaled @e4db, complex64: 5.4 3.6 scaled @26b9, float32: 7.6 4.8 scaled @f95f, float64: 100 31 scaled @b768}
            gradient/moderate: {float32: 1700 5.8 @af88, float64: 510 4.7 @ad02}
            gradient/small: {float32: 1.7e+07 3.9e+06 @9b7b, float64: 2e+16 2.9e+14 @de85}
            gradient/special: {float32: 0 0 @867d, float64: 0 0 @66a7}
            gradient/typical: {float32: 1.6 1.3 @aab6, float64: 1.4 1.1 @9a48}
            large-x-tails/huge: {float32: 8.4e+29 2.3e+26 scaled @57d5, float64: 1e+300 1e+300 scaled @4226}
            large-x-tails/large: {float32: 4.5e+30 4.4e+30 scaled @5ed6, float64: 1e+300 1.7 scaled @a504}
            large-x/huge: {float16: 5000 2400 @614b}
            large-x/large: {float16: 9500 950 @3664, float32: 7.4 3.3 @89ea, float64: 7.2 1.4 @3c92}
            second-derivative/typical: {complex128: 2.8 1.9 scaled @5de6, complex64: 4.6 1.8 scaled @54c0, float32: 15 5 scaled @837c, float64: 8.5 4.2 scaled @7eb0}
            special-values/special: {float16: 1.3e-05 1.3e-05 @0938, float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {complex128: 1 0.46 @5b71, complex64: 1.4 0.52 @52af, float16: 140 5.9 @f9e5, float32: 7.9 4.5 @a972, float64: 7.8 4.8 @3cbc}
            values/roots: {float16: 630 140 @1b88, float32: 5.3 4.8 @ae9a, float64: 7.4 4.7 @59ec}
            values/small: {float16: 1 0.47 @74cf, float32: 1.1 0.51 @d531, float64: 1.2 0.49 @e1a2}
            values/typical: {complex128: 1.7 0.6 @446e, complex64: 1.1 0.59 @2326, float16: 1.4 0.94 @252a, float32: 1.8 1.2 @6b25, float64: 1.8 0.94 @f9bd}
          tf.function:
            gradient/moderate: {float32: 1700 5.8 @af88, float64: 510 4.7 @ad02}
            gradient/small: {float32: 1.7e+07 3.9e+06 @9b7b, float64: 2e+16 2.9e+14 @de85}
            gradient/special: {float32: 0 0 @867d, float64: 0 0 @66a7}
            gradient/typical: {float32: 1.6 1.3 @aab6, float64: 1.4 1.1 @9a48}
            large-x-tails/huge: {float32: 8.4e+29 2.3e+26 scaled @57d5, float64: 1e+300 1e+300 scaled @4226}
            large-x-tails/large: {float32: 4.5e+30 4.4e+30 scaled @5ed6, float64: 1e+300 1.7 scaled @a504}
            large-x/huge: {float16: 5000 2400 @614b}
            large-x/large: {float16: 9500 950 @3664, float32: 7.4 3.3 @89ea, float64: 7.2 1.4 @3c92}
            special-values/special: {float16: 1.3e-05 1.3e-05 @0938, float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {complex128: 1 0.46 @5b71, complex64: 1.4 0.52 @52af, float16: 140 5.9 @f9e5, float32: 7.9 4.5 @a972, float64: 7.8 4.8 @3cbc}
            values/roots: {float16: 630 140 @1b88, float32: 5.3 4.8 @ae9a, float64: 7.4 4.7 @59ec}
            values/small: {float16: 1 0.47 @74cf, float32: 1.1 0.51 @d531, float64: 1.2 0.49 @e1a2}
            values/typical: {complex128: 1.7 0.6 @446e, complex64: 1.1 0.59 @2326, float16: 1.4 0.94 @252a, float32: 1.8 1.2 @6b25, float64: 1.8 0.94 @f9bd}
        cases:
          eager:
            complex128: 0dc58 3f88c 4ce4b 5f80a 6c621 8069a 829cb aab82 d2596 dc696
            complex64: 0b9ea 1be30 5b743 5ce70 ab1e7 da843 dad96 e0776 ee8e9 f3972
            float16: 1eed5 3084e 32194 37136 3c61e 62e86 6cd44 72a7e 7a963 82e4f 9030e b5cbb b943b cd36f d351e d8bad df05a
            float32: 01cef 056c0 05858 0d9e2 11062 2270d 25b05 26bd6 2f177 352ac 373d3 39c34 3a3fd 44560 46520 4c98d 4d97f 58399 5eeaf 66163 6a5f0 6aa3a 6ac92 75bab 7e57d 90738 9da91 a795a a8930 ab43d acf7a c09eb c5c4b c5fcd c8112 c83cd c9915 d144f d7562 db205 e0a5f e10d9 e68b3 eadad f2d70 f76b3 fdb5d
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 27ed1 2d925 3325d 33c8f 3b86e 47fbe 4dba7 5f4b4 7ef21 81f58 9a47e 9f44b a3a83 ade27 b5b08 b5fa9 beed8 c7216 cda42 d3b53 d7042 dce98 e1fac e3ab4 ef692 f5f51
          tf.function:
            complex128: 0dc58 30d45 3f88c 829cb d2596
            complex64: 0b9ea 5ce70 ab1e7 e0776 f7f08
            float16: 1b51f 3084e 3181e 3c61e 62e86 6cd44 72a7e 82e4f 9030e b5cbb b943b bbac1 d8bad
            float32: 01cef 044e1 05858 07f84 11062 2270d 25b05 2f177 44560 46520 4a2ab 66163 6a5f0 79bb3 90738 bbf1e c8112 c83cd db205 e10d9 f76b3
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 2d925 3325d 33c8f 4dba7 5560e 740d1 74580 7ef21 81f58 867ec 9950f b5fa9 beed8 c7216 d3b53 ef692
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 84ce2441b7ea, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: complex-gradient every-gradient forward-mode forward-twice second-derivative values
            float16: equal-elements infinity large-x sizes special-values structure unpromised-ways values
            float32 float64: equal-elements forward-mode forward-twice gradient infinity large-x large-x-tails second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /huge /infinite /large /moderate /roots /small /special /typical complex-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x infinity inplace inplace-method inplace-strided inputs-unchanged large-x large-x-tails method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            complex-gradient/typical: {complex128: 0.88 0.45 @e039, complex64: 1.3 0.51 @f809}
            every-gradient/typical: {complex128: 3 1.4 scaled @3975, complex64: 2.8 1.6 scaled @ebed}
            forward-mode/typical: {complex128: 3 1.4 scaled @2189, complex64: 2.8 1.6 scaled @456f, float32: 3 2.8 scaled @184d, float64: 2.6 2.2 scaled @ebd7}
            forward-twice/typical: {complex128: 6.6 3.7 scaled @e4db, complex64: 6.7 4.5 scaled @26b9, float32: 5.6 4.8 scaled @f95f, float64: 4.5 3.7 scaled @b768}
            gradient/moderate: {float32: 370 6 @af88, float64: 220 5.7 @ad02}
            gradient/small: {float32: 3.4e+07 2.3e+06 @9b7b, float64: 1.1e+16 2e+14 @de85}
            gradient/special: {float32: 0 0 @867d, float64: 0 0 @66a7}
            gradient/typical: {float32: 2.1 1.8 @aab6, float64: 2 1.4 @9a48}
            large-x-tails/huge: {float32: 1.4e+37 3.9e+33 scaled @57d5, float64: 1e+300 1e+300 scaled @4226}
            large-x-tails/large: {float32: 7.6e+37 7.4e+37 scaled @5ed6, float64: 1e+300 1.7 scaled @a504}
            large-x/huge: {float16: 1 1 @614b}
            large-x/large: {float16: 1 0.45 @3664, float32: 7.4 3.3 @89ea, float64: 7.2 1.4 @3c92}
            second-derivative/typical: {complex128: 3.7 2.3 scaled @5de6, complex64: 3.6 2 scaled @54c0, float32: 9.7 5.4 scaled @837c, float64: 7.5 5.5 scaled @7eb0}
            special-values/special: {float16: 1.3e-05 1.3e-05 @0938, float32: 0 0 @90a8, float64: 0 0 @ecdb}
            values/moderate: {complex128: 1 0.47 @5b71, complex64: 1.1 0.52 @52af, float16: 0.5 0.45 @f9e5, float32: 7.9 4.5 @a972, float64: 7.8 4.8 @3cbc}
            values/roots: {float16: 0.5 0.4 @1b88, float32: 5.3 3.8 @ae9a, float64: 7.4 4.7 @59ec}
            values/small: {float16: 0.5 0.35 @74cf, float32: 1.1 0.48 @d531, float64: 1.2 0.48 @e1a2}
            values/typical: {complex128: 1.7 0.6 @446e, complex64: 1 0.57 @2326, float16: 0.5 0.46 @252a, float32: 1.8 1 @6b25, float64: 1.8 0.94 @f9bd}
        cases:
          eager:
            complex128: 0dc58 3f88c 4ce4b 5f80a 6c621 8069a 829cb aab82 d2596 dc696
            complex64: 0b9ea 1be30 5b743 5ce70 ab1e7 da843 dad96 e0776 ee8e9 f3972
            float16: 1eed5 3084e 32194 37136 3c61e 62e86 6cd44 72a7e 7a963 82e4f 9030e b5cbb b943b cd36f d351e d8bad df05a
            float32: 01cef 056c0 05858 0d9e2 11062 2270d 25b05 26bd6 2f177 352ac 373d3 39c34 3a3fd 44560 46520 4c98d 4d97f 58399 5eeaf 66163 6a5f0 6aa3a 6ac92 75bab 7e57d 90738 9da91 a795a a8930 ab43d acf7a c09eb c5c4b c5fcd c8112 c83cd c9915 d144f d7562 db205 e0a5f e10d9 e68b3 eadad f2d70 f76b3 fdb5d
            float64: 00ff1 0d8c6 10dc1 13268 1a7e4 27ed1 2d925 3325d 33c8f 3b86e 47fbe 4dba7 5f4b4 7ef21 81f58 9a47e 9f44b a3a83 ade27 b5b08 b5fa9 beed8 c7216 cda42 d3b53 d7042 dce98 e1fac e3ab4 ef692 f5f51
