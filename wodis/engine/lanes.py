"""Runs small tasks that wait on one another on a few threads, in an order fixed beforehand."""

import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple


class Task(NamedTuple):
    cost: float
    after: Collection[str]


def schedule(tasks: Mapping[str, Task], count: int) -> list[list[str]]:
    """Each lane's tasks. A free lane takes the one that can start first, then the one most waited for.

    `tasks` has each task after those that it waits on.
    """
    ahead: dict[str, float] = {}
    for name in reversed(list(tasks)):
        waiting = (ahead[other] for other in ahead if name in tasks[other].after)
        ahead[name] = tasks[name].cost + max(waiting, default=0)
    lanes: list[list[str]] = [[] for _ in range(count)]
    free, ends = [0.0] * count, dict[str, float]()
    while len(ends) < len(tasks):
        start, _, lane, name = min(
            (max([free[lane], *(ends[other] for other in task.after)]), -ahead[name], lane, name)
            for name, task in tasks.items()
            if name not in ends and all(other in ends for other in task.after)
            for lane in range(count)
        )
        lanes[lane].append(name)
        ends[name] = free[lane] = start + tasks[name].cost
    return lanes


def run(
    tasks: Mapping[str, Task], lanes: Sequence[Sequence[str]], work: Callable[[int, str], object]
) -> None:
    """Call `work(lane, task)` for each task: the first lane's here, the others' on new threads."""
    done, failed = {name: threading.Event() for name in tasks}, threading.Event()

    def follow(lane: int) -> None:
        try:
            for name in lanes[lane]:
                for other in tasks[name].after:
                    done[other].wait()
                if failed.is_set():
                    return
                work(lane, name)
                done[name].set()
        except BaseException:
            for event in (failed, *done.values()):
                event.set()
            raise

    # A pool that outlived the call would be left without its thread in a forked process.
    with ThreadPoolExecutor(len(lanes)) as pool:
        others = [pool.submit(follow, lane) for lane in range(1, len(lanes))]
        follow(0)
    for other in others:
        other.result()
