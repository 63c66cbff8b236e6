# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  adaptive_max_pool2d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 595968b74796, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/options: {float32: 0 0 accumulated @804a, float64: 0 0 accumulated @ae8a}
            gradient/ties: {float32: 0 0 accumulated @5a38, float64: 0 0 accumulated @7c14}
            gradient/typical: {float32: 0 0 accumulated @b73e, float64: 0 0 accumulated @1db8}
            infinities/infinite: {float32: 0 0 accumulated @5c85, float64: 0 0 accumulated @f1bd}
            infinities/lowest: {float32: 0 0 accumulated @593e, float64: 1e+300 1e+300 accumulated @ba17}
            mask.gradient/ties: {float32: 0 0 accumulated @5a38}
            mask.gradient/typical: {float32: 0 0 accumulated @b73e}
            mask.infinities/infinite: {float32: 0 0 accumulated @15f1}
            mask.infinities/lowest: {float32: 0 0 accumulated @1252}
            mask.values/long: {float32: 0 0 accumulated @4503}
            mask.values/options: {float32: 0 0 accumulated @e8aa}
            mask.values/spread: {float32: 0 0 accumulated @18dd}
            mask.values/ties: {float32: 0 0 accumulated @4ffd}
            mask.values/typical: {float32: 0 0 accumulated @baa1}
            special-values/special: {float32: 0 0 accumulated @1bae, float64: 0 0 accumulated @f47a}
            values/long: {float32: 0 0 accumulated @ad1e, float64: 0 0 accumulated @9c95}
            values/options: {float32: 0 0 accumulated @7bbe, float64: 0 0 accumulated @6049}
            values/spread: {float32: 0 0 accumulated @89b8, float64: 0 0 accumulated @bc78}
            values/ties: {float32: 0 0 accumulated @34ba, float64: 0 0 accumulated @6b77}
            values/typical: {float32: 0 0 accumulated @033f, float64: 0 0 accumulated @e6aa}
          static to_static:
            gradient/ties: {float32: 0 0 accumulated @d201, float64: 0 0 accumulated @beee}
            gradient/typical: {float32: 0 0 accumulated @4e2f, float64: 0 0 accumulated @e2d9}
            infinities/infinite: {float32: 0 0 accumulated @4b47, float64: 0 0 accumulated @65b7}
            infinities/lowest: {float32: 0 0 accumulated @02b8, float64: 1e+300 1e+300 accumulated @aa5f}
            mask.infinities/infinite: {float32: 0 0 accumulated @22cd}
            mask.infinities/lowest: {float32: 0 0 accumulated @49ce}
            mask.values/spread: {float32: 0 0 accumulated @8790}
            mask.values/ties: {float32: 0 0 accumulated @fec6}
            mask.values/typical: {float32: 0 0 accumulated @d420}
            special-values/special: {float32: 0 0 accumulated @6fc0, float64: 0 0 accumulated @494d}
            values/spread: {float32: 0 0 accumulated @13e2, float64: 0 0 accumulated @4ca0}
            values/ties: {float32: 0 0 accumulated @830b, float64: 0 0 accumulated @4c99}
            values/typical: {float32: 0 0 accumulated @5b4e, float64: 0 0 accumulated @7a6c}
        cases:
          dynamic:
            float32: 0200b 04961 1a580 1d1b1 25048 258ff 273da 283e3 346bd 367ae 3928f 3e0c7 3e0eb 46b9d 4719c 4b9e0 4dbe8 54632 56d40 580e1 5d0de 6547b 6aeb9 7c596 7d590 7df82 80ad6 88269 8cf90 999ce 99a53 a0cf5 ad4c7 aee6b aef85 bba4c bf0cb c6d79 e79c8 ed265 ee3a0 f1564 fd9df fe17e ff6f1 ffae0
            float64: 07cf5 136df 17db9 186de 1b64c 1cb33 21bd6 239b7 32f95 3c550 40e75 46c71 50837 5353c 6a651 93554 94f49 b00ee b41f1 b9663 e84fe ed4e3 ee651 f3e17
          static to_static:
            float32: 03ca8 1474b 258ff 26c31 367ae 4b9e0 56f9d 58e4b 6d11a 783ef 7df82 7e046 80215 8279d 8356b 8fc82 9b201 b1a5e bbabc c6d79 dce73 df625 ed265 ee4ba f3a2c f5ecf
            float64: 06ff0 07cf5 0cf5a 15ee1 1b64c 21bd6 3f553 4df1a 6fb23 92b9a a5b67 a67e2 e046b f2eb0 ff498
        failing:
          illegal-calls/any: {dynamic: {float32: '@b2be1531 q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsMqao5FtBYA'}}
          infinities/lowest: {dynamic: {float32: '@593e1f24 q1YyULKKjo7VqVbKLy0BMi3NdAx1lNLSDCxg2AAIcPHxySHz0cWJ1U8sxqYPlzsNoIBUMwnZQaz7lWJrY3WUDFGD3dQEFOzoTiPGSlzy2LxJqnMJRR+xwQnyci0A', float64: '@ba172c61 q1YyULKKjo7VqVbKLy0BMi3NdAx1lNLSDCyojy0MSFePrgeZj0+OVDvx6SXGHmLMxOQrxdbG6igZokaBqQlpUYAtmEiNEvRgxeZ0XHbgCjpsUQXxci0A'}, static to_static: {float32: '@02b8da71 q1YyULKKjo7VqVbKLy0BMi3NdAx1lNLSDCxg2AAIcPHxySHz0cWJ1U8sxqYPlzsNoIBUMwnZQaz7lWJrY2sB', float64: '@aa5f1320 q1YyULKKjo7VqVbKLy0BMi3NdAx1lNLSDCyojy0MSFePrgeZj0+OVDvx6SXGHmLMxOQrxdbG1gIA'}}
          mask.infinities/lowest: {dynamic: {float32: '@593e1f24 q1YyULKKjo7VqVbKLy0BMi3NdAx1lNLSDCxg2AAIcPHxySHz0cWJ1U8sxqYPlzsNoIBUMwnZQaz7lWJ1lHITi7PhgW2AB6SlWWBl4+OjixOrn1iATR8ud4LYxNhDjNsodT82/UqxtcDoMETNA6YmyNFCSvzjkkc3i5y0g2wWPjWEzEFKfxCPoscRMWGPSx5bfJMab4TSMS570AEobmsB'}, static to_static: {float32: '@02b8da71 q1YyULKKjo7VqVbKLy0BMi3NdAx1lNLSDCxg2AAIcPHxySHz0cWJ1U8sxqYPlzsNoIBUMwnZQaz7lWJ1lHITi7PhgW2AB6SlWWBl4+OjixOrn1iATR8ud4LYxNhDjNsodT82/UqxtbG1AA=='}}
          special-values/special: {dynamic: {float32: '@1bae5768 jVExDsAgCPwLs4OStrH9inF17dJOxr9XB5MrwVYSEggH3EEmS0cI0WQ676uG+2acoZSst2A1Z4yxLrGaNUx3kTPkjJiJmQz9PMB4WUMOkp/Wj/s0Dhp2xGXEg2KJhtz7FevSXvFDyUuJeEbt3PJ9UGc5X+6ZlfolucstDw==', float64: '@f47ac9e7 q1YyULKKjo7VqVbKLy0BMi3NdAx1lAyIBGlpBhYgjC6GTz0a3whZDJ9eZD249ONQQ7T7sOnHImeB7G8oG6s70IFSbG2sjpIhapCbmuAKcmzOwOYddKdg04/kbCN0c9H14fIyIXEQG+TFWgA='}, static to_static: {float32: '@6fc09145 q1YyULKKjo7VqVbKLy0BMi3NdAx1lNLSDCwMkACQb4TMRpZHV4sNgNTAMBrfCIlvhKyGCDONkPQb4VBjgS6H7AZ092HTj2wfNjdgU4vLLbjcoRRbG1sLAA==', float64: '@494d1e74 q1YyULKKjo7VqVbKLy0BMi3NdAx1lAyIBGlpBhYgjC6GTz0a3whZDJ9eZD249ONQQ7T7sOnHImeB7G8oG6s70IFSbG1sLQA='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 595968b74796, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 accumulated @5262, float64: 0 0 accumulated @a6d7}
            gradient/options: {bfloat16: 0 0 accumulated @d7d7, float16: 0 0 accumulated @280a, float32: 0 0 accumulated @804a, float64: 0 0 accumulated @ae8a}
            gradient/ties: {bfloat16: 0 0 accumulated @faf3, float16: 0 0 accumulated @e4a3, float32: 0 0 accumulated @5a38, float64: 0 0 accumulated @7c14}
            gradient/typical: {bfloat16: 0 0 accumulated @d0d3, float16: 0 0 accumulated @ef77, float32: 0 0 accumulated @b73e, float64: 0 0 accumulated @1db8}
            infinities/infinite: {bfloat16: 0 0 accumulated @f5bc, float16: 0 0 accumulated @9ed9, float32: 0 0 accumulated @5c85, float64: 0 0 accumulated @f1bd}
            infinities/lowest: {bfloat16: 0 0 accumulated @0bff, float16: 0 0 accumulated @8520, float32: 0 0 accumulated @593e, float64: 0 0 accumulated @ba17}
            mask.gradient/ties: {float32: 0 0 accumulated @5a38}
            mask.gradient/typical: {float32: 0 0 accumulated @b73e}
            mask.infinities/infinite: {float32: 0 0 accumulated @15f1}
            mask.infinities/lowest: {float32: 0 0 accumulated @1252}
            mask.values/long: {float32: 0 0 accumulated @4503}
            mask.values/options: {float32: 0 0 accumulated @e8aa}
            mask.values/spread: {float32: 0 0 accumulated @18dd}
            mask.values/ties: {float32: 0 0 accumulated @4ffd}
            mask.values/typical: {float32: 0 0 accumulated @baa1}
            second-derivative/typical: {float32: 0 0 accumulated @bd51, float64: 0 0 accumulated @64d8}
            values/long: {bfloat16: 0 0 accumulated @3da7, float16: 0 0 accumulated @499c, float32: 0 0 accumulated @ad1e, float64: 0 0 accumulated @9c95}
            values/options: {bfloat16: 0 0 accumulated @d5ee, float16: 0 0 accumulated @3363, float32: 0 0 accumulated @7bbe, float64: 0 0 accumulated @6049}
            values/spread: {bfloat16: 0 0 accumulated @f110, float16: 0 0 accumulated @7ee8, float32: 0 0 accumulated @89b8, float64: 0 0 accumulated @bc78}
            values/ties: {bfloat16: 0 0 accumulated @2c93, float16: 0 0 accumulated @8ac1, float32: 0 0 accumulated @34ba, float64: 0 0 accumulated @6b77}
            values/typical: {bfloat16: 0 0 accumulated @af7b, float16: 0 0 accumulated @f723, float32: 0 0 accumulated @033f, float64: 0 0 accumulated @e6aa}
        cases:
          eager:
            bfloat16: 0c3a6 24152 2bda3 2e6eb 3fd79 4a8ec 4c134 5c30e 69a30 6f8a8 76ed6 7bbe9 afad7 b2ad2 c5ae5 c6386 db789
            float16: 10f1a 2b4b1 2da66 2ebd7 3653f 479e7 4845a 51766 62739 62ec3 63290 91dbb b7de8 d3815 d4278 da655 e597d
            float32: 0200b 04961 1a580 1d1b1 25048 258ff 273da 283e3 367ae 3928f 3e0c7 3e0eb 4719c 4b9e0 4dbe8 54632 5d0de 6547b 6aeb9 7c596 7d590 7df82 80215 80ad6 8279d 88269 8cf90 8fc82 999ce 99a53 a0cf5 aee6b bba4c bf0cb c6d79 e79c8 ed265 ee3a0 fd9df fe17e ff6f1
            float64: 136df 17db9 186de 1b64c 1cb33 21bd6 32f95 3c550 40e75 46c71 5353c 93554 94f49 b00ee b41f1 b9663 e84fe ed4e3 ee651 f3e17
