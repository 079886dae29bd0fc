"""A tile program is lowered and run, then measured for speed and for error."""

import numpy as np
from manim import DL, DOWN, DR, RIGHT, UP, VGroup

from beatreel.kit import (
    HUGE,
    SERIES,
    SMALL,
    Axis,
    Bars,
    BeatScene,
    Heatmap,
    Live,
    Marks,
    Plot,
    Region,
    Role,
    Text,
    action,
    arrow,
    box,
    clear,
    delayed,
    dimmed,
    draw,
    fly,
    hide,
    lattice,
    move,
    point,
    show,
    span,
)
from k3.mechanisms import tile_lowering as toy
from k3.mechanisms.figures import figures
from k3.palette import BASELINE, K3, SELECTED
from k3.parts.cases import WORK, CaseRail, case_icon

LEVELS = ("tile, in Python", "warps, in MLIR", "instructions, in PTX")
WARPS = SERIES[:4]


class CaseCompiler(BeatScene):
    """What a compiler like MiniTriton does, and how the report checked it."""

    def prepare(self) -> None:
        self.rail = CaseRail()
        heads, tiles, self.below = WORK.rows(0.45, 2.7, 1.7, gap=0.12)
        self.heads, self.listings = heads.columns(1, 1, 1), self.below.columns(1, 1, 1)
        self.squares = [Region.around(area.center, 2.7, 2.7) for area in tiles.columns(1, 1, 1)]
        self.program = toy.lower(toy.TILE)
        self.a, self.b = np.random.default_rng(3).normal(size=(2, toy.TILE, toy.TILE))
        self.owner = [toy.warp_of(i, j) for i, j in np.ndindex(toy.TILE, toy.TILE)]
        self.share = figures("case_studies")["matmul_share_of_ceiling"]
        self.publish(share=self.share)

    def heading(self, level: int) -> Text:
        return self.heads[level].place(Text(LEVELS[level], size=32))

    def cells(self, level: int) -> Marks:
        return Marks(lattice(self.squares[level], toy.TILE, toy.TILE), Role.LINE, 0.29, "square")

    @action
    def write(self) -> None:
        """One line asks for a whole tile of a matrix product."""
        self.tile = self.cells(2)
        self.source = self.listings[1].place(Text("c = dot(a, b)", size=34, code=True))
        a, b = (
            Heatmap(area, m, limit=2.5)
            for area, m in zip(self.squares, (self.a, self.b), strict=False)
        )
        names = [
            area.place(Text(name, size=34, code=True))
            for area, name in zip(self.heads, "abc", strict=True)
        ]
        signs = [
            Text(sign, size=54).move_to((point(p) + point(q)) / 2)
            for sign, p, q in (("×", a, b), ("=", b, self.tile))
        ]
        self.operands = VGroup(a, b, *names, *signs)
        self.play(
            self.rail.reach("objective"), show(a, b, *names[:2], signs[0], lag=0.5, run_time=2)
        )
        self.play(show(self.tile, names[2], signs[1], shift=RIGHT * 0.3, run_time=1.5))
        self.play(show(self.source, shift=UP * 0.2, run_time=1.5))

    @action(after="write")
    def split(self) -> None:
        """Each warp takes a quarter."""
        self.play(
            hide(self.operands),
            move(self.tile, self.squares[0].center),
            move(self.source, self.listings[0].center),
            delayed(0.5, show(self.heading(0), run_time=0.5)),
        )
        self.warps = self.cells(1)
        corners = [
            (i, j) for i in range(0, toy.TILE, toy.WARP) for j in range(0, toy.TILE, toy.WARP)
        ]
        self.shares = VGroup(
            *(
                Text(
                    f"c[{i}:{i + toy.WARP}, {j}:{j + toy.WARP}]",
                    WARPS[toy.warp_of(i, j)],
                    SMALL,
                    code=True,
                ).move_to(at)
                for (i, j), at in zip(corners, lattice(self.listings[1], 4, 1), strict=True)
            )
        )
        self.play(
            self.rail.reach("actions"),
            fly(self.tile, self.warps),
            show(self.heading(1)),
            draw(arrow(self.tile, self.warps)),
        )
        self.play(
            self.warps.to(role=[WARPS[w] for w in self.owner], lag=0.5),
            show(self.shares, shift=RIGHT * 0.4, lag=0.5, run_time=1.2),
        )

    @action(after="split")
    def run(self) -> None:
        """The four warps step through their multiply-adds together, and the product fills in."""
        result = Heatmap(self.squares[2], np.zeros((toy.TILE, toy.TILE)), limit=4)
        rounds = list(zip(*np.split(np.array(self.program), len(WARPS)), strict=True))
        places = lattice(self.listings[2], len(WARPS), 1)

        def picture(now: float) -> VGroup:
            shown = VGroup()
            for (warp, i, j, k), at in zip(rounds[round(float(now))], places, strict=True):
                centre = (result.point(i, j) + result.point(i + 1, j + 1)) / 2
                shown.add(box(Region.around(centre, 0.68, 0.68), None, WARPS[warp], width=4))
                shown.add(
                    Text(f"mma c{i}{j}, a{i}{k}, b{k}{j}", WARPS[warp], SMALL, code=True).move_to(
                        at
                    )
                )
            return shown

        self.cursor = Live(picture)
        self.play(
            fly(self.warps, result),
            show(self.heading(2)),
            draw(arrow(self.warps, result)),
            self.rail.reach("artefact"),
        )
        self.play(show(self.cursor, run_time=0.3))
        done: list[toy.Instruction] = []
        for now, instructions in enumerate(rounds):
            done += [toy.Instruction(*numbers) for numbers in instructions]
            self.cursor.set_value(now)
            self.play(result.to_values(toy.execute(done, self.a, self.b), run_time=0.5))

    @action(after="run")
    def throughput(self) -> None:
        """The largest products, against the measured ceiling."""
        area = self.below.part((0, 1), (0, 0.62))
        bar = Bars(area, [0], ["MiniTriton"], K3, top=1, horizontal=True, form=None, size=34)
        ceiling = bar.level(1, SELECTED)
        name = Text("ceiling, measured with cuBLAS", SELECTED, 28).next_to(
            ceiling, UP, buff=0.05, aligned_edge=RIGHT
        )
        value = Text(f"about {self.share:.0%}", Role.BACKGROUND, 36, bold=True).move_to(
            bar.point(0, self.share - 0.1)
        )
        self.play(hide(self.source, self.shares, self.cursor), self.rail.reach("check"))
        self.play(show(bar, name), draw(ceiling))
        self.play(bar.to([self.share], run_time=3))
        self.play(show(value))

    @action
    def gradients(self) -> None:
        """Two 32-bit gradients scatter about the 64-bit one."""
        usual, lowered = toy.gradient_errors(batch=256, seed=0)
        bound, count = float(np.abs(usual).max()), len(usual)
        plot = Plot(
            WORK,
            Axis(-2, 2 * count + 10, "", []),
            Axis(-1.3 * bound, 1.3 * bound, "error of each gradient entry", {0: "64-bit"}),
        )
        self.play(clear(self.rail))
        self.play(show(plot, plot.rule(y=0, dashed=False)))
        groups = ((usual, 0, BASELINE, "plain 32-bit"), (lowered, count + 8, K3, "compiled 32-bit"))
        for errors, start, role, name in groups:
            xs = start + np.arange(count)
            marks = plot.dots(xs, 0 * errors, role, 0.13)
            label = Text(name, role, 34).move_to(plot.point(xs.mean(), -1.15 * bound))
            self.play(show(marks, label, run_time=0.5))
            self.play(marks.to(plot.point(xs, errors), lag=0.6, run_time=1.8))
            if errors is usual:
                self.play(draw(*(plot.rule(y=y, role=SELECTED) for y in (-bound, bound))))

    @action
    def limit(self) -> None:
        """Of the GPUs that one could try, a single model was measured."""
        spots = lattice(WORK.inset(0.3, 0.9).part(up=(0.15, 1)), 1, 5)
        icons = [case_icon("chip", Region.around(at, 1.9, 1.9)) for at in spots]
        name = Text("NVIDIA L20", K3, 36).next_to(icons[0], DOWN)
        unknown = VGroup(*(Text("?", Role.QUIET, HUGE).move_to(at) for at in spots[1:]))
        others = span(
            icons[1].get_corner(DL), icons[-1].get_corner(DR), Text("other GPUs", Role.QUIET, 36)
        )
        self.play(clear(self.rail), self.rail.reach("limit"))
        self.play(show(icons[0], name))
        self.play(
            show(*(dimmed(icon, 0.15) for icon in icons[1:]), lag=0.6, run_time=2),
            show(unknown, lag=0.6, run_time=2),
            show(others),
        )
