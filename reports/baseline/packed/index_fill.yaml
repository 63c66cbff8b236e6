# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  index_fill:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5ecc20278e8b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bool int32: dtypes inplace inplace-method inplace-strided inputs-unchanged method narrow negative output python-numbers signature strided structure values
            complex128 complex64: dtypes every-gradient gradient inplace inplace-method inplace-strided inputs-unchanged method narrow negative negative-gradient output python-numbers signature strided values
            float16: dtypes gradient inplace inplace-method inplace-strided inputs-unchanged method narrow negative negative-gradient output python-numbers signature strided structure structure-gradient values ways-gradient
            float32: dtypes forward-mode gradient illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method narrow negative negative-gradient number output python-numbers range-ends signature strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes forward-mode gradient inplace inplace-method inplace-strided inputs-unchanged method narrow negative negative-gradient number output python-numbers signature strided structure structure-gradient values ways-gradient
            int64: dtypes inplace inplace-method inplace-strided inputs-unchanged method narrow negative number output python-numbers signature strided structure values
          static:
            bool int32: dtypes graph inputs-unchanged method narrow negative output signature structure unknown-dims values
            complex128 complex64: dtypes gradient graph inputs-unchanged method narrow negative output signature unknown-dims values
            float16: dtypes gradient graph inputs-unchanged method narrow negative output signature structure unknown-dims values
            float32 float64: dtypes gradient graph inputs-unchanged method narrow negative number output signature structure unknown-dims values
            int64: dtypes graph inputs-unchanged method narrow negative number output signature structure unknown-dims values
          to_static:
            bool int32: dtypes graph inputs-unchanged method narrow negative output signature structure unknown-dims values
            complex128 complex64: dtypes gradient graph inputs-unchanged method narrow negative negative-gradient output signature unknown-dims values
            float16: dtypes gradient graph inputs-unchanged method narrow negative negative-gradient output signature structure unknown-dims values
            float32: dtypes gradient graph inputs-unchanged method narrow negative negative-gradient number output signature structure unknown-dims values
            float64: dtypes gradient graph inputs-unchanged method narrow negative negative-gradient number output signature structure structure-gradient unknown-dims values
            int64: dtypes graph inputs-unchanged method narrow negative number output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            bool complex128 complex64 float16 float32 float64 int32 int64: /extreme /five-axes /long-number /negative /number /repeated /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method narrow negative negative-gradient number output python-numbers range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex128: 0 0 scaled @4c74, complex64: 0 0 scaled @5c92}
            forward-mode/typical: {float32: 0 0 scaled @8a2d, float64: 0 0 scaled @a294}
        cases:
          dynamic:
            bool: 1b222 243d1 7488f 759fc 82b84 872fa 89db8 8b569 a0912 a929c b2cec c104f c3b3f e56fa eb628 ed15c eedee fd91d
            complex128: 273b6 27ca3 2a6f2 4c830 61483 6790f 88695 8f0f6 92204 96bb9 ad403 b7f3e c3e02 c6f7a d5b48 d6e44 db910 dfeaa fa049 fc97e fc9ee
            complex64: 10732 135fc 1eb2e 271db 33317 388bb 3ce6a 404be 40dda 42a92 48f46 6356c 691cb 7b2b6 924fd 92521 9c125 a0ced ca4e7 f29bc f88f6
            float16: 06283 1695e 2ab38 42907 4d0d9 5dae2 5f0dc 6440c 6706f 6e152 7aeb5 8a323 8bcdd 9d6bc a04a3 a88de b77d8 bb898 bfac3 c35c5 c8e6c d1045 d2621 e0260 eec1c f2f3c f8368
            float32: 0735d 0fb92 1c728 20541 24ab6 2c8f6 2ccee 31eb0 3dbda 4ae60 510e0 53f9d 54601 55f6b 5886c 5b417 63a40 63ec1 642ae 6a246 75c23 85766 892e5 979a4 98065 a27b3 aa8b2 aea6e b193d bdf2a c2f23 ce896 de181 e1f82 e8ce1 eaaa7 f0b12 f3341 fb313 fc034 fc8f9
            float64: 06cfd 07595 0aa9b 0ccd1 0cfcf 0df3a 0eac3 197ac 1e56c 206ab 2b82e 34aad 3e4da 54b7f 569c1 6b860 6efb7 8fd73 90387 97837 9e986 ab978 b005b b9593 baa70 bfd3f c379b cf5ea d2b3e d9cf6 f8f59
            int32: 28a78 296da 2dc1f 3f42a 41c0f 44708 625be 69a23 6c637 879c0 8a8d6 980b2 a4f00 b4335 c31d7 cc03f d6f0c defc6
            int64: 0299c 0421e 052a7 2123a 3d0a1 43786 48cd7 49bc5 54778 649e9 7a30c a9139 a9417 ac92f ae57e b349f c8d29 cc497 d746a
          static to_static:
            bool: 243d1 67b83 89db8 8e9b2 b2cec c3b3f cc424 cc8ca cef05 f9d59 f9f69
            complex128: 09646 273b6 4aad8 54a6a ad403 b4d9e b628b bf439 dd87f ebcab f4873 fa049 fc9ee
            complex64: 02667 09056 1132b 14b2e 1b8d6 271db 33317 34da0 3f5d7 92521 de1c6 e8ac9 f88f6
            float16: 4c093 586be 792a1 8792a 8d719 9d9fc a04a3 a5252 a80fb a88de b77d8 bb898 c0015 da189 df2dd fde7a
            float32: 0409b 0e838 145d6 2c637 2c8f6 5b8b2 707cb 7f911 84095 85766 a0f7b dc0e2 de181 e00bd ef3be fc034
            float64: 00ceb 0cfcf 1eb1e 4082e 54b7f 677a1 6fd49 7dcaf 9071b 9e986 b9593 dbb8a e3460 f3522 f4249 f5878 f8065
            int32: 26ca5 41c0f 53a12 6c637 9162a 980b2 a4f00 ac402 d3b65 f756c fa57a
            int64: 0421e 0dd72 0efc9 13a47 3a7b0 43f4d 48cd7 649e9 808bd 92742 b349f d6a41 eedad
        failing:
          gradient/drawn-grad-out: {dynamic: {complex128: '@e1dfdc0f q1YyUrKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', complex64: '@73f21cca q1YyUrKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@80771767 q1YyUrKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@a28ce509 q1YyUrKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float64: '@88be03fa q1YyUrKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}, static: {complex128: '@e6872bf5 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', complex64: '@e98eb4af q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float16: '@e385fb8f q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float32: '@e11da80b q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@a95091c2 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {complex128: '@e6872bf5 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', complex64: '@e98eb4af q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@e385fb8f q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@e11da80b q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float64: '@a95091c2 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          gradient/repeated: {dynamic: {complex128: '@b9b249db q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptjZWR8mQoJpaAA==', complex64: '@ed4a617d q1YyVLKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@1d215dcd q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDPHK1wIA', float32: '@af505f55 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDPHK1wIA', float64: '@8ea2a0e6 q1YyVLKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          gradient/typical: {static: {complex128: '@071d390c q1YyULKKjlYqzkgsSFWK1amuja0FAA==', complex64: '@454601d2 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float16: '@a528dcaa q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float32: '@42433332 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@432007dd q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {complex64: '@454601d2 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@a528dcaa q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@42433332 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float64: '@432007dd q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          illegal/call-1: {dynamic: {float32: '@8c6d11c1 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal/call-2: {dynamic: {float32: '@e8561351 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          illegal-calls/any: {dynamic: {float32: '@e5fa0871 q1YyVrKKjlYqzSsuSU1MqVSK1amujdVRMsEqaoZV1AKrqCUW0VoA'}}
          negative-gradient/negative: {to_static: {complex128: '@63abd0c7 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', complex64: '@439415a9 q1YyULKKjo7VqVYqS8wpTQVyjHQMdZTS0iwMQEAptja2FgA=', float16: '@792b3bd4 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float32: '@6a44deae q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float64: '@ba26046a q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          number/long-number: {static to_static: {int64: '@cf49690e q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqaBRyDgFJsbWwtAA=='}}
          number/number: {static to_static: {float64: '@00e32d41 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyQQFqaBRjD2EqxtbG1AA=='}}
          structure-gradient/empty: {dynamic: {float16: '@9853dd90 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, static: {float64: '@587faf3a q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          structure-gradient/large: {dynamic: {float16: '@4360c5e4 q1YyULKKjlYqL8rPS1eK1amujdVRMsIUMsYUMgUJAdlKZYk5palAjqGOoY5SWpqFgVIsSN4cU4sFXi21AA==', float32: '@9b42fb40 q1YyV7KKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB', float64: '@dd021142 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMsYUMgUJAdlKZYk5palAjqGOoY5SWpqFgVJsbWwtAA=='}}
          structure-gradient/small: {dynamic: {float16: '@9eeba35e q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUjEHySuVF+XnpSkBlICEzTCELTCFDQ7wm1wIA', float32: '@7b87db64 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDAnImxKQNyMgbwGSVyovys9LVwIqAwlZEnKSAaYeQ0MsYkaEDDLGoskEXawWAA==', float64: '@ed4c811b q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsYUMsEUMsMUMgcJAdlKZYk5palAjqGOoY5SWpqFgVIsSN4Sr3wtAA=='}, static: {float16: '@b0da1b13 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float32: '@c840f023 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA', float64: '@9c451eed q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, to_static: {float16: '@b0da1b13 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDPHK1wIA', float32: '@c840f023 q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY3WUDPHK1wIA', float64: '@9c451eed q1YyULKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
          ways-gradient/frozen: {dynamic: {float16: '@80a4a254 q1YyVrKKjo7VqVYqS8wpTQVyDHUMdZTS0iwMlGJrY2sB'}}
    torch:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5ecc20278e8b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int32 int64: python-numbers values
            complex128 complex64: every-gradient gradient python-numbers values
            float16: gradient python-numbers values ways-gradient
            float32: forward-mode gradient python-numbers range-ends unpromised-ways values ways-gradient
            float64: forward-mode gradient python-numbers values ways-gradient
        promised:
          eager:
            bool complex128 complex64 float16 float32 float64 int32 int64: /extreme /five-axes /long-number /negative /number /repeated /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method narrow negative negative-gradient number output python-numbers range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            every-gradient/typical: {complex128: 0 0 scaled @4c74, complex64: 0 0 scaled @5c92}
            forward-mode/typical: {float32: 0 0 scaled @8a2d, float64: 0 0 scaled @a294}
        cases:
          eager:
            bool: 1b222 b2cec c3b3f ed15c eedee fd91d
            complex128: 273b6 27ca3 2a6f2 4c830 8f0f6 b7f3e c3e02 db910 fc97e fc9ee
            complex64: 10732 271db 33317 404be 48f46 691cb 924fd 9c125 a0ced f29bc
            float16: 1695e 2ab38 6440c 6706f 7aeb5 8bcdd a04a3 bb898 f2f3c f8368
            float32: 0735d 0fb92 20541 24ab6 2c8f6 2ccee 31eb0 3dbda 4ae60 510e0 53f9d 54601 5886c 5b417 63a40 63ec1 707cb 75c23 85766 892e5 979a4 98065 a27b3 aa8b2 aea6e b193d ce896 de181 e1f82 eaaa7 ef3be f0b12 fb313 fc034 fc8f9
            float64: 06cfd 0cfcf 0df3a 0eac3 197ac 206ab 3e4da 97837 9e986 b005b baa70 bfd3f cf5ea
            int32: 41c0f 44708 879c0 a4f00 cc03f defc6
            int64: 48cd7 54778 7a30c ac92f b349f cc497
