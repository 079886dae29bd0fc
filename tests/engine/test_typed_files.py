"""Storyboards and lexicons as people save them."""

import unicodedata

import pytest
from engine.projects import CHAPTER_FILE

from beatreel.errors import InputError
from beatreel.speak.lexicon import load_lexicon
from beatreel.storyboard.loader import load_storyboard
from beatreel.storyboard.targets import select

CHAPTER = """\
schema: 1
title: 3:1
sections: [2.10, 3]
beats:
  - id: café-किरण
    title: no
    scene: Draft
    steps:
      - say: “Crème”, she said, isn’t “cream”.
        do: {action: introduce, at: isn't}
"""


def load(project, text, name=CHAPTER_FILE):
    (project.root / name).write_bytes(text.encode())
    return load_storyboard(project.root)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("01-sums.YML", "\ufeff" + CHAPTER.replace("\n", "\r\n\r\n")),
        ("1_sums.yaml", unicodedata.normalize("NFD", CHAPTER)),
        ("sums.yaml", CHAPTER.replace("[2.10, 3]", "2.10; 3")),
    ],
    ids=["windows", "decomposed", "semicolons"],
)
def test_the_way_a_chapter_is_saved_does_not_matter(project, name, text):
    storyboard, findings = load(project, text, f"storyboard/demo/{name}")
    (placed,) = select(storyboard, [unicodedata.normalize("NFD", "café-किरण")])
    chapter, beat = placed.chapter, placed.beat
    assert (findings, chapter.id, chapter.sections) == ([], "sums", ("2.10", "3"))
    assert (chapter.title, beat.title, beat.steps[0].say[:7]) == ("3:1", "no", "“Crème”")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("title: no", "title: “no”", "6: warning: YAML takes curly quotes"),
        ("title: no", "title: “One rule: no”", "6: error: YAML takes curly quotes"),
        ("title: no", "Title: no", "Did you mean 'title'?"),
        ("café-किरण", "../../outside", "An id names output files"),
        ("café-किरण", "/tmp/outside", "An id names output files"),
    ],
)
def test_a_doubt_names_its_cause(project, old, new, cause):
    storyboard, findings = load(project, CHAPTER.replace(old, new))
    assert cause in "".join(map(str, findings))
    assert not any("/" in placed.beat.id for placed in select(storyboard, []))


@pytest.mark.parametrize("name", ["02-more.yaml.txt", "part-two/02-more.yaml", "../02-more.yaml"])
def test_a_chapter_that_is_not_read_gets_a_warning(project, name):
    project.write(f"storyboard/demo/{name}", CHAPTER)
    (finding,) = load(project, CHAPTER)[1]
    assert finding.warning and "02-more" in finding.where.file


def test_a_decimal_comma_in_params_is_named(project):
    project.with_two_beats().edit(CHAPTER_FILE, "{factor: 2}", "{factor: 2,5}")
    assert "Write a decimal point" in project.check("counter")[0].message


def test_a_lexicon_may_end_in_yml_but_there_is_only_one(project):
    project.write("assets/Lexicon.yml", "schema: 1\nterms: {no: noh}")
    assert load_lexicon(project.root).terms == {"no": "noh"}
    project.write("assets/lexicon.yaml", "schema: 1")
    with pytest.raises(InputError, match="Merge the two"):
        load_lexicon(project.root)
