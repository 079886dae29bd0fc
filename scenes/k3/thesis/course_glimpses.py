"""A wordless moving picture of each course, as a function of its progress from 0 to 1."""

import numpy as np
from manim import RIGHT, VGroup

from beatreel.kit import (
    STAGE,
    Heatmap,
    Marks,
    Point,
    Region,
    Role,
    Tint,
    box,
    cross,
    dot,
    lattice,
    line,
    shade,
    tick,
)

AREA = STAGE.part((0, 0.52), (0.37, 0.89))
LAYERS, CHANNELS = 7, 5
GPUS, BATCHES = 4, 8
FORKS = 3
REWARDED = 5


def token_through_layers(role: Tint, progress: float) -> VGroup:
    places = lattice(AREA.inset(0.6, 0), 1, LAYERS)
    here = AREA.at(0.04 + 0.92 * progress, 0.5)
    passed = places[:, 0] < here[0]
    values = np.random.default_rng(int(passed.sum())).normal(size=(CHANNELS, 1))
    token = Region.around(here, 0.42, 2)
    return VGroup(
        Marks(
            places,
            [shade(role, 0.8 if done else 0.25) for done in passed],
            [[0.3, AREA.height]],
            "square",
        ),
        box(token.inset(-0.05), Role.BACKGROUND, Role.TEXT),
        Heatmap(token, values),
    )


def text_into_weights(role: Tint, progress: float) -> VGroup:
    rng = np.random.default_rng(0)
    page, matrix = AREA.columns(1.2, 1, gap=0.3)
    starts = page.inset(0.25, 0)
    words = lattice(starts, 7, 5)
    drift = 2 * page.width * progress + np.repeat(rng.random(7), 5)
    words[:, 0] = starts.left + (words[:, 0] + drift) % starts.width
    sizes = np.column_stack([rng.uniform(0.25, 0.52, len(words)), np.full(len(words), 0.16)])
    waves = np.sin(np.linspace(0, 2 * np.pi, 8))
    weights = (1 - progress) * rng.normal(0, 0.15, (8, 8)) + progress * np.outer(waves, waves)
    return VGroup(Marks(words, role, sizes, "square"), Heatmap(matrix, weights))


def attempts_and_reward(role: Tint, progress: float) -> VGroup:
    def fork(level: int, index: int) -> Point:
        return AREA.at(0.03 + 0.88 * level / FORKS, (index + 0.5) / 2**level)

    tree = VGroup()
    for level in range(1, FORKS + 1):
        grown = float(np.clip(5 * progress - level + 1, 0.01, 1))
        for index in range(2**level if 5 * progress >= level - 1 else 0):
            start, end = fork(level - 1, index // 2), fork(level, index)
            reward = max(0, 2.5 * progress - 1.5) * (index == REWARDED >> (FORKS - level))
            tree.add(line(start, start + grown * (end - start), role, 3 + 10 * reward))
            if level == FORKS and grown == 1:
                tree.add((tick if index == REWARDED else cross)(end + RIGHT * 0.35).scale(0.7))
    return tree.add(dot(fork(0, 0), role, 0.35))


def batches_over_gpus(role: Tint, progress: float) -> VGroup:
    chips, lanes = AREA.columns(1, 8, gap=0.2)
    slots = BATCHES + GPUS - 1
    gpu, slot = np.divmod(np.arange(GPUS * slots), slots)
    batch = slot - gpu
    done = np.clip(progress * slots - slot, 0, 1) * ((batch >= 0) & (batch < BATCHES))
    tints = [shade(role, 0.5 + 0.5 * (n % 2)) for n in batch]
    return VGroup(
        Marks(lattice(chips, GPUS, 1), Role.QUIET, 0.6, "square"),
        Marks(lattice(chips, GPUS, 1), Role.BACKGROUND, 0.3, "square"),
        Marks(lattice(lanes, GPUS, 1), shade(Role.LINE, 0.4), [[lanes.width, 0.6]], "square"),
        Marks(lattice(lanes, GPUS, slots), tints, np.outer(done, [0.46, 0.5]), "square"),
    )


def tasks_into_scores(role: Tint, progress: float) -> VGroup:
    """Three models' passed tasks light up, and slide together into bars."""
    passed = np.random.default_rng(2).random((3, 14)) < [[0.75], [0.65], [0.4]]
    places = lattice(AREA, *passed.shape).reshape(*passed.shape, 3)
    ranks = np.argsort(np.argsort(~passed, kind="stable"))
    sorted_places = np.take_along_axis(places, ranks[..., None], axis=1)
    slid = max(0, 2 * progress - 1)
    lit = passed & (np.arange(14) < 28 * progress)
    return VGroup(
        Marks(places.reshape(-1, 3), shade(Role.LINE, 0.6), [[0.4, 0.7]], "square"),
        Marks(
            (places + slid * (sorted_places - places)).reshape(-1, 3),
            role,
            np.outer(lit, [0.4, 0.7]),
            "square",
        ),
    )


GLIMPSES = (
    ("one token, layer by layer", token_through_layers),
    ("text becomes weights", text_into_weights),
    ("good attempts are rewarded", attempts_and_reward),
    ("work flows across GPUs", batches_over_gpus),
    ("tasks become scores", tasks_into_scores),
)
