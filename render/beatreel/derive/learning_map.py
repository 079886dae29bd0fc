"""Reads a learning map: for each course a title, a thesis and a table of chapters."""

import re
from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from beatreel.derive import naming
from beatreel.derive.prose import Line, labelled, plain, read_lines, split_cells, split_list, words
from beatreel.errors import Finding, InputError, Location
from beatreel.storyboard import forms
from beatreel.storyboard.text import mistake, shown_path

MAX_CHAPTERS = 500
MAX_MAP_BEATS = 2000

_COLUMNS = {
    "title": ("chapter", "chapters", "title", "chapter title"),
    "id": ("id", "chapter id"),
    "sections": ("sections", "section", "paper", "paper sections", "report", "source"),
    "concepts": ("concepts", "concept", "concept ids"),
    "beats": ("beats", "beat", "beat count"),
    "beat_ids": ("beat ids", "beat id"),
}
_COLUMN_OF = {header: column for column, headers in _COLUMNS.items() for header in headers}
_SETTINGS = ("id", "label", "cites", "thesis")
_HEADER_REMEDY = (
    "Start each table with the header Chapter, Sections, Concepts, Beats, "
    "and separate cells with tabs or '|'."
)


@dataclass(frozen=True)
class MapChapter:
    id: str
    title: str
    sections: tuple[str, ...]
    concepts: tuple[str, ...]
    beat_ids: tuple[str, ...]
    where: Location


@dataclass(frozen=True)
class MapCourse:
    id: str
    title: str
    thesis: str
    label: str
    cites: str
    chapters: tuple[MapChapter, ...]


@dataclass
class _Table:
    """A course as it is written, before it has ids."""

    where: Location
    number: int | None
    title: str
    settings: dict[str, str]
    rows: list[tuple[Location, dict[str, str]]] = field(default_factory=list)


def read_map(path: Path, root: Path | None = None) -> tuple[MapCourse, ...]:
    """The courses in teaching order. InputError lists the map's mistakes."""
    file = shown_path(path, root or Path.cwd())
    problems: list[Finding] = []
    tables = _tables(read_lines(path, file), problems)
    if not tables and not problems:
        raise mistake(Location(file), "map", f"There is no table of chapters. {_HEADER_REMEDY}")
    rows = [row for table in tables for row in table.rows]
    if len(rows) > MAX_CHAPTERS or sum(_count(cells) or 0 for _, cells in rows) > MAX_MAP_BEATS:
        message = f"A map holds at most {MAX_CHAPTERS} chapters and {MAX_MAP_BEATS:,} beats."
        raise mistake(Location(file), "limit", f"{message} Split it into projects.")
    if not problems:
        message = "This course has no chapter. Add a row to its table."
        problems += [Finding(table.where, "map", message) for table in tables if not table.rows]
    problems += [problem for table in tables for problem in _mistakes(table)]
    problems += _id_mistakes(tables)
    if problems:
        raise InputError(*sorted(problems, key=lambda problem: problem.where.line))
    return _named(_in_teaching_order(tables))


def _tables(lines: list[Line], problems: list[Finding]) -> list[_Table]:
    tables: list[_Table] = []
    prose: list[Line] = []
    columns: list[str | None] = []
    separator = ""
    for line in lines:
        if header := _header(line):
            separator, columns = header
            problems += _header_mistakes(line, separator, columns)
            if prose or not tables:
                tables.append(_introduced(prose, line.where, opens_file=not tables))
            prose = []
        elif columns and not prose and _is_row(line, separator):
            cells = split_cells(line.raw, separator)
            if any(cells[len(columns) :]) or len(cells) < _needed(columns, separator):
                message = (
                    f"The row has {len(cells)} cell(s), and its header has {len(columns)}. "
                    "Give it one for each column, separated as in the header."
                )
                problems.append(Finding(line.where, "map", message))
            else:
                row = {name: cell for name, cell in zip(columns, cells, strict=False) if name}
                tables[-1].rows.append((line.where, row))
        elif _is_stray_row(line):
            if not (prose and _is_stray_row(prose[-1])):
                message = f"This row belongs to no table of chapters. {_HEADER_REMEDY}"
                problems.append(Finding(line.where, "map", message))
            prose.append(line)
        else:
            prose.append(line)
    return tables


def _header(line: Line) -> tuple[str, list[str | None]] | None:
    for separator in ("\t", "|", "  "):
        cells = split_cells(line.raw, separator)
        columns = [_COLUMN_OF.get(" ".join(words(cell))) for cell in cells]
        if "title" in columns and {"beats", "beat_ids"} & set(columns):
            while not cells.pop():
                columns.pop()
            return separator, columns
    return None


