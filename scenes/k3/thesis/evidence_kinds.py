"""Claims at growing distances from the reader, and the four tags that pictures carry."""

import numpy as np
from manim import DOWN, UP, Animation, Mobject, VGroup

from beatreel.kit import (
    HUGE,
    LARGE,
    STAGE,
    Axis,
    Bars,
    BeatScene,
    Chip,
    Live,
    Marks,
    Number,
    Plot,
    Region,
    Role,
    Shape,
    Text,
    action,
    box,
    clear,
    dot,
    draw,
    focus,
    hide,
    lattice,
    line,
    polygon,
    polyline,
    recolor,
    shade,
    show,
    stagger,
    swap,
)
from k3.mechanisms import benchmarks, glu
from k3.mechanisms.figures import counts, figures
from k3.mechanisms.routing import route, skewed_scores
from k3.palette import BASELINE, EXPERTS, K3, SELECTED
from k3.parts.spiral import sunflower

READER = STAGE.at(0.025, 0.5)
ZONES = STAGE.part((0.07, 1)).columns(1, 1, 1, 1, gap=0.55)
TAGS = ("Reported", "Derived", "Miniature", "Illustrative")
TAG_AREA, FIELD = STAGE.columns(1, 3, gap=0.6)
TOY_EXPERTS, TOY_CHOSEN = 8, 2
IDLE = shade(EXPERTS, 0.4)


def wavefront(reach: float) -> np.ndarray:
    ups = np.linspace(-1, 1, 25)
    half = min(STAGE.height / 2, 3 * (reach - READER[0]))
    return np.column_stack([reach - 0.25 * ups**2, READER[1] + half * ups])


def beam(reach: float) -> Shape:
    """The reader's light, as far as `reach` along the stage."""
    front = wavefront(reach)
    shoulder = min(READER[0] + np.ptp(front[:, 1]) / 6, reach - 0.25)
    corners = np.vstack([READER[:2], (shoulder, front[0, 1]), front, (shoulder, front[-1, 1])])
    return polygon(corners, SELECTED, opacity=0.06).set_z_index(-1)


