# RFCs that are to have no spec, each with the reason. `opgate lint --rfc-dir` reads this.
rfcs:
  api_design_template.md: it is the blank form for an RFC, and proposes nothing

# Public functions that compute nothing. `opgate coverage` reads this.
functions:
  it reads or changes a setting: [autocast, disable_compat, disable_signal_handler, disable_static, enable_compat,
    enable_static, get_autocast_cpu_dtype, get_autocast_dtype, get_autocast_gpu_dtype, get_default_dtype, get_flags,
    in_dynamic_mode, is_autocast_enabled, is_grad_enabled, set_default_dtype, set_flags, set_printoptions]
  it reads or sets the state of a random generator: [get_cuda_rng_state, get_rng_state, manual_seed, seed,
    set_cuda_rng_state, set_rng_state]
  it looks at a shape or a dtype, and at no element: [broadcast_shape, broadcast_shapes, check_shape, finfo, iinfo,
    is_complex, is_empty, is_floating_point, is_integer, is_tensor, numel, rank, shape]
  it carries data into or out of the framework: [as_tensor, asarray, batch, from_dlpack, from_numpy, load, save,
    to_dlpack, to_tensor, tolist]
  it allocates, and promises no values: [create_parameter, empty, empty_like]
  it describes a model: [flops, summary]
  it runs the backward passes of others, which their specs check: [grad]
