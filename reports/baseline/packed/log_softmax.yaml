# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  log_softmax:
    jax:
      cpu:
        recorded:
          eager jit:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: c3157759bcb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked nan range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient long masked nan second-derivative structure structure-gradient values
          jit:
            bfloat16 float16 float32 float64: gradient masked nan structure structure-gradient values
        promised:
          eager jit:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.019 0.013 accumulated @ed93, float64: 0.024 0.022 accumulated @ec5e}
            forward-twice/typical: {float32: 0.0091 0.008 accumulated @621e, float64: 0.017 0.012 accumulated @8be4}
            gradient/long: {bfloat16: 0.89 0 accumulated @d0bd, float16: 0.94 0 accumulated @c299, float32: 0.0098 0 accumulated @242a, float64: 0.01 0 accumulated @9fb3}
            gradient/masked: {bfloat16: 0.77 0.062 accumulated @4ee5, float16: 0.84 0.063 accumulated @bb7b, float32: 0.014 0.0012 accumulated @7dd3, float64: 0.018 0.0016 accumulated @e802}
            gradient/shifted: {bfloat16: 0.53 0.068 accumulated @9950, float16: 0.45 0.048 accumulated @fd53, float32: 0.0055 0.00016 accumulated @aa5a, float64: 0.008 0.00031 accumulated @28f5}
            gradient/spread: {bfloat16: 0.73 0 accumulated @dd55, float16: 0.63 0 accumulated @4ced, float32: 0.012 0 accumulated @885b, float64: 0.0091 0 accumulated @eaed}
            gradient/typical: {bfloat16: 0.69 0.11 accumulated @d49b, float16: 0.58 0.096 accumulated @60fa, float32: 0.013 0.002 accumulated @6ca8, float64: 0.012 0.0026 accumulated @d5c5}
            long/columns: {bfloat16: 10000 260 accumulated @4084, float16: 100 16 accumulated @6556, float32: 0.22 0.0086 accumulated @fc1e, float64: 0.15 0.02 accumulated @9ca4}
            long/long: {bfloat16: 3100 180 accumulated @ae6d, float16: 100 19 accumulated @de2a, float32: 0.056 0.011 accumulated @980a, float64: 0.059 0.0064 accumulated @fabe}
            masked/masked: {bfloat16: 6500 650 accumulated @703b, float16: 37 5.8 accumulated @babc, float32: 0.082 0.017 accumulated @e204, float64: 0.066 0.02 accumulated @66cf}
            nan/with-nan: {bfloat16: 3400 1100 accumulated @48e9, float16: 43 11 accumulated @5086, float32: 0.082 0.022 accumulated @f6d6, float64: 0.083 0.019 accumulated @d200}
            second-derivative/typical: {float32: 0.0096 0.0031 accumulated @9b3d, float64: 0.015 0.0056 accumulated @63e8}
            values/constant: {bfloat16: 110 0 accumulated @7fd7, float16: 7.2 0 accumulated @4723, float32: 0.065 0 accumulated @d7ad, float64: 0.0086 0 accumulated @f9e5}
            values/extreme: {bfloat16: 0 0 accumulated @e86b, float16: 9.9 0 accumulated @4938, float32: 0.022 0 accumulated @8113, float64: 0.052 0 accumulated @4a5d}
            values/heavy: {bfloat16: 9200 820 accumulated @36c3, float16: 130 6.2 accumulated @56a8, float32: 0.25 0.025 accumulated @7cc0, float64: 0.31 0.038 accumulated @e38a}
            values/shifted: {bfloat16: 810 250 accumulated @1d67, float16: 14 0.84 accumulated @8e25, float32: 0.029 0.0054 accumulated @aeed, float64: 0.025 0.0021 accumulated @cc77}
            values/spread: {bfloat16: 42000 2500 accumulated @d8a2, float16: 630 80 accumulated @2e5d, float32: 0.51 0.12 accumulated @7fa0, float64: 0.69 0.17 accumulated @129f}
            values/typical: {bfloat16: 5700 1100 accumulated @631f, float16: 40 10 accumulated @b62b, float32: 0.089 0.022 accumulated @0eaa, float64: 0.092 0.032 accumulated @2eac}
          jit:
            gradient/masked: {bfloat16: 0.77 0.062 accumulated @4ee5, float16: 0.84 0.063 accumulated @bb7b, float32: 0.014 0.0012 accumulated @7dd3, float64: 0.018 0.0016 accumulated @e802}
            gradient/shifted: {bfloat16: 0.53 0.068 accumulated @9950, float16: 0.45 0.048 accumulated @fd53, float32: 0.0055 0.00016 accumulated @aa5a, float64: 0.008 0.00031 accumulated @28f5}
            gradient/spread: {bfloat16: 0.73 0 accumulated @dd55, float16: 0.63 0 accumulated @4ced, float32: 0.012 0 accumulated @885b, float64: 0.0091 0 accumulated @eaed}
            gradient/typical: {bfloat16: 0.69 0.11 accumulated @d49b, float16: 0.58 0.096 accumulated @60fa, float32: 0.013 0.002 accumulated @6ca8, float64: 0.012 0.0026 accumulated @d5c5}
            masked/masked: {bfloat16: 6500 650 accumulated @703b, float16: 37 5.8 accumulated @babc, float32: 0.082 0.017 accumulated @e204, float64: 0.066 0.02 accumulated @66cf}
            nan/with-nan: {bfloat16: 3400 1100 accumulated @48e9, float16: 43 11 accumulated @5086, float32: 0.082 0.022 accumulated @f6d6, float64: 0.083 0.019 accumulated @d200}
            values/constant: {bfloat16: 110 0 accumulated @7fd7, float16: 7.2 0 accumulated @4723, float32: 0.065 0 accumulated @d7ad, float64: 0.0086 0 accumulated @f9e5}
            values/extreme: {bfloat16: 0 0 accumulated @e86b, float16: 9.9 0 accumulated @4938, float32: 0.022 0 accumulated @8113, float64: 0.052 0 accumulated @4a5d}
            values/heavy: {bfloat16: 9200 820 accumulated @36c3, float16: 130 6.2 accumulated @56a8, float32: 0.25 0.025 accumulated @7cc0, float64: 0.31 0.038 accumulated @e38a}
            values/shifted: {bfloat16: 810 250 accumulated @1d67, float16: 14 0.84 accumulated @8e25, float32: 0.029 0.0054 accumulated @aeed, float64: 0.025 0.0021 accumulated @cc77}
            values/spread: {bfloat16: 42000 2500 accumulated @d8a2, float16: 630 80 accumulated @2e5d, float32: 0.51 0.12 accumulated @7fa0, float64: 0.69 0.17 accumulated @129f}
            values/typical: {bfloat16: 5700 1100 accumulated @631f, float16: 40 10 accumulated @b62b, float32: 0.089 0.022 accumulated @0eaa, float64: 0.092 0.032 accumulated @2eac}
        cases:
          eager:
            bfloat16: 1371e 14877 14ad3 28643 3b2eb 57c2a 57df8 5f0c5 6443e 65343 85609 88402 8ce30 8eb81 a3633 b0d0b b702e bcf08 be196 cc277 f9e7b
            float16: 0867f 0b987 0cc0b 12798 1d223 227f6 2962b 2d383 3eb3f 40ca1 67c5a 71123 7e3c3 8a328 ae42c cb313 cc4bc dd60e ea7f1 f3834 ff00e
            float32: 03d0f 04e67 1c1b0 264d4 2d076 2feaa 3a36e 3c018 44f11 48d2c 4b8ec 5aa7b 6f6e5 7185d 7590c 8e00a 9cfad 9e13e baa6c beca5 c2bfd d2d4d dfa31 e4d35 eeb6b f3c6c fc784
            float64: 19259 385db 3b321 44e90 4d382 4df97 4f7ee 57f1b 62151 68f90 69963 71cf6 777ad 80dc5 83913 8ed60 b92bb cdafb d2cd8 d97d2 e1d9c e5d27 f2251 f2849 fe1f7
          jit:
            bfloat16: 1371e 14877 14ad3 162c4 28643 3b2eb 57c2a 57df8 5f0c5 6443e 85609 8ce30 8eb81 a3633 b0d0b b702e be196 cc277
            float16: 0867f 12798 1d223 227f6 2962b 3eb3f 40ca1 67c5a 713b9 7e3c3 8a328 ae42c cb313 cc4bc dd60e ea7f1 f3834 ff00e
            float32: 04e67 1c1b0 264d4 2d076 44f11 48d2c 4b8ec 5aa7b 6f6e5 7185d 9cfad beca5 c2bfd d5cdf dfa31 e4d35 fc784
            float64: 19959 385db 44e90 4d382 4df97 4f7ee 62151 68f90 69963 71cf6 80dc5 83913 8ed60 b92bb d2cd8 e5d27 f2251 f2849 fe1f7
    mlx:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: mlx 0.32.5, spec: c3157759bcb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked nan range-ends second-derivative structure unpromised-ways values
            float64: forward-mode forward-twice gradient long masked nan second-derivative structure values
        promised:
          eager:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.051 0.029 accumulated @ed93, float64: 0.047 0.041 accumulated @ec5e}
            forward-twice/typical: {float32: 0.021 0.011 accumulated @621e, float64: 0.015 0.014 accumulated @8be4}
            gradient/long: {bfloat16: 0.89 0 accumulated @d0bd, float16: 2.5 0.09 accumulated @c299, float32: 0.28 0.19 accumulated @242a, float64: 0.03 0.0098 accumulated @9fb3}
            gradient/masked: {bfloat16: 0.69 0.031 accumulated @4ee5, float16: 0.74 0.037 accumulated @bb7b, float32: 0.036 0.0081 accumulated @7dd3, float64: 0.03 0.0055 accumulated @e802}
            gradient/shifted: {bfloat16: 0.32 0.047 accumulated @9950, float16: 0.32 0.048 accumulated @fd53, float32: 0.017 0.0029 accumulated @aa5a, float64: 0.014 0.0022 accumulated @28f5}
            gradient/spread: {bfloat16: 0.64 0 accumulated @dd55, float16: 0.72 0 accumulated @4ced, float32: 0.019 0 accumulated @885b, float64: 0.021 0 accumulated @eaed}
            gradient/typical: {bfloat16: 0.61 0.057 accumulated @d49b, float16: 0.54 0.068 accumulated @60fa, float32: 0.02 0.0055 accumulated @6ca8, float64: 0.017 0.0052 accumulated @d5c5}
            long/columns: {bfloat16: 10000 260 accumulated @4084, float16: 100 16 accumulated @6556, float32: 0.39 0.28 accumulated @fc1e, float64: 0.18 0.093 accumulated @9ca4}
            long/long: {bfloat16: 3100 180 accumulated @ae6d, float16: 100 18 accumulated @de2a, float32: 0.43 0.43 accumulated @980a, float64: 0.21 0.12 accumulated @fabe}
            masked/masked: {bfloat16: 5300 570 accumulated @703b, float16: 41 5.6 accumulated @babc, float32: 0.15 0.039 accumulated @e204, float64: 0.15 0.052 accumulated @66cf}
            nan/with-nan: {bfloat16: 3400 1100 accumulated @48e9, float16: 43 11 accumulated @5086, float32: 0.13 0.037 accumulated @f6d6, float64: 0.083 0.032 accumulated @d200}
            second-derivative/typical: {float32: 0.029 0.013 accumulated @9b3d, float64: 0.023 0.011 accumulated @63e8}
            values/constant: {bfloat16: 110 0 accumulated @7fd7, float16: 7.2 0 accumulated @4723, float32: 0.21 0.18 accumulated @d7ad, float64: 0.18 0.16 accumulated @f9e5}
            values/extreme: {bfloat16: 0 0 accumulated @e86b, float16: 9.9 0 accumulated @4938, float32: 0.087 0 accumulated @8113, float64: 0.052 0 accumulated @4a5d}
            values/heavy: {bfloat16: 8400 790 accumulated @36c3, float16: 130 4.5 accumulated @56a8, float32: 0.29 0.052 accumulated @7cc0, float64: 0.31 0.059 accumulated @e38a}
            values/shifted: {bfloat16: 810 250 accumulated @1d67, float16: 14 2.9 accumulated @8e25, float32: 0.033 0.03 accumulated @aeed, float64: 0.043 0.0088 accumulated @cc77}
            values/spread: {bfloat16: 42000 2500 accumulated @d8a2, float16: 630 80 accumulated @2e5d, float32: 0.51 0.11 accumulated @7fa0, float64: 0.69 0.17 accumulated @129f}
            values/typical: {bfloat16: 5300 1000 accumulated @631f, float16: 40 10 accumulated @b62b, float32: 0.11 0.046 accumulated @0eaa, float64: 0.092 0.031 accumulated @2eac}
        cases:
          eager:
            bfloat16: 1371e 14877 14ad3 28643 2a5cd 3b2eb 3dd49 4e7dc 5f0c5 6443e 65343 6be66 7f341 85609 88402 8ce30 8eb81 a3633 b0d0b b702e bcf08 be196 cc277 f9e7b
            float16: 07165 0b987 0cc0b 12798 1d223 227f6 2962b 2c1d6 2d383 40ca1 4c5d1 538f7 67c5a 71123 78d28 7e3c3 8a328 ae42c b1bd6 cb313 dd60e ea7f1 f3834 ff00e
            float32: 03d0f 1c1b0 25cff 264d4 2d076 2fe45 2feaa 39978 3a36e 3c018 44f11 48d2c 4b8ec 5aa7b 6f6e5 7185d 7590c 80578 8e00a 9e13e baa6c beca5 c2bfd ce956 d2d4d d46a5 dfa31 e4d35 eeb6b f3c6c fc784
            float64: 19259 3b321 44e90 473f7 4d382 4df97 4f7ee 57f1b 62151 653dc 68f90 69963 71cf6 777ad 80dc5 8ed60 9ee65 b7bb2 b92bb bfc7b cdafb d97d2 e1d9c e5d27 f2849 fb341 fe1f7
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c3157759bcb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: cast dtypes gradient illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends strided structure structure-gradient values
            float64: cast dtypes gradient inputs-unchanged long masked nan output strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged masked nan output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            cast/cast: {float32: 0.12 0.034 accumulated @cd55, float64: 0.14 0.047 accumulated @2994}
            gradient/long: {float32: 0.28 0.19 accumulated @242a, float64: 0.035 0.01 accumulated @9fb3}
            gradient/masked: {float32: 0.05 0.0094 accumulated @7dd3, float64: 0.043 0.0091 accumulated @e802}
            gradient/shifted: {float32: 0.022 0.0052 accumulated @aa5a, float64: 0.017 0.005 accumulated @28f5}
            gradient/spread: {float32: 0.015 0 accumulated @885b, float64: 0.025 0 accumulated @eaed}
            gradient/typical: {float32: 0.029 0.011 accumulated @6ca8, float64: 0.032 0.0096 accumulated @d5c5}
            long/columns: {float32: 0.39 0.28 accumulated @fc1e, float64: 0.18 0.093 accumulated @9ca4}
            long/long: {float32: 0.43 0.43 accumulated @980a, float64: 0.21 0.12 accumulated @fabe}
            masked/masked: {float32: 1.7e+07 1.7e+07 accumulated @e204, float64: 0.15 0.052 accumulated @66cf}
            nan/with-nan: {float32: 0.13 0.044 accumulated @f6d6, float64: 0.083 0.032 accumulated @d200}
            values/constant: {float32: 0.21 0.18 accumulated @d7ad, float64: 0.18 0.16 accumulated @f9e5}
            values/extreme: {float32: 1.2e+07 9.5e+06 accumulated @8113, float64: 6.4e+15 5.1e+15 accumulated @4a5d}
            values/heavy: {float32: 8.7e+06 1.7e+06 accumulated @7cc0, float64: 4.5e+15 1.4e+15 accumulated @e38a}
            values/shifted: {float32: 0.058 0.03 accumulated @aeed, float64: 0.043 0.012 accumulated @cc77}
            values/spread: {float32: 9.5e+06 7.9e+06 accumulated @7fa0, float64: 5e+15 4.2e+15 accumulated @129f}
            values/typical: {float32: 0.11 0.04 accumulated @0eaa, float64: 0.092 0.031 accumulated @2eac}
          static to_static:
            gradient/masked: {float32: 0.05 0.0094 accumulated @7dd3, float64: 0.043 0.0091 accumulated @e802}
            gradient/shifted: {float32: 0.022 0.0052 accumulated @aa5a, float64: 0.017 0.005 accumulated @28f5}
            gradient/spread: {float32: 0.015 0 accumulated @885b, float64: 0.025 0 accumulated @eaed}
            gradient/typical: {float32: 0.029 0.011 accumulated @6ca8, float64: 0.032 0.0096 accumulated @d5c5}
            masked/masked: {float32: 1.7e+07 1.7e+07 accumulated @e204, float64: 0.15 0.052 accumulated @66cf}
            nan/with-nan: {float32: 0.13 0.044 accumulated @f6d6, float64: 0.083 0.032 accumulated @d200}
            values/constant: {float32: 0.21 0.18 accumulated @d7ad, float64: 0.18 0.16 accumulated @f9e5}
            values/extreme: {float32: 1.2e+07 9.5e+06 accumulated @8113, float64: 6.4e+15 5.1e+15 accumulated @4a5d}
            values/heavy: {float32: 8.7e+06 1.7e+06 accumulated @7cc0, float64: 4.5e+15 1.4e+15 accumulated @e38a}
            values/shifted: {float32: 0.058 0.03 accumulated @aeed, float64: 0.043 0.012 accumulated @cc77}
            values/spread: {float32: 9.5e+06 7.9e+06 accumulated @7fa0, float64: 5e+15 4.2e+15 accumulated @129f}
            values/typical: {float32: 0.11 0.04 accumulated @0eaa, float64: 0.092 0.031 accumulated @2eac}
        cases:
          dynamic:
            float32: 03d0f 1c1b0 25cff 264d4 2d076 2fe45 2feaa 39978 3a36e 3c018 3f89f 44f11 48d2c 4b8ec 5aa7b 6e888 6f6e5 7185d 7590c 80578 8e00a 9e13e baa6c beca5 c2bfd ce956 d2d4d d46a5 dfa31 e4d35 eeb6b f3c6c fc784
            float64: 1130b 19259 3b321 44e90 473f7 4d382 4df97 4f7ee 57f1b 62151 653dc 68f90 69963 71cf6 777ad 80dc5 8ed60 9ee65 b7bb2 b92bb bfc7b cdafb d97d2 e1d9c e5d27 f2849 fb341 fe1f7 fea8f
          static to_static:
            float32: 03d0f 04e67 1c1b0 264d4 2d076 44f11 48d2c 4b8ec 5aa7b 6f6e5 7185d 9cfad beca5 c2bfd d5cdf dfa31 e4d35 fc784
            float64: 19959 385db 44e90 4d382 4df97 4f7ee 62151 68f90 69963 71cf6 80dc5 83913 8ed60 b92bb d2cd8 e5d27 f2251 f2849 fe1f7 fea8f
        failing:
          illegal-calls/any: {dynamic: {float32: '@9ec27bb2 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
          masked/masked: {dynamic static to_static: {float32: '@e204364c 7Vq7bsMwEPsXzx6cokPbXwmyZu3STkH+ve0QQDjw7ihbjmyXBIhYssR7Sl5yG6bh43y+jLfh8/vr9/HldZrG0zhcr9Ob2JeTIAiHQ+975Vl3F7rDovf23ovG6B169vxgNbMYGNuRhrc+yhEae/u82L19KB7PfzZ2rzdqv3NMHWv6J4sxs8XqZHUW9022bwRB2Cd63zFL75yW91QLLavxGC/VzvaX71mbnq9L/Ij2taoV0om0UW7Y/YwuyuMavVRqi+KeufRsCIIQwzt35W+0pmadd75r16J1SCuLw84zcZS/0X7GpuefrY8XV21tvHwzeWJ8RD4j+2wO0DeA+VZkvkc9lPVFlntRXIv2LAj90bsnxP3x0Tdz+8fbt5V+RH5swWfG1lZy2MrH2ryztaupsV0zXO6XcTjhP1+d3t8m8ZgU9oXe/SKK/4HPPmut7a3hP6PZ647S3XgsCoIgHBFr3JXlr/fszUW+2T01MSG7Vieay2Ji4rW6no0a+0izNlfefKbv+cDExtQ0moviimrPxMOMmbpE+nugIAjPR+9zL26fjz4p+wX1kX22Gl7foT70dJGe56t9j8aePaSB9ma5ycaZvuc32pPlnc0RU5OoV7w1Ubxs3rKcRP7P7fG5ORAEYVto8T0UxVbMetX2bDku17Q4F1Yb6bP22NjQM8pRbc4YX9gc1sZcWxOvtnP8QfXK4o80GVte3GjeqzV6//fnrPsP', float64: '@66cf370a 7VW7CsMwEPsXzxnc0qH0V0LWrF3aKeTf06UQzOkeNiQOSCDa2hedfFWSJeX0GsdpWNL7+/l9vT9yHm5Dmuf8RMwEQRAdQ3t+keQV2Uuue/FBnpsBgiAI4vj3oeXFs15q1TzbLU2pXjsH0tNq9/vleVC95kvTjvhHdR6P1jws/+h6q0f0jJYvBDQD7X+Mzo0kr0LvfUMcg7PzQPZBKQv7tXL//1uqqc0W6mdpRXpp3tAZUZ3WF91jrXNp1YpqeHvU6LSs1c7Aym3rPMk+GX8zEoSMs7NMXotlbqQ8oZx5PpG+VufZR7lH16LzWbqaF+naSI/SM5q/1X9fh+bs8SP1RD2QpheSTkS/JqsRpGmd1g0='}}
          range-ends/scaled: {dynamic: {float32: '@2bf75cd3 7VrNDoMgDH4Xzh7QOTV7FeMz7OJOxnff3G0OSAstLeqSL1kcYL+vPxTdYqx5jONULeb5mj9fm9baqq5MPQz2B/1gt8/fdUr0EWMhczrkPUPjpbG3F6NZDFxaNIma++zn5sKpiY+XixOE535+KdqE+Po4aOUWsovK5tRag6gHpPVbq89ibZfiU4qOOXIBsr6AXux9TyxucpoUj5h4jt2Lt/GdJ45S9sQ7sw6cWkr5FojonD9DLmLqcQccF5p7NmiKoRy5xF2DXL8ftd/TFDtH4nLGWqRJ/wsooPoXTX6G2qLJZu1aUeuK3Gu/sZjqL+n5OX3FDS3nxlxrE65HEsuc0GzbhQvEUPtsNhWl5LGwnYfwv1ZfU555c3F02UzR00r5nvu5Q+j+gD4RnH+Qdyd7rpz/F+A4O0H81bqvm2md1jc='}}
          structure/large: {dynamic: {float32: '@71d22109 7VrLbtswEPwXnXWQbcqW+yuBr+6tAYoWPRj598axnK7Wy+UMKTV2QgILWRS5j5khKQg+Navm29PToT01z79/vf7c9ENoN23TvbbjsRtQ0+NT93P0d2OznutxOTWU1ozMS9UT82v5QOfG8EIx88YtwbNVYyo/RBeIv1Q/gpMVE+UU0QHq35urdYDkF5ubgy+LP2LMemD4TNWsMWKfz+nPytPiLubH8sXwhWiGwX1OnLx4MVxy9Oddc2pjsWZyZzhn+bTqRXNk9OblgmgiFytUB6m6Uvl2quXqE8kRyS/FNVpPil+Pa0YzrKZYDNFnSG0svjFcWG2j83K4s3KXVy9/NMeU5lBOrHukrlxdpeLnaBHJEeHZi+VpkdFNjHtWY2gOc3DBaGDu/BgcYzyj+SO8oPx7Y0u0iMyLcenVh3Dq8ZGbA+o3lRODETLe4orlKzUX6WsOL4e2WU8/YoVuP7Th8hGrttpqq6222mr7Wm21G7rVdrTdaEH09eq5HLcdx0ofct44dxKnH8fLaxAxN+KZ8PXmQ+cp7rujMd7KvVf32mSNvYoXm6OxMvKf3Ifhti6NrYxn5WxgcBNvY+Ql8RU+bvKI2c64Xv0HI9513iae80Qf15zX4pnGVfqVzyTOcoyl5ev4EKk/xrfu01hK07ztRNyrbrWug4qt6/W0GJR/a22O/tz1pMZO9gQZP7ZPxNaE4X+Sx9bQg8RMa+9snerX+Hk1IvzG9GDxwPhP7EfvGEj8guFDchwM/xZmWi9WPjGtyzykDcqX5EtrZzvYOVs613untVZEPpaebmrR/jb/+qT2btaIzMtZWyYGEvOUzlJ69XQncbP2EkO3lw8E4fyBoPnz8/nH9+bQns5d/W3XfvoZYdv3oWv7ddu8CeBqO/Fb20799sbG5uqrF8OLzc5hLRUj5Rt5jmAYi8vij3DCxs+tfU5L4RDTTYlmWC3k8LCEpnPzKo2PaAbhNHfvWKLu3HWbMzcHQ8Y3OyZnb0P3f0YTOo7+XaILdn/z6mL30NLcWQyR8aVnLrP2S+peao9fSjesr9S6mgtb5v1iqTOJ5WnOcyGXR2/NxMaW6LH0jE75Zd9R56yZrfV/v5PO7TN1RrL3Kf9Mbey5wfDG9ufozcuLXS+l+3jJGkDr9nIvXXvWGbT0WiipvfT9MFcfzB7KxELOGG8N5mCKvIvkcLzUuwNSF3N2lL7/zpDz5WPfSv0daFjt1127Deo73iPbXl0/k31UTSVxPyMPH4nxEngyPh9Rg9XuE897yOFea/1K2Nw7F9WqVav2yFb3vGrVqlWb1c7f1V7+Ag==', float64: '@de785ad6 7VvNbtwgEH4Xn/dgDOs6fZUqp1btrZGqVj1EefdmneAMwzcw/Nh11K6EbOMZ5n8YMPs4TMPHT5+G3z8evn8b7i+PT/eXwd66nu+Hh18/n2/deDdd3HP3dRnP3G6/XcZ27N6x95ZcrXKMRlmaZJ0yzy68rrRY36G2kGhKut7bH3J8pnSUepeRB9oxNR63a4uuS2ATY4g2KaGbwy0Za0rgaMap0XGuWaarHjapwIO2arHT0U3Lq4crjb8efGh9F807qFX6Y0uuTOJKc+WefoTsqNWf1o61Od6/2yNvaPVqOtEAvhvUChq/0eadnvK34Nqljy8dIVMB3qZzyS81c30Nny04rXmb094rJitbNg568ltY33fRN6JVItNe/tZDB6m1oJZeZh4Z7m+LdRev36/h+t1M07JczIRX8JKXlWZhCl9aOargj64YbOJdy7iv/Ujmvzbz+QZWQ91W0ZIutNUIk8//dvOJXrrtXeEo2/S1ga4D+CAzF+UOYH9tDER9BTs/vsqs0rnL00o2hcxZHbbsGJVWCKMSThi311yixk3lqYRuDt8ZzMnXWkXXNGGVrNHNCtOx+szRzPKk4dspxyqwAZyDkF6n43yuVpcl8yn3WQm3VmaIVxgjaP7bXddCXaeaQ1rjXqChjWcIp4zxXXy7Nr8IetTOu6dqJTlLaZfi+qOD7SmMv99N/627m7dW8WXxCP8qGfNld+AD2wqwy9VczDv4mH/2VmPeo3D+RZlrwu8onHfXtMvAM+BoxuiAoynrVhgrv4d9fKO4N450OKkGBzW0TardMqnBydFm9kClB7IrveZiGpUwNeVSS54rwT07Tha+5uPU2XFKt3wUOJEeD8IpibMaHCk2/8fzvjinakcfLmjBqfnIfBROY3tZVi7xR+c7ttKc3ThezAxWmtIRKLqJS7PQnNmkoLD2DSegh46K8KM8/nl8vc4LzoQze6YwMxnTLuEH1RmMkbMavUozjVnkjUfOK9PJisOrJwfooSPi4INsAGPZO2lWcThLr8/0iLPnYWb8oI9AXN6R9UnHuOY3ulCf7PjiBsOPNY6gj/sT9xmpAp6JfvgHeoozLXFF7P3OMlq+z4Q0Ij1ynqg9kD8Dv47G5b5Fac8JG0rjUT1yWTmMp42OfXN6NuQrgrFL5HubfHQTktxPXwS+kZ95eehY1E+Q/4LYg7KhmNaMA8YIYhv5Je1H/DoS6zRnInmlGBLym0if2Y7bIPJBF7YgPjxfI7AtkkNqXjbp7zjkfqXheU79DUTSlcdN/F0pkiPla8QugW5Qf8rXDLl/bVHO0MjI34G8Es1JCT/N5aQkP4lYDHRiiF1HBq+pFyhdj8/rIEI3mnOlWkGiQXFo3hXmODHnEXtMnwGsVs+eP5ojLKbD9bD6HapLJf+4AljJp5HMCT1t9Q2v0fhuHLcH8jNpPpZsxfMrf+b1s+SX9C9M8xL6FuF7i0G0wynZXMiPsM4gcNuBAJPI0Tn98fwgvI9qjiuoJThNNLaXNaXra0wzyMGITz9vSX6QyYvJ+FTUKBs+qsPYnIF0mbwXdLH5PdO/KAvXXa6GoD6LvjBMjBemq4gPqabOzUG8pgZ8iHg+5xiWqyWZEX8ziz/ndw2MjbcNTHR+/ekP'}, static to_static: {float64: '@27b1f7b1 7c89DoAgDEDhu3TugD+DehXCyuqiE+HuOjiQpmrcHN5LTBoIwldkkCXGpEXWfTvHPoyzdio5h6n9wpW37s12zdu7O9eesffa+em/3vttbzbMmDFjxowZM2bMmDFjxowZM2bMmDFjxowZM2bM38xERPS/JNVUDw=='}}
          structure/small: {dynamic: {float32: '@c343a545 q1YyULKKjo7VqVbKLy0BMk11DHWUDC0tDGAYBpRia2N1lIxAqpXKi/Lz0pWAmkBCxphCFmhmGpqATDUYBaNgFIxogFyqoJcyyKUNujw2jKyHkFpi9OJyE7K7iLWPFPNH/Tzq55HkZ1BLohYA', float64: '@7157df03 hVVNb8MgDP0vnHMomCC0v1Llut1Wadq0Q9X/vsBi+vBHUwkldo393sMO9xDD2/Uafr9unx9hW+6PbQmpufb3cPv53l9LXuISaK0X6+f6c+0L45qd3uu0j/1jT7PTYUcdO+UXtUdc+68ca63mfrmPqOo8uy9sTRKaJcm5dk3oP3fjNGE78nFtC+tUJ/k8FW/UTXAbtfIJX6k3ci8iB82xUq+GHbHIOI+zxIL2WGvVPBnXcb6WLtMzQz9ZPQNacT6lKwkM3Ff8jICDoB49n7K24pNBT44vvn7eTCB+1FDF0nzuzAt1Yn7mXokfa1o6oj8avWv0LcYMG88cZ1z2A9aTvSR4mXUYU9Sxnv7dTo7fmYWB0cBk4VOatX65zDnGN5aEPjDTqIXEp3oyzzWVz+Dq+VRPGDOhdPJmx/geqb0v8nvzKN+9+Z1WOj/v7idx3xVbq1Mu8m4tGoOFtdtO/7/qNazD9dvd+PgD'}, static to_static: {float32: '@52ca9416 q1YyVLKKjo7VqVbKLy0BMi0MdQx1lAwtLAxAwNASSgP5cDEojQ5wiYPlzIH6jVDlDU0gfKXY2lgdJSNszkBRDnQKzDno4sg0uQDiDGNczkA3nhAfG0D3AjYvgZxRCwA=', float64: '@8038dc76 q1YyVLKKjo7VqVbKLy0BMo1MdAx1lAyAwNjMwsDY2MIABmBsY1MobWIBZ8PEkfnIANkcpdjaWB0lY1zWwrWYWRBkE1IPsqoWAA=='}}
          values/extreme: {dynamic static to_static: {float32: '@81130208 pVlLbsIwFLxL1iygoiH0KhVn6KZdIe5egkB6vM7PtJKVNLbfZ96M45jztJ0+Pj9Pm/P09fN9vX3bb7eb3WbaLct2d7y2el3a/0fyrDY1vrd9GTMLW/3ZgcSHfKO4HjZQTMc2rsfgcFAxsfjQOOabxd7HH4AfNp7ZU1cUq8IV5TiLfuYD9K9/QzxleCfzlDacf8dRVMeUfyoPpSfmM+Vjv38P/Ctdv6LBzvvm48YPpCGlMeUj4aXjgKuFi9PZdFzt+le8cnx9XGfil8XSa5XkMKIHhK/SlcKKcV5h5fSFGvDxtL51DjvfDj+Wk8Oz1tuNc1xyOCMc1VqhavR4PhcbM5lzWHAeiQ4T/ifj0lqMYqyuqB2w36e1VemCca+/LxAHmJbZnlHhwzjvdOBwStcDhkPKe5ebijPBuT4H71Kbm4t3NGc3X2nd3aOYk33ziPYVJxNbI3g4vymWSOt1TPLecTmwdSHtSzj1ih5V7vdG38evxqp4hfZmCUadT0qrCT9UbjVWx2/FEzdHjUn0mHCFNbAuwO/OioPSB4s1qWPtR3toh0vKPVe/hE/JeYDz2TFN66u0z+yknEzwYJphdWd22fwkllH7jn+oHiinNOd9iEfCV8XLdCxbJ5R+yPg/5w4qBoWfwiatXX3Ozk//o88EL7QeKI0pHnXb7D3pMGX16ecuy6JzEHWA+wXBG6sFVEOnM6VH5jdZDxwOKsa0thXzBA9XF4Z5MlZppNvr52GK36nGnXYdlqNccJgk2DF9JzpH+aAc+r7d1dtottqAZxzH5lfVos5BawfaN69tPRuZid2R33fQuSzTMavVIIdumJEzI8p5N1bVL9GCmuN8Kfv7xWNTeco4ivhbfaPzmITH6Hc2xrlEj5XL/XnyPaLwTHFBeqoxKKyYllkfG69sM3uKX26O4rOq40g8qb+1sd97FE6sj/GX5ZD4U7/xqRgcxqr+aS2S3O/3f94/SjsuHpV/0uf4m9oe0cNI7E7jo/3oO9dhpnSk8nNrgdNjwjHH/VQHI/VU9tUcp/N+Zd9EiXaS8d2+2vup+Muz9W86XU6XXw==', float64: '@4a5d8e31 nZnLTtxAFET/ZdazmMwYhPIriGWyzSZZIf49AeGkuVSdKgfJwt3ux731aHd7nk+X09fHx6fz8+nHr59/bq/b5XL+cj7d7h8uH6675Zr1qt3sP8egfuqeLppr1m0h9vl/1lE+KiaK0+VJuN/K+ZYxXv8wT/csxeJ0QP1UvMRF4rPF3GGk5icdpPyoPsXpYmgwo3ma/FrOE7ZJC+ShhnuKsY2F8HG5Un0zL/mfxqP6VkfE3X5t/+rf1ovEW9LRHDvNr3DYoH2jlaNtG61SOfExc3LcJ6+osUjLrrw9fM6DxiJPkYca/F27TfS5X95p5IOEQeMxN9YG7VZ+Gh6VT5KW9utykAcXq9MgYZf0aOa/fhPtXZwr303sDk/lLZeH6pv0QjreBDYUl9OMGvcIZ87PR3xK6wI9JxzJu+QditX1VRj+z/whrw/v0Nf/V8HX2s/po5mf8tw99/29/mbmdB5y9crzhEnKg9ZTp5nm+R7jOv5NxLDWKQ03OiFvTa6VN5q+hnO5Z3MYtuM3fdbytRg/acXxq7Bu83N9k84V3jRH0vzBNaRaB6i+9V7K6YhOjvgCOHpbr5r5k24oD8qz1R19T2owbzSTMG295PDZzLPGK+9luT+jWGnspPOCv7c9psJOvWecPokv2ts3vCRuKSbyRbrSOgF6/HDmOqLbxNeMQb0fyQ8uP7X/b7ydxjd9/55rSEMJu4aLvax868Zwzyn/VK/2TM7nLZ9J205XrT7c2LN9Olslfznu6bnitMHK5dbMSzntz9VvDsnr1K7VmcKi8GHUXsIsYeW+K6S5Wrzm+cTpmuYkPyiN3ES7O3GOTX6d+yHiaowhf6da27rzKvmjXScavMknNL76rjfL5junXeOdDhotH+Gzbd/wrDgjDF3eR7xOWDXczfWowXqW6XeM1seuvHuX+EjxqfarlxPOJcef9o+NplTb9sw18Z97f/JUys2tS7P9fEbvUpezKzd6cli5eZOuKfaZM+GqzmGun+LN5e/wUJxQ7vS9nvzUYEwadGcWuicPkd/aXI5olPghDNZ69Z08xUztZw7u7E7jtf5Y7u032QKD09PL08tv'}}
          values/heavy: {dynamic static to_static: {float32: '@7cc0e18f 7dm9CsIwFIbhe8mcIaeoid5KyeDi6qJT6b37AyIUclJtaxp8H/igNKE9+SFQ2hkxh7aNtjPn6+V+2Wycs2KN+ODWnIfSNUxOWEEN5KsAAABgXrIN6Xiljawm2XUM5WusNQDeht/ksguk8iy+jmFkP19+LhYZew3xv33fc8+VHjMpHgCY6p/PEv6TAUj59GyUhvNEdVLmR2vL0OZdJP9c2Q/6HMut46veMXVr/cQl7s+0R03sY38D', float64: '@e38ab5b5 7dhNCoAgEIbhu8zahTUZ0VXCM7SpVXT3fpZBFJih9T7wgQuhwVESJymk7TpvJunHYR2WlbWmMGIBnNKqyTcugRrIZS/O9lkW+88REi/7GUigjpD6U5ZDjQAAAEBsqu/ci9/6DgDg257+n1y9/96ZQ8hXE3S2Ir29asmdcnNch9B+pY6+40+0bqz42c8L'}}
          values/spread: {dynamic static to_static: {float32: '@7fa00d88 7VvLrts4DP2XrO8iiW1Znl8p7q6Y7WzaVdF/n4lqKYeHh3TaiwKDGRsI4sgSH4cURUrOt8v18senT+9v3y5/ff3yz+19vl7fbm+X63md13mF163W622tP77xnr/7/SzaF7hnOtl99Lu3FfusyZvROvoEdMenCBlYruUAr0w39YxpRfhHuK3Vy3vEl/uXBBOmV0R7+QlMVDvizvRZrhdxHr4S9Y9wJ5rp3Jnt88eY9r3j4frv+oT09meK78PvkId5NtXn82nHbAJZSsy3+3Mmo3l+qz9iQKExS5X92+9ZyFzsGCmbkLmN2+nxtxrrdAFsMvnGs6Ua7Iduf1bJA9tYP/MMaEV+IWUvT50dzmzHpWpsViHvrqfjOcV2dXQTHAePhEbmd0d9X7kaZgc+N/pOB7oIP2rtr9J/yHLP9XuVVsYf7Xs49p7Hp1+9XpEhw/t3yDRoJ3G1tR/4jJxfv2C38zqv/+Plct4oZ8ty9SzP7blglPcV4h/llEEOPHSosI4q/knearB4JU9G3klNEepdBV+VDyuZBe5GdlUfqBohy+ezPJ/5P763/f4WyKRozgHfyLd63df5JfXCS3UJ8lqe9zz+vM7rvOLLxbdor+JgLRm0VCxQ+xNRLDqIKYYPx9n1+Xz0i+Iprx1HMTTY4+Cxji+vzdwGtayLlxEmcxA/VQzN8O2/N03n8MP7lsIeTKvJluUJ2A/XvI3Gd3wL0dw0vdAWkd+AHB+eY2rPqddN2d5JUNP9bH3U1vXliWnaF/ZrRhvI+Dtqs4/STPcEeY/xYI8lpPPYFzzY0zik8YE63O3t9L27oz3AF/dser+z9j6v8zqv8/r3Xf/V2IxnbCaHVPtL0DbGQntrw/635/PxrPPqexh9D2G1OZmpD/r+xZ1ySXXuhDXL3co2npNMnW/LM1a7DhvZdxkQuy5fO1PDWugz4UT582ifib7AE2kYOvRxOlarj8EU6yeuE6vAh3GoT7yYZj9fHGMWkmcVvtLvgzMN9xsxnT0uDjtsJ99h/Hrb5f37+9vlFr+chYXMIIyfvtm2EXFRtLbvLTFifdKJCsvxbHvSY9mwDxdffCEtlK/rhPQHv83TlgXfZvWR+KmiHovMbQ8eig7IKDEVGLhEH4rh9r1Y/ojxmBBbtf25gEYMWUfeGEGcV9CX+1TbrjZYEF+jowogDz6zxZzHq+Le8AJ5nRxiMZWbB+hPYFNjE+yrZFC+hLZjvsgD/UMEcedbIIuxPx2sjGerGMM6iPkw2pXfb5aX04k3GDgYCj4dC2VfljG6XIBlXYI5P+yAG15FzAuILQaL2WIx6KG9owM5nuu9ffFt7h43xVYar3wqmluKZuDT0nfEWsB9Rl9IvlhmaVO0h4hJXUdp79XL0u4XshHEAIWBsbXChOdzMp+MbrxRWarzNeZheAdrXsfEzB3WUdmYXoRj3NO5zzjQGmywVn4hYvgYTwm2w7B4TBTehmbRduVcyh1mok8hxhTnDb8Iw2hjvscLFUcD+5s+QULd7mfhX8qvKbYYudRaLuYoyhzmYVwMVItvp2/olWoxpELE+EQ2HzfP2+XROD542dboFayxRmexrg9eAlccO+xZxHi02Qa2ItlZLkdD+HEUN8aHD61oLTAYcNzj+aDybbQR5rzKXpjTCt8edPrz7EXDjt1cU19Ce7l1kOKkwsPIpmKlWMuc3bN5RuuCOfSJfIHnKM+VfqiAWEKckLS6H15h7qo4JuokY8fgxVsjo1qTVSyhPLN9L1XrX4RuQY4q7S3WV6Qx2sX8cfKLXNT053jC8rFtMr7VY+j0Z17wErZa96VOvf4NcmmUBzFNdVO1JeTkUT/TX60Vr2C7eh48djzj/QeONzPhzTiR7/PmKvJCew1enPurF0R6bJ2qsbvLz6MYqbCg2IiH/wZHxmzx/Ji2wUvsWfBeB9I1fTfRhnNG1aq4QRnNucA+LucSNmNckaZp55w8eLkPebuxKhYmG6nt+RTgDvkbjxv9p+r9H+VhHYrtE63B3ZacG3BthPqbfDOSh/Irx5PGsB85O3LuJ2o5JytiwbGf4lY2VyO/Z3tF/Nvvm9CdcksTxyKfgNrC/N68PuiXyqdVDuz8Us2rjt1C/oM+LnzO4KNyHJ436rAJfNXoQvHNxU849HEyC7939lN4of34MK7LNfn5YXJyNUfuYv6qfiIfdvqgvQg7hbt7dqQ/+s7i6bg8rgpdgvlm1ims2bFv4mOmTeWTwgd4vDmsFXNFyc4YopwYH6XuKOdEY9Saq+LeHNskPNPZx2Xxjf3N4XYlfmoNx/MczLGEbSM5HP64l6zyyGrb8WwAdXHjut23GvrL0EnIbWgh9jQ3VZ5kxnHcpljSbYM2cn7K/egPodKXJ62XeXkA16GoTlkEbfDTQZvzWzXXiuXjPlnt08dRPHH2OljjB61HnL4K/kcvKQp/cXryXmSP9+rFcPIT1nn0LQKTbM8O61Xyo9EWrBemD73YzPR4Ljg/WeuILaNd7HlF8w/5hdgwP65TyN8Y//F7f3FW8Vd4Sxwye5KPpNhHc4T81PncLGTkOITtlMuZmMb2pnlmaGLeizEQ/VbtQwU8XDzgGqBWk8MyzgpviSXuvS1CTpWvCj7Ij/s2GjPRZHuLuWjWLOXX5GMq923P6A8IUr6oJsSYi2dE5L9OdrYBnwe+4GNOzgpyiBrEjOP1OsuNFE+Rwxt5oA6Qcio70BwLYxHmRCKmMs5c0zHNx4tZ3/8G', float64: '@129fd587 7VvLjuQ2DPyXOc+hLT9g5FcWe8kme80lOS323zPtsdhVxaLdM8kliAUYbcmSSBYfomT3j5fbyy9fvnx9/fHyx19/vt226XZ7HV5fxnG93a97GafH73a1t2t+/93a5719fq/bMf0auZ36jDAe79v7s+2a96vXcZ57fcg8RH1479u+P+j1OUgO4Gf7HYTXzge2tTXLNMo8vV/jPgmnZnC8AS9zQU9pdXr3tlvxXGUfBbMD3aS5ABfCZzY6H/M96qvbWDxvTL/rhPCb2QaRNmHY+4r9Bt2J8afnIz+/ylWuclwwJl/l/1ee1f89Pn+axvjfs7FYu26wxrv118jWMb3nMtgv1jRYx2jtaiuv323Phz6I37b+vvHbfl0f6zHSnx45x8bnb3ufZtb/4cEzYtN5ar+f5C4jz0u/kP9UJTAUO9UxuO7HGKcbxBevVuhyqvNW1Ge0DavPU5rw25i28ke8DjKf5P46b8g35PHJhrsevwM/w1rGBbdHoOcD8+nooe5STljlry3Tq/YkW/0m+Ot+Cexa+Uy62nlo33ifYHWl9t88H1E3ccXKM2XcUZaOY/fHxP/tgCexLZU/cDLtSX7pF/Y4CM8Y625ZNpV7k+2bjyPB94kcGP90vMqB9CN+Htlfe8Tbq1zlKle5ylU+U+iczl2L1LXvWIybTuaFM7pE4+iaDmjK+fOpbP/kmtbPz++wOav/27I8Q++JK3B2cy1wrzpbnqD9WR7PbOQDur3KVa5SF/Szre58Vfw23rs9Gxvv1+2D/jvW9J2fp3jh+K/6nK2RZ/Pir9LSZ1PRVuFX4YltVazEd6u9rZl5Kx7NO8qwk2f4wnkHaVN8qsutO442ngWd6c1cIZPiZMaT/KJD51dx399bNmg7WOfCH8c1yyy6I/5731Gez/nsJL13nYx8whP1H9YcQ8Q2tza1O6MPoot2i/4NdKl/WzOe/b4VNI1s0YbnUupPs+SnR7aF3zug7Cif2kITW4Yzu3hffqD33ka6UttRvsTOYlwVt8Xer3KVq+Ty8vXn19eXofg4ywWSpXiZsjycNOoYTBYe6wLclrg5Z17MRlDn6ouvBkAXQDG4YMCYYNwi/C0yjwQXlL3LX/bTBdTwqThF3SVGiyxiujiP0AeTSvPyrdqUkg4WoLHIYqCL+Sx6wkRoYXm7fdH8oldNhonW9OjrbKljhLh2PdM8b23byydnfwuMUwzQZvDDMkly7IK85HGkL8URaSp/3Q4Go4NBaOJij9g2qIuvWL3u9f5iUW3AyqB4woKvfdT2FEe1lcDmIBYo7+RHy5rmC30gf+PJnPpsKvBrItuY59T7ShdYgp7GUEzeUKaDw1IaPwHOqEvzYtLGUVhLdE0hm8Z+4sPxXPwIffdIH4exRGwv8Tcbvoo54l7iNOpMY0X1cQLFfvWFiXGj325j1camjxtWjlcT68Hax56IE26zjDuxUZxLde3W+u3e+B7qh+Y38Zp02dYUd2hOF7sKXlK8P7IL1ZfYeIp5VQwtYkHpv1jXvEFyhRIz9VsXN6p4gjF69Lin+nRAT2xTeSVsNZ7LPCSjHpwcYT3WOohDyeqQRHLPEvOdDvlKE70d2GHCEHMWlE1yWV2jCT/4o4bDweXOuN4pZjE35IgUD1z80DVm//DL+R6N1frAcge/y+OK53hopHY9ik5UjqLueE32BJgTBroejDyu8+zkdzG64onadT58VvhOGcfaSjg73yxj2oFfkh6MPzjfj/Fog1Usc+sXHlqhHRUHVoGP5q9mrxd12QM4vw9e3MGb5seaA8LHk9YW0L8kz+tthHUht9OLuyd7EWy29u6PstbTPC63MTZi7RPtQPHW2Ov0qrKZ8xSnh/R8WbPuVGZj1zGHxCta76c8hvBWP5IPil3M3OrVR6DY38TTyOU1xhv/i3ncx5CGX5LP6VLXX/Wrjp+JR4e/gInro3tOej6taQ1240ucTY5LscrxMzH+NMbZJ/aR86YUfyVuqjzIO9Zprir3K3RCfYqzAmxzdYoJkvck7NGnHY8LY0AxvutbPwLH/Xexp4v5ESunf/E5xJQwx34yJ+3358e94kH+ovMrjUpXB3pVXfV74qHwR8VL+XNYK+1t7LBmm3U8616/t8Oel17GypyOd/xVWq6Pxk/XlmJ+t3n07cHIprnGiR6CtpwN459wEYd0xiHnJCXtzrPmap02vK9QeuT3iIdgqJjHHCiLnruqD+r9InzNhbwmRldt1pbPxk1ebziecBC8Eo9u7zJLm9pilafMfp7EYyW/y3HER7vuVEYrs+aFbv9cxVqVAzExuWGMxf2T5qpuX1Xp7EBG4g3tuDr7Uh7klzAr+KpiWYW7jk062uNYPJ+47mik+Al/pinzGxdfNRY6m4c8p5on6UVsjn5NzAr6Zl7HL93rBzzVvsTJr34n593J380apPwRbngejX/QOloH8WoGZ9EHYnr6i2P2D622P6uqHMXeXf2xjHvugzTxeRozwnPBWPFCH7nf0zvSm5HD5GCVTaZ8HuOxxgFcLzRHR/kO1tNkN4iRyR1oHhc/F2MPGBsmoYPzav7n4iD6q3z8R7yamNnPabYzaPVPianRLt9spLiu2OI7d5djo20iLhKng5Y5O0I5E//6QRzGgH1+sld9P78YmiaHJxrOvsw+0o4t8riEtcmtqV+Ri7ncx/mK06mVpdh7oP5TjDLyb3EP7cSdUaMtYm5R5HHIXxl7xZZpHnh/kvI1E1eVtq1LPht92hr7w7SfmZnH+8dZP/8G'}}
    reference:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: c3157759bcb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16 float64: cast dtypes gradient inputs-unchanged long masked nan output strided structure structure-gradient values
            float32: cast dtypes gradient illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            cast/cast: {bfloat16: 0.039 0.0093 accumulated @a5b0, float16: 0.061 0.00095 accumulated @0455, float32: 0.12 0.025 accumulated @cd55, float64: 0.11 0.03 accumulated @2994}
            gradient/long: {bfloat16: 0 0 accumulated @d0bd, float16: 0.0003 0 accumulated @c299, float32: 0.011 0 accumulated @242a, float64: 0.014 0 accumulated @9fb3}
            gradient/masked: {bfloat16: 0 0 accumulated @4ee5, float16: 0 0 accumulated @bb7b, float32: 0.013 0.0018 accumulated @7dd3, float64: 0.014 0.0013 accumulated @e802}
            gradient/shifted: {bfloat16: 0 0 accumulated @9950, float16: 0 0 accumulated @fd53, float32: 0.0093 0.00034 accumulated @aa5a, float64: 0.0096 0.00027 accumulated @28f5}
            gradient/spread: {bfloat16: 0 0 accumulated @dd55, float16: 0 0 accumulated @4ced, float32: 0.015 0 accumulated @885b, float64: 0.015 0 accumulated @eaed}
            gradient/typical: {bfloat16: 0 0 accumulated @d49b, float16: 8.6e-05 0 accumulated @60fa, float32: 0.014 0.0034 accumulated @6ca8, float64: 0.013 0.0024 accumulated @d5c5}
            long/columns: {bfloat16: 0 0 accumulated @4084, float16: 0 0 accumulated @6556, float32: 0.22 0.0089 accumulated @fc1e, float64: 0.15 0.02 accumulated @9ca4}
            long/long: {bfloat16: 0 0 accumulated @ae6d, float16: 0.00022 0 accumulated @de2a, float32: 0.056 0.011 accumulated @980a, float64: 0.062 0.0095 accumulated @fabe}
            masked/masked: {bfloat16: 0 0 accumulated @703b, float16: 0 0 accumulated @babc, float32: 0.082 0.018 accumulated @e204, float64: 0.071 0.02 accumulated @66cf}
            nan/with-nan: {bfloat16: 0 0 accumulated @48e9, float16: 0 0 accumulated @5086, float32: 0.13 0.03 accumulated @f6d6, float64: 0.083 0.019 accumulated @d200}
            values/constant: {bfloat16: 0 0 accumulated @7fd7, float16: 0 0 accumulated @4723, float32: 0.065 0 accumulated @d7ad, float64: 0 0 accumulated @f9e5}
            values/extreme: {bfloat16: 0 0 accumulated @e86b, float16: 0 0 accumulated @4938, float32: 0.022 0 accumulated @8113, float64: 0.058 0 accumulated @4a5d}
            values/heavy: {bfloat16: 0.0016 0 accumulated @36c3, float16: 0.0029 0 accumulated @56a8, float32: 0.25 0.026 accumulated @7cc0, float64: 0.31 0.038 accumulated @e38a}
            values/shifted: {bfloat16: 0 0 accumulated @1d67, float16: 0 0 accumulated @8e25, float32: 0.031 0.011 accumulated @aeed, float64: 0.026 0.0082 accumulated @cc77}
            values/spread: {bfloat16: 0 0 accumulated @d8a2, float16: 0.00013 0 accumulated @2e5d, float32: 0.51 0.11 accumulated @7fa0, float64: 0.69 0.17 accumulated @129f}
            values/typical: {bfloat16: 0 0 accumulated @631f, float16: 0 0 accumulated @b62b, float32: 0.089 0.023 accumulated @0eaa, float64: 0.086 0.026 accumulated @2eac}
        cases:
          eager:
            bfloat16: 1371e 14877 14ad3 28643 2a5cd 3b2eb 3dd49 4e7dc 5f0c5 6443e 65343 6be66 7df4c 7f341 85609 88402 8ce30 8eb81 a3633 b0d0b b702e bcf08 be196 cc277 e19d5 f9e7b
            float16: 07165 0b987 0cc0b 12798 1d223 227f6 2962b 2c1d6 2d383 40ca1 4c5d1 538f7 67c5a 71123 78d28 7e3c3 8a328 ae42c b1bd6 cb313 dd472 dd60e ea7f1 f3834 fba21 ff00e
            float32: 03d0f 1c1b0 25cff 264d4 2d076 2fe45 2feaa 39978 3a36e 3c018 3f89f 44f11 48d2c 4b8ec 5aa7b 6e888 6f6e5 7185d 7590c 80578 8e00a 9e13e baa6c beca5 c2bfd ce956 d46a5 dfa31 e4d35 eeb6b f3c6c fc784
            float64: 1130b 19259 3b321 44e90 473f7 4d382 4df97 4f7ee 57f1b 62151 653dc 68f90 69963 71cf6 777ad 80dc5 8ed60 9ee65 b7bb2 b92bb bfc7b cdafb d97d2 e1d9c e5d27 f2849 fb341 fe1f7 fea8f
        failing:
          illegal-calls/any: {eager: {float32: '@9ec27bb2 q1YyUrKKjlYqzSsuSU1MqVSK1amujdVRMsYiWgsA'}}
    scipy:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: c3157759bcb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: long masked nan structure values
            float32: long masked nan range-ends strided structure unpromised-ways values
            float64: long masked nan strided structure values
        promised:
          eager:
            float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            long/columns: {float16: 760 650 accumulated @6556, float32: 0.39 0.28 accumulated @fc1e, float64: 0.18 0.093 accumulated @9ca4}
            long/long: {float16: 100 19 accumulated @de2a, float32: 0.059 0.011 accumulated @980a, float64: 0.059 0.0065 accumulated @fabe}
            masked/masked: {float16: 37 5.8 accumulated @babc, float32: 0.082 0.017 accumulated @e204, float64: 0.071 0.02 accumulated @66cf}
            nan/with-nan: {float16: 43 11 accumulated @5086, float32: 0.089 0.022 accumulated @f6d6, float64: 0.083 0.019 accumulated @d200}
            values/constant: {float16: 7.2 0 accumulated @4723, float32: 0.065 0 accumulated @d7ad, float64: 0 0 accumulated @f9e5}
            values/extreme: {float16: 9.9 0 accumulated @4938, float32: 0.022 0 accumulated @8113, float64: 0.052 0 accumulated @4a5d}
            values/heavy: {float16: 130 6.2 accumulated @56a8, float32: 0.25 0.019 accumulated @7cc0, float64: 0.31 0.035 accumulated @e38a}
            values/shifted: {float16: 14 0.84 accumulated @8e25, float32: 0.029 0.0038 accumulated @aeed, float64: 0.026 0.0082 accumulated @cc77}
            values/spread: {float16: 630 80 accumulated @2e5d, float32: 0.51 0.11 accumulated @7fa0, float64: 0.69 0.17 accumulated @129f}
            values/typical: {float16: 40 10 accumulated @b62b, float32: 0.086 0.021 accumulated @0eaa, float64: 0.086 0.025 accumulated @2eac}
        cases:
          eager:
            float16: 07165 0b987 0cc0b 12798 1d223 227f6 2962b 2c1d6 2d383 40ca1 4c5d1 538f7 67c5a 71123 78d28 7e3c3 8a328 ae42c b1bd6 cb313 dd60e ea7f1 f3834 ff00e
            float32: 03d0f 1c1b0 25cff 264d4 2d076 2fe45 2feaa 39978 3a36e 3c018 44f11 48d2c 4b8ec 5aa7b 6f6e5 7185d 7590c 80578 8e00a 9e13e baa6c beca5 c2bfd ce956 d2d4d d46a5 dfa31 e4d35 eeb6b f3c6c fc784
            float64: 19259 3b321 44e90 473f7 4d382 4df97 4f7ee 57f1b 62151 653dc 68f90 69963 71cf6 777ad 80dc5 8ed60 9ee65 b7bb2 b92bb bfc7b cdafb d97d2 e1d9c e5d27 f2849 fb341 fe1f7
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: c3157759bcb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked nan range-ends second-derivative structure structure-gradient values
            float64: forward-mode forward-twice gradient long masked nan second-derivative structure structure-gradient values
          tf.function:
            bfloat16 float16 float32 float64: gradient masked nan structure structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.02 0.017 accumulated @ed93, float64: 0.00026 0.0002 accumulated @ec5e}
            forward-twice/typical: {float32: 0.005 0.0044 accumulated @621e, float64: 0.00024 3.9e-05 accumulated @8be4}
            gradient/long: {bfloat16: 1.6 0.08 accumulated @d0bd, float16: 2.5 0.23 accumulated @c299, float32: 0.015 0.0003 accumulated @242a, float64: 0.018 1.5e-05 accumulated @9fb3}
            gradient/masked: {bfloat16: 1.8 0.34 accumulated @4ee5, float16: 1.6 0.33 accumulated @bb7b, float32: 0.025 0.006 accumulated @7dd3, float64: 0.027 0.0054 accumulated @e802}
            gradient/shifted: {bfloat16: 1.2 0.52 accumulated @9950, float16: 1.4 0.22 accumulated @fd53, float32: 0.015 0.0017 accumulated @aa5a, float64: 0.013 0.0013 accumulated @28f5}
            gradient/spread: {bfloat16: 0.88 0 accumulated @dd55, float16: 1.4 0 accumulated @4ced, float32: 0.021 0 accumulated @885b, float64: 0.016 0 accumulated @eaed}
            gradient/typical: {bfloat16: 1.5 0.46 accumulated @d49b, float16: 1.3 0.43 accumulated @60fa, float32: 0.026 0.009 accumulated @6ca8, float64: 0.025 0.0079 accumulated @d5c5}
            long/columns: {bfloat16: 10000 290 accumulated @4084, float16: 100 16 accumulated @6556, float32: 0.22 0.0089 accumulated @fc1e, float64: 0.15 0.025 accumulated @9ca4}
            long/long: {bfloat16: 3100 180 accumulated @ae6d, float16: 100 19 accumulated @de2a, float32: 0.056 0.011 accumulated @980a, float64: 0.062 0.013 accumulated @fabe}
            masked/masked: {bfloat16: 5300 660 accumulated @703b, float16: 37 5.4 accumulated @babc, float32: 0.082 0.017 accumulated @e204, float64: 0.15 0.029 accumulated @66cf}
            nan/with-nan: {bfloat16: 3400 1100 accumulated @48e9, float16: 45 12 accumulated @5086, float32: 0.082 0.022 accumulated @f6d6, float64: 0.09 0.019 accumulated @d200}
            second-derivative/typical: {float32: 0.017 0.0068 accumulated @9b3d, float64: 0.0095 0.0036 accumulated @63e8}
            values/constant: {bfloat16: 110 0 accumulated @7fd7, float16: 7.2 0 accumulated @4723, float32: 0.065 0 accumulated @d7ad, float64: 0.00093 0 accumulated @f9e5}
            values/extreme: {bfloat16: 0 0 accumulated @e86b, float16: 9.9 0 accumulated @4938, float32: 0.022 0 accumulated @8113, float64: 0.058 0 accumulated @4a5d}
            values/heavy: {bfloat16: 9200 790 accumulated @36c3, float16: 130 7 accumulated @56a8, float32: 0.25 0.021 accumulated @7cc0, float64: 0.31 0.042 accumulated @e38a}
            values/shifted: {bfloat16: 810 250 accumulated @1d67, float16: 14 0.84 accumulated @8e25, float32: 0.029 0.0038 accumulated @aeed, float64: 0.025 0.008 accumulated @cc77}
            values/spread: {bfloat16: 42000 2500 accumulated @d8a2, float16: 630 80 accumulated @2e5d, float32: 0.51 0.11 accumulated @7fa0, float64: 0.69 0.17 accumulated @129f}
            values/typical: {bfloat16: 5300 1000 accumulated @631f, float16: 40 10 accumulated @b62b, float32: 0.095 0.024 accumulated @0eaa, float64: 0.086 0.027 accumulated @2eac}
          tf.function:
            gradient/masked: {bfloat16: 1.8 0.34 accumulated @4ee5, float16: 1.6 0.33 accumulated @bb7b, float32: 0.025 0.006 accumulated @7dd3, float64: 0.027 0.0054 accumulated @e802}
            gradient/shifted: {bfloat16: 1.2 0.52 accumulated @9950, float16: 1.4 0.22 accumulated @fd53, float32: 0.015 0.0017 accumulated @aa5a, float64: 0.013 0.0013 accumulated @28f5}
            gradient/spread: {bfloat16: 0.88 0 accumulated @dd55, float16: 1.4 0 accumulated @4ced, float32: 0.021 0 accumulated @885b, float64: 0.016 0 accumulated @eaed}
            gradient/typical: {bfloat16: 1.5 0.46 accumulated @d49b, float16: 1.3 0.43 accumulated @60fa, float32: 0.026 0.009 accumulated @6ca8, float64: 0.025 0.0079 accumulated @d5c5}
            masked/masked: {bfloat16: 5300 660 accumulated @703b, float16: 37 5.4 accumulated @babc, float32: 0.082 0.017 accumulated @e204, float64: 0.15 0.029 accumulated @66cf}
            nan/with-nan: {bfloat16: 3400 1100 accumulated @48e9, float16: 45 12 accumulated @5086, float32: 0.082 0.022 accumulated @f6d6, float64: 0.09 0.019 accumulated @d200}
            values/constant: {bfloat16: 110 0 accumulated @7fd7, float16: 7.2 0 accumulated @4723, float32: 0.065 0 accumulated @d7ad, float64: 0.00093 0 accumulated @f9e5}
            values/extreme: {bfloat16: 0 0 accumulated @e86b, float16: 9.9 0 accumulated @4938, float32: 0.022 0 accumulated @8113, float64: 0.058 0 accumulated @4a5d}
            values/heavy: {bfloat16: 9200 790 accumulated @36c3, float16: 130 7 accumulated @56a8, float32: 0.25 0.021 accumulated @7cc0, float64: 0.31 0.042 accumulated @e38a}
            values/shifted: {bfloat16: 810 250 accumulated @1d67, float16: 14 0.84 accumulated @8e25, float32: 0.029 0.0038 accumulated @aeed, float64: 0.025 0.008 accumulated @cc77}
            values/spread: {bfloat16: 42000 2500 accumulated @d8a2, float16: 630 80 accumulated @2e5d, float32: 0.51 0.11 accumulated @7fa0, float64: 0.69 0.17 accumulated @129f}
            values/typical: {bfloat16: 5300 1000 accumulated @631f, float16: 40 10 accumulated @b62b, float32: 0.095 0.024 accumulated @0eaa, float64: 0.086 0.027 accumulated @2eac}
        cases:
          eager:
            bfloat16: 1371e 14877 14ad3 28643 2a5cd 3b2eb 3dd49 4e7dc 5f0c5 6443e 65343 6be66 7f341 85609 88402 8ce30 8eb81 a3633 b0d0b b702e bcf08 be196 cc277 f9e7b
            float16: 07165 0b987 0cc0b 12798 1d223 227f6 2962b 2c1d6 2d383 40ca1 4c5d1 538f7 67c5a 71123 78d28 7e3c3 8a328 ae42c b1bd6 cb313 dd60e ea7f1 f3834 ff00e
            float32: 03d0f 1c1b0 25cff 264d4 2d076 2fe45 2feaa 39978 3a36e 3c018 44f11 48d2c 4b8ec 5aa7b 6f6e5 7185d 7590c 80578 8e00a 9e13e baa6c beca5 c2bfd ce956 d2d4d d46a5 dfa31 e4d35 eeb6b f3c6c fc784
            float64: 19259 3b321 44e90 473f7 4d382 4df97 4f7ee 57f1b 62151 653dc 68f90 69963 71cf6 777ad 80dc5 8ed60 9ee65 b7bb2 b92bb bfc7b cdafb d97d2 e1d9c e5d27 f2849 fb341 fe1f7
          tf.function:
            bfloat16: 1371e 14877 14ad3 162c4 28643 3b2eb 57c2a 57df8 5f0c5 6443e 85609 8ce30 8eb81 a3633 b0d0b b702e be196 cc277
            float16: 0867f 12798 1d223 227f6 2962b 3eb3f 40ca1 67c5a 713b9 7e3c3 8a328 ae42c cb313 cc4bc dd60e ea7f1 f3834 ff00e
            float32: 04e67 1c1b0 264d4 2d076 44f11 48d2c 4b8ec 5aa7b 6f6e5 7185d 9cfad beca5 c2bfd d5cdf dfa31 e4d35 fc784
            float64: 19959 385db 44e90 4d382 4df97 4f7ee 62151 68f90 69963 71cf6 80dc5 83913 8ed60 b92bb d2cd8 e5d27 f2251 f2849 fe1f7
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c3157759bcb6, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long masked nan structure structure-gradient values
            float32: forward-mode forward-twice gradient long masked nan range-ends second-derivative strided structure structure-gradient values
            float64: forward-mode forward-twice gradient long masked nan second-derivative strided structure structure-gradient values
        promised:
          eager:
            bfloat16 float16 float32 float64: /cast /columns /constant /extreme /heavy /long /masked /shifted /spread /typical /with-nan cast dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long masked meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.02 0.017 accumulated @ed93, float64: 0.014 0.012 accumulated @ec5e}
            forward-twice/typical: {float32: 0.0044 0.0042 accumulated @621e, float64: 0.0042 0.0024 accumulated @8be4}
            gradient/long: {bfloat16: 1.1 0.037 accumulated @d0bd, float16: 0.95 0 accumulated @c299, float32: 0.014 0.0013 accumulated @242a, float64: 0.018 0.00075 accumulated @9fb3}
            gradient/masked: {bfloat16: 1.3 0.24 accumulated @4ee5, float16: 1.4 0.26 accumulated @bb7b, float32: 0.023 0.006 accumulated @7dd3, float64: 0.027 0.006 accumulated @e802}
            gradient/shifted: {bfloat16: 1.2 0.41 accumulated @9950, float16: 1.3 0.21 accumulated @fd53, float32: 0.019 0.0034 accumulated @aa5a, float64: 0.017 0.0044 accumulated @28f5}
            gradient/spread: {bfloat16: 0.78 0 accumulated @dd55, float16: 0.64 0 accumulated @4ced, float32: 0.021 0 accumulated @885b, float64: 0.018 0 accumulated @eaed}
            gradient/typical: {bfloat16: 1.4 0.39 accumulated @d49b, float16: 1.2 0.33 accumulated @60fa, float32: 0.022 0.0081 accumulated @6ca8, float64: 0.024 0.0077 accumulated @d5c5}
            long/columns: {bfloat16: 0 0 accumulated @4084, float16: 0 0 accumulated @6556, float32: 0.39 0.28 accumulated @fc1e, float64: 0.18 0.093 accumulated @9ca4}
            long/long: {bfloat16: 470 0 accumulated @ae6d, float16: 8.3 0 accumulated @de2a, float32: 0.056 0.02 accumulated @980a, float64: 0.063 0.022 accumulated @fabe}
            masked/masked: {bfloat16: 2700 0 accumulated @703b, float16: 20 0 accumulated @babc, float32: 0.09 0.017 accumulated @e204, float64: 0.067 0.02 accumulated @66cf}
            nan/with-nan: {bfloat16: 1400 140 accumulated @48e9, float16: 18 5.5 accumulated @5086, float32: 0.082 0.025 accumulated @f6d6, float64: 0.083 0.019 accumulated @d200}
            second-derivative/typical: {float32: 0.017 0.0062 accumulated @9b3d, float64: 0.018 0.0065 accumulated @63e8}
            values/constant: {bfloat16: 110 0 accumulated @7fd7, float16: 7.2 0 accumulated @4723, float32: 0.065 0 accumulated @d7ad, float64: 0.0086 0 accumulated @f9e5}
            values/extreme: {bfloat16: 0 0 accumulated @e86b, float16: 9.9 0 accumulated @4938, float32: 0.022 0 accumulated @8113, float64: 0.052 0 accumulated @4a5d}
            values/heavy: {bfloat16: 2200 0 accumulated @36c3, float16: 11 0 accumulated @56a8, float32: 0.25 0.019 accumulated @7cc0, float64: 0.31 0.038 accumulated @e38a}
            values/shifted: {bfloat16: 810 250 accumulated @1d67, float16: 14 0.84 accumulated @8e25, float32: 0.031 0.011 accumulated @aeed, float64: 0.026 0.0082 accumulated @cc77}
            values/spread: {bfloat16: 1600 0 accumulated @d8a2, float16: 6.3 0 accumulated @2e5d, float32: 0.51 0.11 accumulated @7fa0, float64: 0.69 0.17 accumulated @129f}
            values/typical: {bfloat16: 2100 210 accumulated @631f, float16: 13 0 accumulated @b62b, float32: 0.089 0.022 accumulated @0eaa, float64: 0.077 0.025 accumulated @2eac}
        cases:
          eager:
            bfloat16: 1371e 14877 14ad3 28643 2a5cd 3b2eb 3dd49 4e7dc 5f0c5 6443e 65343 6be66 7f341 85609 88402 8ce30 8eb81 a3633 b0d0b b702e bcf08 be196 cc277 f9e7b
            float16: 07165 0b987 0cc0b 12798 1d223 227f6 2962b 2c1d6 2d383 40ca1 4c5d1 538f7 67c5a 71123 78d28 7e3c3 8a328 ae42c b1bd6 cb313 dd60e ea7f1 f3834 ff00e
            float32: 03d0f 1c1b0 25cff 264d4 2d076 2fe45 2feaa 39978 3a36e 3c018 44f11 48d2c 4b8ec 5aa7b 6f6e5 7185d 7590c 80578 8e00a 9e13e baa6c beca5 c2bfd ce956 d2d4d d46a5 dfa31 e4d35 eeb6b f3c6c fc784
            float64: 19259 3b321 44e90 473f7 4d382 4df97 4f7ee 57f1b 62151 653dc 68f90 69963 71cf6 777ad 80dc5 8ed60 9ee65 b7bb2 b92bb bfc7b cdafb d97d2 e1d9c e5d27 f2849 fb341 fe1f7
