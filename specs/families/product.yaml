# multiply and divide, whose complex forms overflow on the way in nearly every library.
family: arithmetic
regions:
  close: {x: "pairs(uniform(-99, 99), uniform(-99, 99))"}
  whole-range: &not-complex {dtypes: [float32, float64, float16, bfloat16, int8, int16, int32, int64, uint8]}
  special: *not-complex
  subnormal: {dtypes: [float32, float64, float16, bfloat16]}
  complex-range:
    x: &wide pairs(signed(log(tiny**0.45, max**0.45)), signed(log(tiny**0.45, max**0.45)))
    y: *wide
    shapes: &long [[131]]
    dtypes: &complex [complex64, complex128]
  complex-extremes: {x: &any "pairs(anywhere(), anywhere())", y: *any, shapes: *long, dtypes: *complex}
clauses:
  complex-range: {says: It is right for complex numbers of very different sizes., source: math, regions: [complex-range]}
  no-overflow: {says: The parts' products may overflow where the result does not., source: math, regions: [complex-extremes], strict: true}
