import numpy as np

from k3.mechanisms.parallel_layout import Layout


def test_every_token_meets_every_routed_expert_on_exactly_one_rank():
    layout = Layout(2, 2, 2, 2)
    met = sum(np.multiply.outer(layout.weights(r), layout.tokens(r)) * 1 for r in layout.ranks())
    assert (met[:, 1:] == 1).all()
    assert (met[:, 0] == layout.expert).all()


def test_data_parallelism_copies_model_state_until_it_is_sharded():
    held = [list(Layout(data=2, zero=zero).memory().values()) for zero in range(3)]
    assert list(Layout().memory().values()) == [20, 20, 40, 64]
    assert held == [[20, 20, 40, 32], [20, 20, 20, 32], [20, 10, 20, 32]]
