# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  i0e:
    jax:
      cpu:
        recorded:
          eager jit:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: jax 0.10.2, spec: e7682282bfbe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values
          jit:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager jit:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 4.8 3.2 scaled @2be2, float64: 5.1 3.2 scaled @0d7e}
            forward-twice/typical: {float32: 5.1 4.9 scaled @9be8, float64: 11 4.6 scaled @230d}
            gradient/large: {float32: 1.9e+06 320000 @04c1, float64: 2.3e+06 330000 @dae4}
            gradient/overflow-edge: {float32: 590 340 @860b, float64: 2200 1600 @7a78}
            gradient/small: {float32: 120 59 @ba79, float64: 79 31 @763f}
            gradient/typical: {float32: 3 2.1 @93eb, float64: 3 2.3 @c8c9}
            gradient/whole-range: {float32: 9.7e+24 1.9e+22 @d9fc, float64: 6.3e+14 0.94 @e525}
            second-derivative/typical: {float32: 5.1 4.9 scaled @6068, float64: 11 4.6 scaled @973b}
            special-values/special: {float32: 1 1 @be51, float64: 0 0 @58a1}
            values/landmarks: {float32: 4 2 @8a15, float64: 4.7 1.8 @df2a}
            values/large: {float32: 2.9 1.2 @e95a, float64: 2.2 1.2 @92e7}
            values/overflow-edge: {float32: 2 1.1 @79ac, float64: 2.8 1.6 @63ae}
            values/small: {float32: 3.2 1.7 @1ce7, float64: 2.5 1.2 @8c69}
            values/subnormal: {float32: 1 1 @fd97, float64: 0 0 @2a09}
            values/typical: {float32: 2.8 1.7 @7961, float64: 2.6 1.4 @69bc}
            values/whole-range: {float32: 4 2 @6028, float64: 4.9 0.89 @2570}
          jit:
            gradient/large: {float32: 1.9e+06 320000 @04c1, float64: 2.3e+06 330000 @dae4}
            gradient/overflow-edge: {float32: 590 340 @860b, float64: 2200 1600 @7a78}
            gradient/small: {float32: 120 59 @ba79, float64: 79 31 @763f}
            gradient/typical: {float32: 3 2.1 @93eb, float64: 3 2.3 @c8c9}
            gradient/whole-range: {float32: 9.7e+24 1.9e+22 @d9fc, float64: 6.3e+14 0.94 @e525}
            special-values/special: {float32: 1 1 @be51, float64: 0 0 @58a1}
            values/landmarks: {float32: 4 2 @8a15, float64: 4.7 1.8 @df2a}
            values/large: {float32: 2.9 1.2 @e95a, float64: 2.2 1.2 @92e7}
            values/overflow-edge: {float32: 2 1.1 @79ac, float64: 2.8 1.6 @63ae}
            values/small: {float32: 3.2 1.7 @1ce7, float64: 2.5 1.2 @8c69}
            values/subnormal: {float32: 1 1 @fd97, float64: 0 0 @2a09}
            values/typical: {float32: 2.8 1.7 @7961, float64: 2.6 1.4 @69bc}
            values/whole-range: {float32: 4 2 @6028, float64: 4.9 0.89 @2570}
        cases:
          eager:
            float32: 07581 0855c 0a158 0ce05 0f2d1 1329b 15ae0 1919d 1a918 24532 24c2b 4a600 50a8a 612f4 6ac92 6e7e8 7b504 7e57d 80cbe 81f80 8df8e 8e371 9480a 95d2a 96c4d a8930 afd4a c1214 c193d c4aaa c70d8 c8fca d4391 e1acf f7757 f94d1 fae73
            float64: 05dbe 18874 38bf5 44a6b 4b029 531dd 5616a 5ced0 6466c 68d74 6c04c 74662 7836e 7f330 80649 80b4d a2693 a64b7 a6fe0 a7321 a74e6 b5b08 b8caa c18ad f2daa
          jit:
            float32: 0a158 0f2d1 15ae0 1919d 24c2b 4a600 50a8a 5e341 612f4 63d73 7b504 80cbe 81f80 8df8e 95d2a 96c4d c1214 c4aaa c70d8 e1acf f7757
            float64: 05dbe 08267 38bf5 44a6b 4b029 531dd 5616a 5ced0 68d74 6c04c 7836e a2693 a64b7 a6fe0 a7321 a74e6 b8caa c18ad c43c1 f2daa
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: e7682282bfbe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged method output signature sizes special-values strided structure structure-gradient unpromised-ways values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged method output signature sizes special-values strided structure structure-gradient values zero-dim
          static to_static:
            float32: dtypes empty gradient graph illegal-x inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
            float64: dtypes empty gradient graph inputs-unchanged method output signature special-values structure structure-gradient unknown-dims values zero-dim
        promised:
          dynamic static to_static:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          dynamic static to_static:
            gradient/large: {float32: 2.3e+06 410000 @04c1, float64: 2.3e+06 330000 @dae4}
            gradient/overflow-edge: {float32: 520 340 @860b, float64: 2900 1500 @7a78}
            gradient/small: {float32: 130 69 @ba79, float64: 150 35 @763f}
            gradient/special: {float32: 0 0 @ce07, float64: 0 0 @4dc9}
            gradient/typical: {float32: 3.4 2.4 @93eb, float64: 3.9 2.1 @c8c9}
            gradient/whole-range: {float32: 1.9e+25 4.7e+21 @d9fc, float64: 1.6e+15 1.3 @e525}
            special-values/special: {float32: 0.5 0.5 @be51, float64: 0 0 @58a1}
            values/landmarks: {float32: 4 1.3 @8a15, float64: 5 3 @df2a}
            values/large: {float32: 1.8 1 @e95a, float64: 1.8 1.2 @92e7}
            values/overflow-edge: {float32: 1.6 1.1 @79ac, float64: 2.1 1.4 @63ae}
            values/small: {float32: 3.2 1.8 @1ce7, float64: 3.3 1.3 @8c69}
            values/subnormal: {float32: 0.5 0.5 @fd97, float64: 0 0 @2a09}
            values/typical: {float32: 2.2 1.7 @7961, float64: 2.6 1.9 @69bc}
            values/whole-range: {float32: 5.6 1.2 @6028, float64: 4.8 0.88 @2570}
        cases:
          dynamic:
            float32: 07581 0855c 0a158 0ce05 0f2d1 1329b 143d1 15ae0 185d9 1a918 1fc75 24532 24c2b 4a600 50a8a 612f4 6ac92 6e7e8 7b504 7e57d 80cbe 81f80 8df8e 8e371 9480a 95d2a 96e64 a8930 afc22 afd4a c1214 c193d c4aaa c8fca d4391 e1acf e1b83 e3b32 f7757 f9449 f94d1 fae73
            float64: 04764 05dbe 0e92b 18874 25696 2778f 38bf5 44a6b 4b029 520ce 531dd 54692 5616a 6466c 68d74 6c04c 74662 7f330 80649 80b4d 819e8 86783 91e34 9d4c4 a2693 a64b7 a6fe0 a7321 a74e6 b5b08 b8caa bf079 c18ad cea89 e8f3c f1ca0 f2daa
          static to_static:
            float32: 0a158 0ce05 0f2d1 1329b 15ae0 1919d 24c2b 4a600 50a8a 5e341 612f4 63d73 6ac92 7b504 80cbe 81f80 8df8e 95d2a 96c4d a8930 ac93b c1214 c193d c4aaa c70d8 c8fca e1acf f7757 f94d1
            float64: 04764 05dbe 08267 2778f 38bf5 44a6b 4b029 531dd 54692 5616a 5ced0 68d74 6c04c 7836e 8948b 91e34 a2693 a64b7 a6fe0 a7321 a74e6 b8caa c18ad c43c1 cea89 f2daa
        failing:
          gradient/drawn-grad-out: {dynamic: {float32: '@4bc275c1 fVdbjqMwELxLvucDv8DZq4zmI4FwhpVGc/e1TRWUO55FssDt7urqcmOS75u7/fn8/Pr4vv0tDz7NH+7jNukV83FP5e7LmMsIeXq76roztoAYxanzlPs4L5i/3RmrF+fM68TO3HVE4eENT2dyaF76JakhSU7WbO02h+UcjL9eMb+FnHbWpLzCIFfK/b5xfbRvVtOYL024NouP1c7GOxkju+YhPy91JcmbBnyVm8WLue8F4nH4PNaXWMTmntr6NH5Ut/YOny3HlN/7zc75njFfED00h9YSc1+z6qnXSFPyLOP29fP1cfOjU+GVJ1ez5jKWMp5l3JFpL+MBRg+wXDHfYFuOWMfun2Evw01lOPimA/f0C8d6830duZpvvvza/Aksf/k2+wJ+T+AtGCuwHfD3w9bmxFiR5wFuEtd1VjjwWUfLG1DDBt7kE5FrBtaGkaHlC7oy54x7vGpsdbLmVbgm2J7A0054AmsG1h2890tLdmjTIwGTvO/we0Gf5cB2PNEy/Hj6UK+a+4W8d/is0jfAoGYtP3WYgbFJ72zwncEFveGC8N6gAfRreOwt4u6oCf128lUt2DOPK6ZxDbDxDc3SF8thazmpOfvO9iRzsJ94iqyyn8RmH1LbdOnXbAvWWcsTPNHX5zqxntCCvQeOZ8+iN7m/x8kQBidDKKqHmkWPOjlnYlFg36c4PnjKeomPSx/f2HF9P1hVjOAOe5B1PQeZx997vFTifK3O2OMjnxxtDe0q9lhi4nathaJarN0mNl/wq525GiY4R9hPbjjDg/AOqN9XHo9xbS0v/GIecGXInq9znid1uRx4VJxzP1i/6BLw1je91z6PL/Pkr3iP+Nol0f6+kDrShPpePX8/oWNHdRQd4+B77WkDRiz11X2k7s1W6g/bGLdy0X5UvzD3e6XPVXu3/kf3ghOLDt5fGLWnIvSvaxE6xBVvVrkcdHNTn7vWHsKB+ZZrwf4U7eqeuFI/94oaV7wg7xVxgtHUFX6+8rS1yX7W3on7pXurazs4HCdDHP1m4LeRd57n/EbonN8U2pPMg9hmmattESziR4O5mJz1mWeuYuDbdmIxLkpem1/XU+65JjPoEyWPxi/GV4d8YzoOqmm9lDO/LeprdV8Eb8n9Pwt+x6P48dclY3x+11A52X1jDZr3t/1lDSMdHfhNUx/DPVTt1GcRXLVrfotJLjlf/WV7W/fR7ufIXzXS35O2T35bUx+7xyPdo8k3TRe+9gHvVjPbe/YdlR6tJ8PPPw==', float64: '@b8d057f4 nVZbjqQwDLwL3/1BAglmrzLqj3QDZ1hpNHdfSGxSuE03s5GiPBzb5bIT+G5c8+fr6377bv6uEx/izd2aVlpHpbu2Nk/HcWuO14Hqumc91O9YjrJIZd2CjQ5sow9sHfjS5wPY84Z/wYAj+unoGB82T0f8ouNA3xsxIA9io4MuOBGPhQHPOnUGfSI+OY9cCO8eeND5Ehnuab4kDp0fwYDnnLHvjLWn4znNgwefghlryKqfHjjQNezpGNeneBDPmT/0g9wFxTfem2jkXtsIcEbXqub37K4iV1gT67y5/9xvjT97FQY6ZNy5dRzX/uQoprU/qHViOa3z7SwVWd6fef1g3cTzVOxkm3Ir5no78v4TbsmD93p+RbDiZ7a5jQvrJcaYWI/AzwD7c8HpWvbLY7YheJain88/qN4mkUtsgeddOZttzTz2ped5ADypcrDJdnlifllvjyny+a1NjPXBcmIcVGPLHHdgU+wMwJdrdx7y/lh6xjJBbKK/tcR4Jd8z5GVgvY7tsF0ntyeyH2KbM3PjqFbpwusJdCaqtnvWlT4wtidgmYCLgUe+UXstM8ask8B+rLnMvpbXeHbu2E/WiWCnZ1sB8jpQvTtj0Ze87zWfuB7ktQjMRwu1JpzMLId4895U6871gIkYdw9YFpWDQV6G7s3/wrK0/dbxGcS1lulm6Vu2zs6I/jv5J/0XHPiWcqVrP1bMjugSvitYujUDV7jLcCP9inPLhrX+lBtLxw90mhOLP4t/1H/H+RVMVjzvYrwS///ye4bFin2b+5Eu50D7tLj8FMO7PRnLi9BbL4K8K7F+f/IY6fBN2tfy/osefHP2b82obFj6I4zEbxr6CiCPIBe/+qz4GaBHtTfCOcSM8URjH30mw15Q9jSXg9ojZdfqo5KjXYwLscq3JcE60BG/1hE7Ceb4PdRcoUzHiP4iveZKvlkSU1AyXTdR2YH/roNPnSPEqTlH7lEu/5wY83bGKz2rftDnSPv/9OEcYsVaQl2sd+Qm0Wu+sB56tcbYtV9V49vL8PMP'}}
          gradient/large: {dynamic static to_static: {float32: '@04c1f12c XVNbjsMgDLxLvvOBk5iQvUqVjwTCGVaqevcFMwZ3K43Kwx57zOQ9uenn9Trn9/RbFgv7mebJPcHRGpzbC0LBXXAULAW54CrYcF7jIvYJZ8ijesbYX0DJJ0IsN16pxY2LHOKeBtmHESe5d4uRPMTSgjoZ94y8ffQpuRmILUfyLsQErBPyIvSxAWrWviqf5K/oJaFv1bihlgdXAgJ4MuZ6m5o6l9voVM3RnPO4F75ai1x7ows1Pc5tPdW44T6DK2KOhJ4wS9Hn29urVnlbMvNQTfWneg/ERPSVB0efDYPzQc4+uGSe2o83XtB3z8ZzcXD0d/CGV3XDb73fI3x7mbHnob37YzWzVF9gvj1mD8Pv2rt6cjW1tjYL+VdfsOHW3jZzl02Ofk8HNMLL6uvu+fRvrboxa9JvFz3IvmA6P+fnDw==', float64: '@dae483e7 XZNbkoQgDEX34rcfgIg4W+nyA1HXMFVdvffhcaLpoUwR8rqXEN+DGX5er218D79FcXMY7TiYupZozFzEFbHls2Vfi+zYj67b6p+6r+mx+1r8wTmTm9B3YiS3ylXEd7w7t+A2246t4gbsE/tFvbPEGOonYhO2qHAW7LZj1r3p9Y6G+2b4OPZIzE6+h9+EbQUvK/4XnCzxHi4z8V7xw9f0AP+D2BmM1H2tXl2Z+2fFYYWr69jVZ6enF61m4g6XuqPwXOjVCpeDmkG9fV34rSf+JMZRQ3qTnrqNhydOcBK50hv39PyegYkcmSVV+54pmbGsuBzgCr6jD0bN8qQ4pO+8dhbOZ/yecelf7b/wCsj/GQlqdrV9jfd/1Xpp4/OWnnMg76I/8s5OcZUZER4n+tU5W6/eXHj7eP/fre6pMIt92D7b5w8='}}
          gradient/overflow-edge: {dynamic static to_static: {float32: '@860b7db6 dZNLDsMgDETvwjoLh2AS9SpR7lEpyt1LVKy+jOjCAvwZf8acydJr34/pTO92yV6neUrmm9nSpOJcm4R+7XLrM2y1n/StiOeb+hXvghwFdvXLUlvIbN+4Cn99+8CuPSz9LIhnjXceF7y4u+Ti3MrAN+JvTNbkg/n+4yHuS48JrCxz5Hwip85QuaM/eVEe84BH3579aK9mv7xFcFiz5neJ5WzNnvWRE9aQoVf+XXLpHnEviuApt9wn3QuX/vS/jPxL71H3mPgjO3nbOj657Zyn4zquDw==', float64: '@7a784a6d hVNBDsMgDPsL5x5YW5Kwr1Q98ItJVf++bkok14u0AwJMHJMYjlLLc9v26SivazE3mR5TqWb1O/Qa3dfd9waYwKxwLh4TozmOHANcQAs1V9ATj1fYr8QJniaacT8BjhIntAZhWI/avVbEBfI1zxPneJbFG2AKGGr0RDvzAGM/80L7RhqYTwEbhEniLb6FltTY3SeuDfuOeLNfT/itcY8W8mz88Yl7bhQf58PvI3avaSZe5hP2pjtnUBzmDF2M4TfYgBvesO/Y8+zvZf8Z+l72cz/f'}}
          gradient/small: {dynamic static to_static: {float32: '@ba7922a1 dVNbDoQgDLwL337wKKbZqxjvsYnx7otxJwwjkpBqoZ2Zthwhhs+27csRvu0j13VJS4i8zG9bm81+2+LxsS5/El/5x+AcvurPuEznapFX8+cJD/iLd3xwBw7nSXHUM8MFX/PONxH3y64+YitX5Yaceq++aIKWLLxmWJef+4Zzm+TWXpr3mmjvlC/3jfVpjXGXfTpXiLEXXMVkftBhhIt81fvO/qwBzwT3DvcYA7OkdcB/oZi3N1KFZ/GxXjyz0MT14PlkLeajZtRb9c7eKfi3HfZzP38=', float64: '@763f40ac fVNBCsQgDPyL5x40apH9SvEfC6V/34btwDgbNiA1qZPMJHqmnF7HMbczve+N9X0rW8pu5V42cm7ju4d5zK2ONeZnOsWAYzwwiLnfnxrI4z7nhhXxcabk3/Od8lWpj30b65fNhIPqZ774z0vxqGPCqz1f9E9xFnCrpEm1K+eIH2rtY+XEM4HeaNbaL9bwzzgv97MEPvNmHpxL58oz0Tur+iqdZUzElS3io1jOoTpw35kP3ojbHsxSc/AbA1b7Y4E+xSBuY9GV5jWvDw=='}}
          gradient/whole-range: {dynamic static to_static: {float32: '@d9fca5d4 dVNLjoMwDL0Laxb+pc3MVaouGApnGKnq3ccmDnGAsYRwgj/vPZv3AMP34/Ec38OvOpRuI44DYwZeM0STW+78dQWBf0wgd/GbTSF/yYBcajCVe55DvDS/9qGpr5cUI2Wtc7gXP0s6c9hMcYnmyat9Y/VF8WC4I9NgKecEXpMKZvH7HZvj5YCbc/FJ+/F0zW3r6zpJvsBaU4xH8u93ff8UH52f1dnnUfl/hT4Wv7jec9+HNDdRPumMVDTpLM7Qe9Pa4zfdYLrmsu3FsablVG6O2WZoj814z1Xd+HXIxYYl7mOM43s/q+ib9nisGfHafFQH4lbDdkpcfwn/iaiu6HjR4+t572c7qTwEzz3rP8WqAc1lr+usqsag78qn9t84pr4eah5Dw7kbtbPtTp0h5MJDfI+G5+f5+QM=', float64: '@e525195c nVJBCoQwDPxLzj0k1ZXsfkV6EnzDgvj3ValQ6sTGDZQ2TSeZTLoQ02ccU1joux3iawgSiLPNM/f74sJKv47VhvAol/XmxN/FW/gLD8nBqMyTwjqoZ1F18fNw6URd2h10B32kOcqB/NZsECZmLta/qPVD+pf4C0bYZWhO1iws7az+/9XX4oJ638/xre4Z1DWRlq0e7u7OndKa1h8='}}
          structure-gradient/large: {dynamic: {float32: '@25b0960b hVLLDoIwEPyXnjlsH5TirxgOIOhNEy+aEP/dbp3FRTROsmm7zO5Oh87Gmd1+31WzueeNjT6FylaGXCJLiahFHBGj2vscEcHwWA+v2lLP32rkGdwr5WiwMgY164BvdXr3Y4TMsahhnsO5Vj0s9PHMHhoH1Uv651405bC00mW6R1eZwH6Y2/VyPplsC6eabSptU602MjaRqBipBJbBLURFiJqQF1PlLKbisssFkgrGhDrGqIwXI3twa8zNKEbx5eVHjO+asgpg5pKL4Dvok7oewXBipKXvhhQFtH4xTg39BuELz3/wAy7k0/9ewtX4eGmrnIf5QXGcmhN+zPNrQx5P', float64: '@82f06573 q1YyULKKjlYqL8rPS1eK1amujdVRMsQUMsIUMsYUMsEUMsUUMgMJAdlKFUCGmampsYWOoY6SgaGBARjjA8YWCLaJBXY1hmhyRhaockY49CGrMUZTg8suXPIg/TB7QDTMPDT/KcWCwsMCM4gs0YVqAQ=='}, static to_static: {float64: '@3d3285eb q1YyULKKjo7VqVaqADIMDYxMdQx1lAyMLQzg2ASKkfmE2OjYBIcadLOxmYnPXHSzTYjQg8N8pdja2FoA'}}
          structure-gradient/small: {dynamic: {float32: '@4f5a3733 q1YyUrKKjo7VqVaqADLMdAx1lAyMLQzAwARKQ4FSbG2sjpIxSL1SeVF+XroSUBtIyARTyBRdqBYA', float64: '@42c4be3d jVFBDoQgDPxLzxwApeB+xXDV226yl93E+PcFpHHExLVJUxjbmTIuZOgxjlEt9E0HY5VRpI3eogta25qCyR2C4hoV2QORK0QhNXJKDzVAdhVD3G29G2mXSenzfj1nStwZ4jPkUdpzKNqo2Tf8ErzrlSoPk30YepFP7lhbbsG56gvmKvdQK4ZoBJj1jSb6yLCjF8/C2aDh8G+07YtDENOk+5xybr/9q+3MFX4n7szZaXfvqh/3zA6tPw=='}}
          structure-gradient/zero-dim: {dynamic: {float32: '@8b61411a q1YyULKKjo7VqVaqADIMdQx1lAyMLAyUYmtjawE='}}
    reference:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: opgate 0.1.0, spec: e7682282bfbe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: dtypes empty equal-elements gradient illegal-x inputs-unchanged output signature sizes special-values strided structure structure-gradient values zero-dim
            float64: dtypes empty equal-elements gradient inputs-unchanged output signature sizes special-values strided structure structure-gradient values zero-dim
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            gradient/large: {float32: 0.5 0.45 @04c1, float64: 0.5 0.44 @dae4}
            gradient/overflow-edge: {float32: 0.5 0.46 @860b, float64: 0.49 0.45 @7a78}
            gradient/small: {float32: 0.5 0.45 @ba79, float64: 0.5 0.46 @763f}
            gradient/typical: {float32: 0.49 0.44 @93eb, float64: 0.49 0.47 @c8c9}
            gradient/whole-range: {float32: 0.49 0.37 @d9fc, float64: 0.5 0.38 @e525}
            special-values/special: {float32: 0 0 @be51, float64: 0 0 @58a1}
            values/landmarks: {float32: 0.5 0.45 @8a15, float64: 0.5 0.45 @df2a}
            values/large: {float32: 0.5 0.44 @e95a, float64: 0.5 0.46 @92e7}
            values/overflow-edge: {float32: 0.5 0.44 @79ac, float64: 0.49 0.45 @63ae}
            values/small: {float32: 0.5 0.45 @1ce7, float64: 0.5 0.45 @8c69}
            values/subnormal: {float32: 3.9e-31 7.4e-32 @fd97, float64: 0 0 @2a09}
            values/typical: {float32: 0.5 0.39 @7961, float64: 0.44 0.4 @69bc}
            values/whole-range: {float32: 0.5 0.42 @6028, float64: 0.49 0.39 @2570}
        cases:
          eager:
            float32: 0855c 0a158 0ce05 0f2d1 1329b 143d1 15ae0 185d9 1fc75 24c2b 4a600 50a8a 612f4 6ac92 6e7e8 7b504 7e57d 80cbe 81f80 8df8e 9480a 95d2a 96e64 a8930 afc22 afd4a c1214 c193d c4aaa c8fca d4391 e1acf e1b83 e3b32 f7757 f9449 f94d1 fae73
            float64: 04764 05dbe 0e92b 18874 25696 2778f 38bf5 44a6b 4b029 520ce 531dd 54692 5616a 6466c 68d74 6c04c 74662 7f330 80b4d 819e8 86783 91e34 9d4c4 a2693 a64b7 a6fe0 a7321 a74e6 b5b08 b8caa bf079 c18ad cea89 e8f3c f1ca0 f2daa
    scipy:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: 'scipy 1.17.1, numpy 2.4.6', spec: e7682282bfbe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements sizes special-values structure unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            special-values/special: {float32: 0 0 @be51, float64: 0 0 @58a1}
            values/landmarks: {float32: 0.5 0.45 @8a15, float64: 5 3 @df2a}
            values/large: {float32: 0.5 0.44 @e95a, float64: 1.8 1.2 @92e7}
            values/overflow-edge: {float32: 0.5 0.44 @79ac, float64: 2.1 1.4 @63ae}
            values/small: {float32: 0.5 0.45 @1ce7, float64: 3.3 1.3 @8c69}
            values/subnormal: {float32: 3.9e-31 7.4e-32 @fd97, float64: 0 0 @2a09}
            values/typical: {float32: 0.5 0.39 @7961, float64: 2.6 1.9 @69bc}
            values/whole-range: {float32: 0.5 0.42 @6028, float64: 4.8 0.88 @2570}
        cases:
          eager:
            float32: 07581 0855c 0a158 0ce05 0f2d1 1329b 143d1 15ae0 185d9 1a918 1fc75 24532 24c2b 4a600 50a8a 612f4 6ac92 6e7e8 7b504 7e57d 80cbe 81f80 8df8e 8e371 9480a 95d2a 96e64 a8930 afc22 afd4a c1214 c193d c4aaa c8fca d4391 e1acf e1b83 e3b32 f7757 f9449 f94d1 fae73
            float64: 05dbe 0e92b 18874 25696 38bf5 44a6b 4b029 520ce 531dd 5616a 6466c 68d74 6c04c 74662 7f330 80649 80b4d 819e8 86783 a2693 a64b7 a6fe0 a7321 a74e6 b5b08 b8caa bf079 c18ad e8f3c f1ca0 f2daa
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: e7682282bfbe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
            float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient values
          tf.function:
            float32 float64: gradient special-values structure structure-gradient values
        promised:
          eager tf.function:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 5.7 5.2 scaled @2be2, float64: 9.9 5.2 scaled @0d7e}
            forward-twice/typical: {float32: 12 7.7 scaled @9be8, float64: 14 7.9 scaled @230d}
            gradient/large: {float32: 1.9e+06 270000 @04c1, float64: 3.1e+06 370000 @dae4}
            gradient/overflow-edge: {float32: 790 460 @860b, float64: 4400 2000 @7a78}
            gradient/small: {float32: 150 58 @ba79, float64: 120 42 @763f}
            gradient/typical: {float32: 5.6 3.6 @93eb, float64: 6 3.4 @c8c9}
            gradient/whole-range: {float32: 9.1e+06 140 @d9fc, float64: 6.3e+14 0.81 @e525}
            second-derivative/typical: {float32: 12 7.7 scaled @6068, float64: 14 7.9 scaled @973b}
            special-values/special: {float32: 0 0 @be51, float64: 0 0 @58a1}
            values/landmarks: {float32: 5 1.9 @8a15, float64: 6 2.3 @df2a}
            values/large: {float32: 3 1.4 @e95a, float64: 2.5 1.4 @92e7}
            values/overflow-edge: {float32: 2.2 1.3 @79ac, float64: 3 1.8 @63ae}
            values/small: {float32: 4.2 2.1 @1ce7, float64: 3.3 1.8 @8c69}
            values/subnormal: {float32: 3.9e-31 3.7e-31 @fd97, float64: 0 0 @2a09}
            values/typical: {float32: 2.8 2.3 @7961, float64: 3.3 3 @69bc}
            values/whole-range: {float32: 4.4 1.3 @6028, float64: 5.5 0.91 @2570}
          tf.function:
            gradient/large: {float32: 1.9e+06 270000 @04c1, float64: 3.1e+06 370000 @dae4}
            gradient/overflow-edge: {float32: 790 460 @860b, float64: 4400 2000 @7a78}
            gradient/small: {float32: 150 58 @ba79, float64: 120 42 @763f}
            gradient/typical: {float32: 5.6 3.6 @93eb, float64: 6 3.4 @c8c9}
            gradient/whole-range: {float32: 9.1e+06 140 @d9fc, float64: 6.3e+14 0.81 @e525}
            special-values/special: {float32: 0 0 @be51, float64: 0 0 @58a1}
            values/landmarks: {float32: 5 1.9 @8a15, float64: 6 2.3 @df2a}
            values/large: {float32: 3 1.4 @e95a, float64: 2.5 1.4 @92e7}
            values/overflow-edge: {float32: 2.2 1.3 @79ac, float64: 3 1.8 @63ae}
            values/small: {float32: 4.2 2.1 @1ce7, float64: 3.3 1.8 @8c69}
            values/subnormal: {float32: 3.9e-31 3.7e-31 @fd97, float64: 0 0 @2a09}
            values/typical: {float32: 2.8 2.3 @7961, float64: 3.3 3 @69bc}
            values/whole-range: {float32: 4.4 1.3 @6028, float64: 5.5 0.91 @2570}
        cases:
          eager:
            float32: 07581 0855c 0a158 0ce05 0f2d1 1329b 143d1 15ae0 185d9 1a918 1fc75 24532 24c2b 4a600 50a8a 612f4 6ac92 6e7e8 7b504 7e57d 80cbe 81f80 8df8e 8e371 9480a 95d2a 96e64 a8930 afc22 afd4a c1214 c193d c4aaa c8fca d4391 e1acf e1b83 e3b32 f7757 f9449 f94d1 fae73
            float64: 05dbe 0e92b 18874 25696 38bf5 44a6b 4b029 520ce 531dd 5616a 6466c 68d74 6c04c 74662 7f330 80649 80b4d 819e8 86783 a2693 a64b7 a6fe0 a7321 a74e6 b5b08 b8caa bf079 c18ad e8f3c f1ca0 f2daa
          tf.function:
            float32: 0a158 0f2d1 15ae0 1919d 24c2b 4a600 50a8a 5e341 612f4 63d73 7b504 80cbe 81f80 8df8e 95d2a 96c4d c1214 c4aaa c70d8 e1acf f7757
            float64: 05dbe 08267 38bf5 44a6b 4b029 531dd 5616a 5ced0 68d74 6c04c 7836e a2693 a64b7 a6fe0 a7321 a74e6 b8caa c18ad c43c1 f2daa
    torch:
      cpu:
        recorded:
          eager:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: e7682282bfbe, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            float32 float64: equal-elements forward-mode forward-twice gradient second-derivative sizes special-values structure structure-gradient unpromised-ways values
        promised:
          eager:
            float32 float64: /landmarks /large /overflow-edge /small /special /subnormal /typical /whole-range dtypes empty equal-elements every-gradient forward-mode forward-twice gradient graph illegal-x inputs-unchanged method output second-derivative signature sizes special-values strided structure structure-gradient unknown-dims unpromised-ways values ways ways-gradient zero-dim
        precision:
          eager:
            forward-mode/typical: {float32: 4.8 2.9 scaled @2be2, float64: 5.1 3.2 scaled @0d7e}
            forward-twice/typical: {float32: 5.2 4.9 scaled @9be8, float64: 11 4.6 scaled @230d}
            gradient/large: {float32: 2.3e+06 420000 @04c1, float64: 2.3e+06 330000 @dae4}
            gradient/overflow-edge: {float32: 520 340 @860b, float64: 2900 1500 @7a78}
            gradient/small: {float32: 110 59 @ba79, float64: 79 31 @763f}
            gradient/typical: {float32: 3 1.9 @93eb, float64: 3 2.3 @c8c9}
            gradient/whole-range: {float32: 1.9e+25 4.7e+21 @d9fc, float64: 1.6e+15 0.94 @e525}
            second-derivative/typical: {float32: 5.2 4.9 scaled @6068, float64: 11 4.6 scaled @973b}
            special-values/special: {float32: 0.5 0.5 @be51, float64: 0 0 @58a1}
            values/landmarks: {float32: 2.5 1.3 @8a15, float64: 4.7 1.7 @df2a}
            values/large: {float32: 1.8 1 @e95a, float64: 1.8 1.2 @92e7}
            values/overflow-edge: {float32: 1.6 1.1 @79ac, float64: 2.1 1.4 @63ae}
            values/small: {float32: 3.2 1.7 @1ce7, float64: 2.5 1.2 @8c69}
            values/subnormal: {float32: 0.5 0.5 @fd97, float64: 0 0 @2a09}
            values/typical: {float32: 2.8 1.7 @7961, float64: 2.6 1.4 @69bc}
            values/whole-range: {float32: 4.7 1.2 @6028, float64: 4.9 0.87 @2570}
        cases:
          eager:
            float32: 07581 0855c 0a158 0ce05 0f2d1 1329b 143d1 15ae0 185d9 1a918 1fc75 24532 24c2b 4a600 50a8a 612f4 6ac92 6e7e8 7b504 7e57d 80cbe 81f80 8df8e 8e371 9480a 95d2a 96e64 a8930 afc22 afd4a c1214 c193d c4aaa c8fca d4391 e1acf e1b83 e3b32 f7757 f9449 f94d1 fae73
            float64: 05dbe 0e92b 18874 25696 38bf5 44a6b 4b029 520ce 531dd 5616a 6466c 68d74 6c04c 74662 7f330 80649 80b4d 819e8 86783 a2693 a64b7 a6fe0 a7321 a74e6 b5b08 b8caa bf079 c18ad e8f3c f1ca0 f2daa
