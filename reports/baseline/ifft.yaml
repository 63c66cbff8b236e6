# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ifft:
    jax:
      cpu:
        faults:
          ifft-F0b4f3c:
            severity: edge
            title: complex64 ifft gives inf+NaNj for 4.464e37+0j on an input of size 1.2e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          ifft-Fdb4adc:
            severity: edge
            title: complex64 ifft gives inf+0j for 4.5e37+0j on an input of size 6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          ifft-F6e6476:
            severity: edge
            title: complex64 ifft gives inf-0j for 4.5e37+0j on an input of size 6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          ifft-F411b17:
            severity: edge
            title: complex64 ifft gives inf-0j for 4.464e37+0j on an input of size 8e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
