# The standard's own functions, and those of its linalg extension.
copysign: xp.copysign(x, y)
count_nonzero: xp.count_nonzero(x, axis=axis, keepdims=keepdim)
cumsum: xp.cumulative_sum(x, axis=axis, dtype=getattr(xp, dtype))
hypot: xp.hypot(x, y)
isin: xp.isin(elements, test_elements, invert=invert)
matmul: xp.matmul(x, y)
mean: xp.mean(x, axis=axis, keepdims=keepdim)
nextafter: xp.nextafter(x, y)
norm: xp.linalg.vector_norm(x, axis=axis, keepdims=keepdim, ord=p)
prod: xp.prod(x, axis=axis, dtype=getattr(xp, dtype), keepdims=keepdim)
sgn: xp.sign(x)
signbit: xp.signbit(x)
std:
  call: xp.std(x, axis=axis, correction=unbiased, keepdims=keepdim)
  values: &correction {unbiased: {true: 1, false: 0}}
sum: xp.sum(x, axis=axis, dtype=getattr(xp, dtype), keepdims=keepdim)
var:
  call: xp.var(x, axis=axis, correction=unbiased, keepdims=keepdim)
  values: *correction
