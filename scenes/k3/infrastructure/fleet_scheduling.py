"""Sessions on a hash ring as a cluster fails, and a burst of long requests under two budgets."""

import numpy as np
from manim import DOWN, LEFT, RIGHT, UP, VGroup

from beatreel.kit import (
    STAGE,
    Axis,
    BeatScene,
    Live,
    Marks,
    Number,
    Plot,
    Region,
    Role,
    Text,
    action,
    box,
    clear,
    cross,
    delayed,
    dim,
    draw,
    grow,
    lattice,
    legend,
    line,
    recolor,
    shade,
    show,
    swap,
)
from k3.mechanisms import fleet
from k3.mechanisms.figures import counts
from k3.palette import FAIL, MLA, PASS, SELECTED
from k3.parts.hash_ring import CLUSTER_ROLES, RING, HashRing

SESSIONS = np.array([fleet.position(f"session {number}") for number in range(40)])
FAILED = 1
BUDGETS = {"long": 8, "short": 4}
REQUESTS = sorted(
    [
        *[fleet.Request("long", 2, 4, 5)] * 6,
        *(fleet.Request("short", t, 1, 1) for t in range(1, 11)),
    ],
    key=lambda request: request.arrival,
)
KIND_ROLES = {"long": Role.WARNING, "short": Role.NEUTRAL}


