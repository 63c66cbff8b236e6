op: relu
summary: max(x, 0).
follows: Paddle 3.3, paddle.nn.functional.relu
signature: relu(x, name=None)
family: activation
oracle: activations:relu
accuracy: {contract: exact}
bindings:
  paddle: paddle.nn.functional.relu
  torch: torch.nn.functional.relu(x)
  tensorflow: tensorflow.nn.relu(x)
  jax: jax.nn.relu(x)
