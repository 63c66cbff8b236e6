# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  greater:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 03932940fe1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool: scalar-path special-values structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure values
            int16 int8 uint8: scalar-path special-values structure unpromised-ways values
            int32: promotion python-numbers scalar-path special-values structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values structure values
          jit:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            bool int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager jit:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 2aaaa 313a3 53c3f 56643 6947a 6c347 72462 80b7e 83c4e 8f2e3 c2348 cd1e7 d0396 daf43 e2f09 ea0aa ed048
            bool: 0ad87 3b8cb 5d24b 7fdde 95c61 b8660 c5331 c670a cc68a e1c02 e1ea6 ed489 f9b97 fd521
            float16: 0371e 03e74 11d51 27faf 3180b 37c6a 3c9dd 7e44a a5357 aed27 b43db b6039 c2b7e ca621 d2759 d3c3b e182d fcd78
            float32: 02199 09442 114fe 28f8d 360b8 36388 3cae1 5171f 5fba8 627b4 6c8d7 7a8ff 7c43e 84c6b 89ad6 8e658 9bbc3 badab bff26 d651f f1e84
            float64: 084ac 25ca7 3a663 535da 5b9c2 5c96a 5e95e 74dd8 873ca 89bac aa73f b1024 b437a c805a d91cb e1d51 e9ec9 f6559
            int16: 0826d 199d5 268f1 36090 44eec 958f4 96856 a85d4 aeb27 b34ba c74ee de3e9 f7568
            int32: 0cd91 180b9 33a66 498fc 53d61 6fd19 8281b 976c5 9fb2f ad709 b12de c8321 c9127 eea30 f4dca f6034
            int64: 06356 140bc 14940 23b56 39ba4 40675 4ebf2 571b5 707b7 82e92 8e6b9 9fc11 a51ff aea2b
            int8: 0abd3 14274 1489e 54477 62b8f 6e044 8793d 904ab ab374 dbcdb eb2c7 f008f fc078
            uint8: 0631a 111a0 42400 48fb3 5a4d1 6c688 91c32 9ed30 a8d10 a9258 bf653 c8fc5 c9c87 e6530
          jit:
            bfloat16: 2aaaa 6947a 6c347 72462 8f2e3 b38e2 c2348 cd1e7 d0396 daf43 e2f09 ed048
            bool: 16336 3b8cb 5d24b c5331 c670a cc68a e1c02 e1ea6 f9b97 fd521
            float16: 03e74 27faf 3180b 37c6a 3c9dd 6672e 7e44a a5357 aed27 b43db c2b7e d2759 d3c3b
            float32: 02199 114fe 11676 28f8d 360b8 3cae1 5171f 7a8ff 7c43e 89ad6 badab d651f f1e84
            float64: 084ac 25ca7 535da 5b9c2 5c96a 60883 74dd8 873ca c805a d91cb e1d51 e9ec9
            int16: 199d5 268f1 44eec 55983 958f4 96856 aeb27 b34ba f7568
            int32: 180b9 2e9b8 33a66 498fc 53d61 6fd19 8281b 9fb2f ad709 f6034
            int64: 140bc 14940 39ba4 40a8d 4ebf2 571b5 82e92 9fc11 a51ff
            int8: 0abd3 1489e 6c9ce 8793d 904ab ab374 eb2c7 f008f fc078
            uint8: 0631a 42400 48fb3 49a80 5a4d1 a8d10 a9258 bf653 c8fc5 e6530
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: 03932940fe1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            bool int16 int8 uint8: scalar-path special-values structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values structure values
            int32 int64: promotion python-numbers scalar-path special-values structure values
        promised:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 127c1 2aaaa 313a3 53c3f 56643 590ea 59324 6947a 6c347 72462 80b7e 83c4e 8f2e3 989f9 c2348 cd1e7 d0396 e2f09 ea0aa ed048
            bool: 01c11 0ad87 3b8cb 57b81 5d24b 7fdde 95c61 b7622 b8660 c670a cc68a e1c02 e1ea6 e21b3 ed489 fd521
            float16: 0371e 03e74 11d51 27faf 3180b 7e44a 8b3fb 9af66 a5357 aed27 b43db b6039 c2b7e ca621 caca7 d2759 d3c3b e182d ee964 fcd78
            float32: 02199 09442 0c053 114fe 28f8d 360b8 36388 3cae1 5171f 5fba8 627b4 6c8d7 7c43e 84c6b 89ad6 8e658 9bbc3 a1ed7 badab bff26 d8bde dd46c f1e84
            float64: 06b64 084ac 25ca7 3a663 535da 5b9c2 5e95e 74dd8 750ef 873ca 89bac a9979 aa73f b1024 b437a c805a d10da d91cb e1d51 e9ec9 f6559
            int16: 0826d 199d5 268f1 36090 3f5fd 958f4 96856 a297e a85d4 aeb27 b34ba c74ee d2220 d2a0a de3e9 f7568
            int32: 00b53 0cd91 0ee2a 33a66 498fc 6fd19 8281b 8a5ad 976c5 9fb2f ad709 af681 b12de c8321 c9127 eea30 f4dca f6034
            int64: 06356 140bc 23b56 39ba4 40675 4ebf2 571b5 707b7 82e92 8e6b9 9fc11 a51ff aea2b b17a0 b9d1a cc8ea d0f46
            int8: 0abd3 11903 11ec8 14274 1489e 46260 54477 62b8f 6e044 904ab ab374 d1b86 dbcdb eb2c7 f008f fc078
            uint8: 111a0 42400 45f12 48fb3 5a4d1 6c688 91c32 9ed30 a8d10 bf653 c8fc5 c9c87 ce809 d16e9 daa2e e6530
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 03932940fe1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            bfloat16 float16: dtypes equal-elements inputs-unchanged output scalar-path signed-zeros special-values strided structure values
            bool: dtypes inputs-unchanged output scalar-path special-values strided structure unpromised-ways values
            float32: dtypes equal-elements illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: dtypes equal-elements inputs-unchanged output promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int16 int32 int64 int8 uint8: dtypes inputs-unchanged output scalar-path special-values strided structure values
          static to_static:
            bfloat16 float16 float32 float64: dtypes graph inputs-unchanged output signed-zeros special-values structure values
            bool int16 int32 int64 int8 uint8: dtypes graph inputs-unchanged output special-values structure values
        promised:
          dynamic static to_static:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          dynamic:
            bfloat16: 127c1 154bd 2aaaa 313a3 53c3f 56643 590ea 59324 6947a 6c347 72462 80b7e 83c4e 8f2e3 989f9 c2348 cd1e7 d0396 e2f09 ea0aa ed048
            bool: 01c11 0ad87 3b8cb 57b81 5d24b 6f918 7fdde 95c61 b7622 b8660 c670a cc68a e1c02 e1ea6 e21b3 ed489 fd521
            float16: 0371e 03e74 11d51 27faf 3180b 40ea1 7e44a 8b3fb 9af66 a5357 aed27 b43db b6039 c2b7e ca621 caca7 d2759 d3c3b e182d ee964 fcd78
            float32: 02199 05f34 09442 0c053 114fe 28f8d 360b8 36388 363b3 3cae1 5171f 5fba8 627b4 6c8d7 7c43e 84c6b 89ad6 8e658 9bbc3 a1ed7 badab bff26 d8bde dd46c f1e84
            float64: 06b64 084ac 09cc1 25ca7 3a663 535da 5b9c2 5e95e 74dd8 750ef 873ca 89bac a9979 aa73f b1024 b437a c805a d10da d91cb e1d51 e9ec9 f6559
            int16: 0826d 199d5 268f1 36090 3f5fd 7a85b 958f4 96856 a297e a85d4 aeb27 b34ba c74ee d2220 d2a0a de3e9 f7568
            int32: 00b53 0cd91 0ee2a 33a66 498fc 6fd19 8281b 8a5ad 976c5 9fb2f ad709 af681 b12de c5ed9 c8321 c9127 eea30 f4dca f6034
            int64: 06356 140bc 23b56 39ba4 40675 4ebf2 571b5 707b7 82e92 8e6b9 9fc11 a51ff ac488 aea2b b17a0 b9d1a cc8ea d0f46
            int8: 0abd3 11903 11ec8 14274 1489e 46260 4f726 54477 62b8f 6e044 904ab ab374 d1b86 dbcdb eb2c7 f008f fc078
            uint8: 111a0 42400 45f12 48fb3 5a4d1 6c688 91c32 9ed30 a8d10 bf653 c693a c8fc5 c9c87 ce809 d16e9 daa2e e6530
          static to_static:
            bfloat16: 154bd 2aaaa 6947a 6c347 72462 8f2e3 b38e2 c2348 cd1e7 d0396 daf43 e2f09 ed048
            bool: 16336 3b8cb 5d24b 6f918 c5331 c670a cc68a e1c02 e1ea6 f9b97 fd521
            float16: 03e74 27faf 3180b 37c6a 3c9dd 40ea1 6672e 7e44a a5357 aed27 b43db c2b7e d2759 d3c3b
            float32: 02199 114fe 11676 28f8d 360b8 3cae1 5171f 6c8d7 7a8ff 7c43e 89ad6 badab d651f f1e84
            float64: 084ac 09cc1 25ca7 535da 5b9c2 5c96a 60883 74dd8 873ca c805a d91cb e1d51 e9ec9
            int16: 199d5 268f1 44eec 55983 7a85b 958f4 96856 aeb27 b34ba f7568
            int32: 180b9 2e9b8 33a66 498fc 53d61 6fd19 8281b 9fb2f ad709 c5ed9 f6034
            int64: 140bc 14940 39ba4 40a8d 4ebf2 571b5 82e92 9fc11 a51ff ac488
            int8: 0abd3 1489e 4f726 6c9ce 8793d 904ab ab374 eb2c7 f008f fc078
            uint8: 0631a 42400 48fb3 49a80 5a4d1 a8d10 a9258 bf653 c693a c8fc5 e6530
    scipy:
      cpu:
        recorded:
          eager:
            bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 03932940fe1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bool: 01c11 0ad87 3b8cb 57b81 5d24b 7fdde 95c61 b7622 b8660 c670a cc68a e1c02 e1ea6 e21b3 ed489 fd521
            float16: 0371e 03e74 11d51 27faf 3180b 7e44a 8b3fb 9af66 a5357 aed27 b43db b6039 c2b7e ca621 caca7 d2759 d3c3b e182d ee964 fcd78
            float32: 02199 09442 0c053 114fe 28f8d 360b8 36388 3cae1 5171f 5fba8 627b4 6c8d7 7c43e 84c6b 89ad6 8e658 9bbc3 a1ed7 badab bff26 d8bde dd46c f1e84
            float64: 06b64 084ac 25ca7 3a663 535da 5b9c2 5e95e 74dd8 750ef 873ca 89bac a9979 aa73f b1024 b437a c805a d10da d91cb e1d51 e9ec9 f6559
            int16: 0826d 199d5 268f1 36090 3f5fd 958f4 96856 a297e a85d4 aeb27 b34ba c74ee d2220 d2a0a de3e9 f7568
            int32: 00b53 0cd91 0ee2a 33a66 498fc 6fd19 8281b 8a5ad 976c5 9fb2f ad709 af681 b12de c8321 c9127 eea30 f4dca f6034
            int64: 06356 140bc 23b56 39ba4 40675 4ebf2 571b5 707b7 82e92 8e6b9 9fc11 a51ff aea2b b17a0 b9d1a cc8ea d0f46
            int8: 0abd3 11903 11ec8 14274 1489e 46260 54477 62b8f 6e044 904ab ab374 d1b86 dbcdb eb2c7 f008f fc078
            uint8: 111a0 42400 45f12 48fb3 5a4d1 6c688 91c32 9ed30 a8d10 bf653 c8fc5 c9c87 ce809 d16e9 daa2e e6530
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 03932940fe1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: equal-elements python-numbers scalar-path signed-zeros special-values structure values
            float32: equal-elements python-numbers scalar-path signed-zeros special-values structure unpromised-ways values
            int16 int8 uint8: scalar-path special-values structure unpromised-ways values
            int32: python-numbers scalar-path special-values structure unpromised-ways values
            int64: python-numbers scalar-path special-values structure values
          tf.function:
            bfloat16 float16 float32 float64: signed-zeros special-values structure values
            int16 int32 int64 int8 uint8: special-values structure values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 127c1 2aaaa 313a3 53c3f 56643 590ea 59324 6947a 6c347 72462 80b7e 83c4e 8f2e3 989f9 c2348 cd1e7 d0396 e2f09 ea0aa ed048
            float16: 0371e 03e74 11d51 27faf 3180b 7e44a 8b3fb 9af66 a5357 aed27 b43db b6039 c2b7e ca621 caca7 d2759 d3c3b e182d ee964 fcd78
            float32: 02199 09442 0c053 114fe 28f8d 360b8 36388 3cae1 5171f 5fba8 627b4 6c8d7 7c43e 84c6b 89ad6 8e658 9bbc3 a1ed7 badab bff26 d8bde dd46c f1e84
            float64: 06b64 084ac 25ca7 3a663 535da 5b9c2 5e95e 74dd8 750ef 873ca 89bac a9979 aa73f b1024 b437a c805a d10da d91cb e1d51 e9ec9 f6559
            int16: 0826d 199d5 268f1 36090 3f5fd 958f4 96856 a297e a85d4 aeb27 b34ba c74ee d2220 d2a0a de3e9 f7568
            int32: 00b53 0cd91 0ee2a 33a66 498fc 6fd19 8281b 8a5ad 976c5 9fb2f ad709 af681 b12de c8321 c9127 eea30 f4dca f6034
            int64: 06356 140bc 23b56 39ba4 40675 4ebf2 571b5 707b7 82e92 8e6b9 9fc11 a51ff aea2b b17a0 b9d1a cc8ea d0f46
            int8: 0abd3 11903 11ec8 14274 1489e 46260 54477 62b8f 6e044 904ab ab374 d1b86 dbcdb eb2c7 f008f fc078
            uint8: 111a0 42400 45f12 48fb3 5a4d1 6c688 91c32 9ed30 a8d10 bf653 c8fc5 c9c87 ce809 d16e9 daa2e e6530
          tf.function:
            bfloat16: 2aaaa 6947a 6c347 72462 8f2e3 b38e2 c2348 cd1e7 d0396 daf43 e2f09 ed048
            float16: 03e74 27faf 3180b 37c6a 3c9dd 6672e 7e44a a5357 aed27 b43db c2b7e d2759 d3c3b
            float32: 02199 114fe 11676 28f8d 360b8 3cae1 5171f 7a8ff 7c43e 89ad6 badab d651f f1e84
            float64: 084ac 25ca7 535da 5b9c2 5c96a 60883 74dd8 873ca c805a d91cb e1d51 e9ec9
            int16: 199d5 268f1 44eec 55983 958f4 96856 aeb27 b34ba f7568
            int32: 180b9 2e9b8 33a66 498fc 53d61 6fd19 8281b 9fb2f ad709 f6034
            int64: 140bc 14940 39ba4 40a8d 4ebf2 571b5 82e92 9fc11 a51ff
            int8: 0abd3 1489e 6c9ce 8793d 904ab ab374 eb2c7 f008f fc078
            uint8: 0631a 42400 48fb3 49a80 5a4d1 a8d10 a9258 bf653 c8fc5 e6530
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 03932940fe1f, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: equal-elements python-numbers scalar-path signed-zeros special-values strided structure values
            bool int16 int8 uint8: scalar-path special-values strided structure unpromised-ways values
            float32: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values
            float64: equal-elements promotion python-numbers scalar-path signed-zeros special-values strided structure values
            int32: promotion python-numbers scalar-path special-values strided structure unpromised-ways values
            int64: promotion python-numbers scalar-path special-values strided structure values
        promised:
          eager:
            bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint8: /close /huge /moderate /narrower /special /subnormal /typical /whole-range /zeros dtypes equal-elements graph illegal-calls inputs-unchanged meaningless-calls output promotion python-numbers scalar-path signed-zeros special-values strided structure unpromised-ways values ways
        cases:
          eager:
            bfloat16: 127c1 2aaaa 313a3 53c3f 56643 590ea 59324 6947a 6c347 72462 80b7e 83c4e 8f2e3 989f9 c2348 cd1e7 d0396 e2f09 ea0aa ed048
            bool: 01c11 0ad87 3b8cb 57b81 5d24b 7fdde 95c61 b7622 b8660 c670a cc68a e1c02 e1ea6 e21b3 ed489 fd521
            float16: 0371e 03e74 11d51 27faf 3180b 7e44a 8b3fb 9af66 a5357 aed27 b43db b6039 c2b7e ca621 caca7 d2759 d3c3b e182d ee964 fcd78
            float32: 02199 09442 0c053 114fe 28f8d 360b8 36388 3cae1 5171f 5fba8 627b4 6c8d7 7c43e 84c6b 89ad6 8e658 9bbc3 a1ed7 badab bff26 d8bde dd46c f1e84
            float64: 06b64 084ac 25ca7 3a663 535da 5b9c2 5e95e 74dd8 750ef 873ca 89bac a9979 aa73f b1024 b437a c805a d10da d91cb e1d51 e9ec9 f6559
            int16: 0826d 199d5 268f1 36090 3f5fd 958f4 96856 a297e a85d4 aeb27 b34ba c74ee d2220 d2a0a de3e9 f7568
            int32: 00b53 0cd91 0ee2a 33a66 498fc 6fd19 8281b 8a5ad 976c5 9fb2f ad709 af681 b12de c8321 c9127 eea30 f4dca f6034
            int64: 06356 140bc 23b56 39ba4 40675 4ebf2 571b5 707b7 82e92 8e6b9 9fc11 a51ff aea2b b17a0 b9d1a cc8ea d0f46
            int8: 0abd3 11903 11ec8 14274 1489e 46260 54477 62b8f 6e044 904ab ab374 d1b86 dbcdb eb2c7 f008f fc078
            uint8: 111a0 42400 45f12 48fb3 5a4d1 6c688 91c32 9ed30 a8d10 bf653 c8fc5 c9c87 ce809 d16e9 daa2e e6530
