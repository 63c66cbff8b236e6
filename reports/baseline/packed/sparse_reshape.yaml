# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_reshape:
    paddle:
      cpu:
        recorded:
          dynamic:
            bool float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 31a29afea3c4, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool int32 int64: csr.dtypes csr.inputs-unchanged csr.nothing-stored csr.other-size csr.output csr.stored-zeros csr.structure csr.values dense-axes dtypes inputs-unchanged nothing-stored other-size output signature stored-zeros structure values
            float32: csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.nothing-stored csr.other-size csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices nothing-stored other-size output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways
            float64: csr.dtypes csr.gradient csr.inputs-unchanged csr.nothing-stored csr.other-size csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values csr.ways dense-axes dtypes gradient inputs-unchanged nothing-stored other-size output signature stored-zeros structure structure-gradient values ways
        promised:
          dynamic:
            bool float32 float64 int32 int64: /arguments /hybrid /int32 /nothing-stored /patterns /ranks /repeated /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.other-size csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dtypes gradient illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored other-size output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        cases:
          dynamic:
            bool: 0167f 04c39 0a137 19a3a 1f29f 1f7be 25ce2 26a7f 295ad 32dda 34fb3 381ba 471df 4e361 4f511 53ea1 58f6b 5c9c1 635f2 63a9f 6f5d9 738db 8e488 8f176 a1257 a6055 a8a4d acd5b adba1 bc677 c0bd5 dcf69 fe084
            float32: 085d2 099d7 0aa3f 0da39 16752 18d4a 197ed 275d6 2818d 29921 3208c 35024 3c914 4145f 41551 42112 44a6a 468f6 4bb44 539f2 5541d 5a1fd 632ed 64ce9 67616 6dd5c 73729 73e9f 74bda 76749 79e2c 7af28 8b9a9 8efbf 8f8eb 8ffe1 91968 93e81 94b50 95d07 98852 9ddb7 a0204 a75f4 a980e aca41 bbe75 bc36a c3017 c3942 c4274 ccc92 d026f d1207 dbff9 e4503 edef2 f0731 f2e51 f33af f550e f66e7
            float64: 07eb7 08e68 0a7b1 0b425 0cb56 0e3b6 0fe93 1254e 1804e 1aaaf 1c8eb 2b0cd 2d310 2d6f4 3409d 3ccc2 4150e 4266d 45a5a 4652d 4dfdb 4e0b4 522f2 5dadc 6188e 66bd0 6fbf4 78884 7957a 7a2a4 7ee1e 856c5 8945b 9acef 9b0ae a061e a250f a2eb8 a75b6 a8811 bb621 bc37f c1dc9 c965d cd3ee ce584 d5684 d85fc ec1c6 f9e21 faf70 ffb30
            int32: 02792 0e91c 0eb10 0fff2 1375b 16a26 3927d 39939 3b2d1 3e403 41b13 495d0 4b156 4b252 4b2f7 51652 5975e 6081f 78660 7e7c5 8fc76 9ae4c 9ce6a b1d1a bdef0 c17d9 d9c62 dc1a8 ecaf4 edb66 fb0fa fb20f fd517
            int64: 138b6 13d2e 15b79 18b82 25972 32400 37b47 383f9 39e5e 4533c 5372e 53914 57eb4 60d88 766f2 7daee 7fc7f 80380 83be3 85c3d 8d137 9bf4b 9d8f2 b3984 c54fe ca077 d0157 e303e ed2e4 f13f5 f345b f547c fabb5
        failing:
          csr.gradient/drawn-grad-out: {dynamic: {float32: '@524fe619 q1YyUbKKjlYqzkgsSFWK1amuja0FAA==', float64: '@53669e8d q1YyUbKKjlYqzkgsSFWK1amuja0FAA=='}}
          csr.gradient/nothing-stored: {dynamic: {float32: '@2c1ad5f7 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@1a2d1a3b q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.illegal-calls/any: {dynamic: {float32: '@a7665794 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYqao5V1AKrqCUW0VoA'}}
          csr.nothing-stored/nothing-stored: {dynamic: {bool: '@0f3aefce q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@44ef9062 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@cafd0a1b q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int32: '@41f2696d q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int64: '@ddfdb5a2 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.structure/large: {dynamic: {int64: '@1843d019 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.structure/small: {dynamic: {bool: '@24f3ec16 q1YyVrKKjlYqzkgsSFWK1amuja0FAA==', float32: '@80ea3b86 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.structure-gradient/small: {dynamic: {float32: '@d28e4f2e q1YyU7KKjlYqzkgsSFWK1amuja0FAA==', float64: '@95d7e240 q1YyVrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@82ebdb47 ddC7DYAwAAPRXVynwOHPKlGKSNDSAAWKsjsLHO2rfK6ytpT0nNd9lP1VDrXloIjao46oE+qMuqC6Y+bF5snmzR6YucUcY67xT87KT3NlpMr2AQ=='}}