def _header_mistakes(line: Line, separator: str, columns: list[str | None]) -> list[Finding]:
    """Other columns are the author's own, unless they look like a slip for one of ours."""
    absent = [header for header, column in _COLUMN_OF.items() if column not in columns]
    messages = []
    for cell, column in zip(split_cells(line.raw, separator), columns, strict=False):
        if column and columns.count(column) > 1:
            messages.append(f"Two columns give the {column}. Remove or rename '{cell}'.")
        elif not column and (close := get_close_matches(cell.casefold(), absent, 1, 0.8)):
            messages.append(f"Unknown column '{cell}'. Did you mean '{close[0].capitalize()}'?")
    return [Finding(line.where, "map", message) for message in messages[:1]]


def _needed(columns: list[str | None], separator: str) -> int:
    """Editors trim the empty cells that end a row. Between spaces, no empty cell can be seen."""
    if separator == "  ":
        return len(columns)
    counted = "beats" if "beats" in columns else "beat_ids"
    return max(columns.index("title"), columns.index(counted)) + 1


def _is_row(line: Line, separator: str) -> bool:
    filled = [cell for cell in split_cells(line.raw, separator) if cell]
    if separator == "|" and line.raw.lstrip().startswith("|"):
        return True
    if line.is_heading:
        return False
    if separator == "  " and line.after_blank:
        return any(cell.isdecimal() for cell in filled[1:])
    return len(filled) > 1 or (not line.after_blank and line.text[-1:].isdecimal())


def _is_stray_row(line: Line) -> bool:
    for separator in ("\t", "|"):
        cells = [cell.casefold() for cell in split_cells(line.raw, separator) if cell]
        known = sum(cell in _COLUMN_OF for cell in cells)
        if known > 1 or (len(cells) > 2 and any(cell.isdecimal() for cell in cells)):
            return True
    return False


def _introduced(prose: list[Line], header: Location, opens_file: bool) -> _Table:
    """The course that the lines above a table describe."""
    settings: dict[str, str] = {}
    rest: list[Line] = []
    headings = [i for i, line in enumerate(prose) if _names_course(line)]
    for line in prose[headings[-1] if headings else 0 :]:
        setting = labelled(line.text)
        if setting and setting[0] in _SETTINGS and not line.is_heading:
            settings[setting[0]] = _cleaned(setting[1])
        elif not (line.is_heading and rest):
            rest.append(line)
    first = 0 if headings else _title_index(rest, opens_file)
    if first is None:
        return _Table(header, None, "", settings)
    thesis = " ".join(_cleaned(line.text) for line in rest[first + 1 :])
    number, title = naming.split_numbering(_cleaned(rest[first].text))
    return _Table(rest[first].where, number, title, {"thesis": thesis} | settings)


def _names_course(line: Line) -> bool:
    return line.is_heading and words(line.text) != ["chapters"]


def _cleaned(text: str) -> str:
    """Without Markdown, or the quotes that a spreadsheet puts round a cell."""
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', text)
    return plain(quoted[1].replace('""', '"') if quoted else text)


def _title_index(lines: list[Line], opens_file: bool) -> int | None:
    """With no headings to go by, the title is the last line that is not part of a sentence."""
    texts = [_cleaned(line.text) for line in lines]
    titles = [
        index
        for index, text in enumerate(texts)
        if not text.endswith((".", "!")) and not _wraps(lines, index)
    ]
    if not titles:
        return max(len(lines) - 2, 0) if lines else None
    last = titles[-1]
    thesis_lacks_stop = last == len(lines) - 1 and last - 1 in titles
    return last - 1 if thesis_lacks_stop and not (opens_file and last == 1) else last


def _wraps(lines: list[Line], index: int) -> bool:
    """Whether a line is one of several that make up a wrapped paragraph."""

    def continues(at: int) -> bool:
        if not 0 < at < len(lines) or lines[at].after_blank:
            return False
        above = lines[at - 1].text
        return lines[at].text[:1].islower() or (len(above) > 68 and not above.endswith("."))

    return continues(index) or continues(index + 1)


def _count(cells: dict[str, str]) -> int | None:
    if not cells.get("beats"):
        count = len(split_list(cells.get("beat_ids", "")))
    elif match := re.fullmatch(r"(\d{1,9})(?:[.,]00?)?(?: beats?)?", cells["beats"]):
        count = int(match[1])
    else:
        return None
    return count if 1 <= count <= forms.MAX_BEATS else None


