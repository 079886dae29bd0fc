"""One policy goes through the whole of post-training."""

import numpy as np
from manim import DOWN, ORIGIN, RIGHT, UP, VGroup
from pydantic import Field

from beatreel.kit import (
    SMALL,
    STAGE,
    Axis,
    Bars,
    BeatScene,
    Plot,
    Region,
    Role,
    Text,
    TokenRow,
    action,
    arrow,
    box,
    clear,
    cross,
    delayed,
    dot,
    draw,
    fly,
    focus,
    hide,
    lattice,
    link,
    recolor,
    sequence,
    shade,
    show,
    stagger,
    swap,
    travel,
)
from k3.mechanisms.distillation import distil
from k3.mechanisms.feedback_loop import CHOICES, DEMONSTRATED, GROUP, Practice, practise
from k3.mechanisms.kernel_reward import KERNELS
from k3.mechanisms.microscaling import BLOCK, FP4, quantise
from k3.mechanisms.policy import advantages
from k3.mechanisms.policy_stages import DOMAINS, EFFORTS
from k3.palette import FAIL, K3, PASS, SELECTED, TEACHER
from k3.parts.kernel_profile import profile_bar

CHEAT = CHOICES.index("cached")


class FeedbackLoop(BeatScene):
    """Act, verify, update, distil and serve; then the same loop with a verifier that misses."""

    class Params(BeatScene.Params):
        seed: int = Field(0, ge=0)

    def prepare(self) -> None:
        self.honest, self.lax = (practise(on, self.params.seed) for on in (True, False))
        heads, body, self.foot = STAGE.rows(0.5, 4.3, 0.7, gap=0.1)
        shares = (5.4, 4.2, 2.4)
        self.policy_area, acts, scores = body.columns(*shares, gap=0.6)
        self.heads = [
            area.place(Text(name, size=36))
            for area, name in zip(
                heads.columns(*shares, gap=0.6),
                ("policy", "act: run time", "verify: reward"),
                strict=True,
            )
        ]
        self.lanes = acts.rows(*[1] * GROUP, gap=0.28)
        even = np.full(len(CHOICES), 1 / len(CHOICES))
        self.policy = Bars(self.policy_area, even, CHOICES, K3, top=1, form="{:.0%}", size=28)
        self.paid = Bars(
            scores.inset(0, -0.14),
            [0] * GROUP,
            None,
            PASS,
            top=1,
            horizontal=True,
            form="{:.2f}",
            thickness=0.6,
        )
        self.back = arrow(
            scores.at(0.3, -0.05), self.policy_area.at(0.5, -0.02), Role.QUIET, 4, arc=0.065
        )
        self.update_label = Text("update", size=32).move_to(self.foot.at(0.54, 0.66))
        self.attempts = VGroup()

    @action
    def show_policy(self) -> None:
        """Four ways to write the kernel, equally likely."""
        self.play(show(self.heads[0]), show(self.policy, shift=UP * 0.3, run_time=2))

    @action(after="show_policy")
    def name_cheat(self) -> None:
        """One of them replays a stored answer."""
        self.play(recolor(self.policy.bar(CHEAT).box, fill=FAIL, run_time=1.2))

    @action(after="show_policy")
    def imitate(self) -> None:
        """Demonstrations give the policy its cold start."""
        examples = self.group(np.array(DEMONSTRATED))
        label = Text("demonstrations", Role.QUIET, 36).move_to(self.heads[1])
        self.play(show(label), show(examples, lag=0.6, run_time=1.4))
        lessons = (
            fly(e, self.policy.bar(c).box) for e, c in zip(examples, DEMONSTRATED, strict=True)
        )
        self.play(
            stagger(*lessons, lag=0.3),
            delayed(0.8, self.policy.to(self.honest.policies[0], run_time=1.8)),
        )
        self.examples = VGroup(examples, label)

    def group(self, choices: np.ndarray) -> VGroup:
        attempts = VGroup()
        for lane, choice in zip(self.lanes, choices, strict=True):
            label, track = lane.columns(1.35, 2.75, gap=0.1)
            name = label.place(Text(CHOICES[choice], Role.QUIET, SMALL), RIGHT)
            attempts.add(VGroup(profile_bar(track, KERNELS[CHOICES[choice]]), name))
        return attempts

    @action(after="imitate")
    def act(self) -> None:
        """Sample a group of kernels."""
        choices = self.honest.groups[0]
        self.attempts = self.group(choices)
        flights = (
            fly(self.policy.bar(int(c)).box, a) for c, a in zip(choices, self.attempts, strict=True)
        )
        self.play(hide(self.examples))
        self.play(show(self.heads[1]), stagger(*flights, lag=0.3))

    @action(after="act")
    def verify(self) -> None:
        """Run each one, and pay it."""
        rewards = self.honest.rewards[self.honest.groups[0]]
        self.caught = VGroup(
            *(cross(self.paid.point(int(i), 0.5)) for i in np.flatnonzero(rewards == 0))
        )
        self.play(show(self.heads[2], self.paid, run_time=0.5))
        self.play(self.paid.to(rewards, lag=0.7, run_time=2), delayed(1.5, draw(self.caught)))

    @action(after="verify")
    def reinforce(self) -> None:
        """Attempts above the mean push their choice up; then many rounds pass."""
        choices = self.honest.groups[0]
        rewards = self.honest.rewards[choices]
        pushes = [
            travel(
                arrow(self.paid.point(i, 0), self.policy.bar(int(c)).box, arc=0.12),
                mark=dot(
                    ORIGIN, PASS if edge > 0 else FAIL, 0.3, "triangle" if edge > 0 else "wedge"
                ),
            )
            for i, (c, edge) in enumerate(zip(choices, advantages(rewards), strict=True))
        ]
        self.play(draw(self.back), show(self.update_label), hide(self.caught))
        self.play(stagger(*pushes, lag=0.15), delayed(1.2, self.policy.to(self.honest.policies[1])))
        self.rounds(self.honest)

    def rounds(self, run: Practice) -> None:
        for step in (2, 4, 7, 12, 20, len(run.groups) - 1):
            old, self.attempts = self.attempts, self.group(run.groups[step])
            self.play(
                swap(old, self.attempts, 0.4),
                self.paid.to(run.rewards[run.groups[step]], run_time=0.5),
                travel(self.back, role=SELECTED, size=0.22, run_time=0.7),
                self.policy.to(run.policies[step + 1], run_time=0.7),
            )

    @action(after="reinforce")
    def distil(self) -> None:
        """The policy is one of nine teachers, whose habits pass to a single student."""
        heads, body = STAGE.rows(0.5, 5, gap=0.2)
        shares = (4.3, 4, 3.3)
        school, desk, self.server = body.columns(*shares, gap=0.6)
        self.later_heads = [
            area.place(Text(name, size=36))
            for area, name in zip(
                heads.columns(*shares, gap=0.6),
                ("nine specialists", "one student", "serve"),
                strict=True,
            )
        ]
        final, rng = self.honest.policies[-1], np.random.default_rng(self.params.seed)
        habits = [*rng.dirichlet(np.full(len(final), 0.5), len(DOMAINS) * len(EFFORTS) - 1)]
        habits.append(final)  # coding agents, at max effort
        teachers = VGroup()
        for at, habit in zip(lattice(school, len(DOMAINS), len(EFFORTS)), habits, strict=True):
            cell = Region.around(at, 1.35, 1.45)
            teachers.add(
                VGroup(box(cell), Bars(cell.inset(0.14), habit, None, TEACHER, top=1, form=None))
            )
        lessons = distil(self.honest.policies[0], final, limit=3, steps=30)
        self.student = Bars(
            desk.inset(0, 0.6),
            lessons[0],
            CHOICES,
            K3,
            top=1,
            form="{:.0%}",
            horizontal=True,
            size=28,
        )
        self.play(clear(run_time=0.4), fly(self.policy.bars, teachers[-1]))
        self.play(show(teachers, lag=0.5), show(self.student, *self.later_heads[:2]))
        paths = [link(teachers[-1], desk.at(0, 0.5)) for _ in range(GROUP)]
        self.play(focus(teachers[-1], within=teachers, level=0.45))
        self.play(
            travel(*paths, role=TEACHER, size=0.2, lag=0.6, run_time=3),
            sequence(*(self.student.to(lessons[step], run_time=1) for step in (1, 4, -1))),
        )

    @action(after="distil")
    def serve(self) -> None:
        """Weights sit on the four-bit grid, and a draft's tokens are checked in one pass."""
        weights = np.random.default_rng(self.params.seed).normal(0, 1, BLOCK)
        grid, text = self.server.rows(3.4, 1.3, gap=0.3)
        plot = Plot(grid, Axis(-1, BLOCK, "4-bit weights", []), Axis(-2.5, 2.5, "", []))
        rounded = quantise(weights, FP4)
        levels = VGroup(
            *(plot.rule(y=y, role=shade(Role.LINE, 0.5), dashed=False) for y in np.unique(rounded))
        )
        marks = plot.dots(range(BLOCK), weights, K3, 0.13)
        self.play(show(self.later_heads[2], plot.x_title, levels), show(marks, shift=RIGHT))
        self.play(marks.to(plot.point(range(BLOCK), rounded)))
        tokens = text.place(TokenRow(("x", "=", "load", "(", "p"), size=28), UP)
        label = text.place(Text("drafted, then checked", Role.QUIET, SMALL), DOWN).shift(UP * 0.25)
        self.play(show(tokens, lag=0.8), show(label))
        self.play(recolor(*(token.box for token in tokens), stroke=PASS))

    @action(after="reinforce")
    def blind_spot(self) -> None:
        """Start again with no cheat detector."""
        self.attempts = self.group(self.lax.groups[0])
        label = Text("no detector", FAIL, 36).move_to(self.heads[2])
        self.play(
            clear(),
            self.policy.to(self.lax.policies[0], run_time=0.6),
            self.paid.to(self.lax.rewards[self.lax.groups[0]], run_time=0.6),
        )
        self.play(
            show(
                self.policy,
                self.paid,
                self.attempts,
                self.back,
                self.update_label,
                label,
                *self.heads[:2],
            )
        )
        self.rounds(self.lax)
        self.publish(cheating=self.lax.policies[-1, CHEAT])
