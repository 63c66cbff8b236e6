# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  windowed_attention:
    jax:
      cpu:
        faults:
          windowed_attention-F540a83:
            severity: imprecise
            title: float64 windowed_attention keeps only 4 correct digits of 16 (384 elements)
            findings: [accuracy in values/offset]
          windowed_attention-F767db3:
            severity: edge
            title: int8 windowed_attention gives 0 for -1.744 (384 elements)
            findings: [value in unpromised-ways/integers]
          windowed_attention-Fa5bc8e:
            severity: wrong
            title: float64 windowed_attention keeps only 6 correct digits of 16 (384 elements)
            findings: [gradient in forward-mode/typical, gradient in forward-twice/typical, gradient in
                gradient/causal, gradient in gradient/scaled, gradient in gradient/spread, gradient in
                gradient/tiles, gradient in gradient/typical, accuracy in masks/causal, accuracy in masks/tiles,
              accuracy in nan/with-nan, gradient in second-derivative/typical, accuracy in values/scaled,
              accuracy in values/spread, accuracy in values/typical, accuracy in values/uniform, accuracy
                in values/wide-heads]
          windowed_attention-Fcb5ba3:
            severity: edge
            title: float32 windowed_attention gives NaN once an argument passes 1.1e38 (384 elements)
            findings: [special-value in range-ends/scaled]
        findings:
          gradient in forward-mode/typical:
            seen: {eager: {float64: 2304 up to 1.2e+07}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 1536 up to 4.8e+06}}
          gradient in gradient/causal:
            seen: {eager: {float64: 1472 up to 9.7e+06}}
          gradient in gradient/scaled:
            seen: {eager: {float64: 1536 up to 6.9e+06}}
          gradient in gradient/spread:
            seen: {eager jit: {float64: 3072 up to 6.1e+06}}
          gradient in gradient/tiles:
            seen: {eager: {float64: 7192 up to 5.6e+06}}
          gradient in gradient/typical:
            seen: {eager jit: {float64: 1536 up to 4e+06}}
          accuracy in masks/causal:
            seen: {eager: {float64: 704 up to 1.3e+07}}
          accuracy in masks/tiles:
            seen: {eager: {float64: 2392 up to 7.6e+06}}
          accuracy in nan/with-nan:
            seen: {eager jit: {float64: 752 up to 1.3e+07}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 4224 up to 2.6e+06}}
          value in unpromised-ways/integers:
            seen: {eager: {float32: 4}}
          accuracy in values/offset:
            seen: {eager jit: {float64: 768 up to 1e+07}}
          accuracy in values/scaled:
            seen: {eager: {float64: 768 up to 1.8e+07}}
          accuracy in values/spread:
            seen: {eager jit: {float64: 1536 up to 1.6e+07}}
          accuracy in values/typical:
            seen: {eager jit: {float64: 768 up to 1.3e+07}}
          accuracy in values/uniform:
            seen: {eager jit: {float64: 1536 up to 6.3e+06}}
          accuracy in values/wide-heads:
            seen: {eager: {float64: 66560 up to 3.1e+06}}
