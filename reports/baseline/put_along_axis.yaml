# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  put_along_axis:
    paddle:
      cpu:
        faults:
          put_along_axis-F2fedd2:
            severity: wrong
            title: put_along_axis's backward pass returns shape (1, 1) where (1, 2) was promised
            findings: [shape in unbroadcast-gradient/spare-values]
          put_along_axis-F52791f:
            severity: wrong
            title: 'put_along_axis raises ValueError: (InvalidArgument) The value (2) of the non-singleton
              dimension does not match the corre...'
            findings: [raises in structure/large, raises in structure/small, raises in structure-gradient/large,
              raises in structure-gradient/small]
          put_along_axis-F953262:
            severity: wrong
            title: put_along_axis's backward pass writes before the start of a block of memory
            findings: [memory in negative-gradient/negative-assigned, memory in negative-gradient/negative-means]
          put_along_axis-F997f00:
            severity: wrong
            title: the gradient of float32 put_along_axis by arr gives 1 for 0
            findings: [gradient in negative-gradient/negative, gradient in negative-gradient/negative-extremes,
              gradient in negative-gradient/negative-means, gradient in negative-gradient/negative-products]
          put_along_axis-Fba71c0:
            severity: api
            title: put_along_axis does not refuse an illegal call with arr of shape [5, 5], indices of
              shape [8, 4], values of shape [8, 4], axis=0, reduce=add, include_self=true
            findings: [error-handling in meaningless-calls/any]
          put_along_axis-Fd059bb:
            severity: wrong
            title: the gradient of float32 put_along_axis by values gives NaN for -1 with reduce=mul at
              arr=-1, indices=0, values=0
            findings: [gradient in gradient/zero-factors, gradient in structure-gradient/small]
          put_along_axis-Fd3cba8:
            severity: wrong
            title: 'float64 put_along_axis raises ValueError with a Python number for a tensor: (InvalidArgument)
              The type of data we are trying to retrieve (float64) does not match t...'
            findings: [raises in number/number]
          put_along_axis-Fece8c2:
            severity: wrong
            title: float32 put_along_axis gives 0.3 in place of NaN with reduce=amax when the input holds
              a NaN
            findings: [special-value in special/special]
        findings:
          gradient in gradient/zero-factors:
            seen: {dynamic: {float32: 35, float64: 34}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          gradient in negative-gradient/negative:
            seen: {dynamic: {float32: 51 up to 3.4e+07, float64: 50 up to 1.8e+16}}
          memory in negative-gradient/negative-assigned:
            seen: {dynamic: {float32 float64: 2}}
          gradient in negative-gradient/negative-extremes:
            seen: {dynamic: {float32: 29 up to 2.9e+45, float64: 35 up to 1e+300}}
          gradient in negative-gradient/negative-means:
            seen: {dynamic: {float32: 124 up to 4.2e+07}}
          memory in negative-gradient/negative-means:
            seen: {dynamic: {float32: 1, float64: 2}}
          gradient in negative-gradient/negative-products:
            seen: {dynamic: {float32: 76 up to 5.7e+07, float64: 74 up to 3.3e+16}}
          raises in number/number:
            seen: {dynamic: {float64: 2}}
          special-value in special/special:
            seen: {dynamic: {float32: 5, float64: 4}}
          raises in structure/large:
            seen: {dynamic: {float32: 1, float64 int32: 2, int64: 3}}
          raises in structure/small:
            seen: {dynamic: {float64 int64: 1, int32: 2}}
          raises in structure-gradient/large:
            seen: {dynamic: {float32: 1, float64: 3}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float64: 10}}
          raises in structure-gradient/small:
            seen: {dynamic: {float32: 2, float64: 1}, static to_static: {float32: 1}}
          shape in unbroadcast-gradient/spare-values:
            seen: {dynamic: {float32 float64: 2}}
