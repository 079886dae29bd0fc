"""Sandboxes as thin layers over one image: written, saved, paused and forked."""

import numpy as np
from manim import LEFT, RIGHT, UP, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    BeatScene,
    Marks,
    Number,
    Point,
    Region,
    Role,
    Text,
    Tint,
    action,
    box,
    delayed,
    dim,
    draw,
    fly,
    grow,
    hide,
    lattice,
    move,
    outline,
    recolor,
    shade,
    show,
    stagger,
    swap,
    undim,
)
from k3.mechanisms.figures import figures
from k3.mechanisms.sandbox_layers import Sandbox, restore
from k3.palette import FAIL, SELECTED

IMAGE = (3, 1, 4, 1, 5, 9, 2, 6, 5, 3)
WRITES = (((2, 7), (7, 0)), ((5, 2),), ((0, 8), (8, 1)))  # each sandbox's (block, value) pairs
NAMES = ("agent A", "agent B", "agent C")
SHARED, OWN, SAVED = Role.NEUTRAL, Role.WARNING, Role.TERTIARY


def block(place: Point, value: int, role: Tint | None) -> VGroup:
    """Solid where the value is stored, and faint where it only shows through."""
    area = Region.around(place, 0.68, 0.68)
    words = Text(str(value), Role.QUIET if role is None else Role.BACKGROUND, bold=bool(role))
    shape = box(area, role, shade(SHARED, 0.35) if role is None else None, width=1.5)
    return VGroup(shape, area.place(words)).set_z_index(1 if role is None else 2)