def _mistakes(table: _Table) -> list[Finding]:
    found = []
    if not table.title:
        found.append((table.where, "This table has no course. Put the course's title above it."))
    if len(table.title) > forms.MAX_NAME or len(table.settings.get("thesis", "")) > forms.MAX_TEXT:
        found.append((table.where, "The course's title or thesis is too long. Shorten it."))
    for where, cells in table.rows:
        count, named = _count(cells), len(split_list(cells.get("beat_ids", "")))
        listed = split_list(f"{cells.get('sections', '')},{cells.get('concepts', '')}")
        if not cells["title"]:
            found.append((where, "The chapter has no title. Give it one."))
        if max(map(len, (cells["title"], *listed))) > forms.MAX_NAME:
            found.append((where, f"A name is over {forms.MAX_NAME} characters. Shorten it."))
        if count is None:
            wanted = f"Write a whole number from 1 to {forms.MAX_BEATS}."
            found.append((where, f"'{cells.get('beats', '')}' is not a count of beats. {wanted}"))
        elif named and named != count:
            message = f"The chapter has {count} beat(s) and {named} beat id(s). Make them agree."
            found.append((where, message))
    return [Finding(where, "map", message) for where, message in found]


def _id_mistakes(tables: list[_Table]) -> list[Finding]:
    findings = []
    first_use: dict[tuple[int | None, str], int] = {}
    for index, table in enumerate(tables):
        # Course and beat ids are unique in the map; chapter ids, in their course.
        ids: list[tuple[int | None, str, Location]] = []
        ids.append((None, table.settings.get("id", ""), table.where))
        for where, cells in table.rows:
            ids.append((index, cells.get("id", ""), where))
            ids += [(None, name, where) for name in split_list(cells.get("beat_ids", ""))]
        for scope, name, where in (each for each in ids if each[1]):
            if not forms.is_id(name):
                findings.append(Finding(where, "id", f"'{name}' cannot be an id. {forms.ID_RULE}."))
            elif line := first_use.get((scope, name.casefold())):
                message = f"'{name}' is already an id on line {line}. Rename one."
                findings.append(Finding(where, "repeated-id", message))
            first_use.setdefault((scope, name.casefold()), where.line)
    return findings


def _in_teaching_order(tables: list[_Table]) -> list[_Table]:
    """The file's order, unless the numbers in the titles show that it is shuffled."""
    numbers = [table.number for table in tables if table.number is not None]
    if numbers == sorted(numbers):
        return tables
    if len(numbers) == len(tables):
        return sorted(tables, key=lambda table: table.number or 0)
    return sorted(tables, key=_opening_section)


def _opening_section(table: _Table) -> tuple[bool, list[int]]:
    sections = split_list(table.rows[0][1].get("sections", ""))
    numbers = [int(part) for part in re.findall(r"\d{1,9}", "".join(sections[:1]))]
    return not numbers, numbers


def _named(tables: list[_Table]) -> tuple[MapCourse, ...]:
    """Gives an id to everything that the map leaves without one."""
    taken = {table.settings.get("id", "").casefold() for table in tables}
    for _, cells in (row for table in tables for row in table.rows):
        taken |= {name.casefold() for name in split_list(cells.get("beat_ids", ""))}
    options = [naming.course_names(table.title) for table in tables]
    wanted = Counter(name for names in options for name in set(names))
    ids = [
        table.settings.get("id")
        or naming.unused(next((name for name in names if wanted[name] == 1), names[-1]), taken)
        for table, names in zip(tables, options, strict=True)
    ]
    return tuple(
        MapCourse(
            id=name,
            title=table.title,
            thesis=table.settings.get("thesis", ""),
            label=table.settings.get("label", ""),
            cites=table.settings.get("cites", ""),
            chapters=_chapters(table, taken),
        )
        for table, name in zip(tables, ids, strict=True)
    )


def _chapters(table: _Table, taken: set[str]) -> tuple[MapChapter, ...]:
    chapter_ids = {cells.get("id", "").casefold() for _, cells in table.rows}
    chapters = []
    for where, cells in table.rows:
        name = cells.get("id") or naming.unused(naming.chapter_name(cells["title"]), chapter_ids)
        beat_ids = split_list(cells.get("beat_ids", "")) or tuple(
            naming.unused(f"{naming.clipped(name)}-{n + 1}", taken)
            for n in range(_count(cells) or 0)
        )
        sections = split_list(cells.get("sections", "").replace("§", ""))
        concepts = split_list(cells.get("concepts", ""))
        chapters.append(MapChapter(name, cells["title"], sections, concepts, beat_ids, where))
    return tuple(chapters)
