# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  lu_solve:
    paddle:
      cpu:
        faults:
          lu_solve-F10a12f:
            severity: edge
            title: 'lu_solve raises ValueError on empty input: (InvalidArgument) The dims of Input(X)
              should be greater than 0.'
            findings: [raises in empty/empty, raises in structure/empty]
          lu_solve-F56ff22:
            severity: wrong
            title: the gradient of complex128 lu_solve by B is wrong by 160%
            findings: [gradient in every-gradient/few, gradient in gradient/few]
          lu_solve-F7e0eaf:
            severity: api
            title: 'lu_solve departs from the RFC''s signature: its parameters are (b, lu, pivots, trans,
              name), not (B, LU, pivots, trans, name)'
            findings: [signature in signature/any]
          lu_solve-Fa3428a:
            severity: api
            title: 'lu_solve raises the wrong class on an illegal call with a Python list for LU: raised
              AttributeError where TypeError was promised'
            findings: [error-handling in illegal-types/call-1, error-handling in illegal-types/call-2,
              error-handling in illegal-types/call-3, error-handling in illegal-types/call-4]
          lu_solve-Fbbfc73:
            severity: wrong
            title: lu_solve writes past the end of a block of memory on an illegal call with B of shape
              [7, 3, 1, 4], LU of shape [7, 3, 1, 1], pivots of shape [7, 3, 1], trans=N
            findings: [memory in illegal-calls/any]
          lu_solve-Fbd6671:
            severity: api
            title: lu_solve does not refuse an illegal call with trans=X
            findings: [error-handling in illegal-values/call-1]
          lu_solve-Fc90bfb:
            severity: api
            title: 'lu_solve raises AttributeError as a Tensor method: ''Tensor'' object has no attribute
              ''lu_solve'''
            findings: [raises in method/typical]
          lu_solve-Fea435a:
            severity: wrong
            title: complex64 lu_solve gives 1.5+3.5j for -3.5+1.5j with trans=H at B=2-5j, LU=-1-1j, pivots=1
            findings: [accuracy in adjoint/adjoint, accuracy in lapack-adjoint/lapack-adjoint, accuracy
                in structure/large, accuracy in structure/small]
        findings:
          accuracy in adjoint/adjoint:
            seen: {dynamic: {complex128: 5 up to 2.6e+15, complex64: 5 up to 3.7e+06}}
          raises in empty/empty:
            seen: {dynamic: {float32 float64: 2}, static to_static: {float32 float64: 1}}
          gradient in every-gradient/few:
            seen: {dynamic: {complex128: 1 up to 1.8e+15, complex64: 1 up to 3.8e+06}}
          gradient in gradient/few:
            seen: {dynamic: {complex128: 1 up to 1.8e+15, complex64: 1 up to 3.8e+06}}
          memory in illegal-calls/any:
            seen: {dynamic: {float32: 2}}
          error-handling in illegal-types/call-1:
            seen: {dynamic: {complex128 complex64 float32 float64: 1}}
          error-handling in illegal-types/call-2:
            seen: {dynamic: {complex128 complex64 float32 float64: 1}}
          error-handling in illegal-types/call-3:
            seen: {dynamic: {complex128 complex64 float32 float64: 1}}
          error-handling in illegal-types/call-4:
            seen: {dynamic: {complex128 complex64 float32 float64: 1}}
          error-handling in illegal-values/call-1:
            seen: {dynamic: {complex128 complex64 float32 float64: 1}}
          accuracy in lapack-adjoint/lapack-adjoint:
            seen: {dynamic: {complex128: 5 up to 2.5e+15, complex64: 5 up to 5e+06}}
          raises in method/typical:
            seen: {dynamic static to_static: {complex128 complex64 float32 float64: 1}}
          signature in signature/any:
            says: its parameters are (b, lu, pivots, trans, name), not (B, LU, pivots, trans, name)
          raises in structure/empty:
            seen: {dynamic: {complex128 complex64: 2}, static to_static: {complex128: 1}}
          accuracy in structure/large:
            seen: {dynamic: {complex128: 10 up to 1.1e+15, complex64: 1 up to 2e+06}}
          accuracy in structure/small:
            seen: {dynamic: {complex128: 81 up to 7.2e+15, complex64: 40 up to 1.3e+07}, static to_static: {
                complex64: 8 up to 1.3e+07}}
