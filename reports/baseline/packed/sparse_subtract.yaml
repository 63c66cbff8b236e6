# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_subtract:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 38508cc6de1c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: csr.dtypes csr.gradient csr.gradient-at-zeros csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros inputs-unchanged nothing-stored output signature stored-zeros structure structure-gradient values ways-gradient
            complex64 float64: csr.dtypes csr.gradient csr.gradient-at-zeros csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros inputs-unchanged nothing-stored output signature stored-zeros structure structure-gradient values ways-gradient
            float32: csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.unpromised-ways csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways-gradient
            int32 int64: csr.dtypes csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.values dense-axes dtypes inputs-unchanged nothing-stored output signature stored-zeros structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: /cancelling /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          dynamic:
            csr.gradient-at-zeros/cancelling: {complex128: 0 0 @e7e1, complex64: 0 0 @d90a, float32: 0 0 @a0ee, float64: 0 0 @34b4}
            csr.gradient-at-zeros/stored-zeros: {complex128: 0 0 @e101, complex64: 0 0 @a902, float32: 0 0 @327a, float64: 0 0 @4dd3}
            csr.gradient/nothing-in-y: {complex128: 0 0 @99ba, complex64: 0 0 @48a0, float32: 0 0 @b19b, float64: 0 0 @b456}
            csr.gradient/patterns: {complex128: 0 0 @6139, float64: 0 0 @7c7d}
            csr.gradient/same-places: {complex128: 0 0 @bdc8, complex64: 0 0 @e13c, float32: 0 0 @f0f1, float64: 0 0 @a60c}
            csr.int32-indices/int32: {float32: 0.5 0.25 @fa76}
            csr.nothing-stored/nothing-in-y: {complex128: 0 0 @b756, complex64: 0 0 @a0e0, float32: 0 0 @fc3b, float64: 0 0 @7a84}
            csr.stored-zeros/stored-zeros: {complex128: 0.5 0.12 @73a8, complex64: 0.5 0.25 @e242, float32: 0.5 0.38 @e170, float64: 0.5 0.28 @70ce}
            csr.values/cancelling: {complex128: 0 0 @fb8d, complex64: 0 0 @80b2, float32: 0 0 @e5a7, float64: 0 0 @ef21}
            csr.values/patterns: {complex128: 0.5 0 @f4e8, complex64: 0.38 0 @65a2, float32: 0.38 0 @465b, float64: 0.38 0 @e656}
            csr.values/same-places: {complex128: 0.5 0.5 @bb89, complex64: 0.5 0.5 @449f, float32: 0.5 0.5 @052d, float64: 0.5 0.5 @6dd8}
            csr.values/special: {float32: 9.9e-32 9.9e-32 @a962, float64: 2.6e-23 2.6e-23 @4476}
            csr.values/typical: {complex128: 0.5 0.31 @ee43, complex64: 0.5 0.12 @a1af, float32: 0.5 0.38 @a2d0, float64: 0.5 0.38 @21b2}
            csr.values/whole-range: {float32: 0.25 2.3e-06 @61eb, float64: 6.4e-12 2.6e-23 @e64b}
            dense-axes-gradient/hybrid: {complex64: 0 0 @4951}
            dense-axes/hybrid: {complex128: 0.5 0.25 @11de, complex64: 0.5 0.5 @c9ff, float32: 0.5 0.25 @88bf, float64: 0.5 0.5 @b651}
            gradient-at-zeros/cancelling: {complex128: 0 0 @3d7f, complex64: 0 0 @992e, float32: 0 0 @482a, float64: 0 0 @ad70}
            gradient-at-zeros/stored-zeros: {complex128: 0 0 @6f9b, complex64: 0 0 @ce29, float32: 0 0 @d3f0, float64: 0 0 @5094}
            gradient/nothing-in-y: {complex128: 0 0 @e34f, complex64: 0 0 @0046, float32: 0 0 @6ef6, float64: 0 0 @0d64}
            gradient/patterns: {complex128: 0 0 @fce6, float64: 0 0 @5721}
            gradient/same-places: {complex128: 0 0 @4dbf, complex64: 0 0 @80bc, float32: 0 0 @0c9f, float64: 0 0 @b079}
            int32-indices/int32: {float32: 0.5 0.25 @d8e3}
            nothing-stored/nothing-in-y: {complex128: 0 0 @3e7d, complex64: 0 0 @d4eb, float32: 0 0 @7eb8, float64: 0 0 @3602}
            stored-zeros/stored-zeros: {complex128: 0.5 0.12 @25fd, complex64: 0.5 0.25 @bfbe, float32: 0.5 0.38 @77cf, float64: 0.5 0.28 @5ad5}
            unsorted-entries/unsorted: {float32: 0.5 0.34 @2b48}
            values/cancelling: {complex128: 0 0 @9a9e, complex64: 0 0 @c58c, float32: 0 0 @134a, float64: 0 0 @073b}
            values/patterns: {complex128: 0.5 0 @eeb5, complex64: 0.38 0 @a670, float32: 0.38 0 @dc59, float64: 0.38 0 @70c4}
            values/same-places: {complex128: 0.5 0.5 @29ca, complex64: 0.5 0.5 @95dd, float32: 0.5 0.5 @0394, float64: 0.5 0.5 @f2a3}
            values/special: {float32: 9.9e-32 9.9e-32 @a81c, float64: 2.6e-23 2.6e-23 @fb25}
            values/typical: {complex128: 0.5 0.31 @1124, complex64: 0.5 0.12 @8494, float32: 0.5 0.38 @1481, float64: 0.5 0.38 @6a21}
            values/whole-range: {float32: 0.25 2.3e-06 @23fc, float64: 6.4e-12 2.6e-23 @9f03}
        cases:
          dynamic:
            complex128: 05a04 0ef35 1a0df 1dce2 2ed20 2fb5e 3054a 37210 3918e 3bb8a 46541 469d5 4b093 4c877 4ce86 52629 572fc 5d64c 5f99f 65173 68624 6b7f2 74b24 791db 7944f 796da 7b47f 7df04 850a5 86339 87570 8758e 8b529 8d558 9165d 94f5b 9618c 988bb 9a392 9c970 a545c b340a b9bd5 beca8 c2ed6 c77a5 d651b d9526 e358b e51bb e8e3c f1bd0 f4e3e f74a2 f9450 fa3e8
            complex64: 0278d 02967 0928c 0e157 11f00 14122 14940 1a06b 1a45e 1dc05 25605 2b90c 447b8 4ba97 543b2 5c7d0 5ca01 61b3f 730fa 7baa0 7d263 7dd5d 81859 856e0 880ef 88d23 89bad 89cfc 8f22c 916bd a3565 a7789 a7ac6 a8d22 ab583 b36ba b45b5 b6453 b711a b7593 b8635 c144a c16e0 c1b68 c47a9 c6afc c8496 d3531 d57a9 e0708 ec418 f2d88 f2dfc f78b6 fc2c2 fdcec
            float32: 044aa 05372 06321 063c4 079eb 0b545 0bda6 0fdff 1149b 1a4ae 20c09 210bf 23486 26400 268f5 27dbe 2cace 2f65e 323a9 36d8c 37df1 3da2e 3f07b 3f267 42e7e 470bd 48783 4b50e 4f22f 5485c 588a0 58b42 5b16d 5b380 64fb9 656ad 69cd1 70d88 72e12 75fac 784ba 78a7e 7f60b 823ba 84bac 84be7 84f27 8a6de 8f216 90305 94e8b 97101 9bf26 9f284 aba09 ad819 aef6a b04d7 b264f b8e61 c299d c8498 cc950 cca30 cf068 da998 e0a93 e13dc e794c ea7ee ecaf7 f054b f764e fe55d
            float64: 05567 08ca1 0a739 17779 19768 21838 23bd2 251e3 2c0d8 2c555 2f3b2 2f51d 40004 426da 485f8 4a053 4a538 4c1c8 4cf6c 4f0b5 53e4a 54370 5ec44 5fdd6 62f57 69350 6f958 80db3 82091 83c3d 867c9 8ef78 9526d 97f5a a5618 a5e33 a957e ab34e b0762 b8dc0 bb006 bd033 bde10 bdf3c bee48 c0a0e c1a44 c8ca0 cd5fe d264e d37d1 db8d4 eaa89 eb088 ebae2 ecb97 ed4c3 f3a77 fa5b9 fbaa4
            int32: 094dd 0c37b 0fc43 16ebb 2d1a9 3300b 38224 39550 4a44c 5a53b 67d45 735c2 7c687 853d6 8c09a 8fc68 9070c 955ad 9963c 9e20d c158b c5661 caa33 cc24a d6b07 ea653 ed781 ee702 f12a6 fb701
            int64: 1bc66 2ce7e 30215 37f2a 40330 41da6 456cd 466c0 56895 5c758 692dd 6959c 83f3d 85448 93d48 970a9 9775b 998b2 a9b22 b134e b8a51 bf7e8 bf8ec c34e7 c3f96 cc916 d5df9 d7171 e75de f8bd1
        failing:
          csr.gradient/drawn-grad-out: {dynamic: {complex128: '@197fe823 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagIWLc5ILEiFCNUCAA==', complex64: '@0eada2e7 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1AQsWpyRWJAKEaoFAA==', float32: '@167d62d7 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1AQsWpyRWJAKEaoFAA==', float64: '@e22fae7a q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqagIWLc5ILEiFCNUCAA=='}}
          csr.gradient/nothing-in-y: {dynamic: {complex128: '@d38d6341 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@6cd152f7 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@ab30b60d q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@d037876d q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/nothing-stored: {dynamic: {complex128: '@2397a37a q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', complex64: '@6bdd9388 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@0a0870d2 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@4824faf2 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.gradient/patterns: {dynamic: {complex128: '@de346b71 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@c4b94222 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float32: '@a0786f3f q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@a5710a11 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/same-places: {dynamic: {complex128: '@2fd258c5 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@a6784b6e q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@d6a3c6f0 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@483aeafb q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/typical: {dynamic: {complex128: '@0831321f q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', complex64: '@21f7142d q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float32: '@145661a3 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@63e4ffc3 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          csr.gradient-at-zeros/cancelling: {dynamic: {complex128: '@a9749dab q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@5a9f4563 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@bc1244a3 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@b50bf49a q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient-at-zeros/stored-zeros: {dynamic: {complex128: '@3b3202bc q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@ed049669 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@7604325a q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@527ab161 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.nothing-stored/nothing-stored: {dynamic: {complex128: '@08b36e51 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', complex64: '@23c454bd q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@2da075e8 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@f98e8cbc q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int32: '@42463685 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int64: '@562e6d10 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.structure/empty: {dynamic: {complex128: '@9082289c q1YyULKKjlYqzkgsSFWK1amujdVRMkIXqgUA', complex64: '@56f6497e q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA', float32: '@25b5ba1e q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA', float64: '@97da6743 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', int32: '@1ce2ea82 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int64: '@df66e25d q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}}
          csr.structure-gradient/empty: {dynamic: {complex128: '@99c6a28b q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA', complex64: '@bf54a2b8 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@a645acf3 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float64: '@637f94cb q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMgILFSVmFqcWK/gHuxYV5RdB5GoB'}}
          csr.structure-gradient/large: {dynamic: {complex128: '@b24d5314 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gtsnqsFAA==', complex64: '@fa02f3e3 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gscnsPuO0Ns3qsFAA==', float32: '@d4ad442e q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXEIloLAA==', float64: '@f28caaca q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXEIloLAA=='}}
          csr.structure-gradient/small: {dynamic: {complex128: '@63c47e13 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgEa0FAA==', complex64: '@1933c3d8 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoJV1BSrqBlWUXOsohZYRGsB', float32: '@9a4b913b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gtsnqsFAA==', float64: '@26f28e0e q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1ASrqClWUTOsouZYRS2wilpidy82b9QCAA=='}}
          csr.ways-gradient/frozen: {dynamic: {complex128: '@e4b97351 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA', complex64: '@45648a70 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxFtBYA', float32: '@32cd8455 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA', float64: '@45d815d6 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          dense-axes-gradient/drawn-grad-out: {dynamic: {complex128: '@832b1192 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@2dc86fa6 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@190b9bbf q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          dense-axes-gradient/hybrid: {dynamic: {complex128: '@d7b6a67b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', complex64: '@9a679f63 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@ffa74e1c q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@82874aec q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          gradient/drawn-grad-out: {dynamic: {complex128: '@86908f8b q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', complex64: '@b71a3e85 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRFtBYA', float32: '@5cd11f30 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRFtBYA', float64: '@a563ac2c q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          gradient/patterns: {dynamic: {complex128: '@9da0add3 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@c85e3c61 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float32: '@70b05df8 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@d4f112f8 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          gradient/typical: {dynamic: {complex128: '@c4149aae q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', complex64: '@e8001d91 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float32: '@02685dc2 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@aa161650 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          repeated-entries/repeated: {dynamic: {float32: '@b164f9cc q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          structure-gradient/empty: {dynamic: {complex128: '@46fbc568 q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RHzhiPnAlOuVoA', complex64: '@9350520a q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RTrhYA', float32: '@d0848f11 q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RHzhinXC0A', float64: '@4862171b q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RHzhiPnAlOuVoA'}}
          structure-gradient/large: {dynamic: {complex128: '@413c89fc q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUTOsouZYRS2wilpidy82b9QCAA==', complex64: '@3e60f05b q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxV1ASrqClWUTOsouZYRS2wilpiEa0FAA==', float32: '@c1c9eb9a q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gtsnqsFAA==', float64: '@66016249 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqClWUTOsouZYRS2wilpidy8Ob2DzRy0A'}}
          structure-gradient/small: {dynamic: {complex128: '@769673be q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsouZYRGsB', complex64: '@45e887cd q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRc2xilpgFbXE7gtsnqsFAA==', float32: '@8b52e7bd q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoJV1BSrqBlWUXOsohZYRGsB', float64: '@464c92df q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoJV1BSrqBkW0VoA'}}
          ways-gradient/frozen: {dynamic: {complex128: '@a9d74bfb q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA', complex64: '@e92f13fa q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA', float32: '@ddf819ec q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA', float64: '@f2c80415 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 38508cc6de1c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64 int32 int64: csr.nothing-stored csr.stored-zeros csr.values nothing-stored stored-zeros values
            float32: csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values nothing-stored stored-zeros unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /cancelling /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            csr.nothing-stored/nothing-in-y: {complex128: 0 0 @18ae, complex64: 0 0 @2b9e, float32: 0 0 @4c58, float64: 0 0 @dc7d}
            csr.stored-zeros/stored-zeros: {complex128: 0.38 0.12 @d0a5, complex64: 0.5 0.19 @3c50, float32: 0.5 0.27 @b500, float64: 0.5 0.44 @6d78}
            csr.values/cancelling: {complex128: 0 0 @9bd2, complex64: 0 0 @f4ea, float32: 0 0 @1d6b, float64: 0 0 @3a6a}
            csr.values/patterns: {complex128: 0.5 0 @7d35, complex64: 0 0 @a381, float32: 0 0 @fb6e, float64: 0.38 0 @12f8}
            csr.values/same-places: {complex128: 0.5 0.5 @97ca, complex64: 0.5 0.5 @79e5, float32: 0.5 0.5 @5d01, float64: 0.5 0.5 @096c}
            csr.values/special: {float32: 0 0 @4932, float64: 1.3e-23 1.3e-23 @4ae0}
            csr.values/typical: {complex128: 0.31 0.12 @fe73, complex64: 0.5 0.38 @bd67, float32: 0.5 0.25 @eeb6, float64: 0.5 0.39 @48f1}
            csr.values/whole-range: {float32: 0.25 2.3e-06 @f6e4, float64: 6.4e-12 2.6e-23 @d90c}
            nothing-stored/nothing-in-y: {complex128: 0 0 @3e7d, complex64: 0 0 @d4eb, float32: 0 0 @7eb8, float64: 0 0 @3602}
            stored-zeros/stored-zeros: {complex128: 0.5 0.12 @25fd, complex64: 0.5 0.25 @bfbe, float32: 0.5 0.38 @77cf, float64: 0.5 0.28 @5ad5}
            values/cancelling: {complex128: 0 0 @9a9e, complex64: 0 0 @c58c, float32: 0 0 @134a, float64: 0 0 @073b}
            values/patterns: {complex128: 0.5 0 @eeb5, complex64: 0.38 0 @a670, float32: 0.38 0 @dc59, float64: 0.38 0 @70c4}
            values/same-places: {complex128: 0.5 0.5 @29ca, complex64: 0.5 0.5 @95dd, float32: 0.5 0.5 @0394, float64: 0.5 0.5 @f2a3}
            values/special: {float32: 9.9e-32 9.9e-32 @a81c, float64: 2.6e-23 2.6e-23 @fb25}
            values/typical: {complex128: 0.5 0.31 @1124, complex64: 0.5 0.12 @8494, float32: 0.5 0.38 @1481, float64: 0.5 0.38 @6a21}
            values/whole-range: {float32: 0.25 2.3e-06 @23fc, float64: 6.4e-12 2.6e-23 @9f03}
        cases:
          eager:
            complex128: 0ef35 1a0df 1dce2 2fb5e 37210 3918e 4b093 4c877 52629 572fc 5f99f 65173 68624 6b7f2 791db 7944f 796da 7b47f 7df04 850a5 86339 87570 8b529 9165d 9618c 988bb 9c970 a545c b340a b9bd5 beca8 c2ed6 c77a5 d651b e358b e51bb f74a2 f9450
            complex64: 02967 0928c 11f00 14940 1a06b 1a45e 1dc05 2b90c 4ba97 5c7d0 5ca01 61b3f 730fa 7baa0 7d263 81859 856e0 88d23 89bad 8f22c a3565 a7ac6 a8d22 ab583 b45b5 b711a b7593 b8635 c144a c16e0 c1b68 c6afc c8496 d57a9 e0708 f78b6 fc2c2 fdcec
            float32: 05372 063c4 079eb 0b545 0fdff 1149b 210bf 23486 268f5 27dbe 2cace 2f65e 323a9 37df1 3d1f1 3da2e 3f07b 3f267 42e7e 470bd 48783 4b50e 4f22f 5485c 588a0 58b42 5b16d 5b380 6371e 64fb9 656ad 6ca9f 70d88 72e12 772c6 784ba 78a7e 7f60b 823ba 84bac 84be7 84f27 8a6de 8f216 9183f 97101 98ca6 9bf26 9f284 aba09 aef6a b04d7 c1a8d c299d c8498 cc950 cca30 cf068 da998 e0a93 e794c ea7ee f054b f764e fe55d
            float64: 05567 08ca1 19768 21838 251e3 2c0d8 2c555 2f51d 426da 485f8 4c1c8 4cf6c 53e4a 5fdd6 62f57 6f958 80db3 82091 83c3d 867c9 8ef78 97f5a a5e33 a957e ab34e b0762 b8dc0 bb006 bde10 bdf3c bee48 c0a0e c1a44 cd5fe d264e eb088 ebae2 ecb97 ed4c3 f3a77 fa5b9 fbaa4
            int32: 094dd 0fc43 16ebb 2d1a9 3300b 38224 39550 4a44c 5a53b 7c687 8c09a 9070c c158b c5661 caa33 cc24a d6b07 ed781 ee702 fb701
            int64: 1bc66 30215 40330 466c0 56895 5c758 692dd 6959c 83f3d 85448 93d48 970a9 9775b 998b2 b8a51 bf8ec c34e7 c3f96 d7171 e75de
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 38508cc6de1c, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: gradient gradient-at-zeros nothing-stored stored-zeros values ways-gradient
            float32: gradient gradient-at-zeros nothing-stored stored-zeros unpromised-ways values ways-gradient
            int32 int64: nothing-stored stored-zeros values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /cancelling /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            gradient-at-zeros/cancelling: {complex128: 0 0 @3d7f, complex64: 0 0 @992e, float32: 0 0 @482a, float64: 0 0 @ad70}
            gradient-at-zeros/stored-zeros: {complex128: 0 0 @6f9b, complex64: 0 0 @ce29, float32: 0 0 @d3f0, float64: 0 0 @5094}
            gradient/nothing-in-y: {complex128: 0 0 @e34f, complex64: 0 0 @0046, float32: 0 0 @6ef6, float64: 0 0 @0d64}
            gradient/patterns: {complex128: 0 0 @215d, complex64: 0 0 @5b9e, float32: 0 0 @6403, float64: 0 0 @b2b0}
            gradient/same-places: {complex128: 0 0 @4dbf, complex64: 0 0 @80bc, float32: 0 0 @0c9f, float64: 0 0 @b079}
            gradient/typical: {complex128: 0 0 @a68f, complex64: 0 0 @edf5, float32: 0 0 @fc37, float64: 0 0 @aea3}
            nothing-stored/nothing-in-y: {complex128: 0 0 @3e7d, complex64: 0 0 @d4eb, float32: 0 0 @7eb8, float64: 0 0 @3602}
            stored-zeros/stored-zeros: {complex128: 0.5 0.12 @25fd, complex64: 0.5 0.25 @bfbe, float32: 0.5 0.38 @77cf, float64: 0.5 0.28 @5ad5}
            values/cancelling: {complex128: 0 0 @9a9e, complex64: 0 0 @c58c, float32: 0 0 @134a, float64: 0 0 @073b}
            values/patterns: {complex128: 0.5 0 @eeb5, complex64: 0.38 0 @a670, float32: 0.38 0 @dc59, float64: 0.38 0 @70c4}
            values/same-places: {complex128: 0.5 0.5 @29ca, complex64: 0.5 0.5 @95dd, float32: 0.5 0.5 @0394, float64: 0.5 0.5 @f2a3}
            values/special: {float32: 9.9e-32 9.9e-32 @a81c, float64: 2.6e-23 2.6e-23 @fb25}
            values/typical: {complex128: 0.5 0.31 @1124, complex64: 0.5 0.12 @8494, float32: 0.5 0.38 @1481, float64: 0.5 0.38 @6a21}
            values/whole-range: {float32: 0.25 2.3e-06 @23fc, float64: 6.4e-12 2.6e-23 @9f03}
        cases:
          eager:
            complex128: 1a0df 2fb5e 4c877 52629 572fc 5f99f 65173 791db 7944f 796da 7df04 86339 8b529 988bb b340a c2ed6 e51bb f74a2 f9450
            complex64: 0928c 14940 1a06b 1a45e 1dc05 4ba97 61b3f 730fa 7baa0 81859 856e0 89bad 8f22c a3565 ab583 b45b5 b7593 b8635 fc2c2
            float32: 063c4 079eb 0b545 23486 27dbe 37df1 3da2e 3f07b 48783 4b50e 588a0 58b42 5b380 64fb9 656ad 70d88 72e12 772c6 78a7e 7f60b 84bac 84be7 84f27 8f216 9183f 97101 98ca6 c8498 cca30 da998 e794c ea7ee f054b f764e fe55d
            float64: 19768 21838 2c0d8 62f57 80db3 82091 83c3d 97f5a a5e33 a957e b0762 bb006 bee48 c0a0e c1a44 eb088 ecb97 ed4c3 f3a77 fa5b9 fbaa4
            int32: 0fc43 16ebb 39550 7c687 c5661 caa33 d6b07 ed781 ee702 fb701
            int64: 30215 56895 5c758 692dd 6959c 93d48 998b2 bf8ec c34e7 c3f96
