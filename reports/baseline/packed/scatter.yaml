# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  scatter:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 101f984901ed, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method negative negative-gradient out-of-range output range-ends signature spare spare-gradient strided structure structure-gradient sums sums-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inplace inplace-method inplace-strided inputs-unchanged method negative negative-gradient out-of-range output signature spare spare-gradient strided structure structure-gradient sums sums-gradient values ways ways-gradient
            int32 int64: dtypes inplace inplace-method inplace-strided inputs-unchanged method negative out-of-range output signature spare strided structure sums values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged method output signature structure structure-gradient sums sums-gradient unknown-dims values
            int32 int64: dtypes graph inputs-unchanged method output signature structure sums unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /contested /extreme /negative /products /spare /summed /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inplace inplace-method inplace-strided inputs-unchanged meaningless-calls method negative negative-gradient out-of-range output range-ends reducing.dtypes reducing.every-gradient reducing.forward-mode reducing.forward-twice reducing.gradient reducing.graph reducing.illegal-calls reducing.inplace reducing.inplace-method reducing.inplace-strided reducing.inputs-unchanged reducing.meaningless-calls reducing.method reducing.negative reducing.negative-gradient reducing.out-of-range reducing.output reducing.second-derivative reducing.spare reducing.spare-gradient reducing.strided reducing.structure reducing.structure-gradient reducing.sums reducing.sums-gradient reducing.unknown-dims reducing.unpromised-ways reducing.values reducing.ways reducing.ways-gradient second-derivative signature spare spare-gradient strided structure structure-gradient sums sums-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            negative-gradient/negative: {float32: 0 0 scaled @ced8, float64: 0 0 scaled @9b3b}
            negative/negative: {float32: 0 0 scaled @b8b4, float64: 0 0 scaled @0ba5}
            spare/spare: {float32: 0 0 scaled @154f, float64: 0 0 scaled @271b}
            sums-gradient/summed: {float32: 0 0 scaled @6682, float64: 0 0 scaled @8a09}
            sums/summed: {float32: 0.88 0.36 scaled @8d29, float64: 1.7 0 scaled @8386}
          static to_static:
            sums-gradient/summed: {float32: 0 0 scaled @80b0, float64: 0 0 scaled @6527}
            sums/summed: {float32: 0.57 0.29 scaled @d27d, float64: 1.7 0 scaled @2a28}
        cases:
          dynamic:
            float32: 0461c 15d5e 21175 22d94 24b05 33f7e 42063 45de9 47d2f 4abeb 4c40b 4d9ea 53a0e 54077 565a8 57845 5b516 6d74d 71480 78834 7dfcb 8055e 82898 838da 889b8 8aaa2 a19f6 a1e22 a90d2 a99ed b0cb8 b5193 b5af4 b6abc c4eea c521b cbf5d cc49b cdbe7 d2b9e d9e28 ec8ae ed273 f0025 f5de1 f695e
            float64: 02be5 030b4 0c32a 0e2fa 0e777 1a205 1ae01 2379b 3fb7e 405f8 42000 423ee 4d812 5b220 6d287 70b00 75891 769fd 77ccc 79282 7fea2 82461 8481c 8bbc3 9f81f a1a01 a1c45 a7b6b ab6e3 bc997 d180c d3a74 d6318 e7a0a ec68f f4b47 f9cb4 fd4c2
            int32: 0493b 0eb53 1788e 230a6 341b0 502f2 66324 6ab29 759d5 7a98d 7c5e8 80196 89507 a1961 b5304 c336b c7803 cde40 e420e ef3c5 f54f2
            int64: 1bb4e 2b830 30f08 382f4 3cf3b 61b7f 66ea2 6ccf8 702ec 95efc a523f be49e c5b55 d4082 e7890 f1b07 f537b fca9f fcaf6 fd345 fe11f
          static to_static:
            float32: 0ac7b 0df6f 24b05 45de9 4c40b 6dda1 78834 88d77 8fe38 93dde 9a871 9edcb a90d2 b8824 f4f46 fa804
            float64: 090f9 261bf 4a810 58be8 5e6ba 7464a 7fea2 82461 9328c 99317 9ea21 aadd0 bc997 c1273 f4b47 f9cb4
            int32: 0808b 360dc 448a7 502f2 6ab29 759d5 89507 98d60 c284b f9a90
            int64: 2984a 382f4 5997f 77828 ae092 c5b55 d7d68 e25bd ef182 fca9f fcaf6
        failing:
          illegal-calls/any: {dynamic: {float32: '@3d8b78c1 ddC7DYAwDADRXVynsMmfVaIUSNDSAAWKsjsLHO2TdYk9xMvamjzndR/b/kp3Y3Yn9sOBOSMvkTkhe34ycCRwJPJ0qshZkYshV96yFr6JctyU66b8R7OfjtEF5gc='}}
          meaningless-calls/any: {dynamic: {float32: '@7a30c568 q1YyVrKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsUjZ2iIT9ISj6QRPkljA3ySuO2sBQA='}}
          spare-gradient/drawn-grad-out: {dynamic: {float32: '@f4865ff0 q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@18654dfe q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          spare-gradient/spare: {dynamic: {float32: '@f5d3a95f q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA', float64: '@a05dbcbe q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQiWgsA'}}
