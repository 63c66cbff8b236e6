# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  rrelu:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7fe67bc65cd1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16: dtypes evaluation.dtypes evaluation.illegal-slopes evaluation.inputs-unchanged evaluation.output evaluation.strided evaluation.values illegal-slopes inputs-unchanged layer.dtypes layer.illegal-slopes layer.inputs-unchanged layer.output layer.seeded layer.signature layer.values layer_in_evaluation.dtypes layer_in_evaluation.illegal-slopes layer_in_evaluation.inputs-unchanged layer_in_evaluation.output layer_in_evaluation.strided layer_in_evaluation.values output seeded signature values
            float32: dtypes ends evaluation.dtypes evaluation.ends evaluation.gradient evaluation.illegal-calls evaluation.illegal-slopes evaluation.inputs-unchanged evaluation.output evaluation.strided evaluation.structure evaluation.structure-gradient evaluation.values evaluation.ways evaluation.ways-gradient illegal-calls illegal-slopes inputs-unchanged layer.dtypes layer.ends layer.illegal-calls layer.illegal-slopes layer.inputs-unchanged layer.output layer.seeded layer.signature layer.structure layer.values layer.ways layer_in_evaluation.dtypes layer_in_evaluation.ends layer_in_evaluation.illegal-calls layer_in_evaluation.illegal-slopes layer_in_evaluation.inputs-unchanged layer_in_evaluation.output layer_in_evaluation.strided layer_in_evaluation.structure layer_in_evaluation.values layer_in_evaluation.ways output seeded signature structure values ways
            float64: dtypes ends evaluation.dtypes evaluation.ends evaluation.gradient evaluation.illegal-slopes evaluation.inputs-unchanged evaluation.output evaluation.structure evaluation.structure-gradient evaluation.values illegal-slopes inputs-unchanged layer.dtypes layer.ends layer.illegal-slopes layer.inputs-unchanged layer.output layer.seeded layer.signature layer.structure layer.values layer_in_evaluation.dtypes layer_in_evaluation.ends layer_in_evaluation.illegal-slopes layer_in_evaluation.inputs-unchanged layer_in_evaluation.output layer_in_evaluation.structure layer_in_evaluation.values output seeded signature structure values
          static to_static:
            float16: evaluation.dtypes evaluation.graph evaluation.illegal-slopes evaluation.inputs-unchanged evaluation.output evaluation.unknown-dims evaluation.values layer_in_evaluation.dtypes layer_in_evaluation.graph layer_in_evaluation.illegal-slopes layer_in_evaluation.inputs-unchanged layer_in_evaluation.output layer_in_evaluation.unknown-dims layer_in_evaluation.values
            float32: evaluation.dtypes evaluation.ends evaluation.gradient evaluation.graph evaluation.illegal-slopes evaluation.inputs-unchanged evaluation.output evaluation.structure evaluation.structure-gradient evaluation.unknown-dims evaluation.values layer_in_evaluation.dtypes layer_in_evaluation.ends layer_in_evaluation.graph layer_in_evaluation.illegal-slopes layer_in_evaluation.inputs-unchanged layer_in_evaluation.output layer_in_evaluation.structure layer_in_evaluation.unknown-dims layer_in_evaluation.values
            float64: evaluation.dtypes evaluation.ends evaluation.gradient evaluation.graph evaluation.illegal-slopes evaluation.inputs-unchanged evaluation.output evaluation.structure evaluation.structure-gradient evaluation.values layer_in_evaluation.dtypes layer_in_evaluation.ends layer_in_evaluation.graph layer_in_evaluation.illegal-slopes layer_in_evaluation.inputs-unchanged layer_in_evaluation.output layer_in_evaluation.structure layer_in_evaluation.values
        promised:
          dynamic static to_static:
            float16 float32 float64: /ends /many /typical /varied /wide dtypes ends evaluation.dtypes evaluation.ends evaluation.every-gradient evaluation.forward-mode evaluation.forward-twice evaluation.gradient evaluation.graph evaluation.illegal-calls evaluation.illegal-slopes evaluation.inputs-unchanged evaluation.output evaluation.second-derivative evaluation.strided evaluation.structure evaluation.structure-gradient evaluation.unknown-dims evaluation.unpromised-ways evaluation.values evaluation.ways evaluation.ways-gradient graph illegal-calls illegal-slopes inputs-unchanged layer.dtypes layer.ends layer.graph layer.illegal-calls layer.illegal-slopes layer.inputs-unchanged layer.meaningless-calls layer.output layer.seeded layer.signature layer.structure layer.unpromised-ways layer.values layer.ways layer_in_evaluation.dtypes layer_in_evaluation.ends layer_in_evaluation.graph layer_in_evaluation.illegal-calls layer_in_evaluation.illegal-slopes layer_in_evaluation.inputs-unchanged layer_in_evaluation.output layer_in_evaluation.strided layer_in_evaluation.structure layer_in_evaluation.unknown-dims layer_in_evaluation.unpromised-ways layer_in_evaluation.values layer_in_evaluation.ways meaningless-calls output seeded signature structure unpromised-ways values ways
        precision:
          dynamic static to_static:
            evaluation.ends/ends: {float32: 0 0 @bcca, float64: 0 0 @38c7}
            evaluation.gradient/typical: {float32: 0.33 0.33 @79b7, float64: 1.8e+08 1.8e+08 @dccb}
            evaluation.gradient/varied: {float32: 0.8 0.8 @ab0e, float64: 4.3e+08 4.3e+08 @817a}
            evaluation.values/typical: {float16: 0.75 0.58 @4825, float32: 0.67 0.5 @55fc, float64: 1.9e+08 1.7e+08 @9f55}
            evaluation.values/varied: {float32: 1.4 0.8 @e966, float64: 6e+08 4.3e+08 @b6a0}
            layer_in_evaluation.ends/ends: {float32: 0 0 @bcca, float64: 0 0 @38c7}
            layer_in_evaluation.values/typical: {float16: 0.75 0.58 @4825, float32: 0.67 0.5 @55fc, float64: 1.9e+08 1.7e+08 @9f55}
            layer_in_evaluation.values/varied: {float32: 1.4 0.8 @e966, float64: 6e+08 4.3e+08 @b6a0}
        cases:
          dynamic:
            float16: 05f5f 06801 07ebe 1442b 15a13 16738 25386 27c68 32d77 33280 3a2b1 3e63a 6a41d 6b6c3 6dc48 6e8c9 6fd24 79fb7 7bcc7 7ef91 80c6f 8567b 85e1c 8a81d 8a95e 98c0f 9aecf 9ea37 a2f92 a62c9 a675b abd6c b20a3 bac6a c695d c9b63 cf5f9 d9692 e3090 e6078 e68b6 f89d5
            float32: 01614 022fa 050bc 08158 08a25 16c04 1fc9c 27cd4 28527 2872a 2a093 2e00e 2eed5 32820 3ebe6 468c1 491df 4bdc7 4d48d 4d92e 4ee81 53252 54fee 55641 56718 57da2 5b226 5f1cd 63a34 63b86 6581b 658d2 65e8b 6ab39 6eb98 710b5 73d44 761bd 7d996 801e6 85011 887ef 8ad73 8ffae 92cc2 92e63 983c4 9e846 a109e a1b73 a491f a4c83 a6454 ae7c9 b08be c1096 c8c0e cad57 ced0f d1846 d22b4 d386c d6e10 d838f d99de dc1cc dd928 ddc13 ded7f df4cc e255f e2805 e3440 ea564 ecbf6 f0064 f1bce f4255 f6706 f8734 fc422 fc646 fd434 fe1cd
            float64: 08758 0da28 0da66 1c646 1d008 2226e 227bf 2a15f 2b985 2c598 2f35a 3525f 388d9 395d7 39bbb 3fc4c 428ec 4b6d9 4e5e6 50f25 5382e 55148 59312 59ca0 60387 62b43 6627a 67422 679f7 6b14f 6e0f2 71afc 7946d 7a585 86500 881b5 889f7 8b506 8dddf 9749c 9ef9d aea7e af767 b1f83 b23be b23d6 b2614 b3a41 b3c37 b3dc0 c1118 c3dd2 c539c d311e d8557 e0aef e3a68 e4903 e7e46 e87f5 ecd2a ee05c ee115 f2224 f222c f22f7 f37fb f7e65 fa696 fe2f2 ff592
          static to_static:
            float16: 1442b 25386 27c68 2cf38 2e096 32d77 400fb 51df6 6a41d 6fd24 79fb7 8567b 85e1c 8a95e 98c0f a62c9 a675b ab07d abd6c c695d e3090 e9bae
            float32: 01614 02940 0ef9d 16f1a 2872a 32820 4d48d 53252 55641 5a767 63b86 6581b 658d2 6ab39 710b5 73d44 8ad73 92980 92cc2 9e846 a90a7 d8bf9 ddc13 e255f e3eb4 ea564 f1bce f6706 fe545
            float64: 08758 0da28 0da66 170ab 1d008 2226e 370cc 59312 5a0ac 5d8bb 6b14f 6e197 7946d 7ad63 86500 a5240 aea7e b1f83 b23be b2614 b3dc0 c1118 e055e e0aef ecd2a f22f7 f7e65 f8a7d fe2f2
        failing:
          evaluation.gradient/drawn-grad-out: {dynamic: {float64: '@c5e4635b lVRBDoQgDPxLzxzobtxQv2I47C82Mf5dMGpamKrbhFjI0Jkp4EyRxmnKYaZfSd5D4ECxBH9T1FHnLKlflwRzXaPdo7Go7ra2D8pLDsRa5Gv4VJWcCiL9oWbHb2z6q0anEnEAXIs93SnswanXzZ6LHPEivPHv7RNc2+Nvtbf82vOdH1NTbD+8Pnc6wPyuV57/R3yCvRt+AZrQWQPckxzdLa8f3heewcWd8jAoTq/gTXnvFPXV6BDs94j6Z1hW'}, static to_static: {float64: '@c0855100 q1YyULKKjo7VqVaqADKMTXUMdZQMgMAw0cIAGYD4hpYWmOKWFljZyGag60FWi81csBgUK8XWxtYCAA=='}}
          evaluation.gradient/typical: {dynamic static to_static: {float64: '@dccb5ebb q1YyULKKjo7VqVaqADKMTXUMdZQMgMAw0cIAGYD4MIwsj6wOmx5capBpZHPRxZRia2NrAQ=='}}
          evaluation.gradient/varied: {dynamic static to_static: {float64: '@817a574f lVRRCsMgFLuL3360gw3ZVYo/O8Wg9O6toxT7SGImiNbny0tidU1Tei9LzWv6HpPH85XnnOZSptb71n+j2KjHNqrB9sZRxZ250hO1RZ6jPJSPsJSfIwzGj9VzPGQ1kWam362nuP3DydHPfHP9YKP6R5Q3ykvlh7pb6s4hDxCXVLd6vALgZfjt/JRbvxDOeYz3+1BOXLuxJXHGIcYZJhpZrqND4au6qE7MZV7GGPNAnYXDE8XYmoPlYoz8dv1C66oxDQpD6WY8WS7T4Z614q1qK51tbK/CtgM='}}
          evaluation.strided/typical: {dynamic: {float64: '@cb32c51c q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          evaluation.structure/large: {dynamic: {float64: '@d6d51c02 q1YyVLKKjlYqL8rPS1eK1amujdVRMgEJAdlK+aUlQKaRuYGBjqGOkqGlhQEIGCZCaHQAkoerQVOLLgcSh2EMcxIx9aLLwdjY5JDF4OrwmIVhJpK4UiwoQMwxw8gSXagWAA=='}, static to_static: {float64: '@39c44d35 q1YyVLKKjo7VqVbKLy0BMk0MLM11DHWUDJCAYZIFXhodGCZbYGWjmwk3Jxm/uShqoWwwTsZUh64fRT0u90LFlWJrY2sB'}}
          evaluation.structure/small: {dynamic: {float64: '@27ce8278 q1YyUrKKjo7VqVbKLy0BMo0NdQx1lAyTLQwMk4AYSMMAiI9OwzA+gCyPrAdmNrq8UmxtrI6SCchZSuVF+XnpSkDXgYTMMIUsUB1vamgEcj3ctET8LkNxJVAtMkaXQ1eHjY3NLHQziLEDlxi6XcjyoFCrBQA='}}
          evaluation.structure-gradient/large: {dynamic: {float64: '@994237be q1YyVLKKjo7VqVaqADKMjA1MdAx1lAwtLAxAGAQMLSE0MkCWh/GRxZHlUPShmYXNbGTzSNWL7g44G4c9yEAptjZWR8kEFBxK5UX5eelKwFABCZmhC9UCAA=='}}
          evaluation.structure-gradient/small: {dynamic: {float64: '@25dc7e68 q1YyVLKKjlYqL8rPS1eK1amujdVRMsIUMkYXqgUA'}}
          evaluation.structure-gradient/zero-dim: {dynamic: {float64: '@88c1e86e q1YyULKKjo7VqVaqADIMdQx1lAwtLAyUYmtjawE='}, static to_static: {float64: '@f06a3ee5 q1YyULKKjo7VqVaqADIMdQx1lAwtLAyUYmtjawE='}}
          evaluation.unknown-dims/typical: {static to_static: {float64: '@9f55ada6 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwDDRwgAZgPiGlhZwcXQalx4wbYmpBlkOhrHZpRRbG1sLAA=='}}
          evaluation.values/typical: {dynamic static to_static: {float64: '@9f55ada6 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwDDRwgAZgPiGlhZwcXQalx4wbYmpBlkOhrHZpRRbG1sLAA=='}}
          evaluation.values/varied: {dynamic static to_static: {float64: '@b6a07015 jVU7DoMwDL1LZgYCBYVeBTG00K5d2glx9xIgKLGfHSxFpP48P3+UzqY0974fitl8ft/1WjVtYQtjnSv9EeWR2mzn9nPE2Hq/b6fDWEgv5dz0zWEbHfO1JcA6ODGsKuKp1RjkJvPU+J8+oc43t0kcaP+3uwWYka/G0c9D4inpaI1XeibtDYoNNdAZJbzJDKk/6gfEIZixnvYyiX+AXFHOBAfNLOYD9hHtJ5Ma5BE4J/UK2Ek/QC+9mGEZ1lcAvg2n/9OdB+bxtsYxPxYzrb9HGQfGeHlx7GxMZENfKZby374KZw1X8s3dQz6Rayv3AJ1Qg8ZTm0kiE+at5WDScgw0B8oTcUW1nvoxX1NuF/1bnput/5+5UoOWj85c2oEruLldhbnH6L1c/fy7sPwB'}}
          layer_in_evaluation.strided/typical: {dynamic: {float64: '@cb32c51c q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMkIXqgUA'}}
          layer_in_evaluation.structure/large: {dynamic: {float64: '@d6d51c02 q1YyVLKKjlYqL8rPS1eK1amujdVRMgEJAdlK+aUlQKaRuYGBjqGOkqGlhQEIGCZCaHQAkoerQVOLLgcSh2EMcxIx9aLLwdjY5JDF4OrwmIVhJpK4UiwoQMwxw8gSXagWAA=='}, static to_static: {float64: '@39c44d35 q1YyVLKKjo7VqVbKLy0BMk0MLM11DHWUDJCAYZIFXhodGCZbYGWjmwk3Jxm/uShqoWwwTsZUh64fRT0u90LFlWJrY2sB'}}
          layer_in_evaluation.structure/small: {dynamic: {float64: '@27ce8278 q1YyUrKKjo7VqVbKLy0BMo0NdQx1lAyTLQwMk4AYSMMAiI9OwzA+gCyPrAdmNrq8UmxtrI6SCchZSuVF+XnpSkDXgYTMMIUsUB1vamgEcj3ctET8LkNxJVAtMkaXQ1eHjY3NLHQziLEDlxi6XcjyoFCrBQA='}}
          layer_in_evaluation.unknown-dims/typical: {static to_static: {float64: '@9f55ada6 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwDDRwgAZgPiGlhZwcXQalx4wbYmpBlkOhrHZpRRbG1sLAA=='}}
          layer_in_evaluation.values/typical: {dynamic static to_static: {float64: '@9f55ada6 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAyAwDDRwgAZgPiGlhZwcXQalx4wbYmpBlkOhrHZpRRbG1sLAA=='}}
          layer_in_evaluation.values/varied: {dynamic static to_static: {float64: '@b6a07015 jVU7DoMwDL1LZgYCBYVeBTG00K5d2glx9xIgKLGfHSxFpP48P3+UzqY0974fitl8ft/1WjVtYQtjnSv9EeWR2mzn9nPE2Hq/b6fDWEgv5dz0zWEbHfO1JcA6ODGsKuKp1RjkJvPU+J8+oc43t0kcaP+3uwWYka/G0c9D4inpaI1XeibtDYoNNdAZJbzJDKk/6gfEIZixnvYyiX+AXFHOBAfNLOYD9hHtJ5Ma5BE4J/UK2Ek/QC+9mGEZ1lcAvg2n/9OdB+bxtsYxPxYzrb9HGQfGeHlx7GxMZENfKZby374KZw1X8s3dQz6Rayv3AJ1Qg8ZTm0kiE+at5WDScgw0B8oTcUW1nvoxX1NuF/1bnput/5+5UoOWj85c2oEruLldhbnH6L1c/fy7sPwB'}}
    torch:
      cpu:
        recorded:
          eager:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7fe67bc65cd1, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float16: evaluation.gradient evaluation.structure-gradient evaluation.values layer_in_evaluation.values
            float32: ends evaluation.ends evaluation.forward-mode evaluation.gradient evaluation.second-derivative evaluation.structure evaluation.structure-gradient evaluation.unpromised-ways evaluation.values evaluation.ways evaluation.ways-gradient layer.ends layer.values layer.ways layer_in_evaluation.ends layer_in_evaluation.structure layer_in_evaluation.unpromised-ways layer_in_evaluation.values layer_in_evaluation.ways values ways
            float64: ends evaluation.ends evaluation.forward-mode evaluation.gradient evaluation.second-derivative evaluation.structure evaluation.structure-gradient evaluation.values layer.ends layer.values layer_in_evaluation.ends layer_in_evaluation.structure layer_in_evaluation.values values
        promised:
          eager:
            float16 float32 float64: /ends /many /typical /varied /wide dtypes ends evaluation.dtypes evaluation.ends evaluation.every-gradient evaluation.forward-mode evaluation.forward-twice evaluation.gradient evaluation.graph evaluation.illegal-calls evaluation.illegal-slopes evaluation.inputs-unchanged evaluation.output evaluation.second-derivative evaluation.strided evaluation.structure evaluation.structure-gradient evaluation.unknown-dims evaluation.unpromised-ways evaluation.values evaluation.ways evaluation.ways-gradient graph illegal-calls illegal-slopes inputs-unchanged layer.dtypes layer.ends layer.graph layer.illegal-calls layer.illegal-slopes layer.inputs-unchanged layer.meaningless-calls layer.output layer.seeded layer.signature layer.structure layer.unpromised-ways layer.values layer.ways layer_in_evaluation.dtypes layer_in_evaluation.ends layer_in_evaluation.graph layer_in_evaluation.illegal-calls layer_in_evaluation.illegal-slopes layer_in_evaluation.inputs-unchanged layer_in_evaluation.output layer_in_evaluation.strided layer_in_evaluation.structure layer_in_evaluation.unknown-dims layer_in_evaluation.unpromised-ways layer_in_evaluation.values layer_in_evaluation.ways meaningless-calls output seeded signature structure unpromised-ways values ways
        precision:
          eager:
            evaluation.ends/ends: {float32: 0 0 @bcca, float64: 0 0 @38c7}
            evaluation.forward-mode/typical: {float32: 0.36 0.36 scaled @3eaf, float64: 0 0 scaled @e6b4}
            evaluation.gradient/typical: {float16: 0.33 0.33 @17ef, float32: 0.33 0.33 @79b7, float64: 0 0 @dccb}
            evaluation.gradient/varied: {float32: 0.2 0.2 @ab0e, float64: 0.5 0.5 @817a}
            evaluation.second-derivative/typical: {float32: 0 0 scaled @ac67, float64: 0 0 scaled @d451}
            evaluation.values/typical: {float16: 0.5 0.42 @4825, float32: 0.67 0.5 @55fc, float64: 0.47 0.41 @9f55}
            evaluation.values/varied: {float32: 0.6 0.4 @e966, float64: 1.1 0.52 @b6a0}
            layer_in_evaluation.ends/ends: {float32: 0 0 @bcca, float64: 0 0 @38c7}
            layer_in_evaluation.values/typical: {float16: 0.5 0.42 @4825, float32: 0.67 0.5 @55fc, float64: 0.47 0.41 @9f55}
            layer_in_evaluation.values/varied: {float32: 0.6 0.4 @e966, float64: 1.1 0.52 @b6a0}
        cases:
          eager:
            float16: 1442b 27c68 6b6c3 79fb7 8567b 8a95e a675b c695d cf5f9 e3090 e6078 f89d5
            float32: 01614 022fa 08158 08a25 16c04 1ecf4 1fc9c 27cd4 28527 2872a 2a093 2e00e 2eed5 32820 3c18e 3ebe6 491df 4bdc7 4d48d 4d92e 53252 54fee 55641 56718 57da2 58647 5943f 63a34 63b86 6581b 658d2 65e8b 6ab39 710b5 73d44 761bd 7d996 801e6 85011 887ef 8ad73 8ffae 92cc2 92e63 983c4 9e846 a109e a1b73 a491f a4c83 a6454 b08be c1096 c8c0e cad57 d1846 d22b4 d386c d838f d99de dc1cc ddc13 ded7f df4cc e255f e2805 ea564 ecbf6 f0064 f1bce f4255 f6706 f8734 fc422 fd434 fe1cd
            float64: 1c646 1d008 2b985 2c598 2f35a 3525f 388d9 395d7 39bbb 3fc4c 4e5e6 50f25 60387 62b43 67422 679f7 6b14f 6e0f2 71afc 7946d 7a585 86500 881b5 8b506 8dddf 9ef9d aea7e b1f83 b23d6 b3c37 b3dc0 c1118 c539c e3a68 e7e46 ecd2a ee05c ee115 f22f7 f7e65 fe2f2
