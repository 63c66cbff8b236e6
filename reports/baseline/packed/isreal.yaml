# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  isreal:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 88d016839797, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float32 float64: equal-elements sizes structure values
            bool int16 int32 int64: sizes structure values
            float16: equal-elements sizes structure unpromised-ways values
          jit:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: structure values
        promised:
          eager jit:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: /special /subnormal /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 12303 26d35 2b430 61946 88511 b8af8 d4d46 f3de1 f51c3
            bool: 42aaf 729d9 b01eb b38a8 c6087 cee8d de727 ec725 ededc
            complex128: 1122d 385db 6639c 69464 9bf2c a5fe3 c3e3a df3e7 ed9e9
            complex64: 1635b 426b8 83239 a85c2 b62af b9bd1 d92bb da8a0 fcc4d
            float16: 1856b 2c997 3bf60 4ec15 6013d 62fad 82097 910e8 95dcb a12ff ace6a b68a4 b8785 bb119 cd36f f33f8 f96cb ffd1c
            float32: 19a72 1d184 3339c 3d8ea 72bd0 7e57d 8674d aa888 f1087
            float64: 03433 143d4 19fab 32c0c 92d2c 97b58 b5b08 c81d4 d8af6
            int16: 56f02 8cd71 a9a03 c4528 c5d36 cdd1f de544 fc669
            int32: 0013c 0587d 14034 16ce5 549e0 6ada7 712f0 8884b
            int64: 0484f 0eb3e 487b2 59f23 68e7d 6ba91 9e2cd d0794
          jit:
            bfloat16: 12303 29ccf 2b430 88511 b8af8 d4d46 f3de1 f51c3
            bool: 1f243 42aaf 729d9 b01eb cee8d de727 ec725 ededc
            complex128: 1122d 6639c 69464 9bf2c b74ff c3e3a df3e7 ed9e9
            complex64: 426b8 4991b 83239 a85c2 b62af b9bd1 d92bb fcc4d
            float16: 1856b 2c997 4ec15 62fad 7275d 910e8 f96cb
            float32: 19a72 1d184 3d8ea 3e284 72bd0 8674d aa888 f1087
            float64: 03433 143d4 32c0c 8ef32 92d2c 97b58 c81d4 d8af6
            int16: 56f02 70e7a 8cd71 a9a03 c5d36 cdd1f de544 fc669
            int32: 0013c 0587d 14034 16ce5 549e0 6ada7 8884b cefdd
            int64: 0eb3e 487b2 49540 59f23 68e7d 6ba91 9e2cd d0794
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 88d016839797, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float32 float64: dtypes empty equal-elements illegal-x inputs-unchanged long-input method output signature sizes strided structure values zero-dim
            bool int16 int32 int64: dtypes empty illegal-x inputs-unchanged long-input method output signature sizes strided structure values zero-dim
            complex128 complex64: dtypes empty equal-elements illegal-x inputs-unchanged method output signature sizes strided structure values zero-dim
            float16: dtypes empty equal-elements illegal-x inputs-unchanged long-input method output signature sizes strided structure unpromised-ways values zero-dim
          static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: dtypes empty graph illegal-x inputs-unchanged method output signature structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: /special /subnormal /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          dynamic:
            bfloat16: 12d5e 1b1ea 26d35 29a4a 2b430 342c0 3f896 5e9d1 61946 6b1e8 7eeb7 7efa9 81c37 88511 935b0 a90b5 af455 b8af8 f3de1 f51c3
            bool: 002b0 26a0a 3476a 3926a 42aaf 62dcd 6c4fb 729d9 8325a a5d0d a74ae b01eb b38a8 b9165 c2bb5 c6087 cee8d e86e4 ededc f257f
            complex128: 06499 1122d 11e60 1fb50 34e69 385db 54585 56cd2 6639c 69464 6f510 9bf2c a5fe3 a65c4 c3e3a df3e7 ea410 f14d2 f42e3 f4ed3 f8df4
            complex64: 1635b 3dfd2 426b8 46255 5559c 6649b 69d18 71077 71cc1 76ecd 80531 83239 a85c2 b62af b9bd1 d6ad2 d99df da8a0 e4d12 fcc4d fd06a
            float16: 2c997 3bf60 4ec15 5d95a 5f125 6013d 62fad 82097 910e8 95dcb a12ff ace6a b68a4 b7544 b8785 bb119 cd36f def7f f33f8 f96cb ffd1c
            float32: 097da 19a72 3339c 3533a 3d8ea 67266 68625 6af92 7e57d 85aff 8674d 9284d 934cf a54f3 a8930 aa888 adf46 d1fa0 f1087 fc462
            float64: 00dd2 0d49c 143d4 1612b 19fab 2f057 46be7 5fcf6 70739 74c59 91e34 92d2c 97b58 b09d3 b5b08 bcca5 c81d4 d8af6 de3bd e0f64
            int16: 03b9a 1ff40 45cac 52faa 56f02 5730d 5f486 60a08 68123 8abf5 8b4e5 8cd71 c2b61 c4528 c5d36 c8d4b cdd1f d100a de544
            int32: 0013c 0587d 16ce5 26d3c 31d06 4b15b 6ada7 712f0 76850 76c60 85671 8884b 90353 c29d8 cb6cd e733a f70b9 fdbbe fdbc5
            int64: 02c4e 0484f 088c1 22aa2 27fe1 487b2 4d446 59f23 68e7d 83de0 89b27 8d1c4 9e2cd ad197 bf09a c3e3e d0794 d7c9b e3d8b
          static to_static:
            bfloat16: 12303 1b1ea 29ccf 2b430 342c0 6b1e8 7eeb7 88511 935b0 a90b5 b8af8 d4d46 f3de1 f51c3 fd3b1
            bool: 002b0 1f243 3926a 42aaf 62dcd 729d9 8325a b01eb cee8d d7075 de727 e86e4 ec725 ededc f257f
            complex128: 06499 1122d 1fb50 54585 6639c 69464 823bb 9bf2c a65c4 b74ff c3e3a df3e7 ed9e9 f42e3 f8df4
            complex64: 0cda7 426b8 4991b 6649b 69d18 71077 71cc1 83239 a85c2 b62af b9bd1 d92bb d99df e4d12 fcc4d
            float16: 1856b 2c997 3bf60 4ec15 5bbbf 6013d 62fad 7275d 82097 910e8 95dcb a12ff b68a4 f96cb
            float32: 097da 1928c 19a72 1d184 3d8ea 3e284 67266 72bd0 85aff 8674d 9284d a8930 aa888 f1087 fc462
            float64: 03433 0d49c 143d4 2f057 32c0c 529b5 70739 8ef32 91e34 92d2c 97b58 bcca5 c81d4 d8af6 de3bd
            int16: 03b9a 23144 45cac 52faa 56f02 5f486 70e7a 8b4e5 8cd71 a9a03 c5d36 c8d4b cdd1f de544 fc669
            int32: 0013c 0587d 14034 16ce5 31d06 549e0 6ada7 8884b 90353 cb6cd cefdd dd484 e733a f70b9 fdbbe
            int64: 0e324 0eb3e 22aa2 27fe1 487b2 49540 59f23 68e7d 6ba91 83de0 9e2cd ad197 bf09a d0794 d7c9b
        failing:
          long-input/special: {dynamic: {complex128: '@761553ea q1YyULKKjo7VqVbKLy0BMs0NDAwMdQx1lAzQQFqaBQYfXQwiboQhNlgANvci5AzBGL9+IxQzMMOEkH4LHDSmPuxhiz280d2Ez42kAlL044v70fQztNKPUmxtbC0A', complex64: '@ee80ba7c q1YyULKKjo7VqVbKLy0BMs0NDAwMdQx1lAyQQFqahQEpgHT1hkSbhczHlDNE4xvhNA9ZLTb34vMDTC/CLCM0eeL9j82NpAD87iTNX9jUIvuR1Hglx07y1I+mH3IBLruUYmtjawE='}}
          long-input/whole-range: {dynamic: {complex128: '@b2bfe446 q1YyULKKjo7VqVbKLy0BMs0NDAwMdQx1lAzQQFqaBboQBsCnhhj9+NQj80k1i5AdyDQ2Nj53ESuHzU5C5hMrT43wQPc7Pjdi04NLHpt5pIYrPnXUSguE7CHFbnzxgksOV7zjC2N8ZhGKG3x2goBSbG1sLQA=', complex64: '@1fe26cc5 q1YyULKKjo7VqVbKLy0BMs0NDAwMdQx1lAyQQFqaBVY2PkBvdejyMD4ucWq6jRrmkOtOSvxHjJn4zMMXxtj00cJPpKYLStXh04ceHrjkcNlFadyRk09xAaXY2thaAA=='}}
          structure/large: {dynamic: {complex128: '@7255ea9b q1YyULKKjo7VqVbKLy0BMo1NLQ11DHWU0tIsDJRia2N1lAxBCpTKi/Lz0pWA6kBCxqh6DM2MzSxgmnABYuXwqcOlBpseYsyhBMDMhwSSCWYgmWEKmWMKWWAKWaKGrpmpqYkBttCF8YkJDWJ9Q4w4SAyfelLtx+UPEACFbi0A', complex64: '@0d97fb32 q1YyULKKjo7VqVbKLy0BMg1NTAx0DHWU0tIsDJRia2N1lIxBCpTKi/Lz0pWA6kBCpphC5phCFphClqiWmZmaGpuDbDNAAmlpRgakAFLVI/RZALEhVnHi9ROnFhuAhK6hAXoo1QIA'}}
          structure/small: {dynamic: {complex128: '@20798f70 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMgIJAdlK+aUlQKahkY6hjpIBEKSlGRrgAmlpFnC2UizIGFNMk83QTbYAGQ3SCtJSCwA=', complex64: '@f5891752 q1YyVLKKjlYqL8rPS1eK1amujdVRMgIJAdlK+aUlQKaJpY6hjpLBAIG0NAsobYTCJ0W/UizIW8aYPjXFFDLDFDJHDQ9jC0NiAgTmYFIcSqrnEHoNibKXFPORzYQBSEBaooaHqaExLDyQzcemnxg7cLkTn9uJ8Rdpficu7iDhYWiAnmZqAQ=='}, static to_static: {complex128: '@3b8237b3 q1YyVLKKjo7VqVbKLy0BMs10DHWUDIAgLc3CABkoxdbG6igZYVENUglTjawLosMUVYchXAsxAJs6iLFmuIyFSJtjk8ZtiyGGDbUA', complex64: '@f0d2600a q1YyVLKKjo7VqVbKLy0BMi10DHWUDLCAtDQLA6XY2lgdJSMsOhCyxiSbZ4qqw9jCEKYHpAZZPTYz0NnY1BECtNSDrg7dzch8SHiYYQ0PRHiZ4wwv/O4wItZrWN1Gml5DouwlxXxkM2EAFB61AA=='}}
          structure/zero-dim: {dynamic: {complex128: '@def4c26b q1YyVLKKjo7VqVbKLy0BMg11DHWU0tIsDJRia2NrAQ=='}}
          values/special: {dynamic static to_static: {complex128: '@bb8c1ade q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQM0EBamgUGH10MIm6EITZYADb3IuQMwRi/fiMUMzDDhJB+Cxw0pj7sYYs9vNHdhM+NpAJS9CPHvVJsbWwtAA==', complex64: '@5046e69b q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMkEBamoUBKYB09YZEm4XMx5QzROMb4TQPWS029+LzA0wvwiwjNHni/Y/NjaQA/O4kzV/Y1CL7kRS9SrG1sbUA'}}
          values/subnormal: {dynamic static to_static: {complex128: '@2eaca2f3 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0iwMlGJrY2sB', complex64: '@11a47833 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZTS0iwMlGJrY2sB'}}
          values/whole-range: {dynamic static to_static: {complex128: '@5a3c0e39 tVW7DoMwDPwXzxmgUquqv4KysnZpJ8S/t2xRsO/OLXghxLHP8eOy2GCPaaplsef79V1errcyFhs6med7v7UTdEaxR+fb/6wvhtF+vTWKS9V5mMy/qj8iH/3dUYyeTaT3/GXzis4d1QsMJ4ON6hLporqjHCNfrDYejtW1FhtdPlD8MWH3QLFl7VvdL9yl1FrBjWZJ6Y0s1yg9pcaU4Vulp1lcZ0s0E2fyCeMBNufKXPz7rnp7Gw+sHw==', complex64: '@50671b61 q1YyULKKjo7VqVbKLy0BMo1MzXQMdZQMkEBamgVWNj5Ab3Xo8jA+LnFquo0a5pDrTkr8R4yZ+MzDF8bY9NHCT6SmC0rV4dOHHh645HDZRWnckZNPkYFSbG2sjpIhzvIAVzzjiy9S4o6cfEKpOlLNwZWuqZF+CKnDl66oAchJl7jKAEL6iDGHEr8Rm88oiTt0s2ihHp8+YvMLOfkMVBbUAgA='}}
    reference:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: 88d016839797, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float16 float32 float64: dtypes empty equal-elements inputs-unchanged long-input output signature sizes strided structure values zero-dim
            bool int16 int32 int64: dtypes empty inputs-unchanged long-input output signature sizes strided structure values zero-dim
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: /special /subnormal /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 12d5e 1b1ea 26d35 29a4a 2b430 342c0 3f896 5e9d1 61946 6b1e8 7eeb7 7efa9 81c37 88511 935b0 a90b5 af455 b8af8 f3de1 f51c3
            bool: 002b0 26a0a 3476a 3926a 42aaf 62dcd 6c4fb 729d9 8325a a5d0d a74ae b01eb b9165 c2bb5 c6087 cee8d e86e4 ededc f257f
            complex128: 06499 1122d 11e60 1fb50 34e69 385db 54585 56cd2 6639c 69464 6f510 9bf2c a5fe3 a65c4 c3e3a df3e7 ea410 f14d2 f42e3 f4ed3 f8df4
            complex64: 1635b 3dfd2 426b8 46255 5559c 6649b 69d18 71077 71cc1 76ecd 80531 83239 a85c2 b62af b9bd1 d6ad2 d99df da8a0 e4d12 fcc4d fd06a
            float16: 2c997 3bf60 4ec15 5d95a 5f125 6013d 62fad 82097 910e8 95dcb a12ff ace6a b68a4 b7544 b8785 cd36f def7f f33f8 f96cb ffd1c
            float32: 097da 19a72 3339c 3533a 3d8ea 67266 68625 6af92 7e57d 85aff 8674d 9284d 934cf a54f3 a8930 aa888 adf46 d1fa0 f1087 fc462
            float64: 00dd2 0d49c 143d4 1612b 19fab 2f057 46be7 5fcf6 70739 74c59 91e34 92d2c 97b58 b09d3 b5b08 bcca5 c81d4 d8af6 de3bd e0f64
            int16: 03b9a 1ff40 45cac 52faa 56f02 5730d 5f486 60a08 68123 8abf5 8b4e5 8cd71 c2b61 c4528 c5d36 c8d4b cdd1f d100a de544
            int32: 0013c 0587d 16ce5 26d3c 31d06 4b15b 6ada7 712f0 76850 76c60 85671 8884b 90353 c29d8 cb6cd e733a f70b9 fdbbe fdbc5
            int64: 02c4e 0484f 088c1 22aa2 27fe1 487b2 4d446 59f23 68e7d 83de0 89b27 8d1c4 9e2cd ad197 bf09a c3e3e d0794 d7c9b e3d8b
    scipy:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 88d016839797, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float32 float64: equal-elements sizes structure values
            bool int16 int32 int64: sizes structure values
            float16: equal-elements sizes structure unpromised-ways values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: /special /subnormal /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 26d35 29a4a 2b430 5e9d1 61946 7efa9 88511 af455 b8af8 f3de1 f51c3
            bool: 3476a 42aaf 6c4fb 729d9 a5d0d b01eb b38a8 c2bb5 c6087 cee8d ededc
            complex128: 1122d 11e60 385db 56cd2 6639c 69464 6f510 9bf2c a5fe3 c3e3a df3e7 ea410
            complex64: 1635b 426b8 46255 76ecd 80531 83239 a85c2 b62af b9bd1 d6ad2 da8a0 fcc4d
            float16: 2c997 3bf60 4ec15 5d95a 5f125 6013d 62fad 82097 910e8 95dcb a12ff ace6a b68a4 b7544 b8785 bb119 cd36f def7f f33f8 f96cb ffd1c
            float32: 19a72 3339c 3d8ea 6af92 7e57d 8674d 934cf a54f3 aa888 adf46 f1087
            float64: 00dd2 143d4 19fab 46be7 74c59 92d2c 97b58 b09d3 b5b08 c81d4 d8af6
            int16: 56f02 5730d 60a08 68123 8abf5 8cd71 c4528 c5d36 cdd1f de544
            int32: 0013c 0587d 16ce5 26d3c 4b15b 6ada7 712f0 8884b c29d8 fdbc5
            int64: 02c4e 0484f 088c1 487b2 4d446 59f23 68e7d 9e2cd c3e3e d0794
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 88d016839797, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float32 float64: equal-elements sizes structure values
            float16: equal-elements sizes structure unpromised-ways values
            int16 int32 int64: sizes structure values
          tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64: structure values
        promised:
          eager tf.function:
            bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64: /special /subnormal /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 26d35 29a4a 2b430 5e9d1 61946 7efa9 88511 af455 b8af8 f3de1 f51c3
            complex128: 1122d 11e60 385db 56cd2 6639c 69464 6f510 9bf2c a5fe3 c3e3a df3e7 ea410
            complex64: 1635b 426b8 46255 76ecd 80531 83239 a85c2 b62af b9bd1 d6ad2 da8a0 fcc4d
            float16: 2c997 3bf60 4ec15 5d95a 5f125 6013d 62fad 82097 910e8 95dcb a12ff ace6a b68a4 b7544 b8785 bb119 cd36f def7f f33f8 f96cb ffd1c
            float32: 19a72 3339c 3d8ea 6af92 7e57d 8674d 934cf a54f3 aa888 adf46 f1087
            float64: 00dd2 143d4 19fab 46be7 74c59 92d2c 97b58 b09d3 b5b08 c81d4 d8af6
            int16: 56f02 5730d 60a08 68123 8abf5 8cd71 c4528 c5d36 cdd1f de544
            int32: 0013c 0587d 16ce5 26d3c 4b15b 6ada7 712f0 8884b c29d8 fdbc5
            int64: 02c4e 0484f 088c1 487b2 4d446 59f23 68e7d 9e2cd c3e3e d0794
          tf.function:
            bfloat16: 12303 29ccf 2b430 88511 b8af8 d4d46 f3de1 f51c3
            complex128: 1122d 6639c 69464 9bf2c b74ff c3e3a df3e7 ed9e9
            complex64: 426b8 4991b 83239 a85c2 b62af b9bd1 d92bb fcc4d
            float16: 1856b 2c997 4ec15 62fad 7275d 910e8 f96cb
            float32: 19a72 1d184 3d8ea 3e284 72bd0 8674d aa888 f1087
            float64: 03433 143d4 32c0c 8ef32 92d2c 97b58 c81d4 d8af6
            int16: 56f02 70e7a 8cd71 a9a03 c5d36 cdd1f de544 fc669
            int32: 0013c 0587d 14034 16ce5 549e0 6ada7 8884b cefdd
            int64: 0eb3e 487b2 49540 59f23 68e7d 6ba91 9e2cd d0794
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 88d016839797, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 complex128 complex64 float32 float64: equal-elements sizes structure values
            bool int16 int32 int64: sizes structure values
            float16: equal-elements sizes structure unpromised-ways values
        promised:
          eager:
            bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64: /special /subnormal /typical /whole-range dtypes empty equal-elements graph illegal-x inputs-unchanged long-input method output signature sizes strided structure unknown-dims unpromised-ways values ways zero-dim
        cases:
          eager:
            bfloat16: 26d35 29a4a 2b430 5e9d1 61946 7efa9 88511 af455 b8af8 f3de1 f51c3
            bool: 3476a 42aaf 6c4fb 729d9 a5d0d b01eb b38a8 c2bb5 c6087 cee8d ededc
            complex128: 1122d 11e60 385db 56cd2 6639c 69464 6f510 9bf2c a5fe3 c3e3a df3e7 ea410
            complex64: 1635b 426b8 46255 76ecd 80531 83239 a85c2 b62af b9bd1 d6ad2 da8a0 fcc4d
            float16: 2c997 3bf60 4ec15 5d95a 5f125 6013d 62fad 82097 910e8 95dcb a12ff ace6a b68a4 b7544 b8785 bb119 cd36f def7f f33f8 f96cb ffd1c
            float32: 19a72 3339c 3d8ea 6af92 7e57d 8674d 934cf a54f3 aa888 adf46 f1087
            float64: 00dd2 143d4 19fab 46be7 74c59 92d2c 97b58 b09d3 b5b08 c81d4 d8af6
            int16: 56f02 5730d 60a08 68123 8abf5 8cd71 c4528 c5d36 cdd1f de544
            int32: 0013c 0587d 16ce5 26d3c 4b15b 6ada7 712f0 8884b c29d8 fdbc5
            int64: 02c4e 0484f 088c1 487b2 4d446 59f23 68e7d 9e2cd c3e3e d0794
