# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  layer_norm:
    mlx:
      cpu:
        faults:
          layer_norm-F036b2f:
            severity: imprecise
            title: float32 layer_norm gives 4e-19 for -7.001e-20 on an input of size 4e19
            findings: [special-value in range-ends/scaled]
          layer_norm-F14e495:
            severity: edge
            title: float64 layer_norm gives -0.6 for 0.4 on an input of size 4e19
            findings: [accuracy in values/wide]
          layer_norm-F97fb02:
            severity: wrong
            title: float64 layer_norm keeps only 7 correct digits of 16
            findings: [gradient in forward-mode/typical, gradient in forward-twice/typical, gradient in
                gradient/epsilon, gradient in gradient/heavy, gradient in gradient/long, gradient in gradient/many-rows,
              gradient in gradient/offset, gradient in gradient/plain, gradient in gradient/typical, accuracy
                in long/long, gradient in second-derivative/typical, accuracy in values/epsilon, accuracy
                in values/heavy, accuracy in values/plain, accuracy in values/scaled, accuracy in values/typical]
          layer_norm-Faf9069:
            severity: edge
            title: float64 layer_norm gives NaN once an argument passes 3.4e38
            findings: [special-value in values/wide]
          layer_norm-Fb07c5e:
            severity: imprecise
            title: float16 layer_norm is wrong by 2%
            findings: [accuracy in long/long, accuracy in nan/with-nan, accuracy in offset/constant, accuracy
                in offset/offset, accuracy in values/epsilon, accuracy in values/heavy, accuracy in values/scaled,
              accuracy in values/typical, accuracy in values/wide]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float64: 4800 up to 3.1e+07}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 2400 up to 2.9e+06}}
          gradient in gradient/epsilon:
            seen: {eager: {float64: 5200 up to 2.2e+07}}
          gradient in gradient/heavy:
            seen: {eager: {float64: 5200 up to 4.1e+07}}
          gradient in gradient/long:
            seen: {eager: {float64: 135168 up to 6.5e+07}}
          gradient in gradient/many-rows:
            seen: {eager: {float64: 65600 up to 1.9e+07}}
          gradient in gradient/offset:
            seen: {eager: {float64: 3384 up to 3e+07}}
          gradient in gradient/plain:
            seen: {eager: {float64: 2400 up to 1.2e+07}}
          gradient in gradient/typical:
            seen: {eager: {float64: 2600 up to 1.3e+07}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 29396 up to 360, float16: 17769 up to 22, float64: 98304 up to 7.5e+07}}
          accuracy in nan/with-nan:
            seen: {eager: {bfloat16: 674 up to 1100, float16: 341 up to 25, float64: 2000 up to 2.9e+07}}
          accuracy in offset/constant:
            seen: {eager: {bfloat16: 58 up to 1.7, float64: 4600 up to 1.2e+08}}
          accuracy in offset/offset:
            seen: {eager: {bfloat16: 389 up to 110, float16: 138 up to 6.6, float64: 3168 up to 8.3e+07}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 5000 up to 1.1e+07}}
          accuracy in values/epsilon:
            seen: {eager: {bfloat16: 1243 up to 2500, float16: 707 up to 27, float64: 4800 up to 4.6e+07}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 937 up to 1600, float16: 496 up to 65, float64: 4800 up to 8.3e+07}}
          accuracy in values/plain:
            seen: {eager: {float64: 2400 up to 6.9e+07}}
          accuracy in values/scaled:
            seen: {eager: {bfloat16: 600 up to 720, float16: 204 up to 18, float64: 2400 up to 3.8e+07}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 736 up to 1300, float16: 525 up to 23, float64: 2400 up to 3e+07}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 511 up to 1800, float16: 520 up to 24, float64: 800 up to 1.5e+14}}
          special-value in values/wide:
            seen: {eager: {float64: 600}}
    paddle:
      cpu:
        faults:
          layer_norm-F486bed:
            severity: wrong
            title: 'layer_norm raises ValueError: (InvalidArgument) The dimensions of Input(Scale) must
              be 1, but received dimensions of ...'
            findings: [raises in structure/empty, raises in structure/large, raises in structure/small,
              raises in structure-gradient/empty, raises in structure-gradient/large, raises in structure-gradient/small]
          layer_norm-F4e99a3:
            severity: wrong
            title: float64 layer_norm keeps only 7 correct digits of 16
            findings: [gradient in gradient/epsilon, gradient in gradient/heavy, gradient in gradient/long,
              gradient in gradient/many-rows, gradient in gradient/offset, gradient in gradient/plain,
              gradient in gradient/typical, accuracy in long/long, accuracy in nan/with-nan, accuracy
                in offset/offset, accuracy in structure/small, gradient in structure-gradient/large, accuracy
                in values/epsilon, accuracy in values/heavy, accuracy in values/plain, accuracy in values/scaled,
              accuracy in values/typical, accuracy in values/wide, gradient in ways-gradient/frozen]
          layer_norm-Fa270f4:
            severity: wrong
            title: the gradient of float32 layer_norm by x gives 0 for -0.1913 when only x needs a gradient
            findings: [gradient in ways-gradient/frozen]
          layer_norm-Fed032f:
            severity: wrong
            title: 'layer_norm raises ValueError: (InvalidArgument) ''begin_norm_axis'' in Op(LayerNorm)
              should be greater than zero'
            findings: [raises in structure/small, raises in structure-gradient/small]
          layer_norm-Ffb2236:
            severity: edge
            title: float32 layer_norm gives NaN once an argument passes 3.3e19
            findings: [special-value in range-ends/scaled]
        findings:
          gradient in gradient/epsilon:
            seen: {dynamic: {float64: 5196 up to 3.4e+06}}
          gradient in gradient/heavy:
            seen: {dynamic static to_static: {float64: 1611 up to 5.4}}
          gradient in gradient/long:
            seen: {dynamic: {float64: 31536 up to 4.1}}
          gradient in gradient/many-rows:
            seen: {dynamic: {float64: 1 up to 1}}
          gradient in gradient/offset:
            seen: {dynamic: {float64: 38 up to 2.9}, static to_static: {float64: 6 up to 1.4}}
          gradient in gradient/plain:
            seen: {dynamic: {float64: 434 up to 1.6}}
          gradient in gradient/typical:
            seen: {dynamic static to_static: {float64: 2244 up to 9.3}}
          accuracy in long/long:
            seen: {dynamic: {float64: 72054 up to 6}}
          accuracy in nan/with-nan:
            seen: {dynamic static to_static: {float64: 1960 up to 22}}
          accuracy in offset/offset:
            seen: {dynamic: {float64: 213 up to 4.3}, static to_static: {float64: 98 up to 2}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          raises in structure/empty:
            seen: {dynamic: {float32: 2, float64: 1}}
          raises in structure/large:
            seen: {dynamic: {float32: 6, float64: 10}}
          accuracy in structure/small:
            seen: {static to_static: {float64: 875 up to 8200}}
          raises in structure/small:
            seen: {dynamic: {float32 float64: 4}, static to_static: {float32: 4, float64: 3}}
          raises in structure-gradient/empty:
            seen: {dynamic: {float32: 1}}
          gradient in structure-gradient/large:
            seen: {static to_static: {float64: 1238 up to 3}}
          raises in structure-gradient/large:
            seen: {dynamic: {float32: 7, float64: 9}}
          raises in structure-gradient/small:
            seen: {dynamic: {float32: 10, float64: 6}}
          accuracy in values/epsilon:
            seen: {dynamic: {float64: 4800 up to 8.5e+06}}
          accuracy in values/heavy:
            seen: {dynamic static to_static: {float64: 2106 up to 11}}
          accuracy in values/plain:
            seen: {dynamic: {float64: 2106 up to 4.5}}
          accuracy in values/scaled:
            seen: {dynamic: {float64: 2347 up to 22}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {float64: 2353 up to 20}}
          accuracy in values/wide:
            seen: {dynamic static to_static: {float64: 200 up to 190000}}
          gradient in ways-gradient/frozen:
            seen: {dynamic: {float32: 2 up to 130000, float64: 2 up to 7.1e+13}}
    reference:
      cpu:
        faults:
          layer_norm-Fae928c:
            severity: edge
            title: float32 layer_norm gives NaN once an argument passes 3.3e19
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          layer_norm-F327478:
            severity: edge
            title: float32 layer_norm gives NaN once an argument passes 5.5e18
            findings: [special-value in range-ends/scaled]
          layer_norm-F3d1183:
            severity: wrong
            title: the second forward-mode derivative of float32 layer_norm along x gives 497 for 1.188
            findings: [gradient in forward-twice/typical]
          layer_norm-Ff76646:
            severity: wrong
            title: the gradient of float16 layer_norm by x gives -8.156 for -7.491e-4
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient/epsilon, gradient in
                gradient/heavy, gradient in gradient/long, gradient in gradient/many-rows, gradient in
                gradient/offset, gradient in gradient/typical, gradient in structure-gradient/small]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float32: 2400 up to 9400, float64: 2400 up to 5.5e+12}}
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 1 up to 1500}}
          gradient in gradient/epsilon:
            seen: {eager: {bfloat16: 4 up to 1.3, float16: 1 up to 1.3}}
          gradient in gradient/heavy:
            seen: {eager: {bfloat16: 1 up to 1.8}}
          gradient in gradient/long:
            seen: {eager: {bfloat16: 92 up to 1.4, float16: 348 up to 1.5}}
          gradient in gradient/many-rows:
            seen: {eager: {bfloat16: 25 up to 580, float16: 6 up to 2.7}}
          gradient in gradient/offset:
            seen: {eager: {bfloat16: 817 up to 29, float16: 985 up to 38}}
          gradient in gradient/typical:
            seen: {eager: {bfloat16: 1 up to 1}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          gradient in structure-gradient/small:
            seen: {eager: {bfloat16: 961 up to 520, float16: 36 up to 66}}