class EvidenceKinds(BeatScene):
    """A reader's light reaches three claims and not a fourth; then one fact wears each tag."""

    def prepare(self) -> None:
        self.model = counts("model")
        self.cap = self.model["situ_gate_cap"] * self.model["situ_value_cap"]
        self.total, self.chosen = self.model["routed_experts"], self.model["active_experts"]
        self.pictures = [zone.part(up=(0.26, 0.8)) for zone in ZONES]
        self.experts = Marks(lattice(self.pictures[1], 32, self.total // 32), EXPERTS, 0)
        self.caption = Text("")
        self.publish(cap=self.cap)

    def claim(self, index: int, words: str, means: str) -> Animation:
        zone = ZONES[index]
        return show(
            Text(words, size=32).move_to(zone.at(0.5, 0.14)),
            Text(means, SELECTED if index < 3 else Role.QUIET, 34, bold=True).move_to(
                zone.at(0.5, 0.9)
            ),
        )

    def reach(self, index: int) -> Animation:
        edge = ZONES[index].right + 0.36
        front = polyline(wavefront(edge), shade(SELECTED, 0.5), 2)
        return stagger(self.light.to(edge, 1), show(front, run_time=0.4), lag=0.8)

    @action
    def stand(self) -> None:
        """The reader, and four claims still in the dark."""
        self.light = Live(beam, READER[0] + 0.6)
        self.unknown = VGroup(
            *(Text("?", Role.QUIET, 110).move_to(area.center) for area in self.pictures)
        )
        reader = dot(READER, SELECTED, 0.36)
        self.play(show(reader, Text("you", SELECTED, 30).next_to(reader, DOWN, 0.1), self.light))
        self.play(show(self.unknown, lag=0.7, run_time=1.5))

    @action(after="stand")
    def prove(self) -> None:
        """A bound, which follows from the formula."""
        plot = Plot(
            self.pictures[0],
            Axis(0, 100, "input", []),
            Axis(0, 1.15 * self.cap, "output", [0, self.cap]),
        )
        inputs = np.linspace(0, 100, 80)
        self.play(
            self.reach(0),
            swap(self.unknown[0], plot),
            self.claim(0, f"never over {self.cap}", "a pencil"),
        )
        self.play(
            draw(
                plot.rule(y=self.cap),
                plot.curve(inputs, glu.situ_glu(inputs, inputs), K3, 5),
                run_time=2,
            )
        )

    @action(after="prove")
    def count(self) -> None:
        """A count, which the weights confirm."""
        self.play(
            self.reach(1),
            swap(self.unknown[1], self.experts),
            self.claim(1, f"{self.total} per layer", "the weights"),
            self.experts.to(size=0.07, lag=0.9, run_time=2.2),
        )

    @action(after="count")
    def rerun(self) -> None:
        """A score, which takes the same test under the same conditions."""
        score = benchmarks.find(benchmarks.public(), "BrowseComp").scores[benchmarks.K3]
        self.score = Number(0, "{:.1f}", K3, HUGE, bold=True).move_to(
            self.pictures[2].at(0.5, 0.87)
        )
        self.play(
            self.reach(2),
            swap(self.unknown[2], self.score),
            self.claim(2, "on BrowseComp", "a rerun"),
            self.score.to(score, 2),
        )

    @action(after="rerun")
    def trace(self) -> None:
        """The trail behind the score."""
        last: Mobject = self.score
        for words, up in (
            ("K3's authors", 0.56),
            ("maximum effort", 0.31),
            ("context compacted", 0.06),
        ):
            step = Chip(words, K3, 26).move_to(self.pictures[2].at(0.5, up))
            thread = line(last.get_bottom(), step.get_top(), K3, 3)
            self.play(draw(thread, run_time=0.4), show(step, shift=DOWN * 0.2, run_time=0.6))
            last = step

    @action(after="rerun")
    def trust(self) -> None:
        """A scaling curve, behind a wall."""
        gain = figures("model")["scaling_gain"]
        plot = Plot(
            self.pictures[3], Axis(1, 30, "compute", [], log=True), Axis(0.6, 1.02, "loss", [])
        )
        compute = np.geomspace(1, 30, 30)
        curves = [
            plot.curve(compute, (k * compute) ** -0.1, role, 5)
            for k, role in ((1, BASELINE), (gain, K3))
        ]
        wall = polyline(wavefront(ZONES[2].right + 0.36), Role.TEXT, 9)
        self.play(
            draw(wall),
            swap(self.unknown[3], plot),
            self.claim(3, f"{gain}× as efficient", "their word"),
        )
        names = [
            Text("K2", BASELINE, 28).next_to(curves[0].get_center(), UP, 0.3),
            Text("K3", K3, 28).next_to(curves[1].get_center(), DOWN, 0.3),
        ]
        self.play(draw(*curves, lag=0.4, run_time=2), show(*names))

    def tag(self, index: int, words: str) -> Animation:
        """Light one tag, and say what the picture now shows."""
        old, self.caption = self.caption, Text(words, size=LARGE).move_to(FIELD.at(0.5, 0.94))
        return stagger(
            focus(self.tags[index], within=self.tags, level=0.35), swap(old, self.caption), lag=0
        )

    @action(after="count")
    def report(self) -> None:
        """The experts and the number chosen, as the report states them."""
        self.tags = VGroup()
        for name, centre in zip(TAGS, lattice(TAG_AREA, len(TAGS), 1), strict=True):
            pill = box(Region.around(centre, 2.8, 0.8), None, Role.QUIET, radius=0.4)
            self.tags.add(VGroup(pill, Text(name, size=38).move_to(centre)))
        self.area = FIELD.part(up=(0, 0.85))
        self.places = lattice(self.area, self.total // 56, 56)
        self.picked = np.isin(
            np.arange(self.total), route(skewed_scores(1, self.total, 0, 4)[0], self.chosen).chosen
        )
        self.play(clear(self.experts))
        self.play(
            self.experts.to(self.places, IDLE, 0.12, run_time=1.6),
            show(self.tags, lag=0.6, run_time=1.6),
        )
        self.play(
            self.tag(0, f"{self.chosen} of {self.total} routed experts run"),
            self.experts.to(
                role=[SELECTED if on else IDLE for on in self.picked], size=0.12 + 0.1 * self.picked
            ),
        )

    @action(after="report")
    def derive(self) -> None:
        """The chosen experts line up, and make a share."""
        by_column = self.places[np.argsort(self.places[:, 0], kind="stable")]
        order = np.argsort(np.argsort(~self.picked, kind="stable"))
        self.play(
            self.tag(
                1,
                f"{self.chosen} ÷ {self.total} = {self.chosen / self.total:.1%} of routed experts",
            ),
            self.experts.to(by_column[order], size=0.12 + 0.04 * self.picked, run_time=2),
        )

    @action(after="derive")
    def shrink(self) -> None:
        """A router small enough to check."""
        scores = skewed_scores(1, TOY_EXPERTS, 0, 6)[0]
        self.bars = Bars(
            self.area, 0 * scores, None, IDLE, top=scores.max(), form="{:.2f}", size=34
        )
        best = [self.bars.bar(int(i)).box for i in route(scores, TOY_CHOSEN).chosen]
        self.play(
            self.tag(2, f"the best {TOY_CHOSEN} of {TOY_EXPERTS} expert scores"), hide(self.experts)
        )
        self.play(show(self.bars, run_time=0.3), self.bars.to(scores, lag=0.5, run_time=1.5))
        self.play(recolor(*best, fill=SELECTED))

    @action(after="shrink")
    def sketch(self) -> None:
        """The same idea, in a layout that is only a picture."""
        places = self.area.center + sunflower(self.total, 0.4, self.area.height / 2 - 0.1)
        rays = [line(self.area.center, place, SELECTED, 2) for place in places[self.picked]]
        self.play(self.tag(3, "a token calls on a few experts"), swap(self.bars, self.experts))
        self.play(self.experts.to(places, size=0.09 + 0.12 * self.picked, arc=0.15, run_time=2))
        self.play(show(dot(self.area.center, SELECTED, 0.4)), draw(*rays, lag=0.5, run_time=1.5))
