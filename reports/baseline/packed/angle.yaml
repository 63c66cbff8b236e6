# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  angle:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 4890fc78fdda, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 float32 float64: forward-mode forward-twice gradient second-derivative structure structure-gradient values
            complex64: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient values
          jit:
            complex128 complex64 float32 float64: gradient structure structure-gradient values
        promised:
          eager jit:
            complex128 complex64 float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.045 0.011 accumulated @f2c0, complex64: 0.038 0.013 accumulated @b5ec, float32: 0 0 accumulated @8b41, float64: 0 0 accumulated @8669}
            forward-twice/typical: {complex128: 0.037 0.014 accumulated @5137, complex64: 0.035 0.012 accumulated @7774, float32: 0 0 accumulated @dd7b, float64: 0 0 accumulated @3b0b}
            gradient/typical: {complex128: 0.047 0.0094 accumulated @6a40, complex64: 0.039 0.013 accumulated @4f3d, float32: 0 0 accumulated @13bc, float64: 0 0 accumulated @e1e0}
            second-derivative/typical: {complex128: 0.078 0.018 accumulated @8e7a, complex64: 0.067 0.017 accumulated @1049, float32: 0 0 accumulated @4cc0, float64: 0 0 accumulated @f920}
            values/spread: {complex128: 0.079 0 accumulated @9328, complex64: 0.14 0.0064 accumulated @2f88, float32: 0 0 accumulated @9e19, float64: 0 0 accumulated @1377}
            values/typical: {complex128: 0.086 0.019 accumulated @d385, complex64: 0.082 0.0029 accumulated @7ddf, float32: 0 0 accumulated @f762, float64: 0 0 accumulated @d274}
          jit:
            gradient/typical: {complex128: 0.047 0.011 accumulated @6a40, complex64: 0.039 0.013 accumulated @4f3d, float32: 0 0 accumulated @13bc, float64: 0 0 accumulated @e1e0}
            values/spread: {complex128: 0.079 0 accumulated @9328, complex64: 0.14 0.0064 accumulated @2f88, float32: 0 0 accumulated @9e19, float64: 0 0 accumulated @1377}
            values/typical: {complex128: 0.086 0.019 accumulated @d385, complex64: 0.082 0.0029 accumulated @7ddf, float32: 0 0 accumulated @f762, float64: 0 0 accumulated @d274}
        cases:
          eager:
            complex128: 1ebd2 1fdfd 24ccd 33ce6 345e8 3a3fe 626ca a2491 b3871 d7ffb ea2fa f3fc4 fda46
            complex64: 09ead 0d333 3d8b3 42f49 63293 6c3df 743df 88b5c 90e3d b04a1 c3c70 c7a37 d9d14 dd92b eb627 eb640
            float32: 12b5a 13c4e 14841 1d259 38bfa a6685 b9469 be19d c72f0 c7827 c8162 d3e9d d7b99 ed656
            float64: 0ad87 30d35 37e92 77064 88a6e ac562 b27b3 d1847 d59f2 d8c51 dc662 e7bef eb11e
          jit:
            complex128: 1ebd2 1fdfd 24ccd 33ce6 345e8 73734 b3871 ea2fa f3fc4 fda46
            complex64: 09ead 0d333 42f49 5872a 743df 90e3d b04a1 c7a37 d9d14 dd92b eb640
            float32: 12b5a 13c4e 14841 1d259 38bfa b9469 c8162 d3e9d d72b6 d7b99 ed656
            float64: 30d35 37e92 77064 88a6e ac562 b27b3 d1847 dc662 e7bef ec5f6
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 4890fc78fdda, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 float32 float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values
            complex64: dtypes gradient inputs-unchanged output range-ends strided structure structure-gradient values
          static to_static:
            complex128 complex64 float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {complex128: 0.047 0.012 accumulated @6a40, complex64: 0.039 0.013 accumulated @4f3d, float32: 0 0 accumulated @13bc, float64: 0 0 accumulated @e1e0}
            values/spread: {complex128: 0.079 0 accumulated @9328, complex64: 0.14 0.0064 accumulated @2f88, float32: 0 0 accumulated @9e19, float64: 0 0 accumulated @1377}
            values/typical: {complex128: 0.086 0.019 accumulated @d385, complex64: 0.082 0.0029 accumulated @7ddf, float32: 0 0 accumulated @f762, float64: 0 0 accumulated @d274}
        cases:
          dynamic:
            complex128: 1b838 1fdfd 24ccd 345e8 3a3fe 4d5ed 5d0c7 626ca 6d277 7a7a3 a2491 a3dbc b4718 c533a d7ffb ea2fa f3fc4 f60c2 fda46
            complex64: 09ead 3d8b3 42f49 5047e 63293 6c3df 7280e 743df 7b96a 88b5c 90e3d b04a1 b89a5 c3c70 c43bd eb627 eb640 ed794 f2fdf f449e
            float32: 06d2c 10074 12b5a 14841 1d259 4da9d 51125 a6685 a844e af12d be19d c72f0 c7827 c8162 cb923 ccc30 d7b99 ed656 f5e4e
            float64: 0ad87 0c723 1645d 2f1e1 37e92 38958 75b8c 7f7c2 88a6e ac562 b27b3 d1847 d59f2 d8c51 dc662 eb11e f08cc f4282 f99a7
          static to_static:
            complex128: 1ebd2 1fdfd 24ccd 33ce6 345e8 73734 a3dbc b3871 ea2fa f3fc4 fda46
            complex64: 09ead 0d333 42f49 5872a 743df 90e3d b04a1 c3c70 c7a37 d9d14 dd92b eb640
            float32: 12b5a 13c4e 14841 1d259 38bfa 51125 b9469 c8162 d3e9d d72b6 d7b99 ed656
            float64: 30d35 37e92 77064 88a6e ac562 b27b3 d1847 dc662 e7bef ec5f6 f4282
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 4890fc78fdda, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 float32 float64: strided structure values
            complex64: range-ends strided structure values
        promised:
          eager:
            complex128 complex64 float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            values/spread: {complex128: 0.079 0 accumulated @9328, complex64: 0.13 0.051 accumulated @2f88, float32: 0 0 accumulated @9e19, float64: 0 0 accumulated @1377}
            values/typical: {complex128: 0.086 0.016 accumulated @d385, complex64: 0.13 0.058 accumulated @7ddf, float32: 0 0 accumulated @f762, float64: 0 0 accumulated @d274}
        cases:
          eager:
            complex128: 1b838 1fdfd 24ccd 345e8 3a3fe 4d5ed 5d0c7 626ca 6d277 7a7a3 a2491 b4718 c533a d7ffb ea2fa f3fc4 f60c2 fda46
            complex64: 09ead 3d8b3 42f49 5047e 63293 6c3df 7280e 743df 7b96a 88b5c 90e3d b04a1 b89a5 c3c70 c43bd eb627 eb640 ed794 f2fdf f449e
            float32: 06d2c 10074 12b5a 14841 1d259 4da9d a6685 a844e af12d be19d c72f0 c7827 c8162 cb923 ccc30 d7b99 ed656 f5e4e
            float64: 0ad87 0c723 1645d 2f1e1 37e92 38958 75b8c 7f7c2 88a6e ac562 b27b3 d1847 d59f2 d8c51 dc662 eb11e f08cc f99a7
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 4890fc78fdda, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode forward-twice gradient second-derivative structure structure-gradient values
            complex64: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient values
            float32 float64: structure values
          tf.function:
            complex128 complex64: gradient structure structure-gradient values
            float32 float64: structure values
        promised:
          eager tf.function:
            complex128 complex64 float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.033 0.011 accumulated @f2c0, complex64: 0.032 0.011 accumulated @b5ec}
            forward-twice/typical: {complex128: 0.028 0.01 accumulated @5137, complex64: 0.024 0.014 accumulated @7774}
            gradient/typical: {complex128: 0.034 0.012 accumulated @6a40, complex64: 0.034 0.011 accumulated @4f3d}
            second-derivative/typical: {complex128: 0.04 0.017 accumulated @8e7a, complex64: 0.034 0.017 accumulated @1049}
            values/spread: {complex128: 0.079 0 accumulated @9328, complex64: 0.14 0.0064 accumulated @2f88, float32: 0 0 accumulated @9e19, float64: 0 0 accumulated @1377}
            values/typical: {complex128: 0.086 0.019 accumulated @d385, complex64: 0.082 0.0029 accumulated @7ddf, float32: 0 0 accumulated @f762, float64: 0 0 accumulated @d274}
          tf.function:
            gradient/typical: {complex128: 0.034 0.012 accumulated @6a40, complex64: 0.034 0.011 accumulated @4f3d}
            values/spread: {complex128: 0.079 0 accumulated @9328, complex64: 0.14 0.0064 accumulated @2f88, float32: 0 0 accumulated @9e19, float64: 0 0 accumulated @1377}
            values/typical: {complex128: 0.086 0.019 accumulated @d385, complex64: 0.082 0.0029 accumulated @7ddf, float32: 0 0 accumulated @f762, float64: 0 0 accumulated @d274}
        cases:
          eager:
            complex128: 1b838 1fdfd 24ccd 345e8 3a3fe 4d5ed 5d0c7 626ca 6d277 7a7a3 a2491 b4718 c533a d7ffb ea2fa f3fc4 f60c2 fda46
            complex64: 09ead 3d8b3 42f49 5047e 63293 6c3df 7280e 743df 7b96a 88b5c 90e3d b04a1 b89a5 c3c70 c43bd eb627 eb640 ed794 f2fdf f449e
            float32: 06d2c 10074 12b5a 14841 1d259 4da9d a6685 a844e af12d be19d c72f0 c7827 c8162 cb923 ccc30 d7b99 ed656 f5e4e
            float64: 0ad87 0c723 1645d 2f1e1 37e92 38958 75b8c 7f7c2 88a6e ac562 b27b3 d1847 d59f2 d8c51 dc662 eb11e f08cc f99a7
          tf.function:
            complex128: 1ebd2 1fdfd 24ccd 33ce6 345e8 73734 b3871 ea2fa f3fc4 fda46
            complex64: 09ead 0d333 42f49 5872a 743df 90e3d b04a1 c7a37 d9d14 dd92b eb640
            float32: 12b5a 13c4e 14841 1d259 38bfa b9469 c8162 d3e9d d72b6 d7b99 ed656
            float64: 30d35 37e92 77064 88a6e ac562 b27b3 d1847 dc662 e7bef ec5f6
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 4890fc78fdda, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: forward-mode forward-twice gradient second-derivative strided structure structure-gradient values
            complex64: forward-mode forward-twice gradient range-ends second-derivative strided structure structure-gradient values
            float32 float64: forward-mode gradient strided structure structure-gradient values
        promised:
          eager:
            complex128 complex64 float32 float64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {complex128: 0.071 0.038 accumulated @f2c0, complex64: 0.081 0.032 accumulated @b5ec, float32: 0 0 accumulated @8b41, float64: 0 0 accumulated @8669}
            forward-twice/typical: {complex128: 0.058 0.036 accumulated @5137, complex64: 0.066 0.027 accumulated @7774}
            gradient/typical: {complex128: 0.074 0.04 accumulated @6a40, complex64: 0.084 0.034 accumulated @4f3d, float32: 0 0 accumulated @13bc, float64: 0 0 accumulated @e1e0}
            second-derivative/typical: {complex128: 0.15 0.043 accumulated @8e7a, complex64: 0.14 0.037 accumulated @1049}
            values/spread: {complex128: 0.079 0 accumulated @9328, complex64: 0.021 0 accumulated @2f88, float32: 0 0 accumulated @9e19, float64: 0 0 accumulated @1377}
            values/typical: {complex128: 0.086 0.024 accumulated @d385, complex64: 0 0 accumulated @7ddf, float32: 0 0 accumulated @f762, float64: 0 0 accumulated @d274}
        cases:
          eager:
            complex128: 1b838 1fdfd 24ccd 345e8 3a3fe 4d5ed 5d0c7 626ca 6d277 7a7a3 a2491 b4718 c533a d7ffb ea2fa f3fc4 f60c2 fda46
            complex64: 09ead 3d8b3 42f49 5047e 63293 6c3df 7280e 743df 7b96a 88b5c 90e3d b04a1 b89a5 c3c70 c43bd eb627 eb640 ed794 f2fdf f449e
            float32: 06d2c 10074 12b5a 14841 1d259 4da9d a6685 a844e af12d be19d c72f0 c7827 c8162 cb923 ccc30 d7b99 ed656 f5e4e
            float64: 0ad87 0c723 1645d 2f1e1 37e92 38958 75b8c 7f7c2 88a6e ac562 b27b3 d1847 d59f2 d8c51 dc662 eb11e f08cc f99a7
