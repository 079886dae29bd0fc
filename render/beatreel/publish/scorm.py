"""A SCORM 1.2 package, in which each course is one lesson."""

from collections.abc import Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from beatreel.files import publishing
from beatreel.publish.glossary import read_glossary
from beatreel.publish.outline import Outline
from beatreel.publish.pages import fill, lms_pages
from beatreel.publish.xml_text import for_xml


def export_scorm(
    root: Path, courses: Sequence[Outline], media: Path, title: str, path: Path
) -> None:
    glossary = read_glossary(root, courses)
    lessons = []
    with (
        publishing(path) as scratch,
        ZipFile(scratch, "w", ZIP_DEFLATED, strict_timestamps=False) as package,
    ):
        for course in courses:
            pages = lms_pages(course, glossary)
            for name, content in pages.items():
                package.writestr(f"{course.id}/{name}", content)
            pictures = [course.video, *(beat.poster for beat in course.beats)]
            for name in pictures:
                package.write(media / course.id / name, f"{course.id}/{name}", ZIP_STORED)
            lessons.append((course, [*pages, *pictures]))
        manifest = fill("imsmanifest.xml", title=title, lessons=lessons).decode()
        package.writestr("imsmanifest.xml", for_xml(manifest))
