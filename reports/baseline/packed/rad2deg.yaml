# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rad2deg:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e412ce21689d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @3302, float64: 0 0 accumulated @4acd}
            forward-twice/typical: {float32: 0 0 accumulated @a146, float64: 0 0 accumulated @e149}
            gradient/typical: {float32: 0 0 accumulated @fc3b, float64: 0 0 accumulated @f2db}
            second-derivative/typical: {float32: 0 0 accumulated @bc96, float64: 0 0 accumulated @7441}
            special-values/special: {float32: 0.06 0.033 accumulated @7109, float64: 0 0 accumulated @31c1}
            values/spread: {float32: 0.062 0 accumulated @55a1, float64: 0 0 accumulated @f692}
            values/typical: {float32: 0.065 0.033 accumulated @74b5, float64: 0 0 accumulated @c95f}
          jit:
            gradient/typical: {float32: 0 0 accumulated @fc3b, float64: 0 0 accumulated @f2db}
            special-values/special: {float32: 0.06 0.033 accumulated @7109, float64: 0 0 accumulated @31c1}
            values/spread: {float32: 0.062 0 accumulated @55a1, float64: 0 0 accumulated @f692}
            values/typical: {float32: 0.065 0.033 accumulated @74b5, float64: 0 0 accumulated @c95f}
        cases:
          eager:
            float32: 07ed4 22772 2cbda 3971c 58541 7e94e 838e1 9336f a34f2 b6aed bcbef c3284 cfde6 d4f63 dfc6f e9329 ea7fc eb0cd f9952
            float64: 39bf6 4abef 4edff 638e4 6522d 6a3cd 88be5 89432 92fb5 b3886 bc34a c0de3 e4dac f7b27 fd772
          jit:
            float32: 07ed4 22772 2cbda 58541 7e94e 9336f a34f2 bcbef bda74 c3284 dfc6f eb0cd
            float64: 4abef 4edff 638e4 6522d 6a3cd 6c4af 88be5 b3886 bc34a e4dac f7b27 fd772
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e412ce21689d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient inputs-unchanged output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: dtypes forward-mode gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0 0 accumulated @3302, float64: 0 0 accumulated @4acd}
            gradient/typical: {float32: 0 0 accumulated @fc3b, float64: 0 0 accumulated @f2db}
            special-values/special: {float32: 0.06 0.033 accumulated @7109, float64: 0 0 accumulated @31c1}
            values/spread: {float32: 0.062 0 accumulated @55a1, float64: 0 0 accumulated @f692}
            values/typical: {float32: 0.065 0.033 accumulated @74b5, float64: 0 0 accumulated @c95f}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @fc3b, float64: 2.6e+07 2.6e+07 accumulated @f2db}
            special-values/special: {float32: 0.06 0.033 accumulated @7109, float64: 3.5e+07 3.5e+07 accumulated @31c1}
            values/spread: {float32: 0.062 0 accumulated @55a1, float64: 3.5e+07 3.5e+07 accumulated @f692}
            values/typical: {float32: 0.065 0.033 accumulated @74b5, float64: 3.5e+07 3.5e+07 accumulated @c95f}
        cases:
          dynamic:
            float32: 07ed4 0c5bd 0ec40 22772 2cbda 3971c 3face 5d088 7e94e 838e1 9336f a34f2 b29ca b6aed bc977 cec98 cfde6 d4f63 e83c2 e9329 ea7fc eb0cd f9952
            float64: 14964 19b06 2a501 39bf6 426ea 44c32 48d8d 4abef 4edff 6522d 65269 80dbd 88be5 89432 92fb5 a5816 b3886 c0de3 f7b27 fd772
          static to_static:
            float32: 07ed4 22772 2cbda 58541 7e94e 9336f a34f2 b6aed bcbef bda74 c3284 dfc6f eb0cd
            float64: 48d8d 4abef 4edff 638e4 6522d 6a3cd 6c4af 88be5 b3886 bc34a e4dac f7b27 fd772
        failing:
          gradient/drawn-grad-out: {static to_static: {float64: '@f55e8189 q1YyULKKjo7VqVaqADIMjQ11DHWUDBMtDCjBIECpGYPVTmLsGUxuIVUvDMDYSrG1sbUA'}}
          gradient/typical: {static to_static: {float64: '@f2dbfb01 q1YyULKKjo7VqVaqADIMjQ11DHWUDBMtDJRia2NrAQ=='}}
          special-values/special: {static to_static: {float64: '@31c1e33e q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkywMkDEIoItRE8PMJ8eeweA2arqBVHtIsRtZLS59MKAUWxtbCwA='}}
          structure/small: {static to_static: {float64: '@b62259a1 q1YyULKKjo7VqVbKLy0BMo1MdAx1lAyTLAxAGAaQ+djE0eXx8ZVia2NrAQ=='}}
          structure-gradient/large: {static to_static: {float64: '@adfa7731 q1YyULKKjo7VqVaqADKMLc0MdAx1lAwTLQwIYRAgRh2paqmFCdk5EG6ip/8Gq78Hc7qBgcEQJsSKEWMmqfrwqVeKrY2tBQA='}}
          unpromised-ways/integers: {dynamic: {float32: '@207b42f8 q1YyVLKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcIAG8Aljq6GkH5izKEmwGUvIT5MjJLwoIUefG6iFlCKrY3VUTIlOY0QA4hx/1BKI+SIE+MWSvXQI43UAgA='}}
          values/spread: {static to_static: {float64: '@f6922b73 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkywMQACZRsYwgMxHV4tNHz5xbOYSspNYswipxWcmMXoJhRU+c3D5CRuNzW3ExAEu9+EyWym2NrYWAA=='}}
          values/typical: {static to_static: {float64: '@c95f3924 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkywMlGJrY2sB'}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e412ce21689d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: range-ends special-values strided structure unpromised-ways values
            float64: special-values strided structure values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            special-values/special: {float32: 0.3 0.24 accumulated @7109, float64: 0 0 accumulated @31c1}
            values/spread: {float32: 0.3 0.23 accumulated @55a1, float64: 0 0 accumulated @f692}
            values/typical: {float32: 0.31 0.26 accumulated @74b5, float64: 0 0 accumulated @c95f}
        cases:
          eager:
            float32: 07ed4 0c5bd 0ec40 22772 2cbda 3971c 3face 5d088 7e94e 838e1 9336f a34f2 b29ca b6aed bc977 cec98 cfde6 d4f63 e83c2 e9329 ea7fc eb0cd f9952
            float64: 14964 19b06 2a501 39bf6 426ea 44c32 4abef 4edff 6522d 65269 80dbd 88be5 89432 92fb5 a5816 b3886 c0de3 f7b27 fd772
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e412ce21689d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @3302, float64: 0 0 accumulated @4acd}
            gradient/typical: {float32: 0 0 accumulated @fc3b, float64: 0 0 accumulated @f2db}
            special-values/special: {float32: 0.06 0.033 accumulated @7109, float64: 0 0 accumulated @31c1}
            values/spread: {float32: 0.062 0 accumulated @55a1, float64: 0 0 accumulated @f692}
            values/typical: {float32: 0.065 0.033 accumulated @74b5, float64: 0 0 accumulated @c95f}
        cases:
          eager:
            float32: 07ed4 0c5bd 0ec40 22772 2cbda 3971c 3face 5d088 7e94e 838e1 9336f a34f2 b29ca b6aed bc977 cec98 cfde6 d4f63 e83c2 e9329 ea7fc eb0cd f9952
            float64: 14964 19b06 2a501 39bf6 426ea 44c32 4abef 4edff 6522d 65269 80dbd 88be5 89432 92fb5 a5816 b3886 c0de3 f7b27 fd772
