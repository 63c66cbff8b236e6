# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  adaptive_avg_pool3d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 614033f3f308, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16 float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values
          static to_static:
            float16 float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float16: 0 0 accumulated @123b, float32: 0 0 accumulated @a55e, float64: 8.6e+07 8.6e+07 accumulated @a0a2}
            gradient/typical: {float16: 0.59 0.11 accumulated @ce17, float32: 0.047 0.01 accumulated @f68f, float64: 1.9e+07 1.8e+07 accumulated @29e0}
            special-values/special: {float16: 0 0 accumulated @d1f6, float32: 0.095 0.024 accumulated @48bc, float64: 0.099 0.027 accumulated @5aea}
            values/options: {float16: 0 0 accumulated @04bd, float32: 0.075 0.0049 accumulated @a0d5, float64: 0.072 0.0033 accumulated @0bea}
            values/spread: {float16: 0 0 accumulated @9498, float32: 0.09 0.02 accumulated @ccb9, float64: 0.058 0.00089 accumulated @fba2}
            values/typical: {float16: 0 0 accumulated @6efe, float32: 0.068 0.027 accumulated @dee1, float64: 0.061 0.022 accumulated @1966}
          static to_static:
            gradient/typical: {float16: 0.59 0.12 accumulated @3f10, float32: 0.047 0.012 accumulated @f657, float64: 1.9e+07 1.8e+07 accumulated @029d}
            special-values/special: {float16: 0 0 accumulated @c95c, float32: 0.095 0.023 accumulated @f4f6, float64: 0.099 0.029 accumulated @6196}
            values/spread: {float16: 0 0 accumulated @a472, float32: 0.074 0.017 accumulated @b5a7, float64: 0.058 0 accumulated @00a7}
            values/typical: {float16: 0 0 accumulated @98d5, float32: 0.068 0.026 accumulated @181c, float64: 0.061 0.021 accumulated @af09}
        cases:
          dynamic:
            float16: 053ad 35681 39d22 3c95b 42c86 48414 49dd1 639ff 69460 7ae1c 819f7 96b62 9c5f1 a472e c49d0
            float32: 0039f 0accc 2a096 2a528 5d0ef 6559f 697a1 77003 85b30 96f3b 9bdd5 9ee29 b2bbe c842d ccfec d54d6 e391c ed798 f029d f8302 fead8
            float64: 03352 090a9 15dc7 2d077 32ebd 34321 3f59c 43af9 477e3 7b952 9a8ef b35fc cfbc2 d2868 e63dc ebc4f ed722 f0bd9
          static to_static:
            float16: 35681 3b157 57747 69460 819f7 89891 8999a c09fb c1e37 c6c05 e4546
            float32: 1287f 2bd23 39fd7 657ec 77003 ab033 ac714 d652c e391c f8302
            float64: 2d077 3f59c 4260c 54251 5ff9e 780ab 7b952 af352 b1b23 b5150
        failing:
          gradient/options: {dynamic: {float64: '@a0a206f4 q1YyULKKjo7VqVaqADIMjcwMdAx1lAyTLQyUYmtjawE='}}
          gradient/typical: {dynamic: {float64: '@29e0c9b0 7ZhRboMwDIbvwjMPMKkQ7ypVH3aLSVXvvtJBGoztxA5BVBDJgvEnJjifE6/3qqm+r9dbfa9+nzftV9fUbV01z9aCa9of17zun9fhb9xa999nuPpn4zhvoRb0JzWIvIfzCaPPwfrleKpJ44Z7/5zx6cdz4/A8e8FXP/rqCJ/uHRPs0/cB4X2CT/LbY3EBZg5CzKS4LHxT47j4MyxJbTEOluy+7vfOPKMt5pQ6l5P5z2CeiYs0TozZkZmX9oKAdc0+cTL/AcyXqBmOzHxsL4h9u8TLyfx+mS9RMxyY+ZRvp1p0DzmZ3zfzBWqGwzO/9v+GJ/O7Z16Mi7Vm2Dnz1e1xq6uW+hkv7DZLaeSC1VCfYhq8l+R1vQTPJC1EEtxsOVRar9S6Nyaz/jGtt2l+6TudNps7/gZKm2xKEWodJE37XswCTrVETc01OJ5PSbMyb/WlNSvXYY6FfVI1UGq5XFvzr0O+Y5qVay5nUrUe+XYRLZdrq2bNW6P5XCbmImnq/LNyPdm0N1I5I2kUc5Jm5RqfOdzZsZZm5ZrLmVS7IN8xLZdrsGmbcY204vWglWvMxFb1oJX5repBK9drnV+p9eBaXGvzbyuuczVL/xyup2el60Er16NtVg9auV47n2JaLtfgeKZKaNYcMZp6f7FyTa2vRtPWg7nnylb1oJXrMNbUXhTTtLYW19rzCNK04Se8xx8='}, static to_static: {float64: '@029d4490 7ZfBCsMgDIbfxbMH3aGavUrxsLcYlL77tBMnamI3Jlg0IFo1vzF8BLsxwe7ravjGnnYgb4vgkjNhTYIW8qHFMba9+05N6vce14c57xdavBbtL65B5RxME7ymayr3Lxnl58ZhHtEM/phfGqcitJTXWgqa+pOTVDPsAeI8QrN491peAImByBmVl0y75IflH2GJsswPcnaPce/MI2tZTGdjmcxfg3kkL5QfmbORmadqQcT6N3ViMn8B5lu8GUZmvlYLaneneJnM98t8izfDwMyfuXvJqjVkMt838w3eDMMz/+9/w8l898yTefn1zdA588zsZn8B'}}
          illegal-calls/any: {dynamic: {float32: '@f54fbab5 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1BKrqCF2gw2xm2yI3WhDbGbXAgA='}}
          range-ends/scaled: {dynamic: {float32: '@96ff51b8 q1YyULKKjo7VqVbKLy0BMo0tTHQMdZQMoCAtzcDIAAkg80FsYuRhYrj4uMwjVz0t+OhuIRQ2pIYdsvnomJSwIWQHunuopZ8cPrlhRIp+QmqJsYNa/hvo8MLnN1L1k5v+8NmPyz/klh/EmkeK/7GFFzbzcNG49BMKP1xhR2r+JCQPwkqxtbG1AA=='}}
          structure-gradient/small: {dynamic: {float16: '@9c5f4c09 5VjNbsMgDH4XzjlgaCTWV6ly3m2Tdtmkqu++0jQqISbY/EbqJ1UmFOwPDLaTq5DifLlMw1X83RswDjAIqYx8QD+lhXLay7P930p4dYvpNg1Cu0q1OT20LgCJI9RfAq5uZbar4eoC77kUau4B1X4rP9RAql9j6+bwrr3GmP5U+yV4gydbg2sXG39k7v6YA3GdI/9oI7/4/fn++hT3BGC7zLYLAOlbJY0RNClpJBAtMgcLGJSkkOJA11bKAa+9dyk23DlL0KYENkDaFC4gN6VK0AbWpnLCJAcpiQZLejE9e3NCc6l2/GKrEuaAA1h4+ViFEmVWoaQHsKPhuy8kNeHYhmxgsiQo7nXH7HGCyK8Hetfj7whO2jkiuPxD956SWrh7EIs1nHBdmhtlfmlbOeCs/6hndUHLnEEB9w7FeO+Mm8sItfoONp76lwwc5LiplItzXqVzK+XcNZSo1FMq9xT0uJJ7bxqtQeHQYI9s2Lj9Aw==', float64: '@7dd8eca0 7daxCoNADAbgd8l8Q3Jq7tpXkVs62K2FLi2I796cbaHFG66TBhP4QIOnITj8IyAc+x7ut+vlDMmNU3IQli3yhV6Te3IDD7noPDpygFLEESHNj7SFY/xzLPDnmJXVXotO0RhjzA6941IpecVC7/AdoRjn5EWNvEoDSYcURFRAy5waZ2UlNO01z9vqgIMOhMIrkXcblNjAP1it28C+avHK3/9H3uvaeaSGf0W06Qk='}, static to_static: {float64: '@518a0b02 q1YyVLKKjo7VqVaqADJMDY11DHWUDFIsDEbxKB7FIxSnWhgYGoziUTyKRypWiq2NrQUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 614033f3f308, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values structure structure-gradient values
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient values
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @e21c, float64: 0.02 0 accumulated @4f3c}
            gradient/options: {bfloat16: 0 0 accumulated @50cb, float16: 0 0 accumulated @123b, float32: 0 0 accumulated @a55e, float64: 0 0 accumulated @a0a2}
            gradient/typical: {bfloat16: 0.75 0.13 accumulated @54b7, float16: 0.59 0.11 accumulated @ce17, float32: 0.047 0.01 accumulated @f68f, float64: 0.045 0.0084 accumulated @29e0}
            second-derivative/typical: {float32: 0 0 accumulated @1fd8, float64: 0 0 accumulated @b160}
            special-values/special: {bfloat16: 330 2.3 accumulated @18db, float16: 2.3 1.1 accumulated @d1f6, float32: 0.095 0.024 accumulated @48bc, float64: 0.099 0.029 accumulated @5aea}
            values/options: {bfloat16: 920 0.18 accumulated @4d19, float16: 8.2 0.13 accumulated @04bd, float32: 0.075 0.0049 accumulated @a0d5, float64: 0.072 0.0033 accumulated @0bea}
            values/spread: {bfloat16: 46 0.37 accumulated @f67a, float16: 5 1 accumulated @9498, float32: 0.09 0.021 accumulated @ccb9, float64: 0.058 0.0045 accumulated @fba2}
            values/typical: {bfloat16: 150 3.1 accumulated @707f, float16: 8.7 1.4 accumulated @6efe, float32: 0.068 0.027 accumulated @dee1, float64: 0.061 0.022 accumulated @1966}
        cases:
          eager:
            bfloat16: 01e22 68dfc 703f4 729f9 760f3 7cf04 89fcb a0434 a1075 a7368 b0618 be7e3 c9deb e4748
            float16: 053ad 35681 39d22 3c95b 42c86 48414 49dd1 639ff 7ae1c 819f7 96b62 9c5f1 a472e c49d0
            float32: 0039f 0accc 2a096 2a528 5d0ef 6559f 697a1 77003 85b30 96f3b 9bdd5 9ee29 b2bbe c842d ccfec d54d6 e391c ed798 f029d f8302
            float64: 03352 090a9 15dc7 2d077 32ebd 34321 43af9 477e3 7b952 9a8ef b35fc cfbc2 d2868 e63dc ebc4f ed722 f0bd9
