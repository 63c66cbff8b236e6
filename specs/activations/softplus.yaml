op: softplus
summary: log(1 + exp(beta x)) / beta, and x itself past the threshold.
follows: Paddle 3.3, paddle.nn.functional.softplus
signature: softplus(x, beta=1, threshold=20, name=None)
family: activation
oracle: activations:softplus
bindings:
  paddle: paddle.nn.functional.softplus
  torch: torch.nn.functional.softplus(x, beta, threshold)
  tensorflow: tensorflow.nn.softplus(x)
  jax: jax.nn.softplus(x)
domain: {arguments: {beta: [1, 2], threshold: [20, 5]}}
regions:
  options: {x: "uniform(-12, 12)", beta: [0.5, 4], threshold: [20, 5], shapes: [[131]]}
