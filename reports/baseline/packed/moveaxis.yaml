# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  moveaxis:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: ddac669a7a8d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: values
            complex64: every-gradient forward-mode gradient values
            float32: forward-mode forward-twice gradient range-ends second-derivative structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient structure structure-gradient values ways
            int64: structure values
          jit:
            bfloat16 complex128: values
            complex64: gradient values
            float32 float64: gradient structure structure-gradient values
            int64: structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @ce00}
            forward-mode/typical: {complex64: 0 0 accumulated @dad1, float32: 0 0 accumulated @2b37, float64: 0 0 accumulated @e1f0}
            forward-twice/typical: {float32: 0 0 accumulated @5bbd}
            gradient/typical: {complex64: 0 0 accumulated @dc7d, float32: 0 0 accumulated @c9dc, float64: 0 0 accumulated @8fb0}
            second-derivative/typical: {float32: 0 0 accumulated @98e0}
            values/spread: {bfloat16: 0 0 accumulated @30b8, complex128: 0 0 accumulated @ded1, complex64: 0 0 accumulated @d20e, float32: 0 0 accumulated @aa75, float64: 0 0 accumulated @8447}
            values/typical: {bfloat16: 0 0 accumulated @df7e, complex128: 0 0 accumulated @614b, complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @71ee, float64: 0 0 accumulated @46b5}
          jit:
            gradient/typical: {complex64: 0 0 accumulated @dc7d, float32: 0 0 accumulated @c9dc, float64: 0 0 accumulated @8fb0}
            values/spread: {bfloat16: 0 0 accumulated @30b8, complex128: 0 0 accumulated @ded1, complex64: 0 0 accumulated @d20e, float32: 0 0 accumulated @aa75, float64: 0 0 accumulated @8447}
            values/typical: {bfloat16: 0 0 accumulated @df7e, complex128: 0 0 accumulated @614b, complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @71ee, float64: 0 0 accumulated @46b5}
        cases:
          eager:
            bfloat16: 69eb0 ac632 ba669 d5141 edcec
            complex128: 39aff 3f066 aa820 d3616 efec1
            complex64: 193ef 20879 85229 984e9 afb9c d912d d9b1b f9c9e fee38
            float32: 0a259 0bc24 1f7fa 26fcd 272cd 28028 368de 5054b 52d57 71a6f 930a0 9e3b4 b217c c7a98 cbf1a d25af d34b3 ed609 f7f32
            float64: 1af1c 50e46 54b97 5d731 964af a43a7 a7696 b12ed b7dc8 be26c c7c97 d79da f3c16
            int64: 13de3 2829b 4e1c2 50472 e9720 eef3d f09ab
          jit:
            bfloat16: 2ca18 ac632 ba669 d5141 edcec
            complex128: 39aff 4c83e aa820 d3616 efec1
            complex64: 193ef 7c59e 85229 984e9 d912d d9b1b fee38
            float32: 0a259 0bc24 1f7fa 28028 33e1f 368de 5054b 9e3b4 c7a98 d34b3 f7f32
            float64: 1af1c 4b291 54b97 964af a43a7 a7696 b7dc8 be26c c7c97 d79da f3c16
            int64: 13de3 2829b 4e1c2 50472 75add e9720 eef3d
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: ddac669a7a8d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient forward-mode gradient inputs-unchanged output strided values
            float32: dtypes forward-mode gradient illegal-calls inputs-unchanged output range-ends strided structure structure-gradient unpromised-ways values ways
            float64: dtypes forward-mode gradient inputs-unchanged output strided structure structure-gradient values ways
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            bfloat16 complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @ce00}
            forward-mode/typical: {complex64: 0 0 accumulated @dad1, float32: 0 0 accumulated @2b37, float64: 0 0 accumulated @e1f0}
            gradient/typical: {complex64: 0 0 accumulated @dc7d, float32: 0 0 accumulated @c9dc, float64: 0 0 accumulated @8fb0}
            values/spread: {bfloat16: 0 0 accumulated @30b8, complex128: 0 0 accumulated @ded1, complex64: 0 0 accumulated @d20e, float32: 0 0 accumulated @aa75, float64: 0 0 accumulated @8447}
            values/typical: {bfloat16: 0 0 accumulated @df7e, complex128: 0 0 accumulated @614b, complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @71ee, float64: 0 0 accumulated @46b5}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @dc7d, float32: 0 0 accumulated @c9dc, float64: 0 0 accumulated @8fb0}
            values/spread: {bfloat16: 0 0 accumulated @30b8, complex128: 0 0 accumulated @ded1, complex64: 0 0 accumulated @d20e, float32: 0 0 accumulated @aa75, float64: 0 0 accumulated @8447}
            values/typical: {bfloat16: 0 0 accumulated @df7e, complex128: 0 0 accumulated @614b, complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @71ee, float64: 0 0 accumulated @46b5}
        cases:
          dynamic:
            bfloat16: 69eb0 95540 ac632 ba669 d5141 edcec
            complex128: 39aff 3f066 aa820 d3616 e4349 efec1
            complex64: 193ef 20879 85229 984e9 afb9c d912d d9b1b ebc22 f9c9e fee38
            float32: 01302 0bc24 26fcd 272cd 28028 368de 3925e 5054b 52d57 5d81c 69f7a 71a6f 930a0 9e3b4 b217c b7f84 cbf1a d25af d34b3 d4e05 ed609 f65d7
            float64: 1af1c 50a08 50e46 54a4c 5d731 99836 9d14b 9edaa a43a7 a7696 b12ed b7dc8 be26c c7c97 ca7bb e53f5
            int64: 02aad 10cde 2bdba 4e1c2 50472 c7e4c e9720 eef3d f09ab
          static to_static:
            bfloat16: 2ca18 95540 ac632 ba669 d5141 edcec
            complex128: 39aff 4c83e aa820 d3616 e4349 efec1
            complex64: 193ef 7c59e 85229 984e9 d912d d9b1b ebc22 fee38
            float32: 0a259 0bc24 1f7fa 28028 33e1f 368de 5054b 9e3b4 c7a98 cbf1a d34b3 f7f32
            float64: 1af1c 4b291 54a4c 54b97 964af a43a7 a7696 b7dc8 be26c c7c97 d79da f3c16
            int64: 10cde 13de3 2829b 4e1c2 50472 75add e9720 eef3d
        failing:
          illegal-calls/any: {dynamic: {float32: '@78b8a17c q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: ddac669a7a8d, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128: strided values
            complex64: every-gradient forward-mode gradient strided values
            float32: forward-mode gradient range-ends strided structure structure-gradient unpromised-ways values ways
            float64: forward-mode gradient strided structure structure-gradient values ways
            int64: strided structure values
        promised:
          eager:
            bfloat16 complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 accumulated @ce00}
            forward-mode/typical: {complex64: 0 0 accumulated @dad1, float32: 0 0 accumulated @2b37, float64: 0 0 accumulated @e1f0}
            gradient/typical: {complex64: 0 0 accumulated @dc7d, float32: 0 0 accumulated @c9dc, float64: 0 0 accumulated @8fb0}
            values/spread: {bfloat16: 0 0 accumulated @30b8, complex128: 0 0 accumulated @ded1, complex64: 0 0 accumulated @d20e, float32: 0 0 accumulated @aa75, float64: 0 0 accumulated @8447}
            values/typical: {bfloat16: 0 0 accumulated @df7e, complex128: 0 0 accumulated @614b, complex64: 0 0 accumulated @b1f1, float32: 0 0 accumulated @71ee, float64: 0 0 accumulated @46b5}
        cases:
          eager:
            bfloat16: 69eb0 ac632 ba669 d5141 edcec
            complex128: 39aff 3f066 aa820 d3616 efec1
            complex64: 193ef 20879 85229 984e9 afb9c d912d d9b1b f9c9e fee38
            float32: 01302 0bc24 26fcd 272cd 28028 368de 3925e 5054b 52d57 5d81c 69f7a 71a6f 930a0 9e3b4 b217c b7f84 cbf1a d25af d34b3 ed609 f65d7
            float64: 1af1c 50a08 50e46 5d731 99836 9d14b 9edaa a43a7 a7696 b12ed b7dc8 be26c c7c97 ca7bb e53f5
            int64: 02aad 2bdba 4e1c2 50472 c7e4c e9720 eef3d f09ab
