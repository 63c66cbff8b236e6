"""Right and wrong half-precision kernels, before opgate and before two guessed tolerances."""
