"""A model and its batch, cut in two along one axis after another."""

from dataclasses import replace
from typing import Literal

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    BeatScene,
    Marks,
    Point,
    Region,
    Role,
    Text,
    Tint,
    action,
    blend,
    box,
    draw,
    grow,
    hide,
    lattice,
    legend,
    outline,
    recolor,
    show,
    swap,
)
from k3.mechanisms.parallel_layout import LAYERS, LENGTH, ROUTED, SEQUENCES, Layout, Rank
from k3.palette import SELECTED
from k3.parts.memory_bar import ACTIVATIONS, GRADIENTS, OPTIMIZER, WEIGHTS, MemoryBar

CAPACITY = 20
FINAL_RANKS = Layout(2, 2, 2, 2).ranks()
ABSENT = blend(Role.PANEL, Role.LINE, 0.22)
# Each expert is drawn as three stripes: role, share of its height, and the ZeRO level that cuts it.
STRIPES = ((WEIGHTS, (0.75, 1), 3), (GRADIENTS, (0.5, 0.75), 2), (OPTIMIZER, (0, 0.5), 1))
KINDS = {
    "weights": WEIGHTS,
    "gradients": GRADIENTS,
    "optimizer state": OPTIMIZER,
    "activations": ACTIVATIONS,
}


def card_parts(card: Region) -> tuple[Region, Region]:
    """Where a rank's tokens and experts go: side by side in a wide card, else stacked."""
    if card.width > 10:
        return card.part((0.04, 0.42), (0.33, 0.63)), card.part((0.56, 0.96), (0.05, 0.85))
    if card.width > 2.5 * card.height:
        return card.part((0.04, 0.46), (0.3, 0.7)), card.part((0.52, 0.96), (0.07, 0.93))
    return card.part((0.07, 0.93), (0.73, 0.94)), card.part((0.07, 0.93), (0.05, 0.68))


def expert_cell(area: Region, layer: int, expert: int) -> Region:
    """The shared expert stands a little apart from the routed ones."""
    start, across = expert + 0.4 * (expert > 0), ROUTED + 1.4
    up = (1 - (layer + 0.92) / LAYERS, 1 - (layer + 0.08) / LAYERS)
    return area.part(((start + 0.06) / across, (start + 0.94) / across), up)


