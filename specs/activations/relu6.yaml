op: relu6
summary: x held between 0 and 6.
follows: Paddle 3.3, paddle.nn.functional.relu6
signature: relu6(x, name=None)
family: formula
oracle: gates:relu6
dtypes: [float32, float64, float16, bfloat16]
bindings:
  paddle: paddle.nn.functional.relu6
  torch: torch.nn.functional.relu6(x)
  tensorflow: tensorflow.nn.relu6(x)
  jax: jax.nn.relu6(x)
regions:
  typical: {x: "uniform(-3, 9)", shapes: [[131]]}
