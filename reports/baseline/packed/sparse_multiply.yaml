# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_multiply:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 38f0f47c2507, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: csr.dtypes csr.gradient csr.gradient-at-zeros csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros inputs-unchanged nothing-stored output signature stored-zeros structure structure-gradient values ways-gradient
            float32: csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways-gradient
            int32 int64: csr.dtypes csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.values dense-axes dtypes inputs-unchanged nothing-stored output signature stored-zeros structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: /broadcast /cancelling /dense-broadcast /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range broadcast csr.broadcast csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          dynamic:
            csr.gradient-at-zeros/cancelling: {complex128: 0 0 @2816, complex64: 0 0 @1f77, float32: 0 0 @3af7, float64: 0 0 @ec1f}
            csr.gradient-at-zeros/stored-zeros: {complex128: 0 0 @b632, complex64: 0 0 @968f, float32: 0 0 @168c, float64: 0 0 @2c31}
            csr.gradient/patterns: {complex128: 0 0 @296d, float32: 0 0 @f84f}
            csr.gradient/same-places: {complex128: 0 0 @d662, complex64: 0 0 @b157, float32: 0 0 @46bc, float64: 0 0 @4606}
            csr.gradient/typical: {complex128: 0 0 @5e42, complex64: 0 0 @8f19, float32: 0 0 @a3ea, float64: 0 0 @7a82}
            csr.int32-indices/int32: {float32: 0.5 0.34 @177b}
            csr.stored-zeros/stored-zeros: {complex128: 0.93 0.66 @3832, complex64: 0.88 0.61 @fa9c, float32: 0.49 0.47 @092a, float64: 0.48 0.47 @0fdc}
            csr.values/cancelling: {complex128: 1.2 0.55 @c185, complex64: 1.1 0.46 @33d0, float32: 0.5 0.43 @15df, float64: 0.49 0.47 @8030}
            csr.values/patterns: {complex128: 0.21 0.21 @b64f, complex64: 0.86 0.86 @c5e4, float32: 0.49 0.49 @9635}
            csr.values/same-places: {complex128: 0.93 0.61 @2e9e, complex64: 1.1 0.58 @27f5, float32: 0.48 0.43 @c0f8, float64: 0.49 0.45 @0c95}
            csr.values/special: {float32: 0 0 @311c, float64: 0 0 @b6fe}
            csr.values/typical: {complex128: 0.88 0.5 @709f, complex64: 0.95 0.57 @391b, float32: 0.47 0.46 @92db, float64: 0.49 0.47 @080c}
            csr.values/whole-range: {float32: 0.49 0.45 @5457, float64: 0.5 0.48 @64e0}
            dense-axes-gradient/hybrid: {complex128: 0 0 @a31d, complex64: 0 0 @8853, float32: 0 0 @0c1e, float64: 0 0 @88f1}
            dense-axes/hybrid: {complex128: 0.49 0.46 @3e64, complex64: 0.49 0.46 @98f7, float32: 0.49 0.47 @702d, float64: 0.48 0.38 @9ce7}
            gradient-at-zeros/cancelling: {complex128: 0 0 @6be7, complex64: 0 0 @d04d, float32: 0 0 @5c0b, float64: 0 0 @eb09}
            gradient-at-zeros/stored-zeros: {complex128: 0 0 @11e2, complex64: 0 0 @2be2, float32: 0 0 @f2bb, float64: 0 0 @0065}
            gradient/patterns: {complex128: 0 0 @0935, complex64: 0 0 @2fce, float32: 0 0 @dd14}
            gradient/same-places: {complex128: 0 0 @cb53, complex64: 0 0 @7cfe, float32: 0 0 @52b4, float64: 0 0 @98fe}
            gradient/typical: {complex128: 0 0 @3d49, complex64: 0 0 @2226, float32: 0 0 @dd99, float64: 0 0 @f5d1}
            int32-indices/int32: {float32: 0.5 0.34 @ff81}
            stored-zeros/stored-zeros: {complex128: 0.93 0.66 @9f0d, complex64: 0.88 0.61 @ee49, float32: 0.49 0.47 @1719, float64: 0.48 0.47 @1c12}
            values/cancelling: {complex128: 1.2 0.55 @23ab, complex64: 1.1 0.46 @472f, float32: 0.5 0.43 @e388, float64: 0.49 0.47 @bade}
            values/patterns: {complex128: 0.21 0.21 @fc74, complex64: 0.86 0.86 @a6d4, float32: 0.49 0.49 @ae55}
            values/same-places: {complex128: 0.93 0.61 @a07b, complex64: 1.1 0.58 @4eb8, float32: 0.48 0.43 @c7ef, float64: 0.49 0.45 @f7cb}
            values/special: {float32: 0 0 @3385, float64: 0 0 @e29a}
            values/typical: {complex128: 0.88 0.5 @68e3, complex64: 0.95 0.57 @b5a6, float32: 0.47 0.46 @1954, float64: 0.49 0.47 @96d7}
            values/whole-range: {float32: 0.49 0.45 @e8a1, float64: 0.5 0.48 @b758}
        cases:
          dynamic:
            complex128: 00073 0fe02 14f0b 15d35 24334 2829b 2ea64 34815 34e88 3918e 3bf6c 3c901 3df1e 4f85f 5a67f 5c100 64e54 6e51a 7a9ba 7d778 83a60 8470d 84823 850a5 86339 8b7be 8df5f 93e61 956b1 9675b 977e4 a3b56 a8917 ab2a0 ab3d9 ad994 b207e b340a b3456 b57a9 be88c c03d0 c2ce6 cb0a2 ccd23 ce199 d2fe9 e1fd0 e2993 ef3ee f00b9 f1060 f7f19 fa075 fbfec fd310
            complex64: 0199d 022ff 02967 047e4 0e794 19071 24b27 28d6e 2a092 2bf0c 2cddb 34293 390ea 3bab3 3d99d 3e5f8 41f59 48e30 4ffbb 62860 634c4 64772 70185 746b7 800cc 80c3d 84403 84493 892a1 8f22c 8fdfa aa2f0 ab583 afaab b5e9c baced be28d bf103 c0ee0 c1427 c1d07 c383d c40bf c611c c9106 cd33d d2c7c dd16b e0708 e1f37 e8c5f eb03d ee881 f69f5 f9b8c fdecc
            float32: 022e3 07059 0f73b 0fcad 12876 12fbb 15595 169a4 16af8 17b6b 1db7d 210bf 22054 221b0 282f2 28672 2bc6a 2c657 2cd4c 2df1f 2f65e 3209c 340a9 35af1 383c7 4055a 41664 43e92 44025 47f39 4a73d 53095 54b87 55dbc 58672 59112 5e483 6326e 63936 6e205 6e783 72c2e 75bec 7bd1c 800a7 80a79 828e5 84be7 87ad5 8c9ec 8f958 981ce a12a8 a2369 aab7c aac8f b4c89 b55c8 b6161 b7d9a b8f87 bdb1a c3484 c5267 c9c2c d0645 d2baa dae84 dd5dc e0e90 e2eca e669a ebe2d f277a f4307 f764e fcd6d
            float64: 0062f 0151f 08863 0bbdf 0bc72 1313f 1cf2d 20099 225b2 231f9 2454f 28443 2ce99 4011e 407b5 40ea2 47e8f 49449 4a4fb 4c1c8 4e022 4ffc1 528b6 581e5 5ebb3 6344d 65ad1 67c3b 683df 6a0b4 6c398 6e821 717ba 73bfd 746ba 79dc7 80db3 81dc7 9c5a2 a1e86 ba9b6 bb006 be32b be430 c3754 cbfff cc611 cd5fe cf06c d7b6a d9aa8 ded06 e23c4 e3bb4 e3dd9 e9884 f1d6b f87de f9283 fe185
            int32: 0c0c2 2148f 25a3a 2cc53 370ae 3f549 53fcd 5ed11 7c241 7dea6 810f5 89dfe 8df57 90dac 9531b 98a73 a4eb2 a6647 a7b7a b0806 b2f64 c2a78 caa33 cc24a d1174 dca3e e087b e38fd e94b8 f1bcd
            int64: 014cf 10443 23c6d 38a54 50753 51a98 55f9a 5640d 58b55 60129 65c44 68be5 6c004 74a6d 8213b 85448 8884d 93d48 a2a47 b22af bc11c bc98a d4ee2 d58b4 d9062 dd9a0 e1ea6 e42ca e7216 f56a7
        failing:
          csr.gradient/drawn-grad-out: {dynamic: {complex128: '@20097c3e q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgGLFmckFqRChGoB', complex64: '@769162d3 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgGLFmckFqRChGoB', float32: '@102d33b6 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgGLFmckFqRChGoB', float64: '@88af785a q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgGLFmckFqRChGoB'}}
          csr.gradient/nothing-in-y: {dynamic: {complex128: '@4a05cb74 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@9de2d837 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@c0b65c86 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@d6b46e7a q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/nothing-stored: {dynamic: {complex128: '@2397a37a q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', complex64: '@6bdd9388 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@0a0870d2 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@4824faf2 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.gradient/patterns: {dynamic: {complex128: '@e5633bc2 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@b792de8c q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@898fcc7f q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@028d8e56 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/same-places: {dynamic: {complex128: '@263827dc q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@ebfd455f q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@9bca2162 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@9974d9ca q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/typical: {dynamic: {complex128: '@657a1f55 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@f2f9c3a5 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@26f5ace1 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@bc815c11 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient-at-zeros/cancelling: {dynamic: {complex128: '@4b26699e q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@2548bf97 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@5d47320d q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@6d7ea6f4 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient-at-zeros/stored-zeros: {dynamic: {complex128: '@c2f45b42 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@cf0aad7c q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@c99c2eb7 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@ada4bc08 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.nothing-stored/nothing-stored: {dynamic: {complex128: '@08b36e51 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', complex64: '@23c454bd q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@2da075e8 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@f98e8cbc q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int32: '@42463685 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int64: '@562e6d10 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.structure/empty: {dynamic: {complex128: '@091cb148 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA', complex64: '@f8998abb q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float32: '@6bee2261 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float64: '@3a7d308a q1YyULKKjlYqzkgsSFWK1amujdVRMkIXqgUA', int32: '@9fb002f7 q1YyVLKKjlYqzkgsSFWK1amujdVRMkIXqgUA', int64: '@87135ae2 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.structure-gradient/empty: {dynamic: {complex128: '@cc2a22c0 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', complex64: '@31ce25d7 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float32: '@b2d1d99c q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float64: '@4ab88f0d q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}}
          csr.structure-gradient/large: {dynamic: {complex128: '@62002281 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxFtBYA', complex64: '@f148b52f q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsEqaopFtBYA', float32: '@1bfdfc6a 7dqxDoMgFIXhd7kzgyYmxb6KYSi2a5e2gzG+e9FoiwSIdGz+LzG5ghyv6OgolZy7Tl73x/N2uQ5i1DgZJXV09BQdbedRV8vgiqZqtaqVVAAAAAAAAAAAAAAA4G/oXn9rqz/nc526Lpxf1q1rdxl+9jp3KDvsactOZGxzxdlbvzbTt/XumclK9eTvS1F25jl2faeyE+OH+w73O8z+db+DI7snpd9JH3mXrhaz/DLTRP6Omd4=', float64: '@b4380c0d q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaolV1BC7EYaGWIRrAQ=='}}
          csr.structure-gradient/small: {dynamic: {complex128: '@19e70434 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsUqao5FtBYA', complex64: '@c89db9a3 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUqaoZFtBYA', float32: '@dce18748 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsEqaopFtBYA', float64: '@e055368c q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaopV1AKLaC0A'}}
          csr.ways-gradient/frozen: {dynamic: {float32: '@c55a8088 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA', float64: '@3f674b5f q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          repeated-entries/repeated: {dynamic: {float32: '@689fe247 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          structure-gradient/empty: {dynamic: {complex128: '@6ca1a4a7 q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RTrhYA', complex64: '@1d3dc2cf q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RTrhYA', float32: '@e71ca700 q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RHzhinXC0A', float64: '@053fa2eb q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RHzhinXC0A'}}
          unsorted-entries/unsorted: {dynamic: {float32: '@9ac423af q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMgSJAtlK+aUlQKaZgY6hjpIBFKSlGZjAMLKYAR6Arp4YdfjU45JDF8fmTmzmI7OVYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 38f0f47c2507, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64 int32 int64: csr.nothing-stored csr.stored-zeros csr.values nothing-stored stored-zeros values
            float32: broadcast csr.broadcast csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values nothing-stored stored-zeros unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /broadcast /cancelling /dense-broadcast /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range broadcast csr.broadcast csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            broadcast/broadcast: {float32: 0.5 0.37 @009f}
            csr.broadcast/broadcast: {float32: 0.5 0.37 @f65b}
            csr.stored-zeros/stored-zeros: {complex128: 0.93 0.66 @1533, complex64: 0.61 0.56 @fa1c, float32: 0.47 0.47 @0f2e, float64: 0.48 0.48 @dd1f}
            csr.values/cancelling: {complex128: 1.2 0.62 @6d67, complex64: 0.71 0.46 @1d74, float32: 0.47 0.44 @452e, float64: 0.48 0.48 @4407}
            csr.values/patterns: {complex128: 0.015 0.015 @20bf, float32: 0.49 0.49 @b517}
            csr.values/same-places: {complex128: 0.73 0.59 @6202, complex64: 1 0.6 @0cb4, float32: 0.47 0.43 @0f2a, float64: 0.45 0.44 @87ea}
            csr.values/special: {float32: 0 0 @d61a, float64: 0 0 @1695}
            csr.values/typical: {complex128: 0.88 0.6 @4800, complex64: 0.95 0.85 @e8e9, float32: 0.46 0.44 @0261, float64: 0.31 0.31 @1818}
            csr.values/whole-range: {float32: 0.44 0.44 @6009, float64: 0.47 0.47 @7070}
            stored-zeros/stored-zeros: {complex128: 0.93 0.66 @9f0d, complex64: 0.88 0.61 @ee49, float32: 0.49 0.47 @1719, float64: 0.48 0.47 @1c12}
            values/cancelling: {complex128: 1.2 0.55 @23ab, complex64: 1.1 0.46 @472f, float32: 0.5 0.43 @e388, float64: 0.49 0.47 @bade}
            values/patterns: {complex128: 0.21 0.21 @fc74, complex64: 0.86 0.86 @a6d4, float32: 0.49 0.49 @ae55}
            values/same-places: {complex128: 0.93 0.61 @a07b, complex64: 1.1 0.58 @4eb8, float32: 0.48 0.43 @c7ef, float64: 0.49 0.45 @f7cb}
            values/special: {float32: 0 0 @3385, float64: 0 0 @e29a}
            values/typical: {complex128: 0.88 0.5 @68e3, complex64: 0.95 0.57 @b5a6, float32: 0.47 0.46 @1954, float64: 0.49 0.47 @96d7}
            values/whole-range: {float32: 0.49 0.45 @e8a1, float64: 0.5 0.48 @b758}
        cases:
          eager:
            complex128: 00073 0fe02 14f0b 24334 2ea64 3918e 3bf6c 3c901 4f85f 5a67f 5c100 6e51a 7a9ba 7d778 83a60 8470d 84823 850a5 86339 8df5f 977e4 a8917 ab2a0 ab3d9 b340a b57a9 be88c c03d0 c2ce6 cb0a2 ccd23 ce199 d2fe9 f1060 f7f19 fa075 fbfec fd310
            complex64: 0199d 02967 047e4 0e794 19071 24b27 28d6e 34293 3d99d 3e5f8 41f59 48e30 4ffbb 62860 634c4 64772 70185 84403 84493 892a1 8f22c 8fdfa aa2f0 ab583 afaab b5e9c baced c0ee0 c1427 c383d c40bf c9106 d2c7c e0708 eb03d ee881 f9b8c fdecc
            float32: 022e3 0f73b 12876 12fbb 15595 169a4 16af8 17b6b 1db7d 210bf 221b0 282f2 28672 29bba 2bc6a 2c657 2cd4c 2df1f 2f65e 3209c 32de1 35af1 383c7 4055a 43e92 47f39 53095 54b87 55dbc 58672 59112 5e483 6326e 6e205 6e783 72c2e 75bec 7bd1c 7fa47 800a7 80945 80a79 828e5 84be7 8c9ec a12a8 a2369 aab7c b3b7a b4c89 b55c8 b6161 b7d9a b8f87 bdb1a c3484 d0010 d0645 d2baa dae84 e0e90 e669a ebe2d f277a f4307 f617b f764e fcd6d
            float64: 0062f 0151f 08863 0bc72 1313f 1cf2d 225b2 2454f 28443 2ce99 4011e 47e8f 49449 4c1c8 4e022 4ffc1 528b6 5ebb3 6344d 65ad1 683df 6e821 73bfd 79dc7 80db3 81dc7 9c5a2 a1e86 bb006 c3754 cbfff cc611 cd5fe cf06c d9aa8 ded06 e23c4 e3dd9 f1d6b f87de f9283 fe185
            int32: 0c0c2 2cc53 3f549 53fcd 7c241 810f5 89dfe 8df57 90dac 9531b 98a73 a4eb2 a7b7a b0806 b2f64 c2a78 caa33 cc24a d1174 e38fd
            int64: 014cf 23c6d 51a98 55f9a 58b55 68be5 6c004 74a6d 8213b 85448 8884d 93d48 a2a47 b22af d4ee2 d58b4 d9062 e1ea6 e7216 f56a7
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 38f0f47c2507, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: csr.gradient csr.gradient-at-zeros csr.nothing-stored csr.stored-zeros csr.values csr.ways-gradient gradient gradient-at-zeros nothing-stored stored-zeros values ways-gradient
            float32: csr.gradient csr.gradient-at-zeros csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values csr.ways-gradient gradient gradient-at-zeros nothing-stored stored-zeros unpromised-ways values ways-gradient
            int32 int64: csr.nothing-stored csr.stored-zeros csr.values nothing-stored stored-zeros values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /broadcast /cancelling /dense-broadcast /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range broadcast csr.broadcast csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            csr.gradient-at-zeros/cancelling: {complex128: 0 0 @2816, complex64: 0 0 @1f77, float32: 0 0 @3af7, float64: 0 0 @ec1f}
            csr.gradient-at-zeros/stored-zeros: {complex128: 0 0 @b632, complex64: 0 0 @968f, float32: 0 0 @168c, float64: 0 0 @2c31}
            csr.gradient/patterns: {complex128: 0 0 @296d, float32: 0 0 @f84f}
            csr.gradient/same-places: {complex128: 0 0 @d662, complex64: 0 0 @b157, float32: 0 0 @46bc, float64: 0 0 @4606}
            csr.gradient/typical: {complex128: 0 0 @5e42, complex64: 0 0 @8f19, float32: 0 0 @a3ea, float64: 0 0 @7a82}
            csr.stored-zeros/stored-zeros: {complex128: 0.93 0.66 @1533, complex64: 0.61 0.56 @fa1c, float32: 0.47 0.47 @0f2e, float64: 0.48 0.48 @dd1f}
            csr.values/cancelling: {complex128: 1.2 0.62 @6d67, complex64: 0.71 0.46 @1d74, float32: 0.47 0.44 @452e, float64: 0.48 0.48 @4407}
            csr.values/patterns: {complex128: 0.015 0.015 @20bf, float32: 0.49 0.49 @b517}
            csr.values/same-places: {complex128: 0.73 0.59 @6202, complex64: 1 0.6 @0cb4, float32: 0.47 0.43 @0f2a, float64: 0.45 0.44 @87ea}
            csr.values/special: {float32: 0 0 @d61a, float64: 0 0 @1695}
            csr.values/typical: {complex128: 0.88 0.6 @4800, complex64: 0.95 0.85 @e8e9, float32: 0.46 0.44 @0261, float64: 0.31 0.31 @1818}
            csr.values/whole-range: {float32: 0.44 0.44 @6009, float64: 0.47 0.47 @7070}
            gradient-at-zeros/cancelling: {complex128: 0 0 @6be7, complex64: 0 0 @d04d, float32: 0 0 @5c0b, float64: 0 0 @eb09}
            gradient-at-zeros/stored-zeros: {complex128: 0 0 @11e2, complex64: 0 0 @2be2, float32: 0 0 @f2bb, float64: 0 0 @0065}
            gradient/patterns: {complex128: 0 0 @0935, complex64: 0 0 @2fce, float32: 0 0 @dd14}
            gradient/same-places: {complex128: 0 0 @cb53, complex64: 0 0 @7cfe, float32: 0 0 @52b4, float64: 0 0 @98fe}
            gradient/typical: {complex128: 0 0 @3d49, complex64: 0 0 @2226, float32: 0 0 @dd99, float64: 0 0 @f5d1}
            stored-zeros/stored-zeros: {complex128: 0.93 0.66 @9f0d, complex64: 0.88 0.61 @ee49, float32: 0.49 0.47 @1719, float64: 0.48 0.47 @1c12}
            values/cancelling: {complex128: 1.2 0.55 @23ab, complex64: 1.1 0.46 @472f, float32: 0.5 0.43 @e388, float64: 0.49 0.47 @bade}
            values/patterns: {complex128: 0.21 0.21 @fc74, complex64: 0.86 0.86 @a6d4, float32: 0.49 0.49 @ae55}
            values/same-places: {complex128: 0.93 0.61 @a07b, complex64: 1.1 0.58 @4eb8, float32: 0.48 0.43 @c7ef, float64: 0.49 0.45 @f7cb}
            values/special: {float32: 0 0 @3385, float64: 0 0 @e29a}
            values/typical: {complex128: 0.88 0.5 @68e3, complex64: 0.95 0.57 @b5a6, float32: 0.47 0.46 @1954, float64: 0.49 0.47 @96d7}
            values/whole-range: {float32: 0.49 0.45 @e8a1, float64: 0.5 0.48 @b758}
        cases:
          eager:
            complex128: 00073 0fe02 14f0b 24334 2ea64 3918e 3bf6c 3c901 4f85f 5a67f 5c100 6e51a 7a9ba 7d778 83a60 8470d 84823 850a5 86339 8df5f 977e4 a8917 ab2a0 ab3d9 b340a b57a9 be88c c03d0 c2ce6 cb0a2 ccd23 ce199 d2fe9 f1060 f7f19 fa075 fbfec fd310
            complex64: 0199d 02967 047e4 0e794 19071 24b27 28d6e 34293 3d99d 3e5f8 41f59 48e30 4ffbb 62860 634c4 64772 70185 84403 84493 892a1 8f22c 8fdfa aa2f0 ab583 afaab b5e9c baced c0ee0 c1427 c383d c40bf c9106 d2c7c e0708 eb03d ee881 f9b8c fdecc
            float32: 022e3 0f73b 12876 12fbb 15595 169a4 16af8 17b6b 1db7d 210bf 221b0 282f2 28672 29bba 2bc6a 2c657 2cd4c 2df1f 2f65e 3209c 32de1 35af1 383c7 4055a 43e92 47f39 53095 54b87 55dbc 58672 59112 5e483 6326e 6e205 6e783 72c2e 75bec 7bd1c 7fa47 800a7 80945 80a79 828e5 84be7 8c9ec a12a8 a2369 aab7c b3b7a b4c89 b55c8 b6161 b7d9a b8f87 bdb1a c3484 d0010 d0645 d2baa dae84 e0e90 e669a ebe2d f277a f4307 f617b f764e fcd6d
            float64: 0062f 0151f 08863 0bc72 1313f 1cf2d 225b2 2454f 28443 2ce99 4011e 47e8f 49449 4c1c8 4e022 4ffc1 528b6 5ebb3 6344d 65ad1 683df 6e821 73bfd 79dc7 80db3 81dc7 9c5a2 a1e86 bb006 c3754 cbfff cc611 cd5fe cf06c d9aa8 ded06 e23c4 e3dd9 f1d6b f87de f9283 fe185
            int32: 0c0c2 2cc53 3f549 53fcd 7c241 810f5 89dfe 8df57 90dac 9531b 98a73 a4eb2 a7b7a b0806 b2f64 c2a78 caa33 cc24a d1174 e38fd
            int64: 014cf 23c6d 51a98 55f9a 58b55 68be5 6c004 74a6d 8213b 85448 8884d 93d48 a2a47 b22af d4ee2 d58b4 d9062 e1ea6 e7216 f56a7
