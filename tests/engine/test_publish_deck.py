"""Decks, read back by python-pptx and by LibreOffice."""

import io
import subprocess
from zipfile import ZipFile

import av
import pytest
from engine.publish_samples import AWKWARD, Press
from PIL import Image
from pptx import Presentation

from beatreel.publish.deck import export_deck


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    press = Press(tmp_path_factory.mktemp("deck"))
    press.render()
    export_deck(press.courses, press.media, f"{AWKWARD}\b", press.root / "deck.pptx")
    return press.root / "deck.pptx"


def test_each_beat_is_a_slide_with_a_poster_alt_text_and_notes(deck):
    slides = Presentation(deck).slides
    titles = [slide.shapes.title.text for slide in slides]
    assert titles == ["Rays go straight", f"Lens {AWKWARD}", "Echoes return"]
    movie = slides[1].shapes[-1]
    assert Image.open(io.BytesIO(movie.poster_frame.blob)).size == (32, 32)
    assert movie.element.xpath(".//@descr") == [f"Animation: Lens {AWKWARD}. Pay {AWKWARD} now."]
    assert slides[1].notes_slide.notes_text_frame.text.splitlines() == [
        f"Pay {AWKWARD} now.",
        "The focus is sharp.",
        f"Boundary: No fringes {AWKWARD}",
    ]


def test_the_videos_are_inside_with_their_sound(deck):
    with ZipFile(deck) as archive:
        videos = [archive.read(name) for name in archive.namelist() if name.endswith(".mp4")]
    assert len(videos) == 3
    for data in videos:
        with av.open(io.BytesIO(data)) as video:
            assert video.streams.video[0].frames == 90
            assert video.streams.audio[0].codec_context.name == "aac"


def test_libreoffice_opens_it(deck, tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", tmp_path, deck]
    subprocess.run(command, check=True, capture_output=True)
    assert (tmp_path / "deck.pdf").read_bytes().count(b"/Type/Page/") == 3
