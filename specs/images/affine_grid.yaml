op: affine_grid
summary: The places to which an affine map takes the pixels of an image.
follows: Paddle 3.3, paddle.nn.functional.affine_grid
signature: affine_grid(theta, out_shape, align_corners=True, name=None)
family: formula
oracle: resampling:affine_grid
tensors: [theta]
excludes:
  out_shape=tensor: A tensor stands for the numbers that it holds, which are checked as such.
bindings:
  paddle: paddle.nn.functional.affine_grid
  torch: torch.nn.functional.affine_grid(theta, out_shape, align_corners)
domain:
  shapes:
    - (2, 2, 3) with out_shape=[2, 1, 5, 7]
    - (1, 2, 3) with out_shape=[1, 3, 33, 130]
    - (3, 3, 4) with out_shape=[3, 1, 2, 3, 4]
    - (1, 2, 3) with out_shape=[1, 1, 2, 2]
    - (16, 2, 3) with out_shape=[16, 1, 4, 3]
    - (33, 2, 3) with out_shape=[33, 1, 2, 3]
    - (191, 2, 3) with out_shape=[191, 1, 2, 3]
    - (701, 2, 3) with out_shape=[701, 1, 3, 3]
  arguments: {align_corners: [true, false]}
regions:
  typical: {out_shape: [[2, 1, 5, 7]], align_corners: [true, false], shapes: [[2, 2, 3]]}
  special: {like: typical, theta: "sprinkle(normal(), choice(nan))"}
  more-options: {like: typical, theta: "normal(0, 1e-20)"}
