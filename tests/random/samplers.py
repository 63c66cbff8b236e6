"""Geometric distributions whose `sample` is right, or wrong in one way."""

import numpy as np


class Right:
    def __init__(self, probs):
        self.probs = probs

    def uniform(self, shape):
        return 1 - np.random.random((*shape, *self.probs.shape))

    def failures(self, uniform):
        return np.floor(np.log(uniform) / np.log1p(-self.probs.astype(float)))

    def sample(self, shape):
        return np.asarray(self.failures(self.uniform(shape)), self.probs.dtype)


class Biased(Right):
    def __init__(self, probs):
        self.probs = np.minimum(probs * 1.02, 1)


class FromOne(Right):
    def failures(self, uniform):
        return super().failures(uniform) + 1


class NotWhole(Right):
    def failures(self, uniform):
        return np.log(uniform) / np.log1p(-self.probs)


class NoTail(Right):
    def uniform(self, shape):
        return np.maximum(super().uniform(shape), 1e-4)


class SharedNoise(Right):
    def uniform(self, shape):
        return 1 - np.random.random((*shape, *[1] * self.probs.ndim))


class Unseeded(Right):
    def uniform(self, shape):
        return 1 - np.random.default_rng().random((*shape, *self.probs.shape))


class FixedSeed(Right):
    def uniform(self, shape):
        return 1 - np.random.default_rng(0).random((*shape, *self.probs.shape))


class NeverAdvances(Right):
    def uniform(self, shape):
        before = np.random.get_state()
        drawn = super().uniform(shape)
        np.random.set_state(before)
        return drawn
