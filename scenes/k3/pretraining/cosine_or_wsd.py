"""Two schedules are tuned on the same noisy problem."""

import numpy as np
from manim import DOWN, RIGHT, VGroup

from beatreel.kit import (
    STAGE,
    Axis,
    Bars,
    BeatScene,
    Live,
    Plot,
    Role,
    Text,
    action,
    clear,
    dim,
    draw,
    line,
    move,
    show,
    tick,
)
from k3.mechanisms.noisy_descent import Bowl
from k3.mechanisms.schedules import step_progress, warmup_cosine, warmup_stable_decay
from k3.palette import K3, SELECTED

BOWL = Bowl(curvature=(0.4, 1), start=(-3, 1.2), noise=1)
PROGRESS = step_progress(100)
PEAKS = np.geomspace(0.06, 0.4, 120)
OPENING_SCALE = 1.45
FLOOR = 0.1  # in the closing sketch; K3's minimum is not given
NAMES, ROLES = ("cosine", "WSD"), (K3, Role.SECONDARY)


def rates(schedule: int, peak: float, progress: np.ndarray = PROGRESS) -> np.ndarray:
    return warmup_stable_decay(progress, peak) if schedule else warmup_cosine(progress, peak)


def final_loss(schedule: int, peak: float) -> float:
    return 1000 * BOWL.expected_loss(rates(schedule, peak))


