op: mx_matmul
summary: The product of two matrices whose blocks of 32 each have a power of two as their scale.
follows: OCP Microscaling Formats 1.0, section 6.2
signature: mx_matmul(a, b, scale_a, scale_b, dtype='float32')
family: scaled-product
oracle: scaled_products:mx_matmul
tensors: {a: same, b: same, scale_a: float8_e8m0fnu, scale_b: float8_e8m0fnu}
dtypes: [float8_e4m3fn, float8_e5m2, float4_e2m1fn]
bindings:
  jax: jax.lax.scaled_dot(a, b.T, lhs_scale=scale_a, rhs_scale=scale_b.T,
    preferred_element_type=dtype)
domain: {shapes: "(m, 32*g), (n, 32*g), (m, g), (n, g) -> (m, n)", where: g >= 1, longest: {g: 33}, work: 9000}
regions:
  typical: {scale_a: "log(0.1, 10)", scale_b: "log(0.1, 10)", dims: [{m: 6, n: 6, g: 8}]}
  long: {scale_a: "choice(1, 2)", scale_b: choice(1), dims: [{m: 2, n: 3, g: 512}]}
