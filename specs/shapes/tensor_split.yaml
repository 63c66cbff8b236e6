op: tensor_split
summary: A tensor cut into pieces along an axis.
signature: tensor_split(x, num_or_indices, axis=0, name=None)
call: joined_pieces(tensor_split(x, num_or_indices, axis))
family: splitting
oracle: moves:tensor_split
excludes: {axis=tensor: "A 0-d tensor stands for the axis that it holds, which is checked as a number."}
bindings: {paddle: paddle.tensor_split, torch: torch.tensor_split, scipy: numpy.array_split}
clauses:
  illegal: {calls: [{num_or_indices: 0}, {num_or_indices: -1}, {num_or_indices: 1.5}, {x: {shape: []}}]}
domain:
  shapes: (...)
  arguments:
    axis: axis(x)
    num_or_indices: [2, 1, 3, 17, [1], [1, 3], {tuple: [2, 2, 30]}, [-2], [0, 100, 5000], [3, 1]]
  where: rank >= 1
regions:
  extreme: {axis: [1, -1]}
