# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hardtanh:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 585fefb9b2fc, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 accumulated @038d, float64: 0 0 accumulated @7950}
            forward-twice/typical: {float32: 0 0 accumulated @a799, float64: 0 0 accumulated @2902}
            gradient/typical: {float32: 0 0 accumulated @cc01, float64: 0 0 accumulated @a3de}
            second-derivative/typical: {float32: 0 0 accumulated @9a2f, float64: 0 0 accumulated @5f4b}
            special-values/special: {float32: 0 0 accumulated @6f32, float64: 0 0 accumulated @487f}
            values/spread: {float32: 0 0 accumulated @207d, float64: 0 0 accumulated @d73b}
            values/typical: {float32: 0 0 accumulated @07d0, float64: 0 0 accumulated @c193}
          jit:
            gradient/typical: {float32: 0 0 accumulated @cc01, float64: 0 0 accumulated @a3de}
            special-values/special: {float32: 0 0 accumulated @6f32, float64: 0 0 accumulated @487f}
            values/spread: {float32: 0 0 accumulated @207d, float64: 0 0 accumulated @d73b}
            values/typical: {float32: 0 0 accumulated @07d0, float64: 0 0 accumulated @c193}
        cases:
          eager:
            float32: 1342b 14a9e 1599e 185dc 32c74 49e8b 4bacc 52f5e 6a59d 6e114 6e6e1 76e74 783bb 79752 7b495 7e352 9571c 9939d d8521 e5f80 e9d30
            float64: 11c8e 17ee0 2f2d2 423a4 44164 6e9e9 75668 77acb 79449 850c5 99789 a2fec d3f97 fc640 fe441
          jit:
            float32: 1342b 185dc 32c74 49e8b 4bacc 52f5e 6e114 76e74 7e352 9340f 9939d d8521
            float64: 11c8e 17ee0 23ce8 2f2d2 44164 6e9e9 75668 77acb 850c5 99789 d3f97 fc640
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 585fefb9b2fc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient inputs-unchanged output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @cc01, float64: 0 0 accumulated @a3de}
            special-values/special: {float32: 0 0 accumulated @6f32, float64: 0 0 accumulated @487f}
            values/spread: {float32: 0 0 accumulated @207d, float64: 0 0 accumulated @d73b}
            values/typical: {float32: 0 0 accumulated @07d0, float64: 0 0 accumulated @c193}
        cases:
          dynamic:
            float32: 0b9a3 1342b 14a9e 1599e 32c74 4bacc 548c2 6a59d 6e114 6e6e1 70c8e 76e74 783bb 79752 7b495 7e352 9571c a5398 ac763 bf7b0 d7e0e d8521 e5f80 e8acc e9d30
            float64: 2f2d2 2f8a5 423a4 44164 59973 75668 79449 850c5 99789 9f8cc a2fec bc323 c1c2d c2f5d c6348 d3f97 d80cd e10df fc640 fe441
          static to_static:
            float32: 1342b 14a9e 185dc 32c74 49e8b 4bacc 52f5e 6e114 76e74 7e352 9340f 9939d d8521
            float64: 11c8e 17ee0 23ce8 2f2d2 44164 6e9e9 75668 77acb 850c5 99789 9f8cc d3f97 fc640
        failing:
          structure/large: {dynamic: {float64: '@30aad99f tVxNb9NQEPwvPvsQFzUt/JUqN1fcqIRAHKr+dwilwW89XxtKpKjOe/t2Z2ZnHVOpPE+H6dPDw2l+np6+f/t1uRxubudlnpbH+8P59fZze739eXmvr+/t62399/X6N3Z7dpfnccyB6g35wVn2+XJu5edYbYYZXTPMaS7Kb+X6Q7x/eqL0GdZXrL/SIuK0FvykznB2Ha+3uXbxK8fMsCEOKLfCWPFBnVegudAZ9YZ5C3EZchE+LD/jDjUHPJmPJI71nudEHhL3CMXF3RMQ7+H8OvJxXoJcRT9h7TI3Ox2SORKzX/PV2pd4Mreod8M9h3kf3MeYDmxP3YvcDCK9nD/ouvheYxyVfujlcCA/Vm5Ii13OTd+g7wk+hmvYL75g80K5AtwIA+M74EDryMeid6immm+pDZlXlRthQBgVH4Vxt86ePcB3b4IRPiuSGYTvdcSF6jh+6p7RyQljxDNJ5a/84ea5ru/iyXPUcAbcpx0PpAfad1p1eiHvLcWnrM6wB74XLC/ht2S2VS60vu2b4+9m0uF0GrA52OEos1n/HYLqOn8w3IzDgAfNLnimUf1jWBQmNp/seQTd24aa6HlK3C/Yd73q/3ZvOr2c5unu/AuC6cfXpy+fp9P8fF66H39n8OHm7vhxXg7zdOn05r1Dg9zJHBN8ZvVY/pqnYkL7aC/BnrzZmW7+pDaKYTUSHVUMWmdcGFfHF8Wy/IkeKl+iqcPb4c00U/ud+Ug4qLwMX8dz17xVr5m2rtcpZherNKl9Q3hQb91e0h+nSScv6wHCyvyc5GacVZ4ah7Cos+kZ52Olq8qX+r/Dv+N99Tm5Vl5zfnbY1RkWy/AmuVNPVI4qf3e+ECZXM9VfxTi+KT6HgelYaycaKPypt1mtZJ5SjEwbd+3qJ+dcHxAmp43iiLCh/Ekdhd/5IZkLhFNpkfZM9V7VUL5N6yc6I81Tnm6P5Xb6JL7t6M9wpX5KOXbn5j3WGG+nH+tHqhnirLzmzqj8jpfiqfgyDIp7ou2/eizpcceLqs/OA/XVma8kl+PPdFD1rsm1/XwN5oSP0yyJU1zc2jVYK0eUT/k68SrKq3To5Hd+UTUYd4Y5wavOJD5g+ndxJXrVXIwH0sqdV35juVEuxjfpd1eHa/ymcLp4hQFppXgz/Go/wZrozmq6nrr+Od4stqO70zpdSzzD+LAaCfd67fROdHe9Tf2AcClMnb2qWUcLxzX1eacXdd3NQ+pb5183L4wX44p4dvyR9JTlQliRxo5zZx9hRPtqntg5pRXTJPGN04DVZTr+r7xOT6cP04zhUrWcXzu9SjDXeHS27rmeJHPB8DlszgMIB8PgvKYwqlqJb7v9T+PcGYav0xfVr+Ra1XY4lN9dv5JeXZNH6YJys3pIM8bP8U60RDnVNeOu8igPoFdSL63R9a7DiLAlGjsfd+aAYXQ1Ue6kv4gny6E0R+cUDhTH1hRfd83Op75le2kvnHc6minvoHWnccfH1/BX+BOsieeZXs7vHV5oj3FQeFJfM0wpf8bF4WRxCoPi8t4zpeIQ/rSXSZ/QZ3Y26X8ydwonq4/iFE9Wk8UhLZGmDqfyT4od9aHm6s4VimF1Xa8dV1SD6YDiknpKl7rmcib7Lv49airtVT5UN8HX7W+CdVunvhwOl8v9dLwTLZ22HR92aqZcXQ2GC+0x7zjeSUzqLdcz1WMU5zTuYHCapnOR4lH6M60dZ+cF9lnlZVgcD3YWxbz+dc2yjH9Lc3t3PBzm5fj6P3CcY15+Ag=='}}
          structure/small: {dynamic: {float64: '@b29ad5d0 q1YyULKKjo7VqVbKLy0BMk0sdAx1lAyGCDBMsTBQiq2N1VEyAnlDqbwoPy9dCegbkJApppAZqmfNTEyJ9S3IJmR6oAAh+0HyA+3GwQToHR6k2IVLLTnuRdczmgaGFkCOL2xxR+u0QoydA5WmBktaJhRH9LB3oAG93UKqfYMprGCA3DqIGD2D0b/EgoHKT/jcAGpN1gIA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 585fefb9b2fc, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @038d, float64: 0 0 accumulated @7950}
            gradient/typical: {float32: 0 0 accumulated @cc01, float64: 0 0 accumulated @a3de}
            second-derivative/typical: {float32: 0 0 accumulated @9a2f, float64: 0 0 accumulated @5f4b}
            special-values/special: {float32: 0 0 accumulated @6f32, float64: 0 0 accumulated @487f}
            values/spread: {float32: 0 0 accumulated @207d, float64: 0 0 accumulated @d73b}
            values/typical: {float32: 0 0 accumulated @07d0, float64: 0 0 accumulated @c193}
        cases:
          eager:
            float32: 0b9a3 1342b 14a9e 1599e 32c74 4bacc 548c2 6a59d 6e114 6e6e1 70c8e 76e74 783bb 79752 7b495 7e352 9571c a5398 ac763 bf7b0 d7e0e d8521 e5f80 e8acc e9d30
            float64: 2f2d2 2f8a5 423a4 44164 59973 75668 79449 850c5 99789 a2fec bc323 c1c2d c2f5d c6348 d3f97 d80cd e10df fc640 fe441
