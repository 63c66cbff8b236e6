# Discrete Fourier transforms. Their bound grows with log n: see docs/oracles.md.
families:
  transform:
    family: formula
    dtypes: [complex64, complex128]
    outputs: {out: complex}
    readings: [Nothing is promised of input that is not finite.]
    domain:
      arguments: {n: [null, 2, 7, 16, 101], axis: axis(x), norm: &norms [backward, ortho, forward]}
      where: [rank >= 1, length >= 2]
      independent: [...]
      work: 9000
    regions:
      typical: {shapes: [[3, 16], [2, 15]]}
      special: null
      primes: {like: typical, x: &lines ["pairs(normal(), normal())", "pairs(normal(9, 1), normal())"],
        shapes: [[2, 97], [1, 4099]]}
      long: {like: typical, x: *lines, shapes: [[1, 6000], [1, 16384]]}
    clauses:
      values: {says: "It is the sum of its definition, as near as a fast transform comes."}
      primes: {says: So it is at a prime length., source: math, regions: [primes], graph_sample: 0}

  # Along two axes, or any number.
  transform-nd:
    family: transform
    domain:
      shapes: ["(m, n)", "(k, m, n)", "(j, k, m, n)"]
      arguments: {s: [null, [4, 6], [7, 3]], axes: [[-2, -1], [-1, -2]], norm: *norms}
      where: [j >= 1, k >= 1, m >= 2, n >= 2]
      independent: []
    regions:
      typical: {shapes: [[2, 6, 8], [5, 7]]}
      primes: {shapes: [[13, 97]]}
      long: {shapes: [[64, 100]]}
