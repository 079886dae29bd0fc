"""A PowerPoint deck with a slide for each beat."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from pptx import Presentation
from pptx.slide import Slide
from pptx.util import Emu

from beatreel.files import publishing
from beatreel.publish.outline import BeatOutline, Outline
from beatreel.publish.xml_text import for_xml

_WIDTH, _HEIGHT = Emu(12_192_000), Emu(6_858_000)  # PowerPoint's own 16:9
_ZERO = Emu(0)
_LONGEST_PROPERTY = 255


def export_deck(courses: Sequence[Outline], media: Path, title: str, path: Path) -> None:
    deck = Presentation()
    deck.slide_width, deck.slide_height = _WIDTH, _HEIGHT
    about = deck.core_properties
    about.title = for_xml(title)[:_LONGEST_PROPERTY]
    about.author = about.last_modified_by = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    layout = deck.slide_layouts.get_by_name("Title Only")
    for course in courses:
        for beat in course.beats:
            _fill(deck.slides.add_slide(layout), beat, media / course.id)
    with publishing(path) as scratch:
        deck.save(str(scratch))


def _fill(slide: Slide, beat: BeatOutline, home: Path) -> None:
    # The video covers the title, which is there for the outline and for screen readers.
    assert slide.shapes.title is not None
    slide.shapes.title.text = for_xml(beat.title)
    movie = slide.shapes.add_movie(
        str(home / beat.video), _ZERO, _ZERO, _WIDTH, _HEIGHT, str(home / beat.poster), "video/mp4"
    )
    said = beat.narration.texts
    # python-pptx has no property for alt text.
    (properties,) = movie.element.xpath("p:nvPicPr/p:cNvPr")
    title = beat.title if beat.title.endswith((".", "?", "!")) else f"{beat.title}."
    properties.set("descr", for_xml(" ".join(["Animation:", title, *said[:1]])))
    notes = slide.notes_slide.notes_text_frame
    assert notes is not None
    boundary = [f"Boundary: {beat.boundary}"] if beat.boundary else []
    notes.text = for_xml("\n".join(said + boundary))
