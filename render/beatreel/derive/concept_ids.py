"""Works out which library entry an id stands for, when the library does not say."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from beatreel.derive.prose import words

MAX_GUESSES = 200

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIGITS = {word: str(digit) for digit, word in enumerate(_NUMBERS, 1)}

Tokens = tuple[str, ...]
Rule = Callable[[Tokens, Tokens], bool]


def match_ids(
    ids: Iterable[str], entries: Mapping[str, Iterable[str]]
) -> tuple[dict[str, str], set[str]]:
    """The entry's name for each id that fits one, and the ids whose fit is only partial.

    `entries` gives the prerequisites of each entry that has no id yet. An entry takes one id, and
    never that of its own prerequisite. Of several that fit, the shortest wins; a tie is left open.
    """
    free = {name: (_tokens(name), set(needs)) for name, needs in entries.items()}
    # Longer ids say more, so they choose first.
    waiting = sorted(dict.fromkeys(ids), key=lambda name: -len(words(name)))[:MAX_GUESSES]
    matched: dict[str, str] = {}
    doubtful = set()
    rules: tuple[Rule, ...] = (_has_words, _abbreviates, _ends_alike)
    for rule in rules:
        for wanted in (each for each in waiting if each not in matched):
            tokens = _tokens(wanted)
            fits = sorted(
                (len(name_tokens), name)
                for name, (name_tokens, needs) in free.items()
                if tokens and wanted not in needs and rule(tokens, name_tokens)
            )
            if fits and (len(fits) == 1 or (fits[0][0] < fits[1][0] and rule is not _ends_alike)):
                matched[wanted] = fits[0][1]
                del free[fits[0][1]]
                if rule is _ends_alike:
                    doubtful.add(wanted)
    return matched, doubtful


def _tokens(text: str) -> Tokens:
    return tuple(_DIGITS.get(word, word) for word in words(text))[:12]


def _has_words(wanted: Tokens, name: Tokens) -> bool:
    """`scaling-laws` for "Empirical scaling laws"; `one-to-one` for "The 1to1 rule"."""
    return set(wanted) <= set(name) or "".join(wanted) in name


def _abbreviates(wanted: Tokens, name: Tokens) -> bool:
    """`fft` for "Fast Fourier transform"; `convnet` for "Convolutional network"."""
    letters = "".join(wanted)
    if len(letters) > 40 or not any(word[0] == letters[0] for word in name):
        return False

    @cache
    def fits(start: int, index: int, skips: int) -> bool:
        if start == len(letters):
            return len(name) - index <= skips
        if index == len(name):
            return False
        if skips and fits(start, index + 1, skips - 1):
            return True
        return any(
            _shortens(letters[start:end], name[index]) and fits(end, index + 1, skips)
            for end in range(start + 1, min(start + len(name[index]), len(letters)) + 1)
        )

    return len(name) > 1 and fits(0, 0, len(name) // 3)


def _shortens(piece: str, word: str) -> bool:
    """A word's start, perhaps with its last letter, as in `attn`."""
    return word.startswith(piece) or (
        len(piece) > 2 and word.startswith(piece[:-1]) and piece[-1] == word[-1]
    )


def _ends_alike(wanted: Tokens, name: Tokens) -> bool:
    """Two words, of which the first is a qualifier that the entry's name leaves out."""
    return len(wanted) == 2 and (wanted[-1:] == name[-1:] or _abbreviates(wanted[1:], name))
