"""Three layers of fixed memory, then one that looks back, repeated up the stack."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup, linear

from beatreel.kit import (
    HUGE,
    LARGE,
    SMALL,
    STAGE,
    Axis,
    BadRequest,
    BeatScene,
    Heatmap,
    Live,
    Marks,
    Number,
    Plot,
    Point,
    Region,
    Role,
    Text,
    TokenRow,
    action,
    arrow,
    box,
    clear,
    column,
    delayed,
    dot,
    draw,
    fly,
    grow,
    hide,
    lattice,
    line,
    outline,
    recolor,
    shade,
    show,
    span,
    stagger,
    travel,
)
from k3.mechanisms.cache_size import k3_cache_sizes
from k3.mechanisms.figures import counts
from k3.mechanisms.fixed_memory import random_stream
from k3.mechanisms.layer_layout import Kind, k3_layout, layout
from k3.palette import BASELINE, K3, KDA, MLA, SELECTED
from k3.parts.arches import arch

WORDS = ("Ada", "hid", "the", "key", "and", "ran", "off", "to", "sea", "for", "ten", "years")
SOUGHT, WIDTH = 3, 6
ROLE: dict[Kind, Role] = {"kda": KDA, "mla": MLA}
LANES = STAGE.part(across=(0.1, 1))
COLUMNS = lattice(LANES, 1, len(WORDS))[:, 0]
SKYLINE = STAGE.part(up=(0.12, 0.84))


def spot(token: float, y: float) -> Point:
    return np.array([np.interp(token, np.arange(len(WORDS)), COLUMNS), y, 0])


class AttentionRhythm(BeatScene):
    """Why K3 mixes two kinds of attention, in what order, and what that saves."""

    def prepare(self) -> None:
        self.model, self.kinds, self.sizes = counts("model"), k3_layout(), k3_cache_sizes()
        self.group = self.model["kda_per_mla"] + 1
        self.streams = [random_stream(len(WORDS), WIDTH, seed) for seed in (5, 2, 3)]
        self.words = TokenRow(WORDS, size=28, width=0.88)
        for token, word in enumerate(self.words):
            word.move_to(spot(token, -2.8))
        self.publish(
            run=self.model["kda_per_mla"],
            groups=len(self.kinds) // self.group,
            layers=len(self.kinds),
            even=round(self.sizes.break_even, -2),
        )

    def entry(self, token: int, y: float, height: float) -> Heatmap:
        area = Region.around(spot(token, y), 0.5, height)
        return Heatmap(area, column(self.streams[0].values[token]), limit=0.8)

    def state(self, layer: int, token: float, y: float, side: float) -> VGroup:
        """A KDA layer's memory, riding over the token that it has reached."""
        area = Region.around(spot(token, y), side, side)
        memory = Heatmap(area, self.streams[layer].states[round(token)], limit=0.5)
        return VGroup(box(area.inset(-0.04), Role.BACKGROUND, KDA, width=3), memory)

    def lane(self, kind: Kind, y: float) -> VGroup:
        name = Text(kind.upper(), ROLE[kind], 36, bold=True).move_to([STAGE.left + 0.52, y, 0])
        track = line([LANES.left, y], [LANES.right, y], shade(ROLE[kind], 0.35))
        return VGroup(name, track.set_z_index(-1))

    @action
    def keep_list(self) -> None:
        """An MLA layer keeps an entry for each token."""
        self.entries = VGroup(*(self.entry(token, 0.95, 1.2) for token in range(len(WORDS))))
        self.play(show(self.words, lag=0.7, run_time=1.5), show(self.lane("mla", 0.95)))
        flights = [fly(word, entry) for word, entry in zip(self.words, self.entries, strict=True)]
        self.play(stagger(*flights, lag=0.3, run_time=4))

    @action(after="keep_list")
    def keep_state(self) -> None:
        """A KDA layer carries one memory along."""
        self.memory = Live(lambda token: self.state(0, token, -1.3, 0.92))
        self.play(show(self.lane("kda", -1.3), self.memory))
        for token, word in enumerate(self.words):
            self.play(
                self.memory.to(token, 0.4),
                travel(line(word.get_center(), spot(token, -1.3)), mark=word, run_time=0.4),
            )

    def recall_bars(self, shares: np.ndarray, y: float, role: Role) -> VGroup:
        bars = VGroup()
        for token, share in enumerate(shares):
            slot = Region.around(spot(token, y), 0.62, 1.3)
            filled = box(slot.part(up=(0, max(share, 0.01))), role, radius=0.03)
            number = Text(f"{share:.0%}", role, SMALL).next_to(slot.edge(UP), UP, 0.06)
            bars.add(VGroup(box(slot, Role.PANEL), filled, number))
        return bars

    @action(after="keep_state")
    def ask_list(self) -> None:
        """Asked for an early word, the list returns it whole."""
        found = arch(spot(SOUGHT, 1.6), spot(len(WORDS) - 1, 1.6), 0.11, SELECTED, 5)
        self.play(recolor(self.words[SOUGHT].box, stroke=SELECTED, width=5))
        self.play(draw(found))
        self.play(travel(found, mark=self.words[SOUGHT], run_time=1.6))
        self.found = found

    @action(after="ask_list")
    def ask_state(self) -> None:
        """How much of each token's value comes back, from the list and from the memory."""
        stream = self.streams[0]
        exact = self.recall_bars(stream.recall_from_list(), 0.95, MLA)
        faded = self.recall_bars(stream.recall_from_state(), -1.4, KDA)
        name = Text("how much of each word comes back", Role.QUIET, 30).move_to(LANES.at(0.5, 0.96))
        self.play(hide(self.found, self.entries), show(exact, name))
        flights = [fly(self.memory, bar, run_time=0.9) for bar in faded[::-1]]
        self.play(stagger(*flights, lag=0.15), delayed(1.8, hide(self.memory)))
        self.play(
            draw(outline(faded[SOUGHT], role=SELECTED), outline(exact[SOUGHT], role=SELECTED))
        )
        self.publish(recalled=stream.recall_from_state()[SOUGHT])

    def draw_group(self, reached: float) -> VGroup:
        """The group of layers as the token `reached` passes up through it."""
        *lower, top = self.levels
        climb = line(spot(reached, -2.5), spot(reached, top), SELECTED, 3)
        picture = VGroup(climb)
        for layer, y in enumerate(lower):
            picture.add(line(spot(0, y), spot(reached, y), KDA, 6))
            picture.add(self.state(layer, reached, y, 0.7))
        for token in range(int(reached + 1e-6) + 1):
            picture.add(self.entries[token].copy())
            if token < reached:
                picture.add(arch(spot(token, top + 0.4), spot(reached, top + 0.4), 0.1, MLA, 2.5))
        return picture

    @action(after="keep_list")
    def stack_group(self) -> None:
        """Three KDA layers, under one MLA layer."""
        self.levels = np.linspace(-1.85, 1.1, self.group)
        self.entries = VGroup(*(self.entry(t, self.levels[-1], 0.72) for t in range(len(WORDS))))
        self.lanes = VGroup(
            *(self.lane(k, y) for k, y in zip(self.kinds, self.levels, strict=False))
        )
        self.running = Live(self.draw_group, 0.0)
        self.play(clear(self.words), recolor(self.words[SOUGHT].box, stroke=Role.LINE, width=2.2))
        self.play(show(self.lanes, shift=UP * 0.3, lag=0.8, run_time=2.2))
        self.play(show(self.running))

    @action(after="stack_group")
    def advance(self, to: int = len(WORDS)) -> None:
        """Tokens pass up through the group, as far as the one numbered `to`."""
        if not self.running.value + 1 < to <= len(WORDS):
            raise BadRequest(
                f"`to` must be past {self.running.value + 1:.0f}, and at most {len(WORDS)}."
            )
        tokens = range(round(self.running.value) + 1, to)
        seconds = max(0.2, (self.time_left() - 0.3) / len(tokens))
        for token in tokens:
            self.play(self.running.to(token, seconds))

    def slot(self, layer: int, height: float) -> Region:
        pitch = SKYLINE.width / len(self.kinds)
        left = SKYLINE.left + layer * pitch
        return Region(left + 0.015, left + pitch - 0.015, SKYLINE.bottom, SKYLINE.bottom + height)

    @action(after="stack_group")
    def repeat(self) -> None:
        """The group lies down, and repeats across the stage."""
        self.keys = VGroup(
            *(box(self.slot(n, 2.4), ROLE[kind], radius=0.02) for n, kind in enumerate(self.kinds))
        )
        slabs = [
            box(Region.around([LANES.center[0], y], LANES.width, 0.6), ROLE[kind])
            for kind, y in zip(self.kinds, self.levels, strict=False)
        ]
        self.foot = VGroup(
            Text("layer 1", Role.QUIET, 28).next_to(SKYLINE.at(0, 0), DOWN, 0.15, LEFT),
            Text(f"layer {len(self.kinds)}", Role.QUIET, 28).next_to(
                SKYLINE.at(1, 0), DOWN, 0.15, RIGHT
            ),
        )
        self.tallies = [
            Number(0, f"{{:.0f}} {kind.upper()}", ROLE[kind], HUGE, bold=True).move_to(
                STAGE.at(x, 0.8)
            )
            for kind, x in zip(ROLE, (0.3, 0.7), strict=True)
        ]
        self.play(
            hide(self.running, self.words, *(lane[1] for lane in self.lanes)),
            grow(*slabs, edge=LEFT),
        )
        self.play(
            hide(*(lane[0] for lane in self.lanes)),
            *(
                fly(slab, key, keep=False, run_time=1.3)
                for slab, key in zip(slabs, self.keys, strict=False)
            ),
        )
        self.play(
            show(self.foot[0], *self.tallies),
            grow(*self.keys[self.group : -1], lag=0.92, run_time=3),
            *(
                n.to(self.kinds[:-1].count(kind), 3, linear)
                for n, kind in zip(self.tallies, ROLE, strict=True)
            ),
        )

    @action(after="repeat")
    def close_stack(self) -> None:
        """One more MLA layer goes on top."""
        last = self.keys[-1]
        self.pointer = arrow(last.get_top() + UP * 0.9, last.get_top() + UP * 0.1, MLA, 4)
        self.play(show(last, self.pointer, shift=DOWN * 0.8), show(self.foot[1]))
        self.play(self.tallies[1].to(self.kinds.count("mla"), 0.4))

    @action(after="close_stack")
    def count_layers(self) -> None:
        """Measure the whole stack."""
        total = Text(f"{len(self.kinds)} layers", size=36)
        keys = Region.of(self.keys)
        self.bracket = span(keys.at(0, 1), keys.at(1, 1), total, UP)
        self.play(hide(self.pointer), draw(self.bracket, run_time=1.5))

    def draw_memory(self, log_tokens: float) -> VGroup:
        """Each bar is what a layer holds. The scale shrinks once the tallest fills the stage."""
        tokens = np.exp(log_tokens)
        held = np.array([self.sizes.layer(kind, tokens) for kind in self.kinds])
        heights = np.maximum(
            held * min(2.4 / self.sizes.kda_state, SKYLINE.height / held.max()), 0.02
        )
        slots = [self.slot(n, height) for n, height in enumerate(heights)]
        sizes = [(slot.width, slot.height) for slot in slots]
        bars = Marks(
            [slot.center for slot in slots], [ROLE[k] for k in self.kinds], sizes, "square"
        )
        length = Text(f"{tokens:,.0f} tokens", Role.TEXT, LARGE, bold=True)
        each = [
            Text(f"{kind.upper()} layer: {self.sizes.layer(kind, tokens) / 1e6:,.1f}M", role, 34)
            for kind, role in ROLE.items()
        ]
        left, middle, right = STAGE.part(up=(0.87, 1)).columns(1, 1, 1)
        return VGroup(
            bars, left.place(length, LEFT), middle.place(each[0]), right.place(each[1], RIGHT)
        )

    @action(after="close_stack")
    def weigh(self) -> None:
        """Each bar becomes the count of numbers that its layer holds, for a short text."""
        self.skyline = Live(self.draw_memory, np.log(self.sizes.break_even))
        note = Text("height: numbers held", Role.QUIET, 30).next_to(SKYLINE.edge(DOWN), DOWN, 0.15)
        self.play(hide(*self.tallies, self.bracket))
        self.play(show(self.skyline, note))
        self.remove(*self.keys)
        self.play(self.skyline.to(np.log(500), 3))

    @action(after="weigh")
    def break_even(self) -> None:
        """The lists catch up with the memories."""
        self.play(self.skyline.to(np.log(self.sizes.break_even), 2.5))

    @action(after="weigh")
    def fill_window(self) -> None:
        """At the full window, the lists dwarf the memories."""
        self.play(self.skyline.to(np.log(self.model["context"]), 5))

    @action(after="fill_window")
    def compare(self) -> None:
        """The whole stack's memory, against a stack of MLA alone."""
        window = self.model["context"]
        ghosts = VGroup(
            *(
                box(self.slot(n, SKYLINE.height), shade(BASELINE, 0.45), radius=0)
                for n, kind in enumerate(self.kinds)
                if kind == "kda"
            )
        )
        self.play(grow(ghosts, lag=0.6, run_time=1.6))
        self.wait(0.6)
        ticks = {
            0: "0",
            window / 4: "256K",
            window / 2: "512K",
            window * 0.75: "768K",
            window: "1M",
        }
        self.plot = Plot(
            STAGE.part(across=(0, 0.78)),
            Axis(0, window, "tokens", ticks),
            Axis(0, 60, "billions of numbers held", [0, 20, 40, 60]),
            grid=True,
        )
        self.play(clear())
        self.play(show(self.plot))
        totals = []
        for name, kinds, role in (
            (f"{len(self.kinds)} MLA layers", layout(len(self.kinds), kda_per_mla=0), BASELINE),
            ("K3's mixture", self.kinds, K3),
        ):
            held = [self.sizes.stack(kinds, tokens) / 1e9 for tokens in (0, window)]
            label = Text(f"{name}\n{held[1]:.1f} billion", role, 32, align="left")
            label.next_to(self.plot.point(window, held[1]), RIGHT, 0.25)
            curve = self.plot.curve([0, window], held, role, 6)
            self.play(
                draw(curve),
                grow(self.plot.band([0, window], 0, held, role), edge=LEFT),
                show(label),
            )
            totals.append(held[1])
        self.publish(share=totals[1] / totals[0])

    @action(after="compare")
    def keep_growing(self) -> None:
        """The mixture's memory still grows with the text."""

        def reading(tokens: float) -> VGroup:
            held = self.sizes.stack(self.kinds, tokens) / 1e9
            place = self.plot.point(tokens, held)
            return VGroup(
                line(self.plot.point(tokens, 0), place, SELECTED, 4), dot(place, SELECTED, 0.24)
            )

        probe = Live(reading, 0.0)
        self.play(show(probe, run_time=0.3))
        self.play(probe.to(self.model["context"], 4))
