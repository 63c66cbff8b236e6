# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  pairwise_distance:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 471c0fefa63f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends signature special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged layer.dtypes layer.gradient layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.values layer.ways-gradient output signature special-values strided structure structure-gradient values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.structure layer.structure-gradient layer.values output signature structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /long /near /powers /scaled /special /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/near: {float32: 0.035 0.012 accumulated @000e, float64: 0.041 0.014 accumulated @8c44}
            gradient/powers: {float32: 0.12 0.068 accumulated @07ec, float64: 5.4e+07 3.2e+07 accumulated @a537}
            gradient/scaled: {float32: 0.28 0.24 accumulated @668f, float64: 1.5e+08 1.4e+08 accumulated @94aa}
            gradient/typical: {float32: 0.051 0.019 accumulated @d892, float64: 0.063 0.025 accumulated @f7cf}
            layer.gradient/near: {float32: 0.035 0.012 accumulated @000e, float64: 0.041 0.014 accumulated @8c44}
            layer.gradient/powers: {float32: 0.12 0.068 accumulated @07ec, float64: 5.4e+07 3.2e+07 accumulated @a537}
            layer.gradient/scaled: {float32: 0.28 0.24 accumulated @668f, float64: 1.5e+08 1.4e+08 accumulated @94aa}
            layer.gradient/typical: {float32: 0.051 0.019 accumulated @d892, float64: 0.063 0.025 accumulated @f7cf}
            layer.special-values/special: {float32: 0.11 0.071 accumulated @91b0, float64: 0.067 0.046 accumulated @9ad4}
            layer.values/near: {float32: 0.054 0.023 accumulated @d870, float64: 0.057 0.034 accumulated @95ca}
            layer.values/powers: {float32: 0.032 0.023 accumulated @db91, float64: 2.5e+07 2.4e+07 accumulated @c5e0}
            layer.values/scaled: {float32: 0.29 0.26 accumulated @6f40, float64: 1.7e+08 1.6e+08 accumulated @88ca}
            layer.values/typical: {float32: 0.064 0 accumulated @5685, float64: 0.018 0.017 accumulated @cd11}
            special-values/special: {float32: 0.11 0.071 accumulated @91b0, float64: 0.067 0.046 accumulated @9ad4}
            values/long: {float32: 0.25 0.25 accumulated @5565, float64: 0.11 0.11 accumulated @da97}
            values/near: {float32: 0.054 0.023 accumulated @d870, float64: 0.057 0.034 accumulated @95ca}
            values/powers: {float32: 0.032 0.023 accumulated @db91, float64: 2.5e+07 2.4e+07 accumulated @c5e0}
            values/scaled: {float32: 0.29 0.26 accumulated @6f40, float64: 1.7e+08 1.6e+08 accumulated @88ca}
            values/typical: {float32: 0.064 0 accumulated @5685, float64: 0.018 0.017 accumulated @cd11}
          static to_static:
            gradient/typical: {float32: 0.051 0.019 accumulated @d892, float64: 44 3.3 accumulated @f7cf}
            layer.gradient/typical: {float32: 0.051 0.019 accumulated @d892, float64: 44 3.3 accumulated @f7cf}
            layer.values/powers: {float32: 0.032 0.023 accumulated @db91, float64: 2.5e+07 2.4e+07 accumulated @c5e0}
            layer.values/typical: {float32: 0.064 0 accumulated @5685, float64: 0.86 0.6 accumulated @cd11}
            values/powers: {float32: 0.032 0.023 accumulated @db91, float64: 2.5e+07 2.4e+07 accumulated @c5e0}
            values/typical: {float32: 0.064 0 accumulated @5685, float64: 0.86 0.6 accumulated @cd11}
        cases:
          dynamic:
            float32: 006a2 028ea 0310d 0426e 04635 0eb82 12296 174e4 1d553 208e4 21d30 2b3ba 35681 3c608 40923 43e40 4a48d 52b94 57928 5a4e5 5d888 5e143 65d40 6aa3f 7ba03 7d293 7fc6b 8295d 84c19 8652d 8d8d9 8fd58 99713 9a669 9b492 9c214 a0788 a66a7 a7ea4 a9a46 af20d b936d ba168 c29a3 cd2ae ce70e d0794 d3e06 dc1f4 e07bf e3965 e5f31 e925f eeca7 ef6e5 f30af f610b f63bc f7a02 f7fa1 fdd97 ffa5a
            float64: 0825d 08d67 08df6 09721 0a2bd 0dfcd 1c2c5 21175 21fb1 23d64 267b6 2d98e 32889 43461 447be 4b7c0 50e47 52f39 55f82 66421 6655d 68566 76ac8 78839 80322 99132 9dd4a a59cb ab130 b465b c228b c781c cd09e d1cb3 d73f2 e077e e2ddd e851b ec668 ef1d3 ef878 efc6c f49a1 f8601 f8de9
          static to_static:
            float32: 028ea 0426e 0eb82 2ad78 2d2f0 43e40 6aa3f 7fc6b 84c19 8fd58 96130 9a669 9b492 b936d ba9ec ce70e d5024 da855 dccb5 e7cae f30af f63bc fa4fa
            float64: 0244a 08adb 0a2bd 0dfcd 21fb1 43461 52f39 55f82 5b9f3 66421 738f7 77670 7ddc0 80322 8b983 9dd4a b2ba2 b4ac9 c1902 c228b cd09e e077e ec668 ef1d3 fbd88
        failing:
          gradient/drawn-grad-out: {static to_static: {float64: '@0a0fceb1 7VDBDoAgCP0XzhxQabF+xfkfNee/p5skNTt2622MB/IAyUCwxZgww16JMDoECkIXXLeWU+879xNuNTaeQfuxDE80eqrOm7w1O+tZz+YPurty1YbJfix3Db/Uq0b5Ut9WM9MAEsLxX7fhk+uWVE4='}}
          gradient/powers: {dynamic: {float64: '@d0dd6e0f q1YyVLKKjo7VqVaqADIsTHQMdZQMEy0MDC2BOBEPBsknofEt0fjoepKQxNHVw7AFklpkPja7YbQFmltw6Ud3L7pdSVjMR7cf3V5s/kUyVylWR6lyNGRpErK1sbUA'}}
          gradient/scaled: {dynamic: {float64: '@7c21c760 q1YyVLKKjo7VqVaqADIsTHQMdZQMky0MqI5T8GBy9eHDSWRicv2Hx0ylWB2lytHQpVno1sbWAgA='}}
          gradient/typical: {static to_static: {float64: '@cd0e6c4e 7VBJDoAgDPxLzxwK1Ej8iuEfGsLfhYTKaHr15iRNp8u0TQsxbfueXaGjkSTOO+KY+IYf1nPqw+DB4KjB2ILOkzQ985ypugB5NNz17pf03KG1CNpo3CdQ8yO2+lWjfGm1Ff4GoOzo/L/b8cl3a64X'}}
          illegal-calls/any: {dynamic: {float32: '@bf035341 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1NAYu7AJdmFT7MKWWIWNDLALG2IRrgUA'}}
          layer.gradient/drawn-grad-out: {static to_static: {float64: '@9b79479d q1YyULKKjo7VqVaqADIsTHQMdZQMjC0M4MAQikFiMNoIyjbCwkbWg8zHBmDmEQIwc2B2YLMLhmHqTJDkYW43QHI/jI3uPhMkOUMoH5t6mB4Y2xQoZ47dL0qxOkqVo6ELAjQJ3drYWgA='}}
          layer.gradient/powers: {dynamic: {float64: '@d0dd6e0f q1YyVLKKjo7VqVaqADIsTHQMdZQMEy0MDC2BOBEPBsknofEt0fjoepKQxNHVw7AFklpkPja7YbQFmltw6Ud3L7pdSVjMR7cf3V5s/kUyVylWR6lyNGRpErK1sbUA'}}
          layer.gradient/scaled: {dynamic: {float64: '@7c21c760 q1YyVLKKjo7VqVaqADIsTHQMdZQMky0MqI5T8GBy9eHDSWRicv2Hx0ylWB2lytHQpVno1sbWAgA='}}
          layer.gradient/typical: {static to_static: {float64: '@cd0e6c4e 7VBJDoAgDPxLzxwK1Ej8iuEfGsLfhYTKaHr15iRNp8u0TQsxbfueXaGjkSTOO+KY+IYf1nPqw+DB4KjB2ILOkzQ985ypugB5NNz17pf03KG1CNpo3CdQ8yO2+lWjfGm1Ff4GoOzo/L/b8cl3a64X'}}
          layer.illegal-calls/any: {dynamic: {float32: '@bf035341 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1NAYu7AJdmFT7MKWWIWNDLALG2IRrgUA'}}
          layer.structure/small: {dynamic: {float64: '@2265e674 q1YyVrKKjo7VqVbKLy0BMk11DHWUDJMsDAwtgDgRgZVia2NrAQ=='}, static to_static: {float64: '@00739de0 q1YyULKKjo7VqVbKLy0BMo11DHWUDA0tDAyNIFgptja2FgA='}}
          layer.structure-gradient/large: {dynamic: {float64: '@b8f5a684 q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}}
          layer.structure-gradient/small: {dynamic: {float64: '@930b7cc3 q1YyU7KKjlYqL8rPS1eK1amuja0FAA=='}}
          layer.values/powers: {dynamic static to_static: {float64: '@c5e0476c q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAwTLQzwYksLA6XY2thaAA=='}}
          layer.values/scaled: {dynamic: {float64: '@88cae749 q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAxTLAwMk6E4BYkG4SQIVoqtja0FAA=='}}
          range-ends/scaled: {dynamic: {float32: '@a480943e q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSDIyUYmtjawE='}}
          structure/small: {dynamic: {float64: '@2265e674 q1YyVrKKjo7VqVbKLy0BMk11DHWUDJMsDAwtgDgRgZVia2NrAQ=='}, static to_static: {float64: '@00739de0 q1YyULKKjo7VqVbKLy0BMo11DHWUDA0tDAyNIFgptja2FgA='}}
          structure-gradient/large: {dynamic: {float64: '@b8f5a684 q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure-gradient/small: {dynamic: {float64: '@930b7cc3 q1YyU7KKjlYqL8rPS1eK1amuja0FAA=='}}
          values/powers: {dynamic static to_static: {float64: '@c5e0476c q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAwTLQzwYksLA6XY2thaAA=='}}
          values/scaled: {dynamic: {float64: '@88cae749 q1YyVLKKjo7VqVbKLy0BMg2NdAx1lAxTLAwMk6E4BYkG4SQIVoqtja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 471c0fefa63f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient layer.gradient layer.special-values layer.unpromised-ways layer.values layer.ways layer.ways-gradient range-ends second-derivative special-values unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient layer.gradient layer.special-values layer.values layer.ways-gradient second-derivative special-values values ways-gradient
        promised:
          eager:
            float32 float64: /long /near /powers /scaled /special /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.022 0.019 accumulated @7cb5, float64: 0.02 0.012 accumulated @0d5f}
            forward-twice/typical: {float32: 0.02 0.015 accumulated @fb67, float64: 0.015 0.0076 accumulated @3fac}
            gradient/near: {float32: 0.035 0.012 accumulated @000e, float64: 0.041 0.015 accumulated @8c44}
            gradient/powers: {float32: 0.09 0.016 accumulated @07ec, float64: 0.11 0.044 accumulated @a537}
            gradient/scaled: {float32: 0.28 0.25 accumulated @668f, float64: 0.28 0.23 accumulated @94aa}
            gradient/typical: {float32: 0.051 0.019 accumulated @d892, float64: 0.049 0.024 accumulated @f7cf}
            layer.gradient/near: {float32: 0.035 0.012 accumulated @000e, float64: 0.041 0.015 accumulated @8c44}
            layer.gradient/powers: {float32: 0.09 0.016 accumulated @07ec, float64: 0.11 0.044 accumulated @a537}
            layer.gradient/scaled: {float32: 0.28 0.25 accumulated @668f, float64: 0.28 0.23 accumulated @94aa}
            layer.gradient/typical: {float32: 0.051 0.019 accumulated @d892, float64: 0.049 0.024 accumulated @f7cf}
            layer.special-values/special: {float32: 0.11 0.071 accumulated @91b0, float64: 0.067 0.046 accumulated @9ad4}
            layer.values/near: {float32: 0.054 0.023 accumulated @d870, float64: 0.057 0.018 accumulated @95ca}
            layer.values/powers: {float32: 0.053 0.025 accumulated @db91, float64: 0.08 0.013 accumulated @c5e0}
            layer.values/scaled: {float32: 0.29 0.26 accumulated @6f40, float64: 0.29 0.25 accumulated @88ca}
            layer.values/typical: {float32: 0.064 0 accumulated @5685, float64: 0.018 0.014 accumulated @cd11}
            second-derivative/typical: {float32: 0.033 0.017 accumulated @1647, float64: 0.028 0.013 accumulated @1dca}
            special-values/special: {float32: 0.11 0.071 accumulated @91b0, float64: 0.067 0.046 accumulated @9ad4}
            values/long: {float32: 0.049 0.049 accumulated @5565, float64: 0.048 0.048 accumulated @da97}
            values/near: {float32: 0.054 0.023 accumulated @d870, float64: 0.057 0.018 accumulated @95ca}
            values/powers: {float32: 0.053 0.025 accumulated @db91, float64: 0.08 0.013 accumulated @c5e0}
            values/scaled: {float32: 0.29 0.26 accumulated @6f40, float64: 0.29 0.25 accumulated @88ca}
            values/typical: {float32: 0.064 0 accumulated @5685, float64: 0.018 0.014 accumulated @cd11}
        cases:
          eager:
            float32: 028ea 0426e 04635 0eb82 12296 174e4 208e4 21d30 2ad78 35681 40923 43e40 4a48d 52b94 57928 5a4e5 5d888 6aa3f 7d293 7fc6b 8295d 84c19 8652d 8d8d9 8fd58 96130 9a669 9b492 9c214 a0788 a9a46 af20d b936d ba168 ba9ec c29a3 cd2ae ce70e d0794 d3e06 e07bf e3965 e5f31 e7cae eeca7 f30af f610b f63bc f7a02 ffa5a
            float64: 0825d 08df6 09721 1c2c5 2d98e 32889 43461 447be 55f82 66421 6655d 68566 78839 80322 9dd4a ab130 b465b c228b c781c cd09e d73f2 e077e e2ddd ec668 ef1d3 ef878 efc6c f49a1 f8601 f8de9
