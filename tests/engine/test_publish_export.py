"""`beatreel export`, through the real command."""

from zipfile import ZipFile

import pytest
from engine.projects import CHAPTER_FILE
from pptx import Presentation

QUICK = ("-q", "draft", "--voice", "none")


def test_each_format_is_exported_and_media_is_left_alone(project, tmp_path):
    project.with_two_beats()
    site, deck, package = (tmp_path / name for name in ("my site", "a.pptx", "new/a.zip"))
    done = project.run("export", "-o", site, "--title", "Sums & more", *QUICK)
    assert done.stdout.splitlines() == [str(site / "index.html")], done.stderr
    assert "<h1>Sums &amp; more</h1>" in (site / "index.html").read_text(encoding="utf-8")
    assert "Then 7." in (site / "demo/index.html").read_text(encoding="utf-8")
    project.run("export", "demo", "-o", deck, "--format", "pptx", *QUICK)
    assert [s.shapes.title.text for s in Presentation(deck).slides] == ["Count up", "Mark it"]
    project.run("export", "demo", "-o", package, "--format", "scorm", *QUICK)
    with ZipFile(package) as archive:
        assert archive.read("demo/demo.mp4") == (site / "demo/demo.mp4").read_bytes()
    assert not (project.root / "media").exists()


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["marker", "-o", "site"], "whole courses"),
        (["-o", CHAPTER_FILE], "needs a folder"),
        (["-o", CHAPTER_FILE, "--format", "scorm"], "ends with .zip"),
    ],
)
def test_a_bad_request_is_refused_before_rendering(project, arguments, remedy):
    done = project.with_two_beats().run("export", *arguments, *QUICK, cwd=project.root)
    assert done.returncode == 2
    assert remedy in done.stderr and "[1/" not in done.stderr
