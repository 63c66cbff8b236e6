# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  trapezoid:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a18746621b15, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient long no-overflow range-ends second-derivative special-values unpromised-ways values ways
            float64: forward-mode forward-twice gradient long no-overflow second-derivative special-values values ways
          jit:
            float32 float64: no-overflow values
        promised:
          eager jit:
            float32 float64: /axes /cancelling /huge /long /points /short /spacing /special /typical /wide axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative short signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @370e, float64: 0 0 accumulated @fa4c}
            forward-twice/typical: {float32: 0 0 accumulated @e1fc, float64: 0 0 accumulated @b14c}
            gradient/points: {float32: 0.061 0.018 accumulated @2c25, float64: 0.045 0.011 accumulated @1e3e}
            gradient/typical: {float32: 0 0 accumulated @081f, float64: 0 0 accumulated @20a9}
            long/long: {float32: 0 0 accumulated @4c86, float64: 0 0 accumulated @25c7}
            second-derivative/typical: {float32: 0 0 accumulated @3d94, float64: 0 0 accumulated @1931}
            values/cancelling: {float32: 0.05 0.046 accumulated @1f2f, float64: 0.035 0.012 accumulated @27e0}
            values/points: {float32: 0.064 0.045 accumulated @273e, float64: 0.021 0.021 accumulated @7338}
            values/spacing: {float32: 0.091 0.041 accumulated @b5bf, float64: 0.13 0.11 accumulated @abb3}
            values/typical: {float32: 0.098 0.04 accumulated @6b5d, float64: 0.11 0.088 accumulated @c6ca}
            values/wide: {float32: 0.043 0.043 accumulated @ea07, float64: 0.025 0.025 accumulated @26e9}
          jit:
            values/points: {float32: 0.064 0.064 accumulated @5a73, float64: 0.021 0.021 accumulated @18cb}
            values/spacing: {float32: 0.091 0.091 accumulated @0c05, float64: 0.13 0.13 accumulated @7ce7}
            values/typical: {float32: 0.098 0.098 accumulated @0f3d, float64: 0.11 0.11 accumulated @efc5}
            values/wide: {float32: 0.043 0.043 accumulated @ea07, float64: 0.025 0.025 accumulated @26e9}
        cases:
          eager:
            float32: 0144f 0175e 02892 02f9e 03cda 041af 0d64a 0ee5a 108c7 13273 17d85 19a3c 320df 34f22 3e645 46db8 50073 5bd23 5dddb 62136 62cea 67b8f 6b36c 7ae8c 8194b 9097b 976db b0aad b1052 bc406 bd8fe cd9c7 d9a8d dc372 dd388 e5fbb ea86a ebe73 fcc3e fef93
            float64: 0439f 07fad 117c8 12f1a 1a495 1e809 23229 2e3c3 35564 3bbf6 4db82 5c269 782b2 873b5 a438d c27e6 c37c7
          jit:
            float32: 03cda 32445 434c8 4ac5c 67b8f 6b36c 8194b baa4d
            float64: 117c8 1c8ab 1e809 782b2 873b5 a0b5d b7307 d002b
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a18746621b15, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: axes dtypes forward-mode gradient illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative short signature special-values strided structure unpromised-ways values ways zero-dim
            float64: axes dtypes forward-mode gradient illegal-arguments illegal-types inputs-unchanged long method no-overflow output second-derivative short signature special-values strided structure values ways zero-dim
          static to_static:
            float32 float64: axes dtypes graph inputs-unchanged method no-overflow output short signature structure unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /axes /cancelling /huge /long /points /short /spacing /special /typical /wide axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative short signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          dynamic:
            axes/axes: {float32: 0.073 0.056 accumulated @0623, float64: 0.059 0.038 accumulated @08d1}
            forward-mode/typical: {float32: 0 0 accumulated @370e, float64: 0 0 accumulated @fa4c}
            gradient/points: {float32: 0.061 0.018 accumulated @2c25, float64: 0.045 0.011 accumulated @1e3e}
            gradient/typical: {float32: 0 0 accumulated @081f, float64: 0 0 accumulated @20a9}
            long/long: {float32: 0.15 0.15 accumulated @4c86, float64: 0.089 0.089 accumulated @25c7}
            second-derivative/typical: {float32: 0 0 accumulated @3d94, float64: 0 0 accumulated @1931}
            short/short: {float32: 0 0 accumulated @024e, float64: 0 0 accumulated @7899}
            values/cancelling: {float32: 0.046 0.036 accumulated @1f2f, float64: 0.035 0.027 accumulated @27e0}
            values/points: {float32: 0.037 0.032 accumulated @273e, float64: 0.05 0.021 accumulated @7338}
            values/spacing: {float32: 0.041 0.03 accumulated @b5bf, float64: 7.9e+06 7.9e+06 accumulated @abb3}
            values/typical: {float32: 0.033 0.028 accumulated @6b5d, float64: 0.048 0.038 accumulated @c6ca}
            values/wide: {float32: 0.015 0.015 accumulated @ea07, float64: 0.051 0.051 accumulated @26e9}
          static to_static:
            axes/axes: {float32: 0.073 0.068 accumulated @472d, float64: 0.059 0.032 accumulated @8cb3}
            values/points: {float32: 0.032 0.032 accumulated @5a73, float64: 0.021 0.021 accumulated @18cb}
            values/spacing: {float32: 0.041 0.041 accumulated @0c05, float64: 7.9e+06 7.9e+06 accumulated @7ce7}
            values/typical: {float32: 0.033 0.033 accumulated @0f3d, float64: 0.038 0.038 accumulated @efc5}
            values/wide: {float32: 0.015 0.015 accumulated @ea07, float64: 0.051 0.051 accumulated @26e9}
        cases:
          dynamic:
            float32: 0144f 0175e 02892 03cda 041af 0d64a 0ee5a 108c7 13273 19a3c 1f34c 22cb9 320df 34f22 39927 3e645 4200a 46db8 50073 55752 5bd23 5dddb 62136 62cea 67b8f 6b36c 6bee3 7ae8c 8194b 976db b0aad b1052 bd8fe cd9c7 d9a8d dc372 dd388 e5fbb ebe73 efae8 fb5ce fcc3e fef93
            float64: 0439f 07fad 106f4 117c8 12f1a 13a7d 18f58 1935e 1a495 1e809 20aaf 23229 24a73 2e3c3 2f638 35564 36d4c 3bbf6 3c635 4db82 58a17 5c269 5d21c 5e72e 63b54 6ec44 75845 782b2 873b5 9fff1 a438d a7d30 c27e6 c37c7 cbacf ee8ea f9a78
          static to_static:
            float32: 02f9e 03cda 17d85 320df 32445 434c8 4ac5c 67b8f 6b36c 8194b 9097b baa4d bc406 e2f0b ea86a fef93
            float64: 117c8 18f58 1c8ab 1e809 2aa4d 6bf4f 782b2 873b5 a0b5d a7d30 b7307 c41ae d002b fe6a7 fe7e1
        failing:
          illegal-arguments/call-3: {dynamic: {float32: '@f2dd44ca q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@7085886b q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@7997d755 q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsciWgsA'}}
          illegal-types/call-3: {dynamic: {float32: '@2b368538 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@e608d7d3 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          no-overflow/huge: {dynamic static to_static: {float32: '@16f0195b q1YyULKKjo7VqVbKLy0BMi11DHWU0tIMjJRia2NrAQ==', float64: '@8fdcb2e4 q1YyULKKjo7VqVbKLy0BMi11DHWU0tIMjJRia2NrAQ=='}}
          range-ends/scaled: {dynamic: {float32: '@9ed33e6c q1YyULKKjo7VqVbKLy0BMi11DHWU0tIMjEDYAAjQ2UqxtbG1AA=='}}
          short/short: {static to_static: {float32: '@40bcc511 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@9198305c q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure/small: {dynamic: {float64: '@90208341 q1YyUbKKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float64: '@90e4ea99 q1YyVLKKjo7VqVbKLy0BMs11DHWUDC0tDJRia2NrAQ=='}}
          unknown-dims/typical: {static to_static: {float32: '@6b5d7eb7 q1YyVLKKjo7VqVbKLy0BMs11DHWUDE0tDJRia2NrAQ==', float64: '@c6cac771 q1YyVLKKjo7VqVbKLy0BMs11DHWUjI0sDJRia2NrAQ=='}}
          values/spacing: {dynamic: {float64: '@abb350e1 q1YyULKKjo7VqVbKLy0BMi11DHWUDC0sDJRia2NrAQ=='}, static to_static: {float64: '@7ce7b48a q1YyULKKjo7VqVbKLy0BMi11DHWUDC0sDJRia2NrAQ=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a18746621b15, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: long no-overflow range-ends special-values unpromised-ways values ways
            float64: long no-overflow special-values values ways
        promised:
          eager:
            float32 float64: /axes /cancelling /huge /long /points /short /spacing /special /typical /wide axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative short signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            long/long: {float32: 0.00046 0.00046 accumulated @4c86, float64: 0 0 accumulated @25c7}
            values/cancelling: {float32: 0.046 0.036 accumulated @1f2f, float64: 0.035 0.027 accumulated @27e0}
            values/points: {float32: 0.037 0.032 accumulated @273e, float64: 0.05 0.021 accumulated @7338}
            values/spacing: {float32: 0.041 0.03 accumulated @b5bf, float64: 0.027 0.0092 accumulated @abb3}
            values/typical: {float32: 0.033 0.028 accumulated @6b5d, float64: 0.048 0.038 accumulated @c6ca}
            values/wide: {float32: 0.015 0.015 accumulated @ea07, float64: 0.051 0.051 accumulated @26e9}
        cases:
          eager:
            float32: 0144f 0175e 02892 03cda 041af 0d64a 0ee5a 108c7 13273 17d85 19a3c 320df 34f22 3e645 46db8 50073 55752 5bd23 5dddb 62136 62cea 67b8f 6b36c 7ae8c 8194b 976db b0aad b1052 bd8fe cd9c7 d9a8d dc372 dd388 e5fbb ea86a ebe73 efae8 fb5ce fcc3e fef93
            float64: 0439f 07fad 117c8 12f1a 1a495 1e809 23229 2e3c3 35564 3bbf6 4db82 5c269 782b2 873b5 a438d c27e6 c37c7
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a18746621b15, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode gradient long no-overflow range-ends special-values unpromised-ways values ways
            float64: forward-mode gradient long no-overflow special-values values ways
        promised:
          eager:
            float32 float64: /axes /cancelling /huge /long /points /short /spacing /special /typical /wide axes dtypes every-gradient forward-mode forward-twice gradient graph illegal-arguments illegal-calls illegal-types inputs-unchanged long meaningless-calls method no-overflow output range-ends second-derivative short signature special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @370e, float64: 0 0 accumulated @fa4c}
            gradient/points: {float32: 0.061 0.017 accumulated @2c25, float64: 0.045 0.013 accumulated @1e3e}
            gradient/typical: {float32: 0 0 accumulated @081f, float64: 0 0 accumulated @20a9}
            long/long: {float32: 0 0 accumulated @4c86, float64: 0.0072 0.0072 accumulated @25c7}
            values/cancelling: {float32: 0.16 0.055 accumulated @1f2f, float64: 0.14 0.047 accumulated @27e0}
            values/points: {float32: 0.034 0.034 accumulated @273e, float64: 0.039 0.02 accumulated @7338}
            values/spacing: {float32: 0.094 0.092 accumulated @b5bf, float64: 0.082 0.03 accumulated @abb3}
            values/typical: {float32: 0.098 0.04 accumulated @6b5d, float64: 0.088 0.074 accumulated @c6ca}
            values/wide: {float32: 0.071 0.071 accumulated @ea07, float64: 0.067 0.067 accumulated @26e9}
        cases:
          eager:
            float32: 0144f 0175e 02892 03cda 041af 0d64a 0ee5a 108c7 13273 17d85 19a3c 320df 34f22 3e645 46db8 50073 55752 5bd23 5dddb 62136 62cea 67b8f 6b36c 7ae8c 8194b 976db b0aad b1052 bd8fe cd9c7 d9a8d dc372 dd388 e5fbb ea86a ebe73 efae8 fb5ce fcc3e fef93
            float64: 0439f 07fad 117c8 12f1a 1a495 1e809 23229 2e3c3 35564 3bbf6 4db82 5c269 782b2 873b5 a438d c27e6 c37c7
