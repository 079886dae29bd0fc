"""The report's contributions as masonry, with the systems at the bottom."""

from typing import Literal

import numpy as np
from manim import DOWN, LEFT, UP, Animation, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    Bars,
    BeatScene,
    Marks,
    Region,
    Role,
    Text,
    action,
    arrow,
    box,
    dim,
    dot,
    draw,
    fly,
    hide,
    lattice,
    line,
    recolor,
    shade,
    show,
    stagger,
    travel,
    undim,
    waive,
)
from k3.mechanisms.figures import counts
from k3.mechanisms.routing import route, skewed_scores
from k3.palette import EXPERTS, FAIL, K3, KDA

GPUS, TOKENS, PIECES = 6, 36, 4
EPISODES = (9, 20, 6, 17, 12)  # steps that each task needs
ROUND = 10  # steps that fit in one round of training
AGENT = Role.TERTIARY


class ContributionStack(BeatScene):
    """Pull out one system, and what rests on it goes dark."""

    def prepare(self) -> None:
        self.model, self.training = counts("model"), counts("post_training")
        top, middle, bottom = STAGE.rows(1.45, 1.45, 2.4, gap=0.14)
        first, second, third = STAGE.columns(1, 1, 1, gap=0.14)
        learning, release = top.columns(2.3, 1, gap=0.14)
        self.areas = {
            "size": Region(first.left, first.right, middle.bottom, middle.top),
            "window": Region(second.left, second.right, middle.bottom, middle.top),
            "learning": learning,
            "release": release,
            "balance": Region(first.left, first.right, bottom.bottom, bottom.top),
            "split": Region(second.left, second.right, bottom.bottom, bottom.top),
            "resume": Region(third.left, third.right, bottom.bottom, middle.top),
        }
        self.pulled = ""
        self.slabs: dict[str, VGroup] = {}
        self.footings = {
            name: box(area, None, Role.LINE, width=1.5) for name, area in self.areas.items()
        }
        self.publish(specialists=self.training["domains"] * self.training["effort_levels"])

    def slab(self, name: str, words: str, role: Role, *parts: VGroup) -> Animation:
        area = self.areas[name]
        label = area.inset(0.16, 0.1).place(Text(words, role, 28, bold=True), UP + LEFT)
        self.slabs[name] = VGroup(box(area, shade(role, 0.1), shade(role, 0.6)), label, *parts)
        return stagger(hide(self.footings[name]), show(self.slabs[name], shift=DOWN * 0.2), lag=0)

    def inside(self, name: str) -> Region:
        area = self.areas[name].inset(0.18, 0.14)
        return Region(area.left, area.right, area.bottom, area.top - 0.42)

    @action
    def pretrain(self) -> None:
        """The pretrained model: its size and its window."""
        rows, columns = 5, 28
        places = lattice(self.inside("size"), rows, columns)
        field = Marks(places, shade(EXPERTS, 0.45), 0, "square")
        stream = Marks(lattice(self.inside("window"), 1, TOKENS), KDA, 0, "square")
        size = f"{self.model['total_parameters'] / 1e12:.2f}T parameters"
        self.play(draw(*self.footings.values(), lag=0.5))
        self.play(
            self.slab("size", size, EXPERTS, field),
            self.slab("window", "1M-token window", KDA, stream),
        )
        self.play(
            field.to(size=0.11, lag=0.8, run_time=2.5),
            stream.to(size=[(0.08, 0.6)], lag=0.8, run_time=2.5),
        )

    @action(after="pretrain")
    def reinforce(self) -> None:
        """Specialists merge into one model."""
        area = self.inside("learning")
        domains, efforts = self.training["domains"], self.training["effort_levels"]
        places = lattice(area.part((0, 0.55)), 1, domains * efforts)
        tints = [tint for tint in (AGENT, Role.SECONDARY, Role.NEUTRAL) for _ in range(efforts)]
        specialists = Marks(places, tints, np.tile(np.linspace(0.22, 0.46, efforts), domains))
        self.merged = dot(area.at(0.92, 0.75), K3, 0.95)
        onward = arrow(area.at(0.58, 0.5), area.at(0.84, 0.5))
        name = Text("one model", Role.QUIET, SMALL).next_to(onward, UP, 0.05)
        self.play(
            self.slab(
                "learning", f"Reinforcement learning: {len(places)} specialists", AGENT, specialists
            )
        )
        flights = [fly(specialists.mark(i), self.merged, arc=0.05) for i in range(len(places))]
        self.play(stagger(*flights, lag=0.15), draw(onward), show(name))
        self.slabs["learning"].add(self.merged, onward, name)

    @action(after="reinforce")
    def release(self) -> None:
        """Copies of the model go out."""
        places = lattice(self.inside("release"), 1, 6)
        copies = VGroup(*(dot(place, K3, 0.42) for place in places))
        self.play(self.slab("release", "Open weights", K3))
        self.play(stagger(*(fly(self.merged, copy) for copy in copies), lag=0.12))
        self.slabs["release"].add(copies)

    @action(after="release")
    def underpin(self) -> None:
        """Three systems at work under the rest."""
        self.play(
            stagger(
                self.slab("balance", "Equal load on every GPU", Role.TEXT, *self.build_loads()),
                self.slab("split", "One sequence, many GPUs", Role.TEXT, *self.build_pieces()),
                self.slab("resume", "Sandboxes that resume", Role.TEXT, *self.build_episodes()),
                lag=0.6,
            )
        )
        self.play(*(self.switch(system, True) for system in ("balance", "split", "resume")))

    def build_loads(self) -> list[VGroup]:
        self.uneven = route(skewed_scores(120, GPUS, 0.8, seed=3), 1).loads
        self.loads = Bars(
            self.inside("balance"), np.zeros(GPUS), None, EXPERTS, top=self.uneven.max()
        )
        return [self.loads]

    def build_pieces(self) -> list[VGroup]:
        devices = self.inside("split").part(up=(0, 0.62)).columns(*[1] * PIECES, gap=0.1)
        rooms = [device.part(up=(0.34, 1)).inset(0.05, 0.02) for device in devices]
        self.shared_out = np.vstack([lattice(room, 3, 3) for room in rooms])
        across, up = np.arange(TOKENS) % 6, np.arange(TOKENS) // 6
        self.piled = rooms[0].at(0, 0) + np.column_stack(
            [0.14 * across + 0.05, 0.22 * up + 0.1, 0 * up]
        )
        self.pieces = Marks(
            lattice(self.inside("split").part(up=(0.8, 1)), 1, TOKENS), KDA, 0.08, "square"
        )
        frames = VGroup(*(box(device, None, Role.LINE) for device in devices))
        names = VGroup(*(Text("GPU", Role.QUIET, 24).move_to(d.at(0.5, 0.18)) for d in devices))
        return [frames, names, self.pieces]

    def build_episodes(self) -> list[VGroup]:
        area, foot = self.inside("resume").rows(6, 0.8, gap=0.05)
        longest = max(EPISODES)
        self.step_of = np.concatenate([np.arange(steps) for steps in EPISODES])
        self.lane_of = np.repeat(np.arange(len(EPISODES)), EPISODES)
        places = lattice(area, len(EPISODES), longest)[self.lane_of * longest + self.step_of]
        self.episodes = Marks(places, AGENT, 0, "square")
        pause = line(
            area.at(ROUND / longest, 0), area.at(ROUND / longest, 1), Role.TEXT, dashed=True
        )
        names = VGroup(
            Text("long tasks", Role.QUIET, 24).move_to(foot.at(0.15, 0.5)),
            Text("pause", Role.TEXT, 24).move_to(foot.at(ROUND / longest, 0.5)),
        )
        return [self.episodes, VGroup(pause), names]

    def switch(self, system: str, working: bool) -> Animation:
        """What a system's picture does with the system, or without it."""
        if system == "balance":
            loads = np.full(GPUS, self.uneven.mean()) if working else self.uneven
            busiest = self.loads.bar(int(self.uneven.argmax())).box
            return stagger(
                self.loads.to(loads, run_time=1.6),
                recolor(busiest, fill=EXPERTS if working else FAIL),
                lag=0,
            )
        if system == "split":
            fits = working | (np.arange(TOKENS) < TOKENS // 2)
            places, size = (self.shared_out, (0.2, 0.17)) if working else (self.piled, (0.11, 0.17))
            return self.pieces.to(
                places, [KDA if ok else FAIL for ok in fits], [size], lag=0.5, run_time=1.6
            )
        finishes = working | (np.array(EPISODES)[self.lane_of] <= ROUND)
        sizes = np.outer(finishes | (self.step_of < ROUND), [0.14, 0.34])
        return self.episodes.to(
            None, [AGENT if ok else FAIL for ok in finishes], sizes, lag=0.6, run_time=1.6
        )

    @action(after="underpin")
    def pull(self, system: Literal["balance", "split", "resume"] = "balance") -> None:
        """Take one system away, after putting back any other."""
        resting = {"balance": ["size"], "split": ["window"], "resume": []}[system]
        self.restore()
        self.pulled = system
        frame, label = self.slabs[system][:2]
        self.strike = line(label.get_left(), label.get_right(), FAIL, 4)
        waive(label, "crossed", "The name of the missing system is struck out.")
        self.play(self.switch(system, False), recolor(frame, stroke=FAIL), draw(self.strike))
        darkened = [dim(self.slabs[name], level=0.16) for name in (*resting, "learning", "release")]
        self.play(stagger(*darkened, lag=0.6))

    @action(after="underpin")
    def restore(self) -> None:
        """Put back the system that was pulled."""
        if self.pulled:
            frame = self.slabs[self.pulled][0]
            self.play(
                self.switch(self.pulled, True),
                recolor(frame, stroke=shade(Role.TEXT, 0.6)),
                hide(self.strike),
                undim(*self.slabs.values()),
                run_time=0.9,
            )
        self.pulled = ""

    @action(after="underpin")
    def carry(self) -> None:
        """Support runs up from each system to the top."""
        top = self.areas["learning"].center[1]
        paths = [
            line(area.at(share, 0.1), [area.at(share, 0)[0], top])
            for area in (self.areas[name] for name in ("balance", "split", "resume"))
            for share in (0.2, 0.5, 0.8)
        ]
        self.play(travel(*paths, role=Role.FOCUS, size=0.2, lag=0.5, run_time=3))
