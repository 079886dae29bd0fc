"""A device's memory as one bar of coloured parts, with a total that counts."""

from collections.abc import Sequence

import numpy as np
from manim import LEFT, RIGHT, UP, Animation, VGroup
from numpy.typing import ArrayLike

from beatreel.kit import SMALL, Number, Point, Region, Role, Stack, Text, Tint, box, line, stagger

WEIGHTS, GRADIENTS, OPTIMIZER = Role.NEUTRAL, Role.TERTIARY, Role.SECONDARY
ACTIVATIONS = Role.PRIMARY


class MemoryBar(VGroup):
    """A level bar that `total` would fill, with its name on the left and its sum on the right.

    Give bars the same `name_width` to line them up. `form=None` leaves the sum out.
    """

    def __init__(
        self,
        region: Region,
        values: ArrayLike,
        roles: Sequence[Tint],
        total: float,
        *,
        name: str = "",
        name_width: float | None = None,
        form: str | None = "{:,.0f}",
    ) -> None:
        self.total = total
        self.title = Text(name, Role.QUIET, SMALL)
        self.number = Number(total, form or "", edge=LEFT)
        left = region.left + (name_width or (self.title.width + 0.2) * bool(name))
        right = region.right - (self.number.width + 0.2) * bool(form)
        inside = Region(left, right, region.bottom, region.top)
        self.track = box(inside, Role.PANEL, radius=0.04)
        self.stack = Stack(inside, values, roles, total=total)
        super().__init__(self.track, self.stack)
        if name:
            self.add(self.title.next_to(self.track, LEFT, buff=0.2))
        if form:
            self.add(self.number.next_to(self.track, RIGHT, buff=0.2).set_value(np.sum(values)))

    def point(self, amount: float, up: float = 0.5) -> Point:
        return Region.of(self.track).at(amount / self.total, up)

    def region(self, start: float, end: float) -> Region:
        return Region.of(self.track).part((start / self.total, end / self.total))

    def limit(self, amount: float, words: str = "", role: Tint = Role.FOCUS) -> VGroup:
        """A line across the bar, such as a capacity, with its words above."""
        rule = line(self.point(amount, -0.15), self.point(amount, 1.15), role, 4)
        label = [Text(words, role, SMALL).next_to(rule, UP, buff=0.04)] if words else []
        return VGroup(rule, *label)

    def to(self, values: ArrayLike, run_time: float = 1.2) -> Animation:
        counting = self.number.to(float(np.sum(values)), run_time)
        return stagger(self.stack.to(values, run_time), counting, lag=0)
