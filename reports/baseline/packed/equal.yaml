# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  equal:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: a59b602b2b32, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool: scalar-path special-values structure values
            complex128 complex64: equal-elements promotion python-numbers scalar-path special-values structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure values
            int16 int8 uint8: scalar-path special-values structure unpromised-ways values
            int32: promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            bool complex128 complex64 int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0a91f 12aa5 27a9a 3c7b8 5230b 5b10a 6716d 68516 73300 770cc 80b7e 8de24 a1efa aa454 b16be c288b cba55
            bool: 0ad87 427fa 53f7a 693e6 699b6 6fbaa a176a be7e4 c671f c7299 cc68a d5c9b f482f fdf94
            complex128: 032ba 1143f 1bb39 2ac2c 322ee 33412 39100 3a830 6c69f 780b0 8ca6b 93c88 a131f b404d e5ac6 f0e05 ff389
            complex64: 0a516 0b0c6 1e64e 1f3aa 29345 30620 4a104 570d7 58d06 5cc0f 669e2 6fb55 8d610 99875 f06be f6585
            float16: 02c24 09df0 0f792 11d51 13ae8 28790 3dc38 3fbd9 5b960 719e2 76ef4 7ec1e 9f644 afe1d c8192 df6bb febab
            float32: 0ff51 110e5 37c12 607c3 6186b 657f9 658aa 6afe1 7f972 84c6b 96b3e afaae b0288 b0b80 b32cc b7a5e bff10 c382c c8d57 d75f9 f7006
            float64: 026cc 0672f 1f8fe 38749 44400 4f205 593f0 5e95e 733be 7eded 9226f 928dc b1da3 cee08 d2169 e222c e7eeb f097b
            int16: 01f9a 103ad 18c66 29e19 36f17 4bccf 863da 8c8bb 915f8 b3b78 ba815 baf24 e73d0 f1835
            int32: 20993 62bbb 68d8e 6fccf 790c4 79da2 833d7 8403c 8670c a0416 a131b dd34e ebf9b f31ed f9b6c fb6f0
            int64: 0f94d 16728 39181 399e4 430ef 43c3b 4a6e9 78994 99741 a1fbc b2b20 b9503 d918a e6ccd
            int8: 0e940 18f5b 224f6 266e0 2c336 3d7d9 74671 79626 7ab99 9d9ba b1179 bacee f6b4d fe0b4
            uint8: 11b93 21017 4e9ad 69f51 81762 86c6b 8b3a3 984e5 ab707 b28f7 bf6e8 db20d db6d9 f8ab0
          jit:
            bfloat16: 09cab 12aa5 27a9a 5230b 6716d 68516 8de24 a1efa aa454 b16be c288b cba55
            bool: 1a592 427fa 53f7a 693e6 699b6 be7e4 c7299 cc68a d5c9b f482f
            complex128: 1143f 322ee 39100 6c69f 8ca6b 93c88 a131f c7be4 e5ac6 f0e05 ff389
            complex64: 0a516 1e64e 1f3aa 4a104 570d7 5cc0f 99875 d7f51 f06be f6585
            float16: 02c24 09df0 0f792 13ae8 28790 3dc38 3fbd9 5b960 99fbc 9f644 afe1d df6bb
            float32: 0ff51 110e5 1e18d 37c12 607c3 6186b 658aa 6afe1 afaae b7a5e bff10 c382c c8d57
            float64: 026cc 1f8fe 38749 7eded 928dc 9fc27 b1da3 cee08 d2169 e222c e7eeb f097b
            int16: 01f9a 103ad 29e19 3c226 4bccf 8c8bb 915f8 b3b78 baf24 f1835
            int32: 62bbb 68d8e 6b815 6fccf 833d7 8670c a0416 a131b ebf9b fb6f0
            int64: 39181 399e4 3dd4b 78994 99741 b2b20 b9503 d918a e6ccd
            int8: 0e940 266e0 2c336 3d7d9 7ab99 9d9ba b1179 e8106 f6b4d fe0b4
            uint8: 11b93 21017 4588c 69f51 81762 86c6b 8b3a3 bf6e8 db20d db6d9
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: a59b602b2b32, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool int16 int8 uint8: scalar-path special-values structure values
            complex64: equal-elements promotion python-numbers scalar-path special-values structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bfloat16 bool complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0a91f 12aa5 27a9a 2ffd6 3c7b8 5230b 5b10a 6716d 68516 73300 770cc 80b7e 8cb82 8de24 aa454 b16be c288b c4a35 c67f1 cba55
            bool: 0ad87 0b712 53f7a 693e6 699b6 6fbaa a176a be7e4 c1316 c671f c7299 cc68a d09e0 d5c9b edaea fdf94
            complex64: 0a516 0b0c6 1e64e 1f3aa 29345 30620 4a104 50a63 570d7 58d06 5cc0f 669e2 6fb55 8d610 99875 ae0e6 b8a47 e566f f6585
            float16: 09df0 0f792 11d51 13ae8 28790 3dc38 3fbd9 5b960 6ec33 719e2 76ef4 7ec1e 9f644 a4780 aece0 afe1d c8192 df6bb f1be6 febab
            float32: 110e5 37c12 607c3 6186b 657f9 658aa 6afe1 7217e 7f972 84c6b 96b3e afaae b0288 b0b80 b32cc b7a5e b92ec bff10 c275e c8d57 d75f9 f3aa3 f7006
            float64: 026cc 0672f 1f8fe 38749 44400 4f205 593f0 5e95e 64643 733be 7eded 9226f 928dc 9de67 b1da3 bfd58 c794d cee08 d2169 e222c e7eeb
            int16: 01f9a 103ad 18c66 29e19 36f17 4bccf 85ff7 863da 8c8bb 915f8 941e8 9c655 ae0aa ba815 e73d0 f1835
            int32: 20993 57c93 68d8e 6fccf 790c4 79da2 833d7 8403c 843fc a0416 a131b abfe8 ad87d dd34e ebf9b f31ed f9b6c fb6f0
            int64: 0f94d 16728 39181 399e4 430ef 43c3b 4a6e9 78994 8a5e9 99741 a1fbc b59af b9503 d918a dffee e34ac e6ccd
            int8: 0e940 18f5b 224f6 266e0 2c336 2d88e 3b272 3d7d9 74671 79626 7ab99 987f5 9d9ba b1179 bacee de1af
            uint8: 11b93 21017 4e9ad 64f30 768d4 81762 86c6b 8b3a3 984e5 ab707 b28f7 bc342 bf6e8 db20d e1200 f8ab0
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: a59b602b2b32, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output python-numbers scalar-path signed-zeros special-values strided structure values
            bool int16 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: dtypes equal-elements inputs-unchanged output promotion python-numbers scalar-path special-values strided structure values
            float32: dtypes equal-elements illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: dtypes equal-elements inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: dtypes inputs-unchanged output python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: dtypes inputs-unchanged output python-numbers scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16 float32 float64: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            bool complex128 complex64 int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 0a91f 12aa5 27a9a 2ffd6 3c7b8 5230b 5b10a 6716d 68516 71c94 73300 770cc 80b7e 8cb82 8de24 aa454 b16be c288b c4a35 c67f1 cba55
            bool: 0ad87 0b712 44a16 53f7a 693e6 699b6 6fbaa a176a be7e4 c1316 c671f c7299 cc68a d09e0 d5c9b edaea fdf94
            complex128: 032ba 1143f 1bb39 2ac2c 33412 39100 3a830 3b1ba 6c69f 70ee5 780b0 93c88 9d38c a131f ac512 b404d c0793 e5ac6 f0e05 ff389
            complex64: 0a516 0b0c6 1e64e 1f3aa 29345 30620 4a104 50a63 570d7 58d06 5cc0f 669e2 6fb55 8d610 99875 aa657 ae0e6 b8a47 e566f f6585
            float16: 09df0 0f792 11d51 13ae8 28790 3dc38 3fbd9 5b960 681b3 6ec33 719e2 76ef4 7ec1e 9f644 a4780 aece0 afe1d c8192 df6bb f1be6 febab
            float32: 110e5 37c12 526ed 607c3 6186b 657f9 658aa 6afe1 7217e 7f972 84c6b 96b3e a370c afaae b0288 b0b80 b32cc b7a5e b92ec bff10 c275e c8d57 d75f9 f3aa3 f7006
            float64: 026cc 0672f 1f8fe 38749 44400 4f205 593f0 5e95e 64643 733be 7eded 9226f 928dc 9b6af 9de67 b1da3 bfd58 c794d cee08 d2169 e222c e7eeb
            int16: 01f9a 103ad 18c66 29e19 36f17 4bccf 85ff7 863da 8c8bb 915f8 941e8 9c655 9e9e4 ae0aa ba815 e73d0 f1835
            int32: 20993 4631c 57c93 68d8e 6fccf 790c4 79da2 833d7 8403c 843fc a0416 a131b abfe8 ad87d dd34e ebf9b f31ed f9b6c fb6f0
            int64: 0f94d 16728 39181 399e4 430ef 43c3b 49c05 4a6e9 78994 8a5e9 99741 a1fbc b59af b9503 d918a dffee e34ac e6ccd
            int8: 0e940 18f5b 224f6 266e0 2c336 2d88e 3b272 3d7d9 74671 79626 7ab99 987f5 9d9ba b1179 bacee de1af e7405
            uint8: 11b93 21017 4e9ad 64f30 768d4 81762 86c6b 8b3a3 984e5 ab707 b28f7 bc342 bf6e8 d020e db20d e1200 f8ab0
          static to_static:
            bfloat16: 09cab 12aa5 27a9a 5230b 6716d 68516 71c94 8de24 a1efa aa454 b16be c288b cba55
            bool: 1a592 427fa 44a16 53f7a 693e6 699b6 be7e4 c7299 cc68a d5c9b f482f
            complex128: 1143f 322ee 39100 6c69f 70ee5 8ca6b 93c88 a131f c7be4 e5ac6 f0e05 ff389
            complex64: 0a516 1e64e 1f3aa 4a104 570d7 5cc0f 99875 aa657 d7f51 f06be f6585
            float16: 02c24 09df0 0f792 13ae8 28790 3dc38 3fbd9 5b960 681b3 99fbc 9f644 afe1d df6bb
            float32: 0ff51 110e5 1e18d 37c12 607c3 6186b 657f9 658aa 6afe1 afaae b7a5e bff10 c382c c8d57
            float64: 026cc 1f8fe 38749 7eded 928dc 9b6af 9fc27 b1da3 cee08 d2169 e222c e7eeb f097b
            int16: 01f9a 103ad 29e19 3c226 4bccf 8c8bb 915f8 9e9e4 b3b78 baf24 f1835
            int32: 4631c 62bbb 68d8e 6b815 6fccf 833d7 8670c a0416 a131b ebf9b fb6f0
            int64: 39181 399e4 3dd4b 49c05 78994 99741 b2b20 b9503 d918a e6ccd
            int8: 0e940 266e0 2c336 3d7d9 7ab99 9d9ba b1179 e7405 e8106 f6b4d fe0b4
            uint8: 11b93 21017 4588c 69f51 81762 86c6b 8b3a3 bf6e8 d020e db20d db6d9
        failing:
          promotion/narrower: {dynamic: {complex128: '@45be273e q1YyULKKjo7VqVbKLy0BMo1NdQx1lNLSLAxAAJ2GsWEYH8AlT0ivUmxtbC0A', float64: '@d4f1aa7e q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAIC3NwgBGI2NkMVxsGB/ZHHSATS02eaXY2thaAA=='}}
          scalar-path/special: {dynamic: {bfloat16: '@981e0e76 q1YyNFSyio6O1alWyi8tATINdQx1lNLSLAyUYmtjdZSMLPFI1wIA', float32: '@e8136439 q1ayVLKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lAxN8UobmeORrgUA', float64: '@c71a5212 q1YyNFCyio6O1alWyi8tATINdQx1lNLSLAyUYmtjdZSMLPBI1wIA'}}
          scalar-path/whole-range: {dynamic: {bfloat16: '@c211ee2f q1YyUrKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lIzxyhqa4JGuBQA=', complex128: '@b4c5a069 q1YyNFCyio6O1alWyi8tATINdQx1lNLSLAyUYmtjdZQMTfFI1wIA', float32: '@20a90f9b q1YyVbKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lCzxyhob4pGuBQA=', float64: '@bf71fa88 q1YyULKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2N1lAzxyhrj12uKX9oSr7QRft1G5nikawE='}}
          special-values/special: {dynamic static to_static: {bfloat16: '@1391c448 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMKABpaRZkydESDDZ7sYmDxKjhTlLNIMWNxAKl2NrYWgA=', complex128: '@731b542a q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMaAjS0ixIEh8F9APExMFAx9NA2D/QfsYFQO5Siq2NrQUA', complex64: '@a4679ab7 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMRgHdQFqaBUXyAwWo7a7B6s/BDkDhphRbG1sLAA==', float32: '@935bd7a5 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM6AjS0izoaR1Wu5HdQIx7qOVmdHMImUuqvbjU0zrMlWJrY2sB', float64: '@db79d138 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMBgikpVnQVD01ADF2IqshVT0tAMx8WocvTL1SbG1sLQA='}}
          structure/large: {dynamic: {bfloat16: '@8a6b0aa6 q1YyULKKjlYqL8rPS1eK1amujdVRMsYUMsUUMgMJAdlK+aUlQKahmbmBqY6hjpIBEKSlWRiQAkhVT21AyH5C8kqxoBAxxwwkC0whQ0PUgDOxNDQ1ggUcJY7App7WAUuK+djcAwk4QyP0YKoFAA==', complex128: '@4c97ff3c q1YyVrKKjlYqL8rPS1eK1amujdVRMsEUMkUXqgUA', complex64: '@572bb7ad 7dsxT8JAGIDh/3LzDYUiUf8K6YqbJETj0PS/a4MOJA7tcXw19nkmJgrvNceX0OtTk54Phy736fT+9vWybfdN3uTUAAAAAAAAAAAAAADAgo7Hx6U/ArBy4z6UuqHLaXt9AGfXPO2jDuDcazP87X2nXOsSpL0O8rDZOpH0bYzoF+z+fhrPaV1jXaxtPM3n0yyW3nG0LmM2iVEym9S8LnE0n88+FEvrOFqXu6Wd7tPotB7Wej6zSSyt65jSUet6/O9Q3xq+I5Qym8TSug73bSyzyf+nOX+Ne3I5Je0vD3Puxoc508f59PqSutwP3fAJ', float32: '@8cabfd4a 7ZzBTsMwEET/xeccmoogxK9UuZYblSoQh6r/TntAQhg39toTb+HNKfJ6Z+N0s5255BQ24Xm3Cx/Hw+tLmIfTeR7CGC9tr0uX63B4f7tcTuN2GsYhbATY759Wy7PW6o1b9/1bbM1nmsuXw116TiuWuGqedyr3a13RgzncpX1S20OezpkTa42es6amdmmu8vdWwsuMrEXpjL1XWM/Z6pnU/n+p67d650vOqZzxCqA1l4HWRGveAloz3lMaaw3PWpP+pr9r4bm/W+bipfoCL5Wf16q+upaFGy+l48ZLpWNe5iheKt7jSYOhNXVAa/qGlxlZi/+iNb+D/l4G/X1fwEvhpXpx46XSMS9zFC8V7/HkMfBSOuClfMPLjKwFWjM/r1V9dS0LN1pTx73Ge0V/09+9uPFS6ZiXmYGXivd48hh4KR3wUr7hZUbWAi+Vn9eqvrqWhRutqeNGa6ZjXuYoWjPek3sO+jsdo7/tdSz3gZcquxcr8FL62ngpTZ4KeKn8vFb11bUs3HgpHTdaMx3zMkfRmvEeTxoMranDX9eaYb5+MPAh/obgFC89/lw6fwI=', float64: '@29e08468 7ZrLThtBEEX/ZdazAIEh8CvI22QXpCgRC8S/BxRFmjT1uPXoiTH3SJFtuutxq6ugA/O8XC33Dw/L04/H79+W4/r8clyXw9uXXt8vj79+vr69vrs8HNardbkY+Pr1y/gllchexD4ae7tfe2/Z/t1n+dL8jfu1mJIvzR+i38obiZ2Jqe3Nnn8kbgeRGkV8ddWjmkc1VtfcIb4ic+vN1DjHlq23r5K3FzuSjxcXydXztxcfYe6i9v9r7jz7ys+8zrlD/aFzJ+WKxtVyifzM8/yj7Pkzr3PuRptKTZbj20305v3l9Pbfy+nN5fXtxXr9/nJKCCGEkPNHumh6l1BrHbkYoX61tTEO4lfLVVtDdSJ+rVy8y14mpmSH/Ec+2wvZNcsvorNynloNtn4QO2k/qtPr6Rm1rfStpTUSM2JXsUV1Znso2rdoPpI/6VXyq+XhrUXO28rHilupbaW/Zs6KhNcj6HlKax1nZuVOCCGEkPNnjzu1tKc7phZrfC/51WriadjzftsVs0un5jOiU4rt6US0nGLfanZjDUadUi7ZGlg6ZvRtNG6XzkquGqhOyc/efYvqzPStptOrJRpT8uvNppUvqhPtTW9WpH1oPkhMLda4V4rp2RJCCCGEEEIIIYQQQggh5Lzg3+j4Nzr+je50/0an1RWdTykHK+9sbSt9q9UgGjOSjzYrVg2iOjM9NLNvUR3SemTN07n1ofkd92RrW6lDRafmE40p0XVmXhxCCCGEEEIIIYQQQgghhBBCCCGEfDyiz4Zoa9lnUUbbMafIcxjWWufzEtlneSLPm3Q8i1KNqT0nEnkWZfuKrHWcWaU3u/tW+hyJ2VmDyLxE/Gprku+sTquHpFhSjazaIX4RLaO9lU9E58y+zeaD2kkxO3Vmcqr0LaozWgNvNkebjE7NLyGEEEI+D9L9CrnzSHde9A5m+UPyQvLN2Ho6Z9hG69NpG7Wxzizj1zuvii1iF7XPzoO15n3O7q30yHZtz/7K5uOdV+bMsv3VYVutcTV2ttadZ96Rf+a8MrOS+V7Q1V9RH5IdIYQQQj4n6N1ktLFst69SrPG95FOytfwiWkZ7K5+Izkj9rLpWdWZ0SDE7dWZy8vLN2qH5SDWwfM46M8t3x3x6cbPzGZ0Va02KFfW7fZV8oz09W+eMvpX2RmNqfpHZ3Ku2ll/NriumFkurkdaTyNqM2hJCCCHk87DXHQy5n3XERHVI65E1T+fWh+Z33FO533bdqSM6NZ9oTImuMxvjIH6779SVvkViSp/RmJKdNZtZnVGtaExNk+Qze55aDbZ+EDtpP6rT6+kZta30raU1EjNiV7FFdWZ7KNq3aD6SP+lV8qvl4a1FztvKx4pbqW2lv2bOioTXI+h5SmsdZzZrVqw6aDqlz53zGalBZF4ifrU1yXdWp9VDUiypRlbtEL+IltHeyieic2bfZvNB7aSYnTozOVX6FtUZrYE3m6NNRqelz1rvrK11nlquml/ta94/y8bzN+YYiYnut2rbqRW1rfjI5qL16B6xO3RWzivTn9aMobbVfKM+Os6ks0+y8+nZWnXP5mJ9H/L8zurNGTG3ek79+1DkzPb4V6155aytM+v+PuTF1NZGuzG/0c777MWU/Go6kHxRnZZWr+4S0ZjoWWuxxr1STCtPK3+vtlIOVt7Z2lb6VqtBNGYkH21WrBpEdWZ6aGbfojqk9ciap3PrQ/M77snWtlKHik7NJxpTouvMxjiI32zdPZ2ZvkViSp/RmJKdNZtZnYQQQgghhBBCCCGEEEIIIYQQQgg5P2Y8ixL1qz2vE8l1XN++ImsRLZ06o8+ioDqlz5GYnTWIPFsT8autSb6zOq0ekmJJNbJqh/hFtIz2Vj4RnTP7NpsPaifF7NSZyanSt6jOaA282RxtMjotfdZ6Z22t89RyrcRE+ksD9bt9lXyjPT1b54y+lfZGY2p+kdncq7aWX82uK6YWS6uR1pPI2inVtrNvIzo1nxGdUmxPJ6LlFPtWsxtrMOqUcsnWwNIxo2+jcbt0VnLVQHVKfvbuW1Rnpm81nV4t0ZiSLSGEEEIIIYQQQs6f5fhyXJcvy/3Dw3F9Xh5//Xx9e3M4XN2u1+sS/W2B9VuLiG3VvmL7pyJ3bxVZnn48fv+2vBbm7UuXF+PXXn4D'}, static to_static: {bfloat16: '@035fa8f8 7ZrBbts6EEX/RWsv7OIFKPorgbfddtOugvx7GwREhBFlk9SM7pHeHKCwTCfk7eUMOeP2bbpNP15f75e36def3/8eb9++v1xul+l6YH7+/D7089P9/X6ZvsUb0ivQ/u6W3+9Z/9OQ/4wh15fr9cOR2ixblXlB0UbQQdDQsr5akxqKJ/M1y3NtLEkslBimkb5wIewNQUOSHB1yHpG17Q3RC6Km5JPsSepkzC6xf//aN2b/d4+SOpR8ouigkb4soXhC0ZG0k3v2BdELoiY16Qmb3J8lxJ4k9+kYUPaJoIOgIXkOZZ/ye8PkyFDy6Nn6ak1qiJ4QNSVcCPFC0NCyvlqTGoonBB0EDS3rqzUln2RPUidjNhklY2cJxZM87+pQ9odEetJG+sSFsDcEDS3rqzWpoXhC0UGD7AtFG0VHwocYK0RNKtKLJfl/t5JRcp/Y5P5wye8Njwclnwg6CBqS5xD3iahJRXqxhOhJajoG6ckX6cUxoOwTRQcNsi9kbXtD9IKoKfkkv4OpkzH7HIJHBA0t66s1qaF4QtBB0NCyvlqTGooneUcfD2LsqHQQNLSsr9akhuIJRQeN9OU56VGd9IULYW8IGlrWV2tSQ/SEqEkF2QuKNoIOgoaW9dWa1BA9IWpKuGS8JMk5yFxeQvSEqEkF2QuKNoIOgoaW9dWa1FA8yX8XrkPZnyQ5A5R8ouhIklbyjq5DzmWKNoIOgoaW9dWa1FA8yfOuDmV/SNi//8f72liSJOvk2XIMKPtE0UEjfXkOwSOChpb11ZrUUDzJnqQOZX9IEHuS3Kekh4yXOukLl7yj+Uz39/tlepl+vL7eL2/Trz+//z3eri/X6+V2mbbOHrHbrRn/KPookeep41GGtXqh9GVeldUqtK1zj46p1yfGrLemo+d0hAaPmPXOo15sPhP8IeRRhB92/taxCA1bzzt13Fot5dljPjtX65j9TEVUvbDVG3XMRK+vzh+vGoayR55attYval+idJzpvMv6ZamBoOUDasyq/aHlM+Wce/Tec+5nY9YPwt0YFbsjPYn6jrZj6tgtRPQkI2Mtn+1BVNyeqX7Za+7M6X4IdeV8nODN/D5S+2Of1TETVTN43AUqbMyqNUacc2foSSgaPojq7Ud1rL33nLtnTL1+9P701i8R99EotNjNunu5PsUbcv2yx9zPehLV+mua1HtE8oZW1xXUe2R1qLVEn3etY4R+saaJAKknoXzPUFDf0ZF6RoisGY6e04Tztmh59N5jztYxm8/q+iVKx2gNo/ak6Kg9e83rcReoiNRw9J5k7bO98YzfLZ6UcZo3pJxeG9sL6wepflHGLuWOLlBjluINpX5Z+7k9iah3H81FO9PWiM7p0frFS8uZ6hf1/sx1EO6AqO8Zjl6/ENYvkL5nKGOE2C1avOc6Q/0ScSd53NEUX+yzCq/98cpniie1Z685W8dsLtO8iZzziD1J1HcwI2Pq9Sn7M9fgqWnUm3mMqL2J0OF1Ryu9qfVJEfP3jBFiJnpfRr9nUKy/pkmd00VL7XnLXGfoSQqknk0dM3Z99V2gXt+OEWLX1gyUnkQdu3MdnvPNX3vG7GcqiD2J2pO5BkK/RKxfIrX1QMtpiie1Z895W8cia4ZeorWM5LT6jrZj6ti1Gig9CSmvSeedt54RSOdLefXQcZY7uuiInKsnLu35qyLiXPGoudUxE9kPbI0dJdHfM4zWL4r118Yo+0bTQcrpiJr36PULoc+3f9SQYpdac6v3idKTkOqXoqH27Dlv75h6/ej6pQfCeWufCb4UPO8Br35NHS+1V8+5W8coPaPVFIG6J9kCpX4pqO/oSD0jRN/RvfVLlJ4R1OsXrA7lfWTPGPV95Hneed3RXno8UOe0/X21L1F7pK4VyPVLL553wNlympTP3npGiKwZtvYkytiNvqNHehLV+mtjhPsoSseIP5RzjtSTPNK2N/MeSZ1TEXt0lhqGdq4QvLHx4h0zR81pu766fnn2s5Hrt2hSQb2H1P5430le3lDOutp7Bd77MzoWWb/0EFHDjHpDuaPnqOtL+6z2JXuSddTrF6xHmdNLLV7zzV97xqwmtTeRWo563kX192tz7XmmnbUn8erVztCTeGvwiFm1J7ScVq9vxwixa/3J+uULag2jJCqfHs15xPolYv7WMcq+2DFC7e2pwfOOVvtSUN+RkTVDLyQtcw3KO3o+RvDjA2JPcrazrsw3f+0Zs5+pqNWcKrzvRfIdra5ftkDLZ/Udbd+rvYnu8Y963kXXLyM5TYjd+Zg6p701TPf3+/tf', complex128: '@775cfa0e q1YyVLKKjo7VqVbKLy0BMo0sDAx0DHWUDPCAtDQLsuQGI0B2r1JsbayOkhH2AKGlx9DNxsWnd+CCAqQWAA=='}}
          structure/small: {dynamic: {bfloat16: '@c761c3ef q1YyVrKKjo7VqVbKLy0BMg0tDHQMdZQMBglIS7MYaCeggMHgnsHgBmRAqntA6pVia2N1lExAaU+pvCg/L10JmARBQqaoydHU0Bg9OSJbh241NqcQUg9xihmmU8zRhWoB', complex128: '@142d08eb 7dmxThtBFEDRf5l6CzuRgsOvWNsunS0hEIXlf4/pSEEUcUEL+JxqtLPFruZO9U7jZtzu9+Pp/ni4G/N0Os/T2D0/uqzH8fHhstz+2EzbaWxesSy717bSu3yMMT+f8e+/z/jXz8vOe53yvyjgemmISkNUGqLSEJWGqDREpSEqDVFpiEpDAAAAAAAA6zOzodIQlYaoNESlISoNUWmISkNUGqLSEAAAAAAAwPrMbKg0RKUhKg1RaYhKQ1QaotIQlYaoNAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8P+WZbf2J/DFaYhKQ1QaotIQlYaoNESlISoNUWmI6pobuuZ/531oiEpDVBqi0hCVhqg0RKUhKg1RaYhKQ7ykByoNUWmISkNUGqLSEJWGqDREpSEqDcHbuT9UGqLSEJWGqDREpSEqDVFpiEpDVBriJT1QaYhKQ1QaotIQlYaoNESlISoNUWkI3s79odIQlYaoNESlISoNUWmISkNUGqLSEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABwDZZlt/Yn8MVpiEpDVBqi0hCVhqg0RKUhKg1RaYhKQwAAAAAAAOszs6HSEJWGqDREpSEqDVFpiEpDVBqi0hAAAAAAAMD6zGyoNESlISoNUWmISkNUGqLSEJWGqDTEZ6FFKg1RaYhKQ1QaotIQlYaoNESlISoNUWkIAAAAAABgfWY2VBqi0hCVhqg0RKUhKg1RaYhKQ1QaAgAAAAAAWJ+ZDZWGqDREpSEqDVFpiEpDVBqi0hCVhgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACA72bM53ka28243e/H0/3xcDfm6XSez38A', complex64: '@7329f711 q1YyVrKKjo7VqVbKLy0BMs2MdQx1lAzQQFqaBbrQkABKsbWxtQA=', float32: '@a9a78581 q1YyV7KKjlYqL8rPS1eK1amujdVRsgQJAdlK+aUlQKaFiYGOoY6SARpIS7NAoXEBQvLU0jMKRsFgBcTmlVEwCkbBKBgFo2AU0AeM1smjgBygFFsbWwsA', float64: '@dbbf397c q1YyUrKKjlYqL8rPS1eK1amujdVRMgUJAdlK+aUlQKahmYWOoY5SWpqFAQgg0zA2DCCLobOR1RAjj64Wlx5sbkAHMH3Y5Ii1E5d+XH7GJo/PfbjEiPEnMf4ixnxCduCzh1w5XO5B10so3JRiQWnXDD051wIA'}, static to_static: {complex64: '@afd34339 q1YyUbKKjo7VqVbKLy0BMs1MDHQMdZQMiABpaRbEKBsFQxAoxdbG6iiZEp02qJEWyDWDErtJ0UuL9E6MmdS2l1LzQGmjFgA=', float32: '@cb7dde41 q1YyVLKKjo7VqVbKLy0BMs0NdAx1lAyIBGlpFsQqJQuQYz4xekBqkNUpxdbG6igZkRMU6NbROkhoCdCDpBYA', float64: '@54b0f098 xVS7DoMwDPwXzxka1ALlV1BWVhY6If6dIhQpjfy4BKTegol98UPnrORpGMfgVpo/y9f0be+8o2nqHwfSb7Qj0rPcTmMQfx4rcbgackQe50NzSnypZ86v1SedIX0ifSH3Wzm0PLU+qZ6ca82NwhYcNax22eQKtLlJMRanRgMISvWE/t+R85/QdKPFSxxtF07tPX+117w7SXvWXiK7bfFKob0Dpfec83jB87iSqyT2Dt3WzOaYx7YD'}}
          values/close: {dynamic static to_static: {bfloat16: '@abdc37df q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkEBamoUBuQBZLzZzCMkTMpuQmfQCxNhJrrvQ/YnPHGr4XSm2NrYWAA==', complex128: '@342372b3 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcIABpDZyAAkjkuOGDWE9BIDsJlBjJvQ2cg0Pv2UupmYMMNlJzXCixSgFFsbWwsA', complex64: '@ba3dbec4 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMkEBamoUBMYBYdaQCWplLDhhMbqEmUIqtja0FAA==', float32: '@30d643fe q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMsAGQOC45UtTDxPDZQ6qZpJqDyyx87qWGnYT0EfIfshy57ic23JVia2NrAQ==', float64: '@abe6265e q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMyAHo+giZA5KHYXLtIUUvJWqx6cWmBiZGjF3khjMus9DDBZ/56HJKsbWxtQA='}}
          values/subnormal: {dynamic static to_static: {bfloat16: '@c145ff92 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMiMUgQIr6oYZJ8d9QCQul2NrYWgA=', complex128: '@9cf4b3ae q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMlGJrY2sB', complex64: '@588c8433 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMlGJrY2sB', float32: '@4f3359e7 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMRvHQxSCgFFsbWwsA', float64: '@f559a835 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMlGJrY2sB'}}
          values/whole-range: {dynamic static to_static: {bfloat16: '@6307af95 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMcIC0NAsUGl2cEoDLDGqYTUtzQebQ0v+E1JJqNy73KsXWxuooGZKUHqjhHkoArcKd3LjAJU7PMKG2nSBzQGmjFgA=', complex128: '@6ad1959a q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMBhFIS7PA4KOL4VNPrj3kmEeMWnLdR6p+kDql2NpYHSVDrHFMqTuo5cbhApD9gotNTTsoBaC0UQsA', float32: '@c42448b4 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMgCAtzcKAWoBSs7Dpx2cmtdxOrDmU2EfNcKYUILtFKbY2VkfJEGf6IMYcescDKebB8EACWtpPjP/ItR+kD5Q+agE=', float64: '@2b09c061 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZTS0iwMkAE6Hx3A5LGpQxbDxsZnNi69xAJS/EGsXbjMJNZ9IHUwTCxAt4NUN5ATdjCgFFsbq6NkiDWdEONWXG7AxiclDHGZQ4w8NQE+f5HjJ2SaUBiRmofIBej2gNJELQA='}}
    scipy:
      cpu:
        recorded:
          eager:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: a59b602b2b32, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: equal-elements promotion python-numbers scalar-path special-values strided structure values
            float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 0ad87 0b712 53f7a 693e6 699b6 6fbaa a176a be7e4 c1316 c671f c7299 cc68a d09e0 d5c9b edaea fdf94
            complex128: 032ba 1143f 1bb39 2ac2c 33412 39100 3a830 3b1ba 6c69f 780b0 93c88 9d38c a131f ac512 b404d c0793 e5ac6 f0e05 ff389
            complex64: 0a516 0b0c6 1e64e 1f3aa 29345 30620 4a104 50a63 570d7 58d06 5cc0f 669e2 6fb55 8d610 99875 ae0e6 b8a47 e566f f6585
            float16: 09df0 0f792 11d51 13ae8 28790 3dc38 3fbd9 5b960 6ec33 719e2 76ef4 7ec1e 9f644 a4780 aece0 afe1d c8192 df6bb f1be6 febab
            float32: 110e5 37c12 607c3 6186b 657f9 658aa 6afe1 7217e 7f972 84c6b 96b3e afaae b0288 b0b80 b32cc b7a5e b92ec bff10 c275e c8d57 d75f9 f3aa3 f7006
            float64: 026cc 0672f 1f8fe 38749 44400 4f205 593f0 5e95e 64643 733be 7eded 9226f 928dc 9de67 b1da3 bfd58 c794d cee08 d2169 e222c e7eeb
            int16: 01f9a 103ad 18c66 29e19 36f17 4bccf 85ff7 863da 8c8bb 915f8 941e8 9c655 ae0aa ba815 e73d0 f1835
            int32: 20993 57c93 68d8e 6fccf 790c4 79da2 833d7 8403c 843fc a0416 a131b abfe8 ad87d dd34e ebf9b f31ed f9b6c fb6f0
            int64: 0f94d 16728 39181 399e4 430ef 43c3b 4a6e9 78994 8a5e9 99741 a1fbc b59af b9503 d918a dffee e34ac e6ccd
            int8: 0e940 18f5b 224f6 266e0 2c336 2d88e 3b272 3d7d9 74671 79626 7ab99 987f5 9d9ba b1179 bacee de1af
            uint8: 11b93 21017 4e9ad 64f30 768d4 81762 86c6b 8b3a3 984e5 ab707 b28f7 bc342 bf6e8 db20d e1200 f8ab0
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: a59b602b2b32, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool: scalar-path special-values structure values
            complex128 complex64: equal-elements python-numbers scalar-path special-values structure values
            float32: equal-elements python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values structure unpromised-ways values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            bool complex128 complex64 int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0a91f 12aa5 27a9a 2ffd6 3c7b8 5230b 5b10a 6716d 68516 73300 770cc 80b7e 8cb82 8de24 aa454 b16be c288b c4a35 c67f1 cba55
            bool: 0ad87 0b712 53f7a 693e6 699b6 6fbaa a176a be7e4 c1316 c671f c7299 cc68a d09e0 d5c9b edaea fdf94
            complex128: 032ba 1143f 1bb39 2ac2c 33412 39100 3a830 3b1ba 6c69f 780b0 93c88 9d38c a131f ac512 b404d c0793 e5ac6 f0e05 ff389
            complex64: 0a516 0b0c6 1e64e 1f3aa 29345 30620 4a104 50a63 570d7 58d06 5cc0f 669e2 6fb55 8d610 99875 ae0e6 b8a47 e566f f6585
            float16: 09df0 0f792 11d51 13ae8 28790 3dc38 3fbd9 5b960 6ec33 719e2 76ef4 7ec1e 9f644 a4780 aece0 afe1d c8192 df6bb f1be6 febab
            float32: 110e5 37c12 607c3 6186b 657f9 658aa 6afe1 7217e 7f972 84c6b 96b3e afaae b0288 b0b80 b32cc b7a5e b92ec bff10 c275e c8d57 d75f9 f3aa3 f7006
            float64: 026cc 0672f 1f8fe 38749 44400 4f205 593f0 5e95e 64643 733be 7eded 9226f 928dc 9de67 b1da3 bfd58 c794d cee08 d2169 e222c e7eeb
            int16: 01f9a 103ad 18c66 29e19 36f17 4bccf 85ff7 863da 8c8bb 915f8 941e8 9c655 ae0aa ba815 e73d0 f1835
            int32: 20993 57c93 68d8e 6fccf 790c4 79da2 833d7 8403c 843fc a0416 a131b abfe8 ad87d dd34e ebf9b f31ed f9b6c fb6f0
            int64: 0f94d 16728 39181 399e4 430ef 43c3b 4a6e9 78994 8a5e9 99741 a1fbc b59af b9503 d918a dffee e34ac e6ccd
            int8: 0e940 18f5b 224f6 266e0 2c336 2d88e 3b272 3d7d9 74671 79626 7ab99 987f5 9d9ba b1179 bacee de1af
            uint8: 11b93 21017 4e9ad 64f30 768d4 81762 86c6b 8b3a3 984e5 ab707 b28f7 bc342 bf6e8 db20d e1200 f8ab0
          tf.function:
            bfloat16: 09cab 12aa5 27a9a 5230b 6716d 68516 8de24 a1efa aa454 b16be c288b cba55
            bool: 1a592 427fa 53f7a 693e6 699b6 be7e4 c7299 cc68a d5c9b f482f
            complex128: 1143f 322ee 39100 6c69f 8ca6b 93c88 a131f c7be4 e5ac6 f0e05 ff389
            complex64: 0a516 1e64e 1f3aa 4a104 570d7 5cc0f 99875 d7f51 f06be f6585
            float16: 02c24 09df0 0f792 13ae8 28790 3dc38 3fbd9 5b960 99fbc 9f644 afe1d df6bb
            float32: 0ff51 110e5 1e18d 37c12 607c3 6186b 658aa 6afe1 afaae b7a5e bff10 c382c c8d57
            float64: 026cc 1f8fe 38749 7eded 928dc 9fc27 b1da3 cee08 d2169 e222c e7eeb f097b
            int16: 01f9a 103ad 29e19 3c226 4bccf 8c8bb 915f8 b3b78 baf24 f1835
            int32: 62bbb 68d8e 6b815 6fccf 833d7 8670c a0416 a131b ebf9b fb6f0
            int64: 39181 399e4 3dd4b 78994 99741 b2b20 b9503 d918a e6ccd
            int8: 0e940 266e0 2c336 3d7d9 7ab99 9d9ba b1179 e8106 f6b4d fe0b4
            uint8: 11b93 21017 4588c 69f51 81762 86c6b 8b3a3 bf6e8 db20d db6d9
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: a59b602b2b32, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            complex128 complex64: equal-elements promotion python-numbers scalar-path special-values strided structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 0a91f 12aa5 27a9a 2ffd6 3c7b8 5230b 5b10a 6716d 68516 73300 770cc 80b7e 8cb82 8de24 aa454 b16be c288b c4a35 c67f1 cba55
            bool: 0ad87 0b712 53f7a 693e6 699b6 6fbaa a176a be7e4 c1316 c671f c7299 cc68a d09e0 d5c9b edaea fdf94
            complex128: 032ba 1143f 1bb39 2ac2c 33412 39100 3a830 3b1ba 6c69f 780b0 93c88 9d38c a131f ac512 b404d c0793 e5ac6 f0e05 ff389
            complex64: 0a516 0b0c6 1e64e 1f3aa 29345 30620 4a104 50a63 570d7 58d06 5cc0f 669e2 6fb55 8d610 99875 ae0e6 b8a47 e566f f6585
            float16: 09df0 0f792 11d51 13ae8 28790 3dc38 3fbd9 5b960 6ec33 719e2 76ef4 7ec1e 9f644 a4780 aece0 afe1d c8192 df6bb f1be6 febab
            float32: 110e5 37c12 607c3 6186b 657f9 658aa 6afe1 7217e 7f972 84c6b 96b3e afaae b0288 b0b80 b32cc b7a5e b92ec bff10 c275e c8d57 d75f9 f3aa3 f7006
            float64: 026cc 0672f 1f8fe 38749 44400 4f205 593f0 5e95e 64643 733be 7eded 9226f 928dc 9de67 b1da3 bfd58 c794d cee08 d2169 e222c e7eeb
            int16: 01f9a 103ad 18c66 29e19 36f17 4bccf 85ff7 863da 8c8bb 915f8 941e8 9c655 ae0aa ba815 e73d0 f1835
            int32: 20993 57c93 68d8e 6fccf 790c4 79da2 833d7 8403c 843fc a0416 a131b abfe8 ad87d dd34e ebf9b f31ed f9b6c fb6f0
            int64: 0f94d 16728 39181 399e4 430ef 43c3b 4a6e9 78994 8a5e9 99741 a1fbc b59af b9503 d918a dffee e34ac e6ccd
            int8: 0e940 18f5b 224f6 266e0 2c336 2d88e 3b272 3d7d9 74671 79626 7ab99 987f5 9d9ba b1179 bacee de1af
            uint8: 11b93 21017 4e9ad 64f30 768d4 81762 86c6b 8b3a3 984e5 ab707 b28f7 bc342 bf6e8 db20d e1200 f8ab0
