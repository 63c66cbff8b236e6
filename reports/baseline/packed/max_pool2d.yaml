# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  max_pool2d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 5a5a62881a88, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float16: ceil-mode dtypes gradient inputs-unchanged last-window named-padding nan output strided structure structure-gradient values
            float32: ceil-mode dtypes gradient illegal-calls inputs-unchanged last-window mask.ceil-mode mask.dtypes mask.gradient mask.inputs-unchanged mask.named-padding mask.output mask.strided mask.values named-padding nan output range-ends strided structure structure-gradient values ways ways-gradient
            float64: ceil-mode dtypes gradient inputs-unchanged last-window named-padding nan output strided structure structure-gradient values ways
          static to_static:
            float16 float64: dtypes gradient graph inputs-unchanged named-padding nan output structure structure-gradient values
            float32: dtypes gradient graph inputs-unchanged mask.dtypes mask.graph mask.inputs-unchanged mask.named-padding mask.output mask.values named-padding nan output structure structure-gradient values
        promised:
          dynamic static to_static:
            float16 float32 float64: /ceiled /infinite /named /padded /past-the-edge /ties /typical /wide /with-nan ceil-mode dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged last-window mask.ceil-mode mask.dtypes mask.gradient mask.graph mask.inputs-unchanged mask.named-padding mask.output mask.strided mask.values meaningless-calls named-padding nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            ceil-mode/ceiled: {float16: 0 0 accumulated @2ca3, float32: 0 0 accumulated @18cd, float64: 0 0 accumulated @1342}
            gradient/ceiled: {float16: 0 0 accumulated @e342, float32: 0 0 accumulated @7f05, float64: 0 0 accumulated @15f9}
            gradient/named: {float16: 0 0 accumulated @99eb, float32: 0 0 accumulated @c2f1, float64: 0 0 accumulated @2b04}
            gradient/padded: {float16: 0 0 accumulated @dabc, float32: 0 0 accumulated @ce8a, float64: 0 0 accumulated @8358}
            gradient/ties: {float16: 0 0 accumulated @5009, float32: 0 0 accumulated @cc3c, float64: 0 0 accumulated @022c}
            gradient/typical: {float16: 0 0 accumulated @4166, float32: 0 0 accumulated @d649, float64: 0 0 accumulated @fd3b}
            last-window/past-the-edge: {float16: 0 0 accumulated @158e, float32: 0 0 accumulated @5468, float64: 0 0 accumulated @2e0e}
            mask.ceil-mode/ceiled: {float32: 0 0 accumulated @c1fe}
            mask.gradient/padded: {float32: 0 0 accumulated @ce8a}
            mask.gradient/typical: {float32: 0 0 accumulated @d649}
            mask.values/infinite: {float32: 0 0 accumulated @4934}
            mask.values/padded: {float32: 0 0 accumulated @cfac}
            mask.values/ties: {float32: 0 0 accumulated @2b72}
            mask.values/typical: {float32: 0 0 accumulated @703f}
            named-padding/named: {float16: 0 0 accumulated @d42e, float32: 0 0 accumulated @a7a7, float64: 0 0 accumulated @99fa}
            nan/with-nan: {float16: 0 0 accumulated @a67c, float32: 0 0 accumulated @3408, float64: 0 0 accumulated @eb7d}
            values/infinite: {float16: 0 0 accumulated @ee19, float32: 0 0 accumulated @8cbe, float64: 1e+300 1e+300 accumulated @60ee}
            values/padded: {float16: 0 0 accumulated @6698, float32: 0 0 accumulated @adac, float64: 0 0 accumulated @80c8}
            values/ties: {float16: 0 0 accumulated @b1eb, float32: 0 0 accumulated @df40, float64: 0 0 accumulated @5dd8}
            values/typical: {float16: 0 0 accumulated @7be8, float32: 0 0 accumulated @7b26, float64: 0 0 accumulated @8775}
            values/wide: {float16: 0 0 accumulated @c708, float32: 0 0 accumulated @289f, float64: 1e+300 0 accumulated @d257}
          static to_static:
            gradient/ties: {float16: 0 0 accumulated @4220, float32: 0 0 accumulated @d263, float64: 0 0 accumulated @6a82}
            gradient/typical: {float16: 0 0 accumulated @9ef0, float32: 0 0 accumulated @20c3, float64: 0 0 accumulated @58c2}
            mask.values/infinite: {float32: 0 0 accumulated @4934}
            mask.values/ties: {float32: 0 0 accumulated @985d}
            mask.values/typical: {float32: 0 0 accumulated @91fe}
            named-padding/named: {float16: 0 0 accumulated @1f4e, float32: 0 0 accumulated @a675, float64: 0 0 accumulated @a5e4}
            nan/with-nan: {float16: 0 0 accumulated @8c44, float32: 0 0 accumulated @8102, float64: 0 0 accumulated @a123}
            values/infinite: {float16: 0 0 accumulated @ee19, float32: 0 0 accumulated @8cbe, float64: 1e+300 1e+300 accumulated @60ee}
            values/ties: {float16: 0 0 accumulated @02aa, float32: 0 0 accumulated @c514, float64: 0 0 accumulated @3259}
            values/typical: {float16: 0 0 accumulated @5bcf, float32: 0 0 accumulated @2ebf, float64: 0 0 accumulated @c8c9}
            values/wide: {float16: 0 0 accumulated @7612, float32: 0 0 accumulated @2052, float64: 0 0 accumulated @040a}
        cases:
          dynamic:
            float16: 047d2 07b32 0e7dd 2077b 2f02f 300a0 341e1 3f560 488d2 50b55 73d5b 799b1 8a675 94fb2 a2b56 a46f5 a50bb af569 ba691 bded6 c3795 e310d f98cd fdd33 ffee4
            float32: 0c239 141b5 2c9ab 30727 324d1 32c14 32d9a 35092 37c44 3e94b 41edd 4be69 50571 60678 6f8ba 6fbab 6fda8 7525c 755ed 775d8 802be 87f1c 89756 93edb 954c3 968e3 a7911 ada72 adbc0 b48a3 b68ea bd9ed c3dfa c63a2 ccfab d2a05 d3245 d5f56 dbde9 dc102 dd02a e14a2 e823c ed9ec fded7 ff4ef ffbcc
            float64: 0565d 06b21 0af09 0ed6d 10906 10d4e 1490f 33ca7 47324 4f445 56d71 94850 9b846 9e2f6 a0349 a0fa8 a70a6 b588d b5d4d c3be0 c6eb8 ca673 d40c5 e4efd eca72 ed714 eec29 f17c7 f54d5
          static to_static:
            float16: 175c0 18687 4eff1 54911 6143f 6af18 6f08a 736a2 950b3 a50bb af569 bc16b bded6 db6bf de7c8 df554 ffee4
            float32: 06c70 15ab1 191fc 1c3bb 1ca9a 1eae3 66381 6f8ba 74bec 755ed 775d8 802be 840a2 9aa35 ad775 b2912 bd9ed c3dfa ccfab d1a76 dbde9 de488 f53bf
            float64: 10906 11068 11838 1ddbb 2f525 5054c 55216 7a387 94d1a 9e2f6 b5d4d c3f69 d7bd3 ed714 f2e65
        failing:
          gradient/drawn-grad-out: {dynamic: {float16: '@4321696e 7dpLDoMgGEbRvfxjBrSCkm7FsI8mxr23iXVi2pSCAsV7Rg4EkYd8IU6i5TaOXk1yf170xqmLEg3UwLrSLWhLR38CQFbGafGzV3IlbYUzAbtVyD2h5da0EVtnqj7huaXanOJduhv+7D3OllBrGp+UOb8tu8f6Ca0jds64ivp+b7F9UtN8PMIv/ZLrWxSzVlL2tlKO2lO/jZNd02KXMy22vpIAAAAKWxKeafk88GxnIwAAoDpL4rItJy4AAIBPXv+jzQ8='}, static to_static: {float16: '@1d9cbda4 q1YyULKKjo7VqVaqADLMTCx0DHWUDEbBKBgMwNRioF0wvIDxaHiOglEwCkYBXYGJhYFSbG1sLQA='}}
          illegal-calls/any: {dynamic: {float32: '@4e9e4176 q1YyVbKKjlYqzSsuSU1MqVSK1amujdVRssQqaohdsaEZdmFshtQCAA=='}}
          last-window/past-the-edge: {dynamic: {float16: '@5f725587 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float32: '@c17bbe24 q1YyULKKjlYqzkgsSFWK1amuja0FAA==', float64: '@1a65a002 q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          mask.named-padding/named: {dynamic: {float32: '@a7a7d972 q1YyULKKjlYqzkgsSFWK1amujdVRMkQXqgUA'}, static to_static: {float32: '@a67557df q1YyULKKjlYqzkgsSFWK1amuja0FAA=='}}
          mask.values/infinite: {dynamic static to_static: {float32: '@8cbe7447 q1YyVLKKjo7VqVbKTSzOBrINjQx0DHWU0tIsDPABZHli1ZJrJj595LhjMJlJrPlKsbWxtQA='}}
          nan/with-nan: {dynamic: {float16: '@a67cbc7a q1YyULKKjo7VqVbKLy0BMg2NDHQMdZQMgCAtzcACmUZno6uBYUJ8dDFCduASw6YP2Ux8fkBXR8guYsSw8XHZQQrA5nZy7YCpV4qtjdVRMkSLexMTWNxTy73EymOLJ3x6yfEzuj5qxA0u9xErT45/iDGPFDeRohaWdmoB', float32: '@340834af q1YyULKKjo7VqVbKLy0BMg2NDHQMdZQM0EBamoEFMo0uB8PIfGx6seknFRBrBrob0N1Ijn3o5hASI9YOXPYRcgs6G9kt+OJKKbY2VkfJEC3uTUyQ4x5dPzlhR4rfaA2olf4I2UFtvdjigRh7cMUfMpvcfIBNDJSmagE=', float64: '@eb7d155a q1YyULKKjo7VqVbKLy0BMg2NDHQMdZTS0gwsDIgAIHXIatH14ZKD6SNkDzZ5XHYg0+hixOjHZyc+9xHyF7oYqe7DZg8hN+ASV4qtjdVRMkSLcxMTUJwT43di3YtLjpSwJRWQkmZxiWOLF0LpjdpupGUYEWMXqXEMAqB0VQsA'}, static to_static: {float16: '@8c44fd80 q1YyULKKjo7VqVbKLy0BMg2NDHQMdZQMgCAtzcACmUZno6uBYUJ8dDFCduASw6YP2Ux8fkBXR8guYsSw8XHZQQrA5nZy7YCpV4qtja0FAA==', float32: '@81026e21 q1YyULKKjo7VqVbKLy0BMg2NDHQMdZQM0EBamoEFMo0uB8PIfGx6seknFRBrBrob0N1Ijn3o5hASI9YOXPYRcgs6G9kt+OJKKbY2thYA', float64: '@a123f553 q1YyULKKjo7VqVbKLy0BMg2NDHQMdZTS0gwsDIgAIHXIatH14ZKD6SNkDzZ5XHYg0+hixOjHZyc+9xHyF7oYqe7DZg8hN+ASV4qtja0FAA=='}}
          structure-gradient/large: {dynamic: {float16: '@c52f53f4 7Z3JTuNAEIbfxeccgBlm4VWinLmBxIWRUN59iFBEMHbcSy3/X13faQaIXWu3XV3deZvupof9fnp9eX56nA67t+NhN91//9Hv7z/6+/1Ht7enn73/Z/r3/o+7m/ubm93tbrrR4v6PzWeSOEj63zqWMnY/SVt8gGaHLXnQ5GXkJ4ANmWVYi8HS2Oz9fFLONZv2xqC0v67Jo50vErpY5jRSrmjKgqSnNJLxgmgnRJnYYXhuuPy9hLwZR8to28Vyfte4Xy9L8v6qkLFUn8yRRIPa96zIMSStG4utmOu1PfSMqUt6aumO8DyHgJUdcs0rBq0+ufY5az/XxvyWfEz1J8+cijzm5lglh5Qto/lEM38QbKWl36jP4i0grilYzxtR4qWmZuZJ9Jyas6ZvaZxb1S298iD703SRHBek+xxG88UJy/WK1nsnevT2b1mDIocUmu+b85/1jL2atZ+aa2s/j0tfX6u3N1oezGHVD/lZs5ZruYAuuzda9kGxO4occ1DlQsXSXi33kpqPUdd/Ml4/kbAFkz1rek5Gsw0KWQ+UBUk/tGc0ljWTSyz75i6vjzSfe/aZIuXTCc8YRrOFBZr7K3o+i5SfI8GSAyhy9sapZ01dAqQcR7DHGc/1Y62xE21MRvK3N3PfbI0r2utGaPtMS2IXqc8/wQJ1/6P3/ZNt0HyEJk8JrX0QjLr2gF4D9DjPoWTul977qwnCczjintjL66PkPYocZ5bGBy27Zc9vHyPpWgvKeygrXnMIa21Ko97gRfYMf2WuF5Ov0XyCsv8UOf/WkF4LQosNaaLrhw7ifnsLeueL1s+g13bOINYGNOmVnXGukobZ/0sg1qK2kN5fgViTt8g1r5656PTshWUYYxF8z5abUeqAnvJZ3Bsp/yznJbT9kRHf2dBzu4aRa7M1YwTLu/Aarf6SPv/X6hpnkOaBxB6UcQpFjjVGeIf0PM+BjUtbjWqDFqRzQeu5Y4R8P8NYG00SLyzeddD2azEjpSurzVjlXsJLl3zGS2phyDur2vvW9Wq+j3gkkGLI693N87t8eu8t/T0cPWvurDDoFP0ZM3J/5GigxtgcTzlZYhdh3Im8HsmQKxI2k7I7g71qiagTChHzHencKpT9f5LX9jizpIXRa/i98lnYL+r4Y6UXegy2gK7TybcI6yCe/dloeesJerwisBYvWn2/rfFpeR4UOqi6avX+za+1pD/CuKchA4JeUiDU5KyvK7V+pXHPVlDHHylY9WOVu4RI46AmmjGg/X4lWetKkkhInOUk8dkeIs9Pa4ymcxR9Wfoc0EA/Y8zz+6487ouSj8zPayg23AJZTkn/I+uJCPt5QRqgnXeUYCNxns294/r0Fq37nUbcd+HB/H1E8kwS6/PYJPsAS9YG2WKQTd41kPo9a+7dI5vHd0lFiRd0sgdLHo1zJE+/Y6/fefU4eO4p9qT3uSP5CtL+Co11a+R4rpUNsRZSk1/IvjiBYl8UO5X4tlRW9L00HjD1RyZJdLT3BkmC0t8XgWvvoJGeb+bU6Nb6HoUwx6H4hXlfRav/PfZVeBJBD0Yd2GS2kBdt3yV7rRcFy5qm1b28z0RByA9N2O2H5h+EdQVpGZD7ns6gyxcVpHWiZBnN98uIPkMYw0dF++x0FN9GzBt00uY41PSra/lNs+4guUZe+7e9ePWYbcGYv9oyo8xnKDDGSPIVzXpDxkcZrfvJtO9f8zcavelsWOhiuX7D5puSPFqaw1tjm80+3njXG7TfATT2RUjEWD63joP1/uSa62v0Nq3RMk/meD4O1+LNOg7W7jf6uI3kIw9adNwa90awmyQa67mS55FEBD1G0eXTxGq9Yuk+SDmAJMucCD2+kjkWwR4l5JkrfTD21/XcR7pmL3H2RGSkvz/Mm+j+kiS/78oe5Hlf+4wd1jElaYPV3yVya75TXvs9ik0Zx3nUsbfGpy129/SV13lWGr72zL25PrU+RYx9lLGsFLR98+hEXlNg8D+DjGeYZEVDImek7C+VvyXXYRkrPGCve7LVvXP84gDFT61yaOUl4vvBEmh2QzrfZq6j1NmMFjljVU+b/w3KeDACnudIatG7vyJ6/EXXz5pSe3o986KuV6D37p1h7ZeSqvMz9CiNivdZnBKgyKixL3MNlne7Szz8xDD2oMSvFFFrc2jzcw+I9ouWB6XM9WYc25MPch6QIdJY6wXLPoAc73hoiJ3pcDzsptsf08N+P72+PD89Tofd2/Fw/A8='}, static to_static: {float16: '@52276c7e 7doxDoIwFAbgu3TuUBQUvQrhHiaEu+uMDJpQa+H7pk6lyf8ItK9TSOE+DGOcwuM1aE8pxSaGBACwpu1Lr4A110UulwI5lXjmlrrK1/+PlnUJpXi/2atebVflLK83/hX4lv0oAEDdaj9DBiA/3wr4XE39r2U/Q39jH+TIL93UGwAcbs98hPsBuTNt8k4PAJvp+hTGeZyf'}}
          values/infinite: {dynamic static to_static: {float64: '@60ee38c9 q1YyVLKKjo7VqVbKLy0BMg2NDHQMdZTS0iwMlGJrY2sB'}}
          values/wide: {dynamic: {float64: '@d257e507 q1YyVLKKjo7VqVbKLy0BMg1NTHQMdZQMBiFIS7MYaCfQFSD7F93vyHyl2NrYWgA='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: 5a5a62881a88, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient named-padding structure structure-gradient values
            float32: forward-mode forward-twice gradient named-padding range-ends second-derivative structure structure-gradient unpromised-ways values ways
            float64: forward-mode forward-twice gradient named-padding second-derivative structure structure-gradient values ways
          tf.function:
            bfloat16 float64: gradient named-padding values
            float16 float32: gradient named-padding structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /ceiled /infinite /named /padded /past-the-edge /ties /typical /wide /with-nan ceil-mode dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged last-window mask.ceil-mode mask.dtypes mask.gradient mask.graph mask.inputs-unchanged mask.named-padding mask.output mask.strided mask.values meaningless-calls named-padding nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @476b, float64: 0 0 accumulated @73a3}
            forward-twice/typical: {float32: 0 0 accumulated @46bc, float64: 0 0 accumulated @4d77}
            gradient/named: {bfloat16: 0 0 accumulated @ddc7, float16: 0 0 accumulated @99eb, float32: 0 0 accumulated @c2f1, float64: 0 0 accumulated @2b04}
            gradient/ties: {bfloat16: 0 0 accumulated @b37d, float16: 0 0 accumulated @5009, float32: 0 0 accumulated @cc3c, float64: 0 0 accumulated @022c}
            gradient/typical: {bfloat16: 0 0 accumulated @9691, float16: 0 0 accumulated @4166, float32: 0 0 accumulated @d649, float64: 0 0 accumulated @fd3b}
            named-padding/named: {bfloat16: 0 0 accumulated @9759, float16: 0 0 accumulated @d42e, float32: 0 0 accumulated @a7a7, float64: 0 0 accumulated @99fa}
            second-derivative/typical: {float32: 0 0 accumulated @7564, float64: 0 0 accumulated @0e41}
            values/infinite: {bfloat16: 0 0 accumulated @7b35, float16: 0 0 accumulated @ee19, float32: 0 0 accumulated @8cbe, float64: 0 0 accumulated @60ee}
            values/ties: {bfloat16: 0 0 accumulated @acbe, float16: 0 0 accumulated @b1eb, float32: 0 0 accumulated @df40, float64: 0 0 accumulated @5dd8}
            values/typical: {bfloat16: 0 0 accumulated @105d, float16: 0 0 accumulated @7be8, float32: 0 0 accumulated @7b26, float64: 0 0 accumulated @8775}
            values/wide: {bfloat16: 0 0 accumulated @5327, float16: 0 0 accumulated @c708, float32: 0 0 accumulated @289f, float64: 0 0 accumulated @d257}
          tf.function:
            gradient/ties: {bfloat16: 0 0 accumulated @1afc, float16: 0 0 accumulated @4220, float32: 0 0 accumulated @d263, float64: 0 0 accumulated @6a82}
            gradient/typical: {bfloat16: 0 0 accumulated @30de, float16: 0 0 accumulated @9ef0, float32: 0 0 accumulated @20c3, float64: 0 0 accumulated @58c2}
            named-padding/named: {bfloat16: 0 0 accumulated @bf82, float16: 0 0 accumulated @1f4e, float32: 0 0 accumulated @a675, float64: 0 0 accumulated @a5e4}
            values/infinite: {bfloat16: 0 0 accumulated @7b35, float16: 0 0 accumulated @ee19, float32: 0 0 accumulated @8cbe, float64: 0 0 accumulated @60ee}
            values/ties: {bfloat16: 0 0 accumulated @4709, float16: 0 0 accumulated @02aa, float32: 0 0 accumulated @c514, float64: 0 0 accumulated @3259}
            values/typical: {bfloat16: 0 0 accumulated @2f34, float16: 0 0 accumulated @5bcf, float32: 0 0 accumulated @2ebf, float64: 0 0 accumulated @c8c9}
            values/wide: {bfloat16: 0 0 accumulated @1710, float16: 0 0 accumulated @7612, float32: 0 0 accumulated @2052, float64: 0 0 accumulated @040a}
        cases:
          eager:
            bfloat16: 0294e 1f944 245e0 3ef78 40ea5 46d08 50ac7 67191 74ab5 9f07c a93c9 a9705 aa566 b1c4b b6af6 ba8ce c2688 c4f6d c594e c8753 f71d7 fae5e
            float16: 047d2 07b32 0e7dd 2077b 2f02f 300a0 341e1 3f560 50b55 73d5b 799b1 8a675 94fb2 a46f5 a50bb ba691 bded6 c3795 e310d f98cd fdd33 ffee4
            float32: 0c239 141b5 2c9ab 32d9a 37c44 3e94b 41edd 4be69 50571 60678 6f8ba 6fbab 7525c 755ed 87f1c 89756 954c3 968e3 ada72 adbc0 b48a3 b68ea bd9ed d2a05 d3245 d5f56 dbde9 dc102 dd02a e823c ed9ec fded7 ff4ef
            float64: 0565d 06b21 0af09 0ed6d 10d4e 1490f 33ca7 47324 4f445 56d71 94850 9b846 9e2f6 a0349 a0fa8 a70a6 b5d4d c3be0 c6eb8 ca673 d40c5 e4efd eca72 ed714 eec29 f54d5
          tf.function:
            bfloat16: 3456b 39b8d 43b96 524ed 5c0f2 70c2e 74ab5 8bbfa 9b377 b40ab c2688 d4758 ead0d ef123 fae5e
            float16: 175c0 18687 4eff1 54911 6143f 6af18 736a2 950b3 a50bb bc16b bded6 db6bf de7c8 df554 ffee4
            float32: 06c70 15ab1 191fc 1eae3 66381 6f8ba 74bec 840a2 9aa35 bd9ed d1a76 dbde9 de488
            float64: 11068 11838 1ddbb 2f525 5054c 55216 7a387 94d1a 9e2f6 b5d4d c3f69 d7bd3 ed714
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 5a5a62881a88, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: ceil-mode gradient strided structure structure-gradient values
            float32: ceil-mode forward-mode gradient mask.ceil-mode mask.gradient mask.strided mask.values range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: ceil-mode forward-mode gradient second-derivative strided structure structure-gradient values ways
        promised:
          eager:
            bfloat16 float16 float32 float64: /ceiled /infinite /named /padded /past-the-edge /ties /typical /wide /with-nan ceil-mode dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged last-window mask.ceil-mode mask.dtypes mask.gradient mask.graph mask.inputs-unchanged mask.named-padding mask.output mask.strided mask.values meaningless-calls named-padding nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            ceil-mode/ceiled: {bfloat16: 0 0 accumulated @b93a, float16: 0 0 accumulated @2ca3, float32: 0 0 accumulated @18cd, float64: 0 0 accumulated @1342}
            forward-mode/typical: {float32: 0 0 accumulated @476b, float64: 0 0 accumulated @73a3}
            gradient/ceiled: {bfloat16: 0 0 accumulated @5594, float16: 0 0 accumulated @e342, float32: 0 0 accumulated @7f05, float64: 0 0 accumulated @15f9}
            gradient/padded: {bfloat16: 0 0 accumulated @efea, float16: 0 0 accumulated @dabc, float32: 0 0 accumulated @ce8a, float64: 0 0 accumulated @8358}
            gradient/ties: {bfloat16: 0 0 accumulated @b37d, float16: 0 0 accumulated @5009, float32: 0 0 accumulated @cc3c, float64: 0 0 accumulated @022c}
            gradient/typical: {bfloat16: 0 0 accumulated @9691, float16: 0 0 accumulated @4166, float32: 0 0 accumulated @d649, float64: 0 0 accumulated @fd3b}
            mask.ceil-mode/ceiled: {float32: 0 0 accumulated @c1fe}
            mask.gradient/padded: {float32: 0 0 accumulated @ce8a}
            mask.gradient/typical: {float32: 0 0 accumulated @d649}
            mask.values/infinite: {float32: 0 0 accumulated @4934}
            mask.values/padded: {float32: 0 0 accumulated @cfac}
            mask.values/ties: {float32: 0 0 accumulated @2b72}
            mask.values/typical: {float32: 0 0 accumulated @703f}
            second-derivative/typical: {float32: 0 0 accumulated @7564, float64: 0 0 accumulated @0e41}
            values/infinite: {bfloat16: 0 0 accumulated @7b35, float16: 0 0 accumulated @ee19, float32: 0 0 accumulated @8cbe, float64: 0 0 accumulated @60ee}
            values/padded: {bfloat16: 0 0 accumulated @a05f, float16: 0 0 accumulated @6698, float32: 0 0 accumulated @adac, float64: 0 0 accumulated @80c8}
            values/ties: {bfloat16: 0 0 accumulated @acbe, float16: 0 0 accumulated @b1eb, float32: 0 0 accumulated @df40, float64: 0 0 accumulated @5dd8}
            values/typical: {bfloat16: 0 0 accumulated @105d, float16: 0 0 accumulated @7be8, float32: 0 0 accumulated @7b26, float64: 0 0 accumulated @8775}
            values/wide: {bfloat16: 0 0 accumulated @5327, float16: 0 0 accumulated @c708, float32: 0 0 accumulated @289f, float64: 0 0 accumulated @d257}
        cases:
          eager:
            bfloat16: 0294e 1f944 245e0 3ef78 40ea5 46d08 50ac7 67191 74ab5 9f07c a93c9 a9705 aa566 b1c4b b6af6 ba8ce c2688 c4f6d c594e c8753 f71d7 fae5e
            float16: 047d2 07b32 0e7dd 2077b 2f02f 300a0 341e1 3f560 50b55 73d5b 799b1 8a675 94fb2 a46f5 a50bb ba691 bded6 c3795 e310d f98cd fdd33 ffee4
            float32: 0c239 141b5 2c9ab 324d1 32c14 32d9a 35092 37c44 3e94b 41edd 4be69 50571 60678 6f8ba 6fbab 6fda8 7525c 755ed 775d8 802be 87f1c 89756 93edb 954c3 968e3 a7911 ada72 adbc0 b48a3 b68ea bd9ed c3dfa c63a2 ccfab d2a05 d3245 d5f56 dbde9 dc102 dd02a e14a2 e823c ed9ec fded7 ff4ef ffbcc
            float64: 0565d 06b21 0af09 0ed6d 10d4e 1490f 33ca7 47324 4f445 56d71 94850 9b846 9e2f6 a0349 a0fa8 a70a6 b5d4d c3be0 c6eb8 ca673 d40c5 e4efd eca72 ed714 eec29 f54d5
