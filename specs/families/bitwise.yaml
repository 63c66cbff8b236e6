# An operator on the bits of two integers.
family: binary
dtypes: [int32, int64, int8, int16, uint8, bool]
optional_dtypes: [int8, int16, uint8, bool]
accuracy: {contract: exact}
regions:
  typical: {x: &few "integers(-99, 99)", y: *few}
  moderate: {x: *few, y: *few}
  close: {x: anywhere()}
