op: log_sigmoid
summary: The logarithm of the sigmoid.
follows: Paddle 3.3, paddle.nn.functional.log_sigmoid
signature: log_sigmoid(x, name=None)
family: activation
oracle: activations:log_sigmoid
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
readings: ["A complex result is promised while |Im x| < pi. Beyond that, branches differ."]
bindings:
  paddle: paddle.nn.functional.log_sigmoid
  torch: torch.nn.functional.logsigmoid(x)
  tensorflow: tensorflow.math.log_sigmoid(x)
  jax: jax.nn.log_sigmoid(x)
  scipy: scipy.special.log_expit(x)
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
