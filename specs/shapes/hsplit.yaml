op: hsplit
summary: A tensor cut into pieces along its second axis, or a vector along its only one.
signature: hsplit(x, num_or_indices, name=None)
call: joined_pieces(hsplit(x, num_or_indices))
family: splitting
oracle: moves:hsplit
bindings: {paddle: paddle.hsplit, torch: torch.hsplit, scipy: numpy.hsplit}
clauses:
  illegal: {calls: [{num_or_indices: 0}, {num_or_indices: -1}, {num_or_indices: 1.5}, {x: {shape: []}}]}
domain: {shapes: "(..., n)"}
