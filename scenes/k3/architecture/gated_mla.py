"""After the latent cache: the output gate, and the cache at full size."""

import numpy as np
from manim import DOWN, RIGHT, UP, VGroup, linear

from beatreel.kit import (
    LARGE,
    STAGE,
    Axis,
    Cell,
    Formula,
    Grid,
    Live,
    Marks,
    Number,
    Plot,
    Region,
    Role,
    Text,
    action,
    box,
    clear,
    dim,
    draw,
    fly,
    heat,
    lattice,
    line,
    move,
    shade,
    show,
    travel,
)
from k3.architecture.latent_cache import (
    GATE,
    HEAD_WIDTH,
    HEADS,
    LATENT,
    RULE,
    WIDTH,
    WORK,
    LatentCache,
)
from k3.mechanisms.basics import sigmoid
from k3.palette import KEY, VALUE

PER_TILE = 64


class GatedMLA(LatentCache):
    """Latent attention by hand: compress, rebuild, attend without positions, and gate."""

    def draw_valves(self, logits: np.ndarray) -> VGroup:
        """Each channel as a stream, which its gate narrows."""
        picture = VGroup(Marks(self.curve.point(logits, sigmoid(logits)), GATE, 0.2))
        for cell, opening in zip(self.answers, sigmoid(logits), strict=True):
            pipe = Region(cell.get_x() - 0.42, cell.get_x() + 0.42, -1.35, cell.get_bottom()[1])
            low, high = 0.5 - opening / 2, 0.5 + opening / 2
            tint = heat(np.sign(cell.value) * 0.8)
            result = Cell(
                opening * cell.value, GATE, side=0.62, width=1.1, form="{:.2f}", limit=1.6
            )
            picture.add(
                box(pipe.part(up=(0.62, 1)), tint, radius=0),
                box(pipe.part((low, high), (0.2, 0.62)), tint, radius=0),
                box(pipe.part((-0.08, low), (0.56, 0.62)), GATE, radius=0),
                box(pipe.part((high, 1.08), (0.56, 0.62)), GATE, radius=0),
                Text(f"× {opening:.2f}", GATE, 28).move_to(pipe.at(0.5, 0.1)),
                result.next_to(pipe.edge(DOWN), DOWN, 0.05),
            )
        return picture

    @action
    def join_heads(self) -> None:
        """The heads' answers lie side by side, with a valve under each channel."""
        self.play(clear())
        left, right = WORK.columns(1, 1.75, gap=0.6)
        self.answers = Grid(
            self.run.ungated[-1], VALUE, side=0.62, width=1.1, gap=0.2, form="{:.2f}", limit=1.6
        )
        self.answers.move_to(right.at(0.5, 0.81))
        names = VGroup(
            *(
                Text(f"head {h + 1}", Role.QUIET, 28).next_to(
                    self.answers[h * HEAD_WIDTH : (h + 1) * HEAD_WIDTH], UP, 0.1
                )
                for h in range(HEADS)
            )
        )
        self.curve = Plot(
            left, Axis(-6, 6, "score from the token", [-4, 0, 4]), Axis(0, 1, "gate", [0, 0.5, 1])
        )
        scores = np.linspace(-6, 6, 60)
        self.rule = RULE.place(
            Formula(
                "y = W_o [{{gate: sigma(W_g x)}} dot.o {{answer: tilde(o)}}]",
                roles={"gate": GATE, "answer": VALUE},
            )
        )
        self.valves = Live(self.draw_valves, np.full(WIDTH, 6.0))
        self.play(show(self.answers, names, lag=0.4), show(self.rule))
        self.play(
            show(self.curve, self.valves),
            draw(self.curve.curve(scores, sigmoid(scores), shade(GATE, 0.6))),
        )
        self.bring_to_front(self.valves)

    @action(after="join_heads")
    def gate(self) -> None:
        """The token sets each valve."""
        self.play(self.rule.light("gate"), self.valves.to(self.weights.gate @ self.x[-1], 3.5))
        self.publish(most=self.run.gates[-1].max(), least=self.run.gates[-1].min())

    @action(after="gate")
    def compare_valves(self) -> None:
        """Ring the most open valve, then the most closed."""
        for channel in (self.run.gates[-1].argmax(), self.run.gates[-1].argmin()):
            cell = Region.of(self.answers[int(channel)]).inset(-0.08)
            ring = box(Region(cell.left, cell.right, -2.1, cell.top), None, Role.TEXT, width=3)
            self.play(
                draw(ring),
                travel(line(cell.center, [cell.center[0], -1.7]), size=0.2, run_time=1.8),
            )

    @action
    def full_size(self) -> None:
        """One token's keys and values in one layer of K3, to scale."""
        self.play(clear())
        left, self.small = STAGE.columns(3.3, 1, gap=0.5)
        keys, values = (self.model[f"mla_{part}_width"] // PER_TILE for part in ("key", "value"))
        heads = [
            Region.around(c, 0.3, 1.05)
            for c in lattice(left.part(up=(0.1, 0.88)), 4, self.model["heads"] // 4)
        ]
        places = np.vstack([lattice(head, keys + values, 1) for head in heads])
        self.expanded = Marks(places, ([KEY] * keys + [VALUE] * values) * len(heads), 0, "square")
        self.tile = [(0.3, 0.18)]
        count = Number(0, "{:,.0f} numbers", size=LARGE, bold=True).move_to(left.at(0.5, 0.95))
        note = Text(f"keys and values of {len(heads)} heads, for one token", Role.QUIET, 30)
        self.play(show(self.expanded, count, note.move_to(left.at(0.5, 0.04))))
        self.play(
            self.expanded.to(size=self.tile, lag=0.9, run_time=3),
            count.to(self.sizes.expanded_per_token, 3, linear),
        )

    @action(after="full_size")
    def shrink(self) -> None:
        """What K3 caches in their place."""
        latent, shared = (self.model[name] // PER_TILE for name in ("mla_latent", "mla_shared_key"))
        area = Region.around(self.small.at(0.3, 0.49), 0.3, 0.21 * (latent + shared))
        self.kept = Marks(
            lattice(area, latent + shared, 1),
            [LATENT] * latent + [KEY] * shared,
            self.tile,
            "square",
        )
        names = VGroup(
            Text(f"{self.sizes.latent_per_token}", LATENT, LARGE, bold=True).move_to(
                self.small.at(0.4, 0.95)
            ),
            Text("latent", LATENT, 30).next_to(area.at(1, 0.6), RIGHT),
            Text("shared key", KEY, 30).next_to(self.kept.centres[-1], RIGHT, 0.4),
            Text("cached", Role.QUIET, 30).move_to(self.small.at(0.4, 0.04)),
        )
        self.play(fly(self.expanded, self.kept, run_time=2), dim(self.expanded, level=0.35))
        self.play(show(names))

    @action(after="shrink")
    def keep_growing(self) -> None:
        """Every further token adds another latent."""
        self.play(clear(self.kept))
        rows, columns = 2, 32
        places = lattice(STAGE.part(up=(0.12, 0.92)), rows, columns)
        self.play(move(self.kept, places[0], run_time=0.8))
        others = VGroup(*(self.kept.copy().move_to(place) for place in places[1:]))
        count = Number(1, "{:.0f} tokens cached", LATENT, 36).move_to(STAGE.at(0.5, 0.04))
        self.play(
            show(count),
            show(others, shift=DOWN * 0.3, lag=0.95, run_time=4),
            count.to(len(places), 4, linear),
        )
