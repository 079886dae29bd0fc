"""The vision rows, as slopes from without tools to with them."""

from manim import DOWN, LEFT, RIGHT, UL, UP, UR, Animation, Mobject, VGroup

from beatreel.kit import (
    STAGE,
    Axis,
    BeatScene,
    Point,
    Region,
    Role,
    Shape,
    Text,
    action,
    clear,
    draw,
    fly,
    focus,
    hide,
    line,
    move,
    plate,
    shade,
    show,
    stagger,
    swap,
)
from k3.mechanisms import benchmarks
from k3.mechanisms.benchmarks import FABLE, K3, MODELS, Result
from k3.palette import SELECTED
from k3.parts.comparison import NUDGE, printed, signed, winner_role
from k3.parts.models import ROLE, SHORT, marker, model_key
from k3.parts.score_ruler import ScoreRuler

CHART = STAGE.part((0.03, 1), (0.1, 0.8))
WINDOW = 35  # points on every panel's axis, so that slopes can be compared


class Slopes(VGroup):
    """One benchmark's scores without tools, on the left, and with them, on the right."""

    def __init__(self, area: Region, bare: Result, aided: Result, size: float = 0.2) -> None:
        self.bare, self.aided, self.step = bare, aided, RIGHT * size * 0.85
        top = min(100, 10 * (max(aided.scores.values()) // 10 + 1))
        ticks = list(range(0, 101, 10))
        self.ruler = ScoreRuler(area, Axis(top - WINDOW, top, ticks=ticks), upright=True, grid=True)
        self.title = Text(bare.benchmark, size=28).next_to(area.edge(UP), UP, buff=0.12)
        self.feet = VGroup(
            Text("no tools", Role.QUIET, 24).next_to(area.at(0.2, 0), DOWN, buff=0.15),
            Text("Python", Role.QUIET, 24).next_to(area.at(0.8, 0), DOWN, buff=0.15),
        )
        self.starts = {model: marker(model, self.start(model), size) for model in bare.scores}
        self.ends = {model: marker(model, self.end(model), size) for model in bare.scores}
        self.lines = {
            m: line(self.start(m), self.end(m), ROLE[m], 6 if m == K3 else 2.5) for m in bare.scores
        }
        self.models = VGroup(*self.starts.values(), *self.ends.values(), *self.lines.values())
        super().__init__(self.ruler, self.title, self.feet, self.models)

    def start(self, model: str) -> Point:
        return self.ruler.at(self.bare.scores[model], 0.2) + self.step * NUDGE[model]

    def end(self, model: str) -> Point:
        return self.ruler.at(self.aided.scores[model], 0.8) + self.step * NUDGE[model]

    def climb(self, *models: str) -> Animation:
        flights = [fly(self.starts[m], self.ends[m], run_time=1.6) for m in models]
        return stagger(draw(*(self.lines[m] for m in models), run_time=1.6), *flights, lag=0)


class VisionResults(BeatScene):
    """Tools lift every model, so a fair comparison holds them fixed."""

    def prepare(self) -> None:
        results = benchmarks.public("Vision")
        pairs = sorted(
            benchmarks.tool_pairs(results), key=lambda p: p[0].scores[K3] - p[1].scores[K3]
        )
        self.singles = sorted(
            (result for result in results if not any(result in pair for pair in pairs)),
            key=lambda result: -result.margin,
        )
        self.large = Slopes(STAGE.part((0.12, 0.88), (0.1, 0.8)), *pairs[0], 0.32)
        areas = [column.part((0.1, 1)) for column in CHART.columns(*[1] * len(pairs), gap=0.4)]
        self.panels = [Slopes(area, *pair) for area, pair in zip(areas, pairs, strict=True)]
        self.key = STAGE.place(model_key(m for m in MODELS if m in pairs[0][0].scores), UP)
        self.notes = VGroup()
        self.heading: Mobject = VGroup()
        bare, aided = pairs[0]
        self.publish(
            tries=bare.variant.split()[0].removeprefix("pass@"),
            bare=bare.scores[K3],
            aided=aided.scores[K3],
            fable=aided.scores[FABLE],
            least=pairs[-1][1].scores[K3] - pairs[-1][0].scores[K3],
            pairs=len(pairs),
            singles=len(self.singles),
            leads=len(benchmarks.leads(self.singles)),
            unopposed=sum(FABLE not in r.scores for r in benchmarks.leads(self.singles)),
        )

    def tag(self, model: str) -> Text:
        words = f"{SHORT[model]} {self.large.aided.scores[model]:.0f}"
        label = Text(words, ROLE[model], 30)
        return label.next_to(self.large.ruler.at(self.large.aided.scores[model], 0.87), RIGHT, 0)

    @action
    def without_tools(self) -> None:
        """The hardest vision benchmark, with no tools."""
        panel = self.large
        self.tags = VGroup(Text(f"K3 {panel.bare.scores[K3]:.0f}", ROLE[K3], 30))
        self.tags[0].next_to(panel.starts[K3], UP, buff=0.3).shift(LEFT * 0.25)
        unit = Text("(pass@5)", Role.QUIET, 28).next_to(panel.title, RIGHT, buff=0.15)
        self.play(show(panel.ruler, panel.title, panel.feet, self.key, unit))
        self.play(show(*panel.starts.values(), *self.tags, shift=UP * 0.6, lag=0.6, run_time=2))
        self.tags.add(unit)

    @action(after="without_tools")
    def give_python(self) -> None:
        """K3 climbs."""
        self.tags.add(self.tag(K3).shift(UP * 0.06))
        self.play(self.large.climb(K3))
        self.play(show(self.tags[-1]))

    @action(after="give_python")
    def rivals_climb(self) -> None:
        """So does everyone else."""
        self.tags.add(self.tag(FABLE))
        self.play(self.large.climb(*(model for model in self.large.starts if model != K3)))
        self.play(show(self.tags[-1]))

    def annotate(self, gaps: list[float], roles: list[Role]) -> Animation:
        old, self.notes = self.notes, VGroup()
        for panel, gap, role in zip(self.panels, gaps, roles, strict=True):
            note = plate(Text(signed(gap), role, 48))
            self.notes.add(note.move_to(panel.ruler.area.at(0.72, 0.07)))
        return swap(old, self.notes)

    def caption(self, words: str) -> Animation:
        old, self.heading = self.heading, STAGE.place(Text(words, SELECTED, 30), UR)
        return swap(old, self.heading)

    @action(after="rivals_climb")
    def all_pairs(self) -> None:
        """Every benchmark that is scored both ways, with K3's gain."""
        first, *rest = self.panels
        self.play(
            hide(self.tags, self.large.ruler, self.large.feet, run_time=0.4),
            fly(self.large.title, first.title, keep=False),
            *(fly(a, b, keep=False) for a, b in zip(self.large.models, first.models, strict=True)),
            move(self.key, STAGE.place(self.key.copy(), UL)),
        )
        frames = [
            part for p in self.panels for part in (p.ruler, p.title, p.feet, *p.starts.values())
        ]
        self.play(show(*frames))
        self.play(stagger(*(panel.climb(*panel.starts) for panel in rest), lag=0.3))
        gains = [panel.aided.scores[K3] - panel.bare.scores[K3] for panel in self.panels]
        self.play(
            self.annotate(gains, [ROLE[K3]] * len(gains)), self.caption("K3's gain from Python")
        )

    def spotlight(self, rivals: list[Shape]) -> Animation:
        crowd = VGroup(*(panel.models for panel in self.panels))
        return focus(*rivals, *(panel.ends[K3] for panel in self.panels), within=crowd, level=0.2)

    @action(after="all_pairs")
    def unfair(self) -> None:
        """K3 with Python against the best rival without."""
        rivals = [panel.starts[panel.bare.best_rival] for panel in self.panels]
        gaps = [p.aided.scores[K3] - p.bare.scores[p.bare.best_rival] for p in self.panels]
        self.levels = VGroup()
        for panel in self.panels:
            score = panel.bare.scores[panel.bare.best_rival]
            level = line(panel.ruler.at(score), panel.ruler.at(score, 1), SELECTED, dashed=True)
            self.levels.add(level)
        self.play(self.spotlight(rivals), self.caption("against rivals with no tools"))
        self.play(
            draw(self.levels, lag=0.5, run_time=1.5), self.annotate(gaps, [ROLE[K3]] * len(gaps))
        )

    @action(after="unfair")
    def fair(self) -> None:
        """The bar to beat rises when the rivals get Python too."""
        aided = [panel.aided for panel in self.panels]
        lifts = [
            move(level, panel.ruler.at(result.scores[result.best_rival], 0.5), run_time=2)
            for level, panel, result in zip(self.levels, self.panels, aided, strict=True)
        ]
        rivals = [panel.ends[panel.aided.best_rival] for panel in self.panels]
        roles = [winner_role(result, result.best_rival) for result in aided]
        self.play(*lifts, self.spotlight(rivals), self.caption("against rivals with Python"))
        self.play(self.annotate([result.margin for result in aided], roles))

    @action(after="fair")
    def single_rows(self) -> None:
        """The benchmarks that are scored once, with rivals above or below K3."""
        axis = Axis(-13, 7, ticks={-10: "−10", -5: "−5", 0: "K3", 5: "+5"})
        self.ruler = ScoreRuler(STAGE.part((0.05, 1), (0.14, 0.88)), axis, upright=True)
        self.slots = [(slot + 0.5) / len(self.singles) for slot in range(len(self.singles))]
        posts, rises = VGroup(line(self.ruler.at(0), self.ruler.at(0, 1), ROLE[K3], 2)), []
        for result, slot in zip(self.singles, self.slots, strict=True):
            foot, level = self.ruler.at(axis.low, slot), self.ruler.at(0, slot)
            name = Text(f"{result.benchmark}\nK3 {printed(result)}", size=24).next_to(
                foot, DOWN, 0.12
            )
            posts.add(line(foot, self.ruler.at(axis.high, slot), shade(Role.LINE, 0.5), 2), name)
            for model in result.scores:
                at = self.ruler.at(-result.gap(model), slot) + RIGHT * 0.26 * NUDGE[model]
                rises.append(fly(marker(model, level), marker(model, at, 0.28)))
        self.play(clear(self.key))
        self.play(show(self.ruler, posts), self.caption("points from K3"))
        self.play(stagger(*rises, lag=0.05))

    @action(after="single_rows")
    def missing_fable(self) -> None:
        """Say where Fable has no score."""
        notes = [
            plate(Text("Fable:\nno score", ROLE[FABLE], 28)).move_to(self.ruler.at(-8.5, slot))
            for result, slot in zip(self.singles, self.slots, strict=True)
            if FABLE not in result.scores
        ]
        self.play(show(*notes, shift=UP * 0.4, lag=0.4, run_time=1.5))
