op: tanhshrink
summary: x - tanh(x).
follows: Paddle 3.3, paddle.nn.functional.tanhshrink
signature: tanhshrink(x, name=None)
family: activation
oracle: activations:tanhshrink
accuracy: {contract: ulp, scale: 1, reason: "The definition subtracts two numbers that are nearly equal at a small x."}
bindings:
  paddle: paddle.nn.functional.tanhshrink
  torch: torch.nn.functional.tanhshrink(x)
clauses:
  half-gradient: {accuracy: {contract: ulp, scale: 0.25, reason: "Its slope is 1 less that of tanh, which is rounded."}}
