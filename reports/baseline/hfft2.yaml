# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  hfft2:
    paddle:
      cpu:
        faults:
          hfft2-F61c9a5:
            severity: edge
            title: complex64 hfft2 gives -inf for -2.05e38 on an input of size 9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {dynamic: {complex64: 1}}
    scipy:
      cpu:
        faults:
          hfft2-Feddfb0:
            severity: edge
            title: complex64 hfft2 gives -inf for -2.05e38 on an input of size 9e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
    torch:
      cpu:
        faults:
          hfft2-F7e657b:
            severity: edge
            title: complex64 hfft2 gives NaN for 7.033e36 on an input of size 9.5e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {complex64: 1}}
