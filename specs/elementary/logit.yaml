op: logit
summary: log(x / (1 - x)), with x first held to [eps, 1 - eps].
follows: Paddle 3.3, paddle.logit
signature: logit(x, eps=None, name=None)
family: function
oracle: elementary:logit
dtypes: [float32, float64, float16, bfloat16]
accuracy: {contract: ulp, roots: x}
bindings:
  paddle: paddle.logit
  torch: torch.logit(x, eps=eps)
  jax: jax.scipy.special.logit(x)
  scipy: scipy.special.logit(x)
domain: {arguments: {eps: [null, 0.125]}}
regions:
  typical: {x: "mix(uniform(0.15, 0.4), uniform(0.6, 0.85))"}
  moderate: {x: "mix(uniform(0, 1), near(0.5))"}
  tails: {x: "1 - log(eps, 0.01)"}
  options: {x: "uniform(-0.5, 1.5)", eps: [0.125, 0.0009765625], shapes: [[131]]}
