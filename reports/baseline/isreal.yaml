# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  isreal:
    paddle:
      cpu:
        faults:
          isreal-F88d137:
            severity: edge
            title: complex64 isreal gives True for False when the input holds an infinity
            findings: [value in values/special]
          isreal-Fc77276:
            severity: wrong
            title: complex64 isreal gives True for False at x=5e5-7e-37j
            findings: [value in values/special, value in values/subnormal, value in values/whole-range]
        findings:
          value in values/special:
            seen: {dynamic static to_static: {complex128: 45, complex64: 42}}
          value in values/subnormal:
            seen: {dynamic static to_static: {complex128 complex64: 256}}
          value in values/whole-range:
            seen: {dynamic static to_static: {complex128: 113, complex64: 77}}
