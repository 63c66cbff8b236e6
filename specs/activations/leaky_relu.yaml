op: leaky_relu
summary: x above 0, and a share of x below.
follows: Paddle 3.3, paddle.nn.functional.leaky_relu
signature: leaky_relu(x, negative_slope=0.01, name=None)
family: activation
oracle: activations:leaky_relu
bindings:
  paddle: paddle.nn.functional.leaky_relu
  torch: torch.nn.functional.leaky_relu(x, negative_slope)
  tensorflow: tensorflow.nn.leaky_relu(x, negative_slope)
  jax: jax.nn.leaky_relu(x, negative_slope)
domain: {arguments: {negative_slope: [0.01, 0.25]}}
regions:
  options: {x: "uniform(-12, 12)", negative_slope: [0.25, 3.0, -0.5], shapes: [[131]]}
