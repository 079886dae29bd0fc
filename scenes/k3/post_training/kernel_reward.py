"""Five kernels are run, timed and paid."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UL, UP, Mobject, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    Axis,
    BeatScene,
    Grid,
    Math,
    Number,
    Plot,
    Role,
    Text,
    action,
    delayed,
    dot,
    draw,
    fly,
    grow,
    hide,
    legend,
    line,
    move,
    outline,
    point,
    show,
    span,
    travel,
)
from k3.mechanisms import kernel_reward as toy
from k3.palette import FAIL, PASS, SELECTED
from k3.parts.kernel_profile import SPENT, profile_bar

FASTEST_SHOWN, OPENING_SCALE = 1.2, 1.5


class KernelReward(BeatScene):
    """Correctness gates the reward, and speed between an expert and the hardware sets it."""

    def prepare(self) -> None:
        left, right = STAGE.columns(7, 5.4, gap=0.6)
        bench, profile = left.rows(2.0, 3.5, gap=0.2)
        self.key_area, lanes = profile.rows(0.45, 3, gap=0.05)
        self.names, self.track = lanes.columns(1.6, 5.3, gap=0.12)
        self.lane = dict(zip(toy.KERNELS, self.track.rows(*[1] * 5, gap=0.18), strict=True))
        blank = np.full(len(toy.INPUT), np.nan)
        self.input, self.output, self.expected = (
            Grid(values, side=0.54, width=0.72, form="{:.0f}", limit=8).move_to(bench.at(0.575, up))
            for values, up in ((toy.INPUT, 0.87), (blank, 0.44), (toy.reference(toy.INPUT), 0.13))
        )
        grids = {"input": self.input, "output": self.output, "reference": self.expected}
        self.labels = VGroup(*(Text(n, Role.QUIET, 28).next_to(g, LEFT) for n, g in grids.items()))
        self.threads = VGroup(
            *(
                line(a.get_bottom(), b.get_top())
                for a, b in zip(self.input, self.output, strict=True)
            )
        )
        self.bench = VGroup(self.labels, self.threads, *grids.values())
        ticks = {0: "0", toy.EXPERT.speed: "expert", 1: "roofline"}
        self.plot = Plot(
            right, Axis(0, FASTEST_SHOWN, "speed", ticks), Axis(-0.05, 1.05, "reward", [0, 0.5, 1])
        )
        self.flags = VGroup()

    @action
    def launch(self) -> None:
        """One thread for each value, all at once."""
        self.home = point(self.bench)
        self.bench.scale(OPENING_SCALE).move_to(STAGE.at(0.36, 0.72))
        self.rule = rule = Math("max(2 x + 1, 0)", size=44).next_to(self.output, RIGHT, buff=0.4)
        self.play(show(self.input, self.output, self.labels[:2], rule))
        self.play(draw(self.threads))
        self.play(
            travel(self.threads, size=0.25), delayed(0.8, self.output.to(toy.EXPERT.run(toy.INPUT)))
        )
        self.play(show(self.expected, self.labels[2], shift=UP * 0.3))

    def lane_name(self, name: str) -> Text:
        return Text(name, size=28).next_to(
            [self.names.right, self.lane[name].center[1], 0], LEFT, buff=0
        )

    def time_kernel(self, name: str, seconds: float = 1.2) -> VGroup:
        lane = self.lane[name]
        bar = profile_bar(lane, toy.KERNELS[name])
        self.play(show(self.lane_name(name)), grow(bar, edge=LEFT, lag=0.8, run_time=seconds))
        return bar

    def pay(self, name: str, source: Mobject) -> None:
        kernel = toy.KERNELS[name]
        reward = toy.reward(kernel)
        role = PASS if reward else FAIL
        mark = dot(self.plot.point(kernel.speed, reward), role, 0.24)
        value = Number(reward, "{:.2g}", role, 30)
        self.play(fly(source, mark.set_z_index(2), arc=0.1))
        self.play(show(value.next_to(mark, UL if reward else UP, buff=0.04), run_time=0.4))
        self.publish(**{name.replace(" ", "_"): reward})

    @action(after="launch")
    def profile(self) -> None:
        """Three launches, each of which loads and stores everything."""
        lane = STAGE.part((0.02, 0.98), (0.19, 0.34))
        self.large = profile_bar(lane, toy.KERNELS["plain"])
        parts = zip(lane.columns(1, 1, 1, gap=0.1), ("double", "add one", "clip"), strict=True)
        self.launches = VGroup(
            *(span(a.at(0, 0), a.at(1, 0), Text(name, size=32)) for a, name in parts)
        )
        self.key = legend(SPENT).next_to(self.large, UP, buff=0.08, aligned_edge=RIGHT)
        self.play(
            show(self.key),
            grow(self.large, edge=LEFT, lag=0.9, run_time=4),
            show(self.launches, lag=0.7, run_time=4),
        )

    @action(after="profile")
    def fuse(self) -> None:
        """The expert's single launch fixes the middle of the reward."""
        lane = self.lane["plain"]
        self.plain = profile_bar(lane, toy.KERNELS["plain"])
        self.play(
            hide(self.rule, self.launches),
            move(self.bench, self.home, scale=1 / OPENING_SCALE),
            move(self.key, self.key_area.at(0.68, 0.5)),
            fly(self.large, self.plain, keep=False),
            delayed(0.6, show(self.lane_name("plain"), run_time=0.4)),
        )
        fused = self.time_kernel("fused")
        speeds = np.array([0, toy.EXPERT.speed])
        curve = self.plot.curve(speeds, [toy.speed_reward(s) for s in speeds], Role.QUIET)
        self.play(show(self.plot), draw(curve))
        self.pay("fused", fused)
        self.pay("plain", self.plain)

    @action(after="fuse")
    def roofline(self) -> None:
        """The hardware's limit fixes the top."""
        share = toy.ROOFLINE / toy.KERNELS["plain"].time
        floor = line(self.track.at(share, -0.02), self.track.at(share, 1.03), SELECTED, dashed=True)
        name = Text("roofline", SELECTED, SMALL).next_to(floor, RIGHT, buff=0.12, aligned_edge=DOWN)
        speeds = np.array([toy.EXPERT.speed, 1])
        curve = self.plot.curve(speeds, [toy.speed_reward(s) for s in speeds], Role.QUIET)
        self.play(draw(floor.set_z_index(3), self.plot.rule(x=1, role=SELECTED)), show(name))
        self.play(draw(curve))

    @action(after="roofline")
    def overlap(self) -> None:
        """Hide arithmetic behind memory traffic."""
        self.pay("overlapped", self.time_kernel("overlapped"))

    def compare(self, name: str, x: np.ndarray) -> None:
        result = toy.KERNELS[name].run(x)
        wrong = np.flatnonzero(np.abs(result - toy.reference(x)) > toy.TOLERANCE)
        self.play(
            hide(self.flags),
            travel(self.threads, run_time=0.6),
            self.output.to(result, run_time=0.8),
        )
        self.flags = VGroup(*(outline(self.output[int(i)], role=FAIL, pad=0.01) for i in wrong))
        if len(wrong):
            self.play(draw(self.flags, run_time=0.6))

    @action(after="fuse")
    def wrong(self) -> None:
        """A quick kernel with the wrong output."""
        bar = self.time_kernel("no clip", 0.8)
        self.compare("no clip", toy.INPUT)
        self.pay("no clip", bar)

    @action(after="roofline")
    def cheat(self) -> None:
        """Replay a stored answer."""
        self.cached = self.time_kernel("cached")
        self.compare("cached", toy.INPUT)

    @action(after="cheat")
    def catch(self) -> None:
        """A new input exposes it."""
        self.play(self.input.to(toy.FRESH_INPUT), self.expected.to(toy.reference(toy.FRESH_INPUT)))
        self.compare("cached", toy.FRESH_INPUT)
        self.pay("cached", self.cached)
