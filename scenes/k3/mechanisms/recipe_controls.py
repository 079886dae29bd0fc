"""A toy attention layer and a toy expert layer on one clock, with controls that can be cut."""

from collections.abc import Mapping

import numpy as np

from k3.mechanisms import glu, routing, weight_clipping
from k3.mechanisms.basics import Array, sigmoid
from k3.mechanisms.schedules import step_progress, warmup_cosine

STEPS, PEAK_RATE = 200, 0.3
TOKENS, EXPERTS, UNITS = 2048, 8, 12


def run(outages: Mapping[str, tuple[float, float]], logit_limit: float) -> dict[str, Array]:
    """What each control guards, as a row of readings for each step.

    `outages` gives the stretch of progress in which "muon", "cap" or "balance" is off.
    """
    progress = step_progress(STEPS)

    def is_on(control: str) -> Array:
        start, end = outages.get(control, (0, 0))
        return (progress < start) | (progress >= end)

    rates = warmup_cosine(progress, PEAK_RATE)
    heads = weight_clipping.train(rates, logit_limit, is_on("muon"))
    return {
        "schedule": rates[:, None] / PEAK_RATE,
        "clip": heads.logits,
        "muon": heads.spectra,
        "cap": _activations(progress, is_on("cap")),
        "balance": _loads(progress, is_on("balance")),
    }


def _activations(progress: Array, capped: Array) -> Array:
    """Each unit's largest output in a batch, as its inputs grow through the run."""
    random = np.random.default_rng(0)
    scale = (3 + 10 * progress)[:, None, None] * random.uniform(0.3, 1, UNITS)
    gate, value = random.normal(size=(2, STEPS, TOKENS // 8, UNITS)) * scale
    outputs = np.where(capped[:, None, None], glu.situ_glu(gate, value), glu.swiglu(gate, value))
    return np.abs(outputs).max(axis=1)


def _loads(progress: Array, balanced: Array) -> Array:
    """Each expert's load over its fair share, as the router grows fond of a few."""
    random = np.random.default_rng(1)
    fondness, bias, loads = random.normal(size=EXPERTS), np.zeros(EXPERTS), []
    for done, on in zip(progress, balanced, strict=True):
        scores = sigmoid(random.normal(size=(TOKENS, EXPERTS)) + 2.5 * done * fondness - 1)
        loads.append(routing.route(scores, 2, bias * on).loads)
        bias = routing.quantile_balance(scores, 2, bias).bias
    return np.array(loads) / np.mean(loads)
