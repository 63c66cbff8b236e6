# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  triplet_margin_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: cfafacd189ff, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends signature special-values strided structure structure-gradient unknown-reduction unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged layer.dtypes layer.gradient layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.values layer.ways-gradient output signature special-values strided structure structure-gradient unknown-reduction values ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.values output signature special-values structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /long /options /scaled /special /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float32: 0 0 accumulated @0c88, float64: 0 0 accumulated @4671}
            gradient/scaled: {float32: 0.029 0.01 accumulated @5a71, float64: 0.038 0.01 accumulated @aabe}
            gradient/typical: {float32: 0.042 0.021 accumulated @28db, float64: 0.054 0.024 accumulated @df7c}
            layer.gradient/options: {float32: 0 0 accumulated @0c88, float64: 0 0 accumulated @4671}
            layer.gradient/scaled: {float32: 0.029 0.01 accumulated @5a71, float64: 0.038 0.01 accumulated @aabe}
            layer.gradient/typical: {float32: 0.042 0.021 accumulated @28db, float64: 0.054 0.024 accumulated @df7c}
            layer.special-values/infinite: {float32: 0.047 0.045 accumulated @7df4, float64: 0.04 0.04 accumulated @e1a3}
            layer.special-values/special: {float32: 0.047 0.047 accumulated @6519, float64: 0.042 0.042 accumulated @c6af}
            layer.values/options: {float32: 0.08 0.034 accumulated @91af, float64: 0.053 0.036 accumulated @7eed}
            layer.values/scaled: {float32: 0.05 0.034 accumulated @a6f3, float64: 0.038 0.0029 accumulated @67bc}
            layer.values/typical: {float32: 0.067 0.044 accumulated @3be5, float64: 0.045 0.042 accumulated @76b4}
            special-values/infinite: {float32: 0.047 0.045 accumulated @7df4, float64: 0.04 0.04 accumulated @e1a3}
            special-values/special: {float32: 0.047 0.047 accumulated @6519, float64: 0.042 0.042 accumulated @c6af}
            values/long: {float32: 0.0091 0.0091 accumulated @704f, float64: 0.056 0.056 accumulated @de8e}
            values/options: {float32: 0.08 0.034 accumulated @91af, float64: 0.053 0.036 accumulated @7eed}
            values/scaled: {float32: 0.05 0.034 accumulated @a6f3, float64: 0.038 0.0029 accumulated @67bc}
            values/typical: {float32: 0.067 0.044 accumulated @3be5, float64: 0.045 0.042 accumulated @76b4}
          static to_static:
            gradient/typical: {float32: 0.04 0.021 accumulated @8a09, float64: 16 1.6 accumulated @5bb4}
            layer.gradient/typical: {float32: 0.04 0.021 accumulated @8a09, float64: 16 1.6 accumulated @5bb4}
            layer.special-values/infinite: {float32: 0.047 0.045 accumulated @7df4, float64: 0.5 0.5 accumulated @e1a3}
            layer.special-values/special: {float32: 0.047 0.047 accumulated @6519, float64: 0.59 0.59 accumulated @c6af}
            layer.values/typical: {float32: 0.067 0.044 accumulated @3be5, float64: 0.43 0.4 accumulated @76b4}
            special-values/infinite: {float32: 0.047 0.045 accumulated @7df4, float64: 0.5 0.5 accumulated @e1a3}
            special-values/special: {float32: 0.047 0.047 accumulated @6519, float64: 0.59 0.59 accumulated @c6af}
            values/typical: {float32: 0.067 0.044 accumulated @3be5, float64: 0.43 0.4 accumulated @76b4}
        cases:
          dynamic:
            float32: 04399 17fc7 1f94d 201b2 22c0d 2768e 283a2 2959f 29d12 2a45c 2d8ec 2f880 32668 36268 3b604 3eabd 40a53 41b3e 4bc3d 4bf8d 4e31a 503f8 5162a 59c1a 5cf72 60c28 63955 650d9 67aac 6c1e5 7a146 7a5a7 7d73d 8491b 8aac1 90024 90346 93d2e 94c9e 97789 9933d 9c133 ab12c b3b9d b59ee b91b7 c2133 c3b8e c81b9 c8b2a cc31b cd3e7 e49ad e5b9b e686c e8596 e963f ec57e f6afc f9490 fd666 ffb2d
            float64: 01146 011e2 05364 0bcfe 14f39 1c423 25506 2ddd8 2f6b6 36bff 3a503 3bd9d 45ac0 4c4ff 51ffe 53602 55448 55482 5b7d1 5d14b 5f169 5f55c 61bbd 6dce0 6e7fb 76bbc 7829f 81a4b 847b3 8badb 8be9b 958d5 a85b0 aa846 ad6f9 b05fe d4101 d877e d9897 da53c e64d9 f0429 f1116 f3c78 f5e50 f8a75 fb533
          static to_static:
            float32: 0b68a 17fc7 1b678 1f94d 201b2 2df67 3561d 40a53 4bc3d 4bf8d 59c1a 60c28 63955 678f0 67aac 6c1e5 7a5a7 90024 94c9e a47a9 aaff2 b91b7 c42db cd3e7 cde16 e2bdc fdb95
            float64: 05364 2ddd8 2f6b6 42e18 46101 480b1 49282 55482 5f169 61218 65522 81a4b 8badb 8be9b 8dfda 958d5 97c4e aef1f b05fe b2dc9 c617e d877e e64d9 f0429 f3c78
        failing:
          gradient/drawn-grad-out: {static to_static: {float64: '@7dd9dfc0 lVLBCsIwDP2XnHtIuxaCvzJ68DBkFxUUL2P/rmV7EGODGght07zk5bULMR3GsYaFrpfbfJ8f0+ssOcRA3CwJc+TNPfPugMVqcwf5XsP2QV5ysC1edtc5xXDQ3DwOWTZHXa0Fcgf5xOk++55qoPN0Or4L3BMFoKQa9wh64pU/RbWGIVEHfbIzqJ4hK+Hto/T4tPivnyByX2yFp7rW9Qk='}}
          gradient/typical: {static to_static: {float64: '@9b0ab262 fVAxCsMwDPyLZg+y4oDoV4KHDqFkaQItXUL+3pZUcFGsCoQs+yTf3UpMl2GoaaVlfkzP6TV+ei0pJ+JviDJn3jOK6M1mrXpsp8cdAj1isdpZ9Iyz+/6XiOkdB+QW6Si6p+1FLwzb6XmuwZdqovt4ux4NbpliQwIftwh681BoJAj3IU7cOcO7/VMCoaihgPFeU4tP/qPDh2E9BuapbnV7Aw=='}}
          illegal-calls/any: {dynamic: {float32: '@b299a8d5 q1YyMlSyio5WKs0rLklNTKlUitWpro2tBQA='}}
          layer.gradient/drawn-grad-out: {static to_static: {float64: '@3d03519a lVFBCoMwEPzLnnPYxAiLX5EcepDipRVavIh/V7FLp+tacGExiTObmclETE3bljDR8Hz1737s1r3kEAPxVkmYI+99tZSrXzZzKvmuFYdlOagjyRGn5/WnEVMbDajNm7NVlr11Lmah2EqOPEcvlUCP7n77DdgLRUkJLvYE2vDQ6JkhnIe4ZNYR/us9+cQoesgQvH0UT0/848OWYi0G+FTmMi8='}}
          layer.gradient/typical: {static to_static: {float64: '@9b0ab262 fVAxCsMwDPyLZg+y4oDoV4KHDqFkaQItXUL+3pZUcFGsCoQs+yTf3UpMl2GoaaVlfkzP6TV+ei0pJ+JviDJn3jOK6M1mrXpsp8cdAj1isdpZ9Iyz+/6XiOkdB+QW6Si6p+1FLwzb6XmuwZdqovt4ux4NbpliQwIftwh681BoJAj3IU7cOcO7/VMCoaihgPFeU4tP/qPDh2E9BuapbnV7Aw=='}}
          layer.illegal-calls/any: {dynamic: {float32: '@b299a8d5 q1YyMlSyio5WKs0rLklNTKlUitWpro2tBQA='}}
          layer.special-values/infinite: {dynamic: {float32: '@7df4dabc q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzwgLQ0Awul2NrYWgA=', float64: '@e1a3bbba q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwAJEK8XWxtYCAA=='}, static to_static: {float32: '@7df4dabc q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzwgLQ0Awul2NrYWgA='}}
          layer.structure/large: {dynamic: {float64: '@b213a2ac hVS7bsMwDPwXzR6s2Fao/krgOVsDFC06BPn3WgxJH2kZNSCIpvi8o/RMY/q43dbhmR4/35uYhzykTDSm9bVukj+d5onPFxp5XWlsX5N5r++d5SvItMv8PxHb5uL16Iex0Y79iCym5u7lijmwZrTleEUWeZvo13ZeYsc+Lc8sukX2GmJUiEG7TaxJbS1vD7sObr0Pa414IIZnORFrjdXNU3YsLEbtcCv4oKy4OJ4CDxb3nxrMppCroWGGNTh80E+5W6CPi+iyPz/D71AXcl6P2Csnzk5nMc4veZnPa9BBHKcnmVHA9GxW7Zw8NiYDrof7d8a91OpwmP274WateB6wjt69cPmR+zBbsTfL26nb7nkmPx+K/exnVnvCHqx37E140LlEnN/v7qW9u+n36/F5T9vz21Q1ql5/'}}
          layer.structure/small: {dynamic: {float64: '@23753ddb q1YyULKKjo7VqVbKLy0BMg11DHWUDM0sDJRia2N1lIxAskrlRfl56UpARSAhM0whS3ShWgA='}, static to_static: {float64: '@f3225e43 hVJBDsMgDPsLZw7QTWDtKxVv2GU7Vf37SrVlSQgpUqWEOG4cvIUUHuva4hae79cR5phjyAUptL0dkVtdVHW593piJ1cknff+/p15wYA9MSzWhzjqn4P4eg0gDPV88dQDVoPE6rnEPSQPn8ft0/wVow5La5E1C691Em72TzW/p2Gmk3L8vHAzvTDj4louvVAwYPVMej/CBxde0HumGPZb6n1y7FQPHI3Mr9a7cazQUOx39ObQs3t+4L2e5/h998L+AQ=='}}
          layer.structure-gradient/large: {dynamic: {float32: '@6f062846 q1YyU7KKjlYqL8rPS1eK1amuja0FAA==', float64: '@81667f20 rZzLbhNREET/ZdZeYAjY4VciL1hEkTdOBAEWkf+dWDKSGd+uc3rMYsQ87qO76tQNERJv03r6+vAw/f7+fHiadqu34241fbx+dXf96v706v1+2h9efr6+P6y/fNp+Xt2tpvV2+2F9f7625+vyfn5djr2fXdXYav35OvM53b3n96m3+fqj56oOGlc9k860zmi/1Pton1QL1U0X8WN5qfbu9m+879SfNDFMWW2ICaNb6tfqVq1bsUmsGVYNo8ljygn1QlmhPFYaG+8qLi6fN9BPYiXNoVxVz5XPm23dj9Wf9KYsVp6YeTZTJkeUB8po1zPyraqhk52qb+rRPBvPkwfkA/U5Gpu8tmtUvVXzUuYqBkx2DccmR1ZzGpv6TxqksdX6xFpHJ5qXvO4wV40xXBAnlC3KUZqfriU5o3pojK3J5obGUS7sM+XO6mk1stkkjhJvVb/Vmh0Oq6yYXKV55IHZO3mVvDHP1KO5iDlT2xKWiSti7Ra+NrL/kVdmL9KC+kt8V+smzqnXylPzjrxMGad9U97pe5eTUV3z32mSBh2tKm87WqUz5BYe6VvKrGHKaET8pbW79ZF+aWxiPN2b3FceUgbNvokvw4LZk86PxGnKCGWC/KI8ksbGn5EG6V2lZScz5D/xRz4RB3Ydw6Cpr6rRapm0SR4lD229lBPjVcWfYbnDQDcrKQuUB/qWuKHzhFggZsif5IHNksl+4j3pac+XihW7jsnYkp6Trpb7br4sJ511qmdiuJNT6r/yO3FgODM6z2vfiDn2mXSvstr1e6Rb59yoxlRnQtVr8t54Z5jr8EpeEKNWC6OzOV8qnokV6i15ToxaTmyNqTbigeZ3PEnspPoS68m70Tfjn+E7fbd5qsZSLk7XZrBW0t3kMHlTzdsMxiUOkw5dP4nFv3+Ofr5YBqh/ykXaw2anw0YnL6ln4z+dA0kPw276nthJe6W80rjkOzFqM5jWtznq1Gv6MfsvOTtMpi3XRrfETcoW9VD1bPm3uTC9X46dn83dPJB+xp+0jtHc1pEyRPtX3Jt1DYPkqz0rkmadOoitTgaqHio2DOed8UYz20OqJWU1jblFA+LInAs2N1brjqbdPJAnnTXsmdPxaelept9KT8Od8eh0df/N24xNetgcUI7TmUA6kV8pS7bP/+G7zbzhv8p8qrf6RmubPmg/szdx0/V6VE/ibp6dah69M9olHdPZRPOSrlXWOplLWaLaO3t1M55YMXrQPHNedJi22TM1przbdao9ScuOR6l2ym0a19XBepn6qXTp8JHu03qU86p/w6XR4fRudFZW/pk82Xfp7LL5NWdYVb99Z+cYfq03lddJG5ut0ZopF0v3oxykvqh/4suuZXit1kw1peySnrQ2+WrysYRz4z8xbDghBq0eKWeV1qa25D/1YjOR/v6aNOl+ox5M3izTKYOVNl2PiDXDeqrH6Gn2Hek2+n3/fE271fTy/GP/uv/1+M//DXD+dnh8+nb1bXv6dtwd/wA='}}
          layer.structure-gradient/small: {dynamic: {float64: '@078d5dbd q1YyUrKKjlYqL8rPS1eK1amujdVRMsYUMkEXqgUA'}, static to_static: {float64: '@2706e637 rVTNDoMgDH4Xzhzs/BnuVYwHXMzixZnM7WL27pMgDEtqpxkJ0Zb26w8fnQSIS1XVchJdPzzHWYBTIUGKhFlQqgQy9ZWbWb4q+20U7afWfnsXnJXdBqc4juPxgpzNf6Q3cfLlq+J6WfzFz+VN2qG+YXtTK6SBzNQf1rSF6/Xa2opaiuH+6Mbu1e5gg/HWqHvBJv2YrrBxHRvK9e0cxiPy9rpyvfE5ix+yYSPfKD6yj9jB1E/WReTh7Awb+vamd7Iht2/Gy5l98/gNRX7MORvXdbf402xwN43rcfolTsSGH+N7HG42ZGjW4ttP0Wxg4pN5b80Gbdjwrt8f'}}
          range-ends/scaled: {dynamic: {float32: '@1dfcfd62 q1YyULKKjo7VqVbKLy0BMg2NdAx1lNLSDAyVYmtjawE='}}
          special-values/infinite: {dynamic: {float32: '@7df4dabc q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzwgLQ0Awul2NrYWgA=', float64: '@e1a3bbba q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwAJEK8XWxtYCAA=='}, static to_static: {float32: '@7df4dabc q1YyULKKjo7VqVbKLy0BMg2NdAx1lAzwgLQ0Awul2NrYWgA='}}
          structure/large: {dynamic: {float64: '@b213a2ac hVS7bsMwDPwXzR6s2Fao/krgOVsDFC06BPn3WgxJH2kZNSCIpvi8o/RMY/q43dbhmR4/35uYhzykTDSm9bVukj+d5onPFxp5XWlsX5N5r++d5SvItMv8PxHb5uL16Iex0Y79iCym5u7lijmwZrTleEUWeZvo13ZeYsc+Lc8sukX2GmJUiEG7TaxJbS1vD7sObr0Pa414IIZnORFrjdXNU3YsLEbtcCv4oKy4OJ4CDxb3nxrMppCroWGGNTh80E+5W6CPi+iyPz/D71AXcl6P2Csnzk5nMc4veZnPa9BBHKcnmVHA9GxW7Zw8NiYDrof7d8a91OpwmP274WateB6wjt69cPmR+zBbsTfL26nb7nkmPx+K/exnVnvCHqx37E140LlEnN/v7qW9u+n36/F5T9vz21Q1ql5/'}}
          structure/small: {dynamic: {float64: '@23753ddb q1YyULKKjo7VqVbKLy0BMg11DHWUDM0sDJRia2N1lIxAskrlRfl56UpARSAhM0whS3ShWgA='}, static to_static: {float64: '@f3225e43 hVJBDsMgDPsLZw7QTWDtKxVv2GU7Vf37SrVlSQgpUqWEOG4cvIUUHuva4hae79cR5phjyAUptL0dkVtdVHW593piJ1cknff+/p15wYA9MSzWhzjqn4P4eg0gDPV88dQDVoPE6rnEPSQPn8ft0/wVow5La5E1C691Em72TzW/p2Gmk3L8vHAzvTDj4louvVAwYPVMej/CBxde0HumGPZb6n1y7FQPHI3Mr9a7cazQUOx39ObQs3t+4L2e5/h998L+AQ=='}}
          structure-gradient/large: {dynamic: {float32: '@6f062846 q1YyU7KKjlYqL8rPS1eK1amuja0FAA==', float64: '@81667f20 rZzLbhNREET/ZdZeYAjY4VciL1hEkTdOBAEWkf+dWDKSGd+uc3rMYsQ87qO76tQNERJv03r6+vAw/f7+fHiadqu34241fbx+dXf96v706v1+2h9efr6+P6y/fNp+Xt2tpvV2+2F9f7625+vyfn5djr2fXdXYav35OvM53b3n96m3+fqj56oOGlc9k860zmi/1Pton1QL1U0X8WN5qfbu9m+879SfNDFMWW2ICaNb6tfqVq1bsUmsGVYNo8ljygn1QlmhPFYaG+8qLi6fN9BPYiXNoVxVz5XPm23dj9Wf9KYsVp6YeTZTJkeUB8po1zPyraqhk52qb+rRPBvPkwfkA/U5Gpu8tmtUvVXzUuYqBkx2DccmR1ZzGpv6TxqksdX6xFpHJ5qXvO4wV40xXBAnlC3KUZqfriU5o3pojK3J5obGUS7sM+XO6mk1stkkjhJvVb/Vmh0Oq6yYXKV55IHZO3mVvDHP1KO5iDlT2xKWiSti7Ra+NrL/kVdmL9KC+kt8V+smzqnXylPzjrxMGad9U97pe5eTUV3z32mSBh2tKm87WqUz5BYe6VvKrGHKaET8pbW79ZF+aWxiPN2b3FceUgbNvokvw4LZk86PxGnKCGWC/KI8ksbGn5EG6V2lZScz5D/xRz4RB3Ydw6Cpr6rRapm0SR4lD229lBPjVcWfYbnDQDcrKQuUB/qWuKHzhFggZsif5IHNksl+4j3pac+XihW7jsnYkp6Trpb7br4sJ511qmdiuJNT6r/yO3FgODM6z2vfiDn2mXSvstr1e6Rb59yoxlRnQtVr8t54Z5jr8EpeEKNWC6OzOV8qnokV6i15ToxaTmyNqTbigeZ3PEnspPoS68m70Tfjn+E7fbd5qsZSLk7XZrBW0t3kMHlTzdsMxiUOkw5dP4nFv3+Ofr5YBqh/ykXaw2anw0YnL6ln4z+dA0kPw276nthJe6W80rjkOzFqM5jWtznq1Gv6MfsvOTtMpi3XRrfETcoW9VD1bPm3uTC9X46dn83dPJB+xp+0jtHc1pEyRPtX3Jt1DYPkqz0rkmadOoitTgaqHio2DOed8UYz20OqJWU1jblFA+LInAs2N1brjqbdPJAnnTXsmdPxaelept9KT8Od8eh0df/N24xNetgcUI7TmUA6kV8pS7bP/+G7zbzhv8p8qrf6RmubPmg/szdx0/V6VE/ibp6dah69M9olHdPZRPOSrlXWOplLWaLaO3t1M55YMXrQPHNedJi22TM1przbdao9ScuOR6l2ym0a19XBepn6qXTp8JHu03qU86p/w6XR4fRudFZW/pk82Xfp7LL5NWdYVb99Z+cYfq03lddJG5ut0ZopF0v3oxykvqh/4suuZXit1kw1peySnrQ2+WrysYRz4z8xbDghBq0eKWeV1qa25D/1YjOR/v6aNOl+ox5M3izTKYOVNl2PiDXDeqrH6Gn2Hek2+n3/fE271fTy/GP/uv/1+M//DXD+dnh8+nb1bXv6dtwd/wA='}}
          structure-gradient/small: {dynamic: {float64: '@078d5dbd q1YyUrKKjlYqL8rPS1eK1amujdVRMsYUMkEXqgUA'}, static to_static: {float64: '@2706e637 rVTNDoMgDH4Xzhzs/BnuVYwHXMzixZnM7WL27pMgDEtqpxkJ0Zb26w8fnQSIS1XVchJdPzzHWYBTIUGKhFlQqgQy9ZWbWb4q+20U7afWfnsXnJXdBqc4juPxgpzNf6Q3cfLlq+J6WfzFz+VN2qG+YXtTK6SBzNQf1rSF6/Xa2opaiuH+6Mbu1e5gg/HWqHvBJv2YrrBxHRvK9e0cxiPy9rpyvfE5ix+yYSPfKD6yj9jB1E/WReTh7Awb+vamd7Iht2/Gy5l98/gNRX7MORvXdbf402xwN43rcfolTsSGH+N7HG42ZGjW4ttP0Wxg4pN5b80Gbdjwrt8f'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: cfafacd189ff, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient layer.gradient layer.special-values layer.unpromised-ways layer.values layer.ways layer.ways-gradient range-ends second-derivative special-values unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient layer.gradient layer.special-values layer.values layer.ways-gradient second-derivative special-values values ways-gradient
        promised:
          eager:
            float32 float64: /infinite /long /options /scaled /special /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.031 0.021 accumulated @206c, float64: 0.029 0.015 accumulated @84e8}
            forward-twice/typical: {float32: 0.013 0.01 accumulated @512f, float64: 0.012 0.007 accumulated @671b}
            gradient/options: {float32: 0 0 accumulated @0c88, float64: 0 0 accumulated @4671}
            gradient/scaled: {float32: 0.03 0.011 accumulated @5a71, float64: 0.038 0.01 accumulated @aabe}
            gradient/typical: {float32: 0.042 0.021 accumulated @28db, float64: 0.045 0.019 accumulated @df7c}
            layer.gradient/options: {float32: 0 0 accumulated @0c88, float64: 0 0 accumulated @4671}
            layer.gradient/scaled: {float32: 0.03 0.011 accumulated @5a71, float64: 0.038 0.01 accumulated @aabe}
            layer.gradient/typical: {float32: 0.042 0.021 accumulated @28db, float64: 0.045 0.019 accumulated @df7c}
            layer.special-values/infinite: {float32: 0.045 0.024 accumulated @7df4, float64: 0.04 0.04 accumulated @e1a3}
            layer.special-values/special: {float32: 0.059 0.059 accumulated @6519, float64: 0.035 0.035 accumulated @c6af}
            layer.values/options: {float32: 0.092 0.017 accumulated @91af, float64: 0.064 0.057 accumulated @7eed}
            layer.values/scaled: {float32: 0.043 0.037 accumulated @a6f3, float64: 0.029 0.029 accumulated @67bc}
            layer.values/typical: {float32: 0.067 0.044 accumulated @3be5, float64: 0.045 0.038 accumulated @76b4}
            second-derivative/typical: {float32: 0.034 0.014 accumulated @8f07, float64: 0.046 0.012 accumulated @07eb}
            special-values/infinite: {float32: 0.045 0.024 accumulated @7df4, float64: 0.04 0.04 accumulated @e1a3}
            special-values/special: {float32: 0.059 0.059 accumulated @6519, float64: 0.035 0.035 accumulated @c6af}
            values/long: {float32: 0.004 0.004 accumulated @704f, float64: 0.0021 0.0021 accumulated @de8e}
            values/options: {float32: 0.092 0.017 accumulated @91af, float64: 0.064 0.057 accumulated @7eed}
            values/scaled: {float32: 0.043 0.037 accumulated @a6f3, float64: 0.029 0.029 accumulated @67bc}
            values/typical: {float32: 0.067 0.044 accumulated @3be5, float64: 0.045 0.038 accumulated @76b4}
        cases:
          eager:
            float32: 04399 17fc7 1b678 1f94d 201b2 22c0d 2768e 283a2 2959f 2a45c 2d8ec 32668 36268 3b604 40a53 41b3e 4bc3d 4bf8d 503f8 59c1a 60c28 63955 650d9 678f0 67aac 6c1e5 7a146 7a5a7 8491b 8aac1 90024 90346 94c9e 9933d 9c133 a47a9 b3b9d b59ee b91b7 c2133 c81b9 c8b2a cc31b cd3e7 cde16 e49ad e686c e8596 e963f ec57e f6afc ffb2d
            float64: 01146 14f39 1c423 25506 2ddd8 2f6b6 36bff 3a503 53602 55448 55482 5d14b 61bbd 6e7fb 81a4b 8badb 8be9b a85b0 aa846 b05fe d877e da53c e64d9 f1116 f3c78 f5e50 f8a75 fb533
