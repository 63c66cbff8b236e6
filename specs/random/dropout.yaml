op: dropout
summary: Sets each element to 0 with the chance p, and by default scales the others by 1 / (1 - p).
follows: Paddle 3.3, paddle.nn.functional.dropout
declares: dropout(x, p=0.5, axis=None, training=True, inplace=False, mode='upscale_in_train', name=None)
signature: dropout(x, count, p=0.5, mode='upscale_in_train', seed=0)
call: dropout(copies(x, count), p, mode=mode)
family: dropping
oracle: random_functions:dropout
excludes:
  axis: dropout2d is checked, which drops whole channels by it.
  training: &plain Without it nothing is random.
  inplace: It only says where the result goes.
  float16: &other-dtype The statistical tests are for the wide real floats.
  bfloat16: *other-dtype
bindings:
  paddle: paddle.nn.functional.dropout
  torch: torch.nn.functional.dropout(copies(x, count), p)
domain:
  shapes:
    - (n)
    - (m, n)
  arguments: {count: [1, 256], p: [0.1, 0.9], mode: [upscale_in_train, downscale_in_infer]}
regions:
  typical: {shapes: [[2, 3]]}
  many: {like: typical, shapes: [[1]]}
