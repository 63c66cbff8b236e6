# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  setitem:
    paddle:
      cpu:
        faults:
          setitem-Fe8be6e:
            severity: wrong
            title: the gradient of float64 setitem by value gives another result from one call to the
              next
            findings: [gradient in every-gradient/typical, gradient in gradient/options, gradient in gradient/typical]
        findings:
          gradient in every-gradient/typical:
            seen: {dynamic: {complex64: 2}}
          gradient in gradient/options:
            seen: {dynamic: {complex64: 12, float64: 6}}
          gradient in gradient/typical:
            seen: {dynamic: {complex64: 2, float64: 1}}
