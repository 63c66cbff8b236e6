# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  embedding_bag:
    torch:
      cpu:
        faults:
          embedding_bag-F0dae7e:
            severity: imprecise
            title: the gradient of bfloat16 embedding_bag by weight is wrong by 0.5% (also in layer)
            findings: [gradient in gradient/drawn-grad-out, gradient in gradient/matrix-weighted, gradient
                in gradient/weighted, gradient in gradient/zeros, gradient in layer.gradient/drawn-grad-out,
              gradient in layer.gradient/matrix-weighted, gradient in layer.gradient/weighted, gradient
                in layer.gradient/zeros]
          embedding_bag-F7f81b5:
            severity: wrong
            title: the gradient of float32 embedding_bag.layer by weight gives -1924 for 0 with mode=max
              and padding_idx=0 (5,003 elements)
            findings: [gradient in layer.ways-gradient/option-pairs]
        findings:
          gradient in gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 7 up to 5200, float16: 6 up to 190}}
          gradient in gradient/matrix-weighted:
            seen: {eager: {float16: 14 up to 3.8}}
          gradient in gradient/weighted:
            seen: {eager: {bfloat16: 14 up to 1100, float16: 14 up to 18}}
          gradient in gradient/zeros:
            seen: {eager: {float16: 3 up to 1.1}}
          gradient in layer.gradient/drawn-grad-out:
            seen: {eager: {bfloat16: 8 up to 5300, float16: 7 up to 200}}
          gradient in layer.gradient/matrix-weighted:
            seen: {eager: {float16: 14 up to 3.8}}
          gradient in layer.gradient/weighted:
            seen: {eager: {bfloat16: 14 up to 1100, float16: 14 up to 18}}
          gradient in layer.gradient/zeros:
            seen: {eager: {float16: 3 up to 1.1}}
          gradient in layer.ways-gradient/option-pairs:
            seen: {eager: {float32: 3 up to 1.6e+41}}
