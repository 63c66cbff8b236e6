op: sparse_transpose
summary: A sparse tensor with its axes in another order.
rfc: 20220907_api_design_for_sparse_transpose.md
signature: sparse_transpose(x, layout, perm)
declares: transpose(x, perm, name=None)
call: densely(transpose, stored(x, layout), perm)
family: sparse
oracle: sparse:transpose
bindings: {paddle: paddle.sparse.transpose, torch: torch.permute, scipy: numpy.transpose}
domain:
  shapes:
    - (a) with perm=[0]
    - (a, b) with perm=[1, 0]
    - (a, b, c) with perm=[2, 0, 1]
    - (a, b, c) with perm=[0, 2, 1]
    - (a, b, c, d) with perm=[1, 3, 0, 2]
    - (a, b, c, d, e) with perm=[3, 2, 4, 0, 1]
  independent: []
  work: 70001
regions:
  typical: {perm: [[2, 0, 1], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 1, 0], [0, 1, 2]], shapes: [[3, 4, 5]]}
  patterns: {repeat: 3}
  arguments:
    like: typical
    x: "patchy(uniform(1, 9))"
    perm: [[1, 0], [0, 1], {tuple: [1, 0]}]
    shapes: [[5, 7], [7, 5], [6, 6]]
  ranks: {like: typical, perm: [[5, 3, 7, 4, 1, 0, 6, 2]], shapes: [[2, 3, 1, 2, 4, 2, 3, 2]]}
  from-the-end: {like: typical, perm: [[-1, 0, 1], [0, -1, -2]]}
clauses:
  from-the-end:
    says: "A negative axis is refused, or counts from the end."
    source: convention
    regions: [from-the-end]
    optional: true
  no-permutation:
    says: A perm that does not name each axis once is refused.
    source: rfc
    section: API实现方案
    check: rejects
    calls: [{perm: [1, 0]}, {perm: [0, 1, 2, 3]}, {perm: [0, 1, 1]}, {perm: [0, 1, 3]}]
parts:
  csr:
    bindings: {torch: {note: its transpose of CSR is CSC}}
    domain:
      shapes:
        - (a, b) with perm=[1, 0]
        - (a, b) with perm=[0, 1]
        - (a, b, c) with perm=[0, 1, 2]
        - (a, b, c) with perm=[0, 2, 1]
        - (a, b, c) with perm=[1, 0, 2]
        - (a, b, c) with perm=[1, 2, 0]
        - (a, b, c) with perm=[2, 0, 1]
        - (a, b, c) with perm=[2, 1, 0]
