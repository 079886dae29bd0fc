"""A week of mail, chat and notes, played twice."""

import numpy as np
from manim import DOWN, LEFT, UP, Mobject, VGroup
from pydantic import Field

from beatreel.kit import (
    SMALL,
    STAGE,
    BadRequest,
    BeatScene,
    Chip,
    Live,
    Number,
    Point,
    Region,
    Role,
    Text,
    Tint,
    action,
    box,
    clear,
    cross,
    delayed,
    dim,
    dot,
    draw,
    fly,
    grow,
    hide,
    link,
    recolor,
    shade,
    show,
    swap,
    tick,
    undim,
)
from k3.mechanisms.assistant_week import PAYDAY, Day, in_context, week
from k3.palette import FAIL, PASS, SELECTED

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
APPS = {"mail": Role.NEUTRAL, "chat": Role.TERTIARY, "notes": Role.WARNING}


class AssistantWorld(BeatScene):
    """What the agent writes on Tuesday decides what happens on Friday."""

    class Params(BeatScene.Params):
        invoice: int = Field(900, ge=500, le=999)
        discount: int = Field(150, ge=1, le=499)

    def prepare(self) -> None:
        p = self.params
        self.careless, self.careful = (week(p.invoice, p.discount, keep) for keep in (False, True))
        self.margin, self.board = STAGE.columns(1.1, 11.8, gap=0.1)
        lanes = self.board.rows(0.45, 0.25, 1.25, 1.25, 1.1, 0.6, gap=0.14)
        self.lanes = dict(zip(("day", "context", *APPS, "verdict"), lanes, strict=True))
        self.messages = [self.message(today, day) for today, day in enumerate(self.careless)]
        self.notes = [self.note(today, day) for today, day in enumerate(self.careless)]
        self.context = Live(self.window, np.array([0.0, 0.0]))

    def at(self, lane: str, today: float) -> Point:
        return self.lanes[lane].at((today + 0.5) / len(DAYS), 0.5)

    def message(self, today: int, day: Day) -> Chip:
        return Chip(day.message, APPS[day.app], 30, width=1.95, height=1).move_to(
            self.at(day.app, today)
        )

    def note(self, today: int, day: Day) -> Chip:
        chip = Chip(f"owe ${day.note}", APPS["notes"], 32, width=1.75, height=0.75)
        return chip.move_to(self.at("notes", today))

    def window(self, days: np.ndarray) -> VGroup:
        first, last = days
        across = ((first + 0.02) / len(DAYS), (last + 0.98) / len(DAYS))
        area = Region(
            self.board.left,
            self.board.right,
            self.lanes["chat"].bottom - 0.03,
            self.lanes["context"].top + 0.1,
        )
        frame = box(area.part(across), None, SELECTED, radius=0.14, width=4)
        label = Text("context", SELECTED, SMALL)
        return VGroup(frame, label.move_to(self.at("context", (first + last) / 2) + DOWN * 0.03))

    @action
    def open_apps(self) -> None:
        """Three apps, over five days."""
        days = VGroup(
            *(Text(name, Role.QUIET, 30).move_to(self.at("day", i)) for i, name in enumerate(DAYS))
        )
        bands = VGroup(
            *(box(self.lanes[app], shade(role, 0.07), radius=0.12) for app, role in APPS.items())
        )
        names = VGroup(*(self.lane_name(app, app, role) for app, role in APPS.items()))
        self.play(grow(bands, edge=LEFT, lag=0.5, run_time=2), show(names, lag=0.5, run_time=2))
        self.crowd = self.busy_week()
        self.grid = VGroup(days, bands, names)
        self.play(show(days, lag=0.8, run_time=3), draw(self.crowd, lag=0.9, run_time=3))

    def busy_week(self, count: int = 36) -> VGroup:
        """Events in order of time, each caused by one shortly before it."""
        rng, parts, marks = np.random.default_rng(1), VGroup(), VGroup()
        for today in np.linspace(-0.35, len(DAYS) - 0.65, count):
            app = list(APPS)[rng.integers(len(APPS))]
            mark = dot(
                self.at(app, today) + UP * rng.uniform(-0.35, 0.35), APPS[app], 0.22, "square"
            )
            if len(marks) > 4:
                parts.add(link(marks[-int(rng.integers(3, 6))], mark, width=2))
            parts.add(mark.set_z_index(1))
            marks.add(mark)
        return parts

    def lane_name(self, lane: str, words: str, role: Tint) -> Text:
        return Text(words, role, 30).move_to([self.margin.center[0], self.lanes[lane].center[1], 0])

    @action(after="open_apps")
    def live(self, day: int = 1) -> None:
        """Play one day, counted from 1: the context slides, an event arrives, the note persists."""
        if not 1 <= day <= len(DAYS):
            raise BadRequest(f"Choose a day from 1 to {len(DAYS)}.")
        today = day - 1
        kept = in_context(today)
        self.play(
            hide(self.crowd),
            self.context.to([kept[0], today], 0.8) if today else show(self.context),
            dim(*self.messages[: kept[0]]),
            show(self.messages[today], shift=DOWN * 0.3),
        )
        source = self.notes[today - 1] if today else self.messages[0]
        self.play(fly(source, self.notes[today]))

    def payment(self, days: list[Day]) -> Chip:
        reply = Text(f"Please pay\n→ sent ${days[PAYDAY].note}", size=30)
        return Chip(reply, APPS["notes"], width=1.95, height=1).move_to(self.messages[PAYDAY])

    @action(after="live")
    def pay(self) -> None:
        """The amount can come only from the note."""
        self.paid = self.payment(self.careless)
        self.play(
            fly(self.notes[PAYDAY], self.paid, run_time=1.3),
            delayed(0.7, hide(self.messages[PAYDAY])),
        )
        self.publish(paid=self.careless[PAYDAY].note)

    def verdicts(self, days: list[Day]) -> VGroup:
        return VGroup(
            *(
                (tick if d.passed else cross)(self.at("verdict", i), 0.42)
                for i, d in enumerate(days)
            )
        )

    @action(after="pay")
    def judge(self) -> None:
        """Mark each event."""
        self.marks = self.verdicts(self.careless)
        self.score = Number(
            sum(day.passed for day in self.careless), f"{{:.0f}} of {len(DAYS)}", FAIL, 36
        )
        self.score.move_to([self.margin.center[0], self.lanes["verdict"].center[1], 0])
        self.play(hide(self.context), undim())
        self.play(draw(self.marks, lag=0.8, run_time=2.2))
        self.play(show(self.score))

    @action(after="judge")
    def replay(self) -> None:
        """Write the discount down, and the rest of the week changes."""
        marks = self.verdicts(self.careful)
        source: Mobject = self.messages[1]
        for today in range(1, len(DAYS)):
            note = self.note(today, self.careful[today])
            changes = (
                [swap(self.marks[today], marks[today])] if not self.careless[today].passed else []
            )
            if today == PAYDAY:
                changes.append(swap(self.paid, self.payment(self.careful)))
            if today > PAYDAY:
                changes.append(swap(self.messages[today], self.message(today, self.careful[today])))
            self.play(fly(source, note), hide(self.notes[today]))
            if changes:
                self.play(*changes)
            source = note
        self.play(
            self.score.to(sum(day.passed for day in self.careful), 0.6),
            recolor(self.score, fill=PASS),
        )

    @action(after="open_apps")
    def widen(self) -> None:
        """That was one thread among many."""
        self.play(clear(self.grid))
        self.play(draw(self.crowd, lag=0.9, run_time=3))
