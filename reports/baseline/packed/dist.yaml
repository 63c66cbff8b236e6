# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  dist:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e034af036ebf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged meaningless-calls output range-ends special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.058 0.022 accumulated @cd85, float64: 1.7e+07 1.7e+07 accumulated @f3cd}
            values/spread: {float32: 0.25 0.25 accumulated @4fcc, float64: 2.4e+08 2.4e+08 accumulated @b050}
            values/typical: {float32: 0 0 accumulated @3666, float64: 3.5e+07 3.5e+07 accumulated @09c9}
          static to_static:
            gradient/typical: {float32: 0.018 0.0083 accumulated @dc3f, float64: 17 17 accumulated @a70e}
            values/spread: {float32: 0 0 accumulated @8f8a, float64: 0 0 accumulated @90db}
            values/typical: {float32: 0 0 accumulated @f7a4, float64: 0 0 accumulated @86d3}
        cases:
          dynamic:
            float32: 0001d 0d455 0f1b0 16f97 1c836 3ae14 46fce 4adde 5fc17 63eeb 68992 8daca 9503f ac9de b0e3a b9c25 c0f5e c14bc c1c1b d4cfd d6877 d6f0c d759b e18dd
            float64: 1354d 15547 27419 51595 5ce24 5d18d 6cfe6 7cc23 8938a 8b3bc 95d35 96d73 ab6ed aeb8c bbd20 c6348 ccb0e d0637
          static to_static:
            float32: 01bcf 1a3da 3ae14 46fce 4853f 5f80a 8e5ef b1ae3 bf87d cae57 d6877 e3fdc
            float64: 1354d 2c59a 4fdf5 5992d 698cd 8c447 8f2ee 95d35 a78f9 d0637 e4bff f143c
        failing:
          gradient/drawn-grad-out: {dynamic: {float64: '@508f4ebb q1YyULKKjo7VqVaqADKMTXUMdZQMzCwMlGJ1lCrRRGqBYoaYyg0t0ZVDRGpjawE='}, static to_static: {float64: '@83e51d21 q1YyULKKjo7VqVaqADKMTXUMdZQMzCwMlGJ1lCrRRGpjawE='}}
          gradient/typical: {dynamic: {float64: '@e9ce06d5 q1YyULKKjo7VqVaqADKMTXUMdZQMzCwMlGJ1lCrRRGqBYoaYyg0t0ZVDRGpjawE='}, static to_static: {float64: '@16b73d6f q1YyULKKjo7VqVaqADKMTXUMdZQMzCwMlGJ1lCrRRGpjawE='}}
          illegal-calls/any: {dynamic: {float32: '@04dcd073 bZE5DoAwEAP/snUKdh3Or0QpkKClAQoU5e98YNoprLHdLNtWir3X/Zz78VlNrddkI9IJ6Yx0Qboi9YGxMw7GYszSztbO2s7ewd7B3sHewdnibHG2OFu8ifh08eviBcULihcUt8zcMlPL/gM='}}
          range-ends/scaled: {dynamic: {float32: '@ab68794a q1YyULKKjo7VqVbKLy0BMg11DHWU0tIMjJRia2NrAQ=='}}
          structure/large: {dynamic: {float64: '@3bfa800e q1YyNFCyio6O1alWyi8tATINdQx1lAwtLAyUYmtjawE='}}
          structure/small: {dynamic: {float64: '@e8004e19 q1YyULKKjlYqL8rPS1eK1amuja0FAA=='}, static to_static: {float64: '@cd06f099 q1YyULKKjo7VqVbKLy0BMg11DHWUDJMsDJRia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float64: '@481dca51 q1YyNFSyio5WKi/Kz0tXitWpro3VUTI0RRerBQA='}}
          structure-gradient/small: {dynamic: {float64: '@85e21357 q1YyULKKjo7VqVaqADJMdAx1lAzSLAyUYmtjdZSMQXJK5UX5eelKQCUgIRNk5aZg5WYg5TpKlUABIyQRkGpTdANqAQ=='}}
          values/spread: {dynamic: {float64: '@b050f2c6 q1YyVLKKjo7VqVbKLy0BMg11DHWUDFMsDJRia2NrAQ=='}}
          values/typical: {dynamic: {float64: '@09c9d2cd q1YyVLKKjo7VqVbKLy0BMg11DHWUDJMsDJRia2NrAQ=='}}
          ways-gradient/frozen: {dynamic: {float64: '@9fc9e5c2 dZBLCsAgDETvkrULP1FjryLeo0W8exWSEsQuhow+Z4R0sHDV2kyHe5oQjTNgE1looxlwAp8D9DqZcEFXyH7KUzgVpoh92UQ8A/PEk7Ye2t7TT49kT1zfyT+RvWaeZ2RJL6qz9GWVi7KYoLfmEiLJbhYfLw=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e034af036ebf, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure values ways ways-gradient
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.015 0.015 accumulated @2d4b, float64: 0.0026 0.0026 accumulated @d9b8}
            forward-twice/typical: {float32: 0.02 0.02 accumulated @ec46, float64: 0.0057 0.0057 accumulated @af71}
            gradient/typical: {float32: 0.049 0.037 accumulated @cd85, float64: 0.066 0.024 accumulated @f3cd}
            second-derivative/typical: {float32: 0.038 0.026 accumulated @86f0, float64: 0.034 0.014 accumulated @8d30}
            values/spread: {float32: 0.25 0.25 accumulated @4fcc, float64: 0.43 0.43 accumulated @b050}
            values/typical: {float32: 0.02 0.02 accumulated @3666, float64: 0.0042 0.0042 accumulated @09c9}
        cases:
          eager:
            float32: 0001d 0d455 0f1b0 16f97 3ae14 46fce 4adde 5fc17 63eeb 68992 8daca 9503f ac9de b0e3a b9c25 c0f5e c14bc c1c1b d4cfd d6877 d6f0c e18dd
            float64: 15547 27419 51595 5ce24 5d18d 6cfe6 7cc23 8938a 8b3bc 95d35 96d73 ab6ed aeb8c bbd20 c6348 ccb0e d0637
