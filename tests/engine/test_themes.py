"""Built-in themes, and a project's own colours, fonts and logo."""

import numpy as np
import pytest
from engine.projects import frames
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from beatreel.errors import InputError
from beatreel.storyboard.theme_file import load_theme
from beatreel.themes import LIGHT, Role

THEME = "assets/themes/default.yaml"


def write_block_font(path, characters):
    """A font called Blocks, in which each character is a solid square."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (700, 700), (700, 0)):
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "block"])
    font.setupCharacterMap({ord(character): "block" for character in characters})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (700, 0), "block": (700, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    font.setupOS2()
    font.setupPost()
    path.parent.mkdir(parents=True, exist_ok=True)
    font.save(path)


def last_frame(project, **options):
    return frames(project.render("marker", **options).videos["demo"][0])[-1].astype(int)


def test_the_light_theme_draws_dark_on_white(project):
    picture = last_frame(project.with_two_beats(), theme="light")
    assert picture[150].min() > 250
    assert picture[80:100].min() < 130


def test_a_project_theme_sets_colours_font_and_logo(project):
    project.with_two_beats()
    write_block_font(project.root / "assets/fonts/blocks.ttf", "her")
    Image.new("RGB", (40, 20), "red").save(project.root / "assets/logo.png")
    project.write(THEME, "schema: 1\ncolors: {background: '#030'}\nfont: blocks\nlogo: logo.png")
    picture = last_frame(project)
    assert np.abs(picture[150, 10] - (0, 0x33, 0)).max() < 4
    assert picture[90, 152:168].min() > 200
    assert picture[9, 297].argmax() == 0
    Image.new("RGB", (40, 20), "blue").save(project.root / "assets/logo.png")
    assert last_frame(project)[9, 297].argmax() == 2


def test_a_font_in_the_project_supplies_a_missing_glyph(project):
    project.with_two_beats().write("assets/word.txt", "漢字")
    (finding,) = project.check("marker")
    assert (finding.rule, "assets/fonts/" in finding.message) == ("missing-glyph", True)
    write_block_font(project.root / "assets/fonts/blocks.ttf", "漢字")
    assert project.check("marker") == ()


def test_a_theme_keeps_what_it_does_not_change(project):
    project.write("assets/themes/print.yml", "schema: 1\nbased_on: light\ncolours: {text: 000000}")
    assert load_theme(project.root, "print").colours == {**LIGHT.colours, Role.TEXT: "#000000"}


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("colours: {primry: '#123456'}", "Did you mean 'primary'?"),
        ("colours: {text: teal}", "hexadecimal"),
        ("colours:\n  text: #123456", "quote"),
        ("font: Comic Sans", "assets/fonts/"),
        ("logo: ../storyboard/demo/course.yaml", "Put the logo there"),
        ("based_on: sepia", "light"),
    ],
)
def test_a_mistake_in_a_theme_is_placed(project, line, remedy):
    project.write(THEME, f"schema: 1\n{line}\n")
    with pytest.raises(InputError) as raised:
        load_theme(project.root)
    (finding,) = raised.value.findings
    assert str(finding.where) == f"{THEME}:{2 + line.count(chr(10))}"
    assert remedy in finding.message
