"""The worst case for a renderer that draws only what changed: every pixel changes."""

import manim as m


class Drift(m.MovingCameraScene):
    def construct(self) -> None:
        tiles = m.VGroup(
            *(
                m.VGroup(m.Square(0.9, color=m.TEAL, fill_opacity=n % 7 / 8), m.Typst(str(n % 10)))
                for n in range(160)
            )
        )
        self.add(tiles.arrange_in_grid(10, buff=0.1))
        for scale, way in ((0.6, m.UR), (1.5, m.DL * 2), (1.1, m.UR)):
            self.play(self.camera.frame.animate.scale(scale).shift(way), run_time=4)
