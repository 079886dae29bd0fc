"""A passage is rewritten chunk by chunk and checked; then K2's experiment."""

from manim import DOWN, LEFT, RIGHT, UP, VGroup

from beatreel.kit import (
    SERIES,
    SMALL,
    STAGE,
    Bars,
    BeatScene,
    Chip,
    Region,
    Role,
    Text,
    Tint,
    action,
    arrow,
    box,
    clear,
    cross,
    delayed,
    draw,
    fly,
    hide,
    lattice,
    move,
    recolor,
    row,
    sequence,
    shade,
    show,
    stagger,
    swap,
    tick,
)
from k3.mechanisms import rephrasing
from k3.palette import BASELINE, FAIL, PASS, SELECTED
from k3.parts.corpus import page

PASSAGE = "Apollo 11 launched in 1969. It carried 3 astronauts. It landed after 4 days."
REWRITES = {
    "story": ("In 1969, Apollo 11 rose.", "Its crew of 3 held tight.", "It took 4 days to land."),
    "quiz": ("Apollo 11 flew when? 1969.", "How many aboard? Just 3.", "Days until landing? 6."),
}
STYLE_ROLES = {"story": Role.PRIMARY, "quiz": Role.TERTIARY}


def sentence_card(text: str, area: Region, role: Tint) -> VGroup:
    """A box, and a row of words in which the numbers stand out."""
    words = [
        Text(word, SELECTED if rephrasing.stated_numbers(word) else Role.TEXT, 36)
        for word in text.split()
    ]
    written_out = area.inset(0.3).place(row(*words, gap=0.11), LEFT)
    return VGroup(box(area, shade(role, 0.14), role, width=1.5), written_out)


def numbers_in(card: VGroup) -> VGroup:
    return VGroup(*(word for word in card[1] if rephrasing.stated_numbers(word.content)))


