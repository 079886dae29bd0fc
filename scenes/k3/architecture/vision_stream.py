"""An image is cut, encoded, merged and projected, until it sits among the words."""

from typing import Literal

import numpy as np
from manim import DOWN, LEFT, ORIGIN, RIGHT, UP, VGroup, rush_into

from beatreel.kit import (
    HUGE,
    LARGE,
    STAGE,
    BeatScene,
    Chip,
    Grid,
    Heatmap,
    Live,
    Marks,
    Math,
    Point,
    Region,
    Role,
    Text,
    Tint,
    action,
    box,
    clear,
    column,
    delayed,
    dim,
    draw,
    fly,
    grow,
    heat,
    hide,
    lattice,
    line,
    link,
    move,
    recolor,
    ribbon,
    shade,
    show,
    span,
    stagger,
    swap,
    travel,
    undim,
)
from k3.architecture.patched_picture import COLOURS, PatchedPicture
from k3.mechanisms import vision
from k3.mechanisms.figures import counts
from k3.mechanisms.seascape import INKS, paint
from k3.palette import BASELINE, ERROR, PROJECTION, SELECTED, VISION
from k3.parts.arches import arch

ACROSS, ENCODER_WIDTH, TEXT_WIDTH = 8, 4, 6
FOLLOWED, SUN = 3 * ACROSS + 3, 3 * ACROSS + 5  # the first is on the edge of the sail
WORDS, NEXT_WORD = ("This", "shows", "a"), "boat"
FRAMES = 4
LEFT_HALF, RIGHT_HALF = STAGE.columns(1, 1, gap=1)
PICTURE, VECTORS = (Region.around(half.at(0.5, 0.445), 5, 5) for half in (LEFT_HALF, RIGHT_HALF))
PITCH = PICTURE.width / ACROSS


def shades(values: np.ndarray) -> list[Tint]:
    return [heat(value, 1.25) for value in np.round(values.ravel() * 4) / 4]


def strung(centres: np.ndarray, count: int, step: Point) -> np.ndarray:
    """`count` places in a line through each centre."""
    offsets = np.outer(np.arange(count) - (count - 1) / 2, step)
    return np.asarray(centres[:, None] + offsets).reshape(-1, 3)


