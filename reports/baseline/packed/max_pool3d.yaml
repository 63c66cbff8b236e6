# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  max_pool3d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 73cbcbadd71b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16 float64: dtypes gradient infinities inputs-unchanged output special-values strided structure structure-gradient values
            float32: dtypes gradient illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values output range-ends special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float16 float64: dtypes gradient graph infinities inputs-unchanged output special-values structure structure-gradient values
            float32: dtypes gradient graph infinities inputs-unchanged mask.dtypes mask.graph mask.infinities mask.inputs-unchanged mask.output mask.structure mask.structure-gradient mask.values output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float16 float32 float64: /infinite /lowest /options /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.graph mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float16: 0 0 accumulated @05d1, float32: 0 0 accumulated @3f1f, float64: 0 0 accumulated @ea23}
            gradient/ties: {float16: 0 0 accumulated @b862, float32: 0 0 accumulated @a322, float64: 0 0 accumulated @80af}
            gradient/typical: {float16: 0 0 accumulated @bf1e, float32: 0 0 accumulated @a2b6, float64: 0 0 accumulated @6e1f}
            infinities/infinite: {float16: 0 0 accumulated @e31d, float32: 0 0 accumulated @ac7b, float64: 0 0 accumulated @b167}
            infinities/lowest: {float16: 0 0 accumulated @ac73, float32: 0 0 accumulated @67a4, float64: 1e+300 1e+300 accumulated @97b7}
            mask.gradient/typical: {float32: 0 0 accumulated @a2b6}
            mask.infinities/infinite: {float32: 0 0 accumulated @bf32}
            mask.infinities/lowest: {float32: 0 0 accumulated @ae03}
            mask.values/ties: {float32: 0 0 accumulated @78ca}
            mask.values/typical: {float32: 0 0 accumulated @d0dd}
            special-values/special: {float16: 0 0 accumulated @4b5c, float32: 0 0 accumulated @63e7, float64: 0 0 accumulated @08ea}
            values/options: {float16: 0 0 accumulated @a683, float32: 0 0 accumulated @5efc, float64: 0 0 accumulated @ac7b}
            values/spread: {float16: 0 0 accumulated @245c, float32: 0 0 accumulated @1391, float64: 0 0 accumulated @c91e}
            values/ties: {float16: 0 0 accumulated @da74, float32: 0 0 accumulated @346b, float64: 0 0 accumulated @bf75}
            values/typical: {float16: 0 0 accumulated @6f1f, float32: 0 0 accumulated @4b73, float64: 0 0 accumulated @5692}
          static to_static:
            gradient/ties: {float16: 0 0 accumulated @9a5d, float32: 0 0 accumulated @225e, float64: 0 0 accumulated @4960}
            gradient/typical: {float16: 0 0 accumulated @708d, float32: 0 0 accumulated @29aa, float64: 0 0 accumulated @3d49}
            infinities/infinite: {float16: 0 0 accumulated @0341, float32: 0 0 accumulated @35d3, float64: 0 0 accumulated @9a09}
            infinities/lowest: {float16: 0 0 accumulated @595c, float32: 0 0 accumulated @212e, float64: 1e+300 1e+300 accumulated @6cc2}
            mask.infinities/infinite: {float32: 0 0 accumulated @dd21}
            mask.infinities/lowest: {float32: 0 0 accumulated @7e06}
            mask.values/ties: {float32: 0 0 accumulated @8cd0}
            mask.values/typical: {float32: 0 0 accumulated @a03c}
            special-values/special: {float16: 0 0 accumulated @12a3, float32: 0 0 accumulated @289c, float64: 0 0 accumulated @970f}
            values/spread: {float16: 0 0 accumulated @56d3, float32: 0 0 accumulated @6cd9, float64: 0 0 accumulated @6ea6}
            values/ties: {float16: 0 0 accumulated @e00e, float32: 0 0 accumulated @66e9, float64: 0 0 accumulated @111f}
            values/typical: {float16: 0 0 accumulated @d86d, float32: 0 0 accumulated @6e60, float64: 0 0 accumulated @ab46}
        cases:
          dynamic:
            float16: 00e7d 25fba 30f75 34507 6ebd1 73889 78b89 86cfe 8b159 918c5 9843a a2d25 a55d4 aa7e4 c0d9d c2c86 e4e76 e84e6 f57ef fa955
            float32: 04cfc 054d3 06a98 07eff 17a01 19528 1a595 1f073 21bcc 2be05 32228 36af9 42d6d 451e4 49f74 4e2e7 5fcd9 76fba 77bba 8df3c 97a86 98d34 9a7e7 9a9e6 a86db ac157 b085c b0f4d b8a84 b99e0 bbeb7 c1954 c5675 cc060 d0f7d dbf93 e3526 e901d ec5a3 ecf43 ee047 ee2ce f84d5 f97f9
            float64: 032cd 11695 1e781 2195d 2a488 2cdb0 3054f 43e2a 48cc5 4f31a 61f8b 66a86 74722 79022 7a189 8bdf8 918fe a68dc baa49 c79b6 d28a3 d62fe f83a9
          static to_static:
            float16: 192ca 2c6c0 31880 34507 407e3 4524d 49b51 58c89 68612 6e676 86cfe 9843a b4405 e9204 ecf2b
            float32: 08c3f 0bd4a 1695e 32d17 36af9 3bb03 3e9f3 4d6b6 4e2e7 6a83d 73bee 781d7 8be2d 90cb6 97a6a a20ea a385b a78cb b085c bb10d c5675 d0806 e3526 f479f f9037 f97f9 fad8c
            float64: 14267 2202e 3eb7d 3f0e1 42e7c 7a189 80eb0 918fe 95fa5 a68dc ab50b e3a5b e5c01 fb8fe fea0c
        failing:
          illegal-calls/any: {dynamic: {float32: '@b36b2303 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1NASq7CRAXZhQyzCtQA='}}
          infinities/lowest: {dynamic: {float32: '@67a4ed41 q1YyULKKjo7VqVbKLy0BMs2NdAx1lAygIC3NwAKZhrFhGF0OGaDLI+vBpg6fWYTkkd2EzT5i2NjMwYWVYmtjdZQMUYPO0MACFHbYwoZce4jFuOwi1xxS1FPTP/jSDSl+x2ceKO5qAQ==', float64: '@97b7165b q1YyULKKjo7VqVbKLy0BMs2NdAx1lNLSLAzS0gwsUDFIDIbR5ZDliWGjY0JmIMsTYyc2tfjMwWYeqnuVYmtjdZQMUYPL0MACEl64zMbnBkJuw2YOepgRCh9i/E5MOOMTJ1aMGPfg8he5GDM+QfFYCwA='}, static to_static: {float32: '@212eaa5f q1YyULKKjo7VqVbKLy0BMs2NdAx1lAygIC3NwAKZhrFhGF0OGaDLI+vBpg6fWYTkkd2EzT5i2NjMwYWVYmtjawE=', float64: '@6cc25b94 q1YyULKKjo7VqVbKLy0BMs2NdAx1lNLSLAzS0gwsUDFIDIbR5ZDliWGjY0JmIMsTYyc2tfjMwWYeqnuVYmtjawE='}}
          mask.infinities/lowest: {dynamic: {float32: '@67a4ed41 rVPBDsMgCP0Xzh60l5n9SuNhFy/NskO7U9N/X01KQhlYNCUhojweoLiCh+c4JrfC57vs5mNwwYE/JGcf6Yo2KvdR4X4aI+FqXFd+WpOUz2JLPJpCcvB+zdPpwnKOrKj/WvGsrJotxUjcWj70SXspTquxdm7hQYG07dcVznMWfCz3Jg1S76NYVcvVy9OCv7Mf3oeFu4aV+MigHy/Gp6F3Klqk9jt6eFrwd/bD+7BwW7AUU37b9gM='}, static to_static: {float32: '@212eaa5f q1YyULKKjo7VqVbKLy0BMs2NdAx1lAygIC3NwAKZhrFhGF0OGaDLI+vBpg6fWYTkkd2EzT5i2NjMwYWVYnWUchOLs1ECLC3NAs1RmG6FiYFoXGxserCZjcs+mBw2PjZ9uNyIT5wYc2BAKbY2thYA'}}
          mask.values/options: {dynamic: {float32: '@5efca312 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          special-values/special: {dynamic: {float16: '@4b5cd58f jZI9DoAgDIXv0rlD6SLxKoTV1UUnw93VRJL60qJNGhp4fPSHg4TmUioftO7bFU7KiUkeWxbJtwuY3e+xcR3EGnG8fbwL3t9/xchCrl3NWx5fjUatlmqrTOnduiQZezfKBfJS1Ed9wTp7TsiLOFg7cIaz+FFH9vhefVFOX+f2T4BGPW3Ev2fYTg==', float32: '@63e7514c lVG7DsAgCPwXZgd0qemvGFfXLu1k/PdqUxKl+CgLyB2XEyIg7M55FeG4zlxuRmkFIaDFHDmbUr+ZasIs4zU4BfUErqmxwfvhkpagzee6/nif/ZH3Gw/UA5+8At2uTaMte+MeaY57HmUpRtgKT/KxqvXX12xuRXfiy1Q1v9fntj2dcsd0Aw==', float64: '@08ea8098 q1YyULKKjo7VqVbKLy0BMs2NdAx1lNLSDIyg2AKJDeYbAAFMHImNDcP0W6CpQzYbLg9TA6VR7DLAAdDNhunFpQ6bODb1hOxRiq2N1VEyRA06QwMLUNgRMosSQEyYkGIOjE1MGJPiHmzihNxMjJ+Q0xw2/cj2guKoFgA='}, static to_static: {float16: '@12a3a726 q1YyULKKjo7VqVbKLy0BMs2NdAx1lAygIC3NwAKEDdAAsjiMjYSN8LCNcJmDTRxdLxqG2Y/CRjcL3VxkGskubOYbIakxQlarFFsbWwsA', float32: '@289cdf9a q1YyULKKjo7VqVbKLy0BMs2NdAx1lNLSDCwMgABIG4HYUBrGhslZoKlDkYcBmBgWtUbIcnj4YLUws7CYja4Pp/vQxdH8iC6O4gaYmFJsbWwtAA==', float64: '@970f1d84 q1YyULKKjo7VqVbKLy0BMs2NdAx1lNLSDIyg2AKJDeYbAAFMHImNDcP0W6CpQzYbLg9TA6VR7DLAAdDNhunFpQ6bODb1hOxRiq2NrQUA'}}
          structure-gradient/large: {dynamic: {float16: '@be2adcb9 7Z1Lctw4DIbvonUv2rG7I89VUl7MKrukKptMlSt3nzA1mjA0QQIgwIf8fyu7W+IDBECQhNSv23X769On7fu3r18+by+X1x8vl+3h7UePbz+6hY9+/r398/OPp+vz/fJw2a6Bj/uVzU1w7c689p5cJ2kP5/pam5+E9dV4ZJZHyech+b/WP4v2x2Wk4xFI28oZo+Oa3LW1Nsff5+TEqZ+rf1yOOuO2fUjqkNhHWlYOqrzcGD3vv6+30um4/pYyc+1N9TyGM3ZxmRKfEe6z1g1rSu3T9lvqV0dD6VtOlw60vjf8Xyq3BHVfyV6kfoKDRKdLbePKUDvvpj6zdr+HrcZ9lI47p9/SMmOZcOVDcRf2rTX+ktxHjaW2zlY7itsjmd/u+9u6a20JfaTmPGn/Y/3l2quUD0rZzI5EXodtfGTalNUcW/IBuTpKsRS3jBLU+Fv1l+svrX11DGeeocoL8veY0wMa29OuvQNe/ZDS0g7JuimGY0dcndL4ZW0MepBrW63MUn9a2yOBGrO4fWlbYz2v6by3Xo+wm951lnwRpUcSHcrFrocdxeVrfGKpHRx/Scm65jNCuyX7ZfHfVvYnnadr9ea+L9URZPdYsGNJ/Vqdf0xidukekyWSNW1Ov7j6r9mboEhj4JZ4SUOprDheTvVDGlvm+mXlZznleKznODLgrs135tjnyPU/XevkxvlvoxjYUrZandCupVt8kXTPrVYntw8aPcnJVbq+rWHl1y32JtP+ls7NJHBkVlq3lmQU7kvbV7IHqi+5e56Vvmr2M50Yre+wXK+nc2bqI9JxyNk8p+507ClfFJeV89Np/S3r2hJpuWkfZ9WztL9pPyh5UWOYft7DB4cxpuaWXDtbcjtK92rOYDh5ExbcCjKK6yvpsXQ9KoGKsXLy4cRjI86tvfZVNPsMNT93K8Tj3H703meg9iklcYI1pfO8HudfuT5ajMu+y+VHnWFzYjNOXbPOoRo94+bjSPPYUvlb62BpL93iPM6qvRqfUIo5KR3W5uLVytHouuae0tmkNbV80RSNH6NiA2mehua7A+4aWoqFbWh8ekrJ/3Dncs/1UawDrflkKTtRNqffnueinDl2NlrlYWEPpfmshFfuSYwmttPKJHdeSpGLeb3P/A/9pnIwOXl0HDTrRk38R41Tbfxy+nl3kn9LmZQdlfonnXet+kzNBdI5qaU9VNxCrdMt5mAKyXM2HHrmA0nqptZgs+WtUn2w2uPixA6HTHJ1Wvj/2v55iVY5WO9r1nK8rfbXODFsXJflmo473nH93D2PmqzTnJz0Xm9/ozm/4t534JUnQ+VhcJ7VtPSL3Hx4ic5K5utSfqgFVjkjmvNxK1rsyKNt0r1Gz/1/i+c5doYOcnS6dk3rs2ER28uvlwdc/3gvwO16/f+9ABQtY2HYfjbamMByLTgr2tzs1fHwJ1Tc2/P82mOvXwPHDlazlRwWz6Jb3+tZVo7R7xU4gx6VyK3pc3GCtxxmeS7QCs5eyWjdljBLTsWZ4oQZaLVrzv2z2XarLkvnvJF2fvb5a1Zm8ZcavGO698xIX9Bat7cf97aZVXyh5zuSDlaPo1b2r1Ja3t/k1YaZ9WelHDcqT2dFanIf5X9Xlacno+IQjEVdBmePv1fyzzFWMYeH7c0Y265s69byHLkHNqNu9GJEToAXHfM3lmH1dWCPudC7jtq72Tzw9GnaNs92zhFY3T4s8dSZlWOds+M1Niud33NZzV+02vRIn537zZ8anuPTY99hNf3yJvim1fZ7uDZzprF+7/O71Vj22vvTzgve73U9OGPskOLl11p1qNd+mMRmzvishHQ/6j3YxCyM+F2Omc9PVrEpipqtIbfqNzPu03EZraettjfqjMLaZ/Seq860lpqZ0fY1I5CJ3XvDVkL7Dq4zM2qcNfXOPEa92mY9b5byoEfGwDOP9YqslEsj8Q0j+uWsm/+9a+YpvGtm+/7t65fP28vl9ddnt/j9M/f9tlffPwMAAAAAAAAAK3LGPUkARrNaviZYn5XyK1Zkpf1ea1Y7O4D/BQAAAMBsrJxfDAAAAAAAAOgLzm0BAFbgvAQAMAurnTcDAAA4L4iRAQAAABDAOhX04mF0AwAAbLBeBAAAAAD4EzwDMxbkEM4L9pXeAn0FMXjfCQDvB/y+DTgj2CcGAAAdWCuvD9b2APQHOUWggfC7Wj/+BQ=='}}
          structure-gradient/small: {dynamic: {float16: '@1e1673d1 q1YyVLKKjo7VqVaqADJMzEx1DHWUDEbBKCAHGFsMtAtGAT2BER3i25D2VowCLACYl5Via2N1lIxANYRSeVF+XroSsKIACRmjC9UCAA=='}, static to_static: {float16: '@4f288262 q1YyULKKjo7VqVaqADJMLU11DHWUDIY6sLQgXY8ZGXroDYaCG7EBcwvsfGr6x5AMPYM5PC0GyG20sNeUjn5BT2ukAHzuNBmA+MDmF0r8hwywpX16xhMtgPEQdz8lYKDKC0oBrvRsBBFXiq2NrQUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 73cbcbadd71b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient infinities strided structure values
            float32: forward-mode gradient infinities mask.gradient mask.infinities mask.strided mask.values range-ends second-derivative strided structure unpromised-ways values ways-gradient
            float64: forward-mode gradient infinities second-derivative strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /lowest /options /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.graph mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @66dd, float64: 0 0 accumulated @c346}
            gradient/ties: {bfloat16: 0 0 accumulated @aff6, float16: 0 0 accumulated @b862, float32: 0 0 accumulated @a322, float64: 0 0 accumulated @80af}
            gradient/typical: {bfloat16: 0 0 accumulated @3be8, float16: 0 0 accumulated @bf1e, float32: 0 0 accumulated @a2b6, float64: 0 0 accumulated @6e1f}
            infinities/infinite: {bfloat16: 0 0 accumulated @f235, float16: 0 0 accumulated @e31d, float32: 0 0 accumulated @ac7b, float64: 0 0 accumulated @b167}
            infinities/lowest: {bfloat16: 0 0 accumulated @5714, float16: 0 0 accumulated @ac73, float32: 0 0 accumulated @67a4, float64: 0 0 accumulated @97b7}
            mask.gradient/typical: {float32: 0 0 accumulated @a2b6}
            mask.infinities/infinite: {float32: 0 0 accumulated @bf32}
            mask.infinities/lowest: {float32: 0 0 accumulated @ae03}
            mask.values/ties: {float32: 0 0 accumulated @78ca}
            mask.values/typical: {float32: 0 0 accumulated @d0dd}
            second-derivative/typical: {float32: 0 0 accumulated @08ae, float64: 0 0 accumulated @dda7}
            values/spread: {bfloat16: 0 0 accumulated @fcbe, float16: 0 0 accumulated @245c, float32: 0 0 accumulated @1391, float64: 0 0 accumulated @c91e}
            values/ties: {bfloat16: 0 0 accumulated @0f78, float16: 0 0 accumulated @da74, float32: 0 0 accumulated @346b, float64: 0 0 accumulated @bf75}
            values/typical: {bfloat16: 0 0 accumulated @b7de, float16: 0 0 accumulated @6f1f, float32: 0 0 accumulated @4b73, float64: 0 0 accumulated @5692}
        cases:
          eager:
            bfloat16: 0798d 0d157 0f6d1 1d8e7 1f59a 24770 45810 47d70 866a9 bccb7 c6ea7 c9d77 cc41e d20ca f4db8
            float16: 00e7d 30f75 34507 6ebd1 73889 86cfe 8b159 918c5 a55d4 aa7e4 c0d9d c2c86 e4e76 f57ef fa955
            float32: 04cfc 054d3 06a98 07eff 17a01 19528 1a595 2be05 36af9 451e4 49f74 4e2e7 5fcd9 76fba 8df3c 90cb6 97a6a 97a86 98d34 9a9e6 a385b a78cb a86db ac157 b085c b8a84 b99e0 bbeb7 c5675 cc060 d0f7d dbf93 e3526 ec5a3 ecf43 ee047 f84d5 f9037 f97f9
            float64: 032cd 11695 1e781 2cdb0 3054f 48cc5 4f31a 61f8b 66a86 74722 79022 7a189 a68dc baa49 c79b6 d28a3 d62fe f83a9
