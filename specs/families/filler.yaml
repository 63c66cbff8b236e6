# A random function that overwrites its tensor x: each element is one draw.
family: sampler
tensors: [x]
updates: [x]
use: [class, random, method]
domain: {shapes: (...), work: 70001}
regions:
  typical: {x: &old "tiled(uniform(-9, 9), 7)", shapes: [[64, 64]]}
  varied: {x: *old, shapes: [[100000]]}
  many: {x: *old, shapes: [[4194304]]}
  ends: {x: "tiled(choice(nan, inf, 0), 3)", shapes: [[100000]]}
sources: {命名与参数设计: [signature], 功能目标: [method]}
