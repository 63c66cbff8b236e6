op: interpolate
summary: An image at another size.
follows: Paddle 3.3, paddle.nn.functional.interpolate
signature: interpolate(x, size=None, scale_factor=None, mode='nearest', align_corners=False, align_mode=0,
  data_format=None, recompute_scale_factor=None, antialias=False, name=None)
family: formula
oracle: resampling:interpolate
readings:
  - Nothing is promised of input that is not finite, nor of a nearest pixel that float32's rounding could change.
  - With antialias, align_corners changes only the step, and align_mode nothing. Paddle and torch agree on the first.
excludes:
  size=tensor: &held A tensor stands for the numbers that it holds, which are checked as such.
  scale_factor=tensor: *held
bindings:
  paddle: paddle.nn.functional.interpolate
  torch:
    call: torch.nn.functional.interpolate(x, size, scale_factor, mode, align_corners, recompute_scale_factor, antialias)
    values: {align_corners: {false: null}}
domain:
  shapes:  # Paddle takes no single number for a size
    - (b, c, h, w) with mode='bilinear', size=[4, 9]
    - (b, c, h, w) with size=[4, 9]
    - (b, c, w) with mode='linear', size=[11]
    - (b, c, h, w) with mode='bicubic', size=[8, 2]
    - (b, c, d, h, w) with mode='trilinear', size=[5, 2, 3]
    - (b, c, h, w) with mode='area', size=[3, 8]
    - (b, h, w, c) with mode='bilinear', data_format='NHWC', size=[8, 3]
    - (b, c, d, h, w) with size=[1, 8, 3]
  where: [size >= 1, c >= 1, d >= 1, h >= 1, w >= 1]
  work: 4200
  none_means: {size: 0}
regions:
  typical: {mode: bilinear, size: [[4, 9], [1, 1]], shapes: [[2, 3, 5, 7]]}
  options: {like: typical, mode: [bilinear, bicubic], align_corners: true, data_format: NCHW, size: [[4, 9], [1, 3]]}
  lines: {like: typical, mode: linear, size: [[1], [11]], align_mode: [0, 1], shapes: [[2, 3, 7]]}
  factors: {like: typical, size: null, scale_factor: [2, 0.5, [1.5, 0.75]], mode: [nearest, bilinear, bicubic]}
  large: {like: typical, mode: [bilinear, bicubic], align_corners: [true, false], size: [[20, 9]],
    data_format: [NCHW, NHWC], shapes: [[1, 17, 18, 3]]}
  aligned-factors: {like: typical, size: null, scale_factor: 2, align_corners: [true, false], align_mode: 1,
    shapes: [[1, 17, 18, 3]]}
  large-factors: {like: typical, size: null, scale_factor: 2, mode: [nearest, bilinear], data_format: [NCHW, NHWC],
    shapes: [[1, 17, 18, 3]]}
  long-lines: {like: typical, mode: linear, size: [[70]], align_mode: [0, 1], data_format: [NCW, NWC],
    shapes: [[1, 5, 67]]}
  last-lines: {like: typical, mode: linear, size: [[5]], data_format: [NWC, NCW], shapes: [[2, 3, 7]]}
  last-volumes: {like: typical, mode: trilinear, size: [[5, 2, 3]], data_format: [NDHWC, NCDHW],
    shapes: [[2, 3, 4, 2, 3]]}
  special: null
  recomputed: {like: typical, size: null, scale_factor: 1.3, recompute_scale_factor: [true, false],
    shapes: [[2, 3, 5, 7], [1, 3, 17, 18]]}
  recomputed-options: {like: typical, size: null, scale_factor: 1.3, recompute_scale_factor: true,
    align_corners: [true, false], align_mode: 1, data_format: NHWC, shapes: [[1, 17, 18, 3]]}
  nearest: {size: [[4, 9]], x: normal(), shapes: [[2, 3, 5, 7]]}
  doubled: {scale_factor: 2, x: normal(), shapes: [[2, 3, 5, 7], [1, 2, 181, 183]]}
  filtered-factors: {like: typical, size: null, scale_factor: 0.6, antialias: true,
    recompute_scale_factor: [true, false],
    data_format: NCHW, shapes: [[1, 3, 17, 18]]}
  filtered: {like: typical, mode: [bilinear, bicubic], antialias: true, size: [[2, 3], [7, 4]],
    shapes: [[2, 3, 5, 7], [1, 3, 17, 18]]}
  filtered-aligned: {like: typical, antialias: true, align_corners: [true, false], align_mode: 1, size: [[7, 4]],
    shapes: [[1, 3, 17, 18]]}
clauses:
  values: {regions: [typical, options, lines, large, long-lines, last-lines, last-volumes, nearest, doubled, spread]}
  gradient: {regions: [typical, options, lines]}
  factors: {says: "With a factor, the size is rounded down, and the step is one over the factor.", source: convention,
    regions: [factors, large-factors, aligned-factors, recomputed, recomputed-options]}
  antialias: {says: "With antialias the kernel widens with the step, and its weights add up to 1.", source: convention,
    regions: [filtered, filtered-factors, filtered-aligned]}
  gradient-with-options: {says: The gradient is the derivative with a factor and with antialias too.,
    source: convention,
    check: gradient, regions: [factors, recomputed, filtered], graph_sample: 0}
