"""An average that can be finished later, the timeline that it shortens, and two case studies."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UL, UP, VGroup

from beatreel.kit import (
    LARGE,
    SMALL,
    STAGE,
    BeatScene,
    Formula,
    Live,
    Number,
    Region,
    Role,
    Text,
    Tint,
    action,
    box,
    clear,
    draw,
    hide,
    legend,
    line,
    move,
    shade,
    show,
    swap,
    travel,
)
from k3.mechanisms import decode_fusion
from k3.mechanisms.figures import figures
from k3.mechanisms.timetable import Timetable, finish
from k3.palette import BASELINE, DEPTH, EXPERTS, FAIL, K3, SELECTED
from k3.parts.kernel_studies import ProductRace, ShortlistStudy
from k3.parts.rank_timeline import RankTimeline

WEIGHTS, VALUES = np.array([1, 2, 3, 4]), np.array([2, 5, 2, 8])  # the last is the current block
CURRENT, LAUNCH = Role.NEUTRAL, shade(FAIL, 0.6)
ROLES = dict.fromkeys(decode_fusion.WORK, Role.QUIET) | {
    "old blocks": DEPTH,
    "merge": CURRENT,
    "router": EXPERTS,
    "project": EXPERTS,
}


class DecodeKernels(BeatScene):
    """A softmax that can be finished later lets work leave the critical path."""

    def prepare(self) -> None:
        self.table = decode_fusion.timetable(side_stream=False, fused=False)
        self.horizon = finish(self.table.values())
        upper, self.lower = STAGE.rows(3.5, 2.05, gap=0.15)
        self.tank, self.working = upper.columns(7.2, 5.1, gap=0.7)
        self.timeline = RankTimeline(
            self.lower.part(up=(0, 0.78)),
            ["main", "side"],
            self.horizon,
            title="",
            ticks=[],
            thickness=0.84,
        )
        self.whole = decode_fusion.partial(np.log(WEIGHTS), VALUES)
        self.old = decode_fusion.partial(np.log(WEIGHTS[:-1]), VALUES[:-1])
        self.merged = self.old.merge(decode_fusion.partial(np.log(WEIGHTS[-1:]), VALUES[-1:]))
        self.facts = figures("case_studies")
        self.publish(plain=self.horizon, mean=self.merged.mean, cut=self.facts["dsa_time_removed"])

    def area(self, start: float, end: float, height: float) -> Region:
        floor = self.tank.part((0.13, 0.95), (0.13, 0.98))
        return floor.part((start / WEIGHTS.sum(), end / WEIGHTS.sum()), (0, height / VALUES.max()))

    def source(self, start: float, end: float, value: float, role: Tint) -> VGroup:
        area = self.area(start, end, value).inset(0.025, 0)
        number = Number(value, role=Role.BACKGROUND, size=36, bold=True)
        return VGroup(box(area, role, radius=0.02), area.place(number))

    def weight(self, start: float, end: float, role: Tint) -> Number:
        return Number(end - start, role=role, size=30).next_to(
            self.area(start, end, 0).center, DOWN, 0.08
        )

    def pour(self, weights: np.ndarray, values: np.ndarray) -> Live:
        """Sources as wide as their weights and as tall as their values; the last is current."""
        ends, roles = np.cumsum(weights), [*[DEPTH] * (len(weights) - 1), CURRENT]
        spans = list(zip(ends - weights, ends, roles, strict=True))
        return Live(
            lambda heights: VGroup(
                *(
                    VGroup(self.source(a, b, height, role), self.weight(a, b, role))
                    for (a, b, role), height in zip(spans, heights, strict=True)
                )
            ),
            values,
        )

    def working_out(
        self, weights: np.ndarray, values: np.ndarray, mean: float, size: int
    ) -> Formula:
        """The weighted average in figures, coloured like its sources."""
        products = [f"{w:.0f} times {v:.0f}" for w, v in zip(weights, values, strict=True)]
        source = (
            "frac({{old: " + " + ".join(products[:-1]) + "}} + {{new: " + products[-1] + "}}, "
            f"{weights.sum():.0f}) = {{{{mean: {mean:.0f}}}}}"
        )
        formula = Formula(source, {"old": DEPTH, "new": CURRENT, "mean": SELECTED}, size)
        return self.working.part(up=(0.05, 0.65)).place(formula, LEFT)

    @action
    def show_sources(self) -> None:
        """Three finished blocks and the current one, with their softmax weights."""
        self.sources = self.pour(WEIGHTS, VALUES)
        corner = self.area(0, 0, 0).center
        axes = VGroup(
            Text("weight", Role.QUIET, SMALL).next_to(corner + DOWN * 0.25, LEFT, 0.1),
            Text("value", Role.QUIET, SMALL).next_to(self.area(0, 0, 2).center, LEFT, 0.1),
        )
        key = legend({"finished blocks": DEPTH, "current block": CURRENT}, vertical=True, size=30)
        self.play(show(self.sources, shift=UP * 0.6, run_time=1.5), show(axes))
        self.play(show(self.working.place(key, UL)))

    @action(after="show_sources")
    def average(self) -> None:
        """Level all four at once, and mark the level."""
        top = self.area(0, WEIGHTS.sum(), self.whole.mean)
        rule = line(top.at(-0.02, 1), top.at(1.03, 1), SELECTED, 4, dashed=True)
        self.sum = self.working_out(WEIGHTS, VALUES, self.whole.mean, 31)
        self.play(show(self.sum), self.sources.to(np.full(len(VALUES), self.whole.mean), 1.8))
        answer = Number(self.whole.mean, role=SELECTED, size=LARGE).next_to(rule, RIGHT, 0.1)
        self.play(draw(rule.set_z_index(1), run_time=0.5), show(answer, run_time=0.5))

    @action
    def show_kernels(self) -> None:
        """Each piece of a decoding step is launched on its own."""
        self.blocks = {
            name: self.timeline.block(work, ROLES[name], name)
            if isinstance(name, str)
            else self.timeline.block(work, LAUNCH)
            for name, work in self.table.items()
        }
        self.end = self.timeline.deadline(self.horizon, "{:.0f} ticks")
        key = self.lower.place(legend({"launch": LAUNCH}), UL).shift(RIGHT * 0.75)
        self.play(show(self.timeline, key, run_time=0.4))
        self.play(show(*self.blocks.values(), shift=RIGHT * 0.2, lag=0.9, run_time=3))
        self.play(show(self.end, run_time=0.4))

    @action(after=("average", "show_kernels"))
    def restart(self) -> None:
        """The sources stand up again, and the current one is still being computed."""
        self.play(self.sources.to(VALUES, 1))
        current = self.area(self.old.total, WEIGHTS.sum(), VALUES[-1])
        path = line(self.blocks["attention"], current.at(0.5, 0.2))
        self.play(travel(path, role=CURRENT, size=0.35, run_time=1.4))

    @action(after="restart")
    def average_old(self) -> None:
        """Level the finished blocks alone, and keep one value and one weight."""
        self.play(self.sources.to([*[self.old.mean] * (len(VALUES) - 1), VALUES[-1]], 1.6))
        weights = np.array([self.old.total, WEIGHTS[-1]])
        old, self.sources = self.sources, self.pour(weights, np.array([self.old.mean, VALUES[-1]]))
        self.play(swap(old, self.sources, 0.7))

    @action(after="average_old")
    def merge(self) -> None:
        """Bring in the current block."""
        weights, values = np.array([[self.old.total, WEIGHTS[-1]], [self.old.mean, VALUES[-1]]])
        self.play(swap(self.sum, self.working_out(weights, values, self.merged.mean, 52)))
        self.play(self.sources.to(np.full(2, self.merged.mean), 2))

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

    @action(after="show_kernels")
    def use_side_stream(self) -> None:
        """The finished blocks are read while attention runs."""
        self.reschedule(decode_fusion.timetable(side_stream=True, fused=False))

    @action(after="use_side_stream")
    def fuse(self) -> None:
        """Small kernels join the ones before them."""
        self.reschedule(decode_fusion.timetable(side_stream=True, fused=True))

    @action
    def show_shortlist(self) -> None:
        """In a sketch of sparse attention, each token keeps a few earlier ones."""
        self.study = ShortlistStudy(STAGE.columns(5.2, 7, gap=0.8)[0], BASELINE)
        self.play(clear(run_time=0.4))
        self.play(show(self.study, run_time=0.6))
        self.play(self.study.shortlist())

    @action(after="show_shortlist")
    def show_tuning(self) -> None:
        """K3's tuning of that kernel."""
        self.play(self.study.tune(self.facts["dsa_time_removed"], K3))

    @action
    def race(self) -> None:
        """K3's compiler against the ceiling measured with NVIDIA's library."""
        speeds = {
            "cuBLAS ceiling": (1.0, BASELINE),
            "MiniTriton": (self.facts["matmul_share_of_ceiling"], K3),
        }
        products = ProductRace(STAGE.columns(5.2, 7, gap=0.8)[1], speeds)
        self.play(show(products, run_time=0.6))
        self.play(products.run(max(self.time_left() - 0.5, 2)))
