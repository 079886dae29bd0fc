import pytest

from k3.mechanisms.throttling import CAPACITY, feedback, fixed, simulate, toy_lengths


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rule", [fixed(4), fixed(24), feedback(0.5)])
def test_every_request_finishes_and_the_cache_never_overfills(seed, rule):
    lengths = toy_lengths(24, seed)
    run = simulate(lengths, rule)
    assert run.held.max(axis=0).tolist() == lengths
    assert run.held.sum(axis=1).max() <= CAPACITY
    assert bool(run.redoing) == bool(run.preempted)


def test_on_the_shown_batch_feedback_beats_both_limits_and_preempts_nothing():
    few, many, fed = (simulate(toy_lengths(24, 0), r) for r in (fixed(4), fixed(12), feedback(0.5)))
    assert fed.ticks < many.ticks < few.ticks
    assert many.preempted and not few.preempted and not fed.preempted
    running = (fed.held > 0).sum(axis=1)
    assert running[3:10].mean() > running[15:40].mean()


def test_a_request_that_could_never_fit_is_refused():
    with pytest.raises(ValueError, match="longer"):
        simulate([CAPACITY + 1], fixed(1))
