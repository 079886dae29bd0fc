"""Published figures, read from the sourced tables in assets/data."""

import csv
from pathlib import Path

DATA = Path(__file__).parents[3] / "assets" / "data"


def table(name: str) -> list[dict[str, str]]:
    """The rows of `assets/data/<name>.csv`."""
    with (DATA / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def figures(name: str) -> dict[str, float]:
    """A table with the columns name, value and source, as values by name."""
    return {row["name"]: float(row["value"]) for row in table(name)}


def counts(name: str) -> dict[str, int]:
    """The whole numbers among `figures(name)`."""
    return {key: int(value) for key, value in figures(name).items() if value.is_integer()}
