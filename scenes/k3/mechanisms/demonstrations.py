"""Toy demonstrations, and two checks that stand in for the unnamed ones of report §4.1.1."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Demonstration:
    """A multiplication solved with one tool call."""

    left: int
    right: int
    call: str
    answer: int

    @property
    def result(self) -> int | None:
        """What the calculator returns, or None if it cannot parse the call."""
        parsed = re.fullmatch(r"(\d+)([*+])(\d+)", self.call)
        if parsed is None:
            return None
        first, second = int(parsed[1]), int(parsed[3])
        return first * second if parsed[2] == "*" else first + second

    @property
    def runs(self) -> bool:
        return self.result is not None

    @property
    def correct(self) -> bool:
        return self.answer == self.left * self.right


CANDIDATES = (
    Demonstration(17, 23, "17*23", 391),
    Demonstration(12, 12, "12*(12", 144),
    Demonstration(25, 16, "25*16", 400),
    Demonstration(30, 14, "30+14", 44),
    Demonstration(11, 40, "11*40", 404),
    Demonstration(15, 20, "15*20", 300),
)


def verified(candidates: tuple[Demonstration, ...]) -> list[Demonstration]:
    return [each for each in candidates if each.runs and each.correct]
