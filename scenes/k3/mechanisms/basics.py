"""Functions that many mechanisms share."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]


def sigmoid(x: ArrayLike) -> Array:
    return 0.5 * (1 + np.tanh(np.asarray(x, dtype=float) / 2))


def softmax(scores: ArrayLike, axis: int = -1) -> Array:
    values = np.asarray(scores, dtype=float)
    raised = np.exp(values - values.max(axis=axis, keepdims=True))
    return raised / raised.sum(axis=axis, keepdims=True)


def rms_norm(x: ArrayLike, epsilon: float = 1e-6) -> Array:
    """Scale the last axis to a root mean square of one."""
    values = np.asarray(x, dtype=float)
    return values / np.sqrt(np.mean(values**2, axis=-1, keepdims=True) + epsilon)


def unit(x: ArrayLike) -> Array:
    """Scale the last axis to length one."""
    values = np.asarray(x, dtype=float)
    return values / np.linalg.norm(values, axis=-1, keepdims=True)
