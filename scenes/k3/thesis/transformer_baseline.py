"""A plain Transformer block, and K3's replacement for each of its parts."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, Animation, VGroup
from pydantic import Field

from beatreel.kit import (
    SMALL,
    STAGE,
    BeatScene,
    Chip,
    Grid,
    Marks,
    Number,
    Region,
    Role,
    Text,
    TokenRow,
    action,
    box,
    column,
    delayed,
    dim,
    draw,
    fly,
    hide,
    lattice,
    line,
    link,
    recolor,
    sequence,
    shade,
    show,
    stagger,
    swap,
    travel,
    undim,
)
from k3.mechanisms.block_swap import EXPERT_NEURONS, TOP_K, WIDTH, Block
from k3.mechanisms.block_swap import EXPERTS as EXPERT_COUNT
from k3.mechanisms.figures import counts
from k3.mechanisms.layer_layout import k3_layout
from k3.palette import DEPTH, EXPERTS, KDA, MLA, SELECTED

WORDS = ("the", "tide", "will", "turn")
PLAIN = ("Attention", "Residual sum", "Feed-forward")
SWAPPED = ("Delta Attention", "Attention Residuals", "Sparse experts")
MIXES = ("mixes tokens", "mixes layers", "mixes channels")
SOURCES = ("input", "layer 1", "layer 2", "new")
ROLES = (KDA, DEPTH, EXPERTS)


class TransformerBaseline(BeatScene):
    """One token's vector crosses three stations, and then each station is rebuilt."""

    class Params(BeatScene.Params):
        seed: int = Field(3, ge=0)

    def prepare(self) -> None:
        self.block = Block(len(WORDS), self.params.seed)
        self.plain = self.block.run(0)
        self.panels = STAGE.columns(1, 1.2, 1, gap=0.55)
        self.headings = [self.heading(i, PLAIN[i], Role.TEXT) for i in range(3)]
        self.results = [
            self.vector(np.full(WIDTH, np.nan), SELECTED).move_to(panel.at(0.5, 0.06))
            for panel in self.panels
        ]
        self.build_attention(self.panels[0])
        self.build_residual(self.panels[1])
        self.build_feed_forward(self.panels[2])
        self.stations = [
            VGroup(self.tokens, self.cache),
            VGroup(self.sources, self.source_names, self.sum_line),
            VGroup(self.incoming, self.wires, self.neurons),
        ]
        self.publish(kda_per_mla=counts("model")["kda_per_mla"], top_k=TOP_K, experts=EXPERT_COUNT)

    def heading(self, index: int, words: str, role: Role) -> Text:
        return Text(words, role, 38, bold=True).move_to(self.panels[index].at(0.5, 0.955))

    def vector(self, values: np.ndarray, role: Role | None = None) -> Grid:
        return Grid(values, role, side=0.58, width=0.68, gap=0.05, limit=1.6)

    def build_attention(self, panel: Region) -> None:
        self.tokens = TokenRow(WORDS, [Role.LINE] * 3 + [SELECTED], 28, width=0.82)
        self.tokens.move_to(panel.at(0.5, 0.745))
        self.cache = VGroup(
            *(
                Grid(column(value), side=0.36, width=0.6, gap=0.04, form=None, limit=1.6).next_to(
                    token, DOWN, 0.15
                )
                for token, value in zip(self.tokens, self.block.values, strict=True)
            )
        )
        self.reads = VGroup(
            *(
                link(entry, self.results[0], SELECTED, 1 + 14 * weight, vertical=True)
                for entry, weight in zip(self.cache, self.plain.attention, strict=True)
            )
        )

    def build_residual(self, panel: Region) -> None:
        rows = [*self.plain.sources[:-1], np.full(WIDTH, np.nan)]
        ups = np.linspace(0.74, 0.25, len(rows))
        self.sources = VGroup(
            *(self.vector(v).move_to(panel.at(0.5, up)) for v, up in zip(rows, ups, strict=True))
        )
        self.source_names, self.weights = VGroup(), VGroup()
        for name, source in zip(SOURCES, self.sources, strict=True):
            self.source_names.add(Text(name, Role.QUIET, 24).next_to(source, LEFT, 0.1))
            self.weights.add(Number(1, "×{:.2f}", DEPTH, SMALL).next_to(source, RIGHT, 0.1))
        self.sum_line = line(panel.at(0.16, 0.155), panel.at(0.84, 0.155))

    def build_feed_forward(self, panel: Region) -> None:
        self.incoming = self.vector(np.full(WIDTH, np.nan)).move_to(panel.at(0.5, 0.74))
        self.neuron_area = panel.part(up=(0.28, 0.54))
        self.neurons = Marks(lattice(self.neuron_area, 4, 12), shade(EXPERTS, 0.25), 0.22)
        feet = lattice(self.neuron_area, 1, 12)
        self.wires = VGroup(
            *(
                line(cell.get_edge_center(side), [x, y], width=1, opacity=0.6)
                for grid, side, y in (
                    (self.incoming, DOWN, self.neuron_area.top),
                    (self.results[2], UP, self.neuron_area.bottom),
                )
                for cell in grid
                for x in feet[:, 0]
            )
        )

    def spotlight(self, index: int) -> Animation:
        others = [station for i, station in enumerate(self.stations) if i != index]
        return stagger(undim(self.stations[index]), dim(*others, level=0.45), lag=0)

    @action
    def lay_out(self) -> None:
        """Show the three stations of a block."""
        panels = [
            show(self.headings[i], self.stations[i], self.results[i], shift=UP * 0.2)
            for i in range(3)
        ]
        self.play(stagger(*panels, lag=0.7))
        self.notes = [
            Text(words, Role.QUIET, SMALL).move_to(panel.at(0.5, 0.87))
            for words, panel in zip(MIXES, self.panels, strict=True)
        ]

    @action(after="lay_out")
    def attend(self) -> None:
        """The newest token blends the cached vectors."""
        self.play(self.spotlight(0), show(self.notes[0]), draw(self.reads))
        self.play(
            travel(self.reads, size=0.2), delayed(0.6, self.results[0].to(self.plain.sources[-1]))
        )

    def hand_on(self, source: Grid, target: Grid, values: np.ndarray) -> Animation:
        return stagger(fly(source, target), target.to(values, run_time=0.4), lag=0.7)

    @action(after="attend")
    def add_up(self) -> None:
        """The result joins every earlier layer's, with equal weight."""
        self.play(
            self.spotlight(1),
            show(self.notes[1], self.weights),
            self.hand_on(self.results[0], self.sources[-1], self.plain.sources[-1]),
        )
        self.sum_sources(self.plain.stream)

    def sum_sources(self, total: np.ndarray) -> None:
        falling = [fly(source, self.results[1]) for source in self.sources]
        self.play(stagger(*falling, lag=0.2), delayed(0.8, self.results[1].to(total)))

    @action(after="add_up")
    def feed_forward(self) -> None:
        """Every neuron runs."""
        self.play(
            self.spotlight(2),
            show(self.notes[2]),
            self.hand_on(self.results[1], self.incoming, self.plain.stream),
        )
        half = len(self.wires) // 2
        self.play(
            travel(*self.wires[:half], size=0.07),
            delayed(0.6, self.neurons.to(role=EXPERTS, lag=0.4)),
        )
        self.play(
            travel(*self.wires[half:], size=0.07, reverse=True),
            self.results[2].to(self.plain.output),
        )

    def rename(self, index: int) -> Animation:
        return stagger(
            swap(self.headings[index], self.heading(index, SWAPPED[index], ROLES[index])),
            self.spotlight(index),
            lag=0,
        )

    @action(after="feed_forward")
    def swap_attention(self) -> None:
        """The cache folds into one matrix."""
        run = self.block.run(1)
        memory = Grid(np.zeros((WIDTH, WIDTH)), KDA, side=0.4, gap=0.05, form=None)
        memory.move_to(self.panels[0].at(0.27, 0.46))
        self.play(self.rename(0), hide(self.reads))
        self.play(
            stagger(
                *(fly(entry, memory.column(j), keep=False) for j, entry in enumerate(self.cache))
            )
        )
        edits = [
            sequence(fly(token, memory, run_time=0.5), memory.to(state, run_time=0.25))
            for token, state in zip(self.tokens, run.states, strict=True)
        ]
        self.play(stagger(*edits, lag=0.6))
        read = link(memory, self.results[0], KDA, 5, vertical=True)
        self.play(draw(read), self.results[0].to(run.sources[-1]))
        self.stations[0] = VGroup(self.tokens, memory, read)

    @action(after="swap_attention")
    def keep_global(self) -> None:
        """Every fourth layer still attends to all tokens."""
        kinds = k3_layout()[: counts("model")["kda_per_mla"] + 1]
        layers = VGroup(
            *(
                Chip(
                    "memory" if kind == "kda" else "full",
                    KDA if kind == "kda" else MLA,
                    24,
                    width=1.4,
                    height=0.4,
                )
                for kind in kinds
            )
        )
        layers.arrange(UP, buff=0.05).move_to(self.panels[0].at(0.8, 0.46))
        self.stations[0].add(layers)
        self.play(show(layers, shift=DOWN * 0.2, lag=0.7, run_time=1.6))

    @action(after="swap_attention")
    def swap_residual(self) -> None:
        """A softmax replaces the equal weights."""
        run = self.block.run(2)
        self.play(self.rename(1), self.hand_on(self.results[0], self.sources[-1], run.sources[-1]))
        self.play(
            *(number.to(w, 1.5) for number, w in zip(self.weights, run.depth_weights, strict=True)),
            *(
                recolor(*(cell.box for cell in source), stroke=DEPTH, width=9 * w, run_time=1.5)
                for source, w in zip(self.sources, run.depth_weights, strict=True)
            ),
        )
        self.sum_sources(run.stream)

    @action(after="swap_residual")
    def swap_feed_forward(self) -> None:
        """The neurons regroup into experts, of which few run."""
        run, area = self.block.run(3), self.panels[2].part(up=(0.2, 0.6))
        homes = [Region.around(centre, 0.38, 1.5) for centre in lattice(area, 1, EXPERT_COUNT)]
        places = np.vstack([lattice(home.inset(0.05), EXPERT_NEURONS, 1) for home in homes])
        frames = VGroup(*(box(home, None, Role.LINE, width=2) for home in homes))
        chosen = [frames[int(i)] for i in np.flatnonzero(run.running[::EXPERT_NEURONS])]
        inward = VGroup(
            *(link(self.incoming, frame, EXPERTS, 4, vertical=True) for frame in chosen)
        )
        outward = VGroup(
            *(link(frame, self.results[2], EXPERTS, 4, vertical=True) for frame in chosen)
        )
        self.play(self.rename(2), self.hand_on(self.results[1], self.incoming, run.stream))
        self.play(hide(self.wires), self.neurons.to(places, size=0.19, lag=0.4), show(frames))
        self.play(
            self.neurons.to(role=[EXPERTS if on else shade(EXPERTS, 0.2) for on in run.running]),
            recolor(*chosen, stroke=EXPERTS),
            draw(inward),
        )
        self.play(draw(outward), self.results[2].to(run.output))

    @action(after="swap_feed_forward")
    def run_through(self) -> None:
        """The token crosses the rebuilt block."""
        self.play(undim(), fly(self.tokens[-1], self.results[0]))
        self.play(fly(self.results[0], self.sources[-1]))
        self.play(stagger(*(fly(source, self.results[1]) for source in self.sources)))
        self.play(fly(self.results[1], self.incoming))
        self.play(fly(self.incoming, self.results[2]))
