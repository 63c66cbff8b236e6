op: lp_pool2d
summary: The p-th root of the sum of p-th powers in each window of an image.
signature: lp_pool2d(x, norm_type, kernel_size, stride=None, ceil_mode=False, padding=0, data_format='NCHW')
declares: lp_pool2d(x, norm_type, kernel_size, stride=None, ceil_mode=False, data_format='NCHW', name=None)
call: lp_pool2d(x, norm_type, kernel_size, stride, ceil_mode, data_format)
family: power-pool
bindings:
  paddle: paddle.nn.functional.lp_pool2d(x, norm_type, kernel_size, stride, padding, ceil_mode, data_format)
  torch: torch.nn.functional.lp_pool2d(x, norm_type, kernel_size, stride, ceil_mode)
domain:
  shapes: ["(n, c, h, w)", "(n, h, w, c) with data_format='NHWC'"]
  arguments:
    kernel_size: [2, 3, 1, [3, 2], 5]
    stride: [1, 2, 3, [1, 2]]
    padding: [0, 1, [0, 1]]
    ceil_mode: [false, true]
  where:
    - 2 * padding <= kernel_size
    - c >= 1
    - h >= 1
    - h + 2 * padding >= kernel_size
    - w >= 1
    - w + 2 * padding >= kernel_size
    - ceil_mode * (padding + (kernel_size - h - 2 * padding) % stride) < kernel_size
    - ceil_mode * (padding + (-h - 2 * padding) % kernel_size) < kernel_size
    - ceil_mode * (padding + (kernel_size - w - 2 * padding) % stride) < kernel_size
    - ceil_mode * (padding + (-w - 2 * padding) % kernel_size) < kernel_size
  longest: {h: 1025, w: 1025}
regions:
  typical: &images {dims: [{n: 2, c: 3, h: 9, w: 12}]}
  powers: *images
  signed: *images
  scaled: *images
  rectified: *images
  largest: *images
  ceiled: *images
  past-the-edge: *images
  padded: *images
  named: *images
  special: *images
  long: {kernel_size: 64, stride: 32, dims: [{n: 1, c: 2, h: 96, w: 96}]}
parts:
  layer:
    declares: LPPool2D(norm_type, kernel_size, stride=None, ceil_mode=False, data_format='NCHW', name=None)
    call: self(x)
    bindings:
      paddle:
        function: paddle.nn.LPPool2D
        call: "paddle.nn.LPPool2D(norm_type, kernel_size, stride, padding, ceil_mode, data_format)(x)"
      torch: torch.nn.LPPool2d(norm_type, kernel_size, stride, ceil_mode)(x)
