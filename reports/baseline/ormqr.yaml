# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ormqr:
    paddle:
      cpu:
        faults:
          ormqr-F1cb6d3:
            severity: wrong
            title: complex64 ormqr is wrong by 100% in a graph
            findings: [accuracy in values/bad-member, accuracy in values/options, accuracy in values/typical]
          ormqr-F40c6dc:
            severity: wrong
            title: 'ormqr raises AssertionError: The innermost dimension of x and tau should be the same'
            findings: [raises in rectangular/wide]
          ormqr-F436f56:
            severity: api
            title: ormqr does not refuse an illegal call with x of shape [4, 7, 4, 3], tau of shape [4,
              7, 3], y of shape [4, 7, 3, 5], transpose=false
            findings: [error-handling in meaningless-calls/any]
          ormqr-F640d97:
            severity: wrong
            title: 'ormqr raises ValueError when a graph''s first axis is unknown: All elements in ``shape``
              must be positive when it''s a list or tuple'
            findings: [raises in unknown-dims/typical]
          ormqr-F658d9c:
            severity: wrong
            title: 'ormqr raises AssertionError: The column dimension of x and the row dimension of y
              should be the same'
            findings: [raises in rectangular/tall, raises in structure/small]
          ormqr-F69a4eb:
            severity: wrong
            title: 'ormqr raises AssertionError: The column dimensions of Impt and Osser''s should be
              the same'
            findings: [raises in structure/large, raises in structure/small]
          ormqr-F7c9cb0:
            severity: wrong
            title: float64 ormqr is wrong by 160% with transpose=true
            findings: [accuracy in structure/large, accuracy in structure/small]
          ormqr-F82b987:
            severity: wrong
            title: 'float32 ormqr raises ValueError with transpose=true: (InvalidArgument) Input(X) and
              Input(Y) has error dim'
            findings: [raises in structure/large, raises in structure/small]
          ormqr-Fc101ad:
            severity: wrong
            title: ormqr overwrites its input 'x'
            findings: [aliasing in inputs-unchanged/any]
          ormqr-Fed4148:
            severity: wrong
            title: 'ormqr raises ValueError: (InvalidArgument) In operator matmul, the [3] dimension of
              Input(X) must be equal to th...'
            findings: [raises in structure/empty, raises in structure/large, raises in structure/small]
          ormqr-Ff69a33:
            severity: edge
            title: float32 ormqr is wrong by 220% when two arguments share memory
            findings: [accuracy in unpromised-ways/twice]
          ormqr-Ffdaf4b:
            severity: wrong
            title: ormqr returns shape (1, 1) where (2, 1) was promised
            findings: [shape in structure/small]
        findings:
          aliasing in inputs-unchanged/any:
            seen: {dynamic: {complex128: 33, complex64: 30, float32: 39, float64: 31}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 1}}
          raises in rectangular/tall:
            seen: {dynamic: {complex128 complex64 float32 float64: 2}}
          raises in rectangular/wide:
            seen: {dynamic: {complex128 complex64 float32 float64: 2}}
          raises in structure/empty:
            seen: {dynamic: {float32: 2}}
          accuracy in structure/large:
            seen: {dynamic: {complex128: 2 up to 1.2e+16}}
          raises in structure/large:
            seen: {dynamic: {complex128 float32: 1, complex64: 2}}
          accuracy in structure/small:
            seen: {dynamic: {complex128: 30 up to 1.6e+16, complex64: 2 up to 1.6e+07, float64: 4 up to
                  1.6e+16}}
          raises in structure/small:
            seen: {dynamic: {complex128: 5, complex64: 9, float32: 3, float64: 6}, static to_static: {
                float32: 1}}
          shape in structure/small:
            seen: {dynamic: {complex128 float32: 1, complex64 float64: 3}}
          raises in unknown-dims/typical:
            seen: {static to_static: {complex128 complex64 float32 float64: 1}}
          accuracy in unpromised-ways/twice:
            seen: {dynamic: {float32: 2 up to 3.7e+07}}
          accuracy in values/bad-member:
            seen: {static to_static: {complex128: 2 up to 6.4e+15, complex64: 2 up to 1.7e+07}}
          accuracy in values/options:
            seen: {static to_static: {complex128: 1 up to 7.7e+15, complex64: 1 up to 2.2e+07}}
          accuracy in values/typical:
            seen: {static to_static: {complex128: 2 up to 1.2e+16, complex64: 2 up to 4.5e+07}}
    torch:
      cpu:
        faults:
          ormqr-F31eb06:
            severity: wrong
            title: float64 ormqr is wrong by 75% when out= is its first input
            findings: [accuracy in unpromised-ways/out]
        findings:
          accuracy in unpromised-ways/out:
            seen: {eager: {float64: 1 up to 3.1e+16}}
