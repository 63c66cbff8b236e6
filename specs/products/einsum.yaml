op: einsum
summary: The sum of products that an equation states.
follows: Paddle 3.3, paddle.einsum
signature: einsum(equation, a, b)
family: formula
oracle: contractions:einsum
tensors: [a, b]
dtypes: [float32, float64, complex64, complex128]
bindings:
  paddle: paddle.einsum(equation, a, b)
  torch: torch.einsum(equation, a, b)
  tensorflow: tensorflow.einsum(equation, a, b)
  jax: jax.numpy.einsum(equation, a, b)
  scipy: numpy.einsum(equation, a, b)
domain:
  shapes:
    - (m, k), (k, n) with equation='ij,jk->ik'
    - (h, m, k), (h, n, k) with equation='bqd,bkd->bqk'
    - (..., m, k), (..., k) with equation='...ij,...j->...i'
    - (m, k), (n, k) with equation='ba,ca'
    - (k, k), (k, n) with equation='ii,ij->j'
    - (m, k), (n) with equation='ij,k->ki'
    - (m, n), (n, m) with equation='ij,ji->'
    - (h, m, j, k), (h, k, n) with equation='abcd,ade->ebac'
regions:
  typical: {b: "pairs(normal(), normal())", equation: "ij,jk->ik", dims: [{m: 5, k: 7, n: 6}]}
  options: {like: typical, equation: ["ij,ij->ij", "ji, kj", "ii,jj->", "...i,i...->...", "ij,kl->lj"], dims: null,
    shapes: [[4, 4]]}
  special: null
