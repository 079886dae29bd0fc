"""Commands that make videos."""

import os
import sys
from typing import Annotated, Literal

import typer

from beatreel.build.crew import Crew
from beatreel.build.plan import make_plan
from beatreel.build.production import produce, produce_clip
from beatreel.cli.options import (
    BeatId,
    Output,
    QualityName,
    Steps,
    Targets,
    ThemeName,
    Voice,
    Workers,
    counted,
    narrator_for,
    only_beat,
    project_of,
    say,
    step_range,
    steps_suffix,
)
from beatreel.cli.progress import ProgressDisplay
from beatreel.quality import QUALITIES
from beatreel.speak.narrator import DEFAULT_VOICE
from beatreel.stage.jobs import Cut
from beatreel.themes import load_theme

commands = typer.Typer()


@commands.command()
def render(
    context: typer.Context,
    targets: Targets = None,
    quality: QualityName = "1080p",
    output: Output = None,
    workers: Workers = None,
    voice: Voice = DEFAULT_VOICE,
    theme: ThemeName = "dark",
    renderer: Annotated[
        Literal["fast", "manim"], typer.Option(help="manim draws with Manim's own camera.")
    ] = "fast",
    force: Annotated[bool, typer.Option("--force", help="Render cached beats again.")] = False,
) -> None:
    """Render beats, and join them into chapters and lectures."""
    project = project_of(context)
    plan, look = make_plan(project.root, targets or ()), load_theme(project.root, theme)
    display, narrator = ProgressDisplay(), narrator_for(project, voice)
    folder = (output or project.media).absolute()
    crew = Crew(project.root, narrator, workers, force=force, on_progress=display.advances)
    with display.bar, crew:
        made = produce(plan, crew, look, QUALITIES[quality], folder, renderer, display)
    beats = [placed.beat.id for placed in plan.chosen if placed.beat.id in made.takes]
    rendered = sum(beat in made.rendered for beat in beats)
    say(f"Rendered {counted(rendered, 'beat')}; {len(beats) - rendered} came from the cache.")
    for failure in made.failures:
        say(failure)
    for videos in made.videos.values():
        for video in videos:
            if video.parent == videos[-1].parent:
                print(video)
    if made.failures:
        say("A video that needs a failed beat was not written.")
        raise typer.Exit(1)


@commands.command()
def preview(
    context: typer.Context,
    beat: BeatId,
    steps: Steps = None,
    voice: Voice = DEFAULT_VOICE,
    theme: ThemeName = "dark",
) -> None:
    """Render one beat in draft, and open it in the system's player."""
    project = project_of(context)
    plan = make_plan(project.root, [beat])
    only = only_beat(plan).beat
    chosen = step_range(steps, len(only.steps)) if steps else None
    path = project.media / "previews" / f"{only.id}{steps_suffix(chosen)}.mp4"
    with Crew(project.root, narrator_for(project, voice)) as crew:
        cut = Cut(QUALITIES["draft"], steps=chosen)
        print(produce_clip(plan, crew, load_theme(project.root, theme), cut, path))
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        typer.launch(str(path))
