"""The graph of prerequisites, crossed one course at a time."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup

from beatreel.derive.concepts import read_concepts
from beatreel.derive.learning_map import read_map
from beatreel.kit import (
    SERIES,
    STAGE,
    BadRequest,
    BeatScene,
    Heatmap,
    Marks,
    Point,
    Region,
    Role,
    Text,
    action,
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
    outline,
    recolor,
    shade,
    show,
    travel,
)
from k3.mechanisms.concept_route import depths, first_needed, longest_chain
from k3.mechanisms.fixed_memory import random_stream
from k3.palette import SELECTED
from k3.parts.arches import arch

EXAMPLE = "kda"
UNDISCLOSED = (
    "each part's worth",
    "size of the data",
    "total compute",
    "the cluster",
    "error bars",
)
GRAPH = STAGE.part(up=(0.13, 0.74))
TOKENS = 5
UNLIT = shade(Role.LINE, 0.7)


class LearningRoute(BeatScene):
    """One chain of prerequisites opens into the whole map, which five courses light in turn."""

    def prepare(self) -> None:
        seeds = self.project_root / "seeds"
        self.concepts = read_concepts(seeds / "concepts.md")
        self.courses = read_map(seeds / "learning-map.md")[1:]
        self.needs = {name: concept.prerequisites for name, concept in self.concepts.items()}
        taught = [[name for part in c.chapters for name in part.concepts] for c in self.courses]
        self.course_of, self.depth = first_needed(self.needs, taught), depths(self.needs)
        self.columns = GRAPH.columns(1, 0.9, 1.15, 1.35, 1, gap=0.25)
        self.places = self.lay_out()
        self.chain = longest_chain(self.needs, EXAMPLE)
        self.close_up = VGroup()
        self.visited = self.reached = 0
        self.publish(concepts=len(self.places))

    def lay_out(self) -> dict[str, Point]:
        """Height is depth. Each row is ordered by where its prerequisites are, to untangle it."""
        places: dict[str, Point] = {}
        deepest = [0] * len(self.courses)
        for name, course in self.course_of.items():
            deepest[course] = max(deepest[course], self.depth[name])
        for level in range(max(deepest) + 1):
            for course, area in enumerate(self.columns):
                names = [
                    n for n, c in self.course_of.items() if (c, self.depth[n]) == (course, level)
                ]
                names.sort(key=lambda n: np.mean([places[p][0] for p in self.needs[n]] or [0]))
                for index, name in enumerate(names):
                    places[name] = area.at((index + 0.5) / len(names), level / deepest[course])
        return places

    def node(self, index: int) -> VGroup:
        place = STAGE.at(0.45, 0.85 - 0.7 * index / (len(self.chain) - 1))
        mark = dot(place, SERIES[0], 0.7)
        return VGroup(
            mark, Text(self.concepts[self.chain[index]].name, size=48).next_to(mark, RIGHT, 0.4)
        )

    def illustrate(self, index: int) -> None:
        """Beside a node, tokens edit a memory. At the foot of the chain, they are looked up."""
        area = Region.around(self.close_up[index][0].get_center() + LEFT * 3.2, 4.4, 1.5)
        tokens = Marks(lattice(area.part((0, 0.6)), 1, TOKENS), Role.QUIET, 0.24)
        if index == len(self.chain) - 1:
            *earlier, newest = places = lattice(area.part(up=(0, 0.2)), 1, 2 * TOKENS)
            arches = VGroup(*(arch(place, newest, 0.32, SERIES[0]) for place in earlier))
            picture = VGroup(arches, Marks(places, Role.QUIET, 0.24))
            self.play(show(picture[1]), draw(arches, lag=0.5, run_time=1.5))
        else:
            states = random_stream(TOKENS, 5, index, retention=1 if index else 0.6).states
            memory = Heatmap(area.part((0.66, 1)), 0 * states[0], limit=0.5)
            picture = VGroup(tokens, memory)
            self.play(show(picture, run_time=0.4))
            for token in reversed(range(TOKENS)):
                write = memory.to_values(states[TOKENS - 1 - token], run_time=0.35)
                self.play(
                    travel(
                        line(tokens.centres[token], memory.get_center()), size=0.24, run_time=0.35
                    ),
                    write,
                )
        self.stems.add(picture)

    @action
    def pick(self) -> None:
        """One of K3's ideas."""
        self.close_up.add(self.node(0))
        self.stems = VGroup()
        self.play(show(self.close_up, shift=UP * 0.3))
        self.illustrate(0)

    @action(after="pick")
    def descend(self) -> None:
        """Step down to what the last idea rests on."""
        if len(self.close_up) == len(self.chain):
            raise BadRequest(f"The chain under {EXAMPLE} has only {len(self.chain) - 1} steps.")
        above, below = self.close_up[-1][0], self.node(len(self.close_up))
        self.stems.add(line(above, below[0], SERIES[0], 7))
        self.play(draw(self.stems[-1]), fly(above, below[0]), delayed(0.7, show(below[1])))
        self.close_up.add(below)
        self.illustrate(len(self.close_up) - 1)

    @action(after="descend")
    def unfold(self) -> None:
        """The chain shrinks to its place among all the others."""
        self.nodes = VGroup(*(VGroup() for _ in self.courses))
        self.edges = VGroup(*(VGroup() for _ in self.courses))
        for name, place in sorted(self.places.items(), key=lambda item: self.depth[item[0]]):
            dependants = sum(name in self.needs[other] for other in self.places)
            course = self.course_of[name]
            self.nodes[course].add(
                dot(place, UNLIT, 0.13 + 0.025 * min(dependants, 4)).set_z_index(1)
            )
            for earlier in self.needs[name]:
                self.edges[course].add(
                    link(self.places[earlier], place, UNLIT, 1.6, vertical=True, opacity=0.6)
                )
        self.play(hide(self.stems, *(node[1] for node in self.close_up)))
        self.play(
            *(
                move(node[0], self.places[name], scale=0.3, run_time=1.3)
                for node, name in zip(self.close_up, self.chain, strict=False)
            )
        )
        self.key = Text(f"{len(self.places)} ideas, each linked to those it needs", size=44)
        self.key.move_to(STAGE.at(0.5, 0.91))
        self.play(
            show(self.key),
            show(self.nodes, lag=0.7, run_time=2),
            draw(self.edges, lag=0.7, run_time=2.5),
        )
        self.play(hide(*(node[0] for node in self.close_up), run_time=0.3))

    @action(after="unfold")
    def visit(self) -> None:
        """Light the next course, from its foundations up."""
        if self.visited == len(self.courses):
            raise BadRequest(f"There are only {len(self.courses)} courses to visit.")
        index, self.visited = self.visited, self.visited + 1
        role, area = SERIES[index], self.columns[index]
        name = Text(self.courses[index].label, role, 32, bold=True).next_to(
            area.edge(DOWN), DOWN, 0.28
        )
        self.play(
            show(name, shift=UP * 0.2),
            recolor(self.nodes[index], fill=role, lag=0.8, run_time=2),
            recolor(self.edges[index], stroke=role, lag=0.8, run_time=2),
            travel(self.edges[index], size=0.08, lag=0.6, run_time=2),
        )

    @action(after="visit")
    def reach_edge(self, courses: int = 1) -> None:
        """Above each of the next courses, something that the report does not give."""
        if not 0 < courses <= len(self.courses) - self.reached:
            raise BadRequest(f"`courses` must be from 1 to {len(self.courses) - self.reached}.")
        if not self.reached:
            self.play(hide(self.key))
        for index in range(self.reached, self.reached + courses):
            place = np.array([self.columns[index].center[0], STAGE.top - 0.72, 0])
            gap = VGroup(
                dot(place, Role.QUIET, 0.5, hollow=True), Text("?", size=30).move_to(place)
            )
            name = Text(UNDISCLOSED[index], size=28).next_to(gap, UP, 0.08)
            self.play(
                draw(line(self.nodes[index][-1], gap, Role.QUIET, 2.5, dashed=True), run_time=0.8),
                delayed(0.5, show(gap, name)),
            )
        self.reached += courses

    @action(after="visit")
    def set_out(self) -> None:
        """The route starts in the first course."""
        ring = outline(self.nodes[0], role=SELECTED, pad=0.12)
        self.play(
            dim(*self.nodes[1:], *self.edges[1:], level=0.35, run_time=1.5),
            draw(ring, run_time=1.5),
        )
        self.play(travel(self.edges[0], role=SELECTED, size=0.14, lag=0.6, run_time=2))
