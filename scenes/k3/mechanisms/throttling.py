"""Growing contexts in a fixed cache. Report §5.3.1 names the signals; the rules here are toys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np

from k3.mechanisms.basics import Array

CAPACITY, PROMPT, PREFILL_RATE = 96, 3, 6  # pages, pages, and pages per tick
RELEASES_PER_TICK = 3
Rule = Callable[[int, int, float], bool]  # active, queued, share of the cache in use


def fixed(limit: int) -> Rule:
    return lambda active, queued, _: active + queued < limit


def feedback(threshold: float) -> Rule:
    return lambda _, queued, used: not queued and used < threshold


@dataclass(frozen=True)
class Rollout:
    held: Array  # ticks × requests: pages in the cache
    released: Array  # requests sent to the engine, by each tick
    queued: Array  # those of them that wait inside it
    preempted: list[int]  # the tick of each preemption
    redoing: list[int]  # the ticks spent on prefilling again

    @property
    def ticks(self) -> int:
        return len(self.held)


def toy_lengths(count: int, seed: int) -> list[int]:
    return [int(length) for length in np.random.default_rng(seed).integers(6, 25, count)]


def simulate(lengths: Sequence[int], rule: Rule) -> Rollout:
    """A request gains a page a tick. Overflow evicts the newest request.

    When that one returns, everything waits while its context is prefilled again.
    """
    if max(lengths) > CAPACITY:
        raise ValueError("a request is longer than the whole cache")
    context, requests = np.full(len(lengths), PROMPT), np.arange(len(lengths))
    active: list[int] = []
    queued: list[int] = []
    held: list[Array] = []
    preempted, counts, redoing, sent = [], [], [], 0
    while sent < len(lengths) or active or queued:
        for _ in range(RELEASES_PER_TICK):
            used = context[active].sum() / CAPACITY
            if sent < len(lengths) and rule(len(active), len(queued), used):
                queued.append(sent)
                sent += 1
            if queued and (context[[*active, queued[0]]] + 1).sum() <= CAPACITY:
                active.append(queued.pop(0))
                lost = context[active[-1]] * (context[active[-1]] > PROMPT)
                for _ in range(ceil(lost / PREFILL_RATE)):
                    redoing.append(len(held))
                    held.append(context * np.isin(requests, active))
                    counts.append((sent, len(queued)))
        context[active] += 1
        while context[active].sum() > CAPACITY:
            queued.insert(0, active.pop())
            context[queued[0]] -= 1  # the page that did not fit
            preempted.append(len(held))
        held.append(context * np.isin(requests, active))
        counts.append((sent, len(queued)))
        active = [request for request in active if context[request] < lengths[request]]
    released, waiting = np.array(counts).T
    return Rollout(np.array(held), released, waiting, preempted, redoing)
