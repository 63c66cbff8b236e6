# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  bmm:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: aba59256d75c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes forward-mode gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            forward-mode/typical: {float32: 0.03 0.025 accumulated @c713, float64: 0.045 0.02 accumulated @b17c}
            gradient/typical: {float32: 0.1 0.025 accumulated @fd0f, float64: 0.096 0.026 accumulated @d555}
            second-derivative/typical: {float32: 0 0 accumulated @db39, float64: 0 0 accumulated @6c60}
            values/long: {float32: 0.35 0.21 accumulated @faf4, float64: 0.17 0.16 accumulated @8e46}
            values/spread: {float32: 0.074 0.053 accumulated @7c11, float64: 0.053 0.012 accumulated @c22b}
            values/typical: {float32: 0.06 0.027 accumulated @f226, float64: 0.052 0.021 accumulated @b1e8}
          static to_static:
            gradient/typical: {float32: 0.1 0.025 accumulated @fd0f, float64: 0.096 0.026 accumulated @d555}
            values/spread: {float32: 0.074 0.053 accumulated @7c11, float64: 0.053 0.012 accumulated @c22b}
            values/typical: {float32: 0.06 0.027 accumulated @f226, float64: 0.052 0.021 accumulated @b1e8}
        cases:
          dynamic:
            float32: 03dd0 0994f 10e68 1661c 2926f 336f1 593df 64fb8 66964 679a6 6fd6e 7ea76 81a07 8a321 9148b 93d2d 9c882 acb71 b6bd4 c5bdf c6d2b cc039 cd992 ce4f4 cf881 ebc29 ee785 f3528 f601e
            float64: 08e50 0a026 1896c 18b4e 1a39f 1de3d 1ea63 316d6 4fedd 54906 65ee4 6b978 6b996 76c56 87ad2 8f48d badb4 ce8f3 e9471 e9779 f8019 fb956 fddc9
          static to_static:
            float32: 03dd0 47446 4d9da 56bcb 593df 66964 7ea76 81a07 cc039 ce4f4 ee785 fd3bd
            float64: 15ef8 1896c 1de3d 1ea63 6babb 87ad2 bd988 ce8f3 e9471 e9779 ea466 fb956
        failing:
          structure/empty: {dynamic: {float32: '@e8ba3e95 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@4dc92bde q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          unpromised-ways/out: {dynamic: {float32: '@3a9cb67e zZ3LkuM2DEX/pde9oKiH6fzK1Cwmmc42m2Q1Nf8eWy20jjDu2fCoyl2lsixLlyDxIACC6h8v5eWPL1++vv54+ee/f2+n4zS+Dq8vw9TKMLdS/r593s/H7XO5HXX7Xt/vWa8t2+888u/382H75G8zjvgeGHFtTJ9zamv4zbPzJ0fF+XB89qPfvH9M/c6/L+l8wmdcq6ndmnCIMaTr435e3hIO24n+F9A9JOzyoI2gN9Mc9+VxXYCfaR/T/SPui3uH9Dx5W3G+PDim9El+sN18Pcvd+KCteRtftsGxIc+CL7yHY/pIP8p2sM3QsTz+D3j/Sz8rnh9T2/yeefpIn/L4ZdklnygD+Yh2a7pe03MZJ/c1/5b7QBtQ2m4LxnaknzKYZZe8zeP1GS2ZjpLGP35/0N+Xrz+/3izs0e7Wpax2dwTO746KfoYMVFyvmw3b7lnPS9ttd8YY8Hx8HzY9GPD7tN+zYkb7I/AHHAXP8pkRv99p/evY9v2+j3uDxgoabs+V73imbt/R9qGtMV1jX0nj8Oszh7Eq6MeQ5seCe3k+PmiT93F+rZ+0T6yQcd7LZ3H9IANv+3M8J3759qA98o39ijHnvZttY7scN8rWoW9J/oKX5U9g5fuzzFJ2vqPP1Avygdcpr9STGCvyZMI91Jckv1leP/id2096RTrfbUU92oob/GosSuffcGkHg9aNd8e67IdG3yLh0egbeG3r6/ykeMGPbQwV+pqIRwfH6u8i04eJW6FvkuUFMtONlxxFhb6QZwMvOcfdeBsfVrxntC/JIe7Gu27yMr9/duMFPwYJb5bpu0Cer+J8ZMkLdEOhj0G+Pf+a+mbRx2DO1N9FlL+LKM/zCfSZ+hb6a82/MX5Wf5kwssYvfCxDf2P8Jrm/1nx0AX8teUECRqEPMU03HpNeFn1IhnXjpYRWNx6Teeb8Jvmna1AdSbVRpM/SD8a/lryEvbL4UeX+zqJ+tObaeyaxDXkJ22zxl/6QlX9Bor0bj/6LYa8Cz5Q/LLx048X820R9M+1Ba3sMZ/kHtr2y430s8HXjjSf4B2eMn4VX0V+LvjP0w8rnLCfwN+yL5W+Y+ZypHWRGoU/01xiba/2N+dyQZ46fRd+yx0jdeGnhWMHDAn433kUeP+b/rP7GoqTZX2v87PWUM/R3FulDLKPYq1g8vUj2mcVElj9pxucsMrL8cXN+C9tn5kvC5zDimQb+mvGRmX9Z9j4reHb+wIzfWLRm8CPydVHE2YvXwA/THzL9U9OeTrvsKfLX2kFHuvHob1j5+0Gkr+6yotkDc/ywdqSvH1n1DLMsfyHTUn5tzUFb9M1tLxyz/OcoJDPza1a8GvbZjD+iz7a9MsfPsgcsZrbqS2y8WM8z67ksfmDtSJPn1lx7Ch4r9EX8UZ4wvkwF/N14zJdY8mLavzPsC2oQuvFiPrf8qybj3ft5FfuLXJ3mP0cNlhV/mPbFxuOmGqG/Hxs47Pzfs8b7tn6Qv2Z9nZnPQQ6mG4/6a/p/pn7EnGTYA9Yrm+vxVv1f5JpiU1cvnp0v4aY9Mx9m5mODvxZ9d719E+1p0Gfli+FTduNNsn0J3lrrjeyvoR9cLxPjrdjs143HTW2W/mKzZDde2IE3kR/wibrxQp6t9S3aF2s+jw2sBj+uiI/MeNqyp9fmxr+Rf7bmo7AFZj421nvM/ThnrF9a8hw+7zPWF/NlB2Y9kil/dv1f5OyseDpkxtz/Ye8fHDx5Xl+sMEvywvVzu57VytfZ62VFtPfL3tf1JQEGfYipu/EQ+2r5g4uov+Dv+pIHA28S+8t42sxnm/5QFfXDrk/ki3gs/8CsX7PXoxgPmvXPZv2puV6RXrSk0DeL8kx7avlDZ+QnrXwi/V0x36TShxyHRp9dj2TpG2Ijvb/2fiEDL/wDK/9MebHk2cQL/l5F/biI+hF9vcr2yh4/S3/xLh7Vf7Hrx634LeTFqg+L2LzK86/pH8An78abdixtfctcT7brc5h/NvM5ln5wfdraHxp4VvwW+XHTHlj+lV0/xP10tj019+eZ/l8T+Ru0WfY06pHM9x9cm7efbpH5wXoa07+36bPsfdReWfrBF8ya/tr8vsbajdegb5a/a9oX+i+mvbLq5cd97DT/BTVJCh5q9rrxEHs8Zb6T+RcDL142btYTRoxu5oe2eUTBm+X+mvQtbV/ft/gb9t7KH5j9DV/D1A+zXs/mL/XDyq8NO43deJiL9PjSzNeZ9d6IkbrxQl6ukrwwPrLkBX1W8Mz9kmf5V1Y8M52AZ+ZLzli/tPM5ITN2/YGhHxX8Nf1dc33GnN+YzzHf59FEPDPfZOcTGe+b/q6FB19c9f8s+8L1CiterbvN6sZj/t6yp1ttrFLPFfJs5v9CP6x6s3mnUcHDOzO68ez9H6EbZj2NWZ8N3dXzB886v5nrWyF7Zn7orPdfmfVX5vo0azINPHO+vMj02f5p9NXaPyP/P4yP962fkT81/EnOR+b6m8lf9Lkbj/lsa73b7u8s4p2pv2a8ZflDXJ+x68fNeMacP+z4w44vsWar0NdEfhDPtH9XmT6LH/GuPqvekfbeildbc+vrimiv6N+b+mbhBX3m/z9qorzQvpjxoPm+Ebve9oz444z6MGt+C0wrnxMyaO1fjXcq2PHCM+ZPR1leuP/XjC8t+9LaYc7sxmM9jblf3Hz/kM1f1pwZ9I27zHTjxfq+Wb8WMmi+r8DS3zPquSAz93+O/vN/', float64: '@3943ff12 7Vm7jttADPwX1SpW6zyM/MrBXZI2TVId7t+TOPaBGs0M6SDFBWBBWJa4u+TMkN6Vn5exfHp6uqzPy7cf339dntZtXU6n87jaPI/l8nJZlw28Pr4fY90+BNe2tra2Nm7zDcTQ1vavrPXc1tbW1tbW1tbW1tb2Nq3Pa21tbW1tbW1te/vP9kd//paf+7/lz2OM9d26XJPZbklt5Pr+fdwM/Qb4bsEvGvqwNSfMy8aSueZXGLORa5XXTMbiMzUP5sDiV3MO4aPusc/Mh+GMGDCeBvgxvhW3jFOmp4jDCNcsJnXf4aF4Zjk6XPA76hznGOQa8XTzO64zX9SwqgU2HjEKeVxrjWlC5eL4Ceu91jD4vd5H/SnMszpnmkEtZjkwLBFXpjOlDcLjDo9qHWNOLF81n8qN6Rw5z2rGxc/WuetB5ebqBtdT9ebqh3GV6aCidVeHwQ7cszzCWFsjyJPijOlYccd4rfRQhQFimPVVhi9ilcS805fKCfFkvRPXj79hDh+Vm9Klis3l4Hh3HKq+gHtAVztZHboxmV/oE2kc2Tps3F0jX5JcHW9KvxFLxYnSX0U7TgesBpXeHF4sp6h/p9nIodOampfFMM7Hnqd4NTns+FY4Or06bbg8mZ/CkfH1yPpKj7FOcR23l2BaVhxmteP2RAw7rA0Ws+MJn6mzbManGxf93ZnQ1azCsYKtm5dhp84HJJb5WcTpegDjmOlMcZ/NxbSpakxxWamximV17PJzeKKeFNaVOnDnedz3KNyys0ZFFwpX1lvcOjhX9X1FxrPjTekcfOnZWeGOa7I+JM5OFFM1ttozlK/CJ8OkUsPIH6sL9h5J1S6rC4ZFpqkpzg8KAxUX6xdKf1XdqXmUzly/U7pwMWf19MC89B0AGXc4/yp/1UcV3qpfVnJX2s/04Gqwomnn/2hsiBtqJ45h+8aEt0MeuI93NePmZD1Qac3hE3GtzJfF6LARvfHQZxzPTsfIUaXOMTZVH/Fa+aJ2HDYKTxV39Zl7L8TyQdwynJRus31tRSNOjwqHrH9kGq4+wx7BcsDfW/ebq/a1Lm6lS8VTpabxfqYfrE81n9KawoPVzDRrYbwZ7n/zjpzxojSJ391v6O1zt1dW7x0RA6eVijawxtQ84fvvP9dffgI='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: aba59256d75c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient unpromised-ways values ways-gradient
            complex128 complex64: every-gradient forward-mode forward-twice gradient second-derivative strided structure structure-gradient unpromised-ways values ways-gradient
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /long /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0.055 0.019 accumulated @8dd3, complex64: 0.085 0.02 accumulated @7b63}
            forward-mode/typical: {complex128: 0.026 0.016 accumulated @380c, complex64: 0.04 0.021 accumulated @baa3, float32: 0.03 0.025 accumulated @c713, float64: 0.045 0.02 accumulated @b17c}
            forward-twice/typical: {complex128: 0 0 accumulated @e52b, complex64: 0 0 accumulated @f4df, float32: 0 0 accumulated @9344, float64: 0 0 accumulated @f4f9}
            gradient/typical: {bfloat16: 0 0 accumulated @4cf8, complex128: 0.055 0.019 accumulated @a830, complex64: 0.085 0.02 accumulated @3d83, float16: 0 0 accumulated @76d7, float32: 0.09 0.024 accumulated @fd0f, float64: 0.096 0.026 accumulated @d555}
            second-derivative/typical: {complex128: 0 0 accumulated @b579, complex64: 0 0 accumulated @5251, float32: 0 0 accumulated @db39, float64: 0 0 accumulated @6c60}
            values/long: {bfloat16: 0 0 accumulated @627a, complex128: 0.16 0.14 accumulated @2bd5, complex64: 0.2 0.16 accumulated @c1ee, float16: 0 0 accumulated @d4c7, float32: 0.35 0.21 accumulated @faf4, float64: 0.17 0.16 accumulated @8e46}
            values/spread: {bfloat16: 0 0 accumulated @3d84, complex128: 0.064 0.018 accumulated @e731, complex64: 0.16 0.049 accumulated @dff3, float16: 0 0 accumulated @397d, float32: 0.074 0.053 accumulated @7c11, float64: 0.053 0.012 accumulated @c22b}
            values/typical: {bfloat16: 0 0 accumulated @e592, complex128: 0.033 0.015 accumulated @46d3, complex64: 0.067 0.024 accumulated @05bf, float16: 0 0 accumulated @d78b, float32: 0.06 0.027 accumulated @f226, float64: 0.052 0.021 accumulated @b1e8}
        cases:
          eager:
            bfloat16: 02fca 0fe13 1517e 3dca5 4f6b6 508c7 5470e 55283 69c19 727ca 8f704 95076 982c4 a1286 c5157 eade8 ee118
            complex128: 00fdf 2800a 3099c 34ed8 3c708 4eb2a 52133 5d15a 5d1c1 6845f 6e59b 7a265 82f6b 9737c a3418 adc48 aeca2 bceeb be943 d4b5d
            complex64: 00c1d 0e328 1200d 41186 60dc1 64ea9 66d22 83a8e 971ce 98fd9 a0c2e a3d2a a72a4 babe5 bbd55 c9f8d ceff5 cf9d2 d9446 de469
            float16: 02789 316d0 813ec 9367e 9d155 bbfbc bd50d c5865 c5b16 d6ec3 d953a d9948 e331b f1d1d fa688 fc5f6 fe0f5
            float32: 03dd0 0994f 10e68 1661c 2926f 336f1 593df 64fb8 66964 679a6 6fd6e 7ea76 81a07 8a321 9148b 93d2d 9c882 b6bd4 c5bdf c6d2b cc039 cd992 ce4f4 cf881 ebc29 ee785 f3528
            float64: 08e50 0a026 18b4e 1a39f 1de3d 1ea63 316d6 4fedd 54906 65ee4 6b978 6b996 76c56 87ad2 8f48d badb4 ce8f3 e9471 e9779 f8019 fb956 fddc9
