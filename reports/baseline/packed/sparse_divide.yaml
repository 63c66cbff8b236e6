# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_divide:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 17b0b405b018, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: csr.dtypes csr.full-divisor csr.gradient csr.gradient-at-zeros csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes full-divisor gradient gradient-at-zeros inputs-unchanged nothing-stored output signature stored-zeros structure structure-gradient values ways-gradient
            float32: csr.dtypes csr.full-divisor csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.no-trap csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes full-divisor gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls no-trap nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways-gradient
        promised:
          dynamic:
            complex128 complex64 float32 float64: /cancelling /full-divisor /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.full-divisor csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.no-trap csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes full-divisor gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls no-trap nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          dynamic:
            csr.full-divisor/full-divisor: {complex128: 1.5 0.88 @e75e, complex64: 1.5 0.82 @da06, float32: 0.5 0.47 @ea95, float64: 0.49 0.46 @1d36}
            csr.gradient-at-zeros/cancelling: {complex128: 1.8 0.92 @3d95, complex64: 1.7 1.3 @00c5, float32: 0.44 0.42 @93dc, float64: 0.47 0.43 @1935}
            csr.gradient-at-zeros/stored-zeros: {complex128: 2.1 0.75 @09ed, complex64: 1.3 0.87 @cf85, float32: 0.87 0.53 @2d54, float64: 0.72 0.57 @e5ee}
            csr.gradient/full-divisor: {complex128: 3.1 1.2 @7573, complex64: 2.5 1.2 @9acf, float32: 0.93 0.57 @758c, float64: 1 0.66 @1f43}
            csr.gradient/patterns: {complex128: 1.7 1.7 @10fd, complex64: 0.59 0.59 @88a2, float32: 0.97 0.97 @f136, float64: 0.93 0.56 @5695}
            csr.gradient/same-places: {complex128: 2.6 1.4 @3aba, complex64: 3 1.1 @b38e, float32: 0.82 0.61 @b238, float64: 0.81 0.57 @cdcd}
            csr.gradient/typical: {complex128: 2.9 1.6 @f7b6, complex64: 2.3 1.3 @3750, float32: 0.91 0.67 @5938, float64: 0.48 0.48 @8dfd}
            csr.int32-indices/int32: {float32: 0.48 0.44 @c758}
            csr.stored-zeros/stored-zeros: {complex128: 1.2 0.89 @657c, complex64: 1.4 0.98 @89ac, float32: 0.46 0.4 @f912, float64: 0.41 0.4 @f514}
            csr.values/cancelling: {complex128: 1 0.17 @60ad, complex64: 1 0.5 @1f2b, float32: 0 0 @f58b, float64: 0 0 @b1a6}
            csr.values/patterns: {complex128: 0.85 0.85 @8191, complex64: 0.028 0.028 @663a, float32: 0.49 0.49 @79ee, float64: 0.47 0.47 @2cc4}
            csr.values/same-places: {complex128: 1.6 0.93 @980b, complex64: 2.1 0.77 @b6ce, float32: 0.48 0.47 @08e5, float64: 0.5 0.47 @db3f}
            csr.values/special: {float32: 0 0 @d63a, float64: 0.12 0.12 @e222}
            csr.values/typical: {complex128: 1.5 1.2 @3dfb, complex64: 1.3 0.66 @e3db, float32: 0.49 0.39 @3619, float64: 0.49 0.46 @7f99}
            csr.values/whole-range: {float32: 0.5 0.44 @e60c, float64: 0.5 0.49 @225c}
            dense-axes-gradient/hybrid: {complex128: 1.3 1 @25eb, complex64: 1.9 0.95 @733d, float32: 0.82 0.53 @d7a0, float64: 0.79 0.55 @29b1}
            dense-axes/hybrid: {complex128: 0.98 0.69 @035a, complex64: 0.83 0.69 @10ec, float32: 0.49 0.43 @2a77, float64: 0.48 0.4 @a827}
            full-divisor/full-divisor: {complex128: 1.5 0.88 @75fd, complex64: 1.5 0.82 @f26b, float32: 0.5 0.47 @0d2d, float64: 0.49 0.46 @78df}
            gradient-at-zeros/cancelling: {complex128: 2.8 0.83 @55f9, complex64: 3.1 1.3 @d326, float32: 0.48 0.44 @3666, float64: 0.47 0.4 @8860}
            gradient-at-zeros/stored-zeros: {complex128: 2.1 0.78 @7d15, complex64: 1.9 0.92 @6e46, float32: 0.87 0.48 @297c, float64: 1 0.55 @d0af}
            gradient/full-divisor: {complex128: 3.1 1.2 @507c, complex64: 2.5 1.2 @d227, float32: 0.93 0.54 @25ff, float64: 1.1 0.64 @f095}
            gradient/patterns: {complex128: 1.7 1.7 @5ede, complex64: 0.59 0.59 @a5fe, float32: 0.97 0.97 @389f, float64: 0.93 0.57 @9bcc}
            gradient/same-places: {complex128: 2.6 1.4 @93f8, complex64: 3 1.1 @1ad2, float32: 1 0.6 @6b57, float64: 0.83 0.55 @7c80}
            gradient/typical: {complex128: 2.9 1.3 @5180, complex64: 2.3 1 @49a7, float32: 0.91 0.67 @9cf9, float64: 0.63 0.48 @aa1a}
            int32-indices/int32: {float32: 0.48 0.44 @9eb2}
            stored-zeros/stored-zeros: {complex128: 1.2 0.89 @5793, complex64: 1.4 0.98 @2b6b, float32: 0.46 0.4 @8f97, float64: 0.41 0.4 @4e00}
            values/cancelling: {complex128: 1 0.17 @4cde, complex64: 1 0.5 @ef95, float32: 0 0 @8654, float64: 0 0 @a0b6}
            values/patterns: {complex128: 0.85 0.85 @22bc, complex64: 0.028 0.028 @698c, float32: 0.49 0.49 @f5a0, float64: 0.47 0.47 @3855}
            values/same-places: {complex128: 1.6 0.93 @6dcd, complex64: 2.1 0.77 @2b11, float32: 0.48 0.47 @0635, float64: 0.5 0.47 @93cb}
            values/special: {float32: 0 0 @723f, float64: 0.12 0.12 @fccb}
            values/typical: {complex128: 1.5 1.2 @4375, complex64: 1.3 0.66 @01a1, float32: 0.49 0.39 @60a3, float64: 0.49 0.46 @d8cf}
            values/whole-range: {float32: 0.5 0.44 @772e, float64: 0.5 0.49 @baad}
        cases:
          dynamic:
            complex128: 014fa 020db 12769 16e8c 1928c 193d9 20648 2378a 2d1af 2e338 33950 33fda 3e843 4155b 4563d 47507 48019 4d162 51fbb 5e6a8 5eb64 617e3 6be62 6d5eb 70a77 74227 7a423 8179a 84b1e 8eaa0 90832 92993 93652 9b768 9ba6b 9d85c 9ea30 a3e23 a6d0b a7b16 a8e75 aa593 b1ec6 b70bd bc73c c7e94 cc3c2 cee15 d1cdb d3e76 d6839 dacce df64c e5261
            complex64: 0084f 046fb 0d7b6 0df5e 16403 184dd 1b6f9 1da94 1fbc2 27196 2f779 33668 36138 3c804 40103 402c5 4241f 4dae2 5022e 554a0 65dda 673d4 683a0 6d987 77ef4 7c2d0 827dc 87ebf 8a32a 8a4ac 8f070 94713 95923 96b1a 96bcc 99d08 99ee7 a2a74 aac94 b0a13 b2262 bc3e3 bccfb bebd3 c03e0 c3637 ca14c cecdc cf197 d9698 e3983 ea459 ed8bd fe455
            float32: 01a4d 0349b 03f49 080b4 0e734 0f2b5 1080f 179df 1811c 18925 1df18 1ebc7 25de8 29257 2bba5 33500 341fe 3bf0c 44e74 44f01 46ec2 4c65d 4c91a 4e003 50c5e 586bc 58c49 5e771 64a99 6720c 6dae8 709a9 7e2c2 7fdd9 85bbb 891b8 8a7a8 8b21a 8b4fd 8ca1c 8d2f9 900dc 953d7 980da 99d64 9e026 9fcf4 a0556 a064c a62ad a744d a7684 ac853 acc8d b0702 b0b2f b2e8b b4f3d b7c6e b93fe bb79b c2623 c51ba cda02 d025b d1cdb d3ef5 d5b2d da879 df278 e7b30 ecc6b ed3ba ee39d f5c21 f9409
            float64: 01be1 02031 04572 06453 06e52 0959a 0c909 15dd6 18fca 1c92f 1eb9d 22834 27801 27b84 2a9e8 2f8b3 3fac6 44955 46b79 480de 4b795 4e3aa 592fb 5bc8a 6316b 676e6 68d06 73fc1 77ee1 79a1c 7f514 81127 872fa 882ae 95eaf 9b9d8 9f6da a90aa ae038 af76f b0958 b2032 b269e b70c8 bda59 c846a ce92e d017c d471c d4737 e0800 e5af8 e8b04 f8d64 f947a f9543 fa7a1 fad32 fd2e8 ff82d
        failing:
          csr.gradient/drawn-grad-out: {dynamic: {complex128: '@25e27599 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@9066f6aa q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@9fbf474c q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@d287c077 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/full-divisor: {dynamic: {complex128: '@d14f8246 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@51cec3ce q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@f84306c9 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@c6e35fee q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/patterns: {dynamic: {complex64: '@f06befe6 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@60b13eb0 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@51c10f42 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/same-places: {dynamic: {complex128: '@868b873a q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@e9385258 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@ebc874d5 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@2b94c98d q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/typical: {dynamic: {complex128: '@27fce461 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@a01413bd q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@f0802080 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@412db6a7 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient-at-zeros/cancelling: {dynamic: {complex128: '@b70ff904 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@20a4aecc q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@4aa42d68 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@89b829bb q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient-at-zeros/stored-zeros: {dynamic: {complex128: '@d2b85b7b q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@c4681353 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@320e3389 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@f682b9c9 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.structure/empty: {dynamic: {complex128: '@528525be q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', complex64: '@b4053a77 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@97544e0b q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkEXqgUA', float64: '@b9651017 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA'}}
          csr.structure-gradient/empty: {dynamic: {complex128: '@ea47a58e q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', complex64: '@19014a87 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float32: '@16021c16 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA', float64: '@70962568 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}}
          csr.structure-gradient/large: {dynamic: {complex128: '@096afa4b q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRssAqaolFtBYA', complex64: '@7372590d q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsEqaohNcS0A', float32: '@a02171c2 7dzPTsIwHADgd+l5B0bw4quQHUyUoxc1kRDeXTgYCa5bu24T3PedsPbfut/ariQcwiY8brfh4/Xt/eXpeR+a6nBsqvDQmlrX5+TTH+Hz9GGzXm+qugorAAAAAAAAAAAAbsJut1r/dR8AAAAAAABYprm+q/KdWFxoqrD3exAAAAAAAAAAAMA/t9ut6qH5zmmX6V11pbRT0pfcOvit615e3+u2PDn1pZQvIQ5+fI/F0DFpu/epbc7l8hpT5qXSMYn1IfaMxNopab/veU1pIzXfdZ626+qKk6njIbUfLM+QtSdl/kh95mLxKE7nMdZcP2QNnGqd6apz6F47Zy3Ijd0x939ta9AU48yyxOLock+ZuufqShujn2PXuTS5c+fQe106R6bk75v/hsRL6T4+52xoTJ6NuJw9b9//U9b/ufa3pdfVlzd3X3T9eY5xGPN8ta1c6tlf7rnALZni/WCu+L+H8b0Hfe/pXeeMbeVLzxkoF5uTrtP6yqSUu8w3xjtyajmxExeaY3P8Ag==', float64: '@cc0fefa0 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqamiAXdgYi3AtAA=='}}
          csr.structure-gradient/small: {dynamic: {complex128: '@b7db702d q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRssQiWgsA', complex64: '@8254437d q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsEqaopV1ByLaC0A', float32: '@f6d81449 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsEqaopFtBYA', float64: '@62600f58 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsMiWgsA'}}
          csr.ways-gradient/frozen: {dynamic: {complex64: '@d1413c78 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          repeated-entries/repeated: {dynamic: {float32: '@e3c34348 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          structure-gradient/empty: {dynamic: {complex128: '@51036ccf q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQpVwsA', complex64: '@0f60ccb2 q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RHzhinXC0A', float32: '@823221ee q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RHzhinXC0A', float64: '@b5897bae q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RHzhiPnAlOuVoA'}}
          unsorted-entries/unsorted: {dynamic: {float32: '@547dfa21 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
