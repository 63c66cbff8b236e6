# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  Normal:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            complex128 complex64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 009b4a6098de, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            complex128: entropy.dtypes entropy.extremes entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.extremes kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values log_density.dtypes log_density.extremes log_density.inputs-unchanged log_density.output log_density.structure log_density.values mean.dtypes mean.extremes mean.inputs-unchanged mean.output mean.signature mean.structure mean.values probs.dtypes probs.extremes probs.inputs-unchanged probs.output probs.structure probs.values rsample.dtypes rsample.extremes rsample.inputs-unchanged rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.extremes sample.inputs-unchanged sample.output sample.seeded sample.structure sample.values variance.dtypes variance.extremes variance.inputs-unchanged variance.output variance.structure variance.values
            complex64: entropy.dtypes entropy.extremes entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.extremes kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values log_density.dtypes log_density.extremes log_density.illegal-calls log_density.inputs-unchanged log_density.meaningless-calls log_density.output log_density.structure log_density.unpromised-ways log_density.values mean.dtypes mean.extremes mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.output mean.signature mean.structure mean.values probs.dtypes probs.extremes probs.illegal-calls probs.inputs-unchanged probs.meaningless-calls probs.output probs.structure probs.unpromised-ways probs.values rsample.dtypes rsample.extremes rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.output rsample.seeded rsample.structure rsample.values sample.dtypes sample.extremes sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.output sample.seeded sample.structure sample.values variance.dtypes variance.extremes variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.output variance.structure variance.values
          static to_static:
            complex128: entropy.dtypes entropy.extremes entropy.graph entropy.inputs-unchanged entropy.output entropy.values kl_divergence.dtypes kl_divergence.extremes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values log_density.dtypes log_density.extremes log_density.graph log_density.inputs-unchanged log_density.output log_density.values mean.dtypes mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values probs.dtypes probs.extremes probs.graph probs.inputs-unchanged probs.output probs.values variance.dtypes variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
            complex64: entropy.dtypes entropy.extremes entropy.graph entropy.inputs-unchanged entropy.output entropy.structure entropy.values kl_divergence.dtypes kl_divergence.extremes kl_divergence.graph kl_divergence.inputs-unchanged kl_divergence.output kl_divergence.structure kl_divergence.values log_density.dtypes log_density.extremes log_density.graph log_density.inputs-unchanged log_density.output log_density.structure log_density.values mean.dtypes mean.extremes mean.graph mean.inputs-unchanged mean.output mean.signature mean.structure mean.values probs.dtypes probs.extremes probs.graph probs.inputs-unchanged probs.output probs.structure probs.values variance.dtypes variance.extremes variance.graph variance.inputs-unchanged variance.output variance.structure variance.values
        promised:
          dynamic static to_static:
            complex128 complex64: /large /many /moderate /small /tails /typical entropy.dtypes entropy.extremes entropy.graph entropy.illegal-calls entropy.inputs-unchanged entropy.meaningless-calls entropy.output entropy.structure entropy.unpromised-ways entropy.values entropy.ways kl_divergence.dtypes kl_divergence.extremes kl_divergence.graph kl_divergence.illegal-calls kl_divergence.inputs-unchanged kl_divergence.meaningless-calls kl_divergence.output kl_divergence.structure kl_divergence.unpromised-ways kl_divergence.values kl_divergence.ways log_density.dtypes log_density.extremes log_density.graph log_density.illegal-calls log_density.inputs-unchanged log_density.meaningless-calls log_density.output log_density.structure log_density.unpromised-ways log_density.values log_density.ways mean.dtypes mean.extremes mean.graph mean.illegal-calls mean.inputs-unchanged mean.meaningless-calls mean.output mean.signature mean.structure mean.unpromised-ways mean.values mean.ways probs.dtypes probs.extremes probs.graph probs.illegal-calls probs.inputs-unchanged probs.meaningless-calls probs.output probs.structure probs.unpromised-ways probs.values probs.ways rsample.dtypes rsample.extremes rsample.graph rsample.illegal-calls rsample.inputs-unchanged rsample.meaningless-calls rsample.output rsample.seeded rsample.structure rsample.unpromised-ways rsample.values rsample.ways sample.dtypes sample.extremes sample.graph sample.illegal-calls sample.inputs-unchanged sample.meaningless-calls sample.output sample.seeded sample.structure sample.unpromised-ways sample.values sample.ways variance.dtypes variance.extremes variance.graph variance.illegal-calls variance.inputs-unchanged variance.meaningless-calls variance.output variance.structure variance.unpromised-ways variance.values variance.ways
        precision:
          dynamic:
            entropy.extremes/large: {complex128: 1.6 0.68 scaled @453d, complex64: 1.1 0.74 scaled @c2e3}
            entropy.extremes/small: {complex128: 1.2 0.69 scaled @4323, complex64: 0.85 0.66 scaled @3482}
            entropy.extremes/tails: {complex128: 1.5 1.4 scaled @e683, complex64: 1 0.83 scaled @f79a}
            entropy.values/moderate: {complex128: 1.8 1.1 scaled @c435, complex64: 1.4 0.76 scaled @c390}
            entropy.values/typical: {complex128: 1.5 0.87 scaled @c511, complex64: 0.94 0.64 scaled @184f}
            kl_divergence.extremes/large: {complex128: 3.5 1.5 scaled @a6dd, complex64: 2.6 1.8 scaled @9841}
            kl_divergence.extremes/small: {complex128: 4.6 1.5 scaled @bcfa, complex64: 3.5 1.5 scaled @030f}
            kl_divergence.extremes/tails: {complex128: 0.57 0.47 scaled @b2e6, complex64: 0.68 0.51 scaled @12ac}
            kl_divergence.values/moderate: {complex128: 3.9 1.7 scaled @d5bc, complex64: 4.3 1.4 scaled @cf52}
            kl_divergence.values/typical: {complex128: 1.9 1.5 scaled @c71c, complex64: 1.7 1.4 scaled @4f8c}
            log_density.extremes/large: {complex128: 1.7 1.5 scaled @3881, complex64: 1.4 1.1 scaled @5b50}
            log_density.extremes/small: {complex128: 1.6 1.1 scaled @3880, complex64: 1.2 0.57 scaled @4a17}
            log_density.extremes/tails: {complex128: 2.4 1.6 scaled @8ffc, complex64: 3 1.9 scaled @0b2f}
            log_density.values/moderate: {complex128: 2.5 1.5 scaled @072b, complex64: 1.9 1.2 scaled @00ef}
            log_density.values/typical: {complex128: 2.1 1.8 scaled @3607, complex64: 2.8 1.9 scaled @f81b}
            mean.extremes/large: {complex128: 0 0 scaled @453d, complex64: 0 0 scaled @c2e3}
            mean.extremes/small: {complex128: 0 0 scaled @4323, complex64: 0 0 scaled @3482}
            mean.extremes/tails: {complex128: 0 0 scaled @e683, complex64: 0 0 scaled @f79a}
            mean.values/moderate: {complex128: 0 0 scaled @c435, complex64: 0 0 scaled @c390}
            mean.values/typical: {complex128: 0 0 scaled @c511, complex64: 0 0 scaled @184f}
            probs.extremes/large: {complex128: 4.8e+08 2.4e+08 scaled @3881, complex64: 2 1.5 scaled @5b50}
            probs.extremes/small: {complex128: 4.7e+08 2.6e+08 scaled @3880, complex64: 2.5 1.4 scaled @4a17}
            probs.extremes/tails: {complex128: 8e+13 7e+13 scaled @8ffc, complex64: 2.7 1.5 scaled @0b2f}
            probs.values/moderate: {complex128: 4.3e+08 2.8e+08 scaled @072b, complex64: 2.9 1.5 scaled @00ef}
            probs.values/typical: {complex128: 4.3e+08 3.3e+08 scaled @3607, complex64: 2.6 2 scaled @f81b}
            variance.extremes/large: {complex128: 1.9 1.2 scaled @453d, complex64: 0.69 0.59 scaled @c2e3}
            variance.extremes/small: {complex128: 1.8 0.8 scaled @4323, complex64: 0.85 0.63 scaled @3482}
            variance.extremes/tails: {complex128: 1.6 0.74 scaled @e683, complex64: 0.93 0.67 scaled @f79a}
            variance.values/moderate: {complex128: 1.7 0.83 scaled @c435, complex64: 0.89 0.66 scaled @c390}
            variance.values/typical: {complex128: 1.5 0.87 scaled @c511, complex64: 0.76 0.7 scaled @184f}
          static to_static:
            entropy.extremes/tails: {complex128: 1.4e+08 1.3e+08 scaled @e683, complex64: 1 0.83 scaled @f79a}
            entropy.values/typical: {complex128: 1.4e+08 1.3e+08 scaled @c511, complex64: 0.94 0.64 scaled @184f}
            kl_divergence.extremes/tails: {complex128: 0.57 0.47 scaled @b2e6, complex64: 0.68 0.51 scaled @12ac}
            kl_divergence.values/typical: {complex128: 1.9 1.5 scaled @c71c, complex64: 1.7 1.4 scaled @4f8c}
            log_density.extremes/tails: {complex128: 1.3e+08 4.6e+07 scaled @8ffc, complex64: 3 1.9 scaled @0b2f}
            log_density.values/typical: {complex128: 2e+08 1.4e+08 scaled @3607, complex64: 2.8 1.9 scaled @f81b}
            mean.extremes/tails: {complex128: 0 0 scaled @e683, complex64: 0 0 scaled @f79a}
            mean.values/typical: {complex128: 0 0 scaled @c511, complex64: 0 0 scaled @184f}
            probs.extremes/tails: {complex128: 8e+13 7e+13 scaled @8ffc, complex64: 2.7 1.5 scaled @0b2f}
            probs.values/typical: {complex128: 4.4e+08 3.5e+08 scaled @3607, complex64: 2.6 2 scaled @f81b}
            variance.extremes/tails: {complex128: 1.6 0.74 scaled @e683, complex64: 0.93 0.67 scaled @f79a}
            variance.values/typical: {complex128: 1.5 0.87 scaled @c511, complex64: 0.76 0.7 scaled @184f}
        cases:
          dynamic:
            complex128: 01e9e 02d45 03e52 04905 0575b 06506 0c7fb 0d743 0f31d 15235 19401 1e632 22366 2445c 26dc8 27470 28063 2897f 291ff 2a005 2c91c 320ea 338b8 349a3 3509d 368eb 36c6d 36d1d 38030 396cb 3cfaa 3ed28 46904 48e2e 49396 49c9d 4bf12 4fddf 51863 58c40 5a6ad 5ad1f 5bac8 6088e 62e6d 6622c 6a40a 6b666 6f342 70c22 714de 740aa 75c0e 768b7 79c17 7e7a8 7fa93 80e45 849fe 871f2 88cc5 8c593 8e021 9099d 90a26 99ef7 a74b6 a770b a9da6 afe75 affed bc5db bdccb c150d c1e31 c99e4 cc1ff ce3a3 cf263 d7570 d7ec7 daea9 dfa0e e196f e460f e617d e6661 e921e ec7e9 f0a62 f12df f2a7c f6840 f6cb4 f7232 fb2cc fd414 fe307
            complex64: 030cc 038f5 0bfd3 121c6 15f0d 194e5 1a1b9 1bef7 1d0cf 1d6e3 1e7a5 1f50c 2392f 27641 28655 28e1b 290fd 2c919 2d019 31991 3391b 33a3d 34102 347c7 37e2e 38c91 40698 4453d 48a57 49794 4b66e 50daf 514a7 55963 58454 5a5b8 5b314 5b59d 5fc5e 60884 60c03 6352b 64465 684b9 69efe 6a9c2 6b7e8 6db64 6e8a3 6f503 704e7 707e5 75395 75e9a 7c148 81198 817e9 81a22 82560 8400a 8711c 88b45 8932d 8aec7 8d686 8faaf 8fb85 94a71 972af 99b9a 99ca6 9b7ee 9c02a 9f33e 9fc34 a3bba a3c2c a603d a7d02 a7e0a a94ec ab496 acbee b5144 b64ec b9099 b9962 ba942 badd9 bc6fe c13f0 c3feb c5ef7 c690b c9049 cb3b3 ce26c d0a17 d37b2 d49f1 daefb db624 e3186 e3c6c e6959 ecd55 f0c4c f1763 f19a2 f398f f4208 f51e8 f7bab f9b1d fa44d fef93
          static to_static:
            complex128: 01e9e 06506 0c2f5 19401 22366 26dc8 28063 2e8ca 320ea 35226 368eb 38030 3bbd1 3ed28 5a6ad 5b9c2 5bf39 6b666 6dd33 70c22 740aa 79c17 7e7a8 8c593 8e021 9099d 90a26 a0a78 a1396 a74b6 a770b a9da6 b1c67 c1e31 c267b cc1ff d7570 dfa0e e9c1d ec7e9 f2a7c f6840 fe307
            complex64: 01b05 038f5 0cb10 0e5dd 199f4 1d6e3 28655 28e1b 2b469 2d019 37e2e 38c91 448a5 48a57 514a7 58868 5a55a 5a5b8 5af4d 5fc5e 6a9c2 6b50e 75395 82560 8711c 88b45 8d686 8faaf 972af 99ca6 9a49c a3bba a7d02 acbee bc6fe bd183 bf60f c3f61 c3feb cb3b3 d03fb f19a2 f4208 f51e8 f7bab fe3ed fef93
        failing:
          entropy.extremes/tails: {static to_static: {complex128: '@e6834344 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLQxoji0sDJRia2NrAQ=='}}
          entropy.illegal-calls/any: {dynamic: {complex64: '@bef7c9d2 q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          entropy.structure/large: {static to_static: {complex128: '@b4c88e32 q1YyULKKjo7VqVbKLy0BMo0MTCx0DHWUDM0tDKiKLaCY2uaima8UWxsLdD2ap0wMDGCeAimoBQA='}}
          entropy.values/typical: {static to_static: {complex128: '@c5111ce7 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAwtLAwMzSnAlOpHwkqxtbG1AA=='}}
          kl_divergence.illegal-calls/any: {dynamic: {complex64: '@4bca4f69 q1ayULKKjlYqzSsuSU1MqVSK1amujdVRssQiWgsA'}}
          log_density.extremes/tails: {static to_static: {complex128: '@8ffc4d92 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLAzA2ByITYHYDMo3AmJjqJgxVMwUig2gfBA2hMobQc1A1odsDrIYsj6YHiBfKbY2thYA'}}
          log_density.illegal-calls/any: {dynamic: {complex64: '@a3330046 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          log_density.structure/small: {static to_static: {complex128: '@c92df09b fZBLDoAgDETv0jULCFIbr0I4gxtdEe4uKCRj/SxeUpi2DJPJ0hJjMpnWfaulD8YZciz2ZO6EzjgzMHQGDXvlR2tMsEtrdZZSSdXR3aZM9uZTOm2XV96Rt3v0hrWoevhjef4rqPmv3PQ+hh5+0XTeX7nhe3xlVg4='}}
          log_density.values/typical: {static to_static: {complex128: '@36078ebd q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQwMLYDYHIhNkNjmaOJmUGwKxch8M6haMzQ5cySMLo6sHqpGKbY2thYA'}}
          mean.illegal-calls/any: {dynamic: {complex64: '@bef7c9d2 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRGsB'}}
          mean.meaningless-calls/any: {dynamic: {complex64: '@051f3890 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsQjZ4RHzhinXC0A'}}
          mean.structure/empty: {dynamic: {complex128: '@9d0a07da q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          mean.structure/large: {dynamic: {complex128: '@ed83b427 q1YyUrKKjlYqzkgsSFWK1amujdVRMsUUMsMUMscUssAUskQXqgUA', complex64: '@29e98ed2 q1YyVLKKjlYqzkgsSFWK1amujdVRMsIUMsMUssAUMsRimCGGabUA'}, static to_static: {complex128: '@b4c88e32 q1YyVLKKjlYqzkgsSFWK1amuja0FAA==', complex64: '@7e68b6bd q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          mean.structure/small: {dynamic: {complex128: '@7349acba q1YyVLKKjlYqzkgsSFWK1amujdVRMsYUMsEUskAXqgUA', complex64: '@a43e7d55 q1YyUrKKjlYqzkgsSFWK1amujdVRMsMUMkcXqgUA'}}
          probs.extremes/large: {dynamic: {complex128: '@3881ae7b q1YyULKKjo7VqVbKLy0BMs0MdQx1lAzNLAwMLYDYEkqbQ9kg2hSIjaHiFkjqTKHyRkhskJwZFrVmUHlzJLYFVJ8FAWyExIaZbY7FHhMkOQssbGT3AMWVYmtjawE='}}
          probs.extremes/small: {dynamic: {complex128: '@3880d53d q1YyULKKjo7VqVbKLy0BMs0MdQx1lAwtLAzg2ByITYHYEspGFgfRJkBsBGUbI8mBsBkS3wjKN4fqsUBTa45mvhkWcZgbLKFugrnNAkke5iYTJHMskcyD2WmG0KMUWxtbCwA='}}
          probs.extremes/tails: {dynamic: {complex128: '@8ffc4d92 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQzg2AKITYDY0sLAKAnKN4PwDc2hGChmBOOD1CVC9ILVWyKptYDQYHkkPkweLG4GZSdB+EqxtbG1AA=='}, static to_static: {complex128: '@8ffc4d92 q1YyULKKjo7VqVbKLy0BMo1NdQx1lAxNLQzA2ByILYDYDIgtLQyMklD5YHmYHIwPYidC9MPVWyKZZQ6VR+LD5GH6QOIgvSC+UmxtbC0A'}}
          probs.illegal-calls/any: {dynamic: {complex64: '@a3330046 q1YyU7KKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          probs.structure/large: {dynamic: {complex128: '@05f3f245 rZrBbtswEET/xecc7CS25P5KkHNvDVC06CHIvzdukoIZz5tdOj4IkilxuTs7syIpP2+2m28PD5s/P59+fN883jy/PN5sdudNt+dNd6em1+vN0+9fr5e3u/V4c/faeV23n46jnMdjKe7Lvc3jaeB7GHh82F2r4ePghHuW7CzB3hH6jX3dsw4EbXP31H/3nMOg8kH9dO2E58f1wfhFeaG4XW6qHC0mR4TJsvrYiBPkH8VJeXCxLCv7ub7jqfedgDS+hrA+2Ut9OhxPOCh/ltXH4Ww53VHcs7x3fKx06XTnbCSOaJ4qPaovzpbTXVUfHNapriTtufyM8R3MWIkDibPO75RHZ5vyqLqrxnG5ICw6eHc5S3q8VHeOE913XtJTB6eu7hJXKruEF7UlPlKuq7wkfPTd8xXdOX/0PefwvkR7pDE6V7pzcw2NN+WL8Kj8SPG9H28T0f3niejddrv9PwMenTys56BoEazItxpb9GJJCdPAZ0hGiaVjZrJLfs0IxNlVjMb+RH7ND+EytulEMk2ilvW84Lt4Rz9J2E7gDn/HGeLLwdhV7ikfE0bK9Q6PQHhnPKlWkBVGhAHZUizJr8of0rzD1GGwGFx14TP6SJNn0oiOq3x1uOukwnHaxULcVv5TfXSa0fgcR4hjtKiiPI7YkB4SLynHiaOdnZMPLaeYFWuHKfmV+O/sdSdtxIH0PPGxq/HELYd50hLZSnmlzQflNeGU+Ek2xz6utrvnRn90LjLG7t6H6Z2ndWrmnZf4qjWBOER29wW+5EvamNGckt/u+Wu881ItJBuuthNfVA9qgziY8qgacbXG+ZqwSWO5/Oj4aRPAccDNKQkvxxfic/edR/Y6/CBNj7XDcabLS6cdzUVVRz+e279f700fHaejRTeWs+XWLeob1Z9ZvyjH6mO1xpupEYlnlM8KP9J3Z43mOOZ0IuO9Ld4P51+0lvOm9bzp+HnVf789Ljf35rtXYq56SUqhzDmGOEUnlVWMTm30m2Z4ZJf8SQpJSqLfKXbXp1sR3dFZ/VRYuuuUZ4olzVhJqcpLx81qfBfDJdzs8rLzm7hHY8xws8rxNbiZuE67Vd28Ubvjj4tJuZliuiY3q77Oxxludrk0w81ki/C5hJsOi4pH47mzi9XhZoeXHW52cVVeXcLN5DPpe1x1KDfTTi9x89KaOcPNGZ4TxqnWdbE7GtuzuurqoOvrmJtUE2Y1Txgnn+T+2wx25/66Zf67tbuVGevusP03Y3VV9SNimle7zBFiSdWEjFa+xGJSkcZSMZKy161EKbZZxiYmzaqV4tM22mtL/rv4U+XsYuHG7vjh1qFVvpQnikW3il6Ss+Rr0gfdc+tlqrA0ZoUdVeZuBUz9jjKO42cHR8Klg0fF8/Fete9B/NfnyKeOFtPRqRPEgc45xZD8rzjQxc6N04mz0tlYE1Kc9I228r+Dn4tVeVzVqQ4OxI+k/5RL2t8/QJ/E2a9yrMsPjWtWR9fQQuJFp2ZUeetoLWkn6ajSXTfekT8J+8T1tIpKOFdHh0sOj/R9qBqb/Hbjpm/OhJ/iXuXb+Za+TSS8OlrRfNIYHY6l7zJdG0lnp4P+zzejkcTvZI/8TmOS5qrcJ03Qmiv5W/mdMHV5GXlT+UA76mnnbVZj7j8P4/N7sZF2P5I/TpuJL0lXlCvR42kX4uUv'}}
          probs.structure/small: {dynamic: {complex128: '@5e7103de fZExDsMgDEXv4pkhCWBMrxIxd2ukKlGHKHcvSKT6saMOX9gP823knQZ6zDN93svrScXtR3E0WjRZ5C0KDdWYlm2tYRY3VjeR4acEZ4a8iat8ZwwM301Qj/en0LPdRVWTlb/0mqz8QpcoeZUn9QdkDDPceZ2zBPC484/gmf70ZeiTrn2otPVEuzG2KGl0fAE='}, static to_static: {complex128: '@c92df09b bZBBDoQwCEXvwrqLVkstXsX0DG6cVePdp85I8kUWP9BfCA86RVq3rYVO++cY6cwhBUpSY6pGi/MWiJc3QV6cvjzE0FPuKFCrXv6L2tkG0ROz5vjjZKjnWzpLYAZ6yO0xersru9bizmzqxPQUM8e72wJCngk47Z/6+c183ez8Ag=='}}
          probs.structure/zero-dim: {dynamic: {complex128: '@845092e7 q1YyULKKjo7VqVbKLy0BMg11DHWUDM0tDJRia2NrAQ=='}}
          probs.values/moderate: {dynamic: {complex128: '@072b6434 fVO7DsMgDPwXZgZIwdj9lShr1i7tFOXf20hGOh2kg2Uw9vn84AgpPNd1i0d4fd6/41Il5hiyacrNpboW1+rSQJTscvOGGAL+/f0xsaEv+mAupThxMRcFzfw5HrljzGUvxM0IpxG2ev8Q3wi36lgjYqMPcuq2ArqRr1Ie5GU3do6bzaBQTKE6xO+9J9Xz9bsAnnk87gPPQHzuouNcTEfe2GfMJzrfTfdJO2Hx7sxmioJ9yROOyA13vdsQ9+K56Li3vR///iPyxz/MfLEe6GvYzu38Ag=='}}
          probs.values/typical: {dynamic: {complex128: '@36078ebd q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLQwMLaDY0sLAIAVIw8TMoGxTiByYtkCioXrA2ByJDcImSHotoOZaQMXMkeywRJilFFsbWwsA'}, static to_static: {complex128: '@36078ebd q1YyULKKjo7VqVbKLy0BMo1NdQx1lAzNLAwMTYDYHIgtgdgCipHZJlC+GZQ2QlOHLAfTBzLPFEkNjG2GZj4SrRRbG1sLAA=='}}
          rsample.illegal-calls/any: {dynamic: {complex64: '@b796257f q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          sample.illegal-calls/any: {dynamic: {complex64: '@b796257f q1YyUbKKjlYqzSsuSU1MqVSK1amuja0FAA=='}}
          variance.illegal-calls/any: {dynamic: {complex64: '@bef7c9d2 q1YyULKKjlYqzSsuSU1MqVSK1amujdVRMsQqaoRV1BirqAlWUVOsomZYRGsB'}}
          variance.meaningless-calls/any: {dynamic: {complex64: '@051f3890 q1YyULKKjlZKLSrKL9LNSMxLycnMS1eK1amujdVRMsQjZ4RHzhinXC0A'}}
          variance.structure/empty: {dynamic: {complex64: '@a1df9b14 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}, static to_static: {complex64: '@a3eea161 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          variance.structure/large: {dynamic: {complex128: '@ed83b427 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsYUMsEUMsViFjbzMSyoBQA=', complex64: '@29e98ed2 q1YyULKKjlYqzkgsSFWK1amujdVRMsYUMsEUMsUUMkcXqgUA'}, static to_static: {complex128: '@b4c88e32 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          variance.structure/small: {dynamic: {complex128: '@7349acba q1YyULKKjlYqzkgsSFWK1amujdVRMsIUMsUUMsMUMkcXqgUA', complex64: '@a43e7d55 q1YyULKKjlYqzkgsSFWK1amujdVRMsQUMsYUMsEUMkUXqgUA'}}
