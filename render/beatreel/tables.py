"""Tables as spreadsheets save them, read into rows that know their lines."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from beatreel.errors import Finding, InputError, Location, suggest

MAX_ROWS = 10_000
MAX_TITLE_ROWS = 50
SEPARATORS = (",", ";", "\t", "|")


@dataclass(frozen=True)
class Row:
    where: Location  # the line on which it starts
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Table:
    """A header, and the rows under it that are not blank. Each has a cell for every heading."""

    header: Row
    rows: tuple[Row, ...]
    separator: str

    def column(self, heading: str) -> int:
        """The position of the one column with this heading."""
        cells = self.header.cells
        found = [index for index, cell in enumerate(cells) if folded(cell) == folded(heading)]
        if not found:
            remedy = suggest(heading, (cell[:60] for cell in cells if cell))
            raise table_error(self.header.where, f"No column is headed '{heading}'. {remedy}")
        if len(found) > 1:
            message = f"{len(found)} columns are headed '{heading}'. Rename all but one."
            raise table_error(self.header.where, message)
        return found[0]


def table_error(where: Location, message: str) -> InputError:
    return InputError(Finding(where, "table", message))


def folded(text: str) -> str:
    """Text as it is compared: case, spacing and the way accents are stored make no difference."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


def read_table(text: str, file: str, headings: Iterable[str]) -> Table:
    """The table whose header has the most of `headings`. Rows above the header are its title."""
    wanted = {folded(heading) for heading in headings}
    candidates: list[tuple[Row, str]] = []
    for separator in SEPARATORS:
        with suppress(InputError):  # Under the wrong separator, quotes need not pair up.
            for row in islice(split_rows(text, file, separator, strict=False), MAX_TITLE_ROWS + 1):
                candidates.append((row, separator))
    if not candidates:
        raise table_error(Location(file), "The file has no table. Add a header, and rows under it.")

    def likeness(candidate: tuple[Row, str]) -> tuple[int, int]:
        cells = candidate[0].cells
        matches = len(wanted.intersection(map(folded, cells)))
        return matches, 0 if matches == len(wanted) else sum(map(bool, cells))

    header, separator = max(candidates, key=likeness)
    below = (r for r in split_rows(text, file, separator) if r.where.line > header.where.line)
    rows = list(islice(below, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        message = f"The table has more than {MAX_ROWS:,} rows. Keep only those that you need."
        raise table_error(rows[-1].where, message)
    return Table(header, tuple(_aligned(header, rows, separator)), separator)


def split_rows(text: str, file: str, separator: str, strict: bool = True) -> Iterator[Row]:
    """The rows that are not blank, with their cells trimmed."""
    stream = io.StringIO(unicodedata.normalize("NFC", text), newline=None)
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(cells) and any(trimmed := tuple(c.replace("\u200b", "").strip() for c in cells)):
                yield Row(Location(file, line), trimmed)
            line = reader.line_num + 1
    except csv.Error as error:
        message = (
            f"This row cannot be split into cells ({error}). "
            'Close each quote at the end of its cell, and write "" for a quote inside one.'
        )
        raise table_error(Location(file, line), message) from None


def _aligned(header: Row, rows: list[Row], separator: str) -> Iterator[Row]:
    named = max(index for index, cell in enumerate(header.cells) if cell) + 1
    # A separator at the end of every row shifts nothing; on some rows only, it may have.
    even = len({len(row.cells) for row in rows}) == 1
    for row in rows:
        count = len(row.cells)
        if count < named:
            remedy = "Add the empty cells or, if this is a note, move it above the header."
        elif any(row.cells[named:]) or (count > len(header.cells) and not even):
            remedy = f"Put quotes round a cell that holds {separator!r}, or head every column."
        else:
            yield Row(row.where, row.cells[:named])
            continue
        message = (
            f"This row has {count} cell(s), but the header on line {header.where.line} "
            f"names {named}. {remedy}"
        )
        raise table_error(row.where, message)
