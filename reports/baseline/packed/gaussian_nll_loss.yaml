# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  gaussian_nll_loss:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: b40afd7a109a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: by-row dtypes gradient illegal-calls inputs-unchanged layer.by-row layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure unknown-reduction unpromised-ways values ways ways-gradient
            float64: by-row dtypes gradient inputs-unchanged layer.by-row layer.dtypes layer.gradient layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.unknown-reduction layer.values layer.ways-gradient output second-derivative signature special-values strided structure unknown-reduction values ways-gradient
          static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.values output signature special-values structure unknown-dims values
          to_static:
            float32: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.values output signature special-values structure structure-gradient unknown-dims values
            float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.special-values layer.structure layer.values output signature special-values structure unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /by-row /clamped /long /scaled /special /typical by-row dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.by-row layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            by-row/by-row: {float32: 0.16 0.074 accumulated @d912, float64: 0.22 0.063 accumulated @43ac}
            layer.by-row/by-row: {float32: 0.16 0.074 accumulated @d912, float64: 0.22 0.063 accumulated @43ac}
            layer.special-values/special: {float32: 0.15 0.078 accumulated @00b7, float64: 0.16 0.097 accumulated @f18c}
            layer.values/clamped: {float32: 0.19 0.12 accumulated @a2fc, float64: 0.15 0.098 accumulated @3a63}
            layer.values/scaled: {float32: 0.088 0.043 accumulated @e98a, float64: 0.16 0.11 accumulated @82e5}
            layer.values/typical: {float32: 0.16 0.085 accumulated @b5a4, float64: 0.15 0.098 accumulated @b034}
            second-derivative/typical: {float32: 580000 580000 accumulated @501b, float64: 3.1e+14 3.1e+14 accumulated @511d}
            special-values/special: {float32: 0.15 0.078 accumulated @00b7, float64: 0.16 0.097 accumulated @f18c}
            values/clamped: {float32: 0.19 0.12 accumulated @a2fc, float64: 0.15 0.098 accumulated @3a63}
            values/long: {float32: 0.059 0.059 accumulated @0ed2, float64: 0.0044 0.0044 accumulated @27ca}
            values/scaled: {float32: 0.088 0.043 accumulated @e98a, float64: 0.16 0.11 accumulated @82e5}
            values/typical: {float32: 0.16 0.085 accumulated @b5a4, float64: 0.15 0.098 accumulated @b034}
          static:
            layer.special-values/special: {float32: 0.15 0.078 accumulated @00b7, float64: 0.16 0.097 accumulated @f18c}
            layer.values/typical: {float32: 0.16 0.085 accumulated @b5a4, float64: 0.15 0.098 accumulated @b034}
            special-values/special: {float32: 0.15 0.078 accumulated @00b7, float64: 0.16 0.097 accumulated @f18c}
            values/typical: {float32: 0.16 0.085 accumulated @b5a4, float64: 0.15 0.098 accumulated @b034}
          to_static:
            gradient/typical: {float32: 790000 490000 accumulated @d555, float64: 4.3e+14 2.8e+14 accumulated @5c79}
            layer.gradient/typical: {float32: 790000 490000 accumulated @d555, float64: 4.3e+14 2.8e+14 accumulated @5c79}
            layer.special-values/special: {float32: 0.15 0.078 accumulated @00b7, float64: 0.16 0.097 accumulated @f18c}
            layer.values/typical: {float32: 0.16 0.085 accumulated @b5a4, float64: 0.15 0.098 accumulated @b034}
            special-values/special: {float32: 0.15 0.078 accumulated @00b7, float64: 0.16 0.097 accumulated @f18c}
            values/typical: {float32: 0.16 0.085 accumulated @b5a4, float64: 0.15 0.098 accumulated @b034}
        cases:
          dynamic:
            float32: 0b88a 0d502 0db97 15237 22586 2363a 27688 279f3 2aa94 2f532 303ab 3051b 3213c 34f50 36a29 36c46 38131 3fa51 4020e 442dc 4510a 4642b 46f0c 4e854 4fc3d 5fd51 63795 6aaa0 6d6c6 72bd7 751c5 77054 7ac95 84704 85da2 86d62 88483 8d16c 93241 94737 966a3 98556 99bdc 9b277 a0125 a3aff a94fa aa6d1 b03df b429f bf04d c58a4 c9a86 cc600 d7388 e7f62 e80a8 eaf19 ee0f7 f1ed5
            float64: 03668 04735 04bd3 063e9 0fd87 10039 10b82 11c43 1686f 2313a 261fd 26e81 27966 2e36a 30219 310ed 371af 3cc75 3d58a 3e051 65bea 6cd98 7266e 7b667 7e223 8fa87 9e3fc a3d0e aafdd c3c5a c9fc0 ca919 cc4e8 d2977 d647b d71a1 d8a14 db9b4 dd186 e662d e928f ee32e f074f facf6 fada6
          static to_static:
            float32: 13204 2363a 2f532 34f50 353f7 4773d 478c7 578a8 589ee 66197 75573 77d5b 7ac95 84704 93241 98556 98d39 a0125 a3aff a78fa a94fa b429f c27c1 d255b d7388 e23ec e5e69
            float64: 00b75 04735 04bd3 098bc 10039 1686f 183bc 27966 3e051 6479d 65bea 67a9f 980c8 9e3fc aa40e bb3f6 c9b6d cb319 cc4e8 d3b2e d71a1 dd186 e1812 e8ea7 fada6
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@31d40d97 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float64: '@880d5975 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}, static: {float32: '@a98ff98c q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@44f2232f q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float64: '@44f2232f q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUjNIsDMA41cLA2BCKjZDYyGIgbIBF3BBiBrIYCt8AYr5RMpr5RkhqgbRSbG1sLQA='}}
          gradient/scaled: {dynamic: {float32: '@54496959 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@6376ffe9 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          gradient/typical: {dynamic: {float32: '@43c112a9 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@ce52ee79 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}, static: {float32: '@4e2fc28b q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@718a7265 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@4e2fc28b q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUDE0tDMDYGIhNoGwTNLYhhDZIQ7DB2BiK8eiB86HmG6Qi2YWGlWJrY2sB', float64: '@718a7265 q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUjNIsDMA41cLA2BCKjZDYyGIgbIBF3BBiBrIYCt8AYr5RMpr5RkhqgbRSbG1sLQA='}}
          illegal-calls/any: {dynamic: {float32: '@9de1fb16 q1YyNFayio5WKs0rLklNTKlUitWpro3VUTI0wS5sil3YDKuwsTl2YQvswpZYhU0MsAjXAgA='}}
          layer.gradient/drawn-grad-out: {dynamic: {float32: '@1103d212 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float64: '@dd3671c3 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}, static: {float32: '@28e12182 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@379572e6 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@28e12182 q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUDE0tDMDYGIhNoGwTNLYhhDZIQ7DB2BiK8eiB86HmG6Qi2YWGlWJrY2sB', float64: '@379572e6 q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUjNIsDMA41cLA2BCKjZDYyGIgbIBF3BBiBrIYCt8AYr5RMpr5RkhqgbRSbG1sLQA='}}
          layer.gradient/scaled: {dynamic: {float32: '@54496959 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@6376ffe9 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          layer.gradient/typical: {dynamic: {float32: '@43c112a9 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@ce52ee79 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}, static: {float32: '@4e2fc28b q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@718a7265 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@4e2fc28b q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUDE0tDMDYGIhNoGwTNLYhhDZIQ7DB2BiK8eiB86HmG6Qi2YWGlWJrY2sB', float64: '@718a7265 q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUjNIsDMA41cLA2BCKjZDYyGIgbIBF3BBiBrIYCt8AYr5RMpr5RkhqgbRSbG1sLQA='}}
          layer.illegal-calls/any: {dynamic: {float32: '@9de1fb16 q1YyNFayio5WKs0rLklNTKlUitWpro3VUTI0wS5sil3YDKuwsTl2YQvswpZYhU0MsAjXAgA='}}
          layer.structure/small: {static to_static: {float64: '@7eb405d7 q1YyULKKjo7VqVbKLy0BMg11DHWUDM0tDJRia2NrAQ=='}}
          layer.structure-gradient/empty: {dynamic: {float32: '@78114d54 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@db46ef94 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}, static: {float32: '@226e1265 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          layer.structure-gradient/large: {dynamic: {float32: '@aeb4d330 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsYUMsEUMsUUMsMUMscUssAUssTiVGzOx+J+QyweMMTiA0MML9QCAA==', float64: '@3f95a0b6 bc+7DcAgAAPRXVxTxOQDZBVEkSJSykiUiN0ZwG5fdTew4a4V/Xv+Fy2M2QKoFJV2pUPpVLqUklJWKibV5Zt+mgGaA5oFmgeaCcrFXA=='}, static: {float64: '@8dad2f65 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float64: '@8dad2f65 jVa7bsMwDPwXzxloBS3U/kqQIY1toEuHDl2C/HsTN5KPp6PSwYAtWXwcj0ddBhveD4fj7jL8nL4/T1/n+fY9WnrZjbshLdn26faM2dL0976ujfA89vdG6/SUc8VmmsHu4+y6VnwY2C5+0vaP27Ptn2K3+p2CeO97504u6L9gUGJfIEbLPvcgLmd3zG1+vB/Z4vW0xeXWCk4cg6hLOpEfznsCzA1qiT6SeCxrjBhz2G/i5nNBHiFmtuGx2uZYyD7yp3IHc8QzRudUTRHH2a85LuMT+Oj1VZM/1gD5zjVlH8j9tOXl+hd7B/zV/BLYN+pB7lHFeczBcpOH04Ml65yZx8oO2oh4gL2vOCr6ssZkgJ3qX/xf4U/4YP3+pQlRb3Q42sTNnFT8CfqwxoDvXEfWB+wVjGUW/lB3uB94RoiZkV6D2BWuzI8zzDCYC00MpAludqAuMSdBk13uzDGuKXEH7VeNEn3UfMO664WOLrkeQc6ztgV+un3KfgMu13uKwLTh9hMuKV7wubWes/eNHEhvviaNXonebfSY9U3FbN6v447w5WrFc05pRHpwvuBb7m1YF56HY5Z8WTGbgn3Bk2ZeqLki9EfqBedEs4l5JHOB2ej2WF/wjhhgj3blfZRnAdYa5y3pwV0/anykxSFe9C41G/PiHg5mU9VHvDMIHlduZco56EXm+5rvFJzpaZHiYTRb1fcdk48n+IrzFQ+MDfyHM1PpQU/Xlb6y34If4rnkWCcZS7xrL3S+p/sqfnV3U/jQHZa54Ho58qHOqxkWcTHiP57p1K/RUe59zIfvBqw5FAPOpkafsYeFRpVnOF6P118='}}
          layer.structure-gradient/small: {dynamic: {float32: '@c59ac0c5 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsYUMsEUMsUUMkMXqgUA', float64: '@af3a03d0 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA'}, static: {float32: '@fbb7da49 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@869b1790 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@fbb7da49 fVExDoAwCPwLcwdoJal+xXQwxsHFwcHF+Hc1aRNyQQdC4Tg46ElMwziWcNIx7eu0zcsTS+yDBBLNLOmx13fVp/qOJmfxDvLRcJolp85ibyxQqyav0K9hKX9r0OxrVZj7Vdd0iIMjF3fx9rC6kO/1s9jfPdjhODHPgDPMrn9M5SrXDQ==', float64: '@869b1790 q1YyULKKjo7VqVYqSyzKTMxLTgXyDY1MdQx1lIyNLAyMDYHYCIFBACyGJg6Xg+mByRuiyRmhiqNgAwvCavBhA9z6jNKws1HcjM9sQxxsAvIw85H9j2Enchjhc4cBqh5kf2CNCxLDTym2NrYWAA=='}}
          layer.ways-gradient/frozen: {dynamic: {float32: '@ab4261a5 q1YyUrKKjlYqzkgsSFWK1amujdVRMsYUMsEUssAUssQUMjRAF6sFAA==', float64: '@d35ee63f q1YyUrKKjlYqzkgsSFWK1amujdVRMsYUMsEUssAUssQUMjRAF6sFAA=='}}
          layer.ways-gradient/option-pairs: {dynamic: {float32: '@bf4797be q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          second-derivative/typical: {dynamic: {float32: '@c42b6b90 q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUDE0tDJRia2OBLCLUGBOhxoSgmloA', float64: '@25788633 q1YyULKKjo7VqVYqSyzKTMxLTgXyjU11DHWUjI0sDJRia2N1lAyJUGNMhBoTgmpqAQ=='}}
          structure/small: {static to_static: {float64: '@7eb405d7 q1YyULKKjo7VqVbKLy0BMg11DHWUDM0tDJRia2NrAQ=='}}
          structure-gradient/empty: {dynamic: {float32: '@78114d54 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@db46ef94 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}, static: {float32: '@226e1265 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float32: '@aeb4d330 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsYUMsEUMsUUMsMUMscUssAUssTiVGzOx+J+QyweMMTiA0MML9QCAA==', float64: '@3f95a0b6 bc+7DcAgAAPRXVxTxOQDZBVEkSJSykiUiN0ZwG5fdTew4a4V/Xv+Fy2M2QKoFJV2pUPpVLqUklJWKibV5Zt+mgGaA5oFmgeaCcrFXA=='}, static: {float64: '@8dad2f65 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float64: '@8dad2f65 jVa7bsMwDPwXzxloBS3U/kqQIY1toEuHDl2C/HsTN5KPp6PSwYAtWXwcj0ddBhveD4fj7jL8nL4/T1/n+fY9WnrZjbshLdn26faM2dL0976ujfA89vdG6/SUc8VmmsHu4+y6VnwY2C5+0vaP27Ptn2K3+p2CeO97504u6L9gUGJfIEbLPvcgLmd3zG1+vB/Z4vW0xeXWCk4cg6hLOpEfznsCzA1qiT6SeCxrjBhz2G/i5nNBHiFmtuGx2uZYyD7yp3IHc8QzRudUTRHH2a85LuMT+Oj1VZM/1gD5zjVlH8j9tOXl+hd7B/zV/BLYN+pB7lHFeczBcpOH04Ml65yZx8oO2oh4gL2vOCr6ssZkgJ3qX/xf4U/4YP3+pQlRb3Q42sTNnFT8CfqwxoDvXEfWB+wVjGUW/lB3uB94RoiZkV6D2BWuzI8zzDCYC00MpAludqAuMSdBk13uzDGuKXEH7VeNEn3UfMO664WOLrkeQc6ztgV+un3KfgMu13uKwLTh9hMuKV7wubWes/eNHEhvviaNXonebfSY9U3FbN6v447w5WrFc05pRHpwvuBb7m1YF56HY5Z8WTGbgn3Bk2ZeqLki9EfqBedEs4l5JHOB2ej2WF/wjhhgj3blfZRnAdYa5y3pwV0/anykxSFe9C41G/PiHg5mU9VHvDMIHlduZco56EXm+5rvFJzpaZHiYTRb1fcdk48n+IrzFQ+MDfyHM1PpQU/Xlb6y34If4rnkWCcZS7xrL3S+p/sqfnV3U/jQHZa54Ho58qHOqxkWcTHiP57p1K/RUe59zIfvBqw5FAPOpkafsYeFRpVnOF6P118='}}
          structure-gradient/small: {dynamic: {float32: '@c59ac0c5 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMsYUMsEUMsUUMkMXqgUA', float64: '@af3a03d0 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA'}, static: {float32: '@fbb7da49 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@869b1790 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float32: '@fbb7da49 fVExDoAwCPwLcwdoJal+xXQwxsHFwcHF+Hc1aRNyQQdC4Tg46ElMwziWcNIx7eu0zcsTS+yDBBLNLOmx13fVp/qOJmfxDvLRcJolp85ibyxQqyav0K9hKX9r0OxrVZj7Vdd0iIMjF3fx9rC6kO/1s9jfPdjhODHPgDPMrn9M5SrXDQ==', float64: '@869b1790 q1YyULKKjo7VqVYqSyzKTMxLTgXyDY1MdQx1lIyNLAyMDYHYCIFBACyGJg6Xg+mByRuiyRmhiqNgAwvCavBhA9z6jNKws1HcjM9sQxxsAvIw85H9j2Enchjhc4cBqh5kf2CNCxLDTym2NrYWAA=='}}
          ways-gradient/frozen: {dynamic: {float32: '@ab4261a5 q1YyUrKKjlYqzkgsSFWK1amujdVRMsYUMsEUssAUssQUMjRAF6sFAA==', float64: '@d35ee63f q1YyUrKKjlYqzkgsSFWK1amujdVRMsYUMsEUssAUssQUMjRAF6sFAA=='}}
          ways-gradient/option-pairs: {dynamic: {float32: '@8fe8abde q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: b40afd7a109a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient layer.gradient layer.special-values layer.unpromised-ways layer.values layer.ways layer.ways-gradient range-ends second-derivative special-values unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient layer.gradient layer.special-values layer.values layer.ways-gradient second-derivative special-values values ways-gradient
        promised:
          eager:
            float32 float64: /by-row /clamped /long /scaled /special /typical by-row dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged layer.by-row layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.special-values layer.structure layer.structure-gradient layer.unknown-reduction layer.unpromised-ways layer.values layer.ways layer.ways-gradient meaningless-calls output range-ends second-derivative signature special-values strided structure structure-gradient unknown-dims unknown-reduction unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.063 0.023 accumulated @16ed, float64: 0.073 0.03 accumulated @31a9}
            forward-twice/typical: {float32: 0.05 0.015 accumulated @b235, float64: 0.062 0.022 accumulated @5360}
            gradient/scaled: {float32: 0.052 0.018 accumulated @1ea4, float64: 0.091 0.032 accumulated @0631}
            gradient/typical: {float32: 0.11 0.035 accumulated @3879, float64: 0.076 0.03 accumulated @da56}
            layer.gradient/scaled: {float32: 0.052 0.018 accumulated @1ea4, float64: 0.091 0.032 accumulated @0631}
            layer.gradient/typical: {float32: 0.11 0.035 accumulated @3879, float64: 0.076 0.03 accumulated @da56}
            layer.special-values/special: {float32: 0.15 0.078 accumulated @00b7, float64: 0.16 0.097 accumulated @f18c}
            layer.values/clamped: {float32: 0.19 0.12 accumulated @a2fc, float64: 0.15 0.098 accumulated @3a63}
            layer.values/scaled: {float32: 0.088 0.043 accumulated @e98a, float64: 0.16 0.11 accumulated @82e5}
            layer.values/typical: {float32: 0.16 0.085 accumulated @b5a4, float64: 0.15 0.098 accumulated @b034}
            second-derivative/typical: {float32: 0.076 0.021 accumulated @293b, float64: 0.061 0.018 accumulated @5137}
            special-values/special: {float32: 0.15 0.078 accumulated @00b7, float64: 0.16 0.097 accumulated @f18c}
            values/clamped: {float32: 0.19 0.12 accumulated @a2fc, float64: 0.15 0.098 accumulated @3a63}
            values/long: {float32: 0 0 accumulated @0ed2, float64: 0 0 accumulated @27ca}
            values/scaled: {float32: 0.088 0.043 accumulated @e98a, float64: 0.16 0.11 accumulated @82e5}
            values/typical: {float32: 0.16 0.085 accumulated @b5a4, float64: 0.15 0.098 accumulated @b034}
        cases:
          eager:
            float32: 0b88a 0d502 0db97 13204 2363a 2aa94 2f532 303ab 3051b 3213c 34f50 36a29 38131 3fa51 4510a 46f0c 4773d 478c7 4e854 589ee 5fd51 63795 66197 6aaa0 6d6c6 72bd7 751c5 77054 77d5b 7ac95 84704 86d62 88483 8d16c 93241 966a3 98556 99bdc a0125 a3aff a94fa aa6d1 b03df b429f c58a4 c9a86 d7388 e23ec e5e69 e80a8 ee0f7 f1ed5
            float64: 04735 10039 10b82 11c43 26e81 27966 310ed 3d58a 3e051 65bea 6cd98 7b667 7e223 9e3fc a3d0e aafdd c9fc0 d2977 d647b db9b4 dd186 e662d e928f fada6
