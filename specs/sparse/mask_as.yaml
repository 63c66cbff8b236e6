op: mask_as
summary: The elements of a dense tensor in the places that a sparse one stores.
rfc: 20240515_api_design_for_sparse_mask_as.md
signature: mask_as(x, mask, layout)
declares: mask_as(x, mask, name=None)
call: densely(mask_as, stored(x, 'dense'), stored(mask, layout))
family: sparse
oracle: sparse:mask_as
tensors: [x, mask]
dtypes: [float32, float64, uint8, int16, int32, int64, int8, complex64, complex128]
readings:
  - The dtypes are those of the RFC's kernels, with int8 and the complex ones from Paddle's manual.
  - A 0 that the mask stores selects its place like any other entry.
bindings: {paddle: paddle.sparse.mask_as, torch: torch.Tensor.sparse_mask}
domain: {shapes: "(...), (...)", contiguous: false}
regions:
  typical: {x: &dense "pairs(signed(uniform(1, 99)), signed(uniform(1, 99)))", mask: "thinned(uniform(1, 9))"}
  patterns: {x: *dense, mask: patchy(nonzero(anywhere()))}
  whole-range: {x: anywhere()}
  special: {x: special()}
  nothing-stored: {x: *dense, mask: choice(0)}
  hybrid: {x: *dense, mask: "some_lines(uniform(1, 9), choice(0))"}
  repeated: null
sources: {命名与参数设计: [signature]}
clauses:
  values: {says: "It holds x where the mask stores an entry, and 0 elsewhere."}
  gradient: {says: "The gradient by x is grad_out where the mask stores an entry, and 0 elsewhere.", outputs: [x]}
  strided: {says: A view with strides gives what its contiguous copy gives., source: convention, via: strided}
parts: {csr: {}}
