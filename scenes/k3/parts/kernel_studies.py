"""Sketches of two case studies: a sparse kernel tuned, and two matrix products racing."""

from collections.abc import Mapping

import numpy as np
from manim import DOWN, LEFT, UP, Animation, VGroup, linear

from beatreel.kit import (
    SMALL,
    Heatmap,
    Live,
    Marks,
    Number,
    Region,
    Role,
    Stack,
    Text,
    Tint,
    box,
    lattice,
    sequence,
    show,
)

SIDE, SHORTLIST, TILES = 14, 3, 10


def _bands(area: Region) -> list[Region]:
    """A title, a picture and a result."""
    return list(area.rows(0.6, 3.7, 1.1, gap=0.15))


class ShortlistStudy(VGroup):
    """Which earlier tokens each token reads, over a bar for the kernel's run time."""

    def __init__(self, area: Region, role: Tint) -> None:
        head, middle, foot = _bands(area)
        self.causal = np.where(np.tri(SIDE) > 0, 0, np.nan)
        square = Region.around(middle.center, middle.height, middle.height)
        self.reads = Heatmap(square, self.causal + 0.6, Role.NEUTRAL)
        name = Text("tokens read", Role.NEUTRAL, SMALL).move_to(square.at(0.75, 0.85))
        self.track, below = foot.rows(0.55, 0.5, gap=0.05)
        self.time = Stack(self.track, [1], [role], total=1)
        self.words = below.place(Text("kernel's run time", Role.QUIET, 30), LEFT)
        title = head.place(Text("DeepSeek Sparse Attention", size=34, bold=True))
        frame = box(self.track, None, Role.LINE)
        super().__init__(title, self.reads, name, frame, self.time, self.words)

    def shortlist(self) -> Animation:
        scores = np.random.default_rng(0).random((SIDE, SIDE)) * np.tri(SIDE)
        kept = scores >= np.sort(scores, axis=1)[:, [-SHORTLIST]]
        return self.reads.to_values(self.causal + kept, lag=0.9, run_time=3)

    def tune(self, removed: float, role: Tint) -> Animation:
        saved = self.track.part((1 - removed, 1)).place(Text(f"K3 cut {removed:.0%}", role, 30))
        return sequence(self.time.to([1 - removed], 1.6), show(saved, run_time=0.5))


class ProductRace(VGroup):
    """Equal products filled tile by tile, each at its share of the top speed."""

    def __init__(self, area: Region, speeds: Mapping[str, tuple[float, Tint]]) -> None:
        head, middle, foot = _bands(area)
        columns = [band.columns(*[1] * len(speeds), gap=0.4) for band in (middle, foot)]
        self.lanes = list(zip(speeds.values(), *columns, strict=True))
        names = [
            below.place(Text(name, role, 30), UP)
            for name, ((_, role), _, below) in zip(speeds, self.lanes, strict=True)
        ]
        self.progress = Live(self.draw_progress)
        title = head.place(Text("The largest matrix products", size=34, bold=True))
        super().__init__(title, *names, self.progress)

    def draw_progress(self, time: float) -> VGroup:
        picture = VGroup()
        for (speed, role), area, below in self.lanes:
            done, side = round(TILES**2 * speed * time), min(area.width, area.height)
            places = lattice(Region.around(area.center, side, side), TILES, TILES)
            roles = [role] * done + [Role.PANEL] * (TILES**2 - done)
            form = "{:.0%} done" if speed == 1 else "about {:.0%}"
            picture.add(
                Marks(places, roles, 0.86 * side / TILES, "square"),
                below.place(Number(speed * time, form, role, 34), DOWN),
            )
        return picture

    def run(self, run_time: float) -> Animation:
        return self.progress.to(1, run_time, linear)
