# For the operators whose specs have no binding for SciPy.
block_diag: spread_over(scipy.linalg.block_diag, listed([a, b, c], picks))
softplus: scipy.special.softplus(x)
tril_indices: numpy.asarray(numpy.tril_indices(row, offset, col), dtype)
triu_indices: numpy.asarray(numpy.triu_indices(row, offset, col), dtype)
