op: lp_pool1d
summary: The p-th root of the sum of p-th powers in each window of a sequence.
signature: lp_pool1d(x, norm_type, kernel_size, stride=None, ceil_mode=False, padding=0, data_format='NCL')
declares: lp_pool1d(x, norm_type, kernel_size, stride=None, ceil_mode=False, name=None)
call: lp_pool1d(x, norm_type, kernel_size, stride, ceil_mode)
family: power-pool
bindings:
  paddle: paddle.nn.functional.lp_pool1d(x, norm_type, kernel_size, stride, padding, ceil_mode, data_format)
  torch: torch.nn.functional.lp_pool1d(x, norm_type, kernel_size, stride, ceil_mode)
domain:
  shapes: ["(n, c, l)", "(n, l, c) with data_format='NLC'"]
  arguments: {kernel_size: [2, 3, 1, 5], stride: [1, 2, 3], padding: [0, 1, 2], ceil_mode: [false, true]}
  where: [2 * padding <= kernel_size, c >= 1, l >= 1, l + 2 * padding >= kernel_size,
      ceil_mode * (padding + (kernel_size - l - 2 * padding) % stride) < kernel_size,
      ceil_mode * (padding + (-l - 2 * padding) % kernel_size) < kernel_size]
regions:
  typical: &images {dims: [{n: 2, c: 3, l: 24}]}
  powers: *images
  signed: *images
  scaled: *images
  rectified: *images
  largest: *images
  ceiled: *images
  past-the-edge: *images
  padded: *images
  named: *images
  listed: {<<: *images, x: "uniform(0.1, 3)", norm_type: 2, kernel_size: [[3]], stride: [[2]], padding: [[1]]}
  special: *images
  long: {kernel_size: 4096, stride: 2048, dims: [{n: 1, c: 2, l: 8192}]}
parts:
  layer:
    declares: LPPool1D(norm_type, kernel_size, stride=None, ceil_mode=False, name=None)
    call: self(x)
    bindings:
      paddle:
        function: paddle.nn.LPPool1D
        call: "paddle.nn.LPPool1D(norm_type, kernel_size, stride, padding, ceil_mode, data_format)(x)"
      torch: torch.nn.LPPool1d(norm_type, kernel_size, stride, ceil_mode)(x)
