"""Tasks on lanes run once each, after those that they wait on."""

import random

import pytest

from wodis.engine.lanes import Task, run, schedule

FORK = {
    "read": Task(1, []),
    "short": Task(1, ["read"]),
    "long": Task(5, ["read"]),
    "join": Task(1, ["short", "long"]),
}


def test_the_longest_path_stays_on_the_first_lane():
    assert schedule(FORK, 2) == [["read", "long", "join"], ["short"]]
    assert schedule(FORK, 1) == [["read", "long", "short", "join"]]


@pytest.mark.parametrize("seed", range(20))
def test_any_graph_runs_whole_and_in_order(seed):
    rng, tasks, order = random.Random(seed), {}, []
    for name in "abcdefghijkl":
        tasks[name] = Task(rng.random(), rng.sample(list(tasks), min(len(tasks), rng.randint(0, 3))))
    run(tasks, schedule(tasks, rng.randint(1, 3)), lambda _, name: order.append(name))
    assert sorted(order) == list(tasks)
    assert all(order.index(other) < order.index(name) for name in tasks for other in tasks[name].after)


@pytest.mark.parametrize("failing", ["read", "short", "long"])
@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
def test_a_failure_on_either_lane_stops_the_rest(failing, error):
    started = []

    def work(_, name):
        started.append(name)
        if name == failing:
            raise error

    with pytest.raises(error):
        run(FORK, schedule(FORK, 2), work)
    assert "join" not in started
