"""The public scores, sorted by who measured them."""

from itertools import pairwise

from manim import DOWN, LEFT, RIGHT, UP, Animation, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    BeatScene,
    Chip,
    Role,
    Text,
    Tint,
    action,
    arrow,
    dot,
    draw,
    fly,
    focus,
    hide,
    lattice,
    link,
    move,
    recolor,
    shade,
    show,
    stagger,
    swap,
    travel,
)
from k3.mechanisms.score_origins import by_publisher, origins
from k3.palette import K3 as OWN
from k3.palette import SELECTED
from k3.parts.comparison import printed

CITED = Role.TEXT
OWN_AREA = STAGE.part((0, 0.42), (0.27, 0.9))
CITED_AREA = STAGE.part((0.49, 0.77), (0.27, 0.9))
TRAIL = STAGE.part(up=(0, 0.2))


class ScoreProvenance(BeatScene):
    """Numbers that look alike part into those run and those cited."""

    def prepare(self) -> None:
        self.origins = {origin.result.benchmark: origin for origin in origins()}
        spots = lattice(STAGE.part(up=(0.05, 0.88)), 4, 11)
        self.tiles = {
            name: Chip(printed(origin.result), size=26, width=0.8, height=0.52)
            .scale(1.35)
            .move_to(at)
            for (name, origin), at in zip(self.origins.items(), spots, strict=True)
        }
        self.own = [name for name, origin in self.origins.items() if not origin.cited_from]
        self.trail = VGroup()
        self.publish(
            benchmarks=len(self.origins),
            cited=len(self.origins) - len(self.own),
            mixed=sum(origin.rivals_cited for origin in self.origins.values()),
            counted=sum(origin.runs is not None for origin in self.origins.values()),
        )

    def tint(self, names: list[str], role: Tint) -> Animation:
        boxes = [self.tiles[name].box for name in names]
        return recolor(*boxes, fill=shade(role, 0.2), stroke=role, lag=0.6, run_time=1.5)

    @action
    def show_scores(self) -> None:
        """One tile for K3's score on each benchmark."""
        self.heading = STAGE.place(Text(f"K3's scores on {len(self.tiles)} benchmarks"), UP)
        self.play(show(self.heading), show(*self.tiles.values(), lag=0.85, run_time=2.5))

    @action(after="show_scores")
    def mark_cited(self) -> None:
        """Some of them were measured elsewhere."""
        self.play(self.tint([name for name in self.tiles if name not in self.own], CITED))
        self.play(self.tint(self.own, OWN))

    @action(after="mark_cited")
    def sort_by_source(self) -> None:
        """Cited tiles gather by publisher, each with its date."""
        places = dict(zip(self.own, lattice(OWN_AREA, 5, 6), strict=True))
        spots, labels, slot = lattice(CITED_AREA, 5, 4), VGroup(), 0
        for (publisher, date), names in by_publisher().items():
            places |= dict(zip(names, spots[slot:], strict=False))
            name = Text(publisher, size=SMALL)
            when = Text(date or "no date", Role.QUIET if date else SELECTED, 24)
            label = VGroup(name, when).arrange(DOWN, buff=0, aligned_edge=LEFT)
            rows = -(-len(names) // 4)
            middle = (spots[slot, 1] + spots[slot + 4 * (rows - 1), 1]) / 2
            labels.add(label.next_to([CITED_AREA.right, middle, 0], RIGHT, buff=0.25))
            slot += 4 * rows
        headings = VGroup(
            Text(f"run by Moonshot: {len(self.own)}", OWN).next_to(OWN_AREA.edge(UP), UP, 0.12),
            Text(f"cited: {len(places) - len(self.own)}").next_to(CITED_AREA.edge(UP), UP, 0.12),
        )
        moves = [move(self.tiles[n], at, scale=1 / 1.35, arc=0.1) for n, at in places.items()]
        self.play(swap(self.heading, headings), stagger(*moves, lag=0.03))
        self.play(show(labels, shift=LEFT * 0.3, lag=0.7, run_time=2))

    def follow(self, name: str, links: dict[str, str]) -> None:
        """Pull one tile out, and draw the chain of facts behind it."""
        tile = self.tiles[name]
        steps = {name: printed(self.origins[name].result), **links}
        nodes = VGroup()
        for (title, words), at in zip(steps.items(), lattice(TRAIL, 1, len(steps)), strict=True):
            role = SELECTED if words == "not given" else Role.LINE
            chip = Chip(words, role, 28).move_to(at + DOWN * 0.2)
            nodes.add(VGroup(chip, Text(title, Role.QUIET, 24).next_to(chip, UP, buff=0.08)))
        arrows = [arrow(b[0], a[0]) for a, b in pairwise(nodes)]
        self.play(hide(self.trail), focus(tile, within=VGroup(*self.tiles.values()), level=0.4))
        self.play(fly(tile, nodes[0][0]), show(nodes[0][1]))
        for pointer, node in zip(arrows, nodes[1:], strict=True):
            self.play(draw(pointer), show(node, shift=RIGHT * 0.3))
        self.trail = VGroup(nodes, *arrows)

    @action(after="sort_by_source")
    def trace_cited(self) -> None:
        """A cited score leads to a publisher and a day."""
        origin = self.origins["GDPval-AA v2"]
        links = {"measured by": origin.cited_from, "as of": origin.date}
        self.follow(origin.result.benchmark, links)

    @action(after="sort_by_source")
    def trace_own(self) -> None:
        """A score of Moonshot's leads to a version and a machine."""
        origin = self.origins["SWE-Marathon"]
        links = {
            "tasks": f"{origin.date} branch",
            "retuned for": "H20 GPUs",
            "number of runs": "not given",
        }
        self.follow(origin.result.benchmark, links)

    def pick(self, names: list[str], words: str) -> None:
        note = TRAIL.place(Text(words, SELECTED))
        picked = (self.tiles[name] for name in names)
        self.play(focus(*picked, within=VGroup(*self.tiles.values())), swap(self.trail, note))
        self.trail = VGroup(note)

    @action(after="sort_by_source")
    def mixed_rows(self) -> None:
        """In some of Moonshot's rows, rivals' scores come from elsewhere."""
        mixed = [name for name in self.own if self.origins[name].rivals_cited]
        self.pick(mixed, f"{len(mixed)} more take rivals' scores from elsewhere")
        routes = [link(CITED_AREA.edge(LEFT), self.tiles[name]) for name in mixed]
        self.play(travel(*routes, size=0.2, lag=0.6, run_time=2.2), self.tint(mixed, SELECTED))

    @action(after="sort_by_source")
    def count_runs(self) -> None:
        """A pip for each run, where the number is stated."""
        runs = {name: origin.runs for name, origin in self.origins.items() if origin.runs}
        self.pick(list(runs), f"a dot for each run: stated for {len(runs)} of {len(self.tiles)}")
        pips = [
            VGroup(*(dot((0, 0), SELECTED, 0.1) for _ in range(count)))
            .arrange(RIGHT, buff=0.05)
            .next_to(self.tiles[name], DOWN, buff=0.03)
            for name, count in runs.items()
        ]
        self.play(show(*pips, shift=UP * 0.2, lag=0.8, run_time=2))

    @action(after="count_runs")
    def no_error_bars(self) -> None:
        """No tile has an interval."""
        self.pick(list(self.tiles), f"error bars: none of the {len(self.tiles)}")
