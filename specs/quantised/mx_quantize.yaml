op: mx_quantize
summary: Codes in blocks of 32, each with a power of two as its scale.
follows: OCP Microscaling Formats 1.0, section 6.3
signature: mx_quantize(x, dtype='float8_e4m3fn', rounding='floor')
family: block-quantiser
oracle: quantisers:mx_quantize
outputs: {codes: dtype, scales: float8_e8m0fnu}
readings:
  - The scale follows from the block's largest size. floor is the standard's rule, which takes its exponent less that
    of the largest code. ceil rounds that size up to a power of two first, and even to the codes' precision. rceil is
    the least scale under which no code saturates.
  - A block of zeros may have any finite scale, and nothing is promised of a block with an infinity.
bindings:
  mlx: mx_codes_and_scales(x, dtype, rounding)
domain:
  shapes: (r, 32*g) -> (r, 32*g), (r, g)
  arguments: {dtype: &codes [float8_e4m3fn, float8_e5m2, float4_e2m1fn], rounding: &ways [floor, ceil, even, rceil]}
regions:
  typical: {rounding: [rceil, floor, ceil, even], dtype: *codes}
  ties: {like: typical, x: "nudged(ties(dtype))", rounding: floor}
  edges: {like: typical, x: "by_block(32, nudged(choice(1, 1.5, 1.75, 1.875, 1.9375), 1)) * choice(1, -0.3, 0.01)"}
  wide: {like: typical, x: "by_block(32, log(1e-30, 1e37)) * normal()"}
  least: {like: typical, x: "by_block(32, log(tiny, 1e-33)) * normal()"}
clauses:
  values: {says: "Each scale follows its rule, and each code is the nearest to its quotient, saturating."}
  least-scale: {says: The scale stops at 2^-127., source: math, regions: [least], strict: true}
