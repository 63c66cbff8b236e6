# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  batch_norm:
    paddle:
      cpu:
        faults:
          batch_norm-F1d862c:
            severity: wrong
            title: batch_norm's backward pass gives no gradient for 'weight'
            findings: [shape in ways-gradient/frozen, shape in ways-gradient/left-out]
          batch_norm-F3c0336:
            severity: wrong
            title: float64 batch_norm keeps only 8 correct digits of 16
            findings: [gradient in gradient/heavy, gradient in gradient/offset, gradient in gradient/typical,
              accuracy in long/long, accuracy in nan/with-nan, accuracy in offset/offset, accuracy in
                plain/plain, accuracy in structure/large, accuracy in values/epsilon, accuracy in values/heavy,
              accuracy in values/typical]
          batch_norm-Fe6c78b:
            severity: edge
            title: float32 batch_norm gives NaN with training=true once an argument passes 2.4e19
            findings: [special-value in range-ends/scaled]
          batch_norm-Fee5faa:
            severity: api
            title: batch_norm does not refuse an illegal call with x of shape [3, 4], running_mean of
              shape [5], running_var of shape [4], weight of shape [4], bias of shape [4], training=true,
              momentum=0.9, epsilon=1e-05, use_global_stats=null
            findings: [error-handling in meaningless-calls/any]
        findings:
          gradient in gradient/heavy:
            seen: {dynamic static to_static: {float64: 4332 up to 5.9}}
          gradient in gradient/offset:
            seen: {dynamic: {float64: 13 up to 2.4}}
          gradient in gradient/typical:
            seen: {dynamic: {float64: 5865 up to 1000}, static to_static: {float64: 2832 up to 6.6}}
          accuracy in long/long:
            seen: {dynamic: {float64: 42564 up to 2.3}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 8}}
          accuracy in nan/with-nan:
            seen: {dynamic: {float64: 4951 up to 910}, static to_static: {float64: 1973 up to 19}}
          accuracy in offset/offset:
            seen: {dynamic: {float64: 133 up to 5}, static to_static: {float64: 83 up to 1.3}}
          accuracy in plain/plain:
            seen: {dynamic: {float64: 5067 up to 620000}}
          special-value in range-ends/scaled:
            seen: {dynamic: {float32: 1}}
          accuracy in structure/large:
            seen: {static to_static: {float64: 4007 up to 1.1e+07}}
          accuracy in values/epsilon:
            seen: {dynamic: {float64: 6048 up to 8.3e+06}}
          accuracy in values/heavy:
            seen: {dynamic static to_static: {float64: 5340 up to 18}}
          accuracy in values/typical:
            seen: {dynamic: {float64: 5893 up to 930}, static to_static: {float64: 2904 up to 20}}
          shape in ways-gradient/frozen:
            seen: {dynamic: {float32 float64: 8}}
          shape in ways-gradient/left-out:
            seen: {dynamic: {float32 float64: 4}}
    tensorflow:
      cpu:
        faults:
          batch_norm-F23a163:
            severity: edge
            title: float32 batch_norm gives NaN with training=true once an argument passes 2.4e19
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          batch_norm-F0ac8b1:
            severity: edge
            title: float32 batch_norm gives 4e-20 for -1.6e-19 with training=true once an argument passes
              2.8e19
            findings: [accuracy in range-ends/scaled]
          batch_norm-F5ddabd:
            severity: wrong
            title: float16 batch_norm is wrong by 44% with training=true
            findings: [gradient in gradient/heavy, gradient in gradient/offset, accuracy in long/long,
              accuracy in nan/with-nan, accuracy in offset/constant, accuracy in offset/offset, accuracy
                in values/epsilon, accuracy in values/heavy, accuracy in values/typical, accuracy in values/wide]
          batch_norm-F688363:
            severity: wrong
            title: the second forward-mode derivative of float32 batch_norm along x gives -0.554 for -3.683e-6
              with training=true
            findings: [gradient in forward-twice/typical]
          batch_norm-Ffb03c3:
            severity: wrong
            title: the gradient of float64 batch_norm by x gives 253.1 for 15.09 on a strided view
            findings: [gradient in structure-gradient/large]
        findings:
          gradient in forward-twice/typical:
            seen: {eager: {float32: 3024 up to 8200, float64: 3024 up to 4.9e+12}}
          gradient in gradient/heavy:
            seen: {eager: {bfloat16: 11 up to 2.4, float16: 50 up to 3.2}}
          gradient in gradient/offset:
            seen: {eager: {bfloat16: 586 up to 21, float16: 652 up to 42}}
          accuracy in long/long:
            seen: {eager: {bfloat16: 32916 up to 6.3, float16: 17893 up to 2}}
          accuracy in nan/with-nan:
            seen: {eager: {bfloat16: 608 up to 770, float16: 99 up to 7.6}}
          accuracy in offset/constant:
            seen: {eager: {bfloat16: 2947 up to 42, float16: 1264 up to 4.7}}
          accuracy in offset/offset:
            seen: {eager: {bfloat16: 2501 up to 1400, float16: 2544 up to 270}}
          accuracy in range-ends/scaled:
            seen: {eager: {float32: 1 up to 190000}}
          gradient in structure-gradient/large:
            seen: {eager: {float64: 3577 up to 1.2e+16}}
          accuracy in values/epsilon:
            seen: {eager: {bfloat16: 362 up to 880, float16: 102 up to 4.6}}
          accuracy in values/heavy:
            seen: {eager: {bfloat16: 2184 up to 1100, float16: 1409 up to 43}}
          accuracy in values/typical:
            seen: {eager: {bfloat16: 1054 up to 970, float16: 453 up to 16}}
          accuracy in values/wide:
            seen: {eager: {bfloat16: 742 up to 950, float16: 882 up to 11}}
