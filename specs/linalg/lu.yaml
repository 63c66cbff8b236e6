op: lu
summary: A lower and an upper triangle, with the swaps of rows that make x their product.
follows: Paddle 3.3, paddle.linalg.lu
signature: lu(x)
family: factorisation
oracle: factorisations:lu
outputs: {product: same, misplaced: int64}
factors: lu
excludes:
  pivot: Without pivoting it runs only on a GPU.
  get_infos: It only adds LAPACK's status.
bindings:
  paddle: paddle.linalg.lu
  torch: first_two(torch.linalg.lu_factor_ex(x))
clauses:
  values: {says: "The factors give the matrix back, and each pivot was the largest of its column."}
