import jsonschema
import pytest
import yaml
from pydantic import BaseModel, ConfigDict, create_model

from beatreel.storyboard.schema import SceneSchema, storyboard_schema


def schema_of(name, **fields):
    return model(name, **fields).model_json_schema()


def model(name, **fields) -> type[BaseModel]:
    return create_model(name, __config__=ConfigDict(extra="forbid"), **fields)


# Both scenes call their nested model Item, so their definitions must be kept apart.
SCENES = {
    "Bars": SceneSchema(
        schema_of("Params", items=(list[model("Item", height=(float, ...))], [])),
        {"grow": schema_of("Grow"), "pick": schema_of("Pick", bar=(int, ...))},
    ),
    "Words": SceneSchema(
        schema_of("Params", items=(list[model("Item", text=(str, ...))], ...)), {}
    ),
}


def is_valid(text):
    schema = storyboard_schema(SCENES)
    return jsonschema.Draft202012Validator(schema).is_valid(yaml.safe_load(text))


@pytest.mark.parametrize("scenes", [SCENES, {}])
def test_the_schema_is_a_schema(scenes):
    jsonschema.Draft202012Validator.check_schema(storyboard_schema(scenes))


def test_course_files():
    assert is_valid("{schema: 1, title: 2024, order: 2, thesis: null}")
    assert not is_valid("{schema: 1, title: T, ordr: 2}")
    assert not is_valid("{schema: 2, title: T}")


@pytest.mark.parametrize(
    ("beat", "valid"),
    [
        ("scene: Bars, sections: [2.10, 2.1.1], params: null", True),
        ("scene: Bars, params: {items: [{height: 1}]}", True),
        ("scene: Words, params: {items: [{text: a}]}, steps: [{say: Hello}]", True),
        ("scene: Bars, steps: [{do: grow}, {do: [grow, {action: pick, bar: 1, at: a}]}]", True),
        ("scene: Bars, params: {items: [{text: a}]}", False),
        ("scene: Words", False),
        ("scene: Lines", False),
        ("scene: Bars, evidence: toy", False),
        ("scene: Bars, steps: [{do: shrink}]", False),
        ("scene: Bars, steps: [{do: pick}]", False),
        ("scene: Bars, steps: [{do: {bar: 1}}]", False),
        ("scene: Bars, steps: [{do: {action: grow, bar: 1}}]", False),
        ("scene: Bars, steps: [{do: [{action: pick, bar: x}]}]", False),
        ("scene: Words, params: {items: []}, steps: [{do: grow}]", False),
    ],
)
def test_beats_are_checked_against_their_scene(beat, valid):
    assert is_valid(f"{{schema: 1, title: T, beats: [{{id: a, title: T, {beat}}}]}}") == valid
