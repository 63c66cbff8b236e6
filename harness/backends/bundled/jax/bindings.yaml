# For the operators whose specs have no binding for JAX.
atleast_1d: jax.numpy.atleast_1d
atleast_2d: jax.numpy.atleast_2d
atleast_3d: jax.numpy.atleast_3d
block_diag: spread_over(jax.scipy.linalg.block_diag, listed([a, b, c], picks))
cholesky_solve: jax.scipy.linalg.cho_solve((y, not upper), x)
column_stack: jax.numpy.column_stack
dsplit: jax.numpy.dsplit
dstack: jax.numpy.dstack
hsplit: jax.numpy.hsplit
hstack: jax.numpy.hstack
row_stack: jax.numpy.vstack
Softmax2D: jax.nn.softmax(x, -3)
take: {call: "jax.numpy.take(x, index, mode=mode)", values: {mode: {raise: fill}}}
tensor_split: jax.numpy.array_split
tril_indices: jax.numpy.asarray(jax.numpy.tril_indices(row, offset, col), dtype)
triu_indices: jax.numpy.asarray(jax.numpy.triu_indices(row, offset, col), dtype)
vsplit: jax.numpy.vsplit
vstack: jax.numpy.vstack
