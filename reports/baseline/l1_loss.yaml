# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  l1_loss:
    torch:
      cpu:
        faults:
          l1_loss-F8f796e:
            severity: edge
            title: uint8 l1_loss gives 255 for 1
            findings: [value in unpromised-ways/integers]
        findings:
          value in unpromised-ways/integers:
            seen: {eager: {float32: 1}}
