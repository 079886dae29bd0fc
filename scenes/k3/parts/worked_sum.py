"""A line of arithmetic whose figures are copied from the picture."""

from typing import TypeAlias

from manim import Animation, VGroup

from beatreel.kit import Number, Role, Text, Tint, fly, row, show, stagger

Term: TypeAlias = str | tuple[Number, Tint]


class WorkedSum(VGroup):
    """Terms in a row. A string is set as it is; a `Number` on stage is quoted in its colour."""

    def __init__(self, *terms: Term, size: float = 32) -> None:
        self.origins = [None if isinstance(term, str) else term[0] for term in terms]
        words = [
            Text(term, Role.QUIET, size)
            if isinstance(term, str)
            else Text(term[0].content, term[1], size)
            for term in terms
        ]
        super().__init__(*row(*words, gap=0.13))

    def write(self, run_time: float = 2.0) -> Animation:
        """Build the line from left to right, each figure flying in from where it stands."""
        arrivals = [
            show(word, run_time=1) if origin is None else fly(origin, word)
            for origin, word in zip(self.origins, self, strict=True)
        ]
        return stagger(*arrivals, lag=0.25, run_time=run_time)
