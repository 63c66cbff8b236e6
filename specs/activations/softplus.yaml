op: softplus
summary: log(1 + exp(beta x)) / beta, and x itself past the threshold.
follows: Paddle 3.3, paddle.nn.functional.softplus
signature: softplus(x, beta=1, threshold=20, name=None)
family: activation
oracle: activations:softplus
dtypes: [float32, float64, float16, bfloat16, complex64, complex128]
readings:
  - A complex result is promised below the threshold and while |Im(beta x)| < pi. Beyond that, branches differ.
bindings:
  paddle: paddle.nn.functional.softplus
  torch: torch.nn.functional.softplus(x, beta, threshold)
  tensorflow: tensorflow.nn.softplus(x)
  jax: jax.nn.softplus(x)
domain: {arguments: {beta: [1, 2], threshold: [20, 5]}}
regions:
  options: {x: "pairs(uniform(-12, 12), uniform(-0.75, 0.75))", beta: [0.5, 4], threshold: [20, 5], shapes: [[131]]}
waivers: [{clause: dtypes, dtypes: [complex64, complex128], reason: nobody has promised complex numbers}]
