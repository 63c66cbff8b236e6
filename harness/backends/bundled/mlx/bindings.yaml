addmm: mx.addmm(input, x, y, alpha=alpha, beta=beta)
count_nonzero: mx.count_nonzero(x, axis=axis, keepdims=keepdim)
cummax: {call: "mx.cummax(x, axis)", outputs: [values]}
cummin: {call: "mx.cummin(x, axis)", outputs: [values]}
cumsum: mx.cumsum(x, axis, dtype=getattr(mx, dtype))
isneginf: mx.isneginf(x)
isposinf: mx.isposinf(x)
logcumsumexp: mx.logcumsumexp(x, axis, reverse=reverse, inclusive=not exclusive)
logsumexp: mx.logsumexp(x, axis, keepdim)
matmul: mx.matmul(x, y)
mean: mx.mean(x, axis, keepdim)
nan_to_num: mx.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
prod: mx.prod(x, axis, keepdim)
sgn: mx.sign(x)
softmax: mx.softmax(x, axis)
std: {call: "mx.std(x, axis, keepdim, unbiased)", values: {unbiased: {true: 1, false: 0}}}
sum: mx.sum(x, axis, keepdim)
var: {call: "mx.var(x, axis, keepdim, unbiased)", values: {unbiased: {true: 1, false: 0}}}
