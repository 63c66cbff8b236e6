# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  scaled_matmul:
    torch:
      cpu:
        faults:
          scaled_matmul-F4c6571:
            severity: wrong
            title: int8 scaled_matmul gives -7.057e9 for -7
            findings: [accuracy in strided/typical]
          scaled_matmul-F8646cb:
            severity: wrong
            title: int8 scaled_matmul gives another result from one call to the next
            findings: [accuracy in structure/small]
        findings:
          accuracy in strided/typical:
            seen: {eager: {int8: 1 up to 6.9e+11}}
          accuracy in structure/small:
            seen: {eager: {int8: 6920 up to 4.3e+47}}
