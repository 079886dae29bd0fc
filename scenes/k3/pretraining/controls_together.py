"""Five controls run on one clock, and three are switched off in turn."""

from dataclasses import dataclass

import numpy as np
from manim import DOWN, RIGHT, UP, VGroup, linear

from beatreel.kit import (
    STAGE,
    BadRequest,
    BeatScene,
    Live,
    Marks,
    Region,
    Role,
    Text,
    action,
    box,
    dot,
    lattice,
    line,
    polyline,
    shade,
    show,
)
from k3.mechanisms import glu, recipe_controls
from k3.mechanisms.figures import figures
from k3.palette import EXPERTS, FAIL, MLA, PASS, SELECTED

OUTAGES = {"muon": (0.27, 0.39), "cap": (0.52, 0.64), "balance": (0.77, 0.89)}
LOGIT_LIMIT = figures("pretraining")["k2_logit_limit"]
ENLARGED = 3.6  # a row in focus, in heights of the others


@dataclass(frozen=True)
class Gauge:
    control: str
    quantity: str
    role: Role
    safe: float
    top: float


GAUGES = {
    "schedule": Gauge("cosine schedule", "step size", Role.PRIMARY, 1, 1.1),
    "clip": Gauge(
        "weight clipping", "each head's largest logit", MLA, LOGIT_LIMIT, 1.1 * LOGIT_LIMIT
    ),
    "muon": Gauge("Per-Head Muon", "update, by direction", Role.TERTIARY, 1.3, 4.1),
    "cap": Gauge("SiTU-GLU", "expert activations", Role.NEUTRAL, glu.GATE_CAP * glu.VALUE_CAP, 520),
    "balance": Gauge("Quantile Balancing", "load on each expert", EXPERTS, 1.25, 2.8),
}


class ControlsTogether(BeatScene):
    """Each control keeps a different quantity in its band."""

    def prepare(self) -> None:
        self.readings = recipe_controls.run(OUTAGES, LOGIT_LIMIT)
        self.panel = Live(self.draw_panel, np.array([0.02, *[1.0] * len(GAUGES)]))

    def draw_panel(self, setting: np.ndarray) -> VGroup:
        """The run at progress `setting[0]`, in rows of the heights that follow."""
        areas = STAGE.rows(*setting[1:], gap=0.12)
        rows = [
            self.draw_row(key, area, setting[0]) for key, area in zip(GAUGES, areas, strict=True)
        ]
        track = STAGE.columns(3.7, 2.8, 5.9, gap=0.3)[2]
        return VGroup(*rows, line(track.at(setting[0], 0), track.at(setting[0], 1), SELECTED))

    def draw_row(self, key: str, area: Region, progress: float) -> VGroup:
        gauge, (words, meter, track) = GAUGES[key], area.columns(3.7, 2.8, 5.9, gap=0.3)
        readings = self.readings[key][: max(2, round(progress * recipe_controls.STEPS))]
        start, end = OUTAGES.get(key, (0, 0))
        on = not start <= progress <= end
        switch = Region.around(words.at(0.09, 0.5), 0.62, 0.32)
        left = words.at(0.22, 0.5)

        now = np.minimum(readings[-1] / gauge.top, 1) * meter.height
        feet = lattice(meter.part(up=(0, 0)), 1, len(now))
        sizes = np.column_stack(
            [np.full(len(now), min(0.8 * meter.width / len(now), 0.6)), now + 0.02]
        )
        roles = [FAIL if value > 1.001 * gauge.safe else gauge.role for value in readings[-1]]
        largest = np.minimum(readings.max(axis=1) / gauge.top, 1)
        trace = [
            track.at((step + 1) / recipe_controls.STEPS, up) for step, up in enumerate(largest)
        ]
        band = Region(meter.left, track.right, area.bottom, area.top).part(
            up=(0, gauge.safe / gauge.top)
        )
        return VGroup(
            box(switch, shade(PASS if on else FAIL, 0.45), radius=0.16),
            dot(switch.at(0.74 if on else 0.26, 0.5), PASS if on else FAIL, 0.26),
            Text(gauge.control, gauge.role, 28).next_to(left + UP * 0.16, RIGHT, 0),
            Text(gauge.quantity, Role.QUIET, 24).next_to(left + DOWN * 0.17, RIGHT, 0),
            box(band, shade(PASS, 0.12), radius=0),
            Marks(feet + np.outer(now / 2, UP), roles, sizes, "square"),
            polyline(trace, gauge.role, 3.5),
        )

    def advance(self, progress: float) -> None:
        self.play(
            self.panel.to(
                [progress, *self.panel.value[1:]], max(self.time_left() - 0.15, 1), linear
            )
        )

    def enlarge(self, control: str) -> None:
        heights = [ENLARGED if key == control else 1 for key in GAUGES]
        self.play(self.panel.to([self.panel.value[0], *heights], 0.9))

    @action
    def start(self) -> None:
        """Run with every control on."""
        self.play(show(self.panel))
        self.advance(0.14)

    @action(after="start")
    def watch(self, control: str = "muon") -> None:
        """Enlarge one row, and run up to the moment that its control is cut."""
        if control not in OUTAGES:
            raise BadRequest(f"Choose a control from {', '.join(OUTAGES)}.")
        self.control = control
        self.enlarge(control)
        self.advance(OUTAGES[control][0] - 0.002)

    @action(after="watch")
    def cut(self) -> None:
        """Run with the watched control off."""
        self.advance(OUTAGES[self.control][1] - 0.002)

    @action(after="start")
    def finish(self) -> None:
        """Every control is back on, to the end of the run."""
        self.enlarge("")
        self.advance(1)
