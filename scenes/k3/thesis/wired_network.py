"""Layers of neurons, each wired to the whole of the next."""

from itertools import pairwise, product

import numpy as np
from manim import Animation, VGroup

from beatreel.kit import (
    Marks,
    Region,
    Role,
    Shape,
    delayed,
    hide,
    lattice,
    polyline,
    sequence,
    shade,
    show,
    stagger,
    travel,
)


class WiredNetwork(VGroup):
    def __init__(self, area: Region, layers: int, width: int, role: Role) -> None:
        self.places = lattice(area, width, layers).reshape(width, layers, 3).transpose(1, 0, 2)
        ends = np.array([pair for a, b in pairwise(self.places) for pair in product(a, b)])
        # One path for all the wires, as there may be over a thousand.
        curves = np.linspace(ends[:, 0], ends[:, 1], 4, axis=1).reshape(-1, 3)
        self.wires = Shape(curves, None, shade(role, 0.4), 6 / width)
        self.neurons = Marks(self.places.reshape(-1, 3), role, 0.85 / width**0.63)
        super().__init__(self.wires, self.neurons)

    def pulse(self, seconds: float) -> Animation:
        """Signals cross from the first layer to the last."""
        layers, width, _ = self.places.shape
        turns = np.random.default_rng(0).integers(width, size=(3 * width, layers))
        paths = [polyline(self.places[np.arange(layers), turn]) for turn in turns]
        return travel(*paths, size=0.12, lag=0.6, run_time=seconds)

    def grow_from(self, smaller: "WiredNetwork", seconds: float) -> Animation:
        """The smaller network's neurons divide, and are wired up afresh."""
        goals, sizes = self.neurons.centres, self.neurons.sizes
        old = smaller.neurons.centres
        nearest = old[np.linalg.norm(goals[:, None] - old, axis=2).argmin(axis=1)]
        self.neurons.set_z_index(1)
        return sequence(
            self.neurons.to(nearest, run_time=0.01),
            stagger(
                hide(smaller, run_time=0.3 * seconds),
                show(self.neurons, run_time=0.1 * seconds),
                self.neurons.to(goals, size=sizes, run_time=0.6 * seconds),
                delayed(0.5 * seconds, show(self.wires, run_time=0.5 * seconds)),
                lag=0,
            ),
        )
