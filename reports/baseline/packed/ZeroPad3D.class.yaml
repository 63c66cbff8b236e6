# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  ZeroPad3D:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5067936faa01, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64: dtypes every-gradient gradient inputs-unchanged output signature strided values
            float32: by_tensor.dtypes by_tensor.gradient by_tensor.illegal-calls by_tensor.inputs-unchanged by_tensor.output by_tensor.structure by_tensor.structure-gradient by_tensor.unpromised-ways by_tensor.values by_tensor.ways dtypes gradient illegal-calls inputs-unchanged output signature strided structure structure-gradient unpromised-ways values ways
            float64: by_tensor.dtypes by_tensor.gradient by_tensor.inputs-unchanged by_tensor.output by_tensor.structure by_tensor.structure-gradient by_tensor.values by_tensor.ways dtypes gradient inputs-unchanged output signature strided structure structure-gradient values ways
          static to_static:
            complex128 complex64: dtypes gradient graph inputs-unchanged output signature unknown-dims values
            float32 float64: dtypes gradient graph inputs-unchanged output signature structure structure-gradient unknown-dims values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64: /channels-last /special /typical by_tensor.dtypes by_tensor.every-gradient by_tensor.forward-mode by_tensor.forward-twice by_tensor.gradient by_tensor.graph by_tensor.illegal-calls by_tensor.inputs-unchanged by_tensor.meaningless-calls by_tensor.output by_tensor.second-derivative by_tensor.structure by_tensor.structure-gradient by_tensor.unpromised-ways by_tensor.values by_tensor.ways by_tensor.ways-gradient dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            by_tensor.gradient/channels-last: {float32: 0 0 accumulated @8c6a, float64: 0 0 accumulated @087c}
            by_tensor.gradient/typical: {float32: 0 0 accumulated @8cde, float64: 0 0 accumulated @4936}
            by_tensor.values/channels-last: {float32: 0 0 accumulated @4e67, float64: 0 0 accumulated @04b3}
            by_tensor.values/special: {float32: 0 0 accumulated @bc81, float64: 0 0 accumulated @e849}
            by_tensor.values/typical: {float32: 0 0 accumulated @b6e3, float64: 0 0 accumulated @db29}
            every-gradient/typical: {complex128: 0 0 accumulated @81d6, complex64: 0 0 accumulated @04f2}
            gradient/channels-last: {complex128: 0 0 accumulated @eab4, complex64: 0 0 accumulated @6485, float32: 0 0 accumulated @daf5, float64: 0 0 accumulated @4890}
            gradient/typical: {complex128: 0 0 accumulated @3f27, complex64: 0 0 accumulated @5eb8, float32: 0 0 accumulated @053a, float64: 0 0 accumulated @68c5}
            values/channels-last: {complex128: 0 0 accumulated @c3ae, complex64: 0 0 accumulated @dee0, float32: 0 0 accumulated @6151, float64: 0 0 accumulated @a0c4}
            values/special: {complex128: 0 0 accumulated @9854, complex64: 0 0 accumulated @cf24, float32: 0 0 accumulated @fb63, float64: 0 0 accumulated @01c2}
            values/typical: {complex128: 0 0 accumulated @ab5d, complex64: 0 0 accumulated @e582, float32: 0 0 accumulated @4093, float64: 0 0 accumulated @6d24}
          static to_static:
            gradient/channels-last: {complex128: 0 0 accumulated @be96, complex64: 0 0 accumulated @86e3, float32: 0 0 accumulated @c666, float64: 0 0 accumulated @0b8e}
            gradient/typical: {complex128: 0 0 accumulated @b78b, complex64: 0 0 accumulated @65c5, float32: 0 0 accumulated @304f, float64: 0 0 accumulated @de38}
            values/channels-last: {complex128: 0 0 accumulated @c3ae, complex64: 0 0 accumulated @dee0, float32: 0 0 accumulated @6151, float64: 0 0 accumulated @a0c4}
            values/special: {complex128: 0 0 accumulated @9854, complex64: 0 0 accumulated @cf24, float32: 0 0 accumulated @fb63, float64: 0 0 accumulated @01c2}
            values/typical: {complex128: 0 0 accumulated @ab5d, complex64: 0 0 accumulated @e582, float32: 0 0 accumulated @4093, float64: 0 0 accumulated @6d24}
        cases:
          dynamic:
            complex128: 28d79 35889 5b81b 71b91 7482e 9eb24 ad61f c04fc c6ab3 df51c e44e8 f7316
            complex64: 1c9a6 2a665 41b4e 69df8 7d8de 909ba 983da a9059 b7175 b978d d2249 d65d5
            float32: 007e3 02ae9 034f7 04fa4 084ab 11915 140bf 151c6 1cc90 23aa1 2e49e 3bfd9 4142a 45c01 45d84 4607d 4ff86 69347 6a910 73ea7 78595 795b3 79667 830b4 8af60 8f107 a0a4b acd65 bcc13 bdbe9 c538f c745e c7acc d5d30 d627b d7b4a da08e dee4e e173e e6468 f089d f5f4e f7bca fde01
            float64: 03345 048af 0ba14 1042c 1af43 1f6e6 3eb53 4e3b8 51c65 5b9d3 5c3a1 6400d 796d7 7f222 80aed 84009 84a15 8b988 8ce79 8cf33 8db3a a282a a54b2 a8b35 a94a5 b5998 ba93a bd653 c257a c309d ca254 d5a63 da330 e76a9 e7a41 eaf3d ee92e f4808 f8421 fc552
          static to_static:
            complex128: 176a2 28d79 450df 5b81b 7482e 9eb24 a76db ba58e c04fc c6ab3 e1e6c e44e8
            complex64: 0a702 0ddec 2a665 3df30 6189c 69df8 7d8de 983da a9059 b978d d65d5 e15b7
            float32: 084ab 0e486 11915 2aeb2 4aab2 78595 961fb 9be2f a0a4b aa1e0 abad5 d2912 dee4e e2503 f5f4e fde01
            float64: 12097 257bd 2d10c 4e3b8 61165 823b9 8c6b1 8fb88 a282a a54b2 aef0c afdf0 b5998 c257a e7a41 f4808
        failing:
          by_tensor.illegal-calls/any: {dynamic: {float32: '@709f273f q1ayULKKjlYqzSsuSU1MqVSK1amujdVRssQqaohdsSE21bUA'}}
          illegal-calls/any: {dynamic: {float32: '@f9830d02 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gscnsPuO0Ps3jPE5r9aAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5067936faa01, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: by_tensor.gradient by_tensor.values gradient values
            complex128 complex64: every-gradient gradient values
            float32: by_tensor.forward-mode by_tensor.gradient by_tensor.unpromised-ways by_tensor.values by_tensor.ways forward-mode gradient unpromised-ways values ways
            float64: by_tensor.forward-mode by_tensor.gradient by_tensor.values by_tensor.ways forward-mode gradient values ways
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: /channels-last /special /typical by_tensor.dtypes by_tensor.every-gradient by_tensor.forward-mode by_tensor.forward-twice by_tensor.gradient by_tensor.graph by_tensor.illegal-calls by_tensor.inputs-unchanged by_tensor.meaningless-calls by_tensor.output by_tensor.second-derivative by_tensor.structure by_tensor.structure-gradient by_tensor.unpromised-ways by_tensor.values by_tensor.ways by_tensor.ways-gradient dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            by_tensor.forward-mode/typical: {float32: 0 0 accumulated @3f5a, float64: 0 0 accumulated @fbda}
            by_tensor.gradient/typical: {bfloat16: 0 0 accumulated @e5e3, float16: 0 0 accumulated @3cd2, float32: 0 0 accumulated @8cde, float64: 0 0 accumulated @4936}
            by_tensor.values/special: {bfloat16: 0 0 accumulated @2a05, float16: 0 0 accumulated @4cda, float32: 0 0 accumulated @bc81, float64: 0 0 accumulated @e849}
            by_tensor.values/typical: {bfloat16: 0 0 accumulated @055c, float16: 0 0 accumulated @b4f3, float32: 0 0 accumulated @b6e3, float64: 0 0 accumulated @db29}
            every-gradient/typical: {complex128: 0 0 accumulated @81d6, complex64: 0 0 accumulated @04f2}
            forward-mode/typical: {float32: 0 0 accumulated @5d62, float64: 0 0 accumulated @8552}
            gradient/typical: {bfloat16: 0 0 accumulated @f262, complex128: 0 0 accumulated @3f27, complex64: 0 0 accumulated @5eb8, float16: 0 0 accumulated @45e6, float32: 0 0 accumulated @053a, float64: 0 0 accumulated @68c5}
            values/special: {bfloat16: 0 0 accumulated @463a, complex128: 0 0 accumulated @9854, complex64: 0 0 accumulated @cf24, float16: 0 0 accumulated @8638, float32: 0 0 accumulated @fb63, float64: 0 0 accumulated @01c2}
            values/typical: {bfloat16: 0 0 accumulated @2c95, complex128: 0 0 accumulated @ab5d, complex64: 0 0 accumulated @e582, float16: 0 0 accumulated @722c, float32: 0 0 accumulated @4093, float64: 0 0 accumulated @6d24}
        cases:
          eager:
            bfloat16: 22930 44a43 5acd1 6375e 688c1 80fc8 9b922 a025c a50ea afe63 c140a c26d6 c593f d2fc6 df15a e1662
            complex128: 28d79 35889 5b81b 71b91 7482e c6ab3 df51c e44e8 f7316
            complex64: 1c9a6 41b4e 69df8 983da a9059 b7175 b978d d2249 d65d5
            float16: 02dd3 16a75 1d3a8 34de4 398e3 3b5b4 410be 41dab 4ff1a 5ad23 7628a 89590 c2349 ddc70 e6718 ed41d
            float32: 02ae9 034f7 04fa4 084ab 11915 151c6 23aa1 2e49e 3bfd9 45c01 45d84 463f3 4ff86 65151 69347 73ea7 78595 795b3 830b4 8ac7d 8af60 8f107 961fb 9be2f a0a4b abad5 bcc13 bdbe9 c3cef c745e c7acc d627b da08e dee4e e2503 f5f4e f7bca fde01
            float64: 03345 1af43 4e3b8 51c65 5b9d3 5c3a1 796d7 7f222 8b988 8ce79 8db3a a54b2 a8b35 a94a5 b5998 ba93a bd653 c257a c309d d5a63 e76a9 e7a41 eaf3d fc552
