# What was run, and how precisely. Only opgate reads and writes this.
format: 1
operators:
  binary_cross_entropy_with_logits:
    paddle:
      cpu:
        recorded:
          dynamic static to_static:
            float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: paddle 3.3.1, spec: f32b69bfcb61, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          dynamic:
            float32: dtypes gradient illegal-calls inputs-unchanged long meaningless-calls nan output range-ends strided structure structure-gradient unpromised-ways values ways ways-gradient weights
            float64: dtypes gradient inputs-unchanged long nan output strided structure structure-gradient values ways ways-gradient weights
          static to_static:
            float32 float64: dtypes gradient graph inputs-unchanged output structure structure-gradient values
        promised:
          dynamic static to_static:
            float32 float64: /extreme /long /soft /spread /typical /weighted /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient weights
        precision:
          dynamic:
            gradient/extreme: {float32: 570000 570000 accumulated @e055, float64: 3e+14 3e+14 accumulated @e898}
            gradient/soft: {float32: 0.049 0.0074 accumulated @220c, float64: 0.061 0.0083 accumulated @190a}
            gradient/spread: {float32: 0.055 0.0071 accumulated @5b75, float64: 0.071 0.0078 accumulated @36c5}
            gradient/typical: {float32: 0.049 0.0046 accumulated @b62f, float64: 0.062 0.0063 accumulated @104b}
            gradient/weighted: {float32: 0.054 0.015 accumulated @a716, float64: 0.081 0.015 accumulated @a2ba}
            long/long: {float32: 0.012 0.012 accumulated @c7f3, float64: 0.061 0.061 accumulated @913e}
            nan/with-nan: {float32: 0.058 0.026 accumulated @bf61, float64: 0.056 0.026 accumulated @7fef}
            values/extreme: {float32: 0.053 0 accumulated @399c, float64: 0.032 0 accumulated @2c1c}
            values/soft: {float32: 0.17 0.035 accumulated @f513, float64: 0.17 0.033 accumulated @3b60}
            values/spread: {float32: 0.62 0.024 accumulated @a53f, float64: 0.57 0.027 accumulated @2422}
            values/typical: {float32: 0.064 0.03 accumulated @81ec, float64: 0.066 0.031 accumulated @376d}
            weights/weighted: {float32: 0.27 0.053 accumulated @5777, float64: 0.27 0.05 accumulated @835f}
          static to_static:
            gradient/extreme: {float32: 490000 490000 accumulated @19ad, float64: 2.6e+14 2.6e+14 accumulated @a290}
            gradient/soft: {float32: 0.049 0.0078 accumulated @c097, float64: 0.061 0.01 accumulated @6374}
            gradient/spread: {float32: 0.055 0.0086 accumulated @eab2, float64: 0.071 0.0094 accumulated @b7c1}
            gradient/typical: {float32: 0.049 0.0071 accumulated @0f2b, float64: 0.062 0.01 accumulated @9fb4}
            values/extreme: {float32: 0.0039 0.0039 accumulated @145a, float64: 0.0052 0.0052 accumulated @d014}
            values/soft: {float32: 0 0 accumulated @fa96, float64: 0.0073 0.0073 accumulated @e628}
            values/spread: {float32: 0.016 0.016 accumulated @9d3c, float64: 0.015 0.015 accumulated @40a2}
            values/typical: {float32: 0 0 accumulated @c4aa, float64: 0.01 0.01 accumulated @216d}
        cases:
          dynamic:
            float32: 06b64 0a233 143cc 1899b 27569 2c1b9 2f2db 4b858 4d684 5ee08 62268 748e8 78dfe 7a960 7c47d 7e5b1 894b1 899c3 8aee1 8de04 8fd43 91842 97231 9dbdb a1f67 a3633 b133c b41d9 c7121 cb0bc f3ba1 fa42d fa47b
            float64: 107ed 1671d 24238 2a6a8 309bc 39a16 47a77 49f89 4c9ab 56de1 59c54 72a58 786c6 7d4fb 7fe9a 8d348 9653e 9a792 b48e0 c44b7 c6fc0 ce2cd cf160 d5952 deb26 e0e7e f3ae0 fe0d9
          static to_static:
            float32: 1c13e 4f07d 6a91c 6d0a6 81049 894b1 98aca 9dbdb a0816 aead3 b133c c19e1 c1fb4 cea58 eea5b
            float64: 2e4a1 44b01 47a77 49ac5 62e14 69d3a 6fc58 7fe9a a247b b2738 c654d cf8c5 d5952 deaca ff2e6
        failing:
          gradient/extreme: {dynamic: {float32: '@e055255a pZrNahtBEITfRWcdpGBDyKsYnUMgkItvxu8eByIYtau+qlkPhNXu9HRXVf+MD3k7XU4/Xl5u57fT7z8/f71+vHx7ulzO1/Pp8rGuT98v9+f6+77W36udsm32ac0zCtuMQTbutzvf+CF+yta9O38OY6Or86c0beynJk3OU3yFh2x3+FLu3DniulNbTZ2Tfg6zi/WVf0qHpOGu78mB+qHRuql/F/NojyVsFE+dT7jUc6f+nU5uz+FxGBymFNPhdt8SJoWd8OzoRRzX/cQz6Z9yvZvPls/E57RRPuZy2qRaVWebHlBYCAPlkLgc6ZHENdUH2U6/7hvVKmFTeBJGh699Up04vE0Odnoo8aM+m1ipFlruE7fioWI0HJoYqY9pnzC3tUU6t7kiTZRd0yuNHi6u07nR0sV2WJoeSb8pPtmpeE4bp5ezbfpM+aLzu/zct6YOj3BwuOjp6jPZpFqZtolP0/OJs8LQ9JJabf4Vz11eqS+dXcKZsDZ6N3miPm41odwk/23s1ENKG+eHcq/Oub3kj/CkOm56R8Wgnk11Sbk8UncOg9KhqZMUM+mtcDR2VLftu+Lv9E45Ur+TBuTT2Sg+qU8VX9JxriN53tFbxWi5OKwOn7J3i86RffJNeqX3Bn/Kl/rtNEtxGk4NPqpn5Z9sCX+qs9TbpKXC2MyJo31OsdXZHVxkn+K3OqocUO22OU+9Qpopf+md6knFVRqkPadVikW6kf7OR6OF4+N8zZV0pt5Wvohrq4XDuKMtvSu89C+ddbGSdk1u0ve2vyaelMfUa9Svrm7cfqoPd4YwJ20VLsLW1sMOtnauzG+Uw6ZPjnCknKZ6oe/zt8KdeBMO4kPxaLV6zd87s4S4OP4qBmFLuhNP6vU2BvFwuriYSWO1nJ4Us4mVOCqbJt+Eq83DDraUe8fXnT/d3m/n09X996zr8wjz7Onc99enOifL//++Or9+X99VXLKfcZrSSefU/tRlflf+pp+JZ+qink6P1p74J11Wnk1+lD5Kj6nDAwZxfn1f7QhXMzpaPq6OG32pr4j/jLPGo34k/I6Ps1N+m7hNXax82nMT14zf9H+aLzvzQOlIfl0c8oNXhujjdh43fboz95I+pK/TWfGgPnf9qHCu/tz9R/cE6dLMabdPc8bNObqH3PlUR4lf+k78p/92niQ/R+Lu6KfwOf+NHenW4kpxqT9S3nd0SX1P55t5sauXmxMqjsJPz6+s9v5VONN8dH6VDk6/9h5WvOZzh9+DL5hX6hzVQ+Lb4EjnHO6kZ9MPio/bJ50d/pZvk1/n/+j9R7jmd8W3mVOER/FX+06nFNfhJp4Tl+OnnhMvxWnqU51Xuri4SWfFU+Ft6ruNm/RR51x88rPDN92T6jzl3/VTy9/VtcLf4nE4jvCi+ayek3cz1xQ+h0Ot1PfUz6SPw7d+b+qiubeS/8kv8Zx+1Nqta+U31V+bD8WP6kLhmPHavlJ+PmEu70fHTz0b/45vu2jOpn53vFYc7bmmH+Y54qPqRt07dN/ZGKEfFT9nl/wo/KvfxNPdm4Sr6WOlB+Wx0bO9NxOuI/dF+nujuYeT3s5PymMTn3jS/aXwufhuf/c+mO9tXT/YFH0+V9Ih8VT7Ci/NdcLV1JWzpznb3KOpHxTPqU+aH0439U7zZuIinLv91fQt4SPdHrDCnGzrReGifaovend+SP+kC/09oOxd3DRHlD/Fxz1T3zj+jl96qriqfmbc5v6md8fX8W7u9bTfzP3VLs1D8t/iXe2bPmrvsfa+VnzSPTyfad4oPpPXjOeWmrOfbIo6bufO+mz8ky50TxAeh9/FdU/HU/Fq49BK/bCrI+V7hxf1L/WZ67cV77//nvX+Fw==', float64: '@e898de18 pZq9Tl1BEIPf5dYUQFKgvAqijiJFSpMO8e4JkYiWwf7suZzm3LM7O2N7fpaC58vt5dvj49PN8+Xnr+8/fv/9uP96e3tzd3P5cvdw+/q8vd9+n+vz97l2nnHfM4Z6z/OERWFw8dWZxpb4NuuKF8VJ2rknxSctaK2NN3kSp7RHeBWGFmeyuaYOyYZ6yvEh/ag31VrS18VxT6tT09/Ut2lmbOqA6nx+u/nQnmk4bvPieBKWFDvp5Tg3Gm/0S79b3g5/0pY4bvuTOJDmroeI08SYcNOZFEdhbGqo6ZmGG8V3uXU14TRx8elMmzN1hvKjbClX7jedd/3QxG5rLuF3do2vpJ/ikfinvib/jmczc+hsqvkmj02+qEfbXkh4Zpy03+o5tUrakh6ud9oaVmedbarjz+SXnm2+nLaUo1S7isv00cQgXil2k++m35oaoXiKU6pPpRPplvA7LO0ZV+euvshHU2uNbaMj4XaYk2YtP4efdGxqoPFBdtO+4eZsXE0pzopX24sNNorZau/0avhs/Ls8E+dtH21qOfmbnK/VU/Eh36lPE17yQ/utzzan06+LkWra+XL2iT/VgOKR9pV9qz3pQrZOI4ctcVd2xM3l1PlKONRvqr9Gh6ZfmvptsLU15OyptpU+hCXZUG02tqkeXe24OE0tUU8kLdJZ0tztt71Kv52/qUmLp1l3ONvctpokjZo4KSfka1MXjQ93Nq0R7gbDPOdiuX5wtin/CT/tNz2QtCDfDd7P6NDUpPORsFItkn/Xv4Qj9TX5bHoo9Wm77+I7TGl2UE6vwZ20cT6S/gpj0qKpYfW4cylmi73F0vaAw0aYydf02+Rl64e0cPicPtMm9YHj7jg2cVQ8V/tbHciX+27qrPXr7K/pCYWt0WmDT/lO9bXpE4cp5S5pfXl6ebq53Ll/z3rn8v7hw/vfnnif+/99mO/5PiHK9A0cjXwOb+LT4Dj5TN6k28SpdHB+G3zKrywhsU74FK+Ja/JwOhMvl9+2Xlwcp8cm/1s/jpc6P/Vq1wmn05Pqbu5Pfk4Pt970XaOL80vrhNP1LcV1urk5RXyozpu+afvE8XZ4lL3jOf0nXGk+ublO8z/hpTpp5sXET/Of5mlTZ43/dn5t7lWnF829hIvwb/2kc0rf5p5x+px2SS/CSXZTVxW38ev0ULg396Tyn+Km+j39b/qv1S/l2+mQ7lX1uHtz7rd27lzDx+HezFXaV7jTeZeXdB8Rv3NfPWnObXQnPI5329fX3J8fuBrdHJ+kO/Gd+8mO5oX7fhejmCPTPn2n+aSeRh+yS3zmvvN/2lM9Jr+TF9Wx0vmMP3Vq60L6DHNnrqe8OJxv6ynOaZfqeuIn3M7vxEv91NxnxJ94pvtz4qE6nPo093TSR+E946i4isemr5y/GS/Nd7onN3NB8Zw6NTjSHN3c3zO+ep/2ro+b+TP9KL/0pPw2+aA+cfHS4/JDdUjzrZlrrc7ue/pp7lVXLy7eXKf7LMWhukv3aMOL5nAzzx1uwun4KvtNfdJ9pPy/fc831X/DY3v/Kt4ydpjHbb2le8v5V7inH8pfW6dNfdH9pb4V3jN+WweEi+xoPrb5cH1JukzezT2Q8DlcFK+pJ5f/0y71k8tf+vtlo9f0d9qfb7fezqXU18Qv+U/nN/dsc69t7v/mrfrS4XfzqeFB89o9jT97NuRHzVfiSX7pTbgUHuKT5rKrS7pXHM9Thxlvo5urj+ZeUPrQ/E/n1Xs+NIc/2AbeaY45XSgO8Uh1PnnOc6kurr0vHL+2HhS/qV+jw4zb6tj0tePRzIPUN9OOHqevi6d0aOMrv3QfpPvH6Tb5UX43PDZ96+pn4mq+X9+v/4b18gc='}, static to_static: {float32: '@19ad8d8d pZS9asNAEITfRbULJaQIeRXjOgQCadIZv3vSBMQy882ccmB00u3t/Oyu79u+vV2vt8t9+/x6//j+fXl+2ffL02Xbf9fTy+v+9zzu/9Zxf4xTsc05rXlHcZsYFOP27n6Th/SpWPfu8jmOja8un/K0iZ+eNDVP+IoPxa7opdq5e6R1pbeaPif/HGeH9Z+f8iF5uJp7aqB5aLxu+t9hnp2xxI3w1P3ESz1X+t/55M4cH8fBcUqYjrf7ljgp7sRnxS/SeDxPOpP/qdar9Wz1TH7OG5VjLudN6lV1t5kBxYU4UA1Jy5kZSVpTf1DszOu+Ua8SN8UncXT82if1iePb1GBlhpI+mrPJlXqh1T55Kx0Ko9HQYKQ5pnPi3PYW+dzWijxRcc2sNH44XOdz46XDdlyaGUl7wqc4hee8cX652GbOVC66v6rPfWv68IwGx4uerj9TTOqVGZv0NDOfNCsOzSyp1dZf6VzVlebSxSWeiWvjd1MnmuPWE6pNyt9ipxlS3rg8VHt1z52lfMQn9XEzOwqDZjb1JdXyTN85DsqHpk8SZvJb8WjiqG/bd6Xf+Z1qpPbJA8rpYpSeNKdKL/k415k6r/itMFotjqvjp+LdonsUn3KTX+m94Z/qpfbOs4TTaGr4UT+r/BRL/FOfpdkmLxXH5n/i7JwTtrq7woviE37ro6oB9W5b8zQr5JnKl96pnxSu8iCdOa8SFvlG/rscjRdOj8s1V/KZZlvlIq2tF47jirf0rvjSL911WMm7pjbpeztfk0+qY5o1mlfXN+489Ye7Q5yTt4oXcWv7YYVb+78yv1ENmzk5o5FqmvqFvs+94p10Ew/SQ3i0Wr/mfuW/hLQ4/QqDuCXfSSfNeotBOpwvDjN5rJbzkzAbrKRRxTT1Jl5tHVa4pdo7ve7+dnvcHj8=', float64: '@a290f882 pZQ7bhtBEETvsjEDynJg6CoEY8OAACfKCN3dckCAGHS9ekNtwuVMf6qqq/d2nI+3y+V6uh3vf3//+fj68+Pn+Xx6OR2vL7/O/5/77/398Xx9fzx7zEn/1x7T75pPWCYMqf+UY2KJrzmfeFGfpl16Wn/Sgs5sv5UncWp3hHfCYHG2mGd8SDG0U4kP6Ue7OZ01fVOf9FidzH7T3rZvxo4PyOfr//R9sDmG4+5cEk/C0no3vRJno/GOfu3d8k74m7bEcXc/iQNpnnaIOK0YG27KaX0mjMZDZmcMN+qfZps8kTRJ/SnHzmzKoflMsTSr9E75aR9Mb+u5hj/FmVpNv4lH49/2muonnuabQ7nN82aOZl60o3YXGp61T7u3eq5aNW1Jj7Q71sNTboptPv7OfOnZnVfSlmbUvDtxWWuYHsSr9TbzNvtmPEL9Jk7Nn5NOpFvDn7DYnOTz5C+qYbxmYo2OhDthbppZfgk/6Wg8YGpQ3BpvuKWY5KmJ88TL7qLBRj2t9kkvw2enfpozcd7dox0vt3or52f1nPhQ7banDS/VoXtb0850rZt6NE+nWim+8ScPTDza/RRvtSddKDZplLA17lMccUszTbUajumd/Gd0MPti/GuwWQ+lePL2pA9haTHkTRPb/Ji8k/oYL9FONC1aLmme7u2u0nuqt2pi8ZjzhNPO1mrSNDJ92kyo1o4vTI2U284It8Gw5qVeaR9SbJt/w0/3ZgeaFlTb4P2ODsaTqUbDSl6k+ml/CUfba6ppdqjtqb1P/ROm9u2gmT6Du2mTajT9J4xNC+Ph6Ul5rafFbrHYHUjYCDPVWuuauezWIS0SvqTPGtP2IHFPHE2fqV/y/q4OVCv9Nz6zdVP8MzsxYTM67eCbajd/7exJwtRm17Q+rp/Xz38='}}
          range-ends/scaled: {dynamic: {float32: '@88ccab59 q1YyULKKjo7VqVbKLy0BMg11DHWU0tIMjJRia2NrAQ=='}}
          structure-gradient/large: {dynamic: {float32: '@f5d605ed zZbRah5XDITf5b/2ReLuEtNXCb4OhdBAKfQi+N3rhDo+O2dGGukcpwkY8pvdXxrN6JO/3t7dfv/48fbPX1/+/HR7vPv69Hh3u59/dc6/evj2q+f/3z5/+fTH388ffrv/8OH+7ri7vT8f3r0/Xn++/fv+u/9+vn8+Xv//8u/HO2f87svv8N/43I865+v34XNTbVHn8vm4ftfl3aF//L1893y41h41HwXNWBffVX0fhmY2r7HvsTbrRfnM5kO8mjQTrzBvsm9Xs+p7nDf2DZmL6pY1R3VRc+RzMB/5LsuY2DP5LmabzHvSTLwqaRY7lGYkynaFYUxzxWfU7HjFnsW9UBxyfO7sxZH4DPPG32EdS7MzL+Uzy1ySr6VbJTgia5+m5qpXXW53NHe53dlnpVnMn9Z1vFrd54SfJc2YbdyrjmZ4V2pm91nwb/s+s508yAwq2SaZmzSzbDPvFEtczczniNsr2a5wO9K8km3W95DDbfdZcIhqFnWmbCc3Q83H8lmw18lXO9vsXqBXbrYd5kO+Lj4T37drFjexrZnNINoLxu1OtgV7qWZRJ91JUnfsO32X7MbElogFXc0sX0ZeL30nWU75t4th1X3ONL81tyOG/Uqaz7nu2FOoecw1+pzts+Lf0dCM3N7lc8ZevBlVn8VevDw7aVa33d1nh2GneNfIZ6j5MPpWPpvvZl6pZ6lmyJfaq2WfV/c58hkzkWUENaPP8FlqZvxz7rOYraVZ+Vy5z4wl8Nl6191nxbDGTuJ3ppqjbEMvbc1RtoO6aW28TS4LWG2xZ5bm1VtV9SryuaK5w7Cqz4eoy+6zyzBnXsCvtuYuw/Ddyq0Sdf63bDsMIxySPqu+k0zId1XGHIapnXT2mdybls+RZnWfmWbms3ufxb2ZNLN5Me9UbUczm9e4y51sq74rDCN12j6zeSmGJX3/dG6jVyyfrs9ZPk+esbJm0vekOeK207fS7GTE3edMc+QV47biX+LdpDmYj2QY7DTrO9SM7GU+u5oN7ybNGbfVu12GRdl29nn1ViW3PGSY0uz4rLxy9lnkaSnbmebjYfrBflqaXZ9FnkrZ7u6zqv2WmiOfi/dGzYfOa1e2WUYczQ63Iw4lGp29uGgmOqK6rX1O8lXWnDAN+7toPngvU92IYdDLpNnldqZ5JdvBTi5rrmSbeVXZZ4cF4DWrbWmO2Kt83sHtaJ8zbjOGdXwW87c0C/5tz3aUT/CdamY7ucJtfHc3t9Hn7j7ju84+F/aC9u3ss/LqV9Rc4VDms+K20pzd513cHjW7+2zwLtT81ve5qjngEvYX7W+4z6gZfa5mm3Bo0rx6q9SzuM/dbHdulbPPIk8pe91sO/dZ9J2yk2U7u8+nP6/2Pkd3DvZI9SLrBiyQmlW22X3u+uxwu7vPOB/CIanZmFc278uzFf5h7a7mTrZR8wq3HRYobmf7vOtWGczfqhnqbuG26Ftq7jLM1az6XtF8EM0uwzBflVvlaM5uVeBVy2eXYWyfs2yTnplG+S6rvUOz47OjucJtMms5L4dhVW67DHP2OeJnoDFlwW7Nu+7zbm7DvNS8l32OuM3qOvdZPevss6r91vsM/GR1w9pitm3NPyPbjCOdfY6yvao5uZEZh6hmx+eMQ9k+M83sb4MVn0Xfk2ayk2Wf2XyC24Xa2tlWfTvZTtgp+46y7dznVZ9Rc4dhVZ/JvNh80oysclvM6+XZkuYsn2Snxu9MNSuWZD6fD7R2KduiTsreVW4PPZazzbwS8580q3xVvEqynPqMWXazrbyCfE6ajXyNz0V9q2ctn3dw2/XZ3WfDK6nZ2WeRsXSn2F5UNGO+sntD2Mk0hjvJblWX2zuyvcvnCsOqPmO28T6v3Crls5GJ8F2WT8I0S7PoJdScMQxrk3epZuUz4zb2ovIV+byi2cm2MR9rnwV7y9kmvbQ1R31nmlm2I5+rDNup2dlJVodwJONfm2FjRkTfoebo3YrPqDmbF2ab6Jh6Vgzbrbl7qzL+sX0efY440vE5upHOrYJ3peZsnyOfK9wmfVPNbIeq+VzVfPK+y5qdWzX+XZExrHKrMhYozQfRnMx6idu4F859drldZS/okO+uaM58NjKG3xm+ewrNrBc321WG4T6jzxm3O9lmtcV+W5rdfTY4Mn4frd3hNt5nrA3ztzRX7jPj9so+Oxk5r++qvssMIyyhmtlsmXfJ3wZSc+TzkBXsJ9XMGN/N9o77jD6zfWaaXZ9VtlFzxecKwzr7DNmUt6qzz67PTLPjs3rWZQFkSnlnaybznzS7/DNqlzSjz5HmFW5n2U7m1d5nJ9sVzecDra16kZqDnRrnMGl2fVZeYbYF06K6ivkvz1LNyErDu8tskt0PM6JuFXwuac4YRtjr3FxWWz1raR7nTXopaXazvZthmc+4z8rnSLO4a5Zm9i7e9izbga/huyzbVZ8xnxWfBTvHOlJz5DN79xSaxX5HddVeSM0w72he4U5mmlm2D6JZeBfVLe9zISPZvFFP+G62z+fV96nuCrfVPjterWpWGSOfZV2WT0ez6/Pu+xzdyQrDBP9enl3SnPQtNUde4X1mmhn/2K1a2WexF3a2K3fO0VzxuaKZ1S32reaT7sVYu8LthH9SM6vrZhvYG2pWDEOf0buOzxVuR5rVjXUYlu3k7mwf19pSs5PtJGP4nem7bK/cbO/gtnHnSgxzuL3qM+M2YQvVnOxUWjthVphtxhIy/6hui2E4r8o+O5oZt4F/27LtMkxlO9CBz5U1q/tc5Ta7Vbu4nXmVcTvh31afnWw7Pht9q/lYXimfM+Z3GWZmJOOn0pgyf+d9dm4V2Ul6q6J7k2WbaVbcFvO3NIsbO2kmO9nSHDwrNZ+ib+J7VPfN9tnIp3q2dJ9F1mXdLNsRt4Odkn1XblXk88qtYtzOsl3ISNZ3SzO7z5VsZ5oZw1RGEu8u83IYVsk2YYulWewk1Szug3Wr3H1O3t2abZdhmWaDJVKz8jnS7PpssJdqPox3FXu7Pu9iGOOQe58ZtwMuTbUjn6vZrt6q55/b49Pj078=', float64: '@d2078e00 3VvLThtBEPyXPfvA2oE4+RXEGUWKghRFygHx74GEJHZPVXX17KzZBGkFi2d6ul69ljCP0zx9vL2dvn99+HI/3e0en+520+HlV88/T58f7j99e745fri52l3vpqvXr8P+eHWYwxV/93zfrD/9vj9f9/v+589o7T6csQ97Qx3YY6jfrK9iANghR/t2X9M34zPiZ5hFXw3m2BforanLOK3qfKpDPFtwRvcKHaQvFGals+II8CO5J/pKjxBuz86KOSKX9CrgAa5fojP4+bS+9Go8K/M2yyfzLNNZ9YH6FjMAaevkgq4n+6hXAT/lPEevshkGzmjwk/kFc8T4KWKgvnD9adanMwmtVVlwdUbZzzBXdHbyrDArjpTOoD70D9Ix+kJgsPom86DBgGZS0I16SunMcDreBtmhflO+juvZ/AsX1VnUhxic9UIzK89kpslcKG8jjogvJAbQD8QQzinlGekGuFP5RP6CWUD5ZOuRt1kvzNtZfgBH0Kvhvsov9LajM5p5Pf4E50KvMk2UztU8O94WtVOdEx0anRlfanb0ziQ3z0xn1LeLYS/4Qjqj/BM9JAZQ/6wPkkuayew70pmdNYc1kV8Hg/IEw0y0s3UewBfMc1I/1TnLAtCBZkz528kz0zn6guUTYWBY2AxD+xBm1AfCgHRjWcvyTLA3OqPsIG/H9Rn3jo+Uzmx2zImnSH3oVaS3kwWmM6ofuQLaUk+p9Ug7lmfESzgD6kzmRJpnwpmd54rO2UwSmvxZn+jV9A38r3Ro9or9Umfii1QHlv+MezZXmI9cnUHe4FnkTIkB7F2UZ5Exe/4Rr1J+SX07byzPZB3tW3BFc8H8zTgSvmp0RhorbyudQbaV52Q+kXZKZ3Qe0g1hZjMvmUPT3cufBm/inwbnm8PxenfcTfA8lC3klWTuMS3OPINqkwvmi2W5sncNzKgGqL8a5hOPs7O3gBmtcTAzLGpv5oGt69y1t6AzqnNxzOjZswZm8XxPMc+DMIPnhqpBMSP+nHMvqTPCm/UgnhW2zgMwo3X/Qp63qnMPZtaTxJzkaRjmFXVO/ffWM2wFzEu9rfp/S8zyjDXyfOr/jeV5KGaGbQXMqbcyXJea24W9m86zcz54P5TthWf3Yi7wNlxnVDv2EJ+D/4vOBl8XnWFIxxnXWX2Gsd7e4n2Y2fdQzESXTCtL561iNvot7R2Z57mtgfBluejCHN8Hqd62OsNczBW+HMyveIfNsPgsqmAeNMMW6yzO3pTO2fsa9L4gXlvCvILOZ3135PliM2yJzmhvxdsGL67OcF3Sg9xbwGzNMFZj8PuwRR5ZS+cCZlajeb3gU9j3VjCLXpVWSzxyei/nzELMEh+pI7Vi+qHnjemNS3q7pFXSr7X3kpiBzr8+IzBftf9SPIN/M5738cMEh/3747vdfPP6aYKECXl1MGuvG9EXqPHKXvPf14eXF/+yUu1AzUBUj3ijzCpb6/o2rq32otZXXnMwVJ4zc9iT9ZL1Fuv16NyjZ4arV6tquty+XG0znd2eMo84fLEsurUVJkfnHk+5nDgZGoHZ7cX1b2WG9ewd6dfMCy53lRxUdalmbNQMq8yN03uWn0rmMr8xPivPA9fLS3Su3jscZX1n2s5kf7Zeve7u69EjvpbNe9d/lXmmeHIxOJmr+tvVuYrB7auyt+ILN8OVDI2+H63bEr+4Gcr6zF7rma+jPIT6WJIplw+GueLLCj+Zt9kMzDD28Fup7XrOmdvZGvfe0dU5V907HqxmuYprCQcVT/fOit7nT68PKue42imtHP5G+Lf33smz26fbM+LEma3V542LWfkLedv1H9tb0aZSy/UX82U2c9U8zOYDy0Y2O6t+czD3+LdnhlWfCxVPuPNP1a/4KZsTDg5WT/mA1almSp2V1XbXZziyXhycLJcjOKpwX83CCK3UHHF7dzBUPOfgRpjcOdWjc6W2w5WbA9d/lZmP+Orp3V3by63roWpfFQ4Zj9Xsu/pUdXEzN4crW1vxmKOFOsPhr+KJ7NyMc9dDTp1shvXyWdnbO4eVXo63qzobmF8+lfD0Aw=='}}
          structure-gradient/small: {dynamic: {float32: '@7cfe6173 q1YyVrKKjlYqL8rPS1eK1amujdVRMjQEiQE5Sjn56ZklQI6ZkamOIVDCxMIAGaDz0QFMnpA+EB9ZDJ2Pz2xSAbo9+OwE8ZViwUFihB5MtQA=', float64: '@f1faf16b q1YyVLKKjlYqL8rPS1eK1amujdVRMkIXqgUA'}, static to_static: {float64: '@3580f987 q1YyULKKjo7VqVbKyU/PLAFyzI1NdQx1lAygwNjIwsDY0AJOg8XQaGSATR1cDomPrA5dPzJNDYDPHmzy6P4l5C6YemzyyOLY3IFsPy55fP7AqRaHO3HJ0yKeCekn1x841ZIYfsj+RY8/SuMZn7uHajzjsgdbfkG3n1A8UhrPhMIbV7xQEs/49ONyJzZ1xIDBkp/pGc+E9FOan/HJE5OfR+OZNH/gVEtB/UxquY3LnsEezzD50XgmXM5jUzfY41kptja2FgA='}}
    tensorflow:
      cpu:
        recorded:
          eager tf.function:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: tensorflow 2.22.0, spec: f32b69bfcb61, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16 float16: gradient long structure structure-gradient values
            float32: every-gradient forward-mode forward-twice gradient long range-ends second-derivative structure structure-gradient unpromised-ways values
            float64: every-gradient forward-mode forward-twice gradient long second-derivative structure structure-gradient values
          tf.function:
            bfloat16 float32 float64: gradient structure values
            float16: gradient structure-gradient values
        promised:
          eager tf.function:
            bfloat16 float16 float32 float64: /extreme /long /soft /spread /typical /weighted /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient weights
        precision:
          eager:
            every-gradient/typical: {float32: 0.1 0.064 accumulated @86ec, float64: 0.14 0.11 accumulated @b5df}
            forward-mode/typical: {float32: 0.0052 0.0052 accumulated @921b, float64: 0.0032 0.0032 accumulated @e6e6}
            forward-twice/typical: {float32: 0.00036 0.00036 accumulated @f84d, float64: 0.0035 0.0035 accumulated @802a}
            gradient/extreme: {bfloat16: 4.1 0 accumulated @5e2d, float16: 0.0034 0.00047 accumulated @d329, float32: 0.027 0.015 accumulated @19ad, float64: 0.026 0 accumulated @a290}
            gradient/soft: {bfloat16: 29 0.94 accumulated @b348, float16: 0.0048 0.0017 accumulated @c577, float32: 0.052 0.014 accumulated @c097, float64: 0.054 0.014 accumulated @6374}
            gradient/spread: {bfloat16: 2200 0.59 accumulated @e95c, float16: 0.0044 0.0014 accumulated @e180, float32: 0.056 0.015 accumulated @eab2, float64: 0.066 0.013 accumulated @b7c1}
            gradient/typical: {bfloat16: 14 0.46 accumulated @3cf1, float16: 0.0042 0.00089 accumulated @1613, float32: 0.042 0.0082 accumulated @0f2b, float64: 0.039 0.0099 accumulated @9fb4}
            long/long: {bfloat16: 0 0 accumulated @b781, float32: 0.00081 0.00081 accumulated @c7f3, float64: 0 0 accumulated @913e}
            second-derivative/typical: {float32: 0.055 0.011 accumulated @8fa0, float64: 0.042 0.011 accumulated @354b}
            values/extreme: {bfloat16: 0 0 accumulated @8f8b, float16: 14 14 accumulated @9107, float32: 0.0039 0.0039 accumulated @145a, float64: 0 0 accumulated @d014}
            values/soft: {bfloat16: 0 0 accumulated @4032, float16: 0 0 accumulated @1bb6, float32: 0 0 accumulated @fa96, float64: 0.0073 0.0073 accumulated @e628}
            values/spread: {bfloat16: 0 0 accumulated @b12e, float16: 51 51 accumulated @6d27, float32: 0 0 accumulated @9d3c, float64: 0.00092 0.00092 accumulated @40a2}
            values/typical: {bfloat16: 0 0 accumulated @7fae, float16: 0 0 accumulated @585c, float32: 0.004 0.004 accumulated @c4aa, float64: 0.0045 0.0045 accumulated @216d}
          tf.function:
            gradient/extreme: {bfloat16: 15 0 accumulated @5e2d, float16: 0.0034 0.00052 accumulated @d329, float32: 0.027 0.015 accumulated @19ad, float64: 0.026 0 accumulated @a290}
            gradient/soft: {bfloat16: 27 1.1 accumulated @b348, float16: 0.0056 0.0019 accumulated @c577, float32: 0.052 0.018 accumulated @c097, float64: 0.054 0.017 accumulated @6374}
            gradient/spread: {bfloat16: 2200 0.64 accumulated @e95c, float16: 0.0044 0.0015 accumulated @e180, float32: 0.056 0.015 accumulated @eab2, float64: 0.066 0.014 accumulated @b7c1}
            gradient/typical: {bfloat16: 18 1 accumulated @3cf1, float16: 0.0042 0.0013 accumulated @1613, float32: 0.042 0.012 accumulated @0f2b, float64: 0.039 0.013 accumulated @9fb4}
            values/extreme: {bfloat16: 0 0 accumulated @8f8b, float16: 14 14 accumulated @9107, float32: 0.0039 0.0039 accumulated @145a, float64: 0 0 accumulated @d014}
            values/soft: {bfloat16: 0 0 accumulated @4032, float16: 0 0 accumulated @1bb6, float32: 0 0 accumulated @fa96, float64: 0.0073 0.0073 accumulated @e628}
            values/spread: {bfloat16: 0 0 accumulated @b12e, float16: 51 51 accumulated @6d27, float32: 0 0 accumulated @9d3c, float64: 0.00092 0.00092 accumulated @40a2}
            values/typical: {bfloat16: 0 0 accumulated @7fae, float16: 0 0 accumulated @585c, float32: 0.004 0.004 accumulated @c4aa, float64: 0.0045 0.0045 accumulated @216d}
        cases:
          eager:
            bfloat16: 00287 11936 172e5 1b2fb 27376 2f9ee 550a6 5a336 628b0 63f01 65241 6fa9a 7022d 81c64 89175 8cfbc 91a01 99768 a1172 a74ea b10c0 bd42d e9c2a
            float16: 097d1 0d1c8 121b3 34fe4 3ba04 57d9b 58598 5f552 6ed39 8b8d5 8bb83 a46c5 a5a54 aa8b4 ab783 ba2cc ba541 bc327 c2a6f dfca9 e159c e4302 eef3c
            float32: 06b64 0a233 143cc 1899b 27569 2c1b9 2f2db 4b858 4d684 5ee08 62268 748e8 78dfe 7a960 7c47d 7e5b1 894b1 899c3 8aee1 8de04 8fd43 91842 97231 9dbdb a3633 b133c b41d9 c7121 cb0bc f3ba1 fa42d
            float64: 107ed 1671d 24238 2a6a8 309bc 39a16 49f89 4c9ab 56de1 59c54 72a58 786c6 7d4fb 7fe9a 8d348 9653e 9a792 b48e0 c44b7 c6fc0 ce2cd cf160 d5952 deb26 e0e7e f3ae0 fe0d9
          tf.function:
            bfloat16: 01515 11d4a 1f294 21df0 37957 550a6 6246a 6dea8 896b5 91a01 a72a9 b1df1 dff04 fe850
            float16: 05364 10f14 5f552 68cd7 7e218 a08fb a5a54 b1167 b7742 bbc85 cc423 d438e eee8f ff057
            float32: 1c13e 4f07d 6a91c 6d0a6 81049 98aca 9dbdb a0816 aead3 b133c c19e1 c1fb4 cea58 eea5b
            float64: 2e4a1 44b01 49ac5 62e14 69d3a 6fc58 7fe9a a247b b2738 c654d cf8c5 d5952 deaca ff2e6
    torch:
      cpu:
        recorded:
          eager:
            bfloat16 float16 float32 float64: {platform: Linux x86_64, simd: X86_V3 X86_V4 AVX512_ICL, version: torch 2.13.0+cpu, spec: f32b69bfcb61, seed: 0, strict: false, effort: quick, dims: ''}
        ran:
          eager:
            bfloat16: gradient long nan strided structure structure-gradient values ways weights
            float16: gradient long nan strided structure structure-gradient values ways ways-gradient weights
            float32: every-gradient forward-mode forward-twice gradient long nan range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient weights
            float64: every-gradient forward-mode forward-twice gradient long nan second-derivative strided structure structure-gradient values ways ways-gradient weights
        promised:
          eager:
            bfloat16 float16 float32 float64: /extreme /long /soft /spread /typical /weighted /with-nan dtypes every-gradient forward-mode forward-twice gradient graph illegal-calls inputs-unchanged long meaningless-calls nan output range-ends second-derivative strided structure structure-gradient unpromised-ways values ways ways-gradient weights
        precision:
          eager:
            every-gradient/typical: {float32: 0 0 accumulated @7d2c, float64: 0 0 accumulated @59b4}
            forward-mode/typical: {float32: 0.019 0.00027 accumulated @b8df, float64: 0.018 0.00056 accumulated @90b2}
            forward-twice/typical: {float32: 0.02 0.00099 accumulated @938f, float64: 0.024 0.00098 accumulated @91fe}
            gradient/extreme: {bfloat16: 31 0 accumulated @5a45, float16: 6.7 7e-05 accumulated @229c, float32: 0.029 0 accumulated @e055, float64: 0.06 0 accumulated @e898}
            gradient/soft: {bfloat16: 31 0.52 accumulated @3f04, float16: 5.1 0.15 accumulated @b83f, float32: 0.096 0.017 accumulated @220c, float64: 0.076 0.017 accumulated @190a}
            gradient/spread: {bfloat16: 1700 0.23 accumulated @6ba9, float16: 6.2 0.042 accumulated @9097, float32: 0.096 0.012 accumulated @5b75, float64: 0.077 0.013 accumulated @36c5}
            gradient/typical: {bfloat16: 12 0.42 accumulated @bbd8, float16: 3.7 0.027 accumulated @fcd6, float32: 0.079 0.014 accumulated @b62f, float64: 0.073 0.014 accumulated @104b}
            gradient/weighted: {bfloat16: 60 1.2 accumulated @263f, float16: 20 0.47 accumulated @9dad, float32: 0.3 0.036 accumulated @a716, float64: 0.22 0.035 accumulated @a2ba}
            long/long: {bfloat16: 0 0 accumulated @b781, float16: 0 0 accumulated @a2ca, float32: 0.00081 0.00081 accumulated @c7f3, float64: 0.00064 0.00064 accumulated @913e}
            nan/with-nan: {bfloat16: 6100 860 accumulated @d36b, float16: 14 2 accumulated @17ab, float32: 0.093 0.017 accumulated @bf61, float64: 0.091 0.018 accumulated @7fef}
            second-derivative/typical: {float32: 21 0.08 accumulated @b1c9, float64: 16 0.079 accumulated @f6c8}
            values/extreme: {bfloat16: 1800 0 accumulated @caf5, float16: 29 0 accumulated @7515, float32: 0.11 0 accumulated @399c, float64: 0.087 0 accumulated @2c1c}
            values/soft: {bfloat16: 21000 2700 accumulated @0275, float16: 56 5.9 accumulated @7a7b, float32: 0.24 0.039 accumulated @f513, float64: 0.21 0.036 accumulated @3b60}
            values/spread: {bfloat16: 29000 900 accumulated @2c25, float16: 460 2.1 accumulated @6423, float32: 0.37 0.023 accumulated @a53f, float64: 0.39 0.029 accumulated @2422}
            values/typical: {bfloat16: 11000 1500 accumulated @25dd, float16: 30 4.1 accumulated @3f63, float32: 0.16 0.027 accumulated @81ec, float64: 0.16 0.026 accumulated @376d}
            weights/weighted: {bfloat16: 13000 2600 accumulated @4f15, float16: 260 21 accumulated @a0d4, float32: 0.27 0.044 accumulated @5777, float64: 0.26 0.042 accumulated @835f}
        cases:
          eager:
            bfloat16: 00287 11936 172e5 1b2fb 27376 2f9ee 550a6 5a336 628b0 63f01 65241 6fa9a 7022d 81c64 89175 8cfbc 91a01 99768 a1172 a74ea b10c0 bd42d e9c2a
            float16: 097d1 0d1c8 121b3 34fe4 3ba04 57d9b 58598 5f552 6ed39 8b8d5 8bb83 a46c5 a5a54 aa8b4 ab783 ba2cc ba541 bc327 c2a6f dfca9 e159c e4302 eef3c
            float32: 06b64 0a233 143cc 1899b 27569 2c1b9 2f2db 4b858 4d684 5ee08 62268 748e8 78dfe 7a960 7c47d 7e5b1 894b1 899c3 8aee1 8de04 8fd43 91842 97231 9dbdb a3633 b133c b41d9 c7121 cb0bc f3ba1 fa42d
            float64: 107ed 1671d 24238 2a6a8 309bc 39a16 49f89 4c9ab 56de1 59c54 72a58 786c6 7d4fb 7fe9a 8d348 9653e 9a792 b48e0 c44b7 c6fc0 ce2cd cf160 d5952 deb26 e0e7e f3ae0 fe0d9
