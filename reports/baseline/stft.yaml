# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  stft:
    paddle:
      cpu:
        faults:
          stft-F7d7781:
            severity: wrong
            title: 'stft raises TypeError in a graph: object of type ''paddle.base.libpaddle.pir'
            findings: [raises in graph/typical]
        findings:
          raises in graph/typical:
            seen: {static to_static: {float32 float64: 1}}
