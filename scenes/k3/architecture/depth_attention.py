"""One layer's read of the layers below it, worked by hand."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, Animation, Mobject, VGroup, linear
from pydantic import Field

from beatreel.kit import (
    SMALL,
    STAGE,
    Bars,
    BeatScene,
    Chip,
    Formula,
    Grid,
    Live,
    Marks,
    Math,
    Number,
    Point,
    Region,
    Role,
    Text,
    Tint,
    action,
    box,
    clear,
    delayed,
    dim,
    draw,
    fly,
    focus,
    grow,
    hide,
    lattice,
    line,
    link,
    move,
    outline,
    point,
    recolor,
    shade,
    show,
    span,
    stagger,
    travel,
    undim,
)
from k3.mechanisms.attnres import DepthRead, attend, block_sizes, round_sources
from k3.mechanisms.attnres_examples import weights_by_layer
from k3.mechanisms.depth_shares import attended_shares
from k3.mechanisms.figures import counts
from k3.palette import DEPTH, KEY, QUERY, VALUE
from k3.parts.worked_sum import Term, WorkedSum

RULE = (
    'h = sum {{weight: "softmax"( {{query: w}} dot {{key: "RMSNorm"(v_i)}} )}} thin {{value: v_i}}'
)
TOP_QUERY = np.array([2.0, 0.0, 1.0, 0.0])
FIRST_LAYERS = 8
STREAM = STAGE.part((0.14, 1), (0.1, 0.84))
TABLE = STAGE.part(up=(0.125, 0.835))
ALL_LAYERS = TABLE.part((0.33, 0.93))
PITCH = TABLE.height / 9
OTHER_OUTPUTS = shade(VALUE, 0.5)


class DepthAttention(BeatScene):
    """A plain sum dilutes early layers; a softmax over nine block sums lets a layer choose."""

    class Params(BeatScene.Params):
        seed: int = Field(10879, ge=0)
        other_seed: int = Field(118, ge=0)

    def prepare(self) -> None:
        k3 = counts("model")
        self.layers, self.per_block = k3["layers"], k3["depth_block_layers"]
        self.blocks = [1, *block_sizes(self.layers - 1, self.per_block)]
        self.read, self.other_read = (
            attend(TOP_QUERY, round_sources(len(self.blocks), np.random.default_rng(seed)))
            for seed in (self.params.seed, self.params.other_seed)
        )
        self.all_weights = weights_by_layer(
            self.other_read.sources, TOP_QUERY, self.layers, self.per_block
        )
        self.sources = self.table(self.read.sources, 0.205, VALUE)
        self.keys = self.table(self.read.keys, 0.49, KEY)
        finished = [f"block {n}" for n in range(1, len(self.blocks) - 1)]
        self.names = VGroup(
            *(
                Text(name, Role.QUIET if i else DEPTH, 24).next_to(self.sources[i], LEFT, 0.12)
                for i, name in enumerate(["embedding", *finished, "running sum"])
            )
        )
        self.rule = Formula(RULE, {"query": QUERY, "key": KEY, "value": VALUE}, 34)
        self.rule.move_to(STAGE.at(0.33, 0.045))
        self.publish(layers=self.layers, per_block=self.per_block, sources=len(self.blocks))

    def place(self, across: float, source: float) -> Point:
        """A point in the table, whose rows count up from the embedding."""
        return TABLE.at(across, (source + 0.5) / len(self.blocks))

    def cells(self, values: np.ndarray, role: Tint) -> Grid:
        return Grid(values, role, side=PITCH - 0.06, width=0.6, gap=0.05, limit=3)

    def table(self, rows: np.ndarray, across: float, role: Tint) -> VGroup:
        return VGroup(
            *(
                self.cells(values, role).move_to(self.place(across, i))
                for i, values in enumerate(rows)
            )
        )

    def figures(
        self, values: np.ndarray, across: float, form: str, role: Tint = Role.TEXT
    ) -> VGroup:
        """A column of numbers, flush right."""
        return VGroup(
            *(
                Number(value, form, role, 28, edge=RIGHT).next_to(self.place(across, i), LEFT, 0)
                for i, value in enumerate(values)
            )
        )

    def heading(
        self, over: Mobject | Point, words: str, role: Tint = Role.QUIET, math: str = ""
    ) -> Text:
        return Text(words, role, SMALL, math=math).set_x(point(over)[0]).set_y(TABLE.top + 0.22)

    def slices(self, layer: int, shown: float) -> tuple[np.ndarray, np.ndarray]:
        """The centres and sizes of the parts of a layer's input, with `shown` layers in view."""
        count, pitch = layer + 1, STREAM.width / shown
        centres = np.array(
            [STREAM.at((layer + 0.5) / shown, up) for up in (np.arange(count) + 0.5) / count]
        )
        height = STREAM.height / count
        seam = np.interp(count, [8, 28], [0.05, 0])  # finer seams would shimmer
        return centres, np.tile([pitch * 0.8, height - seam], (count, 1))

    def draw_stream(self, shown: float) -> VGroup:
        inputs = [self.slices(layer, shown) for layer in range(int(shown))]
        first, rest = (
            [np.vstack([layer[field][part] for layer in inputs]) for field in (0, 1)]
            for part in (slice(1), slice(1, None))
        )
        return VGroup(
            Marks(rest[0], OTHER_OUTPUTS, rest[1], "square"),
            Marks(first[0], DEPTH, first[1], "square"),
        )

    @action
    def add_up(self) -> None:
        """The first layer adds its output to the embedding."""
        self.columns, self.chips, self.shares = VGroup(), VGroup(), VGroup()
        for layer in range(FIRST_LAYERS):
            centres, sizes = self.slices(layer, FIRST_LAYERS)
            parts = [
                Region.around(centre, *size) for centre, size in zip(centres, sizes, strict=True)
            ]
            self.columns.add(
                VGroup(
                    *(box(p, OTHER_OUTPUTS if i else DEPTH, radius=0) for i, p in enumerate(parts))
                )
            )
            x = centres[0][0]
            self.chips.add(
                Chip(f"layer {layer + 1}", VALUE, SMALL).move_to([x, STAGE.top - 0.3, 0])
            )
            self.shares.add(
                Text(f"1/{layer + 1}" if layer else "all", DEPTH, 36).move_to(
                    [x, STREAM.bottom - 0.3, 0]
                )
            )
        margin = STAGE.at(0.06, 0)[0]
        self.legend = VGroup(
            Text("a layer's\ninput", Role.QUIET, 30).move_to([margin, STREAM.center[1], 0]),
            Text("embedding", DEPTH, 30).move_to([margin, STREAM.bottom + 0.25, 0]),
        )
        self.play(
            show(self.chips, lag=0.5), grow(self.columns[0]), show(self.legend, self.shares[0])
        )
        self.wait(1)
        self.add_output(1, 3)

    def add_output(self, layer: int, pace: float) -> None:
        before, after = self.columns[layer - 1], self.columns[layer]
        self.play(
            *(fly(old, new, run_time=pace) for old, new in zip(before, after, strict=False)),
            fly(self.chips[layer - 1].box, after[-1], run_time=pace),
            show(self.shares[layer], run_time=pace),
        )

    @action(after="add_up")
    def keep_adding(self) -> None:
        """With each further output, the embedding's share falls."""
        for layer in range(2, FIRST_LAYERS):
            self.add_output(layer, 1 if layer < 4 else 0.6)

    @action(after="keep_adding")
    def deepen(self) -> None:
        """Pull back to all of K3's layers."""
        self.stream = Live(self.draw_stream, FIRST_LAYERS)
        depth = Number(FIRST_LAYERS, "layer {:.0f}", edge=RIGHT)
        share = Number(FIRST_LAYERS, "1 part in {:.0f}", DEPTH, edge=RIGHT)
        depth.next_to(STREAM.at(1, 1), UP, 0.15, aligned_edge=RIGHT)
        share.next_to(STREAM.at(1, 0), DOWN, 0.12, aligned_edge=RIGHT)
        self.add(self.stream)
        self.remove(*self.columns.get_family())
        self.play(hide(self.chips, self.shares, run_time=0.4))
        self.play(show(depth, share, run_time=0.3))
        self.play(*(part.to(self.layers, 3.5) for part in (self.stream, depth, share)))

    @action(after="deepen")
    def choose(self) -> None:
        """Take the top layer's input apart, and give each part a weight of its own."""
        centres, sizes = self.slices(self.layers - 1, self.layers)
        roles = [DEPTH, *[OTHER_OUTPUTS] * (self.layers - 1)]
        self.outputs = Marks(centres, roles, sizes, "square")
        shelf = STAGE.part(up=(0.12, 0.3))
        self.add(self.outputs)
        self.play(clear(self.outputs))
        self.play(
            self.outputs.to(
                lattice(shelf, 1, self.layers), size=[[0.1, shelf.height]], lag=0.5, run_time=1.8
            )
        )
        reader = Chip(f"layer {self.layers}", QUERY, 34).move_to(STAGE.at(0.5, 0.93))
        weights = attended_shares(self.layers, seed=1, pull=0.2)[-1]
        tops = self.outputs.centres + UP * (shelf.height / 2 + 0.05)
        paths = VGroup(*(link(top, reader, DEPTH, 1.2, vertical=True, opacity=0.7) for top in tops))
        first = Text("embedding", DEPTH, SMALL).next_to(
            shelf.at(0, 0), DOWN, 0.15, aligned_edge=LEFT
        )
        kept = Text(f"{self.layers} vectors for each token").next_to(shelf.at(0.5, 0), DOWN, 0.12)
        self.play(show(reader, first, kept), draw(paths, lag=0.5, run_time=1.4))
        self.play(
            *(
                recolor(p, width=min(130 * w, 22), run_time=1.5)
                for p, w in zip(paths, weights, strict=True)
            )
        )
        self.play(travel(*(paths[int(i)] for i in np.argsort(-weights)[:8]), lag=0.4, run_time=1.6))

    @action(after="choose")
    def sum_blocks(self) -> None:
        """Sort the outputs into blocks, and add up each block."""
        slots = [(block, slot) for block, size in enumerate(self.blocks) for slot in range(size)]
        rows = [self.place(0.42 + 0.05 * slot, block) for block, slot in slots]
        left, right = (self.place(across, 8.45) for across in (0.4, 0.99))
        brace = span(left, right, f"{self.per_block} layers to a block", UP)
        self.source_heading = self.heading(self.sources, "sources", VALUE, "v_i")
        self.play(clear(self.outputs))
        self.play(self.outputs.to(rows, size=[[0.56, PITCH - 0.08]], lag=0.6, run_time=2.2))
        self.play(show(brace, self.names, self.source_heading))
        sums = [self.sources[block].get_center() for block, _ in slots]
        self.play(
            self.outputs.to(sums, size=0, lag=0.7, run_time=3.2),
            delayed(0.7, show(self.sources, lag=0.8, run_time=2.6)),
        )
        self.remove(self.outputs)
        self.play(hide(brace), show(self.rule, shift=UP * 0.2))

    @action(after="sum_blocks")
    def measure(self) -> None:
        """Work out the root mean square of the embedding, and divide by it."""
        sizes = np.sqrt(np.mean(self.read.sources**2, axis=1))
        self.sizes = self.figures(sizes, 0.375, "÷ {:.1f}", Role.QUIET)
        self.key_heading = self.heading(self.keys, "keys", KEY)
        squares = " + ".join(f"{abs(value):.1f}^2" for value in self.read.sources[0])
        self.working: Mobject = Math(f"sqrt(({squares}) / 4) = {sizes[0]:.1f}", size=54)
        self.working.move_to(self.place(0.68, 4))
        self.play(self.rule.light("key"), focus(self.sources[0], within=self.sources))
        self.play(fly(self.sources[0], self.working, run_time=1.4))
        self.wait(1.5)
        self.play(show(self.sizes[0], self.key_heading))
        self.play(fly(self.sources[0], self.keys[0], run_time=1.3))
        self.wait(1)
        self.publish(size=sizes[0])

    @action(after="measure")
    def normalise(self) -> None:
        """Bring every other source to the same size."""
        self.play(hide(self.working), undim(self.sources))
        flights = [fly(a, b) for a, b in zip(self.sources[1:], self.keys[1:], strict=True)]
        self.play(stagger(*flights, lag=0.25), show(self.sizes[1:], lag=0.7, run_time=2.4))

    @action(after="normalise")
    def score_one(self) -> None:
        """Multiply the layer's query with the embedding's key."""
        self.query = self.cells(TOP_QUERY, QUERY).move_to(self.place(0.49, 10.05))
        self.query_name = Text(f"layer {self.layers}'s query", QUERY, SMALL, math="w")
        self.query_name.next_to(self.query, LEFT, 0.15)
        self.scores = self.figures(self.read.scores, 0.655, "{:.1f}")
        self.score_heading = self.heading(self.scores, "score")
        self.play(
            show(self.query, self.query_name, shift=DOWN * 0.2),
            self.rule.light("query", "key"),
            dim(self.sources, self.sizes),
        )
        self.wait(1)
        self.play(focus(self.keys[0], within=self.keys))
        terms: list[Term] = []
        for j in map(int, np.flatnonzero(TOP_QUERY)):
            terms += ["+", (self.query[j].number, QUERY), "×", (self.keys[0][j].number, KEY)]
        working = WorkedSum(*terms[1:], "=", self.scores[0].content, size=38)
        self.working = working.move_to(self.place(0.81, 4))
        self.play(working.write(3))
        self.play(fly(working[-1], self.scores[0]), show(self.score_heading))
        self.wait(1.5)
        self.publish(score=self.read.scores[0])

    @action(after="score_one")
    def score_all(self) -> None:
        """Run the query down the other keys."""
        ring = outline(self.keys[-1], role=QUERY, pad=0.03)
        self.play(hide(self.working), undim(self.keys), fly(self.query, ring, run_time=0.6))
        self.play(
            move(ring, self.keys[1], run_time=2),
            show(VGroup(*self.scores[:0:-1]), shift=RIGHT * 0.3, lag=0.8, run_time=2),
        )
        self.play(hide(ring, run_time=0.3))

    @action(after="score_all")
    def exponentiate(self) -> None:
        """Raise e to each score, and add up."""
        raised = np.exp(self.read.scores)
        self.raised = self.figures(raised, 0.745, "{:.1f}")
        self.total = Number(raised.sum(), "{:.1f}", size=28).next_to(
            self.place(0.745, -1.2), LEFT, 0
        )
        bar = line(self.place(0.685, -0.6), self.place(0.75, -0.6), Role.QUIET)
        heading = self.heading(self.raised, "", math='e^"score"')
        self.play(self.rule.light("weight"), dim(self.keys), show(heading))
        self.play(
            stagger(*(fly(a, b) for a, b in zip(self.scores, self.raised, strict=True)), lag=0.1)
        )
        self.play(draw(bar), *(fly(number, self.total) for number in self.raised))

    @action(after="exponentiate")
    def weigh(self) -> None:
        """Divide by the total, to get weights."""
        self.weights = self.figures(self.read.weights, 0.83, "{:.2f}", DEPTH)
        self.weight_heading = self.heading(self.weights, "weight", DEPTH)
        bars = Bars(
            TABLE.part((0.845, 1)), self.read.weights[::-1], None, DEPTH, horizontal=True, form=None
        )
        working = WorkedSum(
            (self.raised[0], Role.TEXT), "÷", (self.total, Role.TEXT), "=", self.weights[0].content
        )
        self.play(working.move_to(self.place(0.82, 10.05)).write(1.6))
        self.play(fly(working[-1], self.weights[0]), show(self.weight_heading))
        self.play(show(self.weights[1:], lag=0.6), grow(bars, edge=LEFT))
        self.wait(1.5)
        self.publish(weight=self.read.weights[0])

    def draw_paths(self, weights: np.ndarray) -> VGroup:
        return VGroup(
            *(
                link(
                    self.place(0.385, i),
                    self.mixed.get_left() + LEFT * 0.25,
                    DEPTH,
                    0.6 + 55 * w,
                    opacity=0.75,
                )
                for i, w in enumerate(weights)
            )
        )

    def carry(self, read: DepthRead) -> Animation:
        """Send the three weightiest sources along their paths."""
        paths, strongest = self.draw_paths(read.weights), map(int, np.argsort(-read.weights)[:3])
        riders = [
            travel(
                paths[i],
                mark=Grid(read.sources[i], VALUE, side=0.28, gap=0.03, form=None, limit=2),
                run_time=1.6,
            )
            for i in strongest
        ]
        return stagger(*riders, lag=0.3)

    @action(after="weigh")
    def mix(self) -> None:
        """Mix the sources, each along a path as wide as its weight."""
        self.mixed = Grid(np.full(4, np.nan), DEPTH, side=0.85, limit=3).move_to(
            self.place(0.855, 5)
        )
        self.mixed_name = Text(f"layer {self.layers}'s input", DEPTH, math="h").next_to(
            self.mixed, UP, 0.15
        )
        self.paths = Live(self.draw_paths, self.read.weights)
        weights = VGroup(self.weights, self.weight_heading)
        self.persistent = VGroup(self.sources, self.names, self.source_heading, self.rule)
        self.play(clear(self.persistent, weights, self.query, self.query_name))
        self.play(
            move(weights, by=self.place(0.36, 0) - self.place(0.83, 0)),
            undim(self.sources),
            self.rule.light(),
        )
        self.play(show(self.paths, self.mixed, self.mixed_name))
        self.play(self.carry(self.read), delayed(1.3, self.mixed.to(self.read.mixed)))

    @action(after="mix")
    def check_channel(self) -> None:
        """Spell out the first channel of the mix, from its three main terms."""
        strongest = [int(i) for i in np.argsort(-self.read.weights)[:3]]
        lines = VGroup(
            *(
                WorkedSum(
                    *(["+"] if n else []),
                    (self.weights[i], DEPTH),
                    "×",
                    (self.sources[i][0].number, VALUE),
                )
                for n, i in enumerate(strongest)
            ),
            WorkedSum("+ … ≈", (self.mixed[0].number, Role.TEXT)),
        )
        lines.arrange(DOWN, 0.12, aligned_edge=RIGHT).next_to(self.mixed, DOWN, 0.35)
        rings = VGroup(
            *(
                outline(c, pad=0.03)
                for c in (self.mixed[0], *(self.sources[i][0] for i in strongest))
            )
        )
        self.play(draw(rings, run_time=0.5))
        self.play(stagger(*(terms.write(1.2) for terms in lines), lag=0.6))
        self.working = VGroup(lines, rings)
        self.wait(2)
        self.publish(channel=self.read.mixed[0])

    @action(after="check_channel")
    def next_token(self) -> None:
        """Another token's sources meet the same query."""
        note = Text("unchanged", QUERY, SMALL).next_to(self.query, RIGHT, 0.15)
        self.play(hide(self.working), show(note))
        read = self.other_read
        self.play(
            *(cells.to(values) for cells, values in zip(self.sources, read.sources, strict=True))
        )
        self.play(
            *(number.to(w, 1.5) for number, w in zip(self.weights, read.weights, strict=True)),
            self.paths.to(read.weights),
        )
        self.play(self.carry(read), delayed(1.3, self.mixed.to(read.mixed)))
        self.wait(1)
        self.publish(favourite=int(self.other_read.weights.argmax()))

    @action(after="next_token")
    def every_layer(self) -> None:
        """Show the weights that every layer gives to this token's sources."""
        weights, area = self.all_weights, ALL_LAYERS
        slots = lattice(area, *weights.shape).reshape(*weights.shape, 3)[::-1][weights > 0]
        full = np.tile([0.8 * area.width / self.layers, PITCH - 0.06], (len(slots), 1))
        heights = full[:, 1] * weights[weights > 0]
        feet = slots + DOWN * (PITCH - 0.06) / 2
        room = Marks(slots, shade(Role.LINE, 0.3), full, "square")
        bars = Marks(feet, DEPTH, full * [1, 0], "square")
        ends = VGroup(
            self.heading(area.at(0.05, 1), "layer 1"),
            self.heading(area.at(0.5, 1), "each layer's weights", DEPTH),
            self.heading(area.at(1, 1) + RIGHT * 0.35, f"layer {self.layers}"),
        )
        self.play(clear(self.persistent, self.weights))
        self.play(move(self.weights, by=self.place(0.985, 0) - self.place(0.36, 0), run_time=1.4))
        self.play(show(room, bars, ends))
        self.play(
            bars.to(
                feet + np.outer(heights / 2, UP),
                size=np.column_stack([full[:, 0], heights]),
                lag=0.85,
                run_time=5,
            )
        )

    @action(after="every_layer")
    def scan_layers(self) -> None:
        """Walk up the layers, reading off each one's weights."""
        weights, area = self.all_weights, ALL_LAYERS

        def cursor(position: float) -> Mobject:
            layer = round(position)
            for number, weight in zip(self.weights, weights[:, layer], strict=True):
                number.set_value(weight or np.nan)
            here = area.part((layer / self.layers, (layer + 1) / self.layers))
            return box(here.inset(-0.02), None, QUERY, radius=0.03)

        walker = Live(cursor, self.layers - 1)
        self.play(show(walker, run_time=0.3))
        self.play(walker.to(0, 1.2))
        self.play(walker.to(self.layers - 1, max(self.time_left() - 0.3, 2), linear))
