"""Workers on a Dask cluster whose machines see the warehouse at the same path."""

import contextlib
import functools
import logging
import os
from collections.abc import Iterator
from concurrent.futures import Future
from pathlib import Path

from wodis.corpus.workers import Job, Workers, run_job
from wodis.engine.connection import Resources
from wodis.engine.session import Session
from wodis.errors import WodisError
from wodis.progress import note

# Dask pauses a worker at 80% of its memory, and DuckDB's limit does not count everything.
SHARE_OF_WORKER_MEMORY = 0.6


@contextlib.contextmanager
def cluster_workers(session: Session, address: str, shared_folder: Path) -> Iterator[Workers]:
    """`shared_folder` exists here, and a worker that cannot see it says so."""
    try:
        import distributed
    except ImportError:
        raise WodisError(
            "--cluster needs Dask. In the project's folder, run: pip install '.[cluster]'"
        ) from None
    place = {"scheduler_file": address} if os.path.isfile(address) else {"address": address}  # noqa: PTH113
    try:
        if "address" in place:
            # A client that is given a malformed address takes a minute to give up.
            distributed.comm.get_address_host_port(address)
        client = distributed.Client(**place, set_as_default=False)
    except (OSError, ValueError, NotImplementedError) as error:
        raise WodisError(
            f"No Dask scheduler answers at {address} ({error}). Give the one that `dask scheduler` prints."
        ) from error
    # Dask logs a traceback for what is reported below in a line.
    with distributed.utils.silence_logging_cmgr(logging.CRITICAL), client:
        if not client.nthreads():
            note(f"Waiting for a worker to join {address}.")
        executor = client.get_executor(pure=False)
        on_worker = functools.partial(_run_on_worker, session.folder, session.resources, shared_folder)

        def start(job: Job, _at_once: int) -> Future[None]:
            future: Future[None] = executor.submit(functools.partial(on_worker, job))
            return future

        try:
            # A few jobs wait even with no worker there, which is what makes an adaptive cluster grow.
            yield Workers(start, lambda: max(2, sum(client.nthreads().values())))
        except distributed.KilledWorker as error:
            raise WodisError(
                "Workers keep dying on the same job, most likely for want of memory. "
                "Give each more, or lower --memory, and run the load again: it resumes."
            ) from error
        except (distributed.comm.CommClosedError, distributed.CancelledError) as error:
            raise WodisError(f"Lost the scheduler at {address}. Run the load again: it resumes.") from error


def _run_on_worker(folder: Path, asked: Resources, shared_folder: Path, job: Job) -> None:
    import distributed

    worker = distributed.get_worker()
    if not shared_folder.is_dir():
        raise WodisError(
            f"The worker {worker.address} cannot see {folder}. "
            "Put the warehouse on a file system that every machine mounts at the same path."
        )
    limit = worker.memory_manager.memory_limit
    share = f"{limit * SHARE_OF_WORKER_MEMORY / worker.state.nthreads // 1000:.0f}KB" if limit else None
    run_job(folder, Resources(asked.threads or 1, asked.memory or share), job)
