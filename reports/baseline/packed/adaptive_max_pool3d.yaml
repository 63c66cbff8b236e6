# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  adaptive_max_pool3d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 17d9848e4cc2, seed: 0, strict: false, effort: quick, dims: ''}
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
            gradient/options: {float32: 0 0 accumulated @4b5a, float64: 0 0 accumulated @2f3d}
            gradient/ties: {float32: 0 0 accumulated @30e0, float64: 0 0 accumulated @a2ea}
            gradient/typical: {float32: 0 0 accumulated @15f1, float64: 0 0 accumulated @5ed1}
            infinities/infinite: {float32: 0 0 accumulated @ba83, float64: 0 0 accumulated @33f4}
            infinities/lowest: {float32: 0 0 accumulated @bb50, float64: 1e+300 1e+300 accumulated @4ade}
            mask.gradient/ties: {float32: 0 0 accumulated @30e0}
            mask.gradient/typical: {float32: 0 0 accumulated @15f1}
            mask.infinities/infinite: {float32: 0 0 accumulated @e8fe}
            mask.infinities/lowest: {float32: 0 0 accumulated @3ff6}
            mask.values/long: {float32: 0 0 accumulated @92be}
            mask.values/options: {float32: 0 0 accumulated @fb26}
            mask.values/spread: {float32: 0 0 accumulated @d569}
            mask.values/ties: {float32: 0 0 accumulated @5e43}
            mask.values/typical: {float32: 0 0 accumulated @f3ba}
            special-values/special: {float32: 0 0 accumulated @29ba, float64: 0 0 accumulated @94d1}
            values/long: {float32: 0 0 accumulated @c0cf, float64: 0 0 accumulated @06e6}
            values/options: {float32: 0 0 accumulated @13ca, float64: 0 0 accumulated @3e86}
            values/spread: {float32: 0 0 accumulated @9d7c, float64: 0 0 accumulated @b98f}
            values/ties: {float32: 0 0 accumulated @d66d, float64: 0 0 accumulated @8547}
            values/typical: {float32: 0 0 accumulated @c9ed, float64: 0 0 accumulated @14dc}
          static to_static:
            gradient/ties: {float32: 0 0 accumulated @a129, float64: 0 0 accumulated @ad37}
            gradient/typical: {float32: 0 0 accumulated @2f08, float64: 0 0 accumulated @a9af}
            infinities/infinite: {float32: 0 0 accumulated @063e, float64: 0 0 accumulated @13c9}
            infinities/lowest: {float32: 0 0 accumulated @a1ad, float64: 1e+300 1e+300 accumulated @c618}
            mask.infinities/infinite: {float32: 0 0 accumulated @31be}
            mask.infinities/lowest: {float32: 0 0 accumulated @7f29}
            mask.values/spread: {float32: 0 0 accumulated @4daf}
            mask.values/ties: {float32: 0 0 accumulated @d96d}
            mask.values/typical: {float32: 0 0 accumulated @1bb2}
            special-values/special: {float32: 0 0 accumulated @d3d9, float64: 0 0 accumulated @2a6a}
            values/spread: {float32: 0 0 accumulated @27cd, float64: 0 0 accumulated @1ce3}
            values/ties: {float32: 0 0 accumulated @5962, float64: 0 0 accumulated @c8d8}
            values/typical: {float32: 0 0 accumulated @e4b8, float64: 0 0 accumulated @1ee1}
        cases:
          dynamic:
            float32: 0a1aa 0a977 0f14f 0fd41 10b7f 10dda 155f3 1a69d 2081b 20e93 2be0a 2f9df 3b7de 3ebfd 44413 451f8 4fa49 54d20 5cd18 6611d 6c7c5 6f83d 71e57 74311 7769a 79d10 7f8ae 83390 8ad4e 906f0 927fd 92d9a 9592f 99086 9e52f 9ebef b675c b6fed c41c5 d0092 d2fa4 f952c fa697 fdf1b
            float64: 0ad4a 1e24e 23ee2 24769 3501a 3869a 3b106 507ed 50bd2 643a1 65688 791c7 7ee2b 81264 85c93 abe6f b223e c01ed c1d96 c3093 c90ac d67f0 e53f5
          static to_static:
            float32: 00b04 08cc9 2081b 20e93 234b4 298b0 2be0a 381a8 41896 49461 549f0 5d850 5f22b 613a1 7a155 9592f 9e52f a41d1 aecb0 af3d4 c0757 d0092 dfc30 dfd0f e9fa4 f30d1 f63e7
            float64: 1109f 1a05f 1ab39 24769 2f84e 3fd2a 70fc1 791c7 9cb92 c01ed cac28 cdde4 f6671 f7a0b
        failing:
          illegal-calls/any: {dynamic: {float32: '@151df862 q1YyU7KKjlYqzSsuSU1MqVSK1amujdVRMscqaoFV1BKLaC0A'}}
          infinities/lowest: {dynamic: {float32: '@bb503880 3VXBCoAgDP2XnT3Mioh+Jbx27VKn8N8r6GDi5qYQ1GCQy6dvbw/cAWGcJmd2WLb1/GyHzlgDeMc844BBXOtUcv85HHdezZ6QO4XR8MIotP3U6pHDv82J8galT1wvua/UR6XacN75S8YzkfaYmqcWW4N/UxduLfX/FzLkDc47A/b5Nti+ud6GnA9ys6buxSg0+NQeiguFl9Y5rlofaX0o0VzqQw0XyV5J/6m6ROPQl/4A', float64: '@4adeea4d q1YyULKKjo7VqVbKLy0BMo0tTHQMdZTS0gwsRjEIWxjg5oPY6PLk6CdkBiHzKTGDGm4YyLghJvxxqSEkhy18kPn40gKl+qnhd0rDlpDfSA1LfPqJ8SN6OBKynxj9uOKJFmmRUJiQE/+40hep+lHFlWJrY3WUDFHrBkMzI0jdgCseiIkrSuKeGJpYNeTmBXzpn5Bd1MqvpMQvNdI2pe7CZy8xcYMpB0qftQA='}, static to_static: {float32: '@a1ada2d0 q1YyULKKjo7VqVbKLy0BMo0tTHQMdZQMoCAtzcDCAAmA+NgwPnl8+vCZR4kaZLfj0kOKuwzQAKn+oTQ8COmnt5twpQ1c4YMuTo595KYjcsMGX9oZLhg9Toj1I7b4JFUvJfrpGS74+MSm/6GAkd2tFFsbWwsA', float64: '@c6186ae7 q1YyULKKjo7VqVbKLy0BMo0tTHQMdZTS0gwsRjEIWxjg5oPY6PLk6CdkBiHzKTGDGm4YyLghJvxxqSEkhy18kPn40gKl+qnhd0rDlpDfSA1LfPqJ8SN6OBKynxj9uOKJFmmRUJiQE/+40hep+lHFlWJrY2sB'}}
          mask.infinities/lowest: {dynamic: {float32: '@bb503880 3VfBDsIgDP0XzhyYGkP8lWUHL1yM8aCelv27WzYjw7a0RRddE5LB+uDxaGhpjTOHum5say73W/+59TtbWeMmC8F5F9nQhxr1n8JR85X4xNwxjISXS0y6n1I9cvilOWGxgemTjmvW08aRVhsqdtbS0jPh7hE6Tym2BL+kLlSfG///0GLeprHmfLyeXhkhBO+GNnp5F/cho/5TOGq+Ep+YO4aR8Io10OznkwatX8pJi081wfRJx6XraXUvOS8qdtZi6Zlw9wj5SrEl+G9bjht2N/7C/aC1mLdpuj4nVPPXQrXfjLmBrgxy2R/LRO98ZK8RaG2Kq3ac4iqtLKSVCUdzbmUi4cLx5ewfGudoDFQqUzTOvegsw61kcv6a6gTjAuEk4ylPrPLhcMqZdk7OrSitxjQ+nAqVo/HThluyewA='}, static to_static: {float32: '@a1ada2d0 3VVNC8IwDP0vOfcQ0UPxr4wevPQi4kE9jf13HQqG0GRLokP3ILB+vPblJXQ9IOy7rqQezrfr43Obd2mTAF+oFTMSjONWaOsaTzsvsodqlzgWXchgzSfqxxR/aU1Sb0j+8HnPfd4+8nqj9c5agtdkbo6telq5Ef6Svmjjuf3/D0F1Q0lwOlyO7z9CrRnHeO7KSMctaOsaTzsvsodqlzgWXdQDTz6fROv+qCYvn3si+cPnrfd5fY/US+udtYDXZG6Orb1WboT/bUxpk97GX3gfvKC6oQxluAM='}}
          special-values/special: {dynamic: {float32: '@29ba284f tVW7DsMgDPwXZgZIqwr1VyLWrF3aKcq/N0hNZdzzAym1hESKfb5zjVlDCvd5rnENj9dz317KNeYYliVNbaWP7fvSVmLGf0c+kiFMmtMT78W29PBzD2+u+/geqYGET3mxM/7d5UX+xnlhq6sR2lNcIx7Wk8Sa/SXFa/he45y9/AfwJf2n9cc/Ys7gJ903CVvra2887UnECe0RvqXfuBdm7QwNP3gj94L3r1cTt1C3GkPu34Z8m9rboOSHM4Jp6f4jNENoPPVB+dBME3xQ/HeOSLk1jdp8k/hwDImjNm81bIu79h7QuUx8jnvV1WpUM+ehxVOdrQ+3Nw==', float64: '@94d10373 xVW7DsMgDPwXzwyBVlXUX4lYs3Zppij/3mRAcs35kahSkRAvnznsA1Ya6DlNNa30Wt579zbeU040iDLPwyj7e1uOyudbtfBivgTtQvNn8JptWwNnK5o9wEK85UOLHVvv8DIvLDch/tH4aXwjNm1fFoPQHlJPlr6u8osWTT9RPhG85QvlyapRPBojXx7XX46N+3Ma3/Sm+eOa9N4Dbe3Kuneef+GpbjVR/v4T8qO0PwHdX+EHxpznRuMrbYyzdPny3kYvJlIPFh5pyfKt8HffYoSJxEjhU+S+IF48d7zt4or4A1/m34JsOA/E/dDn9gE='}, static to_static: {float32: '@d3d9659d tVO7CoAwDPyXzB3qYyj+inR1ddFJ/HcVFOKZmBQ0EEib3jUXkoUidX2fw0LjPO1hk9pQBRqGWB8eT9vjdHgEw3vpjWYSJ//Tg/dyW3ow76kbdV/nkh5o/LwuyOH59q/03sgn8FuPpJjzGnixnwxrzpeGf+P3Gtbsrb+AX9P/2Xz8gfmiPm3fNO63ufbi+UxKNUmxxG/pN/bC7J2h4cFXshc4v15NaJTXvG4=', float64: '@2a6a6fb5 xVQxDoAgDPxLZwZEB+NXDKuri07Gv6sDSVPbchoTSRqg7ZXSHmwUaRjHHDaa1+Vctn0XmkBRjGmKvVyfc7qE64t4eKFPoB+kf4K3fItNuVuy/BWsivdiWLVj9hte9oX1BsofrZ+VL+JTzmU1gM6QfPL49TY/dFj8QfNB8F4srU+eoHhtr8Wq5frl3nk/j/GFb1Y8zsnaf2DZ3thr9/kLT3nP+wE='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 17d9848e4cc2, seed: 0, strict: false, effort: quick, dims: ''}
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
            forward-mode/typical: {float32: 0 0 accumulated @7121, float64: 0 0 accumulated @cc87}
            gradient/options: {bfloat16: 0 0 accumulated @7ebb, float16: 0 0 accumulated @b5ae, float32: 0 0 accumulated @4b5a, float64: 0 0 accumulated @2f3d}
            gradient/ties: {bfloat16: 0 0 accumulated @6ade, float16: 0 0 accumulated @8e7e, float32: 0 0 accumulated @30e0, float64: 0 0 accumulated @a2ea}
            gradient/typical: {bfloat16: 0 0 accumulated @33b9, float16: 0 0 accumulated @c3d5, float32: 0 0 accumulated @15f1, float64: 0 0 accumulated @5ed1}
            infinities/infinite: {bfloat16: 0 0 accumulated @2401, float16: 0 0 accumulated @912e, float32: 0 0 accumulated @ba83, float64: 0 0 accumulated @33f4}
            infinities/lowest: {bfloat16: 0 0 accumulated @fa50, float16: 0 0 accumulated @6eb1, float32: 0 0 accumulated @bb50, float64: 0 0 accumulated @4ade}
            mask.gradient/ties: {float32: 0 0 accumulated @30e0}
            mask.gradient/typical: {float32: 0 0 accumulated @15f1}
            mask.infinities/infinite: {float32: 0 0 accumulated @e8fe}
            mask.infinities/lowest: {float32: 0 0 accumulated @3ff6}
            mask.values/long: {float32: 0 0 accumulated @92be}
            mask.values/options: {float32: 0 0 accumulated @fb26}
            mask.values/spread: {float32: 0 0 accumulated @d569}
            mask.values/ties: {float32: 0 0 accumulated @5e43}
            mask.values/typical: {float32: 0 0 accumulated @f3ba}
            second-derivative/typical: {float32: 0 0 accumulated @1328, float64: 0 0 accumulated @6efa}
            values/long: {bfloat16: 0 0 accumulated @b523, float16: 0 0 accumulated @2d3c, float32: 0 0 accumulated @c0cf, float64: 0 0 accumulated @06e6}
            values/options: {bfloat16: 0 0 accumulated @c5e3, float16: 0 0 accumulated @c261, float32: 0 0 accumulated @13ca, float64: 0 0 accumulated @3e86}
            values/spread: {bfloat16: 0 0 accumulated @62b5, float16: 0 0 accumulated @e0f2, float32: 0 0 accumulated @9d7c, float64: 0 0 accumulated @b98f}
            values/ties: {bfloat16: 0 0 accumulated @2eb3, float16: 0 0 accumulated @8c7d, float32: 0 0 accumulated @d66d, float64: 0 0 accumulated @8547}
            values/typical: {bfloat16: 0 0 accumulated @c02f, float16: 0 0 accumulated @3895, float32: 0 0 accumulated @c9ed, float64: 0 0 accumulated @14dc}
        cases:
          eager:
            bfloat16: 145a3 23d7f 2473e 2b608 466a3 4cbe5 57b28 6ad2e 959fd 972f3 9bcc0 af131 b7e67 d7416 f55ec faa12
            float16: 025f4 20435 37998 4092e 5f55b 69495 712df 7b986 8d3b8 94020 a81e1 af860 b38d7 dd028 e955c f8e7e
            float32: 0a977 0fd41 10b7f 10dda 155f3 1a69d 2081b 20e93 2be0a 3b7de 3ebfd 44413 451f8 549f0 54d20 5cd18 6611d 6c7c5 6f83d 71e57 74311 7769a 79d10 7a155 7f8ae 906f0 92d9a 9592f 99086 9e52f 9ebef a41d1 b6fed c41c5 d0092 d2fa4 e9fa4 f952c fa697 fdf1b
            float64: 0ad4a 1e24e 23ee2 3501a 3869a 507ed 50bd2 643a1 791c7 7ee2b 81264 85c93 abe6f b223e c01ed c1d96 c3093 d67f0 e53f5
