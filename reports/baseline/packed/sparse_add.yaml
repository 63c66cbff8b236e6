# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sparse_add:
    paddle:
      cpu:
        recorded:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 00b4d423b5b0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128 complex64 float64: csr.dtypes csr.gradient csr.gradient-at-zeros csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros inputs-unchanged nothing-stored output signature stored-zeros structure structure-gradient values ways-gradient
            float32: csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways-gradient
            int32 int64: csr.dtypes csr.inputs-unchanged csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.values dense-axes dtypes inputs-unchanged nothing-stored output signature stored-zeros structure values
        promised:
          dynamic:
            complex128 complex64 float32 float64 int32 int64: /cancelling /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          dynamic:
            csr.gradient-at-zeros/cancelling: {complex128: 0 0 @9109, complex64: 0 0 @24b7, float32: 0 0 @6130, float64: 0 0 @866b}
            csr.gradient-at-zeros/stored-zeros: {complex128: 0 0 @8b35, complex64: 0 0 @69f3, float32: 0 0 @3fe0, float64: 0 0 @08d0}
            csr.gradient/nothing-in-y: {complex128: 0 0 @d8a5, complex64: 0 0 @5835, float32: 0 0 @73cc, float64: 0 0 @3e9b}
            csr.gradient/patterns: {complex128: 0 0 @dd3f, complex64: 0 0 @fd1d, float32: 0 0 @bc03, float64: 0 0 @ff2d}
            csr.gradient/same-places: {complex128: 0 0 @45c2, complex64: 0 0 @d488, float32: 0 0 @858c, float64: 0 0 @6131}
            csr.gradient/typical: {complex128: 0 0 @9f9d, complex64: 0 0 @57e2, float32: 0 0 @3a6a, float64: 0 0 @9473}
            csr.int32-indices/int32: {float32: 0.5 0.38 @26f6}
            csr.nothing-stored/nothing-in-y: {complex128: 0 0 @788e, complex64: 0 0 @7766, float32: 0 0 @28ca, float64: 0 0 @3ccb}
            csr.stored-zeros/stored-zeros: {complex128: 0.5 0.25 @7bc2, complex64: 0.5 0.12 @34a0, float32: 0.5 0.38 @5ad2, float64: 0.5 0.38 @3eb8}
            csr.values/cancelling: {complex128: 0 0 @5129, complex64: 0 0 @3654, float32: 0 0 @915e, float64: 0 0 @d987}
            csr.values/patterns: {complex128: 0.38 0.016 @71ed, complex64: 0.5 0 @dcd0, float32: 0.5 0.25 @b406, float64: 0.5 0.25 @f300}
            csr.values/same-places: {complex128: 0.5 0.5 @97d5, complex64: 0.5 0.5 @27ea, float32: 0.5 0.5 @bc36, float64: 0.5 0.5 @5d05}
            csr.values/special: {float32: 4.9e-32 4.9e-32 @7410, float64: 2.6e-23 2.6e-23 @9f85}
            csr.values/typical: {complex128: 0.5 0.25 @f860, complex64: 0.5 0.22 @9d10, float32: 0.5 0.34 @e6cb, float64: 0.5 0.38 @2827}
            csr.values/whole-range: {float32: 0.31 7.2e-07 @110f, float64: 3.6e-14 0 @d478}
            dense-axes-gradient/hybrid: {complex128: 0 0 @1b4d, complex64: 0 0 @208d, float32: 0 0 @173d, float64: 0 0 @682c}
            dense-axes/hybrid: {complex128: 0.5 0.5 @bf25, complex64: 0.5 0.25 @2fce, float32: 0.5 0.5 @9c2f, float64: 0.5 0.5 @52dd}
            gradient-at-zeros/cancelling: {complex128: 0 0 @32b6, complex64: 0 0 @2bc7, float32: 0 0 @d4ee, float64: 0 0 @4e66}
            gradient-at-zeros/stored-zeros: {complex128: 0 0 @8677, complex64: 0 0 @9b36, float32: 0 0 @771a, float64: 0 0 @b811}
            gradient/nothing-in-y: {complex128: 0 0 @8a66, complex64: 0 0 @d7c3, float32: 0 0 @8c9b, float64: 0 0 @ec7d}
            gradient/patterns: {complex128: 0 0 @56bb, complex64: 0 0 @2222, float32: 0 0 @d8b7, float64: 0 0 @8801}
            gradient/same-places: {complex128: 0 0 @de9f, complex64: 0 0 @9c49, float32: 0 0 @2fc3, float64: 0 0 @bc52}
            gradient/typical: {complex128: 0 0 @7127, complex64: 0 0 @20a5, float32: 0 0 @3f0d, float64: 0 0 @f09b}
            int32-indices/int32: {float32: 0.5 0.38 @8de9}
            nothing-stored/nothing-in-y: {complex128: 0 0 @ff19, complex64: 0 0 @c50c, float32: 0 0 @6630, float64: 0 0 @aa4c}
            stored-zeros/stored-zeros: {complex128: 0.5 0.25 @153e, complex64: 0.5 0.12 @77af, float32: 0.5 0.38 @b9a5, float64: 0.5 0.38 @fe0e}
            unsorted-entries/unsorted: {float32: 0.38 0.25 @b672}
            values/cancelling: {complex128: 0 0 @4d4b, complex64: 0 0 @4239, float32: 0 0 @7ff3, float64: 0 0 @0d15}
            values/patterns: {complex128: 0.38 0.016 @a3fd, complex64: 0.5 0 @3fec, float32: 0.5 0.25 @ac86, float64: 0.5 0.25 @74ae}
            values/same-places: {complex128: 0.5 0.5 @eb86, complex64: 0.5 0.5 @3891, float32: 0.5 0.5 @33d5, float64: 0.5 0.5 @2399}
            values/special: {float32: 4.9e-32 4.9e-32 @983d, float64: 2.6e-23 2.6e-23 @8411}
            values/typical: {complex128: 0.5 0.25 @1ab0, complex64: 0.5 0.22 @10bd, float32: 0.5 0.34 @0fb9, float64: 0.5 0.38 @dc55}
            values/whole-range: {float32: 0.31 7.2e-07 @e9cb, float64: 3.6e-14 0 @449c}
        cases:
          dynamic:
            complex128: 0d42e 10c95 13af1 13ba8 15ccc 18f0b 1ccb5 202e2 2734e 2aafc 3918e 3aaee 42b0a 45a93 4e24c 4ebf0 5045a 59aed 5d222 60abf 6c0f9 70efb 794d4 79fec 7b676 7fe18 80ccc 82d63 82ef3 850a5 85e47 86339 86472 8b97d 8c056 95c99 987ef 9bd78 9f2b6 a517a a7c2e a8a77 ac39d b340a b3d23 bed79 c9a3f d20f8 da0f0 df145 e17d1 e2250 e474f f262f f709f fa19b
            complex64: 02405 02967 042ca 0793b 0d2aa 0e2a1 0fe61 10452 13e6e 1452c 1461b 16b08 17cc8 1b1b9 1cd63 27ebc 32b30 36266 38034 38202 3c4c7 4080e 46220 46687 505d8 59cd2 62174 66ef2 67a7b 74e79 79d23 858e3 85cfb 88244 8f22c 90c85 92b7c 9517e a2c8f a6b63 a6cc3 aa971 ab583 b4614 b7ef8 bcbda be26c ccb38 cf0e8 d3a10 df4c5 e0708 e4fd7 e737e f4a0b fa92f
            float32: 02fad 03026 05c07 08179 09ae9 0dfee 0e1f1 10dfd 1155c 1a2b0 1fed8 2066e 210bf 22f32 23757 24b06 29ccc 2cd57 2f158 2f65e 306e1 32cc9 34f78 35152 378ef 3a944 3cb57 3eb0d 42732 452cd 544ac 54be4 56072 59240 62fec 63b83 68f62 6a9ce 6b9fc 70c1d 74320 7ef51 84be7 8603b 8f134 93b8c 98b82 99deb 9ab49 9d10b a07e7 a195a a89f2 ab81b b0d54 b7a49 b86d2 bdc15 cbfd5 ce3ae d214a d6265 dea85 e1462 eeec7 f2830 f52a5 f6d5b f6eab f764e f7a43 fa539 fb0cf fccb9
            float64: 007ae 06a8b 09c5e 09e42 14a2e 1f759 20110 21e7b 22064 2459f 2e85c 3017a 332b1 34c53 3e1c8 3ee6f 40603 4332b 45814 4c1c8 4d143 5407c 54b0c 5ddcd 6037c 61f52 6687d 6b9c4 7156a 716fb 71f01 7546c 77a5b 79291 7d229 7d6b6 80db3 87d94 8b23c 8c2ce 991c0 9a144 9caa4 a072c a4cfd b08cd b28ed baa6b bb006 cd5fe d205d d376b d7fb2 da0d4 e66e4 ea67f ecc25 ee607 f5087 ff30a
            int32: 0043a 00ef0 1228f 128f5 15f8b 2fb43 33d37 37041 39766 40106 43070 45a8f 51e73 79010 99a32 9ddd2 b4a6c c0195 caa33 cb15c cc24a cf08c d5c3b d6154 d7129 dcb72 de4b5 e4fb3 e730b ee566
            int64: 14b3d 1691e 1f2af 2cdc8 2f879 45a74 4666e 61802 6259c 679c3 75b63 7d60e 83359 85448 8fce9 92bca 93d48 a780d c699a c8bed ca798 cacd2 d250d d4493 d87b4 def13 e4af6 e55dd ee7e9 f0a0f
        failing:
          csr.gradient/drawn-grad-out: {dynamic: {complex128: '@7b12ce06 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgGLFmckFqRChGoB', complex64: '@3c25688e q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgGLFmckFqRChGoB', float32: '@d6406353 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgGLFmckFqRChGoB', float64: '@a49cb476 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMgGLFmckFqRChGoB'}}
          csr.gradient/nothing-in-y: {dynamic: {complex128: '@7f8fee0b q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@e0dc0d3d q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@c022ef62 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@41883d63 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/nothing-stored: {dynamic: {complex128: '@2397a37a q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', complex64: '@6bdd9388 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@0a0870d2 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@4824faf2 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.gradient/patterns: {dynamic: {complex128: '@3952c2ce q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@2049d00e q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@88186ab8 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@fefe3d47 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/same-places: {dynamic: {complex128: '@29fe7243 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@23111b36 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@d194ef2e q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@fc2cea63 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient/typical: {dynamic: {complex128: '@25cb53af q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@9facea10 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@31d67360 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@e0977a31 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient-at-zeros/cancelling: {dynamic: {complex128: '@3994fd3c q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@44d478aa q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@6401ed1f q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@bdda2be9 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.gradient-at-zeros/stored-zeros: {dynamic: {complex128: '@13b2c909 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', complex64: '@31592bea q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float32: '@2a423a41 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@c81620e5 q1YyVLKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          csr.nothing-stored/nothing-stored: {dynamic: {complex128: '@08b36e51 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', complex64: '@23c454bd q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@2da075e8 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@f98e8cbc q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int32: '@42463685 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', int64: '@562e6d10 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}}
          csr.structure/empty: {dynamic: {complex128: '@554550db q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', complex64: '@0d02a1ca q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA', float32: '@89a16daa q1YyULKKjlYqzkgsSFWK1amujdVRMkIXqgUA', float64: '@00dd4d5f q1YyVLKKjlYqzkgsSFWK1amujdVRMkYXqgUA', int32: '@c8631e7c q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsIUMkYXqgUA', int64: '@201be9ab q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}}
          csr.structure-gradient/empty: {dynamic: {complex128: '@9b5d0b21 q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMgTLFWckFqTChIwwhYzRhWoB', complex64: '@d8ea26af q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float32: '@20812457 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA', float64: '@ff8b3543 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMkIXqgUA'}}
          csr.structure-gradient/large: {dynamic: {complex128: '@e5b7989d q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsIqaoxV1ByLaC0A', complex64: '@c0209e09 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoJV1BSrqCVWUUNs1tUCAA==', float32: '@b51444ad q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsYqaohdsaEhFuFaAA==', float64: '@405b1570 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsYqaoJV1AyrqCE2g2sB'}}
          csr.structure-gradient/small: {dynamic: {complex128: '@ac06b66a q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRssAiWgsA', complex64: '@d690d2db q1YyVLKKjo7VqVaqBDIMzXQMdZQMyARpaQYmSrG1sTpKxiBDlUrziktSE1MqlYDGg0TNsIpaYhGtBQA=', float32: '@f760e483 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA', float64: '@b3f38e31 q1YyVLKKjlYqzSsuSU1MqVSK1amujdVRMsEiWgsA'}}
          csr.ways-gradient/frozen: {dynamic: {complex64: '@e05d4670 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA', float32: '@647e8253 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          repeated-entries/repeated: {dynamic: {float32: '@c0643aac q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
          structure-gradient/empty: {dynamic: {complex128: '@5c01b6aa q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RTrhYA', complex64: '@884b876d q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RTrhYA', float32: '@4a8d33bc q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RTrhYA', float64: '@7ec40e4e q1YyULKKjlYqSswsTi1W8A92LSrKL1KK1amujdVRMsQjZ4RTrhYA'}}
          unsorted-entries/unsorted: {dynamic: {float32: '@98530d8a q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 00b4d423b5b0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64 int32 int64: csr.nothing-stored csr.stored-zeros csr.values nothing-stored stored-zeros values
            float32: csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values nothing-stored stored-zeros unpromised-ways values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /cancelling /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            csr.nothing-stored/nothing-in-y: {complex128: 0 0 @3d16, complex64: 0 0 @32cc, float32: 0 0 @d080, float64: 0 0 @5e60}
            csr.stored-zeros/stored-zeros: {complex128: 0.5 0.38 @d030, complex64: 0.38 0.062 @5005, float32: 0.5 0.12 @b25e, float64: 0.5 0.38 @3eaf}
            csr.values/cancelling: {complex128: 0 0 @d7ae, complex64: 0 0 @3c22, float32: 0 0 @f884, float64: 0 0 @7e2b}
            csr.values/patterns: {complex128: 0.38 0.062 @a4f3, complex64: 0.5 0.062 @d8f5, float32: 0.5 0.38 @b38d, float64: 0.5 0.25 @f23f}
            csr.values/same-places: {complex128: 0.5 0.5 @d677, complex64: 0.5 0.5 @1546, float32: 0.5 0.5 @a299, float64: 0.5 0.5 @11cb}
            csr.values/special: {float32: 4.9e-32 4.9e-32 @ab7d, float64: 2.6e-23 2.6e-23 @4f53}
            csr.values/typical: {complex128: 0.5 0.25 @3ab8, complex64: 0.5 0.25 @2dfa, float32: 0.5 0.44 @bfde, float64: 0.5 0.44 @fde5}
            csr.values/whole-range: {float32: 0.091 9.8e-06 @f48c, float64: 2.6e-23 0 @b8c8}
            nothing-stored/nothing-in-y: {complex128: 0 0 @ff19, complex64: 0 0 @c50c, float32: 0 0 @6630, float64: 0 0 @aa4c}
            stored-zeros/stored-zeros: {complex128: 0.5 0.25 @153e, complex64: 0.5 0.12 @77af, float32: 0.5 0.38 @b9a5, float64: 0.5 0.38 @fe0e}
            values/cancelling: {complex128: 0 0 @4d4b, complex64: 0 0 @4239, float32: 0 0 @7ff3, float64: 0 0 @0d15}
            values/patterns: {complex128: 0.38 0.016 @a3fd, complex64: 0.5 0 @3fec, float32: 0.5 0.25 @ac86, float64: 0.5 0.25 @74ae}
            values/same-places: {complex128: 0.5 0.5 @eb86, complex64: 0.5 0.5 @3891, float32: 0.5 0.5 @33d5, float64: 0.5 0.5 @2399}
            values/special: {float32: 4.9e-32 4.9e-32 @983d, float64: 2.6e-23 2.6e-23 @8411}
            values/typical: {complex128: 0.5 0.25 @1ab0, complex64: 0.5 0.22 @10bd, float32: 0.5 0.34 @0fb9, float64: 0.5 0.38 @dc55}
            values/whole-range: {float32: 0.31 7.2e-07 @e9cb, float64: 3.6e-14 0 @449c}
        cases:
          eager:
            complex128: 15ccc 1ccb5 202e2 2aafc 3918e 3aaee 42b0a 4ebf0 59aed 5d222 6c0f9 70efb 794d4 79fec 80ccc 82ef3 850a5 85e47 86339 86472 8b97d 8c056 95c99 987ef 9bd78 a517a a7c2e a8a77 b340a b3d23 d20f8 da0f0 df145 e17d1 e2250 e474f f709f fa19b
            complex64: 02405 02967 042ca 0793b 0e2a1 10452 13e6e 1452c 1461b 17cc8 1b1b9 1cd63 27ebc 36266 38202 46220 46687 66ef2 67a7b 74e79 858e3 88244 8f22c 90c85 92b7c a2c8f aa971 ab583 b7ef8 bcbda ccb38 cf0e8 df4c5 e0708 e4fd7 e737e f4a0b fa92f
            float32: 02fad 03026 05c07 08179 08e4f 09ae9 0dfee 10dfd 1155c 1a2b0 1fed8 210bf 23757 23f75 29ccc 2cd57 2f158 2f65e 32cc9 34f78 35152 3a944 3cb57 3eb0d 42732 452cd 544ac 54be4 56072 59240 63b83 6a9ce 70c1d 74320 84be7 8603b 93b8c 99deb 9ab49 9d10b a07e7 a89f2 ab81b b0d54 b7a49 b86d2 bc2da bdc15 c7431 cbfd5 ce3ae d214a db3d6 dea85 e1462 e6e58 eeec7 f6d5b f6eab f764e f7a43 fa539 fb0cf fccb9
            float64: 007ae 09c5e 14a2e 20110 21e7b 2459f 3017a 332b1 3e1c8 45814 4c1c8 5407c 54b0c 5ddcd 61f52 6687d 7156a 716fb 71f01 7546c 79291 7d6b6 80db3 8b23c 8c2ce 991c0 9caa4 a072c a4cfd b08cd b28ed baa6b bb006 cd5fe d205d d376b d7fb2 da0d4 e66e4 ea67f ecc25 ee607
            int32: 0043a 00ef0 1228f 128f5 15f8b 37041 40106 43070 45a8f 51e73 79010 99a32 9ddd2 b4a6c caa33 cc24a cf08c d5c3b d6154 ee566
            int64: 1f2af 2f879 45a74 61802 6259c 75b63 83359 85448 92bca 93d48 a780d c699a c8bed ca798 cacd2 d250d d4493 def13 e55dd ee7e9
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 00b4d423b5b0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64 float64: csr.gradient csr.gradient-at-zeros csr.nothing-stored csr.stored-zeros csr.values csr.ways-gradient gradient gradient-at-zeros nothing-stored stored-zeros values ways-gradient
            float32: csr.gradient csr.gradient-at-zeros csr.nothing-stored csr.stored-zeros csr.unpromised-ways csr.values csr.ways-gradient gradient gradient-at-zeros nothing-stored stored-zeros unpromised-ways values ways-gradient
            int32 int64: nothing-stored stored-zeros values
        promised:
          eager:
            complex128 complex64 float32 float64 int32 int64: /cancelling /hybrid /int32 /nothing-in-y /nothing-stored /patterns /repeated /same-places /special /stored-zeros /typical /unsorted /whole-range csr.dtypes csr.gradient csr.gradient-at-zeros csr.illegal-calls csr.inputs-unchanged csr.int32-indices csr.meaningless-calls csr.nothing-stored csr.output csr.stored-zeros csr.structure csr.structure-gradient csr.unpromised-ways csr.values csr.ways csr.ways-gradient dense-axes dense-axes-gradient dtypes gradient gradient-at-zeros illegal-calls inputs-unchanged int32-indices meaningless-calls nothing-stored output repeated-entries signature stored-zeros structure structure-gradient unpromised-ways unsorted-entries values ways ways-gradient
        precision:
          eager:
            csr.gradient-at-zeros/cancelling: {complex128: 0 0 @9109, complex64: 0 0 @24b7, float32: 0 0 @6130, float64: 0 0 @866b}
            csr.gradient-at-zeros/stored-zeros: {complex128: 0 0 @8b35, complex64: 0 0 @69f3, float32: 0 0 @3fe0, float64: 0 0 @08d0}
            csr.gradient/nothing-in-y: {complex128: 0 0 @d8a5, complex64: 0 0 @5835, float32: 0 0 @73cc, float64: 0 0 @3e9b}
            csr.gradient/patterns: {complex128: 0 0 @dd3f, complex64: 0 0 @fd1d, float32: 0 0 @bc03, float64: 0 0 @ff2d}
            csr.gradient/same-places: {complex128: 0 0 @45c2, complex64: 0 0 @d488, float32: 0 0 @858c, float64: 0 0 @6131}
            csr.gradient/typical: {complex128: 0 0 @9f9d, complex64: 0 0 @57e2, float32: 0 0 @3a6a, float64: 0 0 @9473}
            csr.nothing-stored/nothing-in-y: {complex128: 0 0 @3d16, complex64: 0 0 @32cc, float32: 0 0 @d080, float64: 0 0 @5e60}
            csr.stored-zeros/stored-zeros: {complex128: 0.5 0.38 @d030, complex64: 0.38 0.062 @5005, float32: 0.5 0.12 @b25e, float64: 0.5 0.38 @3eaf}
            csr.values/cancelling: {complex128: 0 0 @d7ae, complex64: 0 0 @3c22, float32: 0 0 @f884, float64: 0 0 @7e2b}
            csr.values/patterns: {complex128: 0.38 0.062 @a4f3, complex64: 0.5 0.062 @d8f5, float32: 0.5 0.38 @b38d, float64: 0.5 0.25 @f23f}
            csr.values/same-places: {complex128: 0.5 0.5 @d677, complex64: 0.5 0.5 @1546, float32: 0.5 0.5 @a299, float64: 0.5 0.5 @11cb}
            csr.values/special: {float32: 4.9e-32 4.9e-32 @ab7d, float64: 2.6e-23 2.6e-23 @4f53}
            csr.values/typical: {complex128: 0.5 0.25 @3ab8, complex64: 0.5 0.25 @2dfa, float32: 0.5 0.44 @bfde, float64: 0.5 0.44 @fde5}
            csr.values/whole-range: {float32: 0.091 9.8e-06 @f48c, float64: 2.6e-23 0 @b8c8}
            gradient-at-zeros/cancelling: {complex128: 0 0 @32b6, complex64: 0 0 @2bc7, float32: 0 0 @d4ee, float64: 0 0 @4e66}
            gradient-at-zeros/stored-zeros: {complex128: 0 0 @8677, complex64: 0 0 @9b36, float32: 0 0 @771a, float64: 0 0 @b811}
            gradient/nothing-in-y: {complex128: 0 0 @8a66, complex64: 0 0 @d7c3, float32: 0 0 @8c9b, float64: 0 0 @ec7d}
            gradient/patterns: {complex128: 0 0 @56bb, complex64: 0 0 @2222, float32: 0 0 @d8b7, float64: 0 0 @8801}
            gradient/same-places: {complex128: 0 0 @de9f, complex64: 0 0 @9c49, float32: 0 0 @2fc3, float64: 0 0 @bc52}
            gradient/typical: {complex128: 0 0 @7127, complex64: 0 0 @20a5, float32: 0 0 @3f0d, float64: 0 0 @f09b}
            nothing-stored/nothing-in-y: {complex128: 0 0 @ff19, complex64: 0 0 @c50c, float32: 0 0 @6630, float64: 0 0 @aa4c}
            stored-zeros/stored-zeros: {complex128: 0.5 0.25 @153e, complex64: 0.5 0.12 @77af, float32: 0.5 0.38 @b9a5, float64: 0.5 0.38 @fe0e}
            values/cancelling: {complex128: 0 0 @4d4b, complex64: 0 0 @4239, float32: 0 0 @7ff3, float64: 0 0 @0d15}
            values/patterns: {complex128: 0.38 0.016 @a3fd, complex64: 0.5 0 @3fec, float32: 0.5 0.25 @ac86, float64: 0.5 0.25 @74ae}
            values/same-places: {complex128: 0.5 0.5 @eb86, complex64: 0.5 0.5 @3891, float32: 0.5 0.5 @33d5, float64: 0.5 0.5 @2399}
            values/special: {float32: 4.9e-32 4.9e-32 @983d, float64: 2.6e-23 2.6e-23 @8411}
            values/typical: {complex128: 0.5 0.25 @1ab0, complex64: 0.5 0.22 @10bd, float32: 0.5 0.34 @0fb9, float64: 0.5 0.38 @dc55}
            values/whole-range: {float32: 0.31 7.2e-07 @e9cb, float64: 3.6e-14 0 @449c}
        cases:
          eager:
            complex128: 15ccc 1ccb5 202e2 2aafc 3918e 3aaee 42b0a 4ebf0 59aed 5d222 6c0f9 70efb 794d4 79fec 80ccc 82ef3 850a5 85e47 86339 86472 8b97d 8c056 95c99 987ef 9bd78 a517a a7c2e a8a77 b340a b3d23 d20f8 da0f0 df145 e17d1 e2250 e474f f709f fa19b
            complex64: 02405 02967 042ca 0793b 0e2a1 10452 13e6e 1452c 1461b 17cc8 1b1b9 1cd63 27ebc 36266 38202 46220 46687 66ef2 67a7b 74e79 858e3 88244 8f22c 90c85 92b7c a2c8f aa971 ab583 b7ef8 bcbda ccb38 cf0e8 df4c5 e0708 e4fd7 e737e f4a0b fa92f
            float32: 02fad 03026 05c07 08179 08e4f 09ae9 0dfee 10dfd 1155c 1a2b0 1fed8 210bf 23757 23f75 29ccc 2cd57 2f158 2f65e 32cc9 34f78 35152 3a944 3cb57 3eb0d 42732 452cd 544ac 54be4 56072 59240 63b83 6a9ce 70c1d 74320 84be7 8603b 93b8c 99deb 9ab49 9d10b a07e7 a89f2 ab81b b0d54 b7a49 b86d2 bc2da bdc15 c7431 cbfd5 ce3ae d214a db3d6 dea85 e1462 e6e58 eeec7 f6d5b f6eab f764e f7a43 fa539 fb0cf fccb9
            float64: 007ae 09c5e 14a2e 20110 21e7b 2459f 3017a 332b1 3e1c8 45814 4c1c8 5407c 54b0c 5ddcd 61f52 6687d 7156a 716fb 71f01 7546c 79291 7d6b6 80db3 8b23c 8c2ce 991c0 9caa4 a072c a4cfd b08cd b28ed baa6b bb006 cd5fe d205d d376b d7fb2 da0d4 e66e4 ea67f ecc25 ee607
            int32: 00ef0 1228f 37041 40106 79010 b4a6c caa33 cf08c d6154 ee566
            int64: 1f2af 2f879 45a74 6259c 75b63 93d48 c699a d250d d4493 ee7e9
