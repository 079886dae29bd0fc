"""The lookup of the report's Figure 12, on one ruler of tokens."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UL, UP, UR, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    BeatScene,
    Live,
    Marks,
    Number,
    Point,
    Region,
    Role,
    Text,
    Tint,
    action,
    box,
    cross,
    delayed,
    dot,
    draw,
    fly,
    grow,
    hide,
    line,
    polyline,
    recolor,
    shade,
    show,
    span,
    tick,
    travel,
)
from k3.mechanisms.figures import counts
from k3.mechanisms.prefix_cache import PrefixCache, chained_hashes, diverging
from k3.palette import FAIL, KDA, MLA, PASS, SELECTED

TURNS, REQUEST_LENGTH, GROUPS = (1100, 2600, 4100), 4096, 3


class PrefixHit(BeatScene):
    """Hashes and checkpoints must agree on a position before anything is reused."""

    def prepare(self) -> None:
        facts = counts("systems")
        self.block, self.page, self.matched = (
            facts[n] for n in ("hash_block", "largest_block", "matched_tokens")
        )
        self.cache = PrefixCache(range(TURNS[-1]), TURNS, self.block, GROUPS)
        self.request = diverging(self.matched, REQUEST_LENGTH)
        self.names, self.body = STAGE.columns(1.5, 11.2, gap=0.2)
        self.heading, self.asked, self.entries, self.states, self.work = self.body.rows(
            0.4, 0.85, 0.85, 1.3, 1.1, gap=0.3
        )
        self.publish(block=self.block, page=self.page, matched=self.matched)

    def stretch(self, band: Region, start: float, end: float) -> Region:
        return band.part((start / self.page, end / self.page))

    def name(self, band: Region, words: str, role: Tint = Role.TEXT) -> Text:
        return Text(words, role, 28, align="right").next_to(band.edge(LEFT), LEFT, 0.2)

    def hash_label(self, band: Region, end: int, name: str) -> Text:
        area = self.stretch(band, end - self.block, end)
        return area.place(Text(name[:3], size=SMALL, code=True)).set_z_index(2)

    @action
    def show_cached(self) -> None:
        """An earlier conversation partly fills one physical block."""
        self.filled = box(self.stretch(self.entries, 0, max(self.cache.hashes)), shade(MLA, 0.38))
        size = self.entries.inset(0.2).place(
            Text(f"one {self.page:,}-token block", Role.QUIET, SMALL), RIGHT
        )
        self.play(
            show(
                box(self.entries.inset(-0.05), stroke=MLA),
                size,
                self.name(self.entries, "cached\nMLA", MLA),
            )
        )
        self.play(grow(self.filled, edge=LEFT, run_time=1.5))

    @action(after="show_cached")
    def show_request(self) -> None:
        """A new request starts the same way, and then differs."""
        same = box(self.stretch(self.asked, 0, self.matched), shade(MLA, 0.38), radius=0)
        rest = box(
            self.stretch(self.asked, self.matched, REQUEST_LENGTH),
            shade(Role.NEUTRAL, 0.3),
            radius=0,
        )
        self.measure = span(
            same.get_corner(UL),
            same.get_corner(UR),
            f"{self.matched:,} tokens match",
            UP,
            Role.TEXT,
            0.06,
        )
        self.play(
            show(self.name(self.asked, "new\nrequest")),
            grow(VGroup(same, rest), edge=LEFT, run_time=1.5),
        )
        self.play(show(self.measure))

    def cut(self, band: Region, hashes: dict[int, str]) -> None:
        cuts = [
            line(band.at(end / self.page, 0), band.at(end / self.page, 1), Role.BACKGROUND, 5)
            for end in hashes
        ]
        labels = [self.hash_label(band, end, name) for end, name in hashes.items()]
        chain = polyline(np.array([label.get_center() + DOWN * 0.28 for label in labels]))
        self.play(draw(*cuts, lag=0.6, run_time=0.6))
        self.play(show(*labels, lag=0.85, run_time=2), travel(chain, role=SELECTED, run_time=2))

    @action(after="show_request")
    def hash_cached(self) -> None:
        """Each small block gets a hash, chained from the one before."""
        self.cut(self.entries, self.cache.hashes)

    @action(after="hash_cached")
    def hash_request(self) -> None:
        """The request's hashes agree until the block in which it differs."""
        hashes, matches = (
            chained_hashes(self.request, self.block),
            self.cache.mla_matches(self.request),
        )
        self.cut(self.asked, hashes)
        y = (self.asked.bottom + self.entries.top + 0.05) / 2
        xs = {end: self.stretch(self.asked, end - self.block, end).center[0] for end in hashes}
        verdicts = [
            tick((x, y), 0.22) if end in matches else cross((x, y), 0.16) for end, x in xs.items()
        ]
        self.play(draw(*verdicts, lag=0.8, run_time=1.5))
        self.publish(matches=len(matches))

    def state_place(self, group: int, end: int) -> Point:
        return self.states.at(end / self.page, 1 - (group + 0.5) / GROUPS)

    @action(after="hash_request")
    def show_checkpoints(self) -> None:
        """Every group of KDA layers has a checkpoint at a few boundaries only."""
        empty = np.array(
            [self.state_place(g, end) for g in range(GROUPS) for end in self.cache.hashes]
        )
        self.saved = {
            end: VGroup(
                *(dot(self.state_place(g, end), KDA, 0.36, "square") for g in range(GROUPS))
            ).set_z_index(2)
            for end in sorted(self.cache.checkpoints[0])
        }
        groups = [
            Text(f"layer group {g + 1}", Role.QUIET, 24).next_to(
                self.state_place(g, max(self.saved)), RIGHT, 0.45
            )
            for g in range(GROUPS)
        ]
        self.play(
            show(
                self.name(self.states, "KDA\ncheckpoints", KDA),
                Marks(empty, Role.LINE, 0.08),
                *groups,
            )
        )
        self.play(show(*self.saved.values(), shift=DOWN * 0.4, lag=0.7, run_time=2))

    def draw_hit(self, hit: float) -> VGroup:
        x = self.stretch(self.body, 0, hit).right
        rule = line((x, self.asked.top), (x, self.work.top - 0.6), SELECTED, 4)
        bar, below = self.work.rows(0.6, 0.45, gap=0.05)
        pieces = (
            (0, hit, PASS, "{:,.0f} reused"),
            (hit, self.matched, FAIL, "{:,.0f} redone"),
            (self.matched, REQUEST_LENGTH, Role.NEUTRAL, "new"),
        )
        picture = VGroup()
        for start, end, role, form in pieces:
            picture.add(box(self.stretch(bar, start, end), role, radius=0))
            picture.add(self.stretch(below, start, end).place(Number(end - start, form, role, 28)))
        return picture.add(rule)

    @action(after="show_checkpoints")
    def find_hit(self) -> None:
        """Step back from the end of the match to a position that passes both tests."""
        hit = self.cache.hit(self.request)
        self.result = Live(self.draw_hit, self.matched)
        self.play(show(self.result, self.name(self.work.part(up=(0.45, 1)), "prefill")))
        self.play(self.result.to(hit, 2))
        self.publish(hit=hit, redone=self.matched - hit)

    @action(after="find_hit")
    def restore(self) -> None:
        """The request takes its own copy of that checkpoint."""
        self.private = self.saved[self.cache.hit(self.request)].copy()
        self.private.move_to(self.work.at(0.74, 0.55)).arrange(RIGHT, buff=0.06, center=False)
        self.private.add(Text("private copy", KDA, SMALL).next_to(self.private, DOWN, 0.1))
        self.play(
            fly(self.saved[self.cache.hit(self.request)], self.private[:-1], run_time=1.5),
            delayed(1, show(self.private[-1])),
        )

    @action(after="restore")
    def evict(self) -> None:
        """One group loses that checkpoint, and so they all do."""
        end = self.cache.hit(self.request)
        self.cache.evict(end)
        self.play(hide(self.private), recolor(self.saved[end][0], fill=FAIL))
        self.play(recolor(self.saved[end], fill=FAIL))
        self.play(hide(self.saved[end], shift=RIGHT * 0.5, run_time=1))

    @action(after="evict")
    def fall_back(self) -> None:
        """The hashes still match, but the hit retreats to the checkpoint before."""
        self.play(self.result.to(self.cache.hit(self.request), 2.5))
        self.publish(fallback=self.cache.hit(self.request))
