# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  pinv:
    paddle:
      cpu:
        faults:
          pinv-Fe58453:
            severity: wrong
            title: complex64 pinv gives 0.641-3.205j for 0.641+3.205j at x=0.06-0.3j
            findings: [accuracy in values/graded, accuracy in values/large, accuracy in values/scaled,
              accuracy in values/typical]
        findings:
          accuracy in values/graded:
            seen: {dynamic: {complex128: 4 up to 4.3e+14, complex64: 4 up to 2.9e+06}}
          accuracy in values/large:
            seen: {dynamic: {complex128: 1 up to 1.4e+14, complex64: 1 up to 280000}}
          accuracy in values/scaled:
            seen: {dynamic: {complex128: 8 up to 3.9e+15, complex64: 8 up to 7.4e+06}}
          accuracy in values/typical:
            seen: {dynamic: {complex128: 2 up to 4.1e+15, complex64: 2 up to 5.9e+06}}
