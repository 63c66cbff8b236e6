op: sigmoid
summary: 1 / (1 + exp(-x)).
follows: Paddle 3.3, paddle.nn.functional.sigmoid
signature: sigmoid(x, name=None)
family: squashing
oracle: activations:sigmoid
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
bindings:
  paddle: paddle.nn.functional.sigmoid
  torch: torch.sigmoid(x)
  tensorflow: tensorflow.nn.sigmoid(x)
  jax: jax.nn.sigmoid(x)
  scipy: scipy.special.expit(x)
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
