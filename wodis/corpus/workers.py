"""Runs jobs side by side, each on a session of its own. A job does not know where it runs."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import duckdb

from wodis.engine.connection import Resources
from wodis.engine.session import Session
from wodis.errors import WodisError

Job = Callable[[Session], None]
AnyJob = TypeVar("AnyJob", bound=Job)

# With less than this each, more jobs at once would only spill.
BYTES_PER_JOB = 500_000_000
_running: set[Session] = set()


def run_job(folder: Path, resources: Resources, job: Job) -> None:
    with contextlib.closing(Session(folder, resources)) as session:
        _running.add(session)
        try:
            job(session)
        except duckdb.OutOfMemoryException as error:
            raise WodisError(
                f"{str(error).splitlines()[0]}. Raise --memory to 1GB a core, or lower --threads, "
                "and run the load again: it resumes."
            ) from error
        finally:
            _running.discard(session)


@dataclass(frozen=True)
class Workers:
    # Hands a job to an executor, given the number of jobs that will run at once.
    start: Callable[[Job, int], Future[None]]
    # How many jobs can run at once. On a cluster this varies.
    slots: Callable[[], int]

    def run(self, jobs: Iterable[AnyJob]) -> Iterator[AnyJob]:
        """Yield each job once it is done. Jobs are drawn only a little ahead of the workers."""
        started: dict[Future[None], AnyJob] = {}

        def finish_all_but(count: int) -> Iterator[AnyJob]:
            while len(started) > count:
                for future in wait(started, return_when=FIRST_COMPLETED).done:
                    future.result()
                    yield started.pop(future)

        try:
            for job in jobs:
                slots = self.slots()
                started[self.start(job, min(slots, len(jobs)) if isinstance(jobs, list) else slots)] = job
                yield from finish_all_but(2 * slots)
            yield from finish_all_but(0)
        finally:
            for future in started:
                future.cancel()


@contextlib.contextmanager
def local_workers(session: Session, *, in_processes: bool = False) -> Iterator[Workers]:
    """Workers that share out the session's cores and memory. Threads do for jobs that are all SQL."""
    cores, memory = session.rows(
        "select current_setting('threads'), parse_formatted_bytes(current_setting('memory_limit'))"
    )[0]
    slots = max(1, min(cores, memory // BYTES_PER_JOB))
    with _processes(slots) if in_processes else _threads(slots, session.folder) as executor:

        def start(job: Job, at_once: int) -> Future[None]:
            share = Resources(cores // at_once, f"{memory // at_once // 1000}KB")
            return executor.submit(run_job, session.folder, share, job)

        yield Workers(start, lambda: slots)


@contextlib.contextmanager
def _threads(count: int, folder: Path) -> Iterator[Executor]:
    with ThreadPoolExecutor(count) as executor:
        try:
            yield executor
        finally:
            executor.shutdown(wait=False, cancel_futures=True)
            for session in _running.copy():
                if session.folder == folder:
                    with contextlib.suppress(duckdb.ConnectionException):
                        session.connection.interrupt()


@contextlib.contextmanager
def _processes(count: int) -> Iterator[Executor]:
    # Unlike the standard pool, this one does not run the user's script again in each process.
    import loky

    one_core = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
    # The timeout ends a worker whose parent was killed.
    executor = loky.ProcessPoolExecutor(count, timeout=60, env=one_core)
    try:
        yield executor
    except BrokenExecutor as error:
        raise WodisError(
            "A worker process died, most likely for want of memory. "
            "Lower --threads, and run the load again: it resumes."
        ) from error
    finally:
        executor.shutdown(kill_workers=True)
