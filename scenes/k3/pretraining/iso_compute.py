"""One compute budget is split between parameters and tokens."""

import numpy as np
from manim import DOWN, RIGHT, UP, UR, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    Axis,
    BeatScene,
    Formula,
    Live,
    Number,
    Plot,
    Region,
    Role,
    Shape,
    Text,
    action,
    box,
    dot,
    draw,
    fly,
    hide,
    line,
    row,
    show,
    swap,
    travel,
)
from k3.mechanisms.scaling_laws import FLOPS_PER_PARAMETER_TOKEN, LossSurface
from k3.palette import SELECTED

SIZE, DATA = Role.SECONDARY, Role.PRIMARY
SURFACE = LossSurface(size_cost=3, data_cost=12)
SIZES = np.geomspace(1, 16, 60)
SIZE_TITLE = "parameters N, in billions"
BUDGET = 256.0  # billions of parameters × billions of tokens
COST = f'"compute" approx {FLOPS_PER_PARAMETER_TOKEN} thin {{{{size: N}}}} {{{{data: D}}}}'
LOSS = (
    f'"extra loss" = {{{{size: {SURFACE.size_cost:g} \\/ sqrt(N)}}}}'
    f" + {{{{data: {SURFACE.data_cost:g} \\/ sqrt(D)}}}}"
)


