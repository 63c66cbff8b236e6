# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  bmm:
    paddle:
      cpu:
        faults:
          bmm-F7d0604:
            severity: wrong
            title: float32 bmm gives another result from one call to the next on empty input
            findings: [special-value in structure/empty]
          bmm-Ffad663:
            severity: wrong
            title: float32 bmm gives 0 for -10.92 when out= is its first input
            findings: [accuracy in unpromised-ways/out]
        findings:
          special-value in structure/empty:
            seen: {dynamic: {float32: 40, float64: 70}}
          accuracy in unpromised-ways/out:
            seen: {dynamic: {float32: 3 up to 1.6e+07, float64: 3 up to 7.9e+14}}
    torch:
      cpu:
        faults:
          bmm-F957891:
            severity: wrong
            title: float32 bmm gives 4.768 for -1.277 when out= is its first input
            findings: [accuracy in unpromised-ways/out]
        findings:
          accuracy in unpromised-ways/out:
            seen: {eager: {bfloat16: 1 up to 1.4e+07, complex128: 2 up to 2.1e+17, complex64: 2 up to
                  2.6e+07, float16: 1 up to 520000, float32: 3 up to 5.1e+07, float64: 3 up to 2.4e+17}}
