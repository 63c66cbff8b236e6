# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ldexp:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 8159c7cd2c28, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient python-numbers second-derivative sizes special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values
            int32 int64: structure values
          jit:
            float32: gradient special-values structure values
            float64: gradient special-values structure structure-gradient values
            int32 int64: structure values
        promised:
          eager jit:
            float32 float64 int32 int64: /fractional /moderate /negative-y /overflow-edge /special /subnormal /typical /underflow /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice fractional-y gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method mismatched-shapes output python-numbers second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @f8dc, float64: 4 4 scaled @77a4}
            forward-twice/typical: {float32: 0 0 scaled @4f16, float64: 0 0 scaled @42c9}
            gradient/moderate: {float32: 4.5 4 @9429, float64: 3 3 @68d0}
            gradient/negative-y: {float32: 4.5 4 @a0bf, float64: 3 2 @54e7}
            gradient/typical: {float32: 0 0 @719b, float64: 2 2 @89f7}
            second-derivative/typical: {float32: 0 0 scaled @5489, float64: 0 0 scaled @4ccd}
          jit:
            gradient/moderate: {float32: 4.5 4 @9429, float64: 3 3 @68d0}
            gradient/negative-y: {float32: 4.5 4 @a0bf, float64: 3 2 @54e7}
            gradient/typical: {float32: 0 0 @719b, float64: 2 2 @89f7}
        cases:
          eager:
            float32: 056d5 05aca 095d2 0cabc 1d305 221b1 35290 4495d 4817f 4e17f 52a69 558f5 64b8a 687a0 6afb4 6e564 7fb4d 80c24 95123 974e6 98961 9b1b0 9b5ad a1027 a5cf5 ad038 b1f7e b9dd6 bfa49 c0806 c4a67 caad3 ccc55 cf686 d32ba dbab2 e1e9c e2c99 f6243 fab44 fe731
            float64: 0725e 07739 0b2e5 0bf06 1e8b6 1f31a 39f25 3a0e7 3a566 3cbb6 3f41f 4f670 60959 6546f 8d706 a521f a7af0 cc414 d4600 d5aaa dbb5e ed757 f801f f985e
            int32: 51e5b 6d24f b51c9 c5473 d9993 df47a e4cbe
            int64: 11c09 257fa 35a3a 74f3c ab6a5 b81b4 bb5c8
          jit:
            float32: 095d2 1d305 221b1 3072b 4495d 4e17f 64b8a 6afb4 6e564 7fb4d 92b03 974e6 9b5ad b9dd6 bfa49 c0806 ccc55 dbab2 fab44
            float64: 0725e 07739 0b2e5 0bf06 1e8b6 1f31a 39f25 3cbb6 459af 4f670 60959 a7af0 b150e cc414 d4600 d5aaa dbb5e ed757 f801f
            int32: 09cd3 51e5b 6d24f b51c9 c5473 d9993 df47a e4cbe
            int64: 11c09 257fa 35a3a 74f3c 9f235 ab6a5 b81b4 bb5c8
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 8159c7cd2c28, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient forward-mode gradient illegal-arguments inputs-unchanged output second-derivative signature values
            float32: broadcast broadcast-gradient dtypes empty equal-elements forward-mode fractional-y gradient illegal-arguments illegal-calls inputs-unchanged meaningless-calls method mismatched-shapes output python-numbers second-derivative signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: broadcast broadcast-gradient dtypes empty equal-elements forward-mode fractional-y gradient illegal-arguments inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient values zero-dim
            int32 int64: broadcast dtypes empty fractional-y illegal-arguments inputs-unchanged method output signature strided structure values zero-dim
          static to_static:
            complex128 complex64: dtypes gradient graph illegal-arguments inputs-unchanged output signature values
            float32: broadcast dtypes empty fractional-y gradient graph illegal-arguments inputs-unchanged method mismatched-shapes output signature special-values structure structure-gradient unknown-dims values zero-dim
            float64: broadcast dtypes empty fractional-y gradient graph illegal-arguments inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
            int32 int64: broadcast dtypes empty fractional-y graph illegal-arguments inputs-unchanged method output signature structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int32 int64: /fractional /moderate /negative-y /overflow-edge /special /subnormal /typical /underflow /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice fractional-y gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method mismatched-shapes output python-numbers second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            every-gradient/typical: {complex128: 9e+15 9e+15 scaled @1cb3, complex64: 1.7e+07 1.7e+07 scaled @e7d4}
            forward-mode/typical: {complex128: 9e+15 9e+15 scaled @bdc0, complex64: 1.7e+07 1.7e+07 scaled @8702, float32: 0 0 scaled @f8dc, float64: 0 0 scaled @77a4}
            fractional-y/fractional: {float32: 0.84 0.58 @869d, float64: 1.2 0.8 @d0ef, int32: 0.73 0.6 @a034, int64: 0.71 0.6 @cf99}
            gradient/moderate: {complex128: 0 0 @9924, complex64: 0 0 @9a6e, float32: 0 0 @9429, float64: 0 0 @68d0}
            gradient/negative-y: {complex128: 0 0 @b299, complex64: 0 0 @3447, float32: 0 0 @a0bf, float64: 0 0 @54e7}
            gradient/typical: {complex128: 0 0 @f9ea, complex64: 0 0 @f19d, float32: 0 0 @719b, float64: 0 0 @89f7}
            second-derivative/typical: {complex128: 0 0 scaled @9bbf, complex64: 0 0 scaled @0a29, float32: 0 0 scaled @5489, float64: 0 0 scaled @4ccd}
          static to_static:
            fractional-y/fractional: {float32: 0.84 0.58 @869d, float64: 1.2 0.8 @d0ef, int32: 0.73 0.6 @a034, int64: 0.71 0.6 @cf99}
            gradient/moderate: {complex128: 0 0 @9924, complex64: 0 0 @9a6e, float32: 0 0 @9429, float64: 0 0 @68d0}
            gradient/negative-y: {complex128: 0 0 @b299, complex64: 0 0 @3447, float32: 0 0 @a0bf, float64: 0 0 @54e7}
            gradient/typical: {complex128: 0 0 @f9ea, complex64: 0 0 @f19d, float32: 0 0 @719b, float64: 0 0 @89f7}
        cases:
          dynamic:
            complex128: 1640d 22339 30e68 356e0 38ea9 3d22b 4106b 4a7ad 4aa07 52e5e 5ae78 6d8b0 85d1d 88202 a1747 a207a a4f53 b2315 b4082 c1bec cbb33 f0227
            complex64: 1f8ab 22ea8 261eb 333ef 36136 3837e 39c04 3f4ce 43167 4d67c 53d13 57bb3 5962b 8eab2 90630 90e6f 91523 971b1 9818e b3f03 db777 ebd31
            float32: 056d5 05aca 07ec9 0cabc 1ab8b 1d305 20eda 2a109 35290 3f457 4495d 4817f 4e17f 52a69 53a5f 558f5 56974 64b8a 687a0 6afb4 6d102 6e564 7fb4d 80c24 95123 974e6 98961 9b1b0 a1027 a5cf5 ad038 b1f7e b30c4 b9dd6 bfa49 c0806 c4a67 caad3 cf686 d32ba dbab2 e1e9c e2c99 ea3fc f6243 fab44 fe731
            float64: 0725e 07739 0b2e5 0bf06 12f35 1e8b6 1f31a 2fa20 32975 36cc2 3a0e7 3a566 3f41f 4d3d6 4f670 51cea 5ab41 5abba 60959 6546f 67aea 7d87c 8d706 9ac9b a521f a8732 aa0eb b2ab2 b6939 b78e1 b8eab bedfd cc414 d4600 d5aaa d9e01 dbb5e ed757 ee95f f985e
            int32: 06884 0984a 0a26d 10454 51e5b 52765 83a7a 8c877 9d051 b51c9 b6364 c5473 d9993 db9bc df47a e0a93 eedca f1982 f9e02
            int64: 11c09 1d598 257fa 27646 35a3a 413a2 41834 5bf3d 61ff2 868b5 9a831 ab6a5 bb5c8 c1029 d0a1d dccc0 de114 e466e f2f2a
          static to_static:
            complex128: 25540 30e68 356e0 38ea9 4106b 418de 4aa07 52e5e 5ae78 6d8b0 85d1d a207a a4f53 b2315 b4082 c1bec cbb33 f0227 f9dd1
            complex64: 1f8ab 22ea8 333ef 3837e 39c04 3f4ce 413b4 43167 4d67c 57bb3 5962b 7e173 90630 90e6f 971b1 9818e db777 ebd31 fb249
            float32: 095d2 0cabc 1d305 20c50 221b1 3072b 35290 4495d 4e17f 64b8a 687a0 6afb4 6e564 7fb4d 92b03 95123 974e6 98961 9b5ad b1f7e b9dd6 bfa49 c0806 ccc55 cf686 d32ba dbab2 e2c99 fab44 fe731
            float64: 0725e 07739 0b2e5 0bf06 12f35 1e8b6 1f31a 32975 39f25 3cbb6 459af 4f670 5ab41 5abba 60959 67aea 7d87c a7af0 b150e b2ab2 b78e1 cc414 d3566 d4600 d5aaa dbb5e ed757 ee95f f801f
            int32: 01efb 06884 0984a 09cd3 0a26d 51e5b 52765 6d24f 83a7a b51c9 b6364 c5473 d9993 df47a e0a93 e4cbe eedca f1982
            int64: 11c09 1d598 257fa 27646 35a3a 61ff2 74f3c 868b5 9a831 9f235 ab6a5 b81b4 bb5c8 c1029 d0a1d dccc0 de114 f66c6
        failing:
          broadcast/typical: {dynamic static to_static: {complex128: '@264a2d3e q1YyULKKjo7VqVbKLy0BMs0NdAx1lNLSLAyUYmtjdZQM8Usb4ZOuBQA=', complex64: '@d8c48b87 q1YyULKKjo7VqVbKLy0BMs0NdAx1lAyAIC3NwkAptjZWR8mQsBIjQkpqAQ=='}}
          every-gradient/typical: {dynamic: {complex128: '@1cb3650d q1YyULKKjo7VqVaqADKMTXUMdZSMDS0MlGJrY2sB', complex64: '@e7d4358b q1YyULKKjo7VqVaqADKMTXUMdZQMTSwMlGJrY2sB'}}
          forward-mode/typical: {dynamic: {complex128: '@bdc06180 q1YyVLKKjo7VqVbKLy0BMo1NdQx1lIwNLQyUYmtjawE=', complex64: '@87025b02 q1YyVLKKjo7VqVbKLy0BMo1NdQx1lAxNLAyUYmtjawE='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@e80b2142 tZfBbsMwDEP/Jecc4iBOsv1KkcMO/YcBRf997bYCA9cH0h6Wi+valilGlJTLMA2vp9MxXob3249tGss4lLd9uj84vpj19fn/j4fs6FM2uJfuX2HfHuKmfd/z4bgeN3Z+ElbL/MlYBc938OCvDDvkG9zfOzo8uq54aO7sqT9kv5VXiizdX0N79J5pfQ3POZ5Bab/8bI0n5cfh0Dnx2xqPu/iZvnfilfjq1YniSDOP4yvF5/JLOtc4d3w5HnR9Abz/FWe6Tjw5Xer5NG+5e9Qe2SUdp/mrNY9VuM/FRVrniA+KA/I39d91BC6fhDr+6gzmZ50BZbK0kimCDew4Ra7ACCnfMZtmTKdApxDC495Mb0aniuPOVcDRW9lVgY+xGNxpj5sqN608hDetgKRY5x/tJ7vk72zspjy4OWU2Z99VVuqY9dxi8Di8qd6cPVeRNK5cp5t2hLTuOmVdb61grTpN85Tgmc7C7yLzVt4czvRLU/XX+2VM8ZPmF8cn1WNXhyBO7p3B9QM='}, static to_static: {complex128: '@c6854e10 q1YyULKKjo7VqVaqADLMDXQMdZQMEy0MQAAnbUlA3gy7OAzgMgcdGJrjsBeX/WY41FkQ6W5c6qB8pdja2FoA'}}
          method/typical: {dynamic static to_static: {complex128: '@ce65f52d q1YyULKKjo7VqVbKLy0BMs0NdAx1lNLSLAyUYmtjawE=', complex64: '@206facc1 q1YyULKKjo7VqVbKLy0BMs0NdAx1lAyAIC3NwkAptja2FgA='}}
          output/typical: {dynamic static to_static: {complex128: '@ce65f52d q1YyULKKjlZKKaksSFWK1amuja0FAA==', complex64: '@206facc1 q1YyULKKjlZKKaksSFWK1amuja0FAA=='}}
          special-values/special: {dynamic static to_static: {float32: '@7d225e7c q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMiARpaRbEKiVgjiFVzCHXfJg8qf4hVj2x/oOZpxRbG1sLAA==', float64: '@834c6f78 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0gwNsIG0NAus4rgALvW4zB8IMBj9qhRbG1sLAA=='}}
          strided/typical: {dynamic: {complex128: '@8b06a2a2 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA', complex64: '@4dc17502 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          structure/large: {dynamic: {float32: '@a5ddc50a 3VTLTgJBEPyXOe8BjBDjrxCueJPEaDwQ/l24bTYzPV2PWYgmExVnqqvr4aW8lPfDofx+nT8/ynG6XI9T2W7un91+Keef79uP+93udTNt91M5nd42znP/mn8fdZb46Lza+xZ3dZcID9EL4bHErc1U9UX0QnhEdzJvGN0cuVUzqPiMaOXYD+Ee5aTF2d05doarc64d1Mw4dx7ROUeHGP3R3KL+OHx0dC7aRz0R7oiZSm4UXo5+I1qxM1s4ihe1925+EY7L54yv7J5I51zdy+BmP8vqqGiB4ow4vc613qj7qrozuiGZzuyHzER2YfCymC3ualfQzqHHgVvrHKqnY4f5XGQGk4/lvo/QfSR3lZ+rcz2u7C4ZTpkuM2eE963OMX1wZYjFa3F3ZWqEp4pebg4sXi1D2f4pOzi06XX/2TuX4efqXIaf+w7CS/E5O9uRWyU7UYbmnz0LT+Y92+Uen2fpHJNXVyZdnXPn5BF5ZeYhnXP1IcqU27NoB1dukZ4jPJjOIX0YlVs1g+ouWa3YvVDvMjlpcf5vnXPlickMes+BxXbO0SFGfzS3o7SLMqRkMePNGp1jfVb27b1DNXbohWjFzsx4z2C6+Lm0RTxDZrNardk5RD/HrFpOI9zW39DOjT6uvI3oXA9DzX8v96jniPeOLGU1zuzHeLZm5xTcpY+s1uoOTIaYu7WZo3RXtcx0zp0LV+d6MzPeM7xVHJf3CNcIV+Xe0qLXdRRPyYJT91F69bRUs6Xg9Lys8XRwd3Su5+OanWPwM/winZAZGc/cdxBeis+o967OsR63fEa8cnNSZ7U4s7gZHEYndHdmn56PtU6rvVJ65MrO6F65sjV/39Lf1YeM527PavjMLMRrNRcR19Z7V2+zGkc7srlQs+XuBJMhRJd555icINqu0bklrnsHVHf2ngOL/Z+A6p3Fdenfw1e1izLEdC7DcbRe2Tygs8rxerz+AQ==', float64: '@089ce645 q1YyV7KKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float64: '@6e4d1a04 q1YyVrKKjo7VqVbKLy0BMg1NDQx0DHWUDNBAWpoFuhDNAS47iRWH8Yl1u1JsbayOkjn+AEE2LC3NEIsjDNH45AccNvPpCUABUgsA'}}
          structure/small: {dynamic: {float32: '@70d5214a q1YyUbKKjlYqL8rPS1eK1amujdVRMgcJAdlK+aUlQKalmY6hjpIBkSAtzZBYpWSppxaghjuVYmtjawE='}, static to_static: {float32: '@9fe64d33 q1YyVrKKjo7VqVbKLy0BMi3NdAx1lAwGIUhLs6CJuUqxtbE6Sua4goFUa2nlTFzmEmMfshpSzMGnlpC9hOwEBXstAA==', float64: '@a8cbc2c6 q1YyV7KKjo7VqVbKLy0BMs1MdQx1lAzQQFqaBVY2Nj4hOVz6lWJrY2sB'}}
          unknown-dims/typical: {static to_static: {complex128: '@ce65f52d q1YyULKKjo7VqVbKLy0BMs0NdAx1lNLSLAyUYmtjawE=', complex64: '@206facc1 q1YyULKKjo7VqVbKLy0BMs0NdAx1lAyAIC3NwkAptja2FgA='}}
          values/moderate: {dynamic static to_static: {complex128: '@d5e2ad52 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZTS0iwMlGJrY2sB', complex64: '@9782f54e q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMgCAtzcJAKbY2thYA'}}
          values/negative-y: {dynamic static to_static: {complex128: '@30f14aea q1YyULKKjo7VqVbKLy0BMk0NjXQMdZTS0iwMlGJrY2sB', complex64: '@a8462023 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMgCAtzcJAKbY2thYA'}}
          values/typical: {dynamic static to_static: {complex128: '@ce65f52d q1YyULKKjo7VqVbKLy0BMs0NdAx1lNLSLAyUYmtjawE=', complex64: '@206facc1 q1YyULKKjo7VqVbKLy0BMs0NdAx1lAyAIC3NwkAptja2FgA='}}
          values/whole-range: {dynamic static to_static: {float32: '@3285e935 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMqATS0iywsqlpBjXMxSdPrvm0BsS4C10NiI+M6eUOXPpI0UuOPbSOO0rMH+j0BbJXKbY2VkfJkGZlwGDJO4PFHaOANEBpvI3UeAfl61oA', float64: '@4fbeab1f q1YyVLKKjo7VqVbKLy0BMo1MzXQMdZQMSABpaRZY2dQCMDOxmU2MfaS4iRS7sPHx6SfVDfQE5IYtKeoo1UNLO/CpxZa+keOakDm4zCZVnBT34VKnFFsbWwsA'}}
          zero-dim/typical: {dynamic static to_static: {complex128: '@960a581a q1YyULKKjo7VqVbKLy0BMo10DHWU0tIsDJRia2NrAQ==', complex64: '@749f0482 q1YyULKKjo7VqVbKLy0BMo10DHWUDIAgLc3CQCm2NrYWAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 8159c7cd2c28, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements python-numbers sizes special-values structure unpromised-ways values
            float64: equal-elements sizes special-values structure unpromised-ways values
            int32 int64: structure values
        promised:
          eager:
            float32 float64 int32 int64: /fractional /moderate /negative-y /overflow-edge /special /subnormal /typical /underflow /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice fractional-y gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method mismatched-shapes output python-numbers second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float32: 056d5 05aca 07ec9 0cabc 1ab8b 1d305 20eda 2a109 35290 4495d 4817f 4e17f 52a69 53a5f 558f5 56974 64b8a 687a0 6afb4 6d102 6e564 7fb4d 80c24 95123 974e6 98961 9b1b0 a1027 a5cf5 ad038 b1f7e b9dd6 bfa49 c0806 c4a67 caad3 cf686 d32ba dbab2 e1e9c e2c99 ea3fc f6243 fab44 fe731
            float64: 0725e 07739 0b2e5 0bf06 1e8b6 1f31a 3a0e7 3a566 3f41f 4d3d6 4f670 51cea 60959 6546f 8d706 9ac9b a521f a8732 aa0eb b8eab bedfd cc414 d4600 d5aaa d9e01 dbb5e ed757 f985e
            int32: 51e5b 8c877 9d051 b51c9 c5473 d9993 db9bc df47a f9e02
            int64: 11c09 257fa 35a3a 413a2 5bf3d ab6a5 bb5c8 e466e f2f2a
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 8159c7cd2c28, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: every-gradient forward-mode forward-twice gradient values
            float32: equal-elements forward-mode forward-twice gradient python-numbers sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient sizes special-values structure structure-gradient unpromised-ways values
            int32 int64: structure values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /fractional /moderate /negative-y /overflow-edge /special /subnormal /typical /underflow /whole-range broadcast broadcast-gradient dtypes empty equal-elements every-gradient forward-mode forward-twice fractional-y gradient graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls method mismatched-shapes output python-numbers second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @1cb3, complex64: 0 0 scaled @e7d4}
            forward-mode/typical: {complex128: 0 0 scaled @bdc0, complex64: 0 0 scaled @8702, float32: 0 0 scaled @f8dc, float64: 0 0 scaled @77a4}
            forward-twice/typical: {complex128: 0 0 scaled @92e3, complex64: 0 0 scaled @5e0f, float32: 0 0 scaled @4f16, float64: 0 0 scaled @42c9}
            gradient/moderate: {complex128: 9e+15 0 @9924, complex64: 1.7e+07 0 @9a6e, float32: 1.7e+07 0 @9429, float64: 9e+15 0 @68d0}
            gradient/typical: {complex128: 0 0 @f9ea, complex64: 0 0 @f19d, float32: 0 0 @719b, float64: 0 0 @89f7}
        cases:
          eager:
            complex128: 1640d 356e0 38ea9 3d22b 4a7ad 6d8b0 88202 a1747 a207a b2315 b4082 c1bec cbb33
            complex64: 261eb 36136 3837e 39c04 3f4ce 43167 53d13 5962b 90e6f 91523 971b1 9818e b3f03
            float32: 056d5 05aca 07ec9 0cabc 1ab8b 1d305 20eda 2a109 35290 4495d 4817f 4e17f 52a69 53a5f 558f5 56974 64b8a 687a0 6afb4 6d102 6e564 7fb4d 80c24 95123 974e6 98961 9b1b0 a1027 a5cf5 ad038 b1f7e b9dd6 bfa49 c0806 c4a67 caad3 cf686 d32ba dbab2 e1e9c e2c99 ea3fc f6243 fab44 fe731
            float64: 0725e 07739 0b2e5 0bf06 1e8b6 1f31a 3a0e7 3a566 3f41f 4d3d6 4f670 51cea 60959 6546f 8d706 9ac9b a521f a8732 aa0eb b8eab bedfd cc414 d4600 d5aaa d9e01 dbb5e ed757 f985e
            int32: 51e5b 8c877 9d051 b51c9 c5473 d9993 db9bc df47a f9e02
            int64: 11c09 257fa 35a3a 413a2 5bf3d ab6a5 bb5c8 e466e f2f2a
