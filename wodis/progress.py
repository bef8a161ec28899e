"""Notes and progress. They go to the `wodis` logger, which writes to stderr."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
SECONDS_BETWEEN_REPORTS = 2.0


def note(message: str) -> None:
    # Python prints warnings to stderr even where a program has set up no logging.
    logging.getLogger("wodis").warning("%s", message)


def paced() -> Callable[[str], None]:
    """A `note` that speaks only once the work has proved slow, and then now and again."""
    reported = time.monotonic()

    def report(message: str) -> None:
        nonlocal reported
        if time.monotonic() - reported >= SECONDS_BETWEEN_REPORTS:
            reported = time.monotonic()
            note(message)

    return report


def track(items: Iterable[Item], label: str, total: int | None = None) -> Iterator[Item]:
    """Pass items through, and report the count."""
    report = paced()
    for done, item in enumerate(items, 1):
        yield item
        report(f"{label}: {done:,}" + (f" of {total:,}" if total else ""))
