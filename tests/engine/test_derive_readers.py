from dataclasses import replace
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from beatreel.derive.concept_ids import match_ids
from beatreel.derive.concepts import Concept, read_concepts, read_library
from beatreel.derive.learning_map import read_map
from beatreel.derive.naming import course_names
from beatreel.errors import InputError

SEEDS = Path(__file__).parents[2] / "seeds"

TEXT_MAP = """\
Learning map

A plan for two courses.

Course 2 — Geometric Optics

Light takes the quickest path.

Chapter\tPaper\tConcepts\tBeats
Lenses bend light\t2.10, 2.11\tsnell, focal-length\t2
Mirrors\t3\t\t1

Course 1 — Waves and Their Sums

Waves add.

Chapter\tPaper\tConcepts\tBeats
Sums of sines\t1\tfft\t3
"""
MARKDOWN_MAP = """\
# Learning map

## Waves and Their Sums

Waves
add.

### Chapters

| BEATS | **Chapter** | concepts | Sections | Notes |
|--:|---|---|---|---|
| 3 | Sums of sines | `fft` | §1 | a \\| b |

<!-- | 1 | Left out | | | -->

Some closing words.

## Geometric Optics
> Light takes the *quickest* path.

Chapter | Section | Concepts | Beats
--- | --- | --- | ---
Lenses bend light | 2.10; 2.11 | snell,focal-length, | 2
Mirrors | 3 | — | 1
"""
TEXT_LIBRARY = """\
Concept library

Look things up here.

Optics

Snell's law of refraction

Intuition. Light bends at a boundary.

Formula or process. n_1 sin a = n_2 sin b

Learn first. None

Common slip. Angles are taken from the normal.

Focal length

Intuition. Where parallel rays meet.

Definition. The distance from lens to focus.

Learn first. snells-law

Sources. Opticks
"""

AS_SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "blank rows": lambda text: text.replace("\n", "\n\t\t\t\n"),
    "trailing tabs": lambda text: text.replace("\n", "\t\t \n"),
    "upper-case labels": lambda text: text.replace("Beats", "BEATS").replace("Learn f", "LEARN F"),
    "no-break spaces": lambda text: text.replace("s b", "s\xa0b"),
}


def saved(folder, text, name="input.txt"):
    (folder / name).write_bytes(text.encode())
    return folder / name


def outline(folder, text):
    return [
        replace(course, chapters=[replace(chapter, where=None) for chapter in course.chapters])
        for course in read_map(saved(folder, text))
    ]


def test_a_text_map(tmp_path):
    waves, optics = outline(tmp_path, TEXT_MAP)
    assert (waves.id, waves.title, waves.thesis) == ("waves", "Waves and Their Sums", "Waves add.")
    lenses, mirrors = optics.chapters
    assert (optics.id, lenses.id, mirrors.concepts) == ("optics", "lenses-bend-light", ())
    assert (lenses.sections, lenses.concepts) == (("2.10", "2.11"), ("snell", "focal-length"))
    assert lenses.beat_ids == ("lenses-bend-light-1", "lenses-bend-light-2")


def test_markdown_and_spreadsheet_maps_read_the_same(tmp_path):
    clean = outline(tmp_path, TEXT_MAP)
    assert outline(tmp_path, MARKDOWN_MAP) == clean
    assert outline(tmp_path, TEXT_MAP.replace("2.10, 2.11", '"2.10, 2.11"')) == clean
    spaced = TEXT_MAP.replace("\t\t", "\t-\t").replace("\t", "    ")
    assert outline(tmp_path, spaced) == clean


@pytest.mark.parametrize("change", AS_SAVED.values(), ids=AS_SAVED)
def test_the_way_a_file_is_saved_does_not_matter(tmp_path, change):
    assert outline(tmp_path, change(TEXT_MAP)) == outline(tmp_path, TEXT_MAP)
    assert outline(tmp_path, change(MARKDOWN_MAP)) == outline(tmp_path, MARKDOWN_MAP)
    clean = read_concepts(saved(tmp_path, TEXT_LIBRARY))
    assert read_concepts(saved(tmp_path, change(TEXT_LIBRARY))) == clean


