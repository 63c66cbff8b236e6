# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  gammaln:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 26b66a12f86e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient values
          jit:
            float32 float64: gradient negative-x special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /landmarks /moderate /near-poles /negative /negative-wide /overflow-edge /positive /roots /special /subnormal /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 4 2.2 scaled @b88f, float64: 3.7 2.8 scaled @c41a}
            forward-twice/typical: {float32: 2.2 1.7 scaled @cc51, float64: 3.2 1.9 scaled @d6a8}
            gradient/moderate: {float32: 9 3.3 @dd79, float64: 8.8 2.8 @ada2}
            gradient/near-poles: {float32: 4.8 1 @8ac6, float64: 2.2 1.1 @0e03}
            gradient/negative: {float32: 7.8 2.3 @bcf4, float64: 7.6 2.3 @34a3}
            gradient/positive: {float32: 6.8 0.73 @368c, float64: 0.95 0.7 @4e0f}
            gradient/typical: {float32: 2.1 1.4 @1b00, float64: 2.8 1.7 @ff14}
            negative-x/near-poles: {float32: 34 5 @13f0, float64: 110 2.2 @873a}
            negative-x/negative: {float32: 180 5.9 @aef8, float64: 200 3.8 @11ff}
            negative-x/negative-wide: {float32: 8.1 1.1 @a80f, float64: 2.2 1.1 @bdf8}
            second-derivative/typical: {float32: 2.2 1.7 scaled @b4f3, float64: 3.2 1.9 scaled @9d63}
            special-values/special: {float32: 4 4 @e3c1, float64: 0.24 0.24 @0b9a}
            values/landmarks: {float32: 5.7e+07 2.1 @c5de, float64: 4.1e+16 1.9 @b553}
            values/moderate: {float32: 5100 6.7 @666f, float64: 990 5.9 @c6a5}
            values/overflow-edge: {float32: 2.2 1.1 @f2d6, float64: 2 1.1 @fe29}
            values/positive: {float32: 210 1.1 @8fdc, float64: 1.8 0.89 @fd20}
            values/roots: {float32: 1.9e+07 8.1e+06 @9ea0, float64: 2.8e+16 6.2e+13 @622a}
            values/typical: {float32: 4.3 2.6 @3415, float64: 2.8 2 @6cc0}
          jit:
            gradient/moderate: {float32: 9 3.3 @dd79, float64: 8.8 2.8 @ada2}
            gradient/near-poles: {float32: 4.8 1 @8ac6, float64: 2.2 1.1 @0e03}
            gradient/negative: {float32: 7.8 2.3 @bcf4, float64: 7.6 2.3 @34a3}
            gradient/positive: {float32: 6.8 0.73 @368c, float64: 0.95 0.7 @4e0f}
            gradient/typical: {float32: 2.1 1.4 @1b00, float64: 2.8 1.7 @ff14}
            negative-x/near-poles: {float32: 34 5 @13f0, float64: 110 2.2 @873a}
            negative-x/negative: {float32: 180 5.9 @aef8, float64: 200 3.8 @11ff}
            negative-x/negative-wide: {float32: 8.1 1.1 @a80f, float64: 2.2 1.1 @bdf8}
            special-values/special: {float32: 4 4 @e3c1, float64: 0.24 0.24 @0b9a}
            values/landmarks: {float32: 5.7e+07 2.1 @c5de, float64: 4.1e+16 1.9 @b553}
            values/moderate: {float32: 5100 6.7 @666f, float64: 990 5.9 @c6a5}
            values/overflow-edge: {float32: 2.2 1.1 @f2d6, float64: 2 1.1 @fe29}
            values/positive: {float32: 210 1.1 @8fdc, float64: 1.8 0.89 @fd20}
            values/roots: {float32: 1.9e+07 8.1e+06 @9ea0, float64: 2.8e+16 6.2e+13 @622a}
            values/typical: {float32: 4.3 2.6 @3415, float64: 2.8 2 @6cc0}
        cases:
          eager:
            float32: 0a82d 0e981 0ea4e 1329b 1dc5c 2404a 34631 3b8eb 42a1d 44538 46e11 4a1f2 58993 613f7 641ee 649b1 67f85 6ac92 7ac59 7d43c 7e57d 87350 898c6 92882 94c7e 9a167 a649f a8930 ac144 b614d c2c2d c3902 d482b d498e d5ebc d811a df736 e9692 f3ebe f93c3
            float64: 06ab2 0b672 0fff3 116b7 18753 2bfdd 6ec4b 77241 7d958 7dfb1 9c5cd 9d5e0 a0fb0 a9115 ab6fc ad95f b1239 b5b08 c177e c2d12 d5d42 d9168 e7140 ee8dc f54f1 f842a f8eb4 fc9bf
          jit:
            float32: 0a82d 0ea4e 1dc5c 2404a 34631 3b8eb 42a1d 44538 613f7 641ee 67f85 7ac59 7d43c 898c6 8b5a5 92882 b614d b8eac c2c2d c3902 d482b d498e d811a e9692
            float64: 06ab2 0b672 0fff3 116b7 18753 5f511 6ec4b 77241 7d958 7dfb1 9c5cd 9d5e0 a0fb0 a9115 ab6fc ad95f bff03 c177e c2d12 e7140 ee8dc f8eb4 fc9bf
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 26b66a12f86e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged method negative-x output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged method negative-x output signature sizes special-values strided structure structure-gradient values zero-dim
          static to_static:
            float32: dtypes empty gradient graph illegal-x inputs-unchanged method negative-x output signature special-values structure structure-gradient unknown-dims values zero-dim
            float64: dtypes empty gradient graph inputs-unchanged method negative-x output signature special-values structure unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /landmarks /moderate /near-poles /negative /negative-wide /overflow-edge /positive /roots /special /subnormal /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic static to_static:
            gradient/moderate: {float32: 6.4 1.6 @dd79, float64: 46000 740 @ada2}
            gradient/near-poles: {float32: 3.2e+06 4100 @8ac6, float64: 6.4e+14 8.9e+10 @0e03}
            gradient/negative: {float32: 150 6.3 @bcf4, float64: 650000 270 @34a3}
            gradient/positive: {float32: 1.3 0.49 @368c, float64: 4.2 0.45 @4e0f}
            gradient/typical: {float32: 0.91 0.67 @1b00, float64: 230 70 @ff14}
            negative-x/near-poles: {float32: 1.8 0.76 @13f0, float64: 1.6 0.8 @873a}
            negative-x/negative: {float32: 2.1 0.88 @aef8, float64: 2.2 0.79 @11ff}
            negative-x/negative-wide: {float32: 1.4 0.91 @a80f, float64: 1.4 0.73 @bdf8}
            special-values/special: {float32: 0.41 0.41 @e3c1, float64: 0.24 0.24 @0b9a}
            values/landmarks: {float32: 1.7 0.87 @c5de, float64: 1.6 0.85 @b553}
            values/moderate: {float32: 1.7 0.97 @666f, float64: 1.8 0.95 @c6a5}
            values/overflow-edge: {float32: 1.1 0.71 @f2d6, float64: 1.1 0.71 @fe29}
            values/positive: {float32: 1.2 0.64 @8fdc, float64: 1 0.58 @fd20}
            values/roots: {float32: 3.5 1.2 @9ea0, float64: 2.6 1 @622a}
            values/subnormal: {float32: 0.47 0.47 @a6c7, float64: 0.48 0.44 @374d}
            values/typical: {float32: 1.1 0.87 @3415, float64: 1 0.9 @6cc0}
        cases:
          dynamic:
            float32: 0a82d 0e981 1329b 1a9f5 1dc5c 2404a 34631 3b8eb 42a1d 44538 46e11 4a1f2 58993 613f7 641ee 649b1 67f85 6ac92 71d04 7ac59 7e57d 82731 87350 898c6 92882 94c7e 9a167 a649f a8930 ac144 b614d baeae c3902 ccef0 d2577 d3148 d498e d5ebc d811a df736 e9692 f3ebe f93c3 fe62a
            float64: 06ab2 08938 0b672 0fff3 116b7 18753 1cd68 20b22 2481f 2bfdd 51b3c 6ec4b 70dd3 77241 7d958 7dfb1 91e34 9b2f2 9c5cd 9e918 a0fb0 a80e7 a9115 ab6fc ad95f b1239 b5b08 bcbb8 c12f2 d5d42 d9168 db09b e7140 eced2 ee8dc f54f1 f842a f8eb4 fc9bf
          static to_static:
            float32: 0a82d 0ea4e 1329b 1dc5c 2404a 34631 3b8eb 42a1d 44538 46e11 4a1f2 613f7 641ee 649b1 67f85 6ac92 7ac59 7d43c 898c6 8b5a5 92882 a8930 ac144 b614d b8eac c2c2d c3902 c4553 d482b d498e d811a e9692
            float64: 06ab2 08938 0b672 0fff3 116b7 18753 3f5e3 5f511 6ec4b 77241 7d958 7dfb1 91e34 9b2f2 9c5cd 9d5e0 a0fb0 a9115 ab6fc ad95f bff03 c12f2 c177e c2d12 db09b e7140 ee8dc f8eb4 fc9bf
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@66bef61a vVTbDoIwDP2XPfNAGWDxVwwPiPINJsZ/l8pq5tkFvMSTEBhd19PTrldjzf5w6IurucwfVdMWVJgyBctlWXHSnAXBOTm0nr1O7KXEd85HsIV/82aOa/l8C+GMOf4r9q+RyuOb8+RRHfz6bo31CSftsV/nsxXv3EPlCD6mv/WFqTdMAKLFk0TlNhJZ//m2XUIhjvhXEX/B6K3RJhXAmzrM61N4PuEtGSM88Swb3joql5iEE6bjxbZWlR3Ycb9oo1wlRgf2idOTLzf1cP8E2q11seg1a6t98PCtM7URWKdJjIYF/bUnUB/h1fHrlIvUN/DR81S/Y6Y2kovGPS/7At6D1/+Cyb01zhCpK7uYqI2fo/JzWj719TEmeHOkP86w9rWqOOTpcpd8ZRrc7g==', float64: '@6fd66776 fVZdjvMgDLxLnvsQG0jc7yqrPrT7c4aVVnv3LyRMM7hmkaoQY8aesSH9mebp39vb7fIzfW+TVC5ymeZi83MkmkdDB+u52YVw1sAXsUqMM91+b5dJOEkty57l0nZUVLMzm4q0tJ+1J8ZCa6WtW8sMv7omDbeQLdG+lWJjGNkQsz6rEtr2K9nhq3aqxLnICf2Mz3PmBvVYZfDkd84bc3M25Jwolxxg+acFmL4GmfBWwmR91dUjE67XhLWGTUhH6BJhsUbIE77MAUMIp1DOQuvsw5yAhd5Zyc61h/bFet+V8vT1Y5vM/UmCze9bBthsL/Za52znmalDqe7J+vNi7R1nEv1rhJ1bfkqxmLvRXCnmZjtuhhTdDMXieylZ3y2wIWoiFpn8xPnjdCyDOMzCqwcGeHpbdA8ifv6D10w+I67Fei4+B97v30ugi8f2g32V8or2ely1HlOdhmz3a6PvVwrioFegA25p77vQeybfPLD7vJl/cflyTVbn7+uV/+Dje5bjjPo0Wk/EgeMPvtEdDvTTQAOZe224ryOs4rRcBlzdOG6GHNwM+rBZmsLq/43ct7V3Uuxx3DsKW2MPH53t9RvBw3f654ElEldDIpvE+DUHdQpoU0yoSrphan3/ch3aTpy6mHs86HJ3aw8X79GwG7fOd7Pv+tRxpdikiUK7ltuuzVZhRZXf+xtAed5yrP5pptisCfzlqJUkO/VsvOUr0Pcaa+P7RdxJ1c9XrBpXXQ316mqHWvhaM98/+mDn/HH2NU4J8kUd9lyIkz76fn7B/ghu07qv6qin/k9/+i8k99ZzaazNbvdfqHzUX+zgJdxjzVfur1g1n6FGiJGO/wy//wE='}, static to_static: {float64: '@3e01b2fe q1YyULKKjo7VqVaqADKMTXUMdZQMTC0M4MAYiY0NGOGQN4GKGyKZY45FLcwuU+zmKMXWxtYCAA=='}}
          gradient/moderate: {dynamic static to_static: {float64: '@ada277f4 XZNRigQhDETv4nd/aLqNYa8y9D0Whrn7uoOFryNIxWiqkqjvUsvP63Uf7/I7Det+tKNUj/odY2Is2yb2OX3NWGsNx94VO9Zh/2OrO3YsNMQOaGvIFp/0+uI7F8ovbJviGxvx5NW5M542z6lGg4890Jp5M1/6+uqNNKTXExdRsbkvnvzqudCB50JLexfi2SvG0qe7Uy0Va3Kpb7z7lmriaHXrKe6K577OsCa+T96Jp1wCnNQgnyee3Gu9f/aDGPHsbYCXWgP6jM/1GN6hIXdyGFA5iFt/wqB1xf53A/YJzXmm3J/78wc='}}
          gradient/near-poles: {dynamic static to_static: {float32: '@8ac63fe1 hVJRDoMgDL0L334AitZdxfjhnJ5hifHuo9AuWDr3EgNI2/f66GGseUzT3BzmHTc+9I1rjBVwDvLq49qDvLY20L/yjvdexI9KvlfyEatSj9FB/pIw+rfE86uu77qbugNce2C0UGl3FlJcVS/2lDySvUoM4l7GA2ReBHJIr3bi4H5dcSc1aeD4Ha7x/3SvWYvzhVfdzdsgYh/JL01GK3LZF80fEFzbH63YI1AM+/e8eZtQ8G85juf9i4Xmn3XstDLPoszOSJzSm/LM+qhuxYtYf+gGZT6kN2UuapE6Q/YX38nM53x+AA==', float64: '@0e0360b6 bVNRDoMwCL1Lv/0AXF3dVRY/1M0zLFl290GlFbEkTSvQB30PvwHC4/mcum/48IHi0GEXaEmA9wRiNOx7tZljq/oi75wLnEsv42ND/SbgPTkMa+RiG2MxPmK6xgS3+ND4sI0vPdDtHMvfvDAefiLN29Qn56iLz+T6yPWUn/x+G5tdPY5TqfV2uezHUnM0/JmeSblDUD7XXZuKuabKeY7bs/aIrGEPprblJB58ilbYp4NPfTe+G/yOyk3v3nt3bxzOWNTAkrrkNKQ5nd4CqpvPA6djy/K8yv3XMdflXumXCr+oeut8kepbZ76F7frI94THwp/hRPitvM46c8ohbe0al3+Qa0nfmHbtcTFzXjQfr1jSz4W/EjM6hek3/f4='}}
          gradient/negative: {dynamic static to_static: {float32: '@bcf424b8 q1YyULKKjo7VqVaqADKMTM10DHWUDHABYwsDA0OcsvgBsj4jC/xqzZDkTXCoNcTBxqeHGLsJ6SfXTEqAIR47jGlsN7WBoQH5aQifebBwoDQuiHUbzD5c6qnpR0rNh6lFSytKsbWxtQA=', float64: '@34a3194b dVNbCsQgDLyL336oMa7sVUrvsVB699Zls4zTGCjYdB552COk8N62PR7hcx+KtphjSLWnJPfDMfKN8uX3rj39eXa2yIAXwA2t4viYnoK2+aNnAR8hDIb514Uf5iroKGFHLs+pL1cdvqdXu1/fqm7MFeqTccwfdarDZ1zpz9khT+jMfNuh7V3gQWzrz1kIzQTzNmfctdXA9wF38iI874t7W/Wa01zX6p563/H/QX++T56O9Hkn3AvXaDxPS0mnUY2LCPu5nxc='}}
          gradient/typical: {dynamic static to_static: {float64: '@ff148682 q1YyULKKjo7VqVaqADKMTXUMdZQMTC0M4MAYiY0NGOGQN4GKGyKZY4ZFLcwuU+zmKMXWxtYCAA=='}}
          structure-gradient/large: {dynamic: {float32: '@6056c131 rZAxDoAwCEXvwtwBrLboVZquumnioonx7rYbjdR0kOnz8yHwLkCYQoBj39YFornuaIDels1W0nAmQdaP3pAB/LMslz01zGiZjt8eNe5rKIiZh1eooWTkvEMsGLG4a0jaKXfWSmaFJvmr/G/WdxOyzqGS/2TWc3U2M7of', float64: '@84086cc5 bVHLCsMwDPsXn3PIy0m2Xyk977bBLhuU/vviNQbVqSEgZFlOlI083ZeFPu/X80Gr2/bVUZipKFTH9O2gcfMuOPK1eV/60eKBheMLXiq3675w6JfaodWe4AD6DB4VcBp6OXF46gzOoZ6HVud0j+B0vhetEkeaE8qYEIcY+R+RfXYFu9zOPVsYE4M+mEgLXD+BVzZPsd+BMWBPI9NYC3jaHbob5o+IeI6ozFSdqZul9h8='}, static to_static: {float32: '@61445830 q1YyULKKjo7VqVaqADKMDEwsdQx1lAxwATMLBDsJiW0OZScjiYHYlkh8ENsEiQ8CFkh8UzQ5EEi0QLUTBlLRxEB6QWqNoXZaYNEDBIZGSO5MRFIDtEMptja2FgA='}}
          structure-gradient/small: {dynamic: {float32: '@8b41eefc q1YyULKKjlYqL8rPS1eK1amuja0FAA==', float64: '@e5629b36 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsIUMsYUMgEJAdlKFUCGuamOoY6SgZGFAUGArsbYAoJhcjC2MR6z8Mnhsgeb20wsIBjdTJibjJAwzAwTVHOUYkGBYYoePrUA'}, static to_static: {float64: '@21963b47 q1YyULKKjo7VqVaqADIsdAx1lAxAwMzCAAWYQvlGFgZKsbWxOkqGyPrMTcEajdA0YQPoaowtIBgmB2Mb4zELnxwue7C5zcQCgtHNhLnJCAnDzDBBNQcUGLUA'}}
          structure-gradient/zero-dim: {dynamic: {float64: '@36459747 q1YyUrKKjo7VqVaqADIMdQx1lAxMLQyUYmtjawE='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 26b66a12f86e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements negative-x sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /moderate /near-poles /negative /negative-wide /overflow-edge /positive /roots /special /subnormal /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            negative-x/near-poles: {float32: 0.5 0.45 @13f0, float64: 11 0.79 @873a}
            negative-x/negative: {float32: 0.5 0.46 @aef8, float64: 11 0.82 @11ff}
            negative-x/negative-wide: {float32: 0.5 0.44 @a80f, float64: 1.9 1 @bdf8}
            special-values/special: {float32: 0.41 0.41 @e3c1, float64: 0.24 0.24 @0b9a}
            values/landmarks: {float32: 0.5 0.46 @c5de, float64: 7.3 1.1 @b553}
            values/moderate: {float32: 0.5 0.46 @666f, float64: 11 1.3 @c6a5}
            values/overflow-edge: {float32: 0.5 0.44 @f2d6, float64: 1.2 0.93 @fe29}
            values/positive: {float32: 0.5 0.46 @8fdc, float64: 1.3 0.69 @fd20}
            values/roots: {float32: 0.5 0.46 @9ea0, float64: 13 4.4 @622a}
            values/subnormal: {float32: 0.47 0.47 @a6c7, float64: 0.46 0.46 @374d}
            values/typical: {float32: 0.47 0.46 @3415, float64: 2 1.3 @6cc0}
        cases:
          eager:
            float32: 0a82d 0e981 1329b 1a9f5 1dc5c 2404a 34631 3b8eb 42a1d 44538 46e11 4a1f2 58993 613f7 641ee 649b1 67f85 6ac92 71d04 7ac59 7e57d 82731 87350 898c6 92882 94c7e 9a167 a649f a8930 ac144 b614d baeae c3902 ccef0 d2577 d3148 d498e d5ebc d811a df736 e9692 f3ebe f93c3 fe62a
            float64: 06ab2 0b672 0fff3 116b7 18753 1cd68 20b22 2481f 2bfdd 51b3c 6ec4b 70dd3 77241 7d958 7dfb1 9c5cd 9e918 a0fb0 a80e7 a9115 ab6fc ad95f b1239 b5b08 d5d42 d9168 e7140 eced2 ee8dc f54f1 f842a f8eb4 fc9bf
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 26b66a12f86e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient values
          tf.function:
            float32 float64: gradient negative-x special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /landmarks /moderate /near-poles /negative /negative-wide /overflow-edge /positive /roots /special /subnormal /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 1.3 1 scaled @b88f, float64: 2.8 1.8 scaled @c41a}
            forward-twice/typical: {float32: 2.4 1.9 scaled @cc51, float64: 3.8 2.2 scaled @d6a8}
            gradient/moderate: {float32: 6.9 2 @dd79, float64: 6 2.3 @ada2}
            gradient/near-poles: {float32: 3.8 0.95 @8ac6, float64: 3 1.1 @0e03}
            gradient/negative: {float32: 6.7 2.3 @bcf4, float64: 7.7 1.9 @34a3}
            gradient/positive: {float32: 6.8 0.54 @368c, float64: 2.6 0.45 @4e0f}
            gradient/typical: {float32: 0.91 0.67 @1b00, float64: 1.4 1 @ff14}
            negative-x/near-poles: {float32: 1.8 0.76 @13f0, float64: 1.6 0.8 @873a}
            negative-x/negative: {float32: 2.1 0.88 @aef8, float64: 2.2 0.79 @11ff}
            negative-x/negative-wide: {float32: 1.4 0.91 @a80f, float64: 1.4 0.73 @bdf8}
            second-derivative/typical: {float32: 2.4 1.9 scaled @b4f3, float64: 3.8 2.2 scaled @9d63}
            special-values/special: {float32: 0.41 0.41 @e3c1, float64: 0.24 0.24 @0b9a}
            values/landmarks: {float32: 1.7 0.87 @c5de, float64: 1.6 0.85 @b553}
            values/moderate: {float32: 1.7 0.97 @666f, float64: 1.8 0.95 @c6a5}
            values/overflow-edge: {float32: 1.1 0.71 @f2d6, float64: 1.1 0.71 @fe29}
            values/positive: {float32: 1.2 0.64 @8fdc, float64: 1 0.58 @fd20}
            values/roots: {float32: 3.5 1.2 @9ea0, float64: 2.6 1 @622a}
            values/typical: {float32: 1.1 0.87 @3415, float64: 1 0.9 @6cc0}
          tf.function:
            gradient/moderate: {float32: 6.9 2 @dd79, float64: 6 2.3 @ada2}
            gradient/near-poles: {float32: 3.8 0.95 @8ac6, float64: 3 1.1 @0e03}
            gradient/negative: {float32: 6.7 2.3 @bcf4, float64: 7.7 1.9 @34a3}
            gradient/positive: {float32: 6.8 0.54 @368c, float64: 2.6 0.45 @4e0f}
            gradient/typical: {float32: 0.91 0.67 @1b00, float64: 1.4 1 @ff14}
            negative-x/near-poles: {float32: 1.8 0.76 @13f0, float64: 1.6 0.8 @873a}
            negative-x/negative: {float32: 2.1 0.88 @aef8, float64: 2.2 0.79 @11ff}
            negative-x/negative-wide: {float32: 1.4 0.91 @a80f, float64: 1.4 0.73 @bdf8}
            special-values/special: {float32: 0.41 0.41 @e3c1, float64: 0.24 0.24 @0b9a}
            values/landmarks: {float32: 1.7 0.87 @c5de, float64: 1.6 0.85 @b553}
            values/moderate: {float32: 1.7 0.97 @666f, float64: 1.8 0.95 @c6a5}
            values/overflow-edge: {float32: 1.1 0.71 @f2d6, float64: 1.1 0.71 @fe29}
            values/positive: {float32: 1.2 0.64 @8fdc, float64: 1 0.58 @fd20}
            values/roots: {float32: 3.5 1.2 @9ea0, float64: 2.6 1 @622a}
            values/typical: {float32: 1.1 0.87 @3415, float64: 1 0.9 @6cc0}
        cases:
          eager:
            float32: 0a82d 0e981 1329b 1a9f5 1dc5c 2404a 34631 3b8eb 42a1d 44538 46e11 4a1f2 58993 613f7 641ee 649b1 67f85 6ac92 71d04 7ac59 7e57d 82731 87350 898c6 92882 94c7e 9a167 a649f a8930 ac144 b614d baeae c3902 ccef0 d2577 d3148 d498e d5ebc d811a df736 e9692 f3ebe f93c3 fe62a
            float64: 06ab2 0b672 0fff3 116b7 18753 1cd68 20b22 2481f 2bfdd 51b3c 6ec4b 70dd3 77241 7d958 7dfb1 9c5cd 9e918 a0fb0 a80e7 a9115 ab6fc ad95f b1239 b5b08 d5d42 d9168 e7140 eced2 ee8dc f54f1 f842a f8eb4 fc9bf
          tf.function:
            float32: 0a82d 0ea4e 1dc5c 2404a 34631 3b8eb 42a1d 44538 613f7 641ee 67f85 7ac59 7d43c 898c6 8b5a5 92882 b614d b8eac c2c2d c3902 d482b d498e d811a e9692
            float64: 06ab2 0b672 0fff3 116b7 18753 5f511 6ec4b 77241 7d958 7dfb1 9c5cd 9d5e0 a0fb0 a9115 ab6fc ad95f bff03 c177e c2d12 e7140 ee8dc f8eb4 fc9bf
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 26b66a12f86e, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient negative-x second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /moderate /near-poles /negative /negative-wide /overflow-edge /positive /roots /special /subnormal /typical dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method negative-x output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 1.3 1 scaled @b88f, float64: 2.8 1.8 scaled @c41a}
            forward-twice/typical: {float32: 1.9 1.5 scaled @cc51, float64: 86000 49000 scaled @d6a8}
            gradient/moderate: {float32: 6.9 1.7 @dd79, float64: 7.3 1.8 @ada2}
            gradient/near-poles: {float32: 4 0.88 @8ac6, float64: 6.4e+14 8.9e+10 @0e03}
            gradient/negative: {float32: 6.7 1.5 @bcf4, float64: 260 6.3 @34a3}
            gradient/positive: {float32: 1.9 0.49 @368c, float64: 2.6 0.45 @4e0f}
            gradient/typical: {float32: 0.91 0.67 @1b00, float64: 1.4 1 @ff14}
            negative-x/near-poles: {float32: 0.5 0.45 @13f0, float64: 0.5 0.45 @873a}
            negative-x/negative: {float32: 0.52 0.46 @aef8, float64: 0.55 0.45 @11ff}
            negative-x/negative-wide: {float32: 0.5 0.44 @a80f, float64: 0.5 0.45 @bdf8}
            second-derivative/typical: {float32: 1.9 1.5 scaled @b4f3, float64: 86000 49000 scaled @9d63}
            special-values/special: {float32: 0.41 0.41 @e3c1, float64: 0.24 0.24 @0b9a}
            values/landmarks: {float32: 0.5 0.46 @c5de, float64: 0.51 0.47 @b553}
            values/moderate: {float32: 0.67 0.46 @666f, float64: 0.5 0.46 @c6a5}
            values/overflow-edge: {float32: 0.5 0.44 @f2d6, float64: 0.5 0.44 @fe29}
            values/positive: {float32: 0.5 0.46 @8fdc, float64: 0.5 0.44 @fd20}
            values/roots: {float32: 7.9 1.2 @9ea0, float64: 7.2 0.54 @622a}
            values/subnormal: {float32: 0.47 0.47 @a6c7, float64: 0.48 0.44 @374d}
            values/typical: {float32: 0.47 0.46 @3415, float64: 0.49 0.45 @6cc0}
        cases:
          eager:
            float32: 0a82d 0e981 1329b 1a9f5 1dc5c 2404a 34631 3b8eb 42a1d 44538 46e11 4a1f2 58993 613f7 641ee 649b1 67f85 6ac92 71d04 7ac59 7e57d 82731 87350 898c6 92882 94c7e 9a167 a649f a8930 ac144 b614d baeae c3902 ccef0 d2577 d3148 d498e d5ebc d811a df736 e9692 f3ebe f93c3 fe62a
            float64: 06ab2 0b672 0fff3 116b7 18753 1cd68 20b22 2481f 2bfdd 51b3c 6ec4b 70dd3 77241 7d958 7dfb1 9c5cd 9e918 a0fb0 a80e7 a9115 ab6fc ad95f b1239 b5b08 d5d42 d9168 e7140 eced2 ee8dc f54f1 f842a f8eb4 fc9bf
