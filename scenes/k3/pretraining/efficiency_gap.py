"""The gap between K2's and K3's scaling curves is measured across, not down."""

from functools import partial

import numpy as np
from manim import DOWN, LEFT, RIGHT, UL, UP, UR, VGroup

from beatreel.kit import (
    STAGE,
    Axis,
    Bars,
    BeatScene,
    Live,
    Marks,
    Plot,
    Region,
    Role,
    Text,
    action,
    arrow,
    draw,
    grow,
    hide,
    line,
    show,
)
from k3.mechanisms.figures import figures
from k3.mechanisms.scaling_laws import PowerLaw
from k3.palette import BASELINE, ERROR, K3, SELECTED

EXPONENT = 0.06  # invented: Figure 7 has no numbers on its loss axis


class EfficiencyGap(BeatScene):
    """Equal loss at less compute, which is neither less loss nor a cheaper run."""

    def prepare(self) -> None:
        self.k3, ticks = figures("model"), figures("scaling_figure")
        self.gain, self.low, self.high = (
            self.k3["scaling_gain"],
            ticks["low_tick"],
            ticks["high_tick"],
        )
        chart, self.side = STAGE.columns(2.1, 1, gap=0.6)
        self.compute = np.array([self.low / 2.5, self.high * 2.5])
        self.middle = (self.low * self.high) ** 0.5
        self.plot = Plot(
            chart,
            Axis(self.low / 3, self.high * 4.5, "training compute, in FLOPs (log scale)", log=True),
            Axis(0.81, 1.16, "held-out loss (no scale in the report)", [], log=True),
        )
        self.curves = [Live(partial(self.draw_curve, i), EXPONENT) for i in (0, 1)]
        self.publish(gain=self.gain, share=1 / self.gain)

    def laws(self, exponent: float) -> tuple[PowerLaw, PowerLaw]:
        k2 = PowerLaw(self.middle**exponent, exponent)
        return k2, k2.more_efficient(self.gain)

    def draw_curve(self, index: int, exponent: float) -> VGroup:
        name, role = (("K2", BASELINE), ("K3", K3))[index]
        losses = self.laws(exponent)[index].loss(self.compute)
        end = self.plot.point(self.compute[-1], losses[-1])
        label = (
            Text(name, role, 36, bold=True).next_to(end, RIGHT, 0.1).shift(UP * (0.1 - 0.2 * index))
        )
        return VGroup(self.plot.curve(self.compute, losses, role, 6), label)

    def draw_across(self, setting: np.ndarray) -> VGroup:
        """The gap at equal loss, where K2 spends 10 to the power `setting[0]`."""
        k2, k3 = self.laws(setting[1])
        loss = k2.loss(10 ** setting[0])
        spent = np.array([law.compute(loss) for law in (k2, k3)])
        ends, feet = self.plot.point(spent, loss), self.plot.point(spent, self.plot.y.low)
        label = Text(f"{spent[0] / spent[1]:.1f}×", SELECTED, 44).next_to(ends[0], UR, 0.1)
        return VGroup(
            *(
                line(a, b, r, dashed=True)
                for a, b, r in zip(ends, feet, (BASELINE, K3), strict=True)
            ),
            arrow(ends[0], ends[1], SELECTED, 6),
            Marks(ends, [BASELINE, K3], 0.2),
            label,
        )

    def draw_down(self, exponent: float) -> VGroup:
        losses = np.array([law.loss(self.low) for law in self.laws(exponent)])
        top, bottom = self.plot.point(self.low, losses)
        label = Text(f"−{1 - losses[1] / losses[0]:.1%} loss?", ERROR, 36).next_to(top, UR, 0.1)
        return VGroup(arrow(top, bottom, ERROR, 6), label)

    @action
    def draw_fits(self) -> None:
        """K2's curve, and K3's sliding out of it."""
        k2 = self.laws(EXPONENT)[0]
        self.play(show(self.plot))
        self.play(grow(self.curves[0], edge=LEFT, run_time=1.5))
        sliding = Live(
            lambda gain: self.plot.curve(
                self.compute, k2.more_efficient(gain).loss(self.compute), K3, 6
            ),
            1.0,
        )
        self.add(sliding)
        self.play(sliding.to(self.gain, 2))
        self.play(show(self.curves[1], run_time=0.4))
        self.remove(sliding)

    @action(after="draw_fits")
    def measure_across(self) -> None:
        """Pick a loss, and find what each model spends to reach it."""
        self.across = Live(self.draw_across, np.array([np.log10(self.middle), EXPONENT]))
        level = self.plot.rule(y=1, role=SELECTED)
        self.play(draw(level, run_time=2))
        self.play(show(self.across), hide(level))

    def bar_pair(self, area: Region, title: str, amounts: tuple[float, float], form: str) -> VGroup:
        """A pair of bars for K2 and K3, under a title."""
        bars = Bars(
            area.part(up=(0, 0.75)),
            amounts,
            ["K2", "K3"],
            [BASELINE, K3],
            horizontal=True,
            form=form,
            size=30,
        )
        return VGroup(area.place(Text(title, size=30), UL), bars)

    @action(after="measure_across")
    def count_compute(self) -> None:
        """The same gap on a plain scale."""
        area = self.side.rows(1, 1, gap=0.5)[0]
        pair = self.bar_pair(area, "compute for equal loss", (1, 1), "{:.0%}")
        self.play(show(pair))
        self.play(pair[1].to([1, 1 / self.gain], run_time=2))

    @action(after="measure_across")
    def slide(self) -> None:
        """Measure at a lower loss."""
        self.play(self.across.to([np.log10(self.high * 1.2), EXPONENT], 2.5))

    @action(after="measure_across")
    def measure_down(self) -> None:
        """The gap in loss at equal compute."""
        self.down = Live(self.draw_down, EXPONENT)
        self.play(show(self.down, shift=DOWN * 0.2))

    @action(after="measure_down")
    def tilt(self, exponent: float = 0.025) -> None:
        """Another slope changes the gap down, and not the gap across."""
        lives = [*self.curves, self.down]
        self.play(
            *(live.to(exponent, 2.5) for live in lives),
            self.across.to([self.across.value[0], exponent], 2.5),
        )

    @action(after="count_compute")
    def compare_size(self) -> None:
        """The full-size K3 uses more parameters on each token."""
        old, new = self.k3["k2_active_parameters"] / 1e9, self.k3["active_parameters"] / 1e9
        area = self.side.rows(1, 1, gap=0.5)[1]
        pair = self.bar_pair(area, "parameters used per token", (old, new), "{:.1f}B")
        self.play(pair[1].to([old, old], run_time=0.1))
        self.play(show(pair))
        self.play(pair[1].to([old, new], run_time=2.5))
        self.publish(larger=new / old)

    @action(after="draw_fits")
    def point_beyond(self) -> None:
        """Full-size runs lie off the chart."""
        way = arrow(self.plot.area.at(0.6, 0.86), self.plot.area.at(1, 0.86), Role.TEXT, 4)
        self.play(draw(way, run_time=1.5), show(Text("to full-size runs").next_to(way, UP, 0.05)))
