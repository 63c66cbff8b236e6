# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  matrix_exp:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 688ab328baeb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: alone forward-mode forward-twice gradient independence no-overscaling range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: alone forward-mode forward-twice gradient independence no-overscaling second-derivative structure structure-gradient values
          jit:
            float32 float64: gradient independence no-overscaling structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /defective /dense /diagonal /every-size /huge-norm /infinite-member /large /lopsided /markov /nan-member /near-overflow /nearly-structured /nilpotent /overflowing-member /positive /rotation /scalar /squared /stiff /symmetric /tiny /triangular /typical /unbalanced /whole-numbers /zero alone dtypes empty every-gradient forward-mode forward-twice gradient gradient-sizes gradient-strided graph illegal-calls illegal-x independence inputs-unchanged meaningless-calls no-overscaling output range-ends second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            alone/dense: {float32: 16 1.5 scaled @bf09, float64: 3.8 1.8 scaled @2837}
            alone/diagonal: {float32: 7100 8 scaled @a148, float64: 250000 2.4 scaled @4d61}
            alone/rotation: {float32: 2200 130 scaled @786e, float64: 6.3e+06 840 scaled @daef}
            forward-mode/typical: {float32: 3.4 2.3 scaled @5213, float64: 3.4 2.8 scaled @dd54}
            forward-twice/typical: {float32: 3.5 3 scaled @2387, float64: 3.9 3.6 scaled @b6f2}
            gradient/dense: {float32: 64 2.4 scaled @12be, float64: 69000 2.3 scaled @becc}
            gradient/diagonal: {float32: 7800 3.8 scaled @ae38, float64: 5e+06 12 scaled @3028}
            gradient/markov: {float32: 1.7 1.3 scaled @c044, float64: 2 1.3 scaled @3b36}
            gradient/rotation: {float32: 2200 250 scaled @36f4, float64: 1.4e+07 37000 scaled @acdd}
            gradient/squared: {float32: 6500 1200 scaled @c8bd, float64: 7.2e+06 1.3e+06 scaled @c6d2}
            gradient/triangular: {float32: 41 3.3 scaled @2db1, float64: 310000 2.6 scaled @8dcb}
            gradient/typical: {float32: 2.2 2 scaled @fde0, float64: 2.7 2.1 scaled @d974}
            gradient/zero: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @fdd9}
            independence/infinite-member: {float32: 3 1.6 scaled @0dc3, float64: 2.6 2 scaled @af53}
            independence/nan-member: {float32: 1.8 1.4 scaled @35b9, float64: 2 1.8 scaled @a0c9}
            independence/overflowing-member: {float32: 2 1.6 scaled @cc2c, float64: 2.7 2.1 scaled @c2c1}
            no-overscaling/lopsided: {float32: 43000 18000 scaled @48f4, float64: 35000 6800 scaled @3866}
            no-overscaling/unbalanced: {float32: 140000 12000 scaled @1445, float64: 17000 5900 scaled @2f48}
            second-derivative/typical: {float32: 4 3.6 scaled @363d, float64: 4.2 3.1 scaled @a4e6}
            values/defective: {float32: 31 2 scaled @e8b8, float64: 3.6 1.8 scaled @e7f5}
            values/dense: {float32: 38 1.5 scaled @34e2, float64: 48000 1.9 scaled @a808}
            values/diagonal: {float32: 16000 14 scaled @6561, float64: 4.5e+06 8.4 scaled @c8ca}
            values/huge-norm: {float64: 1.9 1.7 scaled @ca8d}
            values/large: {float32: 1.6 1.6 scaled @2639, float64: 1.9 1.9 scaled @d8a6}
            values/lopsided: {float32: 0.05 0.05 scaled @48f4, float64: 0.043 0.015 scaled @3866}
            values/markov: {float32: 1.7 1.3 scaled @b928, float64: 1.6 1.3 scaled @fe36}
            values/near-overflow: {float32: 2900 960 scaled @a25a, float64: 4.7e+07 440000 scaled @19e7}
            values/nearly-structured: {float32: 7 1.9 scaled @1072, float64: 8.6 1.9 scaled @518c}
            values/nilpotent: {float32: 0.81 0.44 scaled @101a, float64: 1.4 0.41 scaled @9b41}
            values/positive: {float32: 8300 570 scaled @1856, float64: 2e+07 2600 scaled @3ca4}
            values/rotation: {float32: 2200 200 scaled @f868, float64: 1.4e+07 38000 scaled @ef16}
            values/scalar: {float32: 25000 400 scaled @8141, float64: 1.2e+08 82000 scaled @b6db}
            values/stiff: {float32: 3.3 1.6 scaled @5009, float64: 110 1.7 scaled @0820}
            values/symmetric: {float32: 2300 160 scaled @551c, float64: 390000 10 scaled @3c0b}
            values/tiny: {float32: 1.4 1.2 scaled @e488, float64: 1.7 1.2 scaled @0106}
            values/triangular: {float32: 41 1.9 scaled @d967, float64: 1.5e+06 3.2 scaled @b4dd}
            values/typical: {float32: 2.7 1.4 scaled @5f12, float64: 1.9 1.8 scaled @fe98}
            values/unbalanced: {float32: 0.18 0.18 scaled @1445, float64: 0.5 0.02 scaled @2f48}
            values/whole-numbers: {float32: 2.4 0.73 scaled @80aa, float64: 5.7 1.7 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
          jit:
            gradient/markov: {float32: 1.7 1.3 scaled @c044, float64: 2 1.3 scaled @3b36}
            gradient/squared: {float32: 6500 1200 scaled @c8bd, float64: 7.2e+06 1.3e+06 scaled @c6d2}
            gradient/typical: {float32: 2.2 2 scaled @fde0, float64: 2.7 2.1 scaled @d974}
            gradient/zero: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @fdd9}
            independence/infinite-member: {float32: 3 1.6 scaled @0dc3, float64: 2.6 2 scaled @af53}
            independence/nan-member: {float32: 1.8 1.4 scaled @35b9, float64: 2 1.8 scaled @a0c9}
            independence/overflowing-member: {float32: 2 1.6 scaled @cc2c, float64: 2.7 2.1 scaled @c2c1}
            no-overscaling/lopsided: {float32: 43000 18000 scaled @48f4, float64: 35000 6800 scaled @3866}
            no-overscaling/unbalanced: {float32: 140000 12000 scaled @1445, float64: 17000 5900 scaled @2f48}
            values/defective: {float32: 31 2 scaled @e8b8, float64: 3.6 1.8 scaled @e7f5}
            values/dense: {float32: 38 1.5 scaled @34e2, float64: 48000 1.9 scaled @a808}
            values/diagonal: {float32: 16000 14 scaled @6561, float64: 4.5e+06 8.4 scaled @c8ca}
            values/huge-norm: {float64: 1.9 1.7 scaled @ca8d}
            values/lopsided: {float32: 0.05 0.05 scaled @48f4, float64: 0.043 0.015 scaled @3866}
            values/markov: {float32: 1.5 1.2 scaled @5b4b, float64: 1.6 1.3 scaled @6873}
            values/near-overflow: {float32: 2900 960 scaled @a25a, float64: 4.7e+07 440000 scaled @19e7}
            values/nearly-structured: {float32: 7 1.9 scaled @1072, float64: 8.6 1.9 scaled @518c}
            values/nilpotent: {float32: 0.62 0.44 scaled @cc35, float64: 0.44 0.2 scaled @c371}
            values/positive: {float32: 8300 570 scaled @1856, float64: 2e+07 2600 scaled @3ca4}
            values/rotation: {float32: 2200 200 scaled @f868, float64: 1.4e+07 38000 scaled @ef16}
            values/stiff: {float32: 3.3 1.6 scaled @23f7, float64: 110 1.1 scaled @ff18}
            values/symmetric: {float32: 2300 160 scaled @551c, float64: 390000 10 scaled @3c0b}
            values/tiny: {float32: 1.4 1.2 scaled @e488, float64: 1.7 1.2 scaled @0106}
            values/triangular: {float32: 41 1.9 scaled @d967, float64: 1.5e+06 3.2 scaled @b4dd}
            values/typical: {float32: 2.7 1.4 scaled @5f12, float64: 1.9 1.8 scaled @fe98}
            values/unbalanced: {float32: 0.18 0.18 scaled @1445, float64: 0.5 0.02 scaled @2f48}
            values/whole-numbers: {float32: 2.4 0.73 scaled @80aa, float64: 5.7 1.7 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
        cases:
          eager:
            float32: 0274d 0bec1 0d626 0d951 147ae 14e26 15204 16173 171e1 20017 218e5 239c4 2c1bc 2d1b6 2da46 2e7ba 3132b 36a12 392f7 42bf5 4514c 4aca0 4f276 58069 5b417 5c9fa 5fdd5 621bf 6a8ef 6dd2b 71d80 765b2 7724e 7867e 7d855 7fbaf 8a447 96d52 97f7e 9c8d6 a4438 a6c9e a8152 ac302 b163a b951f b97db bbe10 be013 c1269 c3802 c5b30 ce29a cee58 d7144 da268 e69fb e994a ebb64 ec2cc ed064 ed37a f19f3 f1da0 fdf45
            float64: 07e62 0a9b0 10e80 1117d 18625 1d572 235d8 27fb8 2841f 2b53d 3a58a 3d83a 4d7e6 56a73 58039 5c13a 5faf4 639c1 7222f 74ee7 789cc 7c174 804f7 88c3f 8bcaf 90e6d 932ca 962af a03cf a4f93 af9ff b12ce b1301 b28d9 ba407 c4d11 c6ebb ceaab d27e4 d3830 d5718 ddeab e1a20 e44b6 f0f66 fa3c3
          jit:
            float32: 0d626 0d951 14e26 20017 2c1bc 2d1b6 2e7ba 42bf5 4aca0 4f276 5c9fa 5fdd5 621bf 6dd2b 71d80 765b2 7867e 78e5f 792a6 7d855 7fbaf 8a447 97f7e 9c1f1 9c8d6 b552f b951f b97db c1269 c2486 da268 e69fb ec2cc ed064 fdf45
            float64: 07e62 0a9b0 1117d 18625 235d8 27fb8 2b53d 37505 3d83a 42564 43f0c 4d7e6 5faf4 7222f 7c174 804f7 88c3f 962af a03cf a4f93 a5ac0 a9365 af9ff b12ce b1301 ba407 c4d11 c6ebb ceaab d3830 d5718 ddeab e44b6 fa3c3
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 688ab328baeb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: alone dtypes empty gradient gradient-sizes gradient-strided illegal-calls illegal-x independence inputs-unchanged meaningless-calls no-overscaling output range-ends signature sizes strided structure structure-gradient values zero-dim
            float64: alone dtypes empty gradient gradient-sizes gradient-strided illegal-x independence inputs-unchanged no-overscaling output signature sizes strided structure structure-gradient values zero-dim
          static:
            float32 float64: dtypes empty gradient graph illegal-x independence inputs-unchanged no-overscaling output signature sizes structure structure-gradient unknown-dims values zero-dim
          to_static:
            float32 float64: dtypes empty gradient graph illegal-x independence inputs-unchanged no-overscaling output signature sizes structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /defective /dense /diagonal /every-size /huge-norm /infinite-member /large /lopsided /markov /nan-member /near-overflow /nearly-structured /nilpotent /overflowing-member /positive /rotation /scalar /squared /stiff /symmetric /tiny /triangular /typical /unbalanced /whole-numbers /zero alone dtypes empty every-gradient forward-mode forward-twice gradient gradient-sizes gradient-strided graph illegal-calls illegal-x independence inputs-unchanged meaningless-calls no-overscaling output range-ends second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            alone/dense: {float32: 24 1.5 scaled @bf09, float64: 5 2 scaled @2837}
            alone/diagonal: {float32: 7000 12 scaled @a148, float64: 250000 2.4 scaled @4d61}
            alone/rotation: {float32: 2200 130 scaled @786e, float64: 6.3e+06 840 scaled @daef}
            gradient/typical: {float32: 2.4 1.8 scaled @fde0, float64: 2.7 2.2 scaled @d974}
            gradient/zero: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @fdd9}
            independence/overflowing-member: {float32: 2.1 1.7 scaled @cc2c, float64: 2.6 2.3 scaled @c2c1}
            no-overscaling/lopsided: {float32: 2.3e+07 8.5e+06 scaled @48f4, float64: 5.3e+10 3.2e+09 scaled @3866}
            no-overscaling/unbalanced: {float32: 2.9e+07 5.2e+06 scaled @1445, float64: 1.2e+10 1.7e+09 scaled @2f48}
            sizes/every-size: {float32: 1.2 1.2 scaled @7791, float64: 2.9 2.9 scaled @1902}
            values/defective: {float32: 31 2 scaled @e8b8, float64: 3.3 1.9 scaled @e7f5}
            values/dense: {float32: 42 1.5 scaled @34e2, float64: 48000 2.1 scaled @a808}
            values/diagonal: {float32: 16000 14 scaled @6561, float64: 4.5e+06 8.4 scaled @c8ca}
            values/huge-norm: {float32: 49 49 scaled @42b9, float64: 3.7 0.97 scaled @ca8d}
            values/large: {float32: 1.7 1.7 scaled @2639, float64: 2.3 2.3 scaled @d8a6}
            values/lopsided: {float32: 0.048 0.048 scaled @48f4, float64: 0.054 0.011 scaled @3866}
            values/markov: {float32: 2.1 1.5 scaled @b928, float64: 1.8 1.6 scaled @fe36}
            values/near-overflow: {float32: 2800 950 scaled @a25a, float64: 4.7e+07 440000 scaled @19e7}
            values/nearly-structured: {float32: 7 1.9 scaled @1072, float64: 8.6 2 scaled @518c}
            values/nilpotent: {float32: 0.94 0.44 scaled @101a, float64: 1.4 0.43 scaled @9b41}
            values/positive: {float32: 8400 580 scaled @1856, float64: 2e+07 2600 scaled @3ca4}
            values/rotation: {float32: 2200 200 scaled @f868, float64: 1.4e+07 38000 scaled @ef16}
            values/scalar: {float32: 0.87 0.57 scaled @8141, float64: 1.1 0.78 scaled @b6db}
            values/stiff: {float32: 3.4 1.5 scaled @5009, float64: 110 1.9 scaled @0820}
            values/symmetric: {float32: 2200 180 scaled @551c, float64: 390000 15 scaled @3c0b}
            values/tiny: {float32: 1.4 1.1 scaled @e488, float64: 1.7 1.2 scaled @0106}
            values/triangular: {float32: 40 3.1 scaled @d967, float64: 1.5e+06 2.1 scaled @b4dd}
            values/typical: {float32: 2.7 1.5 scaled @5f12, float64: 2.3 1.8 scaled @fe98}
            values/unbalanced: {float32: 0.18 0.18 scaled @1445, float64: 0.49 0.027 scaled @2f48}
            values/whole-numbers: {float32: 1.1 0.72 scaled @80aa, float64: 5.7 1.7 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
          static:
            gradient/markov: {float32: 2.1 1.9 scaled @c044, float64: 3.5 1.4 scaled @3b36}
            gradient/squared: {float32: 6500 1200 scaled @c8bd, float64: 7.2e+06 1.3e+06 scaled @c6d2}
            gradient/typical: {float32: 2.4 1.8 scaled @fde0, float64: 2.7 2.2 scaled @d974}
            gradient/zero: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @fdd9}
            independence/overflowing-member: {float32: 2.1 1.7 scaled @cc2c, float64: 2.6 2.3 scaled @c2c1}
            no-overscaling/lopsided: {float32: 2.3e+07 8.5e+06 scaled @48f4, float64: 5.3e+10 3.2e+09 scaled @3866}
            no-overscaling/unbalanced: {float32: 2.9e+07 5.2e+06 scaled @1445, float64: 1.2e+10 1.7e+09 scaled @2f48}
            sizes/every-size: {float32: 0.97 0.97 scaled @4bff, float64: 0.84 0.84 scaled @fec6}
            values/defective: {float32: 31 2 scaled @e8b8, float64: 3.3 1.9 scaled @e7f5}
            values/dense: {float32: 42 1.5 scaled @34e2, float64: 48000 2.1 scaled @a808}
            values/diagonal: {float32: 16000 14 scaled @6561, float64: 4.5e+06 8.4 scaled @c8ca}
            values/huge-norm: {float32: 49 49 scaled @42b9, float64: 3.7 0.97 scaled @ca8d}
            values/lopsided: {float32: 0.048 0.048 scaled @48f4, float64: 0.054 0.011 scaled @3866}
            values/markov: {float32: 2.1 1.4 scaled @5b4b, float64: 1.6 1.5 scaled @6873}
            values/near-overflow: {float32: 2800 950 scaled @a25a, float64: 4.7e+07 440000 scaled @19e7}
            values/nearly-structured: {float32: 7 1.9 scaled @1072, float64: 8.6 2 scaled @518c}
            values/nilpotent: {float32: 0.94 0.44 scaled @cc35, float64: 0.44 0.29 scaled @c371}
            values/positive: {float32: 8400 580 scaled @1856, float64: 2e+07 2600 scaled @3ca4}
            values/rotation: {float32: 2200 200 scaled @f868, float64: 1.4e+07 38000 scaled @ef16}
            values/stiff: {float32: 3.4 1.4 scaled @23f7, float64: 110 1.8 scaled @ff18}
            values/symmetric: {float32: 2200 180 scaled @551c, float64: 390000 15 scaled @3c0b}
            values/tiny: {float32: 1.4 1.1 scaled @e488, float64: 1.7 1.2 scaled @0106}
            values/triangular: {float32: 40 3.1 scaled @d967, float64: 1.5e+06 2.1 scaled @b4dd}
            values/typical: {float32: 2.7 1.5 scaled @5f12, float64: 2.3 1.8 scaled @fe98}
            values/unbalanced: {float32: 0.18 0.18 scaled @1445, float64: 0.49 0.027 scaled @2f48}
            values/whole-numbers: {float32: 1.1 0.72 scaled @80aa, float64: 5.7 1.7 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
          to_static:
            independence/overflowing-member: {float32: 2.1 1.7 scaled @cc2c, float64: 2.6 2.3 scaled @c2c1}
            no-overscaling/lopsided: {float32: 2.3e+07 8.5e+06 scaled @48f4, float64: 5.3e+10 3.2e+09 scaled @3866}
            no-overscaling/unbalanced: {float32: 2.9e+07 5.2e+06 scaled @1445, float64: 1.2e+10 1.7e+09 scaled @2f48}
            sizes/every-size: {float32: 0.97 0.97 scaled @4bff, float64: 0.84 0.84 scaled @fec6}
            values/defective: {float32: 31 2 scaled @e8b8, float64: 3.3 1.9 scaled @e7f5}
            values/dense: {float32: 42 1.5 scaled @34e2, float64: 48000 2.1 scaled @a808}
            values/diagonal: {float32: 16000 14 scaled @6561, float64: 4.5e+06 8.4 scaled @c8ca}
            values/huge-norm: {float32: 49 49 scaled @42b9, float64: 3.7 0.97 scaled @ca8d}
            values/lopsided: {float32: 0.048 0.048 scaled @48f4, float64: 0.054 0.011 scaled @3866}
            values/markov: {float32: 2.1 1.4 scaled @5b4b, float64: 1.6 1.5 scaled @6873}
            values/near-overflow: {float32: 2800 950 scaled @a25a, float64: 4.7e+07 440000 scaled @19e7}
            values/nearly-structured: {float32: 7 1.9 scaled @1072, float64: 8.6 2 scaled @518c}
            values/nilpotent: {float32: 0.94 0.44 scaled @cc35, float64: 0.44 0.29 scaled @c371}
            values/positive: {float32: 8400 580 scaled @1856, float64: 2e+07 2600 scaled @3ca4}
            values/rotation: {float32: 2200 200 scaled @f868, float64: 1.4e+07 38000 scaled @ef16}
            values/stiff: {float32: 3.4 1.4 scaled @23f7, float64: 110 1.8 scaled @ff18}
            values/symmetric: {float32: 2200 180 scaled @551c, float64: 390000 15 scaled @3c0b}
            values/tiny: {float32: 1.4 1.1 scaled @e488, float64: 1.7 1.2 scaled @0106}
            values/triangular: {float32: 40 3.1 scaled @d967, float64: 1.5e+06 2.1 scaled @b4dd}
            values/typical: {float32: 2.7 1.5 scaled @5f12, float64: 2.3 1.8 scaled @fe98}
            values/unbalanced: {float32: 0.18 0.18 scaled @1445, float64: 0.49 0.027 scaled @2f48}
            values/whole-numbers: {float32: 1.1 0.72 scaled @80aa, float64: 5.7 1.7 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
        cases:
          dynamic:
            float32: 0274d 0671b 0d626 0d951 0e76a 147ae 14e26 15204 16173 171e1 20017 218e5 239c4 2c1bc 2d1b6 2da46 2e7ba 3132b 36a12 392f7 42bc6 42bf5 4514c 4aca0 4f276 58069 5b417 5fdd5 621bf 62489 69640 6a8ef 6dd2b 71d80 722da 765b2 7724e 7d855 7fbaf 8a447 96d52 97f7e 9c8d6 a4438 a6c9e a8152 ac302 b0f5b b163a b97db bbe10 be013 c1269 c3802 c5b30 c8c92 ce29a cee58 d7144 da268 e69fb e994a ebb64 ec2cc ed064 ed37a f19f3 f1da0 f353a fdf45
            float64: 025a0 07e62 0a9b0 10e80 1117d 17846 1d572 232fc 235d8 27fb8 2841f 2b53d 3a58a 3d83a 47243 4d7e6 56a73 58039 5c13a 5faf4 606df 60770 636c4 639c1 7222f 74ee7 789cc 7c174 804f7 80772 8141d 88c3f 8bcaf 8c4be 8def4 8ff53 90e6d 932ca 962af 9a245 a03cf a4f93 a885e af9ff b12ce b1301 b28d9 c4d11 c6ebb c6f3e ceaab d27e4 d3830 d5718 d974a ddeab e1a20 e44b6 e6396 f0f66 f945e fa2eb fa3c3 fd4d3
          static to_static:
            float32: 0bec1 0d626 0d951 14e26 16173 20017 2c1bc 2d1b6 2e7ba 36a12 42bf5 4aca0 4f276 5c9fa 5fdd5 621bf 6dd2b 71d80 765b2 7724e 7867e 78e5f 792a6 7d855 7fbaf 8a447 97f7e 9c1f1 9c8d6 b163a b552f b951f b97db c1269 c2486 da268 e69fb ea511 ebb64 ec2cc ed064 ed37a f19f3 fdf45
            float64: 07e62 0a9b0 1117d 17846 18625 235d8 27fb8 2b53d 37505 3d83a 42564 43f0c 47243 4d7e6 5faf4 606df 71378 7222f 7c174 804f7 80772 88c3f 8c4be 962af a03cf a4f93 a5ac0 a9365 af9ff b12ce b1301 ba407 c4d11 c6ebb ceaab d1b3c d3830 d5718 d974a ddeab e44b6 fa2eb fa3c3
        failing:
          alone/diagonal: {dynamic: {float32: '@a148e865 q1YyMVCyio6O1alWyi8tATINdQx1lAzMLQyUYmtjdZRMTLBJm8GkTY2wSZvApU3xGF4LAA==', float64: '@4d61d6b8 q1YyNFWyio6O1alWyi8tATINdQx1lAwsLQyUYmtjdZSMzLFJm8GkTUywSSfDpE2NsEknQaRrAQ=='}}
          alone/rotation: {dynamic: {float32: '@786e4d5b q1YyUrKKjo7VqVbKLy0BMg11DHWUDEwtDJRia2N1lCyxyRrDZA1NsEmbwaSNTPGabWSGTdoIJm1sgEe6FgA=', float64: '@daef9058 fdAxCsAgDAXQu2TOYNRI7VXEofYAXdpJvHsLxUwft8Djh/x0CrSXUrnT9dzfKCxMrm2O6qhM4gCLGCtKH5O9IM7GEbEaJ8Tn5ACXe+O85LhmhacFY9jbOMGnxp/HCw=='}}
          empty/typical: {dynamic static to_static: {float32: '@dcb272a2 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float64: '@5cfca591 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          gradient/dense: {dynamic: {float32: '@12be3008 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFZmZ6BjqKBkYGhAPDHGwyVGLS8wQhzwucTxmKsXWxtYCAA==', float64: '@becc9f37 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFZmZ6BjqKBnQChhiYaOLYRMnZBYx6nHph9oJDAmlCtqHADVAkgXQtbWxtQA='}}
          gradient/diagonal: {dynamic: {float32: '@ae38c0a2 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFZmZ6BjqKBmQAgzRaHRxGBtdHpdaXGK4zCPFXDQzgL5XqiDP14MdmFsAfVcbWwsA', float64: '@3028d343 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFZmZ6BjqKBngAoY4aGR5dDFiAbl6CbmJGL1QNjA0lCpQQ8HcggwnDXJgSthPSrG1sbUA'}}
          gradient/drawn-grad-out: {dynamic: {float32: '@f244adb1 q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJqTAhJACU0IKzAgpMMevoBYA', float64: '@9a15229e q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyJqTAhJACU0IKzAgpMMevoBYA'}}
          gradient/markov: {dynamic: {float32: '@c044fdb7 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFRkb6RjqKBkYGhigYAM0PrKYAR55dDXYxLCwlWJrY2sB', float64: '@3b365ed6 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFRkb6RjqKBkYGiCAIRJtiCaGrgaXHLo8NnOg4kqxtbG1AA=='}}
          gradient/rotation: {dynamic: {float32: '@36f434ce q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFZmZ6BjqKBkYGhhgxbgAsjw2PcTqxaWWkH5izMWnBk0dMFSUKhChMZyBqQXQt7WxtQA=', float64: '@acdddc1b q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFZmZ6BjqKBmAgKEBAhii8XGJEQK4zMEmj8tsQyxq8YnjU4sEgCGhVIEaAthAsgVOKXzA0Ig8fRQBIuxUiq2NrQUA'}}
          gradient/squared: {dynamic: {float32: '@c8bdddf3 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFRkb6RjqKBkYGkAAjIaxDZHEDLGI48PYzMFiBtBFShUIlyADIwtUk5BdYWxhQBIwx61eKbY2thYA', float64: '@c6d2574b q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFRkb6RjqKBmAgCESNkBjo/MNicQGWPQjiQNdo1SB6gpkDYYWqALJSHwjNDl8wAKo1gxTvVJsbWwtAA=='}, static: {float32: '@c8bdddf3 q1YyULKKjo7VqVaqADKMjXQMdZQMTC0MwMDIAoINDSAYBmBsYwsDvABkjjmSGnMLVHOQgRlCnVJsbWwtAA==', float64: '@c6d2574b q1YyULKKjo7VqVaqADKMjXQMdZQMQMDEAkwZGlgYGBpC2AZpUDoZSoOAERLbEEobI4nBpEBmWACxGZKcOaY6kNlKsbWxtQA='}}
          gradient/triangular: {dynamic: {float32: '@2db18810 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFZmZ6BjqKBlgA4ZY2IZY1CBjdDF0dYQANjux2YtPPz59UHml2NrYWgA=', float64: '@8dcb2d0f q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqVZyAElk5qUDFZmZ6BjqKBkYGqACQzQaXQwZowNsYsSowWUePjli7CIAlGJrY2sB'}}
          gradient/typical: {to_static: {float32: '@fde0d5df q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@d974318f q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          gradient-sizes/drawn-grad-out: {dynamic: {float32: '@432e8204 q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@e70c42ea q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          gradient-sizes/typical: {dynamic: {float32: '@540f8f8d q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@3d17769c q1YyUrKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@ce6d6c57 q1YyUrKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          independence/infinite-member: {dynamic static to_static: {float32: '@0dc35e3a q1YyULKKjo7VqVbKLy0BMo2NdAx1lNLSDAypjQ2AQCm2NlZHyZBeVpLqtFoA', float64: '@af537c61 q1YyULKKjo7VqVbKLy0BMo2NdAx1lNLSDAzphQ2AQCm2NlZHyZAaTgEZh08eZFUtAA=='}}
          independence/nan-member: {dynamic static to_static: {float32: '@35b9cee3 q1YyULKKjo7VqVbKLy0BMo2NdAx1lAyAIC3NwHCgsFJsbWwtAA==', float64: '@a0c92578 q1YyULKKjo7VqVbKLy0BMo2NdAx1lNLSDAzphQ2AQCm2NrYWAA=='}}
          no-overscaling/lopsided: {dynamic static to_static: {float32: '@48f4c64f bVC7DsMgDPwXzwwQKDH9lYiBkD1LO0X59+JgFMfqSehO2OfXARbey5LNAfv302QMxhmwhIQX2dj4xZqwNV2wx0fOiv0VkYvCkzhWxF/FXlvXIHi8c3SNyp7A/pn1wMS6/OmpEUUOze16T8hnNuCep/HTdZqZxyRGtsh1V9VyjO3x2TbwKnrVKvxJaGYa7fwB', float64: '@386672a6 bVDLDgIxCPwXzj3A9iH6K5seNNarFz1t9t+FLbWtcRJSWqbMwAYIl3XNboPn+yVpCo4coKIw4oOPlKKccchHBLmfLBT6Z+H63mB98MxIoQZ6iWvnkN6ljmQPN+FpT+be02rE/OXgnfvZUAau//Hb/mmNTMN4hFUH8p4d0LwavxyriWapocmmeRyVp2S2dGQyGR29WJ6M/29dPK9b7amt/QM='}}
          no-overscaling/unbalanced: {dynamic static to_static: {float32: '@1445d416 ZVAxDsMwCPwLswc7xg7uVyIPTrtnSacofy9poCHuSRbcgQ7DBh4e01TdBst75TSjCw58If9Fk6jIdGkjxyg5GX3giHTWFdT5lI4/mSd+s+hB/IvRknDrdfRk0XX+4fUS3jo9ip96otST8WQOda8Owv00cbid5rca+j/YsY2uddGcJkhtNN/Rfgu73nx+bf8A', float64: '@2f480902 bVBBEsMgCPwLZw8QE0v7lYyHpEmvvbSnTP5eUFK1DaMD7Mi67AYIt3GMboPn+yVl6B05QGbEOyOh5Ifc3xgE6wwnOV7ekvSrYd5yOJnV6Aue/rhWvfAoX8KEGy8V75wz1fNaT3YPTVz9q/hScAp5L/JFv+r5cgoOcY8OqLXGd8kajSWP01BJQ5N6rLe29qidf1bqe25XSpxq23xiHWdp+wc='}}
          structure/empty: {dynamic: {float32: '@f1b7e821 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@17c10f28 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRPuhYA'}, static to_static: {float32: '@f0092c0b q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQvbYRf2hi/tAl+aVN80rUA'}}
          structure/large: {dynamic: {float32: '@0f581cba 7c6xalRRGIXRd7n1FLkKOvoqYWo7A6JYhHl3Y7Vtdmc2hKyvOucvNuv5+HJ8fXw8fv94+v7tuF2e77fLcZ5/by+f4+nXz5fn+enj9Xo5L8fD+fA2497GvY17G/c27m3c27i3cW/j3sa9jXsb9zbubdzbuLdxb+Pexr2Nexv3Nu5t3Nu4t3Fv497GvY17G/c27m3c27i3cW/j3sa9jXsb9zbubdzbuLdxb+Pexr2Nexv3Nu5t3Nu4t3Fv497GvY17G/c27m3c27i3cW/j3sa9jXsb9zbubdzbuLdxb+Pexr2Nexv3Nu5t3Nu4t3Fv497GvY17G/c27m3c27i3cW/j3sa9jXsb9zbubdzbuLdxb3sv7s/X/2/48M/ma+y/1i53jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3ePO3H3uBN3jztx97gTd487cfe4E3fvjbqP2/12/wM=', float64: '@067caa3a 7Zi7CoAwDEX/5c4ZmuID/JXStW4WRHEo/XebVRHdXG7gQLiQkzWkQDGFgGPNy4wopUaBt6j1yPvWWnWigpScPuFaIdpof7cN92i8LvDd2wpCCCGEkC/YWUI33XTTTTfddP/rthdBPQE='}}
          structure/small: {dynamic: {float32: '@224c3e08 q1YyUrKKjo7VqVbKLy0BMs2MdQx1lAxwAUOcMqQBYwvCanDZZUGEXiKAUmxtrI6SBar3Lc1QvG9EHauwAmLMNqeh/aS4AxewhOqlYpTUAgA=', float64: '@ac4013e9 q1ayULKKjlYqL8rPS1eK1amujdVRMjQEiQE5SvmlJUCmmYmOoY5SWpqBIT5sAASE1AxmrBRbG1sLAA=='}, static to_static: {float64: '@ae046dbd q1ayULKKjo7VqVbKLy0BMk0sdAx1lAywAWMLrMKGBljEzbGIJWHXT5Q92MyDAqXY2lgdJUuivWFJpDPwAUPKjUAHEG8YGmLzR1qagSEuDNKLT55eGOT+WgA='}}
          structure-gradient/empty: {dynamic: {float32: '@8135bd92 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@6ee46472 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          structure-gradient/large: {dynamic: {float32: '@e2c89b3c q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', float64: '@7c6f682f q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}}
          structure-gradient/small: {dynamic: {float32: '@6219f59e q1ayULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEytMSvohYA', float64: '@5f414361 q1YyVLKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6N1VEyIqTAmJACQ8IqTAiqMMevohYA'}}
          unknown-dims/typical: {static to_static: {float32: '@5f127757 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA==', float64: '@fe98b356 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amuja0FAA=='}}
          values/dense: {dynamic static to_static: {float64: '@a8082eed q1YyULKKjo7VqVbKLy0BMs1MdAx1lAwGM0i0MFCKrY2tBQA='}}
          values/diagonal: {dynamic static to_static: {float32: '@6561d368 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxoAYwsaGIsQWCGw14LCwOl2NpYHSVD1CAwNiIqCMzRjMVlDQyYIMmbQ6yuBQA=', float64: '@c8ca6c69 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxAwMzCgCxgTqY+ELAkQ68xRI+hIX69SrG1sTpKhqjeNTaCe5cUkEzAmUkWYOtqAQ=='}}
          values/huge-norm: {dynamic static to_static: {float32: '@42b9f20c q1YyUrKKjo7VqVbKLy0BMo2NdAx1lAzIBUYmKFyl2NrYWgA='}}
          values/near-overflow: {dynamic static to_static: {float32: '@a25ae68e q1YyULKKjo7VqVbKLy0BMo2NdAx1lAxMLQwwgBlUzASLHEzcEEqbElALAkYWCDONEXqUYmtjawE=', float64: '@19e7a389 bU+7DoAwCPwX5g6l9VH9FdNBa1xddDL+uxCoMnjJJcdB6XGBh3GasrtgPw+SMTh04BlLElageoPxUvo81g2xEIPqivqGd0TSa/KI6s1mbpUe5Ds7wN9orYwjr99k/K0N0Gus3vgdfcvRonrF9KKeYE+rkRlBao52Pw=='}}
          values/positive: {dynamic static to_static: {float32: '@1856aaec q1YyULKKjo7VqVbKLy0BMs1MdAx1lAyIBWYWqDQyMMYihk0vDBjhMYsYYIqkz5xMM0DAwsJAKbY2VkfJEDVojI1QggbkPROoNSZYrDNCE6PESUAAclItAA==', float64: '@3ca4433f q1YyULKKjo7VqVbKLy0BMs1MdAx1lAzQgKGRhYGBhQWqIDofBoxxiCMDU6gacyLUwoAZFrXJxOs3NMStVim2NlZHyRA1KIyNsAUFMVYbYguCJOKCBeSUWgA='}}
          values/rotation: {dynamic static to_static: {float32: '@f868acad q1YyULKKjo7VqVbKLy0BMs1MdAx1lAzQgakFBOMDRlB5EyR1xgT0wIAZkepIBTA3GyGZb2KBqQYorxRbG1sLAA==', float64: '@ef16f240 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxAINHCAAUYAnESQszQCE0eDzA0RFJrgabPHIkPstOUgLkpSPKWSO6B2ZGKxYxkC1R9uADQT0qxtbE6SoaowWJsBA8WPFqxAkMi1BlbQDA+YAJxWi0A'}}
          values/symmetric: {dynamic static to_static: {float32: '@551c478f q1YyULKKjo7VqVbKLy0BMs1MdAx1lAwoBcYW1FFnhEMeXRxkjhkQm1hgqFOKrY3VUTJE9aaxEVZvGiKxzYj0AsxKQ/zKQADklFoA', float64: '@3c0b6655 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxoDUwsiFdrDFSbAlVvCqUtLQyUYmtjdZQMUZ1vbESW8xOJcI4pxMpaAA=='}}
          values/triangular: {dynamic static to_static: {float64: '@b4dd7650 q1YyULKKjo7VqVbKLy0BMs1MdAx1lAxIASkWJCmnGkgizV6l2NpYHSVDVO8aGxH0bhqF3jO3gFtfCwA='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 688ab328baeb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: alone dtypes empty gradient gradient-sizes gradient-strided illegal-calls illegal-x independence inputs-unchanged meaningless-calls no-overscaling output range-ends signature sizes strided structure structure-gradient values zero-dim
            float64: alone dtypes empty gradient gradient-sizes gradient-strided illegal-x independence inputs-unchanged no-overscaling output signature sizes strided structure structure-gradient values zero-dim
        promised:
          eager:
            float32 float64: /defective /dense /diagonal /every-size /huge-norm /infinite-member /large /lopsided /markov /nan-member /near-overflow /nearly-structured /nilpotent /overflowing-member /positive /rotation /scalar /squared /stiff /symmetric /tiny /triangular /typical /unbalanced /whole-numbers /zero alone dtypes empty every-gradient forward-mode forward-twice gradient gradient-sizes gradient-strided graph illegal-calls illegal-x independence inputs-unchanged meaningless-calls no-overscaling output range-ends second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            alone/dense: {float32: 0.76 0.6 scaled @bf09, float64: 0.73 0.61 scaled @2837}
            alone/diagonal: {float32: 0.68 0.57 scaled @a148, float64: 0.72 0.59 scaled @4d61}
            alone/rotation: {float32: 0.53 0.38 scaled @786e, float64: 0.49 0.4 scaled @daef}
            gradient/dense: {float32: 0.7 0.55 scaled @12be, float64: 0.8 0.57 scaled @becc}
            gradient/diagonal: {float32: 0.81 0.54 scaled @ae38, float64: 0.84 0.62 scaled @3028}
            gradient/markov: {float32: 0.37 0.34 scaled @c044, float64: 0.36 0.32 scaled @3b36}
            gradient/rotation: {float32: 0.66 0.48 scaled @36f4, float64: 0.63 0.47 scaled @acdd}
            gradient/squared: {float32: 0.027 0.025 scaled @c8bd, float64: 0.07 0.028 scaled @c6d2}
            gradient/triangular: {float32: 0.72 0.49 scaled @2db1, float64: 0.69 0.42 scaled @8dcb}
            gradient/typical: {float32: 0.44 0.42 scaled @fde0, float64: 0.51 0.45 scaled @d974}
            gradient/zero: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @fdd9}
            independence/infinite-member: {float32: 0.62 0.53 scaled @0dc3, float64: 0.62 0.5 scaled @af53}
            independence/nan-member: {float32: 0.69 0.58 scaled @35b9, float64: 0.68 0.59 scaled @a0c9}
            independence/overflowing-member: {float32: 0.8 0.6 scaled @cc2c, float64: 0.62 0.57 scaled @c2c1}
            no-overscaling/lopsided: {float32: 0.65 0.43 scaled @48f4, float64: 0.54 0.42 scaled @3866}
            no-overscaling/unbalanced: {float32: 0.61 0.34 scaled @1445, float64: 0.83 0.33 scaled @2f48}
            sizes/every-size: {float32: 0.51 0.51 scaled @7791, float64: 0.47 0.47 scaled @1902}
            values/defective: {float32: 0.83 0.63 scaled @e8b8, float64: 0.76 0.55 scaled @e7f5}
            values/dense: {float32: 0.76 0.58 scaled @34e2, float64: 0.77 0.66 scaled @a808}
            values/diagonal: {float32: 0.68 0.56 scaled @6561, float64: 0.72 0.58 scaled @c8ca}
            values/huge-norm: {float32: 0.0011 0.0011 scaled @42b9, float64: 0.00035 9.9e-05 scaled @ca8d}
            values/large: {float32: 0.43 0.43 scaled @2639, float64: 0.5 0.5 scaled @d8a6}
            values/lopsided: {float32: 0.0086 0.0086 scaled @48f4, float64: 0.011 0.0017 scaled @3866}
            values/markov: {float32: 0.47 0.36 scaled @b928, float64: 0.51 0.42 scaled @fe36}
            values/near-overflow: {float32: 0.012 0.0084 scaled @a25a, float64: 0.0073 0.0039 scaled @19e7}
            values/nearly-structured: {float32: 0.79 0.55 scaled @1072, float64: 0.7 0.53 scaled @518c}
            values/nilpotent: {float32: 0.22 0.099 scaled @101a, float64: 0.44 0.11 scaled @9b41}
            values/positive: {float32: 0.88 0.71 scaled @1856, float64: 0.93 0.69 scaled @3ca4}
            values/rotation: {float32: 0.53 0.39 scaled @f868, float64: 0.49 0.4 scaled @ef16}
            values/scalar: {float32: 0.68 0.52 scaled @8141, float64: 0.91 0.78 scaled @b6db}
            values/stiff: {float32: 0.5 0.24 scaled @5009, float64: 0.49 0.29 scaled @0820}
            values/symmetric: {float32: 0.79 0.53 scaled @551c, float64: 0.69 0.49 scaled @3c0b}
            values/tiny: {float32: 0.74 0.56 scaled @e488, float64: 0.78 0.6 scaled @0106}
            values/triangular: {float32: 0.76 0.62 scaled @d967, float64: 0.73 0.53 scaled @b4dd}
            values/typical: {float32: 0.56 0.53 scaled @5f12, float64: 0.63 0.57 scaled @fe98}
            values/unbalanced: {float32: 0.045 0.045 scaled @1445, float64: 0.19 0.0015 scaled @2f48}
            values/whole-numbers: {float32: 0.48 0.33 scaled @80aa, float64: 0.45 0.29 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
        cases:
          eager:
            float32: 0274d 0671b 0d626 0d951 0e76a 147ae 14e26 15204 16173 171e1 20017 218e5 239c4 2c1bc 2d1b6 2da46 2e7ba 3132b 36a12 392f7 42bc6 42bf5 4514c 4aca0 4f276 5b417 5fdd5 621bf 62489 69640 6a8ef 6dd2b 71d80 722da 765b2 7724e 7d855 7fbaf 8a447 96d52 97f7e 9c8d6 a4438 a6c9e ac302 b0f5b b163a b97db bbe10 be013 c1269 c3802 c8c92 ce29a cee58 da268 e69fb e994a ebb64 ec2cc ed064 ed37a f19f3 f1da0 f353a fdf45
            float64: 025a0 07e62 0a9b0 10e80 1117d 17846 1d572 232fc 235d8 27fb8 2841f 2b53d 3a58a 3d83a 47243 4d7e6 56a73 58039 5c13a 5faf4 606df 60770 636c4 639c1 7222f 74ee7 789cc 7c174 804f7 80772 8141d 88c3f 8bcaf 8c4be 8def4 8ff53 90e6d 932ca 962af 9a245 a03cf a4f93 a885e af9ff b12ce b1301 c4d11 c6ebb c6f3e ceaab d27e4 d3830 d5718 d974a ddeab e1a20 e44b6 e6396 f0f66 f945e fa2eb fa3c3 fd4d3
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 688ab328baeb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: alone independence no-overscaling range-ends structure unpromised-ways values
            float64: alone independence no-overscaling structure values
        promised:
          eager:
            float32 float64: /defective /dense /diagonal /every-size /huge-norm /infinite-member /large /lopsided /markov /nan-member /near-overflow /nearly-structured /nilpotent /overflowing-member /positive /rotation /scalar /squared /stiff /symmetric /tiny /triangular /typical /unbalanced /whole-numbers /zero alone dtypes empty every-gradient forward-mode forward-twice gradient gradient-sizes gradient-strided graph illegal-calls illegal-x independence inputs-unchanged meaningless-calls no-overscaling output range-ends second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            alone/dense: {float32: 2.8 1.1 scaled @bf09, float64: 170 59 scaled @2837}
            alone/diagonal: {float32: 1.7 1 scaled @a148, float64: 0.72 0.59 scaled @4d61}
            alone/rotation: {float32: 1.6 0.92 scaled @786e, float64: 160 24 scaled @daef}
            independence/infinite-member: {float32: 1.5 1 scaled @0dc3, float64: 1.5 1.1 scaled @af53}
            independence/nan-member: {float32: 1.6 1.3 scaled @35b9, float64: 1.3 1.1 scaled @a0c9}
            independence/overflowing-member: {float32: 1.1 0.98 scaled @cc2c, float64: 1.6 1.1 scaled @c2c1}
            no-overscaling/lopsided: {float32: 25 1.8 scaled @48f4, float64: 65 2.4 scaled @3866}
            no-overscaling/unbalanced: {float32: 120 6.3 scaled @1445, float64: 13 5.9 scaled @2f48}
            values/defective: {float32: 55000 3.6 scaled @e8b8, float64: 3.9e+13 8.3e+07 scaled @e7f5}
            values/dense: {float32: 3 1.2 scaled @34e2, float64: 1100 59 scaled @a808}
            values/diagonal: {float32: 1.7 1 scaled @6561, float64: 0.72 0.58 scaled @c8ca}
            values/huge-norm: {float64: 0.94 0.67 scaled @ca8d}
            values/large: {float32: 0.86 0.86 scaled @2639, float64: 1.7 1.7 scaled @d8a6}
            values/lopsided: {float32: 0.08 0.08 scaled @48f4, float64: 5.6 0.0032 scaled @3866}
            values/markov: {float32: 1.2 0.91 scaled @b928, float64: 5.9 1.3 scaled @fe36}
            values/near-overflow: {float32: 5.3 2.3 scaled @a25a, float64: 1500 1000 scaled @19e7}
            values/nearly-structured: {float32: 9.5 1.7 scaled @1072, float64: 740 31 scaled @518c}
            values/nilpotent: {float32: 1.2 0.47 scaled @101a, float64: 0.56 0.44 scaled @9b41}
            values/positive: {float32: 4.9 2 scaled @1856, float64: 1500 440 scaled @3ca4}
            values/rotation: {float32: 1.6 0.95 scaled @f868, float64: 160 24 scaled @ef16}
            values/scalar: {float32: 1.7 1.1 scaled @8141, float64: 0.91 0.78 scaled @b6db}
            values/stiff: {float32: 1.2 0.78 scaled @5009, float64: 23 1.5 scaled @0820}
            values/symmetric: {float32: 7.8 2.2 scaled @551c, float64: 1100 170 scaled @3c0b}
            values/tiny: {float32: 1.4 0.89 scaled @e488, float64: 0.78 0.6 scaled @0106}
            values/triangular: {float32: 4.1 1 scaled @d967, float64: 320 6.5 scaled @b4dd}
            values/typical: {float32: 1.3 0.92 scaled @5f12, float64: 1.7 1.7 scaled @fe98}
            values/unbalanced: {float32: 0.31 0.31 scaled @1445, float64: 0.88 0.054 scaled @2f48}
            values/whole-numbers: {float32: 6.5 1.6 scaled @80aa, float64: 620 110 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
        cases:
          eager:
            float32: 0274d 0671b 0d626 0d951 0e76a 147ae 14e26 15204 16173 171e1 20017 218e5 239c4 2c1bc 2d1b6 2da46 2e7ba 3132b 36a12 392f7 42bc6 42bf5 4514c 4aca0 4f276 58069 5b417 5fdd5 621bf 62489 69640 6a8ef 6dd2b 71d80 765b2 7724e 7d855 7fbaf 8a447 96d52 97f7e 9c8d6 a4438 a6c9e a8152 ac302 b0f5b b163a b97db bbe10 be013 c1269 c3802 c5b30 ce29a cee58 d7144 da268 e69fb e994a ebb64 ec2cc ed064 ed37a f19f3 f1da0 f353a fdf45
            float64: 025a0 07e62 0a9b0 10e80 1117d 1d572 235d8 27fb8 2841f 2b53d 3a58a 3d83a 4d7e6 56a73 58039 5c13a 5faf4 60770 636c4 639c1 7222f 74ee7 789cc 7c174 804f7 88c3f 8bcaf 90e6d 932ca 962af 9a245 a03cf a4f93 a885e af9ff b12ce b1301 b28d9 c4d11 c6ebb ceaab d27e4 d3830 d5718 ddeab e1a20 e44b6 f0f66 fa3c3 fd4d3
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 688ab328baeb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: alone forward-mode forward-twice gradient independence no-overscaling range-ends second-derivative structure structure-gradient values
            float64: alone forward-mode forward-twice gradient independence no-overscaling second-derivative structure values
          tf.function:
            float32 float64: gradient independence no-overscaling structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /defective /dense /diagonal /every-size /huge-norm /infinite-member /large /lopsided /markov /nan-member /near-overflow /nearly-structured /nilpotent /overflowing-member /positive /rotation /scalar /squared /stiff /symmetric /tiny /triangular /typical /unbalanced /whole-numbers /zero alone dtypes empty every-gradient forward-mode forward-twice gradient gradient-sizes gradient-strided graph illegal-calls illegal-x independence inputs-unchanged meaningless-calls no-overscaling output range-ends second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            alone/dense: {float32: 33 1.5 scaled @bf09, float64: 5 2 scaled @2837}
            alone/diagonal: {float32: 7000 12 scaled @a148, float64: 250000 2.4 scaled @4d61}
            alone/rotation: {float32: 2200 130 scaled @786e, float64: 6.3e+06 840 scaled @daef}
            forward-mode/typical: {float32: 3.2 2.5 scaled @5213, float64: 3.5 2.7 scaled @dd54}
            forward-twice/typical: {float32: 1.6e+10 1.5e+10 scaled @2387, float64: 7.1e+24 5.9e+24 scaled @b6f2}
            gradient/dense: {float32: 64 2.2 scaled @12be, float64: 69000 2.6 scaled @becc}
            gradient/diagonal: {float32: 7800 7.5 scaled @ae38, float64: 5e+06 12 scaled @3028}
            gradient/markov: {float32: 2.1 1.8 scaled @c044, float64: 3.2 1.4 scaled @3b36}
            gradient/rotation: {float32: 2200 250 scaled @36f4, float64: 1.4e+07 37000 scaled @acdd}
            gradient/squared: {float32: 6500 1200 scaled @c8bd, float64: 7.2e+06 1.3e+06 scaled @c6d2}
            gradient/triangular: {float32: 41 3.1 scaled @2db1, float64: 310000 2.8 scaled @8dcb}
            gradient/typical: {float32: 2 1.9 scaled @fde0, float64: 2.7 2.3 scaled @d974}
            gradient/zero: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @fdd9}
            independence/overflowing-member: {float32: 2 1.7 scaled @cc2c, float64: 2.6 2.3 scaled @c2c1}
            no-overscaling/lopsided: {float32: 2.3e+07 8.5e+06 scaled @48f4, float64: 5.3e+10 3.2e+09 scaled @3866}
            no-overscaling/unbalanced: {float32: 2.9e+07 5.2e+06 scaled @1445, float64: 1.2e+10 1.7e+09 scaled @2f48}
            second-derivative/typical: {float32: 4 2.9 scaled @363d, float64: 3.6 3.4 scaled @a4e6}
            values/defective: {float32: 31 2 scaled @e8b8, float64: 3.3 1.9 scaled @e7f5}
            values/dense: {float32: 38 1.7 scaled @34e2, float64: 48000 2.1 scaled @a808}
            values/diagonal: {float32: 16000 14 scaled @6561, float64: 4.5e+06 8.4 scaled @c8ca}
            values/huge-norm: {float32: 49 49 scaled @42b9, float64: 3.7 0.97 scaled @ca8d}
            values/large: {float32: 1.7 1.7 scaled @2639, float64: 2.3 2.3 scaled @d8a6}
            values/lopsided: {float32: 0.048 0.048 scaled @48f4, float64: 0.054 0.011 scaled @3866}
            values/markov: {float32: 1.7 1.4 scaled @b928, float64: 1.8 1.6 scaled @fe36}
            values/near-overflow: {float32: 2900 960 scaled @a25a, float64: 4.7e+07 440000 scaled @19e7}
            values/nearly-structured: {float32: 7 2 scaled @1072, float64: 8.6 2 scaled @518c}
            values/nilpotent: {float32: 0.94 0.44 scaled @101a, float64: 1.4 0.43 scaled @9b41}
            values/positive: {float32: 8300 570 scaled @1856, float64: 2e+07 2600 scaled @3ca4}
            values/rotation: {float32: 2200 200 scaled @f868, float64: 1.4e+07 38000 scaled @ef16}
            values/scalar: {float32: 25000 410 scaled @8141, float64: 1.2e+08 82000 scaled @b6db}
            values/stiff: {float32: 3.4 1.5 scaled @5009, float64: 110 1.9 scaled @0820}
            values/symmetric: {float32: 2300 160 scaled @551c, float64: 390000 15 scaled @3c0b}
            values/tiny: {float32: 1.4 1.2 scaled @e488, float64: 1.7 1.2 scaled @0106}
            values/triangular: {float32: 40 3.1 scaled @d967, float64: 1.5e+06 2.1 scaled @b4dd}
            values/typical: {float32: 2.7 1.6 scaled @5f12, float64: 2.3 1.8 scaled @fe98}
            values/unbalanced: {float32: 0.18 0.18 scaled @1445, float64: 0.49 0.027 scaled @2f48}
            values/whole-numbers: {float32: 1.1 0.72 scaled @80aa, float64: 5.7 1.7 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
          tf.function:
            gradient/markov: {float32: 2.1 1.8 scaled @c044, float64: 3.2 1.7 scaled @3b36}
            gradient/squared: {float32: 6400 1200 scaled @c8bd, float64: 7.2e+06 1.3e+06 scaled @c6d2}
            gradient/typical: {float32: 2.6 2 scaled @fde0, float64: 3.5 2.6 scaled @d974}
            gradient/zero: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @fdd9}
            independence/overflowing-member: {float32: 2 1.7 scaled @cc2c, float64: 2.6 2.3 scaled @c2c1}
            no-overscaling/lopsided: {float32: 2.3e+07 8.5e+06 scaled @48f4, float64: 5.3e+10 3.2e+09 scaled @3866}
            no-overscaling/unbalanced: {float32: 2.9e+07 5.2e+06 scaled @1445, float64: 1.2e+10 1.7e+09 scaled @2f48}
            values/defective: {float32: 31 1.9 scaled @e8b8, float64: 3.3 1.9 scaled @e7f5}
            values/dense: {float32: 49 1.7 scaled @34e2, float64: 48000 2.1 scaled @a808}
            values/diagonal: {float32: 16000 15 scaled @6561, float64: 4.5e+06 8.4 scaled @c8ca}
            values/huge-norm: {float32: 49 49 scaled @42b9, float64: 3.7 0.97 scaled @ca8d}
            values/lopsided: {float32: 0.048 0.048 scaled @48f4, float64: 0.054 0.011 scaled @3866}
            values/markov: {float32: 1.5 1.3 scaled @5b4b, float64: 1.6 1.5 scaled @6873}
            values/near-overflow: {float32: 2900 970 scaled @a25a, float64: 4.7e+07 440000 scaled @19e7}
            values/nearly-structured: {float32: 4.8 2.6 scaled @1072, float64: 8.6 1.9 scaled @518c}
            values/nilpotent: {float32: 0.94 0.44 scaled @cc35, float64: 0.44 0.29 scaled @c371}
            values/positive: {float32: 8300 560 scaled @1856, float64: 2e+07 2600 scaled @3ca4}
            values/rotation: {float32: 2200 200 scaled @f868, float64: 1.4e+07 38000 scaled @ef16}
            values/stiff: {float32: 3.4 1.6 scaled @23f7, float64: 110 1.8 scaled @ff18}
            values/symmetric: {float32: 2300 170 scaled @551c, float64: 390000 15 scaled @3c0b}
            values/tiny: {float32: 1.4 1.2 scaled @e488, float64: 1.7 1.2 scaled @0106}
            values/triangular: {float32: 41 3.9 scaled @d967, float64: 1.5e+06 2.1 scaled @b4dd}
            values/typical: {float32: 2.7 1.6 scaled @5f12, float64: 2.3 2 scaled @fe98}
            values/unbalanced: {float32: 0.18 0.18 scaled @1445, float64: 0.49 0.027 scaled @2f48}
            values/whole-numbers: {float32: 1.1 0.72 scaled @80aa, float64: 5.7 1.7 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
        cases:
          eager:
            float32: 0274d 0671b 0d626 0d951 0e76a 147ae 14e26 15204 16173 171e1 20017 218e5 239c4 2c1bc 2d1b6 2da46 2e7ba 3132b 36a12 392f7 42bc6 42bf5 4514c 4aca0 4f276 58069 5b417 5fdd5 621bf 62489 69640 6a8ef 6dd2b 71d80 765b2 7724e 7d855 7fbaf 8a447 96d52 97f7e 9c8d6 a4438 a6c9e a8152 ac302 b0f5b b163a b97db bbe10 be013 c1269 c3802 c5b30 ce29a cee58 d7144 da268 e69fb e994a ebb64 ec2cc ed064 ed37a f19f3 f1da0 f353a fdf45
            float64: 025a0 07e62 0a9b0 10e80 1117d 1d572 235d8 27fb8 2841f 2b53d 3a58a 3d83a 4d7e6 56a73 58039 5c13a 5faf4 60770 636c4 639c1 7222f 74ee7 789cc 7c174 804f7 88c3f 8bcaf 90e6d 932ca 962af 9a245 a03cf a4f93 a885e af9ff b12ce b1301 b28d9 c4d11 c6ebb ceaab d27e4 d3830 d5718 ddeab e1a20 e44b6 f0f66 fa3c3 fd4d3
          tf.function:
            float32: 0d626 0d951 14e26 20017 2c1bc 2d1b6 2e7ba 42bf5 4aca0 4f276 5c9fa 5fdd5 621bf 6dd2b 71d80 765b2 7867e 78e5f 792a6 7d855 7fbaf 8a447 97f7e 9c1f1 9c8d6 b552f b951f b97db c1269 c2486 da268 e69fb ec2cc ed064 fdf45
            float64: 07e62 0a9b0 1117d 18625 235d8 27fb8 2b53d 37505 3d83a 42564 43f0c 4d7e6 5faf4 7222f 7c174 804f7 88c3f 962af a03cf a4f93 a5ac0 a9365 af9ff b12ce b1301 ba407 c4d11 c6ebb ceaab d3830 d5718 ddeab e44b6 fa3c3
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 688ab328baeb, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: alone forward-mode forward-twice gradient independence no-overscaling range-ends second-derivative structure-gradient unpromised-ways values
            float64: alone forward-mode forward-twice gradient independence no-overscaling second-derivative structure-gradient values
        promised:
          eager:
            float32 float64: /defective /dense /diagonal /every-size /huge-norm /infinite-member /large /lopsided /markov /nan-member /near-overflow /nearly-structured /nilpotent /overflowing-member /positive /rotation /scalar /squared /stiff /symmetric /tiny /triangular /typical /unbalanced /whole-numbers /zero alone dtypes empty every-gradient forward-mode forward-twice gradient gradient-sizes gradient-strided graph illegal-calls illegal-x independence inputs-unchanged meaningless-calls no-overscaling output range-ends second-derivative signature sizes strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            alone/dense: {float32: 80 2.7 scaled @bf09, float64: 62000 330 scaled @2837}
            alone/diagonal: {float32: 99 3 scaled @a148, float64: 1.5e+06 27000 scaled @4d61}
            alone/rotation: {float32: 180 7.7 scaled @786e, float64: 1.8e+06 19000 scaled @daef}
            forward-mode/typical: {float32: 6.1 3.3 scaled @5213, float64: 18 14 scaled @dd54}
            forward-twice/typical: {float32: 5.4 4.2 scaled @2387, float64: 34 28 scaled @b6f2}
            gradient/dense: {float32: 3.7 2.8 scaled @12be, float64: 12 6.4 scaled @becc}
            gradient/diagonal: {float32: 3.9 2.5 scaled @ae38, float64: 10 5.7 scaled @3028}
            gradient/markov: {float32: 5.8 3.2 scaled @c044, float64: 11 9.3 scaled @3b36}
            gradient/rotation: {float32: 6 3.5 scaled @36f4, float64: 11 4.6 scaled @acdd}
            gradient/squared: {float32: 0.77 0.51 scaled @c8bd, float64: 3.4 1.3 scaled @c6d2}
            gradient/triangular: {float32: 4.4 2.5 scaled @2db1, float64: 9 4.4 scaled @8dcb}
            gradient/typical: {float32: 6.2 4.4 scaled @fde0, float64: 12 10 scaled @d974}
            gradient/zero: {float32: 0 0 scaled @9dcc, float64: 0 0 scaled @fdd9}
            independence/infinite-member: {float32: 4.9 2.1 scaled @0dc3, float64: 4.4 3.1 scaled @af53}
            independence/nan-member: {float32: 2.5 2.2 scaled @35b9, float64: 4.1 2.7 scaled @a0c9}
            independence/overflowing-member: {float32: 3.4 2.1 scaled @cc2c, float64: 4.1 3.6 scaled @c2c1}
            no-overscaling/lopsided: {float32: 2.3e+07 6e+06 scaled @48f4, float64: 7e+11 2.9e+10 scaled @3866}
            no-overscaling/unbalanced: {float32: 2.9e+07 5e+06 scaled @1445, float64: 7.4e+11 9.3e+09 scaled @2f48}
            second-derivative/typical: {float32: 3.5 2.7 scaled @363d, float64: 12 9.4 scaled @a4e6}
            values/defective: {float32: 7.8 1.8 scaled @e8b8, float64: 3.7 2 scaled @e7f5}
            values/dense: {float32: 3.4 1.9 scaled @34e2, float64: 6.2 2.5 scaled @a808}
            values/diagonal: {float32: 5.1 1.8 scaled @6561, float64: 4.1 2.1 scaled @c8ca}
            values/huge-norm: {float32: 4.5 4.5 scaled @42b9, float64: 4.4 2.3 scaled @ca8d}
            values/large: {float32: 2.3 2.3 scaled @2639, float64: 12 12 scaled @d8a6}
            values/lopsided: {float32: 0.24 0.24 scaled @48f4, float64: 0.9 0.33 scaled @3866}
            values/markov: {float32: 2.3 1.7 scaled @b928, float64: 3.6 2.3 scaled @fe36}
            values/near-overflow: {float32: 1.3 0.67 scaled @a25a, float64: 3.3 1.6 scaled @19e7}
            values/nearly-structured: {float32: 3.1 1.8 scaled @1072, float64: 5.8 2.8 scaled @518c}
            values/nilpotent: {float32: 1.1 0.44 scaled @101a, float64: 0.86 0.47 scaled @9b41}
            values/positive: {float32: 2.9 1.9 scaled @1856, float64: 3.3 2.1 scaled @3ca4}
            values/rotation: {float32: 14 5.5 scaled @f868, float64: 6.8 3.5 scaled @ef16}
            values/scalar: {float32: 0.68 0.52 scaled @8141, float64: 0.91 0.78 scaled @b6db}
            values/stiff: {float32: 4 2.7 scaled @5009, float64: 14 4.8 scaled @0820}
            values/symmetric: {float32: 2.8 2 scaled @551c, float64: 4.5 2.6 scaled @3c0b}
            values/tiny: {float32: 1.7 0.99 scaled @e488, float64: 2.3 1.4 scaled @0106}
            values/triangular: {float32: 3.3 1.6 scaled @d967, float64: 4 2.5 scaled @b4dd}
            values/typical: {float32: 2.2 1.6 scaled @5f12, float64: 4.6 3 scaled @fe98}
            values/unbalanced: {float32: 0.95 0.95 scaled @1445, float64: 1.8 0.41 scaled @2f48}
            values/whole-numbers: {float32: 4.4 1.2 scaled @80aa, float64: 4.8 2.3 scaled @a244}
            values/zero: {float32: 0 0 scaled @0594, float64: 0 0 scaled @daad}
        cases:
          eager:
            float32: 0274d 0671b 0d626 0d951 0e76a 147ae 14e26 15204 16173 171e1 20017 218e5 239c4 2c1bc 2d1b6 2da46 2e7ba 3132b 36a12 392f7 42bc6 42bf5 4514c 4aca0 4f276 58069 5b417 5fdd5 621bf 62489 69640 6a8ef 6dd2b 71d80 765b2 7724e 7d855 7fbaf 8a447 96d52 97f7e 9c8d6 a4438 a6c9e a8152 ac302 b0f5b b163a b97db bbe10 be013 c1269 c3802 c5b30 ce29a cee58 d7144 da268 e69fb e994a ebb64 ec2cc ed064 ed37a f19f3 f1da0 f353a fdf45
            float64: 025a0 07e62 0a9b0 10e80 1117d 1d572 235d8 27fb8 2841f 2b53d 3a58a 3d83a 4d7e6 56a73 58039 5c13a 5faf4 60770 636c4 639c1 7222f 74ee7 789cc 7c174 804f7 88c3f 8bcaf 90e6d 932ca 962af 9a245 a03cf a4f93 a885e af9ff b12ce b1301 b28d9 c4d11 c6ebb ceaab d27e4 d3830 d5718 ddeab e1a20 e44b6 f0f66 fa3c3 fd4d3
