# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  linear:
    paddle:
      cpu:
        faults:
          linear-F29c0ab:
            severity: edge
            title: int64 linear gives a wrong answer on an input of size 3.4e7
            findings: [value in unpromised-ways/integers]
          linear-F8fdf7f:
            severity: wrong
            title: the second derivative of complex64 linear along x gives 0+1j for 0-1j at x=-2+0.7j,
              weight=0.2-0.06j, bias=-0.09-0.7j
            findings: [gradient in second-derivative/typical]
        findings:
          gradient in second-derivative/typical:
            seen: {dynamic: {complex128: 2600 up to 4.4e+14, complex64: 2600 up to 830000}}
          value in unpromised-ways/integers:
            seen: {dynamic: {float32: 1}}
