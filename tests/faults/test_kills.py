"""Stops each writing command at seeded points. WODIS_KILLS sets the number of kills a command."""

import os
import random
import signal
import time

import pytest

from tests.faults.folders import content, small_warehouse
from tests.faults.processes import Command, Hold, Signal
from tests.faults.scenarios import SCENARIOS

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")
KILLS = int(os.environ.get("WODIS_KILLS", "1"))
ATTEMPTS = 10


@pytest.fixture(scope="module", params=SCENARIOS)
def scenario(request, tmp_path_factory):
    return SCENARIOS[request.param](tmp_path_factory.mktemp(request.param))


def stop_somewhere(scenario, number, code, seed):
    """A file first, then a line, so that the few lines that commit are hit as often as the many that read."""
    chance = random.Random(f"{type(scenario).__name__} {number} {seed}")
    for _ in range(ATTEMPTS):
        file = chance.choice(sorted({place.partition(":")[0] for place in scenario.visits}))
        place = chance.choice(sorted(place for place in scenario.visits if place.startswith(f"{file}:")))
        delay = chance.choice([0, 0, chance.uniform(0, 0.02)])
        fault = Signal(number, place, chance.randint(1, scenario.visits[place]), delay)
        print(fault)
        scenario.reset()
        # A late signal may find the command finished, which does not count.
        if scenario.start(fault=fault).finish(0, code, -number).code != 0:
            return
    pytest.fail("no signal reached the command")


@pytest.mark.parametrize("seed", range(KILLS))
def test_a_kill_leaves_the_old_or_the_new(scenario, seed):
    stop_somewhere(scenario, signal.SIGKILL, -signal.SIGKILL, seed)
    scenario.verify()


@pytest.mark.parametrize("function", ["write_manifest", "remove_leftovers"])
def test_a_kill_on_either_side_of_the_swap_leaves_no_resumable_work(function, tmp_path):
    scenario = SCENARIOS["load-conllu"](tmp_path)
    scenario.reset()
    hold = Hold(function, entry=1 if function == "write_manifest" else 2)
    command = scenario.start(fault=hold)
    assert hold.reached.wait(60)
    command.kill()
    assert list(scenario.warehouse.glob("staging/resume-*/*.counts"))
    scenario.verify()


@pytest.mark.parametrize("seed", range(1 + KILLS // 4))
def test_ctrl_c_leaves_the_old_or_the_new(scenario, seed):
    stop_somewhere(scenario, signal.SIGINT, 130, seed)
    scenario.verify()


def test_ctrl_c_in_the_middle_of_a_query_ends_quietly(tmp_path):
    endless = "select max(hash(range)) from range(1_000_000_000_000)"
    hold = Hold("require")
    command = Command("sql", endless, "--threads", 1, "-w", small_warehouse(tmp_path / "w"), fault=hold)
    assert hold.reached.wait(60)
    hold.released.set()
    time.sleep(0.5)
    os.kill(command.process.pid, signal.SIGINT)
    assert command.finish(130).stderr == ""


@pytest.mark.parametrize("room", [100, 1500, 20_000][: 1 + KILLS // 4])
def test_a_full_disk_is_reported_and_changes_nothing(scenario, room):
    scenario.reset()
    command = scenario.start(largest_file=room).finish(*([1] if room == 100 else [0, 1]))
    if command.code:
        assert "File too large" in command.stderr
        assert content(scenario.warehouse) == scenario.before
    scenario.verify()
