# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  all:
    jax:
      cpu:
        faults:
          all-F1550ae:
            severity: edge
            title: complex64 all gives a wrong answer on an input of size 3.2e9 (306 elements)
            findings: [value in values/spread]
        findings:
          value in values/spread:
            seen: {eager jit: {complex128 complex64: 9}}
