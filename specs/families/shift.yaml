# The standard leaves a shift by less than 0, or by the whole width, open. The RFC does not, so only it binds there.
family: bitwise
dtypes: [int32, int64, int8, int16, uint8]
optional_dtypes: [int8, int16, uint8]
domain: {scalars: [y], arguments: {is_arithmetic: [false]}, where: y >= 0, equal: [x], values: [typical, whole-range, special]}
regions:
  typical: {y: "integers(0, 7)"}
  moderate: {x: anywhere(), y: "integers(0, 7)"}
  whole-range: {y: &any "integers(0, ln(max) / ln(2))"}
  special: {y: *any}
  narrower: {x: "integers(-999, 999)", y: "narrower(integers(0, 20))"}
  close: {x: *any, y: x * choice(1)}
  logical: {x: [anywhere(), special()], y: ["integers(0, 7)", *any], is_arithmetic: false}
  overflowing: {x: "mix(anywhere(), special())", y: ["integers(-2, 66)", "mix(anywhere(), special())"], is_arithmetic: [true, false]}
use: [kernel, inplace]
clauses:
  signature: {says: "The parameters have the RFC's names, order and defaults.", source: rfc, section: 命名与参数设计, check: signature}
  logical: {says: A shift that is not arithmetic brings in zeros., source: rfc, section: API实现方案, regions: [logical]}
  overflowing: {says: "A shift by less than 0, or by the whole width or more, moves all the bits out.", source: rfc, section: API实现方案,
    regions: [overflowing]}
  inplace: {regions: [typical, logical, overflowing]}
  illegal-types: {says: Floats are refused., source: rfc, section: 测试和验收的考量, check: rejects, dtypes: [int32], graph_sample: 0,
    calls: [{x: {values: [1], dtype: float32}, y: {values: [1], dtype: float32}}]}
