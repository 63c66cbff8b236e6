# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  householder_product:
    paddle:
      cpu:
        faults:
          householder_product-F22eb3d:
            severity: wrong
            title: float32 householder_product is wrong by 190% on a strided view
            findings: [accuracy in strided/typical]
          householder_product-F852f75:
            severity: edge
            title: int64 householder_product gives a wrong answer on an input of size 1.7e7
            findings: [value in unpromised-ways/integers]
          householder_product-Fbdc251:
            severity: wrong
            title: householder_product overwrites its input 'x'
            findings: [aliasing in inputs-unchanged/any]
          householder_product-Ff85748:
            severity: wrong
            title: 'householder_product raises ValueError when a graph''s first axis is unknown: All elements
              in ``shape`` must be positive when it''s a list or tuple'
            findings: [raises in unknown-dims/batches]
          householder_product-Ffa86a2:
            severity: wrong
            title: complex64 householder_product is wrong by 210% in a graph
            findings: [accuracy in values/any-tau, accuracy in values/typical]
        findings:
          aliasing in inputs-unchanged/any:
            seen: {dynamic: {complex128 complex64: 38, float32: 48, float64: 41}}
          accuracy in strided/typical:
            seen: {dynamic: {complex128: 2 up to 6.8e+15, complex64: 2 up to 1.2e+07, float32: 2 up to
                  9.1e+06, float64: 2 up to 7.3e+15}}
          raises in unknown-dims/batches:
            seen: {static to_static: {float32 float64: 1}}
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
          accuracy in values/any-tau:
            seen: {static to_static: {complex128: 1 up to 2.5e+15, complex64: 1 up to 4.2e+06}}
          accuracy in values/typical:
            seen: {static to_static: {complex128: 2 up to 8.2e+15, complex64: 2 up to 3.6e+07}}
    torch:
      cpu:
        faults:
          householder_product-F701446:
            severity: wrong
            title: the second forward-mode derivative of float32 householder_product along tau gives 10
              for 0 at x=-0.44, tau=1.1
            findings: [gradient in forward-twice/few]
        findings:
          gradient in forward-twice/few:
            seen: {eager: {complex128: 4 up to 1.7e+16, complex64: 4 up to 2.6e+07, float32: 2 up to 5.2e+07,
                float64: 2 up to 2.6e+17}}
