"""A changed model wants other settings; then K2's shape grows into K3's."""

import numpy as np
from manim import DOWN, ORIGIN, UL, UP, UR, Animation, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    Axis,
    BadRequest,
    BeatScene,
    Grid,
    Live,
    Marks,
    Plot,
    Role,
    Text,
    Tint,
    action,
    arrow,
    blend,
    clear,
    dot,
    draw,
    fly,
    grow,
    hide,
    lattice,
    outline,
    polyline,
    recolor,
    show,
    stagger,
    swap,
)
from k3.mechanisms.figures import counts
from k3.mechanisms.noisy_descent import Bowl, best_cell, tuning_grid
from k3.palette import BASELINE, ERROR, K3, SELECTED
from k3.parts.loss_bowl import contours, on_bowl

BATCHES, RATES = [2, 4, 8, 16, 32, 64], [0.01 * 2**power for power in range(7)]
TIME, OVERHEAD = 1000, 4
OLD, NEW = np.array([2, 1, 1.0]), np.array([0.8, 0.2, 1.5])  # two curvatures, and the noise
SCALE = 1.12
# Each part of the shape: its figure, its name, and how many marks go in a row.
SHAPE = (
    ("layers", "layers", 1),
    ("heads", "attention heads", 8),
    ("routed_experts", "routed experts", 32),
)


def toy(model: np.ndarray, batch: int = 1) -> Bowl:
    return Bowl((model[0], model[1]), (1, 1), model[2] / batch**0.5)


def losses(model: np.ndarray) -> np.ndarray:
    return tuning_grid(toy(model), BATCHES, RATES, TIME, OVERHEAD)


