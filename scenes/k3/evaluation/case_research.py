"""Many kinds of star fall on one line, in two hours of work."""

import numpy as np
from manim import DL, DOWN, DR, LEFT, RIGHT, UP, VGroup, linear
from pydantic import Field

from beatreel.kit import (
    HUGE,
    SMALL,
    Axis,
    BeatScene,
    Live,
    Marks,
    Plot,
    Region,
    Role,
    Text,
    action,
    blend,
    clear,
    delayed,
    dot,
    draw,
    fly,
    lattice,
    link,
    outline,
    point,
    polyline,
    shade,
    show,
    span,
    swap,
    travel,
)
from k3.mechanisms.figures import counts
from k3.mechanisms.star_relations import stars
from k3.palette import BASELINE, K3, SELECTED
from k3.parts.cases import WORK, CaseRail
from k3.parts.corpus import page

MASSES = np.linspace(1, 2, 12)
WEEK_HOURS = 40
MATTER = (Role.NEUTRAL, Role.SECONDARY)


class CaseResearch(BeatScene):
    """The I–Love relation, computed for toy stars; then the time claimed, and who checked."""

    class Params(BeatScene.Params):
        kinds: int = Field(14, ge=3, le=24)

    def prepare(self) -> None:
        self.facts, self.rail, kinds = counts("case_studies"), CaseRail(), self.params.kinds
        indices = np.random.default_rng(1).uniform(0.4, 1, kinds)
        self.radii = np.linspace(9, 15, kinds)
        self.families = [stars(n, r, MASSES) for n, r in zip(indices, self.radii, strict=True)]
        self.tints = [blend(*MATTER, share) for share in np.linspace(0, 1, kinds)]
        self.left, right = WORK.columns(4.2, 8.2, gap=0.6)
        self.raw = Plot(right, Axis(1, 2, "mass, in Suns"), Axis(0, 170, "moment of inertia", []))
        self.scaled = Plot(
            right,
            Axis(20, 6e4, "how easily it deforms, scaled by mass", log=True),
            Axis(1.8, 45, "moment of inertia, scaled by mass", [2, 5, 10, 20, 40], log=True),
        )
        self.star = Live(self.draw_star, np.array([0.0, 0.0]))
        self.publish(
            papers=self.facts["research_papers"],
            equations=self.facts["research_equations_of_state"],
            hours=self.facts["research_hours"],
        )

    def draw_star(self, state: np.ndarray) -> VGroup:
        kind, tide = state
        radius = np.interp(kind, (0, 1), self.radii[[0, -1]]) / 4.6
        layers = VGroup(
            *(
                dot(self.left.center, shade(blend(*MATTER, kind), 1.2 - r), r * radius)
                for r in np.linspace(1, 0.2, 5)
            )
        )
        return layers.stretch(1 + tide, 0).stretch(1 / (1 + tide), 1)

    def curves(self, progress: float) -> VGroup:
        return VGroup(
            *(
                polyline(
                    (1 - progress) * self.raw.point(MASSES, family.inertia)
                    + progress * self.scaled.point(family.deformability, family.scaled_inertia),
                    tint,
                    3.5,
                )
                for family, tint in zip(self.families, self.tints, strict=True)
            )
        )

    @action
    def guesses(self) -> None:
        """Each guess about the matter inside gives another star, and another curve."""
        self.fan = self.curves(0)
        name = self.left.place(Text("neutron star", size=34), UP)
        self.play(self.rail.reach("objective"), show(self.star, name))
        self.play(show(self.raw))
        self.play(self.star.to([1, 0], 5, linear), draw(self.fan, lag=0.9, run_time=5))

    @action(after="guesses")
    def collapse(self) -> None:
        """Plot against tidal deformability instead."""
        moving = Live(self.curves)
        self.play(self.star.to([1, 0.22], 1.5))
        self.remove(self.fan)
        self.add(moving)
        self.play(swap(self.raw, self.scaled), moving.to(1, 3.5), self.star.to([0.5, 0.15], 3.5))
        self.relation = moving

    @action(after="collapse")
    def read_papers(self) -> None:
        """Papers feed the computation."""
        spots = lattice(self.left.part(up=(0, 0.88)), 4, self.facts["research_papers"] // 4)
        self.papers = VGroup(
            *(page(Region.around(at, 0.62, 0.85), Role.TERTIARY, i) for i, at in enumerate(spots))
        )
        theirs = self.facts["research_equations_of_state"]
        name = self.left.place(Text(f"{len(spots)}+ papers", size=34), UP)
        label = Text(
            f"{self.params.kinds} equations of state here; K3 ran {theirs}+",
            K3,
            30,
        ).move_to(self.scaled.area.at(0.64, 0.1))
        self.reading = VGroup(self.papers, name)
        self.play(clear(self.rail, self.scaled, self.relation), self.rail.reach("actions"))
        self.play(show(self.papers, lag=0.7, run_time=1.5), show(name))
        paths = (link(paper, self.scaled.area.center) for paper in self.papers)
        self.play(
            travel(*paths, role=Role.TERTIARY, lag=0.7, run_time=3),
            delayed(1.5, show(label)),
            delayed(1.5, self.rail.reach("artefact")),
        )

    @action(after="read_papers")
    def compare_time(self) -> None:
        """One square for each working hour."""
        low, high = (self.facts[f"researcher_weeks_{end}"] for end in ("low", "high"))
        self.right = WORK.columns(4.2, 8.2, gap=0.6)[1]
        mine, name, theirs, note = self.right.rows(0.9, 0.6, 1.7, 0.5, gap=0.3)
        spots = lattice(theirs, 4, high * WEEK_HOURS // 4)
        spots = spots[np.argsort(spots[:, 0], kind="stable")]
        roles = [
            BASELINE if h < low * WEEK_HOURS else shade(BASELINE, 0.4) for h in range(len(spots))
        ]
        weeks = Marks(spots, roles, 0, "square")
        hours = Marks(
            [(x, mine.center[1]) for x in np.unique(spots[:, 0])[: self.facts["research_hours"]]],
            K3,
            0.34,
            "square",
        )
        self.play(clear(self.rail, self.reading))
        self.play(
            show(
                hours,
                Text(f"K3: about {hours.count} hours", K3, 36).next_to(hours, RIGHT, buff=0.3),
            )
        )
        self.play(
            show(
                weeks,
                name.place(
                    Text(f"a researcher: {low} to {high} weeks, say the authors", BASELINE, 36),
                    LEFT,
                ),
            ),
            show(
                note.place(
                    Text(f"one square an hour, at {WEEK_HOURS} hours a week", Role.QUIET, SMALL),
                    LEFT,
                )
            ),
        )
        self.play(weeks.to(size=0.34, lag=0.95, run_time=3.5))

    @action(after="compare_time")
    def cross_check(self) -> None:
        """K3 sets formulas from different papers side by side."""
        self.play(clear(self.rail, self.reading), self.rail.reach("check"))
        pair = [
            page(Region.around(self.right.at(x, 0.6), 1.6, 2.2), Role.TERTIARY, seed)
            for x, seed in ((0.14, 6), (0.5, 13))
        ]
        self.play(fly(self.papers[6], pair[0]), fly(self.papers[13], pair[1]))
        rings = [outline(sheet[1].mark(2), pad=0.09) for sheet in pair]
        differ = Text("≠", SELECTED, HUGE).move_to((point(rings[0]) + point(rings[1])) / 2)
        by = span(
            pair[0].get_corner(DL), pair[1].get_corner(DR), Text("compared by K3 itself", K3, 32)
        )
        self.play(draw(*rings), show(differ, by))

    @action(after="cross_check")
    def limit(self) -> None:
        """The place for an outside review is empty."""
        seat = Region.around(self.right.at(0.86, 0.6), 1.6, 2.2)
        corners = [seat.at(*c) for c in ((0, 0), (0, 1), (1, 1), (1, 0), (0, 0))]
        empty = polyline(corners, Role.QUIET, dashed=True)
        name = Text("outside review", Role.QUIET, 32).next_to(empty, DOWN, buff=0.32)
        self.play(
            self.rail.reach("limit"),
            draw(empty, run_time=1.5),
            show(name, seat.place(Text("?", Role.QUIET, HUGE))),
        )
