"""Colour roles, and the themes that give them colours."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from beatreel.errors import UsageError, suggest


class Role(StrEnum):
    BACKGROUND = "background"
    PANEL = "panel"
    LINE = "line"
    TEXT = "text"
    QUIET = "quiet"
    POSITIVE = "positive"
    NEGATIVE = "negative"
    PRIMARY = "primary"
    SECONDARY = "secondary"
    TERTIARY = "tertiary"
    WARNING = "warning"
    FOCUS = "focus"
    NEUTRAL = "neutral"
    GOOD = "good"
    BAD = "bad"


@dataclass(frozen=True)
class Theme:
    colours: Mapping[Role, str]
    font: str = "Libertinus Serif"
    code_font: str = "DejaVu Sans Mono"


DARK = Theme(
    {
        Role.BACKGROUND: "#0E1320",
        Role.PANEL: "#1A2236",
        Role.LINE: "#66728F",
        Role.TEXT: "#F2F4F8",
        Role.QUIET: "#AAB4C8",
        Role.POSITIVE: "#1F6FB0",
        Role.NEGATIVE: "#A9501C",
        Role.PRIMARY: "#4FD6C2",
        Role.SECONDARY: "#FF9EBB",
        Role.TERTIARY: "#B7A6FF",
        Role.WARNING: "#FFB454",
        Role.FOCUS: "#FFE27A",
        Role.NEUTRAL: "#7DB8F5",
        Role.GOOD: "#8FDB7E",
        Role.BAD: "#FF7B72",
    }
)

THEMES = {"dark": DARK}


def load_theme(root: Path, name: str) -> Theme:
    if name not in THEMES:
        raise UsageError(f"There is no theme called '{name}'. {suggest(name, THEMES)}")
    return THEMES[name]
