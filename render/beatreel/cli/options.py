"""Arguments and messages that several commands share."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from beatreel.build.plan import Plan
from beatreel.errors import UsageError
from beatreel.project import ProjectFolder, find_project
from beatreel.speak.lexicon import load_lexicon
from beatreel.speak.narrator import Narrator
from beatreel.storyboard.targets import Placed

Targets = Annotated[
    list[str] | None,
    typer.Argument(metavar="[TARGET]...", help="Courses, course/chapter or beats; none means all."),
]
BeatId = Annotated[str, typer.Argument(metavar="BEAT", help="A beat's id.")]
AsJson = Annotated[bool, typer.Option("--json", help="Write only JSON to standard output.")]
Voice = Annotated[str, typer.Option(metavar="NAME", help="A voice, or none for silence.")]
ThemeName = Annotated[str, typer.Option("--theme", metavar="NAME", help="The look.")]
QualityName = Annotated[
    Literal["draft", "720p", "1080p", "1080p60", "4k"],
    typer.Option("--quality", "-q", help="Frame size and rate."),
]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="DIR", help="In place of media/.")
]
Workers = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, help="Beats at once; one per core by default.")
]
Steps = Annotated[str | None, typer.Option(metavar="A-B", help="Only these steps, counted from 1.")]


def say(message: object) -> None:
    """Tell the user, keeping standard output for results."""
    print(message, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def project_of(context: typer.Context) -> ProjectFolder:
    project = find_project(context.obj)
    say(f"Project: {project}")
    return project


def narrator_for(project: ProjectFolder, voice: str) -> Narrator:
    return Narrator(voice, load_lexicon(project.root))


def only_beat(plan: Plan) -> Placed:
    if len(plan.chosen) != 1:
        some = ", ".join(placed.beat.id for placed in plan.chosen[:4])
        raise UsageError(f"Name one beat{f', such as {some}' if some else ''}.")
    return plan.chosen[0]


def step_range(typed: str, count: int) -> range:
    """`A-B` or `A`, counted from 1, as indices."""
    match = re.fullmatch(r"\s*(\d{1,6})\s*(?:[-–]\s*(\d{1,6})\s*)?", typed)
    first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not 1 <= first <= last <= count:
        raise UsageError(f"--steps {typed}: write A-B or A, with steps from 1 to {count}.")
    return range(first - 1, last)


def steps_suffix(steps: range | None) -> str:
    return f".{steps.start + 1}-{steps.stop}" if steps else ""
