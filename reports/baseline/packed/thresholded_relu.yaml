# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  thresholded_relu:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: d2778c5fc590, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient inputs-unchanged output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic static to_static:
            gradient/typical: {float32: 0 0 accumulated @e67c, float64: 0 0 accumulated @a29f}
            special-values/special: {float32: 0 0 accumulated @61ff, float64: 0 0 accumulated @51e5}
            values/spread: {float32: 0 0 accumulated @d7b4, float64: 0 0 accumulated @ae3a}
            values/typical: {float32: 0 0 accumulated @d0f2, float64: 0 0 accumulated @f6e6}
        cases:
          dynamic:
            float32: 05899 08b35 2b310 2bf85 33980 3b9c8 49078 4c45b 51a50 6aa0e 6d947 84007 87601 8aba9 8c2e7 8cb9a 9ed7b c98f8 d2482 d25da d8ed0 dc57d ea0f9 f529f fccda
            float64: 1ade4 20e69 2178e 3115e 4adb6 4d8f2 63000 6d4ef 903cc 95a42 983b1 ab822 afcd8 b2cb5 bb713 bd131 cceb9 d285a e5ba7 eb182
          static to_static:
            float32: 2983c 2bf85 33980 51a50 6311b 6aa0e 6d947 8022b b5453 d25da d8ed0 fccda
            float64: 0a6dc 1218a 20e69 3115e 4adb6 7e41e 95a42 ab822 afcd8 b2cb5 eb182 f307e
        failing:
          special-values/special: {dynamic static to_static: {float32: '@61ff7500 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM6ATS0gwM6WU+JXbh0kuMmZS4AZ+9SrG1sbUA', float64: '@51e5cea5 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMhhFISzMwpKV6SgDILqXY2thaAA=='}}
          structure/large: {dynamic: {float64: '@6866f305 5VbNipxHEHuXOe/BMcExeRWzt0BuMYSEHIzfPfbB8PHRP1KVVNWzXhjw7nRXqSSV2l8eHx6/f/r0+O/vz3/9+Xh9+fL19eXx2/c/ffv34/O//3z754f37999fPn15fHLHx/f7T7ff5i/R2o9++ctzqWc6V5rV3v0Pfq3Z+HkXs9Zu6Im0o/FFM0e1m/Pyvn93I+ziE4uTtz1I3xduanSjcW1w1jlE+Q7N3+qekhOqDhnfZ/ZE+TOCJvjDoP5zrfLNyufRniP8Kc4p+JDpV2k7/0emj/oDC4u2fxjcUSzJ9Knwy+zORleK3FGNKryHvv7SIMKvk74sPnB1FVmUXT/u3lw91XgrMhVts5oH3dns5judTL1qv1aqY3ynsLvqhoVO8/qpvS82heO3k7Pobirsl+lw+67qnxnvO3mGJnfgaEiM12zVPre8X5Vemr19+juXPMpwg/zfnRqr9Rix9V9NuT8TluWq9G74/b4qKeybla3Wa3o7ji5VOM9oYZLb4XHK3lDcFdno3LHTtJLMaNrBzO87e5m8EXyvioPu72QrTG7E/VYJCsrOK/IA5f/f4YP+95Efcvcu/69K6vZ7HPrUlVHfX6lL3q3iuNnyApHbrt5dut2wmfmpeg+RWZE7yoztbNHlie2zmj3Vvcq3qAqntmZGF4iPKkyYJWnnTlT2TvrUweO3TuH+GNXo1sv5347cVfh3O0l2lN97sfZnT9HOLNZqZgJ5TWzfy4PzeZB8iDLT2b+DF/3+VifurRhfLLC3zEPilWJA/GpmwPXbOo+V64Q719/Vj2i+67komIn0V5RLK6ZFBx0f5gcUdRTasxizpyv8hDTx52tzrnYsx27c+K+qnCid5z5r6hfqRHSS52nTt6VGEdzu72TraXW6ORMzdY5xc+oru7/G5ymYbanw0vOXVv1j/S9n9v9rtRUncUKP+zOru4o3/qRDqo3dnc/U3+F89S83flQvc/qHFL7IZsd6K6gvEbxsPOxuqh5y+jq8s9Ky0iOMLpH5nDmB8qBwsuZu04OqnVCzik5rfZPZz1F/ka+y2jPzhzlqHKHnDOp90e1t3fvsXXZuZw+qPCK+23L4FLhVeil1DXjgxO1uuKq3iO1Ho6eCgzsm8XowOI81YMMFyvvMW/M7vdVjnVy4cKhfA+vuinrqmbf7ZjjLejwSOSOK/Ocs7J7z/oBxcJwqcwX9D3J9FT6wuGPkR9UOcHWOmWHGP85d3bmvbtO0dy964TWyfbt0HjmyewOV+ykOtuU2DPZuKvL+lHVL5pfDNZoXQabM5uU+nViRHQancvM5vQ1c0epz+lad+j0ljhxznL9ydZQzojkQ0fNEz6qOVa6RfZK4SOlJtd3JDNXRhf37iLfsRhGvKlmitas2M8ZZzs+uv0RqRHN0C4NRmeyXnLPpsozJd4qPbP+cuDs9HIWz30vqvNQdS86cxV+V0avejGZN/ODWx+n36r3svqTme+tc5OZ3ZFPzlqq/w84sa7elspsXNWuxuGsv5vFlcen6Kbuh3gD3cPR+5zlNsLBaicV56v9wWJAsXRiRnZW7Y+oPzs1YnmZefkEf7J4VB6p4CBTe+fvq6aof3bnKvxQkcFRX4z6oVyp9gutw+yBW+MRFrTPzudqfrNYULwZrSv2UMVLxX22ropDhZ6Ou9E+znkymNDMdX0UWYXedXJamYeqetldVd+NvjOrt0q1r105HLlXtcOd7yXri26uqnux/SIZ2a3Vfe+7vLjCt8qmbn8o9XsrcyB7EPFa5DzjHSX3kbevQvNZD1fvUd2OOU/h38lLNL93WFx7emrGMbgjs151Qn2AZKqS49mMu3rKPVP0ymiW4f8kb6sygT2PvjUrbTI8ov2VelXg//FdpBfDicMzu5kUGig03vHEzOHylqtWNiszM2T7ZXRX61SRu+zMWS7Ufuj43LNzt6/V/snO1oEvkq2ZPanEeyIWZ0b/jHx29ziFPwTHKB9V743q3VlhQuap0Oe0NxZ9B7N5pcYbrc2+825dUP6j2E7JmCwv7FlW5+pZrj5mcsvF4Skf1T6yexPx26yOKpvYu5FsRHlS1XTVy/DN1s9mcmau6veI6c34RTWH2msdGJjvUM+63hQ1Xydo46id7ctmUyWPo393e23WP7oHaH6p557VRedw6qGoudLJ0c/FxYp31DsK/KqcYc9G+7I6M35Ba3RnldIbXTNl+Ff07H53nDrN9uw+cwRDJV+qHGQ56+LgmXImg1H9vp3EF/rG7bR2+nH2hka1zPIe8QPKc5QvJlt2+LK8ZHcMrXP9UWFXn814puLj8GL0fvQ7JYcZD5+k6w4TulvoTI6dUPLIzHuCZiovMxpWaHkCt05MrKdXu6TSQbWvnbx29VHXZvcOyeosXrbHKXqq8/paZ5Wbin1S7DaT7TOuHNy57yswn+T3mUadGJFdUHKqeqM6s6zrnd316eDjJA1W55DzSGY68muFkcl4BW6mptIP7L3Kd6iiDtMvmpcM5muf3XmkNtuf5T2y3xEt2TNM/iA6z3hk+Kj2bEXvzpmU2KN+ifJUxRvS9zo7g+t+fpddaH10hyq990w+n2lSNccuPxVco/sayf9qnSI9MzjZHez2fld/lXcq9uEk/hx4V9yqvRrZS/Rte3auVRxncbEZht5T64jWup9DcYzusfN26ujgLeqX6zkFxii3u/1D7rG9V+eVc0T9kJ1BwW/GKyrsVR/ESwxmlYeyPlVmz65GZh+VeBAOIz1WdSK75NyBiFd3s2T+rsxnhybZmZm9jeqkqOXYS6eP3XOq8nXkOfb+7rzDK9m9VGN2eymK14ErqoFi5mzP+/3H69fXr/8D'}}
          structure/small: {dynamic: {float64: '@856f9ff2 q1YyUrKKjlYqL8rPS1eK1amuja0FAA=='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: d2778c5fc590, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0 0 accumulated @58d3, float64: 0 0 accumulated @1572}
            forward-twice/typical: {float32: 0 0 accumulated @a616, float64: 0 0 accumulated @9a2f}
            gradient/typical: {float32: 0 0 accumulated @e67c, float64: 0 0 accumulated @a29f}
            second-derivative/typical: {float32: 0 0 accumulated @a21c, float64: 0 0 accumulated @5bdd}
            special-values/special: {float32: 0 0 accumulated @61ff, float64: 0 0 accumulated @51e5}
            values/spread: {float32: 0 0 accumulated @d7b4, float64: 0 0 accumulated @ae3a}
            values/typical: {float32: 0 0 accumulated @d0f2, float64: 0 0 accumulated @f6e6}
        cases:
          eager:
            float32: 05899 08b35 2b310 2bf85 33980 3b9c8 49078 4c45b 51a50 6aa0e 6d947 84007 87601 8aba9 8c2e7 8cb9a 9ed7b c98f8 d2482 d25da d8ed0 dc57d ea0f9 f529f fccda
            float64: 1ade4 20e69 2178e 3115e 4adb6 4d8f2 63000 6d4ef 903cc 95a42 983b1 ab822 b2cb5 bb713 bd131 cceb9 d285a e5ba7 eb182
