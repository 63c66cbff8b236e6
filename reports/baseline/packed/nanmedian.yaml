# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  nanmedian:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 5183f1024276, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: forward-mode forward-twice gradient second-derivative values
          jit:
            float32 float64: gradient values
        promised:
          eager jit:
            float32 float64: /axes /empty /even /even-huge /even-infinite /flattened /huge /infinite /long /one-nan /several-axes /spread /typical /with-nan /zero-dim any-count axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged lower.dtypes lower.gradient lower.graph lower.inputs-unchanged lower.output lower.strided lower.values meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @1821, float64: 0 0 scaled @19d1}
            forward-twice/typical: {float32: 0 0 scaled @c57e, float64: 0 0 scaled @1438}
            second-derivative/typical: {float32: 0 0 scaled @b8bb, float64: 0 0 scaled @42ec}
        cases:
          eager:
            float32: 0951e 10ec2 12f00 14548 15b3f 1cb56 1dac4 1e4f7 23dc0 247bb 2734a 3adb2 3b441 4f1e2 5aa72 60e38 64274 6da0f 6e733 73882 76152 793d7 89212 95230 99683 9fb46 acadf ad650 c3dd3 c4b86 d1073 df3fc df9ac df9ae dfaa2 e2910 e4703 f2e9a fecb6
            float64: 06b3b 131ad 13bee 31866 54108 74cf3 982a9 a0a09 a4a50 be936 d9d90 dbebd df270 f4347
          jit:
            float32: 0951e 1cb56 1dac4 23dc0 4b2e8 5e2e3 c3dd3 d1073 fecb6
            float64: 131ad 31866 3d99a 54108 79980 982a9 be936 d9d90 df270
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5183f1024276, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: any-count axes dtypes empty flatten gradient gradient-with-nan illegal-axis illegal-calls illegal-x inputs-unchanged lower.dtypes lower.gradient lower.inputs-unchanged lower.output lower.strided lower.values meaningless-calls method no-overflow output range-ends several-axes signature strided structure structure-gradient unpromised-ways values zero-dim
            float64: any-count axes dtypes empty flatten gradient gradient-with-nan illegal-axis illegal-x inputs-unchanged lower.dtypes lower.gradient lower.inputs-unchanged lower.output lower.strided lower.values method no-overflow output several-axes signature strided structure structure-gradient values zero-dim
          static to_static:
            float32 float64: any-count axes dtypes empty flatten gradient gradient-with-nan graph inputs-unchanged lower.dtypes lower.graph lower.inputs-unchanged lower.output lower.values method no-overflow output several-axes signature structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /axes /empty /even /even-huge /even-infinite /flattened /huge /infinite /long /one-nan /several-axes /spread /typical /with-nan /zero-dim any-count axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged lower.dtypes lower.gradient lower.graph lower.inputs-unchanged lower.output lower.strided lower.values meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic:
            any-count/even: {float32: 0.78 0.43 scaled @fb10, float64: 0 0 scaled @05bf}
            any-count/even-infinite: {float32: 0 0 scaled @0f18, float64: 0 0 scaled @3819}
            any-count/with-nan: {float32: 0.33 0.27 scaled @3186, float64: 0.84 0 scaled @fc5e}
            axes/axes: {float32: 0.87 0.63 scaled @5d65, float64: 0.45 0.39 scaled @bdf0}
            flatten/flattened: {float32: 0 0 scaled @16e2, float64: 0 0 scaled @9abd}
            several-axes/several-axes: {float32: 0.82 0.82 scaled @a3f8, float64: 0 0 scaled @43f5}
            zero-dim/zero-dim: {float32: 0 0 scaled @a7af, float64: 0 0 scaled @d0db}
          static to_static:
            any-count/even: {float32: 0.78 0.43 scaled @fb10, float64: 0 0 scaled @05bf}
            any-count/even-infinite: {float32: 0 0 scaled @0f18, float64: 0 0 scaled @3819}
            any-count/with-nan: {float32: 0.33 0.33 scaled @88fe, float64: 0.84 0.84 scaled @fb60}
            axes/axes: {float32: 0.14 0.14 scaled @d556, float64: 0 0 scaled @8fb0}
            flatten/flattened: {float32: 0 0 scaled @2957, float64: 0 0 scaled @715b}
            several-axes/several-axes: {float32: 0.82 0.82 scaled @e349, float64: 0 0 scaled @2bfc}
            zero-dim/zero-dim: {float32: 0 0 scaled @a7af, float64: 0 0 scaled @d0db}
        cases:
          dynamic:
            float32: 01363 0951e 0af55 12f00 14548 15b3f 16fbb 18ffb 1cb56 1dac4 1e4f7 23dc0 247bb 29f62 2c55b 3700d 3adb2 3b441 4fba3 5aa72 5f29a 60e38 62497 64274 695f4 7330e 73882 76152 793d7 7dccb 7fdaf 95230 98499 99683 9fb46 a76cc a9d7a c35bb c3dd3 c4b86 cea02 d1073 d23c5 dc455 df3fc df9ac df9ae e4703 ef9ff f2e9a f376a f48c7 f53d3 f8858 f8fee f9967 fecb6
            float64: 03d11 06b3b 0985a 0cefe 116f5 131ad 13bee 1701b 209a6 2edfe 303c2 31866 31c28 325a8 3642e 3b137 4ae2f 4bb51 4d564 4d5a8 531af 54108 6befe 6c1f6 7084a 74cf3 75241 77f9e 7ab54 82d93 83d56 8406c 86308 86fc7 8f6a9 982a9 983d3 a0a09 a4a50 a9464 be936 bfbc0 c902a d60ed d9d90 dbebd df270 e16ca e65d7 e93cf f4347 f799a
          static to_static:
            float32: 01143 0951e 10ec2 12f00 1cb56 1dac4 23dc0 2734a 4b2e8 4f1e2 5b510 5e2e3 64274 695f4 6da0f 6e733 73882 89212 95230 99683 acadf ad650 c3dd3 c6e43 d1073 df9ac df9ae dfaa2 e2910 f53d3 f9967 fecb6
            float64: 116f5 131ad 14f0d 1701b 2b0c8 31866 3b137 3d99a 438ec 4bb51 54108 5c4af 5fce5 6befe 6c1f6 76cbf 79980 82d93 8a2f8 982a9 983d3 a0f95 b7e67 be936 bfbc0 c4e48 c902a d9d90 db1f5 df270 e7424
        failing:
          no-overflow/even-huge: {dynamic static to_static: {float32: '@11a0db47 q1YyULKKjo7VqVbKLy0BMi11DHWU0tIMjJRia2NrAQ==', float64: '@b25681fe q1YyULKKjo7VqVbKLy0BMi11DHWU0tIMjJRia2NrAQ=='}}
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: 5183f1024276, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: strided values
        promised:
          eager:
            float32 float64: /axes /empty /even /even-huge /even-infinite /flattened /huge /infinite /long /one-nan /several-axes /spread /typical /with-nan /zero-dim any-count axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged lower.dtypes lower.gradient lower.graph lower.inputs-unchanged lower.output lower.strided lower.values meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        cases:
          eager:
            float32: 0951e 12f00 14548 15b3f 1cb56 1dac4 1e4f7 23dc0 247bb 2734a 3adb2 3b441 4fba3 5aa72 60e38 64274 7330e 73882 76152 793d7 7dccb 95230 98499 99683 9fb46 a9d7a c3dd3 c4b86 cea02 d1073 d23c5 df3fc df9ac df9ae dfaa2 e2910 e4703 f2e9a f376a fecb6
            float64: 06b3b 131ad 13bee 31866 54108 74cf3 982a9 a0a09 a4a50 be936 d9d90 dbebd df270 f4347
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5183f1024276, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: forward-mode gradient lower.gradient lower.strided lower.values strided values
        promised:
          eager:
            float32 float64: /axes /empty /even /even-huge /even-infinite /flattened /huge /infinite /long /one-nan /several-axes /spread /typical /with-nan /zero-dim any-count axes dtypes empty every-gradient flatten forward-mode forward-twice gradient gradient-with-nan graph illegal-axis illegal-calls illegal-x inputs-unchanged lower.dtypes lower.gradient lower.graph lower.inputs-unchanged lower.output lower.strided lower.values meaningless-calls method no-overflow output range-ends second-derivative several-axes signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 scaled @1821, float64: 0 0 scaled @19d1}
        cases:
          eager:
            float32: 0951e 12f00 14548 15b3f 16fbb 1cb56 1dac4 1e4f7 23dc0 247bb 2734a 3700d 3adb2 3b441 4fba3 5aa72 60e38 64274 695f4 7330e 73882 76152 793d7 7dccb 7fdaf 95230 98499 99683 9fb46 a76cc a9d7a c3dd3 c4b86 cea02 d1073 d23c5 dc455 df3fc df9ac df9ae dfaa2 e2910 e4703 ef9ff f2e9a f376a f53d3 f8858 f9967 fecb6
            float64: 03d11 06b3b 0985a 131ad 13bee 2edfe 31866 325a8 54108 6befe 74cf3 7ab54 982a9 a0a09 a4a50 be936 bfbc0 d9d90 dbebd df270 e16ca f4347 f799a
