# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ldexp:
    jax:
      cpu:
        faults:
          ldexp-Fe51fe1:
            severity: imprecise
            title: the gradient of float32 ldexp by x keeps only 6 correct digits of 7 at x=8e4, y=-1
            findings: [gradient in gradient/drawn-grad-out]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {float32: 1 up to 9}}
    paddle:
      cpu:
        faults:
          ldexp-F1de1e2:
            severity: edge
            title: float32 ldexp gives 0 for 2.733e-43 at x=1e5, y=-158
            findings: [value in values/whole-range]
          ldexp-F1fe783:
            severity: api
            title: ldexp returns dtype float32 where complex64 was promised
            findings: [dtype in output/typical]
          ldexp-F230662:
            severity: wrong
            title: the gradient of complex128 ldexp by x keeps only 7 correct digits of 16
            findings: [gradient in gradient/drawn-grad-out]
          ldexp-F234f23:
            severity: edge
            title: float32 ldexp gives NaN for -inf when the input holds an infinity
            findings: [value in special-values/special]
          ldexp-Fc91c6e:
            severity: wrong
            title: float32 ldexp gives NaN for -0 at x=-0, y=2147483647
            findings: [gradient in every-gradient/typical, gradient in forward-mode/typical, value in
                special-values/special, value in values/moderate, value in values/negative-y, value in
                values/typical]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex128: 35 up to 9e+15, complex64: 35 up to 1.7e+07}}
          gradient in forward-mode/typical:
            seen: {dynamic: {complex128: 35 up to 9e+15, complex64: 35 up to 1.7e+07}}
          gradient in gradient/drawn-grad-out:
            seen: {dynamic: {complex128: 3 up to 2.7e+08}, static to_static: {complex128: 1 up to 2.6e+08}}
          dtype in output/typical:
            seen: {dynamic static to_static: {complex128 complex64: 1}}
          value in special-values/special:
            seen: {dynamic static to_static: {float32 float64: 21}}
          value in values/moderate:
            seen: {dynamic static to_static: {complex128: 512, complex64: 256}}
          value in values/negative-y:
            seen: {dynamic static to_static: {complex128: 512, complex64: 256}}
          value in values/typical:
            seen: {dynamic static to_static: {complex128: 70, complex64: 35}}
          value in values/whole-range:
            seen: {dynamic static to_static: {float32: 27, float64: 31}}
    scipy:
      cpu:
        faults:
          ldexp-F42a278:
            severity: wrong
            title: float32 ldexp gives -inf for -2.349e8 with a Python number for a tensor at x=-7, y=25
            findings: [value in python-numbers/any]
        findings:
          value in python-numbers/any:
            seen: {eager: {float32: 135}}
    torch:
      cpu:
        faults:
          ldexp-F334115:
            severity: wrong
            title: the gradient of float32 ldexp by x gives 0 for 7.556e22 at x=9e4, y=76
            findings: [gradient in gradient/moderate, gradient in gradient/negative-y]
          ldexp-Fc55841:
            severity: wrong
            title: complex64 ldexp gives a wrong answer at x=200+40j, y=31
            findings: [value in values/moderate, value in values/negative-y, value in values/typical]
        findings:
          gradient in gradient/moderate:
            seen: {eager: {complex128 float64: 177 up to 9e+15, complex64 float32: 177 up to 1.7e+07}}
          gradient in gradient/negative-y:
            seen: {eager: {complex128 complex64 float32 float64: 256}}
          value in values/moderate:
            seen: {eager: {complex128: 464, complex64: 408}}
          value in values/negative-y:
            seen: {eager: {complex128: 282, complex64: 192}}
          value in values/typical:
            seen: {eager: {complex128: 40}}
