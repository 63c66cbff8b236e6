# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  get_window:
    paddle:
      cpu:
        faults:
          get_window-F946ec8:
            severity: wrong
            title: 'get_window raises TypeError in a graph: object of type ''paddle.base.libpaddle.pir'
            findings: [raises in graph/typical]
          get_window-Fd362ee:
            severity: wrong
            title: float32 get_window gives NaN for 1
            findings: [accuracy in steep/steep, special-value in steep/steep]
        findings:
          raises in graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          accuracy in steep/steep:
            seen: {dynamic: {float32: 12 up to 100000}}
          special-value in steep/steep:
            seen: {dynamic: {float32: 11}}
