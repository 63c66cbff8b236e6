# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  index_fill:
    paddle:
      cpu:
        faults:
          index_fill-F27a813:
            severity: wrong
            title: the gradient of float32 index_fill by value gives 0 for 9 in a graph
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient/repeated, gradient in
                gradient/typical, shape in gradient/typical, gradient in negative-gradient/negative, shape
                in structure-gradient/empty, gradient in structure-gradient/large, gradient in structure-gradient/small]
          index_fill-F46d7da:
            severity: wrong
            title: float64 index_fill gives a wrong answer in a graph with a Python number for a tensor
            findings: [value in number/number]
          index_fill-F6926fa:
            severity: edge
            title: int64 index_fill gives a wrong answer in a graph with a Python number for a tensor
            findings: [value in number/long-number]
          index_fill-Ff8ba30:
            severity: wrong
            title: index_fill writes past the end of a block of memory on an illegal call with x of shape
              [2], index=[3, 4], axis=0, value=0.4370344
            findings: [memory in illegal/call-1, memory in illegal/call-2, memory in illegal-calls/any]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {dynamic: {complex64 float64: 1}, to_static: {complex128: 1}}
          gradient in gradient/repeated:
            seen: {dynamic: {complex128 float16 float32: 2, complex64 float64: 1}}
          gradient in gradient/typical:
            seen: {to_static: {complex64 float16 float32 float64: 1}}
          shape in gradient/typical:
            seen: {static: {complex128 complex64 float16 float32 float64: 1}}
          memory in illegal/call-1:
            seen: {dynamic: {float32: 1}}
          memory in illegal/call-2:
            seen: {dynamic: {float32: 1}}
          memory in illegal-calls/any:
            seen: {dynamic: {float32: 2}}
          gradient in negative-gradient/negative:
            seen: {to_static: {complex128 complex64 float16 float32 float64: 1}}
          value in number/long-number:
            seen: {static to_static: {int64: 15}}
          value in number/number:
            seen: {static to_static: {float64: 15}}
          shape in structure-gradient/empty:
            seen: {dynamic: {float16: 1}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float16: 6, float32: 1, float64: 4}}
          gradient in structure-gradient/small:
            seen: {dynamic: {float16: 5, float32: 11, float64: 7}}
