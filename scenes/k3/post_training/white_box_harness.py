"""One bug, fixed under a harness whose parts keep changing."""

from itertools import pairwise

import numpy as np
from manim import LEFT, RIGHT, UP, VGroup
from pydantic import Field

from beatreel.kit import (
    SMALL,
    STAGE,
    Axis,
    BeatScene,
    Chip,
    Live,
    MarkShape,
    Plot,
    Region,
    Role,
    Text,
    Tint,
    action,
    box,
    cross,
    delayed,
    dim,
    dot,
    draw,
    fly,
    hide,
    lattice,
    line,
    link,
    move,
    point,
    sequence,
    show,
    stagger,
    swap,
    tick,
    travel,
    tween,
    undim,
)
from k3.mechanisms.harness_habits import HARNESSES, JOBS, TOOLS, UNSEEN, train
from k3.palette import BASELINE, FAIL, K3, PASS, SELECTED

MODULES = ("tools", "prompt", "context", "skills", "memories", "subagents")
SETTINGS = np.array(
    [(0, 1, 0, 2, 1, 0), (1, 0, 2, 0, 3, 2), (2, 3, 1, 3, 0, 1), (3, 2, 3, 1, 1, 3)]
)
SHAPES: tuple[MarkShape, ...] = ("circle", "square", "triangle", "diamond")
OPENING_SCALE = 1.45


