"""Demonstrations are checked, then written in one template."""

import numpy as np
from manim import DOWN, RIGHT, UP, Mobject, VGroup

from beatreel.kit import (
    STAGE,
    BeatScene,
    Chip,
    Point,
    Region,
    Role,
    Text,
    action,
    box,
    clear,
    cross,
    dim,
    dot,
    draw,
    fly,
    focus,
    grow,
    lattice,
    line,
    move,
    recolor,
    shade,
    show,
    stagger,
    swap,
    tick,
    undim,
)
from k3.mechanisms.demonstrations import CANDIDATES, verified
from k3.palette import DEMONSTRATION, FAIL, PASS, SELECTED

COLUMNS = ("request", "tool call", "result", "answer")
GATES = ("call runs", "answer right", "annotation")
CALL, ANSWER = 1, 3


class VerifiedTrajectories(BeatScene):
    """Trajectories pass or fail gates, and a survivor unfolds into XTML channels."""

    def prepare(self) -> None:
        self.head, body = STAGE.rows(0.45, 5.1, gap=0.1)
        self.table, self.track = body.columns(6.3, 6.5, gap=0.2)
        places = lattice(self.table, len(CANDIDATES), len(COLUMNS)).reshape(len(CANDIDATES), -1, 3)
        self.lines = VGroup()
        for each, centres in zip(CANDIDATES, places, strict=True):
            words = (
                f"{each.left} × {each.right}",
                each.call,
                str(each.result or "error"),
                str(each.answer),
            )
            labels = [Text(word, size=28, code=j == CALL) for j, word in enumerate(words)]
            roles = (Role.LINE, DEMONSTRATION, Role.LINE, DEMONSTRATION)
            chips = zip(labels, roles, centres, strict=True)
            self.lines.add(
                VGroup(*(Chip(w, r, width=1.46, height=0.62).move_to(c) for w, r, c in chips))
            )
        self.alive = list(range(len(CANDIDATES)))
        self.publish(written=len(CANDIDATES), kept=len(verified(CANDIDATES)))

    def heading(self, words: str, x: float) -> Text:
        return Text(words, Role.QUIET, 28).move_to([x, self.head.center[1], 0])

    def on_track(self, index: int, across: float) -> Point:
        return np.array([self.track.at(across, 0)[0], self.lines[index].get_y(), 0])

    @action
    def write(self) -> None:
        """Earlier models write attempts."""
        self.offset = RIGHT * self.table.center[0]
        self.lines.shift(-self.offset)
        self.play(
            stagger(
                *(show(each, shift=RIGHT * 0.3, lag=0.6) for each in self.lines),
                lag=0.5,
                run_time=5,
            )
        )

    @action(after="write")
    def name_parts(self) -> None:
        """Each is a request, a call, its result and an answer."""
        self.names = VGroup(
            *(self.heading(n, chip.get_x()) for n, chip in zip(COLUMNS, self.lines[0], strict=True))
        )
        for j, name in enumerate(self.names):
            self.play(
                show(name), focus(*(each[j] for each in self.lines), within=self.lines, level=0.45)
            )
        self.play(undim(self.lines))

    @action(after="name_parts")
    def line_up(self) -> None:
        """Put each trajectory on a track."""
        rails = VGroup(
            *(
                line(self.on_track(i, 0), self.on_track(i, 1), shade(Role.LINE, 0.5))
                for i in self.alive
            )
        )
        self.riders = [
            dot(self.on_track(i, 0.03), DEMONSTRATION, 0.32, "square").set_z_index(2)
            for i in self.alive
        ]
        self.play(move(VGroup(self.lines, self.names), by=self.offset))
        self.play(
            draw(rails), *(fly(self.lines[i][ANSWER].box, self.riders[i]) for i in self.alive)
        )

    def gate(self, number: int, passed: list[bool], culprit: int = ANSWER) -> None:
        across = 0.22 + 0.3 * number
        post = box(
            Region.around(self.track.at(across, 0.5), 0.09, self.track.height - 0.2), SELECTED
        )
        self.play(
            grow(post, edge=UP),
            show(self.heading(GATES[number], post.get_x())),
            *(move(self.riders[i], self.on_track(i, across - 0.045)) for i in self.alive),
        )
        for i in (i for i in self.alive if not passed[i]):
            mark = cross(self.riders[i]).set_z_index(2)
            self.play(
                swap(self.riders[i], mark),
                recolor(self.lines[i][culprit].box, fill=shade(FAIL, 0.4), stroke=FAIL),
            )
        failed = [self.lines[i] for i in self.alive if not passed[i]]
        self.alive = [i for i in self.alive if passed[i]]
        self.play(
            *(move(self.riders[i], self.on_track(i, across + 0.13)) for i in self.alive),
            recolor(post, fill=Role.LINE),
            dim(*failed, level=0.55),
        )

    @action(after="line_up")
    def check_calls(self) -> None:
        """A call that does not run stops its trajectory."""
        self.gate(0, [each.runs for each in CANDIDATES], CALL)

    @action(after="check_calls")
    def check_answers(self) -> None:
        """So does a wrong answer."""
        self.gate(1, [each.correct for each in CANDIDATES])

    @action(after="check_answers")
    def annotate(self) -> None:
        """The survivors go on to annotation."""
        self.gate(2, [True] * len(CANDIDATES))
        self.play(
            *(
                swap(self.riders[i], tick(self.riders[i], 0.4, PASS).shift(UP * 0.1))
                for i in self.alive
            )
        )

    @action(after="annotate")
    def unfold(self) -> None:
        """One survivor's parts go to their channels."""
        survivor, case = self.lines[self.alive[0]], CANDIDATES[self.alive[0]]
        top, *bands = STAGE.rows(1, 1, 1, 1, 1, gap=0.15)
        self.play(clear(survivor))
        self.play(move(survivor, top.center, scale=1.15))
        self.channels = VGroup(
            self.channel(bands[0], "think", "Use the tool."),
            self.channel(bands[1], "tools", Text(case.call, code=True)),
            self.channel(bands[3], "response", str(case.answer)),
        )
        result = bands[2].place(
            Chip(f"tool returns {case.result}", Role.LINE, 30, width=3, height=0.7)
        )
        think, tools, response = (channel[3] for channel in self.channels)
        self.play(show(think, shift=DOWN * 0.3))
        self.play(
            stagger(
                fly(survivor[1], tools),
                fly(survivor[2], result),
                fly(survivor[3], response),
                lag=0.6,
            )
        )
        self.play(
            show(*(c[i] for c in self.channels for i in (1, 5))), dim(survivor[1:], level=0.5)
        )

    def channel(self, band: Region, name: str, content: str | Mobject) -> VGroup:
        words = ("[open]", name, "[sep]", content, "[close]", name, "[sep]")
        widths = (1.5, 1.6, 1.3, 3, 1.5, 1.6, 1.3)
        roles = (SELECTED, Role.LINE, SELECTED, DEMONSTRATION, SELECTED, Role.LINE, SELECTED)
        parts = zip(words, roles, widths, strict=True)
        return band.place(
            VGroup(*(Chip(w, r, 32, width=n, height=0.7) for w, r, n in parts)).arrange(buff=0.12)
        )

    @action(after="unfold")
    def mark_up(self) -> None:
        """Angle brackets give way to special tokens."""
        pairs = [
            (Text(bracket, SELECTED, 44, code=True).move_to(channel[i]), channel[i])
            for channel in self.channels
            for i, bracket in ((0, "<"), (2, ">"), (4, "</"), (6, ">"))
        ]
        self.play(show(*(bracket for bracket, _ in pairs)))
        self.wait(0.8)
        self.play(stagger(*(swap(*pair) for pair in pairs), lag=0.2))

    @action(after="mark_up")
    def read_through(self) -> None:
        """Every token that the assistant wrote is a target for imitation."""
        boxes = [chip.box for channel in self.channels for chip in channel]
        self.play(
            recolor(
                *boxes, fill=shade(DEMONSTRATION, 0.35), stroke=DEMONSTRATION, lag=0.9, run_time=5
            )
        )
