op: elu
summary: x above 0, and alpha (exp(x) - 1) below.
follows: Paddle 3.3, paddle.nn.functional.elu
signature: elu(x, alpha=1.0, name=None)
family: activation
oracle: activations:elu
bindings:
  paddle: paddle.nn.functional.elu
  torch: torch.nn.functional.elu(x, alpha)
  tensorflow: tensorflow.nn.elu(x)
  jax: jax.nn.elu(x, alpha)
domain: {arguments: {alpha: [1.0, 0.5]}}
regions:
  options: {x: "uniform(-12, 12)", alpha: [0.25, 3.0, -0.5], shapes: [[131]]}
