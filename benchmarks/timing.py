"""What the timing scripts share."""

import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple


class Process(NamedTuple):
    seconds: float
    gigabytes: float


def process(*arguments, cache=None):
    """Time one Python process, and take its peak memory."""
    environment = os.environ | ({"WODIS_CACHE": str(cache)} if cache else {})
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        child = subprocess.Popen(
            [sys.executable, *map(str, arguments)], env=environment, stdout=subprocess.DEVNULL, stderr=errors
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            errors.seek(0)
            sys.exit(f"{arguments} failed:\n{errors.read().decode()[-2000:]}")
    return Process(seconds, usage.ru_maxrss / 1e6)


def command(*arguments, cache=None):
    return process("-m", "wodis", *arguments, cache=cache)


def apart(work, *arguments):
    """Run in a new process, whose memory then counts for no later measure."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def latencies(work, inputs):
    """Milliseconds for each input but the first two, which warm up."""
    return [1000 * seconds(work, given) for given in inputs][2:]


def spread(times):
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def row(label, *figures):
    print("| " + " | ".join([label, *figures]) + " |", flush=True)
