"""One batch of growing requests under two fixed limits, and under feedback."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, UR, VGroup, linear

from beatreel.kit import (
    LARGE,
    SMALL,
    STAGE,
    BeatScene,
    Live,
    Marks,
    Number,
    Role,
    Text,
    action,
    blend,
    box,
    draw,
    hide,
    lattice,
    line,
    outline,
    shade,
    show,
    swap,
)
from k3.mechanisms import throttling
from k3.mechanisms.throttling import CAPACITY
from k3.palette import FAIL, MLA, PASS, SELECTED

LENGTHS = throttling.toy_lengths(24, seed=0)
FEW, MANY, THRESHOLD = 4, 12, 0.5
RULES = {
    f"always {FEW}": throttling.fixed(FEW),
    f"always {MANY}": throttling.fixed(MANY),
    "feedback": throttling.feedback(THRESHOLD),
}
TINTS = [(MLA, shade(MLA, 0.6), blend(MLA, Role.TEXT, 0.6))[i % 3] for i in range(len(LENGTHS))]


class AdaptiveThrottling(BeatScene):
    """A cache fills live above, and leaves its history below."""

    def prepare(self) -> None:
        self.runs = [throttling.simulate(LENGTHS, rule) for rule in RULES.values()]
        self.horizon = max(run.ticks for run in self.runs)
        top, charts = STAGE.rows(1.3, 4.2, gap=0.2)
        self.titles, engine = top.rows(0.42, 0.85, gap=0.03)
        self.waiting, self.cache, self.tally = engine.columns(1.9, 9, 1.7, gap=0.2)
        self.rows = [area.columns(1.9, 9, 1.7, gap=0.2) for area in charts.rows(1, 1, 1, gap=0.2)]
        self.publish(few=FEW, many=MANY, preemptions=len(self.runs[1].preempted))
        self.publish(
            **dict(zip(("slow", "crowded", "fed"), (r.ticks for r in self.runs), strict=True))
        )

    def draw_engine(self, run: throttling.Rollout, now: float) -> VGroup:
        tick = min(int(now), run.ticks - 1)
        held = run.held[tick] * (0 < now < run.ticks)
        middles = (np.cumsum(held) - held / 2) / CAPACITY
        widths = np.maximum(held / CAPACITY * self.cache.width - 0.04, 0)
        places = np.array([self.cache.at(x, 0.5) for x in middles])
        sizes = [(width, self.cache.height - 0.12) for width in widths]
        waiting = np.arange(len(LENGTHS)) >= run.released[tick] * (now > 0)
        return VGroup(
            Marks(places, TINTS, sizes, "square"),
            Marks(lattice(self.waiting, 3, 8), TINTS, 0.18 * waiting),
            self.tally.place(Number(np.count_nonzero(held), size=LARGE)),
        )

    def history(self, index: int) -> Live:
        """Each tick's cache as one upright stack, red while lost work is being redone."""
        run, area = self.runs[index], self.rows[index][1]
        ticks, requests = np.nonzero(run.held)
        held = run.held[ticks, requests] / CAPACITY
        middles = run.held.cumsum(axis=1)[ticks, requests] / CAPACITY - held / 2
        places = np.array(
            [area.at((t + 0.5) / self.horizon, y) for t, y in zip(ticks, middles, strict=True)]
        )
        roles = [
            shade(FAIL, 0.5) if t in run.redoing else TINTS[r]
            for t, r in zip(ticks, requests, strict=True)
        ]
        sizes = np.column_stack(
            [np.full(len(held), 0.85 * area.width / self.horizon), held * area.height]
        )
        tops = np.array([area.at((t + 0.5) / self.horizon, 1.04) for t in run.preempted]).reshape(
            -1, 3
        )

        def picture(now: float) -> VGroup:
            stacks = Marks(places, roles, sizes * (ticks < now)[:, None], "square")
            if not run.preempted:
                return VGroup(stacks)
            return VGroup(
                stacks, Marks(tops, FAIL, 0.14 * (np.array(run.preempted) < now), "wedge")
            )

        return Live(picture)

    @action
    def show_engine(self) -> None:
        """Requests wait beside an empty cache."""
        heads = zip(
            self.titles.columns(1.9, 9, 1.7, gap=0.2),
            ("waiting", "the cache, now", "running"),
            strict=True,
        )
        self.engine = Live(lambda now: self.draw_engine(self.runs[0], now))
        self.tracks = [
            VGroup(box(parts[1]), parts[0].place(Text(name)))
            for name, parts in zip(RULES, self.rows, strict=True)
        ]
        self.play(
            show(box(self.cache, stroke=Role.LINE), self.engine),
            show(*(area.place(Text(words, Role.QUIET, SMALL)) for area, words in heads)),
        )

    @action(after="show_engine")
    def begin(self, rule: int = 0, ticks: int = 14) -> None:
        """Start one rule, counted from 0, and stop after some ticks."""
        self.current, self.past = rule, self.history(rule)
        old, self.engine = self.engine, Live(lambda now: self.draw_engine(self.runs[rule], now))
        notes = [self.axis_note()] if rule == 0 else []
        self.play(
            swap(old, self.engine, 0.4), show(self.tracks[rule], self.past, *notes, run_time=0.4)
        )
        self.advance(ticks, 0.1)

    def axis_note(self) -> Text:
        note = Text("cache in use, over time", Role.QUIET, 24)
        return self.rows[0][1].inset(0.1, 0.02).place(note, UR)

    def advance(self, tick: int, spare: float) -> None:
        seconds = max(self.time_left() - spare, 1.5)
        self.play(self.engine.to(tick, seconds, linear), self.past.to(tick, seconds, linear))

    @action(after="begin")
    def complete(self) -> None:
        """Run the current rule to its end."""
        run = self.runs[self.current]
        self.advance(run.ticks, 0.7)
        best = run.ticks == min(other.ticks for other in self.runs)
        area = self.rows[self.current][2]
        results = [Text(f"{run.ticks} ticks", PASS if best else Role.TEXT, 36)]
        if run.preempted:
            results.append(Text(f"{len(run.preempted)} preempted", FAIL, 24))
        self.play(show(area.place(VGroup(*results).arrange(DOWN, 0.05)), run_time=0.4))

    @action(after="show_engine")
    def show_signals(self) -> None:
        """Ring the three things that the scheduler watches."""
        self.rings = VGroup(
            *(outline(box(area), pad=0.03) for area in (self.tally, self.waiting, self.cache))
        )
        self.play(draw(self.rings, lag=0.8, run_time=3))

    @action(after="show_signals")
    def show_threshold(self) -> None:
        """Mark the level above which nothing more is released."""
        chart = self.rows[-1][1]
        marks = VGroup(
            line(self.cache.at(THRESHOLD, -0.05), self.cache.at(THRESHOLD, 1.05), SELECTED, 5),
            line(chart.at(0, THRESHOLD), chart.at(1, THRESHOLD), SELECTED, dashed=True),
        )
        name = Text(f"release below {THRESHOLD:.0%}", SELECTED, SMALL).next_to(
            marks[1], UP, 0.08, aligned_edge=RIGHT
        )
        self.play(
            hide(self.rings),
            show(self.tracks[-1]),
            show(marks.set_z_index(2), name.shift(LEFT * 0.1).set_z_index(2)),
        )
