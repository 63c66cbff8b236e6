# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  sgn:
    jax:
      cpu:
        recorded:
          eager jit:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 65c8b2f7a33b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: equal-elements every-gradient forward-mode forward-twice gradient second-derivative structure values
            complex64: equal-elements every-gradient forward-mode forward-twice gradient second-derivative sizes structure values
            float16: equal-elements real structure
            float32: equal-elements forward-mode forward-twice gradient real second-derivative sizes structure unpromised-ways
            float64: equal-elements forward-mode forward-twice gradient real second-derivative structure
          jit:
            complex128 complex64: structure values
            float16 float32 float64: real structure
        promised:
          eager jit:
            complex128 complex64 float16 float32 float64: /axes /huge /moderate /special /subnormal /tiny /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output real second-derivative signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            every-gradient/typical: {complex128: 9e+15 9e+15 scaled @fba6, complex64: 1.7e+07 1.7e+07 scaled @1833}
            forward-mode/typical: {complex128: 9e+15 9e+15 scaled @4618, complex64: 1.7e+07 1.7e+07 scaled @426a, float32: 0 0 scaled @ba9d, float64: 0 0 scaled @1803}
            forward-twice/typical: {complex128: 8.3e+15 6.8e+15 scaled @a18e, complex64: 1.5e+07 1.3e+07 scaled @fefc, float32: 0 0 scaled @58b9, float64: 0 0 scaled @da69}
            gradient/typical: {complex128: 9e+15 9e+15 scaled @c876, complex64: 1.7e+07 1.7e+07 scaled @9187, float32: 0 0 scaled @872d, float64: 0 0 scaled @4a10}
            second-derivative/typical: {complex128: 8.8e+15 7.5e+15 scaled @5f4f, complex64: 1.6e+07 1.3e+07 scaled @0a16, float32: 0 0 scaled @62e4, float64: 0 0 scaled @4416}
            values/axes: {complex128: 0.94 0.29 @9435, complex64: 1.6 0.35 @2c4d}
            values/huge: {complex128: 2.5 1 @5672, complex64: 1.8 1.1 @af0c}
            values/moderate: {complex128: 2.3 1.2 @dbe2, complex64: 2.2 1.1 @ad5b}
            values/tiny: {complex128: 2.2 1.1 @b65a, complex64: 2.1 1.1 @270c}
            values/typical: {complex128: 1.8 0.97 @f8b0, complex64: 2 1.2 @cd2f}
            values/whole-range: {complex128: 1.8 0.4 @49b9, complex64: 2.4 0.47 @06ec}
          jit:
            values/axes: {complex128: 0.94 0.29 @9435, complex64: 1.6 0.35 @2c4d}
            values/huge: {complex128: 2.5 1 @5672, complex64: 1.8 1.1 @af0c}
            values/moderate: {complex128: 2.3 1.2 @dbe2, complex64: 2.2 1.1 @ad5b}
            values/tiny: {complex128: 2.2 1.1 @b65a, complex64: 2.1 1.1 @270c}
            values/typical: {complex128: 1.8 0.97 @f8b0, complex64: 2 1.2 @cd2f}
            values/whole-range: {complex128: 1.8 0.4 @49b9, complex64: 2.4 0.47 @06ec}
        cases:
          eager:
            complex128: 19419 1dfd0 25625 2a781 2c374 385db 3b273 3ea6c 9adf3 b0b67 b9481 bbf99 c88ec db101 e69be eb5ce f4203 f6307 f91ae
            complex64: 01689 01c96 0e6df 122cd 1635b 1e58b 28df5 433e8 5d35e 72edc 912f2 99bd4 9ba1f 9d4a3 a3173 a6f87 afbf9 e15e1 e2e47
            float16: 0f3f8 287a3 2b8dd 2fd32 3c50f 7c702 81cf6 8c661 b787c c08ff c5a73 cd36f cefab
            float32: 009db 05f13 08ea2 121b1 2620e 282b5 2c49d 345aa 5c9b6 637a1 76688 79c0c 7e57d 83508 89169 8e137 a458d a8930 b3240 b6525 be0cc c5d80 d03cc e27bc e5e6c fd7cb ff35b
            float64: 02594 1b605 687a7 8d84e 907f7 932f8 942c8 98480 a22f0 ad8c6 b5b08 bc411 d8089 da418 e9811 f5b78
          jit:
            complex128: 19419 1dfd0 25625 2c374 8f8c4 9adf3 b9481 bbf99 c88ec eb5ce f4203 f91ae
            complex64: 01c96 0e6df 1e58b 28df5 4cf42 5d35e 912f2 99bd4 9ba1f 9d4a3 a3173
            float16: 0f3f8 287a3 2b8dd 3c50f 69662 7c702 b787c c08ff c5a73 cefab
            float32: 08ea2 2620e 5c9b6 76688 83508 be0cc e27bc e5e6c ef521
            float64: 687a7 8a1c9 907f7 942c8 a22f0 ad8c6 bc411 da418 e9811 f5b78
    mlx:
      cpu:
        recorded:
          eager:
            complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 65c8b2f7a33b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex64: equal-elements every-gradient forward-mode forward-twice gradient second-derivative sizes structure values
            float16: equal-elements real structure
            float32: equal-elements forward-mode forward-twice gradient real second-derivative sizes structure unpromised-ways
            float64: equal-elements forward-mode forward-twice gradient real second-derivative structure
        promised:
          eager:
            complex64 float16 float32 float64: /axes /huge /moderate /special /subnormal /tiny /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output real second-derivative signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            every-gradient/typical: {complex64: 1.7e+07 1.7e+07 scaled @1833}
            forward-mode/typical: {complex64: 1.7e+07 1.7e+07 scaled @426a, float32: 0 0 scaled @ba9d, float64: 0 0 scaled @1803}
            forward-twice/typical: {complex64: 1.5e+07 1.3e+07 scaled @fefc, float32: 0 0 scaled @58b9, float64: 0 0 scaled @da69}
            gradient/typical: {complex64: 1.7e+07 1.7e+07 scaled @9187, float32: 0 0 scaled @872d, float64: 0 0 scaled @4a10}
            second-derivative/typical: {complex64: 1.6e+07 1.3e+07 scaled @0a16, float32: 0 0 scaled @62e4, float64: 0 0 scaled @4416}
            values/axes: {complex64: 1.2 0.35 @2c4d}
            values/huge: {complex64: 1.1 0.72 @af0c}
            values/moderate: {complex64: 1.4 0.77 @ad5b}
            values/subnormal: {complex64: 4.9e+06 6600 @1027}
            values/tiny: {complex64: 1.3 0.78 @270c}
            values/typical: {complex64: 0.97 0.79 @cd2f}
            values/whole-range: {complex64: 0.98 0.44 @06ec}
        cases:
          eager:
            complex64: 01689 01c96 0e6df 122cd 1635b 1e58b 28df5 433e8 5d35e 6bdc3 72edc 8df7a 99bd4 9ba1f 9d4a3 a3173 a6f87 ae19e afbf9 b73f7 e15e1 e2e47
            float16: 182d6 287a3 2b8dd 2fd32 3c50f 4af80 68027 7c702 81cf6 8c661 b787c c5a73 cd36f cefab f9ecd
            float32: 009db 05f13 08ea2 09961 121b1 2620e 282b5 2c49d 2c6c0 345aa 4e574 5c9b6 637a1 79c0c 7e57d 83508 89169 8e137 a458d a8930 b3240 b6525 be0cc c5d80 d03cc e27bc e5e6c ee281 fd7cb ff35b
            float64: 02594 1901d 1b605 2bebe 687a7 70c55 8d84e 907f7 932f8 942c8 98480 a08b1 b5b08 bc411 d8089 da418 e9811 f5b78
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 65c8b2f7a33b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes empty equal-elements every-gradient gradient illegal-x inputs-unchanged method output signature special-values strided structure values zero-dim
            complex64: dtypes empty equal-elements every-gradient gradient illegal-x inputs-unchanged method output signature sizes special-values strided structure values zero-dim
            float16: dtypes signature
            float32: dtypes empty equal-elements forward-mode gradient illegal-x inputs-unchanged method output real signature sizes special-values strided structure zero-dim
            float64: dtypes empty equal-elements forward-mode gradient illegal-x inputs-unchanged method output real signature special-values strided structure zero-dim
          static to_static:
            complex128 complex64: dtypes empty graph illegal-x inputs-unchanged method output signature special-values structure unknown-dims values zero-dim
            float16: dtypes signature
            float32 float64: dtypes empty graph illegal-x inputs-unchanged method output real signature special-values structure unknown-dims zero-dim
        promised:
          dynamic static to_static:
            complex128 complex64 float16 float32 float64: /axes /huge /moderate /special /subnormal /tiny /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output real second-derivative signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          dynamic:
            every-gradient/typical: {complex128: 30 8.6 scaled @fba6, complex64: 13 5.2 scaled @1833}
            forward-mode/typical: {float32: 0 0 scaled @ba9d, float64: 0 0 scaled @1803}
            gradient/typical: {complex128: 14 5.3 scaled @c876, complex64: 17 5.4 scaled @9187, float32: 0 0 scaled @872d, float64: 0 0 scaled @4a10}
            special-values/special: {complex128: 0.56 0.56 @ad46, complex64: 0.2 0.2 @d0c3, float32: 0 0 @2d7a, float64: 0 0 @5e08}
            values/axes: {complex128: 0.47 0.29 @9435, complex64: 1.2 0.35 @2c4d}
            values/huge: {complex128: 1.2 0.72 @5672, complex64: 1.1 0.72 @af0c}
            values/moderate: {complex128: 1.3 0.78 @dbe2, complex64: 1.4 0.77 @ad5b}
            values/subnormal: {complex128: 3.2e+14 1.2e+09 @76cd, complex64: 4.9e+06 6600 @1027}
            values/tiny: {complex128: 1.4 0.76 @b65a, complex64: 1.3 0.78 @270c}
            values/typical: {complex128: 0.97 0.72 @f8b0, complex64: 0.97 0.79 @cd2f}
            values/whole-range: {complex128: 0.94 0.4 @49b9, complex64: 0.98 0.44 @06ec}
          static to_static:
            special-values/special: {complex128: 0.56 0.56 @ad46, complex64: 0.2 0.2 @d0c3, float32: 0 0 @2d7a, float64: 0 0 @5e08}
            values/axes: {complex128: 0.47 0.29 @9435, complex64: 1.2 0.35 @2c4d}
            values/huge: {complex128: 1.2 0.72 @5672, complex64: 1.1 0.72 @af0c}
            values/moderate: {complex128: 1.3 0.78 @dbe2, complex64: 1.4 0.77 @ad5b}
            values/subnormal: {complex128: 3.2e+14 1.2e+09 @76cd, complex64: 4.9e+06 6600 @1027}
            values/tiny: {complex128: 1.4 0.76 @b65a, complex64: 1.3 0.78 @270c}
            values/typical: {complex128: 0.97 0.72 @f8b0, complex64: 0.97 0.79 @cd2f}
            values/whole-range: {complex128: 0.94 0.4 @49b9, complex64: 0.98 0.44 @06ec}
        cases:
          dynamic:
            complex128: 19419 1d3fb 1dfd0 25625 28696 2a781 374c1 385db 3b273 3ea6c 70c70 72a83 79128 96f76 9941b 9adf3 a9e2b b0b67 b9481 bbf99 c1822 c88ec d0bf7 db101 e69be eb5ce f4203 f42e3 f6307
            complex64: 01689 01c96 0e6df 122cd 1635b 1e58b 28df5 433e8 482d4 5d35e 6bdc3 6d291 72edc 7adaf 8df7a 8f8c1 99bd4 9ba1f 9d4a3 a3173 a6f87 adc1a ae19e afbf9 b73f7 beb80 d99df e15e1 e2e47 fb4a0
            float16: 074ec 182d6 287a3 2b8dd 2fd32 3bf60 3c50f 4af80 643af 68027 7b883 7c702 81cf6 87994 8c661 af77f b787c c543e c5a73 c8cc8 cd36f cefab f9ecd
            float32: 009db 05f13 08ea2 09961 121b1 2620e 282b5 2c49d 2c6c0 345aa 4e574 5c9b6 637a1 79c0c 7e57d 83508 89169 8e137 a458d a8930 b3240 b6525 be0cc c5d80 d03cc e27bc e5e6c ee281 fd7cb ff35b
            float64: 02594 1901d 1b605 27036 2bebe 319d7 4e082 60b16 687a7 70c55 8d84e 907f7 91e34 932f8 942c8 96f2e 98480 a08b1 b5b08 bc411 d8089 d9136 da418 e9811 ea3f2 f5b78
          static to_static:
            complex128: 19419 1dfd0 25625 28696 2c374 70c70 8f8c4 9520f 96f76 9941b 9adf3 b9481 bbf99 c1822 c88ec d0bf7 eb5ce f4203 f42e3 f91ae
            complex64: 01c96 0e6df 1e58b 28df5 482d4 4cf42 5d35e 6d291 70fee 7adaf 8f8c1 912f2 99bd4 9ba1f 9d4a3 a3173 adc1a d99df fb4a0
            float16: 0f3f8 287a3 2b8dd 3bf60 3c50f 643af 69662 7b883 7c702 87994 aae10 af77f b787c c08ff c543e c5a73 c8cc8 cefab
            float32: 08ea2 121b1 163ad 2620e 345aa 5c9b6 76688 79c0c 83508 a458d a8930 b6525 be0cc e27bc e5e6c ef521 ff35b
            float64: 155f2 27036 319d7 60b16 687a7 8a1c9 907f7 91e34 942c8 96f2e a22f0 ad8c6 bc411 d9136 da418 e9811 ea3f2 f5b78
        failing:
          dtypes/typical: {dynamic: {float16: '@e91acd5d q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {float16: '@e91acd5d q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          special-values/special: {dynamic static to_static: {complex128: '@ad46bb75 q1YyULKKjo7VqVbKLy0BMs0NdAx1lNLSDExA2AANoIvjUkeuPqXY2thaAA==', complex64: '@d0c3b20c q1YyULKKjo7VqVbKLy0BMs0NdAx1lNLSDExA2AAN4BLHpY6QenR5pdja2FoA'}}
          structure/large: {dynamic: {complex128: '@45ddc69d q1YyULKKjo7VqVbKLy0BMo0MTI10DHWUDMgEaWkGJsgYXRyXemLNJVWeXvZS27/EuotSe5Via2N1lIxREwFQlZEJKBWQ6lpK1VM7dND5A5XayLWP2uahy8MwJBWYg1KBUnlRfl66EjAxgIQM0YoHQ2NDA3MTUgoIaiUhUpMKtaKcXHsJ2UeuekLmUGoeun5Q0qgFAA==', complex64: '@126a56fe vVTbDoIwDP2XPu9h5TKmv0J48MJ8k8RofCD8u520sQ6MCV5OckJXdrqe0dADwrqu4XrqjgdoTD80Btw05WOKYuguZwoRC+e9QQOWgZm/0xbEkrhhbpnvkLPWsX7ufayP9vGMcEqT6lCFpI+cAJP1nvbsRi+IM/tL/8ycWXEfgkBxO6OnPFr2EnWBKRBvUlf8VUztXfrPXtyX9ivfQ99T1Lbcp2fquuocaOIYrJIxyNFWhR6DfyMEW0QuXX9a/9uQ+r8+ZynGMUA7/UNgluaGGw=='}}
          structure/small: {dynamic: {complex128: '@bae6be46 q1YyUrKKjlYqL8rPS1eK1amujdVRMsMUMkcXqgUA', complex64: '@19de30e2 q1YyUrKKjlYqL8rPS1eK1amujdVRMkEXqgUA'}, static to_static: {complex128: '@15ee9038 xdHBCsMgDAbgd8nZQ2Jta/cqxUPX6XWX7VT67ouNwnAtxTFY4IOiMcrfBRq4jKNTC9yfD/6kQStSgD+qENBEtf3luW/n1J7PfeBWp6Ddz2a2uJmSlhmLFJhnHYtrXtCcGIHZQZHmvuatv6ybFV1Slk/7ed5gNx/3GHkn9UJfBdokzScSSHyI3ybZ9LvZHOV+ln/t/zlb/9e9MZv1BQ==', complex64: '@545dd76d 7VW7bsMwDPwXzR7E2Irp/krgoUGbtUs7Bfn3WhEviFmxtiMB6dADDrZsvkRQp7Nr3cvhMDZn9/H1Ob1S8A017nTyXaTfCMtPf1+Kj/9r7bbWWQtWnaX9K93XWn83XsbGhewM3Ixe2fuBfzqTsOdEjegXeZTnAmjHntrJbi/UGCROtOnYrkujE/tWGGQNoP4g1JjqurJXdcGepY77uiLRH6xZYnTih7jAUXpl1Y942Afi6j56vvIWX/dzmPctzUBfpANbz32tc/2ft07eNANE8yHYBZ4JwYNFLG1qLWrF08159iWi63pWXhmCNj8EUB8NqJG1BqBu1n+Nd06EylrqCIg6EyWagCrm9pJDEPW09q9vBQC2e+NWseJpoA+IgzXf8bdbEDcf/N7kaUCGIGSHYOuJqWX31/KuVcDSvKXfH80bh+DyDQ=='}}
          values/huge: {dynamic static to_static: {complex128: '@5672991c q1YyULKKjo7VqVbKLy0BMk0NjXQMdZTS0gxMkLEBAUCqemoBUu2jtfsoNR+XfnRx9PAmJE+uPZT6g1zz6J2OSAUD5b7hmt5JLWfItYc8V1IP0Cv+cJUHtLaXXPNwlWeUupvW6YXa7ia2HCc2PHHJK8XWxtYCAA==', complex64: '@af0c6806 q1YyULKKjo7VqVbKLy0BMk0NjXQMdZQMyARpaQYmIDxQ+mkNCLkPXZ5Y9eTqI1eeVoBcewmFAy5zibWPWuFB7fgk5D9qA1LTGSH9pMrjUk9s/FKavkjVRy6gVvyTmr7JTU+Uhj+l7icXULtcoNS/5KqjVD+h+CdWHIaVYmtjawE='}}
          values/subnormal: {dynamic static to_static: {complex128: '@76cd93a0 hVW7koMwDPwX6hS2gCDuVzIpIJD2mrsqk38/W14JY0NuZ3YSGyxLqwevxjVft9v98mq+f3/C397TxV8aB/iene/YOQr0zuAHFtp6Cusx8MpyxvZnFro22ajOLWH9CPTgI5F60CU6BqMvfcY20YNm1yV7tl5ZWCH4KxzBZ2KMWeKOd0afp0QD4e450XRSv04g8YWY3QrqPuIXH3jTSfSMv4T4fGGQkBuF6gRSOEt8roPqbRg3H9xQxEt1XBT8E0a9n9nzbq8DhdiIYJO3/FreER+BEjNvzyto3krkddIdPPdZLG2m1QSWKPKk52hOPLT/ARTuiPS87wPrrxM/rL5jrhbUexaf1F/ed2O6Q2zNsH3gm9ghNr9sX/tWde4LPdWWaom8in/ZOemjHvt5nS2IY0RvObDoY/W7ig/vV8A8sPpCfLE2pT6Hom7ghwH9K/lhruusiMPe03paYa/o43LfMKYcUZeooOArrdA9v1/vKbEc67vLld43ZnPrmuh0Jim07uGfzZM4j/12Tvva9C30quoK5zQv1RzUusv1Hep49XuzW08HfUG4R78TOk9O5pn57VNsZ6jqtNTtH3uml6I9yau8HM7Hb2I5p7k+r/1kfmgf6pzP+1jnzcxWF839fX//AQ==', complex64: '@10270b9e lVTLcsIwDPwXn3Ow4zxEf4XJISXk2kt7Yvj32kWbmiXCsDM7A7FlrdaSL867j+Nxai7u6+c7/exD24TGeWAVH7x43ybGxF45KKPylLjIFratWzjIjfmsTmOXJ/vLOHlx31zoBYTioSNrHZVDoQvfgFa9YLD+s/xzLb4Hfx8P36x8n3JPnFnqCVT3oVjHuUBU/Z3mhB9UV77zv3tnH7Ef/7G+p/cktt/wgtGpNvYZ3xlcrwX4ht5FP+Nc0XPY3570sH7UysB+ngten414BvsIjPoduiPVxXO4aj+iD9FvXLeVh8H1ox861VHTX8NI+lkH3z/n2euxPXB/QT/mBIi0LyiF5hZoyQfONytFHue2p7iyloHW8X6xPt6Hc2u+sK9LpT/O2ufG+xhSzszNDxD7uV/KeROdo70+s8DvqAXVE8KND37V8Goevk8rrnyv8x2hbjF8AKAb8/2uHkD72U3X6foL'}}
    reference:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 65c8b2f7a33b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: dtypes empty equal-elements illegal-x inputs-unchanged output signature special-values strided structure values zero-dim
            complex64: dtypes empty equal-elements illegal-x inputs-unchanged output signature sizes special-values strided structure values zero-dim
            float16 float64: dtypes empty equal-elements illegal-x inputs-unchanged output real signature special-values strided structure zero-dim
            float32: dtypes empty equal-elements illegal-x inputs-unchanged output real signature sizes special-values strided structure zero-dim
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /axes /huge /moderate /special /subnormal /tiny /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output real second-derivative signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            special-values/special: {complex128: 0.44 0.44 @ad46, complex64: 0.2 0.2 @d0c3, float16: 0 0 @d7cb, float32: 0 0 @2d7a, float64: 0 0 @5e08}
            values/axes: {complex128: 0.6 0.29 @9435, complex64: 0.5 0.28 @2c4d}
            values/huge: {complex128: 0.5 0.44 @5672, complex64: 0.5 0.44 @af0c}
            values/moderate: {complex128: 0.5 0.45 @dbe2, complex64: 0.5 0.45 @ad5b}
            values/subnormal: {complex128: 0.5 0.44 @76cd, complex64: 0.5 0.44 @1027}
            values/tiny: {complex128: 0.5 0.46 @b65a, complex64: 0.5 0.45 @270c}
            values/typical: {complex128: 0.5 0.45 @f8b0, complex64: 0.49 0.44 @cd2f}
            values/whole-range: {complex128: 0.62 0.4 @49b9, complex64: 0.5 0.4 @06ec}
        cases:
          eager:
            complex128: 19419 1d3fb 1dfd0 25625 28696 2a781 374c1 385db 3b273 3ea6c 70c70 72a83 79128 96f76 9941b 9adf3 a9e2b b9481 bbf99 c1822 c88ec d0bf7 db101 e69be eb5ce f4203 f42e3 f6307
            complex64: 01689 01c96 0e6df 122cd 1635b 1e58b 28df5 433e8 482d4 5d35e 6bdc3 6d291 72edc 7adaf 8df7a 8f8c1 99bd4 9ba1f 9d4a3 a3173 a6f87 adc1a ae19e afbf9 b73f7 beb80 d99df e2e47 fb4a0
            float16: 074ec 182d6 287a3 2b8dd 3bf60 3c50f 4af80 643af 68027 7b883 7c702 81cf6 87994 8c661 af77f b787c c543e c5a73 c8cc8 cd36f cefab f9ecd
            float32: 05f13 08ea2 09961 121b1 2620e 2c6c0 345aa 4e574 5c9b6 637a1 79c0c 7e57d 83508 8e137 a458d a8930 b3240 b6525 be0cc c5d80 d03cc e27bc e5e6c ee281 fd7cb ff35b
            float64: 02594 1901d 1b605 27036 2bebe 319d7 4e082 60b16 687a7 70c55 8d84e 907f7 91e34 942c8 96f2e 98480 a08b1 b5b08 bc411 d8089 d9136 da418 e9811 ea3f2 f5b78
    scipy:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 65c8b2f7a33b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: equal-elements structure unpromised-ways values
            complex64: equal-elements sizes structure unpromised-ways values
            float16 float64: equal-elements real structure unpromised-ways
            float32: equal-elements real sizes structure unpromised-ways
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /axes /huge /moderate /special /subnormal /tiny /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output real second-derivative signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            values/axes: {complex128: 0.47 0.29 @9435, complex64: 1.2 0.35 @2c4d}
            values/huge: {complex128: 2.7e+16 1.5e+15 @5672, complex64: 5.4e+07 3.4e+06 @af0c}
            values/moderate: {complex128: 1.3 0.78 @dbe2, complex64: 1.4 0.77 @ad5b}
            values/subnormal: {complex128: 3.2e+14 1.2e+09 @76cd, complex64: 4.9e+06 6600 @1027}
            values/tiny: {complex128: 1.4 0.76 @b65a, complex64: 1.3 0.78 @270c}
            values/typical: {complex128: 0.97 0.72 @f8b0, complex64: 0.97 0.79 @cd2f}
            values/whole-range: {complex128: 0.94 0.4 @49b9, complex64: 0.98 0.44 @06ec}
        cases:
          eager:
            complex128: 19419 1d3fb 1dfd0 25625 2a781 374c1 385db 3b273 3ea6c 72a83 79128 9adf3 b0b67 b9481 bbf99 c88ec db101 e69be eb5ce f4203 f6307
            complex64: 01689 01c96 0e6df 122cd 1635b 1e58b 28df5 433e8 5d35e 6bdc3 72edc 8df7a 99bd4 9ba1f 9d4a3 a3173 a6f87 ae19e afbf9 b73f7 e15e1 e2e47
            float16: 182d6 287a3 2b8dd 2fd32 3c50f 4af80 68027 7c702 81cf6 8c661 b787c c5a73 cd36f cefab f9ecd
            float32: 009db 05f13 08ea2 09961 121b1 2620e 282b5 2c49d 2c6c0 345aa 4e574 5c9b6 637a1 79c0c 7e57d 83508 89169 8e137 a458d a8930 b3240 b6525 be0cc c5d80 d03cc e27bc e5e6c ee281 fd7cb ff35b
            float64: 02594 1901d 1b605 2bebe 687a7 70c55 8d84e 907f7 932f8 942c8 98480 a08b1 b5b08 bc411 d8089 da418 e9811 f5b78
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 65c8b2f7a33b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: equal-elements every-gradient forward-mode forward-twice gradient second-derivative structure values
            complex64: equal-elements every-gradient forward-mode forward-twice gradient second-derivative sizes structure values
            float16: equal-elements real structure
            float32: equal-elements gradient real sizes structure unpromised-ways
            float64: equal-elements gradient real structure
          tf.function:
            complex128 complex64: structure values
            float16 float32 float64: real structure
        promised:
          eager tf.function:
            complex128 complex64 float16 float32 float64: /axes /huge /moderate /special /subnormal /tiny /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output real second-derivative signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            every-gradient/typical: {complex128: 22 6.2 scaled @fba6, complex64: 0.85 0.72 scaled @1833}
            forward-mode/typical: {complex128: 31 8.6 scaled @4618, complex64: 0.85 0.71 scaled @426a}
            forward-twice/typical: {complex128: 69 7.9 scaled @a18e, complex64: 0.83 0.66 scaled @fefc}
            gradient/typical: {complex128: 14 5.1 scaled @c876, complex64: 0.83 0.71 scaled @9187, float32: 0 0 scaled @872d, float64: 0 0 scaled @4a10}
            second-derivative/typical: {complex128: 15 5.4 scaled @5f4f, complex64: 0.85 0.67 scaled @0a16}
            values/axes: {complex128: 0.47 0.29 @9435, complex64: 0.5 0.26 @2c4d}
            values/huge: {complex128: 1.2 0.72 @5672, complex64: 0.5 0.44 @af0c}
            values/moderate: {complex128: 1.3 0.78 @dbe2, complex64: 0.5 0.45 @ad5b}
            values/tiny: {complex64: 0.5 0.45 @270c}
            values/typical: {complex128: 0.97 0.72 @f8b0, complex64: 0.49 0.44 @cd2f}
            values/whole-range: {complex128: 0.94 0.4 @49b9, complex64: 0.5 0.39 @06ec}
          tf.function:
            values/axes: {complex128: 0.47 0.29 @9435, complex64: 0.5 0.26 @2c4d}
            values/huge: {complex128: 1.2 0.72 @5672, complex64: 0.5 0.44 @af0c}
            values/moderate: {complex128: 1.3 0.78 @dbe2, complex64: 0.5 0.45 @ad5b}
            values/tiny: {complex64: 0.5 0.45 @270c}
            values/typical: {complex128: 0.97 0.72 @f8b0, complex64: 0.49 0.44 @cd2f}
            values/whole-range: {complex128: 0.94 0.4 @49b9, complex64: 0.5 0.39 @06ec}
        cases:
          eager:
            complex128: 19419 1d3fb 1dfd0 25625 2a781 374c1 385db 3b273 3ea6c 72a83 79128 9adf3 b0b67 b9481 bbf99 c88ec db101 e69be eb5ce f4203 f6307
            complex64: 01689 01c96 0e6df 122cd 1635b 1e58b 28df5 433e8 5d35e 6bdc3 72edc 8df7a 99bd4 9ba1f 9d4a3 a3173 a6f87 ae19e afbf9 b73f7 e15e1 e2e47
            float16: 182d6 287a3 2b8dd 2fd32 3c50f 4af80 68027 7c702 81cf6 8c661 b787c c5a73 cd36f cefab f9ecd
            float32: 009db 05f13 08ea2 09961 121b1 2620e 282b5 2c49d 2c6c0 345aa 4e574 5c9b6 637a1 79c0c 7e57d 83508 89169 8e137 a458d a8930 b3240 b6525 be0cc c5d80 d03cc e27bc e5e6c ee281 fd7cb ff35b
            float64: 02594 1901d 1b605 2bebe 687a7 70c55 8d84e 907f7 932f8 942c8 98480 a08b1 b5b08 bc411 d8089 da418 e9811 f5b78
          tf.function:
            complex128: 19419 1dfd0 25625 2c374 8f8c4 9adf3 b9481 bbf99 c88ec eb5ce f4203 f91ae
            complex64: 01c96 0e6df 1e58b 28df5 4cf42 5d35e 912f2 99bd4 9ba1f 9d4a3 a3173
            float16: 0f3f8 287a3 2b8dd 3c50f 69662 7c702 b787c c08ff c5a73 cefab
            float32: 08ea2 2620e 5c9b6 76688 83508 be0cc e27bc e5e6c ef521
            float64: 687a7 8a1c9 907f7 942c8 a22f0 ad8c6 bc411 da418 e9811 f5b78
    torch:
      cpu:
        recorded:
          eager:
            complex128 complex64 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 65c8b2f7a33b, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            complex128: equal-elements every-gradient forward-mode forward-twice gradient second-derivative structure unpromised-ways values
            complex64: equal-elements every-gradient forward-mode forward-twice gradient second-derivative sizes structure unpromised-ways values
            float16: equal-elements real structure unpromised-ways
            float32: equal-elements forward-mode gradient real sizes structure unpromised-ways
            float64: equal-elements forward-mode gradient real structure unpromised-ways
        promised:
          eager:
            complex128 complex64 float16 float32 float64: /axes /huge /moderate /special /subnormal /tiny /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output real second-derivative signature sizes special-values strided structure unknown-dims unpromised-ways values ways zero-dim
        precision:
          eager:
            every-gradient/typical: {complex128: 12 3.2 scaled @fba6, complex64: 12 4.2 scaled @1833}
            forward-mode/typical: {complex128: 17 3.4 scaled @4618, complex64: 12 4.8 scaled @426a, float32: 0 0 scaled @ba9d, float64: 0 0 scaled @1803}
            forward-twice/typical: {complex128: 17 5.1 scaled @a18e, complex64: 13 5.2 scaled @fefc}
            gradient/typical: {complex128: 17 3.5 scaled @c876, complex64: 11 5 scaled @9187, float32: 0 0 scaled @872d, float64: 0 0 scaled @4a10}
            second-derivative/typical: {complex128: 8.6 5.2 scaled @5f4f, complex64: 11 5.1 scaled @0a16}
            values/axes: {complex128: 0.47 0.29 @9435, complex64: 1.2 0.35 @2c4d}
            values/huge: {complex128: 1.2 0.72 @5672, complex64: 1.1 0.72 @af0c}
            values/moderate: {complex128: 1.3 0.78 @dbe2, complex64: 1.4 0.77 @ad5b}
            values/subnormal: {complex128: 3.2e+14 1.2e+09 @76cd, complex64: 4.9e+06 6600 @1027}
            values/tiny: {complex128: 1.4 0.8 @b65a, complex64: 1.5 0.81 @270c}
            values/typical: {complex128: 0.97 0.72 @f8b0, complex64: 0.97 0.79 @cd2f}
            values/whole-range: {complex128: 0.94 0.4 @49b9, complex64: 0.98 0.44 @06ec}
        cases:
          eager:
            complex128: 19419 1d3fb 1dfd0 25625 2a781 374c1 385db 3b273 3ea6c 72a83 79128 9adf3 b0b67 b9481 bbf99 c88ec db101 e69be eb5ce f4203 f6307
            complex64: 01689 01c96 0e6df 122cd 1635b 1e58b 28df5 433e8 5d35e 6bdc3 72edc 8df7a 99bd4 9ba1f 9d4a3 a3173 a6f87 ae19e afbf9 b73f7 e15e1 e2e47
            float16: 182d6 287a3 2b8dd 2fd32 3c50f 4af80 68027 7c702 81cf6 8c661 b787c c5a73 cd36f cefab f9ecd
            float32: 009db 05f13 08ea2 09961 121b1 2620e 282b5 2c49d 2c6c0 345aa 4e574 5c9b6 637a1 79c0c 7e57d 83508 89169 8e137 a458d a8930 b3240 b6525 be0cc c5d80 d03cc e27bc e5e6c ee281 fd7cb ff35b
            float64: 02594 1901d 1b605 2bebe 687a7 70c55 8d84e 907f7 932f8 942c8 98480 a08b1 b5b08 bc411 d8089 da418 e9811 f5b78
