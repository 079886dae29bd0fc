"""One session's state, from the ring to the GPU, out to the CPU and back."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UL, UP, VGroup

from beatreel.kit import (
    SMALL,
    STAGE,
    BeatScene,
    Chip,
    Marks,
    Region,
    Role,
    Text,
    action,
    box,
    delayed,
    dim,
    dimmed,
    dot,
    draw,
    fly,
    grow,
    lattice,
    line,
    move,
    outline,
    shade,
    show,
    stagger,
    travel,
    undim,
)
from k3.mechanisms import fleet
from k3.mechanisms.figures import counts
from k3.mechanisms.page_pool import RolloutCache
from k3.mechanisms.prefix_cache import PrefixCache, diverging
from k3.palette import EXPERTS, KDA, MLA, PASS, SELECTED
from k3.parts.hash_ring import CLUSTER_ROLES, RING, HashRing
from k3.parts.page_pool import PagePool, PageTiles

SLOTS, BLOCKS, LENGTH = 8, 2, 3600
FILES, EXPERT = 6, (0.095, 0.075)


class StateLifecycle(BeatScene):
    """The pictures of the course, joined by one session that passes through them all."""

    def prepare(self) -> None:
        self.facts, self.k3 = counts("systems"), counts("model")
        self.top, body = STAGE.rows(0.95, 4.55, gap=0.2)
        self.left, middle, self.right = body.columns(3.5, 4.7, 3.9, gap=0.45)
        gpu, cpu = middle.rows(2.75, 1.65, gap=0.15)
        self.pools = {
            "gpu": PagePool(gpu, 2, 4, "GPU pages"),
            "cpu": PagePool(cpu, 1, 4, "CPU pool"),
        }
        self.pages, self.cache = PageTiles(self.pools), RolloutCache(SLOTS, cpu=SLOTS // 2)
        self.field, self.machine = self.right.rows(3.25, 1.15, gap=0.15)
        self.rng = np.random.default_rng(0)
        self.publish(active=self.k3["active_experts"], experts=self.k3["routed_experts"])

    def heading(self, area: Region, words: str) -> Text:
        return area.place(Text(words, size=28, bold=True), UL).shift(DOWN * 0.06)

    def stretch(self, start: int, end: int) -> Region:
        return self.top.part((0.1, 1), (0, 0.55)).part((start / LENGTH, end / LENGTH))

    @action
    def arrive(self) -> None:
        """A session's next turn, as a long run of tokens."""
        self.tokens = Marks(
            lattice(self.stretch(0, LENGTH), 1, 90), Role.QUIET, [(0.1, 0.5)], "square"
        )
        self.session = Chip("A", SELECTED, 34, width=0.7).next_to(self.tokens, LEFT, 0.35)
        self.ring = HashRing(self.left.at(0.5, 0.55), 1.55)
        self.fleet = VGroup(self.heading(self.left, "clusters"), self.ring)
        places = lattice(self.field.part(up=(0, 0.85)), 28, self.k3["routed_experts"] // 28)
        self.experts = Marks(places, shade(EXPERTS, 0.2), [EXPERT], "square")
        self.layer = VGroup(self.heading(self.field, "experts"), self.experts)
        blocks = lattice(self.machine.part(up=(0, 0.6)), 1, FILES)
        self.files = Marks(blocks, shade(Role.NEUTRAL, 0.35), 0.56, "square")
        self.sandbox = VGroup(self.heading(self.machine, "sandbox"), self.files)
        self.cache.run("A", BLOCKS)
        self.cache.run("B", BLOCKS)
        self.pages.adopt(self.cache.layout)
        scenery = VGroup(
            self.fleet, *self.pools.values(), *self.pages.tiles.values(), self.layer, self.sandbox
        )
        self.play(show(self.session), grow(self.tokens, edge=LEFT, run_time=1.5))
        self.play(show(dimmed(scenery), lag=0.6, run_time=1.5))

    @action(after="arrive")
    def find_cluster(self) -> None:
        """Its hash picks the cluster that has its cache."""
        place = fleet.position("session A")
        cluster = RING.serving(place)
        mark = dot(self.ring.at(place, 0.965), SELECTED, 0.26)
        name = Text(f"cluster {cluster}", CLUSTER_ROLES[cluster], 30).move_to(self.ring.centre)
        self.play(undim(self.fleet), fly(self.session, mark, arc=0.15, run_time=1.5))
        self.play(show(name), draw(line(mark, name, CLUSTER_ROLES[cluster], 3)))

    @action(after="find_cluster")
    def admit(self) -> None:
        """It takes a place in its class's budget."""
        name = self.left.part(up=(0, 0.12)).place(Text("budget", Role.QUIET, SMALL), LEFT)
        places = lattice(self.left.part((0.3, 1), (0, 0.12)), 1, 4)
        budget = Marks(places, [Role.LINE, Role.LINE, Role.PANEL, Role.PANEL], 0.5, "square")
        self.play(show(name, budget, run_time=0.5))
        self.play(fly(self.session, budget.mark(2, SELECTED), run_time=1.2))

    @action(after="arrive")
    def restore(self) -> None:
        """Both caches cover the start of the turn."""
        matched = self.facts["matched_tokens"]
        cache = PrefixCache(range(matched), [matched], self.facts["hash_block"], groups=1)
        hit = cache.hit(diverging(matched, LENGTH))
        reused = np.linspace(0, LENGTH, self.tokens.count) < hit
        self.state = dot(self.stretch(0, hit).edge(RIGHT), KDA, 0.5, "square").set_z_index(1)
        state, *entries = self.pages.of("A")
        self.play(undim(self.pools["gpu"], self.pages.of("A")))
        self.play(
            *(
                fly(
                    tile.entries,
                    box(self.stretch(i * hit // BLOCKS, (i + 1) * hit // BLOCKS), None),
                    run_time=1.3,
                )
                for i, tile in enumerate(entries)
            ),
            delayed(
                0.8,
                self.tokens.to(
                    role=[MLA if old else Role.QUIET for old in reused], lag=0.5, run_time=0.8
                ),
            ),
        )
        words = Text(f"{hit:,} tokens reused", PASS, SMALL).next_to(
            self.stretch(0, hit).edge(UP), UP, 0.06
        )
        self.play(fly(state.entries, self.state), show(words))

    @action(after="restore")
    def compute(self) -> None:
        """The state runs over the new tokens, and the cache gains a page."""
        self.cache.run("A", BLOCKS + 1)
        self.play(
            move(self.state, self.tokens.centres[-1] + LEFT * 0.2, run_time=3),
            self.tokens.to(role=MLA, lag=0.9, run_time=3),
            delayed(1.5, self.pages.to(self.cache.layout)),
        )

    @action(after="compute")
    def route(self) -> None:
        """Each new token wakes a few experts."""
        self.play(undim(self.layer, run_time=0.4))
        for token in (-9, -7, -5):
            chosen = self.rng.choice(self.experts.count, self.k3["active_experts"], replace=False)
            roles = [
                EXPERTS if i in chosen else shade(EXPERTS, 0.2) for i in range(self.experts.count)
            ]
            sizes = [(0.17, 0.17) if i in chosen else EXPERT for i in range(self.experts.count)]
            paths = [line(self.tokens.centres[token], self.experts.centres[i]) for i in chosen]
            self.play(
                travel(*paths, role=EXPERTS, size=0.1, run_time=0.9),
                delayed(0.7, self.experts.to(role=roles, size=sizes, run_time=0.3)),
            )

    @action(after="compute")
    def call_tool(self) -> None:
        """The agent changes its sandbox while its cache lies idle."""
        self.cache.wait("A")
        self.play(dim(self.layer), undim(self.sandbox))
        self.play(
            stagger(
                *(fly(self.state, self.files.mark(i, Role.WARNING), run_time=1.2) for i in (1, 4)),
                lag=0.5,
            )
        )

    @action(after="call_tool")
    def evict(self) -> None:
        """Another agent grows, and pushes the idle pages to the CPU."""
        self.play(undim(self.pools["cpu"], self.pages.of("B"), run_time=0.4))
        self.cache.run("B", 2 * BLOCKS + 1)
        self.play(self.pages.to(self.cache.layout, 3))

    @action(after="evict")
    def resume(self) -> None:
        """They return together, and nothing is computed twice."""
        self.cache.release("B")
        self.cache.run("A", BLOCKS + 1)
        self.play(self.pages.to(self.cache.layout, 2.5))

    @action(after="resume")
    def ring_states(self) -> None:
        """The three kinds of state that outlive a turn."""
        state, *entries = self.pages.of("A")
        parts = (VGroup(*entries), state, self.files)
        self.play(
            undim(self.layer),
            draw(*(outline(part, pad=0.04) for part in parts), lag=0.8, run_time=3.5),
        )
