"""A sentence as a block of numbers, and the three routes that reach its newest token."""

from typing import Literal

import numpy as np
from manim import DOWN, RIGHT, UP, Animation, VGroup

from beatreel.kit import (
    LARGE,
    STAGE,
    BeatScene,
    Live,
    Marks,
    Role,
    Text,
    TokenRow,
    action,
    blend,
    clear,
    delayed,
    dimmed,
    dot,
    heat,
    line,
    move,
    plate,
    polygon,
    shade,
    show,
    travel,
)
from k3.palette import DEPTH, EXPERTS, KDA, SELECTED

WORDS = ("The", "old", "keeper", "lit", "the", "lamp", "and", "the", "ships", "came")
LAYERS, CHANNELS = 5, 6
ROUTES = ("sequence", "depth", "width")
ROLES = (KDA, DEPTH, EXPERTS)
REMEDIES = ("Kimi Delta Attention", "Attention Residuals", "Stable LatentMoE")
# The lattice's corner, then its step for a token, a layer and a channel.
WHOLE = np.array([[-5.5, -2.05, 0], [1.03, 0, 0], [0, 0.9, 0], [0.4, 0.13, 0]])
ASIDE = np.array([[-6.25, -1.85, 0], [0.28, 0, 0], [0, 0.78, 0], [0.17, 0.1, 0]])
CLOSING = np.array([[-6.1, -2.6, 0], [0.52, 0, 0], [0, 1.02, 0], [0.3, 0.15, 0]])
MAP, WORK = STAGE.columns(3.9, 8.5, gap=0.6)


class RouteLattice(BeatScene):
    """Sequence, depth and width light up in a lattice, which can then stand aside as a map."""

    def prepare(self) -> None:
        self.cells = np.array(list(np.ndindex(len(WORDS), LAYERS, CHANNELS)))
        activations = np.random.default_rng(1).integers(-4, 5, len(self.cells)) / 4
        self.tints = [blend(Role.LINE, heat(np.sign(a)), abs(a)) for a in activations]
        self.view, self.risen, self.lit = WHOLE, 0.0, np.zeros(3)
        self.lattice = Live(self.draw_lattice, self.pose())

    def pose(self) -> np.ndarray:
        return np.concatenate([self.view.ravel(), [self.risen], self.lit])

    def beams(self, frame: np.ndarray) -> list[np.ndarray]:
        """The cells along each route, starting from the newest token's top layer."""
        corner = frame[0] + (len(WORDS) - 1) * frame[1] + (LAYERS - 1) * frame[2]
        steps = ((len(WORDS), -frame[1]), (LAYERS, -frame[2]), (CHANNELS, frame[3]))
        return [corner + np.outer(np.arange(count), step) for count, step in steps]

    def draw_lattice(self, pose: np.ndarray) -> VGroup:
        frame, risen, lit = pose[:12].reshape(4, 3), pose[12], pose[13:]
        size = 0.07 + 0.13 * frame[1, 0]
        picture, quiet = VGroup(), 1 - 0.5 * lit.max()
        for layer in range(int(np.ceil(risen)) + 1):
            far, back = len(WORDS) - 0.6, CHANNELS - 0.45
            up = min(layer, risen)
            corners = np.array(
                [(-0.4, up, -0.6), (far, up, -0.6), (far, up, back), (-0.4, up, back)]
            )
            picture.add(
                polygon(frame[0] + corners @ frame[1:], Role.PANEL, shade(Role.LINE, 0.4), 0.8)
            )
            for token in range(len(WORDS)):
                front = frame[0] + np.array([token, up, 0]) @ frame[1:]
                rear = front + (CHANNELS - 1) * frame[3]
                picture.add(line(front, rear, shade(Role.LINE, 0.6 * quiet), 15 * size))
        places = frame[0] + np.minimum(self.cells, [np.inf, risen, np.inf]) @ frame[1:]
        sizes = size * (1 - 0.06 * self.cells[:, 2]) * (self.cells[:, 1] < risen + 1)
        picture.add(dimmed(Marks(places, self.tints, sizes), quiet))
        for beam, role, share in zip(self.beams(frame), ROLES, lit, strict=True):
            if share > 0:
                tip = beam[0] + share * (beam[-1] - beam[0])
                reached = np.clip(share * len(beam) - np.arange(len(beam)), 0, 1)
                picture.add(line(beam[0], tip, role, 24, opacity=0.16), line(beam[0], tip, role, 5))
                picture.add(Marks(beam, role, 1.25 * size * reached))
        newest = frame[0] + np.array([len(WORDS) - 1, risen, 0]) @ frame[1:]
        return picture.add(dot(newest, SELECTED, 2 * size))

    def pulses(self, index: int) -> Animation:
        """Information runs along one route, towards the newest token."""
        beam = self.beams(self.view)[index]
        paths = [line(cell, beam[0]) for cell in beam[:0:-1]]
        return travel(*paths, size=0.14, lag=0.4, run_time=1.6)

    @action
    def embed(self) -> None:
        """Each word becomes a row of numbers."""
        self.words = TokenRow(WORDS, [Role.LINE] * (len(WORDS) - 1) + [SELECTED], 27, width=0.96)
        for index, word in enumerate(self.words):
            word.move_to(WHOLE[0] + index * WHOLE[1] + DOWN * 0.72)
        foot = self.words.get_center()
        self.words.move_to(STAGE.center).scale(1.25)
        self.play(show(self.words, shift=UP * 0.2, lag=0.8, run_time=1.8))
        self.play(move(self.words, foot, scale=1 / 1.25))
        self.play(show(self.lattice, shift=UP * 0.5, run_time=1.4))

    @action(after="embed")
    def rise(self) -> None:
        """Layers pile up over the words."""
        self.risen = LAYERS - 1
        self.play(self.lattice.to(self.pose(), 3.5))

    @action(after="rise")
    def light(self, route: Literal["sequence", "depth", "width"] = "sequence") -> None:
        """Light one of the three routes that meet at the newest token."""
        index = ROUTES.index(route)
        beam = self.beams(WHOLE)[index]
        offset = (UP * 0.42, RIGHT * 0.85 + DOWN * 0.45, RIGHT * 0.85 + DOWN * 0.36)[index]
        name = Text(route, ROLES[index], LARGE, bold=True).move_to(beam.mean(axis=0) + offset)
        self.captions.add(plate(name).set_z_index(2))
        self.lit[index] = 1
        self.play(self.lattice.to(self.pose(), 1.1), show(self.captions[-1]))
        self.play(self.pulses(index))

    def turn_to(self, index: int) -> None:
        """Keep the lattice at the side as a map, with one route lit."""
        self.view, self.lit = ASIDE, np.eye(3)[index]
        self.play(clear(self.lattice, run_time=0.5))
        name = Text(ROUTES[index], ROLES[index], LARGE, bold=True).move_to(MAP.at(0.5, 0.95))
        self.play(self.lattice.to(self.pose(), 1.3), delayed(0.7, show(name, run_time=0.6)))

    def name_remedy(self, index: int) -> Animation:
        name = Text(REMEDIES[index], ROLES[index], 34, bold=True)
        return show(name.move_to(MAP.at(0.5, 0.06)), shift=UP * 0.2)
