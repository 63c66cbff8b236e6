# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  celu:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: 6889384f0dd0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values structure structure-gradient values
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.033 0.018 accumulated @a7ba, float64: 0.03 0.014 accumulated @daf0}
            forward-twice/typical: {float32: 0.041 0.019 accumulated @e1f6, float64: 0.032 0.014 accumulated @cef7}
            gradient/typical: {float32: 0.034 0.019 accumulated @09ff, float64: 0.03 0.014 accumulated @63c7}
            second-derivative/typical: {float32: 0.047 0.021 accumulated @e009, float64: 0.033 0.015 accumulated @9922}
            special-values/special: {float32: 0.18 0.058 accumulated @97a0, float64: 0.11 0.013 accumulated @0ce8}
            values/spread: {float32: 0.15 0.017 accumulated @57fc, float64: 0.032 0 accumulated @cfd6}
            values/typical: {float32: 0.14 0.015 accumulated @fba5, float64: 0.095 0 accumulated @9c22}
          jit:
            gradient/typical: {float32: 0.034 0.019 accumulated @09ff, float64: 0.03 0.014 accumulated @63c7}
            special-values/special: {float32: 0.18 0.058 accumulated @97a0, float64: 0.11 0.013 accumulated @0ce8}
            values/spread: {float32: 0.15 0.017 accumulated @57fc, float64: 0.032 0 accumulated @cfd6}
            values/typical: {float32: 0.14 0.015 accumulated @fba5, float64: 0.095 0 accumulated @9c22}
        cases:
          eager:
            float32: 03851 1f5c3 266e5 39a2a 3a20b 412dc 4bf54 52e9b 63495 780fe 86aa8 89e5b adf4b c2d65 c8cb8 dfa4f e8799 ebf5d
            float64: 11150 2644e 265ec 29a1a 47c7e 480ff 4f200 97516 a0a5e b2879 b87d0 c1401 d079e eb7ea
          jit:
            float32: 03851 1b3c9 3a20b 412dc 63495 780fe 86aa8 89e5b adf4b dfa4f e8799
            float64: 11150 2644e 265ec 29a1a 480ff 97516 a0a5e b87d0 d079e dcd8f eb7ea
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: 6889384f0dd0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient inputs-unchanged output range-ends second-derivative special-values strided structure structure-gradient values
            float64: dtypes gradient inputs-unchanged output second-derivative special-values strided structure structure-gradient values
          static to_static:
            float32: dtypes gradient graph inputs-unchanged output special-values structure-gradient values
            float64: dtypes gradient graph inputs-unchanged output special-values structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          dynamic:
            gradient/typical: {float32: 0.014 0 accumulated @09ff, float64: 0.0055 0 accumulated @63c7}
            second-derivative/typical: {float32: 0.021 0 accumulated @e009, float64: 0.007 0 accumulated @9922}
            special-values/special: {float32: 2.6 0.045 accumulated @97a0, float64: 1.2 0.028 accumulated @0ce8}
            values/spread: {float32: 840000 0.064 accumulated @57fc, float64: 4.5e+14 0.0084 accumulated @cfd6}
            values/typical: {float32: 16 0.0066 accumulated @fba5, float64: 0.54 0.0027 accumulated @9c22}
          static to_static:
            gradient/typical: {float32: 0.014 0 accumulated @09ff, float64: 0.0055 0 accumulated @63c7}
            special-values/special: {float32: 2.6 0.045 accumulated @97a0, float64: 1.2 0.028 accumulated @0ce8}
            values/spread: {float32: 840000 0.064 accumulated @57fc, float64: 4.5e+14 0.0084 accumulated @cfd6}
            values/typical: {float32: 16 0.0066 accumulated @fba5, float64: 0.54 0.0027 accumulated @9c22}
        cases:
          dynamic:
            float32: 03851 1f5c3 21d36 266e5 35d0d 39a2a 412dc 4bf54 52e9b 63495 86aa8 89e5b 8b22b adf4b ae790 b0595 c2d65 c8cb8 db02b db513 e8799 ebf5d f5c16
            float64: 0c91c 11150 2644e 265ec 29a1a 3286e 3741b 47c7e 4f200 75531 809a1 88a46 a0a5e a2226 b2879 c065b c1401 d079e e2041 eb7ea
          static to_static:
            float32: 03851 1b3c9 3a20b 412dc 63495 780fe 86aa8 89e5b adf4b dfa4f e8799 ebf5d
            float64: 11150 2644e 265ec 29a1a 480ff 97516 a0a5e b87d0 d079e dcd8f e2041 eb7ea
        failing:
          special-values/special: {dynamic static to_static: {float32: '@97a0d872 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQM8AFjC7zSZAFD6htJNWBEA/8OMqAUWxtbCwA=', float64: '@0ce851e1 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMRsHQBUYWBkqxtbG1AA=='}}
          strided/typical: {dynamic: {float32: '@5e73addd q1YyULKKjlYqL8rPS1eK1amujdVRMkQXqgUA'}}
          structure/large: {dynamic: {float32: '@8b7d8eac 7d3LbuIwFIDhd8maBaFAL6+C2HTTXStVM+qi4t2nqIoGQhJysX1u/7eZUaTpOPbxObYT6He1rl4Oh+Pqu/r4++fnr/V6s1vVq2qtRS3dACC4hyfpFkADcjGAnKg1AAKrjqfjqqrPG/Pq6/Pj/a362Z+fL22u9+qb9fb5aq/O+gwabTpqOrG6HH2oH2NUBv0MpNVVt+difkJayngGYEuq+c8ZNTAPNRht7A3s8z6vt87vDwAW+n12/XD9oPqh3qxVvVQelfciDQCYjkNNAPjFoSRy2lNvgaTI2TFwjiWL/od3nmOcOgkAABATz/wAYDxyJgCgsN+X67e3Xwy3u720v730eHvp6fbS8+2luvUl8fv9br9ebY2/0G/pEFx60ZGjryRegLHwUCdlX2u7X8k5p3m+a25bH4ttjoxPMAO6XOZQbbXam7n1ijqHS1PjIUf8SO8HoUeputHEMXUKxIB/c8fY2nrJei3d9bR/aBz48CE0iVxPrOeftsj77Htx7G2sl7I45pFzVWRDc5d5nVbfmhZldeVnqZw9FBMSbbJYByy2+ZLF9QJ8yxGTJeNc65wq1S5tazeJ8dAaA9rRb3Ik1zLsT3BPOz6l47UvV53bZX1f0EdLbe9rR3P9UUk7Md+ctYC2d2p4RxxdtORRTTT3SV8u8r5f6cpfdetPpCHVn9rHUXv7LJjSh0v6m7Hyi7G1jzGEZcRvTFrOc3KwtJ/SvEePwvqZ4jnOiSOfSo+rhZzZhfi3w8Pag/ffkJrFeUFslkNfA9DIYu1aSuKec+1zItQWDXvEoX6OOIc80/KZT49zO/dcsfjuEPkjn6cJfetxvnmx9HNRGtYQ0ZDX0iE3pUE/IrWSMTW1jqValzJvZFBDMUeq+Tr15xCvmCN1fSlZr9oxT60E0pk7nzjzwZlkLfAs0r0iv1S/O2Rovmv4zEjqNszJbyVrI+vh2MaOP3Hyn3Se4nso0aeZp7litF7ryAVLa6Tmd5Gk84tW9/rO43cCNXFOTMjSGh9AJLnn4dxzs65/N3eNwtldWUv6e+lYRR7rvjNF9rf+aX3+F32d3VVfveYor/ellWSdvTS0htSal4ZY2puOHcfUc7NEH6V6RtrQlJ9S1EVN96MB/YEcoq9hG3P2kZbnpJV1QIp2WlynRUU+8sdKrgHGIJ5RQt+6pdT5FvySem5mMd54xpiH5f3zPd72nJ7Hqk+JXCWRD5fGpudYkHrmNJeWduSUI5eO6TdvfevtfsZ4FLpnb/X/ksU1fA5SsSXNUmyXjtX2/8d3CmEIZwvQQuv6kJwJIAJy3Thaa1WblXZ6wNxBo/S88/qsyBOJXMz+vqx77w+nPLtkPl5jrZMW8ZUPsaqTpWdLY+Ss/1PyA7kE3qSMaeZHHLnGWlsMNWscbe3KKdK9dpn6vSJR+kvqPr2tZy/17aH6rr8q6ot2PEiOk+a9qKb8oLmfvCp1fs3YYipNuWks6edBY+bZnO+m4z3ntMiHckp9B5HmOaK5bVp5/J0yZ5rblkuO/Jszp+f82efx93yOsZRErY44Jxse7j1HzJTqFw/9D580x2bufUVfTonyvPMea+0thX4BbIh8LkieyoN+jSP6WHOOVVR1PB1XVV1XL4dD9fX58f5WHVffp+PpHw==', float64: '@8a4a010f 7VzJbtswEP0XnX2wLC9KfyXIob301gBFix6C/HuttkYZiuQsHC6W3wMeYmvjkJyNIzpvw3749Pw8/Pr++u3r8LJ7e3/ZDeNy6Pp5eP354/pxPO33u3E37AGgFxzm1hI8HiaMOfAAgG8BgDxcNmJDY2sBBLgnWYFtALESAAAtELM+AuMBWOCafw8vSzH3sK7vTutDx/Wh0/rQeX3osj40rw89BYrMocKzV3k+n67pxW48O7Xn4798Y9zzbIVTs+I8p4Zdcutr0jpcKdn93K9EO2Pgcw85Z0oGSj63T5K+hMaiBLgySWSndDb0rGPGPIfGRzpm2jFO3deD7sawyH1KyMf1uSXAqSeV9j8hxHygZp5Ljq302a7the6VxKDQ/Yc5fo66f2nbP5ZqI/adul+Cgzde7vdDQN7UM6i+1PQhMZuXzF8Mkhi6fKd8Uy5iOmVll1bxJKT/McTs1PdTY+JarlwShOZeYq8pXQjB75vVnN7kiNnDRNgJx5YvBrbmQvMci7Z9H2nxzJTOUvmjL08M2nOa/RKt6z++XdWQx2/jLMz1NLGxhA2EfICknTMR46Q4EnGC8k3uuaVvKXuS6rplDkP1UwpJfHVx8GLBDdSzuG1R1+Wsl7mg1gVSTAHb1epGTJ6UPXLaslwbaK4PzWtMJk2eY1n/5Po+buytiZgP064be6kr10Co7qGxNW4cyVmbcf2kZYzirHW1sd8qvlhA21ar+oYWuXavuTZ1vas7qVqpVSxrOUe16hRLO6G2rOypNz33/WIt+azyX05NuCao8ZsybCkVK3rTKx/cefni9YPKbS1q0rWgyV80NVoXqbgQ0xmufDd9nJXyldZZSS3ZUn/8OlWNNXoI2nalvpn7Toeq/+fUX7jH78FPUODYjcS2btdOTF2d5o9/reQoidLzPs9ru/dxjOSW7nkX0rFr5WdcLGMQq83WeAfFHTPO+wZu3NXu58q5phW09tyLH9DuX5Tkmb3tA5IglaNOXqzm1qNT9YPS74NLPc+yzdgY+DFFcm/sulJ65uuGD2o/VK5cOXsLeqshWMKq1phzrjRy+0i9s+pJH3JksbCxLcFy3wUXfj3H9VscH8Z9vxo7H7omJ5Zx5dHmyNReRo4cOaDWdAty/+9BqL8hv1Oij9xn+uul3LyEyhc4+5SkbboIzWVsTWi1bzHWLgdcXdDKqfGFLf7fR40aggTW/lTSjqY96z3RnDoKhdZ7Ffz9Sxb23jpXsvRZlH6V6KtVvShXNsuaauxdh2TPuhaLf2+R797QS/2PA67OaN97lkBsj27MdnN/S+MikJv8/T8E48H/bf9pmv/8tn/8PO83xSfhcRCsrRvQRYwNuM35v3f5QbAEc+wCNgWCbbklG9xSX0Bwy4StgiAIghIiboDgf7awhxptws7LjAvGFQTLkGtbsEEQ7Jewz8fgU+Qz+JiEDvRP7RxhbtvPQQ/y9S47CIJgC86Fnw/fC4JgS1I+CD6qf4bmCPMGgjzCVkDwPnm13eW3/++/AQ=='}, static to_static: {float32: '@6a46bcd2 7dkxDoMwDEDRu3jOkKRUgl4F5QxdyoS4e+lIVKlKcRtw/pvYADvGJJ7Fy20ck5vlPj3WyzBE74ITX0vsq90aKBJqP0ADiDHOLl/D9DgA2uiVtpBP5FgT+ohpO8g1UI66QUuunNEAP/XpHNTQOamkJTkJ22Fr9N2wGbbSZHFE7wqRtbofMTw+cvQfxBnQpfkDTX2iNkMbQgCFtOr/wncE+Ao9GDn2Budnva474+8HADu9BtXLEw==', float64: '@b1a3b00a 7do7DoJAEADQu2xNsWCIxKsQzmCjFeHuYmFBYiSCcWF5r6KczH5mZkMfYri0bVf04Xq/jZ9lHWNRFiHCVlRN6giO5yTnHIC7BdY5Z3KGytQBfGFPsZIHtRJYSs2akg9+Yey/Qzd0RSinj7lV3cw/5tqEAHlYe5/XOx7yDKj5sra86FmXkzuA7dPzsEf/2LfOBqnppQEAPvtHv2QuAGBr5upfqveENzXz+UPh8AA='}}
          structure/small: {dynamic: {float32: '@ac8d9c28 q1YyVLKKjlYqL8rPS1eK1amujdVRMsYUMgUJAdlK+aUlQKahhaWOoY6SwWAGRhYD7YKRCwwp064UC0pzZpjJ0BxdqBYA', float64: '@3de73167 q1YyULKKjo7VqVbKLy0BMs11DHWUDNCAYaKFgaGlhYFSbG2sjpIhqg5DI5gWkDIwbQFRDmZbIsTgRiXCjDIFGaVUXpSfl64ENBEkZI4uVAsA'}}
          structure-gradient/large: {dynamic: {float64: '@b26a57bb fZzLbuQ4EkX/xetaUEo96PmVRi3KzszZzQCzmQEa/e/jVPEGT1zSLSCRKYki43HjSdl/vpW3f/zxx9t///Pvf/3z7eePP//6+eNtHy+9j5eW68mvk7f/ff1Yjlvdf2w/3sqjlqXU8jqWWn9/zq/zR+3nx9fn9nuMjrhX7dnX2K19+5ijfW/2zN7XvT4a387LL1t7b+cvGhfM4fOcoGHL9HBM8Kq1P/NzieejPdPO+V3ebQ3wHc+ULqeY9wCNomvrMg+5Hbi/Nn5Pk6We2SHD1eRH+fvzTU6XTLCe5irPtu7S9PI0ve8dTwOmRNdHp4m0lLvJbWt8HkYjx0geR+08H7Z+w4VwFDip4NUxp3FuGxXr3Iw2x91eY0ziiesT7xV4Pk1nZ9f3NefZ5OVYJGYepp+jyb6260deY+DzBkyIj60mXuN4fuMHiENdlw0soEF0Sjar2cleR5loruafQj7E9J5/h84h9yS/resgXYeNi590nXraug6SDIhLykXjmrxfetUY4ivkJB7voJM+ZAWfWCutK0zSzzvPN+Df/Dl9wjQOFPhR4r/h1+eMc/kcYWxrOpacjqaftV0XRqH7pEuem91f8wg3tN8NOix5Xtkhbe/67fFFn7WNPSDL3XD5jV+75Kd1bzX58RTTFF9W6PtZQ3/JHpoPD3tjzHD9y660zl7TGMUBrhH3GKvMni5MM1ae9m1xVrQW6pU4EX0L6P+Ev9dczy5bt9uED4t5YVPuq532s6+XbIPxwP0J198yPzGH4r3LpdlE0H7WjENhlfODRuF/oIPxB/4m4n/JsiZ+0vrMZ4ABxZ7QIX0MP6V2vhALZr45fInHY9BzXS/5PnkWPoJn+IlrzM3mkn1Ax5HDzPyi8EVd6blnl1HSKXUOur4Y+X2818gHko+23JD0F8unElYnMrwO5kjyvcxJKjCqnPkO7DZdXj5Nvm+pKY5FrvowW9ts7cbfK5dRrAw9tnohfCZ15vn5d7g683qU1WCXVmcEHQv40SH9wc6/O9JcR825C3HAZxgDFdvk9z4QV+j7Labw9/WhDRLvxLPnZfQ5yM2Tb29xPdmc5iIfe805s+R3AA/i96gpp0z8CH+ljLoCBqjblNMyZ1lMZg2vyndinDB31LGWm8SBRAdqoWsMfHnkhZLdZ+15vc6Nz5CbfIX0d+v3C2sp1RmyUY2hnol7z9/pkxGnyOeFf/Ozit2pRiXfHAtcxFjGk7XjNa1t45N8ELPj+lFTTp1+14msrcbj/Wku4H6avudRQ9/TXgRta5a/qNbaGha3zEPMxbhdMBfrF8rfa1jN98S88oF18vFcnNhinVkwF/F0js96XXHh6BjXK7T/Rx1yoNRfQi1AzPM8xUat9V0edOu2GrzcoG/qA3XTJddt5DnR9KijbIqtBd+ZeG42JTl63ua6TTiVv/D85jB6FD/gc4I+1XIF95rfDXyhN8D1gx7Y+qWzV/8D9XBcF55or/BZIY9ae+12jmvH83tN/k+9s0vP7Eut4An1eqEtzzCub7OnqR6cj9XmhT4DR1YX0ddw7oFvzdli8OVfZjWQY0ByfMBG9z4PfRrXHD7mh1M/btJjC5m1vPE6Jzb0+zHJg5BfB2ZEI3Mr8XwAK9LbgrGo3UP+3henLbk/O8Az/dcdzxU8pz4H/b/7sqXLbujnMXeS/3jUjAvWdFxL8bPUnHuqF0y7pc9xfR6ZjiSzc8KP1TTJR1W7V42OOv5mXE1rsF447NvtyOrx6Vq3CQ60/tpsEz2nNL/4mPUrZnnGI99PPQLLUWI9349Bfy7mavr/VpbV5iZNz5piZozZ5+OHfH3p46IG1Z6Fnml2J3mmPErjV+NHcUq+C7Un56Bug94VvNB33GvOW9TPph6r0aEabK05lu54Hvr3WOW4v+pl9t2tL5uO9y7vi8dnxtUlmyfmOzBW+QnjKeJUzKG+1B3XOBb5cJKzx4xjPHcMXscTfKK+o09wHpM92zriP61FXex53eQTkAMFVmgDmmvpWIixWCfZdZ2s/XfzO2Y0r/rJui45lTw+5KC9BfSuB39VwNP5Dc3Ug9WUSbbui9mbYk9ffkz5bKsBImaRJua/rivZnzBx1p7zGY2SL/kLOcgPUN6g9bLPm/Fo+T9zlpiDODU/EfQfsAvER+oofsMeUxzn5zC/yNoGPR7uvVCuqTfkMrPfqZZG7zTo/qjd1xJfE9wOPkG0CE9LGfVIX7Zl+oLOiR+L3+RdfVzGolvNMZQ+pdRsryfkLNq4b+NxhRh7Pet9cs1r8WD4nFkmCS/EImxJOgj52HMXD+92nTbJb8tZQ9e+B8pn+E4B6pXoH3KccLbb2qrz2D99zaWals8o91CfkLzCv4mPwBzjCLFIjLE3IxkoP6R9qPbejRfajftRy+mSPkiLbNXy0fSuAOOUz/nRaUprsD+OfDr2Q+4mS8Qn5VKptkVNQh7kPy994/2LhGHZD3salOuZZZBql6X2PS+u7fxyz0Z6pY9kH/lv6lvPCUod6ePctM/YMyXv52Qt5uK3Lou4prxa9YrWY2/UMc0e8WGyl7yd/2JzvNb67DgIuc9sx3vxN+P5wPwzP2VyT/c30ClabzXV5wm/lB31hXzrygMshoVcj0xH+ALPqSQLvotAP8G+DOLpEHstjs36NYkf9pMpf/mpM99nHRUY494T5187jdwPug7bkxn2MRXfSIPqLvH0ifuHzeeYWozvWV7hWGz7c8Rw0pf3PBRznqNOBvnMYjXlrBiA9wnDTqk7+ptS817qd315raPc2N45ixqG73BaPnHxcR+vRa7tOQRibJILe9538Ko+rXDA3ixlaP3MQbbAUPB2y7zxed/PVG+PR2DtjjVWjDebSRhRvuV1AjGoHPGGb8SskAllRd0hx4nrngczD9Fn1kP3PBl5Wcyt52f9McT3ZBfeP2FerHnoq2mnwkHJfKb959LlnPxHndBt/E/14vs+d5sLsfQ6PKdkjr12GfK9iaEHIKyw7+o8Mxc8a/JJUx+zZz7iewcNv2x++NVks4/+bDpQazI/8Hpl4NXiZOCCe+PNLye6uXfC/U7mDbO9YX/n6PObuI/9B/ll9ccpu8SPxwq+Q2T7GH6EDXA9jeU7UIwF4vW9fw/70rQx5eqljP117heWPn/CgWqqo98LW7s1P2gxN+an33adaO2lzvMK9gbguxOPfKftdfyy+9QN+y/cj4MOQvYfdR7blS85Hx6PiEevyYSz1dalfZeso4Qz67lJr9c3a0nbF3JeiMnBd+h8ydf4zbnTnK/x63y+4Xmvm1jjtfjn2Em2pj0E8/usewd+QOegR77LTFnTHtDHof9MMmE+TPm/+NnG54bYTh5f4/bJPcfUREZxn3nQCnul75U98f0+35vivP4ek+TO/W7uPeh9beUjrKWxN+hHxBPK4JvY53Rd58qrKA/2jNizgL3FPksFb5DVdXxAdt7HP/pzsZbXcmfGOHUctLL3YFgcfBHfP9cYzSk69e4w3gHmPkiyYz2HnMhx4LRf56orJLtiep/tHXkOttcBQ4OuhVmvj5D7pPcSVZuuE7nae8Sib+hRG75mR9juXod8RHVY2UzOts8R/JmPZU80YcVynGm973oyfSe70ft9XEt6YT+l9JyryFYZW6XrZeTT6Us87y3vYK2B95iH2AUfEmv5O2D6Tf27z6eeKCf3d0efK+gw/q8D74cnHrfOG98/Sft7ZmNBO7ElvcEfUF7xW75ZfcGW1wU9xdbk3yV5zT3Tgeae6cbzNvo1XmOvzeWCcUGnZLEabXqXjfvIzHWdLtShyXfNehG+F8N6izU866+tDjRQ1kP+TpmgFrv4sn0i0SQ9xjW+e0Q/yvjBNb2vhneLSFfQ7e+/zHoKwE7QYvFYzya+ef8BeS3G53MiC8g3rklH9rd0U3rZLyeWLf8YfFaBPdbxE3L77HzyfbKYh1i3/mbQ902cCHlJ9/cJ1oRT+/tf/U66IK5oN1aLxN9kbvl+qaYH0d3qq6Rz7xMZRq6cmXmremLCi+vU+xzeO9O5+gr0UfKvZvvX3/x8glbYVehBMetee29EuYTH2/b77ef1DwIW/6cBf/0f'}}
          structure-gradient/zero-dim: {dynamic: {float64: '@7790b79c q1YyVLKKjo7VqVaqADIMdQx1lAxNLQyUYmtjawE='}}
          values/spread: {dynamic static to_static: {float32: '@57fc7f47 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMsAEzC6zCgwEYmlLmNkPDAfabIRI7Bc0tFhS6DRZvRkjm4DBTKbY2thYA', float64: '@cfd6cb24 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMiATGRhbEKh0QQC/3gewhxi5sapRia2NrAQ=='}}
          values/typical: {dynamic static to_static: {float32: '@fba5cef4 q1YyULKKjo7VqVbKLy0BMg2NDXUMdZQMhjowtRhoF8CBUmxtbC0A'}}
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: 6889384f0dd0, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: forward-mode forward-twice gradient range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values
            float64: forward-mode forward-twice gradient second-derivative special-values strided structure structure-gradient values
        promised:
          eager:
            float32 float64: /special /spread /typical dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged meaningless-calls output range-ends second-derivative special-values strided structure structure-gradient unpromised-ways values ways ways-gradient
        precision:
          eager:
            forward-mode/typical: {float32: 0.012 0 accumulated @a7ba, float64: 0.0053 0 accumulated @daf0}
            forward-twice/typical: {float32: 0.014 0 accumulated @e1f6, float64: 0.0064 0 accumulated @cef7}
            gradient/typical: {float32: 0.012 0 accumulated @09ff, float64: 0.0055 0 accumulated @63c7}
            second-derivative/typical: {float32: 0.016 0 accumulated @e009, float64: 0.007 0 accumulated @9922}
            special-values/special: {float32: 0.00016 0 accumulated @97a0, float64: 0 0 accumulated @0ce8}
            values/spread: {float32: 0 0 accumulated @57fc, float64: 0 0 accumulated @cfd6}
            values/typical: {float32: 0.0086 0 accumulated @fba5, float64: 0 0 accumulated @9c22}
        cases:
          eager:
            float32: 03851 1f5c3 21d36 266e5 35d0d 39a2a 412dc 4bf54 52e9b 63495 86aa8 89e5b 8b22b adf4b ae790 b0595 c2d65 c8cb8 db02b db513 e8799 ebf5d f5c16
            float64: 0c91c 11150 2644e 265ec 29a1a 3286e 3741b 47c7e 4f200 75531 809a1 88a46 a0a5e a2226 b2879 c065b c1401 d079e eb7ea