def test_a_partly_numbered_map_that_is_shuffled_follows_its_sections(tmp_path):
    extra = "\nLight\n\nChapter\tPaper\tBeats\nColour\t1.5\t1\n"
    assert [c.id for c in outline(tmp_path, TEXT_MAP + extra)] == ["waves", "light", "optics"]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("fft\t3", "fft\tthree", 18, "not a count"),
        ("fft\t3", "fft\t0", 18, "from 1 to 200"),
        ("fft\t3", "fft\t3\t4", 18, "5 cell(s)"),
        ("Mirrors\t3\t\t1", "Mirrors 3 1", 11, "1 cell(s)"),
        ("Mirrors", "", 11, "no title"),
        ("Concepts\tBeats\nSums", "Concpts\tBeats\nSums", 17, "Did you mean 'Concepts'?"),
        ("Beats\nSums", "Baets\nSums", 17, "no table of chapters"),
        ("Sums of sines\t1\tfft\t3\n", "", 13, "no chapter"),
        ("Waves add.", "Id: ../waves", 13, "cannot be an id"),
        ("Beats\nSums of sines\t1\tfft\t3", "Beats\tBeat ids\nS\t1\tf\t3\ta, b", 18, "agree"),
        ("Beats\nSums of sines\t1\tfft\t3", "Beat ids\nS\t1\tf\ta\nT\t1\tf\ta", 19, "line 18"),
    ],
)
def test_a_mistake_in_the_map_gets_its_line(tmp_path, old, new, line, message):
    with pytest.raises(InputError) as caught:
        outline(tmp_path, TEXT_MAP.replace(old, new))
    (finding,) = caught.value.findings
    assert message in finding.message
    assert finding.where.line == line


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Model Architecture — A Tour", "architecture"),
        ("Evaluation, Cases, and Conclusions", "evaluation"),
        ("Post-Training: From Start to Finish", "post-training"),
        ("The Main Thesis and Route", "thesis"),
        ("Calculus 2", "calculus-2"),
        ("光学", "光学"),
        ("???", "untitled"),
    ],
)
def test_a_course_is_named_for_the_head_of_its_title(title, name):
    assert course_names(title)[0] == name


def test_a_text_library(tmp_path):
    snell, focal = read_concepts(saved(tmp_path, TEXT_LIBRARY)).values()
    name, gloss = "Snell's law of refraction", "Light bends at a boundary."
    assert snell == Concept("snells-law", name, gloss, "n_1 sin a = n_2 sin b")
    assert (focal.id, focal.prerequisites) == ("focal-length", ("snells-law",))
    assert (focal.definition, focal.sources) == ("The distance from lens to focus.", ("Opticks",))


def test_a_markdown_library_with_wrapped_lines(tmp_path):
    text = "### Rays\n\n**Gloss:** Light as\nNewton drew it.\nNote: skip.\n- Formula: `a*b*c | d`"
    assert read_concepts(saved(tmp_path, text)) == {
        "rays": Concept("rays", "Rays", "Light as Newton drew it.", "a*b*c | d")
    }


def test_an_id_table_beside_the_library_is_used(tmp_path):
    saved(tmp_path, "Entry\tID\r\n\r\nfocal length\tf\r\n", "concept-ids.tsv")
    assert list(read_concepts(saved(tmp_path, TEXT_LIBRARY))) == ["snells-law", "f"]


def test_ids_are_matched_to_names_by_general_rules():
    entries = {
        "Fast Fourier transform": [],
        "Convolutional network": [],
        "Thin lens": [],
        "Thin lens equation": [],
        "Red filter": [],
        "Blue filter": [],
        "Total internal reflection": [],
        "Ray optics": ["ray"],
    }
    matched, doubtful = match_ids(["fft", "convnet", "lens", "filter", "ray", "glass-tir"], entries)
    assert matched == {
        "fft": "Fast Fourier transform",
        "convnet": "Convolutional network",
        "lens": "Thin lens",
        "glass-tir": "Total internal reflection",
    }
    assert doubtful == {"glass-tir"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Nothing here.", "no concept"),
        ("A\nGloss: x.\nGloss: y.", "3: error: This 'gloss'"),
        ("A\nGloss: x.\nA\nGloss: y.", "already the concept on line 1"),
    ],
)
def test_a_mistake_in_the_library(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_concepts(saved(tmp_path, text))


def test_the_seeds_are_whole():
    plan = read_map(SEEDS / "learning-map.md")
    chapters = [chapter for course in plan for chapter in course.chapters]
    assert (len(plan), len(chapters), sum(len(c.beat_ids) for c in chapters)) == (6, 40, 104)
    assert all(len(course.thesis.split()) <= 22 for course in plan)
    concepts, warnings = read_library(SEEDS / "concepts.md", SEEDS)
    assert (len(concepts), warnings) == (162, [])
    assert all(concept.gloss and concept.sources for concept in concepts.values())
    assert {name for chapter in chapters for name in chapter.concepts} <= set(concepts)
    graph = {name: concept.prerequisites for name, concept in concepts.items()}
    assert len(list(TopologicalSorter(graph).static_order())) == 162
