"""The jobs that a worker does. Each changes global state, so each needs a fresh process."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from manim import Scene

from beatreel.errors import Finding, Location
from beatreel.kit.scene import BeatScene
from beatreel.kit.theme import active_theme
from beatreel.quality import QUALITIES, Quality
from beatreel.stage import catalog, shortcuts
from beatreel.stage.binding import Binding, bind
from beatreel.stage.director import Audience, Director
from beatreel.stage.formats import CAMCORDERS
from beatreel.stage.inputs import InputLog
from beatreel.stage.inspector import Inspector
from beatreel.stage.jobs import (
    Assignment,
    Film,
    FilmJob,
    Inspection,
    Performance,
    RendererName,
    Script,
    SheetRequest,
)
from beatreel.stage.player import Player, Screen
from beatreel.stage.rehearsal import Rehearsal
from beatreel.stage.runner import blamed_on
from beatreel.stage.settings import configure
from beatreel.stage.sheet import write_sheet
from beatreel.storyboard.schema import SceneSchema
from beatreel.timeline import excerpt

_DRAFT = QUALITIES["draft"]
_CLOSE_UP = Quality("close-up", 1280, 720, _DRAFT.fps)


def rehearse(assignment: Assignment) -> Script:
    with _staged(assignment, _DRAFT) as (binding, log):
        rehearsal = Rehearsal(binding)
        if issubclass(binding.scene, BeatScene):
            scene = _build(binding, assignment)
            scene.conductor = rehearsal
            Player(scene, Screen()).run()
        else:
            for step in binding.beat.steps:
                rehearsal.write(step, {}, [])
        return Script(rehearsal.script_steps(), log.inputs())


def film(job: FilmJob, progress: Callable[[float], None]) -> Film:
    cut = job.cut
    with _staged(job.performance.assignment, cut.quality, cut.renderer) as (binding, log):
        camcorder = CAMCORDERS[cut.format](job.video, cut, progress)
        director = perform(binding, job.performance, camcorder, cut.renderer, cut.transparent)
        fade_frames = camcorder.close(director.player)
        steps = director.timed_steps
        if cut.steps:
            steps = excerpt(steps[cut.steps.start : cut.steps.stop], cut.quality.fps)
        return Film(camcorder.frames, fade_frames, tuple(steps), log.inputs())


def inspect(performance: Performance, sheet: SheetRequest | None) -> Inspection:
    chosen = sheet.steps if sheet else None
    quality = _CLOSE_UP if chosen else _DRAFT
    with _staged(performance.assignment, quality) as (binding, _):
        beat = binding.beat
        inspector = Inspector(beat, quality.fps, by_action=bool(chosen))
        player = perform(binding, performance, inspector).player
        findings = inspector.findings(player.frame)
        if player.file_writer.sounds:
            message = "The scene calls add_sound, but a beat's only sound is its narration."
            findings += (Finding(beat.source.at("scene"), "sound", message, beat.id, warning=True),)
        if sheet:
            shots = [shot for shot in inspector.shots if not chosen or shot.step in chosen]
            title = f"{beat.id} · {player.time:.0f} s · {beat.words} words"
            says = [step.say for step in performance.script.steps]
            write_sheet(sheet.path, title, shots or inspector.shots, says)
        return Inspection(findings, player.time)


def describe_scenes(root: Path) -> dict[str, SceneSchema]:
    """What every scene of the project and of the kit declares."""
    catalog.open_project(root)
    with blamed_on(Location("scenes"), ""):
        return {
            name: SceneSchema(
                catalog.params_model(scene).model_json_schema()
                | {"description": scene.__doc__ or ""},
                {
                    action: catalog.arguments_model(method).model_json_schema()
                    for action, method in catalog.actions_of(scene).items()
                },
            )
            for name, scene in catalog.all_scenes(root).items()
        }


def perform(
    binding: Binding,
    performance: Performance,
    audience: Audience,
    renderer: RendererName = "fast",
    transparent: bool = False,
) -> Director:
    """Play a beat to an audience, from start to end."""
    scene = _build(binding, performance.assignment)
    player = Player(scene, audience, renderer, transparent)
    director = Director(binding, performance, player, audience)
    if isinstance(scene, BeatScene):
        scene.conductor = director
        director.player.run()
    else:
        director.narrate_plain_scene()
    return director


def _build(binding: Binding, assignment: Assignment) -> Scene:
    scene = binding.scene()
    if isinstance(scene, BeatScene):
        scene.project_root = assignment.root
    return scene


@contextmanager
def _staged(
    assignment: Assignment, quality: Quality, renderer: RendererName = "fast"
) -> Iterator[tuple[Binding, InputLog]]:
    root, beat = assignment.root, assignment.beat
    with TemporaryDirectory(prefix="beatreel-") as scratch:
        os.chdir(root)
        configure(quality, Path(scratch), root / "assets")
        if renderer == "fast":
            shortcuts.install()
        active_theme.set(assignment.theme)
        catalog.open_project(root)
        log = InputLog(root, Path(scratch))
        with blamed_on(beat.source.at("scene"), beat.id):
            yield bind(assignment), log
