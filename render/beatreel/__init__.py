"""Turn a learning map into storyboards, and storyboards into narrated Manim lectures."""

__version__ = "0.1.0"
