# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  nll_loss:
    paddle:
      cpu:
        faults:
          nll_loss-Fc60dc7:
            severity: wrong
            title: nll_loss writes past the end of a block of memory
            findings: [memory in gradient/options, memory in structure/large, memory in structure/small,
              memory in structure-gradient/large, memory in structure-gradient/small, memory in values/options,
              memory in ways-gradient/option-pairs]
        findings:
          memory in gradient/options:
            seen: {dynamic: {float32 float64: 1}}
          memory in structure/large:
            seen: {dynamic: {float32: 2, float64: 1}}
          memory in structure/small:
            seen: {dynamic: {float32 float64: 1}, static to_static: {float32: 1}}
          memory in structure-gradient/large:
            seen: {dynamic: {float32 float64: 5}}
          memory in structure-gradient/small:
            seen: {dynamic: {float32: 1}}
          memory in values/options:
            seen: {dynamic: {float32 float64: 1}}
          memory in ways-gradient/option-pairs:
            seen: {dynamic: {float32: 1}}
