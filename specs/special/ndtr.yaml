op: ndtr
summary: The distribution function of the standard normal.
follows: SciPy 1.17, scipy.special.ndtr
signature: ndtr(x)
family: function
oracle: elementary:ndtr
dtypes: [float32, float64]
accuracy: {contract: scaled, scale: 1.0e-290, reason: A subnormal result may be flushed.}
bindings:
  torch: torch.special.ndtr(x)
  jax: jax.scipy.special.ndtr(x)
  scipy: scipy.special.ndtr(x)
