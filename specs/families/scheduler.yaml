# A learning-rate scheduler, run through the glue `rates`: see docs/classes.md.
# A spec gives the regions `typical`, `options` and `long`.
family: proposal
kind: array
tensors: []
dtypes: [float64]
graphs: false
accuracy: {contract: scaled}
use: [class]
domain: {shapes: none, where: last_epoch + 1 < n, independent: [], longest: {n: 300}}
regions:
  restored: {like: typical, restored_every: [1, 7]}
  resumed: {like: typical, last_epoch: [0, 11, 30]}
  jumping: {like: typical, jump: [1, 11]}
clauses:
  output: {says: It gives a rate for each epoch.}
  values: {says: Each epoch has the rate of the formula., source: math, regions: [typical, options, short]}
  long-runs: {says: So it has after thousands of epochs., source: review, regions: [long]}
  restored: {says: A new scheduler that is given the state_dict goes on as the old one would., source: review, regions: [restored]}
  resumed: {says: One that is built with last_epoch goes on from the epoch after that., source: review, regions: [resumed]}
  jumping: {says: step(epoch) gives that epoch's rate., source: review, regions: [jumping]}
