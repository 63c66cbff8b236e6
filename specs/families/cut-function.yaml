# A function whose complex form has branch cuts, which all lie on the axes.
family: function
regions:
  cuts:
    x: mix(pairs(signed(log(0.1, 99)), choice(0, -0.0)), pairs(choice(0, -0.0), signed(log(0.1, 99))))
    shapes: [[131]]
    dtypes: [complex64, complex128]
clauses:
  branch-cuts: {says: "On a cut, the sign of the zero part chooses the side.", source: math, regions: [cuts]}
