op: unfold
summary: Each window of an image as a column.
follows: Paddle 3.3, paddle.nn.functional.unfold
signature: unfold(x, kernel_sizes, strides=1, paddings=0, dilations=1, name=None)
family: formula
oracle: windows:unfold
bindings:
  paddle: paddle.nn.functional.unfold
  torch: torch.nn.functional.unfold(x, kernel_sizes, dilations, pair_only(paddings), strides)
domain:
  shapes: (b, c, h, w)
  arguments: {kernel_sizes: [2, 1, [3, 2]], strides: [1, 2, [1, 3]], paddings: [0, 1, [0, 2], [1, 0, 2, 1]],
    dilations: [1, [2, 1]]}
  where: [c >= 1, h >= 5, w >= 5]
  work: 20000
regions:
  typical: {kernel_sizes: [[3, 2], 2], paddings: 1, dims: [{b: 2, c: 3, h: 6, w: 7}]}
