# A sparse operator on CSR tensors, which are matrices or batches of them.
every_region: {layout: csr}
domain: {where: 2 <= rank <= 3}
regions:
  stored-zeros: {layout: csr-zeros}
  int32: {layout: csr-int32}
  hybrid: null
  unsorted: null
  repeated: null
  ranks: null
