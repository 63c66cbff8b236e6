op: grid_sample
summary: An image read at the places that a grid gives, from -1 to 1.
follows: Paddle 3.3, paddle.nn.functional.grid_sample
signature: grid_sample(x, grid, mode='bilinear', padding_mode='zeros', align_corners=True, name=None)
family: formula
oracle: resampling:grid_sample
tensors: [x, grid]
bindings:
  paddle: paddle.nn.functional.grid_sample
  torch: torch.nn.functional.grid_sample(x, grid, mode, padding_mode, align_corners)
domain:
  shapes:
    - (b, c, h, w), (b, i, j, 2)
    - (b, c, d, h, w), (b, k, i, j, 3)
  arguments: {mode: [bilinear, nearest], padding_mode: [zeros, border, reflection], align_corners: [true, false]}
  where: [c >= 1, d >= 1, h >= 1, w >= 1]
  work: 9000
  longest: {i: 130, j: 130, k: 33, c: 130, b: 130}
regions:
  typical: {grid: "uniform(-1.3, 1.3)", align_corners: [true, false], dims: [{b: 2, c: 3, h: 5, w: 7, i: 4, j: 3}]}
  options: {like: typical, grid: "uniform(-4, 4)", padding_mode: [border, reflection]}
  special: null
