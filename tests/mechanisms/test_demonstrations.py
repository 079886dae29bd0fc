from k3.mechanisms.demonstrations import CANDIDATES, Demonstration, verified


def test_a_right_answer_does_not_excuse_a_broken_call():
    lucky = Demonstration(12, 12, "12*(12", 144)
    assert lucky.correct
    assert verified((lucky,)) == []


def test_a_call_that_runs_can_still_be_wrong():
    added = Demonstration(30, 14, "30+14", 44)
    assert added.result == 44
    assert verified((added,)) == []


def test_survivors():
    assert [each.answer for each in verified(CANDIDATES)] == [391, 400, 300]
