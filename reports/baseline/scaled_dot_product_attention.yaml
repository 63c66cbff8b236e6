# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  scaled_dot_product_attention:
    jax:
      cpu:
        faults:
          scaled_dot_product_attention-F71de92:
            severity: imprecise
            title: float64 scaled_dot_product_attention keeps only 4 correct digits of 16 (1,280 elements)
            findings: [accuracy in values/offset]
          scaled_dot_product_attention-F963a9e:
            severity: edge
            title: int8 scaled_dot_product_attention gives 0 for 1.634 (1,280 elements)
            findings: [value in unpromised-ways/integers]
          scaled_dot_product_attention-Fa9b3f2:
            severity: imprecise
            title: the gradient of float64 scaled_dot_product_attention by query keeps only 3 correct
              digits of 16 (1,280 elements)
            findings: [gradient in gradient/spread]
          scaled_dot_product_attention-Fda038f:
            severity: edge
            title: float32 scaled_dot_product_attention gives NaN once an argument passes 9.4e37 (1,280
              elements)
            findings: [special-value in range-ends/scaled]
          scaled_dot_product_attention-Febf15e:
            severity: wrong
            title: float64 scaled_dot_product_attention keeps only 6 correct digits of 16 (640 elements)
            findings: [accuracy in causal/causal, accuracy in causal/long-causal, gradient in forward-mode/typical,
              gradient in forward-twice/typical, gradient in gradient/causal, gradient in gradient/grouped,
              gradient in gradient/long-causal, gradient in gradient/scaled, gradient in gradient/typical,
              accuracy in grouped-heads/grouped, accuracy in long/long, accuracy in nan/with-nan, gradient
                in second-derivative/typical, gradient in structure-gradient/small, accuracy in values/scaled,
              accuracy in values/spread, accuracy in values/typical, accuracy in values/uniform]
        findings:
          accuracy in causal/causal:
            seen: {eager: {float64: 1216 up to 1.1e+07}}
          accuracy in causal/long-causal:
            seen: {eager: {float64: 19136 up to 4e+06}}
          gradient in forward-mode/typical:
            seen: {eager: {float64: 3840 up to 9.2e+06}}
          gradient in forward-twice/typical:
            seen: {eager: {float64: 2560 up to 4.2e+06}}
          gradient in gradient/causal:
            seen: {eager: {float64: 3776 up to 9.9e+06}}
          gradient in gradient/grouped:
            seen: {eager: {float64: 26816 up to 7.3e+06}}
          gradient in gradient/long-causal:
            seen: {eager: {float64: 57536 up to 4.7e+06}}
          gradient in gradient/scaled:
            seen: {eager: {float64: 3840 up to 8.1e+06}}
          gradient in gradient/spread:
            seen: {eager jit: {float64: 7680 up to 9.1e+06}}
          gradient in gradient/typical:
            seen: {eager jit: {float64: 3840 up to 7.2e+06}}
          accuracy in grouped-heads/grouped:
            seen: {eager: {float64: 1216 up to 4.9e+06}}
          accuracy in long/long:
            seen: {eager: {float64: 128 up to 1.4e+06}}
          accuracy in nan/with-nan:
            seen: {eager jit: {float64: 1072 up to 1.3e+07}}
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
          gradient in second-derivative/typical:
            seen: {eager: {float64: 10240 up to 4.2e+06}}
          gradient in structure-gradient/small:
            seen: {eager: {float64: 1050 up to 1.2e+07}, jit: {float64: 1050 up to 9.9e+06}}
          value in unpromised-ways/integers:
            seen: {eager: {float32: 4}}
          accuracy in values/offset:
            seen: {eager jit: {float64: 1280 up to 1.7e+07}}
          accuracy in values/scaled:
            seen: {eager: {float64: 1280 up to 1.4e+07}}
          accuracy in values/spread:
            seen: {eager jit: {float64: 2560 up to 1.3e+07}}
          accuracy in values/typical:
            seen: {eager jit: {float64: 1280 up to 8.9e+06}}
          accuracy in values/uniform:
            seen: {eager jit: {float64: 2560 up to 2.3e+06}}
    paddle:
      cpu:
        faults:
          scaled_dot_product_attention-F684368:
            severity: edge
            title: float32 scaled_dot_product_attention gives NaN for 0 when the input holds an infinity
            findings: [special-value in fully-masked/fully-masked]
          scaled_dot_product_attention-F746f80:
            severity: wrong
            title: float32 scaled_dot_product_attention gives NaN for 0 at query=-0.8, key=-1, value=-0.4,
              attn_mask=None
            findings: [special-value in fully-masked/fully-masked, gradient in gradient/fully-masked]
          scaled_dot_product_attention-F81cd52:
            severity: api
            title: scaled_dot_product_attention does not refuse an illegal call with query of shape [8,
              3, 8, 5], key of shape [8, 3, 2, 5], value of shape [8, 3, 2, 6], dropout_p=0.0, training=true,
              backend=null, scale=0.25, enable_gqa=true
            findings: [error-handling in meaningless-calls/any]
          scaled_dot_product_attention-F838348:
            severity: wrong
            title: float64 scaled_dot_product_attention keeps only 6 correct digits of 16 in a graph (2,040
              elements)
            findings: [accuracy in structure/large, gradient in structure-gradient/large]
          scaled_dot_product_attention-F848494:
            severity: imprecise
            title: the gradient of float32 scaled_dot_product_attention by key gives -3.631e-29 for 0
              with is_causal=true
            findings: [gradient in structure-gradient/large]
        findings:
          special-value in fully-masked/fully-masked:
            seen: {dynamic: {float32 float64: 864}}
          gradient in gradient/fully-masked:
            seen: {dynamic: {float32 float64: 5984}}
          error-handling in meaningless-calls/any:
            seen: {dynamic: {float32: 2}}
          accuracy in structure/large:
            seen: {static to_static: {float64: 17819 up to 3e+06}}
          gradient in structure-gradient/large:
            seen: {dynamic: {float32: 1085 up to 1.6e+10}, static to_static: {float64: 8399 up to 1e+06}}
    torch:
      cpu:
        faults:
          scaled_dot_product_attention-F15574b:
            severity: edge
            title: float32 scaled_dot_product_attention gives NaN once an argument passes 9.6e37
            findings: [special-value in range-ends/scaled]
        findings:
          special-value in range-ends/scaled:
            seen: {eager: {float32: 1}}
