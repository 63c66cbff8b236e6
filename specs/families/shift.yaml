# The standard leaves a shift by less than 0, or by the whole width, open.
family: bitwise
dtypes: [int32, int64, int8, int16, uint8]
optional_dtypes: [int8, int16, uint8]
domain: {scalars: [y], where: y >= 0, values: [typical, whole-range, special]}
regions:
  typical: {y: "integers(0, 7)"}
  moderate: {x: anywhere(), y: "integers(0, 7)"}
  whole-range: {y: &any "integers(0, ln(max) / ln(2))"}
  special: {y: *any}
  narrower: {x: "integers(-999, 999)", y: "narrower(integers(0, 20))"}
  close: null
