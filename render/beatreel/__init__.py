"""Turn a learning map into storyboards, and storyboards into narrated Manim lectures."""

from importlib import import_module
from typing import TYPE_CHECKING

from beatreel.errors import BeatreelError

if TYPE_CHECKING:
    from beatreel.api import Clip, Project, load_project

__all__ = ["BeatreelError", "Clip", "Project", "load_project"]
__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    # On first use, so that importing one stage does not import them all.
    if name in __all__:
        return getattr(import_module("beatreel.api"), name)
    raise AttributeError(f"module 'beatreel' has no attribute '{name}'")
