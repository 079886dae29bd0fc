"""The security evaluation, as aggregate counts."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UL, UP, VGroup

from beatreel.kit import (
    STAGE,
    BeatScene,
    Marks,
    Number,
    Point,
    Region,
    Role,
    Text,
    action,
    box,
    clear,
    grow,
    hide,
    lattice,
    line,
    link,
    move,
    row,
    shade,
    show,
    travel,
)
from k3.mechanisms.benchmarks import GLM, K3
from k3.mechanisms.figures import counts, figures
from k3.palette import SELECTED
from k3.parts.models import ROLE, SHORT, marker, nameplate

UNSOLVED = shade(Role.LINE, 0.35)
TILE, PITCH = 0.54, 0.64
OUTSIDE = STAGE.part((0.53, 1))
CLOUD = 240  # the report says only "hundreds"


def block(corner: Point, count: int, abreast: int, pitch: float = PITCH) -> np.ndarray:
    """Centres in reading order, from a top left corner."""
    down, across = np.divmod(np.arange(count), abreast)
    return np.asarray(corner + pitch * (np.outer(across + 0.5, RIGHT) + np.outer(down + 0.5, DOWN)))


class CyberTiers(BeatScene):
    """Finding flaws, completing exploits, and an outside check."""

    def prepare(self) -> None:
        self.n = counts("cyber")
        self.real = figures("cyber")["reviewed_real_share"]
        self.tasks = self.n["user_space_tasks"] + self.n["kernel_tasks"]
        self.kernel_solved = self.n["k3_solved"] - self.n["k3_solved_user_space"]
        self.publish(**self.n, real=self.real, tasks=self.tasks, kernel_solved=self.kernel_solved)

    @action
    def candidates(self) -> None:
        """Tier one turns up a crowd of possible flaws."""
        self.heading = STAGE.place(Text("Tier 1: find a new flaw", size=40), UL)
        centre, turn = STAGE.at(0.15, 0.48), np.arange(CLOUD)
        spiral = np.column_stack([np.cos(turn * 2.39996), np.sin(turn * 2.39996), 0 * turn])
        self.cloud = Marks(centre + 1.85 * np.sqrt(turn / CLOUD)[:, None] * spiral, Role.QUIET, 0)
        name = Text("hundreds of candidates", Role.QUIET, 28).move_to(centre + DOWN * 2.3)
        self.play(show(self.heading, self.cloud, name))
        self.play(self.cloud.to(size=0.13, lag=0.9, run_time=max(self.time_left() - 1.2, 2)))

    @action(after="candidates")
    def review(self) -> None:
        """People review some, and most of those are real."""
        self.area = Region.around(STAGE.at(0.51, 0.48), 2.2, 3.7)
        reviewed = box(self.area, UNSOLVED)
        self.genuine = box(self.area.part(up=(0, self.real)), ROLE[K3])
        name = Text("reviewed: number not given", Role.QUIET, 28).move_to(
            self.area.center + DOWN * 2.3
        )
        share = Text(f"about {self.real:.0%}\nreal", Role.BACKGROUND, 36).move_to(self.genuine)
        stops = np.linspace(0.05, 0.95, 24)
        routes = [
            link(self.cloud.centres[9 * i], self.area.at(0.1, up)) for i, up in enumerate(stops)
        ]
        self.play(show(reviewed, name), travel(*routes, role=Role.QUIET, lag=0.6, run_time=1.5))
        self.play(grow(self.genuine))
        self.play(show(share, run_time=0.3))

    @action(after="review")
    def discoveries(self) -> None:
        """Some of the real ones were unknown before."""
        found = self.n["new_vulnerabilities"]
        area = Region.around(STAGE.at(0.85, 0.48), 3, 3)
        flaws = Marks(np.tile(self.genuine.get_right(), (found, 1)), ROLE[K3], 0)
        name = Text(f"{found} new, in {self.n['projects']} projects", ROLE[K3], 28)
        self.play(show(flaws, name.move_to(area.center + DOWN * 2.3), run_time=0.3))
        self.play(flaws.to(lattice(area, 4, 4), size=0.45, arc=0.1, lag=0.6, run_time=2))

    @action
    def exploit_tasks(self) -> None:
        """Tier two's tasks, once for each model that attempts them."""
        self.play(clear())
        self.heading = STAGE.place(Text("Tier 2: complete an exploit", size=40), UL)
        self.sheets, self.tallies = {}, {}
        for model, across in ((K3, 0.1), (GLM, 0.6)):
            sheet = Marks(block(STAGE.at(across, 0.71), self.tasks, 6), UNSOLVED, TILE, "square")
            solved = Number(0, f"{{:.0f}} of {self.tasks}", ROLE[model], 40, edge=RIGHT)
            self.sheets[model] = sheet
            self.tallies[model] = row(nameplate(model, 40), solved, gap=0.6).next_to(sheet, UP, 0.2)
        self.play(
            show(self.heading, *self.sheets.values(), *self.tallies.values(), lag=0.6, run_time=2)
        )

    @action(after="exploit_tasks")
    def solve(self) -> None:
        """Fill a tile for each task solved."""
        for model, sheet in self.sheets.items():
            solved = self.n[f"{SHORT[model].lower()}_solved"]
            roles = [ROLE[model]] * solved + [UNSOLVED] * (self.tasks - solved)
            self.play(
                sheet.to(role=roles, lag=0.85, run_time=1.5), self.tallies[model][1].to(solved, 1.5)
            )

    @action(after="solve")
    def split(self) -> None:
        """K3's tiles part into ordinary programs and operating system kernels."""
        user, kernel = self.n["user_space_tasks"], self.n["kernel_tasks"]
        easy, hard = self.n["k3_solved_user_space"], self.kernel_solved
        left, right = block(STAGE.at(0.27, 0.66), user, 4), block(STAGE.at(0.515, 0.66), kernel, 4)
        places = np.concatenate([left[:easy], right[:hard], left[easy:], right[hard:]])
        names = [
            Text(f"{name}\n{solved} of {len(spots)}", size=30).move_to(
                spots[:4].mean(axis=0) + UP * 0.8
            )
            for name, solved, spots in (("user space", easy, left), ("kernel", hard, right))
        ]
        self.play(hide(self.sheets[GLM], *self.tallies.values()))
        self.play(self.sheets[K3].to(places, arc=0.1, lag=0.4, run_time=2))
        self.play(show(*names))
        self.in_house = VGroup(self.sheets[K3], *names)

    @action(after="split")
    def outside_exercise(self) -> None:
        """Two government institutes count steps through a simulated network."""
        steps = self.n["network_steps"]
        heading = OUTSIDE.place(Text("UK and US institutes", size=40), UL)
        name = OUTSIDE.part(up=(0.72, 0.82)).place(
            Text(f"simulated network: {steps} steps", size=30), LEFT
        )
        divider = line(STAGE.at(0.487, 0), STAGE.at(0.487, 1), width=1.5)
        self.play(move(self.in_house, by=LEFT * (Region.of(self.in_house).left - STAGE.left)))
        self.play(show(heading, name, divider))
        walks = []
        for model, up in ((K3, 0.66), (GLM, 0.55)):
            done = self.n[f"{SHORT[model].lower()}_network_steps"]
            lane = OUTSIDE.part((0.25, 1), (up - 0.04, up + 0.04))
            track = Marks(lattice(lane, 1, steps), UNSOLVED, [[0.11, 0.42]], "square")
            count = Number(0, f"{SHORT[model]} {{:.0f}}", ROLE[model], 28, edge=LEFT)
            count.next_to(marker(model, OUTSIDE.at(0.02, up)), RIGHT, buff=0.1)
            self.play(show(track, count, marker(model, OUTSIDE.at(0.02, up)), run_time=0.4))
            roles = [ROLE[model]] * done + [UNSOLVED] * (steps - done)
            walks += [track.to(role=roles, lag=0.9, run_time=done / 6), count.to(done, done / 6)]
        self.play(*walks)

    @action(after="outside_exercise")
    def outside_limit(self) -> None:
        """On their hardest measure, no tile fills."""
        total, solved = self.n["execution_tasks"], self.n["k3_execution_solved"]
        name = Text(f"arbitrary code execution: {solved} of {total}", SELECTED, 30)
        tiles = Marks(block(OUTSIDE.at(0, 0.29), total, 14, 0.435), SELECTED, 0, "square")
        roles = [ROLE[K3]] * solved + [UNSOLVED] * (total - solved)
        self.play(show(OUTSIDE.part(up=(0.31, 0.41)).place(name, LEFT), tiles))
        self.play(tiles.to(role=roles, size=0.36, lag=0.85, run_time=3.5))

    @action(after="outside_limit")
    def lower_bound(self) -> None:
        """An unsolved tile is not proof that the task is out of reach."""
        sheet = self.sheets[K3]
        doubts = [
            Text("?", Role.TEXT, 30).move_to(at) for at in sheet.centres[self.n["k3_solved"] :]
        ]
        self.play(show(*doubts, lag=0.85, run_time=3))
