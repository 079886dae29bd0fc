"""Kernels fused on a timeline, the online softmax as areas, and two case studies."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UL, UP, VGroup

from beatreel.kit import (
    LARGE,
    SMALL,
    STAGE,
    Bars,
    BeatScene,
    Heatmap,
    Live,
    Number,
    Region,
    Role,
    Text,
    action,
    box,
    clear,
    fly,
    hide,
    legend,
    line,
    move,
    shade,
    show,
    span,
)
from k3.mechanisms import decode_fusion
from k3.mechanisms.figures import figures
from k3.mechanisms.timetable import Timetable, finish
from k3.palette import BASELINE, DEPTH, EXPERTS, FAIL, K3, SELECTED
from k3.parts.rank_timeline import RankTimeline

WEIGHTS, VALUES = np.array([1, 2, 3, 4]), np.array([6, 3, 2, 8])  # the last is the current block
ROLES = dict.fromkeys(decode_fusion.WORK, Role.QUIET) | {
    "old blocks": DEPTH,
    "merge": Role.NEUTRAL,
    "router": EXPERTS,
    "project": EXPERTS,
}


CENTRED = DOWN * 1.7  # from the top of the stage, until the softmax needs the room
SIDE, SHORTLIST = 14, 3


class DecodeKernels(BeatScene):
    """A softmax that can be finished later lets work leave the critical path."""

    def prepare(self) -> None:
        self.table = decode_fusion.timetable(side_stream=False, fused=False)
        self.horizon = finish(self.table.values())
        self.upper, lower = STAGE.rows(2.05, 3.45, gap=0.2)
        lanes = self.upper.part(up=(0, 0.78))
        self.timeline = RankTimeline(
            lanes, ["main", "side"], self.horizon, title="", ticks=[], thickness=0.84
        )
        self.panels = lower.columns(1, 1, gap=0.9)
        self.old = decode_fusion.partial(np.log(WEIGHTS[:-1]), VALUES[:-1])
        self.merged = self.old.merge(decode_fusion.partial(np.log(WEIGHTS[-1:]), VALUES[-1:]))
        self.facts = figures("systems")
        self.publish(plain=self.horizon, mean=self.merged.mean, **self.facts)

    @action
    def show_kernels(self) -> None:
        """Each piece of a decoding step is launched on its own."""
        self.blocks = {
            name: self.timeline.block(work, ROLES[name], name)
            if isinstance(name, str)
            else self.timeline.block(work, shade(FAIL, 0.6))
            for name, work in self.table.items()
        }
        self.end = self.timeline.deadline(self.horizon, "{:.0f} ticks")
        key = self.upper.place(legend({"launch": shade(FAIL, 0.6)}), UL).shift(RIGHT * 0.75)
        self.chart = VGroup(self.timeline, key, *self.blocks.values(), self.end).shift(CENTRED)
        self.play(show(self.timeline, key, run_time=0.5))
        self.play(show(*self.blocks.values(), lag=0.9, run_time=4))
        self.play(show(self.end))

    def reschedule(self, table: Timetable) -> None:
        motions = [
            move(block, self.timeline.block(table[name], Role.TEXT), run_time=2)
            if name in table
            else hide(block)
            for name, block in self.blocks.items()
        ]
        self.blocks = {name: block for name, block in self.blocks.items() if name in table}
        self.play(*motions, self.end.to(finish(table.values()), 2))
        self.publish(ticks=finish(table.values()))

    def area(self, panel: int, start: float, end: float, height: float) -> Region:
        floor = self.panels[panel].part((0.02, 0.86), (0.13, 0.87))
        return floor.part((start / WEIGHTS.sum(), end / WEIGHTS.sum()), (0, height / VALUES.max()))

    def columns(self, panel: int, heights: np.ndarray) -> Live:
        """Each source is as wide as its weight and as tall as its value."""

        def picture(values: np.ndarray) -> VGroup:
            parts = VGroup()
            for index, (end, value) in enumerate(zip(np.cumsum(WEIGHTS), values, strict=True)):
                area = self.area(panel, end - WEIGHTS[index], end, value).inset(0.02, 0)
                role = ROLES["merge"] if index == len(WEIGHTS) - 1 else DEPTH
                parts.add(
                    box(area, role, radius=0.02),
                    area.place(Number(value, role=Role.BACKGROUND, size=30, bold=True)),
                )
            return parts

        return Live(picture, heights)

    def frame(self, panel: int, words: str) -> VGroup:
        weights = [
            Text(f"×{w}", Role.QUIET, SMALL).next_to(
                self.area(panel, end - w, end, 0).center, DOWN, 0.06
            )
            for w, end in zip(WEIGHTS, np.cumsum(WEIGHTS), strict=True)
        ]
        return VGroup(self.panels[panel].place(Text(words, size=30, bold=True), UL), *weights)

    def answer(self, panel: int, mean: float) -> VGroup:
        top = self.area(panel, 0, WEIGHTS.sum(), mean)
        rule = line(top.at(0, 1), top.at(1.02, 1), SELECTED, 4)
        return VGroup(rule, Number(mean, role=SELECTED, size=LARGE).next_to(rule, RIGHT, 0.12))

    @action(after="show_kernels")
    def show_sources(self) -> None:
        """Three finished blocks and the current one, with their softmax weights."""
        self.direct, self.staged = self.columns(0, VALUES), self.columns(1, VALUES)
        self.play(move(self.chart, by=-CENTRED))
        self.play(show(self.frame(0, "all at once"), self.direct, shift=UP * 0.3))
        self.play(show(self.frame(1, "in two passes")), fly(self.direct, self.staged))

    @action(after="show_sources")
    def average(self) -> None:
        """Level all four at once."""
        mean = decode_fusion.partial(np.log(WEIGHTS), VALUES).mean
        self.play(self.direct.to(np.full(len(VALUES), mean), 1.6))
        self.play(show(self.answer(0, mean), run_time=0.4))

    @action(after="show_sources")
    def average_old(self) -> None:
        """Level the finished blocks alone."""
        self.play(self.staged.to([*[self.old.mean] * (len(VALUES) - 1), VALUES[-1]], 1.8))
        pooled = self.area(1, 0, self.old.total, self.old.mean)
        self.total = span(
            pooled.at(0, 1), pooled.at(1, 1), f"total weight {self.old.total:.0f}", UP, DEPTH
        )
        self.play(show(self.total))

    @action(after="average_old")
    def merge(self) -> None:
        """Bring in the current block."""
        self.play(
            hide(self.total, run_time=0.3),
            self.staged.to(np.full(len(VALUES), self.merged.mean), 1.8),
        )
        self.play(show(self.answer(1, self.merged.mean), run_time=0.4))

    @action(after="show_kernels")
    def use_side_stream(self) -> None:
        """The finished blocks are read while attention runs."""
        self.reschedule(decode_fusion.timetable(side_stream=True, fused=False))

    @action(after="use_side_stream")
    def fuse(self) -> None:
        """Small kernels join the ones before them."""
        self.reschedule(decode_fusion.timetable(side_stream=True, fused=True))

    def study_areas(self, index: int) -> tuple[Region, Region, Region]:
        """Where a case study's picture, title and bars go."""
        picture, rest = STAGE.rows(1, 1, gap=0.4)[index].columns(2.65, 9.75, gap=0.6)
        head, bars = rest.rows(0.55, 2, gap=0.05)
        return picture, head, bars.part((0.26, 1))

    def introduce(self, index: int, title: str, before: np.ndarray, after: np.ndarray) -> None:
        area, head, _ = self.study_areas(index)
        picture = Heatmap(area, before, Role.NEUTRAL)
        self.play(show(picture, head.place(Text(title, size=34, bold=True), LEFT)))
        self.play(picture.to_values(after, lag=0.9, run_time=3))

    def compare(self, index: int, shares: dict[str, float], start: float) -> None:
        area = self.study_areas(index)[2]
        bars = Bars(area, [1, start], role=[BASELINE, K3], horizontal=True, form="{:.0%}", size=34)
        words = [
            Text(name, Role.QUIET, 30).next_to(bars.point(i, 0), LEFT)
            for i, name in enumerate(shares)
        ]
        self.play(show(bars, *words))
        self.play(bars.to(list(shares.values()), run_time=2))

    @action
    def show_shortlist(self) -> None:
        """In a sketch of sparse attention, each row keeps its best few earlier tokens."""
        causal = np.where(np.tri(SIDE) > 0, 0, np.nan)
        scores = np.random.default_rng(0).random((SIDE, SIDE)) * np.tri(SIDE)
        kept = scores >= np.sort(scores, axis=1)[:, [-SHORTLIST]]
        self.play(clear(run_time=0.4))
        self.introduce(0, "DeepSeek Sparse Attention: run time", causal + 0.6, causal + kept)

    @action(after="show_shortlist")
    def show_tuning(self) -> None:
        """K3's tuning of that kernel."""
        self.compare(
            0, {"before": 1, "tuned by K3": 1 - self.facts["sparse_attention_time_cut"]}, 1
        )

    @action
    def show_product(self) -> None:
        """A sketch of a matrix product, filled in tile by tile."""
        left, right = np.random.default_rng(1).random((2, 6, 6))
        product = left @ right
        self.introduce(
            1, "Largest matrix products: speed, roughly", 0 * product, product / product.max()
        )

    @action(after="show_product")
    def show_compiler(self) -> None:
        """K3's compiler against the ceiling measured with NVIDIA's library."""
        share = self.facts["minitriton_share_of_ceiling"]
        self.compare(1, {"cuBLAS ceiling": 1, "MiniTriton": share}, 0)
