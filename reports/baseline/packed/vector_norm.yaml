# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  vector_norm:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: "711e63848425", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.03 0.012 accumulated @b8b0, complex64: 0.022 0.014 accumulated @1d80, float32: 0.04 0.029 accumulated @c7cd, float64: 0.05 0.031 accumulated @195b}
            forward-twice/typical: {complex128: 0.011 0.005 accumulated @f7f5, complex64: 0.016 0.0098 accumulated @2190, float32: 0.047 0.033 accumulated @1940, float64: 0.04 0.027 accumulated @5dd1}
            gradient/typical: {complex128: 0.05 0.017 accumulated @b88f, complex64: 0.064 0.027 accumulated @d0bb, float32: 0.16 0.064 accumulated @c632, float64: 0.11 0.067 accumulated @c2df}
            second-derivative/typical: {complex128: 0.033 0.0097 accumulated @7df5, complex64: 0.047 0.012 accumulated @9d32, float32: 0.076 0.03 accumulated @c86d, float64: 0.071 0.03 accumulated @caea}
            special-values/special: {float32: 0.049 0.038 accumulated @2419, float64: 0.069 0.043 accumulated @452d}
            values/spread: {complex128: 0.44 0.43 accumulated @1c09, complex64: 0.21 0.18 accumulated @9dd2, float32: 0.29 0.25 accumulated @ee41, float64: 0.45 0.44 accumulated @1600}
            values/typical: {complex128: 0.11 0.055 accumulated @3cda, complex64: 0.076 0.025 accumulated @7a93, float32: 0.13 0.038 accumulated @9191, float64: 0.091 0.054 accumulated @8103}
          jit:
            gradient/typical: {complex128: 0.012 0.0034 accumulated @8195, complex64: 0.017 0.0079 accumulated @ee5d, float32: 0.066 0.034 accumulated @ca27, float64: 0.059 0.016 accumulated @bdce}
            special-values/special: {float32: 0.038 0.038 accumulated @f959, float64: 0.029 0.029 accumulated @99c2}
            values/spread: {complex128: 0 0 accumulated @f2f4, complex64: 0.026 0.0095 accumulated @6151, float32: 0.046 0.011 accumulated @04b1, float64: 0.034 0 accumulated @ca47}
            values/typical: {complex128: 0.012 0.0082 accumulated @56b2, complex64: 0.038 0.025 accumulated @2b1b, float32: 0.01 0.0062 accumulated @cd04, float64: 0.054 0.044 accumulated @2487}
        cases:
          eager:
            complex128: 13347 204fe 2b0b7 5d445 6fc71 92d69 b884a bc64d c5d9d cece7 d7812 e30cf fb587 fffd4
            complex64: 514f2 9eb11 a1974 a85a1 b104c c3aaa d0b0f dacad e05a7 f17a5 f4abc f872d fb760
            float32: 02eb5 0a8b7 140fa 19837 42e9b 4a5cc 5504d 59575 6674e 7e4d2 98a84 9c38b c2f46 d4372 d5a8a e1b51 e9062 eb701 f760a
            float64: 0bb41 16dd0 1dfd1 2c846 399c9 3a9c6 3c444 4ffbb 66376 755ff 7e5fd 8b41f 92b6a 93f7c f7bc6
          jit:
            complex128: 204fe 2b0b7 5d445 6be25 6fc71 79708 7db5b bc64d bd8a5 fbb15 fffd4
            complex64: 05d8b 496a0 6af5b 9eb11 b104c b2bea c3aaa e6a89 f17a5 fb760
            float32: 0a8b7 0ca44 1654e 19837 200c3 20345 5504d 6674e a50cb de869
            float64: 05201 0bb41 1945c 2cee4 399c9 3a9c6 66376 8b41f 8b484 a27be c9a12 f7bc6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: "711e63848425", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {complex128: 4.4e+06 4.2e+06 accumulated @b88f, complex64: 0.034 0.015 accumulated @d0bb, float32: 0.089 0.034 accumulated @c632, float64: 1.5e+07 1.2e+07 accumulated @c2df}
            special-values/special: {float32: 0.049 0.02 accumulated @2419, float64: 2.4e+07 2.2e+07 accumulated @452d}
            values/spread: {complex128: 2.4e+08 2.3e+08 accumulated @1c09, complex64: 0.21 0.18 accumulated @9dd2, float32: 0.29 0.27 accumulated @ee41, float64: 2.4e+08 2.4e+08 accumulated @1600}
            values/typical: {complex128: 2.3e+07 2.3e+07 accumulated @3cda, complex64: 0.053 0.022 accumulated @7a93, float32: 0.069 0.05 accumulated @9191, float64: 3.5e+07 3e+07 accumulated @8103}
          static to_static:
            gradient/typical: {complex128: 28 27 accumulated @8195, complex64: 0.023 0.012 accumulated @ee5d, float32: 0.043 0.019 accumulated @ca27, float64: 360 120 accumulated @bdce}
            special-values/special: {float32: 0.0096 0.0096 accumulated @f959, float64: 0.029 0.029 accumulated @99c2}
            values/spread: {complex128: 0 0 accumulated @f2f4, complex64: 0.036 0.0095 accumulated @6151, float32: 0.011 0 accumulated @04b1, float64: 0.034 0 accumulated @ca47}
            values/typical: {complex128: 0.021 0.008 accumulated @56b2, complex64: 0.02 0.0094 accumulated @2b1b, float32: 0.051 0.024 accumulated @cd04, float64: 0.054 0.044 accumulated @2487}
        cases:
          dynamic:
            complex128: 0ae9c 13347 2a9a8 2b0b7 343bd 4ed41 6ea2c 92d69 b884a bb495 bc64d c5d9d cece7 d7812 e0746 e30cf fb587 fdeeb fffd4
            complex64: 514f2 721f3 72e86 9e6fb a1974 a4f11 a85a1 aab25 b104c d0b0f dacad dc6fc e05a7 eb8fb ef052 f4abc f872d f967a fb760
            float32: 02eb5 03113 0bd3c 140fa 19837 33bdc 42e9b 4516f 4a5cc 52835 59575 6674e 72971 7c4af 7e4d2 8c21d 98a84 9c38b c2f46 d4372 d5a8a e1b51 e6fc7 e9062 eb701 ef5f3 f760a
            float64: 0bb41 0d0d7 16dd0 1dfd1 2c846 399c9 3c444 42784 4f078 4ffbb 7254e 755ff 7c52c 7e5fd 9110a 92b6a 93f7c bb407 d465c dc802
          static to_static:
            complex128: 0ae9c 204fe 2b0b7 5d445 6be25 6fc71 79708 7db5b bc64d bd8a5 fbb15 fffd4
            complex64: 05d8b 496a0 6af5b 9eb11 b104c b2bea c3aaa dc6fc e6a89 f17a5 fb760
            float32: 0a8b7 0ca44 1654e 19837 200c3 20345 5504d 6674e a50cb de869 eb701
            float64: 05201 0bb41 1945c 2cee4 399c9 3a9c6 66376 7c52c 8b41f 8b484 a27be c9a12 f7bc6
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@15bf7532 q1YyULKKjo7VqVaqADKMzMx0DHWUDMwsDMjC9AbkunMUj+LhiE3Jw0qxtbE6SoZYSgJDcwuDUUxFbEEmHmh309p/ZGJywXCPP3IBqCSoBQA=', float64: '@5cacaeb3 q1YyULKKjo7VqVaqADIMjY11DHWUDCwsDKiOzcnE+MzEBxItcGNa+I9cv9PCTHwAjz6l2NpYHSVDLCnC0NLCYKRifGCg3UYNP+ADoBRRCwA='}, static to_static: {complex128: '@c55f9171 q1YyULKKjo7VqVaqADKMzMx0DHWUDMwsDMjC9AbkunMUj+LhiE3Jw0qxtbG1AA==', float64: '@7bc52772 q1YyULKKjo7VqVaqADIMjY11DHWUDCwsDKiOzcnE+MzEBxItcGNa+I9cv9PCTHwAjz6l2NrYWgA='}}
          gradient/typical: {dynamic: {complex128: '@b88fc48c q1YyULKKjo7VqVaqADKMzMx0DHWUDMwsDMjCpmRicu0bxaN4GGKl2NpYHSVDLDnT0NzCYBRTEVuQiQfa3bT231AJFzLdCcphtQA=', float64: '@c2dfdb9d q1YyULKKjo7VqVaqADIMjY11DHWUDCwsDKiOzcnE5JqZiAfTwn/kupPe4YkHK8XWxuooGWJJEYaWENlaAA=='}, static to_static: {complex128: '@8195ffc7 q1YyULKKjo7VqVaqADKMzMx0DHWUDMwsDMjCpmRicu0bxaN4GGKl2NrYWgA=', float64: '@bdcef186 q1YyULKKjo7VqVaqADIMjY11DHWUDCwsDKiOzcnE5JqZiAfTwn/kupPe4YkHK8XWxtYCAA=='}}
          illegal-calls/any: {dynamic: {float32: '@24b32109 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          range-ends/scaled: {dynamic: {float32: '@c404c776 q1YyULKKjo7VqVbKLy0BMg0tdQx1lNLSDIyUYmtjdZQMsUkbmlkYEMSmCBpkVC0A'}}
          special-values/special: {dynamic: {float64: '@452d8646 q1YyVLKKjo7VqVbKLy0BMg0tdQx1lAwTLQyQgaGlhQFIDIbRAUgeTKPJK8XWxtYCAA=='}}
          structure/large: {dynamic: {complex128: '@a0df54fa q1YyVrKKjlYqL8rPS1eK1amujdVRssAUMjQEiQE5SvmlJUCmkY4hUNDCwkAptja2FgA=', float64: '@8043441f q1YyUrKKjlYqL8rPS1eK1amujdVRMgEJAdlK+aUlQKahjqGOkqGlhYFSLEjWDE3W1AAsn2RhYJg4isGYFmExVMxEMxuSZizRE1ktAA=='}}
          structure-gradient/large: {dynamic: {complex128: '@788fcaaf 7ZzLbhxEEEX/ZdZe2CgEw69EXvCQ2IHEBiQr/04iuxac5OhUDyEOiJZaomf6UXWr6lZ1j8nj5fby3Zs3DzePlz/e/cfXt69ub+5uLrff3t9+tE+z7z9V5zmf6tyX3udz4fd/f5n+b7XvS8n9peLF9rn0+lLx+K/0fxrfL91+p/K9dL688pzLw9uHm8vdX0qbu6+eSptv3k37WJ/G8bTX90/9Hp3z5/OZb/vNPO4/80elGdt+3Ge+38pp66qNfDxn+nw/clMfdq5j38pv5xje3M/84vv7p855hi/l4tjO5zmlL+1ROJndrJkfmX9yf/NHxhPxMPm5ruxs+jGeOC592SrODSdbx32JK/HimOuqUT7jMcPb5m15k3KW/xRuhlfJX7zNz0s/4xPqa/Msfvl9yV248nvjX1tnPL7lsYpDw99wnv7jczf7Gj+c8o7Zz+xpfmTrjFetGY9ZPFleKF48tZPxS/m5+Rd57ofnvuXZwrnymslr9ja9OP/UzmWfqg8qfo1fSn7uQ/3HXsTR7Gf6mTxmH/NH4mVXmGnFC8SF5xMva1U/c99tvPP7scdW/ulTt5pc27w1n9t+Zpey82le2tqr/I/yW51b88uulk+Mn7d5iPFYemz5lHKYX255u/jG4oz8U/nFzje7WDNcKQfrllMe2/Lkli8K/20cG66GE8+pOmSbpwonq8u2vM1z6n5Vetp4m5/5eeFm+m3fc6wbTqX/qbyMn2v9Y/zY2paPT/m88LS2jb/C3+KV461cp35++u5Zelr9tuXtrZ/WfXM73uadyWNlD+NT06dwNrwYL7af+ZnJZ3LU/bnOYWPeoz2M/5jXuY/5dfGR8UDx+ykexpdmB8Pd+GJrr1N9p9V903Dayk37n+Zpywumd623fFf72P268OK5xgfbeK7101in13yzc70Dz3sh7Wp5aHiu/M54vOKCduV+xi9ln+055j+mBz/nvqd2O43n4tetH5je9Q5o8Vw8SX1t3unvDYaX2Wtbn1pjvWl6WT3N/GOt+K3k2PJW+b3Zyfyl1m/loJ3q/dnktPOHB61RP7Ob8f8pb1d8Vjf+KHmIX917iwfL74q/tnUY42DktrgweeveaufXPcPOtfxEftq+dxnOhpfJY2PTt/Cyvyehf7EZrua3tp/Nr/tw5bHi7cJnOvHhuPyE60x+sy+74WZ2q3eX0zik/NR/6mPKS/0tjoiL4XQtbzNP2L7GI9fyLJvZd7sf55udt3gZb1Sdd1pPmD8Xn5Sdi38Ld+MBq2/s95qy09bOp/qY3Q2nUzm373X1u1m9x23j2fKB2Zdyld1NDuOx7frKE1YfmD6W57Z2Nn60fajHlgeLN9jsfavwtnnMT5Sz7gtVrxcPbuOjeIjN4tBwsXtg+cupnvRba5Sz/r65Pq97wrV+avxkPGT2tPc7i78tbvUetNW38sw0qzOtcf72/WhrD/OjaSafnVfxsfWz8tuyD3Gq91WuM/kZL3b+tbxtOLBOPY1z25fnc2w4bceMM/Pnem8v+9S9ln5s77SnvMW6dsvb27jluu091XA1+bbxwbG977PXfLayp+XXikuzZ+Xn4nk2m0/9tzzIMe17Kk/VJ4YH/av4/PQ9jPW5yVX6ll9Qr+24zuHnxIV/n2v8bv2n517ymr9d6+eGZ9nLmsln35/KW7xNvap+tN9Jyv95fsm7zTvb93PDzXje3iftHLMr5TTcLT6NF2b9xEutq3zGZvPNPsSNcU6/4fyqe8zvLJ7tHmV6WV3G352q0Y7z++OpX3N+4cJ9yr7Epexo986ql7iueHfLD7be3ulo58oPZleO631pW09c+x5Wed30MH0tj9V9o/zu9F619ZPy021esHO3/lN2pr22dcj2Pmh4Gw5mN1tnONa9ynDf2t3sMGPmP/r3Nj9v9a08a/oVj5t9rJmeW/sZ/mWvspOtP30nsnqh9Dm1s+FV+5Rctq7qeDbTs3jN/Kvu2ZV3OI/1Ub0b8vPpdh9kvWf8V7xj/sV12zq97Gx+Zs142fK1+YXNs/+vouQ3PMuPDSfLn9s8UPOIo8W16fd367Cys803O9Lvi/cNd8PLxtu/fzWe532q/LPktPxmfGT7bO+f5VcmN+cb7xLf0qvuadu/JzE+q3g2+c0+5UeF2+zDvGD3UJO3/G37TrC1c+1DfzjN73Y+x5ZPDScbm3zmT9aMZ8yfzS+rbrY65FPlZ1tnPG5xW3k44vHpnwZ89f6fBrz8/tuvv/x8ebh5fP/R6w8/uvtg2ts/AQ==', complex64: '@c3e10b13 q1YyULKKjlYqL8rPS1eK1amuja0FAA==', float32: '@7742c19a q1YyNFSyio5WKi/Kz0tXitWpro2tBQA=', float64: '@051529ff 5Z3LjhpBDEX/pdcsYBQYyK+MWGQ1u0TKJpFG8+8BIaQe42fZZVeRklA39XDd43v3/bFsl+9vb8uf379+vi/nzcfnebO8XKcu78vfy8vu9XTa7DbL7sdxu5yvy98eT+zXJw6vL9vrie3huP0yrv/Xv/vceo3bJ52lfuu90l2amlgNaki6pX0eZkyH5l3LTPGP6jP19NTrzezVGJHtCp85nRgz16vezJrea/s1ss9Qr5V5XS+amfKHWtcy98h2T5+1HlHM1J4IZomhlTki25k+Y8PCLOnxMHMM2Hkt82w+w3VuTWKNZpY0tTJHZHsmn7V9aGGWzlYxZ/us0as514MZnoH7pXuku2bxWdsHilnTt1ZmTgumKTPbmT7D9ZGYNestzBHZzvSZ86iamdOC8Wdmu8JnS78sej3McC/238PsyXamz3CvlRnTEcWMacLmK7Od6TPWj2pm6T7LOsbsyXaFz9QdlcxUXU67hTki2xk+c5waZqmPHmaopbUPkr7RfYZ7OS5tb6KYtZwV2c70GbJZmTmG3sywhpY5ItuZzFCXpAHW4855mS1ns7Od6TM2LMxSvzzMkq5W5tl8xuYtzFidKGapJrauYZ7NZ6zHFmZNX1uZOXZKg4Y5ItuZPmN9sTBrejIac0S2M5ml8y1ejM48m8/U0DLDvZnMlNZn85l6apmx81HMnF5NVinmiGxX+IzV0jBr7+vBrNHcK9uVPlv6ztWNYObqUh61MI/us+SRxCz1ysOM3YVpsTL3yHZPnzFeC7PE2ZMZntEyR2S7ghnTPjozrGVl9mS70mdqD3Uf1qssZk1PNMyj+wz1SnrgOxyZzFz/s7PdkxnOYU/uLqmPHmZKE6YrO9uZPkt9kJg5nV5m7j+lXcMcke1MnynOEZgxLdhaRbYzfYZnYY1KZo6Lq5uR7Uyf4ZmZmNdzFuaIbGcyUx5pman6EcyWvluYI7Kd6bP0rGSWuFuZI7Kd6TN2v4WZ4/YySzos/ZrZZzhvZcb6FsXM1cBGZrYzfcY8moVZW5OqMQszrENprWCG85jWqmxn+gxrSwzPwByR7UxmbDw782w+UzxaZrg/klmj93/0WTor9TGSuaU3Lcyj+wzPU09OXy9mqp6XuUe2e/qMDQszx+VlpnyQ1jKynekzrMn1JJt5XU+7PyvbmT5TTy2zphetzNSeEbJd4TO1Vzqr1djCLHngZZ7NZ8imZdboaGWmtIyU7UyfNbqoWr2YtX1oZZ7FZ6zmKMzr2pg2jCE725k+U32R+OB8JDNVW/Nfw+zJdqbPsL7EORIz1K9ljsx2BjNcm4nZwhWd7QpmSqfELO31MFs8amH2ZLvCZ2pIuqV9HmZMh+Y9M9uZPlNPT73ezF6NEdmu8JnTiTFzverNfBm3ryUdHr+WdHycOj1O7b58VGl3OG1vX1XaX27I/t3H/X39XO+x1qxg6dWfzHP727e4Pv8B'}, static to_static: {complex128: '@27f4565d 7ZZBCoAwDAT/knMPrQetfkX6D0H8u17tpQhqku4WAoWhJNlsS3eJsqxrCbts1yaneQgpSJxyvMVYxdu8Xq3z9fq6Pmv50fpr+eOpf9C5tfmS+5ov/UPumffu3977I8fyj/b/7u/81vRHq1+bUz9b+qK9P+j9tfzB++l7vuS+5kv/kHvmvfu39/7Isfyj/b/7O781/dHq1+Zg+kk5ynEC', complex64: '@b9828527 7dchDoAwFETBu3xdUQhpG67S9B4kDXcHg0HhMDPqybU7I8fe+0gzjjvWspW0pMgAAAAAAC+1tlxL+3sGAAAAHz0/LsY5zgs='}}
          structure-gradient/small: {dynamic: {complex128: '@aeb86833 q1YyULKKjlYqL8rPS1eK1amujdVRMgUJAdlKFUCGuamZjqGOkqGFhQEyRgfo8rgwLvXo4oTMxyVPqrtIdT+5/qE2ppa/0YFSbG1sLQA=', float64: '@7fddb358 q1YyVLKKjo7VqVaqADKMjXQMdZQMzCwMUDAI4OMTEicgpxRbG6ujZARyiFJ5UX5euhLQPSAhY0whE3ShWgA='}, static to_static: {float64: '@3574ac0c q1YyULKKjo7VqVaqADKMDA10DHWUDNIsDOAAxkanYWxiMLJadLNwmY/PDHRxfPrxmYlNnBh7CKnF5gZ0d6KLEeM2Yt1NKDyJ0YvN3dSOZ2LCmFCYEhuehMKAWDcQCi8orRRbG1sLAA=='}}
          values/spread: {dynamic: {complex128: '@1c094dd5 q1YyVLKKjo7VqVbKLy0BMg0tdQx1lAwtLQzAOAWKkdnYxLDJQ7FSbG1sLQA=', float64: '@1600fcec q1YyVLKKjo7VqVbKLy0BMg0tdQx1lAwtLAwMU6A4EYmNjGFqzKG0JXZ1SrG1sbUA'}}
          values/typical: {dynamic: {complex128: '@3cda0e71 q1YyVLKKjo7VqVbKLy0BMg0tdQx1lAwTLQwMLYE4EQmj84mQU4qtja0FAA==', float64: '@810321fe q1YyVLKKjo7VqVbKLy0BMg0tdQx1lAwTLQwwcBIWMTSsFFsbWwsA'}}
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: "711e63848425", seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64 float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.031 0.0083 accumulated @b8b0, complex64: 0.017 0.0095 accumulated @1d80, float32: 0.035 0.015 accumulated @c7cd, float64: 0.036 0.021 accumulated @195b}
            forward-twice/typical: {complex128: 0.02 0.0048 accumulated @f7f5, complex64: 0.016 0.005 accumulated @2190, float32: 0.028 0.017 accumulated @1940, float64: 0.027 0.016 accumulated @5dd1}
            gradient/typical: {complex128: 0.042 0.017 accumulated @b88f, complex64: 0.04 0.015 accumulated @d0bb, float32: 0.12 0.029 accumulated @c632, float64: 0.13 0.045 accumulated @c2df}
            second-derivative/typical: {complex128: 0.068 0.01 accumulated @7df5, complex64: 0.049 0.0089 accumulated @9d32, float32: 0.053 0.02 accumulated @c86d, float64: 0.078 0.029 accumulated @caea}
            special-values/special: {float32: 0.049 0.02 accumulated @2419, float64: 0.069 0.043 accumulated @452d}
            values/spread: {complex128: 0.44 0.43 accumulated @1c09, complex64: 0.21 0.18 accumulated @9dd2, float32: 0.29 0.25 accumulated @ee41, float64: 0.45 0.44 accumulated @1600}
            values/typical: {complex128: 0.042 0.036 accumulated @3cda, complex64: 0.067 0.025 accumulated @7a93, float32: 0.13 0.038 accumulated @9191, float64: 0.091 0.053 accumulated @8103}
        cases:
          eager:
            complex128: 13347 2a9a8 2b0b7 343bd 4ed41 6ea2c 92d69 b884a bb495 bc64d c5d9d cece7 d7812 e0746 e30cf fb587 fdeeb fffd4
            complex64: 514f2 721f3 72e86 9e6fb a1974 a4f11 a85a1 aab25 b104c d0b0f dacad e05a7 eb8fb ef052 f4abc f872d f967a fb760
            float32: 02eb5 03113 0bd3c 140fa 19837 33bdc 42e9b 4516f 4a5cc 52835 59575 6674e 72971 7c4af 7e4d2 98a84 9c38b c2f46 d4372 d5a8a e1b51 e6fc7 e9062 eb701 f760a
            float64: 0bb41 0d0d7 16dd0 1dfd1 2c846 399c9 3c444 42784 4f078 4ffbb 7254e 755ff 7e5fd 9110a 92b6a 93f7c bb407 d465c dc802
