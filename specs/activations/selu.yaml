op: selu
summary: elu, scaled so that it keeps a unit variance.
follows: Paddle 3.3, paddle.nn.functional.selu
signature: selu(x, scale=1.0507009873554805, alpha=1.6732632423543772, name=None)
family: activation
oracle: activations:selu
bindings:
  paddle: paddle.nn.functional.selu
  torch: torch.nn.functional.selu(x)
  tensorflow: tensorflow.nn.selu(x)
  jax: jax.nn.selu(x)
domain: {arguments: {scale: [1.5], alpha: [0.5]}}
regions:
  options: {x: "uniform(-12, 12)", scale: 2.5, alpha: 0.25, shapes: [[131]]}