class AgentSandboxes(BeatScene):
    """Many machines share one image, and each pays only for what it changes."""

    def prepare(self) -> None:
        self.facts = figures("systems")
        self.top, body = STAGE.rows(0.6, 4.95, gap=0.15)
        self.rows = [area.columns(1.7, 8, 2.8, gap=0.25) for area in body.rows(*[1] * 5, gap=0.14)]
        self.boxes = [Sandbox(IMAGE) for _ in NAMES]
        self.levels = [1, 2, 3, 0]  # the fork appears above its original
        self.cells: list[list[VGroup]] = []
        self.walls: list[VGroup] = []
        self.saved: list[dict[int, int]] = []
        self.publish(**self.facts)

    def places(self, level: int) -> np.ndarray:
        return np.asarray(lattice(self.rows[level][1].inset(0.05), 1, len(IMAGE)))

    def wall(self, level: int, name: str) -> VGroup:
        label = self.rows[level][0].place(Text(name, size=30), RIGHT)
        return VGroup(box(self.rows[level][1], Role.PANEL, Role.LINE, radius=0.12), label)

    def note(self, level: int, words: str, role: Tint) -> Text:
        return self.rows[level][2].place(Text(words, role, 28), LEFT)

    @action
    def show_machines(self) -> None:
        """Each agent has a machine of its own."""
        self.walls = [
            self.wall(level, name) for level, name in zip(self.levels, NAMES, strict=False)
        ]
        self.cells = [
            [block(p, v, SHARED) for p, v in zip(self.places(level), IMAGE, strict=True)]
            for level in self.levels[:-1]
        ]
        self.stored = self.top.place(
            Number(len(IMAGE) * len(NAMES), "{:.0f} disk blocks stored", size=36, edge=LEFT), LEFT
        )
        machines = [
            VGroup(wall, *cells) for wall, cells in zip(self.walls, self.cells, strict=True)
        ]
        self.play(show(*machines, lag=0.7, run_time=2.5))

    @action(after="show_machines")
    def crash(self) -> None:
        """One machine's kernel fails, and the others carry on."""
        note = self.note(3, "kernel panic", FAIL)
        self.play(recolor(self.walls[2][0], stroke=FAIL, width=5), dim(*self.cells[2]), show(note))
        self.play(
            delayed(
                1.5,
                stagger(
                    hide(note),
                    undim(*self.cells[2]),
                    recolor(self.walls[2][0], stroke=Role.LINE, width=2.5),
                    lag=0,
                ),
            )
        )

    @action(after="show_machines")
    def count_blocks(self) -> None:
        """Count what separate disks would store."""
        self.play(show(self.stored))

    @action(after="count_blocks")
    def share_image(self) -> None:
        """The copies fall into one image, which shows through every sandbox."""
        self.image = VGroup(
            *(block(p, v, SHARED) for p, v in zip(self.places(4), IMAGE, strict=True))
        )
        copies = self.cells
        self.cells = [
            [block(p, v, None) for p, v in zip(self.places(level), IMAGE, strict=True)]
            for level in self.levels[:-1]
        ]
        falling = [move(VGroup(*cells), self.image, run_time=2) for cells in copies]
        self.play(*falling, self.stored.to(len(IMAGE), 2))
        self.remove(*(cell for cells in copies for cell in cells)).add(self.image)
        name = self.rows[4][0].place(Text("image", SHARED, 30), RIGHT)
        self.play(
            show(
                name,
                self.note(4, "shared, read-only", SHARED),
                *(VGroup(*cells) for cells in self.cells),
            )
        )

    def write(self, index: int, position: int, value: int, seconds: float) -> None:
        self.boxes[index].write(position, value)
        old, new = (
            self.cells[index][position],
            block(self.places(self.levels[index])[position], value, OWN),
        )
        self.cells[index][position] = new
        total = len(IMAGE) + sum(len(sandbox.overlay) for sandbox in self.boxes[: len(NAMES)])
        self.play(
            fly(self.image[position], new, run_time=seconds),
            hide(old, run_time=seconds),
            self.stored.to(total, seconds),
        )

    @action(after="share_image")
    def write_blocks(self) -> None:
        """A write makes a private block over the shared one."""
        for index, writes in enumerate(WRITES):
            for position, value in writes:
                self.write(index, position, value, 0.6 if index else 1.1)

    @action(after="write_blocks")
    def checkpoint(self) -> None:
        """Copy out what the first sandbox has changed since last time."""
        before = sum(map(len, self.saved))
        self.saved.append(self.boxes[0].checkpoint())
        shelf = lattice(self.rows[1][2], 1, 3)[before:]
        flights = [
            fly(self.cells[0][position], block(place, value, SAVED), arc=0.1, run_time=1.2)
            for (position, value), place in zip(self.saved[-1].items(), shelf, strict=False)
        ]
        name = (
            []
            if before
            else [
                show(Text("checkpoints", SAVED, SMALL).next_to(self.rows[1][2].edge(UP), UP, 0.02))
            ]
        )
        self.play(stagger(*flights), *name)

    @action(after="checkpoint")
    def write_again(self) -> None:
        """One more write, and a checkpoint that holds only that."""
        self.write(0, 4, 6, 0.8)
        self.checkpoint()

    @action(after="write_again")
    def suspend(self) -> None:
        """The first sandbox gives up everything while the model thinks."""
        self.paused = self.rows[1][1].place(Text("paused: no CPU, no memory", SELECTED))
        self.play(swap(VGroup(*self.cells[0]), self.paused, 1.2))

    @action
    def show_waiting(self) -> None:
        """The share of a sandbox's life that it may spend waiting."""
        ticks = 50
        busy = round(ticks * (1 - self.facts["waiting_share"]))
        area = self.top.part((0.52, 1), (0.15, 0.85))
        life = Marks(
            lattice(area, 1, ticks),
            [OWN] * busy + [Role.LINE] * (ticks - busy),
            [(0.09, area.height)],
            "square",
        )
        name = Text(f"waiting: up to {self.facts['waiting_share']:.0%}", SELECTED, SMALL).next_to(
            life, LEFT
        )
        self.play(grow(life, edge=LEFT, run_time=1.5), show(name))

    @action(after="suspend")
    def resume(self) -> None:
        """The checkpoints rebuild it."""
        self.boxes[0] = restore(IMAGE, self.saved)
        shelf = lattice(self.rows[1][2], 1, 3)
        kept = [pair for saved in self.saved for pair in saved.items()]
        flights = [
            fly(block(p, value, SAVED), self.cells[0][at], arc=-0.1)
            for p, (at, value) in zip(shelf, kept, strict=True)
        ]
        shared = [cell for at, cell in enumerate(self.cells[0]) if at not in self.boxes[0].overlay]
        self.play(swap(self.paused, VGroup(*shared)), stagger(*flights))

    @action(after="resume")
    def fork(self) -> None:
        """A judge gets an exact clone."""
        clone = self.boxes[0].fork()
        cells = [
            block(place, value, OWN if at in clone.overlay else None)
            for at, (place, value) in enumerate(zip(self.places(0), clone.view(), strict=True))
        ]
        self.boxes.append(clone)
        self.cells.append(cells)
        self.play(
            hide(self.stored),
            show(self.wall(0, "judge's fork")),
            fly(VGroup(*self.cells[0]), VGroup(*cells), run_time=1.4),
        )

    @action(after="fork")
    def inspect(self) -> None:
        """The judge's write changes only the clone."""
        self.write(len(NAMES), 9, 0, 1)
        self.play(draw(outline(self.cells[-1][9], self.cells[0][9], pad=0.04).set_z_index(3)))
