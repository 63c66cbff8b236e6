# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  cross_entropy:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 1e219510ddfd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged long masked meaningless-calls nan options options-gradient output padding range-ends smoothing soft.dtypes soft.gradient soft.inputs-unchanged soft.output soft.strided soft.values strided structure structure-gradient values ways ways-gradient weights
            float64: dtypes gradient inputs-unchanged long masked nan options options-gradient output padding smoothing soft.dtypes soft.gradient soft.inputs-unchanged soft.output soft.strided soft.values strided structure structure-gradient values ways ways-gradient weights
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged masked output padding soft.dtypes soft.graph soft.inputs-unchanged soft.output soft.values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /extreme /ignored /ignored-class /long /masked /other-axis /padded /probabilities /shifted /smoothed /spread /typical /weighted /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan options options-gradient output padding range-ends second-derivative smoothing soft.dtypes soft.gradient soft.graph soft.inputs-unchanged soft.output soft.strided soft.values strided structure structure-gradient unpromised-ways values ways ways-gradient weights
        precision:
          dynamic:
            gradient/ignored: {float32: 180000 36000 accumulated @d829, float64: 9.7e+13 1.9e+13 accumulated @31bb}
            gradient/long: {float32: 0.036 0.012 accumulated @537b, float64: 0.08 0.067 accumulated @a89e}
            gradient/masked: {float32: 3e+09 1.4e+09 accumulated @fd8a, float64: 2.7e+279 1.1e+279 accumulated @4169}
            gradient/smoothed: {float32: 0.041 0.02 accumulated @760f, float64: 1.5e+07 5.5e+06 accumulated @0c2f}
            gradient/spread: {float32: 5.2e+08 5.2e+08 accumulated @14cd, float64: 6.5e+167 2.9e+48 accumulated @ee06}
            gradient/typical: {float32: 0.061 0.026 accumulated @8ccd, float64: 0.089 0.039 accumulated @08bb}
            gradient/weighted: {float32: 0.07 0.027 accumulated @7b3e, float64: 0.13 0.052 accumulated @0dff}
            long/long: {float32: 0.005 0.005 accumulated @1148, float64: 0.012 0.012 accumulated @120e}
            masked/masked: {float32: 0.0024 0.0006 accumulated @9e34, float64: 0.13 0.022 accumulated @6e07}
            nan/with-nan: {float32: 0.015 0.015 accumulated @313f, float64: 0.043 0.043 accumulated @5795}
            options-gradient/other-axis: {float32: 0.053 0.024 accumulated @0d7d, float64: 0.071 0.025 accumulated @0099}
            options-gradient/probabilities: {float32: 0.0062 0 accumulated @04ce, float64: 0.023 0 accumulated @6ad7}
            options/other-axis: {float32: 0.12 0.035 accumulated @5990, float64: 0.067 0.046 accumulated @6c08}
            options/probabilities: {float32: 0 0 accumulated @d409, float64: 0 0 accumulated @4f9d}
            padding/padded: {float32: 130000 0 accumulated @8bb7, float64: 7e+13 0.021 accumulated @1014}
            smoothing/smoothed: {float32: 0.023 0.023 accumulated @8d1d, float64: 720000 720000 accumulated @47ff}
            soft.gradient/smoothed: {float32: 0.066 0.017 accumulated @8b5d, float64: 1.3e+07 1.1e+07 accumulated @b5bb}
            soft.gradient/typical: {float32: 0.053 0.018 accumulated @8625, float64: 0.062 0.021 accumulated @93b5}
            soft.values/shifted: {float32: 0 0 accumulated @e733, float64: 0.0056 0.0056 accumulated @bd4e}
            soft.values/smoothed: {float32: 0.016 0.016 accumulated @f164, float64: 4.7e+06 4.7e+06 accumulated @a591}
            soft.values/spread: {float32: 160000 160000 accumulated @8e44, float64: 9.8e+13 9.8e+13 accumulated @08e3}
            soft.values/typical: {float32: 0.013 0.013 accumulated @2ae8, float64: 0.0066 0.0066 accumulated @110b}
            values/extreme: {float32: 470000 470000 accumulated @c10f, float64: 2.5e+14 2.5e+14 accumulated @fdde}
            values/shifted: {float32: 0 0 accumulated @ce2e, float64: 0 0 accumulated @4a9d}
            values/spread: {float32: 200000 200000 accumulated @3ec7, float64: 1.1e+14 1.1e+14 accumulated @2936}
            values/typical: {float32: 0.046 0.024 accumulated @3a0f, float64: 0.039 0.017 accumulated @de3e}
            weights/ignored: {float32: 130000 0.032 accumulated @8d16, float64: 6.8e+13 0.13 accumulated @7648}
            weights/ignored-class: {float32: 0.039 0.036 accumulated @4522, float64: 0.057 0.054 accumulated @438d}
            weights/weighted: {float32: 0.12 0.05 accumulated @b80c, float64: 0.13 0.096 accumulated @16e0}
          static to_static:
            gradient/masked: {float32: 2.4e+08 2e+08 accumulated @792e, float64: 6.4e+277 6.1e+277 accumulated @c7d5}
            gradient/spread: {float32: 5.2e+08 5.2e+08 accumulated @14cd, float64: 6.5e+167 2.9e+48 accumulated @ee06}
            gradient/typical: {float32: 0.057 0.025 accumulated @619e, float64: 0.089 0.038 accumulated @fd36}
            masked/masked: {float32: 0 0 accumulated @1d05, float64: 0.0018 0.0018 accumulated @bccb}
            padding/padded: {float32: 130000 130000 accumulated @5969, float64: 7e+13 7e+13 accumulated @564c}
            soft.values/shifted: {float32: 0 0 accumulated @e733, float64: 0.0056 0.0056 accumulated @bd4e}
            soft.values/spread: {float32: 160000 160000 accumulated @8e44, float64: 9.8e+13 9.8e+13 accumulated @08e3}
            soft.values/typical: {float32: 0 0 accumulated @5f04, float64: 0.0039 0.0039 accumulated @a6a3}
            values/extreme: {float32: 470000 470000 accumulated @c10f, float64: 2.5e+14 2.5e+14 accumulated @fdde}
            values/shifted: {float32: 0 0 accumulated @ce2e, float64: 0 0 accumulated @4a9d}
            values/spread: {float32: 200000 200000 accumulated @3ec7, float64: 1.1e+14 1.1e+14 accumulated @2936}
            values/typical: {float32: 0 0 accumulated @9087, float64: 0.017 0.017 accumulated @ed5a}
        cases:
          dynamic:
            float32: 05cb4 08147 09e09 0b91c 0b990 0d10f 13b15 1795e 17ad9 1cd0b 28dd3 297d4 30aea 35c21 39ad6 43f96 46be2 49ac4 5197a 53d6f 54aec 63f39 67a1a 6a517 70f2c 7152e 7557b 7df4f 7ee4f 88593 8d68d 8f470 91e0e 9232c 940ab 9a647 a0f09 ac323 aeb59 b7249 c095b c1013 c6028 cc41b d3079 d7772 da260 e0c5c e0ce6 e25ad e50eb e69fc ea2f1 fc8d2 ff3d4
            float64: 06d81 06ee9 08bd3 0bf45 14775 158ca 1e515 25eee 2870b 2882e 2d3bd 39308 3ba31 4fcb7 50a3b 597cf 5ce6a 682dc 6f9de 7144c 72ab2 73451 737e1 79060 7db4f 8cf60 9dac9 9dc74 9f00b a224f a523b a5954 b2145 b7287 c4a46 c609e c995f ce0f2 cf59f d9de1 e2b1d e5f45 e8960 f0930 f80a8 f8399 fa7ff fcd2d fff44
          static to_static:
            float32: 09e09 0b990 0d10f 0d153 1d34f 2f612 30aea 35c21 629e6 6a517 7557b 88593 9a647 a2b4e c095b cc41b de262 e0ac8 e0c5c e7c42 f0876 f4716
            float64: 044b6 0bf45 158ca 1651f 25eee 2d3bd 30310 480f3 497ca 712c8 7144c 73451 79060 8009c 90cb3 a523b a7887 b2e3b c995f cf59f f8399 fa7ff
        failing:
          gradient/ignored: {dynamic: {float32: '@d829b252 7VgxDsIwDPxL5g5pYUB8peoDWBADTFX/DgsIRbbjOA6typ10EhWxc7brJM0cYjiP49TN4XK9Pe6vh+EYY9d3oe9P0YWDk59fMTK/PX3X+JVsvfWCLAEA4LF2f4Lgh4cNaGhF7Pn/W3uwnFvvl1bfBlugVV+LuCifrb733nRciwAA4LHKOgXuizs+OwIAwCN7Vx8JSuPT/2LihxqTzkPZUlpyGikt3Dgubk6vxoaKKxef5FMTI6eD8nsQfHDzS3WW9FMx5GKW6szlkNOsebeIcQAA8CjaC6SelWxyz1787n3qTKxZ70rns2iz5iB3F8TtX5qaaef2yJsmh5p7r9p8amtZmjvNfmvRle75rag5e1h8SHnR1Fszj8VPTZ0s72BNfqX+s9gRsYdpmZYn', float64: '@31bbbb51 7Vm7joMwEPwX1xQOlwLdr0R0oUgTpchViH9PitM9iGd3bBZDpB1pBRh7nzZeL2OI4fN06psxXK63r/vzoT3G2ByaEB0OB0R77mI7dL/XIfGM7v+2zfsgfqnxrFxWR4mn1s62ZdJHLNBvie9yYqrFU+PJyC314ZkcX/oezTGDmJvQXvSoqe+72azYIa79Pfong7/D4cAwW/tbrHlWptXebG0jk6tuTTVsthyfG6uV8mmn7cg8n3GC5HA4MP7VB+Z7E9rrU/WqoUvzGhI8UJ0gp26SejfnK+mPbEJ6SbYs0UfzNZLF+lrw3cs+pPmlJAbIdrYuhWQx4yT/s7U8dg4u7U/2/YnZWjqXUskZpHatkFm7Fv5cq9ZqabsRORwOjCrfNSenirTq/xh0HkFnDC3Pl3ilZKM+bO6KckyJv8AD5nvSeUKzEdnM+A7pr+XWEr+UntIckWIn+Vo6h7Ay2NyNmZtSv+/70E/99AA='}}
          gradient/masked: {dynamic: {float32: '@fd8a73c5 7VrJasMwFPwXn32wQg+mvxJ86Aq9lB7aU8i/tykYzOOtkhVvMzAktkd6m54th1yarnk8n4f20nx8fv18/x2cHrquTW2Tnvvu6AQAIA9L9y64Do5rYbou6HdpnGdN0WvcMecP953z0Tr2xMCN1/yRPrV4I75qfkvzWDFaPnr0Hjtavay6cXFTnVQbqS6SXatu4HYIAACwdaSn7d3LcnyWxkTPa5rbsTWOuz49542Nsx3FOCbHfqnt6Dxz2EivPQjujntGeulBcB1cQa9zvX8Em3tlTi65MfesiWhr6f4EV08AOCLG3wZAmWOe5sq35xxXI22+yG8m1nyemGl+NN1ckPyK5C8n/yWw6sHl0JNXr7YkNu9aaobr0DZJ+nvWqes7EKxFAPBi6bUKZjDV5//auMPcETuWtqbPNe3kzhcd59FTjdcGp4vWa7a8Lt2fICgQAPaG9N7vimOf0n6d9jDX09w1rv+pjhtDddQfyw9Oyx1LNjl4bUn3Oy1eT9yaVsqT124095ze47/kj5Vfq56eNablMrLWl+7PoxEAAEBCeus3xRus5830nPQs47QU2n6G02h7IW0vIF2ncUjPW268po3EJ+kjOfPsDyQbHp88Y6zc5fij7bcsP+i5UkT2qCBICQAAIL0zRt8lR31kPstG9HquzzU1td/Jc977S/Me0ZfWqNReKW5/z7r+Ag==', float64: '@41690671 7Vq7bsMwDPwXzx6cokPRXwm8BuhSdGimIP/eZjAgEHyc/JIs3wGE9aBE8kgxSx7d0H1er2P/6L6+f+6//5O392HoL313u30MFErLQhDEMix5c3LNepfTmnYe9U3eI8fWGnqPZdNas/zQYo64RNYtLiMdLW6La+2rjaN8evpITXlxetxEfFhz7/ycvFIoRxWCkChdky1Kyq02tvKArmv3ou97jT6wVi+RcWzRo/bse1vE0GLvLv0+0fdLEASG0m+Wcl6R9ZfOp7H8pvvanqVv2dT2PL8if6VvOba1mOfEEd3vrSN+ez5ZPcbKEbIfxer5l5sX664odwj/KN+UcwtBnAml31srksv3NE6/qY6lq+lrZxE/pI3cc7m2vbORTjRH9jyepy9y1sqL53+E6JyVf83nqH5QO6jP0qa2343Pse8uNf09iyDOjNI/mRTKWpJT88habbB8XMP3NeOvhcs5fmzlew2clH6flDr7IUG0gNLvjbJfX6vxrqNzkWvv6Ny1VAdWTARBEHuhdM9rQSYePT7lXjqPcqHlC81fqmfdY91p+Zwbr3bP3LOeL4jvc3KH6EW8WrlA7EX8aXnNqVuUp6gelvhyZCEI4vgo3Ucoem9F13LzmOouqQHUR+SsNpd+RvdLncgGwk1kJzeOKH+I/tK68rhEeM6tAWsecf3C669Yzz8='}, static to_static: {float32: '@792e43f5 7Vg7DsMgDL0LcwaoOkS9SpShn6VL1aGdoty97YAUIRsbiBqSvCc9hY+Nv2RgMNacuq5vBnN/PN+v7+RwtLZxjXGX1u6dAADkYem7C9ZB3wvTvgjHnJ6mp8I9ak75Q40pH6W5JgZKP+YP943Fm+JrzG/uHClGyUeNvMZOrF5S3ai4QzmuNlxdOLtS3cD1EAAAYO1w5/X9y3J85nRS12Myv7mkR+1P17SxUbZT4XVy7JfaTj1nDhvu1oLg5rhluGsLgnWwgrtO3f092Nwqc3JJ6fyzJqytpe8nWD0BYI/wbwMgT5+nufKtWaNqFDsv5c1EOk8Tc5ifmNxc4PxKyV9O/ksg1YPKoSavWtmS2LS9ZPqxHz8=', float64: '@c7d5a318 7VQ7CsMwDL2L5wxp6VB6lZA10KV0aKeQu7dLwAg96TmfhiZ6IGzLkvWz1Kc63Zqmrfp0fzzfr+/hfKnr6lSlrrvWQUF7pkAgMA9zek7yUF+OPE2f9U2+I/eIx76DbCIe8kOL2cslw0e59GS0uFGutVXbe/W05Jk/ZcVp5cbLBzpb+lPqGhT0rxQISGz9J/dIeW61PaoDy9feZft7iTmw1CyRcawxo34599aIYY+ze+v+ZPs3EAhw2Lpng45L8v/l53Ev1/xeu0PyyKZ2Z/nl+St9K7GtxTwlDu99i8/4bfmEZgyqEXPvxWr5V1oX9JZXOyb/bL6Djk2BwJGwdb/thUrzPe7zNZdBspq8psv4IW2U6pXatnQ9Ge/M3Fl5HldGF9XF8t+Dp4fqr/ns/R/WDuuztKndp3Zohw8='}}
          gradient/smoothed: {dynamic: {float64: '@0c2f951e hZc9jtswFITv4tqFNxYlMldZ+ABpghTZarF3j5P4AZ8+De1CkEXx/c8M5c/T5fT9/f12/jz9+Pnr4/f94dtyuZyX8+mt98u/a8V93K/2eO6P57/3Tffavz7WuE5fG/x7T11XxEpxunJaw1qH3SY/lWML+ba+r582zqN8lM0qe8djDpv2jX7Mu/x57yz+NvFdcVfEWfTMfjAu36X82atriMf7wDPXjJfZzMp268+x4Xm6p6499XX2bNwZ/+3hnz2e7XWd7EvFJWdm8yVGmtYZ1zNLnKq1oR4znnNxj/2bayP4ezXHqmMo94Rz85jYneE41fhM0zynHuLW+qL5ObekC8yV/Xqmbw3vU34p3qvLM+fvgTtnQYx5VtaSGe/dT/PX+RTPWj9i2Hm0YE/bplicQ4NPY2ameb0f6ya3zcvSjtlZmfKccYe1st/s1wK/zMPc9qx4TrAGcy3hij2tfNIZlTiT8JB4RJ+emXFjX6xx0dw8Y/aQPbAO3M/G0+3rdv/Kmn5++aj3aHl8ESKmio/ITWu8OEof+5Rr0yTBzLC1hNXV+n4s9OXPyzW8K4gM+d70bAoNrVme0vHiY4P7knwxdpv4c+5cc1zW4doT7f1JRx/Gg/eSFimHVX5SHfTjOZvW7hf3kWL1roV3ZXuVH0p/5dvCb9bOPvMoKTmxhPFy3vaXjjD227gxpyizo+9lmzUlmWZ+xutQjNke64y5svT9XI1145B2CYPsa5Od602Yob1n4fy2fszLOmK9tC7OuGjtmXE38d82rNV8TPhKGm/tTvrNfpmzxuLaj7WmGZSd8eG/SNb+NPchn4lrniH/mjqOMZp0i3pi3heH3cd0vvkM77Lx3/lnOp9w7BzXF3uWvp+d7ViH508f3sszwHmU7aL9SRc8U3KdmmYeuA/9/+fX1x8='}}
          gradient/spread: {dynamic static to_static: {float32: '@14cd5131 7VrNksIgDH6Xnj2Uai3uqzgeWqsze9nZw+7J8d3XYokQEsD6s3/5ZjItSUhCSoNCD0VZvKzXm9mheH17//w4NapFWc7UrCgFAgELtdNALs+TlTrgg+7W76c6vy+2Cdif5P1ov9WBz8APjqmndXB/joy8o/viWKnYTFvRfrhY2LHYdn/JN6cDvIbOGemjJXK7DJ9pECuTt2DMi3Ac5lqPfHXRiY3Js90y/jQ9Tmi3oz/X15DXJTMHFunnJRAI/g7sOy8QCASC70PsN/p/oFQOXLnk6zk5/0kkEAh4wJ6JSxTvt1KXkBP7GjfTPCGv/bZ5Dhl5B72J8qn1M8bH14C29/GXk0du34/sk6O7k/VDIIgB1wDgu/vCaP9cVag+LMN9as5PrO3yYnUF7mvUZ9j37jR7NmKwH20SMZNxj3vptrYbXjNe2/S4jWx+yZXH77S/fmk0ni6e26x75yzClcVqI2frmjio+WTnErlW9HR8VF5dXdCr4v8VoS+eywMpei4Ga5+dCxXiZ6x/HH8SNY/xc03fu44nw969/T3T91PmxIOed05uSqs31LI+Xjs4gK/6bAPXwlifFG8KjP86w9Y+z58bl31/KdkU4DNhbBe+SbBn3s31/mCdarW/7jG+SRvoewFWz83VnFjLV+l5gc/3QVYxuVrdlhtzRd+CFJvj5vgF', float64: '@ee06bae5 7Vq5ruQ2EPyXF79AEm//ymIDkpIAJ4YDO1rsv7uLXRxqrreAsSEbGIyGIpt9UH2U5sfH8vHHt2/fP398/PnX3//+Iz82uyyf6+eHC3HZS1wOE5ca43Kecr3JtfwuKS7Jx2U74hLlU+VTTp2DT8yyVuadu8wTPkHmO+FRFplbOCeO+V547Wtcsqwx22Vc1tWq/Kzc2+TaYdwo313mgoqMJ6NrQtWxU/bZK/k4kR2yyj5R9km7jnfq+1WRL2KuzMvCP8u8KDyC3Msir5f71uu6www5d1lThG/sssvayHuY56nrniijUXsk8M06nnEtMhv5eCv8jsEfvogyZ5e5Qe7tMlYc+Vu16bGqXPZQ2dPC9av65+D8Zr+Vcoi8Rxy2CKJvWHVvyFhPtVmXAzbvfvO0YQn8lnmujrkg2Noden48/VXd8O0u47GonZt9YAvR55C5Re5Vq2fnqOobfAen5xBn5ZD5Zde9wBv+rvCD0W9X1E7FqM9hlxN85Lp69WXtfilqG3vS9pQp0H44czhDOGf93E2aNOk11XQfC0rh89bjptd8cIuhl7hv+3UZY9f8gk++xJqT8fF6f3eDb1oe1pbBb+e9Y2EMdPqN2IHYFA6NsWUb8cBccldfd8t96/1et9hZNX+0GLxrXEIORa4xWeWMu+aRviZklTMwFiEOgX+tw66Iw3bRnJDq876B8iGvuU1j7Hkoj7ppTLfptczIHdAvW9owj/gN39R1xG3IBTt1OUE952TkkzjyX/Mx18LGB+143buT3TXWI15H8oMs/RwF7l3Ns/wpDXvDr/sLHbv/m11OzSEtL9HHJb+xDfW81Sr0EfLwwfFoR/3R5OEzcNXvkZDrm95ZbXSzA8/lJvuY49f5B/XSO0KNYcQ22KP9fsHPXnKcXb7ez9jX923Veu5ubn74zftmfc3DsJ4zL2wW3RiDPqBWo5GnTW94vtjLlucxI/ztg21seJCfctk3Pn3U313038jbf1FPdP19eCHfZZ0pr+16lXG77G1Yx5qLDbtuOHePfnrauzz7zV7576NWfiS3P9j04XxZxgvUhdA7IA+IPr5qfYz6rvcUrT9I+oy3dUHrYZDvNbHVviAy1qEmxfPhT90DY4lnBfEwWY2bqLWNGXEVzzPmwV/dH6g/EXvQo6TIfaPmiZRZ01f2LKxDI+v3tGkNDlthDeSAXjVrPElOZQEhHmFv5AKcVeQj6OuL1suwYUYNbsdzgJ7CrapH023TXIkziHiI5x7x0zC+w779fCKmesZnx/OD+IVcEGmr02hN3fZ4fC6EtzPaH0K+5qdF4wF6C+TVwHOA+hx+zU59Heg32AFnCv0m+gXwyov2L542QC3f7jOn4IO8Zqi3p+6OzxF6tNYDwferXpveQ+DMpeF7+C8xjmI/2BjPS+ZYPzPQA2cRvZxhvwgdLGN+yxG79suWZwR8W4+dWGdAp6z6Gc6BTfEcYt5Bv8A++Yv8MWnSpEmTJv2Krr0Mcni59GeOeav3eP27Y6eo7f2LfvOuP2L/AxwZ/a0t9/d3rzVO+53ZU4bL+qD1TGXvDVwuX3pMrN26PGn0Va9kCR0P6Fh2uMcJep8H/YBLoCZCjXCyX8tdrosOXS7XdaBs+YoNX3rEPdzLhHuVPLteR37WAzUgcEv0wOipITPqNXPc8+uYBmrOhpmeA3MIl7nvMApgNL7c2+V2Lz7PB3596/lZUzUdquIK196422q3F59kYtPLfW8OrBc+SB0jeLQbeaCORi0JnCLu93s2++VhzyYXbVEuWBPWA5/o2AR8ub/pGydNmjRp0qRJkyb9f6rEMhueCJzPKa6L93qB7/lBmbgqMD/UwcAU23v9qtie5Tt51P/A5oB1A8MDPtvwOGLBDR/OWg87rgVPRywPmDFqUPBADYz9gbuhZ0H9ieuO06M3CKzBLTFC9ELQB3Mc92jfJ3HbQ/mAAuV17BWAPwJbBm4Ifdq7R688UQNDBkdMFDUvdPHEwBvmbbWmb/it094MfU4h/t7mOuXjy8ByQbA7cEbg7cDrgU9G7hW8+gTvU9p7uE1xzoahOq3rG3+vmHDD4SkX+Hni8ng3U4iZA1NtWHekP6vOAw4OLB3YPHTt+kLmhoEeOgdzG4YM/of6sePuOEfdRzhD/T0D9gj0U2RfEenfhvM62pD/C2m8vOLNLul5bOdpG/89gu4NE7YqD84E/Oh4dvo7DfCuxKehO/RqvuK7jcj/FQHXxV6JOPDH95/fPz/Wd3/P+s1P46RJkyZNmjRp0qRJkyZNmjRp0qRJkyZNmvRbCa9nAHX//A8='}}
          illegal-calls/any: {dynamic: {float32: '@bf0e096f q1YyV7KKjlYqzSsuSU1MqVSK1amujdVRssAqamSEXdgYu7AJFuFaAA=='}}
          nan/with-nan: {dynamic: {float32: '@313f85f8 q1YyULKKjo7VqVbKLy0BMg2NdAx1lAyAIC3NwAJEK8XWxtYCAA=='}}
          padding/padded: {dynamic: {float32: '@8bb72a43 q1YyULKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2NrAQ==', float64: '@10144aa5 q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2NrAQ=='}, static to_static: {float32: '@596927d1 q1YyULKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2NrAQ==', float64: '@564c6279 q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2NrAQ=='}}
          range-ends/scaled: {dynamic: {float32: '@66cadc3e q1YyULKKjo7VqVbKLy0BMg11DHWUDE0sDJRia2NrAQ=='}}
          smoothing/smoothed: {dynamic: {float32: '@cd64210f q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', float64: '@7f9a02a8 q1YyULKKjo7VqVbKLy0BMg11DHWUDE0tDJRia2OBLJCsUnFGYkGqElBRbWwtAA=='}}
          soft.gradient/drawn-grad-out: {dynamic: {float64: '@321ba312 bZI7DoMwDIbvkpmhgRDbvQriACxVh3ZC3L0gxdKHm8Fyfj9+v7KnMT2XZR32tL3e388Jso1DHlI2fWQ95dLS3o4N+JKpaYFPkFeRW+GThi8pTSyIBvEaBX7nnwNmbKxX9d6XwsaZ2asGfvakrY7b5jBvj5s78ZyKXPbOe5je5zXUtg4W3CjuLO6bO+/5Jv2fW0IMd1vBGf+D2wrm7sU5L+/g2HfmHALNWUrI5R+REHfqtB7r8QM='}}
          soft.gradient/smoothed: {dynamic: {float64: '@b5bbab63 dZM9bsMwDIXvotlDXEsi1asEPkCWokMyBbl7bVQEPj/LA0FREv8eH9/plr7v93V6p8fP7+u5GXP7muYpzc1vs2+ya+vnsBvsXZauDW8Gvwrfijfr9i65SxNxkciR8R7xi9j8q/mqH+ty3LFn1uoSnzV5zxN3RfodxSYm4VPhy9o5j+bHfhtyt4FtmJFipngT89Hb4ue+Tf4Q24qYyoe4y+h79C/icg5hB2YRw6DZSxZfcsTk36bT+lm3Lbjajurn7nkuiEhmsAKdkKKiUxihF9Mog//hE5tS5Z5aEdVpKrO0JvMjC4of6wxGaJ2qyWzay6BOZaqe8yCO+rdBXG4g56wMutoYbohuh/bLOWQ/98bYxO9qayP/1ZvykliTR6xL68//2/H5Aw=='}}
          soft.values/smoothed: {dynamic: {float64: '@a591fd46 q1YyULKKjo7VqVbKLy0BMg11DHWUDC0sDJRia2OBLDyytQA='}}
          soft.values/spread: {dynamic static to_static: {float32: '@8e446181 q1YyULKKjo7VqVbKLy0BMg11DHWUDI0tDJRia2NrAQ==', float64: '@08e395ff q1YyULKKjo7VqVbKLy0BMg11DHWUjA0sDJRia2NrAQ=='}}
          structure/large: {dynamic: {float32: '@62baf65e q1YyUrKKjo7VqVbKLy0BMg11DHWUDFIsDJRia2N1lCxAskrlRfl56UpARbWxtQA=', float64: '@46d178f3 q1YyULKKjo7VqVbKLy0BMg11DHWUjJIsDJRia2N1lIyxyBqawmTNQLJKxRmJBalKQEUgIXNsxqXBNBiCbVMqL8rPS4foqAUA'}}
          structure/small: {dynamic: {float32: '@6def5004 q1YyVrKKjlYqL8rPS1eK1amuja0FAA==', float64: '@12d8168b q1YyULKKjo7VqVbKLy0BMg11DHWUDC0tDJRia2N1lIyxyKalGZiAZGsB'}, static to_static: {float32: '@2d8a8124 q1YyUbKKjo7VqVbKLy0BMg11DHWUDI0tDJRia2N1lMzRZI3MQPIGVACGZhYoNK2AoQWm+YZGxNlpaI5bHbIcsX7AZx4x8qTYR0gNqW4BhSMkTRgaghKFUnFGYkGqEjBt1MbWAgA=', float64: '@9d48bdb2 q1YyUbKKjo7VqVbKLy0BMg11DHWUjA0sDJRia2N1lEyxyBpawmQtsMimpRlYQGQNDfAabWiIzWwziHQtAA=='}}
          structure-gradient/large: {dynamic: {float32: '@928cd98c 7VrLTsMwEPwXn32wW5wafqXKAS6IS0EIxKHqv5MQCVVp8Gt3E4fMSCO1ibOe3XW8ttuzulMPx6P6en89PatWny+tVk1/qfusXk5vnx/dF+v2B6et0co8eVMteyytAUS+wIH3FWjYGh8r0ACC4DYpXdNz7GN98b/Hwtr11EbEhz9eiCkIgiAIhrmGWunn60u1/WH84eYwvtl7p63VynaNQBAEQRDcFgEAAAAAAAAAAAAASMdw0O5v/whvzfjwfecaY7RtuntNtwnnoGNq+9c9LvtTbWLtQ5py9eb4weljSG+JrdoZ8zOUuwh7LOrH1H0m36K2S7Xm6on5s7bxKB37Uvtc7eayM0fMS3VL+iicr5857fo9o/hCjWNtlK6Z7ioHITvUGObOoVx1hDP+KZo4ax+XvVR90vGm9p37PKXux9pxxmrueiipMfX5EnulGiSek9hjUcZVyfy60PiYrDUL6lllf2vQRVy/Fu91ueeWuWJYGq/xvMHp/+j6b04o9Zqy9ktZj9ayb+LqW2pulFhzleSaO3bOh8eQVKxC+kJ2KHss6pqBGqvc/HK+t8Lv7vCjhrUTv2rsxtcu3w==', float64: '@d9a71305 7Z3JcuM2EED/RWcfbHGfX3H5QFLSVC6e1FRSc5jyv0eciBOExtLdaAANEu+UOLEskmDvy89Tc/ry+nr68f3b+9fT29PPj7en07D86P7Ppz/e//z7r/u/vAzN8/PTy9PpeUfULz3t9wba70lmaszXNF7lXO80w7/LXMn53oXP1Gd5z6d+FvidyjkWz+1mf0ZNf8xn2NV5XneF0DNH5TqVe5Qaqg3LzcXzLFQGG/NMsD1HpnPZtp8/pyLIs/Z+Dc3Dvq4S2xdTJ+O8YOiQsri5X2PzeE4N0HaqA+vn+SL7vq9ypFX8wAZw1tuiAz6xyrL2/q5XDrtQCtD3hJshQ/uwFaJzfZDoe28JHWdrhfjVlcbOSM05E7mlo7PEMkPSML1TV4fNO2jeiyvRrquU75yLrqLSWO5rq1w7xecISZWBrHbhio8ttIne24Kbc7Hzk6DGC0aHnVB5+ph7l/97iOlC5OiWRmBOC0L3OO+3DH3E3vIutg/7QmfHsfztke9zO+RntQhbpXP40a3Gpm0yi1/WBFuSO0ZrO4sSuHle73SXibNDLs4CZX+q/FnjeR5az99f4/lDQpuy8vzbXaY69YgMAuO1vudvEFRPUmdon2EYCPqpVuym3mAD+MphFUpeekFqzIXi58QEkhvFUj/Ow4TMBzQCYzPN5ho64c+zIAPTe+/j09Y7OnuYeq+WcM8oucjVlqkC2iSUaynsnz6Q7dnusMcnJ1pAvGZmkjfqGWoZZVjDrHd88hdY/dkIi5dVSB+sFlhT48I3f1fA0QnKJYTusfTRk5VFF2Jrs/fCmqOpI15/9bD9pcnmBc4YoK4OgRrfUpEeU+JA7RXdxmAK4ZEyG6BCxnWL7ZE/vnXkk4fvM2VWo+qKVYWMZRX+D8SvlZjj8MWmKyh1Q1BmQs5vEqLXTGDjAyHYPs8zUqf62Kcx/RAVab0SsQipH3RnuWf+e1Wg3rerEmfskDJbl1M3xR6o/aq+dTcq6tk/C/TJU4CtF/ZhMsjXOrAugOQmKkOe9pagFk2KT0qli9Cn2xPqOXU6wBYPtfXU+tYoUn5fer9PKpvGxAiMQV4QurohykuOeKgtrk9BUj6Fi9TzeqQhcT5iLEJfO7bPezD48WqPVJ2obmov8eSUPaMz4jy4+p9SwTUTQzo3IbNk9gLnXKgZEaOi5EC6jGWdTx8RqVbYU4eaYqS2Gm9Jfk6qXqlQ/a+h7AsfvauLI6rnxhYD5PCrQkOJVeRE73j2ueZmQ88YhaKb/ReyNqoVJH8XbLH6RmCvcGy440IpwdZBcVMrtuF2bgLFLpmRz6ZmuP6YOZ3YSIhTpJhDeiXIuVTxXdLMK8097YuPbgSio5fZTrF2QVHzIiuuWK1r9hQHpp0GHAzA+5MyXp/r7pcQSOtHU2sYbh5nRMoM7QUOW8eHasd2ko5QNWSpWa5Lwl6drf7I7X6rvUixvjt1VjZnXWCMnkjsDD6pMTOTfz5obCefGm/u+JZPHkOdeyilbjSH3sibAF+9sF9Mc/pyBpujtc1kte2h1en3WDJFkg+yBRI7ldLPv8ZEcusbD13vv/f5piloCDmmjqmWTFI9SAh8zquuVspnd3WqnAGmfoxrpwB412ikXuae8I5x5X65865SdGRqYs9ZgNhwuv9nBNg9UB9a4i5CCT11PnJZApzzz7mh1jVS42ycO3ti4tpVGRo1bsu9i3rR0x3yPR80vtPoIb+46uB7AfmMwrHh2DndOeTrgHzXVNuFc/YvhZD1Ir7sIfYuodbPBjVeattr7EJajz2U1hCjlJrnlERou3vO1Jblhvo+q3VMkD0ELfH9X3usJOyA0sWDe0seIlVfOwVTTYotn5aSWDW+HEg9B42AdyoVkNo5SHx4uzMMUxOeqhZU0pxSiP7Bxje4gdYncM4DoJJDjVRBJjXA5p487IEQZxNSS3vZeS+6i6sAuSQBaE578rDXOP0U455J5edlx7eZ3HRhbF9rBNpV0vrCjgim98Mn1spJi9Q7V40saxnyMRLm7ksEMiM6NxmaAkysmvN+TsWuYyXUPt3QOVuOnHVKzordo7PRh8dzoeaE1nduW+crRU9u2fPstCWWBtE7zs9heHa+NfYh5nDZ8kkqMW0aSFwoV7A9ygu95tysc65nxHM5J4zDXwXlAExw5818YpexgPYJxsopYme5QQlZ0zME0J/LXEzoPCNpjAnqp0x9E7fMfJaQenZ06HrffTupmTU6hjJ35AKUQZLy2tz47igIOdvGd6cvN3NmMkZlrZNb+mN1diYVNe7k04veKnK9Iz53tQd12HyXXnl2KfeaSGJbY3QEMHtlFrqd17JJrcOUwIiIr4ayhZfaYK7ZDz60mcUOKXO71xgxZIbEcj+OvA9ORyp7LfV+dq547bTRxybbmjMvk0K/Sa1bX2kfz5NzLmYKjrJ/rsBXr1f2BOCRmu8t/Ifk/vK9Ap0JpuPGbCNgfDnpTEyy/irYPugFfbeJwa/hyPFNRYYdHq5ZRtLngRSOCbWOeZvvCUWsmljbTmcKrlgGpnYyRO0CdY4HFYlzNX0ZGWN5HLW0Xn+f2f637r222Hex5EoKfPfRc2HdX//4jqn3mxXMUPdOhUKdPwOd6Y2Z5WrL+1H1yoiw6yXt6absMgiVJ4TYTJy9bUNAH0qnd0xz/1ZMZwjc+7GjGFkhLGstfC8wjlBqmsx0hueFmS/GtTPk9+dlXFerkmrfi42BKNOxs6RjEmuHTCF/9rjXUKVi8gXmu88kzY+j0u9En5QZKXLhmB+0ZdDYrRfhtZK5kFP9B/eMes7+gaX2ZHLkBtbajSmjew5Bujx2xW8gs6lzZ61p0u3y3NIr51i3uyoFa80/NDcjbT+vSy/mNoNI+jsfCqhfAcmbdAS5s/YuQPKv1GcE/b0RoT9j9EBRYzoLS4825XlwwumTQ5+hr+4LWQ9x1th76rzn1LvZjgy1V+3MvEuccn5D+Kh7xLSPJcaOYd2774turnYNlLkh57lgweSkpKGb/5dLzbXv/MrY+O7H0T2rmL4yZVaBiekAPv7CdgYYZEZXJ8xXLpi5CbRdJoH5/ZA0gX1ZnY3sQ465Xl1voc8O2Tqxr+iaPVngoQHEUW36zjRjL/Zs0LJDhY9rAtsvxQzgLa56xNjxM4zf2pZatt/0iHvBNXsNmmfz2d2XG6Y6VgkzVLC1x6Fn8zSZxUoWJMwtlFxfjGHtJ8L0fWH2CNw0MlFK3yY0Tugzb3nt3xsdsdO1v3ePPUyS6nI5cscVoy6F9AKo+R1pu+247T+u2VAxyTFuIwGu2v+jgJ39LoVLpJjanKHs2PKrj4Vjh18CmZRyL4Vtb5bpXmBnIZU6pvBA6w9Dnu9tjS+09gSLpFqVFcicGo45jucDxaMKPHQP+Rtq3+AYwbfKqR5/cPh2rv++4uMjmuKfmP20oWqhcvRVMUBytHtgL/M7MJwD5a1NtciFf5GQg1oZD5C7jVWzfDXMkZOyd8zWQ90hzsG6c3Zm9vV1801Pbx9vT6eX59OX19fTj+/f3r+e3p5+/vpZvf3Zxz8='}}
          structure-gradient/small: {dynamic: {float32: '@bb46e309 q1YyULKKjo7VqVbKzCsoLQFyDA10DHWUjIwsDGAYH1CKrY3VUTIGGaJUXpSfl64ENAskZIEuVAsA', float64: '@fbb2e3b8 7VbNjhshDH6XOecwDH+mr7LKgWEnVS/bqmrVw2rffW2wB4dMlbTSSj2UyAJs8/kH48zrZKZPT0/n0+v05eXbzx+4SSdzmi4XmDUdjen8dj5Nls5Pv75/ffk8IQyx3C3Lj1ZMWsiOMTAbi5SRAhLtPVJCisyj/cI8z/okAybDe8JwSlef8QO2YezAGGJHcMWO4AlWVP4axRddsesYU/SishcVHxRmZF5WPgeWid7Cs9ixCkfOiT9WxScxS1x58FPjyVpyMvokOGO+7UBJ2dJ3KPcscchafAPl++ir+AC81/5adVdZ5TUpmYFeE0HNcCAXWVa44kcaYo9qLXzJg4NeV7r2kN/eULh9MHF8MN7UB3P4Eh8YLhw/4keGvXPWPv899iPDbR+M7+/Ed0f+p+MensXCOMq5nT82D//Hvz/oz/h5hdln2NeVsLms2FwC1lbaOl90As7Z8R7lgG92xRorS9dLqf/ZF9TZLJ+11x8DVX9ten7u9km2qhqlPYR+ximMaJreio2RfpnOo52MccXU9DeO0ULbZ3Mds+AU9mXPRezygHE4xN+gxy4YGe0VHTP0fNR8cr5iYTycL5xnOV/tKr88ni+52akxIEYq1/kjyqi3Si4QM0pM6GuMza9qgzBjj3nBe9P9lvpEpdTm6JqMeib5UnUQ05YmJ6wqZz3Pc8VAXIcxUX/y63UPIpnsnWn1Zy+3fUr2HjEC2qL6CIV5VEuJMXyrVdIPGL81yg/0PbC9naD550vneeDztvvgeE140kct/3/43/ha1xTv2nMUTLsX0dE9u+pw/JSLPWbJJdeTUx/OlnNBtVh94pp1YnNR8Yf2BnYd02NuHwwwfjC8vQM='}, static to_static: {float32: '@d8da3a18 q1YyULKKjo7VqVbKzCsoLQFyDA10DHWUjIwsDGAYH1CKrY2tBQA=', float64: '@ac0efc64 q1YyVLKKjo7VqVbKzCsoLQFyDI0sdQx1lAyAIC3NgiDGpg6fXpgcOk2uXbjMJcZsZIDPLyMRKMXWxtYCAA=='}}
          values/extreme: {dynamic static to_static: {float32: '@c10faee1 q1YyULKKjo7VqVbKLy0BMg11DHWUDE0sDJRia2NrAQ==', float64: '@fdde2bac q1YyULKKjo7VqVbKLy0BMg11DHWUjA0tDJRia2NrAQ=='}}
          values/spread: {dynamic static to_static: {float32: '@3ec7708b q1YyULKKjo7VqVbKLy0BMg11DHWUDI0tDJRia2NrAQ==', float64: '@29361210 q1YyULKKjo7VqVbKLy0BMg11DHWUjA0sDJRia2NrAQ=='}}
          weights/ignored: {dynamic: {float32: '@8d161014 q1YyULKKjo7VqVbKLy0BMg11DHWUDI0sDJRia2NrAQ==', float64: '@76485c5b q1YyULKKjo7VqVbKLy0BMg11DHWUjNIsDJRia2NrAQ=='}}
    reference:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 1e219510ddfd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: dtypes gradient inputs-unchanged long masked nan output padding smoothing strided structure structure-gradient values ways ways-gradient weights
            float32: dtypes gradient illegal-calls inputs-unchanged long masked meaningless-calls nan output padding range-ends smoothing strided structure structure-gradient values ways ways-gradient weights
        promised:
          eager:
            bfloat16 float16 float32 float64: /extreme /ignored /ignored-class /long /masked /other-axis /padded /probabilities /shifted /smoothed /spread /typical /weighted /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan options options-gradient output padding range-ends second-derivative smoothing soft.dtypes soft.gradient soft.graph soft.inputs-unchanged soft.output soft.strided soft.values strided structure structure-gradient unpromised-ways values ways ways-gradient weights
        precision:
          eager:
            gradient/ignored: {bfloat16: 0 0 accumulated @4e84, float16: 0.00048 3.9e-05 accumulated @1b59, float32: 0.066 0.025 accumulated @d829, float64: 0.063 0.023 accumulated @31bb}
            gradient/long: {bfloat16: 6.8e-06 0 accumulated @6c74, float16: 0.00049 0.00041 accumulated @d6df, float32: 0.038 0.0081 accumulated @537b, float64: 0.037 0.0078 accumulated @a89e}
            gradient/masked: {bfloat16: 0 0 accumulated @d61b, float16: 0.00034 0 accumulated @c097, float32: 0.052 0.015 accumulated @fd8a, float64: 0.045 0.012 accumulated @4169}
            gradient/smoothed: {bfloat16: 0 0 accumulated @e065, float16: 0.00047 0.00018 accumulated @a9c8, float32: 0.05 0.022 accumulated @760f, float64: 0.044 0.018 accumulated @0c2f}
            gradient/spread: {bfloat16: 0.035 0 accumulated @3ee5, float16: 0.00049 0.00021 accumulated @47d6, float32: 0.12 0.044 accumulated @14cd, float64: 0.16 0.06 accumulated @ee06}
            gradient/typical: {bfloat16: 0 0 accumulated @db87, float16: 0.00048 0.00021 accumulated @1551, float32: 0.078 0.029 accumulated @8ccd, float64: 0.064 0.027 accumulated @08bb}
            gradient/weighted: {bfloat16: 0 0 accumulated @fd5c, float16: 0.00048 0.00024 accumulated @3386, float32: 0.076 0.031 accumulated @7b3e, float64: 0.069 0.025 accumulated @0dff}
            long/long: {bfloat16: 0 0 accumulated @3d07, float16: 0 0 accumulated @71cb, float32: 0 0 accumulated @1148, float64: 0 0 accumulated @120e}
            masked/masked: {bfloat16: 0 0 accumulated @c998, float16: 0 0 accumulated @a5cf, float32: 0.0096 0 accumulated @9e34, float64: 0.025 0.023 accumulated @6e07}
            nan/with-nan: {bfloat16: 0 0 accumulated @b8e7, float16: 0 0 accumulated @9be1, float32: 0.006 0.006 accumulated @313f, float64: 0.014 0.014 accumulated @5795}
            padding/padded: {bfloat16: 0 0 accumulated @7d67, float16: 0 0 accumulated @484f, float32: 0.072 0 accumulated @8bb7, float64: 0.054 0.021 accumulated @1014}
            smoothing/smoothed: {bfloat16: 0 0 accumulated @c51f, float16: 0 0 accumulated @047b, float32: 0.098 0.049 accumulated @cd64, float64: 0.012 0.006 accumulated @7f9a}
            values/extreme: {bfloat16: 0 0 accumulated @3940, float16: 0 0 accumulated @8ea9, float32: 0.0073 0.0073 accumulated @c10f, float64: 0.025 0.025 accumulated @fdde}
            values/shifted: {bfloat16: 0 0 accumulated @98e7, float16: 0 0 accumulated @ccf6, float32: 0 0 accumulated @ce2e, float64: 0.022 0.022 accumulated @4a9d}
            values/spread: {bfloat16: 0 0 accumulated @5aad, float16: 0 0 accumulated @299a, float32: 0.01 0.01 accumulated @3ec7, float64: 0 0 accumulated @2936}
            values/typical: {bfloat16: 0 0 accumulated @7e2a, float16: 0 0 accumulated @baff, float32: 0.024 0.015 accumulated @3a0f, float64: 0.035 0.031 accumulated @de3e}
            weights/ignored: {bfloat16: 0 0 accumulated @d4b3, float16: 0 0 accumulated @4783, float32: 0.042 0.019 accumulated @8d16, float64: 0.045 0.0029 accumulated @7648}
            weights/ignored-class: {bfloat16: 0 0 accumulated @e7ff, float16: 0 0 accumulated @1c47, float32: 0.036 0.0099 accumulated @4522, float64: 0.071 0.054 accumulated @438d}
            weights/weighted: {bfloat16: 0 0 accumulated @9399, float16: 0 0 accumulated @0a10, float32: 0.038 0.0032 accumulated @b80c, float64: 0.096 0.015 accumulated @16e0}
        cases:
          eager:
            bfloat16: 08d61 0c2f2 0d996 250d1 2981a 44e1a 46f8b 4c641 4eceb 50764 60eaa 6e08f 6eae3 6fcaa 72bd3 82e22 96bba 9d59e a5ed0 a747f a7c1e b63c3 b9e28 bdbd1 c307a c38f7 c4fac d8cd1 ded04 e5124 e5a81 ea31b f1302 fc101
            float16: 0b7a8 15339 15bfe 17de3 1ac29 23d34 3940b 3c97e 459d0 46614 524d1 5ff21 618a0 66be4 789ae 79f43 7e25d 831c5 83d9d 89079 92c94 95f57 9cefb a39d9 ae450 b7b2a b888d c18b7 c52ed d3c5d d6e96 de5d5 e000a f2012
            float32: 05cb4 08147 0b91c 13b15 1795e 17ad9 28dd3 297d4 30aea 43f96 46be2 49ac4 5197a 53d6f 54aec 63f39 67a1a 6a517 70f2c 7152e 7557b 7ee4f 8d68d 8f470 91e0e 9232c 940ab 9a647 ac323 aeb59 b7249 c095b c1013 cc41b d3079 d7772 da260 e0c5c e0ce6 e50eb e69fc ea2f1 ff3d4
            float64: 06d81 06ee9 08bd3 0bf45 14775 158ca 1e515 25eee 2870b 2882e 39308 3ba31 4fcb7 597cf 5ce6a 682dc 6f9de 72ab2 737e1 79060 7db4f 8cf60 9dac9 9f00b a224f a5954 b7287 c4a46 c609e c995f ce0f2 cf59f d9de1 e2b1d f0930 f80a8 f8399 fff44
        failing:
          illegal-calls/any: {eager: {float32: '@bf0e096f q1ayULKKjlYqzSsuSU1MqVSK1amujdVRMjLGLmyCRbgWAA=='}}
          range-ends/scaled: {eager: {float32: '@66cadc3e q1YyULKKjo7VqVbKLy0BMg11DHWU0tIMjJRia2NrAQ=='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 1e219510ddfd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked structure structure-gradient values ways ways-gradient
            float32: forward-mode forward-twice gradient long masked range-ends second-derivative soft.gradient soft.values structure structure-gradient values ways ways-gradient
            float64: forward-mode forward-twice gradient long masked second-derivative soft.gradient soft.values structure structure-gradient values ways ways-gradient
          tf.function:
            bfloat16: gradient masked values
            float16: gradient masked structure-gradient values
            float32 float64: gradient masked soft.values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /extreme /ignored /ignored-class /long /masked /other-axis /padded /probabilities /shifted /smoothed /spread /typical /weighted /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan options options-gradient output padding range-ends second-derivative smoothing soft.dtypes soft.gradient soft.graph soft.inputs-unchanged soft.output soft.strided soft.values strided structure structure-gradient unpromised-ways values ways ways-gradient weights
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @db72, float64: 0.0015 0.0015 accumulated @11b1}
            forward-twice/typical: {float32: 0.001 0.001 accumulated @94f9, float64: 0 0 accumulated @dbc9}
            gradient/long: {bfloat16: 0.85 0.37 accumulated @6c74, float16: 0.12 0.00041 accumulated @d6df, float32: 0.036 0.0079 accumulated @537b, float64: 0.036 0.0076 accumulated @a89e}
            gradient/masked: {bfloat16: 0.55 0.15 accumulated @f2b8, float16: 0.12 0.00049 accumulated @1a67, float32: 0.043 0.012 accumulated @792e, float64: 0.05 0.012 accumulated @c7d5}
            gradient/spread: {bfloat16: 1.1 0.48 accumulated @3ee5, float16: 0.086 0.00032 accumulated @47d6, float32: 0.18 0.044 accumulated @14cd, float64: 0.16 0.061 accumulated @ee06}
            gradient/typical: {bfloat16: 0.88 0.42 accumulated @312d, float16: 0.11 0.00045 accumulated @4952, float32: 0.057 0.024 accumulated @619e, float64: 0.066 0.029 accumulated @fd36}
            long/long: {bfloat16: 0 0 accumulated @3d07, float16: 0.15 0.15 accumulated @71cb, float32: 0.0004 0.0004 accumulated @1148, float64: 0.00049 0.00049 accumulated @120e}
            masked/masked: {bfloat16: 0 0 accumulated @1d5b, float16: 0.69 0.69 accumulated @e094, float32: 0 0 accumulated @1d05, float64: 0.0018 0.0018 accumulated @bccb}
            second-derivative/typical: {float32: 0.027 0.006 accumulated @dbc5, float64: 0.035 0.017 accumulated @0c8f}
            soft.gradient/typical: {float32: 0.053 0.017 accumulated @6e03, float64: 0.062 0.022 accumulated @e7b6}
            soft.values/shifted: {float32: 0 0 accumulated @e733, float64: 0.032 0.032 accumulated @bd4e}
            soft.values/spread: {float32: 0 0 accumulated @8e44, float64: 0.02 0.02 accumulated @08e3}
            soft.values/typical: {float32: 0.00072 0.00072 accumulated @5f04, float64: 0.0039 0.0039 accumulated @a6a3}
            values/extreme: {bfloat16: 0 0 accumulated @3940, float16: 0 0 accumulated @8ea9, float32: 0 0 accumulated @c10f, float64: 0 0 accumulated @fdde}
            values/shifted: {bfloat16: 0 0 accumulated @98e7, float16: 0 0 accumulated @ccf6, float32: 0 0 accumulated @ce2e, float64: 0 0 accumulated @4a9d}
            values/spread: {bfloat16: 0.046 0.046 accumulated @5aad, float16: 0.47 0.47 accumulated @299a, float32: 0 0 accumulated @3ec7, float64: 0.0013 0.0013 accumulated @2936}
            values/typical: {bfloat16: 0 0 accumulated @2c12, float16: 0.14 0.14 accumulated @c7f7, float32: 0.0084 0.0084 accumulated @9087, float64: 0.017 0.017 accumulated @ed5a}
          tf.function:
            gradient/masked: {bfloat16: 0.55 0.15 accumulated @f2b8, float16: 0.12 0.00049 accumulated @1a67, float32: 0.043 0.012 accumulated @792e, float64: 0.05 0.012 accumulated @c7d5}
            gradient/spread: {bfloat16: 1.1 0.48 accumulated @3ee5, float16: 0.086 0.00032 accumulated @47d6, float32: 0.18 0.044 accumulated @14cd, float64: 0.16 0.061 accumulated @ee06}
            gradient/typical: {bfloat16: 0.88 0.42 accumulated @312d, float16: 0.11 0.00045 accumulated @4952, float32: 0.057 0.024 accumulated @619e, float64: 0.066 0.029 accumulated @fd36}
            masked/masked: {bfloat16: 0 0 accumulated @1d5b, float16: 0.69 0.69 accumulated @e094, float32: 0 0 accumulated @1d05, float64: 0.0018 0.0018 accumulated @bccb}
            soft.values/shifted: {float32: 0 0 accumulated @e733, float64: 0.032 0.032 accumulated @bd4e}
            soft.values/spread: {float32: 0 0 accumulated @8e44, float64: 0.02 0.02 accumulated @08e3}
            soft.values/typical: {float32: 0.00072 0.00072 accumulated @5f04, float64: 0.0039 0.0039 accumulated @a6a3}
            values/extreme: {bfloat16: 0 0 accumulated @3940, float16: 0 0 accumulated @8ea9, float32: 0 0 accumulated @c10f, float64: 0 0 accumulated @fdde}
            values/shifted: {bfloat16: 0 0 accumulated @98e7, float16: 0 0 accumulated @ccf6, float32: 0 0 accumulated @ce2e, float64: 0 0 accumulated @4a9d}
            values/spread: {bfloat16: 0.046 0.046 accumulated @5aad, float16: 0.47 0.47 accumulated @299a, float32: 0 0 accumulated @3ec7, float64: 0.0013 0.0013 accumulated @2936}
            values/typical: {bfloat16: 0 0 accumulated @2c12, float16: 0.14 0.14 accumulated @c7f7, float32: 0.0084 0.0084 accumulated @9087, float64: 0.017 0.017 accumulated @ed5a}
        cases:
          eager:
            bfloat16: 08d61 0c2f2 0d996 250d1 2981a 44e1a 46f8b 4c641 4eceb 50764 60eaa 6e08f 6eae3 6fcaa 72bd3 96bba 9d59e a5ed0 a747f a7c1e b63c3 b9e28 bdbd1 c307a c38f7 d8cd1 ded04 e5124 e5a81 ea31b f1302 fc101
            float16: 0b7a8 15339 15bfe 1ac29 23d34 3940b 459d0 46614 524d1 5ff21 618a0 66be4 789ae 79f43 7e25d 831c5 83d9d 89079 92c94 95f57 9cefb a39d9 ae450 b7b2a b888d c18b7 c52ed d3c5d d6e96 de5d5 e000a f2012
            float32: 05cb4 08147 09e09 0b91c 0b990 0d10f 13b15 1795e 17ad9 1cd0b 28dd3 297d4 30aea 35c21 39ad6 43f96 49ac4 53d6f 54aec 63f39 67a1a 6a517 70f2c 7152e 7557b 7df4f 7ee4f 88593 8d68d 8f470 91e0e 9232c 940ab 9a647 a0f09 ac323 aeb59 b7249 c095b c1013 c6028 cc41b d3079 d7772 da260 e0c5c e0ce6 e25ad e50eb e69fc ea2f1 fc8d2 ff3d4
            float64: 06d81 06ee9 08bd3 0bf45 14775 158ca 1e515 2870b 2882e 2d3bd 39308 3ba31 4fcb7 50a3b 597cf 5ce6a 682dc 6f9de 72ab2 73451 737e1 79060 7db4f 8cf60 9dac9 9dc74 9f00b a224f a523b a5954 b2145 b7287 c4a46 c609e c995f ce0f2 cf59f d9de1 e5f45 e8960 f0930 f80a8 f8399 fa7ff fcd2d fff44
          tf.function:
            bfloat16: 08d61 250d1 3648e 44e1a 5a17e 71670 7f909 9d59e aa83f b63c3 ba54f ea31b f037a fb671
            float16: 06b35 0b7a8 15bfe 233a0 23d34 3940b 3c52b 459d0 5c0fc 60711 b888d ba8d8 fabf1
            float32: 09e09 0b990 0d10f 0d153 1d34f 2f612 30aea 629e6 6a517 88593 9a647 c095b cc41b de262 e0ac8 e0c5c e7c42 f0876 f4716
            float64: 044b6 0bf45 158ca 1651f 2d3bd 30310 480f3 497ca 73451 79060 8009c 90cb3 a523b a7887 b2e3b c995f cf59f f8399 fa7ff
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 1e219510ddfd, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan options options-gradient smoothing strided structure structure-gradient values ways ways-gradient weights
            float32: forward-mode forward-twice gradient long masked nan options options-gradient range-ends second-derivative smoothing soft.gradient soft.strided soft.values strided structure structure-gradient values ways ways-gradient weights
            float64: forward-mode forward-twice gradient long masked nan options options-gradient second-derivative smoothing soft.gradient soft.strided soft.values strided structure structure-gradient values ways ways-gradient weights
        promised:
          eager:
            bfloat16 float16 float32 float64: /extreme /ignored /ignored-class /long /masked /other-axis /padded /probabilities /shifted /smoothed /spread /typical /weighted /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan options options-gradient output padding range-ends second-derivative smoothing soft.dtypes soft.gradient soft.graph soft.inputs-unchanged soft.output soft.strided soft.values strided structure structure-gradient unpromised-ways values ways ways-gradient weights
        precision:
          eager:
            forward-mode/typical: {float32: 0.016 0.011 accumulated @c4a3, float64: 0.022 0.013 accumulated @8446}
            forward-twice/typical: {float32: 0.003 0.0021 accumulated @cd7d, float64: 0.0051 0.0027 accumulated @029d}
            gradient/ignored: {bfloat16: 1.3 0.5 accumulated @4e84, float16: 0.84 0.029 accumulated @1b59, float32: 0.1 0.039 accumulated @d829, float64: 0.11 0.037 accumulated @31bb}
            gradient/long: {bfloat16: 1.2 0.49 accumulated @6c74, float16: 0.12 0.00047 accumulated @d6df, float32: 0.064 0.012 accumulated @537b, float64: 0.062 0.015 accumulated @a89e}
            gradient/masked: {bfloat16: 1.1 0.41 accumulated @d61b, float16: 0.67 0.056 accumulated @c097, float32: 0.08 0.028 accumulated @fd8a, float64: 0.082 0.029 accumulated @4169}
            gradient/smoothed: {bfloat16: 0.93 0.47 accumulated @e065, float16: 0.43 0.051 accumulated @a9c8, float32: 0.091 0.047 accumulated @760f, float64: 0.13 0.079 accumulated @0c2f}
            gradient/spread: {bfloat16: 1.1 0.47 accumulated @3ee5, float16: 0.086 0.0018 accumulated @47d6, float32: 0.18 0.053 accumulated @14cd, float64: 0.26 0.079 accumulated @ee06}
            gradient/typical: {bfloat16: 1.3 0.56 accumulated @db87, float16: 0.69 0.046 accumulated @1551, float32: 0.11 0.045 accumulated @8ccd, float64: 0.11 0.048 accumulated @08bb}
            gradient/weighted: {bfloat16: 1.1 0.58 accumulated @fd5c, float16: 0.71 0.054 accumulated @3386, float32: 0.12 0.049 accumulated @7b3e, float64: 0.12 0.046 accumulated @0dff}
            long/long: {bfloat16: 0 0 accumulated @3d07, float16: 0.15 0.15 accumulated @71cb, float32: 0.0031 0.0031 accumulated @1148, float64: 0.00049 0.00049 accumulated @120e}
            masked/masked: {bfloat16: 200 0 accumulated @c998, float16: 0.41 0 accumulated @a5cf, float32: 0.039 0.0045 accumulated @9e34, float64: 0.025 0.0058 accumulated @6e07}
            nan/with-nan: {bfloat16: 0 0 accumulated @b8e7, float16: 4.9 4.9 accumulated @9be1, float32: 0.019 0.019 accumulated @313f, float64: 0.014 0.014 accumulated @5795}
            options-gradient/other-axis: {bfloat16: 0.72 0.34 accumulated @412f, float16: 0.52 0.21 accumulated @c1b5, float32: 0.082 0.03 accumulated @0d7d, float64: 0.071 0.037 accumulated @0099}
            options/other-axis: {bfloat16: 0 0 accumulated @7d56, float16: 0 0 accumulated @01f8, float32: 0.12 0.059 accumulated @5990, float64: 0.056 0.038 accumulated @6c08}
            second-derivative/typical: {float32: 0.039 0.011 accumulated @a802, float64: 0.042 0.012 accumulated @5568}
            smoothing/smoothed: {bfloat16: 0.36 0.2 accumulated @c51f, float16: 1.1 0.31 accumulated @047b, float32: 0.033 0.033 accumulated @cd64, float64: 0.051 0.013 accumulated @7f9a}
            soft.gradient/smoothed: {float32: 0.068 0.024 accumulated @8b5d, float64: 0.084 0.032 accumulated @b5bb}
            soft.gradient/typical: {float32: 0.06 0.023 accumulated @8625, float64: 0.054 0.025 accumulated @93b5}
            soft.values/shifted: {float32: 0.0096 0.0096 accumulated @e733, float64: 0.032 0.032 accumulated @bd4e}
            soft.values/smoothed: {float32: 0.014 0.014 accumulated @f164, float64: 0.033 0.033 accumulated @a591}
            soft.values/spread: {float32: 0 0 accumulated @8e44, float64: 0.028 0.028 accumulated @08e3}
            soft.values/typical: {float32: 0.017 0.017 accumulated @2ae8, float64: 0.0066 0.0066 accumulated @110b}
            values/extreme: {bfloat16: 0.12 0.12 accumulated @3940, float16: 0.25 0.25 accumulated @8ea9, float32: 0.0073 0.0073 accumulated @c10f, float64: 0.025 0.025 accumulated @fdde}
            values/shifted: {bfloat16: 0.67 0.67 accumulated @98e7, float16: 0.19 0.19 accumulated @ccf6, float32: 0 0 accumulated @ce2e, float64: 0.022 0.022 accumulated @4a9d}
            values/spread: {bfloat16: 0.12 0.12 accumulated @5aad, float16: 0.53 0.53 accumulated @299a, float32: 0.01 0.01 accumulated @3ec7, float64: 0 0 accumulated @2936}
            values/typical: {bfloat16: 1200 470 accumulated @7e2a, float16: 9.1 4.9 accumulated @baff, float32: 0 0 accumulated @3a0f, float64: 0.036 0.035 accumulated @de3e}
            weights/ignored: {bfloat16: 0 0 accumulated @d4b3, float16: 0 0 accumulated @4783, float32: 0.042 0.032 accumulated @8d16, float64: 0.045 0.0029 accumulated @7648}
            weights/ignored-class: {bfloat16: 0.7 0.23 accumulated @e7ff, float16: 0.38 0.14 accumulated @1c47, float32: 0.036 0.0099 accumulated @4522, float64: 0.071 0.054 accumulated @438d}
            weights/weighted: {bfloat16: 2.4 0.9 accumulated @9399, float16: 1.2 0.52 accumulated @0a10, float32: 0.12 0.061 accumulated @b80c, float64: 0.096 0.066 accumulated @16e0}
        cases:
          eager:
            bfloat16: 08d61 0c2f2 0d996 250d1 2981a 44e1a 46f8b 4c641 4eceb 50764 60eaa 6e08f 6eae3 6fcaa 72bd3 96bba 9d59e a5ed0 a747f a7c1e b63c3 b9e28 bdbd1 c307a c38f7 d8cd1 ded04 e5124 e5a81 ea31b f1302 fc101
            float16: 0b7a8 15339 15bfe 1ac29 23d34 3940b 459d0 46614 524d1 5ff21 618a0 66be4 789ae 79f43 7e25d 831c5 83d9d 89079 92c94 95f57 9cefb a39d9 ae450 b7b2a b888d c18b7 c52ed d3c5d d6e96 de5d5 e000a f2012
            float32: 05cb4 08147 09e09 0b91c 0b990 0d10f 13b15 1795e 17ad9 1cd0b 28dd3 297d4 30aea 35c21 39ad6 43f96 49ac4 53d6f 54aec 63f39 67a1a 6a517 70f2c 7152e 7557b 7df4f 7ee4f 88593 8d68d 8f470 91e0e 9232c 940ab 9a647 a0f09 ac323 aeb59 b7249 c095b c1013 c6028 cc41b d3079 d7772 da260 e0c5c e0ce6 e25ad e50eb e69fc ea2f1 fc8d2 ff3d4
            float64: 06d81 06ee9 08bd3 0bf45 14775 158ca 1e515 2870b 2882e 2d3bd 39308 3ba31 4fcb7 50a3b 597cf 5ce6a 682dc 6f9de 72ab2 73451 737e1 79060 7db4f 8cf60 9dac9 9dc74 9f00b a224f a523b a5954 b2145 b7287 c4a46 c609e c995f ce0f2 cf59f d9de1 e5f45 e8960 f0930 f80a8 f8399 fa7ff fcd2d fff44
