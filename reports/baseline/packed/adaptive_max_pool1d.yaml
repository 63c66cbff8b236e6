# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  adaptive_max_pool1d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7fe3e9b5d55a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values output range-ends special-values strided structure structure-gradient values
            float64: dtypes gradient infinities inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32: dtypes gradient graph infinities inputs-unchanged mask.dtypes mask.graph mask.infinities mask.inputs-unchanged mask.output mask.structure mask.structure-gradient mask.values output special-values structure structure-gradient values
            float64: dtypes gradient graph infinities inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /infinite /long /lowest /options /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.graph mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float32: 0 0 accumulated @d66d, float64: 0 0 accumulated @b3b7}
            gradient/ties: {float32: 0 0 accumulated @a17e, float64: 0 0 accumulated @bb9f}
            gradient/typical: {float32: 0 0 accumulated @dc95, float64: 0 0 accumulated @521c}
            infinities/infinite: {float32: 0 0 accumulated @abea, float64: 0 0 accumulated @9a5f}
            infinities/lowest: {float32: 0 0 accumulated @530d, float64: 1e+300 1e+300 accumulated @2abc}
            mask.gradient/ties: {float32: 0 0 accumulated @a17e}
            mask.gradient/typical: {float32: 0 0 accumulated @dc95}
            mask.infinities/infinite: {float32: 0 0 accumulated @c081}
            mask.infinities/lowest: {float32: 0 0 accumulated @e7ac}
            mask.values/long: {float32: 0 0 accumulated @8412}
            mask.values/options: {float32: 0 0 accumulated @30a2}
            mask.values/spread: {float32: 0 0 accumulated @f21c}
            mask.values/ties: {float32: 0 0 accumulated @72df}
            mask.values/typical: {float32: 0 0 accumulated @265e}
            special-values/special: {float32: 0 0 accumulated @b92a, float64: 0 0 accumulated @f924}
            values/long: {float32: 0 0 accumulated @dc21, float64: 0 0 accumulated @728c}
            values/options: {float32: 0 0 accumulated @0a6f, float64: 0 0 accumulated @ded8}
            values/spread: {float32: 0 0 accumulated @dc78, float64: 0 0 accumulated @7c6b}
            values/ties: {float32: 0 0 accumulated @75a0, float64: 0 0 accumulated @47cd}
            values/typical: {float32: 0 0 accumulated @7042, float64: 0 0 accumulated @95af}
          static to_static:
            gradient/ties: {float32: 0 0 accumulated @51c0, float64: 0 0 accumulated @c6c0}
            gradient/typical: {float32: 0 0 accumulated @8a6a, float64: 0 0 accumulated @95b8}
            infinities/infinite: {float32: 0 0 accumulated @5364, float64: 0 0 accumulated @f3ca}
            infinities/lowest: {float32: 0 0 accumulated @24b3, float64: 1e+300 1e+300 accumulated @0769}
            mask.infinities/infinite: {float32: 0 0 accumulated @c5c1}
            mask.infinities/lowest: {float32: 0 0 accumulated @0a23}
            mask.values/spread: {float32: 0 0 accumulated @4e81}
            mask.values/ties: {float32: 0 0 accumulated @413c}
            mask.values/typical: {float32: 0 0 accumulated @ccce}
            special-values/special: {float32: 0 0 accumulated @2696, float64: 0 0 accumulated @fb11}
            values/spread: {float32: 0 0 accumulated @728a, float64: 0 0 accumulated @083c}
            values/ties: {float32: 0 0 accumulated @e899, float64: 0 0 accumulated @819b}
            values/typical: {float32: 0 0 accumulated @66c0, float64: 0 0 accumulated @72ed}
        cases:
          dynamic:
            float32: 0468e 098c1 0ec52 0fe67 16f69 1f3b2 1fff2 24f68 273f6 2e161 335ba 3591d 3c9f5 4b451 4b9d6 4d820 4f087 4f887 6957e 6bbe7 6ee12 729b2 76588 8261d 84db5 915ee 94dac 9a100 9dc4a 9dfb4 9ea6b 9f278 a8431 b3f6d b520f b8fea bb4e9 c00ab c737c ce23a d788d dec59 e039a eff3b f2a6d f3850 f6e70 f8e66
            float64: 11afe 2c8f6 2e829 344b7 4031c 459ad 4a775 69d99 6d120 6db21 7efd2 85034 859f1 98b42 9f2d0 a148c cf826 e5d3e e83ad ee5a2 eef0c f48ac f6dc3 f70a5 fac0c
          static to_static:
            float32: 04c21 098c1 2ef4a 302e9 35501 3979c 3c434 46960 4800e 491a5 4d115 4f965 539a2 5decf 5e6c9 7d6f9 89330 899e7 94980 9864d a60af b3f6d bb4e9 c00ab c737c da9fe f6e70 fe283
            float64: 23a93 29b69 2c8f6 344b7 346bf 459ad 4cd43 688b3 704c1 7ea21 8f7e1 90165 a1344 bd31b d0027 f4c6e fd0f7
        failing:
          illegal-calls/any: {dynamic: {float32: '@14d38ab3 q1YyUbKKjlYqzSsuSU1MqVSK1amujdVRMsUiWgsA'}}
          infinities/lowest: {dynamic: {float32: '@530da15a q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCwowQZQgEtcKbY2VkfJENVqQwtcVmMzCpcaZCtqAQ==', float64: '@2abcc677 q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCzwYwsDcuWUYmtjdZQMUa01tEBYC9KOzwj81oKMrwUA'}, static to_static: {float32: '@24b371b7 q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCwowQZQgEtcKbY2thYA', float64: '@076986d2 q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCzwYwsDcuWUYmtjawE='}}
          mask.infinities/lowest: {dynamic: {float32: '@530da15a q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCwowQZQgEtcKVZHKTexOBtuoQGFIC3NAoxxiSvF1gKtNET1q6EFLr9iczsuNVj8BDEYlzuJ8Qu622sB'}, static to_static: {float32: '@24b371b7 q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCwowQZQgEtcKVZHKTexOBtuoQGFIC3NAoxxiSvF1sbWAgA='}}
          special-values/special: {dynamic: {float32: '@b92a146d q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCwMqARAZgGxEcxMpdjaWB0lQ1RrDS1A1iJrQaaxGIchD2KDjK4FAA==', float64: '@f924e251 q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCxg2AAJAPlGBlQASrG1sTpKhqhWG1rArEZXjsUZGE7DZkUtAA=='}, static to_static: {float32: '@2696aad7 q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCwMqARAZgGxEcxMpdja2FoA', float64: '@fb110e60 q1YyULKKjo7VqVbKLy0BMo1MdAx1lNLSDCxg2AAJAPlGBlQASrG1sbUA'}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7fe3e9b5d55a, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient infinities strided structure values
            float32: forward-mode gradient infinities mask.gradient mask.infinities mask.strided mask.values range-ends second-derivative strided structure values
            float64: forward-mode gradient infinities second-derivative strided structure values
        promised:
          eager:
            bfloat16 float16 float32 float64: /infinite /long /lowest /options /special /spread /ties /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls infinities inputs-unchanged mask.dtypes mask.gradient mask.graph mask.infinities mask.inputs-unchanged mask.output mask.strided mask.structure mask.structure-gradient mask.values meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @57be, float64: 0 0 accumulated @98b3}
            gradient/options: {bfloat16: 0 0 accumulated @c57e, float16: 0 0 accumulated @8098, float32: 0 0 accumulated @d66d, float64: 0 0 accumulated @b3b7}
            gradient/ties: {bfloat16: 0 0 accumulated @e798, float16: 0 0 accumulated @46fb, float32: 0 0 accumulated @a17e, float64: 0 0 accumulated @bb9f}
            gradient/typical: {bfloat16: 0 0 accumulated @4f07, float16: 0 0 accumulated @7f3d, float32: 0 0 accumulated @dc95, float64: 0 0 accumulated @521c}
            infinities/infinite: {bfloat16: 0 0 accumulated @7b76, float16: 0 0 accumulated @426e, float32: 0 0 accumulated @abea, float64: 0 0 accumulated @9a5f}
            infinities/lowest: {bfloat16: 0 0 accumulated @3dc6, float16: 0 0 accumulated @2c23, float32: 0 0 accumulated @530d, float64: 0 0 accumulated @2abc}
            mask.gradient/ties: {float32: 0 0 accumulated @a17e}
            mask.gradient/typical: {float32: 0 0 accumulated @dc95}
            mask.infinities/infinite: {float32: 0 0 accumulated @c081}
            mask.infinities/lowest: {float32: 0 0 accumulated @e7ac}
            mask.values/long: {float32: 0 0 accumulated @8412}
            mask.values/options: {float32: 0 0 accumulated @30a2}
            mask.values/spread: {float32: 0 0 accumulated @f21c}
            mask.values/ties: {float32: 0 0 accumulated @72df}
            mask.values/typical: {float32: 0 0 accumulated @265e}
            second-derivative/typical: {float32: 0 0 accumulated @3e77, float64: 0 0 accumulated @11fe}
            values/long: {bfloat16: 0 0 accumulated @403a, float16: 0 0 accumulated @6a8e, float32: 0 0 accumulated @dc21, float64: 0 0 accumulated @728c}
            values/options: {bfloat16: 0 0 accumulated @c8d4, float16: 0 0 accumulated @45fc, float32: 0 0 accumulated @0a6f, float64: 0 0 accumulated @ded8}
            values/spread: {bfloat16: 0 0 accumulated @a90f, float16: 0 0 accumulated @a176, float32: 0 0 accumulated @dc78, float64: 0 0 accumulated @7c6b}
            values/ties: {bfloat16: 0 0 accumulated @dc12, float16: 0 0 accumulated @71d2, float32: 0 0 accumulated @75a0, float64: 0 0 accumulated @47cd}
            values/typical: {bfloat16: 0 0 accumulated @94c6, float16: 0 0 accumulated @453a, float32: 0 0 accumulated @7042, float64: 0 0 accumulated @95af}
        cases:
          eager:
            bfloat16: 058e9 0dbb5 15421 4318f 6826d 759e1 855b3 9b5bd 9da83 a61cc afaf1 b5182 b54cb b9173 ecd99 f7965 fdbcc
            float16: 08d25 0a5c2 283bf 41841 4a646 5d147 6c78f 6fa21 77333 787b2 7e627 82a98 96422 a1e1f ab1f6 de405 e93e0
            float32: 0468e 098c1 0ec52 0fe67 16f69 1fff2 24f68 273f6 335ba 35501 3591d 3979c 3c434 3c9f5 4b451 4b9d6 4d820 4f087 4f887 6957e 6bbe7 6ee12 76588 84db5 94dac 9a100 9dc4a 9ea6b 9f278 a60af a8431 b3f6d b8fea bb4e9 c00ab c737c ce23a d788d da9fe dec59 e039a f6e70 f8e66
            float64: 2c8f6 2e829 344b7 4031c 69d99 6db21 7efd2 85034 859f1 98b42 9f2d0 a148c cf826 e5d3e e83ad eef0c f48ac f6dc3 f70a5 fac0c