class ParallelismAxes(BeatScene):
    """Ranks double with each cut, while the memory that one of them needs falls."""

    def prepare(self) -> None:
        self.heading, self.floor, bar_area, key_area = STAGE.rows(0.45, 3.8, 0.5, 0.4, gap=0.18)
        self.layout, self.factors = Layout(), VGroup()
        needed = list(self.layout.memory().values())
        self.bar = MemoryBar(
            bar_area, needed, list(KINDS.values()), sum(needed), name="memory per rank"
        )
        self.key = key_area.place(legend(KINDS), RIGHT)
        self.cards = Marks(*self.card_marks(), "square")
        self.cells = Marks(*self.cell_marks(), "square")
        self.ring, self.zero_name = VGroup(), VGroup()
        self.publish(whole=sum(needed), capacity=CAPACITY)

    def holder(self, final: Rank) -> Rank:
        """The rank that now stands in for one of those that the last cut will leave."""
        return Rank(*(i % getattr(self.layout, axis) for axis, i in final._asdict().items()))

    def card(self, rank: Rank) -> Region:
        area = self.floor.columns(*[1] * self.layout.data, gap=0.36)[rank.data]
        area = area.rows(*[1] * self.layout.pipeline, gap=0.16)[rank.pipeline]
        area = area.columns(*[1] * self.layout.expert, gap=0.18)[rank.expert]
        return area.columns(*[1] * self.layout.context, gap=0.07)[rank.context]

    def card_marks(self) -> tuple[list[Point], Tint, list[tuple[float, float]]]:
        cards = [self.card(self.holder(final)) for final in FINAL_RANKS]
        return [c.center for c in cards], Role.PANEL, [(c.width, c.height) for c in cards]

    def cell_marks(self) -> tuple[list[Point], list[Tint], list[tuple[float, float]]]:
        tiles: list[tuple[Region, Tint]] = []
        for rank in map(self.holder, FINAL_RANKS):
            tokens, experts = card_parts(self.card(rank))
            size = 0.84 * tokens.width / LENGTH, 0.8 * tokens.height / SEQUENCES
            places = lattice(tokens, SEQUENCES, LENGTH)
            for place, held in zip(places, self.layout.tokens(rank).flat, strict=True):
                tiles.append((Region.around(place, *size), ACTIVATIONS if held else ABSENT))
            for (layer, expert), held in np.ndenumerate(self.layout.weights(rank)):
                for role, up, level in STRIPES:
                    halved = held and self.layout.zero >= level
                    across = (rank.data / 2, (rank.data + 1) / 2) if halved else (0, 1)
                    stripe = expert_cell(experts, layer, expert).part(across, up)
                    tiles.append((stripe, role if held else ABSENT))
        sizes = [(tile.width, tile.height) for tile, _ in tiles]
        return [tile.center for tile, _ in tiles], [role for _, role in tiles], sizes

    @action
    def show_job(self) -> None:
        """One rank holds the whole batch and the whole model."""
        tokens, experts = card_parts(self.floor)
        tops = [expert_cell(experts, 0, expert).edge(UP) for expert in range(ROUTED + 1)]
        self.labels = VGroup(
            Text(f"batch: {SEQUENCES} sequences of {LENGTH} tokens").next_to(tokens.edge(UP), UP),
            Text("shared", size=SMALL).next_to(tops[0], UP, 0.1),
            Text("routed experts", size=SMALL).next_to(np.mean(tops[1:], axis=0), UP, 0.1),
        )
        for layer in range(LAYERS):
            left = expert_cell(experts, layer, 0).edge(LEFT)
            self.labels.add(Text(f"layer {layer + 1}", Role.QUIET, SMALL).next_to(left, LEFT))
        self.count = self.heading.place(Text("1 rank", bold=True), LEFT)
        self.play(show(self.cards, self.cells, self.labels, self.count))
        self.play(show(self.key), grow(self.bar.stack, edge=LEFT, run_time=1.5))
        self.play(show(self.bar, run_time=0.4))

    @action(after="show_job")
    def show_capacity(self) -> None:
        """Mark how much one GPU can hold."""
        limit = self.bar.limit(CAPACITY).set_z_index(1)
        words = Text(f"one GPU: {CAPACITY}", SELECTED, SMALL).next_to(limit, DOWN, buff=0.1)
        self.play(draw(limit), show(words))

    @action(after="show_job")
    def cut(self, axis: Literal["data", "pipeline", "expert", "context"] = "data") -> None:
        """Every rank splits in two along one axis."""
        self.layout = replace(self.layout, **{axis: 2})
        factor = Text(f"{'×' if self.factors else '='}  2 {axis}")
        start = self.factors[-1].get_right() if self.factors else self.heading.at(0.115, 0.5)
        count = Text(f"{len(self.layout.ranks())} ranks", bold=True)
        self.factors.add(factor.next_to(start, RIGHT, buff=0.15))
        self.play(
            hide(self.labels, self.ring, run_time=0.3),
            self.cards.to(*self.card_marks(), run_time=2),
            self.cells.to(*self.cell_marks(), run_time=2),
            show(factor, shift=LEFT * 0.3),
            swap(self.count, self.heading.place(count, LEFT)),
        )
        self.count = count
        self.publish(ranks=len(self.layout.ranks()))

    @action(after="show_job")
    def measure(self) -> None:
        """Bring the memory bar up to date."""
        needed = list(self.layout.memory().values())
        self.play(self.bar.to(needed, 1.5))
        self.publish(last=sum(needed))

    @action(after="cut")
    def shard(self) -> None:
        """Divide the optimizer state among the data ranks or, the second time, the gradients."""
        self.layout = replace(self.layout, zero=self.layout.zero + 1)
        name = "ZeRO-1" if self.layout.zero == 1 else "ZeRO-1, Pipeline ZeRO-2"
        old, self.zero_name = self.zero_name, Text(name, Role.QUIET, SMALL)
        self.play(
            swap(old, self.heading.place(self.zero_name, RIGHT)),
            self.cells.to(*self.cell_marks(), run_time=1.5),
        )
        self.measure()

    @action(after="cut")
    def point_at_shared(self) -> None:
        """Ring the shared experts that each rank keeps."""
        self.ring = VGroup()
        for rank in self.layout.ranks():
            experts = card_parts(self.card(rank))[1]
            layers = np.flatnonzero(self.layout.weights(rank)[:, 0])
            cells = [box(expert_cell(experts, int(layer), 0)) for layer in layers]
            self.ring.add(outline(*cells, pad=0.05))
        self.play(draw(self.ring, lag=0.6, run_time=1.5))

    @action(after="cut")
    def address(self) -> None:
        """Narrow down to one rank, an axis at a time."""
        ranks = self.layout.ranks()
        for axis, factor in enumerate(self.factors):
            ranks = [rank for rank in ranks if rank[axis] == ranks[-1][axis]]
            old, self.ring = self.ring, outline(*(box(self.card(r)) for r in ranks), pad=0.02)
            self.play(swap(old, self.ring, 0.5), recolor(factor, fill=SELECTED, run_time=0.5))
