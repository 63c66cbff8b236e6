# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  Normal:
    paddle:
      cpu:
        faults:
          Normal-F457ebc:
            severity: edge
            title: complex128 Normal.probs gives NaN for 0 at loc=1e-160+0j, scale=7e153, value=-5e154+5e154j
            findings: [accuracy in probs.extremes/tails]
          Normal-F7e7f47:
            severity: wrong
            title: Normal.mean returns shape (1,) where (1, 1) was promised when a tensor is broadcast
              (also in variance)
            findings: [shape in mean.structure/empty, shape in mean.structure/large, shape in mean.structure/small,
              shape in variance.structure/empty, shape in variance.structure/large, shape in variance.structure/small]
          Normal-F813cc0:
            severity: api
            title: Normal.mean does not refuse an illegal call with loc of shape [5, 9], scale of shape
              [5, 8] (also in variance)
            findings: [error-handling in mean.meaningless-calls/any, error-handling in variance.meaningless-calls/any]
          Normal-Fd47fd7:
            severity: wrong
            title: complex128 Normal.probs keeps only 6 correct digits of 16
            findings: [accuracy in probs.extremes/large, accuracy in probs.extremes/small, accuracy in
                probs.values/moderate, accuracy in probs.values/typical]
          Normal-Fe60abd:
            severity: wrong
            title: complex128 Normal.entropy keeps only 7 correct digits of 16 in a graph (also in log_density)
            findings: [accuracy in entropy.extremes/tails, accuracy in entropy.values/typical, accuracy
                in log_density.extremes/tails, accuracy in log_density.values/typical]
        findings:
          accuracy in entropy.extremes/tails:
            seen: {static to_static: {complex128: 35 up to 1.4e+08}}
          accuracy in entropy.values/typical:
            seen: {static to_static: {complex128: 35 up to 1.4e+08}}
          accuracy in log_density.extremes/tails:
            seen: {static to_static: {complex128: 35 up to 1.3e+08}}
          accuracy in log_density.values/typical:
            seen: {static to_static: {complex128: 35 up to 2e+08}}
          error-handling in mean.meaningless-calls/any:
            seen: {dynamic: {complex64: 4}}
          shape in mean.structure/empty:
            seen: {dynamic: {complex128: 1}}
          shape in mean.structure/large:
            seen: {dynamic: {complex128 complex64: 6}, static to_static: {complex128 complex64: 1}}
          shape in mean.structure/small:
            seen: {dynamic: {complex128: 4, complex64: 3}}
          accuracy in probs.extremes/large:
            seen: {dynamic: {complex128: 61 up to 4.8e+08}}
          accuracy in probs.extremes/small:
            seen: {dynamic: {complex128: 61 up to 4.7e+08}}
          accuracy in probs.extremes/tails:
            seen: {dynamic static to_static: {complex128: 35 up to 8e+13}}
          accuracy in probs.values/moderate:
            seen: {dynamic: {complex128: 256 up to 4.3e+08}}
          accuracy in probs.values/typical:
            seen: {dynamic: {complex128: 35 up to 4.3e+08}, static to_static: {complex128: 35 up to 4.4e+08}}
          error-handling in variance.meaningless-calls/any:
            seen: {dynamic: {complex64: 4}}
          shape in variance.structure/empty:
            seen: {dynamic static to_static: {complex64: 1}}
          shape in variance.structure/large:
            seen: {dynamic: {complex128: 7, complex64: 5}, static to_static: {complex128: 1}}
          shape in variance.structure/small:
            seen: {dynamic: {complex128 complex64: 5}}
