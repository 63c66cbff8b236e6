# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  narrow:
    paddle:
      cpu:
        faults:
          narrow-Fb125b5:
            severity: wrong
            title: float32 narrow gives -100 for 70 on a strided view
            findings: [accuracy in strided/typical, value in strided/typical]
          narrow-Fca5bc4:
            severity: wrong
            title: 'narrow raises AttributeError in a graph: ''paddle.base.libpaddle.pir'
            findings: [raises in graph/typical]
        findings:
          raises in graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          accuracy in strided/typical:
            seen: {dynamic: {bfloat16: 1 up to 1.5e+40, complex128 float64: 1 up to 1e+300, complex64: 1
                  up to 1.4e+40, float32: 1 up to 1.7e+40}}
          value in strided/typical:
            seen: {dynamic: {int64: 1}}
