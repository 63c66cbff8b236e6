# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  vander:
    jax:
      cpu:
        faults:
          vander-Fbb42e8:
            severity: imprecise
            title: complex64 vander keeps only 5 correct digits of 7 with n=30
            findings: [accuracy in values/high-powers]
        findings:
          accuracy in values/high-powers:
            seen: {eager: {complex128: 10 up to 4.3, complex64: 9 up to 4.1}}
    paddle:
      cpu:
        faults:
          vander-F787a9e:
            severity: wrong
            title: 'vander raises ValueError when a graph''s first axis is unknown: All elements in ``shape``
              must be positive when it''s a list or tuple'
            findings: [raises in unknown-dims/high-powers]
        findings:
          raises in unknown-dims/high-powers:
            seen: {static to_static: {float32 int64: 1}}
    tensorflow:
      cpu:
        faults:
          vander-Fb794a9:
            severity: wrong
            title: complex64 vander gives NaN+NaNj for 1+0j at x=0+0j
            findings: [special-value in special-values/zeros]
          vander-Fe7aa2f:
            severity: imprecise
            title: complex64 vander keeps only 6 correct digits of 7
            findings: [accuracy in values/high-powers, accuracy in values/whole-range]
        findings:
          special-value in special-values/zeros:
            seen: {eager tf.function: {complex128 complex64: 2}}
          accuracy in values/high-powers:
            seen: {eager: {complex128: 142 up to 25, complex64: 13 up to 5.1}}
          accuracy in values/whole-range:
            seen: {eager tf.function: {complex128: 49 up to 150, complex64: 21 up to 16}}
