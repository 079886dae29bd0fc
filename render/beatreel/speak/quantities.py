"""Numbers, money and units as they are said aloud."""

import re

from num2words import num2words

SCALES = {"K": "K", "k": "K", "M": "million", "B": "billion", "T": "trillion"}
CURRENCIES = {"$": ("dollar", "cent"), "€": ("euro", "cent"), "£": ("pound", None)}
_PREFIXES = {"K": "kilo", "k": "kilo", "M": "mega", "G": "giga", "T": "tera", "P": "peta"}
UNITS = {
    **{f"{letter}B": f"{prefix}byte" for letter, prefix in _PREFIXES.items()},
    **{f"{letter}Hz": f"{prefix}hertz" for letter, prefix in _PREFIXES.items()},
    **{f"{letter}bps": f"{prefix}bit per second" for letter, prefix in _PREFIXES.items()},
    **{f"{letter}FLOP{s}": f"{p}flop" for letter, p in _PREFIXES.items() for s in ("", "S", "s")},
    **{"KiB": "kibbibyte", "MiB": "mebbibyte", "GiB": "ghibbibyte", "TiB": "tebbibyte"},
    **{"ms": "millisecond", "µs": "microsecond", "μs": "microsecond", "ns": "nanosecond"},
    **{"nm": "nanometre", "mm": "millimetre", "cm": "centimetre", "km": "kilometre"},
    **{"mm²": "square millimetre", "cm²": "square centimetre", "m²": "square metre"},
    **{"Hz": "hertz", "dB": "decibel", "kg": "kilogram", "kW": "kilowatt", "mW": "milliwatt"},
    **{"fps": "frame per second", "px": "pixel", "°": "degree", "°C": "degree Celsius"},
}
# These are also variables or words, so they are units only after a number or in a rate.
SHORT_UNITS = {"s": "second", "min": "minute", "h": "hour"}
NUMBER = r"(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*|(?<![\w.])\.\d+)"
_LONGEST_CARDINAL = 15
_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def unit(symbol: str, *, plural: bool) -> str:
    name = UNITS.get(symbol) or SHORT_UNITS[symbol]
    if not plural or name.endswith("hertz"):
        return name
    return re.sub(r"(?= per | Celsius|$)", "s", name, count=1)


def _digits(digits: str) -> str:
    return " ".join(num2words(int(digit)) for digit in digits)


def cardinal(digits: str) -> str:
    if len(digits) > _LONGEST_CARDINAL or int(digits[0]) == 0:
        return _digits(digits)
    return num2words(int(digits)).replace(",", "")


def ordinal(digits: str) -> str:
    return num2words(int(digits.replace(",", "")), to="ordinal").replace(",", "")


def year(digits: str) -> str:
    return num2words(int(digits), to="year")


def date(year_digits: str, month: str, day: str) -> str:
    return f"{_MONTHS[int(month) - 1]} {ordinal(day)}, {year(year_digits)}"


def decade(digits: str) -> str:
    return re.sub("y$", "ie", year(digits)) + "s"


def dotted(written: str) -> str:
    """A section or version, in which 2.10 is "two point ten"."""
    return " point ".join(map(cardinal, written.split(".")))


def number(written: str) -> str:
    whole, *fractions = written.replace(",", "").split(".")
    if whole and len(fractions) > 1:
        return dotted(written.replace(",", ""))
    return " point ".join([cardinal(whole) if whole else "", *map(_digits, fractions)]).strip()


def fraction(top: str, bottom: str) -> str:
    if not 0 < int(top) < int(bottom) <= 10:
        return f"{cardinal(top)} over {cardinal(bottom)}"
    part = {2: "half", 4: "quarter"}.get(int(bottom)) or ordinal(bottom)
    return f"{cardinal(top)} {part}{'s' if int(top) > 1 else ''}"


def power(exponent: str) -> str:
    if named := {"2": "squared", "3": "cubed"}.get(exponent):
        return named
    return f"to the {_signed(exponent)}"


def scientific(mantissa: str, exponent: str) -> str:
    factor = "" if mantissa == "1" else f"{number(mantissa)} times "
    return f"{factor}ten to the {_signed(exponent)}"


def _signed(integer: str) -> str:
    return ("minus " if integer[0] in "-−" else "") + cardinal(str(int(integer.lstrip("+-−"))))


def money(symbol: str, amount: str, scale: str | None) -> str:
    major, minor = CURRENCIES[symbol]
    if scale:
        return f"{number(amount)} {'thousand' if scale in 'Kk' else SCALES[scale]} {major}s"
    whole, _, cents = amount.partition(".")
    if not minor or not re.fullmatch(r"\d\d", cents):
        return f"{number(amount)} {major}{'' if amount == '1' else 's'}"
    parts = []
    if whole.strip("0") or not int(cents):
        parts.append(money(symbol, whole or "0", None))
    if int(cents):
        parts.append(f"{cardinal(str(int(cents)))} {minor}{'' if int(cents) == 1 else 's'}")
    return " and ".join(parts)
