# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  digamma:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 6289996e8ae4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient values
          jit:
            float32: gradient negative-x special-values structure values
            float64: gradient negative-x special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /half-integers /huge /landmarks /moderate /near-landmarks /near-poles /negative /negative-huge /negative-landmarks /negative-large /overflow-edge /poles /positive /roots /special /tiny /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 3.3 2 scaled @23bb, float64: 3.7 1.9 scaled @33f1}
            forward-twice/typical: {float32: 6.1 5.1 scaled @3c7c, float64: 15 13 scaled @7320}
            gradient/huge: {float32: 1.5 0.78 @65ef, float64: 1.4 0.7 @bc3c}
            gradient/landmarks: {float32: 2 0.92 @98d5, float64: 1.8 0.98 @9ccb}
            gradient/moderate: {float32: 2.3 1.2 @f0c9, float64: 2.7 1.1 @13a9}
            gradient/near-poles: {float32: 4.1e+40 1.1e+07 @b3e5, float64: 8.2e+298 1.4e+126 @b1b0}
            gradient/negative: {float32: 1.6e+39 1.6e+08 @d71b, float64: 1.6e+58 1.5e+17 @0278}
            gradient/negative-large: {float32: 1.7e+07 1.5e+07 @fa8f, float64: 9e+15 8.3e+15 @2149}
            gradient/positive: {float32: 2.4 1.2 @ea37, float64: 2.6 1.4 @5ae2}
            gradient/tiny: {float32: 1.7 0.46 @57c6, float64: 1.6 0.46 @0c2f}
            gradient/typical: {float32: 2.2 1.5 @2295, float64: 2.8 1.2 @ad98}
            negative-x/half-integers: {float32: 7.8 1.7 @b24b, float64: 7 1.1 @0aa2}
            negative-x/near-poles: {float32: 6 1.2 @bc44, float64: 6.3 1.1 @94b2}
            negative-x/negative: {float32: 8 2.7 @0f79, float64: 7.6 2.9 @aa7c}
            negative-x/negative-huge: {float32: 7.6 1.3 @24fe, float64: 6.8 1.3 @f08f}
            negative-x/negative-landmarks: {float32: 7.9 2 @3b5b, float64: 7.2 1.9 @62b0}
            negative-x/negative-large: {float32: 7.8 1.8 @8057, float64: 7.7 2.5 @9d39}
            second-derivative/typical: {float32: 6.1 5.1 scaled @0335, float64: 15 13 scaled @7ba4}
            special-values/special: {float32: 9.1 4.9 @16f6, float64: 6.5 4 @a20b}
            values/huge: {float32: 1 0.76 @7577, float64: 1.3 0.71 @96bc}
            values/landmarks: {float32: 6.9 1.2 @bf33, float64: 9.3 2.6 @f9ba}
            values/moderate: {float32: 7.9 2.4 @5f50, float64: 7.4 2.5 @48f1}
            values/near-landmarks: {float32: 7.1 1.8 @8464, float64: 14 2.2 @edbc}
            values/overflow-edge: {float32: 1 0.56 @e291, float64: 0.93 0.7 @a117}
            values/positive: {float32: 7.4 1.3 @2163, float64: 8.2 1.6 @d5bd}
            values/roots: {float32: 7.9 6.7 @f741, float64: 7.9 7.6 @6d96}
            values/tiny: {float32: 1.3 0.71 @1492, float64: 1.9 0.74 @a0c1}
            values/typical: {float32: 6.1 4.7 @1e61, float64: 7.2 3.7 @c417}
          jit:
            gradient/huge: {float32: 17 15 @65ef, float64: 8.8 7.5 @bc3c}
            gradient/landmarks: {float32: 17 15 @98d5, float64: 9.6 7.5 @9ccb}
            gradient/moderate: {float32: 17 15 @f0c9, float64: 9.5 7.5 @13a9}
            gradient/near-poles: {float32: 4.1e+40 1.1e+07 @b3e5, float64: 8.2e+298 1.4e+126 @b1b0}
            gradient/negative: {float32: 1.6e+39 1.6e+08 @d71b, float64: 1.6e+58 1.5e+17 @0278}
            gradient/negative-large: {float32: 1.7e+07 1.5e+07 @fa8f, float64: 9e+15 8.3e+15 @2149}
            gradient/positive: {float32: 18 15 @ea37, float64: 9.9 7.7 @5ae2}
            gradient/tiny: {float32: 16 15 @57c6, float64: 8.6 7.5 @0c2f}
            gradient/typical: {float32: 17 15 @2295, float64: 11 6.8 @ad98}
            negative-x/half-integers: {float32: 7.8 1.7 @b24b, float64: 7 1.1 @0aa2}
            negative-x/near-poles: {float32: 6 1.2 @bc44, float64: 6.3 1.1 @94b2}
            negative-x/negative: {float32: 8 2.7 @0f79, float64: 7.6 2.9 @aa7c}
            negative-x/negative-huge: {float32: 7.6 1.3 @24fe, float64: 6.8 1.3 @f08f}
            negative-x/negative-landmarks: {float32: 7.9 2 @3b5b, float64: 7.2 1.9 @62b0}
            negative-x/negative-large: {float32: 7.8 1.8 @8057, float64: 7.7 2.5 @9d39}
            special-values/special: {float32: 9.1 4.9 @16f6, float64: 6.5 4 @a20b}
            values/huge: {float32: 1 0.76 @7577, float64: 1.3 0.71 @96bc}
            values/landmarks: {float32: 6.9 1.2 @bf33, float64: 9.3 2.6 @f9ba}
            values/moderate: {float32: 7.9 2.4 @5f50, float64: 7.4 2.5 @48f1}
            values/near-landmarks: {float32: 7.1 1.8 @8464, float64: 14 2.2 @edbc}
            values/overflow-edge: {float32: 1 0.56 @e291, float64: 0.93 0.7 @a117}
            values/positive: {float32: 7.4 1.3 @2163, float64: 8.2 1.6 @d5bd}
            values/roots: {float32: 7.9 6.7 @f741, float64: 7.9 7.6 @6d96}
            values/tiny: {float32: 1.3 0.71 @1492, float64: 1.9 0.74 @a0c1}
            values/typical: {float32: 6.1 4.7 @1e61, float64: 7.2 3.7 @c417}
        cases:
          eager:
            float32: 021c6 067de 07f33 0f206 0f45f 12267 18e88 1d871 1e59b 24d9e 2929a 29ba7 29fe8 37dd8 41593 436e6 44f32 47882 4b398 5188d 5464d 55a82 60703 61a9f 658ac 675d9 6a8a0 750bd 7e57d 80e1e 80f14 8e56b 8e629 90287 95e63 a52b3 a8930 b3799 b428c ba8b1 bb1eb bb662 be1cf c3f9a d0aba d2a7f d5174 def43 e2338 e5b32 e6104 f4a6f f97ff fabcb
            float64: 03157 108c4 12d96 1367f 196a4 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 50bd2 5a141 73a2b 7a955 81dde 88e96 8db49 90571 96706 99350 9ee0b aed96 b538d b5b08 c0a3d c0d38 c8be3 d52c2 da865 e3541 ec843 ee088 efa64 f7d61 f8e5d
          jit:
            float32: 021c6 07f33 0f206 0f45f 18e88 1e59b 29ba7 436e6 44f32 47882 4b398 5188d 5464d 55a82 5f148 60703 61a9f 658ac 6a5e8 8e56b 95e63 ba8b1 bb662 be1cf c3f9a d0aba d2a7f d5174 e2338 e5b32 e6104 f4a6f f97ff
            float64: 108c4 12d96 1367f 196a4 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 50bd2 5a141 6adb4 7a955 81dde 8db49 8fd68 90571 96706 99350 9ee0b b538d c0d38 c8be3 d52c2 e3541 ec843 ee088 efa64 f7d61 f8e5d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6289996e8ae4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes empty equal-elements gradient gradient-shapes gradient-strided inputs-unchanged long-input method negative-x output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: dtypes empty equal-elements gradient gradient-shapes gradient-strided inputs-unchanged long-input method negative-x output signature sizes special-values strided structure structure-gradient values zero-dim
          static to_static:
            float32: dtypes empty gradient graph inputs-unchanged method negative-x output signature special-values structure unknown-dims values zero-dim
            float64: dtypes empty gradient graph inputs-unchanged method negative-x output signature special-values structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /half-integers /huge /landmarks /moderate /near-landmarks /near-poles /negative /negative-huge /negative-landmarks /negative-large /overflow-edge /poles /positive /roots /special /tiny /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic static to_static:
            gradient/huge: {float32: 4.5e+06 2500 @65ef, float64: 2.4e+14 0.82 @bc3c}
            gradient/landmarks: {float32: 7.5 1 @98d5, float64: 8.4 1.3 @9ccb}
            gradient/moderate: {float32: 3 1.5 @f0c9, float64: 2.8 1.7 @13a9}
            gradient/near-poles: {float32: 9.9e+16 1.4e+07 @b3e5, float64: 6.3 1.6 @b1b0}
            gradient/negative: {float32: 1.6e+24 1.6e+07 @d71b, float64: 4 2.1 @0278}
            gradient/negative-large: {float32: 1.7e+07 1.5e+07 @fa8f, float64: 4.2 2.1 @2149}
            gradient/positive: {float32: 9.1 1.8 @ea37, float64: 3.1 1.5 @5ae2}
            gradient/tiny: {float32: 1.7 0.46 @57c6, float64: 2.2 0.46 @0c2f}
            gradient/typical: {float32: 1.9 1.4 @2295, float64: 2.7 1.8 @ad98}
            negative-x/half-integers: {float32: 3.2 1.4 @b24b, float64: 2 0.77 @0aa2}
            negative-x/near-poles: {float32: 6.6 1 @bc44, float64: 2.3 0.93 @94b2}
            negative-x/negative: {float32: 7.7 2.3 @0f79, float64: 6.9 2 @aa7c}
            negative-x/negative-huge: {float32: 7.6 1.2 @24fe, float64: 3.8 1 @f08f}
            negative-x/negative-landmarks: {float32: 6.8 1.5 @3b5b, float64: 4.8 1.3 @62b0}
            negative-x/negative-large: {float32: 8 1.7 @8057, float64: 6.9 1.6 @9d39}
            special-values/special: {float32: 6.2 3.6 @16f6, float64: 5.7 3.3 @a20b}
            values/huge: {float32: 0.95 0.43 @7577, float64: 0.82 0.46 @96bc}
            values/landmarks: {float32: 6.1 0.93 @bf33, float64: 7.1 0.81 @f9ba}
            values/moderate: {float32: 7.9 1.6 @5f50, float64: 8 1.5 @48f1}
            values/near-landmarks: {float32: 6.5 1.1 @8464, float64: 5.8 1.3 @edbc}
            values/overflow-edge: {float32: 1.2 0.63 @e291, float64: 1.3 0.6 @a117}
            values/positive: {float32: 8 1.3 @2163, float64: 5.8 1.3 @d5bd}
            values/roots: {float32: 8 5.7 @f741, float64: 7.8 6.3 @6d96}
            values/tiny: {float32: 2.5 0.68 @1492, float64: 2.2 0.64 @a0c1}
            values/typical: {float32: 3.8 2.6 @1e61, float64: 2.4 2.1 @c417}
        cases:
          dynamic:
            float32: 021c6 067de 07f33 0f206 0f45f 12267 18e88 1d871 1e59b 24d9e 2929a 29ba7 29fe8 37dd8 41593 41dd1 41f74 436e6 44f32 47321 47882 4b398 5188d 5464d 60703 61a9f 658ac 675d9 6a8a0 6fd06 750bd 7e57d 80e1e 80f14 8e629 90287 95e63 a52b3 a8930 b3799 b428c bb1eb bb662 be1cf c3f9a d0aba d19cf d2a7f d5174 d7743 dba5d def43 e2338 e5b32 e6104 f1b0d f4a6f f97ff fabcb
            float64: 0283f 03157 08536 09ebb 0ac71 108c4 12d96 1367f 196a4 1c641 231fb 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 42405 47f95 50bd2 5a09f 71a4a 73a2b 81dde 88e96 8b625 8db49 90571 91e34 99350 9ee0b aed96 b3cd2 b538d b5b08 bde69 c0a3d c0d38 c0db6 c61f4 c8be3 d52c2 da865 e3541 e601f ec843 ed8f4 edb56 ee088 efa64 f7d61 f8e5d faf6c fee56
          static to_static:
            float32: 021c6 07f33 0f206 0f45f 12267 18e88 1e59b 29ba7 41593 436e6 44f32 47882 4b398 5188d 5464d 55a82 5f148 60703 61a9f 658ac 6a5e8 8e56b 95e63 a52b3 a8930 b5d44 ba8b1 bb662 be1cf c3f9a d0aba d2a7f d5174 e2338 e5b32 e6104 f4a6f f97ff fabcb
            float64: 108c4 12d96 1367f 196a4 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 50bd2 5a09f 5a141 6adb4 7a955 81dde 8db49 8fd68 90571 91e34 96706 99350 9ee0b b538d bde69 c0d38 c8be3 c952a d52c2 e3541 ec843 edb56 ee088 efa64 f7d61 f8e5d fee56
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@791a0a76 xVZRjoMgEL2L334Aap3uVTb90FrPsEnTuy8g2AHmkboxWRIiPoY3M29G2mfTN1/f37f22fzYhRkurW4b5YZWal1VH6eDjj7VnRKOHQ+D41rLtrUnxCZSNV87OKR2nIfHo7KR+5N87S8X2uTs0vx0H3wT0Eincef+8rhRHsWZiaqchb3Os8c+kQ5H4tamjA/x51rX+keqF9LMAzYON/c6sVoW8U8lLuY4Bq4l9ISi1G/gKXLVKW+136KPmUT9Jf1yTZrb69Y2F+Fm0FaBOM3y7mwdu5w90boz27v1pPM9bq/n7F3gRNNcmf3A1raaJsNqsfr1in3uBbLrngLWpd2Q28Xcu1Hm8fOK81VU7vFOETUacJ7mYTUZyr3e1rdbQAxZveIwc4nBM+xmQbWo6e6+TN9Pj4DbXxv3RXlsZXYLO0sbFvdrdf8k37zGvqfpXeOYo4+Nc85y39ozJvE5ynGi2KRcHGcS//2Ds3PpY7sVRnArbLuE/k1wnVZZP6Qrwl3PnsED8Rn47c/hd/egaE8H+ceD9kA3d2eK9tM5/KfV5SiO4llO4r//U16oLqg/UX1Bn/81TncTvH4B', float64: '@53755c42 7VTBCsMwCP0XzzkYmw7Zr5Rc8w2D0n9fO8igRmMuHTv0QaFafdGn6QoTPJclhxVe+wvNjxAD4FUgvoz6xo2f4B93OCJC3nKA5NzmUjDVR9rVJ+O1A628ahPyyZZ8Vp4Vo3FoMZotOS0O2atVtxZDiRufplFPb0//nh6eVt4cRjQbqck6z+td448TNznfb7zrPbM7T6+3A1TOsxvVqofeTKxavB2x9uPjj23+8UfY3g=='}}
          gradient/huge: {dynamic static to_static: {float32: '@65efd380 lVVbjoMwDLxLvvlweLTWXqXigz44w0pV796EJVESjw0bqQKMGY/Hj74duZ/bbe7e7jfc9NOl852jeDzRutKYftH03ys9uMLI9v2Udk/Y17qqtoXJipWNU+1X4njPhDijeChWfrjwn5x9nZ9PsfmcRm28lreWh/hmYRPT4qLxQs8WDwuj1AlhaLXQ4mjv0bvKNoS6BS5+KHpkr6Xgf5d2mON1x3ru/ivXcRdWtYQcQbwc485Qf4TZauLmz9w5DzaDH7kFgGdD69lkXDEK26ZVEfmmiYGKrHKaUaejexRn68aRBY9YPQ272iDEguPZqW1tm0RBz5hj2hhpQ2c/xhtLm752w2nTf7RZ2q49gwc1ecnut+ppaXakQ56S8tte1suKg+xajY9qInKO8zAU9Xnq/1TZZ6r5V2ds8n3J7VD5T7KX0mb4fAE=', float64: '@bc3c5a43 lVRRDoMwCL1Lv/tRGufIrmL88EPPsMR49+mSLivlQSUxCgKF9yh7SOE1TXPcw/v8yI8xUgzpT7YtDeWRerFJf2mz4oqeE1e6zIfikI+WQ/PRdJkT5ZC9oro1nzxwY9MwsvD28Lfw8LDyeOjBrKcmdJ7Xu5afMjcxv3984j2yy6fX2yV5rbnrxcoSixNUizcjaD6+dmrjw3zMMZCxETSkUMXyVA8t1HWPjlBW61vwpqlspE+JVY9nQ/h57KK3tzE8jPKTzR6tnnvOMCeSubWJOG9WbvF+E3+EZQ9n6LunVqsOLZ/FgXXvLqGl5p/W+m6UrXB8AA=='}}
          gradient/landmarks: {dynamic static to_static: {float64: '@9ccbb783 q1YyULKKjo7VqVaqADKMTM10DHWUDGgFDGlm8igYBfQBRhZka1WKrY3VUTKkZ44bqYCCWBoFhAEoJdcCAA=='}}
          gradient/near-poles: {dynamic static to_static: {float32: '@b3e57546 1VRJCsMwDPyLzj7ITuK6+UrwId3eUAj5e5OeSmAMA5NDdTJjIY22WcxtnKYaFntvjzTkEIP5j8Vc3F/Fj7bj3z8CTwMZh/WfQd5ew7/rgH8h4180fUhXrg+yPrO4au4PEZ/7yfWS+xnRfqL53rQ8ra41WGwoQXMqLBsUR3Wl5HWp1IHGVXlRHKRKrFoh/PknV4dw1Ae0nyyO8qquF+Vl62rs1a4M6wc='}}
          gradient/negative: {dynamic static to_static: {float32: '@d71bdb37 lVVZjsMgDL1LvvPB4jRkrlLlo9nOMFLVu0/YEsfYNIOEwDaY55V3o5qf53Ns383vvjHdo9Vtox9O5WkWp/zQNtJhj1Zpb02kt01pKsPn9YvQjE5pGofOd2gPuyytNb2XN5T8Zh5+D+lNZU8+tgvr8LbbntcT5iDbq1wpOxUwfvQTZDt9HA2UMlj3WC0CBhKvPMxU8sQ7WhVnqvlA5QmzXRN/jrEKvA2dm9FdF3lZXo37DXtpjENOD2eMD/lEdFLazy7cMWLcb2DjbPE6L/jnG3en8o1m/Ix7B2C6gpcC1gaxCtjsVq5ApVfGG5VJvc7RbFVljJPszYzr6E7zec8ylRf2nexNUELEcFb2QjUTjCZVo2GyJ581JlU1uOsbUlZ1DO5a96GZwvhR4kk+PwbJA9whSYxiZekKFqwr2aiWOh4JI/aP1Qnb63uO/osHFV/3pwy2689pmGouMM9xBf/zDqW89oMHmvN9OuO7wucP'}}
          gradient/negative-large: {dynamic static to_static: {float32: '@fa8f8a1e q1YyULKKjo7VqVaqADKMTM10DHWUDM0sDJRia2OBLDyytQA='}}
          gradient/positive: {dynamic static to_static: {float32: '@ea376dd8 q1YyVLKKjo7VqVaqADKMTM10DHWUDIYDMBxi5g5mYGQx0C4YHAAp7pVia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float32: '@ba26062d q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsIUMsEUMsdiFjbzwRYAOUoVQIa5gYGBoY6hjpJBmoUBDKSlGZjAaDDbwgK7eKIFnI2MUdQgAWzyhoYWKObio5H1YTMflx50ORhbKbY2thYA', float64: '@1828bcb5 q1YyUbKKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float32: '@78f1fb46 q1YyULKKjo7VqVaqADIMjQwMdAx1lAxNLQxwYRBApnGpQZZHV4tNDkWNCQTjMwPdLmRz0PVh6DXBNEcptja2FgA='}}
          structure-gradient/small: {dynamic: {float32: '@ee43060b q1YyUbKKjo7VqVaqADIMTQx0DHWUDE0tDGAAxkamjU0swDQuDALGyRYGaWkGhoYGCH1gOWOoOpAZllAaSR+yWnQMNM8I3R5kvpEZ1AxDAxSArgculghxAwgoxdbG6iiZgkJDqbwoPy9dCRgoICFzdKFaAA=='}, static to_static: {float32: '@b13f8a99 q1YyULKKjo7VqVaqADIMTQx0DHWUDE0tDGAAxkamjU0swDQuDALGyRYGaWkGhoYGCH1gOWOoOpAZllAaSR+yWnQMNM8I3R5kvpEZ1AxDAxSArgculghxAwgoxdbG1gIA'}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 6289996e8ae4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: dtypes empty equal-elements gradient gradient-shapes gradient-strided inputs-unchanged long-input negative-x output signature sizes special-values strided structure structure-gradient values zero-dim
        promised:
          eager:
            float32 float64: /half-integers /huge /landmarks /moderate /near-landmarks /near-poles /negative /negative-huge /negative-landmarks /negative-large /overflow-edge /poles /positive /roots /special /tiny /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/huge: {float32: 0.5 0.44 @65ef, float64: 0.5 0.45 @bc3c}
            gradient/landmarks: {float32: 0.5 0.44 @98d5, float64: 0.5 0.44 @9ccb}
            gradient/moderate: {float32: 0.5 0.45 @f0c9, float64: 0.5 0.46 @13a9}
            gradient/near-poles: {float32: 0.5 0.45 @b3e5, float64: 0.5 0.45 @b1b0}
            gradient/negative: {float32: 0.5 0.45 @d71b, float64: 0.5 0.46 @0278}
            gradient/negative-large: {float32: 0.5 0.45 @fa8f, float64: 0.5 0.45 @2149}
            gradient/positive: {float32: 0.5 0.45 @ea37, float64: 0.5 0.44 @5ae2}
            gradient/tiny: {float32: 0.5 0.44 @57c6, float64: 0.5 0.45 @0c2f}
            gradient/typical: {float32: 0.49 0.44 @2295, float64: 0.47 0.44 @ad98}
            negative-x/half-integers: {float32: 0.5 0.44 @b24b, float64: 0.49 0.45 @0aa2}
            negative-x/near-poles: {float32: 0.5 0.45 @bc44, float64: 0.49 0.44 @94b2}
            negative-x/negative: {float32: 0.5 0.46 @0f79, float64: 0.5 0.45 @aa7c}
            negative-x/negative-huge: {float32: 0.5 0.45 @24fe, float64: 0.5 0.44 @f08f}
            negative-x/negative-landmarks: {float32: 0.5 0.46 @3b5b, float64: 0.5 0.44 @62b0}
            negative-x/negative-large: {float32: 0.5 0.44 @8057, float64: 0.5 0.44 @9d39}
            special-values/special: {float32: 0.5 0.42 @16f6, float64: 0.5 0.45 @a20b}
            values/huge: {float32: 0.5 0.43 @7577, float64: 0.5 0.46 @96bc}
            values/landmarks: {float32: 0.49 0.45 @bf33, float64: 0.5 0.45 @f9ba}
            values/moderate: {float32: 0.5 0.44 @5f50, float64: 0.5 0.46 @48f1}
            values/near-landmarks: {float32: 0.5 0.45 @8464, float64: 0.5 0.45 @edbc}
            values/overflow-edge: {float32: 0.5 0.46 @e291, float64: 0.5 0.46 @a117}
            values/positive: {float32: 0.49 0.45 @2163, float64: 0.5 0.45 @d5bd}
            values/roots: {float32: 0.5 0.44 @f741, float64: 0.5 0.45 @6d96}
            values/tiny: {float32: 0.5 0.45 @1492, float64: 0.5 0.45 @a0c1}
            values/typical: {float32: 0.5 0.46 @1e61, float64: 0.49 0.42 @c417}
        cases:
          eager:
            float32: 021c6 07f33 0f206 0f45f 12267 18e88 1d871 1e59b 24d9e 2929a 29ba7 37dd8 41593 41dd1 41f74 436e6 44f32 47321 47882 4b398 5188d 5464d 60703 61a9f 658ac 675d9 6a8a0 6fd06 7e57d 80f14 8e629 90287 95e63 a52b3 a8930 b3799 b428c bb1eb bb662 be1cf c3f9a d0aba d19cf d2a7f d5174 d7743 dba5d def43 e2338 e5b32 e6104 f1b0d f4a6f f97ff fabcb
            float64: 0283f 03157 08536 09ebb 0ac71 108c4 12d96 1367f 196a4 1c641 231fb 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 42405 47f95 50bd2 5a09f 71a4a 73a2b 81dde 88e96 8b625 8db49 90571 91e34 99350 9ee0b b3cd2 b538d b5b08 bde69 c0a3d c0d38 c0db6 c61f4 c8be3 d52c2 da865 e3541 e601f ec843 ed8f4 edb56 ee088 efa64 f7d61 f8e5d faf6c fee56
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 6289996e8ae4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements negative-x sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /half-integers /huge /landmarks /moderate /near-landmarks /near-poles /negative /negative-huge /negative-landmarks /negative-large /overflow-edge /poles /positive /roots /special /tiny /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            negative-x/half-integers: {float32: 0.5 0.44 @b24b, float64: 2 0.84 @0aa2}
            negative-x/near-poles: {float32: 0.5 0.45 @bc44, float64: 6.4e+14 1.6e+10 @94b2}
            negative-x/negative: {float32: 0.5 0.46 @0f79, float64: 170 5.7 @aa7c}
            negative-x/negative-huge: {float32: 0.5 0.45 @24fe, float64: 110 1.4 @f08f}
            negative-x/negative-landmarks: {float32: 0.5 0.46 @3b5b, float64: 1.3e+14 1.8e+08 @62b0}
            negative-x/negative-large: {float32: 0.5 0.44 @8057, float64: 48 4.6 @9d39}
            special-values/special: {float32: 0.5 0.42 @16f6, float64: 17 2.4 @a20b}
            values/huge: {float32: 0.5 0.43 @7577, float64: 0.82 0.46 @96bc}
            values/landmarks: {float32: 0.49 0.45 @bf33, float64: 1.2 0.68 @f9ba}
            values/moderate: {float32: 0.5 0.44 @5f50, float64: 1.6 0.83 @48f1}
            values/near-landmarks: {float32: 0.5 0.45 @8464, float64: 2 0.78 @edbc}
            values/overflow-edge: {float32: 0.5 0.46 @e291, float64: 1.3 0.6 @a117}
            values/positive: {float32: 0.49 0.45 @2163, float64: 1.9 0.8 @d5bd}
            values/roots: {float32: 0.5 0.44 @f741, float64: 160 2.8 @6d96}
            values/tiny: {float32: 0.5 0.45 @1492, float64: 1 0.63 @a0c1}
            values/typical: {float32: 0.5 0.46 @1e61, float64: 1.7 1.3 @c417}
        cases:
          eager:
            float32: 021c6 067de 07f33 0f206 0f45f 12267 18e88 1d871 1e59b 24d9e 2929a 29ba7 29fe8 37dd8 41593 41dd1 41f74 436e6 44f32 47321 47882 4b398 5188d 5464d 60703 61a9f 658ac 675d9 6a8a0 6fd06 750bd 7e57d 80e1e 80f14 8e629 90287 95e63 a52b3 a8930 b3799 b428c bb1eb bb662 be1cf c3f9a d0aba d19cf d2a7f d5174 d7743 dba5d def43 e2338 e5b32 e6104 f1b0d f4a6f f97ff fabcb
            float64: 0283f 03157 08536 09ebb 0ac71 108c4 12d96 1367f 196a4 231fb 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 47f95 50bd2 73a2b 81dde 88e96 8b625 8db49 90571 99350 9ee0b aed96 b3cd2 b538d b5b08 c0a3d c0d38 c8be3 d52c2 da865 e3541 ec843 ee088 efa64 f7d61 f8e5d
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 6289996e8ae4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient values
          tf.function:
            float32: gradient negative-x special-values structure values
            float64: gradient negative-x special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /half-integers /huge /landmarks /moderate /near-landmarks /near-poles /negative /negative-huge /negative-landmarks /negative-large /overflow-edge /poles /positive /roots /special /tiny /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 2.4 2 scaled @23bb, float64: 3.5 2.5 scaled @33f1}
            forward-twice/typical: {float32: 3.7 2 scaled @3c7c, float64: 4.1 3.5 scaled @7320}
            gradient/huge: {float32: 7.9 0.91 @65ef, float64: 5.8 0.7 @bc3c}
            gradient/landmarks: {float32: 7.5 1 @98d5, float64: 8.4 1.3 @9ccb}
            gradient/moderate: {float32: 3 1.5 @f0c9, float64: 2.8 1.7 @13a9}
            gradient/near-poles: {float32: 9.9e+16 1.4e+07 @b3e5, float64: 6.3 1.6 @b1b0}
            gradient/negative: {float32: 1.6e+24 1.6e+07 @d71b, float64: 4 2.1 @0278}
            gradient/negative-large: {float32: 1.7e+07 1.5e+07 @fa8f, float64: 4.2 2.1 @2149}
            gradient/positive: {float32: 9.1 1.8 @ea37, float64: 3.1 1.5 @5ae2}
            gradient/tiny: {float32: 1.7 0.46 @57c6, float64: 2.2 0.46 @0c2f}
            gradient/typical: {float32: 1.9 1.4 @2295, float64: 2.7 1.8 @ad98}
            negative-x/half-integers: {float32: 3.2 1.4 @b24b, float64: 2 0.77 @0aa2}
            negative-x/near-poles: {float32: 6.6 1 @bc44, float64: 2.3 0.93 @94b2}
            negative-x/negative: {float32: 7.7 2.3 @0f79, float64: 6.9 2 @aa7c}
            negative-x/negative-huge: {float32: 7.6 1.2 @24fe, float64: 3.8 1 @f08f}
            negative-x/negative-landmarks: {float32: 6.8 1.5 @3b5b, float64: 4.8 1.3 @62b0}
            negative-x/negative-large: {float32: 8 1.7 @8057, float64: 6.9 1.6 @9d39}
            second-derivative/typical: {float32: 3.7 2 scaled @0335, float64: 4.1 3.5 scaled @7ba4}
            special-values/special: {float32: 6.2 3.6 @16f6, float64: 5.7 3.3 @a20b}
            values/huge: {float32: 0.95 0.43 @7577, float64: 0.82 0.46 @96bc}
            values/landmarks: {float32: 6.1 0.93 @bf33, float64: 7.1 0.81 @f9ba}
            values/moderate: {float32: 7.9 1.6 @5f50, float64: 8 1.5 @48f1}
            values/near-landmarks: {float32: 6.5 1.1 @8464, float64: 5.8 1.3 @edbc}
            values/overflow-edge: {float32: 1 0.48 @e291, float64: 0.93 0.6 @a117}
            values/positive: {float32: 8 1.3 @2163, float64: 5.8 1.3 @d5bd}
            values/roots: {float32: 8 5.7 @f741, float64: 7.8 6.3 @6d96}
            values/tiny: {float32: 2.5 0.68 @1492, float64: 2.2 0.63 @a0c1}
            values/typical: {float32: 3.8 2.6 @1e61, float64: 2.4 2.1 @c417}
          tf.function:
            gradient/huge: {float32: 7.9 0.91 @65ef, float64: 5.8 0.7 @bc3c}
            gradient/landmarks: {float32: 7.5 1 @98d5, float64: 8.4 1.3 @9ccb}
            gradient/moderate: {float32: 3 1.5 @f0c9, float64: 2.8 1.7 @13a9}
            gradient/near-poles: {float32: 9.9e+16 1.4e+07 @b3e5, float64: 6.3 1.6 @b1b0}
            gradient/negative: {float32: 1.6e+24 1.6e+07 @d71b, float64: 4 2.1 @0278}
            gradient/negative-large: {float32: 1.7e+07 1.5e+07 @fa8f, float64: 4.2 2.1 @2149}
            gradient/positive: {float32: 9.1 1.8 @ea37, float64: 3.1 1.5 @5ae2}
            gradient/tiny: {float32: 1.7 0.46 @57c6, float64: 2.2 0.46 @0c2f}
            gradient/typical: {float32: 1.9 1.4 @2295, float64: 2.7 1.8 @ad98}
            negative-x/half-integers: {float32: 3.2 1.4 @b24b, float64: 2 0.77 @0aa2}
            negative-x/near-poles: {float32: 6.6 1 @bc44, float64: 2.3 0.93 @94b2}
            negative-x/negative: {float32: 7.7 2.3 @0f79, float64: 6.9 2 @aa7c}
            negative-x/negative-huge: {float32: 7.6 1.2 @24fe, float64: 3.8 1 @f08f}
            negative-x/negative-landmarks: {float32: 6.8 1.5 @3b5b, float64: 4.8 1.3 @62b0}
            negative-x/negative-large: {float32: 8 1.7 @8057, float64: 6.9 1.6 @9d39}
            special-values/special: {float32: 6.2 3.6 @16f6, float64: 5.7 3.3 @a20b}
            values/huge: {float32: 0.95 0.43 @7577, float64: 0.82 0.46 @96bc}
            values/landmarks: {float32: 6.1 0.93 @bf33, float64: 7.1 0.81 @f9ba}
            values/moderate: {float32: 7.9 1.6 @5f50, float64: 8 1.5 @48f1}
            values/near-landmarks: {float32: 6.5 1.1 @8464, float64: 5.8 1.3 @edbc}
            values/overflow-edge: {float32: 1 0.48 @e291, float64: 0.93 0.6 @a117}
            values/positive: {float32: 8 1.3 @2163, float64: 5.8 1.3 @d5bd}
            values/roots: {float32: 8 5.7 @f741, float64: 7.8 6.3 @6d96}
            values/tiny: {float32: 2.5 0.68 @1492, float64: 2.2 0.63 @a0c1}
            values/typical: {float32: 3.8 2.6 @1e61, float64: 2.4 2.1 @c417}
        cases:
          eager:
            float32: 021c6 067de 07f33 0f206 0f45f 12267 18e88 1d871 1e59b 24d9e 2929a 29ba7 29fe8 37dd8 41593 41dd1 41f74 436e6 44f32 47321 47882 4b398 5188d 5464d 60703 61a9f 658ac 675d9 6a8a0 6fd06 750bd 7e57d 80e1e 80f14 8e629 90287 95e63 a52b3 a8930 b3799 b428c bb1eb bb662 be1cf c3f9a d0aba d19cf d2a7f d5174 d7743 dba5d def43 e2338 e5b32 e6104 f1b0d f4a6f f97ff fabcb
            float64: 0283f 03157 08536 09ebb 0ac71 108c4 12d96 1367f 196a4 231fb 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 47f95 50bd2 73a2b 81dde 88e96 8b625 8db49 90571 99350 9ee0b aed96 b3cd2 b538d b5b08 c0a3d c0d38 c8be3 d52c2 da865 e3541 ec843 ee088 efa64 f7d61 f8e5d
          tf.function:
            float32: 021c6 07f33 0f206 0f45f 18e88 1e59b 29ba7 436e6 44f32 47882 4b398 5188d 5464d 55a82 5f148 60703 61a9f 658ac 6a5e8 8e56b 95e63 ba8b1 bb662 be1cf c3f9a d0aba d2a7f d5174 e2338 e5b32 e6104 f4a6f f97ff
            float64: 108c4 12d96 1367f 196a4 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 50bd2 5a141 6adb4 7a955 81dde 8db49 8fd68 90571 96706 99350 9ee0b b538d c0d38 c8be3 d52c2 e3541 ec843 ee088 efa64 f7d61 f8e5d
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6289996e8ae4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /half-integers /huge /landmarks /moderate /near-landmarks /near-poles /negative /negative-huge /negative-landmarks /negative-large /overflow-edge /poles /positive /roots /special /tiny /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient gradient-shapes gradient-strided graph inputs-unchanged long-input method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 2.1 1.7 scaled @23bb, float64: 2.7e+06 2.3e+06 scaled @33f1}
            forward-twice/typical: {float32: 0.78 0.72 scaled @3c7c, float64: 4.1 3.5 scaled @7320}
            gradient/huge: {float32: 4.9 0.47 @65ef, float64: 3.8 0.46 @bc3c}
            gradient/landmarks: {float32: 3.5 1 @98d5, float64: 3.8e+06 46000 @9ccb}
            gradient/moderate: {float32: 3.9 1.1 @f0c9, float64: 4e+06 1.5e+06 @13a9}
            gradient/near-poles: {float32: 1.6e+07 700000 @b3e5, float64: 5.9e+15 3.9e+13 @b1b0}
            gradient/negative: {float32: 9600 170 @d71b, float64: 310000 12000 @0278}
            gradient/negative-large: {float32: 250000 5100 @fa8f, float64: 200000 4100 @2149}
            gradient/positive: {float32: 5.1 1.4 @ea37, float64: 4.1e+06 240000 @5ae2}
            gradient/tiny: {float32: 2.2 1.2 @57c6, float64: 3.1 1.3 @0c2f}
            gradient/typical: {float32: 1.4 1.2 @2295, float64: 2.1e+06 1.6e+06 @ad98}
            negative-x/half-integers: {float32: 2.2 0.83 @b24b, float64: 1.3 0.77 @0aa2}
            negative-x/near-poles: {float32: 3.7 0.76 @bc44, float64: 6.4e+14 1.6e+10 @94b2}
            negative-x/negative: {float32: 7.7 1.5 @0f79, float64: 170 5.8 @aa7c}
            negative-x/negative-huge: {float32: 4.8 1 @24fe, float64: 110 1.4 @f08f}
            negative-x/negative-landmarks: {float32: 3.6 0.89 @3b5b, float64: 1.3e+14 3.8e+08 @62b0}
            negative-x/negative-large: {float32: 7.8 1.4 @8057, float64: 48 4.6 @9d39}
            second-derivative/typical: {float32: 0.78 0.72 scaled @0335, float64: 4.1 3.5 scaled @7ba4}
            special-values/special: {float32: 6.2 2.5 @16f6, float64: 17 4 @a20b}
            values/huge: {float32: 0.95 0.43 @7577, float64: 0.82 0.46 @96bc}
            values/landmarks: {float32: 7.1 0.85 @bf33, float64: 3.2 0.8 @f9ba}
            values/moderate: {float32: 7.9 1.4 @5f50, float64: 6.6 1.2 @48f1}
            values/near-landmarks: {float32: 6.2 1 @8464, float64: 6.8 1.2 @edbc}
            values/overflow-edge: {float32: 0.5 0.46 @e291, float64: 1.3 0.6 @a117}
            values/positive: {float32: 8 1.3 @2163, float64: 7.5 1.3 @d5bd}
            values/roots: {float32: 8 6.1 @f741, float64: 160 7.8 @6d96}
            values/tiny: {float32: 2.5 0.47 @1492, float64: 2.2 0.66 @a0c1}
            values/typical: {float32: 4.3 2.7 @1e61, float64: 3.7 1.7 @c417}
        cases:
          eager:
            float32: 021c6 067de 07f33 0f206 0f45f 12267 18e88 1d871 1e59b 24d9e 2929a 29ba7 29fe8 37dd8 41593 41dd1 41f74 436e6 44f32 47321 47882 4b398 5188d 5464d 60703 61a9f 658ac 675d9 6a8a0 6fd06 750bd 7e57d 80e1e 80f14 8e629 90287 95e63 a52b3 a8930 b3799 b428c bb1eb bb662 be1cf c3f9a d0aba d19cf d2a7f d5174 d7743 dba5d def43 e2338 e5b32 e6104 f1b0d f4a6f f97ff fabcb
            float64: 0283f 03157 08536 09ebb 0ac71 108c4 12d96 1367f 196a4 231fb 26475 26cf7 2c4cb 2cedd 2ddbd 2f879 382fb 40548 47f95 50bd2 73a2b 81dde 88e96 8b625 8db49 90571 99350 9ee0b aed96 b3cd2 b538d b5b08 c0a3d c0d38 c8be3 d52c2 da865 e3541 ec843 ee088 efa64 f7d61 f8e5d
