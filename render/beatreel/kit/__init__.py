"""The parts that scenes are built from. See docs/scenes.md."""

from beatreel.kit.bars import Bars, Stack
from beatreel.kit.fades import clear, dim, focus, hide, show, swap, undim
from beatreel.kit.flows import fly, link, ribbon, travel
from beatreel.kit.formula import Formula
from beatreel.kit.grids import Cell, Grid, column
from beatreel.kit.layout import STAGE, Place, Point, Region, point
from beatreel.kit.live import Live
from beatreel.kit.marks import Heatmap, Marks, lattice
from beatreel.kit.motion import delayed, sequence, stagger, tween
from beatreel.kit.moves import draw, grow, move, recolor
from beatreel.kit.plots import Axis, Plot, legend
from beatreel.kit.presence import dimmed, waive
from beatreel.kit.scene import BadRequest, BeatScene, Params, action
from beatreel.kit.shapes import (
    Chip,
    MarkShape,
    Shape,
    TokenRow,
    arrow,
    box,
    cross,
    dot,
    line,
    outline,
    plate,
    polygon,
    polyline,
    span,
    tick,
)
from beatreel.kit.text import BODY, HUGE, LARGE, SMALL, Math, Number, Text, row, written
from beatreel.kit.theme import SERIES, Role, Tint, blend, heat, ink, shade

__all__ = [
    "BODY",
    "HUGE",
    "LARGE",
    "SERIES",
    "SMALL",
    "STAGE",
    "Axis",
    "BadRequest",
    "Bars",
    "BeatScene",
    "Cell",
    "Chip",
    "Formula",
    "Grid",
    "Heatmap",
    "Live",
    "MarkShape",
    "Marks",
    "Math",
    "Number",
    "Params",
    "Place",
    "Plot",
    "Point",
    "Region",
    "Role",
    "Shape",
    "Stack",
    "Text",
    "Tint",
    "TokenRow",
    "action",
    "arrow",
    "blend",
    "box",
    "clear",
    "column",
    "cross",
    "delayed",
    "dim",
    "dimmed",
    "dot",
    "draw",
    "fly",
    "focus",
    "grow",
    "heat",
    "hide",
    "ink",
    "lattice",
    "legend",
    "line",
    "link",
    "move",
    "outline",
    "plate",
    "point",
    "polygon",
    "polyline",
    "recolor",
    "ribbon",
    "row",
    "sequence",
    "shade",
    "show",
    "span",
    "stagger",
    "swap",
    "tick",
    "travel",
    "tween",
    "undim",
    "waive",
    "written",
]
