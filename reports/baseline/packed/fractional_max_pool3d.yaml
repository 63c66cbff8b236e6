# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  fractional_max_pool3d:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64 int32 int64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 7c98a1ff8346, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged larger layer.dtypes layer.gradient layer.illegal-calls layer.inputs-unchanged layer.larger layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient mask.dtypes mask.gradient mask.illegal-calls mask.inputs-unchanged mask.larger mask.nan mask.output mask.structure mask.structure-gradient mask.unpromised-ways mask.values mask.ways nan output range-ends signature strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: dtypes gradient inputs-unchanged larger layer.dtypes layer.gradient layer.inputs-unchanged layer.larger layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.values mask.dtypes mask.gradient mask.inputs-unchanged mask.larger mask.nan mask.output mask.structure mask.structure-gradient mask.values nan output signature strided structure structure-gradient values
            int32 int64: dtypes layer.dtypes layer.signature mask.dtypes signature
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged layer.dtypes layer.gradient layer.graph layer.inputs-unchanged layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.values mask.dtypes mask.gradient mask.graph mask.inputs-unchanged mask.nan mask.output mask.structure mask.structure-gradient mask.values nan output signature structure structure-gradient unknown-dims values
            int32 int64: dtypes layer.dtypes layer.signature mask.dtypes signature
        promised:
          dynamic static to_static:
            float32 float64 int32 int64: /disjoint /evenly /integers /many /ties /typical /wide /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged larger layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.larger layer.meaningless-calls layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient mask.dtypes mask.gradient mask.graph mask.illegal-calls mask.inputs-unchanged mask.larger mask.meaningless-calls mask.nan mask.output mask.structure mask.structure-gradient mask.unpromised-ways mask.values mask.ways mask.ways-gradient meaningless-calls nan output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/disjoint: {float32: 0 0 accumulated @4f6e, float64: 0 0 accumulated @e4bd}
            gradient/ties: {float32: 0 0 accumulated @3255, float64: 0 0 accumulated @dfa4}
            gradient/typical: {float32: 0 0 accumulated @47e4, float64: 0 0 accumulated @0620}
            layer.gradient/disjoint: {float32: 0 0 accumulated @4f6e, float64: 0 0 accumulated @e4bd}
            layer.gradient/ties: {float32: 0 0 accumulated @3255, float64: 0 0 accumulated @dfa4}
            layer.gradient/typical: {float32: 0 0 accumulated @47e4, float64: 0 0 accumulated @0620}
            layer.nan/with-nan: {float32: 0 0 accumulated @6674, float64: 0 0 accumulated @0619}
            layer.values/disjoint: {float32: 0 0 accumulated @4aa6, float64: 0 0 accumulated @e7d5}
            layer.values/evenly: {float32: 0 0 accumulated @4bde, float64: 0 0 accumulated @c4be}
            layer.values/many: {float32: 0 0 accumulated @e47d, float64: 0 0 accumulated @9026}
            layer.values/ties: {float32: 0 0 accumulated @de6d, float64: 0 0 accumulated @22b8}
            layer.values/typical: {float32: 0 0 accumulated @ec5d, float64: 0 0 accumulated @af42}
            layer.values/wide: {float32: 0 0 accumulated @30c1, float64: 1e+300 1e+300 accumulated @0762}
            mask.gradient/disjoint: {float32: 0 0 accumulated @4f6e, float64: 0 0 accumulated @e4bd}
            mask.gradient/ties: {float32: 0 0 accumulated @3255, float64: 0 0 accumulated @dfa4}
            mask.gradient/typical: {float32: 0 0 accumulated @47e4, float64: 0 0 accumulated @0620}
            mask.nan/with-nan: {float32: 0 0 accumulated @6674, float64: 0 0 accumulated @0619}
            mask.values/disjoint: {float32: 0 0 accumulated @4aa6, float64: 0 0 accumulated @e7d5}
            mask.values/evenly: {float32: 0 0 accumulated @4bde, float64: 0 0 accumulated @c4be}
            mask.values/many: {float32: 0 0 accumulated @e47d, float64: 0 0 accumulated @9026}
            mask.values/ties: {float32: 0 0 accumulated @de6d, float64: 0 0 accumulated @22b8}
            mask.values/typical: {float32: 0 0 accumulated @ec5d, float64: 0 0 accumulated @af42}
            mask.values/wide: {float32: 0 0 accumulated @30c1, float64: 1e+300 1e+300 accumulated @0762}
            nan/with-nan: {float32: 0 0 accumulated @3dd6, float64: 0 0 accumulated @383e}
            values/disjoint: {float32: 0 0 accumulated @56f1, float64: 0 0 accumulated @a1b3}
            values/evenly: {float32: 0 0 accumulated @4286, float64: 0 0 accumulated @5a1d}
            values/many: {float32: 0 0 accumulated @d0a4, float64: 0 0 accumulated @b247}
            values/ties: {float32: 0 0 accumulated @e629, float64: 0 0 accumulated @fa97}
            values/typical: {float32: 0 0 accumulated @febf, float64: 0 0 accumulated @83f8}
            values/wide: {float32: 0 0 accumulated @d2ab, float64: 1e+300 1e+300 accumulated @054d}
          static to_static:
            gradient/typical: {float32: 0 0 accumulated @6c83, float64: 0 0 accumulated @7d7d}
            layer.gradient/typical: {float32: 0 0 accumulated @6c83, float64: 0 0 accumulated @7d7d}
            layer.nan/with-nan: {float32: 0 0 accumulated @2f38, float64: 0 0 accumulated @8b71}
            layer.values/disjoint: {float32: 0 0 accumulated @0fed, float64: 0 0 accumulated @d6dd}
            layer.values/typical: {float32: 0 0 accumulated @e06c, float64: 0 0 accumulated @b31c}
            layer.values/wide: {float32: 0 0 accumulated @9b98, float64: 0 0 accumulated @af23}
            mask.gradient/typical: {float32: 0 0 accumulated @6c83, float64: 0 0 accumulated @7d7d}
            mask.nan/with-nan: {float32: 0 0 accumulated @2f38, float64: 0 0 accumulated @8b71}
            mask.values/disjoint: {float32: 0 0 accumulated @0fed, float64: 0 0 accumulated @d6dd}
            mask.values/typical: {float32: 0 0 accumulated @e06c, float64: 0 0 accumulated @b31c}
            mask.values/wide: {float32: 0 0 accumulated @9b98, float64: 0 0 accumulated @af23}
            nan/with-nan: {float32: 0 0 accumulated @8090, float64: 0 0 accumulated @94e2}
            values/disjoint: {float32: 0 0 accumulated @248d, float64: 0 0 accumulated @6078}
            values/typical: {float32: 0 0 accumulated @7857, float64: 0 0 accumulated @46cf}
            values/wide: {float32: 0 0 accumulated @e067, float64: 0 0 accumulated @29f9}
        cases:
          dynamic:
            float32: 04b71 06098 09270 09724 0f516 11c7c 16ad3 1bc15 1db86 20dae 21a06 21db3 2220b 26515 2a391 2a97d 2a985 2d2e3 31480 31845 343d7 34a60 34a76 34b3d 41de4 42f91 43f4a 4e448 573a3 5932a 5abfe 5b5f1 5cf65 5d286 5d496 60e6e 63237 633d3 65eb2 78cd0 7c4ff 809d8 810c9 84edf 859ab 8710a 89f2e 8ee4e 8f3c2 8fa2a 93be5 992e6 9a9dd 9d7a9 9e013 a1a57 a29d2 a86b8 b08d6 b4f1d b9655 c085a c3248 c5b3f c66e6 c876e cdc09 d22eb d5c8e d7453 dd712 de2b9 df7d5 e2b4b ec432 ecf94 f0a73 f32d0 f4739 f870e fb34f fed86
            float64: 01311 077c8 09982 0aa23 1118d 142d2 18de9 1a32e 1a553 2458c 339fd 3b098 3d52f 3ddf9 4604b 4c5fa 4ed55 50763 50c60 57303 58f0b 5967d 5a22f 5bd02 5ccc1 5ea09 5f478 60954 620de 645d7 6aef2 752e4 785f7 7dfb4 816d9 83d1a 85983 91167 95c56 97bbe 98068 9a639 9c2d4 a0af1 a5bd9 a6cc4 a94f4 ab92e ae7e6 aec92 b2348 b2bc8 bdd1d c1d81 c9ba2 cac39 d1790 e9356 ecf81 ef04a f6dff f7cac f8337 f9cb1 fdfea ff899
            int32: 00b63 09648 0b272 0d97f 0ff31 1317d 1450c 1fd7e 21f8a 22e27 3ba64 3f4b2 40e6b 49ecc 509a4 510ff 56a58 59ba0 5d512 6c715 6e969 77c27 7f1a8 880ff 8b444 8db94 8f06d 914f9 92751 92a3d 95394 a4505 ae387 ba062 c2ec9 ca97a d1f5a d8c20 dc552 e9d76 f40ab fddd6
            int64: 107c5 1863d 1a311 22822 2315a 24029 2ac43 3c112 41e9a 53025 53881 62a2e 644ae 683e8 74150 7637b 785e5 7969f 7a47e 8c000 8cc20 94d07 a62c6 a6e29 a6eb5 a86d5 b10fe b670b b6922 b8379 c098d c4410 ce6cf dcd8e e1dc0 f2766 f2977 f601d f99f4 f9d56 fb969 fc3b6 fe23d fe34f fecda
          static to_static:
            float32: 0f107 0f516 1336c 21db3 2220b 2a391 34a76 381cb 396eb 3d493 53755 59aaf 5cf65 5d286 5d496 73b8f 7c00f 89f2e 8ee4e 9158c 92f4a 9bc45 9cf9b 9d372 9d514 9f4b8 a1380 a1a57 a877c b9fd9 c32c1 c76cc df539 dfc0a e3438 e4747 e8864 f16d8 f6549
            float64: 142d2 1754d 1cb99 1cf67 4c5fa 5a22f 5cf38 5d72f 607ba 67694 6a67f 72649 84fcb 890c9 98068 9a639 a0af1 a17fd a94f4 ab92e aec92 b0116 b3b57 b52c5 bd43d be354 c0540 c0647 c9ba2 d5b27 dc664 f3fd2 f4356 f6061 fdfea fffb8
            int32: 0b272 0bd90 0d97f 128af 218b6 2ab83 2cd94 3ff42 56a58 59ba0 6e969 746f7 75209 77c27 7a807 7bb58 914f9 9187a 92751 95394 9c036 9d4e6 a4505 b896e ba062 e9253 ed6ae
            int64: 19e6d 1a311 22822 2ac43 2af3c 41e9a 712fe 7969f 7a47e 7fdd4 8f20c a047e a3499 a62c6 a6e29 ab36c b450b bbee8 bf5ef c0140 c098d c554a d4f1b daf5a e7f9a f2977 fb969
        failing:
          dtypes/typical: {dynamic: {int32: '@87437b46 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@7f0d0ae3 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {int32: '@87437b46 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', int64: '@7f0d0ae3 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          illegal-calls/any: {dynamic: {float32: '@e12d3b83 q1YyV7KKjlYqzSsuSU1MqVSK1amujdVRssQqamiARbgWAA=='}}
          layer.dtypes/typical: {dynamic: {int32: '@87437b46 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@7f0d0ae3 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {int32: '@87437b46 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', int64: '@7f0d0ae3 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          layer.illegal-calls/any: {dynamic: {float32: '@e12d3b83 q1YyV7KKjlYqzSsuSU1MqVSK1amujdVRssQqamiARbgWAA=='}}
          layer.nan/with-nan: {dynamic: {float32: '@3dd67272 rVe7CsMwDPwXzx4c6BD6KyFr1i7tFPrvraGFVOhOJzeGECP7pNMzZC+tXJdlrXu5Pe7v7Xxpdapl29rcPqvvv087LCQ/nnv30H2LQbaQLsQlsj3C02I9noh7dJ/ZVuTMHsIqGBY7Tx+6a+PNMAqe+a7U2tnLq6OzeIzUpJVHfWTvHmVqvs+IP8pjxGOkl1hNWZvKjGD+R/3xD097psYiu9RZrvQByrHKOcpBRn6mHUVPlqPHg9VqJEezk+lX5NnviMcP1T3zEekZmRdMnsm5MgfZk9EZYbPzlPmL8uX1PfJBiUmEUedLJGf+sHNmR4m3p3+0h6IzFYPqCOU26hm2V/h7sRn1MfIt4tJXWZ9rLdPvv9PU5v7vFNlleu0Zw7L6y9Yp44BsZuavopdhlF7McO7vnsPnCw==', float64: '@383e5fab xVcxDoMwDPxL5gxB6oD6FcTK2qWdEH9vOyBRy3c+B6RGqhrAnO+csyXW0sp9mua6lsfr+dmOt1aHWlrHWpY27j/vvhqLsJW8xzgP/1889/sKHtOhxjFsj1+WJ+KE8qrPLGbEN4sZ4SPdET46H4vpnVfkU3SNuGW8o3hD9X52MW9leLKzZDkz/R7FIz499T3DMzMHUX5WA7aYjugf4Siez8xTNt8y5x5xy/BAfFAe5Cu1Vh43xFnRa+cYm2uKt67K72k/y7O3N5C+HpxeP7J5dCUPG2P3mfdszyC8iJeST8GO3vX6NPIl2ytLjY/8rPLM1MbjibyrcER6WE+w60jfcV/mba5l+P1eGtq4fy9ZfUqdIg+weWOfZWqh1JPVjXmE5VBjI48wTTbue27bGw=='}, static to_static: {float32: '@8090382a rVU7CsJAEL3L1ilWsAheJaRNa6NV8O4aUAjLvM+sOxBY5vvmm73UcluWddrL/fn4POdrnS5T2bY61y8d799XT4T4Z3mkh/RbGxQL+UJYVOwenK1thBNhV/ostsNn8ZCtY8NqF/lDum29mY1jz3J3Zm00RXM0CkfPTLZ8tUet7pnn9ntE/VEfFY6eXWIz1cZ0bgTLX+3HPzhbmVuLLLm33NkD1GMXs+pBhj8yjuMnizHCwWZV8dHtZP4dfvY/EuFDc89yRH567gXjZ3ru3EH2ZXwq2+w9ZfmifkV7j3JwaqJs3Pui+CwfJmdxnHpH/nt3SMlcGzRHqLdqZ9jbwR/VpjdHlZvCclBZX+vrDQ==', float64: '@94e2d2ff xZSxDoMwDET/JXOGVOqA+isoK2uXdkL8O12QkOU7nwNSIyECmPNzcvFaWnnNc69reX8/v+n0bPVRSxsYy9Km4/Leq7FIW8l7jvP0/8V5vFf0WB1qHNP2+LKciAnlVb9ZzYg3qxnpo7ojfbQ/VtPbr8in6BmxZbyjeEP1fnYwb2U42V6ynJnzHsUjnpH1vcKZ6YMoP1sDNlgd0R3pKJ7P9FPW3zL7HrFlOBAPyoN8pa6Vx4aYlXptH2N9TfHWXfm92q9yjp4NVN+IzqgfWT+6k8PG2HnmP3tmkF7EpeRTtKN/vXMa+ZLNlaHGR35WOTNr43Ei7yqMqB52JthzVN95XvrWtx0='}}
          layer.values/wide: {dynamic: {float64: '@054d23d0 q1YyVLKKjo7VqVbKLy0BMg0NLHQMdZTS0iwMlGJ1lHITi7PRRWtjawE='}}
          mask.dtypes/typical: {dynamic: {int32: '@87437b46 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA', int64: '@7f0d0ae3 q1YyULKKjlYqSswsTi1WCCrNK8nMTXUtKsovUorVqa6NrQUA'}, static to_static: {int32: '@87437b46 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA', int64: '@7f0d0ae3 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          mask.illegal-calls/any: {dynamic: {float32: '@e12d3b83 q1YyV7KKjlYqzSsuSU1MqVSK1amujdVRssQqamiARbgWAA=='}}
          mask.nan/with-nan: {dynamic: {float32: '@3dd67272 rVe7CsMwDPwXzx4c6BD6KyFr1i7tFPrvraGFVOhOJzeGECP7pNMzZC+tXJdlrXu5Pe7v7Xxpdapl29rcPqvvv087LCQ/nnv30H2LQbaQLsQlsj3C02I9noh7dJ/ZVuTMHsIqGBY7Tx+6a+PNMAqe+a7U2tnLq6OzeIzUpJVHfWTvHmVqvs+IP8pjxGOkl1hNWZvKjGD+R/3xD097psYiu9RZrvQByrHKOcpBRn6mHUVPlqPHg9VqJEezk+lX5NnviMcP1T3zEekZmRdMnsm5MgfZk9EZYbPzlPmL8uX1PfJBiUmEUedLJGf+sHNmR4m3p3+0h6IzFYPqCOU26hm2V/h7sRn1MfIt4tJXWZ9rLdPvv9PU5v7vFNlleu0Zw7L6y9Yp44BsZuavopdhlF7McO7vnsPnCw==', float64: '@383e5fab xVcxDoMwDPxL5gxB6oD6FcTK2qWdEH9vOyBRy3c+B6RGqhrAnO+csyXW0sp9mua6lsfr+dmOt1aHWlrHWpY27j/vvhqLsJW8xzgP/1889/sKHtOhxjFsj1+WJ+KE8qrPLGbEN4sZ4SPdET46H4vpnVfkU3SNuGW8o3hD9X52MW9leLKzZDkz/R7FIz499T3DMzMHUX5WA7aYjugf4Siez8xTNt8y5x5xy/BAfFAe5Cu1Vh43xFnRa+cYm2uKt67K72k/y7O3N5C+HpxeP7J5dCUPG2P3mfdszyC8iJeST8GO3vX6NPIl2ytLjY/8rPLM1MbjibyrcER6WE+w60jfcV/mba5l+P1eGtq4fy9ZfUqdIg+weWOfZWqh1JPVjXmE5VBjI48wTTbue27bGw=='}, static to_static: {float32: '@8090382a rVU7CsJAEL3L1ilWsAheJaRNa6NV8O4aUAjLvM+sOxBY5vvmm73UcluWddrL/fn4POdrnS5T2bY61y8d799XT4T4Z3mkh/RbGxQL+UJYVOwenK1thBNhV/ostsNn8ZCtY8NqF/lDum29mY1jz3J3Zm00RXM0CkfPTLZ8tUet7pnn9ntE/VEfFY6eXWIz1cZ0bgTLX+3HPzhbmVuLLLm33NkD1GMXs+pBhj8yjuMnizHCwWZV8dHtZP4dfvY/EuFDc89yRH567gXjZ3ru3EH2ZXwq2+w9ZfmifkV7j3JwaqJs3Pui+CwfJmdxnHpH/nt3SMlcGzRHqLdqZ9jbwR/VpjdHlZvCclBZX+vrDQ==', float64: '@94e2d2ff xZSxDoMwDET/JXOGVOqA+isoK2uXdkL8O12QkOU7nwNSIyECmPNzcvFaWnnNc69reX8/v+n0bPVRSxsYy9Km4/Leq7FIW8l7jvP0/8V5vFf0WB1qHNP2+LKciAnlVb9ZzYg3qxnpo7ojfbQ/VtPbr8in6BmxZbyjeEP1fnYwb2U42V6ynJnzHsUjnpH1vcKZ6YMoP1sDNlgd0R3pKJ7P9FPW3zL7HrFlOBAPyoN8pa6Vx4aYlXptH2N9TfHWXfm92q9yjp4NVN+IzqgfWT+6k8PG2HnmP3tmkF7EpeRTtKN/vXMa+ZLNlaHGR35WOTNr43Ei7yqMqB52JthzVN95XvrWtx0='}}
          mask.values/wide: {dynamic: {float64: '@054d23d0 q1YyVLKKjo7VqVbKLy0BMg0NLHQMdZTS0iwMlGJ1lHITi7PRRWtjawE='}}
          nan/with-nan: {dynamic: {float32: '@3dd67272 rVe7CsMwDPwXzx4c6BD6KyFr1i7tFPrvraGFVOhOJzeGECP7pNMzZC+tXJdlrXu5Pe7v7Xxpdapl29rcPqvvv087LCQ/nnv30H2LQbaQLsQlsj3C02I9noh7dJ/ZVuTMHsIqGBY7Tx+6a+PNMAqe+a7U2tnLq6OzeIzUpJVHfWTvHmVqvs+IP8pjxGOkl1hNWZvKjGD+R/3xD097psYiu9RZrvQByrHKOcpBRn6mHUVPlqPHg9VqJEezk+lX5NnviMcP1T3zEekZmRdMnsm5MgfZk9EZYbPzlPmL8uX1PfJBiUmEUedLJGf+sHNmR4m3p3+0h6IzFYPqCOU26hm2V/h7sRn1MfIt4tJXWZ9rLdPvv9PU5v7vFNlleu0Zw7L6y9Yp44BsZuavopdhlF7McO7vnsPnCw==', float64: '@383e5fab xVcxDoMwDPxL5gxB6oD6FcTK2qWdEH9vOyBRy3c+B6RGqhrAnO+csyXW0sp9mua6lsfr+dmOt1aHWlrHWpY27j/vvhqLsJW8xzgP/1889/sKHtOhxjFsj1+WJ+KE8qrPLGbEN4sZ4SPdET46H4vpnVfkU3SNuGW8o3hD9X52MW9leLKzZDkz/R7FIz499T3DMzMHUX5WA7aYjugf4Siez8xTNt8y5x5xy/BAfFAe5Cu1Vh43xFnRa+cYm2uKt67K72k/y7O3N5C+HpxeP7J5dCUPG2P3mfdszyC8iJeST8GO3vX6NPIl2ytLjY/8rPLM1MbjibyrcER6WE+w60jfcV/mba5l+P1eGtq4fy9ZfUqdIg+weWOfZWqh1JPVjXmE5VBjI48wTTbue27bGw=='}, static to_static: {float32: '@8090382a rVU7CsJAEL3L1ilWsAheJaRNa6NV8O4aUAjLvM+sOxBY5vvmm73UcluWddrL/fn4POdrnS5T2bY61y8d799XT4T4Z3mkh/RbGxQL+UJYVOwenK1thBNhV/ostsNn8ZCtY8NqF/lDum29mY1jz3J3Zm00RXM0CkfPTLZ8tUet7pnn9ntE/VEfFY6eXWIz1cZ0bgTLX+3HPzhbmVuLLLm33NkD1GMXs+pBhj8yjuMnizHCwWZV8dHtZP4dfvY/EuFDc89yRH567gXjZ3ru3EH2ZXwq2+w9ZfmifkV7j3JwaqJs3Pui+CwfJmdxnHpH/nt3SMlcGzRHqLdqZ9jbwR/VpjdHlZvCclBZX+vrDQ==', float64: '@94e2d2ff xZSxDoMwDET/JXOGVOqA+isoK2uXdkL8O12QkOU7nwNSIyECmPNzcvFaWnnNc69reX8/v+n0bPVRSxsYy9Km4/Leq7FIW8l7jvP0/8V5vFf0WB1qHNP2+LKciAnlVb9ZzYg3qxnpo7ojfbQ/VtPbr8in6BmxZbyjeEP1fnYwb2U42V6ynJnzHsUjnpH1vcKZ6YMoP1sDNlgd0R3pKJ7P9FPW3zL7HrFlOBAPyoN8pa6Vx4aYlXptH2N9TfHWXfm92q9yjp4NVN+IzqgfWT+6k8PG2HnmP3tmkF7EpeRTtKN/vXMa+ZLNlaHGR35WOTNr43Ei7yqMqB52JthzVN95XvrWtx0='}}
          values/wide: {dynamic: {float64: '@054d23d0 q1YyVLKKjo7VqVbKLy0BMg0NLHQMdZTS0iwMlGJrY2sB'}}
    torch:
      cpu:
        recorded:
          eager:
            float32: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 7c98a1ff8346, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode second-derivative
        promised:
          eager:
            float32: /disjoint /evenly /integers /many /ties /typical /wide /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged larger layer.dtypes layer.gradient layer.graph layer.illegal-calls layer.inputs-unchanged layer.larger layer.meaningless-calls layer.nan layer.output layer.signature layer.structure layer.structure-gradient layer.unpromised-ways layer.values layer.ways layer.ways-gradient mask.dtypes mask.gradient mask.graph mask.illegal-calls mask.inputs-unchanged mask.larger mask.meaningless-calls mask.nan mask.output mask.structure mask.structure-gradient mask.unpromised-ways mask.values mask.ways mask.ways-gradient meaningless-calls nan output range-ends second-derivative signature strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @61e4}
            second-derivative/typical: {float32: 0 0 accumulated @b3f2}
        cases:
          eager:
            float32: 09724 0f516 16ad3 1db86 20dae 21db3 2220b 26515 2a391 2a97d 34a60 34b3d 3d493 42f91 43f4a 4e448 59aaf 5abfe 5cf65 60e6e 63237 73b8f 809d8 84edf 859ab 8710a 89f2e 8f3c2 8fa2a 992e6 9d372 9d7a9 a1380 a1a57 a29d2 a86b8 b08d6 b9655 c085a c5b3f d5c8e d7453 de2b9 ec432 f0a73 f16d8 f870e fb34f
