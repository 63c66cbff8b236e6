op: fold
summary: The image that is the sum of these windows.
follows: Paddle 3.3, paddle.nn.functional.fold
signature: fold(x, output_sizes, kernel_sizes, strides=1, paddings=0, dilations=1, name=None)
family: formula
oracle: windows:fold
dtypes: [float32, float64, complex64, complex128]
excludes:
  output_sizes=number: It is a short form of what is checked.
bindings:
  paddle: paddle.nn.functional.fold
  torch: torch.nn.functional.fold(x, output_sizes, kernel_sizes, dilations, paddings, strides)
domain:
  shapes:
    - (b, 4*c, 12) with output_sizes=[4, 5], kernel_sizes=2
    - (b, 6*c, 12) with output_sizes=[6, 7], kernel_sizes=[3, 2], strides=2, paddings=[1, 1]
    - (b, 4*c, 6) with output_sizes=[4, 7], kernel_sizes=2, strides=[1, 2], dilations=[2, 1]
    - (b, 4*c, 25) with output_sizes=[5, 5], kernel_sizes=2, paddings=1, dilations=2
    - (b, 4*c, 4) with output_sizes=[5, 5], kernel_sizes=2, strides=2
    # These have as many windows each, so only the values show that an option was lost.
    - (b, 9*c, 9) with output_sizes=[15, 15], kernel_sizes=3, strides=5, paddings=1
    - (b, 9*c, 9) with output_sizes=[15, 15], kernel_sizes=3, strides=5, dilations=2
    - (b, 9*c, 9) with output_sizes=[15, 15], kernel_sizes=3, strides=5, paddings=1, dilations=2
  where: [c >= 1]
  work: 4200
regions:
  typical: {output_sizes: [[4, 5]], kernel_sizes: 2, shapes: [[2, 12, 12]]}
