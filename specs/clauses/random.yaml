# For a spec with `draws`.
seeded: {says: "The same seed gives the same draws, and another seed gives others.", source: convention, check: seeded, sample: 1, graph_sample: 0}
