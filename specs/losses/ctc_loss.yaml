op: ctc_loss
summary: Minus the logarithm of the chance of all alignments of a sequence of labels.
follows: Paddle 3.3, paddle.nn.functional.ctc_loss
signature: ctc_loss(log_probs, labels, input_lengths, label_lengths, blank=0, reduction='mean')
family: plain-loss
oracle: objectives:ctc_loss
tensors: {log_probs: same, labels: int32, input_lengths: int64, label_lengths: int64}
readings:
  - Despite its name, the input holds logits, whose softmax is taken. The mean divides each loss by its label's length.
excludes:
  norm_by_times: It scales the gradient, and not the loss.
  zero_infinity: Nothing is promised where no alignment exists.
bindings:
  paddle: paddle.nn.functional.ctc_loss(log_probs, labels, input_lengths, label_lengths, blank, reduction)
  torch: torch.nn.functional.ctc_loss(log_probs.log_softmax(-1), labels.long(), input_lengths, label_lengths, blank,
    reduction)
domain:
  shapes: (t, n, c), (n, k), (n), (n)
  arguments: {reduction: [none, mean, sum], blank: [0, 3]}
  where: [t >= 7, n >= 1, c >= 4, k >= 3, 1 <= labels <= 2, 6 <= input_lengths <= t, 1 <= label_lengths <= k]
  longest: {t: 33, k: 17}
regions:
  typical: {labels: "integers(1, 2)", input_lengths: "integers(6, 7)", label_lengths: "integers(1, 3)",
    shapes: [{log_probs: [7, 19, 5], labels: [19, 3], input_lengths: [19], label_lengths: [19]}]}
  long: {like: typical, labels: "integers(1, 9)", input_lengths: "integers(50, 60)", label_lengths: "integers(10, 20)",
    shapes: [{log_probs: [60, 2, 10], labels: [2, 20], input_lengths: [2], label_lengths: [2]}]}
  spread: {like: typical, log_probs: "line_shifted(normal(0, 9), 1, 1e7)"}
  special: null
