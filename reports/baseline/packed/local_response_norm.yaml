# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  local_response_norm:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: c4e4a9a2da24, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged output range-ends special-values strided structure structure-gradient values ways ways-gradient
            float64: dtypes gradient inputs-unchanged output special-values strided structure structure-gradient values ways
          static to_static:
            float32: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
            float64: graph
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.054 0.015 accumulated @1a37, float64: 2.2e+06 1.8e+06 accumulated @80bb}
            special-values/special: {float32: 0.093 0.041 accumulated @ad69, float64: 0.097 0.04 accumulated @83e0}
            values/spread: {float32: 0.13 0.016 accumulated @def6, float64: 0.15 0.0056 accumulated @db93}
            values/typical: {float32: 0.072 0.028 accumulated @721d, float64: 0.093 0.028 accumulated @0654}
          static to_static:
            gradient/typical: {float32: 0.034 0.016 accumulated @515c}
            special-values/special: {float32: 0.093 0.036 accumulated @a179}
            values/spread: {float32: 0.11 0.016 accumulated @4057}
            values/typical: {float32: 0.072 0.028 accumulated @0f82}
        cases:
          dynamic:
            float32: 00876 23044 3374c 3b242 45e87 6f8e7 7295c 7d5b2 84911 87739 8bd3c 91e96 94774 9ab13 a1be2 a7d84 b5c42 c7a4a c9817 cbcc3 cc17e cf4eb f050a
            float64: 14c9d 201e6 23dce 2ced2 4b09f 715dd 760d0 78beb 78fec 8138d 84da3 99358 9c9ee c057f dab81 db33b f1d8c
          static to_static:
            float32: 03033 038d6 3602c 4ad40 5f370 7b000 7f462 91e96 98b34 bf9e8 cbcc3 de67d f050a
            float64: 10c63 3ab37 620ac 6abb1 760d0 78beb 7dd47 8138d aeae0 d7926 fa50c
        failing:
          gradient/drawn-grad-out: {dynamic: {float64: '@a8685021 dVDJCcAwDNvF7zxyOAddpeTVJQqluzfQpAjhPoSPOLLkS7xs+97dJedIgqoLTkJuPpSJNGOeqBMFcn1rf4wYoV+Bh3PmWDxrD8+2H44IPdScDB2VPFTix72x2doLcLNOhXvRbb69Fh96TjC7oqfa8oaw/KlxC9TN/xP1cIZviO8jSr/7/QA='}}
          gradient/typical: {dynamic: {float64: '@80bb36ce fVBBDoMwDPtLzj0kJS1oX0E97MDeMAnx9w3UCteDHao6dlrHWUXlMc8lrPL+AnMPFsTSpJbPo0tf2wB474217wlcvsBY+8UfDjrfTeO/4x8f7sde9mJ/g/wvmEF77dgFZtnxeLMnznSHmeNdperR5tDqhR74Zji5I0vL6tPvbBm0CNxIeazqqfeRspXtAw=='}}
          graph/typical: {static to_static: {float64: '@1fab4dc5 q1YyULKKjlYqSswsTi1WCKksSHUtKsovUorVqa6NrQUA'}}
          illegal-calls/any: {dynamic: {float32: '@f97edd90 bc67DYAwEATRXjZ2wPmObyuWAyRISYAAWe6dBiZ9wew2ubZS9F73c+7Hp5par0mBOqJaZuayrch5YDbmhZnbzm3ntnMkOBIT88zMv4Mm+w8='}}
          range-ends/scaled: {dynamic: {float32: '@3fb09032 q1YyULKKjo7VqVbKLy0BMg1NTHQMdZQMDSwMlGJrY2sB'}}
          structure-gradient/large: {dynamic: {float64: '@1692cb24 7VnBTsMwDP2XnHtI1ybt+JVpR+AGEheQpv07LVrBvNqOk8A0UA/WNsd2XuznxNJObufuDgf3+vL89OiOzel8bFy3VvWzavru3qYvYxx904bGtdOXDxmIRPhsYT0QfWD8F5se7LkYdE8pFuJKrdEzRWVPTgL4l2BZcjPbeDgf4tNkp+SFO5+Ea9Fp+e0FvbYf5lOLIdXHmlvUhfGLl3Stu4hUR6wBrVFqTwnzEqcT8iTVSsIl6bB+WrzOmFdaN8RZ2wMa57jzarE7xT6nB1L+aEc5zfENz8PdMRwHS3pA4l1NDDxbKQ8oFo57FumFPS1vA55jB/Xg7p9U7mZfn1ELaQ3rbbkHqND7DPtgypm/1zH5B/DR6qNxW7Kx9KTGF+taCnM/rt+gFFZyt7rjPCdFOiftvb/MSSV8/quSk/tNNvkvck3ebz12e7LVZBOL5M47tyrXwPw5V43f5qo4z1VxmqvGyUaTQdCHy2c02pfuo60NFXuiDxfDqrPizMGUgy+ALuVLf0fwWXjJ2Uk4NdxU+ozz1uQx1w95xOWQy0MtFi6/Fn5ZeYZ1pWvBEL+mv3JypvFTq0UJh6w14vpA6gcpnxZcJTn+qXNa9pH6PgcHzU3qvUjlSrrfUr1byxOLf+qt5PCWYqitXU7c2neNwyH12G/VgLPReJLzZg/LjLVf/+3XekbXMjrmL8O2R935HQ=='}}
          structure-gradient/small: {dynamic: {float64: '@15128360 hZnNjus2DIXfJetZ+Ee2lb7KxSyS2O6uBbppgYv77o0VfuSRnJkbwIjtSBRJHR5SzM9Ld/njx4/Lv//8/defl8+Pn78+Py798ep5f/nveTN3H/3z1ZS7Pj2v6ZtrtOt34xg72/38xZjZZM1yTXI/yvPYjHs+d49aXrfJ70MzvpF/+TwcMZx9M6pvxjQW59jk49MvolSfX8/pC+UXeV5s/vj6LvfInGNs9X7JPr7IXkJWMVjkuPxedEn1+sxROdX6Y4w7jW9lzWfZ5buX77G252RzytVv+r7cp2a9QeQ0/vJxqovawO/IHgTIrJMan+jaKnNs1kv1uG9tfoOFt3vRYOJkcwr7vppzWq8Zo5itZL7b517uW7zMv7H5Hba/s3lpsD1/o38zR9+fntfaZ6e1p0auxrESWjP/ZDO4QifFYHOv+1jZ/MaedxfyTzYvufJXIcd32E75tJcnwlzO6/lnbfZGfOBrpUYvIe0XEU/Kutc0Hazb3U3a/vzOtnvP77573t9f9M9VmGF9jS3Px5hj1dvzutq7/JpXvo8P99m8DzqyjN/it+O+yDP5rU6kx26OsUWvu+i4mcxsurLzhx2gajM9l9DJdb3bu/RGx918NdoY/d5sjb2xcWx02mLdQ7fDdwUhZlf5DZ8vkYLLO/PF0xmuS/EX2aCXMfint+erjV1zIAa9BpGPbux9zl4KuIyrjbuGPe7LLJiaX7r6Xqxil+nhz/fYS98HWafYds1R+oCnPjDjvn2YTwazfzK5h83GModdHdlxFKzNogNYz7aG7GE3yf7rXImlImcKv/tv+C3JvFVwtsVe+rpLrVexLb90L/rsohv7uMvcSXyYxbezyMQmsGC6F/1uoQNyix34CbsEk11ucGtrVTxh++y4zKZrjvcec5vJ1bjkG25YxfedrGX8AQ7Bjc+ZxT6JIc9q6ApnXkW28I7jEBxN9ju8lswusKG4yLLPo/nPuMptpSxfXjZ1pov7ZG9iaazx5BjZZA6cT/wOOXiMWLMYLONuti4ZrDP5itFVcPiQtQ7uuuWKX4uvzC8eC1zE1miYp3IR2R5/Kcaiv/rZ9w0fsm/qpxQ+LHbucWkMwu9lHPEjmKzyh3Co+5f8Q7xstUzyVPG3YajcZ5mThQeUI8D91eZs8b7oKdzvOUr3Dl3W0Ale8ly75OCENXu134FL8gf7aLZWXKd8r9zQ5Hx4xN8Rd8br5Hn3nerOWlah6V66j5LhV9boRE/Hq+S4KjdpzoRrLWdovBFjjq2b8UMn66AzOXoVnCp3kQuJG3ABTuEa4bPiuyF0LXYL3svvXEl8odjIsobkrjK2F9uoVLfAvuPlIc+TYQb+Zj4yc+jr9pPbs4wdYn3NBT5/D7x5fME9jxx8nWK+8rO3QoZ6n4o9Kdf1z3EPV22GJWpDjfE2hrLIh2vJFcSltV2cx26CX+MRn4MOYLSN6T5Hbt1r/6k+lc2P0M39v4cuajdreldAY8RqVucG+Ju8rzxEPMEhkhO6FFjtwEvKwZX3HLXIGjprnmUfynWP3zyPt2cjcLtL7K0iHxlSwysHVXtCfUT+ZR5nMOqGWXQnbsHFI2R6bGuN3NZhUtdojnI9wHvKda4ijuxM4fUUp1x0Rs5V1ppkH9r8djUZi6xNRwP8dLWdcPDrdDvr6bbvhlSailAjbtbtBQJQMxDgiCPQdcqx466XQMBLS870gp+nVy0JJzFBjwSWMhR6xe3Qk5SzTuuEkKZVOUpRKjucBglrXD4HhDvdDtIdZT3P6LfkGsqPGOdhrMcQUrWWO6Q90gRzCSuDvh/38eGY67DRUCI09J2WLJY2Kcdczi5jOEpLWeOUCmbmXOHK11FZd9FPw1r3mfFgibQJPibR0xpA7qcx12GJn/EV8xsa8tQhR7qTvwSbjpehtofS3H215zPtqS2Uq8fzcQSQlpLjUvar57gK3jmG7rkquVx3ZIHTPte4UPrIsZbbT8uA93bkUb4ouhEPY+M33vcNphVnlBj27bhaG7+BBYt/tzXlmgLH0LvwB+UJWJYjKPvntismpP3jx51H7EV5T0qm9URaxP6WVwVXHhukf478e65KMMceJbPsn7d4Hi+fVq0a/GslccXLmhq15aFySVEco+EQYlV9Ooq9c+yB40iPvVLuUlZ7W2uK8SrP7bqF7FN8w9nI50NqPTBIa/be2JHseQ0bq/2TFoTnM+JE9D+1iHrZD7Cm7Y+tsRc+0/w5i/7Scug4Tut+ksvJe+QNLemJZTveerlsx6DqCDM3+ik3wIdN/eBzeCYP7jXfeMtnFYyusn96BOBIK+WY6wNvcITUo57GMn+CWA72HCMtfS/rJlm/3SNrrzsOc8h0LuKoT7lMXm85SPWU1ocffbX01PGz6E6bQP6Z9ngbax6j/C9jaV3BMynmOpeyl+CfWNZcsAo3aE3GMVw5UI9Nyjdt24DWrfjR/S25ouIt4gJeEz71WNM/uwSfVWyAC9oc2EvLXPGpx+S25Q//YjfYoOZDPvhRnmxqaZf1EN3Ur2PM8RqI9hXHJGKINkpbL0psOCaIC1qZx9zjrwtwhN9pz2M/dWoTN15zsD+snxpbVFc5b7gsaglifasvt413cMyc673WmCbXSe2oMe7jDWMV9qS28xaenFGoCf0ZX2v+171uax9qU5UpfwNUNTW+QybxLvvh5zlti7Ae+KTOQYbyAK1XfcffH+CHFqXWgtJu6s2/zn1j+L/iE12bvaNukL8M2vqq4h7ahOBOW2b8BfDuTLHl+mxCS0BbGNrCI08rD8zxrLWF8zKtZvm7t2pRWd4oNpNHtJ6kPUWNd8u1H2ivGv8crYFf/wM='}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: c4e4a9a2da24, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient values ways
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values ways
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.045 0.014 accumulated @ad92, float64: 0.044 0.014 accumulated @9dd5}
            forward-twice/typical: {float32: 0.031 0.0098 accumulated @a161, float64: 0.028 0.01 accumulated @d070}
            gradient/typical: {float32: 0.054 0.016 accumulated @1a37, float64: 0.063 0.019 accumulated @80bb}
            second-derivative/typical: {float32: 0.027 0.0076 accumulated @11d5, float64: 0.023 0.0083 accumulated @684f}
            special-values/special: {float32: 0.089 0.041 accumulated @ad69, float64: 0.13 0.04 accumulated @83e0}
            values/spread: {float32: 0.12 0.016 accumulated @def6, float64: 0.15 0.017 accumulated @db93}
            values/typical: {float32: 0.072 0.029 accumulated @721d, float64: 0.076 0.028 accumulated @0654}
        cases:
          eager:
            float32: 00876 23044 3374c 45e87 6f8e7 7295c 7d5b2 84911 87739 8bd3c 91e96 94774 9ab13 a1be2 a7d84 b5c42 c7a4a c9817 cbcc3 cc17e cf4eb f050a
            float64: 14c9d 201e6 23dce 2ced2 4b09f 715dd 760d0 78fec 8138d 84da3 99358 9c9ee c057f dab81 db33b f1d8c
