# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  weight_only_matmul:
    mlx:
      cpu:
        faults:
          weight_only_matmul-F02b3ac:
            severity: edge
            title: float32 weight_only_matmul gives NaN once an argument passes 6.9e37 (512 elements)
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
    torch:
      cpu:
        faults:
          weight_only_matmul-F0e6ac9:
            severity: edge
            title: float32 weight_only_matmul overflows to inf once an argument passes 6.9e37 (512 elements)
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
