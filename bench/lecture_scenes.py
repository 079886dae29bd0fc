"""Plain Manim scenes with the load of lecture beats: about two minutes, half of it in motion."""

import manim as m
import numpy as np


def caption(words: str, size: int = 26) -> m.Typst:
    return m.Typst(words, font_size=size)


def table(values: np.ndarray, side: float = 0.66) -> m.VGroup:
    cells = m.VGroup()
    for value in values.flat:
        tint = m.interpolate_color(m.DARKER_GRAY, m.BLUE_D, float(value))
        tile = m.Square(side, stroke_width=1, color=m.GRAY, fill_color=tint, fill_opacity=1)
        cells.add(m.VGroup(tile, caption(f"{value:.2f}"[1:], 20)))
    return cells.arrange_in_grid(len(values), buff=0)


class MarkovChain(m.Scene):
    """Tables of numbers that change, under a formula."""

    def construct(self) -> None:
        step = np.random.default_rng(3).dirichlet(np.full(6, 0.5), 6) * 0.9 + 0.1 / 6
        rule = m.MathTypst("pi_(n+1) = {{ pi_n : now }} {{ P^n : power }} + 0", font_size=40)
        shown = table(step).shift(m.RIGHT)
        self.play(m.FadeIn(caption("A chain forgets where it began", 40).to_edge(m.UP)))
        self.play(m.Write(rule.to_edge(m.DOWN)), run_time=2)
        self.play(m.LaggedStart(*(m.FadeIn(cell) for cell in shown), lag_ratio=0.04), run_time=2)
        self.wait(2)
        for power in (2, 4, 6):
            before, after = (np.linalg.matrix_power(step, n) for n in (power, power + 1))
            state = table(before[:1].T).next_to(shown, m.LEFT, buff=1)
            result = table(after[:1].T).next_to(shown, m.RIGHT, buff=1)
            moves = [
                [m.FadeIn(state, shift=m.UP)],
                [m.Transform(shown, table(before).move_to(shown)), m.Indicate(rule.select("now"))],
                [m.TransformFromCopy(state, result), m.Circumscribe(rule.select("power"))],
                [m.Transform(shown, table(after).move_to(shown)), m.FadeOut(state, result)],
            ]
            for together in moves:
                self.play(*together, run_time=1.4)
                self.wait(1.6)


class HashTable(m.Scene):
    """A few things move over a field of 900 squares."""

    def construct(self) -> None:
        rng = np.random.default_rng(4)
        slots = m.VGroup(*(m.Square(0.17, stroke_width=0) for _ in range(900)))
        slots.set_fill(m.DARK_GRAY, 1).arrange_in_grid(30, buff=0.02).to_corner(m.DR)
        title = caption("Each key sets fifteen bits", 40).to_edge(m.UP)
        self.play(m.FadeIn(title, slots), run_time=1.5)
        self.play(m.Write(m.MathTypst("p = (1 - e^(-k n \\/ m))^k").to_corner(m.DL)), run_time=1.5)
        self.wait(3)
        for word in ("amber", "birch", "cedar", "delta"):
            key = m.VGroup(m.Ellipse(2, 0.9, color=m.GOLD), caption(word)).shift(m.LEFT * 5)
            hit = [slots[int(n)] for n in rng.permutation(900)[:15]]
            rays = m.VGroup(*(m.Line(key, slot.get_center(), stroke_width=1.5) for slot in hit))
            sparks = m.VGroup(*(m.Dot(radius=0.05, color=m.RED) for _ in hit))
            self.play(m.FadeIn(key, shift=m.RIGHT), run_time=0.8)
            self.wait(1.2)
            lit = [slot.animate.set_fill(m.GOLD) for slot in hit]
            self.play(m.LaggedStartMap(m.Create, rays), *lit, run_time=2)
            self.wait(1.5)
            self.play(*map(m.MoveAlongPath, sparks, rays), run_time=1.5)
            self.play(m.FadeOut(key, rays, sparks), run_time=0.8)
            self.wait(1.2)


class Damping(m.Scene):
    """Curves are drawn, and an updater follows each."""

    def construct(self) -> None:
        axes = m.Axes((0, 12), (-1, 1, 0.5), 8, 5, tips=False).to_corner(m.DL)
        self.play(m.FadeIn(caption("Friction calms a spring", 40).to_edge(m.UP)))
        self.play(m.Create(axes))
        self.wait(2)
        for place, colour in enumerate((m.RED, m.GOLD, m.GREEN, m.BLUE)):
            self.trace(axes, 0.1 * 2**place, colour, m.RIGHT * 4.5 + m.UP * (1.5 - place))

    def trace(self, axes: m.Axes, friction: float, colour: m.ManimColor, at: np.ndarray) -> None:
        curve = axes.plot(lambda t: np.exp(-friction * t) * np.cos(2 * t), color=colour)
        note = caption(f"Friction of {friction:.1f} a second").move_to(at)
        self.play(m.Create(curve), m.FadeIn(note, shift=m.UP * 0.3), run_time=2)
        self.wait(2)
        time = m.ValueTracker(0)
        self.add(mass := m.always_redraw(lambda: m.Dot(axes.i2gp(time.get_value(), curve))))
        self.play(time.animate.set_value(12), run_time=2.5)
        mass.clear_updaters()
        self.wait(2.5)
