"""What a frame shows, as values that can be compared with the last frame's."""

import math
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

import cairo
import numpy as np
from manim import Camera, Mobject, PMobject, VMobject
from manim.camera.camera import CAP_STYLE_MAP, LINE_JOIN_MAP
from manim.mobject.types.image_mobject import AbstractImageMobject
from PIL import Image

from beatreel.stage.outlines import Outline

_MITER_REACH = 5  # stroke widths that a sharp corner may stick out, at Cairo's default limit


class NeedsCamera(Exception):
    """The frame holds something that only Manim's camera can draw."""


class Vector(NamedTuple):
    outline: Outline
    fill: bytes  # rows of RGBA; empty where nothing would show
    stroke: bytes
    width: float
    under: bytes  # the background stroke
    under_width: float
    join: cairo.LineJoin
    cap: cairo.LineCap
    gradient: tuple[float, ...]

    def reach(self) -> float:
        """How far past its points the shape can draw."""
        widest = max(self.width, self.under_width)
        return widest * (_MITER_REACH if self.join == cairo.LINE_JOIN_MITER else 0.75)

    def draw(self, context: cairo.Context, zoom: float) -> None:
        self.outline.add_to(context, zoom)
        if self.under:
            self._stroke(context, self.under, self.under_width)
        if self.fill:
            self._choose(context, self.fill)
            context.fill_preserve()
        if self.stroke:
            self._stroke(context, self.stroke, self.width)

    def _stroke(self, context: cairo.Context, paint: bytes, width: float) -> None:
        self._choose(context, paint)
        context.set_line_width(width)
        context.set_line_join(self.join)
        context.set_line_cap(self.cap)
        context.stroke_preserve()

    def _choose(self, context: cairo.Context, paint: bytes) -> None:
        # Red and blue change places so that Cairo's BGRA memory reads as RGBA, as in Manim.
        values = memoryview(paint).cast("d")
        if len(values) == 4:
            context.set_source_rgba(values[2], values[1], values[0], values[3])
            return
        pattern = cairo.LinearGradient(*self.gradient)
        stops = np.array(values).reshape(-1, 4)
        for offset, (r, g, b, a) in zip(np.linspace(0, 1, len(stops)), stops, strict=True):
            pattern.add_color_stop_rgba(offset, b, g, r, a)
        context.set_source(pattern)


class Picture:
    """An image as Manim's camera places it, cropped to where it shows."""

    def __init__(self, image: AbstractImageMobject, camera: Camera, signature: object) -> None:
        self.signature = signature
        layer = np.zeros_like(camera.pixel_array)
        camera.display_image_mobject(image, layer)
        whole = Image.fromarray(layer)
        self.bounds = whole.getbbox() or (0, 0, 0, 0)
        self.layer = whole.crop(self.bounds)

    def draw(self, pixels: np.ndarray, left: int, top: int, right: int, bottom: int) -> None:
        x, y = self.bounds[:2]
        over = self.layer.crop((left - x, top - y, right - x, bottom - y))
        under = Image.fromarray(pixels[top:bottom, left:right])
        pixels[top:bottom, left:right] = np.asarray(Image.alpha_composite(under, over))


def leaves(mobjects: Iterable[Mobject], by_z_index: bool = True) -> list[Mobject]:
    """The mobjects with points, in the order in which Manim draws them."""
    found: list[Mobject] = []
    pending = list(mobjects)[::-1]
    while pending:
        mobject = pending.pop()
        if len(mobject.points):
            found.append(mobject)
        if children := mobject.submobjects:
            pending += children[::-1]
    # One that is listed twice is drawn at its last place.
    once = list(dict.fromkeys(found[::-1]))[::-1]
    return sorted(once, key=attrgetter("z_index")) if by_z_index else once


class DisplayList:
    """Describes frames, reusing the paths and images of the frame before."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._outlines: dict[Mobject, Outline] = {}
        self._pictures: dict[Mobject, Picture] = {}

    def describe(self, mobjects: Iterable[Mobject], view: object) -> list[Vector | Picture]:
        items: list[Vector | Picture] = []
        outlines: dict[Mobject, Outline] = {}
        pictures: dict[Mobject, Picture] = {}
        by_shape: dict[bytes, Outline] | None = None
        unit = self._camera.cairo_line_width_multiple
        for leaf in leaves(mobjects, self._camera.use_z_index):
            if isinstance(leaf, VMobject):
                if leaf.background_image or leaf.n_points_per_cubic_curve != 4:
                    raise NeedsCamera
                width = unit * float(leaf.get_stroke_width())
                under_width = unit * float(leaf.get_stroke_width(True))
                fill = _paint(leaf.get_fill_rgbas())
                stroke = _paint(leaf.get_stroke_rgbas()) if width else b""
                under = _paint(leaf.get_stroke_rgbas(True)) if under_width else b""
                if not (fill or stroke or under):
                    continue
                data = leaf.points.tobytes()
                outline = self._outlines.get(leaf)
                if outline is None:
                    # A picture that is rebuilt on each frame is mostly the shapes it had before.
                    by_shape = by_shape or {old.data: old for old in self._outlines.values()}
                    outline = by_shape.get(data)
                if outline is None or outline.data != data:
                    outline = Outline(leaf.points, data, leaf.tolerance_for_point_equality)
                    if not math.isfinite(sum(outline.box)):
                        continue
                outlines[leaf] = outline
                gradient: tuple[float, ...] = ()
                if max(len(fill), len(stroke), len(under)) > 32:
                    start, end = leaf.get_gradient_start_and_end_points()
                    gradient = (start[0], start[1], end[0], end[1])
                join, cap = LINE_JOIN_MAP[leaf.joint_type], CAP_STYLE_MAP[leaf.cap_style]
                items.append(
                    Vector(outline, fill, stroke, width, under, under_width, join, cap, gradient)
                )
            elif isinstance(leaf, AbstractImageMobject):
                pictures[leaf] = self._picture(leaf, view)
                items.append(pictures[leaf])
            elif isinstance(leaf, PMobject):
                raise NeedsCamera
        self._outlines, self._pictures = outlines, pictures
        return items

    def _picture(self, image: AbstractImageMobject, view: object) -> Picture:
        pixels = image.get_pixel_array()
        placing = (view, image.points.tobytes(), image.resampling_algorithm)
        signature = (placing, pixels.shape, pixels.tobytes())
        known = self._pictures.get(image)
        if known is not None and known.signature == signature:
            return known
        return Picture(image, self._camera, signature)


def _paint(rgbas: np.ndarray) -> bytes:
    if len(rgbas) == 1 and rgbas.item(3) <= 0:
        return b""
    return rgbas.astype(float, copy=False).tobytes()