class RetuneTheOptimum(BeatScene):
    """The best batch size and learning rate belong to the model that they were tuned on."""

    def prepare(self) -> None:
        self.left, right = STAGE.columns(1, 1.7, gap=0.5)
        self.centre = self.left.at(0.5, 0.45)
        self.model = OLD
        self.bowl = Live(lambda model: contours(toy(model), self.centre, SCALE), OLD)
        self.plot = Plot(
            right,
            Axis(
                -0.5, len(RATES) - 0.5, "learning rate", {i: f"{r:g}" for i, r in enumerate(RATES)}
            ),
            Axis(
                len(BATCHES) - 0.5, -0.5, "batch size", {i: str(b) for i, b in enumerate(BATCHES)}
            ),
        )
        area, blank = self.plot.area, np.full((len(BATCHES), len(RATES)), np.nan)
        self.table = Grid(
            blank,
            side=area.height / len(BATCHES) - 0.06,
            width=area.width / len(RATES) - 0.06,
            gap=0.06,
            form=lambda loss: f"{loss:.1f}" if loss < 100 else f"{loss:.0f}",
            fill=Role.PANEL,
        ).move_to(area.center)
        self.title = right.place(Text("average final loss × 1000", Role.QUIET, SMALL), UR)
        self.known, self.path = blank, VGroup()

    def descend(self, i: int, j: int, role: Tint) -> Animation:
        """Replace the path in the bowl by one run at this cell's settings."""
        rates = np.full(TIME // (OVERHEAD + BATCHES[i]), RATES[j])
        walk = on_bowl(toy(self.model, BATCHES[i]).descend(rates, seed=2)[:, 0], self.centre, SCALE)
        old, self.path = self.path, VGroup(polyline(walk, role, 3), dot(walk[-1], role, 0.16))
        return stagger(hide(old, run_time=0.3), draw(self.path, run_time=2), lag=0)

    def paint(self, grid: np.ndarray) -> Animation:
        """Light each cell by how near it comes to the best."""
        nearness = (grid.min() / grid).ravel()
        cells = [self.table.cell(i, j).box for i, j in np.ndindex(grid.shape)]
        tints = [blend(Role.PANEL, Role.POSITIVE, near) for near in nearness]
        return stagger(*(recolor(c, fill=t) for c, t in zip(cells, tints, strict=True)), lag=0)

    @action
    def set_up(self) -> None:
        """A toy loss, and a table of settings to try."""
        self.name = self.left.place(Text("toy model's loss", Role.QUIET, 30), UP)
        start = dot(
            on_bowl(np.array(toy(OLD).start), self.centre, SCALE), Role.TEXT, 0.2
        ).set_z_index(1)
        self.play(grow(self.bowl, edge=ORIGIN, run_time=1.2), show(self.name, start))
        self.play(show(self.plot, self.title), show(self.table, lag=0.7, run_time=2))

    @action(after="set_up")
    def attempt(self, batch: int = 2, rate: float = 0.32) -> None:
        """Run one setting."""
        if batch not in BATCHES or rate not in RATES:
            raise BadRequest(f"Choose a batch from {BATCHES}, and a rate from {RATES}.")
        i, j = BATCHES.index(batch), RATES.index(rate)
        self.known[i, j] = 1000 * losses(self.model)[i, j]
        ring = outline(self.table.cell(i, j), role=ERROR, pad=0)
        self.play(
            show(ring, run_time=0.3),
            self.descend(i, j, ERROR),
            self.table.to(self.known.copy(), run_time=2),
        )
        self.path.add(ring)

    @action(after="set_up")
    def search(self) -> None:
        """Fill the table, and ring the best cell."""
        grid = losses(self.model)
        self.best = best_cell(grid)
        self.ring = outline(self.table.cell(*self.best), role=SELECTED, pad=0)
        self.play(self.table.to(1000 * grid, lag=0.7, run_time=1.6))
        self.play(self.paint(grid), draw(self.ring), self.descend(*self.best, SELECTED))

    @action(after="search")
    def change_model(self) -> None:
        """A flatter, noisier loss, with the old settings."""
        self.model, grid = NEW, losses(NEW)
        name = self.left.place(Text("a changed model", Role.TEXT, 30), UP)
        self.play(
            hide(self.path),
            swap(self.name, name),
            self.bowl.to(NEW, 2),
            self.table.to(1000 * grid, run_time=2),
        )
        self.play(
            self.paint(grid), recolor(self.ring, stroke=ERROR), self.descend(*self.best, ERROR)
        )
        self.publish(penalty=grid[self.best] / grid.min())

    @action(after="change_model")
    def retune(self) -> None:
        """Move to the new best cell."""
        best = best_cell(losses(self.model))
        ring = outline(self.table.cell(*best), role=SELECTED, pad=0)
        self.play(fly(self.ring, ring, run_time=1.5), self.descend(*best, SELECTED))

    @action(after="retune")
    def show_shift(self) -> None:
        """Leave only the old best setting and the new, with an arrow between them."""
        old, new = (self.table.cell(*cell) for cell in (self.best, best_cell(losses(self.model))))
        others = [self.table.cell(*cell) for cell in np.ndindex(self.known.shape)]
        self.play(hide(*(cell.number for cell in others if cell not in (old, new))))
        self.play(draw(arrow(old, new, SELECTED, 5)))

    @action
    def show_k2(self) -> None:
        """K2's layers, heads and experts, one mark each."""
        self.k3 = counts("model")
        self.play(clear())
        self.parts, self.captions = [], []
        for (figure, name, across), area in zip(
            SHAPE, STAGE.columns(1, 1, 1.7, gap=0.7), strict=True
        ):
            old, new = self.k3[f"k2_{figure}"], self.k3[figure]
            room, rows = area.part(up=(0.1, 0.88)), new // across
            size = np.array([room.width / across - 0.04, 0.7 * room.height / rows])
            places = lattice(room, rows, across)[::-1]
            before = Marks(places[:old], BASELINE, [size], "square")
            added = Marks(places[old:], K3, 0, "square")
            self.captions.append(area.place(Text(name), DOWN))
            heading = area.place(Text(f"K2: {old}", BASELINE, 36), UL)
            self.parts.append((added, size, area.place(Text(f"K3: {new}", K3, 36, bold=True), UR)))
            self.play(
                grow(before, run_time=0.6),
                show(heading, added, self.captions[-1], run_time=0.6),
            )
            self.publish(**{f"old_{figure}": old, figure: new})

    @action(after="show_k2")
    def grow_part(self, number: int = 1) -> None:
        """Add K3's layers (1), heads (2) or experts (3)."""
        added, size, heading = self.parts[number - 1]
        self.play(added.to(size=[size], lag=0.8, run_time=1.8), show(heading))

    @action(after="show_k2")
    def hold_width(self) -> None:
        """The width of a layer is the same in both."""
        area = STAGE.columns(1, 1, 1.7, gap=0.7)[0]
        label = area.place(Text(f"each still {self.k3['hidden_width']} wide", SELECTED), DOWN)
        ruler = [arrow(area.at(0.5, 0.08), area.at(end, 0.08), SELECTED) for end in (0, 1)]
        self.play(swap(self.captions[0], label), draw(*ruler, run_time=1.5))
