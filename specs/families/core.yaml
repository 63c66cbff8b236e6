# The operators that every model calls. They have no RFC, so mathematics binds everyone alike.
optional_dtypes: [float16, bfloat16, complex64, complex128, int8, int16, int32, int64, uint8, bool]
use: [kernel]
