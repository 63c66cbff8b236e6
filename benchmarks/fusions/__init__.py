"""Twenty fusions with right and wrong kernels, which a model wrote without seeing opgate's rule."""
