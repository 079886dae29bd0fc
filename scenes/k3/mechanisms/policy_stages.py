"""One toy policy taken through SFT, specialist RL and distillation (report §4.1)."""

from dataclasses import dataclass

import numpy as np

from k3.mechanisms.basics import Array, softmax
from k3.mechanisms.distillation import distil
from k3.mechanisms.policy import imitate, reinforce

ACTIONS = 14
DOMAINS = ("general tasks", "general agents", "coding agents")
EFFORTS = ("low", "high", "max")
# The action that each specialist is paid for. The actions in between are never useful.
BEST = np.array([1, 2, 3, 6, 7, 8, 10, 11, 12])


@dataclass(frozen=True)
class Stages:
    """Distributions over the actions, with training steps along the first axis."""

    demonstrated: Array
    supervised: Array  # steps × actions
    specialists: Array  # steps × specialists × actions
    student: Array  # steps × requests × actions: one table, indexed by domain and effort


def three_stages(seed: int) -> Stages:
    rng = np.random.default_rng(seed)
    demonstrated = np.concatenate([BEST, BEST, BEST[1::3], BEST[1::3]])
    supervised = imitate(rng.normal(0, 0.35, ACTIONS), demonstrated, steps=40, rate=3.0)
    runs = [
        reinforce(supervised[-1], np.eye(ACTIONS)[best], 24, 16, 0.8, seed + int(best))[0]
        for best in BEST
    ]
    specialists = softmax(np.stack(runs, axis=1))
    student = distil(specialists[0], specialists[-1], limit=3.0, steps=60)
    return Stages(demonstrated, softmax(supervised), specialists, student)
