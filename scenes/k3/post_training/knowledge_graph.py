"""A graph of topics grows, and a sample of it becomes a task."""

from manim import DOWN, LEFT, ORIGIN, RIGHT, VGroup, np

from beatreel.kit import (
    STAGE,
    BeatScene,
    Chip,
    Marks,
    Point,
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
    focus,
    hide,
    lattice,
    link,
    move,
    outline,
    recolor,
    row,
    shade,
    show,
    stagger,
    travel,
)
from k3.mechanisms.topic_graph import GRAIN, LEVELS, RESEARCH, Finding, grow_graph, lineage
from k3.palette import SELECTED
from k3.parts.corpus import page

TOPIC, REUSED, SOURCE = Role.NEUTRAL, Role.WARNING, Role.TERTIARY
SAMPLE = ("RoPE", "GPU kernel")
SOURCES = ("article", "blog", "repository")
TASK = "Write a GPU kernel that applies RoPE,\nand match the repository's output."


class KnowledgeGraph(BeatScene):
    """Agents research topics, reuse the nodes that exist, and sampled nodes seed a task."""

    def prepare(self) -> None:
        self.findings = grow_graph(LEVELS[0], RESEARCH, GRAIN)
        self.done = 0
        area, self.foot = STAGE.rows(5.1, 0.45, gap=0.1)
        places = self.places(area.inset(-0.4, 0))
        self.nodes = {
            topic: Chip(topic, TOPIC, 30, width=2.15, height=0.58).move_to(place)
            for topic, place in places.items()
        }
        self.edges = {
            f.edge: link(
                self.nodes[f.edge[0]], self.nodes[f.edge[1]], REUSED if f.reused else Role.LINE, 3.5
            )
            for f in self.findings
        }

    def places(self, area: Region) -> dict[str, Point]:
        columns = area.columns(*[1] * len(LEVELS), gap=0)
        return {
            topic: place
            for part, topics in zip(columns, LEVELS, strict=True)
            for topic, place in zip(topics, lattice(part, len(topics), 1), strict=True)
        }

    @action
    def survey(self) -> None:
        """All that could be asked about: a few broad topics, and very many narrow ones."""
        rng = np.random.default_rng(0)
        across = np.sort(rng.power(3.5, 420))
        area = STAGE.part((0, 0.99), (0.14, 0.98))
        spots = [area.at(x, rng.random()) for x in across]
        self.unknown = Marks(spots, shade(TOPIC, 0.55), 0)
        coarse = self.foot.inset(0.9, 0).place(Text("coarse", Role.QUIET, 28), LEFT)
        fine = self.foot.inset(1, 0).place(Text("fine", Role.QUIET, 28), RIGHT)
        self.play(show(coarse, self.unknown))
        self.play(
            draw(arrow(coarse, fine, Role.LINE), run_time=3.5),
            self.unknown.to(size=0.5 - 0.43 * np.sqrt(across), lag=0.8, run_time=3.5),
            delayed(2.7, show(fine)),
        )

    @action(after="survey")
    def seed(self) -> None:
        """Broad topics, at the coarse end of the scale."""
        self.play(show(*(self.nodes[topic] for topic in LEVELS[0]), shift=RIGHT * 0.4, lag=0.5))
        self.play(dim(self.unknown, level=0.5))

    def propose(self, finding: Finding, seconds: float) -> None:
        """The agent's node lights, and what it found travels to its place."""
        agent, found = self.nodes[finding.agent], self.nodes[finding.topic]
        edge = self.edges[finding.edge]
        self.play(recolor(agent.box, stroke=SELECTED, width=5, run_time=0.15))
        if finding.reused:
            self.play(
                draw(edge, run_time=seconds),
                travel(edge, mark=dot(ORIGIN, REUSED, 0.3), run_time=seconds),
            )
            self.play(recolor(found.box, fill=shade(REUSED, 0.2), stroke=REUSED, run_time=0.4))
        elif finding.agent == finding.edge[0]:
            self.play(fly(agent.box, found, run_time=seconds), draw(edge, run_time=seconds))
        else:
            self.play(fly(agent.box, found, run_time=seconds))
            self.play(draw(edge), travel(edge, role=SELECTED, size=0.24))
        shared = any(f.reused and f.topic == finding.agent for f in self.findings[: self.done])
        self.play(recolor(agent.box, stroke=REUSED if shared else TOPIC, width=2.2, run_time=0.15))
        self.done += 1

    @action(after="seed")
    def research(self) -> None:
        """Add new topics, up to the next finding that is a repeat or points backwards."""
        self.play(hide(self.unknown, run_time=0.3))
        for finding in self.findings[self.done :]:
            if finding.reused or finding.agent != finding.edge[0]:
                return
            self.propose(finding, 0.55)

    @action(after="research")
    def look_up(self) -> None:
        """Compare the next finding with each node so far."""
        known = [f.topic for f in self.findings[: self.done] if not f.reused]
        lens = outline(self.nodes[known[0]], role=REUSED)
        self.play(draw(lens, run_time=0.4))
        for topic in known[1:]:
            self.play(move(lens, self.nodes[topic], run_time=0.45))
        self.play(hide(lens))

    @action(after="research")
    def special_case(self) -> None:
        """Play the next finding slowly."""
        for finding in self.findings[self.done : self.done + 1]:
            self.propose(finding, 1.6)

    @action(after="special_case")
    def sample(self) -> None:
        """Pick two nodes, and light their ancestors."""
        self.family = lineage(self.findings, SAMPLE)
        paths = [path for (_, fine), path in self.edges.items() if fine in self.family]
        picked = [self.nodes[topic] for topic in SAMPLE]
        self.play(
            recolor(
                *(node.box for node in picked), fill=shade(SELECTED, 0.3), stroke=SELECTED, width=5
            )
        )
        self.play(focus(*paths, *(self.nodes[topic] for topic in self.family)))
        self.play(travel(*paths, role=SELECTED, size=0.2, reverse=True, run_time=1.5))

    @action(after="sample")
    def search(self) -> None:
        """The graph steps aside; its keywords become a query that returns real material."""
        left, right = STAGE.columns(4.3, 8, gap=0.7)
        bar, shelf, self.card = right.rows(0.8, 2.3, 1.4, gap=0.55)
        places = self.places(left)
        dots = {
            topic: dot(
                at,
                SELECTED if topic in SAMPLE else shade(TOPIC, 1 if topic in self.family else 0.4),
                0.32,
            )
            for topic, at in places.items()
        }
        edges = VGroup(*(link(dots[a], dots[b]) for a, b in self.edges))
        context = [a for a, b in self.edges if b in SAMPLE and a in self.family][:2]
        words = row(
            *(Text(topic, SELECTED, 36) for topic in SAMPLE),
            *(Text(topic, TOPIC, 30) for topic in context),
            gap=0.4,
        ).move_to(bar.center)
        field = box(bar, None, Role.LINE, radius=0.4)
        self.play(
            clear(run_time=0.4),
            *(fly(self.nodes[topic].box, mark) for topic, mark in dots.items()),
            *(
                fly(self.nodes[t].label, word)
                for t, word in zip((*SAMPLE, *context), words, strict=True)
            ),
        )
        self.play(draw(edges, field, run_time=0.6))
        self.sources = VGroup()
        for seed, (name, area) in enumerate(zip(SOURCES, shelf.columns(1, 1, 1), strict=True)):
            sheet = page(Region.around(area.at(0.5, 0.6), 1.45, 1.85), SOURCE, seed)
            self.sources.add(VGroup(sheet, Text(name, SOURCE, 28).next_to(sheet, DOWN, buff=0.08)))
        self.play(show(self.sources, shift=DOWN * 0.6, lag=0.6, run_time=1.6))

    @action(after="search")
    def write_task(self) -> None:
        """Lines of the material merge into a task."""
        card, words = box(self.card, Role.PANEL, SELECTED), self.card.place(Text(TASK, size=38))
        self.play(show(card, run_time=0.4))
        paths = (link(source[0], card, vertical=True) for source in self.sources)
        pieces = (travel(path, mark=s[0][1]) for path, s in zip(paths, self.sources, strict=True))
        self.play(stagger(*pieces, lag=0.4), delayed(1.4, show(words)))