class Rephrasing(BeatScene):
    """The same facts in new words, and what that gained in K2's test."""

    def prepare(self) -> None:
        self.chunks = rephrasing.chunks(PASSAGE)
        self.head, body = STAGE.rows(0.7, 4.6, gap=0.3)
        self.lanes = [lane.columns(5, 2.6, 5, gap=0.2) for lane in body.rows(1, 1, 1, gap=0.65)]
        self.originals = [
            sentence_card(chunk, lane[0], BASELINE)
            for chunk, lane in zip(self.chunks, self.lanes, strict=True)
        ]
        self.rewritten, self.checks = VGroup(), VGroup()

    @action
    def repeat(self) -> None:
        """One passage, read again and again."""
        sheet = Region.around(self.lanes[1][0].center, self.lanes[1][0].width, 3)
        self.sheet = box(sheet, shade(BASELINE, 0.14), BASELINE, width=1.5)
        self.homes = [card[1].get_center() for card in self.originals]
        for card, place in zip(self.originals, lattice(sheet.inset(0.5), 3, 1), strict=True):
            card[1].set_y(place[1])
        heading = Text("original", BASELINE, 36).move_to(self.head.at(0.19, 0.5))
        spots = lattice(STAGE.part((0.48, 1), (0.08, 0.78)), 2, 5)
        self.copies = VGroup(*(page(Region.around(s, 1.05, 1.5), BASELINE) for s in spots))
        title = Text("read again and again", BASELINE, 36).move_to(self.head.at(0.74, 0.5))
        self.play(show(self.sheet, heading, title, *(card[1] for card in self.originals)))
        edge = box(sheet, None, BASELINE, width=1.5)
        self.play(stagger(*(fly(edge, copy) for copy in self.copies), lag=0.3))
        self.copies.add(title)

    @action(after="repeat")
    def cut(self) -> None:
        """Cut the passage into chunks."""
        self.play(hide(self.copies, self.sheet))
        self.play(*(move(c[1], to) for c, to in zip(self.originals, self.homes, strict=True)))
        for card in self.originals:
            card[1].set_z_index(1)
        self.play(show(*(card[0] for card in self.originals), lag=0.5))

    @action(after="cut")
    def rewrite(self, style: str = "story") -> None:
        """Rewrite each chunk in turn, in sight of what came before."""
        role = STYLE_ROLES[style]
        prompt = Chip(f"retell it as a {style}", role, 34).move_to(self.head.at(0.81, 0.5))
        self.versions = REWRITES[style]
        self.cards = [
            sentence_card(text, lane[2], role)
            for text, lane in zip(self.versions, self.lanes, strict=True)
        ]
        self.play(swap(VGroup(self.rewritten, self.checks), prompt))
        self.rewritten, self.checks = VGroup(prompt), VGroup()
        for index, (source, card) in enumerate(zip(self.originals, self.cards, strict=True)):
            carried = VGroup()
            if index:
                carried.add(arrow(self.cards[index - 1], card, role))
                carried.add(Text("context", role, SMALL).next_to(carried[0], RIGHT, 0.15))
            self.play(fly(source[0], card[0], run_time=0.7), show(carried, shift=DOWN * 0.2))
            self.play(show(card[1], lag=0.8, run_time=0.8))
            self.rewritten.add(card, carried)

    @action(after="rewrite")
    def verify(self) -> None:
        """Bring the numbers of each pair together."""
        rounds = []
        for chunk, version, source, card, lane in zip(
            self.chunks, self.versions, self.originals, self.cards, self.lanes, strict=True
        ):
            kept, flights = rephrasing.faithful(chunk, version), []
            for text, origin, across in ((chunk, source, 0.18), (version, card, 0.82)):
                numbers = Text("\n".join(sorted(rephrasing.stated_numbers(text))), SELECTED, 36)
                flights.append(fly(numbers_in(origin), numbers.move_to(lane[1].at(across, 0.5))))
                self.checks.add(numbers)
            verdict = (tick if kept else cross)(lane[1].center, 0.4)
            ruling = [draw(verdict, run_time=0.4), recolor(card[0], stroke=PASS if kept else FAIL)]
            rounds.append(sequence(stagger(*flights, lag=0), stagger(*ruling, lag=0)))
            self.checks.add(verdict)
        self.play(stagger(*rounds, lag=0.5))

    @action
    def experiment(self) -> None:
        """Set out K2's three trials."""
        self.trials = rephrasing.k2_trials()
        self.play(clear())
        head, body = STAGE.rows(0.5, 5, gap=0.1)
        passes, scores = body.columns(1.7, 1, gap=0.5)
        self.trial_areas = passes.rows(*[1] * len(self.trials), gap=0)
        blank = [float("nan")] * len(self.trials)
        self.scores = Bars(
            scores,
            blank,
            None,
            BASELINE,
            top=34,
            horizontal=True,
            form="{:.2f}",
            size=36,
            thickness=0.4,
        )
        count = len(self.trials[0].wordings)
        titles = (
            head.place(Text(f"From the K2 report: {count} passes over the facts", bold=True), LEFT),
            Text("early K2: SimpleQA accuracy, %", Role.QUIET).move_to(head.at(0.82, 0.5)),
        )
        self.play(show(*titles, self.scores))
        self.publish(passes=count)

    @action(after="experiment")
    def trial(self, number: int = 1) -> None:
        """Read one trial's passes, and score it. Trials count from 1."""
        trial, area = self.trials[number - 1], self.trial_areas[number - 1]
        spots = lattice(area.part(up=(0.05, 0.7)), 1, len(trial.wordings))
        pages = VGroup()
        for spot, wording in zip(spots, trial.wordings, strict=True):
            role = SERIES[(wording - 1) % len(SERIES)] if wording else BASELINE
            pages.add(page(Region.around(spot, 0.66, 0.9), role, wording))
        name = {0: "the original, repeated", 1: "one rewrite, repeated"}.get(
            trial.rephrasings, f"{trial.rephrasings} rewrites, once each"
        )
        label = Text(name, Role.QUIET, 28).next_to(pages, UP, 0.1, LEFT)
        values = self.scores.values.copy()
        values[number - 1] = trial.accuracy
        self.play(
            show(label),
            show(pages, shift=RIGHT * 0.3, lag=0.8, run_time=1.8),
            delayed(0.8, self.scores.to(values, run_time=1.5)),
        )
        self.publish(**{f"accuracy_{number}": trial.accuracy})

    @action(after="trial")
    def compare(self) -> None:
        """Mark the first trial's score across the others."""
        self.play(draw(self.scores.level(self.trials[0].accuracy), run_time=2))
