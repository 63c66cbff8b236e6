# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  nan_to_num:
    jax:
      cpu:
        recorded:
          eager jit:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 7ce279af7fdc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements gradient replacements sizes structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient replacements second-derivative sizes structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient replacements second-derivative sizes structure structure-gradient values
          jit:
            float16 float32 float64: gradient replacements structure structure-gradient values
        promised:
          eager jit:
            float16 float32 float64: /by-extremes /by-non-finite /by-zero /replaced /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged method output replaced-once replacements second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @acfa, float64: 0 0 scaled @4c34}
            forward-twice/typical: {float32: 0 0 scaled @33e2, float64: 0 0 scaled @c326}
            second-derivative/typical: {float32: 0 0 scaled @81d4, float64: 0 0 scaled @d2d5}
        cases:
          eager:
            float16: 0230e 10991 196c9 3a4a1 6944c 7161b 792bf 7f2e0 83213 8fed0 b6366 cd36f d07d1 e8fa8 f1ac9
            float32: 090f4 14e68 19db7 1cf8e 1d4c9 25389 2dede 3787f 43f17 4a161 5f5fc 60918 6229d 7e57d 87241 8a9e1 8ecd7 90ced 939df 9618e a7711 a8930 be82d cc3aa ea6d1 f2038 f56f7 fc60e
            float64: 03c98 32d5a 44b26 45b91 5891f 7b694 94e5c 97f14 b25fb b55ed b5b08 c6b87 d10f6 d5ba7 dba0d de15d ec166 eda87 fc1ee
          jit:
            float16: 0230e 10991 196c9 3a4a1 7161b 792bf 79d09 7b9ac 83213 b6366 b7fdb e8fa8 f1ac9
            float32: 090f4 14e68 2dede 3787f 43f17 60918 629c2 87241 8a9e1 90ced a2cb7 b07de ea6d1
            float64: 32d5a 44b26 45b91 5891f 7b694 838dc 94e5c 97f14 b25fb b55ed c6b65 d7521 dba0d fc1ee
    mlx:
      cpu:
        recorded:
          eager:
            float16 float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 7ce279af7fdc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements gradient replacements sizes structure structure-gradient values
            float32: equal-elements forward-mode forward-twice gradient replacements second-derivative sizes structure structure-gradient unpromised-ways values
        promised:
          eager:
            float16 float32: /by-extremes /by-non-finite /by-zero /replaced /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged method output replaced-once replacements second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @acfa}
            forward-twice/typical: {float32: 0 0 scaled @33e2}
            second-derivative/typical: {float32: 0 0 scaled @81d4}
        cases:
          eager:
            float16: 10991 20f12 3a4a1 5dcc9 6944c 7161b 792bf 7f2e0 83213 8fed0 9bdae aa813 b6366 c2f75 c4b42 cd23c cd36f d07d1 d17b8 f1ac9
            float32: 0064a 090f4 14e68 19db7 1cf8e 25389 2dede 3787f 4a161 4c180 5f5fc 6229d 68888 6d383 6fa61 7e57d 87241 8a9e1 8ecd7 939df 9618e a7711 a8930 be82d cc3aa d54b5 e4dc3 ea6d1 f2038 f56f7 f9c26 fc60e fda92
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7ce279af7fdc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16: dtypes signature
            float32: dtypes empty equal-elements forward-mode gradient inputs-unchanged method output replaced-once replacements signature sizes strided structure structure-gradient unpromised-ways values zero-dim
            float64: dtypes empty equal-elements forward-mode gradient inputs-unchanged method output replaced-once replacements signature sizes strided structure structure-gradient values zero-dim
          static to_static:
            float16: dtypes signature
            float32 float64: dtypes empty gradient graph inputs-unchanged method output replaced-once replacements signature structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float16 float32 float64: /by-extremes /by-non-finite /by-zero /replaced /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged method output replaced-once replacements second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 scaled @acfa, float64: 0 0 scaled @4c34}
        cases:
          dynamic:
            float16: 0069b 10991 20f12 26da4 3a4a1 3bf60 56176 5dcc9 6944c 7161b 792bf 7f2e0 83213 87a80 8fed0 9bdae aa813 b6366 c2f75 c4b42 cca41 cd23c cd36f d07d1 d17b8 d408a f1ac9
            float32: 0064a 090f4 14e68 19db7 1cf8e 25389 2dede 3787f 4a161 4c180 5f5fc 6229d 68888 6d383 6fa61 7e57d 87241 8a9e1 8ecd7 939df 9618e a7711 a8930 be82d cc3aa d54b5 e4dc3 ea6d1 f2038 f56f7 f9c26 fc60e fda92
            float64: 03c98 07a52 0864e 2796c 2bf9a 3a098 3a152 4457d 4b443 4d1f3 5891f 60fc9 7b694 859f3 91e34 92b06 94e5c 973f6 97f14 b25fb b55ed b5b08 c6b87 d0cf7 d10f6 d5ba7 dba0d de15d ec166 eda87 fc1ee
          static to_static:
            float16: 0069b 0230e 10991 196c9 26da4 3a4a1 3bf60 54471 56176 7161b 792bf 79d09 7b9ac 83213 87a80 b6366 b7fdb d146d e8fa8 f1ac9
            float32: 090f4 14e68 1d4c9 2dede 3787f 43f17 4478d 60918 629c2 87241 8a9e1 8ecd7 90ced 939df a2cb7 a7711 a8930 b07de ea6d1 f2038
            float64: 2bf9a 32d5a 3a152 44b26 45b91 4b443 5891f 60fc9 7b694 838dc 83c2c 91e34 94e5c 97f14 a79f5 b25fb b55ed c6b65 d7521 dba0d fc1ee
        failing:
          dtypes/typical: {dynamic static to_static: {float16: '@6c7c769c q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA='}}
          replaced-once/by-non-finite: {dynamic: {float32: '@4ee575d5 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzQQFqaEU5+WpqhgVJsbayOkiExRmEDICNgAGRULQA=', float64: '@b59dfb7d q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqaERLbEEMMBJRia2N1lAwJGYVqrCFWcZBRtQA='}, static to_static: {float32: '@55d970ac q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzQQFqaEU5+WpqhgVJsbWwtAA==', float64: '@74437fa3 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqaERLbEEMMBJRia2NrAQ=='}}
          replacements/by-extremes: {static to_static: {float64: '@d1510745 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzwgLQ0IyA2RGErxdbG1gIA'}}
          replacements/replaced: {static to_static: {float64: '@266d4268 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAywgLQ0IzCGsA2RxA0NlGJrY2sB'}}
          structure/large: {dynamic: {float32: '@345ef54c q1ayULKKjlYqL8rPS1eK1amujdVRMjQEiQE5SvmlJUCmuYGBgaGOoY4SkDZISzMygNCGBrgATA2xAFk9MXqxqSfWPcSoRwZKsbWxtQA=', float64: '@368f0b9c q1YyUbKKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float32: '@723e12bc q1YyVbKKjo7VqVbKLy0BMg2NTUx0DHWUDLCAtDQjNL4hhthQVq8UWxtbCwA='}}
          structure/small: {dynamic: {float32: '@ee32cf99 q1YyVrKKjlYqL8rPS1eK1amujdVRMgMJAdlK+aUlQKahkaWOoY6SARaQlmaETZhkgMscUs2ntjlKsbWxtQA='}, static to_static: {float32: '@75972907 q1YyVbKKjo7VqVbKLy0BMg2NLHUMdZQMsIC0NCNswiQDXOaQaj61zVGKrY2tBQA=', float64: '@e54b6a8a q1YyVLKKjo7VqVbKLy0BMg0tzHQMdZQM0EBamiFePq3U49IHEkeWI8Z8QuqVYmtjdZSMBnV40FM9JDyMR8MDCiDhYUJUeBBj51BXDwkPU6zhkZZmhNcsSH40QuIPffWQ8DAbTR9QAAqPWgA='}}
          values/special: {static to_static: {float64: '@c3be5453 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAygIC3N0AAdYBNTiq2NrQUA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 7ce279af7fdc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16 float64: equal-elements replacements sizes structure values
            float32: equal-elements replacements sizes structure unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /by-extremes /by-non-finite /by-zero /replaced /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged method output replaced-once replacements second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float16: 10991 20f12 3a4a1 5dcc9 6944c 7161b 792bf 7f2e0 83213 8fed0 9bdae aa813 b6366 c2f75 c4b42 cd23c cd36f d07d1 d17b8 f1ac9
            float32: 0064a 090f4 14e68 19db7 1cf8e 25389 2dede 3787f 4a161 4c180 5f5fc 6229d 68888 6d383 6fa61 7e57d 87241 8a9e1 8ecd7 939df 9618e a7711 a8930 be82d cc3aa d54b5 e4dc3 ea6d1 f2038 f56f7 f9c26 fc60e fda92
            float64: 03c98 07a52 0864e 2796c 3a098 5891f 7b694 859f3 92b06 94e5c 973f6 97f14 b25fb b55ed b5b08 c6b87 d0cf7 d10f6 d5ba7 dba0d de15d ec166 eda87 fc1ee
    torch:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7ce279af7fdc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: equal-elements gradient replacements sizes structure structure-gradient unpromised-ways values
            float32 float64: equal-elements forward-mode gradient replacements sizes structure structure-gradient unpromised-ways values
        promised:
          eager:
            float16 float32 float64: /by-extremes /by-non-finite /by-zero /replaced /special /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph inputs-unchanged method output replaced-once replacements second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @acfa, float64: 0 0 scaled @4c34}
        cases:
          eager:
            float16: 10991 20f12 3a4a1 5dcc9 6944c 7161b 792bf 7f2e0 83213 8fed0 9bdae aa813 b6366 c2f75 c4b42 cd23c cd36f d07d1 d17b8 f1ac9
            float32: 0064a 090f4 14e68 19db7 1cf8e 25389 2dede 3787f 4a161 4c180 5f5fc 6229d 68888 6d383 6fa61 7e57d 87241 8a9e1 8ecd7 939df 9618e a7711 a8930 be82d cc3aa d54b5 e4dc3 ea6d1 f2038 f56f7 f9c26 fc60e fda92
            float64: 03c98 07a52 0864e 2796c 3a098 5891f 7b694 859f3 92b06 94e5c 973f6 97f14 b25fb b55ed b5b08 c6b87 d0cf7 d10f6 d5ba7 dba0d de15d ec166 eda87 fc1ee
