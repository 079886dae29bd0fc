"""Animations that change mobjects in place.

They copy nothing, and each touches one of position, colour and presence, so several can
act on the same mobject at once.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from manim import (
    DOWN,
    ORIGIN,
    Animation,
    AnimationGroup,
    Mobject,
    Scene,
    Succession,
    VMobject,
    linear,
    smooth,
)

from beatreel.kit.layout import Place, Point, Region, point
from beatreel.kit.presence import DIM, Redrawn, members, presence, set_presence
from beatreel.kit.theme import Tint, rgb

Rate: TypeAlias = Callable[[float], float]
Advance: TypeAlias = Callable[[float], object]


@dataclass(frozen=True)
class Run:
    advance: Advance
    finish: Callable[[], object] = lambda: None


class Motion(Animation):
    """Calls `start` when it begins, then what that returned with the progress from 0 to 1."""

    def __init__(
        self, start: Callable[[Scene], Run], run_time: float = 1.0, rate_func: Rate = smooth
    ) -> None:
        super().__init__(None, run_time=run_time, rate_func=rate_func, introducer=True)
        self.start = start

    def _setup_scene(self, scene: Scene) -> None:
        self._scene = scene

    def begin(self) -> None:
        self._run = self.start(self._scene)

    def update_mobjects(self, dt: float) -> None:
        """There are no copies to update."""

    def interpolate(self, alpha: float) -> None:
        self._run.advance(float(self.rate_func(min(max(alpha, 0.0), 1.0))))

    def finish(self) -> None:
        self.interpolate(1)
        self._run.finish()


def spread(progress: float, count: int, lag: float) -> np.ndarray:
    """Eased progress of `count` things whose starts are spread over the share `lag` of the time."""
    lag = min(lag, 0.98) if count > 1 else 0.0
    own = np.clip((progress - np.linspace(0, lag, count)) / (1 - lag), 0, 1)
    return np.ones(count) if progress >= 1 else own * own * (3 - 2 * own)


def each(
    mobjects: Sequence[Mobject],
    start: Callable[[Scene, Mobject], Run],
    lag: float,
    run_time: float,
    introduce: bool = False,
) -> Motion:
    """One motion for each mobject or, given a lag and a single group, for each of its children."""

    def start_all(scene: Scene) -> Run:
        items = mobjects
        if lag and len(mobjects) == 1 and not isinstance(mobjects[0], Redrawn):
            items = mobjects[0].submobjects or mobjects
        runs = [start(scene, item) for item in items]
        if introduce:
            put_on_stage(scene, *mobjects)
        reached = [-1.0] * len(runs)

        def advance(progress: float) -> None:
            for index, own in enumerate(spread(progress, len(runs), lag).tolist()):
                if own != reached[index]:
                    reached[index] = own
                    runs[index].advance(own)

        return Run(advance, lambda: [run.finish() for run in runs])

    return Motion(start_all, run_time, linear)


def on_stage(scene: Scene) -> list[Mobject]:
    return [part for top in scene.mobjects for part in members(top)]


def put_on_stage(scene: Scene, *mobjects: Mobject) -> None:
    """Add the mobjects that are not wholly there, and leave the rest in their order."""
    present = set(on_stage(scene))
    if absent := [mobject for mobject in mobjects if not present.issuperset(members(mobject))]:
        scene.add(*absent)


def _fader(parts: Sequence[Mobject], goals: Sequence[float]) -> Advance:
    changes = [(part, presence(part), goal) for part, goal in zip(parts, goals, strict=True)]
    changes = [change for change in changes if change[1] != change[2]]

    def advance(progress: float) -> None:
        for part, level, goal in changes:
            set_presence(part, level * (1 - progress) + goal * progress)

    return advance


def _slider(parts: Sequence[Mobject], offset: Callable[[float], Point]) -> Advance:
    """Shifts by the change in `offset`, which leaves other motions free to reshape the parts."""
    applied = np.zeros(3)

    def advance(progress: float) -> None:
        step = offset(progress) - applied
        if step.any():
            applied[:] += step
            for part in parts:
                for leaf in part.get_family() if isinstance(part, Redrawn) else (part,):
                    leaf.points = leaf.points + step

    return advance


def fade_in(parts: Sequence[Mobject]) -> Advance:
    """Make the parts vanish now, and return what brings them back."""
    goals = [presence(part) for part in parts]
    for part in parts:
        set_presence(part, 0.0)
    return _fader(parts, goals)


def fade_out(scene: Scene, parts: Sequence[Mobject]) -> Run:
    """Fade the parts, then remove them, ready to be shown again as they were."""
    levels = [presence(part) for part in parts]

    def finish() -> None:
        scene.remove(*parts)
        for part, level in zip(parts, levels, strict=True):
            set_presence(part, level)

    return Run(_fader(parts, [0.0] * len(parts)), finish)


def show(
    *mobjects: Mobject, shift: Point = ORIGIN, lag: float = 0.0, run_time: float = 0.8
) -> Motion:
    """Fade in the parts that are not yet on stage, arriving along `shift`."""

    def start(scene: Scene) -> Run:
        present = set(on_stage(scene))

        def start_one(_: Scene, mobject: Mobject) -> Run:
            parts = [part for part in members(mobject) if part not in present]
            present.update(parts)
            fade, slide = fade_in(parts), _slider(parts, lambda t: (t - 1) * point(shift))
            return Run(lambda t: (fade(t), slide(t)))

        return each(mobjects, start_one, lag, run_time, introduce=True).start(scene)

    return Motion(start, run_time, linear)


def hide(*mobjects: Mobject, shift: Point = ORIGIN, run_time: float = 0.6) -> Motion:
    """Fade out and remove, leaving along `shift`."""

    def start(scene: Scene) -> Run:
        parts = list(dict.fromkeys(part for mobject in mobjects for part in members(mobject)))
        fading, slide = fade_out(scene, parts), _slider(parts, lambda t: t * point(shift))
        return Run(lambda t: (fading.advance(t), slide(t)), lambda: (fading.finish(), slide(0)))

    return Motion(start, run_time)


def clear(*keep: Mobject, run_time: float = 0.6) -> Motion:
    """Hide everything on stage except `keep`. Play it on its own, or first."""

    def start(scene: Scene) -> Run:
        kept = {part for mobject in keep for part in members(mobject)}
        return fade_out(scene, [part for part in on_stage(scene) if part not in kept])

    return Motion(start, run_time)


def swap(old: Mobject, new: Mobject, run_time: float = 0.7) -> Animation:
    """Fade one out as the other fades in."""
    return stagger(hide(old), show(new, run_time=0.6), lag=0.55, run_time=run_time)


def dim(*mobjects: Mobject, level: float = DIM, run_time: float = 0.6) -> Motion:
    def start(_: Scene) -> Run:
        parts = [part for mobject in mobjects for part in members(mobject)]
        return Run(_fader(parts, [level] * len(parts)))

    return Motion(start, run_time)


def undim(*mobjects: Mobject, run_time: float = 0.6) -> Motion:
    """Restore the mobjects or, given none, everything on stage."""
    return Motion(lambda scene: dim(*(mobjects or _lit(scene)), level=1).start(scene), run_time)


def focus(
    *mobjects: Mobject, within: Mobject | None = None, level: float = DIM, run_time: float = 0.6
) -> Motion:
    """Restore the mobjects, and dim the rest of the stage or of the group `within`."""

    def start(scene: Scene) -> Run:
        chosen = {part for mobject in mobjects for part in members(mobject)}
        parts = _lit(scene) if within is None else list(members(within))
        return Run(_fader(parts, [1.0 if part in chosen else level for part in parts]))

    return Motion(start, run_time)


def _lit(scene: Scene) -> list[Mobject]:
    """What is on stage, less what another motion is just bringing in."""
    return [part for part in on_stage(scene) if presence(part) > 0]


def arc_offset(journey: Point, progress: float, arc: float) -> Point:
    """The way along `journey`, bowed to its left by the share `arc` of its length."""
    bow = 4 * arc * progress * (1 - progress)
    return progress * journey + bow * np.array([-journey[1], journey[0], 0.0])


def move(
    mobject: Mobject,
    to: Place | None = None,
    *,
    by: Point = ORIGIN,
    scale: float = 1.0,
    arc: float = 0.0,
    run_time: float = 1.0,
) -> Motion:
    """Move the centre to a place or by a vector, scaling about the centre on the way."""

    def start(_: Scene) -> Run:
        origin = point(mobject)
        journey = point(by) + (0 if to is None else point(to) - origin)
        slide = _slider(list(members(mobject)), lambda t: arc_offset(journey, t, arc))
        size = 1.0

        def advance(progress: float) -> None:
            nonlocal size
            slide(progress)
            if scale != 1:
                wanted = 1 + (max(scale, 1e-3) - 1) * progress
                centre = origin + arc_offset(journey, progress, arc)
                for leaf in mobject.get_family():
                    leaf.points = centre + (leaf.points - centre) * (wanted / size)
                size = wanted

        return Run(advance)

    return Motion(start, run_time)


def draw(*mobjects: Mobject, lag: float = 0.0, run_time: float = 1.0) -> Motion:
    """Trace lines from start to end. Filled parts, such as tips and labels, fade in last."""

    def start(_: Scene, mobject: Mobject) -> Run:
        parts = list(members(mobject))
        lines = [(part, part.copy()) for part in parts if _is_line(part)]
        fade = fade_in([part for part in parts if not _is_line(part)])
        appear = fade_in([line for line, _ in lines])

        def advance(progress: float) -> None:
            appear(min(1.0, progress * 20))
            fade(max(0.0, progress * 4 - 3) if lines else progress)
            for line, whole in lines:
                line.pointwise_become_partial(whole, 0, progress)

        return Run(advance)

    return each(mobjects, start, lag, run_time, introduce=True)


def _is_line(part: Mobject) -> bool:
    is_path = isinstance(part, VMobject) and not isinstance(part, Redrawn)
    return is_path and part.stroke_width > 0 and not part.fill_rgbas[:, 3].any()


def grow(*mobjects: Mobject, edge: Point = DOWN, lag: float = 0.0, run_time: float = 0.8) -> Motion:
    """Stretch out from an edge, or from the centre given ORIGIN."""
    stretched = np.abs(point(edge)) if np.any(edge) else np.ones(3)

    def start(_: Scene, mobject: Mobject) -> Run:
        anchor = Region.of(mobject).edge(edge)
        shapes = [(leaf, leaf.points - anchor) for leaf in mobject.get_family()]
        appear = fade_in(list(members(mobject)))

        def advance(progress: float) -> None:
            appear(min(1.0, progress * 5))
            for leaf, shape in shapes:
                leaf.points = anchor + shape * (1 - stretched * (1 - progress))

        return Run(advance)

    return each(mobjects, start, lag, run_time, introduce=True)


def recolor(
    *mobjects: Mobject,
    fill: Tint | None = None,
    stroke: Tint | None = None,
    width: float | None = None,
    lag: float = 0.0,
    run_time: float = 0.6,
) -> Motion:
    """Change the fill (the colour of text), the stroke or the stroke's width."""

    def start(_: Scene, mobject: Mobject) -> Run:
        leaves = mobject.family_members_with_points()
        widths = [(leaf, leaf.stroke_width) for leaf in leaves if leaf.stroke_width]
        paints = [
            (leaf, name, getattr(leaf, name)[:, :3].copy(), rgb(tint))
            for name, tint in (("fill_rgbas", fill), ("stroke_rgbas", stroke))
            if tint is not None
            for leaf in leaves
        ]

        def advance(progress: float) -> None:
            for leaf, name, old, new in paints:
                getattr(leaf, name)[:, :3] = old + (new - old) * progress
            if width is not None:
                for leaf, old_width in widths or [(leaf, 0) for leaf in leaves]:
                    leaf.stroke_width = old_width + (width - old_width) * progress

        return Run(advance)

    return each(mobjects, start, lag, run_time)


def tween(advance: Advance, run_time: float = 1.0, rate_func: Rate = smooth) -> Motion:
    """Call `advance` on each frame with the progress from 0 to 1."""
    return Motion(lambda _: Run(advance), run_time, rate_func)


def stagger(*animations: Animation, lag: float = 0.2, run_time: float | None = None) -> Animation:
    """Start each animation when the one before is the share `lag` done. Zero plays all at once."""
    if not animations:
        return tween(lambda _: None, run_time or 0.1)
    return AnimationGroup(*animations, lag_ratio=lag, run_time=run_time)


def sequence(*animations: Animation, run_time: float | None = None) -> Animation:
    """Play one after another, each from the state that the last one left."""
    return Succession(*animations, run_time=run_time) if animations else stagger()


def delayed(seconds: float, animation: Animation) -> Animation:
    """Start an animation part of the way through the others that it is played with."""
    return sequence(tween(lambda _: None, seconds), animation)
