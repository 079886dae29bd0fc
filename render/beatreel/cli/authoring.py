"""Commands for making and reading storyboards."""

from pathlib import Path
from typing import Annotated, Any

import typer

from beatreel.build import tasks
from beatreel.build.executor import ForkingExecutor
from beatreel.build.plan import make_plan
from beatreel.cli.options import AsJson, counted, print_json, project_of, say
from beatreel.derive.drafts import derive
from beatreel.errors import UsageError, suggest
from beatreel.project import find_project
from beatreel.storyboard.schema import SceneSchema, storyboard_schema

commands = typer.Typer()


@commands.command("list")
def list_beats(context: typer.Context, as_json: AsJson = False) -> None:
    """List the courses, chapters and beats."""
    plan = make_plan(project_of(context).root)
    plan.require_valid()
    courses = plan.storyboard.courses
    if as_json:
        listed = [
            {
                "id": course.id,
                "title": course.title,
                "chapters": [
                    {
                        "id": chapter.id,
                        "title": chapter.title,
                        "sections": chapter.sections,
                        "concepts": chapter.concepts,
                        "beats": [
                            {"id": beat.id, "scene": beat.scene, "words": beat.words}
                            for beat in chapter.beats
                        ],
                    }
                    for chapter in course.chapters
                ],
            }
            for course in courses
        ]
        print_json({"courses": listed})
        return
    for course in courses:
        print(f"{course.id}: {course.title}")
        for chapter in course.chapters:
            print(f"  {course.id}/{chapter.id}: {chapter.title}")
            for beat in chapter.beats:
                draft = "  draft" if beat.draft else ""
                print(f"    {beat.id:<28} {beat.scene:<26} {beat.words:>4} words{draft}")
    chapters = sum(len(course.chapters) for course in courses)
    totals = ((len(courses), "course"), (chapters, "chapter"), (len(plan.chosen), "beat"))
    print(", ".join(counted(*total) for total in totals))


@commands.command("derive")
def derive_drafts(
    context: typer.Context,
    learning_map: Annotated[Path, typer.Argument(metavar="MAP", help="The learning map.")],
    concepts: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A concept library.")
    ] = None,
) -> None:
    """Write draft storyboards for what a learning map has and the project lacks."""
    root = context.obj or (Path.cwd() if (near := find_project()).bundled else near.root)
    say(f"Project: {root}")
    result = derive(root.absolute(), learning_map, concepts)
    for finding in result.findings:
        if finding.rule != "draft":
            say(finding)
    print(f"Wrote {counted(len(result.written), 'file')}; kept {len(result.kept)} as they were.")


@commands.command()
def scenes(context: typer.Context, name: Annotated[str | None, typer.Argument()] = None) -> None:
    """List the scenes, or show one scene's params and actions."""
    declared = declarations(project_of(context).root)
    if name is None:
        for each, scene in declared.items():
            print(f"{each:<26} {_summary(scene.params)}")
        return
    if name not in declared:
        raise UsageError(f"There is no scene called '{name}'. {suggest(name, declared)}")
    scene = declared[name]
    print(f"{name}: {_summary(scene.params)}\n\nparams")
    print("\n".join(f"  {field}" for field in _fields(scene.params)) or "  none")
    print("\nactions")
    for action, arguments in scene.actions.items():
        print(f"  {action}({', '.join(_fields(arguments))})\n      {_summary(arguments)}".rstrip())


@commands.command()
def schema(context: typer.Context) -> None:
    """Print the JSON Schema of this project's storyboard files."""
    print_json(storyboard_schema(declarations(project_of(context).root)))


def declarations(root: Path) -> dict[str, SceneSchema]:
    with ForkingExecutor(1) as executor:
        return executor.submit(tasks.describe_scenes, root).result()


def _summary(schema: dict[str, Any]) -> str:
    return " ".join(schema.get("description", "").strip().split("\n\n")[0].split())


def _fields(schema: dict[str, Any]) -> list[str]:
    return [
        f"{name}: {_kind(field)}" + (f" = {field['default']}" if "default" in field else "")
        for name, field in schema.get("properties", {}).items()
    ]


def _kind(field: dict[str, Any]) -> str:
    if choices := field.get("enum") or [_kind(option) for option in field.get("anyOf", ())]:
        return " | ".join(map(str, choices))
    if isinstance(field.get("items"), dict):
        return f"list of {_kind(field['items'])}"
    return str(field.get("type") or field.get("$ref", "any").rpartition("/")[2])
