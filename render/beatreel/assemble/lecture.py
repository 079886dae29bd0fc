"""Bringing a course's videos up to date with its takes."""

import hashlib
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import cache
from pathlib import Path
from threading import Event

from beatreel.assemble.documents import side_files
from beatreel.assemble.programme import Programme, plan, possible_names
from beatreel.assemble.shelf import Shelf
from beatreel.files import digest_of
from beatreel.quality import Quality
from beatreel.storyboard.model import Course
from beatreel.timeline import Take


def assemble_course(
    course: Course,
    takes: Mapping[str, Take],
    opening: Take | None,
    quality: Quality,
    folder: Path,
    *,
    force: bool = False,
    workers: int = 1,
    incomplete: bool = False,
) -> list[Path]:
    """Write into `folder` each video that `takes`, keyed by beat id, are enough for.

    Returns those videos, whether joined now or already current: beats, chapters, then the lecture.
    An `incomplete` course gets no new lecture, and keeps the videos of whatever it seems to lack.
    """
    programmes = [p for p in plan(course, takes, opening) if not (incomplete and p.sections)]
    shelf = Shelf(folder)
    with shelf.locked():
        stale = [
            programme
            for programme in programmes
            if force or not shelf.is_current(programme.name, _digest(programme, quality))
        ]
        _deliver_all(stale, quality, shelf, workers)
        if not incomplete:
            shelf.remove_all_but(possible_names(course))
    return [folder / programme.video for programme in programmes]


def _deliver_all(programmes: list[Programme], quality: Quality, shelf: Shelf, workers: int) -> None:
    # Threads are enough: most of the time goes to the AAC encoder, which runs without the GIL.
    pool, stop = ThreadPoolExecutor(max(1, workers)), Event()
    longest_first = sorted(programmes, key=lambda programme: programme.frames, reverse=True)
    try:
        jobs = [pool.submit(_deliver, each, quality, shelf, stop) for each in longest_first]
        for job in as_completed(jobs):
            job.result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _deliver(programme: Programme, quality: Quality, shelf: Shelf, stop: Event) -> None:
    # Imported here, so that a build with nothing to join does not load FFmpeg.
    from beatreel.assemble.mux import write_video

    texts = side_files(programme, quality)
    digest = _digest(programme, quality)
    with shelf.replacing(programme.name, digest, [programme.video, *texts]) as scratch:
        write_video(programme, quality.fps, scratch[programme.video], stop)
        for name, pieces in texts.items():
            with scratch[name].open("w", encoding="utf-8", newline="\n") as file:
                file.writelines(pieces)


def _digest(programme: Programme, quality: Quality) -> str:
    inputs = (
        _own_code(),
        quality,
        programme.title,
        programme.thesis,
        programme.marks,
        [section.id for section in programme.sections],
        [(slot.id, slot.title, slot.take.key, slot.frames) for slot in programme.slots],
    )
    return hashlib.sha256(repr(inputs).encode()).hexdigest()


@cache
def _own_code() -> str:
    """Changes with this package, so that a new caption rule reaches videos already joined."""
    return digest_of(Path(__file__).parent.glob("*.py"))