class WhiteBoxHarness(BeatScene):
    """A policy trained in one harness breaks in another; one trained in several does not."""

    class Params(BeatScene.Params):
        groups: int = Field(90, ge=60, le=300)
        seed: int = Field(0, ge=0)

    def prepare(self) -> None:
        p = self.params
        self.narrow, self.narrow_curve = train([0], p.groups, p.seed)
        self.varied, self.varied_curve = train(range(UNSEEN), p.groups, p.seed)
        self.rack, right = STAGE.columns(4.3, 8.1, gap=0.6)
        self.desk, self.chart = right.rows(2.6, 2.9, gap=0.2)
        head, body = self.desk.rows(0.4, 2.1, gap=0.08)
        shares = (1.5, 1.5, 3.4)
        calls, tools, world = body.columns(*shares, gap=0.85)
        self.calls = self.chips(self.narrow.calls(0), lattice(calls, JOBS, 1), BASELINE)
        self.tools = self.chips(TOOLS[0].tolist(), lattice(tools, JOBS, 1), SELECTED)
        names = zip(head.columns(*shares, gap=0.85), ("model calls", "tools", "world"), strict=True)
        self.headings = VGroup(*(area.place(Text(name, Role.QUIET, 28)) for area, name in names))
        self.file = box(world, Role.PANEL, Role.LINE)
        self.source = VGroup(
            Text("def add(a, b):", size=SMALL, code=True).move_to(world.at(0.44, 0.82)),
            Text("return a", size=SMALL, code=True).move_to(world.at(0.4, 0.56)),
            Text("add(2, 3) == 5", Role.QUIET, SMALL, code=True).move_to(world.at(0.44, 0.17)),
        )
        self.bug, self.fix = (
            Text(words, role, SMALL, code=True).next_to(self.source[1], RIGHT, buff=0.16)
            for words, role in (("- b", FAIL), ("+ b", PASS))
        )
        self.failing, self.passing = cross(world.at(0.9, 0.17)), tick(world.at(0.9, 0.17))
        self.episode = VGroup(self.calls, self.tools, self.headings, self.file, self.source)
        self.episode.add(self.bug, self.fix, self.failing, self.passing)

    def chips(self, names: list[str], places: np.ndarray, role: Tint) -> VGroup:
        return VGroup(
            *(
                Chip(Text(name, size=28, code=True), role, width=1.4, height=0.54).move_to(place)
                for name, place in zip(names, places, strict=True)
            )
        )

    def renamed(self, old: VGroup, names: list[str], role: Tint) -> VGroup:
        return self.chips(names, np.array([point(chip) for chip in old]), role)

    @action
    def pose_task(self) -> None:
        """A file with a bug, and three tools."""
        self.home = point(self.episode)
        self.episode.scale(OPENING_SCALE).move_to(STAGE.center)
        self.play(show(self.file, self.source, self.bug, self.failing, self.headings[2]))
        self.play(show(self.tools, shift=RIGHT * 0.3, lag=0.5), show(self.headings[1]))
        self.play(show(self.calls, shift=RIGHT * 0.3, lag=0.5), show(self.headings[0]))

    @action(after="pose_task")
    def solve(self) -> None:
        """Each call reaches its tool, the world answers, and the answer comes back."""
        seen = (self.source[0], self.fix, self.passing)
        effects = (
            tween(lambda _: None, 0.05),
            swap(self.bug, self.fix, 0.5),
            swap(self.failing, self.passing, 0.5),
        )
        for call, tool, effect, result in zip(self.calls, self.tools, effects, seen, strict=True):
            self.play(fly(call, tool, run_time=0.5))
            self.play(travel(link(tool, result), role=SELECTED, size=0.2, run_time=0.4))
            self.play(sequence(effect, fly(result, call, arc=-0.15, run_time=0.7)))

    def setting(self, choices: np.ndarray) -> VGroup:
        across = np.interp(choices, range(HARNESSES), self.slots[0, :, 0])
        corners = np.column_stack([across, self.slots[:, 0, 1]])
        rings = (box(Region.around(at, 0.52, 0.52), None, SELECTED, radius=0.26) for at in corners)
        joins = (
            line(a + gap, b - gap, SELECTED, 4)
            for a, b in pairwise(corners)
            for gap in [0.26 * (b - a) / np.linalg.norm(b - a)]
        )
        return VGroup(*joins, *rings)

    @action(after="solve")
    def open_harness(self) -> None:
        """A harness is one choice from each module."""
        names, options = self.rack.columns(1.5, 2.7, gap=0.1)
        self.slots = lattice(options, len(MODULES), HARNESSES).reshape(-1, HARNESSES, 3)
        rows = VGroup()
        for name, places in zip(MODULES, self.slots, strict=True):
            label = Text(name, size=30).next_to([names.right, places[0, 1], 0], LEFT, buff=0.05)
            marks = (dot(at, Role.LINE, 0.24, s) for at, s in zip(places, SHAPES, strict=True))
            rows.add(VGroup(label, *marks))
        self.path = Live(self.setting, SETTINGS[0])
        self.play(move(self.episode, [self.home[0], STAGE.center[1]], scale=1 / OPENING_SCALE))
        self.play(show(rows, shift=RIGHT * 0.3, lag=0.85, run_time=3.5))
        self.play(show(self.path))

    @action(after="solve")
    def rehearse(self) -> None:
        """The same three calls work every time."""
        for _ in range(2):
            self.play(stagger(*(fly(a, b) for a, b in zip(self.calls, self.tools, strict=True))))

    @action(after="open_harness")
    def switch(self) -> None:
        """Change the harness, and the memorised calls bounce."""
        tools = self.renamed(self.tools, TOOLS[UNSEEN].tolist(), SELECTED)
        self.play(
            self.path.to(SETTINGS[UNSEEN]),
            swap(self.tools, tools, 1.5),
            swap(self.fix, self.bug),
            swap(self.passing, self.failing),
        )
        self.tools, self.refusals = tools, VGroup()
        self.episode.add(tools)
        for call, tool, name in zip(self.calls, tools, self.narrow.calls(UNSEEN), strict=True):
            self.play(move(call, by=RIGHT * 0.8, run_time=0.4))
            between = (point(call) + LEFT * 0.8 + point(tool)) / 2
            self.refusals.add(tick(between) if name in TOOLS[UNSEEN] else cross(between))
            self.play(move(call, by=LEFT * 0.8, run_time=0.4), show(self.refusals[-1]))

    @action(after="switch")
    def vary(self) -> None:
        """Train with a new harness for each group, and score both policies on an unseen one."""
        groups = np.arange(self.params.groups + 1)
        plot = Plot(
            self.chart,
            Axis(0, groups[-1], "task groups trained on"),
            Axis(-0.04, 1, "success in an unseen harness", [0, 0.5, 1], form="{:.0%}"),
        )
        one = Text("one harness", BASELINE, 28).move_to(plot.area.at(0.85, 0.2))
        many = Text("varied harnesses", K3, 28).move_to(plot.area.at(0.82, 0.64))
        desk, rise = VGroup(self.episode, self.refusals), self.home[1] - STAGE.center[1]
        self.play(move(desk, by=UP * rise), dim(desk), delayed(0.5, show(plot)))
        self.play(draw(plot.curve(groups, self.narrow_curve, BASELINE)), show(one))
        seconds = max(self.time_left() - 1.5, 3)
        hops = [self.path.to(SETTINGS[n % UNSEEN], 0.8) for n in range(round(seconds))]
        self.play(
            sequence(*hops, run_time=seconds),
            draw(plot.curve(groups, self.varied_curve, K3, 5), run_time=seconds),
        )
        self.play(show(many, run_time=0.5))
        self.publish(varied=self.varied_curve[-1])

    @action(after="vary")
    def retry(self) -> None:
        """The policy that saw many harnesses reads the new names."""
        calls = self.renamed(self.calls, self.varied.calls(UNSEEN), K3)
        self.play(self.path.to(SETTINGS[UNSEEN], 0.8), undim(self.episode), hide(self.refusals))
        reads = (fly(tool, call) for tool, call in zip(self.tools, calls, strict=True))
        self.play(hide(self.calls), stagger(*reads))
        self.calls = calls
