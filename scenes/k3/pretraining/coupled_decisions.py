"""Data, size, schedule and context, drawn from one plan."""

import numpy as np
from manim import UL, UP, UR, VGroup

from beatreel.kit import (
    STAGE,
    Axis,
    BadRequest,
    BeatScene,
    Live,
    Marks,
    Plot,
    Role,
    Text,
    Tint,
    action,
    box,
    dot,
    lattice,
    shade,
    show,
    swap,
)
from k3.mechanisms.long_context import WINDOWS, window_name
from k3.mechanisms.schedules import warmup_cosine
from k3.mechanisms.training_plan import SIZES, Plan
from k3.palette import ERROR, MLA, SELECTED

DATA, SCALE, RECIPE = Role.PRIMARY, Role.NEUTRAL, Role.TERTIARY
TITLES = {"data": DATA, "recipe": RECIPE, "scale": SCALE, "context": MLA}
POOL, LONG_SHARE = 80, 0.04
MOST_TOKENS = 70


class CoupledDecisions(BeatScene):
    """Change the filter or the long-context share, and the other three pictures move."""

    def prepare(self) -> None:
        cells = [c for half in STAGE.rows(1, 1, gap=0.25) for c in half.columns(1, 1, gap=0.7)]
        self.areas = dict(zip(TITLES, cells, strict=True))
        bodies = {name: area.part(up=(0, 0.84)) for name, area in self.areas.items()}
        tokens = Axis(0, MOST_TOKENS, "", {0: "0", 30: "30B tokens", 60: "60B"})
        windows = {window: window_name(window) for window in (WINDOWS[0], WINDOWS[-1])}
        self.plots = {
            "scale": Plot(
                bodies["scale"],
                Axis(1, 16, "", {2: "2B", 4: "4B parameters", 8: "8B"}, True),
                Axis(2.45, 3.1, "", {2.8: "loss"}),
            ),
            "recipe": Plot(bodies["recipe"], tokens, Axis(0, 1, "", {0.5: "rate"})),
            "context": Plot(
                bodies["context"], tokens, Axis(WINDOWS[0] / 4, WINDOWS[-1], "", windows, True)
            ),
        }
        self.blocks = lattice(bodies["data"].inset(0, 0.05), 5, POOL // 5)
        pictures = (self.draw_data, self.draw_recipe, self.draw_scale, self.draw_context)
        start = np.array([POOL, LONG_SHARE, Plan(POOL, LONG_SHARE).best_parameters()])
        self.lives = {
            name: Live(picture, start) for name, picture in zip(TITLES, pictures, strict=True)
        }
        self.ring = VGroup()

    def tokens(self, setting: np.ndarray) -> float:
        """A setting is the pool, the long share and the model's size."""
        return float(Plan(*setting[:2]).tokens(setting[2]))

    def reading(self, name: str, words: str, role: Tint = Role.TEXT) -> Text:
        return self.areas[name].place(Text(words, role, 30), UR)

    def draw_data(self, setting: np.ndarray) -> VGroup:
        pool, tokens, index = setting[0], self.tokens(setting), np.arange(POOL)
        roles = [
            ERROR if i + pool < tokens else DATA if i < tokens else shade(DATA, 0.25) for i in index
        ]
        kept = index < round(pool)
        return VGroup(
            Marks(
                self.blocks,
                [r if k else Role.LINE for r, k in zip(roles, kept, strict=True)],
                np.where(kept, 0.33, 0.07),
                "square",
            ),
            self.reading(
                "data",
                f"{pool:.0f}B kept, read {tokens / pool:.1f} times",
                ERROR if tokens > pool else Role.TEXT,
            ),
        )

    def draw_scale(self, setting: np.ndarray) -> VGroup:
        plot, plan, sizes = self.plots["scale"], Plan(*setting[:2]), SIZES[::16]
        return VGroup(
            plot.curve(sizes, plan.loss(sizes), SCALE, 5),
            dot(plot.point(setting[2], plan.loss(setting[2])), Role.TEXT, 0.24),
            self.reading("scale", f"a {setting[2]:.1f}B model"),
        )

    def draw_recipe(self, setting: np.ndarray) -> VGroup:
        plot, tokens, progress = self.plots["recipe"], self.tokens(setting), np.linspace(0, 1, 101)
        rates = warmup_cosine(progress, 1)
        return VGroup(
            plot.band(progress * tokens, 0, rates, RECIPE),
            plot.curve(progress * tokens, rates, RECIPE, 5),
            self.reading("recipe", f"ends at {tokens:.0f}B tokens"),
        )

    def draw_context(self, setting: np.ndarray) -> VGroup:
        plot, tokens, long = self.plots["context"], self.tokens(setting), setting[1]
        ends = tokens * np.array([0, 0.75 * (1 - long), 1 - long, 1 - long / 2, 1])
        stages = [
            box(
                plot.region((ends[i], ends[i + 1]), (plot.y.low, window)),
                shade(MLA, 1 - 0.18 * i),
                radius=0,
            )
            for i, window in enumerate(WINDOWS)
        ]
        return VGroup(*stages, self.reading("context", f"{long:.0%} long, from {ends[2]:.0f}B"))

    @action
    def recall(self, decision: str = "data") -> None:
        """Bring back the picture of data, scale, recipe or context."""
        if decision not in TITLES:
            raise BadRequest(f"Choose a decision from {', '.join(TITLES)}.")
        title = self.areas[decision].place(Text(decision, TITLES[decision], 34, bold=True), UL)
        axes = self.plots.get(decision, VGroup())
        self.play(show(title, axes, self.lives[decision], shift=UP * 0.2))

    @action(after="recall")
    def remember(self) -> None:
        """Leave a dashed trace of the first plan, to see changes against."""
        setting, progress = self.lives["data"].value, np.linspace(0, 1, 101)
        tokens, losses = self.tokens(setting), Plan(*setting[:2]).loss(SIZES[::16])
        traces = (
            self.plots["scale"].curve(SIZES[::16], losses, Role.QUIET, 2, dashed=True),
            self.plots["recipe"].curve(
                progress * tokens, warmup_cosine(progress, 1), Role.QUIET, 2, dashed=True
            ),
            self.plots["context"].rule(x=tokens, role=Role.QUIET),
        )
        self.play(show(*traces, run_time=0.3))

    def change(self, decision: str, index: int, value: float) -> None:
        setting = self.lives["data"].value.copy()
        setting[index] = value
        old, self.ring = (
            self.ring,
            VGroup(box(self.areas[decision].inset(-0.12, -0.04), None, SELECTED)),
        )
        self.play(swap(old, self.ring, 0.5))
        self.play(*(live.to(setting, 2.8) for live in self.lives.values()))
        self.publish(passes=self.tokens(setting) / setting[0])

    @action(after="recall")
    def filter(self, pool: float = 20) -> None:
        """Keep this many billion tokens."""
        self.change("data", 0, pool)

    @action(after="recall")
    def resize(self) -> None:
        """Move to the best model size for the present plan."""
        self.change("scale", 2, Plan(*self.lives["data"].value[:2]).best_parameters())

    @action(after="recall")
    def lengthen(self, share: float = 0.25) -> None:
        """Give this share of the tokens to long windows."""
        self.change("context", 1, share)

    @action(after="recall")
    def follow(self, decision: str = "recipe") -> None:
        """Move the ring to a picture that has changed."""
        ring = VGroup(box(self.areas[decision].inset(-0.12, -0.04), None, SELECTED))
        self.play(swap(self.ring, ring))
        self.ring = ring
