# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  add:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: c8fd8fe6b1fd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: equal-elements every-gradient forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 float16: correctly-rounded signed-zeros special-values structure values
            complex128 complex64: gradient special-values structure structure-gradient values
            float32 float64: correctly-rounded gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @a57e, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @d795, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            every-gradient/typical: {complex128: 0 0 scaled @0949, complex64: 0 0 scaled @9f40}
            forward-mode/typical: {complex128: 0 0 scaled @29c2, complex64: 0 0 scaled @6a4c, float32: 0 0 scaled @e175, float64: 0 0 scaled @287f}
            forward-twice/typical: {complex128: 0 0 scaled @26fd, complex64: 0 0 scaled @50fb, float32: 0 0 scaled @8b6a, float64: 0 0 scaled @9946}
            gradient/close: {complex128: 0 0 scaled @e9c6, complex64: 0 0 scaled @2a57, float32: 0 0 scaled @e734, float64: 0 0 scaled @71e8}
            gradient/moderate: {complex128: 0 0 scaled @3563, complex64: 0 0 scaled @bd18, float32: 0 0 scaled @69b1, float64: 0 0 scaled @7a56}
            gradient/typical: {complex128: 0 0 scaled @1ab4, complex64: 0 0 scaled @2788, float32: 0 0 scaled @a8e8, float64: 0 0 scaled @8ef9}
            gradient/whole-range: {complex128: 0 0 scaled @fcef, complex64: 0 0 scaled @097f, float32: 0 0 scaled @1100, float64: 0 0 scaled @e3a3}
            half-gradient/close: {bfloat16: 0 0 @1b1c, float16: 0 0 @03b0}
            half-gradient/moderate: {bfloat16: 0 0 @88b8, float16: 0 0 @c0b4}
            half-gradient/typical: {bfloat16: 0 0 @1692, float16: 0 0 @5ad6}
            half-gradient/whole-range: {bfloat16: 0 0 @6dea, float16: 0 0 @2567}
            promotion/narrower: {complex128: 0.5 0.5 @e7e0, complex64: 0.5 0.42 @87e8, float32: 0 0 @3a89, float64: 0 0 @f584}
            scalar-path/moderate: {bfloat16: 0.5 0.44 @581b, complex128: 0.5 0.5 @25d2, complex64: 0.5 0.5 @a1ac, float16: 0.5 0.38 @b4e2, float32: 0.5 0.5 @a4cd, float64: 0.5 0.42 @795d}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @7bdc, complex128: 2.6e-23 2.6e-23 @650b, complex64: 9.9e-32 9.9e-32 @8672, float16: 0.062 0.062 @8fb1, float32: 9.9e-32 9.9e-32 @2a4a, float64: 0 0 @eb10}
            scalar-path/whole-range: {bfloat16: 0.25 1e-05 @ad1a, complex128: 0.42 9.4e-18 @e0a0, complex64: 0.48 0.11 @3125, float16: 0.47 0.39 @937b, float32: 0.49 0.43 @ec9f, float64: 0.41 0.005 @e89e}
            second-derivative/typical: {complex128: 0 0 scaled @81fb, complex64: 0 0 scaled @7c5e, float32: 0 0 scaled @661f, float64: 0 0 scaled @d20f}
            signed-zeros/zeros: {bfloat16: 0 0 @551d, float16: 0 0 @4625, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @669f, complex128: 2.6e-23 2.6e-23 @b878, complex64: 9.9e-32 9.9e-32 @a348, float16: 0.12 0.062 @c766, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {bfloat16: 0.5 0.5 @a657, complex128: 0.5 0.5 @17f3, complex64: 0.5 0.5 @0127, float16: 0.5 0.5 @9a33, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {bfloat16: 0.5 0.5 @3398, float16: 0.5 0.38 @1b31, float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {bfloat16: 0.5 0.5 @a57e, complex128: 0.5 0.5 @b75e, complex64: 0.5 0.5 @6ceb, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {bfloat16: 0.5 0.5 @6522, float16: 0.5 0 @0178, float32: 0.5 0.5 @4781}
            values/typical: {bfloat16: 0.5 0.5 @d795, complex128: 0.5 0.5 @8b47, complex64: 0.5 0.5 @d516, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {bfloat16: 0.5 0.0057 @485e, complex128: 0.5 1.1e-06 @71c1, complex64: 0.5 0.22 @a970, float16: 0.5 0.44 @c9f5, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
          jit:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @a57e, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @d795, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            gradient/typical: {complex128: 0 0 scaled @1ab4, complex64: 0 0 scaled @2788, float32: 0 0 scaled @a8e8, float64: 0 0 scaled @8ef9}
            signed-zeros/zeros: {bfloat16: 0 0 @551d, float16: 0 0 @4625, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @669f, complex128: 2.6e-23 2.6e-23 @b878, complex64: 9.9e-32 9.9e-32 @a348, float16: 0.12 0.062 @c766, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {bfloat16: 0.5 0.5 @a657, complex128: 0.5 0.5 @17f3, complex64: 0.5 0.5 @0127, float16: 0.5 0.5 @9a33, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {bfloat16: 0.5 0.5 @3398, float16: 0.5 0.38 @1b31, float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {bfloat16: 0.5 0.5 @a57e, complex128: 0.5 0.5 @b75e, complex64: 0.5 0.5 @6ceb, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {bfloat16: 0.5 0.5 @6522, float16: 0.5 0 @0178, float32: 0.5 0.5 @4781}
            values/typical: {bfloat16: 0.5 0.5 @d795, complex128: 0.5 0.5 @8b47, complex64: 0.5 0.5 @d516, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {bfloat16: 0.5 0.0057 @485e, complex128: 0.5 1.1e-06 @71c1, complex64: 0.5 0.22 @a970, float16: 0.5 0.44 @c9f5, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
        cases:
          eager:
            bfloat16: 005bb 0962c 1015e 10926 17e5d 19cf7 1c624 2454b 356b6 3fb73 46442 51951 53f10 71372 752f0 80b7e 98ada 9afa0 9bc6d a7e33 b259d c7b6e ca91e d2a6a eae9a f0b6e
            complex128: 00900 0fdda 12035 144e8 1a21e 1c16f 2d709 30cb7 3a830 3c3d2 3de9e 43c8b 4ba69 5216c 5a04f 6210b 6f954 7c55d 84d91 87b60 936cc 9e338 b907f c3b9b c89fb d0654 e5c4f ec2eb f0c9a
            complex64: 1c636 1eb6d 20ea1 28edf 2aefd 3211b 3655e 37bb6 4148b 47b81 494d6 58836 63978 63f44 6876c 7326e 73751 88654 8d610 8ee91 97948 aa9bf b709e b9a44 be508 ceded d2253 de9f5 e921c ed1a4
            float16: 00d38 0147c 044f4 11d51 12467 18e36 2ccff 34c17 35ecb 3ee74 3eede 5a2a9 5d21b 72a39 7c359 7f303 97e1d 9a484 a3e32 b04c4 be903 c5a73 ceedb d84c8 e3bb8 e79ff
            float32: 0f1fd 19da2 21206 25dc1 26392 27e00 2869b 2c0ad 3af70 43c08 4e92c 50302 559c3 575bd 64296 7405e 7b45f 7eef7 849bc 84c6b 9edf1 a19e7 a22e4 a4be9 a6466 ae87a b181e b36aa b8d93 c9002 ca939 d0464 d593b d5eab db7c0 e5e27 efb88 fcc6e
            float64: 04cdb 16bf3 1be38 260ff 31d3a 3aae5 3fb50 41614 44d77 44fc3 4fb3d 5e95e 62e0a 72d8c 77f68 8384f 95294 96cc1 983dd a3b7a a5168 a8a79 ad69e c41c4 cc046 d1def d644a da524 db693 e3fe8 e90bd f1925 f268c f349f
            int16: 01cd5 087b4 0ec8d 327d4 4949d 53b01 7ce1e 96696 96a0a a7c54 cf109 d03cb dd0d4
            int32: 02073 08a7d 1c783 2dcd2 3cc8c 535f3 68b57 7480a 841a1 88be6 c0f1d c4787 dafe7 dc690 ea482 ee471
            int64: 43eb0 45106 5139d 5378e 54fbb 5a3fd 5e8c3 61727 7baf2 8e975 93d21 9bcf9 c0a1b e84a3 edb3e efcad
            int8: 10b5f 1c22e 2e591 39461 40257 51d03 6e4f8 73b02 76e8c a2847 af803 c83ce d3eaf d9aac
            uint8: 1ce80 3c55f 44ffe 46256 4a220 6e4c7 79fee 7b08f b2b4e c28a2 d35d6 e00e4 f73df fc167
          jit:
            bfloat16: 005bb 0f54e 17e5d 1c624 2454b 356b6 3fb73 51951 53f10 71372 752f0 98ada 9bc6d c7b6e d2a6a
            complex128: 0fdda 12035 14c7f 1c16f 2d709 30cb7 72473 7c55d 84d91 87b60 936cc b907f c89fb ec2eb
            complex64: 28edf 3655e 4148b 47b81 494d6 6f6a5 7326e 88654 97948 aa9bf b9a44 d0dda d2253 de9f5 ed1a4
            float16: 00d38 0147c 12467 18e36 2ccff 34c17 3eede 5a2a9 7c359 7f303 97e1d 9a484 b04c4 ceedb eb022
            float32: 19da2 21206 25dc1 26392 27e00 2c0ad 575bd 64296 7b45f 82cea ae87a b36aa b8d93 d5eab db61d e5e27 efb88 fcc6e
            float64: 04cdb 14000 16bf3 1c450 41614 44d77 44fc3 4fb3d 72d8c 983dd a3b7a a8a79 c41c4 cc046 da524 e3fe8 f1925 f349f
            int16: 087b4 0ec8d 25e5b 53b01 96696 96a0a a7c54 d03cb dd0d4
            int32: 02073 1c783 2dcd2 68b57 7480a 841a1 b20f7 c4787 dc690 ee471
            int64: 5378e 54fbb 5a3fd 7baf2 8e975 93d21 9bcf9 c0a1b e84a3 ee23d
            int8: 1c22e 39461 40257 4ccd1 51d03 73b02 a2847 af803 c83ce d9aac
            uint8: 1ce80 3c55f 46256 4a220 6e4c7 7454b 79fee b2b4e c28a2 e00e4
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: c8fd8fe6b1fd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex64: equal-elements every-gradient forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative special-values structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient promotion python-numbers scalar-path second-derivative signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bfloat16 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @a57e, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @d795, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            every-gradient/typical: {complex64: 0 0 scaled @9f40}
            forward-mode/typical: {complex64: 0 0 scaled @6a4c, float32: 0 0 scaled @e175, float64: 0 0 scaled @287f}
            forward-twice/typical: {complex64: 0 0 scaled @50fb, float32: 0 0 scaled @8b6a, float64: 0 0 scaled @9946}
            gradient/close: {complex64: 0 0 scaled @2a57, float32: 0 0 scaled @e734, float64: 0 0 scaled @71e8}
            gradient/moderate: {complex64: 0 0 scaled @bd18, float32: 0 0 scaled @69b1, float64: 0 0 scaled @7a56}
            gradient/typical: {complex64: 0 0 scaled @2788, float32: 0 0 scaled @a8e8, float64: 0 0 scaled @8ef9}
            gradient/whole-range: {complex64: 0 0 scaled @097f, float32: 0 0 scaled @1100, float64: 0 0 scaled @e3a3}
            half-gradient/close: {bfloat16: 0 0 @1b1c, float16: 0 0 @03b0}
            half-gradient/moderate: {bfloat16: 0 0 @88b8, float16: 0 0 @c0b4}
            half-gradient/typical: {bfloat16: 0 0 @1692, float16: 0 0 @5ad6}
            half-gradient/whole-range: {bfloat16: 0 0 @6dea, float16: 0 0 @2567}
            promotion/narrower: {complex64: 0.5 0.42 @87e8, float32: 0 0 @3a89, float64: 0 0 @f584}
            scalar-path/moderate: {bfloat16: 0.5 0.44 @581b, complex64: 0.5 0.5 @a1ac, float16: 0.5 0.38 @b4e2, float32: 0.5 0.5 @a4cd, float64: 0.5 0.42 @795d}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @7bdc, complex64: 9.9e-32 9.9e-32 @8672, float16: 0.062 0.062 @8fb1, float32: 9.9e-32 9.9e-32 @2a4a, float64: 0 0 @eb10}
            scalar-path/whole-range: {bfloat16: 0.25 1e-05 @ad1a, complex64: 0.48 0.11 @3125, float16: 0.47 0.39 @937b, float32: 0.49 0.43 @ec9f, float64: 0.41 0.005 @e89e}
            second-derivative/typical: {complex64: 0 0 scaled @7c5e, float32: 0 0 scaled @661f, float64: 0 0 scaled @d20f}
            signed-zeros/zeros: {bfloat16: 0 0 @551d, float16: 0 0 @4625, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @669f, complex64: 9.9e-32 9.9e-32 @a348, float16: 0.12 0.062 @c766, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {bfloat16: 0.5 0.5 @a657, complex64: 0.5 0.5 @0127, float16: 0.5 0.5 @9a33, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {bfloat16: 0.5 0.5 @3398, float16: 0.5 0.38 @1b31, float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {bfloat16: 0.5 0.5 @a57e, complex64: 0.5 0.5 @6ceb, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {bfloat16: 0.5 0 @6522, complex64: 0.5 0 @d4e7, float16: 0.5 0 @0178, float32: 0.5 0 @4781, float64: 0.5 0 @01d4}
            values/typical: {bfloat16: 0.5 0.5 @d795, complex64: 0.5 0.5 @d516, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {bfloat16: 0.5 0.0057 @485e, complex64: 0.5 0.22 @a970, float16: 0.5 0.44 @c9f5, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
        cases:
          eager:
            bfloat16: 005bb 0962c 1015e 10926 17e5d 19cf7 2454b 356b6 3fb73 46442 53f10 601ed 60204 71372 752f0 7866e 80b7e 98ada 9afa0 9bc6d a7e33 b259d c7b6e ca91e d2a6a de6eb eae9a f0b6e
            complex64: 1102a 1c636 1eb6d 20ea1 28edf 2aefd 3211b 352ba 37bb6 4148b 47b81 54465 58836 63978 63f44 6876c 7326e 73751 88654 8d610 8ee91 97948 aa9bf adc27 af97a b709e be508 cabb2 ceded de9f5 e62dd e921c ea67c ed1a4
            float16: 00d38 0147c 044f4 11d51 12467 13463 15ae3 18e36 19735 2ccff 34c17 35ecb 3ee74 3eede 57633 5a2a9 5d21b 72a39 7c359 7f303 9a484 a3e32 b04c4 be903 c5a73 d84c8 e3bb8 e79ff
            float32: 0f1fd 19da2 21206 25dc1 26392 27e00 2869b 2c0ad 34a12 3af70 43c08 4e240 4e92c 50302 559c3 575bd 63548 64296 7405e 7b45f 7eef7 84878 849bc 84c6b 9edf1 a19e7 a22e4 a4be9 a6466 ae87a b181e b36aa b8d93 bd8e6 c4692 c9002 ca939 cb75a d0464 d593b db7c0 e5e27 efb88
            float64: 04cdb 16bf3 1be38 260ff 31d3a 3aae5 3fb50 41614 44d77 5e4ef 5e95e 62e0a 703e2 72d8c 77f68 8384f 95294 96cc1 a3b7a a5168 a8a79 ab426 ad69e c3959 c41c4 cc046 ccc98 d0712 d1def d644a da524 db693 e3fe8 e7fea e90bd f1925 f268c f349f f7dc8
            int16: 01cd5 087b4 0ec8d 327d4 43f13 4949d 500be 53b01 64a22 7ce1e 90359 96696 a7c54 cf109 d03cb dd0d4
            int32: 02073 08a7d 1c783 20825 3ae67 3cc8c 535f3 68b57 7480a 755d2 88be6 c0f1d c4787 dafe7 dc690 ea482 ee471 f4253
            int64: 1b2e8 250a4 43eb0 45106 5139d 5378e 54fbb 5a3fd 5e8c3 61727 70a1e 8e975 93d21 c0a1b e84a3 edb3e efcad f01ba
            int8: 10b5f 1c22e 2e591 39461 40257 46c61 49334 51d03 5ed4f 6e4f8 73b02 76e8c 7d70a a2847 c83ce d3eaf
            uint8: 341fb 3c55f 3cd8d 44ffe 4a220 6e4c7 73494 79fee 7b08f b2b4e c28a2 d35d6 e00e4 ea2bd f73df fc167
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c8fd8fe6b1fd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output promotion scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            complex64: alpha.dtypes alpha.gradient alpha.inputs-unchanged alpha.output alpha.strided alpha.values dtypes equal-elements every-gradient forward-mode gradient inputs-unchanged output promotion scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float32: alpha.dtypes alpha.gradient alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements forward-mode gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float64: alpha.dtypes alpha.gradient alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements forward-mode gradient inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int16 int32 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            int64: alpha.dtypes alpha.inputs-unchanged alpha.output alpha.strided alpha.values dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
          static to_static:
            complex128: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            complex64: alpha.dtypes alpha.graph alpha.inputs-unchanged alpha.output alpha.values dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            float32 float64: alpha.dtypes alpha.graph alpha.inputs-unchanged alpha.output alpha.values correctly-rounded dtypes gradient graph inputs-unchanged output signed-zeros special-values structure structure-gradient values
            int16 int32 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
            int64: alpha.dtypes alpha.graph alpha.inputs-unchanged alpha.output alpha.values dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            alpha.gradient/typical: {complex64: 0 0 accumulated @2971, float32: 0 0 accumulated @d01a, float64: 0 0 accumulated @6b9a}
            alpha.values/fractions: {complex64: 0.44 0.04 accumulated @372b, float32: 0.39 0 accumulated @7c7f, float64: 0.23 0.0019 accumulated @00b9}
            alpha.values/typical: {complex64: 0.34 0.15 accumulated @6ad6, float32: 0.28 0.15 accumulated @2734, float64: 0.32 0.12 accumulated @c47c}
            correctly-rounded/moderate: {float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            every-gradient/typical: {complex128: 0 0 scaled @0949, complex64: 0 0 scaled @9f40}
            forward-mode/typical: {complex128: 0 0 scaled @29c2, complex64: 0 0 scaled @6a4c, float32: 0 0 scaled @e175, float64: 0 0 scaled @287f}
            gradient/close: {complex128: 0 0 scaled @e9c6, complex64: 0 0 scaled @2a57, float32: 0 0 scaled @e734, float64: 0 0 scaled @71e8}
            gradient/moderate: {complex128: 0 0 scaled @3563, complex64: 0 0 scaled @bd18, float32: 0 0 scaled @69b1, float64: 0 0 scaled @7a56}
            gradient/typical: {complex128: 0 0 scaled @1ab4, complex64: 0 0 scaled @2788, float32: 0 0 scaled @a8e8, float64: 0 0 scaled @8ef9}
            gradient/whole-range: {complex128: 0 0 scaled @fcef, complex64: 0 0 scaled @097f, float32: 0 0 scaled @1100, float64: 0 0 scaled @e3a3}
            promotion/narrower: {complex128: 0.5 0.5 @e7e0, complex64: 0.5 0.42 @87e8, float32: 0 0 @3a89, float64: 0 0 @f584}
            scalar-path/moderate: {complex128: 0.5 0.5 @25d2, complex64: 0.5 0.5 @a1ac, float32: 0.5 0.5 @a4cd, float64: 0.5 0.42 @795d}
            scalar-path/special: {complex128: 2.6e-23 2.6e-23 @650b, complex64: 9.9e-32 9.9e-32 @8672, float32: 9.9e-32 9.9e-32 @2a4a, float64: 0 0 @eb10}
            scalar-path/whole-range: {complex128: 0.42 9.4e-18 @e0a0, complex64: 0.48 0.11 @3125, float32: 0.49 0.43 @ec9f, float64: 0.41 0.005 @e89e}
            signed-zeros/zeros: {float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {complex128: 2.6e-23 2.6e-23 @b878, complex64: 9.9e-32 9.9e-32 @a348, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {complex128: 0.5 0.5 @17f3, complex64: 0.5 0.5 @0127, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {complex128: 0.5 0.5 @b75e, complex64: 0.5 0.5 @6ceb, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {complex128: 0.5 0 @ae6d, complex64: 0.5 0 @d4e7, float32: 0.5 0 @4781, float64: 0.5 0 @01d4}
            values/typical: {complex128: 0.5 0.5 @8b47, complex64: 0.5 0.5 @d516, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {complex128: 0.5 1.1e-06 @71c1, complex64: 0.5 0.22 @a970, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
          static to_static:
            alpha.values/typical: {complex64: 0.24 0.16 accumulated @064d, float32: 0.28 0.15 accumulated @d9e6, float64: 0.32 0.13 accumulated @713c}
            correctly-rounded/moderate: {float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            gradient/typical: {complex128: 0 0 scaled @1ab4, complex64: 0 0 scaled @2788, float32: 0 0 scaled @a8e8, float64: 0 0 scaled @8ef9}
            signed-zeros/zeros: {float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {complex128: 2.6e-23 2.6e-23 @b878, complex64: 9.9e-32 9.9e-32 @a348, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {complex128: 0.5 0.5 @17f3, complex64: 0.5 0.5 @0127, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {complex128: 0.5 0.5 @b75e, complex64: 0.5 0.5 @6ceb, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {complex128: 0.5 0 @ae6d, complex64: 0.5 0 @d4e7, float32: 0.5 0 @4781, float64: 0.5 0 @01d4}
            values/typical: {complex128: 0.5 0.5 @8b47, complex64: 0.5 0.5 @d516, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {complex128: 0.5 1.1e-06 @71c1, complex64: 0.5 0.22 @a970, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
        cases:
          dynamic:
            complex128: 00900 065a4 12035 144e8 1a21e 1c16f 2d709 2e41d 30cb7 3a830 3c3d2 3de9e 43c8b 4ba69 5216c 5a04f 5ea15 6210b 6f954 7c55d 84d91 87b60 9e338 a0ac9 abce2 b907f c3b9b c3d70 c89fb d0654 d2427 d50ac e02f9 e5c4f f0c9a
            complex64: 1102a 1c636 1eb6d 20ea1 21c22 28edf 2aefd 3211b 352ba 37bb6 3866f 4148b 47b81 54465 58836 58d05 63978 63f44 6876c 6ecb0 7326e 73751 88654 8d610 8ee91 96c48 97948 aa9bf adc27 af97a b47c3 b709e bc786 be508 c883e cabb2 cc650 ceded de9f5 e62dd e921c ea67c ed1a4
            float32: 05898 0a7bf 0df1c 0f1fd 18d51 19da2 1df47 21206 25dc1 26392 27e00 2869b 2c0ad 34a12 3af70 43c08 47664 47f17 4e240 4e92c 50302 559c3 575bd 59732 63548 64296 7405e 7b45f 7eef7 84878 849bc 84c6b 9edf1 9fd0f a19e7 a22e4 a4be9 a6466 ae87a b181e b36aa b8d93 bd8e6 bff95 c4692 c9002 ca939 cb75a d0464 d593b db7c0 e5e27 efb88
            float64: 04cdb 16bf3 1be38 260ff 31d3a 3aae5 3fb50 41614 44d77 4f30d 56124 5e4ef 5e95e 62e0a 69409 703e2 72d8c 77f68 7d367 8384f 95294 96cc1 a3b7a a5168 a8a79 ab426 ab9e5 ad69e c3959 c41c4 cc046 ccc98 d0712 d1def d607c d644a da524 db693 e05c9 e3fe8 e7fea e90bd ee37e f0e1e f1925 f268c f349f f7dc8
            int16: 01cd5 087b4 0ec8d 327d4 43f13 4949d 500be 53b01 64a22 72aeb 7ce1e 90359 96696 a7c54 cf109 d03cb dd0d4
            int32: 02073 08a7d 1c783 20825 3ae67 3cc8c 535f3 68b57 7480a 755d2 88be6 8b799 c0f1d c4787 dafe7 dc690 ea482 ee471 f4253
            int64: 19b72 1b2e8 22e9f 250a4 43eb0 45106 5139d 5378e 54fbb 5a3fd 5e8c3 61727 70a1e 8e975 93d21 b430f c0a1b c5ec0 d5ca1 e50d5 e84a3 edb3e efcad f01ba
            int8: 10b5f 1c22e 2e591 39461 40257 46c61 49334 51d03 5ed4f 6e4f8 73b02 76e8c 7d70a a2847 c83ce d0afc d3eaf
            uint8: 341fb 3c55f 3cd8d 44ffe 4a220 6e4c7 73494 7690f 79fee 7b08f b2b4e c28a2 d35d6 e00e4 ea2bd f73df fc167
          static to_static:
            complex128: 0fdda 12035 14c7f 1c16f 2d709 2e41d 30cb7 72473 7c55d 84d91 87b60 936cc b907f c89fb ec2eb
            complex64: 21c22 28edf 3655e 4148b 47b81 494d6 4c448 6ecb0 6f6a5 7326e 88654 97948 aa9bf b9a44 bc786 cc650 d0dda d2253 de9f5 ed1a4 f3d99
            float32: 047a5 19da2 21206 25dc1 26392 27e00 2c0ad 47664 47f17 575bd 59732 64296 7b45f 82cea 849bc ae87a b36aa b8d93 d5eab db61d e5e27 ef605 efb88 fcc6e
            float64: 04cdb 14000 16bf3 1c450 41614 44d77 44fc3 4b3eb 4f30d 4f757 4fb3d 56124 69409 72d8c 983dd a3b7a a8a79 c41c4 cc046 da524 e3fe8 f0e1e f1925 f349f
            int16: 087b4 0ec8d 25e5b 53b01 72aeb 96696 96a0a a7c54 d03cb dd0d4
            int32: 02073 1c783 2dcd2 68b57 7480a 841a1 8b799 b20f7 c4787 dc690 ee471
            int64: 19b72 22e9f 5378e 54fbb 5a3fd 7baf2 7cdee 8e975 93d21 9bcf9 b430f c0a1b c5ec0 e84a3 ee23d ee965
            int8: 1c22e 39461 40257 4ccd1 51d03 73b02 a2847 af803 c83ce d0afc d9aac
            uint8: 1ce80 3c55f 46256 4a220 6e4c7 7454b 7690f 79fee b2b4e c28a2 e00e4
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: c8fd8fe6b1fd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128 complex64: equal-elements promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            float16: correctly-rounded equal-elements python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float32 float64: correctly-rounded equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32 int64: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correctly-rounded/moderate: {float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            promotion/narrower: {complex128: 0.5 0.5 @e7e0, complex64: 0.5 0.42 @87e8, float32: 0 0 @3a89, float64: 0 0 @f584}
            scalar-path/moderate: {complex128: 0.5 0.5 @25d2, complex64: 0.5 0.5 @a1ac, float16: 0.5 0.38 @b4e2, float32: 0.5 0.5 @a4cd, float64: 0.5 0.42 @795d}
            scalar-path/special: {complex128: 2.6e-23 2.6e-23 @650b, complex64: 9.9e-32 9.9e-32 @8672, float16: 0.062 0.062 @8fb1, float32: 9.9e-32 9.9e-32 @2a4a, float64: 0 0 @eb10}
            scalar-path/whole-range: {complex128: 0.42 9.4e-18 @e0a0, complex64: 0.48 0.11 @3125, float16: 0.47 0.39 @937b, float32: 0.49 0.43 @ec9f, float64: 0.41 0.005 @e89e}
            signed-zeros/zeros: {float16: 0 0 @4625, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {complex128: 2.6e-23 2.6e-23 @b878, complex64: 9.9e-32 9.9e-32 @a348, float16: 0.12 0.062 @c766, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {complex128: 0.5 0.5 @17f3, complex64: 0.5 0.5 @0127, float16: 0.5 0.5 @9a33, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {float16: 0.5 0.38 @1b31, float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {complex128: 0.5 0.5 @b75e, complex64: 0.5 0.5 @6ceb, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {complex128: 0.5 0 @ae6d, complex64: 0.5 0 @d4e7, float16: 0.5 0 @0178, float32: 0.5 0 @4781, float64: 0.5 0 @01d4}
            values/typical: {complex128: 0.5 0.5 @8b47, complex64: 0.5 0.5 @d516, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {complex128: 0.5 1.1e-06 @71c1, complex64: 0.5 0.22 @a970, float16: 0.5 0.44 @c9f5, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
        cases:
          eager:
            complex128: 00900 065a4 12035 144e8 1a21e 1c16f 2d709 30cb7 3a830 3c3d2 3de9e 43c8b 4ba69 5216c 5a04f 5ea15 6210b 6f954 7c55d 84d91 87b60 9e338 a0ac9 abce2 b907f c3b9b c3d70 c89fb d0654 d2427 d50ac e02f9 e5c4f f0c9a
            complex64: 1102a 1c636 1eb6d 20ea1 28edf 2aefd 3211b 352ba 37bb6 4148b 47b81 54465 58836 63978 63f44 6876c 7326e 73751 88654 8d610 8ee91 97948 aa9bf adc27 af97a b709e be508 cabb2 ceded de9f5 e62dd e921c ea67c ed1a4
            float16: 00d38 0147c 044f4 11d51 12467 13463 15ae3 18e36 19735 2ccff 34c17 35ecb 3ee74 3eede 57633 5a2a9 5d21b 72a39 7c359 7f303 9a484 a3e32 b04c4 be903 c5a73 d84c8 e3bb8 e79ff
            float32: 0f1fd 19da2 21206 25dc1 26392 27e00 2869b 2c0ad 34a12 3af70 43c08 4e240 4e92c 50302 559c3 575bd 63548 64296 7405e 7b45f 7eef7 84878 849bc 84c6b 9edf1 a19e7 a22e4 a4be9 a6466 ae87a b181e b36aa b8d93 bd8e6 c4692 c9002 ca939 cb75a d0464 d593b db7c0 e5e27 efb88
            float64: 04cdb 16bf3 1be38 260ff 31d3a 3aae5 3fb50 41614 44d77 5e4ef 5e95e 62e0a 703e2 72d8c 77f68 8384f 95294 96cc1 a3b7a a5168 a8a79 ab426 ad69e c3959 c41c4 cc046 ccc98 d0712 d1def d644a da524 db693 e3fe8 e7fea e90bd f1925 f268c f349f f7dc8
            int16: 01cd5 087b4 0ec8d 327d4 43f13 4949d 500be 53b01 64a22 7ce1e 90359 96696 a7c54 cf109 d03cb dd0d4
            int32: 02073 08a7d 1c783 20825 3ae67 3cc8c 535f3 68b57 7480a 755d2 88be6 c0f1d c4787 dafe7 dc690 ea482 ee471 f4253
            int64: 1b2e8 250a4 43eb0 45106 5139d 5378e 54fbb 5a3fd 5e8c3 61727 70a1e 8e975 93d21 c0a1b e84a3 edb3e efcad f01ba
            int8: 10b5f 1c22e 2e591 39461 40257 46c61 49334 51d03 5ed4f 6e4f8 73b02 76e8c 7d70a a2847 c83ce d3eaf
            uint8: 341fb 3c55f 3cd8d 44ffe 4a220 6e4c7 73494 79fee 7b08f b2b4e c28a2 d35d6 e00e4 ea2bd f73df fc167
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: c8fd8fe6b1fd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values structure values
            complex128 complex64: equal-elements every-gradient forward-mode forward-twice gradient python-numbers scalar-path special-values structure structure-gradient values ways-gradient
            float32: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient python-numbers scalar-path signed-zeros special-values structure structure-gradient unpromised-ways values ways-gradient
            float64: broadcast-gradient correctly-rounded equal-elements forward-mode forward-twice gradient python-numbers scalar-path signed-zeros special-values structure structure-gradient values ways-gradient
            int16 int8 uint8: scalar-path special-values structure values
            int32 int64: python-numbers scalar-path special-values structure values
          tf.function:
            bfloat16 float16: correctly-rounded signed-zeros special-values structure values
            complex128 complex64: gradient special-values structure structure-gradient values
            float32 float64: correctly-rounded gradient signed-zeros special-values structure structure-gradient values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @a57e, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @d795, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            every-gradient/typical: {complex128: 0 0 scaled @0949, complex64: 0 0 scaled @9f40}
            forward-mode/typical: {complex128: 0 0 scaled @29c2, complex64: 0 0 scaled @6a4c, float32: 0 0 scaled @e175, float64: 0 0 scaled @287f}
            forward-twice/typical: {complex128: 0 0 scaled @26fd, complex64: 0 0 scaled @50fb, float32: 0 0 scaled @8b6a, float64: 0 0 scaled @9946}
            gradient/close: {complex128: 0 0 scaled @e9c6, complex64: 0 0 scaled @2a57, float32: 0 0 scaled @e734, float64: 0 0 scaled @71e8}
            gradient/moderate: {complex128: 0 0 scaled @3563, complex64: 0 0 scaled @bd18, float32: 0 0 scaled @69b1, float64: 0 0 scaled @7a56}
            gradient/typical: {complex128: 0 0 scaled @1ab4, complex64: 0 0 scaled @2788, float32: 0 0 scaled @a8e8, float64: 0 0 scaled @8ef9}
            gradient/whole-range: {complex128: 0 0 scaled @fcef, complex64: 0 0 scaled @097f, float32: 0 0 scaled @1100, float64: 0 0 scaled @e3a3}
            half-gradient/close: {bfloat16: 0 0 @1b1c, float16: 0 0 @03b0}
            half-gradient/moderate: {bfloat16: 0 0 @88b8, float16: 0 0 @c0b4}
            half-gradient/typical: {bfloat16: 0 0 @1692, float16: 0 0 @5ad6}
            half-gradient/whole-range: {bfloat16: 0 0 @6dea, float16: 0 0 @2567}
            scalar-path/moderate: {bfloat16: 0.5 0.44 @581b, complex128: 0.5 0.5 @25d2, complex64: 0.5 0.5 @a1ac, float16: 0.5 0.38 @b4e2, float32: 0.5 0.5 @a4cd, float64: 0.5 0.42 @795d}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @7bdc, complex128: 2.6e-23 2.6e-23 @650b, complex64: 9.9e-32 9.9e-32 @8672, float16: 0.062 0.062 @8fb1, float32: 9.9e-32 9.9e-32 @2a4a, float64: 0 0 @eb10}
            scalar-path/whole-range: {bfloat16: 0.25 1e-05 @ad1a, complex128: 0.42 9.4e-18 @e0a0, complex64: 0.48 0.11 @3125, float16: 0.47 0.39 @937b, float32: 0.49 0.43 @ec9f, float64: 0.41 0.005 @e89e}
            signed-zeros/zeros: {bfloat16: 0 0 @551d, float16: 0 0 @4625, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @669f, complex128: 2.6e-23 2.6e-23 @b878, complex64: 9.9e-32 9.9e-32 @a348, float16: 0.12 0.062 @c766, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {bfloat16: 0.5 0.5 @a657, complex128: 0.5 0.5 @17f3, complex64: 0.5 0.5 @0127, float16: 0.5 0.5 @9a33, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {bfloat16: 0.5 0.5 @3398, float16: 0.5 0.38 @1b31, float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {bfloat16: 0.5 0.5 @a57e, complex128: 0.5 0.5 @b75e, complex64: 0.5 0.5 @6ceb, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {bfloat16: 0.5 0.5 @6522, float16: 0.5 0 @0178, float32: 0.5 0.5 @4781}
            values/typical: {bfloat16: 0.5 0.5 @d795, complex128: 0.5 0.5 @8b47, complex64: 0.5 0.5 @d516, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {bfloat16: 0.5 0.0057 @485e, complex128: 0.5 1.1e-06 @71c1, complex64: 0.5 0.22 @a970, float16: 0.5 0.44 @c9f5, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
          tf.function:
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @a57e, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @d795, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            gradient/typical: {complex128: 0 0 scaled @1ab4, complex64: 0 0 scaled @2788, float32: 0 0 scaled @a8e8, float64: 0 0 scaled @8ef9}
            signed-zeros/zeros: {bfloat16: 0 0 @551d, float16: 0 0 @4625, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @669f, complex128: 2.6e-23 2.6e-23 @b878, complex64: 9.9e-32 9.9e-32 @a348, float16: 0.12 0.062 @c766, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {bfloat16: 0.5 0.5 @a657, complex128: 0.5 0.5 @17f3, complex64: 0.5 0.5 @0127, float16: 0.5 0.5 @9a33, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {bfloat16: 0.5 0.5 @3398, float16: 0.5 0.38 @1b31, float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {bfloat16: 0.5 0.5 @a57e, complex128: 0.5 0.5 @b75e, complex64: 0.5 0.5 @6ceb, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {bfloat16: 0.5 0.5 @6522, float16: 0.5 0 @0178, float32: 0.5 0.5 @4781}
            values/typical: {bfloat16: 0.5 0.5 @d795, complex128: 0.5 0.5 @8b47, complex64: 0.5 0.5 @d516, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {bfloat16: 0.5 0.0057 @485e, complex128: 0.5 1.1e-06 @71c1, complex64: 0.5 0.22 @a970, float16: 0.5 0.44 @c9f5, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
        cases:
          eager:
            bfloat16: 005bb 0962c 1015e 10926 17e5d 19cf7 2454b 356b6 3fb73 46442 53f10 601ed 60204 71372 752f0 7866e 80b7e 98ada 9afa0 9bc6d a7e33 b259d c7b6e ca91e d2a6a de6eb eae9a f0b6e
            complex128: 00900 065a4 12035 144e8 1a21e 1c16f 2d709 30cb7 3a830 3c3d2 3de9e 43c8b 4ba69 5216c 5a04f 5ea15 6210b 6f954 7c55d 84d91 87b60 9e338 a0ac9 abce2 b907f c3b9b c3d70 c89fb d0654 d2427 d50ac e02f9 e5c4f f0c9a
            complex64: 1102a 1c636 1eb6d 20ea1 28edf 2aefd 3211b 352ba 37bb6 4148b 47b81 54465 58836 63978 63f44 6876c 7326e 73751 88654 8d610 8ee91 97948 aa9bf adc27 af97a b709e be508 cabb2 ceded de9f5 e62dd e921c ea67c ed1a4
            float16: 00d38 0147c 044f4 11d51 12467 13463 15ae3 18e36 19735 2ccff 34c17 35ecb 3ee74 3eede 57633 5a2a9 5d21b 72a39 7c359 7f303 9a484 a3e32 b04c4 be903 c5a73 d84c8 e3bb8 e79ff
            float32: 0f1fd 19da2 21206 25dc1 26392 27e00 2869b 2c0ad 34a12 3af70 43c08 4e240 4e92c 50302 559c3 575bd 63548 64296 7405e 7b45f 7eef7 84878 849bc 84c6b 9edf1 a19e7 a22e4 a4be9 a6466 ae87a b181e b36aa b8d93 bd8e6 c4692 c9002 ca939 cb75a d0464 d593b db7c0 e5e27 efb88
            float64: 04cdb 16bf3 1be38 260ff 31d3a 3aae5 3fb50 41614 44d77 5e4ef 5e95e 62e0a 703e2 72d8c 77f68 8384f 95294 96cc1 a3b7a a5168 a8a79 ab426 ad69e c3959 c41c4 cc046 ccc98 d0712 d1def d644a da524 db693 e3fe8 e7fea e90bd f1925 f268c f349f f7dc8
            int16: 01cd5 087b4 0ec8d 327d4 43f13 4949d 500be 53b01 64a22 7ce1e 90359 96696 a7c54 cf109 d03cb dd0d4
            int32: 02073 08a7d 1c783 20825 3ae67 3cc8c 535f3 68b57 7480a 755d2 88be6 c0f1d c4787 dafe7 dc690 ea482 ee471 f4253
            int64: 1b2e8 250a4 43eb0 45106 5139d 5378e 54fbb 5a3fd 5e8c3 61727 70a1e 8e975 93d21 c0a1b e84a3 edb3e efcad f01ba
            int8: 10b5f 1c22e 2e591 39461 40257 46c61 49334 51d03 5ed4f 6e4f8 73b02 76e8c 7d70a a2847 c83ce d3eaf
            uint8: 341fb 3c55f 3cd8d 44ffe 4a220 6e4c7 73494 79fee 7b08f b2b4e c28a2 d35d6 e00e4 ea2bd f73df fc167
          tf.function:
            bfloat16: 005bb 0f54e 17e5d 1c624 2454b 356b6 3fb73 51951 53f10 71372 752f0 98ada 9bc6d c7b6e d2a6a
            complex128: 0fdda 12035 14c7f 1c16f 2d709 30cb7 72473 7c55d 84d91 87b60 936cc b907f c89fb ec2eb
            complex64: 28edf 3655e 4148b 47b81 494d6 6f6a5 7326e 88654 97948 aa9bf b9a44 d0dda d2253 de9f5 ed1a4
            float16: 00d38 0147c 12467 18e36 2ccff 34c17 3eede 5a2a9 7c359 7f303 97e1d 9a484 b04c4 ceedb eb022
            float32: 19da2 21206 25dc1 26392 27e00 2c0ad 575bd 64296 7b45f 82cea ae87a b36aa b8d93 d5eab db61d e5e27 efb88 fcc6e
            float64: 04cdb 14000 16bf3 1c450 41614 44d77 44fc3 4fb3d 72d8c 983dd a3b7a a8a79 c41c4 cc046 da524 e3fe8 f1925 f349f
            int16: 087b4 0ec8d 25e5b 53b01 96696 96a0a a7c54 d03cb dd0d4
            int32: 02073 1c783 2dcd2 68b57 7480a 841a1 b20f7 c4787 dc690 ee471
            int64: 5378e 54fbb 5a3fd 7baf2 8e975 93d21 9bcf9 c0a1b e84a3 ee23d
            int8: 1c22e 39461 40257 4ccd1 51d03 73b02 a2847 af803 c83ce d9aac
            uint8: 1ce80 3c55f 46256 4a220 6e4c7 7454b 79fee b2b4e c28a2 e00e4
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c8fd8fe6b1fd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: correctly-rounded equal-elements half-gradient python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            complex128: equal-elements every-gradient forward-mode gradient promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            complex64: alpha.gradient alpha.strided alpha.values equal-elements every-gradient forward-mode gradient promotion python-numbers scalar-path special-values strided structure structure-gradient unpromised-ways values ways-gradient
            float32 float64: alpha.gradient alpha.strided alpha.values broadcast-gradient correctly-rounded equal-elements forward-mode gradient promotion python-numbers scalar-path signed-zeros special-values strided structure structure-gradient unpromised-ways values ways-gradient
            int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: alpha.strided alpha.values promotion python-numbers scalar-path special-values strided structure unpromised-ways values
        promised:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /fractions /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros alpha.dtypes alpha.gradient alpha.graph alpha.inputs-unchanged alpha.output alpha.strided alpha.values broadcast-gradient correctly-rounded dtypes equal-elements every-gradient forward-mode forward-twice gradient graph half-gradient illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path second-derivative signed-zeros special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            alpha.gradient/typical: {complex64: 0 0 accumulated @2971, float32: 0 0 accumulated @d01a, float64: 0 0 accumulated @6b9a}
            alpha.values/fractions: {complex64: 0.44 0.04 accumulated @372b, float32: 0.19 0.034 accumulated @7c7f, float64: 0 0 accumulated @00b9}
            alpha.values/typical: {complex64: 0.34 0.15 accumulated @6ad6, float32: 0 0 accumulated @2734, float64: 0 0 accumulated @c47c}
            correctly-rounded/moderate: {bfloat16: 0.5 0.5 @a57e, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            correctly-rounded/typical: {bfloat16: 0.5 0.5 @d795, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            every-gradient/typical: {complex128: 0 0 scaled @0949, complex64: 0 0 scaled @9f40}
            forward-mode/typical: {complex128: 0 0 scaled @29c2, complex64: 0 0 scaled @6a4c, float32: 0 0 scaled @e175, float64: 0 0 scaled @287f}
            gradient/close: {complex128: 0 0 scaled @e9c6, complex64: 0 0 scaled @2a57, float32: 0 0 scaled @e734, float64: 0 0 scaled @71e8}
            gradient/moderate: {complex128: 0 0 scaled @3563, complex64: 0 0 scaled @bd18, float32: 0 0 scaled @69b1, float64: 0 0 scaled @7a56}
            gradient/typical: {complex128: 0 0 scaled @1ab4, complex64: 0 0 scaled @2788, float32: 0 0 scaled @a8e8, float64: 0 0 scaled @8ef9}
            gradient/whole-range: {complex128: 0 0 scaled @fcef, complex64: 0 0 scaled @097f, float32: 0 0 scaled @1100, float64: 0 0 scaled @e3a3}
            half-gradient/close: {bfloat16: 0 0 @1b1c, float16: 0 0 @03b0}
            half-gradient/moderate: {bfloat16: 0 0 @88b8, float16: 0 0 @c0b4}
            half-gradient/typical: {bfloat16: 0 0 @1692, float16: 0 0 @5ad6}
            half-gradient/whole-range: {bfloat16: 0 0 @6dea, float16: 0 0 @2567}
            promotion/narrower: {complex128: 0.5 0.5 @e7e0, complex64: 0.5 0.42 @87e8, float32: 0 0 @3a89, float64: 0 0 @f584}
            scalar-path/moderate: {bfloat16: 0.5 0.44 @581b, complex128: 0.5 0.5 @25d2, complex64: 0.5 0.5 @a1ac, float16: 0.5 0.38 @b4e2, float32: 0.5 0.5 @a4cd, float64: 0.5 0.42 @795d}
            scalar-path/special: {bfloat16: 1.5e-36 1.5e-36 @7bdc, complex128: 2.6e-23 2.6e-23 @650b, complex64: 9.9e-32 9.9e-32 @8672, float16: 0.062 0.062 @8fb1, float32: 9.9e-32 9.9e-32 @2a4a, float64: 0 0 @eb10}
            scalar-path/whole-range: {bfloat16: 0.25 1e-05 @ad1a, complex128: 0.42 9.4e-18 @e0a0, complex64: 0.48 0.11 @3125, float16: 0.47 0.39 @937b, float32: 0.49 0.43 @ec9f, float64: 0.41 0.005 @e89e}
            signed-zeros/zeros: {bfloat16: 0 0 @551d, float16: 0 0 @4625, float32: 0 0 @e23c, float64: 0 0 @f47d}
            special-values/special: {bfloat16: 1.5e-36 1.5e-36 @669f, complex128: 2.6e-23 2.6e-23 @b878, complex64: 9.9e-32 9.9e-32 @a348, float16: 0.12 0.062 @c766, float32: 9.9e-32 9.9e-32 @01a0, float64: 2.6e-23 2.6e-23 @de52}
            values/close: {bfloat16: 0.5 0.5 @a657, complex128: 0.5 0.5 @17f3, complex64: 0.5 0.5 @0127, float16: 0.5 0.5 @9a33, float32: 0.5 0.5 @976a, float64: 0.5 0.5 @54c0}
            values/huge: {bfloat16: 0.5 0.5 @3398, float16: 0.5 0.38 @1b31, float32: 0.5 0.5 @54b7, float64: 0.5 0.5 @2fbb}
            values/moderate: {bfloat16: 0.5 0.5 @a57e, complex128: 0.5 0.5 @b75e, complex64: 0.5 0.5 @6ceb, float16: 0.5 0.5 @ae3e, float32: 0.5 0.5 @9991, float64: 0.5 0.45 @a5f1}
            values/subnormal: {bfloat16: 0.5 0 @6522, complex128: 0.5 0 @ae6d, complex64: 0.5 0 @d4e7, float16: 0.5 0 @0178, float32: 0.5 0 @4781, float64: 0.5 0 @01d4}
            values/typical: {bfloat16: 0.5 0.5 @d795, complex128: 0.5 0.5 @8b47, complex64: 0.5 0.5 @d516, float16: 0.5 0.5 @b007, float32: 0.5 0.5 @5dfc, float64: 0.5 0.5 @2851}
            values/whole-range: {bfloat16: 0.5 0.0057 @485e, complex128: 0.5 1.1e-06 @71c1, complex64: 0.5 0.22 @a970, float16: 0.5 0.44 @c9f5, float32: 0.5 0.32 @116c, float64: 0.49 8.2e-14 @ff31}
        cases:
          eager:
            bfloat16: 005bb 0962c 1015e 10926 17e5d 19cf7 2454b 356b6 3fb73 46442 53f10 601ed 60204 71372 752f0 7866e 80b7e 98ada 9afa0 9bc6d a7e33 b259d c7b6e ca91e d2a6a de6eb eae9a f0b6e
            complex128: 00900 065a4 12035 144e8 1a21e 1c16f 2d709 30cb7 3a830 3c3d2 3de9e 43c8b 4ba69 5216c 5a04f 5ea15 6210b 6f954 7c55d 84d91 87b60 9e338 a0ac9 abce2 b907f c3b9b c3d70 c89fb d0654 d2427 d50ac e02f9 e5c4f f0c9a
            complex64: 1102a 1c636 1eb6d 20ea1 21c22 28edf 2aefd 3211b 352ba 37bb6 3866f 4148b 47b81 54465 58836 58d05 63978 63f44 6876c 6ecb0 7326e 73751 88654 8d610 8ee91 96c48 97948 aa9bf adc27 af97a b47c3 b709e be508 c883e cabb2 ceded de9f5 e62dd e921c ea67c ed1a4
            float16: 00d38 0147c 044f4 11d51 12467 13463 15ae3 18e36 19735 2ccff 34c17 35ecb 3ee74 3eede 57633 5a2a9 5d21b 72a39 7c359 7f303 9a484 a3e32 b04c4 be903 c5a73 d84c8 e3bb8 e79ff
            float32: 0a7bf 0df1c 0f1fd 18d51 19da2 1df47 21206 25dc1 26392 27e00 2869b 2c0ad 34a12 3af70 43c08 47664 47f17 4e240 4e92c 50302 559c3 575bd 59732 63548 64296 7405e 7b45f 7eef7 84878 849bc 84c6b 9edf1 9fd0f a19e7 a22e4 a4be9 a6466 ae87a b181e b36aa b8d93 bd8e6 c4692 c9002 ca939 cb75a d0464 d593b db7c0 e5e27 efb88
            float64: 04cdb 16bf3 1be38 260ff 31d3a 3aae5 3fb50 41614 44d77 5e4ef 5e95e 62e0a 69409 703e2 72d8c 77f68 7d367 8384f 95294 96cc1 a3b7a a5168 a8a79 ab426 ab9e5 ad69e c3959 c41c4 cc046 ccc98 d0712 d1def d607c d644a da524 db693 e05c9 e3fe8 e7fea e90bd ee37e f0e1e f1925 f268c f349f f7dc8
            int16: 01cd5 087b4 0ec8d 327d4 43f13 4949d 500be 53b01 64a22 7ce1e 90359 96696 a7c54 cf109 d03cb dd0d4
            int32: 02073 08a7d 1c783 20825 3ae67 3cc8c 535f3 68b57 7480a 755d2 88be6 c0f1d c4787 dafe7 dc690 ea482 ee471 f4253
            int64: 1b2e8 22e9f 250a4 43eb0 45106 5139d 5378e 54fbb 5a3fd 5e8c3 61727 70a1e 8e975 93d21 b430f c0a1b d5ca1 e50d5 e84a3 edb3e efcad f01ba
            int8: 10b5f 1c22e 2e591 39461 40257 46c61 49334 51d03 5ed4f 6e4f8 73b02 76e8c 7d70a a2847 c83ce d3eaf
            uint8: 341fb 3c55f 3cd8d 44ffe 4a220 6e4c7 73494 79fee 7b08f b2b4e c28a2 d35d6 e00e4 ea2bd f73df fc167
