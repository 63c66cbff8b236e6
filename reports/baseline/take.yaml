# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  take:
    paddle:
      cpu:
        faults:
          take-F09ddc6:
            severity: api
            title: take does not refuse an illegal call with index=[-36]
            findings: [error-handling in illegal/call-2]
          take-F878647:
            severity: wrong
            title: int64 take gives a wrong answer when a graph's first axis is unknown
            findings: [raises in unknown-dims/typical, value in unknown-dims/typical]
        findings:
          error-handling in illegal/call-2:
            seen: {dynamic: {float32: 1}}
          raises in unknown-dims/typical:
            seen: {static to_static: {float32 float64 int32: 1}}
          value in unknown-dims/typical:
            seen: {static to_static: {int64: 1}}
    scipy:
      cpu:
        faults:
          take-Fc55371:
            severity: wrong
            title: float32 take hangs
            findings: [hang in modes/far]
        findings:
          hang in modes/far:
            seen: {eager: {float32: 1}}
