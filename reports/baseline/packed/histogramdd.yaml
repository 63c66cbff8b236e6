# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  histogramdd:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 70eced8968d3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: degenerate dtypes given_edges.degenerate given_edges.dtypes given_edges.illegal-calls given_edges.inputs-unchanged given_edges.output given_edges.strided given_edges.structure given_edges.unpromised-ways given_edges.values given_edges.ways illegal-arguments illegal-calls inputs-unchanged output signature strided structure unpromised-ways values ways
            float64: degenerate dtypes given_edges.degenerate given_edges.dtypes given_edges.inputs-unchanged given_edges.output given_edges.strided given_edges.structure given_edges.values given_edges.ways illegal-arguments inputs-unchanged output signature strided structure values ways
          static to_static:
            float32 float64: dtypes given_edges.degenerate given_edges.dtypes given_edges.graph given_edges.inputs-unchanged given_edges.output given_edges.structure given_edges.unknown-dims given_edges.values graph inputs-unchanged output signature structure unknown-dims values
        promised:
          dynamic static to_static:
            float32 float64: /fine /flat /not-finite /on-edges /ranged /scaled /signed /special /typical /weighted degenerate dtypes given_edges.degenerate given_edges.dtypes given_edges.graph given_edges.illegal-calls given_edges.inputs-unchanged given_edges.meaningless-calls given_edges.output given_edges.strided given_edges.structure given_edges.unknown-dims given_edges.unpromised-ways given_edges.values given_edges.ways graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls output signature strided structure unknown-dims unpromised-ways values ways
        precision:
          dynamic:
            degenerate/flat: {float32: 1.7e+40 520000 accumulated @df50, float64: 1e+300 2.8e+14 accumulated @789e}
            degenerate/special: {float32: 0.0078 0.0078 accumulated @ceb9, float64: 0.0078 0.0078 accumulated @35f8}
            given_edges.degenerate/not-finite: {float32: 0 0 accumulated @7552, float64: 0 0 accumulated @053b}
            given_edges.values/scaled: {float32: 0.012 0.0068 accumulated @d84a, float64: 0.033 0.023 accumulated @3f58}
            given_edges.values/typical: {float32: 0 0 accumulated @efec, float64: 0 0 accumulated @db16}
            given_edges.values/weighted: {float32: 0.044 0.015 accumulated @0cd9, float64: 0.032 0.027 accumulated @d82b}
            values/fine: {float32: 0.075 0.015 accumulated @dc1c, float64: 0.041 0.011 accumulated @6ab4}
            values/on-edges: {float32: 0.023 0 accumulated @9cd4, float64: 1e+300 1e+300 accumulated @c65a}
            values/ranged: {float32: 0.035 0.022 accumulated @5510, float64: 0.062 0.015 accumulated @db63}
            values/scaled: {float32: 0.067 0.019 accumulated @8201, float64: 0.043 0.028 accumulated @93e2}
            values/signed: {float32: 0.02 0.011 accumulated @cf41, float64: 0.082 0.029 accumulated @e878}
            values/typical: {float32: 0.028 0.028 accumulated @5db0, float64: 0.042 0.041 accumulated @eec5}
            values/weighted: {float32: 0.058 0.029 accumulated @b8f8, float64: 0.037 0.015 accumulated @cb48}
          static to_static:
            given_edges.degenerate/not-finite: {float32: 0 0 accumulated @7552, float64: 0 0 accumulated @053b}
            given_edges.values/typical: {float32: 0 0 accumulated @efec, float64: 0 0 accumulated @db16}
            values/ranged: {float32: 0.035 0.0058 accumulated @867b, float64: 1.1e+08 1.4e+07 accumulated @2d9e}
            values/typical: {float32: 0.028 0.028 accumulated @5db0, float64: 0.042 0.041 accumulated @eec5}
        cases:
          dynamic:
            float32: 01753 035d5 082ed 09a61 0bc31 1709a 1840a 1bd5a 1f44b 1ff08 20dd7 22e4b 30661 3625a 37f54 39b56 3c181 4e2ba 4f517 50893 50f43 56593 6f5ef 72d33 84a17 8829e 90d98 92513 9924b 9d523 9e8bc a0a2b aa0b8 ba84f bb47d bce6a bdc8a c3b27 ca15d e0680 e7433 f2000 f4659 fe1cf
            float64: 356f4 3fa82 406fe 4788e 533c9 5852a 63d7c 68289 68b10 72bcb 88942 890cb 8c72d 8d871 914ef 94fcb 970e8 a1345 a9737 a9b8c b0992 b4200 bd110 c4b30 c58b5 cb405 cc981 d83c6 d8bae d9c53 e0011 e3a87 e5f94 e856d f5291 f64ad
          static to_static:
            float32: 082ed 1ba64 1bd5a 2045a 20dd7 3c181 41a99 50893 72d33 84a17 9d523 c2713 c3b27 c5fe7 c8b17 e52f7 f40b2 fe1cf
            float64: 07b2e 0880f 383d6 533c9 56163 5852a 65027 6cee5 88942 8c72d 914ef 9e2b9 b4200 c4b30 cc981 d9c53 f5291
        failing:
          degenerate/flat: {dynamic: {float32: '@4bbefac4 q1YyULKKjo7VqVbKyCwuAbKNTHUMdZQMSAQW5hYkq1eK1VFKTUlPLQbaamgEstXQxMIAjI2gGMQ2A6msBao1HEwuNYa60BCKYa6FiRtAMVQc5INaAA==', float64: '@cc9dc682 q1YyULKKjo7VqVbKyCwuAbKNTHUMdZQMSARpaRYkq1eK1VFKTUlPLQbaamgEstXY0MIAhI3SIBjMNwaprAWqNRxsLjVAcqkBxKVwsRQoToO4vhYA'}}
          given_edges.structure/empty: {dynamic: {float32: '@e86703ad q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}, static to_static: {float32: '@b43e3746 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          given_edges.unknown-dims/typical: {static to_static: {float32: '@efec9467 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA=', float64: '@db16d697 q1YyULKKjlYqSswsTi1WcCwuTi0qyczPcy0qyi9SitWpro2tBQA='}}
          illegal-arguments/call-4: {dynamic: {float32: '@ee31a6cb q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA==', float64: '@13b2129b q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amuja0FAA=='}}
          strided/typical: {dynamic: {float32: '@90f24422 q1YyUrKKjlYqL8rPS1eK1amuja0FAA==', float64: '@e8a6680a q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}}
          structure/empty: {dynamic: {float32: '@39fe1ee4 q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA', float64: '@6875e15f q1YyULKKjlYqSswsTi1WCEvMKU11LSrKL1KK1amujdVRMsQnXQsA'}}
          structure/small: {dynamic: {float32: '@ac288033 q1YyVrKKjlYqL8rPS1eK1amuja0FAA=='}}
          values/on-edges: {dynamic: {float64: '@25bde97b q1YyVLKKjo7VqVbKyCwuAbINzXQMdZQMoCAtzQKM0fmEsFJsbWwtAA=='}}
          values/ranged: {static to_static: {float64: '@472b57b4 q1YyULKKjo7VqVZKTUlPLQZyDI11DHWUDC0tDMA4ycIAFzA0g6pJBOJkCwOl2NrYWgA='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 70eced8968d3, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: given_edges.unpromised-ways given_edges.values given_edges.ways values ways
            float64: given_edges.values given_edges.ways values ways
        promised:
          eager:
            float32 float64: /fine /flat /not-finite /on-edges /ranged /scaled /signed /special /typical /weighted degenerate dtypes given_edges.degenerate given_edges.dtypes given_edges.graph given_edges.illegal-calls given_edges.inputs-unchanged given_edges.meaningless-calls given_edges.output given_edges.strided given_edges.structure given_edges.unknown-dims given_edges.unpromised-ways given_edges.values given_edges.ways graph illegal-arguments illegal-calls inputs-unchanged meaningless-calls output signature strided structure unknown-dims unpromised-ways values ways
        precision:
          eager:
            given_edges.values/scaled: {float32: 0.042 0.032 accumulated @d84a, float64: 0.04 0.025 accumulated @3f58}
            given_edges.values/typical: {float32: 0 0 accumulated @efec, float64: 0 0 accumulated @db16}
            given_edges.values/weighted: {float32: 0.02 0.0087 accumulated @0cd9, float64: 0.041 0.026 accumulated @d82b}
            values/fine: {float32: 0.025 0.0087 accumulated @dc1c, float64: 0.0068 0 accumulated @6ab4}
            values/on-edges: {float32: 0.023 0 accumulated @9cd4, float64: 0.016 0 accumulated @c65a}
            values/ranged: {float32: 0.035 0.014 accumulated @5510, float64: 0.044 0.015 accumulated @db63}
            values/scaled: {float32: 0.067 0.021 accumulated @8201, float64: 0.043 0.028 accumulated @93e2}
            values/signed: {float32: 0.02 0.011 accumulated @cf41, float64: 0.023 0.012 accumulated @e878}
            values/typical: {float32: 0.028 0.028 accumulated @5db0, float64: 0.042 0.041 accumulated @eec5}
            values/weighted: {float32: 0.058 0.026 accumulated @b8f8, float64: 0.02 0.01 accumulated @cb48}
        cases:
          eager:
            float32: 01753 035d5 082ed 09a61 0bc31 1840a 1bd5a 1ff08 20dd7 37f54 3c181 41a99 4e2ba 4f517 50893 50f43 56593 6f5ef 72d33 84a17 8829e 90d98 92513 9924b 9d523 9e8bc a0a2b ba84f bb47d bdc8a c3b27 ca15d e0680 e52f7 e7433 f2000 f40b2 f4659 fe1cf
            float64: 356f4 406fe 63d7c 68289 88942 890cb 8c72d 914ef b4200 c58b5 cb405 cc981 d83c6 d8bae e3a87 f5291 f64ad
