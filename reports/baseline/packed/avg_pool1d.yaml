# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  avg_pool1d:
    paddle:
      cpu:
        recorded:
          dynamic:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d03ea23002e1, seed: 0, strict: false, effort: quick, dims: ''}
          static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d03ea23002e1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16 float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values ways ways-gradient
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic:
            float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
          static to_static:
            float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/options: {float16: 1.6 0 accumulated @5d17, float32: 0.014 0 accumulated @2af3, float64: 2.1e+07 2.1e+07 accumulated @ba5e}
            gradient/typical: {float16: 0 0 accumulated @3a8c, float32: 0 0 accumulated @d7ca, float64: 2.1e+07 2.1e+07 accumulated @8f1b}
            special-values/special: {float16: 0 0 accumulated @55d1, float32: 0.04 0.013 accumulated @f73d, float64: 0.041 0.012 accumulated @5357}
            values/options: {float16: 0 0 accumulated @d8b5, float32: 0.075 0.0078 accumulated @6283, float64: 0.043 0.01 accumulated @60fe}
            values/spread: {float16: 0 0 accumulated @81d6, float32: 0.046 0.00012 accumulated @7df3, float64: 0.081 0 accumulated @bbc1}
            values/typical: {float16: 0 0 accumulated @48ee, float32: 0.074 0.016 accumulated @8298, float64: 0.051 0.0093 accumulated @92bd}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @8b12, float64: 2.1e+07 2.1e+07 accumulated @5c5b}
            special-values/special: {float32: 0.04 0.021 accumulated @c0ed, float64: 0.041 0.026 accumulated @4453}
            values/spread: {float32: 0.046 0.015 accumulated @41c6, float64: 0.081 0 accumulated @0007}
            values/typical: {float32: 0.074 0.034 accumulated @276c, float64: 0.051 0.015 accumulated @a341}
        cases:
          dynamic:
            float16: 0a1d0 19dfa 21413 235d0 37169 49492 5c501 5f681 62c3c 8a627 8ccd3 a1fba a5f5d bdbd9 d4dc4 f2583 fc3fb
            float32: 1c956 1e135 1f648 230ea 23c5e 313f0 39a40 4075f 47b9e 62b4c 6b96b 7c64e 7c67d 83f96 8db82 8dc0d 9122f 96e91 99d27 a0672 a3b1e d44a6 ea8e4 ecb6c ee1ae
            float64: 0f2ef 14ff1 3135a 4add5 515e9 51727 5f64f 6769f 6d62a 7d6db 818ad 9609e af28a b535d c2651 cde68 e6505 ea2bc f107e ff949
          static to_static:
            float32: 11ae6 14287 1e135 23c5e 26289 2667c 47b9e 5626e 7c67d 9a33c ba801 dfbb7
            float64: 3d20f 4add5 515e9 5f64f 7323c 85329 9abdd a8dd2 aa8a2 bd166 c1942 ea2bc ffa4e
        failing:
          gradient/drawn-grad-out: {dynamic: {float16: '@2bb76087 rZNhCsMgDIXvkt/+aKIbYVcp3mNQevcp9rEsUzvoPnggsb48Dd1ooce65rDRsyyYU+BAC+Ai0aYebNZ3bTqjesH3X6STfDXX7ZCnV5sRtWm0B8/Z/fCmo9xXQO8iynsOJLMJI40l6udkK3zUR6mTubHo+1ucFeMJL9t/NsHRa48yJOdtQa7o8tp929uf9bVf6OX3f4F/P/SX7551qvsL', float64: '@72d343e8 q1YyULKKjo7VqVaqADIMDU10DHWUDBMtDMjCFvjlQQBD3JKAmeZ45AjpJWQ3DTC6PdS0F1f4KcXWxuooGWGJSbAOWKyYEAhREzQ+TJ0FxGYUs2DYjECsGWGmEJxmEYth7rREMgs9JZihuYMQxuYuXH5D96MpGm2BxV3GBMIFF4bGbi0A'}, static to_static: {float64: '@c702aef2 q1YyULKKjo7VqVaqADIMDU10DHWUDBMtDMjCFvjlQQBD3JKAmeZ45AjpJWQ3DTC6PdS0F1f4KcXWxtYCAA=='}}
          gradient/options: {dynamic: {float16: '@5d1777a1 q1YyULKKjo7VqVaqADIMDU10DHWUDEDAyMKAImCIxKbULGT9g9UsSgGyWYa4lRECSrG1sbUA', float64: '@ba5e1a5e q1YyULKKjo7VqVaqADIMDU10DHWUDIDA0NLCwDDRwgDMBtKGFhA+HKPz0cUtIHrB+i2I04PPLlxmkeM+DLOI9BOGXUSYRbT7iAkvYt0HjDul2NrYWgA='}}
          gradient/typical: {dynamic: {float64: '@8f1b837c q1YyULKKjo7VqVaqADIMDU10DHWUDBMtDMDYAkKDADIfXR4DYxMnUS9OOynRi0sfpXoTKQsnuD5iw5KAe5Via2NrAQ=='}, static to_static: {float64: '@5c5bfdbb q1YyULKKjo7VqVaqADIMDU10DHWUDBMtDMDYAkKDADIfXR4DYxMnUS9OOynRi0sfpXoTKQsnuD5iw5KAe5Via2NrAQ=='}}
          illegal-calls/any: {dynamic: {float32: '@145f35ac q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRMsMiWgsA'}}
          structure-gradient/large: {dynamic: {float16: '@e3772803 vVbNCsMgDH4Xzx7qX033KqXn3TbYZYPSd19DG2arVi12H4jyERNNPoMjU+zW9+z9ej7ubODjNHCmfcr4FCA1r9lnXuims1xw1qSgYZlb2PIGloG8hJ8tcqJZBvLasctBC7+YCLWuRd72JGr5SUFCPHcloL3G8YG+1YFPvea7JO8IBds4JSANyML9+3oT9HrHo3v+E6lznL2/CxGIQ7khXsNx/SWkNS6cWUbeV6gmNWAjGqOekRtfVdKHyfRDZyO7NvNt5egmpBl6v3aNYzPveVXdELHeENJtaV3ovZM+9nqs1bcp33t/V/UaN2duP6Zee7bfkm514tyutly7VD7Jf8SODfil6PxfhhABTga4wD9GeB+Z6Qs=', float64: '@30f87847 7VzLjtswEPsXn3OId9M8+iuLHIoeemuBXlpgsf/eJC0WtS1L5Az1SFYCDASeeEyRY4m2nLwO2+Hzy8vw6+eP79+G8+b17bwZxuuuy+fh9+XD8/Z42IybYfuvjV+P79u89ViPMbFYawlnj/VYjz1WLNZayvmRY7H2kbG0FIu1Rzhfjz1uLfVY17blWKy1hPMR+nAvOHusx3rMH4u1lnDeSyzWWsrZYz3WYz32KLFYawlnC30YztflzefliuduuevTctdxuev0/1Lpbv+0vy6Vjl8up3Vuty4UyIOeZ0Jt6X4dwDynleOPYjx7Jx42j4BnpA5C+q4dx+I08SPol1T3Wnki9YvmieYP6FDleieuU+u4dle6r+iSzLPG487Pq6lfATyTeGQcqMVzFn6OojwGHm9bYB514UnVZ4LX2Pji4ucgygPoheZXjaemfqG6G/yTCU/A97D1Q+Vx8ozoxtazFR/Fz3w7TfMo6rFKPbN5CP9k0iujf6L4Aa9TtJ6b1/2UyEP4JygO+KdS/LDjQFY8Bv9mwpPykRl4nmyRedSEZ85bqp5n51Fcx2g/c+mF5rUe14Tugvv3yRbxPVXyJI5H61T5vSz9yuCfVDxnzWPwTxRPwDxdhJ+C/qkJ3Q337yh/we8R/knCTwRPqp9F9XI8/6LwqNdBAvijeYB5lMKz5p8APOz4TfGjes6W0EuBv8j4k9I9pZfg/n2ypXwPWs+Af/LyjM6DzLzE1I2LH+K4InV4h3kgvazrROp+GZ4Tq3BW0Uv93CN1v2zwTy5+VvAs6lGwjp9LLyk/6nWQCH/BPIR/gvAA/mktj3Uegb6ves5WwD+5dEfzEP4pmMd5/77YT/gnVx4Bz+g4jNZD6DiaV8O6xPw40/ySkecseQTvS0B6qdeJrPgc84ukLkvrvuYbrPcJhucbWeavCJ7gOGPwTxK9MownVn1c50V9uME/RfEQ/imkPzLfmPhRPWcr8D6mS3c0j8E/ZcVj8E+mPAX0YOtZMs5Y9SLX1+W6l84jeF8C0svqZyvww9Rz87oD/onqF/DeODvuu/gRvj+SRa+M69bB49TrIKk6ys1zRf8U7ZfqOZvwfkQ1bhetn9y/d2DxVOCHmW+QevbGXfwY1v2qjs/ePIL3Jax6Fb3eieuUqefmda/gn9Q8sXgm37eu46v0cvw+zIRHvQ4C9OO2qX6PlsJTwT8F8aiesznG33nc2k8XP6juxO/uXHj2TjxsHgHPiM5MPaN4Xfys5XGMt1XGZ28ewfsSqA5Vr3fiOi01bhXRnfRPSTwV/BOLJ9V/JZ6/f1c0Ps3/dujtDw=='}}
          structure-gradient/small: {dynamic: {float16: '@395ab078 q1YyUrKKjlYqL8rPS1eK1amujdVRMgEJAdlKFUCGoZGBjqGOkgEMGFsgMDHAxAKBkYGRBQJTAgyRMDH24gKmFgg8goBSbG1sLQA=', float64: '@0c8d007c q1YyVLKKjo7VqVaqADIMTXQMdZQMgMDQxMLAMBEVw0EapphSbG2sjpIpimFGpiDTDJOBKgcxhoGBdgcpGBLa5qDQViovys9LVwIGem1sLQA='}, static to_static: {float64: '@679a8839 q1YyULKKjo7VqVaqADJMLU11DHWUDKDAMNkCjpEBsjguTIpacs0gxk30cAe9/UJqXNA7TAeLX0aCGYTAUPILvc0gJZ1SI14Ge3iMmjGwZuBKK7RMp8PdDEryHzXcoRRbG1sLAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d03ea23002e1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient special-values strided structure structure-gradient values
            float32: forward-mode gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /options /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @22a2, float64: 0 0 accumulated @6257}
            gradient/typical: {bfloat16: 0 0 accumulated @f05e, float16: 0 0 accumulated @3a8c, float32: 0 0 accumulated @d7ca, float64: 0 0 accumulated @8f1b}
            second-derivative/typical: {float32: 0 0 accumulated @d346, float64: 0 0 accumulated @3f39}
            special-values/special: {bfloat16: 0 0 accumulated @8de9, float16: 0 0 accumulated @55d1, float32: 0.04 0.013 accumulated @f73d, float64: 0.041 0.012 accumulated @5357}
            values/spread: {bfloat16: 0 0 accumulated @325d, float16: 0 0 accumulated @81d6, float32: 0.046 0.00012 accumulated @7df3, float64: 0.081 0 accumulated @bbc1}
            values/typical: {bfloat16: 0 0 accumulated @283e, float16: 0 0 accumulated @48ee, float32: 0.074 0.016 accumulated @8298, float64: 0.051 0.0093 accumulated @92bd}
        cases:
          eager:
            bfloat16: 0836f 77b40 830c5 8a910 9f6b4 ac3b2 b6554 be529 c6883 c811c d3256 db4ae e72b9 e900e ef3fe f79ac
            float16: 0a1d0 21413 235d0 37169 49492 5c501 5f681 62c3c 8a627 8ccd3 a1fba a5f5d bdbd9 d4dc4 f2583 fc3fb
            float32: 1c956 1e135 1f648 23c5e 313f0 39a40 4075f 47b9e 62b4c 6b96b 7c64e 7c67d 83f96 8db82 8dc0d 9122f 96e91 99d27 a0672 a3b1e d44a6 ea8e4 ecb6c ee1ae
            float64: 0f2ef 14ff1 3135a 4add5 515e9 51727 5f64f 6769f 6d62a 7d6db 818ad 9609e af28a b535d c2651 cde68 e6505 f107e ff949
