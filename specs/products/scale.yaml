op: scale
summary: x times a number, plus another before or after.
follows: Paddle 3.3, paddle.scale
signature: scale(x, scale=1.0, bias=0.0, bias_after_scale=True)
family: formula
oracle: contractions:scale
dtypes: [float32, float64, complex64, complex128]
excludes:
  act: It names an activation that follows, and those have specs.
  scale=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.scale(x, scale, bias, bias_after_scale)
domain:
  arguments: {scale: [1.0, 0.1, -3.0], bias: [0.0, 0.7], bias_after_scale: [true, false]}
regions:
  typical: {scale: 0.1, bias: 0.7, bias_after_scale: [true, false], shapes: [[5, 7]]}
