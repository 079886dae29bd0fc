"""A kernel's run time shrinks, and a share removed becomes a speed-up."""

import numpy as np
from manim import DOWN, DR, LEFT, ORIGIN, RIGHT, UL, UP, VGroup

from beatreel.kit import (
    SMALL,
    Axis,
    Bars,
    BeatScene,
    Plot,
    Region,
    Role,
    Text,
    action,
    arrow,
    box,
    clear,
    delayed,
    dim,
    dot,
    draw,
    fly,
    grow,
    line,
    row,
    show,
    span,
    stagger,
    tick,
    travel,
)
from k3.mechanisms.case_arithmetic import speed_up, time_removed
from k3.mechanisms.figures import figures
from k3.palette import BASELINE, K3, SELECTED
from k3.parts.cases import WORK, CaseRail
from k3.parts.corpus import writing
from k3.parts.models import ROLE, nameplate

LOOP = ("profile", "rewrite", "time")


class CaseKernels(BeatScene):
    """K3 tunes a kernel; the time that it removes is turned into a factor, and compared."""

    def prepare(self) -> None:
        self.facts = figures("case_studies")
        self.before, self.after = self.facts["attnres_before_ms"], self.facts["attnres_after_ms"]
        self.removed = time_removed(self.before, self.after)
        self.rail = CaseRail()
        race, self.below = WORK.rows(1.9, 3, gap=0.2)
        self.bars = Bars(
            race,
            [self.before] * 2,
            ["baseline", "K3"],
            [BASELINE, K3],
            horizontal=True,
            form="{:.1f} ms",
            size=32,
        )
        self.publish(
            hours=self.facts["kernel_hours"],
            before=self.before,
            after=self.after,
            removed=self.removed,
            factor=float(speed_up(self.removed)),
        )

    @action
    def objective(self) -> None:
        """The Attention Residuals kernel, and how long it takes."""
        sheet = Region.around(self.below.at(0.3, 0.5), 3.4, 2.7)
        self.code_area = sheet.inset(0.25)
        self.code = writing(self.code_area, BASELINE, 0, 9)
        self.sheet = VGroup(
            box(sheet, Role.PANEL, Role.LINE),
            Text("AttnRes\nkernel", size=32).next_to(sheet.edge(LEFT), LEFT),
        )
        self.play(self.rail.reach("objective"), show(self.sheet, self.code))
        self.play(
            grow(self.bars.bar(0).box, edge=LEFT, run_time=2.5),
            show(self.bars.axis, self.bars.bar(0).label),
        )
        self.play(show(self.bars.bar(0).number))

    @action(after="objective")
    def tune(self, rounds: int = 3) -> None:
        """Go round the loop as the bar shrinks. Only its two ends are reported."""
        spots = [self.below.at(*at) for at in ((0.72, 0.85), (0.58, 0.18), (0.86, 0.18))]
        words = [Text(name, size=36).move_to(at) for name, at in zip(LOOP, spots, strict=True)]
        arrows = [arrow(a, b, arc=-0.14) for a, b in zip(words, words[1:] + words[:1], strict=True)]
        self.play(
            self.rail.reach("actions"),
            fly(self.bars.bar(0).box, self.bars.bar(1).box),
            delayed(0.6, show(self.bars.bar(1).label, self.bars.bar(1).number, run_time=0.4)),
            show(*words, *arrows),
        )
        for done, time in enumerate(np.geomspace(self.before, self.after, rounds + 1)[1:], 1):
            edit = writing(self.code_area, K3, done, 9)
            roles = [K3 if i % rounds < done else BASELINE for i in range(9)]
            self.play(travel(arrows[0], role=SELECTED, size=0.22, run_time=0.5))
            self.play(
                travel(arrows[1], role=SELECTED, size=0.22, run_time=0.7),
                self.code.to(edit.centres, roles, edit.sizes[:, :2], run_time=0.7),
            )
            self.play(
                travel(arrows[2], role=SELECTED, size=0.22, run_time=0.8),
                self.bars.to([self.before, time], run_time=0.8),
            )

    @action(after="tune")
    def measure(self) -> None:
        """Bracket the time that is gone."""
        start, end = (self.bars.point(1.35, time) for time in (self.after, self.before))
        self.gone = span(
            start, end, Text(f"{self.removed:.1%} of the time removed", SELECTED, 36), role=SELECTED
        )
        self.play(clear(self.bars, self.rail), self.rail.reach("artefact"))
        self.play(draw(self.gone))

    @action(after="measure")
    def fit_runs(self) -> None:
        """Count how many new runs fit in one old run."""
        runs = VGroup()
        for start in np.arange(0, self.before, self.after):
            a, b = (
                self.bars.point(0, start),
                self.bars.point(0, min(start + self.after, self.before)),
            )
            piece = Region(a[0], b[0] - 0.04, *self.below.at(0, 0.3)[1] + np.array([0, 0.65]))
            share = min(1, (self.before - start) / self.after)
            runs.add(VGroup(box(piece, K3), piece.place(Text(f"{share:.2g}", Role.BACKGROUND, 38))))
        total = Text(f"{speed_up(self.removed):.2f}×", K3, 54).next_to(runs, RIGHT, buff=0.15)
        edge = line(
            self.bars.point(0.35, self.before), runs.get_corner(DR) + RIGHT * 0.04, dashed=True
        )
        self.play(
            stagger(*(fly(self.bars.bar(1).box, run) for run in runs), lag=0.7),
            dim(self.gone, level=0.6),
        )
        self.play(draw(edge), show(total))
        self.total = total

    @action(after="fit_runs")
    def convert(self) -> None:
        """The same conversion for every share, with three kernels on it."""
        self.left, self.right = WORK.columns(1, 1, gap=0.7)
        plot = Plot(
            self.left,
            Axis(0, 0.8, "time removed", form="{:.0%}"),
            Axis(0, 5, "speed-up", form="{:.0f}×"),
        )
        shares = np.linspace(0, 0.8, 60)
        kernels = (
            ("AttnRes", self.removed, UL),
            ("sparse attention", self.facts["dsa_time_removed"], DOWN),
            ("KDA", self.facts["kda_time_removed"], LEFT),
        )
        self.play(clear(self.rail, self.total))
        self.play(show(plot), draw(plot.curve(shares, speed_up(shares), Role.QUIET)))
        for name, share, side in kernels:
            mark = dot(plot.point(share, speed_up(share)), K3, 0.2)
            label = Text(f"{name} {speed_up(share):.2f}×", K3, 28).next_to(mark, side, buff=0.1)
            if side is DOWN:
                label.shift(DOWN * 0.1).align_to(plot.area.edge(RIGHT), RIGHT).shift(RIGHT * 0.6)
            arrive = fly(self.total, label, keep=False) if name == "AttnRes" else show(label)
            self.play(arrive, fly(dot(plot.point(share, 0), K3), mark))

    @action(after="convert")
    def rivals(self) -> None:
        """What four models removed from the same kernel."""
        shares = figures("attnres_tuning")
        head, body, self.foot = self.right.rows(0.4, 3.6, 0.8, gap=0.12)
        names = [nameplate(model, 30) for model in shares]
        bars = Bars(
            body,
            [0] * len(shares),
            names,
            [ROLE[m] for m in shares],
            top=max(shares.values()),
            horizontal=True,
            form="{:.1%}",
            size=30,
        )
        self.play(
            self.rail.reach("check"),
            show(bars, head.place(Text("time removed from AttnRes", Role.QUIET, SMALL))),
        )
        self.play(bars.to(list(shares.values()), lag=0.6, run_time=3))

    @action(after="rivals")
    def limit(self) -> None:
        """Speed is checked; a test of the outputs is not described."""
        timed = row(tick(ORIGIN), Text("timed", size=32))
        open_question = row(
            dot(ORIGIN, SELECTED, 0.28, hollow=True), Text("outputs correct?", SELECTED, 32)
        )
        self.foot.place(VGroup(timed, open_question).arrange(RIGHT, buff=0.7))
        self.play(self.rail.reach("limit"), draw(timed))
        self.play(show(open_question, shift=UP * 0.2))
