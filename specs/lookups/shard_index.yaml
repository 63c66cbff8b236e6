op: shard_index
summary: Each id's place in one shard of a table, or a mark if it lies in another.
follows: Paddle 3.3, paddle.shard_index
signature: shard_index(x, index_num, nshards, shard_id, ignore_value=-1)
family: array-function
oracle: lookups:shard_index
dtypes: [int64, int32]
bindings:
  paddle: paddle.shard_index
domain:
  shapes:
    - (m, 1)
    - (m, n, 1)
  arguments: {index_num: [20, 23], nshards: [2, 3], shard_id: [0, 1], ignore_value: [-1, 99]}
  where: [0 <= x < 20]
regions:
  typical: {x: "integers(0, 19)", index_num: 20, nshards: 3, shard_id: [0, 2], shapes: [[40, 1]]}
  spread: null
  special: null
