# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  unflatten:
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 555a1a0cff28, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            bool int16 int32 int64 int8 uint8: values
            complex64: every-gradient forward-mode forward-twice gradient second-derivative values
            float32: forward-mode forward-twice gradient range-ends second-derivative values
            float64: forward-mode forward-twice gradient second-derivative values
        promised:
          eager:
            bfloat16 bool complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /typical dtypes edges every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged layer.dtypes layer.edges layer.gradient layer.graph layer.illegal layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways meaningless-calls method output range-ends second-derivative signature strided structure structure-gradient tensor_shape.dtypes tensor_shape.edges tensor_shape.every-gradient tensor_shape.forward-mode tensor_shape.forward-twice tensor_shape.gradient tensor_shape.graph tensor_shape.illegal tensor_shape.illegal-calls tensor_shape.inputs-unchanged tensor_shape.meaningless-calls tensor_shape.output tensor_shape.second-derivative tensor_shape.structure tensor_shape.structure-gradient tensor_shape.unpromised-ways tensor_shape.values tensor_shape.ways unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex64: 0 0 scaled @fb32}
            forward-mode/typical: {complex64: 0 0 scaled @a5c5, float32: 0 0 scaled @0a61, float64: 0 0 scaled @ab5a}
            forward-twice/typical: {complex64: 0 0 scaled @0454, float32: 0 0 scaled @8b33, float64: 0 0 scaled @fcf7}
            second-derivative/typical: {complex64: 0 0 scaled @b7c8, float32: 0 0 scaled @e58e, float64: 0 0 scaled @c73a}
        cases:
          eager:
            bfloat16: 3912d 46ee7 4d51b 60109 75f3d a3a7a
            bool: 2d148 3a22c af498 cd6f8
            complex64: 1fac3 401b4 4e1d1 65033 67fb6 8656c 8fb3f ca735 e2c9f e36b8
            float16: 3452d 3a0a1 5699f b87bf d0374 efe22
            float32: 09fd5 0a6f9 0f27e 14f8d 2210f 49b20 4ba22 676e5 67b3e 6fd93 728eb 83794 8a45d 8cd61 9e894 ad05f bbf7c c55cd c9704 d5c1e ef64c f39b2 f899a fadfd
            float64: 17522 25053 482a1 5c4e0 61666 6c544 afdbb b8884 d7a62
            int16: 38ca4 91fbe a9a5a c1fdc
            int32: 75b71 846a9 b5a36 bbdfe
            int64: 16de3 54611 81fae 9a4f8
            int8: 3ac8a 57efc 8e578 c2141
            uint8: 3211a 3a6f6 50100 59045
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 555a1a0cff28, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes gradient inputs-unchanged method output signature strided structure structure-gradient values
            bool int16 int32 int8 uint8: dtypes inputs-unchanged method output signature strided structure values
            complex128 complex64: dtypes every-gradient forward-mode gradient inputs-unchanged method output signature strided structure structure-gradient values
            float32: dtypes edges forward-mode gradient illegal illegal-calls inputs-unchanged layer.dtypes layer.edges layer.gradient layer.illegal layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values meaningless-calls method output range-ends signature strided structure structure-gradient tensor_shape.dtypes tensor_shape.edges tensor_shape.forward-mode tensor_shape.gradient tensor_shape.illegal tensor_shape.illegal-calls tensor_shape.inputs-unchanged tensor_shape.meaningless-calls tensor_shape.output tensor_shape.structure tensor_shape.structure-gradient tensor_shape.unpromised-ways tensor_shape.values values
            float64: dtypes forward-mode gradient inputs-unchanged method output signature strided structure structure-gradient values
            int64: dtypes inputs-unchanged layer.dtypes layer.inputs-unchanged layer.output layer.signature layer.structure layer.values method output signature strided structure tensor_shape.dtypes tensor_shape.inputs-unchanged tensor_shape.output tensor_shape.structure tensor_shape.values values
          static to_static:
            bfloat16 complex128 complex64 float16 float64: dtypes gradient graph inputs-unchanged method output signature structure structure-gradient unknown-dims values
            bool int16 int32 int8 uint8: dtypes graph inputs-unchanged method output signature structure unknown-dims values
            float32: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.output layer.signature layer.structure layer.structure-gradient layer.values method output signature structure structure-gradient tensor_shape.dtypes tensor_shape.gradient tensor_shape.graph tensor_shape.inputs-unchanged tensor_shape.output tensor_shape.structure tensor_shape.structure-gradient tensor_shape.values unknown-dims values
            int64: dtypes graph inputs-unchanged layer.dtypes layer.graph layer.inputs-unchanged layer.output layer.signature layer.structure layer.values method output signature structure tensor_shape.dtypes tensor_shape.graph tensor_shape.inputs-unchanged tensor_shape.output tensor_shape.structure tensor_shape.values unknown-dims values
        promised:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /typical dtypes edges every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged layer.dtypes layer.edges layer.gradient layer.graph layer.illegal layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways meaningless-calls method output range-ends second-derivative signature strided structure structure-gradient tensor_shape.dtypes tensor_shape.edges tensor_shape.every-gradient tensor_shape.forward-mode tensor_shape.forward-twice tensor_shape.gradient tensor_shape.graph tensor_shape.illegal tensor_shape.illegal-calls tensor_shape.inputs-unchanged tensor_shape.meaningless-calls tensor_shape.output tensor_shape.second-derivative tensor_shape.structure tensor_shape.structure-gradient tensor_shape.unpromised-ways tensor_shape.values tensor_shape.ways unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @de0b, complex64: 0 0 scaled @fb32}
            forward-mode/typical: {complex128: 0 0 scaled @3fcd, complex64: 0 0 scaled @a5c5, float32: 0 0 scaled @0a61, float64: 0 0 scaled @ab5a}
            tensor_shape.forward-mode/typical: {float32: 0 0 scaled @978c}
        cases:
          dynamic:
            bfloat16: 23d12 2c900 2d707 3912d 3d480 46ee7 4702e 4d51b 60109 606b0 63088 75f3d 80cee a3a7a c97ad ce70d
            bool: 2d148 3613b 38869 3a22c 5b328 5f4d2 91629 a565f af498 cd6f8
            complex128: 046a0 06c36 0dd61 30636 374c3 37646 3fc63 42bf1 4db90 54b58 577ec 643ed 6ab49 72a11 76da6 7da48 97882 a8a30 ca6ca fc44a
            complex64: 146bf 1fac3 401b4 4c11d 4c937 4e1d1 602a8 65033 67fb6 84291 8561f 8656c 8fb3f 94034 9e386 a0da2 ca735 e2c9f e36b8
            float16: 0afe8 3452d 3a0a1 5699f 64784 69680 746c5 7fdca 8604f b87bf bd8cc d0374 dd14f e5964 efe22 f2aaa
            float32: 0420e 09fd5 0a6f9 0c5af 0f27e 124ee 12749 13d50 14f8d 203cc 2210f 23606 2d7f8 32690 364bc 36b1a 390ff 3b4cf 3fbc6 414df 43fd1 461e0 475a0 4864c 49b20 4ba22 4ff1d 504f7 5aab5 5f299 5ffa3 62605 63b96 6481f 676e5 67b3e 6a8cd 6c183 70013 728eb 740d1 75e2a 7da1a 83794 8414a 8a45d 8a672 8cd61 908f5 926a1 93a0d 99258 99852 9e894 9ff2f a4d46 a7e0d ad05f b28b5 b5823 bbf7c bcccb be3f6 c0844 c3406 c9704 ca6b3 cc74c d367d d5c1e d7ee4 de201 e4a08 e6c9b edac8 ef64c efe01 f39b2 f3a7f f785c f899a fadfd fe137 ff998
            float64: 17522 25053 2bcae 482a1 5c4e0 61666 6b20f 6c544 84081 84117 920cf afdbb b56fb b8884 babcd bc86c d093d d7a62 f9aba
            int16: 09009 36028 38ca4 63a21 6cefc 8d11b 91fbe a9a5a c1fdc ce772 fe1c6
            int32: 11c93 23a97 75b71 846a9 878ec 99ded a9f4a b5a36 bbdfe c01c3 d2532
            int64: 0c15b 0de9b 1681c 16ac7 16de3 26f29 39af3 54611 60d69 618a1 63207 6cb3b 73178 81fae 8340d 9a204 9a4f8 9e399 a866c a923a b864e b9f2e c759e d3462 d5f63 dc5b0 fd08c ffe9a
            int8: 0ce79 165ff 3ac8a 57efc 662cd 72cda 77fbc 8e578 a67fe c2141 fdf55
            uint8: 1a797 1f51a 3211a 3a6f6 50100 54b02 59045 5cf3a 7a99d 858a7 ffa13
          static to_static:
            bfloat16: 01140 12025 4702e 60109 6aa93 75f3d 7e509 8a098 98007 ca15d ce70d d0f27 f4f89
            bool: 255bc 2d148 3613b 3a22c 48194 776ff 78047 91629 93049 dd772
            complex128: 046a0 1453a 643ed 75020 770c7 79dc9 912ae 97882 9fcca d3f67 e3619 fc44a
            complex64: 0f352 5c340 602a8 81dc4 8561f 8656c a133a de2e6 e2273 e2c9f edd8d ee465
            float16: 3a001 76497 7fdca 83111 a340d a927e b06c4 b87bf d0374 d4a58 dd14f decda f2aaa f711c
            float32: 09fd5 0c5af 26e38 2b84f 3fbc6 67b3e 6fd93 70013 7621c 7fa65 82aba 83794 8755d 8758a 95e6a 99b70 a8b72 ad573 b0892 b800d c55cd ca6b3 cc81d dcd0b e4415 e4a08 ed121 ee432 eec52 ef64c f28d0 f3a7f f699d fe137
            float64: 052a1 17522 18435 22f28 57d87 5c4e0 6b20f 6fc6e 8aa79 cb51c d093d d8f78 e423e fe859
            int16: 19b63 1b826 63a21 67a8f 85af8 8d11b 918fd 91fbe a9a5a
            int32: 0894b 11c93 23a97 846a9 9b55b b179e b5a36 b62e4 c61b8
            int64: 01f58 0c15b 0de9b 10d31 1681c 16ac7 16de3 26df2 2c352 54611 60d69 63207 6cb3b 73178 7a6d5 848ff 8eedd 9de37 a866c cbafb cf053 cfb08 efba3
            int8: 05552 07976 3ac8a 57efc 72cda 7dc40 a67fe d727a ea81a
            uint8: 3211a 33d87 3c6cc 3f100 50100 51f8e 54b02 7a99d b2de9
        failing:
          illegal-calls/any: {dynamic: {float32: '@43636bbc q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          layer.illegal-calls/any: {dynamic: {float32: '@43636bbc q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          tensor_shape.illegal-calls/any: {dynamic: {float32: '@721bceae q1YyVbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          tensor_shape.structure/small: {dynamic: {float32: '@7d2b5243 q1YyU7KKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro2tBQA=', int64: '@6852f3db q1YyUrKKjlYqSswsTi1WCK4sLknNdS0qyi9SitWpro3VUTLHK18LAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 555a1a0cff28, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient values
            bool int16 int32 int8 uint8: values
            complex128 complex64: every-gradient forward-mode gradient values
            float32: forward-mode gradient layer.gradient layer.unpromised-ways layer.values range-ends values
            float64: forward-mode gradient values
            int64: layer.values values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /extreme /typical dtypes edges every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inputs-unchanged layer.dtypes layer.edges layer.gradient layer.graph layer.illegal layer.illegal-calls layer.inputs-unchanged layer.meaningless-calls layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways meaningless-calls method output range-ends second-derivative signature strided structure structure-gradient tensor_shape.dtypes tensor_shape.edges tensor_shape.every-gradient tensor_shape.forward-mode tensor_shape.forward-twice tensor_shape.gradient tensor_shape.graph tensor_shape.illegal tensor_shape.illegal-calls tensor_shape.inputs-unchanged tensor_shape.meaningless-calls tensor_shape.output tensor_shape.second-derivative tensor_shape.structure tensor_shape.structure-gradient tensor_shape.unpromised-ways tensor_shape.values tensor_shape.ways unknown-dims unpromised-ways values ways
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @de0b, complex64: 0 0 scaled @fb32}
            forward-mode/typical: {complex128: 0 0 scaled @3fcd, complex64: 0 0 scaled @a5c5, float32: 0 0 scaled @0a61, float64: 0 0 scaled @ab5a}
        cases:
          eager:
            bfloat16: 3912d 46ee7 4d51b 60109 75f3d a3a7a
            bool: 2d148 3a22c af498 cd6f8
            complex128: 046a0 06c36 0dd61 30636 42bf1 4db90 54b58 72a11 7da48 97882
            complex64: 1fac3 401b4 4e1d1 65033 67fb6 8656c 8fb3f ca735 e2c9f e36b8
            float16: 3452d 3a0a1 5699f b87bf d0374 efe22
            float32: 09fd5 0a6f9 0f27e 12749 14f8d 203cc 2210f 364bc 43fd1 475a0 4864c 49b20 4ba22 4ff1d 63b96 676e5 67b3e 6fd93 70013 728eb 83794 8a45d 8cd61 99852 99b70 9e894 a8b72 ad05f bbf7c be3f6 c0844 c55cd c9704 ca6b3 d5c1e de201 edac8 ef64c f39b2 f3a7f f899a fadfd fe137 ff998
            float64: 17522 25053 482a1 5c4e0 61666 6c544 afdbb b8884 d7a62
            int16: 38ca4 91fbe a9a5a c1fdc
            int32: 75b71 846a9 b5a36 bbdfe
            int64: 0de9b 16de3 26f29 54611 60d69 81fae 9a4f8 c759e
            int8: 3ac8a 57efc 8e578 c2141
            uint8: 3211a 3a6f6 50100 59045
