"""What a page says about each concept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from beatreel.derive.concepts import Concept, read_library
from beatreel.derive.prose import slug
from beatreel.publish.outline import BeatOutline, Outline

SEED_LIBRARIES = ("seeds/concepts.md", "seeds/concepts.txt")

Glossary = Mapping[str, Concept]


@dataclass(frozen=True)
class Prerequisite:
    concept: Concept
    taught_in: tuple[str, str] | None  # a course and a beat


def read_glossary(root: Path, courses: Sequence[Outline]) -> Glossary:
    """The project's concept library, which is empty if it has none."""
    seed = next((root / name for name in SEED_LIBRARIES if (root / name).exists()), None)
    wanted = [name for course in courses for beat in course.beats for name in beat.concepts]
    return read_library(seed, root, wanted)[0] if seed else {}


class Syllabus:
    """A glossary, and where some courses first teach each concept."""

    def __init__(self, glossary: Glossary, courses: Sequence[Outline]) -> None:
        self._glossary = glossary
        self._first: dict[str, tuple[str, str]] = {}
        for course in courses:
            for beat in course.beats:
                for name in beat.concepts:
                    self._first.setdefault(slug(name), (course.id, beat.id))

    def concepts(self, beat: BeatOutline) -> list[Concept]:
        return [self._concept(name) for name in beat.concepts]

    def prerequisites(self, beat: BeatOutline) -> list[Prerequisite]:
        """What the beat's concepts build on, and the beat itself does not teach."""
        own = {concept.id: concept for concept in self.concepts(beat)}
        needed = dict.fromkeys(name for concept in own.values() for name in concept.prerequisites)
        return [
            Prerequisite(self._concept(name), self._first.get(name))
            for name in needed
            if name not in own
        ]

    def _concept(self, name: str) -> Concept:
        words = name.replace("-", " ")
        return self._glossary.get(slug(name)) or Concept(name, words[:1].upper() + words[1:])
