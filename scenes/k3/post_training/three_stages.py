"""One policy is shaped, split into nine, and merged."""

import numpy as np
from manim import DOWN, LEFT, UL, UP, VGroup
from pydantic import Field

from beatreel.kit import (
    STAGE,
    Bars,
    BeatScene,
    Marks,
    Region,
    Role,
    Text,
    action,
    box,
    fly,
    hide,
    move,
    outline,
    show,
    stagger,
    swap,
)
from k3.mechanisms.policy_stages import ACTIONS, DOMAINS, EFFORTS, three_stages
from k3.palette import DEMONSTRATION, POLICY, SELECTED, TEACHER


class ThreeStages(BeatScene):
    """A distribution over actions goes through imitation, specialist RL and distillation."""

    class Params(BeatScene.Params):
        seed: int = Field(1, ge=0)

    def prepare(self) -> None:
        self.stages = three_stages(self.params.seed)
        self.side, self.table = STAGE.columns(3.6, 8.8, gap=0.6)

    @action
    def show_policy(self) -> None:
        """A pretrained model spreads its chances over every action."""
        self.policy = Bars(
            STAGE.part((0.04, 0.96), (0.1, 0.78)),
            np.zeros(ACTIONS),
            role=POLICY,
            top=0.17,
            form=None,
        )
        self.axis_name = Text("chance of each possible action", Role.QUIET)
        self.play(show(self.policy, STAGE.place(self.axis_name, DOWN)))
        self.play(self.policy.to(self.stages.supervised[0], lag=0.7, run_time=3))

    @action(after="show_policy")
    def imitate(self) -> None:
        """Demonstrations fall on the actions that they used, which become likelier."""
        actions = self.stages.demonstrated
        below = [np.count_nonzero(actions[:i] == used) for i, used in enumerate(actions)]
        slots = np.array([self.policy.point(used, 0.175) for used in actions])
        examples = Marks(slots + np.outer(below, UP * 0.3), DEMONSTRATION, 0.24)
        name = STAGE.place(Text("demonstrations", DEMONSTRATION, 28), UL)
        learned = self.stages.supervised[-1]
        self.play(show(examples, name, shift=DOWN * 0.3), run_time=1.5)
        self.wait(2)
        landed = [self.policy.point(used, learned[used] / 2) for used in actions]
        self.play(
            examples.to(landed, size=0, lag=0.6, run_time=3), self.policy.to(learned, run_time=3)
        )
        self.play(hide(name, examples))

    @action(after="imitate")
    def split(self) -> None:
        """Copy the cold-start policy for each domain and effort."""
        names, body = self.table.columns(1.1, 7.5, gap=0.1)
        head, body = body.rows(0.4, 5.1, gap=0.1)
        cells = [
            cell for band in body.rows(1, 1, 1, gap=0.2) for cell in band.columns(1, 1, 1, gap=0.2)
        ]
        self.panels = VGroup(*(box(cell) for cell in cells))
        self.experts = [
            Bars(cell.inset(0.1), start, role=TEACHER, top=1, form=None, thickness=0.8)
            for cell, start in zip(cells, self.stages.specialists[0], strict=True)
        ]
        self.names = VGroup(
            *(
                Text(e, TEACHER, 28).move_to([cells[i].center[0], head.center[1], 0])
                for i, e in enumerate(EFFORTS)
            ),
            *(
                Text(d.replace(" ", "\n"), TEACHER, 28).move_to(
                    [names.center[0], cells[3 * i].center[1], 0]
                )
                for i, d in enumerate(DOMAINS)
            ),
        )
        self.start_name = Text("cold-start policy", POLICY).move_to(self.side.at(0.5, 0.28))
        self.play(hide(self.axis_name), move(self.policy, self.side.center, scale=0.3))
        self.play(show(self.start_name, self.panels, self.names))
        self.play(stagger(*(fly(self.policy, expert) for expert in self.experts), lag=0.15))

    @action(after="split")
    def specialise(self) -> None:
        """Reward pulls each copy towards a different action."""
        runs = zip(self.experts, self.stages.specialists[-1], strict=True)
        self.play(stagger(*(expert.to(end, run_time=2.5) for expert, end in runs), lag=0.1))

    @action(after="specialise")
    def merge(self) -> None:
        """All nine teach one student."""
        grid = VGroup(self.panels, self.names, *self.experts)
        area = Region(STAGE.right - self.side.width, STAGE.right, -2.0, 1.4)
        self.student = Bars(
            area.inset(0.12),
            self.stages.student[0, 0],
            role=POLICY,
            top=1,
            form=None,
            thickness=0.8,
        )
        self.home = box(area, Role.PANEL, POLICY)
        name = Text("one student", POLICY).next_to(self.home, UP, buff=0.15)
        self.play(
            hide(self.policy, self.start_name, run_time=0.4),
            move(grid, by=LEFT * (self.table.left - STAGE.left), run_time=1.4),
        )
        self.play(show(self.home, self.student, name))
        lessons = [fly(expert, self.student, run_time=1.3) for expert in self.experts]
        self.play(stagger(*lessons, lag=0.18))
        self.asked = VGroup()

    @action(after="merge")
    def ask(self, domain: int = 3, effort: int = 3) -> None:
        """Given a kind of task and an effort, counted from 1, the student acts as that teacher."""
        index = (domain - 1) * len(EFFORTS) + effort - 1
        request = Text(f"{DOMAINS[domain - 1]}, {EFFORTS[effort - 1]}", SELECTED, 30)
        asked = VGroup(
            request.next_to(self.home, DOWN, buff=0.2), outline(self.panels[index], pad=0.02)
        )
        self.play(
            swap(self.asked, asked), self.student.to(self.stages.student[-1, index], run_time=1.6)
        )
        self.asked = asked