class CosineOrWSD(BeatScene):
    """A shared peak can crown either schedule, so each is compared at its own best."""

    def prepare(self) -> None:
        left, right = STAGE.columns(1, 1.1, gap=0.6)
        upper, self.score_area = left.rows(3.7, 1.8, gap=0.2)
        time = Axis(0, 1, "progress through training", [0, 0.5, 1], form="{:.0%}")
        self.shapes = Plot(upper, time, Axis(0, 0.42, "learning rate", [0, 0.1, 0.2, 0.3, 0.4]))
        peaks = Axis(PEAKS[0], PEAKS[-1], "peak learning rate", [0.1, 0.2, 0.4], log=True)
        self.tuning = Plot(
            right, peaks, Axis(10, 60, "average final loss × 1000", [10, 20, 30, 40, 50, 60])
        )
        self.curves = [[final_loss(schedule, peak) for peak in PEAKS] for schedule in (0, 1)]
        self.peaks = np.array([0.3, 0.3])
        self.lives: list[Live] = []

    def draw_schedule(self, schedule: int, peak: float) -> VGroup:
        progress = np.linspace(0, 1, 101)
        heights = rates(schedule, peak, progress)
        return VGroup(
            self.shapes.band(progress, 0, heights, ROLES[schedule], 0.16),
            self.shapes.curve(progress, heights, ROLES[schedule], 5),
        )

    def draw_results(self, peaks: np.ndarray) -> VGroup:
        losses = [final_loss(schedule, peak) for schedule, peak in enumerate(peaks)]
        labels = [Text(name, role) for name, role in zip(NAMES, ROLES, strict=True)]
        bars = Bars(
            self.score_area.part((0, 0.92)),
            losses,
            labels,
            ROLES,
            top=60,
            horizontal=True,
            form="{:.1f}",
            size=34,
        )
        parts = VGroup(bars, tick(bars.bar(int(np.argmin(losses))).get_right() + RIGHT * 0.35))
        for peak, loss in zip(peaks, losses, strict=True):
            parts.add(
                line(
                    self.tuning.point(peak, 10),
                    self.tuning.point(peak, loss),
                    SELECTED,
                    dashed=True,
                )
            )
        return parts.add(self.tuning.dots(peaks, losses, ROLES, 0.28))

    @action
    def set_up(self) -> None:
        """Axes for the schedules, at first in the middle of the stage."""
        self.home = self.shapes.get_center()
        self.opening = VGroup(self.shapes.scale(OPENING_SCALE).move_to(STAGE.center))
        self.names = VGroup()
        self.play(show(self.shapes))

    @action(after="set_up")
    def introduce(self, wsd: bool = False) -> None:
        """Draw the cosine schedule, or warmup-stable-decay."""
        shape = self.draw_schedule(wsd, self.peaks[0])
        name = Text(NAMES[wsd], ROLES[wsd], 48).move_to(self.shapes.area.at(0.5 + 0.33 * wsd, 1.05))
        self.play(draw(shape, run_time=2.5), show(name))
        self.opening.add(shape)
        self.names.add(name)

    @action(after="introduce")
    def race(self) -> None:
        """Train under both, and compare the final losses."""
        self.play(move(VGroup(self.opening, self.names), self.home, scale=1 / OPENING_SCALE))
        self.lives = [
            Live(lambda peaks: VGroup(*map(self.draw_schedule, (0, 1), peaks)), self.peaks),
            Live(self.draw_results, self.peaks),
        ]
        self.remove(*self.opening[1:])
        self.add(self.lives[0])
        self.play(show(self.tuning, self.lives[1]))

    def set_peaks(self, peaks: np.ndarray, run_time: float = 2.2) -> None:
        self.play(*(live.to(peaks, run_time) for live in self.lives))
        losses = [final_loss(schedule, peak) for schedule, peak in enumerate(peaks)]
        self.publish(winner=NAMES[int(np.argmin(losses))])

    @action(after="race")
    def share(self, peak: float = 0.1) -> None:
        """Give both schedules the same peak."""
        self.set_peaks(np.full(2, peak))
        self.publish(peak=peak)

    @action(after="race")
    def sweep(self) -> None:
        """Draw each schedule's loss at every peak."""
        for losses, role in zip(self.curves, ROLES, strict=True):
            self.play(draw(self.tuning.curve(PEAKS, losses, role), run_time=1.8))

    @action(after="sweep")
    def tune(self) -> None:
        """Each schedule goes to the bottom of its own curve."""
        self.set_peaks(PEAKS[np.argmin(self.curves, axis=1)], 3)

    @action(after="tune")
    def compare_best(self) -> None:
        """Carry the two lowest losses across, to set them side by side."""
        rules = [
            self.tuning.rule(y=min(losses), role=role)
            for losses, role in zip(self.curves, ROLES, strict=True)
        ]
        self.play(draw(*rules, lag=0.4, run_time=2.5))

    @action(after="tune")
    def leave_toy(self) -> None:
        """Drop the toy's numbers, and keep just the two shapes that K3's team compared."""
        time = Axis(0, 1, "progress through training", [0, 0.5, 1], form="{:.0%}")
        rate = Axis(
            0,
            1.2,
            "learning rate, as a share of each schedule's own peak",
            {FLOOR: "least", 1: "peak"},
        )
        plot, progress = Plot(STAGE, time, rate), np.linspace(0, 1, 201)
        shapes = warmup_cosine(progress, 1, FLOOR), warmup_stable_decay(progress, 1, FLOOR)
        self.rivals = [
            VGroup(
                plot.curve(progress, shape, role, 7), Text(name, role, 44).move_to(plot.point(*at))
            )
            for shape, role, name, at in zip(
                shapes, ROLES, NAMES, ((0.3, 0.6), (0.7, 0.88)), strict=True
            )
        ]
        self.chosen = plot.band(progress, 0, shapes[0], K3, 0.16).set_z_index(-1)
        self.play(clear())
        self.play(show(plot))
        self.play(draw(*self.rivals, lag=0.5, run_time=4))

    @action(after="leave_toy")
    def adopt(self) -> None:
        """Mark the schedule that K3 uses."""
        note = Text("lower loss in the report's trials", K3, 34).next_to(
            self.rivals[0][1], DOWN, 0.4
        )
        self.play(show(self.chosen), dim(self.rivals[1], level=0.4))
        self.play(show(note, shift=DOWN * 0.2))
