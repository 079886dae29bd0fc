"""A teaching model of how data, size, schedule and context draw on one compute budget."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from k3.mechanisms.basics import Array
from k3.mechanisms.scaling_laws import LossSurface

SIZES = np.geomspace(1, 16, 801)
LONG_TOKEN_COST = 6  # in short tokens
REPEAT_WORTH = 0.5  # the most that repeats can add, as a share of the pool


@dataclass(frozen=True)
class Plan:
    """Parameters and tokens are in billions, and `budget` is their product in short tokens."""

    pool: float
    long_share: float
    budget: float = 256

    def tokens(self, parameters: ArrayLike) -> Array:
        cost = 1 + self.long_share * (LONG_TOKEN_COST - 1)
        return self.budget / cost / np.asarray(parameters)

    def loss(self, parameters: ArrayLike) -> Array:
        """The loss when tokens past the end of the pool are repeats, each worth less."""
        tokens, most = self.tokens(parameters), REPEAT_WORTH * self.pool
        fresh = np.minimum(tokens, self.pool)
        return LossSurface().loss(parameters, fresh + most * -np.expm1((fresh - tokens) / most))

    def best_parameters(self) -> float:
        return float(SIZES[self.loss(SIZES).argmin()])
