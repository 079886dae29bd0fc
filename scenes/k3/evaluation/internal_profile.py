"""Moonshot's own suites, rival by rival, with the missing scores left open."""

from manim import DOWN, LEFT, RIGHT, UP, Animation, Mobject, VGroup

from beatreel.kit import (
    BODY,
    STAGE,
    BeatScene,
    Marks,
    Region,
    Role,
    Text,
    action,
    box,
    clear,
    draw,
    fly,
    focus,
    hide,
    lattice,
    legend,
    line,
    move,
    shade,
    show,
    stagger,
)
from k3.mechanisms import benchmarks
from k3.mechanisms.benchmarks import FABLE, K3, RIVALS, Result
from k3.palette import SELECTED
from k3.parts.comparison import signed, winner_role
from k3.parts.models import ROLE, nameplate

CASE = "Kimi Code Bench 2.0"
TABLE = STAGE.part((0.2, 0.7), (0, 0.915))
ZERO, PER_POINT = STAGE.at(0.905, 0)[0], 0.165
CELL_HEIGHT = 0.27
ADMITTED = ("Agent Behavior", "MIRA", "24/7 ClawBench", "Agentic Vision", "KWV")  # §6.2.1
CLOSE_SECOND = "Online Experience"


class InternalProfile(BeatScene):
    """Sixteen suites sort by margin, and K3's wins turn out to lack a rival."""

    def prepare(self) -> None:
        self.results = benchmarks.internal()
        self.notes = benchmarks.task_notes(CASE)
        self.ranked = sorted(self.results, key=lambda result: -result.margin)
        self.ys = lattice(TABLE, len(self.results), 1)[:, 1]
        self.xs = dict(zip(RIVALS, lattice(TABLE, 1, len(RIVALS))[:, 0], strict=True))
        self.wins = benchmarks.leads(self.results)
        self.publish(
            suites=len(self.results),
            tasks=self.notes[FABLE]["tasks"],
            fallbacks=self.notes[FABLE]["fell back"],
            refusals=self.notes[benchmarks.SOL]["refused"],
            wins=len(self.wins),
            not_close=-benchmarks.find(self.results, CLOSE_SECOND).margin,
            others=len(ADMITTED) - 1,
            absent=sum(FABLE not in result.scores for result in self.results),
            unopposed=sum(FABLE not in result.scores for result in self.wins),
        )

    @action
    def show_tasks(self) -> None:
        """One suite's tasks, dealt to three rivals."""
        title = STAGE.place(Text(f"{CASE}: {self.notes[FABLE]['tasks']} tasks", size=36), UP)
        self.sheets, names = {}, VGroup()
        areas = STAGE.part(up=(0.2, 0.74)).columns(*[1] * len(self.notes), gap=0.7)
        for (model, note), area in zip(self.notes.items(), areas, strict=True):
            self.sheets[model] = Marks(
                lattice(area, note["tasks"] // 10, 10), Role.LINE, 0, "square"
            )
            names.add(nameplate(model, BODY).next_to(area.edge(UP), UP, buff=0.15))
        self.play(show(title, names, *self.sheets.values()))
        fills = [
            s.to(role=shade(ROLE[m], 0.5), size=0.32, lag=0.8, run_time=3)
            for m, s in self.sheets.items()
        ]
        self.play(stagger(*fills, lag=0.3))

    @action(after="show_tasks")
    def drop_out(self) -> None:
        """Tasks that were refused shrink away, and fallbacks turn white."""
        for model, sheet in self.sheets.items():
            note = self.notes[model]
            refused, fell = note["refused"], note.get("fell back", 0)
            plain = note["tasks"] - refused - fell
            roles = [shade(ROLE[model], 0.5)] * plain + [Role.TEXT] * fell + [SELECTED] * refused
            words = VGroup(Text(f"refused {refused}", SELECTED, 30))
            if fell:
                words.add(Text(f"fell back on {fell}", size=30))
            words.arrange(DOWN, buff=0.04).next_to(sheet, DOWN, buff=0.2)
            sizes = [0.32] * (plain + fell) + [0.12] * refused
            self.play(sheet.to(role=roles, size=sizes, lag=0.6, run_time=1.5), show(words))

    def cell(self, result: Result, rival: str, y: float) -> Mobject:
        area = Region.around((self.xs[rival], y), TABLE.width / len(RIVALS) - 0.08, CELL_HEIGHT)
        if rival not in result.scores:
            return box(area, None, Role.LINE, radius=0.03, width=1.2)
        strength = 0.3 + 0.7 * min(abs(result.gap(rival)) / 12, 1)
        return box(area, shade(winner_role(result, rival), strength), radius=0.03)

    @action(after="drop_out")
    def fill_table(self) -> None:
        """A cell for each suite and rival, in the colour of its winner."""
        self.rows, self.cells = {}, {}
        for result, y in zip(self.results, self.ys, strict=True):
            name = Text(result.benchmark.removesuffix(" Bench"), size=24)
            cells = {rival: self.cell(result, rival, y) for rival in RIVALS}
            self.cells[result.benchmark] = cells
            self.rows[result.benchmark] = VGroup(
                name.next_to([TABLE.left, y, 0], LEFT, 0.12), *cells.values()
            )
        top = TABLE.top + 0.25
        heads = [nameplate(rival, 24).move_to([x, top, 0]) for rival, x in self.xs.items()]
        key = legend({"K3 ahead": ROLE[K3]}, size=24).next_to([TABLE.left, top, 0], LEFT, 0.3)
        self.play(clear(*self.sheets.values()))
        self.play(
            *(fly(s, self.cells[CASE][m], keep=False) for m, s in self.sheets.items()),
            show(key, *heads),
        )
        self.play(show(*self.rows.values(), shift=DOWN * 0.2, lag=0.85, run_time=2.5))

    @action(after="fill_table")
    def best_rivals(self) -> None:
        """The strongest rival's cell flies out, and becomes a bar."""
        flights, numbers = [], []
        for result, y in zip(self.results, self.ys, strict=True):
            left, right = sorted((ZERO, ZERO + result.margin * PER_POINT))
            role = winner_role(result, result.best_rival)
            bar = box(
                Region(left, right, y - CELL_HEIGHT / 2, y + CELL_HEIGHT / 2), role, radius=0.02
            )
            numbers.append(
                Text(signed(result.margin), role, 24).next_to(
                    bar, RIGHT if result.margin > 0 else LEFT, 0.08
                )
            )
            flights.append(fly(self.cells[result.benchmark][result.best_rival], bar))
            self.rows[result.benchmark].add(bar, numbers[-1])
        spine = line((ZERO, TABLE.top), (ZERO, TABLE.bottom), Role.QUIET, 1.5)
        head = Text("K3 minus best rival", Role.QUIET, 24).move_to(
            [ZERO - 0.3, TABLE.top + 0.25, 0]
        )
        self.play(show(spine, head), stagger(*flights, lag=0.08))
        self.play(show(*numbers, run_time=0.4))

    @action(after="best_rivals")
    def sort_rows(self) -> None:
        """Leads rise, and deficits sink."""
        rises = [
            self.ys[self.ranked.index(r)] - y for r, y in zip(self.results, self.ys, strict=True)
        ]
        self.play(
            *(
                move(line_, by=UP * rise, run_time=1.8)
                for line_, rise in zip(self.rows.values(), rises, strict=True)
            )
        )

    def pick(self, results: list[Result]) -> Animation:
        chosen = (self.rows[result.benchmark] for result in results)
        return focus(*chosen, within=VGroup(*self.rows.values()), run_time=0.9)

    @action(after="sort_rows")
    def strengths(self) -> None:
        """Pick out the suites that K3 leads."""
        self.play(self.pick(self.wins))

    @action(after="sort_rows")
    def clear_leads(self) -> None:
        """Pick out the leads of a point or more, and name the harness that K3 ran in."""
        wide = [result for result in self.wins if result.margin >= 1]
        self.play(self.pick(wide))
        for result in wide:
            (harness,) = (h for m, h in benchmarks.harness_scores(result.benchmark) if m == K3)
            name = Text(f"in {harness}", SELECTED, 24)
            name.next_to([ZERO, self.rows[result.benchmark].get_y(), 0], LEFT, buff=0.12)
            self.play(show(name, shift=LEFT * 0.3, run_time=1.5))
            self.rows[result.benchmark].add(name)

    @action(after="sort_rows")
    def weakness(self) -> None:
        """Pick out the widest deficit."""
        self.play(self.pick(self.ranked[-1:]))

    @action(after="sort_rows")
    def admitted(self) -> None:
        """Pick out the weaknesses that the authors name."""
        self.play(self.pick([r for r in self.results if r.benchmark.startswith(ADMITTED)]))

    @action(after="sort_rows")
    def close_second(self) -> None:
        """Pick out a gap that they call close."""
        self.play(self.pick([benchmarks.find(self.results, CLOSE_SECOND)]))

    @action(after="sort_rows")
    def missing_rival(self) -> None:
        """Label each hole in Fable's column."""
        absent = [result for result in self.ranked if FABLE not in result.scores]
        holes = [self.cells[result.benchmark][FABLE] for result in absent]
        labels = [Text("no score", SELECTED, 24).move_to(hole) for hole in holes]
        self.play(self.pick(absent))
        self.play(hide(*holes), show(*labels, shift=RIGHT * 0.4, lag=0.7, run_time=1.8))
        for result, hole, label in zip(absent, holes, labels, strict=True):
            self.rows[result.benchmark].remove(hole).add(label)

    @action(after="missing_rival")
    def unopposed_wins(self) -> None:
        """The holes lie mostly under K3's wins."""
        rows = Region.of(*(self.rows[result.benchmark] for result in self.wins))
        ring = box(rows.inset(-0.1, -0.03), None, SELECTED)
        self.play(self.pick(self.wins), draw(ring, run_time=2))
