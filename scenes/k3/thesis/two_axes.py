"""Parameters and test-time work, which become the two axes of one map."""

import numpy as np
from manim import DOWN, LEFT, UP, Animation, VGroup

from beatreel.kit import (
    LARGE,
    SMALL,
    STAGE,
    BeatScene,
    Marks,
    Number,
    Point,
    Region,
    Role,
    Text,
    action,
    arrow,
    box,
    clear,
    dim,
    dot,
    draw,
    grow,
    hide,
    lattice,
    legend,
    line,
    link,
    move,
    outline,
    plate,
    recolor,
    shade,
    show,
    stagger,
    travel,
    undim,
)
from k3.mechanisms.figures import counts
from k3.palette import BASELINE, K3

PER_TILE = 1e10
SIZE, THOUGHT, TOOL, AGENT = Role.NEUTRAL, Role.TERTIARY, Role.FOCUS, Role.SECONDARY
TRACE_COLUMNS, OWN_ROWS, AGENT_ROWS, AGENTS = 15, 5, 4, 3
AXIS_ROWS = 4
OPEN_MODELS = 7


class TwoAxes(BeatScene):
    """A block of parameters and a reasoning trace fold into axes, and K3 moves along both."""

    def prepare(self) -> None:
        model = counts("model")
        self.old, self.new = model["k2_total_parameters"], model["total_parameters"]
        self.old_tiles, self.new_tiles = round(self.old / PER_TILE), round(self.new / PER_TILE)
        self.rng = np.random.default_rng(3)
        self.left, self.right = STAGE.columns(1, 1, gap=1)
        self.plane = STAGE.part(across=(0.1, 0.98), up=(0.22, 1))
        self.pitch = self.plane.width / (3e12 / PER_TILE / AXIS_ROWS)
        self.block_area = self.left.part(up=(0.13, 0.78))
        self.trace_area = self.right.part(up=(0.13, 0.78))
        self.block = Marks(lattice(self.block_area, 8, self.old_tiles // 8), SIZE, 0, "square")
        self.trace_places, self.agent_areas = self.lay_out_trace()
        self.trace = Marks(self.trace_places, THOUGHT, 0, "square")
        self.own = OWN_ROWS * TRACE_COLUMNS
        self.trace_sizes = np.zeros((self.trace.count, 2))
        self.trace_roles = [THOUGHT] * self.own + [AGENT] * (self.trace.count - self.own)
        self.publish(new=self.new / 1e12)

    def lay_out_trace(self) -> tuple[np.ndarray, list[Region]]:
        own, below = self.trace_area.rows(OWN_ROWS, AGENT_ROWS, gap=0.6)
        areas = below.columns(*[1] * AGENTS, gap=0.45)
        places = [lattice(area, AGENT_ROWS, 4) for area in areas]
        return np.vstack([lattice(own, OWN_ROWS, TRACE_COLUMNS), *places]), areas

    def heading(self, area: Region, name: str, when: str, role: Role) -> VGroup:
        return VGroup(
            Text(name, role, LARGE, bold=True).move_to(area.at(0.5, 0.95)),
            Text(when, Role.QUIET, 30).move_to(area.at(0.5, 0.855)),
        )

    def on_map(self, parameters: float, work: float) -> Point:
        return self.plane.at(parameters / 3e12, work)

    @action
    def two_ways(self) -> None:
        """A small model on one side, and a short answer on the other."""
        self.size_heading = self.heading(self.left, "Pretraining", "paid before release", SIZE)
        self.work_heading = self.heading(self.right, "Test time", "paid on every task", THOUGHT)
        self.count = Number(0, "{:,.0f} billion parameters", size=34)
        self.count.move_to(self.left.at(0.5, 0.05))
        self.slots = VGroup(
            Marks(self.block.centres, Role.PANEL, 0.39, "square"),
            Marks(self.trace_places, Role.PANEL, [(0.33, 0.2)], "square"),
        )
        self.play(show(self.size_heading, self.work_heading, self.slots, self.block, self.trace))
        self.play(show(self.count), self.grow_block(4, 1.5), self.write(5, 1.5))

    def grow_block(self, tiles: int, seconds: float) -> Animation:
        # Tiles fill outwards from the corner, so that the block stays a block.
        offsets = np.abs(self.block.centres - self.block_area.at(0, 0))
        rank = np.argsort(np.argsort(offsets.max(axis=1), kind="stable"))
        shades = [shade(SIZE, level) for level in self.rng.choice([0.55, 0.75, 1], len(rank))]
        return stagger(
            self.block.to(None, shades, 0.39 * (rank < tiles), lag=0.7, run_time=seconds),
            self.count.to(tiles * PER_TILE / 1e9, seconds),
            lag=0,
        )

    def write(self, tokens: int, seconds: float) -> Animation:
        self.trace_sizes[:tokens] = 0.33, 0.2
        return self.trace.to(
            None, list(self.trace_roles), self.trace_sizes.copy(), lag=0.9, run_time=seconds
        )

    @action(after="two_ways")
    def pretrain(self) -> None:
        """The block of parameters fills."""
        self.play(dim(self.work_heading, self.trace, level=0.5))
        for tiles in (16, 49, self.old_tiles):
            self.play(self.grow_block(tiles, 1.5))

    @action(after="pretrain")
    def think(self) -> None:
        """The trace lengthens."""
        self.key = legend({"reasoning": THOUGHT, "tool call": TOOL, "other agents": AGENT})
        self.key.move_to(self.right.at(0.5, 0.05))
        self.play(undim(self.work_heading, self.trace), dim(self.block, level=0.5))
        self.play(self.write(3 * TRACE_COLUMNS, 2.5), show(self.key[0]))

    @action(after="think")
    def call_tools(self) -> None:
        """Tool calls join the reasoning."""
        for index in range(3 * TRACE_COLUMNS + 1, self.own, 4):
            self.trace_roles[index] = TOOL
        self.play(self.write(self.own, 1.2), show(self.key[1]))

    @action(after="call_tools")
    def branch(self) -> None:
        """The work forks to several agents."""
        fork = np.array([self.trace_area.center[0], self.trace_places[self.own - 1][1] - 0.15, 0])
        self.forks = VGroup(
            *(link(fork, area.edge(UP), AGENT, vertical=True) for area in self.agent_areas)
        )
        self.play(draw(self.forks, run_time=0.6), show(self.key[2]))
        self.play(self.write(self.trace.count, 1.5))

    def along_axis(self, first: int, last: int) -> np.ndarray:
        across, down = np.divmod(np.arange(first, last), AXIS_ROWS)
        steps = np.column_stack([across + 0.5, -down - 1.0, 0 * down])
        return np.asarray(self.plane.at(0, 0) + self.pitch * steps)

    @action(after="branch")
    def fold_into_axes(self) -> None:
        """The block lies down as one axis, and the trace stands up as the other."""
        strip = Region(self.plane.left - 0.7, self.plane.left - 0.08, self.plane.bottom, STAGE.top)
        upright = lattice(strip, -(-self.trace.count // 4), 4)[::-1][: self.trace.count]
        corner = self.plane.at(0, 0)
        axes = VGroup(arrow(corner, self.plane.at(1.015, 0)), arrow(corner, self.plane.at(0, 1)))
        grid = VGroup()
        for trillions in (1, 2, 3):
            foot = self.on_map(trillions * 1e12, 0)
            grid.add(line(foot, self.on_map(trillions * 1e12, 1), shade(Role.LINE, 0.3), 1.5))
            grid.add(Text(f"{trillions}T", Role.QUIET, SMALL).move_to(foot + DOWN * 0.95))
        names = VGroup(
            Text("parameters", SIZE, 30).move_to(self.on_map(0.45e12, 0) + DOWN * 0.95),
            Text("work at test time", THOUGHT, 30)
            .rotate(np.pi / 2)
            .next_to(strip.edge(LEFT), LEFT, 0.1),
        )
        self.play(clear(self.block, self.trace))
        self.play(
            undim(self.block),
            self.block.to(self.along_axis(0, self.old_tiles), size=0.12, lag=0.4, run_time=1.8),
            self.trace.to(upright, size=[(0.12, 0.1)], lag=0.4, arc=-0.1, run_time=1.8),
            draw(axes, run_time=1.8),
        )
        self.play(show(grid, names))

    @action(after="fold_into_axes")
    def open_models_climb(self) -> None:
        """Open models rise along one axis, and stay put on the other."""
        sizes = self.old * np.linspace(0.72, 1.08, OPEN_MODELS)
        self.starts = [self.on_map(size, self.rng.uniform(0.05, 0.14)) for size in sizes]
        self.ends = [self.on_map(size, self.rng.uniform(0.42, 0.7)) for size in sizes]
        self.models = Marks(self.starts, BASELINE, 0.22)
        self.trails = VGroup(
            *(
                line(a, b, BASELINE, 3, opacity=0.4)
                for a, b in zip(self.starts, self.ends, strict=True)
            )
        )
        name = Text("open models", BASELINE, 30).move_to(self.on_map(0.35e12, 0.4))
        wall = box(self.plane.part((1.2 / 3, 1)), Role.PANEL, opacity=0.6).set_z_index(-1)
        self.unreached = VGroup(
            wall, Text("left unexplored", Role.QUIET, 36).move_to(self.on_map(2.5e12, 0.4))
        )
        self.play(show(self.models, name))
        self.play(
            self.models.to(self.ends, lag=0.5, run_time=3), draw(self.trails, lag=0.5, run_time=3)
        )
        self.play(grow(wall, edge=LEFT), show(self.unreached[1]))

    @action(after="open_models_climb")
    def converge(self) -> None:
        """Models of one size end up side by side."""
        level = [np.array([end[0], self.on_map(0, 0.72)[1], 0]) for end in self.ends]
        rest = VGroup(
            *(line(a, b, BASELINE, 3, opacity=0.4) for a, b in zip(self.ends, level, strict=True))
        )
        self.play(self.models.to(level, run_time=2), draw(rest, run_time=2))
        ring = outline(self.models, role=Role.WARNING, pad=0.12)
        note = plate(Text("all alike?", Role.WARNING, 30).next_to(ring, UP, 0.1))
        self.worry = VGroup(ring, note)
        self.play(draw(ring), show(note))

    @action(after="open_models_climb")
    def grow_k3(self) -> None:
        """K3 goes out along the parameter axis."""
        self.origin, self.turn = self.on_map(self.old, 0.1), self.on_map(self.new, 0.1)
        self.k3 = dot(self.origin, K3, 0.4).set_z_index(2)
        added = Marks(self.along_axis(self.old_tiles, self.new_tiles), K3, 0, "square")
        self.size = Number(self.old / 1e12, "{:.2f} trillion", K3, 44, bold=True)
        self.size.move_to(self.on_map(1.55e12, 0.21))
        self.wider = line(self.origin, self.turn, K3, 4, dashed=True)
        self.play(hide(self.unreached), show(self.k3, added, self.size))
        self.play(
            move(self.k3, self.turn, run_time=3),
            draw(self.wider, run_time=3),
            added.to(size=0.12, lag=0.9, run_time=3),
            self.size.to(self.new / 1e12, 3),
            move(self.size, self.on_map(2.38e12, 0.21), run_time=3),
        )

    @action(after="grow_k3")
    def raise_k3(self) -> None:
        """K3 goes up the test-time axis."""
        top = self.on_map(self.new, 0.88)
        self.higher = line(self.turn, top, K3, 4, dashed=True)
        name = Text("Kimi K3", K3, 48, bold=True).move_to(self.on_map(2.38e12, 0.92))
        self.play(move(self.k3, top, run_time=2.5), draw(self.higher, run_time=2.5))
        both = arrow(self.origin, self.k3, K3, 7)
        self.play(draw(both, run_time=1.5), show(name))

    @action(after="raise_k3")
    def split_credit(self) -> None:
        """Neither leg of the journey has a known share of the gain."""
        for leg, words, place in (
            (self.wider, "from size?", self.on_map(1.65e12, 0.17)),
            (self.higher, "from work?", self.on_map(2.5e12, 0.48)),
        ):
            self.play(
                recolor(leg, stroke=Role.WARNING),
                show(Text(words, Role.WARNING, 30).move_to(place)),
                travel(leg, role=Role.WARNING, size=0.24, run_time=1.8),
            )
