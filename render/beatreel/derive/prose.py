"""Lines, cells and names in files that are Markdown or plain text."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from beatreel.errors import Location
from beatreel.storyboard.text import mistake, read_text

MAX_LINE = 4000

_HEADING = re.compile(r"#{1,6}\s+")
_BULLET = re.compile(r"(?:[-*+•>]\s+)+")
_RULE = re.compile(r"[\s|:=*_+-]*")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\xad"))
_NOTHING = {"", "-", "–", "—", "none", "n/a"}


@dataclass(frozen=True)
class Line:
    where: Location
    raw: str
    after_blank: bool

    @property
    def is_heading(self) -> bool:
        return bool(_HEADING.match(self.raw.lstrip()))

    @property
    def is_bullet(self) -> bool:
        return bool(_BULLET.match(self.raw.lstrip()))

    @property
    def text(self) -> str:
        """The line without its heading or list marker."""
        text = " ".join(self.raw.split())
        if self.is_heading:
            return re.sub(" #+$", "", text.partition(" ")[2])
        return _BULLET.sub("", text, count=1) if self.is_bullet else text


def read_lines(path: Path, file: str) -> list[Line]:
    """The lines that hold something: no blanks, rules or comments."""
    text = unicodedata.normalize("NFC", read_text(path, file)).translate(_INVISIBLE)
    lines = []
    after_blank, in_comment = True, False
    for number, raw in enumerate(re.split("\r\n|[\r\n]", text.removesuffix("\x1a")), 1):
        where = Location(file, number)
        if _CONTROL.search(raw):
            message = "There is a control character here. Delete it, and save the file as UTF-8."
            raise mistake(where, "encoding", message)
        if len(raw) > MAX_LINE:
            raise mistake(where, "limit", f"The line is over {MAX_LINE:,} characters. Shorten it.")
        if in_comment or raw.lstrip().startswith("<!--"):
            in_comment = "-->" not in raw
        elif _RULE.fullmatch(raw):
            after_blank = True
        else:
            lines.append(Line(where, raw, after_blank))
            after_blank = False
    return lines


def plain(text: str) -> str:
    """`text` without the emphasis, code marks and links of Markdown."""
    text = re.sub(r"\[([^\][]+)\]\([^()]*\)", r"\1", " ".join(text.split()))
    text = re.sub(r"`([^`]+)`", r"\1", text)
    return re.sub(r"(?<![\w*])(\*\*?|__?)([^\s*_](?:[^*]{0,200}?[^\s*_])?)\1(?![\w*])", r"\2", text)


def labelled(text: str) -> tuple[str, str] | None:
    """The label, in lower case, and the value of `Label: value` or `Label. value`."""
    match = re.match(r"[*_]*([^\W_][\w -]{0,30}?)[*_ ]*[.:][*_]*(?: (.*)|$)", text)
    return (match[1].casefold(), match[2] or "") if match else None


def split_cells(raw: str, separator: str) -> list[str]:
    if separator == "\t":
        cells = next(csv.reader([raw], delimiter="\t"))
        if not all(re.fullmatch(r'\s*"(?:[^"]|"")*"\s*|(?!").*', c) for c in raw.split("\t")):
            cells = raw.split("\t")  # quotes that belong to the text, not to a spreadsheet
    elif separator == "|":
        inner = re.sub(r"^\||(?<!\\)\|$", "", raw.strip())
        cells = [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]
    else:
        cells = re.split(r"\s{2,}", raw.strip())
    return [plain(cell) for cell in cells]


def split_list(text: str) -> tuple[str, ...]:
    """The items of `a, b; c`, once each. `None` and a dash are the empty list."""
    items = (plain(item).rstrip(".").strip() for item in re.split("[,;]", text))
    return tuple(dict.fromkeys(item for item in items if item.casefold() not in _NOTHING))


def words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", re.sub("['’]", "", text)).casefold()
    return re.findall(r"[^\W_]+", folded)


def slug(text: str) -> str:
    return "-".join(words(text))
