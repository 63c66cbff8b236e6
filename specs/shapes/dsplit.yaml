op: dsplit
summary: A tensor cut into pieces along its third axis.
signature: dsplit(x, num_or_indices, name=None)
call: joined_pieces(dsplit(x, num_or_indices))
family: splitting
oracle: moves:dsplit
bindings: {paddle: paddle.dsplit, torch: torch.dsplit, scipy: numpy.dsplit}
clauses:
  illegal: {calls: [{num_or_indices: 0}, {num_or_indices: -1}, {num_or_indices: 1.5}, {x: {shape: [4, 4]}}]}
domain: {shapes: "(..., l, m, n)"}
