from k3.mechanisms import benchmarks
from k3.mechanisms.figures import table
from k3.mechanisms.score_origins import by_publisher, origins


def test_14_of_44_benchmarks_are_cited():
    assert (len(origins()), sum(bool(origin.cited_from) for origin in origins())) == (44, 14)
    assert [len(names) for names in by_publisher().values()] == [8, 3, 1, 2]


def test_every_note_is_about_a_benchmark_of_the_table():
    named = {row["benchmark"] for row in table("score_origins")}
    assert named <= {row.benchmark for row in benchmarks.public()}


def test_runs_are_stated_only_for_vision_and_one_other():
    stated = {origin.result.benchmark for origin in origins() if origin.runs}
    assert stated == {row.benchmark for row in benchmarks.public("Vision")} | {"PostTrainBench"}


def test_outside_publishers_also_feed_the_main_table():
    publishers = {board.group for board in benchmarks.third_party()}
    assert sum(origin.cited_from in publishers for origin in origins()) == 11
