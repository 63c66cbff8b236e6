op: alpha_dropout
summary: Sets each element to SELU's limit with the chance p, and then restores the mean and the variance.
follows: Paddle 3.3, paddle.nn.functional.alpha_dropout
declares: alpha_dropout(x, p=0.5, training=True, name=None)
signature: alpha_dropout(x, count, p=0.5, seed=0)
call: alpha_dropout(copies(x, count), p)
family: dropping
oracle: samplers:feature_alpha_dropout
accuracy: {contract: ulp, scale: 4, reason: "The result is a x + b, whose terms of about this size may cancel."}
excludes:
  training: Without it nothing is random.
  complex64: &other-dtype The statistical tests are for the wide real floats.
  complex128: *other-dtype
  int32: *other-dtype
  int64: *other-dtype
bindings:
  paddle: paddle.nn.functional.alpha_dropout
  torch: torch.nn.functional.alpha_dropout(copies(x, count), p, True)
domain:
  shapes:
    - (n)
    - (m, n)
regions:
  typical: {shapes: [[2, 3]]}
  many: {like: typical, shapes: [[1]]}