class IsoCompute(BeatScene):
    """A rectangle of fixed area changes shape, and the loss traces a U."""

    def prepare(self) -> None:
        left, right = STAGE.columns(1, 1.1, gap=0.6)
        self.cost_area, self.narrow = left.rows(1.1, 4.5, gap=0.1)
        self.loss_area, chart = right.rows(1.1, 4.5, gap=0.1)
        self.plane = self.stretched_plane(STAGE.right)
        ticks = [1, 2, 4, 8, 16]
        self.chart = Plot(
            chart,
            Axis(0.75, 21, SIZE_TITLE, ticks, log=True),
            Axis(0, 4.5, "loss above its floor", [0, 1, 2, 3, 4]),
        )
        self.lives = [Live(self.draw_rectangle, np.log2([4, BUDGET]))]

    def stretched_plane(self, right: float) -> Plot:
        return Plot(
            Region(self.narrow.left, right, self.narrow.bottom, self.narrow.top),
            Axis(0, 17, SIZE_TITLE, [1, 4, 8, 16]),
            Axis(0, 270, "tokens D, in billions", [16, 64, 128, 256]),
        )

    def draw_rectangle(self, setting: np.ndarray) -> VGroup:
        size, budget = 2**setting
        area = self.plane.region((0, size), (0, budget / size))
        product = row(
            Text(f"{size:.3g}", SIZE, 36),
            Text("×", size=36),
            Text(f"{budget / size:.0f}", DATA, 36),
            Text(f"= {budget:.0f}", size=36),
        )
        return VGroup(
            box(area, Role.TEXT, radius=0, opacity=0.18),
            line(area.at(0, 1), area.at(1, 1), SIZE, 6),
            line(area.at(1, 0), area.at(1, 1), DATA, 6),
            dot(area.at(1, 1), Role.TEXT, 0.2),
            self.cost_area.place(product, DOWN),
        )

    def draw_squeezed(self, right: float) -> VGroup:
        self.plane = self.stretched_plane(right)
        return VGroup(self.plane, self.same_cost(BUDGET), self.draw_rectangle(self.lives[0].value))

    def surface(self) -> VGroup:
        """Bands of the plane, brighter where the loss is lower."""
        bands = VGroup()
        for level in (5, 4, 3.5, 3, 2.5, 2.12, 1.8):
            sizes = np.geomspace(1.01 * (SURFACE.size_cost / level) ** 2, 17, 80)
            tokens = (SURFACE.data_cost / (level - SURFACE.size_term(sizes))) ** 2
            bands.add(self.plane.band(sizes, tokens, 270, Role.POSITIVE, 0.13))
        return bands.set_z_index(-1)

    def draw_terms(self, setting: np.ndarray) -> VGroup:
        size, budget = 2**setting
        small, short = float(SURFACE.size_term(size)), float(SURFACE.data_term(budget / size))
        parts = VGroup()
        for low, height, role in ((0.0, small, SIZE), (small, short, DATA)):
            area = self.chart.region((size / 1.22, size * 1.22), (low, low + height))
            parts.add(
                box(area, role, radius=0.02),
                Number(height, "{:.2f}", Role.BACKGROUND, 28).move_to(area.center),
            )
        top = self.chart.point(size, small + short)
        return parts.add(
            dot(top, Role.TEXT, 0.2), Number(small + short, "{:.2f}").next_to(top, UP, 0.24)
        )

    def extra_loss(self, sizes: np.ndarray, budget: float) -> np.ndarray:
        return SURFACE.loss(sizes, budget / sizes) - SURFACE.floor

    def same_cost(self, budget: float) -> Shape:
        sizes = np.geomspace(0.8, 17, 60)
        return self.plane.curve(sizes, budget / sizes, Role.QUIET, 3, dashed=True)

    @action
    def spend(self) -> None:
        """Compute is the area of parameters by tokens."""
        cost = self.cost_area.place(Formula(COST, {"size": SIZE, "data": DATA}, 40), UP)
        self.play(show(self.plane))
        self.play(show(cost, shift=DOWN * 0.2))
        sides = self.lives[0][0]
        for name, side in (("size", sides[1]), ("data", sides[2])):
            self.play(travel(line(cost.term(name), side.get_center()), mark=cost.term(name)))
            self.play(draw(side, run_time=0.5))
        self.play(show(self.lives[0]))

    @action(after="spend")
    def fix_budget(self) -> None:
        """Every corner on this curve costs the same."""
        self.limit = self.same_cost(BUDGET)
        self.play(draw(self.limit, run_time=1.5))

    @action(after="spend")
    def choose(self, size: float = 8) -> None:
        """Slide to a model of this many billion parameters, on the same budget."""
        setting = np.array([np.log2(size), self.lives[0].value[1]])
        self.play(*(live.to(setting, 2.5) for live in self.lives))

    def make_room(self) -> None:
        """Squeeze the plane into the left half."""
        self.remove(self.plane, self.limit, self.lives[0])
        squeezed = Live(self.draw_squeezed, STAGE.right)
        self.add(squeezed)
        self.play(squeezed.to(self.narrow.right, 1))
        self.remove(squeezed)
        self.limit = self.same_cost(BUDGET)
        self.lives[0].set_value(self.lives[0].value)
        self.add(self.plane, self.limit, self.lives[0])

    @action(after="fix_budget")
    def show_loss(self) -> None:
        """The loss has a part for too few parameters, and a part for too few tokens."""
        formula = self.loss_area.place(Formula(LOSS, {"size": SIZE, "data": DATA}, 38), UP)
        note = Text("teaching formulas", Role.QUIET, SMALL, italic=True)
        self.make_room()
        self.lives.append(Live(self.draw_terms, self.lives[0].value))
        self.play(show(self.chart, formula, note.next_to(formula, DOWN, 0.05, RIGHT)))
        terms = self.lives[1][0]
        self.play(fly(formula.term("size"), terms[:2], run_time=1.5))
        self.play(fly(formula.term("data"), terms[2:4], run_time=1.5))
        self.play(show(self.lives[1], self.surface()))

    @action(after="show_loss")
    def sweep(self) -> None:
        """Cross to the largest model, leaving the loss behind as a curve."""
        start, end = self.lives[0].value, np.log2([SIZES[-1], BUDGET])

        def trail(reached: float) -> Shape:
            sizes = 2 ** np.linspace(start[0], reached + 1e-6, 50)
            return self.chart.curve(sizes, self.extra_loss(sizes, BUDGET), Role.TEXT)

        self.trail = Live(trail, start[0])
        self.add(self.trail)
        self.play(self.trail.to(end[0], 4), *(live.to(end, 4) for live in self.lives))

    @action(after="sweep")
    def settle(self) -> None:
        """Go to the bottom of the curve."""
        size, budget = SURFACE.best_parameters(BUDGET), BUDGET
        self.choose(size)
        self.ratio = Text(f"{budget / size**2:.0f} tokens per parameter", SELECTED, 28)
        ray = self.plane.curve([0, 7.5], [0, 7.5 * budget / size**2], SELECTED, 2.5)
        self.play(show(self.narrow.place(self.ratio, UR)), draw(ray))
        self.publish(size=size, ratio=budget / size**2)

    @action(after="settle")
    def enlarge(self, factor: float = 4) -> None:
        """A larger budget has a lower curve, whose bottom lies further right."""
        budget = BUDGET * factor
        setting = np.log2([SURFACE.best_parameters(budget), budget])
        self.play(hide(self.trail, self.limit), *(live.to(setting, 3) for live in self.lives))
        curve = self.chart.curve(SIZES, self.extra_loss(SIZES, budget), Role.TEXT)
        self.play(draw(curve, self.same_cost(budget), run_time=1.5))
        self.publish(factor=factor)

    @action(after="settle")
    def withhold(self) -> None:
        """K3's own ratio is not published."""
        unknown = self.narrow.place(Text("K3's ratio: not published", size=28), UR)
        self.play(swap(self.ratio, unknown))
