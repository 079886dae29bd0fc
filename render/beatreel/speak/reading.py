"""How one written word is read: the lexicon first, then rules for numbers and symbols."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from beatreel.speak import quantities
from beatreel.speak.quantities import CURRENCIES, NUMBER, SCALES, SHORT_UNITS, UNITS

LETTER_A = "eigh"  # espeak reads a lone "A" as the article, and "ay" as "eye"
SYMBOLS = {
    **{"+": "plus", "−": "minus", "±": "plus or minus", "×": "times", "·": "times", "÷": "over"},
    **{"=": "equals", "≈": "is about", "≠": "is not", "~": "about", "∼": "about", "%": "percent"},
    **{"<": "less than", ">": "greater than", "≤": "at most", "≥": "at least", "→": "to"},
    **{"<=": "at most", ">=": "at least", "->": "to", "&": "and", "@": "at", "§": "section"},
    **{"√": "root", "∞": "infinity", "^": "to the", "′": "prime", "ᵀ": "transpose"},
    **{"½": "one half", "¼": "one quarter", "¾": "three quarters", "_": ""},
    **{"—": ",", "--": ",", "…": ",", ",": ",", ";": ",", ":": ","},
    **dict.fromkeys("-–()[]{}\"'“”‘`*!?", ""),
}
_GREEK = {"lamda": "lambda", "mu": "mew", "nu": "new", "xi": "ksigh"}
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
# Words that follow a variable or a sum, and never the article "a".
_AFTER_A_VALUE = re.compile(r"is|was|has|and|or|times|plus|minus|equals|gives|makes|[=+−×·≈]")


@dataclass(frozen=True)
class Context:
    """The words on either side, without their punctuation, as far as the phrase goes."""

    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()

    @property
    def previous(self) -> str:
        return self.before[-1] if self.before else ""

    @property
    def next(self) -> str:
        return self.after[0] if self.after else ""


@dataclass(frozen=True)
class Piece:
    written: str
    spoken: str
    doubtful: bool = False  # the voice is left to guess


# Gives the end of the lexicon's term at a position, and its respelling if it has one.
FindTerm = Callable[[str, int], tuple[int, str | None] | None]
_Rule = Callable[[re.Match[str], Context], str | Piece | None]


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(rf"[-−+~≈]?(?:{NUMBER}[-–])?{NUMBER}[KkMBT]?", word))


def _counts_many(amount: str, before: tuple[str, ...]) -> bool:
    """False for "1 GB" and for "a 4 GB card"."""
    return amount != "1" and not (before and before[-1].lower() in ("a", "an"))


def _quantity(match: re.Match[str], context: Context) -> str:
    amount, suffix = match["amount"], match["suffix"]
    if re.fullmatch("§+|[Ss]ections?|[Ss]ec|[Vv]ersion", context.previous) and not suffix:
        return quantities.dotted(amount.replace(",", "").strip("."))
    spoken = quantities.number(amount)
    if suffix in SCALES:
        return f"{spoken} {SCALES[suffix]}"
    if suffix in ("x", "×"):
        return f"{spoken} times"
    if suffix:
        return f"{spoken} {quantities.unit(suffix, plural=_counts_many(amount, context.before))}"
    counts_things = re.fullmatch(r"[a-z]{3,}s", context.next)
    is_year = re.fullmatch(r"(19\d\d|20[0-3]\d)([-–](19|20)\d\d)?", match.string)
    return quantities.year(amount) if is_year and not counts_things else spoken


def _unit(match: re.Match[str], context: Context) -> str | None:
    symbol, left = match[0], match.string[: match.start()]
    counted = not left and _is_number(context.previous)
    if symbol in SHORT_UNITS and not counted and not left.endswith("/"):
        return None
    many = _counts_many(context.previous, context.before[:-1]) if counted else not left
    return quantities.unit(symbol, plural=many)


def _cross(match: re.Match[str], context: Context) -> str | None:
    """Between whole numbers it is a shape, "four by four", unless a result follows."""
    if not (context.previous.isdecimal() and context.next.isdecimal()):
        return "times" if _is_number(context.previous) and _is_number(context.next) else None
    is_product = len(context.after) > 1 and re.fullmatch(
        "is|equals|gives|makes|[=≈]", context.after[1]
    )
    return "times" if is_product else "by"


def _lone_a(match: re.Match[str], context: Context) -> str:
    if match.string != match[0]:
        return "a" if match[0] == "a" and "-a-" in match.string else LETTER_A
    if match[0] == "a":
        is_article = context.after and not re.fullmatch("is|was|and|or|[=+−×·≈]", context.next)
    else:
        opens_phrase = context.after and not context.before
        is_article = opens_phrase and not _AFTER_A_VALUE.fullmatch(context.next)
    return match[0] if is_article else LETTER_A


def _spaced_dash(match: re.Match[str], context: Context) -> str:
    if _is_number(context.previous) and _is_number(context.next):
        return "minus" if match[0] == "-" else "to"
    return ","


def _range_dash(match: re.Match[str], context: Context) -> str | None:
    """The dash of "8K-64K", and not that of "GPT-5.6" or "K2-0905"."""
    lower_end = rf"[-−~≈§]?{_MONEY}?{NUMBER}(?:[eE][-−+]?\d+|{_SUFFIX}|%|st|nd|rd|th)?"
    return "to" if re.fullmatch(lower_end, match.string[: match.start()]) else None


def _slash(match: re.Match[str], context: Context) -> str:
    left, right = match.string[: match.start()], match.string[match.end() :]
    if right in UNITS or right in SHORT_UNITS or re.match(r"[$€£].*/[A-Za-z]", match.string):
        return "per"
    return "" if re.search(r"[A-Za-z]{2}$", left) and right[:2].isalpha() else "over"


def _name(match: re.Match[str], context: Context) -> Piece:
    name = match[0]
    stem = re.sub(r"'s$|(?<=[A-Z\d])s$", "", name)
    unusual = re.search(r"\d", stem) or any(letter.isupper() for letter in stem[1:])
    return Piece(stem, name, doubtful=bool(unusual))


def _other(match: re.Match[str], context: Context) -> Piece:
    written = match[0]
    if written in SYMBOLS:
        return Piece(written, SYMBOLS[written])
    plain = unicodedata.normalize("NFKC", written)  # subscripts, and the letters of maths fonts
    if plain.isascii() and plain.isalnum():
        return Piece(written, quantities.cardinal(plain) if plain.isdecimal() else plain)
    name = unicodedata.name(plain[0], "").lower()
    if greek := re.match(r"greek \w+ letter (?:final )?(\w+)", name):
        return Piece(written, _GREEK.get(greek[1], greek[1]), doubtful=True)
    if unicodedata.category(written)[0] in "CM":
        return Piece(written, "")
    return Piece(written, written, doubtful=True)


def _either(*symbols: str) -> str:
    return "|".join(map(re.escape, sorted(symbols, key=len, reverse=True)))


_LETTER = "A-Za-zÀ-ÖØ-öø-ɏ"
_END = rf"(?![{_LETTER}\d])"
_MONEY = f"[{''.join(CURRENCIES)}]"
_SUFFIX = _either(*SCALES, *UNITS, *SHORT_UNITS, "x", "×")
# The first rule that matches and gives a reading wins.
_RULE_TABLE: list[tuple[str, _Rule]] = [
    (r"§(\d+(?:\.\d+)*)", lambda m, _: f"section {quantities.dotted(m[1])}"),
    (
        r"^(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)$",
        lambda m, _: quantities.date(m[1], m[2], m[3]),
    ),
    (rf"(?:^|(?<=[(\[=,:/~≈–^]))[-–](?={_MONEY}?\.?\d)", lambda m, _: "minus"),
    (r"^[-–]$", _spaced_dash),
    (rf"[-–](?={_MONEY}?\d)", _range_dash),
    (r"(?<=\d):(?=\d)", lambda m, _: "to"),
    (r"#(?=\d)", lambda m, _: "number"),
    (r"≈(?=.?\d)", lambda m, _: None if m.start() else "about"),
    (
        rf"({_MONEY})({NUMBER})[-–]({NUMBER})([KkMBT])?{_END}",
        lambda m, _: f"{quantities.number(m[2])} to {quantities.money(m[1], m[3], m[4])}",
    ),
    (rf"({_MONEY})({NUMBER})([KkMBT])?{_END}", lambda m, _: quantities.money(m[1], m[2], m[3])),
    (rf"({NUMBER})[eE]([-−+]?\d+){_END}", lambda m, _: quantities.scientific(m[1], m[2])),
    (rf"(\d[\d,]{{0,14}})(?:st|nd|rd|th){_END}", lambda m, _: quantities.ordinal(m[1])),
    (rf"((?:19|20)\d0)'?s{_END}", lambda m, _: quantities.decade(m[1])),
    (r"^(\d+)/(\d+)$", lambda m, _: quantities.fraction(m[1], m[2])),
    (
        r"(\d+)[x×](?=\d+(?:[x×]\d+)*(?![\d.^⁰¹²³⁴-⁹⁻=]))",
        lambda m, _: f"{quantities.cardinal(m[1])} by",
    ),
    (rf"(?P<amount>{NUMBER})(?P<suffix>{_SUFFIX})?{_END}(?!\.\d)", _quantity),
    (rf"(?:{_either(*UNITS, *SHORT_UNITS)}){_END}", _unit),
    (r"^[x×]$", _cross),
    (r"\^([-−]?\d+)(?!\.?\d)", lambda m, _: quantities.power(m[1])),
    (r"⁻?[⁰¹²³⁴-⁹]+", lambda m, _: quantities.power(m[0].translate(_SUPERSCRIPTS))),
    (rf"A's{_END}", lambda m, _: f"{LETTER_A}'s"),
    (rf"[Aa](?!'){_END}", _lone_a),
    (rf"[{_LETTER}\d]+(?:'[{_LETTER}]+)*", _name),
    (r"(?<=\w)\.(\d+(?:\.\d+)*)", lambda m, _: f"point {quantities.dotted(m[1])}"),
    (r"/", _slash),
    (r"\.", lambda m, _: "dot" if re.search(r"\w\w\.\w\w", m.string) else ""),
    (r"<=|>=|->|--|(?s:.)", _other),
]
_ORDINARY = re.compile("[A-Za-z][a-z]+")
_RULES = [(re.compile(pattern), rule) for pattern, rule in _RULE_TABLE]


def _by_rule(word: str, start: int, context: Context) -> tuple[int, Piece]:
    if not start and _ORDINARY.fullmatch(word) and word not in UNITS and word not in SHORT_UNITS:
        return len(word), Piece(word, word)  # most words; every build reads the whole course
    for pattern, rule in _RULES:
        if (match := pattern.match(word, start)) and (read := rule(match, context)) is not None:
            return match.end(), read if isinstance(read, Piece) else Piece(match[0], read)
    raise AssertionError("the last rule reads any character")


def read_word(word: str, context: Context, find_term: FindTerm | None = None) -> Iterator[Piece]:
    """The pieces of a word that has lost its outer punctuation."""
    position = known_until = 0
    while position < len(word):
        if find_term and (term := find_term(word, position)):
            end, respelling = term
            if respelling:
                yield Piece(word[position:end], read_respelling(respelling))
                position = end
                continue
            known_until = max(known_until, end)
        end, piece = _by_rule(word, position, context)
        yield Piece(piece.written, piece.spoken) if position < known_until else piece
        position = end


def read_respelling(respelling: str) -> str:
    """In a respelling, as in "M L A", a capital A is always the letter."""
    return " ".join(
        word
        if re.fullmatch(r"(?!A(?:'s)?$)[A-Za-z'-]+", word)
        else " ".join(piece.spoken for piece in read_word(word, Context()))
        for word in re.sub(r"(?<!\S)A(?='s|\s|$)", LETTER_A, respelling).split()
    )
