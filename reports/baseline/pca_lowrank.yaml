# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  pca_lowrank:
    paddle:
      cpu:
        faults:
          pca_lowrank-F09f4ba:
            severity: wrong
            title: the residual 'product' of complex64 pca_lowrank's factors is wrong by 180%
            findings: [accuracy in values/graded, accuracy in values/shifted, accuracy in values/typical]
          pca_lowrank-F10ccd5:
            severity: edge
            title: 'pca_lowrank raises ValueError on an input of size 5e21: (InvalidArgument) This -4-th
              argument has an illegal value (at svd_kernel.cc:63)'
            findings: [raises in values/scaled]
          pca_lowrank-F1421f9:
            severity: wrong
            title: the residual 'product' of complex64 pca_lowrank's factors gives another result from
              one call to the next
            findings: [accuracy in values/typical]
          pca_lowrank-F23e269:
            severity: api
            title: 'pca_lowrank departs from the RFC''s signature: there is no paddle.pca_lowrank'
            findings: [signature in signature/any]
          pca_lowrank-F903651:
            severity: wrong
            title: the residual 'product' of complex64 pca_lowrank's factors is wrong by 90% with center=false
            findings: [accuracy in values/zeros]
          pca_lowrank-F9a1adc:
            severity: edge
            title: the residual 'product' of float32 pca_lowrank's factors is wrong by 100% on inputs
              below 2.6e-19
            findings: [accuracy in values/scaled]
        findings:
          signature in signature/any:
            says: there is no paddle.pca_lowrank
          accuracy in values/graded:
            seen: {dynamic: {complex128: 3 up to 5.9e+15, complex64: 3 up to 1e+07}}
          accuracy in values/scaled:
            seen: {dynamic: {float32: 2 up to 1.4e+06, float64: 1 up to 1.4e+15}}
          raises in values/scaled:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in values/shifted:
            seen: {dynamic: {complex128: 3 up to 2.2e+15, complex64: 3 up to 4.2e+06}}
          accuracy in values/typical:
            seen: {dynamic static to_static: {complex128: 2 up to 4.4e+15, complex64: 2 up to 9.9e+06}}
          accuracy in values/zeros:
            seen: {dynamic: {complex128: 2 up to 2e+15, complex64: 2 up to 8.4e+06}}
