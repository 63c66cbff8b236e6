# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  prod:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 6b4b63abcb3c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long special-values structure structure-gradient values
            complex128: every-gradient forward-mode forward-twice gradient second-derivative values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative structure values
            float32: forward-mode forward-twice gradient long range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long second-derivative special-values structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient structure structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64: /axes /cast /columns /long /short /special /typical /wide /zeros axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.0063 0.0035 accumulated @b3a5, complex64: 0.0076 0.0026 accumulated @d981}
            forward-mode/typical: {complex128: 0.0035 0.0021 accumulated @16f6, complex64: 0.0021 0.00091 accumulated @093a, float32: 0.01 0.01 accumulated @b998, float64: 0.0066 0.0066 accumulated @93e5}
            forward-twice/typical: {complex128: 0.0018 0.0013 accumulated @affb, complex64: 0.0022 0.00064 accumulated @1b48, float32: 0.0013 0.0013 accumulated @1713, float64: 0.004 0.0036 accumulated @63bc}
            gradient/short: {bfloat16: 0 0 accumulated @cbc4, complex128: 0.0084 0.00036 accumulated @023f, complex64: 0.0067 0.00016 accumulated @b2db, float16: 0 0 accumulated @7edb, float32: 0 0 accumulated @49d4, float64: 0 0 accumulated @a4bd}
            gradient/typical: {bfloat16: 0 0 accumulated @d912, complex128: 0.0058 0.0035 accumulated @f5cf, complex64: 0.0074 0.0025 accumulated @a4fe, float16: 0 0 accumulated @1021, float32: 0.32 0.19 accumulated @b139, float64: 0.34 0.21 accumulated @f1e8}
            gradient/zeros: {bfloat16: 0 0 accumulated @bef2, complex128: 0.0034 0 accumulated @1ba2, complex64: 0.0021 0 accumulated @058d, float16: 0 0 accumulated @ff95, float32: 0 0 accumulated @afee, float64: 0 0 accumulated @6d6c}
            long/columns: {bfloat16: 0 0 accumulated @fdb3, float16: 0 0 accumulated @6339, float32: 0.32 0.11 accumulated @17e4, float64: 0.65 0.12 accumulated @16aa}
            long/long: {bfloat16: 0 0 accumulated @1840, float16: 0 0 accumulated @5884, float32: 0.26 0.26 accumulated @5a72, float64: 0.47 0.47 accumulated @6739}
            second-derivative/typical: {complex128: 0.0042 0.0016 accumulated @9f57, complex64: 0.0024 0.00062 accumulated @ae2f, float32: 0.015 0.0064 accumulated @5308, float64: 0.011 0.0059 accumulated @36d3}
            special-values/special: {bfloat16: 0 0 accumulated @6176, float16: 0 0 accumulated @9230, float32: 0.024 0.013 accumulated @6c03, float64: 0.055 0.041 accumulated @bdfd}
            values/short: {bfloat16: 0 0 accumulated @701c, complex128: 0.035 0.012 accumulated @411a, complex64: 0.016 0.0096 accumulated @0dba, float16: 0 0 accumulated @306f, float32: 0.05 0.026 accumulated @32b5, float64: 0.078 0.023 accumulated @b618}
            values/typical: {bfloat16: 0 0 accumulated @6973, complex128: 0.019 0.018 accumulated @c048, complex64: 0.017 0.014 accumulated @609d, float16: 0 0 accumulated @5d58, float32: 0.24 0.19 accumulated @a347, float64: 0.39 0.33 accumulated @26b7}
            values/wide: {bfloat16: 0 0 accumulated @262b, complex128: 0.02 0.0079 accumulated @0598, complex64: 0.023 0.0056 accumulated @08cf, float16: 0 0 accumulated @6259, float32: 0.057 0.0039 accumulated @2dfd, float64: 0.073 0.035 accumulated @3c1f}
            values/zeros: {bfloat16: 0 0 accumulated @317e, complex128: 0.02 0.0012 accumulated @2165, complex64: 0.016 0 accumulated @5dc3, float16: 0 0 accumulated @d6a6, float32: 0.0091 0 accumulated @88a9, float64: 0.027 0.0032 accumulated @e1e4}
          jit:
            gradient/typical: {bfloat16: 0 0 accumulated @d912, complex128: 0.0058 0.0035 accumulated @f5cf, complex64: 0.0074 0.0025 accumulated @a4fe, float16: 0 0 accumulated @1021, float32: 0.32 0.19 accumulated @b139, float64: 0.34 0.21 accumulated @f1e8}
            values/typical: {bfloat16: 0 0 accumulated @6973, complex128: 0.019 0.018 accumulated @c048, complex64: 0.017 0.014 accumulated @609d, float16: 0 0 accumulated @5d58, float32: 0.24 0.19 accumulated @a347, float64: 0.39 0.33 accumulated @26b7}
        cases:
          eager:
            bfloat16: 11fe9 216a6 233a6 43495 75631 9798f b15f1 b2d27 c8bda d1d70 d5448 dbba2 e47c8 e5bd9 ec9cf f2d13 ffa76
            complex128: 06dd5 0cbe1 19c43 33f26 3f030 4f643 53bfe 6239a 6b321 89ec9 95aed a9dc4 e00b6 e592e f37ba
            complex64: 05e0f 0620b 13dc6 1c72e 2a6a6 2f378 40a02 4bb04 4e209 510dc 59e60 776d2 89ad0 94390 c3ed4 e305a fdde6
            float16: 02d2f 08470 0939e 0e6d0 1fc7b 32f8b 35d95 3a52f 58f30 714ed 8c292 9676b adee7 afc10 b0b8e c30ed d1a91 fb02f
            float32: 03e4c 0da86 127e2 129b3 2538e 273b1 2c2ae 349bf 419c6 51701 5ecc1 6b682 7d0ee 83943 9816b aadc9 b19e5 bac93 c3f58 cb7f2 d98f2 de92c e1142 e8b51 f3bf6 f8aa1
            float64: 0baf8 10545 17ed6 3086b 3670c 58625 6518a 940a8 a2ffa a998b adcf0 b6431 b7bdd bbb1b c9f72 cbaec cbd5b d4244 ea9da fd8a0
          jit:
            bfloat16: 14f71 216a6 75631 b2d27 d1d70 e47c8 f2d13 ffa76
            complex128: 04b95 3f030 89ec9 e00b6 f37ba
            complex64: 13dc6 2a6a6 2f378 4bb04 6e70c 776d2 fdde6
            float16: 02d2f 35d95 714ed 8c292 9676b adee7 b0b8e d1a91 f9ee9
            float32: 129b3 20212 349bf 5ecc1 6b682 83943 d98f2 de92c e1142
            float64: 3086b 3670c 6518a a2ffa adcf0 b6431 b7bdd c8efd
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 6b4b63abcb3c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long special-values structure structure-gradient values
            complex64: every-gradient forward-mode gradient second-derivative structure values
            float32: forward-mode gradient long range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode gradient long second-derivative special-values structure structure-gradient values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64: /axes /cast /columns /long /short /special /typical /wide /zeros axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0.008 0.0042 accumulated @d981}
            forward-mode/typical: {complex64: 0.0032 0.0016 accumulated @093a, float32: 0.013 0.011 accumulated @b998, float64: 0.01 0.0078 accumulated @93e5}
            gradient/short: {bfloat16: 0 0 accumulated @cbc4, complex64: 0.0067 0.0013 accumulated @b2db, float16: 0 0 accumulated @7edb, float32: 0 0 accumulated @49d4, float64: 0 0 accumulated @a4bd}
            gradient/typical: {bfloat16: 31 22 accumulated @d912, complex64: 0.008 0.0042 accumulated @a4fe, float16: 23 17 accumulated @1021, float32: 0.43 0.24 accumulated @b139, float64: 0.5 0.26 accumulated @f1e8}
            gradient/zeros: {bfloat16: 0 0 accumulated @bef2, complex64: 0.0042 0.0011 accumulated @058d, float16: 0 0 accumulated @ff95, float32: 0 0 accumulated @afee, float64: 0 0 accumulated @6d6c}
            long/columns: {bfloat16: 0 0 accumulated @fdb3, float16: 0 0 accumulated @6339, float32: 0.37 0.12 accumulated @17e4, float64: 0.35 0.11 accumulated @16aa}
            long/long: {bfloat16: 0 0 accumulated @1840, float16: 0 0 accumulated @5884, float32: 0.43 0.43 accumulated @5a72, float64: 0.31 0.31 accumulated @6739}
            second-derivative/typical: {complex64: 2000 1100 accumulated @ae2f, float32: 0.015 0.01 accumulated @5308, float64: 0.015 0.0072 accumulated @36d3}
            special-values/special: {bfloat16: 0 0 accumulated @6176, float16: 0 0 accumulated @9230, float32: 0.024 0.013 accumulated @6c03, float64: 0.055 0.041 accumulated @bdfd}
            values/short: {bfloat16: 0 0 accumulated @701c, complex64: 0.029 0.01 accumulated @0dba, float16: 0 0 accumulated @306f, float32: 0.05 0.026 accumulated @32b5, float64: 0.078 0.023 accumulated @b618}
            values/typical: {bfloat16: 0 0 accumulated @6973, complex64: 0.038 0.027 accumulated @609d, float16: 0 0 accumulated @5d58, float32: 0.45 0.26 accumulated @a347, float64: 0.24 0.24 accumulated @26b7}
            values/wide: {bfloat16: 0 0 accumulated @262b, complex64: 0.023 0.0056 accumulated @08cf, float16: 0 0 accumulated @6259, float32: 0.057 0.0039 accumulated @2dfd, float64: 0.073 0.035 accumulated @3c1f}
            values/zeros: {bfloat16: 0 0 accumulated @317e, complex64: 0.041 0.0041 accumulated @5dc3, float16: 0 0 accumulated @d6a6, float32: 0.0091 0 accumulated @88a9, float64: 0.027 0.0032 accumulated @e1e4}
        cases:
          eager:
            bfloat16: 002aa 11fe9 216a6 233a6 24a33 31d43 43495 458c3 48c1c 6153c 9798f 9aa18 b15f1 b2d27 c3bca c8bda d1d70 d5448 dbba2 e5bd9 ec9cf ffa76
            complex64: 05e0f 0620b 1c72e 21785 2a6a6 2e546 2f378 40a02 4e209 510dc 59e60 6b7d8 776d2 89ad0 94390 c3ed4 cab67 e305a fdde6
            float16: 02890 02d2f 08470 0939e 0e6d0 1fc7b 32f8b 35d95 36d25 3a52f 4e341 50bf0 58f30 664b6 9ef04 a6839 adee7 afc10 c30ed d1a91 d2044 fb02f
            float32: 02946 03e4c 0da86 127e2 1e239 2538e 273b1 2b238 2c2ae 30f33 419c6 51701 5ecc1 62393 63c83 6b682 7d0ee 83943 9816b aadc9 ac26c b19e5 bac93 c1b83 c3f58 c5de9 cb7f2 e1142 e8b51 f3bf6
            float64: 0baf8 10545 17ed6 3670c 3784d 3e379 58625 67f1d 691d8 6e9ab 8541d 940a8 a998b aad26 adcf0 b6431 b7bdd b8a5a bbb1b c9f72 cbaec cbd5b d4244 ea9da fd8a0
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6b4b63abcb3c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: axes dtypes every-gradient gradient inputs-unchanged output strided values
            complex64: axes dtypes every-gradient gradient inputs-unchanged output strided structure values
            float32: axes cast dtypes gradient illegal-calls inputs-unchanged long meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: axes cast dtypes gradient inputs-unchanged long output special-values strided structure structure-gradient values
          static to_static:
            complex128: axes dtypes gradient graph inputs-unchanged output values
            complex64: axes dtypes gradient graph inputs-unchanged output structure values
            float32 float64: axes dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /axes /cast /columns /long /short /special /typical /wide /zeros axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            axes/axes: {complex128: 0.013 0.01 accumulated @ed88, complex64: 0.029 0.014 accumulated @5709, float32: 0.31 0.31 accumulated @53c2, float64: 0.38 0.38 accumulated @5f6a}
            cast/cast: {float32: 0.43 0.39 accumulated @220f, float64: 0.56 0.29 accumulated @2e89}
            every-gradient/typical: {complex128: 2.5e+12 1.5e+12 accumulated @b3a5, complex64: 5300 3800 accumulated @d981}
            gradient/short: {complex128: 1.3e+14 1.2e+14 accumulated @023f, complex64: 240000 220000 accumulated @b2db, float32: 0.13 0.059 accumulated @49d4, float64: 0.15 0.05 accumulated @a4bd}
            gradient/typical: {complex128: 2.5e+12 1.5e+12 accumulated @f5cf, complex64: 5300 3800 accumulated @a4fe, float32: 0.46 0.26 accumulated @b139, float64: 0.27 0.22 accumulated @f1e8}
            gradient/zeros: {complex128: 1e+14 7.6e+13 accumulated @1ba2, complex64: 200000 180000 accumulated @058d, float32: 0.063 0.022 accumulated @afee, float64: 0.12 0.022 accumulated @6d6c}
            long/columns: {float32: 0.37 0.12 accumulated @17e4, float64: 0.35 0.11 accumulated @16aa}
            long/long: {float32: 0.43 0.43 accumulated @5a72, float64: 0.31 0.31 accumulated @6739}
            special-values/special: {float32: 0.024 0.013 accumulated @6c03, float64: 0.055 0.041 accumulated @bdfd}
            values/short: {complex128: 0.037 0.011 accumulated @411a, complex64: 0.029 0.01 accumulated @0dba, float32: 0.05 0.026 accumulated @32b5, float64: 0.078 0.023 accumulated @b618}
            values/typical: {complex128: 0.026 0.019 accumulated @c048, complex64: 0.038 0.027 accumulated @609d, float32: 0.45 0.26 accumulated @a347, float64: 0.24 0.24 accumulated @26b7}
            values/wide: {complex128: 0.02 0.0079 accumulated @0598, complex64: 0.023 0.0056 accumulated @08cf, float32: 0.057 0.0039 accumulated @2dfd, float64: 0.073 0.035 accumulated @3c1f}
            values/zeros: {complex128: 0.011 0.0048 accumulated @2165, complex64: 0.041 0.0041 accumulated @5dc3, float32: 0.0091 0 accumulated @88a9, float64: 0.027 0.0032 accumulated @e1e4}
          static to_static:
            axes/axes: {complex128: 0.0013 0.0013 accumulated @f100, complex64: 0.0022 0.0022 accumulated @30b8, float32: 0.31 0.31 accumulated @22de, float64: 0.23 0.23 accumulated @1cb4}
            gradient/typical: {complex128: 2.5e+12 1.5e+12 accumulated @f5cf, complex64: 5300 3800 accumulated @a4fe, float32: 0.46 0.26 accumulated @b139, float64: 0.27 0.22 accumulated @f1e8}
            values/typical: {complex128: 0.026 0.019 accumulated @c048, complex64: 0.038 0.027 accumulated @609d, float32: 0.45 0.26 accumulated @a347, float64: 0.24 0.24 accumulated @26b7}
        cases:
          dynamic:
            complex128: 06dd5 0cbe1 19c43 33f26 3f030 457aa 4f643 53bfe 6239a 6b321 89ec9 91569 95aed a9dc4 e00b6 e592e f37ba
            complex64: 05e0f 0620b 1c451 1c72e 21785 2a6a6 2e546 2f378 40a02 4e209 510dc 59e60 6b7d8 776d2 89ad0 94390 c3ed4 cab67 e305a f5f4f fdde6
            float32: 02946 03e4c 0da86 127e2 1e239 2538e 273b1 2b238 2c2ae 30f33 419c6 51701 5ecc1 62393 63c83 6b682 7d0ee 83943 9044f 9816b a2428 aadc9 ac26c b19e5 bac93 c1b83 c3f58 c5de9 cb7f2 e1142 e8b51 f3bf6
            float64: 0baf8 10545 17ed6 3670c 3784d 3a6c9 3e379 58625 672c0 67f1d 691d8 6e9ab 8541d 940a8 a998b aad26 adcf0 b6431 b7bdd b8a5a bbb1b c9f72 cbaec cbd5b d05a1 d4244 ea9da fd8a0
          static to_static:
            complex128: 04b95 3f030 89ec9 91569 cc1f8 e00b6 f37ba
            complex64: 13dc6 1c451 2a6a6 2f378 43f2f 4bb04 6e70c 776d2 fdde6
            float32: 129b3 20212 349bf 5ecc1 6b682 7d0ee 83943 d98f2 de92c e1142 f8aa1
            float64: 3086b 3670c 3a6c9 6518a 93581 a2ffa adcf0 b6431 b7bdd c8efd
        failing:
          every-gradient/typical: {dynamic: {complex128: '@b3a5a8aa 7VrLTsMwEPyXnHsoCNHCr6Ae4CuQKv6dHoBDpGVndmadVHIv0yT2PmYftptel+Py+vZ2OVyXz9uXp/PxeHg4LI8vty+3zx+eV9csovPZcdH4TE7382icm4etUPUD5aUa5y7+1LxT8wN9PpqXrvrq4nnrvuCOS5ferv6q2qf2i2r+sH1L5U2VE8kbxY97flfdq/nJ+u/u++76deWbmwc2j7fqZ5lf3fvH7jrorqt3E36Az1F06RnlFzsv44Wdp47P7EDns3x2xb96n82bap6hcVD1VuulygNrf1Uvm59qfLr6Tlc9sX5U6//0g+fgWsVIXrQ/+R3/DNpzWslz28/yckoQlc/6kfH2HMyLeIvkoHa9BHJQPiK7onmRf9E4VD96bqnaHeUNmhfsOZaNK1pfkV1VHqp1hsafjQNqJ8srGk+Wj2peZX15fV9dp7v29RP/52nyN3HixIkT7wG7fvecOHHi/WLWF9b3s+tMbtd7HPZ9z17kdL/Pqr7/6rJDvR6VFyx/2byqPPdzt/+ofpYnNH9ceaT2L9dztA7Rvs765cr70fm0Vb2P6iesv+4+tBc77iVPqnrcvLjqrao3yyNWn3s8G4e9xL8rP6vrpJsXdD1T82tU/NR+2rUfcNml+s3Wm4sPd59j96/qfra6j0btZrGrb1X3xWpfd68faj8Y7b9a9+xzto7Q/5VU/4eSoapXtT+bn8lB7VD9Y/3Nxqt63fLQ/KjyrPKD3nePq/KO6mX5qsaPjRtrj7uu3Hmi8ujm3dWn2fV3NLrP46o+dp56fh/lz97ivhfs/j1hooe/e+d56/6rnl/XWF1PMznoePd+F5Wv+ule19XzjOq3+zyV8eXeX1fPae79fqa3Os4VD1f9sn658911vnH5zdaXmh/suaRalz+4XL4uX98=', complex64: '@d9818fc2 7VnLbsJADPyXnDkElQLtryAOpfQfKiH+vVRqLqOOvH4tCZjLdBPv2h6PN9n0MozD++FwXF2G79sfm/04rtarYfy8/fH7Y3gClOxxXuu6kh+83mrfGkdr3N55UnyteUbXJYqHKH1488xaz8uLlmep7t7+seo7ij+v7rz21v3Gyqe1Ptn9b+XjXFhYWFhYaMC3P/yA8YQncv0D7u8EO8QN8TutsxXi2wtxoL8tjHdk3oTr8f98cB2MB+NifLG8TmQdlg/zx65L+ewhDvSL62LemN+O3Jf8IKId8iXxi3Vm+pl+e7DHeNj6OH4leeP8yQ77QvLH/DL+WD9L/Yp9g3Gz+y+kr1kd2FiqN+4XyDfWAXUv6VDSk9QnTL9s/8P9CXlj/DF/GCerN+OXXfd+D5jwHDRGtM7Xxtt6XztPystq1zqW4my1t+rBmoe3ftZ6evWTpVttX3j59dbV2gfZ/ej1k3U/qu5R9bbu11r8EsZR62aj1l+UfbbfwsLC+aDUv/fa9xBb44p+72QYfd6Zm7+l4rPw9Cx5WnnR/n+3+O+Lc+WPnR96ofX5GH3O0T6HJXurneRPW6fW94ysfLzxe/UUtV6vPK3vh6260dpl8y6952rrouVPy1OWfr068/Jn1S97ruD5RBpL2Pu8szT08mOd3zpPsut1rm2N4151eDT09nkUn2wdr36tus2y9/Zxb57u/T1wrtiLH6lOhYWFhXPFrO8IhYUaRD1KOi39PjZa9ymvLuait6XoO/v55H2/1p6r2DzpujUeKa6o84U3H61/7brWOKLz0uoi69wXVe+o+Fq/My0Fe8fd+3uEtp5Z3zGWqo/CwsLCwlnjcLwerz8='}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@556de8b9 q1YyULKKjo7VqVaqADIMTUx0DHWUDIDA2MDCYJTGTRul0VYfuebD9aeimkOpebjcZZSCsE8ptjZWR8kQS4pKSzMwRMYGUICPj+5ymI+QAbJ6ol2MZA66/djUYZiXjJBH9xc296DHBC574f5Mxu1OYsMPn7twhRvcnanY/Y/sfkLuwqWOGHFs4QZKWbUA', complex64: '@681528a9 tVRdCoAgDL7Lnn3YyofoKuGrZwjEu6dhMMy1lBrIp2P79osBENZtcybAni5krSEDmISmBU+cC9bvUf3XiJ36XvyrPhrjRa/4S3X35lvzS/EaCC46A6RtFsvIe6R8sAh/3yIXPy6Xfc0j2XFdKx/NT4rT5JcmKfjdJva28w/91PJ56l/rJ9Dq185be86dtyoe', float32: '@97fbd41a q1YyVLKKjo7VqVaqADLMjXQMdZQMoCAtzcDQAAdAlwPxYWLIbHz60NVhMxOXHYTMxUbjk8dlrlJsbWwtAA==', float64: '@7e9d56e1 q1YyVLKKjo7VqVaqADLMjXQMdZQMoCAtzcDQgABAVgNiwzAuNcjqSDETl3tw2YnPfmLVIZsNw0qxtbG1AA=='}}
          gradient/short: {dynamic: {complex128: '@023f87b6 q1YyULKKjo7VqVaqADIMTUx0DHWUDIDA2MDCYJTGTRul0VYfuebD9aeimkOpebjcZZSCsE8ptja2FgA=', complex64: '@b2dbfed1 q1YyULKKjo7VqVaqADIMTUx0DHWUDIDA0MjCAEwbQ2l0Prni1KYNSBQnlaaV/wzJM9cgjYB+XP4m1b3o5uOyDwutFFsbWwsA'}}
          gradient/typical: {dynamic static to_static: {complex128: '@f5cf3d88 7VrLbsIwEPyXnDmkVQWhv4I4tF9RCfHv5dAeGsndmZ1ZJ0jmMiSx9zH7sE24TfP0frlcD7fp6/HlbZnnw8thmh+f1/My/8Fldc0iOp8d1xofyal+3hrn5mErVP1AecnGuYo/Ne/U/ECf9+alqr6qeN66L7jjUqW3qr+q9qn9Ips/bN9SeVPltOT14sc9v6ru1fxk/Xf3fXf9uvLNzQObx1v1s8iv6v1jdR1U19WHCT/B5yi69PTyi50X8cLOU8dHdqDzWT6r4p+9z+ZNNs/QOKh6s/WS5YG1P6uXzU81PlV9p6qeWD+y9X/6waVxrWJLXmt/8jv+CNpzWslz28/ycgoQlc/6EfF2bMxr8daSg9p1bshB+WjZ1ZrX8q81DtWPnluydrfyBs0L9hzLxhWtr5ZdWR6ydYbGn40DaifLKxpPlo9sXkV9eX1fXaer9vUD/+dp8Ddw4MCBA58Bq373HDhw4PNi1BfW96PrSG7Vexz2fc9e5FS/z8q+/6qyQ73ulRcsf9G8rDz3c7f/qH6WJzR/XHmk9i/Xc7QO0b7O+uXK+975tFW99+onrL/uPrQXO54lT7J63Ly46i2rN8ojVp97PBuHvcS/Kj+z66SbF3Q9U/OrV/zUflq1H3DZpfrN1puLD3efY/ev6n42u49G7Waxqm9l98VqX3evH2o/6O2/Wvfsc7aO0P+VZP+HEqGqV7U/mh/JQe1Q/WP9jcaret3y0PzI8qzyg953j8vyjupl+crGj40ba4+7rtx5ovLo5t3Vp9n1tze6z+OqPnaeen7v5c/e4r4XrP49YaCHv2fneev+q55f15hdTyM56Hj3fheVr/rpXtfV84zqt/s8FfHl3l9nz2nu/X6kNzvOFQ9X/bJ+ufPddb5x+c3Wl5of7LkkW5cPnK736/0b', complex64: '@a4fefced 7VnLTsNADPyXnHtIBbSBX6l6oJR/QKr674BELiMGr1/bhLqXYRPv2h6PN9lwGcbh5XA4bi7Dx9cfj9M4brabYfz+vU3jn3gClOxxXuu6kh+83mrfGkdr3N55UnyteUbXJYqHKH1488xaz8uLlmep7t7+seo7ij+v7rz21v3Gyqe1Ptn9b+XjXFhYWFhYaMDnH3yF8Ywncv0V7u8FO8RH4ndeZyfENwlxoL8djPdk3ozb8fd8cB2MB+NifLG8TmQdlg/zx65L+UwQB/rFdTFvzG9P7kt+ENEO+ZL4xToz/cy/CewxHrY+jp9I3jh/tsO+kPwxv4w/1s9Sv2LfYNzs/gPpa1YHNpbqjfsF8o11QN1LOpT0JPUJ0y/b/3B/Qt4Yf8wfxsnqzfhl173fA2Y8B40RrfO18bbe186T8rLatY6lOFvtrXqw5uGtn7WeXv1k6VbbF15+vXW19kF2P3r9ZN2PqntUva37tRbfhXHUutmo9Rdln+23sLBwOSj17632PcTWuKLfOxlGn3eW5m+teC883UueVl60/98t/vviUvlj54deaH0+Rp9ztM9hyd5qJ/nT1qn1PSMrH2/8Xj1FrdcrT+v7YatutHbZvEvvudq6aPnT8pSlX6/OvPxZ9cueK3g+kcYS9j7vrA29/Fjnt86T7Hqda1vjuFUd/ht6+zyKT7aOV79W3WbZe/u4N0+3/h64VOzFj1SnwsLCwqVi1neEwkINoh4lnZZ+/zda9ymvLpait7XoO/v55H2/1p6r2DzpujUeKa6o84U3H61/7brWOKLz0uoi69wXVe+o+Fq/M60Fe8fd+3uEtp5Z3zHWqo/CwsLCwsXicLwer58='}}
          gradient/zeros: {dynamic: {complex128: '@1ba29028 q1YyULKKjo7VqVaqADIMTUx0DHWU0tIMDJGxARTg4xulWRig0KkWBugAWb2xAUQenYbph/ORzEG3H5s6DPOSEfLo/sLmHpg5MHfgshfuz2Tc7iQ2/PC5C1e4wd2Zit3/yO4n5C5c6ogRxxZuSrG1sbUA', complex64: '@058d9668 q1YyULKKjo7VqVaqADIMTUx0DHWUDIDA0MjCAIU2tjBISzMwBGEDKEDmGxoi1CHrQwYw9ejm4FKHLIbNPYT04bIHq/nGFlhpXPrQ/Ynhf1w0nvAk5B584YceLiA+If8TwsSqRzZbKbY2thYA', float32: '@afee34cb q1YyULKKjo7VqVaqADLMjXQMdZQMoCAtzcDQAAdAlwPxYWLIbHz60NVhMxOXHYTMxUbjk8dlrlJsbWwtAA==', float64: '@6d6cab05 q1YyULKKjo7VqVaqADLMjXQMdZQMoCAtzcDQgABAVgNiwzAuNcjqSDETl3tw2YnPfmLVIZsNw0qxtbG1AA=='}}
          structure-gradient/large: {dynamic: {float32: '@9e5be4b4 7V3LbuJAEPwXn32wzXt/JeKavW2kXHalKP++RGi1ztBdVYMhMk4hlTBDT3dVTTciASVvTdf8eHpqfr++/PrZHNu392Pb9B9Lp+vmz+li3R327dA2z89d351u5X15HT2O1sd5SpTrUZy6t1xXuIzX0d4oFmmPPIz21XgS8c6eQ3HZ40wz8gzxUDUz7igf6xn2HPKh3JvliuKQb8yrMme0L4qp7WfUw2VstlbT18oZRxoVvko/1fDMOGb8kD+qH0qOKIb1TOZHmSt7nOlU5gJ5g/xhGrN7NGcR70w/6yXFR5aTPafOmuJtjbZME5tZNsNRDqQX6VF6jM17jUZUM/JC0Ys0MS/ZGtOoeIHiM5T1mX/K/LO4KKasU8axGc5mD3GPatTqQlpq/WW9F+Wq4cdmv1ZnlmNqPuUska8ZD9TzqA7rZXVuGWfkb8YZxSKfkEdIB/NF0af0P7tW+CEvIv4Rj4xfmatGW6Y30ofmAulHPFkdlrN2nlheRUPUU8y78ob6E2mquY88VvUiz5T+RM8rM6RAiUd+RPsV/Vme0kvEGcWX6xmnaH+ZP9KK9KH1THPEF82eMrNsfpB3jFumkc1FjUakT/Eu04VqR9oi3cgz5ayUvlF8j+pG54C0ozpID6qt9kW0P8uncLm2l645F/Q484ftV88I9Ykya8oZRBqyeNSn6JrlVs6M5WS1o1jWP0x7xov1Y6Qf8av1IVpHtdU5KnWruTJ+rIcZ3yw24od0qHOd5UXzm/HI6tfOZ8QDnSHrkxpvWX8qZ57VQR6UexC/TBPyCXGqnYmMz7UaWa+h3Ow1JMrJXhuUflVmt7YvmS61p9QzzWaC6Yv2/Ls1x4+vBwyX3xhYjb8xsOt3m3Ydf2OgprriVNZFNbWn7C35nh1aj+3ou2HdtZuzHyoP9dSm7p9aj8Wf/dh88mO72q/bvebHtZzuqXdKvbMfu8sJ2o8tGvpt17V9H3t0T76GcSs8Yp8+IufvDp/Z8ryayvOa935z9Oye73seUcfcMQedc+Bgrdb2FdqX4tEtfy5diifGfOCe+trfE82xjnsg92Op3ixN19TfpRvfF+6H+cJnMy+/fR7Lxq3P91H75fx57mH84e1q2G0Pbb+t+4DbMAzDMAzDMAzDMAzDMAzDMAzDMAzDMIx54v8fBOgv/svC+18=', float64: '@79b2fe61 7V3LThtBEPyXPe/Bazsmzq8gruSWSLkkEuLfA3IilqHr0TNjC/Cs1PLinemuqq6eiy38MG2mb7e30+9fP398n+7mh8e7eVqe33q6n/483Ww3+828zNPm33V/v1n+x/q99Wv5fvSsvMq1LGf5bP2K7qP9CH/JEf0d7Vf1FRd0r17ZPcOA1qw5Z/Mq3uv8qnaZT+1jWFgN9F60F9VgnCM9He1Un1ktB6eDCdVlc6G8pOZYrXHwMe4qmF5RXlcLpYeqiTzKNED8EM4Mf6QB28v0drytnik8LA9bxzyiZk55nO1XmKL1ag3Kk+2B22fENdMbhJXNLcPbo+b6ufJFbS8VDoSfcXVm28XmnBsOf/VextsoD7uQn6L8qs9lvqgOyqk4Z/ggjhksas5aeuLWY35TNZg2zsxmcSKe7Ezo1Wd1ZqA9JRZnn8KB8JRYnTWsVlQ74qK0YT1S9RF/xhlxZNxYTgdH1ttRfoWl5JmZY5dzVCuq6+JC2iicDL/jbZTf9VJZD2FAmDLaO+eE4xWmrdKNeZTlYdq63na0YBzdvO4ZVa5HGiAMzP8ORuW3DGdUA+FS3lN9R7XY8+wsqzlhOrj9Qlo5Zwt6j80OWqswI81UjzN8GL/oueKkZlr1CPnP0Yy9ontXEzW3ahbQsyhn9Lc7I2yfquvMac8+OH1W+ZhnFMZIg2i/W4NpiGox7q4GqrbC5/BF+RRXdDnzzl7LHNna5auby5lzx4uX4FzyOtcZ5tQo7xn3CJdznkQ4Iw1UOJzZGqWp2+dIM6Ufwqg8455vzn51ZrG1GQ+y8wn5SOUsr+nu+eP97frj/f3meJi388TKsPY59qt5HtVAdV0s2bo1ebO1W/TpxRlZ6xycW/qH9mZ49dKpRfeMt2t8Ux4FPfub6VXG5zU8Mx5DfTinH2rPK9a/Wp2yHGrPipYZdXmsr6hGqV+veY5qZHvfqrea59b5bvFYL++xPjNsvfuMvNzKLcs5us/WdfzqcnS1yeBie8/N2eXXs88IXyuWnmt7z5TjrXPon9G7NnePNRnetTmjGiiXOoOyXDIeqO1FVCPjMUcLp77yW+8+O+9nc/Xqc9bbvfiyPtfqrWYKvfYMp68OD1efzExlOLt13VxKh4y3a7zT0181eGvW1uY6ly5orlTtSKvaHmfqtvTA5ZzFw2o7e5zzpYVzTU9bOa8vlb9nn7O5Wn13bowteJC3e9VGvUVnQ6bXtRq2znNL3YhzRvNL+KZlBjN+ap2hGnyt2qCal+Zczkxr71A+hr/13Gjlzfhl9G/RJprjjA6ux2pnz9Evuy7inOn/JThHPnX1cWaqptcul9NXAnZv/wnAfv0tgWW/2+/mm/hrAiMuF5c49kaMGPExYpwHI0aMOEeMs2XEiM8TY55HfNYY3h4x4jLxnmbtPWEZnAfnER8jhp+uQ//R5+uI0efriGvs88vH9F+Kz+SP2/IzefSVkRodW7XuiaWMkx6Ht19buHn12wXLYbOZl+Wk0WnPMfi9g+g3EF79CMJu+/V4mJfDS6LHvw=='}, static to_static: {float32: '@fee95e51 rZRBbtxQDEPvMutZTNpdrxLMNmcoEOTu7SIBgg+9R8qtgYHHtkyRFOX32+P26/X1eX+//f775+fLj8f95X57e3u8PD6P7/+/rr9+35/T+cT5fqaa6Tn1JD4Jh+5NeHSPtDWa0zvm9/Su8W/9fQzH5ANdm1/Ud+tB0tNiT7WmudGT9qbVaDzJ/8YDepb2udkZ05iyYzzTPk/vnu9R/b9k2/wkjY3P5G/Lj3yyvskD27vGF3pG+Il/+n8e7SyaXslH88hwWp82WMnHpu/GP8uJcTP8hm+D1Zw3c5t6Js3tPMnLdq+oR5uh5E+zL+dBz2xvJs3Eq61PeUkY5Blhpt2beJF/xMP4tXm0c8JtPTY/rY/5aL2or80kzfQxHFczZP6lzBNP4tNgEY7xJC+mmvR/s+dTL6tp5jtdmzaqb/Zs259mNdVMvVP91TxS/RWsJoekkeaQNKfeU69WF2kjv4yPYbYaDde0WU2zE3Zt980v4tH4N+kxvORL0p7qJ56bnWs4bD1qM9OcTz2WfdqHVjP5ML3XYCWtJ96Gn/W6MhvTkPgljsarOV/Nyua62VXLWJtR8n07t42fm6w2mg2rzX7yMnlA18lL0rPZE9JGnhi/K8/tms5pf69onvBTtrc8TMdmzhvNKcPmxVSf5tZq2fqz1by9bx6Z5i1Pqp/6kMam9ybD5AXlc8JOHjQcN5kxn9oMJw5Nb/PRZtzms93XK9lOMz/faa4pI813grDOI+1cm+H2HdPczjntgv0nPmmGlAmqsfrEZ/KONCY/Jo7Ew7xI95Jmqm2ybZqpPmlqvw/2jvFqcMnbtCeNT2muVr/t2+hKdVbTfD+I1//QTFya78eEQTyu1FzVTO/SdTP3pLnt3WpOczQc+wYYRsp6wmi5Ut4sh6mXvUPY03OaGf3OOac8WLYbr1p/E1arpd2b5HHD2+5bjeWB6gmz7b3p1/Km5wnr5GSaz4OeUf4nHqR5s5tJQ8tlu6fGwzJAmk98y/yVudr3IO1g8qGpbzUnL7Y71eSRfGm8M09I89Q7eWQa7F3rNfk41dqMqF/CshxO2M1uTvV0z/xIcyZfE++Gbzt3wpg4n32v7NXt+fH8+AM='}}
          structure-gradient/small: {dynamic: {float32: '@eb9e440f q1YyVrKKjlYqL8rPS1eK1amujdVRMsEUMsUUMscUskAXqgUA', float64: '@019f15cf rVe7DsIwDPyXzBlShErFr1RdywYSC0hV/51mQIqMzzlbdGkeZ+dyPRuxpZKu85xez8f9lpa87UtO57p0jNP7GAynkoecinjWtQzaWGLQHhPbw7D7GieU/zuu77RUNcZfgaZWoMs4aQKxZLS5diFJ3BJIYiyBGPGYePYMhGc/YhTHnucxkxbn5de+I9/CmsvcHg1QDOLfw3j11jigNZRHauHVQcYx90QYDxbVOXuGhmX6hsaB0TriSe0si788n/UoavZR/0bqltn/lz+ZOot6qJ2j+yO9tXiWu4y3vMLUay+XhY9iPH1U08zyG+s/lNejAcrr7S/svqWFtuap50ie3u+Npanld9RjrDrTeCG+FqaHY/hYT+8OvR7Txnr6baQ3W71F41H/JOwf'}, static to_static: {float64: '@bbb8cd81 nVRBCsMwDPuLzzk00F32lZJr31Ao/fu2wyAYWZZjKE1DLMuqnNu6vY9jtNuu7+LV99abnefWNxe/PbTvz8xvn8twUU62ZjxQzrxfxYzqoBoIs9pfpBX6Zr1kumf9qdow3ux8lDP7YqUnpl/EEf1Dz5NponqK+TPCY4E4ZjhVf6LH11P5V+eN/e+IgzL/qJesJ4S9cj8xPHa2UlOZEcUbWbBZXcFW5yPCjTygeEi9ayLOiqaZ/iv1UR1fS8X4h41nPB8='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 6b4b63abcb3c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: strided values
            complex64: strided structure values
            float16 float64: long special-values strided structure values
            float32: long range-ends special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /axes /cast /columns /long /short /special /typical /wide /zeros axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            long/columns: {float16: 240 100 accumulated @6339, float32: 0.37 0.12 accumulated @17e4, float64: 0.35 0.11 accumulated @16aa}
            long/long: {float16: 0 0 accumulated @5884, float32: 0.43 0.43 accumulated @5a72, float64: 0.31 0.31 accumulated @6739}
            special-values/special: {float16: 0 0 accumulated @9230, float32: 0.024 0.013 accumulated @6c03, float64: 0.055 0.041 accumulated @bdfd}
            values/short: {complex128: 0.037 0.011 accumulated @411a, complex64: 0.029 0.01 accumulated @0dba, float16: 0 0 accumulated @306f, float32: 0.05 0.026 accumulated @32b5, float64: 0.078 0.023 accumulated @b618}
            values/typical: {complex128: 0.026 0.019 accumulated @c048, complex64: 0.038 0.027 accumulated @609d, float16: 0 0 accumulated @5d58, float32: 0.45 0.26 accumulated @a347, float64: 0.24 0.24 accumulated @26b7}
            values/wide: {complex128: 0.02 0.0079 accumulated @0598, complex64: 0.023 0.0056 accumulated @08cf, float16: 0 0 accumulated @6259, float32: 0.057 0.0039 accumulated @2dfd, float64: 0.073 0.035 accumulated @3c1f}
            values/zeros: {complex128: 0.011 0.0048 accumulated @2165, complex64: 0.041 0.0041 accumulated @5dc3, float16: 0 0 accumulated @d6a6, float32: 0.0091 0 accumulated @88a9, float64: 0.027 0.0032 accumulated @e1e4}
        cases:
          eager:
            complex128: 06dd5 0cbe1 19c43 33f26 3f030 4f643 53bfe 6239a 6b321 89ec9 95aed a9dc4 e00b6 e592e f37ba
            complex64: 05e0f 0620b 1c72e 21785 2a6a6 2e546 2f378 40a02 4e209 510dc 59e60 6b7d8 776d2 89ad0 94390 c3ed4 cab67 e305a fdde6
            float16: 02890 02d2f 08470 0939e 0e6d0 1fc7b 32f8b 35d95 36d25 3a52f 4e341 50bf0 58f30 664b6 9ef04 a6839 adee7 afc10 c30ed d1a91 d2044 fb02f
            float32: 02946 03e4c 0da86 127e2 1e239 2538e 273b1 2b238 2c2ae 30f33 419c6 51701 5ecc1 62393 63c83 6b682 7d0ee 83943 9816b aadc9 ac26c b19e5 bac93 c1b83 c3f58 c5de9 cb7f2 e1142 e8b51 f3bf6
            float64: 0baf8 10545 17ed6 3670c 3784d 3e379 58625 67f1d 691d8 6e9ab 8541d 940a8 a998b aad26 adcf0 b6431 b7bdd b8a5a bbb1b c9f72 cbaec cbd5b d4244 ea9da fd8a0
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 6b4b63abcb3c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long special-values structure structure-gradient values
            complex128: every-gradient forward-mode forward-twice gradient second-derivative values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative structure values
            float32: forward-mode forward-twice gradient long range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long second-derivative special-values structure structure-gradient values
          tf.function:
            bfloat16 float16 float32 float64: gradient structure structure-gradient values
            complex128: gradient values
            complex64: gradient structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64: /axes /cast /columns /long /short /special /typical /wide /zeros axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.0076 0.0027 accumulated @b3a5, complex64: 0.008 0.0042 accumulated @d981}
            forward-mode/typical: {complex128: 0.0026 0.0011 accumulated @16f6, complex64: 0.0027 0.0013 accumulated @093a, float32: 0.011 0.0093 accumulated @b998, float64: 0.0079 0.006 accumulated @93e5}
            forward-twice/typical: {complex128: 1e+12 4.7e+11 accumulated @affb, complex64: 650 560 accumulated @1b48, float32: 0.0044 0.0034 accumulated @1713, float64: 0.0048 0.0042 accumulated @63bc}
            gradient/short: {bfloat16: 0 0 accumulated @cbc4, complex128: 0.014 0.0011 accumulated @023f, complex64: 0.0067 0.0013 accumulated @b2db, float16: 0 0 accumulated @7edb, float32: 0 0 accumulated @49d4, float64: 0 0 accumulated @a4bd}
            gradient/typical: {bfloat16: 31 22 accumulated @d912, complex128: 0.0076 0.0027 accumulated @f5cf, complex64: 0.008 0.0042 accumulated @a4fe, float16: 23 17 accumulated @1021, float32: 0.43 0.24 accumulated @b139, float64: 0.5 0.26 accumulated @f1e8}
            gradient/zeros: {bfloat16: 0 0 accumulated @bef2, complex128: 0.0052 0.0015 accumulated @1ba2, complex64: 0.0042 0.0011 accumulated @058d, float16: 0 0 accumulated @ff95, float32: 0 0 accumulated @afee, float64: 0 0 accumulated @6d6c}
            long/columns: {bfloat16: 6700 4200 accumulated @fdb3, float16: 280 140 accumulated @6339, float32: 0.42 0.15 accumulated @17e4, float64: 0.31 0.14 accumulated @16aa}
            long/long: {bfloat16: 3300 3300 accumulated @1840, float16: 370 370 accumulated @5884, float32: 0.47 0.47 accumulated @5a72, float64: 0.44 0.44 accumulated @6739}
            second-derivative/typical: {complex128: 1.6e+12 7.6e+11 accumulated @9f57, complex64: 2000 1100 accumulated @ae2f, float32: 0.015 0.01 accumulated @5308, float64: 0.015 0.0072 accumulated @36d3}
            special-values/special: {bfloat16: 170 0 accumulated @6176, float16: 2.9 1.6 accumulated @9230, float32: 0.024 0.013 accumulated @6c03, float64: 0.055 0.041 accumulated @bdfd}
            values/short: {bfloat16: 2400 1800 accumulated @701c, complex128: 0.037 0.011 accumulated @411a, complex64: 0.029 0.01 accumulated @0dba, float16: 1.8 0.14 accumulated @306f, float32: 0.05 0.026 accumulated @32b5, float64: 0.078 0.023 accumulated @b618}
            values/typical: {bfloat16: 7100 7100 accumulated @6973, complex128: 0.037 0.022 accumulated @c048, complex64: 0.041 0.029 accumulated @609d, float16: 180 160 accumulated @5d58, float32: 0.29 0.22 accumulated @a347, float64: 0.33 0.33 accumulated @26b7}
            values/wide: {bfloat16: 1800 630 accumulated @262b, complex128: 0.02 0.0079 accumulated @0598, complex64: 0.023 0.0056 accumulated @08cf, float16: 7.7 1.1 accumulated @6259, float32: 0.057 0.0039 accumulated @2dfd, float64: 0.073 0.035 accumulated @3c1f}
            values/zeros: {bfloat16: 0 0 accumulated @317e, complex128: 0.011 0.0048 accumulated @2165, complex64: 0.041 0.0041 accumulated @5dc3, float16: 2 0 accumulated @d6a6, float32: 0.0091 0 accumulated @88a9, float64: 0.027 0.0032 accumulated @e1e4}
          tf.function:
            gradient/typical: {bfloat16: 31 22 accumulated @d912, complex128: 0.0076 0.0027 accumulated @f5cf, complex64: 0.008 0.0042 accumulated @a4fe, float16: 23 17 accumulated @1021, float32: 0.43 0.24 accumulated @b139, float64: 0.5 0.26 accumulated @f1e8}
            values/typical: {bfloat16: 7100 7100 accumulated @6973, complex128: 0.037 0.022 accumulated @c048, complex64: 0.041 0.029 accumulated @609d, float16: 180 160 accumulated @5d58, float32: 0.29 0.22 accumulated @a347, float64: 0.33 0.33 accumulated @26b7}
        cases:
          eager:
            bfloat16: 002aa 11fe9 216a6 233a6 24a33 31d43 43495 458c3 48c1c 6153c 9798f 9aa18 b15f1 b2d27 c3bca c8bda d1d70 d5448 dbba2 e5bd9 ec9cf ffa76
            complex128: 06dd5 0cbe1 19c43 33f26 3f030 4f643 53bfe 6239a 6b321 89ec9 95aed a9dc4 e00b6 e592e f37ba
            complex64: 05e0f 0620b 1c72e 21785 2a6a6 2e546 2f378 40a02 4e209 510dc 59e60 6b7d8 776d2 89ad0 94390 c3ed4 cab67 e305a fdde6
            float16: 02890 02d2f 08470 0939e 0e6d0 1fc7b 32f8b 35d95 36d25 3a52f 4e341 50bf0 58f30 664b6 9ef04 a6839 adee7 afc10 c30ed d1a91 d2044 fb02f
            float32: 02946 03e4c 0da86 127e2 1e239 2538e 273b1 2b238 2c2ae 30f33 419c6 51701 5ecc1 62393 63c83 6b682 7d0ee 83943 9816b aadc9 ac26c b19e5 bac93 c1b83 c3f58 c5de9 cb7f2 e1142 e8b51 f3bf6
            float64: 0baf8 10545 17ed6 3670c 3784d 3e379 58625 67f1d 691d8 6e9ab 8541d 940a8 a998b aad26 adcf0 b6431 b7bdd b8a5a bbb1b c9f72 cbaec cbd5b d4244 ea9da fd8a0
          tf.function:
            bfloat16: 14f71 216a6 75631 b2d27 d1d70 e47c8 f2d13 ffa76
            complex128: 04b95 3f030 89ec9 e00b6 f37ba
            complex64: 13dc6 2a6a6 2f378 4bb04 6e70c 776d2 fdde6
            float16: 02d2f 35d95 714ed 8c292 9676b adee7 b0b8e d1a91 f9ee9
            float32: 129b3 20212 349bf 5ecc1 6b682 83943 d98f2 de92c e1142
            float64: 3086b 3670c 6518a a2ffa adcf0 b6431 b7bdd c8efd
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6b4b63abcb3c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long special-values structure structure-gradient values
            complex128: every-gradient forward-mode forward-twice gradient second-derivative strided values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure values
            float32: forward-mode forward-twice gradient long range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /axes /cast /columns /long /short /special /typical /wide /zeros axes cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.01 0.0052 accumulated @b3a5, complex64: 0.01 0.0066 accumulated @d981}
            forward-mode/typical: {complex128: 0.0038 0.0018 accumulated @16f6, complex64: 0.00093 0.0003 accumulated @093a, float32: 0.0026 0.0025 accumulated @b998, float64: 0.0085 0.0078 accumulated @93e5}
            forward-twice/typical: {complex128: 0.0012 0.00051 accumulated @affb, complex64: 0.00043 6.2e-05 accumulated @1b48, float32: 0.0013 0.00092 accumulated @1713, float64: 0.0052 0.0041 accumulated @63bc}
            gradient/short: {bfloat16: 1.1 0.55 accumulated @cbc4, complex128: 0.028 0.0059 accumulated @023f, complex64: 0.034 0.0059 accumulated @b2db, float16: 0.85 0.2 accumulated @7edb, float32: 0.1 0.045 accumulated @49d4, float64: 0.086 0.023 accumulated @a4bd}
            gradient/typical: {bfloat16: 25 23 accumulated @d912, complex128: 0.01 0.0052 accumulated @f5cf, complex64: 0.01 0.0066 accumulated @a4fe, float16: 24 23 accumulated @1021, float32: 0.34 0.31 accumulated @b139, float64: 0.32 0.28 accumulated @f1e8}
            gradient/zeros: {bfloat16: 0 0 accumulated @bef2, complex128: 0.0051 0.00026 accumulated @1ba2, complex64: 0.0014 0 accumulated @058d, float16: 0 0 accumulated @ff95, float32: 0 0 accumulated @afee, float64: 0 0 accumulated @6d6c}
            long/columns: {bfloat16: 6700 4200 accumulated @fdb3, float16: 240 100 accumulated @6339, float32: 0.37 0.12 accumulated @17e4, float64: 0.35 0.11 accumulated @16aa}
            long/long: {bfloat16: 3400 3400 accumulated @1840, float16: 510 510 accumulated @5884, float32: 0.45 0.45 accumulated @5a72, float64: 0.44 0.44 accumulated @6739}
            second-derivative/typical: {complex128: 0.006 0.0024 accumulated @9f57, complex64: 0.0024 0.0012 accumulated @ae2f, float32: 0.011 0.007 accumulated @5308, float64: 0.016 0.0099 accumulated @36d3}
            special-values/special: {bfloat16: 170 0 accumulated @6176, float16: 2.9 1.6 accumulated @9230, float32: 0.024 0.013 accumulated @6c03, float64: 0.055 0.041 accumulated @bdfd}
            values/short: {bfloat16: 2400 1800 accumulated @701c, complex128: 0.036 0.0093 accumulated @411a, complex64: 0.016 0.0074 accumulated @0dba, float16: 1.8 0.14 accumulated @306f, float32: 0.05 0.026 accumulated @32b5, float64: 0.078 0.023 accumulated @b618}
            values/typical: {bfloat16: 7900 7000 accumulated @6973, complex128: 0.044 0.025 accumulated @c048, complex64: 0.043 0.031 accumulated @609d, float16: 200 200 accumulated @5d58, float32: 0.34 0.33 accumulated @a347, float64: 0.33 0.28 accumulated @26b7}
            values/wide: {bfloat16: 1800 630 accumulated @262b, complex128: 0.02 0.0079 accumulated @0598, complex64: 0.023 0.0056 accumulated @08cf, float16: 7.7 1.1 accumulated @6259, float32: 0.057 0.0039 accumulated @2dfd, float64: 0.073 0.035 accumulated @3c1f}
            values/zeros: {bfloat16: 0 0 accumulated @317e, complex128: 0.02 0 accumulated @2165, complex64: 0.016 0.00091 accumulated @5dc3, float16: 2 0 accumulated @d6a6, float32: 0.0091 0 accumulated @88a9, float64: 0.027 0.0032 accumulated @e1e4}
        cases:
          eager:
            bfloat16: 002aa 11fe9 216a6 233a6 24a33 31d43 43495 458c3 48c1c 6153c 9798f 9aa18 b15f1 b2d27 c3bca c8bda d1d70 d5448 dbba2 e5bd9 ec9cf ffa76
            complex128: 06dd5 0cbe1 19c43 33f26 3f030 4f643 53bfe 6239a 6b321 89ec9 95aed a9dc4 e00b6 e592e f37ba
            complex64: 05e0f 0620b 1c72e 21785 2a6a6 2e546 2f378 40a02 4e209 510dc 59e60 6b7d8 776d2 89ad0 94390 c3ed4 cab67 e305a fdde6
            float16: 02890 02d2f 08470 0939e 0e6d0 1fc7b 32f8b 35d95 36d25 3a52f 4e341 50bf0 58f30 664b6 9ef04 a6839 adee7 afc10 c30ed d1a91 d2044 fb02f
            float32: 02946 03e4c 0da86 127e2 1e239 2538e 273b1 2b238 2c2ae 30f33 419c6 51701 5ecc1 62393 63c83 6b682 7d0ee 83943 9816b aadc9 ac26c b19e5 bac93 c1b83 c3f58 c5de9 cb7f2 e1142 e8b51 f3bf6
            float64: 0baf8 10545 17ed6 3670c 3784d 3e379 58625 67f1d 691d8 6e9ab 8541d 940a8 a998b aad26 adcf0 b6431 b7bdd b8a5a bbb1b c9f72 cbaec cbd5b d4244 ea9da fd8a0
