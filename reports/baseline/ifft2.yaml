# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  ifft2:
    jax:
      cpu:
        faults:
          ifft2-F04c51f:
            severity: edge
            title: complex64 ifft2 gives inf+NaNj for 4.349e37-6.235e21j on an input of size 1.3e38
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    paddle:
      cpu:
        faults:
          ifft2-Ffabf2d:
            severity: edge
            title: complex64 ifft2 gives inf+0j for 5.148e37-9.051e21j on an input of size 8.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          ifft2-F32293f:
            severity: edge
            title: complex64 ifft2 gives inf-0j for 5.148e37-9.051e21j on an input of size 8.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          ifft2-Fc8efeb:
            severity: edge
            title: complex64 ifft2 gives inf+0j for 4.252e37-5.509e21j on an input of size 7.1e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
