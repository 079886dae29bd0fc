"""Colours, by role, from the active theme."""

from contextvars import ContextVar
from functools import cache
from typing import TypeAlias

import numpy as np
from manim import ManimColor

from beatreel.themes import DARK, Role, Theme

Tint: TypeAlias = Role | ManimColor

SERIES = (Role.PRIMARY, Role.SECONDARY, Role.TERTIARY, Role.WARNING, Role.NEUTRAL, Role.GOOD)


active_theme: ContextVar[Theme] = ContextVar("theme", default=DARK)

_parse = cache(ManimColor)


def ink(tint: Tint) -> ManimColor:
    """The colour of a role in the active theme, for Manim's own mobjects."""
    return _parse(active_theme.get().colours[Role(tint)]) if isinstance(tint, str) else tint


def rgb(tint: Tint) -> np.ndarray:
    return np.asarray(ink(tint).to_rgb())


def blend(start: Tint, end: Tint, amount: float) -> ManimColor:
    share = min(max(float(amount), 0.0), 1.0)
    return ManimColor((*((1 - share) * rgb(start) + share * rgb(end)), 1.0))


def shade(tint: Tint, strength: float = 0.25) -> ManimColor:
    """A solid, muted fill: `tint` at `strength` over the background."""
    # On a light page accents have less contrast to spare, so weak shades stay paler.
    light = rgb(Role.BACKGROUND).mean() > 0.5
    return blend(Role.BACKGROUND, tint, strength * min(0.45 + strength, 1) if light else strength)


def heat(value: float, limit: float = 1.0) -> ManimColor:
    """The fill for a signed value: the panel colour at zero, and strongest at ±limit."""
    return blend(Role.PANEL, Role.POSITIVE if value > 0 else Role.NEGATIVE, abs(value) / limit)