class FleetScheduling(BeatScene):
    """Sessions stay with their cache, and each class of request stays within its budget."""

    def prepare(self) -> None:
        facts = counts("systems")
        self.prefix, self.new = facts["typical_prefix"], facts["typical_new_tokens"]
        self.left, right = STAGE.columns(5.8, 6.6, gap=0.6)
        self.homes = right.columns(*[1] * len(CLUSTER_ROLES), gap=0.2)
        self.primary = np.array([RING.serving(place) for place in SESSIONS])
        self.shared = fleet.admit(REQUESTS, sum(BUDGETS.values()))
        self.separate = fleet.admit_by_class(REQUESTS, BUDGETS)
        self.horizon = max(s + r.duration for s, r in zip(self.separate, REQUESTS, strict=True))
        self.publish(prefix=self.prefix, new=self.new, ratio=self.prefix // self.new)

    @action
    def show_request(self) -> None:
        """A typical request, in squares as large as its new part."""
        count, area = self.prefix // self.new, STAGE.part((0.02, 0.86), (0.2, 0.88))
        places = lattice(area, 5, count // 5)
        self.history = Marks(places, MLA, [(0.46, 0.66)], "square")
        fresh = box(Region.around(places[-1] + RIGHT * 1.1, 0.46, 0.66), SELECTED, radius=0)
        self.play(
            grow(self.history, edge=LEFT, run_time=1.5),
            show(Text(f"{self.prefix:,} cached tokens", MLA, 38).next_to(self.history, DOWN)),
        )
        self.play(
            show(
                fresh,
                Text(f"{self.new:,} new", SELECTED, 38).next_to(fresh, DOWN),
                shift=LEFT * 0.3,
            )
        )

    @action(after="show_request")
    def miss(self) -> None:
        """On the wrong cluster, all of it is computed again."""
        words = Text("on a miss, all prefilled again", FAIL, 38).next_to(self.history, UP)
        self.play(self.history.to(role=shade(FAIL, 0.6), lag=0.9, run_time=2.5), show(words))

    def seats(self, serving: np.ndarray) -> np.ndarray:
        """Each cluster's own sessions first, then those that it has taken over."""
        places = np.zeros((len(SESSIONS), 3))
        for cluster, home in enumerate(self.homes):
            own = sorted(
                np.flatnonzero(serving == cluster), key=lambda s: self.primary[s] != cluster
            )
            places[own] = lattice(home.part((0.08, 0.92), (0.12, 0.99)), 8, 2)[::-1][: len(own)]
        return places

    @action
    def show_ring(self) -> None:
        """Sessions hash onto a ring that the clusters share."""
        self.ring = HashRing(self.left.center, 2.75)
        self.roles = [CLUSTER_ROLES[cluster] for cluster in self.primary]
        reach = 0.85 - 0.09 * (np.argsort(np.argsort(SESSIONS)) % 3)
        places = np.array(
            [self.ring.at(place, r) for place, r in zip(SESSIONS, reach, strict=True)]
        )
        self.on_ring = Marks(np.tile(self.left.center, (len(SESSIONS), 1)), Role.TEXT, 0.2)
        self.clusters = [
            VGroup(
                box(home.part(up=(0.1, 1)), stroke=role),
                home.place(Text(f"cluster {c}", role, 28), DOWN),
            )
            for c, (home, role) in enumerate(zip(self.homes, CLUSTER_ROLES, strict=True))
        ]
        self.play(clear(run_time=0.4))
        self.play(show(self.ring, lag=0.6), show(*self.clusters, self.on_ring))
        self.play(
            self.on_ring.to(places, self.roles, lag=0.7, run_time=1.8),
            delayed(1.2, show(self.left.place(Text("sessions", Role.QUIET)), run_time=0.6)),
        )

    @action(after="show_ring")
    def assign(self) -> None:
        """Each session goes to the cluster that owns its arc."""
        self.served = self.on_ring.copy().set_z_index(1)
        self.add(self.served)
        self.play(self.served.to(self.seats(self.primary), size=0.44, lag=0.8, run_time=3))

    @action(after="assign")
    def fail(self) -> None:
        """One cluster goes down, and its arcs pass to their neighbours."""
        self.serving = np.array([RING.serving(place, [FAILED]) for place in SESSIONS])
        mark = cross(self.homes[FAILED].at(0.5, 0.88), 0.6)
        self.play(
            draw(mark),
            recolor(self.clusters[FAILED][0], stroke=FAIL),
            dim(self.clusters[FAILED][1]),
        )
        self.play(self.ring.without([FAILED]))
        self.publish(moved=np.count_nonzero(self.serving != self.primary))

    @action(after="fail")
    def fail_over(self) -> None:
        """Only its sessions move, and they keep their old colour."""
        self.play(self.served.to(self.seats(self.serving), arc=0.15, lag=0.7, run_time=3))

    def draw_queue(self, starts: np.ndarray) -> VGroup:
        """A row for each request, as thick as its cost: first its wait, then its work."""
        picture, top = VGroup(), 1.0
        heights = np.array([1.3 + request.cost / 2 for request in REQUESTS])
        order = sorted(range(len(REQUESTS)), key=lambda i: REQUESTS[i].kind)
        for index in order:
            request, start, share = REQUESTS[index], starts[index], heights[index] / heights.sum()
            band = self.plot.area.part(up=(top - share, top)).inset(0, 0.03)
            top -= share
            work = band.part((start / self.horizon, (start + request.duration) / self.horizon))
            wait = line(band.at(request.arrival / self.horizon, 0.5), work.edge(LEFT), FAIL, 4)
            picture.add(wait, box(work, KIND_ROLES[request.kind], radius=0.03))
        return picture

    def short_wait(self, starts: list[int]) -> float:
        return float(
            np.mean(
                [s - r.arrival for s, r in zip(starts, REQUESTS, strict=True) if r.kind == "short"]
            )
        )

    @action
    def burst(self) -> None:
        """Long requests take the whole budget, and short ones queue behind them."""
        head, body = STAGE.rows(0.5, 5.15, gap=0.05)
        self.plot = Plot(
            body,
            Axis(0, self.horizon, "time, in ticks", range(0, self.horizon + 1, 5)),
            Axis(0, 1, ticks=[]),
        )
        self.rows = Live(self.draw_queue, np.array([request.arrival for request in REQUESTS]))
        self.title = head.place(Text("one shared budget", bold=True), LEFT)
        key = head.place(
            legend(
                {"long request": KIND_ROLES["long"], "short": KIND_ROLES["short"], "waiting": FAIL}
            ),
            RIGHT,
        )
        self.waited = Number(0, "short ones wait\n{:.1f} on average", FAIL, 34).move_to(
            self.plot.area.at(0.9, 0.2)
        )
        self.play(clear(run_time=0.4))
        self.play(show(self.plot, self.title, key, self.rows))

    @action(after="burst")
    def share_budget(self) -> None:
        """Every request waits its turn."""
        self.play(
            self.rows.to(self.shared, 2.5),
            show(self.waited),
            self.waited.to(self.short_wait(self.shared), 2.5),
        )

    @action(after="share_budget")
    def split_budget(self) -> None:
        """With a budget for each class, the burst delays only itself."""
        title = Text("a budget for each class", bold=True).move_to(self.title, aligned_edge=LEFT)
        self.play(
            swap(self.title, title),
            self.rows.to(self.separate, 3),
            self.waited.to(self.short_wait(self.separate), 3),
        )
        self.play(recolor(self.waited, fill=PASS))
