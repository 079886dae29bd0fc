"""One batch of growing requests under two fixed limits, and under feedback."""

import numpy as np
from manim import LEFT, RIGHT, UR, VGroup, linear

from beatreel.kit import (
    SMALL,
    STAGE,
    BeatScene,
    Live,
    Marks,
    Number,
    Role,
    Text,
    Tint,
    action,
    box,
    draw,
    hide,
    lattice,
    line,
    outline,
    row,
    shade,
    show,
    swap,
)
from k3.mechanisms import throttling
from k3.mechanisms.throttling import CAPACITY
from k3.palette import FAIL, PASS, SELECTED

LENGTHS = throttling.toy_lengths(24, seed=0)
FEW, MANY, THRESHOLD = 4, 12, 0.5
RULES = {
    f"always {FEW}": throttling.fixed(FEW),
    f"always {MANY}": throttling.fixed(MANY),
    "feedback": throttling.feedback(THRESHOLD),
}
TINTS = [shade(Role.NEUTRAL, (1, 0.5, 0.75)[i % 3]) for i in range(len(LENGTHS))]
TANK_COLUMNS = 8


class AdaptiveThrottling(BeatScene):
    """A cache fills live on the left, and leaves its history on the right."""

    def prepare(self) -> None:
        self.runs = [throttling.simulate(LENGTHS, rule) for rule in RULES.values()]
        self.horizon = max(run.ticks for run in self.runs)
        left, charts = STAGE.columns(4.7, 7.7, gap=0.6)
        self.titles, engine, tally = left.rows(0.42, 4.6, 0.5, gap=0.09)
        self.waiting, self.cache = engine.columns(1.2, 3.2, gap=0.3)
        self.tallies = tally.columns(1, 1, gap=0.2)
        self.rows = [area.rows(0.55, 1.25, gap=0) for area in charts.rows(1, 1, 1, gap=0.15)]
        self.publish(few=FEW, many=MANY, slow=self.runs[0].ticks, fed=self.runs[-1].ticks)

    def draw_engine(self, run: throttling.Rollout, now: float) -> VGroup:
        tick, started = min(int(now), run.ticks - 1), 0 < now < run.ticks
        held = run.held[tick] * started
        owners = np.repeat(np.arange(len(LENGTHS)), held)
        roles: list[Tint] = [TINTS[owner] for owner in owners]
        roles += [Role.PANEL] * (CAPACITY - len(owners))
        pages = lattice(self.cache.inset(0.05), CAPACITY // TANK_COLUMNS, TANK_COLUMNS)[::-1]
        waiting = np.arange(len(LENGTHS)) >= run.released[tick] * (now > 0)
        return VGroup(
            Marks(pages, roles, 0.33, "square"),
            Marks(lattice(self.waiting, len(LENGTHS) // 2, 2), TINTS, 0.28 * waiting),
            self.tallies[0].place(Number(run.queued[tick] * started, "{:.0f} queued")),
            self.tallies[1].place(Number(int(np.count_nonzero(held)), "{:.0f} running")),
        )

    def history(self, index: int) -> Live:
        """The cache in use at each tick, red while lost work is being redone."""
        run, area = self.runs[index], self.rows[index][1]
        ticks, used = np.arange(run.ticks), run.held.sum(axis=1) / CAPACITY
        places = np.array([area.at((t + 0.5) / self.horizon, used[t] / 2) for t in ticks])
        roles = [shade(FAIL, 0.8) if t in run.redoing else Role.NEUTRAL for t in ticks]
        sizes = np.array([(0.8 * area.width / self.horizon, share * area.height) for share in used])
        return Live(lambda now: Marks(places, roles, sizes * (ticks < now)[:, None], "square"))

    @action
    def show_engine(self) -> None:
        """Requests wait beside an empty cache."""
        titles = zip(
            self.titles.columns(1.2, 3.2, gap=0.3), ("not started", "cache pages"), strict=True
        )
        self.engine = Live(lambda now: self.draw_engine(self.runs[0], now))
        self.names = [
            head.place(Text(name, size=30, bold=True), LEFT)
            for name, (head, _) in zip(RULES, self.rows, strict=True)
        ]
        note = (
            self.rows[0][1]
            .inset(0.1, 0.02)
            .place(Text("cache in use, over time", Role.QUIET, 24), UR)
        )
        self.play(
            show(box(self.cache, None, Role.LINE), self.engine),
            show(*(area.place(Text(words, Role.QUIET, SMALL)) for area, words in titles)),
            show(*(box(chart) for _, chart in self.rows), note),
        )

    @action(after="show_engine")
    def begin(self, rule: int = 0, ticks: int = 14) -> None:
        """Start one rule, counted from 0, and stop after some ticks."""
        self.current, self.past = rule, self.history(rule)
        old, self.engine = self.engine, Live(lambda now: self.draw_engine(self.runs[rule], now))
        self.play(swap(old, self.engine, 0.4), show(self.names[rule], self.past, run_time=0.4))
        self.advance(ticks, 0.1)

    def advance(self, tick: int, spare: float) -> None:
        seconds = max(self.time_left() - spare, 1.5)
        self.play(self.engine.to(tick, seconds, linear), self.past.to(tick, seconds, linear))

    @action(after="begin")
    def complete(self) -> None:
        """Run the current rule to its end."""
        run = self.runs[self.current]
        self.advance(run.ticks, 0.7)
        best = run.ticks == min(other.ticks for other in self.runs)
        results = [Text(f"{run.ticks} ticks", PASS if best else Role.TEXT)]
        if run.preempted:
            results.insert(0, Text(f"{len(run.preempted)} preemptions", FAIL, 28))
        self.play(
            show(self.rows[self.current][0].place(row(*results, gap=0.4), RIGHT), run_time=0.4)
        )

    @action(after="complete")
    def rewind(self) -> None:
        """Go back to the moment when the most requests were queued."""
        self.play(self.engine.to(self.runs[self.current].queued.argmax(), 1.5))

    @action(after="show_engine")
    def show_signals(self) -> None:
        """Ring the three things that the scheduler watches."""
        areas = (*self.tallies[::-1], self.cache)
        self.rings = VGroup(*(outline(box(area), pad=0.02) for area in areas))
        self.play(draw(self.rings, lag=0.8, run_time=3))

    @action(after="show_signals")
    def show_threshold(self) -> None:
        """Mark the level above which nothing more is released."""
        chart = self.rows[-1][1]
        marks = VGroup(
            line(self.cache.at(-0.04, THRESHOLD), self.cache.at(1.04, THRESHOLD), SELECTED, 5),
            line(chart.at(0, THRESHOLD), chart.at(1, THRESHOLD), SELECTED, dashed=True),
        )
        name = chart.inset(0.1).place(Text(f"release below {THRESHOLD:.0%}", SELECTED, SMALL), UR)
        self.play(hide(self.rings), show(marks.set_z_index(2), name))
