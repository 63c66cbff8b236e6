# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  hardsigmoid:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 944e44fffebd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            float32: gradient special-values structure values
            float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.068 0.068 accumulated @bc7f, float64: 1 1 accumulated @17a6}
            forward-twice/typical: {float32: 0 0 accumulated @7bd5, float64: 0 0 accumulated @d4d7}
            gradient/typical: {float32: 0.25 0.25 accumulated @ad34, float64: 1 1 accumulated @ab28}
            second-derivative/typical: {float32: 0 0 accumulated @d8ac, float64: 0 0 accumulated @eb57}
            special-values/special: {float32: 0.81 0.53 accumulated @eda1, float64: 1 1 accumulated @a9e6}
            values/spread: {float32: 0.8 0.47 accumulated @130f, float64: 1 1 accumulated @d9bf}
            values/typical: {float32: 0.81 0.57 accumulated @f71e, float64: 1 1 accumulated @aebf}
          jit:
            gradient/typical: {float32: 0.25 0.25 accumulated @ad34, float64: 1 1 accumulated @ab28}
            special-values/special: {float32: 0.81 0.53 accumulated @eda1, float64: 1 1 accumulated @a9e6}
            values/spread: {float32: 0.8 0.47 accumulated @130f, float64: 1 1 accumulated @d9bf}
            values/typical: {float32: 0.81 0.57 accumulated @f71e, float64: 1 1 accumulated @aebf}
        cases:
          eager:
            float32: 0320f 0b685 18996 24d4a 2bdd8 41b5b 45a01 47187 51f87 58349 6dd36 71553 7ac54 933b5 a3dd8 c0e3d ccf2d e5db6 e8b93 ffe72
            float64: 4520e 4f478 5676d 6112f 6da83 6e63c 74207 7fcbf 95d0e dbe60 ddcff ead2a ecfd4 efc7b
          jit:
            float32: 18996 2bdd8 41b5b 7ac54 933b5 c0e3d ccf2d e5db6 e8b93 fcacf ffe72
            float64: 4f478 6112f 6da83 6e63c 74207 95d0e dbe60 ddcff ebddb ecfd4 efc7b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 944e44fffebd, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/typical: {float32: 0 0 accumulated @ad34, float64: 0.043 0.043 accumulated @ab28}
            special-values/special: {float32: 0.11 0.023 accumulated @eda1, float64: 0.043 0.043 accumulated @a9e6}
            values/spread: {float32: 0.076 0 accumulated @130f, float64: 0.043 0.043 accumulated @d9bf}
            values/typical: {float32: 0.092 0.032 accumulated @f71e, float64: 0.043 0.043 accumulated @aebf}
        cases:
          dynamic:
            float32: 0320f 05f97 0b685 18996 195b2 24d4a 2bdd8 41b5b 45a01 47187 492c4 4a824 51f87 58349 6dd36 71553 87013 933b5 a3dd8 b5e00 c0e3d c1f52 ccf2d fc44b ffe72
            float64: 29e1f 4520e 4b1c8 5676d 6112f 6e63c 70f4f 723a2 74207 7fcbf 802f1 95d0e aa792 b1481 cafe5 dbe60 ead2a ecfd4 efc7b f9a23
          static to_static:
            float32: 18996 2bdd8 41b5b 45a01 7ac54 933b5 c0e3d ccf2d e5db6 e8b93 fcacf ffe72
            float64: 4f478 6112f 6da83 6e63c 74207 95d0e b1481 dbe60 ddcff ebddb ecfd4 efc7b
        failing:
          structure/large: {dynamic: {float64: '@39d1c62a q1YyULKKjlYqL8rPS1eK1amujdVRMsYUMsEUMgUJAdlK+aUlQKaxuYGBhY6hmY6SYYqFgVIsSIkFpi5LdKFaAA=='}}
          structure/small: {dynamic: {float64: '@ed1d7cb4 q1YyULKKjlYqL8rPS1eK1amujdVRMsYUMgEJAdlK+aUlQKalmY6hjpIBFBgmWUBoSwtUfqKFATYAEgepwacOrMYSVdzQDI2fhGofjA3SZ2iOMBtmHzaz0eXwmo3kTgy3WWJXD9MD9zOaGD6A1V1APUqxtbG1AA=='}}
          structure/zero-dim: {dynamic: {float64: '@a89d4319 q1YyVLKKjo7VqVbKLy0BMg11DHWUDJMtDJRia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float64: '@14b7a0a9 3Va7asNAEPyXq1VYISQmv2JUpEqXQJoEjP89VmEwiizvY2Z3z4bDQj7vY2Z27o5tbG+HQ/v5/vr8aNNwPE1De/r/aj+/Oj+33/PD+Dq+7IbnoY3v+x1rzR9mfEvuy3tUbWtxkDnQGFpqu95rqSdDByzcbv0myZc5D5VqYPVl1TQa03veU4WjLe/y1KfxGLQPS70qcg4qeWa1+ZdqCRmXpQu0p0RwtZyXah6F1oLUq5k9ezFmYI86PzXeb+1Hgov0HNBohbGsevT4QyZHnr0Mb5bybcltwZmNQ2TsjDNCmpepZ60OlrOs9SCUzjxexNJAlobQdXr8w8qP93x41IXozzoraIyX3sHIG6Ujr98wfB+lD1YclPezcbj1ncWDJ3+vvoo4zyV72X2i42fxkjUTklxb5xtDRyw+srlde8/sb8mTh2dPTSzcK3tohhd68qG4rsoVswYN194aKuD4iHxF8a/Zr/VvVs/RZ3fkPDH6yNZXVG1WXNicVfLIjFoQ97il9yD6Yd8xkLmyZx6th8r1RXFs0THCs7zzVxF7yd6e+q5al9bLK9wL0Dgzaqt2p6oSw5uLeW6i+pPEQfUnzaF97mVl6Hprf8TdovLqpU5NP9efrN57n1Ntj5ViMXIitITuUaoxhBaX/6uqaUuvl30Zdw9m/1E9RGOhvYutnQWoOZDGujefLAwtviWtR8uDNBaTq0hsJf/VxrDqj6WVnpfkzETwk4WhZ25QM4isH+mTUn+T4uD1vKwlmQHP/i0ue8BnXm06Tac/'}, static to_static: {float64: '@576b4608 pZRBal1RDEP38scZNFBK262EDLqLQuje28yC8TmS0w8h/993bUuy9N4ez4+fLy+vT2+P3/++fP3y49vT89Pj+df3L++f9/8fv9PZ/P7x7OPfrJ93tv6zL83fnm8YE6YLN5trWOguzd3m05w5o5mzcdo0srpNT9O64bRxu/JqvJDmUj/CnbAkb213Lzmk3aU5pp3hv8yhs+Tf9j3R6NQ+2/BuvklnSdcW2/a55DHNoT4tBuLaatG8L64+MuwbNtoj/bb+2x3T2+5d6iY3+p04mD4bvoSHcNvOGh9fzzZuadZFR9udYUtZ3H43e6Pnqa7hkjjSx/bR9DM95x36nfA08677p7o0w7ySMCSftboTJuN1wTvnbHiMX+LY6rnh2M4/sxf6pB203k4z5p32O+HYel+8b33n3Iu3mrPkq5af6UV4Z02aT/WN7wif9bB662n7Nt3Ie3SWMmK8aPeG7ZLtdn80n/htcxL3rd9256J/U3PJrGHccDQaEE47n88af206tPo3/417M3PDR71M/+RpwpPubZg2b1q98bpocOnf3m37pN0Svva9YfObvsSDnm/9KFuJb/Jl8hH1aLSzPBr3NhPze5MRwnPJLnGz/LTesZ6fqWv2bx7YeBG/5IGUp+1Z4rnVp51tvRJu83yTO8Pd5KzFvtVR/hKnBkfimfokb88eLW7r1/Dd/lN9Ok9YbMcf6+d3q6fZyd9ttq75Tr023sSD/Eg9CGeqTd4wn1gWU24aH6fMEY/mfWLatFmgeaa/1dC9dtcbButPGmxzqNb2QP2bnnT/yiOdk29I/+aZYWuyYRgTP/Mi6dB4L+153jHMl/tNloy/nV080+TIvDHnpncGad9kcpuV/N3uucGR/E3esfnb77Tr9l7C1Gi58Wz6NnOSRxp9km9o/naXspBmUW27q3m34TB7GjbDSzgvvGiv1CPllji1PNPuW53MD7O34TMOSfvmHUC+oO9N3oh3mmG8iW96N2y9yB9zvt0xP1KfFqdpt51f80s9tlnEecOUdtNymb/Nn5bPNu/NXNKjnZkyZ3XmC+JEWNrsJz5p7pxBff8nh5an1ovb/RZDyrDN3D7G07hTvZ2l7xu2rW/77qD+SVfq22hiHr/mvdEpZSpxuGRy67HhNY9cMnPRxHpaX8JIXNOn9XOTm+T/S8a3Ge27hM5Nr0uuiXviRtnbZjQ5pbrt/4bTeF1922SEcCR8ljF7R9Csy66JOz1v5idMCbt5gzSY+BPWVlvDm7I3a5MOrU4Nn5SvS27Mr01P04DmGKdU1/YjPI1vrM7wbc8Il/Vt9KeZCVerUftp9kL3zAuJU/IF1W3/m/7NnPZjfZIGhNOeG+/2WavxvP/Z3Ca+tKMN35X/NXdJ48Qp9ZxnpDXhm2emF+WR9m99Jz/DnTLa6kH9SQvi/Zm9236SfuZD49TUJa52L80lbJYD0+iiQ+vLbS7pOuser39e//wF'}}
          structure-gradient/small: {dynamic: {float64: '@e33d2936 q1YyVLKKjlYqL8rPS1eK1amujdVRskQXqgUA'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 944e44fffebd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient range-ends special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode gradient special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.068 0.068 accumulated @bc7f, float64: 0.85 0.85 accumulated @17a6}
            gradient/typical: {float32: 0.25 0.25 accumulated @ad34, float64: 0.85 0.85 accumulated @ab28}
            special-values/special: {float32: 0.63 0.42 accumulated @eda1, float64: 1 1 accumulated @a9e6}
            values/spread: {float32: 0.65 0.33 accumulated @130f, float64: 1 1 accumulated @d9bf}
            values/typical: {float32: 0.65 0.53 accumulated @f71e, float64: 1 1 accumulated @aebf}
        cases:
          eager:
            float32: 0320f 05f97 0b685 18996 195b2 24d4a 2bdd8 41b5b 45a01 47187 492c4 4a824 51f87 58349 6dd36 71553 87013 933b5 a3dd8 b5e00 c0e3d c1f52 ccf2d fc44b ffe72
            float64: 29e1f 4520e 4b1c8 5676d 6112f 6e63c 70f4f 723a2 74207 7fcbf 802f1 95d0e aa792 cafe5 dbe60 ead2a ecfd4 efc7b f9a23
