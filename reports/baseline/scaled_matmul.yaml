# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  scaled_matmul:
    torch:
      cpu:
        faults:
          scaled_matmul-F8646cb:
            severity: wrong
            title: int8 scaled_matmul gives another result from one call to the next
            findings: [accuracy in strided/typical, accuracy in structure/small]
        findings:
          accuracy in strided/typical:
            seen: {eager: {int8: 1 up to 2.8e+11}}
          accuracy in structure/small:
            seen: {eager: {int8: 7150 up to 2.2e+47}}
