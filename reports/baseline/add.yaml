# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  add:
    torch:
      cpu:
        faults:
          add-Fa5abfa:
            severity: edge
            title: complex64 add gives NaN-infj for 1.175e-38-infj when the input holds an infinity
            findings: [special-value in special-values/special]
        findings:
          special-value in special-values/special:
            seen: {eager: {complex128: 117, complex64: 120}}
