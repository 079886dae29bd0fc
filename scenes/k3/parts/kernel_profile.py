"""A toy kernel's run time, as a bar that shows where the time goes."""

from manim import VGroup

from beatreel.kit import Region, Role, Stack
from k3.mechanisms.kernel_reward import KERNELS, Kernel

SPENT = {"memory": Role.NEUTRAL, "arithmetic": Role.TERTIARY}


def profile_bar(lane: Region, kernel: Kernel) -> VGroup:
    """The slowest kernel fills the lane."""
    kinds, ticks = zip(*kernel.profile, strict=True)
    return Stack(lane, ticks, [SPENT[kind] for kind in kinds], total=KERNELS["plain"].time).parts
