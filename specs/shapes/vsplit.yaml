op: vsplit
summary: A tensor cut into pieces along its first axis.
signature: vsplit(x, num_or_indices, name=None)
call: joined_pieces(vsplit(x, num_or_indices))
also_rfcs: [20220706_api_design_for_vsplit.md]  # its list held lengths, and the later RFC made them indices
family: splitting
oracle: moves:vsplit
bindings: {paddle: paddle.vsplit, torch: torch.vsplit, scipy: numpy.vsplit}
clauses:
  illegal: {calls: [{num_or_indices: 0}, {num_or_indices: -1}, {num_or_indices: 1.5}, {x: {shape: [4]}}]}
domain: {shapes: "(..., m, n)"}
