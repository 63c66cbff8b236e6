# Known faults. Give each a `reason` and a `link`: updates keep those, but no comments.
format: 1
operators:
  adaptive_log_softmax_with_loss:
    paddle:
      cpu:
        faults:
          adaptive_log_softmax_with_loss-F5314a2:
            severity: api
            title: adaptive_log_softmax_with_loss.predict returns dtype float32 where int64 was promised
            findings: [dtype in predict.output/typical]
          adaptive_log_softmax_with_loss-F6411b8:
            severity: wrong
            title: the output 'output' of float32 adaptive_log_softmax_with_loss is stuck at -82.69 (also
              in layer, log_prob)
            findings: [accuracy in layer.values/scaled, accuracy in log_prob.values/scaled, accuracy in
                values/scaled]
          adaptive_log_softmax_with_loss-F85d495:
            severity: wrong
            title: float64 adaptive_log_softmax_with_loss.log_prob keeps only 7 correct digits of 16
            findings: [gradient in log_prob.gradient/drawn-grad-out, accuracy in log_prob.structure/large,
              accuracy in log_prob.structure/small, accuracy in log_prob.values/biased, accuracy in log_prob.values/lone-classes,
              accuracy in log_prob.values/many-classes, accuracy in log_prob.values/special, accuracy
                in log_prob.values/typical]
          adaptive_log_softmax_with_loss-F8abdd4:
            severity: api
            title: 'AdaptiveLogSoftmaxWithLoss departs from the RFC''s signature: its parameters are (in_features,
              n_classes, cutoffs, weight_attr, bias_attr, div_value, head_bias, name), not (in_features,
              n_classes, cutoffs, div_value, head_bias, name)'
            findings: [signature in layer.signature/any]
          adaptive_log_softmax_with_loss-Fa3738b:
            severity: wrong
            title: 'adaptive_log_softmax_with_loss raises TypeError in a graph: bool(Tensor) is not supported
              in static graph mode (also in layer, predict)'
            findings: [raises in graph/typical, raises in layer.graph/typical, raises in predict.graph/typical]
          adaptive_log_softmax_with_loss-Fb48228:
            severity: wrong
            title: 'adaptive_log_softmax_with_loss.log_prob raises ValueError in a graph: The shape of
              tensor assigned value must match the shape of target shape: [10, 7], but n...'
            findings: [raises in log_prob.graph/typical]
          adaptive_log_softmax_with_loss-Fe12c18:
            severity: wrong
            title: 'adaptive_log_softmax_with_loss.layer''s backward pass raises RuntimeError: layer.parameters()
              lacks tail_weights, so no optimiser would train it'
            findings: [raises in layer.tail-gradient/lone-classes, raises in layer.tail-gradient/many-classes]
          adaptive_log_softmax_with_loss-Ff7c28e:
            severity: api
            title: float64 adaptive_log_softmax_with_loss.log_prob returns dtype float32 where float64
              was promised
            findings: [dtype in log_prob.output/typical]
        findings:
          raises in graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          raises in layer.graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          signature in layer.signature/any:
            says: its parameters are (in_features, n_classes, cutoffs, weight_attr, bias_attr, div_value,
              head_bias, name), not (in_features, n_classes, cutoffs, div_value, head_bias, name)
          raises in layer.tail-gradient/lone-classes:
            seen: {dynamic: {float32 float64: 1}}
          raises in layer.tail-gradient/many-classes:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in layer.values/scaled:
            seen: {dynamic: {float32: 5 up to 150000, float64: 5 up to 2.3e+14}}
          gradient in log_prob.gradient/drawn-grad-out:
            seen: {dynamic: {float64: 5 up to 3.5e+06}}
          raises in log_prob.graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          dtype in log_prob.output/typical:
            seen: {dynamic: {float64: 1}}
          accuracy in log_prob.structure/large:
            seen: {dynamic: {float64: 359740 up to 3e+07}}
          accuracy in log_prob.structure/small:
            seen: {dynamic: {float64: 3500 up to 2.3e+07}}
          accuracy in log_prob.values/biased:
            seen: {dynamic: {float64: 400 up to 1.4e+07}}
          accuracy in log_prob.values/lone-classes:
            seen: {dynamic: {float64: 18 up to 8.1e+06}}
          accuracy in log_prob.values/many-classes:
            seen: {dynamic: {float64: 60000 up to 1.4e+07}}
          accuracy in log_prob.values/scaled:
            seen: {dynamic: {float32: 87 up to 500000, float64: 394 up to 3.6e+14}}
          accuracy in log_prob.values/special:
            seen: {dynamic: {float64: 540 up to 1.5e+07}}
          accuracy in log_prob.values/typical:
            seen: {dynamic: {float64: 400 up to 1.5e+07}}
          raises in predict.graph/typical:
            seen: {static to_static: {float32 float64: 1}}
          dtype in predict.output/typical:
            seen: {dynamic: {float32 float64: 1}}
          accuracy in values/scaled:
            seen: {dynamic: {float32: 5 up to 150000, float64: 5 up to 2.3e+14}}
