# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  relu:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: b5f378c37fb4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 0 0 scaled @477e, float64: 0 0 scaled @4c02}
            forward-mode/small: {float32: 0 0 scaled @6209, float64: 0 0 scaled @7221}
            forward-mode/tails: {float32: 0 0 scaled @8937, float64: 0 0 scaled @faef}
            forward-mode/typical: {float32: 0 0 scaled @838b, float64: 0 0 scaled @6189}
            forward-mode/whole-range: {float32: 0 0 scaled @90cd, float64: 0 0 scaled @8807}
            forward-twice/moderate: {float32: 0 0 scaled @11bb, float64: 0 0 scaled @9678}
            forward-twice/small: {float32: 0 0 scaled @359e, float64: 0 0 scaled @b388}
            forward-twice/tails: {float32: 0 0 scaled @9e95, float64: 0 0 scaled @6c94}
            forward-twice/typical: {float32: 0 0 scaled @a152, float64: 0 0 scaled @062a}
            gradient/landmarks: {float32: 0 0 scaled @63e7, float64: 0 0 scaled @9138}
            gradient/moderate: {float32: 0 0 scaled @6f74, float64: 0 0 scaled @83a0}
            gradient/small: {float32: 0 0 scaled @066e, float64: 0 0 scaled @6d2b}
            gradient/tails: {float32: 0 0 scaled @aa08, float64: 0 0 scaled @efd4}
            gradient/typical: {float32: 0 0 scaled @b82a, float64: 0 0 scaled @768f}
            gradient/unit: {float32: 0 0 scaled @3fa8, float64: 0 0 scaled @6dab}
            gradient/whole-range: {float32: 0 0 scaled @0561, float64: 0 0 scaled @1e72}
            half-gradient/landmarks: {bfloat16: 0 0 @de6b, float16: 0 0 @8303}
            half-gradient/moderate: {bfloat16: 0 0 @e65e, float16: 0 0 @e1b2}
            half-gradient/small: {bfloat16: 0 0 @3fbd, float16: 0 0 @e4ef}
            half-gradient/tails: {bfloat16: 0 0 @1bea, float16: 0 0 @96b2}
            half-gradient/typical: {bfloat16: 0 0 @26c4, float16: 0 0 @9c8a}
            half-gradient/unit: {bfloat16: 0 0 @93bb, float16: 0 0 @9333}
            half-gradient/whole-range: {bfloat16: 0 0 @ada4, float16: 0 0 @ae3c}
            second-derivative/moderate: {float32: 0 0 scaled @e50c, float64: 0 0 scaled @9d32}
            second-derivative/small: {float32: 0 0 scaled @f00c, float64: 0 0 scaled @81d4}
            second-derivative/tails: {float32: 0 0 scaled @4c3d, float64: 0 0 scaled @a4a8}
            second-derivative/typical: {float32: 0 0 scaled @21b0, float64: 0 0 scaled @0f52}
          jit:
            gradient/landmarks: {float32: 0 0 scaled @63e7, float64: 0 0 scaled @9138}
            gradient/moderate: {float32: 0 0 scaled @6f74, float64: 0 0 scaled @83a0}
            gradient/small: {float32: 0 0 scaled @066e, float64: 0 0 scaled @6d2b}
            gradient/tails: {float32: 0 0 scaled @aa08, float64: 0 0 scaled @efd4}
            gradient/typical: {float32: 0 0 scaled @b82a, float64: 0 0 scaled @768f}
            gradient/unit: {float32: 0 0 scaled @3fa8, float64: 0 0 scaled @6dab}
            gradient/whole-range: {float32: 0 0 scaled @0561, float64: 0 0 scaled @1e72}
        cases:
          eager:
            bfloat16: 06fde 0722e 13540 1c03e 1e08c 232bc 26d35 28c24 33f4e 3574d 3fede 543d1 5a1be 79da5 7b943 808b6 834a4 91310 9723c a5261 a55bf a636a a7090 c4322 d0794 d08ba d4fcc d5f8c f1102 f9dfb
            float16: 06a34 14eb9 1e63d 3370b 40545 447e5 47cb3 5415a 61082 624f6 64231 68455 798ba 79adc 93c6e 99213 9d3b0 9f573 a7686 b988f bc62c c215a c6b86 cd36f da3ee e88f6 ebba1 ed0c2 f266b fd0c1
            float32: 02d18 05b1b 06d13 07e5e 11bf7 152c1 16a7c 20449 2151e 229f0 2348b 2630b 2902e 2efa1 32c44 37500 3a7ee 3b824 3d073 44fbd 46631 4fa3e 508c4 574fb 66a18 7ad53 7e57d 823da 85224 87c73 9318f 935e1 9408c 9db6d a54d8 ab898 baed2 c09be c7036 c8837 cc62c cf6c1 d0f86 dcb20 dd003 e7026 f82e0 fbdef
            float64: 00fbc 0387c 06a7e 1ec93 21cdd 25cd4 31c24 36e36 3755e 38616 44f33 48249 4dd43 54e9e 64000 68fa5 6ae39 6c123 72683 83d78 8b7fb 8d5e9 9bcf8 a29d9 aef17 b4521 b5b08 b78e3 b886b b9e81 c34d5 c44c9 c9373 ce5a8 d78b5 ddd47 e6569 e9420 ee824 f07cc f7fdd fd782 fe005 fe8c7
          jit:
            bfloat16: 13540 1e08c 232bc 28c24 33f4e 3fede 543d1 5a1be 5fa60 808b6 834a4 a5261 a636a c4322 d08ba f9dfb
            float16: 06a34 3370b 40545 447e5 624f6 64231 68455 798ba 8af04 99213 9f573 b988f bc62c da3ee e88f6 ed0c2
            float32: 02d18 05b1b 14386 152c1 20449 2151e 229f0 2630b 2902e 2efa1 37500 3b824 3d6ec 46631 574fb 7ad53 823da 85224 87c73 9318f c09be c7036 c8837 cc62c cf6c1 dcb20
            float64: 00fbc 0387c 1ec93 36e36 3755e 38616 48249 68fa5 6ae39 6c123 83d78 8b7fb 8d5e9 94dde a29d9 aef17 b78e3 bba65 c9373 ce5a8 ddd47 e9420 f7fdd fd782 fe005
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: b5f378c37fb4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 0 0 scaled @477e, float64: 0 0 scaled @4c02}
            forward-mode/small: {float32: 0 0 scaled @6209, float64: 0 0 scaled @7221}
            forward-mode/tails: {float32: 0 0 scaled @8937, float64: 0 0 scaled @faef}
            forward-mode/typical: {float32: 0 0 scaled @838b, float64: 0 0 scaled @6189}
            forward-mode/whole-range: {float32: 0 0 scaled @90cd, float64: 0 0 scaled @8807}
            forward-twice/moderate: {float32: 0 0 scaled @11bb, float64: 0 0 scaled @9678}
            forward-twice/small: {float32: 0 0 scaled @359e, float64: 0 0 scaled @b388}
            forward-twice/tails: {float32: 0 0 scaled @9e95, float64: 0 0 scaled @6c94}
            forward-twice/typical: {float32: 0 0 scaled @a152, float64: 0 0 scaled @062a}
            gradient/landmarks: {float32: 0 0 scaled @63e7, float64: 0 0 scaled @9138}
            gradient/moderate: {float32: 0 0 scaled @6f74, float64: 0 0 scaled @83a0}
            gradient/small: {float32: 0 0 scaled @066e, float64: 0 0 scaled @6d2b}
            gradient/tails: {float32: 0 0 scaled @aa08, float64: 0 0 scaled @efd4}
            gradient/typical: {float32: 0 0 scaled @b82a, float64: 0 0 scaled @768f}
            gradient/unit: {float32: 0 0 scaled @3fa8, float64: 0 0 scaled @6dab}
            gradient/whole-range: {float32: 0 0 scaled @0561, float64: 0 0 scaled @1e72}
            half-gradient/landmarks: {bfloat16: 0 0 @de6b, float16: 0 0 @8303}
            half-gradient/moderate: {bfloat16: 0 0 @e65e, float16: 0 0 @e1b2}
            half-gradient/small: {bfloat16: 0 0 @3fbd, float16: 0 0 @e4ef}
            half-gradient/tails: {bfloat16: 0 0 @1bea, float16: 0 0 @96b2}
            half-gradient/typical: {bfloat16: 0 0 @26c4, float16: 0 0 @9c8a}
            half-gradient/unit: {bfloat16: 0 0 @93bb, float16: 0 0 @9333}
            half-gradient/whole-range: {bfloat16: 0 0 @ada4, float16: 0 0 @ae3c}
            second-derivative/moderate: {float32: 0 0 scaled @e50c, float64: 0 0 scaled @9d32}
            second-derivative/small: {float32: 0 0 scaled @f00c, float64: 0 0 scaled @81d4}
            second-derivative/tails: {float32: 0 0 scaled @4c3d, float64: 0 0 scaled @a4a8}
            second-derivative/typical: {float32: 0 0 scaled @21b0, float64: 0 0 scaled @0f52}
        cases:
          eager:
            bfloat16: 06fde 0722e 13540 1c03e 232bc 26d35 28c24 2f498 33f4e 3574d 3fede 543d1 5a1be 61f41 72a79 79da5 7b943 834a4 91310 9723c a5261 a55bf a636a a7090 c4322 d0794 d08ba d4fcc d5f8c f1102 f9dfb fe69c
            float16: 06a34 06cea 14eb9 1a33d 1e63d 40545 447e5 47cb3 5415a 61082 624f6 64231 798ba 79adc 7db45 93c6e 980e1 99213 9d3b0 9f573 a7686 b988f bc62c c215a c6b86 cd36f da3ee e88f6 ebba1 ed0c2 f266b fd0c1
            float32: 02abf 02d18 03fe9 05b1b 06d13 07e5e 11bf7 152c1 16a7c 2151e 229f0 2348b 2630b 2902e 2efa1 32c44 37500 3a7ee 3d073 44fbd 46631 4fa3e 508c4 574fb 66a18 75ed1 77ab2 7e57d 823da 85224 87c73 9318f 935e1 9408c 9db6d a54d8 ab898 baed2 c7036 c8837 cad73 cc62c cd7b5 cf6c1 d0f86 dcb20 dd003 e7026 eca3b f82e0 fbdef fd1a0
            float64: 0387c 06a7e 1ec93 21cdd 25cd4 31c24 36e36 3755e 38616 44f33 4dd43 54e9e 601d1 64000 68924 68fa5 6ae39 72683 83d78 8b7fb 8d5e9 9bb22 9bcf8 a2117 a29d9 a4433 aef17 b4521 b5b08 b78e3 b886b b9e81 bfff1 c34d5 c44c9 c9373 ca8a1 ce5a8 d78b5 ddd47 e6569 e9420 ea32f ee824 f07cc f7fdd fd782 fe005 fe8c7
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b5f378c37fb4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes equal-elements gradient inputs-unchanged limits output scalar-path special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged limits output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/landmarks: {float32: 0 0 scaled @63e7, float64: 0 0 scaled @9138}
            gradient/moderate: {float32: 0 0 scaled @6f74, float64: 0 0 scaled @83a0}
            gradient/small: {float32: 0 0 scaled @066e, float64: 0 0 scaled @6d2b}
            gradient/tails: {float32: 0 0 scaled @aa08, float64: 0 0 scaled @efd4}
            gradient/typical: {float32: 0 0 scaled @b82a, float64: 0 0 scaled @768f}
            gradient/unit: {float32: 0 0 scaled @3fa8, float64: 0 0 scaled @6dab}
            gradient/whole-range: {float32: 0 0 scaled @0561, float64: 0 0 scaled @1e72}
        cases:
          dynamic:
            float32: 02abf 02d18 03fe9 05b1b 06d13 07e5e 11bf7 152c1 16a7c 2151e 229f0 2348b 2630b 2902e 2efa1 32c44 37500 3a7ee 3d073 44fbd 46631 4fa3e 508c4 574fb 66a18 75ed1 77ab2 7e57d 823da 85224 87c73 9318f 935e1 9408c 9db6d a54d8 ab898 baed2 c7036 c8837 cad73 cc62c cd7b5 cf6c1 d0f86 dcb20 dd003 e7026 eca3b f82e0 fbdef fd1a0
            float64: 0387c 06a7e 1ec93 21cdd 25cd4 31c24 36e36 3755e 38616 44f33 453f2 4dd43 54e9e 601d1 64000 68924 68fa5 6ae39 72683 83d78 8b7fb 8d5e9 9bb22 9bcf8 a2117 a29d9 a4433 aef17 b4521 b5b08 b78e3 b886b b9e81 bfff1 c34d5 c44c9 c9373 ca8a1 ce5a8 d78b5 ddd47 e6569 e9420 ea32f ee824 f07cc f7fdd fd782 fe005 fe8c7
          static to_static:
            float32: 02d18 05b1b 14386 152c1 20449 2151e 229f0 2630b 2902e 2efa1 37500 3b824 3d6ec 46631 574fb 7ad53 823da 85224 87c73 9318f c09be c7036 c8837 cc62c cf6c1 dcb20 e7026
            float64: 00fbc 0387c 1ec93 36e36 3755e 38616 453f2 48249 68fa5 6ae39 6c123 83d78 8b7fb 8d5e9 94dde a29d9 aef17 b78e3 bba65 c9373 ce5a8 ddd47 e9420 f7fdd fd782 fe005
        failing:
          scalar-path/special: {dynamic: {float32: '@9c03d8c4 q1YyNFKyio6O1alWyi8tATINdQx1lNLSjAyUYmtjdZQMzfFI1wIA', float64: '@e0b92190 q1YyUbKKjo7VqVbKLy0BMg11DHWU0tKMDJRia2N1lCzxyhqZ4ZU2NsQjXQsA'}}
          special-values/special: {dynamic static to_static: {float32: '@0551b13a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMiABpaUYGSrG1sbUA', float64: '@4df366c4 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMcIC0NCMUvlJsbWwtAA=='}}
          structure/large: {dynamic: {float32: '@443a2b58 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMkYXqgUA', float64: '@a9cab4aa q1ayULKKjlYqL8rPS1eK1amujdVRMjQAiQE5SvmlJUCmsZmlgYGOoY6SARaQlmaETZjm6ogFlNqrFAsOEkMswWSELlYLAA=='}, static to_static: {float64: '@14cc6a43 q1YyUrKKjo7VqVbKLy0BMg1Njc10DHWUDNBAWpoRuhBFgFjz6KlOKbY2thYA'}}
          structure/small: {dynamic: {float32: '@98cc863d q1YyULKKjo7VqVbKLy0BMi10DHWUDNBAWpqRgVJsbayOkjFItVJ5UX5euhJQU21sLQA=', float64: '@b90e84b1 q1YyVrKKjo7VqVbKLy0BMg2NLHQMdZQMgCAtzciAGDBc1CnF1sbqKJmCwkOpvCg/L10JGCy1sbUA'}, static to_static: {float32: '@daefcee1 q1YyUrKKjo7VqVbKLy0BMi10DHWUDNBAWpqRgVJsbWwtAA==', float64: '@b4d1101c q1YyUrKKjo7VqVbKLy0BMg2NzXQMdZQMiABpaUbEKBsy6pRia2NrAQ=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: b5f378c37fb4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16: limits special-values structure values
            float32 float64: gradient limits special-values structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 0 0 scaled @477e, float64: 0 0 scaled @4c02}
            forward-mode/small: {float32: 0 0 scaled @6209, float64: 0 0 scaled @7221}
            forward-mode/tails: {float32: 0 0 scaled @8937, float64: 0 0 scaled @faef}
            forward-mode/typical: {float32: 0 0 scaled @838b, float64: 0 0 scaled @6189}
            forward-mode/whole-range: {float32: 0 0 scaled @90cd, float64: 0 0 scaled @8807}
            forward-twice/moderate: {float32: 0 0 scaled @11bb, float64: 0 0 scaled @9678}
            forward-twice/small: {float32: 0 0 scaled @359e, float64: 0 0 scaled @b388}
            forward-twice/tails: {float32: 0 0 scaled @9e95, float64: 0 0 scaled @6c94}
            forward-twice/typical: {float32: 0 0 scaled @a152, float64: 0 0 scaled @062a}
            gradient/landmarks: {float32: 0 0 scaled @63e7, float64: 0 0 scaled @9138}
            gradient/moderate: {float32: 0 0 scaled @6f74, float64: 0 0 scaled @83a0}
            gradient/small: {float32: 0 0 scaled @066e, float64: 0 0 scaled @6d2b}
            gradient/tails: {float32: 0 0 scaled @aa08, float64: 0 0 scaled @efd4}
            gradient/typical: {float32: 0 0 scaled @b82a, float64: 0 0 scaled @768f}
            gradient/unit: {float32: 0 0 scaled @3fa8, float64: 0 0 scaled @6dab}
            gradient/whole-range: {float32: 0 0 scaled @0561, float64: 0 0 scaled @1e72}
            half-gradient/landmarks: {bfloat16: 0 0 @de6b, float16: 0 0 @8303}
            half-gradient/moderate: {bfloat16: 0 0 @e65e, float16: 0 0 @e1b2}
            half-gradient/small: {bfloat16: 0 0 @3fbd, float16: 0 0 @e4ef}
            half-gradient/tails: {bfloat16: 0 0 @1bea, float16: 0 0 @96b2}
            half-gradient/typical: {bfloat16: 0 0 @26c4, float16: 0 0 @9c8a}
            half-gradient/unit: {bfloat16: 0 0 @93bb, float16: 0 0 @9333}
            half-gradient/whole-range: {bfloat16: 0 0 @ada4, float16: 0 0 @ae3c}
            second-derivative/moderate: {float32: 0 0 scaled @e50c, float64: 0 0 scaled @9d32}
            second-derivative/small: {float32: 0 0 scaled @f00c, float64: 0 0 scaled @81d4}
            second-derivative/tails: {float32: 0 0 scaled @4c3d, float64: 0 0 scaled @a4a8}
            second-derivative/typical: {float32: 0 0 scaled @21b0, float64: 0 0 scaled @0f52}
          tf.function:
            gradient/landmarks: {float32: 0 0 scaled @63e7, float64: 0 0 scaled @9138}
            gradient/moderate: {float32: 0 0 scaled @6f74, float64: 0 0 scaled @83a0}
            gradient/small: {float32: 0 0 scaled @066e, float64: 0 0 scaled @6d2b}
            gradient/tails: {float32: 0 0 scaled @aa08, float64: 0 0 scaled @efd4}
            gradient/typical: {float32: 0 0 scaled @b82a, float64: 0 0 scaled @768f}
            gradient/unit: {float32: 0 0 scaled @3fa8, float64: 0 0 scaled @6dab}
            gradient/whole-range: {float32: 0 0 scaled @0561, float64: 0 0 scaled @1e72}
        cases:
          eager:
            bfloat16: 06fde 0722e 13540 1c03e 232bc 26d35 28c24 2f498 33f4e 3574d 3fede 543d1 5a1be 61f41 72a79 79da5 7b943 834a4 91310 9723c a5261 a55bf a636a a7090 c4322 d0794 d08ba d4fcc d5f8c f1102 f9dfb fe69c
            float16: 06a34 06cea 14eb9 1a33d 1e63d 40545 447e5 47cb3 5415a 61082 624f6 64231 798ba 79adc 7db45 93c6e 980e1 99213 9d3b0 9f573 a7686 b988f bc62c c215a c6b86 cd36f da3ee e88f6 ebba1 ed0c2 f266b fd0c1
            float32: 02abf 02d18 03fe9 05b1b 06d13 07e5e 11bf7 152c1 16a7c 2151e 229f0 2348b 2630b 2902e 2efa1 32c44 37500 3a7ee 3d073 44fbd 46631 4fa3e 508c4 574fb 66a18 75ed1 77ab2 7e57d 823da 85224 87c73 9318f 935e1 9408c 9db6d a54d8 ab898 baed2 c7036 c8837 cad73 cc62c cd7b5 cf6c1 d0f86 dcb20 dd003 e7026 eca3b f82e0 fbdef fd1a0
            float64: 0387c 06a7e 1ec93 21cdd 25cd4 31c24 36e36 3755e 38616 44f33 4dd43 54e9e 601d1 64000 68924 68fa5 6ae39 72683 83d78 8b7fb 8d5e9 9bb22 9bcf8 a2117 a29d9 a4433 aef17 b4521 b5b08 b78e3 b886b b9e81 bfff1 c34d5 c44c9 c9373 ca8a1 ce5a8 d78b5 ddd47 e6569 e9420 ea32f ee824 f07cc f7fdd fd782 fe005 fe8c7
          tf.function:
            bfloat16: 13540 1e08c 232bc 28c24 33f4e 3fede 543d1 5a1be 5fa60 808b6 834a4 a5261 a636a c4322 d08ba f9dfb
            float16: 06a34 3370b 40545 447e5 624f6 64231 68455 798ba 8af04 99213 9f573 b988f bc62c da3ee e88f6 ed0c2
            float32: 02d18 05b1b 14386 152c1 20449 2151e 229f0 2630b 2902e 2efa1 37500 3b824 3d6ec 46631 574fb 7ad53 823da 85224 87c73 9318f c09be c7036 c8837 cc62c cf6c1 dcb20
            float64: 00fbc 0387c 1ec93 36e36 3755e 38616 48249 68fa5 6ae39 6c123 83d78 8b7fb 8d5e9 94dde a29d9 aef17 b78e3 bba65 c9373 ce5a8 ddd47 e9420 f7fdd fd782 fe005
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b5f378c37fb4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements half-gradient limits scalar-path special-values strided structure values
            float32: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient limits scalar-path second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /landmarks /moderate /overflow-edge /small /special /subnormal /tails /typical /unit /whole-range dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient inputs-unchanged limits output scalar-path second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/moderate: {float32: 0 0 scaled @477e, float64: 0 0 scaled @4c02}
            forward-mode/small: {float32: 0 0 scaled @6209, float64: 0 0 scaled @7221}
            forward-mode/tails: {float32: 0 0 scaled @8937, float64: 0 0 scaled @faef}
            forward-mode/typical: {float32: 0 0 scaled @838b, float64: 0 0 scaled @6189}
            forward-mode/whole-range: {float32: 0 0 scaled @90cd, float64: 0 0 scaled @8807}
            forward-twice/moderate: {float32: 0 0 scaled @11bb, float64: 0 0 scaled @9678}
            forward-twice/small: {float32: 0 0 scaled @359e, float64: 0 0 scaled @b388}
            forward-twice/tails: {float32: 0 0 scaled @9e95, float64: 0 0 scaled @6c94}
            forward-twice/typical: {float32: 0 0 scaled @a152, float64: 0 0 scaled @062a}
            gradient/landmarks: {float32: 0 0 scaled @63e7, float64: 0 0 scaled @9138}
            gradient/moderate: {float32: 0 0 scaled @6f74, float64: 0 0 scaled @83a0}
            gradient/small: {float32: 0 0 scaled @066e, float64: 0 0 scaled @6d2b}
            gradient/tails: {float32: 0 0 scaled @aa08, float64: 0 0 scaled @efd4}
            gradient/typical: {float32: 0 0 scaled @b82a, float64: 0 0 scaled @768f}
            gradient/unit: {float32: 0 0 scaled @3fa8, float64: 0 0 scaled @6dab}
            gradient/whole-range: {float32: 0 0 scaled @0561, float64: 0 0 scaled @1e72}
            half-gradient/landmarks: {bfloat16: 0 0 @de6b, float16: 0 0 @8303}
            half-gradient/moderate: {bfloat16: 0 0 @e65e, float16: 0 0 @e1b2}
            half-gradient/small: {bfloat16: 0 0 @3fbd, float16: 0 0 @e4ef}
            half-gradient/tails: {bfloat16: 0 0 @1bea, float16: 0 0 @96b2}
            half-gradient/typical: {bfloat16: 0 0 @26c4, float16: 0 0 @9c8a}
            half-gradient/unit: {bfloat16: 0 0 @93bb, float16: 0 0 @9333}
            half-gradient/whole-range: {bfloat16: 0 0 @ada4, float16: 0 0 @ae3c}
            second-derivative/moderate: {float32: 0 0 scaled @e50c, float64: 0 0 scaled @9d32}
            second-derivative/small: {float32: 0 0 scaled @f00c, float64: 0 0 scaled @81d4}
            second-derivative/tails: {float32: 0 0 scaled @4c3d, float64: 0 0 scaled @a4a8}
            second-derivative/typical: {float32: 0 0 scaled @21b0, float64: 0 0 scaled @0f52}
        cases:
          eager:
            bfloat16: 06fde 0722e 13540 1c03e 232bc 26d35 28c24 2f498 33f4e 3574d 3fede 543d1 5a1be 61f41 72a79 79da5 7b943 834a4 91310 9723c a5261 a55bf a636a a7090 c4322 d0794 d08ba d4fcc d5f8c f1102 f9dfb fe69c
            float16: 06a34 06cea 14eb9 1a33d 1e63d 40545 447e5 47cb3 5415a 61082 624f6 64231 798ba 79adc 7db45 93c6e 980e1 99213 9d3b0 9f573 a7686 b988f bc62c c215a c6b86 cd36f da3ee e88f6 ebba1 ed0c2 f266b fd0c1
            float32: 02abf 02d18 03fe9 05b1b 06d13 07e5e 11bf7 152c1 16a7c 2151e 229f0 2348b 2630b 2902e 2efa1 32c44 37500 3a7ee 3d073 44fbd 46631 4fa3e 508c4 574fb 66a18 75ed1 77ab2 7e57d 823da 85224 87c73 9318f 935e1 9408c 9db6d a54d8 ab898 baed2 c7036 c8837 cad73 cc62c cd7b5 cf6c1 d0f86 dcb20 dd003 e7026 eca3b f82e0 fbdef fd1a0
            float64: 0387c 06a7e 1ec93 21cdd 25cd4 31c24 36e36 3755e 38616 44f33 4dd43 54e9e 601d1 64000 68924 68fa5 6ae39 72683 83d78 8b7fb 8d5e9 9bb22 9bcf8 a2117 a29d9 a4433 aef17 b4521 b5b08 b78e3 b886b b9e81 bfff1 c34d5 c44c9 c9373 ca8a1 ce5a8 d78b5 ddd47 e6569 e9420 ea32f ee824 f07cc f7fdd fd782 fe005 fe8c7
