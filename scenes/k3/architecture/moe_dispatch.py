"""One token through Stable LatentMoE by hand, then what keeps 896 experts stable."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, Mobject, VGroup, linear

from beatreel.kit import (
    SMALL,
    STAGE,
    Axis,
    Bars,
    BeatScene,
    Chip,
    Formula,
    Grid,
    Heatmap,
    Live,
    Marks,
    Math,
    Number,
    Plot,
    Region,
    Role,
    Text,
    Tint,
    TokenRow,
    action,
    arrow,
    blend,
    box,
    clear,
    column,
    delayed,
    dim,
    dot,
    draw,
    fly,
    focus,
    grow,
    heat,
    hide,
    lattice,
    link,
    move,
    polyline,
    recolor,
    ribbon,
    row,
    shade,
    show,
    stagger,
    swap,
    travel,
)
from k3.mechanisms import glu, moe_examples, routing
from k3.mechanisms.basics import sigmoid
from k3.mechanisms.figures import counts
from k3.mechanisms.moe import projection
from k3.palette import BASELINE, EXPERTS, FAIL, K3, PASS, PROJECTION, SELECTED
from k3.parts.balancing_board import BalancingBoard
from k3.parts.worked_sum import Term, WorkedSum

RULE = (
    'y = {{up: W_arrow.t}} {{norm: "RMSNorm"}} ( {{mix: sum p_i}} {{expert: E_i}}'
    ' ( {{down: W_arrow.b x}} ) ) + {{shared: E_1^"shared" (x) + E_2^"shared" (x)}}'
)
LAYER = STAGE.part(up=(0.27, 0.9))
FIELD_SHAPE = (28, 32)
FIELD = STAGE.part((0.52, 1), (0, 0.9))
BATCH = 1792
ROUNDS = 3
READING = 1.5  # seconds for which a finished sum stays still
TOKENS = ("Each", "word", "finds", "others")


class MoEDispatch(BeatScene):
    """A token is routed, narrowed, mixed and widened; activations are capped and loads balanced."""

    def prepare(self) -> None:
        self.k3 = counts("model")
        self.layer = moe_examples.round_layer()
        self.way = self.layer(moe_examples.TOKEN, decimals=1)
        self.chosen = [int(i) for i in self.way.routing.chosen]
        self.rule = Formula(RULE, size=34).move_to(STAGE.at(0.5, 0.045))
        self.working = VGroup()
        self.token = self.vector(moe_examples.TOKEN, 0.027, Role.TEXT)
        self.latent = self.vector(self.way.latent, 0.15, PROJECTION)
        self.batch = routing.skewed_scores(BATCH, self.k3["routed_experts"], skew=0.45, seed=0)
        self.publish(experts=self.k3["routed_experts"], active=self.k3["active_experts"])

    def vector(self, values: np.ndarray, across: float, role: Tint) -> Grid:
        cells = Grid(column(values), role, side=0.62, width=0.68, gap=0.05, limit=3)
        return cells.move_to(LAYER.at(across, 0.5))

    def name(self, under: Mobject, words: str, role: Tint = Role.QUIET, math: str = "") -> Text:
        return Text(words, role, SMALL, math=math).next_to(under, DOWN, 0.1)

    def work(self, *terms: Term) -> None:
        """Replace the line of arithmetic under the layer."""
        old, self.working = self.working, WorkedSum(*terms, size=36).move_to(STAGE.at(0.5, 0.175))
        self.play(hide(old, run_time=0.3), self.working.write(0.6 + 0.16 * len(terms)))
        self.wait(READING)

    def project(self, source: Grid, matrix: np.ndarray, target: Grid, symbol: str) -> VGroup:
        """Send a vector through a matrix of ones and minus ones, drawn as signed wires."""
        funnel = ribbon(Region.of(source), Region.of(target), PROJECTION, 0.16, straight=True)
        wires = VGroup(
            *(
                link(source[j], target[i], blend(heat(sign), Role.TEXT, 0.25), 4)
                for (i, j), sign in np.ndenumerate(matrix)
                if sign
            )
        )
        label = Math(symbol, PROJECTION, 34).next_to(funnel, UP, -0.1)
        values = target.values
        for cell in target:
            cell.set_value(np.nan)
        self.play(show(funnel, label, target), draw(wires))
        self.play(travel(wires), delayed(0.7, target.to(values, run_time=0.6)))
        return VGroup(funnel, wires, label)

    @action
    def score(self) -> None:
        """The router gives the token a score for each expert."""
        scores = self.way.routing.scores
        self.experts, self.scores, meters = VGroup(), VGroup(), VGroup()
        areas = LAYER.part((0.235, 0.36)).rows(*[1] * len(scores), gap=0.09)
        for number, (area, score) in enumerate(zip(areas, scores, strict=True), 1):
            meters.add(box(area.inset(0.06, 0.05).part((0, score), (0, 0.12)), EXPERTS))
            self.scores.add(Number(score, "{:.1f}", size=30).move_to(area.at(0.74, 0.59)))
            label = Math(f"E_{number}", size=28).move_to(area.at(0.24, 0.6))
            frame = box(area, None, shade(EXPERTS, 0.6))
            self.experts.add(VGroup(meters[-1], frame, label, self.scores[-1]))

        self.asks = VGroup(*(link(self.token, expert[1], Role.QUIET, 2) for expert in self.experts))
        self.heading = Text("experts", EXPERTS, SMALL).next_to(self.experts, UP, 0.06)
        logits, inputs = self.layer.router @ moe_examples.TOKEN, np.linspace(-3, 3, 60)
        plot = Plot(
            STAGE.part((0.48, 1), (0.05, 0.98)),
            Axis(-3, 3, "router's row · token"),
            Axis(0, 1, "score: a sigmoid"),
            grid=True,
        )
        curve = plot.curve(inputs, sigmoid(inputs), Role.QUIET)
        beads = plot.dots(logits, 0, EXPERTS, 0.24)
        self.router = VGroup(plot, curve, beads)
        self.play(
            show(
                self.token,
                self.name(self.token, "token", math="x").shift(RIGHT * 0.1),
                shift=RIGHT * 0.3,
            )
        )
        self.play(
            show(self.heading, *(expert[1:3] for expert in self.experts), lag=0.6, run_time=1.5)
        )
        self.play(draw(self.asks, lag=0.3), travel(self.asks, lag=0.3))
        self.play(show(plot, beads), draw(curve))
        self.play(beads.to(plot.point(logits, scores), lag=0.4, run_time=1.5))
        self.play(
            grow(meters, edge=LEFT, lag=0.5, run_time=1.5),
            stagger(*(fly(beads.mark(i), n) for i, n in enumerate(self.scores)), run_time=1.8),
        )

    @action(after="score")
    def pick(self) -> None:
        """Keep the best two, and scale their scores to sum to one."""
        winners = [self.experts[i] for i in self.chosen]
        self.play(
            focus(*winners, within=self.experts),
            recolor(*(expert[1] for expert in winners), stroke=SELECTED, width=4),
            hide(self.asks, self.router),
        )
        first, second = ((self.scores[i], Role.TEXT) for i in self.chosen)
        self.weights, sums = VGroup(), VGroup()
        for own, expert, weight in zip(
            (first, second), winners, self.way.routing.weights, strict=True
        ):
            terms = WorkedSum(own, "÷ (", first, "+", second, ") =", size=44)
            sums.add(terms.move_to([LAYER.at(0.63, 0)[0], expert.get_y(), 0]))
            self.weights.add(Number(weight, "{:.1f}", SELECTED, 44).next_to(terms, RIGHT, 0.15))
        for terms, weight in zip(sums, self.weights, strict=True):
            self.play(terms.write(1.5), delayed(1.2, show(weight, run_time=0.5)))
        self.wait(READING)
        self.working = sums
        self.publish(first_weight=self.weights[0].value, second_weight=self.weights[1].value)

    @action(after="pick")
    def narrow(self) -> None:
        """Project the token to half its width."""
        parked = [LAYER.at(0.49, 0.5 + side * 0.33) for side in (1, -1)]
        self.play(
            hide(self.working),
            *(move(w, at, scale=0.72) for w, at in zip(self.weights, parked, strict=True)),
            show(self.rule),
        )
        self.play(self.rule.light("down", role=PROJECTION, run_time=0.3))
        self.project(self.token, self.layer.down, self.latent, "W_arrow.b")
        added, taken = (self.token[int(f(self.layer.down[0]))] for f in (np.argmax, np.argmin))
        self.work(
            (added.number, Role.TEXT),
            "− (",
            (taken.number, Role.TEXT),
            ") =",
            (self.latent[0].number, PROJECTION),
        )

    @action(after="narrow")
    def dispatch(self) -> None:
        """Only the chosen experts get a copy, and answer."""
        paths = VGroup(*(link(self.latent, self.experts[i], SELECTED, 3) for i in self.chosen))
        self.answers = VGroup(
            *(
                self.vector(answer, 0.405, EXPERTS).set_y(self.experts[i].get_y())
                for i, answer in zip(self.chosen, self.way.answers, strict=True)
            )
        )
        self.play(self.rule.light("expert", role=EXPERTS), draw(paths, run_time=0.6))
        self.play(travel(paths, mark=self.latent.copy().scale(0.7)))
        self.play(show(self.answers, shift=RIGHT * 0.6))

    @action(after="dispatch")
    def combine(self) -> None:
        """Add the answers, each times its weight."""
        self.combined = self.vector(self.way.combined, 0.545, EXPERTS)
        paths = VGroup(
            *(
                link(answer, self.combined, SELECTED, 14 * weight.value)
                for answer, weight in zip(self.answers, self.weights, strict=True)
            )
        )
        self.play(self.rule.light("mix", role=SELECTED), draw(paths, run_time=0.6))
        self.play(*(fly(answer, self.combined) for answer in self.answers))
        terms: list[Term] = []
        for weight, answer in zip(self.weights, self.answers, strict=True):
            terms += ["+", (weight, SELECTED), "×", (answer[0].number, EXPERTS)]
        self.work(*terms[1:], "=", (self.combined[0].number, Role.TEXT))
        self.publish(combined=self.way.combined[0])

    @action(after="combine")
    def normalise(self) -> None:
        """Divide the mix by its root mean square."""
        size = float(np.sqrt(np.mean(self.way.combined**2)))
        self.normalised = self.vector(self.way.normalised, 0.64, PROJECTION)
        step = arrow(self.combined, self.normalised, K3)
        divisor = (
            Text(f"÷ {size:.1f}", K3, 30).move_to(step).set_y(self.combined.get_top()[1] + 0.25)
        )
        squares = " + ".join(f"{abs(value):.1f}^2" for value in self.way.combined)
        working = VGroup(
            Math(f"sqrt(({squares}) slash 2) = {size:.1f}", K3, 36).move_to(self.working)
        )
        self.play(self.rule.light("norm", role=K3), swap(self.working, working))
        self.working = working
        self.wait(1)
        self.play(draw(step), show(divisor))
        self.play(fly(self.combined, self.normalised))
        self.publish(size=size)

    @action(after="normalise")
    def widen(self) -> None:
        """Project back to full width."""
        self.widened = self.vector(self.way.widened, 0.755, PROJECTION)
        self.play(self.rule.light("up", role=PROJECTION), hide(self.working))
        self.working = VGroup()
        self.project(self.normalised, self.layer.up, self.widened, "W_arrow.t")

    @action(after="widen")
    def add_shared(self) -> None:
        """Two shared experts read the whole token, and their answers are added."""
        shared = [
            self.vector(v, x, EXPERTS) for v, x in zip(self.way.shared, (0.828, 0.901), strict=True)
        ]
        output = self.vector(self.way.output, 0.974, Role.TEXT)
        experts = Chip("2 shared", EXPERTS, SMALL, width=Region.of(*shared).width)
        experts.next_to(VGroup(*shared), UP, 0.2)
        start, end = self.token.get_top() + UP * 0.05, experts.get_top()
        bypass = polyline(
            [start, [start[0], STAGE.top, 0], [end[0], STAGE.top, 0], end], EXPERTS, 2.5
        )
        columns = [self.widened, *shared, output]
        signs = VGroup(
            *(
                Text(sign, Role.QUIET, SMALL).move_to(Region.of(a, b).center)
                for sign, a, b in zip("++=", columns, columns[1:], strict=False)
            )
        )
        self.play(
            self.rule.light("shared", role=EXPERTS),
            draw(bypass),
            travel(bypass, size=0.2),
            show(experts),
        )
        self.play(*(fly(experts.box, answer, run_time=0.8) for answer in shared), show(signs))
        self.play(
            *(fly(part, output) for part in columns[:-1]), show(self.name(output, "", math="y"))
        )
        first, second, third, total = ((part[0].number, Role.TEXT) for part in columns)
        self.work(first, "+", second, "+ (", third, ") =", total)
        self.play(self.rule.light())
        self.wait(READING)

    @action(after="score")
    def full_size(self) -> None:
        """The same choice among all of K3's experts."""
        rng = np.random.default_rng(0)
        self.wide_tokens = rng.normal(size=(len(TOKENS), 16))
        self.narrow_tokens = self.wide_tokens @ projection(rng, 8, 16).T
        left, right = STAGE.part((0.16, 0.2), (0.12, 0.8)), STAGE.part((0.32, 0.36), (0.29, 0.63))
        self.wide = Heatmap(left, column(self.wide_tokens[0]), limit=1.5)
        self.half = Heatmap(right, column(self.narrow_tokens[0]), limit=1.5)
        self.field = Heatmap(
            FIELD, self.batch[0].reshape(FIELD_SHAPE), Role.POSITIVE, limit=0.9, gap=0.2
        )
        self.words = TokenRow(TOKENS, width=1.35).arrange(DOWN, 0.25).move_to(STAGE.at(0.055, 0.46))
        labels = VGroup(
            ribbon(left, right, PROJECTION, 0.16, straight=True),
            Math("W_arrow.b", PROJECTION, 40).move_to((left.center + right.center) / 2),
            self.name(self.wide, f"{self.k3['hidden_width']:,}"),
            self.name(self.half, f"{self.k3['latent_width']:,}"),
            Text(
                f"{self.field.count} experts, {self.k3['active_experts']} chosen", EXPERTS
            ).next_to(self.field, UP, 0.12),
        )
        self.play(clear(self.token, self.latent, self.experts))
        self.play(
            fly(self.token, self.wide, keep=False),
            fly(self.latent, self.half, keep=False),
            hide(self.experts, shift=RIGHT * 3),
            grow(self.field, edge=LEFT),
            run_time=1.3,
        )
        self.play(show(labels, self.words))
        self.routes = VGroup()
        self.send(0)

    def send(self, token: int) -> None:
        scores = self.batch[token]
        self.play(
            hide(self.routes, run_time=0.3),
            focus(self.words[token], within=self.words, level=0.4),
            self.wide.to_values(self.wide_tokens[token], run_time=0.6),
            self.half.to_values(self.narrow_tokens[token], run_time=0.6),
            self.field.to_values(scores, run_time=0.6),
        )
        winners = [
            self.field.mark(int(i), SELECTED)
            for i in routing.route(scores, self.k3["active_experts"]).chosen
        ]
        paths = VGroup(*(link(self.half, mark, SELECTED, 1.6, opacity=0.6) for mark in winners))
        self.routes = VGroup(paths, *winners)
        self.play(
            show(*winners, run_time=0.4),
            draw(paths, run_time=0.9),
            travel(paths, lag=0.3, size=0.11),
        )

    @action(after="full_size")
    def more_tokens(self) -> None:
        """Each further token picks experts of its own."""
        for token in range(1, len(TOKENS)):
            self.send(token)

    def draw_product(self, z: float, capped: bool) -> VGroup:
        """An activation with both inputs at `z`, as an area and as a point on its curve."""
        gate, value = float(glu.swish(z)), float(z)
        if capped:
            gate = float(glu.soft_cap(z, glu.GATE_CAP) * sigmoid(z))
            value = float(glu.soft_cap(z, glu.VALUE_CAP))
        role, inputs = K3 if capped else BASELINE, np.linspace(0, z, 60)
        outputs = (glu.situ_glu if capped else glu.swiglu)(inputs, inputs)
        top = self.response.y.high
        reading = Text(
            f"{gate:.1f} × {value:.1f} ≈ {round(gate, 1) * round(value, 1):.0f}", role, 38
        )
        name = Text("SiTU-GLU" if capped else "SwiGLU", role, 38, bold=True)
        return VGroup(
            box(self.factors.region((0, value), (0, gate)), role, role, radius=0, opacity=0.3),
            self.response.curve(inputs, outputs, role, 5),
            dot(
                self.response.point(z, min(outputs[-1], top)),
                role,
                0.22,
                "triangle" if outputs[-1] > top else "circle",
            ),
            row(name, reading, gap=0.3).move_to(STAGE.at(0.76 if capped else 0.24, 0.95)),
        )

    @action
    def swiglu(self) -> None:
        """Both of SwiGLU's factors grow with the input, and their product leaves the chart."""
        left, right = STAGE.part(up=(0, 0.87)).columns(1, 1, gap=0.7)
        self.factors = Plot(
            left, Axis(0, 30, "value factor"), Axis(0, 21, "gate factor; the area is the output")
        )
        self.response = Plot(
            right, Axis(0, 100, "both inputs"), Axis(0, 260, "output", [0, 100, 200]), grid=True
        )
        self.unbounded = Live(lambda z: self.draw_product(z, False), 2.0)
        self.play(clear())
        self.play(show(self.factors, self.response, self.unbounded))
        self.play(self.unbounded.to(20, max(self.time_left() - 0.5, 2), linear))

    @action(after="swiglu")
    def situ_glu(self) -> None:
        """Soft caps on both factors hold the product under a ceiling."""
        ceiling = glu.GATE_CAP * glu.VALUE_CAP
        caps = self.factors.region((0, glu.VALUE_CAP), (0, glu.GATE_CAP))
        limits = VGroup(
            polyline([caps.at(0, 1), caps.at(1, 1), caps.at(1, 0)], K3, dashed=True),
            Text(f"{glu.GATE_CAP:.0f} × {glu.VALUE_CAP:.0f}", K3, 30).next_to(
                caps.at(0.95, 1), UP, 0.1
            ),
            self.response.rule(y=ceiling, role=K3),
        )
        bounded = Live(lambda z: self.draw_product(z, True), 2.0)
        self.play(dim(self.unbounded, level=0.5), draw(limits), show(bounded))
        self.play(bounded.to(20, 3, linear))
        self.play(bounded.to(100, 4))
        self.publish(gate_cap=glu.GATE_CAP, value_cap=glu.VALUE_CAP, ceiling=ceiling)

    @action
    def uneven_loads(self) -> None:
        """Eight tokens each take their best expert, and the loads come out uneven."""
        self.board = BalancingBoard(routing.UNEVEN_SCORES)
        self.play(clear())
        self.board.route(self)

    @action(after="uneven_loads")
    def margins(self) -> None:
        """Measure each score against its token's runner-up."""
        self.board.measure(self)

    @action(after="margins")
    def thresholds(self) -> None:
        """Move each expert's line until its fair share of tokens is above it."""
        self.board.move_lines(self)

    @action(after="thresholds")
    def rebalance(self) -> None:
        """Turn the lines into biases, and route again."""
        self.board.reroute(self)

    @action
    def balance_all(self) -> None:
        """Rounds of balancing even out one batch's loads on all of K3's experts."""
        loads = moe_examples.loads_by_round(self.batch, self.k3["active_experts"], ROUNDS)
        fair = loads[0].mean()
        field, panel = STAGE.columns(1.6, 1, gap=0.6)
        centres = lattice(field.inset(0.2), *FIELD_SHAPE)

        def look(load: np.ndarray) -> tuple[list[Tint], np.ndarray]:
            return [FAIL if n > 2 * fair else Role.POSITIVE for n in load], 0.125 * np.sqrt(
                load / fair
            )

        discs = Marks(centres, *look(loads[0]))
        names = ["no bias", *(f"round {n}" for n in range(1, ROUNDS + 1))]
        head, body, foot = panel.rows(0.5, 4.2, 0.5, gap=0.2)
        peaks = loads.max(axis=1)
        bars = Bars(body, peaks, names, [FAIL, *[PASS] * ROUNDS], size=28)
        key = foot.place(Text(f"fair share: {fair:.0f}   ·   disc area: load", Role.QUIET, SMALL))
        self.play(clear())
        self.play(
            show(
                discs, bars.axis, bars.bar(0), key, head.place(Text("tokens at the busiest expert"))
            )
        )
        self.wait(1.2)
        for done in range(1, ROUNDS + 1):
            pace = 2.5 if done == 1 else 1.2
            self.play(
                discs.to(None, *look(loads[done]), run_time=pace),
                show(bars.bar(done), run_time=pace),
            )
