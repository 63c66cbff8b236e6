# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  sparse_sqrt:
    paddle:
      cpu:
        faults:
          sparse_sqrt-F228683:
            severity: edge
            title: float32 sparse_sqrt gives NaN for inf when the input holds an infinity (also in csr)
            findings: [special-value in csr.values/special, special-value in values/special]
          sparse_sqrt-F5c7e13:
            severity: wrong
            title: float32 sparse_sqrt is wrong by 41% at x=2
            findings: [accuracy in repeated-entries/repeated]
        findings:
          special-value in csr.values/special:
            seen: {dynamic: {float32: 5}}
          accuracy in repeated-entries/repeated:
            seen: {dynamic: {float32: 24 up to 6.9e+06}}
          special-value in values/special:
            seen: {dynamic: {float32: 5}}