class VisionStream(BeatScene):
    """Pixels become patches, patches become tokens, and the tokens join a sentence."""

    def prepare(self) -> None:
        self.model = counts("model")
        self.patch, self.merge = self.model["vision_patch"], self.model["vision_merge"]
        self.inks = paint(ACROSS * self.patch)
        self.seen = vision.see(INKS[self.inks], self.patch, self.merge, ENCODER_WIDTH, TEXT_WIDTH)
        self.patches = lattice(PICTURE, ACROSS, ACROSS)
        self.picture = PatchedPicture(self.inks, self.patch, self.patches, PITCH)
        self.embeddings = np.random.default_rng(4).normal(size=(len(WORDS), TEXT_WIDTH))
        self.largest = vision.count_tokens(self.model["vision_max_side"], self.patch, self.merge)
        self.publish(
            patch=self.patch,
            patches=ACROSS**2,
            tokens=len(self.seen.tokens),
            layers=self.model["vision_layers"],
            side=self.model["vision_max_side"],
            most_tokens=self.largest.tokens,
            window_share=self.largest.tokens / self.model["context"],
        )

    def heading(self, area: Region, words: str, role: Role = VISION) -> Text:
        return Text(words, role, 36).next_to(area.edge(UP), UP, 0.1)

    def word_columns(self, places: np.ndarray, size: float, width: float) -> VGroup:
        """Each word over its vector."""
        columns = VGroup()
        for word, place, values in zip(WORDS, places, self.embeddings, strict=True):
            chip = Chip(word, size=size, width=width).move_to(place)
            cells = strung(place[None] + DOWN * 2 * width**0.6 * 0.75, TEXT_WIDTH, DOWN * size / 80)
            columns.add(
                VGroup(chip, Marks(cells, shades(values), [(width / 2, size / 92)], "square"))
            )
        return columns

    @action
    def read_words(self) -> None:
        """Words turn into vectors."""
        self.words = self.word_columns(lattice(RIGHT_HALF.part(up=(0.68, 0.9)), 1, 3), 42, 1.6)
        self.words.set_x(0)
        self.play(show(*(word[0] for word in self.words), lag=0.5))
        self.play(stagger(*(fly(*word) for word in self.words), lag=0.5))

    @action(after="read_words")
    def show_picture(self) -> None:
        """A picture has no such vectors."""
        self.left_name = self.heading(PICTURE, f"{len(self.inks)} × {len(self.inks)} pixels")
        self.play(move(self.words, by=RIGHT * RIGHT_HALF.center[0]))
        self.play(show(self.picture, self.left_name, shift=RIGHT * 0.5, run_time=1.5))

    @action(after="show_picture")
    def cut(self) -> None:
        """The picture comes apart into patches."""
        name = self.heading(PICTURE, f"{ACROSS**2} patches")
        self.play(
            hide(self.words),
            self.picture.spread_to(self.patches, 0.86 * PITCH, 1.6),
            swap(self.left_name, name),
        )
        self.left_name = name
        self.ring = box(
            Region.around(self.patches[FOLLOWED], PITCH, PITCH), None, SELECTED, width=5
        )
        inks = vision.tiles(self.inks, self.patch)[divmod(FOLLOWED, ACROSS)].ravel()
        small = lattice(Region.of(self.ring).inset(0.04), self.patch, self.patch)
        self.pixels = Marks(small, [COLOURS[ink] for ink in inks], 0.04, "square")
        self.enlarged = Region.around(VECTORS.at(0.16, 0.5), 3.2, 3.2)
        self.pixel_name = self.heading(
            self.enlarged, f"{self.patch} × {self.patch} pixels", SELECTED
        )
        self.play(draw(self.ring), show(self.pixels))
        self.play(
            self.pixels.to(
                lattice(self.enlarged, self.patch, self.patch), size=0.205, run_time=1.5
            ),
            delayed(1, show(self.pixel_name)),
        )

    @action(after="cut")
    def embed_one(self) -> None:
        """One patch's pixels pass through a matrix, and come out as a vector."""
        values = self.seen.embedded.reshape(-1, ENCODER_WIDTH)[FOLLOWED]
        self.vector = Grid(column(values * np.nan), SELECTED, width=0.85, side=0.56, limit=1.25)
        self.vector.move_to(RIGHT_HALF.at(0.92, 0.445))
        funnel = ribbon(self.enlarged, Region.of(self.vector), PROJECTION, straight=True)
        name = Math("W", PROJECTION, LARGE).move_to(funnel)
        copies = self.pixels.copy()
        goals = np.resize([cell.get_center() for cell in self.vector], (copies.count, 3))
        self.play(grow(funnel, edge=LEFT), show(self.vector, name, copies))
        self.play(
            copies.to(goals, size=0, lag=0.7, run_time=2.2),
            delayed(0.6, self.vector.to(values, run_time=1.6)),
        )
        self.close_up = VGroup(self.pixels, self.pixel_name, funnel, name, copies)

    @action(after="embed_one")
    def embed_all(self) -> None:
        """Every patch gets a vector."""
        self.slots = lattice(VECTORS, ACROSS, ACROSS)
        starts = np.repeat(self.patches, ENCODER_WIDTH, axis=0)
        self.vectors = Marks(starts, shades(self.seen.embedded), 0, "square")
        self.right_name = self.heading(VECTORS, f"{ACROSS**2} vectors")
        self.slot_ring = self.ring.copy().move_to(self.slots[FOLLOWED])
        places = strung(self.slots, ENCODER_WIDTH, RIGHT * 0.12)
        self.play(hide(self.close_up, run_time=0.4), fly(self.vector, self.slot_ring, keep=False))
        self.play(
            show(self.vectors, self.right_name),
            self.vectors.to(places, size=[(0.11, 0.42)], lag=0.7, run_time=2.4),
        )

    @action(after="embed_all")
    def isolate(self) -> None:
        """One patch, with nothing around it."""
        alone = self.pixels.copy()
        self.heard = VGroup(Region.of(self.ring).inset(0.04).fit(alone))
        self.play(
            show(alone, run_time=0.1), dim(self.picture, self.vectors, level=0.12, run_time=1.5)
        )

    @action(after="isolate")
    def attend(self, part: Literal["sail", "sun"] = "sail") -> None:
        """A patch draws on the patches that are most like it."""
        patch = FOLLOWED if part == "sail" else SUN
        weights = self.seen.attention[patch]
        others = [other for other in np.argsort(-weights)[:10] if other != patch]
        self.play(
            hide(self.heard),
            dim(self.picture, self.vectors, level=0.5),
            move(self.ring, self.patches[patch], run_time=0.6),
            move(self.slot_ring, self.slots[patch], run_time=0.6),
        )
        self.heard = VGroup(
            *(
                line(places[other], places[patch], SELECTED, 1.5 + 40 * weights[other])
                for places in (self.patches, self.slots)
                for other in others
            )
        )
        self.play(draw(self.heard))
        self.play(travel(self.heard, run_time=1.4))

    @action(after="attend")
    def encode(self) -> None:
        """Every vector changes."""
        name = self.heading(VECTORS, f"{ACROSS**2} encoded vectors")
        self.play(hide(self.ring, self.slot_ring, self.heard), undim(self.picture, self.vectors))
        self.play(
            swap(self.right_name, name),
            self.vectors.to(role=shades(self.seen.encoded), lag=0.7, run_time=2),
        )
        self.right_name = name

    def grouped(self, centres: np.ndarray, pitch: float) -> np.ndarray:
        """A place for each patch, with each square of neighbours closed up round one centre."""
        down, across = np.divmod(np.arange(ACROSS**2), ACROSS)
        group = down // self.merge * (ACROSS // self.merge) + across // self.merge
        within = lattice(Region.around(ORIGIN, *[pitch * self.merge] * 2), self.merge, self.merge)
        return np.asarray(
            centres[group] + within[down % self.merge * self.merge + across % self.merge]
        )

    @action(after="encode")
    def shuffle(self) -> None:
        """Each square of four vectors is joined end to end."""
        across, length = ACROSS // self.merge, self.seen.merged.shape[-1]
        self.groups = lattice(VECTORS, across, across)
        order = np.arange(self.vectors.count).reshape(self.seen.encoded.shape)
        places = strung(self.groups, length, RIGHT * 0.066)
        places = places[np.argsort(vision.pixel_shuffle(order, self.merge).ravel())]
        self.frames = VGroup(
            *(
                box(Region.around(centre, 1.18, 1.18), None, VISION, width=2)
                for centre in self.groups
            )
        )
        names = [
            self.heading(PICTURE, f"{self.merge} × {self.merge} neighbours"),
            self.heading(VECTORS, f"{len(self.groups)} longer vectors"),
        ]
        closed = self.grouped(lattice(PICTURE, across, across), 0.9 * PITCH)
        self.play(
            self.picture.spread_to(closed, 0.9 * PITCH, 1.5),
            draw(self.frames, lag=0.5, run_time=1.5),
            swap(self.left_name, names[0]),
        )
        self.play(
            self.vectors.to(places, size=[(0.058, 0.42)], lag=0.5, run_time=3),
            swap(self.right_name, names[1]),
        )
        self.left_name, self.right_name = names

    @action(after="shuffle")
    def project(self) -> None:
        """Each long vector is mapped to the width of a word's."""
        places = strung(self.groups, TEXT_WIDTH, DOWN * 0.17)
        self.tokens = Marks(places, shades(self.seen.tokens), 0, "square")
        name = self.heading(VECTORS, f"{len(self.groups)} tokens")
        self.play(recolor(self.frames, stroke=PROJECTION), show(self.tokens))
        self.play(
            self.vectors.to(size=0, lag=0.6, run_time=2),
            self.tokens.to(size=[(0.43, 0.145)], lag=0.6, run_time=2),
            swap(self.right_name, name),
        )

    @action(after="project")
    def join(self) -> None:
        """The visual tokens file in between the words."""
        first, self.middle, *last = STAGE.part(up=(0.62, 0.72)).columns(
            0.9, 8.9, 0.9, 0.9, 0.9, gap=0.1
        )
        self.heads = lattice(self.middle, 1, len(self.groups))
        self.words = self.word_columns(np.array([a.center for a in (first, *last[:2])]), 26, 0.9)
        self.answer = Chip(NEXT_WORD, SELECTED, 26, width=0.9).move_to(last[2].center)
        below = self.heads + self.words[0][1].get_center() - first.center
        self.play(clear(self.picture, self.tokens))
        cells = strung(below, TEXT_WIDTH, DOWN * 26 / 80)
        self.play(
            self.picture.spread_to(self.grouped(self.heads, 0.24), 0.24, 1.6),
            move(self.tokens, STAGE.at(0.77, 0.29), scale=0.65),
        )
        self.play(
            self.tokens.to(cells, size=[(0.45, 26 / 92)], lag=0.3, run_time=1.6),
            delayed(1, show(self.words)),
        )
        self.bracket = span(
            self.middle.at(0, 0) + DOWN * 2.15,
            self.middle.at(1, 0) + DOWN * 2.15,
            Text("visual tokens", VISION),
            role=VISION,
        )
        self.play(show(self.bracket))

    @action(after="join")
    def predict(self) -> None:
        """The last word attends to picture and text alike."""
        tops = np.vstack([self.words[0][0].get_center(), self.heads, self.words[1][0].get_center()])
        newest = self.words[-1][0].get_center() + UP * 0.32
        self.arches = VGroup(*(arch(top + UP * 0.32, newest, 0.135, VISION, 2) for top in tops))
        self.play(draw(self.arches, lag=0.4, run_time=1.4))
        self.play(travel(self.arches, lag=0.3, run_time=1.4))
        self.play(fly(self.words[-1][0], self.answer))

    @action(after="predict")
    def show_encoder(self) -> None:
        """The encoder's weights, as they start."""
        self.weight_area = Region(self.middle.left, self.middle.right, -2.62, -2.0)
        self.start, self.nudge = np.random.default_rng(0).normal(size=(2, 3, 48))
        self.weights = Heatmap(self.weight_area, self.start, limit=3)
        name = Text("the encoder's weights start at random", VISION, 30)
        self.play(hide(self.bracket))
        self.play(show(self.weights, name.next_to(self.weights, DOWN, 0.08), shift=UP * 0.2))

    @action(after="show_encoder")
    def learn(self) -> None:
        """The error on the next word runs back into the encoder."""
        falls = [line(head, [head[0], self.weight_area.top]) for head in self.heads]
        name = Text("error", ERROR, 28).next_to(self.answer, DOWN, 0.12)
        self.play(recolor(self.answer.box, stroke=ERROR), show(name))
        for step in (1, 2):
            self.play(travel(*self.arches[1:-1], role=ERROR, size=0.18, reverse=True))
            self.play(travel(*falls, role=ERROR, size=0.18, run_time=0.9))
            self.play(self.weights.to_values(self.start + step * self.nudge, run_time=0.8))

    @action
    def video(self) -> None:
        """Frames pass through the same encoder, and are pooled over time."""
        self.play(clear())
        top, bottom = STAGE.rows(1, 1, gap=0.5)
        stills, grids, encoded = VGroup(), VGroup(), []
        for centre, boat in zip(
            lattice(top, 1, FRAMES), np.linspace(0.26, 0.6, FRAMES), strict=True
        ):
            inks = paint(len(self.inks), boat)
            stills.add(PatchedPicture(inks, len(inks), centre[None], top.height))
            seen = vision.see(INKS[inks], self.patch, self.merge, ENCODER_WIDTH, TEXT_WIDTH)
            encoded.append(seen.encoded[..., 0])
            below = Region.around([centre[0], bottom.center[1]], top.height, top.height)
            grids.add(Heatmap(below, encoded[-1], limit=1.6))
        pooled = Heatmap(
            Region.around(bottom.center, top.height, top.height),
            np.mean(encoded, axis=0),
            limit=1.6,
        )
        self.play(show(stills, lag=0.7, run_time=1.2))
        self.play(stagger(*(fly(a, b) for a, b in zip(stills, grids, strict=True))))
        self.play(*(fly(grid, pooled, keep=False, run_time=1.4) for grid in grids))
        feeds = [link(still, pooled, VISION, vertical=True) for still in stills]
        self.play(
            draw(*feeds), show(Text("pooled over time", VISION, 36).next_to(pooled, RIGHT, 0.4))
        )

    def draw_counts(self, tokens_across: float) -> VGroup:
        across = round(tokens_across)
        side = across * self.patch * self.merge
        count = vision.count_tokens(side, self.patch, self.merge)
        picture, width = VGroup(), min(2.5, 60 / across)
        for share in np.arange(1, across) / across:
            picture.add(line(PICTURE.at(share, 0), PICTURE.at(share, 1), Role.BACKGROUND, width))
            picture.add(line(PICTURE.at(0, share), PICTURE.at(1, share), Role.BACKGROUND, width))
        picture.add(self.heading(PICTURE, f"{side:,} × {side:,} pixels"))
        for words, role, size, up in (
            (f"{count.patches:,} patches", BASELINE, LARGE, 0.86),
            (f"{count.tokens:,} tokens", VISION, HUGE, 0.68),
        ):
            picture.add(Text(words, role, size).move_to(RIGHT_HALF.at(0.5, up)))
        return picture

    @action
    def enlarge(self) -> None:
        """The picture grows to the largest that K3 takes."""
        self.play(clear())
        fine = paint(4 * len(self.inks))
        tally = Live(self.draw_counts, ACROSS // self.merge)
        self.play(show(PatchedPicture(fine, len(fine), PICTURE.center[None], PICTURE.width), tally))
        self.play(tally.to(self.largest.tokens_across, 4, rush_into))

    @action(after="enlarge")
    def fill_window(self) -> None:
        """That picture's share of the context window."""
        slots = self.model["context"] // self.largest.tokens
        area = RIGHT_HALF.part(up=(0.14, 0.42))
        self.window = Marks(lattice(area, 4, slots // 4), shade(Role.LINE, 0.35), 0.33, "square")
        name = Text(f"the window holds {slots} of these", Role.QUIET, 32).next_to(
            area.edge(DOWN), DOWN
        )
        self.play(show(self.window, name))
        self.play(fly(box(PICTURE, VISION, opacity=0.5), self.window.mark(0, VISION), run_time=1.6))
        self.publish(slots=slots)

    @action(after="fill_window")
    def use_up_window(self) -> None:
        """More such pictures take the rest."""
        self.play(self.window.to(role=VISION, lag=0.95, run_time=4))
