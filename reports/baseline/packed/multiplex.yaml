# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  multiplex:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: db1d71534985, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: dtypes inputs-unchanged output strided values
            complex64: dtypes every-gradient gradient inputs-unchanged output strided values
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output strided structure structure-gradient unpromised-ways values ways-gradient
            float64: dtypes gradient inputs-unchanged output strided structure structure-gradient values ways-gradient
            int64: dtypes inputs-unchanged output strided structure values
          static to_static:
            complex128: dtypes graph inputs-unchanged output values
            complex64: dtypes gradient graph inputs-unchanged output values
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
            int64: dtypes graph inputs-unchanged output structure values
        promised:
          dynamic static to_static:
            complex128 complex64 float32 float64 int64: /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            every-gradient/typical: {complex64: 0 0 accumulated @973d}
            gradient/typical: {complex64: 0 0 accumulated @65b5, float32: 0 0 accumulated @a124, float64: 0 0 accumulated @4580}
            values/spread: {complex128: 0 0 accumulated @8646, complex64: 0 0 accumulated @e7b6, float32: 0 0 accumulated @5f16, float64: 0 0 accumulated @a705}
            values/typical: {complex128: 0 0 accumulated @1120, complex64: 0 0 accumulated @769a, float32: 0 0 accumulated @429d, float64: 0 0 accumulated @fae6}
          static to_static:
            gradient/typical: {complex64: 0 0 accumulated @65b5, float32: 0 0 accumulated @a124, float64: 0 0 accumulated @4580}
            values/spread: {complex128: 0 0 accumulated @8646, complex64: 0 0 accumulated @e7b6, float32: 0 0 accumulated @5f16, float64: 0 0 accumulated @a705}
            values/typical: {complex128: 0 0 accumulated @1120, complex64: 0 0 accumulated @769a, float32: 0 0 accumulated @429d, float64: 0 0 accumulated @fae6}
        cases:
          dynamic:
            complex128: 0f735 1e4c1 688af a25cf af6ef d19e7
            complex64: 14201 20885 56a24 8c6ab 9dd7c addf6 b5bff bf266 db495 faa14
            float32: 05415 0c90a 20b4d 2985e 2991a 3dcfd 629d6 685a5 69783 72020 75d86 77d61 84ad8 8fca0 927c1 9a7c4 bcb25 c0ca5 d352c da911 e27df eb7f6 eda00
            float64: 0016b 022f2 17c2f 17f18 29f44 37f59 3fc4d 47f34 63839 7bd53 88e4f 94e6c a2b58 cdd42 d908c f7557
            int64: 3e25d 4395d 44f95 48e87 a69a2 c73d2 c9eb4 db3db f84e7
          static to_static:
            complex128: 0f735 1e4c1 24db8 688af a25cf af6ef
            complex64: 14201 20885 56a24 8c6ab 9dd7c b0db2 b5bff bf266
            float32: 05415 12bf6 2991a 3dcfd 69783 84ad8 97aaf bab30 bcb25 d352c
            float64: 17c2f 7bd53 7df47 88e4f 94e6c 9e66b a2b58 d908c de315 f7557
            int64: 3e493 6f5ab a69a2 c73d2 c9eb4 db3db f84e7
        failing:
          illegal-calls/any: {dynamic: {float32: '@40b3bb32 q1YyMlayio5WKs0rLklNTKlUitWpro2tBQA='}}
          structure-gradient/empty: {dynamic: {float32: '@69a00c3c q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA==', float64: '@c01091fb q1YyULKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
