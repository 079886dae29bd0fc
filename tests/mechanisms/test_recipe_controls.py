import pytest

from k3.mechanisms.recipe_controls import STEPS, run

OUTAGES = {"muon": (0.25, 0.4), "cap": (0.5, 0.65), "balance": (0.75, 0.9)}


@pytest.fixture(scope="module")
def readings():
    return run(OUTAGES, logit_limit=100)


@pytest.mark.parametrize(("control", "safe"), [("muon", 1.3), ("cap", 100), ("balance", 1.25)])
def test_a_quantity_leaves_its_band_just_while_its_control_is_off(readings, control, safe):
    start, end = (round(share * STEPS) for share in OUTAGES[control])
    outside = (readings[control].max(axis=1) > safe).nonzero()[0]
    assert outside.tolist() == list(range(start, end))
