# For the operators whose specs have no binding for TensorFlow.
argmax: tensorflow.experimental.numpy.argmax(x, axis)
argmin: tensorflow.experimental.numpy.argmin(x, axis)
atleast_1d: tensorflow.experimental.numpy.atleast_1d
atleast_2d: tensorflow.experimental.numpy.atleast_2d
atleast_3d: tensorflow.experimental.numpy.atleast_3d
dsplit: tensorflow.experimental.numpy.dsplit
dstack: tensorflow.experimental.numpy.dstack
hsplit: tensorflow.experimental.numpy.hsplit
hstack: tensorflow.experimental.numpy.hstack
log10: tensorflow.experimental.numpy.log10(x)
log2: tensorflow.experimental.numpy.log2(x)
logaddexp: tensorflow.experimental.numpy.logaddexp(x, y)
positive: tensorflow.experimental.numpy.positive(x)
row_stack: tensorflow.experimental.numpy.vstack
searchsorted: {call: "tensorflow.searchsorted(sorted_sequence, values, side=right)", values: {right: {true: right, false: left}}}
Softmax2D: tensorflow.nn.softmax(x, -3)
svd: as_u_s_vh(tensorflow.linalg.svd(x, full_matrices))
vsplit: tensorflow.experimental.numpy.vsplit
vstack: tensorflow.experimental.numpy.vstack
