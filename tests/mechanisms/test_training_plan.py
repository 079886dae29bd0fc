import pytest

from k3.mechanisms.scaling_laws import LossSurface
from k3.mechanisms.training_plan import Plan


def test_ample_short_data_gives_the_textbook_size():
    best = Plan(pool=1000, long_share=0).best_parameters()
    assert best == pytest.approx(LossSurface().best_parameters(256), rel=0.01)


def test_scarce_data_favours_a_larger_model_and_long_windows_a_smaller_one():
    usual = Plan(80, 0.04).best_parameters()
    assert Plan(80, 0.25).best_parameters() < usual < Plan(20, 0.04).best_parameters()
